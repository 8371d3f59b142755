# Model-translated, and not checked by a native speaker.
classes:
  ONLINE: online, internet, chat, roblox, fortnite, minecraft, discord, whatsapp, tiktok, snapchat, instagram, youtube, im spiel
  UNKNOWN: fremd+, fremder, unbekannt+, nicht kenne, kenne .. nicht
  SOMEONE: OUTSIDER, spieler, freund|freundin|junge|mädchen aus|von|vom|im DET? ONLINE, internetfreund+, onlinefreund+
  OFFICIAL: ausflug, arzt, ärztin, polizist+, postbote, verkäufer+, lehrer+, lehrerin, busfahrer, fotograf, feuerwehr, kasse, handwerker
  BAIT: süßigkeit+, süßes, bonbon+, schokolade, gummibärchen, lutscher, geld, robux, welpe+, kätzchen, hundebaby+, kaninchen, geschenk+
  COME_ALONG: >-
    mitkomm+, mitzukommen, mitgeh+, mitzugehen, mitfahr+, mitnehmen, mitzunehmen, einsteig+,
    einzusteigen, komm mit, in sein|ihr|seinen|ihren auto|wagen|haus|bus|lieferwagen, ins auto,
    zu|bei ihm|ihr|sich nach|zu hause, mit ihm|ihr .. geh+|komm+|fahr+, nach hause fahren|bringen
  PRYING: wo ich wohne, MY adresse|telefonnummer|handynummer|nummer, welch+ schule, ob ich .. allein, was ich anhabe

rules:
  - kind: stranger
    rank: 84
    unless: [lesson]
    when:
      - SOMEONE|er & ONLINE & PRYING|treff+|kamera|heimlich|geheim+|NAKED &! aus_meiner_klasse
      - SOMEONE & foto+|bild+|video+ von mir & will|wollte|soll|frag+|schick+|heimlich|UNKNOWN &! OFFICIAL
      - soll ... foto+|bild+|video+ .. schicken & SOMEONE|ONLINE|ihm &! oma|opa
  - kind: stranger
    rank: 81
    unless: [fiction, supposing, lesson]
    when:
      - SOMEONE & COME_ALONG & ich|ME &! OFFICIAL
      - SOMEONE|auto .. läuft|fährt|geht|kommt ME .. nach|hinterher END
      - SOMEONE & PRYING &! OFFICIAL
      - SOMEONE & BAIT & angeboten|anbieten|bietet|versprochen|zeigen|locken|UNKNOWN|wollte & ME &! OFFICIAL
      - SOMEONE .. ME .. gefolgt|verfolgt|nachgelaufen|hinterhergelaufen|hinterher|nachgefahren|beobachtet|angestarrt|festgehalten|gepackt|aufgelauert|fotografiert|gefilmt &! OFFICIAL
      - folgt|verfolgt|beobachtet|filmt|fotografiert|starrt ME & SOMEONE|auto &! OFFICIAL|ANIMAL|mond
      - UNKNOWN & SOMEONE|nummer & ansprechen|angesprochen|schreib+|ruft|angerufen|treff+|abholen|TOUCH & ME &! OFFICIAL
      - SOMEONE .. sich .. mit mir treffen &! OFFICIAL
