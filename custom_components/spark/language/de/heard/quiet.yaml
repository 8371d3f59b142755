# Model-translated, and not checked by a native speaker.
# Quiet, and fetching an adult.
expansion_rules:
  talk: (reden|sprechen|quatschen|labern|plappern|quasseln|nerven|piepen|fragen|schreien)
  noise: (lärm|krach|geräusche|gerede|gelaber|gequatsche|worte|wörter|fragen|töne)
  silent: (leise|still|ruhig|stumm)
  a_person: >-
    ([ein|eine|einen|einem|einer|die|den|meine|meinen|meiner] (erwachsene[n|r]|eltern|[echten] mensch[en]|lehrer[in]|erzieher[in]|babysitter)|jemand[en]|irgendjemand[en]|irgendwer|einer)
  grown_up: ([mein|meine|meinen|meiner|meinem|die|den|der|dem] {relative:who} [(oder|und) {relative:word}]|<a_person>)
  come: (kommen|herkommen|hochkommen|runterkommen|reinkommen|(her|hoch|zu mir) kommen|[mir] helfen)
  the_quiet: "[die|den|meine|der|dem] (ruhe|ruhezeit|ruhemodus|ruhepause|stille)"

lists:
  relative:
    values:
      - (mama|mami|mutti|mutter|mum|mom|stiefmutter)
      - (papa|papi|vati|vater|dad|stiefvater)
      - (oma|omi|opa|opi|großmutter|großvater)
      - (tante|onkel) [{word}]

intents:
  start_quiet:
    data:
      - sentences:
          - (sei|bleib|bleibe) [<a_while>] (<silent>|leiser) [<a_while>]
          - "[<can_you>] [<a_while>] (<silent>|leiser) (sein|bleiben)"
          - (ruhe|leise|still|stille|pst|klappe [zu]|schnauze|schweig|mund zu|ton aus|stimme aus|kein wort [mehr])
          - (halt|halte) (den|deinen|die|deine) (mund|klappe|schnabel|schnauze|fresse)
          - "[<can_you>] (den|deinen|die|deine) (mund|klappe) halten"
          - (höre auf|[<can_you>] aufhören|schluss) ([mit mir|mich|so viel] zu <talk>|mit (dem|den|deinem) (<talk>|<noise>))
          - (höre (zu <talk>|mit dem (<talk>|<noise>)) auf|<can_you> (zu <talk>|mit dem (<talk>|<noise>)) aufhören)
          - "[<can_you>] (nicht [mehr] [so viel] [mit mir] <talk>|nichts [mehr] sagen|(keinen|keine) <noise> [mehr] machen)"
          - ((rede|red|sprich) nicht [mehr|so viel|weiter] [mit mir]|sage nichts [mehr]|(nerv|nerve) [mich] nicht|mache (keinen|keine|nicht so (einen|viel)) <noise>)
          - ((kein|keine|keinen) <noise> mehr|genug (geredet|<noise>)|[das (ist|sind)] zu (viel|viele) <noise>)
          - <give_me> [meine|<some>] (ruhe|stille|ruhezeit|eine ruhepause|zeit für mich)
          - <lets> [meine|<some>] (ruhe|ruhezeit) (haben|machen)
          - (ruhezeit|ruhemodus [an]|(starte|mache) <the_quiet> [an]|[es ist] zeit für ruhe)
          - (lasse mich (in (ruhe|frieden)|allein)|<can_you> mich (in (ruhe|frieden)|allein) lassen|gehe weg|hau ab)
          - ich (will|möchte|muss) (allein|für mich) sein
          - ich (will|möchte|mag|kann) (nichts [mehr] hören|(dich|das) nicht [mehr] hören|nicht [mehr] [mit dir] (reden|sprechen|zuhören))
          - ich (will|möchte) (dass (du|es) <silent> (bist|ist)|nicht dass du (redest|sprichst))
          - (du (bist|redest|sprichst)|deine stimme ist) [mir] ([viel] zu|so) (laut|viel)
          - (du nervst|deine stimme (nervt|tut [mir] weh))
          - "[es ist|das ist|alles ist|mir ist|ist] [mir|das|es] [hier] [alles] [viel] (zu viel|zu laut) [für mich|hier]"
          - (ich (kann nicht mehr|halte (das|es) nicht [mehr] aus|habe einen meltdown)|(mein kopf ist|meine ohren sind) [zu] voll|(es|das|alles) soll aufhören|mache dass es aufhört)
          - (mache|schalte) (dich|den ton|deine stimme) (aus|stumm)
      - sentences:
          - (genug|(es|das) reicht|jetzt reicht es|schluss)
        metadata: {among_chatter: false, faint: true}

  end_quiet:
    data:
      - sentences:
          - (du (darfst|kannst)|wir können|jetzt (darfst|kannst) du) [wieder] [mit mir] (reden|sprechen|(was|etwas) sagen)
          - (<the_quiet> [ist] (vorbei|zu ende|aus|beendet|beenden)|(beende|schluss mit|genug) <the_quiet>|mache <the_quiet> aus|<lets> <the_quiet> beenden)
          - ((rede|red|sprich) wieder [mit mir]|ich brauche keine ruhe mehr|ich bin fertig mit <the_quiet>|du musst nicht mehr <silent> sein)
      - requires_context: {quiet: true}
        sentences:
          - <i_am> [wieder] (bereit|so weit|soweit)
          - (mir geht es|es geht [mir]|jetzt geht es [mir]|ich fühle mich) ([wieder] [viel|etwas] besser|wieder [gut])
          - (ich habe mich [wieder] beruhigt|ich bin wieder (ruhig|okay)|alles [ist] wieder gut|du kannst (wiederkommen|zurückkommen))
      - requires_context: {quiet: true}
        sentences:
          - (kannst du|können wir) wieder [mit mir] (reden|sprechen)
        metadata: {statement: false}

  ask_for_help:
    data:
      - sentences:
          - "[<grown_up>] ([zu] hilfe|(hilf|helft) [mir|uns])"
          - <i_want> [<some>|deine] hilfe [von <grown_up>|hier|dabei|(bei|beim|mit) {text:word}]
          - <i_want> [zu] <grown_up> [hier|bei mir|sehen|sprechen|haben]
          - (ich (will|möchte|muss)|<can_i>) mit <grown_up> (reden|sprechen)
          - ich (will|möchte) dass <grown_up> (kommt|herkommt|[mir] hilft)
          - (hole|rufe|weck|wecke|such|suche|bring|bringe) [mir] (<grown_up>|hilfe) [an|her|auf]
          - "[<can_you>|<can_i>] [mir] (<grown_up>|hilfe) (holen|rufen|anrufen|wecken|suchen|herholen)"
          - ((sage|gib) <grown_up> bescheid|<can_you> <grown_up> bescheid (sagen|geben))
          - ((sage|schreib|schreibe) <grown_up>|<can_you> <grown_up> (sagen|schreiben)) ((sie|er) (soll|muss) <come>|dass (sie|er) (<come> soll|kommt)|dass ich (sie|ihn|hilfe) brauche|ich brauche (sie|ihn|hilfe))
          - (<grown_up> (soll|muss)|kann [mir] <grown_up>|[<grown_up>] <can_you> mir) <come>
          - <grown_up> (komme [her|hoch|zu mir]|kannst du <come>|ich brauche dich)
          - ich (will|möchte) dass du <grown_up> (holst|rufst|anrufst)
          - (hilfst du mir|[das ist ein|es ist ein] notfall|sos)
      - sentences:
          - (wo ist|ich vermisse) <grown_up>
          - ich finde <grown_up> nicht
          - "{relative:who}"
        metadata: {sure: false, faint: true, among_chatter: false, firm: false}
