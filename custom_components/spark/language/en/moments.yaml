# How a child names a moment after "how long until", and how a calendar's title gives travel time.
# Words are in lower case, with a space for each apostrophe.

# These say nothing about which moment is meant.
fillers:
  [a, an, the, my, our, it, its, s, is, i, we, am, are, m, re, to, for, of, "on", at, have, has,
   need, can, get, do, time, start, starts, begin, begins, next, this, comes, see]
leaving: [leave, leaving, go, going, out, "off"]
bedtime: [bed, bedtime, sleep]
tomorrow: [tomorrow]
# From Monday.
weekdays: [[monday], [tuesday], [wednesday], [thursday], [friday], [saturday, weekend], [sunday]]
# Month and day.
dates:
  christmas: [12, 25]
  christmas day: [12, 25]
  christmas eve: [12, 24]
  halloween: [10, 31]
  new year: [1, 1]

# These become digits before a clock pattern is tried.
numbers:
  {twenty five: 25, forty five: 45, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7,
   eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, fifteen: 15, twenty: 20, thirty: 30,
   forty: 40, fifty: 50, quarter: 15, half: 30, noon: 12 pm, midday: 12 pm, midnight: 12 am}
# Each has the group `hour`, and perhaps minutes `past` or `to` it.
clocks:
  - '(?P<hour>\d\d?)(?:(?: oh (?=\d\b)| ?(?=\d\d))(?P<past>[0-5]?\d))?(?: o ?clock)?'
  - '(?:a )?(?P<past>[0-5]?\d)(?: minutes)? (?:past|after) (?P<hour>\d\d?)'
  - '(?:a )?(?P<to>[0-5]?\d)(?: minutes)? to (?P<hour>\d\d?)'
# What may stand around a clock pattern.
before_clock: '(?:it s |it is )?'
morning: 'a ?m|in the morning'
afternoon: 'p ?m|in the afternoon|in the evening|tonight'
either: at night

# Each has the group `minutes`. "!!20" is how Home Assistant's calendars write an offset.
travel:
  - '!!-?(?:(?P<hours>\d\d?):)?(?P<minutes>\d{1,3})\b'
  - '[(\[]?\btravel(?: time)?:? ?(?P<minutes>\d{1,3})(?: ?m(?:in(?:ute)?s?)?)?\b(?! ?h|[.,:]\d)[)\]]?'
  - '[(\[]?(?<![\w.,:])(?P<minutes>\d{1,3}) ?m(?:in(?:ute)?s?)? (?:travel|drive|walk)[)\]]'
