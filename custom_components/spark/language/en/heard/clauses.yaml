# How clauses join, and which request wins when there are several.

# From the most pressing down. Within a tier the last one said wins.
precedence:
  - ask_for_help: {among_chatter: true, firm: true}
  - start_quiet: {among_chatter: true, firm: true}
  - previous_step: {among_chatter: true}
    stop_routine: {among_chatter: true}
  - skip_step: {among_chatter: true}
    add_time: {among_chatter: true, unit: minutes}
    pause_routine: {among_chatter: true}
    essentials_only: {among_chatter: true}
    complete_step: {among_chatter: true, statement: true}
    nothing: {among_chatter: true}
    end_quiet: {statement: true, exact: true}
  - stop: {among_chatter: true, firm: true}
    start_routine: {among_chatter: true}
    resume_routine: {among_chatter: true}
    get_unstuck: {among_chatter: true}
    start_timer: {among_chatter: true, unit: seconds}
    extend_timer: {unit: seconds}
    cancel_timer: {unit: seconds, among_chatter: true}
    breathe: {among_chatter: true}
    report_medicine: {among_chatter: true}
    record_water: {among_chatter: true}
    remember: {exact: true}
    forget: {exact: true}
  - repeat_step: {among_chatter: true}
    tell_next_step: {among_chatter: true}
    tell_time: {among_chatter: true}
    tell_day: {among_chatter: true}
    tell_date: {among_chatter: true}
    tell_how_long: {among_chatter: true}
    tell_timer: {unit: seconds, among_chatter: true}
    tell_weather: {among_chatter: true}
    read_calendar: {among_chatter: true}
    suggest_activity: {among_chatter: true}
    explain_privacy: {among_chatter: true}
    explain_self: {exact: true}
    recall: {exact: true}
    describe_scene: {among_chatter: true}
    celebrate: {among_chatter: true}
    look:
    emote:
    play_sound:
    scan: {among_chatter: true}
    face_nearest: {among_chatter: true}
    photograph: {among_chatter: true}
    drive: {exact: true}
    drive_pattern:
    wander:
  - not_yet: {among_chatter: true, unsays: true}
  - sensory_check: {among_chatter: true}
  - check_in: {exact: true}
  - never_mind: {takes_back: true, exact: true}
  - "yes": {exact: true}
    "no": {takes_back: true, exact: true}
  - name_child: {exact: true}
  - thank:
    say_goodbye:
  - greet:
  - aside: {exact: true}

expansion_rules:
  aux: (took|made|ran|am|is|are|was|were|has|have|had|will|would|can|does|did|do|keeps|need[s]|want[s]|said|says|hurt[s]|feel[s]|came|got|went|fell|broke)

  # With no punctuation to go by, a new clause starts at one of these.
  opens_clause: >-
    (i|we|because|(and|but|so) (i|we|now|can|it|my|please|let us)|(then|and then) (we|i)|and (put|rinsed|spat|washed|dried|wiped|flossed|turned)|so (skip|move on|pause|go back|stop|be quiet|get <grown_up>)|please|hey spark|let us
    |(it|this|that|there|he|she|they|you|everyone|everything|someone|nobody|no one|<grown_up>) <aux>
    |(my|the|these|those) {word} [{word}] <aux>
    |(can|could|will|would|may) (i|you|we)|(what|where|why|how) <aux>|how (long|many|much)|what (time|day)
    |(pause|skip|undo|quiet|help) please|(pause|stop|freeze) the (timer|clock)|skip the|go back|undo (it|that)|say (it|that) again|repeat (it|that)|skip (it|this|that)|pause (it|this|that)|be quiet|stop talking|shut up
    |give me (more|another|longer)|get <grown_up>|call <grown_up>|all done|tell me (again|what)|(what|which) step)

  # No clause ends on one of these, so what follows is no request: "he said, be quiet".
  leads_on: >-
    (said|says|saying|shout(s|ed|ing)|yell(s|ed|ing)|scream(s|ed)|goes|wrote|spell|the word|means|(was|is) like
    |(told|tells|asked|asks) [me|him|her|us|them]|pretend[ing]|imagine|if|when|whenever|until|unless|whether|as soon as|in case
    |yesterday|last (night|time|week|year)|sometimes|usually|maybe|a|an|the|my|your|you say|i say|to say)

  # These tie what follows to themselves unless punctuation intervenes: "I don't think I'm done".
  binds: >-
    (pass|say|tell [me|him|her|us|them|you]|ask [me|him|her|us|them|you]|think[s]|thought|wish|hope|dream(t|ed)|bet|called|word|mean|sure|know[s]
    |(said|say|says|mean|means|think[s]|thought|pretend|true|sure|know) that|once|before|after|while|why|how|where|what|who|(every|next|one|the) time
    |always|tomorrow|never|not|to|of|am|is|are|was|were|have|has|do|does|did|should|shall|would|will|can|could|might|must
    |then|after (this|that)|us|i|we|you|he|she|they|him|her|them|better|nearly|almost|quite|soon|be|get|it is|let {word}|ma(k|d)e [<the>] {word})

  # No phrase starts straight after one of these: "nearly got my shoes on".
  hedges: (nearly|almost|not|quite|never)

  # A sentence that opens with one of these and a strange word is a question about the world ...
  asks_about: "[why|when|where|how] (do|does|did|can|could|will|would) [the|a|an|all|some]"
  # ... unless one of these follows: "can Sarah help me".
  close_to_home: (i|me|my|we|us|you|please|<grown_up>)

  # No clause starts on one of these, whatever the punctuation: "I'm done. With everything."
  carries_on: >-
    (with|of|to|for|from|about|at|in|on|by|than|being|trying|living|having|except|apart from|until|if|unless
    |yesterday|tomorrow|later|last (night|time|week|year)|ago|said|says|is what|means|or not)

  # Someone who stops on one of these has more to say.
  trails_off: >-
    (and|but|or|because|if|when|until|unless|than|a|an|the|my|your|our|their|with|of|to|from|into|very|really|just
    |so|well|actually|i|i mean|i am|i need|i want|i have|can you|could you|can i|about|called|hey|hey spark)

  # In chatter before a request, these make it part of a story.
  story: >-
    (said|says|shouted|yelled|told|if|when|whenever|pretend[ing]|imagine|dream[t|ed]|yesterday|last (night|week|year)
    |once upon|in (the|my|a|this|that) (game|story|book|film|movie|show|video|song)|minecraft|roblox|fortnite)

  # In chatter beside "I'm done", these make SPARK ask first.
  doubt: >-
    (not|never|but|except|still|yet|nearly|almost|half|maybe|only|hate|give up|enough|fed up|sick of|stupid
    |more|after|then|first|kidding|joking|joke|lying|lied|forgot|need to|have to|got to|going to|wait|no|game|level|lego|drawing|puzzle)

  # So do these straight after it, as they may name what was done: "I finished my sister's cake".
  things: (my|the|<grown_up>)

  # A phrase may share its clause with other words: "I could do with heaps more time".
  # Any of these nearby means that it is no request.
  spoils: >-
    (not|no|never|nobody|without|less|fewer|enough|nearly|almost|half|halfway|soon|later|yet|still|might|maybe|would have|should|will be|going to be|used to|ever|often|always|usually
    |yesterday|tomorrow|ago|last (night|time|week|year)|next (time|week|year)|once|if|when|whenever|until|unless|why|how|who|where|what|whose|which|than
    |he|she|they|him|his|her|their|everyone|people|makes|made|needs|wants|likes|gets|has|does|says|said|told|asked|thinks|thought|wanted|needed|had|was|were|means|mean|called
    |is|are|am (so|too|being|very)|be|being|been|like[d]|love[d]|hate[d]|enjoy|good at|learn[t|ed]|what you|know|wish|pretend|sounds|seems|looks|kept|keeps
    |(do|did|have|are|were) (you|we)|(am|do|did|have) i|(i|we) (am|can|will|have|got|get)|you (can|have|need)|well|or)
  # Beside a report of something done, these make it a wish, a plan or a part: "I want it done".
  unfinished: >-
    (get|getting|want|need|make|let|have|can|could|will|would|to|do|you|give|take|try|put|go|going|then
    |some|bit|part|little|tiny|more|first|top[s]|bottom[s]|front|inside|outside|side[s]|other|a|an|time|timer)
  # Words that may stand beside a request without hinting at some other subject.
  familiar: >-
    (i|me|my|myself|we|us|our|you|your|it|this|that|these|those|them|the|a|an|some|any|all|both|one[s]|am|have|got|get|give|go|going|do|doing|did|can|could|will|would|let
    |need|want|to|of|for|with|on|in|at|up|out|over|off|down|and|but|so|then|now|here|there|again|too|more|much|bit|little|tiny|lot[s]|loads|heaps|every|single|last
    |please|thanks|thank|okay|yes|hey|oh|<friend>|just|really|actually|very|right|straight|quick|quickly|fast|properly|nicely|good|proper|real|super|totally|pretty
    |everything|something|put|make|take|press|try|come|rather|better|instead|altogether|anyway|already|today|tonight|morning|else|other|whole|first|ages|though|sure|urgently|immediately|asap
    |{digits}|two|three|five|ten|choose|pick|vote|another|extra|back|needed|required|head|ears|brain|possible|possibly|somehow|kindly|sorry|wait|hurry|step[s]|job|task|thing[s]|stuff|part|list|routine|timer|time|clock|minute[s]|second[s]|moment|while|button|finish|ready|stupid|dumb|silly|boring|annoying|bloody
    |top[s]|bottom[s]|front|inside|outside|side[s]|clean|shiny|toothbrush|toothpaste|brush|brushing|mouth|sink|bathroom|upstairs|downstairs|{step_word})

  i_am: (i am|me|we are|{child} is)
  i_have: (i [have] [(went|gone|been) and]|me|we [have]|{child} [has|is])
  i_feel: (i am [feeling|getting]|i [do] feel|feeling|{child} (is [feeling]|feels))
  i_want: ((i|we) [still] (want|need|would like|would love)|{child} (wants|needs)|need|want)
  can_you: ((can|could|will|would) you [maybe]|(why (will|do|can) not you|can not you|will not you|i (told|asked) you to)|(i want|i need|i would like) you to|you (can|need to|have to))
  can_i: ((can|could|may|shall) (i|we) [maybe]|am i allowed to|is it (okay|all right) (if (i|we)|to))
  lets: (let us|let me|<can_i>|<i_want> to|<can_you>|[it is] time to|how about we|i am going to|i will|we (can|should|need to|have to)|i (have|got|have got) to)
  give_me: (<i_want>|<can_i> (have|get)|[<can_you>] give (me|us)|let me have|i (will|am going to|might) need)
  tell_me: ([<can_you>] (tell|remind|show) (me|us)|do you know|i (want|need) to know|i wonder)
  the: (the|my|our|this|that|your|a|some|his|her)
  so: (so|too|a bit|a little [bit]|kind of|sort of|quite|pretty|way too|far too|a bit too|so much|much too|extremely|all|still|proper|dead)
  a_while: ([for] (a|one) [little|wee] (bit|while|minute|moment|second|tick|mo)|for now|for <duration>)
  now: ([right] now|at the moment|today)

lists:
  # Filled in from the sentence: all the rest of it, one word that names something, a number.
  text: {wildcard: true}
  word: {wildcard: true}
  digits: {wildcard: true}
  # Filled in from the situation.
  child: {wildcard: true}
  routine: {wildcard: true}
  step: {wildcard: true}
  step_word: {wildcard: true}
  step_did: {wildcard: true}
  step_small: {wildcard: true}
  routine_word: {wildcard: true}

  name:
    values:
      - "{word} [{word}] [{word}]"
