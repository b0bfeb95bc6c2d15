// Built by scripts/bundle. Do not edit.
var O="join/presenter";function y(n=location.origin){let{origin:t,pathname:e}=new URL(n.includes("://")?n:`http://${n}`);return e==="/"?t+new URL("join",location.href).pathname:`${t}${e.replace(/(\/join)?\/*$/,"")}/join`}var P=`.lab.classroom {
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
  font-size: 0.96em;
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

.told .poll-head {
  order: 1;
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
`;function ot(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function i(n,t={},...e){return ot(document.createElement(n),t,e)}function A(n,t,...e){return Object.assign(i("button",n,...e),{onclick:t})}var R=new WeakMap;function it(n,t){if(!R.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));R.set(t,new RegExp(`(${e.join("|")})`))}return n.split(R.get(t))}function H(n,t){return it(n,t).map((e,s)=>{if(s%2===0)return e;let[o,r]=e.split("_");return i("abbr",{title:t[e]},o,r&&i("sub",{},r))})}var z=4;function D(n=""){return H(n,{H_ν:"The problem's difficulty"})}function rt(n,t,e={}){return A({"data-name":n,...e},t,n)}function d(n,t,e={}){let s=rt(n,({detail:o})=>{s.closest("[tabindex='-1']")?.focus({preventScroll:!0}),o<2&&t()},e);return s.onmousedown=o=>o.preventDefault(),s}function G(n,t,e,s={}){let o=i("input",{autocomplete:"off","data-name":n,...s}),r=i("form",{},i("label",{},n,o),i("button",{},t));return r.onsubmit=a=>{a.preventDefault(),e(o.value.trim())},r}function at(n,...t){let e=n.getRootNode().activeElement,s=n.contains(e)&&e.dataset.name;n.replaceChildren(...t.filter(Boolean));let o=[...n.querySelectorAll("[data-name]")];s&&o.find(r=>r.dataset.name===s)?.focus({preventScroll:!0})}function u(n,t,e){let s=JSON.stringify([t]);s!==n.drawn&&(at(n,...e()),n.drawn=s)}function W({options:n,tally:t,earlier:e=[],right:s,mine:o}){let r=t?[...e,t]:[],a=r.length>z?[r[0],...r.slice(1-z)]:r,l=Math.max(1,...a.flat()),c=f=>`--share:${100*f/l}%`,h=n.map((f,g)=>i("li",{class:s?.[g]?"right":s&&"wrong",style:c(a.length===1?a[0][g]:0)},i("span",{},s?.[g]?"✓ ":"",f,g===o?" (you)":""),...a.map(T=>i(T===t?"b":"i",{style:c(T[g])},String(T[g]))))),m=[n.length>8?"many":n.length>5&&"several",a.length>1&&"rounds"].filter(Boolean),x=`--rounds:${a.length}`,v=i("ul",{class:["tally",...m].join(" "),style:x},...h);if(a.length<2)return v;let L=a.map(f=>i("span",{},`Vote ${r.indexOf(f)+1}`));return i("div",{},i("p",{class:"round-names",style:x},...L),v)}var lt=/^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;function k(n){return!lt.test(new URL(n).hostname)}function C({code:n,qr:t}){return i("img",{src:t,alt:`QR code that joins class ${n}`})}function F(n,t,e){let{address:s}=n,o=G("Address for phones","Use",e,{value:s.replace(/\/join$/,"")});if(k(s))return[C(n),i("details",{},i("summary",{},"Change the address"),o)];let r=location.port&&`:${location.port}`,a=t.length?"Put the phones on this computer's network, and use its address there:":"Restart the app with --server.address 0.0.0.0, then use this computer's network address.",l=t.map(h=>d(`Use ${h}`,()=>e(`${location.protocol}//${h}${r}`),{class:"main"})),c=`No phone can reach ${new URL(s).hostname}, which means this computer only.`;return[i("p",{class:"warning"},i("b",{},c)," ",a),i("div",{class:"row"},...l),o]}var ct=6e4;function B(n,t){let e=URL.createObjectURL(n);i("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),ct)}var b="bai-lab ";function I(){try{if(window.name.startsWith(b))return JSON.parse(window.name.slice(b.length))}catch{}return history.state?.kept??{}}function E(n){return{get(){try{return I()[n]??localStorage.getItem(b+n)??""}catch{return""}},set(t){try{if(!(n in I()))return localStorage.setItem(b+n,t)}catch{}let e={...I(),[n]:t};window.name=b+JSON.stringify(e);try{history.replaceState({...history.state,kept:e},"")}catch{}}}}function K(n){let t=E(n);return t.get()||t.set(crypto.getRandomValues(new Uint32Array(4)).join("-")),t.get()}async function j(n,t,e=new AbortController){let s=setTimeout(()=>e.abort(),12e3);try{let o={method:"POST",body:JSON.stringify(t),signal:e.signal},r=await fetch(n,o),{status:a}=r;if(a===204||a===410)return{status:a};let c=await(r.headers.get("content-type")?.startsWith("text/csv")?r.blob():r.json());if(!r.ok&&!c.refusal)throw new Error(`status ${a}`);return{status:a,body:c}}finally{clearTimeout(s)}}var M=class{constructor(t,e,s){this.url=t,this.identity=e,this.listener=s,this.view=void 0,this.outbox=[],this.refusal="",this.open=!0,this.connected=!0,this.current=!1,this.sleepers=new Set,this.emptied=Promise.resolve(),this.wake=()=>{this.current=!1;for(let o of this.sleepers)o()},document.addEventListener("visibilitychange",this.wake),addEventListener("online",this.wake)}sleep(t){return new Promise(e=>{let s=()=>{clearTimeout(o),this.sleepers.delete(s),e(void 0)},o=setTimeout(s,t);this.sleepers.add(s)})}post(t,e){return j(this.url,{...this.identity,...t},e).catch(()=>{})}receive(t){if(this.open){if(t?.status===410){this.close(),this.listener.ended();return}this.connected=!!t,t?.body?.refusal?this.refusal=t.body.refusal:t?.body?.version>(this.view?.version??-1)&&(this.view=t?.body),this.announce()}}announce(){try{this.listener.notify()}catch(t){console.error(t)}}async watch(){for(;this.open;){let t=new AbortController,e=!1,s=()=>{e=!0,t.abort()};this.sleepers.add(s);let o=this.current?this.view?.version??-1:-1,r=await this.post({do:"watch",seen:o},t);this.sleepers.delete(s),!(e&&!r)&&(this.current=!!r&&!document.hidden,this.receive(r),!r||r.status>=400?await this.sleep(1e3):document.hidden&&await this.sleep(6e4))}}send(t){return this.refusal="",this.outbox.push(t)===1&&(this.emptied=this.deliver()),this.announce(),this.emptied}async deliver(){for(;this.open&&this.outbox.length;){let[t]=this.outbox;this.listener.sending?.(t);let e=await this.post(t);e&&(this.outbox.shift(),this.listener.answered?.(t));let s=!this.outbox.length;if(this.receive(e),s)return;e||await this.sleep(1e3)}}close(){this.open=!1,this.wake(),document.removeEventListener("visibilitychange",this.wake),removeEventListener("online",this.wake)}};var U="class origin",ht="No connection to the server. No vote is lost. Trying again…",N=class{constructor(){this.key=E("class key"),this.followed="",this.line=void 0,this.listeners=new Set,this.notice="",this.hasEnded=!1,this.lesson="",addEventListener("storage",()=>this.followKey()),this.followKey()}get view(){return this.line?.view}get known(){return!this.line||!!this.view||!this.line.connected}get trouble(){return this.line?.connected===!1?ht:this.line?.refusal||this.notice}listen(t){return this.listeners.add(t),()=>{this.listeners.delete(t)}}notify(){for(let t of[...this.listeners])t()}say(t){this.notice=t,this.notify()}followKey(){let t=this.key.get();this.line||!t||(this.followed=t,this.hasEnded=!1,this.line=new M(O,{key:t},this),this.line.watch(),this.say(""))}async start(){if(this.followKey(),!this.line)try{let t={do:"start",address:y(),origin:K(U)},{key:e,refusal:s}=(await j(O,t)).body;e&&this.key.set(e),this.say(s??""),this.followKey()}catch{this.say("The server did not answer. Check that the app is still running.")}}send(t){return this.notice="",this.line?.send(t)}sending(t){t.at??=this.view?.steered}async save(t,e,s){let o=await this.line?.post({do:e,poll:s});o?.status===200?B(o.body,t):this.say("The table could not be fetched. Try again.")}ended(){this.hasEnded=!0,this.line=void 0,this.key.get()===this.followed&&(this.key.set(""),E(U).set("")),this.say("The class has ended."),this.followKey()}};function V(){let n=document,t=Symbol.for("bai-lab.lectern");return n[t]??=new N,n[t]}var q=`.classroom > button {
  padding: 0.2em 0.6em;
  font-size: 0.9em;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.classroom > button.live {
  border-color: var(--good);
  background: color-mix(in srgb, var(--good) 13%, transparent);
}

/* At the side, so that the room still sees the picture that it is being asked about. */
.panel {
  inset: 0 0 0 auto;
  box-sizing: border-box;
  width: min(25rem, 100vw);
  height: 100%;
  padding: 0.7em 0.9em;
  border: 0;
  background: var(--st-background-color);
  box-shadow: 0 0 1.5em var(--shadow);
  color: inherit;
  font-size: 1.15rem;
}

.panel:not(:popover-open) {
  display: none;
}

.panel header {
  display: flex;
  gap: 0.5em;
  align-items: start;
  justify-content: space-between;
}

.panel h2 {
  font-size: 1.2em;
}

.panel header button {
  padding: 0.1em 0.45em;
}

.middle {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}

.panel .tally.several {
  gap: 0.18em;
  font-size: 0.88em;
}

.panel .several li {
  padding-block: 0.12em;
}

.joining:empty,
.asked:empty {
  display: none;
}

.joining img {
  align-self: center;
  width: min(100%, 46vh);
}

.where {
  display: grid;
  flex: 1;
  grid-template-columns: auto 1fr;
  align-items: center;
  min-width: 0;
}

.where img {
  grid-row: 1 / 3;
  width: 13vh;
  margin-right: 0.5em;
}

.where :is(b, span) {
  grid-column: 2;
  overflow-wrap: anywhere;
}

.code {
  font-size: 1.7em;
  line-height: 1.1;
  letter-spacing: 0.1em;
}

.asking .where {
  font-size: 0.85em;
}

.arrivals {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.7em;
}

.actions,
.asked,
.changed,
.ending,
.joining details {
  font-size: 0.76em;
}

.panel .steps button {
  padding-inline: 0.5em;
  font-size: 0.9rem;
}

.asked {
  gap: 0.25em;
}

.asked button {
  display: flex;
  gap: 0.6em;
  align-items: baseline;
  justify-content: space-between;
  text-align: left;
  overflow-wrap: anywhere;
}

.asked button[aria-current="true"] {
  border-color: var(--st-primary-color);
}

.asked small {
  color: var(--soft-text);
  white-space: nowrap;
}

.actions {
  gap: 0.4em;
}

.ending p {
  flex-basis: 100%;
}

/* Shown by curtain.css, on the pages that it hides. */
.curtain {
  position: fixed;
  top: 35vh;
  left: 0;
  display: var(--curtain, none);
  flex-direction: column;
  gap: 1em;
  align-items: center;
  width: 100vw;
  font-size: 1.15rem;
  text-align: center;
  pointer-events: none;
}

.curtain h2 {
  max-width: 16em;
}

.curtain button {
  pointer-events: auto;
}

.panel:popover-open + .curtain {
  width: calc(100vw - 25rem);
}
`;var w="game";function J({topic:n},t){return n.startsWith("scenario/")&&!n.endsWith(`/${t}`)}function pt({options:n,right:t=[],tally:e=[],answered:s,explanation:o}){let r=n.filter((h,p)=>t[p]).map(h=>`“${h}”`),a=e.reduce((h,p,m)=>h+(t[m]?p:0),0),l=s?`: ${a} of ${s} got it right`:"",c=i("strong",{},`The answer is ${r.join(" or ")}${l}.`);return i("p",{class:"answer"},c," ",...D(o))}var S=class{constructor(t){this.number=0;let e=(r,a)=>d(r,()=>t.send({do:a,poll:this.number}));this.close=e("Show the votes","tally"),this.reveal=e("Show the answer","answer"),this.again=e("Ask again","again"),this.count=i("p",{class:"count",role:"status"}),this.options=i("div",{class:"stack"});let s=i("div",{class:"row steps"},this.close,this.reveal,this.again),o=i("div",{class:"stack poll-head"},s,this.count);this.node=i("div",{class:"stack",tabindex:-1},o,this.options)}show(t,e){let{number:s,phase:o,round:r,answered:a}=t;this.number=s,this.count.textContent=`${a} of ${e} answered`,this.count.dataset.round=r>1&&o==="open"?` · vote ${r}`:"",this.close.disabled=o!=="open",this.reveal.disabled=o!=="tally",this.again.disabled=o==="open",this.again.title=t.topic===w?"On a new problem":"This vote is kept";for(let l of[this.close,this.reveal])l.classList.toggle("main",!l.disabled);u(this.options,[s,o,t.text,t.tally,t.explanation],()=>[t.right&&pt(t),W(t)])}};var Y="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",mt="[、。，．：；！？）」』】ー々]*",Zt=new RegExp(`(?:[（「『【]?[${Y}]\\p{M}*${mt}|[-/_]*[^\\s/_${Y}-]+[-/_]*|\\S+)\\s*`,"gu"),Qt=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Xt=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");var ie=document.createElement("canvas").getContext("2d");var ut=new Map;document.fonts.addEventListener("loadingdone",()=>ut.clear());var Z=Symbol.for("bai-lab.step");var bt="bai-lab outcome shown",xt="bai-lab outcome withheld";function vt(n,t){return document.addEventListener(n,t),()=>document.removeEventListener(n,t)}function Q(){Reflect.deleteProperty(document,Z),document.dispatchEvent(new Event(xt))}var X=n=>vt(bt,n);var yt="A vote is open, and this page could give its answer away.",$=class{constructor(t){this.lectern=t,this.showing=0;let e=d("Close the vote",()=>this.closeVotes(),{class:"main"});this.notice=i("div",{class:"curtain",role:"status"},i("h2",{},yt),e),this.stopListening=X(()=>this.closeVotes())}get votes(){return(this.lectern.view?.questions??[]).filter(({phase:e,topic:s})=>e==="open"&&s!==w)}closeVotes(){if(!document.hidden)for(let{number:t}of this.votes)(this.lectern.line?.outbox??[]).some(s=>s.do==="tally"&&s.poll===t)||this.lectern.send({do:"tally",poll:t})}update(t){let{votes:e}=this,{view:s,known:o,lesson:r}=this.lectern,a=e.find(({number:h})=>h===s?.poll?.number),l=!!(a&&r&&!a.topic.startsWith(`${r}/`)),c=t?l:!o||e.length>0;document.documentElement.classList.toggle("class-voting",c),this.notice.hidden=!o,a&&a.number!==this.showing&&Q(),this.showing=a?.number??0}destroy(){this.stopListening(),document.documentElement.classList.toggle("class-voting",this.votes.length>0)}};var tt=`.lab {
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
`;var et=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function st(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let l=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),c=l.appendChild(i("style",{},et,tt,...t));e.set(o,{sheet:c,view:new n(l)})}let{sheet:r,view:a}=Object.assign(e.get(o),{latest:s});return a.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{e.get(o)?.latest===s&&(a.destroy(),r.remove(),e.delete(o))}}}var Mt="Students join on their phones, with no account. They answer each lesson's question, predict any scenario, and play Be the learner together.",St="The scenario has changed since this was asked. The answer is for the earlier one.",$t=8,Lt={open:"open",tally:"closed",answer:"answered"},_=class{constructor(t){this.lectern=V(),this.data={questions:[],scenario:"",inLessons:!1},this.hosts=void 0,this.tell=()=>{},this.suspense=new $(this.lectern),this.opener=d("Class",()=>this.toggle(),{"aria-expanded":"false"}),this.where=i("div",{class:"where"}),this.title=i("h2"),this.alert=i("p",{role:"alert",class:"warning"}),this.joining=i("div",{class:"stack joining"}),this.arrivals=i("p",{class:"arrivals"}),this.poll=new S(this.lectern),this.changed=i("p",{class:"warning changed"},St),this.list=i("div",{class:"stack asked"}),this.ending=this.confirmation(),this.actions=i("div",{class:"stack actions"});let e=d("✕",()=>this.toggle(),{"aria-label":"Close the panel"}),s=[this.title,this.poll.node,this.changed,this.joining,this.arrivals,this.list];this.panel=i("section",{class:"panel stack",popover:"manual",tabindex:-1,"aria-label":"Live class"},i("header",{},this.where,e),i("div",{class:"stack middle"},...s),this.alert,this.ending,this.actions),this.panel.onkeydown=r=>{r.key==="Escape"&&this.toggle(),r.target instanceof HTMLInputElement&&r.stopPropagation()},this.panel.onmousedown=r=>{let a=r.target.closest("input, .where");r.detail>1&&!a&&r.preventDefault()};let o=[this.opener,this.panel,this.suspense.notice];this.root=i("div",{class:"lab classroom",tabindex:-1},...o),t.append(this.root),this.stopListening=this.lectern.listen(()=>this.draw())}confirmation(){let t=d("Keep the class",()=>{this.ending.hidden=!0}),e=d("End it",()=>this.lectern.send({do:"end"})),s=i("p",{class:"warning",role:"alert"},"Its votes will be gone for good.");return i("div",{class:"row ending",hidden:""},s,t,e)}update({data:t,setTriggerValue:e}){this.data=t,this.tell=e,this.draw()}toggle(){this.panel.togglePopover();let t=this.panel.matches(":popover-open");this.opener.setAttribute("aria-expanded",t),document.documentElement.classList.toggle("class-panel",t),this.ending.hidden=!0,t&&(this.hosts=void 0),this.draw(),dispatchEvent(new Event("resize")),(t?this.panel:this.root).focus()}async findHosts(){this.hosts=[];let t=await this.lectern.line?.post({do:"hosts"});t?.status===200&&(this.hosts=t.body,this.draw())}async askAboutScenario(t){await this.lectern.line?.emptied,this.tell("ask",{name:t,key:this.lectern.followed,at:this.lectern.view?.steered})}draw(){let{view:t,trouble:e}=this.lectern,s=t?.poll;this.alert.textContent=e,this.opener.className=t?"live":"",this.poll.node.hidden=!s,this.panel.classList.toggle("asking",!!s),this.changed.hidden=!s||!J(s,this.data.scenario),t?this.drawClass(t):this.offerStart(),this.suspense.update(this.data.inLessons)}offerStart(){this.opener.textContent=this.lectern.hasEnded?"Class ended":"Class",this.title.textContent="A live class",this.ending.hidden=!0,this.hosts=void 0;let{known:t}=this.lectern;for(let e of[this.where,this.arrivals,this.list,this.actions])u(e,null,()=>[]);u(this.joining,t,()=>[i("p",{},Mt),t&&d("Start a class",()=>this.lectern.start(),{class:"main"})])}drawClass(t){let{poll:e,members:s,nicknames:o,code:r,address:a}=t;this.hosts||this.findHosts();let l=this.hosts??[],c=` ${r} · ${e?`${e.answered}/`:""}${s}`;this.opener.textContent=`Class${this.panel.matches(":popover-open")?"":c}`,this.title.textContent=e?.text??"Join on your phone",e&&this.poll.show(e,s),u(this.where,[r,a,!!e],()=>[e&&k(a)&&C(t),i("b",{class:"code"},r),i("span",{},a.replace(/^http:\/\//,""))]);let h=!e||!s&&!k(a);u(this.joining,[r,a,h,l],()=>h?F(t,l,m=>this.publish(m)):[]);let p=o.slice(-$t);u(this.arrivals,[!!e,s,p],()=>e?[]:[i("b",{},`${s} joined`),...p.map(m=>i("bdi",{},m))]),this.drawList(t),u(this.actions,[!!e,t.questions.length>0,this.data.questions],()=>this.offerActions(t))}drawList({questions:t,poll:e}){let s=o=>{let{number:r}=o,a=t.filter(({topic:h})=>h===w).indexOf(o)+1,l=a?`Be the learner, game ${a}`:o.text,c=d(l,()=>this.lectern.send({do:"turn",poll:r}),{"aria-current":r===e?.number,"data-name":`question ${r}`});return c.replaceChildren(i("span",{},l),i("small")),c};u(this.list,[t.map(({number:o})=>o),e?.number],()=>t.length?[i("p",{},"Asked so far:"),...t.map(s).reverse()]:[]),[...this.list.querySelectorAll("small")].reverse().forEach((o,r)=>{let{answered:a,phase:l,earlier:c,round:h}=t[r],p=c?.map(v=>v.reduce((L,f)=>L+f)),m=[...p??[],a].join(" + "),x=h>1&&!p?"open again":Lt[l];o.textContent=`${m} ${m==="1"?"vote":"votes"}, ${x}`})}offerActions({poll:t,questions:e}){let s=this.data.questions.map(l=>d(l,()=>this.askAboutScenario(l))),o=d("Back to joining",()=>this.lectern.send({do:"lobby"})),r=d("Tallies as CSV",()=>this.lectern.save("tallies.csv","download")),a=d("End the class",()=>{this.ending.hidden=!1});return o.disabled=!t,r.disabled=!e.length,[i("div",{class:"row"},i("span",{},"On the stage:"),...s),i("div",{class:"row"},o,r,a)]}publish(t){try{this.lectern.send({do:"publish",address:y(t)})}catch{this.lectern.say("The address must look like http://192.168.1.20:8501.")}}destroy(){document.documentElement.classList.remove("class-panel"),this.stopListening(),this.suspense.destroy(),this.root.remove()}},cs=st(_,P,q);export{cs as default};
