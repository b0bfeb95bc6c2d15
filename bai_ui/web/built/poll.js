// Built by scripts/bundle. Do not edit.
var Rt=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
.save {
  position: absolute;
  bottom: 0.15rem;
  left: 0.15rem;
  z-index: 2;
  display: flex;
  gap: 0.2rem;
}

@media (hover: hover) {
  :not(:hover) > .save:not(:focus-within) {
    opacity: 0;
  }
}

.save button,
.lab .save button {
  min-height: 24px;
  padding: 0 0.45em;
  border: 1px solid var(--outline);
  border-radius: 0.4em;
  background: var(--st-background-color, Canvas);
  color: inherit;
  font: inherit;
  font-size: 0.8rem;
  cursor: pointer;
}

.save-menu {
  position: relative;
}

:host .save-menu > .save {
  right: 0;
  bottom: calc(100% + 0.3em);
  left: auto;
  opacity: 1;
}

.lab .save-menu .save button {
  padding: 0.4em 0.7em;
  box-shadow: 0 0.1em 0.6em var(--shadow);
  font-size: 1em;
}

/* A small card has no room for them, so on a touch screen it must first be enlarged. */
@media (hover: none) {
  .card:not(:popover-open) > .save {
    display: none;
  }
}
`;var At=`.lab {
  --hairline: color-mix(in srgb, var(--st-text-color) 13%, transparent);
  --soft-text: color-mix(in srgb, var(--st-text-color) 72%, transparent);
  --gone-ground: color-mix(in srgb, var(--st-text-color) 7%, var(--st-background-color));
  container-type: inline-size;
  color: var(--st-text-color);
  font-family: var(--st-font);
  font-size: 1rem;
  line-height: 1.2;
}

.lab abbr,
.lab .symbol {
  text-decoration: none;
  cursor: help;
}

.lab sub {
  line-height: 0;
}

.lab button {
  border: 1px solid var(--hairline);
  border-radius: 0.45em;
  background: var(--st-background-color);
  color: inherit;
  font: inherit;
  cursor: pointer;
}

.lab button:hover {
  border-color: var(--st-primary-color);
}

.card {
  position: relative;
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  padding: 0.45em 0.6em 0.3em;
  border: 1px solid var(--hairline);
  border-radius: 0.6em;
}

.card:popover-open {
  box-sizing: border-box;
  width: 100vw;
  height: 100dvh !important;
  padding: 0.8em 1em;
  border: none;
  border-radius: 0;
  background: var(--st-background-color) !important;
  color: inherit;
  font-size: max(1em, min(2.2vw, 4vh));
}

.lab .enlarge {
  position: absolute;
  top: 0.15em;
  right: 0.15em;
  z-index: 1;
  width: 1.6em;
  height: 1.6em;
  padding: 0;
  border-color: transparent;
  background: none;
  color: var(--soft-text);
}

.enlarge::before {
  content: "⤢";
}

:popover-open .enlarge::before {
  content: "✕";
}

.lab [hidden] {
  display: none !important;
}

.card h3 {
  margin: 0 0 0.25em;
  padding-right: 1.1em;
  font-size: 1em;
  font-weight: 650;
  overflow-wrap: anywhere;
}

.plot {
  position: relative;
  flex: 1;
  min-height: 0;
}

.chart {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
  user-select: none;
}

.chart text {
  fill: currentColor;
  stroke: var(--st-background-color);
  stroke-width: 0.22em;
  stroke-linejoin: round;
  paint-order: stroke;
  dominant-baseline: central;
}

.chart .tick {
  fill: var(--soft-text);
}

.chart .strong {
  font-weight: 700;
}

.chart .struck {
  stroke: none;
  text-decoration: line-through;
}

.chart .subscript {
  font-size: 0.75em;
  baseline-shift: -0.3em;
}

.axis {
  stroke: color-mix(in srgb, var(--st-text-color) 40%, transparent);
}

.gridline {
  stroke: var(--hairline);
}

/* Paper and projectors lose a hairline. */
.daylight .gridline {
  stroke: var(--rule);
}

.line {
  fill: none;
  stroke-width: 0.15em;
  stroke-linejoin: round;
}

.line.thick {
  stroke-width: 0.2em;
}

.line.thin {
  stroke-width: 0.09em;
  opacity: 0.8;
}

.line.dashed {
  stroke-dasharray: 0.45em 0.22em;
}

.line.truth {
  stroke-width: 0.08em;
  stroke-dasharray: 0.3em 0.25em;
  opacity: 0.75;
}

.line.threshold {
  stroke-width: 0.1em;
}

.meeting {
  fill: var(--st-text-color);
  stroke: var(--st-background-color);
  stroke-width: 0.1em;
}

.grip {
  outline: none;
  fill: none;
  stroke: transparent;
  stroke-width: 1em;
  stroke-linecap: round;
  cursor: ns-resize;
  touch-action: none;
}

.line.preview {
  stroke-width: 0.28em;
}

.handle {
  fill: var(--st-background-color);
  stroke-width: 0.16em;
  visibility: hidden;
}

.handle.near,
.handle.held {
  visibility: visible;
}

@supports not selector(:popover-open) {
  .lab .enlarge {
    display: none;
  }
}
`;var Nt=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
:root,
:host {
  --source: #e69f00;
  --target: #1a7fc1;
  --eliminated: #9aa1ad;
  --tolerance: #f0d642;
  --fallen: #66739c;
  --night: #161b26;
  --good: #009e73;
  --warning: #e69f00;
  --problem: #d55e00;
  --rule: #ccd2dc;
  --light-accent: #0067a5;
  --light-ground: #ffffff;
  --light-ink: #1b2330;
  --dark-accent: #2f8fd6;
  --dark-ground: #10141c;
  --dark-ink: #e9edf4;

  /* Greys that suit either theme. */
  --outline: #8886;
  --shadow: #0003;
}

/* Streamlit sets these itself. A page of our own does not have it, and a saved picture is light. */
.own-theme,
.daylight {
  --st-primary-color: var(--light-accent);
  --st-background-color: var(--light-ground);
  --st-text-color: var(--light-ink);
}

.daylight {
  color: var(--light-ink) !important;
  color-scheme: light;
}

@media (prefers-color-scheme: dark) {
  .own-theme {
    --st-primary-color: var(--dark-accent);
    --st-background-color: var(--dark-ground);
    --st-text-color: var(--dark-ink);
  }
}
`;var Ae="http://www.w3.org/2000/svg";function Ct(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function g(n,t={},...e){return Ct(document.createElement(n),t,e)}function w(n,t={},...e){return Ct(document.createElementNS(Ae,n),t,e)}function H(n,t,...e){return Object.assign(g("button",n,...e),{onclick:t})}function lt(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var at=new WeakMap;function Ne(n,t){if(!at.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));at.set(t,new RegExp(`(${e.join("|")})`))}return n.split(at.get(t))}function It(n,t){return Ne(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&w("tspan",{class:"subscript"},i);return w("tspan",{class:"symbol"},w("title",{},t[e]),o,r)})}var _t=`.lab.classroom {
  container-type: normal;
  line-height: 1.3;
}

.classroom :is(h1, h2, p, ul) {
  margin: 0;
  padding: 0;
  overflow-wrap: anywhere;
}

.classroom [hidden],
.classroom :is(p, .row):empty {
  display: none;
}

.stack {
  display: flex;
  flex-direction: column;
  gap: 0.55em;
}

.row {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4em;
  align-items: center;
}

.classroom button {
  padding: 0.35em 0.7em;
}

.classroom button.main,
.classroom button[aria-pressed="true"] {
  border-color: var(--light-accent);
  background: var(--light-accent);
  color: var(--light-ground);
}

.classroom button:disabled {
  opacity: 0.45;
  cursor: default;
}

.classroom form {
  display: flex;
  gap: 0.4em;
  align-items: end;
}

.classroom label {
  display: grid;
  flex: 1;
  gap: 0.25em;
}

.classroom input {
  box-sizing: border-box;
  width: 100%;
  padding: 0.35em 0.5em;
  border: 1px solid var(--soft-text);
  border-radius: 0.45em;
  background: none;
  color: inherit;
  font: inherit;
}

.classroom p.warning {
  padding: 0.45em 0.7em;
  border-left: 0.3em solid var(--warning);
  border-radius: 0.4em;
  background: color-mix(in srgb, var(--warning) 13%, transparent);
}

.tally {
  display: grid;
  gap: 0.25em;
  list-style: none;
}

.tally.many {
  grid-template-columns: 1fr 1fr;
  font-size: 0.8em;
}

.tally li {
  --bar: color-mix(in srgb, var(--target) 31%, transparent);
  display: flex;
  gap: 0.6em;
  justify-content: space-between;
  padding: 0.22em 0.6em;
  border: 1px solid var(--hairline);
  border-radius: 0.4em;
  background: linear-gradient(to right, var(--bar) var(--share), transparent 0);
}

.tally .right {
  --bar: color-mix(in srgb, var(--good) 38%, transparent);
  border-color: var(--good);
  font-weight: 700;
}

.tally .wrong {
  --bar: color-mix(in srgb, var(--eliminated) 31%, transparent);
}

.tally.rounds li,
.round-names {
  display: grid;
  grid-template-columns: 1fr repeat(var(--rounds), min(3.6rem, 52% / var(--rounds)));
  gap: 0.3rem;
  align-items: center;
}

.tally.many.rounds {
  grid-template-columns: 1fr;
}

.tally.rounds :is(b, i) {
  padding: 0 0.3em;
  border-radius: 0.2em;
  background: linear-gradient(to right, var(--bar) var(--share), transparent 0);
  font-style: normal;
  text-align: right;
}

.classroom p.round-names {
  padding: 0 0.65em;
  color: var(--soft-text);
}

.round-names span {
  font-size: 0.75em;
  text-align: right;
  white-space: nowrap;
}

.round-names span:first-child {
  grid-column: 2;
}

.classroom[tabindex="-1"],
.classroom [tabindex="-1"] {
  outline: none;
}

.count {
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}

.count::after {
  content: attr(data-round);
  font-weight: 400;
}

.steps button {
  font-size: 0.95rem;
  white-space: nowrap;
}

.lab.in-lesson {
  font-size: 1.2rem;
}

.in-lesson .poll-head {
  flex-flow: row wrap;
  align-items: center;
}

.classroom p.answer {
  font-size: 0.92em;
}

/* In a game, the picture has the tally, and the words need its room. */
.played .tally,
.told :is(.count, .steps button:disabled) {
  display: none;
}

.moral a {
  color: var(--st-primary-color);
  font-size: 0.95rem;
}

.lab.results {
  height: 100%;
  font-size: 1.15rem;
}

.crowd {
  position: relative;
  display: flex;
  height: 100%;
  min-height: 19em;
}

.crowd .plot p {
  margin-top: 30%;
  color: var(--soft-text);
  text-align: center;
}
`;var Ie=6e4;function U(n,t){let e=URL.createObjectURL(n);g("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Ie)}var ct="join/presenter";function jt(n=location.origin){let{origin:t,pathname:e}=new URL(n.includes("://")?n:`http://${n}`);return e==="/"?t+new URL("join",location.href).pathname:`${t}${e.replace(/(\/join)?\/*$/,"")}/join`}var G="bai-lab ";function ht(){try{if(window.name.startsWith(G))return JSON.parse(window.name.slice(G.length))}catch{}return history.state?.kept??{}}function K(n){return{get(){try{return ht()[n]??localStorage.getItem(G+n)??""}catch{return""}},set(t){try{if(!(n in ht()))return localStorage.setItem(G+n,t)}catch{}let e={...ht(),[n]:t};window.name=G+JSON.stringify(e);try{history.replaceState({...history.state,kept:e},"")}catch{}}}}function Gt(n){let t=K(n);return t.get()||t.set(crypto.getRandomValues(new Uint32Array(4)).join("-")),t.get()}async function dt(n,t,e=new AbortController){let s=setTimeout(()=>e.abort(),12e3);try{let o={method:"POST",body:JSON.stringify(t),signal:e.signal},i=await fetch(n,o),{status:r}=i;if(r===204||r===410)return{status:r};let c=await(i.headers.get("content-type")?.startsWith("text/csv")?i.blob():i.json());if(!i.ok&&!c.refusal)throw new Error(`status ${r}`);return{status:r,body:c}}finally{clearTimeout(s)}}var V=class{constructor(t,e,s){this.url=t,this.identity=e,this.listener=s,this.view=void 0,this.outbox=[],this.refusal="",this.open=!0,this.connected=!0,this.current=!1,this.sleepers=new Set,this.emptied=Promise.resolve(),this.wake=()=>{this.current=!1;for(let o of this.sleepers)o()},document.addEventListener("visibilitychange",this.wake),addEventListener("online",this.wake)}sleep(t){return new Promise(e=>{let s=()=>{clearTimeout(o),this.sleepers.delete(s),e(void 0)},o=setTimeout(s,t);this.sleepers.add(s)})}post(t,e){return dt(this.url,{...this.identity,...t},e).catch(()=>{})}receive(t){if(this.open){if(t?.status===410){this.close(),this.listener.ended();return}this.connected=!!t,t?.body?.refusal?this.refusal=t.body.refusal:t?.body?.version>(this.view?.version??-1)&&(this.view=t?.body),this.announce()}}announce(){try{this.listener.notify()}catch(t){console.error(t)}}async watch(){for(;this.open;){let t=new AbortController,e=!1,s=()=>{e=!0,t.abort()};this.sleepers.add(s);let o=this.current?this.view?.version??-1:-1,i=await this.post({do:"watch",seen:o},t);this.sleepers.delete(s),!(e&&!i)&&(this.current=!!i&&!document.hidden,this.receive(i),!i||i.status>=400?await this.sleep(1e3):document.hidden&&await this.sleep(6e4))}}send(t){return this.refusal="",this.outbox.push(t)===1&&(this.emptied=this.deliver()),this.announce(),this.emptied}async deliver(){for(;this.open&&this.outbox.length;){let[t]=this.outbox;this.listener.sending?.(t);let e=await this.post(t);e&&(this.outbox.shift(),this.listener.answered?.(t));let s=!this.outbox.length;if(this.receive(e),s)return;e||await this.sleep(1e3)}}close(){this.open=!1,this.wake(),document.removeEventListener("visibilitychange",this.wake),removeEventListener("online",this.wake)}};var Dt="class origin",_e="No connection to the server. No vote is lost. Trying again…",pt=class{constructor(){this.key=K("class key"),this.followed="",this.line=void 0,this.listeners=new Set,this.notice="",this.hasEnded=!1,addEventListener("storage",()=>this.followKey()),this.followKey()}get view(){return this.line?.view}get known(){return!this.line||!!this.view||!this.line.connected}get trouble(){return this.line?.connected===!1?_e:this.line?.refusal||this.notice}listen(t){return this.listeners.add(t),()=>{this.listeners.delete(t)}}notify(){for(let t of[...this.listeners])t()}say(t){this.notice=t,this.notify()}followKey(){let t=this.key.get();this.line||!t||(this.followed=t,this.hasEnded=!1,this.line=new V(ct,{key:t},this),this.line.watch(),this.say(""))}async start(){if(this.followKey(),!this.line)try{let t={do:"start",address:jt(),origin:Gt(Dt)},{key:e,refusal:s}=(await dt(ct,t)).body;e&&this.key.set(e),this.say(s??""),this.followKey()}catch{this.say("The server did not answer. Check that the app is still running.")}}send(t){return this.notice="",this.line?.send(t)}sending(t){t.at??=this.view?.steered}async save(t,e,s){let o=await this.line?.post({do:e,poll:s});o?.status===200?U(o.body,t):this.say("The table could not be fetched. Try again.")}ended(){this.hasEnded=!0,this.line=void 0,this.key.get()===this.followed&&(this.key.set(""),K(Dt).set("")),this.say("The class has ended."),this.followKey()}};function ut(){let n=document,t=Symbol.for("bai-lab.lectern");return n[t]??=new pt,n[t]}var Pt=4;function je(n,t,e={}){return H({"data-name":n,...e},t,n)}function C(n,t,e={}){let s=je(n,({detail:o})=>{s.closest("[tabindex='-1']")?.focus({preventScroll:!0}),o<2&&t()},e);return s.onmousedown=o=>o.preventDefault(),s}function q(n,...t){let e=n.getRootNode().activeElement,s=n.contains(e)&&e.dataset.name;n.replaceChildren(...t.filter(Boolean));let o=[...n.querySelectorAll("[data-name]")];s&&o.find(i=>i.dataset.name===s)?.focus({preventScroll:!0})}function Bt(n,t,e){let s=JSON.stringify([t]);s!==n.drawn&&(q(n,...e()),n.drawn=s)}function zt({options:n,tally:t,earlier:e=[],right:s,mine:o}){let i=t?[...e,t]:[],r=i.length>Pt?[i[0],...i.slice(1-Pt)]:i,a=Math.max(1,...r.flat()),c=f=>`--share:${100*f/a}%`,l=n.map((f,x)=>g("li",{class:s?.[x]?"right":s&&"wrong",style:c(r.length===1?r[0][x]:0)},g("span",{},s?.[x]?"✓ ":"",f,x===o?" (you)":""),...r.map(v=>g(v===t?"b":"i",{style:c(v[x])},String(v[x]))))),u=[n.length>8?"many":n.length>5&&"several",r.length>1&&"rounds"].filter(Boolean),d=`--rounds:${r.length}`,p=g("ul",{class:["tally",...u].join(" "),style:d},...l);if(r.length<2)return p;let m=r.map(f=>g("span",{},`Vote ${i.indexOf(f)+1}`));return g("div",{},g("p",{class:"round-names",style:d},...m),p)}var mt="game";function Ge({options:n,right:t=[],tally:e=[],answered:s,explanation:o}){let i=n.filter((l,h)=>t[h]).map(l=>`“${l}”`),r=e.reduce((l,h,u)=>l+(t[u]?h:0),0),a=s?`: ${r} of ${s} got it right`:"",c=g("strong",{},`The answer is ${i.join(" or ")}${a}.`);return g("p",{class:"answer"},c," ",o)}var Y=class{constructor(t){this.number=0;let e=(i,r)=>C(i,()=>t.send({do:r,poll:this.number}));this.close=e("Show the votes","tally"),this.reveal=e("Show the answer","answer"),this.again=e("Ask again","again"),this.count=g("p",{class:"count",role:"status"}),this.options=g("div",{class:"stack"});let s=g("div",{class:"row steps"},this.close,this.reveal,this.again),o=g("div",{class:"stack poll-head"},s,this.count);this.node=g("div",{class:"stack",tabindex:-1},o,this.options)}show(t,e){let{number:s,phase:o,round:i,answered:r}=t;this.number=s,this.count.textContent=`${r} of ${e} answered`,this.count.dataset.round=i>1&&o==="open"?` · vote ${i}`:"",this.close.disabled=o!=="open",this.reveal.disabled=o!=="tally",this.again.disabled=o==="open",this.again.title=t.topic===mt?"On a new problem":"This vote is kept";for(let a of[this.close,this.reveal])a.classList.toggle("main",!a.disabled);Bt(this.options,[s,o,t.text,t.tally,t.explanation],()=>[t.right&&Ge(t),zt(t)])}};var De=3200,[Pe,Be]=[70,40];function Ft(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function ze(n,t){let e=g("img",{src:URL.createObjectURL(Ft(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=g("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function Fe(n){return[n].flat().filter(Boolean).map((e,s)=>{let o=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?Be:Pe,r=(o.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var We={SVG:Ft,PNG:async n=>{let t=await ze(n,De);return new Promise(e=>t.toBlob(e))}};function Wt(n,t){let e=Object.entries(We).map(([s,o])=>{let i=`Save as ${s}`;return H({"aria-label":i,title:i},async()=>U(await o(n()),`${Fe(t())}.${s.toLowerCase()}`),s)});return g("div",{class:"save","data-unsaved":""},...e)}var He=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Ue=new Set(["none","butt","miter","nonzero"]),ft=new Map;function J(n){if(!ft.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),ft.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return ft.get(n)}function D(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=J(t),a=r*e;return a?{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function P(n,t=1){let[e,s,o,i]=J(n),r=i*t;return`rgb(${[e,s,o].map(c=>Math.round(255-r*(255-c)))})`}function Ht(n){let t=He.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!Ue.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...D("fill",n.fill,n.fillOpacity),...D("stroke",n.stroke,n.strokeOpacity)}}var Ut="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Ke="[、。，．：；！？）」』】ー々]*",Ve=new RegExp(`(?:[（「『【]?[${Ut}]\\p{M}*${Ke}|[-/_]*[^\\s/_${Ut}-]+[-/_]*|\\S+)\\s*`,"gu"),qe=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Ye=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function gt(n){return[...n.match(Ve)??[]]}function Kt(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function X(n,{width:t,lines:e,measure:s}){let o=u=>d=>s(d.trim()+u)<=t,i=[...n],r=[],[a,c]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:c,cut:!1};let u=r.length===e-1,d=u?"…":"",p=i.splice(0,Kt(i,o(d))).join("");if(!p){let m=[...i[0].trim().match(qe)??[]];d||="-";let f=Math.min(Kt(m,o(d)),m.length-2);if(f<6&&!r.length)break;if(f<6)return X(n,{width:t,lines:r.length,measure:s});p=m.slice(0,f).join(""),i[0]=i[0].slice(p.length),c=1}a+=p,r.push(p.trim()+(u?"":d))}if(!i.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=Ye.test(l)?"…‏":"…";return{lines:[...r,l+h],shown:a,loss:l?2:3,cut:!0}}function Vt(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function qt(n){let t=n.map(gt),e=Math.min(Vt(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function Z(n,t){let e=[...new Set(n)],s=e.map(l=>gt(l.trim())),o=s.map(l=>X(l,t)),i=(l,h,u)=>{s[l]=h;let d=X(h,t);o[l]={...d,loss:Math.max(d.loss,u)}},r=[...e.keys()];for(let l of r)for(;o[l].cut;){let h=o[l].shown||(s[l][0]??""),u=r.filter(m=>s[m].join("").startsWith(h.trim())),d=u.length>1?Vt(u.map(m=>s[m])):0,p=u.filter(m=>d&&s[m].length>d);for(let m of p)i(m,s[m].slice(d),2);if(!p.includes(l))break}let a=()=>o.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,h,u)=>(!l||u.indexOf(l)!==u.lastIndexOf(l))&&u.length>1&&o[h].loss>=2?h:[]);for(let l of c()){let[h="",...u]=s[l];i(l,[`${l+1}. ${h}`,...u],3)}for(let l of c())o[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:h,loss:u}=o[e.indexOf(l)];return{name:l,lines:h,loss:u}})}function Yt(n,t,e){let s=0;for(let o of n.map(gt)){let i=a=>!X(o,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;i(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var wt='Arial, "Liberation Sans", Helvetica, sans-serif',Jt=.33,Zt=.3,Je=1.015,Xe="http://www.w3.org/XML/1998/namespace",Xt=document.createElement("canvas").getContext("2d");function Qt({text:n,size:t,bold:e}){return Xt.font=`${e?"bold":"normal"} 100px ${wt}`,Xt.measureText(n).width*t/100}function te(n,t,e){let s=n.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&n.push({...e,text:t})}function ee(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function ne(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(ne)}function Q({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function Ze(n){let t=[],e=0,s=o=>{let i=getComputedStyle(o),r=o.matches(".subscript")?Zt*Number.parseFloat(i.fontSize):0,a=P(i.fill,Number(i.fillOpacity));for(let c of o.childNodes)c instanceof Text?te(t,c.data.replaceAll("​",""),ee(i,a,e+r)):c instanceof SVGTSpanElement&&(e+=Q(c.dy),s(c))};return s(n),t}function Qe(n){let{x:t,y:e,width:s,height:o}=n.getBoundingClientRect(),[i,r]=[t+s/2,e+o/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:c,right:l,top:h,bottom:u}=a.getBoundingClientRect();return c<i&&i<l&&h<r&&r<u})}var tt=class{constructor(){this.lines=new Map}add(t){let e=w("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),o=/central|middle/.test(e.dominantBaseline)?Jt*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&Qe(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:Ze(a),x:Q(a.x),y:Q(a.y)+Q(a.dy)+o,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let o of t.flatMap(ne)){let i=getComputedStyle(o.parentElement),[r,a]=[Number.parseFloat(i.fontSize),P(i.color)],c=!!o.parentElement?.closest("sub");for(let{0:l,index:h}of o.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(o,h),s.setEnd(o,h+l.length);let u=[...s.getClientRects()].findLast(({width:m})=>m),d=u?u.top+u.height/2:0,p=e.at(-1);if(u&&(!p||!c&&Math.abs(d-p.middle)>.6*r)){let m=d+Jt*r;p={runs:[],x:u.left,right:u.right,y:m,middle:d,width:0,anchor:"start"},e.push(p)}!p||!u&&!l.trim()||(p.x=Math.min(p.x,u?.left??p.x),p.right=Math.max(p.right,u?.right??p.right),te(p.runs,l,ee(i,a,c?Zt*r:0)))}}return e.map(o=>this.add({...o,width:o.right-o.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+Qt(a),0)),s=i=>i.reduce((r,a)=>r+a,0),o=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,r],a)=>{let c=Math.min(o,Je*r.width/e[a]);i.replaceWith(...tn(r,c,c*e[a]))})}};function tn({runs:n,x:t,y:e,anchor:s,backed:o},i,r){let a=({size:f,bold:x,italic:v,struck:b,fill:y})=>({"font-size":(i*f).toFixed(2),"font-weight":x?"bold":"normal","font-style":v?"italic":null,"text-decoration":b?"line-through":null,fill:y}),c=n.length===1,l=t-r*({middle:.5,end:1}[s]??0),h=n.map((f,x)=>{let v=f.drop-(n[x-1]?.drop??0)||null,b=f.text.replace(/^ +| +$/g,y=>" ".repeat(y.length));return c?f.text:w("tspan",{...a(f),dy:v},b)}),u={x:(c?t:l).toFixed(2),y:e.toFixed(2),"text-anchor":c?s:null},d=w("text",{...u,...a(n[0])},...h);if(d.setAttributeNS(Xe,"xml:space","preserve"),!o)return[d];let p=i*n[0].size,m={x:l-.1*p,y:e-.85*p,width:r+.2*p,height:1.1*p};return[w("rect",{...m,rx:.25*p,fill:"white","fill-opacity":.7}),d]}function se(n,t,e,s){let o=c=>Qt({text:c,size:e,bold:!1}),[{lines:i}]=Z([n],{width:t,lines:n.length,measure:o}),r=1.25*e;return{nodes:i.map((c,l)=>w("text",{y:(l+1)*r,"font-size":e,fill:s},c)),height:(i.length+.3)*r}}function bt(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var en="button, input, select, title, style, [data-unsaved]",nn="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",sn=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,oe="http://www.w3.org/1999/xlink",et=16,on=.72;function ie(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(en)&&!e&&t.opacity!=="0"}function rn(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function an(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),w("g",{},n,t)}var xt=class{constructor(){this.setter=new tt,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,o=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(w("clipPath",{id:s},w("rect",Object.fromEntries(o)))),w("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!ie(t,e))return null;let o=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):rn(t,e);if(t.matches("text")){let h=t.getAttribute("clip-path");return w("g",{opacity:o,transform:i,"clip-path":h},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(nn)?{}:Ht(e);if(a.fill==="none"&&a.stroke==="none"&&!s&&!t.matches("image"))return null;let l=w(t.localName,{},...r);for(let{name:h,namespaceURI:u,value:d}of t.attributes)sn.test(h)||l.setAttributeNS(u,h,d);t.matches("stop")&&Object.assign(a,D("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(l.removeAttributeNS(oe,"href"),l.setAttributeNS(oe,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[h,u]of Object.entries({...a,opacity:o,transform:i}))u===null?l.removeAttribute(h):l.setAttribute(h,u);return e.paintOrder.startsWith("stroke")&&a.stroke?an(l):l}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!bt(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(bt))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!ie(t,e))return[];let{x:s,y:o,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[w("g",{transform:`translate(${s} ${o})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),c={x:s,y:o,width:i,height:r,rx:a,...D("fill",e.backgroundColor)},l=[...J(e.backgroundColor)[3]?[w("rect",c)]:[],...this.contents(t)];return e.opacity==="1"?l:[w("g",{opacity:e.opacity},...l)]}};function ln(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function re(n,t=[]){return ln(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:s,fontSize:o,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),c=on*Number.parseFloat(o),l=a&&se(a,e.width-r,c,P(s,.75)),h=Math.ceil(e.width+2*et),u=Math.ceil(e.height+(l.height??0)+2*et),d=new xt,p=d.contents(n),m=(x,v,b)=>w("g",{transform:`translate(${et+x} ${et+v})`},...b),f=w("svg",{width:h,height:u,viewBox:`0 0 ${h} ${u}`,"font-family":wt},w("defs",{},...d.clips),w("rect",{width:h,height:u,fill:"white"}),m(-e.x,-e.y,p),m(r,e.height,l.nodes??[]));return d.setter.finish(),f})}var ae={tick:.85,small:.87,level:1},hn=.92,de=.76,dn=1.14,pn=1.15,un=5,yt=.25,le=document.createElement("canvas").getContext("2d"),ce="",B=new Map,mn=2e4;document.fonts.addEventListener("loadingdone",()=>B.clear());function L(n){return ae[n.split(" ").find(t=>t in ae)??""]??hn}function nt(n){return Math.max(0,...n.map(({loss:t})=>t))}function he(n,t){let e=n(t);if(!nt(e))return e;let s=n(de),o=c=>c.flatMap(({lines:l})=>l).join(""),[i,r]=[e,s].map(nt),a=r<i||o(s).length>pn*o(e).length;return r<=i&&a?s:e}var I=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=L(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`,i=B.get(o+t);if(i!==void 0)return i;o!==ce&&(le.font=ce=o);let{width:r}=le.measureText(t);return B.size>mn&&B.clear(),B.set(o+t,r),r}leading(t="",e=L(t)){return dn*e*this.em}linesIn(t,e="",s=L(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return Yt(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let a=l=>this.measure(l,i,r),c={width:e,lines:o??this.linesIn(s??0,i,r),measure:a};return Z(t,c).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return he(s=>this.setAt(t,e,s),L(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let i=a=>{let c=this.linesIn(s,o,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,un);;l--){let h=this.setAt(t,{width:e,lines:l,kind:o},a),u=h.reduce((d,p)=>d+p.height,0);if(l===1||u+(t.length-1)*yt*this.em<=s)return h}},r=this.linesIn(s,o)<t.length;return he(i,r?de:L(o))}between(t,e,s){let o=e.lines.length-1,i=e.lines.map((a,c)=>(c?"":t)+a+(c<o?"":s)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:r,prose:!0}}phrase(t,e){let s=L(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var gn="tick",pe=.45,wn=4.5;function bn(n,t){let e=n.map(c=>c.split(", ")),s=e[0].length,o=e.some((c,l)=>c[0]===e[l-1]?.[0]),r=s<=t&&o&&e.every(c=>c.length===s)?e:n.map(c=>[c]);return r[0].map((c,l)=>{let h=d=>r[d]?.slice(0,l+1).join(", "),u=[...n.keys()].filter(d=>h(d)!==h(d-1));return u.map((d,p)=>({name:r[d][l],from:d,to:u[p+1]??n.length}))}).reverse()}function xn(n,t,e,s,o=gn){let i=e*Math.min(...t.map(({from:m,to:f})=>f-m)),r=e*t[t.length-1].to,a=t.map(({name:m})=>m),{opening:c,rests:l}=qt(a),h=(m,f,x)=>{let v=Math.min(f*x*i-1.01*pe*n.em,r),b=Math.floor(s/f),y=n.fit(m,{width:v,lines:b,kind:o}),S=Math.max(...y.map((k,M)=>M%x?1:k.lines.length)),E=t.map((k,M)=>({...k,label:{...y[M],name:k.name}})).filter((k,M)=>M%x===0).map((k,M)=>{let[$,T]=[e*(k.from+k.to)/2,k.label.width/2],j=Math.min(Math.max($,T),r-T);return{...k,x:j,row:M%f*S}}),A=E.slice(f).some(({x:k,label:M},$)=>{let T=E[$];return k-T.x<(M.width+T.label.width+pe*n.em)/2}),N=nt(E.map(({label:k})=>k)),W=N===2&&v<wn*n.em||A?3:N;return{placed:E,rows:f*S,loss:W}},u=c?[a,l]:[a],d=[1,2,3].filter(m=>m<=Math.min(s,t.length)),p=null;for(let m of u)for(let f of d){let x=h(m,f,1);if(!x.loss)return x;(!p||x.loss<p.loss)&&(p=x)}for(let m=1;!p||p.loss===3&&m<t.length;)m=Math.ceil(1.25*m),p=h(u[u.length-1],1,m);return p.placed.length>1||t.length===1?p:{...p,placed:[],rows:0}}function vt(n,t,e,s){let o=t.length?bn(t,s):[],i=0;return{tiers:o.map((a,c)=>{let l=s-i-(o.length-1-c),h={...xn(n,a,e/t.length,l),row:i};return i+=h.rows,h}),rows:Math.max(i,1)}}function yn(n,t,e,s){let o=e,i=n.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=s;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],o-t[r]/2),o=i[r]-t[r]/2;return i}function ue(n,t,e,s){let o=e-t,i=n.filter(({label:h})=>(o-=h.height,o>-1)),r=i.reduce((h,{label:u})=>h+u.height,0),a=Math.min(Math.max(e-t-r,0)/i.length,yt*s);i.sort((h,u)=>h.y-u.y);let c=i.map(({label:h})=>h.height+a),l=yn(i.map(({y:h})=>h),c,t,e);return i.map((h,u)=>({...h,y:l[u]}))}var vn=1e-12,me=new Map;function kt(n,t){let e=JSON.stringify(t),s=me.get(e)??new Intl.NumberFormat("en",t);me.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function z(n){return Math.floor(Math.log10(Math.abs(n)))}function fe(n,t){let e=Math.abs(n);if(e<vn*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${kt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(z(n)-z(t),0),12);return kt(n,{maximumSignificantDigits:Math.max(s,z(n)+1)})}function ge({low:n,high:t},e){let s=n+(t-n)*e,o=fe(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function we(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(z(e)-z(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?fe(a,s):kt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function R(n,t,e){return Math.min(Math.max(n,t),e)}function kn(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function Mn(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function Sn(n,t,e){let[s,o]=kn([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(o-s)/l<=e),a=Math.ceil(s/r-1e-9),c=Math.floor(o/r+1e-9)-a+1;return Array.from({length:c},(l,h)=>(a+h)*r+0)}function Mt(n,t,{zero:e=0,scale:s=1,symbol:o,whole:i,readings:r=[e,e+s]}={}){let a=r.length-1,c=d=>r[d+1]-r[d],l=d=>{let p=R(Math.floor(d*a),0,a-1);return r[p]+(d*a-p)*c(p)},h=d=>{let p=Math.sign(r[a]-r[0]),m=R(r.findLastIndex(f=>p*f<=p*d),0,a-1);return(m+(c(m)&&(d-r[m])/c(m)))/a},u=Sn(...n.map(l),t).filter(d=>!i||Math.abs(d-Math.round(d))<1e-9);return we(u,o).map((d,p)=>({value:h(u[p]),text:d}))}var F=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:h}=this;this.back=w("g"),this.marks=w("svg",{x:a,y:c,width:l,height:h,viewBox:`${a} ${c} ${l} ${h}`}),this.front=w("g"),t.append(this.back,this.marks,this.front),this.type=I.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*R((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*R((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(w(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...c}={}){let{size:l=L(r),prose:h=!0}=c,u=`font-size:${l}em;${i?`fill:${Mn(i)}`:""}`,d=h?It(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:u},a,...d)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:h,height:u,prose:d=!1}=t,p=this.add("g",{class:"label"},i,w("title",{},c)),m=(l.length-1)*{down:0,both:.5,up:1}[o],f=l.length>1?r.replace("struck",""):r;return l.forEach((x,v)=>{let b=s+(v-m)*u/l.length;this.text(x,e,b,{...a,kind:f,size:h,prose:d,layer:p})}),p}phrase(t,e,s,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,a)}inside(t,e){return R(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...a}of t){let c=this.inside(i,r),l=([h,{width:u,name:d}])=>d!==i.name&&Math.abs(h-c)>(u+i.width)/2+.5*this.em;i.width>this.width||!o.every(l)||(o.push([c,i]),this.label(i,c,e,{...a,layer:s}))}}labelColumn(t,e,s,o="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),c=this.type.stack(a,{width:s,height:r-i,kind:"strong"}),l=t.map((h,u)=>({...h,label:c[u]}));for(let{label:h,y:u,colour:d,kind:p}of ue(l,i,r,this.em))this.label(h,e,u,{anchor:o,colour:d,kind:p})}xAxis(t,e){this.baseline();let s=({text:a})=>this.type.measure(a,"tick"),o=a=>Mt(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...o(3.4*this.em).map(s)),r=-1/0;for(let{value:a,text:c}of o(Math.max(3.4*this.em,1.5*i))){let l=s({text:c})/2-.3*this.em,h=Math.min(this.x(a),this.right-l);e?.readings&&Math.abs(h-r)<i+.4*this.em||(r=h,this.text(c,h,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:i}of Mt(this.yRange,s,t)){let r=this.y(o);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=R(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:i,type:r}=this,a=p=>this.bottom+.75*i+p*r.leading("tick"),c=vt(r,t,this.width,o);if(s){let p={width:this.left-.9*i,lines:c.rows+1,kind:"tick strong"},[m]=r.fit([lt(e.context)],p);this.label(m,0,a(0),{anchor:"start",grow:"down"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((p,m)=>{for(let f of p.placed)this.nameGroups(f,t.length,a,p,m)});let l={y:this.bottom,height:.3*i+c.rows*r.leading("tick")};if(t.forEach((p,m)=>{let f={x:this.x(m/t.length),width:this.width/t.length};this.add("rect",{...l,...f,opacity:0},this.front,w("title",{},p))}),s||c.tiers.some(({placed:p})=>p.length))return;let h=t.length?[]:[0,1].map(p=>ge(e,p));h.forEach((p,m)=>{this.text(p,this.x(m),a(0),{kind:"tick",anchor:m?"end":"start"})});let u=Math.max(0,...h.map(p=>r.measure(p,"tick"))),d=r.phrase([e.context],{width:this.width-2*u-i,kind:"tick"});d.loss<3&&this.label(d,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:o,row:i},r,a,c,l){let{em:h}=this,[u,d]=[this.x(e/r),this.x(s/r)],p=(u+d)/2,m=a(c.row+i)-.47*h,f=`M${p} ${this.bottom}V${i?a(0)-.4*h:m}`,x=l?`M${u+.2*h} ${m}H${d-.2*h}`:f;this.add("path",{d:x,class:"axis"},this.back),this.label(t,this.left+o,a(c.row+i),{grow:"down"})}};function En(n){let t=new I(n),[e,s]=[n.clientWidth,n.clientHeight],o=R(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var ot=class extends F{constructor(t,e,{x:s,y:o,margin:i,groups:r=[]}){let{type:a,em:c,width:l,height:h,rows:u}=En(t),[d,p,m,f]=i.map(S=>S*c),v=(vt(a,r,l-f-p,u).rows-1)*a.leading("tick"),b={top:d,left:f,right:Math.max(l-p,f+1),bottom:Math.max(h-m-v,d+1)},y=w("svg",{class:"chart"});t.replaceChildren(y),I.known.set(y,a),super(y,e,c,b,s,o),Object.assign(this,{axisRows:u,extra:v,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...Mt(e,30,t).map(({text:o})=>o.length))}};var be={δ:"The risk of a wrong answer that a learner is allowed"},[$n,xe,ye]=["var(--good)","var(--problem)","var(--fallen)"],Tn=["100","1,000","10,000","100,000","1 million","10 million","100 million"],_=2,[On,Ln,Rn]=[5.6,2.1,1.25],St=n=>n.toLocaleString("en");function An(n,t,e,s){let o={across:1,pitch:0};for(let i=1;i<=30;i++){let r=n.reduce((c,l)=>c+Math.max(Math.ceil(l/i),1),0),a=Math.min(t/i,e/r,s);a>o.pitch&&(o={across:i,pitch:a})}return o}function ve(n,t,e,s,o,i){let r=.14*s,a=`stroke:${o};stroke-width:${r}px;fill:${i?o:"transparent"}`;return n.add("circle",{cx:t,cy:e,r:.42*s-r/2,style:a},n.front)}function Nn(n,{players:t,budget:e,purchase:s}){let{em:o}=n,i=e/s+1,r=n.width/i,a=[...t].sort((b,y)=>Number(y.sure)-Number(b.sure)),c=[!0,!1].map(b=>Array.from({length:i},(y,S)=>a.filter(E=>E.right===b&&E.samples===S*s))),l=c.map(b=>Math.max(...b.map(y=>y.length))),h=n.height-2.6*o,{across:u,pitch:d}=An(l,.86*r,h,Rn*o),[p,m]=l.map(b=>Math.max(Math.ceil(b/u),1)*d),f=n.top+1.3*o+p+(h-p-m)/2,x={x:0,y:f,width:n.right,height:n.bottom-f};n.add("rect",{...x,style:`fill:${xe}`,opacity:.07},n.back),n.add("path",{d:`M0 ${f}H${n.right}`,class:"axis"},n.back),c.forEach((b,y)=>{let[S,E,A]=y?[1,xe,"wrong"]:[-1,$n,"right"],N=`${b.flat().length} ${A}`;n.text(N,.3*o,f+S*.85*o,{anchor:"start",colour:E,kind:"strong"}),b.forEach((O,W)=>{let k=n.left+(W+.5)*r,M=k-(Math.min(O.length,u)-1)*d/2,$=j=>f+S*(.12*o+j*d);O.forEach(({student:j,samples:Ee,sure:Tt},Ot)=>{let[$e,Te]=[M+Ot%u*d,Math.floor(Ot/u)],Lt=ve(n,$e,$(Te+.5),d,E,Tt);Lt.setAttribute("class",`student ${A} ${Tt?"sure":"guessed"}`),Lt.append(w("title",{},`${j}: ${St(Ee)}`))});let T=$(Math.ceil(O.length/u))+S*.55*o;O.length>4&&n.text(String(O.length),k,T,{kind:"tick"})})});let v=[2,4,6].find(b=>b*r>3*o)??i-1;for(let b=0;b<i;b+=v){let y=n.left+(b+.5)*r;n.text(St(b*s),y,n.bottom+.7*o,{kind:"tick"})}n.text("samples",.3*o,n.bottom+.7*o,{anchor:"start",kind:"tick"})}function Cn(n){let{em:t}=n,e=n.right;for(let[o,i]of[[!1,"a guess"],[!0,"sure"]])n.text(i,e,.7*t,{anchor:"end"}),e-=n.type.measure(i)+.6*t,ve(n,e,.7*t,.9*t,ye,o),e-=1.2*t;let s={width:e,kind:"strong",anchor:"start"};n.phrase(["Each dot is one student","The students"],.3*t,.7*t,s)}function In(n,{players:t,rivals:e,bound:s,boundText:o}){let{em:i}=n,r=d=>n.x(Math.max(Math.log10(d),_)),a=n.width/(n.xRange[1]-_)<5*i;Tn.forEach((d,p)=>{if(p+_>n.xRange[1])return;let m=n.x(p+_);n.add("path",{d:`M${m} ${n.top}V${n.bottom}`,class:"gridline"},n.back),(!a||p%2===0)&&n.text(d,m,n.bottom+.7*i,{kind:"tick"})}),n.baseline();let l=[{title:"The class",colour:ye,helped:!1,samples:t.map(({samples:d})=>d),right:t.map(({right:d})=>d)},...[...e].sort((d,p)=>it(d)-it(p))];l.forEach((d,p)=>{let{title:m,colour:f,helped:x,samples:v,right:b}=d,y=n.top+(p+.5)*n.height/l.length;if(n.text(m,.3*i,y,{anchor:"start",colour:f,kind:"strong"}),!v.length)return;let[S,E]=[r(Math.min(...v)),r(Math.max(...v))],A=`stroke:${f};stroke-width:${.9*i}px;stroke-linecap:round`;n.add("path",{d:`M${S} ${y}H${E}`,style:A,opacity:.35},n.front);let N={cx:r(it(d)),cy:y,r:.3*i,style:`fill:${f}`},O=w("title",{},`Median: ${St(Math.round(it(d)))} samples`);n.add("circle",N,n.front,O);let k=`${`${b.filter(T=>!T).length} of ${b.length}`} ${p?"runs ":""}wrong${x?" (helped by its grid)":""}`,M=Math.max(E,r(s))+.8*i,$=M+n.type.measure(k)<n.fullWidth;n.text(k,$?M:S-.8*i,y,{anchor:$?"start":"end"})});let h=`M${r(s)} ${n.top}V${n.bottom}`;n.add("path",{d:h,stroke:"currentColor",class:"line truth"},n.front),n.text(`lower bound: ${o}`,r(s),n.top-.55*i,{kind:"strong"});let u=["samples spent: least, median and most","samples spent"];n.phrase(u,n.x((_+n.xRange[1])/2),n.bottom+1.75*i,{width:n.width,kind:"tick"})}function it({samples:n}){let t=[...n].sort((e,s)=>e-s);return(t[t.length-1>>1]+t[t.length>>1])/2}function ke(n,t){let e=Ln*(t.rivals.length+1),s=[1.5,.3,e+5.4,On],o=new ot(n,be,{x:[0,1],y:[0,1],margin:s});Cn(o),Nn(o,t);let{em:i,left:r,right:a,bottom:c,fullWidth:l}=o,h={left:r,right:a,top:c+3*i,bottom:c+(3+e)*i},u=Math.max(t.bound,...t.rivals.flatMap(({samples:m})=>m)),d=[_,Math.log10(u)+.4],p=new F(n.firstChild,be,i,h,d,[0,1]);In(Object.assign(p,{fullWidth:l}),t)}var Et="The class against the algorithms",_n=1e3;function jn({players:n}){let t=n.filter(s=>s.sure),e=t.filter(s=>!s.right).length;return[g("strong",{},`${e} of ${n.length} ${e===1?"was":"were"} sure, and wrong.`),e?` That is ${Math.round(100*e/t.length)}% of the ${t.length} who were sure.`:""]}var rt=class{constructor(t){this.lectern=t,this.shown="",this.outcome=void 0,this.plot=g("div",{class:"plot",role:"img","aria-label":Et});let e=g("div",{class:"crowd"},this.plot),s=Wt(()=>re(e,[Et]),()=>Et);e.append(s),this.node=g("div",{class:"lab results"},e),this.words=g("div",{class:"stack moral",hidden:""}),this.observer=new ResizeObserver(()=>this.draw()),this.observer.observe(this.plot)}async show(t){let{line:e,view:s}=this.lectern,o=t?`${s?.code} ${t}`:"";if(o!==this.shown)for(this.shown=o,this.outcome=void 0,this.words.hidden=!0,this.draw();t&&e?.open&&this.shown===o;){let i=await e.post({do:"results",poll:t});if(i?.status===200&&this.shown===o)return this.tell(i.body,t);await e.sleep(_n)}}tell(t,e){this.outcome=t;let{delta:s,boundText:o,token:i}=t,r=` A learner that errs at most δ = ${s} of the time, on every problem, must average ${o} samples or more on this one.`,a=()=>this.lectern.save("class-results.csv","players",e),c=document.documentElement.classList.contains("presenting")?"&present=1":"",l=g("a",{href:`./?s=${i}${c}`},"This problem on the stage");q(this.words,g("p",{},...jn(t),r),g("div",{class:"row steps"},C("Results as CSV",a),l)),this.words.hidden=!1,this.draw()}draw(){if(this.outcome&&this.plot.clientWidth)ke(this.plot,this.outcome);else{let t=this.shown?"Running the algorithms…":"The results come with the answer.";q(this.plot,g("p",{},t))}}destroy(){this.shown="",this.observer.disconnect()}};function Me(n){let t=g("div");return t.attachShadow({mode:"open"}).append(g("style",{},Nt,At,Rt,_t),n),t}var $t=class{constructor(t){this.lectern=ut(),this.step={},this.entered="",this.due=!1,this.poll=new Y(this.lectern),this.picture=new rt(this.lectern),this.put=C("Put this to the class",()=>this.ask(),{class:"main"}),this.alert=g("p",{role:"alert",class:"warning"});let e=[this.poll.node,this.picture.words,this.put,this.alert];this.votes=Me(g("div",{class:"lab classroom in-lesson stack",tabindex:-1},...e)),this.results=Me(this.picture.node),this.results.style.height="100%";let s=this.standing;this.update=()=>{this.lead(),this.draw(),s!==this.standing&&(s=this.standing,queueMicrotask(t))},this.stopListening=this.lectern.listen(this.update),this.draw()}get presenting(){return!!this.lectern.view}get standing(){let{view:t,line:e}=this.lectern,s=t?.questions.map(({topic:o,phase:i})=>[o,i==="open"]);return JSON.stringify([t?.code,s,this.due,e?.outbox.length])}latest({id:t}){return this.lectern.view?.questions.findLast(({topic:e})=>e===t)}asked(t){return!!this.latest(t)}holds(t){let{id:e}=t,s=this.latest(t);return!!(this.lectern.line?.outbox.some(i=>i.question?.id===e||i.do==="again"&&i.poll===s?.number)||this.due&&this.step.ask?.id===e||s?.phase==="open")}follow(t){let e=JSON.stringify([this.lectern.view?.code,t.ask?.id,t.answer?.id]);this.step=t,e!==this.entered&&(this.entered=e,this.due=this.presenting,this.update())}lead(){if(!this.due||!this.lectern.line?.current)return;this.due=!1;let{ask:t,answer:e}=this.step,s=e&&!this.holds(e)&&this.latest(e);s&&this.lectern.send({do:"answer",poll:s.number}),t&&this.ask()}ask(){this.lectern.send({do:"ask",question:this.step.ask})}draw(){let{view:t,trouble:e,line:s}=this.lectern,{ask:o,answer:i}=this.step,r=o??i,a=t?.poll?.topic===r?.id?t?.poll:void 0,c=s?.outbox.some(u=>u.do==="ask"),l=o?!c&&a:i&&(a??this.latest(i));this.votes.style.display=t&&(o||l)?"":"none",this.alert.textContent=e,this.put.hidden=!o||!!(l||c),this.poll.node.hidden=!l,this.poll.reveal.style.display=o?"none":"",t&&l&&this.poll.show(l,t.members);let h=i?.game&&l&&l.phase==="answer";this.poll.node.classList.toggle("told",!!(i&&l&&l.phase==="answer")),this.poll.node.classList.toggle("played",!!h),this.picture.show(h?l.number:void 0)}close(){this.stopListening(),this.picture.destroy()}};async function Se(n){let t=ut();for(;!t.known;)await new Promise(e=>{let s=t.listen(()=>e(s()))});return new $t(n)}async function Gn({parentElement:n,data:t}){n.live??=Se(()=>{});let e=await n.live;return e.follow({ask:t}),n.append(e.votes),()=>e.close()}export{Gn as default};
