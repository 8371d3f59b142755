# The robot's head, wheels, camera and sounds.
expansion_rules:
  a_bit: (a [little|tiny|wee] bit [more]|a (step|tad|little way)|a little|slowly|some more|more|again)
  photo: (photo|picture|pic|photograph|selfie|snap|snapshot)
  roll: (drive|go|move|roll|come|scoot)

lists:
  gaze:
    values:
      - {in: "[to] [the|your] left", out: left}
      - {in: "[to] [the|your] (right|write)", out: right}
      - {in: "(up [high]|upward[s]|[up] at the (ceiling|sky))", out: up}
      - {in: "(down [low]|downward[s]|[down] at the (floor|ground))", out: down}
      - {in: "([straight] ahead|straight [on]|forward|[to the|in] front|to the (middle|centre|center))", out: ahead}
  heading:
    values:
      - {in: "(forward|[straight] ahead|straight [on])", out: forward}
      - {in: (backward|in reverse), out: backward}
      - {in: "[to] [the|your] left", out: left}
      - {in: "[to] [the|your] right", out: right}
  pattern:
    values:
      - {in: "(circle[s]|loop|donut[s]|doughnut[s])", out: circle}
      - {in: "(figure [of] (eight|8)|eight|8)", out: figure_of_eight}
  emote:
    values:
      - {in: (happy|smiley), out: happy}
      - {in: sad, out: sad}
      - {in: excited, out: excited}
      - {in: (curious|interested), out: curious}
      - {in: (thinking|thoughtful|confused), out: thinking}
      - {in: (alert|surprised|awake), out: alert}
      - {in: (shy|embarrassed), out: shy}
      - {in: (idle|normal|neutral), out: idle}
  sound:
    values:
      - {in: (chime|ding|bell|beep|beeping), out: chime}
      - {in: (success|victory|winning|happy|ta da|tada|well done), out: success}
      - {in: (hello|hi|greeting), out: hello}
      - {in: (good night|night|sleepy|bedtime), out: goodnight}

intents:
  stop:
    data:
      - sentences:
          - "[<lets>] stop [it|that|this|there|right there|moving|driving|rolling|going|spinning|turning|wandering|exploring|(the|your) (car|wheels|robot)]"
          - (halt|stay (still|there|where you are)|(keep|stand|hold|be) still|do not move|no more (moving|driving)|emergency stop)
          - "[<lets>] (stop|end|cancel|quit) [doing] [the|this] [{style:word}] <breathing>"
          - (no more|enough|that is enough) <breathing>
          - i do not want (to do [the|this|any more]|the|any more) <breathing> [any more]

  look:
    data:
      - sentences:
          - "[<can_you>] (look|face|(turn|move|point|tilt|put) your (head|face|eyes)) [over|back] {gaze:direction} [<a_bit>]"
          - head {gaze:direction}

  emote:
    data:
      - sentences:
          - "[<can_you>] (look|act|be|pretend (to be|you are)|act like you are|show me [you are]) {emote}"
          - "[<can_you>] (do|make|pull|show [me]|give me|put on) [a|an|your|the] {emote} (face|look|pose|move|emote)"
          - "{emote} face"
          - "[<can_you>] show me (what {emote} looks like|how you look when you are {emote})"
      - slots: {emote: happy}
        sentences:
          - "[<can_you>] (smile|[do a [little]] dance|nod [your head])"

  play_sound:
    data:
      - sentences:
          - "[<can_you>] (play|make|do) [me] [a|the|your|some|another] [funny|little|silly|robot|nice] [{sound}] (sound[s]|noise|tune)"
          - "[<can_you>] (play|ring|make|do) [me] [a|the|your] {sound}"
          - "[<can_you>] (play|make|do) (one of your|any|some of your) (sounds|noises)"
          - "[<can_you>] (go|say) (beep|ding) [boop]"
          - "[<can_you>] (beep|honk|chime) [your horn]"

  scan:
    data:
      - sentences:
          - "[<can_you>] [do a] [sonar] scan [around|[the|this|my] (room|area|surroundings)]"
          - "[<can_you>] (check [out]|search|survey|do a sweep of) (the|this|my) (room|area)"
          - "[<can_you>] do (your|some|a) [sonar|room|quick] (scan|scanning|sweep)"
          - "[<can_you>] ([have a|take a] look [all] around [the room|you]|use your sonar)"
          - ([<can_you>] (check|see) what is|what is|is [there] anything) (around|near|close to) you

  face_nearest:
    data:
      - sentences:
          - "[<can_you>] (face|look at|find|(turn|point) (to|toward[s]|at|to face)) (the (nearest|closest) [thing|object|one|person]|(what|whatever) is (nearest|closest))"
          - "[<can_you>] (face me|look at me|turn (to|toward[s]|to face|and face) me|find me|turn to where i am|turn this way|look (over here|this way))"

  photograph:
    data:
      - sentences:
          - "[<lets>] (take|snap|get|do) [me] (a|my|our|another|one more) <photo> [of (me|us|this|that|it|[<the>] {name:word})]"
          - (say cheese|<photo> time|photograph (me|this|that))

  describe_scene:
    data:
      - sentences:
          - what (can|do) you see [<now>|in front of you|around you|here|in (the|my|this) room|(with|through|on) your (camera|eyes)]
          - (<tell_me>|[<can_you>] describe) what (you [can] see|is in front of you|you are looking at)
          - "[<can_you>] describe (the|this|my) (room|scene|view) [(to|for) me]"
          - (what are you looking at|what is in front of you|what am i (holding [up]|wearing)|can you see (me|this|what (i am holding|this is))|what does (the|my) room look like|look at this)

  drive:
    data:
      - sentences:
          - "[<can_you>] <roll> [<a_bit>] {heading:direction} [<a_bit>]"
          - "[<can_you>] (turn|steer) [<a_bit>] {heading:direction} [<a_bit>]"
      - slots: {direction: forward}
        sentences:
          - (forward|[<can_you>] (come (here|closer|over here|(to|toward[s]) me)|drive [to me]))
      - slots: {direction: backward}
        sentences:
          - (backward|[<can_you>] (reverse|back away|(drive|roll) back)) [<a_bit>]

  drive_pattern:
    data:
      - sentences:
          - "[<can_you>] (<roll>|do|make|spin|turn|run) [around] [and around] [in|like] [a|an|some] [big|little|number] {pattern} [shape]"
          - figure [of] {pattern}
      - slots: {pattern: circle}
        sentences:
          - "[<can_you>] (spin [around]|do a (spin|twirl)|go around and around)"

  wander:
    data:
      - sentences:
          - "[<can_you>] [go [and]] (wander|explore|roam) [around|about|off] [the (room|house)|my room] [<a_bit>]"
          - "[<can_you>] (go (exploring|wandering|for a (wander|drive|walk|ride|stroll|roam|spin around the room|explore|trundle)|on an adventure)|[go and] have (a (wander|drive|roam)|an explore) [around|about] [the (room|house)]|go and have a look around [the (room|house)]|(go|drive) (wherever|anywhere|where) you (want|like)|(drive|wonder|move|roll) (around|about) [the room])"
