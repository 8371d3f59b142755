blueprint:
  name: "SPARK: a button as Done"
  description: >-
    A press finishes the child's step. A double press finishes one step, and a button that comes
    back online finishes none.
  domain: automation
  input:
    child:
      name: Child
      selector:
        device:
          integration: spark
    button:
      name: Button
      selector:
        entity:
          filter: { domain: [event, input_button, binary_sensor] }

max_exceeded: silent

triggers:
  - trigger: state
    entity_id: !input button
    not_from: unavailable
    not_to: [unavailable, unknown, "off"]

conditions:
  # An entity that has just been added, or a contact that has just been read, was not pressed.
  - >-
    {{ trigger.from_state is not none and trigger.to_state is not none
       and (trigger.from_state.state, trigger.to_state.state) != ('unknown', 'on') }}
  - "{{ trigger.to_state.last_changed - trigger.from_state.last_changed > timedelta(seconds=2) }}"
  # The end of a long press is not another press.
  - "{{ 'release' not in trigger.to_state.attributes.get('event_type', '') | string
        or 'short' in trigger.to_state.attributes.event_type }}"
  - condition: spark.is_routine_running
    target: { device_id: !input child }

actions:
  - action: spark.complete_step
    target: { device_id: !input child }
