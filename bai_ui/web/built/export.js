// Built by scripts/bundle. Do not edit.
var K=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Xe="http://www.w3.org/2000/svg";function Vt(r,t,e){for(let[s,o]of Object.entries(t))o!=null&&r.setAttribute(s,o);return r.append(...e.filter(s=>s!=null)),r}function v(r,t={},...e){return Vt(document.createElement(r),t,e)}function M(r,t={},...e){return Vt(document.createElementNS(Xe,r),t,e)}function R(r,t,...e){return Object.assign(v("button",r,...e),{onclick:t})}function j(r){return r.charAt(0).toUpperCase()+r.slice(1)}var St=new WeakMap;function Xt(r,t){if(!St.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));St.set(t,new RegExp(`(${e.join("|")})`))}return r.split(St.get(t))}function N(r,t){return Xt(r,t).map((e,s)=>{if(s%2===0)return e;let[o,n]=e.split("_");return v("abbr",{title:t[e]},o,n&&v("sub",{},n))})}function Yt(r,t){return Xt(r,t).map((e,s)=>{if(s%2===0)return e;let[o,n]=e.split("_"),i=n&&M("tspan",{class:"subscript"},n);return M("tspan",{class:"symbol"},M("title",{},t[e]),o,i)})}function q(r){return Number.parseFloat(getComputedStyle(r).fontSize)}function z(r,t){return r.length<=t?r:t<5?`${r.slice(0,Math.max(t-1,1))}…`:`${r.slice(0,t-3)}…${r.slice(-2)}`}function T(r,t,e){r.title.replaceChildren(...N(t,e)),r.plot.setAttribute("role","group"),r.plot.setAttribute("aria-label",t)}function S(r,t,e){return Math.min(Math.max(r,t),e)}function D(r){let t=r.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function U([r,t],e,s){let o=Math.max((t-r)*(.5+e),s/2);return[(r+t)/2-o,(r+t)/2+o]}function P(r){return Array.from({length:r},(t,e)=>(e+.5)/r)}function Ye(r){return`color-mix(in srgb, ${r} 72%, var(--st-text-color))`}function At(r,t,e){let[s,o]=D([r,t]),n=10**Math.floor(Math.log10((o-s)/e)),i=[1,2,5,10].map(c=>c*n).find(c=>(o-s)/c<=e),a=Math.ceil(s/i-1e-9),l=Math.floor(o/i+1e-9)-a+1;return Array.from({length:l},(c,d)=>(a+d)*i+0)}function J(r){let e={maximumSignificantDigits:5,notation:Math.abs(r)>=1e5?"compact":"standard"};return r.toLocaleString("en",e).replace("-","−")}var Jt=document.createElement("canvas").getContext("2d"),Ct=new WeakMap;function Je(r){return Ct.has(r)||Ct.set(r,getComputedStyle(r).fontFamily),Ct.get(r)}var B=class{constructor(t,e,s,o,n,i){Object.assign(this,o,{glossary:e,em:s,xRange:n,yRange:i}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:l,width:c,height:d}=this;this.back=M("g"),this.marks=M("svg",{x:a,y:l,width:c,height:d,viewBox:`${a} ${l} ${c} ${d}`}),this.front=M("g"),t.append(this.back,this.marks,this.front)}x(t){let[e,s]=this.xRange;return this.left+this.width*S((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*S((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,n=(this.bottom-s.y)/this.height,i=([a,l],c)=>a+(l-a)*c;return[i(this.xRange,o),i(this.yRange,n)]}trace(t,e){let s=(n,i)=>`${this.x(t[i]).toFixed(1)} ${this.y(n).toFixed(1)}`,o=n=>n===0||e[n-1]===null?"M":"L";return e.map((n,i)=>n===null?"":o(i)+s(n,i)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(M(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,n){let i=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:i,fill:o,opacity:n})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:n,kind:i="",layer:a=this.front}={}){let l={x:e,y:s,"text-anchor":o,class:i,style:n&&`fill:${Ye(n)}`};return this.add("text",l,a,...Yt(t,this.glossary))}measure(t){return Jt.font=`700 ${.97*this.em}px ${Je(this.front.ownerSVGElement)}`,Jt.measureText(t).width}fit(t,e){let s=this.measure(t);return s<=e?t:z(t,Math.floor(t.length*e/s))}wrap(t,e,s=1){let o=[];for(let n of t.split(/\s+/)){let i=`${o.at(-1)} ${n}`;o.length&&s*this.measure(i)<=e?o[o.length-1]=i:o.push(n)}return o.map(n=>this.fit(n,e/s))}within(t,e,s,o){let n=this.fit(t,this.width),i=this.measure(n)/2;return this.text(n,S(e,this.left+i,this.right-i),s,o)}labelRow(t,e,s){let o=[];for(let{text:n,x:i,...a}of t){let l=this.measure(n)*(a.kind==="tick"?.44:.5),c=S(i,this.left+l,this.right-l),d=([f,p])=>Math.abs(f-c)>p+l+.4*this.em;o.some(f=>f[2]===n)||2*l>this.width||!o.every(d)||(o.push([c,l,n]),this.text(n,c,e,{...a,layer:s}))}}labelColumn(t,e,s){let o=t[0]?.lines.length??1,n=Math.min(1.02*o*this.em,(this.height+this.em)/t.length),i=[...t].sort((l,c)=>l.y-c.y),a=i.map(l=>S(l.y,this.top,this.bottom));for(let l=1;l<a.length;l++)a[l]=Math.max(a[l],a[l-1]+n);for(let l=a.length-1;l>=0;l--)a[l]=Math.min(a[l],l===a.length-1?this.bottom:a[l+1]-n);i.forEach((l,c)=>{l.lines.forEach((d,h)=>{let f=a[c]+(h-(o-1)/2)*.95*this.em;this.text(d,e,f,{...l,anchor:s}).append(M("title",{},l.hint))})})}xAxis(t,{zero:e=0,scale:s=1}={}){this.baseline();let[o,n]=this.xRange.map(i=>e+s*i);for(let i of At(o,n,Math.max(2,this.width/(3.4*this.em)))){let a=this.x((i-e)/s);this.text(J(i),a,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis({zero:t=0,scale:e=1}={}){let[s,o]=this.yRange.map(n=>t+e*n);for(let n of At(s,o,Math.max(2.6,this.height/(2*this.em)))){let i=this.y((n-t)/e);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),this.text(J(n),this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){this.text(t,this.left+this.width/2,this.bottom+e*this.em,{kind:"tick"})}contextAxis({groups:t,story:e},{ticks:s=!1}={}){let o=this.bottom+.75*this.em;if(s){let a=this.fit(j(e.context),this.left-.8*this.em);this.text(a,0,o,{anchor:"start",kind:"tick strong"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}if(this.baseline(),!t.length){this.text(J(e.low),this.left,o,{kind:"tick",anchor:"start"}),this.text(J(e.high),this.right,o,{kind:"tick",anchor:"end"}),this.caption(this.fit(e.context,this.width-4*this.em),.75);return}let n=Math.ceil(t.length*2.2*this.em/this.width),i=Math.floor(n*this.width/t.length/(.48*this.em));P(t.length).forEach((a,l)=>{if(l%n)return;this.text(z(t[l],i),this.x(a),o,{kind:"tick"}).append(M("title",{},t[l]))})}},O=class extends B{constructor(t,e,{x:s,y:o,margin:n}){let i=q(t)||14,[a,l,c,d]=n.map(p=>p*i),h={top:a,left:d,right:Math.max(t.clientWidth-l,d+1),bottom:Math.max(t.clientHeight-c,a+1)},f=M("svg",{class:"chart"});t.replaceChildren(f),super(f,e,i,h,s,o)}static tickRoom({zero:t,scale:e},[s,o]=[0,1]){return .5+.44*Math.max(...At(t+e*s,t+e*o,30).map(i=>J(i).length))}};async function Zt(r,t){try{let e=await fetch(r,{method:"POST",body:JSON.stringify(t)});return e.ok?await e.json():null}catch{return null}}var ot=class{constructor(t){Object.assign(this,{show:t,moves:0,shown:0})}async request(t){if(this.drawing=t,this.moves++,!this.asking){for(this.asking=!0;this.shown<this.moves;){let e=this.moves,s=await Zt(this.wire,{about:"drawing",...this.drawing});e<=this.shown||(this.shown=e,s&&this.show(s))}this.asking=!1}}cancel(){this.shown=this.moves}},G=class{constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.text=null,this.wire=t,setTimeout(()=>this.fetch(t),400))}async fetch(t){if(t!==this.wire)return;let e=await Zt(t,{about:"bound"});t===this.wire&&(this.text=e??"not available",this.arrived())}stop(){this.wire=null}},nt="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Ze=1.3,Qe=.04,ts=3,V=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new ot(t)})}};function H(r,t,e,s=r.front){let{floor:o=0,ceiling:n}=t,i=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(i.length/2),l=!1,c=r.add("path",{class:"line preview",stroke:t.colour},s),d=r.add("circle",{class:"handle",r:.35*r.em,stroke:t.colour},s),h=M("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});h.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),h.append(M("title",{},`${t.name}: drag to reshape`)),s.append(h);function f(){h.setAttribute("d",r.trace(t.xs,i)),h.setAttribute("aria-valuenow",i[a].toFixed(2)),h.setAttribute("aria-valuemax",n.toFixed(2)),c.setAttribute("d",l?h.getAttribute("d"):""),d.setAttribute("cx",r.x(t.xs[a])),d.setAttribute("cy",r.y(i[a]))}function p(w){let b=S(w,o,n)-i[a];i.forEach((k,y)=>{let C=Math.exp(-(((y-a)/Ze)**2)/2);i[y]=S(k+b*(t.smooth?C:y===a),o,n)}),l=e.busy=!0}function m(){e.busy=!1,l&&e.previews.cancel(),l&&e.commit({curve:t.id,heights:i}),l=!1}function x(w){let b=t.xs.map(k=>Math.abs(k-w));return b.indexOf(Math.min(...b))}let g=null,u=null;h.addEventListener("touchstart",w=>w.preventDefault(),{passive:!1}),h.onpointerdown=w=>{h.setPointerCapture(w.pointerId),g=w,u=r.locate(w)},h.onpointermove=w=>{let[b,k]=r.locate(w);if((g&&Math.hypot(w.clientX-g.clientX,w.clientY-g.clientY))>ts||g&&l){let[C,E]=[x(u[0]),x(b)],$=Math.max(Math.abs(E-C),1);for(let A=1;A<=$;A++)a=C+Math.sign(E-C)*A,p(u[1]+(k-u[1])*A/$);u=[b,k],e.previews.request({curve:t.id,heights:i})}a=x(b),f()},h.onlostpointercapture=()=>{g=null,m()},h.onkeydown=w=>{let b={ArrowLeft:-1,ArrowRight:1}[w.key],k={ArrowDown:-1,ArrowUp:1}[w.key];!b&&!k||(w.preventDefault(),b?a=S(a+b,0,i.length-1):p(i[a]+k*Qe*(n-o)),e.focus={id:t.id,knot:a},f())},h.onkeyup=m,h.onpointerenter=()=>d.classList.add("near"),h.onpointerleave=()=>d.classList.remove("near"),h.onfocus=()=>{let w=h.matches(":focus-visible");d.classList.toggle("held",w),w&&(e.focus={id:t.id,knot:a})},h.onblur=()=>{d.classList.remove("held"),e.repainting||(e.focus=null),m()},f(),e.focus?.id===t.id&&h.focus({preventScroll:!0})}var Qt=`.lab {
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
`;function X(r,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),l=a.appendChild(v("style",{},Qt,...t));e.set(o,{sheet:l,view:new r(a)})}let{sheet:n,view:i}=e.get(o);return i.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{i.destroy(),n.remove(),e.delete(o)}}}var ss=6e4;function it(r,t){let e=URL.createObjectURL(r);v("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),ss)}var os=3200;function te(r){return new Blob([new XMLSerializer().serializeToString(r)],{type:"image/svg+xml"})}async function Et(r,t){let e=v("img",{src:URL.createObjectURL(te(r))});await e.decode();let s=t/Math.max(e.width,e.height),[o,n]=[e.width,e.height].map(a=>Math.round(s*a)),i=v("canvas",{width:o,height:n});return i.getContext("2d").drawImage(e,0,0,o,n),URL.revokeObjectURL(e.src),i}function Rt(r){return(r.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var ns={SVG:te,PNG:async r=>{let t=await Et(r,os);return new Promise(e=>t.toBlob(e))}};function rt(r,t){let e=Object.entries(ns).map(([s,o])=>{let n=`Save as ${s}`;return R({"aria-label":n,title:n},async()=>it(await o(r()),`${Rt(t())}.${s.toLowerCase()}`),s)});return v("div",{class:"save","data-unsaved":""},...e)}var is=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],rs=["font-size","font-weight","font-style","text-anchor"],as=new Set(["none","normal","butt","miter","nonzero","start","400"]),Ot=new Map;function Tt(r){if(!Ot.has(r)){let t=r.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=r.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Ot.set(r,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Ot.get(r)}function W(r,t,e=1){if(t==="none"||t.startsWith("url("))return{[r]:t};let[s,o,n,i]=Tt(t),a=i*e;return{[r]:`rgb(${s},${o},${n})`,[`${r.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}}function ee(r,t){let e=t.map(s=>[s,r.getPropertyValue(s)]);return Object.fromEntries(e.filter(([,s])=>s&&!as.has(s)))}function at(r){let t=r.textDecorationLine.includes("line-through");return{...ee(r,rs),"text-decoration":t?"line-through":null}}function se(r){return{...ee(r,is),"shape-rendering":r.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...W("fill",r.fill,r.fillOpacity),...W("stroke",r.stroke,r.strokeOpacity)}}var Lt=.33,oe=.12,ls=1;function zt(r,t){return r.setAttribute("textLength",t.toFixed(1)),r.setAttribute("lengthAdjust","spacingAndGlyphs"),r}function Nt(r){return r.nodeType===Node.TEXT_NODE?!0:r instanceof HTMLElement&&getComputedStyle(r).display==="inline"}function ne(r){if(r.nodeType!==Node.TEXT_NODE)return[...r.childNodes].flatMap(ne);let t=getComputedStyle(r.parentElement),e=Number.parseFloat(t.fontSize),s={...at(t),...W("fill",t.color)},o=new Range;return[...r.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:n,index:i})=>{o.setStart(r,i),o.setEnd(r,i+n.length);let{left:a,right:l,top:c,height:d}=o.getBoundingClientRect();return d?{text:n,left:a,right:l,y:c+d/2+Lt*e,em:e,look:s}:[]})}function ie(r){let t=[],e;for(let s of r.flatMap(ne)){let o=(s.left-e?.right)/s.em,n=o>-oe&&o<ls;n||t.push({left:s.left,text:M("text",{x:s.left,y:s.y})});let i=Object.assign(t.at(-1),{right:s.right});n&&o>oe&&i.text.lastChild.append(" "),(!n||s.look!==e.look)&&i.text.append(M("tspan",{...s.look,dy:n?s.y-e.y:null})),i.text.lastChild.append(s.text),e=s}return t.map(({text:s,left:o,right:n})=>zt(s,n-o))}var re="#1b2330",cs='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',hs="button, input, select, title, style, [data-unsaved]",ae="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",ds=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,Pt=16;function le(r,t){return!r.matches(hs)&&t.display!=="none"&&t.opacity!=="0"}function ce(r){if(r.nodeType===Node.TEXT_NODE)return r.data;if(!(r instanceof SVGElement))return null;let t=getComputedStyle(r),e=r.closest("defs, clipPath");if(!e&&(!le(r,t)||t.visibility==="hidden"))return null;let s=[...r.childNodes].map(ce),o=r.matches(ae)?{opacity:t.opacity}:se(t),n=M(r.localName,{},...s);for(let{name:a,namespaceURI:l,value:c}of r.attributes)ds.test(a)||n.setAttributeNS(l,a,c);if(r.matches("stop")&&Object.assign(o,W("stop-color",t.stopColor)),r.matches("text, tspan")&&Object.assign(o,at(t)),r.matches("circle")&&t.r&&(o.r=Number.parseFloat(t.r)),r.matches("image")&&(o.style="image-rendering:pixelated"),t.transform!=="none"&&!r.matches("svg")&&!e){let a=r.parentNode.getScreenCTM().inverse().multiply(r.getScreenCTM());o.transform=`matrix(${[..."abcdef"].map(l=>a[l])})`}o.opacity==="1"&&(o.opacity=null);for(let[a,l]of Object.entries(o))l===null?n.removeAttribute(a):n.setAttribute(a,l);return r.matches("tspan.subscript")&&n.setAttribute("baseline-shift","sub"),r.matches("text")&&ps(r,n,t),t.paintOrder.startsWith("stroke")&&!r.matches(`tspan, ${ae}`)?ms(n):n}function ps(r,t,e){if(!r.querySelector("tspan[x]")&&t.textContent&&zt(t,r.getComputedTextLength()),/central|middle/.test(e.dominantBaseline)){let o=`translate(0 ${Lt*Number.parseFloat(e.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${o}`),t.removeAttribute("dominant-baseline")}}function ms(r){let t=r.cloneNode(!0);for(let e of[r,...r.querySelectorAll("*")])e.setAttribute("stroke","none");return M("g",{},t,r)}function he(r){let t=[...r.childNodes];return[...t.filter(e=>!Nt(e)).flatMap(us),...ie(t.filter(Nt))]}function us(r){if(!(r instanceof Element))return[];let t=getComputedStyle(r);if(!le(r,t)||t.visibility==="hidden")return[];let{x:e,y:s,width:o,height:n}=r.getBoundingClientRect(),i={x:e,y:s,width:o,height:n};if(r instanceof SVGElement){let c=ce(r);for(let[d,h]of Object.entries({...i,overflow:"visible"}))c.setAttribute(d,h);return[c]}if(t.overflow==="hidden"&&o<=1)return[];let a={...i,rx:Math.min(Number.parseFloat(t.borderRadius)||0,n/2)},l=[...Tt(t.backgroundColor)[3]?[M("rect",{...a,...W("fill",t.backgroundColor)})]:[],...he(r)];return t.opacity==="1"?l:[M("g",{opacity:t.opacity},...l)]}function fs(r,t){let e=r.style.cssText;r.style.cssText+=`;color-scheme:light;color:${re};--st-text-color:${re};
    --st-background-color:#fff;--st-primary-color:#0067a5`;try{for(let s of r.getAnimations({subtree:!0}))s instanceof CSSTransition&&s.finish();return t()}finally{r.style.cssText=e}}function lt(r){return fs(r.closest(".lab")??r,()=>{let t=r.getBoundingClientRect(),[e,s]=[t.x-Pt,t.y-Pt],[o,n]=[t.width,t.height].map(a=>Math.ceil(a+2*Pt)),i=he(r);return M("svg",{width:o,height:n,viewBox:`0 0 ${o} ${n}`,"font-family":cs},M("rect",{width:o,height:n,fill:"#fff"}),M("g",{transform:`translate(${-e} ${-s})`},...i))})}function Z(r){let t=v("h3"),e=v("div",{class:"plot"}),s=v("section",{class:`card ${r}`},t,e),o=()=>{let a=s.matches(":popover-open");s.popover=a?null:"auto",a||s.showPopover(),i.focus()},n={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},i=s.appendChild(R(n,o));return s.ontoggle=({newState:a})=>a==="closed"&&s.removeAttribute("popover"),s.append(rt(()=>lt(s),()=>t.textContent)),{title:t,plot:e,node:s}}var de=`.cards {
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
`;function pe({story:r},t){return z(j(r[t].replace(/^the /,"")),10)}function jt(r){let t=Math.max(...r),e=r.flatMap((s,o)=>s>=t*.999?[o]:[]);return e[Math.floor(e.length/2)]}function me(r,t,e){let{colours:s,groups:o}=t,n=t.uncovered.length>0;T(r,n?"The source misses the target":"Sampled here, judged there",t.glossary);let a=1.3*Math.max(...t.source,...t.target,1),l=new O(r.plot,t.glossary,{x:[0,1],y:[0,a],margin:[.2,.3,3.9,.3]}),c=P(t.source.length),d=1/c.length;if(n){let p=t.uncovered.map(x=>l.box(x*d,0,(x+1)*d,a)).join("");l.add("path",{d:p,class:"uncovered"});let m=S(l.x(c[t.uncovered[t.uncovered.length>>1]]),3*l.em,l.right-3*l.em);l.text("never sampled",m,l.bottom-.7*l.em,{kind:"strong"})}let h=[{id:"source",name:`${pe(t,"source")} P_S`,offset:-.4},{id:"target",name:`${pe(t,"target")} P_T`,offset:0}],f=h.map(({id:p,offset:m})=>{let x=t[p];if(o.length){let w=(b,k)=>l.box(c[k]+m*d,0,c[k]+(m+.4)*d,b);l.add("path",{d:x.map(w).join(""),fill:s[p],opacity:.85})}else l.area(c,c.map(()=>0),x,s[p],.22),l.line(c,x,s[p],"thick");if(o.length)return{x:l.x(m?.25:.75),y:l.top+.4*l.em};let g=jt(x);return{x:S(l.x(c[g]),l.left+2.2*l.em,l.right-2.2*l.em),y:Math.max(l.y(x[g])-.75*l.em,.6*l.em)}});if(Math.abs(f[0].x-f[1].x)<4.6*l.em&&Math.abs(f[0].y-f[1].y)<1.2*l.em){let p=S((f[0].x+f[1].x)/2,4.8*l.em,l.right-4.6*l.em),m=(f[0].x<=f[1].x?2.4:-2.4)*l.em;[f[0].x,f[1].x]=[p-m,p+m]}h.forEach(({id:p,name:m},x)=>{l.text(m,f[x].x,f[x].y,{colour:s[p],kind:"strong"})}),l.contextAxis(t),xs(l,t,c);for(let{id:p,offset:m}of e?h:[]){let x=o.length?(m+.2)*d:0,u={xs:t.knots.x.map(w=>w+x),heights:t.knots[p],ceiling:a,smooth:!o.length};H(l,{id:p,name:`The ${p}`,colour:s[p],...u},e)}}function xs(r,t,e){let[s,o]=D([...t.weight,-.3,.3]),[n,i]=[r.bottom+1.45*r.em,1.35*r.em],a=c=>n+i*(o-c)/(o-s),l=r.width/e.length*(t.groups.length?.4:.5);for(let[c,d]of[["source",-1],["target",1]]){let h=(f,p)=>f*d>0?`M${r.x(e[p])-l} ${a(0)}V${a(f)}h${2*l}V${a(0)}Z`:"";r.add("path",{d:t.weight.map(h).join(""),fill:t.colours[c],opacity:.6},r.back)}r.add("path",{d:`M${r.left} ${a(0)}H${r.right}`,class:"axis"},r.back),r.caption(`weight g*: ${t.weightRange}`,3.35)}function ue(r,t,e){let s=t.units.name==="reward"?"What each arm pays":`${j(z(t.units.name,16))}${t.units.symbol&&`, ${z(t.units.symbol,8)}`}`;T(r,s,t.glossary);let[o,n]=t.rewardRange,i=n-o,a=[.6,.3,1.4,O.tickRoom(t.units,t.rewardRange)-.3],l=new O(r.plot,t.glossary,{x:[0,1],y:[o-.01*i,n+.05*i],margin:a});l.yAxis(t.units),l.contextAxis(t);let c=P(t.source.length),d=[];t.arms.forEach((h,f)=>{let p=t.rewards[f];if(l.line(c,p,h.colour,h.muted?"thin":""),c.slice(0,t.groups.length).forEach((k,y)=>{l.add("circle",{cx:l.x(k),cy:l.y(p[y]),r:.2*l.em,fill:h.colour})}),h.muted)return;let m=l.fit(h.tag,Math.max(l.width/t.arms.length,3*l.em)),x=(.3*m.length+.3)*l.em,g=k=>({x:S(l.x(c[k]),l.left+x,l.right-x),y:l.y(p[k])-.6*l.em}),u=({x:k,y})=>d.every(C=>Math.abs(C.x-k)>2*x||Math.abs(C.y-y)>l.em),w=c.map((k,y)=>y).sort((k,y)=>p[y]-p[k]),b=[jt(p),...w].map(g).find(u)??g(jt(p));d.push(b),l.text(m,b.x,b.y,{colour:h.colour,kind:"strong"})}),(e?t.arms:[]).forEach(({name:h,colour:f},p)=>{let m={xs:t.knots.x,heights:t.knots.arms[p],floor:o,ceiling:n,smooth:!t.groups.length};H(l,{id:p,name:h,colour:f,...m},e)})}function Bt(r,t){let{value:e,note:s,hasBound:o,crossing:n}=t.difficulty,a=[...o?[["Lower bound",t.bound??"…",nt]]:[],...t.difficulty.yardsticks],{glossary:l,colours:c}=t;if(T(r,`Difficulty H_ν ${e}`,l),r.note??=r.node.insertBefore(v("p",{class:"note"}),r.plot),r.note.replaceChildren(...N(s,l)),r.yardsticks??=r.node.appendChild(v("dl")),r.yardsticks.replaceChildren(...a.map(([$,A,L])=>v("div",{title:L},v("dt",{},...N($,l)),v("dd",{},A)))),!n){r.plot.replaceChildren();return}let d=[n.x[0],n.x.at(-1)],h=[-2*d[1],-2*d[0]],f=r.plot.clientHeight<6*q(r.plot),p=new O(r.plot,l,{x:d,y:h,margin:[.2,.2,f?.1:1.25,.2]}),m=p.em,x=n.meeting===null?h[1]-.06:h[1]+9,g=n.sums.map($=>$??x);p.baseline(),f||p.caption("misfit allowed, ε →",.7),p.line(d,[...h].reverse(),c.alpha,"thick"),p.line(n.x,g,c.pulls,"thick");let u=p.width>24*m,w=($,A,L,F)=>p.text($,L,F,{anchor:"end",colour:A,kind:"small strong"}),b=n.x[g.findIndex($=>$>h[1]-1.2*m*(h[1]-h[0])/p.height)],k=p.right-1.3*m*p.width/p.height;if(w(u?"cost of finding α: 1/ε²":"α costs 1/ε²",c.alpha,k,p.bottom-.6*m),n.meeting===null){w("arms cost ∞",c.pulls,p.right,p.top+.9*m);return}let y=b===void 0?p.right:p.x(b)-.4*m;w(u?"cost of telling arms apart: S(ε)":"arms cost S(ε)",c.pulls,y,p.top+.4*m);let[C,E]=[p.x(n.meeting),p.y(-2*n.meeting)];p.add("circle",{cx:C,cy:E,r:.32*m,class:"meeting"},p.front),f||p.text("H_ν",C-.4*m,E-1.05*m,{kind:"strong"})}function fe(r,t){let{title:e,sides:s}=t.flip;T(r,e,t.glossary);let o=q(r.plot),n=Math.max(...s.flatMap(g=>g.labels.map(u=>u.length))),i=Math.max(Math.floor(.39*r.plot.clientWidth/(.47*o)),n+7),a=t.arms.filter(g=>!g.muted),c=a.some(g=>g.name.length+n>i-1)&&a.length*2*o<r.plot.clientHeight-2*o,d=(g,u)=>{let[w,b]=[t.arms[u].name,s[g].labels[u]];return c?[z(w,i),b]:[`${w.length<i-n?w:z(t.arms[u].tag,i-n-1)}: ${b}`]},h=Math.max(...t.arms.flatMap((g,u)=>d(0,u).map(w=>w.length))),f=.4+(c?.5:.42)*h,p=U(D(s.flatMap(g=>g.means)),.06,.02*(t.rewardRange[1]-t.rewardRange[0])),m=new O(r.plot,t.glossary,{x:[0,1],y:p,margin:[.5,f,1.7,f]}),x=g=>s.some(u=>u.best.includes(g));t.arms.forEach(({colour:g},u)=>{m.line([0,1],s.map(w=>w.means[u]),g,x(u)?"thick":"thin")}),s.forEach(({means:g,best:u},w)=>{let[b,k]=[m.x(w),w?1:-1],y=t.colours[w?"target":"source"];m.add("path",{d:`M${b} ${m.top}V${m.bottom}`,stroke:y,class:"line"},m.back);let C=w?"start":"end",E=`in ${z(t.story[w?"target":"source"],Math.round(f/.45))}`;m.text(E,b-k*.7*m.em,m.bottom+1.05*m.em,{anchor:C,colour:y,kind:"strong"});let $=t.arms.flatMap(({name:A,colour:L,muted:F},_)=>{let I=u.includes(_),et=(I?.33:.17)*m.em;m.add("circle",{cx:b,cy:m.y(g[_]),r:et,fill:L},m.front);let st=I?"strong":"small";return F?[]:[{lines:d(w,_),hint:A,y:m.y(g[_]),colour:L,kind:st}]});m.labelColumn($,b+k*.5*m.em,C)})}var ge={populations:me,rewards:ue,flip:fe,difficulty:Bt},Ft=class{constructor(t){this.row=v("div",{class:"cards"}),this.root=t.appendChild(v("div",{class:"lab"},this.row)),this.pen=new V(e=>this.preview(e)),this.bound=new G(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=o=>e("drawn",o),this.pen.previews.wire=t.wire;let s=JSON.stringify({...t,awaited:void 0});if(s!==this.content){if(this.content=s,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(o=>({name:o,...Z(o)})),this.row.replaceChildren(...this.cards.map(o=>o.node));for(let o of this.cards)this.observer.observe(o.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&Bt(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:s})=>t[s]))ge[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)ge[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},xe=X(Ft,K,de);var ct=`.transport {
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
`;var bs="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function we(r,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=r},o=n=>{document[e]?.isConnected||s();let i=document[e]===r&&t[n.key];if(!i||n.defaultPrevented||n.altKey||n.ctrlKey||n.metaKey)return;let a=n.composedPath()[0].closest?.(bs);a&&!(r.contains(a)&&a.matches("button")&&n.key!==" ")||(n.preventDefault(),i())};return r.addEventListener("pointerdown",s),r.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var be=1800,ys=18e3,ht=[1,2,.5],vs={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},ye=Symbol.for("bai-lab.step");function dt(r){return M("svg",{viewBox:"0 0 16 16","aria-hidden":!0},M("path",{d:vs[r]}))}var Y=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:ht[0]}),this.toggle=R({class:"play"},()=>this.playOrPause()),this.pace=R({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=v("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=v("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=v("div",{class:"transport"},this.toggle,R({"aria-label":"Step back"},s,dt("back")),R({"aria-label":"Step forward"},o,dt("forward")),this.pace,this.scrubber,this.counter);let n={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=we(t,n),this.pause()}load(t,{run:e,opening:s}){let o=this.steps?.length>2&&this.finished,n=!this.steps||s!==this.opening,i=!this.steps&&document[ye];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,n&&this.pause(),t.length<=2||o&&!n?this.go(t.length-1):n?this.go(i?.run===this.run?i.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=S(t,0,this.steps.length-1),document[ye]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(be,ys/this.steps.length),s=this.steps[this.step].eventful?1.4*be:e;this.timer||this.toggle.replaceChildren(dt("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(dt("play"),"Play")}changeSpeed(){this.speed=ht[(ht.indexOf(this.speed)+1)%ht.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function pt(r){return[...r.map(({t:e,alive:s,line:o},n)=>({label:e?`Round ${e} of ${r.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(r[n-1]?.alive)})),{label:"Verdict"}]}function ks(r,t,e){return t[0]>=r[0]-1e-9&&t[1]<=r[1]+1e-9&&t[1]-t[0]>(r[1]-r[0])/e?r:t}function mt(r,t){return[...r.regions[t.region].boxes,...t.fallen]}function $s(r,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return r.standings?r.standings.flatMap(e):(r.estimates??[]).flat()}function ve(r){let{truth:t}=r,e=r.rewardRange[1]-r.rewardRange[0],s=r.panels.includes("lines"),o={alpha:[0,1],level:U(D(s?t.means.flat():t.targetMeans),.12,.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return r.frames.map(n=>{o={...o};let i=mt(r,n).flat();if(s&&i.length){let l=U(D(i),.08,.03).map(c=>S(c,0,1));o.alpha=ks(o.alpha,l,1.5)}let a=$s(n,t).filter(l=>l!==null);if(a.length){let[l,c]=D(a).map(d=>S(d,-.5,1.5));(l<o.level[0]||c>o.level[1]||c-l<(o.level[1]-o.level[0])/2)&&(o.level=U([l,c],.12,.03*e))}return n.threshold&&(n.threshold<o.misfit[1]&&n.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(n.threshold*(n.t>1?2:1.3),.01)])),o})}function ke(r,t,e){let s=e*e*(3-2*e),o=n=>[n,t[n].map((i,a)=>r[n][a]+(i-r[n][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function Q(r,t){let[e,s]=t.axes.range,o=1/(r.xRange[1]-r.xRange[0]);r.xAxis(o<1.2?t.axes.label:`${t.axes.label} · zoom ×${o.toFixed(o<2?1:0)}`,{zero:e,scale:s-e});let n=t.truth.alpha?.[0];n>=r.xRange[0]&&n<=r.xRange[1]&&(r.line([n,n],r.yRange,"currentColor","truth"),r.text("α*",r.x(n),r.top-.4*r.em,{kind:"strong"}))}function Dt(r,t,e){let s=mt(t,e).sort((n,i)=>n[0]-i[0]),o=0;for(let[n,i]of[...s,[1,1]])n>o+1e-6&&r.strip(o,n,"var(--gone-ground)",1),o=Math.max(o,i);for(let[n,i]of e.fallen)r.strip(n,i,t.colours.gone,.3)}function _t(r,t,e){let s=mt(r,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function It(r){return[r[0],...r,r.at(-1)]}function $e(r,t,e,s){let{colours:o,truth:n}=t,i=t.regions[e.region];T(r,t.ignoresAlpha?`${t.algorithm} never looks at α`:i.title,t.glossary);let a=new O(r.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),l=a.em;a.yAxis();for(let[d,h]of i.boxes)a.strip(d,h,o.alpha,.16);e.misfit&&a.line(_t(t,e,e.misfitX),It(e.misfit),o.alpha,"thick"),Dt(a,t,e),a.line(n.misfitX,n.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),Q(a,t);let c=e.misfit?"misfit ∇̂":"true misfit ∇";if(a.text(c,a.left,a.top-.4*l,{anchor:"start",colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let d=S(a.y(e.threshold)-.6*l,a.top+.5*l,a.bottom-.6*l);a.text(`dropped above ${e.thresholdLabel}`,a.left+a.width/2,d,{kind:"small"})}}function Me(r,t,e){let o=`${t.alive.filter(Boolean).length} of ${r.arms.length} arms left`;return t.toleranceLabel?`${o}: ${e}`:o}function ut(r,t,e){return t.alive[e]?r.arms[e].colour:r.colours.gone}function Se(r,t,e,s){T(r,Me(t,e,"out if wholly below the yellow band"),t.glossary);let o=t.arms.map(p=>z(p.name,12)),n=[.9,1.4+.45*Math.max(...o.map(p=>p.length)),2.3,O.tickRoom(t.units,t.rewardRange)],i=new O(r.plot,t.glossary,{x:s.alpha,y:s.level,margin:n});i.yAxis(t.units);let a=e.estimates?_t(t,e,e.x):t.truth.x,l=e.estimates?.map(It)??t.truth.means,c=t.arms.map((p,m)=>m).filter(p=>l[p][0]!==null);if(e.tolerance){let p=a.map((m,x)=>Math.max(...c.map(g=>l[g][x])));i.area(a,p.map(m=>m-e.tolerance),p,"var(--tolerance)",.3)}for(let p of c){let m=t.arms[p].muted?"thin":"";i.line(a,l[p],ut(t,e,p),e.estimates?m:`dashed ${m}`)}Dt(i,t,e);for(let p of e.x?.length<=4?c:[])e.x.forEach((m,x)=>{let[g,u]=[i.x(m),i.y(e.estimates[p][x])];i.add("circle",{cx:g,cy:u,r:.28*i.em,fill:ut(t,e,p)})});Q(i,t);let d=e.alive.filter(Boolean).length<=6,h=c.filter(p=>!t.arms[p].muted||d&&e.alive[p]).map(p=>({lines:[e.alive[p]?o[p]:`${o[p]} ✕`],hint:t.arms[p].name,y:i.y(l[p].at(-1)),colour:ut(t,e,p),kind:e.alive[p]?"strong":"small"}));i.labelColumn(h,i.right+.25*i.em,"start");let f=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";i.text(f,i.left,i.top-.4*i.em,{anchor:"start",kind:"tick"})}function Ce(r,t,e,s){T(r,Me(t,e,"out if a dot is under its line"),t.glossary);let o=t.arms.length,n=[.5,.3,2.3,O.tickRoom(t.units,t.rewardRange)],i=new O(r.plot,t.glossary,{x:[0,o],y:s.level,margin:n});i.yAxis(t.units),i.baseline();let a=i.em,l=Math.floor(i.width/o/(.5*a));t.arms.forEach(({name:h,tag:f,muted:p},m)=>{let[x,g,u]=[m+.5,ut(t,e,m),t.truth.targetMeans[m]],[w,b,k,y]=e.standings?.[m]??[null,null,null,null];if(w!==null&&i.add("path",{d:i.box(x-.16,w,x+.16,b),fill:g,opacity:.4}),i.line([x-.3,x+.3],[u,u],e.t?"currentColor":g,e.t?"truth":"dashed"),y!==null&&i.line([m,m+1],[y,y],"currentColor","threshold"),k!==null){let[E,$]=[i.x(x),S(i.y(k),i.top,i.bottom)];e.alive[m]?i.add("circle",{cx:E,cy:$,r:.3*a,fill:g},i.front):i.text("✕",E,$,{colour:g,kind:"strong"})}if(p&&l<3)return;let C=h.length<=l?h:z(f,Math.max(l,2));i.text(C,i.x(x),i.bottom+.7*a,{colour:g,kind:e.alive[m]?"strong":"struck"}).append(M("title",{},h))});let c=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",d=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"";i.caption(`${e.t?c:""}dashes: truth${d}`,1.75)}function Ae(r,t,e){T(r,"Targets that are still plausible",t.glossary);let{colours:s,groups:o}=t,n=1.55*Math.max(...t.source,...t.target),i=new O(r.plot,t.glossary,{x:[0,1],y:[0,n],margin:[1.1,.3,1.4,.3]}),[a,l]=t.regions[e.region].band,c=P(a.length),d=.4/a.length,h=o.length?c.flatMap(m=>[m-d,m+d,m+d]):c,f=m=>o.length?m.flatMap(x=>[x,x,null]):m;if(o.length){let m=c.map((x,g)=>i.box(x-d,a[g],x+d,l[g])).join("");i.add("path",{d:m,fill:s.alpha,opacity:.35})}else i.area(h,a,l,s.alpha,.35);i.line(h,f(t.source),s.source,"thin"),i.line(h,f(t.target),s.target,"dashed thick"),i.contextAxis(t);let p=i.top-.6*i.em;i.text("— source",i.left,p,{anchor:"start",colour:s.source,kind:"small"}),i.text("■ plausible",i.x(.45),p,{colour:s.alpha,kind:"small"}),i.text("- - true P_T",i.right,p,{anchor:"end",colour:s.target,kind:"small"})}var Ms=9;function Ee(r,t,e){let s=e.alive.filter(Boolean).length;T(r,s===1?"One row is left alight":"Arm × α: ruled out as it goes dark",t.glossary);let o=t.arms.length,n=t.arms.map(l=>z(l.name,12)),i=[.9,.7,2.3,.6+.46*Math.max(...n.map(l=>l.length))],a=new O(r.plot,t.glossary,{x:[0,1],y:[o,0],margin:i});a.strip(0,1,"#161b26",1),t.arms.forEach(({name:l,colour:c,muted:d},h)=>{let f=e.evidence?.[h]??"00",p=1/(f.length-1);for(let{0:g,index:u}of f.matchAll(/(\d)\1*/g)){let w=Number(g[0]);if(w===Ms)continue;let b=a.box((u-.5)*p,h+.05,(u+g.length-.5)*p,h+.95);a.add("path",{d:b,fill:c,opacity:1-.08*w,"shape-rendering":"crispEdges"})}if(d&&o*a.em>a.height)return;let m=e.alive[h]?{colour:c,kind:"strong"}:{colour:t.colours.gone,kind:"small struck"};a.text(n[h],a.left-.3*a.em,a.y(h+.5),{anchor:"end",...m}).append(M("title",{},l))}),a.marks.style.color="#fff",Q(a,t)}var Re=`.transport .view {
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
`;var Oe=10;function Te(r,t){return`color-mix(in srgb, #66739c ${8+72*Math.min((r-1)/Math.max(Math.min(t,Oe)-1,1),1)}%, var(--st-background-color))`}function Cs(r,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),n="";t.forEach((i,a)=>{let l=0;i.forEach((c,d)=>{let[h,f,p,m]=[a/s,d/s,(a+1)/s,(d+1)/s];o[c].cells.push([h+.5/s,f+.5/s]),i[d+1]!==c&&(o[c].path+=r.box(h,l/s,p,m),l=d+1,l<s&&(n+=r.trace([h,p],[m,m]))),a+1<s&&t[a+1][d]!==c&&(n+=r.trace([p,p],[f,m]))})});for(let i of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(c=>i.cells.reduce((d,h)=>d+h[c],0)/i.cells.length),l=c=>Math.hypot(c[0]-a[0],c[1]-a[1]);i.heart=i.cells.reduce((c,d)=>l(d)<l(c)?d:c)}return{lands:o,borders:n}}function Le(r,t,e){let s=t.regions[e.region];T(r,s.title,t.glossary);let o=new O(r.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),n=o.em,i=x=>x.map(g=>o.box(...g)).join(""),{lands:a,borders:l}=Cs(o,t.truth.territory,t.arms.length),c=x=>a.map(({path:g},u)=>o.add("path",{d:g,fill:t.arms[u].colour,class:"land"},x));c(o.marks);let d=t.frames.filter(x=>x.fallen.length),[h,f]=[d[0]?.t,d.at(-1)?.t];for(let{t:x,fallen:g}of d.filter(u=>u.t<=e.t)){let u=`fill:${Te(x-h+1,f-h+1)}`;o.add("path",{d:i(g),style:u,class:"fallen-box"})}let p=i(s.boxes);if(o.add("path",{d:p,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(M("path",{d:p})),c(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d:p,class:"live-box"}),o.add("path",{d:l,class:"border"}),a.forEach(({heart:x},g)=>{if(!x)return;let{name:u,colour:w}=t.arms[g],b=S(o.x(x[0]),o.left+1.6*n,o.right-1.6*n),[k,y]=t.truth.alpha??[-1,-1],E=Math.abs(o.x(k)-b)<3*n&&Math.abs(o.y(y)-o.y(x[1]))<1.5*n?o.y(y)-1.5*n:o.y(x[1]);o.text(z(u,9),b,E,{colour:w,kind:"strong"})}),t.truth.alpha){let[x,g]=[o.x(t.truth.alpha[0]),o.y(t.truth.alpha[1])];o.add("circle",{cx:x,cy:g,r:.2*n,class:"meeting"},o.front),o.text("α*",x+.9*n,g+.6*n,{anchor:"start",kind:"strong"})}o.xAxis(t.axes.label),o.yAxis();let m=o.top+o.height/2;o.text(t.axes.second,.45*n,m,{kind:"tick"}).setAttribute("transform",`rotate(-90 ${.45*n} ${m})`),d.length&&As(o,h,f)}function As(r,t,e){let[s,o]=[r.em,Math.min(e-t+1,Oe)],[n,i]=[r.right+.4*s,r.top+2.2*s],a=Math.min((r.bottom-i)/o,1.3*s);r.text("fell in",n,r.top+.5*s,{anchor:"start",kind:"tick"}),r.text("round",n,r.top+1.4*s,{anchor:"start",kind:"tick"});for(let l=0;l<o;l++){let[c,d]=[i+l*a,`fill:${Te(l+1,o)}`];r.add("rect",{x:n,y:c,width:.8*s,height:a,style:d},r.front);let h=l===o-1&&t+l<e?"+":"";r.text(`${t+l}${h}`,n+s,c+a/2,{anchor:"start",kind:"tick"})}}function Es(r,t){let e=new Map;return r.arms.forEach((s,o)=>{let n=r.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(n===t)return;let{t:i}=r.frames[n+1];e.set(i,[...e.get(i)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function ze(r,t,e,s){let{colours:o,rounds:n}=t;T(r,"Who went when, and each round's samples",t.glossary);let i=(u,w)=>v("span",{class:"key"},v("i",{style:`background:${u}`}),w);r.title.append(i(o.pulls,`${e.totals[0]} arm pulls`),i(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:u})=>u).map(u=>[u.t,u])).values()],l=a.filter(({t:u})=>u<=e.t||!e.t),c=Math.max(...l.map(({spent:u})=>u[0]+u[1]),1),d={x:[.5,Math.max(n,1)+.5],y:[0,c],margin:[1.2,.3,1.05,.3]},h=new O(r.plot,t.glossary,d),f=h.em;h.baseline();let p=Math.ceil(n*1.8*f/h.width),m=1.5*c/h.height;for(let u of a){let[w,b]=u.spent.map(A=>A?Math.max(A,m):0),[k,y,C]=[u.t-.36,u.t+.36,e.t?+(u.t<=e.t):.25];h.add("path",{d:h.box(k,0,y,w),fill:o.pulls,opacity:C}),h.add("path",{d:h.box(k,w,y,w+b),fill:o.alpha,opacity:C}),u.t%p===0&&h.text(String(u.t),h.x(u.t),h.bottom+.6*f,{kind:"tick"});let E={x:h.x(u.t-.5),y:0,width:h.width/n,height:h.bottom+1.05*f},$=u.t===e.t?"column now":"column";h.add("rect",{...E,rx:3,class:$},h.back).onclick=()=>s(t.frames.indexOf(u))}let x=Es(t,t.frames.indexOf(e)).map(([u,w])=>{let b=w.length>3?`${w.length} arms`:w.map(k=>z(t.arms[k].tag,12)).join(", ");return{t:u,arms:w,text:`✕ ${b}`,half:(.24*b.length+.8)*f}}),g=h.right;for(let{t:u,arms:w,text:b,half:k}of[...x].reverse()){let y=Math.min(h.x(u),g-k);g=y-k;let C=w.length===1?t.arms[w[0]].colour:o.pulls,E=`M${y} ${h.top-.1*f}L${h.x(u)} ${h.top+.3*f}V${h.bottom}`;h.add("path",{d:E,stroke:C,class:"line thin"},h.back);let $=w.map(A=>t.arms[A].name).join(", ");h.text(b,y,.6*f,{colour:C,kind:"strong departure"}).append(M("title",{},`${$}: round ${u}`))}}var Rs=450;function Os(r,t,e){T(r,"Algorithm 1: TACTIC",t.glossary);let s=(o,n)=>v("li",{"aria-current":n+1===e.line?"step":null},...N(o,t.glossary));r.plot.replaceChildren(v("ol",{},...t.pseudocode.map(s)))}var Ts={lines:Se,bars:Ce,alpha:$e,square:Le,grid:Ee,band:Ae,code:Os},qt=class{constructor(t){this.root=t.appendChild(v("div",{class:"lab player"})),this.transport=new Y(this.root,e=>this.show(e)),this.promise=v("span",{class:"promise"}),this.toStage=R({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=v("p",{"aria-live":"polite"}),this.panels=v("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(n=>({name:n,...Z(n)})),this.timeline=Z("timeline");let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(n=>n.node));for(let n of o)this.observer.observe(n.plot)}Object.assign(this,{json:t.json,data:s,windows:ve(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(pt(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:n}=this.transport,i=Math.min(t,e.length-1);this.frame=e[i],this.sentence.className=n?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(v("span",{},...N(n?s.text:this.frame.sentence,o))),this.glide(this.windows[i])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),n=()=>{let i=s?1:Math.min((performance.now()-o)/Rs,1);this.view=i<1?ke(e,t,i):t,this.paint(),i<1&&(this.animation=requestAnimationFrame(n))};n()}paint(){let{data:t,frame:e,view:s}=this,o=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let n of this.cards)Ts[n.name](n,t,o,s);ze(this.timeline,t,e,n=>this.transport.seek(n))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},Ne=X(qt,ct,K,Re);var je=2400,Ls=720,zs=3,Ns=3;async function Be(r){let t=await Et(r,je),{width:e,height:s}=t,o=t.getContext("2d").getImageData(0,0,e,s).data,n=new Uint8Array(3*e*s);for(let a=0,l=0;l<n.length;a++)a%4<3&&(n[l++]=o[a]);let i=new Blob([n]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(i).blob()}}function Pe(r,t){return[`<<${r}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function Ps({width:r,height:t,colours:e},s){let[o,n]=[r,t].map(l=>(l*Ls/je).toFixed(2)),i=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${r}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${o} ${n}]`,`/Contents ${s+1} 0 R${i}>>`],Pe("",`q ${o} 0 0 ${n} 0 0 cm /Picture Do Q`),Pe(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function Fe(r){let t=r.map((c,d)=>zs+Ns*d),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${r.length}/Kids[${t.map(c=>`${c} 0 R`).join(" ")}]>>`],...r.flatMap((c,d)=>Ps(c,t[d]))].map((c,d)=>new Blob([`${d+1} 0 obj
`,...c,`
endobj
`])),s=new Blob([`%PDF-1.4
%éé
`]),o=s.size,n=e.map(({size:c})=>(o+=c,`${String(o-c).padStart(10,"0")} 00000 n 
`)),i=e.length+1,a=`xref
0 ${i}
0000000000 65535 f 
${n.join("")}`,l=`trailer
<</Size ${i}/Root 1 0 R>>
startxref
${o}
%%EOF
`;return new Blob([s,...e,a,l],{type:"application/pdf"})}var ft=class{constructor(t,e,{title:s,settle:o}){Object.assign(this,{element:t,transport:e,title:s,settle:o});let n="Save as PDF, a page per round";this.choices=rt(()=>this.take(),s),this.pdf=R({"aria-label":n,title:n},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=R({},()=>this.open(this.choices.hidden),"Save"),this.node=v("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),lt(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},o]=[t,[]];this.pdf.disabled=!0;try{for(let n of e.keys())if(this.opener.textContent=`${n+1}/${e.length}`,t.seek(n),o.push(await Be(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),it(Fe(o),`${Rt(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};function tt(r,t){let e=0;for(let s=0;s<r.length;s++)e+=r[s]*t[s];return e}function js(r){let t=atob(r),e=new Uint8Array(t.length);for(let s=0;s<e.length;s++)e[s]=t.charCodeAt(s);return new Float32Array(e.buffer)}function Ht(r,t){return Math.hypot(...r.map((e,s)=>e-t[s]))}function Bs({logs:r,source:t,ends:e,alphas:s,table:o},n){if(e)return e[0].map((d,h)=>d+n[0]*(e[1][h]-d));if(o){let d=s.map(h=>Ht(h,n));return o[d.reduce((h,f,p)=>f<d[h]?p:h,0)]}let i=r[0].slice(),a=i.length;for(let d=0;d<n.length;d++)for(let h=0;h<a;h++)i[h]+=n[d]*r[d+1][h];let l=Math.max(...i);for(let d=0;d<a;d++)i[d]=Math.exp(i[d]-l);let c=tt(i,t);for(let d=0;d<a;d++)i[d]/=c;return i}var gt=class{constructor(t){Object.assign(this,JSON.parse(t),{json:t}),this.rows=this.rows.map(js)}weights(t){let{first:e,recipe:s}=this.guess;return e&&t.every(o=>o===0)?e:Bs(s,t)}means(t,e){return t.arms?.map(s=>this.centre+tt(this.rows[s],e))??null}shares(t,e){let s=this.rows[t.shares]??this.source.map(o=>o/e.length);return e.map((o,n)=>o*s[n])}leader(t,e){let s=this.means(t,e);return s?.indexOf(Math.max(...s))??null}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((o,n)=>n).filter(o=>e.alive[o]||s.alive[o])}isPossible(t,e){let s=o=>e.every((n,i)=>o[i]<=n&&n<=o[i+e.length]);return this.regions[t.region].some(s)}level(t){let{zero:e,scale:s,decimals:o,suffix:n}=this.units,i={minimumFractionDigits:o,maximumFractionDigits:o};this.format??=new Intl.NumberFormat("en",i);let a=this.format.format(e+s*t);return a.replace("-",/[1-9]/.test(a)?"−":"")+n}};var Fs={1:240,2:40},De={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},Ds=120,_s=26;function _e(r){let t=[];return r.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/r.length}),t.at(-1).to=(s+1)/r.length}),t}var xt=class{constructor(t,e,s,o,n){this.run=e,this.node=t.appendChild(M("g",{class:"part-alpha"})),this.chart=new B(this.node,e.glossary,s,o,[0,1],[0,1]);let{chart:i}=this;this.ground=i.add("g",{},i.front),this.labels=i.add("g",{},i.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=i.add("circle",a,i.front);let l={x:o.left-s,y:o.top-s,width:i.width+2*s},c={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},d={...l,height:i.height+2*s,class:"guess",...c};this.grip=i.add("rect",d,i.front),this.letter=i.add("text",{y:-.1*s,class:"knob-letter"},i.front,"α"),this.listen(n)}listen(t){let{grip:e,chart:s}=this,{dimension:o}=this.run.guess,n=Fs[o],i=l=>t(l.map(c=>Math.round(S(c,0,1)*n)/n)),a=l=>i(s.locate(l).slice(0,o));e.onpointerdown=l=>{e.setPointerCapture(l.pointerId),a(l)},e.onpointermove=l=>e.hasPointerCapture(l.pointerId)&&a(l),e.onkeydown=l=>{if(!De[l.key])return;l.preventDefault();let[c,d]=De[l.key],h=d*(o===1&&!l.shiftKey?4:1)/n;i(this.alpha.map((f,p)=>p===Math.min(c,o-1)?f+h:f))}}leaders(t,e){return this.weights??=e.map(s=>this.run.weights(s)),this.weights.map(s=>this.run.leader(this.run.frames[t],s))}point(t,e){this.alpha=t;let s=this.run.isPossible(e,t),o=`translate(${this.chart.x(t[0])} ${this.chart.y(t[1]??.5)})`;for(let i of[this.knob,this.letter])i.setAttribute("transform",o);this.grip.setAttribute("aria-valuenow",t[0]);let n=`${t.map(i=>i.toFixed(4)).join(", ")}: ${s?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",n)}},wt=class extends xt{showRound(t){let{chart:e,run:s,ground:o,labels:n}=this,{em:i,top:a,bottom:l}=e,{guess:c,colours:d}=s;o.replaceChildren(),n.replaceChildren();let h=($,A,L,F=a,_=e.height)=>{let I=Math.max(e.x(A)-e.x($),.3*i),et=e.x(($+A)/2)-I/2;e.add("rect",{x:et,y:F,width:I,height:_,rx:.15*i,...L},o)},f={x:0,y:a-1.8*i,width:e.right+.7*i,rx:.5*i};e.add("rect",{...f,height:e.height+3.35*i,class:"desk"},o),h(0,1,{class:"ruled-out"});let p=c.ignored?[]:s.regions[s.frames[t].region];for(let[$,A]of p)h($,A,{fill:d.alpha,class:"possible"});let x=_e(this.leaders(t,P(Ds).map($=>[$]))).flatMap(({value:$,from:A,to:L})=>{if($===null)return[];let{name:F,tag:_,colour:I}=s.arms[$];h(A,L,{fill:I},a-.5*i,.22*i);let st=[`${F} leads with these weights`,`${F} leads`,_].find(Ge=>e.measure(Ge)<e.x(L)-e.x(A));return st?[{text:st,x:e.x((A+L)/2),colour:I}]:[]});e.labelRow(x,a-1.15*i,n);let g=($,A)=>e.add("path",{d:`M${e.x($)} ${a}V${l+.25*i}`,class:A},o);c.neutral&&g(c.start[0],"true-mark solid"),c.truth&&g(c.truth[0],"true-mark truth-only");let u=[...p].sort(($,A)=>A[1]-A[0]-($[1]-$[0]))[0],w=u&&u[1]-u[0]>.999,[b,k]=c.ends,y=[u&&{text:w?"nothing ruled out yet":"still possible",x:e.x(w?.55:(u[0]+u[1])/2),colour:d.alpha,kind:"strong"},c.ignored&&{text:`${s.algorithm} never looks at α`,x:e.x(.6)},c.neutral&&{text:"no reweighting",x:e.x(c.start[0]),kind:"tick"},...[" counts more",""].flatMap($=>[k&&{text:`${k}${$} →`,x:e.right,kind:"tick"},b&&{text:`← ${b}${$}`,x:e.left,kind:"tick"}]),...P(p.length?24:0).filter($=>p.every(([A,L])=>$<A-.06||$>L+.06)).reverse().map($=>({text:"✕ ruled out",x:e.x($),kind:"tick"}))].filter(Boolean),C=c.truth?[{text:"true α*",x:e.x(c.truth[0]),kind:"strong"}]:[];for(let[$,A]of Object.entries({"no-truth":y,"truth-only":[...C,...y]}))e.labelRow(A,l+.95*i,e.add("g",{class:$},n));let E=e.wrap("Your guess α",e.left-1.2*i);E.forEach(($,A)=>{let L=(a+l)/2+(A-(E.length-1)/2)*1.05*i;e.text($,.5*i,L,{anchor:"start",colour:d.target,kind:"strong",layer:n})})}},bt=class extends xt{showRound(t){let{chart:e,run:s,ground:o,labels:n}=this,{em:i}=e;o.replaceChildren(),n.replaceChildren();let a=P(_s),l=this.leaders(t,a.flatMap(k=>a.map(y=>[y,k]))),c=s.arms.map(()=>"");a.forEach((k,y)=>{let C=l.slice(y*a.length,(y+1)*a.length);for(let{value:E,from:$,to:A}of _e(C).filter(L=>L.value!==null))c[E]+=e.box($,y/a.length,A,(y+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},o),c.forEach((k,y)=>{e.add("path",{d:k,fill:s.arms[y].colour,class:"territory"},o)});let d=s.guess.ignored?[]:s.regions[s.frames[t].region],h=[[0,0,1,1],...d].map(k=>e.box(...k)).join("");e.add("path",{d:h,class:"veil"},o);let{target:f}=s.colours,p=(k,y,C,E)=>e.text(k,y,C,{layer:n,...E});p("Your guess α",e.left,e.top-.7*i,{anchor:"start",colour:f,kind:"strong"});let m=(k,y)=>k.find(C=>.88*e.measure(C)<y)??"",x=m(["bright: still possible","bright: possible"],e.width-6*i);p(x,e.right,e.top-.7*i,{anchor:"end",kind:"tick"});let g=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,u=m([`${g}; colour: who leads`,g],e.width);if(p(u,e.x(.5),e.bottom+.7*i,{kind:"tick"}),!s.guess.truth)return;let[w,b]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:w,cy:b,r:.2*i,class:"meeting truth-only"},n),p("α*",w+.8*i,b-.5*i,{anchor:"start",kind:"strong truth-only"})}};var Is=4;function Ie(r,t){let e=Math.sin(12.9898*r+78.233*t)*43758.5453;return e-Math.floor(e)}var Wt=class{constructor(t,e,s,o,n){Object.assign(this,{run:e,arm:s,em:o,across:n,colour:e.arms[s].colour}),this.node=t.appendChild(M("g",{class:"lane","data-arm":s})),this.node.append(M("title",{},e.arms[s].name))}build(t,e){let{run:s,arm:o,em:n,across:i}=this;this.height=t,this.node.replaceChildren(this.node.firstChild);let a=Math.min(.45*n,t/5),l={x:i.left,y:a/3,width:i.right-i.left,rx:.3*n};this.node.append(M("rect",{...l,height:t-a/1.5,class:"ground"}));let c=s.yesNo?0:1.5*s.sigma,[d,h]=[s.rewardRange[0]-c,s.rewardRange[1]+c],f={...i,top:a,bottom:t-a},p=s.units.scale>0?[d,h]:[h,d],m=new B(this.node,s.glossary,n,f,[0,1],p);this.chart=m,this.radius=S(t/19,.11*n,.27*n)*Math.min(1,m.width/(24*n))**.5,this.dots=[],this.cloud=m.add("g",{class:"dots"},m.front);let x=m.add("g",{class:"truth-only"},m.front),g=m.trace(P(s.source.length),s.rewards[o]);if(m.add("path",{d:g,class:"line dashed",stroke:"currentColor"},x),e&&t>n){let u={xs:s.knots.x,heights:s.knots.arms[o],smooth:!s.groups.length},w={floor:s.rewardRange[0],ceiling:s.rewardRange[1]},b={id:o,name:s.arms[o].name,colour:this.colour,...u,...w};H(m,b,e,x)}this.words=m.add("g",{},m.front),this.bar=m.add("g",{class:"estimate"},m.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:o,dots:n}=this,[i,a,l]=e.dots[s],c=i.findLastIndex(h=>h<=t)+1;for(let{node:h}of n.splice(c))h.remove();let d=e.groups.length?.8:1;for(let h=n.length;h<c;h++){let f=(a[h]+.5+d*(Ie(h,s)-.5))/e.source.length,p=l[h]>.5==e.units.scale>0,m=e.yesNo?o.top+o.height*((p?.04:.58)+.38*Ie(h,s+.5)):S(o.y(l[h]),o.top,o.bottom),x=e.yesNo&&!p?"dot no":"dot",g=o.add("circle",{cx:o.x(f),cy:m,class:x},this.cloud);n.push({node:g,cell:a[h]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:o,em:n,height:i,words:a}=this,{t:l,alive:c}=e.frames[t];if(this.tint=c[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!c[s]),this.drawDots(Math.max(l,1)),a.replaceChildren(),i<1.05*n)return;let d=o.left-.4*n,{name:h,tag:f}=e.arms[s],p=!c[s]&&i>2.4*n,m=o.wrap(c[s]||p?h:`✕ ${h}`,d),x=c[s]||p?f:`✕ ${f}`,u=[...m.length<=Math.max(Math.floor(i/(1.1*n))-p,1)?m:[x],...p?["✕ out"]:[]];u.forEach((w,b)=>{let k=i/2+(b-(u.length-1)/2)*1.05*n;o.text(o.fit(w,d),0,k,{anchor:"start",colour:this.tint,kind:"strong",layer:a})})}reweight(t,e,s,o){let{run:n,chart:i,em:a,height:l,bar:c}=this;for(let g of this.dots){let u=Math.ceil(4*this.radius*S(Math.sqrt(t[g.cell]),.25,3.2))/4;u!==g.size&&g.node.setAttribute("r",u),g.size=u}if(c.replaceChildren(),e===void 0)return;if(o!==null){let[g,u]=[s.x(o),n.units.scale>0?s.left:s.edge];i.add("path",{d:`M${u} 0H${g}V${l}H${u}Z`,fill:n.colours.behind,opacity:.16},c)}let d=Math.min(.56*l,2.2*a),[h,f]=[s.left,(l-d)/2],p={x:h,y:f,width:s.x(e)-h,height:d,rx:.15*a,class:"bar"};if(i.add("rect",p,c),((g,u)=>i.add("path",{d:`M${s.x(g)} ${f-.25*a}v${d+.5*a}`,class:u},c))(n.trueMeans[this.arm],"truth-only true-mark"),l<1.05*a)return;let x={anchor:"start",colour:this.tint,kind:"strong level",layer:c};i.text(n.level(e),s.x(e)+.35*a,l/2,x)}};function qs(r,t,e,s){let o=a=>r.units.scale>0?a:1-a,n=Math.min(1.08*D(r.rewards.flat().map(o))[1],1)||1,i=a=>t+(e-t)*S(o(a)/n,0,1);return{left:t,right:e,edge:s,x:i,holds:a=>t<i(a)&&i(a)<e}}var yt=class{constructor(t,e,s,o,n,i){Object.assign(this,{run:e,em:s,box:o,pen:i}),this.frame=new B(t,e.glossary,s,o,[0,1],[0,1]);let a=Math.max(...e.trueMeans.map(c=>this.frame.measure(e.level(c))));this.scale=qs(e,n.left,Math.max(n.right-a-.7*s,n.left+s),n.right);let l={left:o.left,right:o.right};this.lanes=e.arms.map((c,d)=>new Wt(t,e,d,s,l)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:o,box:n}=this,i=n.bottom-n.top;if(i/t.length>=1.1*o)return t.map(()=>i/t.length);let a=s.racing(e).filter(h=>!s.frames[e].alive[h]),l=S(Math.floor(i/(2.2*o)),1,Is+2),c=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,l),d=(i-1.25*o*c.length)/(t.length-c.length);return t.map(h=>c.includes(h)?1.25*o:d)}reweight(t,e){let{run:s,scale:o,frame:n,em:i}=this,a=s.frames[t],l=s.means(a,e)??[],c=s.racing(t),d=b=>c.includes(b)+a.alive[b],h=s.arms.map((b,k)=>k);h.sort((b,k)=>d(k)-d(b)||l[k]-l[b]||b-k);let f=a.tolerance&&!s.guess.ignored&&Math.max(...c.map(b=>l[b]))-a.tolerance,p=f&&o.holds(f)?f:null,m=this.box.top;if(this.heights(h,t).forEach((b,k)=>{let y=this.lanes[h[k]];b!==y.height&&y.build(b,this.pen),y.node.style.transform=`translateY(${m}px)`,y.showRound(t),y.reweight(e,l[y.arm],o,p),m+=b}),this.notes.replaceChildren(),p===null)return;let x=o.edge-o.left,u=["a bar that stops in red is too far behind","red: too far behind","too far"].find(b=>.87*n.measure(b)<x)??"",w={anchor:"start",colour:s.colours.behind,kind:"tick",layer:this.notes};n.text(u,o.left,this.box.bottom+.75*i,w)}};function Kt(r,t,e){let s=r.high-r.low,o={maximumFractionDigits:S(2-Math.round(Math.log10(s)),0,20)},n=l=>l.toLocaleString("en",o).replace("-","−"),i=(e+1)/2;if(t==="mean")return{text:n(r.low+s*i),places:[i]};if(t==="upper")return{text:`${Math.round(100*i)}%`};if(t!=="spread")return{text:e.toFixed(2).replace("-","−")};let a=Math.sqrt(Math.max(i,0))/2;return{text:`±${n(s*a)}`,places:[.5+a,.5-a]}}var vt=class{constructor(t,e,s,o){this.run=e,this.xs=P(e.source.length);let n=1.12*Math.max(...e.source,...e.target);this.chart=new B(t,e.glossary,s,o,[0,1],[0,n]);let i=c=>this.chart.add("g",{class:c},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=i("part-alpha"),this.known=i("part-known"),this.truth=i("truth-only");let l=!e.x||e.x.every((c,d)=>!d||c>e.x[d-1])?["shares","mean","spread"]:["shares"];this.flagged=l.map(c=>e.facts.find(d=>d.kind===c)).find(Boolean),this.poles=[],this.drawKnown(),this.drawSource()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(S(t,0,1));let s=e.findIndex(i=>i>t),o=S(s<0?1/0:s,1,e.length-1),n=(t-e[o-1])/(e[o]-e[o-1]);return this.chart.x(S((o-.5+n)/e.length,0,1))}outline(t,e){let{chart:s,xs:o}=this;if(!this.run.groups.length)return s.trace([0,...o,1],[0,...t,0]);let n=.36*e/o.length;return t.map((i,a)=>s.box(o[a],0,o[a]+n,i)).join("")}name(t,e,s,o,n,i){let{chart:a,xs:l}=this,c=e.indexOf(Math.max(...e)),d=this.run.groups.length?.18*s/l.length:0,h=a.bottom-i*a.em,[f,p]=[a.x(l[c]+d),a.measure(t)/2+.4*a.em],m=this.poles.find(g=>Math.abs(g-f)<p),x=m===void 0?f:m+(f<m?-p:p);return a.within(t,x,h,{colour:o,kind:"strong",layer:n})}drawSource(){let{chart:t,run:e}=this,{source:s,target:o}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline(),this.name(j(e.story.source),e.source,-1,s,t.front,.8);let n=this.outline(e.target,1);t.add("path",{d:n,stroke:o,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:t,run:e,flagged:s,known:o}=this,n=t.em,i=t.top-1.25*n,a=(u,w,b)=>t.add("path",{d:`M${u} ${w}V${b}l${n} ${.4*n}L${u} ${b+.8*n}`,class:"flag"},o),l={kind:"strong known",layer:o,anchor:"start"};if(!s)return;let c=`${s.blurred?"a noisy gauge of ":""}${s.name}`;if(s.kind==="shares"){let u=.36*t.width/this.xs.length;e.target.forEach((w,b)=>{let[k,y]=[t.x(this.xs[b]),t.y(w)];t.add("path",{d:`M${k} ${y}h${u}`,class:"flag"},o),u>1.2*n&&a(k+u,y,y-1.1*n)}),this.say([`Known: ${c} in ${e.story.target}`,"Known mix"],t.left,i+.3*n,l);return}let{text:d,places:h}=Kt(e.story,s.kind,s.known);this.poles=h.map(u=>this.place(u));for(let u of this.poles)a(u,t.bottom,i);let[f]=this.poles,p=t.limit-f>f+2*n||t.limit-f>19*n,m=[`Known: ${c} in ${e.story.target} is ${d}`,`Known: ${c} ${d}`,`Known: ${d}`],[x,g]=p?[f+1.3*n,"start"]:[f-.4*n,"end"];this.say(m,x,i+.4*n,{...l,anchor:g})}say(t,e,s,o){let n=s>this.chart.bottom?this.chart.right:this.chart.limit,i=o.anchor==="end"?e:n-e,a=t.find(l=>this.chart.measure(l)<=i)??t.at(-1);this.chart.text(a,e,s,o)}offer(t){let{chart:e,run:s}=this,o=!s.groups.length;for(let[n,i]of[["source",-1],["target",1]]){let l={xs:s.knots.x.map(d=>d+(o?0:.18*i/this.xs.length)),heights:s.knots[n],ceiling:e.yRange[1],smooth:o},c={id:n,name:j(s.story[n]),colour:s.colours[n],...l};H(e,c,t,n==="target"?this.truth:e.front)}}reweight(t,e){let{chart:s,run:o,flagged:n,moving:i}=this,{em:a}=s,l=o.shares(t,e),c=o.groups.length?l.map(y=>y*l.length):e.map((y,C)=>y*o.source[C]),d=this.outline(c,1),h=e.some(y=>Math.abs(y-1)>.02),f=h||o.groups.length,p=f?o.colours.target:o.colours.source;if(this.shape.replaceChildren(f?M("path",{d,class:"crowd",style:`color:${p}`}):""),i.replaceChildren(),f&&this.name("Reweighted",c,1,p,i,2),o.facts.filter(y=>y!==n&&y.row).forEach(({kind:y,name:C,row:E,known:$},A)=>{let[L,F]=[$,tt(E,l)].map(I=>Kt(o.story,y,I).text),_=[`Known ${C}: ${L}; reweighted: ${F}`,`${j(y)} ${L}; now ${F}`];this.say(_,0,s.top+(.6+1.1*A)*a,{anchor:"start",layer:i})}),!n?.row)return;let{text:x,places:g}=Kt(o.story,n.kind,tt(n.row,l));for(let y of g){let C=`M${this.place(y)} ${s.bottom}l${.5*a} ${.95*a}h${-a}Z`;s.add("path",{d:C,fill:p},i)}let u=this.place(g[0]),[w,b]=u>13*a||u>s.right/2?[u-.7*a,"end"]:[u+.7*a,"start"],k=[`${h?"Reweighted ":"Sampled "}${n.name}: ${x}`,`${j(n.kind)}: ${x}`];this.say(k,w,s.bottom+.7*a,{anchor:b,colour:p,layer:i,kind:"strong reweighted"})}};var Hs=700,Ws=44,kt=class{constructor(t){this.pen=t,this.node=v("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.build()),this.observer.observe(this.node)}measured(){return String([this.node.clientWidth,this.node.clientHeight,q(this.node)])}load(t,e){(e||t.guess.dimension!==this.run?.guess.dimension)&&(this.alpha=null),this.run=t,this.size=null}show(t,e){let{run:s}=this,o=s.frames[t],n=this.alpha&&t===this.index;this.index=t,this.alpha??=o.fitted??s.guess.start,this.size?this.showRound():this.build();let i=!s.isPossible(o,this.alpha)&&o.fitted,a=e??(t?i:!n&&s.guess.start);a&&this.glide(a)}build(){if(this.pen?.busy||!this.alpha||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[o,n,i]=[e.clientWidth,e.clientHeight,q(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let l=M("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),e.replaceChildren(l);let c=new B(l,t.glossary,i,{left:0,top:0,right:o,bottom:n}),[d,h]=[o>Ws*i,t.guess.dimension===2],f=Math.max(...t.arms.map(({name:E})=>c.measure(E))),p=S(f+.7*i,(d?6.6:4.4)*i,Math.max((d?.15:.2)*o,4.4*i)),m={left:o*(d?.72:.73),right:o},x=m.left-(d?1.2:.5)*i,g=n-(h?0:4.5*i)-(d?2.5:3.6)*i,u=Math.max((h?.42:.36)*g,4*i),w={left:p,right:x,top:u+1.6*i,bottom:g},b=d||h?x:o;this.populations=new vt(l,t,i,{left:p,right:x,limit:b,top:1.5*i,bottom:u}),this.lanes=new yt(l,t,i,w,m,s),this.lanes.frame.contextAxis(t,{ticks:!0}),this.legend=c.add("g",{},c.front),this.place={page:c,roomy:d,...w,bars:m};let k=E=>this.slide(E),y={left:p+(d?1:.4)*i,right:o-.7*i,top:n-2.35*i,bottom:n-1.5*i},C={left:m.left,right:o-2,top:1.4*i,bottom:u-1.2*i};this.guess=h?new bt(l,t,i,C,k):new wt(l,t,i,y,k),this.drawHeadings(u),d&&!h&&this.drawKey(u),s&&this.populations.offer(s),this.showRound(),s&&(s.repainting=!1),a&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>l.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:o,scale:n}=this.run.units,[i,a]=[j(o),n<0?" (lower is better)":""],l=s.right-s.left,c=[`${i}, estimated for this α${a}`,`${i}${a||", for this α"}`,`${i}${a&&" ↓"}`],d=c.find(f=>e.measure(f)<=l)??e.fit(c.at(-1),l),h=(f,p)=>e.text(f,s.left,t+.95*e.em,{anchor:"start",kind:p});h(d,"strong part-alpha"),h(e.fit(c.at(-1),l),"strong before-alpha")}drawKey(t){let{page:e,bars:s}=this.place,{story:o,known:n,colours:i}=this.run,{em:a}=e,l=[["●",i.source,"",`Samples come only from ${o.source}.`],["⚑",null,"part-known",`All we know of ${o.target} is its ${n}.`],["▲",i.target,"part-alpha","α reweights the samples to match it. We assume that one α is exactly right."]].map(f=>[...f.slice(0,3),e.wrap(f[3],s.right-s.left-1.2*a,.96)]),c=l.reduce((f,p)=>f+p[3].length,0),d=t-.2*a-1.08*a*c;if(d<0)return;let h=.6*a;for(let[f,p,m,x]of l){let g=e.add("g",{class:m},e.front);e.text(f,s.left,h,{anchor:"start",colour:p,layer:g});for(let u of x)e.text(u,s.left+1.2*a,h,{anchor:"start",layer:g}),h+=1.08*a;h+=Math.min(d/3,.5*a)}}drawLegend(t){let{run:e,legend:s}=this,{page:o,roomy:n,left:i,bottom:a}=this.place,l=Math.max(t.t,1),c=e.dots.reduce((m,[x])=>m+x.filter(g=>g<=l).length,0),d=e.yesNo&&e.units.name==="reward"?"rewarded":e.units.name,f=[`${e.yesNo?`● ${d}  ○ not ${d.length<9?d:""}`:`height: ${d}`}  ·  bigger dots count more`,`showing a random ${c} of ${t.pulls} outcomes`];s.replaceChildren(),(n?[f.join("  ·  ")]:f).forEach((m,x)=>{let g=n?i:0,u={anchor:"start",kind:"tick legend",layer:s};o.text(o.fit(m,(o.right-g-n*7.5*o.em)/.88),g,a+(1.85+1.05*x)*o.em,u)});let p={anchor:"end",kind:"tick truth-only",layer:s};n&&o.text("dashed: true curves",o.right,a+1.85*o.em,p)}showRound(){this.guess.showRound(this.index),this.drawLegend(this.run.frames[this.index]),this.reweight()}reweight(){if(!this.size)return;let[t,e]=[this.run.frames[this.index],this.run.weights(this.alpha)];this.populations.reweight(t,e),this.lanes.reweight(this.index,e),this.guess.point(this.alpha,t)}slide(t){this.halt(),this.alpha=t,this.reweight()}glide(t){this.halt();let[e,s]=[this.alpha,performance.now()];if(!Ht(e,t))return;let o=matchMedia("(prefers-reduced-motion)").matches,n=()=>{let i=o?1:Math.min((performance.now()-s)/Hs,1),a=i*i*(3-2*i);this.heading=i<1&&t,this.slide(i<1?e.map((l,c)=>l+(t[c]-l)*a):t),i<1&&(this.animation=requestAnimationFrame(n))};n()}settle(){let t=this.heading;this.halt(),t&&this.slide(t)}halt(){cancelAnimationFrame(this.animation),this.heading=!1}destroy(){this.halt(),this.observer.disconnect()}};var $t=class{constructor(t,e){this.picture=new kt(t),this.title=v("div",{class:"title"}),this.winner=v("p",{class:"chip winner truth-only"}),this.difficulty=v("p",{class:"chip difficulty"}),this.caption=v("span",{"aria-live":"polite"}),this.figures=v("div",{class:"figures",hidden:""}),this.opener=R({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.sentence=v("div",{class:"sentence"},this.caption,this.opener,this.figures);let s=v("header",{},this.title,this.winner,this.difficulty);this.node=v("section",{class:"side"},s,this.picture.node,this.sentence)}load(t,e,s){this.run=t;let{story:o,algorithm:n,promise:i,glossary:a}=t,l=d=>N(d,a),c=[!e&&o.note,!e&&n,i].filter(Boolean).join(" · ");this.title.replaceChildren(e?v("h2",{},`${e}: ${n}`):v("h1",{},...l(o.question)),v("p",{class:"promise"},...l(c))),this.showStanding(t.standing),this.picture.load(t,s)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:o,story:n}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(v("small",{},"Difficulty"),v("b",{},...N(`H_ν ${t}`,o))),this.winner.replaceChildren(v("small",{},`Best for ${n.target}`),v("b",{},s))}say(t,e=""){this.sentence.className=`sentence ${e}`,this.caption.replaceChildren(...N(t,this.run.glossary))}show(t,e){let{frames:s,verdict:o}=this.run,n=t>=s.length&&!(this.step>=s.length);this.step=t;let i=Math.min(t,s.length-1);this.picture.show(i,e??(n?s[i].fitted:void 0)),t<s.length?this.say(s[i].caption):this.say(o.caption,`verdict ${o.tone}`)}showFigures(t){let{frames:e,verdict:s,standing:o,glossary:n}=this.run,i=e[Math.min(this.step,e.length-1)],a=[this.step<e.length?i.exact:s.exact,i.t&&`So far: ${i.pulls} arm pulls, which the dots are drawn from, and ${i.contexts} bare contexts.`,`H_ν ${o.difficulty}. ${o.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${nt}.`],l=c=>v("p",{},...N(c,n));this.figures.replaceChildren(...a.filter(Boolean).map(l))}};var qe=`.stage {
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

.chart .knob-letter {
  fill: #fff;
  stroke: none;
  font-weight: 700;
  text-anchor: middle;
  pointer-events: none;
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
.stage:not([data-idea="samples"], [data-idea="known"]) .before-alpha,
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
`;var He="bai-lab.toured";function We(){try{return localStorage}catch{return{}}}var Mt=class{constructor(t){this.visit=t,this.invitation=R({},()=>this.go(0)),this.count=v("b"),this.text=v("span",{"aria-live":"polite"}),this.back=R({},()=>this.go(this.at-1),"Back"),this.next=R({class:"primary"},()=>this.go(this.at+1));let e=R({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=v("div",{class:"buttons"},this.back,this.next,e);this.node=v("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=o=>{let n={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[o.key];n!==void 0&&(o.preventDefault(),this.go(n))},this.invite()}invite(){let t=!We()[He];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t){this.run=t,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:o}=this.run,n=s[t]??null;this.at=t,this.node.hidden=!n,We()[He]="yes",this.invite(),this.visit(n),e&&(n?this.next:this.invitation).focus({preventScroll:!0}),n&&(this.count.textContent=`${t+1}/${s.length}`,this.text.replaceChildren(...N(n.text,o)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done")}};function Us(r){let t=r.flatMap(o=>o.frames),e=new Map(t.map(o=>[o.samples,o.spent])),s="";return[...e.keys()].sort((o,n)=>o-n).map(o=>{let n=r.map(c=>c.frames.findLastIndex(d=>d.samples<=o)),i=String(r.map((c,d)=>c.frames[n[d]].alive)),a=i!==s;s=i;let l=n.map((c,d)=>c+(c===r[d].frames.length-1));return{label:o?`${e.get(o)} samples`:"Ready",eventful:a,places:l}})}var Ut=class{constructor(t){this.root=t.appendChild(v("div",{class:"lab"})),this.transport=new Y(this.root,i=>this.show(i)),this.tour=new Mt(i=>this.visit(i)),this.bound=new G(()=>this.showFigures()),this.pen=new V(i=>this.preview(i)),this.sides=[],this.truthButton=R({},()=>this.reveal(!this.truthShown)),this.pinButton=R({},()=>this.send("pin",!this.data.comparison));let e=R({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(v("div",{class:"tools"},...s)),this.comparison=v("p",{class:"comparison","aria-live":"polite"}),this.row=v("div",{class:"sides"});let o=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(v("div",{class:"stage"},...o));let n=new ft(this.stage,this.transport,{title:()=>this.now.run.story.question,settle:()=>{for(let i of this.sides)i.picture.settle()}});e.before(n.node),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let i of this.ancestors())this.observer.observe(i)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=n=>e("drawn",n),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...N(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let a of this.sides)a.picture.destroy();let i=a=>s&&a===e.length-1?this.pen:null;this.sides=e.map((a,l)=>new $t(i(l),()=>this.showFigures())),this.row.replaceChildren(...this.sides.map(a=>a.node))}let o=e.length>1;this.stage.classList.toggle("pair",o),this.tour.invitation.hidden=o,o&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((i,a)=>{let l=i.run?.json===e[a]?i.run:new gt(e[a]);i.load(l,o&&["Pinned","Now"][a],t)});let n=this.sides.map(i=>i.run);this.transport.load(o?Us(n):pt(n[0].frames),this.data),this.tour.load(this.now.run)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,o)=>{s.show(e?.[o]??t,this.goal)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.truthButton.textContent=this.truthShown?"Hide the truth":"Show the truth",this.truthButton.title=this.data.live?"The truth is dashed. Drag it to change it.":""}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){let{frames:e,guess:s}=this.now.run,o=e[Math.min(t?.frame||1,e.length-1)];this.idea=t?.idea,this.goal=t?.fitted&&o.fitted||s.start,this.truthAsked=void 0,this.transport.seek(t?.frame??0),this.goal=void 0}preview({standing:t,refusal:e}){this.reveal(!0),t&&this.now.showStanding(t),this.now.say(e??"Let go to run it again.",e?"problem":"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Ke=X(Ut,ct,K,qe);var Gs={stage:[[Ke,r=>({runs:[JSON.stringify(r.stage)]})]],panels:[[xe,r=>r.cards],[Ne,r=>({json:JSON.stringify(r.player),hasStage:!0})]]},Gt=class{constructor(t,e="stage"){Object.assign(this,{host:t,view:e,unmounts:[]})}load(t,e){this.data=t,this.shared={bound:t.bound,run:String(Math.random()),opening:e},this.show(this.view)}show(t){t!==this.view&&this.clear(),this.view=t;let e=()=>this.host.appendChild(v("div",{style:"margin-bottom:0.5em"}));this.unmounts=Gs[t].map(([s,o],n)=>s({parentElement:this.host.children[n]??e(),data:{...o(this.data),...this.shared},setTriggerValue:(i,a)=>this.show(a)}))}clear(){for(let t of this.unmounts.splice(0))t();this.host.replaceChildren()}};function Ue(r,t,e){let s=new Gt(r,e);return s.clear(),s.load(t),()=>s.clear()}Ue(document.getElementById("lab"),JSON.parse(document.getElementById("data").textContent));
