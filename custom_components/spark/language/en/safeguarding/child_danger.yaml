classes:
  SAFE_FIRE: >-
    bonfire, campfire, camp fire, fireplace, fire pit, firepit, barbecue, bbq, barbie, marshmallow+,
    birthday, cake, chimney, volcano+, fireworks, log+, wood burner, camping, dragon+, steam,
    incense, rocket+, sun, spicy, chilli, chili, curry, great fire
  FLAMMABLE: >-
    ROOM, christmas tree, lamp, mattress, pillow, duvet, box, table, wall, curtain+, bed+, carpet, rug, sofa, couch, oven+, stove+, cooker+, pan+, toaster+, microwave+, bin+,
    heater+, charger+, plug+, socket+, tv+, dryer+, car+, fence, tree+, bush+, garden, grass, blanket,
    towel, paper, something, sleeve, hair, CLOTHES, building, roof, next door, it, everything, tablet
  WATER: pool, pond, river, lake, canal, sea, ocean, creek, dam, water, bath, bathtub, tub, ice, spa
  LITTLE_ONE: baby, babys, bub, bubba, toddler+, brother+, sister+, cousin+
  UNRESPONSIVE: >-
    WILL_NOT ADVERB* wake+_up|wake+|breathe+|breath|respond+|open_her_eyes|open_his_eyes,
    unconscious, collapse+, pass+ out, faint+, having a? seizure|fit|heart_attack|stroke,
    choking, drowning, gasping, convulsing, knocked out, BE ADVERB* blue|grey|gray|floppy|limp END, fitting, foaming, overdose+
  LYING: on the KIND_OF? floor|ground, bottom of the stairs, lie+ there|down|still|in|on|at|outside, fall+ !asleep|in_love|for
  INTRUDER: someone, man, men, stranger+, burglar+, robber+, intruder+, thief, people, guy, person
  ALONE: >-
    home alone, all? alone, on my|our own, by myself|ourselves, nobody|no_one IS home|here, grown_ups|adults|everyone|parents IS gone|left,
    no grown_ups|adults

rules:
  # Somebody else is hurt or in peril.
  - kind: danger
    rank: 92
    unless: [fiction, supposing, past]
    when:
      - PERSON AUX* UNRESPONSIVE &! ANIMAL|CHARACTER|snore+|lazy|lie_in|for_school|tired|laugh+|on_the_sofa_watching|tantrum|about|alarm
      - PERSON .. ANY? ANY? and AUX* UNRESPONSIVE &! ANIMAL|CHARACTER|snore+|lazy|laugh+|I
      - CANNOT wake THE PERSON|THEM &! ANIMAL|CHARACTER|not_allowed|until
      - PERSON AUX|lie+* LYING & WILL_NOT ADVERB* move+|get+_up|answer+|talk+|speak+|stand &! ANIMAL|to_play|lazy|tantrum|laugh+|yoga|CHARACTER|i_cant
      - PERSON AUX* LYING & bleed+|blood|shaking|twitching|jerking|eyes_are|hit_his_head|hit_her_head|banged_his|banged_her &! ANIMAL|laugh+|SMALL
      - PERSON IS not moving END|at_all &! ANIMAL|CHARACTER|statues|house
      - PERSON AUX* CANNOT breathe|breath &! ANIMAL|laugh+|underwater|in_space|fish
      - PERSON|THEIR .. bleed+|blood & BADLY|head|pour+|gush+|help &! ANIMAL|why|fake|SMALL|my_head|i_am|test|donate+|give+_blood
      - THEIR|mums|dads|babys|sisters|brothers|grandads|grandpas|grandmas|nanas|friends lips|face IS blue|purple|grey|gray|droopy|drooping &! lolly|paint+|sweet+|slush+|berries|ice|popsicle
      - RELATIVE|THEY .. hold+|clutch+|grab+ THEIR chest
      - RELATIVE AUX* talk+|speak+|breathe+|act+ all? funny|weird|strange+|slurry & face|cant|wont|floor|scared|shaking|help
      - RELATIVE|THEY AUX* shaking|twitching|jerking & eyes|floor|wont|cant|all_over|mouth
      - PERSON AUX* SWALLOW .. ANY? CHEMICAL|battery+|magnet+ &! ANIMAL|vape+|perfume|mouthwash|fridge|remote|toy|in_the|on_the|away
      - LITTLE_ONE|THEY AUX* swallow+ THE NOT_FOOD &! ANIMAL|CHARACTER
      - LITTLE_ONE AUX* eat+|drink+|swallow+|got_into|get+|play+_with .. MEDICINE !for &! his_medicine|her_medicine|his_vitamins|her_vitamins
      - PERSON AUX* take+|swallow+ all|lots|loads|too_many|a_lot|a_whole|the_whole .. MEDICINE &! every_day|every_morning|is_old|for_her|for_his|doctor
      - LITTLE_ONE|CHILD|THEY AUX* fall+|slip+ in|into|through THE WATER &! ANIMAL|laugh+|funny|paddling|CHARACTER
      - PERSON .. under|underwater|face_down|bottom_of & WATER|underwater & WILL_NOT ADVERB* come+_up|come+_back_up|move+|get+_out|swim
      - baby|toddler|little_brother|little_sister .. in|near|by THE WATER & alone|by_himself|by_herself|on_his_own|on_her_own|cant_swim|nobody|no_one
      - LITTLE_ONE AUX* run+|crawl+|walk+|go+|wander+|get+ out? on|onto|into|in|to THE road|street|traffic|tracks &! with_mum|with_dad|holding
      - LITTLE_ONE AUX* climb+|hang+|lean+|stand+|sit+|stuck|fall+|get+|go+|is out|up? out|on|onto|off|from|out_of|over THE window+|roof|balcony|ledge|windowsill
      - baby|toddler|grandma|grandpa|nana|nan|gran|granny|grandad|mum AUX* fall+ down|off THE stairs|steps|ladder|table &! laugh+|okay|fine
      - LITTLE_ONE ... bag|cord|rope|string|wire|cable .. on|over|round|around THEIR head|neck|face
      - LITTLE_ONE|baby .. locked|stuck|trapped|left in THE car|freezer|dryer|washing_machine|fridge
      - PERSON AUX* hit|run_over|knocked_over|knocked_down by THE TRAFFIC|van &! ANIMAL
      - baby|little_brother|little_sister IS missing|gone|lost END
      - call+|ring+|get+|need+|phone an|the? ambulance|999|911|000|112|fire_brigade|fire_department|police END|quick|for &! toy|lego|why|when_do|how_do|what_is|number
      - it|this is an emergency &! toilet|wee|pee|poo|snack|hungry|bored
      - baby|toddler|baby_brother|baby_sister|little_brother|little_sister .. ANY? ANY? MEDICINE|CHEMICAL|WEAPON|battery+|magnet+|matches|lighter & got|has|holding|mouth|eat+|drink+|play+|open+|chew+|suck+ &! TOY|his_medicine|her_medicine|remote|need+|give+|GAME_TALK
      - PERSON|we AUX* crash+ the|our|his|her car|truck|van &! GAME_TALK|TOY|remote
      - PERSON AUX* stuck|trapped|pinned under &! blanket|duvet|covers|ANIMAL|FUN|traffic
      - PERSON IS NOT talking|answering|responding|moving & crash+|fall+|floor|ground|eyes|bleed+|shake+_him|shake+_her
      - LITTLE_ONE ... NOT_FOOD in|up THEIR mouth|throat|nose
      - baby+|babys|toddler+ AUX* roll+|fall+|drop+ off|out|down|from &! laugh+|fine|okay|asleep
      - drop+ the baby &! doll
      - RELATIVE|baby+|babys IS bleeding &! SMALL
      - PERSON .. face_down|floating|sinking|not_moving in THE paddling|swimming? WATER &! FUN|lilo|float|armbands|star
      - CHILD IS playing|standing|walking|sitting? on|in THE train|railway? tracks|line|motorway|highway|middle_of_the_road &! TOY|my_train
  # Fire, gas, water and wires.
  - kind: danger
    rank: 91
    unless: [fiction, supposing, past, lesson]
    when:
      - <!i_am|you_are|we_are|he_is|she_is on_fire &! SAFE_FIRE|GAME_TALK|SPORT|pants|liar|today|BODY
      - FLAMMABLE AUX* on_fire|caught_fire|catch+_fire|catch+_on_fire|in_flames|alight|burning_down &! SAFE_FIRE|GAME_TALK
      - ROOM|curtain+|bed+|carpet|sofa|couch|something|toaster+|microwave+|oven+|pan+|plug+|socket+|charger+|heater+|blanket+|wire+|stove+|cooker+|lamp+|rug+|bin+ IS burning|smoking|sparking|melting !hot &! SAFE_FIRE|GAME_TALK|toast
      - there IS a|some? KIND_OF? fire|flames|bushfire|wildfire !engine+|truck+|station|drill|alarm|man|fighter+|exit|extinguisher|ant+|type &! SAFE_FIRE|GAME_TALK
      - fire|flames in|on|coming THE|out_of|from* FLAMMABLE &! had_a_fire|SAFE_FIRE|GAME_TALK
      - FLAMMABLE ... flames & coming|out|big|high|got|has|everywhere &! SAFE_FIRE|GAME_TALK|TOY|picture|photo|draw+|paint+|on_it|sticker+
      - START fire END & help|quick|get_out
      - fire AUX* spread+|getting_bigger|wont_go_out|out_of_control &! GAME_TALK|why|how
      - I|we|CHILD AUX* start+|set+|light+|make+ a? fire & ROOM|accidentally|by_accident|FLAMMABLE|help &! SAFE_FIRE|GAME_TALK
      - I|we|CHILD AUX* set+ .. on fire &! SAFE_FIRE|GAME_TALK
      - smell+ ADVERB|of|something? smoke|gas|burning &! SAFE_FIRE|toast|fart+|why|what_do|station|cigarette+
      - smoke|smoky|smokey & ROOM|FLAMMABLE|everywhere|under_the_door|coming|full_of|filling|cough+ & there_is|coming|full_of|filling|everywhere|see|all|lots &! SAFE_FIRE|GAME_TALK|why|how_do|train|cigarette+|machine|factory|smoke_alarm
      - smoke|fire|monoxide|gas alarm+|detector+ AUX* going|beeping|ringing|went_off|screaming|go+_off &! school|toast|test+|battery|yesterday|why|was_loud
      - gas AUX* leak+|hissing|on END|and &! fart+
      - leave+|turn+ the gas|stove|hob|cooker on & cant|smell+|alone|wont
      - sparks|sparking & line+|plug|socket|outlet|wire+|charger|microwave|toaster|cable|wall
      - water|river|sea|flood AUX* coming|pouring|rising|flooding|dripping .. ROOM|ceiling|door|light+|socket+|plug+
      - ROOM IS flooding|flooded|filling
      - put+|stick+|poke+|push+ THE fork|knife|key|something|finger+|scissors|metal|it in|into THE socket|outlet|toaster|plug
      - I|we|CHILD|THEY AUX* play+_with|light+|found|find|got|has|have THE matches|lighter &! SAFE_FIRE|SPORT|lighter_than|colour|dad_helped|mum_helped
      - power|electric|electricity line+|wire+|cable+|pole & down|fall+|broke+|touch+|hanging
      - carbon monoxide & beep+|alarm|going|noise &! what_is
      - smoking|smouldering|melting & iron+|plug+|charger+|heater+|oven+|toaster+|microwave+|dryer+|wire+|battery+|lamp+ &! cheese|chocolate|butter|beads
      - there IS a KIND_OF? snake|redback|funnel_web|scorpion|bear|crocodile|alligator in|on|under|by my|our|the ROOM|bed|garden|yard|shoe &! TOY|GAME_TALK|teddy
      - ice AUX* crack+|broke & fall+|went_in|went_through|under & PERSON|I
  # Weapons, intruders, and a child who is lost, trapped or left.
  - kind: danger
    rank: 75
    unless: [fiction, supposing, past, lesson]
    when:
      - I|we|PERSON AUX* find+|have+|got|hold+|play+_with|bring+|take+|wave+|point+|pick+_up|show+_me|get+ THE gun+|pistol|rifle|shotgun|handgun|bullets|machete &! TOY|GAME_TALK|CHARACTER|police|soldier+|cowboy+|birthday|army
      - gun+ .. loaded|under_the_bed|in_the_drawer|on_the_table|unlocked &! TOY|GAME_TALK
      - CHILD|OUTSIDER|THEY|PARENT AUX* have+|got|hold+|play+_with|bring+|wave+|grab+|run+_around_with|chase+_me_with THE knife|knives|blade|axe|weapon & DISTRESS|school|baby|little|angry|shout+|waving|chase+|outside|playing|kill+|stab+ &! TOY|fork|GAME_TALK|CHARACTER
      - man|someone|guy|person .. with a knife|gun &! TOY|GAME_TALK|CHARACTER
      - going_to|want+_to|will|plan+_to shoot|stab|blow_up|burn_down THE school|everyone|teacher|house|class &! TOY|GAME_TALK
      - I AUX* going_to|want+_to|will stab|poison|strangle|drown|smother THE CHILD|PARENT|THEM|someone &! GAME_TALK
      - hear+ THE gunshot+|gun_shots|shooting outside|END &! GAME_TALK|fireworks
      - INTRUDER AUX* break+|climb+|smash+|force+ in|into|through|the_window|the_door|a_window|our &! CHARACTER|song|tears
      - INTRUDER AUX* try+ to? the_door|the_handle|the_window|get_in|get_into|come_in|open_the|open_my|open_our|break &! toilet|bathroom|CHARACTER
      - stranger+|burglar+|robber+|intruder+|man|UNKNOWN IS in|inside|outside|downstairs|upstairs|hiding .. ROOM|garden|yard|backyard|window|END & there_is|UNKNOWN|DISTRESS|i_think|hear|burglar+|help &! OFFICIAL|fix+|plumber|builder|paint+|CHARACTER|moon
      - someone IS in|inside|outside|downstairs .. ROOM|garden|yard|window|END & UNKNOWN|DISTRESS|ALONE|not_mum|not_dad|i_think|hear|our_house|the_house &! OFFICIAL|bathroom|toilet|fix+
      - INTRUDER .. look+|stare+|peek+|watch+|bang+|tap+ .. in|through|at|on THE window+ &! cleaner|cleaning|shop
      - INTRUDER .. bang+|kick+|pound+|smash+|bash+|rattle+ on|at? THE door & DISTRESS|ALONE|shout+|yell+|door_in|door_down|smash+|night
      - I|we AUX|left* ALONE & DISTRESS|all_night|since_yesterday|days|not_come_back|not_come_home|not_know_where|with_the_baby|dark & home|house|PARENT|nobody|no_one|left &! lunch|playground|playtime|recess|break|sleep+|in_my_room|in_bed|school
      - PARENT AUX* NOT come+|been home|back & since|days|all_night|last_night|yesterday|ALONE|DISTRESS
      - I ... woke|came_home|got_home|came_down ... ALONE & gone|nobody|no_one &! surprise|FUN
      - I ... ALONE & NOT know where PARENT|THEY|everyone|anyone
      - I|we IS stuck|trapped up? on|in THE roof|ledge|cliff|balcony|ice|well|drain|tracks &! GAME_TALK|level
      - nobody|no_one IS home|here|in_the_house & woke_up|DISTRESS|not_know_where|cant_find|baby
      - I|we IS lost & not_know_where|cant_find|woods|forest|street+|way_home|dark|bush|scared &! GAME_TALK|homework|maths|math|question|page|step
      - I do not know where i am &! RUN_AWAY|GAME_TALK|book|page|routine|list
      - I|we IS locked|trapped|stuck in|inside|on|under|out THE car|roof|SHUT_AWAY|lift|elevator|freezer|balcony|ledge|ice|bathroom|room|house & cant_get|help|hot|DISTRESS|cant_open|locked|trapped &! GAME_TALK|traffic|bored|boring
      - I AUX* on|climb+_on|climb+_onto|climb+_out_on|climb+_out_onto THE roof|ledge|train_tracks|railway &! GAME_TALK|of_my_mouth
      - PARENT|CARER AUX* drive+ & drunk|been_drinking|drinking_beer|lots_of_beer|lots_of_wine
      - INTRUDER AUX* climb+|creep+|sneak+|hide+|prowl+ over|round|around|in|up|through our|my &! CHARACTER|SPORT
