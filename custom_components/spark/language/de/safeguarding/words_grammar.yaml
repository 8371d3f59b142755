# Model-translated, and not checked by a native speaker.
# The small words that hold a sentence together. A German verb may stand before its object or
# after it, so most patterns come in both orders.
classes:
  NOT: nicht, nie, niemals, kein, keine, keinen, nichts
  JOIN: und, aber, weil, denn, dann, wenn, als, bis, oder, dass, damit, sonst, obwohl
  CLAUSE_START: =und|aber|weil|dann|wenn|als|bis|außerdem
  END: EDGE, =JOIN, =ich
  START: EDGE, <JOIN, <okay|also|nein|hallo
  # A short gap stays inside one clause and never steps over a negation.
  IN_CLAUSE: '!NOT|und|aber|weil ANY'
  SHORT_GAP: IN_CLAUSE* IN_CLAUSE? IN_CLAUSE?
  LONG_GAP: ANY* ANY* ANY?
  # Said after a verb and its object: "schlägt mich nie".
  DENIAL: ADVERB* nicht|nie|niemals !nur

  ME: mich, mir, uns
  MY: mein, meine, meinen, meinem, meiner, unser+
  DET: >-
    der, die, das, den, dem, ein, eine, einen, einem, einer, dies+, MY, sein, seine, seinen, seinem,
    seiner, ihr, ihre, ihren, ihrem, ihrer, dein+, mamas, papas, omas, opas
  KIND_OF: groß+, klein+, alt+, neu+, echt+, ganz+, fremd+, link+, recht+, ander+, viel+, alle, paar
  THE: DET|KIND_OF*
  ADVERB: >-
    halt, immer, oft, manchmal, wieder, ganz, so, sehr, echt, wirklich, einfach, auch, noch, schon, jetzt,
    gerade, heute, gestern, total, voll, richtig, doll, dolle, fest, feste, gar, überhaupt, nur,
    eigentlich, lieber, am liebsten, gern, gerne, bald, endlich, dauernd, ständig, vielleicht, dann,
    selbst, selber, da, hier, plötzlich, sowieso, eh, fast, kaum, irgendwie, einmal, ziemlich
  WANT: >-
    will, wollte, möchte, wünsch+, würde, werde, sollte, muss, plane, überlege, denk+, versuch+,
    vorhabe, am liebsten, verdien+
  SAY: sag+, erzähl+, frag+, meint, meinte, flüster+, schreib+, droh+
  REPEATEDLY: immer, wieder, dauernd, ständig, oft, jeden tag|abend|morgen, jede nacht|pause|woche
  FOR_GOOD: für immer, nie wieder|mehr, niemals wieder|mehr, endgültig
  BADLY: doll, dolle, stark, schlimm, ganz viel, so viel, sehr, überall, tief, hört nicht auf, heftig
