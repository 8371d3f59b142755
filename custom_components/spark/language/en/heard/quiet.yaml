# Quiet, and fetching an adult.
expansion_rules:
  talking: (talking|speaking|chatting|yapping|nagging|noise[s]|sound[s]|words|questions|talk)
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
          - "[<can_you>] stop (saying (things|stuff|that|words)|asking [me] [questions|things|stuff]|telling me [what to do|things]|(bugging|bothering|annoying|nagging) me|going on|being [so] (loud|noisy))"
          - "(<can_you> not|do not) (talk|speak|say (anything|a word|another word)|make (any|a) (noise|sound)) [to me] [else|any more] [<a_while>]"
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
          - (not (another|one more|a) (word|sound)|can it be quiet|<i_want> (everything|it all|the <talking>) to stop|i can not listen [to you] any more)
      # Noise that may not be SPARK's own: going silent can only help.
      - sentences:
          - "[it is|everything is] [all] [way|far|much] too (loud|noisy)"

  end_quiet:
    data:
      - sentences:
          - you (can|may|are allowed to) (talk|speak|start talking) [to me] [again|now]
          - (it is okay|it is all right|i am ready) [for you] to (talk|speak) [again]
          - "[<lets>] (end|stop|finish|cancel|exit|leave|turn off|switch off) [the] quiet [time|mode]"
          - "[the] quiet [time|mode] [is] (over|done|finished|off)"
          - "[<lets>] turn [the] quiet [time|mode] off"
          - (i am|i have) (done|finished) (with [the|my] quiet [time]|being quiet|[my] quiet time)
          - (no more quiet [time]|unmute [yourself]|stop being quiet|you do not (have|need) to be quiet [any more]|i do not (need|want) quiet [time] any more)
          - "[<lets>] (start talking|talk|speak) [to me] again"
      - requires_context: {quiet: true}
        sentences:
          - (i am|we are|{child} is) ready [now|again] [to (carry on|continue|keep going|go on|start again|come back|try again)]
          - (i feel|i am [feeling]) [a lot|much|all|a bit] (better|calm|calmer) [now]
          - (i am (okay|all right|fine|good) now|i have calmed down|you can come back|come back spark|<i_want> (you|to) [to] talk [again|now])
      - requires_context: {quiet: true}
        sentences:
          - (can you|can we) (talk|speak) [to me] (again|now)
        metadata: {statement: false}

  ask_for_help:
    data:
      - sentences:
          - "[somebody|someone|<grown_up>] help [me|us]"
          - (<i_want>|<can_i> (have|get)|i could (use|do with)) [some|a (bit of|little)] (help|a hand) [from <grown_up>] [with <this>|here]
          - (<i_want>|<can_i> (have|get|see)) <grown_up> [here|to (come [here]|help [me] [with <this>])|with me]
          - <i_want> <grown_up> is help
          - (<i_want> to|<can_i>|let me) (see|(talk|speak) (to|with)) <grown_up>
          - "[<lets>] [go [and]] <fetch> [me] (<grown_up>|help) [for me|here|to (come|help [me])]"
          - "[<can_you>] [go [and]] (tell|ask|get|let|text|message) <grown_up> [know] [that] (i (need|want) (help|her|him|them|a hand|a hug)|i am stuck|for help|to help [me]|to come [and help [me]|here|up|upstairs|in|quick])"
          - "[<can_you>] (tell|ask|get) <grown_up> to (come|help me) {text:word}"
          - (can|could|will) <grown_up> (come [here|up|upstairs|and help [me]|help [me]]|help [me] [with <this>])
          - <grown_up> come [here|quick|and help [me]|help [me]]
          - (<can_you> help [me|us] [with <this>]|help me with <this>)
          - (emergency|it is an emergency|sos)
          - (<grown_up> i need you|[(can|could) you] tell <grown_up>)
          - <i_want> <a_person> not (a robot|you)
          - <i_want> [some] help (with|in|on|to|getting|finding|doing|putting|opening|reaching|tying) {text:word}
      - sentences:
          - (where is|i miss|i can not find) <grown_up>
          - "{relative:who}"
        metadata: {sure: false, faint: true, among_chatter: false, firm: false}
