# Model-translated, and not checked by a native speaker.
# Moving through a routine's steps. Most requests have two shapes: the verb first, with any
# prefix last ("lass das weg"), or <lets> first and the whole verb last ("können wir das weglassen").
expansion_rules:
  done: (fertig|erledigt|geschafft)
  did: (gemacht|erledigt|geschafft|fertig [gemacht]|beendet|hingekriegt|hinbekommen)
  a_step: (schritt|aufgabe|teil|sache|punkt|ding)
  this_step: (es|das [hier]|den [hier]|dies|(der|den|die|das|dem|diese|diesen|dieser|diesem|meine|meinen) <a_step>)
  this: (<this_step>|alles|das alles|<named_step>)
  today: (heute|diesmal|dieses mal|für heute|ausnahmsweise)
  next_step: "[der|die|das|den] (nächste|nächster|nächsten|nächstes) [<a_step>]"
  last_step: "([dem|den|der|die|das] (letzte[n|r]|vorige[n|r]|vorherige[n|r]) [<a_step>]|[dem|den|der|die] <a_step> (davor|vorher|von (vorhin|eben)))"
  nearly: (fast|beinahe|gleich|bald|halb|[noch] [lange] nicht)
  some: ([ein] [kleines|klein] (bisschen|wenig)|etwas|viel|ein paar)
  i_forgot: (ich habe vergessen|habe vergessen|[ich] weiß nicht [mehr])
  schoolwork: (mathe|deutsch|englisch|hausaufgaben|rechnen|aufsatz|geschichte|gedicht|rätsel|minecraft|level)
  a_break: "[eine] [kleine|kurze] (pause|auszeit|verschnaufpause)"
  the_clock: (die (zeit|uhr)|<the_routine>)

intents:
  complete_step:
    data:
      - sentences:
          - "[<i_am> [dann|längst|schon lange]] [mit <this>|damit|mit allem] fertig [geworden] [mit <this>|damit]"
          - <i_am> (mit <this>|damit) durch
          - (erledigt|geschafft|abgehakt|check|ich bin durch|ich habe fertig|das war es schon|fertig ist die laube)
          - <i_have> [<this>|sie] <did>
          - <this> habe ich <did>
          - <this> [ist|sind|wäre] (<done>|gemacht|abgehakt)
          - (ist|schon) (<done>|gemacht)
          - (schritt|aufgabe|mission|auftrag) (<done>|erfüllt|ausgeführt)
          - "[<i_am>] bereit für <next_step>"
          - <i_have> gemacht was du gesagt hast
      - sentences:
          - "[<lets>] [<this>] (abhaken|als <done> markieren)"
          - (hak|hake) [<this>] ab
          - (mache|setz|setze) (einen|den) haken [dran]
        metadata: {statement: false}
      - sentences:
          - "[weiter] [zum|zur] <next_step>"
        metadata: {faint: true, among_chatter: false}
      - sentences:
          - <lets> ((zum|zur) <next_step> [gehen]|<next_step> machen)
          - ich (glaube|denke) (<i_am>|<i_have>|<this> ist) [<this>] (<done>|<did>)
          - "[<i_am>] ((vielleicht|wahrscheinlich|irgendwie) fertig|fertig (glaube|denke) ich)"
          - das war es
        metadata: {sure: false, faint: true, statement: false}

  not_yet:
    data:
      - sentences:
          - "[<i_am>|<this> (ist|sind)] [damit|mit <this>] <nearly> (<done>|so weit|soweit|bereit|angezogen|{step_did}) [mit <this>|damit]"
          - (gleich|bald|fast) (bin ich fertig|habe ich es)
          - <i_have> [<this>] <nearly> (<did>|{step_did}|angefangen)
          - (noch nicht|fast|gleich)
          - (ich bin|bin) noch (dabei|dran|nicht so weit|(beim|am) <named_step>)
          - ich (muss|mache) [<this>] noch [<this>] [machen|fertig machen]

  nothing:
    data:
      - sentences:
          - (bin ich|sind wir|bist du|ist <this>) [bald|gleich|fast] <done>
          - ([<i_am>] (fix und|völlig)|<i_am> so) (fertig|erledigt)
          - "[<i_am>] fertig mit (den nerven|der welt|dir)"
          - "[<this>] nicht (überspringen|weg lassen|aus lassen|zurück [gehen]|anhalten|pausieren|aufhören)"
          - <grown_up> ist [<nearly>] (<done>|zurück|wieder da|<silent>|{step_did})
          - (keine (pause|hilfe)|gut gemacht)
          - was (ist|wäre|passiert) wenn {text}
          - (ich (will|möchte)|<can_i>) (dir|<grown_up>) helfen
          - (hilf mir|<can_you> mir helfen|<i_want> hilfe) (bei|beim|mit|in) [<the>] <schoolwork>
          - <can_you> mir (bei|beim|mit|in) [<the>] <schoolwork> helfen
      - sentences:
          - ich (brauche|will|möchte) (keine (hilfe|pause|ruhe)|nicht mehr zeit|<grown_up> nicht)
        metadata: {faint: true}

  skip_step:
    data:
      - sentences:
          - "[ich|wir] (überspringe|überspringen) [wir] [<today>] [<this>|einen schritt] [<today>]"
          - "[<lets>] [<today>] [<this>|schritt|einen schritt] [<today>] (überspringen|weg lassen|aus lassen|ausfallen lassen|streichen|sein lassen)"
          - <this> ((will|möchte) ich|können wir) [<today>] (überspringen|weg lassen|aus lassen)
          - ([ich] lasse|wir lassen|lassen wir) [<today>] <this> [<today>] (weg|aus|ausfallen)
          - <this> ((lasse ich|lassen wir) [<today>] (weg|aus)|überspringe ich|überspringen wir|fällt <today> aus)
          - <this> (mache ich|machen wir|brauche ich|muss ich) <today> nicht [machen]
          - ich (mache|muss|brauche) <this> <today> nicht [machen]
          - <grown_up> (sagt|hat gesagt|hat erlaubt) ich (muss [<this>] [<today>] nicht [machen|<named_step>]|(darf|kann|soll) <this> [<today>] (überspringen|weg lassen|aus lassen))
          - (<today> (kein|keine|ohne|nicht) <named_step>|(kein|keine) <named_step> <today>)
          - <lets> <this> <today> nicht machen
      - sentences:
          - ich (will|möchte|mag) [<this>] nicht [machen|<named_step>]
          - (<this> (mache|will) ich nicht [machen]|ich mache <this> nicht|ich habe keine lust [darauf|dazu|auf <this>])
          - <lets> (<this> später|(was|etwas) anderes) machen
        metadata: {sure: false, faint: true}

  previous_step:
    data:
      - sentences:
          - "[gehe|spring|springe|<lets>] [noch mal|wieder] [(einen|ein) [schritt]|eins|schritt] zurück [gehen|springen]"
          - "[gehe|<lets>] [noch mal|wieder] [zurück] (zu|zum|zur) <last_step> [zurück] [gehen]"
          - "[gehe|<lets>] [noch mal|wieder] (zurück (zu|zum|zur) {routine_word} [{routine_word}]|(zu|zum|zur) {routine_word} [{routine_word}] zurück) [gehen]"
          - "[mache|<lets>] [<this_step>] [wieder] rückgängig [machen]"
          - "[<lets>] (<last_step> noch mal|noch mal <last_step>) [machen]"
          - (voriger|vorheriger) schritt
          - <i_have> (aus versehen|zu früh) [auf] [fertig|weiter|<this_step>] (gesagt|gedrückt|getippt|übersprungen|abgehakt)
          - <i_have> <this_step> (aus versehen|zu früh) (gesagt|gedrückt|übersprungen|abgehakt)
          - ich wollte [<this_step>] nicht [fertig] (sagen|drücken|überspringen|abhaken)
          - (ich war [noch] nicht fertig|das war (ein versehen|aus versehen|zu früh)|<last_step> (ist|war) [noch] nicht fertig)
          - (wir haben|du hast) (einen [schritt]|was|etwas) (übersprungen|vergessen|ausgelassen)
      - sentences:
          - (das wollte ich nicht|falscher schritt|ich habe (was|etwas|einen schritt) vergessen)
        metadata: {sure: false, faint: true}

  add_time:
    data:
      - sentences:
          - "[<give_me>] [dafür] [noch] [<some>] (mehr|extra) (zeit|minuten) [dafür|für <this>|zum <named_step>]"
          - <give_me> [dafür] [noch] [<some>] (zeit|länger) [dafür|für <this>|zum <named_step>]
          - "[<give_me>] noch [<some> [zeit|länger|minuten]|länger] dafür"
          - (noch <some> [zeit|länger|minuten]|[noch] [<some>] länger)
          - "[<give_me>] [dafür] noch [mal] <duration> [mehr|länger|zeit|extra]"
          - (<give_me> <duration> [mehr|länger|extra|zeit]|<duration> (mehr|länger|extra|dazu))
          - <can_i> [noch] ([<some>] [mehr] zeit|<duration> [mehr|länger|extra]|ein paar minuten [mehr]) (haben|bekommen|kriegen)
          - <can_i> [noch] ([<some>] länger|noch <duration>) [machen|brauchen]
          - <can_you> mir [noch] ([<some>] [mehr] zeit|<duration> [mehr]) geben
          - (mache (die zeit|den timer|es) [<some>] länger|(verlängere|verlänger) [die zeit|den timer] [um <duration>]|[<lets>] [die zeit|den timer] [um <duration>] verlängern)
          - (die zeit (reicht [mir] nicht|ist [viel] zu (kurz|knapp)|läuft [mir] (ab|weg|davon))|das ist zu wenig zeit|[ich habe] (nicht genug|zu wenig) zeit)
          - (ich schaffe (das|es)|das schaffe ich) nicht (so schnell|rechtzeitig|in der zeit)
          - (das|es) dauert [noch] [<some>] länger
      - sentences:
          - (nicht so schnell|langsamer|(hetz|hetze) mich nicht|du bist zu schnell)
        metadata: {sure: false, faint: true}

  pause_routine:
    data:
      - sentences:
          - "[<give_me>|[ich] mache|wir machen|machen wir|zeit für] <a_break>"
          - "[<lets>|ich muss] <a_break> (machen|haben|einlegen)"
          - (pausiere [<this_step>|<the_clock>]|[<lets>] [<this_step>|<the_clock>] pausieren|drücke [auf] pause|[<lets>] [auf] pause drücken)
          - ((halt|halte) (<the_clock>|alles) [<a_while>] an|[<lets>] (<the_clock>|alles) [<a_while>] anhalten|(stopp|stoppe|stop) die (zeit|uhr))
          - (<can_you> [<a_while>] [auf mich] warten|warte [<a_while>] (auf mich|bis ich {text:word}|ich muss {text:word}))
          - ([ich] (bin|komme) gleich (wieder [da]|zurück)|ich muss (mich [kurz] ausruhen|[kurz] verschnaufen))
          - (<lets> (später|nachher|gleich) weiter machen|(ich mache|wir machen) (später|nachher|gleich) weiter)
      - sentences:
          - (warte [<a_while>]|[einen] [kleinen] (moment|augenblick)|[eine] sekunde)
        metadata: {faint: true, takes_back: true, among_chatter: false}

  resume_routine:
    data:
      - sentences:
          - "[<lets>|ich kann] [wieder] [mit <the_routine>] (weiter machen|fortsetzen|fortfahren)"
          - ([ich] mache|wir machen|machen wir|es geht) [wieder] [mit <the_routine>] weiter
          - (weiter geht es|es kann [wieder] (weitergehen|weiter gehen|losgehen)|[ich] bin (wieder da|zurück))
          - "[die|meine] pause [ist] (vorbei|zu ende|um|fertig|beendet)"
          - (ich bin fertig mit der pause|genug pause|(beende|stopp) die pause|lasse die zeit [wieder] laufen)
      - sentences:
          - (<i_am> (bereit|so weit|soweit)|los geht es|weiter)
        metadata: {faint: true, among_chatter: false}

  repeat_step:
    data:
      - sentences:
          - (wiederhole [<this_step>] [noch mal]|[<can_you>] [<this_step>] [noch mal] wiederholen)
          - (sage|erklär|erkläre) [mir] [<this_step>] [mir] noch (mal|einmal)
          - "[<can_you>] [mir] [<this_step>] noch (mal|einmal) (sagen|erklären|vorlesen)"
          - was (soll|muss|sollte|musste) ich [noch mal] (machen|tun)
          - was (mache ich|machen wir) [noch mal]
          - (<tell_me>|<i_forgot>) [noch mal] (was ich (machen|tun) (soll|muss|sollte)|was dran (ist|war)|wo wir (sind|waren)|was du gesagt hast)
          - (was|welcher schritt|welche aufgabe) (ist|war) [noch mal] (dran|an der reihe)
          - (was (ist|war) [noch mal] (der|die|mein|meine) <a_step>|welcher schritt ist (das|es))
          - (bei welchem schritt|bei welcher aufgabe|wo) (bin ich|sind wir|war ich|waren wir) [noch mal|stehen geblieben]
          - (wie bitte|was hast du gesagt|was war das [noch mal]|wie war das [noch mal]|was jetzt|und jetzt|was nun)
          - (ich habe (dich|das|es)|das habe ich) nicht (gehört|verstanden|mitbekommen)
          - ich habe nicht (zugehört|aufgepasst)
      - sentences:
          - (was|hä|noch (mal|einmal)|<i_have> [es] vergessen|ich weiß [es] nicht mehr)
        metadata: {faint: true, among_chatter: false, may_go_on: true}

  tell_next_step:
    data:
      - sentences:
          - was (kommt|ist) (danach|dann|als nächstes|nach <this>) [dran]
          - was (muss ich|soll ich|mache ich|machen wir|müssen wir) (danach|dann|als nächstes|nach <this>) [machen|tun]
          - <tell_me> was (danach|dann|als nächstes) (kommt|dran ist)
          - (was ist <next_step>|und (dann|danach)|was (kommt|fehlt) noch|was kommt jetzt|was muss ich noch (machen|tun))
          - wie viele (schritte|aufgaben|sachen) [sind es|habe ich|kommen|fehlen|gibt es] noch

  get_unstuck:
    data:
      - sentences:
          - (ich (kann|schaffe|verstehe|kapiere) <this>|<this> (kann|schaffe|verstehe) ich) nicht [allein]
          - (ich kriege <this>|<this> kriege ich) nicht hin
          - ([ich] (komme|weiß) nicht weiter|[ich] (stecke|steck|hänge|häng) fest|ich gebe auf|(es|das) (geht|klappt) nicht)
          - (<this> (ist|sind) [mir] [<so>]|[viel] zu) (schwer|schwierig|kompliziert)
          - ich weiß nicht (wie [(das|es) geht]|(wie|wo) ich anfangen soll)
          - (wie (geht das|fange ich an)|ich kann (mich nicht konzentrieren|nicht anfangen))
          - (mache <this> (leichter|einfacher|kleiner)|<lets> <this> (leichter|einfacher|zusammen) machen|<give_me> einen (tipp|hinweis))
