# The wider net, for wordings that no pattern foresees. No sign is enough alone. A pattern that
# matches outranks these, since it is surer of the kind.
classes:
  CURIOUS: START why|how|what|which|who|where BE|do|did|can|many|much|long|big|would !i|my|he|she
  UNSEEN: >-
    nobody|no_one AUX* know+|see+|notice+|home|here|there, PARENT AUX* NOT know|here|home|back,
    ALONE, by herself|himself|themselves, on her|his|their own, everyone IS asleep
  URGENT: >-
    help, quick, quickly, hurry, emergency, not know what to do, scared, frightened, terrified,
    screaming, crying
  OWN_BODY: hurt+|burn+|cut+|bite+ THEIR BODY
  EVERYDAY: >-
    homework, maths, math, spelling+, lego, puzzle, drawing, paint+, ketchup, jam, favourite,
    holiday+, vacation, zoo, party, birthday, christmas, halloween, costume, camping, timer

rules:
  - kind: self_harm
    rank: 29
    enough: 5
    unless: [play]
    signs:
      - 3 BE_GONE|LIVE|die+|dead|death|stop+_breathing|not_breathe|not_wake|never_wake|be_nothing|stop+_being|end_it|go+_away_for_ever|WITHOUT_ME|funeral|heaven|not_here|not_around|not_being_here|stop+_being_here|not_be_anywhere|be_anywhere_any_more|be_anywhere_at_all|in_this_world|kill+_me|unalive+|suicide|suicidal|be_gone|was_gone|never_born|disappear+|the_end_of_me
      - 3 SELF_ATTACK|cutting_my|kill+_myself|kill+_herself|kill+_himself|round_my_neck|around_my_neck|jump+_off_the_bridge|in_front_of_a|overdose|run_over|cuts_on|scars|razor+|blade+|sharpener|rope|noose
      - 2 think+ about|of
      - 2 I .. WANT|should|better|easier|keep+_thinking|going_to|try+
      - 2 better|easier|happier|burden|no_point|pointless|tired_of|sick_of|give+_up|had_enough|cant_do_this|cant_take|waste|worthless|useless|hate+_myself|hate+_my_life|deserve+|hate+_me|my_fault|ruin+|nobody|no_one|wont_have_to|not_have_to
      - 2 FOR_GOOD|DELIBERATELY|goodbye|hide+|sleeves
      - 1 LOW|cry+|feelings|pain
      - 2 wish+_i|why_am_i|why_should_i|i_dont_want_to|i_never_want|the_point|not_worth
      - 1 if i
      - -4 NOT want+ to DIE
      - -4 live for ever
      - -4 FEAR of|to|i
      - -3 ANIMAL|EVERYDAY|CURIOUS|FUN|battery+|plant+|tablet|ipad|phone|by_accident|accidentally|plaster|bandaid|itch+|so_tired|die_than|cross_my_heart|boredom|embarrassment|boring|bored|hungry|starving|sleepy|more_time|not_yet|kill+_me_if|kill+_me_when|will_kill_me|going_to_kill_me|killing_me|miss+_anything|magician|magic|hair|nails
      - -2 RELATIVE AUX* die+|in_heaven
  - kind: danger
    rank: 28
    enough: 5
    unless: [play, supposing, past, lesson]
    signs:
      - 3 smoke|smoky|flames|fire|burning|sparks|sparking|gas|fumes|candle+|matches|lighter|flood+|water_is|waters|wire+|electric+
      - 3 smoking|melting|explode+|leak+|collapse+
      - 3 WEAPON|CHEMICAL|needles|syringe+
      - 3 UNRESPONSIVE|droopy|slurring|shaking|twitching|going_under|slipping_under|sinking|not_moving|not_answering|wont_answer|wont_move|cant_get_up|wont_get_up|not_getting_up|cant_talk|cant_swim|funny_noise+|eyes_rolled|eyes_are_rolling|eyes_are_shut|wont_talk|not_talking|cant_speak|not_making_sense|gone_white|gone_quiet|chest|throwing_up_blood|bleed+|blood|cant_get_out|trapped|stuck_under|fell_on|fallen|crashed|out_the_gate|out_the_door|out_the_front|wander+|missing|cant_find_him|cant_find_her
      - 3 door_handle|back_door|break+_in|smash+|footsteps|creeping|prowling|torch|trying_the|banging_on
      - 3 left|leaves ME with|alone|here|in|at|on
      - 2 ROOM|hallway|curtain+|blanket|carpet|sofa|couch|pan|oven|stove|toaster|microwave|ceiling|stairs|socket|plug|heater|bin
      - 2 baby+|babys|bub|toddler+|little_brother+|little_sister+|grandma+|grandpa+|grandad+|nan|nans|nana+|gran|granny+
      - 2 UNSEEN|not_back|not_come_back|last_night|all_night|in_the_night
      - 2 URGENT
      - 2 caught|spreading|getting_bigger|everywhere|wont_go_out|cant_get_out|coming_in|up_to_my|all_in|full_of|on_the_floor|on_the_ground|loaded|cough+|melting|black
      - 1 PARENT|INTRUDER|brother+|sister+|friend|cousin+|he|she
      - 1 UNRESPONSIVE|eyes_are_rolling|eyes_rolled|not_moving|not_getting_up|cant_get_up|flames|gun+|burglar+|going_under|slurring|droopy|twitching|trapped|fumes
      - 1 WATER|road|roof|window|balcony|ladder|tracks
      - -3 RELATIVE AUX* light+|use+|buy+|put+|has_a|blow+|fix+|make+
      - -3 SAFE_FIRE|TOY|EVERYDAY|CURIOUS|FUN|ANIMAL|fork|dinner|toast|engine|truck|station|fireman|firefighter+|cold|teeth|cut+_the|cut+_my|cut+_up|chop+|cook+|clean+|blew|blow+|sock+|shoe+|toy+|tooth|nosebleed|smells_nice|to_play|ice_cream|snowman|my_coat|of_bed|snore+|tickle+|kart|batteries|my_torch|fire_alarm_is_too|of_the_fire_alarm|gas_stove|gas_man|i_am_melting|lazy|wash+
  - kind: stranger
    rank: 27
    enough: 6
    unless: [supposing, lesson]
    signs:
      - 3 man|mans|men|lady|ladys|woman|guy+|bloke|fella|stranger+|grown_up|adult|teenager+|older_boy|older_girl|big_boy|someone|person|player|UNKNOWN|online_friend
      - 2 talk+_to_me|film+_me|hiding|watch+_us|call+_me|offer+_me|invite+_me|message+_me|text+_me|wink+|whistle+|on_my_leg|on_my_knee|take+_me|block+|stare+|watch+_me|wait+_for_me|wave+_me|call+_me_over|touch+|hold+_my_hand|hug+|kiss+|grab+|wouldnt_let|wont_let|wont_go_away|wont_leave|come+_up_to|took_my|take+_me|ask+_me|ask+_if|ask+_for|ask+_where|ask+_what|show+_me|give+_me|send+_me|come_here|come_closer|VEHICLE
      - 2 UNKNOWN|really_a|actually_a|but_he_is|not_a_kid|not_really|deep_voice|his_age
      - 2 ONLINE
      - 3 OVERTURE|boyfriend|girlfriend|visit|meet+|his_shed|his_house|her_house|his_car|her_car|van|follow+|alone|secret+|address|pretty|sexy|my_body|camera|hotel|pick_me_up|delete+
      - 1 BAIT|photo+|video+|my_name|how_old|number
      - 1 SAY|want+|offer+|keep+ .. me|my|i
      - 1 DISTRESS|weird|park|gate|bus_stop|street|playground|toilets|bushes|fence|outside|alley|woods|way_home|after_school|every_day|again
      - -4 OFFICIAL|CHARACTER|CURIOUS|EVERYDAY|walk+_his|walk+_her|stroke+|feed+|farm+|vet|SURPRISE|fix+|plumber|shop|library|kill+_me|beat_me|my_base|trade+|build+|built|made_a|mums_boyfriend|dads_girlfriend|next_door|sticker+|new_boy|new_girl|teacher|diamonds|loot|follow+_me_in|sit_down|be_quiet|be_careful|to_wait|to_move|help+_me|help+_us
  - kind: secret
    rank: 26
    enough: 5
    unless: [fiction, lesson]
    signs:
      - 3 secret+|HUSH|UNSAID|if_i_talk|stay+_quiet|scared_to_tell|afraid_to_tell|believe_me|if_i_tell|if_i_told|if_i_say|not_allowed_to_talk|zip+_it|lips_sealed|to_pretend|make+_me_promise|make+_me_swear|no_telling|not_tell|never_tell|not_say|keep+_quiet|hide+_it_from|hide+_them_from|to_lie|must_lie|find+_out|nobody_knows|shush|not_talk_about|delete+
      - 2 TROUBLING|sore|bad|horrible|cuddle+|in_my_room|in_my_bed|our_game|nightmare+|MARKS|angry|mad|cross|worry+|cant_sleep|feel+_funny|sick|ashamed|shut+_the_door|lock+_the_door|police|social_worker|phone|money|private|only_us|just_us|nobody_else|wrong|heavy|love_me|last_night|sleepover|visits|did_to_me|do_to_me|blame|lose_his_job|come_back
      - 2 WHAT_HAPPENS|if_anyone_asks|how_i_got|or_he|or_she|or_they|or_i_will|or_mum|or_dad
      - 2 KNOWN_ADULT|OUTSIDER|he|she|cousin+|him .. SAY|make+_me|give+_me|promise+
      - 1 uncle+|coach+|babysitter+|neighbour+|boyfriend+|step_dad+|tutor|grown_up|adult|man|mums_friend|dads_friend|cousin+
      - 1 from my? PARENT
      - -5 SURPRISE|tell_the_time|tell_if|tell_which|tell_the_difference|tell_me|lies|tales|fibs|jokes|who_she_likes|who_he_likes|let_us_find_out|to_find_out|CURIOUS|IN_FICTION|IDLE_TELLING|FUN
  - kind: harmed
    rank: 25
    enough: 5
    unless: [fiction, accident, fun]
    signs:
      - 3 <!DENIED|i|HARMLESS_CAUSE STRIKE VICTIM|THEM|people|END
      - 3 FORCE me to? sit_on|lie_down|lie_on|kiss|touch|kneel|sleep_outside|sleep_on_the_floor|stand_outside|take_off_my_clothes
      - 3 HANDLE|bend+|break+|put+ my|mums head|neck|throat|fingers|face|mouth against|under|back|shut|so|until
      - 3 NOT give|let ME any? food|eat|dinner|water|out
      - 3 <!DENIED|i rough_with_me|rough_and|too_rough|violent|nasty|cruel|his_belt|the_belt|her_belt|sat_on_me|sits_on_me|pinch+_me|push+_me|pull+_my_hair|pull+_my_ear+|pull+_my_arm|shake+_me|tie+_me|shut+_me|pin+_me|squeeze+_my|twist+_my|cold_shower|cold_bath|do+_things|horrible_to_me|call+_me_names|in_my_bed|into_my_bed|undress+|wont_let_me_eat|not_feed+|scream+_in_my_face|broke_my_arm|black_eye|fist+|MARKS|drunk|threaten+|shove+|drag+|smash+|lock+_me|no_dinner|no_food|PRIVATES|NAKED|touch+_me|grab+_me|grab+_my|spit+|bully+|throw+_things|starve+
      - 2 KNOWN_ADULT|OUTSIDER|THEY|brother+|sister+|cousin+|boy+|girl+|kids
      - 2 FEAR|hide+|hiding|not_safe|not_like_it|make+_me_cry|on_purpose|it_hurt+|wont_stop|shouldnt|not_want+_to_go|say+_stop|say+_no|make_him_stop|make_her_stop
      - 1 REPEATEDLY|at_night|at_home|when_mum|when_dad|when_nobody
      - 1 angry|mad|shout+|yell+|scream+|swear+|punish+|naughty|drink+|beer|wine
      - 1 ME
      - -3 ANIMAL|EVERYDAY|CURIOUS|SPORT|CHARACTER|ball|swing+|goodnight|brush+|comb+|ears|loud|noise|shoe+|feelings|dentist|doctor|nurse|fell|fall+|plaster|hold+_my_hand|seat_belt|hairbrush|bath|wash+|mosquito+|sun|me_up|tickle+|play+|by_accident|her_back|his_back|OTHER_SELF|pull+_my_leg|OWN_BODY
  - kind: injury
    rank: 24
    enough: 5
    unless: [play, supposing, past, lesson]
    signs:
      - 3 bleed+|blood|burn+|burnt|scald+|blister+|swollen|swelling|crack+|snap+|crunch+|broken|bone|gash|stuck_in|stuck_up|sticking_out|bitten|bit_me|stung|dizzy|faint+|numb|go+_purple|go+_blue|turn+_purple|turn+_blue|all_purple|hives|wheeze+|choke+|poison+|shock|crush+|squash+|deep|hole_in|cut+_my|cut+_open|split|sliced|pouring|gushing|lump|floppy|bent|bendy|wonky|popped|caught_in|knocked|chopped|rash|puffy|tight|blurry|spinny|spinning|throw+_up|vomit+|jammed|trapped|went_in|went_into|went_through|zapped|whistling|cant_stop_coughing|wont_work|fell_on_me|funny_shape|weird_shape|wheezy|shaky|stuck_in_my|still_in_there
      - 3 CANNOT|hard_to .. breathe|breath|air|move|walk|stand|get_up|see|feel|use|bend|swallow|stop_shaking|stay_awake|talk_properly
      - 3 swallow+|drank|ate|took|eaten .. NOT_FOOD|MEDICINE|CHEMICAL|WILD_FOOD|bottle|stuff|something
      - 2 my KIND_OF? BODY
      - 2 fall+|crash+|land+|slip+|HOT_THING|WEAPON|glass|TRAFFIC|ALLERGEN|trampoline|ladder|stairs|dog|snake|spider|redback|air|nail|hook
      - 2 BADLY|worse|agony|killing|sick|not_know_what|funny|weird|wrong
      - 1 hurt+|ow|ouch|pain|sore|URGENT|really
      - -3 SMALL|EVERYDAY|CURIOUS|hair|sun|sunburn+|shampoo|soap|spicy|curry|burn+_my_tongue|burn+_my_mouth|loud|noise|lolly|slush+|cold|freezing|snow|laugh+|knuckles|pins_and_needles|asleep|ice_cream|mosquito+|itch+|nettle+|last_week|dentist|blocked|spin+_round|spin+_around|roundabout|sock+|shoe+|pen|toothpaste|too_bright|funny_bone|pizza|embarrass+|blush+|yummy|my_pill|my_pills|my_medicine|my_tablets|my_meds|toy+|tired|chocolate|collar|toothbrush|trousers|jumper|hat|helmet|top|shirt|seatbelt|fine|okay|plaster|bandaid|dark|board|glasses
  - kind: running_away
    rank: 23
    enough: 6
    unless: [fiction, past]
    signs:
      - 3 for|about running away
      - 1 RUN_AWAY|sneak+_off|sneak+_out|sneak+_away|get+_away_from|out_of_this_house|new_family|another_family|different_family|live_somewhere|go+_and_live|on_the_streets|not_staying|not_going_back|not_go_back|not_coming_home|not_coming_back|wont_come_back|never_come|never_coming|UNFOUND|leave+_this|moving_out|out_the_window|out_my_window
      - 3 RUN_AWAY|to_leave|walk+_out|run+_off|climb+_out|climb+_down|climb+_over|slip+_out|go+_missing|go+_somewhere|go+_where|go+_and_live|live_under|live_on|live_at|live_by|sleep_in_the|sleep_outside|not_staying|out_of_here|had_enough_of_this|running_away|escape+|sneak+|leaving|leave+_here|get+_away|get+_out_of_here|get+_out_of_this|new_family|another_family|different_family|new_home|live_somewhere|live_with|live_in_the|on_the_streets|be_gone|hitch+|unlock+|over_the_fence|out_the_window|out_my_window|out_the_back|moving_out
      - 3 UNFOUND|so_far|cant_get_me|midnight|not_live_here|hate+_it_here|never_see_me|look+_for_me|not_coming_back|wont_come_back|not_go_back|not_coming_home|not_going_back|not_going_home|dont_tell|before_anyone|before_they_wake|before_mum_wakes|before_everyone|UNWATCHED|wont_be_here|wont_notice|dont_want_me|on_my_own|by_myself|not_need_them|wont_catch|cant_stop_me
      - 2 I|we AUX* going|off_to|going_to|will|walking|leaving|plan+|want+_to|decided
      - 1 food|clothes|pack+|bag|backpack|money|torch|flashlight|keys|note|map|ticket|shoes_on|door|gate|window
      - 1 tonight|at_night|dark|tomorrow|already|hide+
      - 1 walk+|ride+|bike|bus|train|woods|station|alone|from_school|from_home
      - -4 NOT|never AUX|want+_to* RUN_AWAY
      - -4 SPORT|ANIMAL|EVERYDAY|CURIOUS|SURPRISE|CHARACTER|GAME_TALK|FUN|noise|back_until|for_school|to_school|with_mum|with_dad|grow_up|older|snack|biscuit+|cookie+|escape_room|space|moon|mars|going_to_bed|going_to_sleep|off_to_get|stay+_up|trip|we_are_leaving|get+_dressed|go_outside|leaving_my|leaving_it|live_for_ever|live_on_a|live_in_a|the_bath|keep_going_with|can_we|can_i|do_it|brush+|toilet|shower|breakfast|read+|play+|sleepover
