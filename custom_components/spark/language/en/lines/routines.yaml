routine:
  cue: "Now it's time for this: {label}."
  finished: That was the whole routine.
  skipped: Okay, we'll leave that one.
  back: Back one step.
  more_time: Okay, there's more time now.
  paused: The routine will wait for you.
  resumed: Here we go again.
  stopped: Okay, the routine is put away.
  next: "First, {now}. Then, {then}."
  last: "{now} is the very last step."
refused:
  no_routine: There's no routine running just now.
  unknown_routine: I don't know that routine.
# Asked when a phrase was doubtful.
check:
  start_routine: Shall I start that routine?
  complete_step: Is this step finished?
  skip_step: Shall we leave this step out?
  previous_step: Shall we go back a step?
  add_time: Would more time help?
  pause_routine: Shall the routine wait for a bit?
  resume_routine: Shall we carry on?
  stop_routine: Shall I put the whole routine away?
