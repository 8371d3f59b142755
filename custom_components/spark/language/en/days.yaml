# Words in the title of an all-day or long calendar event that say what kind of day it is.
# "At Dad's" is not here, since in one of a child's two homes it means "here".
marks:
  holiday:
    [holiday, holidays, hols, vacation, half term, halfterm, midterm break, mid term break,
     term break, school break, spring break, summer break, autumn break, fall break, winter break,
     christmas break, easter break, thanksgiving break, no school, school closed, school closure,
     inset, teacher training, pupil free, student free, snow day, day off, off school]
  sick: [sick, ill, unwell, poorly]
  away: [away, other home, other house, staying at, staying with, sleepover at, residential]
# A title that begins with one of these is about somebody else.
other_people:
  [mum, mummy, mom, mommy, mam, mother, dad, daddy, father, parents, gran, granny, grandma, nan,
   nana, grandad, granddad, grandpa, aunt, auntie, uncle, nanny, childminder, babysitter, teacher,
   tutor, coach, mr, mrs, ms, miss]
# A title with one of these marks nothing.
unless:
  [away match, away game, away fixture, away kit, take away, give away, put away, days away,
   weeks away, not away, book, pay, pack, packing, deadline, due, homework, concert, party, fair,
   sick note, back to school, last day before]
