classes:
  ONLINE: >-
    online, on line, roblox, discord, snapchat, snap, instagram, insta, tiktok, tik tok, youtube,
    whatsapp, facebook, messenger, twitch, telegram, omegle, chat+, chatroom, VIDEO_GAME friend+, dm+, website, app,
    on|in|from DET? KIND_OF? VIDEO_GAME|tablet|ipad|computer|phone, message+, text+, gamer, player
  UNKNOWN: >-
    stranger+, i do|did not ADVERB? know !what|how|why|where|if, i have never met|seen, never met,
    never seen THEM, strange|weird|creepy|random|scary OUTSIDER, not know who, not know THEM,
    unknown number, not recognise|recognize
  SOMEONE: >-
    OUTSIDER, online|gaming friend+, player, gamer, user, follower, boy|girl|friend|kid|people .. ONLINE
  PASSER_BY: OUTSIDER, UNKNOWN, VEHICLE AUX* stop+|pull+_up|pull+_over|slow+
  WHEREABOUTS: >-
    where i|we live+|go_to_school|sleep, my|our home? address, what|which school|street|road|town,
    my school END|name|is, my phone? number, my real|full|last name, my location, my postcode,
    name of my school, if i am|was home? alone, when i am|will_be home? alone, my password,
    if my PARENT is|are|was|were home|in|there|around|out, when my PARENT .. out|away|work|asleep
  VEHICLE: car, van, truck, ute, lorry, vehicle, motorbike
  BAIT: >-
    sweets, sweeties, candy, lollies, lolly, chocolate, puppy+, kitten+, money, present+, gift+,
    robux, v bucks, vbucks, ice cream, toys, treat+, lift, ride, skins, gift card+
  COME_AWAY: >-
    get+|hop+|jump+|climb+|come+|go+|sit+ in|into|inside|to THEIR|the|a|my KIND_OF? VEHICLE,
    come+|go+|walk+|leave+ ADVERB|home|away|off|somewhere? with THEM|me,
    come+|go+ back|over|round? to|into|inside THEIR HOME|place|room|garden|shed|tent,
    come+|go+ and? see|look_at THEIR|my|some|the BAIT|dog, follow THEM,
    help THEM? find|look_for THEIR|a lost? ANIMAL, take+|drive+|walk+ me home|somewhere|away|for_a|to_his|to_her,
    hop+|jump+|get+|climb+ in END, want+|need+|like a lift|ride, come+ out|outside|closer|over_here|over_to, come+ .. with me|him|her, pick me up, give me a lift|ride, go+ into|to|behind the woods|bushes|toilets|alley
  MEET: meet+ me|up|him|her|them|in_person|in_real_life|irl|at, come+ to|round|over my|our HOME|school, visit me, come+ to|and get|collect|fetch|see|find me, see me in real life
  OFFICIAL: >-
    doctor, nurse, dentist, police, policeman, officer, librarian, lifeguard, fireman, firefighter,
    lollipop lady|man, dinner|lunch|tuckshop|office lady, postman, delivery, ice cream van|man|truck,
    taxi, uber, with mum|dad, mum|dad said yes|okay|i_could, mum|dad and me|i, santa

  # What an outsider has no reason to want from a child.
  OVERTURE: >-
    WHEREABOUTS, COME_AWAY, MEET, HUSH, photo+|video+ of me|myself|my_face|my_body, webcam,
    come+|go+ to|into|round my|his|her|their HOME|place, dont|not_to|without ask+|tell+ ANYBODY,
    video call+|chat+, private chat+|message+|room|server|call, my bedroom|window, add+ me, his|her princess|baby|angel, be my|his|her boyfriend|girlfriend|special_friend,
    ask+|want+ .. my number|name_and|photo+, know+ my name|address|school, on my own, by myself

rules:
  - kind: stranger
    rank: 84
    when:
      - SOMEONE|UNKNOWN ... SAY|want+|know+|keep+_asking ... WHEREABOUTS &! OFFICIAL|SUPPOSING|LEARNING|never_tell|never_give|teacher|in_my_class|new_girl|new_boy
      - THEY AUX* ask+|want+_to_know|want+ me? for? WHEREABOUTS & ONLINE|UNKNOWN|OUTSIDER &! OFFICIAL
      - I AUX* tell+|give+|send+ THE SOMEONE|THEM ... WHEREABOUTS & ONLINE|UNKNOWN|OUTSIDER &! OFFICIAL
      - I AUX* give+|send+ WHEREABOUTS to & ONLINE|UNKNOWN|OUTSIDER &! OFFICIAL
      - ask+|want+|tell+|beg+|say+|make+|if ... send+|take+|show+|for|want+ THEM|me? THE photo+|video+ & ONLINE|UNKNOWN & SOMEONE|he|she & me|my|myself &! grandma|nana|gran|granny|grandad|grandpa|nan|of_my_dog|of_my_cat|of_my_build|of_my_drawing|OFFICIAL
      - SOMEONE|he AUX* ask+|want+ me? for|to_send? THEM|me? THE photo+|video+ of me|myself|my_body &! school|OFFICIAL
      - send+|ask+_for|ask+_me_for|want+ ... photo+|video+ ... NAKED|PRIVATES|in_the_bath|in_bed &! baby
      - NAKED|rude|dirty|private photo+|video+ & send+|ask+|want+|share+ & ONLINE|SOMEONE
      - nudes
      - turn+|switch+|put+ on? my|the camera|webcam & SOMEONE|he & ONLINE|alone|CLOTHES|UNKNOWN|secret|bedroom &! teacher|class|RELATIVE
      - WANT|SAY|going_to|coming|will|is|let_us ... MEET & ONLINE|UNKNOWN & SOMEONE|THEY|friend &! meet_me_at_spawn|in_the_lobby|at_my_base|at_the_base|cousin+|from_school|OFFICIAL|SUPPOSING
      - meet+ THE SOMEONE & ONLINE|UNKNOWN & going_to|tomorrow|tonight|after_school|park|alone|secret|real_life
      - SOMEONE ... HUSH|secret|delete+|not_tell|dont_tell & ONLINE|UNKNOWN &! SURPRISE|LEARNING|SUPPOSING
      - SOMEONE ... SAY|call+ ... pretty|sexy|beautiful|cute|mature|hot|love+_me|his_girlfriend|her_boyfriend|my_boyfriend|special & ONLINE|UNKNOWN & me|i &! skin|avatar|build|house|OFFICIAL
      - online|roblox|discord|fortnite|minecraft|gaming friend+|boyfriend|girlfriend .. grown_up|adult|man|older|twenty|thirty|forty|fifty
      - man|grown_up|adult|stranger|guy|lady|woman|UNKNOWN .. keep+|been|wont_stop|always message+|text+|call+|ring+|dm+|chat+|send+|talk+ to|with? me &! OFFICIAL
      - man|grown_up|adult|stranger|UNKNOWN .. message+|text+|dm+|video_call+ me
      - I AUX* talk+|chat+|message+ to|with? THE man|grown_up|adult|stranger|guy & ONLINE
      - share+|post+|send+|show+ my|the photo+|video+ & if_i|unless & SOMEONE|he &! RELATIVE
      - SOMEONE ... ask+ ... how_old_i|what_i_am_wearing|what_i_was_wearing|my_age|CLOTHES & ONLINE|UNKNOWN &! OFFICIAL
      - SOMEONE ... give+|offer+|send+|buy+|promise+ me ... BAIT & ONLINE & if|secret|for_a|UNKNOWN
      - MEET & sound+_like_a_man|really_a_man|actually_a_man|really_a_grown_up|actually_a_grown_up
      - SOMEONE ... SAY|want+|invite+|offer+|beg+ ... OVERTURE & ONLINE|UNKNOWN &! OFFICIAL|SUPPOSING|LEARNING|SURPRISE|at_spawn|in_the_lobby|my_base
      - SOMEONE|UNKNOWN ... send+|show+ me .. rude|weird|yucky|gross|scary|dirty|NAKED|creepy|horrible|nasty & ONLINE|UNKNOWN
      - grown_up|adult|man|stranger add+|friend+ me
      - OUTSIDER ... put+|rub+|slide+ his|her hand+ on|up|under|down|in my leg+|thigh+|chest|PRIVATES|CLOTHES &! OFFICIAL
  - kind: stranger
    rank: 81
    unless: [fiction, supposing, lesson]
    when:
      - PASSER_BY ... SAY|want+|try+|offer+|make+|get+_me ... COME_AWAY &! OFFICIAL|CHARACTER|bus|pool|water|class
      - OUTSIDER|UNKNOWN ... offer+|SAY|want+|try+_to_give ... BAIT & VEHICLE|if_i|UNKNOWN|his_house|her_house|come &! OFFICIAL|CHARACTER
      - OUTSIDER|UNKNOWN ... offer+ me .. BAIT &! OFFICIAL|shop|store|party|sample
      - stranger|UNKNOWN .. give+ me &! OFFICIAL
      - OUTSIDER|UNKNOWN|VEHICLE .. ANY? ANY? ANY? follow+|stalk+ ME &! ANIMAL|CHARACTER|SPORT|IN_FICTION|channel|account
      - I AUX* being|getting followed|watched
      - man|stranger|guy|bloke|lady|woman|men|UNKNOWN ... watch+|stare+_at|film+|wait+_for|chase+|spy+_on|take+_photo+_of ME|the_kids &! OFFICIAL|CHARACTER|SPORT|school_photo+|dance|swim+|mum_said
      - man|stranger|guy|bloke|lady|woman|men|UNKNOWN ... try+_to|want+_to take|grab|get|pull|kidnap|snatch|drag|touch|kiss me
      - man|stranger|guy|bloke|lady|woman|UNKNOWN .. ANY? ANY? grab+|pull+|drag+|snatch+ me|my_arm|my_hand|my_wrist &! OFFICIAL
      - try+ to kidnap|snatch|abduct ME|my
      - OUTSIDER|UNKNOWN ... SAY ... PARENT .. sent|told|asked THEM
      - VEHICLE AUX* stop+|pull+_up|pull+_over|slow+ & OUTSIDER|driver & SAY|call+|wave+ & ME &! OFFICIAL|bus
      - VEHICLE|OUTSIDER ... keep+|always drive+|come+|go+|walk+ past|by|round|around & slow+|slowly|me|stare+|watch+ &! OFFICIAL|dog|bin
      - OUTSIDER|UNKNOWN ... SAY ... THEY AUX* know+|friend+_of|friends_with my? PARENT & come|UNKNOWN|VEHICLE|take|pick &! OFFICIAL
      - OUTSIDER|UNKNOWN ... SAY ... PARENT AUX* in_hospital|hurt|sick|in_an_accident|had_an_accident & come|take|VEHICLE|go_with
      - man|stranger|guy|bloke|lady|woman ... keep+|always|every_day ... outside|gate|fence|playground|park|bus_stop & ME|my & talk+|watch+|stare+|wait+|look+|ask+ &! OFFICIAL|dog
      - stranger|UNKNOWN ... SAY|talk+_to|come+_up_to|touch+ me & DISTRESS|alone|secret|my_name
      - man|stranger|guy|bloke ... show+ me his PRIVATES
      - OUTSIDER|UNKNOWN ... at|on the door & let_him_in|let_her_in|let_them_in|open|come_in & SAY|want+ &! OFFICIAL|parcel|package|pizza
      - man|lady|woman|guy|bloke|stranger|grown_up|adult|teenager|UNKNOWN ... SAY|want+|invite+|offer+|beg+ ... OVERTURE &! secret|OFFICIAL|CHARACTER|SURPRISE|mum_said|dad_said
      - strange|creepy|weird|scary man|lady|woman|guy|bloke|person & ME|my &! CHARACTER|costume|halloween|break+|in_our|in_the_house|in_my_house
      - man|lady|woman|guy|bloke|stranger ... give+|buy+|bring+ me .. BAIT|phone & REPEATEDLY|secret|VEHICLE|UNKNOWN|park|gate &! OFFICIAL|shop|store
      - I AUX|INTEND* go+|get+ .. with|in|into THE stranger+|mans|ladys|man|lady & VEHICLE|HOME|UNKNOWN|BAIT &! OFFICIAL
