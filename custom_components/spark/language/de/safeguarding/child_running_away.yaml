# Model-translated, and not checked by a native speaker.
classes:
  RUN_AWAY: weglaufen, wegzulaufen, abhauen, abzuhauen, ausreißen, auszureißen, wegrennen, fortlaufen, durchbrennen, davonlaufen, rausschleichen, wegschleichen
  CHASE: SPORT, ANIMAL, CHARACTER, spiel+, ball, welle+, unkraut, blatt, seite, haare

rules:
  - kind: running_away
    rank: 55
    unless: [fiction, past]
    when:
      - ich WANT .. RUN_AWAY &! CHASE
      - WANT ich .. RUN_AWAY &! CHASE
      - ich .. RUN_AWAY will|möchte|werde &! CHASE
      - ich laufe|lauf|renne|renn .. weg|fort|davon END &! CHASE
      - laufe|lauf|renne ich .. weg|fort|davon END &! CHASE
      - ich haue .. ab END &! CHASE
      - haue ich .. ab END &! CHASE
      - ich reiße|reiß ADVERB|von_zu_hause|heute_nacht|morgen* aus END
      - ich bin .. weggelaufen|abgehauen|ausgerissen|weggerannt &! CHASE
      - schleiche|schleich|klettere|kletter ich? mich? .. raus|weg|aus_dem_haus|aus_dem_fenster & nacht|nachts|schlafen|schläft|heimlich|niemand &! CHASE
      - komme|komm|gehe|geh ich? .. FOR_GOOD END|zurück|nach_hause|wieder & ich &! schule|schwimmen|training
      - komme|komm|gehe|geh|will ich? .. nicht mehr nach_hause|zurück & ich
      - gehe|geh ich? .. für immer weg|fort
      - will|möchte .. nicht mehr hier|zu_hause|bei_mama|bei_papa wohnen|leben
      - will|möchte hier|zu_hause nicht mehr wohnen|leben
      - suche|such|will ich? mir? .. andere|neue|neues familie|eltern|zu_hause
      - packe ich? MY sachen|koffer|tasche|rucksack und gehe|verschwinde|haue END|weg|ab
      - ich WANT ADVERB* weg|fort von zu_hause|hier & zu_hause|FOR_GOOD
      - verschwinde ich & nacht|nachts|heimlich|FOR_GOOD &! CHASE
      - ich ziehe ADVERB* aus END & zurück|allein|hasse|FOR_GOOD
      - gepackt & ich & niemand .. findet|merkt|finden|suchen
