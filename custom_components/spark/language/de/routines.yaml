# Model-translated, and not checked by a native speaker.
# The routines that each child starts with. A cue states how things are and gives no order.
- id: morning
  name: Morgen
  icon: mdi:weather-sunset-up
  steps:
    - label: Aufstehen
      id: get_up
      cue: Guten Morgen. Unser Tag beginnt mit zwei Füßen auf dem Boden.
      praise: Start geglückt.
      smaller: Mit zehn Zehen wackeln ist ein Anfang.
      essential: true
      icon: mdi:bed-empty
      minutes: 5
    - label: Toilette
      id: toilet
      cue: Die nächste Station ist die Toilette.
      praise: Gut.
      smaller: Der Weg bis zur Badezimmertür ist ein Anfang.
      essential: true
      icon: mdi:toilet
      minutes: 5
    - label: Anziehen
      id: get_dressed
      cue: Jetzt kommen die Anziehsachen, ein Teil nach dem anderen.
      praise: Startklar.
      smaller: Eine Socke ist ein Anfang.
      essential: true
      icon: mdi:tshirt-crew
      minutes: 10
    - label: Frühstück
      id: breakfast
      cue: Jetzt kommt das Frühstück. Damit läuft das Gehirn.
      praise: Aufgetankt.
      smaller: Ein Bissen oder ein Schluck ist ein Anfang.
      essential: true
      icon: mdi:bowl-mix
      minutes: 15
    - label: Zähne putzen
      id: brush_teeth
      cue: Jetzt ist die Zahnbürste dran. Oben, unten und ganz hinten.
      praise: Blitzblank.
      smaller: Die Zahnbürste in der Hand ist ein Anfang.
      icon: mdi:toothbrush-paste
      minutes: 3
    - label: Schuhe
      id: shoes_on
      cue: Zwei Füße, zwei Schuhe. Das ist unser nächstes Rätsel.
      praise: Gelöst.
      smaller: Einen Schuh finden ist ein Anfang.
      essential: true
      icon: mdi:shoe-sneaker
      minutes: 5
    - label: Schultasche
      id: school_bag
      cue: Das letzte Puzzleteil ist die Schultasche.
      praise: Alles dabei.
      smaller: Die Tasche finden ist ein Anfang.
      essential: true
      icon: mdi:bag-personal
      minutes: 3
- id: homework
  name: Hausaufgaben
  icon: mdi:book-open-variant
  steps:
    - label: Platz vorbereiten
      id: set_up
      cue: Jedes Experiment beginnt mit einem freien Tisch und einem Stift.
      praise: Das Labor ist offen.
      smaller: Einen Stift finden ist ein Anfang.
      icon: mdi:desk
      minutes: 3
    - label: Erster Teil
      id: first_piece
      cue: Wir beginnen mit einem kleinen Teil. Der leichteste zählt auch.
      praise: Anfangen ist das Schwerste.
      smaller: Die erste Zeile lesen ist ein Anfang.
      essential: true
      icon: mdi:pencil
      minutes: 10
    - label: Bewegen
      id: move_about
      cue: Jetzt ist der Körper dran. Hüpfen, strecken oder etwas trinken.
      praise: Aufgeladen.
      icon: mdi:run
      minutes: 5
    - label: Zweiter Teil
      id: second_piece
      cue: Einen Teil gibt es noch zum Knobeln.
      praise: Da steckt viel Denken drin.
      smaller: Die nächste Zeile lesen ist ein Anfang.
      icon: mdi:pencil-plus
      minutes: 10
    - label: Einpacken
      id: pack_away
      cue: Die Hefte wohnen in der Schultasche.
      praise: Das Labor ist geschlossen.
      smaller: Ein Heft ist ein Anfang.
      essential: true
      icon: mdi:bag-personal
      minutes: 3
- id: wind_down
  name: Ausklang
  icon: mdi:weather-sunset-down
  steps:
    - label: Aufräumen
      id: tidy_up
      cue: Der Tag wird langsamer. Fünf Dinge dürfen zurück an ihren Platz.
      praise: Schon mehr Platz.
      smaller: Ein Ding ist ein Anfang.
      icon: mdi:toy-brick
      minutes: 5
    - label: Wasser trinken
      id: drink_water
      cue: Jetzt kommen ein paar Schlucke Wasser.
      praise: Aufgefüllt.
      icon: mdi:cup-water
      minutes: 2
    - label: Etwas Ruhiges
      id: something_calm
      cue: Jetzt ist Zeit für etwas Langsames, wie Malen oder ein Buch.
      praise: Das war gemütlich.
      essential: true
      icon: mdi:book-open-page-variant
      minutes: 15
- id: bedtime
  name: Schlafenszeit
  icon: mdi:weather-night
  steps:
    - label: Bildschirme aus
      id: screens_off
      cue: Es ist Abend, und die Bildschirme gehen zuerst schlafen.
      praise: Das ist manchmal schwer.
      smaller: Eine gute Stelle zum Anhalten finden ist ein Anfang.
      icon: mdi:television-off
      minutes: 5
    - label: Schlafanzug
      id: pyjamas
      cue: Jetzt kommt der Schlafanzug.
      praise: Kuschelig.
      smaller: Den Schlafanzug finden ist ein Anfang.
      essential: true
      icon: mdi:tshirt-v
      minutes: 5
    - label: Zähne putzen
      id: brush_teeth
      cue: Die Zähne bekommen ihre Abendwäsche.
      praise: Blitzblank.
      smaller: Die Zahnbürste in der Hand ist ein Anfang.
      essential: true
      icon: mdi:toothbrush-paste
      minutes: 3
    - label: Toilette
      id: toilet
      cue: "Eine letzte Station gibt es noch: die Toilette."
      praise: Gut.
      smaller: Der Weg bis zur Badezimmertür ist ein Anfang.
      essential: true
      icon: mdi:toilet
      minutes: 5
    - label: Ins Bett
      id: into_bed
      cue: Das Bett ist unser Landeplatz.
      praise: Weich gelandet.
      smaller: Auf dem Bett sitzen ist ein Anfang.
      essential: true
      icon: mdi:bed
    - label: Licht aus
      id: lights_down
      cue: Jetzt wird das Licht klein, und unsere Seite der Erde schaut zu den Sternen.
      praise: Gute Nacht.
      essential: true
      icon: mdi:lightbulb-night
