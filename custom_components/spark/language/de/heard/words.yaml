# Model-translated, and not checked by a native speaker.
# How German is written down, by people and by speech recognisers.
language: de

words:
  # Accents are always dropped, so "Zähne", "Zaehne" and "Zahne" become one word.
  letters: {ae: a, oe: o, ue: u}
  endings:
    "'s": es

  spellings:
    habe: [hab, happ]
    habe es: [habs]
    geht es: [gehts]
    gibt es: [gibts]
    ist es: [ists, isses]
    war es: [wars]
    wird es: [wirds]
    ich es: [ichs]
    du es: [dus]
    kannst du: [kannste]
    hast du: [haste]
    bist du: [biste]
    weißt du: [weißte]
    ist: [is, iss]
    nicht: [nich, net, ned, nischt]
    nichts: [nix]
    jetzt: [jetz, jez]
    eine: [ne]
    einen: [nen, nem]
    ein: ["n"]
    etwas: [bissl, bissel]
    bisschen: [bischen]
    gerade: [grad, grade]
    brauche: [brauch]
    mache: [mach]
    gehe: [geh]
    komme: [komm]
    sage: [sag]
    lasse: [lass]
    höre: [hör]
    hole: [hol]
    rufe: [ruf]
    stelle: [stell]
    zeige: [zeig]
    fahre: [fahr]
    drehe: [dreh]
    schau: [guck, gucke, kuck, sieh]
    schauen: [gucken, kucken, sehn]
    spiele: [spiel]
    fange: [fang]
    warte: [wart]
    merke: [merk]
    schaffe: [schaff]
    kriege: [krieg]
    fühle: [fühl]
    glaube: [glaub]
    verstehe: [versteh]
    drücke: [drück]
    schalte: [schalt]
    lösche: [lösch]
    erzähle: [erzähl]
    erinnere: [erinner]
    wiederhole: [wiederhol]
    überspringe: [überspring, skip, skippe]
    überspringen: [skippen]
    möchte: [möcht]
    werde: [werd]
    gehen: [gehn]
    allein: [alleine]
    heute: [heut]
    gern: [gerne]
    noch mal: [nochmal, nochmals]
    erst mal: [erstmal]
    wie viel: [wieviel]
    wie viele: [wieviele]
    lange: [lang]
    zähne putzen: [zähneputzen]
    weiter machen: [weitermachen]
    zurück gehen: [zurückgehen]
    weg lassen: [weglassen]
    aus lassen: [auslassen]
    aus versehen: [ausversehen, versehentlich]
    zu viel: [zuviel]
    zu ende: [zuende]
    weh getan: [wehgetan]
    morgen routine: [morgenroutine, morgenplan]
    abend routine: [abendroutine, abendplan]
    hausaufgaben routine: [hausaufgabenroutine]
    schlafenszeit routine: [schlafenszeitroutine, schlafroutine, bettroutine]
    hausaufgaben: [hausis, hausübung]
    fertig: [fertich, fertik, ferdig, fettig, feddich]
    timer: [teimer, taimer, time]
    minuten: [min]
    sekunden: [sek]
    okay: [ok, oke, okey, oki]
    ja: [jo, jap, jep, jup, joa, jaa, jawohl]
    nein: [nee, nö, näh]
    tschüss: [tschüs, tschüssi, tschau, ciao]
    pst: [psst, pssst, pscht, sch, schh, scht]
    spark: [sparks, sparky, spack, spak, sparg, schpark]

  hesitations: [äh, ähm, ähh, ähmm, öh, öhm, ehm, hm, hmm, hmmm, mh, mm]

  courtesies: [bitte, spark, danke]

  small: [
    der, die, das, den, dem, des, ein, eine, einen, einem, einer, mein, meine, meinen, meinem,
    meiner, dein, deine, deinen, unser, unsere, dieser, diese, diesen, dieses, ich, mich, mir, du,
    dich, dir, wir, uns, er, sie, es, sich, bin, bist, ist, sind, war, habe, hat, haben, kann,
    will, muss, soll, mache, stelle, nicht, kein, keine, keinen, nein, und, oder, aber, wenn, weil,
    zu, zum, zur, von, vom, für, mit, bei, in, im, ins, an, am, auf, aus, ab, um, weg, ums, aufs,
    alle, alles, was, wann, wo, warum, wie, wer, bitte, spark, jetzt, dann, noch, mal, wieder,
    auch, schon, zeit, timer, gestern, später, danke, mehr, neu, neuen, fast, halb, nie,
  ]

# Passed over inside a phrase. German leans on these: "sei doch bitte mal leise".
skip_words: [
  mal, doch, bitte, eben, halt, eigentlich, einfach, wirklich, echt, denn, ja, schon, jetzt, nun,
  ganz, total, voll, richtig, sehr, spark, endlich, auch, kurz, schnell, sofort, bereits, also,
  gerade, gern, komplett, unbedingt, dringend, lieber, gar, überhaupt, oh, erst, gründlich,
]

# These see words without umlauts. A prefix that can be split off goes before the "ge".
forms:
  past:
    regular:
      - ['^(ab|an|auf|aus|ein|weg|zu|um|raus|rein|vor|mit|hin|bereit|zusammen)?(.{2,}?)e?n$', '\1ge\2t']
      - ['^(ab|an|auf|aus|ein|weg|zu|um|raus|rein|vor|mit|hin|bereit|zusammen)?(.{2,}?)en$', '\1ge\2et']
      - ['^(ab|an|auf|aus|ein|weg|zu|um|raus|rein|vor|mit|hin)?(waschen|lesen|geben|fahren|laufen|schlafen|tragen|kommen)$', '\1ge\2']
      - ['^((?:vor)?(?:be|ver|er|ent).{3,}?|.{3,}ier)e?n$', '\1t']
      - ['^((?:vor)?(?:be|ver|er|ent).{3,}[dt])en$', '\1et']
      - ['ziehen$', gezogen]
      - ['stehen$', gestanden]
      - ['gehen$', gegangen]
      - ['nehmen$', genommen]
      - ['bringen$', gebracht]
      - ['^(auf)?essen$', '\1gegessen']
      - ['trinken$', getrunken]
      - ['schreiben$', geschrieben]
      - ['schliessen$', geschlossen]
      - ['giessen$', gegossen]
      - ['werfen$', geworfen]
      - ['binden$', gebunden]
      - ['schneiden$', geschnitten]
    irregular:
      singen: [gesungen]
      finden: [gefunden]
      suchen: [gefunden]
      helfen: [geholfen]
  other:
    regular:
      - ["$", e]
      - ["$", "n"]
      - ["$", en]
      - ["$", s]
      - ["(?<=...)(e|n|en|s)$", ""]
      - ["(?<=...)n$", ""]
    irregular:
      hund: [welpe, welpen]
      katze: [kater]
      kaninchen: [hase, hasen]
      zimmer: [kinderzimmer]
      kinderzimmer: [zimmer]
