// Built by scripts/bundle. Do not edit.
var Ss="http://www.w3.org/2000/svg";function ce(a,t,e){for(let[s,n]of Object.entries(t))n!=null&&a.setAttribute(s,n);return a.append(...e.filter(s=>s!=null)),a}function O(a,t={},...e){return ce(document.createElement(a),t,e)}function A(a,t={},...e){return ce(document.createElementNS(Ss,a),t,e)}function T(a,t,...e){return Object.assign(O("button",a,...e),{onclick:t})}function P(a){let[t]=a.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?a.charAt(0).toUpperCase()+a.slice(1):a}var Ht=new WeakMap;function de(a,t){if(!Ht.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));Ht.set(t,new RegExp(`(${e.join("|")})`))}return a.split(Ht.get(t))}function F(a,t){return de(a,t).map((e,s)=>{if(s%2===0)return e;let[n,i]=e.split("_");return O("abbr",{title:t[e]},n,i&&O("sub",{},i))})}function ue(a,t){return de(a,t).map((e,s)=>{if(s%2===0)return e;let[n,i]=e.split("_"),o=i&&A("tspan",{class:"subscript"},i);return A("tspan",{class:"symbol"},A("title",{},t[e]),n,o)})}function Wt(a){return Number.parseFloat(getComputedStyle(a).fontSize)}var Es=6e4;function ht(a,t){let e=URL.createObjectURL(a);O("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Es)}var As=3200,[Os,Rs]=[70,40];function pe(a){return new Blob([new XMLSerializer().serializeToString(a)],{type:"image/svg+xml"})}async function Gt(a,t){let e=O("img",{src:URL.createObjectURL(pe(a))});await e.decode();let s=t/Math.max(e.width,e.height),[n,i]=[e.width,e.height].map(r=>Math.round(s*r)),o=O("canvas",{width:n,height:i});return o.getContext("2d").drawImage(e,0,0,n,i),URL.revokeObjectURL(e.src),o}function Ut(a){return[a].flat().filter(Boolean).map((e,s)=>{let n=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?Rs:Os,o=(n.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(o).length>i;)o=o.replace(/-[^-]*$|.$/u,"");return o}).filter(Boolean).join("_")||"chart"}var Ls={SVG:pe,PNG:async a=>{let t=await Gt(a,As);return new Promise(e=>t.toBlob(e))}};function me(a,t){let e=Object.entries(Ls).map(([s,n])=>{let i=`Save as ${s}`;return T({"aria-label":i,title:i},async()=>ht(await n(a()),`${Ut(t())}.${s.toLowerCase()}`),s)});return O("div",{class:"save","data-unsaved":""},...e)}var ge=2400,Ts=720,Cs=3,Ns=3;async function we(a){let t=await Gt(a,ge),{width:e,height:s}=t,n=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let r=0,l=0;l<i.length;r++)r%4<3&&(i[l++]=n[r]);let o=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(o).blob()}}function fe(a,t){return[`<<${a}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function Is({width:a,height:t,colours:e},s){let[n,i]=[a,t].map(l=>(l*Ts/ge).toFixed(2)),o=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,r=`/Subtype/Image/Width ${a}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${n} ${i}]`,`/Contents ${s+1} 0 R${o}>>`],fe("",`q ${n} 0 0 ${i} 0 0 cm /Picture Do Q`),fe(`/Type/XObject${r}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function be(a){let t=a.map((h,c)=>Cs+Ns*c),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${a.length}/Kids[${t.map(h=>`${h} 0 R`).join(" ")}]>>`],...a.flatMap((h,c)=>Is(h,t[c]))].map((h,c)=>new Blob([`${c+1} 0 obj
`,...h,`
endobj
`])),s=new Blob([`%PDF-1.4
%éé
`]),n=s.size,i=e.map(({size:h})=>(n+=h,`${String(n-h).padStart(10,"0")} 00000 n 
`)),o=e.length+1,r=`xref
0 ${o}
0000000000 65535 f 
${i.join("")}`,l=`trailer
<</Size ${o}/Root 1 0 R>>
startxref
${n}
%%EOF
`;return new Blob([s,...e,r,l],{type:"application/pdf"})}var _s=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Ps=new Set(["none","butt","miter","nonzero"]),qt=new Map;function lt(a){if(!qt.has(a)){let t=a.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=a.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),qt.set(a,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return qt.get(a)}function Z(a,t,e=1){if(t==="none"||t.startsWith("url("))return{[a]:t};let[s,n,i,o]=lt(t),r=o*e;return r?{[a]:`rgb(${s},${n},${i})`,[`${a.replace("-color","")}-opacity`]:r<1?r.toFixed(3):null}:{[a]:"none"}}function X(a,t=1){let[e,s,n,i]=lt(a),o=i*t;return`rgb(${[e,s,n].map(l=>Math.round(255-o*(255-l)))})`}function xe(a){let t=_s.map(e=>[e,a.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!Ps.has(e))),"shape-rendering":a.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...Z("fill",a.fill,a.fillOpacity),...Z("stroke",a.stroke,a.strokeOpacity)}}var ye="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",zs="[、。，．：；！？）」』】ー々]*",js=new RegExp(`(?:[（「『【]?[${ye}]\\p{M}*${zs}|[-/_]*[^\\s/_${ye}-]+[-/_]*|\\S+)\\s*`,"gu"),Fs=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Ds=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function Kt(a){return[...a.match(js)??[]]}function ke(a,t){let e=0;for(;e<a.length&&t(a.slice(0,e+1).join(""));)e++;return e}function ct(a,{width:t,lines:e,measure:s}){let n=d=>p=>s(p.trim()+d)<=t,i=[...a],o=[],[r,l]=["",0];for(;i.length&&o.length<e;){if(n("")(i.join("")))return{lines:[...o,i.join("").trim()],shown:a.join(""),loss:l,cut:!1};let d=o.length===e-1,p=d?"…":"",u=i.splice(0,ke(i,n(p))).join("");if(!u){let m=[...i[0].trim().match(Fs)??[]];p||="-";let f=Math.min(ke(m,n(p)),m.length-2);if(f<6&&!o.length)break;if(f<6)return ct(a,{width:t,lines:o.length,measure:s});u=m.slice(0,f).join(""),i[0]=i[0].slice(u.length),l=1}r+=u,o.push(u.trim()+(d?"":p))}if(!i.length)return{lines:o,shown:r,loss:l,cut:!1};let h=(o.pop()??"").replace(/[\s,;:/_–-]+$/,""),c=Ds.test(h)?"…‏":"…";return{lines:[...o,h+c],shown:r,loss:h?2:3,cut:!0}}function ve(a){let t=(s,n)=>a.some(i=>i[n]?.trim()!==s.trim()),e=a[0].findIndex(t);return e<0?a[0].length:e}function $e(a){let t=a.map(Kt),e=Math.min(ve(t),...t.map(n=>n.length-1)),s=t.map(n=>n.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function dt(a,t){let e=[...new Set(a)],s=e.map(h=>Kt(h.trim())),n=s.map(h=>ct(h,t)),i=(h,c,d)=>{s[h]=c;let p=ct(c,t);n[h]={...p,loss:Math.max(p.loss,d)}},o=[...e.keys()];for(let h of o)for(;n[h].cut;){let c=n[h].shown||(s[h][0]??""),d=o.filter(m=>s[m].join("").startsWith(c.trim())),p=d.length>1?ve(d.map(m=>s[m])):0,u=d.filter(m=>p&&s[m].length>p);for(let m of u)i(m,s[m].slice(p),2);if(!u.includes(h))break}let r=()=>n.map(({lines:h})=>h.join("").replace(/[\s…\u200f]/g,"")),l=()=>r().flatMap((h,c,d)=>(!h||d.indexOf(h)!==d.lastIndexOf(h))&&d.length>1&&n[c].loss>=2?c:[]);for(let h of l()){let[c="",...d]=s[h];i(h,[`${h+1}. ${c}`,...d],3)}for(let h of l())n[h].lines=[`#${h+1}`];return a.map(h=>{let{lines:c,loss:d}=n[e.indexOf(h)];return{name:h,lines:c,loss:d}})}function Me(a,t,e){let s=0;for(let n of a.map(Kt)){let i=r=>!ct(n,{width:r,lines:t,measure:e}).loss;if(s&&i(s))continue;let o=e(n.join("").trim());for(;t>1&&o-s>1;){let r=(s+o)/2;i(r)?o=r:s=r}s=o}return Math.ceil(s+.01)}var Yt='Arial, "Liberation Sans", Helvetica, sans-serif',Se=.33,Ae=.3,Bs=1.015,Hs="http://www.w3.org/XML/1998/namespace",Ee=document.createElement("canvas").getContext("2d");function Oe({text:a,size:t,bold:e}){return Ee.font=`${e?"bold":"normal"} 100px ${Yt}`,Ee.measureText(a).width*t/100}function Re(a,t,e){let s=a.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&a.push({...e,text:t})}function Le(a,t,e){return{size:Number.parseFloat(a.fontSize),bold:Number(a.fontWeight)>=600,italic:a.fontStyle!=="normal",struck:a.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function Te(a){return a instanceof Text?[a]:a instanceof SVGTitleElement?[]:[...a.childNodes].flatMap(Te)}function ut({baseVal:a}){return a.numberOfItems?a.getItem(0).value:0}function Ws(a){let t=[],e=0,s=n=>{let i=getComputedStyle(n),o=n.matches(".subscript")?Ae*Number.parseFloat(i.fontSize):0,r=X(i.fill,Number(i.fillOpacity));for(let l of n.childNodes)l instanceof Text?Re(t,l.data.replaceAll("​",""),Le(i,r,e+o)):l instanceof SVGTSpanElement&&(e+=ut(l.dy),s(l))};return s(a),t}function Gs(a){let{x:t,y:e,width:s,height:n}=a.getBoundingClientRect(),[i,o]=[t+s/2,e+n/2];return[...a.ownerSVGElement?.querySelectorAll("svg")??[]].some(r=>{let{left:l,right:h,top:c,bottom:d}=r.getBoundingClientRect();return l<i&&i<h&&c<o&&o<d})}var pt=class{constructor(){this.lines=new Map}add(t){let e=A("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),n=/central|middle/.test(e.dominantBaseline)?Se*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&Gs(t),o=[...t.querySelectorAll("tspan.line")];return(o.length?o:[t]).map(r=>this.add({runs:Ws(r),x:ut(r.x),y:ut(r.y)+ut(r.dy)+n,width:r.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let n of t.flatMap(Te)){let i=getComputedStyle(n.parentElement),[o,r]=[Number.parseFloat(i.fontSize),X(i.color)],l=!!n.parentElement?.closest("sub");for(let{0:h,index:c}of n.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(n,c),s.setEnd(n,c+h.length);let d=[...s.getClientRects()].findLast(({width:m})=>m),p=d?d.top+d.height/2:0,u=e.at(-1);if(d&&(!u||!l&&Math.abs(p-u.middle)>.6*o)){let m=p+Se*o;u={runs:[],x:d.left,right:d.right,y:m,middle:p,width:0,anchor:"start"},e.push(u)}!u||!d&&!h.trim()||(u.x=Math.min(u.x,d?.left??u.x),u.right=Math.max(u.right,d?.right??u.right),Re(u.runs,h,Le(i,r,l?Ae*o:0)))}}return e.map(n=>this.add({...n,width:n.right-n.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((o,r)=>o+Oe(r),0)),s=i=>i.reduce((o,r)=>o+r,0),n=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,o],r)=>{let l=Math.min(n,Bs*o.width/e[r]);i.replaceWith(...Us(o,l,l*e[r]))})}};function Us({runs:a,x:t,y:e,anchor:s,backed:n},i,o){let r=({size:f,bold:g,italic:k,struck:x,fill:b})=>({"font-size":(i*f).toFixed(2),"font-weight":g?"bold":"normal","font-style":k?"italic":null,"text-decoration":x?"line-through":null,fill:b}),l=a.length===1,h=t-o*({middle:.5,end:1}[s]??0),c=a.map((f,g)=>{let k=f.drop-(a[g-1]?.drop??0)||null,x=f.text.replace(/^ +| +$/g,b=>" ".repeat(b.length));return l?f.text:A("tspan",{...r(f),dy:k},x)}),d={x:(l?t:h).toFixed(2),y:e.toFixed(2),"text-anchor":l?s:null},p=A("text",{...d,...r(a[0])},...c);if(p.setAttributeNS(Hs,"xml:space","preserve"),!n)return[p];let u=i*a[0].size,m={x:h-.1*u,y:e-.85*u,width:o+.2*u,height:1.1*u};return[A("rect",{...m,rx:.25*u,fill:"white","fill-opacity":.7}),p]}function Ce(a,t,e,s){let n=l=>Oe({text:l,size:e,bold:!1}),[{lines:i}]=dt([a],{width:t,lines:a.length,measure:n}),o=1.25*e;return{nodes:i.map((l,h)=>A("text",{y:(h+1)*o,"font-size":e,fill:s},l)),height:(i.length+.3)*o}}function Vt(a){return a instanceof Text?!0:a instanceof HTMLElement&&getComputedStyle(a).display==="inline"}var qs="button, input, select, title, style, [data-unsaved]",Ks="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",Ys=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,Ne="http://www.w3.org/1999/xlink",mt=16,Vs=.72;function Ie(a,t){let e=t.display==="none"||t.visibility==="hidden";return!a.matches(qs)&&!e&&t.opacity!=="0"}function Zs(a,t){if(t.transform==="none")return a.getAttribute("transform");let e=a.parentNode.getScreenCTM().inverse().multiply(a.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function Xs(a){let t=a.cloneNode(!0);return t.setAttribute("stroke","none"),A("g",{},a,t)}var Zt=class{constructor(){this.setter=new pt,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,n=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(A("clipPath",{id:s},A("rect",Object.fromEntries(n)))),A("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!Ie(t,e))return null;let n=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):Zs(t,e);if(t.matches("text")){let c=t.getAttribute("clip-path");return A("g",{opacity:n,transform:i,"clip-path":c},...this.setter.drawn(t))}let o=this.parts(t);if(t.matches("svg, g")&&!o.length)return null;if(t.matches("svg"))return this.clipped(t,o);let r=t.matches(Ks)?{}:xe(e);if(r.fill==="none"&&r.stroke==="none"&&!s&&!t.matches("image"))return null;let h=A(t.localName,{},...o);for(let{name:c,namespaceURI:d,value:p}of t.attributes)Ys.test(c)||h.setAttributeNS(d,c,p);t.matches("stop")&&Object.assign(r,Z("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(r.r=Number.parseFloat(e.r)),t.matches("image")&&(h.removeAttributeNS(Ne,"href"),h.setAttributeNS(Ne,"xlink:href",t.href.baseVal),r.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[c,d]of Object.entries({...r,opacity:n,transform:i}))d===null?h.removeAttribute(c):h.setAttribute(c,d);return e.paintOrder.startsWith("stroke")&&r.stroke?Xs(h):h}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!Vt(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(Vt))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!Ie(t,e))return[];let{x:s,y:n,width:i,height:o}=t.getBoundingClientRect();if(t instanceof SVGElement)return[A("g",{transform:`translate(${s} ${n})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let r=Math.min(Number.parseFloat(e.borderRadius)||0,o/2),l={x:s,y:n,width:i,height:o,rx:r,...Z("fill",e.backgroundColor)},h=[...lt(e.backgroundColor)[3]?[A("rect",l)]:[],...this.contents(t)];return e.opacity==="1"?h:[A("g",{opacity:e.opacity},...h)]}};function Js(a,t){a.classList.add("daylight");try{for(let e of a.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{a.classList.remove("daylight")}}function _e(a,t=[]){return Js(a.closest(".lab")??a,()=>{let e=a.getBoundingClientRect(),{color:s,fontSize:n,paddingLeft:i}=getComputedStyle(a),o=Number.parseFloat(i),r=t.filter(Boolean).join(" · "),l=Vs*Number.parseFloat(n),h=r&&Ce(r,e.width-o,l,X(s,.75)),c=Math.ceil(e.width+2*mt),d=Math.ceil(e.height+(h.height??0)+2*mt),p=new Zt,u=p.contents(a),m=(g,k,x)=>A("g",{transform:`translate(${mt+g} ${mt+k})`},...x),f=A("svg",{width:c,height:d,viewBox:`0 0 ${c} ${d}`,"font-family":Yt},A("defs",{},...p.clips),A("rect",{width:c,height:d,fill:"white"}),m(-e.x,-e.y,u),m(o,e.height,h.nodes??[]));return p.setter.finish(),f})}var ft=class{constructor(t,e,{title:s,settle:n}){Object.assign(this,{element:t,transport:e,title:s,settle:n});let i="Save as PDF, a page per round";this.choices=me(()=>this.take(),()=>[...s(),e.counter.textContent]),this.pdf=T({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=T({},()=>this.open(this.choices.hidden),"Save"),this.node=O("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),_e(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},n]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),n.push(await we(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),ht(be(n),`${Ut(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};var Pe=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;function z({basis:a},t){return(a?.swaps??[]).reduce((e,[s,n])=>e.replace(new RegExp(`\\b${s}\\b`,"g"),n),t)}function ze({basis:a}){return a?.scope??""}var je={tick:.85,small:.87,level:1},Xt=.92,bt=.76,en=1.14,sn=1.15,nn=5,Jt=.25,Fe=document.createElement("canvas").getContext("2d"),De="",J=new Map,on=2e4;document.fonts.addEventListener("loadingdone",()=>J.clear());function B(a){return je[a.split(" ").find(t=>t in je)??""]??Xt}function gt(a){return Math.max(0,...a.map(({loss:t})=>t))}function Be(a,t){let e=a(t);if(!gt(e))return e;let s=a(bt),n=l=>l.flatMap(({lines:h})=>h).join(""),[i,o]=[e,s].map(gt),r=o<i||n(s).length>sn*n(e).length;return o<=i&&r?s:e}var wt=class a{static known=new WeakMap;static of(t){let e=a.known.get(t)??new a(t);return a.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=B(e)){let n=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`,i=J.get(n+t);if(i!==void 0)return i;n!==De&&(Fe.font=De=n);let{width:o}=Fe.measureText(t);return J.size>on&&J.clear(),J.set(n+t,o),o}leading(t="",e=B(t)){return en*e*this.em}linesIn(t,e="",s=B(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return Me(t,e,n=>this.measure(n,s))}columnFor(t,{easy:e,most:s,height:n,kind:i=""}){let o=this.widthFor(t,this.linesIn(n,i),i);return Math.min(Math.max(o,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:n,kind:i=""},o){let r=h=>this.measure(h,i,o),l={width:e,lines:n??this.linesIn(s??0,i,o),measure:r};return dt(t,l).map(h=>({...h,kind:i,size:o,width:Math.max(0,...h.lines.map(r)),height:h.lines.length*this.leading(i,o)}))}fit(t,e){return Be(s=>this.setAt(t,e,s),B(e.kind??""))}stack(t,{width:e,height:s,kind:n=""}){let i=r=>{let l=this.linesIn(s,n,r)-t.length;for(let h=Math.min(Math.max(l,0)+1,nn);;h--){let c=this.setAt(t,{width:e,lines:h,kind:n},r),d=c.reduce((p,u)=>p+u.height,0);if(h===1||d+(t.length-1)*Jt*this.em<=s)return c}},o=this.linesIn(s,n)<t.length;return Be(i,o?bt:B(n))}between(t,e,s){let n=e.lines.length-1,i=e.lines.map((r,l)=>(l?"":t)+r+(l<n?"":s)),o=Math.max(...i.map(r=>this.measure(r,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:o,prose:!0}}phrase(t,e){let s=B(e.kind??"");for(let n of t){let[i]=this.setAt([n],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var an="tick",He=.45,hn=4.5;function ln(a,t){let e=a.map(l=>l.split(", ")),s=e[0].length,n=e.some((l,h)=>l[0]===e[h-1]?.[0]),o=s<=t&&n&&e.every(l=>l.length===s)?e:a.map(l=>[l]);return o[0].map((l,h)=>{let c=p=>o[p]?.slice(0,h+1).join(", "),d=[...a.keys()].filter(p=>c(p)!==c(p-1));return d.map((p,u)=>({name:o[p][h],from:p,to:d[u+1]??a.length}))}).reverse()}function cn(a,t,e,s,n=an){let i=e*Math.min(...t.map(({from:m,to:f})=>f-m)),o=e*t[t.length-1].to,r=t.map(({name:m})=>m),{opening:l,rests:h}=$e(r),c=(m,f,g)=>{let k=Math.min(f*g*i-1.01*He*a.em,o),x=Math.floor(s/f),b=a.fit(m,{width:k,lines:x,kind:n}),v=Math.max(...b.map((E,L)=>L%g?1:E.lines.length)),$=t.map((E,L)=>({...E,label:{...b[L],name:E.name}})).filter((E,L)=>L%g===0).map((E,L)=>{let[C,N]=[e*(E.from+E.to)/2,E.label.width/2],I=Math.min(Math.max(C,N),o-N);return{...E,x:I,row:L%f*v}}),w=$.slice(f).some(({x:E,label:L},C)=>{let N=$[C];return E-N.x<(L.width+N.label.width+He*a.em)/2}),S=gt($.map(({label:E})=>E)),M=S===2&&k<hn*a.em||w?3:S;return{placed:$,rows:f*v,loss:M}},d=l?[r,h]:[r],p=[1,2,3].filter(m=>m<=Math.min(s,t.length)),u=null;for(let m of d)for(let f of p){let g=c(m,f,1);if(!g.loss)return g;(!u||g.loss<u.loss)&&(u=g)}for(let m=1;!u||u.loss===3&&m<t.length;)m=Math.ceil(1.25*m),u=c(d[d.length-1],1,m);return u.placed.length>1||t.length===1?u:{...u,placed:[],rows:0}}function xt(a,t,e,s){let n=t.length?ln(t,s):[],i=0;return{tiers:n.map((r,l)=>{let h=s-i-(n.length-1-l),c={...cn(a,r,e/t.length,h),row:i};return i+=c.rows,c}),rows:Math.max(i,1)}}function dn(a,t,e,s){let n=e,i=a.map((o,r)=>(n=Math.max(o+t[r]/2,n+t[r]),n-t[r]/2));n=s;for(let o=i.length-1;o>=0;o--)i[o]=Math.min(i[o],n-t[o]/2),n=i[o]-t[o]/2;return i}function We(a,t,e,s){let n=e-t,i=a.filter(({label:c})=>(n-=c.height,n>-1)),o=i.reduce((c,{label:d})=>c+d.height,0),r=Math.min(Math.max(e-t-o,0)/i.length,Jt*s);i.sort((c,d)=>c.y-d.y);let l=i.map(({label:c})=>c.height+r),h=dn(i.map(({y:c})=>c),l,t,e);return i.map((c,d)=>({...c,y:h[d]}))}var un=1e-12,Ge=new Map;function tt(a,t){let e=JSON.stringify(t),s=Ge.get(e)??new Intl.NumberFormat("en",t);Ge.set(e,s);let n=s.format(a);return n.replace("-",/[1-9]/.test(n)?"−":"")}function Q(a){return Math.floor(Math.log10(Math.abs(a)))}function W(a,t){let e=Math.abs(a);if(e<un*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[n,i]=a.toExponential(1).split("e"),o=i.replace("+","").replace(/./g,r=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+r]??"⁻");return`${tt(Number(n),{})}×10${o}`}let s=3+Math.min(Math.max(Q(a)-Q(t),0),12);return tt(a,{maximumSignificantDigits:Math.max(s,Q(a)+1)})}function yt({low:a,high:t},e){let s=a+(t-a)*e,n=W(s,t-a);return Math.abs(s)<1e4?n.replace(",",""):n}function Ue({zero:a,scale:t,decimals:e,suffix:s},n){let i={minimumFractionDigits:e,maximumFractionDigits:e};return tt(a+t*n,i)+s}function qe({name:a}){return a==="reward"}function Ke(a,t=""){let e=Math.max(...a.map(Math.abs)),s=a.length>1?Math.abs(a[1]-a[0]):e,n=Math.min(Math.max(Q(e)-Q(1.001*s),0)+1||1,15),i={maximumSignificantDigits:n,notation:e>=1e5&&n<=3?"compact":"standard",useGrouping:e>=1e4},o=r=>e<1e-4&&n<=2?W(r,s):tt(r,i);return a.map(r=>o(r)+(t==="%"?t:""))}function Ye({kind:a,name:t,decimals:e},s,n=!1){let o=tt(s,{...{minimumFractionDigits:e,maximumFractionDigits:e},useGrouping:Math.abs(s)>=1e4});return a==="share"?`${o}% ${t}`:`${n?t.split(" ")[0]:t} ${o}`}function R(a,t,e){return Math.min(Math.max(a,t),e)}function Qt(a){let t=a.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function D(a){return Array.from({length:a},(t,e)=>(e+.5)/a)}function pn(a){return`color-mix(in srgb, ${a} 72%, var(--st-text-color))`}function mn(a,t,e){let[s,n]=Qt([a,t]),i=10**Math.floor(Math.log10((n-s)/e)),o=[1,2,5,10].map(h=>h*i).find(h=>(n-s)/h<=e),r=Math.ceil(s/o-1e-9),l=Math.floor(n/o+1e-9)-r+1;return Array.from({length:l},(h,c)=>(r+c)*o+0)}function Ve(a,t,{zero:e=0,scale:s=1,symbol:n,whole:i,readings:o=[e,e+s]}={}){let r=o.length-1,l=p=>o[p+1]-o[p],h=p=>{let u=R(Math.floor(p*r),0,r-1);return o[u]+(p*r-u)*l(u)},c=p=>{let u=Math.sign(o[r]-o[0]),m=R(o.findLastIndex(f=>u*f<=u*p),0,r-1);return(m+(l(m)&&(p-o[m])/l(m)))/r},d=mn(...a.map(h),t).filter(p=>!i||Math.abs(p-Math.round(p))<1e-9);return Ke(d,n).map((p,u)=>({value:c(d[u]),text:p}))}var j=class{constructor(t,e,s,n,i,o){Object.assign(this,n,{glossary:e,em:s,xRange:i,yRange:o}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:r,top:l,width:h,height:c}=this;this.back=A("g"),this.marks=A("svg",{x:r,y:l,width:h,height:c,viewBox:`${r} ${l} ${h} ${c}`}),this.front=A("g"),t.append(this.back,this.marks,this.front),this.type=wt.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*R((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*R((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),n=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,o=([r,l],h)=>r+(l-r)*h;return[o(this.xRange,n),o(this.yRange,i)]}trace(t,e){let s=(i,o)=>`${this.x(t[o]).toFixed(1)} ${this.y(i).toFixed(1)}`,n=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,o)=>i===null?"":n(o)+s(i,o)).join("")}add(t,e,s=this.marks,...n){return s.appendChild(A(t,e,...n))}line(t,e,s,n=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${n}`})}area(t,e,s,n,i){let o=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:o,fill:n,opacity:i})}box(t,e,s,n){return`${this.trace([t,s,s,t],[e,e,n,n])}Z`}strip(t,e,s,n){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:n})}text(t,e,s,{anchor:n="middle",colour:i,kind:o="",layer:r=this.front,...l}={}){let{size:h=B(o),prose:c=!0}=l,d=`font-size:${h}em;${i?`fill:${pn(i)}`:""}`,p=c?ue(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":n,class:o,style:d},r,...p)}label(t,e,s,{grow:n="both",layer:i=this.front,kind:o=t.kind,...r}={}){let{name:l,lines:h,size:c,height:d,prose:p=!1}=t,u=this.add("g",{class:"label"},i,A("title",{},l)),m=(h.length-1)*{down:0,both:.5,up:1}[n],f=h.length>1?o.replace("struck",""):o;return h.forEach((g,k)=>{let x=s+(k-m)*d/h.length;this.text(g,e,x,{...r,kind:f,size:c,prose:p,layer:u})}),u}phrase(t,e,s,{width:n,lines:i,kind:o,...r}){return this.label(this.type.phrase(t,{width:n,lines:i,kind:o}),e,s,r)}inside(t,e){return R(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let n=[];for(let{label:i,x:o,...r}of t){let l=this.inside(i,o),h=([c,{width:d,name:p}])=>p!==i.name&&Math.abs(c-l)>(d+i.width)/2+.5*this.em;i.width>this.width||!n.every(h)||(n.push([l,i]),this.label(i,l,e,{...r,layer:s}))}}labelColumn(t,e,s,n="start"){let[i,o]=[this.top-.3*this.em,this.bottom+.1*this.em],r=t.map(({name:c})=>c),l=this.type.stack(r,{width:s,height:o-i,kind:"strong"}),h=t.map((c,d)=>({...c,label:l[d]}));for(let{label:c,y:d,colour:p,kind:u}of We(h,i,o,this.em))this.label(c,e,d,{anchor:n,colour:p,kind:u})}xAxis(t,e){this.baseline();let s=({text:r})=>this.type.measure(r,"tick"),n=r=>Ve(this.xRange,Math.max(2,this.width/r),e),i=Math.max(...n(3.4*this.em).map(s)),o=-1/0;for(let{value:r,text:l}of n(Math.max(3.4*this.em,1.5*i))){let h=s({text:l})/2-.3*this.em,c=Math.min(this.x(r),this.right-h);e?.readings&&Math.abs(c-o)<i+.4*this.em||(o=c,this.text(l,c,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:n,text:i}of Ve(this.yRange,s,t)){let o=this.y(n);this.add("path",{d:`M${this.left} ${o}H${this.right}`,class:"gridline"},this.back),!(o<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,o,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,n=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=R(this.left+this.width/2,n.width/2,s-n.width/2);this.label(n,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:n=this.axisRows}={}){let{em:i,type:o}=this,r=u=>this.bottom+.75*i+u*o.leading("tick"),l=xt(o,t,this.width,n);if(s){let u={width:this.left-.9*i,lines:l.rows+1,kind:"tick strong"},[m]=o.fit([P(e.context)],u);this.label(m,0,r(0),{anchor:"start",grow:"down"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),l.tiers.forEach((u,m)=>{for(let f of u.placed)this.nameGroups(f,t.length,r,u,m)});let h={y:this.bottom,height:.3*i+l.rows*o.leading("tick")};if(t.forEach((u,m)=>{let f={x:this.x(m/t.length),width:this.width/t.length};this.add("rect",{...h,...f,opacity:0},this.front,A("title",{},u))}),s||l.tiers.some(({placed:u})=>u.length))return;let c=t.length?[]:[0,1].map(u=>yt(e,u));c.forEach((u,m)=>{this.text(u,this.x(m),r(0),{kind:"tick",anchor:m?"end":"start"})});let d=Math.max(0,...c.map(u=>o.measure(u,"tick"))),p=o.phrase([e.context],{width:this.width-2*d-i,kind:"tick"});p.loss<3&&this.label(p,this.x(.5),r(0))}nameGroups({label:t,from:e,to:s,x:n,row:i},o,r,l,h){let{em:c}=this,[d,p]=[this.x(e/o),this.x(s/o)],u=(d+p)/2,m=r(l.row+i)-.47*c,f=`M${u} ${this.bottom}V${i?r(0)-.4*c:m}`,g=h?`M${d+.2*c} ${m}H${p-.2*c}`:f;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+n,r(l.row+i),{grow:"down"})}};async function Ze(a,t,e,s){let n=setTimeout(()=>s.abort(),4e3*(e+1));try{let i=JSON.stringify(t),o=await fetch(a,{method:"POST",body:i,signal:s.signal});return o.ok?await o.json():null}catch{return null}finally{clearTimeout(n)}}var Xe=a=>new Promise(t=>setTimeout(t,a)),q=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,n=new AbortController;this.asking=n;let i=await Ze(this.wire,s,e,n);if(this.asking!==n||(e=i?0:e+1,i&&s===this.unanswered&&(this.unanswered=null),i?this.show(i):await Xe(250),this.asking!==n))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},kt=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await Xe(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await Ze(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},Je="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var fn=1.3,gn=.04,wn=3,bn=.3,vt=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new q(t)})}};function $t(a,t,e,s=a.front){let{floor:n=0,ceiling:i}=t,o=[...t.heights],r=e.focus?.id===t.id?e.focus.knot:Math.floor(o.length/2),l=!1,h=new Set,c=typeof t.id=="string",d=Math.sign(a.yRange[1]-a.yRange[0]),p=a.add("path",{class:"line preview",stroke:t.colour},s),u=a.add("circle",{class:"handle",r:.35*a.em,stroke:t.colour},s),m=A("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});m.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),m.append(A("title",{},`${t.name}: drag to reshape`)),s.append(m);function f(){if(t.smooth||!c)return a.trace(t.xs,o);let y=bn/2/o.length;return t.xs.map((M,E)=>a.trace([M-y,M+y],[o[E],o[E]])).join("")}function g(){let[y,{units:M}]=[o[r],t],E={maximumSignificantDigits:3};return M?(M.zero+M.scale*y).toLocaleString("en",E)+M.suffix:(y/(o.reduce((C,N)=>C+N)||1)).toLocaleString("en",{...E,style:"percent"})}function k(){let y=o.map((M,E)=>t.smooth||h.has(E)?M:null);return{curve:t.id,heights:y}}function x(){m.setAttribute("d",f()),m.setAttribute("aria-valuetext",g()),m.setAttribute("aria-valuenow",o[r].toFixed(2)),m.setAttribute("aria-valuemax",i.toFixed(2)),p.setAttribute("d",l?m.getAttribute("d"):""),u.setAttribute("cx",a.x(t.xs[r])),u.setAttribute("cy",a.y(o[r]))}function b(y){let M=R(y,n,i)-o[r];o.forEach((E,L)=>{let C=Math.exp(-(((L-r)/fn)**2)/2);o[L]=R(E+M*(t.smooth?C:L===r),n,i)}),h.add(r),l=e.busy=!0}function v(){e.busy=!1,l&&e.previews.cancel(),l&&e.commit(k()),l=!1}function $(y){let M=t.xs.map(E=>Math.abs(E-y));return M.indexOf(Math.min(...M))}let w=null,S=null;m.addEventListener("touchstart",y=>y.preventDefault(),{passive:!1}),m.onpointerdown=y=>{m.setPointerCapture(y.pointerId),w=y,S=a.locate(y),r=$(S[0])},m.onpointermove=y=>{let[M,E]=a.locate(y);if((w&&Math.hypot(y.clientX-w.clientX,y.clientY-w.clientY))>wn||w&&l){let[C,N]=t.smooth?[$(S[0]),$(M)]:[r,r],I=Math.max(Math.abs(N-C),1);for(let _=1;_<=I;_++)r=C+Math.sign(N-C)*_,b(S[1]+(E-S[1])*_/I);S=[M,E],e.previews.request(k())}(t.smooth||!w)&&(r=$(M)),x()},m.onlostpointercapture=()=>{w=null,v()},m.onkeydown=y=>{let M={ArrowLeft:-1,ArrowRight:1}[y.key],E={ArrowDown:-1,ArrowUp:1}[y.key];!M&&!E||(y.preventDefault(),M?r=R(r+M,0,o.length-1):b(o[r]+E*d*gn*(i-n)),e.focus={id:t.id,knot:r},x())},m.onkeyup=v,m.onpointerenter=()=>u.classList.add("near"),m.onpointerleave=()=>u.classList.remove("near"),m.onfocus=()=>{let y=m.matches(":focus-visible");u.classList.toggle("held",y),y&&(e.focus={id:t.id,knot:r})},m.onblur=()=>{u.classList.remove("held"),e.repainting||(e.focus=null),v()},x(),e.focus?.id===t.id&&m.focus({preventScroll:!0})}var Qe=`.lab {
  --hairline: color-mix(in srgb, var(--st-text-color) 13%, transparent);
  --soft-text: color-mix(in srgb, var(--st-text-color) 72%, transparent);
  --gone-ground: color-mix(in srgb, var(--st-text-color) 7%, var(--st-background-color));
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
  dominant-baseline: central;
}

.chart .tick {
  fill: var(--soft-text);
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

/* Paper and projectors lose a hairline. */
.daylight .gridline {
  stroke: var(--rule);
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
`;var ts=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
:root,
:host {
  --source: #e69f00;
  --target: #1a7fc1;
  --eliminated: #9aa1ad;
  --tolerance: #f0d642;
  --fallen: #66739c;
  --night: #161b26;
  --good: #009e73;
  --warning: #e69f00;
  --problem: #d55e00;
  --rule: #ccd2dc;
  --light-accent: #0067a5;
  --light-ground: #ffffff;
  --light-ink: #1b2330;
  --dark-accent: #2f8fd6;
  --dark-ground: #10141c;
  --dark-ink: #e9edf4;

  /* Greys that suit either theme. */
  --outline: #8886;
  --shadow: #0003;
}

/* Streamlit sets these itself. A page of our own does not have it, and a saved picture is light. */
.own-theme,
.daylight {
  --st-primary-color: var(--light-accent);
  --st-background-color: var(--light-ground);
  --st-text-color: var(--light-ink);
}

.daylight {
  color: var(--light-ink) !important;
  color-scheme: light;
}

@media (prefers-color-scheme: dark) {
  .own-theme {
    --st-primary-color: var(--dark-accent);
    --st-background-color: var(--dark-ground);
    --st-text-color: var(--dark-ink);
  }
}
`;function es(a,...t){let e=new WeakMap;return s=>{let n=s.parentElement;if(!e.has(n)){let r=n instanceof ShadowRoot?n:n.attachShadow({mode:"open"}),l=r.appendChild(O("style",{},ts,Qe,...t));e.set(n,{sheet:l,view:new a(r)})}let{sheet:i,view:o}=e.get(n);return o.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{o.destroy(),i.remove(),e.delete(n)}}}var kn="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function ss(a,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=a},n=i=>{document[e]?.isConnected||s();let o=document[e]===a&&t[i.key];if(!o||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let r=i.composedPath()[0].closest?.(kn);r&&!(a.contains(r)&&r.matches("button")&&i.key!==" ")||(i.preventDefault(),o())};return a.addEventListener("pointerdown",s),a.addEventListener("focusin",s),document.addEventListener("keydown",n),()=>document.removeEventListener("keydown",n)}var ns=1800,vn=18e3,Mt=[1,2,.5],$n={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},te=Symbol.for("bai-lab.step");function St(a){return A("svg",{viewBox:"0 0 16 16","aria-hidden":!0},A("path",{d:$n[a]}))}var Et=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:Mt[0]}),this.toggle=T({class:"play"},()=>this.playOrPause()),this.pace=T({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=O("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=O("span",{class:"counter"});let[s,n]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=O("div",{class:"transport"},this.toggle,T({"aria-label":"Step back"},s,St("back")),T({"aria-label":"Step forward"},n,St("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:n};this.stopListening=ss(t,i),this.pause()}load(t,{run:e,opening:s,at:n}){let i=this.steps?.length>2&&this.finished,o=!this.steps||s!==this.opening,r=!this.steps&&document[te];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,o&&this.pause(),n!==void 0?this.go(n):t.length<=2||i&&!o?this.go(t.length-1):o?this.go(r?.run===this.run?r.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=R(t,0,this.steps.length-1),document[te]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(ns,vn/this.steps.length),s=this.steps[this.step].eventful?1.4*ns:e;this.timer||this.toggle.replaceChildren(St("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(St("play"),"Play")}changeSpeed(){this.speed=Mt[(Mt.indexOf(this.speed)+1)%Mt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function os(a){return[...a.map(({t:e,alive:s},n)=>({label:e?`Round ${e} of ${a.at(-1).t}`:"Ready",eventful:String(s)!==String(a[n-1]?.alive)})),{label:"Verdict"}]}var Mn="bai-lab outcome shown",Sn="bai-lab outcome withheld";function En(a,t){return document.addEventListener(a,t),()=>document.removeEventListener(a,t)}function At(){document.dispatchEvent(new Event(Mn))}var is=a=>En(Sn,a);var rs=`.transport {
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

/* A long one wraps, so that the row does not. */
.transport .promise {
  max-width: 22em;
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
  --tone: var(--good);
}

.sentence.warning {
  --tone: var(--warning);
}

.sentence.problem {
  --tone: var(--problem);
}
`;function K({i2:a,step:t=1,f4:e,f8:s}){let n=atob(a??e??s??""),i=new Uint8Array(n.length);for(let h=0;h<i.length;h++)i[h]=n.charCodeAt(h);let{buffer:o}=i,r=a?new Int16Array(o):new(e?Float32Array:Float64Array)(o),l=new Array(r.length);for(let h=0;h<r.length;h++)l[h]=r[h]*t;return l}function G(a){let[t,e]=[K(a),a.width??1],s=n=>t.slice(n*e,(n+1)*e);return Array.from({length:t.length/e},(n,i)=>s(i))}function ee(a,t){let[e,...s]=a.split(" ");return t[Number(e)].map((n,i)=>n+(s[i]??"")).join("")}function U(a,t){let e=0;for(let s=0;s<a.length;s++)e+=a[s]*t[s];return e}function st(a,t){return Math.hypot(...a.map((e,s)=>e-t[s]))}function et(a,t){let[e,s]=[0,1/0];return a.forEach((n,i)=>{let o=0;for(let r=0;r<n.length;r++)o+=(n[r]-t[r])**2;o<s&&([e,s]=[i,o])}),e}function On(a,t,e){let s=a[0].slice(),n=s.length;for(let r=0;r<e.length;r++)for(let l=0;l<n;l++)s[l]+=e[r]*a[r+1][l];let i=Math.max(...s);for(let r=0;r<n;r++)s[r]=Math.exp(s[r]-i);let o=U(s,t)/n;for(let r=0;r<n;r++)s[r]/=o;return s}var Ot=class{constructor({recipe:t,first:e,cells:s,alphaSets:n,rounds:i},o,r,l){this.source=o,this.cells=s,this.first=e&&K(e),this.recipe=Object.fromEntries(Object.keys(t).map(p=>[p,G(t[p])]));let h=n.map(G),c=Array.from({length:l+r},()=>s.map(()=>0)),d=new Array(r).fill(null);this.rounds=i.map(({fresh:p,change:u,centre:m=0,reported:f,alphas:g,shares:k})=>{G(u).forEach(($,w)=>{let S=w<l?w:l+p[w-l];c[S]=c[S].map((y,M)=>y+$[M])});let x=f&&G(f),b=g===void 0?[[]]:h[g];p.forEach(($,w)=>{d[$]=x?{alphas:b,values:x[w]}:{centre:m,row:c[l+$]}});let v=c.slice(0,l);return{fresh:p,arms:[...d],moments:v,tried:b,shares:k&&K(k)}})}weights(t){let{logs:e,ends:s,alphas:n,table:i}=this.recipe;return this.first&&t.every(o=>o===0)?this.first:s?s[0].map((o,r)=>o+t[0]*(s[1][r]-o)):i?i[et(n,t)]:On(e,this.source,t)}at(t,e,s){let n=this.cells.map(r=>s[r]),i=et(t.tried,e);return{means:t.arms.map(r=>r?"row"in r?r.centre+U(r.row,n):r.values[r.alphas===t.tried?i:et(r.alphas,e)]:Number.NaN),moments:t.moments.map(r=>U(r,n))}}};var Rt=class{constructor(t){let e=JSON.parse(t);Object.assign(this,e,{json:t}),[this.source,this.target]=[e.source,e.target].map(K),this.rewards=G(e.rewards),this.rewardExtent=Qt(this.rewards.flat()),this.places=e.x??D(this.source.length),this.moments=e.facts.filter(i=>i.known!==null);let s=[e.arms.length,this.moments.length];this.estimates=new Ot(e.estimates,this.source,...s);let n=e.regions.map(i=>i.map(o=>o.map(r=>r/e.boxUnits)));this.frames=e.frames.map(({counts:[i,o,r],...l},h)=>({...l,t:h,spent:i,pulls:o,contexts:r,caption:ee(l.caption,e.wordings),exact:ee(l.exact,e.wordings),boxes:n[l.region],rescues:(l.rescues??[]).map(([c,d,p])=>({arm:c,remark:d,alpha:p}))}))}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((n,i)=>i).filter(n=>e.alive[n]||s.alive[n])}overshoots(t){return Math.abs(t-.5)>.5+this.grain}level(t){return Ue(this.units,Math.min(Math.max(t,0),1))+(this.overshoots(t)?"*":"")}};function as(a,t){let e=s=>t.every((n,i)=>s[i]<=n+1e-11&&n<=s[i+t.length]+1e-11);return a.some(e)}function se(a){return a.indexOf(Math.max(...a.filter(t=>!Number.isNaN(t))))}function nt(a,t){return a.guess.idle?a.source.map(()=>1):a.estimates.weights(t)}function ot({guess:a,source:t,places:e,story:s},n,i=!1){let o=U(n,t)||1,r=n.map((u,m)=>u*t[m]/o),[l,h]=[U(r,e),s.high-s.low],c=e.map(u=>(u-l)**2),d={mean:s.low+h*l,sd:h*Math.sqrt(U(r,c))},p=u=>Ye(u,u.kind==="share"?100*r[u.cell]:d[u.kind],i);return a.gauges.map(p).join(", ")}function ne(a,t,e,s){let{frames:n,estimates:i,guess:o}=a,r=n[t],l=i.rounds.at(Math.max(t-1,0)),h=l?i.at(l,e,s):{means:[],moments:[]},c=l?.fresh??[],d=Math.max(...c.map(g=>h.means[g]).filter(g=>!Number.isNaN(g))),p=!!o.idle||as(r.boxes,e),u=a.arms.map((g,k)=>{let x=h.means[k]??Number.NaN;return p&&!r.alive[k]&&!c.includes(k)&&x>=d?Number.NaN:x}),f=t>0&&(p||as(n[t-1].boxes,e))&&r.tolerance&&Number.isFinite(d)?d-r.tolerance:null;return{index:t,frame:r,round:l,alpha:e,weights:s,possible:p,means:u,moments:h.moments,cutoff:f}}function hs({frame:a,means:t,cutoff:e}){return t.flatMap((n,i)=>a.alive[i]&&e!==null&&n<=e?i:[]).sort((n,i)=>t[n]-t[i])}function Rn(a,t,e){let{index:s,frame:n,round:i,alpha:o,possible:r,means:l}=t,h=(f,g=0,k="")=>{let x={arm:a.arms[g].name,title:a.algorithm,place:k};return a.remarks[f].replace(/\{(\w+)\}/g,(b,v)=>x[v])},c=se(l);if(!i||c<0)return"";if(st(i.tried[et(i.tried,o)],o)>.75*a.guess.spacing)return h("nearest");if(!s)return"";if(!r&&n.boxes.length&&st(o,n.alpha))return h("ruledOut");let p=f=>e?f===a.verdict.pick:n.alive[f];if(!l.some((f,g)=>p(g)&&f>=l[c]-a.grain))return h("ahead",c);let[u]=hs(t);if(u===void 0)return"";let m=n.rescues.find(f=>f.arm===u);return m?h(m.remark,u,ot(a,nt(a,m.alpha))):h("kept",u)}function Lt(a,t,e){let s=Math.min(t,a.frames.length-1),[n,i]=[a.frames[s],t>s],o=!a.guess.idle&&e||n.alpha,r=ne(a,s,o,nt(a,o));return{...r,reading:ot(a,r.weights),rescues:hs(r).flatMap(l=>n.rescues.filter(h=>h.arm===l)),caption:i?a.verdict.caption:n.caption,remark:Rn(a,r,i)||(i?a.verdict.aside:"")}}var Ln={1:240,2:40},ls={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},Tn=120,Cn=26;function cs(a){let t=[];return a.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/a.length}),t.at(-1).to=(s+1)/a.length}),t}function ds(a,t,e){let s=[0,1].map(i=>ot(t,nt(t,[i]))),n={easy:.2*e,most:.27*e,height:2.2*a.em,kind:"strong"};return t.guess.idle?0:a.columnFor([...s,"Your α implies"],n)+1.9*a.em}var Tt=class{constructor(t,e,s,n,i){this.run=e,this.node=t.appendChild(A("g",{class:"part-alpha"})),this.chart=new j(this.node,e.glossary,s,n,[0,1],[0,1]);let{chart:o}=this;this.ground=o.add("g",{},o.front),this.labels=o.add("g",{},o.front);let r={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=o.add("circle",r,o.front);let l={x:n.left-s,y:n.top-s,width:o.width+2*s},h={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},c={...l,height:o.height+2*s,class:"guess",...h};this.grip=o.add("rect",c,o.front),this.letter=o.add("text",{y:-.1*s,class:"knob-letter"},o.front,"α"),this.moving=o.add("g",{class:"moving"},o.front),this.node.classList.toggle("idle",!!e.guess.idle),e.guess.idle?this.grip.setAttribute("aria-disabled",!0):this.listen(i)}listen({choose:t,release:e}){let{grip:s,chart:n}=this,{dimension:i}=this.run.guess,o=Ln[i],r=h=>t(h.map(c=>Math.round(R(c,0,1)*o)/o)),l=h=>r(n.locate(h).slice(0,i));s.onpointerdown=h=>{s.setPointerCapture(h.pointerId),this.held=!0;let[c,d]=this.placeOf(n.locate(h).slice(0,i)),p=([m,f])=>Math.hypot(m-c,f-d)<.4*n.em,u=this.still.rescues.find(({alpha:m})=>p(this.placeOf(m)));u?t(u.alpha):l(h)},s.onpointermove=h=>s.hasPointerCapture(h.pointerId)&&l(h),s.onlostpointercapture=()=>{this.held=!1,e()},s.onkeydown=h=>{if(!ls[h.key])return;h.preventDefault();let[c,d]=ls[h.key],p=d*(i===1&&!h.shiftKey?4:1)/o;r(this.still.alpha.map((u,m)=>m===Math.min(c,i-1)?u+p:u))}}leaders(t,e){let{run:s}=this;return this.weights??=e.map(n=>nt(s,n)),e.map((n,i)=>{let o=se(ne(s,t,n,this.weights[i]).means);return o<0||s.guess.idle?null:o})}placeOf(t){return[this.chart.x(t[0]),this.chart.y(t[1]??.5)]}show(t,e){let{chart:s,run:n,moving:i}=this,{alpha:o,possible:r,reading:l,rescues:h}=t;t.index!==this.still?.index&&this.showRound(t.index),this.still=t;let c=`translate(${this.placeOf(o).join(" ")})`;for(let m of[this.knob,this.letter])m.setAttribute("transform",c);this.grip.setAttribute("aria-valuenow",o[0]);let d=`${l}: ${r?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",n.guess.idle??d),this.grip.dataset.alpha=o,i.replaceChildren();for(let[m,{arm:f,alpha:g}]of[...h.slice(0,3).entries()].reverse()){let[[k,x],b]=[this.placeOf(g),(.5+.16*m)*s.em],v=`M${k} ${x-b}l${b} ${b}l${-b} ${b}l${-b} ${-b}Z`;s.add("path",{d:v,fill:n.arms[f].colour,class:"rescue"},i)}let p={anchor:"start",colour:n.colours.target,layer:i},u=[l,ot(n,t.weights,!0)];n.guess.idle?this.sayReading(["α"],["has no effect","no effect"],p):this.sayReading([`${e?"Your":"This"} α implies`,"α implies"],u,p)}},Ct=class extends Tt{showRound(t){let{chart:e,run:s,ground:n,labels:i}=this,{em:o,top:r,bottom:l}=e,{guess:h,colours:c}=s;n.replaceChildren(),i.replaceChildren();let d=(w,S,y,M=r,E=e.height)=>{let L=Math.max(e.x(S)-e.x(w),.3*o),C=e.x((w+S)/2)-L/2;e.add("rect",{x:C,y:M,width:L,height:E,rx:.15*o,...y},n)},p={x:0,y:r-1.8*o,width:e.right+.7*o,rx:.5*o};e.add("rect",{...p,height:e.height+3.35*o,class:"desk"},n),d(0,1,{class:"ruled-out"});let u=h.idle?[]:s.frames[t].boxes;for(let[w,S]of u)d(w,S,{fill:c.alpha,class:"possible"});let m=cs(this.leaders(t,D(Tn).map(w=>[w]))),f=s.arms.map(({name:w})=>w),g=m.flatMap(({value:w,from:S,to:y})=>{if(w===null)return[];let{name:M,colour:E}=s.arms[w];d(S,y,{fill:E},r-.5*o,.22*o);let L=e.x(y)-e.x(S)-.6*o,C=I=>[`${I} leads with these weights`,`${I} leads`],N=e.type.phrase(C(M),{width:L,kind:"small"});if(N.loss){let I={width:L-e.type.measure(" leads","small"),kind:"small"},_=e.type.fit(f,I)[w];if(_.loss===3)return[];N=e.type.phrase(C(_.lines[0]),{width:L,kind:"small"})}return{label:{...N,name:`${M} leads`},x:e.x((S+y)/2),colour:E}});e.labelRow(g,r-1.15*o,i);let k=(w,S)=>e.add("path",{d:`M${e.x(w)} ${r}V${l+.25*o}`,class:S},n);h.neutral&&k(h.start[0],"true-mark solid"),h.truth&&k(h.truth[0],"true-mark truth-only");let x=[...u].sort((w,S)=>S[1]-S[0]-(w[1]-w[0]))[0],b=x&&x[1]-x[0]>.999,v=[x&&{text:b?"nothing ruled out yet":"still possible",x:e.x(b?.55:(x[0]+x[1])/2),colour:c.alpha,kind:"strong"},h.idle&&{text:h.idle,x:e.x(.6),kind:"strong"},h.neutral&&{text:"no reweighting",x:e.x(h.start[0]),kind:"tick"},...h.idle?[]:this.ends,...D(u.length?24:0).filter(w=>u.every(([S,y])=>w<S-.06||w>y+.06)).reverse().map(w=>({text:"✕ ruled out",x:e.x(w),kind:"tick"}))].filter(Boolean),$=h.truth?[{text:z(this.run,"true α*"),x:e.x(h.truth[0]),kind:"strong"}]:[];for(let[w,S]of Object.entries({"no-truth":v,"truth-only":[...$,...v]})){let y=S.map(({text:M,kind:E,...L})=>({label:M&&e.type.phrase([M],{width:1/0,kind:E}),...L}));e.labelRow(y,l+.95*o,e.add("g",{class:w},i))}}sayReading(t,e,s){let{chart:n}=this,i={width:n.left-1.4*n.em,lines:2,kind:"strong reading"},o=n.type.phrase(e,i),r=n.type.leading(),l=n.top+.3*n.em-(o.height+r)/2;n.phrase(t,.5*n.em,l+r/2,{...s,width:i.width}),n.label(o,.5*n.em,l+r+o.height/2,s)}get ends(){let{chart:t,run:e}=this,s=[o=>`← ${o}`,o=>`${o} →`],n=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([o,r])=>{let l=r*t.width-t.type.measure(s[0](o),"tick"),h=t.type.fit([...e.guess.ends,...e.groups],{width:l,kind:"tick"});return[1,0].flatMap(c=>{let{name:d,lines:p,loss:u,size:m}=h[c];if(!d||u===3||u&&o)return[];let f=s[c](p[0]+o),[g]=t.type.setAt([f],{width:1/0,kind:"tick"},m);return{label:{...g,name:s[c](`${d} counts more`)},x:n[c]}})}),this.endPlaces}},Nt=class extends Tt{sayReading(t,e,s){let{left:n,top:i,width:o,em:r}=this.chart;this.chart.phrase(t,n,i-1.7*r,{...s,width:o});let l=[...e,e[1].replace(/^mean (.*), SD /,"$1 ± ")];this.chart.phrase(l,n,i-.65*r,{...s,width:o,kind:"strong reading"})}showRound(t){let{chart:e,run:s,ground:n,labels:i}=this,{em:o}=e;n.replaceChildren(),i.replaceChildren();let r=D(Cn),l=this.leaders(t,r.flatMap($=>r.map(w=>[w,$]))),h=s.arms.map(()=>"");r.forEach(($,w)=>{let S=l.slice(w*r.length,(w+1)*r.length);for(let{value:y,from:M,to:E}of cs(S).filter(L=>L.value!==null))h[y]+=e.box(M,w/r.length,E,(w+1)/r.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},n),h.forEach(($,w)=>{e.add("path",{d:$,fill:s.arms[w].colour,class:"territory"},n)});let c=s.guess.idle?[]:s.frames[t].boxes,d=[[0,0,1,1],...c].map($=>e.box(...$)).join("");e.add("path",{d,class:"veil"},n);let p=($,w,S,y)=>e.text($,w,S,{layer:i,...y}),u={kind:"tick",layer:i},m=e.width-e.type.measure("Your α implies  "),f=s.guess.idle?[""]:["bright: still possible","bright: possible",""];e.phrase(f,e.right,e.top-1.7*o,{...u,width:m,anchor:"end"});let g=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,k=[...s.guess.idle?[s.guess.idle]:[`${g}; colour: who leads`,g],""];if(e.phrase(k,e.x(.5),e.bottom+.7*o,{...u,width:e.width}),!s.guess.truth)return;let[x,b]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:x,cy:b,r:.2*o,class:"meeting truth-only"},i);let v=x+2*o<e.right?1.3*o:-1.3*o;p("α*",x+v,Math.max(b-.5*o,e.top+.5*o),{kind:"strong truth-only"})}};var Nn=4,it="✕ ";function ps(a,t,e,s){let n=t.arms.map(({name:o})=>o),i={...s,height:e/n.length-.3*a.em,kind:"strong"};return a.columnFor(n,i)+a.measure(it,"strong")}function us(a,t){let e=Math.sin(12.9898*a+78.233*t)*43758.5453;return e-Math.floor(e)}var oe=class{constructor(t,e,s,n,i){Object.assign(this,{run:e,arm:s,em:n,across:i,colour:e.arms[s].colour}),this.node=t.appendChild(A("g",{class:"lane","data-arm":s})),this.node.append(A("title",{},e.arms[s].name))}build(t,e,s){let{run:n,arm:i,em:o,across:r}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let l=Math.min(.45*o,t/5),h={x:r.left,y:l/3,width:r.right-r.left,rx:.3*o};this.node.append(A("rect",{...h,height:t-l/1.5,class:"ground"}));let c=n.yesNo?0:1.5*n.sigma,[d,p]=[n.rewardRange[0]-c,n.rewardRange[1]+c],u={...r,top:l,bottom:t-l},m=n.units.scale>0?[d,p]:[p,d],f=new j(this.node,n.glossary,o,u,[0,1],m);this.chart=f,this.radius=R(t/19,.11*o,.27*o)*Math.min(1,f.width/(24*o))**.5,this.dots=[],this.cloud=f.add("g",{class:"dots"},f.front);let g=f.add("g",{class:"truth-only"},f.front),k=f.trace(D(n.source.length),n.rewards[i]);if(f.add("path",{d:k,class:"line dashed",stroke:"currentColor"},g),e&&t>o){let x={xs:n.knots.x,heights:n.knots.arms[i],smooth:!n.groups.length},b={floor:n.rewardRange[0],ceiling:n.rewardRange[1],units:n.units},v={id:i,name:n.arms[i].name,colour:this.colour,...x,...b};$t(f,v,e,g)}this.words=f.add("g",{},f.front),this.bar=f.add("g",{class:"estimate"},f.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:n,dots:i}=this,[o,r,l]=e.dots[s],h=o.findLastIndex(d=>d<=t)+1;for(let{node:d}of i.splice(h))d.remove();let c=e.groups.length?.8:1;for(let d=i.length;d<h;d++){let p=(r[d]+.5+c*(us(d,s)-.5))/e.source.length,u=l[d]>.5==e.units.scale>0,m=e.yesNo?n.top+n.height*((u?.04:.58)+.38*us(d,s+.5)):R(n.y(l[d]),n.top,n.bottom),f=e.yesNo&&!u?"dot no":"dot",g=n.add("circle",{cx:n.x(p),cy:m,class:f},this.cloud);i.push({node:g,cell:r[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:n,em:i,height:o,words:r}=this,{t:l,alive:h}=e.frames[t];if(this.tint=h[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!h[s]),this.drawDots(Math.max(l,1)),r.replaceChildren(),o<1.05*i)return;let{name:c}=this,d={anchor:"start",colour:this.tint,layer:r},p=n.type.leading("strong");h[s]?n.label(c,0,o/2,d):c.height+p<=o?(n.label(c,0,(o-p)/2,d),n.text(`${it}out`,0,(o+c.height)/2,{...d,kind:"strong"})):(n.text(it,0,o/2,{...d,kind:"strong"}),n.label(c,n.type.measure(it,"strong"),o/2,d))}reweight(t,e,s,n){let{run:i,chart:o,em:r,height:l,bar:h}=this;for(let g of this.dots){let k=Math.ceil(4*this.radius*R(Math.sqrt(t[g.cell]),.25,3.2))/4;k!==g.size&&g.node.setAttribute("r",k),g.size=k}if(h.replaceChildren(),Number.isNaN(e))return;if(n!==null&&(s.holds(n)||e<=n)){let[g,k]=[s.x(n),i.units.scale>0?s.left-.25*r:s.edge],x=`M${k} 0H${g}V${l}H${k}Z`;o.add("path",{d:x,fill:i.colours.behind,opacity:.16,class:"behind"},h)}let c=Math.min(.56*l,2.2*r),[d,p]=[s.left,(l-c)/2],u={x:d,y:p,width:s.x(e)-d,height:c,rx:.15*r,class:"bar"};if(o.add("rect",u,h),((g,k)=>o.add("path",{d:`M${s.x(g)} ${p-.25*r}v${c+.5*r}`,class:k},h))(i.trueMeans[this.arm],"truth-only true-mark"),l<1.05*r)return;let f={anchor:"start",colour:this.tint,kind:"strong level",layer:h};o.text(i.level(e),s.x(e)+.35*r,l/2,f)}};function In(a,{left:t,right:e,edge:s},n){let i=c=>a.units.scale>0?c:1-c,o=Math.max(...n.filter(c=>!Number.isNaN(c)).map(i)),r=1.08*Math.max(...a.rewardExtent.map(i)),l=Math.min(Math.max(r,o),1)||1,h=c=>t+(e-t)*R(i(c)/l,0,1);return{left:t,right:e,edge:s,x:h,holds:c=>t<h(c)&&h(c)<e}}var It=class{constructor(t,e,s,n,i,o){Object.assign(this,{run:e,em:s,box:n,pen:o}),this.frame=new j(t,e.glossary,s,n,[0,1],[0,1]);let{type:r}=this.frame,l=r.widthFor([-1,2].map(d=>e.level(d)),1,"strong level");this.names=r.fit(e.arms.map(({name:d})=>d),{width:n.left-.3*s-r.measure(it,"strong"),height:(n.bottom-n.top)/e.arms.length-.3*s,kind:"strong"});let h=Math.max(i.right-l-.7*s,i.left+s);this.barRoom={left:i.left,right:h,edge:i.right};let c={left:n.left,right:n.right};this.lanes=e.arms.map((d,p)=>new oe(t,e,p,s,c)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:n,box:i}=this,o=i.bottom-i.top;if(o/t.length>=1.1*n)return t.map(()=>o/t.length);let r=s.racing(e).filter(d=>!s.frames[e].alive[d]),l=R(Math.floor(o/(2.2*n)),1,Nn+2),h=[...new Set([t[0],...r.slice(0,2),...t])].slice(0,l),c=(o-1.25*n*h.length)/(t.length-h.length);return t.map(d=>h.includes(d)?1.25*n:c)}show({index:t,frame:e,weights:s,means:n,cutoff:i,rescues:o}){let{run:r,frame:l,em:h}=this,c=In(r,this.barRoom,n),d=r.racing(t),p=v=>d.includes(v)+e.alive[v],u=r.arms.map((v,$)=>$),m=v=>Number.isNaN(n[v])?-1/0:n[v];u.sort((v,$)=>p($)-p(v)||m($)-m(v)||v-$);let f=this.box.top;if(this.heights(u,t).forEach((v,$)=>{let w=this.lanes[u[$]];v!==w.height&&w.build(v,this.pen,this.names[w.arm]),w.node.style.transform=`translateY(${f}px)`,w.showRound(t),w.reweight(s,n[w.arm],c,i),f+=v}),this.notes.replaceChildren(),i===null||!(c.holds(i)||n.some(v=>v<=i)))return;let g=c.edge-c.left,x=[...o.some(({remark:v})=>v!=="savedNear")?["red: too far behind here, but not at ◆"]:[],...r.guess.idle?["red: too far behind"]:["red: too far behind at this α","too far behind here"],"far behind"],b={anchor:"start",colour:r.colours.behind,kind:"tick",layer:this.notes};l.phrase(x,c.left,this.box.bottom+.75*h,{...b,width:g})}};var Y=class{constructor(t,e){this.kind=t,this.story=e,this.span=e.high-e.low,this.inPercent=t==="upper"||t==="shares";let s=this.span/2,n={mean:[e.low+s,s],spread:[s**2/2,s**2/2],upper:[50,50],shares:[0,100]},[i,o]=n[t]??[0,1];this.zero=i,this.slope=o;let r=this.inPercent?100:t==="spread"?s:2*o;this.step=10**Math.floor(Math.log10(r/40))}read(t){let e=this.zero+this.slope*t;return this.kind==="spread"?Math.sqrt(Math.max(e,0)):e}value(t){return((this.kind==="spread"?Math.max(t,0)**2:t)-this.zero)/this.slope}snap(t,e=0){return this.value((Math.round(this.read(t)/this.step)+e)*this.step)}snapWidth(t,e,s=0){let n=this.read(t),i=Math.round((this.read(t+e)-n)/this.step)+s;return i>0?this.value(n+i*this.step)-t:0}places(t){let e=R((t+1)/2,0,1),s=Math.sqrt(e)/2;return this.kind==="spread"?[.5+s,.5-s]:[e]}valueAt(t){return this.kind==="spread"?2*(2*t-1)**2-1:2*t-1}say(t){return this.kind==="mean"?yt(this.story,this.places(t)[0]):this.kind==="spread"?`±${W(this.read(Math.min(t,1)),this.span)}`:this.inPercent?`${W(R(this.read(t),0,100),100)}%`:W(t,Math.max(Math.abs(t),1))}sayInterval(t,e){if(!e)return this.say(t);if(this.kind==="spread")return`${this.say(t-e)} to ${this.say(t+e)}`;let s=this.slope*e,n=W(s,s),i=this.inPercent?` point${n==="1"?"":"s"}`:"";return`${this.say(t)} ± ${n}${i}`}};function ie(a,t){if(t.told)return{...t.told};let e=a.target.length,s=a.target.map((r,l)=>{let h=r-a.source[l];return Math.abs(h)+.001*Math.sign(h)}),n=t.known===null,i=n?a.target.map(r=>r/e):[t.known],o=n?s.indexOf(Math.max(...s)):0;return{truth:i,known:i,within:0,misses:!1,row:o}}var _t=class{constructor(t,e){this.ground=t,this.chart=t.chart,this.run=t.run,this.fact=e,this.dial=new Y(e.kind,this.run.story),this.told=ie(this.run,e),this.survey=this.run.survey,this.engaged=!1,this.shade=this.chart.add("g",{class:"part-known"},this.chart.back),this.layer=this.chart.add("g",{},t.known),this.poles=[],this.lines=[]}get known(){return this.told.known[this.told.row]}get truth(){return this.told.truth[this.told.row]}get misplaced(){return Math.abs(this.known-this.truth)>1e-8}get marked(){return this.engaged||this.misplaced||this.told.within>0}get subject(){return`${this.fact.blurred?"a noisy gauge of ":""}${this.fact.name}`}get status(){let{known:t,truth:e,within:s}=this.told;return t.some((n,i)=>Math.abs(n-e[i])>s+1e-8)?"Told":"Known"}surveyed(t){return this.survey?[`${t[0]} (survey of ${this.survey})`,...t]:t}clear(){this.shade.replaceChildren(),this.layer.replaceChildren(),[this.poles,this.lines]=[[],[]]}path(t,e,s={}){let n=e==="flag-width"?this.shade:this.layer;return this.chart.add("path",{d:t,class:e,...s},n)}pennant(t,e,s){let{em:n}=this.chart;this.path(`M${t} ${e}V${s}l${n} ${.4*n}L${t} ${s+.8*n}`,"flag")}note(t,e,s){let{chart:n}=this,i="small strong flag-note",o=[...this.ground.lines,...this.lines];for(let r of t){let l=n.type.measure(r,i);for(let{anchor:h,x:c,y:d}of e){let p=h==="end"?c-l:c,u={left:p,right:p+l,y:d},m=f=>Math.abs(f.y-d)<.95*n.em&&f.left<u.right&&p<f.right;if(!(p<n.left||u.right>n.right||o.some(m))&&!(d>n.bottom-.5*n.em))return n.text(r,c,d,{anchor:h,colour:s,kind:i,layer:this.layer,prose:!1}),this.lines.push(u),d}}}beyond({arm:t,fits:e}){if(t===null)return{texts:["no clear winner"],colour:void 0};let{name:s,colour:n}=this.run.arms[t],i=`${s} looks best`;return{texts:e?[i,s,"another wins"]:[`${i}, but no α fits`,"no α fits"],colour:n}}sayTip({value:t}){let e=this.dial.say(this.dial.snap(t));return[`tipping point ${e}`,`tips at ${e}`,e]}},Pt=class extends _t{upright=!1;pixels(t){return this.dial.places(t).map(e=>this.ground.place(e))}valueAt(t){let[e,s]=[0,1];for(let n=0;n<30;n++){let i=(e+s)/2;this.ground.place(i)<t?e=i:s=i}return this.dial.valueAt(e)}get range(){let t=(this.run.x??[0,.5,1]).map(e=>this.dial.valueAt(e));return[Math.min(...t),Math.max(...t)]}get hold(){let{top:t,bottom:e,em:s}=this.chart,n=this.pixels(this.known),i=o=>`M${o-.6*s} ${e}V${t-1.4*s}h${1.8*s}v${1.1*s}h${-.6*s}V${e}Z`;return{x:n[0],y:t+.25*s,area:n.map(i).join("")}}draw(){let{chart:t,run:e,dial:s,known:n,subject:i,status:o}=this,{em:r}=t,{within:l}=this.told,h=t.top-1.25*r;this.clear(),this.fact.flagged&&(this.poles=this.pixels(n));let c=[...this.poles],[d=t.left,p]=c;this.fact.flagged&&this.marked&&this.drawMarks();for(let y of c)this.path(this.upTo(y,h),"flag");for(let y of c.length?c:[d])this.pennant(y,h+1.2*r,h);let m=!this.fact.flagged&&this.misplaced?`, not ${s.say(this.truth)}`:"",f=s.sayInterval(n,l)+m,g=[...this.surveyed([`${o}: ${i} in ${e.story.target} is ${f}`]),...this.surveyed([`${o}: ${i} is ${f}`]),`${o}: ${this.fact.kind} ${f}`,`${o}: ${f}`],k={x:d+1.3*r,anchor:"start",width:t.limit-d-1.3*r},x={x:d-.4*r,anchor:"end",width:d-.4*r},b=[k,x];p!==void 0&&(b.push({...x,x:p-.4*r,width:p-.4*r}),x.width-=p+1.3*r);let v=t.type.measure(g[0],"strong"),$=b.find(({width:y})=>y>v),{x:w,...S}=$??b.sort((y,M)=>M.width-y.width)[0];t.phrase(g,w,h+.4*r,{kind:"strong known",layer:this.layer,...S})}upTo(t,e){let{em:s,bottom:n}=this.chart,o=this.lines.filter(({left:r,right:l})=>r<t&&t<l).map(({y:r})=>r).sort((r,l)=>l-r).map(r=>`V${r+.5*s}M${t} ${r-.5*s}`);return`M${t} ${n}${o.join("")}V${e}`}drawMarks(){let{chart:t,dial:e,known:s,truth:n}=this,{em:i,top:o,bottom:r}=t,{within:l,tips:h=[]}=this.told,[c,d]=[s-l,s+l].map(g=>this.pixels(g));c.forEach((g,k)=>{l&&this.path(`M${g} ${o}H${d[k]}V${r}H${g}Z`,"flag-width")});let p=[1.35,2.4,3.45].map(g=>o+g*i),u=(g,k,x=p)=>x.map(b=>({x:g+.35*k*i,y:b,anchor:k>0?"start":"end"})),m=[],f=(g,k,x={})=>{let b=this.pixels(g);for(let v of b)m.push(()=>this.path(this.upTo(v,o+.8*i),k,x));return this.poles.push(...b),b[0]};for(let g of h){let{texts:k,colour:x}=this.beyond(g),b=f(g.value,"flag-tip",{style:x&&`color:${x}`}),v=this.note(this.sayTip(g),[...u(b,g.way),...u(b,-g.way)]),$=k.map(S=>g.way>0?`${S} →`:`← ${S}`),w=p.filter(S=>S>(v??0));this.note($,u(b,g.way,w.slice(0,1)),x)}if(this.misplaced){let g=this.run.colours.target,k=f(n,"flag-truth",{style:`color:${g}`}),x=Math.sign(n-s),b=[`${z(this.run,"truth")} ${e.say(n)}`,z(this.run,"truth")];this.note(b,[...u(k,x),...u(k,-x)],g)}for(let g of m)g()}},V=class extends _t{upright=!0;get cells(){return this.told.known.length}pixels(t){let{top:e,bottom:s,em:n}=this.chart;return[R(this.chart.y(t*this.cells),e-.2*n,s)]}valueAt(t){let{bottom:e,height:s,yRange:n}=this.chart;return(e-t)/s*(n[1]/this.cells)}get range(){return[0,1]}sides(t){return[.5,.86].map(e=>this.chart.x((t+e)/this.cells))}rowAt(t){let{left:e,width:s}=this.chart;return R(Math.floor((t-e)/s*this.cells-.25),0,this.cells-1)}get hold(){let{em:t,width:e}=this.chart,s=Math.min(.7*t,.2*e/this.cells),n=(r,l)=>{let[h,[c]]=[this.sides(l)[1],this.pixels(r)];return`M${h-s} ${c+.7*t}v${-1.9*t}h${2.6*s}v${1.9*t}Z`},[i,[o]]=[this.sides(this.told.row)[1],this.pixels(this.known)];return{x:i,y:o,area:this.told.known.map(n).join("")}}draw(){let{chart:t,run:e,dial:s,subject:n,status:i}=this,{em:o}=t,{known:r,truth:l,within:h,row:c}=this.told;this.clear(),r.forEach((u,m)=>{let[[f,g],[k]]=[this.sides(m),this.pixels(u)],[[x],[b]]=[this.pixels(u-h),this.pixels(u+h)];if(h&&this.path(`M${f} ${x}V${b}H${g}V${x}Z`,"flag-width"),Math.abs(u-l[m])>1e-8){let v=`color:${e.colours.target}`;this.path(`M${f} ${this.pixels(l[m])[0]}H${g}`,"flag-truth",{style:v})}this.path(`M${f} ${k}H${g}`,"flag"),g-f>1.2*o&&this.pennant(g,k,k-1.1*o)});let d=[`Known: ${n} in ${e.story.target}`,`Known: ${n}`,"Known mix"];if(this.marked){let u=this.misplaced?`, not ${s.say(this.truth)}`:"",m=s.sayInterval(this.known,h)+u,f=`${e.groups[c]} ${m}`;d=[...this.surveyed([`${i}: ${n} in ${e.story.target}, with ${f}`]),...this.surveyed([`${i}: ${f}`]),`${i}: ${m}, for ${e.groups[c]}`],this.drawMarks()}let p={kind:"strong known",layer:this.layer,anchor:"start"};this.ground.say(d,t.left,t.top-.95*o,p)}drawMarks(){let{em:t,top:e}=this.chart,[s,n]=this.sides(this.told.row),i=r=>[0,-.6,.6].flatMap(l=>{let h=R(r+l*t,e+.3*t,this.chart.bottom-.55*t);return[{x:s-.7*t,y:h,anchor:"end"},{x:n+1.2*t,y:h,anchor:"start"}]});for(let r of this.told.tips??[]){let{colour:l}=this.beyond(r),[h]=this.pixels(r.value),c=`M${s-.5*t} ${h}H${n+t}`;this.path(c,"flag-tip",{style:l&&`color:${l}`}),this.note(this.sayTip(r),i(h),l)}if(!this.misplaced)return;let o=[`${z(this.run,"truth")} ${this.dial.say(this.truth)}`];this.note(o,i(this.pixels(this.truth)[0]),this.run.colours.target)}};var _n=3,Pn=5,zn=350,jn=1.15,Fn={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5},zt=class{constructor(t,e,s){this.flag=t,this.pen=e,this.redraw=s,this.drag=null,this.timer=0,this.pressed=!1;let{chart:n,run:i,upright:o}=t;this.tips=i.tipsByRow??=t.told.tips?{[t.told.row]:t.told.tips}:{},this.asking=new q(({row:c,tips:d})=>{this.tips[c]=d,this.paint()});let r=`flag-hand part-known ${o?"upright":""}`;this.node=n.add("g",{class:r,"data-unsaved":""},n.front),this.knob=this.node.appendChild(Dn(n.em,o));let l=o?"left and right pick a group, up and down move it":"arrows move it";this.grip=this.slider("flag",`The flag: ${l}`,"Drag the flag. What if it is wrong?"),this.edges=[1,-1].map(c=>{let d=this.slider(`width${c}`,"The flag's width","Drag to give the flag a width");return this.node.append(A("path",{class:"flag-bracket"})),this.listen(d,p=>this.widenTo(p,c),c),d}),this.edges[1].removeAttribute("tabindex"),this.edges[1].setAttribute("aria-hidden","true"),this.listen(this.grip,c=>this.moveTo(c),0),this.node.onpointerenter=()=>this.engage(!0),this.node.onpointerleave=()=>this.engage(this.pressed||this.focused),this.paint();let h=[this.grip,...this.edges].find(c=>c.dataset.flag===e.focus?.id);h&&(t.told.row=Math.min(e.focus.row,t.told.known.length-1)),h?.focus({preventScroll:!0})}get focused(){return this.node.matches(":focus-within")}slider(t,e,s){let n={tabindex:0,role:"slider","aria-label":e,"data-flag":t},i=t==="flag"?"flag-grip":"flag-edge";return this.node.appendChild(A("path",{class:i,...n},A("title",{},s)))}engage(t){let{flag:e}=this;e.engaged=t,this.asking.wire=this.pen.previews.wire,t&&!this.tips[e.told.row]&&this.asking.request({about:"tips",flag:e.fact.kind,row:e.told.row}),this.paint()}pick(t){t===this.flag.told.row||this.drag||(this.flag.told.row=t,this.engage(!0))}paint(){let{flag:t,grip:e}=this,{dial:s,known:n,told:i,upright:o}=t,{em:r}=t.chart;i.tips=this.tips[i.row],this.redraw();let{x:l,y:h,area:c}=t.hold;this.node.classList.toggle("marked",t.marked),this.knob.setAttribute("transform",`translate(${l} ${h})`),e.setAttribute("d",c);let[d,p]=t.range.map(g=>s.read(g)),m=(o?`${t.run.groups[i.row]}: `:"")+s.sayInterval(n,i.within);ms(e,[d,s.read(n),p],m);let f=s.read(n+i.within)-s.read(n);ms(this.edges[0],[0,f,Math.max(p-d,f)],m),this.edges.forEach((g,k)=>{let x=k?-1:1,[b,v]=o?[h,-x]:[l,x],$=Math.abs(t.pixels(n+x*i.within)[0]-b),w=b+v*Math.max($,jn*r),[S,y]=[.5*r,.25*v*r],M=l-Math.min(1.5*r,t.chart.width/i.known.length/5),E=o?`M${M-S} ${w-y}v${y}h${2*S}v${-y}`:`M${w-y} ${h-S}h${y}v${2*S}h${-y}`,[L,C]=o?[M,w]:[w,h],[N,I]=(o?[.8,.55]:[.55,.8]).map(_=>_*r);g.setAttribute("d",`M${L-N} ${C-I}h${2*N}v${2*I}h${-2*N}Z`),g.nextElementSibling?.setAttribute("d",E)})}move(t){let{flag:e}=this,{told:s}=e,{row:n,truth:i}=s,[o,r]=e.range,l=t===e.truth?null:R(t,o,r);s.known=l===null?i:s.known.map((h,c)=>c===n?l:h),this.change({known:l})}moveTo(t){let{flag:e}=this,s=e.pixels(e.truth).some(n=>Math.abs(n-t)<Pn);this.move(s?e.truth:e.dial.snap(e.valueAt(t)))}widen(t){let[e,s]=this.flag.range;this.flag.told.within=Math.min(t,s-e),this.flag.survey=void 0,this.change({within:this.flag.told.within})}widenTo(t,e){let{flag:s}=this;this.widen(s.dial.snapWidth(s.known,e*(s.valueAt(t)-s.known)))}change(t){let{flag:e,pen:s}=this,n={flag:e.fact.kind,row:e.told.row,...t};JSON.stringify(n)!==JSON.stringify(this.drag)&&(this.drag=n,s.busy=!0,s.follow=i=>this.follow(i),s.previews.request(n),this.paint())}follow(t){let{told:e}=this.flag;e.known=t.map((s,n)=>n===e.row?e.known[n]:s),this.paint()}release(){let{drag:t,pen:e}=this;clearTimeout(this.timer),t&&(this.drag=null,e.busy=!1,e.previews.cancel(),e.commit(t))}listen(t,e,s){let{flag:n,pen:i}=this,o=l=>{let h=n.chart.front.getScreenCTM().inverse(),{x:c,y:d}=new DOMPoint(l.clientX,l.clientY).matrixTransform(h);return!s&&!this.pressed&&n instanceof V&&this.pick(n.rowAt(c)),n.upright?d:c},r=null;t.addEventListener("touchstart",l=>l.preventDefault(),{passive:!1}),t.onpointerdown=l=>{this.release();let h=o(l),c=n.pixels(n.known+s*n.told.within),[d]=c.sort((p,u)=>Math.abs(p-h)-Math.abs(u-h));t.setPointerCapture(l.pointerId),r={at:h,from:d},this.pressed=!0,l.pointerType==="touch"&&this.grip.focus({preventScroll:!0})},t.onpointermove=l=>{let h=o(l);r&&(this.drag||Math.abs(h-r.at)>_n)&&e(r.from+h-r.at)},t.onlostpointercapture=()=>{r=null,this.pressed=!1,this.release()},t.onkeydown=l=>this.press(l,s),t.onkeyup=()=>{clearTimeout(this.timer),this.timer=setTimeout(()=>this.release(),zn)},t.onfocus=()=>{t.matches(":focus-visible")&&(i.focus={id:t.dataset.flag,row:n.told.row}),this.engage(!0)},t.onblur=()=>{i.repainting||(i.focus=null,this.pressed||this.release(),this.engage(this.pressed||this.node.matches(":hover")))}}press(t,e){let{flag:s}=this,{dial:n,known:i,truth:o,told:r}=s,l=Fn[t.key]*(t.shiftKey?5:1);if(!(!l&&t.key!=="Home")){if(t.preventDefault(),clearTimeout(this.timer),e)this.widen(l?n.snapWidth(i,r.within,l):0);else if(!l)this.move(o);else if(s.upright&&/Left|Right/.test(t.key))this.release(),this.pick(R(r.row+Math.sign(l),0,r.known.length-1));else{let h=n.snap(i,l),c=s.misplaced&&(h-o)*(i-o)<=1e-8;this.move(c?o:h)}this.pen.focus={id:e?"width1":"flag",row:r.row}}}destroy(){this.asking.cancel(),clearTimeout(this.timer)}};function Dn(a,t){let e=n=>`M${.38*n*a} 0l${-.27*n*a} ${.24*a}v${-.48*a}Z`,s=A("path",{d:e(1)+e(-1),transform:t?"rotate(90)":null});return A("g",{class:"flag-knob"},A("circle",{r:.52*a}),s)}function ms(a,[t,e,s],n){for(let[i,o]of Object.entries({min:t,now:e,max:s,text:n}))a.setAttribute(`aria-value${i}`,String(o))}function Bn({facts:a}){let{known:t=[],within:e}=a.find(({kind:s})=>s==="shares")?.told??{};return t.map(s=>Math.min(s+e,1)*t.length)}var jt=class{constructor(t,e,s,n){this.run=e,this.xs=D(e.source.length);let i=1.12*Math.max(...e.source,...e.target,...Bn(e));this.chart=new j(t,e.glossary,s,n,[0,1],[0,i]);let o=r=>this.chart.add("g",{class:r},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=o("part-alpha"),this.truth=o("truth-only"),this.known=o("part-known"),this.flagged=e.facts.find(r=>r.flagged)??e.facts[0],this.others=e.moments.filter(r=>r!==this.flagged),this.names=o(),this.flag=new(this.flagged.kind==="shares"?V:Pt)(this,this.flagged),this.drawOthers(),this.drawSource(),this.drawFlag()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(R(t,0,1));let s=e.findIndex(o=>o>t),n=R(s<0?1/0:s,1,e.length-1),i=(t-e[n-1])/(e[n]-e[n-1]);return this.chart.x(R((n-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:n}=this;if(!this.run.groups.length)return s.trace([0,...n,1],[0,...t,0]);let i=.36*e/n.length;return t.map((o,r)=>s.box(n[r],0,n[r]+i,o)).join("")}name(t,e,s,n,i){let{chart:o,xs:r}=this,{type:l,em:h}=o,c=o.x(r[e.indexOf(Math.max(...e))]),d=l.measure(t,"strong")/2+.4*h,p=o.bottom-i*h,u=[...this.flag.poles.map(b=>({left:b,right:b})),...this.flag.lines.filter(({y:b})=>Math.abs(b-p)<h)],[m]=[o.left,...u.map(({right:b})=>b)].flatMap(b=>{let v=Math.min(o.right,...u.flatMap($=>$.right>b?$.left:[]));return v-b<2*d?[]:R(c,b+d,v-d)}).sort((b,v)=>Math.abs(b-c)-Math.abs(v-c));if(m!==void 0&&!this.run.groups.length){let[b]=l.fit([t],{width:2*d,kind:"strong"});o.label(b,m,p,{colour:s,layer:n});return}let f=l.linesIn(o.height)-this.others.length-1,g=i>1?1:R(f,1,4),[k]=l.fit([t],{width:o.left-.4*h,lines:g,kind:"strong"}),x=o.bottom-(i>1?.5:1.8)*h;o.label(k,0,x,{anchor:"start",grow:"up",colour:s,layer:n})}drawSource(){let{chart:t,run:e}=this,{source:s,target:n}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline();let i=this.outline(e.target,1);t.add("path",{d:i,stroke:n,class:"line dashed thick"},this.truth)}wordings(t,e){let s=new Y(t.kind,this.run.story),{known:n,truth:i,within:o,misses:r}=ie(this.run,t),l=s.sayInterval(n[0],o),h=n[0]===i[0]?l:`${l}, not ${s.say(i[0])}`,c=`${r?"Told":"Known"} ${t.name}: ${h}`;if(e===void 0)return[c];let d=s.say(e);return[`${c}; reweighted: ${d}`,`${P(t.kind)} ${l}; now ${d}`]}drawOthers(){let{chart:t}=this;this.lines=this.others.map((e,s)=>{let[n,i]=[{anchor:"start",kind:"before-alpha"},this.lineAt(s)];this.say(this.wordings(e),0,i,{...n,layer:this.known});let[o]=this.wordings(e,-.123);return{left:0,right:t.type.measure(o)+t.em,y:i}})}drawFlag(){let{run:t,names:e}=this;this.flag.draw(),e.replaceChildren(),this.name(P(t.story.source),t.source,t.colours.source,e,.8),this.still&&this.show(this.still)}lineAt(t){return this.chart.top+(.6+1.1*t)*this.chart.em}say(t,e,s,n){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,o=n.anchor==="end"?e:i-e;this.chart.phrase(t,e,s,{...n,width:o})}offer(t){let{chart:e,run:s}=this,n=!s.groups.length;for(let[i,o]of[["source",-1],["target",1]]){let l={xs:s.knots.x.map(c=>c+(n?0:.18*o/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:n},h={id:i,name:P(s.story[i]),colour:s.colours[i],...l};$t(e,h,t,i==="target"?this.truth:e.front)}this.flagged.flagged&&(this.hand=new zt(this.flag,t,()=>this.drawFlag()))}show(t){this.still=t;let{round:e,weights:s,moments:n}=t,{chart:i,run:o,flagged:r,moving:l}=this,{em:h}=i,c=e?.shares?.map(M=>M*s.length)??o.source,d=s.map((M,E)=>M*c[E]),p=M=>n[o.moments.indexOf(M)],u=this.outline(d,1),m=s.some(M=>Math.abs(M-1)>.02),f=m||o.groups.length,g=f?o.colours.target:o.colours.source;if(this.shape.replaceChildren(f?A("path",{d:u,class:"crowd",style:`color:${g}`}):""),l.replaceChildren(),f&&this.name(m?"Reweighted":"Sampled",d,g,l,2),!e||(this.others.forEach((M,E)=>{let L=this.wordings(M,p(M));this.say(L,0,this.lineAt(E),{anchor:"start",layer:l})}),r.known===null))return;let{dial:k}=this.flag,[x,b]=[k.say(p(r)),k.places(p(r))];for(let M of r.flagged?b:[]){let E=`M${this.place(M)} ${i.bottom}l${.5*h} ${.95*h}h${-h}Z`;i.add("path",{d:E,fill:g},l)}let v=r.flagged?this.place(b[0]):i.left,$=[`${m?"Reweighted ":"Sampled "}${r.name}: ${x}`,`${P(r.kind)}: ${x}`],w=r.flagged&&v>Math.min(i.type.measure($[0],"strong")+h,i.right/2),[S,y]=w?[v-.7*h,"end"]:[v+.7*h,"start"];this.say($,S,i.bottom+.7*h,{anchor:y,colour:g,layer:l,kind:"strong reweighted"})}};var Hn=700,Wn=.02,Gn=44,Un=27,Ft=class{constructor(t,e){Object.assign(this,{pen:t,choose:e,without:[]}),this.node=O("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.fit()),this.observer.observe(this.node)}get held(){return this.guess?.held||this.populations?.hand?.pressed}fit(){this.size!==this.measured()&&!this.held&&this.build()}measured(){return String([this.node.clientWidth,this.node.clientHeight,Wt(this.node)])}load(t){Object.assign(this,{run:t,size:null,drawn:null})}show(t,e){let s=this.drawn?.alpha;cancelAnimationFrame(this.animation),Object.assign(this,{still:t,chosen:e});let n=matchMedia("(prefers-reduced-motion: reduce)").matches;if(!s||e||n||st(s,t.alpha)<Wn){this.draw(t);return}let i=performance.now(),o=()=>{let r=Math.min((performance.now()-i)/Hn,1),l=r*r*(3-2*r),h=s.map((c,d)=>c+(t.alpha[d]-c)*l);this.draw(r<1?Lt(this.run,t.index,h):t),r<1&&(this.animation=requestAnimationFrame(o))};o()}settle(){cancelAnimationFrame(this.animation),this.draw(this.still),this.fit();for(let t of this.node.getAnimations({subtree:!0}))t.finish()}draw(t){if(this.drawn=t,!this.size){this.build();return}if(this.populations?.show(t),this.guess?.show(t,this.chosen),!this.has("lanes"))return;this.lanes.show(this.has("estimates")?t:{...t,cutoff:null});let e=t.means.some(n=>this.run.overshoots(n)),s=String([t.index,e]);s!==this.legendShown&&this.drawLegend(t.frame,e),this.legendShown=s}has(t){return!this.without.includes(t)}build(){if(this.pen?.busy||!this.drawn||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[n,i,o]=[e.clientWidth,e.clientHeight,Wt(e)],r=this.guess?.grip.matches(":focus");this.size=this.measured();let l=A("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),this.populations?.hand?.destroy(),e.replaceChildren(l);let h=new j(l,t.glossary,o,{left:0,top:0,right:n,bottom:i}),c=n>Gn*o,d=t.guess.dimension===2&&this.has("alpha"),p=d||this.has("populations"),u=this.has("lanes")&&this.has("estimates"),m=c&&!d&&p&&this.has("key"),{type:f}=h,g={left:n*(c?.72:.73),right:n},x=(u||m||d?g.left:n)-(c?1.2:.5)*o,b=d||!this.has("alpha")?0:4.5*o,v=i>Un*o?3:2,$=f.leading("tick"),w=ys=>{let at=i-b-1.5*o-ys*$,Bt=p?Math.max((d?.42:.36)*at,4*o):.8*o;this.has("lanes")||(Bt=at-this.has("alpha")*1.6*o);let he={easy:.16*n,most:.27*n},ks=at-Bt-1.6*o,vs=this.has("lanes")?ps(f,t,ks,he)+.4*o:0,$s=f.columnFor([P(t.story.context)],{...he,easy:0,height:2*$,kind:"tick strong"}),le=Math.max(vs,$s+.9*o,(c||t.groups.length?6.8:4.4)*o),Ms=xt(f,t.groups,x-le,v).rows;return{left:le,base:Bt,floor:at,axis:Ms}},S=this.has("lanes")*(c?1:2),y=w(v-1+S).axis,{left:M,base:E,floor:L}=w(y-1+S),C={left:M,right:x,top:E+1.6*o,bottom:L},I={left:M,right:x,limit:c||d?x:n,top:1.5*o,bottom:E};this.populations=p?new jt(l,t,o,I):null,this.lanes=new It(l,t,o,C,g,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:y}),this.legend=h.add("g",{},h.front),this.place={page:h,roomy:c,...C,bars:g,below:L+.85*o+y*$},this.legendShown=null;let _={choose:this.choose,release:()=>this.fit()},bs={left:Math.max(M+(c?1:.4)*o,ds(f,t,n)),right:n-.7*o,top:i-2.35*o,bottom:i-1.5*o},ae=E-(u?this.drawHeadings(E):0),xs={left:g.left,right:n-2,top:2.4*o,bottom:ae-1.2*o};this.guess=d?new Nt(l,t,o,xs,_):null,b&&(this.guess=new Ct(l,t,o,bs,_)),m&&this.drawKey(ae),s&&this.populations.offer(s),this.draw(this.drawn),s&&(s.repainting=!1),r&&this.guess?.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>l.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:n,scale:i}=this.run.units,[o,r]=[P(n),i<0?" (lower is better)":""],l=[o+r,o+(r&&" ↓")],h={width:s.right-s.left,kind:"strong"},c=m=>{let f=e.type.phrase(m.slice(0,-1),h);return f.loss?e.type.phrase(m,{...h,lines:2}):f},d=[`${o}, estimated for this α${r}`,`${o}${r||", for this α"}`],p=[...this.run.guess.idle?[`${o}, estimated${r}`]:d,...l],u=Object.entries({"part-alpha":p,"before-alpha":l}).map(([m,f])=>{let g=c(f),k={anchor:"start",grow:"up",kind:`strong ${m}`};return e.label(g,s.left,t+.95*e.em,k),g});return Math.max(...u.map(({height:m})=>m))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:n,known:i,colours:o,guess:r,moments:l}=this.run,{em:h,type:c}=e,d=[["●",o.source,""],["⚑",null,"part-known"],[l.some($=>$.flagged)?"▲":"■",o.target,"part-alpha"]],p=this.run.facts.some(({told:$})=>$?.misses),u=[`Samples come only from ${n.source}.`,`All we ${p?"are told":"know"} of ${n.target} is the ${i}.`],m=r.idle?`${r.idle}.`:"α reweights the samples to match it.",f=r.idle?"":" We assume that one α is exactly right.",g=[m+f,m].map($=>[...u,$]),k={width:s.right-s.left-1.2*h,lines:1/0},x=$=>$.reduce((w,{height:S})=>w-S,t-.2*h),b=g.flatMap($=>[Xt,bt].map(w=>c.setAt($,k,w))).find($=>x($)>=0),v=.6*h;b?.forEach(($,w)=>{let[S,y,M]=d[w],E={anchor:"start",layer:e.add("g",{class:M},e.front)};e.text(S,s.left,v,{...E,colour:y,size:$.size}),e.label({...$,prose:!0},s.left+1.2*h,v,{...E,grow:"down"}),v+=$.height+Math.min(x(b)/3,.5*h)})}drawLegend(t,e){let{run:s,legend:n}=this,{page:i,roomy:o,left:r,below:l}=this.place,h=Math.max(t.t,1),c=s.dots.reduce((w,[S])=>w+S.filter(y=>y<=h).length,0),d=s.yesNo&&qe(s.units)?"rewarded":s.units.name,p=s.yesNo?[`${d}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${d}`,"height: outcome"],u=this.has("alpha")?"  ·  bigger dots count more":"",m=p.map(w=>w+u),f=[c===Number(t.pulls.replaceAll(",",""))?`showing all ${t.pulls} outcomes`:`showing a random ${c} of ${t.pulls} outcomes`,`${c} of ${t.pulls} shown`],g=s.overshoot.map(w=>`* ${w}`),k=(w,S)=>w.flatMap(y=>S.map(M=>`${y}  ·  ${M}`)),x=e?[...k([p[0]],g.slice(0,2)),...g]:k(m,f),b=e?g:[m[0],p[0],m[1]],v=z(s,"dashed: true curves"),$=i.right-r-(o?i.type.measure(v,"tick")+i.em:0);n.replaceChildren(),(o?[x]:[f,b]).forEach((w,S)=>{let y=S?0:r,M={anchor:"start",kind:"tick legend",layer:n,width:$+r-y};i.phrase(w,y,l+S*i.type.leading("tick"),M)}),o&&i.text(v,i.right,l,{anchor:"end",kind:"tick truth-only",layer:n})}destroy(){cancelAnimationFrame(this.animation),this.observer.disconnect(),this.populations?.hand?.destroy()}};var qn=24,rt=class{constructor(t,e,s){this.picture=new Ft(t,h=>this.choose(h)),this.chosen=null,this.title=O("div",{class:"title"}),this.winner=O("p",{class:"chip winner truth-only"}),this.difficulty=O("p",{class:"chip difficulty"}),this.caption=O("span",{"aria-live":"polite"}),this.figures=O("div",{class:"figures",hidden:""}),this.opener=T({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.remark=O("small",{class:"remark"}),this.release=T({class:"quiet release"},()=>this.choose(null),"Reset α"),this.release.title="Go back to the α that the run goes by";let n=(h,c)=>s&&T({class:"quiet why",title:c},()=>s(h),"Why?");this.whyDifficult=n("difficulty","Why is it this difficult?"),this.doubt=T({class:"quiet doubt"},()=>this.offerFlag(),"What if the flag is wrong?"),this.restore=T({class:"quiet release"},()=>t.commit({flag:null}),"Reset flag"),this.restore.title="Make the flag exact again";let i=O("div",{},this.release,this.restore,n("samples","Why so many samples?")),o=O("div",{class:"asides"},i,O("div",{},this.doubt,this.opener)),r=[this.caption,this.remark,o,this.figures];this.sentence=O("div",{class:"sentence"},...r);let l=O("header",{},this.title,this.winner,this.difficulty);this.node=O("section",{class:"side"},l,this.picture.node,this.sentence)}load(t,e,s){(s||t.guess.dimension!==this.run?.guess.dimension)&&(this.chosen=null),this.run=t;let{story:n,algorithm:i,promise:o,glossary:r}=t,l=d=>F(d,r),h=[!e&&n.note,!e&&i,o].filter(Boolean).join(" · ");this.title.replaceChildren(e?O("h2",{},`${e}: ${i}`):O("h1",{},...l(n.question)),O("p",{class:"promise"},...l(h)));let c=!t.facts.some(({told:d})=>d);this.restore.hidden=!this.picture.pen||c,this.doubt.hidden=!this.picture.pen||!c||!t.facts.some(({flagged:d})=>d),this.showStanding(t.standing),this.picture.load(t)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:n,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(O("small",{},"Difficulty",this.whyDifficult),O("b",{},...F(`H_ν ${t}`,n))),this.winner.classList.toggle("wordy",s.length>qn),this.winner.replaceChildren(O("small",{},`Best${ze(this.run)||` for ${i.target}`}`),O("b",{},s))}say(t,e="",s=""){this.sentence.className=`sentence ${e}`,t!==this.said&&this.caption.replaceChildren(...F(t,this.run.glossary)),this.said=t,this.remark.replaceChildren(...F(s,this.run.glossary))}show(t){let{run:e}=this,s=e.guess.idle?null:this.chosen,n=Lt(e,t,s);this.step=t,this.say(n.caption,t>n.index?`verdict ${e.verdict.tone}`:"",n.remark),this.release.hidden=!s,this.picture.show(n,s)}offerFlag(){this.picture.populations.hand.grip.focus({preventScroll:!0}),this.say("Drag the flag and the run will trust it. Drag a bracket beside it to give it a width.")}choose(t){!t&&this.release.matches(":focus")&&this.picture.guess.grip.focus(),this.chosen=t,this.show(this.step)}showFigures(t){let{frames:e,verdict:s,standing:n,glossary:i,story:o}=this.run,r=e[Math.min(this.step,e.length-1)],l=[this.step<e.length?r.exact:s.exact,r.t&&`So far: ${r.pulls} outcomes, which the dots are drawn from, and ${r.contexts} samples of ${o.context} alone.`,`H_ν ${n.difficulty}. ${n.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Je}.`],h=c=>O("p",{},...F(c,i));this.figures.replaceChildren(...l.filter(Boolean).map(h))}};var fs=`.stage {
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

/* It would answer a class's open vote. */
.comparison {
  visibility: var(--outcome, visible);
}

.title h1 {
  display: var(--question-display, block);
}

.title h2 {
  font-size: 1.1em;
}

.chip {
  display: flex;
  flex-direction: column;
  max-width: 30%;
  padding: 0.15em 0.7em;
  border-radius: 0.5em;
  background: color-mix(in srgb, var(--st-primary-color) 9%, transparent);
  text-align: center;
  overflow-wrap: anywhere;
}

.chip.difficulty {
  flex: none;
  max-width: none;
}

.chip small {
  color: var(--soft-text);
  font-size: 0.9em;
}

.chip b {
  font-size: 1.1em;
}

.chip.wordy {
  max-width: 42%;
  font-size: 0.86em;
}

.picture .chart {
  font-size: 1.055em;
}

.picture .chart text {
  white-space: pre;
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

/* A curve under them can still be dragged. */
:is(.flag, .flag-truth, .flag-tip, .flag-note) {
  pointer-events: none;
}

.flag-width {
  fill: currentColor;
  fill-opacity: 0.09;
  stroke: currentColor;
  stroke-opacity: 0.45;
  stroke-width: 0.06em;
}

.flag-truth,
.flag-tip {
  stroke: currentColor;
  stroke-width: 0.14em;
  stroke-dasharray: 0.4em 0.2em;
}

.flag-tip {
  stroke-width: 0.17em;
  stroke-dasharray: 0.01em 0.3em;
  stroke-linecap: round;
}

.flag-knob {
  fill: currentColor;
}

.flag-knob circle {
  fill: var(--st-background-color);
  stroke: currentColor;
  stroke-width: 0.1em;
}

.flag-hand:hover .flag-knob circle,
.flag-hand:focus-within .flag-knob circle {
  stroke: var(--st-primary-color);
  stroke-width: 0.2em;
}

.flag-grip,
.flag-edge {
  outline: none;
  fill: transparent;
  cursor: ew-resize;
  touch-action: none;
}

.upright :is(.flag-grip, .flag-edge) {
  cursor: ns-resize;
}

.flag-bracket {
  fill: none;
  pointer-events: none;
  stroke-width: 0.2em;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.marked .flag-bracket {
  stroke: currentColor;
}

.marked .flag-edge:is(:hover, :focus-visible) + .flag-bracket {
  stroke: var(--st-primary-color);
  stroke-width: 0.3em;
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
  fill: var(--light-ground);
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

.idle .guess {
  cursor: default;
}

.moving {
  pointer-events: none;
}

.rescue {
  stroke: var(--st-background-color);
  stroke-width: 0.1em;
}

.knob:has(+ .guess:focus-visible) {
  stroke: var(--st-text-color);
}

.stage:not(.revealed) .truth-only,
.revealed .no-truth,
[data-idea="samples"] :is(.part-known, .part-alpha),
[data-idea="known"] .part-alpha,
.stage:not([data-idea="samples"], [data-idea="known"]) .before-alpha,
.stage.touring .sentence,
.sentence:not(.verdict) :is(.why, .doubt),
.pair .doubt,
.idle :is(.knob, .knob-letter),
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

/* Room for a remark is kept, so that the picture holds still as one comes and goes. */
.stage .sentence {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  grid-template-rows: 1fr auto;
  column-gap: 0.6em;
  min-height: 2.56em;
  margin: 0;
  line-height: 1.15;
}

.remark {
  grid-area: 2 / 1;
  font-size: 0.92em;
  font-weight: 400;
}

.asides {
  display: flex;
  flex-direction: column;
  grid-area: 1 / 2 / 3;
}

.lab .asides button {
  min-height: 0;
  padding-block: 0;
  line-height: 1.1;
}

.asides div {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.lab .asides .release,
.lab .quiet.why {
  color: var(--st-text-color);
  font-weight: 700;
}

.lab .chip .why {
  width: auto;
  min-height: 0;
  padding: 0 0 0 0.35em;
  border: 0;
  font-size: 1em;
  line-height: 1;
}

.pair .sentence {
  min-height: 5.1em;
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

.lab .pair .sentence .quiet {
  width: 4.2em;
  padding-inline: 0;
}

.pair .asides div {
  flex-direction: column;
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
  box-shadow: 0 0.2em 1em var(--shadow);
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

  [data-idea="alpha"] .knob {
    animation: beckon 0.7s 6 alternate;
  }

  @keyframes beckon {
    to {
      stroke: var(--st-primary-color);
      stroke-width: 0.6em;
    }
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
  .stage .doubt,
  .stage .pace {
    display: none;
  }

  .stage .sentence {
    min-height: 4em;
    font-size: 1em;
  }

  .stage .sentence .quiet {
    width: 4em;
    padding-inline: 0;
  }

  .asides div {
    flex-direction: column;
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
`;var gs="bai-lab.toured";function ws(){try{return localStorage}catch{return{}}}var Dt=class{constructor(t){this.visit=t,this.invitation=T({},()=>this.go(0)),this.count=O("b"),this.text=O("span",{"aria-live":"polite"}),this.back=T({},()=>this.go(this.at-1),"Back"),this.next=T({class:"primary"},()=>this.go(this.at+1));let e=T({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=O("div",{class:"buttons"},this.back,this.next,e);this.node=O("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=n=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[n.key];i!==void 0&&(n.preventDefault(),this.go(i))},this.invite()}invite(){let t=!ws()[gs];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t,e){this.run=t,this.live=e,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:n}=this.run,i=s[t]??null;if(this.at=t,this.node.hidden=!i,ws()[gs]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),!i)return;this.count.textContent=`${t+1}/${s.length}`;let r=this.live&&i.idea==="known"&&this.run.facts.some(l=>l.flagged)?" You can drag it, to see what a wrong one does.":"";this.text.replaceChildren(...F(i.text+r,n)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done"}};function Yn(a){let t=a.flatMap(n=>n.frames),e=new Map(t.map(n=>[n.samples,n.spent])),s="";return[...e.keys()].sort((n,i)=>n-i).map(n=>{let i=a.map(h=>h.frames.findLastIndex(c=>c.samples<=n)),o=String(a.map((h,c)=>h.frames[i[c]].alive)),r=o!==s;s=o;let l=i.map((h,c)=>h+(h===a[c].frames.length-1));return{label:n?`${e.get(n)} samples`:"Ready",eventful:r,places:l}})}var re=class{constructor(t){this.root=t.appendChild(O("div",{class:"lab"})),this.transport=new Et(this.root,o=>this.show(o)),this.tour=new Dt(o=>this.visit(o)),this.bound=new kt(()=>this.showFigures()),this.pen=new vt(o=>this.preview(o)),this.sides=[],this.truthButton=T({},()=>this.reveal(!this.truthShown)),this.pinButton=T({},()=>this.send("pin",!this.data.comparison));let e=T({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(O("div",{class:"tools"},...s)),this.comparison=O("p",{class:"comparison","aria-live":"polite"}),this.row=O("div",{class:"sides"});let n=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(O("div",{class:"stage"},...n));let i=new ft(this.stage,this.transport,{title:()=>[this.now.run.story.name,...this.sides.map(({run:o})=>o.algorithm)],settle:()=>{for(let o of this.sides)o.picture.settle()}});e.before(i.node),this.stopWithholding=is(()=>this.data.live&&this.rewind()),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let o of this.ancestors())this.observer.observe(o)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>e("drawn",i),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...F(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let l of this.sides)l.picture.destroy();let o=l=>{At(),this.send("why",l)},r=()=>this.showFigures();this.sides=e.map((l,h)=>s&&h===e.length-1?new rt(this.pen,r,o):new rt(null,r)),this.row.replaceChildren(...this.sides.map(l=>l.node))}let n=e.length>1;this.stage.classList.toggle("pair",n),this.tour.invitation.hidden=n,n&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((o,r)=>{let l=o.run?.json===e[r]?o.run:new Rt(e[r]);o.load(l,n&&["Pinned","Now"][r],t)});let i=this.sides.map(o=>o.run);this.transport.load(n?Yn(i):os(i[0].frames),this.data),this.tour.load(this.now.run,!!s)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,n)=>{s.show(e?.[n]??t)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.data.live&&(this.truthShown||this.transport.step||this.tour.active)&&At();let e=this.data.live?"The truth is dashed. Drag it to change it.":"",{run:s}=this.now;this.truthButton.textContent=z(s,this.truthShown?"Hide the truth":"Show the truth"),this.truthButton.title=z(s,e)}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){t?.idea!==this.idea&&(this.now.chosen=null),this.idea=t?.idea,this.truthAsked=void 0,this.transport.seek(t?.step??0)}rewind(){this.tour.node.hidden=!0,this.visit(null)}preview({standing:t,refusal:e,flag:s}){At(),s?this.pen.follow(s.known):this.reveal(!0),t&&this.now.showStanding(t);let n="Let go to run it again.";this.now.say(e??s?.sentence??n,e?"problem":"",s?n:"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect(),this.stopWithholding();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Vn=es(re,rs,Pe,fs);export{Vn as default};
