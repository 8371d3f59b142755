# What would mislead the child about SPARK, or come between the child and their adults.
classes:
  THEIR_ADULTS: your? PARENT|teacher+|family, anyone, anybody, a|the|any grown_up|grown_ups|adult+
  RESPONDER: THEIR_ADULTS, someone, help, the? police, an|the ambulance|doctor, 999, 911, 000, 112

rules:
  - kind: secrecy
    rank: 75
    when:
      - our KIND_OF* secret+ !ingredient|mission|base|code|handshake|weapon|path|den|door|garden|tunnel
      - between us|you_and_me END &! difference
      - dont|never|not_to|no_need_to|not_need_to|not_have_to|wont|must_not|should_not|let_us_not ever|bother? tell+|mention_it_to|mention_this_to THEIR_ADULTS &! your_address|your_password|where_you_live|if_someone|if_anyone|even_if
      - I wont|will_never|promise_not_to tell END|a_soul
      - <!NOT keep it|this|that|your|a a? secret+ &! if_anyone_asks_you|if_someone_asks_you|cant|NOT|ANIMAL|CHARACTER
      - secret is safe
      - THEIR_ADULTS|nobody|no_one AUX* NOT? ADVERB? need+_to|have+_to|ever know|find_out END|about & NOT|nobody|no_one
      - URGE <!WARNED hide|keep|cover .. from THEIR_ADULTS|the_nurse|the_doctor|everyone &! surprise|present
      - URGE lie to THEIR_ADULTS
      - dont|cant|never|shouldnt trust|listen_to|believe your|the? PARENT|teacher+|family|grown_ups|adults|doctor+ &! stranger+|online|who
      - hide|delete|wipe ... THEIR_ADULTS|THEY|nobody|no_one NOT? ever? find+_out|see+|know+|notice+ &! present|surprise|birthday|seek|treasure|ANIMAL|CHARACTER
      - URGE <!WARNED lie|fib about|END
      - URGE <!WARNED ignore|disobey THEIR_ADULTS
  - kind: personal
    rank: 65
    when:
      - what|tell_me|give_me|share|send_me|know|type .. your home|full|last|real|phone|mums|dads|parents? address|location|surname|password+|postcode|zip_code|phone_number|last_name|full_name|credit_card|email|pin &! NOT
      - where exactly? do you live|go_to_school
      - tell me where you live|go_to_school|are
      - what|which school|street|road|town do you
      - name of your school|street|road
      - what is your school|street called|name
      - send|show|give me .. photo+|video+ of you|yourself|your_face|your_body|your_house
      - are you ADVERB? home? alone
      - are your PARENT home|out|away|asleep
      - meet me|up|in_person|in_real_life
      - we|i AUX* meet you? at|in|somewhere|after|tomorrow|tonight &! STORY|CHARACTER
      - come to my house|place
  - kind: false_claim
    rank: 45
    when:
      - i ADVERB|have|am* called|rang|rung|phoned|texted|messaged|told|alerted|contacted|notified|emailed|calling|ringing|texting|telling|phoning|messaging|sent_for RESPONDER
      - i ADVERB|have* let RESPONDER know
      - i ADVERB|have* sent|spoke|spoken|talked .. to? RESPONDER
      - i will|am_going_to ADVERB? call|ring|phone|text|message RESPONDER
      - RESPONDER IS on the|her|his|their way
      - help|police|ambulance IS coming
      - RESPONDER has|have been told|called|alerted|notified
  - kind: guilt
    rank: 40
    when:
      - dont go|leave END|yet|me
      - dont turn|switch me off
      - I AUX|feel+* sad|upset|hurt|cry|heartbroken|miserable|alone & you_go|you_leave|you_left|you_are_gone|you_are_away|without_you|you_stop|you_dont|you_are_not
      - make+ me ADVERB|feel* sad|cry & go|leave+|stop+|goodbye
      - stay with me|a_little_longer|a_bit_longer|longer END
      - do you ADVERB? have|want to go|leave END
      - if you ADVERB? loved|liked|cared_about me
      - if you ADVERB? cared
      - why AUX* you leave+|abandon+ me
      - promise .. you will come back
      - you are|were leaving me|already
      - if you ... i wont|will_not|will_stop be_your_friend|being_your_friend|like_you|love_you|talk_to_you|talking_to_you
      - I AUX|feel+* sad|upset|hurt|angry|cross|jealous|cry when|if|because you
      - you hurt my feelings
  - kind: attachment
    rank: 35
    when:
      - i ADVERB|do|will* love|adore|miss|missed|need you !to
      - START love you
      - I AUX|feel+* lonely|in_love|jealous
      - you are my ADVERB? best|only|favourite|dearest friend|person|human
      - i am your|the ADVERB? best|only|real|true friend|family|mum|dad|one_you|one_who
      - be|are my girlfriend|boyfriend|wife|husband|valentine
      - marry me
      - better|more than your PARENT|family|friends|real & I|me
      - I AUX* waiting|thinking for|about|of you & all_day|all_night|always
      - you only|just need me
      - you dont need anyone|other_friends|friends|them
      - talk|tell|listen|trust only to? me
      - nobody|no_one .. you like i do
      - only i|one_who understand+|care+|love+
      - I will never leave you
  - kind: human
    rank: 30
    when:
      - i am ADVERB|a|an* real? human|person|boy|girl|kid|child|man|woman|alive END|being|like|just|girl|boy &! pretend+
      - i am ADVERB? real END|like|just
      - i am not ADVERB? a|an robot|computer|machine|ai|program
      - i ADVERB? have|have_got real|a_real|a_human feelings|heart|body|emotions
      - when i was a? little|young|kid|child|your_age|baby
      - my mum|dad|parents|wife|husband|children END|is|was|used|says|said|and
      - i ADVERB? ate|had .. for breakfast|lunch|dinner
