# A clock line may use {hour} (0-23), {hour12}, {next_hour12} and {minute}. One that is named
# after its minute wins over `any`, and the same goes for an ordinal.
clock:
  minute:
    any: "{hour12} {minute}"
    early: "{hour12} oh {minute}"
    0: "{hour12} o'clock"
    15: quarter past {hour12}
    30: half past {hour12}
    45: quarter to {next_hour12}
  # Each from its hour on.
  period:
    0: "{time} at night"
    5: "{time} in the morning"
    12: "{time} in the afternoon"
    17: "{time} in the evening"
    21: "{time} at night"
  midday: 12 o'clock, the middle of the day
date:
  whole: "{weekday} the {day} of {month}, {year}"
  today: today
  tomorrow: tomorrow
  this_week: on {weekday}
  later: on {weekday} the {day} of {month}
  ordinal: {any: "{day}th", 1: 1st, 2: 2nd, 3: 3rd, 21: 21st, 22: 22nd, 23: 23rd, 31: 31st}
  weekday: {0: Monday, 1: Tuesday, 2: Wednesday, 3: Thursday, 4: Friday, 5: Saturday, 6: Sunday}
  month:
    {1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August,
     9: September, 10: October, 11: November, 12: December}
length:
  hours: {one: 1 hour, other: "{count} hours"}
  minutes: {one: 1 minute, other: "{count} minutes"}
  seconds: {one: 1 second, other: "{count} seconds"}
  sleeps: {one: 1 sleep, other: "{count} sleeps"}
listing:
  comma: ", "
  last: "{others} and {last}"
time:
  now: It's {time}.
  day: Today is {weekday}.
  date: Today is {date}.
  no_school: There's no school today.
how_long:
  step: This step has {length} left.
  step_is_over: The time for this step is up, and there's no rush.
  step_is_untimed: This step has no timer. It takes as long as it takes.
  nothing: Nothing is counting down just now.
  unknown: I don't know when that is. A grown-up might.
  soon: "{length} to go. That's at {time}."
  sleeps: "{length} to go. That's {day}."
  today: That's today.
  begun: That has already begun.
  next: "{length} until {what}."
  leaving: "{length} until it's time to leave."
calendar:
  none: I don't have a calendar to look in. A grown-up will know the plan.
  unreadable: I can't see the calendar just now. A grown-up will know the plan.
  stale: I can't check the calendar just now, so that may have changed.
  untitled: the next thing
  timed: "{what} at {time}"
  on_day: "{what} {day}"
  timed_on_day: "{what} {day} at {time}"
  more: {one: one more thing, other: "{count} more things"}
  today: Today there's {events}.
  tomorrow: Tomorrow there's {events}.
  week: In the next seven days there's {events}.
  next: Next there's {events}.
  empty:
    today: There's nothing more on the calendar today.
    tomorrow: There's nothing on the calendar tomorrow.
    week: There's nothing on the calendar for the next seven days.
    next: There's nothing coming up on the calendar.
transition:
  something: something different
  begin: In {length}, it's time for {what}.
  leave: In {length}, it's time to leave for {what}.
  begin_now: Now it's time for {what}.
  leave_now: Now it's time to leave for {what}.
  arrived: Here you are. There's time to settle in first.
  arrived_at: Here we are at {place}. There's time to settle in first.
  buffer: The next {length} can be slow and easy.
preview:
  opening: Here's a look at tomorrow, since it's a bit different.
  added: There's {event}.
  moved: "{what} has moved to {time}."
  postponed: "{what} is {day} instead."
  dropped: "{what} is no longer on the calendar."
  more: A grown-up can tell you the rest.
timer:
  started: The timer is set for {length}.
  started_named: "The timer is set for {length}: {name}."
  rings: The timer for {length} has finished.
  rings_named: "The timer has finished: {name}."
  left: The timer has {length} left.
  left_named: "{name}: {length} left."
  cancelled: {one: "Okay, the timer is off.", other: "Okay, {count} timers are off."}
  cancel_all: There are {count} timers. Shall I turn them all off?
  none: No timer is running.
  no_such: I can't find that timer.
weather:
  now: Outside it's {condition}.
  now_with_degrees: Outside it's {condition}, and {degrees}.
  today: The forecast for today is {condition}, with up to {degrees}.
  tomorrow: The forecast for tomorrow is {condition}, with up to {degrees}.
  no_forecast: I have no forecast for tomorrow.
  unknown: I can't see the weather just now. A window might know.
  degrees: {one: 1 degree, other: "{count} degrees"}
  below_zero: minus {degrees}
  condition:
    clear-night: clear
    cloudy: cloudy
    exceptional: unusual
    fog: foggy
    hail: hailing
    lightning: stormy
    lightning-rainy: stormy and wet
    partlycloudy: partly cloudy
    pouring: very wet
    rainy: rainy
    snowy: snowy
    snowy-rainy: sleety
    sunny: sunny
    windy: windy
    windy-variant: windy and cloudy
water:
  noted:
    - Noted. Every cell in your body runs on that.
    - Noted. Some of that water was once in a cloud.
  nudge:
    - Brains are about three quarters water. Yours might enjoy a top-up.
    - The water in the tap is older than the dinosaurs. It's there if you'd like some.
# No line here may tell a child to take anything, or say what has been taken.
medicine:
  nudge: It's around medicine time. A grown-up will know what's needed.
  reported: Thanks for telling me. Medicine is a grown-up's job, so they need to know too.
  asked: That's a good thing to check. A grown-up is the one to ask, before taking any.
notice:
  dose_already: >-
    A dose for {name} was already recorded at {at}, so a second was not. Check before giving more.
  dose_unrecorded: >-
    SPARK has no record of {name}'s {at} dose. It may have been given, so check before giving it.
  medicine_asked: "{name} asked whether they have had their medicine."
  medicine_reported: "{name} says that they have had medicine. This does not record a dose."
refused:
  timer_too_long: That's longer than my timers go. One day is the most.
  too_many_timers: All my timers are busy. One could be turned off first.
check:
  start_timer: Shall I start that timer?
  cancel_timer: Shall I turn the timer off?
  record_water: Did you have some water?
  report_medicine: Was that about your medicine?
