// Built by scripts/bundle. Do not edit.
var p="join/presenter";var f=`.lab.classroom {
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
`;var g=Symbol(),T="No connection to the server. Trying again…",b="That did not reach the server. Check your connection, and try again.",c=class{constructor(t,e,o){Object.assign(this,{url:t,identity:e,listener:o,seen:-1,open:!0}),this.queue=Promise.resolve(),this.wake=()=>this.watching?.abort(g),document.addEventListener("visibilitychange",this.wake)}async post(t,e=new AbortController){let o=setTimeout(()=>e.abort(),12e3);try{let n=JSON.stringify({...this.identity,...t});return await fetch(this.url,{method:"POST",body:n,signal:e.signal})}finally{clearTimeout(o)}}async receive(t){if(!this.open||t.status===204)return this.open;if(t.status===410)return this.close(),this.listener.ended(),!1;let e=await t.json();return t.ok?e.version>this.seen&&(this.seen=e.version,this.listener.show(e)):this.listener.trouble(e.refusal??b),t.ok}async watch(){let t=!0;for(;this.open;){this.watching=new AbortController;let e=!1;try{e=await this.receive(await this.post({do:"watch",seen:this.seen},this.watching))}catch{if(this.watching.signal.reason===g)continue}this.open&&e!==t&&this.listener.trouble(e?"":T),t=e,e||await new Promise(o=>setTimeout(o,1e3))}}send(t){return this.queue=this.queue.then(async()=>{this.listener.trouble("");try{return await this.receive(await this.post(t.call?t():t))}catch{return this.listener.trouble(b),!1}}),this.queue}close(){this.open=!1,this.wake(),document.removeEventListener("visibilitychange",this.wake)}};function A(r,t,e){for(let[o,n]of Object.entries(t))n!=null&&r.setAttribute(o,n);return r.append(...e.filter(o=>o!=null)),r}function i(r,t={},...e){return A(document.createElement(r),t,e)}function w(r,t,...e){return Object.assign(i("button",r,...e),{onclick:t})}function h(r,t,e={}){return w({"data-name":r,...e},t,r)}function u(r,...t){let e=r.getRootNode().activeElement,o=r.contains(e)&&e.dataset.name;r.replaceChildren(...t.filter(Boolean));let n=[...r.querySelectorAll("[data-name]")];o&&n.find(a=>a.dataset.name===o)?.focus({preventScroll:!0})}function v({options:r,tally:t,right:e,mine:o}){let n=Math.max(1,...t??[]),a=r.map((l,s)=>i("li",{class:e?.[s]?"right":e&&"wrong",style:`--share:${100*(t?.[s]??0)/n}%`},i("span",{},e?.[s]?"✓ ":"",l,s===o?" (you)":""),t&&i("b",{},String(t[s]))));return i("ul",{class:`tally ${r.length>8?"many":""}`},...a)}var d=class{constructor(t,e){Object.assign(this,{steps:t,send:e}),this.options=i("div",{class:"stack"}),this.count=i("p",{class:"count",role:"status"}),this.buttons=i("div",{class:"row"});let o=i("div",{class:"row foot"},this.count,this.buttons);this.node=i("div",{class:"stack"},this.options,o)}show({poll:t,members:e}){this.count.textContent=`${t.answered} of ${e} answered`;let o=`${t.number} ${t.phase}`;if(o===this.shown)return;this.shown=o,u(this.options,v(t),t.explanation&&i("p",{},t.explanation));let n=Object.entries(this.steps[t.phase]).map(([a,l],s)=>h(a,()=>this.send({do:l}),{class:s||l==="again"?null:"main","data-name":`step ${s}`}));u(this.buttons,...n)}};var k=`.lab {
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
`;var y=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function x(r,...t){let e=new WeakMap;return o=>{let n=o.parentElement;if(!e.has(n)){let s=n instanceof ShadowRoot?n:n.attachShadow({mode:"open"}),E=s.appendChild(i("style",{},y,k,...t));e.set(n,{sheet:E,view:new r(s)})}let{sheet:a,view:l}=e.get(n);return l.update(o),o.data.awaited&&requestAnimationFrame(()=>o.setTriggerValue("shown",!0)),()=>{l.destroy(),a.remove(),e.delete(n)}}}var S={"Ask again":"again"},R={open:{"Show the votes":"tally"},tally:S,answer:S},m=class{constructor(t){this.poll=new d(R,o=>this.line.send(o)),this.alert=i("p",{role:"alert"}),this.ask=h("Put this to the class",()=>this.tell("ask",!0),{hidden:""});let e=[this.poll.node,this.ask,this.alert];this.root=t.appendChild(i("div",{class:"lab classroom in-lesson"},...e))}update({data:t,setTriggerValue:e}){Object.assign(this,{data:t,tell:e}),this.line?.identity.key!==t.key&&(this.line?.close(),this.line=new c(p,{key:t.key},this),this.line.watch())}show(t){let e=n=>String([n?.text,n?.options]),o=e(t.poll)===e(this.data);this.poll.node.hidden=!o,this.ask.hidden=o,o&&this.poll.show(t)}trouble(t){this.alert.textContent=t}ended(){}destroy(){this.line?.close(),this.root.remove()}},Z=x(m,f);export{Z as default};
