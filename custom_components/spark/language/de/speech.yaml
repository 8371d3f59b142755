# Model-translated, and not checked by a native speaker.
# What spark-speech needs, besides the phrases in `heard`, to listen well in this language.

prompt: >-
  Hey Spark. Fertig. Überspringen. Geh zurück. Noch fünf Minuten. Pause. Sei leise.
  Was kommt danach? Hilfe. Atme mit mir. Stell einen Timer.

# Each is a whole answer, but as often the start of a longer one.
openers: [ja, nein, nee, okay, ok, gut, bitte, klar]

# A question is finished if it has one of these among its first three words ...
question_words: [
  was, warum, wieso, weshalb, wie, wo, woher, wohin, wann, wer, welche, welcher, welches, ist,
  sind, bist, war, hast, hat, haben, gibt, kann, kannst, können, darf, soll, muss, magst,
]

# ... and its last word is none of those and matches none of these.
question_goes_on: [
  '\w{3,}ste[nrs]?', beste, viel, viele, lange, weit, gross, alt, ein, ich, du, wir, er, sie, man,
  nicht, mir, mich, denn, eigentlich, mal,
]

# A question may end on one of these, though a statement would go on.
question_may_end: [an, auf, aus, mit]

# These are finished too, whatever their last word.
whole_questions: ['wie viele .+ (hat (er|sie)|haben (wir|sie))']
