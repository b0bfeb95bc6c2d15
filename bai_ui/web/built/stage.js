// Built by scripts/bundle. Do not edit.
var Ot="http://www.w3.org/2000/svg";function dt(l,e,t){for(let[s,i]of Object.entries(e))i!=null&&l.setAttribute(s,i);return l.append(...t.filter(s=>s!=null)),l}function k(l,e={},...t){return dt(document.createElement(l),e,t)}function S(l,e={},...t){return dt(document.createElementNS(Ot,l),e,t)}function R(l,e,...t){return Object.assign(k("button",l,...t),{onclick:e})}function O(l){return l.charAt(0).toUpperCase()+l.slice(1)}function ut(l,e){let t=Object.keys(e).map(s=>s.replace("*","\\*"));return l.split(new RegExp(`(${t.join("|")})`))}function T(l,e){return ut(l,e).map((t,s)=>{if(s%2===0)return t;let[i,o]=t.split("_");return k("abbr",{title:e[t]},i,o&&k("sub",{},o))})}function pt(l,e){return ut(l,e).map((t,s)=>{if(s%2===0)return t;let[i,o]=t.split("_"),n=o&&S("tspan",{class:"subscript"},o);return S("tspan",{class:"symbol"},S("title",{},e[t]),i,n)})}function j(l){return Number.parseFloat(getComputedStyle(l).fontSize)}function it(l,e){return l.length<=e?l:e<5?`${l.slice(0,Math.max(e-1,1))}…`:`${l.slice(0,e-3)}…${l.slice(-2)}`}function C(l,e,t){return Math.min(Math.max(l,e),t)}function ot(l){let e=l.filter(t=>t!=null);return[Math.min(...e),Math.max(...e)]}function N(l){return Array.from({length:l},(e,t)=>(t+.5)/l)}function Tt(l){return`color-mix(in srgb, ${l} 72%, var(--st-text-color))`}function mt(l,e,t){let[s,i]=ot([l,e]),o=10**Math.floor(Math.log10((i-s)/t)),n=[1,2,5,10].map(h=>h*o).find(h=>(i-s)/h<=t),r=Math.ceil(s/n-1e-9),a=Math.floor(i/n+1e-9)-r+1;return Array.from({length:a},(h,c)=>(r+c)*n+0)}function B(l){let t={maximumSignificantDigits:5,notation:Math.abs(l)>=1e5?"compact":"standard"};return l.toLocaleString("en",t).replace("-","−")}var ft=document.createElement("canvas").getContext("2d"),L=class{constructor(e,t,s,i,o,n){Object.assign(this,i,{glossary:t,em:s,xRange:o,yRange:n}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:r,top:a,width:h,height:c}=this;this.back=S("g"),this.marks=S("svg",{x:r,y:a,width:h,height:c,viewBox:`${r} ${a} ${h} ${c}`}),this.front=S("g"),e.append(this.back,this.marks,this.front)}x(e){let[t,s]=this.xRange;return this.left+this.width*C((e-t)/(s-t),-1e3,1e3)}y(e){let[t,s]=this.yRange;return this.bottom-this.height*C((e-t)/(s-t),-1e3,1e3)}locate(e){let t=this.front.getScreenCTM().inverse(),s=new DOMPoint(e.clientX,e.clientY).matrixTransform(t),i=(s.x-this.left)/this.width,o=(this.bottom-s.y)/this.height,n=([r,a],h)=>r+(a-r)*h;return[n(this.xRange,i),n(this.yRange,o)]}trace(e,t){let s=(o,n)=>`${this.x(e[n]).toFixed(1)} ${this.y(o).toFixed(1)}`,i=o=>o===0||t[o-1]===null?"M":"L";return t.map((o,n)=>o===null?"":i(n)+s(o,n)).join("")}add(e,t,s=this.marks,...i){return s.appendChild(S(e,t,...i))}line(e,t,s,i=""){return this.add("path",{d:this.trace(e,t),stroke:s,class:`line ${i}`})}area(e,t,s,i,o){let n=`${this.trace([...e,...e.toReversed()],[...s,...t.toReversed()])}Z`;return this.add("path",{d:n,fill:i,opacity:o})}box(e,t,s,i){return`${this.trace([e,s,s,e],[t,t,i,i])}Z`}strip(e,t,s,i){return this.add("path",{d:this.box(e,this.yRange[0],t,this.yRange[1]),fill:s,opacity:i})}text(e,t,s,{anchor:i="middle",colour:o,kind:n="",layer:r=this.front}={}){let a={x:t,y:s,"text-anchor":i,class:n,style:o&&`fill:${Tt(o)}`};return this.add("text",a,r,...pt(e,this.glossary))}measure(e){return this.font??=`700 ${.97*this.em}px ${getComputedStyle(this.front).fontFamily}`,ft.font=this.font,ft.measureText(e).width}fit(e,t){let s=this.measure(e);return s<=t?e:it(e,Math.floor(e.length*t/s))}wrap(e,t,s=1){let i=[];for(let o of e.split(/\s+/)){let n=`${i.at(-1)} ${o}`;i.length&&s*this.measure(n)<=t?i[i.length-1]=n:i.push(o)}return i.map(o=>this.fit(o,t/s))}within(e,t,s,i){let o=this.fit(e,this.width),n=this.measure(o)/2;return this.text(o,C(t,this.left+n,this.right-n),s,i)}labelRow(e,t,s){let i=[];for(let{text:o,x:n,...r}of e){let a=this.measure(o)*(r.kind==="tick"?.44:.5),h=C(n,this.left+a,this.right-a),c=([u,p])=>Math.abs(u-h)>p+a+.4*this.em;i.some(u=>u[2]===o)||2*a>this.width||!i.every(c)||(i.push([h,a,o]),this.text(o,h,t,{...r,layer:s}))}}labelColumn(e,t,s){let i=e[0]?.lines.length??1,o=Math.min(1.02*i*this.em,(this.height+this.em)/e.length),n=e.toSorted((a,h)=>a.y-h.y),r=n.map(a=>C(a.y,this.top,this.bottom));for(let a=1;a<r.length;a++)r[a]=Math.max(r[a],r[a-1]+o);for(let a=r.length-1;a>=0;a--)r[a]=Math.min(r[a],a===r.length-1?this.bottom:r[a+1]-o);n.forEach((a,h)=>{a.lines.forEach((c,d)=>{let u=r[h]+(d-(i-1)/2)*.95*this.em;this.text(c,t,u,{...a,anchor:s}).append(S("title",{},a.hint))})})}xAxis(e,{zero:t=0,scale:s=1}={}){this.baseline();let[i,o]=this.xRange.map(n=>t+s*n);for(let n of mt(i,o,Math.max(2,this.width/(3.4*this.em)))){let r=this.x((n-t)/s);this.text(B(n),r,this.bottom+.7*this.em,{kind:"tick"})}e&&this.caption(e,1.7)}yAxis({zero:e=0,scale:t=1}={}){let[s,i]=this.yRange.map(o=>e+t*o);for(let o of mt(s,i,Math.max(2.6,this.height/(2*this.em)))){let n=this.y((o-e)/t);this.add("path",{d:`M${this.left} ${n}H${this.right}`,class:"gridline"},this.back),this.text(B(o),this.left-.3*this.em,n,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(e,t){this.text(e,this.left+this.width/2,this.bottom+t*this.em,{kind:"tick"})}contextAxis({groups:e,story:t},{ticks:s=!1}={}){let i=this.bottom+.75*this.em;if(s){let r=this.fit(O(t.context),this.left-.8*this.em);this.text(r,0,i,{anchor:"start",kind:"tick strong"})}if(s&&!e.length){this.xAxis(null,{zero:t.low,scale:t.high-t.low});return}if(this.baseline(),!e.length){this.text(B(t.low),this.left,i,{kind:"tick",anchor:"start"}),this.text(B(t.high),this.right,i,{kind:"tick",anchor:"end"}),this.caption(this.fit(t.context,this.width-4*this.em),.75);return}let o=Math.ceil(e.length*2.2*this.em/this.width),n=Math.floor(o*this.width/e.length/(.48*this.em));N(e.length).forEach((r,a)=>{if(a%o)return;this.text(it(e[a],n),this.x(r),i,{kind:"tick"}).append(S("title",{},e[a]))})}};var Nt=Symbol.for("bai-lab.wire"),Pt=2e3;function gt(l){let e=new Promise(t=>setTimeout(t,Pt));return Promise.race([document[Nt]?.(l),e])}var H=class{constructor(e){this.show=e}async request(e){if(this.waiting=e,!this.asking){for(this.asking=!0;this.waiting;){let t=this.waiting;this.waiting=null,this.stale=!1;let s=await gt({drawing:t});s&&!this.stale&&this.show(s)}this.asking=!1}}cancel(){this.waiting=null,this.stale=!0}},Ft=400,Dt=10,K=class{constructor(e){this.arrived=e}follow(e,t){t?this.text=t:e!==this.run&&(this.text=null,this.run=e,this.fetch(e))}async fetch(e){for(let t=0;t<Dt;t++){await new Promise(i=>setTimeout(i,Ft));let s=e===this.run&&await gt({run:e});if(e!==this.run)return;if(s){this.text=s,this.arrived();return}}}stop(){this.run=null}},wt="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var _t=1.3,jt=.04,Bt=3,I=class{constructor(e){Object.assign(this,{busy:!1,focus:null,previews:new H(e)})}};function q(l,e,t,s=l.front){let{floor:i=0,ceiling:o}=e,n=[...e.heights],r=t.focus?.id===e.id?t.focus.knot:Math.floor(n.length/2),a=!1,h=l.add("path",{class:"line preview",stroke:e.colour},s),c=l.add("circle",{class:"handle",r:.35*l.em,stroke:e.colour},s),d=S("path",{class:"grip",tabindex:0,role:"slider","data-curve":e.id});d.setAttribute("aria-label",`${e.name}: left and right pick a point, up and down move it`),d.append(S("title",{},`${e.name}: drag to reshape`)),s.append(d);function u(){d.setAttribute("d",l.trace(e.xs,n)),d.setAttribute("aria-valuenow",n[r].toFixed(2)),d.setAttribute("aria-valuemax",o.toFixed(2)),h.setAttribute("d",a?d.getAttribute("d"):""),c.setAttribute("cx",l.x(e.xs[r])),c.setAttribute("cy",l.y(n[r]))}function p(y){let f=C(y,i,o)-n[r];n.forEach((x,w)=>{let A=Math.exp(-(((w-r)/_t)**2)/2);n[w]=C(x+f*(e.smooth?A:w===r),i,o)}),a=t.busy=!0}function g(){t.busy=!1,a&&t.previews.cancel(),a&&t.commit({curve:e.id,heights:n}),a=!1}function v(y){let f=e.xs.map(x=>Math.abs(x-y));return f.indexOf(Math.min(...f))}let b=null,m=null;d.addEventListener("touchstart",y=>y.preventDefault(),{passive:!1}),d.onpointerdown=y=>{d.setPointerCapture(y.pointerId),b=y,m=l.locate(y)},d.onpointermove=y=>{let[f,x]=l.locate(y);if((b&&Math.hypot(y.clientX-b.clientX,y.clientY-b.clientY))>Bt||b&&a){let[A,E]=[v(m[0]),v(f)],$=Math.max(Math.abs(E-A),1);for(let M=1;M<=$;M++)r=A+Math.sign(E-A)*M,p(m[1]+(x-m[1])*M/$);m=[f,x],t.previews.request({curve:e.id,heights:n})}r=v(f),u()},d.onlostpointercapture=()=>{b=null,g()},d.onkeydown=y=>{let f={ArrowLeft:-1,ArrowRight:1}[y.key],x={ArrowDown:-1,ArrowUp:1}[y.key];!f&&!x||(y.preventDefault(),f?r=C(r+f,0,n.length-1):p(n[r]+x*jt*(o-i)),t.focus={id:e.id,knot:r},u())},d.onkeyup=g,d.onpointerenter=()=>c.classList.add("near"),d.onpointerleave=()=>c.classList.remove("near"),d.onfocus=()=>c.classList.toggle("held",d.matches(":focus-visible")),d.onblur=()=>{c.classList.remove("held"),t.repainting||(t.focus=null),g()},u(),t.focus?.id===e.id&&d.focus({preventScroll:!0})}var xt=`.lab {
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
`;function bt(l,...e){let t=new WeakMap;return s=>{let i=s.parentElement;if(!t.has(i)){let r=i instanceof ShadowRoot?i:i.attachShadow({mode:"open"}),a=r.appendChild(k("style",{},xt,...e));t.set(i,{sheet:a,view:new l(r)})}let{sheet:o,view:n}=t.get(i);return n.update(s),()=>{n.destroy(),o.remove(),t.delete(i)}}}var yt=`.transport {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.35em;
}

.transport button {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.35em;
  min-width: 2.3em;
  height: 2.1em;
}

.transport .play,
.tour .primary {
  min-width: 5.6em;
  border: none;
  background: var(--st-primary-color);
  color: #fff;
  font-weight: 700;
}

.transport svg {
  width: 1em;
  height: 1em;
  fill: currentColor;
}

.transport input {
  flex: 1;
  width: 0;
  min-width: 5em;
  margin: 0 0.5em;
  accent-color: var(--st-primary-color);
  cursor: pointer;
}

.counter {
  min-width: 6.4em;
  font-weight: 700;
}

.promise {
  color: var(--soft-text);
  font-size: 0.92em;
}

.sentence {
  --tone: var(--st-primary-color);
  display: flex;
  align-items: center;
  box-sizing: border-box;
  min-height: 2.75em;
  margin: 0.4em 0;
  padding: 0.15em 0.7em;
  border-left: 0.3em solid var(--tone);
  border-radius: 0.4em;
  background: color-mix(in srgb, var(--tone) 9%, transparent);
  font-size: 1.1em;
  overflow-wrap: anywhere;
}

.sentence.verdict {
  font-weight: 650;
}

.sentence.good {
  --tone: #009e73;
}

.sentence.warning {
  --tone: #e69f00;
}

.sentence.problem {
  --tone: #d55e00;
}
`;var It="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function kt(l,e){let t=Symbol.for("bai-lab.keys"),s=()=>{document[t]=l},i=o=>{document[t]?.isConnected||s();let n=document[t]===l&&e[o.key];if(!n||o.defaultPrevented||o.altKey||o.ctrlKey||o.metaKey)return;let r=o.composedPath()[0].closest?.(It);r&&!(l.contains(r)&&r.matches("button")&&o.key!==" ")||(o.preventDefault(),n())};return l.addEventListener("pointerdown",s),l.addEventListener("focusin",s),document.addEventListener("keydown",i),()=>document.removeEventListener("keydown",i)}var vt=1800,qt=18e3,W=[1,2,.5],Wt={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},$t=Symbol.for("bai-lab.step");function U(l){return S("svg",{viewBox:"0 0 16 16","aria-hidden":!0},S("path",{d:Wt[l]}))}var Y=class{constructor(e,t){Object.assign(this,{show:t,step:0,speed:W[0]}),this.toggle=R({class:"play"},()=>this.playOrPause()),this.pace=R({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=k("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=k("span",{class:"counter"});let[s,i]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=k("div",{class:"transport"},this.toggle,R({"aria-label":"Step back"},s,U("back")),R({"aria-label":"Step forward"},i,U("forward")),this.pace,this.scrubber,this.counter);let o={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:i};this.stopListening=kt(e,o),this.pause()}load(e,{run:t,opening:s}){let i=this.steps?.length>2&&this.finished,o=!this.steps||s!==this.opening,n=!this.steps&&document[$t];Object.assign(this,{steps:e,run:`${t} ${e.length}`,opening:s}),this.scrubber.max=e.length-1,o&&this.pause(),e.length<=2||i&&!o?this.go(e.length-1):o?this.go(n?.run===this.run?n.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(e){this.step=C(e,0,this.steps.length-1),document[$t]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(e){this.pause(),this.go(e)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(e){if(this.go(e),this.finished){this.pause();return}let t=Math.min(vt,qt/this.steps.length),s=this.steps[this.step].eventful?1.4*vt:t;this.timer||this.toggle.replaceChildren(U("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(U("play"),"Play")}changeSpeed(){this.speed=W[(W.indexOf(this.speed)+1)%W.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function Mt(l){return[...l.map(({t,alive:s,line:i},o)=>({label:t?`Round ${t} of ${l.at(-1).t}`:"Ready",eventful:!!i||String(s)!==String(l[o-1]?.alive)})),{label:"Verdict"}]}function _(l,e){let t=0;for(let s=0;s<l.length;s++)t+=l[s]*e[s];return t}function Ut(l){return new Float32Array(Uint8Array.from(atob(l),e=>e.charCodeAt(0)).buffer)}function nt(l,e){return Math.hypot(...l.map((t,s)=>t-e[s]))}function Yt({logs:l,source:e,ends:t,alphas:s,table:i},o){if(t)return t[0].map((c,d)=>c+o[0]*(t[1][d]-c));if(i){let c=s.map(d=>nt(d,o));return i[c.reduce((d,u,p)=>u<c[d]?p:d,0)]}let n=l[0].map((c,d)=>o.reduce((u,p,g)=>u+p*l[g+1][d],c)),r=Math.max(...n),a=n.map(c=>Math.exp(c-r)),h=_(a,e);return a.map(c=>c/h)}var V=class{constructor(e){Object.assign(this,JSON.parse(e),{json:e}),this.rows=this.rows.map(Ut)}weights(e){let{first:t,recipe:s}=this.guess;return t&&e.every(i=>i===0)?t:Yt(s,e)}means(e,t){return e.arms?.map(s=>this.centre+_(this.rows[s],t))??null}shares(e,t){let s=this.rows[e.shares]??this.source.map(i=>i/t.length);return t.map((i,o)=>i*s[o])}leader(e,t){let s=this.means(e,t);return s?.indexOf(Math.max(...s))??null}racing(e){let[t,s]=[this.frames[Math.max(e-1,0)],this.frames[e]];return this.arms.map((i,o)=>o).filter(i=>t.alive[i]||s.alive[i])}isPossible(e,t){let s=i=>t.every((o,n)=>i[n]<=o&&o<=i[n+t.length]);return this.regions[e.region].some(s)}level(e){let{zero:t,scale:s,decimals:i,suffix:o}=this.units,n={minimumFractionDigits:i,maximumFractionDigits:i};return this.format??=new Intl.NumberFormat("en",{...n,signDisplay:"negative"}),this.format.format(t+s*e).replace("-","−")+o}};var Vt={1:240,2:40},St={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},Gt=120,Xt=26;function Ct(l){let e=[];return l.forEach((t,s)=>{e.at(-1)?.value!==t&&e.push({value:t,from:s/l.length}),e.at(-1).to=(s+1)/l.length}),e}var G=class{constructor(e,t,s,i,o){this.run=t,this.node=e.appendChild(S("g",{class:"part-alpha"})),this.chart=new L(this.node,t.glossary,s,i,[0,1],[0,1]);let{chart:n}=this;this.ground=n.add("g",{},n.front),this.labels=n.add("g",{},n.front);let r={r:.62*s,fill:t.colours.target,class:"knob"};this.knob=n.add("circle",r,n.front);let a={x:i.left-s,y:i.top-s,width:n.width+2*s},h={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},c={...a,height:n.height+2*s,class:"guess",...h};this.grip=n.add("rect",c,n.front),this.listen(o)}listen(e){let{grip:t,chart:s}=this,{dimension:i}=this.run.guess,o=Vt[i],n=a=>e(a.map(h=>Math.round(C(h,0,1)*o)/o)),r=a=>n(s.locate(a).slice(0,i));t.onpointerdown=a=>{t.setPointerCapture(a.pointerId),r(a)},t.onpointermove=a=>t.hasPointerCapture(a.pointerId)&&r(a),t.onkeydown=a=>{if(!St[a.key])return;a.preventDefault();let[h,c]=St[a.key],d=c*(i===1&&!a.shiftKey?4:1)/o;n(this.alpha.map((u,p)=>p===Math.min(h,i-1)?u+d:u))}}leaders(e,t){return this.weights??=t.map(s=>this.run.weights(s)),this.weights.map(s=>this.run.leader(this.run.frames[e],s))}point(e,t){this.alpha=e;let s=this.run.isPossible(t,e);this.knob.setAttribute("cx",this.chart.x(e[0])),this.knob.setAttribute("cy",this.chart.y(e[1]??.5)),this.grip.setAttribute("aria-valuenow",e[0]);let i=`${e.map(o=>o.toFixed(4)).join(", ")}: ${s?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",i)}},X=class extends G{showRound(e){let{chart:t,run:s,ground:i,labels:o}=this,{em:n,top:r,bottom:a}=t,{guess:h,colours:c}=s;i.replaceChildren(),o.replaceChildren();let d=($,M,z,P=r,D=t.height)=>{let F=Math.max(t.x(M)-t.x($),.3*n),lt=t.x(($+M)/2)-F/2;t.add("rect",{x:lt,y:P,width:F,height:D,rx:.15*n,...z},i)},u={x:0,y:r-1.8*n,width:t.right+.7*n,rx:.5*n};t.add("rect",{...u,height:t.height+3.35*n,class:"desk"},i),d(0,1,{class:"ruled-out"});let p=h.ignored?[]:s.regions[s.frames[e].region];for(let[$,M]of p)d($,M,{fill:c.alpha,class:"possible"});let v=Ct(this.leaders(e,N(Gt).map($=>[$]))).flatMap(({value:$,from:M,to:z})=>{if($===null)return[];let{name:P,tag:D,colour:F}=s.arms[$];d(M,z,{fill:F},r-.5*n,.22*n);let ct=[`${P} leads for these α`,`${P} leads`,D].find(Lt=>t.measure(Lt)<t.x(z)-t.x(M));return ct?[{text:ct,x:t.x((M+z)/2),colour:F}]:[]});t.labelRow(v,r-1.15*n,o);let b=($,M)=>t.add("path",{d:`M${t.x($)} ${r}V${a+.25*n}`,class:M},i);h.neutral&&b(h.start[0],"true-mark solid"),h.truth&&b(h.truth[0],"true-mark truth-only");let m=p.toSorted(($,M)=>M[1]-M[0]-($[1]-$[0]))[0],y=m&&m[1]-m[0]>.999,[f,x]=h.ends,w=[m&&{text:y?"nothing ruled out yet":"still possible",x:t.x(y?.55:(m[0]+m[1])/2),colour:c.alpha,kind:"strong"},h.ignored&&{text:`${s.algorithm} never looks at α`,x:t.x(.6)},h.neutral&&{text:"no reweighting",x:t.x(h.start[0]),kind:"tick"},x&&{text:`${x} →`,x:t.right,kind:"tick"},f&&{text:`← ${f}`,x:t.left,kind:"tick"},...N(p.length?12:0).filter($=>p.every(([M,z])=>$<M-.06||$>z+.06)).map($=>({text:"ruled out",x:t.x($),kind:"tick"}))].filter(Boolean),A=h.truth?[{text:"true α*",x:t.x(h.truth[0]),kind:"strong"}]:[];for(let[$,M]of Object.entries({"no-truth":w,"truth-only":[...A,...w]}))t.labelRow(M,a+.95*n,t.add("g",{class:$},o));let E=t.wrap("Your guess α",t.left-1.2*n);E.forEach(($,M)=>{let z=(r+a)/2+(M-(E.length-1)/2)*1.05*n;t.text($,.5*n,z,{anchor:"start",colour:c.target,kind:"strong",layer:o})})}},Z=class extends G{showRound(e){let{chart:t,run:s,ground:i,labels:o}=this,{em:n}=t;i.replaceChildren(),o.replaceChildren();let r=N(Xt),a=this.leaders(e,r.flatMap(x=>r.map(w=>[w,x]))),h=s.arms.map(()=>"");r.forEach((x,w)=>{let A=a.slice(w*r.length,(w+1)*r.length);for(let{value:E,from:$,to:M}of Ct(A).filter(z=>z.value!==null))h[E]+=t.box($,w/r.length,M,(w+1)/r.length)}),t.add("path",{d:t.box(0,0,1,1),class:"ruled-out"},i),h.forEach((x,w)=>{t.add("path",{d:x,fill:s.arms[w].colour,class:"territory"},i)});let c=s.guess.ignored?[]:s.regions[s.frames[e].region],d=[[0,0,1,1],...c].map(x=>t.box(...x)).join("");t.add("path",{d,class:"veil"},i);let{target:u}=s.colours,p=(x,w,A,E)=>t.text(x,w,A,{layer:o,...E});p("Your guess α",t.left,t.top-.7*n,{anchor:"start",colour:u,kind:"strong"});let g=(x,w)=>x.find(A=>.88*t.measure(A)<w)??"",v=g(["bright: still possible","bright: possible"],t.width-6*n);p(v,t.right,t.top-.7*n,{anchor:"end",kind:"tick"});let b=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,m=g([`${b}; colour: who leads`,b],t.width);if(p(m,t.x(.5),t.bottom+.7*n,{kind:"tick"}),!s.guess.truth)return;let[y,f]=[t.x(s.guess.truth[0]),t.y(s.guess.truth[1])];t.add("circle",{cx:y,cy:f,r:.2*n,class:"meeting truth-only"},o),p("α*",y+.8*n,f-.5*n,{anchor:"start",kind:"strong truth-only"})}};var Zt=4;function At(l,e){let t=Math.sin(12.9898*l+78.233*e)*43758.5453;return t-Math.floor(t)}var rt=class{constructor(e,t,s,i,o){Object.assign(this,{run:t,arm:s,em:i,across:o,colour:t.arms[s].colour}),this.node=e.appendChild(S("g",{class:"lane","data-arm":s})),this.node.append(S("title",{},t.arms[s].name))}build(e,t){let{run:s,arm:i,em:o,across:n}=this;this.height=e,this.node.replaceChildren(this.node.firstChild);let r=Math.min(.45*o,e/5),a={x:n.left,y:r/3,width:n.right-n.left,rx:.3*o};this.node.append(S("rect",{...a,height:e-r/1.5,class:"ground"}));let h=s.yesNo?0:1.5*s.sigma,[c,d]=[s.rewardRange[0]-h,s.rewardRange[1]+h],u={...n,top:r,bottom:e-r},p=s.units.scale>0?[c,d]:[d,c],g=new L(this.node,s.glossary,o,u,[0,1],p);this.chart=g,this.radius=C(e/19,.11*o,.27*o)*Math.min(1,g.width/(24*o))**.5,this.dots=this.drawDots();let v=g.add("g",{class:"truth-only"},g.front),b=g.trace(N(s.source.length),s.rewards[i]);if(g.add("path",{d:b,class:"line dashed",stroke:"currentColor"},v),t&&e>o){let m={xs:s.knots.x,heights:s.knots.arms[i],smooth:!s.groups.length},y={floor:s.rewardRange[0],ceiling:s.rewardRange[1]},f={id:i,name:s.arms[i].name,colour:this.colour,...m,...y};q(g,f,t,v)}this.words=g.add("g",{},g.front),this.bar=g.add("g",{class:"estimate"},g.front),this.shown=null}drawDots(){let{run:e,arm:t,chart:s}=this,[i,o,n]=e.dots[t],r=e.groups.length?.8:1,a=s.add("g",{class:"dots"},s.front);return i.map((h,c)=>{let d=(o[c]+.5+r*(At(c,t)-.5))/e.source.length,u=n[c]>.5==e.units.scale>0,p=e.yesNo?s.top+s.height*((u?.04:.58)+.38*At(c,t+.5)):C(s.y(n[c]),s.top,s.bottom),g=e.yesNo&&!u?"dot no":"dot";return{node:s.add("circle",{cx:s.x(d),cy:p,class:g},a),round:h,cell:o[c]}})}showRound(e){if(e===this.shown)return;this.shown=e;let{run:t,arm:s,chart:i,em:o,height:n,words:r}=this,{t:a,alive:h}=t.frames[e];this.tint=h[s]?this.colour:t.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!h[s]);for(let{node:y,round:f}of this.dots)y.classList.toggle("due",f>Math.max(a,1));if(r.replaceChildren(),n<1.05*o)return;let c=i.left-.4*o,{name:d,tag:u}=t.arms[s],p=!h[s]&&n>2.4*o,g=i.wrap(h[s]||p?d:`✕ ${d}`,c),v=h[s]||p?u:`✕ ${u}`,m=[...g.length<=Math.max(Math.floor(n/(1.1*o))-p,1)?g:[v],...p?["✕ out"]:[]];m.forEach((y,f)=>{let x=n/2+(f-(m.length-1)/2)*1.05*o;i.text(i.fit(y,c),0,x,{anchor:"start",colour:this.tint,kind:"strong",layer:r})})}reweight(e,t,s,i){let{run:o,chart:n,em:r,height:a,bar:h}=this;for(let{node:b,cell:m}of this.dots)b.setAttribute("r",(this.radius*C(Math.sqrt(e[m]),.25,3.2)).toFixed(1));if(h.replaceChildren(),t===void 0)return;if(i!==null){let[b,m]=[s.x(i),o.units.scale>0?s.left:s.edge];n.add("path",{d:`M${m} 0H${b}V${a}H${m}Z`,fill:o.colours.behind,opacity:.16},h)}let c=Math.min(.56*a,2.2*r),[d,u]=[s.left,(a-c)/2],p={x:d,y:u,width:s.x(t)-d,height:c,rx:.15*r,class:"bar"};if(n.add("rect",p,h),((b,m)=>n.add("path",{d:`M${s.x(b)} ${u-.25*r}v${c+.5*r}`,class:m},h))(o.trueMeans[this.arm],"truth-only true-mark"),a<1.05*r)return;let v={anchor:"start",colour:this.tint,kind:"strong level",layer:h};n.text(o.level(t),s.x(t)+.35*r,a/2,v)}};function Jt(l,e,t,s){let i=r=>l.units.scale>0?r:1-r,o=Math.min(1.08*ot(l.rewards.flat().map(i))[1],1)||1,n=r=>e+(t-e)*C(i(r)/o,0,1);return{left:e,right:t,edge:s,x:n,holds:r=>e<n(r)&&n(r)<t}}var J=class{constructor(e,t,s,i,o,n){Object.assign(this,{run:t,em:s,box:i,pen:n}),this.frame=new L(e,t.glossary,s,i,[0,1],[0,1]);let r=Math.max(...t.trueMeans.map(h=>this.frame.measure(t.level(h))));this.scale=Jt(t,o.left,Math.max(o.right-r-.7*s,o.left+s),o.right);let a={left:i.left,right:i.right};this.lanes=t.arms.map((h,c)=>new rt(e,t,c,s,a)),this.notes=this.frame.add("g",{},this.frame.front)}heights(e,t){let{run:s,em:i,box:o}=this,n=o.bottom-o.top;if(n/e.length>=1.1*i)return e.map(()=>n/e.length);let r=s.racing(t).filter(d=>!s.frames[t].alive[d]),a=C(Math.floor(n/(2.2*i)),1,Zt+2),h=[...new Set([e[0],...r.slice(0,2),...e])].slice(0,a),c=(n-1.25*i*h.length)/(e.length-h.length);return e.map(d=>h.includes(d)?1.25*i:c)}reweight(e,t){let{run:s,scale:i,frame:o,em:n}=this,r=s.frames[e],a=s.means(r,t)??[],h=s.racing(e),c=f=>h.includes(f)+r.alive[f],d=s.arms.map((f,x)=>x);d.sort((f,x)=>c(x)-c(f)||a[x]-a[f]||f-x);let u=r.tolerance&&!s.guess.ignored&&Math.max(...h.map(f=>a[f]))-r.tolerance,p=u&&i.holds(u)?u:null,g=this.box.top;if(this.heights(d,e).forEach((f,x)=>{let w=this.lanes[d[x]];f!==w.height&&w.build(f,this.pen),w.node.style.transform=`translateY(${g}px)`,w.showRound(e),w.reweight(t,a[w.arm],i,h.includes(w.arm)?p:null),g+=f}),this.notes.replaceChildren(),p===null)return;let v=i.edge-i.left,m=["ending in red: too far behind at this α","red: too far behind","too far"].find(f=>.87*o.measure(f)<v)??"",y={anchor:"start",colour:s.colours.behind,kind:"tick",layer:this.notes};o.text(m,i.left,this.box.bottom+.75*n,y)}};function at(l,e,t){let s=l.high-l.low,i={maximumFractionDigits:C(2-Math.round(Math.log10(s)),0,20)},o=a=>a.toLocaleString("en",i).replace("-","−"),n=(t+1)/2;if(e==="mean")return{text:o(l.low+s*n),places:[n]};if(e==="upper")return{text:`${Math.round(100*n)}%`};if(e!=="spread")return{text:t.toFixed(2).replace("-","−")};let r=Math.sqrt(Math.max(n,0))/2;return{text:`±${o(s*r)}`,places:[.5+r,.5-r]}}var Q=class{constructor(e,t,s,i){this.run=t,this.xs=N(t.source.length);let o=1.12*Math.max(...t.source,...t.target);this.chart=new L(e,t.glossary,s,i,[0,1],[0,o]);let n=h=>this.chart.add("g",{class:h},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=n("part-alpha"),this.known=n("part-known"),this.truth=n("truth-only");let a=!t.x||t.x.every((h,c)=>!c||h>t.x[c-1])?["shares","mean","spread"]:["shares"];this.flagged=a.map(h=>t.facts.find(c=>c.kind===h)).find(Boolean),this.poles=[],this.drawKnown(),this.drawSource()}place(e){let t=this.run.x;if(!t||t.length<2)return this.chart.x(C(e,0,1));let s=t.findIndex(n=>n>e),i=C(s<0?1/0:s,1,t.length-1),o=(e-t[i-1])/(t[i]-t[i-1]);return this.chart.x(C((i-.5+o)/t.length,0,1))}outline(e,t){let{chart:s,xs:i}=this;if(!this.run.groups.length)return s.trace([0,...i,1],[0,...e,0]);let o=.36*t/i.length;return e.map((n,r)=>s.box(i[r],0,i[r]+o,n)).join("")}name(e,t,s,i,o,n){let{chart:r,xs:a}=this,h=t.indexOf(Math.max(...t)),c=this.run.groups.length?.18*s/a.length:0,d=r.bottom-n*r.em,[u,p]=[r.x(a[h]+c),r.measure(e)/2+.4*r.em],g=this.poles.find(b=>Math.abs(b-u)<p),v=g===void 0?u:g+(u<g?-p:p);return r.within(e,v,d,{colour:i,kind:"strong",layer:o})}drawSource(){let{chart:e,run:t}=this,{source:s,target:i}=t.colours;e.add("path",{d:this.outline(t.source,-1),class:"crowd",style:`color:${s}`}),e.baseline(),this.name(O(t.story.source),t.source,-1,s,e.front,.8);let o=this.outline(t.target,1);e.add("path",{d:o,stroke:i,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:e,run:t,flagged:s,known:i}=this,o=e.em,n=e.top-1.25*o,r=(m,y,f)=>e.add("path",{d:`M${m} ${y}V${f}l${o} ${.4*o}L${m} ${f+.8*o}`,class:"flag"},i),a={kind:"strong known",layer:i,anchor:"start"};if(!s)return;let h=`${s.blurred?"a noisy gauge of ":""}${s.name}`;if(s.kind==="shares"){let m=.36*e.width/this.xs.length;t.target.forEach((y,f)=>{let[x,w]=[e.x(this.xs[f]),e.y(y)];e.add("path",{d:`M${x} ${w}h${m}`,class:"flag"},i),m>1.2*o&&r(x+m,w,w-1.1*o)}),this.say([`Known: ${h} in ${t.story.target}`,"Known mix"],e.left,n+.3*o,a);return}let{text:c,places:d}=at(t.story,s.kind,s.known);this.poles=d.map(m=>this.place(m));for(let m of this.poles)r(m,e.bottom,n);let[u]=this.poles,p=e.limit-u>u+2*o||e.limit-u>19*o,g=[`Known: ${h} in ${t.story.target} is ${c}`,`Known: ${h} ${c}`,`Known: ${c}`],[v,b]=p?[u+1.3*o,"start"]:[u-.4*o,"end"];this.say(g,v,n+.4*o,{...a,anchor:b})}say(e,t,s,i){let o=s>this.chart.bottom?this.chart.right:this.chart.limit,n=i.anchor==="end"?t:o-t,r=e.find(a=>this.chart.measure(a)<=n)??e.at(-1);this.chart.text(r,t,s,i)}offer(e){let{chart:t,run:s}=this,i=!s.groups.length;for(let[o,n]of[["source",-1],["target",1]]){let a={xs:s.knots.x.map(c=>c+(i?0:.18*n/this.xs.length)),heights:s.knots[o],ceiling:t.yRange[1],smooth:i},h={id:o,name:O(s.story[o]),colour:s.colours[o],...a};q(t,h,e,o==="target"?this.truth:t.front)}}reweight(e,t){let{chart:s,run:i,flagged:o,moving:n}=this,{em:r}=s,a=i.shares(e,t),h=i.groups.length?a.map(w=>w*a.length):t.map((w,A)=>w*i.source[A]),c=this.outline(h,1),d=t.some(w=>Math.abs(w-1)>.02),u=d||i.groups.length,p=u?i.colours.target:i.colours.source;if(this.shape.replaceChildren(u?S("path",{d:c,class:"crowd",style:`color:${p}`}):""),n.replaceChildren(),u&&this.name("Reweighted",h,1,p,n,2),i.facts.filter(w=>w!==o&&w.row).forEach(({kind:w,name:A,row:E,known:$},M)=>{let[z,P]=[$,_(E,a)].map(F=>at(i.story,w,F).text),D=[`Known ${A}: ${z}; reweighted: ${P}`,`${O(w)} ${z}; now ${P}`];this.say(D,0,s.top+(.6+1.1*M)*r,{anchor:"start",layer:n})}),!o?.row)return;let{text:v,places:b}=at(i.story,o.kind,_(o.row,a));for(let w of b){let A=`M${this.place(w)} ${s.bottom}l${.5*r} ${.95*r}h${-r}Z`;s.add("path",{d:A,fill:p},n)}let m=this.place(b[0]),[y,f]=m>13*r||m>s.right/2?[m-.7*r,"end"]:[m+.7*r,"start"],x=[`${d?"Reweighted ":"Sampled "}${o.name}: ${v}`,`${O(o.kind)}: ${v}`];this.say(x,y,s.bottom+.7*r,{anchor:f,colour:p,layer:n,kind:"strong reweighted"})}};var Qt=700,te=44,tt=class{constructor(e){this.pen=e,this.node=k("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.build()),this.observer.observe(this.node)}measured(){return String([this.node.clientWidth,this.node.clientHeight,j(this.node)])}load(e,t){(t||e.guess.dimension!==this.run?.guess.dimension)&&(this.alpha=null),this.run=e,this.size=null}show(e,t){let{run:s}=this,i=s.frames[e],o=this.alpha&&e===this.index;this.index=e,this.alpha??=i.fitted??s.guess.start,this.size?this.showRound():this.build();let n=!s.isPossible(i,this.alpha)&&i.fitted,r=t??(e?n:!o&&s.guess.start);r&&this.glide(r)}build(){if(this.pen?.busy||!this.alpha||!this.node.clientWidth)return;let{run:e,node:t,pen:s}=this,[i,o,n]=[t.clientWidth,t.clientHeight,j(t)],r=this.guess?.grip.matches(":focus");this.size=this.measured();let a=S("svg",{class:"chart",role:"group","aria-label":e.story.question});s&&(s.repainting=!0),t.replaceChildren(a);let h=new L(a,e.glossary,n,{left:0,top:0,right:i,bottom:o}),[c,d]=[i>te*n,e.guess.dimension===2],u=Math.max(...e.arms.map(({name:E})=>h.measure(E))),p=C(u+.7*n,(c?6.6:4.4)*n,Math.max(.15*i,4.4*n)),g={left:i*(c?.72:.73),right:i},v=g.left-(c?1.2:.5)*n,b=o-(d?0:4.5*n)-(c?2.5:3.6)*n,m=Math.max((d?.42:.36)*b,4*n),y={left:p,right:v,top:m+1.6*n,bottom:b},f=c||d?v:i;this.populations=new Q(a,e,n,{left:p,right:v,limit:f,top:1.5*n,bottom:m}),this.lanes=new J(a,e,n,y,g,s),this.lanes.frame.contextAxis(e,{ticks:!0}),this.legend=h.add("g",{},h.front),this.place={page:h,roomy:c,...y,bars:g};let x=E=>this.slide(E),w={left:p+(c?1:.4)*n,right:i-.7*n,top:o-2.35*n,bottom:o-1.5*n},A={left:g.left,right:i-2,top:1.4*n,bottom:m-1.2*n};this.guess=d?new Z(a,e,n,A,x):new X(a,e,n,w,x),this.drawHeadings(m),c&&!d&&this.drawKey(m),s&&this.populations.offer(s),this.showRound(),s&&(s.repainting=!1),r&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>a.classList.add("settled"))}drawHeadings(e){let{page:t,bars:s}=this.place,{name:i,scale:o}=this.run.units,[n,r]=[O(i),o<0?" (lower is better)":""],a=s.right-s.left,h=[`${n}, estimated for this α${r}`,`${n}${r||", for this α"}`,`${n}${r&&" ↓"}`],c=h.find(d=>t.measure(d)<=a)??t.fit(h.at(-1),a);t.text(c,s.left,e+.95*t.em,{anchor:"start",kind:"strong"})}drawKey(e){let{page:t,bars:s}=this.place,{story:i,known:o,colours:n}=this.run,{em:r}=t,a=[["●",n.source,"",`Samples come only from ${i.source}.`],["⚑",null,"part-known",`All we know of ${i.target} is its ${o}.`],["▲",n.target,"part-alpha","α is a guess at how to reweight the samples so that they match it."]].map(u=>[...u.slice(0,3),t.wrap(u[3],s.right-s.left-1.2*r,.96)]),h=a.reduce((u,p)=>u+p[3].length,0),c=e-.2*r-1.08*r*h;if(c<0)return;let d=.6*r;for(let[u,p,g,v]of a){let b=t.add("g",{class:g},t.front);t.text(u,s.left,d,{anchor:"start",colour:p,layer:b});for(let m of v)t.text(m,s.left+1.2*r,d,{anchor:"start",layer:b}),d+=1.08*r;d+=Math.min(c/3,.5*r)}}drawLegend(e){let{run:t,legend:s}=this,{page:i,roomy:o,left:n,bottom:r}=this.place,a=Math.max(e.t,1),h=t.dots.reduce((g,[v])=>g+v.filter(b=>b<=a).length,0),{name:c}=t.units,u=[`${t.yesNo?`● ${c}  ○ not ${c.length<9?c:""}`:`height: ${c}`}  ·  bigger dots count more`,`showing a random ${h} of ${e.pulls} outcomes`];s.replaceChildren(),(o?[u.join("  ·  ")]:u).forEach((g,v)=>{let b=o?n:0,m={anchor:"start",kind:"tick legend",layer:s};i.text(i.fit(g,(i.right-b-o*7.5*i.em)/.88),b,r+(1.85+1.05*v)*i.em,m)});let p={anchor:"end",kind:"tick truth-only",layer:s};o&&i.text("dashed: the truth",i.right,r+1.85*i.em,p)}showRound(){this.guess.showRound(this.index),this.drawLegend(this.run.frames[this.index]),this.reweight()}reweight(){if(!this.size)return;let[e,t]=[this.run.frames[this.index],this.run.weights(this.alpha)];this.populations.reweight(e,t),this.lanes.reweight(this.index,t),this.guess.point(this.alpha,e)}slide(e){cancelAnimationFrame(this.animation),this.alpha=e,this.reweight()}glide(e){cancelAnimationFrame(this.animation);let[t,s]=[this.alpha,performance.now()];if(!nt(t,e))return;let i=matchMedia("(prefers-reduced-motion)").matches,o=()=>{let n=i?1:Math.min((performance.now()-s)/Qt,1),r=n*n*(3-2*n);this.slide(n<1?t.map((a,h)=>a+(e[h]-a)*r):e),n<1&&(this.animation=requestAnimationFrame(o))};o()}destroy(){cancelAnimationFrame(this.animation),this.observer.disconnect()}};var et=class{constructor(e,t){this.picture=new tt(e),this.title=k("div",{class:"title"}),this.winner=k("p",{class:"chip winner truth-only"}),this.difficulty=k("p",{class:"chip difficulty"}),this.caption=k("span",{"aria-live":"polite"}),this.figures=k("div",{class:"figures",hidden:""}),this.opener=R({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),t()},"Exact figures"),this.sentence=k("div",{class:"sentence"},this.caption,this.opener,this.figures);let s=k("header",{},this.title,this.winner,this.difficulty);this.node=k("section",{class:"side"},s,this.picture.node,this.sentence)}load(e,t,s){this.run=e;let{story:i,algorithm:o,promise:n,glossary:r}=e,a=c=>T(c,r),h=[!t&&i.note,!t&&o,n].filter(Boolean).join(" · ");this.title.replaceChildren(t?k("h2",{},`${t}: ${o}`):k("h1",{},...a(i.question)),k("p",{class:"promise"},...a(h))),this.showStanding(e.standing),this.picture.load(e,s)}showStanding({difficulty:e,note:t,winner:s}){let{glossary:i,story:o}=this.run;this.difficulty.title=t,this.difficulty.replaceChildren(k("small",{},"Difficulty"),k("b",{},...T(`H_ν ${e}`,i))),this.winner.replaceChildren(k("small",{},`Best for ${o.target}`),k("b",{},s))}say(e,t=""){this.sentence.className=`sentence ${t}`,this.caption.replaceChildren(...T(e,this.run.glossary))}show(e,t){let{frames:s,verdict:i}=this.run,o=e>=s.length&&!(this.step>=s.length);this.step=e;let n=Math.min(e,s.length-1);this.picture.show(n,t??(o?s[n].fitted:void 0)),e<s.length?this.say(s[n].caption):this.say(i.caption,`verdict ${i.tone}`)}showFigures(e){let{frames:t,verdict:s,standing:i,glossary:o}=this.run,n=t[Math.min(this.step,t.length-1)],r=[this.step<t.length?n.exact:s.exact,n.t&&`So far: ${n.pulls} arm pulls, which the dots are drawn from, and ${n.contexts} bare contexts.`,`H_ν ${i.difficulty}. ${i.note}.`,e!==void 0&&`Lower bound: ${e??"…"}. ${wt}.`],a=h=>k("p",{},...T(h,o));this.figures.replaceChildren(...r.filter(Boolean).map(a))}};var Rt=`.stage {
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  height: var(--stage-height, max(31em, 100dvh - var(--above, 0px) - 0.5em));
  font-size: 1.06em;
}

.stage p,
.stage h1,
.stage h2 {
  margin: 0;
}

.sides {
  display: flex;
  flex: 1;
  gap: 1.4em;
  min-height: 0;
}

.side {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.4em;
  min-width: 0;
}

.side header {
  display: flex;
  align-items: center;
  gap: 0.5em;
}

.title {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}

.title h1,
.title h2,
.comparison {
  font-size: 1.27em;
  font-weight: 700;
  line-height: 1.15;
}

.title h2 {
  font-size: 1.1em;
}

.chip {
  display: flex;
  flex-direction: column;
  max-width: 9em;
  padding: 0.15em 0.7em;
  border-radius: 0.5em;
  background: color-mix(in srgb, var(--st-primary-color) 9%, transparent);
  text-align: center;
  white-space: nowrap;
}

.chip * {
  overflow: clip visible;
  text-overflow: ellipsis;
}

.chip small {
  color: var(--soft-text);
  font-size: 0.9em;
}

.chip b {
  font-size: 1.1em;
}

.picture .chart text {
  font-size: 0.97em;
  white-space: pre;
}

.picture .chart .tick {
  font-size: 0.9em;
}

.picture .chart .level {
  font-size: 1.05em;
}

.crowd {
  fill: currentColor;
  fill-opacity: 0.2;
  stroke: currentColor;
  stroke-width: 0.14em;
  stroke-linejoin: round;
}

.flag {
  fill: currentColor;
  stroke: currentColor;
  stroke-width: 0.14em;
  stroke-linejoin: round;
}

.ground {
  fill: color-mix(in srgb, var(--arm) 6%, transparent);
}

.dot {
  fill: var(--arm);
  fill-opacity: 0.8;
  stroke: var(--arm);
  stroke-width: 1.1;
}

.dot.no {
  fill: var(--st-background-color);
  fill-opacity: 0.6;
}

.dot.due {
  display: none;
}

.out .dots {
  opacity: 0.55;
}

.bar {
  fill: var(--arm);
}

.true-mark {
  stroke: currentColor;
  stroke-width: 0.11em;
  stroke-dasharray: 0.3em 0.18em;
}

.true-mark.solid {
  stroke-width: 0.07em;
  stroke-dasharray: none;
}

.desk {
  fill: color-mix(in srgb, var(--st-text-color) 4%, transparent);
  stroke: var(--hairline);
}

.ruled-out {
  fill: color-mix(in srgb, var(--st-text-color) 12%, transparent);
}

.territory {
  shape-rendering: crispedges;
}

.veil {
  fill: var(--st-background-color);
  fill-opacity: 0.8;
  fill-rule: evenodd;
}

.knob {
  stroke: var(--st-background-color);
  stroke-width: 0.16em;
}

.guess {
  outline: none;
  fill: transparent;
  cursor: grab;
  touch-action: none;
}

.knob:has(+ .guess:focus-visible) {
  stroke: var(--st-text-color);
}

.stage:not(.revealed) .truth-only,
.revealed .no-truth,
[data-idea="samples"] :is(.part-known, .part-alpha),
[data-idea="known"] .part-alpha,
.touring .sentence,
.touring .tools,
.pair .pace {
  display: none;
}

.touring:not([data-idea="difficulty"]) .difficulty {
  visibility: hidden;
}

[data-idea="difficulty"] .difficulty {
  outline: 0.15em solid var(--st-primary-color);
}

.stage .sentence {
  position: relative;
  justify-content: space-between;
  gap: 0.6em;
  min-height: 2.3em;
  margin: 0;
}

.pair .sentence {
  height: 3.9em;
  font-size: 1em;
}

.lab .quiet {
  flex: none;
  border-color: transparent;
  background: none;
  color: var(--soft-text);
  font-size: 0.88em;
  font-weight: 400;
  text-decoration: underline dotted;
}

.pair .quiet {
  width: 4.2em;
}

.figures {
  position: absolute;
  right: 0;
  bottom: calc(100% + 0.3em);
  z-index: 2;
  display: grid;
  gap: 0.5em;
  box-sizing: border-box;
  max-width: min(100%, 34em);
  padding: 0.7em 0.9em;
  border: 1px solid var(--hairline);
  border-radius: 0.5em;
  background: var(--st-background-color);
  box-shadow: 0 0.2em 1em #0003;
  font-size: 0.92em;
  font-weight: 400;
}

.tour {
  display: flex;
  align-items: center;
  gap: 0.7em;
  min-height: 2.5em;
  padding: 0.3em 0.7em;
  border: 0.12em solid var(--st-primary-color);
  border-radius: 0.5em;
  background: color-mix(in srgb, var(--st-primary-color) 9%, transparent);
  font-size: 1.1em;
}

.tour span {
  flex: 1;
}

.tour .buttons,
.tools {
  display: flex;
  gap: 0.35em;
}

.tools {
  font-size: 0.93em;
}

.tour button,
.tools button {
  padding: 0.25em 0.6em;
  white-space: nowrap;
}

.lab .tour .quiet {
  text-decoration: none;
}

.lab .invitation {
  border: 0.12em solid var(--st-primary-color);
  font-weight: 700;
}

@media (prefers-reduced-motion: no-preference) {
  .settled .lane {
    transition: transform 0.35s ease-out;
  }

  .settled .dot {
    transition: opacity 0.6s;

    @starting-style {
      opacity: 0;
    }
  }
}

/* A finger that is only scrolling must not reshape a curve, so touch draws only on the truth. */
@media (pointer: coarse) {
  .stage:not(.revealed) .grip {
    pointer-events: none;
  }
}

@container (max-width: 40em) {
  .stage {
    font-size: 0.95em;
  }

  .stage.pair {
    height: 72em;
  }

  .sides {
    flex-direction: column;
  }

  .title h1,
  .comparison {
    font-size: 1.1em;
  }

  .stage .chip {
    padding-inline: 0.4em;
  }

  .stage .winner,
  .stage .pace {
    display: none;
  }

  .stage .sentence {
    min-height: 4em;
    font-size: 1em;
  }

  .stage .sentence .quiet {
    width: 4em;
  }

  .tour {
    flex-wrap: wrap;
    font-size: 0.95em;
  }

  .tools {
    flex-wrap: wrap;
    gap: 0.2em;
    font-size: 0.85em;
  }

  .stage .tools button {
    padding-inline: 0.35em;
  }

  .tour span {
    flex-basis: 80%;
  }

  .stage .transport input {
    min-width: 3em;
  }

  .stage .counter {
    min-width: 0;
  }
}
`;var Et="bai-lab.toured";function zt(){try{return localStorage}catch{return{}}}var st=class{constructor(e){this.visit=e,this.invitation=R({},()=>this.go(0)),this.count=k("b"),this.text=k("span",{"aria-live":"polite"}),this.back=R({},()=>this.go(this.at-1),"Back"),this.next=R({class:"primary"},()=>this.go(this.at+1));let t=R({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=k("div",{class:"buttons"},this.back,this.next,t);this.node=k("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=i=>{let o={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[i.key];o!==void 0&&(i.preventDefault(),this.go(o))},this.invite()}invite(){let e=!zt()[Et];this.invitation.className=e?"invitation":"",this.invitation.textContent=e?"New here? Take the tour":"Tour"}get active(){return!this.node.hidden}load(e){this.run=e,this.active&&this.go(this.at,!1)}go(e,t=!0){let{tour:s,glossary:i}=this.run,o=s[e]??null;this.at=e,this.node.hidden=!o,zt()[Et]="yes",this.invite(),this.visit(o),t&&(o?this.next:this.invitation).focus({preventScroll:!0}),o&&(this.count.textContent=`${e+1}/${s.length}`,this.text.replaceChildren(...T(o.text,i)),this.back.disabled=e===0,this.next.textContent=e+1<s.length?"Next":"Done")}};function se(l){let e=l.flatMap(i=>i.frames),t=new Map(e.map(i=>[i.samples,i.spent])),s="";return[...t.keys()].sort((i,o)=>i-o).map(i=>{let o=l.map(h=>h.frames.findLastIndex(c=>c.samples<=i)),n=String(l.map((h,c)=>h.frames[o[c]].alive)),r=n!==s;s=n;let a=o.map((h,c)=>h+(h===l[c].frames.length-1));return{label:i?`${t.get(i)} samples`:"Ready",eventful:r,places:a}})}var ht=class{constructor(e){this.root=e.appendChild(k("div",{class:"lab"})),this.transport=new Y(this.root,o=>this.show(o)),this.tour=new st(o=>this.visit(o)),this.bound=new K(()=>this.showFigures()),this.pen=new I(o=>this.preview(o)),this.sides=[],this.truthButton=R({},()=>this.reveal(!this.truthShown)),this.pinButton=R({},()=>this.send("pin",!this.data.comparison));let t=R({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,t];this.transport.node.append(k("div",{class:"tools"},...s)),this.comparison=k("p",{class:"comparison","aria-live":"polite"}),this.row=k("div",{class:"sides"});let i=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(k("div",{class:"stage"},...i)),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill)}update({data:e,setTriggerValue:t}){let s=this.data;Object.assign(this,{data:e,send:t}),this.pen.commit=o=>t("drawn",o),this.pinButton.hidden=!e.live,this.pinButton.textContent=e.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!e.comparison,this.fillWindow(),String(e.runs)===String(s?.runs)&&e.drawings===s.drawings||this.load(e.opening!==s?.opening),this.comparison.replaceChildren(...T(e.comparison??"",this.now.run.glossary))}fillWindow(){let e=this.root.getBoundingClientRect().top;for(let t=this.root.getRootNode().host;t;t=t.parentElement)e+=t.scrollTop;this.stage.style.setProperty("--above",`${Math.round(e)}px`)}get now(){return this.sides.at(-1)}load(e){let{runs:t,live:s}=this.data;if(t.length!==this.sides.length){for(let r of this.sides)r.picture.destroy();let n=r=>s&&r===t.length-1?this.pen:null;this.sides=t.map((r,a)=>new et(n(a),()=>this.showFigures())),this.row.replaceChildren(...this.sides.map(r=>r.node))}let i=t.length>1;this.stage.classList.toggle("pair",i),this.tour.invitation.hidden=i,i&&this.tour.active&&(this.tour.node.hidden=!0),e&&(this.truthAsked=void 0),this.sides.forEach((n,r)=>{let a=n.run?.json===t[r]?n.run:new V(t[r]);n.load(a,i&&["Pinned","Now"][r],e)});let o=this.sides.map(n=>n.run);this.transport.load(i?se(o):Mt(o[0].frames),this.data),this.tour.load(this.now.run)}show(e){let{places:t}=this.transport.steps[e];this.sides.forEach((s,i)=>{s.show(t?.[i]??e,this.goal)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(e){this.truthAsked=e,this.truthShown=e??this.transport.finished,this.stage.classList.toggle("revealed",this.truthShown),this.truthButton.textContent=this.truthShown?"Hide the truth":"Show the truth",this.truthButton.title=this.data.live?"The truth is dashed. Drag it to change it.":""}showFigures(){for(let e of this.sides.filter(({figures:t})=>!t.hidden))e===this.now&&this.bound.follow(this.data.run,this.data.bound),e.showFigures(e===this.now?this.bound.text:void 0)}visit(e){let{frames:t,guess:s}=this.now.run,i=t[Math.min(e?.frame||1,t.length-1)];this.idea=e?.idea,this.goal=e?.fitted&&i.fitted||s.start,this.truthAsked=void 0,this.transport.seek(e?.frame??0),this.goal=void 0}preview({standing:e,refusal:t}){this.reveal(!0),e&&this.now.showStanding(e),this.now.say(t??"Let go to run it again.",t?"problem":"")}destroy(){removeEventListener("resize",this.fill);for(let e of this.sides)e.picture.destroy();this.transport.destroy(),this.bound.stop(),this.root.remove()}},ie=bt(ht,yt,Rt);export{ie as default};
