// Built by scripts/bundle. Do not edit.
var P="http://www.w3.org/2000/svg";function v(t,e,n){for(let[o,r]of Object.entries(e))r!=null&&t.setAttribute(o,r);return t.append(...n.filter(o=>o!=null)),t}function l(t,e={},...n){return v(document.createElement(t),e,n)}function f(t,e={},...n){return v(document.createElementNS(P,t),e,n)}function x(t,e,...n){return Object.assign(l("button",t,...n),{onclick:e})}var I=6e4;function S(t,e){let n=URL.createObjectURL(t);l("a",{href:n,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(n),I)}var F=3200;function O(t){return new Blob([new XMLSerializer().serializeToString(t)],{type:"image/svg+xml"})}async function G(t,e){let n=l("img",{src:URL.createObjectURL(O(t))});await n.decode();let o=e/Math.max(n.width,n.height),[r,i]=[n.width,n.height].map(s=>Math.round(o*s)),a=l("canvas",{width:r,height:i});return a.getContext("2d").drawImage(n,0,0,r,i),URL.revokeObjectURL(n.src),a}function U(t){return(t.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var _={SVG:O,PNG:async t=>{let e=await G(t,F);return new Promise(n=>e.toBlob(n))}};function T(t,e){let n=Object.entries(_).map(([o,r])=>{let i=`Save as ${o}`;return x({"aria-label":i,title:i},async()=>S(await r(t()),`${U(e())}.${o.toLowerCase()}`),o)});return l("div",{class:"save","data-unsaved":""},...n)}var B=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],W=["font-size","font-weight","font-style","text-anchor"],q=new Set(["none","normal","butt","miter","nonzero","start","400"]),b=new Map;function d(t){if(!b.has(t)){let e=t.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],n=document.createElement("canvas").getContext("2d");n.fillStyle=t.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),n.fillRect(0,0,1,1),b.set(t,[...n.getImageData(0,0,1,1).data.slice(0,3),e[3]??1])}return b.get(t)}function p(t,e,n=1){if(e==="none"||e.startsWith("url("))return{[t]:e};let[o,r,i,a]=d(e),s=a*n;return{[t]:`rgb(${o},${r},${i})`,[`${t.replace("-color","")}-opacity`]:s<1?s.toFixed(3):null}}function N(t,e){let n=e.map(o=>[o,t.getPropertyValue(o)]);return Object.fromEntries(n.filter(([,o])=>o&&!q.has(o)))}function y(t){let e=t.textDecorationLine.includes("line-through");return{...N(t,W),"text-decoration":e?"line-through":null}}function E(t){return{...N(t,B),"shape-rendering":t.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...p("fill",t.fill,t.fillOpacity),...p("stroke",t.stroke,t.strokeOpacity)}}var A=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var m="#1b2330",X='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',K="button, input, select, title, style, [data-unsaved]",C="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",H=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,w=16,L=.33;function k(t,e){return!t.matches(K)&&e.display!=="none"&&e.opacity!=="0"}function R(t){if(t.nodeType===Node.TEXT_NODE)return t.data;if(!(t instanceof SVGElement))return null;let e=getComputedStyle(t),n=t.closest("defs, clipPath");if(!n&&(!k(t,e)||e.visibility==="hidden"))return null;let o=[...t.childNodes].map(R),r=t.matches(C)?{opacity:e.opacity}:E(e),i=f(t.localName,{},...o);for(let{name:s,namespaceURI:c,value:u}of t.attributes)H.test(s)||i.setAttributeNS(c,s,u);if(t.matches("stop")&&Object.assign(r,p("stop-color",e.stopColor)),t.matches("text, tspan")&&Object.assign(r,y(e)),t.matches("circle")&&e.r&&(r.r=Number.parseFloat(e.r)),t.matches("image")&&(r.style="image-rendering:pixelated"),e.transform!=="none"&&!t.matches("svg")&&!n){let s=t.parentNode.getScreenCTM().inverse().multiply(t.getScreenCTM());r.transform=`matrix(${[..."abcdef"].map(c=>s[c])})`}r.opacity==="1"&&(r.opacity=null);for(let[s,c]of Object.entries(r))c===null?i.removeAttribute(s):i.setAttribute(s,c);return t.matches("tspan.subscript")&&i.setAttribute("baseline-shift","sub"),t.matches("text")&&Y(t,i,e),e.paintOrder.startsWith("stroke")&&!t.matches(`tspan, ${C}`)?J(i):i}function Y(t,e,n){if(!t.querySelector("tspan[x]")&&e.textContent&&$(e,t.getComputedTextLength()),/central|middle/.test(n.dominantBaseline)){let r=`translate(0 ${L*Number.parseFloat(n.fontSize)})`;e.setAttribute("transform",`${e.getAttribute("transform")??""} ${r}`),e.removeAttribute("dominant-baseline")}}function J(t){let e=t.cloneNode(!0);for(let n of[t,...t.querySelectorAll("*")])n.setAttribute("stroke","none");return f("g",{},e,t)}function $(t,e){return t.setAttribute("textLength",e.toFixed(1)),t.setAttribute("lengthAdjust","spacingAndGlyphs"),t}function Q(t){let e=getComputedStyle(t.parentElement),n=new Range,o=[];for(let i of t.data.matchAll(/[^\s-]+-?|-/g)){n.setStart(t,i.index),n.setEnd(t,i.index+i[0].length);let{left:a,right:s,top:c,height:u}=n.getBoundingClientRect();o.at(-1)?.top!==c&&o.push({left:a,top:c,height:u,from:i.index}),Object.assign(o.at(-1),{right:s,to:n.endOffset})}let r={...y(e),...p("fill",e.color)};return o.map(({left:i,right:a,top:s,height:c,from:u,to:h})=>{let g=s+c/2+L*Number.parseFloat(e.fontSize);return $(f("text",{...r,x:i,y:g},t.data.slice(u,h)),a-i)})}function M(t){if(t.nodeType===Node.TEXT_NODE)return Q(t);if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!k(t,e)||e.visibility==="hidden")return[];let{x:n,y:o,width:r,height:i}=t.getBoundingClientRect(),a={x:n,y:o,width:r,height:i};if(t instanceof SVGElement){let u=R(t);for(let[h,g]of Object.entries({...a,overflow:"visible"}))u.setAttribute(h,g);return[u]}if(t.matches("canvas"))return[f("image",{...a,href:t.toDataURL()})];if(e.overflow==="hidden"&&r<=1)return[];let s={...a,rx:Math.min(Number.parseFloat(e.borderRadius)||0,i/2)},c=[...d(e.backgroundColor)[3]?[f("rect",{...s,...p("fill",e.backgroundColor)})]:[],...[...(t.shadowRoot??t).childNodes].flatMap(M)];return e.opacity==="1"?c:[f("g",{opacity:e.opacity},...c)]}function Z(t,e){let n=t.style.cssText;t.style.cssText+=`;color-scheme:light;color:${m};--st-text-color:${m};
    --st-background-color:#fff;--st-primary-color:#0067a5`;try{for(let o of t.getAnimations({subtree:!0}))o instanceof CSSTransition&&o.finish();return e()}finally{t.style.cssText=n}}function j(t){return Z(t.closest(".lab")??t,()=>{let e=t.getBoundingClientRect(),[n,o]=[e.x-w,e.y-w],[r,i]=[e.width,e.height].map(s=>Math.ceil(s+2*w)),a=[...t.childNodes].flatMap(M);return f("svg",{width:r,height:i,viewBox:`0 0 ${r} ${i}`,"font-family":X},f("rect",{width:r,height:i,fill:"#fff"}),f("g",{transform:`translate(${-n} ${-o})`},...a))})}var tt="#e3e6ec",et=30;function z(t){let e=[...document.querySelectorAll(".say:is(.headline, .heading, .subheading, .lead)")].filter(o=>o.offsetParent&&o.compareDocumentPosition(t)&Node.DOCUMENT_POSITION_FOLLOWING),n=e.findLast(o=>!o.matches(".lead"));return[...new Set([n,e.at(-1)])].filter(Boolean)}function nt(t){let e=t.cloneNode(!0);e.style.height=`${t.offsetHeight}px`;for(let i of e.querySelectorAll(".gridlayer path"))i.style.stroke=tt;for(let i of e.querySelectorAll(".main-svg"))i.style.background="none";for(let i of e.querySelectorAll(".legend .bg, .bglayer .bg"))i.remove();for(let i of e.querySelectorAll("text")){let a=d(i.style.fill||"rgb(0,0,0)").slice(0,3);Math.max(...a)-Math.min(...a)<et&&Object.assign(i.style,{fill:m,fillOpacity:1,opacity:1})}let n=z(t).map(i=>i.cloneNode(!0)),o=`position:fixed;left:200vw;top:0;display:grid;gap:.4rem;width:${t.offsetWidth}px`,r=l("div",{style:o},...n,e);r.style.fontFamily=getComputedStyle(t).fontFamily,document.body.append(r);try{return j(r)}finally{r.remove()}}function D(){if(window.chartWatcher)return;document.head.append(l("style",{},A));let t=document.getElementsByClassName("js-plotly-plot"),e=()=>{for(let n of t){if(n.querySelector(":scope > .save"))continue;let o=()=>z(n)[0]?.textContent??"";n.append(T(()=>nt(n),o))}};window.chartWatcher=new MutationObserver(e),window.chartWatcher.observe(document.body,{childList:!0,subtree:!0}),e()}var ot=300,rt=640,it=2500;function st({data:t,setTriggerValue:e}){let n=()=>{let r=[Math.round(Number.parseFloat(getComputedStyle(document.documentElement).fontSize)),window.innerWidth<rt];String(r)!==String(t.look)&&e("look",r)};window.onresize=()=>{clearTimeout(window.typeSizeTimer),window.typeSizeTimer=setTimeout(n,ot)},window.onresize()}function at({data:t,setTriggerValue:e}){let n=()=>{clearTimeout(window.idleTimer),t.chartsLoaded||(window.idleTimer=setTimeout(o,it))},o=()=>document.body.dataset.playing?n():e("idle",!0);window.onpointermove=window.onpointerdown=window.onkeydown=n,n()}function ct(t){let{turnsOfPage:e,presenting:n}=t.data,o=document.documentElement;if(n&&!o.classList.contains("presenting")&&document.activeElement?.blur(),o.classList.toggle("presenting",n),st(t),at(t),D(),e!==window.turnsOfPage)for(let r=t.parentElement.host;r;r=r.parentElement)r.scrollTop=0;window.turnsOfPage=e}export{ct as default};
