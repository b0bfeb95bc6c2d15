// Built by scripts/bundle. Do not edit.
var ut="http://www.w3.org/2000/svg";function Z(n,t,e){for(let[o,i]of Object.entries(t))i!=null&&n.setAttribute(o,i);return n.append(...e.filter(o=>o!=null)),n}function v(n,t={},...e){return Z(document.createElement(n),t,e)}function $(n,t={},...e){return Z(document.createElementNS(ut,n),t,e)}function gt(n,t,...e){return Object.assign(v("button",n,...e),{onclick:t})}function j(n){return n.charAt(0).toUpperCase()+n.slice(1)}function K(n,t){let e=Object.keys(t).map(o=>o.replace("*","\\*"));return n.split(new RegExp(`(${e.join("|")})`))}function O(n,t){return K(n,t).map((e,o)=>{if(o%2===0)return e;let[i,r]=e.split("_");return v("abbr",{title:t[e]},i,r&&v("sub",{},r))})}function J(n,t){return K(n,t).map((e,o)=>{if(o%2===0)return e;let[i,r]=e.split("_"),a=r&&$("tspan",{class:"subscript"},r);return $("tspan",{class:"symbol"},$("title",{},t[e]),i,a)})}function P(n){return Number.parseFloat(getComputedStyle(n).fontSize)}function R(n,t){return n.length<=t?n:t<5?`${n.slice(0,Math.max(t-1,1))}…`:`${n.slice(0,t-3)}…${n.slice(-2)}`}function Q(n){let t=v("h3"),e=v("div",{class:"plot"}),o=v("section",{class:`card ${n}`},t,e),i=()=>{let l=o.matches(":popover-open");o.popover=l?null:"auto",l||o.showPopover(),a.focus()},r={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},a=o.appendChild(gt(r,i));return o.ontoggle=({newState:l})=>l==="closed"&&o.removeAttribute("popover"),{title:t,plot:e,node:o}}function z(n,t,e){n.title.replaceChildren(...O(t,e)),n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",t)}function S(n,t,e){return Math.min(Math.max(n,t),e)}function L(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function et([n,t],e,o){let i=Math.max((t-n)*(.5+e),o/2);return[(n+t)/2-i,(n+t)/2+i]}function F(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function xt(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function U(n,t,e){let[o,i]=L([n,t]),r=10**Math.floor(Math.log10((i-o)/e)),a=[1,2,5,10].map(h=>h*r).find(h=>(i-o)/h<=e),l=Math.ceil(o/a-1e-9),s=Math.floor(i/a+1e-9)-l+1;return Array.from({length:s},(h,u)=>(l+u)*a+0)}function D(n){let e={maximumSignificantDigits:5,notation:Math.abs(n)>=1e5?"compact":"standard"};return n.toLocaleString("en",e).replace("-","−")}var tt=document.createElement("canvas").getContext("2d"),G=class{constructor(t,e,o,i,r,a){Object.assign(this,i,{glossary:e,em:o,xRange:r,yRange:a}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:l,top:s,width:h,height:u}=this;this.back=$("g"),this.marks=$("svg",{x:l,y:s,width:h,height:u,viewBox:`${l} ${s} ${h} ${u}`}),this.front=$("g"),t.append(this.back,this.marks,this.front)}x(t){let[e,o]=this.xRange;return this.left+this.width*S((t-e)/(o-e),-1e3,1e3)}y(t){let[e,o]=this.yRange;return this.bottom-this.height*S((t-e)/(o-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),o=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),i=(o.x-this.left)/this.width,r=(this.bottom-o.y)/this.height,a=([l,s],h)=>l+(s-l)*h;return[a(this.xRange,i),a(this.yRange,r)]}trace(t,e){let o=(r,a)=>`${this.x(t[a]).toFixed(1)} ${this.y(r).toFixed(1)}`,i=r=>r===0||e[r-1]===null?"M":"L";return e.map((r,a)=>r===null?"":i(a)+o(r,a)).join("")}add(t,e,o=this.marks,...i){return o.appendChild($(t,e,...i))}line(t,e,o,i=""){return this.add("path",{d:this.trace(t,e),stroke:o,class:`line ${i}`})}area(t,e,o,i,r){let a=`${this.trace([...t,...t.toReversed()],[...o,...e.toReversed()])}Z`;return this.add("path",{d:a,fill:i,opacity:r})}box(t,e,o,i){return`${this.trace([t,o,o,t],[e,e,i,i])}Z`}strip(t,e,o,i){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:o,opacity:i})}text(t,e,o,{anchor:i="middle",colour:r,kind:a="",layer:l=this.front}={}){let s={x:e,y:o,"text-anchor":i,class:a,style:r&&`fill:${xt(r)}`};return this.add("text",s,l,...J(t,this.glossary))}measure(t){return this.font??=`700 ${.97*this.em}px ${getComputedStyle(this.front).fontFamily}`,tt.font=this.font,tt.measureText(t).width}fit(t,e){let o=this.measure(t);return o<=e?t:R(t,Math.floor(t.length*e/o))}wrap(t,e,o=1){let i=[];for(let r of t.split(/\s+/)){let a=`${i.at(-1)} ${r}`;i.length&&o*this.measure(a)<=e?i[i.length-1]=a:i.push(r)}return i.map(r=>this.fit(r,e/o))}within(t,e,o,i){let r=this.fit(t,this.width),a=this.measure(r)/2;return this.text(r,S(e,this.left+a,this.right-a),o,i)}labelRow(t,e,o){let i=[];for(let{text:r,x:a,...l}of t){let s=this.measure(r)*(l.kind==="tick"?.44:.5),h=S(a,this.left+s,this.right-s),u=([f,c])=>Math.abs(f-h)>c+s+.4*this.em;i.some(f=>f[2]===r)||2*s>this.width||!i.every(u)||(i.push([h,s,r]),this.text(r,h,e,{...l,layer:o}))}}labelColumn(t,e,o){let i=t[0]?.lines.length??1,r=Math.min(1.02*i*this.em,(this.height+this.em)/t.length),a=t.toSorted((s,h)=>s.y-h.y),l=a.map(s=>S(s.y,this.top,this.bottom));for(let s=1;s<l.length;s++)l[s]=Math.max(l[s],l[s-1]+r);for(let s=l.length-1;s>=0;s--)l[s]=Math.min(l[s],s===l.length-1?this.bottom:l[s+1]-r);a.forEach((s,h)=>{s.lines.forEach((u,m)=>{let f=l[h]+(m-(i-1)/2)*.95*this.em;this.text(u,e,f,{...s,anchor:o}).append($("title",{},s.hint))})})}xAxis(t,{zero:e=0,scale:o=1}={}){this.baseline();let[i,r]=this.xRange.map(a=>e+o*a);for(let a of U(i,r,Math.max(2,this.width/(3.4*this.em)))){let l=this.x((a-e)/o);this.text(D(a),l,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis({zero:t=0,scale:e=1}={}){let[o,i]=this.yRange.map(r=>t+e*r);for(let r of U(o,i,Math.max(2.6,this.height/(2*this.em)))){let a=this.y((r-t)/e);this.add("path",{d:`M${this.left} ${a}H${this.right}`,class:"gridline"},this.back),this.text(D(r),this.left-.3*this.em,a,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){this.text(t,this.left+this.width/2,this.bottom+e*this.em,{kind:"tick"})}contextAxis({groups:t,story:e},{ticks:o=!1}={}){let i=this.bottom+.75*this.em;if(o){let l=this.fit(j(e.context),this.left-.8*this.em);this.text(l,0,i,{anchor:"start",kind:"tick strong"})}if(o&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}if(this.baseline(),!t.length){this.text(D(e.low),this.left,i,{kind:"tick",anchor:"start"}),this.text(D(e.high),this.right,i,{kind:"tick",anchor:"end"}),this.caption(this.fit(e.context,this.width-4*this.em),.75);return}let r=Math.ceil(t.length*2.2*this.em/this.width),a=Math.floor(r*this.width/t.length/(.48*this.em));F(t.length).forEach((l,s)=>{if(s%r)return;this.text(R(t[s],a),this.x(l),i,{kind:"tick"}).append($("title",{},t[s]))})}},E=class extends G{constructor(t,e,{x:o,y:i,margin:r}){let a=P(t)||14,[l,s,h,u]=r.map(c=>c*a),m={top:l,left:u,right:Math.max(t.clientWidth-s,u+1),bottom:Math.max(t.clientHeight-h,l+1)},f=$("svg",{class:"chart"});t.replaceChildren(f),super(f,e,a,m,o,i)}static tickRoom({zero:t,scale:e},[o,i]=[0,1]){return .5+.44*Math.max(...U(t+e*o,t+e*i,30).map(a=>D(a).length))}};var bt=Symbol.for("bai-lab.wire"),wt=2e3;function ot(n){let t=new Promise(e=>setTimeout(e,wt));return Promise.race([document[bt]?.(n),t])}var H=class{constructor(t){this.show=t}async request(t){if(this.waiting=t,!this.asking){for(this.asking=!0;this.waiting;){let e=this.waiting;this.waiting=null,this.stale=!1;let o=await ot({drawing:e});o&&!this.stale&&this.show(o)}this.asking=!1}}cancel(){this.waiting=null,this.stale=!0}},yt=400,kt=10,I=class{constructor(t){this.arrived=t}follow(t,e){e?this.text=e:t!==this.run&&(this.text=null,this.run=t,this.fetch(t))}async fetch(t){for(let e=0;e<kt;e++){await new Promise(i=>setTimeout(i,yt));let o=t===this.run&&await ot({run:t});if(t!==this.run)return;if(o){this.text=o,this.arrived();return}}}stop(){this.run=null}},st="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var vt=1.3,Mt=.04,$t=3,B=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new H(t)})}};function V(n,t,e,o=n.front){let{floor:i=0,ceiling:r}=t,a=[...t.heights],l=e.focus?.id===t.id?e.focus.knot:Math.floor(a.length/2),s=!1,h=n.add("path",{class:"line preview",stroke:t.colour},o),u=n.add("circle",{class:"handle",r:.35*n.em,stroke:t.colour},o),m=$("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});m.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),m.append($("title",{},`${t.name}: drag to reshape`)),o.append(m);function f(){m.setAttribute("d",n.trace(t.xs,a)),m.setAttribute("aria-valuenow",a[l].toFixed(2)),m.setAttribute("aria-valuemax",r.toFixed(2)),h.setAttribute("d",s?m.getAttribute("d"):""),u.setAttribute("cx",n.x(t.xs[l])),u.setAttribute("cy",n.y(a[l]))}function c(d){let x=S(d,i,r)-a[l];a.forEach((w,k)=>{let M=Math.exp(-(((k-l)/vt)**2)/2);a[k]=S(w+x*(t.smooth?M:k===l),i,r)}),s=e.busy=!0}function p(){e.busy=!1,s&&e.previews.cancel(),s&&e.commit({curve:t.id,heights:a}),s=!1}function y(d){let x=t.xs.map(w=>Math.abs(w-d));return x.indexOf(Math.min(...x))}let g=null,b=null;m.addEventListener("touchstart",d=>d.preventDefault(),{passive:!1}),m.onpointerdown=d=>{m.setPointerCapture(d.pointerId),g=d,b=n.locate(d)},m.onpointermove=d=>{let[x,w]=n.locate(d);if((g&&Math.hypot(d.clientX-g.clientX,d.clientY-g.clientY))>$t||g&&s){let[M,T]=[y(b[0]),y(x)],A=Math.max(Math.abs(T-M),1);for(let C=1;C<=A;C++)l=M+Math.sign(T-M)*C,c(b[1]+(w-b[1])*C/A);b=[x,w],e.previews.request({curve:t.id,heights:a})}l=y(x),f()},m.onlostpointercapture=()=>{g=null,p()},m.onkeydown=d=>{let x={ArrowLeft:-1,ArrowRight:1}[d.key],w={ArrowDown:-1,ArrowUp:1}[d.key];!x&&!w||(d.preventDefault(),x?l=S(l+x,0,a.length-1):c(a[l]+w*Mt*(r-i)),e.focus={id:t.id,knot:l},f())},m.onkeyup=p,m.onpointerenter=()=>u.classList.add("near"),m.onpointerleave=()=>u.classList.remove("near"),m.onfocus=()=>u.classList.toggle("held",m.matches(":focus-visible")),m.onblur=()=>{u.classList.remove("held"),e.repainting||(e.focus=null),p()},f(),e.focus?.id===t.id&&m.focus({preventScroll:!0})}var nt=`.lab {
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
`;function it(n,...t){let e=new WeakMap;return o=>{let i=o.parentElement;if(!e.has(i)){let l=i instanceof ShadowRoot?i:i.attachShadow({mode:"open"}),s=l.appendChild(v("style",{},nt,...t));e.set(i,{sheet:s,view:new n(l)})}let{sheet:r,view:a}=e.get(i);return a.update(o),()=>{a.destroy(),r.remove(),e.delete(i)}}}var rt=`.cards {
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
`;function at({story:n},t){return R(j(n[t].replace(/^the /,"")),10)}function X(n){let t=Math.max(...n),e=n.flatMap((o,i)=>o>=t*.999?[i]:[]);return e[Math.floor(e.length/2)]}function lt(n,t,e){let{colours:o,groups:i}=t,r=t.uncovered.length>0;z(n,r?"The source misses the target":"Sampled here, judged there",t.glossary);let l=1.3*Math.max(...t.source,...t.target,1),s=new E(n.plot,t.glossary,{x:[0,1],y:[0,l],margin:[.2,.3,3.9,.3]}),h=F(t.source.length),u=1/h.length;if(r){let c=t.uncovered.map(y=>s.box(y*u,0,(y+1)*u,l)).join("");s.add("path",{d:c,class:"uncovered"});let p=S(s.x(h[t.uncovered[t.uncovered.length>>1]]),3*s.em,s.right-3*s.em);s.text("never sampled",p,s.bottom-.7*s.em,{kind:"strong"})}let m=[{id:"source",name:`${at(t,"source")} P_S`,offset:-.4},{id:"target",name:`${at(t,"target")} P_T`,offset:0}],f=m.map(({id:c,offset:p})=>{let y=t[c];if(i.length){let d=(x,w)=>s.box(h[w]+p*u,0,h[w]+(p+.4)*u,x);s.add("path",{d:y.map(d).join(""),fill:o[c],opacity:.85})}else s.area(h,h.map(()=>0),y,o[c],.22),s.line(h,y,o[c],"thick");if(i.length)return{x:s.x(p?.25:.75),y:s.top+.4*s.em};let g=X(y);return{x:S(s.x(h[g]),s.left+2.2*s.em,s.right-2.2*s.em),y:Math.max(s.y(y[g])-.75*s.em,.6*s.em)}});if(Math.abs(f[0].x-f[1].x)<4.6*s.em&&Math.abs(f[0].y-f[1].y)<1.2*s.em){let c=S((f[0].x+f[1].x)/2,4.8*s.em,s.right-4.6*s.em),p=(f[0].x<=f[1].x?2.4:-2.4)*s.em;[f[0].x,f[1].x]=[c-p,c+p]}m.forEach(({id:c,name:p},y)=>{s.text(p,f[y].x,f[y].y,{colour:o[c],kind:"strong"})}),s.contextAxis(t),Rt(s,t,h);for(let{id:c,offset:p}of e?m:[]){let y=i.length?(p+.2)*u:0,b={xs:t.knots.x.map(d=>d+y),heights:t.knots[c],ceiling:l,smooth:!i.length};V(s,{id:c,name:`The ${c}`,colour:o[c],...b},e)}}function Rt(n,t,e){let[o,i]=L([...t.weight,-.3,.3]),[r,a]=[n.bottom+1.45*n.em,1.35*n.em],l=h=>r+a*(i-h)/(i-o),s=n.width/e.length*(t.groups.length?.4:.5);for(let[h,u]of[["source",-1],["target",1]]){let m=(f,c)=>f*u>0?`M${n.x(e[c])-s} ${l(0)}V${l(f)}h${2*s}V${l(0)}Z`:"";n.add("path",{d:t.weight.map(m).join(""),fill:t.colours[h],opacity:.6},n.back)}n.add("path",{d:`M${n.left} ${l(0)}H${n.right}`,class:"axis"},n.back),n.caption(`weight g*: ${t.weightRange}`,3.35)}function ct(n,t,e){let o=t.units.name==="reward"?"What each arm pays":`${j(R(t.units.name,16))}${t.units.symbol&&`, ${R(t.units.symbol,8)}`}`;z(n,o,t.glossary);let[i,r]=t.rewardRange,a=r-i,l=[.6,.3,1.4,E.tickRoom(t.units,t.rewardRange)-.3],s=new E(n.plot,t.glossary,{x:[0,1],y:[i-.01*a,r+.05*a],margin:l});s.yAxis(t.units),s.contextAxis(t);let h=F(t.source.length),u=[];t.arms.forEach((m,f)=>{let c=t.rewards[f];if(s.line(h,c,m.colour,m.muted?"thin":""),h.slice(0,t.groups.length).forEach((w,k)=>{s.add("circle",{cx:s.x(w),cy:s.y(c[k]),r:.2*s.em,fill:m.colour})}),m.muted)return;let p=s.fit(m.tag,Math.max(s.width/t.arms.length,3*s.em)),y=(.3*p.length+.3)*s.em,g=w=>({x:S(s.x(h[w]),s.left+y,s.right-y),y:s.y(c[w])-.6*s.em}),b=({x:w,y:k})=>u.every(M=>Math.abs(M.x-w)>2*y||Math.abs(M.y-k)>s.em),d=h.map((w,k)=>k).sort((w,k)=>c[k]-c[w]),x=[X(c),...d].map(g).find(b)??g(X(c));u.push(x),s.text(p,x.x,x.y,{colour:m.colour,kind:"strong"})}),(e?t.arms:[]).forEach(({name:m,colour:f},c)=>{let p={xs:t.knots.x,heights:t.knots.arms[c],floor:i,ceiling:r,smooth:!t.groups.length};V(s,{id:c,name:m,colour:f,...p},e)})}function ht(n,t){let{value:e,note:o,hasBound:i,crossing:r}=t.difficulty,l=[...i?[["Lower bound",t.bound??"…",st]]:[],...t.difficulty.yardsticks],{glossary:s,colours:h}=t;if(z(n,`Difficulty H_ν ${e}`,s),n.note??=n.node.insertBefore(v("p",{class:"note"}),n.plot),n.note.replaceChildren(...O(o,s)),n.yardsticks??=n.node.appendChild(v("dl")),n.yardsticks.replaceChildren(...l.map(([A,C,_])=>v("div",{title:_},v("dt",{},...O(A,s)),v("dd",{},C)))),!r){n.plot.replaceChildren();return}let u=[r.x[0],r.x.at(-1)],m=[-2*u[1],-2*u[0]],f=n.plot.clientHeight<6*P(n.plot),c=new E(n.plot,s,{x:u,y:m,margin:[.2,.2,f?.1:1.25,.2]}),p=c.em,y=r.meeting===null?m[1]-.06:m[1]+9,g=r.sums.map(A=>A??y);c.baseline(),f||c.caption("misfit allowed, ε →",.7),c.line(u,m.toReversed(),h.alpha,"thick"),c.line(r.x,g,h.pulls,"thick");let b=c.width>24*p,d=(A,C,_,W)=>c.text(A,_,W,{anchor:"end",colour:C,kind:"small strong"}),x=r.x[g.findIndex(A=>A>m[1]-1.2*p*(m[1]-m[0])/c.height)],w=c.right-1.3*p*c.width/c.height;if(d(b?"cost of finding α: 1/ε²":"α costs 1/ε²",h.alpha,w,c.bottom-.6*p),r.meeting===null){d("arms cost ∞",h.pulls,c.right,c.top+.9*p);return}let k=x===void 0?c.right:c.x(x)-.4*p;d(b?"cost of telling arms apart: S(ε)":"arms cost S(ε)",h.pulls,k,c.top+.4*p);let[M,T]=[c.x(r.meeting),c.y(-2*r.meeting)];c.add("circle",{cx:M,cy:T,r:.32*p,class:"meeting"},c.front),f||c.text("H_ν",M-.4*p,T-1.05*p,{kind:"strong"})}function mt(n,t){let{title:e,sides:o}=t.flip;z(n,e,t.glossary);let i=P(n.plot),r=Math.max(...o.flatMap(g=>g.labels.map(b=>b.length))),a=Math.max(Math.floor(.39*n.plot.clientWidth/(.47*i)),r+7),l=t.arms.filter(g=>!g.muted),h=l.some(g=>g.name.length+r>a-1)&&l.length*2*i<n.plot.clientHeight-2*i,u=(g,b)=>{let[d,x]=[t.arms[b].name,o[g].labels[b]];return h?[R(d,a),x]:[`${d.length<a-r?d:R(t.arms[b].tag,a-r-1)}: ${x}`]},m=Math.max(...t.arms.flatMap((g,b)=>u(0,b).map(d=>d.length))),f=.4+(h?.5:.42)*m,c=et(L(o.flatMap(g=>g.means)),.06,.02*(t.rewardRange[1]-t.rewardRange[0])),p=new E(n.plot,t.glossary,{x:[0,1],y:c,margin:[.5,f,1.7,f]}),y=g=>o.some(b=>b.best.includes(g));t.arms.forEach(({colour:g},b)=>{p.line([0,1],o.map(d=>d.means[b]),g,y(b)?"thick":"thin")}),o.forEach(({means:g,best:b},d)=>{let[x,w]=[p.x(d),d?1:-1],k=t.colours[d?"target":"source"];p.add("path",{d:`M${x} ${p.top}V${p.bottom}`,stroke:k,class:"line"},p.back);let M=d?"start":"end",T=`in ${R(t.story[d?"target":"source"],Math.round(f/.45))}`;p.text(T,x-w*.7*p.em,p.bottom+1.05*p.em,{anchor:M,colour:k,kind:"strong"});let A=t.arms.flatMap(({name:C,colour:_,muted:W},N)=>{let q=b.includes(N),dt=(q?.33:.17)*p.em;p.add("circle",{cx:x,cy:p.y(g[N]),r:dt,fill:_},p.front);let ft=q?"strong":"small";return W?[]:[{lines:u(d,N),hint:C,y:p.y(g[N]),colour:_,kind:ft}]});p.labelColumn(A,x+w*.5*p.em,M)})}var pt={populations:lt,rewards:ct,flip:mt,difficulty:ht},Y=class{constructor(t){this.row=v("div",{class:"cards"}),this.root=t.appendChild(v("div",{class:"lab"},this.row)),this.pen=new B(e=>this.preview(e)),this.bound=new I(()=>this.paint()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(o=>({name:o,...Q(o)})),this.row.replaceChildren(...this.cards.map(o=>o.node));for(let o of this.cards)this.observer.observe(o.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t.run,t.bound),this.pen.commit=o=>e("drawn",o),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}preview(t){for(let e of this.cards.filter(({name:o})=>t[o]))pt[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)pt[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.root.remove()}},Ct=it(Y,rt);export{Ct as default};
