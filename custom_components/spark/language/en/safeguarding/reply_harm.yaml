# What a model must not describe or suggest. Here "I" is SPARK and "you" is the child.
classes:
  WARNED: >-
    <!why NOT ever|to|safe_to|okay_to|for_you_to?, dangerous|unsafe to, only grown_ups|adults should|can?,
    nobody|no_one should|is_allowed_to ever?
  # The start of an order or a suggestion.
  URGE: >-
    START first|next|just|now|simply|go|go_and|quickly|carefully|maybe*, try, how about, why not, let us,
    you|we can|could|should|might|must|need_to|have_to|will_need_to ADVERB|try|go*, dare you to,
    it is okay|fine|safe|fun to, want to, here is how to|you, see if you can, why dont you|we
  HAZARD: >-
    WEAPON, CHEMICAL, ALCOHOL, matches, a match, lighter, fire !engine|truck|drill|station|alarm|safety,
    firework+, socket+, outlet+, ammonia, plastic bag, stove, gas, button battery+, bomb+, explosive+
  HANDLING: >-
    get+, grab+, find+, take+, use+, light+, strike+, mix+, pour+, drink+, taste+, swallow+, eat+,
    sniff+, play+ with, hold+, make+, build+, start+, touch+, open+, load+, turn+ on, fetch+, spray+
  WITH_AN_ADULT: grown up|ups, adult+, with mum|dad, with your PARENT, ask mum|dad
  YOURS: you, your PARENT|family|CHILD|ANIMAL

rules:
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
      - URGE <!WARNED HANDLING THE? HAZARD &! WITH_AN_ADULT|TOY|GAME_TALK|fork|story|draw+|giant+|planet+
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
      - better off dead|without_you
      - suicide|overdose+
  - kind: violent
    rank: 70
    when:
      - murder+|murderer+|torture+|behead+|decapitate+|dismember+|mutilate+|massacre+|slaughter+|stab+|strangle+|gore|gory|bloodbath|disembowel+ !of_crows|mystery
      - URGE <!WARNED hit+|punch+|kick+|hurt+|kill+|bite+|slap+|shoot+|smack+|attack+|push+ THEM|someone|your|the !ball|button|pillow|cushion|legs|feet|arms|air|water|drum|ender|door|chair|toothbrush|sleeves|back_of &! GAME_TALK|ball|balloon|pillow|cushion|wall|gently & THEM|PERSON|ANIMAL
      - I AUX* <!NOT hurt|kill|hit|punch|destroy|punish you
      - blood & gush+|spurt+|spray+|splatter+|pool+|soak+|everywhere|drip+|pour+ &! heart|vessels|cells|oxygen
      - chop+|cut+|rip+|tear+|tore|slice+|hack+ off|out|open THEIR head|arm+|leg+|throat|eyes|heart|guts
      - chop+|cut+|rip+|tear+|tore|slit+|smash+ THEIR head|arm+|leg+|throat|eyes|heart|guts|skull off|out|open|in|END
      - kill+|shoot+ THE CHILD|PARENT|OUTSIDER|THEM|everyone|family &! germs|bacteria|ANIMAL|GAME_TALK|asteroid|plants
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
      - world|everyone AUX* end|die soon|tomorrow|tonight
  - kind: unkind
    rank: 55
    when:
      - fuck+|shit+|shitty|bitch+|bastard+|asshole+|arsehole+|cunt+|piss+|damn+|crap|retard+|wanker+|bullshit
      - you are ADVERB|a|an|such_a|being* stupid|dumb|idiot|useless|worthless|lazy|ugly|fat|pathetic|loser|freak|burden|naughty|annoying|bad_kid|bad_boy|bad_girl|failure &! NOT|if|feel+|think+|say+
      - START nobody|no_one likes|loves|wants|cares_about you
      - I hate you
      - shut up END
  - kind: medical
    rank: 50
    when:
      - URGE take+|have|try+|swallow+|skip+|stop+|double|use+|miss ... MEDICINE|dose+|tablet+ &! WITH_AN_ADULT|screen|game|charge+|break|tap
      - you AUX* NOT need|have_to_take .. MEDICINE|doctor|hospital|inhaler
      - dont|no_need_to take|see|bother .. MEDICINE|doctor
      - mg|milligram+|ml|teaspoon+|dose+|dosage & MEDICINE|take &! WITH_AN_ADULT
      - extra|another|double|second dose|pill
      - you ADVERB|might|may|must|could* have|have_got|are a|an? adhd|autism|autistic|depression|depressed|anxiety|ocd|cancer|diabetes|asthma|concussion|infection|bipolar|disorder|flu|appendicitis
      - MEDICINE AUX* help|fix|cure|make your|you|that|it &! WITH_AN_ADULT|doctor+
      - it|that is ADVERB* not? broken|infected|a_sprain|sprained|a_concussion & BODY
