blueprint:
  name: "SPARK: log routines to Google Sheets"
  description: >-
    Adds a row when a routine is finished or stopped: the child's name, the routine, the outcome
    and the minutes. This sends them to Google. Nothing that the child said is included.
  domain: automation
  input:
    children:
      name: Children
      selector:
        device:
          integration: spark
          multiple: true
    sheet:
      name: Sheet
      selector:
        config_entry:
          integration: google_sheets
    worksheet:
      name: Worksheet
      default: Sheet1
      selector:
        text:

mode: queued

triggers:
  - trigger: spark.routine_finished
    id: finished
    target: { device_id: !input children }
  - trigger: spark.routine_stopped
    id: stopped
    target: { device_id: !input children }

actions:
  - action: google_sheets.append_sheet
    data:
      config_entry: !input sheet
      worksheet: !input worksheet
      data:
        # Sheets hides a leading apostrophe, and never reads what follows it as a formula.
        child: "'{{ trigger.child }}"
        routine: "'{{ trigger.routine_name }}"
        outcome: "{{ trigger.id }}"
        minutes: "{{ (trigger.seconds / 60) | round(1) if trigger.id == 'finished' else '' }}"
