# Loose shapes of the commonest requests, tried only when no template fills a clause.
# Their gaps, like the words around them, take only words that name no subject.
expansion_rules:
  slight: >-
    (a|an|the|some|any|my|me|us|it|this|that|one|all|little|bit|lot[s]|of|more|on|for|your|with|quick|tiny|small|big|good|proper|nice|real|total|complete
    |loads|heaps|up|out|much|another|extra|whole|old|last|other|step|job|thing|stupid|silly|by|too|way|so|go|right|straight|here|there|everything|couple|few)
  few: "[<slight>] [<slight>] [<slight>]"
  asking: (i|we|me|my|it|this|that|the|am|is|are|was|were|be|do|did|have|got|had|need|needed|to|supposed|meant|should|shall|must|going|now|then|again|one|thing|else|even|ever)
  asking_words: "[<asking>] [<asking>] [<asking>] [<asking>] [<asking>]"
  a_moment: (bit|minute[s]|second[s]|moment|while|tick|mo)

intents:
  repeat_step:
    data:
      - metadata: {cue: true}
        sentences:
          - "[<tell_me>|<i_forgot>] (what|which) <asking_words> (do|doing|step|job|task|instruction[s]|up to|on)"
          - (what|which) <a_step> <asking_words> (on|it|now|this|at|got)
          - what (is|was) (the|that|my) <a_step>
          - what [did|was it|do] you (say|said|(tell|told|ask|asked|want|wanted) me)
          - (say|read|tell me|hear) <few> again
          - <i_forgot> <few> (step|job|task|<i_am> doing)
          - i (did|could|can) not (hear|catch)
  previous_step:
    data:
      - metadata: {cue: true}
        sentences:
          - (go|take|bring|change|move|switch|jump|want|need) <few> back
          - (one|step) (back|backward)
          - (old|previous|earlier|last) (one|step|job|task) (back|again)
          - (one|step|job|task|thing) (before|from before) [this|that]
          - (said|pressed|tapped|hit|skipped|ticked|clicked|pushed) [done|finished|skip] <few> (accident|mistake|accidentally)
  add_time:
    data:
      - metadata: {cue: true}
        sentences:
          - (more|extra|longer|bigger|add|bonus) <few> (time|timer|minutes|seconds)
          - (time|timer|clock) [is] <few> (short|longer|bigger|extra)
          - (add|get|have|need|want|give me) (<some> [extra]|extra) on
          - (add|<give_me>) [<some>] extra
          - add (<some>|more)
  skip_step:
    data:
      - metadata: {cue: true}
        sentences:
          - (leave|miss|cut|take) <few> <a_step> (out|away)
          - (miss|cut|drop|dodge|avoid|pass) (this|that|the) (step|job|task|one)
          - (something else|<next_step>|a different <a_step>) instead
  pause_routine:
    data:
      - metadata: {cue: true}
        sentences:
          - (stop|hold|freeze|rest) <few> <a_moment>
          - (need|want|have|take|do) <few> (break|rest|breather)
          - (<can_you>|<i_want> you to) wait
          - on hold
  start_quiet:
    data:
      - metadata: {cue: true}
        sentences:
          - (stop|quit|no more|enough|too much|not so much|less|no) <few> (<talking>|voice)
          - (need|want|have|make) <few> (quiet|silence|silent|peace)
          - (<talking>|voice) <few> (to stop|must stop|has to stop|needs to stop)
          - (turn|switch) <few> (voice|<talking>) (off|down)
  ask_for_help:
    data:
      - metadata: {cue: true}
        sentences:
          - (need|want|get|fetch) [hold of|me] <grown_up>
          - (tell|ask|get|want|need) <grown_up> [if (he|she|they) (can|will|could)] <few> (come|help)
          - (need|want|get) <few> help
          - (help|<grown_up>) [is] needed
  tell_time:
    data:
      - metadata: {cue: true}
        sentences:
          - (what is|<tell_me>) the [right|real|exact] time
  tell_weather:
    data:
      - metadata: {cue: true}
        sentences:
          - (what|how|<tell_me>|check) [is|about|sort of|kind of] <few> (weather|forecast) [is it|is there|do we have] [<outside>]
  tell_timer:
    data:
      - metadata: {cue: true}
        sentences:
          - (<how_long>|how many seconds|what is left) <asking_words> [left] <few> timer [got|have] [left]
  cancel_timer:
    data:
      - metadata: {cue: true}
        sentences:
          - (cancel|delete|scrap|ditch|bin|clear) <few> timer[s]
  breathe:
    data:
      - metadata: {cue: true}
        sentences:
          - (do|take|start|try|want|need) <few> [{word}] [{style}] (breathing|breaths)
  photograph:
    data:
      - metadata: {cue: true}
        sentences:
          - (take|snap) <few> [{word}] <photo>
  essentials_only:
    data:
      - metadata: {cue: true}
        sentences:
          - (only|just) [do|give me|tell me] <few> (important|essential|essentials)
