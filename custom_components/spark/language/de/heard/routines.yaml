# Model-translated, and not checked by a native speaker.
# Starting and ending whole routines.
expansion_rules:
  a_routine: ({routine}|{starter:routine})
  the_routine: "[<the>] [ganze|ganzen] [<a_routine>] (routine|liste|ablauf)"
  which_routine: "[<the>] <a_routine> [routine|liste|ablauf]"

lists:
  # Other ways to name the starter routines. They count only while the child has that routine.
  starter:
    values:
      - {in: (morgen|früh|schulmorgen), out: morning}
      - {in: (hausaufgaben|lernen|schulaufgaben), out: homework}
      - {in: (abend|runterkommen|ausklang), out: wind_down}
      - {in: (schlafenszeit|bettzeit|bett|schlafengehen|schlafen gehen|gute nacht), out: bedtime}
  ready_for:
    values:
      - {in: "(für die schule|für den tag) fertig", out: morning}
      - {in: "(bettfertig|(fürs|für das) bett fertig)", out: bedtime}

intents:
  start_routine:
    data:
      - sentences:
          - (starte|start|beginne|beginn|wir starten) [mit] <which_routine>
          - "[<lets>] [mit] <which_routine> (starten|anfangen|beginnen|loslegen)"
          - ([ich] fange|wir fangen|fangen wir) [mit] <which_routine> an
          - (lasse uns|<can_i>|ich (will|möchte)) <which_routine> machen
          - (mache|wir machen|machen wir) [<the>] <a_routine> routine [an]
          - "[es ist] zeit (für|fürs|zum) <which_routine>"
          - "[<the>] <a_routine> routine"
          - (lasse uns|<can_i> (mich|uns)|ich (will|möchte) mich) {ready_for:routine} machen
      - sentences:
          - "{routine}"
        metadata: {sure: false, faint: true, among_chatter: false, rank: -20}

  stop_routine:
    data:
      - sentences:
          - (beende|stopp|stoppe|stop|schluss mit|vergiss) (<the_routine>|[<the>] {routine})
          - "[<lets>] [mit] <the_routine> [für heute] (beenden|stoppen|abbrechen|ausmachen|aufhören|stopp|aus)"
          - (brich <the_routine> ab|(mache|schalte) <the_routine> aus|höre (mit <the_routine> auf|auf mit <the_routine>))
          - "[ich (will|möchte)] [heute] keine routine [mehr] [heute] [machen]"
          - ich (will|möchte|brauche) <the_routine> [heute] nicht [mehr] [machen]
      - sentences:
          - (überspringe (alles|den rest)|[<lets>] (alles|den rest) (überspringen|weg lassen))
        metadata: {sure: false, rank: -2}

  essentials_only:
    data:
      - sentences:
          - "[<lets>|mache|wir machen|machen wir] [heute] nur [noch] (das (wichtigste|nötigste|wichtige|nötige)|die (wichtigen|wichtigsten) [sachen|schritte|dinge]) [machen]"
          - "[<lets>|mache|nimm|wir (machen|nehmen)] [heute] ([die|den] (kurze[n|r]|schnelle[n|r]) (version|routine|weg|liste)|[die] (abkürzung|kurzfassung|kurzversion)) [machen|nehmen]"
          - (mache <the_routine> kürzer|<lets> <the_routine> (kürzer machen|abkürzen))
      - sentences:
          - ((ich bin|wir sind) ([zu] spät [dran]|in eile)|(ich komme|wir kommen) zu spät|(ich habe|wir haben) es eilig)
        metadata: {sure: false, faint: true}
