# Model-translated, and not checked by a native speaker.
# Breathing, feelings, senses, things to do, and what SPARK is.
expansion_rules:
  breathing: (atemübung[en]|atmung|atemspiel|atemzüge|atmen)
  rounds: ({count:rounds} (mal|runden)|{repeats:rounds})
  reason: (weil|wegen|dass|vor|auf|über) {text:word}
  i_am_doing: (mir geht es|es geht mir|(heute|jetzt) geht es mir)
  body_part: >-
    (bauch|kopf|ohr[en]|auge[n]|hals|zahn|zähne|bein[e]|arm[e]|fuß|füße|knie|rücken|hand|hände|finger|zeh[en]|nacken|brust|mund|körper|nase|po)
  worn: (socke[n]|strümpfe|strumpfhose|pulli|pullover|hose|hemd|t shirt|shirt|kleid|etikett|schild|zettel|naht|kragen|schuhe|mütze|haut|sachen|schlafanzug)
  here: (hier [drin|drinnen]|im zimmer)
  watchers: (<grown_up>|sie|andere [leute])
  private: (was ich [dir] (sage|erzähle|gesagt habe|erzählt habe)|was wir (reden|sagen)|das|alles|mich|uns|meine (geheimnisse|gefühle))

lists:
  repeats:
    values:
      - {in: einmal, out: 1}
      - {in: zweimal, out: 2}
      - {in: dreimal, out: 3}
      - {in: viermal, out: 4}
      - {in: fünfmal, out: 5}
  style:
    values:
      - {in: "(einfache|langsam[e]|tief[e]|ruhig[e]|bauch)", out: simple}
      - {in: (box|quadrat|viereck), out: box}
      - {in: "((vier|4) (sieben|7) (acht|8)|478)", out: 4-7-8}
  feeling:
    values:
      - {in: (gut|froh|fröhlich|glücklich|zufrieden|entspannt|besser|stolz|gut gelaunt|wohl), out: good}
      - {in: (super|toll|prima|klasse|spitze|großartig|fantastisch|wunderbar), out: great}
      - {in: (okay|in ordnung|normal|mittel|so lala|geht so|nicht schlecht), out: okay}
      - {in: (müde|schläfrig|erschöpft|kaputt|schlapp|todmüde|hundemüde), out: tired}
      - {in: (traurig|unglücklich|einsam|enttäuscht|ausgeschlossen), out: sad}
      - {in: (wütend|sauer|stinksauer|zornig|genervt|frustriert|schlecht gelaunt), out: angry}
      - {in: (besorgt|nervös|unruhig|gestresst|angespannt), out: worried}
      - {in: (ängstlich|erschrocken), out: scared}
      - {in: (gelangweilt|langweilig), out: bored}
      - {in: (aufgeregt|gespannt|aufgedreht), out: excited}
      - {in: (überfordert|überreizt|überwältigt), out: overwhelmed}
      - {in: "(nicht [so] (gut|toll|wohl|okay)|schlecht|mies|blöd|doof|elend|schrecklich|furchtbar|dumm)", out: not_good}
      - {in: (unsicher|verwirrt|komisch|durcheinander|seltsam), out: unsure}
  sense:
    values:
      - {in: "(lärm|laut|geräusch[e]|krach|ohren)", out: noise}
      - {in: (licht|hell|sonne|augen), out: light}
      - {in: (juckt|jucken|kratzt|kratzen|kratzig|<worn>), out: itch}
      - {in: (hunger|hungrig), out: hunger}
      - {in: (durst|durstig), out: thirst}
      - {in: (heiß|warm|hitze), out: heat}
      - {in: (kalt|kälte), out: cold}
      - {in: (müde|müdigkeit), out: tiredness}
      - {in: "(schmerz[en]|[tut] weh|aua|bauch|kopf)", out: pain}
  energy:
    values:
      - {in: (wildes|aktives|sportliches|mit bewegung|zum toben), out: high}
      - {in: mittleres, out: medium}
      - {in: (ruhiges|leises|gemütliches|entspanntes|langsames), out: low}

intents:
  breathe:
    data:
      - sentences:
          - "[<lets>|<give_me>|mache|starte|zeit für] [mit mir|zusammen] [noch mal] [<the>] [{style}] <breathing> [mit mir|zusammen] [<rounds>] [machen|üben|starten]"
          - "[<lets>|ich muss] [mit mir|zusammen] [<rounds>] [{style}] (atmen|durchatmen|luft holen|ein und ausatmen)"
          - (atme|atmest du) [<rounds>] [{style}] (mit mir|durch)
          - (hilf mir|<can_you> mir helfen) (mich zu (beruhigen|entspannen)|ruhig zu werden|runterzukommen|beim (atmen|beruhigen)|zu atmen)
          - (ich (will|möchte|muss) mich (beruhigen|entspannen)|(beruhige|beruhig) mich)
      - slots: {style: box}
        sentences:
          - "[<lets>|mache] [<the>] (boxatmung|quadratatmung|viereckatmung) [machen]"

  check_in:
    data:
      - sentences:
          - (<i_feel>|<i_am_doing>) [heute] [<so>] {feeling} [heute] [<reason>]
          - (das|er|sie|{word}) macht mich [<so>] {feeling}
          - (frag|frage) mich wie (es mir geht|ich mich fühle)
          - <lets> über [meine] gefühle (reden|sprechen)
      - slots: {feeling: scared}
        sentences:
          - (<i_have> [<so>|solche|große] angst|ich fürchte mich|das macht mir angst) [<reason>]
      - slots: {feeling: worried}
        sentences:
          - (ich mache mir|<i_have>) [<so>|solche|große] sorgen [<reason>|um {text:word}]
      - slots: {feeling: bored}
        sentences:
          - (mir ist [<so>] (langweilig|fad)|ich langweile mich)
      - slots: {feeling: angry}
        sentences:
          - (ich ärgere mich|<i_have> [so eine] wut) [<reason>]
      - slots: {feeling: excited}
        sentences:
          - ich freue mich [so]
      - slots: {feeling: sad}
        sentences:
          - ich (muss|könnte|will) (weinen|heulen)
      - slots: {feeling: not_good}
        sentences:
          - (ich (habe|hatte) einen|(heute|das) (ist|war) ein) (schlechte|blöde|doofe|schlimme)(n|r) tag
      - slots: {feeling: unsure}
        sentences:
          - ich weiß nicht wie (es mir geht|ich mich fühle)
      - requires_context: {asked: feeling}
        sentences:
          - "[<i_feel>|<i_am_doing>|vielleicht|eher|ich glaube] [<so>] {feeling} [glaube ich] [<reason>]"
        metadata: {among_chatter: true}
      - requires_context: {asked: feeling}
        slots: {feeling: unsure}
        sentences:
          - ([ich] weiß [es|ich] nicht|keine ahnung)

  sensory_check:
    data:
      - sentences:
          - "[<lets>|mache] [einen|den] (körpercheck|körper check|sinnescheck) [machen]"
          - (etwas|irgendwas|irgendetwas|mein körper|alles) (fühlt sich [<so>] (komisch|falsch|blöd|nicht gut) an|stört [mich]|stimmt nicht)
          - mich stört (was|etwas|irgendwas)
      - slots: {sense: noise}
        sentences:
          - (es ist [<here>]|hier ist es|alle sind) [so|ziemlich] laut [<here>]
          - <the> {word} (ist|sind) [mir] [<so>] laut
          - (der lärm|der krach|das geräusch) (stört|nervt) [mich]
      - slots: {sense: light}
        sentences:
          - "[es ist|hier ist es|mir ist es|(das licht|die sonne|die lampe) ist] [mir] [<here>] <so> (hell|grell) [<here>]"
          - (das licht|die sonne|die lampe|es) (blendet|stört) [mich] [so]
      - slots: {sense: itch}
        sentences:
          - (es|das|alles|<the> (<worn>|<body_part>)) (juckt|jucken|kratzt|kratzen|pikst|piksen|piekst|zwickt|zwicken|drückt|drücken) [mich] [so]
          - (mich juckt es|<the> <worn> (ist|sind) [<so>] (kratzig|eng|unbequem))
      - slots: {sense: hunger}
        sentences:
          - (<i_have> [<so>|so einen|solchen|großen] hunger|<i_feel> [<so>] hungrig|<i_want> (was|etwas) [zu] essen|mein (magen|bauch) knurrt)
      - slots: {sense: thirst}
        sentences:
          - (<i_have> [<so>|so einen|solchen|großen] durst|<i_feel> [<so>] durstig|<i_want> ((was|etwas) [zu] trinken|wasser))
      - slots: {sense: heat}
        sentences:
          - ((mir ist [es]|es ist|hier ist es) [<here>] [<so>] (heiß|warm) [<here>]|ich (schwitze|schwitz))
      - slots: {sense: cold}
        sentences:
          - ((mir ist [es]|es ist|hier ist es|<the> <body_part> (ist|sind)) [<here>] [<so>] (kalt|eiskalt) [<here>]|ich (friere|frier) [so])
      - slots: {sense: tiredness}
        sentences:
          - (mein|meine) (körper|augen|beine) (ist|sind) [<so>] (müde|schwer)
      - slots: {sense: pain}
        sentences:
          - ((<the> <body_part>|es|das|alles|etwas) (tut|tun) [mir]|mir (tut|tun) (<the> <body_part>|alles|was|etwas)) [<so>] weh
          - <i_have> [<so>|schlimme|starke|solche] (schmerzen|aua|(bauch|kopf|hals|ohren|zahn)(weh|schmerzen)|<body_part> (weh|schmerzen))
          - <i_have> mir [<so>] weh getan
          - (mir ist [<so>] (schlecht|übel|schwindelig|schwindlig)|ich (bin|fühle mich) [<so>] krank|ich muss (spucken|brechen|kotzen|mich übergeben))
          - <i_have> (fieber|gespuckt|gebrochen|gekotzt|mich übergeben)
      - requires_context: {asked: sense}
        sentences:
          - "[ich glaube|vielleicht] [es ist|es|mir ist|ich (bin|habe)] [<the>] [<so>] {sense}"

  suggest_activity:
    data:
      - sentences:
          - was ((kann|könnte) ich|(können|könnten) wir) [heute|noch|sonst] [{energy}] (machen|tun|spielen|unternehmen)
          - was (soll ich|sollen wir|wollen wir) [heute] spielen
          - (hast du|<give_me>) (eine idee|[ein paar] ideen|einen vorschlag) [für mich|was ich (machen|spielen) (kann|könnte)]
          - ((schlag|schlage) [mir] (was|etwas) [{energy}] vor|<can_you> [mir] (was|etwas) [{energy}] vorschlagen)
          - <lets> (was|etwas) ({energy}|lustiges|schönes) (machen|spielen)
          - (ich habe nichts zu tun|ich weiß nicht was ich spielen soll)
      - slots: {energy: high}
        sentences:
          - (ich habe (zu viel|so viel|viel) energie|ich (muss|will|möchte) (mich (bewegen|austoben)|toben|rennen|hüpfen))
          - (ich kann nicht (still sitzen|stillsitzen)|<i_feel> [<so>] (zappelig|hibbelig))
      - slots: {energy: low}
        sentences:
          - ich habe (keine|wenig) (energie|kraft) [mehr]

  celebrate:
    data:
      - sentences:
          - (<lets> [das] feiern|(feier|feiere|jubel|klatsch) (mit mir|für mich)|das müssen wir feiern)
          - ([gib mir] [ein] high five|gib mir (fünf|5)|schlag ein|applaus|hipp hipp hurra|[mache einen] freudentanz)
          - (ich bin [so] stolz auf mich|ich habe gewonnen|bist du stolz auf mich)

  explain_privacy:
    data:
      - sentences:
          - was (kann|können) <watchers> [alles] [von mir|über mich] (sehen|hören|lesen)
          - was (sieht|sehen|weiß|wissen|hört|hören) <watchers> [alles] [von mir|über mich]
          - ((kann|können) <watchers>|wer kann) [das|alles|mich|uns] (sehen|hören|lesen|mithören) [<private>]
          - ((sieht|sehen|hört|hören|erfährt|weiß) <watchers>|wer (sieht|hört|erfährt)) <private>
          - (sagst|erzählst|verrätst) du [das|es|alles] (<watchers> [<private>] [weiter]|weiter)
          - (nimmst du <private> auf|speicherst du <private>|was speicherst du|hörst du [mir] (immer|die ganze zeit) zu|(beobachtest|filmst) du mich|petzt du)
          - (bleibt das (unter uns|geheim)|ist das (geheim|privat)|kannst du (ein geheimnis|geheimnisse|das) [für dich] (behalten|bewahren))

  explain_self:
    data:
      - sentences:
          - (wer|was) (bist du|ist spark)
          - bist du (ein|eine) [echter|echte|echtes|richtiger] (roboter|mensch|person|computer|maschine|ki|junge|mädchen|kind) [oder [ein|eine] {word}]
          - (bist du (echt|lebendig)|lebst du|hast du (gefühle|ein gehirn))
          - (wie heißt du|was kannst du [alles] [machen]|wie funktionierst du|wer hat dich (gebaut|gemacht)|erzähle [mir] [was|etwas] (von dir|über dich))
