# Model-translated, and not checked by a native speaker.
talk:
  again: Das habe ich nicht ganz verstanden. Noch einmal würde mir helfen.
  by_name: "{name}. {words}"
  cannot: Das hat gerade nicht geklappt. Das liegt nicht an dir.
  explain_self: Ich bin SPARK, ein Computerprogramm. Ich helfe bei Routinen, und ich kann versuchen, einen Erwachsenen zu holen.
  greet: Hallo. Ich höre zu.
  never_mind: Okay, schon gut.
  not_yet: Es eilt nicht.
  okay: Okay.
  or: " oder "
  say_goodbye: Tschüss.
  thank: Gern geschehen.
  unknown: Ich habe dich gehört, aber damit kenne ich mich nicht aus. Ein Erwachsener vielleicht schon.
  who: War das {names}?
notice:
  speaker_trouble: SPARK konnte auf dem Lautsprecher von {name} nicht sprechen. Vielleicht ist er ausgesteckt oder hängt.
