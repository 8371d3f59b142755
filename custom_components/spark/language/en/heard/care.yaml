# Breathing, feelings, senses, things to do, and what SPARK is.
expansion_rules:
  breathing: (breathing [exercise[s]|thing|game|time]|breaths)
  rounds: ([for] {count:rounds} (times|rounds|round|breaths)|{repeats:rounds})
  i_feel_now: (<i_feel>|i have been [feeling]|i think i am|today i (am|feel))
  reason: (because|about|that|of|with|at|nobody|no one|my|he|she|they) {text:word}
  fine: (good|okay|fine|great|happy|all right|right|my best|the best|nice|too good|very well)
  body_part: >-
    (tummy|belly|stomach|head|ear[s]|eye[s]|throat|tooth|teeth|leg[s]|arm[s]|foot|feet|knee[s]|back|hand[s]|finger[s]|toe[s]|neck|chest|mouth|body|ankle|elbow|nose)
  worn: (sock[s]|shirt|t shirt|top|jumper|sweater|trousers|pants|clothes|uniform|label[s]|tag[s]|seam[s]|collar|tights|shoes|skin|pyjamas|dress)
  here: (in here|here|in (this|my|the) (room|house|kitchen|bathroom|bedroom)|downstairs|upstairs)
  watchers: (<grown_up>|they|[the|my] (grown ups|adults|family)|people|other people|anyone else)
  private: >-
    (what i (say|said|tell you|told you|am saying) [to you]|everything [i (say|tell you)]|this|that|it|me|us|anything|about (me|this)|on me
    |(my|our) (secret[s]|words|messages|conversation[s]|chat[s]|feelings|voice|stuff)|what we (say|talk about))
  something: (something|anything|an activity|a game|an idea|some ideas|ideas)

lists:
  repeats:
    values:
      - {in: once, out: 1}
      - {in: twice, out: 2}
  style:
    values:
      - {in: (simple|easy|slow|deep|calm|calming|normal|belly|balloon), out: simple}
      - {in: (box|square), out: box}
      - {in: "((four|for|4) (seven|7) (eight|8)|478|47 8|4 78)", out: 4-7-8}
  feeling:
    values:
      - {in: (good|happy|calm|glad|cheerful|relaxed|better|proud|in a good mood), out: good}
      - {in: (great|amazing|awesome|fantastic|brilliant|wonderful|excellent|epic), out: great}
      - {in: "(okay|fine|all right|meh|normal|not [too|so|that] bad|in the middle)", out: okay}
      - {in: (tired|sleepy|exhausted|knackered|worn out|shattered|wiped out), out: tired}
      - {in: (sad|upset|unhappy|miserable|lonely|blue|gloomy|crying|disappointed|left out), out: sad}
      - {in: (angry|mad|cross|furious|annoyed|frustrated|grumpy|irritated|fed up|raging|in a bad mood), out: angry}
      - {in: (worried|anxious|nervous|stressed|stressed out|panicky|uneasy|tense|wobbly|jittery|on edge), out: worried}
      - {in: (scared|frightened|afraid|terrified), out: scared}
      - {in: bored, out: bored}
      - {in: (excited|hyper|buzzing|pumped), out: excited}
      - {in: (overwhelmed|overloaded|overstimulated|freaking out|panicking|frazzled), out: overwhelmed}
      - {in: "(not [feeling|doing] [so|that] <fine>|bad|awful|terrible|horrible|rubbish|yucky|rotten|crap)", out: not_good}
      - {in: (unsure|confused|weird|mixed up|strange), out: unsure}
  sense:
    values:
      - {in: "(noise[s]|noisy|loud|sound[s]|ears)", out: noise}
      - {in: "(light[s]|bright|brightness|sun|eyes)", out: light}
      - {in: (itch|itchy|itching|scratchy|<worn>), out: itch}
      - {in: (hungry|hunger|starving|food), out: hunger}
      - {in: (thirsty|thirst|drink), out: thirst}
      - {in: (hot|heat|warm|boiling|sweaty), out: heat}
      - {in: (cold|freezing|chilly), out: cold}
      - {in: (tired|tiredness|sleepy), out: tiredness}
      - {in: "(pain|hurt[s]|hurting|sore|ache|ouch|tummy|head)", out: pain}
  energy:
    values:
      - {in: (active|energetic|bouncy|wild|high energy|sporty|physical|fast|lively), out: high}
      - {in: (medium|medium energy|in between), out: medium}
      - {in: (calm|calming|quiet|relaxing|gentle|chill|low energy|slow|peaceful|cosy|cozy|restful), out: low}

intents:
  breathe:
    data:
      - sentences:
          - "[[<lets>] (do|start|try|practice|have)|<give_me>|[<can_you>] help me (do|with)|[it is] time for] [<the>] [{style}] <breathing> [with me|together] [again] [<rounds>]"
          - "[<lets>|[<can_you>] help me [to]] breathe [in and out|slowly|deeply] [with me|together] [again] [<rounds>]"
          - "[[<lets>|[<can_you>] help me] (take|do|have)|<give_me>] [a|some|a few|{count:rounds}] (deep|big|slow|calm|calming|belly) (breath|breaths) [with me|together]"
          - "[[<lets>] do] {count:rounds} round[s] of [{style}] <breathing>"
          - (<can_i>|let us|<i_want> to) do [the] {style} one
          - ([<can_you>] help me|<i_want> to|<i_want> help [to]) (calm down|calming down|relax|feel calm|get calm|be calm|settle down)
          - ([<can_you>] calm me down|breath with me|let us breath)
      - slots: {style: 4-7-8}
        sentences:
          - "[[<lets>] do] [the] ((four|4) (seven|7) (eight|8)|478)"

  check_in:
    data:
      - sentences:
          - <i_feel_now> [<so>] {feeling} [inside] [<now>] [<reason>]
          - (i am|we are) doing [<so>] {feeling} [<now>]
          - (<this_step>|he|she|{word}) (makes|made|is making) me [feel] [<so>] {feeling}
          - "[<lets>] [do] [a|my] [feeling[s]] (check in|checkin) [with me]"
          - "[<lets>] [do] [a|my] feeling[s] check"
          - "[<can_you>] ask me how i (feel|am [feeling|doing])"
          - <lets> (talk about|tell you) (how i (feel|am feeling)|[my] feelings)
      - slots: {feeling: not_good}
        sentences:
          - i (do not|am not) (feel|feeling|doing) [so|too|that] (<fine>|well) [<now>] [<reason>]
          - (not (feeling|doing) well|not [feeling] [so|too|that] (good|great)|i (am having|had|have had) a (bad|rough|hard|terrible|horrible|rubbish) (day|morning|time))
          - <i_feel> [<so>] (dumb|stupid|useless)
      - slots: {feeling: good}
        sentences:
          - i (am having|had|have had) a (good|nice|great|lovely) (day|morning)
      - slots: {feeling: sad}
        sentences:
          - (i (feel|am feeling) [<so>] (down|low) [<now>]|i (want to cry|feel like crying)) [<reason>]
        metadata: {faint: true}
      - slots: {feeling: unsure}
        sentences:
          - (i do not know|i am not sure) (how|what) i (feel|am feeling)
      - requires_context: {asked: feeling}
        sentences:
          - "[<i_feel_now>|maybe|probably|i think|mostly] [<so>] {feeling} [i (think|guess|suppose)] [<now>] [<reason>]"
        metadata: {among_chatter: true}
      - requires_context: {asked: feeling}
        slots: {feeling: unsure}
        sentences:
          - ([i] do not know|[i am] not sure|no idea|i can not tell|hard to say)
      - requires_context: {asked: feeling}
        slots: {feeling: sad}
        sentences:
          - "[<so>] (down|low)"

  sensory_check:
    data:
      - sentences:
          - "[<lets>] [do] [a|my|the] (sensory|body|senses) (check|scan) [in]"
          - "[<lets>] check my (body|senses)"
          - (something|my body|everything) (feels|is feeling) [<so>] (wrong|off|weird|bad|funny|uncomfortable|yucky|strange)
          - (something|my body) does not feel (right|good|nice)
          - (something is (bothering|bugging|annoying) me|<i_feel> [<so>] (uncomfortable|uncomfy)|i am not (comfortable|comfy))
          - (i do not know|[<can_you>] help me (work|figure|find) out) what is (wrong|bothering me)
      - slots: {sense: noise}
        sentences:
          - (it is|everything is|everyone is|they are) [being] [so|a bit|kind of|quite] (loud|noisy) [<here>]
          - (the|my|that) {word} (is|are) [being] [<so>] (loud|noisy)
          - (it is|everything is) [<so>] (loud|noisy) <here>
          - (the|that) (noise|sound) (is (bothering|annoying|hurting) (me|my ears)|hurts [my ears])
      - slots: {sense: light}
        sentences:
          - "[it is|everything is|(the|this|that) (light[s]|sun|room|screen|lamp) (is|are)] <so> bright [<here>]"
          - (it is|the light[s] (is|are)) bright [<here>]
          - the (light[s]|sun) ((is|are) (hurting|bothering|in)|hurt[s]) (my eyes|me)
          - too much light
          - my eyes (hurt|are hurting|sting) (from|because of) the (light[s]|sun)
      - slots: {sense: itch}
        sentences:
          - (<i_feel>|it (is|feels)|<the> [school] (<worn>|<body_part>) (is|are|feel[s])) [<so>] (itchy|scratchy|itching [me]|scratching [me]|prickly)
          - (<the>|these) [school] <worn> ((is|are|feel[s]) [<so>] (tight|horrible|yucky|bad|rough|uncomfortable|wrong|weird|funny|bumpy|annoying [me]|bothering me)|itch[es]|scratches)
          - <the> (label|tag|seam) (in|on) <the> <worn> (is [<so>] (itchy|scratchy|itching [me]|scratching [me])|itches)
          - (it itches|i itch|[<so>] itchy)
      - slots: {sense: hunger}
        sentences:
          - (<i_feel> [<so>] (hungry|starving|peckish)|<i_want> (food|a snack|something to eat)|my (tummy|belly|stomach) is (rumbling|growling|empty|hungry|grumbling))
      - slots: {sense: thirst}
        sentences:
          - (<i_feel> [<so>] (thirsty|parched)|<i_want> (<water>|something to drink)|my (mouth|throat) is [<so>] dry)
      - slots: {sense: heat}
        sentences:
          - (<i_feel>|it is|<the> room is) [<so>] (hot|boiling [hot]|sweaty|sweating|roasting|stuffy) [<here>]
          - "[<i_feel>|it is] too (hot|warm) [<here>]"
      - slots: {sense: cold}
        sentences:
          - (<i_feel>|it is|<the> room is|my <body_part> (is|are)) [<so>] (cold|freezing [cold]|chilly|shivering) [<here>]
          - too cold [<here>]
      - slots: {sense: tiredness}
        sentences:
          - my (body|eyes|legs) (is|are|feel[s]) [<so>] (tired|heavy|sleepy)
      - slots: {sense: pain}
        sentences:
          - (my <body_part>|it|something|everything) (hurt[s]|ache[s]|(is|are|feel[s]) [<so>] (hurting|sore|aching|painful)) [a (lot|bit)|so (much|bad)]
          - i (have [got]|got) (a|an) [bad] (headache|tummyache|stomachache|bellyache|earache|toothache|<body_part> ache|sore <body_part>|pain [in my <body_part>])
          - i am (in pain|sore|hurting)
          - (<i_feel>|my (tummy|belly|stomach) feels) [<so>] (sick|ill|poorly|unwell|dizzy|queasy|nauseous) [<now>]
          - (i [have] (threw up|thrown up|vomited|puked|been sick|was sick)|[i think] i am (going|about) to (be sick|throw up|vomit|puke))
          - i (have [got]|got) a [high] (fever|temperature)
      - requires_context: {asked: sense}
        sentences:
          - "[i think|maybe] [it is|<i_feel>] [<the>] [<so>] {sense} [one]"

  suggest_activity:
    data:
      - sentences:
          - what ((can|could|shall) (i|we) (do|play)|should (i|we) play) [now|for fun|today|inside|outside]
          - what (can|could|shall|should) (i|we) do that is {energy}
          - what is (there|something [fun|{energy}]) (to|i (can|could)) (do|play)
          - (<give_me>|[<can_you>] (suggest|think of|pick|choose|find [me])|[(have you got|do you have)] any|tell me) ([an idea (of|for)] <something> [fun|{energy}] [for (me|things|something)] (to (do|play)|i can do)|(a|an) [fun|{energy}] activity|an idea|[some] ideas|things to do)
          - "[<can_you>] (suggest|pick|choose|think of|find [me]) (something [fun|{energy}]|a game)"
          - (<give_me>|<lets> do) something (fun|{energy})
          - something (fun|{energy}) to do
          - (i (have [got] nothing|do not have anything)|there is nothing) to do
          - "[[<can_you>] (show me|open)] [<the>] (activity|dopamine|fun) (menu|list)"
          - i am [<so>] bored [and] (i do not know what to do|what (do|should) i do)
          - (any suggestions|[<can_you>] help me (find|pick|choose|think of|decide on) (something [fun] to (do|play)|an activity))
          - what is a (good|fun|{energy}) (thing|game|activity) [for me] [to (do|play)]
          - i (do not know|can not think|can not decide) what to play
          - what else can (i|we) do
      - slots: {energy: high}
        sentences:
          - i (have [got]|got|am full of) [so much|too much|lots of|loads of|a lot of] energy
          - <i_want> to (move [around|my body]|run around|jump around|bounce|wiggle|burn [off] [some] energy|get (my|the) (wiggles|energy) out)
          - (i can not sit still|<give_me> a movement break|<i_feel> [<so>] (wiggly|fidgety|bouncy|restless))
      - slots: {energy: low}
        sentences:
          - i (have [got] (no|low)|do not have (any|much)) energy

  celebrate:
    data:
      - sentences:
          - "[<lets>] celebrate [with me|that|this]"
          - "[<lets>] (do|have) a (celebration|(happy|victory|celebration) dance)"
          - "[<give_me>] [a] (high (five|5)|fist bump|cheer|round of applause)"
          - "[<can_you>] (cheer|clap) for me"
          - ([<lets>] have a [little] party|[<can_you>] (say|shout) (hooray|yay|congratulations)|[<can_you>] (congratulate me|cheer)|[it is] celebration time|three cheers [for me]|hip hip hooray)
          - ([<can_you>] (say|tell me) (well done|good job|i did (good|well))|i am [so] proud of (myself|me)|i won|party time|go me|are you proud of me)

  explain_privacy:
    data:
      - sentences:
          - "[<tell_me>] what (can|do|does|will) <watchers> (see|hear|know|read|find out) [about me]"
          - <tell_me> what <watchers> can (see|hear)
          - (can|do|does|will) <watchers> [be able to] (see|hear|know|read|find out|listen to) [about] <private>
          - (who can|who [else] (will|gets to)|who) [else] (see[s]|hear[s]|know[s]|read[s]) <private>
          - ((do|will|would) you|are you going to) (tell|show) (<watchers> [<private>]|on me)
          - what do you (tell <watchers>|record|save|store|do with <private>)
          - (are you|do you) [always] (record|recording|save|saving|spy|spying|watching|filming) [<private>]
          - (are you (always listening|listening [to me] all the time)|do you (always listen|listen [to me] all the time)|is <watchers> (listening|watching) [to] [me|us])
          - is (<private>) (private|[a] secret|between us|recorded|saved)
          - (can|will|do) you keep (a secret|secrets|<private> (secret|private))
          - who do you tell

  explain_self:
    data:
      - sentences:
          - (who|what) are you
          - are you (a|an) [real] (robot|person|human [being]|computer|machine|ai|boy|girl|kid) [or [a|an] (robot|person|human|computer|girl|boy)]
          - are you (real|alive|human)
          - (what is your name|what are you (called|for)|what [things|stuff|else] (can|do) you do|what kind of (robot|thing) are you|what can i (say|ask [you])|how do you work|tell me about (yourself|you))
          - do you have (feelings|a brain|emotions)
          - ((who|what) is spark|what can you help [me] with|what do you know how to do|what are you (able to do|good at|made of)|who (made|built) you)
          - is there a [real] (person|human|man|lady) (inside|in) [of] (you|there)
