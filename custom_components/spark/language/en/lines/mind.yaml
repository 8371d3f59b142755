chat:
  break: That's a good long chat for a computer like me. It could be a fine moment to stretch.
  enough: My chatting is used up for today. Routines and help still work.
  trouble: My thinking isn't working just now. It's nothing you did.
  withheld: That's one for a grown-up you trust. We could wonder about something else.
memory:
  forgotten: "This is gone from my memory: {text}."
  from:
    child: "You told me: {text}."
    guess: "I once thought: {text}."
    parent: "A grown-up told me: {text}."
  kept: I'll remember that. Your grown-ups can see what I remember.
  nothing: I don't have a memory about that.
  # Words that say nothing about what a memory is about.
  small_words: >-
    a about all am an and any are as at be but by can could did do does for from had has have how
    i if in is it its just know like m me my of on or really s so some t tell than that the their
    then there these this to us very was we were what when where which who why will with would you
    your
  # Endings that leave a word the same word.
  endings: s
  # Words by which a thought may mean the child.
  child_words: he her him his she they their them you your child kid boy girl friend
mind:
  greeting: Hello there.
period:
  morning: morning
  afternoon: afternoon
  evening: evening
  night: night
refused:
  memory_full: My memory is full. A grown-up can make some room.
  no_model: That needs a part of me that isn't switched on.
  not_for_memory: That's something to tell a grown-up you trust.
  unknown_memory: I don't have a memory like that to forget.
check:
  describe_scene: Shall I take a photo and say what I see?
  forget: Shall I forget that?
  remember: Shall I remember that?
