# Model-translated, and not checked by a native speaker.
routine:
  cue: "Jetzt ist das hier dran: {label}."
  finished: Das war die ganze Routine.
  skipped: Okay, das lassen wir aus.
  back: Einen Schritt zurück.
  more_time: Okay, jetzt ist mehr Zeit.
  untimed: Dieser Schritt hat keine Uhr. Er darf so lange dauern, wie er braucht.
  paused: Die Routine wartet auf dich.
  resumed: Es geht wieder los.
  stopped: Okay, die Routine ist weggeräumt.
  next: "Erst: {now}. Dann: {then}."
  last: "{now} ist der allerletzte Schritt."
  short_cue: "{label}."
  no_cue: Du weißt, was jetzt kommt.
  reminder: "Es eilt nicht. {cue}"
  later_reminder: "Dieser Schritt ist noch da, wenn du so weit bist: {label}."
  set_aside: "Die Routine {routine} kann auf uns warten."
  waiting: "Die Routine {routine} ist noch da, wo wir aufgehört haben. Sollen wir dort weitermachen?"
  offer_essentials: Heute ist weniger Zeit. Sollen wir die Abkürzung nehmen?
  essentials: Okay, wir nehmen die Abkürzung.
stuck:
  first: "Alle Forscher stecken mal fest. {smaller} Oder würde ein Erwachsener neben dir helfen?"
  smaller: Das allererste kleine Stück reicht erst mal.
  again: Das ist heute knifflig. Soll ich versuchen, einen Erwachsenen zu holen?
  without_routine: Alle Forscher stecken mal fest. Würde ein Erwachsener neben dir helfen?
notice:
  stalled: "{name} ist in der Routine {routine} schon eine Weile bei „{label}“. Etwas Gesellschaft könnte helfen."
  speaker_offline: Der Lautsprecher von {name} ist offline, und die Routine {routine} beginnt um {at}.
  no_script: Der Schritt „{label}“ von {name} konnte {script} nicht ausführen, weil es fehlt.
  sibling_quiet: SPARK schweigt auch für {name}, weil am selben Lautsprecher Ruhe für {sibling} eingeschaltet ist.
  not_started:
    sibling_quiet: Die Routine {routine} hat für {name} nicht begonnen, weil am selben Lautsprecher Ruhe für {sibling} eingeschaltet ist.
    alert: Die Routine {routine} hat für {name} nicht begonnen, weil ein Alarm noch nicht beantwortet ist.
    quiet: Die Routine {routine} hat für {name} nicht begonnen, weil Ruhe eingeschaltet ist.
    restart: Die Routine {routine} hat für {name} nicht begonnen, weil Home Assistant nicht lief.
# Where a mistake is, in a routine that an adult wrote.
place:
  line: Zeile {line}
  whole: oberste Ebene
refused:
  nothing_to_leave_out: Das ist schon die Abkürzung. Einen einzelnen Schritt können wir aber auslassen.
  no_routine: Gerade läuft keine Routine.
  unknown_routine: Diese Routine kenne ich nicht.
# Asked when a phrase was doubtful.
check:
  start_routine: Soll ich diese Routine starten?
  complete_step: Ist dieser Schritt geschafft?
  skip_step: Sollen wir diesen Schritt auslassen?
  previous_step: Sollen wir einen Schritt zurückgehen?
  add_time: Würde mehr Zeit helfen?
  pause_routine: Soll die Routine ein bisschen warten?
  resume_routine: Sollen wir weitermachen?
  stop_routine: Soll ich die ganze Routine wegräumen?
  essentials_only: Sollen wir die Abkürzung nehmen?
  get_unstuck: Ist dieser Schritt knifflig?
