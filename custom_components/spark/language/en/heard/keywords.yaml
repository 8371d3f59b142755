# The last resort for the commonest requests. A sentence counts when it holds all of `needs`, in
# any order, and no word beyond those and `among`. The first block that fits wins.
# A word that could deny a request or make it a question is listed only inside a longer phrase.
expansion_rules:
  padding: >-
    (okay|yes|hey|oi|so|and|but|then|now|right|there|here|sorry|honest|thanks|thank you|<friend>|all right|look|see|listen|come on|guess what
    |oops|whoops|oh no|ugh|argh|today|tonight|this morning|this time|for me|the|this|that|my|our|it|one)
  pleading: >-
    (<padding>|<can_i>|<can_you>|let us|let me|<i_want>|i would rather|how about [we]|what about|why do not we|i think|we (can|should|need to|have to)
    |i (have|got|have got) to|i (am going to|will) need|i could (use|do with)|do you (mind|think)|you could|i could|if (we|i) (can|could)|maybe|to|me|us|a|an|some|any|for|of|wait|hang on|hold on)
  the_clock: (timer|time|clock|countdown|count down|counting|timing|stopwatch)
  brief: (bit|minute[s]|second[s]|moment|while|tick|mo|jiffy)
  by_mistake: ((by|on) (accident|mistake)|accidentally|[i made] (a|an|my) (mistake|accident)|too (soon|early)|wrong)
  said_done: >-
    ((i|we|you) [accidentally] (said|pressed|hit|tapped|pushed|clicked|ticked|skipped|marked|told you|went|moved|jumped) [(i was|i am)] [done|finished|skip|next|on|ahead|off])
  not_done: >-
    ((i|we) ((am|was|were|have|had|did) not|never) [<finish>|ready|{step_did}|{step_word}]|i (forgot|missed) [to do|something]|(is|was) not <done>|i (lied|fibbed)
    |i (was not (meant|supposed)|did not (mean|want)) to [say|press|skip|tick] [done|finished])

keywords:
  - meaning: ask_for_help
    needs:
      - <grown_up>
      - (<fetch>|<i_want>|come|help|to come|give me a hand)
    among: >-
      (<pleading>|go|four me|tell|ask|let|know|i need (her|him|them|you)|her|him|them|up|over|in|upstairs|downstairs|quick|hurry|fast|straight away|with <this>|can|could|please can
      |(to|in) (the bathroom|my room)|i am (stuck|struggling)|i can not do <this>|out|from|where is)
    metadata: {among_chatter: false}
  - meaning: ask_for_help
    needs:
      - (help|a hand|helping|assistance)
      - (<give_me>|<can_you>|i could (use|do with)|send|help me|lend me|give us)
    among: (<pleading>|come|out|over|quick|hurry|little|bit|lot[s]|big|more|with <this>|from <grown_up>|i am (stuck|struggling)|i can not do <this>)
    metadata: {among_chatter: false}

  - meaning: start_quiet
    needs:
      - (<talking>|voice|chat|racket|blah|volume|(saying|telling me|asking [me]) (things|stuff))
      - (stop|quit|off|enough|no more|too (much|many|loud)|less|cut|end|mute|(had enough|sick|tired|fed up) (of|with)|(break|rest) from|can not (stand|take|handle|bear|cope with)|(hurts|hurting|hurt) (me|my (ears|head|brain)))
    among: (<pleading>|turn|switch|make|put|do|have|all|your|you|you are|with|out|down|there (is|are)|(it|that|voice|talking|noise) is|i (am|have)|i|in my (head|ears|brain)|way|<brief>|little|at me|any more|doing)
    metadata: {among_chatter: false}
  - meaning: start_quiet
    needs:
      - (quiet|quieter|quietness|silent|silence|shh|hush|peace|mute|shut up)
      - (<give_me>|<can_you>|<can_i>|let us|please|now|can it|<a_while>|make (it|everything)|time for)
    among: (<pleading>|be|go|stay|keep|have|make|bit|little|lot|more|total|complete|nice and|all|everything|time|mode|on|<brief>|<duration>|in here|calm [down]|think|concentrate|so i can|until i say)
    metadata: {among_chatter: false}

  - meaning: previous_step
    needs:
      - ((go|going|move|step|jump|head|flip|switch|swap|wind|roll|(take|put|bring|send|change|turn|set|move) (me|us)) (back|backward)|back (to|one|a step|a <a_step>)|undo|rewind|(put|change|turn|set) (it|that) back|return to|previous <a_step>|redo)
    among: >-
      (<pleading>|<said_done>|<not_done>|<by_mistake>|<last_step>|<a_step>|<earlier_step>|(how|where) it was|that is|no|go|do|take|put|bring|change|turn|set|have|last|before|again|other|by|up|on|with|yet|because|little|list|what i (said|did)|(i|we) (was|were) (on|doing))
  - meaning: previous_step
    needs:
      - (<last_step>|<a_step> before)
      - (<not_done>|again|back|i still (need|have) to)
    among: (<pleading>|<by_mistake>|<finish>|no|go|have|try|get|bring|show|with|yet|before|properly|all of)
    metadata: {among_chatter: false}
  - meaning: previous_step
    needs:
      - (<said_done>|that (is|was) [the] wrong|oops|whoops)
      - (<by_mistake>|(i|we) (was|were|had) not <finish>|i did not (want|mean) (it|to)|i (was not (meant|supposed)|did not mean) to (say|press|skip|tick))
    among: (<pleading>|<this>|<not_done>|no|button|off|yet|when|it was|that was|fix|change|take|put|back)
    metadata: {among_chatter: false}

  - meaning: add_time
    needs:
      - (more|extra|another|longer|add|extend|increase|bigger|bonus|top up|plus|not [long] enough|too (short|quick|fast)|(running|run|ran) out)
      - (<the_clock>|minute[s]|seconds|<duration>)
    among: >-
      (<pleading>|<give_me>|<some>|put|stick|pop|make|have|get|give|take|go|going|set|on|onto|in|with|up|than|couple|few|whole|needed|can the|because|left|<this>|<finish>
      |(<the_clock>|it|that|there) (is|has)|(nearly|almost) (up|gone|out|over|<done>)|i am [not|nearly|almost] [<done>|ready]|i am (slow|still going)|yet)
    metadata: {among_chatter: false}
  - meaning: add_time
    needs:
      - longer
      - (<give_me>|<can_i>|<can_you>|let me|please)
    among: (<pleading>|<some>|<this>|<finish>|have|take|spend|stay|keep|go|going|brush|make|on|with|than|while)

  - meaning: skip_step
    needs:
      - (skip|skipping|bypass)
      - (<this>|<can_i>|<can_you>|let us|<i_want>|please|so skip|<next_step>|today|tonight)
    among: (<pleading>|<a_step>|do i have to|i (will|am [going to])|we (will|are)|over|past|ahead|on|go|move|do|doing|whole|stupid|boring|once|instead|button|press|allowed|i do not want to)
  - meaning: skip_step
    needs:
      - ((leave|miss|cut|sit|leaving|missing) [<this>] out|(take|knock) <this> off ([for] (today|tonight)|(the|my) list)|without <this_step>|(this|that) <a_step> go away|(not|without) (do|doing|bother with|bothering with) <this>|(jump|hop|go|move|get) (over|past|around) <this>|(forget [about]|ditch|drop|scrap|dodge|ignore|pass on) ((this|that) <a_step>|<named_step>))
      - (<can_i>|<can_you>|can this|let us|<i_want>|i would rather|how about|we (will|can)|please|today|tonight|this time|<next_step>)
    among: (<pleading>|<this>|i will|can|go|move|on|do|straight|once|instead|whole)
    metadata: {among_chatter: false}

  - meaning: pause_routine
    needs:
      - (pause|paused|on hold|time out|(timer|clock) [to] (wait|stop for)|(stop|freeze|hold|halt) (the|my|that) (time|clock|countdown|count down|counting))
      - (<can_i>|<can_you>|let us|<give_me>|please|<brief>|<the_clock>|can the|put|press|hit|do a|take a|have a)
    among: (<pleading>|<this>|<duration>|<and_after>|<meanwhile>|everything|routine|on|little|quick|short|button|keep|be|have|take|do)
  - meaning: pause_routine
    needs:
      - ((a|little|quick|short) [{word}] (break|rest|breather)|(break|rest) time|[some|to] rest|sit down)
      - (<can_i>|let us|<give_me>|please|time for)
    among: (<pleading>|<brief>|<duration>|<and_after>|<meanwhile>|have|take|stop|little|quick|short|small|tiny|mini|wee|first|from <this>|(i|we) (will|can) (carry on|finish|do it|keep going|start again)|after|i am tired|(toilet|loo|bathroom|water|snack|brain|movement|wiggle) break)
    metadata: {among_chatter: false}
  - meaning: pause_routine
    needs:
      - (stop|freeze|halt|hold (it|everything|on|up)|wait|hang on)
      - (<a_while>|<and_after>|(until|while) i {text:word}|i (need|have [got] to|got to) (go|get|the|a (wee|pee|poo|drink|tissue)|to (go|get|let|blow|wee|pee)) [{text:word}])
      - (stop|freeze|halt|<can_you>|<can_i>|hold (it|everything) there|i (need|have|got))
    among: (<pleading>|<this>|<the_clock>|everything|routine|little|quick)
    metadata: {among_chatter: false}

  - meaning: complete_step
    needs:
      - >-
        (<done>|accomplished|(<i_have>|all|are|is|and) {step_did}|{step_did} (them|it|my)|(i|we) did (do|<this>|already)|(ticked|checked|crossed) [<this>] off|out [of] the way|(is|are|all) over (now|and done)|(<named_step>|<a_step>) is over|all clean|all (sparkly|shiny|minty)
        |(gave|given) (them|my {step_word}) a [good|big|proper] (brush|scrub|clean|wash))
    among: >-
      (<padding>|{step_word}|{chore}|{report:chore}|<this_step>|them|all|i|we|me|(i|we) (am|are|have|did)|been|got|(it|that|this|everything|<a_step>|<named_step>) (is|are|has|have) [been]|they (are|have been)|(been|gone|went) and
      |with|both|every|whole|lot|last|bit|up|off|step|task|job|mission|this second|at last|yay|woohoo|hooray|phew|boom|ta da|easy|peasy|nice and|good|great|fast|quick|so|real|100 percent
      |clean|shiny|sparkly|minty|fresh|spat [it] out|rinsed|top[s] and [the] bottom[s]|front and back|by myself|on my own|happy now|i (promise|swear|told you|said)|ages ago|a minute ago|for [the] [whole] {count:word} [whole] minutes|(what is|on to the|ready for the) next)
    metadata: {among_chatter: false}

  - meaning: repeat_step
    needs:
      - (what|which|where|remind|<i_forgot>|lost track|am i on|are we on)
      - (step|task|job|instruction[s]|doing|(supposed|meant|have|need|got) to|should|up to|(am i|are we|i am|we are|was i) (on|at)|where i am|you (said|say|asked|told me|want)|was it|(is it|it is) time (to|for)|(comes|happens) now|(teeth|<named_step>) or {word})
    among: (<pleading>|<tell_me>|<asking>|<a_step>|<named_step>|i have|lost|called|current|again|on|at|in|or|list|routine|name|exactly|about|time)
    metadata: {among_chatter: false}
  - meaning: repeat_step
    needs:
      - (repeat|(say|tell|read|hear|explain|go over) [me] [<this_step>] [out] (again|once more|one more time|another time|slower|louder)|i (did|could) not (hear|catch|get|understand)|i was not (listening|paying attention))
    among: (<pleading>|<a_step>|you|what you (said|say)|what|last|again|instruction[s]|slowly|slower|louder|more|back|all|i (missed|forgot)|pardon|huh|yourself)
    metadata: {among_chatter: false}
