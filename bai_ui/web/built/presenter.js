// Built by scripts/bundle. Do not edit.
var f="join/presenter";function g(s=location.origin){let{origin:t,pathname:e}=new URL(s.includes("://")?s:`http://${s}`);return e==="/"?t+new URL("join",location.href).pathname:`${t}${e.replace(/(\/join)?\/*$/,"")}/join`}var w=`.lab.classroom {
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

.foot {
  justify-content: space-between;
}

.count {
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}

.foot button {
  font-size: 1rem;
}

.lab.in-lesson {
  font-size: 1.3rem;
}
`;function P(s,t,e){for(let[n,i]of Object.entries(t))i!=null&&s.setAttribute(n,i);return s.append(...e.filter(n=>n!=null)),s}function o(s,t={},...e){return P(document.createElement(s),t,e)}function v(s,t,...e){return Object.assign(o("button",s,...e),{onclick:t})}function c(s,t,e={}){return v({"data-name":s,...e},t,s)}function y(s,t,e,n={}){let i=o("input",{autocomplete:"off","data-name":s,...n}),r=o("form",{},o("label",{},s,i),o("button",{},t));return r.onsubmit=l=>{l.preventDefault(),e(i.value.trim())},r}function h(s,...t){let e=s.getRootNode().activeElement,n=s.contains(e)&&e.dataset.name;s.replaceChildren(...t.filter(Boolean));let i=[...s.querySelectorAll("[data-name]")];n&&i.find(r=>r.dataset.name===n)?.focus({preventScroll:!0})}function k({options:s,tally:t,right:e,mine:n}){let i=Math.max(1,...t??[]),r=s.map((l,a)=>o("li",{class:e?.[a]?"right":e&&"wrong",style:`--share:${100*(t?.[a]??0)/i}%`},o("span",{},e?.[a]?"✓ ":"",l,a===n?" (you)":""),t&&o("b",{},String(t[a]))));return o("ul",{class:`tally ${s.length>8?"many":""}`},...r)}function x(s){let t="";try{t=localStorage.getItem(s)??""}catch{}return{get:()=>t,set(e){t=e;try{localStorage.setItem(s,e)}catch{}}}}var U=/^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/,q=5;function _(s){return!U.test(new URL(s).hostname)}function S({address:s,code:t,qr:e,poll:n},i,r){let l=o("p",{class:"where"},o("span",{},s.replace(/^http:\/\//,"")),o("b",{class:"code"},t)),a=y("Address for phones","Use",r,{value:s.replace(/\/join$/,"")});if(_(s)){let p=o("img",{src:e,alt:`QR code that joins class ${t}`});return n?[n.options.length<=q&&p,l]:[p,l,o("details",{},o("summary",{},"Change the address"),a)]}let d=location.port&&`:${location.port}`,R=i.length?"Put the phones on this computer's network, and use its address there:":"Restart the app with --server.address 0.0.0.0, then use this computer's network address.",O=i.map(p=>c(`Use ${p}`,()=>r(`${location.protocol}//${p}${d}`),{class:"main"})),L=`No phone can reach ${new URL(s).hostname}, which means this computer only.`;return[o("p",{class:"warning"},o("b",{},L)," ",R),o("div",{class:"row"},...O),a,l]}var j=Symbol(),M="No connection to the server. Trying again…",E="That did not reach the server. Check your connection, and try again.",m=class{constructor(t,e,n){Object.assign(this,{url:t,identity:e,listener:n,seen:-1,open:!0}),this.queue=Promise.resolve(),this.wake=()=>this.watching?.abort(j),document.addEventListener("visibilitychange",this.wake)}async post(t,e=new AbortController){let n=setTimeout(()=>e.abort(),12e3);try{let i=JSON.stringify({...this.identity,...t});return await fetch(this.url,{method:"POST",body:i,signal:e.signal})}finally{clearTimeout(n)}}async receive(t){if(!this.open||t.status===204)return this.open;if(t.status===410)return this.close(),this.listener.ended(),!1;let e=await t.json();return t.ok?e.version>this.seen&&(this.seen=e.version,this.listener.show(e)):this.listener.trouble(e.refusal??E),t.ok}async watch(){let t=!0;for(;this.open;){this.watching=new AbortController;let e=!1;try{e=await this.receive(await this.post({do:"watch",seen:this.seen},this.watching))}catch{if(this.watching.signal.reason===j)continue}this.open&&e!==t&&this.listener.trouble(e?"":M),t=e,e||await new Promise(n=>setTimeout(n,1e3))}}send(t){return this.queue=this.queue.then(async()=>{this.listener.trouble("");try{return await this.receive(await this.post(t.call?t():t))}catch{return this.listener.trouble(E),!1}}),this.queue}close(){this.open=!1,this.wake(),document.removeEventListener("visibilitychange",this.wake)}};var C=`.classroom > button {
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

.joining img {
  align-self: center;
  width: min(100%, 46vh);
}

.where {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.6em;
  align-items: baseline;
  justify-content: space-between;
}

.code {
  font-size: 1.7em;
  letter-spacing: 0.1em;
}

.aside img {
  width: 24vh;
}

.aside .code {
  font-size: 1.1em;
}

.arrivals {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.7em;
}

.actions,
.joining details {
  font-size: 0.8em;
}

.actions {
  margin-top: auto;
}
`;var u=class{constructor(t,e){Object.assign(this,{steps:t,send:e}),this.options=o("div",{class:"stack"}),this.count=o("p",{class:"count",role:"status"}),this.buttons=o("div",{class:"row"});let n=o("div",{class:"row foot"},this.count,this.buttons);this.node=o("div",{class:"stack"},this.options,n)}show({poll:t,members:e}){this.count.textContent=`${t.answered} of ${e} answered`;let n=`${t.number} ${t.phase}`;if(n===this.shown)return;this.shown=n,h(this.options,k(t),t.explanation&&o("p",{},t.explanation));let i=Object.entries(this.steps[t.phase]).map(([r,l],a)=>c(r,()=>this.send({do:l}),{class:a||l==="again"?null:"main","data-name":`step ${a}`}));h(this.buttons,...i)}};var I=6e4;function T(s,t){let e=URL.createObjectURL(s);o("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),I)}var $=`.lab {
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
`;var A=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function z(s,...t){let e=new WeakMap;return n=>{let i=n.parentElement;if(!e.has(i)){let a=i instanceof ShadowRoot?i:i.attachShadow({mode:"open"}),d=a.appendChild(o("style",{},A,$,...t));e.set(i,{sheet:d,view:new s(a)})}let{sheet:r,view:l}=e.get(i);return l.update(n),n.data.awaited&&requestAnimationFrame(()=>n.setTriggerValue("shown",!0)),()=>{l.destroy(),r.remove(),e.delete(i)}}}var J={open:{"Show the votes":"tally"},tally:{"Show the answer":"answer","Ask again":"again"},answer:{"Ask again":"again"}},H="Students join on their phones, with no account. They answer each lesson's question, predict any scenario, and play Be the learner together.",K=12,b=class{constructor(t){this.key=x("bai-lab class key"),this.opener=c("Class",()=>this.toggle(),{"aria-expanded":"false"}),this.title=o("h2"),this.alert=o("p",{role:"alert",class:"warning"}),this.joining=o("div",{class:"stack joining"}),this.arrivals=o("p",{class:"arrivals"}),this.poll=new u(J,n=>this.line.send(n)),this.actions=o("div",{class:"stack actions"});let e=c("✕",()=>this.toggle(),{"aria-label":"Close the panel"});this.panel=o("section",{class:"panel stack",popover:"manual","aria-label":"Live class"},o("header",{},this.title,e),this.alert,this.poll.node,this.joining,this.arrivals,this.actions),this.panel.onkeydown=n=>{n.key==="Escape"&&this.toggle(),n.target.matches("input")&&n.stopPropagation()},this.root=t.appendChild(o("div",{class:"lab classroom"},this.opener,this.panel)),this.offerStart()}update({data:t,setTriggerValue:e}){Object.assign(this,{data:t,tell:e}),this.key.get()&&!this.line&&this.connect(),t.key!==this.key.get()&&this.tell("hosting",this.key.get()),this.view&&this.show(this.view)}toggle(){this.panel.togglePopover();let t=this.panel.matches(":popover-open");this.opener.setAttribute("aria-expanded",t),document.documentElement.classList.toggle("class-panel",t),dispatchEvent(new Event("resize")),(t?this.panel.querySelector("button"):this.opener).focus()}offerStart(){this.view=this.layout=this.poll.shown=void 0,this.opener.textContent="Class",this.opener.className="",this.title.textContent="A live class",this.poll.node.hidden=!0,this.arrivals.textContent="";let t=c("Start a class",()=>this.start(t),{class:"main"});h(this.joining,o("p",{},H),t),h(this.actions)}async start(t){t.disabled=!0;try{let e=JSON.stringify({do:"start",address:g()}),n=await fetch(f,{method:"POST",body:e}),{key:i,refusal:r}=await n.json();this.trouble(r??""),i&&(this.key.set(i),this.connect(),this.tell("hosting",i))}catch{this.trouble("The server did not answer. Check that the app is still running.")}t.disabled=!!this.line}connect(){this.line=new m(f,{key:this.key.get()},this),this.line.watch()}show(t){this.view=t;let{poll:e,members:n,nicknames:i}=t;this.opener.className="live",this.opener.textContent=e?`Class ${e.answered}/${n}`:`Class ${n}`,this.title.textContent=e?.text??"Join on your phone",this.poll.node.hidden=!e,e&&this.poll.show(t);let r=i.slice(-K).map(d=>o("bdi",{},d));h(this.arrivals,...e?[]:[o("b",{},`${n} joined`),...r]),this.joining.classList.toggle("aside",!!e);let l=this.data.hosts??[],a=JSON.stringify([t.address,e?.options.length,t.asked>0,l]);a!==this.layout&&(this.layout=a,h(this.joining,...S(t,l,d=>this.publish(d))),this.offerActions(t))}offerActions({poll:t,asked:e}){let n=this.data.questions.map(r=>c(r,()=>this.tell("ask",r))),i=c("End the class",()=>{confirm("End the class? Its tallies will be gone.")&&this.line.send({do:"end"})});h(this.actions,o("p",{},"Ask about the playground's scenario:"),o("div",{class:"row"},...n),o("div",{class:"row"},t&&c("Back to joining",()=>this.line.send({do:"lobby"})),e?c("Tallies as CSV",()=>this.download()):null,i))}publish(t){try{this.line.send({do:"publish",address:g(t)})}catch{this.trouble("The address must look like http://192.168.1.20:8501.")}}async download(){let t=await this.line.post({do:"download"}).catch(()=>null);if(!t?.ok)return this.trouble("The tallies could not be fetched.");T(await t.blob(),"tallies.csv")}trouble(t){this.alert.textContent=t}ended(){this.line=void 0,this.key.set(""),this.tell("hosting",""),this.offerStart(),this.trouble("The class has ended."),this.opener.textContent="Class ended"}destroy(){document.documentElement.classList.remove("class-panel"),this.line?.close(),this.root.remove()}},jt=z(b,w,C);export{jt as default};
