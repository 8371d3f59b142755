blueprint:
  name: "SPARK: tell a parent about quiet"
  description: Sends an ordinary notification when a child's quiet starts, and when it ends.
  domain: automation
  input:
    quiet:
      name: Quiet switch
      selector:
        entity:
          filter: { integration: spark, domain: switch }
    phones:
      name: Phones
      selector:
        entity:
          multiple: true
          filter: { domain: notify }

mode: queued

triggers:
  - trigger: state
    entity_id: !input quiet
    from: "off"
    to: "on"
    id: started
  - trigger: state
    entity_id: !input quiet
    from: "on"
    to: "off"
    id: ended

actions:
  - action: notify.send_message
    target: { entity_id: !input phones }
    data:
      title: SPARK
      message: Quiet has {{ trigger.id }} for {{ device_name(trigger.entity_id) }}.
