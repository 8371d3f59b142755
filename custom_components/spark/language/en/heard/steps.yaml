# Moving through a routine's steps.
expansion_rules:
  and_after: (and [then]|then) (carry on|continue|finish|come back [to it]|start again|do (it|the rest)|keep going) [after|later|afterwards|in a (bit|minute)]
  meanwhile: (until|while|so) (i|we|<grown_up>) {text:word}
  for_this: ((for|on|with) <this>|on the (timer|clock)|to (finish|do|get) [<this>] [done|ready]|to <named_step>|to {word} [<the>] [{word}] [on|up])
  schoolwork: (maths|math|homework|spelling[s]|science|english|history|sum[s]|fractions|times tables|question|essay|project|story|poem|riddle|reading|minecraft|game|level)
  done: (done|finished|complete|completed|sorted)
  a_step: (one|step|bit|part|thing|job|task|chore|stage|stamp|stuff)
  this_step: (it|this [<a_step>]|that [<a_step>]|the [current] (step|task|job|thing)|my (step|task|job))
  this: ([all [of]] <this_step>|it all|them [all]|<named_step>)
  next_step: "[the|my|our] next [<a_step>]"
  last_step: >-
    ([the] (last|previous|other|old|earlier) <a_step>|[the] previous|the <a_step> (before [this|that] [one]|[that] (i|we) ((was|were) (on|doing)|did|had|finished|skipped) [before]))
  finish: (finish|finished|done|do|did|complete|completed|start|started)
  nearly: (nearly|almost|about|half|half way|halfway|partly|mostly|pretty much|close to|not [quite|yet|all|nearly]|(no where|nowhere) near)
  some: (some|[a] [little|tiny|wee|teeny] bit [of]|[a] little|[a] few|a lot|lots|loads|heaps|tons|way|much|a (tad|smidge)|any)
  i_forgot: ([i [have]] (forgot|forget|forgotten)|[i] (can|do) not remember|[i] do not know|i am not sure|i keep forgetting)
  earlier_step: "[<the>] [getting|doing|putting|brushing|eating|having] [<the>] {routine_word} [<the>] [{routine_word}] [on|up] [<a_step>]"

intents:
  complete_step:
    data:
      - sentences:
          - "[<i_am>|<i_have>|am] [now] [all] <done> [it|that] [now]"
          - "[<i_am>|<i_have>] [all] (done|finished|through) with <this>"
          - <i_am> [all] through [<this>]
          - "[<i_am>|<i_have>] [all] (done|finished|completed) [doing] <this>"
          - "[<i_have>] did <this>"
          - (<this>|they|all|everything) [is|are|(has|have|is) been] [all] [now] <done>
          - (step|task|job|mission|quest|level|challenge) [is] (<done>|accomplished)
          - "[<i_have>] (nailed|smashed|crushed|aced|managed) <this>"
          - "[<i_have>] got <this> [all] <done>"
          - (done and dusted|done diddly done|all set|tick|ticked|check|checked|(i am|i have|it is) [all] (finish|complete)|i finish [<this>]|finish|all finish|i am all set)
          - i am (dawn|don|dan) (spark|now)
          - (all|it is all) (don|dawn|down|dan)
          - "[<i_am>] <done> and [i am] ready"
          - "[<i_have>] (ticked|checked|crossed) <this> off"
          - "[<i_am>] ready for <next_step>"
          - <i_have> (did|done|finished) (what you (said|asked [me to do]|told me [to do])|(the|my) (whole|full) (thing|lot|{count:word} minutes))
          - (<i_have> (got [all] done|(gone|went) and (done|did|finished) <this>|managed to (do|finish) <this>)|(another one|one [more] [<a_step>]) <done>|done zo)
          - "[<i_am>] <done> as a {word}"
          - "[<i_have>] (did|done|finished) (<this>|every [single] (one|bit|tooth)|[the|my] top[s] and [the|my] bottom[s]) [already] [before (you|<grown_up>) {text:word}|(a while|ages|a minute) ago|earlier [today]]"
          - "[<i_have>] (got through|got to the end of|knocked out|polished off|wrapped up|taken care of|took care of|dealt with|sorted [out]|conquered|beat) <this>"
          - <this> (is|are) [all] (out of the way|over [and done] with|taken care of|wrapped up|ticked [off]|checked off|in the bag|done and dusted)
          - (that is a wrap|(one|another one) (down|done)|job is a good one|achievement unlocked|objective complete|goal (complete|achieved)|doneso|donezo|donesies|did done it|done did it|i done did it|been there done that [one])
          - (i am|it is|we are) (all done and dusted|done and dusted|all sorted|all wrapped up)
          - (that is (me|<this>) [all] <done>|consider (it|that) <done>|[<i_am>] [all] (finished up|(100|a hundred|one hundred) [percent] <done>))
          - <named_step> check
          - i was not <done> [before] but (now i am|i am now) [<done>]
      - sentences:
          - "[<lets>] (mark|tick|check|cross|put) [<this>] [off|down] [as] <done>"
          - "[<lets>] (tick|check|cross|mark) (<this> off|off <this>) [(the|my) list]"
          - "[<lets>] (tick|complete|mark) <this_step>"
          - (complete|finish) step
          - "[<can_you>] (give (me|it|that) a|put a) (tick|check [mark]|checkmark) [(on|for|by) <this>]"
          - "[<can_you>] (say|count|record|log|set) <this> (as|is|to) <done>"
          - "[<can_you>] (press|hit|tap|click) [the] done [button]"
        metadata: {statement: false}
      # Moving on may mean finished or skipped, so either of those outweighs it.
      - sentences:
          - "[(on to|onto)] <next_step>"
        metadata: {faint: true, among_chatter: false}
      - sentences:
          - "[<lets>] (go|move) [on|forward|ahead] (to|onto) <next_step>"
          - "[<lets>] (do|start|have) <next_step>"
          - <give_me> <next_step>
          - i (think|guess|reckon) (<i_am>|<i_have>|<this> is) [all] (<done>|did) [<this>]
          - "[<i_am>] (probably|maybe|kind of|sort of) <done>"
          - "[<i_am>] <done> (i (think|guess)|maybe|probably|kind of|sort of|ish)"
          - ([i am] (down|don|dawn)|i am dan|that is it)
        metadata: {sure: false, faint: true, statement: false}

  not_yet:
    data:
      - sentences:
          - "[<i_am>|<i_have>|<this> (is|are)|they are] [still|only] <nearly> [all] (<done>|finish|ready|there|dressed|{step_did}) [[with] <this>] [yet]"
          - "[<i_have>] [still] (did|have|has) not [quite|yet] <finish> [<this>] [yet]"
          - "[<i_have>] [still] not <finish> [<this>] [yet]"
          - <i_have> [still] [did|have] (not|never) (<chore_verb>|{step_word}|{step_did}) [<named_step>] [on|up|away] [yet]
          - (not [quite] yet|not quite|nearly|almost|in a (minute|second|bit|moment)|getting there)
          - "[<i_am>] still (doing|working on|on|finishing) <this>"
          - <i_am> (in the middle of|halfway through|half way through|part way through) <this>
          - "[<i_am>] still (going|working|busy|trying|<named_step>)"
          - "[<i_am>] (working on|doing|finishing|starting) <this>"
          - i [still] (need|have|have got) to (finish|do) <this>
          - (i am (about|going) to|i will) (do|start|finish) <this> [in a (bit|minute|second|moment)]

  nothing:
    data:
      - sentences:
          - (am i|are (we|you)|is <this>|have (i|we)|did (i|we)) [all|nearly|almost] (<done>|finish) [<this>] [yet]
          - "[<i_am>] so (done|finished|over it)"
          - "[<i_am>] (done|finished) (for|with (everything|you|life|today|trying|it all|all of this|all this))"
          - (do not|never) (skip|pause|go back|undo|stop [talking]) [<this>]
          - (no (skipping|pausing|help|quiet|break) [needed]|well done|you can not (talk|speak) [now|yet]|<i_am> <done> not)
          - no (more|extra) (time|minutes)
          - what (if|happens (if|when)) {text}
          - "[there is] no need (to|for) (skip|pause|stop|go back|help|more time|be quiet|a break|(call|get) <grown_up>) [<this>]"
          - (<i_want> to|<can_i>|let me) help [you|<grown_up>]
          - <i_feel> [<so>] sick (of|and tired of|and tired) [{text}]
          - "[<can_you>] help me [to] (write|spell|draw|learn|understand|count|make|think|name|solve|read|build|design|invent|plan|study|beat|remember|decide|choose|pick|come up|work out|figure out) {text}"
          - (<i_want> [some] help|[<can_you>] help me) (with|on|to do|doing) [<the>] <schoolwork> [{text}]
      - sentences:
          - "[i am (okay|fine|all right)] i do not (need|want) [any] (help|<grown_up>)"
          - i do not (need|want) (any more time|more time|a break|[any] quiet)
          - i do not (need|want) to (skip|pause|stop|go back) [<this>]
          - do not (call|get|tell|fetch) <grown_up>
        metadata: {faint: true}

  skip_step:
    data:
      - sentences:
          - "[<lets>|i would rather|i] skip [over|past] [<this>|step|a step|one|ahead|forward] [for] [today|tonight|this time|now|this morning]"
          - "[<lets>] (skip|jump) [ahead|on] to <next_step>"
          - (let us|<can_i>) jump (ahead|forward)
          - "[i] do not want to do <this> [so] skip [<this>]"
          - "[i am|we are] skipping <this>"
          - <grown_up> (said|says|told me) [that] [(i|we) (can|could)|to|it is okay to] (skip|leave|miss) [<this>] [out]
          - <grown_up> (said|says) [that] (i|we) do not (have|need) to [do <this>|<named_step>]
          - <grown_up> (said|says) [there is] no need to (do <this>|<named_step>)
          - "[<lets>] (miss|leave) (<this> out|out <this>)"
          - "[<lets>] (miss|(jump|hop) over|jump|(jump|go|move) past|bypass|ditch) <this> [today|tonight]"
          - "[<lets>] leave (this|that) <a_step>"
          - can <this> be (skipped|missed|left out)
          - (<can_you>|<can_i>|let us) (skipped|skips|skit|ship|slip|skid) <this>
          - (skit|ship|slip|skid|skipped|kip|skim) (this|that|the) step
          - (i|we) do not need <this> (today|tonight|this time|this morning)
          - "[<lets>] (move on|go on|carry on|keep going|go ahead|(go|move) [on] to <next_step>) without (doing|finishing) <this>"
          - "[<lets>] (take|cross|knock) <this> off (the|my) list (today|for today)"
          - "[<lets>] (do|have) (a different <a_step>|another <a_step>) instead"
          - "[<lets>] (sit|leave) <this> out [today]"
          - (i am|we are) (leaving|missing) <this> out
          - i am allowed to (skip|miss) <this>
          - <grown_up> (let|lets|is letting) me (skip|off|miss) [<this>]
          - <can_i> (get out of|be let off|be excused from|not have to do) [doing] <this>
          - "[<can_you>] (let me off|count me out of) <this>"
          - not doing <this> [today|tonight]
          - "[<lets>] do without <this>"
          - "[<lets>] give <this> a miss"
          - "[<lets>] (forget|drop|scrap|ignore|cancel|get rid of|take off|remove) ((this|that) (step|one|job|task)|<named_step>)"
          - "[<lets>] leave <this> [for] (today|tonight|now|this time|this morning)"
          - "[<lets>] (go|move|jump) [straight] [on] to <next_step> (instead|without doing <this>)"
          - (i do not want to|i am not going to|i can not) do <this> [so] [<lets>] ([(go|move) [on] to] <next_step>|move on)
          - <next_step> i (am not doing|do not want to do|can not do) <this>
          - i am not doing <this> [so] [<lets>] ([(go|move) [on] to] <next_step>|move on)
          - "[<lets>] (go|move) [on] to <next_step> i (am not doing|do not want to do|can not do) <this>"
          - <grown_up> (said|says) [that] (no <named_step>|i do not need <named_step>|not to (do|bother with) <this>)
          - (<this> (is|are) not needed|there is no need [to do <this>]) [today]
          - "[<lets>|i] pass (on <this>|<this_step>)"
          - (let us|<can_i>|i would rather) not (do|bother with) <this>
          - "[i am|we are] not doing <this> (today|tonight|this time|this morning)"
          - (i|we) do not (need|have) to do <this> [today|tonight]
          - (not this <a_step>|no <named_step> (today|tonight))
          - "[<lets>] (do|go to|have) <next_step> instead"
      - sentences:
          - "[<lets>|i] pass"
        metadata: {exact: true}
      - sentences:
          - "[<lets>] move on"
          - i do not want to (do <this>|<named_step>)
          - (i am not (doing|going to do)|i will not do) <this>
          - "[<lets>] do (<this> later|(something else|a different <a_step>) [instead])"
          - ((skipped|skit|skid|kip|ship|slip|skype) [it|this [one]]|stick this one)
        metadata: {sure: false, faint: true}

  previous_step:
    data:
      - sentences:
          - "[<lets>] (go|move|step|jump|skip) back [(a|one) [more] [step]|a bit]"
          - "[<lets>] [go|move|jump|skip|get|(put|take|move|send|change|turn) (it|me|us)] back to (<last_step>|<earlier_step>|before|where (i|we) (was|were))"
          - "[<lets>] (put|take|move|change|switch|turn|set|send|roll|wind|flip) (it|me|us|the (step|list|routine)) back [(a|one) [step]]"
          - "[<lets>] (go|return|rewind|reverse|switch) to <last_step>"
          - "[<lets>] (do|redo|have|try) (<last_step> (again|over [again])|the <a_step> before [this|that] [one]|the previous <a_step>)"
          - "[<lets>] (undo|untick|uncheck|unskip|rewind|redo) [<this>|<last_step>|what i (said|did)|(my|the) (done|tick|skip)]"
          - "[<lets>] (bring|get|put|give me) ((<last_step>|<this_step>) back [on|up]|back <last_step>)"
          - (back [(a|one) [step]]|[one|a] step back|[the] previous [<a_step>]|[the] <a_step> before [this|that] [one]|one back)
          - i (said|pressed|hit|tapped|pushed|clicked|skipped|ticked) (done|finished|skip|next|it|that|the button) (by (accident|mistake)|on accident|accidentally|too (soon|early))
          - i accidentally (said|pressed|hit|tapped|pushed|clicked|skipped|ticked) [done|finished|skip|next|it|that|the button|one|a step]
          - (i did not mean (done|finished|skip|next)|un done <this>)
          - i did not mean to (say|press|skip|tick|tap) [done|finished|skip|next|it|that] [one]
          - i (was|am|did|have|had) not (<done>|finish|do) [with] <last_step> [yet]
          - (you|we) (skipped|missed) (one|a step)
          - (let us|can we) (go backward|go back again)
          - go (bag|bat|pack|black) (a|one) step
          - "[<lets>] (unfinish|uncomplete|unmark|undone) <this>"
          - i was not <done> [yet|with <this>]
          - i (said|pressed|ticked|told you) [i (was|am)] (done|finished|it) [but|and|when] i ((was|am|have|did|had) not [<done>|do it]|did not mean (it|to)|lied)
          - i did not (want|mean) to (skip|miss|tick|finish) <this>
          - (i|you) should not have (skipped|ticked|said done|moved on) [<this>]
          - you (ticked|skipped|marked|checked) (the wrong (one|step)|<this> [off] (by (mistake|accident)|too (soon|early)))
          - "[<lets>] (reverse|revert|take back|un do|un skip|un tick|un finish|un check) <this_step>"
          - (take|put|change) (that|it) back i (am|was|have|did|had) not [<finish>] [<this>] [yet]
          - (cancel|scratch|ignore) that i (am|was|have|did|had) not <finish> [<this>] [yet]
          - "[<lets>] go [a|one] step (back|backward)"
          - (that|the last one) was (a mistake|an accident)
          - "[<lets>] (have|see) the last <a_step>"
          - <last_step> (is|was) not <done> [yet]
          - "[<lets>] go (backward|back) [by] (a|one) [<a_step>]"
          - i (forgot to|did not|have not) (do|done|finish|finished) <last_step>
          - i [still] (need|have) to (do|finish) <last_step>
          - (you|it) (moved|went) on too (soon|early|fast|quick)
          - "[<lets>] (take|turn) (the|that) tick off"
          - "[<lets>] mark <this> [as] not <done>"
          - (back up [(a|one) [step]]|[the] last step)
          - <give_me> (<last_step> (back|again)|the (previous <a_step>|<a_step> before))
      - sentences:
          - i was not ready [yet]
          - (i did not mean (it|that|to)|you went too (fast|far)|wrong (step|one)|i (missed|forgot) (one|a step))
        metadata: {sure: false, faint: true}

  add_time:
    data:
      - sentences:
          - "[<give_me>] [<some>] (more|extra) (time|minutes|seconds) [<for_this>]"
          - "[<give_me>] [<some>] longer [than (that|this)] [<for_this>]"
          - <give_me> [<some>] time [<for_this>]
          - <give_me> [another|an extra|about] <duration> [more|longer|extra] [<for_this>]
          - (another|an extra) <duration>
          - <duration> (more|longer|extra)
          - "{number:in_minutes} (more|extra) minute[s]"
          - "{number:in_seconds} (more|extra) second[s]"
          - "[<give_me>] ([a] few (more|extra) minutes|another few minutes|a few minutes [more|longer])"
          - <give_me> ({count:in_minutes} more|another {count:in_minutes})
          - "[<can_you>|<can_i>] (add|put) [on] ([<some>] [more|extra] (time|minutes)|[another|an extra] <duration>) [more] [on] [(to|on|onto) (it|<the> ([step] timer|clock|time|step))]"
          - "[<can_you>|<can_i>] make (it|<the> (timer|time|step|clock|countdown)) [go|last] [<some>] (longer|bigger|slower|more)"
          - "[<can_you>|<can_i>] extend [it|<the> (timer|time|step)] [by <duration>]"
          - (plus <duration>|(that|it|{count:word} minute[s]) (is|was) not [long] enough [time])
          - "[<lets>] (have|take|get) [<some>] (more time|longer|extra time)"
          - <can_i> (keep (going|brushing|doing <this>)|carry on|stay on <this>) [for] [<some>] longer
          - <give_me> [an] (extension|time extension|bonus time|overtime)
          - "[<can_you>] (stick|chuck|pop|throw|whack) ([<some>] (more|extra) (time|minutes)|[another] <duration>) [more] on [it|the (timer|clock)]"
          - (i am not going to (finish|be done|make it) in time|i can not (finish|do <this>) (in time|that (fast|quick|quickly))|[there is] not (long|much time) enough)
          - "[<can_you>] (give (me|us)|add) [<some>] more [on]"
          - add <some> on
          - (do not let (it|the (timer|time)) (run out|end|finish|go off|beep|ring) [yet]|[the] (time|timer) (is running|is going to run|ran|has run) out)
          - "[<can_you>|<can_i>] (reset|restart|top up|bump up|increase|stretch [out]|lengthen|slow [down]|push back|add to) (<the> (timer|time|clock)) [out|down] [<some>]"
          - i (am going to be|will be|need to take|am taking) [<some>] longer
          - <give_me> (a bit|a while|ages|a few) [more|longer]
          - (i am too slow|i will not (finish|be done|make it) in time|i have not had long enough)
          - can (it|the (timer|time|clock)) (be|go|last|run) [<some>] (longer|slower|bigger)
          - ([that is|there is|it is] not|i (do not have|have not got|have not had)) enough time
          - (that is not long enough|i am running out of time|i (ran|have run|am) out of time|(the (timer|time|clock)|it) is [going] too (short|fast|quick))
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
          - "[<lets>] (press|hit|push) [the] pause [button]"
          - do not (go|move|carry) on [yet|without me]
          - brb {word}
          - "[<can_you>] (do not count|stop counting [down]|stop (timing|the countdown)) [me] [<a_while>]"
          - (wait|hold on|hang on) [<a_while>] (someone|somebody|<grown_up>|the (door|doorbell|phone|dog|cat|baby)|my {word}) <aux> {text:word}
          - "[<lets>] (do|finish|come back to) (<this>|the rest) after a (break|rest)"
          - (let us|<can_i>) (do|finish|come back to) (<this>|the rest) in a (bit|minute)
          - (one|just a) (second|moment|minute|mo) (someone|somebody|<grown_up>|the {word}) <aux> {text:word}
          - "[<lets>] (keep|leave) (it|everything) (paused|on (hold|pause))"
          - <i_want> to (stop|rest|sit down) <a_while>
          - "[<lets>] (take|have) (five|5|a (moment|minute|second)) [off|out]"
          - "[<lets>] (time|take time) out [<a_while>]"
          - "[<lets>] (hold|suspend|halt) (everything|<the_routine>|the (timer|time|countdown)) [<a_while>]"
          - "[<can_you>] (hold|save|keep) (my|our|the) (place|spot)"
          - "[<lets>] (sit down|rest) <a_while>"
          - <give_me> a (minute|moment|second|bit) to (rest|sit down|myself|breathe|relax)
          - (hold your horses|(stop|freeze) time|pit stop)
          - "[<can_you>] make (it|the (timer|clock)) wait"
          - "[<lets>] put (it|this|everything|things|<the_routine>|the timer) on (hold|pause|ice) [<a_while>]"
          - "[<lets>] (stop|hold) [it|<the_routine>|the (timer|clock|time)] (<a_while> [<and_after>]|<and_after>|<meanwhile>)"
          - "[<lets>] (stop|hold) the clock"
          - (<give_me>|[<lets>] (have|take)) a [little|quick|short|small|wee|tiny] (break|rest|pause|breather|time out) [from <this>] [<a_while>] [<meanwhile>] [<and_after>]
          - (a [little|quick|short|small] (break|rest)|(break|time out) time|time out|brb|[i will] be right back|i will be back|[i will be] back in a (minute|second|bit|moment))
          - <can_you> (wait|hold on|hang on) [for me] [<a_while>]
          - (wait (for me|there|here)|(wait|hold on|hang on) [for me] [<a_while>] (<meanwhile>|i (need|have [got] to|got to|am going to|dropped|lost|spilled|spilt|can not find) {text:word}))
          - "[<lets>] (carry on|continue|finish [<this>]) (later|in a (bit|minute))"
      - sentences:
          - (wait|hold on|hang on|hold it|hold up|wait up) [<a_while>]
          - break
          - (one|just a|a) (second|moment|minute|mo)
        metadata: {faint: true, takes_back: true, among_chatter: false}

  resume_routine:
    data:
      - sentences:
          - "[<lets>] (resume|continue|unpause|un pause|unfreeze|carry on|keep going) [with] [<this>|<the_routine>|the (timer|clock)]"
          - "[<lets>] (start|go|get going|begin) again"
          - "[<lets>] (get back to it|(get|go) back to (work|<the_routine>))"
          - "[<lets>] (pick up|carry on|continue) [from] where (i|we) (left off|were|was|stopped)"
          - "[i am|we are] ready to (carry on|continue|keep going|(go|start) again|resume)"
          - (i am back [from (the (toilet|loo|bathroom)|my break)]|(press|hit) play|play again|[my|the] break is (over|done|finished)|i (am|have) (done|finished) [with] my break|i have had my break)
          - "[<lets>] start (it|the (timer|clock)) [up] again"
      - sentences:
          - "[i am|we are] ready [to (go|start)]"
          - let us go
        metadata: {faint: true, among_chatter: false}

  repeat_step:
    data:
      - sentences:
          - "[<can_you>] (repeat|re peat) [<this_step>|yourself|what you said|step|the (last thing|instruction[s])] [again|one more time]"
          - "[<can_you>] (say|read|explain) [<this_step>|what you said|the last (thing|bit)] [out] [(to|for) me] (again|one more time|once more|[a bit] slower|more slowly)"
          - "[<can_you>] tell me [<this_step>] (again|one more time)"
          - "[<can_you>] remind me [again|of <this_step>]"
          - <can_i> hear <this_step> again
          - "[<tell_me>|<i_forgot>] what (am i|are we|i am|we are|was i|i was|were we) [(supposed|meant) to be] (doing|on|up to) [now|again]"
          - "[<tell_me>|<i_forgot>] what (am i|are we|i am|we are|was i|i was) (supposed|meant) to do [now|again]"
          - "[<tell_me>|<i_forgot>] what (do (i|we) [(have|need|got) to]|(i|we) (have|need) to|have i got to|must i) do [now|again|first]"
          - "[<tell_me>] what (should i|i should) be doing [now]"
          - (<tell_me>|<i_forgot>) (what to do [now]|what you (told|asked|want|wanted) me to do|what (i am|we are) on|(what|which) (step|one|job) it is|the instruction[s]|[what] (the|my|this) [current] (step|task|job) [is|was]|what (it|that) was|what you said|where (i|we) (was|were|am|are) [up to])
          - "[<tell_me>|<i_forgot>] (what|which) (step|one|task|job|bit|part) (am i|are we|i am|we are|was i|were we|i was) (on|doing|up to|at) [now|again]"
          - (what|which) (step|task|job) [(is|was) (it|this|that|now) [one]] [now|again]
          - what (is|was) (the|my|this|that) [current] (step|task|job) [now|again|called]
          - (what was (it|that)|what is it|which one is it) (again|now)
          - (you what|wait what|again please|what should i do [now]|what was that|what did you say|pardon [me]|come again|say what|what now|now what|one more time|status|current step)
          - where (am i|are we|was i|were we) [up to|at|in <the_routine>]
          - i (did|could|can) not [quite] (hear|catch) [you|that|it|what you said|anything] [(over|because of) {text:word}|the {word} (is|was) {text:word}]
          - (i missed (that|what you said)|i was not listening)
          - (save|see) that again
          - what (is|was) it [that] you (said|wanted [me to do]|told me [to do])
          - (what|which) <a_step> (are we|am i) (supposed|meant) to (do|be (doing|on))
          - what is [it] (now|first|the <a_step> [now]|on (the|my) list [now]|my <a_step> [now])
          - (am i|are we) [still] (on|doing) <named_step> [or {text:word}]
          - (what are we up to|what (am i|are we) working on|what is going on [now]|what do you want [me to do]|what was the question)
          - "[<can_you>] (tell|remind) me what (it is|i need|i should do|is now)"
          - <can_i> (have|get|hear) (<this_step>|the instruction[s]) (again|one more time)
          - (i did not get (that|what you said)|you (said (it|that)|talked|spoke) too (fast|quiet|quietly))
          - what (did|do) you (tell|ask|want|say) (me|i (had|have|need)) to do [now|again]
          - what (am|was) i (supposed|meant) to [be]
          - what needs (doing|to be done) [now]
          - what (is|was) (the|my) (instruction[s]|mission)
          - "[<can_you>] (say|read [out]|tell me|give me) (the|my|this) (step|instruction[s]|job|task) [again]"
          - (where (have i|have we|did i|did we) (got|get) [up] to|how far (am i|are we|have i got)|i (lost|have lost) (my place|track [of (where i am|what i am doing)])|i zoned out)
          - "[<can_you>] go over <this_step> again"
          - i do not (understand|get) what (you said|to do)
          - what (is|was) (it|the <a_step>) [that] (i (am|was) (doing|on|(supposed|meant) to (do|be doing))|i (have|need) to do)
      - sentences:
          - (what|huh|sorry what|again|i [have] (forgot|forget|forgotten)|i (can|do) not remember)
          - i (got|keep getting) distracted
        metadata: {faint: true, among_chatter: false, may_go_on: true}

  tell_next_step:
    data:
      - sentences:
          - "[<tell_me>] what [is|comes] [up|coming [up]] (next|after (<this>)) [on (the|my) list|in <the_routine>]"
          - "[<tell_me>] what (is <next_step>|the next <a_step> (is|will be)|will <next_step> be|is the <a_step> after <this>)"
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
          - i do not (know|get|understand) (how [to (start|begin|do <this>)]|where to (start|begin))
          - how do i (start|do <this>)
          - "[<can_you>] (make <this> (easier|smaller|simpler)|break <this> (down|up))"
          - <give_me> (a (hint|clue|tip)|(a smaller|an easier|a little) (step|one|bit))
          - "[<can_you>] (do <this> with me|keep me company|stay with me|help me (start|get started))"
          - <lets> do <this> together
          - (i give up|i do not (get|understand) <this_step>)
