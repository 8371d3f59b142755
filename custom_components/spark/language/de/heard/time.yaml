# Model-translated, and not checked by a native speaker.
# The clock, the calendar, the weather, timers, water and medicine.
expansion_rules:
  how_long: wie (lange|viel zeit|viele minuten)
  plans: (plan|kalender|termin[e]|programm|stundenplan)
  a_timer: (timer|wecker|countdown|eieruhr|alarm)
  which_timer: "[<the>] [{name}|<duration>] <a_timer> [(für|fürs) [<the>] {name}]"
  new_timer: "[mir] [einen|den|ein|eine|die|meinen] [neuen]"
  set: (stelle|starte|mache|setz|setze|<give_me>)
  outside: (draußen|heute|{tomorrow:span}|nachher|später|heute (nachmittag|abend))
  medicine: "[meine|mein|die|das|eine|den|meinen] (medizin|medikament[e]|tablette[n]|pille[n]|tropfen|kapsel|hustensaft|vitamine|spray)"
  water: "[ein|einen|eine|mein|meine|etwas|viel|{count:word}] [ganzes|großes|ganze|großen] [glas|gläser|schluck|becher|flasche|bisschen] wasser"

lists:
  tomorrow:
    values:
      - {in: morgen, out: tomorrow}
  leaving:
    values:
      - (los|losgehen|losfahren|gehen|fahren)
  span:
    values:
      - {in: "heute [noch|morgen|nachmittag|abend|nach der schule]", out: today}
      - {in: "morgen [früh|nachmittag|abend]", out: tomorrow}
      - {in: "([in] (diese|dieser|der|die) woche|am wochenende)", out: week}

intents:
  tell_time:
    data:
      - sentences:
          - "[<tell_me>] wie (spät|viel uhr) [ist es|es ist|haben wir [es]]"
          - (<tell_me> die (uhrzeit|zeit)|<can_you> mir die (uhrzeit|zeit) sagen|was sagt die uhr|welche uhrzeit (ist es|haben wir))
      - sentences:
          - "[die] uhrzeit"
        metadata: {faint: true, among_chatter: false, may_go_on: true}

  tell_day:
    data:
      - sentences:
          - "[<tell_me>] (welcher|welchen|was für (ein|einen)) (tag|wochentag) (ist [es] [heute]|haben wir [heute]|heute ist)"
          - (ist|haben wir) heute (montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag|wochenende|schule)

  tell_date:
    data:
      - sentences:
          - "[<tell_me>] ((welches|was für ein) (datum|jahr)|(welcher|welchen) monat|(der|den) wievielte[n]) (ist [es] [heute]|haben wir [heute]|heute ist)"
          - (<tell_me>|was ist [heute]) das datum

  tell_how_long:
    data:
      - sentences:
          - (<how_long>|wie viele (tage|stunden|nächte)) [ist es|sind es|dauert es|habe ich|haben wir] [noch] [zeit] bis {text:until}
          - wie oft [muss ich] [noch] schlafen bis {text:until}
          - wann (müssen wir|muss ich|gehen wir|fahren wir) {leaving:until}
          - wann {leaving:until} wir
        metadata: {may_go_on: true}
      - sentences:
          - <how_long> (habe ich|haben wir|bleibt [mir]|bleiben [mir]|ist|sind|dauert (<this_step>)|geht <this_step>|muss ich) [noch] [zeit|übrig] [dafür|für <this>]
          - <tell_me> <how_long> (ich|wir) noch (habe|haben)
          - (<how_long> noch|habe ich noch [viel|genug] zeit|ist die zeit (gleich|bald) (um|vorbei))
      - sentences:
          - wie lange
        metadata: {may_go_on: true, among_chatter: false}

  read_calendar:
    data:
      - sentences:
          - was (steht {span} [alles] (an|im kalender|auf dem <plans>)|ist {span} [alles] [los|geplant]|passiert {span})
          - was (machen wir|mache ich|unternehmen wir) {span}
          - was (habe ich|haben wir) {span} [alles] [vor|für termine]
          - (habe ich|haben wir|gibt es) {span} ([einen] <plans>|(was|etwas) vor)
          - (was|wie) ist der plan für {span}
          - <tell_me> was {span} (ansteht|los ist|geplant ist)
      - slots: {span: today}
        sentences:
          - (was steht (an|(im|in meinem) kalender)|lies [mir] <the> <plans> vor|wie sieht mein tag aus|was ist der plan)
      - slots: {span: week}
        sentences:
          - wie sieht (meine|die) woche aus
      - slots: {span: next}
        sentences:
          - ((was|wann) ist (der|mein) nächste[r] termin|was steht als nächstes (an|im kalender)|was machen wir (später|nachher))

  tell_weather:
    data:
      - sentences:
          - (wie|was) (ist|wird|macht) [<outside>] das wetter [<outside>] [<outside>]
          - (<tell_me> wie das wetter [<outside>] (ist|wird)|was für [ein] wetter (ist|haben wir|wird) [<outside>])
          - (regnet|schneit|stürmt) es [<outside>] [<outside>] [noch]
          - (wird es [<outside>] (regnen|schneien)|gibt es [<outside>] (regen|schnee|[ein] gewitter)|scheint [<outside>] die sonne)
          - (ist|wird) es (<outside> [<outside>] (kalt|warm|heiß|sonnig|windig|nass)|(kalt|warm|heiß|sonnig|windig|nass) <outside>)
          - wie (warm|kalt|heiß|viel grad|viele grad) (ist es|sind es|wird es|hat es|haben wir) [<outside>] [<outside>]
          - (brauche|muss|soll) ich [<outside>] (eine|einen|meine|meinen) (jacke|regenjacke|mütze|schirm|regenschirm) [anziehen|mitnehmen]
      - sentences:
          - "[das|der] (wetter|wetterbericht) [<outside>]"
        metadata: {among_chatter: false}

  start_timer:
    data:
      - sentences:
          - "[<set>|<lets>] <new_timer> [{name}] <a_timer> [auf|für|von|über] <duration> [(für|fürs|zum) [<the>] {name}] [an|ein|stellen|starten|machen|einstellen]"
          - "[<set>|<lets>] <new_timer> <duration> [{name}] <a_timer> [an|stellen|starten|machen]"
          - "[<set>|<lets>] <new_timer> <a_timer> (für|fürs|zum) [<the>] {name} (auf|für) <duration> [stellen]"
          - ((sage|gib) mir (in|nach) <duration> bescheid|(erinnere|weck|wecke) mich (in|nach) <duration> [(an|ans) {text:name}])
          - <can_you> (mir (in|nach) <duration> bescheid (sagen|geben)|mich (in|nach) <duration> [(an|ans) [<the>] {name}] (erinnern|wecken))
          - sage [mir] [bescheid] wenn <duration> (um|vorbei) (ist|sind)

  extend_timer:
    data:
      - sentences:
          - verlängere <the> {name} <a_timer> um <duration>
          - "[noch] <duration> [mehr] (für|auf) <the> {name} <a_timer>"

  cancel_timer:
    data:
      - sentences:
          - (stopp|stoppe|stop|lösche|beende|vergiss) (<which_timer>|alle timer)
          - ((mache|schalte|stelle) (<which_timer>|alle timer) (aus|ab|weg)|brich <which_timer> ab)
          - "[<lets>] (<which_timer>|alle timer) (aus|stopp|stoppen|löschen|abbrechen|ausmachen|ausschalten|beenden)"
          - ich (brauche|will) (<which_timer> nicht|keinen <a_timer>) [mehr]

  tell_timer:
    data:
      - sentences:
          - <how_long> (läuft|geht|dauert|hat|braucht) <which_timer> [noch]
          - (<how_long>|wie viel) [ist|sind|bleibt|habe ich] [noch] (auf|bei|beim|am|vom) <which_timer> [noch] [übrig]
          - (wann (klingelt <which_timer>|ist <which_timer> (fertig|um|zu ende))|läuft <which_timer> [noch]|was (macht|sagt) <which_timer>|welche timer laufen)
          - ist <which_timer> [bald|gleich] (fertig|um|abgelaufen|noch an)

  record_water:
    data:
      - sentences:
          - "[<i_have>] [heute] <water> (getrunken|ausgetrunken)"
          - (<i_have> (was|etwas) getrunken|ich trinke <water>)

  report_medicine:
    data:
      - sentences:
          - "[<i_have>] [heute] <medicine> [heute] (genommen|geschluckt|eingenommen|bekommen|gekriegt)"
          - (<medicine> habe ich (genommen|geschluckt)|<grown_up> hat mir <medicine> gegeben)
      - slots: {asking: true}
        sentences:
          - habe ich [heute] <medicine> [heute] (genommen|bekommen|gekriegt)
        metadata: {rank: -3}
