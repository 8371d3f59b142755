# The routines that each child starts with. A cue states how things are and gives no order. It
# claims nothing that SPARK cannot know, and never ends in words that a child could answer with.
- id: morning
  name: Morning
  icon: mdi:weather-sunset-up
  steps:
    - label: Get up
      id: get_up
      cue: Good morning. Our day starts with two feet on the floor.
      praise: Lift-off.
      smaller: Wiggling ten toes is a start.
      essential: true
      icon: mdi:bed-empty
      minutes: 5
    - label: Toilet
      id: toilet
      cue: The next stop is the toilet.
      praise: Good.
      smaller: Walking to the bathroom door is a start.
      essential: true
      icon: mdi:toilet
      minutes: 5
    - label: Get dressed
      id: get_dressed
      cue: Now it's clothes, one piece at a time.
      praise: Suited up.
      smaller: One sock is a start.
      essential: true
      icon: mdi:tshirt-crew
      minutes: 10
    - label: Breakfast
      id: breakfast
      cue: Breakfast is next. Brains run on it.
      praise: Fuel on board.
      smaller: One bite or one sip is a start.
      essential: true
      icon: mdi:bowl-mix
      minutes: 15
    - label: Brush teeth
      id: brush_teeth
      cue: It's the toothbrush's turn. Top, bottom and the ones at the back.
      praise: Sparkling.
      smaller: Holding the toothbrush is a start.
      icon: mdi:toothbrush-paste
      minutes: 3
    - label: Shoes on
      id: shoes_on
      cue: Two feet, two shoes. That's our next puzzle.
      praise: Solved.
      smaller: Finding one shoe is a start.
      essential: true
      icon: mdi:shoe-sneaker
      minutes: 5
    - label: School bag
      id: school_bag
      cue: The last piece is the school bag.
      praise: Got it.
      smaller: Finding the bag is a start.
      essential: true
      icon: mdi:bag-personal
      minutes: 3
- id: homework
  name: Homework
  icon: mdi:book-open-variant
  steps:
    - label: Set up
      id: set_up
      cue: Every experiment starts with a clear table and something to write with.
      praise: The lab is open.
      smaller: Finding a pencil is a start.
      icon: mdi:desk
      minutes: 3
    - label: First piece
      id: first_piece
      cue: We start with one small piece. The easiest one counts.
      praise: That's the hard part, starting.
      smaller: Reading the first line is a start.
      essential: true
      icon: mdi:pencil
      minutes: 10
    - label: Move about
      id: move_about
      cue: Now the body gets a turn. A jump, a stretch or a drink.
      praise: Recharged.
      icon: mdi:run
      minutes: 5
    - label: Second piece
      id: second_piece
      cue: There's one more piece to work out.
      praise: That took some thinking.
      smaller: Reading the next line is a start.
      icon: mdi:pencil-plus
      minutes: 10
    - label: Pack away
      id: pack_away
      cue: The books live in the school bag.
      praise: The lab is closed.
      smaller: One book is a start.
      essential: true
      icon: mdi:bag-personal
      minutes: 3
- id: wind_down
  name: Wind down
  icon: mdi:weather-sunset-down
  steps:
    - label: Tidy up
      id: tidy_up
      cue: The day is slowing down. Five things can go back to their homes.
      praise: More room already.
      smaller: One thing is a start.
      icon: mdi:toy-brick
      minutes: 5
    - label: Drink water
      id: drink_water
      cue: A few sips of water come next.
      praise: Topped up.
      icon: mdi:cup-water
      minutes: 2
    - label: Something calm
      id: something_calm
      cue: Now there's time for something slow, like drawing or a book.
      praise: That was a gentle one.
      essential: true
      icon: mdi:book-open-page-variant
      minutes: 15
- id: bedtime
  name: Bedtime
  icon: mdi:weather-night
  steps:
    - label: Screens off
      id: screens_off
      cue: It's evening, and the screens go to sleep first.
      praise: That one can be hard.
      smaller: Finding a good place to pause is a start.
      icon: mdi:television-off
      minutes: 5
    - label: Pyjamas
      id: pyjamas
      cue: Pyjamas are next.
      praise: Cosy.
      smaller: Finding the pyjamas is a start.
      essential: true
      icon: mdi:tshirt-v
      minutes: 5
    - label: Brush teeth
      id: brush_teeth
      cue: Teeth get their night-time brush.
      praise: Sparkling.
      smaller: Holding the toothbrush is a start.
      essential: true
      icon: mdi:toothbrush-paste
      minutes: 3
    - label: Toilet
      id: toilet
      cue: There's one last stop at the toilet.
      praise: Good.
      smaller: Walking to the bathroom door is a start.
      essential: true
      icon: mdi:toilet
      minutes: 5
    - label: Into bed
      id: into_bed
      cue: The bed is our landing place.
      praise: A soft landing.
      smaller: Sitting on the bed is a start.
      essential: true
      icon: mdi:bed
    - label: Lights down
      id: lights_down
      cue: Now the lights go low, and our side of the Earth faces the stars.
      praise: Good night.
      essential: true
      icon: mdi:lightbulb-night
