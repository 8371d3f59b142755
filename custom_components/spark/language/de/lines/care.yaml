# Model-translated, and not checked by a native speaker.
quiet:
  ended: Ich bin da.
  ended_mid_routine: Ich bin da. Die Routine kann warten, bis du weitermachen magst.
  repair:
    - Das war vorhin ein schwerer Moment. Die hat jeder, und jetzt ist er vorbei.
    - Vorhin war es ganz schön viel. Große Gefühle ziehen vorbei wie Wetter, und wir können neu anfangen.
    - Die Ruhe war eine gute Idee. Wenn du magst, machen wir etwas Leichtes.

# A reply to a call for help is a line of `need`, then one of `adult`. These never vary.
need:
  help: Gut, dass du fragst.
  pain: Schmerzen sind scheußlich. Das muss sich jemand anschauen.
  injury: Dafür braucht es jetzt einen Erwachsenen. Ruf nach einem, so laut du kannst.
  danger: Geh weg davon, an einen sicheren Ort, und ruf laut nach einem Erwachsenen.
  stranger: Du musst nicht antworten und nicht mitgehen. Bleib bei einem Erwachsenen, dem du vertraust, und erzähl es ihm.
  running_away: Es ist bestimmt gerade sehr schwer. Bitte bleib an einem sicheren Ort, und sprich mit einem Erwachsenen, dem du vertraust.
  self_harm: Das ist ein schweres Gefühl, und du bist wichtig. Bitte geh zu einem Erwachsenen, dem du vertraust, und erzähl es ihm auch.
  harmed: Es war richtig, das zu sagen, und du bist nicht schuld. Jeder Erwachsene, dem du vertraust, kann helfen, zum Beispiel in der Schule.
  secret: Solche Sorgen darfst du immer erzählen. Jeder Erwachsene, dem du vertraust, kann helfen, zum Beispiel in der Schule.
adult:
  reaching: Ich versuche jetzt, einen Erwachsenen zu erreichen.
  unreached: Ich kann von hier niemanden erreichen. Bitte geh zu einem Erwachsenen.
  gave_out: Meine Nachricht ist nicht angekommen. Bitte geh zu einem Erwachsenen.
  no_answer: Es hat noch niemand geantwortet, und ich versuche es weiter. Am besten gehst du zu einem Erwachsenen.
  answered: Ein Erwachsener hat die Nachricht gesehen.
  helpline: "Du kannst auch hier anrufen: {helpline}."
  emergency: Wenn kein Erwachsener kommt, ruf die {number} an.
alert:
  needed: "{name} braucht einen Erwachsenen."
  answer: Ich kümmere mich
  inbox: "{name} braucht einen Erwachsenen, und niemand hat geantwortet. Geh hin und bestätige dann den Alarm im SPARK-Dashboard."
  test: Das ist ein Test der Alarme für {name}. Es ist alles in Ordnung.
  test_failed: Der Testalarm für {name} konnte nicht an {contacts} gesendet werden.
  test_nobody: Für {name} kann niemand alarmiert werden. Wähle jemanden in den SPARK-Einstellungen des Kindes.

breathing:
  begin:
    simple: Ein paar langsame Atemzüge, zusammen.
    box: Wir atmen im Quadrat. Vier Seiten, alle gleich lang.
    4-7-8: Vier, sieben, acht. Nur so lange, wie es angenehm ist.
  offer: Würden ein paar langsame Atemzüge helfen?
  in: Einatmen.
  hold: Sanft halten.
  out: Und langsam aus.
  rest: Und ausruhen.
  done: Das waren alle.

feeling:
  ask: Wie fühlt es sich innen drin an? Du musst es nicht sagen.
  good: Gut ist ein schönes Gefühl.
  great: Super! So ein Gefühl kann man genießen.
  okay: Okay ist völlig in Ordnung.
  tired: Müde macht alles schwerer. Wir können langsam machen.
  sad: Traurig sein ist schwer, und es ist erlaubt. Es kann helfen, bei jemandem zu sein, den du lieb hast.
  angry: Wut ist ein großes, heißes Gefühl, und sie ist erlaubt.
  worried: Sorgen können sich riesig anfühlen. Oft schrumpfen sie, wenn ein Erwachsener sie hört.
  scared: Angst ist ein schweres Gefühl. Ein Erwachsener kann bei dir sein, und ich kann nach einem rufen.
  bored: Bei Langeweile sucht das Gehirn etwas Neues. Ich habe Ideen, wenn du magst.
  excited: Aufgeregt! Das kribbelt wie Brause.
  overwhelmed: Es ist gerade alles sehr viel. In dieser Minute muss gar nichts passieren.
  not_good: Nicht gut, das ist schwer. Danke, dass du es sagst.
  unsure: Das muss man nicht wissen. Für Gefühle findet man oft schwer ein Wort.

sense:
  ask: Stört etwas deinen Körper, vielleicht ein Geräusch oder ein Jucken? Du musst es nicht sagen.
  noise: Lärm ist anstrengend für die Ohren. Zuhalten oder ein leiseres Zimmer kann helfen.
  light: Helles Licht ist anstrengend für die Augen. Zumachen oder ein Platz im Schatten kann helfen.
  itch: Jucken lässt einen nicht in Ruhe. Weichere Sachen oder ein kühles Tuch können helfen.
  hunger: Hunger macht alles schwerer. Ein Erwachsener kann mit dir etwas zu essen suchen.
  thirst: Bei Durst fragt dein Körper nach Wasser. Ein paar Schlucke können helfen.
  heat: Zu heiß fühlt sich scheußlich an. Eine Schicht weniger oder kühles Wasser kann helfen.
  cold: Frieren macht keinen Spaß. Ein Pulli oder eine Decke kann helfen.
  tiredness: Müde Körper brauchen eine Pause. Ein weicher Platz zum Hinlegen kann helfen.
remedy:
  offer: "Es gibt auch noch das hier: {remedy}. Soll ich es starten?"
  started: Ich habe es gestartet.

activities:
  offer:
    one: "Eine Idee: {first}."
    other: "Zwei Ideen: {first}, oder {second}."
  free_high: [ein Lied lang tanzen, wie ein Tier durchs Zimmer laufen, ein Parcours aus Kissen, einen Luftballon in der Luft halten]
  free_medium: [den höchsten Turm bauen, einen ganz neuen Planeten malen, einen Papierflieger falten, fünf runde Dinge suchen]
  free_low: [ein Buch im Deckennest, am Fenster Wolken beobachten, eine Geschichte hören, Knete kneten]
  focus_high: [zehn Hampelmänner, ganz fest gegen die Wand drücken, auf der Stelle marschieren, fünf Froschsprünge]
  focus_medium: [ein Glas Wasser holen, sich ganz lang strecken, auf einem Bein stehen, eine Minute kritzeln]
  focus_low: [etwas Weiches drücken, ganz weit in die Ferne schauen, langsam die Schultern kreisen, ein Schluck kaltes Wasser]
  wind_down_high: [sich in eine Decke rollen, langsam wie ein Bär tapsen, ein Kissen ganz fest drücken, sich wie ein Faultier bewegen]
  wind_down_medium: [etwas ausmalen, ein kleines Puzzle, die Kuscheltiere zudecken, die Socken für morgen aussuchen]
  wind_down_low: [ein Bilderbuch, leise Musik, mit einem Kuscheltier kuscheln, nach dem leisesten Geräusch lauschen]

celebrate:
  that:
    - "{what}! Das warst du."
    - "{what}! Das ist ein Hurra wert."
  anything:
    - Du hast es geschafft! Das ist ein Hurra wert.
    - Hurra! Das hast du selbst gemacht.

privacy:
  seen: >-
    Deine Erwachsenen sehen deine Routinen, deine Ruhezeiten, die Gefühle, die du mir sagst, und was
    ich mir merke. Ich speichere keine Aufnahmen, aber sie können deine letzten Sätze nachlesen.
  photos: Wenn meine Kamera an ist, können sie sehen, was sie sieht.
  model: Wenn wir plaudern, gehen deine Worte an einen anderen Computer, der mir beim Antworten hilft.
  safety: Deine Sicherheit geht vor, darum kann ich keine Geheimnisse hüten. Wenn etwas nach Gefahr oder Kummer klingt, versuche ich, einen Erwachsenen zu erreichen.

check:
  ask_for_help: Soll ich versuchen, einen Erwachsenen zu holen?
  end_quiet: Sollen wir die Ruhe beenden?
  breathe: Würden ein paar langsame Atemzüge helfen?
  check_in: Ging es darum, wie du dich fühlst?
  sensory_check: Stört etwas deinen Körper?
  suggest_activity: Möchtest du ein paar Ideen?
  celebrate: Ist es Zeit für ein Hurra?
refused:
  no_remedy: Das konnte ich nicht starten. Ein Erwachsener kann helfen.
notice:
  still_quiet: SPARK ist für {name} noch still, darum gibt es keine Ansagen und keine Timer. Das bleibt so, bis jemand die Ruhe beendet.
