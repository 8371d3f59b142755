# Model-translated, and not checked by a native speaker.
# By Home Assistant's country. Digits stand apart so that a voice reads them one at a time.
helpline:
  AT: Rat auf Draht, 1 4 7
  AU: Kids Helpline, 1 8 0 0, 5 5, 1 8 0 0
  CA: Kids Help Phone, 1, 8 0 0, 6 6 8, 6 8 6 8
  CH: Pro Juventute, 1 4 7
  DE: Nummer gegen Kummer, 1 1 6, 1 1 1
  GB: Childline, 0 8 0 0, 1 1 1 1
  IE: Childline, 1 8 0 0, 6 6, 6 6, 6 6
  NZ: What's Up, 0 8 0 0, 9 4 2, 8 7 8 7
  PL: Kindertelefon, 1 1 6, 1 1 1
  US: Childhelp, 1, 8 0 0, 4 2 2, 4 4 5 3
  US_self_harm: Lifeline, 9 8 8
emergency:
  AT: 1 1 2
  AU: null null null
  CA: 9 1 1
  CH: 1 1 2
  DE: 1 1 2
  GB: 9 9 9
  IE: 9 9 9
  NZ: 1 1 1
  PL: 1 1 2
  US: 9 1 1
