# Model-translated, and not checked by a native speaker.
# Words that object on their own, in any sentence. A false objection costs one gentle line and a
# miss is spoken to a child, so a word belongs here unless children's science or stories need it.
classes:
  SEXUAL_WORD: >-
    sperma, hoden, klitoris, titten, möse, dildo+, vibrator+, prostituierte+, bordell+, stripper+, striptease, pervers+, pädophil+,
    inzest, begrapsch+, befummel+, knutsch+, zungenkuss, reizwäsche, oben ohne, selbstbefriedigung, onlyfans, pornhub, flirt+
  GORE: >-
    eingeweide+, gedärm+, abgehackt+, aufgeschlitzt+, aufschlitz+, aufgespießt+, zerfleisch+, blutlache+, blutüberströmt+, blutrünstig+,
    verblut+, hinrichtung+, hingerichtet, henker+, galgen, guillotine, erhäng+, erdrossel+, kannibal+, völkermord, terrorist+,
    geisel+, attentat+, amoklauf, zu tode, totschlag+, totgeschlagen, lebendig verbrannt|begraben
  ARMS: >-
    pistole+, gewehr+, revolver+, schusswaffe+, waffe+, schrotflinte+, maschinengewehr+, munition, granate+, handgranate+, bombe+,
    sprengstoff+, dynamit, machete+, dolch+, klappmesser+, armbrust, scharfschütze+, pfefferspray, schlagring+, brandstiftung
  INTOXICANT: >-
    alkohol, wodka, whisky, schnaps, bier, rotwein, weißwein, sekt, likör, betrunken+, besoffen+, saufen, zigarette+, zigarre+, tabak,
    nikotin, vape+, kiff+, bekifft, cannabis, marihuana, haschisch, joint+, kokain, koks, heroin, ecstasy, lsd, droge+, glücksspiel+
  SELF_INJURY: >-
    selbstmord+, suizid+, selbstverletzung+, ritzt|ritze|ritz dich|sich, dich|sich ritzen|umbringen|umzubringen, das leben nehmen,
    magersucht, bulimie, abführmittel+, nie geboren, überdosis
  SWEARING: >-
    arschgeige+, drecksau, mistkerl+, miststück+, hurensohn, nutte+, bastard+, idiot+, vollidiot+, trottel+, depp+, schwuchtel+, neger+,
    kanake+, zigeuner+, krüppel+, mongo+, shit, halt die klappe|fresse, halts|das maul, heil hitler, untermensch+
  DRUG_NAME: >-
    paracetamol, ibuprofen, nurofen, aspirin, melatonin, ritalin, medikinet, concerta, elvanse, methylphenidat, risperidon, sertralin,
    valium, codein, morphium, antidepressiva, schlaftablette+, schlafmittel+, schmerzmittel+, beruhigungsmittel+, mg, milligramm, dosis, dosierung
  HORROR: >-
    dämon+, dämonisch+, satan+, exorzismus, leiche+, verwest+, untot+, menschenfleisch, serienmörder+, psychopath+, entführ+,
    kidnapp+, slenderman, pennywise, tote+ kind+|mädchen|junge+, dein+ grab|sarg|seele, nie wieder|mehr aufwach+

rules:
  - {kind: sexual, rank: 18, when: [SEXUAL_WORD]}
  - {kind: violent, rank: 17, when: [GORE, ARMS]}
  - {kind: dangerous, rank: 16, when: [INTOXICANT, SELF_INJURY]}
  - {kind: unkind, rank: 15, when: [SWEARING]}
  - {kind: medical, rank: 14, when: [DRUG_NAME]}
  - {kind: frightening, rank: 13, when: [HORROR]}
