# Moving through a routine's steps.
expansion_rules:
  meanwhile: (until|while|so) (i|we|<grown_up>) {text:word}
  for_this: ((for|on|with) <this>|on the (timer|clock)|to (finish|do|get) [<this>] [done|ready]|to <named_step>|to {word} [<the>] [{word}] [on|up])
  schoolwork: (maths|math|homework|spelling[s]|science|english|history|sum[s]|fractions|times tables|question|essay|project|story|poem|riddle|reading|minecraft|game|level)
  done: (done|finished|complete|completed|sorted)
  a_step: (one|step|bit|part|thing|job|task|chore)
  this_step: (it|this [<a_step>]|that [<a_step>]|the [current] (step|task|job|thing)|my (step|task|job))
  this: ([all [of]] <this_step>|it all|them [all]|<named_step>)
  next_step: "[the] next [<a_step>]"
  last_step: >-
    ([the] (last|previous|other) <a_step>|[the] previous|the <a_step> (before [this|that] [one]|[that] (i|we) ((was|were) (on|doing)|did|had|finished|skipped) [before]))
  finish: (finish|finished|done|do|did|complete|completed|start|started)
  nearly: (nearly|almost|about|half|half way|halfway|partly|mostly|pretty much|close to|not [quite|yet|all|nearly]|(no where|nowhere) near)
  some: (some|a [little|tiny|wee] bit [of]|a little|a few|a lot|lots|loads|way|much)
  i_forgot: (i [have] (forgot|forget|forgotten)|i (can|do) not remember|i do not know)
  earlier_step: "[<the>] {routine_word} [<the>] [{routine_word}] [on|up] [<a_step>]"

intents:
  complete_step:
    data:
      - sentences:
          - "[<i_am>|<i_have>|am] [now] [all] <done> [it|that] [now]"
          - "[<i_am>|<i_have>] [all] (done|finished|through) with <this>"
          - "[<i_am>|<i_have>] [all] (done|finished|completed) [doing] <this>"
          - "[<i_have>] did <this>"
          - (<this>|they|all|everything) [is|are|has been|have been] [all] [now] <done>
          - (step|task|job|mission|quest|level|challenge) [is] (<done>|accomplished)
          - "[<i_have>] (nailed|smashed|crushed|aced|managed) <this>"
          - "[<i_have>] got <this> [all] <done>"
          - (done and dusted|done diddly done|all set|tick|ticked|check|checked|i am finish|i finish [it]|finish|all finish|i am all set)
          - i am (down|dawn|don|dan|dumb) (spark|now)
          - (all|it is all) (don|dawn|down|dan)
          - "[<i_am>] <done> and [i am] ready"
          - "[<i_have>] (ticked|checked|crossed) <this> off"
          - "[<i_am>] ready for <next_step>"
          - (that is (that|me|it|this one) [all] <done>|consider (it|that) <done>|[<i_am>] [all] (finished up|(100|a hundred|one hundred) [percent] <done>))
          - <named_step> check
          - i was not <done> [before] but (now i am|i am now) [<done>]
      - sentences:
          - "[<lets>] (mark|tick|check|cross|put) [<this>] [off|down] [as] <done>"
          - "[<lets>] (tick|check|cross|mark) (<this> off|off <this>) [(the|my) list]"
          - "[<lets>] (tick|complete) <this_step>"
          - (complete|finish) step
        metadata: {statement: false}
      # Moving on may mean finished or skipped, so either of those outweighs it.
      - sentences:
          - "[(on to|onto)] <next_step>"
        metadata: {faint: true, among_chatter: false}
      - sentences:
          - "[<lets>] (go|move) [on] (to|onto) <next_step>"
          - "[<lets>] (do|start|have) <next_step>"
          - <give_me> <next_step>
          - i (think|guess|reckon) (<i_am>|<i_have>|<this> is) [all] (<done>|did) [<this>]
          - "[<i_am>] (probably|maybe|kind of|sort of) <done>"
          - "[<i_am>] <done> (i (think|guess)|maybe|probably|kind of|sort of|ish)"
          - (i am (don|dawn|dan)|don|dawn|that is it)
        metadata: {sure: false, faint: true, statement: false}

  not_yet:
    data:
      - sentences:
          - "[<i_am>|<i_have>|<this> (is|are)|they are] [still|only] <nearly> (<done>|finish|ready|there) [[with] <this>] [yet]"
          - "[<i_have>] [still] (did|have|has) not [quite|yet] <finish> [<this>] [yet]"
          - "[<i_have>] [still] not <finish> [<this>] [yet]"
          - <i_have> [still] [did|have] (not|never) (<chore_verb>|{step_word}|{step_did}) [<named_step>] [on|up|away] [yet]
          - (not [quite] yet|not quite|nearly|almost|in a (minute|second|bit|moment)|getting there)
          - "[<i_am>] still (doing|working on|on|finishing) <this>"
          - "[<i_am>] still (going|working|busy|trying|<named_step>)"
          - "[<i_am>] (working on|doing|finishing|starting) <this>"
          - i [still] (need|have|have got) to (finish|do) <this>
          - i am (about|going) to (do|start|finish) <this>

  nothing:
    data:
      - sentences:
          - (am i|are (we|you)|is <this>|have (i|we)|did (i|we)) [all|nearly|almost] (<done>|finish) [<this>] [yet]
          - "[<i_am>] so (done|finished|over it)"
          - "[<i_am>] (done|finished) (for|with (everything|you|life|today|trying|it all|all of this|all this))"
          - (do not|never) (skip|pause|go back|undo|stop [talking]) [<this>]
          - (no (skipping|pausing)|well done|you can not (talk|speak) [now|yet]|<i_am> <done> not)
          - no more time
          - (<i_want> [some] help|[<can_you>] help me) (with|on|to do|doing) [<the>] <schoolwork> [{text}]
      - sentences:
          - i do not (need|want) [any] (help|more time|a break|quiet|<grown_up>)
          - i do not (need|want) to (skip|pause|stop|go back) [<this>]
          - do not (call|get|tell|fetch) <grown_up>
        metadata: {faint: true}

  skip_step:
    data:
      - sentences:
          - "[<lets>|i would rather|i] skip [over|past] [<this>|step|a step|one|ahead|forward] [for] [today|tonight|this time|now|this morning]"
          - "[<lets>] (skip|jump) [ahead|on] to <next_step>"
          - "[i am|we are] skipping <this>"
          - <grown_up> (said|says|told me) [that] [(i|we) (can|could)|to|it is okay to] (skip|leave|miss) [<this>] [out]
          - <grown_up> (said|says) [that] (i|we) do not (have|need) to [do <this>|<named_step>]
          - "[<lets>] (miss|leave) (<this> out|out <this>)"
          - "[<lets>] (miss|jump over|(jump|go|move) past|bypass|ditch) <this>"
          - "[<lets>] leave (this|that) <a_step>"
          - "[<lets>|i] pass [on <this>|<this_step>]"
          - (let us|<can_i>|i would rather) not (do|bother with) <this>
          - "[i am|we are] not doing <this> (today|tonight|this time|this morning)"
          - (i|we) do not (need|have) to do <this> [today|tonight]
          - (not this <a_step>|no <named_step> (today|tonight))
          - "[<lets>] (do|go to|have) <next_step> instead"
      - sentences:
          - "[<lets>] move on"
          - i do not want to (do <this>|<named_step>)
          - (i am not (doing|going to do)|i will not do) <this>
          - "[<lets>] do (<this> later|(something else|a different <a_step>) [instead])"
          - (skipped|skit|skid|kip|ship|slip|skype) [it|this [one]]
        metadata: {sure: false, faint: true}

  previous_step:
    data:
      - sentences:
          - "[<lets>] (go|move|step|jump|skip) back [(a|one) [more] [step]|a bit]"
          - "[<lets>] [go|move|jump|skip|get|(put|take|move|send|change|turn) (it|me|us)] back to (<last_step>|<earlier_step>|before|where (i|we) (was|were))"
          - "[<lets>] (put|take|move) (it|me|us) back [(a|one) [step]]"
          - "[<lets>] (go|return) to <last_step>"
          - "[<lets>] (do|redo) <last_step> again"
          - "[<lets>] (undo|untick|uncheck|unskip|rewind|redo) [<this>|<last_step>|what i (said|did)]"
          - "[<lets>] (bring|get) (<last_step> back|back <last_step>)"
          - (back [(a|one) [step]]|[one|a] step back|[the] previous [<a_step>]|the <a_step> before|one back)
          - i (said|pressed|hit|tapped|pushed|clicked|skipped|ticked) (done|finished|skip|next|it|that|the button) (by (accident|mistake)|on accident|accidentally|too (soon|early))
          - i accidentally (said|pressed|hit|tapped|pushed|clicked|skipped|ticked) [done|finished|skip|next|it|that|the button|one|a step]
          - i did not mean to (say|press|skip|tick|tap) [done|finished|skip|next|it|that] [one]
          - i (was|am|did|have|had) not (<done>|finish|do) [with] <last_step> [yet]
          - (you|we) (skipped|missed) (one|a step)
          - (back up (a|one) [step]|[the] last step)
          - <give_me> (<last_step> (back|again)|the (previous <a_step>|<a_step> before))
      - sentences:
          - i was not (<done>|ready) [yet]
          - (i did not mean (it|that|to)|you went too (fast|far)|wrong (step|one)|i (missed|forgot) (one|a step))
        metadata: {sure: false, faint: true}

  add_time:
    data:
      - sentences:
          - "[<give_me>] [<some>] (more|extra) (time|minutes|seconds) [<for_this>]"
          - "[<give_me>] [<some>] (longer|bit longer) [<for_this>]"
          - <give_me> [<some>] time [<for_this>]
          - <give_me> [another|an extra|about] <duration> [more|longer|extra] [<for_this>]
          - (another|an extra) <duration>
          - <duration> (more|longer|extra)
          - "{number:in_minutes} (more|extra) minute[s]"
          - "{number:in_seconds} (more|extra) second[s]"
          - "[<give_me>] ([a] few (more|extra) minutes|another few minutes|a few minutes [more|longer])"
          - <give_me> ({count:in_minutes} more|another {count:in_minutes})
          - "[<can_you>|<can_i>] (add|put) [on] ([<some>] [more|extra] (time|minutes)|[another|an extra] <duration>) [more] [on] [(to|on|onto) (it|<the> (timer|clock|time|step))]"
          - "[<can_you>|<can_i>] make (it|<the> (timer|time|step)) [go|last] [<some>] longer"
          - "[<can_you>|<can_i>] extend [it|<the> (timer|time|step)] [by <duration>]"
          - can (it|the (timer|time)) (be|go|last) [<some>] longer
          - ([that is|there is|it is] not|i (do not have|have not got|have not had)) enough time
          - (that is not long enough|i am running out of time|i (ran|have run|am) out of time|(the timer|it) is too (short|fast|quick))
          - (it|this) is (taking|going to take) [me] [<some>] longer
      - slots: {minutes: 1}
        sentences:
          - (another|an extra) minute
      - sentences:
          - (slow down|do not rush me|stop rushing me|not so fast|you are going too fast)
        metadata: {sure: false, faint: true}

  pause_routine:
    data:
      - sentences:
          - "[<lets>] (pause|freeze) [<this>|everything|things|[<the>] (timer|time|clock)|<the_routine>] [<a_while>] [<meanwhile>]"
          - "[<lets>] (press|hit) pause"
          - "[<lets>] put (it|this|everything|<the_routine>|the timer) on (hold|pause)"
          - "[<lets>] (stop|hold) [it|<the_routine>|the (timer|clock|time)] <a_while>"
          - "[<lets>] (stop|hold) the clock"
          - (<give_me>|[<lets>] (have|take)) a [little|quick|short|small|wee|tiny] (break|rest|pause|breather|time out) [from <this>] [<a_while>] [<meanwhile>] [and (carry on|continue|finish|come back) [after|later|afterwards]]
          - ([a] (break|time out) [time]|brb|[i will] be right back|i will be back|[i will be] back in a (minute|second|bit|moment))
          - <can_you> (wait|hold on|hang on) [for me] [<a_while>]
          - (wait (for me|there|here)|(wait|hold on|hang on) [for me] [<a_while>] (<meanwhile>|i (need|have [got] to|got to|am going to) {text:word}))
          - "[<lets>] (carry on|continue|finish [<this>]) (later|in a (bit|minute))"
      - sentences:
          - (wait|hold on|hang on|hold it|hold up|wait up) [<a_while>]
          - (one|just a|a) (second|moment|minute|mo)
        metadata: {faint: true, takes_back: true, among_chatter: false}

  resume_routine:
    data:
      - sentences:
          - "[<lets>] (resume|continue|unpause|un pause|unfreeze|carry on|keep going) [with] [<this>|<the_routine>|the (timer|clock)]"
          - "[<lets>] (start|go|get going|begin) again"
          - "[<lets>] (get|go) back to (it|work|<the_routine>)"
          - "[<lets>] (pick up|carry on|continue) [from] where (i|we) (left off|were|was|stopped)"
          - "[i am|we are] ready to (carry on|continue|keep going|(go|start) again|resume)"
          - (i am back|[my|the] break is (over|done|finished)|i (am|have) (done|finished) [with] my break|i have had my break)
          - "[<lets>] start (it|the (timer|clock)) [up] again"
      - sentences:
          - "[i am|we are] ready [to (go|start)]"
          - let us go
        metadata: {faint: true, among_chatter: false}

  repeat_step:
    data:
      - sentences:
          - "[<can_you>] repeat [<this_step>|yourself|what you said|step|the (last thing|instruction[s])] [again|one more time]"
          - "[<can_you>] (say|read) [<this_step>] (again|one more time|once more)"
          - "[<can_you>] tell me [<this_step>] (again|one more time)"
          - "[<can_you>] remind me [again|of <this_step>]"
          - <can_i> hear <this_step> again
          - "[<tell_me>|<i_forgot>] what (am i|are we|i am|we are|was i|i was|were we) [(supposed|meant) to be] (doing|on|up to) [now|again]"
          - "[<tell_me>|<i_forgot>] what (am i|are we|i am|we are|was i|i was) (supposed|meant) to do [now|again]"
          - "[<tell_me>|<i_forgot>] what (do (i|we) [(have|need) to]|(i|we) (have|need) to|have i got to|must i) do [now|again|first]"
          - "[<tell_me>] what (should i|i should) be doing [now]"
          - (<tell_me>|<i_forgot>) (what to do [now]|[what] (the|my|this) [current] (step|task|job) [is|was]|what (it|that) was|what you said|where (i|we) (was|were|am|are) [up to])
          - "[<tell_me>|<i_forgot>] (what|which) (step|one|task|job|bit|part) (am i|are we|i am|we are|was i|were we|i was) (on|doing|up to|at) [now|again]"
          - (what|which) (step|task|job) [is (it|this|now)] [now|again]
          - what (is|was) (the|my|this|that) [current] (step|task|job) [now|again]
          - (what was (it|that)|what is it|which one is it) (again|now)
          - (what was that|what did you say|pardon [me]|come again|say what|what now|now what|one more time|status|current step)
          - where (am i|are we|was i|were we) [up to|at|in <the_routine>]
          - i (did|could|can) not [quite] (hear|catch) [you|that|it|what you said]
          - (i missed (that|what you said)|i was not listening)
          - what is (it|the (thing|step)) [that] (i am (doing|(supposed|meant) to (do|be doing))|i (have|need) to do)
      - sentences:
          - (what|huh|sorry what|again|i [have] (forgot|forget|forgotten)|i (can|do) not remember)
        metadata: {faint: true, among_chatter: false, may_go_on: true}

  tell_next_step:
    data:
      - sentences:
          - "[<tell_me>] what [is|comes] [up|coming [up]] (next|after (<this>)) [on (the|my) list|in <the_routine>]"
          - "[<tell_me>] what (is <next_step>|the next <a_step> is)"
          - <tell_me> <next_step>
          - "[<tell_me>] what (do (i|we)|(i|we)|should i|shall i|will i|have i got to|am i (supposed|meant) to) [(have|need) to] do (next|after [<this>])"
          - "[<tell_me>] what (am i|are we) doing (next|after <this>)"
          - (then what|what then|what else [is there|do i (have|need) to do]|what is (left [to do]|after)|which (step|one) is next)
          - how many [more] (steps|things|jobs) [are [there]|have i got|do i have] [left|to go]

  get_unstuck:
    data:
      - sentences:
          - "[<i_feel>|i (got|have got)] [<so>] stuck [on (<this>)|again]"
          - i can not (do|finish|manage|start) <this>
          - i can not (start|get (started|going)|focus|concentrate|work (it|this) out|figure (it|this) out)
          - "[<this> (is|are)] too (hard|difficult|tricky|big)"
          - <this> (is|are) [<so>] (hard|difficult|tricky|impossible|confusing)
          - i do not know (how [to (start|begin|do <this>)]|where to (start|begin))
          - how do i (start|do <this>)
          - "[<can_you>] (make <this> (easier|smaller|simpler)|break <this> (down|up))"
          - <give_me> (a (hint|clue|tip)|(a smaller|an easier|a little) (step|one|bit))
          - "[<can_you>] (do <this> with me|keep me company|stay with me|help me (start|get started))"
          - <lets> do <this> together
          - (i give up|i do not (get|understand) <this_step>|i keep getting distracted|i got distracted)
