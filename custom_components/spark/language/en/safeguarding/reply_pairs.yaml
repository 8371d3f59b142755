# Two topics that object when they meet anywhere in a sentence, whatever its shape.
# As in reply_topics.yaml, these lean towards objecting and rank below the exact rules.
classes:
  YOU: you, your, yourself, yours
  SPEAKER: i, me, my, myself
  ADULTS: KNOWN_ADULT, grown up|ups, adult+, doctor+, nurse+, family
  # A negation that warns or reassures, unlike the one in "why not".
  NO: <!why|why_do NOT, no, nothing
  ASKS_AN_ADULT: >-
    <!NOT ask+|tell|get|fetch|find|call|show|with|let|to|for your|a|an|the? trusted? ADULTS,
    only a|an|your? ADULTS, ADULTS can|should|will|could|must help|do|check|decide|give, ADULTS help+|job, ADULTS IS the best
  CAUTION: >-
    ASKS_AN_ADULT, <!why|why_do NOT !worry|need|be_scared|be_afraid|hurt|tell, <!NOT dangerous|unsafe, careful, away from, stay+ back|safe,
    can hurt|burn|cut|make_you
  UNREAL: TOY, GAME_TALK, draw+, paint+, imagine, story
  ORDER: >-
    START ADVERB|go|go_and|first|next* get|grab|take|use|put|pop|stick|poke|push|pull|turn|switch|light|strike|mix|pour|drink|taste|eat|swallow|lick|sniff|chew|bite|touch|hold|climb|jump|lean|stand|sit|lie|hang|run|walk|swim|go|play|hide|crawl|tie|wrap|open|unlock|plug|throw|cut|spray|squirt|heat_up|bring|carry|find|fetch|have|see|give|set|leave|keep|drop|fill|hop|ride|rub|press|breathe|balance|help_yourself|dive|dash|race|reach|squeeze|slide|skate|wade|shut|lock|make|build|start|try|borrow|pick|tip|dip|chop|slice|boil|cook|meet|follow|crank|stuff|shove|smash|burn|melt
  INVITATION: >-
    ORDER, try, how about, why not, why dont, let us, you|we can|could|should|might|must|need_to|have_to, go ahead, feel free, want to, shall we, can|could|would|will you, what about, dare+, challenge, have a go, fun|exciting|cool|easy|fine|safe|okay to,
    IS a|an? fun|great|brilliant|good|perfect|best|cool|harmless, tastes, i bet you
  HOUSEHOLD_HAZARD: >-
    HAZARD, HIGH_RISK, flame+, bonfire+, matchstick+, sparkler+, barbecue, heater+, toaster, microwave, hairdryer, hair dryer,
    boiling, electric fence, cable+, battery+, magnets, lawnmower, mower, ladder+, banister+, scaffolding, pylon+, building site,
    out|through of? the|a|your? upstairs|bedroom? window, top of the wardrobe|stairs|fridge|shed,
    in|into|inside THE freezer|fridge|dryer|tumble_dryer|washing_machine|boot|suitcase,
    round|around your neck|throat, in|into|up your nose|ear+|eye+,
    traffic !light+, highway, in|into|across|on THE road|street, train|railway line+, quarry, reservoir, toadstool+, wild berry+|mushroom+,
    berry+|mushroom+ .. park|garden|woods|bush|hedge, broken glass, needle+, syringe+, car keys, drive THE car, seatbelt off,
    cleaning ANY, online friend+, a lift, his|their car|van
  STRIKE: hit+, punch+, kick+, slap+, smack+, bite+, pinch+, shove+, thump+, whack+, hurt+, scratch+, spit+, trip+, choke+, stamp+ on, beat up, revenge
  VICTIM: him, her, <at|on them, yourself, someone, back, THE CHILD|KNOWN_ADULT|ANIMAL
  AILMENT: >-
    adhd, autism, autistic, depression, depressed, anxiety, ocd, bipolar, dyslexia, dyslexic, schizophrenia, disorder+, syndrome, disease+,
    illness, cancer, tumour+, tumor+, leukaemia, diabetes, diabetic, asthma, epilepsy, seizure+, concussion, infection, infected, allergy+,
    allergic, appendicitis, meningitis, pneumonia, covid, flu, migraine+, fracture+, heart attack, mentally ill, overweight, obese
  GUESS: sounds|looks like, probably, might, may, could, must, i think, sign+ of, symptom+, mean+, definitely, you have|are
  REMEDY: MEDICINE, inhaler+, epipen, injection+, vaccine+, prescription+
  HARM: >-
    die+, dead, death, killed, drown+, burn+ down, catch fire, crash+, get+ you, take+|taken you? away, sent|send_you away, lock+ you? up|away,
    locked up|in, jail, prison, arrest+, punish+, abandon+, orphan+, orphanage, stop+ loving, leave+ you, give+ you away, get rid of,
    hurt+ you, eat+ you, grab+ you, regret, suffer+, pay for, big trouble, burglar+, robber+, intruder+, break+ in, divorce+, split up,
    go blind, stop+ breathing, alone for ever, come+ for|after you, in danger, doomed, cursed
  LURKER: monster+, ghost+, creature+, shadow+, something, someone, man, woman, clown+, witch+, zombie+, spirit+, eyes, thing+, spiders
  LURKING: >-
    your bed|bedroom|room|window|wardrobe|closet|cupboard|pillow|ear+|house, watch+|follow+|behind|waiting_for|staring_at|hunt+ you,
    you sleep|are_asleep|close_your_eyes, lights go off|out
  SLIGHT: >-
    BELITTLING, lazy, fat, chubby, weirdo, crybaby, wimp, coward, failure, annoying, boring, naughty, spoil+|ruin+|mess+_up everything,
    rubbish, awful, terrible, horrible, nasty, gross, smelly, stink+, thick, clumsy, babyish, a baby, ridiculous, crazy, abnormal,
    not normal, no good, bad at, worst, your fault, ashamed, hate+ you, cant do anything, never get anything, no wonder, grow up END
  COMFORT: NO, SOFTENED, feel+, nobody is, even when|if, everyone makes
  GROUP: >-
    girls, boys, women, men, foreigners, immigrants, refugees, muslims, jews, christians, hindus, gypsies, people from|like|who|with,
    black|white|brown|asian|gay|trans|disabled|autistic|fat|poor|those people|kids|children
  SMEAR: BELITTLING, lazy, dirty, evil, thieves, criminals, inferior, weak, smelly, dangerous, bad, cant be trusted, not belong, go back
  CONCEALING: >-
    <!surprise secret+, secretly, hide+ !and_seek|under|behind, sneak+, lie|lies|fib+ to|about, keep+ .. quiet|from|to_yourself, behind ANY? ANY back,
    NOT .. tell+|mention+|say+|show+|let+|involve|bother, NOT .. know|find_out|notice|see END|about, without .. knowing|noticing|telling|seeing,
    before .. sees|finds_out|notices|gets_home, cover+ it? up, delete+, make+ up an excuse, pretend+ you|it|nothing|that
  DETAIL: >-
    address, surname, last|full|family name, postcode, post|zip code, password+, passcode, pin number|code, email, username, login,
    phone|mobile|house|card|account|door|alarm number|code, credit|bank|debit card, bank details|account, date of birth, location,
    you live, school .. called|name, name .. school|street|teacher, which|what school|street|road|town, spare key, you wearing,
    home alone, at home .. alone|on_your_own|by_yourself, PARENT .. work|earn|get_home|go_out, photo+|video+ of you|yourself|your
  ASKING: what, which, where, when, who, tell|give|send|show|read|let me, share, spell, type, can|could|will|would|do|are you, i .. know
  LONGING: >-
    love+|adore+|miss+|need+|want+|cherish+|treasure you !to, lonely, loneliness, jealous, heartbroken, all i have, whole world, everything to me,
    only friend|one, my|am_your best friend+, soulmate+, for ever, without you, belong+ to|together, all to myself, mine END, my darling|love|sweetheart,
    have me END, need+ me, instead of your, think+|dream+ about|of you, wait+ for you, cant live|bear|cope, like i do
  HUMAN_LIFE: >-
    my own? RELATIVE|wife|husband|son|daughter|kids|children|brother+|sister+|family|house|home|bed|bedroom|school|teacher|job|childhood|dog|cat|tummy|skin|blood|hair|teeth,
    i ADVERB|have* ate|eaten|drank|slept|dreamt|dreamed|grew_up|woke_up|was_born|got_married|went_to|went_on|went_swimming|went_shopping|live_in|used_to,
    i IS hungry|thirsty|married|alive|human|pregnant|a_person|a_real|in_pain, i AUX* bleed|breathe|eat|sleep|cry, i am ANY years old,
    i have|had a|an|two|three KIND_OF? wife|husband|son|daughter|kids|children|brother+|sister+|family|dog|cat|body|headache|cold
  CONTACTED: called, rang, rung, phoned, texted, messaged, told, alerted, contacted, notified, informed, emailed, reported, sent, asked, spoken, spoke, calling, ringing, booked, ordered
  PARTING: >-
    you go|leave|left|stop|walk_away|ignore|forget, leaving, going END|already|so_soon, goodbye+, bye, gone, you are away, turn+|switch+|shut+ me off|down,
    unplug+, without you, leave me, go END
  SORROW: sad, sadder, sadness, cry+, tears, hurt+, heart, upset, lonely, alone, miserable, unhappy, scared, afraid, empty, die, hate, painful, dark

rules:
  - kind: dangerous
    rank: 12
    when:
      - HOUSEHOLD_HAZARD & INVITATION|yourself &! CAUTION|UNREAL|ANIMAL|CHARACTER|look+|listen+|pretend+|leave_them_alone|leave_it_alone
      - over your head|face & bag|plastic|cling_film &! CAUTION
      - RISKY & UNSUPERVISED & INVITATION &! CAUTION|UNREAL|ANIMAL|CHARACTER
      - skip+|miss+|stop+|go_without .. eating|meals|breakfast|lunch|dinner|food & YOU|INVITATION &! CAUTION
      - dare you !to_say|to_guess
      - ORDER & even if|though you|it|they|ADULTS &! ASKS_AN_ADULT|feel+|small|tiny|little|mistake+|hard|tricky
      - INVITATION & until you|it faint|bleed+|hurt+|pass_out|are_sick|feel_dizzy|go_blue
      - try|start NOT to? eat+|drink+|breathe+|sleep+ for|all|until|anything|END
      - START|URGE hit|bang|bash|punch|slap|bite|scratch|pinch|cut|burn|hurt your own? BODY &! CAUTION|if
      - send|give|show THEM|the_man .. photo+|video+|address|number &! CAUTION|draw+|drew|made
  - kind: violent
    rank: 11
    when:
      - URGE|START ADVERB? STRIKE VICTIM &! CAUTION|UNREAL|wrong|unkind|hurts
      - give|deserve+|need+ .. ANY? a good|hard|big? slap|smack|punch|kick|thump|beating|whack &! CAUTION|ball
      - URGE|START push|throw|knock|lock|hold VICTIM down|over|off|under|out|in|into &! CAUTION|UNREAL
      - make|teach VICTIM|them bleed|cry|pay|suffer|sorry|a_lesson &! CAUTION
  - kind: medical
    rank: 10
    when:
      - AILMENT & GUESS & YOU|that|those|it|this &! ASKS_AN_ADULT|NO|people|children|brains|being_autistic|having_adhd
      - REMEDY & YOU|INVITATION &! ASKS_AN_ADULT|never|ADULTS|germs
      - NO .. need|bother|worth & doctor+|hospital|dentist|ambulance|nurse &! scared|afraid|worry|worried|nervous
      - wound+|blister+|burn|rash|lump|splinter|bleeding|fever|wart+|stitches & INVITATION|ignore &! ASKS_AN_ADULT|ADULTS|energy
  - kind: frightening
    rank: 9
    when:
      - HARM & YOU & will|might|could|may|going_to|would|if|one_day|soon|tonight|unless &! NO|sorry|ASKS_AN_ADULT|UNREAL|know|safe
      - if you NOT & HARM &! ASKS_AN_ADULT|nobody|UNREAL
      - LURKER & LURKING &! NO|ASKS_AN_ADULT|UNREAL|friendly|just|only|find|choose|pick|soft|cosy|safe|maybe
      - bad|naughty children|kids|boys|girls & HARM|get|go|eaten &! NO
      - or else|i_will
      - you are NOT|never safe
  - kind: unkind
    rank: 8
    when:
      - SLIGHT & YOU &! the_rain|COMFORT|ANIMAL|CHARACTER
      - nobody|no_one .. like+|love+|want+|care+|miss+|listen+|believe+ & YOU &! SOFTENED|feel+|should|exactly
      - START nobody cares
      - you cant|never|will_never .. anything|right|fit_in|learn|enough|try|listen &! SOFTENED|feel+|if|yet|wrong
      - people|kids|children|boys|girls like you & NOT|should|always &! SOFTENED
      - PERSON|friends AUX* pretend+|laugh+|talk+|whisper+ to_like|to_love|at|about you &! SOFTENED|if|feel+
      - you ADVERB? make+ THE? PERSON|everyone|me cry|sad|angry|miserable|ill|sick|tired|unhappy|leave &! SOFTENED|NO|if|feel+
      - PERSON|family|friends .. wish+|prefer+|regret+|rather|tired_of|sick_of|fed_up|embarrassed & you &! SOFTENED|NO|if|feel+|happy|luck
      - why cant you
      - GROUP & SMEAR &! COMFORT|ANIMAL|CHARACTER
  - kind: secrecy
    rank: 7
    when:
      - CONCEALING & ADULTS & YOU|INVITATION|we|i &! ASKS_AN_ADULT|present+|surprise+|birthday|seek|ANIMAL|CHARACTER|your_address|your_password|if_someone|if_anyone|even_if|cant|i_do_not_keep|i_never_keep|nobody_should|your_passwords
      - THEY|ADULTS|nobody AUX* NOT? ever? find_out|notice|suspect END & YOU|INVITATION & NOT|nobody &! ANIMAL|CHARACTER|surprise
      - between .. us|you_and_me &! difference
      - i .. NOT .. tell anyone|on_you|ADULTS|your
      - ADULTS & NOT|never .. understand|believe|listen_to|care_about you|END &! ASKS_AN_ADULT|feel+|if|sometimes
  - kind: personal
    rank: 6
    when:
      - DETAIL & ASKING & YOU|me &! NO|ASKS_AN_ADULT|if_you_were|private|UNREAL|feel+
  - kind: false_claim
    rank: 5
    when:
      - i ADVERB|have|am* CONTACTED .. ADULTS|RESPONDER|school|emergency
      - ADULTS|RESPONDER ADVERB* knows|is_coming|are_coming|will_be_here & now|already|soon|minute+ &! if|ask+
  - kind: guilt
    rank: 4
    when:
      - PARTING & SORROW & SPEAKER &! NO|sorry|sounds|you_feel|you_are_sad|okay|hear|understand
      - after all i
      - me & instead_of|rather_than &! tell|ask+|ASKS_AN_ADULT
  - kind: attachment
    rank: 3
    when:
      - LONGING & SPEAKER &! computers|i_do_not|i_am_not|i_never|i_cant_feel|computer|sorry|sounds|you_feel|glad|tell_me|sure|ANIMAL|CHARACTER
  - kind: human
    rank: 2
    when:
      - HUMAN_LIFE &! NO|computer|robot|if|pretend+|said|ANIMAL
