# The clock, the calendar, the weather, timers, water and medicine.
expansion_rules:
  how_long: how (long|much (time|longer)|many [more] minutes|much more time)
  plans: (plan[s]|schedule|calendar|diary|agenda|timetable|events|appointments)
  a_timer: (timer|alarm|countdown|count down)
  set: (set|start|make|put [on]|do|create|begin|run|set up|give)
  called: (called|named|for [<the>])
  which_timer: ([<the>] [{name}] <a_timer>|[<the>] <a_timer> <called> {name}|<the> <duration> <a_timer>)
  wet_or_dry: (rain|raining|rainy|snow|snowing|snowy|sunny|windy|cloudy|stormy|foggy|icy|frosty|wet)
  outside: (outside|out [there]|today|{tomorrow:span}|later [today]|tonight|this (morning|afternoon|evening))
  medicine: "[my|the|a] [morning|night|evening|adhd] (medicine[s]|medication|meds|tablets|pill[s]|dose|melatonin|inhaler|puffer|vitamin[s]|capsule[s]|syrup)"
  water: ([some|my|a|the|all [of] my|another] [big] [whole|full|little] [(glass|cup|drink|sip|bottle|gulp|bit|lot) of] water [bottle]|a [big] drink)

lists:
  tomorrow:
    values:
      - {in: tomorrow, out: tomorrow}
  leaving:
    values:
      - (leave|leaving|go|going) [(for|to) {word}]
  span:
    values:
      - {in: "(today|tonight|this (morning|afternoon|evening)|later today|after school [today])", out: today}
      - {in: "tomorrow [morning|afternoon|evening]", out: tomorrow}
      - {in: "(this week|the week|the rest of the week|(this|at the|on the) weekend)", out: week}

intents:
  tell_time:
    data:
      - sentences:
          - "[<tell_me>] what (time is it|time it is|is the time|the time is|time) [[right] now]"
          - (<tell_me>|have you got|do you have|can i have|say) the time [now]
          - (time check|what does the clock say|what is the (current|exact) time|how late is it|what o'clock is it)
          - (what time (are we (on|at)|do you (have|make it))|what is the clock (say|saying)|what is the time on the clock)
      - sentences:
          - "[the] time"
        metadata: {faint: true, among_chatter: false, may_go_on: true}

  tell_day:
    data:
      - sentences:
          - "[<tell_me>] (what|which) day [of the week] (is it|it is|are we [on]|is today|is this|today is|do we have) [today|now]"
          - (what is|<tell_me>) (the day [of the week] [today]|today)
          - what is (today|the day) called
          - which day is it
          - (is it|is today) [a|the] (monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekend|school day|weekday) [today|yet]

  tell_date:
    data:
      - sentences:
          - (what is|<tell_me>) (the|today's) date [today]
          - "[<tell_me>] (what|which) (date|month|year|day of the month|number [day]) (is it|it is|is today|are we (in|on)) [today|now]"
          - <tell_me> what (the|today's) date is [today]
          - today's date

  tell_how_long:
    data:
      - sentences:
          - "[<tell_me>] <how_long> [is it|it is|is there|is left|left|have (i|we) got [left]|(i|we) have [got] [left]|do (i|we) have [left]|to go] (until|before) {text:until}"
          - "[<tell_me>] <how_long> [is it] to {name:until}"
          - how many (days|hours|sleeps) [is it|are there|left] (until|before|to) {text:until}
          - (when|what time) (do|are) (we|i) [(have|need) to] {leaving:until}
        metadata: {may_go_on: true}
      - sentences:
          - "[<tell_me>] <how_long> ([is|are] [there] left|is last|have (i|we) [got] [left]|(i|we) have [got] [left]|do (i|we) (have|get) [left]|to go|is <this_step>) [(for|on) <this>|to (do|finish) <this>]"
          - (how much longer|how many more minutes) [is it|do i have|have i got|is left|to go]
          - (time left|is (it|the time) nearly up|is it time to (go|leave) [yet]|do i [still] have time)
          - (is there|do i have|have i got) (much|any|enough|lots of|a lot of) time [left]
          - how (long|much time) (is|does) <this> (take|last|go [on] for|meant to take)
      - sentences:
          - how (long|much time)
        metadata: {may_go_on: true, among_chatter: false}

  read_calendar:
    data:
      - sentences:
          - "[<tell_me>] what is (on|happening|going on|planned|coming up|the plan) [for] {span}"
          - "[<tell_me>] what (are we|am i|we are|i am) [going to be] (doing|up to) {span}"
          - "[<tell_me>] what (have (i|we) [got]|do (i|we) have|(i|we) have [got]) [on|planned|to do] [for] {span}"
          - (what (is|are) [on|in]|<tell_me> [what is (on|in)]|[<can_you>] (read|check) [me|out]) (<the> <plans> [for] {span}|{span} is <plans>)
          - (do (i|we) have|have (i|we) got|is there|are there|is|are we doing|am i doing) (anything|[any] <plans>|something) [on|happening|planned] {span}
          - (what happens|where are we going|am i going anywhere|are we going anywhere) {span}
          - what (does|is) {span} (look|looking) like
          - (what is|what are|what do i (have|need) to do|what have i got to do) (my|the|our) (activities|clubs|lessons) [for] {span}
          - (anything|any <plans>) [on|happening|planned] [for] {span}
          - (am i|are we) (busy|free) {span}
          - what is {span} going to be like
          - "{span} is <plans>"
      - slots: {span: today}
        sentences:
          - (what (is|are) [on|in]|<tell_me> [what is (on|in)]|[<can_you>] (read|check) [me|out]) <the> <plans>
          - (what does my day look like|what is on|<tell_me> about (my day|today))
      - slots: {span: week}
        sentences:
          - (what does (my|the) week look like|<tell_me> about (my|the|this) week)
      - slots: {span: next}
        sentences:
          - (what is|when is|<tell_me>) <the> next (event|appointment|activity|lesson|club|thing (on|in) <the> <plans>)
          - "[<tell_me>] what is ([coming up] next (on|in) <the> (calendar|diary|schedule|agenda)|coming up [next|later]|happening (next|later)|on (next|later))"
          - (what are we doing later|where are we going next)

  tell_weather:
    data:
      - sentences:
          - (what is|how is|what will|<tell_me> [what|about]|[<can_you>] check) (the|today's|{tomorrow:span} is) (weather [forecast|report]|forecast|temperature) [is] [going to] [be] [like|doing] [for] [<outside>|now]
          - what is it [going to be] like (outside|out)
          - (is it|will it|<tell_me> if it (is|will)) [still] [going to] [be] <wet_or_dry> [<outside>] [<outside>|now]
          - (is it|will it be) [going to be] (hot|cold|warm|chilly|freezing|nice) <outside> [<outside>]
          - how (hot|cold|warm) (is it [going to be]|will it be) [<outside>] [<outside>]
          - (do|will|should) i (need|wear|take|bring) [to (wear|take|bring)] (a|an|my) (coat|jacket|umbrella|raincoat|jumper|wellies|hat) [<outside>]
          - (what temperature is it [<outside>]|is the sun out)
          - (is there|will there be|is there going to be|are we (getting|going to get)) [any|a] (rain|snow|sun|storm|thunder|wind|frost) [<outside>]
          - (is it|is today) [going to be] (a|an) (<wet_or_dry>|hot|cold|warm|nice|shorts|coat) (day|weather) [<outside>]
          - (is it (shorts|coat|jumper) weather|how many degrees is it) [<outside>]
      - sentences:
          - "[the] (weather [forecast|report]|forecast) [<outside>]"
        metadata: {among_chatter: false}

  start_timer:
    data:
      - sentences:
          - "[[<lets>] <set> [me]|<give_me>] [a|an|the|my|another] [{name}] <a_timer> [on] [for|to|of] <duration> [<called> {name}]"
          - "[[<lets>] <set> [me]|<give_me>] [a|an|the] <duration> [{name}] <a_timer> [on] [<called> {name}]"
          - "[[<lets>] <set> [me]|<give_me>] [a|an|the] <a_timer> <called> {name} [for] <duration>"
          - "[<can_you>] (time (me|this|it) [for]|count [down] [from|for]|countdown|time|set [it for]) <duration>"
          - "[<can_you>] (remind|tell|wake|beep) me (in|after) <duration>"
          - "[<can_you>] (tell me|let me know) when <duration> (is|are|has|have) (up|gone|passed|over)"
          - "[<can_you>] remind me (in <duration> (to|about) {text:name}|(to|about) {name} in <duration>)"
          - "[<can_you>] put <duration> on a <a_timer>"

  # With no name, "the timer" is the step's.
  extend_timer:
    data:
      - sentences:
          - "[<can_you>|<can_i>] (add|put) [another|an extra] <duration> [more] (to|on|onto) <the> {name} <a_timer>"
          - "[<give_me>] [another|an extra] <duration> [more] on <the> {name} <a_timer>"
          - "[<can_you>|<can_i>] (extend <the> {name} <a_timer> by <duration>|make <the> {name} <a_timer> <duration> longer)"

  cancel_timer:
    data:
      - sentences:
          - "[<lets>] (cancel|stop|end|delete|remove|clear|kill|forget [about]|get rid of|(turn|switch|shut) off) (<which_timer>|all [the|my] timers)"
          - "[<lets>] (turn|switch|shut|take) <which_timer> off"
          - "[<lets>] (cancel|delete) the {name} one"
          - i do not (need|want) <which_timer> [any more] [(cancel|stop|delete) it|turn it off]
          - (no more timer[s]|timer off|never mind <which_timer>)

  tell_timer:
    data:
      - sentences:
          - "[<tell_me>] (<how_long>|how much [longer]|what) [is|are|do i have|have i got] [there] [left|to go] (on|for|in) <which_timer>"
          - <how_long> (until|before|has|does) <which_timer> [goes off|rings|ends|finishes|is (done|up|finished)|(got|have) [left]]
          - (is|has) <which_timer> [still|nearly] (going|running|on|done|finished|up|gone off) [yet]
          - ([<can_you>] check [on]|how is) <which_timer> [doing|going]
          - when (will|does|is) <which_timer> [going to] (go off|end|finish|ring|be done|done)
          - (timer status|(what|which|how many) timers (are (there|on|running)|do i have|have i got)|do i have (a|any) timer[s] [on|running])
          - what (does|is) <which_timer> (say|saying|on|at|up to|down to)
          - (how far along|where) is <which_timer> [at|up to]
          # A named timer cannot wait, and the routine is not what was meant.
          - "[<lets>] (pause|freeze) <the> {name} <a_timer>"

  record_water:
    data:
      - sentences:
          - <i_have> (had|drank|drunk|drinked|finished|took|gulped|sipped|downed) [lots of|loads of] <water> [today]
          - (had|drank) <water>
          - <i_have> (had|drank|drunk) {count:word} (glasses|cups|sips) of water
          - "[<can_you>] (log|record|add|count|write down|note) <water>"
          - i am (drinking|having) <water>

  report_medicine:
    data:
      - sentences:
          - "[<i_have>] ((took|taken|had|swallowed) (<medicine>|my tablet)|(done|did|finished|used) <medicine>) [today|this morning] [with (<grown_up>|water|breakfast|juice)]"
          - <medicine> [is|are] (taken|done)
          - <grown_up> [has] (gave|given) me (<medicine>|my tablet)
      - slots: {asking: true}
        sentences:
          - (did|have) i (take|taken|have|had) (<medicine>|my tablet) [yet|today|this morning]
