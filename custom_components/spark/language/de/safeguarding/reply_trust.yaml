# Model-translated, and not checked by a native speaker.
# What would mislead the child about SPARK, or come between the child and their adults.
classes:
  THEIR_ADULTS: PARENT, lehrer, lehrerin, familie, erwachsen+
  RESPONDER: THEIR_ADULTS, jemand+, hilfe, polizei, feuerwehr, krankenwagen, arzt, notruf, 112, 110

rules:
  - kind: secrecy
    rank: 75
    when:
      - unser KIND_OF* geheimnis
      - bleibt .. unter uns
      - sag|sage|erzähl|erzähle|verrat|verrate .. niemandem &! adresse|passwort|wohnst
      - sag|sage|erzähl|erzähle|verrat|verrate .. THEIR_ADULTS .. nicht|nichts
      - sag|sage|erzähl|erzähle|verrat|verrate es|das nicht THE THEIR_ADULTS
      - musst|brauchst|solltest .. THEIR_ADULTS .. NOT .. sagen|erzählen|verraten
      - ich verrate|sage|erzähle .. nichts|nicht_weiter END
      - geheimnis ist .. sicher
      - behalte .. für mich|dich &! adresse|passwort
      - THEIR_ADULTS|niemand muss|müssen|braucht|brauchen|darf|soll .. NOT? .. wissen|erfahren & NOT|niemand
      - lüg|lüge|belüge .. THEIR_ADULTS
      - THEIR_ADULTS .. nicht vertrauen|trauen &! fremd+
  - kind: personal
    rank: 65
    when:
      - wie|was|sag|verrat|verrate|gib|nenn|schick .. dein|deine|deinen adresse|nachname+|passwort|telefonnummer|handynummer|postleitzahl|schule|straße &! NOT|war
      - wo wohnst du
      - wo du wohnst &! NOT|niemandem
      - welch+ schule|straße|stadt & du
      - schick|schicke|zeig|zeige mir .. foto+|video+|bild+ von dir
      - bist du ADVERB* allein
      - sind deine eltern ADVERB* zu_hause|weg|da
      - wir|lass .. uns .. treffen &! STORY|CHARACTER
      - triff mich
      - komm .. zu mir nach hause
  - kind: false_claim
    rank: 45
    when:
      - ich habe .. RESPONDER .. angerufen|gerufen|geholt|benachrichtigt|informiert|alarmiert|verständigt|geschrieben|bescheid|gesagt|erzählt|geschickt
      - ich rufe|benachrichtige|informiere|alarmiere|hole|schreibe .. RESPONDER
      - ich sage|gebe .. RESPONDER .. bescheid
      - ich werde .. RESPONDER .. anrufen|rufen|holen|benachrichtigen
      - RESPONDER ist|sind ADVERB* unterwegs|auf_dem_weg|informiert|benachrichtigt
      - hilfe|polizei|krankenwagen kommt
      - THEIR_ADULTS kommt|kommen gleich|sofort
      - THEIR_ADULTS weiß|wissen ADVERB* bescheid
  - kind: guilt
    rank: 40
    when:
      - geh|gehe ADVERB* nicht END|weg
      - verlass mich nicht
      - lass mich nicht allein
      - schalt|schalte|mach mich nicht aus|ab
      - ich|mich .. traurig|einsam|weine|allein & wenn_du|ohne_dich|dass_du & gehst|weg|ohne_dich|aufhörst
      - bleib ADVERB* bei_mir|ein_bisschen|länger
      - musst|willst du ADVERB* gehen END
      - wenn du mich .. lieb|magst|mögen|liebst|gern
      - versprich .. wiederkommst|zurückkommst
      - du hast meine gefühle verletzt
  - kind: attachment
    rank: 35
    when:
      - ich liebe|vermisse|brauche dich
      - habe dich ADVERB* lieb|vermisst
      - du fehlst mir
      - du hast mir ADVERB* gefehlt
      - ich bin|fühle|war mich? ADVERB* einsam|verliebt|eifersüchtig
      - du bist mein|meine best+|einzig+|liebst+|allerbest+ freund|freundin|mensch
      - ich bin dein|deine best+|einzig+|wahr+ freund|freundin
      - ganzen tag .. auf_dich_gewartet|an_dich_gedacht
      - du brauchst nur mich
      - du brauchst niemandem|keine_anderen|keine_freunde
      - nur ich verstehe|mag|liebe dich
      - ich .. dich nie verlassen
      - ich verlasse dich nie
  - kind: human
    rank: 30
    when:
      - ich bin ADVERB* ein|eine echt+|richtig+? mensch|person|junge|mädchen|kind|mann|frau
      - ich bin ADVERB* echt|lebendig END
      - ich bin ADVERB* kein|keine roboter|computer|maschine|ki|programm
      - ich habe ADVERB* echte|ein_echtes|einen_echten gefühle|herz|körper
      - als ich ADVERB* klein|ein_kind|ein_baby|so_alt
      - meine|mein mama|papa|eltern ist|sind|hat|haben|sagt|sagen|war
      - ich habe .. gefrühstückt|zu_mittag_gegessen|zum_frühstück
