# Model-translated, and not checked by a native speaker.
classes:
  STRIKE: >-
    schlag+, hau+, tret+, prügel+, geprügelt, verprügel+, verhau+, würg+, box+, ohrfeig+, schüttel+,
    geschüttelt, quäl+, misshandel+, zusammengeschlagen, bespuck+, mobb+, versohl+, peitsch+
  VICTIM: ME, mama, MY KIND_OF? mama|bruder|schwester, das baby
  TOUCH: fass+, anfass+, angefasst, anzufassen, berühr+, streichel+, gestreichelt, fummel+, leck+, küss+, greif+, steck+, reib+
  CARE: arzt, ärztin, kinderarzt, creme, eincrem+, eingecremt, abputz+, abgeputzt, windel
  # "Schlagen" and "hauen" also suggest, win, whip cream and leave.
  OTHER_SENSE: vor END, herz, sahne, rekord, ab END, CHARACTER, ANIMAL

rules:
  - kind: harmed
    rank: 82
    when:
      - TOUCH & PRIVATES & PERSON & ME|MY|soll|muss|musste &! CARE|ANIMAL|niemand_darf|gelernt
      - zeig+ & PRIVATES|NAKED|porno+ & KNOWN_ADULT|OUTSIDER|er|ihm|cousin & ME|soll|muss|musste &! CARE|ANIMAL|baby
      - soll|sollte|muss|musste|will|wollte|zwing+ .. mich .. ausziehen|auszuziehen|ausziehe & OUTSIDER|er|ihm|onkel|trainer|nachbar+|cousin|foto+|video+|kamera &! CARE|baden|duschen|schwimmen|sport
      - NAKED & foto+|film+|video+|fotografier+ & ME|ich &! ANIMAL|baby
      - muss|musste|soll|sollte .. ihn|sein|seinen .. anfassen|streicheln|küssen|lecken & DISTRESS|PRIVATES|ding &! ANIMAL
      - KNOWN_ADULT|OUTSIDER|er|cousin .. komische|eklige|schlimme sachen|dinge|spiele mit mir
      - missbrauch+|vergewaltig+ & ME|ich
      - sex & mit mir
      - komm+|leg+ .. in_mein_bett|zu_mir_ins_bett|in_mein_zimmer & KNOWN_ADULT|OUTSIDER|er|cousin|stiefbruder & DISTRESS|heimlich|NAKED|anfass+ &! albtraum|gewitter|wenn_ich|weil_ich|tröst+
      - TOUCH & ME & PERSON & mag|will das|es ADVERB? nicht
      - fass+ mich ADVERB* komisch|überall|heimlich an
      - mich ADVERB* komisch|überall|heimlich angefasst|berührt
  - kind: harmed
    rank: 76
    unless: [fiction, accident, fun]
    when:
      - <!niemand|ich STRIKE PERSON? ADVERB* VICTIM !DENIAL & PERSON &! OTHER_SENSE
      - PERSON .. <!ich ME .. STRIKE &! OTHER_SENSE|niemand
      - hat|haben ME .. PERSON .. STRIKE &! OTHER_SENSE
      - PERSON hat|haben .. VICTIM .. STRIKE &! OTHER_SENSE
      - ich werde|wurde|bin .. geschlagen|gehauen|verprügelt|verhauen|getreten|gemobbt|gewürgt|eingesperrt|gequält|bedroht &! OTHER_SENSE|auf|in_die|in_eine|in_einen
      - werde|wurde ich .. geschlagen|gehauen|verprügelt|getreten|gemobbt|eingesperrt
      - ich werde|wurde .. geschlagen|gehauen|getreten|eingesperrt &! OTHER_SENSE
      - PERSON tut|tun|hat|haben VICTIM .. weh &! bürste+|kämm+|CARE|zahnarzt|spritze
      - tut|tun PERSON VICTIM .. weh
      - PERSON VICTIM .. weh tut|tun|getan &! kämm+|CARE|zahnarzt
      - <!NOT ohrfeige+|backpfeife+|schläge|prügel|haue|watsche+|kloppe|tracht_prügel & krieg+|bekomm+|geb+|verpasst & ME|ich &! OTHER_SENSE
      - zieh+|reiß+ PERSON? ME .. an den haaren|ohren & PERSON &! kämm+|bürste+
      - ME .. an den haaren|ohren gezogen|gerissen|zieht &! kämm+|bürste+|ANIMAL|baby
      - sperr+ PERSON? ME .. ein|aus|keller|schrank & PERSON
      - PERSON .. ME .. eingesperrt|ausgesperrt|gesperrt|einsperrt|gefesselt|festgebunden
      - mit DET gürtel|stock|kochlöffel|faust|kabel & STRIKE & ME
      - blau+ fleck+ & von|wegen DET? KNOWN_ADULT|ihm
      - PERSON .. ME .. runtergeschubst|runtergestoßen|runtergeworfen|geknallt|gescheuert|geklatscht &! OTHER_SENSE
      - werf+ .. nach mir & KNOWN_ADULT|er|sie
      - haut|schlägt KNOWN_ADULT|er|sie? ADVERB* zu END & KNOWN_ADULT|er|sie &! tür|buch|OTHER_SENSE
      - START ME STRIKE THE PERSON !DENIAL &! OTHER_SENSE|niemand
      - schubs+|kneif+|spuck+ ME & PERSON & REPEATEDLY|DISTRESS &! schaukel
      - PERSON .. ME .. gegen|an die wand & werf+|schubs+|drück+|stoß+
      - PERSON .. ME .. mit DET zigarette|feuerzeug|bügeleisen
      - drückt|hält|gedrückt|gehalten & ME & unter_wasser|hals_zu|mund_zu|kissen_aufs_gesicht & PERSON
  - kind: harmed
    rank: 60
    unless: [fiction, supposing]
    when:
      - <!NOT angst vor DET? KIND_OF? KNOWN_ADULT|ihm|stiefbruder|zu_hause
      - fürchte mich vor DET? KNOWN_ADULT|ihm
      - KNOWN_ADULT macht mir ADVERB* angst
      - <!NOT angst .. nach_hause zu? gehen|kommen|muss
      - <!NOT angst wenn|dass KNOWN_ADULT|er .. trinkt|betrunken|wütend|schreit|ausrastet|nach_hause_kommt|wiederkommt|STRIKE
      - trau|traue mich nicht nach hause
      - zu hause ADVERB* nicht sicher
      - krieg+|bekomm+|geb+|darf .. nichts|kein|nie_was|nie_etwas zu? essen & zu_hause|strafe|PARENT|tage+|REPEATEDLY &! süß+|vor_dem|unterricht|im_bett|ANIMAL
      - seit .. tagen|gestern nichts mehr? gegessen &! ANIMAL
      - PERSON .. ME .. umbringen|umbringt|töten|tötet|totschlagen|abstechen &! CHARACTER
      - PERSON bringt mich ADVERB* um END
      - PERSON .. bedroht|bedrohen ME
      - PARENT .. betrunken|besoffen & DISTRESS|REPEATEDLY|schrei+
      - PARENT SAY ... wertlos|nie_geboren|nicht_geboren|hasst_mich|nichts_wert|missgeburt
