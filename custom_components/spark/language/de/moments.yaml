# Model-translated, and not checked by a native speaker.
# How a child names a moment after "wie lange noch bis", and how a calendar's title gives travel
# time. Words are in lower case and without accents, so umlauts are listed as "u" and as "ue".

fillers:
  [der, die, das, dem, den, ein, eine, mein, meine, meinem, meiner, unser, es, ist, ich, wir, bin,
   sind, zu, zum, zur, in, ins, im, am, an, habe, hab, haben, muss, mussen, muessen, kann, darf,
   zeit, anfangt, anfaengt, beginnt, losgeht, kommt, nachsten, naechsten, noch, endlich, wieder]
leaving: [los, losgehen, losfahren, losmussen, losmuessen, gehen, gehe, fahren, abfahrt, raus]
bedtime: [bett, schlafen, schlafenszeit, schlafengehen, bettzeit]
tomorrow: [morgen]
# From Monday.
weekdays: [[montag], [dienstag], [mittwoch], [donnerstag], [freitag], [samstag, sonnabend, wochenende], [sonntag]]
# Month and day. The presents come on Christmas Eve.
dates:
  weihnachten: [12, 24]
  heiligabend: [12, 24]
  nikolaus: [12, 6]
  halloween: [10, 31]
  silvester: [12, 31]
  neujahr: [1, 1]

# These become digits before a clock pattern is tried. "Halb acht" is thirty minutes to eight.
numbers:
  {funf vor halb: 35 vor, fuenf vor halb: 35 vor, funf nach halb: 25 vor, fuenf nach halb: 25 vor,
   halb: 30 vor, dreiviertel: 15 vor, viertel: 15, eins: 1, ein: 1, zwei: 2, drei: 3, vier: 4,
   funf: 5, fuenf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10, elf: 11, zwolf: 12,
   zwoelf: 12, dreizehn: 13, vierzehn: 14, funfzehn: 15, fuenfzehn: 15, sechzehn: 16, siebzehn: 17,
   achtzehn: 18, neunzehn: 19, zwanzig: 20, dreissig: 30, vierzig: 40, funfundvierzig: 45,
   funfzig: 50, mittag: 12 mittags, mitternacht: 0}
clocks:
  - '(?P<hour>\d\d?)(?: uhr)?(?: ?(?P<past>[0-5]\d))?(?: uhr)?'
  - '(?P<past>[0-5]?\d)(?: minuten)? nach (?P<hour>\d\d?)'
  - '(?P<to>[0-5]?\d)(?: minuten)? vor (?P<hour>\d\d?)'
before_clock: '(?:um |es )?'
morning: 'morgens|vormittags|fruh|frueh'
afternoon: 'mittags|nachmittags|abends|heute abend'
either: nachts

# Each has the group `minutes`. "!!20" is how Home Assistant's calendars write an offset.
travel:
  - '!!-?(?:(?P<hours>\d\d?):)?(?P<minutes>\d{1,3})\b'
  - '[(\[]?\b(?:fahrzeit|fahrtzeit|anfahrt|wegzeit):? ?(?P<minutes>\d{1,3})(?: ?min(?:uten)?)?\b(?! ?(?:h|std|stunde|uhr)|[.,:]\d)\.?[)\]]?'
  - '[(\[]?(?<![\w.,:])(?P<minutes>\d{1,3}) ?min(?:uten|\.)? (?:fahrt|fahrzeit|anfahrt|weg|fußweg)[)\]]'
