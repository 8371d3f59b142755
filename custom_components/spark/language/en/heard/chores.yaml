# Chores by name. A phrase with a `chore` slot counts only if the current step's label speaks
# of that chore, and the `step` lists hold that label's own words.
expansion_rules:
  chore_verb: >-
    (brush|brushed|clean|cleaned|wash|washed|eat|eaten|ate|had|have|put|got|get|pack|packed|been|go|gone|make|made|tidy|tidied|take|taken|took)
  small: ({step_small}|the|my|some|all [the|my|of the|of my]|both [my]|his|her|their|our|a)
  step_words: "[<small>] [<small>] {step_word} [[<small>] [<small>] {step_word}] [[<small>] [<small>] {step_word}]"
  named_step: ([doing|getting|putting [on]|having|taking|making] (<step_words> [{step_small}]|[<small>] {chore}) [step|one|bit|part]|{step})
  mine: "[all|both] [of] [my|the|our|his|her|some|a]"
  i_got: "[<i_have>] (got|put|have|have got)"
  food: (breakfast|dinner|supper|lunch|tea|snack|food|cereal|toast|porridge|oatmeal|pancakes|waffles|eggs|cornflakes)
  shoes: ([school] shoes|trainers|boots|sneakers|wellies|sandals)
  bag: ([school|book] bag|backpack|back pack|rucksack|satchel)
  clothes: "[school] (clothes|uniform|outfit)"
  screen: (screen[s]|tablet|ipad|tv|telly|computer|phone)

intents:
  complete_step:
    data:
      - sentences:
          - "[<i_have>] [now] {step_did} [{step_small}] <step_words> [{step_small}] [{step_small}]"
          - <i_have> {step_did} [it|them|him|her] [all] [{step_small}]
          - <step_words> [is|are|has been|have been] [all] {step_did} [{step_small}]
          - (it is|they are|all) [all] {step_did} [{step_small}]
          - "{report:chore}"
          - "[<i_have>] (did|done) <named_step>"
      # "Coat on" or "toys away" is a state that the child can report.
      - sentences:
          - <step_words> (is|are) [all] {step_small}
          - "[<i_have>] (got|have [got]) <step_words> {step_small}"

lists:
  # The words of a label that show which chore it is.
  chore_label:
    values:
      - {in: (teeth|tooth|toothbrush|toothbrushing), out: teeth}
      - {in: (get up|wake|waking|out of bed|getting up), out: up}
      - {in: (toilet|loo|wee|potty|pee|bathroom), out: toilet}
      - {in: "(dressed|dress|dressing|uniform|clothes on|on [your] clothes|changed)", out: dressed}
      - {in: (breakfast|dinner|supper|snack|eat|have lunch|tea time), out: meal}
      - {in: "(shoe[s]|trainers|boots|sneakers)", out: shoes}
      - {in: (bag|backpack|rucksack|satchel), out: bag}
      - {in: (coat|jacket), out: coat}
      - {in: (pyjamas|nightie), out: pyjamas}
      - {in: (bath|shower|wash|bathtime), out: wash}
      - {in: hair, out: hair}
      - {in: (tidy|tidying|toys|clean up|clear up|pack away), out: tidy}
      - {in: (homework|work|worksheet), out: homework}
      - {in: (read|reading|story|book), out: reading}
      - {in: (into bed|in bed|to bed|lights (out|off)), out: bed}
      - {in: (drink|water bottle), out: drink}
      - {in: "(screen[s]|tablet off|tv)", out: screens}

  # A chore as a thing to finish or skip.
  chore:
    values:
      - {in: "((brush|brushing|clean|cleaning) <mine> teeth|teeth [brushing|cleaning]|toothy pegs|gnashers|pearly whites|toothbrush|brushing|tooth brushing|toothbrushing)", out: teeth}
      - {in: "(getting|waking) up", out: up}
      - {in: "([(going|go) to the|on the|in the|using the] (toilet|loo|bathroom|potty)|wee|pee|poo|weeing|peeing)", out: toilet}
      - {in: "([get] (dressed|changed)|dressing|changing|(clothes|uniform) [on])", out: dressed}
      - {in: "([eating|eat] <mine> <food>|eating)", out: meal}
      - {in: "<shoes> [on]", out: shoes}
      - {in: "([packing|pack] <mine> <bag> [ready|packed]|packing)", out: bag}
      - {in: "(coat|jacket) [on]", out: coat}
      - {in: "(pyjamas|nightie) [on]", out: pyjamas}
      - {in: "([in the] (bath|shower)|wash|washing|showering)", out: wash}
      - {in: "[brushing|combing] <mine> hair", out: hair}
      - {in: "(tidying|cleaning|clearing) [up] [<mine> (room|toys)]", out: tidy}
      - {in: (homework|work|worksheet|maths|math|spellings), out: homework}
      - {in: (reading|book|story|chapter), out: reading}

  # A chore said to be done.
  report:
    values:
      - out: teeth
        in: >-
          ([<i_have>] (brushed|cleaned|scrubbed|washed) <mine> teeth [for [the] [whole|full] {count:word} [whole] minutes]|[<i_have>] (brushed|cleaned|scrubbed) (them [all]|every [single] (one|tooth)|(the|my) (toothy pegs|gnashers|pearly whites))|<i_have> (brushed|cleaned) [before you {text:word}]|[all] brushed
          |[<i_have>] brushed and (spat|rinsed|flossed)|[all|squeaky|sparkly|sparkling|nice and] (clean|shiny) teeth|(all|squeaky|sparkly|sparkling|nice and) (clean|shiny)|minty fresh|my mouth is [all] (clean|minty [fresh])
          |(<mine> teeth [are|is]|they are) [all|nice and|so] (brushed|clean|cleaned|shiny|sparkly|sparkling|minty) [and (clean|shiny|fresh)]
          |i brush my teeth already|i have [got] clean teeth)
      - out: up
        in: (<i_am> [wide] (up|awake|out of bed|standing up) [and (awake|up)]|[<i_have>] (got|woke|woken|gotten) (up|out of [my] bed)|out of bed)
      - out: toilet
        in: >-
          ([<i_have>] (been|went|gone) [to] [the] (toilet|loo|bathroom|potty)|<i_have> (been|went|flushed|peed|weed|pooed|pooped)
          |[<i_have>] (had|did|done|(been|went) [for]) [a|my] (wee|pee|poo|poop)|[<i_have>] used the (toilet|loo|bathroom|potty))
      - out: dressed
        in: >-
          ([<i_am>] [all|fully] (dressed|changed)|[<i_have>] (got|gotten) [myself] (dressed|changed)|i dressed myself
          |<i_got> (<mine> <clothes> on|on <mine> <clothes>)|<mine> <clothes> [is|are] [all] on|<i_am> (wearing|in) my <clothes>)
      - out: meal
        in: >-
          ([<i_have>] (ate|eaten|had|eated) <mine> <food> [all] [up]|<i_have> (ate|eaten)|[<i_have>] (ate|eaten|gobbled) (it [all]|everything|all of it) [up]
          |<mine> <food> [is] [all] (eaten|gone)|[it is] all (gone|eaten)|<mine> (bowl|plate) is (empty|clean))
      - out: shoes
        in: >-
          (<i_got> (<mine> <shoes> on|on <mine> <shoes>|them on)|(<mine> <shoes> [are|is]|they are) [both|all] (on [my feet]|tied|done up)
          |<i_am> wearing <mine> <shoes>|<i_have> tied <mine> (<shoes>|laces|shoelaces))
      - out: bag
        in: >-
          ([<i_have>] (packed|got|grabbed|have got|picked up) <mine> <bag> [ready|packed|on]|i have <mine> <bag>
          |<mine> <bag> [is] [all] (packed|ready|on [my back]|by the door)|[<i_am>|<i_have>] [all] packed [up]|everything is (packed|in my <bag>))
      - out: coat
        in: (<i_got> <mine> (coat|jacket) on|<mine> (coat|jacket) [is] (on|zipped [up])|<i_am> wearing my (coat|jacket))
      - out: pyjamas
        in: (<i_got> (<mine> pyjamas on|on <mine> pyjamas)|<mine> pyjamas [are] on|<i_am> (in|wearing) [my] pyjamas|<i_am> changed|i got changed)
      - out: wash
        in: ([<i_have>] (had|took|taken) <mine> (bath|shower|wash)|<i_have> (washed|showered|bathed)|[<i_am>] all (clean|washed)|<i_am> (clean|out of the (bath|shower)))
      - out: hair
        in: ([<i_have>] (brushed|combed) <mine> hair|<mine> hair [is] [all] (brushed|combed))
      - out: tidy
        in: >-
          ([<i_have>] (tidied|cleaned|cleared) [it [all]|everything|<mine> (room|bedroom|toys|desk)] [up|away]
          |[it is|everything is|<mine> (room|bedroom|desk) is] all (tidy|clean|tidied [up])|(it|<mine> (room|bedroom|desk)) is (tidy|clean)
          |<i_have> put (everything|it all|<mine> (toys|things|stuff)) away)
      - out: reading
        in: <i_have> read <mine> (book|story|chapter|pages)
      - out: bed
        in: (<i_am> (in [my] bed|tucked (in|up)|under the covers)|<i_have> got (in|into) bed|<mine> light[s] (is|are) (off|out))
      - out: drink
        in: <i_have> (had|drank|drunk|got) <mine> (drink [of water]|water|milk|juice)
      - out: screens
        in: (<mine> <screen> (is|are) (off|away)|<i_have> (turned|switched|put) (<mine> <screen> (off|away)|off <mine> <screen>|it off))
