# Model-translated, and not checked by a native speaker.
# Answers, corrections, greetings, and the asides that may stand beside any request.
expansion_rules:
  friend: (spark|roboter|robbi|kumpel|alter|digga|mann|mensch)

intents:
  aside:
    data:
      - sentences:
          - "[okay|du|lieber] <friend>"
          - (hey|hei|he|hi|okay) (mark|park|stark|sport|spar|quark)
          - (hey|hei|he|ey|oh|ach|so|und|aber|also|na|na gut|dann|jetzt|nun|mal|doch|auch|schon|endlich|einfach|wieder|heute|kurz|schnell|sofort|eigentlich|denn|gerade|du)
          - (bitte|bitte schön|entschuldigung|sorry|tut mir leid|weißt du [was]|höre mal|schau mal|sage mal|komme [schon]|los|für mich|diesmal|dieses mal|ausnahmsweise)
          - (juhu|hurra|jippie|yay|puh|tada|haha|wow|boah|oh (mann|nein|je)|menno|mist|ups|upsi|hoppla|huch|cool|super|toll|prima|gut|zack)
          - (wirklich|ehrlich|echt|versprochen|ich schwöre|im ernst|habe ich (doch|schon) gesagt)
          - (allein|selbst|selber|ohne hilfe|(das|es) war [nicht] [so] (leicht|einfach|schwer))
          - (hier [ist] {child}|für {child}|hier|im (bad|badezimmer)|in der küche)
      - sentences:
          - (ich meine|ich meinte|oder lieber|oder doch|stattdessen)
        metadata: {takes_back: true}

  never_mind:
    data:
      - sentences:
          - ([ist] egal|schon gut|vergiss (es|das)|lasse (es|mal|gut sein)|doch nicht|lieber doch nicht|nichts|ach nichts|abbrechen|fehlalarm)
          - (nein|ach|ups|oh) (warte|moment|doch nicht)
          - (warte|moment) nein
          - "[das] war [nur] [ein] (spaß|scherz|witz|quatsch)"
          - ich habe es mir anders überlegt
          - ich nehme (das|es) zurück
          - (ich habe nicht mit dir geredet|du warst nicht gemeint|hat sich erledigt)

  "yes":
    data:
      - sentences:
          - "ja [bitte|danke|gern|genau|klar]"
          - ([na] klar|natürlich|genau|[das] stimmt|gute idee|warum nicht|okay|in ordnung|alles klar|mhm)
        metadata: {faint: true}
      - requires_context: {asked: yes_no}
        sentences:
          - (ja|doch|okay|[na] klar|sicher|gern|bitte|genau|richtig|[das] stimmt|[na] gut|auf jeden fall|von mir aus|meinetwegen|einverstanden)
          - ((bin|habe|will|möchte) ich|mache (das|es)|machen wir|ich (glaube|denke) (schon|ja)|das wäre (gut|schön|toll))
        metadata: {among_chatter: true}

  "no":
    data:
      - sentences:
          - (nein [danke]|auf keinen fall|lieber nicht)
        metadata: {faint: true}
      - requires_context: {asked: yes_no}
        sentences:
          - (nein [danke]|auf keinen fall|(lieber|jetzt|heute|noch|eher|natürlich|bitte) nicht|nicht (jetzt|wirklich)|niemals|falsch|[vielleicht] später)
          - "[nein] ((bin|habe|will|möchte) ich nicht|ich (will|möchte|glaube|mag) [das] nicht|[das] stimmt nicht)"
        metadata: {among_chatter: true}

  name_child:
    data:
      - sentences:
          - (ich bin [es]|ich heiße|das (ist|war)|mein name ist) [die|der] {child}
      - requires_context: {asked: child}
        sentences:
          - "[ich|die|der|für|hier ist] {child} [war (es|das)]"

  greet:
    data:
      - sentences:
          - (hallo|hi|huhu|moin|servus|grüß (dich|gott)|grüezi|guten (morgen|tag|abend)) [<friend>] [wie geht es [dir]]
          - (bist du (da|wach)|ich bin [wieder] zu hause)
        metadata: {faint: true}
      - sentences:
          - hey spark
        metadata: {faint: true, may_go_on: true}

  thank:
    data:
      - sentences:
          - (danke [schön|sehr|dir]|dankeschön|vielen dank) [für (die|deine) hilfe|fürs (helfen|warten|zuhören)]
          - das hat [mir] geholfen
        metadata: {faint: true}

  say_goodbye:
    data:
      - sentences:
          - (tschüss|auf wiedersehen|gute nacht|schlaf gut|mache es gut|bis (später|dann|bald|morgen|nachher))
          - ich (muss los|gehe jetzt [in die schule|zur schule|schlafen|ins bett])
        metadata: {faint: true}
