// Built by scripts/bundle. Do not edit.
var ce="http://www.w3.org/2000/svg";function St(r,t,e){for(let[s,i]of Object.entries(t))i!=null&&r.setAttribute(s,i);return r.append(...e.filter(s=>s!=null)),r}function w(r,t={},...e){return St(document.createElement(r),t,e)}function k(r,t={},...e){return St(document.createElementNS(ce,r),t,e)}function E(r,t,...e){return Object.assign(w("button",r,...e),{onclick:t})}function L(r){return r.charAt(0).toUpperCase()+r.slice(1)}var at=new WeakMap;function Ct(r,t){if(!at.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));at.set(t,new RegExp(`(${e.join("|")})`))}return r.split(at.get(t))}function T(r,t){return Ct(r,t).map((e,s)=>{if(s%2===0)return e;let[i,o]=e.split("_");return w("abbr",{title:t[e]},i,o&&w("sub",{},o))})}function At(r,t){return Ct(r,t).map((e,s)=>{if(s%2===0)return e;let[i,o]=e.split("_"),n=o&&k("tspan",{class:"subscript"},o);return k("tspan",{class:"symbol"},k("title",{},t[e]),i,n)})}function B(r){return Number.parseFloat(getComputedStyle(r).fontSize)}function ht(r,t){return r.length<=t?r:t<5?`${r.slice(0,Math.max(t-1,1))}…`:`${r.slice(0,t-3)}…${r.slice(-2)}`}var de=6e4;function I(r,t){let e=URL.createObjectURL(r);w("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),de)}var pe=3200;function Et(r){return new Blob([new XMLSerializer().serializeToString(r)],{type:"image/svg+xml"})}async function lt(r,t){let e=w("img",{src:URL.createObjectURL(Et(r))});await e.decode();let s=t/Math.max(e.width,e.height),[i,o]=[e.width,e.height].map(a=>Math.round(s*a)),n=w("canvas",{width:i,height:o});return n.getContext("2d").drawImage(e,0,0,i,o),URL.revokeObjectURL(e.src),n}function ct(r){return(r.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var ue={SVG:Et,PNG:async r=>{let t=await lt(r,pe);return new Promise(e=>t.toBlob(e))}};function Rt(r,t){let e=Object.entries(ue).map(([s,i])=>{let o=`Save as ${s}`;return E({"aria-label":o,title:o},async()=>I(await i(r()),`${ct(t())}.${s.toLowerCase()}`),s)});return w("div",{class:"save","data-unsaved":""},...e)}var zt=2400,fe=720,me=3,ge=3;async function Lt(r){let t=await lt(r,zt),{width:e,height:s}=t,i=t.getContext("2d").getImageData(0,0,e,s).data,o=new Uint8Array(3*e*s);for(let a=0,h=0;h<o.length;a++)a%4<3&&(o[h++]=i[a]);let n=new Blob([o]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(n).blob()}}function Ot(r,t){return[`<<${r}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function be({width:r,height:t,colours:e},s){let[i,o]=[r,t].map(h=>(h*fe/zt).toFixed(2)),n=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${r}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${i} ${o}]`,`/Contents ${s+1} 0 R${n}>>`],Ot("",`q ${i} 0 0 ${o} 0 0 cm /Picture Do Q`),Ot(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function Tt(r){let t=r.map((l,c)=>me+ge*c),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${r.length}/Kids[${t.map(l=>`${l} 0 R`).join(" ")}]>>`],...r.flatMap((l,c)=>be(l,t[c]))].map((l,c)=>new Blob([`${c+1} 0 obj
`,...l,`
endobj
`])),s=new Blob([`%PDF-1.4
%éé
`]),i=s.size,o=e.map(({size:l})=>(i+=l,`${String(i-l).padStart(10,"0")} 00000 n 
`)),n=e.length+1,a=`xref
0 ${n}
0000000000 65535 f 
${o.join("")}`,h=`trailer
<</Size ${n}/Root 1 0 R>>
startxref
${i}
%%EOF
`;return new Blob([s,...e,a,h],{type:"application/pdf"})}var we=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],xe=["font-size","font-weight","font-style","text-anchor"],ye=new Set(["none","normal","butt","miter","nonzero","start","400"]),dt=new Map;function pt(r){if(!dt.has(r)){let t=r.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=r.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),dt.set(r,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return dt.get(r)}function D(r,t,e=1){if(t==="none"||t.startsWith("url("))return{[r]:t};let[s,i,o,n]=pt(t),a=n*e;return{[r]:`rgb(${s},${i},${o})`,[`${r.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}}function Nt(r,t){let e=t.map(s=>[s,r.getPropertyValue(s)]);return Object.fromEntries(e.filter(([,s])=>s&&!ye.has(s)))}function K(r){let t=r.textDecorationLine.includes("line-through");return{...Nt(r,xe),"text-decoration":t?"line-through":null}}function Pt(r){return{...Nt(r,we),"shape-rendering":r.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...D("fill",r.fill,r.fillOpacity),...D("stroke",r.stroke,r.strokeOpacity)}}var ut=.33,jt=.12,ve=1;function ft(r,t){return r.setAttribute("textLength",t.toFixed(1)),r.setAttribute("lengthAdjust","spacingAndGlyphs"),r}function mt(r){return r.nodeType===Node.TEXT_NODE?!0:r instanceof HTMLElement&&getComputedStyle(r).display==="inline"}function Dt(r){if(r.nodeType!==Node.TEXT_NODE)return[...r.childNodes].flatMap(Dt);let t=getComputedStyle(r.parentElement),e=Number.parseFloat(t.fontSize),s={...K(t),...D("fill",t.color)},i=new Range;return[...r.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:o,index:n})=>{i.setStart(r,n),i.setEnd(r,n+o.length);let{left:a,right:h,top:l,height:c}=i.getBoundingClientRect();return c?{text:o,left:a,right:h,y:l+c/2+ut*e,em:e,look:s}:[]})}function Ft(r){let t=[],e;for(let s of r.flatMap(Dt)){let i=(s.left-e?.right)/s.em,o=i>-jt&&i<ve;o||t.push({left:s.left,text:k("text",{x:s.left,y:s.y})});let n=Object.assign(t.at(-1),{right:s.right});o&&i>jt&&n.text.lastChild.append(" "),(!o||s.look!==e.look)&&n.text.append(k("tspan",{...s.look,dy:o?s.y-e.y:null})),n.text.lastChild.append(s.text),e=s}return t.map(({text:s,left:i,right:o})=>ft(s,o-i))}var _t="#1b2330",ke='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',$e="button, input, select, title, style, [data-unsaved]",Bt="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",Me=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,gt=16;function It(r,t){return!r.matches($e)&&t.display!=="none"&&t.opacity!=="0"}function Kt(r){if(r.nodeType===Node.TEXT_NODE)return r.data;if(!(r instanceof SVGElement))return null;let t=getComputedStyle(r),e=r.closest("defs, clipPath");if(!e&&(!It(r,t)||t.visibility==="hidden"))return null;let s=[...r.childNodes].map(Kt),i=r.matches(Bt)?{opacity:t.opacity}:Pt(t),o=k(r.localName,{},...s);for(let{name:a,namespaceURI:h,value:l}of r.attributes)Me.test(a)||o.setAttributeNS(h,a,l);if(r.matches("stop")&&Object.assign(i,D("stop-color",t.stopColor)),r.matches("text, tspan")&&Object.assign(i,K(t)),r.matches("circle")&&t.r&&(i.r=Number.parseFloat(t.r)),r.matches("image")&&(i.style="image-rendering:pixelated"),t.transform!=="none"&&!r.matches("svg")&&!e){let a=r.parentNode.getScreenCTM().inverse().multiply(r.getScreenCTM());i.transform=`matrix(${[..."abcdef"].map(h=>a[h])})`}i.opacity==="1"&&(i.opacity=null);for(let[a,h]of Object.entries(i))h===null?o.removeAttribute(a):o.setAttribute(a,h);return r.matches("tspan.subscript")&&o.setAttribute("baseline-shift","sub"),r.matches("text")&&Se(r,o,t),t.paintOrder.startsWith("stroke")&&!r.matches(`tspan, ${Bt}`)?Ce(o):o}function Se(r,t,e){if(!r.querySelector("tspan[x]")&&t.textContent&&ft(t,r.getComputedTextLength()),/central|middle/.test(e.dominantBaseline)){let i=`translate(0 ${ut*Number.parseFloat(e.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${i}`),t.removeAttribute("dominant-baseline")}}function Ce(r){let t=r.cloneNode(!0);for(let e of[r,...r.querySelectorAll("*")])e.setAttribute("stroke","none");return k("g",{},t,r)}function Ht(r){let t=[...r.childNodes];return[...t.filter(e=>!mt(e)).flatMap(Ae),...Ft(t.filter(mt))]}function Ae(r){if(!(r instanceof Element))return[];let t=getComputedStyle(r);if(!It(r,t)||t.visibility==="hidden")return[];let{x:e,y:s,width:i,height:o}=r.getBoundingClientRect(),n={x:e,y:s,width:i,height:o};if(r instanceof SVGElement){let l=Kt(r);for(let[c,d]of Object.entries({...n,overflow:"visible"}))l.setAttribute(c,d);return[l]}if(t.overflow==="hidden"&&i<=1)return[];let a={...n,rx:Math.min(Number.parseFloat(t.borderRadius)||0,o/2)},h=[...pt(t.backgroundColor)[3]?[k("rect",{...a,...D("fill",t.backgroundColor)})]:[],...Ht(r)];return t.opacity==="1"?h:[k("g",{opacity:t.opacity},...h)]}function Ee(r,t){let e=r.style.cssText;r.style.cssText+=`;color-scheme:light;color:${_t};--st-text-color:${_t};
    --st-background-color:#fff;--st-primary-color:#0067a5`;try{for(let s of r.getAnimations({subtree:!0}))s instanceof CSSTransition&&s.finish();return t()}finally{r.style.cssText=e}}function Ut(r){return Ee(r.closest(".lab")??r,()=>{let t=r.getBoundingClientRect(),[e,s]=[t.x-gt,t.y-gt],[i,o]=[t.width,t.height].map(a=>Math.ceil(a+2*gt)),n=Ht(r);return k("svg",{width:i,height:o,viewBox:`0 0 ${i} ${o}`,"font-family":ke},k("rect",{width:i,height:o,fill:"#fff"}),k("g",{transform:`translate(${-e} ${-s})`},...n))})}var H=class{constructor(t,e,{title:s,settle:i}){Object.assign(this,{element:t,transport:e,title:s,settle:i});let o="Save as PDF, a page per round";this.choices=Rt(()=>this.take(),s),this.pdf=E({"aria-label":o,title:o},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=E({},()=>this.open(this.choices.hidden),"Save"),this.node=w("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),Ut(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},i]=[t,[]];this.pdf.disabled=!0;try{for(let o of e.keys())if(this.opener.textContent=`${o+1}/${e.length}`,t.seek(o),i.push(await Lt(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),I(Tt(i),`${ct(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};var qt=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;function C(r,t,e){return Math.min(Math.max(r,t),e)}function wt(r){let t=r.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function N(r){return Array.from({length:r},(t,e)=>(e+.5)/r)}function Oe(r){return`color-mix(in srgb, ${r} 72%, var(--st-text-color))`}function Wt(r,t,e){let[s,i]=wt([r,t]),o=10**Math.floor(Math.log10((i-s)/e)),n=[1,2,5,10].map(l=>l*o).find(l=>(i-s)/l<=e),a=Math.ceil(s/n-1e-9),h=Math.floor(i/n+1e-9)-a+1;return Array.from({length:h},(l,c)=>(a+c)*n+0)}function U(r){let e={maximumSignificantDigits:5,notation:Math.abs(r)>=1e5?"compact":"standard"};return r.toLocaleString("en",e).replace("-","−")}var Gt=document.createElement("canvas").getContext("2d"),bt=new WeakMap;function ze(r){return bt.has(r)||bt.set(r,getComputedStyle(r).fontFamily),bt.get(r)}var z=class{constructor(t,e,s,i,o,n){Object.assign(this,i,{glossary:e,em:s,xRange:o,yRange:n}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:h,width:l,height:c}=this;this.back=k("g"),this.marks=k("svg",{x:a,y:h,width:l,height:c,viewBox:`${a} ${h} ${l} ${c}`}),this.front=k("g"),t.append(this.back,this.marks,this.front)}x(t){let[e,s]=this.xRange;return this.left+this.width*C((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*C((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),i=(s.x-this.left)/this.width,o=(this.bottom-s.y)/this.height,n=([a,h],l)=>a+(h-a)*l;return[n(this.xRange,i),n(this.yRange,o)]}trace(t,e){let s=(o,n)=>`${this.x(t[n]).toFixed(1)} ${this.y(o).toFixed(1)}`,i=o=>o===0||e[o-1]===null?"M":"L";return e.map((o,n)=>o===null?"":i(n)+s(o,n)).join("")}add(t,e,s=this.marks,...i){return s.appendChild(k(t,e,...i))}line(t,e,s,i=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${i}`})}area(t,e,s,i,o){let n=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:n,fill:i,opacity:o})}box(t,e,s,i){return`${this.trace([t,s,s,t],[e,e,i,i])}Z`}strip(t,e,s,i){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:i})}text(t,e,s,{anchor:i="middle",colour:o,kind:n="",layer:a=this.front}={}){let h={x:e,y:s,"text-anchor":i,class:n,style:o&&`fill:${Oe(o)}`};return this.add("text",h,a,...At(t,this.glossary))}measure(t){return Gt.font=`700 ${.97*this.em}px ${ze(this.front.ownerSVGElement)}`,Gt.measureText(t).width}fit(t,e){let s=this.measure(t);return s<=e?t:ht(t,Math.floor(t.length*e/s))}wrap(t,e,s=1){let i=[];for(let o of t.split(/\s+/)){let n=`${i.at(-1)} ${o}`;i.length&&s*this.measure(n)<=e?i[i.length-1]=n:i.push(o)}return i.map(o=>this.fit(o,e/s))}within(t,e,s,i){let o=this.fit(t,this.width),n=this.measure(o)/2;return this.text(o,C(e,this.left+n,this.right-n),s,i)}labelRow(t,e,s){let i=[];for(let{text:o,x:n,...a}of t){let h=this.measure(o)*(a.kind==="tick"?.44:.5),l=C(n,this.left+h,this.right-h),c=([p,u])=>Math.abs(p-l)>u+h+.4*this.em;i.some(p=>p[2]===o)||2*h>this.width||!i.every(c)||(i.push([l,h,o]),this.text(o,l,e,{...a,layer:s}))}}labelColumn(t,e,s){let i=t[0]?.lines.length??1,o=Math.min(1.02*i*this.em,(this.height+this.em)/t.length),n=[...t].sort((h,l)=>h.y-l.y),a=n.map(h=>C(h.y,this.top,this.bottom));for(let h=1;h<a.length;h++)a[h]=Math.max(a[h],a[h-1]+o);for(let h=a.length-1;h>=0;h--)a[h]=Math.min(a[h],h===a.length-1?this.bottom:a[h+1]-o);n.forEach((h,l)=>{h.lines.forEach((c,d)=>{let p=a[l]+(d-(i-1)/2)*.95*this.em;this.text(c,e,p,{...h,anchor:s}).append(k("title",{},h.hint))})})}xAxis(t,{zero:e=0,scale:s=1}={}){this.baseline();let[i,o]=this.xRange.map(n=>e+s*n);for(let n of Wt(i,o,Math.max(2,this.width/(3.4*this.em)))){let a=this.x((n-e)/s);this.text(U(n),a,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis({zero:t=0,scale:e=1}={}){let[s,i]=this.yRange.map(o=>t+e*o);for(let o of Wt(s,i,Math.max(2.6,this.height/(2*this.em)))){let n=this.y((o-t)/e);this.add("path",{d:`M${this.left} ${n}H${this.right}`,class:"gridline"},this.back),this.text(U(o),this.left-.3*this.em,n,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){this.text(t,this.left+this.width/2,this.bottom+e*this.em,{kind:"tick"})}contextAxis({groups:t,story:e},{ticks:s=!1}={}){let i=this.bottom+.75*this.em;if(s){let a=this.fit(L(e.context),this.left-.8*this.em);this.text(a,0,i,{anchor:"start",kind:"tick strong"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}if(this.baseline(),!t.length){this.text(U(e.low),this.left,i,{kind:"tick",anchor:"start"}),this.text(U(e.high),this.right,i,{kind:"tick",anchor:"end"}),this.caption(this.fit(e.context,this.width-4*this.em),.75);return}let o=Math.ceil(t.length*2.2*this.em/this.width),n=Math.floor(o*this.width/t.length/(.48*this.em));N(t.length).forEach((a,h)=>{if(h%o)return;this.text(ht(t[h],n),this.x(a),i,{kind:"tick"}).append(k("title",{},t[h]))})}};async function Vt(r,t){try{let e=await fetch(r,{method:"POST",body:JSON.stringify(t)});return e.ok?await e.json():null}catch{return null}}var q=class{constructor(t){Object.assign(this,{show:t,moves:0,shown:0})}async request(t){if(this.drawing=t,this.moves++,!this.asking){for(this.asking=!0;this.shown<this.moves;){let e=this.moves,s=await Vt(this.wire,{about:"drawing",...this.drawing});e<=this.shown||(this.shown=e,s&&this.show(s))}this.asking=!1}}cancel(){this.shown=this.moves}},W=class{constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.text=null,this.wire=t,setTimeout(()=>this.fetch(t),400))}async fetch(t){if(t!==this.wire)return;let e=await Vt(t,{about:"bound"});t===this.wire&&(this.text=e??"not available",this.arrived())}stop(){this.wire=null}},Xt="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Le=1.3,Te=.04,Ne=3,G=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new q(t)})}};function V(r,t,e,s=r.front){let{floor:i=0,ceiling:o}=t,n=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(n.length/2),h=!1,l=r.add("path",{class:"line preview",stroke:t.colour},s),c=r.add("circle",{class:"handle",r:.35*r.em,stroke:t.colour},s),d=k("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});d.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),d.append(k("title",{},`${t.name}: drag to reshape`)),s.append(d);function p(){d.setAttribute("d",r.trace(t.xs,n)),d.setAttribute("aria-valuenow",n[a].toFixed(2)),d.setAttribute("aria-valuemax",o.toFixed(2)),l.setAttribute("d",h?d.getAttribute("d"):""),c.setAttribute("cx",r.x(t.xs[a])),c.setAttribute("cy",r.y(n[a]))}function u(y){let g=C(y,i,o)-n[a];n.forEach((v,b)=>{let A=Math.exp(-(((b-a)/Le)**2)/2);n[b]=C(v+g*(t.smooth?A:b===a),i,o)}),h=e.busy=!0}function m(){e.busy=!1,h&&e.previews.cancel(),h&&e.commit({curve:t.id,heights:n}),h=!1}function $(y){let g=t.xs.map(v=>Math.abs(v-y));return g.indexOf(Math.min(...g))}let x=null,f=null;d.addEventListener("touchstart",y=>y.preventDefault(),{passive:!1}),d.onpointerdown=y=>{d.setPointerCapture(y.pointerId),x=y,f=r.locate(y)},d.onpointermove=y=>{let[g,v]=r.locate(y);if((x&&Math.hypot(y.clientX-x.clientX,y.clientY-x.clientY))>Ne||x&&h){let[A,R]=[$(f[0]),$(g)],M=Math.max(Math.abs(R-A),1);for(let S=1;S<=M;S++)a=A+Math.sign(R-A)*S,u(f[1]+(v-f[1])*S/M);f=[g,v],e.previews.request({curve:t.id,heights:n})}a=$(g),p()},d.onlostpointercapture=()=>{x=null,m()},d.onkeydown=y=>{let g={ArrowLeft:-1,ArrowRight:1}[y.key],v={ArrowDown:-1,ArrowUp:1}[y.key];!g&&!v||(y.preventDefault(),g?a=C(a+g,0,n.length-1):u(n[a]+v*Te*(o-i)),e.focus={id:t.id,knot:a},p())},d.onkeyup=m,d.onpointerenter=()=>c.classList.add("near"),d.onpointerleave=()=>c.classList.remove("near"),d.onfocus=()=>{let y=d.matches(":focus-visible");c.classList.toggle("held",y),y&&(e.focus={id:t.id,knot:a})},d.onblur=()=>{c.classList.remove("held"),e.repainting||(e.focus=null),m()},p(),e.focus?.id===t.id&&d.focus({preventScroll:!0})}var Yt=`.lab {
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
`;function Zt(r,...t){let e=new WeakMap;return s=>{let i=s.parentElement;if(!e.has(i)){let a=i instanceof ShadowRoot?i:i.attachShadow({mode:"open"}),h=a.appendChild(w("style",{},Yt,...t));e.set(i,{sheet:h,view:new r(a)})}let{sheet:o,view:n}=e.get(i);return n.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{n.destroy(),o.remove(),e.delete(i)}}}var Jt=`.transport {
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
`;var De="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function Qt(r,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=r},i=o=>{document[e]?.isConnected||s();let n=document[e]===r&&t[o.key];if(!n||o.defaultPrevented||o.altKey||o.ctrlKey||o.metaKey)return;let a=o.composedPath()[0].closest?.(De);a&&!(r.contains(a)&&a.matches("button")&&o.key!==" ")||(o.preventDefault(),n())};return r.addEventListener("pointerdown",s),r.addEventListener("focusin",s),document.addEventListener("keydown",i),()=>document.removeEventListener("keydown",i)}var te=1800,Fe=18e3,X=[1,2,.5],_e={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},ee=Symbol.for("bai-lab.step");function Y(r){return k("svg",{viewBox:"0 0 16 16","aria-hidden":!0},k("path",{d:_e[r]}))}var Z=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:X[0]}),this.toggle=E({class:"play"},()=>this.playOrPause()),this.pace=E({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=w("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=w("span",{class:"counter"});let[s,i]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=w("div",{class:"transport"},this.toggle,E({"aria-label":"Step back"},s,Y("back")),E({"aria-label":"Step forward"},i,Y("forward")),this.pace,this.scrubber,this.counter);let o={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:i};this.stopListening=Qt(t,o),this.pause()}load(t,{run:e,opening:s}){let i=this.steps?.length>2&&this.finished,o=!this.steps||s!==this.opening,n=!this.steps&&document[ee];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,o&&this.pause(),t.length<=2||i&&!o?this.go(t.length-1):o?this.go(n?.run===this.run?n.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=C(t,0,this.steps.length-1),document[ee]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(te,Fe/this.steps.length),s=this.steps[this.step].eventful?1.4*te:e;this.timer||this.toggle.replaceChildren(Y("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(Y("play"),"Play")}changeSpeed(){this.speed=X[(X.indexOf(this.speed)+1)%X.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function se(r){return[...r.map(({t:e,alive:s,line:i},o)=>({label:e?`Round ${e} of ${r.at(-1).t}`:"Ready",eventful:!!i||String(s)!==String(r[o-1]?.alive)})),{label:"Verdict"}]}function _(r,t){let e=0;for(let s=0;s<r.length;s++)e+=r[s]*t[s];return e}function Be(r){let t=atob(r),e=new Uint8Array(t.length);for(let s=0;s<e.length;s++)e[s]=t.charCodeAt(s);return new Float32Array(e.buffer)}function xt(r,t){return Math.hypot(...r.map((e,s)=>e-t[s]))}function Ie({logs:r,source:t,ends:e,alphas:s,table:i},o){if(e)return e[0].map((c,d)=>c+o[0]*(e[1][d]-c));if(i){let c=s.map(d=>xt(d,o));return i[c.reduce((d,p,u)=>p<c[d]?u:d,0)]}let n=r[0].slice(),a=n.length;for(let c=0;c<o.length;c++)for(let d=0;d<a;d++)n[d]+=o[c]*r[c+1][d];let h=Math.max(...n);for(let c=0;c<a;c++)n[c]=Math.exp(n[c]-h);let l=_(n,t);for(let c=0;c<a;c++)n[c]/=l;return n}var J=class{constructor(t){Object.assign(this,JSON.parse(t),{json:t}),this.rows=this.rows.map(Be)}weights(t){let{first:e,recipe:s}=this.guess;return e&&t.every(i=>i===0)?e:Ie(s,t)}means(t,e){return t.arms?.map(s=>this.centre+_(this.rows[s],e))??null}shares(t,e){let s=this.rows[t.shares]??this.source.map(i=>i/e.length);return e.map((i,o)=>i*s[o])}leader(t,e){let s=this.means(t,e);return s?.indexOf(Math.max(...s))??null}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((i,o)=>o).filter(i=>e.alive[i]||s.alive[i])}isPossible(t,e){let s=i=>e.every((o,n)=>i[n]<=o&&o<=i[n+e.length]);return this.regions[t.region].some(s)}level(t){let{zero:e,scale:s,decimals:i,suffix:o}=this.units,n={minimumFractionDigits:i,maximumFractionDigits:i};this.format??=new Intl.NumberFormat("en",n);let a=this.format.format(e+s*t);return a.replace("-",/[1-9]/.test(a)?"−":"")+o}};var Ke={1:240,2:40},ie={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},He=120,Ue=26;function oe(r){let t=[];return r.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/r.length}),t.at(-1).to=(s+1)/r.length}),t}var Q=class{constructor(t,e,s,i,o){this.run=e,this.node=t.appendChild(k("g",{class:"part-alpha"})),this.chart=new z(this.node,e.glossary,s,i,[0,1],[0,1]);let{chart:n}=this;this.ground=n.add("g",{},n.front),this.labels=n.add("g",{},n.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=n.add("circle",a,n.front);let h={x:i.left-s,y:i.top-s,width:n.width+2*s},l={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},c={...h,height:n.height+2*s,class:"guess",...l};this.grip=n.add("rect",c,n.front),this.letter=n.add("text",{y:-.1*s,class:"knob-letter"},n.front,"α"),this.listen(o)}listen(t){let{grip:e,chart:s}=this,{dimension:i}=this.run.guess,o=Ke[i],n=h=>t(h.map(l=>Math.round(C(l,0,1)*o)/o)),a=h=>n(s.locate(h).slice(0,i));e.onpointerdown=h=>{e.setPointerCapture(h.pointerId),a(h)},e.onpointermove=h=>e.hasPointerCapture(h.pointerId)&&a(h),e.onkeydown=h=>{if(!ie[h.key])return;h.preventDefault();let[l,c]=ie[h.key],d=c*(i===1&&!h.shiftKey?4:1)/o;n(this.alpha.map((p,u)=>u===Math.min(l,i-1)?p+d:p))}}leaders(t,e){return this.weights??=e.map(s=>this.run.weights(s)),this.weights.map(s=>this.run.leader(this.run.frames[t],s))}point(t,e){this.alpha=t;let s=this.run.isPossible(e,t),i=`translate(${this.chart.x(t[0])} ${this.chart.y(t[1]??.5)})`;for(let n of[this.knob,this.letter])n.setAttribute("transform",i);this.grip.setAttribute("aria-valuenow",t[0]);let o=`${t.map(n=>n.toFixed(4)).join(", ")}: ${s?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",o)}},tt=class extends Q{showRound(t){let{chart:e,run:s,ground:i,labels:o}=this,{em:n,top:a,bottom:h}=e,{guess:l,colours:c}=s;i.replaceChildren(),o.replaceChildren();let d=(M,S,O,P=a,F=e.height)=>{let j=Math.max(e.x(S)-e.x(M),.3*n),$t=e.x((M+S)/2)-j/2;e.add("rect",{x:$t,y:P,width:j,height:F,rx:.15*n,...O},i)},p={x:0,y:a-1.8*n,width:e.right+.7*n,rx:.5*n};e.add("rect",{...p,height:e.height+3.35*n,class:"desk"},i),d(0,1,{class:"ruled-out"});let u=l.ignored?[]:s.regions[s.frames[t].region];for(let[M,S]of u)d(M,S,{fill:c.alpha,class:"possible"});let $=oe(this.leaders(t,N(He).map(M=>[M]))).flatMap(({value:M,from:S,to:O})=>{if(M===null)return[];let{name:P,tag:F,colour:j}=s.arms[M];d(S,O,{fill:j},a-.5*n,.22*n);let Mt=[`${P} leads with these weights`,`${P} leads`,F].find(le=>e.measure(le)<e.x(O)-e.x(S));return Mt?[{text:Mt,x:e.x((S+O)/2),colour:j}]:[]});e.labelRow($,a-1.15*n,o);let x=(M,S)=>e.add("path",{d:`M${e.x(M)} ${a}V${h+.25*n}`,class:S},i);l.neutral&&x(l.start[0],"true-mark solid"),l.truth&&x(l.truth[0],"true-mark truth-only");let f=[...u].sort((M,S)=>S[1]-S[0]-(M[1]-M[0]))[0],y=f&&f[1]-f[0]>.999,[g,v]=l.ends,b=[f&&{text:y?"nothing ruled out yet":"still possible",x:e.x(y?.55:(f[0]+f[1])/2),colour:c.alpha,kind:"strong"},l.ignored&&{text:`${s.algorithm} never looks at α`,x:e.x(.6)},l.neutral&&{text:"no reweighting",x:e.x(l.start[0]),kind:"tick"},...[" counts more",""].flatMap(M=>[v&&{text:`${v}${M} →`,x:e.right,kind:"tick"},g&&{text:`← ${g}${M}`,x:e.left,kind:"tick"}]),...N(u.length?24:0).filter(M=>u.every(([S,O])=>M<S-.06||M>O+.06)).reverse().map(M=>({text:"✕ ruled out",x:e.x(M),kind:"tick"}))].filter(Boolean),A=l.truth?[{text:"true α*",x:e.x(l.truth[0]),kind:"strong"}]:[];for(let[M,S]of Object.entries({"no-truth":b,"truth-only":[...A,...b]}))e.labelRow(S,h+.95*n,e.add("g",{class:M},o));let R=e.wrap("Your guess α",e.left-1.2*n);R.forEach((M,S)=>{let O=(a+h)/2+(S-(R.length-1)/2)*1.05*n;e.text(M,.5*n,O,{anchor:"start",colour:c.target,kind:"strong",layer:o})})}},et=class extends Q{showRound(t){let{chart:e,run:s,ground:i,labels:o}=this,{em:n}=e;i.replaceChildren(),o.replaceChildren();let a=N(Ue),h=this.leaders(t,a.flatMap(v=>a.map(b=>[b,v]))),l=s.arms.map(()=>"");a.forEach((v,b)=>{let A=h.slice(b*a.length,(b+1)*a.length);for(let{value:R,from:M,to:S}of oe(A).filter(O=>O.value!==null))l[R]+=e.box(M,b/a.length,S,(b+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},i),l.forEach((v,b)=>{e.add("path",{d:v,fill:s.arms[b].colour,class:"territory"},i)});let c=s.guess.ignored?[]:s.regions[s.frames[t].region],d=[[0,0,1,1],...c].map(v=>e.box(...v)).join("");e.add("path",{d,class:"veil"},i);let{target:p}=s.colours,u=(v,b,A,R)=>e.text(v,b,A,{layer:o,...R});u("Your guess α",e.left,e.top-.7*n,{anchor:"start",colour:p,kind:"strong"});let m=(v,b)=>v.find(A=>.88*e.measure(A)<b)??"",$=m(["bright: still possible","bright: possible"],e.width-6*n);u($,e.right,e.top-.7*n,{anchor:"end",kind:"tick"});let x=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,f=m([`${x}; colour: who leads`,x],e.width);if(u(f,e.x(.5),e.bottom+.7*n,{kind:"tick"}),!s.guess.truth)return;let[y,g]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:y,cy:g,r:.2*n,class:"meeting truth-only"},o),u("α*",y+.8*n,g-.5*n,{anchor:"start",kind:"strong truth-only"})}};var qe=4;function ne(r,t){let e=Math.sin(12.9898*r+78.233*t)*43758.5453;return e-Math.floor(e)}var yt=class{constructor(t,e,s,i,o){Object.assign(this,{run:e,arm:s,em:i,across:o,colour:e.arms[s].colour}),this.node=t.appendChild(k("g",{class:"lane","data-arm":s})),this.node.append(k("title",{},e.arms[s].name))}build(t,e){let{run:s,arm:i,em:o,across:n}=this;this.height=t,this.node.replaceChildren(this.node.firstChild);let a=Math.min(.45*o,t/5),h={x:n.left,y:a/3,width:n.right-n.left,rx:.3*o};this.node.append(k("rect",{...h,height:t-a/1.5,class:"ground"}));let l=s.yesNo?0:1.5*s.sigma,[c,d]=[s.rewardRange[0]-l,s.rewardRange[1]+l],p={...n,top:a,bottom:t-a},u=s.units.scale>0?[c,d]:[d,c],m=new z(this.node,s.glossary,o,p,[0,1],u);this.chart=m,this.radius=C(t/19,.11*o,.27*o)*Math.min(1,m.width/(24*o))**.5,this.dots=[],this.cloud=m.add("g",{class:"dots"},m.front);let $=m.add("g",{class:"truth-only"},m.front),x=m.trace(N(s.source.length),s.rewards[i]);if(m.add("path",{d:x,class:"line dashed",stroke:"currentColor"},$),e&&t>o){let f={xs:s.knots.x,heights:s.knots.arms[i],smooth:!s.groups.length},y={floor:s.rewardRange[0],ceiling:s.rewardRange[1]},g={id:i,name:s.arms[i].name,colour:this.colour,...f,...y};V(m,g,e,$)}this.words=m.add("g",{},m.front),this.bar=m.add("g",{class:"estimate"},m.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:i,dots:o}=this,[n,a,h]=e.dots[s],l=n.findLastIndex(d=>d<=t)+1;for(let{node:d}of o.splice(l))d.remove();let c=e.groups.length?.8:1;for(let d=o.length;d<l;d++){let p=(a[d]+.5+c*(ne(d,s)-.5))/e.source.length,u=h[d]>.5==e.units.scale>0,m=e.yesNo?i.top+i.height*((u?.04:.58)+.38*ne(d,s+.5)):C(i.y(h[d]),i.top,i.bottom),$=e.yesNo&&!u?"dot no":"dot",x=i.add("circle",{cx:i.x(p),cy:m,class:$},this.cloud);o.push({node:x,cell:a[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:i,em:o,height:n,words:a}=this,{t:h,alive:l}=e.frames[t];if(this.tint=l[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!l[s]),this.drawDots(Math.max(h,1)),a.replaceChildren(),n<1.05*o)return;let c=i.left-.4*o,{name:d,tag:p}=e.arms[s],u=!l[s]&&n>2.4*o,m=i.wrap(l[s]||u?d:`✕ ${d}`,c),$=l[s]||u?p:`✕ ${p}`,f=[...m.length<=Math.max(Math.floor(n/(1.1*o))-u,1)?m:[$],...u?["✕ out"]:[]];f.forEach((y,g)=>{let v=n/2+(g-(f.length-1)/2)*1.05*o;i.text(i.fit(y,c),0,v,{anchor:"start",colour:this.tint,kind:"strong",layer:a})})}reweight(t,e,s,i){let{run:o,chart:n,em:a,height:h,bar:l}=this;for(let x of this.dots){let f=Math.ceil(4*this.radius*C(Math.sqrt(t[x.cell]),.25,3.2))/4;f!==x.size&&x.node.setAttribute("r",f),x.size=f}if(l.replaceChildren(),e===void 0)return;if(i!==null){let[x,f]=[s.x(i),o.units.scale>0?s.left:s.edge];n.add("path",{d:`M${f} 0H${x}V${h}H${f}Z`,fill:o.colours.behind,opacity:.16},l)}let c=Math.min(.56*h,2.2*a),[d,p]=[s.left,(h-c)/2],u={x:d,y:p,width:s.x(e)-d,height:c,rx:.15*a,class:"bar"};if(n.add("rect",u,l),((x,f)=>n.add("path",{d:`M${s.x(x)} ${p-.25*a}v${c+.5*a}`,class:f},l))(o.trueMeans[this.arm],"truth-only true-mark"),h<1.05*a)return;let $={anchor:"start",colour:this.tint,kind:"strong level",layer:l};n.text(o.level(e),s.x(e)+.35*a,h/2,$)}};function We(r,t,e,s){let i=a=>r.units.scale>0?a:1-a,o=Math.min(1.08*wt(r.rewards.flat().map(i))[1],1)||1,n=a=>t+(e-t)*C(i(a)/o,0,1);return{left:t,right:e,edge:s,x:n,holds:a=>t<n(a)&&n(a)<e}}var st=class{constructor(t,e,s,i,o,n){Object.assign(this,{run:e,em:s,box:i,pen:n}),this.frame=new z(t,e.glossary,s,i,[0,1],[0,1]);let a=Math.max(...e.trueMeans.map(l=>this.frame.measure(e.level(l))));this.scale=We(e,o.left,Math.max(o.right-a-.7*s,o.left+s),o.right);let h={left:i.left,right:i.right};this.lanes=e.arms.map((l,c)=>new yt(t,e,c,s,h)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:i,box:o}=this,n=o.bottom-o.top;if(n/t.length>=1.1*i)return t.map(()=>n/t.length);let a=s.racing(e).filter(d=>!s.frames[e].alive[d]),h=C(Math.floor(n/(2.2*i)),1,qe+2),l=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,h),c=(n-1.25*i*l.length)/(t.length-l.length);return t.map(d=>l.includes(d)?1.25*i:c)}reweight(t,e){let{run:s,scale:i,frame:o,em:n}=this,a=s.frames[t],h=s.means(a,e)??[],l=s.racing(t),c=g=>l.includes(g)+a.alive[g],d=s.arms.map((g,v)=>v);d.sort((g,v)=>c(v)-c(g)||h[v]-h[g]||g-v);let p=a.tolerance&&!s.guess.ignored&&Math.max(...l.map(g=>h[g]))-a.tolerance,u=p&&i.holds(p)?p:null,m=this.box.top;if(this.heights(d,t).forEach((g,v)=>{let b=this.lanes[d[v]];g!==b.height&&b.build(g,this.pen),b.node.style.transform=`translateY(${m}px)`,b.showRound(t),b.reweight(e,h[b.arm],i,u),m+=g}),this.notes.replaceChildren(),u===null)return;let $=i.edge-i.left,f=["a bar that stops in red is too far behind","red: too far behind","too far"].find(g=>.87*o.measure(g)<$)??"",y={anchor:"start",colour:s.colours.behind,kind:"tick",layer:this.notes};o.text(f,i.left,this.box.bottom+.75*n,y)}};function vt(r,t,e){let s=r.high-r.low,i={maximumFractionDigits:C(2-Math.round(Math.log10(s)),0,20)},o=h=>h.toLocaleString("en",i).replace("-","−"),n=(e+1)/2;if(t==="mean")return{text:o(r.low+s*n),places:[n]};if(t==="upper")return{text:`${Math.round(100*n)}%`};if(t!=="spread")return{text:e.toFixed(2).replace("-","−")};let a=Math.sqrt(Math.max(n,0))/2;return{text:`±${o(s*a)}`,places:[.5+a,.5-a]}}var it=class{constructor(t,e,s,i){this.run=e,this.xs=N(e.source.length);let o=1.12*Math.max(...e.source,...e.target);this.chart=new z(t,e.glossary,s,i,[0,1],[0,o]);let n=l=>this.chart.add("g",{class:l},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=n("part-alpha"),this.known=n("part-known"),this.truth=n("truth-only");let h=!e.x||e.x.every((l,c)=>!c||l>e.x[c-1])?["shares","mean","spread"]:["shares"];this.flagged=h.map(l=>e.facts.find(c=>c.kind===l)).find(Boolean),this.poles=[],this.drawKnown(),this.drawSource()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(C(t,0,1));let s=e.findIndex(n=>n>t),i=C(s<0?1/0:s,1,e.length-1),o=(t-e[i-1])/(e[i]-e[i-1]);return this.chart.x(C((i-.5+o)/e.length,0,1))}outline(t,e){let{chart:s,xs:i}=this;if(!this.run.groups.length)return s.trace([0,...i,1],[0,...t,0]);let o=.36*e/i.length;return t.map((n,a)=>s.box(i[a],0,i[a]+o,n)).join("")}name(t,e,s,i,o,n){let{chart:a,xs:h}=this,l=e.indexOf(Math.max(...e)),c=this.run.groups.length?.18*s/h.length:0,d=a.bottom-n*a.em,[p,u]=[a.x(h[l]+c),a.measure(t)/2+.4*a.em],m=this.poles.find(x=>Math.abs(x-p)<u),$=m===void 0?p:m+(p<m?-u:u);return a.within(t,$,d,{colour:i,kind:"strong",layer:o})}drawSource(){let{chart:t,run:e}=this,{source:s,target:i}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline(),this.name(L(e.story.source),e.source,-1,s,t.front,.8);let o=this.outline(e.target,1);t.add("path",{d:o,stroke:i,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:t,run:e,flagged:s,known:i}=this,o=t.em,n=t.top-1.25*o,a=(f,y,g)=>t.add("path",{d:`M${f} ${y}V${g}l${o} ${.4*o}L${f} ${g+.8*o}`,class:"flag"},i),h={kind:"strong known",layer:i,anchor:"start"};if(!s)return;let l=`${s.blurred?"a noisy gauge of ":""}${s.name}`;if(s.kind==="shares"){let f=.36*t.width/this.xs.length;e.target.forEach((y,g)=>{let[v,b]=[t.x(this.xs[g]),t.y(y)];t.add("path",{d:`M${v} ${b}h${f}`,class:"flag"},i),f>1.2*o&&a(v+f,b,b-1.1*o)}),this.say([`Known: ${l} in ${e.story.target}`,"Known mix"],t.left,n+.3*o,h);return}let{text:c,places:d}=vt(e.story,s.kind,s.known);this.poles=d.map(f=>this.place(f));for(let f of this.poles)a(f,t.bottom,n);let[p]=this.poles,u=t.limit-p>p+2*o||t.limit-p>19*o,m=[`Known: ${l} in ${e.story.target} is ${c}`,`Known: ${l} ${c}`,`Known: ${c}`],[$,x]=u?[p+1.3*o,"start"]:[p-.4*o,"end"];this.say(m,$,n+.4*o,{...h,anchor:x})}say(t,e,s,i){let o=s>this.chart.bottom?this.chart.right:this.chart.limit,n=i.anchor==="end"?e:o-e,a=t.find(h=>this.chart.measure(h)<=n)??t.at(-1);this.chart.text(a,e,s,i)}offer(t){let{chart:e,run:s}=this,i=!s.groups.length;for(let[o,n]of[["source",-1],["target",1]]){let h={xs:s.knots.x.map(c=>c+(i?0:.18*n/this.xs.length)),heights:s.knots[o],ceiling:e.yRange[1],smooth:i},l={id:o,name:L(s.story[o]),colour:s.colours[o],...h};V(e,l,t,o==="target"?this.truth:e.front)}}reweight(t,e){let{chart:s,run:i,flagged:o,moving:n}=this,{em:a}=s,h=i.shares(t,e),l=i.groups.length?h.map(b=>b*h.length):e.map((b,A)=>b*i.source[A]),c=this.outline(l,1),d=e.some(b=>Math.abs(b-1)>.02),p=d||i.groups.length,u=p?i.colours.target:i.colours.source;if(this.shape.replaceChildren(p?k("path",{d:c,class:"crowd",style:`color:${u}`}):""),n.replaceChildren(),p&&this.name("Reweighted",l,1,u,n,2),i.facts.filter(b=>b!==o&&b.row).forEach(({kind:b,name:A,row:R,known:M},S)=>{let[O,P]=[M,_(R,h)].map(j=>vt(i.story,b,j).text),F=[`Known ${A}: ${O}; reweighted: ${P}`,`${L(b)} ${O}; now ${P}`];this.say(F,0,s.top+(.6+1.1*S)*a,{anchor:"start",layer:n})}),!o?.row)return;let{text:$,places:x}=vt(i.story,o.kind,_(o.row,h));for(let b of x){let A=`M${this.place(b)} ${s.bottom}l${.5*a} ${.95*a}h${-a}Z`;s.add("path",{d:A,fill:u},n)}let f=this.place(x[0]),[y,g]=f>13*a||f>s.right/2?[f-.7*a,"end"]:[f+.7*a,"start"],v=[`${d?"Reweighted ":"Sampled "}${o.name}: ${$}`,`${L(o.kind)}: ${$}`];this.say(v,y,s.bottom+.7*a,{anchor:g,colour:u,layer:n,kind:"strong reweighted"})}};var Ge=700,Ve=44,ot=class{constructor(t){this.pen=t,this.node=w("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.build()),this.observer.observe(this.node)}measured(){return String([this.node.clientWidth,this.node.clientHeight,B(this.node)])}load(t,e){(e||t.guess.dimension!==this.run?.guess.dimension)&&(this.alpha=null),this.run=t,this.size=null}show(t,e){let{run:s}=this,i=s.frames[t],o=this.alpha&&t===this.index;this.index=t,this.alpha??=i.fitted??s.guess.start,this.size?this.showRound():this.build();let n=!s.isPossible(i,this.alpha)&&i.fitted,a=e??(t?n:!o&&s.guess.start);a&&this.glide(a)}build(){if(this.pen?.busy||!this.alpha||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[i,o,n]=[e.clientWidth,e.clientHeight,B(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let h=k("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),e.replaceChildren(h);let l=new z(h,t.glossary,n,{left:0,top:0,right:i,bottom:o}),[c,d]=[i>Ve*n,t.guess.dimension===2],p=Math.max(...t.arms.map(({name:R})=>l.measure(R))),u=C(p+.7*n,(c?6.6:4.4)*n,Math.max((c?.15:.2)*i,4.4*n)),m={left:i*(c?.72:.73),right:i},$=m.left-(c?1.2:.5)*n,x=o-(d?0:4.5*n)-(c?2.5:3.6)*n,f=Math.max((d?.42:.36)*x,4*n),y={left:u,right:$,top:f+1.6*n,bottom:x},g=c||d?$:i;this.populations=new it(h,t,n,{left:u,right:$,limit:g,top:1.5*n,bottom:f}),this.lanes=new st(h,t,n,y,m,s),this.lanes.frame.contextAxis(t,{ticks:!0}),this.legend=l.add("g",{},l.front),this.place={page:l,roomy:c,...y,bars:m};let v=R=>this.slide(R),b={left:u+(c?1:.4)*n,right:i-.7*n,top:o-2.35*n,bottom:o-1.5*n},A={left:m.left,right:i-2,top:1.4*n,bottom:f-1.2*n};this.guess=d?new et(h,t,n,A,v):new tt(h,t,n,b,v),this.drawHeadings(f),c&&!d&&this.drawKey(f),s&&this.populations.offer(s),this.showRound(),s&&(s.repainting=!1),a&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>h.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:i,scale:o}=this.run.units,[n,a]=[L(i),o<0?" (lower is better)":""],h=s.right-s.left,l=[`${n}, estimated for this α${a}`,`${n}${a||", for this α"}`,`${n}${a&&" ↓"}`],c=l.find(p=>e.measure(p)<=h)??e.fit(l.at(-1),h),d=(p,u)=>e.text(p,s.left,t+.95*e.em,{anchor:"start",kind:u});d(c,"strong part-alpha"),d(e.fit(l.at(-1),h),"strong before-alpha")}drawKey(t){let{page:e,bars:s}=this.place,{story:i,known:o,colours:n}=this.run,{em:a}=e,h=[["●",n.source,"",`Samples come only from ${i.source}.`],["⚑",null,"part-known",`All we know of ${i.target} is its ${o}.`],["▲",n.target,"part-alpha","α reweights the samples to match it. We assume that one α is exactly right."]].map(p=>[...p.slice(0,3),e.wrap(p[3],s.right-s.left-1.2*a,.96)]),l=h.reduce((p,u)=>p+u[3].length,0),c=t-.2*a-1.08*a*l;if(c<0)return;let d=.6*a;for(let[p,u,m,$]of h){let x=e.add("g",{class:m},e.front);e.text(p,s.left,d,{anchor:"start",colour:u,layer:x});for(let f of $)e.text(f,s.left+1.2*a,d,{anchor:"start",layer:x}),d+=1.08*a;d+=Math.min(c/3,.5*a)}}drawLegend(t){let{run:e,legend:s}=this,{page:i,roomy:o,left:n,bottom:a}=this.place,h=Math.max(t.t,1),l=e.dots.reduce((m,[$])=>m+$.filter(x=>x<=h).length,0),c=e.yesNo&&e.units.name==="reward"?"rewarded":e.units.name,p=[`${e.yesNo?`● ${c}  ○ not ${c.length<9?c:""}`:`height: ${c}`}  ·  bigger dots count more`,`showing a random ${l} of ${t.pulls} outcomes`];s.replaceChildren(),(o?[p.join("  ·  ")]:p).forEach((m,$)=>{let x=o?n:0,f={anchor:"start",kind:"tick legend",layer:s};i.text(i.fit(m,(i.right-x-o*7.5*i.em)/.88),x,a+(1.85+1.05*$)*i.em,f)});let u={anchor:"end",kind:"tick truth-only",layer:s};o&&i.text("dashed: true curves",i.right,a+1.85*i.em,u)}showRound(){this.guess.showRound(this.index),this.drawLegend(this.run.frames[this.index]),this.reweight()}reweight(){if(!this.size)return;let[t,e]=[this.run.frames[this.index],this.run.weights(this.alpha)];this.populations.reweight(t,e),this.lanes.reweight(this.index,e),this.guess.point(this.alpha,t)}slide(t){this.halt(),this.alpha=t,this.reweight()}glide(t){this.halt();let[e,s]=[this.alpha,performance.now()];if(!xt(e,t))return;let i=matchMedia("(prefers-reduced-motion)").matches,o=()=>{let n=i?1:Math.min((performance.now()-s)/Ge,1),a=n*n*(3-2*n);this.heading=n<1&&t,this.slide(n<1?e.map((h,l)=>h+(t[l]-h)*a):t),n<1&&(this.animation=requestAnimationFrame(o))};o()}settle(){let t=this.heading;this.halt(),t&&this.slide(t)}halt(){cancelAnimationFrame(this.animation),this.heading=!1}destroy(){this.halt(),this.observer.disconnect()}};var nt=class{constructor(t,e){this.picture=new ot(t),this.title=w("div",{class:"title"}),this.winner=w("p",{class:"chip winner truth-only"}),this.difficulty=w("p",{class:"chip difficulty"}),this.caption=w("span",{"aria-live":"polite"}),this.figures=w("div",{class:"figures",hidden:""}),this.opener=E({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.sentence=w("div",{class:"sentence"},this.caption,this.opener,this.figures);let s=w("header",{},this.title,this.winner,this.difficulty);this.node=w("section",{class:"side"},s,this.picture.node,this.sentence)}load(t,e,s){this.run=t;let{story:i,algorithm:o,promise:n,glossary:a}=t,h=c=>T(c,a),l=[!e&&i.note,!e&&o,n].filter(Boolean).join(" · ");this.title.replaceChildren(e?w("h2",{},`${e}: ${o}`):w("h1",{},...h(i.question)),w("p",{class:"promise"},...h(l))),this.showStanding(t.standing),this.picture.load(t,s)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:i,story:o}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(w("small",{},"Difficulty"),w("b",{},...T(`H_ν ${t}`,i))),this.winner.replaceChildren(w("small",{},`Best for ${o.target}`),w("b",{},s))}say(t,e=""){this.sentence.className=`sentence ${e}`,this.caption.replaceChildren(...T(t,this.run.glossary))}show(t,e){let{frames:s,verdict:i}=this.run,o=t>=s.length&&!(this.step>=s.length);this.step=t;let n=Math.min(t,s.length-1);this.picture.show(n,e??(o?s[n].fitted:void 0)),t<s.length?this.say(s[n].caption):this.say(i.caption,`verdict ${i.tone}`)}showFigures(t){let{frames:e,verdict:s,standing:i,glossary:o}=this.run,n=e[Math.min(this.step,e.length-1)],a=[this.step<e.length?n.exact:s.exact,n.t&&`So far: ${n.pulls} arm pulls, which the dots are drawn from, and ${n.contexts} bare contexts.`,`H_ν ${i.difficulty}. ${i.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Xt}.`],h=l=>w("p",{},...T(l,o));this.figures.replaceChildren(...a.filter(Boolean).map(h))}};var re=`.stage {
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
`;var ae="bai-lab.toured";function he(){try{return localStorage}catch{return{}}}var rt=class{constructor(t){this.visit=t,this.invitation=E({},()=>this.go(0)),this.count=w("b"),this.text=w("span",{"aria-live":"polite"}),this.back=E({},()=>this.go(this.at-1),"Back"),this.next=E({class:"primary"},()=>this.go(this.at+1));let e=E({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=w("div",{class:"buttons"},this.back,this.next,e);this.node=w("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=i=>{let o={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[i.key];o!==void 0&&(i.preventDefault(),this.go(o))},this.invite()}invite(){let t=!he()[ae];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t){this.run=t,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:i}=this.run,o=s[t]??null;this.at=t,this.node.hidden=!o,he()[ae]="yes",this.invite(),this.visit(o),e&&(o?this.next:this.invitation).focus({preventScroll:!0}),o&&(this.count.textContent=`${t+1}/${s.length}`,this.text.replaceChildren(...T(o.text,i)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done")}};function Ye(r){let t=r.flatMap(i=>i.frames),e=new Map(t.map(i=>[i.samples,i.spent])),s="";return[...e.keys()].sort((i,o)=>i-o).map(i=>{let o=r.map(l=>l.frames.findLastIndex(c=>c.samples<=i)),n=String(r.map((l,c)=>l.frames[o[c]].alive)),a=n!==s;s=n;let h=o.map((l,c)=>l+(l===r[c].frames.length-1));return{label:i?`${e.get(i)} samples`:"Ready",eventful:a,places:h}})}var kt=class{constructor(t){this.root=t.appendChild(w("div",{class:"lab"})),this.transport=new Z(this.root,n=>this.show(n)),this.tour=new rt(n=>this.visit(n)),this.bound=new W(()=>this.showFigures()),this.pen=new G(n=>this.preview(n)),this.sides=[],this.truthButton=E({},()=>this.reveal(!this.truthShown)),this.pinButton=E({},()=>this.send("pin",!this.data.comparison));let e=E({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(w("div",{class:"tools"},...s)),this.comparison=w("p",{class:"comparison","aria-live":"polite"}),this.row=w("div",{class:"sides"});let i=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(w("div",{class:"stage"},...i));let o=new H(this.stage,this.transport,{title:()=>this.now.run.story.question,settle:()=>{for(let n of this.sides)n.picture.settle()}});e.before(o.node),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let n of this.ancestors())this.observer.observe(n)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=o=>e("drawn",o),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...T(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let a of this.sides)a.picture.destroy();let n=a=>s&&a===e.length-1?this.pen:null;this.sides=e.map((a,h)=>new nt(n(h),()=>this.showFigures())),this.row.replaceChildren(...this.sides.map(a=>a.node))}let i=e.length>1;this.stage.classList.toggle("pair",i),this.tour.invitation.hidden=i,i&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((n,a)=>{let h=n.run?.json===e[a]?n.run:new J(e[a]);n.load(h,i&&["Pinned","Now"][a],t)});let o=this.sides.map(n=>n.run);this.transport.load(i?Ye(o):se(o[0].frames),this.data),this.tour.load(this.now.run)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,i)=>{s.show(e?.[i]??t,this.goal)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.truthButton.textContent=this.truthShown?"Hide the truth":"Show the truth",this.truthButton.title=this.data.live?"The truth is dashed. Drag it to change it.":""}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){let{frames:e,guess:s}=this.now.run,i=e[Math.min(t?.frame||1,e.length-1)];this.idea=t?.idea,this.goal=t?.fitted&&i.fitted||s.start,this.truthAsked=void 0,this.transport.seek(t?.frame??0),this.goal=void 0}preview({standing:t,refusal:e}){this.reveal(!0),t&&this.now.showStanding(t),this.now.say(e??"Let go to run it again.",e?"problem":"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Ze=Zt(kt,Jt,qt,re);export{Ze as default};
