// Built by scripts/bundle. Do not edit.
var f="join/presenter";function b(n=location.origin){let{origin:t,pathname:e}=new URL(n.includes("://")?n:`http://${n}`);return e==="/"?t+new URL("join",location.href).pathname:`${t}${e.replace(/(\/join)?\/*$/,"")}/join`}var w=`.lab.classroom {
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
  border-color: #0067a5;
  background: #0067a5;
  color: #fff;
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
  border-left: 0.3em solid #e69f00;
  border-radius: 0.4em;
  background: #e69f0022;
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
  --bar: #1a7fc150;
  display: flex;
  gap: 0.6em;
  justify-content: space-between;
  padding: 0.22em 0.6em;
  border: 1px solid var(--hairline);
  border-radius: 0.4em;
  background: linear-gradient(to right, var(--bar) var(--share), transparent 0);
}

.tally .right {
  --bar: #009e7360;
  border-color: #009e73;
  font-weight: 700;
}

.tally .wrong {
  --bar: #9aa1ad50;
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
`;function N(n,t,e){for(let[s,i]of Object.entries(t))i!=null&&n.setAttribute(s,i);return n.append(...e.filter(s=>s!=null)),n}function o(n,t={},...e){return N(document.createElement(n),t,e)}function v(n,t,...e){return Object.assign(o("button",n,...e),{onclick:t})}function c(n,t,e={}){return v({"data-name":n,...e},t,n)}function y(n,t,e,s={}){let i=o("input",{autocomplete:"off","data-name":n,...s}),r=o("form",{},o("label",{},n,i),o("button",{},t));return r.onsubmit=l=>{l.preventDefault(),e(i.value.trim())},r}function h(n,...t){let e=n.getRootNode().activeElement,s=n.contains(e)&&e.dataset.name;n.replaceChildren(...t.filter(Boolean));let i=[...n.querySelectorAll("[data-name]")];s&&i.find(r=>r.dataset.name===s)?.focus({preventScroll:!0})}function k({options:n,tally:t,right:e,mine:s}){let i=Math.max(1,...t??[]),r=n.map((l,a)=>o("li",{class:e?.[a]?"right":e&&"wrong",style:`--share:${100*(t?.[a]??0)/i}%`},o("span",{},e?.[a]?"✓ ":"",l,a===s?" (you)":""),t&&o("b",{},String(t[a]))));return o("ul",{class:`tally ${n.length>8?"many":""}`},...r)}function x(n){let t="";try{t=localStorage.getItem(n)??""}catch{}return{get:()=>t,set(e){t=e;try{localStorage.setItem(n,e)}catch{}}}}var P=/^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/,U=5;function q(n){return!P.test(new URL(n).hostname)}function S({address:n,code:t,qr:e,poll:s},i,r){let l=o("p",{class:"where"},o("span",{},n.replace(/^http:\/\//,"")),o("b",{class:"code"},t)),a=y("Address for phones","Use",r,{value:n.replace(/\/join$/,"")});if(q(n)){let p=o("img",{src:e,alt:`QR code that joins class ${t}`});return s?[s.options.length<=U&&p,l]:[p,l,o("details",{},o("summary",{},"Change the address"),a)]}let d=location.port&&`:${location.port}`,z=i.length?"Put the phones on this computer's network, and use its address there:":"Restart the app with --server.address 0.0.0.0, then use this computer's network address.",R=i.map(p=>c(`Use ${p}`,()=>r(`${location.protocol}//${p}${d}`),{class:"main"})),O=`No phone can reach ${new URL(n).hostname}, which means this computer only.`;return[o("p",{class:"warning"},o("b",{},O)," ",z),o("div",{class:"row"},...R),a,l]}var j=Symbol(),M="No connection to the server. Trying again…",E="That did not reach the server. Check your connection, and try again.",u=class{constructor(t,e,s){Object.assign(this,{url:t,identity:e,listener:s,seen:-1,open:!0}),this.queue=Promise.resolve(),this.wake=()=>this.watching?.abort(j),document.addEventListener("visibilitychange",this.wake)}async post(t,e=new AbortController){let s=setTimeout(()=>e.abort(),12e3);try{let i=JSON.stringify({...this.identity,...t});return await fetch(this.url,{method:"POST",body:i,signal:e.signal})}finally{clearTimeout(s)}}async receive(t){if(!this.open||t.status===204)return this.open;if(t.status===410)return this.close(),this.listener.ended(),!1;let e=await t.json();return t.ok?e.version>this.seen&&(this.seen=e.version,this.listener.show(e)):this.listener.trouble(e.refusal??E),t.ok}async watch(){let t=!0;for(;this.open;){this.watching=new AbortController;let e=!1;try{e=await this.receive(await this.post({do:"watch",seen:this.seen},this.watching))}catch{if(this.watching.signal.reason===j)continue}this.open&&e!==t&&this.listener.trouble(e?"":M),t=e,e||await new Promise(s=>setTimeout(s,1e3))}}send(t){return this.queue=this.queue.then(async()=>{this.listener.trouble("");try{return await this.receive(await this.post(t.call?t():t))}catch{return this.listener.trouble(E),!1}}),this.queue}close(){this.open=!1,this.wake(),document.removeEventListener("visibilitychange",this.wake)}};var C=`.classroom > button {
  padding: 0.2em 0.6em;
  font-size: 0.9em;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

.classroom > button.live {
  border-color: #009e73;
  background: #009e7322;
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
  box-shadow: 0 0 1.5em #0005;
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
`;var m=class{constructor(t,e){Object.assign(this,{steps:t,send:e}),this.options=o("div",{class:"stack"}),this.count=o("p",{class:"count",role:"status"}),this.buttons=o("div",{class:"row"});let s=o("div",{class:"row foot"},this.count,this.buttons);this.node=o("div",{class:"stack"},this.options,s)}show({poll:t,members:e}){this.count.textContent=`${t.answered} of ${e} answered`;let s=`${t.number} ${t.phase}`;if(s===this.shown)return;this.shown=s,h(this.options,k(t),t.explanation&&o("p",{},t.explanation));let i=Object.entries(this.steps[t.phase]).map(([r,l],a)=>c(r,()=>this.send({do:l}),{class:a||l==="again"?null:"main","data-name":`step ${a}`}));h(this.buttons,...i)}};var B=6e4;function $(n,t){let e=URL.createObjectURL(n);o("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),B)}var T=`.lab {
  --hairline: color-mix(in srgb, var(--st-text-color) 13%, transparent);
  --soft-text: color-mix(in srgb, var(--st-text-color) 72%, transparent);
  --gone-ground: color-mix(in srgb, var(--st-text-color) 7%, var(--st-background-color));
  --tolerance: #f0d642;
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
`;function A(n,...t){let e=new WeakMap;return s=>{let i=s.parentElement;if(!e.has(i)){let a=i instanceof ShadowRoot?i:i.attachShadow({mode:"open"}),d=a.appendChild(o("style",{},T,...t));e.set(i,{sheet:d,view:new n(a)})}let{sheet:r,view:l}=e.get(i);return l.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{l.destroy(),r.remove(),e.delete(i)}}}var F={open:{"Show the votes":"tally"},tally:{"Show the answer":"answer","Ask again":"again"},answer:{"Ask again":"again"}},W="Students join on their phones, with no account. They answer each lesson's question, predict any scenario, and play Be the learner together.",J=12,g=class{constructor(t){this.key=x("bai-lab class key"),this.opener=c("Class",()=>this.toggle(),{"aria-expanded":"false"}),this.title=o("h2"),this.alert=o("p",{role:"alert",class:"warning"}),this.joining=o("div",{class:"stack joining"}),this.arrivals=o("p",{class:"arrivals"}),this.poll=new m(F,s=>this.line.send(s)),this.actions=o("div",{class:"stack actions"});let e=c("✕",()=>this.toggle(),{"aria-label":"Close the panel"});this.panel=o("section",{class:"panel stack",popover:"manual","aria-label":"Live class"},o("header",{},this.title,e),this.alert,this.poll.node,this.joining,this.arrivals,this.actions),this.panel.onkeydown=s=>{s.key==="Escape"&&this.toggle(),s.target.matches("input")&&s.stopPropagation()},this.root=t.appendChild(o("div",{class:"lab classroom"},this.opener,this.panel)),this.offerStart()}update({data:t,setTriggerValue:e}){Object.assign(this,{data:t,tell:e}),this.key.get()&&!this.line&&this.connect(),t.key!==this.key.get()&&this.tell("hosting",this.key.get()),this.view&&this.show(this.view)}toggle(){this.panel.togglePopover();let t=this.panel.matches(":popover-open");this.opener.setAttribute("aria-expanded",t),document.documentElement.classList.toggle("class-panel",t),dispatchEvent(new Event("resize")),(t?this.panel.querySelector("button"):this.opener).focus()}offerStart(){this.view=this.layout=this.poll.shown=void 0,this.opener.textContent="Class",this.opener.className="",this.title.textContent="A live class",this.poll.node.hidden=!0,this.arrivals.textContent="";let t=c("Start a class",()=>this.start(t),{class:"main"});h(this.joining,o("p",{},W),t),h(this.actions)}async start(t){t.disabled=!0;try{let e=JSON.stringify({do:"start",address:b()}),s=await fetch(f,{method:"POST",body:e}),{key:i,refusal:r}=await s.json();this.trouble(r??""),i&&(this.key.set(i),this.connect(),this.tell("hosting",i))}catch{this.trouble("The server did not answer. Check that the app is still running.")}t.disabled=!!this.line}connect(){this.line=new u(f,{key:this.key.get()},this),this.line.watch()}show(t){this.view=t;let{poll:e,members:s,nicknames:i}=t;this.opener.className="live",this.opener.textContent=e?`Class ${e.answered}/${s}`:`Class ${s}`,this.title.textContent=e?.text??"Join on your phone",this.poll.node.hidden=!e,e&&this.poll.show(t);let r=i.slice(-J).map(d=>o("bdi",{},d));h(this.arrivals,...e?[]:[o("b",{},`${s} joined`),...r]),this.joining.classList.toggle("aside",!!e);let l=this.data.hosts??[],a=JSON.stringify([t.address,e?.options.length,t.asked>0,l]);a!==this.layout&&(this.layout=a,h(this.joining,...S(t,l,d=>this.publish(d))),this.offerActions(t))}offerActions({poll:t,asked:e}){let s=this.data.questions.map(r=>c(r,()=>this.tell("ask",r))),i=c("End the class",()=>{confirm("End the class? Its tallies will be gone.")&&this.line.send({do:"end"})});h(this.actions,o("p",{},"Ask about the playground's scenario:"),o("div",{class:"row"},...s),o("div",{class:"row"},t&&c("Back to joining",()=>this.line.send({do:"lobby"})),e?c("Tallies as CSV",()=>this.download()):null,i))}publish(t){try{this.line.send({do:"publish",address:b(t)})}catch{this.trouble("The address must look like http://192.168.1.20:8501.")}}async download(){let t=await this.line.post({do:"download"}).catch(()=>null);if(!t?.ok)return this.trouble("The tallies could not be fetched.");$(await t.blob(),"tallies.csv")}trouble(t){this.alert.textContent=t}ended(){this.line=void 0,this.key.set(""),this.tell("hosting",""),this.offerStart(),this.trouble("The class has ended."),this.opener.textContent="Class ended"}destroy(){document.documentElement.classList.remove("class-panel"),this.line?.close(),this.root.remove()}},yt=A(g,w,C);export{yt as default};
