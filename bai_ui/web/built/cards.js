// Built by scripts/bundle. Do not edit.
var lt=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Ut="http://www.w3.org/2000/svg";function ct(e,t,o){for(let[n,s]of Object.entries(t))s!=null&&e.setAttribute(n,s);return e.append(...o.filter(n=>n!=null)),e}function k(e,t={},...o){return ct(document.createElement(e),t,o)}function v(e,t={},...o){return ct(document.createElementNS(Ut,e),t,o)}function F(e,t,...o){return Object.assign(k("button",e,...o),{onclick:t})}function D(e){return e.charAt(0).toUpperCase()+e.slice(1)}var X=new WeakMap;function ht(e,t){if(!X.has(t)){let o=Object.keys(t).map(n=>n.replace("*","\\*"));X.set(t,new RegExp(`(${o.join("|")})`))}return e.split(X.get(t))}function B(e,t){return ht(e,t).map((o,n)=>{if(n%2===0)return o;let[s,r]=o.split("_");return k("abbr",{title:t[o]},s,r&&k("sub",{},r))})}function mt(e,t){return ht(e,t).map((o,n)=>{if(n%2===0)return o;let[s,r]=o.split("_"),a=r&&v("tspan",{class:"subscript"},r);return v("tspan",{class:"symbol"},v("title",{},t[o]),s,a)})}function j(e){return Number.parseFloat(getComputedStyle(e).fontSize)}function C(e,t){return e.length<=t?e:t<5?`${e.slice(0,Math.max(t-1,1))}…`:`${e.slice(0,t-3)}…${e.slice(-2)}`}function R(e,t,o){e.title.replaceChildren(...B(t,o)),e.plot.setAttribute("role","group"),e.plot.setAttribute("aria-label",t)}function $(e,t,o){return Math.min(Math.max(e,t),o)}function _(e){let t=e.filter(o=>o!=null);return[Math.min(...t),Math.max(...t)]}function ft([e,t],o,n){let s=Math.max((t-e)*(.5+o),n/2);return[(e+t)/2-s,(e+t)/2+s]}function I(e){return Array.from({length:e},(t,o)=>(o+.5)/e)}function Gt(e){return`color-mix(in srgb, ${e} 72%, var(--st-text-color))`}function K(e,t,o){let[n,s]=_([e,t]),r=10**Math.floor(Math.log10((s-n)/o)),a=[1,2,5,10].map(h=>h*r).find(h=>(s-n)/h<=o),l=Math.ceil(n/a-1e-9),i=Math.floor(s/a+1e-9)-l+1;return Array.from({length:i},(h,d)=>(l+d)*a+0)}function z(e){let o={maximumSignificantDigits:5,notation:Math.abs(e)>=1e5?"compact":"standard"};return e.toLocaleString("en",o).replace("-","−")}var pt=document.createElement("canvas").getContext("2d"),q=new WeakMap;function Ht(e){return q.has(e)||q.set(e,getComputedStyle(e).fontFamily),q.get(e)}var Y=class{constructor(t,o,n,s,r,a){Object.assign(this,s,{glossary:o,em:n,xRange:r,yRange:a}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:l,top:i,width:h,height:d}=this;this.back=v("g"),this.marks=v("svg",{x:l,y:i,width:h,height:d,viewBox:`${l} ${i} ${h} ${d}`}),this.front=v("g"),t.append(this.back,this.marks,this.front)}x(t){let[o,n]=this.xRange;return this.left+this.width*$((t-o)/(n-o),-1e3,1e3)}y(t){let[o,n]=this.yRange;return this.bottom-this.height*$((t-o)/(n-o),-1e3,1e3)}locate(t){let o=this.front.getScreenCTM().inverse(),n=new DOMPoint(t.clientX,t.clientY).matrixTransform(o),s=(n.x-this.left)/this.width,r=(this.bottom-n.y)/this.height,a=([l,i],h)=>l+(i-l)*h;return[a(this.xRange,s),a(this.yRange,r)]}trace(t,o){let n=(r,a)=>`${this.x(t[a]).toFixed(1)} ${this.y(r).toFixed(1)}`,s=r=>r===0||o[r-1]===null?"M":"L";return o.map((r,a)=>r===null?"":s(a)+n(r,a)).join("")}add(t,o,n=this.marks,...s){return n.appendChild(v(t,o,...s))}line(t,o,n,s=""){return this.add("path",{d:this.trace(t,o),stroke:n,class:`line ${s}`})}area(t,o,n,s,r){let a=`${this.trace([...t,...[...t].reverse()],[...n,...[...o].reverse()])}Z`;return this.add("path",{d:a,fill:s,opacity:r})}box(t,o,n,s){return`${this.trace([t,n,n,t],[o,o,s,s])}Z`}strip(t,o,n,s){return this.add("path",{d:this.box(t,this.yRange[0],o,this.yRange[1]),fill:n,opacity:s})}text(t,o,n,{anchor:s="middle",colour:r,kind:a="",layer:l=this.front}={}){let i={x:o,y:n,"text-anchor":s,class:a,style:r&&`fill:${Gt(r)}`};return this.add("text",i,l,...mt(t,this.glossary))}measure(t){return pt.font=`700 ${.97*this.em}px ${Ht(this.front.ownerSVGElement)}`,pt.measureText(t).width}fit(t,o){let n=this.measure(t);return n<=o?t:C(t,Math.floor(t.length*o/n))}wrap(t,o,n=1){let s=[];for(let r of t.split(/\s+/)){let a=`${s.at(-1)} ${r}`;s.length&&n*this.measure(a)<=o?s[s.length-1]=a:s.push(r)}return s.map(r=>this.fit(r,o/n))}within(t,o,n,s){let r=this.fit(t,this.width),a=this.measure(r)/2;return this.text(r,$(o,this.left+a,this.right-a),n,s)}labelRow(t,o,n){let s=[];for(let{text:r,x:a,...l}of t){let i=this.measure(r)*(l.kind==="tick"?.44:.5),h=$(a,this.left+i,this.right-i),d=([u,c])=>Math.abs(u-h)>c+i+.4*this.em;s.some(u=>u[2]===r)||2*i>this.width||!s.every(d)||(s.push([h,i,r]),this.text(r,h,o,{...l,layer:n}))}}labelColumn(t,o,n){let s=t[0]?.lines.length??1,r=Math.min(1.02*s*this.em,(this.height+this.em)/t.length),a=[...t].sort((i,h)=>i.y-h.y),l=a.map(i=>$(i.y,this.top,this.bottom));for(let i=1;i<l.length;i++)l[i]=Math.max(l[i],l[i-1]+r);for(let i=l.length-1;i>=0;i--)l[i]=Math.min(l[i],i===l.length-1?this.bottom:l[i+1]-r);a.forEach((i,h)=>{i.lines.forEach((d,m)=>{let u=l[h]+(m-(s-1)/2)*.95*this.em;this.text(d,o,u,{...i,anchor:n}).append(v("title",{},i.hint))})})}xAxis(t,{zero:o=0,scale:n=1}={}){this.baseline();let[s,r]=this.xRange.map(a=>o+n*a);for(let a of K(s,r,Math.max(2,this.width/(3.4*this.em)))){let l=this.x((a-o)/n);this.text(z(a),l,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis({zero:t=0,scale:o=1}={}){let[n,s]=this.yRange.map(r=>t+o*r);for(let r of K(n,s,Math.max(2.6,this.height/(2*this.em)))){let a=this.y((r-t)/o);this.add("path",{d:`M${this.left} ${a}H${this.right}`,class:"gridline"},this.back),this.text(z(r),this.left-.3*this.em,a,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,o){this.text(t,this.left+this.width/2,this.bottom+o*this.em,{kind:"tick"})}contextAxis({groups:t,story:o},{ticks:n=!1}={}){let s=this.bottom+.75*this.em;if(n){let l=this.fit(D(o.context),this.left-.8*this.em);this.text(l,0,s,{anchor:"start",kind:"tick strong"})}if(n&&!t.length){this.xAxis(null,{zero:o.low,scale:o.high-o.low});return}if(this.baseline(),!t.length){this.text(z(o.low),this.left,s,{kind:"tick",anchor:"start"}),this.text(z(o.high),this.right,s,{kind:"tick",anchor:"end"}),this.caption(this.fit(o.context,this.width-4*this.em),.75);return}let r=Math.ceil(t.length*2.2*this.em/this.width),a=Math.floor(r*this.width/t.length/(.48*this.em));I(t.length).forEach((l,i)=>{if(i%r)return;this.text(C(t[i],a),this.x(l),s,{kind:"tick"}).append(v("title",{},t[i]))})}},O=class extends Y{constructor(t,o,{x:n,y:s,margin:r}){let a=j(t)||14,[l,i,h,d]=r.map(c=>c*a),m={top:l,left:d,right:Math.max(t.clientWidth-i,d+1),bottom:Math.max(t.clientHeight-h,l+1)},u=v("svg",{class:"chart"});t.replaceChildren(u),super(u,o,a,m,n,s)}static tickRoom({zero:t,scale:o},[n,s]=[0,1]){return .5+.44*Math.max(...K(t+o*n,t+o*s,30).map(a=>z(a).length))}};async function dt(e,t){try{let o=await fetch(e,{method:"POST",body:JSON.stringify(t)});return o.ok?await o.json():null}catch{return null}}var U=class{constructor(t){Object.assign(this,{show:t,moves:0,shown:0})}async request(t){if(this.drawing=t,this.moves++,!this.asking){for(this.asking=!0;this.shown<this.moves;){let o=this.moves,n=await dt(this.wire,{about:"drawing",...this.drawing});o<=this.shown||(this.shown=o,n&&this.show(n))}this.asking=!1}}cancel(){this.shown=this.moves}},G=class{constructor(t){this.arrived=t}follow({wire:t,bound:o}){o?this.text=o:t!==this.wire&&(this.text=null,this.wire=t,setTimeout(()=>this.fetch(t),400))}async fetch(t){if(t!==this.wire)return;let o=await dt(t,{about:"bound"});t===this.wire&&(this.text=o??"not available",this.arrived())}stop(){this.wire=null}},ut="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Wt=1.3,Vt=.04,Xt=3,H=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new U(t)})}};function Z(e,t,o,n=e.front){let{floor:s=0,ceiling:r}=t,a=[...t.heights],l=o.focus?.id===t.id?o.focus.knot:Math.floor(a.length/2),i=!1,h=e.add("path",{class:"line preview",stroke:t.colour},n),d=e.add("circle",{class:"handle",r:.35*e.em,stroke:t.colour},n),m=v("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});m.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),m.append(v("title",{},`${t.name}: drag to reshape`)),n.append(m);function u(){m.setAttribute("d",e.trace(t.xs,a)),m.setAttribute("aria-valuenow",a[l].toFixed(2)),m.setAttribute("aria-valuemax",r.toFixed(2)),h.setAttribute("d",i?m.getAttribute("d"):""),d.setAttribute("cx",e.x(t.xs[l])),d.setAttribute("cy",e.y(a[l]))}function c(f){let b=$(f,s,r)-a[l];a.forEach((w,M)=>{let S=Math.exp(-(((M-l)/Wt)**2)/2);a[M]=$(w+b*(t.smooth?S:M===l),s,r)}),i=o.busy=!0}function p(){o.busy=!1,i&&o.previews.cancel(),i&&o.commit({curve:t.id,heights:a}),i=!1}function y(f){let b=t.xs.map(w=>Math.abs(w-f));return b.indexOf(Math.min(...b))}let g=null,x=null;m.addEventListener("touchstart",f=>f.preventDefault(),{passive:!1}),m.onpointerdown=f=>{m.setPointerCapture(f.pointerId),g=f,x=e.locate(f)},m.onpointermove=f=>{let[b,w]=e.locate(f);if((g&&Math.hypot(f.clientX-g.clientX,f.clientY-g.clientY))>Xt||g&&i){let[S,T]=[y(x[0]),y(b)],A=Math.max(Math.abs(T-S),1);for(let E=1;E<=A;E++)l=S+Math.sign(T-S)*E,c(x[1]+(w-x[1])*E/A);x=[b,w],o.previews.request({curve:t.id,heights:a})}l=y(b),u()},m.onlostpointercapture=()=>{g=null,p()},m.onkeydown=f=>{let b={ArrowLeft:-1,ArrowRight:1}[f.key],w={ArrowDown:-1,ArrowUp:1}[f.key];!b&&!w||(f.preventDefault(),b?l=$(l+b,0,a.length-1):c(a[l]+w*Vt*(r-s)),o.focus={id:t.id,knot:l},u())},m.onkeyup=p,m.onpointerenter=()=>d.classList.add("near"),m.onpointerleave=()=>d.classList.remove("near"),m.onfocus=()=>{let f=m.matches(":focus-visible");d.classList.toggle("held",f),f&&(o.focus={id:t.id,knot:l})},m.onblur=()=>{d.classList.remove("held"),o.repainting||(o.focus=null),p()},u(),o.focus?.id===t.id&&m.focus({preventScroll:!0})}var gt=`.lab {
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
`;function bt(e,...t){let o=new WeakMap;return n=>{let s=n.parentElement;if(!o.has(s)){let l=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),i=l.appendChild(k("style",{},gt,...t));o.set(s,{sheet:i,view:new e(l)})}let{sheet:r,view:a}=o.get(s);return a.update(n),n.data.awaited&&requestAnimationFrame(()=>n.setTriggerValue("shown",!0)),()=>{a.destroy(),r.remove(),o.delete(s)}}}var Kt=6e4;function xt(e,t){let o=URL.createObjectURL(e);k("a",{href:o,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(o),Kt)}var Yt=3200;function wt(e){return new Blob([new XMLSerializer().serializeToString(e)],{type:"image/svg+xml"})}async function Zt(e,t){let o=k("img",{src:URL.createObjectURL(wt(e))});await o.decode();let n=t/Math.max(o.width,o.height),[s,r]=[o.width,o.height].map(l=>Math.round(n*l)),a=k("canvas",{width:s,height:r});return a.getContext("2d").drawImage(o,0,0,s,r),URL.revokeObjectURL(o.src),a}function Jt(e){return(e.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var Qt={SVG:wt,PNG:async e=>{let t=await Zt(e,Yt);return new Promise(o=>t.toBlob(o))}};function yt(e,t){let o=Object.entries(Qt).map(([n,s])=>{let r=`Save as ${n}`;return F({"aria-label":r,title:r},async()=>xt(await s(e()),`${Jt(t())}.${n.toLowerCase()}`),n)});return k("div",{class:"save","data-unsaved":""},...o)}var te=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],ee=["font-size","font-weight","font-style","text-anchor"],oe=new Set(["none","normal","butt","miter","nonzero","start","400"]),J=new Map;function Q(e){if(!J.has(e)){let t=e.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],o=document.createElement("canvas").getContext("2d");o.fillStyle=e.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),o.fillRect(0,0,1,1),J.set(e,[...o.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return J.get(e)}function N(e,t,o=1){if(t==="none"||t.startsWith("url("))return{[e]:t};let[n,s,r,a]=Q(t),l=a*o;return{[e]:`rgb(${n},${s},${r})`,[`${e.replace("-color","")}-opacity`]:l<1?l.toFixed(3):null}}function vt(e,t){let o=t.map(n=>[n,e.getPropertyValue(n)]);return Object.fromEntries(o.filter(([,n])=>n&&!oe.has(n)))}function W(e){let t=e.textDecorationLine.includes("line-through");return{...vt(e,ee),"text-decoration":t?"line-through":null}}function kt(e){return{...vt(e,te),"shape-rendering":e.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...N("fill",e.fill,e.fillOpacity),...N("stroke",e.stroke,e.strokeOpacity)}}var tt=.33,Mt=.12,ne=1;function et(e,t){return e.setAttribute("textLength",t.toFixed(1)),e.setAttribute("lengthAdjust","spacingAndGlyphs"),e}function ot(e){return e.nodeType===Node.TEXT_NODE?!0:e instanceof HTMLElement&&getComputedStyle(e).display==="inline"}function St(e){if(e.nodeType!==Node.TEXT_NODE)return[...e.childNodes].flatMap(St);let t=getComputedStyle(e.parentElement),o=Number.parseFloat(t.fontSize),n={...W(t),...N("fill",t.color)},s=new Range;return[...e.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:r,index:a})=>{s.setStart(e,a),s.setEnd(e,a+r.length);let{left:l,right:i,top:h,height:d}=s.getBoundingClientRect();return d?{text:r,left:l,right:i,y:h+d/2+tt*o,em:o,look:n}:[]})}function $t(e){let t=[],o;for(let n of e.flatMap(St)){let s=(n.left-o?.right)/n.em,r=s>-Mt&&s<ne;r||t.push({left:n.left,text:v("text",{x:n.left,y:n.y})});let a=Object.assign(t.at(-1),{right:n.right});r&&s>Mt&&a.text.lastChild.append(" "),(!r||n.look!==o.look)&&a.text.append(v("tspan",{...n.look,dy:r?n.y-o.y:null})),a.text.lastChild.append(n.text),o=n}return t.map(({text:n,left:s,right:r})=>et(n,r-s))}var At="#1b2330",se='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',ie="button, input, select, title, style, [data-unsaved]",Ct="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",re=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,nt=16;function Et(e,t){return!e.matches(ie)&&t.display!=="none"&&t.opacity!=="0"}function Ot(e){if(e.nodeType===Node.TEXT_NODE)return e.data;if(!(e instanceof SVGElement))return null;let t=getComputedStyle(e),o=e.closest("defs, clipPath");if(!o&&(!Et(e,t)||t.visibility==="hidden"))return null;let n=[...e.childNodes].map(Ot),s=e.matches(Ct)?{opacity:t.opacity}:kt(t),r=v(e.localName,{},...n);for(let{name:l,namespaceURI:i,value:h}of e.attributes)re.test(l)||r.setAttributeNS(i,l,h);if(e.matches("stop")&&Object.assign(s,N("stop-color",t.stopColor)),e.matches("text, tspan")&&Object.assign(s,W(t)),e.matches("circle")&&t.r&&(s.r=Number.parseFloat(t.r)),e.matches("image")&&(s.style="image-rendering:pixelated"),t.transform!=="none"&&!e.matches("svg")&&!o){let l=e.parentNode.getScreenCTM().inverse().multiply(e.getScreenCTM());s.transform=`matrix(${[..."abcdef"].map(i=>l[i])})`}s.opacity==="1"&&(s.opacity=null);for(let[l,i]of Object.entries(s))i===null?r.removeAttribute(l):r.setAttribute(l,i);return e.matches("tspan.subscript")&&r.setAttribute("baseline-shift","sub"),e.matches("text")&&ae(e,r,t),t.paintOrder.startsWith("stroke")&&!e.matches(`tspan, ${Ct}`)?le(r):r}function ae(e,t,o){if(!e.querySelector("tspan[x]")&&t.textContent&&et(t,e.getComputedTextLength()),/central|middle/.test(o.dominantBaseline)){let s=`translate(0 ${tt*Number.parseFloat(o.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${s}`),t.removeAttribute("dominant-baseline")}}function le(e){let t=e.cloneNode(!0);for(let o of[e,...e.querySelectorAll("*")])o.setAttribute("stroke","none");return v("g",{},t,e)}function Tt(e){let t=[...e.childNodes];return[...t.filter(o=>!ot(o)).flatMap(ce),...$t(t.filter(ot))]}function ce(e){if(!(e instanceof Element))return[];let t=getComputedStyle(e);if(!Et(e,t)||t.visibility==="hidden")return[];let{x:o,y:n,width:s,height:r}=e.getBoundingClientRect(),a={x:o,y:n,width:s,height:r};if(e instanceof SVGElement){let h=Ot(e);for(let[d,m]of Object.entries({...a,overflow:"visible"}))h.setAttribute(d,m);return[h]}if(t.overflow==="hidden"&&s<=1)return[];let l={...a,rx:Math.min(Number.parseFloat(t.borderRadius)||0,r/2)},i=[...Q(t.backgroundColor)[3]?[v("rect",{...l,...N("fill",t.backgroundColor)})]:[],...Tt(e)];return t.opacity==="1"?i:[v("g",{opacity:t.opacity},...i)]}function he(e,t){let o=e.style.cssText;e.style.cssText+=`;color-scheme:light;color:${At};--st-text-color:${At};
    --st-background-color:#fff;--st-primary-color:#0067a5`;try{for(let n of e.getAnimations({subtree:!0}))n instanceof CSSTransition&&n.finish();return t()}finally{e.style.cssText=o}}function Rt(e){return he(e.closest(".lab")??e,()=>{let t=e.getBoundingClientRect(),[o,n]=[t.x-nt,t.y-nt],[s,r]=[t.width,t.height].map(l=>Math.ceil(l+2*nt)),a=Tt(e);return v("svg",{width:s,height:r,viewBox:`0 0 ${s} ${r}`,"font-family":se},v("rect",{width:s,height:r,fill:"#fff"}),v("g",{transform:`translate(${-o} ${-n})`},...a))})}function Nt(e){let t=k("h3"),o=k("div",{class:"plot"}),n=k("section",{class:`card ${e}`},t,o),s=()=>{let l=n.matches(":popover-open");n.popover=l?null:"auto",l||n.showPopover(),a.focus()},r={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},a=n.appendChild(F(r,s));return n.ontoggle=({newState:l})=>l==="closed"&&n.removeAttribute("popover"),n.append(yt(()=>Rt(n),()=>t.textContent)),{title:t,plot:o,node:n}}var Lt=`.cards {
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
`;function jt({story:e},t){return C(D(e[t].replace(/^the /,"")),10)}function st(e){let t=Math.max(...e),o=e.flatMap((n,s)=>n>=t*.999?[s]:[]);return o[Math.floor(o.length/2)]}function Dt(e,t,o){let{colours:n,groups:s}=t,r=t.uncovered.length>0;R(e,r?"The source misses the target":"Sampled here, judged there",t.glossary);let l=1.3*Math.max(...t.source,...t.target,1),i=new O(e.plot,t.glossary,{x:[0,1],y:[0,l],margin:[.2,.3,3.9,.3]}),h=I(t.source.length),d=1/h.length;if(r){let c=t.uncovered.map(y=>i.box(y*d,0,(y+1)*d,l)).join("");i.add("path",{d:c,class:"uncovered"});let p=$(i.x(h[t.uncovered[t.uncovered.length>>1]]),3*i.em,i.right-3*i.em);i.text("never sampled",p,i.bottom-.7*i.em,{kind:"strong"})}let m=[{id:"source",name:`${jt(t,"source")} P_S`,offset:-.4},{id:"target",name:`${jt(t,"target")} P_T`,offset:0}],u=m.map(({id:c,offset:p})=>{let y=t[c];if(s.length){let f=(b,w)=>i.box(h[w]+p*d,0,h[w]+(p+.4)*d,b);i.add("path",{d:y.map(f).join(""),fill:n[c],opacity:.85})}else i.area(h,h.map(()=>0),y,n[c],.22),i.line(h,y,n[c],"thick");if(s.length)return{x:i.x(p?.25:.75),y:i.top+.4*i.em};let g=st(y);return{x:$(i.x(h[g]),i.left+2.2*i.em,i.right-2.2*i.em),y:Math.max(i.y(y[g])-.75*i.em,.6*i.em)}});if(Math.abs(u[0].x-u[1].x)<4.6*i.em&&Math.abs(u[0].y-u[1].y)<1.2*i.em){let c=$((u[0].x+u[1].x)/2,4.8*i.em,i.right-4.6*i.em),p=(u[0].x<=u[1].x?2.4:-2.4)*i.em;[u[0].x,u[1].x]=[c-p,c+p]}m.forEach(({id:c,name:p},y)=>{i.text(p,u[y].x,u[y].y,{colour:n[c],kind:"strong"})}),i.contextAxis(t),pe(i,t,h);for(let{id:c,offset:p}of o?m:[]){let y=s.length?(p+.2)*d:0,x={xs:t.knots.x.map(f=>f+y),heights:t.knots[c],ceiling:l,smooth:!s.length};Z(i,{id:c,name:`The ${c}`,colour:n[c],...x},o)}}function pe(e,t,o){let[n,s]=_([...t.weight,-.3,.3]),[r,a]=[e.bottom+1.45*e.em,1.35*e.em],l=h=>r+a*(s-h)/(s-n),i=e.width/o.length*(t.groups.length?.4:.5);for(let[h,d]of[["source",-1],["target",1]]){let m=(u,c)=>u*d>0?`M${e.x(o[c])-i} ${l(0)}V${l(u)}h${2*i}V${l(0)}Z`:"";e.add("path",{d:t.weight.map(m).join(""),fill:t.colours[h],opacity:.6},e.back)}e.add("path",{d:`M${e.left} ${l(0)}H${e.right}`,class:"axis"},e.back),e.caption(`weight g*: ${t.weightRange}`,3.35)}function zt(e,t,o){let n=t.units.name==="reward"?"What each arm pays":`${D(C(t.units.name,16))}${t.units.symbol&&`, ${C(t.units.symbol,8)}`}`;R(e,n,t.glossary);let[s,r]=t.rewardRange,a=r-s,l=[.6,.3,1.4,O.tickRoom(t.units,t.rewardRange)-.3],i=new O(e.plot,t.glossary,{x:[0,1],y:[s-.01*a,r+.05*a],margin:l});i.yAxis(t.units),i.contextAxis(t);let h=I(t.source.length),d=[];t.arms.forEach((m,u)=>{let c=t.rewards[u];if(i.line(h,c,m.colour,m.muted?"thin":""),h.slice(0,t.groups.length).forEach((w,M)=>{i.add("circle",{cx:i.x(w),cy:i.y(c[M]),r:.2*i.em,fill:m.colour})}),m.muted)return;let p=i.fit(m.tag,Math.max(i.width/t.arms.length,3*i.em)),y=(.3*p.length+.3)*i.em,g=w=>({x:$(i.x(h[w]),i.left+y,i.right-y),y:i.y(c[w])-.6*i.em}),x=({x:w,y:M})=>d.every(S=>Math.abs(S.x-w)>2*y||Math.abs(S.y-M)>i.em),f=h.map((w,M)=>M).sort((w,M)=>c[M]-c[w]),b=[st(c),...f].map(g).find(x)??g(st(c));d.push(b),i.text(p,b.x,b.y,{colour:m.colour,kind:"strong"})}),(o?t.arms:[]).forEach(({name:m,colour:u},c)=>{let p={xs:t.knots.x,heights:t.knots.arms[c],floor:s,ceiling:r,smooth:!t.groups.length};Z(i,{id:c,name:m,colour:u,...p},o)})}function it(e,t){let{value:o,note:n,hasBound:s,crossing:r}=t.difficulty,l=[...s?[["Lower bound",t.bound??"…",ut]]:[],...t.difficulty.yardsticks],{glossary:i,colours:h}=t;if(R(e,`Difficulty H_ν ${o}`,i),e.note??=e.node.insertBefore(k("p",{class:"note"}),e.plot),e.note.replaceChildren(...B(n,i)),e.yardsticks??=e.node.appendChild(k("dl")),e.yardsticks.replaceChildren(...l.map(([A,E,L])=>k("div",{title:L},k("dt",{},...B(A,i)),k("dd",{},E)))),!r){e.plot.replaceChildren();return}let d=[r.x[0],r.x.at(-1)],m=[-2*d[1],-2*d[0]],u=e.plot.clientHeight<6*j(e.plot),c=new O(e.plot,i,{x:d,y:m,margin:[.2,.2,u?.1:1.25,.2]}),p=c.em,y=r.meeting===null?m[1]-.06:m[1]+9,g=r.sums.map(A=>A??y);c.baseline(),u||c.caption("misfit allowed, ε →",.7),c.line(d,[...m].reverse(),h.alpha,"thick"),c.line(r.x,g,h.pulls,"thick");let x=c.width>24*p,f=(A,E,L,V)=>c.text(A,L,V,{anchor:"end",colour:E,kind:"small strong"}),b=r.x[g.findIndex(A=>A>m[1]-1.2*p*(m[1]-m[0])/c.height)],w=c.right-1.3*p*c.width/c.height;if(f(x?"cost of finding α: 1/ε²":"α costs 1/ε²",h.alpha,w,c.bottom-.6*p),r.meeting===null){f("arms cost ∞",h.pulls,c.right,c.top+.9*p);return}let M=b===void 0?c.right:c.x(b)-.4*p;f(x?"cost of telling arms apart: S(ε)":"arms cost S(ε)",h.pulls,M,c.top+.4*p);let[S,T]=[c.x(r.meeting),c.y(-2*r.meeting)];c.add("circle",{cx:S,cy:T,r:.32*p,class:"meeting"},c.front),u||c.text("H_ν",S-.4*p,T-1.05*p,{kind:"strong"})}function _t(e,t){let{title:o,sides:n}=t.flip;R(e,o,t.glossary);let s=j(e.plot),r=Math.max(...n.flatMap(g=>g.labels.map(x=>x.length))),a=Math.max(Math.floor(.39*e.plot.clientWidth/(.47*s)),r+7),l=t.arms.filter(g=>!g.muted),h=l.some(g=>g.name.length+r>a-1)&&l.length*2*s<e.plot.clientHeight-2*s,d=(g,x)=>{let[f,b]=[t.arms[x].name,n[g].labels[x]];return h?[C(f,a),b]:[`${f.length<a-r?f:C(t.arms[x].tag,a-r-1)}: ${b}`]},m=Math.max(...t.arms.flatMap((g,x)=>d(0,x).map(f=>f.length))),u=.4+(h?.5:.42)*m,c=ft(_(n.flatMap(g=>g.means)),.06,.02*(t.rewardRange[1]-t.rewardRange[0])),p=new O(e.plot,t.glossary,{x:[0,1],y:c,margin:[.5,u,1.7,u]}),y=g=>n.some(x=>x.best.includes(g));t.arms.forEach(({colour:g},x)=>{p.line([0,1],n.map(f=>f.means[x]),g,y(x)?"thick":"thin")}),n.forEach(({means:g,best:x},f)=>{let[b,w]=[p.x(f),f?1:-1],M=t.colours[f?"target":"source"];p.add("path",{d:`M${b} ${p.top}V${p.bottom}`,stroke:M,class:"line"},p.back);let S=f?"start":"end",T=`in ${C(t.story[f?"target":"source"],Math.round(u/.45))}`;p.text(T,b-w*.7*p.em,p.bottom+1.05*p.em,{anchor:S,colour:M,kind:"strong"});let A=t.arms.flatMap(({name:E,colour:L,muted:V},P)=>{let at=x.includes(P),Ft=(at?.33:.17)*p.em;p.add("circle",{cx:b,cy:p.y(g[P]),r:Ft,fill:L},p.front);let Bt=at?"strong":"small";return V?[]:[{lines:d(f,P),hint:E,y:p.y(g[P]),colour:L,kind:Bt}]});p.labelColumn(A,b+w*.5*p.em,S)})}var Pt={populations:Dt,rewards:zt,flip:_t,difficulty:it},rt=class{constructor(t){this.row=k("div",{class:"cards"}),this.root=t.appendChild(k("div",{class:"lab"},this.row)),this.pen=new H(o=>this.preview(o)),this.bound=new G(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:o}){this.pen.commit=s=>o("drawn",s),this.pen.previews.wire=t.wire;let n=JSON.stringify({...t,awaited:void 0});if(n!==this.content){if(this.content=n,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(s=>({name:s,...Nt(s)})),this.row.replaceChildren(...this.cards.map(s=>s.node));for(let s of this.cards)this.observer.observe(s.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:o})=>o==="difficulty");t&&!this.pen.busy&&it(t,{...this.data,bound:this.bound.text})}preview(t){for(let o of this.cards.filter(({name:n})=>t[n]))Pt[o.name](o,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let o of this.cards)Pt[o.name](o,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},fe=bt(rt,lt,Lt);export{fe as default};
