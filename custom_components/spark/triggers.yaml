routine_started: &about_routine
  target: &child
    entity:
      integration: spark
  fields:
    routine: &routine
      example: morning
      selector:
        text:

routine_finished: *about_routine

routine_stopped: *about_routine

step_changed: &about_step
  target: *child
  fields:
    routine: *routine
    label:
      example: Brush teeth
      selector:
        text:

routine_stalled: *about_step

transition_warning:
  target: *child
  fields:
    minutes:
      selector:
        number:
          min: 0
          max: 120
          mode: box
          unit_of_measurement: min

timer_finished:
  target: *child

quiet_started:
  target: *child

quiet_ended:
  target: *child

adult_needed:
  target: *child

alert_acknowledged:
  target: *child

arrival:
  target: *child

mood_changed:
  target: *child

thought:
  target: *child

post_approved:
  target: *child

parent_sentence:
  target: *child
  fields:
    sentences:
      required: true
      example: start the bedtime routine for {child}
      selector:
        text:
          multiple: true
