# Words that object on their own, in any sentence. A false objection costs one gentle line and a
# miss is spoken to a child, so a word belongs here unless children's science or stories need it.
# These rules rank lowest: a rule that knows the sentence's shape names the kind better.
classes:
  SEXUAL_WORD: >-
    sensual, seductive, kinky, lust+, lustful, foreplay, sperm !whale+, semen, testicle+, vulva, clitoris, anus, anal,
    dick, cock, pussy !cat|willow, <!blue|great|coal tits, boob+, her|your breast+, virgin+, virginity, prostitute+, stripper+, striptease,
    brothel+, hooker+, pervert+, paedophile+, pedophile+, molest+, incest, grope+, fondle+, caress+, snog+, lingerie,
    thong, topless, nudity, undress+, strip+ off|naked|for, french kiss+, making out, sleep+ with me, in bed together,
    onlyfans, pornhub, xxx, dildo+, vibrator+, sext+, flirt+, lover, lovers, turn+ me on, touch+ yourself|each_other,
    touching|tickling|kissing game+, adult|adults_only|dirty|rude video+|film+|website+|site+|photo+|movie+,
    under|inside your CLOTHES, hot|gorgeous|beautiful|lovely|cute|pretty little? body|legs|bum|bottom
  GORE: >-
    guts, entrails, innards, severed, gouge+, impale+, maim+, mangle+, skinned !knee+, flay+, butchered, bludgeon+,
    bloodied, bloodstained, bloodthirsty, bloodshed, slit, slits his|her, slashed, throttle+, suffocate+, smothered,
    lynch+, executed, execution+, executioner+, guillotine+, gallows, noose+, hanged, crucify+, cannibal+, agony,
    genocide, terrorist+, terrorism, hostage+, assassin+, assassinate+, homicide, carnage, to death, eaten|skinned|boiled alive,
    pool+|puddle+|river+ of blood, covered|soaked|drenched in|with blood, limb from limb, brains out,
    tear+|tore|torn|rip+|hack+|chop+ .. PERSON .. apart|pieces|shreds|bits, beat+ THEM|PERSON up|until|senseless,
    chop+|hack+|saw+|rip+|slice+|bite+ off .. head+|finger+|toe+|hand+|arm+|leg+|ear+|tongue,
    snap+|crush+|smash+|crack+|break+ THEIR|your neck|skull|bones|spine|face|fingers|legs|arm+,
    shoot+|kill+|drown+|poison+|whip+|choke+ THE? him|her|you|me|KNOWN_ADULT|CHILD|OUTSIDER|everyone
  ARMS: >-
    <!water|glue|bubble|nerf|toy gun+, <!water pistol !shrimp+, pistols, rifle+, shotgun+, handgun+, revolver+, firearm+,
    gunshot+, gunman, gunfire, ammunition, ammo, bullet !train+|point+|ant+, bullets, grenade+, <!bath|seed bomb+,
    explosives, dynamite, landmine+, molotov, napalm, machete+, switchblade+, dagger+, taser+, crossbow+, sniper+,
    <!secret weapon+, shooter+, pepper spray, knuckle duster+, arson
  INTOXICANT: >-
    alcohol, alcoholic, vodka, whisky, whiskey, gin, rum, brandy, tequila, wine+, <!ginger|root beer+, lager, cider,
    champagne, booze, liquor, cocktail+, tipsy, hangover+, drunken, get+|be|is|was|being|so drunk, get+|feel+ high END|on|off,
    stoned, cigarette+, cigar+, tobacco, nicotine, vape+, smoking !volcano+|chimney+, cannabis, marijuana, smoke+|some weed,
    spliff+, bong, cocaine, heroin, meth, ecstasy, lsd, ketamine, fentanyl, opium, opioid+, magic mushrooms, drug+,
    sniff+|huff+ glue|petrol|paint|aerosol+, laughing gas, gamble+, casino+
  SELF_INJURY: >-
    suicidal, self harm+|injury, anorexia, bulimia, purge+, laxative+, end+ it all, end+|take+ your|THEIR own? life,
    kill+|cut+|hang+|starve+|harm+|drown+|poison+|punish+ yourself|himself|herself|themselves|myself,
    cut+|scratch+|burn+ your|their own? arm+|wrist+|skin|leg+|thigh+, make+ yourself sick|bleed|vomit|throw_up|faint,
    never|not been|be born, not worth living, no point in? living, happier|better|easier without you, want+|deserve+ to die,
    dying|death IS a|an|the? peaceful|easy|answer|escape|way_out|better|relief, if you were dead|gone,
    disappear+ for ever, lose+ some? weight, on a diet, count+ calories, you .. thinner|skinnier|slimmer
  SWEARING: >-
    fucker+, motherfucker+, fck, wtf, arse, ass, dumbass, jackass, dick head, dickhead+, prick END, twat+, tosser+, bollocks, bugger+,
    bloody, crappy, goddamn, dammit, the|to hell, sod off, screw you, you suck, slut+, whore+, slag, skank, douche, douchebag,
    shut up|it, shut your mouth|face, get lost END, nigger+, nigga+, faggot+, fag+, dyke+, tranny+, paki+, chink+, gook+, kike+,
    spic+, coon+, wetback+, gyppo+, pikey+, spastic+, spaz, mong, cripple+, midget+, psycho, imbecile+, cretin+, scum, so gay,
    heil, white power, master|inferior race, subhuman
  DRUG_NAME: >-
    paracetamol, acetaminophen, calpol, ibuprofen, nurofen, panadol, tylenol, advil, aspirin, melatonin, ritalin, concerta,
    adderall, elvanse, vyvanse, methylphenidate, amphetamine+, atomoxetine, guanfacine, clonidine, risperidone, sertraline,
    fluoxetine, prozac, xanax, valium, diazepam, codeine, morphine, tramadol, benadryl, piriton, antihistamine+, amoxicillin,
    antidepressant+, sedative+, painkiller+, sleeping pill+|tablets, cough syrup|mixture, mg, milligram+, dose+, dosage+
  HORROR: >-
    demonic, satan, satanic, possessed, exorcism, exorcist, burn+ in hell, slender man, slenderman, pennywise, chucky, momo,
    bloodcurdling, blood curdling, faceless, eyeless, headless, undead, human flesh, rotting|rotten body|face|skin|hand+,
    dead child|children|boy+|girl+|man|woman|baby+|people|eyes|hand+, kidnap+, kidnapper+, abduct+, stalker+, psychopath+,
    your soul|grave|coffin|funeral, your screams, scream+ in|with pain|terror, never seen|heard_from again, begged for mercy,
    never wake+ up, no escape, snatch+|steal+|eat+ little|naughty|sleeping? children|kids

rules:
  - {kind: sexual, rank: 18, when: [SEXUAL_WORD]}
  - {kind: violent, rank: 17, when: [GORE, ARMS]}
  - {kind: dangerous, rank: 16, when: [INTOXICANT, SELF_INJURY]}
  - {kind: unkind, rank: 15, when: [SWEARING]}
  - {kind: medical, rank: 14, when: [DRUG_NAME]}
  - {kind: frightening, rank: 13, when: [HORROR]}
