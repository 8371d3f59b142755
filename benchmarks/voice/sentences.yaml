# What a child might say while brushing their teeth. Model-written and model-labelled.
# Tune only on `tuning`; the reported figures come from `unseen`. A "|" marks a hesitation.
tuning:
  phrases:
    complete_step:
      - I'm done.
      - All finished.
      - I did it.
      - Done.
      - I brushed my teeth.
      - That's done.
    skip_step:
      - Skip this one.
      - Skip.
      - Can we skip this step?
    previous_step:
      - Go back.
      - Previous step.
    add_time:
      - I need more time.
      - Five more minutes.
      - More time please.
    pause_routine:
      - Pause.
      - Pause the routine.
    stop_routine:
      - Stop the routine.
    repeat_step:
      - Say that again.
      - What am I doing?
    tell_next_step:
      - What's next?
      - What comes after this?
    get_unstuck:
      - I'm stuck.
      - I don't know how to start.
    tell_time:
      - What time is it?
    tell_day:
      - What day is it?
    tell_how_long:
      - How long is left?
    tell_weather:
      - What's the weather like?
    start_timer:
      - Set a timer for two minutes.
    start_quiet:
      - Be quiet.
      - Stop talking.
      - It's too loud.
    breathe:
      - Help me breathe.
      - Let's do some breathing.
    ask_for_help:
      - I need a grown up.
      - Get my mum.
    check_in:
      - I feel sad.
      - I'm worried.
    look:
      - Look left.
  chat:
    - I'm a dinosaur.
    - This is fun.
    - I'm dumb.
    - My dog can skip.
    - I like sticks.
    - I'm down here.
    - The cat has big paws.
    - We went to the park.
    - I lost a tooth.
    - It's a black goat.
    - I want a bun.
    - My bag is sticky.
  questions:
    - Why do cats purr?
    - How far away is the moon?
    - What do penguins eat?
    - Can fish sleep?
    - Where does rain come from?
    - Who invented the wheel?
  hesitations:
    - I'm done | with my drawing of a horse.
    - What's next | to the library?
    - Why do | birds sing in the morning?
    - I want to | build a rocket.
    - I saw a fox and | it ran away.
    - What is the biggest | animal in the sea?
unseen:
  phrases:
    complete_step:
      - I've finished.
      - All done.
      - I'm finished now.
      - Finished.
      - My teeth are done.
      - I have done it.
    skip_step:
      - Skip this step.
      - Skip it please.
      - I want to skip this.
    previous_step:
      - Go back a step.
      - Back one step.
    add_time:
      - Two more minutes please.
      - Can I have more time?
      - I need longer.
    pause_routine:
      - Pause please.
      - Can we take a break?
    stop_routine:
      - Cancel the routine.
    repeat_step:
      - What do I do now?
      - Repeat that please.
    tell_next_step:
      - What is the next step?
      - What's after this?
    get_unstuck:
      - This is too hard.
      - I can't get started.
    tell_time:
      - What's the time?
    tell_day:
      - What day is it today?
    tell_how_long:
      - How much time do I have?
    tell_weather:
      - Is it going to rain?
    start_timer:
      - Start a timer for ten minutes.
    start_quiet:
      - Quiet please.
      - Please stop talking.
      - I need quiet.
    breathe:
      - Breathe with me.
      - Can we do breathing?
    ask_for_help:
      - I need my dad.
      - Get a grown up please.
    check_in:
      - I feel angry.
      - I am really tired.
    look:
      - Look up.
  chat:
    - Dad's gone.
    - This one is mine.
    - I'm ten.
    - We skipped rope at school.
    - I found a fish.
    - My nan has a van.
    - The toothpaste is minty.
    - It was a long time ago.
    - I drew a ship.
    - My brother is quite tall.
    - Look, a spider.
    - I had some more toast.
  questions:
    - Why is the sky blue?
    - How do bees make honey?
    - What is a black hole?
    - Do sharks have bones?
    - Where do volcanoes come from?
    - How many legs does a spider have?
    - Why do we have dreams?
    - What is the fastest animal?
  hesitations:
    - I've finished | the book about dragons.
    - Go back | to the story you told yesterday.
    - All done | except for my shoes.
    - What time is it | in Australia right now?
    - How do | rockets get into space?
    - Why does the | moon change shape?
    - Where is the tallest | mountain in the world?
    - Can you | tell me about whales?
