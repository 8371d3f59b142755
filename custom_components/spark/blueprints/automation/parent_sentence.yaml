blueprint:
  name: "SPARK: a parent's own sentence"
  description: >-
    Starts a child's routine when you say a sentence to Assist, on your phone or another
    satellite. Said to SPARK, or at any child's speaker, it does nothing.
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
    sentences:
      name: Sentences
      description: >-
        Such as "start the bedtime routine for Ada". Write the name out. A wildcard in braces
        would also catch whatever a child says there, before SPARK could check it for danger.
      selector:
        text:
          multiple: true
    reply:
      name: Assist's reply
      default: The routine has started.
      selector:
        text:

mode: queued

triggers:
  - trigger: conversation
    command: !input sentences

actions:
  - set_conversation_response: ""
  - action: spark.get_status
    response_variable: everyone
  - condition: template
    value_template: >-
      {% set speakers = everyone.values() | sum(attribute='speakers', start=[]) %}
      {{ trigger.satellite_id not in speakers
         and trigger.device_id not in speakers | map('device_id') | select | list
         and trigger.user_input.agent_id not in integration_entities('spark') }}
  - action: spark.start_routine
    target: { device_id: !input child }
    data: { routine: !input routine }
  - set_conversation_response: !input reply
