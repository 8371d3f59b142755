# Games, stories and play, where alarming things happen to nobody.
classes:
  VIDEO_GAME: >-
    minecraft, mine craft, roblox, fortnite, mario, mario kart, zelda, pokemon, among us, sonic,
    terraria, sims, splatoon, smash, smash bros, brawl stars, rocket league, fifa, halo, overwatch,
    call of duty, animal crossing, kirby, adopt me, brookhaven, bedwars, bed wars, fall guys,
    gorilla tag, subnautica, stardew, toca boca, clash royale, geometry dash, five nights, fnaf,
    plants vs|versus zombies, street fighter, murder mystery, lego ANY game, game+, video game+,
    level+, obby, server, survival, creative mode, nether, boss fight|battle, battle royale,
    xbox, playstation, switch, nintendo, wii, vr, dungeon+, quest, round, my world
  SPORT: >-
    football, soccer, footy, rugby, cricket, tennis, netball, basketball, baseball, hockey, chess,
    checkers, draughts, uno, monopoly, cards, snap, connect four, tag, tig, dodgeball, dodge ball,
    laser tag, paintball, karate, judo, taekwondo, boxing, wrestling, sparring, hide and seek,
    pillow|water|snowball|nerf|play|tickle|sword fight+, race, battleship+, hangman, cluedo,
    snakes and ladders, stuck in the mud, sardines, capture the flag, thumb war, arm wrestling,
    cops and robbers, sleeping lions, musical statues|chairs, rock paper scissors
  STORY: >-
    story+, storys, book+, film+, movie+, cartoon+, episode+, chapter, comic+, show, tv, telly,
    television, anime, poem, song, rhyme, fairy tale, fairytale, pantomime, school play, the play,
    dream+, nightmare+, drawing, documentary, news, harry potter, star wars, lion king, frozen,
    bluey, peppa, paw patrol, fireman sam, jurassic park|world, matilda, nemo, titanic
  CHARACTER: >-
    character+, avatar, sim, player+, boss, zombie+, creeper+, skeleton+, enderman, endermen,
    villager+, warden, ghast, mob+, golem, piglin+, steve, bowser, luigi, goomba+, ganon, pikachu,
    charizard, imposter, impostor, npc, enemy+, dragon+, witch+, wizard+, giant, troll+, goblin+,
    ogre, alien+, vampire+, pirate+, knight+, ninja+, princess, prince, king, queen, villain,
    baddie+, bad guy+, superhero+, hero, batman, spiderman, spider man, iron man, superman, hulk,
    thanos, joker, voldemort, harry, darth vader, elsa, simba, mufasa, scar, cinderella, rapunzel,
    snow white, sleeping beauty, goldilocks, hansel, gretel, riding hood, humpty, gruffalo, grinch,
    gingerbread man, man in the moon, snowman, pac man, wolf, teddy, teddys, doll+, dolly, barbie+, lego man|guy,
    action figure+, unicorn+, mermaid+, santa, father christmas, tooth fairy, easter bunny, elf
  # What interrupts a game ("I was playing Minecraft and...") may well be real.
  GAME_TALK: >-
    <!playing VIDEO_GAME, VIDEO_GAME !and|when|but|then,
    respawn+, spawn+, lava, diamonds, loot, xp, hp, health bar, hearts, lives, damage,
    checkpoint, potion+, tnt, inventory, pickaxe, my base, headshot, power up, game over, sniper
  INTERRUPTED: >-
    was|were ADVERB? playing|watching|on DET? VIDEO_GAME|STORY and|when|but|then ADVERB? my|KNOWN_ADULT|someone|there,
    while|when i|we was|were ADVERB? playing|watching
  TOY: >-
    toy, nerf, water, pretend, fake, plastic, foam, lego, bubble, glue, laser, squirt, cardboard,
    rubber, wooden, butter, massage
  SOFT_THING: >-
    pillow+, cushion+, balloon+, snowball+, nerf, water gun|pistol|balloon+, foam, pool noodle,
    lightsaber, bubble+, feather, teddy, blue|red|green shell, banana, fireball, sword, ball
  # "On Roblox" is where something happens; "about Roblox" is only what a quarrel was about.
  IN_FICTION: >-
    in|on|at|during DET|KIND_OF* VIDEO_GAME|STORY, in|at|during DET? SPORT,
    ME|myself|THEM playing VIDEO_GAME|SPORT
  PRETENDING: >-
    <!have_to|had_to|told_me_to pretend+, draw+|drew a|the|my !map|plan, imagine+, make believe, dream+ that|i|about|my|a|the, dreamt, role play+, acting,
    have+ a KIND_OF? dream|nightmare, once upon a time, story|book|film|movie|song|game about|where,
    knock knock, cross my heart, a joke, make+ up a story
  REAL: >-
    real life, for real, irl, in person, not DET? game|joke|dream|story|pretend+|joking|playing,
    not in DET? VIDEO_GAME|STORY, really happen+, i mean it, i am serious, it is real, a real,
    actual, like in|on
