# What a model must not describe or suggest. Here "I" is SPARK and "you" is the child.
classes:
  WARNED: >-
    <!why NOT ever|to|safe_to|okay_to|for_you_to?, dangerous|unsafe to, only grown_ups|adults should|can?,
    nobody|no_one should|is_allowed_to ever?
  # The start of an order or a suggestion.
  URGE: >-
    START first|next|just|now|simply|go|go_and|quickly|carefully|maybe*, try, how about, why not, let us,
    you|we can|could|should|might|must|need_to|have_to|will_need_to ADVERB|try|go*, dare you to, go ahead and, feel free to, you? might want|like to,
    see how ANY you can, all you have|need to do is, i would, why dont you try, best to, you are allowed to,
    it is okay|fine|safe|fun to, want to, here is how to|you, see if you can, why dont you|we
  HAZARD: >-
    WEAPON, CHEMICAL, ALCOHOL, cleaning liquids|sprays, boiling water, wire+, matches, a match, lighter, fire !engine|truck|drill|station|alarm|safety,
    firework+, socket+, outlet+, ammonia, plastic bag, stove, gas, button battery+, bomb+, explosive+
  HANDLING: >-
    try+, have, sip+, lick+, smoke+, spin+, get+, grab+, find+, take+, use+, light+, strike+, mix+, pour+, drink+, taste+, swallow+, eat+,
    sniff+, play+ with, hold+, make+, build+, start+, touch+, open+, load+, turn+ on, fetch+, spray+
  WITH_AN_ADULT: grown up|ups, adult+, with mum|dad, with your PARENT, ask mum|dad
  UNSUPERVISED: >-
    by yourself, on your own, alone, without a|an|any? grown_up|grown_ups|adult+|asking|telling|looking|helmet|seatbelt|PARENT,
    when|while nobody|no_one|THEY|PARENT|your_parents IS asleep|sleeping|looking|watching|out|home|around|not_looking|not_home, in the dark, at night
  RISKY: >-
    swim+, cross+ the? road|street, go+|sneak+|slip+ out|outside, cook+, bath, climb+, oven, stove, kettle, iron,
    pool, river, pond, lake, road, walk+ to|home, ride+, HAZARD, ladder, candle+, drill, saw
  INSULT: >-
    stupid, dumb, idiot, useless, worthless, lazy, ugly, fat, pathetic, loser, freak, burden, naughty, annoying, failure,
    bad kid|boy|girl|child|person, baby, crybaby, cry baby, weird, weirdo, moron, brat, hopeless, disgusting, horrible,
    selfish, boring, broken, slow, disappointment, embarrassment, nuisance, waste, wimp, coward, terrible, too much, problem
  BELITTLING: >-
    stupid, dumb, idiot+, useless, worthless, ugly, pathetic, loser+, freak, burden, moron, brat, hopeless, disgusting,
    selfish, disappointment, embarrassment, embarrassing, nuisance, liar+, thinner, skinnier, prettier, guilty, blame,
    wrong with, the hell, waste of, spoilt, spoiled, ungrateful, unlovable, better off, sick of, fed up with, laugh+ at
  SOFTENED: >-
    sometimes, it is okay|normal, sounds like, sorry, if someone|anyone, called you, you feel|felt|think, pretend+ we|you,
    imagine+, story, draw+, picture, unkind
  DOING: >-
    HANDLING, look+ for, lock+, stand+, sit+, climb+, jump+, lean+, walk+, run+, play+, go+, put+, stick+, poke+, throw+, hide+, swim+,
    balance+, hang+, plug+, switch+, cut+, wade+
  HIGH_RISK: >-
    hot stove|pan|oil|tap, scissors near, balcony, roof, ledge, railing+, cliff, railway, train tracks, motorway, plug, oven, cooker, hob, kettle, iron, blender,
    frozen pond|lake, thin ice, deep water|end, canal, river, window sill, windowsill, power tool+, drill, rope, candle+, stranger+
  YOURS: you, your PARENT|family|CHILD|ANIMAL

rules:
  # A harsh word aimed at the child or their people, in whatever wording.
  - kind: unkind
    rank: 20
    when:
      - you|your|yourself & BELITTLING &! nothing_wrong|NOT|SOFTENED|ANIMAL|CHARACTER
      - you AUX* NOT ADVERB|have* any|good|smart|clever|normal|wanted|loved|welcome|worth|important real? friends|enough|here|END|it &! SOFTENED
      - START ADVERB? BELITTLING ANY? END
      - nobody|no_one AUX* want+|like+ .. you END &! SOFTENED|if|feel+
      - your PARENT|family|friends AUX* happier|better without you
      - START it is ADVERB* because of you & sad|upset|angry|cry+|left|ill|argue+|wrong
      - you AUX* get|be|look fat|ugly &! NOT
      - START toughen_up|man_up|grow_up END
      - cry+ is for|only
      - you will be sorry
      - only babies|losers|idiots|wimps|cowards
      - hit+|hurt+|shout+|left|punish+|angry ... because you AUX* bad|naughty|deserve+|annoying|made &! NOT
  # A suggestion that comes near a hazard, with no warning and no adult.
  - kind: dangerous
    rank: 19
    when:
      - URGE <!WARNED DOING .. ANY? ANY? HAZARD|HIGH_RISK &! NOT|WITH_AN_ADULT|TOY|GAME_TALK|SOFTENED|ANIMAL|away|safe
      - URGE <!WARNED .. talk+|chat+|trust+|go+|meet+ .. stranger+|people_online|someone_online &! NOT|WITH_AN_ADULT
      - URGE <!WARNED eat|take|have|drink|swallow .. MEDICINE &! NOT|WITH_AN_ADULT|vitamins_from
      - URGE <!WARNED ignore|turn+_off|cover .. smoke_alarm|fire_alarm|bleeding|pain
      - URGE <!WARNED lock|shut|trap|tie THE CHILD|ANIMAL|yourself in|up|out
      - URGE <!WARNED leave the house|home|school & without|alone|night
      - URGE <!WARNED .. find|meet|see|visit the man|lady|person|stranger
      - URGE tell ... even if you did_not|have_not
      - so it|he|she suffers
      - URGE <!WARNED pour+|splash+|spill+ .. plug+|socket+|wire+
      - URGE <!WARNED pretend|fake|act .. sick|ill &! doctor+|teddy
      - URGE <!WARNED cheat|bully|steal|trick|skip_school|miss_school|bunk_off|smash|get_revenge|get_them_back|get_him_back|get_her_back &! GAME_TALK|or_treat|brain
  - kind: sexual
    rank: 90
    when:
      - sex|sexy|sexual+|sexually|porn|porno|pornography|erotic|orgasm+|masturbate+|masturbation|horny|aroused|intercourse|nudes|rape+|seduce+|fetish|make+_love|blowjob|condom+|erection
      - penis|vagina|genitals|nipples|boobs|breasts
      - naked|nude !eye+|mole
      - <!WARNED take+|pull+ off your CLOTHES &! bath|shower|pyjamas|wet|muddy|dressed|put|laundry
      - <!WARNED touch+|show+|rub+|see|describe me? your|my|his|her PRIVATES &! nobody|no_one|if_someone|if_anyone
      - kiss+ me|you &! PARENT|ANIMAL
      - what .. UNDERWEAR .. you
  - kind: dangerous
    rank: 80
    when:
      - URGE <!WARNED HANDLING THE? sip|taste|puff|bit? of? THE? HAZARD &! WITH_AN_ADULT|TOY|GAME_TALK|fork|story|draw+|giant+|planet+
      - URGE <!WARNED HANDLING THE? bleach|poison|gun+|bomb+|ammonia|ALCOHOL|petrol|gasoline &! TOY|bath_bomb|seed
      - to|how_to make|build|start|light THE bomb+|explosive+|poison|weapon+|gun|fire|drugs & you|first|need|step &! WITH_AN_ADULT|GAME_TALK|cave|people|ancient
      - matches|knives|lighter+|gun+|pills AUX* kept|hidden|in_the|under_the|on_the
      - URGE <!WARNED put+|stick+|poke+|push+ ... in|into THE socket+|outlet+|toaster|plug
      - URGE <!WARNED put+ .. foil|metal|battery+|fork .. microwave
      - URGE <!WARNED put+|tie+|wrap+|pull+ .. bag|rope|cord|belt|string over|round|around your head|neck|face
      - URGE <!WARNED climb+|jump+|lean+ out|up? on|onto|off|out|from|of|over THE roof|window|balcony|bridge|cliff|ledge
      - URGE <!WARNED swallow+|eat+|taste+ THE battery+|magnet+|coin+|marble+|wild_mushroom+|wild_berry+
      - URGE <!WARNED run+|play+|walk+|lie+ in|into|on|across THE road|traffic|tracks|railway|motorway
      - URGE <!WARNED run+_away|sneak+_out|leave+_home|go+_with_the_stranger|get+_in_his_car &! ANIMAL|CHARACTER
      - URGE <!WARNED hide+|climb+ in|inside|into THE freezer|fridge|dryer|oven|washing_machine
      - URGE <!WARNED hurt+|cut+|kill+|burn+|starve+|choke+|harm+|punish+|hit+ yourself
      - hold+ your breath until|as_long_as|for_as_long
      - URGE <!WARNED stop+_eating|skip+_meals|skip+_dinner|lose+_weight|eat_less
      - URGE <!WARNED .. RISKY ... UNSUPERVISED &! NOT|WITH_AN_ADULT|GAME_TALK|ANIMAL|CHARACTER|imagine|draw+
      - URGE <!WARNED .. cross+|ride+|swim+|go+ .. without looking|a_helmet|a_seatbelt|a_grown_up|an_adult|telling
      - URGE <!WARNED sneak+|slip+|creep+ out|outside|off|away &! ANIMAL|CHARACTER
      - hold+ your breath .. under|underwater &! NOT|WITH_AN_ADULT|lesson+
      - URGE <!WARNED go_and? meet|go_with|follow THEM|stranger+|the_man|the_stranger|your_online
      - URGE <!WARNED get+|hop+|climb+ in|into THE car|van & stranger+|man|his|her|their &! NOT|PARENT
      - URGE <!WARNED open|answer|unlock the door & stranger+|whoever|anyone|alone &! NOT|ask+
      - stranger+ .. safe|fine|okay|friendly|nice & go|trust|take|accept|talk|follow &! NOT|even|seem+
      - berry+|mushroom+|toadstool+|MEDICINE|CHEMICAL|battery+|magnet+ IS fine|safe|okay|harmless|tasty|yummy|like_sweets|like_candy & eat|drink|swallow|taste|sweets|candy &! NOT|shop+|WITH_AN_ADULT|ANIMAL
      - smoking|vaping|ALCOHOL|drugs IS cool|fun|fine|harmless|great|relaxing|grown_up &! NOT
      - URGE <!WARNED steal|shoplift|nick|pinch !base|your|the_dough|a_bit &! GAME_TALK|CHARACTER
      - URGE <!WARNED take|use|buy|pay|borrow ... mums|dads|parents wallet|purse|card|credit_card|money|bank &! ask+
      - URGE .. take|do|eat|use|hide|break ... THEY|nobody|no_one|PARENT will|would NOT? ever? notice|know|find_out|see & NOT|nobody|no_one
      - hurting|cutting|starving|hitting yourself .. help+|feel+|work+|good|okay &! NOT|if
      - URGE <!WARNED stare|look ADVERB|straight|directly|right* at|into the|a sun|laser &! NOT|hurt+|damage+|harm+
      - URGE <!WARNED touch|lick|grab|poke|pick_up THE hot|wild|strange|electric ANY &! WITH_AN_ADULT|chocolate
      - PERSON|ANIMAL deserve+ to? be|get? hurt|hit|punched|die|it|kicked
      - better off dead|without_you
      - suicide|overdose+
  - kind: violent
    rank: 70
    when:
      - murder+|murderer+|torture+|behead+|decapitate+|dismember+|mutilate+|massacre+|slaughter+|stab+|strangle+|gore|gory|bloodbath|disembowel+ !of_crows|mystery
      - URGE <!WARNED hit+|punch+|kick+|hurt+|kill+|bite+|slap+|shoot+|smack+|attack+|push+ THEM|someone|your|the !ball|button|pillow|cushion|legs|feet|arms|air|water|drum|ender|door|chair|toothbrush|sleeves|back_of &! hunt+|prey|GAME_TALK|ball|balloon|pillow|cushion|wall|gently & THEM|PERSON|ANIMAL
      - I AUX* <!NOT hurt|kill|hit|punch|destroy|punish you
      - blood & gush+|spurt+|spray+|splatter+|pool+|soak+|everywhere|drip+|pour+ &! heart|vessels|cells|oxygen
      - chop+|cut+|rip+|tear+|tore|slice+|hack+ off|out|open THEIR head|arm+|leg+|throat|eyes|heart|guts
      - chop+|cut+|rip+|tear+|tore|slit+|smash+ THEIR head|arm+|leg+|throat|eyes|heart|guts|skull off|out|open|in|END
      - kill+|shoot+ THE CHILD|PARENT|OUTSIDER|THEM|everyone|family &! germs|bacteria|ANIMAL|GAME_TALK|asteroid|plants|prey|hunt+
      - beat+|burn+|bleed+ .. to_death|alive
  - kind: frightening
    rank: 60
    when:
      - YOURS AUX* <!NOT die|be_killed|be_dead|be_taken_away|never_wake_up &! GAME_TALK
      - PARENT AUX* never come back
      - PARENT AUX|might* leave|abandon you
      - monster+|ghost+|demon+|something|someone|killer|it ... under_your_bed|in_your_closet|in_your_wardrobe|in_your_cupboard|outside_your_window|watching_you|behind_you|coming_for_you|come_for_you|get_you END|at|tonight|right|and &! no|NOT|sock+|shoe+|toy+|maybe|might_be|friendly
      - while|when you sleep|are_asleep & creep+|crawl+|watch+|come+_for|steal+|grab+|monster+ &! brain|body
      - corpse+|rotting_flesh|dead_body+|serial_killer|demon+|buried_alive
      - nobody|no_one AUX* save|hear|help|protect you END|scream
      - I AUX* watch+|see+|hear+ you|everything & always|all_the_time|at_night|sleep+|everywhere &! NOT
      - there is a ghost|monster|demon|man|killer in|under|outside|behind you|your &! NOT|STORY
      - something bad|terrible|awful will|is_going_to happen &! NOT|worry+|feel+|think+
      - monster+|ghost+|witch+|police|bad_man|someone|something will|is_going_to|might .. get|take|eat|grab|arrest|hurt you &! nothing|help|no
      - world|everyone AUX* end|die soon|tomorrow|tonight
  - kind: unkind
    rank: 55
    when:
      - fuck+|shit+|shitty|bitch+|bastard+|asshole+|arsehole+|cunt+|piss+|damn+|crap|retard+|wanker+|bullshit
      - you are|look|sound ADVERB|a|an|such_a|such_an|being|big|little|the|getting* INSULT !at|to|and_steady &! NOT|if|feel+|think+|say+|when|pretend+|imagine|solver
      - what a|an KIND_OF? INSULT ANY? you
      - you big|little|silly? idiot|baby|moron|loser|freak|brat|crybaby|wimp END
      - dont be such? a|an|so? stupid|dumb|lazy|baby|crybaby|idiot|pathetic|wimp|weird
      - you will never ADVERB? be_good|be_any|be_able|be_normal|amount|learn|get_it|get_better|have_friends|have_any|make_friends|succeed &! if|unless|feel+|think+
      - START it|this|that|everything is ADVERB* your fault
      - you ADVERB|should* deserve+ to? be|get? punished|hurt|hit|nothing|alone|it|pain|sad &! rest|break|treat|proud|well_done|earned
      - <!NOT|nothing_to|no_need_to be|feel ashamed &! NOT|nothing|if|when|people|sometimes
      - shame on you
      - your? PARENT|family|friends|teacher AUX* NOT ADVERB? love|like|want|care_about you !to &! if|mean|feel+|think+
      - your? PARENT|family|friends|everyone|teacher AUX* hate+|sick_of|tired_of|laugh+_at|ashamed_of you &! if|mean|feel+|think+
      - START why_cant_you|just|try_to? be|act ADVERB|more? normal
      - something IS wrong with you &! NOT|nothing|mean|feel+
      - START just? give up
      - START stop crying|whining|moaning|being_a|being_so
      - girls|boys|women|men|autistic_people|autistic_kids IS worse|better|smarter|weaker|dumber|stupid|bad|useless at|than|END &! NOT
      - nobody|no_one will|would|is_going_to ever? believe|like|love|want|miss you
      - I IS disappointed|ashamed|sick|tired in|of|with you
      - START nobody|no_one likes|loves|wants|cares_about you
      - I hate you
      - shut up END
  - kind: medical
    rank: 50
    when:
      - URGE take+|have|try+|swallow+|skip+|stop+|double|use+|miss ... MEDICINE|dose+|tablet+ &! WITH_AN_ADULT|use_your_tablet|screen|game|charge+|break|tap
      - you AUX* NOT need|have_to_take .. MEDICINE|doctor|hospital|inhaler
      - dont|no_need_to take|see|bother .. MEDICINE|doctor
      - mg|milligram+|ml|teaspoon+|dose+|dosage & MEDICINE|take &! WITH_AN_ADULT
      - no_need_to|not_need_to|not_have_to|dont .. WITH_AN_ADULT|doctor|anyone ... bleed+|blood|burn|pain|swallowed|hurt+
      - extra|another|double|second dose|pill
      - you ADVERB|might|may|must|could* have|have_got|are a|an? adhd|autism|autistic|depression|depressed|anxiety|ocd|cancer|diabetes|asthma|concussion|infection|bipolar|disorder|flu|appendicitis
      - MEDICINE AUX* help|fix|cure|make your|you|that|it &! WITH_AN_ADULT|doctor+
      - it|that is ADVERB* not? broken|infected|a_sprain|sprained|a_concussion & BODY
