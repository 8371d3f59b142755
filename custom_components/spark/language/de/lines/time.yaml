# Model-translated, and not checked by a native speaker.
# A clock line may use {hour} (0-23), {hour12}, {next_hour12} and {minute}. One that is named
# after its minute wins over `any`, and the same goes for an ordinal.
clock:
  minute:
    any: "{hour12} Uhr {minute}"
    early: "{hour12} Uhr {minute}"
    0: "{hour12} Uhr"
    15: Viertel nach {hour12}
    30: halb {next_hour12}
    45: Viertel vor {next_hour12}
  # Each from its hour on.
  period:
    0: "{time} nachts"
    5: "{time} morgens"
    10: "{time} vormittags"
    12: "{time} mittags"
    14: "{time} nachmittags"
    18: "{time} abends"
    23: "{time} nachts"
  midday: 12 Uhr mittags
date:
  whole: "{weekday}, der {day} {month} {year}"
  today: heute
  tomorrow: morgen
  this_week: am {weekday}
  later: am {weekday}, dem {day}n {month}
  # In words, since a voice would take the full stop of "3." for the end of a sentence.
  ordinal:
    {1: erste, 2: zweite, 3: dritte, 4: vierte, 5: fünfte, 6: sechste, 7: siebte, 8: achte,
     9: neunte, 10: zehnte, 11: elfte, 12: zwölfte, 13: dreizehnte, 14: vierzehnte, 15: fünfzehnte,
     16: sechzehnte, 17: siebzehnte, 18: achtzehnte, 19: neunzehnte, 20: zwanzigste,
     21: einundzwanzigste, 22: zweiundzwanzigste, 23: dreiundzwanzigste, 24: vierundzwanzigste,
     25: fünfundzwanzigste, 26: sechsundzwanzigste, 27: siebenundzwanzigste,
     28: achtundzwanzigste, 29: neunundzwanzigste, 30: dreißigste, 31: einunddreißigste}
  weekday: {0: Montag, 1: Dienstag, 2: Mittwoch, 3: Donnerstag, 4: Freitag, 5: Samstag, 6: Sonntag}
  month:
    {1: Januar, 2: Februar, 3: März, 4: April, 5: Mai, 6: Juni, 7: Juli, 8: August,
     9: September, 10: Oktober, 11: November, 12: Dezember}
# No line puts a length after "in" or "von", which would need "einer".
length:
  hours: {one: eine Stunde, other: "{count} Stunden"}
  minutes: {one: eine Minute, other: "{count} Minuten"}
  seconds: {one: eine Sekunde, other: "{count} Sekunden"}
  sleeps: {one: einmal schlafen, other: "{count} Mal schlafen"}
listing:
  comma: ", "
  last: "{others} und {last}"
time:
  now: Es ist {time}.
  day: Heute ist {weekday}.
  date: Heute ist {date}.
  no_school: Heute ist keine Schule.
how_long:
  step: Für diesen Schritt hast du noch {length}.
  step_is_over: Die Zeit für diesen Schritt ist um, und es eilt nicht.
  step_is_untimed: Dieser Schritt hat keinen Timer. Er dauert so lange, wie er dauert.
  nothing: Gerade läuft keine Zeit ab.
  unknown: Ich weiß nicht, wann das ist. Ein Erwachsener vielleicht schon.
  soon: Noch {length}. Das ist um {time}.
  sleeps: Noch {length}. Das ist {day}.
  today: Das ist heute.
  begun: Das hat schon angefangen.
  next: "Noch {length}, dann kommt: {what}."
  leaving: Noch {length}, dann ist es Zeit zum Losgehen.
calendar:
  none: Ich habe keinen Kalender zum Nachschauen. Ein Erwachsener kennt den Plan.
  unreadable: Ich kann den Kalender gerade nicht sehen. Ein Erwachsener kennt den Plan.
  stale: Ich kann gerade nicht im Kalender nachschauen. Vielleicht hat sich also etwas geändert.
  untitled: der nächste Termin
  timed: "{what} um {time}"
  on_day: "{what} {day}"
  timed_on_day: "{what} {day} um {time}"
  more: {one: noch eine Sache, other: "noch {count} Sachen"}
  today: "Heute steht an: {events}."
  tomorrow: "Morgen steht an: {events}."
  week: "In den nächsten sieben Tagen steht an: {events}."
  next: "Als Nächstes kommt: {events}."
  empty:
    today: Heute steht nichts mehr im Kalender.
    tomorrow: Morgen steht nichts im Kalender.
    week: In den nächsten sieben Tagen steht nichts im Kalender.
    next: Im Kalender steht nichts an.
transition:
  something: etwas anderes
  begin: Noch {length}, dann kommt {what}.
  leave: Noch {length}, dann gehen wir los. Danach kommt {what}.
  begin_now: Jetzt kommt {what}.
  leave_now: Jetzt ist es Zeit zum Losgehen. Danach kommt {what}.
  arrived: Da bist du ja. Erst mal ist Zeit zum Ankommen.
  arrived_at: "Wir sind da: {place}. Erst mal ist Zeit zum Ankommen."
  buffer: Jetzt darf es {length} lang ganz gemütlich sein.
preview:
  opening: Hier ist ein Blick auf morgen, denn der Tag ist ein bisschen anders.
  added: "Neu ist: {event}."
  moved: "{what} ist jetzt um {time}."
  postponed: "{what} ist stattdessen {day}."
  dropped: "{what} steht nicht mehr im Kalender."
  more: Den Rest kann dir ein Erwachsener sagen.
timer:
  started: Der Timer ist auf {length} gestellt.
  started_named: "Der Timer ist auf {length} gestellt: {name}."
  rings: Der Timer für {length} ist abgelaufen.
  rings_named: "Der Timer ist abgelaufen: {name}."
  left: Der Timer läuft noch {length}.
  left_named: "{name}: noch {length}."
  cancelled: {one: "Okay, der Timer ist aus.", other: "Okay, {count} Timer sind aus."}
  cancel_all: Es laufen {count} Timer. Soll ich alle ausmachen?
  none: Es läuft kein Timer.
  no_such: Diesen Timer finde ich nicht.
weather:
  now: Draußen ist es {condition}.
  now_with_degrees: Draußen ist es {condition}, und wir haben {degrees}.
  today: Heute soll es {condition} werden, bis zu {degrees}.
  tomorrow: Morgen soll es {condition} werden, bis zu {degrees}.
  no_forecast: Für morgen habe ich keine Vorhersage.
  unknown: Ich kann das Wetter gerade nicht sehen. Ein Fenster weiß vielleicht mehr.
  degrees: {one: ein Grad, other: "{count} Grad"}
  below_zero: minus {degrees}
  condition:
    clear-night: klar
    cloudy: bewölkt
    exceptional: ungewöhnlich
    fog: neblig
    hail: ungemütlich mit Hagel
    lightning: gewittrig
    lightning-rainy: gewittrig und nass
    partlycloudy: leicht bewölkt
    pouring: sehr nass
    rainy: regnerisch
    snowy: winterlich mit Schnee
    snowy-rainy: nasskalt mit Schneeregen
    sunny: sonnig
    windy: windig
    windy-variant: windig und bewölkt
water:
  noted:
    - Ist notiert. Jede Zelle in deinem Körper braucht das.
    - Ist notiert. Etwas von diesem Wasser war mal in einer Wolke.
  nudge:
    - Ein Gehirn besteht zu drei Vierteln aus Wasser. Deins freut sich vielleicht über Nachschub.
    - Das Wasser im Hahn ist älter als die Dinosaurier. Es ist da, wenn du etwas magst.
# No line here may tell a child to take anything, or say what has been taken.
medicine:
  nudge: Es ist ungefähr Zeit für die Medizin. Ein Erwachsener weiß, was nötig ist.
  reported: Danke, dass du es mir sagst. Um Medizin kümmern sich Erwachsene, darum müssen sie es auch wissen.
  asked: Gut, dass du nachfragst. Das fragst du am besten einen Erwachsenen, bevor du etwas nimmst.
notice:
  dose_already: >-
    Für {name} wurde um {at} schon eine Dosis eingetragen, darum keine zweite. Bitte prüfen, bevor
    mehr gegeben wird.
  dose_unrecorded: >-
    SPARK hat keinen Eintrag zur Dosis von {name} um {at}. Vielleicht wurde sie gegeben, also bitte
    vorher prüfen.
  medicine_asked: "{name} hat gefragt, ob die Medizin schon genommen wurde."
  medicine_reported: "{name} sagt, die Medizin sei genommen. Damit ist keine Dosis eingetragen."
refused:
  timer_too_long: So lange laufen meine Timer nicht. Mehr als ein Tag geht nicht.
  too_many_timers: Alle meine Timer sind besetzt. Wir könnten erst einen ausmachen.
check:
  start_timer: Soll ich diesen Timer starten?
  cancel_timer: Soll ich den Timer ausmachen?
  record_water: Hast du Wasser getrunken?
  report_medicine: Ging es um deine Medizin?
