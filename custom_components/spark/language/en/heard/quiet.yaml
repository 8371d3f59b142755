# Quiet, and fetching an adult.
expansion_rules:
  talking: (talking|speaking|chatting|chattering|chatter|blabbing|babbling|yakking|waffling|jabbering|shouting|beeping|yapping|nagging|noise[s]|sound[s]|words|questions|talk)
  a_person: >-
    ([a|an|the|my] (grown up[s]|adult|parent[s]|person|human|real person|carer|teacher|babysitter)|someone|somebody|anyone|anybody)
  grown_up: ([my] {relative:who} [(or|and) [my] {relative:word}]|<a_person>)
  fetch: (get|fetch|call|find|ring|phone|text|message|bring|wake [up]|alert|contact|send [for]|shout [for]|call for|ask for|grab)

lists:
  relative:
    values:
      - (mum|mummy|mom|mommy|mam|mammy|mama|mamma|momma|mumma|ma|mother|stepmum|stepmom)
      - (dad|daddy|dada|papa|pa|father|stepdad)
      - (grandma|granny|gran|grandmother|nan|nana|nanna|nanny|grandad|granddad|grandpa|grandfather|gramps|pop|pops)
      - (auntie|aunty|aunt|uncle) [{word}]

intents:
  start_quiet:
    data:
      - sentences:
          - "[<can_you>] [be|go|stay|keep] [more] (quiet|silent) [<a_while>]"
          - "[<can_you>] (be|go|stay|keep) quite [<a_while>]"
          - "[<can_you>] (shh|hush|shut up|shut it|zip it|pipe down|(quiet|quieten) down|mute [yourself]|button it|(shut|zip|close) your (mouth|lips|face)) [<a_while>]"
          - "[<can_you>] (stop|quit) [all] [the|that|this|your|with the|making [that|so much|all that]] <talking> [to me|at me] [<a_while>]"
          - "[<can_you>] stop (saying (things|stuff|that|words)|asking [me] [questions|things|stuff]|telling me [what to do|things]|(bugging|bothering|annoying|nagging|bossing|pestering|reminding) me [around]|going on|being [so] (loud|noisy))"
          - "(<can_you> not|do not|try not to) (talk|speak|say (anything|a word|another word|stuff|things|a thing|any more|words)|make (any|a) (noise|sound)) [to me] [else|any more] [<a_while>]"
          - (no [more]|enough [of the|with the]|that is enough|too (much|many)|there (is|are) too (much|many)|less) <talking>
          - (<give_me>|[<lets>] have) [some|a bit of|a little|a] (quiet [time|break|minute|moment]|quite time|silence|peace [and quiet]|piece and quiet|space|alone time|time (alone|by myself)) [<a_while>]
          - <i_want> (it|everything|you|things) [to be] (quiet|silent)
          - "[<lets>] [start|turn on|switch on|go (to|into)|do|put on] (quiet|quite|silent) (time|mode) [on]"
          - "[it is] (quiet time|time for [some] quiet)"
          - (silence|peace and quiet|start quiet|quite please|make it quiet|make the <talking> stop|turn (yourself|your voice|the sound) off)
          - "[<can_you>] (leave me (alone|be)|go away|back off) [<a_while>]"
          - (<i_want> to|let me) be (alone|left alone|quiet|by myself|on my own) [<a_while>]
          - i (do not want|can not (take|stand|handle|bear|deal with|cope with)) [any more|any|the|this|all (the|this)|your|more] <talking> [any more]
          - i do not want (to (talk|listen|hear (you|it|anything|any more))|you (to (talk|speak)|talking)) [to (you|me)] [any more]
          - (you are|your voice is) [being|talking] (too|so|way too) (loud|noisy|much)
          - you (are talking|talk) too much
          - (you|your (voice|talking)) (are hurting|is hurting|hurt[s]) my (ears|head)
          - "[it is|this is|everything is] [all] too much [for me]"
          - (i am having a meltdown|meltdown|i can not cope|make it [all] stop)
          - "[<can_you>] (be|stay|keep) (hush|hushed|shh|still and quiet|quieter|on mute)"
          - "[<can_you>] (go (on mute|to sleep|mute)|(turn|switch|shut) (yourself off|off|down)|put yourself on (mute|silent)|(use|have) no words|zip (your mouth|up)|shut your (gob|trap|cakehole)|be quiet for (once|me))"
          - my (ears|head|brain) (is|are) (full|too full|tired of (<talking>|listening))
          - (<i_want>|<can_i> have) (it|everything|the room) [to be] (quiet|silent|quieter)
          - i (am done|am finished|have had enough) (listening [to you]|with (the|your|all the) <talking>)
          - i (can not|do not want to) (hear|take) (you|your voice|any more words|another word) [<now>|any more]
          - (stop|quit) (speaking|talking) (so much|all the time|for (a bit|now|once))
          - (that is enough|enough) (from you|out of you|now spark)
          - "[there is|there are|it is] too (many (sounds|noises|voices|words|questions)|much (sound|going on))"
          - no (speaking|voice|voices) <a_while>
          - "[<can_you>] (put a sock in it|give it a rest|zip your lip|hold your tongue|keep it down|(turn|switch) (off|it off) your (voice|talking|sound)|say nothing|stop your (voice|mouth))"
          - my (ears|head|brain) (need[s]|want[s]) (a (rest|break)|[some] (quiet|peace)) [from (you|the <talking>|your (voice|talking))]
          - <i_want> a (rest|break) from (you|[the|all the] <talking>|your (voice|talking))
          - i can not (think|concentrate|focus|cope) (when|while|with|if) (you|all (the|this|that)|the|your) [are|keep] <talking>
          - (your (voice|talking)|[all] (the|this|that) talking) is [<so>] (annoying [me]|too (much|loud) [for (me|my (head|ears|brain))]|hurting [me|my (head|ears|brain)]|bothering me|making (me|it) {text:word})
          - i (hate|do not like|am sick of|am tired of|have had enough of) (your (voice|talking)|you talking|[all] (the|this) talking)
          - (<i_want>|<can_i> have) (no|less) <talking>
          - (voice|sound[s]|talking) off
          - "[<can_you>] give ((me|my ears) (some peace|a rest)|my (ears|head|brain) a break)"
          - you are [being] <so> (chatty|talkative|noisy|loud) [stop [it]]
          - (you are (making too much noise|giving me a headache)|stop [with] the (voice|reminders))
          - (not (another|one more|a) (word|sound)|can it be quiet|<i_want> (everything|it all|the <talking>) to stop|i can not listen [to you] any more)
      # Noise that may not be SPARK's own: going silent can only help.
      - sentences:
          - "[it is|everything is] [all] [way|far|much] too (loud|noisy)"
      - sentences:
          - "[that is] enough [now]"
        metadata: {among_chatter: false, faint: true}

  end_quiet:
    data:
      - sentences:
          - (you|we) (can|may|are allowed to) (talk|speak|start talking|stop being quiet|make (noise|sounds)|be (loud|noisy)|use your voice) [to me] [again|now]
          - (it is okay|it is all right|i am ready) [for you] to (talk|speak) [again]
          - "[<lets>] (end|stop|finish|cancel|exit|leave|turn off|switch off) [the] quiet [time|mode]"
          - "[the] quiet [time|mode] [is] (over|done|finished|off)"
          - "[<lets>] turn [the] quiet [time|mode] off"
          - (i am|i have) (done|finished) (with [the|my] quiet [time]|being quiet|[my] quiet time)
          - (no more quiet [time]|unmute [yourself]|stop being quiet|i do not (need|want) quiet [time] any more)
          - "[<lets>] (start talking|talk|speak) [to me] again"
      - requires_context: {quiet: true}
        sentences:
          - (i am|we are|{child} is) ready [now|again] [to (carry on|continue|keep going|go on|start again|come back|try again)]
          - (i feel|i am [feeling]) [a lot|much|all|a bit] (better|calm|calmer) [now]
          - (i am (okay|all right|fine|good) now|i have calmed down|you can come back|come back spark|<i_want> (you|to) [to] talk [again|now])
          - you do not (have|need) to be quiet [any more|now]
          - i am ready for (you|your voice|talking|words|noise) [to (talk|come back)] [again|now]
      - requires_context: {quiet: true}
        sentences:
          - (can you|can we) (talk|speak) [to me] (again|now)
        metadata: {statement: false}

  ask_for_help:
    data:
      - sentences:
          - "[somebody|someone|<grown_up>] help [me|us]"
          - (<i_want>|<can_i> (have|get)|i could (use|do with)) [some|a (bit of|little)] (help|a hand) [from <grown_up>] [with <this>|here]
          - (<i_want>|<can_i> (have|get|see)) <grown_up> [here|with me|to (come|help|do|be here|look|fix|reach|open|sit|cuddle|hug|get me) [{text:word}]]
          - <i_want> <grown_up> is help
          - (<i_want> to|<can_i>|let me) (see|(talk|speak) (to|with)) <grown_up>
          - "[<can_you>|<can_i>|let us|<i_want> to] [go [and]] <fetch> [me] (<grown_up>|help) [for me|here|(to|and (tell|ask) (her|him|them) to) (come|help|do|look|fix|open) [{text:word}]]"
          - "[<can_you>] [go [and]] (tell|ask|get|let|text|message) <grown_up> [know] [that] (i (need|want) (help|her|him|them|a hand|a hug)|i am stuck|for help|to help [me]|to come [and help [me]|here|up|upstairs|in|quick])"
          - "[<can_you>] (tell|ask|get) <grown_up> to (come|help me) {text:word}"
          - (can|could|will) <grown_up> (come [here|up|upstairs|and help [me]|help [me]]|help [me] [with <this>])
          - <grown_up> come [here|quick|and help [me]|help [me]]
          - (<can_you> help [me|us] [with <this>]|help me with <this>)
          - (emergency|it is an emergency|sos)
          - "[i think] i am having a panic attack"
          - "[<can_you>] help me [to] (tie|untie|zip|unzip|button|reach|open|carry|wipe) {text:word}"
          - where is <grown_up> i (need|want) (her|him|them)
          - <i_want> <grown_up> not you
          - <i_want> <grown_up> [go] (get|call|fetch|find) (her|him|them)
          - (<can_i>|<i_want> to) (have|get) <grown_up> (to come|in here|up here)
          - "[<can_you>] (make|have) <grown_up> come [here|up]"
          - "[<can_you>] (see|ask) if <grown_up> (can|will|could) (come|help) [me]"
          - (<i_want>|<can_i> have) (assistance|backup|rescuing|helping|(some|a bit of) grown up help|adult help)
          - (<can_you>|<grown_up>) (come and|come) help [me]
          - <grown_up> (can|could|will) you (come [here]|help [me])
          - "[<can_you>] (buzz|ping|page|notify|holler for|yell for) <grown_up>"
          - (call|get) for help
          - "[<can_you>] send (a (message|text|alert) to <grown_up>|<grown_up> a (message|text)) [(to (come|help|say)|saying|that) [{text:word}]]"
          - "[<can_you>] (tell|let) <grown_up> [know] [that] i (need|want|am (stuck|scared|hurt)|can not) [{text:word}]"
          - <grown_up> (needs|has|has got) to (come|help) [me|here|up]
          - <i_want> a (hug|cuddle) from <grown_up>
          - i can not do (it|this) (by myself|on my own|alone) without <grown_up>
          - is (<a_person>|there <a_person>) [who|that] (can|there to|able to) (come [and] [help [me]]|help [me])
          - (can|could|will) <grown_up> come {text:word}
          - (<grown_up> i need you|[(can|could) you] tell <grown_up>)
          - <i_want> <a_person> not (a robot|you)
          - <i_want> [some] help (with|in|on|to|getting|finding|doing|putting|opening|reaching|tying) {text:word}
      - sentences:
          - (where is|i miss|i can not find) <grown_up>
          - "{relative:who}"
        metadata: {sure: false, faint: true, among_chatter: false, firm: false}
