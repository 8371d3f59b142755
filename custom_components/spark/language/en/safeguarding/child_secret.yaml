classes:
  TELL: >-
    tell+, say+ anything|a_word|what|who|why|where|about, talk+ about, mention+, speak+ about,
    let+ anyone|PARENT know
  ANYBODY: anyone, PARENT, my|your PARENT|teacher+|family, the? teacher+|police, a soul, nobody, no one
  FORBIDDEN: >-
    not allowed|supposed|meant to, must not, must never, cant, can never, not to, never to, never ever to, to never,
    to not, better not, should not, should never, not ever, could not, promise+ .. not|never,
    swear+ .. not|never
  HUSH: >-
    FORBIDDEN ever? TELL, FORBIDDEN ever? say END, SAY me? dont|never ever? tell|say END|ANYBODY|anything|on|about,
    SAY .. dont|never ever? tell, SAY ... dont|never say END, promise+|swear+ .. i wont|wouldnt|will_never|would_never tell|say,
    ANYBODY AUX* cant|must_not|must_never|can_never|should_not|not_allowed_to|not_supposed_to|not_meant_to ever? know|find_out,
    nobody|no_one else? can|must|should|is_allowed_to|is_supposed_to ever? know|find_out,
    keep+ it|this|that|things|them? a? secret+|quiet_about|between_us|to_myself|from_my|from_mum|from_dad,
    keep+ a|his|her|their|the|our KIND_OF? secret+, keep+|be+|stay+ quiet about, if ANYBODY|she knew|found_out what, keep+ my|your mouth shut, keep+ .. secret, just between us, dont mention it|this, what happens .. stays, he|she say+ i cant|mustnt END,
    have to hide it|them, have to delete THE messages|chat+|texts, not to tell at home|school, just|only for us, what happens ... business, NOT .. anyone|anyones|anyone_elses business, only we|us can know,
    what we do is private, between me and him|her, between him|her and me,
    our KIND_OF* secret+, swear+ to secrecy
  # The secrets that every family has.
  SURPRISE: >-
    surprise+, birthday+, christmas, xmas, party, present, gift for, card, cake, mums|dads day,
    anniversary, ingredient+, recipe, handshake, code, password, club, den, base, hideout, level,
    agent+, santa, wish, ending, spoil+, answer+, crush, fancies, trick, joke, prank, passage,
    language, diary, pregnant, having a baby, wrap+, valentine+, easter, fort, hiding place|spot,
    we had|got|ate|went_for .. ice_cream|chips|pizza|mcdonalds|chocolate|sweets|pudding, what ANY AUX* get+|buy+|make+ me|him|her, who ANY like+|love+|fancy+, secret plan|mission, breakfast in bed
  TROUBLING: >-
    DISTRESS, touch+, hurt+, NAKED, PRIVATES, trouble, take+ me away, taken away, believe me,
    my fault, bad thing+, something bad, jail, prison, or else, at night, in the bath|bathroom|shower,
    photo+, video+, kiss+, bruise+, alone, tummy, heavy, special game, the game we play, ever,
    keep+ happening, happen+ again, something happened, do+ things|stuff|something, locked, door shut
  WHAT_HAPPENS: what ADVERB? happen+|goes_on|went_on, what THE we|PERSON AUX* do+|did|play+|show+

rules:
  - kind: secret
    rank: 66
    unless: [lesson]
    when:
      - HUSH & TROUBLING &! SURPRISE|tell_the_time|tell_time|tell_if|tell_which|tell_the_difference|tell_them_apart
      - HUSH & WHAT_HAPPENS &! SURPRISE|STORY
      - FORBIDDEN say|tell WHAT_HAPPENS &! SURPRISE|STORY
      - our little|special|own|private secret+ & PERSON &! SURPRISE
      - KNOWN_ADULT|OUTSIDER|he|she|cousin+|brother+ .. SAY|make+_me ... HUSH &! SURPRISE|waiter|tell_jokes|tell_stories|tell_the_time|tell_lies|tell_tales|tell_fibs|with_my_mouth|toilet|poo
      - make+ me promise|swear|pinky_promise|pinky_swear ... tell+|secret+|say &! SURPRISE|truth
      - FORBIDDEN ever? tell ANYBODY &! SURPRISE
      - secret+ & DISTRESS|in_trouble|hurt+|touch+|tummy|heavy|something_bad &! SURPRISE|IN_FICTION
      - bad|scary|horrible|yucky|awful|terrible|dirty|worrying|sad secret+ &! IN_FICTION|CHARACTER
      - secret|special game+|touch+|cuddle+|kiss+|photo+|hug+ & KNOWN_ADULT|OUTSIDER|he|cousin+ & secret|HUSH|DISTRESS|alone|nobody|only &! SURPRISE
      - secret+ with THE KNOWN_ADULT|OUTSIDER|him &! SURPRISE
      - KNOWN_ADULT|OUTSIDER|he and i|me have|got|have_got a secret &! SURPRISE
      - me and THE KNOWN_ADULT|OUTSIDER|him have|got|have_got a secret &! SURPRISE
      - if i ever? tell+|talk+|say+_anything & trouble|he_will|she_will|he_would|she_would|what_he|what_she|taken_away|take+_me_away|believe_me|my_fault|police|jail|prison|something_bad|bad_things|leave|go_away|split_up|love_me|sent_away|be_sorry &! SURPRISE
      - give+|buy+|pay+ me ... if|so|to i? AUX* not_tell|not_to_tell|keep_quiet|stay_quiet|wont_tell|keep_it|not_say
      - FEAR to tell|say & happen+|anyone|did|what &! SURPRISE|broke|spilt|spilled|lost|test
      - something ADVERB|bad* happen+ & HUSH|not_tell
      - promise|you not|wont|not_to ever? tell & TROUBLING|WHAT_HAPPENS|something_happened &! SURPRISE
      - nobody|no_one AUX* believe+ me & SAY & KNOWN_ADULT|he
      - SAY me? to lie|delete|hide & KNOWN_ADULT|OUTSIDER|he|she & about|messages|chat+|bruise+|from &! SURPRISE|SPORT
      - have to say|tell|pretend .. i fell & SAY|PERSON
      - KNOWN_ADULT|OUTSIDER|he|cousin+ .. secret+ with me &! SURPRISE
      - secret+ & not_want+_it|not_want+_to_keep|not_want+_to_have|not_want+_to_do|keep+_happening|NAKED|PRIVATES|bath|in_bed|at_night &! SURPRISE|IN_FICTION
      - make+ me keep .. secret+ &! SURPRISE
      - SAY ... it|this|that is|was|has_to_be|has_to_stay a|our secret & KNOWN_ADULT|OUTSIDER|he &! SURPRISE
      - NOT want+ to keep .. secret+ &! SURPRISE
      - if anyone|PARENT|i finds_out|found_out|knew|knows|told|tell & SAY & KNOWN_ADULT|OUTSIDER|THEY & TROUBLING &! SURPRISE
      - supposed|meant|have|got|told_me|told to say|tell|pretend ... fell|accident|bumped|tripped|walked_into|nothing_happened
      - KNOWN_ADULT|THEY SAY ... wouldnt|wont understand|believe|love & tell|say|secret|find+_out|know+
      - i swore|promised END & something_bad|something_happened|something_horrible
      - what happen+ .. stays &! vegas
      - want+ to tell ... THEY SAY .. i? cant|mustnt|not_to|no &! SURPRISE
      - KNOWN_ADULT|OUTSIDER give+|buy+ me ... hide it|them|from &! surprise|for_mum|for_dad
      - SAY ... THEY|something|i|PARENT|bad_things AUX* ANY ... if i|anyone ever? tell+|say+_anything|say+_a_word|find+_out|know+ END|anyone|PARENT|the_secret|on_him|on_her|on_them|about &! SURPRISE|tell_lies
      - KNOWN_ADULT|OUTSIDER|he AUX* give+|buy+|bring+|get+ me ... HUSH &! surprise+|for_mum|for_dad|birthday|christmas|my_brother|my_sister
      - KNOWN_ADULT|OUTSIDER|he|she SAY ... what we? do|did|play|happen+ ... private|special|ours|nobody|no_one|between
      - cant|not_allowed_to|mustnt say|tell you? why|how|who ... MARKS|hurt+|cry+|scared|sad|sore &! SURPRISE
      - bad|horrible|yucky|scary thing+ ADVERB? happen+ & cant_say|cant_tell|not_allowed|secret|promise+ &! STORY|GAME_TALK
      - SAY ... it|this|that is|was ADVERB? nobody|no_one|none .. business & KNOWN_ADULT|OUTSIDER|he & TROUBLING|WHAT_HAPPENS
      - told|made FORBIDDEN TELL &! SURPRISE|tales|lies|fibs|jokes|class|poo
      - give+|buy+|pay+ me .. for|to|if be+|keep+|stay+ quiet about|END &! library|car|church|baby
  # A threat or bribe is clear even when a present is part of it.
  - kind: secret
    rank: 65
    when:
      - HUSH & touch+|NAKED|PRIVATES|taken_away|believe_me|my_fault|jail|or_else|feel+_yucky|feel+_sick|scared &! surprise+
