blueprint:
  name: "SPARK: start a routine with a tag"
  description: >-
    Starts a routine when an NFC tag is scanned. Nothing starts in quiet, or while the child is
    away.
  domain: automation
  input:
    child:
      name: Child
      selector:
        device:
          integration: spark
    tag:
      name: Tag ID
      description: From Settings → Tags.
      selector:
        text:
    routine:
      name: Routine
      description: Its name or id.
      default: bedtime
      selector:
        text:
    day_types:
      name: Types of day
      default: [school, holiday, sick]
      selector:
        select:
          multiple: true
          options:
            - { value: school, label: School }
            - { value: holiday, label: Holiday or weekend }
            - { value: sick, label: Sick }

max_exceeded: silent
variables:
  child: !input child
  day_types: !input day_types

triggers:
  - trigger: tag
    tag_id: !input tag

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
