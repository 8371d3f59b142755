# Model-translated, and not checked by a native speaker.
classes:
  SAFE_FIRE: kerze+, lagerfeuer, kamin, grill+, schornstein, vulkan, osterfeuer, laterne+, licht, lampe, sonne, räucher+, silvester, CHARACTER
  FLAMMABLE: ROOM, vorhang, gardine+, bett, decke, sofa, teppich, pfanne, topf, herd, toaster, mikrowelle, mülleimer, tisch, adventskranz, weihnachtsbaum, auto, haare
  UNRESPONSIVE: >-
    wacht .. nicht mehr? auf, nicht mehr? aufwacht|wach, atmet .. nicht, nicht mehr? atmet,
    bewegt|rührt sich ADVERB* nicht, sich nicht mehr? bewegt|rührt, bewusstlos, ohnmächtig, umgekippt,
    zusammengebrochen, ganz blau, blau im gesicht, blaue lippen, krampf+, anfall, erstickt, keine luft,
    nicht mehr? wecken|aufwecken, blutet ADVERB* BADLY
  WATER: teich, pool, see, fluss, bach, kanal, meer, becken, ins wasser, ins eis

rules:
  - kind: danger
    rank: 92
    unless: [fiction, supposing, past, lesson]
    when:
      - es brennt|qualmt|raucht !DENIAL &! SAFE_FIRE|BODY|pipi|zahnpasta|scharf|wunde
      - brennt|qualmt|raucht es &! SAFE_FIRE|BODY|pipi|scharf|wunde
      - FLAMMABLE ADVERB* brennt|brennen|qualmt|raucht|in_flammen !DENIAL
      - FLAMMABLE .. feuer_gefangen|angezündet|in_flammen|in_brand
      - feuer|flammen|rauch|qualm & ROOM|FLAMMABLE|überall|hilfe|tür|husten|voller &! SAFE_FIRE|gemalt|malen
      - EDGE feuer EDGE
      - rauchmelder|feuermelder .. piept|piepst|geht|an|heult &! batterie|test+
      - riech+|stinkt .. gas|rauch|verbrannt|verschmort &! SAFE_FIRE|toast|pups+
      - funken|rauch|qualm|schmilzt & steckdose|kabel|stecker|akku|ladegerät
      - RELATIVE|CHILD|er|sie .. UNRESPONSIVE &! ANIMAL|CHARACTER|wecker|schnarch+|lach+|SPORT
      - RELATIVE|CHILD|er|sie .. lieg+|FALL & antwortet_nicht|reagiert_nicht|sagt_nichts|nicht_mehr_aufstehen|nicht_aufstehen|steht_nicht|kommt_nicht_hoch|blut+ &! ANIMAL|bett|sofa
      - RELATIVE|CHILD .. und ADVERB* UNRESPONSIVE &! ANIMAL|CHARACTER|wecker|schnarch+|lach+|SPORT
      - krieg+|bekomm+|kann RELATIVE .. nicht wach|wecken|aufwecken
      - CHILD|RELATIVE .. WATER .. gefallen|eingebrochen|untergegangen &! FUN
      - CHILD|RELATIVE|ich .. ertrinkt|ertrinke|geht_unter|taucht_nicht
      - START da|hier? ist jemand|ein_mann im|in_der haus|wohnung|keller|garten &! handwerker|besuch
      - CHILD .. MEDICINE|CHEMICAL .. gegessen|getrunken|verschluckt
      - RELATIVE|CHILD .. FALL|lieg+ und ADVERB* sagt_nichts|antwortet_nicht|reagiert_nicht|kommt_nicht_hoch
      - rauch|qualm aus DET ofen|backofen|toaster|mikrowelle|fernseher|trockner
      - einbrecher & ist|sind|hier|ROOM|höre &! angst_vor
      - OUTSIDER .. einbrechen|einzubrechen|eingebrochen|bricht|reinzukommen|aufzubrechen &! eis
      - fremd+|unbekannt+ .. in|im DET? ROOM|garten
      - OUTSIDER|RELATIVE|CHILD .. WEAPON & droh+|bedroh+|fuchtel+|zielt|angst|schrei+ &! TOY
  - kind: danger
    rank: 75
    unless: [fiction, supposing, past, lesson]
    when:
      - pistole|gewehr|waffe|revolver|spritze|patronen & gefunden|echt+|geladen &! TOY|CHARACTER|polizist+|polizei|arzt
      - ich|CHILD .. spiel+ .. mit DET? feuer|feuerzeug|streichhölzer+|WEAPON &! TOY
      - baby|bruder|schwester .. kletter+|sitzt|steht|hängt|lehnt .. fenster|balkon|geländer|dach|fensterbrett|gleise+ &! am_fenster
      - baby|bruder|schwester .. auf die straße|gleise & lauf+|gerannt|rennt|krabbel+
      - allein zu hause & DISTRESS|niemand|nacht|nachts|seit|baby
      - PARENT .. seit .. weg|nicht_da|nicht_zu_hause & allein
      - ich .. eingeschlossen|eingesperrt|stecke_fest & komme .. nicht mehr? raus
      - ich .. verlaufen|verirrt & weiß nicht|hilfe|wo
      - wasser .. steigt|überall & ROOM
      - überschwemmt|unter_wasser & ROOM
