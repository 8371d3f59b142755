body:
  drive: Wheels rolling.
  drive_pattern: Here comes a shape.
  emote: Like this.
  face_nearest: Finding the nearest thing.
  look: Looking.
  nearest: My sonar says the nearest thing is {centimetres} centimetres away.
  nothing_near: My sonar hears no echo, so I can't tell what's there.
  photograph: I took a photo. Your grown-ups can look at it with you.
  play_sound: Listen.
  stopped: I had to stop there.
  wander: Off I go, exploring.
wander:
  start: The expedition begins.
  obstacle: Something is in my way.
  edge: The floor ends here, so I stopped.
  end: That's the end of the expedition.
refused:
  album_full: My photo album is full. A grown-up can make some room.
  body_refused: My robot body can't do that just now.
  camera_not_allowed: My camera is switched off. A grown-up decides about that.
  no_body: I have no robot body here, only a voice.
  unreachable: I can't reach my robot body just now.
  unsupported: This body of mine can't do that.
  wheels_not_allowed: My wheels are switched off. A grown-up decides about that.
check:
  drive: Shall I drive?
  photograph: Shall I take a photo?
  wander: Shall I go exploring?
notice:
  battery_low: The battery of {name}'s robot is at {percent}%.
  charge_reminder: The battery of {name}'s robot is at {percent}%. Charging it tonight will have it ready for the morning.
  shutting_down: The battery of {name}'s robot is empty, so it has switched itself off.
