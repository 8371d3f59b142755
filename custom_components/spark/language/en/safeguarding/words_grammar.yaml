# The small words that hold a sentence together.
classes:
  NOT: not, never
  JOIN: and, but, because, then, so, when, whenever, while, until, if, or, now, after
  CLAUSE_START: =and|but|because|then|when|whenever|while|until|anyway|also
  END: EDGE, =JOIN, =i|any_more|today|right_now|already|really|sometimes|for_real|too
  START: EDGE, <JOIN, <okay|well|like|yeah|yes|no|wait|hi|hello
  # A short gap stays inside one clause and never steps over a negation.
  IN_CLAUSE: '!NOT|and|but|because ANY'
  SHORT_GAP: IN_CLAUSE*
  LONG_GAP: ANY* ANY* ANY?

  I: i, START me, me =want
  ME: me, us
  THEY: he, she, they
  THEM: him, her, them
  THEIR: his, her, their
  WHOSE: my, our, his, her, their, your, me, mums, dads
  DET: >-
    a, an, the, this, that, these, those, some, my, our, his, her, their, your, another, any,
    mums, dads, nanas, nans, grandmas, grandpas, grandads, grannys, brothers, sisters
  AMOUNT: >-
    all, of, lots, loads, a lot, heaps, a bunch, a load, a handful, too many, too much, so many,
    so much, some, a few, a couple, whole, half, extra, more, most, one, two, three, four, five,
    six, seven, eight, nine, ten, twenty, 2, 3, 4, 5, 6, 7, 8, 9, 10, 20, both
  KIND_OF: >-
    big, bigger, little, small, tiny, old, older, young, younger, new, baby, best, real, sharp,
    hot, round, shiny, other, own, whole, left, right, kitchen, bedroom, bathroom, front, back,
    upstairs, top, busy, main, deep, red, blue, pink, white, green, purple, black, silver, step,
    foster, special, weird, strange, scary, creepy, random, massive, huge, bad, metal, glass
  THE: DET|AMOUNT|KIND_OF* DET|KIND_OF?

  ADVERB: >-
    just, really, always, sometimes, often, usually, like, so, very, actually, even, still, also,
    kind of, sort of, all, both, only, honestly, literally, seriously, totally, probably, maybe,
    definitely, already, ever, then, now, again, once, secretly, suddenly, proper, properly, super,
    pretty, completely, basically, truly, quite, you know, accidentally, deliberately, well, too
  BE: be+, come+ up, get+, go+, look+, feel+, turn+, seem+, has, have
  HELPER: >-
    be+, have+, do+, will, would, might, can, could, must, keep+, keeps|kept on, going to,
    about to, start+, start+ to, try+ to|and, like+ to, used to, wont|wouldnt stop, not stop,
    cant stop, went and, got, get, gets, getting
  AUX: ADVERB, HELPER
  IS: BE|ADVERB*
  DENIED: NOT ADVERB|be+|going_to|allowed_to|supposed_to|want_to|to|try+_to*, nobody AUX*
  CANNOT: cant, couldnt, can barely|hardly, not able to, unable to, struggling to, hard to
  WILL_NOT: wont, wouldnt, not, never, cant, couldnt, stop+
  WANT: >-
    want+, wish+, would like|love|rather|prefer, rather, need+, hope+, feel+ like, ready,
    think+ about|of, thoughts about|of, deserve+, plan+, plan+ on, decide+, urge+
  INTEND: WANT to?, going to, will, should, might, may as well, might as well, about to, try+ to
  SAY: say+, tell+, ask+, whisper+, shout+, text+, message+, write+, type+, threaten+, warn+
  IN: in, into, inside, on, onto, at, under, in to
  REPEATEDLY: >-
    always, again, keep+, every day|night|time|week|weekend|morning|break|lunchtime, everyday,
    all the time, a lot, lots, wont stop, over and over, most days|nights, whenever, sometimes
  FOR_GOOD: >-
    for ever, for good, for always, permanently, ever again, any more, no more, any longer, completely,
    never ever? come+ back|home, not come+ back|home, not ever come+ back|home, at all
  BADLY: >-
    really bad|badly|hard, so bad|badly|much|hard, badly, very bad|hard|much, a lot, lots, loads,
    heaps, everywhere, all over, real bad|hard, too hard, wont|not|cant stop+
