start_routine:
  target: &child
    entity:
      integration: spark
  fields:
    routine:
      required: true
      example: morning
      selector:
        text:

complete_step:
  target: *child
  fields:
    step:
      selector:
        number:
          min: 0
          max: 99
          mode: box

skip_step:
  target: *child

previous_step:
  target: *child

add_time:
  target: *child
  fields:
    minutes:
      default: 2
      selector:
        number:
          min: 1
          max: 120
          unit_of_measurement: min

pause_routine:
  target: *child

resume_routine:
  target: *child

stop_routine:
  target: *child

get_status:
  target: *child

start_quiet:
  target: *child

end_quiet:
  target: *child

say:
  target: *child
  fields:
    message:
      required: true
      example: Dinner is in ten minutes.
      selector:
        text:
          multiline: true
