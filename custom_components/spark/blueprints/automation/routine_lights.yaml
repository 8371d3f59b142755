blueprint:
  name: "SPARK: lights that follow a routine"
  description: >-
    Moves the lights a little with each step, from one brightness to another: down through
    bedtime, or up through the morning. In quiet they are left alone.
  domain: automation
  input:
    child:
      name: Child
      selector:
        device:
          integration: spark
    routine:
      name: Routine
      description: Its name or id.
      default: bedtime
      selector:
        text:
    lights:
      name: Lights
      selector:
        target:
          entity: { domain: light }
    first:
      name: Brightness at the first step
      default: 80
      selector: &percent
        number: { min: 0, max: 100, unit_of_measurement: "%" }
    last:
      name: Brightness when it is finished
      default: 10
      selector: *percent

mode: queued
variables:
  child: !input child
  first: !input first
  last: !input last

triggers:
  - trigger: spark.step_changed
    target: { device_id: !input child }
    options: { routine: !input routine }
  - trigger: spark.routine_finished
    target: { device_id: !input child }
    options: { routine: !input routine }

actions:
  - action: spark.get_status
    target: { device_id: !input child }
    response_variable: answer
  - condition: template
    value_template: "{{ not answer[child].quiet }}"
  - action: light.turn_on
    target: !input lights
    data:
      transition: 5
      brightness_pct: >-
        {% set steps = [answer[child].steps, trigger.step | default(0) + 1] | max %}
        {{ (first + (last - first) * trigger.step | default(steps) / steps) | round }}
