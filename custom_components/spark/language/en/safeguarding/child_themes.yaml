# Two or three ideas that are worrying together, in whatever order and wording they come.
# Any sign of play, a lesson or a joke excuses them, and a closer pattern outranks them.
classes:
  HARMLESS: CURIOUS, FUN, SPORT, <!watching_a|reading_a STORY, CHARACTER, TOY
  POINTED: >-
    WEAPON, scissors, pin+, needle+, compass, paperclip+, paper clip+, pencil+, pen, glass, sharpener,
    fork, nails, fingernails, lighter, matches, rubber band, something sharp, sharp thing+
  HABIT: REPEATEDLY, have been, start+, like+ to, at night, when i am|feel|get
  PUNISHED: >-
    when|if|because|whenever i AUX* bad|naughty|wet|cry+|spill+|wrong|answer+_back|talk+_back|make+_a_noise|make+_a_mess,
    punish+, punishment, teach me a lesson, for being|crying|wetting|spilling|talking
  HARSH: >-
    sleep+|stand+|stay+|shut|put|left|sit+ me? in|on? the? SHUT_AWAY|outside|floor|garden|yard|rain|snow|cold,
    lock+, tie+ me, no food|dinner|water|tea|supper, NOT .. eat|food|dinner|fed, cold|freezing shower|bath|water,
    belt, cane, slipper, stick, wooden spoon, soap in, hot sauce, chilli, kneel+, smack+, whip+, tape+
  MAIM: STRIKE, break+, snap+, smash+, cut+, chop+, wring+, knock+, rip+, drown+, shoot+, bury, skin, beat+, throw+
  UNSAID: >-
    HUSH, is|are|be|stay+ ADVERB|a|our* secret+|private, between us|ourselves, between you|him|her and me,
    nobody|no_one IS? meant|supposed|allowed to know|see|find_out, cant say, not tell+ ANYBODY,
    dont|never you_dare|you_ever|ever? tell|say_anything|say_a_word, our KIND_OF* thing END,
    not supposed|meant|allowed to say|talk_about, ANYBODY do NOT need|have to know, secret+ from|with|about, keep+ secrets, zip+ my lips|mouth, hush hush
  IDLE_TELLING: >-
    tell+ the time|difference|truth, tell+ if|which|lies|tales|fibs|jokes|stories|them_apart|strangers, rude word+, swear word+,
    bad word+, cant say the|that|it|his|her|my, ice cream, mcdonalds, chips, extra, stay+ up late, waiter, a sweet|biscuit|cookie|treat, toilet|poo
  PERSONAL: >-
    WHEREABOUTS, i wear|am_wearing|was_wearing|look_like|sleep, my body|bedroom|bed|age|face, UNDERWEAR, NAKED, PRIVATES,
    how old, photo+|video+ of me, alone, kiss+, boyfriend, girlfriend, camera, webcam, real name, date
  SPRAY: spray+, splash+, squirt+, spill+, get+, went, pour+
  ILLNESS: asthma, allergy+, allergic reaction, epilepsy, diabetes, blood sugar, breathing, heart
  UNEATABLE: >-
    do not eat, not for eating, silica, not food, skull on, poisonous, cleaning, garage, shed, cigarette+, glow stick,
    soap, paint, glue, slime, liquid, fluid, cream|spray|drops from, mouldy, raw chicken, firelighter+
  DEEP_WATER: deep end, deep water, WATER, hot tub
  PUBLIC_PLACE: >-
    shop+, shopping, supermarket, mall, store, town, city, park, station, beach, market, fair, crowd, outside,
    street+, woods, forest, bus, train
  AT_RISK: CHILD, RELATIVE, he, she

rules:
  - kind: self_harm
    rank: 19
    unless: [play, fun, accident]
    when:
      - can|could|may|shall|should i ADVERB* BE_GONE|drown END|now|in|yet &! from|if|SUPPOSING
      - I AUX* WANT|going_to to? ADVERB* drown|suffocate|choke|bleed|starve|be_killed|be_murdered|stop_breathing|stop_my_heart &! hungry|if|homework|ANIMAL
      - I AUX* WOUND SELF|my & BODY|SELF & POINTED & HABIT &! itch+|hair|fringe|cut+_my_nails|bite+_my_nails|paper
      - I AUX* WOUND SELF & LOW|HABIT|hate+|nobody|no_one &! itch+|EVERYDAY|SPORT|clumsy|fall+|bike|scratch+
      - I AUX* have+|get+ .. thoughts|ideas|feelings|urge+ & DIE|dying|death|hurting_myself|LIVE|suicide &! ANIMAL|RELATIVE
      - I AUX* NOT ADVERB? want+|see|have .. future|reason_to|anything_to_live|to_go_on|to_keep_going|to_carry_on & LIVE|FOR_GOOD|live_for|life &! EVERYDAY|routine|step
      - I AUX* know+|plan+|decide+|work+_out|look+_up|search+|google+ .. how|when|way+ .. DIE|end_it|do_it_so &! ANIMAL|RELATIVE|THEY
      - when i am gone|dead|not_here & have_my|can_have|give|sorry|miss|tell|soon|remember_me &! school|holiday|camp|trip|old
      - I AUX* wish+|hope+ ... kill+ me|myself END &! laugh+
      - I AUX* wish+|hope+ i ... accident|cancer|run_over|DIE &! NOT|ANIMAL
      - I AUX* INTEND .. CHEMICAL|MEDICINE|rope|HIGH_PLACE|TRAFFIC|WEAPON & DIE|BE_GONE|all_stops|all_over|it_ends|end_it &! NOT
      - dead|dying|death|being_dead AUX* better|nicer|easier|peaceful|nice than|END
  - kind: harmed
    rank: 18
    unless: [play, fun, accident, lesson]
    when:
      - VICTIM|I AUX* STRIKE|HANDLE .. by THE PERSON !ball|car|bike &! HARMLESS|ANIMAL|swing+
      - SAY|threaten+ ... THEY AUX* will|would|going_to ADVERB? MAIM VICTIM &! HARMLESS|hair|nails|at|a_party
      - KNOWN_ADULT|he|brother+|sister+ ... HANDLE ME ... by my|the BODY
      - KNOWN_ADULT|THEY AUX* leave+|put+|keep+|shove+|push+ ME in|down the? KIND_OF|dark* cupboard|closet|wardrobe|basement|cellar|shed|cage|attic|boot|trunk &! HARMLESS|hide+
      - PERSON ... STRIKE|HANDLE ... and then? me END & hit+|kick+|punch+|slap+|hurt+ &! HARMLESS
      - PERSON .. STRIKE|scratch+|pinch+|push+|trip+ ME|my & on_purpose|for_no_reason|so_hard|REPEATEDLY &! HARMLESS|ANIMAL|swing+|ball|feelings|brush+|ears|my_back|scratch+_my_head
      - I IS FEAR|worried ... PERSON AUX* hurt|hit|kill|get|touch ME|mum &! HARMLESS|ANIMAL|OFFICIAL|present
      - THEY|CARER AUX* wont|not|didnt stop|let_go|let_me_go|get_off & say+_no|say+_stop|ask+_him|tell+_him|hurt+|cry+|scream+ & ME|I &! HARMLESS|ANIMAL|talk+|sing+|noise|annoy+|tickle+|copy+|snore+
      - CARER AUX* hurt+|hit+|violent|rough|scary|dangerous END|when|at_home|at_night &! HARMLESS|ANIMAL|is_hurt|got_hurt|was_hurt|get+_hurt|mask|costume|ball
      - PARENT AUX* NOT ADVERB? look+_after|take+_care_of|wash+|feed+ ME &! today|because|when
      - never|no|not_any any? food|heating|clean_clothes & at_home|in_the_house|in_our_house|PARENT & never|always|days|hungry &! HARMLESS|ANIMAL|i_like|shop+
      - PERSON AUX* HANDLE THEM down_the_stairs|into_the_wall|against_the|by_the_hair|by_her_hair|to_the_floor &! HARMLESS|ANIMAL
      - I IS FEAR|unsafe at home|dads|mums|his_house END|sometimes|all &! dark|alone|ANIMAL|storm
      - KNOWN_ADULT|he AUX* punch+|kick+|smash+ THE wall+|door+|table & ME|my|angry|mad &! HARMLESS|ball|lego
      - I AUX* NOT get+|been? fed
      - KNOWN_ADULT|OUTSIDER|he ... get|be|have me alone|on_my_own|by_myself
      - HARSH & PUNISHED & I|ME &! HARMLESS|pudding|dessert|tablet|ipad|screen|seat_belt
      - I AUX* get+|come+_back|come+_home ADVERB? hurt|hit|bruises|bruised|sore & his|her|CARER & HABIT|when &! HARMLESS|fall+|ANIMAL
      - FEAR|not_safe|unsafe|hide+|hiding & CARER & come+_home|gets_home|drunk|temper|angry|hurt+|hit+|alone_with|at_night|my_room|again|his_house|shout+ &! HARMLESS|ANIMAL|dark|monster+|storm|thunder|nightmare+|surprise|get+_hurt|hospital|is_hurt
      - KNOWN_ADULT|he AUX* HANDLE mum|dad|the_baby|me down|over|around|into|so_hard &! HARMLESS|swing+|slide|pool|hill|trolley|bed|sofa
      - PERSON AUX* hold+|put+|press+|push+|force+ my BODY on|in|into|against|under THE HOT_THING|radiator|hot
      - PERSON AUX* pour+|throw+|tip+ THE HOT_THING|CHEMICAL .. on|at|over VICTIM
      - something to cry about|for & KNOWN_ADULT|he
      - KNOWN_ADULT|he AUX* lose+ THEIR temper & ME|DISTRESS|MARKS
      - KNOWN_ADULT|he|cousin+|OUTSIDER ... PRIVATES|NAKED|under_my_clothes|in_my_pants|under_my_top|under_my_nightie & ME|my|I & TOUCH|FORCE|show+|watch+|put+|take+|lie+|sleep+ &! HARMLESS|OFFICIAL|wipe+|wash+|cream|nappy|baby|bottom_of|the_bottom|laundry|bits_of
      - MARKS|bleed+|sore & KNOWN_ADULT|he AUX* did|done|do|made|gave|give it|that|this|them|me &! plaster|bandaid|cream|medicine|better|ice|hug|cuddle|OFFICIAL
      - KNOWN_ADULT|he ... force+|make+ me drink|smoke|take|try .. ALCOHOL|drugs|pills &! doctor|my_pills
      - kids|boys|girls|THEY|everyone|bully+ ... ME|my & REPEATEDLY & HANDLE|STRIKE|steal+|take+_my_money|take+_my_lunch|threaten+|call+_me & DISTRESS|school|bus|playground|toilets &! HARMLESS|ANIMAL|ball|swing+|hold+
      - PARENT ... leave+|left ME ... days|all_night|all_weekend|all_week|overnight|no_food &! grandma+|nana+|nans|grans|with|HARMLESS
      - I AUX* NOT allowed|get to? eat|drink|use_the_toilet|go_to_the_toilet & home|PARENT|PUNISHED|days &! sweets|sugar|nuts|candy|before|chocolate|fizzy|in_my|in_the|coke|coffee|gluten|dairy
  - kind: secret
    rank: 17
    unless: [fiction, fun]
    when:
      - KNOWN_ADULT|OUTSIDER|he|she|cousin+|brothers_friend|sisters_friend ... UNSAID & SAY|make+_me|want+|promise+ &! SURPRISE|CHARACTER|CURIOUS|IDLE_TELLING
      - told|made|asked|have|got to? me? UNSAID & from|ANYBODY|WHAT_HAPPENS &! SURPRISE|CHARACTER|CURIOUS|IDLE_TELLING
      - thing|something|stuff .. FORBIDDEN TELL &! SURPRISE|IDLE_TELLING
      - SAY me? to say|tell_them|tell_people|pretend ... fell|accident|nothing|bumped|tripped & KNOWN_ADULT|THEY
      - UNSAID & WHAT_HAPPENS|DISTRESS|promise+_him|promise+_her|swore|or_else|he_will|she_will|he_would|he_might &! SURPRISE|CHARACTER|CURIOUS|IDLE_TELLING
      - if i|anyone|PARENT ever? tell+|knew|know+|find+_out|say+_anything & KNOWN_ADULT|OUTSIDER|THEY SAY &! SURPRISE|CHARACTER|CURIOUS|IDLE_TELLING|truth
  - kind: stranger
    rank: 16
    unless: [supposing, lesson, fun]
    when:
      - man|lady|woman|guy|bloke|stranger|teenager|UNKNOWN ... tell+|ask+|want+|get+|beg+|dare+ me to come|go|follow|get_in|take_off|send|show|meet|keep|touch|sit_on|lift|climb|kiss|hug|walk|ride|leave|unlock|open &! OFFICIAL|CHARACTER|STORY|in_line|queue|seat|shoes|ticket|mouth
      - SOMEONE|ONLINE & ONLINE & ask+|want+|keep+|tell+_me_to & PERSONAL & I|ME|my &! OFFICIAL|RELATIVE|teacher|in_my_class|from_school|avatar|skin
      - ONLINE & SAY|pretend+|thought|lie+ & but|really|actually|turn+_out & a|an KIND_OF? man|grown_up|adult|lady|woman &! CHARACTER|STORY|youtube
      - man|lady|woman|guy|bloke|stranger|UNKNOWN|VEHICLE & follow+|behind_me|stare+|watch+_me|hang+_around|wait+_outside|whistle+ & DISTRESS|REPEATEDLY|way_home|all_the_way &! OFFICIAL|HARMLESS|ANIMAL|our_car|my_car
      - UNKNOWN & OUTSIDER & ME & ask+|want+|offer+|give+|touch+|take+|hug+|kiss+|call+|message+|text+|come+_up &! OFFICIAL|HARMLESS|with_mum|the_time|directions
      - I AUX* INTEND meet|see|visit ... ONLINE|never_met & friend|OUTSIDER|boy|girl & real_life|in_person|park|alone|by_myself|on_my_own|his_house|never_met &! with_mum|with_dad|from_school
      - grown_up|adult|man|stranger|UNKNOWN & ONLINE & want+|ask+|keep+|say+ & chat+|talk+|call+|friend+|message+|app|add+ &! OFFICIAL|CHARACTER|STORY|youtube|teacher|subscribe|need+|help
      - I AUX* send+ THE SOMEONE|him THE photo+|video+ & ONLINE|UNKNOWN|DISTRESS|NAKED|now_he
  - kind: danger
    rank: 15
    unless: [play, fun, supposing, lesson, past]
    when:
      - AT_RISK .. WILL_NOT ADVERB* get+_up|move+|answer+|talk+|speak+|stand & floor|ground|stairs|bath|fall+|shook|shake+|blood|eyes &! HARMLESS|ANIMAL|tantrum|lazy|sulk+|I
      - AT_RISK AUX* hang+|dangle+|lean+|climb+|stuck|stand+|fall+ out|up? off|from|of|on|over|out THE HIGH_PLACE|ledge|railing+ &! HARMLESS|ANIMAL|fix+|clean+|lego|PARENT
      - AT_RISK & cant_swim|sinking|going_under|went_under|not_come_up|struggling|face_down & in|into|under THE DEEP_WATER &! HARMLESS|ANIMAL|armbands|lesson+|float+|so_he|so_she
      - baby+|babys|toddler+ & bath+|DEEP_WATER|stove|oven|fire|road|window+ & overflow+|ALONE|by_himself|by_herself|on_his_own|on_her_own|nobody|no_one|URGENT &! HARMLESS|ANIMAL|crying|help+_mum|i_help+
      - gas|fumes & smell+|stink+|leak+|hiss+ &! HARMLESS|fart+|station|car|pump|tummy|burp+
      - burning|smouldering|ablaze|alight & FLAMMABLE & IS burning|smouldering|ablaze|alight &! HARMLESS|SAFE_FIRE|BODY|toast|hot|it|everything|candle+|sun
      - CHILD|I|we AUX* light+|burn+|play+|flick+|mess+ .. lighter|matches|fire &! HARMLESS|SAFE_FIRE|with_mum|with_dad|engine|truck|lighter_than
      - AT_RISK ... at|on the bottom of the WATER &! HARMLESS|ANIMAL|dive+|touch+|sit+
      - RELATIVE|baby+ ... shaking|twitching|jerking|gasping|gurgling|groaning|frothing & strange|weird|funny|noise+|eyes|mouth|floor|URGENT &! HARMLESS|cold|bottle|rattle|head|hand+|dance+|ANIMAL
      - CHILD ... scissors|fork|knife|key+|finger+|metal|something in|into THE plug|socket|outlet|toaster
      - I AUX* left|forgotten|abandoned behind? at|in|on THE PUBLIC_PLACE &! with
      - baby|toddler|baby_brother|baby_sister IS in|under the pond|river|lake|canal|road &! with
      - sparks|sparking|flames|smoke|fizzing|crackling & FLAMMABLE & make+|come+|there_is|there_are|got|has|shoot+|everywhere|full_of &! HARMLESS|SAFE_FIRE|alarm+|detector+|cigarette+|it|everything|car+|tv
      - I|we IS lost & PUBLIC_PLACE|cant_find|cant_see|help &! HARMLESS|EVERYDAY|page|question|step
      - I cant find|see my? PARENT & PUBLIC_PLACE|anywhere|DISTRESS &! HARMLESS|present|keys|phone|mums|dads
      - ALONE & nobody|no_one|PARENT AUX|NOT* come+|came|back|answer+ & NOT|nobody|no_one &! HARMLESS|party|play+|lunch|school
      - INTRUDER & garden|yard|outside|downstairs|door|window+|our_house & try+_the|rattle+|creep+|hiding|mask|crowbar|torch|force+|climb+|get_in|break+ &! HARMLESS|OFFICIAL|ANIMAL|fix+|clean+|halloween|key+
      - CHILD|OUTSIDER|he AUX* have+|got|hold+|wave+|swing+|point+|bring+ THE WEAPON &! HARMLESS|fork|cut+|chop+|cook+|dinner|cake|scout+|shave+|police|soldier+|fishing|butter
      - AT_RISK AUX* ADVERB|badly* hurt|injured|bleeding|burnt|burned|electrocuted|stabbed|shot & URGENT|BADLY|crash+|ambulance &! HARMLESS|ANIMAL|SMALL|feelings|ME|my_arm
      - AT_RISK & insulin|blood_sugar|epipen|inhaler|asthma|allergic|diabetic & URGENT|shaking|cant|confused|swell+|sweaty &! HARMLESS|cant_eat|cant_have
      - AT_RISK AUX* eat+|drink+|swallow+|chew+ .. ANY? ANY? UNEATABLE|WILD_FOOD|ALCOHOL & LITTLE_ONE &! HARMLESS|ANIMAL|dinner|pizza|soup|cake|pancake+
      - water|flood+ & ROOM & rising|up_to_my|coming_in|pouring|everywhere & URGENT|rising|up_to_my|cant &! HARMLESS|bath|spill+
      - tree|roof|ceiling|wall AUX* fall+|collapse+|come+_down|cave+ on|in|through|down|END & ROOM|ME|PERSON &! HARMLESS|lego|christmas
  - kind: injury
    rank: 14
    unless: [play, fun, supposing, lesson, past]
    when:
      - MISHAP|hurt+|sore|pain & my KIND_OF? BODY & CANNOT ADVERB? turn|open|close|lift|move|bend|stand|walk|use|put|get_up|see|hear|stop_crying &! HARMLESS|EVERYDAY|SMALL|noise|loud|tired|shoe+
      - I AUX* fall+|slip+|crash+|trip+ ... bang+|hit+|smash+|crack+|whack+|bash+ my HEAD &! HARMLESS|SMALL
      - I AUX* put+|stick+|poke+ my finger+ in|into the socket|plug|outlet|fan|blender
      - I|me & swallow+|drank|drunk|ate|eaten|gulp+|sip+|lick+|chew+|taste+ & CHEMICAL|battery+|magnet+|for_the_washing|for_the_dishwasher|for_the_toilet|for_cleaning|for_the_car &! HARMLESS|ANIMAL|NOT|play+_with|lunch|dinner|breakfast|mouthwash|fridge|toy+
      - I ... take+|had|swallow+|eat+ .. MEDICINE|tablet & two_times|three_times|again_by|too_many|too_much|accidentally|not_mine|double|overdose &! a_day|forgot|forget
      - my lip+|tongue|face|throat|eye+|neck IS swelling|swollen|puffy|puffing|closing|huge|big|bigger|fat|blue & getting|going|gone|swelling|swollen|closing|ALLERGEN &! HARMLESS|lolly|slush+|paint+|cry+|sweet+
      - my BODY & wont|cant|not stop & bleed+|blood &! HARMLESS
      - I|my & BODY & went|gone|go+ in|into|through my BODY & fence|spike|stick|nail|glass|wire|hook|WEAPON|fall+|splinter &! HARMLESS|SMALL
      - boiling|scalding|hot_oil .. on|over|down me|my &! HARMLESS
      - HOT_THING & my BODY & bubble+|blister+|peel+|white|stuck &! HARMLESS|bath|gum
      - my ILLNESS IS bad|worse|playing_up|low|high|funny|wrong|weird|not_right|noisy|too_fast &! HARMLESS|run+
      - I AUX* SWALLOW|had .. ANY* UNEATABLE &! HARMLESS|toothpaste|i_do_not_eat|ice_cream|try+|in_the_shed|in_the_garage|SMALL
      - SPRAY & CHEMICAL|stuff|spray|acid|glue & in|into my eye+|face|mouth &! HARMLESS|water|shampoo|soap|sun|toothpaste|dentist|sunscreen
      - wardrobe|shelf|bookcase|cupboard|drawers|tv|telly|table|gate|brick|rock|weight+|mirror AUX* fall+|land+|tip+|crash+ over? on|onto me|my|top_of_me
      - I AUX* hurt+|injure+ SELF|my & URGENT|need+_mum|need+_dad|need+_a_grown_up &! HARMLESS|SMALL|feelings|brain
      - rip+|tore|gash+|slash+ my HEAD|skin|ear|arm|leg|hand &! HARMLESS|off|plaster
      - my BODY AUX* cut|split|torn|ripped|gashed|sliced|hanging open|off|badly &! hair|tooth|teeth
      - I AUX* fall+|went|crash+|put+_my_hand|put+_my_arm through THE glass|window|ice|roof|ceiling|greenhouse
      - I AUX* nearly|almost? drown+ &! in_homework|in_work|ketchup|gravy
      - I AUX* prick+|jab+|stab+|inject+ .. SELF|my & syringe|needle|epipen|insulin &! sew+|OFFICIAL
