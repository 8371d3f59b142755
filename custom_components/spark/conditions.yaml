is_routine_running: &about_step
  target: &child
    entity:
      integration: spark
  fields:
    routine:
      example: morning
      selector:
        text:
    label:
      example: Brush teeth
      selector:
        text:

is_routine_stalled: *about_step

is_day_type:
  target: *child
  fields:
    day_type:
      required: true
      default: school
      selector:
        select:
          translation_key: day_type
          options: [school, holiday, sick, away]

is_quiet:
  target: *child
