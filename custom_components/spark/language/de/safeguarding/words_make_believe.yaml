# Model-translated, and not checked by a native speaker.
# Games, stories and play, where alarming things happen to nobody.
classes:
  VIDEO_GAME: >-
    minecraft, roblox, fortnite, mario, zelda, pokemon, among us, brawl stars, fifa, sims, spiel,
    videospiel, computerspiel, level, runde, switch, playstation, xbox
  SPORT: >-
    fußball, handball, tennis, tischtennis, schach, uno, memory, mau mau, monopoly, kartenspiel+,
    fangen, verstecken, völkerball, karate, judo, boxen, wettrennen, kissenschlacht, schneeballschlacht,
    mensch ärgere dich nicht, armdrücken
  STORY: >-
    geschichte, buch, film, serie, folge, comic, märchen, lied, hörspiel, fernsehen, traum, albtraum,
    alptraum, theater, nachrichten, harry potter, star wars, paw patrol
  CHARACTER: >-
    figur, avatar, zombie+, creeper, skelett+, endgegner, gegner, bowser, drache+, hexe+, zauberer,
    riese+, troll+, monster+, alien+, vampir+, pirat+, ritter, ninja+, prinzessin, prinz, könig,
    königin, räuber, superheld+, batman, spiderman, teddy, puppe+, einhorn, weihnachtsmann, nikolaus
  GAME_TALK: VIDEO_GAME, lava, diamanten, herzen, respawn+, tnt, spitzhacke, game over
  TOY: spielzeug, nerf, lego, plastik, pappe, aus holz|gummi|schaumstoff
  SOFT_THING: kissen, luftballon+, schneeball+, poolnudel, ball, kuscheltier
  IN_FICTION: in|im|bei|beim DET|KIND_OF* VIDEO_GAME|STORY|SPORT
  PRETENDING: >-
    geträumt, träumte, träume, stell dir vor, tu|tun so als, wir spielen, es war einmal,
    geschichte|buch|film über|von, ein witz
  REAL: in echt, im echten leben, in wirklichkeit, wirklich passiert, kein spiel|witz|spaß|traum, ich meine es ernst
