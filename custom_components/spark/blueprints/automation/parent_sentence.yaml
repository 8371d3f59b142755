blueprint:
  name: "SPARK: a parent's own sentence"
  description: >-
    Starts a child's routine when you say a sentence to Assist, on your phone or another
    satellite. Said to SPARK, or at any child's speaker, it does nothing.
  domain: automation
  input:
    sentences:
      name: Sentences
      description: >-
        "{child}" stands for any child's name. A sentence without it starts the routine for all.
      default: ["start the bedtime routine for {child}"]
      selector:
        text:
          multiple: true
    routine:
      name: Routine
      description: Its name or id.
      default: bedtime
      selector:
        text:
    reply:
      name: Assist's reply
      default: The routine has started.
      selector:
        text:

mode: queued
max: 20

triggers:
  - trigger: spark.parent_sentence
    options: { sentences: !input sentences }

actions:
  - action: spark.start_routine
    target: { device_id: "{{ trigger.device_id }}" }
    data: { routine: !input routine }
  - set_conversation_response: !input reply
