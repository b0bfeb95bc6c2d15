// Built by scripts/bundle. Do not edit.
var ce="http://www.w3.org/2000/svg";function Mt(r,t,e){for(let[s,o]of Object.entries(t))o!=null&&r.setAttribute(s,o);return r.append(...e.filter(s=>s!=null)),r}function w(r,t={},...e){return Mt(document.createElement(r),t,e)}function k(r,t={},...e){return Mt(document.createElementNS(ce,r),t,e)}function A(r,t,...e){return Object.assign(w("button",r,...e),{onclick:t})}function L(r){return r.charAt(0).toUpperCase()+r.slice(1)}var at=new WeakMap;function St(r,t){if(!at.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));at.set(t,new RegExp(`(${e.join("|")})`))}return r.split(at.get(t))}function T(r,t){return St(r,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return w("abbr",{title:t[e]},o,i&&w("sub",{},i))})}function Ct(r,t){return St(r,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),n=i&&k("tspan",{class:"subscript"},i);return k("tspan",{class:"symbol"},k("title",{},t[e]),o,n)})}function B(r){return Number.parseFloat(getComputedStyle(r).fontSize)}function ht(r,t){return r.length<=t?r:t<5?`${r.slice(0,Math.max(t-1,1))}…`:`${r.slice(0,t-3)}…${r.slice(-2)}`}var le=6e4;function I(r,t){let e=URL.createObjectURL(r);w("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),le)}var de=3200;function Rt(r){return new Blob([new XMLSerializer().serializeToString(r)],{type:"image/svg+xml"})}async function ct(r,t){let e=w("img",{src:URL.createObjectURL(Rt(r))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),n=w("canvas",{width:o,height:i});return n.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),n}function lt(r){return(r.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var pe={SVG:Rt,PNG:async r=>{let t=await ct(r,de);return new Promise(e=>t.toBlob(e))}};function At(r,t){let e=Object.entries(pe).map(([s,o])=>{let i=`Save as ${s}`;return A({"aria-label":i,title:i},async()=>I(await o(r()),`${lt(t())}.${s.toLowerCase()}`),s)});return w("div",{class:"save","data-unsaved":""},...e)}var Ot=2400,ue=720,me=3,fe=3;async function zt(r){let t=await ct(r,Ot),{width:e,height:s}=t,o=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let a=0,h=0;h<i.length;a++)a%4<3&&(i[h++]=o[a]);let n=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(n).blob()}}function Et(r,t){return[`<<${r}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function ge({width:r,height:t,colours:e},s){let[o,i]=[r,t].map(h=>(h*ue/Ot).toFixed(2)),n=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${r}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${o} ${i}]`,`/Contents ${s+1} 0 R${n}>>`],Et("",`q ${o} 0 0 ${i} 0 0 cm /Picture Do Q`),Et(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function Lt(r){let t=r.map((c,l)=>me+fe*l),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${r.length}/Kids[${t.map(c=>`${c} 0 R`).join(" ")}]>>`],...r.flatMap((c,l)=>ge(c,t[l]))].map((c,l)=>new Blob([`${l+1} 0 obj
`,...c,`
endobj
`])),s=new Blob([`%PDF-1.4
%éé
`]),o=s.size,i=e.map(({size:c})=>(o+=c,`${String(o-c).padStart(10,"0")} 00000 n 
`)),n=e.length+1,a=`xref
0 ${n}
0000000000 65535 f 
${i.join("")}`,h=`trailer
<</Size ${n}/Root 1 0 R>>
startxref
${o}
%%EOF
`;return new Blob([s,...e,a,h],{type:"application/pdf"})}var be=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],we=["font-size","font-weight","font-style","text-anchor"],xe=new Set(["none","normal","butt","miter","nonzero","start","400"]),dt=new Map;function pt(r){if(!dt.has(r)){let t=r.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=r.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),dt.set(r,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return dt.get(r)}function j(r,t,e=1){if(t==="none"||t.startsWith("url("))return{[r]:t};let[s,o,i,n]=pt(t),a=n*e;return{[r]:`rgb(${s},${o},${i})`,[`${r.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}}function Tt(r,t){let e=t.map(s=>[s,r.getPropertyValue(s)]);return Object.fromEntries(e.filter(([,s])=>s&&!xe.has(s)))}function H(r){let t=r.textDecorationLine.includes("line-through");return{...Tt(r,we),"text-decoration":t?"line-through":null}}function Nt(r){return{...Tt(r,be),"shape-rendering":r.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...j("fill",r.fill,r.fillOpacity),...j("stroke",r.stroke,r.strokeOpacity)}}var ut=.33,Pt=.12,ye=1;function mt(r,t){return r.setAttribute("textLength",t.toFixed(1)),r.setAttribute("lengthAdjust","spacingAndGlyphs"),r}function ft(r){return r.nodeType===Node.TEXT_NODE?!0:r instanceof HTMLElement&&getComputedStyle(r).display==="inline"}function Dt(r){if(r.nodeType!==Node.TEXT_NODE)return[...r.childNodes].flatMap(Dt);let t=getComputedStyle(r.parentElement),e=Number.parseFloat(t.fontSize),s={...H(t),...j("fill",t.color)},o=new Range;return[...r.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:i,index:n})=>{o.setStart(r,n),o.setEnd(r,n+i.length);let{left:a,right:h,top:c,height:l}=o.getBoundingClientRect();return l?{text:i,left:a,right:h,y:c+l/2+ut*e,em:e,look:s}:[]})}function jt(r){let t=[],e;for(let s of r.flatMap(Dt)){let o=(s.left-e?.right)/s.em,i=o>-Pt&&o<ye;i||t.push({left:s.left,text:k("text",{x:s.left,y:s.y})});let n=Object.assign(t.at(-1),{right:s.right});i&&o>Pt&&n.text.lastChild.append(" "),(!i||s.look!==e.look)&&n.text.append(k("tspan",{...s.look,dy:i?s.y-e.y:null})),n.text.lastChild.append(s.text),e=s}return t.map(({text:s,left:o,right:i})=>mt(s,i-o))}var Ft="#1b2330",ve='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',ke="button, input, select, title, style, [data-unsaved]",_t="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",$e=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,gt=16;function Bt(r,t){return!r.matches(ke)&&t.display!=="none"&&t.opacity!=="0"}function It(r){if(r.nodeType===Node.TEXT_NODE)return r.data;if(!(r instanceof SVGElement))return null;let t=getComputedStyle(r),e=r.closest("defs, clipPath");if(!e&&(!Bt(r,t)||t.visibility==="hidden"))return null;let s=[...r.childNodes].map(It),o=r.matches(_t)?{opacity:t.opacity}:Nt(t),i=k(r.localName,{},...s);for(let{name:a,namespaceURI:h,value:c}of r.attributes)$e.test(a)||i.setAttributeNS(h,a,c);if(r.matches("stop")&&Object.assign(o,j("stop-color",t.stopColor)),r.matches("text, tspan")&&Object.assign(o,H(t)),r.matches("circle")&&t.r&&(o.r=Number.parseFloat(t.r)),r.matches("image")&&(o.style="image-rendering:pixelated"),t.transform!=="none"&&!r.matches("svg")&&!e){let a=r.parentNode.getScreenCTM().inverse().multiply(r.getScreenCTM());o.transform=`matrix(${[..."abcdef"].map(h=>a[h])})`}o.opacity==="1"&&(o.opacity=null);for(let[a,h]of Object.entries(o))h===null?i.removeAttribute(a):i.setAttribute(a,h);return r.matches("tspan.subscript")&&i.setAttribute("baseline-shift","sub"),r.matches("text")&&Me(r,i,t),t.paintOrder.startsWith("stroke")&&!r.matches(`tspan, ${_t}`)?Se(i):i}function Me(r,t,e){if(!r.querySelector("tspan[x]")&&t.textContent&&mt(t,r.getComputedTextLength()),/central|middle/.test(e.dominantBaseline)){let o=`translate(0 ${ut*Number.parseFloat(e.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${o}`),t.removeAttribute("dominant-baseline")}}function Se(r){let t=r.cloneNode(!0);for(let e of[r,...r.querySelectorAll("*")])e.setAttribute("stroke","none");return k("g",{},t,r)}function Ht(r){let t=[...r.childNodes];return[...t.filter(e=>!ft(e)).flatMap(Ce),...jt(t.filter(ft))]}function Ce(r){if(!(r instanceof Element))return[];let t=getComputedStyle(r);if(!Bt(r,t)||t.visibility==="hidden")return[];let{x:e,y:s,width:o,height:i}=r.getBoundingClientRect(),n={x:e,y:s,width:o,height:i};if(r instanceof SVGElement){let c=It(r);for(let[l,d]of Object.entries({...n,overflow:"visible"}))c.setAttribute(l,d);return[c]}if(t.overflow==="hidden"&&o<=1)return[];let a={...n,rx:Math.min(Number.parseFloat(t.borderRadius)||0,i/2)},h=[...pt(t.backgroundColor)[3]?[k("rect",{...a,...j("fill",t.backgroundColor)})]:[],...Ht(r)];return t.opacity==="1"?h:[k("g",{opacity:t.opacity},...h)]}function Re(r,t){let e=r.style.cssText;r.style.cssText+=`;color-scheme:light;color:${Ft};--st-text-color:${Ft};
    --st-background-color:#fff;--st-primary-color:#0067a5`;try{for(let s of r.getAnimations({subtree:!0}))s instanceof CSSTransition&&s.finish();return t()}finally{r.style.cssText=e}}function Kt(r){return Re(r.closest(".lab")??r,()=>{let t=r.getBoundingClientRect(),[e,s]=[t.x-gt,t.y-gt],[o,i]=[t.width,t.height].map(a=>Math.ceil(a+2*gt)),n=Ht(r);return k("svg",{width:o,height:i,viewBox:`0 0 ${o} ${i}`,"font-family":ve},k("rect",{width:o,height:i,fill:"#fff"}),k("g",{transform:`translate(${-e} ${-s})`},...n))})}var K=class{constructor(t,e,{title:s,settle:o}){Object.assign(this,{element:t,transport:e,title:s,settle:o});let i="Save as PDF, a page per round";this.choices=At(()=>this.take(),s),this.pdf=A({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=A({},()=>this.open(this.choices.hidden),"Save"),this.node=w("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),Kt(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},o]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),o.push(await zt(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),I(Lt(o),`${lt(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};var Ut=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;function C(r,t,e){return Math.min(Math.max(r,t),e)}function bt(r){let t=r.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function N(r){return Array.from({length:r},(t,e)=>(e+.5)/r)}function Ee(r){return`color-mix(in srgb, ${r} 72%, var(--st-text-color))`}function qt(r,t,e){let[s,o]=bt([r,t]),i=10**Math.floor(Math.log10((o-s)/e)),n=[1,2,5,10].map(c=>c*i).find(c=>(o-s)/c<=e),a=Math.ceil(s/n-1e-9),h=Math.floor(o/n+1e-9)-a+1;return Array.from({length:h},(c,l)=>(a+l)*n+0)}function U(r){let e={maximumSignificantDigits:5,notation:Math.abs(r)>=1e5?"compact":"standard"};return r.toLocaleString("en",e).replace("-","−")}var Wt=document.createElement("canvas").getContext("2d"),z=class{constructor(t,e,s,o,i,n){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:n}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:h,width:c,height:l}=this;this.back=k("g"),this.marks=k("svg",{x:a,y:h,width:c,height:l,viewBox:`${a} ${h} ${c} ${l}`}),this.front=k("g"),t.append(this.back,this.marks,this.front)}x(t){let[e,s]=this.xRange;return this.left+this.width*C((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*C((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,n=([a,h],c)=>a+(h-a)*c;return[n(this.xRange,o),n(this.yRange,i)]}trace(t,e){let s=(i,n)=>`${this.x(t[n]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,n)=>i===null?"":o(n)+s(i,n)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(k(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let n=`${this.trace([...t,...t.toReversed()],[...s,...e.toReversed()])}Z`;return this.add("path",{d:n,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:n="",layer:a=this.front}={}){let h={x:e,y:s,"text-anchor":o,class:n,style:i&&`fill:${Ee(i)}`};return this.add("text",h,a,...Ct(t,this.glossary))}measure(t){return this.font??=`700 ${.97*this.em}px ${getComputedStyle(this.front).fontFamily}`,Wt.font=this.font,Wt.measureText(t).width}fit(t,e){let s=this.measure(t);return s<=e?t:ht(t,Math.floor(t.length*e/s))}wrap(t,e,s=1){let o=[];for(let i of t.split(/\s+/)){let n=`${o.at(-1)} ${i}`;o.length&&s*this.measure(n)<=e?o[o.length-1]=n:o.push(i)}return o.map(i=>this.fit(i,e/s))}within(t,e,s,o){let i=this.fit(t,this.width),n=this.measure(i)/2;return this.text(i,C(e,this.left+n,this.right-n),s,o)}labelRow(t,e,s){let o=[];for(let{text:i,x:n,...a}of t){let h=this.measure(i)*(a.kind==="tick"?.44:.5),c=C(n,this.left+h,this.right-h),l=([p,m])=>Math.abs(p-c)>m+h+.4*this.em;o.some(p=>p[2]===i)||2*h>this.width||!o.every(l)||(o.push([c,h,i]),this.text(i,c,e,{...a,layer:s}))}}labelColumn(t,e,s){let o=t[0]?.lines.length??1,i=Math.min(1.02*o*this.em,(this.height+this.em)/t.length),n=t.toSorted((h,c)=>h.y-c.y),a=n.map(h=>C(h.y,this.top,this.bottom));for(let h=1;h<a.length;h++)a[h]=Math.max(a[h],a[h-1]+i);for(let h=a.length-1;h>=0;h--)a[h]=Math.min(a[h],h===a.length-1?this.bottom:a[h+1]-i);n.forEach((h,c)=>{h.lines.forEach((l,d)=>{let p=a[c]+(d-(o-1)/2)*.95*this.em;this.text(l,e,p,{...h,anchor:s}).append(k("title",{},h.hint))})})}xAxis(t,{zero:e=0,scale:s=1}={}){this.baseline();let[o,i]=this.xRange.map(n=>e+s*n);for(let n of qt(o,i,Math.max(2,this.width/(3.4*this.em)))){let a=this.x((n-e)/s);this.text(U(n),a,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis({zero:t=0,scale:e=1}={}){let[s,o]=this.yRange.map(i=>t+e*i);for(let i of qt(s,o,Math.max(2.6,this.height/(2*this.em)))){let n=this.y((i-t)/e);this.add("path",{d:`M${this.left} ${n}H${this.right}`,class:"gridline"},this.back),this.text(U(i),this.left-.3*this.em,n,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){this.text(t,this.left+this.width/2,this.bottom+e*this.em,{kind:"tick"})}contextAxis({groups:t,story:e},{ticks:s=!1}={}){let o=this.bottom+.75*this.em;if(s){let a=this.fit(L(e.context),this.left-.8*this.em);this.text(a,0,o,{anchor:"start",kind:"tick strong"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}if(this.baseline(),!t.length){this.text(U(e.low),this.left,o,{kind:"tick",anchor:"start"}),this.text(U(e.high),this.right,o,{kind:"tick",anchor:"end"}),this.caption(this.fit(e.context,this.width-4*this.em),.75);return}let i=Math.ceil(t.length*2.2*this.em/this.width),n=Math.floor(i*this.width/t.length/(.48*this.em));N(t.length).forEach((a,h)=>{if(h%i)return;this.text(ht(t[h],n),this.x(a),o,{kind:"tick"}).append(k("title",{},t[h]))})}};var Oe=Symbol.for("bai-lab.wire"),ze=2e3;function Gt(r,t){let e=new Promise(s=>setTimeout(s,ze));return Promise.race([document[Oe]?.(r).then(t)??e,e])}var q=class{constructor(t){Object.assign(this,{show:t,moves:0,shown:0})}async request(t){if(this.drawing=t,this.moves++,!this.asking){for(this.asking=!0;this.shown<this.moves;){let e=this.moves;await Gt({drawing:this.drawing},s=>{e<=this.shown||(this.shown=e,this.show(s))})}this.asking=!1}}cancel(){this.shown=this.moves}},Le=400,Te=10,W=class{constructor(t){this.arrived=t}follow(t,e){e?this.text=e:t!==this.run&&(this.text=null,this.run=t,this.fetch(t))}async fetch(t){for(let e=0;e<Te;e++){if(await new Promise(s=>setTimeout(s,Le)),t!==this.run||this.text)return;await Gt({run:t},s=>{t===this.run&&(this.text=s,this.arrived())})}}stop(){this.run=null}},Xt="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Ne=1.3,Pe=.04,De=3,G=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new q(t)})}};function X(r,t,e,s=r.front){let{floor:o=0,ceiling:i}=t,n=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(n.length/2),h=!1,c=r.add("path",{class:"line preview",stroke:t.colour},s),l=r.add("circle",{class:"handle",r:.35*r.em,stroke:t.colour},s),d=k("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});d.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),d.append(k("title",{},`${t.name}: drag to reshape`)),s.append(d);function p(){d.setAttribute("d",r.trace(t.xs,n)),d.setAttribute("aria-valuenow",n[a].toFixed(2)),d.setAttribute("aria-valuemax",i.toFixed(2)),c.setAttribute("d",h?d.getAttribute("d"):""),l.setAttribute("cx",r.x(t.xs[a])),l.setAttribute("cy",r.y(n[a]))}function m(v){let f=C(v,o,i)-n[a];n.forEach((y,b)=>{let R=Math.exp(-(((b-a)/Ne)**2)/2);n[b]=C(y+f*(t.smooth?R:b===a),o,i)}),h=e.busy=!0}function g(){e.busy=!1,h&&e.previews.cancel(),h&&e.commit({curve:t.id,heights:n}),h=!1}function $(v){let f=t.xs.map(y=>Math.abs(y-v));return f.indexOf(Math.min(...f))}let x=null,u=null;d.addEventListener("touchstart",v=>v.preventDefault(),{passive:!1}),d.onpointerdown=v=>{d.setPointerCapture(v.pointerId),x=v,u=r.locate(v)},d.onpointermove=v=>{let[f,y]=r.locate(v);if((x&&Math.hypot(v.clientX-x.clientX,v.clientY-x.clientY))>De||x&&h){let[R,E]=[$(u[0]),$(f)],M=Math.max(Math.abs(E-R),1);for(let S=1;S<=M;S++)a=R+Math.sign(E-R)*S,m(u[1]+(y-u[1])*S/M);u=[f,y],e.previews.request({curve:t.id,heights:n})}a=$(f),p()},d.onlostpointercapture=()=>{x=null,g()},d.onkeydown=v=>{let f={ArrowLeft:-1,ArrowRight:1}[v.key],y={ArrowDown:-1,ArrowUp:1}[v.key];!f&&!y||(v.preventDefault(),f?a=C(a+f,0,n.length-1):m(n[a]+y*Pe*(i-o)),e.focus={id:t.id,knot:a},p())},d.onkeyup=g,d.onpointerenter=()=>l.classList.add("near"),d.onpointerleave=()=>l.classList.remove("near"),d.onfocus=()=>l.classList.toggle("held",d.matches(":focus-visible")),d.onblur=()=>{l.classList.remove("held"),e.repainting||(e.focus=null),g()},p(),e.focus?.id===t.id&&d.focus({preventScroll:!0})}var Yt=`.lab {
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
`;function Vt(r,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),h=a.appendChild(w("style",{},Yt,...t));e.set(o,{sheet:h,view:new r(a)})}let{sheet:i,view:n}=e.get(o);return n.update(s),()=>{n.destroy(),i.remove(),e.delete(o)}}}var Zt=`.transport {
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
`;var _e="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function Jt(r,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=r},o=i=>{document[e]?.isConnected||s();let n=document[e]===r&&t[i.key];if(!n||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(_e);a&&!(r.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),n())};return r.addEventListener("pointerdown",s),r.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var Qt=1800,Be=18e3,Y=[1,2,.5],Ie={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},te=Symbol.for("bai-lab.step");function V(r){return k("svg",{viewBox:"0 0 16 16","aria-hidden":!0},k("path",{d:Ie[r]}))}var Z=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:Y[0]}),this.toggle=A({class:"play"},()=>this.playOrPause()),this.pace=A({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=w("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=w("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=w("div",{class:"transport"},this.toggle,A({"aria-label":"Step back"},s,V("back")),A({"aria-label":"Step forward"},o,V("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=Jt(t,i),this.pause()}load(t,{run:e,opening:s}){let o=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,n=!this.steps&&document[te];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||o&&!i?this.go(t.length-1):i?this.go(n?.run===this.run?n.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=C(t,0,this.steps.length-1),document[te]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(Qt,Be/this.steps.length),s=this.steps[this.step].eventful?1.4*Qt:e;this.timer||this.toggle.replaceChildren(V("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(V("play"),"Play")}changeSpeed(){this.speed=Y[(Y.indexOf(this.speed)+1)%Y.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function ee(r){return[...r.map(({t:e,alive:s,line:o},i)=>({label:e?`Round ${e} of ${r.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(r[i-1]?.alive)})),{label:"Verdict"}]}function _(r,t){let e=0;for(let s=0;s<r.length;s++)e+=r[s]*t[s];return e}function He(r){return new Float32Array(Uint8Array.from(atob(r),t=>t.charCodeAt(0)).buffer)}function wt(r,t){return Math.hypot(...r.map((e,s)=>e-t[s]))}function Ke({logs:r,source:t,ends:e,alphas:s,table:o},i){if(e)return e[0].map((l,d)=>l+i[0]*(e[1][d]-l));if(o){let l=s.map(d=>wt(d,i));return o[l.reduce((d,p,m)=>p<l[d]?m:d,0)]}let n=r[0].map((l,d)=>i.reduce((p,m,g)=>p+m*r[g+1][d],l)),a=Math.max(...n),h=n.map(l=>Math.exp(l-a)),c=_(h,t);return h.map(l=>l/c)}var J=class{constructor(t){Object.assign(this,JSON.parse(t),{json:t}),this.rows=this.rows.map(He)}weights(t){let{first:e,recipe:s}=this.guess;return e&&t.every(o=>o===0)?e:Ke(s,t)}means(t,e){return t.arms?.map(s=>this.centre+_(this.rows[s],e))??null}shares(t,e){let s=this.rows[t.shares]??this.source.map(o=>o/e.length);return e.map((o,i)=>o*s[i])}leader(t,e){let s=this.means(t,e);return s?.indexOf(Math.max(...s))??null}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((o,i)=>i).filter(o=>e.alive[o]||s.alive[o])}isPossible(t,e){let s=o=>e.every((i,n)=>o[n]<=i&&i<=o[n+e.length]);return this.regions[t.region].some(s)}level(t){let{zero:e,scale:s,decimals:o,suffix:i}=this.units,n={minimumFractionDigits:o,maximumFractionDigits:o};return this.format??=new Intl.NumberFormat("en",{...n,signDisplay:"negative"}),this.format.format(e+s*t).replace("-","−")+i}};var Ue={1:240,2:40},se={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},qe=120,We=26;function oe(r){let t=[];return r.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/r.length}),t.at(-1).to=(s+1)/r.length}),t}var Q=class{constructor(t,e,s,o,i){this.run=e,this.node=t.appendChild(k("g",{class:"part-alpha"})),this.chart=new z(this.node,e.glossary,s,o,[0,1],[0,1]);let{chart:n}=this;this.ground=n.add("g",{},n.front),this.labels=n.add("g",{},n.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=n.add("circle",a,n.front);let h={x:o.left-s,y:o.top-s,width:n.width+2*s},c={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},l={...h,height:n.height+2*s,class:"guess",...c};this.grip=n.add("rect",l,n.front),this.listen(i)}listen(t){let{grip:e,chart:s}=this,{dimension:o}=this.run.guess,i=Ue[o],n=h=>t(h.map(c=>Math.round(C(c,0,1)*i)/i)),a=h=>n(s.locate(h).slice(0,o));e.onpointerdown=h=>{e.setPointerCapture(h.pointerId),a(h)},e.onpointermove=h=>e.hasPointerCapture(h.pointerId)&&a(h),e.onkeydown=h=>{if(!se[h.key])return;h.preventDefault();let[c,l]=se[h.key],d=l*(o===1&&!h.shiftKey?4:1)/i;n(this.alpha.map((p,m)=>m===Math.min(c,o-1)?p+d:p))}}leaders(t,e){return this.weights??=e.map(s=>this.run.weights(s)),this.weights.map(s=>this.run.leader(this.run.frames[t],s))}point(t,e){this.alpha=t;let s=this.run.isPossible(e,t);this.knob.setAttribute("cx",this.chart.x(t[0])),this.knob.setAttribute("cy",this.chart.y(t[1]??.5)),this.grip.setAttribute("aria-valuenow",t[0]);let o=`${t.map(i=>i.toFixed(4)).join(", ")}: ${s?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",o)}},tt=class extends Q{showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:n,top:a,bottom:h}=e,{guess:c,colours:l}=s;o.replaceChildren(),i.replaceChildren();let d=(M,S,O,P=a,F=e.height)=>{let D=Math.max(e.x(S)-e.x(M),.3*n),kt=e.x((M+S)/2)-D/2;e.add("rect",{x:kt,y:P,width:D,height:F,rx:.15*n,...O},o)},p={x:0,y:a-1.8*n,width:e.right+.7*n,rx:.5*n};e.add("rect",{...p,height:e.height+3.35*n,class:"desk"},o),d(0,1,{class:"ruled-out"});let m=c.ignored?[]:s.regions[s.frames[t].region];for(let[M,S]of m)d(M,S,{fill:l.alpha,class:"possible"});let $=oe(this.leaders(t,N(qe).map(M=>[M]))).flatMap(({value:M,from:S,to:O})=>{if(M===null)return[];let{name:P,tag:F,colour:D}=s.arms[M];d(S,O,{fill:D},a-.5*n,.22*n);let $t=[`${P} leads for these α`,`${P} leads`,F].find(he=>e.measure(he)<e.x(O)-e.x(S));return $t?[{text:$t,x:e.x((S+O)/2),colour:D}]:[]});e.labelRow($,a-1.15*n,i);let x=(M,S)=>e.add("path",{d:`M${e.x(M)} ${a}V${h+.25*n}`,class:S},o);c.neutral&&x(c.start[0],"true-mark solid"),c.truth&&x(c.truth[0],"true-mark truth-only");let u=m.toSorted((M,S)=>S[1]-S[0]-(M[1]-M[0]))[0],v=u&&u[1]-u[0]>.999,[f,y]=c.ends,b=[u&&{text:v?"nothing ruled out yet":"still possible",x:e.x(v?.55:(u[0]+u[1])/2),colour:l.alpha,kind:"strong"},c.ignored&&{text:`${s.algorithm} never looks at α`,x:e.x(.6)},c.neutral&&{text:"no reweighting",x:e.x(c.start[0]),kind:"tick"},...[" counts more",""].flatMap(M=>[y&&{text:`${y}${M} →`,x:e.right,kind:"tick"},f&&{text:`← ${f}${M}`,x:e.left,kind:"tick"}]),...N(m.length?12:0).filter(M=>m.every(([S,O])=>M<S-.06||M>O+.06)).map(M=>({text:"ruled out",x:e.x(M),kind:"tick"}))].filter(Boolean),R=c.truth?[{text:"true α*",x:e.x(c.truth[0]),kind:"strong"}]:[];for(let[M,S]of Object.entries({"no-truth":b,"truth-only":[...R,...b]}))e.labelRow(S,h+.95*n,e.add("g",{class:M},i));let E=e.wrap("Your guess α",e.left-1.2*n);E.forEach((M,S)=>{let O=(a+h)/2+(S-(E.length-1)/2)*1.05*n;e.text(M,.5*n,O,{anchor:"start",colour:l.target,kind:"strong",layer:i})})}},et=class extends Q{showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:n}=e;o.replaceChildren(),i.replaceChildren();let a=N(We),h=this.leaders(t,a.flatMap(y=>a.map(b=>[b,y]))),c=s.arms.map(()=>"");a.forEach((y,b)=>{let R=h.slice(b*a.length,(b+1)*a.length);for(let{value:E,from:M,to:S}of oe(R).filter(O=>O.value!==null))c[E]+=e.box(M,b/a.length,S,(b+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},o),c.forEach((y,b)=>{e.add("path",{d:y,fill:s.arms[b].colour,class:"territory"},o)});let l=s.guess.ignored?[]:s.regions[s.frames[t].region],d=[[0,0,1,1],...l].map(y=>e.box(...y)).join("");e.add("path",{d,class:"veil"},o);let{target:p}=s.colours,m=(y,b,R,E)=>e.text(y,b,R,{layer:i,...E});m("Your guess α",e.left,e.top-.7*n,{anchor:"start",colour:p,kind:"strong"});let g=(y,b)=>y.find(R=>.88*e.measure(R)<b)??"",$=g(["bright: still possible","bright: possible"],e.width-6*n);m($,e.right,e.top-.7*n,{anchor:"end",kind:"tick"});let x=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,u=g([`${x}; colour: who leads`,x],e.width);if(m(u,e.x(.5),e.bottom+.7*n,{kind:"tick"}),!s.guess.truth)return;let[v,f]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:v,cy:f,r:.2*n,class:"meeting truth-only"},i),m("α*",v+.8*n,f-.5*n,{anchor:"start",kind:"strong truth-only"})}};var Ge=4;function ie(r,t){let e=Math.sin(12.9898*r+78.233*t)*43758.5453;return e-Math.floor(e)}var xt=class{constructor(t,e,s,o,i){Object.assign(this,{run:e,arm:s,em:o,across:i,colour:e.arms[s].colour}),this.node=t.appendChild(k("g",{class:"lane","data-arm":s})),this.node.append(k("title",{},e.arms[s].name))}build(t,e){let{run:s,arm:o,em:i,across:n}=this;this.height=t,this.node.replaceChildren(this.node.firstChild);let a=Math.min(.45*i,t/5),h={x:n.left,y:a/3,width:n.right-n.left,rx:.3*i};this.node.append(k("rect",{...h,height:t-a/1.5,class:"ground"}));let c=s.yesNo?0:1.5*s.sigma,[l,d]=[s.rewardRange[0]-c,s.rewardRange[1]+c],p={...n,top:a,bottom:t-a},m=s.units.scale>0?[l,d]:[d,l],g=new z(this.node,s.glossary,i,p,[0,1],m);this.chart=g,this.radius=C(t/19,.11*i,.27*i)*Math.min(1,g.width/(24*i))**.5,this.dots=this.drawDots();let $=g.add("g",{class:"truth-only"},g.front),x=g.trace(N(s.source.length),s.rewards[o]);if(g.add("path",{d:x,class:"line dashed",stroke:"currentColor"},$),e&&t>i){let u={xs:s.knots.x,heights:s.knots.arms[o],smooth:!s.groups.length},v={floor:s.rewardRange[0],ceiling:s.rewardRange[1]},f={id:o,name:s.arms[o].name,colour:this.colour,...u,...v};X(g,f,e,$)}this.words=g.add("g",{},g.front),this.bar=g.add("g",{class:"estimate"},g.front),this.shown=null}drawDots(){let{run:t,arm:e,chart:s}=this,[o,i,n]=t.dots[e],a=t.groups.length?.8:1,h=s.add("g",{class:"dots"},s.front);return o.map((c,l)=>{let d=(i[l]+.5+a*(ie(l,e)-.5))/t.source.length,p=n[l]>.5==t.units.scale>0,m=t.yesNo?s.top+s.height*((p?.04:.58)+.38*ie(l,e+.5)):C(s.y(n[l]),s.top,s.bottom),g=t.yesNo&&!p?"dot no":"dot";return{node:s.add("circle",{cx:s.x(d),cy:m,class:g},h),round:c,cell:i[l]}})}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:o,em:i,height:n,words:a}=this,{t:h,alive:c}=e.frames[t];this.tint=c[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!c[s]);for(let{node:v,round:f}of this.dots)v.classList.toggle("due",f>Math.max(h,1));if(a.replaceChildren(),n<1.05*i)return;let l=o.left-.4*i,{name:d,tag:p}=e.arms[s],m=!c[s]&&n>2.4*i,g=o.wrap(c[s]||m?d:`✕ ${d}`,l),$=c[s]||m?p:`✕ ${p}`,u=[...g.length<=Math.max(Math.floor(n/(1.1*i))-m,1)?g:[$],...m?["✕ out"]:[]];u.forEach((v,f)=>{let y=n/2+(f-(u.length-1)/2)*1.05*i;o.text(o.fit(v,l),0,y,{anchor:"start",colour:this.tint,kind:"strong",layer:a})})}reweight(t,e,s,o){let{run:i,chart:n,em:a,height:h,bar:c}=this;for(let x of this.dots){let u=Math.ceil(4*this.radius*C(Math.sqrt(t[x.cell]),.25,3.2))/4;u!==x.size&&x.node.setAttribute("r",u),x.size=u}if(c.replaceChildren(),e===void 0)return;if(o!==null){let[x,u]=[s.x(o),i.units.scale>0?s.left:s.edge];n.add("path",{d:`M${u} 0H${x}V${h}H${u}Z`,fill:i.colours.behind,opacity:.16},c)}let l=Math.min(.56*h,2.2*a),[d,p]=[s.left,(h-l)/2],m={x:d,y:p,width:s.x(e)-d,height:l,rx:.15*a,class:"bar"};if(n.add("rect",m,c),((x,u)=>n.add("path",{d:`M${s.x(x)} ${p-.25*a}v${l+.5*a}`,class:u},c))(i.trueMeans[this.arm],"truth-only true-mark"),h<1.05*a)return;let $={anchor:"start",colour:this.tint,kind:"strong level",layer:c};n.text(i.level(e),s.x(e)+.35*a,h/2,$)}};function Xe(r,t,e,s){let o=a=>r.units.scale>0?a:1-a,i=Math.min(1.08*bt(r.rewards.flat().map(o))[1],1)||1,n=a=>t+(e-t)*C(o(a)/i,0,1);return{left:t,right:e,edge:s,x:n,holds:a=>t<n(a)&&n(a)<e}}var st=class{constructor(t,e,s,o,i,n){Object.assign(this,{run:e,em:s,box:o,pen:n}),this.frame=new z(t,e.glossary,s,o,[0,1],[0,1]);let a=Math.max(...e.trueMeans.map(c=>this.frame.measure(e.level(c))));this.scale=Xe(e,i.left,Math.max(i.right-a-.7*s,i.left+s),i.right);let h={left:o.left,right:o.right};this.lanes=e.arms.map((c,l)=>new xt(t,e,l,s,h)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:o,box:i}=this,n=i.bottom-i.top;if(n/t.length>=1.1*o)return t.map(()=>n/t.length);let a=s.racing(e).filter(d=>!s.frames[e].alive[d]),h=C(Math.floor(n/(2.2*o)),1,Ge+2),c=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,h),l=(n-1.25*o*c.length)/(t.length-c.length);return t.map(d=>c.includes(d)?1.25*o:l)}reweight(t,e){let{run:s,scale:o,frame:i,em:n}=this,a=s.frames[t],h=s.means(a,e)??[],c=s.racing(t),l=f=>c.includes(f)+a.alive[f],d=s.arms.map((f,y)=>y);d.sort((f,y)=>l(y)-l(f)||h[y]-h[f]||f-y);let p=a.tolerance&&!s.guess.ignored&&Math.max(...c.map(f=>h[f]))-a.tolerance,m=p&&o.holds(p)?p:null,g=this.box.top;if(this.heights(d,t).forEach((f,y)=>{let b=this.lanes[d[y]];f!==b.height&&b.build(f,this.pen),b.node.style.transform=`translateY(${g}px)`,b.showRound(t),b.reweight(e,h[b.arm],o,m),g+=f}),this.notes.replaceChildren(),m===null)return;let $=o.edge-o.left,u=["a bar that stops in red is too far behind","red: too far behind","too far"].find(f=>.87*i.measure(f)<$)??"",v={anchor:"start",colour:s.colours.behind,kind:"tick",layer:this.notes};i.text(u,o.left,this.box.bottom+.75*n,v)}};function yt(r,t,e){let s=r.high-r.low,o={maximumFractionDigits:C(2-Math.round(Math.log10(s)),0,20)},i=h=>h.toLocaleString("en",o).replace("-","−"),n=(e+1)/2;if(t==="mean")return{text:i(r.low+s*n),places:[n]};if(t==="upper")return{text:`${Math.round(100*n)}%`};if(t!=="spread")return{text:e.toFixed(2).replace("-","−")};let a=Math.sqrt(Math.max(n,0))/2;return{text:`±${i(s*a)}`,places:[.5+a,.5-a]}}var ot=class{constructor(t,e,s,o){this.run=e,this.xs=N(e.source.length);let i=1.12*Math.max(...e.source,...e.target);this.chart=new z(t,e.glossary,s,o,[0,1],[0,i]);let n=c=>this.chart.add("g",{class:c},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=n("part-alpha"),this.known=n("part-known"),this.truth=n("truth-only");let h=!e.x||e.x.every((c,l)=>!l||c>e.x[l-1])?["shares","mean","spread"]:["shares"];this.flagged=h.map(c=>e.facts.find(l=>l.kind===c)).find(Boolean),this.poles=[],this.drawKnown(),this.drawSource()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(C(t,0,1));let s=e.findIndex(n=>n>t),o=C(s<0?1/0:s,1,e.length-1),i=(t-e[o-1])/(e[o]-e[o-1]);return this.chart.x(C((o-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:o}=this;if(!this.run.groups.length)return s.trace([0,...o,1],[0,...t,0]);let i=.36*e/o.length;return t.map((n,a)=>s.box(o[a],0,o[a]+i,n)).join("")}name(t,e,s,o,i,n){let{chart:a,xs:h}=this,c=e.indexOf(Math.max(...e)),l=this.run.groups.length?.18*s/h.length:0,d=a.bottom-n*a.em,[p,m]=[a.x(h[c]+l),a.measure(t)/2+.4*a.em],g=this.poles.find(x=>Math.abs(x-p)<m),$=g===void 0?p:g+(p<g?-m:m);return a.within(t,$,d,{colour:o,kind:"strong",layer:i})}drawSource(){let{chart:t,run:e}=this,{source:s,target:o}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline(),this.name(L(e.story.source),e.source,-1,s,t.front,.8);let i=this.outline(e.target,1);t.add("path",{d:i,stroke:o,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:t,run:e,flagged:s,known:o}=this,i=t.em,n=t.top-1.25*i,a=(u,v,f)=>t.add("path",{d:`M${u} ${v}V${f}l${i} ${.4*i}L${u} ${f+.8*i}`,class:"flag"},o),h={kind:"strong known",layer:o,anchor:"start"};if(!s)return;let c=`${s.blurred?"a noisy gauge of ":""}${s.name}`;if(s.kind==="shares"){let u=.36*t.width/this.xs.length;e.target.forEach((v,f)=>{let[y,b]=[t.x(this.xs[f]),t.y(v)];t.add("path",{d:`M${y} ${b}h${u}`,class:"flag"},o),u>1.2*i&&a(y+u,b,b-1.1*i)}),this.say([`Known: ${c} in ${e.story.target}`,"Known mix"],t.left,n+.3*i,h);return}let{text:l,places:d}=yt(e.story,s.kind,s.known);this.poles=d.map(u=>this.place(u));for(let u of this.poles)a(u,t.bottom,n);let[p]=this.poles,m=t.limit-p>p+2*i||t.limit-p>19*i,g=[`Known: ${c} in ${e.story.target} is ${l}`,`Known: ${c} ${l}`,`Known: ${l}`],[$,x]=m?[p+1.3*i,"start"]:[p-.4*i,"end"];this.say(g,$,n+.4*i,{...h,anchor:x})}say(t,e,s,o){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,n=o.anchor==="end"?e:i-e,a=t.find(h=>this.chart.measure(h)<=n)??t.at(-1);this.chart.text(a,e,s,o)}offer(t){let{chart:e,run:s}=this,o=!s.groups.length;for(let[i,n]of[["source",-1],["target",1]]){let h={xs:s.knots.x.map(l=>l+(o?0:.18*n/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:o},c={id:i,name:L(s.story[i]),colour:s.colours[i],...h};X(e,c,t,i==="target"?this.truth:e.front)}}reweight(t,e){let{chart:s,run:o,flagged:i,moving:n}=this,{em:a}=s,h=o.shares(t,e),c=o.groups.length?h.map(b=>b*h.length):e.map((b,R)=>b*o.source[R]),l=this.outline(c,1),d=e.some(b=>Math.abs(b-1)>.02),p=d||o.groups.length,m=p?o.colours.target:o.colours.source;if(this.shape.replaceChildren(p?k("path",{d:l,class:"crowd",style:`color:${m}`}):""),n.replaceChildren(),p&&this.name("Reweighted",c,1,m,n,2),o.facts.filter(b=>b!==i&&b.row).forEach(({kind:b,name:R,row:E,known:M},S)=>{let[O,P]=[M,_(E,h)].map(D=>yt(o.story,b,D).text),F=[`Known ${R}: ${O}; reweighted: ${P}`,`${L(b)} ${O}; now ${P}`];this.say(F,0,s.top+(.6+1.1*S)*a,{anchor:"start",layer:n})}),!i?.row)return;let{text:$,places:x}=yt(o.story,i.kind,_(i.row,h));for(let b of x){let R=`M${this.place(b)} ${s.bottom}l${.5*a} ${.95*a}h${-a}Z`;s.add("path",{d:R,fill:m},n)}let u=this.place(x[0]),[v,f]=u>13*a||u>s.right/2?[u-.7*a,"end"]:[u+.7*a,"start"],y=[`${d?"Reweighted ":"Sampled "}${i.name}: ${$}`,`${L(i.kind)}: ${$}`];this.say(y,v,s.bottom+.7*a,{anchor:f,colour:m,layer:n,kind:"strong reweighted"})}};var Ye=700,Ve=44,it=class{constructor(t){this.pen=t,this.node=w("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.build()),this.observer.observe(this.node)}measured(){return String([this.node.clientWidth,this.node.clientHeight,B(this.node)])}load(t,e){(e||t.guess.dimension!==this.run?.guess.dimension)&&(this.alpha=null),this.run=t,this.size=null}show(t,e){let{run:s}=this,o=s.frames[t],i=this.alpha&&t===this.index;this.index=t,this.alpha??=o.fitted??s.guess.start,this.size?this.showRound():this.build();let n=!s.isPossible(o,this.alpha)&&o.fitted,a=e??(t?n:!i&&s.guess.start);a&&this.glide(a)}build(){if(this.pen?.busy||!this.alpha||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[o,i,n]=[e.clientWidth,e.clientHeight,B(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let h=k("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),e.replaceChildren(h);let c=new z(h,t.glossary,n,{left:0,top:0,right:o,bottom:i}),[l,d]=[o>Ve*n,t.guess.dimension===2],p=Math.max(...t.arms.map(({name:E})=>c.measure(E))),m=C(p+.7*n,(l?6.6:4.4)*n,Math.max((l?.15:.2)*o,4.4*n)),g={left:o*(l?.72:.73),right:o},$=g.left-(l?1.2:.5)*n,x=i-(d?0:4.5*n)-(l?2.5:3.6)*n,u=Math.max((d?.42:.36)*x,4*n),v={left:m,right:$,top:u+1.6*n,bottom:x},f=l||d?$:o;this.populations=new ot(h,t,n,{left:m,right:$,limit:f,top:1.5*n,bottom:u}),this.lanes=new st(h,t,n,v,g,s),this.lanes.frame.contextAxis(t,{ticks:!0}),this.legend=c.add("g",{},c.front),this.place={page:c,roomy:l,...v,bars:g};let y=E=>this.slide(E),b={left:m+(l?1:.4)*n,right:o-.7*n,top:i-2.35*n,bottom:i-1.5*n},R={left:g.left,right:o-2,top:1.4*n,bottom:u-1.2*n};this.guess=d?new et(h,t,n,R,y):new tt(h,t,n,b,y),this.drawHeadings(u),l&&!d&&this.drawKey(u),s&&this.populations.offer(s),this.showRound(),s&&(s.repainting=!1),a&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>h.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:o,scale:i}=this.run.units,[n,a]=[L(o),i<0?" (lower is better)":""],h=s.right-s.left,c=[`${n}, estimated for this α${a}`,`${n}${a||", for this α"}`,`${n}${a&&" ↓"}`],l=c.find(d=>e.measure(d)<=h)??e.fit(c.at(-1),h);e.text(l,s.left,t+.95*e.em,{anchor:"start",kind:"strong"})}drawKey(t){let{page:e,bars:s}=this.place,{story:o,known:i,colours:n}=this.run,{em:a}=e,h=[["●",n.source,"",`Samples come only from ${o.source}.`],["⚑",null,"part-known",`All we know of ${o.target} is its ${i}.`],["▲",n.target,"part-alpha","α is a guess at how to reweight the samples so that they match it."]].map(p=>[...p.slice(0,3),e.wrap(p[3],s.right-s.left-1.2*a,.96)]),c=h.reduce((p,m)=>p+m[3].length,0),l=t-.2*a-1.08*a*c;if(l<0)return;let d=.6*a;for(let[p,m,g,$]of h){let x=e.add("g",{class:g},e.front);e.text(p,s.left,d,{anchor:"start",colour:m,layer:x});for(let u of $)e.text(u,s.left+1.2*a,d,{anchor:"start",layer:x}),d+=1.08*a;d+=Math.min(l/3,.5*a)}}drawLegend(t){let{run:e,legend:s}=this,{page:o,roomy:i,left:n,bottom:a}=this.place,h=Math.max(t.t,1),c=e.dots.reduce((g,[$])=>g+$.filter(x=>x<=h).length,0),l=e.yesNo&&e.units.name==="reward"?"rewarded":e.units.name,p=[`${e.yesNo?`● ${l}  ○ not ${l.length<9?l:""}`:`height: ${l}`}  ·  bigger dots count more`,`showing a random ${c} of ${t.pulls} outcomes`];s.replaceChildren(),(i?[p.join("  ·  ")]:p).forEach((g,$)=>{let x=i?n:0,u={anchor:"start",kind:"tick legend",layer:s};o.text(o.fit(g,(o.right-x-i*7.5*o.em)/.88),x,a+(1.85+1.05*$)*o.em,u)});let m={anchor:"end",kind:"tick truth-only",layer:s};i&&o.text("dashed: true curves",o.right,a+1.85*o.em,m)}showRound(){this.guess.showRound(this.index),this.drawLegend(this.run.frames[this.index]),this.reweight()}reweight(){if(!this.size)return;let[t,e]=[this.run.frames[this.index],this.run.weights(this.alpha)];this.populations.reweight(t,e),this.lanes.reweight(this.index,e),this.guess.point(this.alpha,t)}slide(t){this.halt(),this.alpha=t,this.reweight()}glide(t){this.halt();let[e,s]=[this.alpha,performance.now()];if(!wt(e,t))return;let o=matchMedia("(prefers-reduced-motion)").matches,i=()=>{let n=o?1:Math.min((performance.now()-s)/Ye,1),a=n*n*(3-2*n);this.heading=n<1&&t,this.slide(n<1?e.map((h,c)=>h+(t[c]-h)*a):t),n<1&&(this.animation=requestAnimationFrame(i))};i()}settle(){let t=this.heading;this.halt(),t&&this.slide(t)}halt(){cancelAnimationFrame(this.animation),this.heading=!1}destroy(){this.halt(),this.observer.disconnect()}};var nt=class{constructor(t,e){this.picture=new it(t),this.title=w("div",{class:"title"}),this.winner=w("p",{class:"chip winner truth-only"}),this.difficulty=w("p",{class:"chip difficulty"}),this.caption=w("span",{"aria-live":"polite"}),this.figures=w("div",{class:"figures",hidden:""}),this.opener=A({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.sentence=w("div",{class:"sentence"},this.caption,this.opener,this.figures);let s=w("header",{},this.title,this.winner,this.difficulty);this.node=w("section",{class:"side"},s,this.picture.node,this.sentence)}load(t,e,s){this.run=t;let{story:o,algorithm:i,promise:n,glossary:a}=t,h=l=>T(l,a),c=[!e&&o.note,!e&&i,n].filter(Boolean).join(" · ");this.title.replaceChildren(e?w("h2",{},`${e}: ${i}`):w("h1",{},...h(o.question)),w("p",{class:"promise"},...h(c))),this.showStanding(t.standing),this.picture.load(t,s)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:o,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(w("small",{},"Difficulty"),w("b",{},...T(`H_ν ${t}`,o))),this.winner.replaceChildren(w("small",{},`Best for ${i.target}`),w("b",{},s))}say(t,e=""){this.sentence.className=`sentence ${e}`,this.caption.replaceChildren(...T(t,this.run.glossary))}show(t,e){let{frames:s,verdict:o}=this.run,i=t>=s.length&&!(this.step>=s.length);this.step=t;let n=Math.min(t,s.length-1);this.picture.show(n,e??(i?s[n].fitted:void 0)),t<s.length?this.say(s[n].caption):this.say(o.caption,`verdict ${o.tone}`)}showFigures(t){let{frames:e,verdict:s,standing:o,glossary:i}=this.run,n=e[Math.min(this.step,e.length-1)],a=[this.step<e.length?n.exact:s.exact,n.t&&`So far: ${n.pulls} arm pulls, which the dots are drawn from, and ${n.contexts} bare contexts.`,`H_ν ${o.difficulty}. ${o.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Xt}.`],h=c=>w("p",{},...T(c,i));this.figures.replaceChildren(...a.filter(Boolean).map(h))}};var ne=`.stage {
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
`;var re="bai-lab.toured";function ae(){try{return localStorage}catch{return{}}}var rt=class{constructor(t){this.visit=t,this.invitation=A({},()=>this.go(0)),this.count=w("b"),this.text=w("span",{"aria-live":"polite"}),this.back=A({},()=>this.go(this.at-1),"Back"),this.next=A({class:"primary"},()=>this.go(this.at+1));let e=A({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=w("div",{class:"buttons"},this.back,this.next,e);this.node=w("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=o=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[o.key];i!==void 0&&(o.preventDefault(),this.go(i))},this.invite()}invite(){let t=!ae()[re];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"New here? Take the tour":"Tour"}get active(){return!this.node.hidden}load(t){this.run=t,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:o}=this.run,i=s[t]??null;this.at=t,this.node.hidden=!i,ae()[re]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),i&&(this.count.textContent=`${t+1}/${s.length}`,this.text.replaceChildren(...T(i.text,o)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done")}};function Je(r){let t=r.flatMap(o=>o.frames),e=new Map(t.map(o=>[o.samples,o.spent])),s="";return[...e.keys()].sort((o,i)=>o-i).map(o=>{let i=r.map(c=>c.frames.findLastIndex(l=>l.samples<=o)),n=String(r.map((c,l)=>c.frames[i[l]].alive)),a=n!==s;s=n;let h=i.map((c,l)=>c+(c===r[l].frames.length-1));return{label:o?`${e.get(o)} samples`:"Ready",eventful:a,places:h}})}var vt=class{constructor(t){this.root=t.appendChild(w("div",{class:"lab"})),this.transport=new Z(this.root,n=>this.show(n)),this.tour=new rt(n=>this.visit(n)),this.bound=new W(()=>this.showFigures()),this.pen=new G(n=>this.preview(n)),this.sides=[],this.truthButton=A({},()=>this.reveal(!this.truthShown)),this.pinButton=A({},()=>this.send("pin",!this.data.comparison));let e=A({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(w("div",{class:"tools"},...s)),this.comparison=w("p",{class:"comparison","aria-live":"polite"}),this.row=w("div",{class:"sides"});let o=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(w("div",{class:"stage"},...o));let i=new K(this.stage,this.transport,{title:()=>this.now.run.story.question,settle:()=>{for(let n of this.sides)n.picture.settle()}});e.before(i.node),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>e("drawn",i),this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings||this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...T(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e=this.root.getRootNode().host;e;e=e.parentElement)t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let a of this.sides)a.picture.destroy();let n=a=>s&&a===e.length-1?this.pen:null;this.sides=e.map((a,h)=>new nt(n(h),()=>this.showFigures())),this.row.replaceChildren(...this.sides.map(a=>a.node))}let o=e.length>1;this.stage.classList.toggle("pair",o),this.tour.invitation.hidden=o,o&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((n,a)=>{let h=n.run?.json===e[a]?n.run:new J(e[a]);n.load(h,o&&["Pinned","Now"][a],t)});let i=this.sides.map(n=>n.run);this.transport.load(o?Je(i):ee(i[0].frames),this.data),this.tour.load(this.now.run)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,o)=>{s.show(e?.[o]??t,this.goal)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.truthButton.textContent=this.truthShown?"Hide the truth":"Show the truth",this.truthButton.title=this.data.live?"The truth is dashed. Drag it to change it.":""}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data.run,this.data.bound),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){let{frames:e,guess:s}=this.now.run,o=e[Math.min(t?.frame||1,e.length-1)];this.idea=t?.idea,this.goal=t?.fitted&&o.fitted||s.start,this.truthAsked=void 0,this.transport.seek(t?.frame??0),this.goal=void 0}preview({standing:t,refusal:e}){this.reveal(!0),t&&this.now.showStanding(t),this.now.say(e??"Let go to run it again.",e?"problem":"")}destroy(){removeEventListener("resize",this.fill);for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Qe=Vt(vt,Zt,Ut,ne);export{Qe as default};
