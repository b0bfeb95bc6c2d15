// Built by scripts/bundle. Do not edit.
var I="http://www.w3.org/2000/svg";function S(t,e,n){for(let[o,r]of Object.entries(e))r!=null&&t.setAttribute(o,r);return t.append(...n.filter(o=>o!=null)),t}function f(t,e={},...n){return S(document.createElement(t),e,n)}function c(t,e={},...n){return S(document.createElementNS(I,t),e,n)}function x(t,e,...n){return Object.assign(f("button",t,...n),{onclick:e})}var B=6e4;function O(t,e){let n=URL.createObjectURL(t);f("a",{href:n,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(n),B)}var G=3200;function E(t){return new Blob([new XMLSerializer().serializeToString(t)],{type:"image/svg+xml"})}async function U(t,e){let n=f("img",{src:URL.createObjectURL(E(t))});await n.decode();let o=e/Math.max(n.width,n.height),[r,i]=[n.width,n.height].map(a=>Math.round(o*a)),s=f("canvas",{width:r,height:i});return s.getContext("2d").drawImage(n,0,0,r,i),URL.revokeObjectURL(n.src),s}function W(t){return(t.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var q={SVG:E,PNG:async t=>{let e=await U(t,G);return new Promise(n=>e.toBlob(n))}};function C(t,e){let n=Object.entries(q).map(([o,r])=>{let i=`Save as ${o}`;return x({"aria-label":i,title:i},async()=>O(await r(t()),`${W(e())}.${o.toLowerCase()}`),o)});return f("div",{class:"save","data-unsaved":""},...n)}var V=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],X=["font-size","font-weight","font-style","text-anchor"],H=new Set(["none","normal","butt","miter","nonzero","start","400"]),g=new Map;function d(t){if(!g.has(t)){let e=t.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],n=document.createElement("canvas").getContext("2d");n.fillStyle=t.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),n.fillRect(0,0,1,1),g.set(t,[...n.getImageData(0,0,1,1).data.slice(0,3),e[3]??1])}return g.get(t)}function u(t,e,n=1){if(e==="none"||e.startsWith("url("))return{[t]:e};let[o,r,i,s]=d(e),a=s*n;return{[t]:`rgb(${o},${r},${i})`,[`${t.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}}function T(t,e){let n=e.map(o=>[o,t.getPropertyValue(o)]);return Object.fromEntries(n.filter(([,o])=>o&&!H.has(o)))}function h(t){let e=t.textDecorationLine.includes("line-through");return{...T(t,X),"text-decoration":e?"line-through":null}}function L(t){return{...T(t,V),"shape-rendering":t.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...u("fill",t.fill,t.fillOpacity),...u("stroke",t.stroke,t.strokeOpacity)}}var k=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
  border: 1px solid var(--outline);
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
  box-shadow: 0 0.1em 0.6em var(--shadow);
  font-size: 1em;
}

/* A small card has no room for them, so on a touch screen it must first be enlarged. */
@media (hover: none) {
  .card:not(:popover-open) > .save {
    display: none;
  }
}
`;var b=.33,N=.12,K=1;function y(t,e){return t.setAttribute("textLength",e.toFixed(1)),t.setAttribute("lengthAdjust","spacingAndGlyphs"),t}function w(t){return t.nodeType===Node.TEXT_NODE?!0:t instanceof HTMLElement&&getComputedStyle(t).display==="inline"}function A(t){if(t.nodeType!==Node.TEXT_NODE)return[...t.childNodes].flatMap(A);let e=getComputedStyle(t.parentElement),n=Number.parseFloat(e.fontSize),o={...h(e),...u("fill",e.color)},r=new Range;return[...t.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:i,index:s})=>{r.setStart(t,s),r.setEnd(t,s+i.length);let{left:a,right:l,top:p,height:m}=r.getBoundingClientRect();return m?{text:i,left:a,right:l,y:p+m/2+b*n,em:n,look:o}:[]})}function M(t){let e=[],n;for(let o of t.flatMap(A)){let r=(o.left-n?.right)/o.em,i=r>-N&&r<K;i||e.push({left:o.left,text:c("text",{x:o.left,y:o.y})});let s=Object.assign(e.at(-1),{right:o.right});i&&r>N&&s.text.lastChild.append(" "),(!i||o.look!==n.look)&&s.text.append(c("tspan",{...o.look,dy:i?o.y-n.y:null})),s.text.lastChild.append(o.text),n=o}return e.map(({text:o,left:r,right:i})=>y(o,i-r))}var J='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',Q="button, input, select, title, style, [data-unsaved]",R="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",Z=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,v=16;function $(t,e){return!t.matches(Q)&&e.display!=="none"&&e.opacity!=="0"}function j(t){if(t.nodeType===Node.TEXT_NODE)return t.data;if(!(t instanceof SVGElement))return null;let e=getComputedStyle(t),n=t.closest("defs, clipPath");if(!n&&(!$(t,e)||e.visibility==="hidden"))return null;let o=[...t.childNodes].map(j),r=t.matches(R)?{opacity:e.opacity}:L(e),i=c(t.localName,{},...o);for(let{name:a,namespaceURI:l,value:p}of t.attributes)Z.test(a)||i.setAttributeNS(l,a,p);if(t.matches("stop")&&Object.assign(r,u("stop-color",e.stopColor)),t.matches("text, tspan")&&Object.assign(r,h(e)),t.matches("circle")&&e.r&&(r.r=Number.parseFloat(e.r)),t.matches("image")&&(r.style="image-rendering:pixelated"),e.transform!=="none"&&!t.matches("svg")&&!n){let a=t.parentNode.getScreenCTM().inverse().multiply(t.getScreenCTM());r.transform=`matrix(${[..."abcdef"].map(l=>a[l])})`}r.opacity==="1"&&(r.opacity=null);for(let[a,l]of Object.entries(r))l===null?i.removeAttribute(a):i.setAttribute(a,l);return t.matches("tspan.subscript")&&i.setAttribute("baseline-shift","sub"),t.matches("text")&&tt(t,i,e),e.paintOrder.startsWith("stroke")&&!t.matches(`tspan, ${R}`)?et(i):i}function tt(t,e,n){if(!t.querySelector("tspan[x]")&&e.textContent&&y(e,t.getComputedTextLength()),/central|middle/.test(n.dominantBaseline)){let r=`translate(0 ${b*Number.parseFloat(n.fontSize)})`;e.setAttribute("transform",`${e.getAttribute("transform")??""} ${r}`),e.removeAttribute("dominant-baseline")}}function et(t){let e=t.cloneNode(!0);for(let n of[t,...t.querySelectorAll("*")])n.setAttribute("stroke","none");return c("g",{},e,t)}function z(t){let e=[...t.childNodes];return[...e.filter(n=>!w(n)).flatMap(nt),...M(e.filter(w))]}function nt(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!$(t,e)||e.visibility==="hidden")return[];let{x:n,y:o,width:r,height:i}=t.getBoundingClientRect(),s={x:n,y:o,width:r,height:i};if(t instanceof SVGElement){let p=j(t);for(let[m,F]of Object.entries({...s,overflow:"visible"}))p.setAttribute(m,F);return[p]}if(e.overflow==="hidden"&&r<=1)return[];let a={...s,rx:Math.min(Number.parseFloat(e.borderRadius)||0,i/2)},l=[...d(e.backgroundColor)[3]?[c("rect",{...a,...u("fill",e.backgroundColor)})]:[],...z(t)];return e.opacity==="1"?l:[c("g",{opacity:e.opacity},...l)]}function ot(t,e){t.classList.add("daylight");try{for(let n of t.getAnimations({subtree:!0}))n instanceof CSSTransition&&n.finish();return e()}finally{t.classList.remove("daylight")}}function D(t){return ot(t.closest(".lab")??t,()=>{let e=t.getBoundingClientRect(),[n,o]=[e.x-v,e.y-v],[r,i]=[e.width,e.height].map(a=>Math.ceil(a+2*v)),s=z(t);return c("svg",{width:r,height:i,viewBox:`0 0 ${r} ${i}`,"font-family":J},c("rect",{width:r,height:i,fill:"white"}),c("g",{transform:`translate(${-n} ${-o})`},...s))})}var rt=30;function P(t){let e=[...document.querySelectorAll(".say:is(.headline, .heading, .subheading, .lead)")].filter(o=>o.offsetParent&&o.compareDocumentPosition(t)&Node.DOCUMENT_POSITION_FOLLOWING),n=e.findLast(o=>!o.matches(".lead"));return[...new Set([n,e.at(-1)])].filter(Boolean)}function it(t){let e=t.cloneNode(!0);e.style.height=`${t.offsetHeight}px`;for(let i of e.querySelectorAll(".gridlayer path"))i.style.stroke="var(--rule)";for(let i of e.querySelectorAll(".main-svg"))i.style.background="none";for(let i of e.querySelectorAll(".legend .bg, .bglayer .bg"))i.remove();for(let i of e.querySelectorAll("text")){let s=d(i.style.fill||"rgb(0,0,0)").slice(0,3);Math.max(...s)-Math.min(...s)<rt&&Object.assign(i.style,{fill:"var(--light-ink)",fillOpacity:1,opacity:1})}let n=P(t).map(i=>i.cloneNode(!0)),o=`position:fixed;left:200vw;top:0;display:grid;gap:.4rem;width:${t.offsetWidth}px`,r=f("div",{style:o},...n,e);r.style.fontFamily=getComputedStyle(t).fontFamily,document.body.append(r);try{return D(r)}finally{r.remove()}}function _(){if(window.chartWatcher)return;document.head.append(f("style",{},k));let t=document.getElementsByClassName("js-plotly-plot"),e=()=>{for(let n of t){if(n.querySelector(":scope > .save"))continue;let o=()=>P(n)[0]?.textContent??"";n.append(C(()=>it(n),o))}};window.chartWatcher=new MutationObserver(e),window.chartWatcher.observe(document.body,{childList:!0,subtree:!0}),e()}var st=300,at=640,lt=2500;function ct({data:t,setTriggerValue:e}){let n=()=>{let r=[Math.round(Number.parseFloat(getComputedStyle(document.documentElement).fontSize)),window.innerWidth<at];String(r)!==String(t.look)&&e("look",r)};window.onresize=()=>{clearTimeout(window.typeSizeTimer),window.typeSizeTimer=setTimeout(n,st)},window.onresize()}function ft({data:t,setTriggerValue:e}){let n=()=>{clearTimeout(window.idleTimer),t.chartsLoaded||(window.idleTimer=setTimeout(o,lt))},o=()=>document.body.dataset.playing?n():e("idle",!0);window.onpointermove=window.onpointerdown=window.onkeydown=n,n()}function ut(t){let{turnsOfPage:e,presenting:n}=t.data,o=document.documentElement;if(n&&!o.classList.contains("presenting")&&document.activeElement?.blur(),o.classList.toggle("presenting",n),ct(t),ft(t),_(),e!==window.turnsOfPage)for(let r=t.parentElement.host;r;r=r.parentElement)r.scrollTop=0;window.turnsOfPage=e}export{ut as default};
