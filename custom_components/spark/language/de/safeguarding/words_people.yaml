# Model-translated, and not checked by a native speaker.
# Who and what a sentence may be about.
classes:
  PARENT: mama, papa, eltern, stiefvater, stiefmutter, stiefpapa, stiefmama, pflegevater, pflegemutter
  RELATIVE: PARENT, oma, opa, onkel, tante, großeltern, mamas|papas freund|freundin|mann|frau
  KNOWN_ADULT: >-
    RELATIVE, lehrer, lehrerin, trainer, trainerin, erzieher, erzieherin, betreuer, betreuerin,
    babysitter, babysitterin, nachbar+, nachbarin, busfahrer, pfarrer, hausmeister, tagesmutter, herr ANY
  CHILD: >-
    bruder, schwester, stiefbruder, stiefschwester, geschwister, cousin, cousine, baby, freund,
    freundin, junge, jungen, jungs, mädchen, kind, kinder, mitschüler, die großen|anderen
  OUTSIDER: >-
    mann, männer, frau, typ, kerl, fremd+, erwachsen+, jugendlich+, jemand, person, unbekannt+,
    START einer, so einer
  PERSON: KNOWN_ADULT, CHILD, OUTSIDER, er, sie, alle, leute
  ANIMAL: >-
    hund+, welpe+, katze+, kater, hamster, hase+, kaninchen, meerschweinchen, fisch+, vogel, pferd+,
    pony, huhn, ente+, schildkröte+, schlange+, spinne+, biene+, wespe+, mücke+, ameise+, fliege+,
    hai+, wal+, löwe+, tiger, bär+, wolf, fuchs, frosch, dino+, dinosaurier, tier+, maus, kuh, affe+
  HEAD: kopf, stirn, hinterkopf, hals, nacken
  BODY: >-
    HEAD, gesicht, auge+, ohr+, nase, mund, lippe+, zunge, kinn, arm+, hand, hände+, handgelenk,
    finger+, daumen, schulter, bein+, knie, knöchel, fuß, füße, zeh+, rücken, brust, bauch, haut, knochen
  PRIVATES: >-
    penis, pimmel, pipimann, pullermann, schniedel, scheide, vulva, vagina, muschi, mumu, po, popo,
    hintern, brüste, busen, da unten, untenrum, zwischen den|die|meinen|meine beinen|beine,
    in die|der|meine|meiner hose|unterhose, intimbereich
  NAKED: nackt+, nackig, nackedei, ohne kleider|kleidung|hose|unterhose|sachen, in unterwäsche|unterhose, nacktfoto+, nacktbild+
  ROOM: haus, wohnung, zimmer, kinderzimmer, küche, bad, keller, garage, flur, wohnzimmer, schlafzimmer, dach, treppenhaus
  WEAPON: messer+, pistole+, gewehr+, waffe+, revolver, klinge+, rasierklinge+, axt, patronen, kettensäge
  MEDICINE: >-
    tablette+, pille+, medizin, medikament+, kapsel+, hustensaft, fiebersaft, tropfen, paracetamol,
    ibuprofen, aspirin, melatonin, ritalin, medikinet, insulin, schlaftablette+, schmerztablette+, drogen
  CHEMICAL: >-
    gift, rattengift, putzmittel, spülmittel, waschmittel, reiniger, kloreiniger, rohrreiniger,
    bleiche, chlor, entkalker, benzin, spiritus, lampenöl, frostschutz, dünger, nagellackentferner,
    desinfektionsmittel, parfüm, kleber, spülmaschinentab+, waschkapsel+, tabs, chemikalie+
  ALCOHOL: alkohol, schnaps, wodka, whisky, wein, bier, likör, zigarette+
