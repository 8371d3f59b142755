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
    leave_at:
      selector:
        time:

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

essentials_only:
  target: *child

save_routine:
  target: *child
  fields:
    name:
      required: true
      example: Swimming bag
      selector:
        text:
    steps:
      required: true
      example: '[{"label": "Towel", "cue": "The towel goes in first.", "minutes": 2}]'
      selector:
        object:
    schedules:
      example: '[{"at": "16:30", "days": "Thu"}]'
      selector:
        object:
    icon:
      selector:
        icon:
    reminders:
      selector:
        number:
          min: 0
          max: 5
    fade_cues:
      selector:
        boolean:
    id:
      selector:
        text:
    revision: &revision
      selector:
        number:
          min: 0
          mode: box

delete_routine:
  target: *child
  fields:
    routine:
      required: true
      example: homework
      selector:
        text:
    revision: *revision

import_routines:
  target: *child
  fields:
    yaml:
      required: true
      selector:
        text:
          multiline: true

export_routines:
  target: *child
  fields:
    routine:
      example: morning
      selector:
        text:

list_routines:
  target: *child

set_day_type:
  target: *child
  fields:
    day_type:
      required: true
      selector:
        select:
          translation_key: day_type
          options: [school, holiday, sick, away, automatic]
    date:
      selector:
        date:

export_history:
  target: *child
  fields:
    days:
      default: 90
      selector:
        number:
          min: 1
          max: 90
          unit_of_measurement: d

erase_history:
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

look:
  target: *child
  fields:
    direction:
      selector:
        select:
          translation_key: look_direction
          options: [left, right, up, down, ahead]
    pan:
      selector:
        number:
          min: -90
          max: 90
          unit_of_measurement: °
    tilt:
      selector:
        number:
          min: -35
          max: 65
          unit_of_measurement: °
    seconds:
      selector:
        number:
          min: 0.1
          max: 20
          step: 0.1
          unit_of_measurement: s

emote:
  target: *child
  fields:
    emote:
      required: true
      selector:
        select:
          translation_key: emote
          options: [idle, curious, thinking, happy, alert, excited, sad, shy]

play_sound:
  target: *child
  fields:
    sound:
      selector:
        select:
          translation_key: sound
          options: [chime, success, hello, goodnight]

perform:
  target: *child
  fields:
    steps:
      required: true
      example: '[{"say": "Ta-da!", "emote": "excited"}, {"pan": 0, "tilt": 0}]'
      selector:
        object:

scan:
  target: *child

face_nearest:
  target: *child

photograph:
  target: *child

delete_photo:
  target: *child
  fields:
    photo:
      required: true
      selector:
        text:

drive:
  target: *child
  fields:
    direction:
      selector:
        select:
          translation_key: drive_direction
          options: [forward, backward, left, right]
    speed:
      selector:
        number:
          min: -60
          max: 60
    steering:
      selector:
        number:
          min: -30
          max: 30
          unit_of_measurement: °
    seconds:
      selector:
        number:
          min: 0.1
          max: 10
          step: 0.1
          unit_of_measurement: s

drive_pattern:
  target: *child
  fields:
    pattern:
      required: true
      selector:
        select:
          translation_key: pattern
          options: [circle, figure_of_eight]
    speed:
      selector:
        number:
          min: 1
          max: 60

wander:
  target: *child
  fields:
    seconds:
      selector:
        number:
          min: 1
          max: 300
          unit_of_measurement: s
    narrate:
      selector:
        boolean:

stop:
  target: *child

allow_wheels:
  target: *child
  fields:
    allowed:
      required: true
      selector:
        boolean:

allow_camera:
  target: *child
  fields:
    allowed:
      required: true
      selector:
        boolean:

ask_for_help:
  target: *child
  fields:
    who:
      selector:
        text:

test_alert:
  target: *child

acknowledge_alert:
  target: *child
  fields:
    alert:
      selector:
        text:

list_alerts:
  target: *child

breathe:
  target: *child
  fields:
    style:
      default: simple
      selector:
        select:
          translation_key: breathing_style
          options: [simple, box, 4-7-8]
    rounds:
      default: 3
      selector:
        number:
          min: 1
          max: 4

check_in:
  target: *child
  fields:
    feeling:
      selector:
        select:
          translation_key: feeling
          options: [good, great, okay, tired, sad, angry, worried, scared, bored, excited, overwhelmed, not_good, unsure]

sensory_check:
  target: *child
  fields:
    sense:
      selector:
        select:
          translation_key: sense
          options: [noise, light, itch, hunger, thirst, heat, cold, tiredness, pain]

suggest_activity:
  target: *child
  fields:
    energy:
      selector:
        select:
          translation_key: energy
          options: [high, medium, low]
    context:
      selector:
        select:
          translation_key: activity_context
          options: [free, focus, wind_down]

celebrate:
  target: *child
  fields:
    what:
      selector:
        text:

repair:
  target: *child

describe_scene:
  target: *child

clear_chat:
  target: *child

remember:
  target: *child
  fields:
    text:
      required: true
      selector:
        text:

recall:
  target: *child
  fields:
    about:
      selector:
        text:

forget:
  target: *child
  fields:
    about:
      selector:
        text:
    memory:
      selector:
        text:

erase_memories:
  target: *child

nudge:
  target: *child
  fields:
    reason:
      example: It has started to snow.
      selector:
        text:

list_posts:
  target: *child

approve_post:
  target: *child
  fields:
    post:
      required: true
      selector:
        text:

reject_post:
  target: *child
  fields:
    post:
      required: true
      selector:
        text:

warn_transition:
  target: *child
  fields:
    minutes:
      default: 5
      selector:
        number:
          min: 0
          max: 240
          mode: box
          unit_of_measurement: min
    activity:
      example: dinner
      selector:
        text:
    leaving:
      default: false
      selector:
        boolean:

announce_arrival:
  target: *child
  fields:
    place:
      example: Gran's house
      selector:
        text:
    minutes:
      selector:
        number:
          min: 0
          max: 240
          mode: box
          unit_of_measurement: min

start_buffer:
  target: *child
  fields:
    minutes:
      selector:
        number:
          min: 0
          max: 240
          mode: box
          unit_of_measurement: min

set_on_call:
  target: *child
  fields:
    on_call:
      required: true
      selector:
        boolean:

start_timer:
  target: *child
  fields:
    seconds:
      required: true
      example: 300
      selector:
        number:
          min: 1
          max: 86400
          mode: box
          unit_of_measurement: s
    name:
      example: pasta
      selector:
        text:

cancel_timer:
  target: *child
  fields:
    name:
      example: pasta
      selector:
        text:
    seconds:
      selector:
        number:
          min: 1
          max: 86400
          mode: box
          unit_of_measurement: s

read_calendar:
  target: *child
  fields:
    span:
      default: today
      selector:
        select:
          translation_key: span
          options: [today, tomorrow, week, next]

record_dose:
  target: *child
  fields:
    medicine:
      selector:
        text:
    again:
      default: false
      selector:
        boolean:
