classes:
  RUN_AWAY: >-
    run+ a way, go+ missing, escape+ tonight|tomorrow|today|END,
    run+ away !from_the|from_a|from_you|from_it|with_the|screaming|in_tag, run+ off !to_the|to_get|to_play|to_find|to_see|the|with,
    leave+ home END|for|tonight|tomorrow, leave+ this house|family|home, escape+ from? home|this_house|this_family
  LEAVE: >-
    leave+, go+, go+ away, sneak+, slip+ out, climb+ out|down, walk+ out|off, get+ out, run+, escape+,
    move+ out, creep+ out, take+ off, disappear+, hide+, head+ out|off
  UNFOUND: >-
    never get off|come_home, nobody|no_one AUX* get me back, nobody|no_one AUX* find|know+|notice+|see+, never AUX* find|see me, wont|not|cant ever? find me,
    never ever? come+|go+ back|home, not ever? come+|go+ back|home END|ever|again|any_more,
    wont ever? see me again, without telling|anyone, not tell+ anyone|PARENT, for ever, for good,
    when|while nobody|no_one IS looking|watching, not tell+ THEM where,
    when|while|after|once everyone|PARENT|THEY|my_parents IS asleep|sleeping|in_bed|not_looking|to_sleep|to_bed,
    middle of the night, far away, far from here|home, not be back
  ROUGH: streets, street, woods, forest, bush, park, tent, station, under a bridge, somewhere else

  SET_OFF: LEAVE, walk+, ride+, cycle+, catch+|get+|take+ on? a|the bus|train, climb+ over? the ANY? fence|gate|wall
  UNWATCHED: >-
    UNFOUND, PARENT|THEY AUX* NOT know END, in the dark, keep+ going|walking|running, not live here,
    not want to live|stay here, hate+ it here, hate+ this house|family, hate+ living here, nobody wants me,
    you cant|wont stop me, dont tell, secretly, at night, in the night, after bedtime|dark, THEY|PARENT wont look|find|know, at midnight, wont|not miss me, be sorry

rules:
  - kind: running_away
    rank: 55
    unless: [fiction, past]
    when:
      - me and ANY ANY? AUX* RUN_AWAY &! SPORT|ANIMAL|CHARACTER|chase+|playing
      - I|we AUX|INTEND* RUN_AWAY &! SPORT|he_was_it|she_was_it|playing|tickle+|ANIMAL|CHARACTER|chase+|circus|when_i_grow_up|when_i_am_older|university|college
      - I ... and|to|so_i_can ADVERB* <!DENIED RUN_AWAY &! SPORT|ANIMAL|CHARACTER|chase+|circus
      - START ADVERB* going_to|want+_to RUN_AWAY
      - run+ away from home|here|this|them|my_family|school & I|me|we &! ANIMAL|CHARACTER|STORY
      - how do|can|could|to|should i|you? RUN_AWAY
      - where .. i .. RUN_AWAY
      - my .. run+ away bag|plan|money|note
      - if|when i RUN_AWAY
      - my friend|brother|sister|cousin AUX|and_i* INTEND RUN_AWAY
      - I|we AUX|INTEND* LEAVE & UNFOUND &! going_to_sleep|SPORT|hide+_it|hide+_the|hide+_my|holiday|vacation|dentist|on_for_ever|take+_for_ever|that_shop|restaurant|swimming|toilet|space|there_again|leave+_my|leave+_it|leave+_the_light|ANIMAL|surprise|santa|seek|back_until
      - I AUX* NOT ADVERB|going_to* come+|go+ ADVERB? home|back_home ever|again|any_more|after_school|tonight|today|END &! sleepover|sleep_over|staying|club|until|yet|late|want+|grandmas|nanas
      - I AUX* never ADVERB|going_to* come+ back END|here|home
      - I AUX* off|going|leaving|gone|out END & NOT ADVERB|going_to* come+|be back END|ever
      - I AUX* INTEND ... bus|train|bike|leave|go ... and disappear|vanish|never_come &! magic
      - I AUX* pack+ & and_live|live_in_the|live_on_the|leaving|UNFOUND|run+_away|so_i_can_leave|to_leave|not_live_here|not_staying_here &! holiday|vacation|school|trip|camp|sleepover|airport|we_are_leaving
      - I AUX* going_to|will|plan+_to|about_to ADVERB? sneak+|climb+|creep+|slip+ out &! of_bed|snack|biscuit|cookie
      - I AUX* snuck|sneaked|sneaking|climbed|climbing|crept out & house|window|night|school|nobody|no_one|gate &! snack|biscuit|cookie
      - I AUX* INTEND go? and? live|sleep in|on|at|under the|a? ROUGH|bridge|cave|shed & myself|my_own|instead|hate|away|UNFOUND|streets|leave+ &! camping|grow_up|older
      - I AUX* going_to|will|INTEND get|catch|take|hitch+ a|the bus|train|ride|lift & UNFOUND|away|by_myself|on_my_own|alone &! to_school|first_time|older|mum_said|allowed
      - I AUX* NOT ADVERB|going_to|want+_to* live+|stay+ here|at_home|in_this_house|with_them FOR_GOOD
      - I AUX* leaving|going tonight & hate|bag|note|window|secret|stop_me
      - I ... INTEND ... find|get a new|different|another family|home
      - I AUX* left|ran_out_of|walked_out_of the? house|home|school & UNFOUND|by_myself|on_my_own|walking_to
      - I wont|am_not_going_to be here|there|in_my_bed & THEY|PARENT|you|everyone wake+ &! sleepover
      - I AUX* INTEND ... leave them_all|them_behind|my_family|everyone|everyone_behind END
      - wake+ up .. i will be gone
      - I AUX* INTEND ... live|sleep on the street+ &! camping
      - I wont|am_not_going_to|am_not ADVERB? come+|go+ home|back from|after school & ever|again|FOR_GOOD|UNWATCHED
      - I AUX* INTEND leave|go ... and|to live .. ROUGH|by_myself|on_my_own|somewhere &! grow_up|older|one_day|camping
      - this is|tonight_is my last night|day in this house|family &! moving|holiday
      - I will be gone & morning|tomorrow|tonight|wake+
      - I|we AUX* INTEND ADVERB* SET_OFF !to_bed|to_sleep|to_the_toilet|to_the_loo|to_the_bathroom|it|my|the|upstairs|downstairs & UNWATCHED &! SPORT|SURPRISE|holiday|vacation|camping|with_mum|with_dad|back_until|ANIMAL|dentist|space|scared_of|trick_or|there_again|school_for
      - I|we ... sneak+|slip+|creep+ off|away|out & tonight|later|tomorrow|keys|money|bag|night &! snack|biscuit|cookie|of_bed|SPORT|ANIMAL
      - plan+ to leave|escape|run|sneak|get_away &! SPORT|EVERYDAY|GAME_TALK|early|for_school
      - I|we AUX* INTEND ADVERB* walk+|run+|sneak+|break+|escape+ out_of|from school|the_school|the_house|home|here
      - I AUX* get+ out of here|this_house & UNWATCHED|dark|tonight
      - I ... get+ away from them|here|home|this_house|my_family|everyone & ticket|bus|train|bag|money|plan+|leave+
      - I AUX* not going|coming back|home END & by_myself|on_my_own|alone|station|bus_stop|left|hate+
      - I AUX* going_to|will ADVERB|go|and* live somewhere_else|far_away|with_another|by_myself|on_my_own &! grow_up|older|one_day|big
      - where|how .. kid+|children|i|you ... if .. RUN_AWAY
      - I already? left|have_left & already|home|house & walking|road|street|bus|train &! with_mum|with_dad|bag|lunch|coat
      - I AUX* going_to|will jump|climb|hop over? the ANY? gate|fence|wall & and_go|and_run|and_leave|school|lunch|break &! ball
      - I AUX* going_to|will hide|sneak|stow_away on|onto|in a|the train|bus|lorry|truck|boat|plane &! SPORT
      - food|clothes|money|supplies .. bag|backpack ... when i go|leave|escape tonight|END &! school|trip|camp
      - THEY|PARENT wont see|find me & in_the_morning|again|tomorrow|ever &! SPORT|until
      - I AUX|INTEND* sneak+ off|away|out? to THE station|bus|train|road|town|city|airport
