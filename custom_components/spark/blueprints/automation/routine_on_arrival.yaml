blueprint:
  name: "SPARK: start a routine after coming home"
  description: >-
    Starts a routine a while after someone comes home. Nothing starts in quiet, or if they have
    gone out again.
  domain: automation
  input:
    child:
      name: Child
      selector:
        device:
          integration: spark
    person:
      name: Who comes home
      selector:
        entity:
          filter: { domain: [person, device_tracker] }
    routine:
      name: Routine
      description: Its name or id.
      default: homework
      selector:
        text:
    minutes:
      name: Time to settle first
      default: 20
      selector:
        number: { min: 0, max: 120, unit_of_measurement: min }
    after:
      name: Only from
      default: "14:00:00"
      selector:
        time:
    before:
      name: Only until
      default: "18:00:00"
      selector:
        time:
    day_types:
      name: Types of day
      default: [school]
      selector:
        select:
          multiple: true
          options:
            - { value: school, label: School }
            - { value: holiday, label: Holiday or weekend }
            - { value: sick, label: Sick }

variables:
  child: !input child
  day_types: !input day_types

triggers:
  - trigger: state
    entity_id: !input person
    not_from: [unavailable, unknown]
    to: home
    for: { minutes: !input minutes }

conditions:
  - condition: time
    after: !input after
    before: !input before

actions:
  - action: spark.get_status
    target: { device_id: !input child }
    response_variable: answer
  - condition: template
    value_template: >-
      {% set status = answer[child] %}
      {{ status.day_type in day_types and not status.away and not status.quiet }}
  - action: spark.start_routine
    target: { device_id: !input child }
    data: { routine: !input routine }
