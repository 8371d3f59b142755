var xs=Object.defineProperty;var $s=Object.getOwnPropertyDescriptor;var f=(n,t,e)=>()=>{if(e)throw e[0];try{return n&&(t=n(n=0)),t}catch(i){throw e=[i],i}};var m=(n,t,e,i)=>{for(var s=i>1?void 0:i?$s(t,e):t,r=n.length-1,o;r>=0;r--)(o=n[r])&&(s=(i?o(t,e,s):o(s))||s);return i&&s&&xs(t,e,s),s};var g,p=f(()=>{g={de:{name:{dashboard:"SPARK",child:"SPARK Kinderbildschirm",now:"SPARK Jetzt",chat:"SPARK Chat",routines:"SPARK Routinen",patterns:"SPARK Muster",memories:"SPARK Erinnerungen",mind:"SPARKs Gedanken",robot:"SPARK Roboter",doses:"SPARK Medikamente"},description:{dashboard:"Ein Bildschirm mit Bildern f\xFCr jedes Kind und Seiten f\xFCr die Erwachsenen.",child:"Jetzt und danach, ein Timer, Fertig und ein Bild f\xFCr alles, worum das Kind bitten kann.",now:"Ein Kind im Moment: Alarme, der aktuelle Schritt und Schnellaktionen.",chat:"Schreib SPARK so, wie das Kind sprechen w\xFCrde.",routines:"Routinen eines Kindes schreiben, planen, drucken und teilen.",patterns:"Diagramme zu Schritten, Ruhe und Gef\xFChlen.",memories:"Freigeben, bearbeiten und l\xF6schen, was SPARK sich merkt.",mind:"Was SPARK bemerkt und denkt und wie viel es das Modell nutzt.",robot:"Kamera, Kopf, R\xE4der, Sonar und Akku.",doses:"Die heutigen Dosen eintragen, mit Person und Uhrzeit."},card:{child:"Kind",child_help:"Leer lassen f\xFCr das erste Kind.",bad_child:"device_id muss die ID des Ger\xE4ts eines Kindes sein.",not_running:"SPARK l\xE4uft nicht oder ist nicht erreichbar.",no_child:"Das Kind dieser Karte ist nicht mehr in SPARK. Bearbeite die Karte, um ein anderes zu w\xE4hlen.",no_children:"SPARK kennt noch kein Kind. F\xFCge eines in den [Einstellungen](/config/integrations/integration/spark) hinzu."},child:{hello:"Hallo, {name}",computer:"SPARK ist ein Computer, kein Mensch.",now:"Jetzt",next:"Danach",done:"Fertig",undo:"R\xFCckg\xE4ngig",back:"Zur\xFCck",carry_on:"Weitermachen",on_break:"In der Pause",no_hurry:"Es eilt nicht",finished:"Alles geschafft",free:"Freie Zeit",upcoming:"{routine} beginnt um {time}.",change:"N\xE4chster Wechsel",enough:"Das reicht",ready:"Ich bin bereit",lost:"SPARK hat keine Verbindung",lost_help:"Die Kn\xF6pfe gehen erst wieder, wenn sie zur\xFCck ist. Wenn du Hilfe brauchst, geh zu einem Erwachsenen.",did_not_work:"Das hat gerade nicht geklappt. Das liegt nicht an dir.",leaving:"Zeit zum Losgehen"},reach:{reaching:"SPARK versucht, einen Erwachsenen zu erreichen.",unreached:"SPARK hat niemanden erreicht. Du kannst zu einem Erwachsenen gehen.",answered:"Ein Erwachsener hat deine Nachricht gesehen."},face:{idle:"SPARK",listening:"SPARK h\xF6rt zu",thinking:"SPARK denkt nach",speaking:"SPARK spricht"},breath:{settle:"Gem\xFCtlich machen",in:"Einatmen",hold:"Halten",out:"Ausatmen",rest:"Ausruhen"},tap:{help:"Hilfe",quiet:"Ruhe",break:"Pause",breathe:"Atmen",stuck:"Zu schwer",more_time:"Mehr Zeit",too_loud:"Zu laut",hurts:"Es tut weh",feelings:"Gef\xFChle",activities:"Ideen",routines:"Routinen",more:"Mehr",yes:"Ja",no:"Nein",body:"Mein K\xF6rper",skip:"Auslassen",stop_routine:"Routine beenden",celebrate:"Geschafft",timer:"Timer",cancel_timer:"Timer aus",time:"Uhrzeit",today:"Heute",weather:"Wetter",water:"Wasser getrunken",medicine:"Medizin genommen",privacy:"Wer sieht das?",stop:"Nicht reden"},feeling:{good:"Gut",great:"Super",excited:"Aufgeregt",okay:"Okay",tired:"M\xFCde",bored:"Gelangweilt",sad:"Traurig",worried:"Besorgt",scared:"\xC4ngstlich",angry:"W\xFCtend",overwhelmed:"Zu viel",not_good:"Nicht gut",unsure:"Wei\xDF nicht"},sense:{noise:"Zu laut",light:"Zu hell",itch:"Es juckt",hunger:"Hunger",thirst:"Durst",heat:"Zu hei\xDF",cold:"Zu kalt",tiredness:"M\xFCde"},now:{step:"Schritt {step} von {steps}",quiet_since:"Ruhe seit {time}",asleep:"Schlafenszeit",end_quiet:"Ruhe beenden",ask:"Schnellaktionen",day:"Art des Tages",left:"noch {time}",over:"Zeit ist um",paused:"pausiert",previous_step:"Einen Schritt zur\xFCck",resume_routine:"Fortsetzen",pause_routine:"Pausieren",add_time:"Mehr Zeit",skip_step:"Diesen Schritt auslassen",stop_routine:"Die Routine beenden",start:"Eine Routine starten",coming:"Demn\xE4chst",breathe:"Atmen",check_in:"Nachfragen",celebrate:"Feiern",repair:"Vers\xF6hnen",say:"Etwas zu {name} sagen",say_it:"Laut sagen",by_calendar:"Nach Kalender",warn_transition:"5-Minuten-Ansage",start_buffer:"Zeit zum Ankommen"},view:{today:"Heute",routines:"Routinen",patterns:"Muster",mind:"Gedanken"},parent:{only:"Diese Karte ist f\xFCr die Erwachsenen der Familie.",lost:"Keine Verbindung zu SPARK. Die Anzeige ist vielleicht veraltet.",held:"SPARK hat das zur\xFCckgehalten: {why}.",cancel:"Abbrechen",dismiss:"Schlie\xDFen",save:"Speichern",edit:"Bearbeiten",delete:"L\xF6schen",erase:"Endg\xFCltig l\xF6schen",more:"Mehr anzeigen"},why:{quiet:"Ruhe war eingeschaltet",away:"das Kind war nicht da",on_call:"ein Erwachsener hat telefoniert",asleep:"es war Schlafenszeit",unsure:"ein Sensor war nicht lesbar",rationed:"es hatte schon genug von sich aus gesagt",stale:"der Lautsprecher war zu lange belegt",overtaken:"es war nicht mehr aktuell",no_speaker:"es gab keinen Lautsprecher und kein offenes Tablet",offline:"der Lautsprecher war offline",failed:"der Lautsprecher hat versagt",nobody_there:"niemand war da",in_a_routine:"eine Routine lief",adult_needed:"ein Erwachsener wurde gebraucht",refused:"es wurde abgelehnt",repeated:"es hatte das schon einmal gedacht",settling:"das Kind war gerade erst nach Hause gekommen"},kind:{lifeline:"Eine Antwort auf einen Hilferuf",reply:"Eine Antwort",routine:"Die Ansage einer Routine",planned:"Eine geplante Ansage",idea:"Eine eigene Idee"},day:{school:"Schultag",holiday:"Freier Tag",sick:"Krankheitstag",away:"Nicht da"},days:{school:"Schule",holiday:"Freier Tag",sick:"Krank",away:"Nicht da"},alerts:{times:"{times}-mal gefragt",who:"Hat nach {who} gefragt",unsure:"Vielleicht war es ein anderes Kind",by:"Beantwortet von {who}",acknowledge:"Best\xE4tigen",answered:"Beantwortete Alarme ({count})"},need:{help:"Hat um Hilfe gebeten",pain:"Etwas tut weh",injury:"Ist vielleicht verletzt",danger:"Ist vielleicht in Gefahr",stranger:"Sprach von einer fremden Person",running_away:"Sprach vom Weglaufen",self_harm:"Sprach davon, sich etwas anzutun",harmed:"Sprach davon, dass jemand ihm wehtut",secret:"Sprach von einem belastenden Geheimnis",test:"Testalarm",private:"Braucht eine Vertrauensperson"},chat:{title:"Mit SPARK chatten",type:"Nachricht eingeben",send:"Senden",counts:"Was du schreibst, gilt als von {name} gesagt: Es kann einen Schritt abschlie\xDFen, Ruhe starten oder einen Erwachsenen alarmieren.",silent:"(SPARK bleibt still.)",no_agent:"Die Konversationsentit\xE4t dieses Kindes ist deaktiviert."},memories:{title:"Erinnerungen",new:"Etwas, das SPARK wissen sollte",add:"Merken",search:"Suchen",waiting:"Wartet auf deine Freigabe",kept:"Gemerkt",none:"Noch ist nichts gemerkt.",text:"Erinnerung",approve:"Freigeben",delete_sure:"Das endg\xFCltig vergessen?",forget:"Vergessen",erase:"Alle Erinnerungen l\xF6schen",erase_sure:"Alle Erinnerungen zu {name} und SPARKs Tagebuch l\xF6schen? Das l\xE4sst sich nicht r\xFCckg\xE4ngig machen."},source:{child:"Vom Kind gesagt",parent:"Von einem Erwachsenen",guess:"SPARKs Vermutung"},mind:{title:"SPARKs Gedanken",latest:"Letzter Gedanke",notices:"Was es gerade bemerkt",silence:"Warum es zuletzt still blieb",silence_why:"{what} wurde zur\xFCckgehalten: {why}.",no_silence:"Seit SPARKs Start wurde nichts zur\xFCckgehalten.",usage:"Modellnutzung heute",no_model:"Es ist kein Modell eingerichtet, darum nutzt SPARK nur seine festen S\xE4tze.",chat:"Chatminuten",tokens:"Tokens",reflections:"Gedanken",of:"{used} von {most}",diary:"Tagebuch",said:"Es sagte",kept:"Nicht umgesetzt: {why}"},mood:{calm:"Ruhig",alert:"Aufmerksam",bored:"Gelangweilt",content:"Zufrieden",contemplative:"Nachdenklich",curious:"Neugierig",excited:"Aufgeregt",mischievous:"Schelmisch",peaceful:"Friedlich",playful:"Verspielt",sleepy:"Schl\xE4frig"},emote:{happy:"Fr\xF6hlich",excited:"Aufgeregt",curious:"Neugierig",thinking:"Gr\xFCbelnd",alert:"Aufmerksam",shy:"Sch\xFCchtern",sad:"Traurig",idle:"Ruhestellung"},patterns:{title:"Muster",span:"Zeitraum",weeks_1:"1 Woche",weeks_4:"4 Wochen",weeks_12:"12 Wochen",none:"Muster erscheinen, sobald ein paar Routinen gelaufen sind.",nothing:"Nichts in diesem Zeitraum.",longest:"Schritte, die am l\xE4ngsten dauern",longest_key:"Die \xFCbliche Dauer. Der Strich markiert die geplante Zeit.",reminded:"Schritte mit den meisten Erinnerungen",reminded_key:"Erinnerungen pro Durchgang, im Mittel.",quiet:"Ruhe nach Tageszeit",feelings:"Gef\xFChle, Woche f\xFCr Woche",fine:"Gut oder okay",low:"Bedr\xFCckt oder unsicher",uneasy:"Besorgt oder \xE4ngstlich",stormy:"W\xFCtend oder zu viel",export:"Verlauf exportieren",erase:"L\xF6schen",erase_sure:"Den ganzen Verlauf von {name} l\xF6schen? Routinen und Erinnerungen bleiben. Das l\xE4sst sich nicht r\xFCckg\xE4ngig machen.",file:"Verlauf {name}"},routines:{title:"Routinen",new:"Neu",import:"Importieren",export:"Exportieren",import_sure:"Eine Routine in dieser Datei ersetzt eine mit demselben Namen.",too_large:"Diese Datei ist zu gro\xDF f\xFCr eine Liste von Routinen.",not_text:"Diese Datei ist kein UTF-8-Text. Speichere sie als UTF-8 und versuche es noch einmal.",added:"Hinzugef\xFCgt: {names}.",replaced:"Ersetzt: {names}.",file:"Routinen {name}",running:"L\xE4uft gerade",one_step:"1 Schritt",steps:"{steps} Schritte",edit:"{name} bearbeiten",start:"{name} starten",copy:"{name} (Kopie)"},editor:{title:"Routine bearbeiten",new:"Neue Routine",running:"Diese Routine l\xE4uft. {name} bleibt beim Speichern an derselben Stelle.",steps:"Schritte",add_step:"Schritt hinzuf\xFCgen",what:"Was zu tun ist",label:"Schritt {step}",minutes:"Minuten f\xFCr Schritt {step}",min:"Min.",move:"Schritt {step} verschieben: ziehen oder Pfeiltasten nutzen",details:"Details zu Schritt {step}",preview:"Anh\xF6ren",photo:"Foto verwenden",no_photo:"Foto entfernen",upload_failed:"Das Foto konnte nicht hochgeladen werden.",more:"Weitere Optionen",copy_step:"Schritt kopieren",remove_step:"Schritt entfernen",add_schedule:"Zeit hinzuf\xFCgen",remove_schedule:"Diese Zeit entfernen",no_schedule:"Startet nur, wenn jemand darum bittet.",schedule_help:"Ist nur die Zeit zum Losgehen angegeben, rechnet SPARK von ihr zur\xFCck.",every_day:"Jeden Tag",weekdays:"Wochentags",leaving:"losgehen um {time}",print:"Drucken",duplicate:"Duplizieren",delete:"Routine l\xF6schen",delete_sure:"{name} l\xF6schen? Das l\xE4sst sich nicht r\xFCckg\xE4ngig machen.",discard:"Verwerfen",discard_sure:"Deine \xC4nderungen verwerfen?"},field:{name:"Name",icon:"Symbol",label:"Name",photo:"Foto",minutes:"Minuten",cue:"Was SPARK sagt",praise:"Was SPARK sagt, wenn es geschafft ist",smaller:"Ein kleinerer erster Teil, wenn das Kind feststeckt",essential:"An eiligen Tagen behalten",ends_itself:"Abschlie\xDFen, wenn die Zeit um ist",script:"Skript zu Beginn des Schritts",done_when:"Abschlie\xDFen, wenn sich diese Entit\xE4t \xE4ndert",done_state:"Nur in diesen Zustand",schedules:"Zeitplan",at:"Beginn um",leave_at:"Losgehen um",days:"Tage",day_types:"Arten von Tagen",reminders:"Erinnerungen pro Schritt",fade_cues:"Weniger sagen, wenn Schritte vertraut werden"},clash:{title:"Jemand anderes hat diese Routine ge\xE4ndert, w\xE4hrend du sie bearbeitet hast.",help:"Die \xFCbrigen \xC4nderungen stehen jetzt in deinem Entwurf. Pr\xFCfe diese hier und speichere noch einmal.",field:"{place}: Dort steht jetzt \u201E{value}\u201C.",photo:"{place}: Dort wurde etwas anderes gew\xE4hlt.",removed:"\u201E{step}\u201C wurde entfernt, und du hast es ge\xE4ndert.",kept:"\u201E{step}\u201C wurde ge\xE4ndert, und du hast es entfernt. Darum ist es wieder da.",order:"Die Schritte wurden anders sortiert.",deleted:"Jemand anderes hat diese Routine gel\xF6scht, w\xE4hrend du sie bearbeitet hast. Speichere noch einmal, um sie zur\xFCckzuholen."},robot:{title:"Roboter",none:"Dieses Kind hat keinen Roboter. Alles andere funktioniert auch ohne.",offline:"Der Roboter ist offline.",room:"Der simulierte Roboter in seinem Zimmer, von oben",simulated:"Ein simulierter Roboter, von oben gesehen.",head:"Schauen",head_help:"Kopf ausrichten: tippen oder Pfeiltasten nutzen",drive:"Zum Fahren gedr\xFCckt halten",forward:"Vorw\xE4rts fahren",backward:"R\xFCckw\xE4rts fahren",left:"Nach links fahren",right:"Nach rechts fahren",stop:"Stopp",sonar:"N\xE4chstes Hindernis vorn",battery:"Akku",allow_wheels:"R\xE4der erlauben",allow_camera:"Kamera erlauben",watch:"Zuschauen",stop_watching:"Nicht mehr zuschauen",photograph:"Foto machen",album:"Album",picture:"Von der Kamera des Roboters",older:"\xC4lter",newer:"Neuer",delete_sure:"Dieses Foto endg\xFCltig l\xF6schen?"},doses:{title:"Dosen heute",none:"Heute ist keine eingetragen.",dose:"Dosis",due:"F\xE4llig um {time}",unrecorded:"Es ist nichts eingetragen. Frag zuerst die anderen Erwachsenen.",reported:"{name} hat um {time} gesagt, sie sei genommen",only_said:"Das ist kein Eintrag einer Dosis.",which:"Medikament (optional)",record:"Dosis eintragen",again:"Weitere eintragen",remove:"Diesen Eintrag entfernen",remove_sure:"Wurde das versehentlich eingetragen?"},posts:{title:"\xD6ffentliche Beitr\xE4ge",none:"Noch keine Entw\xFCrfe.",approve:"Ver\xF6ffentlichen",reject:"Ablehnen",waiting:"Wartet auf dich",rejected:"Abgelehnt",sending:"Wird gesendet",shared:"Ver\xF6ffentlicht"}},en:{name:{dashboard:"SPARK",child:"SPARK child's screen",now:"SPARK now",chat:"SPARK chat",routines:"SPARK routines",patterns:"SPARK patterns",memories:"SPARK memories",mind:"SPARK's mind",robot:"SPARK robot",doses:"SPARK doses"},description:{dashboard:"A picture screen for each child, and pages for the adults.",child:"Now and next, a timer, Done, and a picture for each thing the child can ask.",now:"One child now: alerts, the step in hand and quick actions.",chat:"Type to SPARK as the child would speak to it.",routines:"Write, schedule, print and share a child's routines.",patterns:"Charts of steps, quiet and feelings.",memories:"Approve, edit and delete what SPARK remembers.",mind:"What SPARK notices and thinks, and how much model it uses.",robot:"Camera, head, wheels, sonar and battery.",doses:"Record today's doses, with who gave them and when."},card:{child:"Child",child_help:"Leave empty for the first child.",bad_child:"device_id must be the id of one child's device.",not_running:"SPARK is not running, or cannot be reached.",no_child:"This card's child is no longer in SPARK. Edit the card to choose another.",no_children:"SPARK has no children yet. Add one in [Settings](/config/integrations/integration/spark)."},child:{hello:"Hello, {name}",computer:"SPARK is a computer, not a person.",now:"Now",next:"Next",done:"Done",undo:"Undo",back:"Back",carry_on:"Carry on",on_break:"On a break",no_hurry:"No hurry",finished:"All done",free:"Free time",upcoming:"{routine} starts at {time}.",change:"Next change",enough:"That's enough",ready:"I'm ready",lost:"SPARK has lost its connection",lost_help:"The buttons won't work until it is back. If you need help, a grown-up is the one to find.",did_not_work:"That didn't work just now. It's nothing you did.",leaving:"Time to leave"},reach:{reaching:"SPARK is trying to reach a grown-up.",unreached:"SPARK couldn't reach anyone. You can go and find a grown-up.",answered:"A grown-up has seen your message."},face:{idle:"SPARK",listening:"SPARK is listening",thinking:"SPARK is thinking",speaking:"SPARK is speaking"},breath:{settle:"Getting comfy",in:"Breathing in",hold:"Holding",out:"Breathing out",rest:"Resting"},tap:{help:"Help",quiet:"Quiet",break:"Break",breathe:"Breathe",stuck:"Stuck",more_time:"More time",too_loud:"Too loud",hurts:"It hurts",feelings:"Feelings",activities:"Activities",routines:"Routines",more:"More",yes:"Yes",no:"No",body:"My body",skip:"Skip step",stop_routine:"End routine",celebrate:"I did it",timer:"Timer",cancel_timer:"No timer",time:"The time",today:"Today",weather:"Weather",water:"I had water",medicine:"I had my medicine",privacy:"Who can see?",stop:"Stop talking"},feeling:{good:"Good",great:"Great",excited:"Excited",okay:"Okay",tired:"Tired",bored:"Bored",sad:"Sad",worried:"Worried",scared:"Scared",angry:"Angry",overwhelmed:"Too much",not_good:"Not good",unsure:"Not sure"},sense:{noise:"Too loud",light:"Too bright",itch:"Itchy",hunger:"Hungry",thirst:"Thirsty",heat:"Too hot",cold:"Too cold",tiredness:"Tired"},now:{step:"Step {step} of {steps}",quiet_since:"Quiet since {time}",asleep:"Sleep hours",end_quiet:"End quiet",ask:"Quick actions",day:"Kind of day",left:"{time} left",over:"time is up",paused:"paused",previous_step:"Back a step",resume_routine:"Resume",pause_routine:"Pause",add_time:"More time",skip_step:"Skip this step",stop_routine:"End the routine",start:"Start a routine",coming:"Coming up",breathe:"Breathe",check_in:"Check in",celebrate:"Celebrate",repair:"Reconnect",say:"Say something to {name}",say_it:"Say it aloud",by_calendar:"Let the calendar decide",warn_transition:"5-minute warning",start_buffer:"Time to settle"},view:{today:"Today",routines:"Routines",patterns:"Patterns",mind:"Mind"},parent:{only:"This card is for the family's adults.",lost:"Not connected to SPARK. What you see may be out of date.",held:"SPARK held that back: {why}.",cancel:"Cancel",dismiss:"Close",save:"Save",edit:"Edit",delete:"Delete",erase:"Erase for good",more:"Show more"},why:{quiet:"quiet was on",away:"the child was away",on_call:"an adult was on a call",asleep:"it was sleep hours",unsure:"a sensor could not be read",rationed:"it had spoken enough unprompted",stale:"the speaker was busy for too long",overtaken:"events had moved on",no_speaker:"there was no speaker and no open tablet",offline:"the speaker was offline",failed:"the speaker failed",nobody_there:"nobody was there",in_a_routine:"a routine was running",adult_needed:"an adult was needed",refused:"it was refused",repeated:"it had thought that before",settling:"the child was settling in after coming home"},kind:{lifeline:"An answer to a call for help",reply:"A reply",routine:"A routine's cue",planned:"A planned announcement",idea:"An idea of its own"},day:{school:"School day",holiday:"Day off",sick:"Sick day",away:"Away"},days:{school:"School",holiday:"Day off",sick:"Sick",away:"Away"},alerts:{times:"Asked {times} times",who:"Asked for {who}",unsure:"May have been another child",by:"Answered by {who}",acknowledge:"Acknowledge",answered:"Answered alerts ({count})"},need:{help:"Asked for help",pain:"Something hurts",injury:"May be injured",danger:"May be in danger",stranger:"Spoke of a stranger",running_away:"Spoke of running away",self_harm:"Spoke of hurting themselves",harmed:"Spoke of being hurt by someone",secret:"Spoke of a worrying secret",test:"Test alert",private:"Needs a trusted adult"},chat:{title:"Chat with SPARK",type:"Type a message",send:"Send",counts:"What you type counts as {name} speaking: it can finish a step, start quiet or alert an adult.",silent:"(SPARK stays silent.)",no_agent:"This child's conversation entity is disabled."},memories:{title:"Memories",new:"Something SPARK should know",add:"Remember",search:"Search",waiting:"Waiting for your approval",kept:"Remembered",none:"Nothing is remembered yet.",text:"Memory",approve:"Approve",delete_sure:"Forget this for good?",forget:"Forget",erase:"Erase all memories",erase_sure:"Erase all of {name}'s memories, and SPARK's diary? This cannot be undone."},source:{child:"The child said so",parent:"From an adult",guess:"SPARK's guess"},mind:{title:"SPARK's mind",latest:"Latest thought",notices:"What it notices now",silence:"Why it last stayed silent",silence_why:"{what} was held back: {why}.",no_silence:"Nothing has been held back since SPARK started.",usage:"Model use today",no_model:"No model is set up, so SPARK uses only its own fixed lines.",chat:"Minutes of chat",tokens:"Tokens",reflections:"Reflections",of:"{used} of {most}",diary:"Diary",said:"It said",kept:"Not acted on: {why}"},mood:{calm:"Calm",alert:"Alert",bored:"Bored",content:"Content",contemplative:"Contemplative",curious:"Curious",excited:"Excited",mischievous:"Mischievous",peaceful:"Peaceful",playful:"Playful",sleepy:"Sleepy"},emote:{happy:"Happy",excited:"Excited",curious:"Curious",thinking:"Thinking",alert:"Alert",shy:"Shy",sad:"Sad",idle:"Rest"},patterns:{title:"Patterns",span:"Period",weeks_1:"1 week",weeks_4:"4 weeks",weeks_12:"12 weeks",none:"Patterns appear once a few routines have run.",nothing:"None in this period.",longest:"Steps that take longest",longest_key:"The usual time. The line marks the time planned.",reminded:"Steps that need most reminders",reminded_key:"Reminders each time, on average.",quiet:"Quiet, by time of day",feelings:"Feelings, week by week",fine:"Good or okay",low:"Low or unsure",uneasy:"Worried or scared",stormy:"Angry or too much",export:"Export history",erase:"Erase",erase_sure:"Erase all of {name}'s history? Routines and memories stay. This cannot be undone.",file:"{name} history"},routines:{title:"Routines",new:"New",import:"Import",export:"Export",import_sure:"A routine in this file replaces any that has the same name.",too_large:"That file is too large to be a list of routines.",not_text:"That file is not UTF-8 text. Save it as UTF-8 and try again.",added:"Added: {names}.",replaced:"Replaced: {names}.",file:"{name} routines",running:"Running now",one_step:"1 step",steps:"{steps} steps",edit:"Edit {name}",start:"Start {name}",copy:"{name} (copy)"},editor:{title:"Edit routine",new:"New routine",running:"This routine is running. {name} keeps their place when you save.",steps:"Steps",add_step:"Add a step",what:"What to do",label:"Step {step}",minutes:"Minutes for step {step}",min:"min",move:"Move step {step}: drag, or use the arrow keys",details:"Details of step {step}",preview:"Hear it",photo:"Use a photo",no_photo:"Remove photo",upload_failed:"The photo could not be uploaded.",more:"More options",copy_step:"Copy step",remove_step:"Remove step",add_schedule:"Add a time",remove_schedule:"Remove this time",no_schedule:"Starts only when someone asks.",schedule_help:"With only a time to leave, SPARK works backwards from it.",every_day:"Every day",weekdays:"Weekdays",leaving:"to leave at {time}",print:"Print",duplicate:"Duplicate",delete:"Delete routine",delete_sure:"Delete {name}? This cannot be undone.",discard:"Discard",discard_sure:"Discard your changes?"},field:{name:"Name",icon:"Icon",label:"Name",photo:"Photo",minutes:"Minutes",cue:"What SPARK says",praise:"What SPARK says when it is done",smaller:"A smaller first part, for when the child is stuck",essential:"Keep on a rushed day",ends_itself:"Finish when the time is up",script:"Script to run as the step begins",done_when:"Finish when this entity changes",done_state:"Only to this state",schedules:"Schedule",at:"Start at",leave_at:"Leave at",days:"Days",day_types:"Kinds of day",reminders:"Reminders for each step",fade_cues:"Say less as steps become familiar"},clash:{title:"Someone else changed this routine while you were editing.",help:"Their other changes are now in your draft. Check these, then save again.",field:"{place}: they put \u201C{value}\u201D.",photo:"{place}: they chose another.",removed:"They removed \u201C{step}\u201D, which you changed.",kept:"They changed \u201C{step}\u201D, which you removed, so it is back.",order:"They put the steps in another order.",deleted:"Someone else deleted this routine while you were editing. Save again to bring it back."},robot:{title:"Robot",none:"This child has no robot. Everything else works without one.",offline:"The robot is offline.",room:"The simulated robot in its room, from above",simulated:"A simulated robot, seen from above.",head:"Look",head_help:"Point the head: tap, or use the arrow keys",drive:"Hold to drive",forward:"Drive forwards",backward:"Reverse",left:"Drive left",right:"Drive right",stop:"Stop",sonar:"Nearest thing ahead",battery:"Battery",allow_wheels:"Allow the wheels",allow_camera:"Allow the camera",watch:"Watch",stop_watching:"Stop watching",photograph:"Take a photo",album:"Album",picture:"From the robot's camera",older:"Older",newer:"Newer",delete_sure:"Delete this photo for good?"},doses:{title:"Doses today",none:"None recorded today.",dose:"Dose",due:"Due at {time}",unrecorded:"Nothing is recorded. Check with the other adults first.",reported:"{name} said at {time} that they had it",only_said:"That is not a record of a dose.",which:"Medicine (optional)",record:"Record a dose",again:"Record another",remove:"Remove this record",remove_sure:"Was this recorded by mistake?"},posts:{title:"Public posts",none:"No drafts yet.",approve:"Post publicly",reject:"Reject",waiting:"Waiting for you",rejected:"Rejected",sending:"Sending",shared:"Posted"}}}});var tt,it,Dt,gi,Ue,fi,$,vi,zt,Ht=f(()=>{p();tt=globalThis,it=tt.ShadowRoot&&(tt.ShadyCSS===void 0||tt.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Dt=Symbol(),gi=new WeakMap,Ue=class{constructor(t,e,i){if(this._$cssResult$=!0,i!==Dt)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(it&&t===void 0){let i=e!==void 0&&e.length===1;i&&(t=gi.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),i&&gi.set(e,t))}return t}toString(){return this.cssText}},fi=n=>new Ue(typeof n=="string"?n:n+"",void 0,Dt),$=(n,...t)=>{let e=n.length===1?n[0]:t.reduce((i,s,r)=>i+(o=>{if(o._$cssResult$===!0)return o.cssText;if(typeof o=="number")return o;throw Error("Value passed to 'css' function must be a 'css' function result: "+o+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(s)+n[r+1],n[0]);return new Ue(e,n,Dt)},vi=(n,t)=>{if(it)n.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let i=document.createElement("style"),s=tt.litNonce;s!==void 0&&i.setAttribute("nonce",s),i.textContent=e.cssText,n.appendChild(i)}},zt=it?n=>n:n=>n instanceof CSSStyleSheet?(t=>{let e="";for(let i of t.cssRules)e+=i.cssText;return fi(e)})(n):n});var ks,Ss,As,Es,Rs,Ts,nt,yi,Ps,Cs,je,qe,st,bi,ee,Be=f(()=>{p();Ht();Ht();({is:ks,defineProperty:Ss,getOwnPropertyDescriptor:As,getOwnPropertyNames:Es,getOwnPropertySymbols:Rs,getPrototypeOf:Ts}=Object),nt=globalThis,yi=nt.trustedTypes,Ps=yi?yi.emptyScript:"",Cs=nt.reactiveElementPolyfillSupport,je=(n,t)=>n,qe={toAttribute(n,t){switch(t){case Boolean:n=n?Ps:null;break;case Object:case Array:n=n==null?n:JSON.stringify(n)}return n},fromAttribute(n,t){let e=n;switch(t){case Boolean:e=n!==null;break;case Number:e=n===null?null:Number(n);break;case Object:case Array:try{e=JSON.parse(n)}catch{e=null}}return e}},st=(n,t)=>!ks(n,t),bi={attribute:!0,type:String,converter:qe,reflect:!1,useDefault:!1,hasChanged:st};Symbol.metadata??=Symbol("metadata"),nt.litPropertyMetadata??=new WeakMap;ee=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=bi){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let i=Symbol(),s=this.getPropertyDescriptor(t,i,e);s!==void 0&&Ss(this.prototype,t,s)}}static getPropertyDescriptor(t,e,i){let{get:s,set:r}=As(this.prototype,t)??{get(){return this[e]},set(o){this[e]=o}};return{get:s,set(o){let l=s?.call(this);r?.call(this,o),this.requestUpdate(t,l,i)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??bi}static _$Ei(){if(this.hasOwnProperty(je("elementProperties")))return;let t=Ts(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(je("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(je("properties"))){let e=this.properties,i=[...Es(e),...Rs(e)];for(let s of i)this.createProperty(s,e[s])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[i,s]of e)this.elementProperties.set(i,s)}this._$Eh=new Map;for(let[e,i]of this.elementProperties){let s=this._$Eu(e,i);s!==void 0&&this._$Eh.set(s,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let i=new Set(t.flat(1/0).reverse());for(let s of i)e.unshift(zt(s))}else t!==void 0&&e.push(zt(t));return e}static _$Eu(t,e){let i=e.attribute;return i===!1?void 0:typeof i=="string"?i:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let i of e.keys())this.hasOwnProperty(i)&&(t.set(i,this[i]),delete this[i]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return vi(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,i){this._$AK(t,i)}_$ET(t,e){let i=this.constructor.elementProperties.get(t),s=this.constructor._$Eu(t,i);if(s!==void 0&&i.reflect===!0){let r=(i.converter?.toAttribute!==void 0?i.converter:qe).toAttribute(e,i.type);this._$Em=t,r==null?this.removeAttribute(s):this.setAttribute(s,r),this._$Em=null}}_$AK(t,e){let i=this.constructor,s=i._$Eh.get(t);if(s!==void 0&&this._$Em!==s){let r=i.getPropertyOptions(s),o=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:qe;this._$Em=s;let l=o.fromAttribute(e,r.type);this[s]=l??this._$Ej?.get(s)??l,this._$Em=null}}requestUpdate(t,e,i,s=!1,r){if(t!==void 0){let o=this.constructor;if(s===!1&&(r=this[t]),i??=o.getPropertyOptions(t),!((i.hasChanged??st)(r,e)||i.useDefault&&i.reflect&&r===this._$Ej?.get(t)&&!this.hasAttribute(o._$Eu(t,i))))return;this.C(t,e,i)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:i,reflect:s,wrapped:r},o){i&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,o??e??this[t]),r!==!0||o!==void 0)||(this._$AL.has(t)||(this.hasUpdated||i||(e=void 0),this._$AL.set(t,e)),s===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[s,r]of this._$Ep)this[s]=r;this._$Ep=void 0}let i=this.constructor.elementProperties;if(i.size>0)for(let[s,r]of i){let{wrapped:o}=r,l=this[s];o!==!0||this._$AL.has(s)||l===void 0||this.C(s,void 0,r,l)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(i=>i.hostUpdate?.()),this.update(e)):this._$EM()}catch(i){throw t=!1,this._$EM(),i}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(t){}firstUpdated(t){}};ee.elementStyles=[],ee.shadowRootOptions={mode:"open"},ee[je("elementProperties")]=new Map,ee[je("finalized")]=new Map,Cs?.({ReactiveElement:ee}),(nt.reactiveElementVersions??=[]).push("2.1.2")});function Ti(n,t){if(!Ut(n)||!n.hasOwnProperty("raw"))throw Error("invalid template strings array");return xi!==void 0?xi.createHTML(t):t}function we(n,t,e=n,i){if(t===N)return t;let s=i!==void 0?e._$Co?.[i]:e._$Cl,r=We(t)?void 0:t._$litDirective$;return s?.constructor!==r&&(s?._$AO?.(!1),r===void 0?s=void 0:(s=new r(n),s._$AT(n,e,i)),i!==void 0?(e._$Co??=[])[i]=s:e._$Cl=s),s!==void 0&&(t=we(n,s._$AS(n,t.values),s,i)),t}var Kt,wi,rt,xi,Lt,te,Ot,Ms,be,Ie,We,Ut,Ei,Nt,Fe,$i,_i,ve,ki,Si,Ri,jt,c,Ge,Yr,N,u,Ai,ye,Pi,Ve,ot,Ee,xe,at,lt,dt,ct,Ci,Ds,pt,ie=f(()=>{p();Kt=globalThis,wi=n=>n,rt=Kt.trustedTypes,xi=rt?rt.createPolicy("lit-html",{createHTML:n=>n}):void 0,Lt="$lit$",te=`lit$${Math.random().toFixed(9).slice(2)}$`,Ot="?"+te,Ms=`<${Ot}>`,be=document,Ie=()=>be.createComment(""),We=n=>n===null||typeof n!="object"&&typeof n!="function",Ut=Array.isArray,Ei=n=>Ut(n)||typeof n?.[Symbol.iterator]=="function",Nt=`[ 	
\f\r]`,Fe=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,$i=/-->/g,_i=/>/g,ve=RegExp(`>|${Nt}(?:([^\\s"'>=/]+)(${Nt}*=${Nt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ki=/'/g,Si=/"/g,Ri=/^(?:script|style|textarea|title)$/i,jt=n=>(t,...e)=>({_$litType$:n,strings:t,values:e}),c=jt(1),Ge=jt(2),Yr=jt(3),N=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Ai=new WeakMap,ye=be.createTreeWalker(be,129);Pi=(n,t)=>{let e=n.length-1,i=[],s,r=t===2?"<svg>":t===3?"<math>":"",o=Fe;for(let l=0;l<e;l++){let d=n[l],h,y,v=-1,x=0;for(;x<d.length&&(o.lastIndex=x,y=o.exec(d),y!==null);)x=o.lastIndex,o===Fe?y[1]==="!--"?o=$i:y[1]!==void 0?o=_i:y[2]!==void 0?(Ri.test(y[2])&&(s=RegExp("</"+y[2],"g")),o=ve):y[3]!==void 0&&(o=ve):o===ve?y[0]===">"?(o=s??Fe,v=-1):y[1]===void 0?v=-2:(v=o.lastIndex-y[2].length,h=y[1],o=y[3]===void 0?ve:y[3]==='"'?Si:ki):o===Si||o===ki?o=ve:o===$i||o===_i?o=Fe:(o=ve,s=void 0);let k=o===ve&&n[l+1].startsWith("/>")?" ":"";r+=o===Fe?d+Ms:v>=0?(i.push(h),d.slice(0,v)+Lt+d.slice(v)+te+k):d+te+(v===-2?l:k)}return[Ti(n,r+(n[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),i]},Ve=class n{constructor({strings:t,_$litType$:e},i){let s;this.parts=[];let r=0,o=0,l=t.length-1,d=this.parts,[h,y]=Pi(t,e);if(this.el=n.createElement(h,i),ye.currentNode=this.el.content,e===2||e===3){let v=this.el.content.firstChild;v.replaceWith(...v.childNodes)}for(;(s=ye.nextNode())!==null&&d.length<l;){if(s.nodeType===1){if(s.hasAttributes())for(let v of s.getAttributeNames())if(v.endsWith(Lt)){let x=y[o++],k=s.getAttribute(v).split(te),H=/([.?@])?(.*)/.exec(x);d.push({type:1,index:r,name:H[2],strings:k,ctor:H[1]==="."?at:H[1]==="?"?lt:H[1]==="@"?dt:xe}),s.removeAttribute(v)}else v.startsWith(te)&&(d.push({type:6,index:r}),s.removeAttribute(v));if(Ri.test(s.tagName)){let v=s.textContent.split(te),x=v.length-1;if(x>0){s.textContent=rt?rt.emptyScript:"";for(let k=0;k<x;k++)s.append(v[k],Ie()),ye.nextNode(),d.push({type:2,index:++r});s.append(v[x],Ie())}}}else if(s.nodeType===8)if(s.data===Ot)d.push({type:2,index:r});else{let v=-1;for(;(v=s.data.indexOf(te,v+1))!==-1;)d.push({type:7,index:r}),v+=te.length-1}r++}}static createElement(t,e){let i=be.createElement("template");return i.innerHTML=t,i}};ot=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:i}=this._$AD,s=(t?.creationScope??be).importNode(e,!0);ye.currentNode=s;let r=ye.nextNode(),o=0,l=0,d=i[0];for(;d!==void 0;){if(o===d.index){let h;d.type===2?h=new Ee(r,r.nextSibling,this,t):d.type===1?h=new d.ctor(r,d.name,d.strings,this,t):d.type===6&&(h=new ct(r,this,t)),this._$AV.push(h),d=i[++l]}o!==d?.index&&(r=ye.nextNode(),o++)}return ye.currentNode=be,s}p(t){let e=0;for(let i of this._$AV)i!==void 0&&(i.strings!==void 0?(i._$AI(t,i,e),e+=i.strings.length-2):i._$AI(t[e])),e++}},Ee=class n{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,i,s){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=i,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=we(this,t,e),We(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==N&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Ei(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&We(this._$AH)?this._$AA.nextSibling.data=t:this.T(be.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:i}=t,s=typeof i=="number"?this._$AC(t):(i.el===void 0&&(i.el=Ve.createElement(Ti(i.h,i.h[0]),this.options)),i);if(this._$AH?._$AD===s)this._$AH.p(e);else{let r=new ot(s,this),o=r.u(this.options);r.p(e),this.T(o),this._$AH=r}}_$AC(t){let e=Ai.get(t.strings);return e===void 0&&Ai.set(t.strings,e=new Ve(t)),e}k(t){Ut(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,i,s=0;for(let r of t)s===e.length?e.push(i=new n(this.O(Ie()),this.O(Ie()),this,this.options)):i=e[s],i._$AI(r),s++;s<e.length&&(this._$AR(i&&i._$AB.nextSibling,s),e.length=s)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let i=wi(t).nextSibling;wi(t).remove(),t=i}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},xe=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,i,s,r){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=e,this._$AM=s,this.options=r,i.length>2||i[0]!==""||i[1]!==""?(this._$AH=Array(i.length-1).fill(new String),this.strings=i):this._$AH=u}_$AI(t,e=this,i,s){let r=this.strings,o=!1;if(r===void 0)t=we(this,t,e,0),o=!We(t)||t!==this._$AH&&t!==N,o&&(this._$AH=t);else{let l=t,d,h;for(t=r[0],d=0;d<r.length-1;d++)h=we(this,l[i+d],e,d),h===N&&(h=this._$AH[d]),o||=!We(h)||h!==this._$AH[d],h===u?t=u:t!==u&&(t+=(h??"")+r[d+1]),this._$AH[d]=h}o&&!s&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},at=class extends xe{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},lt=class extends xe{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},dt=class extends xe{constructor(t,e,i,s,r){super(t,e,i,s,r),this.type=5}_$AI(t,e=this){if((t=we(this,t,e,0)??u)===N)return;let i=this._$AH,s=t===u&&i!==u||t.capture!==i.capture||t.once!==i.once||t.passive!==i.passive,r=t!==u&&(i===u||s);s&&this.element.removeEventListener(this.name,this,i),r&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},ct=class{constructor(t,e,i){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=i}get _$AU(){return this._$AM._$AU}_$AI(t){we(this,t)}},Ci={M:Lt,P:te,A:Ot,C:1,L:Pi,R:ot,D:Ei,V:we,I:Ee,H:xe,N:lt,U:dt,B:at,F:ct},Ds=Kt.litHtmlPolyfillSupport;Ds?.(Ve,Ee),(Kt.litHtmlVersions??=[]).push("3.3.3");pt=(n,t,e)=>{let i=e?.renderBefore??t,s=i._$litPart$;if(s===void 0){let r=e?.renderBefore??null;i._$litPart$=s=new Ee(t.insertBefore(Ie(),r),r,void 0,e??{})}return s._$AI(n),s}});var qt,L,zs,Mi=f(()=>{p();Be();Be();ie();ie();qt=globalThis,L=class extends ee{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=pt(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return N}};L._$litElement$=!0,L.finalized=!0,qt.litElementHydrateSupport?.({LitElement:L});zs=qt.litElementPolyfillSupport;zs?.({LitElement:L});(qt.litElementVersions??=[]).push("4.2.2")});var Di=f(()=>{p();});var S=f(()=>{p();Be();ie();Mi();Di()});var R,zi=f(()=>{p();R=n=>(t,e)=>{e!==void 0?e.addInitializer(()=>{customElements.define(n,t)}):customElements.define(n,t)}});function M(n){return(t,e)=>typeof e=="object"?Ns(n,t,e):((i,s,r)=>{let o=s.hasOwnProperty(r);return s.constructor.createProperty(r,i),o?Object.getOwnPropertyDescriptor(s,r):void 0})(n,t,e)}var Hs,Ns,Bt=f(()=>{p();Be();Hs={attribute:!0,type:String,converter:qe,reflect:!1,hasChanged:st},Ns=(n=Hs,t,e)=>{let{kind:i,metadata:s}=e,r=globalThis.litPropertyMetadata.get(s);if(r===void 0&&globalThis.litPropertyMetadata.set(s,r=new Map),i==="setter"&&((n=Object.create(n)).wrapped=!0),r.set(e.name,n),i==="accessor"){let{name:o}=e;return{set(l){let d=t.get.call(this);t.set.call(this,l),this.requestUpdate(o,d,n,!0,l)},init(l){return l!==void 0&&this.C(o,void 0,n,l),l}}}if(i==="setter"){let{name:o}=e;return function(l){let d=this[o];t.call(this,l),this.requestUpdate(o,d,n,!0,l)}}throw Error("Unsupported decorator location: "+i)}});function w(n){return M({...n,state:!0,attribute:!1})}var Hi=f(()=>{p();Bt();});var Ni=f(()=>{p();});var $e,Re=f(()=>{p();$e=(n,t,e)=>(e.configurable=!0,e.enumerable=!0,Reflect.decorate&&typeof t!="object"&&Object.defineProperty(n,t,e),e)});function ht(n,t){return(e,i,s)=>{let r=o=>o.renderRoot?.querySelector(n)??null;if(t){let{get:o,set:l}=typeof i=="object"?e:s??(()=>{let d=Symbol();return{get(){return this[d]},set(h){this[d]=h}}})();return $e(e,i,{get(){let d=o.call(this);return d===void 0&&(d=r(this),(d!==null||this.hasUpdated)&&l.call(this,d)),d}})}return $e(e,i,{get(){return r(this)}})}}var Ki=f(()=>{p();Re();});var Li=f(()=>{p();Re();});var Oi=f(()=>{p();Re();});var Ui=f(()=>{p();Re();});var ji=f(()=>{p();Re();});var O=f(()=>{p();zi();Bt();Hi();Ni();Ki();Li();Oi();Ui();ji()});var ne,ae,V,Ze=f(()=>{p();ne={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},ae=n=>(...t)=>({_$litDirective$:n,values:t}),V=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,i){this._$Ct=t,this._$AM=e,this._$Ci=i}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}}});var Ks,qi,Fi,Bi,Te,le,Ls,Pe,Ii,ut,mt=f(()=>{p();ie();({I:Ks}=Ci),qi=n=>n,Fi=n=>n.strings===void 0,Bi=()=>document.createComment(""),Te=(n,t,e)=>{let i=n._$AA.parentNode,s=t===void 0?n._$AB:t._$AA;if(e===void 0){let r=i.insertBefore(Bi(),s),o=i.insertBefore(Bi(),s);e=new Ks(r,o,n,n.options)}else{let r=e._$AB.nextSibling,o=e._$AM,l=o!==n;if(l){let d;e._$AQ?.(n),e._$AM=n,e._$AP!==void 0&&(d=n._$AU)!==o._$AU&&e._$AP(d)}if(r!==s||l){let d=e._$AA;for(;d!==r;){let h=qi(d).nextSibling;qi(i).insertBefore(d,s),d=h}}}return e},le=(n,t,e=n)=>(n._$AI(t,e),n),Ls={},Pe=(n,t=Ls)=>n._$AH=t,Ii=n=>n._$AH,ut=n=>{n._$AR(),n._$AA.remove()}});var Wi,Vi=f(()=>{p();ie();Ze();mt();Wi=ae(class extends V{constructor(){super(...arguments),this.key=u}render(n,t){return this.key=n,t}update(n,[t,e]){return t!==this.key&&(Pe(n),this.key=t),e}})});var Gi=f(()=>{p();Vi()});function gt(n,t,e){let i,s,r=0;async function o(){let l=++r;clearTimeout(s),i=void 0;try{let d=await n.subscribeMessage(e,{...t},{resubscribe:!1});l===r?i=d:await d()}catch{l===r&&(s=setTimeout(o,2e3))}}return n.addEventListener("ready",o),o(),()=>{r++,clearTimeout(s),n.removeEventListener("ready",o),i?.().catch(()=>{})}}var Ft=f(()=>{"use strict";p()});var Os,It,Us,Zi,G,de,Wt,T,Z=f(()=>{"use strict";p();Ft();Os=22e3,It=2e3,Us=6e3,Zi=0,G=()=>Date.now()+Zi,de=n=>Math.max(0,(Date.parse(n)-G())/1e3),Wt=class{constructor(){this.children=[];this.adult=!1;this.heard=!1;this.lost=!1;this.listeners=new Set}watch(t,e){return this.listeners.add(e),this.stop??=this.open(t),()=>{this.listeners.delete(e),setTimeout(()=>this.closeIfUnwatched(),It)}}awaiting(t){let e=setTimeout(()=>this.loseIn(0),Us);return t.finally(()=>clearTimeout(e))}open(t){let e=()=>this.loseIn(0),i=gt(t,{type:"spark/subscribe"},s=>this.take(s));return t.addEventListener("disconnected",e),this.loseIn(2*It),()=>{t.removeEventListener("disconnected",e),i()}}closeIfUnwatched(){this.listeners.size||(clearTimeout(this.silence),this.stop?.(),this.stop=void 0)}take(t){Zi=t.now*1e3-Date.now(),this.adult=t.adult,this.heard=!0,t.loaded&&(this.children=t.children,this.lost=!1),this.loseIn(t.loaded?Os:It),this.tell()}loseIn(t){clearTimeout(this.silence),this.silence=setTimeout(()=>{this.lost=!0,this.tell()},t)}tell(){for(let t of this.listeners)t()}},T=new Wt});function ft({locale:n,config:t}){let e={12:"h12",24:"h23"}[n.time_format];Ye=n.language,Qi=n.time_format==="system"?void 0:Ye,Yi={timeZone:t.time_zone,hourCycle:e}}function js(n){let[t="",e=""]=n.split(".");return[Ye,Ye.split("-")[0]??"","en"].map(i=>g[i]?.[t]?.[e]).find(Boolean)}function a(n,t={}){return(js(n)??n.slice(n.indexOf(".")+1).replaceAll("_"," ")).replace(/\{(\w+)\}/g,(i,s)=>String(t[s]??""))}function Y(n,t){return new Date(n).toLocaleString(Qi,{...Yi,...t})}function K(n,t){let e=t?{style:"unit",unit:t}:{};return n.toLocaleString(Ye,{maximumFractionDigits:1,...e})}function ce(n){if(n<60)return K(n,"minute");let t=Math.round(n%60);return`${K(Math.floor(n/60),"hour")} ${t?K(t,"minute"):""}`.trim()}var Ye,Yi,Qi,W,se,P=f(()=>{"use strict";p();Ye=document.documentElement.lang||"en",Yi={};W=n=>Y(n,{hour:"numeric",minute:"2-digit"}),se=n=>`${Y(n,{weekday:"short",day:"numeric",month:"short"})}, ${W(n)}`});var pe,Vt=f(()=>{"use strict";p();S();O();Z();Ft();P();pe=class extends L{constructor(){super(...arguments);this.config={};this.stops=[]}static getConfigForm(){return{schema:[{name:"device_id",selector:{device:{filter:{integration:"spark",model:"Companion"}}}}],computeLabel:()=>a("card.child"),computeHelper:()=>a("card.child_help")}}setConfig(e){if(typeof(e.device_id??"")!="string")throw new Error(a("card.bad_child"));this.config=e}getCardSize(){return 6}getGridOptions(){return{columns:12,min_columns:9}}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.stopFamily?.(),this.stopFamily=void 0,this.unfollow()}get child(){let e=this.config.device_id;return T.children.find(i=>!e||i.device_id===e)}get allowed(){return!0}shouldUpdate(){return!!this.hass&&this.isConnected}willUpdate(e){ft(this.hass),this.toggleAttribute("dark",this.hass.themes.darkMode),this.stopFamily??=T.watch(this.hass.connection,()=>this.requestUpdate());let i=this.allowed?this.child?.device_id:void 0;this.followed!==i&&(this.unfollow(),this.followed=i,this.followed&&(this.stops=this.follow()))}follow(){return[]}feed(e,i){return gt(this.hass.connection,{type:e,device_id:this.followed},i)}ticker(e){let i=setInterval(()=>this.requestUpdate(),e);return()=>clearInterval(i)}send(e,i={},s=!1){let r={type:"spark/do",device_id:this.child?.device_id,ability:e,args:i,as_child:s};return this.hass.connection.sendMessagePromise(r)}render(){return this.child?this.renderFor(this.child):T.lost?this.renderNotice(a("card.not_running")):T.children.length?this.renderNotice(a("card.no_child")):u}renderNotice(e){return c`<ha-card><p class="empty" role="status">${e}</p></ha-card>`}unfollow(){for(let e of this.stops.splice(0))e();this.followed=void 0}};m([M({attribute:!1,hasChanged:(e,i)=>e.locale!==i?.locale||e.themes!==i?.themes})],pe.prototype,"hass",2),m([w()],pe.prototype,"config",2)});function Qe(n,t){let e=2*Math.PI*Math.min(n/t,.9999),i=`${-40*Math.sin(e)} ${-40*Math.cos(e)}`;return c`
    <svg class="disc" viewBox="-50 -50 100 100" aria-hidden="true">
      <g stroke="var(--soft-ink)" stroke-linecap="round" opacity="0.5">${qs}</g>
      <circle r="40" fill="var(--hue)" opacity="0.13" />
      <path d="M0 0V-40A40 40 0 ${+(e>Math.PI)} 0 ${i}Z" fill="var(--hue)" opacity="0.85" />
      <circle r="4" fill="var(--surface)" />
    </svg>
  `}function vt(n){return n.step_ends_at?de(n.step_ends_at):n.paused_seconds_left}var qs,Ce,Gt=f(()=>{"use strict";p();S();Z();P();qs=Array.from({length:12},(n,t)=>Ge`<path d="M0-48v3" transform="rotate(${t*30})" />`);Ce=n=>ce(Math.ceil(Math.floor(n)/60)||1)});function Je(n,t,e){let i=`/api/spark/photos/${t}/${encodeURIComponent(e)}`,s=Zt.get(i)??n.fetchWithAuth(i).then(r=>r.ok?r.blob():Promise.reject(r)).then(URL.createObjectURL,()=>{Zt.delete(i)});return Zt.set(i,s),s}var Zt,Q,B,Me=f(()=>{"use strict";p();S();O();Zt=new Map;Q=class extends L{constructor(){super(...arguments);this.child=""}async willUpdate(e){if(!e.has("photo"))return;let i=this.photo;this.url=void 0;let s=i?await Je(this.hass,this.child,i):void 0;i===this.photo&&(this.url=s)}render(){return this.url?c`<img src=${this.url} alt="" />`:c`<ha-icon .icon=${this.icon||"mdi:star-four-points-outline"}></ha-icon>`}};Q.styles=$`
    :host {
      display: grid;
      flex: none;
      position: relative;
      overflow: hidden;
      aspect-ratio: 1;
      border-radius: 22%;
      --mdc-icon-size: 100%;
    }
    img, ha-icon { position: absolute; display: flex; }
    img { width: 100%; height: 100%; object-fit: cover; }
    ha-icon { inset: 18%; }
  `,m([M({attribute:!1})],Q.prototype,"hass",2),m([M()],Q.prototype,"child",2),m([M()],Q.prototype,"photo",2),m([M()],Q.prototype,"icon",2),m([w()],Q.prototype,"url",2),Q=m([R("spark-picture")],Q);B=(n,t,{icon:e,photo:i})=>c`<spark-picture class="tinted" .hass=${n} .child=${t} .icon=${e} .photo=${i}></spark-picture>`});var De,Yt=f(()=>{"use strict";p();De=class{constructor(){this.last={x:0,y:0,at:-1/0};this.used=new Map;this.dropSecond={capture:!0,handleEvent:t=>{let{clientX:e,clientY:i,timeStamp:s,detail:r}=t,o=Math.hypot(e-this.last.x,i-this.last.y)<40;r&&o&&s-this.last.at<700?t.stopPropagation():this.last={x:e,y:i,at:s}}}}repeats(t){return performance.now()-(this.used.get(t)??-1/0)<700?!0:(this.used.set(t,performance.now()),!1)}}});var E,yt,he,q=f(()=>{"use strict";p();S();E=n=>c`<ha-icon .icon=${`mdi:${n}`}></ha-icon>`,yt=$`
  :host {
    --surface: var(--ha-card-background, var(--card-background-color, #fff));
    --ink: var(--primary-text-color);
    --soft-ink: var(--secondary-text-color);
    --line: var(--divider-color);
    --wash: rgb(110 130 140 / 0.09);
    --teal: #17706e;
    --blue: #2c62a8;
    --violet: #6650b0;
    --amber: #8d5708;
    --green: #2f7142;
    --plum: #96457c;
    --on-hue: #fff;
    --hue: var(--teal);
  }
  :host([dark]) {
    --wash: rgb(170 190 200 / 0.09);
    --teal: #72cdc6;
    --blue: #92baf2;
    --violet: #bcaef5;
    --amber: #e8bb72;
    --green: #8fd1a0;
    --plum: #e5a6cf;
    --on-hue: #0f1c1e;
  }
`,he=$`
  :host { display: block; }
  * { box-sizing: border-box; }
  h2, h3, p, ul, ol, figure { margin: 0; padding: 0; }
  ul, ol { list-style: none; }
  h2, h3, p, span, button { overflow-wrap: anywhere; }
  button {
    font: inherit;
    color: inherit;
    background: none;
    border: 0;
    padding: 0;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  button:disabled { cursor: default; opacity: 0.4; }
  :focus-visible { outline: 3px solid var(--teal); outline-offset: 2px; }
  ha-icon { display: inline-flex; flex: none; }
  .empty { padding: 24px 16px; text-align: center; color: var(--soft-ink); }
  .tinted { position: relative; isolation: isolate; color: var(--hue); }
  .tinted::before {
    content: "";
    position: absolute;
    inset: 0;
    z-index: -1;
    border-radius: inherit;
    background: var(--hue);
    opacity: 0.11;
  }
  @media (prefers-reduced-motion: reduce) {
    *, ::before { animation: none !important; transition: none !important; }
  }
`});var ze,Ji=f(()=>{"use strict";p();S();O();Z();q();P();ze=class extends L{updated(){requestAnimationFrame(()=>this.isConnected&&this.requestUpdate())}render(){let t=this.breathing.phases.findLast(o=>Date.parse(o.starts_at)<=G()),e=t?(G()-Date.parse(t.starts_at))/1e3/t.seconds:0,s=matchMedia("(prefers-reduced-motion: reduce)").matches?1:(1-Math.cos(Math.PI*Math.min(e,1)))/2,r={in:s,hold:1,out:1-s,rest:0}[t?.phase??"rest"];return c`
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="49" opacity="0.1" />
        <circle r=${22+27*r} opacity="0.2" />
        <circle r=${16+24*r} opacity="0.55" />
      </svg>
      <p aria-live="polite">${a(`breath.${t?.phase??"settle"}`)}</p>
    `}};ze.styles=[he,$`
      :host { display: flex; flex-direction: column; align-items: center; gap: 12px; }
      svg { flex: 1 1 0; min-height: 0; width: 100%; fill: var(--blue); }
      p { font-size: 28px; font-weight: 500; }
    `],m([M({attribute:!1})],ze.prototype,"breathing",2),ze=m([R("spark-breath")],ze)});function Bs(n,t){if(!n){speechSynthesis.cancel();return}let e=speechSynthesis.getVoices(),i=e.filter(o=>o.localService);if(e.length&&!i.length)return;let s=i.filter(o=>o.lang.startsWith(t.slice(0,2))),r=new SpeechSynthesisUtterance(n);r.lang=t,r.voice=s.find(o=>o.default)??s[0]??i[0]??null,speechSynthesis.speak(r)}var bt,Xi=f(()=>{"use strict";p();bt=class{constructor(t){this.host=t;this.words="";this.speaking=!1;this.timers=[]}show({words:t,aloud:e,seconds:i},s){this.clear(),this.set(t,!!(t&&i)),this.timers=[setTimeout(()=>this.set(t,!1),i*1e3),setTimeout(()=>this.set("",!1),i*1e3+12e3)],e&&"speechSynthesis"in window&&Bs(t,s)}clear(){for(let t of this.timers)clearTimeout(t);this.set("",!1)}set(t,e){this.words=t,this.speaking=e,this.host.requestUpdate()}}});function A(n,t,e,i){let s=typeof i=="string"?{ability:i}:i;return{label:a(n),icon:`mdi:${t}`,hue:e,...s}}function tn(n){let t={ability:"suggest_activity",args:{energy:"low"}};return[A("tap.help","hand-back-right","amber","ask_for_help"),A("tap.quiet","weather-night","violet","start_quiet"),A("tap.break","sofa-single","violet",n.routine?"pause_routine":t),A("tap.breathe","weather-windy","blue","breathe"),A("tap.stuck","puzzle","teal","get_unstuck"),A("tap.more_time","timer-sand","teal",Qt(n,"add_time")),A("tap.too_loud","headphones","plum",en("noise")),A("tap.hurts","bandage","plum","report_pain"),A("tap.feelings","emoticon-outline","plum",{sheet:"feelings"}),A("tap.activities","palette","green","suggest_activity"),A("tap.routines","play-circle","green",{sheet:"routines"}),A("tap.more","dots-horizontal","blue",{sheet:"more"})]}var en,Qt,Fs,Is,nn,sn,rn=f(()=>{"use strict";p();P();en=n=>({ability:"sensory_check",args:{sense:n}}),Qt=(n,t)=>({ability:t,disabled:!n.routine});Fs=[["good","emoticon-happy-outline","green"],["excited","emoticon-excited-outline","green"],["okay","emoticon-neutral-outline","green"],["tired","sleep","blue"],["bored","timer-sand-empty","blue"],["sad","emoticon-cry-outline","blue"],["worried","emoticon-confused-outline","violet"],["scared","emoticon-frown-outline","violet"],["angry","emoticon-angry-outline","amber"],["overwhelmed","weather-tornado","amber"],["not_good","emoticon-sad-outline","plum"],["unsure","help-circle-outline","plum"]],Is={noise:"headphones",light:"white-balance-sunny",itch:"tshirt-crew",hunger:"food-apple",thirst:"cup-water",heat:"thermometer-high",cold:"snowflake",tiredness:"bed"},nn={feelings:()=>Fs.map(([n,t,e])=>A(`feeling.${n}`,t,e,{ability:"check_in",args:{feeling:n}})),body:()=>Object.entries(Is).map(([n,t])=>A(`sense.${n}`,t,"plum",en(n))),routines:n=>n.routines.map(({id:t,name:e,icon:i})=>({label:e,icon:i??"mdi:format-list-checks",hue:"teal",ability:"start_routine",args:{routine:t}})),timer:n=>[...[1,2,5,10,15,20,30].map((t,e)=>({label:ce(t),icon:`mdi:circle-slice-${e+1}`,hue:"blue",ability:"start_timer",args:{seconds:t*60}})),A("tap.cancel_timer","timer-off-outline","violet",{ability:"cancel_timer",disabled:!n.timers.length})],more:n=>[A("tap.body","human-handsup","plum",{sheet:"body"}),A("tap.skip","debug-step-over","teal",Qt(n,"skip_step")),A("tap.stop_routine","stop-circle-outline","teal",Qt(n,"stop_routine")),A("tap.celebrate","party-popper","green","celebrate"),A("tap.timer","timer-outline","blue",{sheet:"timer"}),A("tap.time","clock-outline","blue","tell_time"),A("tap.today","calendar-today","blue","read_calendar"),A("tap.weather","weather-partly-cloudy","blue","tell_weather"),A("tap.water","cup-water","green","record_water"),A("tap.medicine","pill","green","report_medicine"),A("tap.privacy","eye-outline","violet","explain_privacy"),A("tap.stop","volume-off","violet","stop")]},sn=()=>[A("tap.yes","thumb-up","green","yes"),A("tap.no","thumb-down","violet","no")]});var Ws,Vs,on,ue,Jt=f(()=>{"use strict";p();S();O();q();Ws={open:"M42 45v9M78 45v9",wide:"M42 42v13M78 42v13",glad:"M35 53q7-11 14 0M71 53q7-11 14 0",soft:"M42 49v4M78 49v4",shut:"M35 51q7 7 14 0M71 51q7 7 14 0",wink:"M42 45v9M78 51v2"},Vs={smile:"M51 68q9 7 18 0",grin:"M48 66q12 13 24 0",small:"M55 70q5 3 10 0",aside:"M54 71q9 2 15-4"},on={listening:["wide","small"],thinking:["soft","aside"],excited:["glad","grin"],playful:["glad","grin"],content:["glad","smile"],mischievous:["wink","aside"],curious:["wide","smile"],alert:["wide","small"],contemplative:["soft","aside"],bored:["soft","small"],peaceful:["shut","smile"],sleepy:["shut","small"]},ue=class extends L{constructor(){super(...arguments);this.mood="calm";this.activity="idle";this.still=!1}connectedCallback(){super.connectedCallback(),this.blinker=setInterval(()=>this.toggleAttribute("blink"),3500)}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.blinker)}render(){let[e,i]=on[this.activity]??on[this.mood]??["open","smile"],s=e!=="glad"&&e!=="shut";return c`
      <svg viewBox="0 0 120 104" class=${this.activity} aria-hidden="true">
        <rect class="halo" x="2" y="8" width="116" height="94" rx="42" />
        <rect x="9" y="15" width="102" height="80" rx="35" fill="#7fd0c8" />
        <rect x="18" y="26" width="84" height="59" rx="26" fill="#173a40" />
        <path d="M60 0q2 8 9 10q-7 2-9 10q-2-8-9-10q7-2 9-10" fill="#f0bf62" />
        <g class="features">
          <path class=${s?"eyes":""} d=${Ws[e]} stroke-width=${s?10:4.5} />
          <path class="mouth" d=${Vs[i]} stroke-width="3.5" />
          <path class="voice" d="M51 67q9 3 18 0q-1 10-9 10t-9-10" />
        </g>
      </svg>
    `}};ue.styles=[he,$`
      svg { display: block; width: 100%; overflow: visible; }
      .features { fill: none; stroke: #dcf7f2; stroke-linecap: round; transition: translate 0.8s; }
      .thinking .features { translate: 4px -4px; }
      .eyes, .voice, .halo { transform-box: fill-box; transform-origin: center; }
      :host([blink]) .eyes { animation: blink 0.35s; }
      .halo { fill: #7fd0c8; opacity: 0; transition: opacity 0.6s; }
      .listening .halo { opacity: 0.4; animation: swell 2s ease-in-out infinite alternate; }
      .voice { display: none; fill: #dcf7f2; stroke-width: 2; stroke-linejoin: round; }
      .speaking .mouth { display: none; }
      .speaking .voice { display: block; animation: talk 0.4s ease-in-out infinite alternate; }
      :host([still]) * { animation: none !important; transition: none; }
      @keyframes blink { 50% { scale: 1 0.2; } }
      @keyframes swell { to { scale: 1.06; } }
      @keyframes talk { to { scale: 1.05 0.6; } }
    `],m([M()],ue.prototype,"mood",2),m([M()],ue.prototype,"activity",2),m([M({type:Boolean,reflect:!0})],ue.prototype,"still",2),ue=m([R("spark-face")],ue)});var Gs,Zs,Ys,Qs,Js,an,ln=f(()=>{"use strict";p();S();Gs=$`
  :host { container: card / inline-size; --gap: 16px; }
  .screen {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    height: 720px;
    padding: var(--gap) calc(var(--gap) * 1.5) 8px;
    border-radius: var(--ha-card-border-radius, 12px);
    background: var(--primary-background-color);
    color: var(--ink);
    line-height: 1.25;
    user-select: none;
    -webkit-user-select: none;
  }
  :host([layout="panel"]) .screen {
    height: calc(100dvh - var(--header-height, 56px) - var(--safe-area-inset-top, 0px)
      - var(--safe-area-inset-bottom, 0px));
    min-height: 480px;
    border-radius: 0;
  }
  button { min-width: 64px; min-height: 64px; }
  button:active:enabled { scale: 0.98; }
  .top { display: flex; align-items: center; gap: var(--gap); height: 92px; flex: none; }
  .top spark-face { width: 100px; flex: none; }
  .words { flex: 1; min-width: 0; }
  h2 { font-size: 26px; font-weight: 500; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
  .caption { color: var(--soft-ink); font-size: 19px; }
  .top .caption, .label, .choice span, .countdown b {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
  }
  .aside { display: flex; gap: 8px; }
  .aside .choice { width: 104px; }
  .countdown { display: flex; align-items: center; gap: 10px; max-width: 240px; --hue: var(--blue); }
  .countdown .disc { width: 68px; flex: none; }
  .countdown p { font-size: 17px; color: var(--soft-ink); }
  .countdown b { font-weight: 500; color: var(--ink); }
  .reach { display: flex; align-items: center; justify-content: center; gap: 12px; padding: 12px 16px;
    border-radius: 18px; font-size: 19px; --hue: var(--amber); --mdc-icon-size: 32px; }
  .stage { flex: 1; min-height: 0; display: flex; flex-direction: column; gap: var(--gap); }
  .fill { flex: 1; min-height: 0; }
  .centre { display: flex; flex-direction: column; align-items: center; justify-content: center;
    gap: 12px; text-align: center; }
  .centre spark-face { width: min(280px, 50%, 28vh); }
  .centre h3 { font-size: 34px; font-weight: 500; margin-top: 8px; }
  .centre p { font-size: 20px; color: var(--soft-ink); max-width: 32em; min-height: 2.5em; }
  .small-print { margin-top: calc(6px - var(--gap)); text-align: center; font-size: 12px; color: var(--soft-ink); }
`,Zs=$`
  .steps, .actions { display: grid; grid-template-columns: minmax(0, 7fr) minmax(0, 3fr); gap: var(--gap); }
  .steps { grid-template-rows: minmax(0, 1fr); }
  .now, .next { display: flex; flex-direction: column; align-items: center; gap: 10px; padding: 16px 22px;
    border-radius: 28px; }
  .now { background: var(--surface); box-shadow: 0 0 0 1px var(--line), 0 6px 24px rgb(0 0 0 / 0.05); }
  .next { background: var(--wash); padding-bottom: 36px; --hue: var(--soft-ink); }
  .tag { align-self: stretch; display: flex; justify-content: space-between; align-items: center;
    height: 24px; font-size: 18px; font-weight: 500; color: var(--hue); }
  .pictures { flex: 1; min-height: 0; align-self: stretch; container-type: size; display: flex;
    align-items: center; justify-content: center; gap: 8px 8%; flex-wrap: wrap; align-content: center; }
  .now .pictures { animation: arrive 0.35s ease-out; }
  .now spark-picture { width: min(100cqh, 50cqw); }
  .next spark-picture { width: min(72cqh, 72cqw); }
  .timer { width: min(100cqh - 28px, 40cqw); font-size: 18px; color: var(--soft-ink); white-space: nowrap; }
  .timer .disc { display: block; margin-bottom: 4px; }
  .timer span { display: flex; justify-content: center; }
  .label { flex: none; font-size: 36px; font-weight: 500; }
  .now .label.long { font-size: 25px; }
  .next .label { font-size: 24px; margin-bottom: 6px; color: var(--soft-ink); }
  .progress { display: flex; justify-content: center; gap: min(8px, 1.5%); width: 100%; }
  .progress i { flex: 0 1 10px; height: 10px; border-radius: 5px; background: var(--line); }
  .progress .past { background: var(--hue); opacity: 0.45; }
  .progress .here { background: var(--hue); flex: 0 0 28px; }
  @container (max-aspect-ratio: 5 / 4) {
    .now spark-picture { width: min(100cqw, 72cqh - 12px); }
    .now .timer { display: flex; align-items: center; justify-content: center; gap: 8px; width: 100%; }
    .timer .disc { width: min(28cqh, 45cqw); margin: 0; }
  }
  @keyframes arrive { from { opacity: 0.4; } }
`,Ys=$`
  .action { display: flex; flex: none; align-items: center; justify-content: center; gap: 14px; height: 88px;
    padding: 0 16px; border-radius: 28px; font-size: 22px; font-weight: 500; --mdc-icon-size: 32px; }
  .main { background: var(--hue); color: var(--on-hue); font-size: 34px; --mdc-icon-size: 44px; }
  .side { grid-column: 2; background: var(--wash); }
  .stage > .side { align-self: center; width: min(280px, 100%); height: 64px; }
  .dock { display: grid; grid-template-columns: repeat(12, 1fr); grid-template-rows: var(--row, 92px); gap: 8px; }
  .choice { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 6px;
    padding: 8px 2px; border-radius: 20px; --mdc-icon-size: 40px; }
  .choice span { flex: none; font-size: 14px; font-weight: 500; color: var(--ink); }
  .sheet { display: grid; grid-template-columns: repeat(4, 1fr); grid-auto-rows: minmax(84px, 1fr);
    gap: 12px; overflow-y: auto; }
  .sheet .choice { border-radius: 24px; --mdc-icon-size: clamp(36px, 7vh, 72px); }
  .sheet .choice span { font-size: 19px; }
  .quiet { background: #0b0e14; --ink: #8d95a8; --soft-ink: #7a8294; --amber: #a88c5c; --blue: #55688c;
    --wash: #161b26; }
  /* The shadow dims Home Assistant's own header too, and still lets an adult use it. */
  :host([layout="panel"][dimmed]) { position: relative; z-index: 5; box-shadow: 0 -140px 0 rgb(11 14 20 / 0.93); }
  .quiet * { animation: none; transition: none; }
  .quiet spark-face { opacity: 0.22; }
  .ready { margin-top: 24px; padding: 0 44px; background: var(--wash); font-size: 26px; }
`,Qs=$`
  @container card (max-width: 920px) {
    .dock { grid-template-columns: repeat(6, 1fr); grid-template-rows: repeat(2, var(--row, 84px)); }
  }
  @container card (max-width: 560px) {
    .screen { --gap: 10px; padding-inline: 12px; }
    :host([layout="panel"]) .screen { min-height: 580px; }
    .top { height: 68px; }
    .top spark-face { width: 60px; }
    h2 { font-size: 19px; }
    .top .caption { font-size: 14px; }
    .aside .choice { width: 64px; }
    .countdown { gap: 4px; max-width: 124px; }
    .countdown + .countdown { display: none; }
    .countdown .disc { width: 44px; }
    .countdown p { font-size: 13px; }
    .reach { font-size: 15px; padding: 8px 12px; --mdc-icon-size: 24px; }
    .now, .next { padding: 12px; border-radius: 22px; }
    .next { padding-bottom: 32px; }
    .tag, .timer { font-size: 14px; --mdc-icon-size: 20px; }
    .label { font-size: 23px; }
    .now .label.long { font-size: 16px; }
    .next .label { font-size: 15px; margin: 0; }
    .next spark-picture { width: min(80cqh, 90cqw); }
    .action { height: 72px; border-radius: 22px; }
    .main { font-size: 28px; --mdc-icon-size: 36px; }
    .actions .side { flex-direction: column; gap: 2px; font-size: 15px; --mdc-icon-size: 28px; }
    .centre h3 { font-size: 26px; }
    .centre p { font-size: 16px; }
    .dock { grid-template-columns: repeat(4, 1fr); grid-template-rows: repeat(3, var(--row, 68px)); gap: 6px; }
    .choice { gap: 2px; padding-block: 4px; border-radius: 16px; --mdc-icon-size: 30px; }
    .sheet { gap: 6px; }
    .choice span, .sheet .choice span { font-size: 13px; }
    .sheet .choice { border-radius: 16px; --mdc-icon-size: 44px; }
  }
`,Js=$`
  @media (max-height: 720px) {
    .screen { --gap: 8px; }
    .top, .action { height: 64px; }
    .top spark-face { width: 64px; }
    .top .caption { font-size: 14px; }
    h2 { font-size: 19px; }
    .countdown .disc { width: 48px; }
    .now, .next { gap: 4px; padding-block: 10px; }
    .tag { margin-bottom: clamp(-24px, (480px - 100vw) / 4, 0px); }
    .label { font-size: 22px; }
    .now .label.long { font-size: 16px; }
    .next .label { font-size: 16px; margin-bottom: 14px; }
    .timer { font-size: 14px; }
    .choice { gap: 2px; padding-block: 4px; --mdc-icon-size: 30px; }
    .dock { --row: 64px; }
    .sheet { grid-auto-rows: minmax(64px, 1fr); gap: 6px; }
    .sheet .choice span { font-size: 13px; }
  }
`,an=[Gs,Zs,Ys,Qs,Js]});var Xs,er,tr,_e,dn=f(()=>{"use strict";p();S();O();Gi();Vt();Gt();Z();Me();Yt();q();P();Ji();Xi();rn();Jt();ln();Xs=3600,er=28,tr=6e4,_e=class extends pe{constructor(){super(...arguments);this.captions=new bt(this);this.taps=new De}getGridOptions(){return{columns:36,min_columns:12}}follow(){let e=i=>this.captions.show(i,this.hass.locale.language);return[this.feed("spark/subscribe_captions",e),this.ticker(1e3)]}updated(){let e=this.child;this.step!==e?.current_step?.id&&this.captions.clear(),this.step=e?.current_step?.id,(e?.quiet||this.breathEnds!==e?.breathing?.ends_at)&&this.open(void 0),this.breathEnds=e?.breathing?.ends_at,this.toggleAttribute("dimmed",!!e?.quiet),e?.next_step?.photo&&Je(this.hass,e.device_id,e.next_step.photo)}async tap(e,i){if(!this.taps.repeats(e)){this.open(void 0),this.captions.clear();try{await T.awaiting(this.send(e,i,!0))}catch(s){let r=s.translation_key==="not_saved",o=a(e==="ask_for_help"?"reach.unreached":"child.did_not_work");r||this.captions.show({words:o,aloud:!1,seconds:0},"")}}}open(e){this.sheet=e,clearTimeout(this.sheetTimer),e&&(this.sheetTimer=setTimeout(()=>this.open(void 0),tr))}choose({sheet:e,ability:i,args:s}){i?this.tap(i,s):this.open(e===this.sheet?void 0:e)}renderFor(e){let i=tn(e).slice(0,e.quiet?1:void 0);return c`
      <div class="screen ${e.quiet?"quiet":""}" @click=${this.taps.dropSecond}>
        ${e.quiet?u:this.renderTop(e)}
        ${this.renderReach(e)}
        <div class="stage">${this.renderStage(e)}</div>
        <div class="dock">${i.map(s=>this.renderChoice(s))}</div>
        <p class="small-print">${a("child.computer")}</p>
      </div>
    `}renderFace(e){let i=e.activity==="idle"&&this.captions.speaking?"speaking":e.activity,s=e.asleep?"sleepy":e.mood;return c`<spark-face role="img" aria-label=${a(`face.${i}`)} .mood=${s} .activity=${i}></spark-face>`}renderTop(e){let i=e.routine_name??a("child.hello",{name:e.name}),s=!(e.routine||e.breathing||this.sheet),r=e.asks==="yes_no"&&!T.lost;return c`
      <div class="top">
        ${s?u:this.renderFace(e)}
        <div class="words">
          <h2>${i}</h2>
          <p class="caption" aria-live="polite">${s?"":this.captions.words}</p>
        </div>
        <div class="aside">
          ${r?sn().map(o=>this.renderChoice(o)):this.renderCountdowns(e)}
        </div>
      </div>
    `}renderCountdowns({next_transition:e,timers:i}){let s=i.map(r=>({name:a("tap.timer"),left:de(r.ends_at),whole:r.seconds}));if(e){let r=e.name??a(e.leaving?"child.leaving":"child.change");s.unshift({name:r,left:de(e.at),whole:Xs})}return s.filter(({left:r,whole:o})=>r>0&&r<=o+1).sort((r,o)=>r.left-o.left).slice(0,2).map(({name:r,left:o,whole:l})=>c`
          <div class="countdown">
            ${Qe(o,l)}<p><b>${r}</b>${Ce(o)}</p>
          </div>
        `)}renderReach({adult:e}){return!e||T.lost?u:c`
      <p class="reach tinted" role="status">
        ${E(e==="answered"?"account-check":"account-search")}${a(`reach.${e}`)}
      </p>
    `}renderStage(e){if(T.lost)return this.renderResting(a("child.lost"),a("child.lost_help"));if(this.sheet&&!e.quiet)return this.renderSheet(e,this.sheet);if(e.breathing)return c`
        <spark-breath class="fill" .breathing=${e.breathing}></spark-breath>
        ${this.renderAction("side","check",a("child.enough"),()=>this.tap("stop"))}
      `;if(e.quiet){let i=()=>this.tap("end_quiet");return this.renderResting("","",this.renderAction("ready","weather-sunset-up",a("child.ready"),i))}return e.current_step?this.renderStep(e,e.current_step):this.renderFree(e)}renderResting(e,i,s=u){return c`
      <div class="fill centre" role="status">
        <spark-face mood="sleepy" still></spark-face>
        ${e?c`<h3>${e}</h3><p>${i}</p>`:s}
      </div>
    `}renderFree(e){let{next_start:i,undo_finish_until:s}=e,r=s&&de(s)>0,o=i&&a("child.upcoming",{routine:i.routine_name,time:W(i.at)});return c`
      <div class="fill centre">
        ${this.renderFace(e)}
        <h3>${a(r?"child.finished":"child.free")}</h3>
        <p class="caption" aria-live="polite">${this.captions.words||o}</p>
      </div>
      ${r?c`<div class="actions">${this.renderUndo(!1)}</div>`:u}
    `}renderSheet(e,i){return c`
      <div class="fill sheet" role="group" aria-label=${a(`tap.${i}`)}>
        ${nn[i](e).map(s=>this.renderChoice(s))}
      </div>
      ${this.renderAction("side","arrow-left",a("child.back"),()=>this.open(void 0))}
    `}renderStep(e,i){let s=e.next_step??{label:a("child.finished"),icon:"mdi:flag-checkered"},r=()=>this.tap("complete_step",{step:e.step});return c`
      <div class="fill steps">
        <button class="now" @click=${()=>this.tap("repeat_step")}>
          <span class="tag">${a(e.paused?"child.on_break":"child.now")}${E("volume-high")}</span>
          ${Wi(i.id,c`<span class="pictures">${B(this.hass,e.device_id,i)}${this.renderTimer(e)}</span>`)}
          <span class="label ${i.label.length>er?"long":""}">${i.label}</span>
          ${this.renderProgress(e)}
        </button>
        <button class="next" @click=${()=>this.tap("tell_next_step")}>
          <span class="tag">${a("child.next")}</span>
          <span class="pictures">${B(this.hass,e.device_id,s)}</span>
          <span class="label">${s.label}</span>
        </button>
      </div>
      <div class="actions">
        ${e.paused?this.renderAction("main","play",a("child.carry_on"),()=>this.tap("resume_routine")):this.renderAction("main","check-bold",a("child.done"),r)}
        ${this.renderUndo(!e.step)}
      </div>
    `}renderTimer(e){let i=vt(e);return i===null||!e.step_seconds?u:c`
      <span class="timer" role="timer">
        ${Qe(i,e.step_seconds)}<span>${i>0?Ce(i):a("child.no_hurry")}</span>
      </span>
    `}renderProgress({step:e,steps:i}){let s=a("now.step",{step:(e??0)+1,steps:i});return c`<span class="progress" role="img" aria-label=${s}>${Array.from({length:i},(o,l)=>c`<i class=${l===e?"here":l<(e??0)?"past":""}></i>`)}</span>`}renderUndo(e){return this.renderAction("side","undo",a("child.undo"),()=>this.tap("previous_step"),e)}renderAction(e,i,s,r,o=!1){return c`<button class="action ${e}" ?disabled=${o} @click=${r}>${E(i)}${s}</button>`}renderChoice(e){return c`
      <button
        class="choice tinted"
        style="--hue: var(--${e.hue})"
        ?disabled=${e.disabled||T.lost}
        @click=${()=>this.choose(e)}
      >
        <ha-icon .icon=${e.icon}></ha-icon><span>${e.label}</span>
      </button>
    `}};_e.styles=[yt,he,an],m([M({reflect:!0})],_e.prototype,"layout",2),m([w()],_e.prototype,"sheet",2),_e=m([R("spark-child-card")],_e)});var cn,pn=f(()=>{p();ie();Ze();mt();cn=ae(class extends V{constructor(n){if(super(n),n.type!==ne.PROPERTY&&n.type!==ne.ATTRIBUTE&&n.type!==ne.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Fi(n))throw Error("`live` bindings can only contain a single expression")}render(n){return n}update(n,[t]){if(t===N||t===u)return t;let e=n.element,i=n.name;if(n.type===ne.PROPERTY){if(t===e[i])return N}else if(n.type===ne.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(i))return N}else if(n.type===ne.ATTRIBUTE&&e.getAttribute(i)===t+"")return N;return Pe(n),t}})});var hn=f(()=>{p();pn()});function me(n,t,e,i){return c`
    <div class="segments" role="group" aria-label=${n}>
      ${t.map(([s,r])=>c`<button type="button" aria-pressed=${e.includes(s)} @click=${()=>i(s)}>${r}</button>`)}
    </div>
  `}function Ne(n,t,e,i){async function s(r){r.preventDefault();let o=r.target.elements[0];o.readOnly||!o.value.trim()||(o.readOnly=!0,await i(o.value.trim())&&(o.value=""),o.readOnly=!1)}return c`
    <form class="row" @submit=${s}>
      <input aria-label=${n} placeholder=${n} autocomplete="off" />
      <button class="round primary" title=${t} aria-label=${t}>${E(e)}</button>
    </form>
  `}function $t(n,t,e,i){function s(o){let l=o.target;l.files?.[0]&&i(l.files[0]),l.value=""}return c`
    <button type="button" class="button" @click=${o=>o.currentTarget.nextElementSibling.click()}>${E(t)}${n}</button>
    <input type="file" hidden accept=${e} @change=${s} />
  `}function _t(n,t,e){let i=URL.createObjectURL(new Blob([t],{type:e}));Object.assign(document.createElement("a"),{href:i,download:n}).click(),setTimeout(()=>URL.revokeObjectURL(i),6e4)}var F,b,z,wt,C,_,xt,He,Xe,U=f(()=>{"use strict";p();S();hn();q();F=n=>n.target.value,b=(n,t,e,i="")=>c`<button type="button" class="button ${i}" @click=${e}>${t?E(t):u}${n}</button>`,z=(n,t,e)=>c`<button type="button" class="round" title=${n} aria-label=${n} @click=${e}>${E(t)}</button>`,wt=(n,t,e)=>c`<button type="button" class="tile" @click=${e}>${E(t)}${n}</button>`,C=(n,t)=>c`<section><h3>${n}</h3>${t}</section>`,_=n=>c`<p class="soft">${n}</p>`,xt=n=>c`<div class="meter"><i style="width: ${Math.min(n,1)*100}%"></i></div>`;He=(n,t,e)=>c`
  <label class="switch">
    <span class="grow">${n}</span>
    <input type="checkbox" role="switch" .checked=${cn(t)} @change=${()=>e(!t)} />
  </label>
`,Xe=(n,t)=>c`<label class="field"><span class="soft">${n}</span>${t}</label>`});var ir,nr,j,ge=f(()=>{"use strict";p();S();q();ir=$`
  ha-card { container-type: inline-size; }
  header { display: flex; align-items: center; gap: 12px; padding: 16px 16px 4px; }
  .body { display: flex; flex-direction: column; gap: 20px; padding: 12px 16px 16px; }
  section, .stack { display: flex; flex-direction: column; gap: 10px; }
  h2 { font-size: 18px; font-weight: 500; line-height: 1.3; }
  h3 { font-size: 14px; font-weight: 500; }
  b { font-weight: 500; }
  .soft { color: var(--soft-ink); font-size: 13px; line-height: 1.4; }
  .badge { display: grid; place-items: center; flex: none; width: 42px; height: 42px; border-radius: 14px; }
  spark-picture { width: 42px; }
  .row { display: flex; align-items: center; gap: 10px; }
  .wrap { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
  .grow { flex: 1; min-width: 0; text-align: start; }
  .list > * { padding-block: 10px; }
  .list > * + * { border-top: 1px solid var(--line); }
  .panel { padding: 12px; border-radius: 16px; background: var(--wash); }
  .note { padding: 12px; border-radius: 14px; --hue: var(--amber); }
  .note p, .note li { color: var(--ink); }
  .message { position: sticky; top: calc(var(--header-height, 56px) + 8px); z-index: 2; margin: 8px 16px 0;
    border-radius: 14px; background: var(--surface); }
  .message .note { padding: 4px 4px 4px 14px; }
  .meter { height: 6px; border-radius: 3px; background: var(--wash); overflow: hidden; }
  .meter i { display: block; height: 100%; border-radius: inherit; background: var(--hue); }
  footer { padding-top: 14px; border-top: 1px solid var(--line); }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
`,nr=$`
  .button { display: inline-flex; align-items: center; justify-content: center; gap: 6px; min-height: 40px;
    padding: 0 14px; border-radius: 12px; background: var(--wash); font-weight: 500; --mdc-icon-size: 20px; }
  .button.primary { background: var(--hue); color: var(--on-hue); flex: none; }
  .round { display: inline-grid; place-items: center; flex: none; width: 40px; height: 40px;
    border-radius: 12px; color: var(--soft-ink); --mdc-icon-size: 22px; }
  .round.primary { background: var(--hue); color: var(--on-hue); }
  @media (hover: hover) {
    :is(.button, .round, .tile):enabled:hover { box-shadow: inset 0 0 0 99px var(--wash); }
  }
  .tiles { display: grid; grid-template-columns: repeat(var(--across, 4), minmax(0, 1fr)); gap: 8px; }
  .tile { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 4px;
    min-height: 64px; padding: 8px 2px; border-radius: 14px; background: var(--wash); font-size: 12px;
    font-weight: 500; line-height: 1.2; }
  .tile ha-icon { color: var(--hue); }
  .segments { display: flex; gap: 2px; padding: 3px; border-radius: 12px; background: var(--wash); }
  .segments button { flex: 1 1 auto; min-height: 34px; padding: 0 6px; border-radius: 9px; font-size: 13px;
    font-weight: 500; }
  .segments [aria-pressed="true"] { background: var(--hue); color: var(--on-hue); }
  input, textarea { width: 100%; min-width: 0; min-height: 42px; padding: 9px 12px; font: inherit; font-size: 16px;
    color: var(--ink); background: var(--surface); border: 1px solid var(--line); border-radius: 12px;
    resize: vertical; }
  input:focus-visible, textarea:focus-visible { outline: 2px solid var(--hue); outline-offset: -1px; }
  ::placeholder { color: var(--soft-ink); opacity: 0.8; }
  :host([dark]) { color-scheme: dark; }
  .field { display: flex; flex-direction: column; gap: 4px; flex: 1; min-width: 0; }
  .switch { display: flex; align-items: center; gap: 12px; min-height: 40px; cursor: pointer; }
  .switch input { appearance: none; flex: none; width: 42px; height: 24px; min-height: 0; margin: 0; padding: 3px;
    border: 0; background: rgb(128 140 148 / 0.55); cursor: inherit; }
  .switch input::before { content: ""; display: block; width: 18px; height: 18px; border-radius: 50%;
    background: var(--surface); transition: translate 0.15s; }
  .switch input:checked { background: var(--hue); }
  .switch input:checked::before { translate: 18px; }
  summary { padding-block: 8px; font-weight: 500; color: var(--hue); cursor: pointer; }
`,j=[yt,he,ir,nr]});var sr,rr,D,re=f(()=>{"use strict";p();S();O();Vt();Z();q();P();U();ge();sr=500,rr=8e3,D=class extends pe{constructor(){super(...arguments);this.refreshing=!1}get allowed(){return T.adult}follow(){return this.seen=void 0,[]}version(e){return String(e.changes)}async refresh(){}async updated(){let e=`${T.lost} ${this.child&&this.version(this.child)}`;this.refreshing||this.seen===e||!this.child||!T.adult||(this.seen=e,this.refreshing=!0,T.lost||await this.attempt(this.refresh()),setTimeout(()=>{this.refreshing=!1,this.requestUpdate()},sr))}async act(e,i){this.message=void 0;let s=await this.attempt(this.send(e,i));return s?.held_back&&this.inform(a("parent.held",{why:a(`why.${s.held_back}`)})),s}async attempt(e){try{return await e}catch(i){let s=i;s.translation_key==="not_loaded"?this.seen=void 0:this.warn(await this.explain(s));return}}async explain({code:e,message:i,translation_key:s,translation_placeholders:r}){return typeof e=="number"||!i?a("parent.lost"):s&&(await this.hass.loadBackendTranslation("exceptions","spark"))(`component.spark.exceptions.${s}.message`,r)||i}warn(e){this.message={text:e,bad:!0}}inform(e){let i={text:e,bad:!1};this.message=i,setTimeout(()=>this.message===i&&this.dismiss(),rr)}dismiss(){this.message=void 0}confirm(e){this.confirming=e}renderQuestion(e,i,s,r,o=u){return this.confirming!==e?o:c`
      <div class="note tinted stack" role="alert">
        <p>${i}</p>
        <div class="wrap">${b(s,"",()=>{this.confirm(void 0),r()},"primary")}${b(a("parent.cancel"),"",()=>this.confirm(void 0))}</div>
      </div>
    `}renderHeader(e,i,s,r=u){return c`
      <header>
        <span class="badge tinted">${E(e)}</span>
        <div class="grow"><h2>${i}</h2><p class="soft">${s.name}</p></div>
        ${r}
      </header>
    `}renderFrame(e,i){let s=T.lost?{text:a("parent.lost"),bad:!0}:this.message;return c`
      <ha-card>
        ${e}
        ${s?c`
              <div class="message" role=${s.bad?"alert":"status"}>
                <div class="note tinted row" style=${s.bad?u:"--hue: var(--teal)"}>
                  <p class="grow">${s.text}</p>
                  ${T.lost?c`<span class="round">${E("lan-disconnect")}</span>`:z(a("parent.dismiss"),"close",()=>this.dismiss())}
                </div>
              </div>`:u}
        <div class="body">${i}</div>
      </ha-card>
    `}render(){return T.heard&&!T.adult?this.renderNotice(a("parent.only")):super.render()}};D.styles=j,m([w()],D.prototype,"message",2),m([w()],D.prototype,"confirming",2)});var ke,un=f(()=>{"use strict";p();S();O();P();re();U();ge();ke=class extends D{constructor(){super(...arguments);this.lines=[]}async add(e,i){this.lines=[...this.lines,{who:e,text:i}],await this.updateComplete,this.log?.scrollTo(0,this.log.scrollHeight)}async converse(e,i){if(!e.agent)return this.warn(a("chat.no_agent")),!1;this.add("typed",i);let s=await this.attempt(this.hass.connection.sendMessagePromise({type:"conversation/process",agent_id:e.agent,conversation_id:this.conversation,text:i}));return s?(this.conversation=s.conversation_id,this.add("reply",s.response.speech.plain?.speech||a("chat.silent")),!0):!1}renderFor(e){return this.renderFrame(this.renderHeader("message-text-outline",a("chat.title"),e),c`
        <div class="stack">
          <div class="log stack" role="log" tabindex=${this.lines.length?0:-1} aria-label=${a("chat.title")}>
            ${this.lines.map(({who:i,text:s})=>c`<p class=${i}>${s}</p>`)}
          </div>
          ${Ne(a("chat.type"),a("chat.send"),"send",i=>this.converse(e,i))}
          ${_(a("chat.counts",{name:e.name}))}
        </div>
      `)}};ke.styles=[j,$`
      .log { max-height: 320px; overflow-y: auto; gap: 6px; }
      .log:not(:has(p)) { position: absolute; }
      .log p { max-width: 85%; padding: 8px 12px; border-radius: 16px; white-space: pre-wrap; }
      .typed { align-self: end; background: var(--hue); color: var(--on-hue); }
      .reply { align-self: start; background: var(--wash); }
    `],m([w()],ke.prototype,"lines",2),m([ht(".log")],ke.prototype,"log",2),ke=m([R("spark-chat-card")],ke)});var Xt,Ke,mn=f(()=>{"use strict";p();S();O();q();P();re();U();Xt=(n,t,e,i=u)=>c`<div class="row">${E(n)}<div class="grow"><p>${t}</p>${_(e)}</div>${i}</div>`,Ke=class extends D{constructor(){super(...arguments);this.today={doses:[],due:[],reported_at:null};this.medicine="";this.warning="";this.recording=!1}async refresh(){this.today=await this.send("list_doses")}async record(e){if(!this.recording){this.recording=!0;try{await this.send("record_dose",{medicine:this.medicine.trim()||void 0,again:e}),this.medicine=""}catch(i){this.warning=await this.explain(i),i.translation_key==="dose_already"?this.confirm("again"):this.warn(this.warning)}this.recording=!1}}renderFor(e){let{doses:i,due:s,reported_at:r}=this.today,o=[...i.map(d=>this.renderDose(d)),...s.filter(({given:d})=>!d).map(({at:d})=>Xt("clock-outline",a("doses.due",{time:W(d)}),a("doses.unrecorded"))),r&&Xt("message-outline",a("doses.reported",{name:e.name,time:W(r)}),a("doses.only_said"))].filter(Boolean),l=c`
      <div class="row">
        <input maxlength="100" aria-label=${a("doses.which")} placeholder=${a("doses.which")} .value=${this.medicine}
          @input=${d=>this.medicine=F(d)} />
        ${b(a("doses.record"),"",()=>this.record(!1),"primary")}
      </div>
    `;return this.renderFrame(this.renderHeader("pill",a("doses.title"),e),c`
        <div class="stack">
          ${o.length?o:_(a("doses.none"))}
          ${this.renderQuestion("again",this.warning,a("doses.again"),()=>this.record(!0),l)}
        </div>
      `)}renderDose({id:e,at:i,medicine:s,by:r}){let o=z(a("doses.remove"),"delete-outline",()=>this.confirm(e));return c`
      ${Xt("check",s??a("doses.dose"),[W(i),r].filter(Boolean).join(" \xB7 "),o)}
      ${this.renderQuestion(e,a("doses.remove_sure"),a("parent.delete"),()=>this.act("remove_dose",{dose:e}))}
    `}};m([w()],Ke.prototype,"today",2),m([w()],Ke.prototype,"medicine",2),Ke=m([R("spark-doses-card")],Ke)});var gn,kt,fn=f(()=>{p();ie();Ze();mt();gn=(n,t,e)=>{let i=new Map;for(let s=t;s<=e;s++)i.set(n[s],s);return i},kt=ae(class extends V{constructor(n){if(super(n),n.type!==ne.CHILD)throw Error("repeat() can only be used in text expressions")}dt(n,t,e){let i;e===void 0?e=t:t!==void 0&&(i=t);let s=[],r=[],o=0;for(let l of n)s[o]=i?i(l,o):o,r[o]=e(l,o),o++;return{values:r,keys:s}}render(n,t,e){return this.dt(n,t,e).values}update(n,[t,e,i]){let s=Ii(n),{values:r,keys:o}=this.dt(t,e,i);if(!Array.isArray(s))return this.ut=o,r;let l=this.ut??=[],d=[],h,y,v=0,x=s.length-1,k=0,H=r.length-1;for(;v<=x&&k<=H;)if(s[v]===null)v++;else if(s[x]===null)x--;else if(l[v]===o[k])d[k]=le(s[v],r[k]),v++,k++;else if(l[x]===o[H])d[H]=le(s[x],r[H]),x--,H--;else if(l[v]===o[H])d[H]=le(s[v],r[H]),Te(n,d[H+1],s[v]),v++,H--;else if(l[x]===o[k])d[k]=le(s[x],r[k]),Te(n,s[v],s[x]),x--,k++;else if(h===void 0&&(h=gn(o,k,H),y=gn(l,v,x)),h.has(l[v]))if(h.has(l[x])){let X=y.get(o[k]),Mt=X!==void 0?s[X]:null;if(Mt===null){let mi=Te(n,s[v]);le(mi,r[k]),d[k]=mi}else d[k]=le(Mt,r[k]),Te(n,s[v],Mt),s[X]=null;k++}else ut(s[x]),x--;else ut(s[v]),v++;for(;k<=H;){let X=Te(n,d[H+1]);le(X,r[k]),d[k++]=X}for(;v<=x;){let X=s[v++];X!==null&&ut(X)}return this.ut=o,Pe(n,d),N}})});var ei=f(()=>{p();fn()});var ti,fe,vn=f(()=>{"use strict";p();S();O();ei();P();re();U();ti=20,fe=class extends D{constructor(){super(...arguments);this.listing={memories:[],personas:{}};this.search="";this.shown=ti}async refresh(){this.listing=await this.send("list_memories")}async save(){let e={memory:this.editing?.id,text:this.editing?.text};await this.act("approve_memory",e)&&(this.editing=void 0)}renderFor(e){let i=this.listing.memories,s=i.filter(({text:d})=>d.toLowerCase().includes(this.search.toLowerCase())),r=d=>this.act("remember",{text:d}),o=d=>this.search=F(d),l=b(a("memories.erase"),"delete-outline",()=>this.confirm("erase"));return this.renderFrame(this.renderHeader("book-heart-outline",a("memories.title"),e),c`
        ${Ne(a("memories.new"),a("memories.add"),"plus",r)}
        ${i.length>ti||this.search?c`<input type="search" aria-label=${a("memories.search")} placeholder=${a("memories.search")} @input=${o} />`:u}
        ${this.renderGroup(a("memories.waiting"),s.filter(d=>!d.approved))}
        ${this.renderGroup(a("memories.kept"),s.filter(d=>d.approved))}
        ${i.length?u:c`<p class="empty">${a("memories.none")}</p>`}
        <footer>
          ${this.renderQuestion("erase",a("memories.erase_sure",{name:e.name}),a("parent.erase"),()=>this.act("erase_memories"),l)}
        </footer>
      `)}renderGroup(e,i){if(!i.length)return u;let s=b(a("parent.more"),"",()=>this.shown+=2*ti);return C(e,c`
        <ul class="list">
          ${kt(i.slice(0,this.shown),({id:r})=>r,r=>c`<li class="stack">${this.renderMemory(r)}</li>`)}
        </ul>
        ${i.length>this.shown?s:u}
      `)}renderMemory({id:e,text:i,source:s,persona:r,at:o,approved:l}){if(this.editing?.id===e){let y=v=>this.editing={id:e,text:F(v)};return c`
        <textarea rows="3" aria-label=${a("memories.text")} .value=${this.editing.text} @input=${y}></textarea>
        <div class="wrap">
          ${b(a("parent.save"),"",()=>this.save(),"primary")}
          ${b(a("parent.cancel"),"",()=>this.editing=void 0)}
        </div>
      `}let{personas:d}=this.listing,h=[a(`source.${s}`),Y(o,{day:"numeric",month:"short"})];return Object.keys(d).length>1&&d[r]&&h.push(d[r]),c`
      <div class="row" style="gap: 2px">
        <div class="grow"><p>${i}</p>${_(h.join(" \xB7 "))}</div>
        ${l?u:b(a("memories.approve"),"",()=>this.act("approve_memory",{memory:e}),"primary")}
        ${z(a("parent.edit"),"pencil-outline",()=>this.editing={id:e,text:i})}
        ${z(a("parent.delete"),"delete-outline",()=>this.confirm(e))}
      </div>
      ${this.renderQuestion(e,a("memories.delete_sure"),a("memories.forget"),()=>this.act("forget",{memory:e}))}
    `}};m([w()],fe.prototype,"listing",2),m([w()],fe.prototype,"editing",2),m([w()],fe.prototype,"search",2),m([w()],fe.prototype,"shown",2),fe=m([R("spark-memories-card")],fe)});function yn({enabled:n,posts:t},e){if(!n)return u;let i=t.filter(({stage:l})=>l==="waiting"),s=t.filter(({stage:l})=>l!=="waiting").slice(0,or),r=l=>c`
    <div class="wrap">
      ${b(a("posts.approve"),"earth",()=>e("approve_post",l),"primary")}
      ${b(a("posts.reject"),"",()=>e("reject_post",l))}
    </div>
  `,o=[...i,...s].map(({id:l,text:d,at:h,stage:y})=>c`
      <li class="stack">
        <div><p>${d}</p>${_(`${se(h)} \xB7 ${a(`posts.${y}`)}`)}</div>
        ${y==="waiting"?r(l):u}
      </li>
    `);return C(a("posts.title"),o.length?c`<ul class="list">${o}</ul>`:_(a("posts.none")))}var or,bn=f(()=>{"use strict";p();S();P();U();or=5});function xn({at:n,text:t,mood:e,words:i,outcome:s}){let r=i&&s==="spoken"?c`<p>${a("mind.said")} <q>${i}</q></p>`:"",o=s&&!["spoken","done"].includes(s),l=[se(n),a(`mood.${e}`),o&&a("mind.kept",{why:a(`why.${s}`)})];return c`<div><p>${t}</p>${r}${_(l.filter(Boolean).join(" \xB7 "))}</div>`}function ii(n,t,e){return c`
    <div class="row">
      <span class="grow">${a(`mind.${n}`)}</span>
      ${_(a("mind.of",{used:K(t),most:K(e)}))}
    </div>
    ${xt(e?t/e:1)}
  `}var wn,Se,$n=f(()=>{"use strict";p();S();O();P();re();U();bn();wn=10;Se=class extends D{constructor(){super(...arguments);this.posts={enabled:!1,posts:[]};this.shown=wn}follow(){let e=setInterval(()=>this.refresh().catch(()=>{}),15e3);return[...super.follow(),()=>clearInterval(e)]}async refresh(){this.mind=await this.send("read_mind"),this.posts=await this.send("list_posts")}async decide(e,i){await this.act(e,{post:i}),await this.attempt(this.refresh())}renderFor(e){let i=this.renderHeader("thought-bubble-outline",a("mind.title"),e);return this.renderFrame(i,this.mind?this.renderMind(this.mind):u)}renderMind({has_model:e,notices:i,diary:s,usage:r,last_silence:o}){let l=[ii("chat",Math.ceil(r.chat_seconds/60),r.most_chat_seconds/60),ii("tokens",r.tokens,r.most_tokens),ii("reflections",r.reflections,r.most_reflections)],d=o&&a("mind.silence_why",{what:a(`kind.${o.kind}`),why:a(`why.${o.reason}`)});return c`
      ${s[0]?C(a("mind.latest"),c`<div class="panel">${xn(s[0])}</div>`):u}
      ${C(a("mind.notices"),c`<ul class="panel">${i.map(h=>c`<li>${h}</li>`)}</ul>`)}
      ${C(a("mind.silence"),o?c`<div><p>${d}</p>${_(se(o.at))}</div>`:_(a("mind.no_silence")))}
      ${C(a("mind.usage"),e?l:_(a("mind.no_model")))}
      ${yn(this.posts,(h,y)=>this.decide(h,y))}
      ${s.length>1?this.renderDiary(s.slice(1)):u}
    `}renderDiary(e){return c`
      <details>
        <summary>${a("mind.diary")}</summary>
        <div class="list">${e.slice(0,this.shown).map(xn)}</div>
        ${e.length>this.shown?b(a("parent.more"),"",()=>this.shown+=2*wn):u}
      </details>
    `}};m([w()],Se.prototype,"mind",2),m([w()],Se.prototype,"posts",2),m([w()],Se.prototype,"shown",2),Se=m([R("spark-mind-card")],Se)});function _n(n){let t=[se(n.raised_at),n.times>1&&a("alerts.times",{times:n.times}),n.who&&a("alerts.who",{who:n.who}),n.unsure&&a("alerts.unsure"),n.acknowledged_by&&a("alerts.by",{who:n.acknowledged_by})];return c`
    <div class="grow">
      <p><b>${a(`need.${n.kind}`)}</b></p>
      ${_(t.filter(Boolean).join(" \xB7 "))}
      ${n.words.map(e=>c`<p><q>${e}</q></p>`)}
    </div>
  `}function Sn(n){let t=n.filter(e=>!e.open&&G()-Date.parse(e.raised_at)<ar);return t.length?c`
    <details>
      <summary>${a("alerts.answered",{count:t.length})}</summary>
      <div class="list">${t.map(_n)}</div>
    </details>
  `:u}var ar,kn,An=f(()=>{"use strict";p();S();Z();q();P();U();ar=7*864e5;kn=(n,t)=>n.filter(e=>e.open).map(e=>c`
        <div class="note tinted stack" role="alert">
          <div class="row">${E("hand-back-right")}${_n(e)}</div>
          ${b(a("alerts.acknowledge"),"check",()=>t(e),"primary")}
        </div>
      `)});var lr,Le,En=f(()=>{"use strict";p();S();O();Jt();Gt();Z();Me();Yt();q();P();An();re();U();ge();lr=["school","holiday","sick","away"],Le=class extends D{constructor(){super(...arguments);this.alerts=[];this.taps=new De}follow(){return[...super.follow(),this.ticker(5e3)]}async refresh(){({alerts:this.alerts}=await this.send("list_alerts"))}done(e){this.taps.repeats("complete_step")||this.act("complete_step",{step:e.step})}renderFor(e){let s=e.quiet_since&&a("now.quiet_since",{time:W(e.quiet_since)})||(e.asleep?a("now.asleep"):a(`day.${e.day_type}`)),r=lr.map(l=>[l,a(`days.${l}`)]),o=l=>this.act("set_day_type",{day_type:l});return this.renderFrame(c`
        <header>
          <spark-face .mood=${e.quiet||e.asleep?"sleepy":e.mood} .activity=${e.activity}></spark-face>
          <div class="grow"><h2>${e.name}</h2>${_(s)}</div>
          ${e.quiet?b(a("now.end_quiet"),"weather-sunset-up",()=>this.act("end_quiet"),"primary"):b(a("tap.quiet"),"weather-night",()=>this.act("start_quiet"))}
        </header>
      `,c`
        ${kn(this.alerts,({id:l})=>this.act("acknowledge_alert",{alert:l}))}
        ${e.current_step?this.renderStep(e,e.current_step):this.renderStart(e)}
        ${this.renderComing(e)}
        ${C(a("now.ask"),this.renderQuickActions(e))}
        ${C(a("now.day"),c`<div class="row" style="gap: 4px"><div class="grow">${me(a("now.day"),r,[e.day_type],o)}</div>${z(a("now.by_calendar"),"calendar-sync-outline",()=>o("automatic"))}</div>`)}
        ${Sn(this.alerts)}
      `)}renderStep(e,i){let s=vt(e),r=e.step??0,o=s?a("now.left",{time:Ce(s)}):s===0&&a("now.over"),l=[a("now.step",{step:r+1,steps:e.steps}),e.paused?a("now.paused"):o],d=(h,y)=>z(a(`now.${h}`),y,()=>this.act(h));return c`
      <div class="step panel stack">
        <div class="row">
          ${B(this.hass,e.device_id,i)}
          <div class="grow">
            ${_(e.routine_name??"")}<b>${i.label}</b>${_(l.filter(Boolean).join(" \xB7 "))}
          </div>
          ${s!==null&&e.step_seconds?Qe(s,e.step_seconds):u}
        </div>
        ${xt(r/e.steps)}
        <div class="wrap" style="gap: 0">
          ${d("previous_step","undo")}
          ${e.paused?d("resume_routine","play"):d("pause_routine","pause")}
          ${d("add_time","timer-plus-outline")}
          ${d("skip_step","skip-next")}
          ${d("stop_routine","stop")}
          <span class="grow"></span>
          ${b(a("child.done"),"check",()=>this.done(e),"primary")}
        </div>
      </div>
    `}renderStart(e){return C(a("now.start"),c`
        <div class="tiles">
          ${e.routines.map(({id:i,name:s,icon:r})=>c`
              <button class="tile" @click=${()=>this.act("start_routine",{routine:i})}>
                <ha-icon .icon=${r??"mdi:format-list-checks"}></ha-icon>${s}
              </button>
            `)}
        </div>
      `)}renderComing({next_start:e,next_transition:i,timers:s}){let r=(l,d,h)=>c`<li class="row coming">${E(l)}<span class="grow">${d}</span>${_(h)}</li>`,o=[...s.map(l=>r("timer-outline",a("tap.timer"),Ce(de(l.ends_at)))),i&&r("calendar-clock",i.name??a(i.leaving?"child.leaving":"child.change"),W(i.at)),e&&r("play-circle-outline",e.routine_name,W(e.at))].filter(Boolean);return o.length?C(a("now.coming"),c`<ul class="stack">${o}</ul>`):u}renderQuickActions(e){let i=(r,o)=>wt(a(`now.${r}`),o,()=>this.act(r)),s=async r=>{let o=await this.act("say",{message:r});return o&&!o.held_back};return c`
      <div class="tiles" style="--across: 3">
        ${i("warn_transition","clock-alert-outline")}${i("start_buffer","sofa-single-outline")}
        ${i("breathe","weather-windy")}${i("check_in","emoticon-outline")}
        ${i("celebrate","party-popper")}${i("repair","heart-outline")}
      </div>
      ${Ne(a("now.say",{name:e.name}),a("now.say_it"),"bullhorn-outline",s)}
    `}};Le.styles=[j,$`
      spark-face { width: 50px; flex: none; }
      .step spark-picture { width: 56px; }
      .step b { font-size: 17px; }
      .disc { width: 52px; flex: none; }
      .coming { --mdc-icon-size: 18px; }
    `],m([w()],Le.prototype,"alerts",2),Le=m([R("spark-now-card")],Le)});var dr,Rn,Tn=f(()=>{p();ie();Ze();dr={},Rn=ae(class extends V{constructor(){super(...arguments),this.ot=dr}render(n,t){return t()}update(n,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((i,s)=>i===this.ot[s]))return N}else if(this.ot===t)return N;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}})});var Pn=f(()=>{p();Tn()});function Cn(n){let t=Math.max(...n.flatMap(({value:i,mark:s})=>[i,s??0]))||1,e=i=>`${100*i/t}%`;return c`
    <ul class="stack">
      ${n.map(({label:i,detail:s,value:r,text:o,mark:l})=>c`
          <li>
            <div class="row"><span class="grow">${i} <span class="soft">${s}</span></span><b>${o}</b></div>
            <div class="bar">
              <i style="width: ${e(r)}"></i>
              ${l?c`<span class="mark" style="left: ${e(l)}"></span>`:u}
            </div>
          </li>
        `)}
    </ul>
  `}function ni(n,t){let e=({parts:r})=>r.reduce((o,l)=>o+l,0),i=Math.max(...n.map(e),1),s=(r,o)=>r?c`<i style="height: ${86*r/i}px; background: var(--${t[o]})"></i>`:u;return c`
    <div class="columns">
      ${n.map(r=>c`
          <div class="column" role="img" aria-label=${r.title} title=${r.title}>
            <span class="tick">${r.tick}</span>
            ${r.parts.map(s)}
            <span class="count">${e(r)?K(e(r)):""}</span>
          </div>
        `)}
    </div>
  `}var Mn,Dn,zn=f(()=>{"use strict";p();S();P();Mn=n=>c`
  <ul class="wrap soft legend">
    ${n.map(([t,e])=>c`<li><i style="background: var(--${e})"></i>${t}</li>`)}
  </ul>
`,Dn=$`
  .charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr)); gap: 24px 40px; }
  .bar { position: relative; height: 10px; margin-top: 4px; border-radius: 5px; background: var(--wash); }
  .bar i { display: block; height: 100%; border-radius: inherit; background: var(--hue); opacity: 0.8; }
  .mark { position: absolute; top: -3px; width: 2px; height: 16px; margin-left: -2px; background: var(--ink); }
  .columns { display: flex; height: 112px; margin-bottom: 20px; border-bottom: 1px solid var(--line); }
  .column { position: relative; flex: 1; min-width: 0; display: flex; flex-direction: column-reverse;
    align-items: center; gap: 1px; font-size: 11px; color: var(--soft-ink); white-space: nowrap; }
  .column i { width: 74%; max-width: 44px; border-radius: 3px; opacity: 0.8; }
  .tick { position: absolute; top: calc(100% + 4px); }
  .legend { gap: 2px 14px; }
  .legend i { display: inline-block; width: 10px; height: 10px; margin-inline-end: 6px; border-radius: 3px; opacity: 0.8; }
`});function Nn(n){let t=new Map;for(let e of n.filter(({what:i})=>i==="step_done")){let i=`${e.routine} ${e.step_id}`;t.get(i)?.push(e)||t.set(i,[e])}return[...t.values()].map(e=>{let i=e[e.length-1];return{label:i.step??"",routine:i.routine_name??"",minutes:cr(e.map(({seconds:s=0})=>s))/60,planned:i.planned_seconds?i.planned_seconds/60:null,reminders:e.reduce((s,{reminders:r=0})=>s+r,0)/e.length}})}function cr(n){let t=n.sort((e,i)=>e-i);return((t[t.length-1>>1]??0)+(t[t.length>>1]??0))/2}function Kn(n,t){let e=new Intl.DateTimeFormat("en",{hour:"numeric",hourCycle:"h23",timeZone:t}),i=n.filter(({what:s})=>s==="quiet_started").map(({at:s})=>Number(e.format(s*1e3)));return Array.from({length:24},(s,r)=>i.filter(o=>o===r).length)}function Ln(n,t,e){let i=n.filter(({what:s})=>s==="check_in");return Array.from({length:t},(s,r)=>{let o=e-(t-r)*Hn,l=i.filter(({at:h})=>h>o&&h<=o+Hn),d=Object.values(si).map(h=>l.filter(({feeling:y=""})=>h.includes(y)).length);return{from:o,counts:d}})}var si,Hn,On=f(()=>{"use strict";p();si={fine:["good","great","okay","excited"],low:["tired","bored","sad","not_good","unsure"],uneasy:["worried","scared"],stormy:["angry","overwhelmed"]},Hn=7*86400});var pr,hr,Un,ur,jn,Ae,qn=f(()=>{"use strict";p();S();O();Pn();Z();P();re();U();ge();zn();On();pr=[1,4,12],hr=5,Un=["green","blue","violet","amber"],ur=6e4,jn=(n,t)=>n.filter(e=>e[t]>0).sort((e,i)=>i[t]-e[t]).slice(0,hr),Ae=class extends D{constructor(){super(...arguments);this.weeks=4;this.readAt=0}getGridOptions(){return{columns:24,min_columns:9}}follow(){return this.readAt=0,super.follow()}async refresh(){G()-this.readAt>ur&&await this.read(this.weeks)}async read(e){let i={days:7*e,what:["step_done","quiet_started","check_in"]},{records:s}=await this.send("get_history",i);Object.assign(this,{weeks:e,records:s,readAt:G()})}async export(e){let i=await this.act("export_history");i&&_t(`${a("patterns.file",{name:e.name})}.csv`,i.csv,"text/csv")}async erase(){await this.act("erase_history")&&(this.records=[])}renderFor(e){let i=pr.map(r=>[r,a(`patterns.weeks_${r}`)]),s=c`
      <div class="wrap">
        ${b(a("patterns.export"),"download",()=>this.export(e))}
        ${b(a("patterns.erase"),"delete-outline",()=>this.confirm("erase"))}
      </div>
    `;return this.renderFrame(this.renderHeader("chart-bar",a("patterns.title"),e),c`
        ${me(a("patterns.span"),i,[this.weeks],r=>this.attempt(this.read(r)))}
        <div class="charts">${Rn([this.records,this.hass.locale],()=>this.renderCharts())}</div>
        <footer>
          ${this.renderQuestion("erase",a("patterns.erase_sure",{name:e.name}),a("parent.erase"),()=>this.erase(),s)}
        </footer>
      `)}renderCharts(){return this.records?this.records.length?[this.renderSteps(Nn(this.records)),this.renderQuiet(this.records),this.renderFeelings(this.records)]:c`<p class="empty">${a("patterns.none")}</p>`:u}renderSteps(e){let i=jn(e,"minutes").map(({label:o,routine:l,minutes:d,planned:h})=>({label:o,detail:l,value:d,mark:h,text:K(d,"minute")})),s=jn(e,"reminders").map(({label:o,routine:l,reminders:d})=>({label:o,detail:l,value:d,text:K(d)})),r=(o,l)=>C(a(`patterns.${o}`),l.length?[Cn(l),_(a(`patterns.${o}_key`))]:_(a("patterns.nothing")));return c`${r("longest",i)}<div style="--hue: var(--blue)">${r("reminded",s)}</div>`}renderQuiet(e){let i=Kn(e,this.hass.config.time_zone).map((r,o)=>{let l=Y(o*36e5,{hour:"numeric",minute:"2-digit",timeZone:"UTC"});return{title:`${l}: ${K(r)}`,tick:o%6===3?l:"",parts:[r]}}),s=i.some(({parts:r})=>r[0]);return C(a("patterns.quiet"),s?ni(i,["violet"]):_(a("patterns.nothing")))}renderFeelings(e){let i=Object.keys(si).map(l=>a(`patterns.${l}`)),s=Ln(e,this.weeks,G()/1e3).map(({from:l,counts:d},h)=>{let y=Y(l*1e3,{day:"numeric",month:"short"});return{title:[y,...d.map((x,k)=>`${i[k]}: ${K(x)}`)].join(". "),tick:this.weeks<=4||h%3===1?y:"",parts:d}}),r=Mn(i.map((l,d)=>[l,Un[d]??""])),o=s.some(({parts:l})=>l.some(Boolean));return C(a("patterns.feelings"),o?[ni(s,Un),r]:_(a("patterns.nothing")))}};Ae.styles=[j,Dn],m([w()],Ae.prototype,"weeks",2),m([w()],Ae.prototype,"records",2),Ae=m([R("spark-patterns-card")],Ae)});function In(n,t,e){function i({detail:r,clientX:o,clientY:l,currentTarget:d}){let{left:h,bottom:y,width:v,height:x}=d.getBoundingClientRect();r?e(Bn(ri,(o-h)/v),Bn(oi,(y-l)/x)):e(0,0)}function s(r){let o={ArrowLeft:-St,ArrowRight:St}[r.key]??0,l={ArrowDown:-St,ArrowUp:St}[r.key]??0;!o&&!l||(r.preventDefault(),e(ai(ri,n+o),ai(oi,t+l)))}return c`
    <button class="head" aria-label=${a("robot.head_help")} @click=${i} @keydown=${s}>
      <span style="left: ${Fn(ri,n)}%; bottom: ${Fn(oi,t)}%">${E("eye")}</span>
    </button>
  `}function Wn(n,t,e,i){let s=r=>o=>!o.repeat&&[" ","Enter"].includes(o.key)&&t(r);return c`
    <div class="drive">
      ${Object.entries(mr).map(([r,o])=>c`
          <button class="button" style="grid-area: ${r}" aria-label=${a(`robot.${r}`)} ?disabled=${!n}
            @pointerdown=${({button:l})=>n&&!l&&t(r)} @keydown=${s(r)}
            @pointerup=${e} @pointerleave=${e} @pointercancel=${e} @keyup=${e} @blur=${e}
            @contextmenu=${l=>l.preventDefault()}>${E(`chevron-${o}`)}</button>
        `)}
      <button class="button primary" style="grid-area: stop" aria-label=${a("robot.stop")} @click=${i}>${E("stop")}</button>
    </div>
  `}var ri,oi,St,mr,ai,Bn,Fn,Vn,Gn=f(()=>{"use strict";p();S();q();P();ri={least:-90,most:90},oi={least:-35,most:65},St=15,mr={forward:"up",left:"left",right:"right",backward:"down"},ai=({least:n,most:t},e)=>Math.round(Math.min(Math.max(e,n),t)),Bn=(n,t)=>ai(n,n.least+t*(n.most-n.least)),Fn=({least:n,most:t},e)=>100*(e-n)/(t-n);Vn=$`
  .pads { display: grid; grid-template-columns: 1fr 1fr; gap: 16px; }
  .head { position: relative; height: 146px; border-radius: 16px; overflow: hidden;
    background: linear-gradient(var(--line) 0 0) 50% 0 / 1px 100% no-repeat,
      linear-gradient(var(--line) 0 0) 0 65% / 100% 1px no-repeat, var(--wash); }
  .head span { position: absolute; display: grid; place-items: center; width: 34px; height: 34px; translate: -50% 50%;
    border-radius: 50%; background: var(--hue); color: var(--on-hue); transition: left 0.3s, bottom 0.3s;
    --mdc-icon-size: 18px; }
  .drive { display: grid; grid-template: ". forward ." 46px "left stop right" 46px ". backward ." 46px / 1fr 1fr 1fr; gap: 4px; }
  .drive .button { padding: 0; touch-action: none; user-select: none; -webkit-user-select: none; --mdc-icon-size: 26px; }
  .drive .button:enabled:active { background: var(--hue); color: var(--on-hue); }
`});function Zn({pose:n,room:t},e,i){let[s,r,o,l]=t.table??[0,0,t.width,t.depth],d=(y,v,x)=>Ge`<rect class="moves" x="-3.5" y="-1.5" width="7" height="3" rx="1.2" fill="var(--ink)"
      style="transform: translate(${y}px, ${v}px) rotate(${x}deg)" />`,h=Math.min(i??0,70);return c`
    <svg class="room" viewBox="${s} ${r} ${o-s} ${l-r}" role="img" aria-label=${a("robot.room")}>
      <pattern id="floor" width="20" height="20" patternUnits="userSpaceOnUse">
        <circle cx="10" cy="10" r="0.8" fill="var(--soft-ink)" opacity="0.35" />
      </pattern>
      <rect x=${s} y=${r} width=${o-s} height=${l-r} fill="url(#floor)" />
      ${t.obstacles.map(([y,v,x])=>Ge`<circle cx=${y} cy=${v} r=${x} fill="var(--soft-ink)" opacity="0.35" />`)}
      <g class="moves robot" style="transform: translate(${n.x}px, ${n.y}px) rotate(${e}deg)">
        <path d="M${li} 0l${h} ${-h/5}v${h/2.5}Z" fill="var(--hue)" opacity="0.16" />
        <g transform="translate(${li}) scale(${gr}) translate(${-li})">
          ${[-7,7].flatMap(y=>[d(0,y,0),d(11,y,n.steering)])}
          <rect x="-5" y="-5.5" width="21" height="11" rx="4" fill="var(--hue)" />
          <circle cx="-1" r="1.6" fill=${n.led?"#f0bf62":"var(--surface)"} />
          <g class="moves" style="transform: translate(9px, 0) rotate(${n.pan}deg)">
            <rect x="-3" y="-4.5" width="7" height="9" rx="3" fill="#173a40" />
            <path d="M2-2h.1M2 2h.1" stroke="#dcf7f2" stroke-width="2" stroke-linecap="round" />
          </g>
        </g>
      </g>
    </svg>
  `}var gr,li,Yn,Qn=f(()=>{"use strict";p();S();P();gr=1.5,li=16;Yn=$`
  .room { display: block; width: 100%; border-radius: 16px; background: var(--wash); }
  .moves { transition: transform 0.22s linear; }
`});var fr,vr,yr,br,wr,oe,Jn=f(()=>{"use strict";p();S();O();q();P();re();U();ge();Gn();Qn();fr=.6,vr=250,yr=2e3,br=1e3,wr={happy:"emoticon-happy-outline",excited:"emoticon-excited-outline",curious:"magnify",thinking:"thought-bubble-outline",alert:"lightbulb-on-outline",shy:"emoticon-wink-outline",sad:"emoticon-sad-outline",idle:"emoticon-neutral-outline"},oe=class extends D{constructor(){super(...arguments);this.robot={};this.photos=[];this.heading=0}follow(){let e=()=>this.release();return document.addEventListener("visibilitychange",e),[...super.follow(),this.feed("spark/subscribe_robot",({state:i})=>this.take(i)),()=>document.removeEventListener("visibilitychange",e),e,()=>this.closeCamera()]}async refresh(){({photos:this.photos}=await this.send("list_photos"))}take(e){let i=(e.simulation?.pose.heading??0)-this.heading;this.heading+=i-360*Math.round(i/360),this.robot=e}hold(e){this.release();let i=e==="backward"?performance.now()+yr:1/0,s=0,r=async()=>{if(performance.now()>i)return this.release();let l=++s,d=await this.act("drive",{direction:e,seconds:fr});this.driving!==o||d&&l<s||(this.release(),d?.reason&&this.inform(d.reason))},o=setInterval(r,vr);this.driving=o,r()}release(){this.driving!==void 0&&(clearInterval(this.driving),this.driving=void 0,this.attempt(this.send("stop")))}async watch(){let e=Symbol();for(this.watching=e;this.watching===e;){let i=await this.attempt(this.send("view_camera"));if(this.watching!==e)return;if(!i||document.hidden)return this.closeCamera();this.shown=i,await new Promise(s=>setTimeout(s,br))}}closeCamera(){this.watching=this.shown=void 0}async open(e){this.closeCamera();let i=e&&await this.act("view_photo",{photo:e.id});i&&(this.shown={...i,photo:e})}async changeAlbum(e,i){await this.act(e,i)&&(await this.attempt(this.refresh()),await this.open(this.photos[0]))}renderFor(e){let i=this.renderHeader("robot-happy-outline",a("robot.title"),e,e.body_online?this.renderReadings():u),s=c`<p class="empty">${a(e.robot?"robot.offline":"robot.none")}</p>`;return this.renderFrame(i,e.body_online?this.renderControls():s)}renderReadings(){let{distance:e,battery:i,charging:s}=this.robot,r=(o,l,d,h)=>d==null?u:c`<span class="reading soft" title=${o}>${E(l)}<span class="unseen">${o}</span>${K(Math.round(d),h)}</span>`;return[r(a("robot.sonar"),"radar",e,"centimeter"),r(a("robot.battery"),s?"battery-charging":"battery",i,"percent")]}renderControls(){let{simulation:e,distance:i=null,pan:s=0,tilt:r=0,wheels_allowed:o=!1}=this.robot,l=Object.entries(wr).map(([h,y])=>wt(a(`emote.${h}`),y,()=>this.act("emote",{emote:h}))),d=Wn(o,h=>this.hold(h),()=>this.release(),()=>this.act("stop"));return c`
      ${e?c`<figure class="stack">${Zn(e,this.heading,i)}${_(a("robot.simulated"))}</figure>`:u}
      <div class="pads">
        ${C(a("robot.head"),In(s,r,(h,y)=>this.act("look",{pan:h,tilt:y})))}
        ${C(a("robot.drive"),d)}
      </div>
      <div class="tiles">${l}</div>
      <div class="stack">
        ${He(a("robot.allow_wheels"),o,h=>this.act("allow_wheels",{allowed:h}))}
        ${He(a("robot.allow_camera"),!!this.robot.camera_allowed,h=>this.act("allow_camera",{allowed:h}))}
        ${this.renderCamera()}
      </div>
    `}renderCamera(){let e=this.watching?b(a("robot.stop_watching"),"video-off-outline",()=>this.closeCamera(),"primary"):b(a("robot.watch"),"video-outline",()=>this.watch()),i=b(a("robot.photograph"),"camera-outline",()=>this.changeAlbum("photograph")),s=b(a("robot.album"),"image-multiple-outline",()=>this.open(this.photos[0]));return c`
      <div class="wrap">${this.robot.camera_allowed?[e,i]:u}${this.photos.length?s:u}</div>
      ${this.shown?c`<img alt=${a("robot.picture")} src="data:image/jpeg;base64,${this.shown.jpeg}" />`:u}
      ${this.shown?.photo?this.renderAlbumTools(this.shown.photo):u}
    `}renderAlbumTools(e){let i=this.photos.findIndex(({id:l})=>l===e.id),s=l=>()=>this.open(this.photos.at((i+l)%this.photos.length)),r=c`
      <div class="row" style="gap: 0">
        <span class="grow soft">${se(e.taken_at)}</span>
        ${z(a("robot.older"),"chevron-left",s(1))}${z(a("robot.newer"),"chevron-right",s(-1))}
        ${z(a("parent.delete"),"delete-outline",()=>this.confirm(e.id))}
        ${z(a("parent.dismiss"),"close",()=>this.closeCamera())}
      </div>
    `,o=()=>this.changeAlbum("delete_photo",{photo:e.id});return this.renderQuestion(e.id,a("robot.delete_sure"),a("parent.delete"),o,r)}};oe.styles=[j,Yn,Vn,$`
      .reading { display: flex; align-items: center; gap: 2px; white-space: nowrap; --mdc-icon-size: 18px; }
      img { width: 100%; border-radius: 16px; }
    `],m([w()],oe.prototype,"robot",2),m([w()],oe.prototype,"photos",2),m([w()],oe.prototype,"shown",2),m([w()],oe.prototype,"watching",2),oe=m([R("spark-robot-card")],oe)});async function Xn(){if(customElements.get("ha-form"))return;(await window.loadCardHelpers()).createCardElement({type:"button"}),await(await customElements.whenDefined("hui-button-card")).getConfigElement()}function At(n,t,e,i){return c`<ha-form .hass=${n} .data=${t} .schema=${e} .computeLabel=${({name:o})=>a(`field.${o}`)} @value-changed=${({detail:o})=>i(Object.fromEntries(e.map(({name:l})=>[l,o.value[l]||null])))}></ha-form>`}var di,es,ts=f(()=>{"use strict";p();S();P();di=[{name:"icon",selector:{icon:{}}}],es=[{name:"script",selector:{entity:{filter:{domain:"script"}}}},{name:"done_when",selector:{entity:{}}},{name:"done_state",selector:{text:{}}}]});var Oe,Et,xr,Rt,is,ns,Tt=f(()=>{"use strict";p();Oe=["mon","tue","wed","thu","fri","sat","sun"],Et={id:"",revision:0},xr=0,Rt=()=>({id:`new-${++xr}`,label:""}),is=()=>({...Et,name:"",icon:null,reminders:2,fade_cues:!1,schedules:[],steps:[Rt()]}),ns=({steps:n})=>n.reduce((t,e)=>t+(e.minutes??0),0)});function ci({at:n,leave_at:t,days:e}){let i={[Oe.join()]:a("editor.every_day"),[Oe.slice(0,5).join()]:a("editor.weekdays")},s=n?ss(n):t?a("editor.leaving",{time:ss(t)}):"";return`${i[e.join()]??e.map(rs).join(", ")} ${s}`}function kr(n,t,e){let i=n.filter(s=>t.includes(s)!==(s===e));return i.length?i:t}function as(n,t){let e=s=>Xe(a(`field.${s}`),c`<input type="time" .value=${n[s]??""} ?required=${!n.at&&!n.leave_at}
        @change=${r=>t({...n,[s]:F(r)||null})} />`),i=(s,r,o)=>me(a(`field.${s}`),r.map(l=>[l,o(l)]),n[s],l=>t({...n,[s]:kr(r,n[s],l)}));return c`
    <div class="outlined stack">
      <div class="row" style="align-items: end">
        ${e("at")}${e("leave_at")}
        ${z(a("editor.remove_schedule"),"close",()=>t(void 0))}
      </div>
      ${i("days",Oe,rs)}
      ${i("day_types",$r,s=>a(`days.${s}`))}
    </div>
  `}var $r,_r,rs,ss,os,pi=f(()=>{"use strict";p();S();P();U();Tt();$r=["school","holiday","sick"],_r=Date.UTC(2024,0,1),rs=n=>Y(_r+Oe.indexOf(n)*864e5,{weekday:"short",timeZone:"UTC"}),ss=n=>Y(`2024-01-01T${n}Z`,{hour:"numeric",minute:"2-digit",timeZone:"UTC"}),os=()=>({at:"07:00",leave_at:null,days:Oe.slice(0,5),day_types:["school"]})});var Sr,I,ls=f(()=>{"use strict";p();S();O();ei();Me();q();P();U();ge();ts();Tt();pi();Sr=$`
  form { display: flex; flex-direction: column; gap: 20px; }
  :host { --hue: inherit; --on-hue: inherit; --teal: inherit; --wash: inherit; }
  ha-form { --secondary-text-color: var(--ink); }
  .outlined, li { border: 1px solid var(--line); border-radius: 16px; }
  .outlined { padding: 12px; }
  ol { gap: 6px; }
  li { content-visibility: auto; contain-intrinsic-size: auto 54px; }
  li > .row { gap: 2px; padding: 6px 2px; }
  li:focus-within { content-visibility: visible; }
  li.held { border-color: var(--hue); box-shadow: 0 4px 16px rgb(0 0 0 / 0.15); }
  .handle { width: 32px; cursor: grab; touch-action: none; }
  li > .row input { padding-inline: 8px; border-color: transparent; background: none; text-overflow: ellipsis; }
  li > .row input:hover, li > .row input:placeholder-shown { background: var(--wash); }
  .minutes { display: flex; align-items: center; flex: none; gap: 3px; }
  li > .row .minutes input { width: 42px; padding-inline: 4px; text-align: end; appearance: textfield; }
  ::-webkit-inner-spin-button { display: none; }
  .more { padding: 4px 12px 12px; }
`,I=class extends L{constructor(){super(...arguments);this.child="";this.announcement=""}connectedCallback(){super.connectedCallback(),Xn()}reportValidity(){return this.renderRoot.querySelector("form")?.reportValidity()??!1}set(e){this.routine={...this.routine,...e},this.desk.change(this.routine)}setStep(e,i){this.set({steps:this.routine.steps.map(s=>s.id===e?{...s,...i}:s)})}get rows(){return[...this.renderRoot.querySelectorAll("li")]}async place(e,i,s){let r=this.routine.steps.filter(({id:o})=>o!==e.id);i<0||i>r.length||(r.splice(i,0,e),this.set({steps:r}),this.announcement=a("now.step",{step:i+1,steps:r.length}),await this.updateComplete,this.rows[i]?.querySelector(s)?.focus())}nudge(e,i,s){let r={ArrowUp:-1,ArrowDown:1}[e.key];r&&(e.preventDefault(),this.place(i,s+r,".handle"))}drag(e){let i=new AbortController,{signal:s}=i,r=({clientY:l})=>{let d=this.routine.steps.indexOf(e),v=this.rows.filter((x,k)=>k!==d).map(x=>x.getBoundingClientRect()).filter(({top:x,height:k})=>x+k/2<l).length;v!==d&&this.place(e,v,".handle")},o=()=>{i.abort(),this.held=void 0};this.held=e.id,window.addEventListener("pointermove",r,{signal:s}),window.addEventListener("pointerup",o,{signal:s}),window.addEventListener("pointercancel",o,{signal:s})}async addPhoto(e,i){let s=await this.desk.upload(i);s&&this.setStep(e.id,{photo:s})}render(){let{name:e,steps:i,reminders:s,fade_cues:r}=this.routine,o=[0,1,2,3,4,5].map(l=>[l,K(l)]);return c`
      <form @submit=${l=>l.preventDefault()}>
        <div class="stack">
          ${Xe(a("field.name"),c`<input required maxlength="100" .value=${e} @input=${l=>this.set({name:F(l)})} />`)}
          ${At(this.hass,this.routine,di,l=>this.set(l))}
        </div>
        ${C(a("editor.steps"),c`
            <ol class="stack">${kt(i,({id:l})=>l,(l,d)=>this.renderStep(l,d))}</ol>
            ${b(a("editor.add_step"),"plus",()=>this.place(Rt(),i.length,"input"))}
            <p class="unseen" aria-live="polite">${this.announcement}</p>
          `)}
        ${C(a("field.schedules"),this.renderSchedules())}
        ${C(a("field.reminders"),c`
            ${me(a("field.reminders"),o,[s],l=>this.set({reminders:l}))}
            ${He(a("field.fade_cues"),r,l=>this.set({fade_cues:l}))}
          `)}
      </form>
    `}renderSchedules(){let{schedules:e}=this.routine,i=s=>r=>this.set({schedules:e.flatMap(o=>o===s?r??[]:o)});return c`
      ${e.map(s=>as(s,i(s)))}
      ${_(a(e.length?"editor.schedule_help":"editor.no_schedule"))}
      ${b(a("editor.add_schedule"),"plus",()=>this.set({schedules:[...e,os()]}))}
    `}renderStep(e,i){let s=this.opened===e.id,r=l=>a(`editor.${l}`,{step:i+1}),o=l=>this.setStep(e.id,{minutes:Number(F(l))||null});return c`
      <li class=${this.held===e.id?"held":""}>
        <div class="row">
          <button type="button" class="round handle" aria-label=${r("move")} title=${r("move")}
            @pointerdown=${()=>this.drag(e)}
            @keydown=${l=>this.nudge(l,e,i)}>${E("drag-vertical")}</button>
          ${B(this.hass,this.child,e)}
          <input required maxlength="100" aria-label=${r("label")} placeholder=${a("editor.what")}
            .value=${e.label} @input=${l=>this.setStep(e.id,{label:F(l)})} />
          <label class="minutes">
            <input type="number" min="0" step="any" inputmode="decimal" placeholder="–" aria-label=${r("minutes")}
              value=${e.minutes??""} @input=${o} />
            <span class="soft">${a("editor.min")}</span>
          </label>
          <button type="button" class="round" aria-label=${r("details")} aria-expanded=${s}
            @click=${()=>this.opened=s?void 0:e.id}>${E(s?"chevron-up":"chevron-down")}</button>
        </div>
        ${s?this.renderDetails(e,i):u}
      </li>
    `}renderDetails(e,i){let s=d=>this.setStep(e.id,d),r=d=>Xe(a(`field.${d}`),c`<textarea rows="2" maxlength="500" .value=${e[d]??""} @input=${h=>s({[d]:F(h)})}></textarea>`),o=d=>He(a(`field.${d}`),!!e[d],h=>s({[d]:h})),l=()=>this.set({steps:this.routine.steps.filter(d=>d!==e)});return c`
      <div class="more stack">
        ${r("cue")}
        <div class="wrap">
          ${b(a("editor.preview"),"volume-high",()=>this.desk.preview(e))}
          ${$t(a("editor.photo"),"camera-plus-outline","image/*",d=>this.addPhoto(e,d))}
          ${e.photo?b(a("editor.no_photo"),"",()=>s({photo:null})):u}
        </div>
        ${At(this.hass,e,di,s)}
        ${o("essential")}
        <details>
          <summary>${a("editor.more")}</summary>
          <div class="stack">${r("praise")}${r("smaller")}${o("ends_itself")}${At(this.hass,e,es,s)}</div>
        </details>
        <div class="wrap">
          ${b(a("editor.copy_step"),"content-copy",()=>this.place({...e,id:Rt().id},i+1,"input"))}
          ${b(a("editor.remove_step"),"delete-outline",l)}
        </div>
      </div>
    `}};I.styles=[j,Sr],m([M({attribute:!1})],I.prototype,"hass",2),m([M({attribute:!1})],I.prototype,"routine",2),m([M({attribute:!1})],I.prototype,"desk",2),m([M()],I.prototype,"child",2),m([w()],I.prototype,"opened",2),m([w()],I.prototype,"held",2),m([w()],I.prototype,"announcement",2),I=m([R("spark-routine-editor")],I)});function ds(n,t,e){let i=[],s=Er(hi(n.steps),hi(t.steps),hi(e.steps),i).flatMap(o=>Ar(ui(n.steps,o),ui(t.steps,o),ui(e.steps,o),i));return{routine:cs({...n,steps:s},{...t,steps:s},{...e,steps:s},i),clashes:i}}function cs(n,t,e,i,s){let r={...e};for(let o of Object.keys({...n,...t}))et(t[o],n[o])||(!et(e[o],n[o])&&!et(e[o],t[o])&&i.push({step:s,key:o,theirs:e[o]}),r[o]=t[o]);return r}function Ar(n,t,e,i){if(n&&t&&e)return[cs(n,t,e,i,t)];let s=t??e;return!s||et(s,n)?[]:(n&&i.push({step:s,key:t?"removed":"kept",theirs:null}),[s])}function Er(n,t,e,i){let s=(d,h)=>et(d.filter(y=>h.includes(y)),h.filter(y=>d.includes(y)));!s(n,t)&&!s(n,e)&&!s(t,e)&&i.push({key:"order",theirs:null});let[r,o]=s(n,t)?[e,t]:[t,e],l=[...r];return o.forEach((d,h)=>{l.includes(d)||l.splice(l.indexOf(o[h-1]??"")+1,0,d)}),l}var et,hi,ui,ps=f(()=>{"use strict";p();et=(n,t)=>JSON.stringify(n===""?null:n??null)===JSON.stringify(t===""?null:t??null),hi=n=>n.map(t=>t.id),ui=(n,t)=>n.find(e=>e.id===t)});async function hs(n,t,e){document.getElementById("spark-print")?.remove();let i=Object.assign(document.createElement("div"),{id:"spark-print"}),s=e.steps.map((r,o)=>c`
      <li>
        <div><b>${o+1}</b>${r.minutes?ce(r.minutes):""}<i></i></div>
        ${B(n,t.device_id,r)}${r.label}
      </li>
    `);pt(c`${Tr}<h1>${e.name}</h1>${t.name}<ol>${s}</ol>`,i),document.body.append(i),await Promise.all(e.steps.map(({photo:r})=>r&&Je(n,t.device_id,r))),await new Promise(r=>setTimeout(r,Rr)),window.addEventListener("pointerdown",()=>i.remove(),{once:!0}),window.print()}var Rr,Tr,us=f(()=>{"use strict";p();S();Me();P();Rr=400,Tr=c`
  <style>
    #spark-print { display: none; }
    @media print {
      body > :not(#spark-print) { display: none !important; }
      html, body { height: auto !important; background: #fff !important; color-scheme: light; }
      #spark-print { display: block; color: #000; font: 500 15pt/1.25 Roboto, sans-serif; }
      #spark-print h1 { margin: 0; font-size: 28pt; font-weight: 500; }
      #spark-print ol { display: grid; grid-template-columns: repeat(3, 1fr); gap: 5mm; padding: 0; }
      #spark-print li { display: flex; flex-direction: column; align-items: center; gap: 2mm; padding: 4mm;
        border: 0.4mm solid #999; border-radius: 5mm; text-align: center; break-inside: avoid;
        overflow-wrap: anywhere; }
      #spark-print spark-picture { width: 38mm; color: #17706e; }
      #spark-print div { display: flex; justify-content: space-between; align-items: center;
        align-self: stretch; color: #555; font-size: 12pt; }
      #spark-print i { width: 8mm; height: 8mm; border: 0.4mm solid #555; border-radius: 2mm; }
    }
  </style>
`});function Mr({step:n,key:t,theirs:e}){if(["removed","kept","order"].includes(t))return a(`clash.${t}`,{step:n?.label});let i=t==="schedules"?e.map(ci).join("; "):e,s=[n?.label,a(`field.${t}`)].filter(Boolean).join(", ");return a(t==="photo"?"clash.photo":"clash.field",{place:s,value:i})}var Pr,Cr,J,ms=f(()=>{"use strict";p();S();O();Me();P();re();U();ge();ls();ps();us();Tt();pi();Pr=2e6,Cr=8;J=class extends D{constructor(){super(...arguments);this.routines=[];this.clashes=[];this.saving=!1;this.importing="";this.desk={change:e=>this.draft=e,preview:({label:e,cue:i})=>this.act("preview_step",{label:e,cue:i}),upload:async e=>this.attempt(this.upload(e))}}version(e){return JSON.stringify([e.revisions,e.routines])}async refresh(){({routines:this.routines}=await this.send("list_routines"))}edit(e){this.base=this.draft=e,this.clashes=[],this.confirm(void 0),this.dismiss(),this.getBoundingClientRect().top<0&&this.scrollIntoView({block:"start"})}async save(){this.saving||!this.editor?.reportValidity()||(this.saving=!0,await this.attempt(this.store()),this.saving=!1)}async store(){try{let e=await this.send("save_routine",this.draft);this.routines=this.routines.map(i=>i.id===e.id?e:i),this.edit(void 0)}catch(e){if(!["routine_changed","routine_deleted"].includes(e.translation_key??""))throw e;await this.refresh(),this.catchUp()&&await this.store()}}catchUp(){let[e,i]=[this.base,this.draft],s=this.routines.find(({id:r})=>r===e.id);return s?({routine:this.draft,clashes:this.clashes}=ds(e,i,s),this.base=s,!this.clashes.length):(this.draft={...i,...Et},this.warn(a("clash.deleted")),!1)}async upload(e){let i=await this.hass.fetchWithAuth(`/api/spark/photos/${this.child?.device_id}`,{method:"POST",body:e}),s=await i.json().catch(()=>({message:a("editor.upload_failed")}));if(!i.ok)throw new Error(s.message);return s.photo}async chooseImport(e){if(e.size>Pr)return this.warn(a("routines.too_large"));try{this.importing=new TextDecoder("utf-8",{fatal:!0}).decode(await e.arrayBuffer())}catch{return this.warn(a("routines.not_text"))}this.confirm("import")}async import(){let e=await this.act("import_routines",{yaml:this.importing}),i=["added","replaced"].filter(s=>e?.[s]?.length).map(s=>a(`routines.${s}`,{names:e?.[s]?.join(", ")}));i.length&&this.inform(i.join(" "))}async export(e){let i=await this.act("export_routines");i&&_t(`${a("routines.file",{name:e.name})}.yaml`,i.yaml,"text/yaml")}async delete({id:e,revision:i}){await this.act("delete_routine",{routine:e,revision:i})&&this.edit(void 0)}renderFor(e){if(this.draft)return this.renderEditor(e,this.draft);let i=b(a("routines.new"),"plus",()=>this.edit(is()),"primary"),s=c`
      <div class="wrap">
        ${$t(a("routines.import"),"upload",".yaml,.yml,.txt",r=>this.chooseImport(r))}
        ${b(a("routines.export"),"download",()=>this.export(e))}
      </div>
    `;return this.renderFrame(this.renderHeader("format-list-checks",a("routines.title"),e,i),c`
        <ul class="list">${this.routines.map(r=>this.renderEntry(e,r))}</ul>
        <footer>${this.renderQuestion("import",a("routines.import_sure"),a("routines.import"),()=>this.import(),s)}</footer>
      `)}renderEntry(e,i){let{id:s,name:r,icon:o,steps:l,schedules:d}=i,h=ns(i),y=[s===e.routine&&a("routines.running"),a(l.length===1?"routines.one_step":"routines.steps",{steps:l.length}),h&&ce(h),...d.map(ci)];return c`
      <li class="row">
        <div class="row grow entry">
          ${B(this.hass,e.device_id,{icon:o??"mdi:format-list-checks"})}
          <div class="grow">
            <button aria-label=${a("routines.edit",{name:r})} @click=${()=>this.edit(i)}>${r}</button>
            ${_(y.filter(Boolean).join(" \xB7 "))}
            <div class="strip">${l.slice(0,Cr).map(v=>B(this.hass,e.device_id,v))}</div>
          </div>
        </div>
        ${z(a("routines.start",{name:r}),"play-circle-outline",()=>this.act("start_routine",{routine:s}))}
      </li>
    `}renderEditor(e,i){let s=()=>this.edit({...i,...Et,name:a("routines.copy",{name:i.name}),schedules:[]}),r=()=>i===this.base?this.edit(void 0):this.confirm("discard"),o=c`
      <div class="wrap">
        ${b(a("editor.print"),"printer-outline",()=>hs(this.hass,e,i))}
        ${i.id?b(a("editor.duplicate"),"content-copy",s):u}
        ${i.id?b(a("parent.delete"),"delete-outline",()=>this.confirm("delete")):u}
      </div>
    `,l=c`
      <div class="row" style="justify-content: end">
        ${b(a("parent.cancel"),"",r)}${b(a("parent.save"),"check",()=>this.save(),"primary")}
      </div>
    `;return this.renderFrame(this.renderHeader("pencil-outline",a(i.id?"editor.title":"editor.new"),e),c`
        ${i.id&&i.id===e.routine?_(a("editor.running",{name:e.name})):u}
        <spark-routine-editor ?inert=${this.saving} .hass=${this.hass} .child=${e.device_id} .routine=${i} .desk=${this.desk}></spark-routine-editor>
        ${this.renderQuestion("delete",a("editor.delete_sure",{name:i.name}),a("editor.delete"),()=>this.delete(i),o)}
        <footer class="saving stack">
          ${this.renderClashes()}
          ${this.renderQuestion("discard",a("editor.discard_sure"),a("editor.discard"),()=>this.edit(void 0),l)}
        </footer>
      `)}renderClashes(){return this.clashes.length?c`
      <div class="note tinted stack" role="alert">
        <p><b>${a("clash.title")}</b></p>
        <ul>${this.clashes.map(e=>c`<li>${Mr(e)}</li>`)}</ul>
        <p>${a("clash.help")}</p>
      </div>
    `:u}};J.styles=[j,$`
      .strip { display: flex; gap: 4px; margin-top: 6px; overflow: hidden; --hue: var(--soft-ink); }
      .strip spark-picture { width: 26px; }
      .list li { content-visibility: auto; contain-intrinsic-size: auto 96px; margin-inline: -6px; padding-inline: 6px; }
      .entry { position: relative; align-items: start; gap: 12px; }
      .entry button { font-size: 16px; font-weight: 500; text-align: start; }
      .entry button::after { content: ""; position: absolute; inset: 0; z-index: 1; }
      .saving { position: sticky; bottom: 0; z-index: 2; justify-content: end; margin: 0 -16px -16px; padding: 12px 16px;
        background: var(--surface); border-radius: 0 0 12px 12px; }
    `],m([w()],J.prototype,"routines",2),m([w()],J.prototype,"draft",2),m([w()],J.prototype,"clashes",2),m([w()],J.prototype,"saving",2),m([ht("spark-routine-editor")],J.prototype,"editor",2),J=m([R("spark-routines-card")],J)});function Pt(n,t,e){let i=t.flatMap(r=>e(r).map(o=>({type:"grid",column_span:n==="patterns"?2:1,cards:o.map(l=>vs(l,r))}))),s=matchMedia("(max-width: 600px)").matches?Nr[n]:void 0;return{title:a(`view.${n}`),path:n,icon:s,type:"sections",max_columns:3,sections:i}}function Or(n){return new Promise(t=>{let e=T.watch(n.connection,i);function i(){!T.heard&&!T.lost||(e(),t())}i()})}var fs,Dr,gs,vs,zr,Hr,Nr,Kr,Lr,Ct,ys=f(()=>{"use strict";p();Z();P();fs=n=>n.model==="Companion"&&n.identifiers.some(([t])=>t==="spark"),Dr=n=>n.identifiers.some(([t,e])=>t==="mqtt"&&e.startsWith("spark_")),gs=n=>Object.values(n.devices).filter(t=>fs(t)||Dr(t)).map(({id:t,name:e})=>t+e).join(),vs=(n,t)=>({type:`custom:spark-${n}-card`,device_id:t.id}),zr=n=>({title:n.name,path:`child-${n.id.slice(0,8)}`,type:"panel",cards:[vs("child",n)]}),Hr=n=>T.children.some(t=>t.device_id===n.id&&(t.robot||t.body_online)),Nr={today:"mdi:white-balance-sunny",routines:"mdi:format-list-checks",patterns:"mdi:chart-bar",mind:"mdi:thought-bubble-outline"};Kr=n=>Hr(n)?[["now","doses","chat"],["robot"]]:[["now"],["doses","chat"]],Lr=n=>[Pt("today",n,Kr),Pt("routines",n,()=>[["routines"]]),Pt("patterns",n,()=>[["patterns"]]),Pt("mind",n,()=>[["memories"],["mind"]])];Ct=class extends HTMLElement{static getCreateSuggestions(){return{title:"SPARK",icon:"mdi:robot-happy-outline"}}static shouldRegenerate(t,e,i){return e.devices!==i.devices&&gs(e)!==gs(i)}static async generate(t,e){ft(e),await Or(e);let i=Object.values(e.devices).filter(fs);return i.length?{title:"SPARK",views:[...T.adult?Lr(i):[],...i.map(zr)]}:{views:[{cards:[{type:"markdown",content:a("card.no_children")}]}]}}};Ct.noEditor=!0;customElements.define("ll-strategy-dashboard-spark",Ct)});var jr={};function bs(n,t){return{type:n,strategyType:"dashboard",preview:!0,get name(){return a(`name.${t}`)},get description(){return a(`description.${t}`)}}}var Ur,ws=f(()=>{"use strict";p();dn();un();mn();vn();$n();En();qn();Jn();ms();P();ys();Ur=["child","now","doses","chat","routines","patterns","memories","mind","robot"];window.customCards??=[];window.customCards.push(...Ur.map(n=>bs(`spark-${n}-card`,n)));window.customStrategies??=[];window.customStrategies.push(bs("spark","dashboard"))});p();customElements.whenDefined("home-assistant").then(async()=>{customElements.get("spark-child-card")||await Promise.resolve().then(()=>(ws(),jr))});
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/guard.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
