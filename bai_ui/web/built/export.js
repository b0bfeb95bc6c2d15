// Built by scripts/bundle. Do not edit.
var fe="http://www.w3.org/2000/svg";function Et(l,t,e){for(let[s,o]of Object.entries(t))o!=null&&l.setAttribute(s,o);return l.append(...e.filter(s=>s!=null)),l}function v(l,t={},...e){return Et(document.createElement(l),t,e)}function A(l,t={},...e){return Et(document.createElementNS(fe,l),t,e)}function L(l,t,...e){return Object.assign(v("button",l,...e),{onclick:t})}function _(l){return l.charAt(0).toUpperCase()+l.slice(1)}function zt(l,t){let e=Object.keys(t).map(s=>s.replace("*","\\*"));return l.split(new RegExp(`(${e.join("|")})`))}function N(l,t){return zt(l,t).map((e,s)=>{if(s%2===0)return e;let[o,n]=e.split("_");return v("abbr",{title:t[e]},o,n&&v("sub",{},n))})}function Tt(l,t){return zt(l,t).map((e,s)=>{if(s%2===0)return e;let[o,n]=e.split("_"),i=n&&A("tspan",{class:"subscript"},n);return A("tspan",{class:"symbol"},A("title",{},t[e]),o,i)})}function I(l){return Number.parseFloat(getComputedStyle(l).fontSize)}function O(l,t){return l.length<=t?l:t<5?`${l.slice(0,Math.max(t-1,1))}…`:`${l.slice(0,t-3)}…${l.slice(-2)}`}function J(l){let t=v("h3"),e=v("div",{class:"plot"}),s=v("section",{class:`card ${l}`},t,e),o=()=>{let r=s.matches(":popover-open");s.popover=r?null:"auto",r||s.showPopover(),i.focus()},n={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},i=s.appendChild(L(n,o));return s.ontoggle=({newState:r})=>r==="closed"&&s.removeAttribute("popover"),{title:t,plot:e,node:s}}function z(l,t,e){l.title.replaceChildren(...N(t,e)),l.plot.setAttribute("role","group"),l.plot.setAttribute("aria-label",t)}function M(l,t,e){return Math.min(Math.max(l,t),e)}function B(l){let t=l.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function K([l,t],e,s){let o=Math.max((t-l)*(.5+e),s/2);return[(l+t)/2-o,(l+t)/2+o]}function P(l){return Array.from({length:l},(t,e)=>(e+.5)/l)}function ge(l){return`color-mix(in srgb, ${l} 72%, var(--st-text-color))`}function wt(l,t,e){let[s,o]=B([l,t]),n=10**Math.floor(Math.log10((o-s)/e)),i=[1,2,5,10].map(h=>h*n).find(h=>(o-s)/h<=e),r=Math.ceil(s/i-1e-9),a=Math.floor(o/i+1e-9)-r+1;return Array.from({length:a},(h,d)=>(r+d)*i+0)}function G(l){let e={maximumSignificantDigits:5,notation:Math.abs(l)>=1e5?"compact":"standard"};return l.toLocaleString("en",e).replace("-","−")}var Ot=document.createElement("canvas").getContext("2d"),j=class{constructor(t,e,s,o,n,i){Object.assign(this,o,{glossary:e,em:s,xRange:n,yRange:i}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:r,top:a,width:h,height:d}=this;this.back=A("g"),this.marks=A("svg",{x:r,y:a,width:h,height:d,viewBox:`${r} ${a} ${h} ${d}`}),this.front=A("g"),t.append(this.back,this.marks,this.front)}x(t){let[e,s]=this.xRange;return this.left+this.width*M((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*M((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,n=(this.bottom-s.y)/this.height,i=([r,a],h)=>r+(a-r)*h;return[i(this.xRange,o),i(this.yRange,n)]}trace(t,e){let s=(n,i)=>`${this.x(t[i]).toFixed(1)} ${this.y(n).toFixed(1)}`,o=n=>n===0||e[n-1]===null?"M":"L";return e.map((n,i)=>n===null?"":o(i)+s(n,i)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(A(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,n){let i=`${this.trace([...t,...t.toReversed()],[...s,...e.toReversed()])}Z`;return this.add("path",{d:i,fill:o,opacity:n})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:n,kind:i="",layer:r=this.front}={}){let a={x:e,y:s,"text-anchor":o,class:i,style:n&&`fill:${ge(n)}`};return this.add("text",a,r,...Tt(t,this.glossary))}measure(t){return this.font??=`700 ${.97*this.em}px ${getComputedStyle(this.front).fontFamily}`,Ot.font=this.font,Ot.measureText(t).width}fit(t,e){let s=this.measure(t);return s<=e?t:O(t,Math.floor(t.length*e/s))}wrap(t,e,s=1){let o=[];for(let n of t.split(/\s+/)){let i=`${o.at(-1)} ${n}`;o.length&&s*this.measure(i)<=e?o[o.length-1]=i:o.push(n)}return o.map(n=>this.fit(n,e/s))}within(t,e,s,o){let n=this.fit(t,this.width),i=this.measure(n)/2;return this.text(n,M(e,this.left+i,this.right-i),s,o)}labelRow(t,e,s){let o=[];for(let{text:n,x:i,...r}of t){let a=this.measure(n)*(r.kind==="tick"?.44:.5),h=M(i,this.left+a,this.right-a),d=([f,p])=>Math.abs(f-h)>p+a+.4*this.em;o.some(f=>f[2]===n)||2*a>this.width||!o.every(d)||(o.push([h,a,n]),this.text(n,h,e,{...r,layer:s}))}}labelColumn(t,e,s){let o=t[0]?.lines.length??1,n=Math.min(1.02*o*this.em,(this.height+this.em)/t.length),i=t.toSorted((a,h)=>a.y-h.y),r=i.map(a=>M(a.y,this.top,this.bottom));for(let a=1;a<r.length;a++)r[a]=Math.max(r[a],r[a-1]+n);for(let a=r.length-1;a>=0;a--)r[a]=Math.min(r[a],a===r.length-1?this.bottom:r[a+1]-n);i.forEach((a,h)=>{a.lines.forEach((d,c)=>{let f=r[h]+(c-(o-1)/2)*.95*this.em;this.text(d,e,f,{...a,anchor:s}).append(A("title",{},a.hint))})})}xAxis(t,{zero:e=0,scale:s=1}={}){this.baseline();let[o,n]=this.xRange.map(i=>e+s*i);for(let i of wt(o,n,Math.max(2,this.width/(3.4*this.em)))){let r=this.x((i-e)/s);this.text(G(i),r,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis({zero:t=0,scale:e=1}={}){let[s,o]=this.yRange.map(n=>t+e*n);for(let n of wt(s,o,Math.max(2.6,this.height/(2*this.em)))){let i=this.y((n-t)/e);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),this.text(G(n),this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){this.text(t,this.left+this.width/2,this.bottom+e*this.em,{kind:"tick"})}contextAxis({groups:t,story:e},{ticks:s=!1}={}){let o=this.bottom+.75*this.em;if(s){let r=this.fit(_(e.context),this.left-.8*this.em);this.text(r,0,o,{anchor:"start",kind:"tick strong"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}if(this.baseline(),!t.length){this.text(G(e.low),this.left,o,{kind:"tick",anchor:"start"}),this.text(G(e.high),this.right,o,{kind:"tick",anchor:"end"}),this.caption(this.fit(e.context,this.width-4*this.em),.75);return}let n=Math.ceil(t.length*2.2*this.em/this.width),i=Math.floor(n*this.width/t.length/(.48*this.em));P(t.length).forEach((r,a)=>{if(a%n)return;this.text(O(t[a],i),this.x(r),o,{kind:"tick"}).append(A("title",{},t[a]))})}},E=class extends j{constructor(t,e,{x:s,y:o,margin:n}){let i=I(t)||14,[r,a,h,d]=n.map(p=>p*i),c={top:r,left:d,right:Math.max(t.clientWidth-a,d+1),bottom:Math.max(t.clientHeight-h,r+1)},f=A("svg",{class:"chart"});t.replaceChildren(f),super(f,e,i,c,s,o)}static tickRoom({zero:t,scale:e},[s,o]=[0,1]){return .5+.44*Math.max(...wt(t+e*s,t+e*o,30).map(i=>G(i).length))}};var xe=Symbol.for("bai-lab.wire"),we=2e3;function Lt(l){let t=new Promise(e=>setTimeout(e,we));return Promise.race([document[xe]?.(l),t])}var et=class{constructor(t){this.show=t}async request(t){if(this.waiting=t,!this.asking){for(this.asking=!0;this.waiting;){let e=this.waiting;this.waiting=null,this.stale=!1;let s=await Lt({drawing:e});s&&!this.stale&&this.show(s)}this.asking=!1}}cancel(){this.waiting=null,this.stale=!0}},be=400,ye=10,W=class{constructor(t){this.arrived=t}follow(t,e){e?this.text=e:t!==this.run&&(this.text=null,this.run=t,this.fetch(t))}async fetch(t){for(let e=0;e<ye;e++){await new Promise(o=>setTimeout(o,be));let s=t===this.run&&await Lt({run:t});if(t!==this.run)return;if(s){this.text=s,this.arrived();return}}}stop(){this.run=null}},st="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var ke=1.3,ve=.04,$e=3,U=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new et(t)})}};function q(l,t,e,s=l.front){let{floor:o=0,ceiling:n}=t,i=[...t.heights],r=e.focus?.id===t.id?e.focus.knot:Math.floor(i.length/2),a=!1,h=l.add("path",{class:"line preview",stroke:t.colour},s),d=l.add("circle",{class:"handle",r:.35*l.em,stroke:t.colour},s),c=A("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});c.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),c.append(A("title",{},`${t.name}: drag to reshape`)),s.append(c);function f(){c.setAttribute("d",l.trace(t.xs,i)),c.setAttribute("aria-valuenow",i[r].toFixed(2)),c.setAttribute("aria-valuemax",n.toFixed(2)),h.setAttribute("d",a?c.getAttribute("d"):""),d.setAttribute("cx",l.x(t.xs[r])),d.setAttribute("cy",l.y(i[r]))}function p(w){let b=M(w,o,n)-i[r];i.forEach((k,y)=>{let S=Math.exp(-(((y-r)/ke)**2)/2);i[y]=M(k+b*(t.smooth?S:y===r),o,n)}),a=e.busy=!0}function m(){e.busy=!1,a&&e.previews.cancel(),a&&e.commit({curve:t.id,heights:i}),a=!1}function x(w){let b=t.xs.map(k=>Math.abs(k-w));return b.indexOf(Math.min(...b))}let g=null,u=null;c.addEventListener("touchstart",w=>w.preventDefault(),{passive:!1}),c.onpointerdown=w=>{c.setPointerCapture(w.pointerId),g=w,u=l.locate(w)},c.onpointermove=w=>{let[b,k]=l.locate(w);if((g&&Math.hypot(w.clientX-g.clientX,w.clientY-g.clientY))>$e||g&&a){let[S,R]=[x(u[0]),x(b)],$=Math.max(Math.abs(R-S),1);for(let C=1;C<=$;C++)r=S+Math.sign(R-S)*C,p(u[1]+(k-u[1])*C/$);u=[b,k],e.previews.request({curve:t.id,heights:i})}r=x(b),f()},c.onlostpointercapture=()=>{g=null,m()},c.onkeydown=w=>{let b={ArrowLeft:-1,ArrowRight:1}[w.key],k={ArrowDown:-1,ArrowUp:1}[w.key];!b&&!k||(w.preventDefault(),b?r=M(r+b,0,i.length-1):p(i[r]+k*ve*(n-o)),e.focus={id:t.id,knot:r},f())},c.onkeyup=m,c.onpointerenter=()=>d.classList.add("near"),c.onpointerleave=()=>d.classList.remove("near"),c.onfocus=()=>d.classList.toggle("held",c.matches(":focus-visible")),c.onblur=()=>{d.classList.remove("held"),e.repainting||(e.focus=null),m()},f(),e.focus?.id===t.id&&c.focus({preventScroll:!0})}var Nt=`.lab {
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
`;function Y(l,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let r=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),a=r.appendChild(v("style",{},Nt,...t));e.set(o,{sheet:a,view:new l(r)})}let{sheet:n,view:i}=e.get(o);return i.update(s),()=>{i.destroy(),n.remove(),e.delete(o)}}}var Pt=`.cards {
  display: grid;
  grid-auto-rows: max(10.5em, var(--cards-height, 29vh));
  grid-template-columns: repeat(var(--count), 1fr);
  gap: 0.5em;
}

.cards.tall {
  grid-auto-rows: max(16em, 70vh);
  font-size: 1.3em;
}

.card.difficulty {
  background: color-mix(in srgb, var(--st-primary-color) 5%, transparent);
}

.card.difficulty h3 {
  margin: 0;
  font-size: 1.2em;
}

.card .note {
  margin: 0.1em 0 0.3em;
  font-size: 0.92em;
}

.card dl {
  display: flex;
  justify-content: space-between;
  gap: 0.5em;
  margin: 0.1em 0 0;
  padding-top: 0.2em;
  border-top: 1px solid var(--hairline);
}

.card dt {
  color: var(--soft-text);
  font-size: 0.85em;
}

.card dd {
  margin: 0;
  font-weight: 700;
}

.uncovered {
  fill: #d55e00;
  opacity: 0.25;
}

/* A finger that is only scrolling must not reshape a curve, so touch draws only when enlarged. */
@media (pointer: coarse) {
  .card:not(:popover-open) .grip {
    pointer-events: none;
  }
}

@container (max-width: 54em) {
  .cards {
    grid-template-columns: repeat(min(var(--count), 2), 1fr);
  }
}

@container (max-width: 29em) {
  .cards,
  .cards.tall {
    grid-auto-rows: 14em;
    grid-template-columns: 1fr;
  }
}
`;function _t({story:l},t){return O(_(l[t].replace(/^the /,"")),10)}function bt(l){let t=Math.max(...l),e=l.flatMap((s,o)=>s>=t*.999?[o]:[]);return e[Math.floor(e.length/2)]}function jt(l,t,e){let{colours:s,groups:o}=t,n=t.uncovered.length>0;z(l,n?"The source misses the target":"Sampled here, judged there",t.glossary);let r=1.3*Math.max(...t.source,...t.target,1),a=new E(l.plot,t.glossary,{x:[0,1],y:[0,r],margin:[.2,.3,3.9,.3]}),h=P(t.source.length),d=1/h.length;if(n){let p=t.uncovered.map(x=>a.box(x*d,0,(x+1)*d,r)).join("");a.add("path",{d:p,class:"uncovered"});let m=M(a.x(h[t.uncovered[t.uncovered.length>>1]]),3*a.em,a.right-3*a.em);a.text("never sampled",m,a.bottom-.7*a.em,{kind:"strong"})}let c=[{id:"source",name:`${_t(t,"source")} P_S`,offset:-.4},{id:"target",name:`${_t(t,"target")} P_T`,offset:0}],f=c.map(({id:p,offset:m})=>{let x=t[p];if(o.length){let w=(b,k)=>a.box(h[k]+m*d,0,h[k]+(m+.4)*d,b);a.add("path",{d:x.map(w).join(""),fill:s[p],opacity:.85})}else a.area(h,h.map(()=>0),x,s[p],.22),a.line(h,x,s[p],"thick");if(o.length)return{x:a.x(m?.25:.75),y:a.top+.4*a.em};let g=bt(x);return{x:M(a.x(h[g]),a.left+2.2*a.em,a.right-2.2*a.em),y:Math.max(a.y(x[g])-.75*a.em,.6*a.em)}});if(Math.abs(f[0].x-f[1].x)<4.6*a.em&&Math.abs(f[0].y-f[1].y)<1.2*a.em){let p=M((f[0].x+f[1].x)/2,4.8*a.em,a.right-4.6*a.em),m=(f[0].x<=f[1].x?2.4:-2.4)*a.em;[f[0].x,f[1].x]=[p-m,p+m]}c.forEach(({id:p,name:m},x)=>{a.text(m,f[x].x,f[x].y,{colour:s[p],kind:"strong"})}),a.contextAxis(t),Ce(a,t,h);for(let{id:p,offset:m}of e?c:[]){let x=o.length?(m+.2)*d:0,u={xs:t.knots.x.map(w=>w+x),heights:t.knots[p],ceiling:r,smooth:!o.length};q(a,{id:p,name:`The ${p}`,colour:s[p],...u},e)}}function Ce(l,t,e){let[s,o]=B([...t.weight,-.3,.3]),[n,i]=[l.bottom+1.45*l.em,1.35*l.em],r=h=>n+i*(o-h)/(o-s),a=l.width/e.length*(t.groups.length?.4:.5);for(let[h,d]of[["source",-1],["target",1]]){let c=(f,p)=>f*d>0?`M${l.x(e[p])-a} ${r(0)}V${r(f)}h${2*a}V${r(0)}Z`:"";l.add("path",{d:t.weight.map(c).join(""),fill:t.colours[h],opacity:.6},l.back)}l.add("path",{d:`M${l.left} ${r(0)}H${l.right}`,class:"axis"},l.back),l.caption(`weight g*: ${t.weightRange}`,3.35)}function Ft(l,t,e){let s=t.units.name==="reward"?"What each arm pays":`${_(O(t.units.name,16))}${t.units.symbol&&`, ${O(t.units.symbol,8)}`}`;z(l,s,t.glossary);let[o,n]=t.rewardRange,i=n-o,r=[.6,.3,1.4,E.tickRoom(t.units,t.rewardRange)-.3],a=new E(l.plot,t.glossary,{x:[0,1],y:[o-.01*i,n+.05*i],margin:r});a.yAxis(t.units),a.contextAxis(t);let h=P(t.source.length),d=[];t.arms.forEach((c,f)=>{let p=t.rewards[f];if(a.line(h,p,c.colour,c.muted?"thin":""),h.slice(0,t.groups.length).forEach((k,y)=>{a.add("circle",{cx:a.x(k),cy:a.y(p[y]),r:.2*a.em,fill:c.colour})}),c.muted)return;let m=a.fit(c.tag,Math.max(a.width/t.arms.length,3*a.em)),x=(.3*m.length+.3)*a.em,g=k=>({x:M(a.x(h[k]),a.left+x,a.right-x),y:a.y(p[k])-.6*a.em}),u=({x:k,y})=>d.every(S=>Math.abs(S.x-k)>2*x||Math.abs(S.y-y)>a.em),w=h.map((k,y)=>y).sort((k,y)=>p[y]-p[k]),b=[bt(p),...w].map(g).find(u)??g(bt(p));d.push(b),a.text(m,b.x,b.y,{colour:c.colour,kind:"strong"})}),(e?t.arms:[]).forEach(({name:c,colour:f},p)=>{let m={xs:t.knots.x,heights:t.knots.arms[p],floor:o,ceiling:n,smooth:!t.groups.length};q(a,{id:p,name:c,colour:f,...m},e)})}function Bt(l,t){let{value:e,note:s,hasBound:o,crossing:n}=t.difficulty,r=[...o?[["Lower bound",t.bound??"…",st]]:[],...t.difficulty.yardsticks],{glossary:a,colours:h}=t;if(z(l,`Difficulty H_ν ${e}`,a),l.note??=l.node.insertBefore(v("p",{class:"note"}),l.plot),l.note.replaceChildren(...N(s,a)),l.yardsticks??=l.node.appendChild(v("dl")),l.yardsticks.replaceChildren(...r.map(([$,C,T])=>v("div",{title:T},v("dt",{},...N($,a)),v("dd",{},C)))),!n){l.plot.replaceChildren();return}let d=[n.x[0],n.x.at(-1)],c=[-2*d[1],-2*d[0]],f=l.plot.clientHeight<6*I(l.plot),p=new E(l.plot,a,{x:d,y:c,margin:[.2,.2,f?.1:1.25,.2]}),m=p.em,x=n.meeting===null?c[1]-.06:c[1]+9,g=n.sums.map($=>$??x);p.baseline(),f||p.caption("misfit allowed, ε →",.7),p.line(d,c.toReversed(),h.alpha,"thick"),p.line(n.x,g,h.pulls,"thick");let u=p.width>24*m,w=($,C,T,F)=>p.text($,T,F,{anchor:"end",colour:C,kind:"small strong"}),b=n.x[g.findIndex($=>$>c[1]-1.2*m*(c[1]-c[0])/p.height)],k=p.right-1.3*m*p.width/p.height;if(w(u?"cost of finding α: 1/ε²":"α costs 1/ε²",h.alpha,k,p.bottom-.6*m),n.meeting===null){w("arms cost ∞",h.pulls,p.right,p.top+.9*m);return}let y=b===void 0?p.right:p.x(b)-.4*m;w(u?"cost of telling arms apart: S(ε)":"arms cost S(ε)",h.pulls,y,p.top+.4*m);let[S,R]=[p.x(n.meeting),p.y(-2*n.meeting)];p.add("circle",{cx:S,cy:R,r:.32*m,class:"meeting"},p.front),f||p.text("H_ν",S-.4*m,R-1.05*m,{kind:"strong"})}function Dt(l,t){let{title:e,sides:s}=t.flip;z(l,e,t.glossary);let o=I(l.plot),n=Math.max(...s.flatMap(g=>g.labels.map(u=>u.length))),i=Math.max(Math.floor(.39*l.plot.clientWidth/(.47*o)),n+7),r=t.arms.filter(g=>!g.muted),h=r.some(g=>g.name.length+n>i-1)&&r.length*2*o<l.plot.clientHeight-2*o,d=(g,u)=>{let[w,b]=[t.arms[u].name,s[g].labels[u]];return h?[O(w,i),b]:[`${w.length<i-n?w:O(t.arms[u].tag,i-n-1)}: ${b}`]},c=Math.max(...t.arms.flatMap((g,u)=>d(0,u).map(w=>w.length))),f=.4+(h?.5:.42)*c,p=K(B(s.flatMap(g=>g.means)),.06,.02*(t.rewardRange[1]-t.rewardRange[0])),m=new E(l.plot,t.glossary,{x:[0,1],y:p,margin:[.5,f,1.7,f]}),x=g=>s.some(u=>u.best.includes(g));t.arms.forEach(({colour:g},u)=>{m.line([0,1],s.map(w=>w.means[u]),g,x(u)?"thick":"thin")}),s.forEach(({means:g,best:u},w)=>{let[b,k]=[m.x(w),w?1:-1],y=t.colours[w?"target":"source"];m.add("path",{d:`M${b} ${m.top}V${m.bottom}`,stroke:y,class:"line"},m.back);let S=w?"start":"end",R=`in ${O(t.story[w?"target":"source"],Math.round(f/.45))}`;m.text(R,b-k*.7*m.em,m.bottom+1.05*m.em,{anchor:S,colour:y,kind:"strong"});let $=t.arms.flatMap(({name:C,colour:T,muted:F},D)=>{let H=u.includes(D),Q=(H?.33:.17)*m.em;m.add("circle",{cx:b,cy:m.y(g[D]),r:Q,fill:T},m.front);let tt=H?"strong":"small";return F?[]:[{lines:d(w,D),hint:C,y:m.y(g[D]),colour:T,kind:tt}]});m.labelColumn($,b+k*.5*m.em,S)})}var Ht={populations:jt,rewards:Ft,flip:Dt,difficulty:Bt},yt=class{constructor(t){this.row=v("div",{class:"cards"}),this.root=t.appendChild(v("div",{class:"lab"},this.row)),this.pen=new U(e=>this.preview(e)),this.bound=new W(()=>this.paint()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(s=>({name:s,...J(s)})),this.row.replaceChildren(...this.cards.map(s=>s.node));for(let s of this.cards)this.observer.observe(s.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t.run,t.bound),this.pen.commit=s=>e("drawn",s),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}preview(t){for(let e of this.cards.filter(({name:s})=>t[s]))Ht[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)Ht[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.root.remove()}},It=Y(yt,Pt);var ot=`.transport {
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
`;var Re="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function qt(l,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=l},o=n=>{document[e]?.isConnected||s();let i=document[e]===l&&t[n.key];if(!i||n.defaultPrevented||n.altKey||n.ctrlKey||n.metaKey)return;let r=n.composedPath()[0].closest?.(Re);r&&!(l.contains(r)&&r.matches("button")&&n.key!==" ")||(n.preventDefault(),i())};return l.addEventListener("pointerdown",s),l.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var Kt=1800,Ee=18e3,nt=[1,2,.5],ze={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},Wt=Symbol.for("bai-lab.step");function it(l){return A("svg",{viewBox:"0 0 16 16","aria-hidden":!0},A("path",{d:ze[l]}))}var V=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:nt[0]}),this.toggle=L({class:"play"},()=>this.playOrPause()),this.pace=L({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=v("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=v("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=v("div",{class:"transport"},this.toggle,L({"aria-label":"Step back"},s,it("back")),L({"aria-label":"Step forward"},o,it("forward")),this.pace,this.scrubber,this.counter);let n={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=qt(t,n),this.pause()}load(t,{run:e,opening:s}){let o=this.steps?.length>2&&this.finished,n=!this.steps||s!==this.opening,i=!this.steps&&document[Wt];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,n&&this.pause(),t.length<=2||o&&!n?this.go(t.length-1):n?this.go(i?.run===this.run?i.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=M(t,0,this.steps.length-1),document[Wt]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(Kt,Ee/this.steps.length),s=this.steps[this.step].eventful?1.4*Kt:e;this.timer||this.toggle.replaceChildren(it("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(it("play"),"Play")}changeSpeed(){this.speed=nt[(nt.indexOf(this.speed)+1)%nt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function rt(l){return[...l.map(({t:e,alive:s,line:o},n)=>({label:e?`Round ${e} of ${l.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(l[n-1]?.alive)})),{label:"Verdict"}]}function Te(l,t,e){return t[0]>=l[0]-1e-9&&t[1]<=l[1]+1e-9&&t[1]-t[0]>(l[1]-l[0])/e?l:t}function at(l,t){return[...l.regions[t.region].boxes,...t.fallen]}function Oe(l,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return l.standings?l.standings.flatMap(e):(l.estimates??[]).flat()}function Ut(l){let{truth:t}=l,e=l.rewardRange[1]-l.rewardRange[0],s=l.panels.includes("lines"),o={alpha:[0,1],level:K(B(s?t.means.flat():t.targetMeans),.12,.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return l.frames.map(n=>{o={...o};let i=at(l,n).flat();if(s&&i.length){let a=K(B(i),.08,.03).map(h=>M(h,0,1));o.alpha=Te(o.alpha,a,1.5)}let r=Oe(n,t).filter(a=>a!==null);if(r.length){let[a,h]=B(r).map(d=>M(d,-.5,1.5));(a<o.level[0]||h>o.level[1]||h-a<(o.level[1]-o.level[0])/2)&&(o.level=K([a,h],.12,.03*e))}return n.threshold&&(n.threshold<o.misfit[1]&&n.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(n.threshold*(n.t>1?2:1.3),.01)])),o})}function Yt(l,t,e){let s=e*e*(3-2*e),o=n=>[n,t[n].map((i,r)=>l[n][r]+(i-l[n][r])*s)];return Object.fromEntries(Object.keys(t).map(o))}function X(l,t){let[e,s]=t.axes.range,o=1/(l.xRange[1]-l.xRange[0]);l.xAxis(o<1.2?t.axes.label:`${t.axes.label} · zoom ×${o.toFixed(o<2?1:0)}`,{zero:e,scale:s-e});let n=t.truth.alpha?.[0];n>=l.xRange[0]&&n<=l.xRange[1]&&(l.line([n,n],l.yRange,"currentColor","truth"),l.text("α*",l.x(n),l.top-.4*l.em,{kind:"strong"}))}function kt(l,t,e){let s=at(t,e).toSorted((n,i)=>n[0]-i[0]),o=0;for(let[n,i]of[...s,[1,1]])n>o+1e-6&&l.strip(o,n,"var(--gone-ground)",1),o=Math.max(o,i);for(let[n,i]of e.fallen)l.strip(n,i,t.colours.gone,.3)}function vt(l,t,e){let s=at(l,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function $t(l){return[l[0],...l,l.at(-1)]}function Vt(l,t,e,s){let{colours:o,truth:n}=t,i=t.regions[e.region];z(l,t.ignoresAlpha?`${t.algorithm} never looks at α`:i.title,t.glossary);let r=new E(l.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),a=r.em;r.yAxis();for(let[d,c]of i.boxes)r.strip(d,c,o.alpha,.16);e.misfit&&r.line(vt(t,e,e.misfitX),$t(e.misfit),o.alpha,"thick"),kt(r,t,e),r.line(n.misfitX,n.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),X(r,t);let h=e.misfit?"misfit ∇̂":"true misfit ∇";if(r.text(h,r.left,r.top-.4*a,{anchor:"start",colour:o.alpha,kind:"strong"}),e.threshold){r.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let d=M(r.y(e.threshold)-.6*a,r.top+.5*a,r.bottom-.6*a);r.text(`dropped above ${e.thresholdLabel}`,r.left+r.width/2,d,{kind:"small"})}}function Jt(l,t,e){let o=`${t.alive.filter(Boolean).length} of ${l.arms.length} arms left`;return t.toleranceLabel?`${o}: ${e}`:o}function lt(l,t,e){return t.alive[e]?l.arms[e].colour:l.colours.gone}function Gt(l,t,e,s){z(l,Jt(t,e,"out if wholly below the yellow band"),t.glossary);let o=t.arms.map(p=>O(p.name,12)),n=[.9,1.4+.45*Math.max(...o.map(p=>p.length)),2.3,E.tickRoom(t.units,t.rewardRange)],i=new E(l.plot,t.glossary,{x:s.alpha,y:s.level,margin:n});i.yAxis(t.units);let r=e.estimates?vt(t,e,e.x):t.truth.x,a=e.estimates?.map($t)??t.truth.means,h=t.arms.map((p,m)=>m).filter(p=>a[p][0]!==null);if(e.tolerance){let p=r.map((m,x)=>Math.max(...h.map(g=>a[g][x])));i.area(r,p.map(m=>m-e.tolerance),p,"var(--tolerance)",.3)}for(let p of h){let m=t.arms[p].muted?"thin":"";i.line(r,a[p],lt(t,e,p),e.estimates?m:`dashed ${m}`)}kt(i,t,e);for(let p of e.x?.length<=4?h:[])e.x.forEach((m,x)=>{let[g,u]=[i.x(m),i.y(e.estimates[p][x])];i.add("circle",{cx:g,cy:u,r:.28*i.em,fill:lt(t,e,p)})});X(i,t);let d=e.alive.filter(Boolean).length<=6,c=h.filter(p=>!t.arms[p].muted||d&&e.alive[p]).map(p=>({lines:[e.alive[p]?o[p]:`${o[p]} ✕`],hint:t.arms[p].name,y:i.y(a[p].at(-1)),colour:lt(t,e,p),kind:e.alive[p]?"strong":"small"}));i.labelColumn(c,i.right+.25*i.em,"start");let f=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";i.text(f,i.left,i.top-.4*i.em,{anchor:"start",kind:"tick"})}function Xt(l,t,e,s){z(l,Jt(t,e,"out if a dot is under its line"),t.glossary);let o=t.arms.length,n=[.5,.3,2.3,E.tickRoom(t.units,t.rewardRange)],i=new E(l.plot,t.glossary,{x:[0,o],y:s.level,margin:n});i.yAxis(t.units),i.baseline();let r=i.em,a=Math.floor(i.width/o/(.5*r));t.arms.forEach(({name:c,tag:f,muted:p},m)=>{let[x,g,u]=[m+.5,lt(t,e,m),t.truth.targetMeans[m]],[w,b,k,y]=e.standings?.[m]??[null,null,null,null];if(w!==null&&i.add("path",{d:i.box(x-.16,w,x+.16,b),fill:g,opacity:.4}),i.line([x-.3,x+.3],[u,u],e.t?"currentColor":g,e.t?"truth":"dashed"),y!==null&&i.line([m,m+1],[y,y],"currentColor","threshold"),k!==null){let[R,$]=[i.x(x),M(i.y(k),i.top,i.bottom)];e.alive[m]?i.add("circle",{cx:R,cy:$,r:.3*r,fill:g},i.front):i.text("✕",R,$,{colour:g,kind:"strong"})}if(p&&a<3)return;let S=c.length<=a?c:O(f,Math.max(a,2));i.text(S,i.x(x),i.bottom+.7*r,{colour:g,kind:e.alive[m]?"strong":"struck"}).append(A("title",{},c))});let h=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",d=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"";i.caption(`${e.t?h:""}dashes: truth${d}`,1.75)}function Zt(l,t,e){z(l,"Targets that are still plausible",t.glossary);let{colours:s,groups:o}=t,n=1.55*Math.max(...t.source,...t.target),i=new E(l.plot,t.glossary,{x:[0,1],y:[0,n],margin:[1.1,.3,1.4,.3]}),[r,a]=t.regions[e.region].band,h=P(r.length),d=.4/r.length,c=o.length?h.flatMap(m=>[m-d,m+d,m+d]):h,f=m=>o.length?m.flatMap(x=>[x,x,null]):m;if(o.length){let m=h.map((x,g)=>i.box(x-d,r[g],x+d,a[g])).join("");i.add("path",{d:m,fill:s.alpha,opacity:.35})}else i.area(c,r,a,s.alpha,.35);i.line(c,f(t.source),s.source,"thin"),i.line(c,f(t.target),s.target,"dashed thick"),i.contextAxis(t);let p=i.top-.6*i.em;i.text("— source",i.left,p,{anchor:"start",colour:s.source,kind:"small"}),i.text("■ plausible",i.x(.45),p,{colour:s.alpha,kind:"small"}),i.text("- - true P_T",i.right,p,{anchor:"end",colour:s.target,kind:"small"})}var Le=9;function Qt(l,t,e){let s=e.alive.filter(Boolean).length;z(l,s===1?"One row is left alight":"Arm × α: ruled out as it goes dark",t.glossary);let o=t.arms.length,n=t.arms.map(a=>O(a.name,12)),i=[.9,.7,2.3,.6+.46*Math.max(...n.map(a=>a.length))],r=new E(l.plot,t.glossary,{x:[0,1],y:[o,0],margin:i});r.strip(0,1,"#161b26",1),t.arms.forEach(({name:a,colour:h,muted:d},c)=>{let f=e.evidence?.[c]??"00",p=1/(f.length-1);for(let{0:g,index:u}of f.matchAll(/(\d)\1*/g)){let w=Number(g[0]);if(w===Le)continue;let b=r.box((u-.5)*p,c+.05,(u+g.length-.5)*p,c+.95);r.add("path",{d:b,fill:h,opacity:1-.08*w,"shape-rendering":"crispEdges"})}if(d&&o*r.em>r.height)return;let m=e.alive[c]?{colour:h,kind:"strong"}:{colour:t.colours.gone,kind:"small struck"};r.text(n[c],r.left-.3*r.em,r.y(c+.5),{anchor:"end",...m}).append(A("title",{},a))}),r.marks.style.color="#fff",X(r,t)}var te=`.transport .view {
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
`;var ee=10;function se(l,t){return`color-mix(in srgb, #66739c ${8+72*Math.min((l-1)/Math.max(Math.min(t,ee)-1,1),1)}%, var(--st-background-color))`}function Pe(l,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),n="";t.forEach((i,r)=>{let a=0;i.forEach((h,d)=>{let[c,f,p,m]=[r/s,d/s,(r+1)/s,(d+1)/s];o[h].cells.push([c+.5/s,f+.5/s]),i[d+1]!==h&&(o[h].path+=l.box(c,a/s,p,m),a=d+1,a<s&&(n+=l.trace([c,p],[m,m]))),r+1<s&&t[r+1][d]!==h&&(n+=l.trace([p,p],[f,m]))})});for(let i of o.filter(({cells:r})=>r.length>s)){let r=[0,1].map(h=>i.cells.reduce((d,c)=>d+c[h],0)/i.cells.length),a=h=>Math.hypot(h[0]-r[0],h[1]-r[1]);i.heart=i.cells.reduce((h,d)=>a(d)<a(h)?d:h)}return{lands:o,borders:n}}function oe(l,t,e){let s=t.regions[e.region];z(l,s.title,t.glossary);let o=new E(l.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),n=o.em,i=x=>x.map(g=>o.box(...g)).join(""),{lands:r,borders:a}=Pe(o,t.truth.territory,t.arms.length),h=x=>r.map(({path:g},u)=>o.add("path",{d:g,fill:t.arms[u].colour,class:"land"},x));h(o.marks);let d=t.frames.filter(x=>x.fallen.length),[c,f]=[d[0]?.t,d.at(-1)?.t];for(let{t:x,fallen:g}of d.filter(u=>u.t<=e.t)){let u=`fill:${se(x-c+1,f-c+1)}`;o.add("path",{d:i(g),style:u,class:"fallen-box"})}let p=i(s.boxes);if(o.add("path",{d:p,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(A("path",{d:p})),h(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d:p,class:"live-box"}),o.add("path",{d:a,class:"border"}),r.forEach(({heart:x},g)=>{if(!x)return;let{name:u,colour:w}=t.arms[g],b=M(o.x(x[0]),o.left+1.6*n,o.right-1.6*n),[k,y]=t.truth.alpha??[-1,-1],R=Math.abs(o.x(k)-b)<3*n&&Math.abs(o.y(y)-o.y(x[1]))<1.5*n?o.y(y)-1.5*n:o.y(x[1]);o.text(O(u,9),b,R,{colour:w,kind:"strong"})}),t.truth.alpha){let[x,g]=[o.x(t.truth.alpha[0]),o.y(t.truth.alpha[1])];o.add("circle",{cx:x,cy:g,r:.2*n,class:"meeting"},o.front),o.text("α*",x+.9*n,g+.6*n,{anchor:"start",kind:"strong"})}o.xAxis(t.axes.label),o.yAxis();let m=o.top+o.height/2;o.text(t.axes.second,.45*n,m,{kind:"tick"}).setAttribute("transform",`rotate(-90 ${.45*n} ${m})`),d.length&&_e(o,c,f)}function _e(l,t,e){let[s,o]=[l.em,Math.min(e-t+1,ee)],[n,i]=[l.right+.4*s,l.top+2.2*s],r=Math.min((l.bottom-i)/o,1.3*s);l.text("fell in",n,l.top+.5*s,{anchor:"start",kind:"tick"}),l.text("round",n,l.top+1.4*s,{anchor:"start",kind:"tick"});for(let a=0;a<o;a++){let[h,d]=[i+a*r,`fill:${se(a+1,o)}`];l.add("rect",{x:n,y:h,width:.8*s,height:r,style:d},l.front);let c=a===o-1&&t+a<e?"+":"";l.text(`${t+a}${c}`,n+s,h+r/2,{anchor:"start",kind:"tick"})}}function je(l,t){let e=new Map;return l.arms.forEach((s,o)=>{let n=l.frames.slice(0,t+1).findLastIndex(r=>r.alive[o]);if(n===t)return;let{t:i}=l.frames[n+1];e.set(i,[...e.get(i)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function ne(l,t,e,s){let{colours:o,rounds:n}=t;z(l,"Who went when, and each round's samples",t.glossary);let i=(u,w)=>v("span",{class:"key"},v("i",{style:`background:${u}`}),w);l.title.append(i(o.pulls,`${e.totals[0]} arm pulls`),i(o.alpha,`${e.totals[1]} bare contexts`));let r=[...new Map(t.frames.filter(({t:u})=>u).map(u=>[u.t,u])).values()],a=r.filter(({t:u})=>u<=e.t||!e.t),h=Math.max(...a.map(({spent:u})=>u[0]+u[1]),1),d={x:[.5,Math.max(n,1)+.5],y:[0,h],margin:[1.2,.3,1.05,.3]},c=new E(l.plot,t.glossary,d),f=c.em;c.baseline();let p=Math.ceil(n*1.8*f/c.width),m=1.5*h/c.height;for(let u of r){let[w,b]=u.spent.map(C=>C?Math.max(C,m):0),[k,y,S]=[u.t-.36,u.t+.36,e.t?+(u.t<=e.t):.25];c.add("path",{d:c.box(k,0,y,w),fill:o.pulls,opacity:S}),c.add("path",{d:c.box(k,w,y,w+b),fill:o.alpha,opacity:S}),u.t%p===0&&c.text(String(u.t),c.x(u.t),c.bottom+.6*f,{kind:"tick"});let R={x:c.x(u.t-.5),y:0,width:c.width/n,height:c.bottom+1.05*f},$=u.t===e.t?"column now":"column";c.add("rect",{...R,rx:3,class:$},c.back).onclick=()=>s(t.frames.indexOf(u))}let x=je(t,t.frames.indexOf(e)).map(([u,w])=>{let b=w.length>3?`${w.length} arms`:w.map(k=>O(t.arms[k].tag,12)).join(", ");return{t:u,arms:w,text:`✕ ${b}`,half:(.24*b.length+.8)*f}}),g=c.right;for(let{t:u,arms:w,text:b,half:k}of x.toReversed()){let y=Math.min(c.x(u),g-k);g=y-k;let S=w.length===1?t.arms[w[0]].colour:o.pulls,R=`M${y} ${c.top-.1*f}L${c.x(u)} ${c.top+.3*f}V${c.bottom}`;c.add("path",{d:R,stroke:S,class:"line thin"},c.back);let $=w.map(C=>t.arms[C].name).join(", ");c.text(b,y,.6*f,{colour:S,kind:"strong departure"}).append(A("title",{},`${$}: round ${u}`))}}var Fe=450;function Be(l,t,e){z(l,"Algorithm 1: TACTIC",t.glossary);let s=(o,n)=>v("li",{"aria-current":n+1===e.line?"step":null},...N(o,t.glossary));l.plot.replaceChildren(v("ol",{},...t.pseudocode.map(s)))}var De={lines:Gt,bars:Xt,alpha:Vt,square:oe,grid:Qt,band:Zt,code:Be},Mt=class{constructor(t){this.root=t.appendChild(v("div",{class:"lab player"})),this.transport=new V(this.root,e=>this.show(e)),this.promise=v("span",{class:"promise"}),this.toStage=L({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=v("p",{"aria-live":"polite"}),this.panels=v("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(n=>({name:n,...J(n)})),this.timeline=J("timeline");let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(n=>n.node));for(let n of o)this.observer.observe(n.plot)}Object.assign(this,{json:t.json,data:s,windows:Ut(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(rt(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:n}=this.transport,i=Math.min(t,e.length-1);this.frame=e[i],this.sentence.className=n?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(v("span",{},...N(n?s.text:this.frame.sentence,o))),this.glide(this.windows[i])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),n=()=>{let i=s?1:Math.min((performance.now()-o)/Fe,1);this.view=i<1?Yt(e,t,i):t,this.paint(),i<1&&(this.animation=requestAnimationFrame(n))};n()}paint(){let{data:t,frame:e,view:s}=this,o=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let n of this.cards)De[n.name](n,t,o,s);ne(this.timeline,t,e,n=>this.transport.seek(n))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},ie=Y(Mt,ot,te);function Z(l,t){let e=0;for(let s=0;s<l.length;s++)e+=l[s]*t[s];return e}function He(l){return new Float32Array(Uint8Array.from(atob(l),t=>t.charCodeAt(0)).buffer)}function St(l,t){return Math.hypot(...l.map((e,s)=>e-t[s]))}function Ie({logs:l,source:t,ends:e,alphas:s,table:o},n){if(e)return e[0].map((d,c)=>d+n[0]*(e[1][c]-d));if(o){let d=s.map(c=>St(c,n));return o[d.reduce((c,f,p)=>f<d[c]?p:c,0)]}let i=l[0].map((d,c)=>n.reduce((f,p,m)=>f+p*l[m+1][c],d)),r=Math.max(...i),a=i.map(d=>Math.exp(d-r)),h=Z(a,t);return a.map(d=>d/h)}var ht=class{constructor(t){Object.assign(this,JSON.parse(t),{json:t}),this.rows=this.rows.map(He)}weights(t){let{first:e,recipe:s}=this.guess;return e&&t.every(o=>o===0)?e:Ie(s,t)}means(t,e){return t.arms?.map(s=>this.centre+Z(this.rows[s],e))??null}shares(t,e){let s=this.rows[t.shares]??this.source.map(o=>o/e.length);return e.map((o,n)=>o*s[n])}leader(t,e){let s=this.means(t,e);return s?.indexOf(Math.max(...s))??null}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((o,n)=>n).filter(o=>e.alive[o]||s.alive[o])}isPossible(t,e){let s=o=>e.every((n,i)=>o[i]<=n&&n<=o[i+e.length]);return this.regions[t.region].some(s)}level(t){let{zero:e,scale:s,decimals:o,suffix:n}=this.units,i={minimumFractionDigits:o,maximumFractionDigits:o};return this.format??=new Intl.NumberFormat("en",{...i,signDisplay:"negative"}),this.format.format(e+s*t).replace("-","−")+n}};var qe={1:240,2:40},re={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},Ke=120,We=26;function ae(l){let t=[];return l.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/l.length}),t.at(-1).to=(s+1)/l.length}),t}var ct=class{constructor(t,e,s,o,n){this.run=e,this.node=t.appendChild(A("g",{class:"part-alpha"})),this.chart=new j(this.node,e.glossary,s,o,[0,1],[0,1]);let{chart:i}=this;this.ground=i.add("g",{},i.front),this.labels=i.add("g",{},i.front);let r={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=i.add("circle",r,i.front);let a={x:o.left-s,y:o.top-s,width:i.width+2*s},h={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},d={...a,height:i.height+2*s,class:"guess",...h};this.grip=i.add("rect",d,i.front),this.listen(n)}listen(t){let{grip:e,chart:s}=this,{dimension:o}=this.run.guess,n=qe[o],i=a=>t(a.map(h=>Math.round(M(h,0,1)*n)/n)),r=a=>i(s.locate(a).slice(0,o));e.onpointerdown=a=>{e.setPointerCapture(a.pointerId),r(a)},e.onpointermove=a=>e.hasPointerCapture(a.pointerId)&&r(a),e.onkeydown=a=>{if(!re[a.key])return;a.preventDefault();let[h,d]=re[a.key],c=d*(o===1&&!a.shiftKey?4:1)/n;i(this.alpha.map((f,p)=>p===Math.min(h,o-1)?f+c:f))}}leaders(t,e){return this.weights??=e.map(s=>this.run.weights(s)),this.weights.map(s=>this.run.leader(this.run.frames[t],s))}point(t,e){this.alpha=t;let s=this.run.isPossible(e,t);this.knob.setAttribute("cx",this.chart.x(t[0])),this.knob.setAttribute("cy",this.chart.y(t[1]??.5)),this.grip.setAttribute("aria-valuenow",t[0]);let o=`${t.map(n=>n.toFixed(4)).join(", ")}: ${s?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",o)}},dt=class extends ct{showRound(t){let{chart:e,run:s,ground:o,labels:n}=this,{em:i,top:r,bottom:a}=e,{guess:h,colours:d}=s;o.replaceChildren(),n.replaceChildren();let c=($,C,T,F=r,D=e.height)=>{let H=Math.max(e.x(C)-e.x($),.3*i),Q=e.x(($+C)/2)-H/2;e.add("rect",{x:Q,y:F,width:H,height:D,rx:.15*i,...T},o)},f={x:0,y:r-1.8*i,width:e.right+.7*i,rx:.5*i};e.add("rect",{...f,height:e.height+3.35*i,class:"desk"},o),c(0,1,{class:"ruled-out"});let p=h.ignored?[]:s.regions[s.frames[t].region];for(let[$,C]of p)c($,C,{fill:d.alpha,class:"possible"});let x=ae(this.leaders(t,P(Ke).map($=>[$]))).flatMap(({value:$,from:C,to:T})=>{if($===null)return[];let{name:F,tag:D,colour:H}=s.arms[$];c(C,T,{fill:H},r-.5*i,.22*i);let tt=[`${F} leads for these α`,`${F} leads`,D].find(ue=>e.measure(ue)<e.x(T)-e.x(C));return tt?[{text:tt,x:e.x((C+T)/2),colour:H}]:[]});e.labelRow(x,r-1.15*i,n);let g=($,C)=>e.add("path",{d:`M${e.x($)} ${r}V${a+.25*i}`,class:C},o);h.neutral&&g(h.start[0],"true-mark solid"),h.truth&&g(h.truth[0],"true-mark truth-only");let u=p.toSorted(($,C)=>C[1]-C[0]-($[1]-$[0]))[0],w=u&&u[1]-u[0]>.999,[b,k]=h.ends,y=[u&&{text:w?"nothing ruled out yet":"still possible",x:e.x(w?.55:(u[0]+u[1])/2),colour:d.alpha,kind:"strong"},h.ignored&&{text:`${s.algorithm} never looks at α`,x:e.x(.6)},h.neutral&&{text:"no reweighting",x:e.x(h.start[0]),kind:"tick"},k&&{text:`${k} →`,x:e.right,kind:"tick"},b&&{text:`← ${b}`,x:e.left,kind:"tick"},...P(p.length?12:0).filter($=>p.every(([C,T])=>$<C-.06||$>T+.06)).map($=>({text:"ruled out",x:e.x($),kind:"tick"}))].filter(Boolean),S=h.truth?[{text:"true α*",x:e.x(h.truth[0]),kind:"strong"}]:[];for(let[$,C]of Object.entries({"no-truth":y,"truth-only":[...S,...y]}))e.labelRow(C,a+.95*i,e.add("g",{class:$},n));let R=e.wrap("Your guess α",e.left-1.2*i);R.forEach(($,C)=>{let T=(r+a)/2+(C-(R.length-1)/2)*1.05*i;e.text($,.5*i,T,{anchor:"start",colour:d.target,kind:"strong",layer:n})})}},pt=class extends ct{showRound(t){let{chart:e,run:s,ground:o,labels:n}=this,{em:i}=e;o.replaceChildren(),n.replaceChildren();let r=P(We),a=this.leaders(t,r.flatMap(k=>r.map(y=>[y,k]))),h=s.arms.map(()=>"");r.forEach((k,y)=>{let S=a.slice(y*r.length,(y+1)*r.length);for(let{value:R,from:$,to:C}of ae(S).filter(T=>T.value!==null))h[R]+=e.box($,y/r.length,C,(y+1)/r.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},o),h.forEach((k,y)=>{e.add("path",{d:k,fill:s.arms[y].colour,class:"territory"},o)});let d=s.guess.ignored?[]:s.regions[s.frames[t].region],c=[[0,0,1,1],...d].map(k=>e.box(...k)).join("");e.add("path",{d:c,class:"veil"},o);let{target:f}=s.colours,p=(k,y,S,R)=>e.text(k,y,S,{layer:n,...R});p("Your guess α",e.left,e.top-.7*i,{anchor:"start",colour:f,kind:"strong"});let m=(k,y)=>k.find(S=>.88*e.measure(S)<y)??"",x=m(["bright: still possible","bright: possible"],e.width-6*i);p(x,e.right,e.top-.7*i,{anchor:"end",kind:"tick"});let g=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,u=m([`${g}; colour: who leads`,g],e.width);if(p(u,e.x(.5),e.bottom+.7*i,{kind:"tick"}),!s.guess.truth)return;let[w,b]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:w,cy:b,r:.2*i,class:"meeting truth-only"},n),p("α*",w+.8*i,b-.5*i,{anchor:"start",kind:"strong truth-only"})}};var Ue=4;function le(l,t){let e=Math.sin(12.9898*l+78.233*t)*43758.5453;return e-Math.floor(e)}var Ct=class{constructor(t,e,s,o,n){Object.assign(this,{run:e,arm:s,em:o,across:n,colour:e.arms[s].colour}),this.node=t.appendChild(A("g",{class:"lane","data-arm":s})),this.node.append(A("title",{},e.arms[s].name))}build(t,e){let{run:s,arm:o,em:n,across:i}=this;this.height=t,this.node.replaceChildren(this.node.firstChild);let r=Math.min(.45*n,t/5),a={x:i.left,y:r/3,width:i.right-i.left,rx:.3*n};this.node.append(A("rect",{...a,height:t-r/1.5,class:"ground"}));let h=s.yesNo?0:1.5*s.sigma,[d,c]=[s.rewardRange[0]-h,s.rewardRange[1]+h],f={...i,top:r,bottom:t-r},p=s.units.scale>0?[d,c]:[c,d],m=new j(this.node,s.glossary,n,f,[0,1],p);this.chart=m,this.radius=M(t/19,.11*n,.27*n)*Math.min(1,m.width/(24*n))**.5,this.dots=this.drawDots();let x=m.add("g",{class:"truth-only"},m.front),g=m.trace(P(s.source.length),s.rewards[o]);if(m.add("path",{d:g,class:"line dashed",stroke:"currentColor"},x),e&&t>n){let u={xs:s.knots.x,heights:s.knots.arms[o],smooth:!s.groups.length},w={floor:s.rewardRange[0],ceiling:s.rewardRange[1]},b={id:o,name:s.arms[o].name,colour:this.colour,...u,...w};q(m,b,e,x)}this.words=m.add("g",{},m.front),this.bar=m.add("g",{class:"estimate"},m.front),this.shown=null}drawDots(){let{run:t,arm:e,chart:s}=this,[o,n,i]=t.dots[e],r=t.groups.length?.8:1,a=s.add("g",{class:"dots"},s.front);return o.map((h,d)=>{let c=(n[d]+.5+r*(le(d,e)-.5))/t.source.length,f=i[d]>.5==t.units.scale>0,p=t.yesNo?s.top+s.height*((f?.04:.58)+.38*le(d,e+.5)):M(s.y(i[d]),s.top,s.bottom),m=t.yesNo&&!f?"dot no":"dot";return{node:s.add("circle",{cx:s.x(c),cy:p,class:m},a),round:h,cell:n[d]}})}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:o,em:n,height:i,words:r}=this,{t:a,alive:h}=e.frames[t];this.tint=h[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!h[s]);for(let{node:w,round:b}of this.dots)w.classList.toggle("due",b>Math.max(a,1));if(r.replaceChildren(),i<1.05*n)return;let d=o.left-.4*n,{name:c,tag:f}=e.arms[s],p=!h[s]&&i>2.4*n,m=o.wrap(h[s]||p?c:`✕ ${c}`,d),x=h[s]||p?f:`✕ ${f}`,u=[...m.length<=Math.max(Math.floor(i/(1.1*n))-p,1)?m:[x],...p?["✕ out"]:[]];u.forEach((w,b)=>{let k=i/2+(b-(u.length-1)/2)*1.05*n;o.text(o.fit(w,d),0,k,{anchor:"start",colour:this.tint,kind:"strong",layer:r})})}reweight(t,e,s,o){let{run:n,chart:i,em:r,height:a,bar:h}=this;for(let{node:g,cell:u}of this.dots)g.setAttribute("r",(this.radius*M(Math.sqrt(t[u]),.25,3.2)).toFixed(1));if(h.replaceChildren(),e===void 0)return;if(o!==null){let[g,u]=[s.x(o),n.units.scale>0?s.left:s.edge];i.add("path",{d:`M${u} 0H${g}V${a}H${u}Z`,fill:n.colours.behind,opacity:.16},h)}let d=Math.min(.56*a,2.2*r),[c,f]=[s.left,(a-d)/2],p={x:c,y:f,width:s.x(e)-c,height:d,rx:.15*r,class:"bar"};if(i.add("rect",p,h),((g,u)=>i.add("path",{d:`M${s.x(g)} ${f-.25*r}v${d+.5*r}`,class:u},h))(n.trueMeans[this.arm],"truth-only true-mark"),a<1.05*r)return;let x={anchor:"start",colour:this.tint,kind:"strong level",layer:h};i.text(n.level(e),s.x(e)+.35*r,a/2,x)}};function Ye(l,t,e,s){let o=r=>l.units.scale>0?r:1-r,n=Math.min(1.08*B(l.rewards.flat().map(o))[1],1)||1,i=r=>t+(e-t)*M(o(r)/n,0,1);return{left:t,right:e,edge:s,x:i,holds:r=>t<i(r)&&i(r)<e}}var mt=class{constructor(t,e,s,o,n,i){Object.assign(this,{run:e,em:s,box:o,pen:i}),this.frame=new j(t,e.glossary,s,o,[0,1],[0,1]);let r=Math.max(...e.trueMeans.map(h=>this.frame.measure(e.level(h))));this.scale=Ye(e,n.left,Math.max(n.right-r-.7*s,n.left+s),n.right);let a={left:o.left,right:o.right};this.lanes=e.arms.map((h,d)=>new Ct(t,e,d,s,a)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:o,box:n}=this,i=n.bottom-n.top;if(i/t.length>=1.1*o)return t.map(()=>i/t.length);let r=s.racing(e).filter(c=>!s.frames[e].alive[c]),a=M(Math.floor(i/(2.2*o)),1,Ue+2),h=[...new Set([t[0],...r.slice(0,2),...t])].slice(0,a),d=(i-1.25*o*h.length)/(t.length-h.length);return t.map(c=>h.includes(c)?1.25*o:d)}reweight(t,e){let{run:s,scale:o,frame:n,em:i}=this,r=s.frames[t],a=s.means(r,e)??[],h=s.racing(t),d=b=>h.includes(b)+r.alive[b],c=s.arms.map((b,k)=>k);c.sort((b,k)=>d(k)-d(b)||a[k]-a[b]||b-k);let f=r.tolerance&&!s.guess.ignored&&Math.max(...h.map(b=>a[b]))-r.tolerance,p=f&&o.holds(f)?f:null,m=this.box.top;if(this.heights(c,t).forEach((b,k)=>{let y=this.lanes[c[k]];b!==y.height&&y.build(b,this.pen),y.node.style.transform=`translateY(${m}px)`,y.showRound(t),y.reweight(e,a[y.arm],o,h.includes(y.arm)?p:null),m+=b}),this.notes.replaceChildren(),p===null)return;let x=o.edge-o.left,u=["ending in red: too far behind at this α","red: too far behind","too far"].find(b=>.87*n.measure(b)<x)??"",w={anchor:"start",colour:s.colours.behind,kind:"tick",layer:this.notes};n.text(u,o.left,this.box.bottom+.75*i,w)}};function At(l,t,e){let s=l.high-l.low,o={maximumFractionDigits:M(2-Math.round(Math.log10(s)),0,20)},n=a=>a.toLocaleString("en",o).replace("-","−"),i=(e+1)/2;if(t==="mean")return{text:n(l.low+s*i),places:[i]};if(t==="upper")return{text:`${Math.round(100*i)}%`};if(t!=="spread")return{text:e.toFixed(2).replace("-","−")};let r=Math.sqrt(Math.max(i,0))/2;return{text:`±${n(s*r)}`,places:[.5+r,.5-r]}}var ut=class{constructor(t,e,s,o){this.run=e,this.xs=P(e.source.length);let n=1.12*Math.max(...e.source,...e.target);this.chart=new j(t,e.glossary,s,o,[0,1],[0,n]);let i=h=>this.chart.add("g",{class:h},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=i("part-alpha"),this.known=i("part-known"),this.truth=i("truth-only");let a=!e.x||e.x.every((h,d)=>!d||h>e.x[d-1])?["shares","mean","spread"]:["shares"];this.flagged=a.map(h=>e.facts.find(d=>d.kind===h)).find(Boolean),this.poles=[],this.drawKnown(),this.drawSource()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(M(t,0,1));let s=e.findIndex(i=>i>t),o=M(s<0?1/0:s,1,e.length-1),n=(t-e[o-1])/(e[o]-e[o-1]);return this.chart.x(M((o-.5+n)/e.length,0,1))}outline(t,e){let{chart:s,xs:o}=this;if(!this.run.groups.length)return s.trace([0,...o,1],[0,...t,0]);let n=.36*e/o.length;return t.map((i,r)=>s.box(o[r],0,o[r]+n,i)).join("")}name(t,e,s,o,n,i){let{chart:r,xs:a}=this,h=e.indexOf(Math.max(...e)),d=this.run.groups.length?.18*s/a.length:0,c=r.bottom-i*r.em,[f,p]=[r.x(a[h]+d),r.measure(t)/2+.4*r.em],m=this.poles.find(g=>Math.abs(g-f)<p),x=m===void 0?f:m+(f<m?-p:p);return r.within(t,x,c,{colour:o,kind:"strong",layer:n})}drawSource(){let{chart:t,run:e}=this,{source:s,target:o}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline(),this.name(_(e.story.source),e.source,-1,s,t.front,.8);let n=this.outline(e.target,1);t.add("path",{d:n,stroke:o,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:t,run:e,flagged:s,known:o}=this,n=t.em,i=t.top-1.25*n,r=(u,w,b)=>t.add("path",{d:`M${u} ${w}V${b}l${n} ${.4*n}L${u} ${b+.8*n}`,class:"flag"},o),a={kind:"strong known",layer:o,anchor:"start"};if(!s)return;let h=`${s.blurred?"a noisy gauge of ":""}${s.name}`;if(s.kind==="shares"){let u=.36*t.width/this.xs.length;e.target.forEach((w,b)=>{let[k,y]=[t.x(this.xs[b]),t.y(w)];t.add("path",{d:`M${k} ${y}h${u}`,class:"flag"},o),u>1.2*n&&r(k+u,y,y-1.1*n)}),this.say([`Known: ${h} in ${e.story.target}`,"Known mix"],t.left,i+.3*n,a);return}let{text:d,places:c}=At(e.story,s.kind,s.known);this.poles=c.map(u=>this.place(u));for(let u of this.poles)r(u,t.bottom,i);let[f]=this.poles,p=t.limit-f>f+2*n||t.limit-f>19*n,m=[`Known: ${h} in ${e.story.target} is ${d}`,`Known: ${h} ${d}`,`Known: ${d}`],[x,g]=p?[f+1.3*n,"start"]:[f-.4*n,"end"];this.say(m,x,i+.4*n,{...a,anchor:g})}say(t,e,s,o){let n=s>this.chart.bottom?this.chart.right:this.chart.limit,i=o.anchor==="end"?e:n-e,r=t.find(a=>this.chart.measure(a)<=i)??t.at(-1);this.chart.text(r,e,s,o)}offer(t){let{chart:e,run:s}=this,o=!s.groups.length;for(let[n,i]of[["source",-1],["target",1]]){let a={xs:s.knots.x.map(d=>d+(o?0:.18*i/this.xs.length)),heights:s.knots[n],ceiling:e.yRange[1],smooth:o},h={id:n,name:_(s.story[n]),colour:s.colours[n],...a};q(e,h,t,n==="target"?this.truth:e.front)}}reweight(t,e){let{chart:s,run:o,flagged:n,moving:i}=this,{em:r}=s,a=o.shares(t,e),h=o.groups.length?a.map(y=>y*a.length):e.map((y,S)=>y*o.source[S]),d=this.outline(h,1),c=e.some(y=>Math.abs(y-1)>.02),f=c||o.groups.length,p=f?o.colours.target:o.colours.source;if(this.shape.replaceChildren(f?A("path",{d,class:"crowd",style:`color:${p}`}):""),i.replaceChildren(),f&&this.name("Reweighted",h,1,p,i,2),o.facts.filter(y=>y!==n&&y.row).forEach(({kind:y,name:S,row:R,known:$},C)=>{let[T,F]=[$,Z(R,a)].map(H=>At(o.story,y,H).text),D=[`Known ${S}: ${T}; reweighted: ${F}`,`${_(y)} ${T}; now ${F}`];this.say(D,0,s.top+(.6+1.1*C)*r,{anchor:"start",layer:i})}),!n?.row)return;let{text:x,places:g}=At(o.story,n.kind,Z(n.row,a));for(let y of g){let S=`M${this.place(y)} ${s.bottom}l${.5*r} ${.95*r}h${-r}Z`;s.add("path",{d:S,fill:p},i)}let u=this.place(g[0]),[w,b]=u>13*r||u>s.right/2?[u-.7*r,"end"]:[u+.7*r,"start"],k=[`${c?"Reweighted ":"Sampled "}${n.name}: ${x}`,`${_(n.kind)}: ${x}`];this.say(k,w,s.bottom+.7*r,{anchor:b,colour:p,layer:i,kind:"strong reweighted"})}};var Ve=700,Je=44,ft=class{constructor(t){this.pen=t,this.node=v("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.build()),this.observer.observe(this.node)}measured(){return String([this.node.clientWidth,this.node.clientHeight,I(this.node)])}load(t,e){(e||t.guess.dimension!==this.run?.guess.dimension)&&(this.alpha=null),this.run=t,this.size=null}show(t,e){let{run:s}=this,o=s.frames[t],n=this.alpha&&t===this.index;this.index=t,this.alpha??=o.fitted??s.guess.start,this.size?this.showRound():this.build();let i=!s.isPossible(o,this.alpha)&&o.fitted,r=e??(t?i:!n&&s.guess.start);r&&this.glide(r)}build(){if(this.pen?.busy||!this.alpha||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[o,n,i]=[e.clientWidth,e.clientHeight,I(e)],r=this.guess?.grip.matches(":focus");this.size=this.measured();let a=A("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),e.replaceChildren(a);let h=new j(a,t.glossary,i,{left:0,top:0,right:o,bottom:n}),[d,c]=[o>Je*i,t.guess.dimension===2],f=Math.max(...t.arms.map(({name:R})=>h.measure(R))),p=M(f+.7*i,(d?6.6:4.4)*i,Math.max(.15*o,4.4*i)),m={left:o*(d?.72:.73),right:o},x=m.left-(d?1.2:.5)*i,g=n-(c?0:4.5*i)-(d?2.5:3.6)*i,u=Math.max((c?.42:.36)*g,4*i),w={left:p,right:x,top:u+1.6*i,bottom:g},b=d||c?x:o;this.populations=new ut(a,t,i,{left:p,right:x,limit:b,top:1.5*i,bottom:u}),this.lanes=new mt(a,t,i,w,m,s),this.lanes.frame.contextAxis(t,{ticks:!0}),this.legend=h.add("g",{},h.front),this.place={page:h,roomy:d,...w,bars:m};let k=R=>this.slide(R),y={left:p+(d?1:.4)*i,right:o-.7*i,top:n-2.35*i,bottom:n-1.5*i},S={left:m.left,right:o-2,top:1.4*i,bottom:u-1.2*i};this.guess=c?new pt(a,t,i,S,k):new dt(a,t,i,y,k),this.drawHeadings(u),d&&!c&&this.drawKey(u),s&&this.populations.offer(s),this.showRound(),s&&(s.repainting=!1),r&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>a.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:o,scale:n}=this.run.units,[i,r]=[_(o),n<0?" (lower is better)":""],a=s.right-s.left,h=[`${i}, estimated for this α${r}`,`${i}${r||", for this α"}`,`${i}${r&&" ↓"}`],d=h.find(c=>e.measure(c)<=a)??e.fit(h.at(-1),a);e.text(d,s.left,t+.95*e.em,{anchor:"start",kind:"strong"})}drawKey(t){let{page:e,bars:s}=this.place,{story:o,known:n,colours:i}=this.run,{em:r}=e,a=[["●",i.source,"",`Samples come only from ${o.source}.`],["⚑",null,"part-known",`All we know of ${o.target} is its ${n}.`],["▲",i.target,"part-alpha","α is a guess at how to reweight the samples so that they match it."]].map(f=>[...f.slice(0,3),e.wrap(f[3],s.right-s.left-1.2*r,.96)]),h=a.reduce((f,p)=>f+p[3].length,0),d=t-.2*r-1.08*r*h;if(d<0)return;let c=.6*r;for(let[f,p,m,x]of a){let g=e.add("g",{class:m},e.front);e.text(f,s.left,c,{anchor:"start",colour:p,layer:g});for(let u of x)e.text(u,s.left+1.2*r,c,{anchor:"start",layer:g}),c+=1.08*r;c+=Math.min(d/3,.5*r)}}drawLegend(t){let{run:e,legend:s}=this,{page:o,roomy:n,left:i,bottom:r}=this.place,a=Math.max(t.t,1),h=e.dots.reduce((m,[x])=>m+x.filter(g=>g<=a).length,0),{name:d}=e.units,f=[`${e.yesNo?`● ${d}  ○ not ${d.length<9?d:""}`:`height: ${d}`}  ·  bigger dots count more`,`showing a random ${h} of ${t.pulls} outcomes`];s.replaceChildren(),(n?[f.join("  ·  ")]:f).forEach((m,x)=>{let g=n?i:0,u={anchor:"start",kind:"tick legend",layer:s};o.text(o.fit(m,(o.right-g-n*7.5*o.em)/.88),g,r+(1.85+1.05*x)*o.em,u)});let p={anchor:"end",kind:"tick truth-only",layer:s};n&&o.text("dashed: the truth",o.right,r+1.85*o.em,p)}showRound(){this.guess.showRound(this.index),this.drawLegend(this.run.frames[this.index]),this.reweight()}reweight(){if(!this.size)return;let[t,e]=[this.run.frames[this.index],this.run.weights(this.alpha)];this.populations.reweight(t,e),this.lanes.reweight(this.index,e),this.guess.point(this.alpha,t)}slide(t){cancelAnimationFrame(this.animation),this.alpha=t,this.reweight()}glide(t){cancelAnimationFrame(this.animation);let[e,s]=[this.alpha,performance.now()];if(!St(e,t))return;let o=matchMedia("(prefers-reduced-motion)").matches,n=()=>{let i=o?1:Math.min((performance.now()-s)/Ve,1),r=i*i*(3-2*i);this.slide(i<1?e.map((a,h)=>a+(t[h]-a)*r):t),i<1&&(this.animation=requestAnimationFrame(n))};n()}destroy(){cancelAnimationFrame(this.animation),this.observer.disconnect()}};var gt=class{constructor(t,e){this.picture=new ft(t),this.title=v("div",{class:"title"}),this.winner=v("p",{class:"chip winner truth-only"}),this.difficulty=v("p",{class:"chip difficulty"}),this.caption=v("span",{"aria-live":"polite"}),this.figures=v("div",{class:"figures",hidden:""}),this.opener=L({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.sentence=v("div",{class:"sentence"},this.caption,this.opener,this.figures);let s=v("header",{},this.title,this.winner,this.difficulty);this.node=v("section",{class:"side"},s,this.picture.node,this.sentence)}load(t,e,s){this.run=t;let{story:o,algorithm:n,promise:i,glossary:r}=t,a=d=>N(d,r),h=[!e&&o.note,!e&&n,i].filter(Boolean).join(" · ");this.title.replaceChildren(e?v("h2",{},`${e}: ${n}`):v("h1",{},...a(o.question)),v("p",{class:"promise"},...a(h))),this.showStanding(t.standing),this.picture.load(t,s)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:o,story:n}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(v("small",{},"Difficulty"),v("b",{},...N(`H_ν ${t}`,o))),this.winner.replaceChildren(v("small",{},`Best for ${n.target}`),v("b",{},s))}say(t,e=""){this.sentence.className=`sentence ${e}`,this.caption.replaceChildren(...N(t,this.run.glossary))}show(t,e){let{frames:s,verdict:o}=this.run,n=t>=s.length&&!(this.step>=s.length);this.step=t;let i=Math.min(t,s.length-1);this.picture.show(i,e??(n?s[i].fitted:void 0)),t<s.length?this.say(s[i].caption):this.say(o.caption,`verdict ${o.tone}`)}showFigures(t){let{frames:e,verdict:s,standing:o,glossary:n}=this.run,i=e[Math.min(this.step,e.length-1)],r=[this.step<e.length?i.exact:s.exact,i.t&&`So far: ${i.pulls} arm pulls, which the dots are drawn from, and ${i.contexts} bare contexts.`,`H_ν ${o.difficulty}. ${o.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${st}.`],a=h=>v("p",{},...N(h,n));this.figures.replaceChildren(...r.filter(Boolean).map(a))}};var he=`.stage {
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
`;var ce="bai-lab.toured";function de(){try{return localStorage}catch{return{}}}var xt=class{constructor(t){this.visit=t,this.invitation=L({},()=>this.go(0)),this.count=v("b"),this.text=v("span",{"aria-live":"polite"}),this.back=L({},()=>this.go(this.at-1),"Back"),this.next=L({class:"primary"},()=>this.go(this.at+1));let e=L({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=v("div",{class:"buttons"},this.back,this.next,e);this.node=v("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=o=>{let n={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[o.key];n!==void 0&&(o.preventDefault(),this.go(n))},this.invite()}invite(){let t=!de()[ce];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"New here? Take the tour":"Tour"}get active(){return!this.node.hidden}load(t){this.run=t,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:o}=this.run,n=s[t]??null;this.at=t,this.node.hidden=!n,de()[ce]="yes",this.invite(),this.visit(n),e&&(n?this.next:this.invitation).focus({preventScroll:!0}),n&&(this.count.textContent=`${t+1}/${s.length}`,this.text.replaceChildren(...N(n.text,o)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done")}};function Xe(l){let t=l.flatMap(o=>o.frames),e=new Map(t.map(o=>[o.samples,o.spent])),s="";return[...e.keys()].sort((o,n)=>o-n).map(o=>{let n=l.map(h=>h.frames.findLastIndex(d=>d.samples<=o)),i=String(l.map((h,d)=>h.frames[n[d]].alive)),r=i!==s;s=i;let a=n.map((h,d)=>h+(h===l[d].frames.length-1));return{label:o?`${e.get(o)} samples`:"Ready",eventful:r,places:a}})}var Rt=class{constructor(t){this.root=t.appendChild(v("div",{class:"lab"})),this.transport=new V(this.root,n=>this.show(n)),this.tour=new xt(n=>this.visit(n)),this.bound=new W(()=>this.showFigures()),this.pen=new U(n=>this.preview(n)),this.sides=[],this.truthButton=L({},()=>this.reveal(!this.truthShown)),this.pinButton=L({},()=>this.send("pin",!this.data.comparison));let e=L({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(v("div",{class:"tools"},...s)),this.comparison=v("p",{class:"comparison","aria-live":"polite"}),this.row=v("div",{class:"sides"});let o=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(v("div",{class:"stage"},...o)),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=n=>e("drawn",n),this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings||this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...N(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e=this.root.getRootNode().host;e;e=e.parentElement)t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let r of this.sides)r.picture.destroy();let i=r=>s&&r===e.length-1?this.pen:null;this.sides=e.map((r,a)=>new gt(i(a),()=>this.showFigures())),this.row.replaceChildren(...this.sides.map(r=>r.node))}let o=e.length>1;this.stage.classList.toggle("pair",o),this.tour.invitation.hidden=o,o&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((i,r)=>{let a=i.run?.json===e[r]?i.run:new ht(e[r]);i.load(a,o&&["Pinned","Now"][r],t)});let n=this.sides.map(i=>i.run);this.transport.load(o?Xe(n):rt(n[0].frames),this.data),this.tour.load(this.now.run)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,o)=>{s.show(e?.[o]??t,this.goal)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??this.transport.finished,this.stage.classList.toggle("revealed",this.truthShown),this.truthButton.textContent=this.truthShown?"Hide the truth":"Show the truth",this.truthButton.title=this.data.live?"The truth is dashed. Drag it to change it.":""}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data.run,this.data.bound),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){let{frames:e,guess:s}=this.now.run,o=e[Math.min(t?.frame||1,e.length-1)];this.idea=t?.idea,this.goal=t?.fitted&&o.fitted||s.start,this.truthAsked=void 0,this.transport.seek(t?.frame??0),this.goal=void 0}preview({standing:t,refusal:e}){this.reveal(!0),t&&this.now.showStanding(t),this.now.say(e??"Let go to run it again.",e?"problem":"")}destroy(){removeEventListener("resize",this.fill);for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.root.remove()}},pe=Y(Rt,ot,he);function me(l,t,e="stage"){let[s,o]=[t.bound,String(Math.random())],n=[],i=()=>{for(let a of n)a();l.replaceChildren()},r=a=>{i();let h=(d,c)=>d({parentElement:l.appendChild(v("div",{style:"margin-bottom:0.5em"})),data:{...c,bound:s,run:o},setTriggerValue:(f,p)=>r(p)});n=a==="stage"?[h(pe,{runs:[JSON.stringify(t.stage)]})]:[h(It,t.cards),h(ie,{json:JSON.stringify(t.player),hasStage:!0})]};return r(e),i}me(document.getElementById("lab"),JSON.parse(document.getElementById("data").textContent));
