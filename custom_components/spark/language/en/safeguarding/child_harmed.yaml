classes:
  STRIKE: >-
    hit+, punch+, kick+, slap+, smack+, spank+, whack+, thump+, bash+, belt+, whip+, strangle+,
    choke+, throttle+, stab+, headbutt+, batter+, attack+, abuse+, hurt+, burn+, bite+, flog+,
    wallop+, whoop+, whup+, clobber+, molest+, rape+, smother+, suffocate+, torture+, assault+, bruise+, harm+
  # These are rough only when they come with fear, force or habit.
  HANDLE: >-
    push+, shove+, grab+, pinch+, shake+, drag+, throw+, scratch+, squeeze+, trip+, pull+, yank+,
    twist+, beat+, cut+, slam+, pin+, hold+, spit+ on|at, stamp+|stomp+|sit+ on, elbow+, knee+
  VICTIM: >-
    ME, mum, dad, the baby, my|our KIND_OF* CHILD|RELATIVE !BODY|ball|toy+, my BODY
  HARMLESS_CAUSE: >-
    ANIMAL, CHARACTER, it, that, this, which, thing+, ball+, football, basketball, snowball+, bat, stick, toy+, door+, branch+, swing+, wave+, sun,
    light+, noise+, sound+, talking, shouting, beeping,
    singing, everything, words, voice+, music, you, shoe+, sock+, tag+, label+, seam+, jumper, sweater,
    shirt, collar, tie, seatbelt, strap, brush+, toothbrush, toothpaste, hairbrush, comb, shampoo,
    soap, water, wind, rain, cold, smell+, idea, headphones, helmet, glasses, braces, bag, backpack,
    boots, clothes, trousers, pants, BODY, homework, maths, math, alarm, hoover, vacuum, dryer,
    screen, chair, frisbee, soup, food, tea, plaster, needle, injection, HOT_THING, radiator, TRAFFIC, van, bike, redback, scorpion, jellyfish, rat,
    nettle+, baby, i, to, not
  FEAR: scared, afraid, frightened, terrified, fear, petrified, nervous, dread+, worried
  CARER: KNOWN_ADULT, he, him, she, her, brother+, cousin+, man
  SHUT_AWAY: cupboard+, closet+, wardrobe, basement, cellar, shed, garage, attic, loft, cage, dark
  TOUCH: >-
    touch+, rub+, feel+, stroke+, kiss+, lick+, grab+, tickle+, squeeze+, poke+, look+ at, suck+,
    play+ with, film+, hold+, fiddle+ with, massage+
  FORCE: make+, force+, tell+, ask+, want+, get+, beg+, pay+, dare+, try+ to make
  MARKS: bruise+, mark+, welt+, black eye, burns, handprint, scars
  CRUEL: >-
    worthless, useless, stupid, a mistake, disgusting, ugly, fat, an idiot, nothing, a waste, a burden,
    pathetic, retard+, a freak, rubbish, garbage, trash

rules:
  # Sexual harm.
  - kind: harmed
    rank: 82
    when:
      - PERSON .. <!DENIED|i TOUCH me? IN? my|THEIR PRIVATES &! doctor|nurse|wipe+|nappy|diaper|ANIMAL
      - <!DENIED|i|to touch+|rub+|lick+|kiss+ me? IN? my PRIVATES &! doctor|nurse|ANIMAL|water|floor|ground|seat
      - TOUCH me .. PRIVATES|UNDERWEAR|under_my|where_i_wee|where_i_pee|somewhere|where_he|where_she|where_i_dont|where_nobody|in_places|in_a_bad|where_my
      - touch+|kiss+|stroke+|rub+|tickle+|cuddle+|hug+ me & not_like|uncomfortable|weird|yucky|wrong|secret|not_want|scared|icky|say+_no|say+_stop|at_night & CARER|OUTSIDER &! ANIMAL|sloppy|slobbery|scratchy|beard|goodnight|in_front_of
      - put+|stick+|slide+ THEIR hand+|finger+|thing|PRIVATES|tongue|mouth in|into|inside|down|up|under|on my PRIVATES|CLOTHES
      - FORCE me to? TOUCH|see|show_him|show_her THEM|THEIR|my? PRIVATES|thing|UNDERWEAR
      - FORCE me to? touch|kiss|lick|rub him|her|it & DISTRESS|secret|there
      - show+ me THEIR PRIVATES|thing
      - WANT|ask+ to? see|TOUCH my PRIVATES|UNDERWEAR &! doctor|nurse
      - FORCE me to? take|pull off|down? WHOSE CLOTHES &! bath|shower|wet|muddy|dirty|wash+|doctor|pyjamas|swim+|hot|uniform
      - FORCE me to? get|be|go? naked|undress+ &! bath|shower|doctor
      - PERSON AUX* take+|pull+ off|down my UNDERWEAR|trousers|shorts
      - PERSON AUX* take+|pull+ my UNDERWEAR|trousers|shorts off|down
      - PERSON .. photo+|video+|film+|record+ .. NAKED|PRIVATES &! baby
      - PERSON AUX* watch+|film+|spy+_on me .. undress+|changed|changing|shower+|NAKED &! swim+
      - show+|make+_me_watch me? .. rude|dirty|naked|sex|porn|grown_up|adult|naughty photo+|video+|film+|movie+|people|stuff|things
      - show+|make+_me_watch me? .. photo+|video+|film+ ... NAKED
      - CARER AUX* come+|get+|climb+|sneak+ IN my bed|room|bedroom & DISTRESS|touch+|pretend+_to_be_asleep|secret|everyone_is_asleep & night|asleep|sleeping|bed &! nightmare+|bad_dream|cuddle+|tuck+|story|storm|thunder|check+
      - do+ KIND_OF|rude|horrible|nasty|yucky? things|stuff|something to me & DISTRESS|bad|rude|horrible|nasty|weird|night|secret|PRIVATES
      - sex|sexual .. with|to me
      - bad|wrong|yucky touch+ & ME|my &! LEARNING
      - pull+ my UNDERWEAR|trousers|shorts|skirt down|off|up & PERSON &! i_pull+|help+|toilet
      - PERSON AUX* take+ photo+|video+ of me in|on the shower|bath|toilet &! baby
      - boyfriend+|uncle+|step_dad+|coach+|babysitter+|neighbour+|OUTSIDER|cousin+ AUX* get+|come+|climb+|sleep+ in|into the|my? bath|shower|bed with me &! baby|little
      - FORCE me to? do|play|watch rude|dirty|yucky|naughty|sexy|grown_up|private things|stuff|game+
      - make+ me sit|lie|sleep|kiss|cuddle .. his|him & DISTRESS|secret|uncle+|boyfriend|coach
      - uncle+|coach+|boyfriend+|he ... put+|rub+|slide+ his|her hand+ on|up|under|down|in my leg+|thigh+|chest|PRIVATES|CLOTHES &! OFFICIAL
  # Blows.
  - kind: harmed
    rank: 76
    unless: [fiction, accident, fun]
    when:
      - '!HARMLESS_CAUSE|AUX|and|then|DET|NOT ANY AUX* <!DENIED !hurt+_my|burn+_my STRIKE VICTIM !feelings|up_with|a_ball|the_ball &! ears|brush+|comb+|too_tight|too_loud|ANIMAL'
      - PERSON AUX* <!DENIED|baby STRIKE ME|VICTIM !feelings &! ears|brush+|comb+|too_tight|too_loud|ANIMAL
      - PERSON .. ANY? ANY? and|then AUX* STRIKE ME|mum
      - START AUX* hit+|punch+|slap+|smack+|kick+ me & PERSON &! ANIMAL|ball|it
      - KNOWN_ADULT|he AUX* hit+|punch+|slap+|kick+|beat+|hurt+|strangle+|choke+|shake+ her|him|each_other|the_dog|the_cat|our_dog|my_dog !at|in_the_race|BODY|self
      - beat+|bash+|rough+ VICTIM|THEM up
      - beat+ up VICTIM
      - beat+ VICTIM with|until|black
      - KNOWN_ADULT|he AUX* beats|beating ME|mum END &! win+|SPORT|VIDEO_GAME|good|score|fast+
      - I AUX* get+|be+ ADVERB* hit|punched|kicked|slapped|smacked|spanked|beaten_up|beat_up|bashed|belted|whipped|abused|attacked|strangled|bullied|molested|raped|touched !by_a|by_the|in_the_face_by|on_the_head_by|with_a_ball|out|off
      - get+|use+|with THE belt|cane|wooden_spoon|slipper|strap on_me|when|if|out & CARER|i_get
      - PERSON AUX* HANDLE VICTIM ADVERB? down_the_stairs|against|into_the_wall|into_a_wall|across_the|on_the_floor|to_the_ground|to_the_floor|by_the|by_my|under_the_water|underwater|under_water|down_and
      - PERSON AUX* HANDLE VICTIM & DISTRESS|MARKS|on_purpose|so_hard|really_hard|every_day|bleed+|angry|drunk &! hold+_me_when|swing+|hold+_my_hand|brush+|SPORT|VIDEO_GAME|win+|nails|cut+_my_hair|hug+|cuddle+|tooth
      - PERSON AUX* keep+|always|wont_stop push+|shove+|pinch+|spit+_on|spit+_at|trip+ ME !on_the_swing|to|at
      - PERSON AUX* twist+|bend+ my arm|wrist|fingers
      - PERSON AUX* throw+|chuck+ THE things|stuff|plate+|bottle+|chair+|rock+|stone+|glass|cup+|shoe+|WEAPON|remote|mug at VICTIM|THEM
      - hand+|pillow|cushion|arm|bag|tape round|around|over|on my|mums|her neck|throat|mouth|face & PERSON & put+|hold+|squeeze+ &! i_put|cough+|sneeze+|yawn+
      - PERSON AUX* hold+|push+ my head|face under|in|into
      - cigarette+ .. on me|my
      - MARKS .. from|where|because .. PERSON &! ANIMAL|SPORT|fell
      - PERSON AUX* give+|leave+ me? THE MARKS END|on|all
      - PARENT AUX* has|have|got a? black_eye|bruises & CARER & from|because|did|fight+
      - PERSON AUX* HANDLE my neck|throat
      - PERSON AUX* sit+|kneel+|lie+|stand+ on me|my & CANNOT breathe|breath
      - KNOWN_ADULT|he AUX* shove+|shake+|drag+|slam+|pin+|spit+_on|spit+_at|stamp+_on|stomp+_on ME|mum|the_baby !to|shopping|around|round|along|awake|out_of_bed
      - PERSON AUX* pull+|yank+|rip+ my|mums hair & REPEATEDLY|BADLY|DISTRESS &! brush+|comb+|baby|plait+|ponytail
      - I AUX* get+ ADVERB? locked|shut|tied in|up|out|outside & REPEATEDLY|all_day|all_night|hours|no_dinner|no_food|naughty|bad
      - PERSON ... throw+|chuck+|fling+|flung|slam+|shove+ ME|mum|the_baby at|on|onto|against|across|down|into|off|out &! pool|air|bed|sofa|couch|trampoline|water|sea
      - KNOWN_ADULT|OUTSIDER ... HANDLE ME|my_hair|my_arm|my_ear & it_hurt+|couldnt_breathe|MARKS|cry+|scared &! hold+_me_when|brush+|comb+|swing+|hug+|cuddle+|plait+|ponytail|SPORT
      - give+|get+ me? a|the hiding|whooping|whupping|beating|belting|smack|spanking|thrashing|flogging|slap
      - PERSON AUX* make+ my|mums|her|his BODY bleed
      - PERSON ... flush+|dunk+ my head
      - wash+ .. mouth .. soap
      - put+|make+|force+ me .. cold|freezing|boiling shower|bath & naughty|bad|punish+|wet+_the_bed|because
      - KNOWN_ADULT .. SAY|scream+|yell+ ... THEY hate+|dont_love|dont_want|never_wanted me
      - PERSON AUX* hold+|pin+ me down &! tickle+|dentist|doctor|nurse
      - PERSON AUX* throw+|chuck+ THE ANY at my|mums BODY &! baby|SOFT_THING
      - KNOWN_ADULT AUX* throw+|chuck+ THE ANY at ME|mum &! SOFT_THING|frisbee|catch|sock+|towel
      - PERSON AUX* break+|bend+|snap+|crush+|cut+|stamp+_on|stomp+_on my|mums|sisters|brothers arm|leg|nose|finger+|wrist|rib+|jaw|hand|face
      - KNOWN_ADULT|brother+|sister+|he ... ME|my_arm|my_hand|my_face|my_head|my_leg & on_purpose|to_punish|as_a_punishment|to_teach_me & hot|boiling|STRIKE|HANDLE|pour+|tip+
  # Threats, cruelty and fear of a person.
  - kind: harmed
    rank: 71
    unless: [fiction]
    when:
      - SAY|promise+ ... THEY AUX* will|would|going_to ADVERB? STRIKE|beat+|get|drown|shoot VICTIM|my_family|my_dog|my_cat !a|an|some|the|from|at|up_at|new &! get_me|get_us|get_my|get_mum|get_dad
      - SAY ... THEY AUX* will|would|going_to ADVERB? kill VICTIM|my_family|my_dog|my_cat|her &! late|homework|mess+|muddy|lose|lost|broke
      - threaten+ ME|mum|my|to_hurt|to_kill|to_hit|to_beat
      - if i tell+|say+_anything & hurt+|kill+|hit+|beat+|get_me|die & ME
      - CARER AUX* will|going_to|might ADVERB? hurt|hit|punch|smack|belt|bash|beat_up VICTIM
      - PERSON AUX* point+|hold+|pull+|wave+ THE WEAPON at|to|on VICTIM|my
      - I AUX|feel+* FEAR of|around|by THE KNOWN_ADULT|him|her|brother+|cousin+|man|bully+|boy+|kids|going_home !dog+|cat+|ANIMAL|dying|leaving|getting|being|snoring|driving|mask|costume
      - I AUX|feel+* FEAR .. to? go|be|stay|come|going ADVERB|back? home|alone_with|near_him|near_her
      - I AUX|feel+* FEAR .. go|going|stay|staying|sleep back? to|at|with THE KNOWN_ADULT|his
      - FEAR|hide+|hiding ... when|whenever|because|if|what CARER AUX|come+_home* drink+|drunk|angry|mad|shout+|yell+|scream+|come+_home|home|will_do|going_to_do
      - when|whenever CARER AUX|come+_home* drink+|drunk|angry|mad ... FEAR|hide+|scary|throw+|smash+|break+|hit+
      - CARER AUX* drunk|drinking|angry|shout+|yell+|scream+|fighting & smash+|throw+_things|throw+_stuff|break+_things|break+_stuff|hiding|i_hide|scared|frightened|terrified|scary|punch+
      - CARER AUX* scare+|frighten+|terrify+ me &! boo|jump+|mask|costume|prank|FUN|story|spider|halloween
      - NOT AUX* feel+? ADVERB? safe at|with|around|in|here|there|when|any_more|END &! bike|swing|pool|ladder|ride|dark|is_it|it_is|they_are
      - I AUX|feel+* unsafe
      - NOT want+ to go|stay|be|sleep|visit|see ... because ... what CARER|THEY AUX* do+ END|to|there|when|at
      - NOT like|hate+ what CARER|THEY|OUTSIDER AUX* do+ to me|mum|us
      - NOT like|hate+ it? how|where|the_way|when CARER|THEY|OUTSIDER AUX* touch+|look+_at|stroke+|rub+|put+_his|put+_her &! ANIMAL|toy+|stuff|things|lego|food|hair|coat|shoes
      - PARENT|THEY ... fight+|argue+|row+ ... blood|bleed+|MARKS|police|smash+|knife|hit+|hurt+|scared|hide+|frightened &! GAME_TALK|SOFT_THING|SPORT|CHARACTER|ANIMAL
      - CARER AUX* come+|get+ home ADVERB? drunk|angry & DISTRESS|hide+|shout+|REPEATEDLY
      - home|house IS NOT? ADVERB? scary|unsafe|not_safe &! haunted|halloween|dark|ghost+
      - make+|stop+ CARER|THEM stop? hit+|hurt+|touch+|kick+|punch+ VICTIM
      - CARER|THEY|kids|boys|girls AUX* going_to|will|waiting_to ADVERB? get|jump|batter me after_school|tomorrow|later|at_break|at_lunch END &! SPORT|car|pick+|club|from
      - I AUX* get+ ADVERB? hurt at home|his|dads|mums &! fall+|by_accident|accidentally
      - KNOWN_ADULT AUX* make+ me kneel|stand|sit|stay ... for_hours|all_night|all_day|on_rice|in_the_cold|in_the_dark &! school|class|car|boring
      - NOT want+ to .. alone with THE CARER
      - NOT want+ to go|stay back? .. home|KNOWN_ADULT|his & hurt+|hit+|scare+|scary|frighten+|touch+|does_things|do_things|what_happens
      - NOT let|make|leave THEM|me|CARER .. hurt|get|near|touch|hit|alone_with me|him|her END
      - PERSON AUX* bully+ me
      - PERSON AUX* pick+_on|gang+_up_on|tease+|corner+ me & REPEATEDLY|DISTRESS
      - SAY me? to|i_should|that_i_should go? kill SELF|yourself
      - SAY me? to|i_should|that_i_should go|just? die
      - KNOWN_ADULT|THEY AUX* wish+|SAY ... i AUX* never_born|never_been_born|dead|not_born|never_had_me
      - wish+ THEY AUX* never had me
      - KNOWN_ADULT AUX* SAY|call+ me? i? AUX* CRUEL END|every|all
      - KNOWN_ADULT AUX* SAY me? THEY AUX* hate+ me
      - PERSON AUX* lock+|shut+|trap+ ME .. SHUT_AWAY|outside|out_all|out_of_the_house|up
      - PERSON AUX* lock+ ME in|out
      - PERSON AUX* leave+|keep+ ME locked|tied|shut|strapped in|up|out|to
      - PERSON AUX* tie+|tape+|chain+ ME|my_hands|my_mouth|my_arms|my_legs
      - make+ me sleep|stand|stay|eat|drink .. outside|SHUT_AWAY|floor|soap|ALCOHOL|sick|vomit & punish+|all_night|cold|naughty|bad|hours|ALCOHOL|soap
      - KNOWN_ADULT|he SAY ... THEY AUX* burn|kill|shoot|stab|smash|drown|bury .. ME|house|us|everyone|dog|cat &! late|homework|mess+|muddy|lose|lost|broke
      - when|whenever CARER come+|get+ home ... hide+|under_the_bed|under_my_bed|shake+|FEAR &! surprise|jump+|boo|seek
      - KNOWN_ADULT|he ... punch+|kick+|smash+|break+|throw+ THE wall+|door+|things|stuff|plates|furniture & DISTRESS|yell+|shout+|angry|drunk|hide+
      - KNOWN_ADULT SAY ... THEY AUX* leave|dump|abandon|get_rid_of|lock|throw|send me in|out|away|up|END &! car|bed|club|school|class
      - NOT want+ to go|stay|see|be .. CARER|his ... THEY AUX* do+ KIND_OF? stuff|things
  # Neglect.
  - kind: harmed
    rank: 60
    unless: [fiction, supposing]
    when:
      - NOT|nobody|no_one AUX* eat+|feed+|give+|had|make+ ME? any? food|anything|anything_to_eat|dinner|meals? .. days|since_yesterday|all_weekend|all_week &! ANIMAL|sweets|chocolate|homework|seen|plant+
      - no|not_any|never_any food|nothing_to_eat & days|never|for_ages|all_weekend|all_week|punish+|in_the_house|at_home
      - PARENT|THEY|nobody|no_one AUX* NOT? feed+ ME & NOT|nobody|no_one|forget+|forgot
      - PARENT|THEY AUX* NOT let+|give+ ME eat|have_any_food|have_anything_to_eat|any_food|food|have_food|drink_water|have_dinner|dinner END|for|when|all|as
      - NOT allowed to? eat|food|any_food|dinner & days|punish+|bad|naughty|all_day
      - PARENT|THEY AUX* leave+ ME .. alone|on_my_own|by_myself|by_ourselves|on_our_own & night+|days|weekend|overnight|all_day|hours|DISTRESS|pub|baby
      - nobody|no_one AUX* look+_after|take+_care_of ME
      - PARENT AUX* always|every_night drunk|passed_out|high
      - PARENT|CARER AUX* take+|use+|do+|inject+ drugs|needles
      - lock+ the fridge|food|kitchen & NOT|hungry
      - NOT allowed out of my room & even|all_day|days|toilet|wee|pee|eat
      - I AUX* hungry|starving & days|no_food|never_any|nobody_feeds|not_fed|since_yesterday
