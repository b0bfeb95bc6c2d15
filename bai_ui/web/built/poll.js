// Built by scripts/bundle. Do not edit.
var A=`.lab {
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
`;var L=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function W(s,t,e){for(let[o,n]of Object.entries(t))n!=null&&s.setAttribute(o,n);return s.append(...e.filter(o=>o!=null)),s}function r(s,t={},...e){return W(document.createElement(s),t,e)}function $(s,t,...e){return Object.assign(r("button",s,...e),{onclick:t})}var C=`.lab.classroom {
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
  grid-template-columns: 1fr repeat(var(--rounds), min(4.2em, 52% / var(--rounds)));
  gap: 0.3em;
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

.verdict strong {
  font-weight: 700;
}
`;var V=6e4;function _(s,t){let e=URL.createObjectURL(s);r("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),V)}var x="join/presenter";function M(s=location.origin){let{origin:t,pathname:e}=new URL(s.includes("://")?s:`http://${s}`);return e==="/"?t+new URL("join",location.href).pathname:`${t}${e.replace(/(\/join)?\/*$/,"")}/join`}var f="bai-lab ";function S(){try{if(window.name.startsWith(f))return JSON.parse(window.name.slice(f.length))}catch{}return history.state?.kept??{}}function g(s){return{get(){try{return S()[s]??localStorage.getItem(f+s)??""}catch{return""}},set(t){try{if(!(s in S()))return localStorage.setItem(f+s,t)}catch{}let e={...S(),[s]:t};window.name=f+JSON.stringify(e);try{history.replaceState({...history.state,kept:e},"")}catch{}}}}function z(s){let t=g(s);return t.get()||t.set(crypto.getRandomValues(new Uint32Array(4)).join("-")),t.get()}async function E(s,t,e=new AbortController){let o=setTimeout(()=>e.abort(),12e3);try{let n={method:"POST",body:JSON.stringify(t),signal:e.signal},i=await fetch(s,n),{status:a}=i;if(a===204||a===410)return{status:a};let h=await(i.headers.get("content-type")?.startsWith("text/csv")?i.blob():i.json());if(!i.ok&&!h.refusal)throw new Error(`status ${a}`);return{status:a,body:h}}finally{clearTimeout(o)}}var w=class{constructor(t,e,o){this.url=t,this.identity=e,this.listener=o,this.view=void 0,this.outbox=[],this.refusal="",this.open=!0,this.connected=!0,this.current=!1,this.sleepers=new Set,this.emptied=Promise.resolve(),this.wake=()=>{this.current=!1;for(let n of this.sleepers)n()},document.addEventListener("visibilitychange",this.wake),addEventListener("online",this.wake)}sleep(t){return new Promise(e=>{let o=()=>{clearTimeout(n),this.sleepers.delete(o),e(void 0)},n=setTimeout(o,t);this.sleepers.add(o)})}post(t,e){return E(this.url,{...this.identity,...t},e).catch(()=>{})}receive(t){if(this.open){if(t?.status===410){this.close(),this.listener.ended();return}this.connected=!!t,t?.body?.refusal?this.refusal=t.body.refusal:t?.body?.version>(this.view?.version??-1)&&(this.view=t?.body),this.announce()}}announce(){try{this.listener.notify()}catch(t){console.error(t)}}async watch(){for(;this.open;){let t=new AbortController,e=!1,o=()=>{e=!0,t.abort()};this.sleepers.add(o);let n=this.current?this.view?.version??-1:-1,i=await this.post({do:"watch",seen:n},t);this.sleepers.delete(o),!(e&&!i)&&(this.current=!!i&&!document.hidden,this.receive(i),!i||i.status>=400?await this.sleep(1e3):document.hidden&&await this.sleep(6e4))}}send(t){return this.refusal="",this.outbox.push(t)===1&&(this.emptied=this.deliver()),this.announce(),this.emptied}async deliver(){for(;this.open&&this.outbox.length;){let[t]=this.outbox;this.listener.sending?.(t);let e=await this.post(t);e&&(this.outbox.shift(),this.listener.answered?.(t));let o=!this.outbox.length;if(this.receive(e),o)return;e||await this.sleep(1e3)}}close(){this.open=!1,this.wake(),document.removeEventListener("visibilitychange",this.wake),removeEventListener("online",this.wake)}};var P="class origin",Y="No connection to the server. No vote is lost. Trying again…",T=class{constructor(){this.key=g("class key"),this.followed="",this.line=void 0,this.listeners=new Set,this.notice="",this.hasEnded=!1,addEventListener("storage",()=>this.followKey()),this.followKey()}get view(){return this.line?.view}get known(){return!this.line||!!this.view||!this.line.connected}get trouble(){return this.line?.connected===!1?Y:this.line?.refusal||this.notice}listen(t){return this.listeners.add(t),()=>{this.listeners.delete(t)}}notify(){for(let t of[...this.listeners])t()}say(t){this.notice=t,this.notify()}followKey(){let t=this.key.get();this.line||!t||(this.followed=t,this.hasEnded=!1,this.line=new w(x,{key:t},this),this.line.watch(),this.say(""))}async start(){if(this.followKey(),!this.line)try{let t={do:"start",address:M(),origin:z(P)},{key:e,refusal:o}=(await E(x,t)).body;e&&this.key.set(e),this.say(o??""),this.followKey()}catch{this.say("The server did not answer. Check that the app is still running.")}}send(t){return this.notice="",this.line?.send(t)}sending(t){t.at??=this.view?.steered}async save(t,e,o){let n=await this.line?.post({do:e,poll:o});n?.status===200?_(n.body,t):this.say("The table could not be fetched. Try again.")}ended(){this.hasEnded=!0,this.line=void 0,this.key.get()===this.followed&&(this.key.set(""),g(P).set("")),this.say("The class has ended."),this.followKey()}};function N(){let s=document,t=Symbol.for("bai-lab.lectern");return s[t]??=new T,s[t]}var I=4;function F(s,t,e={}){return $({"data-name":s,...e},t,s)}function b(s,t,e={}){let o=F(s,({detail:n})=>{o.closest("[tabindex='-1']")?.focus({preventScroll:!0}),n<2&&t()},e);return o.onmousedown=n=>n.preventDefault(),o}function Q(s,...t){let e=s.getRootNode().activeElement,o=s.contains(e)&&e.dataset.name;s.replaceChildren(...t.filter(Boolean));let n=[...s.querySelectorAll("[data-name]")];o&&n.find(i=>i.dataset.name===o)?.focus({preventScroll:!0})}function B(s,t,e){let o=JSON.stringify([t]);o!==s.drawn&&(Q(s,...e()),s.drawn=o)}function q({options:s,tally:t,earlier:e=[],right:o,mine:n}){let i=t?[...e,t]:[],a=i.length>I?[i[0],...i.slice(1-I)]:i,c=Math.max(1,...a.flat()),h=m=>`--share:${100*m/c}%`,l=s.map((m,p)=>r("li",{class:o?.[p]?"right":o&&"wrong",style:h(a.length===1?a[0][p]:0)},r("span",{},o?.[p]?"✓ ":"",m,p===n?" (you)":""),...a.map(k=>r(k===t?"b":"i",{style:h(k[p])},String(k[p]))))),d=[s.length>8&&"many",a.length>1&&"rounds"].filter(Boolean),u=`--rounds:${a.length}`,j=r("ul",{class:["tally",...d].join(" "),style:u},...l);if(a.length<2)return j;let D=a.map(m=>r("span",{},`Vote ${i.indexOf(m)+1}`));return r("div",{},r("p",{class:"round-names",style:u},...D),j)}var R="game";function X({options:s,right:t=[],tally:e=[],answered:o,explanation:n}){let i=s.filter((l,d)=>t[d]).map(l=>`“${l}”`),a=e.reduce((l,d,u)=>l+(t[u]?d:0),0),c=o?`: ${a} of ${o} got it right`:"",h=r("strong",{},`The answer is ${i.join(" or ")}${c}.`);return r("p",{class:"verdict"},h," ",n)}var v=class{constructor(t){this.number=0;let e=(i,a)=>b(i,()=>t.send({do:a,poll:this.number}));this.close=e("Show the votes","tally"),this.reveal=e("Show the answer","answer"),this.again=e("Ask again","again"),this.count=r("p",{class:"count",role:"status"}),this.options=r("div",{class:"stack"});let o=r("div",{class:"row steps"},this.close,this.reveal,this.again),n=r("div",{class:"stack poll-head"},o,this.count);this.node=r("div",{class:"stack",tabindex:-1},n,this.options)}show(t,e){let{number:o,phase:n,round:i,answered:a}=t;this.number=o,this.count.textContent=`${a} of ${e} answered`,this.count.dataset.round=i>1&&n==="open"?` · vote ${i}`:"",this.close.disabled=n!=="open",this.reveal.disabled=n!=="tally",this.again.disabled=n==="open",this.again.title=t.topic===R?"On a new problem":"This vote is kept";for(let c of[this.close,this.reveal])c.classList.toggle("main",!c.disabled);B(this.options,[o,n,t.text,t.tally,t.explanation],()=>[q(t),t.right&&X(t)])}};var y=class{constructor(t){this.lectern=t,this.node=r("div"),this.words=r("div")}show(t){}destroy(){}};function U(s){let t=r("div");return t.attachShadow({mode:"open"}).append(r("style",{},L,A,C),s),t}var O=class{constructor(t){this.lectern=N(),this.step={},this.entered="",this.due=!1,this.poll=new v(this.lectern),this.picture=new y(this.lectern),this.put=b("Put this to the class",()=>this.ask(),{class:"main"}),this.alert=r("p",{role:"alert",class:"warning"});let e=[this.poll.node,this.picture.words,this.put,this.alert];this.votes=U(r("div",{class:"lab classroom in-lesson stack",tabindex:-1},...e)),this.results=U(this.picture.node),this.results.style.height="100%";let o=this.standing;this.update=()=>{this.lead(),this.draw(),o!==this.standing&&(o=this.standing,queueMicrotask(t))},this.stopListening=this.lectern.listen(this.update),this.draw()}get presenting(){return!!this.lectern.view}get standing(){let{view:t,line:e}=this.lectern,o=t?.questions.map(({topic:n,phase:i})=>[n,i==="open"]);return JSON.stringify([t?.code,o,this.due,e?.outbox.length])}latest({id:t}){return this.lectern.view?.questions.findLast(({topic:e})=>e===t)}asked(t){return!!this.latest(t)}holds(t){let{id:e}=t,o=this.latest(t);return!!(this.lectern.line?.outbox.some(i=>i.question?.id===e||i.do==="again"&&i.poll===o?.number)||this.due&&this.step.ask?.id===e||o?.phase==="open")}follow(t){let e=JSON.stringify([this.lectern.view?.code,t.ask?.id,t.answer?.id]);this.step=t,e!==this.entered&&(this.entered=e,this.due=this.presenting,this.update())}lead(){if(!this.due||!this.lectern.line?.current)return;this.due=!1;let{ask:t,answer:e}=this.step,o=e&&!this.holds(e)&&this.latest(e);o&&this.lectern.send({do:"answer",poll:o.number}),t&&this.ask()}ask(){this.lectern.send({do:"ask",question:this.step.ask})}draw(){let{view:t,trouble:e,line:o}=this.lectern,{ask:n,answer:i}=this.step,a=n??i,c=t?.poll?.topic===a?.id?t?.poll:void 0,h=o?.outbox.some(u=>u.do==="ask"),l=n?!h&&c:i&&(c??this.latest(i));this.votes.style.display=t&&(n||l)?"":"none",this.alert.textContent=e,this.put.hidden=!n||!!(l||h),this.poll.node.hidden=!l,this.poll.reveal.style.display=n?"none":"",t&&l&&this.poll.show(l,t.members);let d=i?.game&&l&&l.phase==="answer";this.poll.node.classList.toggle("told",!!(i&&l&&l.phase==="answer")),this.poll.node.classList.toggle("played",!!d),this.picture.show(d?l.number:void 0)}close(){this.stopListening(),this.picture.destroy()}};async function K(s){let t=N();for(;!t.known;)await new Promise(e=>{let o=t.listen(()=>e(o()))});return new O(s)}async function Z({parentElement:s,data:t}){s.live??=K(()=>{});let e=await s.live;return e.follow({ask:t}),s.append(e.votes),()=>e.close()}export{Z as default};
