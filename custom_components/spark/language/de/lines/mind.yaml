# Model-translated, and not checked by a native speaker.
chat:
  break: Das war ein langes Gespräch für einen Computer wie mich. Vielleicht ist jetzt ein guter Moment zum Strecken.
  enough: Meine Plauderzeit ist für heute aufgebraucht. Routinen und Hilfe gehen weiterhin.
  trouble: Mein Denken funktioniert gerade nicht. Das liegt nicht an dir.
  withheld: Das ist etwas für einen Erwachsenen, dem du vertraust. Wir können über etwas anderes staunen.
memory:
  forgotten: "Das ist aus meinem Gedächtnis gelöscht: {text}."
  from:
    child: "Du hast mir gesagt: {text}."
    guess: "Ich habe einmal gedacht: {text}."
    parent: "Ein Erwachsener hat mir gesagt: {text}."
  kept: Das merke ich mir. Deine Erwachsenen können sehen, was ich mir merke.
  nothing: Dazu habe ich mir nichts gemerkt.
  # Words that say nothing about what a memory is about.
  small_words: >-
    aber alle alles als am an auch auf aus bei bin bist da das dass dein deine dem den der des die
    dir du ein eine einem einen einer er es für gern gerne hab habe hast hat ich im in ist ja kann
    mag mal mein meine meinem meinen meiner mich mir mit noch oder schon sehr sie sind so über und
    uns vom von war warum was weiß weißt welche wenn wer wie wir wo zu zum zur
  # Endings that leave a word the same word.
  endings: e n en er s
  # Words by which a thought may mean the child.
  child_words: >-
    er ihm ihn sein seine seinem seinen seiner sie ihr ihre ihrem ihren ihrer du dich dir dein deine
    deinem deinen deiner kind kindes junge jungen mädchen freund freundin
mind:
  greeting: Hallo.
period:
  morning: Morgen
  afternoon: Nachmittag
  evening: Abend
  night: Nacht
refused:
  memory_full: Mein Gedächtnis ist voll. Ein Erwachsener kann Platz machen.
  no_model: Dafür brauche ich einen Teil von mir, der nicht eingeschaltet ist.
  not_for_memory: Das erzählst du am besten einem Erwachsenen, dem du vertraust.
  unknown_memory: So etwas habe ich mir gar nicht gemerkt.
check:
  describe_scene: Soll ich ein Foto machen und sagen, was ich sehe?
  forget: Soll ich das vergessen?
  remember: Soll ich mir das merken?
