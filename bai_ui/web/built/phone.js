// Built by scripts/bundle. Do not edit.
var A=`.lab.classroom {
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
`;var Q="http://www.w3.org/2000/svg";function R(s,t,e){for(let[o,n]of Object.entries(t))n!=null&&s.setAttribute(o,n);return s.append(...e.filter(o=>o!=null)),s}function l(s,t={},...e){return R(document.createElement(s),t,e)}function p(s,t={},...e){return R(document.createElementNS(Q,s),t,e)}function L(s,t,...e){return Object.assign(l("button",s,...e),{onclick:t})}function N(s){return s.charAt(0).toUpperCase()+s.slice(1)}var v=new WeakMap;function Z(s,t){if(!v.has(t)){let e=Object.keys(t).map(o=>o.replace("*","\\*"));v.set(t,new RegExp(`(${e.join("|")})`))}return s.split(v.get(t))}function O(s,t){return Z(s,t).map((e,o)=>{if(o%2===0)return e;let[n,i]=e.split("_"),r=i&&p("tspan",{class:"subscript"},i);return p("tspan",{class:"symbol"},p("title",{},t[e]),n,r)})}function q(s){return Number.parseFloat(getComputedStyle(s).fontSize)}function $(s,t){return s.length<=t?s:t<5?`${s.slice(0,Math.max(t-1,1))}…`:`${s.slice(0,t-3)}…${s.slice(-2)}`}function b(s,t,e){return Math.min(Math.max(s,t),e)}function K(s){let t=s.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function X(s){return Array.from({length:s},(t,e)=>(e+.5)/s)}function tt(s){return`color-mix(in srgb, ${s} 72%, var(--st-text-color))`}function M(s,t,e){let[o,n]=K([s,t]),i=10**Math.floor(Math.log10((n-o)/e)),r=[1,2,5,10].map(c=>c*i).find(c=>(n-o)/c<=e),h=Math.ceil(o/r-1e-9),a=Math.floor(n/r+1e-9)-h+1;return Array.from({length:a},(c,m)=>(h+m)*r+0)}function w(s){let e={maximumSignificantDigits:5,notation:Math.abs(s)>=1e5?"compact":"standard"};return s.toLocaleString("en",e).replace("-","−")}var F=document.createElement("canvas").getContext("2d"),C=new WeakMap;function et(s){return C.has(s)||C.set(s,getComputedStyle(s).fontFamily),C.get(s)}var S=class{constructor(t,e,o,n,i,r){Object.assign(this,n,{glossary:e,em:o,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:h,top:a,width:c,height:m}=this;this.back=p("g"),this.marks=p("svg",{x:h,y:a,width:c,height:m,viewBox:`${h} ${a} ${c} ${m}`}),this.front=p("g"),t.append(this.back,this.marks,this.front)}x(t){let[e,o]=this.xRange;return this.left+this.width*b((t-e)/(o-e),-1e3,1e3)}y(t){let[e,o]=this.yRange;return this.bottom-this.height*b((t-e)/(o-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),o=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),n=(o.x-this.left)/this.width,i=(this.bottom-o.y)/this.height,r=([h,a],c)=>h+(a-h)*c;return[r(this.xRange,n),r(this.yRange,i)]}trace(t,e){let o=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,n=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":n(r)+o(i,r)).join("")}add(t,e,o=this.marks,...n){return o.appendChild(p(t,e,...n))}line(t,e,o,n=""){return this.add("path",{d:this.trace(t,e),stroke:o,class:`line ${n}`})}area(t,e,o,n,i){let r=`${this.trace([...t,...[...t].reverse()],[...o,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:n,opacity:i})}box(t,e,o,n){return`${this.trace([t,o,o,t],[e,e,n,n])}Z`}strip(t,e,o,n){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:o,opacity:n})}text(t,e,o,{anchor:n="middle",colour:i,kind:r="",layer:h=this.front}={}){let a={x:e,y:o,"text-anchor":n,class:r,style:i&&`fill:${tt(i)}`};return this.add("text",a,h,...O(t,this.glossary))}measure(t){return F.font=`700 ${.97*this.em}px ${et(this.front.ownerSVGElement)}`,F.measureText(t).width}fit(t,e){let o=this.measure(t);return o<=e?t:$(t,Math.floor(t.length*e/o))}wrap(t,e,o=1){let n=[];for(let i of t.split(/\s+/)){let r=`${n.at(-1)} ${i}`;n.length&&o*this.measure(r)<=e?n[n.length-1]=r:n.push(i)}return n.map(i=>this.fit(i,e/o))}within(t,e,o,n){let i=this.fit(t,this.width),r=this.measure(i)/2;return this.text(i,b(e,this.left+r,this.right-r),o,n)}labelRow(t,e,o){let n=[];for(let{text:i,x:r,...h}of t){let a=this.measure(i)*(h.kind==="tick"?.44:.5),c=b(r,this.left+a,this.right-a),m=([d,f])=>Math.abs(d-c)>f+a+.4*this.em;n.some(d=>d[2]===i)||2*a>this.width||!n.every(m)||(n.push([c,a,i]),this.text(i,c,e,{...h,layer:o}))}}labelColumn(t,e,o){let n=t[0]?.lines.length??1,i=Math.min(1.02*n*this.em,(this.height+this.em)/t.length),r=[...t].sort((a,c)=>a.y-c.y),h=r.map(a=>b(a.y,this.top,this.bottom));for(let a=1;a<h.length;a++)h[a]=Math.max(h[a],h[a-1]+i);for(let a=h.length-1;a>=0;a--)h[a]=Math.min(h[a],a===h.length-1?this.bottom:h[a+1]-i);r.forEach((a,c)=>{a.lines.forEach((m,u)=>{let d=h[c]+(u-(n-1)/2)*.95*this.em;this.text(m,e,d,{...a,anchor:o}).append(p("title",{},a.hint))})})}xAxis(t,{zero:e=0,scale:o=1}={}){this.baseline();let[n,i]=this.xRange.map(r=>e+o*r);for(let r of M(n,i,Math.max(2,this.width/(3.4*this.em)))){let h=this.x((r-e)/o);this.text(w(r),h,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis({zero:t=0,scale:e=1}={}){let[o,n]=this.yRange.map(i=>t+e*i);for(let i of M(o,n,Math.max(2.6,this.height/(2*this.em)))){let r=this.y((i-t)/e);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),this.text(w(i),this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){this.text(t,this.left+this.width/2,this.bottom+e*this.em,{kind:"tick"})}contextAxis({groups:t,story:e},{ticks:o=!1}={}){let n=this.bottom+.75*this.em;if(o){let h=this.fit(N(e.context),this.left-.8*this.em);this.text(h,0,n,{anchor:"start",kind:"tick strong"})}if(o&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}if(this.baseline(),!t.length){this.text(w(e.low),this.left,n,{kind:"tick",anchor:"start"}),this.text(w(e.high),this.right,n,{kind:"tick",anchor:"end"}),this.caption(this.fit(e.context,this.width-4*this.em),.75);return}let i=Math.ceil(t.length*2.2*this.em/this.width),r=Math.floor(i*this.width/t.length/(.48*this.em));X(t.length).forEach((h,a)=>{if(a%i)return;this.text($(t[a],r),this.x(h),n,{kind:"tick"}).append(p("title",{},t[a]))})}},x=class extends S{constructor(t,e,{x:o,y:n,margin:i}){let r=q(t)||14,[h,a,c,m]=i.map(f=>f*r),u={top:h,left:m,right:Math.max(t.clientWidth-a,m+1),bottom:Math.max(t.clientHeight-c,h+1)},d=p("svg",{class:"chart"});t.replaceChildren(d),super(d,e,r,u,o,n)}static tickRoom({zero:t,scale:e},[o,n]=[0,1]){return .5+.44*Math.max(...M(t+e*o,t+e*n,30).map(r=>w(r).length))}};var P={"α*":"The true α",α:"A guess at how to reweight the samples"},ot={zero:0,scale:1};function B(s,t,[e,o],n){let i=r=>e.map((h,a)=>h+r*o[a]);s.area(t,i(-1),i(1),n,.16),s.line(t,e,n)}function I(s,t){s.text(t,s.left+s.width/2,s.top+s.height/4,{kind:"tick"})}function _({guesses:s,curves:t,colours:e},o){let n=(a,c)=>l("div",{class:`plot ${a}`,role:"img","aria-label":c}),i=n("arms","Each arm's estimated mean at each guess α"),r=n("moment","The misfit of each guess α");return{plots:[i,r],draw:()=>{let a=new x(i,P,{x:[0,1],y:[.05,.8],margin:[.3,3.2,.3,2.2]});a.yAxis(ot);let c=o.flatMap((u,d)=>t[d]?(B(a,s,t[d],e[d]),{lines:[u],y:a.y(t[d][0].at(-1)),colour:e[d],hint:u}):[]);a.labelColumn(c,a.right+4,"start"),c.length||I(a,"Pull an arm to see its mean");let m=new x(r,P,{x:[0,1],y:[-.6,.6],margin:[.3,3.2,1.4,2.2]});m.line([0,1],[0,0],"currentColor","truth"),m.text("fits",m.right+4,m.y(0),{anchor:"start"}),m.baseline(),m.caption("guess α",.8),t.at(-1)?B(m,s,t.at(-1),e.at(-1)):I(m,"Draw contexts to look for α*")}}}var Y=Symbol(),nt="No connection to the server. Trying again…",U="That did not reach the server. Check your connection, and try again.",y=class{constructor(t,e,o){Object.assign(this,{url:t,identity:e,listener:o,seen:-1,open:!0}),this.queue=Promise.resolve(),this.wake=()=>this.watching?.abort(Y),document.addEventListener("visibilitychange",this.wake)}async post(t,e=new AbortController){let o=setTimeout(()=>e.abort(),12e3);try{let n=JSON.stringify({...this.identity,...t});return await fetch(this.url,{method:"POST",body:n,signal:e.signal})}finally{clearTimeout(o)}}async receive(t){if(!this.open||t.status===204)return this.open;if(t.status===410)return this.close(),this.listener.ended(),!1;let e=await t.json();return t.ok?e.version>this.seen&&(this.seen=e.version,this.listener.show(e)):this.listener.trouble(e.refusal??U),t.ok}async watch(){let t=!0;for(;this.open;){this.watching=new AbortController;let e=!1;try{e=await this.receive(await this.post({do:"watch",seen:this.seen},this.watching))}catch{if(this.watching.signal.reason===Y)continue}this.open&&e!==t&&this.listener.trouble(e?"":nt),t=e,e||await new Promise(o=>setTimeout(o,1e3))}}send(t){return this.queue=this.queue.then(async()=>{this.listener.trouble("");try{return await this.receive(await this.post(t.call?t():t))}catch{return this.listener.trouble(U),!1}}),this.queue}close(){this.open=!1,this.wake(),document.removeEventListener("visibilitychange",this.wake)}};function k(s,t,e={}){return L({"data-name":s,...e},t,s)}function T(s,t,e,o={}){let n=l("input",{autocomplete:"off","data-name":s,...o}),i=l("form",{},l("label",{},s,n),l("button",{},t));return i.onsubmit=r=>{r.preventDefault(),e(n.value.trim())},i}function g(s,...t){let e=s.getRootNode().activeElement,o=s.contains(e)&&e.dataset.name;s.replaceChildren(...t.filter(Boolean));let n=[...s.querySelectorAll("[data-name]")];o&&n.find(i=>i.dataset.name===o)?.focus({preventScroll:!0})}function W({options:s,tally:t,right:e,mine:o}){let n=Math.max(1,...t??[]),i=s.map((r,h)=>l("li",{class:e?.[h]?"right":e&&"wrong",style:`--share:${100*(t?.[h]??0)/n}%`},l("span",{},e?.[h]?"✓ ":"",r,h===o?" (you)":""),t&&l("b",{},String(t[h]))));return l("ul",{class:`tally ${s.length>8?"many":""}`},...i)}function z(s){let t="";try{t=localStorage.getItem(s)??""}catch{}return{get:()=>t,set(e){t=e;try{localStorage.setItem(s,e)}catch{}}}}var G=`html {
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

footer {
  margin-top: 2.5em;
  color: var(--soft-text);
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

/* Phones before iOS 16.2 would otherwise lose every border, and draw labels in black. */
@supports not (color: color-mix(in srgb, red, blue)) {
  .lab.classroom {
    --hairline: #8885;
    --soft-text: var(--st-text-color);
  }

  .classroom .axis {
    stroke: #888;
  }

  .classroom .chart text {
    fill: currentColor !important;
  }
}
`;var D=`.lab {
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

@supports not selector(:popover-open) {
  .lab .enlarge {
    display: none;
  }
}
`;function rt(){let s=z("bai-lab student");return s.get()||s.set(crypto.getRandomValues(new Uint32Array(4)).join("-")),s.get()}var j=class{constructor(){this.joined=z("bai-lab class joined"),this.where=l("span"),this.alert=l("p",{role:"alert",class:"warning"}),this.content=l("div",{class:"stack"}),this.status=l("p",{role:"status",class:"status"}),this.footer=l("footer");let t=l("header",{},l("span",{},"Best arm lab"),this.where),e=l("main",{class:"stack"},this.alert,this.content,this.status);document.head.append(l("style",{},D,A,G)),document.body.append(l("div",{class:"lab classroom"},t,e,this.footer)),addEventListener("resize",()=>this.redraw?.())}askForCode(t="Join a class"){let o=T("The code on the screen","Join",n=>this.join(n),{autocapitalize:"characters",spellcheck:"false",required:""});this.where.textContent=this.status.textContent=this.footer.textContent="",this.redraw=void 0,g(this.content,l("h1",{},t),o)}async join(t){this.code=t.replace(/\s/g,"").toUpperCase(),this.line?.close(),this.shown=void 0,this.line=new y(`${location.pathname}/student`,{code:this.code,who:rt()},this),await this.line.send({do:"join"})&&(this.joined.set(this.code),history.replaceState(null,"",`?c=${this.code}`),this.line.watch())}show(t){let{poll:e}=t;this.poll=e,this.footer.firstChild||this.offerNickname(t),this.where.textContent=[t.nickname,t.code].filter(Boolean).join(" · "),this.shown!==e?.number&&this.trouble(""),this.shown=e?.number,this.redraw=void 0,e?e.phase!=="open"?this.showOutcome(e):e.game?this.showGame(e):this.showQuestion(e):this.showLobby()}showLobby(){g(this.content,l("h1",{},"You are in")),this.status.textContent="The next question will appear here."}offerNickname({nickname:t,longestNickname:e}){let o=i=>this.line.send({do:"rename",nickname:i}),n={value:t,maxlength:e};this.footer.append(T("Nickname (optional, shown to the room)","Save",o,n))}vote(t,e){this.line.send(()=>{let{mine:o,sure:n}=this.poll?.number===t.number?this.poll:t;return{do:"vote",poll:t.number,option:o,sure:n,...e}})}optionButtons(t){return t.options.map((e,o)=>k(e,()=>this.vote(t,{option:o}),{"aria-pressed":o===t.mine}))}showQuestion(t){let e=l("div",{class:"stack options"},...this.optionButtons(t));g(this.content,l("h1",{},t.text),e),this.acknowledge(t,"Tap your answer.")}acknowledge({mine:t,options:e},o){this.status.textContent=t===null?o:`Counted: ${e[t]}. You can change it until the question closes.`}showGame(t){let{spent:e,budget:o,purchase:n,colours:i,confidence:r}=t.game,{plots:h,draw:a}=_(t.game,t.options),c=[...t.options,"Contexts"].map((f,E)=>k(`+ ${f}`,()=>this.line.send({do:"buy",poll:t.number,item:E}),{style:`border-bottom: 0.25em solid ${i[E]}`,disabled:e+n>o?"":null})),m=[!1,!0].map(f=>k(f?`I am ${r} sure`:"It is a guess",()=>this.vote(t,{sure:f}),{"aria-pressed":t.mine!==null&&f===t.sure,disabled:t.mine===null?"":null})),u=f=>l("div",{class:"row even"},...f),d=`${(o-e).toLocaleString("en")} left`;g(this.content,l("h1",{class:"small"},"Which arm is on top where the lower curve fits?"),...h,l("p",{},`Each tap buys ${n} samples: `,l("b",{},d)),u(c),l("p",{},"Name the best arm, on as few as you dare"),u(this.optionButtons(t)),u(m)),this.redraw=a,a(),this.acknowledge(t,"")}showOutcome(t){let{mine:e,right:o,explanation:n,game:i}=t,r=n&&l("p",{},n);g(this.content,l("h1",{},t.text),W(t),r);let h=i?`, on ${i.spent.toLocaleString("en")} samples`:"";e===null?this.status.textContent="The question closed before you answered.":o?this.status.textContent=`You were ${o[e]?"right":"wrong"}${h}.`:this.status.textContent="The question has closed. Wait for the answer."}trouble(t){this.alert.textContent=t}ended(){let t=this.joined.get()===this.code;this.askForCode(t?"This class has ended":void 0),this.trouble(t?"":`No class has the code ${this.code}. Check it against the screen.`)}},J=new j,H=new URLSearchParams(location.search).get("c");J.askForCode();H&&J.join(H);
