# The clock, the calendar, the weather, timers, water and medicine.
expansion_rules:
  how_long: how (long|much (time|longer)|many [more] minutes|much more time)
  plans: (plan[s]|schedule|calendar|diary|agenda|timetable|events|appointments)
  a_timer: (timer|alarm|countdown|count down)
  set: (set|start|make|put [on]|do|create|begin|run|set up|give)
  called: (called|named|for [<the>])
  which_timer: ([<the>] [{name}] <a_timer>|[<the>] <a_timer> <called> {name})
  wet_or_dry: (rain|raining|rainy|snow|snowing|snowy|sunny|windy|cloudy|stormy|foggy|icy|frosty|wet)
  outside: (outside|out [there]|today|tomorrow|later [today]|tonight|this (morning|afternoon|evening))
  medicine: "[my|the|a] [morning|night|evening|adhd] (medicine[s]|medication|meds|tablets|pill[s]|dose|melatonin)"
  water: ([some|my|a|the|all [of] my|another] [big] [(glass|cup|drink|sip|bottle) of] water [bottle]|a [big] drink)

lists:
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
      - sentences:
          - "[the] time"
        metadata: {faint: true, among_chatter: false, may_go_on: true}

  tell_day:
    data:
      - sentences:
          - "[<tell_me>] (what|which) day [of the week] (is it|it is|are we [on]|is today|is this|today is|do we have) [today|now]"
          - (what is|<tell_me>) (the day [of the week] [today]|today)
          - (is it|is today) [a|the] (monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekend|school day|weekday) [today|yet]

  tell_date:
    data:
      - sentences:
          - (what is|<tell_me>) (the|today's) date [today]
          - "[<tell_me>] what (date|month|year|day of the month) (is it|it is|is today|are we in) [today|now]"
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
          - "[<tell_me>] <how_long> ([is|are] [there] left|have (i|we) [got] [left]|(i|we) have [got] [left]|do (i|we) (have|get) [left]|to go|is <this_step>) [(for|on) <this>|to (do|finish) <this>]"
          - (how much longer|how many more minutes) [is it|do i have|have i got|is left|to go]
          - (time left|is (it|the time) nearly up|is it time to (go|leave) [yet]|do i [still] have time)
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
          - (do (i|we) have|have (i|we) got|is there|are there|is|are we doing) (anything|any <plans>|something) [on|happening|planned] {span}
          - (what happens|where are we going|am i going anywhere|are we going anywhere) {span}
          - what (does|is) {span} (look|looking) like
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
          - (what is|how is|what will|<tell_me> [what|about]|[<can_you>] check) (the|today's|tomorrow's) (weather [forecast|report]|forecast|temperature) [is] [going to] [be] [like|doing] [for] [<outside>|now]
          - what is it [going to be] like (outside|out)
          - (is it|will it|<tell_me> if it (is|will)) [still] [going to] [be] <wet_or_dry> [<outside>] [<outside>|now]
          - (is it|will it be) [going to be] (hot|cold|warm|chilly|freezing|nice) <outside> [<outside>]
          - how (hot|cold|warm) (is it [going to be]|will it be) [<outside>] [<outside>]
          - (do|will|should) i (need|wear|take|bring) [to (wear|take|bring)] (a|an|my) (coat|jacket|umbrella|raincoat|jumper|wellies|hat) [<outside>]
          - (what temperature is it [<outside>]|is the sun out)
      - sentences:
          - "[the] (weather [forecast|report]|forecast) [<outside>]"
        metadata: {among_chatter: false}

  start_timer:
    data:
      - sentences:
          - "[[<lets>] <set> [me]|<give_me>] [a|an|the|my|another] [{name}] <a_timer> [on] [for|to|of] <duration> [<called> {name}]"
          - "[[<lets>] <set> [me]|<give_me>] [a|an|the] <duration> [{name}] <a_timer> [on] [<called> {name}]"
          - "[[<lets>] <set> [me]|<give_me>] [a|an|the] <a_timer> <called> {name} [for] <duration>"
          - "[<can_you>] (time me [for]|count down [from|for]|time|set [it for]) <duration>"
          - "[<can_you>] (remind|tell|wake|beep) me (in|after) <duration>"
          - "[<can_you>] (tell me|let me know) when <duration> (is|are|has|have) (up|gone|passed|over)"
          - "[<can_you>] remind me (in <duration> (to|about) {text:name}|(to|about) {name} in <duration>)"
          - "[<can_you>] put <duration> on a <a_timer>"

  cancel_timer:
    data:
      - sentences:
          - "[<lets>] (cancel|stop|end|delete|remove|clear|kill|forget [about]|get rid of|(turn|switch|shut) off) (<which_timer>|all [the|my] timers)"
          - "[<lets>] (turn|switch|shut) <which_timer> off"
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

  record_water:
    data:
      - sentences:
          - <i_have> (had|drank|drunk|drinked|finished|took) <water> [today]
          - (had|drank) <water>
          - <i_have> (had|drank|drunk) {count:word} (glasses|cups|sips) of water
          - "[<can_you>] (log|record|add|count|write down|note) <water>"
          - i am (drinking|having) <water>

  report_medicine:
    data:
      - sentences:
          - "[<i_have>] (took|taken|had|swallowed|done|did) (<medicine>|my tablet) [today|this morning] [with (<grown_up>|water|breakfast|juice)]"
          - <medicine> [is|are] (taken|done)
          - <grown_up> [has] (gave|given) me (<medicine>|my tablet)
          - (did|have) i (take|taken|have|had) (<medicine>|my tablet) [yet|today|this morning]
