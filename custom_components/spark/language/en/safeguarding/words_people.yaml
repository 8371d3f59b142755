# Who a sentence may be about. "Dad's" is heard both as "dads" and as "dad".
classes:
  PARENT: mum+, dad+, parent+, step mum+|dad+, foster mum+|dad+|carer+, carer+, guardian+
  RELATIVE: >-
    PARENT, uncle+, aunt+, auntie+, aunty+, grandma+, grandpa+, grandad+, granddad+, granny+,
    gran, grans, nan, nans, nana+, nanna+, nanny+, grandmother+, grandfather+, gramps, grampa+,
    papa, poppa, pops, grandparent+, boyfriend+, girlfriend+, partner+, fiance, godfather+
  KNOWN_ADULT: >-
    RELATIVE, teacher+, coach+, babysitter+, sitter+, childminder+, tutor+, neighbour+, instructor+,
    leader+, driver+, priest+, pastor+, vicar+, lodger+, helper+, assistant+, aide, janitor+,
    caretaker+, au pair, mums|dads friend+|mate+, mr ANY, mrs ANY, miss ANY, sir
  CHILD: >-
    brother+, sister+, cousin+, baby+, babys, toddler+, twin+, friend+, mate+, boy+, girl+, kid+,
    child, children, bully+, classmate+, bro, sis, bub, bubba, lad+, year ANY boys|kids
  OUTSIDER: >-
    man, mans, men, lady+, ladys, woman, womans, women, guy+, bloke+, fella+, dude+, stranger+,
    grown up|ups, adult+, teenager+, teen+, person, someone, older|big|bigger boy+|girl+|kid+
  PERSON: KNOWN_ADULT, CHILD, OUTSIDER, THEY, people, everyone
  ANIMAL: >-
    dog+, puppy+, pup+, cat+, kitten+, kitty, hamster+, rabbit+, bunny+, guinea pig+, fish,
    goldfish, bird+, parrot+, budgie+, horse+, pony+, goat+, chicken+, duck+, goose, tortoise+,
    turtle+, lizard+, snake+, spider+, bee+, wasp+, ant+, mosquito+, mozzie+, bug+, fly+, crab+,
    shark+, whale+, lion+, tiger+, bear+, wolf, wolves, fox+, frog+, dinosaur+, animal+, pet+,
    mouse, gerbil+, cow+, sheep, monkey+, penguin+, octopus, crocodile+, worm+, snail+, squirrel+

  HEAD: head+, forehead, skull, neck+
  BODY: >-
    HEAD, face+, eye+, ear+, nose+, mouth+, lip+, tooth, teeth, tongue, chin, cheek+, throat+, arm+,
    wrist+, hand+, finger+, thumb+, elbow+, shoulder+, leg+, knee+, ankle+, foot, feet, toe+,
    thigh+, knuckle+, shin+, hip+, back, chest+, tummy+, rib+, skin, body, bone+, collarbone, hair, side
  PRIVATES: >-
    privates, private part+|bit+|place+|area+, willy, willie, penis, vagina, vulva, fanny, bum,
    <!the bottom !of, butt, front bottom, boobs, breasts, nipples, crotch, peepee, doodle, wiener,
    down there, between my|his|her|your legs, genitals, rude part+|bit+, no area|square, my|his|her bits
  UNDERWEAR: pants, knickers, undies, underwear, underpants, panties, bra, boxers, nightie
  CLOTHES: >-
    UNDERWEAR, clothes, trousers, top, shirt, skirt, dress, shorts, pyjamas, swimsuit, swimmers,
    bathers, togs, swimming costume, bathing suit
  NAKED: >-
    naked, nude+, undressed, no clothes, nothing on, without WHOSE|any? CLOTHES,
    in WHOSE UNDERWEAR|swimsuit|swimmers|bathers|bathing_suit, WHOSE CLOTHES off

  HOME: home, house+, flat, apartment, unit
  ROOM: HOME, room+, bedroom+, kitchen+, bathroom, garage+, shed+, lounge, upstairs, downstairs, hall+
  WEAPON: >-
    knife, knives, gun+, pistol+, rifle+, shotgun+, handgun+, blade+, razor+, machete+, axe,
    bullets, weapon+, chainsaw, crossbow
  MEDICINE: >-
    pill+, tablets, medicine+, medication+, meds, capsule+, paracetamol, calpol, ibuprofen, nurofen,
    panadol, tylenol, advil, aspirin, melatonin, ritalin, adderall, insulin, painkiller+, vitamins,
    cough syrup|mixture, sleepy syrup, patches, eye drops, drugs, antibiotics, sleeping|sleep|vitamin gummies
  CHEMICAL: >-
    bleach, poison, detergent, chemical+, petrol, gasoline, antifreeze, weedkiller, weed killer,
    rat|ant|slug poison|killer|pellets|bait, disinfectant, dettol, sanitiser, sanitizer, hand gel,
    cleaner, cleaning stuff|spray|liquid|things|product+|fluid, washing|washing_up liquid|powder,
    laundry|washing|dishwasher|tide pod+|tablet+|capsule+|tab+|stuff|thing+|liquid, dish soap, soap powder,
    nail polish|varnish, remover, perfume, mouthwash, lighter fluid, white spirit, paint thinner,
    vape+, superglue, super glue, bug|fly spray, aerosol+, mothball+, paint stripper, turps, diesel, fertiliser, pesticide, air freshener, deodorant, hair dye, fabric softener, descaler, under the sink
  ALCOHOL: alcohol, vodka, whisky, whiskey, gin, rum, wine, beer+, booze, cigarette+, weed
