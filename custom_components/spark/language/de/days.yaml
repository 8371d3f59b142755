# Model-translated, and not checked by a native speaker.
# Words in the title of an all-day or long calendar event that say what kind of day it is.
# Only whole words count, so compounds are listed, and umlauts are listed both ways.
# These count for every child, unless the title gives them to somebody else.
marks:
  holiday:
    [ferien, schulferien, sommerferien, herbstferien, weihnachtsferien, winterferien, osterferien,
     pfingstferien, faschingsferien, frühlingsferien, fruehlingsferien, semesterferien, sportferien,
     ferientag, feiertag, schulfrei, unterrichtsfrei, keine schule, kein unterricht,
     schule geschlossen, schule fällt aus, schule faellt aus, brückentag, brueckentag, studientag,
     pädagogischer tag, paedagogischer tag, schneefrei]
# These can be said of anyone, so they count only alone or with the child as their subject.
personal_marks:
  holiday: [urlaub]
  sick: [krank, krankgemeldet, fieber]
  away:
    [verreist, nicht da, anderes zuhause, übernachtung bei, uebernachtung bei, übernachtet bei,
     uebernachtet bei, schläft bei, schlaeft bei, klassenfahrt, schullandheim, ferienlager, zeltlager]
# A title that begins with one of these is about somebody else.
other_people:
  [mama, mami, mutti, mutter, papa, papi, vater, eltern, oma, omi, opa, opi, tante, onkel,
   tagesmutter, babysitter, lehrer, lehrerin, trainer, trainerin, herr, frau]
# A subject that takes in the child.
all_children: [kinder, die kinder, beide kinder, kids, familie, wir]
joiners: [und]
# What makes a home of a person, as in "Verreist (Papas Woche)".
possessive: s
# Words beside a personal mark that are nobody's name.
fillers:
  [s, ist, sind, hat, haben, bleibt, fährt, faehrt, noch, wieder, beide, alle, der, die, das, im,
   ins, auf, zu, hause, zuhause, daheim, heute, tag, tage, nacht, woche, wochen, wochenende, klasse,
   schule, beginn, sommer, herbst, winter, weihnachten, ostern, grippe, erkältung, erkaeltung,
   husten, corona, windpocken, magen, darm]
# What follows one of these is a place or a reason, and not the one who is away or ill.
where_or_why: [bei, beim, in, im, an, am, auf, mit, nach, zu, zum, zur, bis, ab, wegen, über, ueber]
# With one of these, a personal mark is about an adult or a visitor.
not_the_child:
  [dienstreise, geschäftsreise, geschaeftsreise, arbeit, konferenz, tagung, bei uns]
# A title with one of these marks nothing.
unless:
  [buchen, bezahlen, planen, beantragen, packen, anmeldung, anmelden, frist, abgabe, hausaufgaben,
   konzert, feier, fest, elternabend, nicht krank, nach den ferien, vor den ferien]
# How a mark is said where a sentence needs a thing, as in "dann kommt …". The first that fits.
spoken:
  übernachtet bei: deine Übernachtung bei
  uebernachtet bei: deine Übernachtung bei
  schläft bei: deine Übernachtung bei
  schlaeft bei: deine Übernachtung bei
  anderes zuhause: dein anderes Zuhause
  verreist bei: deine Zeit bei
  verreist: deine Reise
  nicht da: deine Reise
