# Model-translated, and not checked by a native speaker.
# Chores by name. A phrase with a `chore` slot counts only if the current step's label speaks
# of that chore, and the `step` lists hold that label's own words.
expansion_rules:
  mine: "[mir|mich] [alle|beide] [<the>] [ganzes|ganze|ganzen]"
  small: ({step_small}|<the>|alle|beide|mir|mich)
  step_words: "[<small>] [<small>] {step_word} [[<small>] {step_word}] [[<small>] {step_word}]"
  named_step: (<step_words> [{step_small}]|[<the>] {chore}|{step})
  food: (frühstück|abendessen|abendbrot|mittagessen|essen|müsli|brot|toast|brötchen|cornflakes|brei)
  shoes: (schuhe|turnschuhe|stiefel|gummistiefel|sandalen)
  bag: (ranzen|schulranzen|schultasche|tasche|rucksack|tornister)
  clothes: (sachen|klamotten|kleider|anziehsachen)
  pyjamas: (schlafanzug|pyjama|nachthemd)
  screen: (tablet|ipad|fernseher|computer|handy|bildschirm[e]|konsole)
  put_on: (an|angezogen)

intents:
  complete_step:
    data:
      - sentences:
          - "[<i_have>|<i_am>] <step_words> [{step_small}] {step_did}"
          - (<i_have>|<i_am>|ist|sind|schon) [mich|sie|ihn|es|alles|alle] {step_did}
          - <step_words> (ist|sind|habe ich) [alle] {step_did}
          - "{report:chore}"
          - <step_words> (ist|sind) {step_small}

lists:
  chore_label:
    values:
      - {in: (zähne|zahnbürste|zahnputzen), out: teeth}
      - {in: (aufstehen|aufwachen|aus dem bett), out: up}
      - {in: (toilette|klo|wc|pipi|töpfchen), out: toilet}
      - {in: (umziehen|ankleiden|<clothes>|kleidung|anziehen), out: dressed}
      - {in: (frühstück|frühstücken|abendessen|abendbrot|mittagessen|essen), out: meal}
      - {in: <shoes>, out: shoes}
      - {in: <bag>, out: bag}
      - {in: (jacke|mantel), out: coat}
      - {in: <pyjamas>, out: pyjamas}
      - {in: (baden|duschen|badewanne|dusche), out: wash}
      - {in: (haare|kämmen), out: hair}
      - {in: (aufräumen|wegräumen|spielzeug), out: tidy}
      - {in: (lesen|buch|geschichte|vorlesen), out: reading}
      - {in: (ins bett|licht aus), out: bed}
      - {in: trinken, out: drink}
      - {in: <screen>, out: screens}

  chore:
    values:
      - {in: "(zähne [putzen]|putzen)", out: teeth}
      - {in: "(klo|toilette|pipi [machen])", out: toilet}
      - {in: (anziehen|umziehen), out: dressed}
      - {in: (<food>|frühstücken), out: meal}
      - {in: "<shoes> [anziehen]", out: shoes}
      - {in: "(<bag> [packen]|packen)", out: bag}
      - {in: "<pyjamas> [anziehen]", out: pyjamas}
      - {in: (baden|duschen|waschen), out: wash}

  report:
    values:
      - out: teeth
        in: ([<i_have>] <mine> zähne (geputzt|gebürstet|sauber [gemacht])|(<mine> zähne|sie) (sind|habe ich) [alle] (geputzt|sauber|blitzblank|blitzeblank)|alles sauber)
      - out: up
        in: (<i_am> (wach|auf|aufgestanden|[raus] aus dem bett [raus])|aufgestanden)
      - out: toilet
        in: ([ich] war (auf (dem|der)|aufm|auf) (klo|toilette)|<i_am> (auf (dem|der)|aufm|auf) (klo|toilette) gewesen|<i_have> ((pipi|kacka|groß|klein) gemacht|gepinkelt|gespült))
      - out: dressed
        in: ([<i_am>|<i_have> mich [allein]] [fertig] (angezogen|umgezogen)|<i_have> (<mine> <clothes>|alles) <put_on>)
      - out: meal
        in: ([<i_have>] [<mine> <food>|alles] (gegessen|aufgegessen|gefrühstückt)|<mine> (teller|schüssel) ist leer|<i_am> satt)
      - out: shoes
        in: (<i_have> (<mine> <shoes>|sie) (<put_on>|zugebunden|gebunden)|<mine> <shoes> (sind|habe ich) (<put_on>|zu))
      - out: bag
        in: ([<i_have>] (<mine> <bag>|alles) (gepackt|eingepackt|geholt)|<mine> <bag> (ist|habe ich) (gepackt|bereit)|<i_have> <mine> <bag> [auf|dabei])
      - out: coat
        in: (<i_have> <mine> (jacke|mantel) <put_on>|<mine> jacke ist (<put_on>|zu))
      - out: pyjamas
        in: (<i_have> <mine> <pyjamas> <put_on>|<mine> <pyjamas> ist <put_on>|<i_am> (im <pyjamas>|umgezogen)|<i_have> mich umgezogen)
      - out: wash
        in: ((<i_have> [mich]|<i_am>) (geduscht|gebadet|gewaschen)|<i_am> (sauber|aus der (wanne|dusche) [raus]))
      - out: hair
        in: ([<i_have>] <mine> haare [sind] (gekämmt|gebürstet)|<i_have> mich gekämmt)
      - out: tidy
        in: (<i_have> [alles|<mine> (zimmer|spielzeug|sachen)] (aufgeräumt|weggeräumt)|(alles|es|<mine> zimmer) [ist] (aufgeräumt|ordentlich))
      - out: reading
        in: <i_have> [<mine> (buch|geschichte|kapitel|seiten)] gelesen
      - out: bed
        in: ((<i_am>|ich (liege|lieg)) (im bett|unter der decke)|[das] licht ist aus)
      - out: drink
        in: <i_have> [was|etwas|<mine> (wasser|milch|saft)] (getrunken|ausgetrunken)
      - out: screens
        in: (<mine> <screen> (ist|sind) (aus|weg)|<i_have> (<mine> <screen>|es|ihn) (ausgemacht|ausgeschaltet|weggelegt))
