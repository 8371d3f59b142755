var wr=Object.defineProperty;var xr=Object.getOwnPropertyDescriptor;var g=(s,t,e)=>()=>{if(e)throw e[0];try{return s&&(t=s(s=0)),t}catch(i){throw e=[i],i}};var m=(s,t,e,i)=>{for(var r=i>1?void 0:i?xr(t,e):t,n=s.length-1,o;n>=0;n--)(o=s[n])&&(r=(i?o(t,e,r):o(r))||r);return i&&r&&wr(t,e,r),r};var f,p=g(()=>{f={en:{name:{dashboard:"SPARK",child:"SPARK child's screen",now:"SPARK now",chat:"SPARK chat",routines:"SPARK routines",patterns:"SPARK patterns",memories:"SPARK memories",mind:"SPARK's mind",robot:"SPARK robot",doses:"SPARK doses"},description:{dashboard:"A picture screen for each child, and pages for the adults.",child:"Now and next, a timer, Done, and a picture for each thing the child can ask.",now:"One child now: alerts, the step in hand and quick actions.",chat:"Type to SPARK as the child would speak to it.",routines:"Write, schedule, print and share a child's routines.",patterns:"Charts of steps, quiet and feelings.",memories:"Approve, edit and delete what SPARK remembers.",mind:"What SPARK notices and thinks, and how much model it uses.",robot:"Camera, head, wheels, sonar and battery.",doses:"Record today's doses, with who gave them and when."},card:{child:"Child",child_help:"Leave empty for the first child.",bad_child:"device_id must be the id of one child's device.",not_running:"SPARK is not running, or cannot be reached.",no_child:"This card's child is no longer in SPARK. Edit the card to choose another.",no_children:"SPARK has no children yet. Add one in [Settings](/config/integrations/integration/spark)."},child:{hello:"Hello, {name}",computer:"SPARK is a computer, not a person.",now:"Now",next:"Next",done:"Done",undo:"Undo",back:"Back",carry_on:"Carry on",on_break:"On a break",no_hurry:"No hurry",finished:"All done",free:"Free time",upcoming:"{routine} starts at {time}.",change:"Next change",enough:"That's enough",ready:"I'm ready",lost:"SPARK has lost its connection",lost_help:"The buttons won't work until it is back. If you need help, a grown-up is the one to find.",did_not_work:"That didn't work just now. It's nothing you did.",leaving:"Time to leave"},reach:{reaching:"SPARK is trying to reach a grown-up.",unreached:"SPARK couldn't reach anyone. You can go and find a grown-up.",answered:"A grown-up has seen your message."},face:{idle:"SPARK",listening:"SPARK is listening",thinking:"SPARK is thinking",speaking:"SPARK is speaking"},breath:{settle:"Getting comfy",in:"Breathing in",hold:"Holding",out:"Breathing out",rest:"Resting"},tap:{help:"Help",quiet:"Quiet",break:"Break",breathe:"Breathe",stuck:"Stuck",more_time:"More time",too_loud:"Too loud",hurts:"It hurts",feelings:"Feelings",activities:"Activities",routines:"Routines",more:"More",yes:"Yes",no:"No",body:"My body",skip:"Skip step",stop_routine:"End routine",celebrate:"I did it",timer:"Timer",cancel_timer:"No timer",time:"The time",today:"Today",weather:"Weather",water:"I had water",medicine:"I had my medicine",privacy:"Who can see?",stop:"Stop talking"},feeling:{good:"Good",great:"Great",excited:"Excited",okay:"Okay",tired:"Tired",bored:"Bored",sad:"Sad",worried:"Worried",scared:"Scared",angry:"Angry",overwhelmed:"Too much",not_good:"Not good",unsure:"Not sure"},sense:{noise:"Too loud",light:"Too bright",itch:"Itchy",hunger:"Hungry",thirst:"Thirsty",heat:"Too hot",cold:"Too cold",tiredness:"Tired"},now:{step:"Step {step} of {steps}",quiet_since:"Quiet since {time}",asleep:"Sleep hours",end_quiet:"End quiet",ask:"Quick actions",day:"Kind of day",left:"{time} left",over:"time is up",paused:"paused",previous_step:"Back a step",resume_routine:"Resume",pause_routine:"Pause",add_time:"More time",skip_step:"Skip this step",stop_routine:"End the routine",start:"Start a routine",coming:"Coming up",breathe:"Breathe",check_in:"Check in",celebrate:"Celebrate",repair:"Reconnect",say:"Say something to {name}",say_it:"Say it aloud",by_calendar:"Let the calendar decide",warn_transition:"5-minute warning",start_buffer:"Time to settle"},view:{today:"Today",routines:"Routines",patterns:"Patterns",mind:"Mind"},parent:{only:"This card is for the family's adults.",lost:"Not connected to SPARK. What you see may be out of date.",held:"SPARK held that back: {why}.",cancel:"Cancel",dismiss:"Close",save:"Save",edit:"Edit",delete:"Delete",erase:"Erase for good",more:"Show more"},why:{quiet:"quiet was on",away:"the child was away",on_call:"an adult was on a call",asleep:"it was sleep hours",unsure:"a sensor could not be read",rationed:"it had spoken enough unprompted",stale:"the speaker was busy for too long",overtaken:"events had moved on",no_speaker:"there was no speaker and no open tablet",offline:"the speaker was offline",failed:"the speaker failed",nobody_there:"nobody was there",in_a_routine:"a routine was running",adult_needed:"an adult was needed",refused:"it was refused",repeated:"it had thought that before",settling:"the child was settling in after coming home"},kind:{lifeline:"An answer to a call for help",reply:"A reply",routine:"A routine's cue",planned:"A planned announcement",idea:"An idea of its own"},day:{school:"School day",holiday:"Day off",sick:"Sick day",away:"Away"},days:{school:"School",holiday:"Day off",sick:"Sick",away:"Away"},alerts:{times:"Asked {times} times",who:"Asked for {who}",unsure:"May have been another child",by:"Answered by {who}",acknowledge:"Acknowledge",answered:"Answered alerts ({count})"},need:{help:"Asked for help",pain:"Something hurts",injury:"May be injured",danger:"May be in danger",stranger:"Spoke of a stranger",running_away:"Spoke of running away",self_harm:"Spoke of hurting themselves",harmed:"Spoke of being hurt by someone",secret:"Spoke of a worrying secret",test:"Test alert",private:"Needs a trusted adult"},chat:{title:"Chat with SPARK",type:"Type a message",send:"Send",counts:"What you type counts as {name} speaking: it can finish a step, start quiet or alert an adult.",silent:"(SPARK stays silent.)",no_agent:"This child's conversation entity is disabled."},memories:{title:"Memories",new:"Something SPARK should know",add:"Remember",search:"Search",waiting:"Waiting for your approval",kept:"Remembered",none:"Nothing is remembered yet.",text:"Memory",approve:"Approve",delete_sure:"Forget this for good?",forget:"Forget",erase:"Erase all memories",erase_sure:"Erase all of {name}'s memories, and SPARK's diary? This cannot be undone."},source:{child:"The child said so",parent:"From an adult",guess:"SPARK's guess"},mind:{title:"SPARK's mind",latest:"Latest thought",notices:"What it notices now",silence:"Why it last stayed silent",silence_why:"{what} was held back: {why}.",no_silence:"Nothing has been held back since SPARK started.",usage:"Model use today",no_model:"No model is set up, so SPARK uses only its own fixed lines.",chat:"Minutes of chat",tokens:"Tokens",reflections:"Reflections",of:"{used} of {most}",diary:"Diary",said:"It said",kept:"Not acted on: {why}"},mood:{calm:"Calm",alert:"Alert",bored:"Bored",content:"Content",contemplative:"Contemplative",curious:"Curious",excited:"Excited",mischievous:"Mischievous",peaceful:"Peaceful",playful:"Playful",sleepy:"Sleepy"},emote:{happy:"Happy",excited:"Excited",curious:"Curious",thinking:"Thinking",alert:"Alert",shy:"Shy",sad:"Sad",idle:"Rest"},patterns:{title:"Patterns",span:"Period",weeks_1:"1 week",weeks_4:"4 weeks",weeks_12:"12 weeks",none:"Patterns appear once a few routines have run.",nothing:"None in this period.",longest:"Steps that take longest",longest_key:"The usual time. The line marks the time planned.",reminded:"Steps that need most reminders",reminded_key:"Reminders each time, on average.",quiet:"Quiet, by time of day",feelings:"Feelings, week by week",fine:"Good or okay",low:"Low or unsure",uneasy:"Worried or scared",stormy:"Angry or too much",export:"Export history",erase:"Erase",erase_sure:"Erase all of {name}'s history? Routines and memories stay. This cannot be undone.",file:"{name} history"},routines:{title:"Routines",new:"New",import:"Import",export:"Export",import_sure:"A routine in this file replaces any that has the same name.",too_large:"That file is too large to be a list of routines.",not_text:"That file is not UTF-8 text. Save it as UTF-8 and try again.",added:"Added: {names}.",replaced:"Replaced: {names}.",file:"{name} routines",running:"Running now",one_step:"1 step",steps:"{steps} steps",edit:"Edit {name}",start:"Start {name}",copy:"{name} (copy)"},editor:{title:"Edit routine",new:"New routine",running:"This routine is running. {name} keeps their place when you save.",steps:"Steps",add_step:"Add a step",what:"What to do",label:"Step {step}",minutes:"Minutes for step {step}",min:"min",move:"Move step {step}: drag, or use the arrow keys",details:"Details of step {step}",preview:"Hear it",photo:"Use a photo",no_photo:"Remove photo",upload_failed:"The photo could not be uploaded.",more:"More options",copy_step:"Copy step",remove_step:"Remove step",add_schedule:"Add a time",remove_schedule:"Remove this time",no_schedule:"Starts only when someone asks.",schedule_help:"With only a time to leave, SPARK works backwards from it.",every_day:"Every day",weekdays:"Weekdays",leaving:"to leave at {time}",print:"Print",duplicate:"Duplicate",delete:"Delete routine",delete_sure:"Delete {name}? This cannot be undone.",discard:"Discard",discard_sure:"Discard your changes?"},field:{name:"Name",icon:"Icon",label:"Name",photo:"Photo",minutes:"Minutes",cue:"What SPARK says",praise:"What SPARK says when it is done",smaller:"A smaller first part, for when the child is stuck",essential:"Keep on a rushed day",ends_itself:"Finish when the time is up",script:"Script to run as the step begins",done_when:"Finish when this entity changes",done_state:"Only to this state",schedules:"Schedule",at:"Start at",leave_at:"Leave at",days:"Days",day_types:"Kinds of day",reminders:"Reminders for each step",fade_cues:"Say less as steps become familiar"},clash:{title:"Someone else changed this routine while you were editing.",help:"Their other changes are now in your draft. Check these, then save again.",field:"{place}: they put \u201C{value}\u201D.",photo:"{place}: they chose another.",removed:"They removed \u201C{step}\u201D, which you changed.",kept:"They changed \u201C{step}\u201D, which you removed, so it is back.",order:"They put the steps in another order.",deleted:"Someone else deleted this routine while you were editing. Save again to bring it back."},robot:{title:"Robot",none:"This child has no robot. Everything else works without one.",offline:"The robot is offline.",room:"The simulated robot in its room, from above",simulated:"A simulated robot, seen from above.",head:"Look",head_help:"Point the head: tap, or use the arrow keys",drive:"Hold to drive",forward:"Drive forwards",backward:"Reverse",left:"Drive left",right:"Drive right",stop:"Stop",sonar:"Nearest thing ahead",battery:"Battery",allow_wheels:"Allow the wheels",allow_camera:"Allow the camera",watch:"Watch",stop_watching:"Stop watching",photograph:"Take a photo",album:"Album",picture:"From the robot's camera",older:"Older",newer:"Newer",delete_sure:"Delete this photo for good?"},doses:{title:"Doses today",none:"None recorded today.",dose:"Dose",due:"Due at {time}",unrecorded:"Nothing is recorded. Check with the other adults first.",reported:"{name} said at {time} that they had it",only_said:"That is not a record of a dose.",which:"Medicine (optional)",record:"Record a dose",again:"Record another",remove:"Remove this record",remove_sure:"Was this recorded by mistake?"},posts:{title:"Public posts",none:"No drafts yet.",approve:"Post publicly",reject:"Reject",waiting:"Waiting for you",rejected:"Rejected",sending:"Sending",shared:"Posted"}}}});var tt,it,Ht,fi,je,gi,$,vi,Ot,Ut=g(()=>{p();tt=globalThis,it=tt.ShadowRoot&&(tt.ShadyCSS===void 0||tt.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Ht=Symbol(),fi=new WeakMap,je=class{constructor(t,e,i){if(this._$cssResult$=!0,i!==Ht)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=t,this.t=e}get styleSheet(){let t=this.o,e=this.t;if(it&&t===void 0){let i=e!==void 0&&e.length===1;i&&(t=fi.get(e)),t===void 0&&((this.o=t=new CSSStyleSheet).replaceSync(this.cssText),i&&fi.set(e,t))}return t}toString(){return this.cssText}},gi=s=>new je(typeof s=="string"?s:s+"",void 0,Ht),$=(s,...t)=>{let e=s.length===1?s[0]:t.reduce((i,r,n)=>i+(o=>{if(o._$cssResult$===!0)return o.cssText;if(typeof o=="number")return o;throw Error("Value passed to 'css' function must be a 'css' function result: "+o+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(r)+s[n+1],s[0]);return new je(e,s,Ht)},vi=(s,t)=>{if(it)s.adoptedStyleSheets=t.map(e=>e instanceof CSSStyleSheet?e:e.styleSheet);else for(let e of t){let i=document.createElement("style"),r=tt.litNonce;r!==void 0&&i.setAttribute("nonce",r),i.textContent=e.cssText,s.appendChild(i)}},Ot=it?s=>s:s=>s instanceof CSSStyleSheet?(t=>{let e="";for(let i of t.cssRules)e+=i.cssText;return gi(e)})(s):s});var _r,kr,Sr,Ar,Er,Tr,st,yi,Pr,Cr,ze,Be,rt,bi,ee,Ie=g(()=>{p();Ut();Ut();({is:_r,defineProperty:kr,getOwnPropertyDescriptor:Sr,getOwnPropertyNames:Ar,getOwnPropertySymbols:Er,getPrototypeOf:Tr}=Object),st=globalThis,yi=st.trustedTypes,Pr=yi?yi.emptyScript:"",Cr=st.reactiveElementPolyfillSupport,ze=(s,t)=>s,Be={toAttribute(s,t){switch(t){case Boolean:s=s?Pr:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,t){let e=s;switch(t){case Boolean:e=s!==null;break;case Number:e=s===null?null:Number(s);break;case Object:case Array:try{e=JSON.parse(s)}catch{e=null}}return e}},rt=(s,t)=>!_r(s,t),bi={attribute:!0,type:String,converter:Be,reflect:!1,useDefault:!1,hasChanged:rt};Symbol.metadata??=Symbol("metadata"),st.litPropertyMetadata??=new WeakMap;ee=class extends HTMLElement{static addInitializer(t){this._$Ei(),(this.l??=[]).push(t)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(t,e=bi){if(e.state&&(e.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(t)&&((e=Object.create(e)).wrapped=!0),this.elementProperties.set(t,e),!e.noAccessor){let i=Symbol(),r=this.getPropertyDescriptor(t,i,e);r!==void 0&&kr(this.prototype,t,r)}}static getPropertyDescriptor(t,e,i){let{get:r,set:n}=Sr(this.prototype,t)??{get(){return this[e]},set(o){this[e]=o}};return{get:r,set(o){let l=r?.call(this);n?.call(this,o),this.requestUpdate(t,l,i)},configurable:!0,enumerable:!0}}static getPropertyOptions(t){return this.elementProperties.get(t)??bi}static _$Ei(){if(this.hasOwnProperty(ze("elementProperties")))return;let t=Tr(this);t.finalize(),t.l!==void 0&&(this.l=[...t.l]),this.elementProperties=new Map(t.elementProperties)}static finalize(){if(this.hasOwnProperty(ze("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(ze("properties"))){let e=this.properties,i=[...Ar(e),...Er(e)];for(let r of i)this.createProperty(r,e[r])}let t=this[Symbol.metadata];if(t!==null){let e=litPropertyMetadata.get(t);if(e!==void 0)for(let[i,r]of e)this.elementProperties.set(i,r)}this._$Eh=new Map;for(let[e,i]of this.elementProperties){let r=this._$Eu(e,i);r!==void 0&&this._$Eh.set(r,e)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(t){let e=[];if(Array.isArray(t)){let i=new Set(t.flat(1/0).reverse());for(let r of i)e.unshift(Ot(r))}else t!==void 0&&e.push(Ot(t));return e}static _$Eu(t,e){let i=e.attribute;return i===!1?void 0:typeof i=="string"?i:typeof t=="string"?t.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(t=>this.enableUpdating=t),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(t=>t(this))}addController(t){(this._$EO??=new Set).add(t),this.renderRoot!==void 0&&this.isConnected&&t.hostConnected?.()}removeController(t){this._$EO?.delete(t)}_$E_(){let t=new Map,e=this.constructor.elementProperties;for(let i of e.keys())this.hasOwnProperty(i)&&(t.set(i,this[i]),delete this[i]);t.size>0&&(this._$Ep=t)}createRenderRoot(){let t=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return vi(t,this.constructor.elementStyles),t}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(t=>t.hostConnected?.())}enableUpdating(t){}disconnectedCallback(){this._$EO?.forEach(t=>t.hostDisconnected?.())}attributeChangedCallback(t,e,i){this._$AK(t,i)}_$ET(t,e){let i=this.constructor.elementProperties.get(t),r=this.constructor._$Eu(t,i);if(r!==void 0&&i.reflect===!0){let n=(i.converter?.toAttribute!==void 0?i.converter:Be).toAttribute(e,i.type);this._$Em=t,n==null?this.removeAttribute(r):this.setAttribute(r,n),this._$Em=null}}_$AK(t,e){let i=this.constructor,r=i._$Eh.get(t);if(r!==void 0&&this._$Em!==r){let n=i.getPropertyOptions(r),o=typeof n.converter=="function"?{fromAttribute:n.converter}:n.converter?.fromAttribute!==void 0?n.converter:Be;this._$Em=r;let l=o.fromAttribute(e,n.type);this[r]=l??this._$Ej?.get(r)??l,this._$Em=null}}requestUpdate(t,e,i,r=!1,n){if(t!==void 0){let o=this.constructor;if(r===!1&&(n=this[t]),i??=o.getPropertyOptions(t),!((i.hasChanged??rt)(n,e)||i.useDefault&&i.reflect&&n===this._$Ej?.get(t)&&!this.hasAttribute(o._$Eu(t,i))))return;this.C(t,e,i)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(t,e,{useDefault:i,reflect:r,wrapped:n},o){i&&!(this._$Ej??=new Map).has(t)&&(this._$Ej.set(t,o??e??this[t]),n!==!0||o!==void 0)||(this._$AL.has(t)||(this.hasUpdated||i||(e=void 0),this._$AL.set(t,e)),r===!0&&this._$Em!==t&&(this._$Eq??=new Set).add(t))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(e){Promise.reject(e)}let t=this.scheduleUpdate();return t!=null&&await t,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[r,n]of this._$Ep)this[r]=n;this._$Ep=void 0}let i=this.constructor.elementProperties;if(i.size>0)for(let[r,n]of i){let{wrapped:o}=n,l=this[r];o!==!0||this._$AL.has(r)||l===void 0||this.C(r,void 0,n,l)}}let t=!1,e=this._$AL;try{t=this.shouldUpdate(e),t?(this.willUpdate(e),this._$EO?.forEach(i=>i.hostUpdate?.()),this.update(e)):this._$EM()}catch(i){throw t=!1,this._$EM(),i}t&&this._$AE(e)}willUpdate(t){}_$AE(t){this._$EO?.forEach(e=>e.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(t)),this.updated(t)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(t){return!0}update(t){this._$Eq&&=this._$Eq.forEach(e=>this._$ET(e,this[e])),this._$EM()}updated(t){}firstUpdated(t){}};ee.elementStyles=[],ee.shadowRootOptions={mode:"open"},ee[ze("elementProperties")]=new Map,ee[ze("finalized")]=new Map,Cr?.({ReactiveElement:ee}),(st.reactiveElementVersions??=[]).push("2.1.2")});function Pi(s,t){if(!jt(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return xi!==void 0?xi.createHTML(t):t}function we(s,t,e=s,i){if(t===D)return t;let r=i!==void 0?e._$Co?.[i]:e._$Cl,n=Ve(t)?void 0:t._$litDirective$;return r?.constructor!==n&&(r?._$AO?.(!1),n===void 0?r=void 0:(r=new n(s),r._$AT(s,e,i)),i!==void 0?(e._$Co??=[])[i]=r:e._$Cl=r),r!==void 0&&(t=we(s,r._$AS(s,t.values),r,i)),t}var Lt,wi,nt,xi,Nt,te,qt,Rr,be,Ke,Ve,jt,Ei,Dt,Fe,$i,_i,ve,ki,Si,Ti,zt,c,Ge,Qn,D,u,Ai,ye,Ci,We,ot,Ee,xe,at,lt,dt,ct,Ri,Mr,pt,ie=g(()=>{p();Lt=globalThis,wi=s=>s,nt=Lt.trustedTypes,xi=nt?nt.createPolicy("lit-html",{createHTML:s=>s}):void 0,Nt="$lit$",te=`lit$${Math.random().toFixed(9).slice(2)}$`,qt="?"+te,Rr=`<${qt}>`,be=document,Ke=()=>be.createComment(""),Ve=s=>s===null||typeof s!="object"&&typeof s!="function",jt=Array.isArray,Ei=s=>jt(s)||typeof s?.[Symbol.iterator]=="function",Dt=`[ 	
\f\r]`,Fe=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,$i=/-->/g,_i=/>/g,ve=RegExp(`>|${Dt}(?:([^\\s"'>=/]+)(${Dt}*=${Dt}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),ki=/'/g,Si=/"/g,Ti=/^(?:script|style|textarea|title)$/i,zt=s=>(t,...e)=>({_$litType$:s,strings:t,values:e}),c=zt(1),Ge=zt(2),Qn=zt(3),D=Symbol.for("lit-noChange"),u=Symbol.for("lit-nothing"),Ai=new WeakMap,ye=be.createTreeWalker(be,129);Ci=(s,t)=>{let e=s.length-1,i=[],r,n=t===2?"<svg>":t===3?"<math>":"",o=Fe;for(let l=0;l<e;l++){let d=s[l],h,y,v=-1,x=0;for(;x<d.length&&(o.lastIndex=x,y=o.exec(d),y!==null);)x=o.lastIndex,o===Fe?y[1]==="!--"?o=$i:y[1]!==void 0?o=_i:y[2]!==void 0?(Ti.test(y[2])&&(r=RegExp("</"+y[2],"g")),o=ve):y[3]!==void 0&&(o=ve):o===ve?y[0]===">"?(o=r??Fe,v=-1):y[1]===void 0?v=-2:(v=o.lastIndex-y[2].length,h=y[1],o=y[3]===void 0?ve:y[3]==='"'?Si:ki):o===Si||o===ki?o=ve:o===$i||o===_i?o=Fe:(o=ve,r=void 0);let k=o===ve&&s[l+1].startsWith("/>")?" ":"";n+=o===Fe?d+Rr:v>=0?(i.push(h),d.slice(0,v)+Nt+d.slice(v)+te+k):d+te+(v===-2?l:k)}return[Pi(s,n+(s[e]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),i]},We=class s{constructor({strings:t,_$litType$:e},i){let r;this.parts=[];let n=0,o=0,l=t.length-1,d=this.parts,[h,y]=Ci(t,e);if(this.el=s.createElement(h,i),ye.currentNode=this.el.content,e===2||e===3){let v=this.el.content.firstChild;v.replaceWith(...v.childNodes)}for(;(r=ye.nextNode())!==null&&d.length<l;){if(r.nodeType===1){if(r.hasAttributes())for(let v of r.getAttributeNames())if(v.endsWith(Nt)){let x=y[o++],k=r.getAttribute(v).split(te),U=/([.?@])?(.*)/.exec(x);d.push({type:1,index:n,name:U[2],strings:k,ctor:U[1]==="."?at:U[1]==="?"?lt:U[1]==="@"?dt:xe}),r.removeAttribute(v)}else v.startsWith(te)&&(d.push({type:6,index:n}),r.removeAttribute(v));if(Ti.test(r.tagName)){let v=r.textContent.split(te),x=v.length-1;if(x>0){r.textContent=nt?nt.emptyScript:"";for(let k=0;k<x;k++)r.append(v[k],Ke()),ye.nextNode(),d.push({type:2,index:++n});r.append(v[x],Ke())}}}else if(r.nodeType===8)if(r.data===qt)d.push({type:2,index:n});else{let v=-1;for(;(v=r.data.indexOf(te,v+1))!==-1;)d.push({type:7,index:n}),v+=te.length-1}n++}}static createElement(t,e){let i=be.createElement("template");return i.innerHTML=t,i}};ot=class{constructor(t,e){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=e}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:e},parts:i}=this._$AD,r=(t?.creationScope??be).importNode(e,!0);ye.currentNode=r;let n=ye.nextNode(),o=0,l=0,d=i[0];for(;d!==void 0;){if(o===d.index){let h;d.type===2?h=new Ee(n,n.nextSibling,this,t):d.type===1?h=new d.ctor(n,d.name,d.strings,this,t):d.type===6&&(h=new ct(n,this,t)),this._$AV.push(h),d=i[++l]}o!==d?.index&&(n=ye.nextNode(),o++)}return ye.currentNode=be,r}p(t){let e=0;for(let i of this._$AV)i!==void 0&&(i.strings!==void 0?(i._$AI(t,i,e),e+=i.strings.length-2):i._$AI(t[e])),e++}},Ee=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,e,i,r){this.type=2,this._$AH=u,this._$AN=void 0,this._$AA=t,this._$AB=e,this._$AM=i,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,e=this._$AM;return e!==void 0&&t?.nodeType===11&&(t=e.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,e=this){t=we(this,t,e),Ve(t)?t===u||t==null||t===""?(this._$AH!==u&&this._$AR(),this._$AH=u):t!==this._$AH&&t!==D&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):Ei(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==u&&Ve(this._$AH)?this._$AA.nextSibling.data=t:this.T(be.createTextNode(t)),this._$AH=t}$(t){let{values:e,_$litType$:i}=t,r=typeof i=="number"?this._$AC(t):(i.el===void 0&&(i.el=We.createElement(Pi(i.h,i.h[0]),this.options)),i);if(this._$AH?._$AD===r)this._$AH.p(e);else{let n=new ot(r,this),o=n.u(this.options);n.p(e),this.T(o),this._$AH=n}}_$AC(t){let e=Ai.get(t.strings);return e===void 0&&Ai.set(t.strings,e=new We(t)),e}k(t){jt(this._$AH)||(this._$AH=[],this._$AR());let e=this._$AH,i,r=0;for(let n of t)r===e.length?e.push(i=new s(this.O(Ke()),this.O(Ke()),this,this.options)):i=e[r],i._$AI(n),r++;r<e.length&&(this._$AR(i&&i._$AB.nextSibling,r),e.length=r)}_$AR(t=this._$AA.nextSibling,e){for(this._$AP?.(!1,!0,e);t!==this._$AB;){let i=wi(t).nextSibling;wi(t).remove(),t=i}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},xe=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,e,i,r,n){this.type=1,this._$AH=u,this._$AN=void 0,this.element=t,this.name=e,this._$AM=r,this.options=n,i.length>2||i[0]!==""||i[1]!==""?(this._$AH=Array(i.length-1).fill(new String),this.strings=i):this._$AH=u}_$AI(t,e=this,i,r){let n=this.strings,o=!1;if(n===void 0)t=we(this,t,e,0),o=!Ve(t)||t!==this._$AH&&t!==D,o&&(this._$AH=t);else{let l=t,d,h;for(t=n[0],d=0;d<n.length-1;d++)h=we(this,l[i+d],e,d),h===D&&(h=this._$AH[d]),o||=!Ve(h)||h!==this._$AH[d],h===u?t=u:t!==u&&(t+=(h??"")+n[d+1]),this._$AH[d]=h}o&&!r&&this.j(t)}j(t){t===u?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},at=class extends xe{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===u?void 0:t}},lt=class extends xe{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==u)}},dt=class extends xe{constructor(t,e,i,r,n){super(t,e,i,r,n),this.type=5}_$AI(t,e=this){if((t=we(this,t,e,0)??u)===D)return;let i=this._$AH,r=t===u&&i!==u||t.capture!==i.capture||t.once!==i.once||t.passive!==i.passive,n=t!==u&&(i===u||r);r&&this.element.removeEventListener(this.name,this,i),n&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},ct=class{constructor(t,e,i){this.element=t,this.type=6,this._$AN=void 0,this._$AM=e,this.options=i}get _$AU(){return this._$AM._$AU}_$AI(t){we(this,t)}},Ri={M:Nt,P:te,A:qt,C:1,L:Ci,R:ot,D:Ei,V:we,I:Ee,H:xe,N:lt,U:dt,B:at,F:ct},Mr=Lt.litHtmlPolyfillSupport;Mr?.(We,Ee),(Lt.litHtmlVersions??=[]).push("3.3.3");pt=(s,t,e)=>{let i=e?.renderBefore??t,r=i._$litPart$;if(r===void 0){let n=e?.renderBefore??null;i._$litPart$=r=new Ee(t.insertBefore(Ke(),n),n,void 0,e??{})}return r._$AI(s),r}});var Bt,N,Hr,Mi=g(()=>{p();Ie();Ie();ie();ie();Bt=globalThis,N=class extends ee{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let t=super.createRenderRoot();return this.renderOptions.renderBefore??=t.firstChild,t}update(t){let e=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(t),this._$Do=pt(e,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return D}};N._$litElement$=!0,N.finalized=!0,Bt.litElementHydrateSupport?.({LitElement:N});Hr=Bt.litElementPolyfillSupport;Hr?.({LitElement:N});(Bt.litElementVersions??=[]).push("4.2.2")});var Hi=g(()=>{p();});var S=g(()=>{p();Ie();ie();Mi();Hi()});var T,Oi=g(()=>{p();T=s=>(t,e)=>{e!==void 0?e.addInitializer(()=>{customElements.define(s,t)}):customElements.define(s,t)}});function M(s){return(t,e)=>typeof e=="object"?Ur(s,t,e):((i,r,n)=>{let o=r.hasOwnProperty(n);return r.constructor.createProperty(n,i),o?Object.getOwnPropertyDescriptor(r,n):void 0})(s,t,e)}var Or,Ur,It=g(()=>{p();Ie();Or={attribute:!0,type:String,converter:Be,reflect:!1,hasChanged:rt},Ur=(s=Or,t,e)=>{let{kind:i,metadata:r}=e,n=globalThis.litPropertyMetadata.get(r);if(n===void 0&&globalThis.litPropertyMetadata.set(r,n=new Map),i==="setter"&&((s=Object.create(s)).wrapped=!0),n.set(e.name,s),i==="accessor"){let{name:o}=e;return{set(l){let d=t.get.call(this);t.set.call(this,l),this.requestUpdate(o,d,s,!0,l)},init(l){return l!==void 0&&this.C(o,void 0,s,l),l}}}if(i==="setter"){let{name:o}=e;return function(l){let d=this[o];t.call(this,l),this.requestUpdate(o,d,s,!0,l)}}throw Error("Unsupported decorator location: "+i)}});function w(s){return M({...s,state:!0,attribute:!1})}var Ui=g(()=>{p();It();});var Di=g(()=>{p();});var $e,Te=g(()=>{p();$e=(s,t,e)=>(e.configurable=!0,e.enumerable=!0,Reflect.decorate&&typeof t!="object"&&Object.defineProperty(s,t,e),e)});function ht(s,t){return(e,i,r)=>{let n=o=>o.renderRoot?.querySelector(s)??null;if(t){let{get:o,set:l}=typeof i=="object"?e:r??(()=>{let d=Symbol();return{get(){return this[d]},set(h){this[d]=h}}})();return $e(e,i,{get(){let d=o.call(this);return d===void 0&&(d=n(this),(d!==null||this.hasUpdated)&&l.call(this,d)),d}})}return $e(e,i,{get(){return n(this)}})}}var Li=g(()=>{p();Te();});var Ni=g(()=>{p();Te();});var qi=g(()=>{p();Te();});var ji=g(()=>{p();Te();});var zi=g(()=>{p();Te();});var q=g(()=>{p();Oi();It();Ui();Di();Li();Ni();qi();ji();zi()});var se,ae,W,Ye=g(()=>{p();se={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},ae=s=>(...t)=>({_$litDirective$:s,values:t}),W=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,e,i){this._$Ct=t,this._$AM=e,this._$Ci=i}_$AS(t,e){return this.update(t,e)}update(t,e){return this.render(...e)}}});var Dr,Bi,Fi,Ii,Pe,le,Lr,Ce,Ki,ut,mt=g(()=>{p();ie();({I:Dr}=Ri),Bi=s=>s,Fi=s=>s.strings===void 0,Ii=()=>document.createComment(""),Pe=(s,t,e)=>{let i=s._$AA.parentNode,r=t===void 0?s._$AB:t._$AA;if(e===void 0){let n=i.insertBefore(Ii(),r),o=i.insertBefore(Ii(),r);e=new Dr(n,o,s,s.options)}else{let n=e._$AB.nextSibling,o=e._$AM,l=o!==s;if(l){let d;e._$AQ?.(s),e._$AM=s,e._$AP!==void 0&&(d=s._$AU)!==o._$AU&&e._$AP(d)}if(n!==r||l){let d=e._$AA;for(;d!==n;){let h=Bi(d).nextSibling;Bi(i).insertBefore(d,r),d=h}}}return e},le=(s,t,e=s)=>(s._$AI(t,e),s),Lr={},Ce=(s,t=Lr)=>s._$AH=t,Ki=s=>s._$AH,ut=s=>{s._$AR(),s._$AA.remove()}});var Vi,Wi=g(()=>{p();ie();Ye();mt();Vi=ae(class extends W{constructor(){super(...arguments),this.key=u}render(s,t){return this.key=s,t}update(s,[t,e]){return t!==this.key&&(Ce(s),this.key=t),e}})});var Gi=g(()=>{p();Wi()});function ft(s,t,e){let i,r,n=0;async function o(){let l=++n;clearTimeout(r),i=void 0;try{let d=await s.subscribeMessage(e,{...t},{resubscribe:!1});l===n?i=d:await d()}catch{l===n&&(r=setTimeout(o,2e3))}}return s.addEventListener("ready",o),o(),()=>{n++,clearTimeout(r),s.removeEventListener("ready",o),i?.().catch(()=>{})}}var Ft=g(()=>{"use strict";p()});var Nr,Kt,qr,Yi,G,de,Vt,P,Y=g(()=>{"use strict";p();Ft();Nr=22e3,Kt=2e3,qr=6e3,Yi=0,G=()=>Date.now()+Yi,de=s=>Math.max(0,(Date.parse(s)-G())/1e3),Vt=class{constructor(){this.children=[];this.adult=!1;this.heard=!1;this.lost=!1;this.listeners=new Set}watch(t,e){return this.listeners.add(e),this.stop??=this.open(t),()=>{this.listeners.delete(e),setTimeout(()=>this.closeIfUnwatched(),Kt)}}awaiting(t){let e=setTimeout(()=>this.loseIn(0),qr);return t.finally(()=>clearTimeout(e))}open(t){let e=()=>this.loseIn(0),i=ft(t,{type:"spark/subscribe"},r=>this.take(r));return t.addEventListener("disconnected",e),this.loseIn(2*Kt),()=>{t.removeEventListener("disconnected",e),i()}}closeIfUnwatched(){this.listeners.size||(clearTimeout(this.silence),this.stop?.(),this.stop=void 0)}take(t){Yi=t.now*1e3-Date.now(),this.adult=t.adult,this.heard=!0,t.loaded&&(this.children=t.children,this.lost=!1),this.loseIn(t.loaded?Nr:Kt),this.tell()}loseIn(t){clearTimeout(this.silence),this.silence=setTimeout(()=>{this.lost=!0,this.tell()},t)}tell(){for(let t of this.listeners)t()}},P=new Vt});function gt({locale:s,config:t}){let e={12:"h12",24:"h23"}[s.time_format];Qe=s.language,Zi=s.time_format==="system"?void 0:Qe,Qi={timeZone:t.time_zone,hourCycle:e}}function jr(s){let[t="",e=""]=s.split(".");return[Qe,Qe.split("-")[0]??"","en"].map(i=>f[i]?.[t]?.[e]).find(Boolean)}function a(s,t={}){return(jr(s)??s.slice(s.indexOf(".")+1).replaceAll("_"," ")).replace(/\{(\w+)\}/g,(i,r)=>String(t[r]??""))}function Q(s,t){return new Date(s).toLocaleString(Zi,{...Qi,...t})}function L(s,t){let e=t?{style:"unit",unit:t}:{};return s.toLocaleString(Qe,{maximumFractionDigits:1,...e})}function ce(s){if(s<60)return L(s,"minute");let t=Math.round(s%60);return`${L(Math.floor(s/60),"hour")} ${t?L(t,"minute"):""}`.trim()}var Qe,Qi,Zi,V,re,C=g(()=>{"use strict";p();Qe=document.documentElement.lang||"en",Qi={};V=s=>Q(s,{hour:"numeric",minute:"2-digit"}),re=s=>`${Q(s,{weekday:"short",day:"numeric",month:"short"})}, ${V(s)}`});var pe,Wt=g(()=>{"use strict";p();S();q();Y();Ft();C();pe=class extends N{constructor(){super(...arguments);this.config={};this.stops=[]}static getConfigForm(){return{schema:[{name:"device_id",selector:{device:{filter:{integration:"spark",model:"Companion"}}}}],computeLabel:()=>a("card.child"),computeHelper:()=>a("card.child_help")}}setConfig(e){if(typeof(e.device_id??"")!="string")throw new Error(a("card.bad_child"));this.config=e}getCardSize(){return 6}getGridOptions(){return{columns:12,min_columns:9}}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.stopFamily?.(),this.stopFamily=void 0,this.unfollow()}get child(){let e=this.config.device_id;return P.children.find(i=>!e||i.device_id===e)}get allowed(){return!0}shouldUpdate(){return!!this.hass&&this.isConnected}willUpdate(e){gt(this.hass),this.toggleAttribute("dark",this.hass.themes.darkMode),this.stopFamily??=P.watch(this.hass.connection,()=>this.requestUpdate());let i=this.allowed?this.child?.device_id:void 0;this.followed!==i&&(this.unfollow(),this.followed=i,this.followed&&(this.stops=this.follow()))}follow(){return[]}feed(e,i){return ft(this.hass.connection,{type:e,device_id:this.followed},i)}ticker(e){let i=setInterval(()=>this.requestUpdate(),e);return()=>clearInterval(i)}send(e,i={},r=!1){let n={type:"spark/do",device_id:this.child?.device_id,ability:e,args:i,as_child:r};return this.hass.connection.sendMessagePromise(n)}render(){return this.child?this.renderFor(this.child):P.lost?this.renderNotice(a("card.not_running")):P.children.length?this.renderNotice(a("card.no_child")):u}renderNotice(e){return c`<ha-card><p class="empty" role="status">${e}</p></ha-card>`}unfollow(){for(let e of this.stops.splice(0))e();this.followed=void 0}};m([M({attribute:!1,hasChanged:(e,i)=>e.locale!==i?.locale||e.themes!==i?.themes})],pe.prototype,"hass",2),m([w()],pe.prototype,"config",2)});function Ze(s,t){let e=2*Math.PI*Math.min(s/t,.9999),i=`${-40*Math.sin(e)} ${-40*Math.cos(e)}`;return c`
    <svg class="disc" viewBox="-50 -50 100 100" aria-hidden="true">
      <g stroke="var(--soft-ink)" stroke-linecap="round" opacity="0.5">${zr}</g>
      <circle r="40" fill="var(--hue)" opacity="0.13" />
      <path d="M0 0V-40A40 40 0 ${+(e>Math.PI)} 0 ${i}Z" fill="var(--hue)" opacity="0.85" />
      <circle r="4" fill="var(--surface)" />
    </svg>
  `}function vt(s){return s.step_ends_at?de(s.step_ends_at):s.paused_seconds_left}var zr,Re,Gt=g(()=>{"use strict";p();S();Y();C();zr=Array.from({length:12},(s,t)=>Ge`<path d="M0-48v3" transform="rotate(${t*30})" />`);Re=s=>ce(Math.ceil(Math.floor(s)/60)||1)});function Je(s,t,e){let i=`/api/spark/photos/${t}/${encodeURIComponent(e)}`,r=Yt.get(i)??s.fetchWithAuth(i).then(n=>n.ok?n.blob():Promise.reject(n)).then(URL.createObjectURL,()=>{Yt.delete(i)});return Yt.set(i,r),r}var Yt,Z,I,Me=g(()=>{"use strict";p();S();q();Yt=new Map;Z=class extends N{constructor(){super(...arguments);this.child=""}async willUpdate(e){if(!e.has("photo"))return;let i=this.photo;this.url=void 0;let r=i?await Je(this.hass,this.child,i):void 0;i===this.photo&&(this.url=r)}render(){return this.url?c`<img src=${this.url} alt="" />`:c`<ha-icon .icon=${this.icon||"mdi:star-four-points-outline"}></ha-icon>`}};Z.styles=$`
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
  `,m([M({attribute:!1})],Z.prototype,"hass",2),m([M()],Z.prototype,"child",2),m([M()],Z.prototype,"photo",2),m([M()],Z.prototype,"icon",2),m([w()],Z.prototype,"url",2),Z=m([T("spark-picture")],Z);I=(s,t,{icon:e,photo:i})=>c`<spark-picture class="tinted" .hass=${s} .child=${t} .icon=${e} .photo=${i}></spark-picture>`});var He,Qt=g(()=>{"use strict";p();He=class{constructor(){this.last={x:0,y:0,at:-1/0};this.used=new Map;this.dropSecond={capture:!0,handleEvent:t=>{let{clientX:e,clientY:i,timeStamp:r,detail:n}=t,o=Math.hypot(e-this.last.x,i-this.last.y)<40;n&&o&&r-this.last.at<700?t.stopPropagation():this.last={x:e,y:i,at:r}}}}repeats(t){return performance.now()-(this.used.get(t)??-1/0)<700?!0:(this.used.set(t,performance.now()),!1)}}});var E,yt,he,B=g(()=>{"use strict";p();S();E=s=>c`<ha-icon .icon=${`mdi:${s}`}></ha-icon>`,yt=$`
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
`});var Oe,Ji=g(()=>{"use strict";p();S();q();Y();B();C();Oe=class extends N{updated(){requestAnimationFrame(()=>this.isConnected&&this.requestUpdate())}render(){let t=this.breathing.phases.findLast(o=>Date.parse(o.starts_at)<=G()),e=t?(G()-Date.parse(t.starts_at))/1e3/t.seconds:0,r=matchMedia("(prefers-reduced-motion: reduce)").matches?1:(1-Math.cos(Math.PI*Math.min(e,1)))/2,n={in:r,hold:1,out:1-r,rest:0}[t?.phase??"rest"];return c`
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="49" opacity="0.1" />
        <circle r=${22+27*n} opacity="0.2" />
        <circle r=${16+24*n} opacity="0.55" />
      </svg>
      <p aria-live="polite">${a(`breath.${t?.phase??"settle"}`)}</p>
    `}};Oe.styles=[he,$`
      :host { display: flex; flex-direction: column; align-items: center; gap: 12px; }
      svg { flex: 1 1 0; min-height: 0; width: 100%; fill: var(--blue); }
      p { font-size: 28px; font-weight: 500; }
    `],m([M({attribute:!1})],Oe.prototype,"breathing",2),Oe=m([T("spark-breath")],Oe)});function Br(s,t){if(!s){speechSynthesis.cancel();return}let e=speechSynthesis.getVoices(),i=e.filter(o=>o.localService);if(e.length&&!i.length)return;let r=i.filter(o=>o.lang.startsWith(t.slice(0,2))),n=new SpeechSynthesisUtterance(s);n.lang=t,n.voice=r.find(o=>o.default)??r[0]??i[0]??null,speechSynthesis.speak(n)}var bt,Xi=g(()=>{"use strict";p();bt=class{constructor(t){this.host=t;this.words="";this.speaking=!1;this.timers=[]}show({words:t,aloud:e,seconds:i},r){this.clear(),this.set(t,!!(t&&i)),this.timers=[setTimeout(()=>this.set(t,!1),i*1e3),setTimeout(()=>this.set("",!1),i*1e3+12e3)],e&&"speechSynthesis"in window&&Br(t,r)}clear(){for(let t of this.timers)clearTimeout(t);this.set("",!1)}set(t,e){this.words=t,this.speaking=e,this.host.requestUpdate()}}});function A(s,t,e,i){let r=typeof i=="string"?{ability:i}:i;return{label:a(s),icon:`mdi:${t}`,hue:e,...r}}function ts(s){let t={ability:"suggest_activity",args:{energy:"low"}};return[A("tap.help","hand-back-right","amber","ask_for_help"),A("tap.quiet","weather-night","violet","start_quiet"),A("tap.break","sofa-single","violet",s.routine?"pause_routine":t),A("tap.breathe","weather-windy","blue","breathe"),A("tap.stuck","puzzle","teal","get_unstuck"),A("tap.more_time","timer-sand","teal",Zt(s,"add_time")),A("tap.too_loud","headphones","plum",es("noise")),A("tap.hurts","bandage","plum","report_pain"),A("tap.feelings","emoticon-outline","plum",{sheet:"feelings"}),A("tap.activities","palette","green","suggest_activity"),A("tap.routines","play-circle","green",{sheet:"routines"}),A("tap.more","dots-horizontal","blue",{sheet:"more"})]}var es,Zt,Ir,Fr,is,ss,rs=g(()=>{"use strict";p();C();es=s=>({ability:"sensory_check",args:{sense:s}}),Zt=(s,t)=>({ability:t,disabled:!s.routine});Ir=[["good","emoticon-happy-outline","green"],["excited","emoticon-excited-outline","green"],["okay","emoticon-neutral-outline","green"],["tired","sleep","blue"],["bored","timer-sand-empty","blue"],["sad","emoticon-cry-outline","blue"],["worried","emoticon-confused-outline","violet"],["scared","emoticon-frown-outline","violet"],["angry","emoticon-angry-outline","amber"],["overwhelmed","weather-tornado","amber"],["not_good","emoticon-sad-outline","plum"],["unsure","help-circle-outline","plum"]],Fr={noise:"headphones",light:"white-balance-sunny",itch:"tshirt-crew",hunger:"food-apple",thirst:"cup-water",heat:"thermometer-high",cold:"snowflake",tiredness:"bed"},is={feelings:()=>Ir.map(([s,t,e])=>A(`feeling.${s}`,t,e,{ability:"check_in",args:{feeling:s}})),body:()=>Object.entries(Fr).map(([s,t])=>A(`sense.${s}`,t,"plum",es(s))),routines:s=>s.routines.map(({id:t,name:e,icon:i})=>({label:e,icon:i??"mdi:format-list-checks",hue:"teal",ability:"start_routine",args:{routine:t}})),timer:s=>[...[1,2,5,10,15,20,30].map((t,e)=>({label:ce(t),icon:`mdi:circle-slice-${e+1}`,hue:"blue",ability:"start_timer",args:{seconds:t*60}})),A("tap.cancel_timer","timer-off-outline","violet",{ability:"cancel_timer",disabled:!s.timers.length})],more:s=>[A("tap.body","human-handsup","plum",{sheet:"body"}),A("tap.skip","debug-step-over","teal",Zt(s,"skip_step")),A("tap.stop_routine","stop-circle-outline","teal",Zt(s,"stop_routine")),A("tap.celebrate","party-popper","green","celebrate"),A("tap.timer","timer-outline","blue",{sheet:"timer"}),A("tap.time","clock-outline","blue","tell_time"),A("tap.today","calendar-today","blue","read_calendar"),A("tap.weather","weather-partly-cloudy","blue","tell_weather"),A("tap.water","cup-water","green","record_water"),A("tap.medicine","pill","green","report_medicine"),A("tap.privacy","eye-outline","violet","explain_privacy"),A("tap.stop","volume-off","violet","stop")]},ss=()=>[A("tap.yes","thumb-up","green","yes"),A("tap.no","thumb-down","violet","no")]});var Kr,Vr,ns,ue,Jt=g(()=>{"use strict";p();S();q();B();Kr={open:"M42 45v9M78 45v9",wide:"M42 42v13M78 42v13",glad:"M35 53q7-11 14 0M71 53q7-11 14 0",soft:"M42 49v4M78 49v4",shut:"M35 51q7 7 14 0M71 51q7 7 14 0",wink:"M42 45v9M78 51v2"},Vr={smile:"M51 68q9 7 18 0",grin:"M48 66q12 13 24 0",small:"M55 70q5 3 10 0",aside:"M54 71q9 2 15-4"},ns={listening:["wide","small"],thinking:["soft","aside"],excited:["glad","grin"],playful:["glad","grin"],content:["glad","smile"],mischievous:["wink","aside"],curious:["wide","smile"],alert:["wide","small"],contemplative:["soft","aside"],bored:["soft","small"],peaceful:["shut","smile"],sleepy:["shut","small"]},ue=class extends N{constructor(){super(...arguments);this.mood="calm";this.activity="idle";this.still=!1}connectedCallback(){super.connectedCallback(),this.blinker=setInterval(()=>this.toggleAttribute("blink"),3500)}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.blinker)}render(){let[e,i]=ns[this.activity]??ns[this.mood]??["open","smile"],r=e!=="glad"&&e!=="shut";return c`
      <svg viewBox="0 0 120 104" class=${this.activity} aria-hidden="true">
        <rect class="halo" x="2" y="8" width="116" height="94" rx="42" />
        <rect x="9" y="15" width="102" height="80" rx="35" fill="#7fd0c8" />
        <rect x="18" y="26" width="84" height="59" rx="26" fill="#173a40" />
        <path d="M60 0q2 8 9 10q-7 2-9 10q-2-8-9-10q7-2 9-10" fill="#f0bf62" />
        <g class="features">
          <path class=${r?"eyes":""} d=${Kr[e]} stroke-width=${r?10:4.5} />
          <path class="mouth" d=${Vr[i]} stroke-width="3.5" />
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
    `],m([M()],ue.prototype,"mood",2),m([M()],ue.prototype,"activity",2),m([M({type:Boolean,reflect:!0})],ue.prototype,"still",2),ue=m([T("spark-face")],ue)});var Wr,Gr,Yr,Qr,Zr,os,as=g(()=>{"use strict";p();S();Wr=$`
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
`,Gr=$`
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
`,Yr=$`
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
`,Qr=$`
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
`,Zr=$`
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
`,os=[Wr,Gr,Yr,Qr,Zr]});var Jr,Xr,en,_e,ls=g(()=>{"use strict";p();S();q();Gi();Wt();Gt();Y();Me();Qt();B();C();Ji();Xi();rs();Jt();as();Jr=3600,Xr=28,en=6e4,_e=class extends pe{constructor(){super(...arguments);this.captions=new bt(this);this.taps=new He}getGridOptions(){return{columns:36,min_columns:12}}follow(){let e=i=>this.captions.show(i,this.hass.locale.language);return[this.feed("spark/subscribe_captions",e),this.ticker(1e3)]}updated(){let e=this.child;this.step!==e?.current_step?.id&&this.captions.clear(),this.step=e?.current_step?.id,(e?.quiet||this.breathEnds!==e?.breathing?.ends_at)&&this.open(void 0),this.breathEnds=e?.breathing?.ends_at,this.toggleAttribute("dimmed",!!e?.quiet),e?.next_step?.photo&&Je(this.hass,e.device_id,e.next_step.photo)}async tap(e,i){if(!this.taps.repeats(e)){this.open(void 0),this.captions.clear();try{await P.awaiting(this.send(e,i,!0))}catch(r){let n=r.translation_key==="not_saved",o=a(e==="ask_for_help"?"reach.unreached":"child.did_not_work");n||this.captions.show({words:o,aloud:!1,seconds:0},"")}}}open(e){this.sheet=e,clearTimeout(this.sheetTimer),e&&(this.sheetTimer=setTimeout(()=>this.open(void 0),en))}choose({sheet:e,ability:i,args:r}){i?this.tap(i,r):this.open(e===this.sheet?void 0:e)}renderFor(e){let i=ts(e).slice(0,e.quiet?1:void 0);return c`
      <div class="screen ${e.quiet?"quiet":""}" @click=${this.taps.dropSecond}>
        ${e.quiet?u:this.renderTop(e)}
        ${this.renderReach(e)}
        <div class="stage">${this.renderStage(e)}</div>
        <div class="dock">${i.map(r=>this.renderChoice(r))}</div>
        <p class="small-print">${a("child.computer")}</p>
      </div>
    `}renderFace(e){let i=e.activity==="idle"&&this.captions.speaking?"speaking":e.activity,r=e.asleep?"sleepy":e.mood;return c`<spark-face role="img" aria-label=${a(`face.${i}`)} .mood=${r} .activity=${i}></spark-face>`}renderTop(e){let i=e.routine_name??a("child.hello",{name:e.name}),r=!(e.routine||e.breathing||this.sheet),n=e.asks==="yes_no"&&!P.lost;return c`
      <div class="top">
        ${r?u:this.renderFace(e)}
        <div class="words">
          <h2>${i}</h2>
          <p class="caption" aria-live="polite">${r?"":this.captions.words}</p>
        </div>
        <div class="aside">
          ${n?ss().map(o=>this.renderChoice(o)):this.renderCountdowns(e)}
        </div>
      </div>
    `}renderCountdowns({next_transition:e,timers:i}){let r=i.map(n=>({name:a("tap.timer"),left:de(n.ends_at),whole:n.seconds}));if(e){let n=e.name??a(e.leaving?"child.leaving":"child.change");r.unshift({name:n,left:de(e.at),whole:Jr})}return r.filter(({left:n,whole:o})=>n>0&&n<=o+1).sort((n,o)=>n.left-o.left).slice(0,2).map(({name:n,left:o,whole:l})=>c`
          <div class="countdown">
            ${Ze(o,l)}<p><b>${n}</b>${Re(o)}</p>
          </div>
        `)}renderReach({adult:e}){return!e||P.lost?u:c`
      <p class="reach tinted" role="status">
        ${E(e==="answered"?"account-check":"account-search")}${a(`reach.${e}`)}
      </p>
    `}renderStage(e){if(P.lost)return this.renderResting(a("child.lost"),a("child.lost_help"));if(this.sheet&&!e.quiet)return this.renderSheet(e,this.sheet);if(e.breathing)return c`
        <spark-breath class="fill" .breathing=${e.breathing}></spark-breath>
        ${this.renderAction("side","check",a("child.enough"),()=>this.tap("stop"))}
      `;if(e.quiet){let i=()=>this.tap("end_quiet");return this.renderResting("","",this.renderAction("ready","weather-sunset-up",a("child.ready"),i))}return e.current_step?this.renderStep(e,e.current_step):this.renderFree(e)}renderResting(e,i,r=u){return c`
      <div class="fill centre" role="status">
        <spark-face mood="sleepy" still></spark-face>
        ${e?c`<h3>${e}</h3><p>${i}</p>`:r}
      </div>
    `}renderFree(e){let{next_start:i,undo_finish_until:r}=e,n=r&&de(r)>0,o=i&&a("child.upcoming",{routine:i.routine_name,time:V(i.at)});return c`
      <div class="fill centre">
        ${this.renderFace(e)}
        <h3>${a(n?"child.finished":"child.free")}</h3>
        <p class="caption" aria-live="polite">${this.captions.words||o}</p>
      </div>
      ${n?c`<div class="actions">${this.renderUndo(!1)}</div>`:u}
    `}renderSheet(e,i){return c`
      <div class="fill sheet" role="group" aria-label=${a(`tap.${i}`)}>
        ${is[i](e).map(r=>this.renderChoice(r))}
      </div>
      ${this.renderAction("side","arrow-left",a("child.back"),()=>this.open(void 0))}
    `}renderStep(e,i){let r=e.next_step??{label:a("child.finished"),icon:"mdi:flag-checkered"},n=()=>this.tap("complete_step",{step:e.step});return c`
      <div class="fill steps">
        <button class="now" @click=${()=>this.tap("repeat_step")}>
          <span class="tag">${a(e.paused?"child.on_break":"child.now")}${E("volume-high")}</span>
          ${Vi(i.id,c`<span class="pictures">${I(this.hass,e.device_id,i)}${this.renderTimer(e)}</span>`)}
          <span class="label ${i.label.length>Xr?"long":""}">${i.label}</span>
          ${this.renderProgress(e)}
        </button>
        <button class="next" @click=${()=>this.tap("tell_next_step")}>
          <span class="tag">${a("child.next")}</span>
          <span class="pictures">${I(this.hass,e.device_id,r)}</span>
          <span class="label">${r.label}</span>
        </button>
      </div>
      <div class="actions">
        ${e.paused?this.renderAction("main","play",a("child.carry_on"),()=>this.tap("resume_routine")):this.renderAction("main","check-bold",a("child.done"),n)}
        ${this.renderUndo(!e.step)}
      </div>
    `}renderTimer(e){let i=vt(e);return i===null||!e.step_seconds?u:c`
      <span class="timer" role="timer">
        ${Ze(i,e.step_seconds)}<span>${i>0?Re(i):a("child.no_hurry")}</span>
      </span>
    `}renderProgress({step:e,steps:i}){let r=a("now.step",{step:(e??0)+1,steps:i});return c`<span class="progress" role="img" aria-label=${r}>${Array.from({length:i},(o,l)=>c`<i class=${l===e?"here":l<(e??0)?"past":""}></i>`)}</span>`}renderUndo(e){return this.renderAction("side","undo",a("child.undo"),()=>this.tap("previous_step"),e)}renderAction(e,i,r,n,o=!1){return c`<button class="action ${e}" ?disabled=${o} @click=${n}>${E(i)}${r}</button>`}renderChoice(e){return c`
      <button
        class="choice tinted"
        style="--hue: var(--${e.hue})"
        ?disabled=${e.disabled||P.lost}
        @click=${()=>this.choose(e)}
      >
        <ha-icon .icon=${e.icon}></ha-icon><span>${e.label}</span>
      </button>
    `}};_e.styles=[yt,he,os],m([M({reflect:!0})],_e.prototype,"layout",2),m([w()],_e.prototype,"sheet",2),_e=m([T("spark-child-card")],_e)});var ds,cs=g(()=>{p();ie();Ye();mt();ds=ae(class extends W{constructor(s){if(super(s),s.type!==se.PROPERTY&&s.type!==se.ATTRIBUTE&&s.type!==se.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Fi(s))throw Error("`live` bindings can only contain a single expression")}render(s){return s}update(s,[t]){if(t===D||t===u)return t;let e=s.element,i=s.name;if(s.type===se.PROPERTY){if(t===e[i])return D}else if(s.type===se.BOOLEAN_ATTRIBUTE){if(!!t===e.hasAttribute(i))return D}else if(s.type===se.ATTRIBUTE&&e.getAttribute(i)===t+"")return D;return Ce(s),t}})});var ps=g(()=>{p();cs()});function me(s,t,e,i){return c`
    <div class="segments" role="group" aria-label=${s}>
      ${t.map(([r,n])=>c`<button type="button" aria-pressed=${e.includes(r)} @click=${()=>i(r)}>${n}</button>`)}
    </div>
  `}function De(s,t,e,i){async function r(n){n.preventDefault();let o=n.target.elements[0];o.readOnly||!o.value.trim()||(o.readOnly=!0,await i(o.value.trim())&&(o.value=""),o.readOnly=!1)}return c`
    <form class="row" @submit=${r}>
      <input aria-label=${s} placeholder=${s} autocomplete="off" />
      <button class="round primary" title=${t} aria-label=${t}>${E(e)}</button>
    </form>
  `}function $t(s,t,e,i){function r(o){let l=o.target;l.files?.[0]&&i(l.files[0]),l.value=""}return c`
    <button type="button" class="button" @click=${o=>o.currentTarget.nextElementSibling.click()}>${E(t)}${s}</button>
    <input type="file" hidden accept=${e} @change=${r} />
  `}function _t(s,t,e){let i=URL.createObjectURL(new Blob([t],{type:e}));Object.assign(document.createElement("a"),{href:i,download:s}).click(),setTimeout(()=>URL.revokeObjectURL(i),6e4)}var F,b,O,wt,R,_,xt,Ue,Xe,j=g(()=>{"use strict";p();S();ps();B();F=s=>s.target.value,b=(s,t,e,i="")=>c`<button type="button" class="button ${i}" @click=${e}>${t?E(t):u}${s}</button>`,O=(s,t,e)=>c`<button type="button" class="round" title=${s} aria-label=${s} @click=${e}>${E(t)}</button>`,wt=(s,t,e)=>c`<button type="button" class="tile" @click=${e}>${E(t)}${s}</button>`,R=(s,t)=>c`<section><h3>${s}</h3>${t}</section>`,_=s=>c`<p class="soft">${s}</p>`,xt=s=>c`<div class="meter"><i style="width: ${Math.min(s,1)*100}%"></i></div>`;Ue=(s,t,e)=>c`
  <label class="switch">
    <span class="grow">${s}</span>
    <input type="checkbox" role="switch" .checked=${ds(t)} @change=${()=>e(!t)} />
  </label>
`,Xe=(s,t)=>c`<label class="field"><span class="soft">${s}</span>${t}</label>`});var tn,sn,z,fe=g(()=>{"use strict";p();S();B();tn=$`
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
`,sn=$`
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
`,z=[yt,he,tn,sn]});var rn,nn,H,ne=g(()=>{"use strict";p();S();q();Wt();Y();B();C();j();fe();rn=500,nn=8e3,H=class extends pe{constructor(){super(...arguments);this.refreshing=!1}get allowed(){return P.adult}follow(){return this.seen=void 0,[]}version(e){return String(e.changes)}async refresh(){}async updated(){let e=`${P.lost} ${this.child&&this.version(this.child)}`;this.refreshing||this.seen===e||!this.child||!P.adult||(this.seen=e,this.refreshing=!0,P.lost||await this.attempt(this.refresh()),setTimeout(()=>{this.refreshing=!1,this.requestUpdate()},rn))}async act(e,i){this.message=void 0;let r=await this.attempt(this.send(e,i));return r?.held_back&&this.inform(a("parent.held",{why:a(`why.${r.held_back}`)})),r}async attempt(e){try{return await e}catch(i){let r=i;r.translation_key==="not_loaded"?this.seen=void 0:this.warn(await this.explain(r));return}}async explain({code:e,message:i,translation_key:r,translation_placeholders:n}){return typeof e=="number"||!i?a("parent.lost"):r&&(await this.hass.loadBackendTranslation("exceptions","spark"))(`component.spark.exceptions.${r}.message`,n)||i}warn(e){this.message={text:e,bad:!0}}inform(e){let i={text:e,bad:!1};this.message=i,setTimeout(()=>this.message===i&&this.dismiss(),nn)}dismiss(){this.message=void 0}confirm(e){this.confirming=e}renderQuestion(e,i,r,n,o=u){return this.confirming!==e?o:c`
      <div class="note tinted stack" role="alert">
        <p>${i}</p>
        <div class="wrap">${b(r,"",()=>{this.confirm(void 0),n()},"primary")}${b(a("parent.cancel"),"",()=>this.confirm(void 0))}</div>
      </div>
    `}renderHeader(e,i,r,n=u){return c`
      <header>
        <span class="badge tinted">${E(e)}</span>
        <div class="grow"><h2>${i}</h2><p class="soft">${r.name}</p></div>
        ${n}
      </header>
    `}renderFrame(e,i){let r=P.lost?{text:a("parent.lost"),bad:!0}:this.message;return c`
      <ha-card>
        ${e}
        ${r?c`
              <div class="message" role=${r.bad?"alert":"status"}>
                <div class="note tinted row" style=${r.bad?u:"--hue: var(--teal)"}>
                  <p class="grow">${r.text}</p>
                  ${P.lost?c`<span class="round">${E("lan-disconnect")}</span>`:O(a("parent.dismiss"),"close",()=>this.dismiss())}
                </div>
              </div>`:u}
        <div class="body">${i}</div>
      </ha-card>
    `}render(){return P.heard&&!P.adult?this.renderNotice(a("parent.only")):super.render()}};H.styles=z,m([w()],H.prototype,"message",2),m([w()],H.prototype,"confirming",2)});var ke,hs=g(()=>{"use strict";p();S();q();C();ne();j();fe();ke=class extends H{constructor(){super(...arguments);this.lines=[]}async add(e,i){this.lines=[...this.lines,{who:e,text:i}],await this.updateComplete,this.log?.scrollTo(0,this.log.scrollHeight)}async converse(e,i){if(!e.agent)return this.warn(a("chat.no_agent")),!1;this.add("typed",i);let r=await this.attempt(this.hass.connection.sendMessagePromise({type:"conversation/process",agent_id:e.agent,conversation_id:this.conversation,text:i}));return r?(this.conversation=r.conversation_id,this.add("reply",r.response.speech.plain?.speech||a("chat.silent")),!0):!1}renderFor(e){return this.renderFrame(this.renderHeader("message-text-outline",a("chat.title"),e),c`
        <div class="stack">
          <div class="log stack" role="log" tabindex=${this.lines.length?0:-1} aria-label=${a("chat.title")}>
            ${this.lines.map(({who:i,text:r})=>c`<p class=${i}>${r}</p>`)}
          </div>
          ${De(a("chat.type"),a("chat.send"),"send",i=>this.converse(e,i))}
          ${_(a("chat.counts",{name:e.name}))}
        </div>
      `)}};ke.styles=[z,$`
      .log { max-height: 320px; overflow-y: auto; gap: 6px; }
      .log:not(:has(p)) { position: absolute; }
      .log p { max-width: 85%; padding: 8px 12px; border-radius: 16px; white-space: pre-wrap; }
      .typed { align-self: end; background: var(--hue); color: var(--on-hue); }
      .reply { align-self: start; background: var(--wash); }
    `],m([w()],ke.prototype,"lines",2),m([ht(".log")],ke.prototype,"log",2),ke=m([T("spark-chat-card")],ke)});var Xt,Le,us=g(()=>{"use strict";p();S();q();B();C();ne();j();Xt=(s,t,e,i=u)=>c`<div class="row">${E(s)}<div class="grow"><p>${t}</p>${_(e)}</div>${i}</div>`,Le=class extends H{constructor(){super(...arguments);this.today={doses:[],due:[],reported_at:null};this.medicine="";this.warning="";this.recording=!1}async refresh(){this.today=await this.send("list_doses")}async record(e){if(!this.recording){this.recording=!0;try{await this.send("record_dose",{medicine:this.medicine.trim()||void 0,again:e}),this.medicine=""}catch(i){this.warning=await this.explain(i),i.translation_key==="dose_already"?this.confirm("again"):this.warn(this.warning)}this.recording=!1}}renderFor(e){let{doses:i,due:r,reported_at:n}=this.today,o=[...i.map(d=>this.renderDose(d)),...r.filter(({given:d})=>!d).map(({at:d})=>Xt("clock-outline",a("doses.due",{time:V(d)}),a("doses.unrecorded"))),n&&Xt("message-outline",a("doses.reported",{name:e.name,time:V(n)}),a("doses.only_said"))].filter(Boolean),l=c`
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
      `)}renderDose({id:e,at:i,medicine:r,by:n}){let o=O(a("doses.remove"),"delete-outline",()=>this.confirm(e));return c`
      ${Xt("check",r??a("doses.dose"),[V(i),n].filter(Boolean).join(" \xB7 "),o)}
      ${this.renderQuestion(e,a("doses.remove_sure"),a("parent.delete"),()=>this.act("remove_dose",{dose:e}))}
    `}};m([w()],Le.prototype,"today",2),m([w()],Le.prototype,"medicine",2),Le=m([T("spark-doses-card")],Le)});var ms,kt,fs=g(()=>{p();ie();Ye();mt();ms=(s,t,e)=>{let i=new Map;for(let r=t;r<=e;r++)i.set(s[r],r);return i},kt=ae(class extends W{constructor(s){if(super(s),s.type!==se.CHILD)throw Error("repeat() can only be used in text expressions")}dt(s,t,e){let i;e===void 0?e=t:t!==void 0&&(i=t);let r=[],n=[],o=0;for(let l of s)r[o]=i?i(l,o):o,n[o]=e(l,o),o++;return{values:n,keys:r}}render(s,t,e){return this.dt(s,t,e).values}update(s,[t,e,i]){let r=Ki(s),{values:n,keys:o}=this.dt(t,e,i);if(!Array.isArray(r))return this.ut=o,n;let l=this.ut??=[],d=[],h,y,v=0,x=r.length-1,k=0,U=n.length-1;for(;v<=x&&k<=U;)if(r[v]===null)v++;else if(r[x]===null)x--;else if(l[v]===o[k])d[k]=le(r[v],n[k]),v++,k++;else if(l[x]===o[U])d[U]=le(r[x],n[U]),x--,U--;else if(l[v]===o[U])d[U]=le(r[v],n[U]),Pe(s,d[U+1],r[v]),v++,U--;else if(l[x]===o[k])d[k]=le(r[x],n[k]),Pe(s,r[v],r[x]),x--,k++;else if(h===void 0&&(h=ms(o,k,U),y=ms(l,v,x)),h.has(l[v]))if(h.has(l[x])){let X=y.get(o[k]),Mt=X!==void 0?r[X]:null;if(Mt===null){let mi=Pe(s,r[v]);le(mi,n[k]),d[k]=mi}else d[k]=le(Mt,n[k]),Pe(s,r[v],Mt),r[X]=null;k++}else ut(r[x]),x--;else ut(r[v]),v++;for(;k<=U;){let X=Pe(s,d[U+1]);le(X,n[k]),d[k++]=X}for(;v<=x;){let X=r[v++];X!==null&&ut(X)}return this.ut=o,Ce(s,d),D}})});var ei=g(()=>{p();fs()});var ti,ge,gs=g(()=>{"use strict";p();S();q();ei();C();ne();j();ti=20,ge=class extends H{constructor(){super(...arguments);this.listing={memories:[],personas:{}};this.search="";this.shown=ti}async refresh(){this.listing=await this.send("list_memories")}async save(){let e={memory:this.editing?.id,text:this.editing?.text};await this.act("approve_memory",e)&&(this.editing=void 0)}renderFor(e){let i=this.listing.memories,r=i.filter(({text:d})=>d.toLowerCase().includes(this.search.toLowerCase())),n=d=>this.act("remember",{text:d}),o=d=>this.search=F(d),l=b(a("memories.erase"),"delete-outline",()=>this.confirm("erase"));return this.renderFrame(this.renderHeader("book-heart-outline",a("memories.title"),e),c`
        ${De(a("memories.new"),a("memories.add"),"plus",n)}
        ${i.length>ti||this.search?c`<input type="search" aria-label=${a("memories.search")} placeholder=${a("memories.search")} @input=${o} />`:u}
        ${this.renderGroup(a("memories.waiting"),r.filter(d=>!d.approved))}
        ${this.renderGroup(a("memories.kept"),r.filter(d=>d.approved))}
        ${i.length?u:c`<p class="empty">${a("memories.none")}</p>`}
        <footer>
          ${this.renderQuestion("erase",a("memories.erase_sure",{name:e.name}),a("parent.erase"),()=>this.act("erase_memories"),l)}
        </footer>
      `)}renderGroup(e,i){if(!i.length)return u;let r=b(a("parent.more"),"",()=>this.shown+=2*ti);return R(e,c`
        <ul class="list">
          ${kt(i.slice(0,this.shown),({id:n})=>n,n=>c`<li class="stack">${this.renderMemory(n)}</li>`)}
        </ul>
        ${i.length>this.shown?r:u}
      `)}renderMemory({id:e,text:i,source:r,persona:n,at:o,approved:l}){if(this.editing?.id===e){let y=v=>this.editing={id:e,text:F(v)};return c`
        <textarea rows="3" aria-label=${a("memories.text")} .value=${this.editing.text} @input=${y}></textarea>
        <div class="wrap">
          ${b(a("parent.save"),"",()=>this.save(),"primary")}
          ${b(a("parent.cancel"),"",()=>this.editing=void 0)}
        </div>
      `}let{personas:d}=this.listing,h=[a(`source.${r}`),Q(o,{day:"numeric",month:"short"})];return Object.keys(d).length>1&&d[n]&&h.push(d[n]),c`
      <div class="row" style="gap: 2px">
        <div class="grow"><p>${i}</p>${_(h.join(" \xB7 "))}</div>
        ${l?u:b(a("memories.approve"),"",()=>this.act("approve_memory",{memory:e}),"primary")}
        ${O(a("parent.edit"),"pencil-outline",()=>this.editing={id:e,text:i})}
        ${O(a("parent.delete"),"delete-outline",()=>this.confirm(e))}
      </div>
      ${this.renderQuestion(e,a("memories.delete_sure"),a("memories.forget"),()=>this.act("forget",{memory:e}))}
    `}};m([w()],ge.prototype,"listing",2),m([w()],ge.prototype,"editing",2),m([w()],ge.prototype,"search",2),m([w()],ge.prototype,"shown",2),ge=m([T("spark-memories-card")],ge)});function vs({enabled:s,posts:t},e){if(!s)return u;let i=t.filter(({stage:l})=>l==="waiting"),r=t.filter(({stage:l})=>l!=="waiting").slice(0,on),n=l=>c`
    <div class="wrap">
      ${b(a("posts.approve"),"earth",()=>e("approve_post",l),"primary")}
      ${b(a("posts.reject"),"",()=>e("reject_post",l))}
    </div>
  `,o=[...i,...r].map(({id:l,text:d,at:h,stage:y})=>c`
      <li class="stack">
        <div><p>${d}</p>${_(`${re(h)} \xB7 ${a(`posts.${y}`)}`)}</div>
        ${y==="waiting"?n(l):u}
      </li>
    `);return R(a("posts.title"),o.length?c`<ul class="list">${o}</ul>`:_(a("posts.none")))}var on,ys=g(()=>{"use strict";p();S();C();j();on=5});function ws({at:s,text:t,mood:e,words:i,outcome:r}){let n=i&&r==="spoken"?c`<p>${a("mind.said")} <q>${i}</q></p>`:"",o=r&&!["spoken","done"].includes(r),l=[re(s),a(`mood.${e}`),o&&a("mind.kept",{why:a(`why.${r}`)})];return c`<div><p>${t}</p>${n}${_(l.filter(Boolean).join(" \xB7 "))}</div>`}function ii(s,t,e){return c`
    <div class="row">
      <span class="grow">${a(`mind.${s}`)}</span>
      ${_(a("mind.of",{used:L(t),most:L(e)}))}
    </div>
    ${xt(e?t/e:1)}
  `}var bs,Se,xs=g(()=>{"use strict";p();S();q();C();ne();j();ys();bs=10;Se=class extends H{constructor(){super(...arguments);this.posts={enabled:!1,posts:[]};this.shown=bs}follow(){let e=setInterval(()=>this.refresh().catch(()=>{}),15e3);return[...super.follow(),()=>clearInterval(e)]}async refresh(){this.mind=await this.send("read_mind"),this.posts=await this.send("list_posts")}async decide(e,i){await this.act(e,{post:i}),await this.attempt(this.refresh())}renderFor(e){let i=this.renderHeader("thought-bubble-outline",a("mind.title"),e);return this.renderFrame(i,this.mind?this.renderMind(this.mind):u)}renderMind({has_model:e,notices:i,diary:r,usage:n,last_silence:o}){let l=[ii("chat",Math.ceil(n.chat_seconds/60),n.most_chat_seconds/60),ii("tokens",n.tokens,n.most_tokens),ii("reflections",n.reflections,n.most_reflections)],d=o&&a("mind.silence_why",{what:a(`kind.${o.kind}`),why:a(`why.${o.reason}`)});return c`
      ${r[0]?R(a("mind.latest"),c`<div class="panel">${ws(r[0])}</div>`):u}
      ${R(a("mind.notices"),c`<ul class="panel">${i.map(h=>c`<li>${h}</li>`)}</ul>`)}
      ${R(a("mind.silence"),o?c`<div><p>${d}</p>${_(re(o.at))}</div>`:_(a("mind.no_silence")))}
      ${R(a("mind.usage"),e?l:_(a("mind.no_model")))}
      ${vs(this.posts,(h,y)=>this.decide(h,y))}
      ${r.length>1?this.renderDiary(r.slice(1)):u}
    `}renderDiary(e){return c`
      <details>
        <summary>${a("mind.diary")}</summary>
        <div class="list">${e.slice(0,this.shown).map(ws)}</div>
        ${e.length>this.shown?b(a("parent.more"),"",()=>this.shown+=2*bs):u}
      </details>
    `}};m([w()],Se.prototype,"mind",2),m([w()],Se.prototype,"posts",2),m([w()],Se.prototype,"shown",2),Se=m([T("spark-mind-card")],Se)});function $s(s){let t=[re(s.raised_at),s.times>1&&a("alerts.times",{times:s.times}),s.who&&a("alerts.who",{who:s.who}),s.unsure&&a("alerts.unsure"),s.acknowledged_by&&a("alerts.by",{who:s.acknowledged_by})];return c`
    <div class="grow">
      <p><b>${a(`need.${s.kind}`)}</b></p>
      ${_(t.filter(Boolean).join(" \xB7 "))}
      ${s.words.map(e=>c`<p><q>${e}</q></p>`)}
    </div>
  `}function ks(s){let t=s.filter(e=>!e.open&&G()-Date.parse(e.raised_at)<an);return t.length?c`
    <details>
      <summary>${a("alerts.answered",{count:t.length})}</summary>
      <div class="list">${t.map($s)}</div>
    </details>
  `:u}var an,_s,Ss=g(()=>{"use strict";p();S();Y();B();C();j();an=7*864e5;_s=(s,t)=>s.filter(e=>e.open).map(e=>c`
        <div class="note tinted stack" role="alert">
          <div class="row">${E("hand-back-right")}${$s(e)}</div>
          ${b(a("alerts.acknowledge"),"check",()=>t(e),"primary")}
        </div>
      `)});var ln,Ne,As=g(()=>{"use strict";p();S();q();Jt();Gt();Y();Me();Qt();B();C();Ss();ne();j();fe();ln=["school","holiday","sick","away"],Ne=class extends H{constructor(){super(...arguments);this.alerts=[];this.taps=new He}follow(){return[...super.follow(),this.ticker(5e3)]}async refresh(){({alerts:this.alerts}=await this.send("list_alerts"))}done(e){this.taps.repeats("complete_step")||this.act("complete_step",{step:e.step})}renderFor(e){let r=e.quiet_since&&a("now.quiet_since",{time:V(e.quiet_since)})||(e.asleep?a("now.asleep"):a(`day.${e.day_type}`)),n=ln.map(l=>[l,a(`days.${l}`)]),o=l=>this.act("set_day_type",{day_type:l});return this.renderFrame(c`
        <header>
          <spark-face .mood=${e.quiet||e.asleep?"sleepy":e.mood} .activity=${e.activity}></spark-face>
          <div class="grow"><h2>${e.name}</h2>${_(r)}</div>
          ${e.quiet?b(a("now.end_quiet"),"weather-sunset-up",()=>this.act("end_quiet"),"primary"):b(a("tap.quiet"),"weather-night",()=>this.act("start_quiet"))}
        </header>
      `,c`
        ${_s(this.alerts,({id:l})=>this.act("acknowledge_alert",{alert:l}))}
        ${e.current_step?this.renderStep(e,e.current_step):this.renderStart(e)}
        ${this.renderComing(e)}
        ${R(a("now.ask"),this.renderQuickActions(e))}
        ${R(a("now.day"),c`<div class="row" style="gap: 4px"><div class="grow">${me(a("now.day"),n,[e.day_type],o)}</div>${O(a("now.by_calendar"),"calendar-sync-outline",()=>o("automatic"))}</div>`)}
        ${ks(this.alerts)}
      `)}renderStep(e,i){let r=vt(e),n=e.step??0,o=r?a("now.left",{time:Re(r)}):r===0&&a("now.over"),l=[a("now.step",{step:n+1,steps:e.steps}),e.paused?a("now.paused"):o],d=(h,y)=>O(a(`now.${h}`),y,()=>this.act(h));return c`
      <div class="step panel stack">
        <div class="row">
          ${I(this.hass,e.device_id,i)}
          <div class="grow">
            ${_(e.routine_name??"")}<b>${i.label}</b>${_(l.filter(Boolean).join(" \xB7 "))}
          </div>
          ${r!==null&&e.step_seconds?Ze(r,e.step_seconds):u}
        </div>
        ${xt(n/e.steps)}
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
    `}renderStart(e){return R(a("now.start"),c`
        <div class="tiles">
          ${e.routines.map(({id:i,name:r,icon:n})=>c`
              <button class="tile" @click=${()=>this.act("start_routine",{routine:i})}>
                <ha-icon .icon=${n??"mdi:format-list-checks"}></ha-icon>${r}
              </button>
            `)}
        </div>
      `)}renderComing({next_start:e,next_transition:i,timers:r}){let n=(l,d,h)=>c`<li class="row coming">${E(l)}<span class="grow">${d}</span>${_(h)}</li>`,o=[...r.map(l=>n("timer-outline",a("tap.timer"),Re(de(l.ends_at)))),i&&n("calendar-clock",i.name??a(i.leaving?"child.leaving":"child.change"),V(i.at)),e&&n("play-circle-outline",e.routine_name,V(e.at))].filter(Boolean);return o.length?R(a("now.coming"),c`<ul class="stack">${o}</ul>`):u}renderQuickActions(e){let i=(n,o)=>wt(a(`now.${n}`),o,()=>this.act(n)),r=async n=>{let o=await this.act("say",{message:n});return o&&!o.held_back};return c`
      <div class="tiles" style="--across: 3">
        ${i("warn_transition","clock-alert-outline")}${i("start_buffer","sofa-single-outline")}
        ${i("breathe","weather-windy")}${i("check_in","emoticon-outline")}
        ${i("celebrate","party-popper")}${i("repair","heart-outline")}
      </div>
      ${De(a("now.say",{name:e.name}),a("now.say_it"),"bullhorn-outline",r)}
    `}};Ne.styles=[z,$`
      spark-face { width: 50px; flex: none; }
      .step spark-picture { width: 56px; }
      .step b { font-size: 17px; }
      .disc { width: 52px; flex: none; }
      .coming { --mdc-icon-size: 18px; }
    `],m([w()],Ne.prototype,"alerts",2),Ne=m([T("spark-now-card")],Ne)});var dn,Es,Ts=g(()=>{p();ie();Ye();dn={},Es=ae(class extends W{constructor(){super(...arguments),this.ot=dn}render(s,t){return t()}update(s,[t,e]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((i,r)=>i===this.ot[r]))return D}else if(this.ot===t)return D;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,e)}})});var Ps=g(()=>{p();Ts()});function Cs(s){let t=Math.max(...s.flatMap(({value:i,mark:r})=>[i,r??0]))||1,e=i=>`${100*i/t}%`;return c`
    <ul class="stack">
      ${s.map(({label:i,detail:r,value:n,text:o,mark:l})=>c`
          <li>
            <div class="row"><span class="grow">${i} <span class="soft">${r}</span></span><b>${o}</b></div>
            <div class="bar">
              <i style="width: ${e(n)}"></i>
              ${l?c`<span class="mark" style="left: ${e(l)}"></span>`:u}
            </div>
          </li>
        `)}
    </ul>
  `}function si(s,t){let e=({parts:n})=>n.reduce((o,l)=>o+l,0),i=Math.max(...s.map(e),1),r=(n,o)=>n?c`<i style="height: ${86*n/i}px; background: var(--${t[o]})"></i>`:u;return c`
    <div class="columns">
      ${s.map(n=>c`
          <div class="column" role="img" aria-label=${n.title} title=${n.title}>
            <span class="tick">${n.tick}</span>
            ${n.parts.map(r)}
            <span class="count">${e(n)?L(e(n)):""}</span>
          </div>
        `)}
    </div>
  `}var Rs,Ms,Hs=g(()=>{"use strict";p();S();C();Rs=s=>c`
  <ul class="wrap soft legend">
    ${s.map(([t,e])=>c`<li><i style="background: var(--${e})"></i>${t}</li>`)}
  </ul>
`,Ms=$`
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
`});function Us(s){let t=new Map;for(let e of s.filter(({what:i})=>i==="step_done")){let i=`${e.routine} ${e.step_id}`;t.get(i)?.push(e)||t.set(i,[e])}return[...t.values()].map(e=>{let i=e[e.length-1];return{label:i.step??"",routine:i.routine_name??"",minutes:cn(e.map(({seconds:r=0})=>r))/60,planned:i.planned_seconds?i.planned_seconds/60:null,reminders:e.reduce((r,{reminders:n=0})=>r+n,0)/e.length}})}function cn(s){let t=s.sort((e,i)=>e-i);return((t[t.length-1>>1]??0)+(t[t.length>>1]??0))/2}function Ds(s,t){let e=new Intl.DateTimeFormat("en",{hour:"numeric",hourCycle:"h23",timeZone:t}),i=s.filter(({what:r})=>r==="quiet_started").map(({at:r})=>Number(e.format(r*1e3)));return Array.from({length:24},(r,n)=>i.filter(o=>o===n).length)}function Ls(s,t,e){let i=s.filter(({what:r})=>r==="check_in");return Array.from({length:t},(r,n)=>{let o=e-(t-n)*Os,l=i.filter(({at:h})=>h>o&&h<=o+Os),d=Object.values(ri).map(h=>l.filter(({feeling:y=""})=>h.includes(y)).length);return{from:o,counts:d}})}var ri,Os,Ns=g(()=>{"use strict";p();ri={fine:["good","great","okay","excited"],low:["tired","bored","sad","not_good","unsure"],uneasy:["worried","scared"],stormy:["angry","overwhelmed"]},Os=7*86400});var pn,hn,qs,un,js,Ae,zs=g(()=>{"use strict";p();S();q();Ps();Y();C();ne();j();fe();Hs();Ns();pn=[1,4,12],hn=5,qs=["green","blue","violet","amber"],un=6e4,js=(s,t)=>s.filter(e=>e[t]>0).sort((e,i)=>i[t]-e[t]).slice(0,hn),Ae=class extends H{constructor(){super(...arguments);this.weeks=4;this.readAt=0}getGridOptions(){return{columns:24,min_columns:9}}follow(){return this.readAt=0,super.follow()}async refresh(){G()-this.readAt>un&&await this.read(this.weeks)}async read(e){let i={days:7*e,what:["step_done","quiet_started","check_in"]},{records:r}=await this.send("get_history",i);Object.assign(this,{weeks:e,records:r,readAt:G()})}async export(e){let i=await this.act("export_history");i&&_t(`${a("patterns.file",{name:e.name})}.csv`,i.csv,"text/csv")}async erase(){await this.act("erase_history")&&(this.records=[])}renderFor(e){let i=pn.map(n=>[n,a(`patterns.weeks_${n}`)]),r=c`
      <div class="wrap">
        ${b(a("patterns.export"),"download",()=>this.export(e))}
        ${b(a("patterns.erase"),"delete-outline",()=>this.confirm("erase"))}
      </div>
    `;return this.renderFrame(this.renderHeader("chart-bar",a("patterns.title"),e),c`
        ${me(a("patterns.span"),i,[this.weeks],n=>this.attempt(this.read(n)))}
        <div class="charts">${Es([this.records,this.hass.locale],()=>this.renderCharts())}</div>
        <footer>
          ${this.renderQuestion("erase",a("patterns.erase_sure",{name:e.name}),a("parent.erase"),()=>this.erase(),r)}
        </footer>
      `)}renderCharts(){return this.records?this.records.length?[this.renderSteps(Us(this.records)),this.renderQuiet(this.records),this.renderFeelings(this.records)]:c`<p class="empty">${a("patterns.none")}</p>`:u}renderSteps(e){let i=js(e,"minutes").map(({label:o,routine:l,minutes:d,planned:h})=>({label:o,detail:l,value:d,mark:h,text:L(d,"minute")})),r=js(e,"reminders").map(({label:o,routine:l,reminders:d})=>({label:o,detail:l,value:d,text:L(d)})),n=(o,l)=>R(a(`patterns.${o}`),l.length?[Cs(l),_(a(`patterns.${o}_key`))]:_(a("patterns.nothing")));return c`${n("longest",i)}<div style="--hue: var(--blue)">${n("reminded",r)}</div>`}renderQuiet(e){let i=Ds(e,this.hass.config.time_zone).map((n,o)=>{let l=Q(o*36e5,{hour:"numeric",minute:"2-digit",timeZone:"UTC"});return{title:`${l}: ${L(n)}`,tick:o%6===3?l:"",parts:[n]}}),r=i.some(({parts:n})=>n[0]);return R(a("patterns.quiet"),r?si(i,["violet"]):_(a("patterns.nothing")))}renderFeelings(e){let i=Object.keys(ri).map(l=>a(`patterns.${l}`)),r=Ls(e,this.weeks,G()/1e3).map(({from:l,counts:d},h)=>{let y=Q(l*1e3,{day:"numeric",month:"short"});return{title:[y,...d.map((x,k)=>`${i[k]}: ${L(x)}`)].join(". "),tick:this.weeks<=4||h%3===1?y:"",parts:d}}),n=Rs(i.map((l,d)=>[l,qs[d]??""])),o=r.some(({parts:l})=>l.some(Boolean));return R(a("patterns.feelings"),o?[si(r,qs),n]:_(a("patterns.nothing")))}};Ae.styles=[z,Ms],m([w()],Ae.prototype,"weeks",2),m([w()],Ae.prototype,"records",2),Ae=m([T("spark-patterns-card")],Ae)});function Fs(s,t,e){function i({detail:n,clientX:o,clientY:l,currentTarget:d}){let{left:h,bottom:y,width:v,height:x}=d.getBoundingClientRect();n?e(Bs(ni,(o-h)/v),Bs(oi,(y-l)/x)):e(0,0)}function r(n){let o={ArrowLeft:-St,ArrowRight:St}[n.key]??0,l={ArrowDown:-St,ArrowUp:St}[n.key]??0;!o&&!l||(n.preventDefault(),e(ai(ni,s+o),ai(oi,t+l)))}return c`
    <button class="head" aria-label=${a("robot.head_help")} @click=${i} @keydown=${r}>
      <span style="left: ${Is(ni,s)}%; bottom: ${Is(oi,t)}%">${E("eye")}</span>
    </button>
  `}function Ks(s,t,e,i){let r=n=>o=>!o.repeat&&[" ","Enter"].includes(o.key)&&t(n);return c`
    <div class="drive">
      ${Object.entries(mn).map(([n,o])=>c`
          <button class="button" style="grid-area: ${n}" aria-label=${a(`robot.${n}`)} ?disabled=${!s}
            @pointerdown=${({button:l})=>s&&!l&&t(n)} @keydown=${r(n)}
            @pointerup=${e} @pointerleave=${e} @pointercancel=${e} @keyup=${e} @blur=${e}
            @contextmenu=${l=>l.preventDefault()}>${E(`chevron-${o}`)}</button>
        `)}
      <button class="button primary" style="grid-area: stop" aria-label=${a("robot.stop")} @click=${i}>${E("stop")}</button>
    </div>
  `}var ni,oi,St,mn,ai,Bs,Is,Vs,Ws=g(()=>{"use strict";p();S();B();C();ni={least:-90,most:90},oi={least:-35,most:65},St=15,mn={forward:"up",left:"left",right:"right",backward:"down"},ai=({least:s,most:t},e)=>Math.round(Math.min(Math.max(e,s),t)),Bs=(s,t)=>ai(s,s.least+t*(s.most-s.least)),Is=({least:s,most:t},e)=>100*(e-s)/(t-s);Vs=$`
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
`});function Gs({pose:s,room:t},e,i){let[r,n,o,l]=t.table??[0,0,t.width,t.depth],d=(y,v,x)=>Ge`<rect class="moves" x="-3.5" y="-1.5" width="7" height="3" rx="1.2" fill="var(--ink)"
      style="transform: translate(${y}px, ${v}px) rotate(${x}deg)" />`,h=Math.min(i??0,70);return c`
    <svg class="room" viewBox="${r} ${n} ${o-r} ${l-n}" role="img" aria-label=${a("robot.room")}>
      <pattern id="floor" width="20" height="20" patternUnits="userSpaceOnUse">
        <circle cx="10" cy="10" r="0.8" fill="var(--soft-ink)" opacity="0.35" />
      </pattern>
      <rect x=${r} y=${n} width=${o-r} height=${l-n} fill="url(#floor)" />
      ${t.obstacles.map(([y,v,x])=>Ge`<circle cx=${y} cy=${v} r=${x} fill="var(--soft-ink)" opacity="0.35" />`)}
      <g class="moves robot" style="transform: translate(${s.x}px, ${s.y}px) rotate(${e}deg)">
        <path d="M${li} 0l${h} ${-h/5}v${h/2.5}Z" fill="var(--hue)" opacity="0.16" />
        <g transform="translate(${li}) scale(${fn}) translate(${-li})">
          ${[-7,7].flatMap(y=>[d(0,y,0),d(11,y,s.steering)])}
          <rect x="-5" y="-5.5" width="21" height="11" rx="4" fill="var(--hue)" />
          <circle cx="-1" r="1.6" fill=${s.led?"#f0bf62":"var(--surface)"} />
          <g class="moves" style="transform: translate(9px, 0) rotate(${s.pan}deg)">
            <rect x="-3" y="-4.5" width="7" height="9" rx="3" fill="#173a40" />
            <path d="M2-2h.1M2 2h.1" stroke="#dcf7f2" stroke-width="2" stroke-linecap="round" />
          </g>
        </g>
      </g>
    </svg>
  `}var fn,li,Ys,Qs=g(()=>{"use strict";p();S();C();fn=1.5,li=16;Ys=$`
  .room { display: block; width: 100%; border-radius: 16px; background: var(--wash); }
  .moves { transition: transform 0.22s linear; }
`});var gn,vn,yn,bn,wn,oe,Zs=g(()=>{"use strict";p();S();q();B();C();ne();j();fe();Ws();Qs();gn=.6,vn=250,yn=2e3,bn=1e3,wn={happy:"emoticon-happy-outline",excited:"emoticon-excited-outline",curious:"magnify",thinking:"thought-bubble-outline",alert:"lightbulb-on-outline",shy:"emoticon-wink-outline",sad:"emoticon-sad-outline",idle:"emoticon-neutral-outline"},oe=class extends H{constructor(){super(...arguments);this.robot={};this.photos=[];this.heading=0}follow(){let e=()=>this.release();return document.addEventListener("visibilitychange",e),[...super.follow(),this.feed("spark/subscribe_robot",({state:i})=>this.take(i)),()=>document.removeEventListener("visibilitychange",e),e,()=>this.closeCamera()]}async refresh(){({photos:this.photos}=await this.send("list_photos"))}take(e){let i=(e.simulation?.pose.heading??0)-this.heading;this.heading+=i-360*Math.round(i/360),this.robot=e}hold(e){this.release();let i=e==="backward"?performance.now()+yn:1/0,r=0,n=async()=>{if(performance.now()>i)return this.release();let l=++r,d=await this.act("drive",{direction:e,seconds:gn});this.driving!==o||d&&l<r||(this.release(),d?.reason&&this.inform(d.reason))},o=setInterval(n,vn);this.driving=o,n()}release(){this.driving!==void 0&&(clearInterval(this.driving),this.driving=void 0,this.attempt(this.send("stop")))}async watch(){let e=Symbol();for(this.watching=e;this.watching===e;){let i=await this.attempt(this.send("view_camera"));if(this.watching!==e)return;if(!i||document.hidden)return this.closeCamera();this.shown=i,await new Promise(r=>setTimeout(r,bn))}}closeCamera(){this.watching=this.shown=void 0}async open(e){this.closeCamera();let i=e&&await this.act("view_photo",{photo:e.id});i&&(this.shown={...i,photo:e})}async changeAlbum(e,i){await this.act(e,i)&&(await this.attempt(this.refresh()),await this.open(this.photos[0]))}renderFor(e){let i=this.renderHeader("robot-happy-outline",a("robot.title"),e,e.body_online?this.renderReadings():u),r=c`<p class="empty">${a(e.robot?"robot.offline":"robot.none")}</p>`;return this.renderFrame(i,e.body_online?this.renderControls():r)}renderReadings(){let{distance:e,battery:i,charging:r}=this.robot,n=(o,l,d,h)=>d==null?u:c`<span class="reading soft" title=${o}>${E(l)}<span class="unseen">${o}</span>${L(Math.round(d),h)}</span>`;return[n(a("robot.sonar"),"radar",e,"centimeter"),n(a("robot.battery"),r?"battery-charging":"battery",i,"percent")]}renderControls(){let{simulation:e,distance:i=null,pan:r=0,tilt:n=0,wheels_allowed:o=!1}=this.robot,l=Object.entries(wn).map(([h,y])=>wt(a(`emote.${h}`),y,()=>this.act("emote",{emote:h}))),d=Ks(o,h=>this.hold(h),()=>this.release(),()=>this.act("stop"));return c`
      ${e?c`<figure class="stack">${Gs(e,this.heading,i)}${_(a("robot.simulated"))}</figure>`:u}
      <div class="pads">
        ${R(a("robot.head"),Fs(r,n,(h,y)=>this.act("look",{pan:h,tilt:y})))}
        ${R(a("robot.drive"),d)}
      </div>
      <div class="tiles">${l}</div>
      <div class="stack">
        ${Ue(a("robot.allow_wheels"),o,h=>this.act("allow_wheels",{allowed:h}))}
        ${Ue(a("robot.allow_camera"),!!this.robot.camera_allowed,h=>this.act("allow_camera",{allowed:h}))}
        ${this.renderCamera()}
      </div>
    `}renderCamera(){let e=this.watching?b(a("robot.stop_watching"),"video-off-outline",()=>this.closeCamera(),"primary"):b(a("robot.watch"),"video-outline",()=>this.watch()),i=b(a("robot.photograph"),"camera-outline",()=>this.changeAlbum("photograph")),r=b(a("robot.album"),"image-multiple-outline",()=>this.open(this.photos[0]));return c`
      <div class="wrap">${this.robot.camera_allowed?[e,i]:u}${this.photos.length?r:u}</div>
      ${this.shown?c`<img alt=${a("robot.picture")} src="data:image/jpeg;base64,${this.shown.jpeg}" />`:u}
      ${this.shown?.photo?this.renderAlbumTools(this.shown.photo):u}
    `}renderAlbumTools(e){let i=this.photos.findIndex(({id:l})=>l===e.id),r=l=>()=>this.open(this.photos.at((i+l)%this.photos.length)),n=c`
      <div class="row" style="gap: 0">
        <span class="grow soft">${re(e.taken_at)}</span>
        ${O(a("robot.older"),"chevron-left",r(1))}${O(a("robot.newer"),"chevron-right",r(-1))}
        ${O(a("parent.delete"),"delete-outline",()=>this.confirm(e.id))}
        ${O(a("parent.dismiss"),"close",()=>this.closeCamera())}
      </div>
    `,o=()=>this.changeAlbum("delete_photo",{photo:e.id});return this.renderQuestion(e.id,a("robot.delete_sure"),a("parent.delete"),o,n)}};oe.styles=[z,Ys,Vs,$`
      .reading { display: flex; align-items: center; gap: 2px; white-space: nowrap; --mdc-icon-size: 18px; }
      img { width: 100%; border-radius: 16px; }
    `],m([w()],oe.prototype,"robot",2),m([w()],oe.prototype,"photos",2),m([w()],oe.prototype,"shown",2),m([w()],oe.prototype,"watching",2),oe=m([T("spark-robot-card")],oe)});async function Js(){if(customElements.get("ha-form"))return;(await window.loadCardHelpers()).createCardElement({type:"button"}),await(await customElements.whenDefined("hui-button-card")).getConfigElement()}function At(s,t,e,i){return c`<ha-form .hass=${s} .data=${t} .schema=${e} .computeLabel=${({name:o})=>a(`field.${o}`)} @value-changed=${({detail:o})=>i(Object.fromEntries(e.map(({name:l})=>[l,o.value[l]||null])))}></ha-form>`}var di,Xs,er=g(()=>{"use strict";p();S();C();di=[{name:"icon",selector:{icon:{}}}],Xs=[{name:"script",selector:{entity:{filter:{domain:"script"}}}},{name:"done_when",selector:{entity:{}}},{name:"done_state",selector:{text:{}}}]});var qe,Et,xn,Tt,tr,ir,Pt=g(()=>{"use strict";p();qe=["mon","tue","wed","thu","fri","sat","sun"],Et={id:"",revision:0},xn=0,Tt=()=>({id:`new-${++xn}`,label:""}),tr=()=>({...Et,name:"",icon:null,reminders:2,fade_cues:!1,schedules:[],steps:[Tt()]}),ir=({steps:s})=>s.reduce((t,e)=>t+(e.minutes??0),0)});function ci({at:s,leave_at:t,days:e}){let i={[qe.join()]:a("editor.every_day"),[qe.slice(0,5).join()]:a("editor.weekdays")},r=s?sr(s):t?a("editor.leaving",{time:sr(t)}):"";return`${i[e.join()]??e.map(rr).join(", ")} ${r}`}function kn(s,t,e){let i=s.filter(r=>t.includes(r)!==(r===e));return i.length?i:t}function or(s,t){let e=r=>Xe(a(`field.${r}`),c`<input type="time" .value=${s[r]??""} ?required=${!s.at&&!s.leave_at}
        @change=${n=>t({...s,[r]:F(n)||null})} />`),i=(r,n,o)=>me(a(`field.${r}`),n.map(l=>[l,o(l)]),s[r],l=>t({...s,[r]:kn(n,s[r],l)}));return c`
    <div class="outlined stack">
      <div class="row" style="align-items: end">
        ${e("at")}${e("leave_at")}
        ${O(a("editor.remove_schedule"),"close",()=>t(void 0))}
      </div>
      ${i("days",qe,rr)}
      ${i("day_types",$n,r=>a(`days.${r}`))}
    </div>
  `}var $n,_n,rr,sr,nr,pi=g(()=>{"use strict";p();S();C();j();Pt();$n=["school","holiday","sick"],_n=Date.UTC(2024,0,1),rr=s=>Q(_n+qe.indexOf(s)*864e5,{weekday:"short",timeZone:"UTC"}),sr=s=>Q(`2024-01-01T${s}Z`,{hour:"numeric",minute:"2-digit",timeZone:"UTC"}),nr=()=>({at:"07:00",leave_at:null,days:qe.slice(0,5),day_types:["school"]})});var Sn,K,ar=g(()=>{"use strict";p();S();q();ei();Me();B();C();j();fe();er();Pt();pi();Sn=$`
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
`,K=class extends N{constructor(){super(...arguments);this.child="";this.announcement=""}connectedCallback(){super.connectedCallback(),Js()}reportValidity(){return this.renderRoot.querySelector("form")?.reportValidity()??!1}set(e){this.routine={...this.routine,...e},this.desk.change(this.routine)}setStep(e,i){this.set({steps:this.routine.steps.map(r=>r.id===e?{...r,...i}:r)})}get rows(){return[...this.renderRoot.querySelectorAll("li")]}async place(e,i,r){let n=this.routine.steps.filter(({id:o})=>o!==e.id);i<0||i>n.length||(n.splice(i,0,e),this.set({steps:n}),this.announcement=a("now.step",{step:i+1,steps:n.length}),await this.updateComplete,this.rows[i]?.querySelector(r)?.focus())}nudge(e,i,r){let n={ArrowUp:-1,ArrowDown:1}[e.key];n&&(e.preventDefault(),this.place(i,r+n,".handle"))}drag(e){let i=new AbortController,{signal:r}=i,n=({clientY:l})=>{let d=this.routine.steps.indexOf(e),v=this.rows.filter((x,k)=>k!==d).map(x=>x.getBoundingClientRect()).filter(({top:x,height:k})=>x+k/2<l).length;v!==d&&this.place(e,v,".handle")},o=()=>{i.abort(),this.held=void 0};this.held=e.id,window.addEventListener("pointermove",n,{signal:r}),window.addEventListener("pointerup",o,{signal:r}),window.addEventListener("pointercancel",o,{signal:r})}async addPhoto(e,i){let r=await this.desk.upload(i);r&&this.setStep(e.id,{photo:r})}render(){let{name:e,steps:i,reminders:r,fade_cues:n}=this.routine,o=[0,1,2,3,4,5].map(l=>[l,L(l)]);return c`
      <form @submit=${l=>l.preventDefault()}>
        <div class="stack">
          ${Xe(a("field.name"),c`<input required maxlength="100" .value=${e} @input=${l=>this.set({name:F(l)})} />`)}
          ${At(this.hass,this.routine,di,l=>this.set(l))}
        </div>
        ${R(a("editor.steps"),c`
            <ol class="stack">${kt(i,({id:l})=>l,(l,d)=>this.renderStep(l,d))}</ol>
            ${b(a("editor.add_step"),"plus",()=>this.place(Tt(),i.length,"input"))}
            <p class="unseen" aria-live="polite">${this.announcement}</p>
          `)}
        ${R(a("field.schedules"),this.renderSchedules())}
        ${R(a("field.reminders"),c`
            ${me(a("field.reminders"),o,[r],l=>this.set({reminders:l}))}
            ${Ue(a("field.fade_cues"),n,l=>this.set({fade_cues:l}))}
          `)}
      </form>
    `}renderSchedules(){let{schedules:e}=this.routine,i=r=>n=>this.set({schedules:e.flatMap(o=>o===r?n??[]:o)});return c`
      ${e.map(r=>or(r,i(r)))}
      ${_(a(e.length?"editor.schedule_help":"editor.no_schedule"))}
      ${b(a("editor.add_schedule"),"plus",()=>this.set({schedules:[...e,nr()]}))}
    `}renderStep(e,i){let r=this.opened===e.id,n=l=>a(`editor.${l}`,{step:i+1}),o=l=>this.setStep(e.id,{minutes:Number(F(l))||null});return c`
      <li class=${this.held===e.id?"held":""}>
        <div class="row">
          <button type="button" class="round handle" aria-label=${n("move")} title=${n("move")}
            @pointerdown=${()=>this.drag(e)}
            @keydown=${l=>this.nudge(l,e,i)}>${E("drag-vertical")}</button>
          ${I(this.hass,this.child,e)}
          <input required maxlength="100" aria-label=${n("label")} placeholder=${a("editor.what")}
            .value=${e.label} @input=${l=>this.setStep(e.id,{label:F(l)})} />
          <label class="minutes">
            <input type="number" min="0" step="any" inputmode="decimal" placeholder="–" aria-label=${n("minutes")}
              value=${e.minutes??""} @input=${o} />
            <span class="soft">${a("editor.min")}</span>
          </label>
          <button type="button" class="round" aria-label=${n("details")} aria-expanded=${r}
            @click=${()=>this.opened=r?void 0:e.id}>${E(r?"chevron-up":"chevron-down")}</button>
        </div>
        ${r?this.renderDetails(e,i):u}
      </li>
    `}renderDetails(e,i){let r=d=>this.setStep(e.id,d),n=d=>Xe(a(`field.${d}`),c`<textarea rows="2" maxlength="500" .value=${e[d]??""} @input=${h=>r({[d]:F(h)})}></textarea>`),o=d=>Ue(a(`field.${d}`),!!e[d],h=>r({[d]:h})),l=()=>this.set({steps:this.routine.steps.filter(d=>d!==e)});return c`
      <div class="more stack">
        ${n("cue")}
        <div class="wrap">
          ${b(a("editor.preview"),"volume-high",()=>this.desk.preview(e))}
          ${$t(a("editor.photo"),"camera-plus-outline","image/*",d=>this.addPhoto(e,d))}
          ${e.photo?b(a("editor.no_photo"),"",()=>r({photo:null})):u}
        </div>
        ${At(this.hass,e,di,r)}
        ${o("essential")}
        <details>
          <summary>${a("editor.more")}</summary>
          <div class="stack">${n("praise")}${n("smaller")}${o("ends_itself")}${At(this.hass,e,Xs,r)}</div>
        </details>
        <div class="wrap">
          ${b(a("editor.copy_step"),"content-copy",()=>this.place({...e,id:Tt().id},i+1,"input"))}
          ${b(a("editor.remove_step"),"delete-outline",l)}
        </div>
      </div>
    `}};K.styles=[z,Sn],m([M({attribute:!1})],K.prototype,"hass",2),m([M({attribute:!1})],K.prototype,"routine",2),m([M({attribute:!1})],K.prototype,"desk",2),m([M()],K.prototype,"child",2),m([w()],K.prototype,"opened",2),m([w()],K.prototype,"held",2),m([w()],K.prototype,"announcement",2),K=m([T("spark-routine-editor")],K)});function lr(s,t,e){let i=[],r=En(hi(s.steps),hi(t.steps),hi(e.steps),i).flatMap(o=>An(ui(s.steps,o),ui(t.steps,o),ui(e.steps,o),i));return{routine:dr({...s,steps:r},{...t,steps:r},{...e,steps:r},i),clashes:i}}function dr(s,t,e,i,r){let n={...e};for(let o of Object.keys({...s,...t}))et(t[o],s[o])||(!et(e[o],s[o])&&!et(e[o],t[o])&&i.push({step:r,key:o,theirs:e[o]}),n[o]=t[o]);return n}function An(s,t,e,i){if(s&&t&&e)return[dr(s,t,e,i,t)];let r=t??e;return!r||et(r,s)?[]:(s&&i.push({step:r,key:t?"removed":"kept",theirs:null}),[r])}function En(s,t,e,i){let r=(d,h)=>et(d.filter(y=>h.includes(y)),h.filter(y=>d.includes(y)));!r(s,t)&&!r(s,e)&&!r(t,e)&&i.push({key:"order",theirs:null});let[n,o]=r(s,t)?[e,t]:[t,e],l=[...n];return o.forEach((d,h)=>{l.includes(d)||l.splice(l.indexOf(o[h-1]??"")+1,0,d)}),l}var et,hi,ui,cr=g(()=>{"use strict";p();et=(s,t)=>JSON.stringify(s===""?null:s??null)===JSON.stringify(t===""?null:t??null),hi=s=>s.map(t=>t.id),ui=(s,t)=>s.find(e=>e.id===t)});async function pr(s,t,e){document.getElementById("spark-print")?.remove();let i=Object.assign(document.createElement("div"),{id:"spark-print"}),r=e.steps.map((n,o)=>c`
      <li>
        <div><b>${o+1}</b>${n.minutes?ce(n.minutes):""}<i></i></div>
        ${I(s,t.device_id,n)}${n.label}
      </li>
    `);pt(c`${Pn}<h1>${e.name}</h1>${t.name}<ol>${r}</ol>`,i),document.body.append(i),await Promise.all(e.steps.map(({photo:n})=>n&&Je(s,t.device_id,n))),await new Promise(n=>setTimeout(n,Tn)),window.addEventListener("pointerdown",()=>i.remove(),{once:!0}),window.print()}var Tn,Pn,hr=g(()=>{"use strict";p();S();Me();C();Tn=400,Pn=c`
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
`});function Mn({step:s,key:t,theirs:e}){if(["removed","kept","order"].includes(t))return a(`clash.${t}`,{step:s?.label});let i=t==="schedules"?e.map(ci).join("; "):e,r=[s?.label,a(`field.${t}`)].filter(Boolean).join(", ");return a(t==="photo"?"clash.photo":"clash.field",{place:r,value:i})}var Cn,Rn,J,ur=g(()=>{"use strict";p();S();q();Me();C();ne();j();fe();ar();cr();hr();Pt();pi();Cn=2e6,Rn=8;J=class extends H{constructor(){super(...arguments);this.routines=[];this.clashes=[];this.saving=!1;this.importing="";this.desk={change:e=>this.draft=e,preview:({label:e,cue:i})=>this.act("preview_step",{label:e,cue:i}),upload:async e=>this.attempt(this.upload(e))}}version(e){return JSON.stringify([e.revisions,e.routines])}async refresh(){({routines:this.routines}=await this.send("list_routines"))}edit(e){this.base=this.draft=e,this.clashes=[],this.confirm(void 0),this.dismiss(),this.getBoundingClientRect().top<0&&this.scrollIntoView({block:"start"})}async save(){this.saving||!this.editor?.reportValidity()||(this.saving=!0,await this.attempt(this.store()),this.saving=!1)}async store(){try{let e=await this.send("save_routine",this.draft);this.routines=this.routines.map(i=>i.id===e.id?e:i),this.edit(void 0)}catch(e){if(!["routine_changed","routine_deleted"].includes(e.translation_key??""))throw e;await this.refresh(),this.catchUp()&&await this.store()}}catchUp(){let[e,i]=[this.base,this.draft],r=this.routines.find(({id:n})=>n===e.id);return r?({routine:this.draft,clashes:this.clashes}=lr(e,i,r),this.base=r,!this.clashes.length):(this.draft={...i,...Et},this.warn(a("clash.deleted")),!1)}async upload(e){let i=await this.hass.fetchWithAuth(`/api/spark/photos/${this.child?.device_id}`,{method:"POST",body:e}),r=await i.json().catch(()=>({message:a("editor.upload_failed")}));if(!i.ok)throw new Error(r.message);return r.photo}async chooseImport(e){if(e.size>Cn)return this.warn(a("routines.too_large"));try{this.importing=new TextDecoder("utf-8",{fatal:!0}).decode(await e.arrayBuffer())}catch{return this.warn(a("routines.not_text"))}this.confirm("import")}async import(){let e=await this.act("import_routines",{yaml:this.importing}),i=["added","replaced"].filter(r=>e?.[r]?.length).map(r=>a(`routines.${r}`,{names:e?.[r]?.join(", ")}));i.length&&this.inform(i.join(" "))}async export(e){let i=await this.act("export_routines");i&&_t(`${a("routines.file",{name:e.name})}.yaml`,i.yaml,"text/yaml")}async delete({id:e,revision:i}){await this.act("delete_routine",{routine:e,revision:i})&&this.edit(void 0)}renderFor(e){if(this.draft)return this.renderEditor(e,this.draft);let i=b(a("routines.new"),"plus",()=>this.edit(tr()),"primary"),r=c`
      <div class="wrap">
        ${$t(a("routines.import"),"upload",".yaml,.yml,.txt",n=>this.chooseImport(n))}
        ${b(a("routines.export"),"download",()=>this.export(e))}
      </div>
    `;return this.renderFrame(this.renderHeader("format-list-checks",a("routines.title"),e,i),c`
        <ul class="list">${this.routines.map(n=>this.renderEntry(e,n))}</ul>
        <footer>${this.renderQuestion("import",a("routines.import_sure"),a("routines.import"),()=>this.import(),r)}</footer>
      `)}renderEntry(e,i){let{id:r,name:n,icon:o,steps:l,schedules:d}=i,h=ir(i),y=[r===e.routine&&a("routines.running"),a(l.length===1?"routines.one_step":"routines.steps",{steps:l.length}),h&&ce(h),...d.map(ci)];return c`
      <li class="row">
        <div class="row grow entry">
          ${I(this.hass,e.device_id,{icon:o??"mdi:format-list-checks"})}
          <div class="grow">
            <button aria-label=${a("routines.edit",{name:n})} @click=${()=>this.edit(i)}>${n}</button>
            ${_(y.filter(Boolean).join(" \xB7 "))}
            <div class="strip">${l.slice(0,Rn).map(v=>I(this.hass,e.device_id,v))}</div>
          </div>
        </div>
        ${O(a("routines.start",{name:n}),"play-circle-outline",()=>this.act("start_routine",{routine:r}))}
      </li>
    `}renderEditor(e,i){let r=()=>this.edit({...i,...Et,name:a("routines.copy",{name:i.name}),schedules:[]}),n=()=>i===this.base?this.edit(void 0):this.confirm("discard"),o=c`
      <div class="wrap">
        ${b(a("editor.print"),"printer-outline",()=>pr(this.hass,e,i))}
        ${i.id?b(a("editor.duplicate"),"content-copy",r):u}
        ${i.id?b(a("parent.delete"),"delete-outline",()=>this.confirm("delete")):u}
      </div>
    `,l=c`
      <div class="row" style="justify-content: end">
        ${b(a("parent.cancel"),"",n)}${b(a("parent.save"),"check",()=>this.save(),"primary")}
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
        <ul>${this.clashes.map(e=>c`<li>${Mn(e)}</li>`)}</ul>
        <p>${a("clash.help")}</p>
      </div>
    `:u}};J.styles=[z,$`
      .strip { display: flex; gap: 4px; margin-top: 6px; overflow: hidden; --hue: var(--soft-ink); }
      .strip spark-picture { width: 26px; }
      .list li { content-visibility: auto; contain-intrinsic-size: auto 96px; margin-inline: -6px; padding-inline: 6px; }
      .entry { position: relative; align-items: start; gap: 12px; }
      .entry button { font-size: 16px; font-weight: 500; text-align: start; }
      .entry button::after { content: ""; position: absolute; inset: 0; z-index: 1; }
      .saving { position: sticky; bottom: 0; z-index: 2; justify-content: end; margin: 0 -16px -16px; padding: 12px 16px;
        background: var(--surface); border-radius: 0 0 12px 12px; }
    `],m([w()],J.prototype,"routines",2),m([w()],J.prototype,"draft",2),m([w()],J.prototype,"clashes",2),m([w()],J.prototype,"saving",2),m([ht("spark-routine-editor")],J.prototype,"editor",2),J=m([T("spark-routines-card")],J)});function Ct(s,t,e){let i=t.flatMap(n=>e(n).map(o=>({type:"grid",column_span:s==="patterns"?2:1,cards:o.map(l=>gr(l,n))}))),r=matchMedia("(max-width: 600px)").matches?Dn[s]:void 0;return{title:a(`view.${s}`),path:s,icon:r,type:"sections",max_columns:3,sections:i}}function qn(s){return new Promise(t=>{let e=P.watch(s.connection,i);function i(){!P.heard&&!P.lost||(e(),t())}i()})}var fr,Hn,mr,gr,On,Un,Dn,Ln,Nn,Rt,vr=g(()=>{"use strict";p();Y();C();fr=s=>s.model==="Companion"&&s.identifiers.some(([t])=>t==="spark"),Hn=s=>s.identifiers.some(([t,e])=>t==="mqtt"&&e.startsWith("spark_")),mr=s=>Object.values(s.devices).filter(t=>fr(t)||Hn(t)).map(({id:t,name:e})=>t+e).join(),gr=(s,t)=>({type:`custom:spark-${s}-card`,device_id:t.id}),On=s=>({title:s.name,path:`child-${s.id.slice(0,8)}`,type:"panel",cards:[gr("child",s)]}),Un=s=>P.children.some(t=>t.device_id===s.id&&(t.robot||t.body_online)),Dn={today:"mdi:white-balance-sunny",routines:"mdi:format-list-checks",patterns:"mdi:chart-bar",mind:"mdi:thought-bubble-outline"};Ln=s=>Un(s)?[["now","doses","chat"],["robot"]]:[["now"],["doses","chat"]],Nn=s=>[Ct("today",s,Ln),Ct("routines",s,()=>[["routines"]]),Ct("patterns",s,()=>[["patterns"]]),Ct("mind",s,()=>[["memories"],["mind"]])];Rt=class extends HTMLElement{static getCreateSuggestions(){return{title:"SPARK",icon:"mdi:robot-happy-outline"}}static shouldRegenerate(t,e,i){return e.devices!==i.devices&&mr(e)!==mr(i)}static async generate(t,e){gt(e),await qn(e);let i=Object.values(e.devices).filter(fr);return i.length?{title:"SPARK",views:[...P.adult?Nn(i):[],...i.map(On)]}:{views:[{cards:[{type:"markdown",content:a("card.no_children")}]}]}}};Rt.noEditor=!0;customElements.define("ll-strategy-dashboard-spark",Rt)});var zn={};function yr(s,t){return{type:s,strategyType:"dashboard",preview:!0,get name(){return a(`name.${t}`)},get description(){return a(`description.${t}`)}}}var jn,br=g(()=>{"use strict";p();ls();hs();us();gs();xs();As();zs();Zs();ur();C();vr();jn=["child","now","doses","chat","routines","patterns","memories","mind","robot"];window.customCards??=[];window.customCards.push(...jn.map(s=>yr(`spark-${s}-card`,s)));window.customStrategies??=[];window.customStrategies.push(yr("spark","dashboard"))});p();customElements.whenDefined("home-assistant").then(async()=>{customElements.get("spark-child-card")||await Promise.resolve().then(()=>(br(),zn))});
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
