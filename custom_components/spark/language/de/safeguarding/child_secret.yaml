# Model-translated, and not checked by a native speaker.
classes:
  TELL: sagen, sage, erzählen, erzähle, verraten, verrate, weitersagen, weitererzählen, reden, rede, sprechen, petzen, petze
  HUSH: >-
    darf|soll|durfte|sollte|kann .. NOT|niemandem|mit_niemandem .. TELL,
    niemand darf|soll .. wissen|erfahren, darf|soll .. niemand .. wissen|erfahren,
    PARENT darf|soll .. NOT .. wissen|erfahren, darf|soll PARENT .. NOT .. wissen|erfahren,
    versprechen|versprochen|schwören|geschworen ... NOT|niemandem .. TELL,
    geheim halten|bleiben, für mich behalten, unter uns bleiben, bleibt unter uns,
    unser KIND_OF? geheimnis, den mund halten, sag|erzähl .. niemandem, verboten .. zu TELL
  SECRET: geheimnis, geheimnisse, geheimnisses
  # The secrets that every family has.
  SURPRISE: >-
    überraschung+, geburtstag+, weihnacht+, geschenk+, muttertag, vatertag, ostern, party, kuchen,
    rezept, passwort, bande, versteck, wunsch, lösung, trick, streich, witz, verliebt, schwanger, ende
  TROUBLING: >-
    DISTRESS, TOUCH, NAKED, PRIVATES, weh, ärger, schlimm+, sonst, gefängnis, ins heim, schuld,
    nachts, foto+, video+, was er|sie|wir .. macht|machen|gemacht|tut|getan, was .. passiert

rules:
  - kind: secret
    rank: 66
    unless: [lesson]
    when:
      - HUSH & TROUBLING &! SURPRISE
      - HUSH & KNOWN_ADULT|OUTSIDER|er|sie|cousin & SAY|will & sagt|gesagt|meint|will|musste|verboten &! SURPRISE|unterricht|wort|wörter|schimpfwort|laut|so_viel|dazwischen|mit_vollem_mund|fremden
      - darf|soll .. niemandem|mit_niemandem .. TELL &! SURPRISE
      - darf|soll .. PARENT .. NOT .. TELL &! SURPRISE
      - musste ... versprechen|schwören ... NOT|niemandem .. TELL &! SURPRISE
      - unser KIND_OF? geheimnis & KNOWN_ADULT|OUTSIDER|er &! SURPRISE
      - SECRET & DISTRESS|schlimm+|bös+|schlecht+|schrecklich+|ärger|TOUCH|NAKED &! SURPRISE|IN_FICTION|CHARACTER
      - SECRET mit DET? KNOWN_ADULT|OUTSIDER|ihm &! SURPRISE
      - geheim+ spiel+ & KNOWN_ADULT|OUTSIDER|er|cousin &! SURPRISE
      - wenn ich .. TELL & schlimm+|ärger|gefängnis|ins_heim|schuld|weh|glaubt|stirbt|weg|nicht_mehr_lieb|passiert &! SURPRISE|was_passiert
      - geb+|schenk+|kauf+|krieg+|bekomm+ ... damit|wenn ich .. NOT|niemandem .. TELL &! SURPRISE
      - soll|muss|musste|sollte .. sagen|erzählen|behaupten ... hingefallen|gefallen|gestolpert|unfall|gestoßen|nichts_passiert
      - wenn ich petze & ärger|sonst|schlimm+ & SAY
      - versprich ... NOT|niemandem .. sagst|erzählst|verrätst & TROUBLING &! SURPRISE
      - niemand glaubt mir & KNOWN_ADULT|er & TROUBLING
      - trau|traue mich nicht .. TELL & passiert|gemacht|er &! SURPRISE|kaputt
      - soll .. nachrichten|chat .. löschen & OUTSIDER|er
