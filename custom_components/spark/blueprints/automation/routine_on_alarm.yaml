blueprint:
  name: "SPARK: start a routine on an alarm"
  description: >-
    Starts a routine when an alarm goes off, such as a phone's next alarm or a time helper.
    Nothing starts in quiet, or while the child is away.
  domain: automation
  input:
    child:
      name: Child
      selector:
        device:
          integration: spark
    alarm:
      name: Alarm
      selector:
        entity:
          filter:
            - { domain: input_datetime }
            - { domain: sensor, device_class: timestamp }
    routine:
      name: Routine
      description: Its name or id.
      default: morning
      selector:
        text:
    day_types:
      name: Types of day
      default: [school, holiday]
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
  - trigger: time
    at: !input alarm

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
