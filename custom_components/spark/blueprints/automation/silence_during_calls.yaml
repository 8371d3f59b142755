blueprint:
  name: "SPARK: silence during calls"
  description: >-
    While an adult is on a call, SPARK speaks only to answer the child, and a routine's cues
    appear on the screen. This is for entities with states of their own, such as a phone's. One
    that is simply on or off can be chosen in the child's settings instead.
  domain: automation
  input:
    children:
      name: Children
      selector:
        device:
          integration: spark
          multiple: true
    watched:
      name: Entities
      selector:
        entity:
          multiple: true
    busy:
      name: States that mean a call
      default: ["on", offhook, in a call, in a meeting, presenting]
      selector:
        text:
          multiple: true

mode: queued
variables:
  watched: !input watched
  busy: !input busy

triggers:
  - trigger: state
    entity_id: !input watched
    to: ~
  - trigger: homeassistant
    event: start

actions:
  - action: spark.set_on_call
    target: { device_id: !input children }
    data:
      on_call: >-
        {{ watched | map('states') | map('lower')
           | select('in', busy | map('trim') | map('lower') | list) | list | count > 0 }}
