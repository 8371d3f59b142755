# Answers, corrections, greetings, and the asides that may stand beside any request.
expansion_rules:
  friend: (spark|robot|mate|buddy|bud|dude|bro|bruh|man|pal|friend|sir|captain|boss|chief|matey|my friend)

intents:
  aside:
    data:
      - sentences:
          - "[a|okay|oi|excuse me|mister] <friend>"
          - (hey|hay|hi|a|okay) (mark|park|bark|spot|spike|spar|stark|shark|smart|spa|sport|spork)
          - (hey|oi|yo|oh|ooh|so|and|but|well|then|now|right now|like|just|really|also|anyway|too|again|first|today|already|finally|at last)
          - (please|pretty please|sorry|i am sorry|excuse me|you know|listen|guess what|see|come on|quick|quickly|hurry [up]|fine then|if that is okay|is that okay|for me|for us|this time|would you|will you|can you please)
          - (yay|woo [hoo]|woohoo|wahoo|yippee|hooray|hurray|whee|phew|boom|bam|bingo|ta da|tada|ha|haha|lol|wow|whoa|ugh|argh|aargh|grr|ow|oops|whoops|oopsie|oh no|oh dear|oh my (god|gosh)|omg|jeez|easy [peasy] [lemon squeezy]|cool|great|awesome|nice|good|there|there you go|there we go|okay dokey|okay then|right then|right)
          - (actually|honestly|seriously|literally|basically|totally|definitely|obviously|i promise|i swear|for real|i (said|told you)|i mean it)
          - "[all] by myself"
          - (on my own|without [any] help|with no help|(super|so) (fast|quick|quickly))
          - i did not need [any] help
          - (no need|you do not (need|have)) to (remind|tell|ask|nag) me [again|any more]
          - (that|it) was [not] [so|too|that] (easy|quick|fast|fun|hard|bad)
          - "[for] {child} (here|speaking)"
          - for {child}
          - (here|in here|in the (bathroom|kitchen|bedroom)|this morning|right away|straight away|this once|for once|mr wolf)
          - "[so|real] (fast|quick|good|well|carefully)"
          - (before the (timer|time) [(went|ran) (off|out)]|in time|on time|in record time)
      - sentences:
          - (i mean|i meant [to say]|or actually|or rather|instead of that)
        metadata: {takes_back: true}

  never_mind:
    data:
      - sentences:
          - never mind [that|it|then]
          - not that one
          - (no|oh|oops|actually|sorry) (wait|hang on|hold on) [<a_while>]
          - (wait|hang on|hold on|actually) no
          - (forget|cancel|scratch|scrap|ignore) (it|that|what i said)
          - (forget about it|forget i (said|asked) [that|it|anything]|ignore me|cancel|nothing|no nothing|it is nothing|no matter)
          - "[it] does not matter"
          - "[i am|i was] [only] (kidding|joking)"
          - (jk|psych|sike|tricked you|not that|false alarm)
          - i [have] changed my mind
          - i take (it|that) back
          - (do not worry [about it]|do not bother)
          - i was not (talking|speaking) to you
      - sentences:
          - (no|wait|actually) i (am|have|did|do) not
        metadata: {faint: true}

  "yes":
    data:
      - sentences:
          - "yes [please|thanks|thank you]"
          - yes (i (am|do|did|have|would|will|can)|it is|that is right|let us|do it)
          - (sure|of course|correct|that is (right|correct|it)|affirmative|you bet|why not|sounds good|good idea|mhm|mmhmm)
          - (okay|all right)
        metadata: {faint: true}
      - requires_context: {asked: yes_no}
        sentences:
          - (yes|okay|all right|sure|fine|right|definitely|absolutely|totally|please|exactly|true|indeed) [then|thing]
          - (i (am|do|did|have|would|will)|it is|[please] do [it|that]|please do|go (on|ahead) [then]|go for it|let us [do (it|that)])
          - i (think|guess|suppose) so
          - (i guess|i am sure|that would be (good|nice|great)|i would like that|that sounds (good|nice|great|fun)|that is what i (said|meant))
        metadata: {among_chatter: true}

  "no":
    data:
      - sentences:
          - "no [thanks|thank you|way]"
          - not really
        metadata: {faint: true}
      - requires_context: {asked: yes_no}
        sentences:
          - "no [thanks|thank you|way]"
          - "[no] (i (am|do|did|have|would|will) not|it is not|do not [do (it|that)])"
          - (not (really|now|right now|today|at all|yet|that)|(definitely|of course|absolutely) not|never|negative|wrong|nuh [uh]|maybe later|later)
          - "[no] i (do not (think so|want (to|that|it))|would rather not)"
          - that is (wrong|not (right|it|what i (said|meant)))
        metadata: {among_chatter: true}

  name_child:
    data:
      - sentences:
          - (it is|this is|i am|my name is|it was|that was) [me] {child}
      - requires_context: {asked: child}
        sentences:
          - "[me|for] {child} [is|did|has|here]"

  greet:
    data:
      - sentences:
          - (hello|hi|greetings|hey there|good (morning|afternoon|evening|day)|morning) [there|again] [<friend>] [how are you]
          - (what is up|wassup|sup|i am (home|back home)|are you (there|awake))
        metadata: {faint: true}
      - sentences:
          - (hey|yo) spark
        metadata: {faint: true, may_go_on: true}

  thank:
    data:
      - sentences:
          - (thanks|thank you|cheers|ta|many thanks) [a lot|so much|much|heaps|lots|loads|a bunch|a million]
          - (thanks|thank you) [so much|much] for (that|helping [me]|(the|your) help|everything|listening|(telling|reminding) me|waiting)
          - (that (helped|was helpful)|you are the best|nice one)
        metadata: {faint: true}

  say_goodbye:
    data:
      - sentences:
          - "[good] bye [for now|then]"
          - ([good|nighty|nightie] night|sleep (well|tight)|sweet dreams|cheerio|laters|farewell|toodles|cya)
          - (see|catch|talk to|speak to) you [later [alligator]|soon|tomorrow|after school|tonight|in the morning|next time]
          - i am (off|going|leaving) [to (school|bed|sleep)] now
          - (i am off [to school]|[i] [have] got to go|i have to go)
        metadata: {faint: true}
