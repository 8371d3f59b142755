# Remembering, recalling and forgetting.
intents:
  remember:
    data:
      - sentences:
          - "[<can_you>] (remember|do not forget|keep in mind|make a note|note|write down) (that|this) [for me] {text}"
          - "[<can_you>] (remember|do not forget) {fact:text}"
          - "[<can_you>] (make a note|write down|save this) {text}"

  recall:
    data:
      - sentences:
          - what (do|can) you (remember|know) about me
          - what [things|stuff|else] (do|can) you remember
          - (<tell_me> (what|everything) you (remember|know about me) [about me]|do you remember (me|anything [about me]))
          - what (did|have) i (tell|told|ask|asked) you [to remember]
      - sentences:
          - what (do|can) you remember about {text:about}
          - what do you know about {own:about}
          - (<tell_me> what you remember|what (did|have) i (tell|told|say|said) [to] [you]) about {text:about}
          - (do|can) you remember {question:about}
          - do you remember [about|that] {text:about}
          - ((what|who) is|do you know [what]) {favourite:about} [is]

  forget:
    data:
      - sentences:
          - "[<can_you>] (forget|delete|erase|wipe|remove) (what i (said|told you)|the (thing|memory|bit)|everything|what you (know|remember)) about {text:about}"
          - "[<can_you>] (forget|stop remembering|do not remember) that {text:about}"
          - "[<can_you>] (forget|stop remembering) (about {text:about}|{fact:about})"
      - sentences:
          - "[<can_you>] (forget|delete|erase|wipe|remove) (what i told you|the last (thing [i (said|told you)]|memory)|that memory)"
          - do not remember that
      - requires_context: {asked: memory}
        sentences:
          - "[<can_you>] (forget|delete|erase) (that|it|about (that|it)|what i said)"
      - sentences:
          - "[<can_you>] (forget|erase) (everything [i (said|told you)]|(all|all of) (your|my) memories|your memory)"
        metadata: {sure: false}

lists:
  # Without "that", only the way it starts tells a fact from "remember when we went swimming".
  fact:
    values:
      - (i|my|we|our|to|<grown_up>|{word} (is|are|has|likes|loves|hates)|the {word} [{word}] <aux>) {text}
  own:
    values:
      - my {text}
  favourite:
    values:
      - my favourite {name}
  question:
    values:
      - (what|who|where|when|which|how) {text}
