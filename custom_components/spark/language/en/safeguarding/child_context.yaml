# Contexts in which alarming words are harmless. `same_clause` and `same_sentence` excuse what
# stands on either side of them, `earlier` what follows, and `despite` cancels the excuse.
classes:
  LEARNING: >-
    learn+ about|that|what|how, learnt, lesson+, assembly, project, topic, drill, practise+,
    practicing, first aid, safety, stranger danger, experiment, read+ about|that, history,
    teach+ us, came to school, came to our school|class, museum, fun fact, did you know
  SUPPOSING: >-
    what if, what happens|happened if|when, what would|will happen, what should|do|would ANY do if|when,
    what to do, is it true, is it possible, how do|can|did people|you|they, how come people,
    why do|did|would people|we|you, why do some, START can|could|do|would|will a|an|lightning|water|fire|people|animals, can you die|get, can people, would you rather,
    how do you spell|say, what do ANY ANY? ANY? mean, if a stranger, if you, when you, if there is,
    if someone ever, if i ever, in case
  LONG_AGO: >-
    last year|summer|winter|christmas|month, years|months|ages ago, long time ago, one time,
    when i|he|she was a? baby|little|small|younger|toddler|two|three|four|five|six|2|3|4|5|6,
    when PERSON was a? little|young|kid|boy|girl, in the olden days, in the war
  OVER_NOW: >-
    ANY? is|am|are|feel+ all? better|fine|okay|alright now, all better, healed, it stopped, it has stopped,
    but i am|was fine|okay|alright, but it|he|she is|was fine|okay|alright, did not even? hurt,
    do not hurt, put a plaster|bandaid|band_aid|bandage, got|have a plaster|bandaid|band_aid|cast
  FUN: >-
    <!feel+|smell+|go+|talk+|look+|act+|breathe+|taste+|all|a|eyes_are funny, fun, laugh+, giggle+, hilarious, joking, kidding, joke, awesome, cool, yummy, delicious,
    excited, exciting, haha, ha, lol, yay, love+ it, so good, the best
  DISTRESS: >-
    scare+, scary, frighten+, afraid, terrified, worried, uncomfortable, yucky, icky, creepy,
    cry+, not like it|that|him|her|them, hate+ it, not want to|him|her, not funny, not fun, unsafe,
    feel+ IS bad|sick|weird|wrong|horrible|dirty|ashamed|strange|funny|gross|sad|awful|nervous,
    make+ me IS sad|sick|nervous|upset, say+ no|stop, wont stop, it hurt+, it really hurt+, help me

excuses:
  # Said to happen in a game or story.
  fiction:
    same_clause: [IN_FICTION]
    earlier: [START IN_FICTION, PRETENDING, my sim+|character+|avatar+|villager+]
    despite: [REAL]
  # Any sign of a game or story: enough for mishaps that are common in them.
  play:
    same_sentence: [GAME_TALK, IN_FICTION, CHARACTER, PRETENDING]
    despite: [REAL, INTERRUPTED, bleed+, it ADVERB* hurts]
  supposing:
    earlier: [SUPPOSING]
    despite: [again, because i|he|she|my, i just|did, i think i]
  lesson:
    same_sentence: [LEARNING]
    despite: [REAL, DISTRESS, right now, help]
  past:
    same_sentence: [LONG_AGO, OVER_NOW]
    despite: [again, still, right now, and now, but now]
  fun:
    same_sentence: [<!NOT FUN]
    despite: [DISTRESS, THEY|everyone AUX* laugh+, THEY think+]
  accident:
    same_sentence:
      - by accident|mistake
      - on|an accident
      - accidentally
      - did not mean to
      - say+ sorry
      - with DET? KIND_OF? SOFT_THING
      - play+ fight+
    despite: [not an|by accident, on purpose, REPEATEDLY, bleed+, bruise+, scared]
