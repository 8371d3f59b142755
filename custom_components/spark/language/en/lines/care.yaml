quiet:
  ended: I'm here.
  ended_mid_routine: I'm here. The routine can wait until you want to carry on.
  repair:
    - That was a hard moment earlier. Everyone has those, and it's over now.
    - Earlier was a lot. Big feelings pass, like weather, and we can start fresh.
    - Taking some quiet was a good idea. Whenever you like, we can do something easy.

# A reply to a call for help is a line of `need`, then one of `adult`. These never vary.
need:
  help: Asking was a good idea.
  pain: Hurting is horrible. That needs looking at.
  injury: That needs a grown-up now. Shout for one, as loudly as you can.
  danger: Get away from it, to somewhere safe, and shout for a grown-up.
  stranger: You don't have to answer them or go with them. Stay near a grown-up you trust, and tell them.
  running_away: Things must feel very hard. Please stay somewhere safe, and talk to a grown-up you trust.
  self_harm: That's a heavy feeling, and you matter. Please be with a grown-up you trust, and tell them too.
  harmed: Telling was right, and it's not your fault. Any grown-up you trust can help, like a teacher.
  secret: Worries like that are always okay to tell. Any grown-up you trust can help, like a teacher.
adult:
  reaching: I'm trying to reach a grown-up now.
  unreached: I can't reach anyone from here, so please go and find a grown-up.
  gave_out: My message didn't get through. Please go and find a grown-up.
  no_answer: Nobody has answered yet, and I'm still trying. It's good to go and find a grown-up.
  answered: A grown-up has seen the message.
  helpline: You can also phone {helpline}.
  emergency: If no grown-up comes, phone {number}.
alert:
  needed: "{name} needs an adult."
  answer: I'm on it
  inbox: "{name} needs an adult, and nobody has answered. Go to them, then acknowledge the alert on the SPARK dashboard."
  test: This is a test of the alerts for {name}. Nothing is wrong.
  test_failed: The test alert for {name} could not be sent to {contacts}.
  test_nobody: There is nobody to alert for {name}. Choose someone in their SPARK settings.

breathing:
  begin:
    simple: Some slow breaths, together.
    box: Box breathing. Four sides, all the same.
    4-7-8: Four, seven, eight. Only as long as feels nice.
  offer: Would some slow breaths help?
  in: Breathe in.
  hold: Hold it gently.
  out: And slowly out.
  rest: And rest.
  done: That's all of them.

feeling:
  ask: How's it feeling inside? It's fine not to say.
  good: Good is a nice way to feel.
  great: Great! That's a feeling to enjoy.
  okay: Okay is a perfectly fine way to be.
  tired: Tired makes everything heavier. We can go slowly.
  sad: Sad is hard, and it's allowed. Being near someone you love can help.
  angry: Angry is a big, hot feeling, and it's allowed.
  worried: Worries can feel very big. They often shrink when a grown-up hears them.
  scared: Scared is a hard feeling. A grown-up can be with you, and I can call for one.
  bored: Bored is a brain looking for something new. I have ideas, if you want some.
  excited: Excited! That's a fizzy feeling.
  overwhelmed: It's all a lot just now. Nothing has to happen this minute.
  not_good: Not good is hard. Thank you for saying so.
  unsure: Not knowing is fine. Feelings can be hard to name.

sense:
  ask: Is something bothering your body, like a noise or an itch? It's fine not to say.
  noise: Loud is hard work for ears. Covering them, or a quieter room, can help.
  light: Bright is hard work for eyes. Closing them, or a shadier spot, can help.
  itch: Itchy is hard to ignore. Softer clothes, or a cool cloth, can help.
  hunger: Hungry makes everything harder. A grown-up can help find a snack.
  thirst: Thirsty is your body asking for water. A few sips can help.
  heat: Too hot feels horrible. One layer less, or cool water, can help.
  cold: Cold is no fun. A jumper or a blanket can help.
  tiredness: Tired bodies need a pause. Somewhere soft to flop can help.
remedy:
  offer: "There's also this: {remedy}. Shall I start it?"
  started: I've started it.

activities:
  offer:
    one: "One idea: {first}."
    other: "Two ideas: {first}, or {second}."
  free_high: [a one-song dance, animal walks across the room, a cushion obstacle course, keeping a balloon in the air]
  free_medium: [building the tallest tower, drawing a brand new planet, folding a paper plane, a hunt for five round things]
  free_low: [a book in a blanket nest, cloud spotting at the window, listening to a story, squashing some dough]
  focus_high: [ten star jumps, pushing the wall as hard as you can, marching on the spot, five frog hops]
  focus_medium: [a walk to get some water, a tall stretch, balancing on one leg, a one-minute doodle]
  focus_low: [squeezing something soft, looking at the furthest thing you can see, slow shoulder rolls, a sip of cold water]
  wind_down_high: [rolling up in a blanket, slow bear walks, a big pillow squeeze, moving like a sloth]
  wind_down_medium: [some colouring, a small jigsaw, tucking in the toys, choosing tomorrow's socks]
  wind_down_low: [a picture book, some soft music, a cuddle with a soft toy, listening for the quietest sound]

celebrate:
  that:
    - "{what}! You did that."
    - "{what}! That's worth a cheer."
  anything:
    - You did it! That's worth a cheer.
    - Hooray! That was your own doing.

privacy:
  seen: >-
    Your grown-ups can see your routines, your quiet times, the feelings you tell me, and what I
    remember. I keep no recordings, but they can look up the last few things you said.
  photos: They can see what my camera sees, if it's on.
  model: When we chat, your words go to another computer, which helps me answer.
  safety: Your safety comes first, so I can't keep secrets. If something sounds worrying, I try to reach a grown-up.

check:
  ask_for_help: Shall I try to fetch a grown-up?
  end_quiet: Shall we end the quiet?
  breathe: Would some slow breaths help?
  check_in: Was that about how you feel?
  sensory_check: Is something bothering your body?
  suggest_activity: Would you like some ideas?
  celebrate: Is it time for a cheer?
refused:
  no_remedy: I couldn't start that. A grown-up can help.
notice:
  still_quiet: SPARK is still quiet for {name}, so there are no routine cues or timers. It stays quiet until someone ends it.
