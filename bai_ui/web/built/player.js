// Built by scripts/bundle. Do not edit.
var at=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
  border: 1px solid #8886;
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
  box-shadow: 0 0.1em 0.6em #0003;
  font-size: 1em;
}

/* A small card has no room for them, so on a touch screen it must first be enlarged. */
@media (hover: none) {
  .card:not(:popover-open) > .save {
    display: none;
  }
}
`;var Xt="http://www.w3.org/2000/svg";function lt(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function x(n,t={},...e){return lt(document.createElement(n),t,e)}function g(n,t={},...e){return lt(document.createElementNS(Xt,n),t,e)}function O(n,t,...e){return Object.assign(x("button",n,...e),{onclick:t})}function ct(n){return n.charAt(0).toUpperCase()+n.slice(1)}var q=new WeakMap;function ht(n,t){if(!q.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));q.set(t,new RegExp(`(${e.join("|")})`))}return n.split(q.get(t))}function F(n,t){return ht(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return x("abbr",{title:t[e]},o,i&&x("sub",{},i))})}function pt(n,t){return ht(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&g("tspan",{class:"subscript"},i);return g("tspan",{class:"symbol"},g("title",{},t[e]),o,r)})}function dt(n){return Number.parseFloat(getComputedStyle(n).fontSize)}function A(n,t){return n.length<=t?n:t<5?`${n.slice(0,Math.max(t-1,1))}…`:`${n.slice(0,t-3)}…${n.slice(-2)}`}function M(n,t,e){n.title.replaceChildren(...F(t,e)),n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",t)}var mt=`.lab {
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
`;function ut(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),l=a.appendChild(x("style",{},mt,...t));e.set(o,{sheet:l,view:new n(a)})}let{sheet:i,view:r}=e.get(o);return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{r.destroy(),i.remove(),e.delete(o)}}}var ft=`.transport {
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
  color: var(--st-background-color);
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
`;function k(n,t,e){return Math.min(Math.max(n,t),e)}function z(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function _([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function X(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function Zt(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function V(n,t,e){let[s,o]=z([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(c=>c*i).find(c=>(o-s)/c<=e),a=Math.ceil(s/r-1e-9),l=Math.floor(o/r+1e-9)-a+1;return Array.from({length:l},(c,p)=>(a+p)*r+0)}function N(n){let e={maximumSignificantDigits:5,notation:Math.abs(n)>=1e5?"compact":"standard"};return n.toLocaleString("en",e).replace("-","−")}var gt=document.createElement("canvas").getContext("2d"),H=new WeakMap;function Qt(n){return H.has(n)||H.set(n,getComputedStyle(n).fontFamily),H.get(n)}var K=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:l,width:c,height:p}=this;this.back=g("g"),this.marks=g("svg",{x:a,y:l,width:c,height:p,viewBox:`${a} ${l} ${c} ${p}`}),this.front=g("g"),t.append(this.back,this.marks,this.front)}x(t){let[e,s]=this.xRange;return this.left+this.width*k((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*k((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,l],c)=>a+(l-a)*c;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(g(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front}={}){let l={x:e,y:s,"text-anchor":o,class:r,style:i&&`fill:${Zt(i)}`};return this.add("text",l,a,...pt(t,this.glossary))}measure(t){return gt.font=`700 ${.97*this.em}px ${Qt(this.front.ownerSVGElement)}`,gt.measureText(t).width}fit(t,e){let s=this.measure(t);return s<=e?t:A(t,Math.floor(t.length*e/s))}wrap(t,e,s=1){let o=[];for(let i of t.split(/\s+/)){let r=`${o.at(-1)} ${i}`;o.length&&s*this.measure(r)<=e?o[o.length-1]=r:o.push(i)}return o.map(i=>this.fit(i,e/s))}within(t,e,s,o){let i=this.fit(t,this.width),r=this.measure(i)/2;return this.text(i,k(e,this.left+r,this.right-r),s,o)}labelRow(t,e,s){let o=[];for(let{text:i,x:r,...a}of t){let l=this.measure(i)*(a.kind==="tick"?.44:.5),c=k(r,this.left+l,this.right-l),p=([b,d])=>Math.abs(b-c)>d+l+.4*this.em;o.some(b=>b[2]===i)||2*l>this.width||!o.every(p)||(o.push([c,l,i]),this.text(i,c,e,{...a,layer:s}))}}labelColumn(t,e,s){let o=t[0]?.lines.length??1,i=Math.min(1.02*o*this.em,(this.height+this.em)/t.length),r=[...t].sort((l,c)=>l.y-c.y),a=r.map(l=>k(l.y,this.top,this.bottom));for(let l=1;l<a.length;l++)a[l]=Math.max(a[l],a[l-1]+i);for(let l=a.length-1;l>=0;l--)a[l]=Math.min(a[l],l===a.length-1?this.bottom:a[l+1]-i);r.forEach((l,c)=>{l.lines.forEach((p,h)=>{let b=a[c]+(h-(o-1)/2)*.95*this.em;this.text(p,e,b,{...l,anchor:s}).append(g("title",{},l.hint))})})}xAxis(t,{zero:e=0,scale:s=1}={}){this.baseline();let[o,i]=this.xRange.map(r=>e+s*r);for(let r of V(o,i,Math.max(2,this.width/(3.4*this.em)))){let a=this.x((r-e)/s);this.text(N(r),a,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis({zero:t=0,scale:e=1}={}){let[s,o]=this.yRange.map(i=>t+e*i);for(let i of V(s,o,Math.max(2.6,this.height/(2*this.em)))){let r=this.y((i-t)/e);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),this.text(N(i),this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){this.text(t,this.left+this.width/2,this.bottom+e*this.em,{kind:"tick"})}contextAxis({groups:t,story:e},{ticks:s=!1}={}){let o=this.bottom+.75*this.em;if(s){let a=this.fit(ct(e.context),this.left-.8*this.em);this.text(a,0,o,{anchor:"start",kind:"tick strong"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}if(this.baseline(),!t.length){this.text(N(e.low),this.left,o,{kind:"tick",anchor:"start"}),this.text(N(e.high),this.right,o,{kind:"tick",anchor:"end"}),this.caption(this.fit(e.context,this.width-4*this.em),.75);return}let i=Math.ceil(t.length*2.2*this.em/this.width),r=Math.floor(i*this.width/t.length/(.48*this.em));X(t.length).forEach((a,l)=>{if(l%i)return;this.text(A(t[l],r),this.x(a),o,{kind:"tick"}).append(g("title",{},t[l]))})}},v=class extends K{constructor(t,e,{x:s,y:o,margin:i}){let r=dt(t)||14,[a,l,c,p]=i.map(d=>d*r),h={top:a,left:p,right:Math.max(t.clientWidth-l,p+1),bottom:Math.max(t.clientHeight-c,a+1)},b=g("svg",{class:"chart"});t.replaceChildren(b),super(b,e,r,h,s,o)}static tickRoom({zero:t,scale:e},[s,o]=[0,1]){return .5+.44*Math.max(...V(t+e*s,t+e*o,30).map(r=>N(r).length))}};var te="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function bt(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(te);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var xt=1800,ee=18e3,B=[1,2,.5],ne={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},wt=Symbol.for("bai-lab.step");function D(n){return g("svg",{viewBox:"0 0 16 16","aria-hidden":!0},g("path",{d:ne[n]}))}var I=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:B[0]}),this.toggle=O({class:"play"},()=>this.playOrPause()),this.pace=O({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=x("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=x("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=x("div",{class:"transport"},this.toggle,O({"aria-label":"Step back"},s,D("back")),O({"aria-label":"Step forward"},o,D("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=bt(t,i),this.pause()}load(t,{run:e,opening:s}){let o=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,r=!this.steps&&document[wt];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||o&&!i?this.go(t.length-1):i?this.go(r?.run===this.run?r.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=k(t,0,this.steps.length-1),document[wt]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(xt,ee/this.steps.length),s=this.steps[this.step].eventful?1.4*xt:e;this.timer||this.toggle.replaceChildren(D("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(D("play"),"Play")}changeSpeed(){this.speed=B[(B.indexOf(this.speed)+1)%B.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function yt(n){return[...n.map(({t:e,alive:s,line:o},i)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(n[i-1]?.alive)})),{label:"Verdict"}]}function oe(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function G(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function se(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function vt(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:_(z(s?t.means.flat():t.targetMeans),.12,.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=G(n,i).flat();if(s&&r.length){let l=_(z(r),.08,.03).map(c=>k(c,0,1));o.alpha=oe(o.alpha,l,1.5)}let a=se(i,t).filter(l=>l!==null);if(a.length){let[l,c]=z(a).map(p=>k(p,-.5,1.5));(l<o.level[0]||c>o.level[1]||c-l<(o.level[1]-o.level[0])/2)&&(o.level=_([l,c],.12,.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function kt(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function j(n,t){let[e,s]=t.axes.range,o=1/(n.xRange[1]-n.xRange[0]);n.xAxis(o<1.2?t.axes.label:`${t.axes.label} · zoom ×${o.toFixed(o<2?1:0)}`,{zero:e,scale:s-e});let i=t.truth.alpha?.[0];i>=n.xRange[0]&&i<=n.xRange[1]&&(n.line([i,i],n.yRange,"currentColor","truth"),n.text("α*",n.x(i),n.top-.4*n.em,{kind:"strong"}))}function J(n,t,e){let s=G(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function Y(n,t,e){let s=G(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function Z(n){return[n[0],...n,n.at(-1)]}function Mt(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];M(n,t.ignoresAlpha?`${t.algorithm} never looks at α`:r.title,t.glossary);let a=new v(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),l=a.em;a.yAxis();for(let[p,h]of r.boxes)a.strip(p,h,o.alpha,.16);e.misfit&&a.line(Y(t,e,e.misfitX),Z(e.misfit),o.alpha,"thick"),J(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),j(a,t);let c=e.misfit?"misfit ∇̂":"true misfit ∇";if(a.text(c,a.left,a.top-.4*l,{anchor:"start",colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let p=k(a.y(e.threshold)-.6*l,a.top+.5*l,a.bottom-.6*l);a.text(`dropped above ${e.thresholdLabel}`,a.left+a.width/2,p,{kind:"small"})}}function St(n,t,e){let o=`${t.alive.filter(Boolean).length} of ${n.arms.length} arms left`;return t.toleranceLabel?`${o}: ${e}`:o}function W(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function $t(n,t,e,s){M(n,St(t,e,"out if wholly below the yellow band"),t.glossary);let o=t.arms.map(d=>A(d.name,12)),i=[.9,1.4+.45*Math.max(...o.map(d=>d.length)),2.3,v.tickRoom(t.units,t.rewardRange)],r=new v(n.plot,t.glossary,{x:s.alpha,y:s.level,margin:i});r.yAxis(t.units);let a=e.estimates?Y(t,e,e.x):t.truth.x,l=e.estimates?.map(Z)??t.truth.means,c=t.arms.map((d,u)=>u).filter(d=>l[d][0]!==null);if(e.tolerance){let d=a.map((u,f)=>Math.max(...c.map(w=>l[w][f])));r.area(a,d.map(u=>u-e.tolerance),d,"var(--tolerance)",.3)}for(let d of c){let u=t.arms[d].muted?"thin":"";r.line(a,l[d],W(t,e,d),e.estimates?u:`dashed ${u}`)}J(r,t,e);for(let d of e.x?.length<=4?c:[])e.x.forEach((u,f)=>{let[w,m]=[r.x(u),r.y(e.estimates[d][f])];r.add("circle",{cx:w,cy:m,r:.28*r.em,fill:W(t,e,d)})});j(r,t);let p=e.alive.filter(Boolean).length<=6,h=c.filter(d=>!t.arms[d].muted||p&&e.alive[d]).map(d=>({lines:[e.alive[d]?o[d]:`${o[d]} ✕`],hint:t.arms[d].name,y:r.y(l[d].at(-1)),colour:W(t,e,d),kind:e.alive[d]?"strong":"small"}));r.labelColumn(h,r.right+.25*r.em,"start");let b=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";r.text(b,r.left,r.top-.4*r.em,{anchor:"start",kind:"tick"})}function Ct(n,t,e,s){M(n,St(t,e,"out if a dot is under its line"),t.glossary);let o=t.arms.length,i=[.5,.3,2.3,v.tickRoom(t.units,t.rewardRange)],r=new v(n.plot,t.glossary,{x:[0,o],y:s.level,margin:i});r.yAxis(t.units),r.baseline();let a=r.em,l=Math.floor(r.width/o/(.5*a));t.arms.forEach(({name:h,tag:b,muted:d},u)=>{let[f,w,m]=[u+.5,W(t,e,u),t.truth.targetMeans[u]],[y,S,C,$]=e.standings?.[u]??[null,null,null,null];if(y!==null&&r.add("path",{d:r.box(f-.16,y,f+.16,S),fill:w,opacity:.4}),r.line([f-.3,f+.3],[m,m],e.t?"currentColor":w,e.t?"truth":"dashed"),$!==null&&r.line([u,u+1],[$,$],"currentColor","threshold"),C!==null){let[T,L]=[r.x(f),k(r.y(C),r.top,r.bottom)];e.alive[u]?r.add("circle",{cx:T,cy:L,r:.3*a,fill:w},r.front):r.text("✕",T,L,{colour:w,kind:"strong"})}if(d&&l<3)return;let E=h.length<=l?h:A(b,Math.max(l,2));r.text(E,r.x(f),r.bottom+.7*a,{colour:w,kind:e.alive[u]?"strong":"struck"}).append(g("title",{},h))});let c=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",p=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"";r.caption(`${e.t?c:""}dashes: truth${p}`,1.75)}function At(n,t,e){M(n,"Targets that are still plausible",t.glossary);let{colours:s,groups:o}=t,i=1.55*Math.max(...t.source,...t.target),r=new v(n.plot,t.glossary,{x:[0,1],y:[0,i],margin:[1.1,.3,1.4,.3]}),[a,l]=t.regions[e.region].band,c=X(a.length),p=.4/a.length,h=o.length?c.flatMap(u=>[u-p,u+p,u+p]):c,b=u=>o.length?u.flatMap(f=>[f,f,null]):u;if(o.length){let u=c.map((f,w)=>r.box(f-p,a[w],f+p,l[w])).join("");r.add("path",{d:u,fill:s.alpha,opacity:.35})}else r.area(h,a,l,s.alpha,.35);r.line(h,b(t.source),s.source,"thin"),r.line(h,b(t.target),s.target,"dashed thick"),r.contextAxis(t);let d=r.top-.6*r.em;r.text("— source",r.left,d,{anchor:"start",colour:s.source,kind:"small"}),r.text("■ plausible",r.x(.45),d,{colour:s.alpha,kind:"small"}),r.text("- - true P_T",r.right,d,{anchor:"end",colour:s.target,kind:"small"})}var ie=6e4;function Ot(n,t){let e=URL.createObjectURL(n);x("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),ie)}var re=3200;function Et(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function ae(n,t){let e=x("img",{src:URL.createObjectURL(Et(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=x("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function le(n){return(n.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var ce={SVG:Et,PNG:async n=>{let t=await ae(n,re);return new Promise(e=>t.toBlob(e))}};function Tt(n,t){let e=Object.entries(ce).map(([s,o])=>{let i=`Save as ${s}`;return O({"aria-label":i,title:i},async()=>Ot(await o(n()),`${le(t())}.${s.toLowerCase()}`),s)});return x("div",{class:"save","data-unsaved":""},...e)}var he=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],pe=["font-size","font-weight","font-style","text-anchor"],de=new Set(["none","normal","butt","miter","nonzero","start","400"]),Q=new Map;function tt(n){if(!Q.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Q.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Q.get(n)}function R(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=tt(t),a=r*e;return{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}}function Rt(n,t){let e=t.map(s=>[s,n.getPropertyValue(s)]);return Object.fromEntries(e.filter(([,s])=>s&&!de.has(s)))}function U(n){let t=n.textDecorationLine.includes("line-through");return{...Rt(n,pe),"text-decoration":t?"line-through":null}}function Lt(n){return{...Rt(n,he),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...R("fill",n.fill,n.fillOpacity),...R("stroke",n.stroke,n.strokeOpacity)}}var et=.33,Nt=.12,me=1;function nt(n,t){return n.setAttribute("textLength",t.toFixed(1)),n.setAttribute("lengthAdjust","spacingAndGlyphs"),n}function ot(n){return n.nodeType===Node.TEXT_NODE?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}function zt(n){if(n.nodeType!==Node.TEXT_NODE)return[...n.childNodes].flatMap(zt);let t=getComputedStyle(n.parentElement),e=Number.parseFloat(t.fontSize),s={...U(t),...R("fill",t.color)},o=new Range;return[...n.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:i,index:r})=>{o.setStart(n,r),o.setEnd(n,r+i.length);let{left:a,right:l,top:c,height:p}=o.getBoundingClientRect();return p?{text:i,left:a,right:l,y:c+p/2+et*e,em:e,look:s}:[]})}function jt(n){let t=[],e;for(let s of n.flatMap(zt)){let o=(s.left-e?.right)/s.em,i=o>-Nt&&o<me;i||t.push({left:s.left,text:g("text",{x:s.left,y:s.y})});let r=Object.assign(t.at(-1),{right:s.right});i&&o>Nt&&r.text.lastChild.append(" "),(!i||s.look!==e.look)&&r.text.append(g("tspan",{...s.look,dy:i?s.y-e.y:null})),r.text.lastChild.append(s.text),e=s}return t.map(({text:s,left:o,right:i})=>nt(s,i-o))}var Pt="#1b2330",ue='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',fe="button, input, select, title, style, [data-unsaved]",Ft="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",ge=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,st=16;function _t(n,t){return!n.matches(fe)&&t.display!=="none"&&t.opacity!=="0"}function Bt(n){if(n.nodeType===Node.TEXT_NODE)return n.data;if(!(n instanceof SVGElement))return null;let t=getComputedStyle(n),e=n.closest("defs, clipPath");if(!e&&(!_t(n,t)||t.visibility==="hidden"))return null;let s=[...n.childNodes].map(Bt),o=n.matches(Ft)?{opacity:t.opacity}:Lt(t),i=g(n.localName,{},...s);for(let{name:a,namespaceURI:l,value:c}of n.attributes)ge.test(a)||i.setAttributeNS(l,a,c);if(n.matches("stop")&&Object.assign(o,R("stop-color",t.stopColor)),n.matches("text, tspan")&&Object.assign(o,U(t)),n.matches("circle")&&t.r&&(o.r=Number.parseFloat(t.r)),n.matches("image")&&(o.style="image-rendering:pixelated"),t.transform!=="none"&&!n.matches("svg")&&!e){let a=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());o.transform=`matrix(${[..."abcdef"].map(l=>a[l])})`}o.opacity==="1"&&(o.opacity=null);for(let[a,l]of Object.entries(o))l===null?i.removeAttribute(a):i.setAttribute(a,l);return n.matches("tspan.subscript")&&i.setAttribute("baseline-shift","sub"),n.matches("text")&&be(n,i,t),t.paintOrder.startsWith("stroke")&&!n.matches(`tspan, ${Ft}`)?xe(i):i}function be(n,t,e){if(!n.querySelector("tspan[x]")&&t.textContent&&nt(t,n.getComputedTextLength()),/central|middle/.test(e.dominantBaseline)){let o=`translate(0 ${et*Number.parseFloat(e.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${o}`),t.removeAttribute("dominant-baseline")}}function xe(n){let t=n.cloneNode(!0);for(let e of[n,...n.querySelectorAll("*")])e.setAttribute("stroke","none");return g("g",{},t,n)}function Dt(n){let t=[...n.childNodes];return[...t.filter(e=>!ot(e)).flatMap(we),...jt(t.filter(ot))]}function we(n){if(!(n instanceof Element))return[];let t=getComputedStyle(n);if(!_t(n,t)||t.visibility==="hidden")return[];let{x:e,y:s,width:o,height:i}=n.getBoundingClientRect(),r={x:e,y:s,width:o,height:i};if(n instanceof SVGElement){let c=Bt(n);for(let[p,h]of Object.entries({...r,overflow:"visible"}))c.setAttribute(p,h);return[c]}if(t.overflow==="hidden"&&o<=1)return[];let a={...r,rx:Math.min(Number.parseFloat(t.borderRadius)||0,i/2)},l=[...tt(t.backgroundColor)[3]?[g("rect",{...a,...R("fill",t.backgroundColor)})]:[],...Dt(n)];return t.opacity==="1"?l:[g("g",{opacity:t.opacity},...l)]}function ye(n,t){let e=n.style.cssText;n.style.cssText+=`;color-scheme:light;color:${Pt};--st-text-color:${Pt};
    --st-background-color:#fff;--st-primary-color:#0067a5`;try{for(let s of n.getAnimations({subtree:!0}))s instanceof CSSTransition&&s.finish();return t()}finally{n.style.cssText=e}}function It(n){return ye(n.closest(".lab")??n,()=>{let t=n.getBoundingClientRect(),[e,s]=[t.x-st,t.y-st],[o,i]=[t.width,t.height].map(a=>Math.ceil(a+2*st)),r=Dt(n);return g("svg",{width:o,height:i,viewBox:`0 0 ${o} ${i}`,"font-family":ue},g("rect",{width:o,height:i,fill:"#fff"}),g("g",{transform:`translate(${-e} ${-s})`},...r))})}function it(n){let t=x("h3"),e=x("div",{class:"plot"}),s=x("section",{class:`card ${n}`},t,e),o=()=>{let a=s.matches(":popover-open");s.popover=a?null:"auto",a||s.showPopover(),r.focus()},i={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},r=s.appendChild(O(i,o));return s.ontoggle=({newState:a})=>a==="closed"&&s.removeAttribute("popover"),s.append(Tt(()=>It(s),()=>t.textContent)),{title:t,plot:e,node:s}}var ve=9;function Gt(n,t,e){let s=e.alive.filter(Boolean).length;M(n,s===1?"One row is left alight":"Arm × α: ruled out as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(l=>A(l.name,12)),r=[.9,.7,2.3,.6+.46*Math.max(...i.map(l=>l.length))],a=new v(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:r});a.strip(0,1,"#161b26",1),t.arms.forEach(({name:l,colour:c,muted:p},h)=>{let b=e.evidence?.[h]??"00",d=1/(b.length-1);for(let{0:w,index:m}of b.matchAll(/(\d)\1*/g)){let y=Number(w[0]);if(y===ve)continue;let S=a.box((m-.5)*d,h+.05,(m+w.length-.5)*d,h+.95);a.add("path",{d:S,fill:c,opacity:1-.08*y,"shape-rendering":"crispEdges"})}if(p&&o*a.em>a.height)return;let u=e.alive[h]?{colour:c,kind:"strong"}:{colour:t.colours.gone,kind:"small struck"};a.text(i[h],a.left-.3*a.em,a.y(h+.5),{anchor:"end",...u}).append(g("title",{},l))}),a.marks.style.color="#fff",j(a,t)}var Wt=`.transport .view {
  padding: 0 0.6em;
}

.panels {
  display: grid;
  grid-template-rows: max(11em, var(--panels-height, 32vh)) max(5.4em, 13vh);
  grid-template-columns: 1.25fr 1.1fr 0.85fr;
  gap: 0.5em;
}

.panels:has(.square) {
  grid-template-columns: 1.15fr 1.25fr 0.85fr;
}

.panels:has(.code) {
  grid-template-rows: max(15em, 42vh) max(5.6em, 12.5vh);
  grid-template-columns: 0.85fr 1.25fr 1.1fr;
}

.card.square {
  grid-row: span 2;
}

.card.timeline {
  grid-column: 1 / -1;
}

.square ~ .card.timeline {
  grid-column: 2 / -1;
}

.card.timeline h3 {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 1em;
  margin: 0;
}

.key {
  font-size: 0.92em;
  font-weight: 400;
}

.key:first-of-type {
  margin-left: auto;
}

.key i {
  display: inline-block;
  width: 0.7em;
  height: 0.7em;
  margin-right: 0.3em;
  border-radius: 0.15em;
}

.column {
  fill: transparent;
  cursor: pointer;
}

.column:hover,
.column.now {
  fill: color-mix(in srgb, var(--st-primary-color) 11%, transparent);
}

.timeline svg svg {
  pointer-events: none;
}

.fallen-box {
  stroke: var(--st-background-color);
  stroke-opacity: 0.35;
  stroke-width: 0.5;
  opacity: 0.88;
}

.land {
  opacity: 0.75;
  shape-rendering: crispedges;
}

.halo {
  fill: var(--st-background-color);
  stroke: var(--st-text-color);
  stroke-width: 0.2em;
  paint-order: stroke;
}

.live-box {
  fill: none;
  stroke: var(--st-background-color);
  stroke-opacity: 0.55;
  stroke-width: 0.5;
}

.border {
  fill: none;
  stroke: var(--st-text-color);
  stroke-opacity: 0.65;
  stroke-width: 0.08em;
}

.code ol {
  display: flex;
  flex-direction: column;
  justify-content: space-around;
  height: 100%;
  margin: 0;
  padding: 0;
  list-style: decimal inside;
}

.code li {
  padding: 0.12em 0.4em;
  border-radius: 0.3em;
  white-space: pre-wrap;
}

.code li[aria-current] {
  background: var(--st-primary-color);
  color: var(--st-background-color);
  font-weight: 700;
}

@container (max-width: 46em) {
  .player .panels:has(.card) {
    grid-auto-rows: auto;
    grid-template-rows: none;
    grid-template-columns: 1fr;
  }

  .player .panels .card {
    grid-row: auto;
    grid-column: 1;
    height: 13.5em;
  }

  .player .panels .card.timeline {
    height: 9em;
  }

  .player .panels .card.code {
    height: 16em;
  }

  .sentence {
    min-height: 6.4em;
  }
}
`;var Ut=10;function qt(n,t){return`color-mix(in srgb, #66739c ${8+72*Math.min((n-1)/Math.max(Math.min(t,Ut)-1,1),1)}%, var(--st-background-color))`}function Me(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let l=0;r.forEach((c,p)=>{let[h,b,d,u]=[a/s,p/s,(a+1)/s,(p+1)/s];o[c].cells.push([h+.5/s,b+.5/s]),r[p+1]!==c&&(o[c].path+=n.box(h,l/s,d,u),l=p+1,l<s&&(i+=n.trace([h,d],[u,u]))),a+1<s&&t[a+1][p]!==c&&(i+=n.trace([d,d],[b,u]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(c=>r.cells.reduce((p,h)=>p+h[c],0)/r.cells.length),l=c=>Math.hypot(c[0]-a[0],c[1]-a[1]);r.heart=r.cells.reduce((c,p)=>l(p)<l(c)?p:c)}return{lands:o,borders:i}}function Ht(n,t,e){let s=t.regions[e.region];M(n,s.title,t.glossary);let o=new v(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=f=>f.map(w=>o.box(...w)).join(""),{lands:a,borders:l}=Me(o,t.truth.territory,t.arms.length),c=f=>a.map(({path:w},m)=>o.add("path",{d:w,fill:t.arms[m].colour,class:"land"},f));c(o.marks);let p=t.frames.filter(f=>f.fallen.length),[h,b]=[p[0]?.t,p.at(-1)?.t];for(let{t:f,fallen:w}of p.filter(m=>m.t<=e.t)){let m=`fill:${qt(f-h+1,b-h+1)}`;o.add("path",{d:r(w),style:m,class:"fallen-box"})}let d=r(s.boxes);if(o.add("path",{d,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(g("path",{d})),c(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d,class:"live-box"}),o.add("path",{d:l,class:"border"}),a.forEach(({heart:f},w)=>{if(!f)return;let{name:m,colour:y}=t.arms[w],S=k(o.x(f[0]),o.left+1.6*i,o.right-1.6*i),[C,$]=t.truth.alpha??[-1,-1],T=Math.abs(o.x(C)-S)<3*i&&Math.abs(o.y($)-o.y(f[1]))<1.5*i?o.y($)-1.5*i:o.y(f[1]);o.text(A(m,9),S,T,{colour:y,kind:"strong"})}),t.truth.alpha){let[f,w]=[o.x(t.truth.alpha[0]),o.y(t.truth.alpha[1])];o.add("circle",{cx:f,cy:w,r:.2*i,class:"meeting"},o.front),o.text("α*",f+.9*i,w+.6*i,{anchor:"start",kind:"strong"})}o.xAxis(t.axes.label),o.yAxis();let u=o.top+o.height/2;o.text(t.axes.second,.45*i,u,{kind:"tick"}).setAttribute("transform",`rotate(-90 ${.45*i} ${u})`),p.length&&Se(o,h,b)}function Se(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,Ut)],[i,r]=[n.right+.4*s,n.top+2.2*s],a=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let l=0;l<o;l++){let[c,p]=[r+l*a,`fill:${qt(l+1,o)}`];n.add("rect",{x:i,y:c,width:.8*s,height:a,style:p},n.front);let h=l===o-1&&t+l<e?"+":"";n.text(`${t+l}${h}`,i+s,c+a/2,{anchor:"start",kind:"tick"})}}function $e(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function Vt(n,t,e,s){let{colours:o,rounds:i}=t;M(n,"Who went when, and each round's samples",t.glossary);let r=(m,y)=>x("span",{class:"key"},x("i",{style:`background:${m}`}),y);n.title.append(r(o.pulls,`${e.totals[0]} arm pulls`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:m})=>m).map(m=>[m.t,m])).values()],l=a.filter(({t:m})=>m<=e.t||!e.t),c=Math.max(...l.map(({spent:m})=>m[0]+m[1]),1),p={x:[.5,Math.max(i,1)+.5],y:[0,c],margin:[1.2,.3,1.05,.3]},h=new v(n.plot,t.glossary,p),b=h.em;h.baseline();let d=Math.ceil(i*1.8*b/h.width),u=1.5*c/h.height;for(let m of a){let[y,S]=m.spent.map(P=>P?Math.max(P,u):0),[C,$,E]=[m.t-.36,m.t+.36,e.t?+(m.t<=e.t):.25];h.add("path",{d:h.box(C,0,$,y),fill:o.pulls,opacity:E}),h.add("path",{d:h.box(C,y,$,y+S),fill:o.alpha,opacity:E}),m.t%d===0&&h.text(String(m.t),h.x(m.t),h.bottom+.6*b,{kind:"tick"});let T={x:h.x(m.t-.5),y:0,width:h.width/i,height:h.bottom+1.05*b},L=m.t===e.t?"column now":"column";h.add("rect",{...T,rx:3,class:L},h.back).onclick=()=>s(t.frames.indexOf(m))}let f=$e(t,t.frames.indexOf(e)).map(([m,y])=>{let S=y.length>3?`${y.length} arms`:y.map(C=>A(t.arms[C].tag,12)).join(", ");return{t:m,arms:y,text:`✕ ${S}`,half:(.24*S.length+.8)*b}}),w=h.right;for(let{t:m,arms:y,text:S,half:C}of[...f].reverse()){let $=Math.min(h.x(m),w-C);w=$-C;let E=y.length===1?t.arms[y[0]].colour:o.pulls,T=`M${$} ${h.top-.1*b}L${h.x(m)} ${h.top+.3*b}V${h.bottom}`;h.add("path",{d:T,stroke:E,class:"line thin"},h.back);let L=y.map(P=>t.arms[P].name).join(", ");h.text(S,$,.6*b,{colour:E,kind:"strong departure"}).append(g("title",{},`${L}: round ${m}`))}}var Ce=450;function Ae(n,t,e){M(n,"Algorithm 1: TACTIC",t.glossary);let s=(o,i)=>x("li",{"aria-current":i+1===e.line?"step":null},...F(o,t.glossary));n.plot.replaceChildren(x("ol",{},...t.pseudocode.map(s)))}var Oe={lines:$t,bars:Ct,alpha:Mt,square:Ht,grid:Gt,band:At,code:Ae},rt=class{constructor(t){this.root=t.appendChild(x("div",{class:"lab player"})),this.transport=new I(this.root,e=>this.show(e)),this.promise=x("span",{class:"promise"}),this.toStage=O({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=x("p",{"aria-live":"polite"}),this.panels=x("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...it(i)})),this.timeline=it("timeline");let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:vt(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(yt(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(x("span",{},...F(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/Ce,1);this.view=r<1?kt(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this,o=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let i of this.cards)Oe[i.name](i,t,o,s);Vt(this.timeline,t,e,i=>this.transport.seek(i))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},Ee=ut(rt,ft,at,Wt);export{Ee as default};
