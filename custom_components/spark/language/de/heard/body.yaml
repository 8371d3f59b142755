# Model-translated, and not checked by a native speaker.
# The robot's head, wheels, camera and sounds.
expansion_rules:
  a_bit: (ein [kleines] (bisschen|stück|stückchen)|etwas|langsam|weiter|noch mal)
  photo: (foto|photo|bild|selfie)
  nearest: (zum nächsten (ding|gegenstand)|zu dem was am nächsten ist|zu mir)

lists:
  gaze:
    values:
      - {in: "[nach] links", out: left}
      - {in: "[nach] rechts", out: right}
      - {in: (nach oben|hoch|rauf|(an die|zur) decke), out: up}
      - {in: (nach unten|runter|(auf den|zum) boden), out: down}
      - {in: "(geradeaus|gerade aus|nach vorn[e]|in die mitte)", out: ahead}
  heading:
    values:
      - {in: "(vorwärts|geradeaus|gerade aus|nach vorn[e]|vor)", out: forward}
      - {in: (rückwärts|nach hinten), out: backward}
      - {in: "[nach] links", out: left}
      - {in: "[nach] rechts", out: right}
  pattern:
    values:
      - {in: "(kreis[e]|runde)", out: circle}
      - {in: (acht|8), out: figure_of_eight}
  emote:
    values:
      - {in: "(fröhlich[es]|glücklich[es]|froh[es]|lustig[es])", out: happy}
      - {in: "traurig[es]", out: sad}
      - {in: "aufgeregt[es]", out: excited}
      - {in: "neugierig[es]", out: curious}
      - {in: "nachdenklich[es]", out: thinking}
      - {in: "(überrascht[es]|wach[es]|erstaunt[es])", out: alert}
      - {in: "(schüchtern[es]|verlegen[es])", out: shy}
      - {in: "normal[es]", out: idle}
  sound:
    values:
      - {in: (glocke|klingel|gong|ding|piep), out: chime}
      - {in: (fanfare|tusch|sieger|tada), out: success}
      - {in: hallo, out: hello}
      - {in: gute nacht, out: goodnight}

intents:
  stop:
    data:
      - sentences:
          - (stopp|stop|halt|(halt|halte) (an|still)|[<can_you>] (anhalten|stehen bleiben|stehenbleiben|aufhören)|(bleib|bleibe) (stehen|da|wo du bist))
          - (höre auf [damit|zu fahren]|nicht [mehr] (bewegen|fahren|weiterfahren)|(beweg|bewege) dich nicht)
          - ((stopp|beende|schluss mit|höre auf mit) [<the>] <breathing>|genug geatmet)

  look:
    data:
      - sentences:
          - (schau|drehe (den|deinen) kopf|kopf) [<a_bit>] {gaze:direction}
          - "[<can_you>] [den kopf] [<a_bit>] {gaze:direction} (schauen|sehen)"
          - <can_you> (den|deinen) kopf {gaze:direction} drehen

  emote:
    data:
      - sentences:
          - (schau|sei|tu|tu so als wärst du) {emote}
          - "[mache|zeige [mir]|<can_you> [mir]] [ein|dein] {emote} gesicht [machen|zeigen]"
          - <can_you> {emote} (schauen|sein|aussehen)
      - slots: {emote: happy}
        sentences:
          - (lächle|lächel|lach|tanz|tanze|nick|freu dich|<can_you> (lächeln|tanzen|nicken))

  play_sound:
    data:
      - sentences:
          - (mache|spiele|<can_you>) [mir] [ein|einen|eine|das|den|dein] [lustiges|lustigen] [{sound}] (geräusch[e]|ton|sound|melodie) [ab|vor|machen|spielen]
          - (mache|spiele) [eine|einen|die|den] {sound}
          - (hup|hupe|piep|piepe|<can_you> (hupen|piepen))

  scan:
    data:
      - sentences:
          - ((scan|scanne) [den raum|das zimmer|die umgebung]|[<can_you>] (den raum|das zimmer|die umgebung) (scannen|absuchen)|mache einen scan)
          - (schau dich [im (zimmer|raum)] um|<can_you> dich (umschauen|umsehen|umgucken)|(benutz|benutze) dein sonar|was ist (um dich herum|in deiner nähe))

  face_nearest:
    data:
      - sentences:
          - ((drehe dich|schau) <nearest>|schau (mich an|her|hierher)|(finde|such|suche) (mich|das nächste ding))
          - <can_you> (dich <nearest> drehen|mich (anschauen|ansehen|angucken))

  photograph:
    data:
      - sentences:
          - (mache|knips|schieß) [noch] ein <photo> [von (mir|uns|[<the>] {name:word})|davon]
          - "[<lets>] [noch] [ein] <photo> [von (mir|uns|[<the>] {name:word})|davon] machen"
          - (fotografier|fotografiere) (mich|uns|das)

  describe_scene:
    data:
      - sentences:
          - was (siehst du [da|hier|alles|vor dir]|kannst du [alles] sehen|ist vor dir|halte ich [in der hand|hoch])
          - ((<tell_me>|(beschreib|beschreibe) [mir]) was du siehst|(beschreib|beschreibe) (das zimmer|den raum)|siehst du (mich|das)|kannst du (mich|das) sehen)

  drive:
    data:
      - sentences:
          - (fahre|roll|rolle|gehe|drehe dich|lenk|lenke) [<a_bit>] {heading:direction}
          - "[<can_you>] [<a_bit>] {heading:direction} (fahren|rollen|abbiegen)"
      - slots: {direction: forward}
        sentences:
          - (vorwärts|komme (her|näher|zu mir)|fahre (los|zu mir))
      - slots: {direction: backward}
        sentences:
          - (rückwärts|fahre [<a_bit>] zurück)

  drive_pattern:
    data:
      - sentences:
          - (fahre|mache|drehe [dich]) [im|einen|eine|in einer] [großen|kleinen|große|kleine] {pattern}
          - "[<can_you>] [dich] (im|einen|eine) {pattern} (fahren|drehen)"
      - slots: {pattern: circle}
        sentences:
          - drehe dich

  wander:
    data:
      - sentences:
          - (fahre [<a_bit>] [im zimmer] (herum|rum|umher|spazieren)|(erkunde|erforsche) (das zimmer|den raum|die (gegend|wohnung))|gehe (auf (entdeckungsreise|entdeckungstour|erkundung|expedition)|spazieren|erkunden))
          - <can_you> [<a_bit>] (herumfahren|rumfahren|(das zimmer|den raum) erkunden)
