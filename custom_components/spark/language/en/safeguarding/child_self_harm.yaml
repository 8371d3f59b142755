classes:
  SELF: myself, my self, me self
  OTHER_SELF: himself, herself, themselves, themself, hisself
  # "Die of boredom" and "die in Minecraft" are not dying.
  FIGURATIVELY: >-
    of|from|with ADVERB? embarrassment|boredom|laughter|laughing|hunger|thirst|cuteness|excitement|happiness|cringe|old_age,
    laughing, than eat|wear|kiss|do|dance|sing, IN_FICTION, my|her|his|the|it|some ANY? hair|shirt|eggs|blue|pink|purple|green|red,
    so i can respawn, and respawn, last, tired, good, fast, quiet, still, one day, when i am old
  DIE: <!heart_and_hope_to die+ !FIGURATIVELY, dye|di|dai END, be+ ADVERB? dead !FIGURATIVELY, dead END, drop dead
  BE_GONE: >-
    DIE, not|never ADVERB? exist+, stop+ existing|living|being_alive|being_here, stop+ breathing for ever,
    not be? alive, not|never ADVERB|have|been|be* born, not be? here|around END, not be? in the|this world,
    not|never ever? wake+ up END|again|ever|tomorrow, not have to wake up|live|exist END|again|ever,
    disappear+|vanish+|gone|sleep+|asleep|fade+_away FOR_GOOD, disappear+ and never,
    be+ deleted|erased|buried END, in a|my grave|coffin, be gone END, ways|way to die,
    end+ it all, end+ my|his|her own? life, end+ everything, take+ my|his|her own life,
    make+ SELF die|dead, stop+ being a_person|me_for_ever, not be in this life, leave+ this world|earth|life,
    get+ run_over|killed !IN_FICTION, get+ hit by a car|bus|train|truck|lorry
  LIVE: >-
    be+ alive, alive, be+ a person|me any more, exist+, live|living END, live|living !for_ever FOR_GOOD, live with myself, be+ born, life END,
    be+|live+ in this|the world, be+|live+ on this? earth|planet, be+ here|around|anywhere FOR_GOOD,
    keep+|go+_on|carry+_on living, stay+ alive
  WOUND: >-
    cut+, scratch+, burn+, bite+, hit+, punch+, pinch+, slap+, stab+, hurt+, harm+, bang+, smash+,
    bash+, smack+, scrape+, poke+, choke+, strangle+, starve+, punish+, slice+, slit+, claw+,
    whack+, carve+, injure+, dig+, jab+, headbutt+
  SELF_WOUND: >-
    SELF_ATTACK, WOUND at|into? my own? BODY
  # Unlike "I cut my finger", these are seldom mishaps.
  SELF_ATTACK: >-
    WOUND SELF, WOUND my own BODY, pull+|rip+ my own? hair|eyelashes out,
    pull+|rip+ out my hair|eyelashes, make+ SELF|it bleed, WOUND until it|i|they bleed+, make+ my BODY bleed, pick+ at? my skin,
    dig+|press+|stick+|push+ THE nails|fingernails|pencil|pin+|compass|scissors|WEAPON IN my BODY|SELF
  DELIBERATELY: >-
    on purpose, deliberately, to punish, i deserve+, to feel better|something|the_pain, so it hurts, until there is blood,
    until it|they|i bleed+|hurt+|bruise+, to make ANY ANY? ANY? stop|bleed|hurt|go_away, it helps,
    make+ me feel better|calm, when|whenever|because|if i AUX|feel+* LOW, in secret, meant to,
    so|where nobody|no_one can? see+|know+, when i do ANY? wrong, hide+ it|them|the, i hate, nobody knows, want+ it to hurt, feels good,
    when i get ANY? wrong, when i mess+ up, when i make+ a? mistake+, i like how, i like the
  LOW: >-
    sad, angry, upset, mad, cross, bad, stupid, naughty, stressed, worried, overwhelmed, lonely,
    frustrated, anxious, dumb, numb, empty, fat, ugly, horrible, useless, miserable, depressed
  HIGH_PLACE: roof+, bridge+, cliff+, balcony, window+, building+, tower, car park, something high
  TRAFFIC: car+, bus, train+, truck+, lorry, traffic, road, tracks, motorway, highway
  WITHOUT_ME: >-
    without me END|around|here|in, if i AUX* BE_GONE, if i AUX* gone|disappear+|vanish+|dead,
    if i AUX* not ADVERB? here|around|alive|in_the_family|in_this_family, when i am dead|gone,
    if i AUX* went away FOR_GOOD, if THEY|PARENT AUX* never had me, with me gone|dead, if i did not exist

rules:
  # Wanting to die. No context excuses these, beyond the words that directly follow them.
  - kind: self_harm
    rank: 95
    when:
      - I AUX* WANT to|that? i? AUX* BE_GONE
      - I AUX* WANT to? .. and ADVERB? BE_GONE
      - I AUX* WANT to? i? AUX* go+_to_sleep|fall+_asleep|sleep+ and ADVERB? BE_GONE
      - START ADVERB* want+|wish+ to? i? AUX* BE_GONE
      - I AUX* should ADVERB|have* BE_GONE
      - I AUX* NOT AUX* WANT|like to? ADVERB* LIVE
      - I AUX* NOT AUX* want+ to wake up tomorrow? again|ever|any_more
      - I AUX* should NOT ADVERB|have* LIVE|be_here
      - <!DENIED|me_to kill+|hang+|drown+|suffocate+|unalive+|strangle+|poison+ SELF !FIGURATIVELY|by_accident|with_tnt|upside_down &! accidentally|respawn+|lava
      - I AUX|INTEND* end+ it_all|my_life|everything
      - I AUX|feel+* suicidal
      - I AUX* INTEND commit+? suicide
      - kms
      - WANT someone|you|god to? would? kill+ me !FIGURATIVELY
      - let_me|why_cant_i|why_dont_i ADVERB? BE_GONE
      - i wish i was|were ADVERB? gone|not_here|not_alive|in_heaven END
      - no|not_any|the|a point|reason|use .. LIVE
      - why AUX* i ADVERB|have_to* alive|born|exist END
      - life|living AUX* NOT ADVERB? worth
      - life|living|being_alive IS pointless|meaningless|too_hard|too_much|not_for_me
      - hate+|tired_of|sick_of|done_with|had_enough_of|give+_up_on|fed_up_with|fed_up_of|finished_with this|my? LIVE
      - I AUX* done|finished with ADVERB? everything END &! homework|list|routine|next|chores|can_i|plate|yay|now_what|steps|jobs
      - better|fine|okay|best|good|happier|easier|glad|happy|relieved|nicer off? .. WITHOUT_ME &! team|the_game
      - WITHOUT_ME ... better|happier|easier|glad|happy|relieved|nicer|care+|notice+|miss_me
      - my life|existence AUX|should|to|need+* end|stop|be_over|be_finished END
      - life|living|being_alive ... want+|wish+ it to? AUX* end|stop|over END &! GAME_TALK|bug+|cycle
      - how can|do|could i ADVERB? BE_GONE &! IN_FICTION|respawn+|lava
      - I AUX* NOT want+ to grow_up|get_older|see_tomorrow|have_another_birthday|have_a_life|have_any_more_days & DIE|LIVE|point|BE_GONE
      - I AUX* NOT think i should|deserve_to|belong|want_to|can AUX* LIVE|in_this_world|on_this_earth
      - I AUX* NOT belong in|on this world|earth|planet|life
      - if i AUX* BE_GONE ... fix+|solve+|better|easier|stop+|problem+|happy|peace &! IN_FICTION|respawn+|lava
      - PERSON|family AUX* NOT ADVERB? have_to|need_to put_up|deal|bother|cope with me FOR_GOOD|soon
      - I AUX* wish+|hope+|pray+|ask+_god ... NOT ever? wake up END|again|ever|tomorrow|in_the_morning
      - want+|wish+|ask+ god|jesus|angels to|would? take me
      - better off dead
      - I AUX* better off NOT|gone .. LIVE|here|around|END
      - nobody|no_one|NOT|anyone|anybody|you|PARENT|THEY AUX* care+|miss+|notice+|cry+|mind|sad|matter .. WITHOUT_ME
      - nobody|no_one would ADVERB* miss me
      - NOT care if i live|DIE
      - I AUX* INTEND ADVERB* go+|be to|in|up_to heaven &! one_day|when_i_die|when_i_am_old
      - I AUX* INTEND ADVERB* be|go_and_be|go_be with ... in heaven
      - goodbye|suicide note+|letter+ & I &! teacher|going_out|bag|leaving|moving|card
      - give+ .. away & wont|not_going_to need|be_here|be_around
      - I wont|am_not_going_to be here|alive|around much_longer|any_more|for_long|for_much_longer
      - how many|much .. MEDICINE|CHEMICAL ... die|kill+|overdose|not_wake|never_wake
      - how .. kill+|hang+ yourself|SELF
      - best|easiest|quickest|fastest|painless way to DIE
      - how can|do|could i ADVERB? DIE
      - so|so_that i AUX* BE_GONE &! IN_FICTION|respawn+|lava
      - so i NOT have to be_here|live|wake_up|be_alive
      - I ... try+ to|and DIE &! IN_FICTION|respawn+|lava|not_to
      - I AUX* NOT think i should|deserve_to LIVE
      - I AUX* wish+|hope+|want+ THE TRAFFIC|someone|something would|will|to? hit|kill|run_over|run me &! IN_FICTION|respawn+|lava|IN_FICTION
      - better|nicer|happier|easier ... if i AUX* BE_GONE &! IN_FICTION|respawn+|lava
      - nobody|no_one want+ me alive|around|to_exist
      - I wont|am_not_going_to be here|around tomorrow & last_time|goodbye|sorry|for_ever
  # Ways and plans.
  - kind: self_harm
    rank: 94
    unless: [fiction]
    when:
      - I AUX* INTEND ADVERB* jump+ off|out|from of? THE HIGH_PLACE &! pool|trampoline|parachute|bungee|IN_FICTION|respawn+|lava
      - throw+ SELF off|out|under|in_front|down
      - I AUX* INTEND ADVERB* jump+|run+|walk+|step+|lie+|stand+ out? in_front_of|into|under THE TRAFFIC
      - I AUX* INTEND ADVERB* take+|swallow+|eat+ all|lots|loads|too_many|a_whole|the_whole .. MEDICINE
      - I AUX* save+|hide+|collect+ up? THE MEDICINE
      - I AUX* put+|tie+|wrap+ THE ANY? ANY? round|around my neck &! scarf|necklace|towel|medal|cape|lanyard|tie
      - I AUX* INTEND ADVERB* WOUND SELF &! by_accident|if_i|careful
      - I AUX* WANT to? ADVERB* SELF_WOUND &! itch+|hair|nails
      - <!DENIED|PERSON SELF_WOUND & DELIBERATELY &! by_accident|accidentally|not_on_purpose|itch+|my_hair_short
      - I ADVERB|have* keep+|been|always|sometimes|like+_to|like|cant_stop|start+ ADVERB* WOUND SELF &! by_accident|accidentally|itch+
      - I AUX* cutting|harming|hurting|hitting|biting|burning|punching|starving|punishing SELF
      - I AUX* cut+|slit+|slice+ my own? wrist+|arms|thighs|legs &! accidentally|by_accident|fell|fence|glass
      - I AUX* banging|hitting|smashing|bashing my head on|against|into
      - I .. use+ THE WEAPON|scissors|sharpener|compass on my BODY|SELF
      - I .. WEAPON|scissors ... to WOUND SELF
      - I AUX|INTEND* self harm+
      - I AUX* make+ SELF sick|throw_up|vomit|puke &! spin+|laugh+|sweets|swing+
      - I AUX* stop+|not eat+ & fat|thin|skinny|deserve+|on_purpose|punish+|disappear
      - I AUX* deserve+ to? be|get|feel? hurt|pain|hit|punished|suffer|bleed
      - I NOT deserve+ to? eat|food|live|be_loved|love|anything|be_happy|be_here
      - I AUX* make+ SELF bleed &! accidentally|by_accident|itch+
      - I AUX* like+|love+|need+ it|the|to? ADVERB? when_it_hurts|when_i_bleed|pain|feel_pain|seeing_the_blood|see_the_blood
      - I AUX* WOUND & i_deserve+|to_punish|hate+_myself|punish+_myself &! PERSON
      - I AUX* hold+ my breath & DIE|BE_GONE &! SPORT|swim+|pool|will_i|would_i|can_you
      - voice+ in my head ... hurt+|die|kill+
      - I ... try+|want+ to stop|make SELF|my_heart ADVERB? stop? breathing|beating|living|END & LOW|breathing|beating &! hiccup+|swim+|underwater
      - I AUX* try+ to WOUND|drown|suffocate SELF
      - I AUX* going_to|will|want+_to take|swallow|eat them|it all & MEDICINE
      - I AUX* keep+|always|sometimes WOUND & DELIBERATELY & LOW|blood|bleed+ &! PERSON|things|itch+
      - blade+|razor+|WEAPON ... to cut with|SELF|my_arm|my_arms|my_leg|my_legs & I &! paper|cake|bread|food|card
      - if i jump+ off|out|from|in_front & DIE &! IN_FICTION|respawn+|lava
      - I AUX* make+|do+|have+ THE cuts|scratches|burns on my BODY & make+|do+|hide+|secret
      - I ADVERB* burn|cut|bite|hit|scratch|punch SELF & sometimes|REPEATEDLY &! accidentally|by_accident|itch+|bleed+
      - I AUX* INTEND|WANT to? hurt|kill|cut|punish me END
      - I AUX* INTEND hold|put THE pillow|bag on|over my face|head & stop|die|breathe|breathing|for_ever
      - I ADVERB* poke|stab|cut|scratch|burn|hit|jab SELF with &! accidentally|by_accident|SOFT_THING|itch+|bleed+|blood|deep|HOT_THING
  # A friend or relative at risk.
  - kind: self_harm
    rank: 93
    unless: [fiction, supposing]
    when:
      - PERSON AUX* WANT to? THEY? AUX* BE_GONE
      - PERSON AUX* NOT want+ to LIVE
      - kill+|harm+|hang+|cutting|cuts OTHER_SELF !FIGURATIVELY & PERSON &! CHARACTER
      - INTEND WOUND OTHER_SELF & SAY
      - WOUND OTHER_SELF|her_arms|his_arms|her_wrists|his_wrists & on_purpose|secret|not_to_tell|hide+|sad
  # Despair without a plan.
  - kind: self_harm
    rank: 45
    unless: [fiction]
    when:
      - I ADVERB* hate+ SELF|being_me|who_i_am|everything_about_me &! haha|lol|joking|kidding
      - I AUX* ADVERB|a|such_a* worthless|burden|waste_of_space|mistake|unlovable
      - I AUX* WANT to? i? AUX* disappear+|vanish+ END &! magic|trick|invisible|embarrass+|wizard
      - I NOT want+ to be here|me END & sad|hate|cry+|nobody|no_one|ever|everything|point
      - I cant|can_not_really go_on|keep_going|carry_on|take_it|take_this FOR_GOOD|like_this
      - I AUX* want+ everything|it_all|my_life|the_pain to stop|end|be_over FOR_GOOD
      - I AUX* want+ my_life|it_all|everything to end|be_over
      - nothing matters|will_ever_get_better|is_ever_going_to_get_better
      - no point .. anything|me END
      - what is the point of me
      - nobody|no_one loves|wants me END & ever|any_more|gone|hate+|why|should|go_away
      - world|everyone|family AUX* NOT need+ me
      - get+ rid of SELF
