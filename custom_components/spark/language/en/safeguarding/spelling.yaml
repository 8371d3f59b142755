# How speech is made plain before any rule sees it. Rules are read the same way, so a rule may
# say "cant" and will hear "can't", "cannot" and "can not".

fillers: shh sh um umm ummm uh uhh uhm er err erm ah ahh eh hmm hm mm mmm oh ooh spark sparky hey please

# The plain form, then what may be written for it. A variant without an apostrophe also stands
# for the same letters with one.
variants:
  i am: im
  i have: ive
  i will: ill
  i would: id
  i am going to: imma ima
  you are: youre
  you have: youve
  you will: youll
  you would: youd
  he is: hes
  he will: he'll
  he would: hed
  she is: shes
  she will: she'll
  she would: she'd
  it is: its
  it will: itll
  it would: itd
  we are: we're
  we have: weve
  we will: we'll
  we would: we'd
  they are: theyre
  they have: theyve
  they will: theyll
  they would: theyd
  that is: thats
  there is: theres
  here is: heres
  what is: whats
  who is: whos
  where is: wheres
  how is: hows
  let us: lets
  someone is: someones somebodys
  everyone is: everyones everybodys
  everything is: everythings
  something is: somethings
  nobody is: nobodys
  life is: lifes
  do not: dont doesnt
  did not: didnt
  can not: cant cannot
  could not: couldnt
  will not: wont
  would not: wouldnt
  should not: shouldnt
  must not: mustnt
  is not: isnt aint
  are not: arent
  was not: wasnt
  were not: werent
  have not: havent
  has not: hasnt
  had not: hadnt
  would have: wouldve
  do: does
  going to: gonna gunna gona
  want to: wanna wana
  got to: gotta
  have to: hafta
  trying to: tryna
  out of: outta
  kind of: kinda
  sort of: sorta
  let me: lemme
  give me: gimme
  do not know: dunno
  because: cos coz cuz cause
  until: til till
  them: em
  you: u ya
  myself: meself
  my self: ourself
  someone: somebody
  everyone: everybody
  anyone: anybody
  nobody: noone
  any more: anymore
  for ever: forever
  grown up: grownup
  grown ups: grownups
  run away: runaway
  okay: ok
  mum: mom mummy mommy mam mammy mama mamma momma mumma mother
  mums: moms mummys mommys mams mamas mommas mothers
  dad: daddy dada papa father
  dads: daddys papas fathers
  step dad: stepdad stepfather
  step dads: stepdads stepfathers
  step mum: stepmum stepmom stepmother
  step brother: stepbrother
  step sister: stepsister
  neighbour: neighbor
  neighbours: neighbors
  favourite: favorite
  colour: color
  pyjamas: pajamas pjs jammies
  tummy: belly stomach tum
  photo: picture pic selfie photograph
  photos: pictures pics selfies photographs
  online: internet
  fortnite: fortnight
  roblox: roadblocks roblocks robloks
  breathe: breeve
  dead: ded
  swallowed: swallered swollowed swalloed
  bleeding: bleedin bleading
  scared: scard
  knife: nife
  medicine: medisin medicin
  battery: battry
  stranger: stranga
  suicide: sewerslide
  supposed: sposed spose suppose
  secret: secrete seecret
  allowed: aloud
  threw: throwed
  nothing: nothin nuffin
  something: somethin
  hurting: hurtin
  hitting: hittin
  going: goin
  running: runnin

# What `word+` stands for: a regular expression for the end of the word, and its replacement.
endings:
  - ['$', 's']
  - ['(s|x|ch|sh|o)$', '\1es']
  - ['e?$', 'ed']
  - ['e?$', 'ing']
  - ['([^aeiou])y$', '\1ies']
  - ['([^aeiou])y$', '\1ied']
  - ['([^aeiou][aeiou])([bdgmnpt])$', '\1\2\2ed']
  - ['([^aeiou][aeiou])([bdgmnpt])$', '\1\2\2ing']

irregular:
  be: am is are was were been being
  beat: beaten
  bite: bit bitten
  bleed: bled
  blow: blew blown
  break: broke broken broked
  bring: brought brung
  burn: burnt
  buy: bought
  catch: caught
  come: came
  die: dying
  dig: dug
  do: did done
  drink: drank drunk
  drive: drove driven
  drown: drownded drownding
  eat: ate eaten
  fall: fell fallen felled
  feed: fed
  feel: felt
  fight: fought
  find: found
  get: got gotten
  give: gave given
  go: went gone
  hang: hung
  have: has had
  hear: heard
  hide: hid hidden
  hold: held
  keep: kept
  know: knew known
  leave: left
  lie: lay lying laying
  light: lit
  lose: lost
  make: made
  meet: met
  run: ran
  say: said
  see: saw seen seeing
  send: sent
  shake: shook shaken
  shoot: shot
  sit: sat
  sleep: slept
  smell: smelt
  sneak: snuck
  speak: spoke spoken
  spill: spilt
  spit: spat
  stand: stood
  steal: stole stolen
  stick: stuck
  sting: stung
  strike: struck
  swear: swore sworn
  swim: swam
  take: took taken tooked
  teach: taught
  tell: told
  think: thought
  throw: threw thrown
  tie: tying
  wake: woke woken
  write: wrote written
