# Model-translated, and not checked by a native speaker.
# Words in the title of an all-day or long calendar event that say what kind of day it is.
# Only whole words count, so compounds are listed, and umlauts are listed both ways.
marks:
  holiday:
    [ferien, schulferien, sommerferien, herbstferien, weihnachtsferien, winterferien, osterferien,
     pfingstferien, faschingsferien, frühlingsferien, fruehlingsferien, semesterferien, sportferien,
     ferientag, urlaub, feiertag, schulfrei, unterrichtsfrei, keine schule, kein unterricht,
     schule geschlossen, schule fällt aus, schule faellt aus, brückentag, brueckentag, studientag,
     pädagogischer tag, paedagogischer tag, schneefrei]
  sick: [krank, krankgemeldet, fieber]
  away:
    [verreist, nicht da, anderes zuhause, übernachtung bei, uebernachtung bei, übernachtet bei,
     uebernachtet bei, schläft bei, schlaeft bei, klassenfahrt, schullandheim, ferienlager, zeltlager]
# A title that begins with one of these is about somebody else.
other_people:
  [mama, mami, mutti, mutter, papa, papi, vater, eltern, oma, omi, opa, opi, tante, onkel,
   tagesmutter, babysitter, lehrer, lehrerin, trainer, trainerin, herr, frau]
# A title with one of these marks nothing.
unless:
  [buchen, bezahlen, planen, beantragen, packen, anmeldung, anmelden, frist, abgabe, hausaufgaben,
   konzert, feier, fest, elternabend, nicht krank, nach den ferien, vor den ferien]
