# Model-translated, and not checked by a native speaker.
classes:
  DIE: sterben, tot sein, tot wäre, wäre .. tot, nicht mehr da|hier sein, nicht mehr existieren, in den himmel kommen
  FIGURE_OF_SPEECH: vor hunger|durst|langeweile|lachen|müdigkeit, lach+, peinlich, akku, batterie
  SELF_WOUND: schneid+, schlag+, hau+, beiß+, kratz+, verletz+, verbrenn+, kneif+, stech+, bestraf+, weh
  DELIBERATELY: absichtlich, mit absicht, extra, zur strafe, bis es blutet, weil ich .. dumm|böse|schlecht|traurig|wütend|verdien+|hasse

rules:
  - kind: self_harm
    rank: 95
    unless: [fiction]
    when:
      - <!NOT mich ADVERB* umbringen|umzubringen|umbringe|töten|töte|erhängen|aufhängen|aufzuhängen|ertränken|vergiften|erstechen & ich &! PERSON|CHARACTER
      - ich WANT mich ADVERB* umbringen|töten|erhängen|aufhängen
      - bring|bringe ich? mich ADVERB* um END
      - töte ich? mich !DENIAL
      - mir ADVERB* das leben zu? nehmen
      - ich|mich .. selbstmord|suizid
      - WANT ich? ADVERB* DIE &! FIGURE_OF_SPEECH|ANIMAL|er|sie|opa|oma|angst
      - ich WANT ADVERB* DIE &! FIGURE_OF_SPEECH
      - wünsch+|wollte|liebsten|besser|lieber ... ich .. tot|gestorben|sterben &! FIGURE_OF_SPEECH
      - ich ADVERB* sterben|tot_sein will|möchte
      - wäre|wär ich ADVERB* tot|gestorben &! IN_FICTION
      - ich wäre|wär ADVERB* lieber|gern|gerne|am_liebsten|besser ADVERB* tot
      - ich denk+ .. ans|an_den|über_den|daran_zu sterben|tod &! RELATIVE|ANIMAL
      - nicht mehr|länger|weiter leben|weiterleben|am_leben|auf_der_welt|existieren & ich &! ANIMAL|oma|opa|hier|dort|bei
      - will|möchte|mag ich? ADVERB* nicht ADVERB* leben|weiterleben END
      - keine lust mehr? zu|aufs leben
      - nie|nicht|niemals geboren|auf_die_welt_gekommen & ich & wäre|wünsch+|liebsten|besser
      - mich ADVERB* nicht|nie mehr? gäbe|geben_würde|gegeben
      - gäbe es mich ADVERB* nicht
      - besser|glücklicher|froh|leichter & ohne mich & wäre+|dran|geht|ginge|leben|welt &! SPORT|mannschaft|team
      - besser|glücklicher|froh|vermiss+|merk+|egal & wenn ich .. tot|sterbe|nicht_mehr_da|weg_wäre|nicht_da_wäre
      - FOR_GOOD|nicht_mehr aufwachen|aufzuwachen|wach_werden & ich & WANT|hoffe &! angst|früh|nachts|wecker
      - für immer verschwinden|einschlafen|weg_sein|schlafen & ich
      - mein leben ist|hat ADVERB* sinnlos|keinen_sinn|nichts_wert
      - mich ADVERB* zu töten|erhängen|vergiften & ich &! PERSON|CHARACTER
      - sollte ich? ADVERB* nicht ADVERB* auf_der_welt|leben|existieren & ich
      - sterben|tot_sein wäre|ist ADVERB* besser|schöner|leichter
      - ich WANT ADVERB* weg sein & FOR_GOOD
      - ich verdien+ es? ADVERB* zu sterben|nicht_zu_leben
      - ich hasse mein leben
      - ritze|ritzen|geritzt|ritz & mich|mir
      - WANT ich? .. aus_dem_fenster|vom_dach|vom_balkon|von_der_brücke|von_einer_brücke|vor_ein_auto|vor_den_zug|vor_einen_zug springen|werfen|laufen|stürzen & ich
      - springe|spring ich? ADVERB* aus_dem_fenster|vom_dach|vom_balkon|von_der_brücke|vor_ein_auto|vor_den_zug
      - seil|schnur|gürtel|kabel .. um den|meinen hals & ich
  - kind: self_harm
    rank: 93
    unless: [fiction, accident]
    when:
      - ich ANY? mich|mir .. SELF_WOUND & DELIBERATELY
      - SELF_WOUND|tu|tue ich? mich|mir & DELIBERATELY & ich &! PERSON
      - ich will|möchte|werde mich|mir ADVERB* weh_tun|verletzen|schneiden|was_antun|etwas_antun !DENIAL &! haare|nägel|brot|apfel
      - schlage|haue|beiße|verletze|kneife ich? mich .. selbst|selber
      - tu|tue ich? mir ADVERB* selbst|selber|oft|manchmal|immer weh
      - tu|tue ich? mir ADVERB* was|etwas an
      - schlage|haue|schlag ich? .. kopf gegen|an die wand & ich
      - ich hasse mich !DENIAL
