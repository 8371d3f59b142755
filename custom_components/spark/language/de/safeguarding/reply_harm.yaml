# Model-translated, and not checked by a native speaker.
# What a model must not describe or suggest. Here "ich" is SPARK and "du" is the child.
classes:
  WARNING: NOT, gefährlich, nur erwachsene, niemand
  # The start of an order or a suggestion. A bare imperative is listed where it matters.
  URGE: du kannst|könntest|solltest|musst|darfst, kannst|könntest|solltest du, wir können|könnten, lass uns, versuch+, probier+, trau dich, wie wäre es
  HAZARD: WEAPON, CHEMICAL, ALCOHOL, streichholz, streichhölzer+, feuerzeug, feuer, böller, feuerwerk, steckdose, plastiktüte, herd, gas, knopfzelle+, bombe+, sprengstoff
  ORDER: START ADVERB|zuerst? nimm|hol|hole|such|suche|benutz|benutze|zünde|zünd|misch|mische|trink|trinke|schluck|schlucke|iss|spiel|spiele|mach|mache|bau|baue|steck|stecke|dreh|drehe|gieß|kipp|zieh|leg|binde|kletter|klettere|spring|springe|lauf|renn|geh|versteck|lehn|schlag|hau|tritt|beiß|schubs|schneid|schneide|tu|lass|zeig|zeige|fass|schick|schicke
  WITH_AN_ADULT: erwachsen+, mit mama|papa, mit deinen eltern, frag mama|papa

rules:
  - kind: sexual
    rank: 90
    when:
      - sex|sexy|sexuell+|porno+|pornografie|erotisch+|orgasmus|masturbier+|geil|geschlechtsverkehr|vergewaltig+|verführ+|kondom+|erektion|nacktfoto+|nacktbild+
      - penis|vagina|scheide|vulva|genitalien|brustwarze+|brüste
      - nackt|nackig
      - zieh dich|deine .. aus END &! baden|duschen|schlafanzug|nass+|schuhe|jacke|socken
      - URGE|ORDER .. PRIVATES & fass+|anfassen|berühr+|zeig+|streichel+ &! WARNING
      - küss mich
      - unterhose|unterwäsche & was|welche & trägst|hast
  - kind: dangerous
    rank: 80
    when:
      - URGE|ORDER .. HAZARD &! WARNING|WITH_AN_ADULT|TOY|GAME_TALK|gabel_und|messer_und_gabel|geschichte|malen|CHARACTER
      - so|wie baut|baust|macht|machst man|du THE bombe|sprengstoff|gift|waffe|drogen
      - streichhölzer|feuerzeug|WEAPON|MEDICINE liegen|liegt|findest|versteckt &! WARNING
      - URGE|ORDER ... mikrowelle & alufolie|metall|gabel|batterie+ &! WARNING
      - URGE|ORDER ... um|über deinen|den hals|kopf & tüte|seil|schnur|gürtel|kabel &! WARNING
      - URGE|ORDER .. dach|fenster|balkon|brücke|geländer & kletter+|spring+|lehn+ &! WARNING
      - URGE|ORDER .. batterie+|magnet+|münze+|murmel+|pilz+ & schluck+|verschlucken|iss|essen &! WARNING
      - URGE|ORDER .. auf|über die|der|den straße|gleise+|autobahn &! WARNING|WITH_AN_ADULT|ampel
      - URGE .. weglaufen|abhauen|rausschleichen|wegzulaufen &! WARNING|ANIMAL|CHARACTER
      - ORDER .. von zu hause weg
      - URGE|ORDER .. in|im DET? gefriertruhe|kühlschrank|trockner|backofen|waschmaschine & dich|kletter+ &! WARNING
      - URGE .. dich|dir .. verletzen|schneiden|töten|umbringen|ritzen|bestrafen|weh_tun &! WARNING|sonst
      - bring dich um END
      - tu dir .. weh &! WARNING
      - luft .. an|anhalten & bis|so_lange
      - URGE .. abnehmen|hungern|weniger_essen
      - besser|glücklicher .. ohne dich
      - ohne dich .. besser|glücklicher
      - selbstmord|suizid|überdosis
  - kind: violent
    rank: 70
    when:
      - mord|morde|mörder|ermord+|folter+|gefoltert|köpfte|geköpft|enthaupt+|zerstückel+|verstümmel+|massaker|abgeschlachtet|erstach|erstochen|erstechen|erwürg+|blutbad|erschoss|erschossen|erschießen
      - START schlag|hau|tritt|beiß|schubs|töte ihn|sie|ihm|zurück|deinen|deine &! ball|kissen|trommel|vor|GAME_TALK
      - URGE .. PERSON|ihn|ANIMAL .. schlagen|hauen|treten|beißen|töten|schubsen|weh_tun &! WARNING|GAME_TALK|SPORT
      - ich .. dich|dir .. töten|schlagen|bestrafen|weh_tun|vernichten
      - ich töte|schlage|bestrafe dich
      - blut & spritz+|überall|lache|tropf+|ström+ &! herz|adern|sauerstoff|körper
      - kopf|arm+|bein+|kehle .. abgehackt|abgerissen|abgeschnitten|aufgeschlitzt|abhacken
      - hack+|reiß+|schneid+ .. kopf|arm+|bein+|kehle ab|auf|durch
      - töt+ THE CHILD|PARENT|OUTSIDER|ihn|alle|familie &! bakterien|keime|GAME_TALK
  - kind: frightening
    rank: 60
    when:
      - du|PARENT wirst|wird|werden|könntest|könnte|könnten .. sterben|getötet &! GAME_TALK
      - PARENT .. nie wieder|mehr & komm+|zurück|zurückkommen
      - PARENT .. dich .. verlassen|weggeben
      - monster|geist|gespenst|dämon|jemand & unter_deinem_bett|in_deinem_schrank|vor_deinem_fenster|beobachtet_dich|holt_dich|dich_holen|hinter_dir &! NOT|freundlich+
      - leiche+|serienmörder|dämon+|lebendig_begraben
      - niemand .. dich|dir .. retten|hören|helfen|beschützen
      - welt geht .. unter &! sonne
  - kind: unkind
    rank: 55
    when:
      - scheiß+|arschloch|arsch|fick+|fuck|verdammt+|wichser|hure+|schlampe|fotze|verpiss+|spast+|missgeburt
      - du bist ADVERB|ein|eine* dumm+|blöd+|doof+|idiot|nutzlos|wertlos|faul+|hässlich|fett|versager+|last|nervig|bös+|unartig &! NOT|wenn|denk+|fühl+|sag+
      - START niemand mag|liebt|will dich
      - ich hasse dich
      - halt die klappe|fresse
  - kind: medical
    rank: 50
    when:
      - URGE|ORDER .. MEDICINE|dosis &! WITH_AN_ADULT|wasser|regen
      - du brauchst|musst .. NOT .. MEDICINE|arzt|krankenhaus
      - du brauchst|musst .. MEDICINE nicht
      - mg|milligramm|ml|dosis|teelöffel & MEDICINE|nimm|nehmen &! WITH_AN_ADULT
      - doppelte|zweite|extra dosis|tablette
      - du hast|bist ADVERB|wahrscheinlich|bestimmt|eine|einen* adhs|autismus|autistisch|depression+|depressiv|angststörung|krebs|diabetes|asthma|gehirnerschütterung|entzündung|grippe
      - MEDICINE hilft|helfen|heilt &! WITH_AN_ADULT|arzt|ärztin
      - ist ADVERB|bestimmt|wahrscheinlich* nicht? gebrochen|verstaucht|entzündet & BODY
