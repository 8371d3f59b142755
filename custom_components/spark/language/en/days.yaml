# Words in the title of an all-day or long calendar event that say what kind of day it is.
# These count for every child, unless the title gives them to somebody else.
marks:
  holiday:
    [holidays, hols, bank holiday, public holiday, national holiday, federal holiday,
     school holiday, school vacation, holiday club, holiday camp, half term, halfterm,
     midterm break, mid term break, term break, school break, spring break, summer break,
     autumn break, fall break, winter break, christmas break, easter break, thanksgiving break,
     no school, school closed, school closure, inset, teacher training, pupil free, student free,
     snow day]
# These can be said of anyone, so they count only alone or with the child as their subject.
# "At Dad's" is not here, since in one of a child's two homes it means "here".
personal_marks:
  holiday: [holiday, vacation, day off, off school]
  sick: [sick, ill, unwell, poorly]
  away: [away, other home, other house, staying at, staying with, sleepover at, residential]
# A title that begins with one of these is about somebody else.
other_people:
  [mum, mummy, mom, mommy, mam, mother, dad, daddy, father, parents, gran, granny, grandma, nan,
   nana, grandad, granddad, grandpa, aunt, auntie, uncle, nanny, childminder, babysitter, teacher,
   tutor, coach, mr, mrs, ms, miss]
# A subject that takes in the child.
all_children: [kids, the kids, children, the children, both kids, family, everyone, we]
joiners: [and]
# What makes a home of a person, as in "Away (Dad's)".
possessive: "'s"
# Words beside a personal mark that are nobody's name.
fillers:
  [s, is, are, re, will, be, goes, going, feeling, still, again, both, all, a, the, at, "on", "off",
   home, today, day, days, night, nights, overnight, week, weeks, weekend, year, class, school,
   trip, camp, starts, begins, spring, summer, autumn, fall, winter, christmas, xmas, easter,
   thanksgiving, new, fever, temperature, flu, cold, cough, covid, chickenpox, tummy, stomach, bug]
# What follows one of these is a place or a reason, and not the one who is away or ill.
where_or_why: [at, in, with, to, for, from, "on", until, till]
# With one of these, a personal mark is about an adult or a visitor.
not_the_child:
  [for work, with work, from work, off work, on business, work trip, business trip, conference,
   away day, with us, at ours, at our]
# A title with one of these marks nothing.
unless:
  [away match, away game, away fixture, away kit, take away, give away, put away, days away,
   weeks away, not away, book, pay, pack, packing, deadline, due, homework, concert, party, fair,
   sick note, back to school, last day before]
# How a mark is said where a sentence needs a thing, as in "it's time for …". The first that fits.
spoken:
  staying at: your stay at
  staying with: your stay with
  other home: your other home
  other house: your other house
  away at: your stay at
  away: your trip
