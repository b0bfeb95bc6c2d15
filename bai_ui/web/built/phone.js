// Built by scripts/bundle. Do not edit.
var j=`.lab.classroom {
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
`;var H="http://www.w3.org/2000/svg";function A(s,t,e){for(let[n,o]of Object.entries(t))o!=null&&s.setAttribute(n,o);return s.append(...e.filter(n=>n!=null)),s}function l(s,t={},...e){return A(document.createElement(s),t,e)}function p(s,t={},...e){return A(document.createElementNS(H,s),t,e)}function E(s){return s.charAt(0).toUpperCase()+s.slice(1)}function J(s,t){let e=Object.keys(t).map(n=>n.replace("*","\\*"));return s.split(new RegExp(`(${e.join("|")})`))}function R(s,t){return J(s,t).map((e,n)=>{if(n%2===0)return e;let[o,i]=e.split("_"),r=i&&p("tspan",{class:"subscript"},i);return p("tspan",{class:"symbol"},p("title",{},t[e]),o,r)})}function L(s){return Number.parseFloat(getComputedStyle(s).fontSize)}function v(s,t){return s.length<=t?s:t<5?`${s.slice(0,Math.max(t-1,1))}…`:`${s.slice(0,t-3)}…${s.slice(-2)}`}function b(s,t,e){return Math.min(Math.max(s,t),e)}function W(s){let t=s.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function Q(s){return Array.from({length:s},(t,e)=>(e+.5)/s)}function V(s){return`color-mix(in srgb, ${s} 72%, var(--st-text-color))`}function $(s,t,e){let[n,o]=W([s,t]),i=10**Math.floor(Math.log10((o-n)/e)),r=[1,2,5,10].map(c=>c*i).find(c=>(o-n)/c<=e),h=Math.ceil(n/r-1e-9),a=Math.floor(o/r+1e-9)-h+1;return Array.from({length:a},(c,m)=>(h+m)*r+0)}function w(s){let e={maximumSignificantDigits:5,notation:Math.abs(s)>=1e5?"compact":"standard"};return s.toLocaleString("en",e).replace("-","−")}var N=document.createElement("canvas").getContext("2d"),C=class{constructor(t,e,n,o,i,r){Object.assign(this,o,{glossary:e,em:n,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:h,top:a,width:c,height:m}=this;this.back=p("g"),this.marks=p("svg",{x:h,y:a,width:c,height:m,viewBox:`${h} ${a} ${c} ${m}`}),this.front=p("g"),t.append(this.back,this.marks,this.front)}x(t){let[e,n]=this.xRange;return this.left+this.width*b((t-e)/(n-e),-1e3,1e3)}y(t){let[e,n]=this.yRange;return this.bottom-this.height*b((t-e)/(n-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),n=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(n.x-this.left)/this.width,i=(this.bottom-n.y)/this.height,r=([h,a],c)=>h+(a-h)*c;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let n=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+n(i,r)).join("")}add(t,e,n=this.marks,...o){return n.appendChild(p(t,e,...o))}line(t,e,n,o=""){return this.add("path",{d:this.trace(t,e),stroke:n,class:`line ${o}`})}area(t,e,n,o,i){let r=`${this.trace([...t,...t.toReversed()],[...n,...e.toReversed()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,n,o){return`${this.trace([t,n,n,t],[e,e,o,o])}Z`}strip(t,e,n,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:n,opacity:o})}text(t,e,n,{anchor:o="middle",colour:i,kind:r="",layer:h=this.front}={}){let a={x:e,y:n,"text-anchor":o,class:r,style:i&&`fill:${V(i)}`};return this.add("text",a,h,...R(t,this.glossary))}measure(t){return this.font??=`700 ${.97*this.em}px ${getComputedStyle(this.front).fontFamily}`,N.font=this.font,N.measureText(t).width}fit(t,e){let n=this.measure(t);return n<=e?t:v(t,Math.floor(t.length*e/n))}wrap(t,e,n=1){let o=[];for(let i of t.split(/\s+/)){let r=`${o.at(-1)} ${i}`;o.length&&n*this.measure(r)<=e?o[o.length-1]=r:o.push(i)}return o.map(i=>this.fit(i,e/n))}within(t,e,n,o){let i=this.fit(t,this.width),r=this.measure(i)/2;return this.text(i,b(e,this.left+r,this.right-r),n,o)}labelRow(t,e,n){let o=[];for(let{text:i,x:r,...h}of t){let a=this.measure(i)*(h.kind==="tick"?.44:.5),c=b(r,this.left+a,this.right-a),m=([d,f])=>Math.abs(d-c)>f+a+.4*this.em;o.some(d=>d[2]===i)||2*a>this.width||!o.every(m)||(o.push([c,a,i]),this.text(i,c,e,{...h,layer:n}))}}labelColumn(t,e,n){let o=t[0]?.lines.length??1,i=Math.min(1.02*o*this.em,(this.height+this.em)/t.length),r=t.toSorted((a,c)=>a.y-c.y),h=r.map(a=>b(a.y,this.top,this.bottom));for(let a=1;a<h.length;a++)h[a]=Math.max(h[a],h[a-1]+i);for(let a=h.length-1;a>=0;a--)h[a]=Math.min(h[a],a===h.length-1?this.bottom:h[a+1]-i);r.forEach((a,c)=>{a.lines.forEach((m,u)=>{let d=h[c]+(u-(o-1)/2)*.95*this.em;this.text(m,e,d,{...a,anchor:n}).append(p("title",{},a.hint))})})}xAxis(t,{zero:e=0,scale:n=1}={}){this.baseline();let[o,i]=this.xRange.map(r=>e+n*r);for(let r of $(o,i,Math.max(2,this.width/(3.4*this.em)))){let h=this.x((r-e)/n);this.text(w(r),h,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis({zero:t=0,scale:e=1}={}){let[n,o]=this.yRange.map(i=>t+e*i);for(let i of $(n,o,Math.max(2.6,this.height/(2*this.em)))){let r=this.y((i-t)/e);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),this.text(w(i),this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){this.text(t,this.left+this.width/2,this.bottom+e*this.em,{kind:"tick"})}contextAxis({groups:t,story:e},{ticks:n=!1}={}){let o=this.bottom+.75*this.em;if(n){let h=this.fit(E(e.context),this.left-.8*this.em);this.text(h,0,o,{anchor:"start",kind:"tick strong"})}if(n&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}if(this.baseline(),!t.length){this.text(w(e.low),this.left,o,{kind:"tick",anchor:"start"}),this.text(w(e.high),this.right,o,{kind:"tick",anchor:"end"}),this.caption(this.fit(e.context,this.width-4*this.em),.75);return}let i=Math.ceil(t.length*2.2*this.em/this.width),r=Math.floor(i*this.width/t.length/(.48*this.em));Q(t.length).forEach((h,a)=>{if(a%i)return;this.text(v(t[a],r),this.x(h),o,{kind:"tick"}).append(p("title",{},t[a]))})}},x=class extends C{constructor(t,e,{x:n,y:o,margin:i}){let r=L(t)||14,[h,a,c,m]=i.map(f=>f*r),u={top:h,left:m,right:Math.max(t.clientWidth-a,m+1),bottom:Math.max(t.clientHeight-c,h+1)},d=p("svg",{class:"chart"});t.replaceChildren(d),super(d,e,r,u,n,o)}static tickRoom({zero:t,scale:e},[n,o]=[0,1]){return .5+.44*Math.max(...$(t+e*n,t+e*o,30).map(r=>w(r).length))}};var O={"α*":"The true α",α:"A guess at how to reweight the samples"},Z={zero:0,scale:1};function F(s,t,[e,n],o){let i=r=>e.map((h,a)=>h+r*n[a]);s.area(t,i(-1),i(1),o,.16),s.line(t,e,o)}function q(s,t){s.text(t,s.left+s.width/2,s.top+s.height/4,{kind:"tick"})}function P({guesses:s,curves:t,colours:e},n){let o=(a,c)=>l("div",{class:`plot ${a}`,role:"img","aria-label":c}),i=o("arms","Each arm's estimated mean at each guess α"),r=o("moment","The misfit of each guess α");return{plots:[i,r],draw:()=>{let a=new x(i,O,{x:[0,1],y:[.05,.8],margin:[.3,3.2,.3,2.2]});a.yAxis(Z);let c=n.flatMap((u,d)=>t[d]?(F(a,s,t[d],e[d]),{lines:[u],y:a.y(t[d][0].at(-1)),colour:e[d],hint:u}):[]);a.labelColumn(c,a.right+4,"start"),c.length||q(a,"Pull an arm to see its mean");let m=new x(r,O,{x:[0,1],y:[-.6,.6],margin:[.3,3.2,1.4,2.2]});m.line([0,1],[0,0],"currentColor","truth"),m.text("fits",m.right+4,m.y(0),{anchor:"start"}),m.baseline(),m.caption("guess α",.8),t.at(-1)?F(m,s,t.at(-1),e.at(-1)):q(m,"Draw contexts to look for α*")}}}var X="No connection to the server. Trying again…",B="That did not reach the server. Check your connection, and try again.",y=class{constructor(t,e,n){Object.assign(this,{url:t,identity:e,listener:n,seen:-1,open:!0}),this.queue=Promise.resolve(),this.wake=()=>this.watching?.abort(),document.addEventListener("visibilitychange",this.wake)}async post(t,e=new AbortController){let n=setTimeout(()=>e.abort(),12e3);try{let o=JSON.stringify({...this.identity,...t});return await fetch(this.url,{method:"POST",body:o,signal:e.signal})}finally{clearTimeout(n)}}async receive(t){if(!this.open||t.status===204)return this.open;if(t.status===410)return this.close(),this.listener.ended(),!1;let e=await t.json();return t.ok?e.version>this.seen&&(this.seen=e.version,this.listener.show(e)):this.listener.trouble(e.refusal??B),t.ok}async watch(){let t=!0;for(;this.open;){this.watching=new AbortController;let e=!1;try{e=await this.receive(await this.post({do:"watch",seen:this.seen},this.watching))}catch{if(this.watching.signal.aborted)continue}this.open&&e!==t&&this.listener.trouble(e?"":X),t=e,e||await new Promise(n=>setTimeout(n,1e3))}}send(t){return this.queue=this.queue.then(async()=>{this.listener.trouble("");try{return await this.receive(await this.post(t.call?t():t))}catch{return this.listener.trouble(B),!1}}),this.queue}close(){this.open=!1,this.wake(),document.removeEventListener("visibilitychange",this.wake)}};function k(s,t,e={}){let n=l("button",{type:"button","data-name":s,...e},s);return n.onclick=t,n}function M(s,t,e,n={}){let o=l("input",{autocomplete:"off","data-name":s,...n}),i=l("form",{},l("label",{},s,o),l("button",{},t));return i.onsubmit=r=>{r.preventDefault(),e(o.value.trim())},i}function g(s,...t){let e=s.getRootNode().activeElement,n=s.contains(e)&&e.dataset.name;s.replaceChildren(...t.filter(Boolean));let o=[...s.querySelectorAll("[data-name]")];n&&o.find(i=>i.dataset.name===n)?.focus({preventScroll:!0})}function I({options:s,tally:t,right:e,mine:n}){let o=Math.max(1,...t??[]),i=s.map((r,h)=>l("li",{class:e?.[h]?"right":e&&"wrong",style:`--share:${100*(t?.[h]??0)/o}%`},l("span",{},e?.[h]?"✓ ":"",r,h===n?" (you)":""),t&&l("b",{},String(t[h]))));return l("ul",{class:`tally ${s.length>8?"many":""}`},...i)}function S(s){let t="";try{t=localStorage.getItem(s)??""}catch{}return{get:()=>t,set(e){t=e;try{localStorage.setItem(s,e)}catch{}}}}var _=`html {
  --st-font: system-ui, sans-serif;
  --st-text-color: #1b2330;
  --st-background-color: #fff;
  --st-primary-color: #0067a5;
  background: var(--st-background-color);
  color-scheme: light dark;
}

@media (prefers-color-scheme: dark) {
  html {
    --st-text-color: #e9edf4;
    --st-background-color: #10141c;
    --st-primary-color: #2f8fd6;
  }
}

body {
  max-width: 32rem;
  margin: 0 auto;
  padding: 0.6rem 0.9rem 2rem;
}

header {
  display: flex;
  justify-content: space-between;
  margin-bottom: 0.7em;
  color: var(--soft-text);
  font-size: 0.9em;
}

h1 {
  font-size: 1.45em;
}

h1.small {
  font-size: 1em;
}

.classroom :is(button, input) {
  min-height: 2.75rem;
  touch-action: manipulation;
}

.classroom .options button {
  padding: 0.65em 0.9em;
  font-size: 1.2em;
  text-align: left;
  overflow-wrap: anywhere;
}

.classroom .even button {
  flex: 1 1 auto;
  padding-inline: 0.2em;
  font-size: 0.92em;
}

.tally {
  font-size: 1.2em;
}

.status {
  font-weight: 650;
}

.plot.arms {
  flex: 0 0 max(9rem, 26vh);
}

.plot.moment {
  flex: 0 0 max(5.5rem, 14vh);
}
`;var Y=`.lab {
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
  font-size: 0.92em;
  dominant-baseline: central;
}

.chart .tick {
  fill: var(--soft-text);
  font-size: 0.85em;
}

.chart .small {
  font-size: 0.87em;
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
`;function et(){let s=S("bai-lab student");return s.get()||s.set(crypto.getRandomValues(new Uint32Array(4)).join("-")),s.get()}var T=class{constructor(){this.joined=S("bai-lab class joined"),this.where=l("span"),this.alert=l("p",{role:"alert",class:"warning"}),this.content=l("div",{class:"stack"}),this.status=l("p",{role:"status",class:"status"});let t=l("header",{},l("span",{},"Best arm lab"),this.where),e=l("main",{class:"stack"},this.alert,this.content,this.status);document.head.append(l("style",{},Y,j,_)),document.body.append(l("div",{class:"lab classroom"},t,e)),addEventListener("resize",()=>this.redraw?.())}askForCode(t="Join a class"){let n=M("The code on the screen","Join",o=>this.join(o),{autocapitalize:"characters",spellcheck:"false",required:""});this.where.textContent=this.status.textContent="",g(this.content,l("h1",{},t),n)}async join(t){this.code=t.replace(/\s/g,"").toUpperCase(),this.line?.close(),this.shown=void 0,this.line=new y(`${location.pathname}/student`,{code:this.code,who:et()},this),await this.line.send({do:"join"})&&(this.joined.set(this.code),history.replaceState(null,"",`?c=${this.code}`),this.line.watch())}show(t){let{poll:e}=t;this.poll=e,this.where.textContent=[t.nickname,t.code].filter(Boolean).join(" · "),this.shown!==e?.number&&this.trouble(""),this.shown=e?.number,this.redraw=void 0,e?e.phase!=="open"?this.showOutcome(e):e.game?this.showGame(e):this.showQuestion(e):this.showLobby(t)}showLobby({nickname:t,longestNickname:e}){let i=M("Nickname, if you like. The room will see it","Save",r=>this.line.send({do:"rename",nickname:r}),{value:t,maxlength:e});g(this.content,l("h1",{},"You are in"),i),this.status.textContent="The next question will appear here."}vote(t,e){this.line.send(()=>{let{mine:n,sure:o}=this.poll?.number===t.number?this.poll:t;return{do:"vote",poll:t.number,option:n,sure:o,...e}})}optionButtons(t){return t.options.map((e,n)=>k(e,()=>this.vote(t,{option:n}),{"aria-pressed":n===t.mine}))}showQuestion(t){let e=l("div",{class:"stack options"},...this.optionButtons(t));g(this.content,l("h1",{},t.text),e),this.acknowledge(t,"Tap your answer.")}acknowledge({mine:t,options:e},n){this.status.textContent=t===null?n:`Counted: ${e[t]}. You can change it until the question closes.`}showGame(t){let{spent:e,budget:n,purchase:o,colours:i,confidence:r}=t.game,{plots:h,draw:a}=P(t.game,t.options),c=[...t.options,"Contexts"].map((f,z)=>k(`+ ${f}`,()=>this.line.send({do:"buy",poll:t.number,item:z}),{style:`border-bottom: 0.25em solid ${i[z]}`,disabled:e+o>n?"":null})),m=[!1,!0].map(f=>k(f?`I am ${r} sure`:"It is a guess",()=>this.vote(t,{sure:f}),{"aria-pressed":t.mine!==null&&f===t.sure,disabled:t.mine===null?"":null})),u=f=>l("div",{class:"row even"},...f),d=`${(n-e).toLocaleString("en")} left`;g(this.content,l("h1",{class:"small"},"Which arm is on top where the lower curve fits?"),...h,l("p",{},`Each tap buys ${o} samples: `,l("b",{},d)),u(c),l("p",{},"Name the best arm, on as few as you dare"),u(this.optionButtons(t)),u(m)),this.redraw=a,a(),this.acknowledge(t,"")}showOutcome(t){let{mine:e,right:n,explanation:o,game:i}=t,r=o&&l("p",{},o);g(this.content,l("h1",{},t.text),I(t),r);let h=i?`, on ${i.spent.toLocaleString("en")} samples`:"";e===null?this.status.textContent="The question closed before you answered.":n?this.status.textContent=`You were ${n[e]?"right":"wrong"}${h}.`:this.status.textContent="The question has closed. Wait for the answer."}trouble(t){this.alert.textContent=t}ended(){let t=this.joined.get()===this.code;this.askForCode(t?"This class has ended":void 0),this.trouble(t?"":`No class has the code ${this.code}. Check it against the screen.`)}},D=new T,U=new URLSearchParams(location.search).get("c");D.askForCode();U&&D.join(U);
