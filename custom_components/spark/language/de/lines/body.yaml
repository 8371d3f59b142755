# Model-translated, and not checked by a native speaker.
body:
  drive: Die Räder rollen.
  drive_pattern: Jetzt kommt eine Figur.
  emote: So sieht das aus.
  face_nearest: Ich suche, was am nächsten ist.
  look: Ich schaue.
  nearest: Mein Sonar sagt, das nächste Ding ist {centimetres} Zentimeter entfernt.
  nothing_near: Mein Sonar hört kein Echo. Darum weiß ich nicht, was da ist.
  photograph: Ich habe ein Foto gemacht. Deine Erwachsenen können es mit dir anschauen.
  play_sound: Hör mal.
  stopped: Da musste ich anhalten.
  wander: Ich gehe auf Entdeckungsreise.
wander:
  start: Die Expedition beginnt.
  obstacle: Da ist etwas im Weg.
  edge: Hier hört der Boden auf, darum habe ich angehalten.
  end: Die Expedition ist zu Ende.
refused:
  album_full: Mein Fotoalbum ist voll. Ein Erwachsener kann Platz machen.
  body_refused: Das kann mein Roboterkörper gerade nicht.
  camera_not_allowed: Meine Kamera ist aus. Darüber entscheidet ein Erwachsener.
  no_body: Hier habe ich keinen Roboterkörper, nur eine Stimme.
  unreachable: Ich erreiche meinen Roboterkörper gerade nicht.
  unsupported: Das kann dieser Körper nicht.
  wheels_not_allowed: Meine Räder sind aus. Darüber entscheidet ein Erwachsener.
check:
  drive: Soll ich fahren?
  photograph: Soll ich ein Foto machen?
  wander: Soll ich auf Entdeckungsreise gehen?
notice:
  battery_low: Der Akku des Roboters von {name} ist bei {percent} %.
  charge_reminder: Der Akku des Roboters von {name} ist bei {percent} %. Wird er heute Abend geladen, ist er morgen früh bereit.
  shutting_down: Der Akku des Roboters von {name} ist leer, darum hat er sich ausgeschaltet.
