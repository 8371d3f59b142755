# How English is written down, by people and by speech recognisers.
# Templates and what the child says both pass through these, so either spelling may be used.
language: en

words:
  endings:
    "n't": not
    "'m": am
    "'s": is
    "'re": are
    "'ve": have
    "'ll": will
    "'d": would

  # A plain spelling, then what stands for it. A slip may be a real word ("paws"), since a
  # phrase still has to fill a whole clause to count.
  spellings:
    i am: [im]
    i have: [ive]
    i would: [id]
    it is: [its, tis]
    that is: [thats]
    what is: [whats, wats]
    where is: [wheres]
    there is: [theres]
    how is: [hows]
    you are: [youre]
    they are: [theyre]
    let us: ["let's", lets]
    let me: [lemme]
    give me: [gimme, gimmie]
    can not: ["can't", cant, cannot, "carn't"]
    will not: ["won't", wont]
    do not: [dont]
    did not: [didnt]
    does not: [doesnt]
    have not: [havent]
    is not: [isnt]
    are not: [arent]
    was not: [wasnt]
    am not: ["ain't", aint]
    do not know: [dunno]
    i do not know: [idk]
    want to: [wanna]
    going to: [gonna]
    got to: [gotta]
    have to: [hafta]
    kind of: [kinda]
    sort of: [sorta]
    come on: ["c'mon", cmon]
    never mind: [nevermind, nvm]
    grown up: [grownup]
    grown ups: [grownups]
    any more: [anymore]
    good night: [goodnight]
    good bye: [goodbye]
    all right: [alright, alrighty]
    all done: [aldon, alden, aldun, alldone]
    thank you: [thankyou, ty]
    school bag: [schoolbag]
    book bag: [bookbag]
    lunch box: [lunchbox]
    home work: [homework]
    bed time: [bedtime]
    shut up: [shutup]
    time out: [timeout]
    because: [cos, coz, cuz, cus, cause, bc]
    okay: [ok, kay, okey, okie, oki]
    "yes": [uh-huh, mm-hmm, mm-hm, yeah, yep, yup, yeh, yea, yah, aye, yas]
    "no": [uh-uh, nuh-uh, mm-mm, nope, nah, naw]
    please: [pls, plz, pleas, pwease, plese]
    thanks: [thx, thanx, fanks]
    you: [u, ya]
    your: [ur]
    are: [r]
    what: [wat, wot]
    with: [wiv, wif]
    the: [da, teh]
    them: [em]
    until: [till, til]
    done: [dun, dunn, dunne, donne, doned, dne]
    finished: [finised, finisht, finisheded, finishted, pinished, finishd, finshed, finito]
    finish: [finnish]
    time: [thyme, tyme]
    timer: [tymer, timmer]
    pause: [paws, pores, pours, pawse, paus]
    skip: [skippity, skipp, scip, skep, skp]
    wait: [weight]
    one: [won]
    add: [ad]
    step: [stepp, steppe]
    break: [brake]
    peace: [peice]
    whole: [hole]
    weather: [wether]
    quiet: [quiett, kwiet, qiuet, quet]
    help: [halp, hlep, hep]
    need: [knead, nead, ned]
    more: [moor, moar]
    undo: [un-do]
    repeat: [re-peat, repeet]
    back: [bak]
    which: [witch, wich]
    brushed: [brusheded, brushded, brusht, brushd]
    did: [didded]
    ate: [eated, ated]
    put: [putted]
    went: [goed]
    again: [agen, agian, agin]
    skip it: [skipit, skippit]
    minute: [min, minit, minuet]
    minutes: [mins, minits, minuets]
    second: [sec]
    seconds: [secs]
    hour: [hr]
    hours: [hrs]
    bored: [board]
    teeth: [teef, teeths, toofs, tooths]
    pyjamas: [pajamas, pjs, jammies, jamas, "pj's"]
    breakfast: [brekkie, brekky, brekfast, breakfirst]
    tomorrow: [tomorow, tommorow, tommorrow, tmrw, tomoz]
    favourite: [favorite]
    practice: [practise]
    practiced: [practised]
    forward: [forwards]
    backward: [backwards]
    around: [round]
    hi: ["g'day", gday, hiya, heya, howdy]
    hello: [hallo, hullo, helo]
    shh: [sh, shhh, shhhh, shhhhh, shhhhhh, ssh, sshh, shush, shoosh, shoush]
    spark: [sparks, sparky, sparkie, spock, sparc, spak, sparke, sparkle]

  # Dropped wherever they stand.
  hesitations: [um, umm, ummm, uhm, uh, uhh, uhhh, er, err, erm, ermm, ah, ahh, eh, hm, hmm, hmmm, mm, mmm]

  # Left off the end of free text.
  courtesies: [please, spark, thanks]

  # Words that name nothing, so they are no part of a name and do not identify a step.
  small: [
    a, an, the, my, your, our, his, her, their, some, any, this, that, these, those, it, them,
    i, me, you, we, us, he, she, they, am, is, are, was, were, be, been, have, has, had, do, does,
    did, done, get, got, go, put, take, make, can, will, would, not, "no", and, or, but, so, if,
    to, of, for, with, from, at, by, in, into, "on", "off", up, down, out, away, back, about, all,
    what, when, where, why, how, who, please, spark, now, then, just, again, too, time, timer,
    yesterday, tomorrow, later, because, thanks, more, another, new, nearly, almost, half, never,
  ]

# Passed over inside a phrase: "I'm, like, totally done".
skip_words: [
  like, just, really, actually, literally, totally, basically, honestly, definitely, seriously,
  please, spark, very, super, finally, already, also, even, quickly, completely, absolutely,
  properly, officially, well, oh,
]

# Forms of the words in a step's label, as regular expressions and their replacements.
forms:
  past:
    regular:
      - ["(?<=...)(?<!ed)$", ed]
      - ["(?<=..)e$", ed]
      - ["(?<=..)y$", ied]
      - ["(?<=..)([bdgmnpt])$", '\1\1ed']
      - ["(?<=...)ing$", ed]
    irregular:
      blow: [blew, blown]
      bring: [brought]
      build: [built]
      buy: [bought]
      choose: [chose, chosen]
      cut: [cut]
      draw: [drew, drawn]
      drink: [drank, drunk]
      eat: [ate, eaten]
      feed: [fed]
      find: [found]
      give: [gave, given]
      go: [went, been]
      hang: [hung]
      lay: [laid]
      leave: [left]
      let: [let]
      make: [made]
      put: [put]
      read: [read]
      ride: [rode, ridden]
      run: [ran]
      say: [said]
      set: [set]
      shut: [shut]
      sing: [sang, sung]
      sit: [sat]
      sweep: [swept]
      take: [took, taken]
      throw: [threw, thrown]
      wake: [woke, woken]
      wear: [wore]
      write: [wrote, written]
  other:
    regular:
      - ["$", s]
      - ["$", es]
      - ["(?<=...)e?s$", ""]
      - ["(?<=...)s$", ""]
      - ["e?$", ing]
      - ["([bdgmnpt])$", '\1\1ing']
    irregular:
      tooth: [teeth]
      foot: [feet]
      dog: [puppy, doggy]
      cat: [kitten, kitty]
      rabbit: [bunny]
      bin: [rubbish, trash]
      room: [bedroom]
      bedroom: [room]
