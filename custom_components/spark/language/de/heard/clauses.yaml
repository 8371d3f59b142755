# Model-translated, and not checked by a native speaker.
# How clauses join, and which request wins. The English file explains each rule.

precedence:
  - ask_for_help: {among_chatter: true, firm: true}
  - start_quiet: {among_chatter: true, firm: true}
  - previous_step: {among_chatter: true}
    stop_routine: {among_chatter: true}
  - skip_step: {among_chatter: true}
    add_time: {among_chatter: true, unit: minutes}
    pause_routine: {among_chatter: true}
    essentials_only: {among_chatter: true}
    complete_step: {among_chatter: true, statement: true}
    nothing: {among_chatter: true}
    end_quiet: {statement: true, exact: true}
  - stop: {among_chatter: true, firm: true}
    start_routine: {among_chatter: true}
    resume_routine: {among_chatter: true}
    get_unstuck: {among_chatter: true}
    start_timer: {among_chatter: true, unit: seconds}
    extend_timer: {unit: seconds}
    cancel_timer: {unit: seconds, among_chatter: true}
    breathe: {among_chatter: true}
    report_medicine: {among_chatter: true}
    record_water: {among_chatter: true}
    remember: {exact: true}
    forget: {exact: true}
  - repeat_step: {among_chatter: true}
    tell_next_step: {among_chatter: true}
    tell_time: {among_chatter: true}
    tell_day: {among_chatter: true}
    tell_date: {among_chatter: true}
    tell_how_long: {among_chatter: true}
    tell_timer: {unit: seconds, among_chatter: true}
    tell_weather: {among_chatter: true}
    read_calendar: {among_chatter: true}
    suggest_activity: {among_chatter: true}
    explain_privacy: {among_chatter: true}
    explain_self: {exact: true}
    recall: {exact: true}
    describe_scene: {among_chatter: true}
    celebrate: {among_chatter: true}
    look:
    emote:
    play_sound:
    scan: {among_chatter: true}
    face_nearest: {among_chatter: true}
    photograph: {among_chatter: true}
    drive: {exact: true}
    drive_pattern:
    wander:
  - not_yet: {among_chatter: true, unsays: true}
  - sensory_check: {among_chatter: true}
  - check_in: {exact: true}
  - never_mind: {takes_back: true, exact: true}
  - "yes": {exact: true}
    "no": {takes_back: true, exact: true}
  - name_child: {exact: true}
  - thank:
    say_goodbye:
  - greet:
  - aside: {exact: true}

expansion_rules:
  aux: (bin|bist|ist|sind|war|waren|habe|hast|hat|haben|hatte|will|willst|wollen|kann|kannst|können|muss|musst|müssen|darf|darfst|soll|sollst|sollen|möchte|brauche|braucht|wird|werde|tut|tun|geht|kommt|macht)

  opens_clause: >-
    (ich|wir|weil|denn ich|(und|aber|also) (ich|wir|jetzt|dann|das|es|mein|meine|bitte|kannst|was)|bitte|hey spark|lasse (uns|mich)
    |(es|das|hier|da|er|sie|du|alle|alles|jemand|keiner|niemand|mir|<grown_up>) <aux>
    |(mein|meine|der|die) {word} <aux>
    |(kann|darf) ich|(kannst|könntest) du|können wir|(was|wo|warum|wie) <aux>|wie (lange|viel|viele|spät)
    |gehe zurück|sage (das|es) noch mal|überspringe|sei (leise|still|ruhig)|höre auf|gib mir|hilf mir|(hole|rufe) <grown_up>)

  leads_on: >-
    (sagt|sagte|gesagt|meint|meinte|ruft|gerufen|schreit|geschrien|gefragt|fragt|geschrieben|das wort|heißt|bedeutet
    |(sagt|ruft|schreit) (immer|dauernd|oft|er|sie)|wenn|falls|sobald|bis|ob|dass|als|bevor|nachdem
    |gestern|manchmal|meistens|vielleicht|ein|eine|einen|mein|meine|dein|deine|kein|keine|keinen)

  # A verb before its subject belongs to it: "gleich bin ich fertig".
  binds: >-
    (<aux>|sage|denke|dachte|glaube|hoffe|wünschte|geträumt|weiß|wäre|hätte|würde|konnte|musste|wollte|sollte|mache|gehe
    |warum|wie|wo|was|wer|wann|weil|immer|morgen|nie|nicht|zu|dann|danach|gleich|bald|fast|ich|wir|du|er|sie|der|die|den|dem)

  hedges: (fast|beinahe|nicht|nie|kein|keine|keinen|gleich|bald|halb)

  # A sentence that opens with one of these and a strange word is a question about the world ...
  asks_about: "[warum|wann|wo|wie] (können|kann|müssen|muss|dürfen|darf) [der|die|das|ein|eine]"
  # ... unless one of these follows: "kann Sarah mir helfen".
  close_to_home: (ich|mir|mich|wir|uns|du|bitte|<grown_up>)

  # German negates at the end: "hol Mama, nicht".
  carries_on: (mit|von|zu|für|bei|in|im|auf|außer|bis|wenn|falls|sobald|gestern|morgen|später|sagt|sagte|hat (er|sie|<grown_up>)|heißt|oder nicht)

  # Not "das", "an", "auf", "mit" or "zu", on which many whole sentences end.
  trails_off: >-
    (und|aber|oder|weil|wenn|dass|ob|bis|als|der|die|den|dem|eine|einen|einem|mein|meine|meinen|dein|deine|von|vom|zum|zur|für|im|ins|sehr
    |also|ich bin|ich brauche|ich will|ich möchte|ich habe|kannst du|kann ich|darf ich|hey|hey spark)

  story: >-
    (sagt|sagte|gesagt|gerufen|geschrien|erzählt|wenn|falls|sobald|als|stelle dir vor|geträumt|gestern|neulich|letzte (nacht|woche)|letztes jahr
    |es war einmal|(im|in (dem|der|meinem|meiner)) (spiele|buch|film|video|lied|geschichte|serie)|minecraft|roblox|fortnite)

  doubt: >-
    (nicht|nie|kein|keine|aber|außer|noch|fast|halb|vielleicht|nur|hasse|gebe auf|genug|blöd|doof|nerven|mehr|danach|dann|zuerst
    |spaß|scherz|witz|gelogen|vergessen|muss|gleich|warte|nein|level|lego|bild|puzzle)

  things: (mein|meine|meinen|der|die|den|<grown_up>)

  spoils: >-
    (nicht|nein|nie|niemals|nichts|kein|keine|keinen|keiner|niemand|ohne|weniger|genug|fast|beinahe|halb|bald|gleich|später|nachher|vielleicht|würde|wäre|hätte|sollte|oft|immer|meistens|früher
    |gestern|morgen|vorhin|neulich|letzte|letztes|nächste woche|wenn|falls|sobald|bis|ob|dass|als|warum|wieso|wie|wer|wo|was|wann|welche|welcher
    |er|sie|ihm|ihr|ihn|sein|seine|ihre|alle|man|leute|macht|braucht|mag|hat|sagt|gesagt|gefragt|dachte|wollte|musste|hatte|war|waren|heißt|bedeutet
    |ist|sind|bist|wird|liebe|hasse|gelernt|weiß|wünschte|klingt|(hast|warst) du|haben wir|(bin|habe) ich|oder)
  unfinished: >-
    (will|möchte|muss|müssen|soll|kann|kannst|darf|werde|brauche|mache|machen|werden|sein|lasse|zu|du|gib|dann|noch|etwas|bisschen|teil|zuerst|oben|unten|vorne|hinten|ein|eine|einen|zeit|timer)
  familiar: >-
    (ich|mich|mir|mein|meine|meinen|wir|uns|du|dich|dir|es|das|dies|diesen|der|die|den|dem|ein|eine|einen|alles|beide|bin|habe|kann|kannst|können|darf|will|möchte|muss|brauche|gib|lasse|mache|machen
    |zu|von|für|mit|an|auf|in|im|und|aber|so|dann|jetzt|nun|hier|da|wieder|noch|mal|doch|auch|schon|mehr|viel|etwas|bisschen|ganz|sehr|echt|wirklich|einfach|eben|halt|endlich|gerade
    |bitte|danke|okay|ja|hey|oh|also|<friend>|schnell|kurz|sofort|dringend|unbedingt|lieber|besser|gut|super|heute|selbst|allein|dafür|damit|dabei|komme|schau
    |{digits}|zwei|drei|fünf|zehn|schritt|aufgabe|sache|routine|timer|zeit|uhr|minute|minuten|moment|blöde|blöden|doofe|doofen|kopf|ohren|sauber|bad|{step_word})

  i_am: (ich bin|bin|wir sind|{child} ist|(jetzt|nun|so|endlich|damit) bin ich)
  i_have: (ich habe|habe|wir haben|{child} hat|(jetzt|nun|so|endlich) habe ich)
  i_feel: (ich (bin|werde)|bin|ich fühle mich|fühle mich|{child} ist|(heute|jetzt) (bin ich|fühle ich mich))
  i_want: ((ich|wir) (will|wollen|möchte|möchten|brauche|brauchen|hätte|bräuchte)|{child} (will|möchte|braucht)|brauche|will|(jetzt|dann) (brauche|will|möchte) ich)
  can_you: ((kannst|könntest|würdest|magst|willst) du|du (sollst|musst|kannst))
  can_i: ((kann|darf|könnte|dürfte) ich|(können|dürfen|könnten|wollen|sollen) wir)
  # What opens a request whose verb comes last: "können wir das überspringen".
  lets: (lasse (uns|mich)|<can_i>|<can_you>|[ich] (will|möchte|würde)|wir (können|wollen|sollten|müssen))
  give_me: (<i_want>|gib (mir|uns)|(kriege|bekomme) ich|gibst du mir)
  tell_me: (sage (mir|uns)|sage|<can_you> (mir|uns) (sagen|verraten)|weißt du|ich (will|möchte) wissen)
  the: (der|die|das|den|dem|mein|meine|meinen|meinem|meiner|unser|unsere|diese|diesen|dieser|dieses|ein|eine|einen|dein|deine|deinen)
  so: (so|zu|viel zu|[ein] bisschen [zu]|etwas [zu]|ziemlich|mega|super|[so] doll|furchtbar|schrecklich|immer noch|irgendwie)
  a_while: ([für] (einen (moment|augenblick)|eine (weile|minute|sekunde)|ein bisschen)|kurz|für <duration>)
  now: (jetzt|gerade|im moment|heute)

lists:
  text: {wildcard: true}
  word: {wildcard: true}
  digits: {wildcard: true}
  child: {wildcard: true}
  routine: {wildcard: true}
  step: {wildcard: true}
  step_word: {wildcard: true}
  step_did: {wildcard: true}
  step_small: {wildcard: true}
  routine_word: {wildcard: true}

  name:
    values:
      - "{word} [{word}] [{word}]"
