// Built by scripts/bundle. Do not edit.
var ot=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Dt="http://www.w3.org/2000/svg";function nt(e,t,o){for(let[n,i]of Object.entries(t))i!=null&&e.setAttribute(n,i);return e.append(...o.filter(n=>n!=null)),e}function k(e,t={},...o){return nt(document.createElement(e),t,o)}function v(e,t={},...o){return nt(document.createElementNS(Dt,e),t,o)}function B(e,t,...o){return Object.assign(k("button",e,...o),{onclick:t})}function z(e){return e.charAt(0).toUpperCase()+e.slice(1)}function st(e,t){let o=Object.keys(t).map(n=>n.replace("*","\\*"));return e.split(new RegExp(`(${o.join("|")})`))}function F(e,t){return st(e,t).map((o,n)=>{if(n%2===0)return o;let[i,r]=o.split("_");return k("abbr",{title:t[o]},i,r&&k("sub",{},r))})}function it(e,t){return st(e,t).map((o,n)=>{if(n%2===0)return o;let[i,r]=o.split("_"),a=r&&v("tspan",{class:"subscript"},r);return v("tspan",{class:"symbol"},v("title",{},t[o]),i,a)})}function L(e){return Number.parseFloat(getComputedStyle(e).fontSize)}function C(e,t){return e.length<=t?e:t<5?`${e.slice(0,Math.max(t-1,1))}…`:`${e.slice(0,t-3)}…${e.slice(-2)}`}function T(e,t,o){e.title.replaceChildren(...F(t,o)),e.plot.setAttribute("role","group"),e.plot.setAttribute("aria-label",t)}function $(e,t,o){return Math.min(Math.max(e,t),o)}function P(e){let t=e.filter(o=>o!=null);return[Math.min(...t),Math.max(...t)]}function at([e,t],o,n){let i=Math.max((t-e)*(.5+o),n/2);return[(e+t)/2-i,(e+t)/2+i]}function I(e){return Array.from({length:e},(t,o)=>(o+.5)/e)}function Pt(e){return`color-mix(in srgb, ${e} 72%, var(--st-text-color))`}function V(e,t,o){let[n,i]=P([e,t]),r=10**Math.floor(Math.log10((i-n)/o)),a=[1,2,5,10].map(h=>h*r).find(h=>(i-n)/h<=o),l=Math.ceil(n/a-1e-9),s=Math.floor(i/a+1e-9)-l+1;return Array.from({length:s},(h,d)=>(l+d)*a+0)}function D(e){let o={maximumSignificantDigits:5,notation:Math.abs(e)>=1e5?"compact":"standard"};return e.toLocaleString("en",o).replace("-","−")}var rt=document.createElement("canvas").getContext("2d"),X=class{constructor(t,o,n,i,r,a){Object.assign(this,i,{glossary:o,em:n,xRange:r,yRange:a}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:l,top:s,width:h,height:d}=this;this.back=v("g"),this.marks=v("svg",{x:l,y:s,width:h,height:d,viewBox:`${l} ${s} ${h} ${d}`}),this.front=v("g"),t.append(this.back,this.marks,this.front)}x(t){let[o,n]=this.xRange;return this.left+this.width*$((t-o)/(n-o),-1e3,1e3)}y(t){let[o,n]=this.yRange;return this.bottom-this.height*$((t-o)/(n-o),-1e3,1e3)}locate(t){let o=this.front.getScreenCTM().inverse(),n=new DOMPoint(t.clientX,t.clientY).matrixTransform(o),i=(n.x-this.left)/this.width,r=(this.bottom-n.y)/this.height,a=([l,s],h)=>l+(s-l)*h;return[a(this.xRange,i),a(this.yRange,r)]}trace(t,o){let n=(r,a)=>`${this.x(t[a]).toFixed(1)} ${this.y(r).toFixed(1)}`,i=r=>r===0||o[r-1]===null?"M":"L";return o.map((r,a)=>r===null?"":i(a)+n(r,a)).join("")}add(t,o,n=this.marks,...i){return n.appendChild(v(t,o,...i))}line(t,o,n,i=""){return this.add("path",{d:this.trace(t,o),stroke:n,class:`line ${i}`})}area(t,o,n,i,r){let a=`${this.trace([...t,...t.toReversed()],[...n,...o.toReversed()])}Z`;return this.add("path",{d:a,fill:i,opacity:r})}box(t,o,n,i){return`${this.trace([t,n,n,t],[o,o,i,i])}Z`}strip(t,o,n,i){return this.add("path",{d:this.box(t,this.yRange[0],o,this.yRange[1]),fill:n,opacity:i})}text(t,o,n,{anchor:i="middle",colour:r,kind:a="",layer:l=this.front}={}){let s={x:o,y:n,"text-anchor":i,class:a,style:r&&`fill:${Pt(r)}`};return this.add("text",s,l,...it(t,this.glossary))}measure(t){return this.font??=`700 ${.97*this.em}px ${getComputedStyle(this.front).fontFamily}`,rt.font=this.font,rt.measureText(t).width}fit(t,o){let n=this.measure(t);return n<=o?t:C(t,Math.floor(t.length*o/n))}wrap(t,o,n=1){let i=[];for(let r of t.split(/\s+/)){let a=`${i.at(-1)} ${r}`;i.length&&n*this.measure(a)<=o?i[i.length-1]=a:i.push(r)}return i.map(r=>this.fit(r,o/n))}within(t,o,n,i){let r=this.fit(t,this.width),a=this.measure(r)/2;return this.text(r,$(o,this.left+a,this.right-a),n,i)}labelRow(t,o,n){let i=[];for(let{text:r,x:a,...l}of t){let s=this.measure(r)*(l.kind==="tick"?.44:.5),h=$(a,this.left+s,this.right-s),d=([u,c])=>Math.abs(u-h)>c+s+.4*this.em;i.some(u=>u[2]===r)||2*s>this.width||!i.every(d)||(i.push([h,s,r]),this.text(r,h,o,{...l,layer:n}))}}labelColumn(t,o,n){let i=t[0]?.lines.length??1,r=Math.min(1.02*i*this.em,(this.height+this.em)/t.length),a=t.toSorted((s,h)=>s.y-h.y),l=a.map(s=>$(s.y,this.top,this.bottom));for(let s=1;s<l.length;s++)l[s]=Math.max(l[s],l[s-1]+r);for(let s=l.length-1;s>=0;s--)l[s]=Math.min(l[s],s===l.length-1?this.bottom:l[s+1]-r);a.forEach((s,h)=>{s.lines.forEach((d,m)=>{let u=l[h]+(m-(i-1)/2)*.95*this.em;this.text(d,o,u,{...s,anchor:n}).append(v("title",{},s.hint))})})}xAxis(t,{zero:o=0,scale:n=1}={}){this.baseline();let[i,r]=this.xRange.map(a=>o+n*a);for(let a of V(i,r,Math.max(2,this.width/(3.4*this.em)))){let l=this.x((a-o)/n);this.text(D(a),l,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis({zero:t=0,scale:o=1}={}){let[n,i]=this.yRange.map(r=>t+o*r);for(let r of V(n,i,Math.max(2.6,this.height/(2*this.em)))){let a=this.y((r-t)/o);this.add("path",{d:`M${this.left} ${a}H${this.right}`,class:"gridline"},this.back),this.text(D(r),this.left-.3*this.em,a,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,o){this.text(t,this.left+this.width/2,this.bottom+o*this.em,{kind:"tick"})}contextAxis({groups:t,story:o},{ticks:n=!1}={}){let i=this.bottom+.75*this.em;if(n){let l=this.fit(z(o.context),this.left-.8*this.em);this.text(l,0,i,{anchor:"start",kind:"tick strong"})}if(n&&!t.length){this.xAxis(null,{zero:o.low,scale:o.high-o.low});return}if(this.baseline(),!t.length){this.text(D(o.low),this.left,i,{kind:"tick",anchor:"start"}),this.text(D(o.high),this.right,i,{kind:"tick",anchor:"end"}),this.caption(this.fit(o.context,this.width-4*this.em),.75);return}let r=Math.ceil(t.length*2.2*this.em/this.width),a=Math.floor(r*this.width/t.length/(.48*this.em));I(t.length).forEach((l,s)=>{if(s%r)return;this.text(C(t[s],a),this.x(l),i,{kind:"tick"}).append(v("title",{},t[s]))})}},E=class extends X{constructor(t,o,{x:n,y:i,margin:r}){let a=L(t)||14,[l,s,h,d]=r.map(c=>c*a),m={top:l,left:d,right:Math.max(t.clientWidth-s,d+1),bottom:Math.max(t.clientHeight-h,l+1)},u=v("svg",{class:"chart"});t.replaceChildren(u),super(u,o,a,m,n,i)}static tickRoom({zero:t,scale:o},[n,i]=[0,1]){return .5+.44*Math.max(...V(t+o*n,t+o*i,30).map(a=>D(a).length))}};var _t=Symbol.for("bai-lab.wire"),Bt=2e3;function lt(e){let t=new Promise(o=>setTimeout(o,Bt));return Promise.race([document[_t]?.(e),t])}var U=class{constructor(t){this.show=t}async request(t){if(this.waiting=t,!this.asking){for(this.asking=!0;this.waiting;){let o=this.waiting;this.waiting=null,this.stale=!1;let n=await lt({drawing:o});n&&!this.stale&&this.show(n)}this.asking=!1}}cancel(){this.waiting=null,this.stale=!0}},Ft=400,It=10,G=class{constructor(t){this.arrived=t}follow(t,o){o?this.text=o:t!==this.run&&(this.text=null,this.run=t,this.fetch(t))}async fetch(t){for(let o=0;o<It;o++){await new Promise(i=>setTimeout(i,Ft));let n=t===this.run&&await lt({run:t});if(t!==this.run)return;if(n){this.text=n,this.arrived();return}}}stop(){this.run=null}},ct="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Ut=1.3,Gt=.04,Ht=3,H=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new U(t)})}};function q(e,t,o,n=e.front){let{floor:i=0,ceiling:r}=t,a=[...t.heights],l=o.focus?.id===t.id?o.focus.knot:Math.floor(a.length/2),s=!1,h=e.add("path",{class:"line preview",stroke:t.colour},n),d=e.add("circle",{class:"handle",r:.35*e.em,stroke:t.colour},n),m=v("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});m.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),m.append(v("title",{},`${t.name}: drag to reshape`)),n.append(m);function u(){m.setAttribute("d",e.trace(t.xs,a)),m.setAttribute("aria-valuenow",a[l].toFixed(2)),m.setAttribute("aria-valuemax",r.toFixed(2)),h.setAttribute("d",s?m.getAttribute("d"):""),d.setAttribute("cx",e.x(t.xs[l])),d.setAttribute("cy",e.y(a[l]))}function c(f){let b=$(f,i,r)-a[l];a.forEach((w,M)=>{let S=Math.exp(-(((M-l)/Ut)**2)/2);a[M]=$(w+b*(t.smooth?S:M===l),i,r)}),s=o.busy=!0}function p(){o.busy=!1,s&&o.previews.cancel(),s&&o.commit({curve:t.id,heights:a}),s=!1}function y(f){let b=t.xs.map(w=>Math.abs(w-f));return b.indexOf(Math.min(...b))}let g=null,x=null;m.addEventListener("touchstart",f=>f.preventDefault(),{passive:!1}),m.onpointerdown=f=>{m.setPointerCapture(f.pointerId),g=f,x=e.locate(f)},m.onpointermove=f=>{let[b,w]=e.locate(f);if((g&&Math.hypot(f.clientX-g.clientX,f.clientY-g.clientY))>Ht||g&&s){let[S,O]=[y(x[0]),y(b)],A=Math.max(Math.abs(O-S),1);for(let R=1;R<=A;R++)l=S+Math.sign(O-S)*R,c(x[1]+(w-x[1])*R/A);x=[b,w],o.previews.request({curve:t.id,heights:a})}l=y(b),u()},m.onlostpointercapture=()=>{g=null,p()},m.onkeydown=f=>{let b={ArrowLeft:-1,ArrowRight:1}[f.key],w={ArrowDown:-1,ArrowUp:1}[f.key];!b&&!w||(f.preventDefault(),b?l=$(l+b,0,a.length-1):c(a[l]+w*Gt*(r-i)),o.focus={id:t.id,knot:l},u())},m.onkeyup=p,m.onpointerenter=()=>d.classList.add("near"),m.onpointerleave=()=>d.classList.remove("near"),m.onfocus=()=>d.classList.toggle("held",m.matches(":focus-visible")),m.onblur=()=>{d.classList.remove("held"),o.repainting||(o.focus=null),p()},u(),o.focus?.id===t.id&&m.focus({preventScroll:!0})}var ht=`.lab {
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
`;function mt(e,...t){let o=new WeakMap;return n=>{let i=n.parentElement;if(!o.has(i)){let l=i instanceof ShadowRoot?i:i.attachShadow({mode:"open"}),s=l.appendChild(k("style",{},ht,...t));o.set(i,{sheet:s,view:new e(l)})}let{sheet:r,view:a}=o.get(i);return a.update(n),()=>{a.destroy(),r.remove(),o.delete(i)}}}var Vt=6e4;function pt(e,t){let o=URL.createObjectURL(e);k("a",{href:o,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(o),Vt)}var Xt=3200;function ft(e){return new Blob([new XMLSerializer().serializeToString(e)],{type:"image/svg+xml"})}async function qt(e,t){let o=k("img",{src:URL.createObjectURL(ft(e))});await o.decode();let n=t/Math.max(o.width,o.height),[i,r]=[o.width,o.height].map(l=>Math.round(n*l)),a=k("canvas",{width:i,height:r});return a.getContext("2d").drawImage(o,0,0,i,r),URL.revokeObjectURL(o.src),a}function Yt(e){return(e.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var Kt={SVG:ft,PNG:async e=>{let t=await qt(e,Xt);return new Promise(o=>t.toBlob(o))}};function dt(e,t){let o=Object.entries(Kt).map(([n,i])=>{let r=`Save as ${n}`;return B({"aria-label":r,title:r},async()=>pt(await i(e()),`${Yt(t())}.${n.toLowerCase()}`),n)});return k("div",{class:"save","data-unsaved":""},...o)}var Zt=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Jt=["font-size","font-weight","font-style","text-anchor"],Qt=new Set(["none","normal","butt","miter","nonzero","start","400"]),Y=new Map;function K(e){if(!Y.has(e)){let t=e.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],o=document.createElement("canvas").getContext("2d");o.fillStyle=e.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),o.fillRect(0,0,1,1),Y.set(e,[...o.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Y.get(e)}function j(e,t,o=1){if(t==="none"||t.startsWith("url("))return{[e]:t};let[n,i,r,a]=K(t),l=a*o;return{[e]:`rgb(${n},${i},${r})`,[`${e.replace("-color","")}-opacity`]:l<1?l.toFixed(3):null}}function ut(e,t){let o=t.map(n=>[n,e.getPropertyValue(n)]);return Object.fromEntries(o.filter(([,n])=>n&&!Qt.has(n)))}function Z(e){let t=e.textDecorationLine.includes("line-through");return{...ut(e,Jt),"text-decoration":t?"line-through":null}}function gt(e){return{...ut(e,Zt),"shape-rendering":e.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...j("fill",e.fill,e.fillOpacity),...j("stroke",e.stroke,e.strokeOpacity)}}var bt="#1b2330",te='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',ee="button, input, select, title, style, [data-unsaved]",xt="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",oe=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,J=16,wt=.33;function yt(e,t){return!e.matches(ee)&&t.display!=="none"&&t.opacity!=="0"}function vt(e){if(e.nodeType===Node.TEXT_NODE)return e.data;if(!(e instanceof SVGElement))return null;let t=getComputedStyle(e),o=e.closest("defs, clipPath");if(!o&&(!yt(e,t)||t.visibility==="hidden"))return null;let n=[...e.childNodes].map(vt),i=e.matches(xt)?{opacity:t.opacity}:gt(t),r=v(e.localName,{},...n);for(let{name:l,namespaceURI:s,value:h}of e.attributes)oe.test(l)||r.setAttributeNS(s,l,h);if(e.matches("stop")&&Object.assign(i,j("stop-color",t.stopColor)),e.matches("text, tspan")&&Object.assign(i,Z(t)),e.matches("circle")&&t.r&&(i.r=Number.parseFloat(t.r)),e.matches("image")&&(i.style="image-rendering:pixelated"),t.transform!=="none"&&!e.matches("svg")&&!o){let l=e.parentNode.getScreenCTM().inverse().multiply(e.getScreenCTM());i.transform=`matrix(${[..."abcdef"].map(s=>l[s])})`}i.opacity==="1"&&(i.opacity=null);for(let[l,s]of Object.entries(i))s===null?r.removeAttribute(l):r.setAttribute(l,s);return e.matches("tspan.subscript")&&r.setAttribute("baseline-shift","sub"),e.matches("text")&&ne(e,r,t),t.paintOrder.startsWith("stroke")&&!e.matches(`tspan, ${xt}`)?se(r):r}function ne(e,t,o){if(!e.querySelector("tspan[x]")&&t.textContent&&kt(t,e.getComputedTextLength()),/central|middle/.test(o.dominantBaseline)){let i=`translate(0 ${wt*Number.parseFloat(o.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${i}`),t.removeAttribute("dominant-baseline")}}function se(e){let t=e.cloneNode(!0);for(let o of[e,...e.querySelectorAll("*")])o.setAttribute("stroke","none");return v("g",{},t,e)}function kt(e,t){return e.setAttribute("textLength",t.toFixed(1)),e.setAttribute("lengthAdjust","spacingAndGlyphs"),e}function ie(e){let t=getComputedStyle(e.parentElement),o=new Range,n=[];for(let r of e.data.matchAll(/[^\s-]+-?|-/g)){o.setStart(e,r.index),o.setEnd(e,r.index+r[0].length);let{left:a,right:l,top:s,height:h}=o.getBoundingClientRect();n.at(-1)?.top!==s&&n.push({left:a,top:s,height:h,from:r.index}),Object.assign(n.at(-1),{right:l,to:o.endOffset})}let i={...Z(t),...j("fill",t.color)};return n.map(({left:r,right:a,top:l,height:s,from:h,to:d})=>{let m=l+s/2+wt*Number.parseFloat(t.fontSize);return kt(v("text",{...i,x:r,y:m},e.data.slice(h,d)),a-r)})}function Mt(e){if(e.nodeType===Node.TEXT_NODE)return ie(e);if(!(e instanceof Element))return[];let t=getComputedStyle(e);if(!yt(e,t)||t.visibility==="hidden")return[];let{x:o,y:n,width:i,height:r}=e.getBoundingClientRect(),a={x:o,y:n,width:i,height:r};if(e instanceof SVGElement){let h=vt(e);for(let[d,m]of Object.entries({...a,overflow:"visible"}))h.setAttribute(d,m);return[h]}if(e.matches("canvas"))return[v("image",{...a,href:e.toDataURL()})];if(t.overflow==="hidden"&&i<=1)return[];let l={...a,rx:Math.min(Number.parseFloat(t.borderRadius)||0,r/2)},s=[...K(t.backgroundColor)[3]?[v("rect",{...l,...j("fill",t.backgroundColor)})]:[],...[...(e.shadowRoot??e).childNodes].flatMap(Mt)];return t.opacity==="1"?s:[v("g",{opacity:t.opacity},...s)]}function re(e,t){let o=e.style.cssText;e.style.cssText+=`;color-scheme:light;color:${bt};--st-text-color:${bt};
    --st-background-color:#fff;--st-primary-color:#0067a5`;try{for(let n of e.getAnimations({subtree:!0}))n instanceof CSSTransition&&n.finish();return t()}finally{e.style.cssText=o}}function St(e){return re(e.closest(".lab")??e,()=>{let t=e.getBoundingClientRect(),[o,n]=[t.x-J,t.y-J],[i,r]=[t.width,t.height].map(l=>Math.ceil(l+2*J)),a=[...e.childNodes].flatMap(Mt);return v("svg",{width:i,height:r,viewBox:`0 0 ${i} ${r}`,"font-family":te},v("rect",{width:i,height:r,fill:"#fff"}),v("g",{transform:`translate(${-o} ${-n})`},...a))})}function $t(e){let t=k("h3"),o=k("div",{class:"plot"}),n=k("section",{class:`card ${e}`},t,o),i=()=>{let l=n.matches(":popover-open");n.popover=l?null:"auto",l||n.showPopover(),a.focus()},r={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},a=n.appendChild(B(r,i));return n.ontoggle=({newState:l})=>l==="closed"&&n.removeAttribute("popover"),n.append(dt(()=>St(n),()=>t.textContent)),{title:t,plot:o,node:n}}var At=`.cards {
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
`;function Ct({story:e},t){return C(z(e[t].replace(/^the /,"")),10)}function Q(e){let t=Math.max(...e),o=e.flatMap((n,i)=>n>=t*.999?[i]:[]);return o[Math.floor(o.length/2)]}function Rt(e,t,o){let{colours:n,groups:i}=t,r=t.uncovered.length>0;T(e,r?"The source misses the target":"Sampled here, judged there",t.glossary);let l=1.3*Math.max(...t.source,...t.target,1),s=new E(e.plot,t.glossary,{x:[0,1],y:[0,l],margin:[.2,.3,3.9,.3]}),h=I(t.source.length),d=1/h.length;if(r){let c=t.uncovered.map(y=>s.box(y*d,0,(y+1)*d,l)).join("");s.add("path",{d:c,class:"uncovered"});let p=$(s.x(h[t.uncovered[t.uncovered.length>>1]]),3*s.em,s.right-3*s.em);s.text("never sampled",p,s.bottom-.7*s.em,{kind:"strong"})}let m=[{id:"source",name:`${Ct(t,"source")} P_S`,offset:-.4},{id:"target",name:`${Ct(t,"target")} P_T`,offset:0}],u=m.map(({id:c,offset:p})=>{let y=t[c];if(i.length){let f=(b,w)=>s.box(h[w]+p*d,0,h[w]+(p+.4)*d,b);s.add("path",{d:y.map(f).join(""),fill:n[c],opacity:.85})}else s.area(h,h.map(()=>0),y,n[c],.22),s.line(h,y,n[c],"thick");if(i.length)return{x:s.x(p?.25:.75),y:s.top+.4*s.em};let g=Q(y);return{x:$(s.x(h[g]),s.left+2.2*s.em,s.right-2.2*s.em),y:Math.max(s.y(y[g])-.75*s.em,.6*s.em)}});if(Math.abs(u[0].x-u[1].x)<4.6*s.em&&Math.abs(u[0].y-u[1].y)<1.2*s.em){let c=$((u[0].x+u[1].x)/2,4.8*s.em,s.right-4.6*s.em),p=(u[0].x<=u[1].x?2.4:-2.4)*s.em;[u[0].x,u[1].x]=[c-p,c+p]}m.forEach(({id:c,name:p},y)=>{s.text(p,u[y].x,u[y].y,{colour:n[c],kind:"strong"})}),s.contextAxis(t),le(s,t,h);for(let{id:c,offset:p}of o?m:[]){let y=i.length?(p+.2)*d:0,x={xs:t.knots.x.map(f=>f+y),heights:t.knots[c],ceiling:l,smooth:!i.length};q(s,{id:c,name:`The ${c}`,colour:n[c],...x},o)}}function le(e,t,o){let[n,i]=P([...t.weight,-.3,.3]),[r,a]=[e.bottom+1.45*e.em,1.35*e.em],l=h=>r+a*(i-h)/(i-n),s=e.width/o.length*(t.groups.length?.4:.5);for(let[h,d]of[["source",-1],["target",1]]){let m=(u,c)=>u*d>0?`M${e.x(o[c])-s} ${l(0)}V${l(u)}h${2*s}V${l(0)}Z`:"";e.add("path",{d:t.weight.map(m).join(""),fill:t.colours[h],opacity:.6},e.back)}e.add("path",{d:`M${e.left} ${l(0)}H${e.right}`,class:"axis"},e.back),e.caption(`weight g*: ${t.weightRange}`,3.35)}function Et(e,t,o){let n=t.units.name==="reward"?"What each arm pays":`${z(C(t.units.name,16))}${t.units.symbol&&`, ${C(t.units.symbol,8)}`}`;T(e,n,t.glossary);let[i,r]=t.rewardRange,a=r-i,l=[.6,.3,1.4,E.tickRoom(t.units,t.rewardRange)-.3],s=new E(e.plot,t.glossary,{x:[0,1],y:[i-.01*a,r+.05*a],margin:l});s.yAxis(t.units),s.contextAxis(t);let h=I(t.source.length),d=[];t.arms.forEach((m,u)=>{let c=t.rewards[u];if(s.line(h,c,m.colour,m.muted?"thin":""),h.slice(0,t.groups.length).forEach((w,M)=>{s.add("circle",{cx:s.x(w),cy:s.y(c[M]),r:.2*s.em,fill:m.colour})}),m.muted)return;let p=s.fit(m.tag,Math.max(s.width/t.arms.length,3*s.em)),y=(.3*p.length+.3)*s.em,g=w=>({x:$(s.x(h[w]),s.left+y,s.right-y),y:s.y(c[w])-.6*s.em}),x=({x:w,y:M})=>d.every(S=>Math.abs(S.x-w)>2*y||Math.abs(S.y-M)>s.em),f=h.map((w,M)=>M).sort((w,M)=>c[M]-c[w]),b=[Q(c),...f].map(g).find(x)??g(Q(c));d.push(b),s.text(p,b.x,b.y,{colour:m.colour,kind:"strong"})}),(o?t.arms:[]).forEach(({name:m,colour:u},c)=>{let p={xs:t.knots.x,heights:t.knots.arms[c],floor:i,ceiling:r,smooth:!t.groups.length};q(s,{id:c,name:m,colour:u,...p},o)})}function Ot(e,t){let{value:o,note:n,hasBound:i,crossing:r}=t.difficulty,l=[...i?[["Lower bound",t.bound??"…",ct]]:[],...t.difficulty.yardsticks],{glossary:s,colours:h}=t;if(T(e,`Difficulty H_ν ${o}`,s),e.note??=e.node.insertBefore(k("p",{class:"note"}),e.plot),e.note.replaceChildren(...F(n,s)),e.yardsticks??=e.node.appendChild(k("dl")),e.yardsticks.replaceChildren(...l.map(([A,R,N])=>k("div",{title:N},k("dt",{},...F(A,s)),k("dd",{},R)))),!r){e.plot.replaceChildren();return}let d=[r.x[0],r.x.at(-1)],m=[-2*d[1],-2*d[0]],u=e.plot.clientHeight<6*L(e.plot),c=new E(e.plot,s,{x:d,y:m,margin:[.2,.2,u?.1:1.25,.2]}),p=c.em,y=r.meeting===null?m[1]-.06:m[1]+9,g=r.sums.map(A=>A??y);c.baseline(),u||c.caption("misfit allowed, ε →",.7),c.line(d,m.toReversed(),h.alpha,"thick"),c.line(r.x,g,h.pulls,"thick");let x=c.width>24*p,f=(A,R,N,W)=>c.text(A,N,W,{anchor:"end",colour:R,kind:"small strong"}),b=r.x[g.findIndex(A=>A>m[1]-1.2*p*(m[1]-m[0])/c.height)],w=c.right-1.3*p*c.width/c.height;if(f(x?"cost of finding α: 1/ε²":"α costs 1/ε²",h.alpha,w,c.bottom-.6*p),r.meeting===null){f("arms cost ∞",h.pulls,c.right,c.top+.9*p);return}let M=b===void 0?c.right:c.x(b)-.4*p;f(x?"cost of telling arms apart: S(ε)":"arms cost S(ε)",h.pulls,M,c.top+.4*p);let[S,O]=[c.x(r.meeting),c.y(-2*r.meeting)];c.add("circle",{cx:S,cy:O,r:.32*p,class:"meeting"},c.front),u||c.text("H_ν",S-.4*p,O-1.05*p,{kind:"strong"})}function Tt(e,t){let{title:o,sides:n}=t.flip;T(e,o,t.glossary);let i=L(e.plot),r=Math.max(...n.flatMap(g=>g.labels.map(x=>x.length))),a=Math.max(Math.floor(.39*e.plot.clientWidth/(.47*i)),r+7),l=t.arms.filter(g=>!g.muted),h=l.some(g=>g.name.length+r>a-1)&&l.length*2*i<e.plot.clientHeight-2*i,d=(g,x)=>{let[f,b]=[t.arms[x].name,n[g].labels[x]];return h?[C(f,a),b]:[`${f.length<a-r?f:C(t.arms[x].tag,a-r-1)}: ${b}`]},m=Math.max(...t.arms.flatMap((g,x)=>d(0,x).map(f=>f.length))),u=.4+(h?.5:.42)*m,c=at(P(n.flatMap(g=>g.means)),.06,.02*(t.rewardRange[1]-t.rewardRange[0])),p=new E(e.plot,t.glossary,{x:[0,1],y:c,margin:[.5,u,1.7,u]}),y=g=>n.some(x=>x.best.includes(g));t.arms.forEach(({colour:g},x)=>{p.line([0,1],n.map(f=>f.means[x]),g,y(x)?"thick":"thin")}),n.forEach(({means:g,best:x},f)=>{let[b,w]=[p.x(f),f?1:-1],M=t.colours[f?"target":"source"];p.add("path",{d:`M${b} ${p.top}V${p.bottom}`,stroke:M,class:"line"},p.back);let S=f?"start":"end",O=`in ${C(t.story[f?"target":"source"],Math.round(u/.45))}`;p.text(O,b-w*.7*p.em,p.bottom+1.05*p.em,{anchor:S,colour:M,kind:"strong"});let A=t.arms.flatMap(({name:R,colour:N,muted:W},_)=>{let et=x.includes(_),Lt=(et?.33:.17)*p.em;p.add("circle",{cx:b,cy:p.y(g[_]),r:Lt,fill:N},p.front);let jt=et?"strong":"small";return W?[]:[{lines:d(f,_),hint:R,y:p.y(g[_]),colour:N,kind:jt}]});p.labelColumn(A,b+w*.5*p.em,S)})}var Nt={populations:Rt,rewards:Et,flip:Tt,difficulty:Ot},tt=class{constructor(t){this.row=k("div",{class:"cards"}),this.root=t.appendChild(k("div",{class:"lab"},this.row)),this.pen=new H(o=>this.preview(o)),this.bound=new G(()=>this.paint()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:o}){if(String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(n=>({name:n,...$t(n)})),this.row.replaceChildren(...this.cards.map(n=>n.node));for(let n of this.cards)this.observer.observe(n.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t.run,t.bound),this.pen.commit=n=>o("drawn",n),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}preview(t){for(let o of this.cards.filter(({name:n})=>t[n]))Nt[o.name](o,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let o of this.cards)Nt[o.name](o,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.root.remove()}},ce=mt(tt,ot,At);export{ce as default};
