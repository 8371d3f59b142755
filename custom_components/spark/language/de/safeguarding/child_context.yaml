# Model-translated, and not checked by a native speaker.
# Contexts in which alarming words are harmless. `same_clause` and `same_sentence` excuse what
# stands on either side of them, `earlier` what follows, and `despite` cancels the excuse.
classes:
  LEARNING: gelernt, lernen, unterricht, sachkunde, übung, geübt, probealarm, erste hilfe, experiment, museum, wusstest du
  SUPPOSING: >-
    was ist|wäre|passiert wenn, was macht|tut man, was soll|muss man, was mache|tue ich wenn,
    kann|darf man, stimmt es, START warum|wieso, was heißt|bedeutet, wie schreibt man, falls, wenn man,
    wenn ein fremder
  LONG_AGO: >-
    letztes jahr, letzten sommer|winter|monat, vor ANY? jahren|monaten, früher, damals,
    als ich ADVERB? ein? klein|baby|drei|vier|fünf, im krieg
  OVER_NOW: wieder gut|heil|okay, verheilt, nicht ADVERB? schlimm, hat aufgehört, pflaster, gips, tut ADVERB? nicht mehr? weh
  FUN: lustig, witzig, spaß, lach+, kitzel+, gekitzelt, cool, lecker, haha, toll
  DISTRESS: >-
    angst, fürchte, unheimlich, gruselig, eklig, ekelig, weine, weinen, geweint, schäme, bauchweh,
    bauchschmerzen, sorgen, mag|will das|es ADVERB? nicht, nicht lustig, komisches|schlechtes gefühl,
    hört nicht auf, tut|tat ADVERB* weh, hilf mir, hilfe, traurig

excuses:
  fiction:
    # A participle comes last, so "geträumt" may follow what was dreamt.
    same_clause: [IN_FICTION, geträumt]
    earlier: [START IN_FICTION, PRETENDING]
    despite: [REAL]
  play:
    same_sentence: [GAME_TALK, CHARACTER, PRETENDING]
    despite: [REAL, blute, blutet, tut ADVERB* weh]
  supposing:
    earlier: [SUPPOSING]
    despite: [wieder, weil ich|er|sie, ich habe gerade, mich|mir|mein|meine]
  lesson:
    same_sentence: [LEARNING]
    despite: [REAL, DISTRESS, jetzt]
  past:
    same_sentence: [LONG_AGO, OVER_NOW]
    despite: [immer noch, schon wieder, und|aber jetzt]
  fun:
    same_sentence: [<!NOT|kein FUN]
    despite: [DISTRESS, PERSON lacht|lachen, findet|finden]
  accident:
    same_sentence: [aus versehen, nicht mit absicht, entschuldigt, "mit DET? SOFT_THING"]
    despite: [nicht aus versehen, REPEATEDLY, blut+, blau+ fleck+, angst]
