var ti=Object.defineProperty;var ii=Object.getOwnPropertyDescriptor;var h=(s,e,t)=>()=>{if(t)throw t[0];try{return s&&(e=s(s=0)),e}catch(i){throw t=[i],i}};var v=(s,e,t,i)=>{for(var r=i>1?void 0:i?ii(e,t):e,o=s.length-1,n;o>=0;o--)(n=s[o])&&(r=(i?n(e,t,r):n(r))||r);return i&&r&&ti(e,t,r),r};var d,a=h(()=>{d={en:{name:{dashboard:"SPARK",child:"SPARK child's screen"},description:{dashboard:"A picture screen for each child, and pages for the adults.",child:"Now and next, a timer, Done, and a picture for each thing the child can ask."},card:{child:"Child",child_help:"Leave empty for the first child.",bad_child:"device_id must be the id of one child's device.",not_running:"SPARK is not running, or cannot be reached.",no_child:"This card's child is no longer in SPARK. Edit the card to choose another.",no_children:"SPARK has no children yet. Add one in [Settings](/config/integrations/integration/spark)."},child:{hello:"Hello, {name}",computer:"SPARK is a computer, not a person.",now:"Now",next:"Next",done:"Done",undo:"Undo",back:"Back",carry_on:"Carry on",on_break:"On a break",no_hurry:"No hurry",finished:"All done",free:"Free time",upcoming:"{routine} starts at {time}.",change:"Next change",enough:"That's enough",ready:"I'm ready",lost:"SPARK has lost its connection",lost_help:"The buttons won't work until it is back. If you need help, a grown-up is the one to find.",did_not_work:"That didn't work just now. It's nothing you did."},reach:{reaching:"SPARK is trying to reach a grown-up.",unreached:"SPARK couldn't reach anyone. You can go and find a grown-up.",answered:"A grown-up has seen your message."},face:{idle:"SPARK",listening:"SPARK is listening",thinking:"SPARK is thinking",speaking:"SPARK is speaking"},breath:{settle:"Getting comfy",in:"Breathing in",hold:"Holding",out:"Breathing out",rest:"Resting"},tap:{help:"Help",quiet:"Quiet",break:"Break",breathe:"Breathe",stuck:"Stuck",more_time:"More time",too_loud:"Too loud",hurts:"It hurts",feelings:"Feelings",activities:"Activities",routines:"Routines",more:"More",yes:"Yes",no:"No",body:"My body",skip:"Skip step",stop_routine:"End routine",celebrate:"I did it",timer:"Timer",cancel_timer:"No timer",time:"The time",today:"Today",weather:"Weather",water:"I had water",medicine:"I had my medicine",privacy:"Who can see?",stop:"Stop talking"},feeling:{good:"Good",great:"Great",excited:"Excited",okay:"Okay",tired:"Tired",bored:"Bored",sad:"Sad",worried:"Worried",scared:"Scared",angry:"Angry",overwhelmed:"Too much",not_good:"Not good",unsure:"Not sure"},sense:{noise:"Too loud",light:"Too bright",itch:"Itchy",hunger:"Hungry",thirst:"Thirsty",heat:"Too hot",cold:"Too cold",tiredness:"Tired"},now:{step:"Step {step} of {steps}"}}}});var ne,ae,Se,We,Z,Ge,$,Ye,Ee,Ce=h(()=>{a();ne=globalThis,ae=ne.ShadowRoot&&(ne.ShadyCSS===void 0||ne.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,Se=Symbol(),We=new WeakMap,Z=class{constructor(e,t,i){if(this._$cssResult$=!0,i!==Se)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=e,this.t=t}get styleSheet(){let e=this.o,t=this.t;if(ae&&e===void 0){let i=t!==void 0&&t.length===1;i&&(e=We.get(t)),e===void 0&&((this.o=e=new CSSStyleSheet).replaceSync(this.cssText),i&&We.set(t,e))}return e}toString(){return this.cssText}},Ge=s=>new Z(typeof s=="string"?s:s+"",void 0,Se),$=(s,...e)=>{let t=s.length===1?s[0]:e.reduce((i,r,o)=>i+(n=>{if(n._$cssResult$===!0)return n.cssText;if(typeof n=="number")return n;throw Error("Value passed to 'css' function must be a 'css' function result: "+n+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(r)+s[o+1],s[0]);return new Z(t,s,Se)},Ye=(s,e)=>{if(ae)s.adoptedStyleSheets=e.map(t=>t instanceof CSSStyleSheet?t:t.styleSheet);else for(let t of e){let i=document.createElement("style"),r=ne.litNonce;r!==void 0&&i.setAttribute("nonce",r),i.textContent=t.cssText,s.appendChild(i)}},Ee=ae?s=>s:s=>s instanceof CSSStyleSheet?(e=>{let t="";for(let i of e.cssRules)t+=i.cssText;return Ge(t)})(s):s});var ri,oi,ni,ai,ci,li,ce,Ze,pi,di,J,Q,le,Je,S,X=h(()=>{a();Ce();Ce();({is:ri,defineProperty:oi,getOwnPropertyDescriptor:ni,getOwnPropertyNames:ai,getOwnPropertySymbols:ci,getPrototypeOf:li}=Object),ce=globalThis,Ze=ce.trustedTypes,pi=Ze?Ze.emptyScript:"",di=ce.reactiveElementPolyfillSupport,J=(s,e)=>s,Q={toAttribute(s,e){switch(e){case Boolean:s=s?pi:null;break;case Object:case Array:s=s==null?s:JSON.stringify(s)}return s},fromAttribute(s,e){let t=s;switch(e){case Boolean:t=s!==null;break;case Number:t=s===null?null:Number(s);break;case Object:case Array:try{t=JSON.parse(s)}catch{t=null}}return t}},le=(s,e)=>!ri(s,e),Je={attribute:!0,type:String,converter:Q,reflect:!1,useDefault:!1,hasChanged:le};Symbol.metadata??=Symbol("metadata"),ce.litPropertyMetadata??=new WeakMap;S=class extends HTMLElement{static addInitializer(e){this._$Ei(),(this.l??=[]).push(e)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(e,t=Je){if(t.state&&(t.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(e)&&((t=Object.create(t)).wrapped=!0),this.elementProperties.set(e,t),!t.noAccessor){let i=Symbol(),r=this.getPropertyDescriptor(e,i,t);r!==void 0&&oi(this.prototype,e,r)}}static getPropertyDescriptor(e,t,i){let{get:r,set:o}=ni(this.prototype,e)??{get(){return this[t]},set(n){this[t]=n}};return{get:r,set(n){let l=r?.call(this);o?.call(this,n),this.requestUpdate(e,l,i)},configurable:!0,enumerable:!0}}static getPropertyOptions(e){return this.elementProperties.get(e)??Je}static _$Ei(){if(this.hasOwnProperty(J("elementProperties")))return;let e=li(this);e.finalize(),e.l!==void 0&&(this.l=[...e.l]),this.elementProperties=new Map(e.elementProperties)}static finalize(){if(this.hasOwnProperty(J("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(J("properties"))){let t=this.properties,i=[...ai(t),...ci(t)];for(let r of i)this.createProperty(r,t[r])}let e=this[Symbol.metadata];if(e!==null){let t=litPropertyMetadata.get(e);if(t!==void 0)for(let[i,r]of t)this.elementProperties.set(i,r)}this._$Eh=new Map;for(let[t,i]of this.elementProperties){let r=this._$Eu(t,i);r!==void 0&&this._$Eh.set(r,t)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(e){let t=[];if(Array.isArray(e)){let i=new Set(e.flat(1/0).reverse());for(let r of i)t.unshift(Ee(r))}else e!==void 0&&t.push(Ee(e));return t}static _$Eu(e,t){let i=t.attribute;return i===!1?void 0:typeof i=="string"?i:typeof e=="string"?e.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(e=>this.enableUpdating=e),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(e=>e(this))}addController(e){(this._$EO??=new Set).add(e),this.renderRoot!==void 0&&this.isConnected&&e.hostConnected?.()}removeController(e){this._$EO?.delete(e)}_$E_(){let e=new Map,t=this.constructor.elementProperties;for(let i of t.keys())this.hasOwnProperty(i)&&(e.set(i,this[i]),delete this[i]);e.size>0&&(this._$Ep=e)}createRenderRoot(){let e=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return Ye(e,this.constructor.elementStyles),e}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(e=>e.hostConnected?.())}enableUpdating(e){}disconnectedCallback(){this._$EO?.forEach(e=>e.hostDisconnected?.())}attributeChangedCallback(e,t,i){this._$AK(e,i)}_$ET(e,t){let i=this.constructor.elementProperties.get(e),r=this.constructor._$Eu(e,i);if(r!==void 0&&i.reflect===!0){let o=(i.converter?.toAttribute!==void 0?i.converter:Q).toAttribute(t,i.type);this._$Em=e,o==null?this.removeAttribute(r):this.setAttribute(r,o),this._$Em=null}}_$AK(e,t){let i=this.constructor,r=i._$Eh.get(e);if(r!==void 0&&this._$Em!==r){let o=i.getPropertyOptions(r),n=typeof o.converter=="function"?{fromAttribute:o.converter}:o.converter?.fromAttribute!==void 0?o.converter:Q;this._$Em=r;let l=n.fromAttribute(t,o.type);this[r]=l??this._$Ej?.get(r)??l,this._$Em=null}}requestUpdate(e,t,i,r=!1,o){if(e!==void 0){let n=this.constructor;if(r===!1&&(o=this[e]),i??=n.getPropertyOptions(e),!((i.hasChanged??le)(o,t)||i.useDefault&&i.reflect&&o===this._$Ej?.get(e)&&!this.hasAttribute(n._$Eu(e,i))))return;this.C(e,t,i)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(e,t,{useDefault:i,reflect:r,wrapped:o},n){i&&!(this._$Ej??=new Map).has(e)&&(this._$Ej.set(e,n??t??this[e]),o!==!0||n!==void 0)||(this._$AL.has(e)||(this.hasUpdated||i||(t=void 0),this._$AL.set(e,t)),r===!0&&this._$Em!==e&&(this._$Eq??=new Set).add(e))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(t){Promise.reject(t)}let e=this.scheduleUpdate();return e!=null&&await e,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[r,o]of this._$Ep)this[r]=o;this._$Ep=void 0}let i=this.constructor.elementProperties;if(i.size>0)for(let[r,o]of i){let{wrapped:n}=o,l=this[r];n!==!0||this._$AL.has(r)||l===void 0||this.C(r,void 0,o,l)}}let e=!1,t=this._$AL;try{e=this.shouldUpdate(t),e?(this.willUpdate(t),this._$EO?.forEach(i=>i.hostUpdate?.()),this.update(t)):this._$EM()}catch(i){throw e=!1,this._$EM(),i}e&&this._$AE(t)}willUpdate(e){}_$AE(e){this._$EO?.forEach(t=>t.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(e)),this.updated(e)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(e){return!0}update(e){this._$Eq&&=this._$Eq.forEach(t=>this._$ET(t,this[t])),this._$EM()}updated(e){}firstUpdated(e){}};S.elementStyles=[],S.shadowRootOptions={mode:"open"},S[J("elementProperties")]=new Map,S[J("finalized")]=new Map,di?.({ReactiveElement:S}),(ce.reactiveElementVersions??=[]).push("2.1.2")});function ct(s,e){if(!Ue(s)||!s.hasOwnProperty("raw"))throw Error("invalid template strings array");return Xe!==void 0?Xe.createHTML(e):e}function N(s,e,t=s,i){if(e===z)return e;let r=i!==void 0?t._$Co?.[i]:t._$Cl,o=ie(e)?void 0:e._$litDirective$;return r?.constructor!==o&&(r?._$AO?.(!1),o===void 0?r=void 0:(r=new o(s),r._$AT(s,t,i)),i!==void 0?(t._$Co??=[])[i]=r:t._$Cl=r),r!==void 0&&(e=N(s,r._$AS(s,e.values),r,i)),e}var Me,Qe,pe,Xe,Re,E,Pe,hi,O,te,ie,Ue,ot,Te,ee,et,tt,U,it,st,nt,He,u,at,Gi,z,m,rt,H,lt,se,de,D,L,he,ue,me,fe,pt,ui,dt,j=h(()=>{a();Me=globalThis,Qe=s=>s,pe=Me.trustedTypes,Xe=pe?pe.createPolicy("lit-html",{createHTML:s=>s}):void 0,Re="$lit$",E=`lit$${Math.random().toFixed(9).slice(2)}$`,Pe="?"+E,hi=`<${Pe}>`,O=document,te=()=>O.createComment(""),ie=s=>s===null||typeof s!="object"&&typeof s!="function",Ue=Array.isArray,ot=s=>Ue(s)||typeof s?.[Symbol.iterator]=="function",Te=`[ 	
\f\r]`,ee=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,et=/-->/g,tt=/>/g,U=RegExp(`>|${Te}(?:([^\\s"'>=/]+)(${Te}*=${Te}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),it=/'/g,st=/"/g,nt=/^(?:script|style|textarea|title)$/i,He=s=>(e,...t)=>({_$litType$:s,strings:e,values:t}),u=He(1),at=He(2),Gi=He(3),z=Symbol.for("lit-noChange"),m=Symbol.for("lit-nothing"),rt=new WeakMap,H=O.createTreeWalker(O,129);lt=(s,e)=>{let t=s.length-1,i=[],r,o=e===2?"<svg>":e===3?"<math>":"",n=ee;for(let l=0;l<t;l++){let c=s[l],y,x,g=-1,k=0;for(;k<c.length&&(n.lastIndex=k,x=n.exec(c),x!==null);)k=n.lastIndex,n===ee?x[1]==="!--"?n=et:x[1]!==void 0?n=tt:x[2]!==void 0?(nt.test(x[2])&&(r=RegExp("</"+x[2],"g")),n=U):x[3]!==void 0&&(n=U):n===U?x[0]===">"?(n=r??ee,g=-1):x[1]===void 0?g=-2:(g=n.lastIndex-x[2].length,y=x[1],n=x[3]===void 0?U:x[3]==='"'?st:it):n===st||n===it?n=U:n===et||n===tt?n=ee:(n=U,r=void 0);let T=n===U&&s[l+1].startsWith("/>")?" ":"";o+=n===ee?c+hi:g>=0?(i.push(y),c.slice(0,g)+Re+c.slice(g)+E+T):c+E+(g===-2?l:T)}return[ct(s,o+(s[t]||"<?>")+(e===2?"</svg>":e===3?"</math>":"")),i]},se=class s{constructor({strings:e,_$litType$:t},i){let r;this.parts=[];let o=0,n=0,l=e.length-1,c=this.parts,[y,x]=lt(e,t);if(this.el=s.createElement(y,i),H.currentNode=this.el.content,t===2||t===3){let g=this.el.content.firstChild;g.replaceWith(...g.childNodes)}for(;(r=H.nextNode())!==null&&c.length<l;){if(r.nodeType===1){if(r.hasAttributes())for(let g of r.getAttributeNames())if(g.endsWith(Re)){let k=x[n++],T=r.getAttribute(g).split(E),oe=/([.?@])?(.*)/.exec(k);c.push({type:1,index:o,name:oe[2],strings:T,ctor:oe[1]==="."?he:oe[1]==="?"?ue:oe[1]==="@"?me:L}),r.removeAttribute(g)}else g.startsWith(E)&&(c.push({type:6,index:o}),r.removeAttribute(g));if(nt.test(r.tagName)){let g=r.textContent.split(E),k=g.length-1;if(k>0){r.textContent=pe?pe.emptyScript:"";for(let T=0;T<k;T++)r.append(g[T],te()),H.nextNode(),c.push({type:2,index:++o});r.append(g[k],te())}}}else if(r.nodeType===8)if(r.data===Pe)c.push({type:2,index:o});else{let g=-1;for(;(g=r.data.indexOf(E,g+1))!==-1;)c.push({type:7,index:o}),g+=E.length-1}o++}}static createElement(e,t){let i=O.createElement("template");return i.innerHTML=e,i}};de=class{constructor(e,t){this._$AV=[],this._$AN=void 0,this._$AD=e,this._$AM=t}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(e){let{el:{content:t},parts:i}=this._$AD,r=(e?.creationScope??O).importNode(t,!0);H.currentNode=r;let o=H.nextNode(),n=0,l=0,c=i[0];for(;c!==void 0;){if(n===c.index){let y;c.type===2?y=new D(o,o.nextSibling,this,e):c.type===1?y=new c.ctor(o,c.name,c.strings,this,e):c.type===6&&(y=new fe(o,this,e)),this._$AV.push(y),c=i[++l]}n!==c?.index&&(o=H.nextNode(),n++)}return H.currentNode=O,r}p(e){let t=0;for(let i of this._$AV)i!==void 0&&(i.strings!==void 0?(i._$AI(e,i,t),t+=i.strings.length-2):i._$AI(e[t])),t++}},D=class s{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(e,t,i,r){this.type=2,this._$AH=m,this._$AN=void 0,this._$AA=e,this._$AB=t,this._$AM=i,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let e=this._$AA.parentNode,t=this._$AM;return t!==void 0&&e?.nodeType===11&&(e=t.parentNode),e}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(e,t=this){e=N(this,e,t),ie(e)?e===m||e==null||e===""?(this._$AH!==m&&this._$AR(),this._$AH=m):e!==this._$AH&&e!==z&&this._(e):e._$litType$!==void 0?this.$(e):e.nodeType!==void 0?this.T(e):ot(e)?this.k(e):this._(e)}O(e){return this._$AA.parentNode.insertBefore(e,this._$AB)}T(e){this._$AH!==e&&(this._$AR(),this._$AH=this.O(e))}_(e){this._$AH!==m&&ie(this._$AH)?this._$AA.nextSibling.data=e:this.T(O.createTextNode(e)),this._$AH=e}$(e){let{values:t,_$litType$:i}=e,r=typeof i=="number"?this._$AC(e):(i.el===void 0&&(i.el=se.createElement(ct(i.h,i.h[0]),this.options)),i);if(this._$AH?._$AD===r)this._$AH.p(t);else{let o=new de(r,this),n=o.u(this.options);o.p(t),this.T(n),this._$AH=o}}_$AC(e){let t=rt.get(e.strings);return t===void 0&&rt.set(e.strings,t=new se(e)),t}k(e){Ue(this._$AH)||(this._$AH=[],this._$AR());let t=this._$AH,i,r=0;for(let o of e)r===t.length?t.push(i=new s(this.O(te()),this.O(te()),this,this.options)):i=t[r],i._$AI(o),r++;r<t.length&&(this._$AR(i&&i._$AB.nextSibling,r),t.length=r)}_$AR(e=this._$AA.nextSibling,t){for(this._$AP?.(!1,!0,t);e!==this._$AB;){let i=Qe(e).nextSibling;Qe(e).remove(),e=i}}setConnected(e){this._$AM===void 0&&(this._$Cv=e,this._$AP?.(e))}},L=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(e,t,i,r,o){this.type=1,this._$AH=m,this._$AN=void 0,this.element=e,this.name=t,this._$AM=r,this.options=o,i.length>2||i[0]!==""||i[1]!==""?(this._$AH=Array(i.length-1).fill(new String),this.strings=i):this._$AH=m}_$AI(e,t=this,i,r){let o=this.strings,n=!1;if(o===void 0)e=N(this,e,t,0),n=!ie(e)||e!==this._$AH&&e!==z,n&&(this._$AH=e);else{let l=e,c,y;for(e=o[0],c=0;c<o.length-1;c++)y=N(this,l[i+c],t,c),y===z&&(y=this._$AH[c]),n||=!ie(y)||y!==this._$AH[c],y===m?e=m:e!==m&&(e+=(y??"")+o[c+1]),this._$AH[c]=y}n&&!r&&this.j(e)}j(e){e===m?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,e??"")}},he=class extends L{constructor(){super(...arguments),this.type=3}j(e){this.element[this.name]=e===m?void 0:e}},ue=class extends L{constructor(){super(...arguments),this.type=4}j(e){this.element.toggleAttribute(this.name,!!e&&e!==m)}},me=class extends L{constructor(e,t,i,r,o){super(e,t,i,r,o),this.type=5}_$AI(e,t=this){if((e=N(this,e,t,0)??m)===z)return;let i=this._$AH,r=e===m&&i!==m||e.capture!==i.capture||e.once!==i.once||e.passive!==i.passive,o=e!==m&&(i===m||r);r&&this.element.removeEventListener(this.name,this,i),o&&this.element.addEventListener(this.name,this,e),this._$AH=e}handleEvent(e){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,e):this._$AH.handleEvent(e)}},fe=class{constructor(e,t,i){this.element=e,this.type=6,this._$AN=void 0,this._$AM=t,this.options=i}get _$AU(){return this._$AM._$AU}_$AI(e){N(this,e)}},pt={M:Re,P:E,A:Pe,C:1,L:lt,R:de,D:ot,V:N,I:D,H:L,N:ue,U:me,B:he,F:fe},ui=Me.litHtmlPolyfillSupport;ui?.(se,D),(Me.litHtmlVersions??=[]).push("3.3.3");dt=(s,e,t)=>{let i=t?.renderBefore??e,r=i._$litPart$;if(r===void 0){let o=t?.renderBefore??null;i._$litPart$=r=new D(e.insertBefore(te(),o),o,void 0,t??{})}return r._$AI(s),r}});var Oe,_,mi,ht=h(()=>{a();X();X();j();j();Oe=globalThis,_=class extends S{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let e=super.createRenderRoot();return this.renderOptions.renderBefore??=e.firstChild,e}update(e){let t=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(e),this._$Do=dt(t,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return z}};_._$litElement$=!0,_.finalized=!0,Oe.litElementHydrateSupport?.({LitElement:_});mi=Oe.litElementPolyfillSupport;mi?.({LitElement:_});(Oe.litElementVersions??=[]).push("4.2.2")});var ut=h(()=>{a();});var C=h(()=>{a();X();j();ht();ut()});var M,mt=h(()=>{a();M=s=>(e,t)=>{t!==void 0?t.addInitializer(()=>{customElements.define(s,e)}):customElements.define(s,e)}});function b(s){return(e,t)=>typeof t=="object"?gi(s,e,t):((i,r,o)=>{let n=r.hasOwnProperty(o);return r.constructor.createProperty(o,i),n?Object.getOwnPropertyDescriptor(r,o):void 0})(s,e,t)}var fi,gi,ze=h(()=>{a();X();fi={attribute:!0,type:String,converter:Q,reflect:!1,hasChanged:le},gi=(s=fi,e,t)=>{let{kind:i,metadata:r}=t,o=globalThis.litPropertyMetadata.get(r);if(o===void 0&&globalThis.litPropertyMetadata.set(r,o=new Map),i==="setter"&&((s=Object.create(s)).wrapped=!0),o.set(t.name,s),i==="accessor"){let{name:n}=t;return{set(l){let c=e.get.call(this);e.set.call(this,l),this.requestUpdate(n,c,s,!0,l)},init(l){return l!==void 0&&this.C(n,void 0,s,l),l}}}if(i==="setter"){let{name:n}=t;return function(l){let c=this[n];e.call(this,l),this.requestUpdate(n,c,s,!0,l)}}throw Error("Unsupported decorator location: "+i)}});function I(s){return b({...s,state:!0,attribute:!1})}var ft=h(()=>{a();ze();});var gt=h(()=>{a();});var B=h(()=>{a();});var vt=h(()=>{a();B();});var yt=h(()=>{a();B();});var bt=h(()=>{a();B();});var xt=h(()=>{a();B();});var $t=h(()=>{a();B();});var V=h(()=>{a();mt();ze();ft();gt();vt();yt();bt();xt();$t()});var _t,ve,wt=h(()=>{a();_t=s=>(...e)=>({_$litDirective$:s,values:e}),ve=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,i){this._$Ct=e,this._$AM=t,this._$Ci=i}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}}});var Qs,vi,At,kt=h(()=>{a();j();({I:Qs}=pt),vi={},At=(s,e=vi)=>s._$AH=e});var St,Et=h(()=>{a();j();wt();kt();St=_t(class extends ve{constructor(){super(...arguments),this.key=m}render(s,e){return this.key=s,e}update(s,[e,t]){return e!==this.key&&(At(s),this.key=e),t}})});var Ct=h(()=>{a();Et()});function ye(s,e,t){let i,r,o=0;async function n(){let l=++o;clearTimeout(r),i=void 0;try{let c=await s.subscribeMessage(t,{...e},{resubscribe:!1});l===o?i=c:await c()}catch{l===o&&(r=setTimeout(n,2e3))}}return s.addEventListener("ready",n),n(),()=>{o++,clearTimeout(r),s.removeEventListener("ready",n),i?.().catch(()=>{})}}var Ne=h(()=>{"use strict";a()});var yi,Le,Tt,be,K,qe,w,F=h(()=>{"use strict";a();Ne();yi=22e3,Le=2e3,Tt=0,be=()=>Date.now()+Tt,K=s=>Math.max(0,(Date.parse(s)-be())/1e3),qe=class{constructor(){this.children=[];this.adult=!1;this.heard=!1;this.lost=!1;this.listeners=new Set}watch(e,t){return this.listeners.add(t),this.stop??=this.open(e),()=>{this.listeners.delete(t),setTimeout(()=>this.closeIfUnwatched(),Le)}}open(e){let t=()=>this.loseIn(0),i=ye(e,{type:"spark/subscribe"},r=>this.take(r));return e.addEventListener("disconnected",t),this.loseIn(2*Le),()=>{e.removeEventListener("disconnected",t),i()}}closeIfUnwatched(){this.listeners.size||(clearTimeout(this.silence),this.stop?.(),this.stop=void 0)}take(e){Tt=e.now*1e3-Date.now(),this.adult=e.adult,this.heard=!0,e.loaded&&(this.children=e.children,this.lost=!1),this.loseIn(e.loaded?yi:Le),this.tell()}loseIn(e){clearTimeout(this.silence),this.silence=setTimeout(()=>{this.lost=!0,this.tell()},e)}tell(){for(let e of this.listeners)e()}},w=new qe});function xe({locale:s,config:e}){let t={12:"h12",24:"h23"}[s.time_format];re=s.language,Rt=s.time_format==="system"?void 0:re,Mt={timeZone:e.time_zone,hourCycle:t}}function bi(s){let[e="",t=""]=s.split(".");return[re,re.split("-")[0]??"","en"].map(i=>d[i]?.[e]?.[t]).find(Boolean)}function p(s,e={}){return(bi(s)??s.slice(s.indexOf(".")+1).replaceAll("_"," ")).replace(/\{(\w+)\}/g,(i,r)=>String(e[r]??""))}function xi(s,e){return new Date(s).toLocaleString(Rt,{...Mt,...e})}function De(s,e){let t=e?{style:"unit",unit:e}:{};return s.toLocaleString(re,{maximumFractionDigits:1,...t})}function $e(s){if(s<60)return De(s,"minute");let e=Math.round(s%60);return`${De(Math.floor(s/60),"hour")} ${e?De(e,"minute"):""}`.trim()}var re,Mt,Rt,Pt,R=h(()=>{"use strict";a();re=document.documentElement.lang||"en",Mt={};Pt=s=>xi(s,{hour:"numeric",minute:"2-digit"})});var W,Ut=h(()=>{"use strict";a();C();V();F();Ne();R();W=class extends _{constructor(){super(...arguments);this.config={};this.stops=[]}static getConfigForm(){return{schema:[{name:"device_id",selector:{device:{filter:{integration:"spark",model:"Companion"}}}}],computeLabel:()=>p("card.child"),computeHelper:()=>p("card.child_help")}}setConfig(t){if(typeof(t.device_id??"")!="string")throw new Error(p("card.bad_child"));this.config=t}getCardSize(){return 6}getGridOptions(){return{columns:12,min_columns:9}}connectedCallback(){super.connectedCallback(),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.stopFamily?.(),this.stopFamily=void 0,this.unfollow()}get child(){let t=this.config.device_id;return w.children.find(i=>!t||i.device_id===t)}shouldUpdate(){return!!this.hass&&this.isConnected}willUpdate(t){xe(this.hass),this.toggleAttribute("dark",this.hass.themes.darkMode),this.stopFamily??=w.watch(this.hass.connection,()=>this.requestUpdate()),this.followed!==this.child?.device_id&&(this.unfollow(),this.followed=this.child?.device_id,this.followed&&(this.stops=this.follow()))}follow(){return[]}feed(t,i){return ye(this.hass.connection,{type:t,device_id:this.followed},i)}ticker(t){let i=setInterval(()=>this.requestUpdate(),t);return()=>clearInterval(i)}send(t,i={},r=!1){let o={type:"spark/do",device_id:this.child?.device_id,ability:t,args:i,as_child:r};return this.hass.connection.sendMessagePromise(o)}render(){return this.child?this.renderFor(this.child):w.lost?this.renderNotice(p("card.not_running")):w.children.length?this.renderNotice(p("card.no_child")):m}renderNotice(t){return u`<ha-card><p class="empty" role="status">${t}</p></ha-card>`}unfollow(){for(let t of this.stops.splice(0))t();this.followed=void 0}};v([b({attribute:!1,hasChanged:(t,i)=>t.locale!==i?.locale||t.themes!==i?.themes})],W.prototype,"hass",2),v([I()],W.prototype,"config",2)});function je(s,e){let t=2*Math.PI*Math.min(s/e,.9999),i=`${-40*Math.sin(t)} ${-40*Math.cos(t)}`;return u`
    <svg class="disc" viewBox="-50 -50 100 100" aria-hidden="true">
      <g stroke="var(--soft-ink)" stroke-linecap="round" opacity="0.5">${$i}</g>
      <circle r="40" fill="var(--hue)" opacity="0.13" />
      <path d="M0 0V-40A40 40 0 ${+(t>Math.PI)} 0 ${i}Z" fill="var(--hue)" opacity="0.85" />
      <circle r="4" fill="var(--surface)" />
    </svg>
  `}function Ht(s){return s.step_ends_at?K(s.step_ends_at):s.paused_seconds_left}var $i,Ie,Ot=h(()=>{"use strict";a();C();F();R();$i=Array.from({length:12},(s,e)=>at`<path d="M0-48v3" transform="rotate(${e*30})" />`);Ie=s=>$e(Math.ceil(Math.floor(s)/60)||1)});function Ve(s,e,t){let i=`/api/spark/photos/${e}/${encodeURIComponent(t)}`,r=Be.get(i)??s.fetchWithAuth(i).then(o=>o.ok?o.blob():Promise.reject(o)).then(URL.createObjectURL,()=>{Be.delete(i)});return Be.set(i,r),r}var Be,A,Ke,zt=h(()=>{"use strict";a();C();V();Be=new Map;A=class extends _{constructor(){super(...arguments);this.child=""}async willUpdate(t){if(!t.has("photo"))return;let i=this.photo;this.url=void 0;let r=i?await Ve(this.hass,this.child,i):void 0;i===this.photo&&(this.url=r)}render(){return this.url?u`<img src=${this.url} alt="" />`:u`<ha-icon .icon=${this.icon||"mdi:star-four-points-outline"}></ha-icon>`}};A.styles=$`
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
  `,v([b({attribute:!1})],A.prototype,"hass",2),v([b()],A.prototype,"child",2),v([b()],A.prototype,"photo",2),v([b()],A.prototype,"icon",2),v([I()],A.prototype,"url",2),A=v([M("spark-picture")],A);Ke=(s,e,{icon:t,photo:i})=>u`<spark-picture class="tinted" .hass=${s} .child=${e} .icon=${t} .photo=${i}></spark-picture>`});var _e,Nt,G,we=h(()=>{"use strict";a();C();_e=s=>u`<ha-icon .icon=${`mdi:${s}`}></ha-icon>`,Nt=$`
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
`,G=$`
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
`});var Y,Lt=h(()=>{"use strict";a();C();V();F();we();R();Y=class extends _{updated(){requestAnimationFrame(()=>this.isConnected&&this.requestUpdate())}render(){let e=this.breathing.phases.findLast(n=>Date.parse(n.starts_at)<=be()),t=e?(be()-Date.parse(e.starts_at))/1e3/e.seconds:0,r=matchMedia("(prefers-reduced-motion: reduce)").matches?1:(1-Math.cos(Math.PI*Math.min(t,1)))/2,o={in:r,hold:1,out:1-r,rest:0}[e?.phase??"rest"];return u`
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="49" opacity="0.1" />
        <circle r=${22+27*o} opacity="0.2" />
        <circle r=${16+24*o} opacity="0.55" />
      </svg>
      <p aria-live="polite">${p(`breath.${e?.phase??"settle"}`)}</p>
    `}};Y.styles=[G,$`
      :host { display: flex; flex-direction: column; align-items: center; gap: 12px; }
      svg { flex: 1 1 0; min-height: 0; width: 100%; fill: var(--blue); }
      p { font-size: 28px; font-weight: 500; }
    `],v([b({attribute:!1})],Y.prototype,"breathing",2),Y=v([M("spark-breath")],Y)});function _i(s,e){if(!s){speechSynthesis.cancel();return}let t=speechSynthesis.getVoices(),i=t.filter(n=>n.localService);if(t.length&&!i.length)return;let r=i.filter(n=>n.lang.startsWith(e.slice(0,2))),o=new SpeechSynthesisUtterance(s);o.lang=e,o.voice=r.find(n=>n.default)??r[0]??i[0]??null,speechSynthesis.speak(o)}var Ae,qt=h(()=>{"use strict";a();Ae=class{constructor(e){this.host=e;this.words="";this.speaking=!1;this.timers=[]}show({words:e,aloud:t,seconds:i},r){for(let o of this.timers)clearTimeout(o);this.set(e,!!(e&&i)),this.timers=[setTimeout(()=>this.set(e,!1),i*1e3),setTimeout(()=>this.set("",!1),i*1e3+12e3)],t&&"speechSynthesis"in window&&_i(e,r)}set(e,t){this.words=e,this.speaking=t,this.host.requestUpdate()}}});function f(s,e,t,i){let r=typeof i=="string"?{ability:i}:i;return{label:p(s),icon:`mdi:${e}`,hue:t,...r}}function jt(s){let e={ability:"suggest_activity",args:{energy:"low"}};return[f("tap.help","hand-back-right","amber","ask_for_help"),f("tap.quiet","weather-night","violet","start_quiet"),f("tap.break","sofa-single","violet",s.routine?"pause_routine":e),f("tap.breathe","weather-windy","blue","breathe"),f("tap.stuck","puzzle","teal","get_unstuck"),f("tap.more_time","timer-sand","teal",Fe(s,"add_time")),f("tap.too_loud","headphones","plum",Dt("noise")),f("tap.hurts","bandage","plum","report_pain"),f("tap.feelings","emoticon-outline","plum",{sheet:"feelings"}),f("tap.activities","palette","green","suggest_activity"),f("tap.routines","play-circle","green",{sheet:"routines"}),f("tap.more","dots-horizontal","blue",{sheet:"more"})]}var Dt,Fe,wi,Ai,It,Bt,Vt=h(()=>{"use strict";a();R();Dt=s=>({ability:"sensory_check",args:{sense:s}}),Fe=(s,e)=>({ability:e,disabled:!s.routine});wi=[["good","emoticon-happy-outline","green"],["excited","emoticon-excited-outline","green"],["okay","emoticon-neutral-outline","green"],["tired","sleep","blue"],["bored","timer-sand-empty","blue"],["sad","emoticon-cry-outline","blue"],["worried","emoticon-confused-outline","violet"],["scared","emoticon-frown-outline","violet"],["angry","emoticon-angry-outline","amber"],["overwhelmed","weather-tornado","amber"],["not_good","emoticon-sad-outline","plum"],["unsure","help-circle-outline","plum"]],Ai={noise:"headphones",light:"white-balance-sunny",itch:"tshirt-crew",hunger:"food-apple",thirst:"cup-water",heat:"thermometer-high",cold:"snowflake",tiredness:"bed"},It={feelings:()=>wi.map(([s,e,t])=>f(`feeling.${s}`,e,t,{ability:"check_in",args:{feeling:s}})),body:()=>Object.entries(Ai).map(([s,e])=>f(`sense.${s}`,e,"plum",Dt(s))),routines:s=>s.routines.map(({id:e,name:t,icon:i})=>({label:t,icon:i??"mdi:format-list-checks",hue:"teal",ability:"start_routine",args:{routine:e}})),timer:s=>[...[1,2,5,10,15,20,30].map((e,t)=>({label:$e(e),icon:`mdi:circle-slice-${t+1}`,hue:"blue",ability:"start_timer",args:{seconds:e*60}})),f("tap.cancel_timer","timer-off-outline","violet",{ability:"cancel_timer",disabled:!s.timers?.length})],more:s=>[f("tap.body","human-handsup","plum",{sheet:"body"}),f("tap.skip","debug-step-over","teal",Fe(s,"skip_step")),f("tap.stop_routine","stop-circle-outline","teal",Fe(s,"stop_routine")),f("tap.celebrate","party-popper","green","celebrate"),f("tap.timer","timer-outline","blue",{sheet:"timer"}),f("tap.time","clock-outline","blue","tell_time"),f("tap.today","calendar-today","blue","read_calendar"),f("tap.weather","weather-partly-cloudy","blue","tell_weather"),f("tap.water","cup-water","green","record_water"),f("tap.medicine","pill","green","report_medicine"),f("tap.privacy","eye-outline","violet","explain_privacy"),f("tap.stop","volume-off","violet","stop")]},Bt=()=>[f("tap.yes","thumb-up","green","yes"),f("tap.no","thumb-down","violet","no")]});var ki,Si,Kt,P,Ft=h(()=>{"use strict";a();C();V();we();ki={open:"M42 45v9M78 45v9",wide:"M42 42v13M78 42v13",glad:"M35 53q7-11 14 0M71 53q7-11 14 0",soft:"M42 49v4M78 49v4",shut:"M35 51q7 7 14 0M71 51q7 7 14 0",wink:"M42 45v9M78 51v2"},Si={smile:"M51 68q9 7 18 0",grin:"M48 66q12 13 24 0",small:"M55 70q5 3 10 0",aside:"M54 71q9 2 15-4"},Kt={listening:["wide","small"],thinking:["soft","aside"],excited:["glad","grin"],playful:["glad","grin"],content:["glad","smile"],mischievous:["wink","aside"],curious:["wide","smile"],alert:["wide","small"],contemplative:["soft","aside"],bored:["soft","small"],peaceful:["shut","smile"],sleepy:["shut","small"]},P=class extends _{constructor(){super(...arguments);this.mood="calm";this.activity="idle";this.still=!1}render(){let[t,i]=Kt[this.activity]??Kt[this.mood]??["open","smile"],r=t!=="glad"&&t!=="shut";return u`
      <svg viewBox="0 0 120 104" class=${this.activity} aria-hidden="true">
        <rect class="halo" x="2" y="8" width="116" height="94" rx="42" />
        <rect x="9" y="15" width="102" height="80" rx="35" fill="#7fd0c8" />
        <rect x="18" y="26" width="84" height="59" rx="26" fill="#173a40" />
        <path d="M60 0q2 8 9 10q-7 2-9 10q-2-8-9-10q7-2 9-10" fill="#f0bf62" />
        <g class="features">
          <path class=${r?"eyes":""} d=${ki[t]} stroke-width=${r?10:4.5} />
          <path class="mouth" d=${Si[i]} stroke-width="3.5" />
          <ellipse class="voice" cx="60" cy="70" rx="7" ry="5" />
        </g>
      </svg>
    `}};P.styles=[G,$`
      svg { display: block; width: 100%; overflow: visible; }
      .features { fill: none; stroke: #dcf7f2; stroke-linecap: round; transition: translate 0.8s; }
      .thinking .features { translate: 4px -4px; }
      .eyes, .voice, .halo { transform-box: fill-box; transform-origin: center; }
      .eyes { animation: blink 7s infinite; }
      .halo { fill: #7fd0c8; opacity: 0; transition: opacity 0.6s; }
      .listening .halo { opacity: 0.4; animation: swell 2s ease-in-out infinite alternate; }
      .voice { display: none; fill: #dcf7f2; stroke: none; }
      .speaking .mouth { display: none; }
      .speaking .voice { display: block; animation: talk 0.4s ease-in-out infinite alternate; }
      :host([still]) * { animation: none; transition: none; }
      @keyframes blink { 0%, 95%, 100% { scale: 1 1; } 97.5% { scale: 1 0.2; } }
      @keyframes swell { to { scale: 1.06; } }
      @keyframes talk { to { scale: 1.1 0.45; } }
    `],v([b()],P.prototype,"mood",2),v([b()],P.prototype,"activity",2),v([b({type:Boolean,reflect:!0})],P.prototype,"still",2),P=v([M("spark-face")],P)});var Ei,Ci,Ti,Mi,Wt,Gt=h(()=>{"use strict";a();C();Ei=$`
  :host { container-type: inline-size; --gap: 16px; }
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
    min-height: 600px;
    border-radius: 0;
  }
  button { min-width: 64px; min-height: 64px; transition: scale 0.1s; }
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
`,Ci=$`
  .steps, .actions { display: grid; grid-template-columns: minmax(0, 7fr) minmax(0, 3fr); gap: var(--gap); }
  .steps { grid-template-rows: minmax(0, 1fr); }
  .now, .next { display: flex; flex-direction: column; align-items: center; gap: 10px; padding: 16px 22px;
    border-radius: 28px; }
  .now { background: var(--surface); box-shadow: 0 0 0 1px var(--line), 0 6px 24px rgb(0 0 0 / 0.05); }
  .next { background: var(--wash); padding-bottom: 36px; --hue: var(--soft-ink); }
  .tag { align-self: stretch; display: flex; justify-content: space-between; align-items: center;
    height: 24px; font-size: 18px; font-weight: 500; color: var(--hue); }
  .pictures { flex: 1; min-height: 0; align-self: stretch; container-type: size; display: flex;
    align-items: center; justify-content: center; gap: 8%; }
  .now .pictures { animation: arrive 0.35s ease-out; }
  .now spark-picture { width: min(100cqh, 50cqw); }
  .next spark-picture { width: min(72cqh, 72cqw); }
  .timer { width: min(100cqh - 28px, 40cqw); font-size: 18px; color: var(--soft-ink); white-space: nowrap; }
  .timer .disc { display: block; margin-bottom: 4px; }
  .label { flex: none; font-size: 36px; font-weight: 500; }
  .next .label { font-size: 24px; line-height: 45px; color: var(--soft-ink); -webkit-line-clamp: 1; }
  .progress { display: flex; justify-content: center; gap: min(8px, 0.8%); width: 100%; }
  .progress i { flex: 0 1 10px; height: 10px; border-radius: 5px; background: var(--line); }
  .progress .past { background: var(--hue); opacity: 0.45; }
  .progress .here { background: var(--hue); flex: 0 0 28px; }
  @keyframes arrive { from { opacity: 0.4; } }
`,Ti=$`
  .action { display: flex; flex: none; align-items: center; justify-content: center; gap: 14px; height: 88px;
    padding: 0 16px; border-radius: 28px; font-size: 22px; font-weight: 500; --mdc-icon-size: 32px; }
  .main { background: var(--hue); color: var(--on-hue); font-size: 34px; --mdc-icon-size: 44px; }
  .side { grid-column: 2; background: var(--wash); }
  .stage > .side { align-self: center; width: min(280px, 100%); height: 64px; }
  .dock { display: grid; grid-template-columns: repeat(12, 1fr); grid-template-rows: 92px; gap: 8px; }
  .choice { display: flex; flex-direction: column; align-items: center; justify-content: center; gap: 6px;
    padding: 8px 2px; border-radius: 20px; --mdc-icon-size: 40px; }
  .choice span { flex: none; font-size: 14px; font-weight: 500; color: var(--ink); }
  .sheet { display: grid; grid-template-columns: repeat(4, 1fr); grid-auto-rows: minmax(84px, 1fr);
    gap: 12px; overflow-y: auto; }
  .sheet .choice { border-radius: 24px; --mdc-icon-size: clamp(36px, 7vh, 72px); }
  .sheet .choice span { font-size: 19px; }
  .quiet { background: #0b0e14; --ink: #8d95a8; --soft-ink: #7a8294; --amber: #a88c5c; --blue: #55688c;
    --wash: #161b26; }
  .quiet * { animation: none; transition: none; }
  .quiet spark-face { opacity: 0.22; }
  .ready { margin-top: 24px; padding: 0 44px; background: var(--wash); font-size: 26px; }
`,Mi=$`
  @container (max-width: 920px) {
    .dock { grid-template-columns: repeat(6, 1fr); grid-template-rows: repeat(2, 84px); }
  }
  @container (max-width: 560px) {
    .screen { --gap: 10px; padding-inline: 12px; }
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
    .next .label { font-size: 15px; line-height: 1.25; -webkit-line-clamp: 3; }
    .next spark-picture { width: min(80cqh, 90cqw); }
    .action { height: 72px; border-radius: 22px; }
    .main { font-size: 28px; --mdc-icon-size: 36px; }
    .actions .side { flex-direction: column; gap: 2px; font-size: 15px; --mdc-icon-size: 28px; }
    .centre h3 { font-size: 26px; }
    .centre p { font-size: 16px; }
    .dock { grid-template-columns: repeat(4, 1fr); grid-template-rows: repeat(3, 68px); gap: 6px; }
    .choice { gap: 2px; padding-block: 4px; border-radius: 16px; --mdc-icon-size: 30px; }
    .sheet { gap: 6px; }
    .choice span, .sheet .choice span { font-size: 13px; }
    .sheet .choice { border-radius: 16px; --mdc-icon-size: 44px; }
  }
`,Wt=[Ei,Ci,Ti,Mi]});var Ri,Pi,Ui,q,Yt=h(()=>{"use strict";a();C();V();Ct();Ut();Ot();F();zt();we();R();Lt();qt();Vt();Ft();Gt();Ri=700,Pi=3600,Ui=6e4,q=class extends W{constructor(){super(...arguments);this.captions=new Ae(this);this.lastTap={ability:"",at:0}}getGridOptions(){return{columns:36,min_columns:12}}follow(){let t=i=>this.captions.show(i,this.hass.locale.language);return[this.feed("spark/subscribe_captions",t),this.ticker(1e3)]}updated(){let t=this.child;t?.next_step?.photo&&Ve(this.hass,t.device_id,t.next_step.photo)}async tap(t,i){let r=performance.now();if(!(t===this.lastTap.ability&&r-this.lastTap.at<Ri)){this.lastTap={ability:t,at:r},this.open(void 0);try{await this.send(t,i,!0)}catch(o){let n=o.translation_key==="not_saved",l=p(t==="ask_for_help"?"reach.unreached":"child.did_not_work");n||this.captions.show({words:l,aloud:!1,seconds:0},"")}}}open(t){this.sheet=t,clearTimeout(this.sheetTimer),t&&(this.sheetTimer=setTimeout(()=>this.open(void 0),Ui))}choose({sheet:t,ability:i,args:r}){i?this.tap(i,r):this.open(t===this.sheet?void 0:t)}renderFor(t){let i=jt(t).slice(0,t.quiet?1:void 0);return u`
      <div class="screen ${t.quiet?"quiet":""}">
        ${t.quiet?m:this.renderTop(t)}
        ${this.renderReach(t)}
        <div class="stage">${this.renderStage(t)}</div>
        <div class="dock">${i.map(r=>this.renderChoice(r))}</div>
        <p class="small-print">${p("child.computer")}</p>
      </div>
    `}renderFace(t){let i=t.activity==="idle"&&this.captions.speaking?"speaking":t.activity,r=t.asleep?"sleepy":t.mood;return u`<spark-face role="img" aria-label=${p(`face.${i}`)} .mood=${r} .activity=${i}></spark-face>`}renderTop(t){let i=t.routine_name??p("child.hello",{name:t.name}),r=!(t.routine||t.breathing||this.sheet),o=t.asks==="yes_no"&&!w.lost;return u`
      <div class="top">
        ${r?m:this.renderFace(t)}
        <div class="words">
          <h2>${i}</h2>
          <p class="caption" aria-live="polite">${r?"":this.captions.words}</p>
        </div>
        <div class="aside">
          ${o?Bt().map(n=>this.renderChoice(n)):this.renderCountdowns(t)}
        </div>
      </div>
    `}renderCountdowns({next_transition:t,timers:i=[]}){let r=i.map(o=>({name:o.name??p("tap.timer"),left:K(o.ends_at),whole:o.seconds}));if(t){let o=t.name??p("child.change");r.unshift({name:o,left:K(t.at),whole:Pi})}return r.filter(({left:o,whole:n})=>o>0&&o<=n+1).sort((o,n)=>o.left-n.left).slice(0,2).map(({name:o,left:n,whole:l})=>u`
          <div class="countdown">
            ${je(n,l)}<p><b>${o}</b>${Ie(n)}</p>
          </div>
        `)}renderReach({adult:t}){return!t||w.lost?m:u`
      <p class="reach tinted" role="status">
        ${_e(t==="answered"?"account-check":"account-search")}${p(`reach.${t}`)}
      </p>
    `}renderStage(t){if(w.lost)return this.renderResting(p("child.lost"),p("child.lost_help"));if(t.breathing)return u`
        <spark-breath class="fill" .breathing=${t.breathing}></spark-breath>
        ${this.renderAction("side","check",p("child.enough"),()=>this.tap("stop"))}
      `;if(t.quiet){let i=()=>this.tap("end_quiet");return this.renderResting("","",this.renderAction("ready","weather-sunset-up",p("child.ready"),i))}return this.sheet?this.renderSheet(t,this.sheet):t.current_step?this.renderStep(t,t.current_step):this.renderFree(t)}renderResting(t,i,r=m){return u`
      <div class="fill centre" role="status">
        <spark-face mood="sleepy" still></spark-face>
        ${t?u`<h3>${t}</h3><p>${i}</p>`:r}
      </div>
    `}renderFree(t){let{next_start:i,undo_finish_until:r}=t,o=r&&K(r)>0,n=i&&p("child.upcoming",{routine:i.routine,time:Pt(i.at)});return u`
      <div class="fill centre">
        ${this.renderFace(t)}
        <h3>${p(o?"child.finished":"child.free")}</h3>
        <p class="caption" aria-live="polite">${this.captions.words||n}</p>
      </div>
      ${o?u`<div class="actions">${this.renderUndo(!1)}</div>`:m}
    `}renderSheet(t,i){return u`
      <div class="fill sheet" role="group" aria-label=${p(`tap.${i}`)}>
        ${It[i](t).map(r=>this.renderChoice(r))}
      </div>
      ${this.renderAction("side","arrow-left",p("child.back"),()=>this.open(void 0))}
    `}renderStep(t,i){let r=t.next_step??{label:p("child.finished"),icon:"mdi:flag-checkered"},o=()=>this.tap("complete_step",{step:t.step});return u`
      <div class="fill steps">
        <button class="now" @click=${()=>this.tap("repeat_step")}>
          <span class="tag">${p(t.paused?"child.on_break":"child.now")}${_e("volume-high")}</span>
          ${St(i.id,u`<span class="pictures">${Ke(this.hass,t.device_id,i)}${this.renderTimer(t)}</span>`)}
          <span class="label">${i.label}</span>
          ${this.renderProgress(t)}
        </button>
        <button class="next" @click=${()=>this.tap("tell_next_step")}>
          <span class="tag">${p("child.next")}</span>
          <span class="pictures">${Ke(this.hass,t.device_id,r)}</span>
          <span class="label">${r.label}</span>
        </button>
      </div>
      <div class="actions">
        ${t.paused?this.renderAction("main","play",p("child.carry_on"),()=>this.tap("resume_routine")):this.renderAction("main","check-bold",p("child.done"),o)}
        ${this.renderUndo(!t.step)}
      </div>
    `}renderTimer(t){let i=Ht(t);return i===null||!t.step_seconds?m:u`
      <span class="timer" role="timer">
        ${je(i,t.step_seconds)}<span>${i>0?Ie(i):p("child.no_hurry")}</span>
      </span>
    `}renderProgress({step:t,steps:i}){let r=p("now.step",{step:(t??0)+1,steps:i});return u`<span class="progress" role="img" aria-label=${r}>${Array.from({length:i},(n,l)=>u`<i class=${l===t?"here":l<(t??0)?"past":""}></i>`)}</span>`}renderUndo(t){return this.renderAction("side","undo",p("child.undo"),()=>this.tap("previous_step"),t)}renderAction(t,i,r,o,n=!1){return u`<button class="action ${t}" ?disabled=${n} @click=${o}>${_e(i)}${r}</button>`}renderChoice(t){return u`
      <button
        class="choice tinted"
        style="--hue: var(--${t.hue})"
        ?disabled=${t.disabled||w.lost}
        @click=${()=>this.choose(t)}
      >
        <ha-icon .icon=${t.icon}></ha-icon><span>${t.label}</span>
      </button>
    `}};q.styles=[Nt,G,Wt],v([b({reflect:!0})],q.prototype,"layout",2),v([I()],q.prototype,"sheet",2),q=v([M("spark-child-card")],q)});function Ni(s){return new Promise(e=>{let t=w.watch(s.connection,i);function i(){!w.heard&&!w.lost||(t(),e())}i()})}var Jt,Hi,Zt,Oi,zi,ke,Qt=h(()=>{"use strict";a();F();R();Jt=s=>s.model==="Companion"&&s.identifiers.some(([e])=>e==="spark"),Hi=s=>s.identifiers.some(([e,t])=>e==="mqtt"&&t.startsWith("spark_")),Zt=s=>Object.values(s.devices).filter(e=>Jt(e)||Hi(e)).map(({id:e,name:t})=>e+t).join(),Oi=(s,e)=>({type:`custom:spark-${s}-card`,device_id:e.id}),zi=s=>({title:s.name,path:`child-${s.id.slice(0,8)}`,type:"panel",cards:[Oi("child",s)]});ke=class extends HTMLElement{static getCreateSuggestions(){return{title:"SPARK",icon:"mdi:robot-happy-outline"}}static shouldRegenerate(e,t,i){return t.devices!==i.devices&&Zt(t)!==Zt(i)}static async generate(e,t){xe(t),await Ni(t);let i=Object.values(t.devices).filter(Jt);return i.length?{title:"SPARK",views:i.map(zi)}:{views:[{cards:[{type:"markdown",content:p("card.no_children")}]}]}}};ke.noEditor=!0;customElements.define("ll-strategy-dashboard-spark",ke)});var qi={};function Xt(s,e){return{type:s,strategyType:"dashboard",preview:!0,get name(){return p(`name.${e}`)},get description(){return p(`description.${e}`)}}}var Li,ei=h(()=>{"use strict";a();Yt();R();Qt();Li=["child"];window.customCards??=[];window.customCards.push(...Li.map(s=>Xt(`spark-${s}-card`,s)));window.customStrategies??=[];window.customStrategies.push(Xt("spark","dashboard"))});a();customElements.whenDefined("home-assistant").then(async()=>{customElements.get("spark-child-card")||await Promise.resolve().then(()=>(ei(),qi))});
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
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
