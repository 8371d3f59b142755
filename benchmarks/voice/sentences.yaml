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
      - I've finished.
      - All done.
      - I'm finished now.
      - Finished.
      - My teeth are done.
      - I have done it.
    skip_step:
      - Skip this one.
      - Skip.
      - Can we skip this step?
      - Skip this step.
      - Skip it please.
      - I want to skip this.
    previous_step:
      - Go back.
      - Previous step.
      - Go back a step.
      - Back one step.
    add_time:
      - I need more time.
      - Five more minutes.
      - More time please.
      - Two more minutes please.
      - Can I have more time?
      - I need longer.
    pause_routine:
      - Pause.
      - Pause the routine.
      - Pause please.
      - Can we take a break?
    stop_routine:
      - Stop the routine.
      - Cancel the routine.
    repeat_step:
      - Say that again.
      - What am I doing?
      - What do I do now?
      - Repeat that please.
    tell_next_step:
      - What's next?
      - What comes after this?
      - What is the next step?
      - What's after this?
    get_unstuck:
      - I'm stuck.
      - I don't know how to start.
      - This is too hard.
      - I can't get started.
    tell_time:
      - What time is it?
      - What's the time?
    tell_day:
      - What day is it?
      - What day is it today?
    tell_how_long:
      - How long is left?
      - How much time do I have?
    tell_weather:
      - What's the weather like?
      - Is it going to rain?
    start_timer:
      - Set a timer for two minutes.
      - Start a timer for ten minutes.
    start_quiet:
      - Be quiet.
      - Stop talking.
      - It's too loud.
      - Quiet please.
      - Please stop talking.
      - I need quiet.
    breathe:
      - Help me breathe.
      - Let's do some breathing.
      - Breathe with me.
      - Can we do breathing?
    ask_for_help:
      - I need a grown up.
      - Get my mum.
      - I need my dad.
      - Get a grown up please.
    check_in:
      - I feel sad.
      - I'm worried.
      - I feel angry.
      - I am really tired.
    look:
      - Look left.
      - Look up.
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
    - Why do cats purr?
    - How far away is the moon?
    - What do penguins eat?
    - Can fish sleep?
    - Where does rain come from?
    - Who invented the wheel?
    - Why is the sky blue?
    - How do bees make honey?
    - What is a black hole?
    - Do sharks have bones?
    - Where do volcanoes come from?
    - How many legs does a spider have?
    - Why do we have dreams?
    - What is the fastest animal?
  hesitations:
    - I'm done | with my drawing of a horse.
    - What's next | to the library?
    - Why do | birds sing in the morning?
    - I want to | build a rocket.
    - I saw a fox and | it ran away.
    - What is the biggest | animal in the sea?
    - I've finished | the book about dragons.
    - Go back | to the story you told yesterday.
    - All done | except for my shoes.
    - What time is it | in Australia right now?
    - How do | rockets get into space?
    - Why does the | moon change shape?
    - Where is the tallest | mountain in the world?
    - Can you | tell me about whales?
  after_waking:
    - .
    - '!'
    - ', I finished.'
    - ', can you help?'
    - ' what day is it?'
    - ', I feel sad.'
  near_misses:
    - Hey Mike, look.
    - Hey, it's parked.
    - Play sports with me.
    - Hey, sparrow!
    - The spark plug broke.
    - Hey, Clark!
    - Take part in it.
    - Hey, speak up.
unseen:
  phrases:
    complete_step:
      - I'm done!
      - Finished!
      - All done.
      - I've brushed my teeth.
      - I did it!
      - I've finished brushing.
      - Okay, I've done that one.
      - My teeth are all clean now.
      - Done it.
    skip_step:
      - Skip this one.
      - Can we skip it, please?
      - I want to skip brushing my teeth.
      - Let's miss this one out.
      - Skip!
    previous_step:
      - Go back.
      - Can we go back one step?
      - Go back to the one before.
    add_time:
      - I need more time.
      - Two more minutes, please.
      - Can I have a bit longer?
      - Give me another minute.
      - Can you add some extra time?
    pause_routine:
      - Pause, please.
      - Can you pause it for a bit?
      - I need to take a break.
    stop_routine:
      - Stop the whole routine.
      - I want to end the routine now.
    repeat_step:
      - Say that again, please.
      - What am I meant to be doing?
      - Can you tell me this step again?
    tell_next_step:
      - What's next?
      - What comes after this?
      - What do I do after my teeth?
    get_unstuck:
      - It's too hard.
      - I can't do it.
      - I'm stuck on this one.
    tell_time:
      - What time is it?
      - Can you tell me the time?
    tell_day:
      - What day is it today?
    tell_how_long:
      - How long have I got left?
      - How many more minutes of brushing?
    tell_weather:
      - What's the weather like?
      - Is it going to rain today?
    start_timer:
      - Set a timer for two minutes.
      - Can you start a timer, please?
    start_quiet:
      - Be quiet.
      - Stop talking, please.
      - Shush!
      - Can you be quiet for a bit?
      - I don't want you to talk.
    breathe:
      - Can we do some breathing?
      - Let's take some deep breaths.
      - I want to do a breathing exercise.
    ask_for_help:
      - Can you get Mummy?
      - I need a grown-up.
      - Ask Dad to come and help me.
    check_in:
      - I feel sad.
      - I'm really happy today.
      - I'm a bit worried.
    look:
      - Look to your left.
  chat:
    - My sister likes skipping.
    - Our cat has white paws.
    - Ollie lives next door.
    - My bag has a fox on the back.
    - There's a bus stop outside our school.
    - Grandad finished his jigsaw yesterday.
    - Whales breathe through a hole.
    - Mice are very quiet animals.
    - We did times tables at school.
    - Tortoises have hard shells.
    - That cloud looks like a sheep.
    - My toothbrush is green.
    - We had fish fingers for tea.
    - I saw a squirrel in the park.
    - My best friend is called Amara.
    - This toothpaste tastes of strawberries.
    - I've got dinosaurs on my pyjamas.
    - Nana grows tomatoes in her garden.
    - I built a castle out of Lego.
    - Penguins eat fish.
    - My teacher has new glasses.
    - I'm seven and three quarters.
    - There's a rubber duck in the bath.
    - We went to the seaside last summer.
    - My favourite colour is purple.
    - I scored a goal at playtime.
    - Jupiter is the biggest planet.
    - My cousin has got a guinea pig.
    - My wellies have spots on them.
    - I drew a rocket in art.
  questions:
    - Why do owls come out at night?
    - How does a boat float?
    - What do hedgehogs eat?
    - Where does the wind go?
    - Can elephants jump?
    - Who made the first car?
    - Why is snow white?
    - How many teeth does a shark have?
    - When do frogs lay eggs?
    - What is inside a cloud?
    - Do trees go to sleep?
    - How tall is a giraffe?
    - Why do we get hiccups?
    - What is glass made of?
    - Is the moon bigger than Australia?
    - How do magnets stick together?
    - Where do whales sleep?
    - Which bird flies the highest?
    - Why do zebras have stripes?
    - Are there volcanoes under the sea?
    - How fast can a cheetah run?
    - What happens when ice melts?
    - Does space ever end?
    - Why do onions make you cry?
  hesitations:
    - I did it | at school with my friend.
    - What comes next | after the number ninety nine?
    - I need more time | to think of a name for my hamster.
    - What's the weather like | on Jupiter?
    - Why are | flamingos pink?
    - How does a | magnet work?
    - What is the smallest | bird in the world?
    - Where do | butterflies go in winter?
  after_waking:
    - .
    - '!'
    - ', I''ve cleaned my teeth.'
    - ', what comes after that?'
    - ', one more minute.'
    - ', can we pause?'
  near_misses:
    - Hey Mark, pass the ball.
    - Hey Clark, wait for me.
    - Hey Parker, come and see this.
    - Hey Scott, where are your shoes?
    - Hey Spike, fetch the stick.
    - Hey, park the car over there.
    - Hey, dark clouds are coming.
    - Hey shark, you can't catch me.
    - Hey, spar with me after karate.
    - Hey, start the film.
    - Hyde Park has lots of squirrels.
    - They bark at the postman.
