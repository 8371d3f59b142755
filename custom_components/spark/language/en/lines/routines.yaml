routine:
  cue: "Now it's time for this: {label}."
  finished: That was the whole routine.
  skipped: Okay, we'll leave that one.
  back: Back one step.
  more_time: Okay, there's more time now.
  untimed: This step has no clock. It can take as long as it needs.
  paused: The routine will wait for you.
  resumed: Here we go again.
  stopped: Okay, the routine is put away.
  next: "First, {now}. Then, {then}."
  last: "{now} is the very last step."
  short_cue: "{label}."
  no_cue: You know what comes next.
  reminder: "There's no rush. {cue}"
  later_reminder: "This step is still here when you're ready: {label}."
  set_aside: "{routine} can wait for us."
  waiting: "{routine} is still where we left it. Shall we go back to it?"
  offer_essentials: There's less time today. Shall we take the short way?
  essentials: Okay, the short way it is.
stuck:
  first: "Getting stuck happens to every scientist. {smaller} Or would a grown-up beside you help?"
  smaller: The very first little bit is enough for now.
  again: This one is tricky today. Shall I try to fetch a grown-up?
  without_routine: Getting stuck happens to every scientist. Would a grown-up beside you help?
notice:
  stalled: "{name} has been on {label} in {routine} for a while. Some company might help."
  speaker_offline: "{name}'s speaker is offline, and {routine} starts at {at}."
  no_script: "{name}'s step {label} could not run {script}, which is missing."
  sibling_quiet: "SPARK is silent for {name} too, because quiet is on for {sibling} at the same speaker."
  not_started:
    sibling_quiet: "{routine} did not start for {name}, because quiet is on for {sibling} at the same speaker."
    alert: "{routine} did not start for {name}, because an alert has not been answered."
    quiet: "{routine} did not start for {name}, because quiet is on."
    restart: "{routine} did not start for {name}, because Home Assistant was not running."
# Where a mistake is, in a routine that an adult wrote.
place:
  line: line {line}
  whole: the top level
refused:
  nothing_to_leave_out: This is already the short way. We can leave out any one step, though.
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
  essentials_only: Shall we take the short way?
  get_unstuck: Is this step a tricky one?
