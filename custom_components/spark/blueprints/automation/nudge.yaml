blueprint:
  name: "SPARK: give it something to think about"
  description: >-
    When an entity turns on, SPARK reflects soon and may remark on it. This needs a model, and
    counts against the day's reflections.
  domain: automation
  input:
    child:
      name: Child
      selector:
        device:
          integration: spark
    watched:
      name: When this turns on
      selector:
        entity:
          domain: [binary_sensor, input_boolean, switch]
    reason:
      name: What SPARK is told
      description: This is sent to the model.
      selector:
        text:

mode: queued
triggers:
  - trigger: state
    entity_id: !input watched
    from: "off"
    to: "on"
actions:
  - action: spark.nudge
    target:
      device_id: !input child
    data:
      reason: !input reason
