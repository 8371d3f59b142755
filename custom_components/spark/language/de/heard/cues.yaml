# Model-translated, and not checked by a native speaker.
# Loose shapes of the commonest requests, tried only when no template fills a clause.
expansion_rules:
  slight: (ein|eine|einen|die|das|den|mir|mich|uns|es|noch|so|viel|etwas|bisschen|kleine|kurze|große|meine|deine|hier|heute|dafür|dabei|mit|dem|blöde|blöden)
  few: "[<slight>] [<slight>] [<slight>]"

intents:
  add_time:
    data:
      - metadata: {cue: true}
        sentences:
          - (mehr|extra|längere) <few> (zeit|minuten)
  pause_routine:
    data:
      - metadata: {cue: true}
        sentences:
          - (brauche|will|möchte) [ich] <few> pause
  start_quiet:
    data:
      - metadata: {cue: true}
        sentences:
          - (brauche|will|möchte) [ich] <few> (ruhe|stille)
          - (höre auf|aufhören|schluss) <few> [zu] (<talk>|<noise>)
  ask_for_help:
    data:
      - metadata: {cue: true}
        sentences:
          - (brauche|will|möchte|hole) [ich] <few> (hilfe|<grown_up>)
