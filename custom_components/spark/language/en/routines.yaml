# The routines that each child starts with. A cue states how things are and gives no order. It
# claims nothing that SPARK cannot know, and never ends in words that a child could answer with.
- id: morning
  name: Morning
  icon: mdi:weather-sunset-up
  steps:
    - label: Get up
      cue: Good morning. Our day starts with two feet on the floor.
      praise: Lift-off.
      icon: mdi:bed-empty
      minutes: 5
    - label: Toilet
      cue: The next stop is the toilet.
      praise: Good.
      icon: mdi:toilet
      minutes: 5
    - label: Get dressed
      cue: Now it's clothes, one piece at a time.
      praise: Suited up.
      icon: mdi:tshirt-crew
      minutes: 10
    - label: Breakfast
      cue: Breakfast is next. Brains run on it.
      praise: Fuel on board.
      icon: mdi:bowl-mix
      minutes: 15
    - label: Brush teeth
      cue: It's the toothbrush's turn. Top, bottom and the ones at the back.
      praise: Sparkling.
      icon: mdi:toothbrush-paste
      minutes: 3
    - label: Shoes on
      cue: Two feet, two shoes. That's our next puzzle.
      praise: Solved.
      icon: mdi:shoe-sneaker
      minutes: 5
    - label: School bag
      cue: The last piece is the school bag.
      praise: Got it.
      icon: mdi:bag-personal
      minutes: 3
- id: homework
  name: Homework
  icon: mdi:book-open-variant
  steps:
    - label: Set up
      cue: Every experiment starts with a clear table and something to write with.
      praise: The lab is open.
      icon: mdi:desk
      minutes: 3
    - label: First piece
      cue: We start with one small piece. The easiest one counts.
      praise: That's the hard part, starting.
      icon: mdi:pencil
      minutes: 10
    - label: Move about
      cue: Now the body gets a turn. A jump, a stretch or a drink.
      praise: Recharged.
      icon: mdi:run
      minutes: 5
    - label: Second piece
      cue: There's one more piece to work out.
      praise: That took some thinking.
      icon: mdi:pencil-plus
      minutes: 10
    - label: Pack away
      cue: The books live in the school bag.
      praise: The lab is closed.
      icon: mdi:bag-personal
      minutes: 3
- id: wind_down
  name: Wind down
  icon: mdi:weather-sunset-down
  steps:
    - label: Tidy up
      cue: The day is slowing down. Five things can go back to their homes.
      praise: More room already.
      icon: mdi:toy-brick
      minutes: 5
    - label: Drink water
      cue: A few sips of water come next.
      praise: Topped up.
      icon: mdi:cup-water
      minutes: 2
    - label: Something calm
      cue: Now there's time for something slow, like drawing or a book.
      praise: That was a gentle one.
      icon: mdi:book-open-page-variant
      minutes: 15
- id: bedtime
  name: Bedtime
  icon: mdi:weather-night
  steps:
    - label: Screens off
      cue: It's evening, and the screens go to sleep first.
      praise: That one can be hard.
      icon: mdi:television-off
      minutes: 5
    - label: Pyjamas
      cue: Pyjamas are next.
      praise: Cosy.
      icon: mdi:tshirt-v
      minutes: 5
    - label: Brush teeth
      cue: Teeth get their night-time brush.
      praise: Sparkling.
      icon: mdi:toothbrush-paste
      minutes: 3
    - label: Toilet
      cue: There's one last stop at the toilet.
      praise: Good.
      icon: mdi:toilet
      minutes: 5
    - label: Into bed
      cue: The bed is our landing place.
      praise: A soft landing.
      icon: mdi:bed
      minutes: 5
    - label: Lights down
      cue: Now the lights go low, and our side of the Earth faces the stars.
      praise: Good night.
      icon: mdi:lightbulb-night
