// Built by scripts/bundle. Do not edit.
var Mt="http://www.w3.org/2000/svg";function U(o,t,e){for(let[n,s]of Object.entries(t))s!=null&&o.setAttribute(n,s);return o.append(...e.filter(n=>n!=null)),o}function b(o,t={},...e){return U(document.createElement(o),t,e)}function y(o,t={},...e){return U(document.createElementNS(Mt,o),t,e)}function T(o,t,...e){return Object.assign(b("button",o,...e),{onclick:t})}function Y(o){return o.charAt(0).toUpperCase()+o.slice(1)}function Q(o,t){let e=Object.keys(t).map(n=>n.replace("*","\\*"));return o.split(new RegExp(`(${e.join("|")})`))}function F(o,t){return Q(o,t).map((e,n)=>{if(n%2===0)return e;let[s,i]=e.split("_");return b("abbr",{title:t[e]},s,i&&b("sub",{},i))})}function tt(o,t){return Q(o,t).map((e,n)=>{if(n%2===0)return e;let[s,i]=e.split("_"),r=i&&y("tspan",{class:"subscript"},i);return y("tspan",{class:"symbol"},y("title",{},t[e]),s,r)})}function et(o){return Number.parseFloat(getComputedStyle(o).fontSize)}function C(o,t){return o.length<=t?o:t<5?`${o.slice(0,Math.max(t-1,1))}…`:`${o.slice(0,t-3)}…${o.slice(-2)}`}function D(o){let t=b("h3"),e=b("div",{class:"plot"}),n=b("section",{class:`card ${o}`},t,e),s=()=>{let l=n.matches(":popover-open");n.popover=l?null:"auto",l||n.showPopover(),r.focus()},i={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},r=n.appendChild(T(i,s));return n.ontoggle=({newState:l})=>l==="closed"&&n.removeAttribute("popover"),{title:t,plot:e,node:n}}function M(o,t,e){o.title.replaceChildren(...F(t,e)),o.plot.setAttribute("role","group"),o.plot.setAttribute("aria-label",t)}var st=`.lab {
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
`;function nt(o,...t){let e=new WeakMap;return n=>{let s=n.parentElement;if(!e.has(s)){let l=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),a=l.appendChild(b("style",{},st,...t));e.set(s,{sheet:a,view:new o(l)})}let{sheet:i,view:r}=e.get(s);return r.update(n),()=>{r.destroy(),i.remove(),e.delete(s)}}}var ot=`.transport {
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
`;function v(o,t,e){return Math.min(Math.max(o,t),e)}function L(o){let t=o.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function N([o,t],e,n){let s=Math.max((t-o)*(.5+e),n/2);return[(o+t)/2-s,(o+t)/2+s]}function J(o){return Array.from({length:o},(t,e)=>(e+.5)/o)}function At(o){return`color-mix(in srgb, ${o} 72%, var(--st-text-color))`}function K(o,t,e){let[n,s]=L([o,t]),i=10**Math.floor(Math.log10((s-n)/e)),r=[1,2,5,10].map(h=>h*i).find(h=>(s-n)/h<=e),l=Math.ceil(n/r-1e-9),a=Math.floor(s/r+1e-9)-l+1;return Array.from({length:a},(h,d)=>(l+d)*r+0)}function z(o){let e={maximumSignificantDigits:5,notation:Math.abs(o)>=1e5?"compact":"standard"};return o.toLocaleString("en",e).replace("-","−")}var it=document.createElement("canvas").getContext("2d"),I=class{constructor(t,e,n,s,i,r){Object.assign(this,s,{glossary:e,em:n,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:l,top:a,width:h,height:d}=this;this.back=y("g"),this.marks=y("svg",{x:l,y:a,width:h,height:d,viewBox:`${l} ${a} ${h} ${d}`}),this.front=y("g"),t.append(this.back,this.marks,this.front)}x(t){let[e,n]=this.xRange;return this.left+this.width*v((t-e)/(n-e),-1e3,1e3)}y(t){let[e,n]=this.yRange;return this.bottom-this.height*v((t-e)/(n-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),n=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),s=(n.x-this.left)/this.width,i=(this.bottom-n.y)/this.height,r=([l,a],h)=>l+(a-l)*h;return[r(this.xRange,s),r(this.yRange,i)]}trace(t,e){let n=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,s=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":s(r)+n(i,r)).join("")}add(t,e,n=this.marks,...s){return n.appendChild(y(t,e,...s))}line(t,e,n,s=""){return this.add("path",{d:this.trace(t,e),stroke:n,class:`line ${s}`})}area(t,e,n,s,i){let r=`${this.trace([...t,...t.toReversed()],[...n,...e.toReversed()])}Z`;return this.add("path",{d:r,fill:s,opacity:i})}box(t,e,n,s){return`${this.trace([t,n,n,t],[e,e,s,s])}Z`}strip(t,e,n,s){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:n,opacity:s})}text(t,e,n,{anchor:s="middle",colour:i,kind:r="",layer:l=this.front}={}){let a={x:e,y:n,"text-anchor":s,class:r,style:i&&`fill:${At(i)}`};return this.add("text",a,l,...tt(t,this.glossary))}measure(t){return this.font??=`700 ${.97*this.em}px ${getComputedStyle(this.front).fontFamily}`,it.font=this.font,it.measureText(t).width}fit(t,e){let n=this.measure(t);return n<=e?t:C(t,Math.floor(t.length*e/n))}wrap(t,e,n=1){let s=[];for(let i of t.split(/\s+/)){let r=`${s.at(-1)} ${i}`;s.length&&n*this.measure(r)<=e?s[s.length-1]=r:s.push(i)}return s.map(i=>this.fit(i,e/n))}within(t,e,n,s){let i=this.fit(t,this.width),r=this.measure(i)/2;return this.text(i,v(e,this.left+r,this.right-r),n,s)}labelRow(t,e,n){let s=[];for(let{text:i,x:r,...l}of t){let a=this.measure(i)*(l.kind==="tick"?.44:.5),h=v(r,this.left+a,this.right-a),d=([g,p])=>Math.abs(g-h)>p+a+.4*this.em;s.some(g=>g[2]===i)||2*a>this.width||!s.every(d)||(s.push([h,a,i]),this.text(i,h,e,{...l,layer:n}))}}labelColumn(t,e,n){let s=t[0]?.lines.length??1,i=Math.min(1.02*s*this.em,(this.height+this.em)/t.length),r=t.toSorted((a,h)=>a.y-h.y),l=r.map(a=>v(a.y,this.top,this.bottom));for(let a=1;a<l.length;a++)l[a]=Math.max(l[a],l[a-1]+i);for(let a=l.length-1;a>=0;a--)l[a]=Math.min(l[a],a===l.length-1?this.bottom:l[a+1]-i);r.forEach((a,h)=>{a.lines.forEach((d,c)=>{let g=l[h]+(c-(s-1)/2)*.95*this.em;this.text(d,e,g,{...a,anchor:n}).append(y("title",{},a.hint))})})}xAxis(t,{zero:e=0,scale:n=1}={}){this.baseline();let[s,i]=this.xRange.map(r=>e+n*r);for(let r of K(s,i,Math.max(2,this.width/(3.4*this.em)))){let l=this.x((r-e)/n);this.text(z(r),l,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis({zero:t=0,scale:e=1}={}){let[n,s]=this.yRange.map(i=>t+e*i);for(let i of K(n,s,Math.max(2.6,this.height/(2*this.em)))){let r=this.y((i-t)/e);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),this.text(z(i),this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){this.text(t,this.left+this.width/2,this.bottom+e*this.em,{kind:"tick"})}contextAxis({groups:t,story:e},{ticks:n=!1}={}){let s=this.bottom+.75*this.em;if(n){let l=this.fit(Y(e.context),this.left-.8*this.em);this.text(l,0,s,{anchor:"start",kind:"tick strong"})}if(n&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}if(this.baseline(),!t.length){this.text(z(e.low),this.left,s,{kind:"tick",anchor:"start"}),this.text(z(e.high),this.right,s,{kind:"tick",anchor:"end"}),this.caption(this.fit(e.context,this.width-4*this.em),.75);return}let i=Math.ceil(t.length*2.2*this.em/this.width),r=Math.floor(i*this.width/t.length/(.48*this.em));J(t.length).forEach((l,a)=>{if(a%i)return;this.text(C(t[a],r),this.x(l),s,{kind:"tick"}).append(y("title",{},t[a]))})}},k=class extends I{constructor(t,e,{x:n,y:s,margin:i}){let r=et(t)||14,[l,a,h,d]=i.map(p=>p*r),c={top:l,left:d,right:Math.max(t.clientWidth-a,d+1),bottom:Math.max(t.clientHeight-h,l+1)},g=y("svg",{class:"chart"});t.replaceChildren(g),super(g,e,r,c,n,s)}static tickRoom({zero:t,scale:e},[n,s]=[0,1]){return .5+.44*Math.max(...K(t+e*n,t+e*s,30).map(r=>z(r).length))}};var Ct="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function rt(o,t){let e=Symbol.for("bai-lab.keys"),n=()=>{document[e]=o},s=i=>{document[e]?.isConnected||n();let r=document[e]===o&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let l=i.composedPath()[0].closest?.(Ct);l&&!(o.contains(l)&&l.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return o.addEventListener("pointerdown",n),o.addEventListener("focusin",n),document.addEventListener("keydown",s),()=>document.removeEventListener("keydown",s)}var lt=1800,Rt=18e3,_=[1,2,.5],Et={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},at=Symbol.for("bai-lab.step");function B(o){return y("svg",{viewBox:"0 0 16 16","aria-hidden":!0},y("path",{d:Et[o]}))}var q=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:_[0]}),this.toggle=T({class:"play"},()=>this.playOrPause()),this.pace=T({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=b("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=b("span",{class:"counter"});let[n,s]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=b("div",{class:"transport"},this.toggle,T({"aria-label":"Step back"},n,B("back")),T({"aria-label":"Step forward"},s,B("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:n,ArrowRight:s};this.stopListening=rt(t,i),this.pause()}load(t,{run:e,opening:n}){let s=this.steps?.length>2&&this.finished,i=!this.steps||n!==this.opening,r=!this.steps&&document[at];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:n}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||s&&!i?this.go(t.length-1):i?this.go(r?.run===this.run?r.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=v(t,0,this.steps.length-1),document[at]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(lt,Rt/this.steps.length),n=this.steps[this.step].eventful?1.4*lt:e;this.timer||this.toggle.replaceChildren(B("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),n/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(B("play"),"Play")}changeSpeed(){this.speed=_[(_.indexOf(this.speed)+1)%_.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function ht(o){return[...o.map(({t:e,alive:n,line:s},i)=>({label:e?`Round ${e} of ${o.at(-1).t}`:"Ready",eventful:!!s||String(n)!==String(o[i-1]?.alive)})),{label:"Verdict"}]}function Tt(o,t,e){return t[0]>=o[0]-1e-9&&t[1]<=o[1]+1e-9&&t[1]-t[0]>(o[1]-o[0])/e?o:t}function H(o,t){return[...o.regions[t.region].boxes,...t.fallen]}function Ot(o,t){let e=(n,s)=>n[2]===null?[]:[...n.slice(0,3),t.targetMeans[s]];return o.standings?o.standings.flatMap(e):(o.estimates??[]).flat()}function ct(o){let{truth:t}=o,e=o.rewardRange[1]-o.rewardRange[0],n=o.panels.includes("lines"),s={alpha:[0,1],level:N(L(n?t.means.flat():t.targetMeans),.12,.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return o.frames.map(i=>{s={...s};let r=H(o,i).flat();if(n&&r.length){let a=N(L(r),.08,.03).map(h=>v(h,0,1));s.alpha=Tt(s.alpha,a,1.5)}let l=Ot(i,t).filter(a=>a!==null);if(l.length){let[a,h]=L(l).map(d=>v(d,-.5,1.5));(a<s.level[0]||h>s.level[1]||h-a<(s.level[1]-s.level[0])/2)&&(s.level=N([a,h],.12,.03*e))}return i.threshold&&(i.threshold<s.misfit[1]&&i.threshold>s.misfit[1]/4||(s.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),s})}function pt(o,t,e){let n=e*e*(3-2*e),s=i=>[i,t[i].map((r,l)=>o[i][l]+(r-o[i][l])*n)];return Object.fromEntries(Object.keys(t).map(s))}function j(o,t){let[e,n]=t.axes.range,s=1/(o.xRange[1]-o.xRange[0]);o.xAxis(s<1.2?t.axes.label:`${t.axes.label} · zoom ×${s.toFixed(s<2?1:0)}`,{zero:e,scale:n-e});let i=t.truth.alpha?.[0];i>=o.xRange[0]&&i<=o.xRange[1]&&(o.line([i,i],o.yRange,"currentColor","truth"),o.text("α*",o.x(i),o.top-.4*o.em,{kind:"strong"}))}function V(o,t,e){let n=H(t,e).toSorted((i,r)=>i[0]-r[0]),s=0;for(let[i,r]of[...n,[1,1]])i>s+1e-6&&o.strip(s,i,"var(--gone-ground)",1),s=Math.max(s,r);for(let[i,r]of e.fallen)o.strip(i,r,t.colours.gone,.3)}function X(o,t,e){let n=H(o,t).flat();return[Math.min(...n),...e,Math.max(...n)]}function G(o){return[o[0],...o,o.at(-1)]}function dt(o,t,e,n){let{colours:s,truth:i}=t,r=t.regions[e.region];M(o,t.ignoresAlpha?`${t.algorithm} never looks at α`:r.title,t.glossary);let l=new k(o.plot,t.glossary,{x:n.alpha,y:n.misfit,margin:[.9,.7,2.3,2.6]}),a=l.em;l.yAxis();for(let[d,c]of r.boxes)l.strip(d,c,s.alpha,.16);e.misfit&&l.line(X(t,e,e.misfitX),G(e.misfit),s.alpha,"thick"),V(l,t,e),l.line(i.misfitX,i.misfit,e.misfit?"currentColor":s.alpha,e.misfit?"truth":"dashed"),j(l,t);let h=e.misfit?"misfit ∇̂":"true misfit ∇";if(l.text(h,l.left,l.top-.4*a,{anchor:"start",colour:s.alpha,kind:"strong"}),e.threshold){l.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let d=v(l.y(e.threshold)-.6*a,l.top+.5*a,l.bottom-.6*a);l.text(`dropped above ${e.thresholdLabel}`,l.left+l.width/2,d,{kind:"small"})}}function mt(o,t,e){let s=`${t.alive.filter(Boolean).length} of ${o.arms.length} arms left`;return t.toleranceLabel?`${s}: ${e}`:s}function W(o,t,e){return t.alive[e]?o.arms[e].colour:o.colours.gone}function ut(o,t,e,n){M(o,mt(t,e,"out if wholly below the yellow band"),t.glossary);let s=t.arms.map(p=>C(p.name,12)),i=[.9,1.4+.45*Math.max(...s.map(p=>p.length)),2.3,k.tickRoom(t.units,t.rewardRange)],r=new k(o.plot,t.glossary,{x:n.alpha,y:n.level,margin:i});r.yAxis(t.units);let l=e.estimates?X(t,e,e.x):t.truth.x,a=e.estimates?.map(G)??t.truth.means,h=t.arms.map((p,u)=>u).filter(p=>a[p][0]!==null);if(e.tolerance){let p=l.map((u,f)=>Math.max(...h.map(x=>a[x][f])));r.area(l,p.map(u=>u-e.tolerance),p,"var(--tolerance)",.3)}for(let p of h){let u=t.arms[p].muted?"thin":"";r.line(l,a[p],W(t,e,p),e.estimates?u:`dashed ${u}`)}V(r,t,e);for(let p of e.x?.length<=4?h:[])e.x.forEach((u,f)=>{let[x,m]=[r.x(u),r.y(e.estimates[p][f])];r.add("circle",{cx:x,cy:m,r:.28*r.em,fill:W(t,e,p)})});j(r,t);let d=e.alive.filter(Boolean).length<=6,c=h.filter(p=>!t.arms[p].muted||d&&e.alive[p]).map(p=>({lines:[e.alive[p]?s[p]:`${s[p]} ✕`],hint:t.arms[p].name,y:r.y(a[p].at(-1)),colour:W(t,e,p),kind:e.alive[p]?"strong":"small"}));r.labelColumn(c,r.right+.25*r.em,"start");let g=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";r.text(g,r.left,r.top-.4*r.em,{anchor:"start",kind:"tick"})}function ft(o,t,e,n){M(o,mt(t,e,"out if a dot is under its line"),t.glossary);let s=t.arms.length,i=[.5,.3,2.3,k.tickRoom(t.units,t.rewardRange)],r=new k(o.plot,t.glossary,{x:[0,s],y:n.level,margin:i});r.yAxis(t.units),r.baseline();let l=r.em,a=Math.floor(r.width/s/(.5*l));t.arms.forEach(({name:c,tag:g,muted:p},u)=>{let[f,x,m]=[u+.5,W(t,e,u),t.truth.targetMeans[u]],[w,$,A,S]=e.standings?.[u]??[null,null,null,null];if(w!==null&&r.add("path",{d:r.box(f-.16,w,f+.16,$),fill:x,opacity:.4}),r.line([f-.3,f+.3],[m,m],e.t?"currentColor":x,e.t?"truth":"dashed"),S!==null&&r.line([u,u+1],[S,S],"currentColor","threshold"),A!==null){let[E,O]=[r.x(f),v(r.y(A),r.top,r.bottom)];e.alive[u]?r.add("circle",{cx:E,cy:O,r:.3*l,fill:x},r.front):r.text("✕",E,O,{colour:x,kind:"strong"})}if(p&&a<3)return;let R=c.length<=a?c:C(g,Math.max(a,2));r.text(R,r.x(f),r.bottom+.7*l,{colour:x,kind:e.alive[u]?"strong":"struck"}).append(y("title",{},c))});let h=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",d=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"";r.caption(`${e.t?h:""}dashes: truth${d}`,1.75)}function gt(o,t,e){M(o,"Targets that are still plausible",t.glossary);let{colours:n,groups:s}=t,i=1.55*Math.max(...t.source,...t.target),r=new k(o.plot,t.glossary,{x:[0,1],y:[0,i],margin:[1.1,.3,1.4,.3]}),[l,a]=t.regions[e.region].band,h=J(l.length),d=.4/l.length,c=s.length?h.flatMap(u=>[u-d,u+d,u+d]):h,g=u=>s.length?u.flatMap(f=>[f,f,null]):u;if(s.length){let u=h.map((f,x)=>r.box(f-d,l[x],f+d,a[x])).join("");r.add("path",{d:u,fill:n.alpha,opacity:.35})}else r.area(c,l,a,n.alpha,.35);r.line(c,g(t.source),n.source,"thin"),r.line(c,g(t.target),n.target,"dashed thick"),r.contextAxis(t);let p=r.top-.6*r.em;r.text("— source",r.left,p,{anchor:"start",colour:n.source,kind:"small"}),r.text("■ plausible",r.x(.45),p,{colour:n.alpha,kind:"small"}),r.text("- - true P_T",r.right,p,{anchor:"end",colour:n.target,kind:"small"})}var zt=9;function xt(o,t,e){let n=e.alive.filter(Boolean).length;M(o,n===1?"One row is left alight":"Arm × α: ruled out as it goes dark",t.glossary);let s=t.arms.length,i=t.arms.map(a=>C(a.name,12)),r=[.9,.7,2.3,.6+.46*Math.max(...i.map(a=>a.length))],l=new k(o.plot,t.glossary,{x:[0,1],y:[s,0],margin:r});l.strip(0,1,"#161b26",1),t.arms.forEach(({name:a,colour:h,muted:d},c)=>{let g=e.evidence?.[c]??"00",p=1/(g.length-1);for(let{0:x,index:m}of g.matchAll(/(\d)\1*/g)){let w=Number(x[0]);if(w===zt)continue;let $=l.box((m-.5)*p,c+.05,(m+x.length-.5)*p,c+.95);l.add("path",{d:$,fill:h,opacity:1-.08*w,"shape-rendering":"crispEdges"})}if(d&&s*l.em>l.height)return;let u=e.alive[c]?{colour:h,kind:"strong"}:{colour:t.colours.gone,kind:"small struck"};l.text(i[c],l.left-.3*l.em,l.y(c+.5),{anchor:"end",...u}).append(y("title",{},a))}),l.marks.style.color="#fff",j(l,t)}var bt=`.transport .view {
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
  color: #fff;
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
`;var wt=10;function yt(o,t){return`color-mix(in srgb, #66739c ${8+72*Math.min((o-1)/Math.max(Math.min(t,wt)-1,1),1)}%, var(--st-background-color))`}function jt(o,t,e){let n=t.length,s=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,l)=>{let a=0;r.forEach((h,d)=>{let[c,g,p,u]=[l/n,d/n,(l+1)/n,(d+1)/n];s[h].cells.push([c+.5/n,g+.5/n]),r[d+1]!==h&&(s[h].path+=o.box(c,a/n,p,u),a=d+1,a<n&&(i+=o.trace([c,p],[u,u]))),l+1<n&&t[l+1][d]!==h&&(i+=o.trace([p,p],[g,u]))})});for(let r of s.filter(({cells:l})=>l.length>n)){let l=[0,1].map(h=>r.cells.reduce((d,c)=>d+c[h],0)/r.cells.length),a=h=>Math.hypot(h[0]-l[0],h[1]-l[1]);r.heart=r.cells.reduce((h,d)=>a(d)<a(h)?d:h)}return{lands:s,borders:i}}function kt(o,t,e){let n=t.regions[e.region];M(o,n.title,t.glossary);let s=new k(o.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=s.em,r=f=>f.map(x=>s.box(...x)).join(""),{lands:l,borders:a}=jt(s,t.truth.territory,t.arms.length),h=f=>l.map(({path:x},m)=>s.add("path",{d:x,fill:t.arms[m].colour,class:"land"},f));h(s.marks);let d=t.frames.filter(f=>f.fallen.length),[c,g]=[d[0]?.t,d.at(-1)?.t];for(let{t:f,fallen:x}of d.filter(m=>m.t<=e.t)){let m=`fill:${yt(f-c+1,g-c+1)}`;s.add("path",{d:r(x),style:m,class:"fallen-box"})}let p=r(n.boxes);if(s.add("path",{d:p,class:"halo"}),s.add("clipPath",{id:"survivors"}).append(y("path",{d:p})),h(s.add("g",{"clip-path":"url(#survivors)"})),n.boxes.length<=400&&s.add("path",{d:p,class:"live-box"}),s.add("path",{d:a,class:"border"}),l.forEach(({heart:f},x)=>{if(!f)return;let{name:m,colour:w}=t.arms[x],$=v(s.x(f[0]),s.left+1.6*i,s.right-1.6*i),[A,S]=t.truth.alpha??[-1,-1],E=Math.abs(s.x(A)-$)<3*i&&Math.abs(s.y(S)-s.y(f[1]))<1.5*i?s.y(S)-1.5*i:s.y(f[1]);s.text(C(m,9),$,E,{colour:w,kind:"strong"})}),t.truth.alpha){let[f,x]=[s.x(t.truth.alpha[0]),s.y(t.truth.alpha[1])];s.add("circle",{cx:f,cy:x,r:.2*i,class:"meeting"},s.front),s.text("α*",f+.9*i,x+.6*i,{anchor:"start",kind:"strong"})}s.xAxis(t.axes.label),s.yAxis();let u=s.top+s.height/2;s.text(t.axes.second,.45*i,u,{kind:"tick"}).setAttribute("transform",`rotate(-90 ${.45*i} ${u})`),d.length&&Pt(s,c,g)}function Pt(o,t,e){let[n,s]=[o.em,Math.min(e-t+1,wt)],[i,r]=[o.right+.4*n,o.top+2.2*n],l=Math.min((o.bottom-r)/s,1.3*n);o.text("fell in",i,o.top+.5*n,{anchor:"start",kind:"tick"}),o.text("round",i,o.top+1.4*n,{anchor:"start",kind:"tick"});for(let a=0;a<s;a++){let[h,d]=[r+a*l,`fill:${yt(a+1,s)}`];o.add("rect",{x:i,y:h,width:.8*n,height:l,style:d},o.front);let c=a===s-1&&t+a<e?"+":"";o.text(`${t+a}${c}`,i+n,h+l/2,{anchor:"start",kind:"tick"})}}function Ft(o,t){let e=new Map;return o.arms.forEach((n,s)=>{let i=o.frames.slice(0,t+1).findLastIndex(l=>l.alive[s]);if(i===t)return;let{t:r}=o.frames[i+1];e.set(r,[...e.get(r)??[],s])}),[...e].sort((n,s)=>n[0]-s[0])}function vt(o,t,e,n){let{colours:s,rounds:i}=t;M(o,"Who went when, and each round's samples",t.glossary);let r=(m,w)=>b("span",{class:"key"},b("i",{style:`background:${m}`}),w);o.title.append(r(s.pulls,`${e.totals[0]} arm pulls`),r(s.alpha,`${e.totals[1]} bare contexts`));let l=[...new Map(t.frames.filter(({t:m})=>m).map(m=>[m.t,m])).values()],a=l.filter(({t:m})=>m<=e.t||!e.t),h=Math.max(...a.map(({spent:m})=>m[0]+m[1]),1),d={x:[.5,Math.max(i,1)+.5],y:[0,h],margin:[1.2,.3,1.05,.3]},c=new k(o.plot,t.glossary,d),g=c.em;c.baseline();let p=Math.ceil(i*1.8*g/c.width),u=1.5*h/c.height;for(let m of l){let[w,$]=m.spent.map(P=>P?Math.max(P,u):0),[A,S,R]=[m.t-.36,m.t+.36,e.t?+(m.t<=e.t):.25];c.add("path",{d:c.box(A,0,S,w),fill:s.pulls,opacity:R}),c.add("path",{d:c.box(A,w,S,w+$),fill:s.alpha,opacity:R}),m.t%p===0&&c.text(String(m.t),c.x(m.t),c.bottom+.6*g,{kind:"tick"});let E={x:c.x(m.t-.5),y:0,width:c.width/i,height:c.bottom+1.05*g},O=m.t===e.t?"column now":"column";c.add("rect",{...E,rx:3,class:O},c.back).onclick=()=>n(t.frames.indexOf(m))}let f=Ft(t,t.frames.indexOf(e)).map(([m,w])=>{let $=w.length>3?`${w.length} arms`:w.map(A=>C(t.arms[A].tag,12)).join(", ");return{t:m,arms:w,text:`✕ ${$}`,half:(.24*$.length+.8)*g}}),x=c.right;for(let{t:m,arms:w,text:$,half:A}of f.toReversed()){let S=Math.min(c.x(m),x-A);x=S-A;let R=w.length===1?t.arms[w[0]].colour:s.pulls,E=`M${S} ${c.top-.1*g}L${c.x(m)} ${c.top+.3*g}V${c.bottom}`;c.add("path",{d:E,stroke:R,class:"line thin"},c.back);let O=w.map(P=>t.arms[P].name).join(", ");c.text($,S,.6*g,{colour:R,kind:"strong departure"}).append(y("title",{},`${O}: round ${m}`))}}var Nt=450;function _t(o,t,e){M(o,"Algorithm 1: TACTIC",t.glossary);let n=(s,i)=>b("li",{"aria-current":i+1===e.line?"step":null},...F(s,t.glossary));o.plot.replaceChildren(b("ol",{},...t.pseudocode.map(n)))}var Bt={lines:ut,bars:ft,alpha:dt,square:kt,grid:xt,band:gt,code:_t},Z=class{constructor(t){this.root=t.appendChild(b("div",{class:"lab player"})),this.transport=new q(this.root,e=>this.show(e)),this.promise=b("span",{class:"promise"}),this.toStage=T({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=b("p",{"aria-live":"polite"}),this.panels=b("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let n=JSON.parse(t.json);if(String(n.panels)!==String(this.data?.panels)){this.cards=n.panels.map(i=>({name:i,...D(i)})),this.timeline=D("timeline");let s=[...this.cards,this.timeline];this.panels.replaceChildren(...s.map(i=>i.node));for(let i of s)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:n,windows:ct(n),view:null}),this.promise.textContent=this.promise.title=`${n.algorithm} · ${n.promise}`,this.transport.load(ht(n.frames),t)}show(t){let{frames:e,verdict:n,glossary:s}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${n.tone}`:"sentence",this.sentence.replaceChildren(b("span",{},...F(i?n.text:this.frame.sentence,s))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,n=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,s=performance.now(),i=()=>{let r=n?1:Math.min((performance.now()-s)/Nt,1);this.view=r<1?pt(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:n}=this,s=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let i of this.cards)Bt[i.name](i,t,s,n);vt(this.timeline,t,e,i=>this.transport.seek(i))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},qt=nt(Z,ot,bt);export{qt as default};
