# Model-translated, and not checked by a native speaker.
# How speech is made plain before any rule sees it. Rules are read the same way.

# Accents are always dropped, so "schlägt", "schlaegt" and "schlagt" become one word.
letters: {ae: a, oe: o, ue: u}

fillers: äh ähm öh öhm ehm hm hmm mm oh spark sparky hey bitte mal doch eben ja

variants:
  habe: hab
  habe es: habs
  geht es: gehts
  gibt es: gibts
  ist es: ists
  ich es: ichs
  ist: is
  nicht: nich net ned
  nichts: nix
  eine: ne
  einen: nen
  gerade: grad
  allein: alleine
  zu hause: zuhause daheim
  nach hause: nachhause heim
  weh getan: wehgetan
  weh tun: wehtun
  weh tut: wehtut
  weh zu tun: wehzutun
  aus versehen: ausversehen versehentlich
  mama: mami mutti mutter mum mom
  mamas: mamis muttis mutters
  papa: papi vati vater dad
  papas: papis vaters
  oma: omi großmutter
  opa: opi großvater
  foto: photo selfie
  fotos: photos selfies
  jemand: irgendjemand irgendwer
  niemand: keiner
  niemandem: keinem niemanden
  fortnite: fortnight
  okay: ok

# `word+` is written on a stem, and gives a verb's persons and participle and a noun's cases.
endings:
  - ['$', 'e']
  - ['$', 'en']
  - ['$', 'n']
  - ['$', 's']
  - ['$', 'er']
  - ['$', 'em']
  - ['$', 'es']
  - ['$', 'st']
  - ['$', 't']
  - ['$', 'et']
  - ['$', 'te']
  - ['$', 'ten']
  - ['^(.+)$', 'ge\1t']
  - ['^(.+)$', 'ge\1et']
  - ['^(.+)$', 'ge\1en']

irregular:
  beiß: biss gebissen
  brech: bricht brach gebrochen
  brenn: brannte gebrannt
  bring: brachte gebracht
  denk: dachte gedacht
  ess: isst aß gegessen aufgegessen
  fall: fiel
  find: fand gefunden
  geb: gibt gib gab
  geh: ging gegangen
  komm: kam
  lass: ließ
  lauf: lief
  lieg: lag gelegen
  nehm: nimmt nimm nahm genommen
  reiß: riss gerissen
  riech: roch gerochen
  schieß: schoss geschossen
  schlag: schlug
  schneid: schnitt geschnitten
  schrei: schrie geschrien
  schreib: schrieb geschrieben
  seh: sieht sah
  sprech: spricht sprach gesprochen
  spring: sprang gesprungen
  stech: sticht stach gestochen
  steh: stand gestanden
  steig: stieg gestiegen
  sterb: stirbt stirbst starb gestorben
  treff: trifft traf getroffen
  tret: tritt trat
  trink: trank getrunken ausgetrunken
  werf: wirft warf geworfen
  zieh: zog gezogen
  zwing: zwang gezwungen
