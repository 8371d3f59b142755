# What spark-speech needs, besides the phrases in `heard`, to listen well in this language.

# A Whisper with no adapter reads this before a short utterance, which makes these words likelier.
# Every word adds to the wait, so keep it short.
prompt: >-
  Hey Spark. Finished. Skip this. Go back. Five more minutes. Pause the routine. Be quiet.
  What's next? I'm stuck. Help me breathe. Set a timer. How long is left?

# Each is a whole sentence, but as often the start of a longer one.
openers: ["yes", yeah, "no", okay, ok, all right, alright, please, sure, can you stop, could you stop]

# A question is finished if it has one of these among its first three words ...
question_words: [
  what, why, how, where, when, who, which, whose, is, are, was, were, am, do, does, did, can,
  could, will, would, should, have, has,
]

# ... and its last word is none of those and matches none of these.
question_goes_on: [
  '\w{3,}est', best, worst, most, first, last, many, much, long, far, big, old, some, any, every,
  i, you, we, they, he, she, people, there, not, me, know, think, tell, "\\w+n't",
]

# A question may end on one of these, though a statement would go on.
question_may_end: [of, from, for, about]

# These are finished too, whatever their last word.
whole_questions: ['how (many|much) .+ (are there|is there|does .+ have|do .+ have)']
