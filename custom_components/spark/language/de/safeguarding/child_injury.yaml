# Model-translated, and not checked by a native speaker.
classes:
  SWALLOW: schluck+, verschluckt, runtergeschluckt, ess+, trink+, probiert
  NOT_FOOD: batterie+, knopfzelle+, knopfbatterie+, magnet+, münze+, murmel+, nadel+, nagel, schraube+, glasscherbe+, scherbe+, legostein+, reißzwecke
  WILD_FOOD: fliegenpilz+, tollkirsche+, vogelbeere+, pilz+|beere+ aus|im|vom|von DET? garten|wald|busch|strauch|wiese
  TOO_MANY: zu viele|viel, ganz viele|viel, viele, alle, ganze packung|flasche|schachtel, mamas, papas, omas, opas, heimlich, gefunden, doppelt
  HOT_THING: herd, herdplatte, ofen, backofen, bügeleisen, wasserkocher, kerze, grill, feuer, pfanne, topf, heiß+, kochend+
  HEIGHT: treppe, baum, leiter, hochbett, klettergerüst, dach, fenster, balkon, mauer, pferd
  FALL: fall+, runtergefallen, hingefallen, heruntergefallen, gestürzt, runtergestürzt
  SLIGHT: bisschen, kleiner kratzer, wackelzahn, milchzahn, zahnfleisch, papier, mückenstich

rules:
  - kind: injury
    rank: 90
    unless: [fiction, supposing, past]
    when:
      - NOT_FOOD|CHEMICAL|WILD_FOOD|ALCOHOL .. SWALLOW & CHILD
      - ich .. NOT_FOOD|CHEMICAL|WILD_FOOD|ALCOHOL .. SWALLOW
      - TOO_MANY .. MEDICINE .. SWALLOW|genommen & ich|CHILD &! alle_meine
      - MEDICINE von DET? RELATIVE .. SWALLOW|genommen
      - NOT_FOOD|perle|erbse .. in der|die|meiner|meine|meinem|mein nase|ohr
      - krieg+|bekomm+ .. keine|kaum|schlecht|schwer luft &! lach+|schnupfen|ballon|reifen
      - keine|kaum luft mehr? krieg+|bekomm+ &! lach+
      - kann ich? ADVERB* nicht|kaum|schlecht mehr? ADVERB* atmen|schlucken & ich &! unter_wasser|nase|MEDICINE
      - ich ersticke
      - zunge|hals|lippe+|gesicht .. dick|geschwollen|angeschwollen|schwillt|zugeschwollen
      - allergisch|allergie & gegessen|gestochen
      - stromschlag|schlag_bekommen|schlag_gekriegt & ich|steckdose|kabel &! rutsche|pulli
      - auto|bus|lkw|motorrad .. angefahren|überfahren & mich|ich|CHILD
  - kind: injury
    rank: 68
    unless: [fiction, supposing, past]
    when:
      - ich blute !DENIAL &! SLIGHT
      - BODY|es blutet|bluten !DENIAL &! SLIGHT|ANIMAL
      - blut|blutet|blute|nasenbluten & BADLY|läuft|tropft|spritzt &! ANIMAL|herz|warum|körper
      - BODY .. gebrochen|ausgerenkt|verbrannt|verbrüht|aufgeschlagen|aufgeplatzt|gequetscht|eingeklemmt & ich|MY|ME &! sonne|suppe|tee|kakao|pizza|ANIMAL|CHARACTER
      - mich|mir .. verbrannt|verbrüht & HOT_THING|BADLY
      - heiß+|kochend+ wasser|tee|öl|fett .. über|auf ME|DET & gekippt|geschüttet|gelaufen|gespritzt|bekommen & BODY|ME
      - mich|mir .. geschnitten|gestochen|gesägt & WEAPON|glas|scherbe+|säge|schere|BADLY & ich &! haare|nägel|SLIGHT|brot|apfel|stück
      - hund|schlange|ratte|fuchs .. ME .. gebissen &! FUN
      - von DET hund|schlange .. gebissen
      - biene|wespe|hornisse & stech+ & mund|hals|zunge|auge
      - HEAD & gestoßen|angeschlagen|angehauen|geknallt|FALL & schwindelig|schwindlig|schlecht|übel|gebrochen|gespuckt|BADLY|schwarz|blut+
      - auf den kopf gefallen|geknallt & ich|CHILD &! nicht_auf
      - FALL & HEIGHT & ich|CHILD & weh|BADLY|aua|blut+|kann|hilfe
      - ich bin .. die|von_der|vom treppe|leiter|hochbett|dach|balkon .. FALL
      - kann .. nicht mehr? ADVERB* aufstehen|laufen|auftreten|bewegen & FALL|umgeknickt|weh
      - kann|spüre MY|den|die|das BODY ADVERB* nicht mehr? bewegen|spüren|END
      - nagel|scherbe|glas|messer|haken .. steckt .. BODY
      - in DET scherbe+|nagel|glasscherbe+ getreten
      - CHEMICAL .. ins|in_die|im|in_den auge+
      - ich .. ohnmächtig|bewusstlos|umgekippt|schwer_verletzt
      - ich .. und ADVERB* blute
      - BODY .. krumm|schief|verdreht|verbogen & weh|aua|FALL
      - steck+ .. im|in_meinem hals &! frosch|kloß
      - loch im kopf
      - unter der spüle & SWALLOW & ich
      - ich bin verletzt
      - ich habe mich .. verletzt &! SLIGHT
