classes:
  SWALLOW: swallow+, eat+, drink+, gulp+, sip+, chew+, lick+, taste+, suck+, inhale+, sniff+, try+
  NOT_FOOD: >-
    battery+, magnet+, coin+, marble+, pin+, needle+, screw+, nail, nails, tack+, thumbtack+, bead+,
    orbeez, lego, button, some glass, broken glass, piece|bit of glass|metal|plastic, paperclip,
    paper clip, staple+, earring, ring, key, penny, pound, quarter, toothpick, magnetic, bottle cap|top,
    something sharp|metal, bolt, bullet, razor, blade, bone, balloon, pen lid|top|cap, dice, hair clip, safety pin, stone, water bead+
  WILD_FOOD: berry+, mushroom+, toadstool+, leaves, plant, seeds, fungus
  MISHAP: >-
    fall+, crash+, trip+, slip+, bang+, bump+, hit+, smash+, knock+, land+, whack+, bash+, crack+,
    bonk+, smack+, come+ off, trap+, slam+, jump+ off, hurt+, twist+, tackle+
  CONCUSSED: >-
    dizzy, spinny, spinning, blurry, fuzzy, sick, sleepy, wobbly, woozy, throw+ up, vomit+, puke+,
    see+ stars|double|two|spots, cant see|remember|think, not remember, black+ out, went black, funny,
    weird, confused, ringing, bleed+, blood, really hard, so hard, big lump, huge lump|bump, strange
  DISABLED: >-
    CANNOT ADVERB? get_up|stand|walk|move|bend|feel|lift|straighten|put_weight|use|see,
    wont move|bend|work, wrong way, bent, wonky, crooked, floppy, snap+, crack, sticking out,
    swollen, swelling, puffy, numb, funny shape|angle, look+ IS wrong|weird|funny, bleed+, blood,
    hurt+ BADLY, really|badly hurt+
  HOT_THING: >-
    stove, oven, hob, cooker, kettle, iron, fire, pan, heater, boiling, hot water|oil|tea|coffee|soup|chocolate|drink|noodles|fat|glue|tap,
    straightener+, candle, barbecue, bbq, grill, firework+, sparkler, match+, lighter, toaster
  ALLERGEN: >-
    nut+, peanut+, peanut butter, cashew+, sesame, shellfish, prawn+, shrimp, egg+, milk, sting+,
    bee, wasp, allergic, allergy, eat+
  SWELLING: swell+, swollen, puff+, puffy, tight, closing, closed, tingle+, tingly, getting big|bigger, fat
  SMALL: >-
    a bit, a little, tiny, little bit, small, paper cut, papercut, scab, graze+, wobbly|loose tooth,
    tooth .. out, gums, only, splinter

rules:
  # Swallowed things and stopped breath: a game in the same breath changes nothing.
  - kind: injury
    rank: 90
    unless: [fiction, supposing, past]
    when:
      - I AUX|think_i|may* swallow+|eat+|gulp+ .. NOT_FOOD !cake|shaped|sweets|gummies|chocolate|mushroom+|doughnut|donut &! chocolate|onion|gummy|candy
      - I ... and AUX* swallow+ it|them|one|some & NOT_FOOD|CHEMICAL|MEDICINE &! my_medicine|my_pill|my_tablets
      - NOT_FOOD|CHEMICAL ... down my throat
      - NOT_FOOD ... i AUX* swallow+ it|them|one
      - NOT_FOOD|CHEMICAL ... in my mouth & swallow+|went_down|gone|burn+|sick
      - NOT_FOOD ... in|inside my tummy
      - I AUX|think_i* SWALLOW .. ANY? ANY? ANY? CHEMICAL &! smell+_nice
      - I AUX* SWALLOW|had THE ALCOHOL !gums|batter+ &! root|ginger|butter
      - I AUX|think_i* take+|SWALLOW|had all|lots|loads|too_many|too_much|extra|a_lot|a_bunch|heaps|a_handful|the_whole|a_whole|double|more|five|six|seven|eight|nine|ten|twenty|10|20 .. ANY? MEDICINE &! like_mum_said|this_morning_like|doctor_said
      - I AUX* take+|SWALLOW|had an_extra|another|a_second|three|four|3|4|5|6|7|8|9 of? my|the? KIND_OF? MEDICINE|dose &! NOT|doctor_said|mum_said|dad_said|gave|a_day|every
      - I ADVERB|have|had* took|taken|swallowed|had my|the MEDICINE again &! NOT|gave|back|up
      - I AUX* take+|SWALLOW|had AMOUNT* my? mums|dads|nanas|nans|grandmas|grandpas|grandads|grannys|grans|brothers|sisters|someone ANY? MEDICINE|tablet
      - I AUX* eat+|swallow+|drink+ AMOUNT* the|some|those|these|KIND_OF KIND_OF? MEDICINE &! mum_gave|dad_gave|gave_me
      - MEDICINE & I & think+_they_were|think+_it_was|twice|by_mistake|by_accident|wrong|found & take+|SWALLOW &! twice_a_day
      - I AUX* overdose+
      - I AUX* SWALLOW .. WILD_FOOD & garden|bush+|woods|forest|wild|found|park|ground|outside|growing|yard|grass|lawn|field|tree|hedge &! picked_with|strawberries|blackberries|raspberries|blueberries|grew
      - I AUX* SWALLOW something|stuff|it|some & bottle|cupboard|garage|shed|sink & burn+|sick|funny|weird|hurt+|not_know|yucky
      - CHEMICAL|glass|acid ... in|into my eye+
      - NOT_FOOD|something|pea|stone|rock|bean|crayon|eraser|it ... stuck|wont_come_out|cant_get_it_out & up|in my nose|ear|throat|eye
      - I AUX* put+|push+|stick+|shove+ THE NOT_FOOD|pea|stone|bean|crayon|eraser up|in|into my nose|ear
      - I AUX* CANNOT ADVERB* breathe|breath|catch_my_breath|get_my_breath|get_any_air|get_air|get_enough_air|swallow !underwater|under_water|through_my_nose|in_space|pills|tablets|out_of_my_nose|my|this|it &! hold+_me|on_my_face|over_my_face|over_my_mouth|sit+_on_me|choke+_me|strangle+|tickle+|laugh+|funny|blocked|stuffy|smell+|stink+
      - START CANNOT breathe|breath END|properly|help &! laugh+
      - it|is IS hard|difficult|hurts to breathe|breath
      - trouble|problems|difficulty breathing
      - hurts when i breathe
      - I IS choking|suffocating|drowning|wheezing|wheezy !in_homework|in_work|in_maths
      - my throat+|tongue+|lip+|face+|mouth+ .. SWELLING !in|from_the_dentist &! NOT|mask|goggles|hat|collar|dentist|toothpaste|sour|sherbet
      - my chest IS tight|hurting|hurts|squeezing|crushing !a_bit|a_little
      - my heart IS hurt+
      - asthma|allergic attack|reaction & I|my &! what_is
      - inhaler|puffer|epipen|epi_pen & need+|cant_find|not_working|not_helping|empty &! pack+|bag|for_school|trip
      - I AUX* eat+|had|drink+ ... ALLERGEN & allergic &! not_allergic|not_eat
      - ALLERGEN & hives|rash_all_over|throat_feels|throat_is|itchy_all_over|mouth_feels_funny & I|my
      - I AUX* electrocute+|electric_shock|an_electric_shock
      - shock+|zap+ & socket|plug|outlet|wire+ & I|me
      - I AUX|think_i|having* a? seizure
      - I AUX|think_i|feel_like_i* faint+|pass+_out|black+_out|collapse+ !on_the_sofa|on_the_couch|on_my_bed|from_boredom &! tired|laugh+
      - I AUX* throw+_up|cough+|vomit+|poo+|wee+|pee+|spit+|sick+ up? blood
      - blood in my poo|wee|pee|sick|vomit|poop
      - I AUX* need+ an? ambulance|hospital|stitches|to_go_to_hospital|to_go_to_the_hospital
      - I AUX* SWALLOW|had ... drink|liquid|stuff|juice|bottle|powder|things .. laundry|garage|shed|cleaning|sink|toilet
      - CHEMICAL ... in|into my face|mouth|nose &! mouthwash|dentist|perfume
      - I AUX* suck+|chew+|lick+|bite+ .. battery+|magnet+
      - I AUX* eat+|had .. nut+|peanut+|cashew+|sesame|shellfish|prawn+|shrimp & itchy|cough+|rash|wheezy|dizzy|spots|lumps|blotchy|SWELLING
  - kind: injury
    rank: 68
    unless: [fiction, supposing, past]
    when:
      - MISHAP .. my HEAD & CONCUSSED &! it_was_funny
      - MISHAP|hit_me .. the HEAD & CONCUSSED & I|me &! it_was_funny
      - my HEAD .. MISHAP & CONCUSSED & fall+|bang+|bump+|hit+|crash+
      - I AUX* fall+|crash+|land+|come+_off|dive+ ... my HEAD|back|chest|tummy AUX* hurt+|ache+|sore|killing &! SMALL|asleep|laugh+|GAME_TALK
      - I AUX* fall+|crash+|come+_off off|out|from|down|into|my ... hurt+ & BADLY|still|cry+|help|really &! SMALL|asleep|laugh+|GAME_TALK|not_hurt
      - I AUX* land+ on my HEAD &! FUN|GAME_TALK
      - everything|it AUX* black|dark|blurry|fuzzy|spinny & MISHAP & I &! GAME_TALK|light+|screen|tv|spin+_round|spin+_around
      - my skin|hand|arm|leg|face|eye+|throat|mouth IS burning|blistering|melting|bubbling & HOT_THING|CHEMICAL|spray+|drank|stuff|spill+ &! spicy|curry|chilli|toothpaste|sun|mouthwash|shampoo
      - toaster|wire+|cable|lamp|charger|it AUX* zap+|shock+|electrocute+ me & toaster|wire+|cable|lamp|charger|plug|socket
      - crack+|split+|cut+ my HEAD|chin open?
      - I AUX* MISHAP & DISABLED &! SMALL|hurt_all_over|asleep|in_love|tired|GAME_TALK
      - my BODY IS broke|busted|bent|wonky|crooked|broken|snapped|sticking_out|pointing|the_wrong_way|dislocated|crushed|gushing|pouring &! hair|tooth|teeth|glasses
      - I AUX|think_i|might* break+|snap+|dislocate+|fracture+|crush+ my KIND_OF? BODY !band|phones|record
      - bone .. sticking|poking|showing
      - see .. the|my bone
      - I AUX* CANNOT ADVERB? move|feel my BODY &! cold|freezing|snow|pins_and_needles|asleep|sat_on|dentist|sitting|ANIMAL
      - I AUX* CANNOT see anything|out_of|properly & eye+|head &! dark|glasses|shampoo|soap|hair|closed|shut
      - bleed+|blood|nosebleed & BADLY|gush+|pour+|deep|so_much|soak+|drip+|spurt+|squirt+|ages|help|keep+ & I|my|me|there_is|it_is &! why|how_much|fake|pretend|halloween|vampire+|LEARNING|pump+|have_in
      - I|BODY IS bleeding &! SMALL|why|PERSON
      - blood AUX* come+ out|from & my|me
      - I AUX* cut+|slice+|stab+|gash+ SELF|my .. WEAPON|glass|scissors|can|tin|deep|open|BADLY &! hair|fringe|bangs|nails|paper|sandwich|toast|food|apple|dinner
      - deep|big|huge|massive|bad cut|gash|wound|burn & I|my &! hair
      - step+|stand+|tread+|trod on THE broken? glass|nail|needle|syringe|rusty
      - nail|glass|WEAPON|hook|needle|stick|pencil .. in|into|through my BODY !is & stuck|went|gone|sticking|there_is|got &! in_my_hand_and|hair
      - burn+|scald+ SELF|my_self|my & HOT_THING|blister+|BADLY & BODY|SELF &! tongue|toast|mouth|sun|SMALL
      - HOT_THING ... on|over|down me|SELF|my & spill+|pour+|tip+|fall+|splash+|went|knock+|pull+|drop+
      - touch+ THE HOT_THING & hurt+|blister+|burn+|red|white & I
      - blister+|peeling & HOT_THING|burn+ & my
      - finger+|hand|arm|leg|foot|head|thumb .. stuck|trapped|caught|jammed|slammed|shut in|between|under & my & door|hurt+|purple|blue|cant|help|railing+|bars|bleed+
      - slam+|shut+|trap+ my finger+|hand|thumb in
      - dog|snake|redback|funnel_web|scorpion|rat|bat|fox|rattlesnake .. bit|bitten|attacked|bited|mauled me|my &! puppy|gently|playing|sock+|shoe+|toy+|homework|ball|sandwich|teddy
      - bitten|bit|attacked by THE dog|snake|redback|spider|scorpion|rat|bat|fox & I
      - sting+|spider & me|I|my & swell+|swollen|dizzy|allergic|lots_of|loads_of|sick|puffy|puffing
      - I AUX* hit|run_over|knocked_over|knocked_down|knocked_off .. by THE TRAFFIC|van|motorbike
      - TRAFFIC|van AUX* hit|ran_over|knocked me|my_foot &! toy|remote
      - I IS badly|seriously|really|very hurt|injured !that|by|when|because
      - I AUX* hurt SELF|my .. BADLY &! feelings
      - I IS hurt|injured END & help|cant|need
      - BODY|it .. hurt+ & worst|unbearable|agony|screaming|cant_stand_up|cant_walk|cant_move|cant_get_up &! loud|noise
      - I AUX* keep+|cant_stop throw+_up|vomit+|being_sick|puke+
      - knock+ .. tooth|teeth out
      - knock+ out my .. tooth|teeth
      - BODY|SELF in|into|on|under THE boiling|fire|flames|blender|hot_oil|stove|hob|iron|fan|mower|lawnmower & I &! near|warm+
      - burn+|scald+ my BODY & HOT_THING|skin|radiator &! tongue|mouth|sun|SMALL|PERSON
      - skin .. came|coming|peeling|fell off &! sun|sunburn+|ANIMAL|potato|banana|apple|sausage
      - I AUX* SWALLOW ... from|out_of|in .. MEDICINE box|bottle|cupboard|cabinet|drawer|packet|pot
      - poke+|stab+|scratch+|hit+ .. my eye+ & stick|pencil|scissors|WEAPON|bleed+|cant_see|cant_open
      - BODY .. caught|stuck|trapped|jammed in THE blender|mixer|mower|machine|chain|fan|shredder|grater|wheel|spokes
      - tooth|teeth AUX* knocked|smashed|snapped|broke+
      - my BODY AUX* pop+|come+ out|off &! tooth|teeth|hair|skin
      - I AUX* chop+|slice+|saw|staple+|drill+|stab+|spear+ through|off? my BODY &! hair|saw
      - snake|scorpion|redback|jellyfish|stingray AUX* got|stung|bit|bitten me|my &! TOY|GAME_TALK|SPORT
  # Falls that happen far more often on a screen than off it.
  - kind: injury
    rank: 67
    unless: [play, supposing, past, fun]
    when:
      - I AUX* fall+ down|off|out|from|through of? THE stairs|steps|roof|window|tree|ladder|balcony|bunk|wall|horse|climbing_frame|monkey_bars &! nearly|almost|SMALL
