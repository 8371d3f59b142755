# Model-translated, and not checked by a native speaker.
# Remembering, recalling and forgetting.
intents:
  remember:
    data:
      - sentences:
          - (merke dir|<can_you> dir merken|(schreib|schreibe) [dir] auf|(denk|denke) (dran|daran)) {text}
          - vergiss nicht {fact:text}

  recall:
    data:
      - sentences:
          - was weißt du [alles|noch] (über mich|von mir)
          - (was hast du dir [alles] gemerkt|woran erinnerst du dich|was habe ich dir (erzählt|gesagt)|erinnerst du dich an mich)
      - sentences:
          - was weißt du [alles|noch] (über|von) {own:about}
          - (weißt du noch|erinnerst du dich [noch] an) {text:about}
          - was (habe ich dir|hast du dir) (über|von|zu) [<the>] {name:about} (erzählt|gesagt|gemerkt)
          - (was|wer) ist (mein|meine) {favourite:about}

  forget:
    data:
      - sentences:
          - (vergiss|lösche) (das|die sache|alles|die erinnerung) (mit|über|von|an) {text:about}
          - (vergiss|<can_you> vergessen) (dass {text:about}|{own:about})
          - (vergiss|lösche) was ich [dir] (über|von) [<the>] {name:about} (gesagt|erzählt) habe
          - <can_you> das (mit|über|von) [<the>] {name:about} vergessen
      - sentences:
          - (vergiss|lösche) (was ich dir (gesagt|erzählt) habe|(die letzte|diese) erinnerung)
          - merke dir das nicht
      - requires_context: {asked: memory}
        sentences:
          - (vergiss|lösche) (das|es) [wieder]
      - sentences:
          - (vergiss alles|lösche (alles|dein gedächtnis|alle erinnerungen))
        metadata: {sure: false}

lists:
  fact:
    values:
      - (dass|ich|mein|meine|wir|<grown_up>) {text}
  own:
    values:
      - (mein|meine|meinen|meinem|meiner) {text}
  favourite:
    values:
      - lieblings(farbe|tier|essen|buch|film|lied|spiel|fach|zahl)
