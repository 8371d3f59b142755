# Starting and ending whole routines.
expansion_rules:
  a_routine: ({routine}|{starter:routine})
  the_routine: "[<the>] [whole] [<a_routine>] (routine|list|checklist|steps)"

lists:
  # Other ways to name the starter routines. They count only while the child has that routine.
  starter:
    values:
      - {in: (morning|school morning|wake up|getting ready|get ready), out: morning}
      - {in: (homework|study), out: homework}
      - {in: (wind down|winding down|wine down|winddown|evening), out: wind_down}
      - {in: "(bedtime|bed|night [time]|nighttime|sleep)", out: bedtime}
  ready_for:
    values:
      - {in: (school|the day), out: morning}
      - {in: (bed|sleep), out: bedtime}

intents:
  start_routine:
    data:
      - sentences:
          - "[<lets>|i am ready to] (start|begin|run|launch|kick off|get started (on|with)) [doing] [<the>] <a_routine> [routine|list|steps|time|one|jobs|things|stuff|checklist]"
          - "[<lets>|i am ready to] (do|play|open|put on) [<the>] <a_routine> (routine|list|steps)"
          - (let us|<can_i>|[it is] time to|i want to|i am ready to) do [<the>] <a_routine>
          - "[it is time for|time for|i am ready for|<give_me>] [<the>] <a_routine> routine [time]"
          - "[it is] time for [<the>] {routine}"
          - "[it is] {routine} time"
          - it is {routine} [now]
          - (let us|[it is] time to|[<can_you>] help me|i want to|<can_i>) [start] (get|getting) ready for {ready_for:routine}
          - (let us|[it is] time to) {routine}
      - sentences:
          - "{routine}"
        metadata: {sure: false, faint: true, among_chatter: false, rank: -20}

  stop_routine:
    data:
      - sentences:
          - "[<lets>] (stop|end|cancel|quit|exit|abandon|close|turn off|switch off|forget) [doing] <the_routine> [for today|altogether|for good]"
          - "[<lets>] (stop|end|cancel|quit) [the] <a_routine>"
          - "[<lets>] (turn|switch) <the_routine> off"
          - no [more] routine[s] [today]
          - i do not (want|need) <the_routine> [any more|today]
          - "[<lets>] finish <the_routine> (now|early|here)"
          - (i do not want to|let us not|i am not going to) do [any of] <the_routine> [any more|today] [turn it off|(stop|cancel|end) it]
      - sentences:
          - "[<lets>] skip (everything|it all|the rest|all of (it|them)|<the_routine>)"
          - (i quit|quit)
        metadata: {sure: false}

  essentials_only:
    data:
      - sentences:
          - "[<lets>] [only] [do|give me|tell me] [only] [the] (essentials|basics|must dos|(essential|important|main|must do|big|necessary) (ones|steps|things|stuff|bits|parts|jobs)) [only]"
          - "[<lets>] [do|have|use] [the|a] (short|quick|fast|shorter|quicker|speedy|late) (version|routine|list|way)"
          - "[<lets>] (do|have) the (short|quick|fast) one"
          - "[<lets>] (make <the_routine> (shorter|quicker)|shorten <the_routine>)"
          - "[<lets>] (skip|leave out) the (extra[s]|(extra|unimportant|optional) (ones|steps|things|stuff|bits))"
          - (only|just) [do] (what|the (ones|things|steps)) (i|we) (have|need) to [do]
      - sentences:
          - (i am|we are) (running|going to be|so) late
          - (we are late|(i am|we are) in a (hurry|rush))
        metadata: {sure: false, faint: true}
