// Built by scripts/bundle. Do not edit.
var Es="http://www.w3.org/2000/svg";function de(a,t,e){for(let[s,n]of Object.entries(t))n!=null&&a.setAttribute(s,n);return a.append(...e.filter(s=>s!=null)),a}function O(a,t={},...e){return de(document.createElement(a),t,e)}function A(a,t={},...e){return de(document.createElementNS(Es,a),t,e)}function T(a,t,...e){return Object.assign(O("button",a,...e),{onclick:t})}function j(a){let[t]=a.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?a.charAt(0).toUpperCase()+a.slice(1):a}var Gt=new WeakMap;function ue(a,t){if(!Gt.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));Gt.set(t,new RegExp(`(${e.join("|")})`))}return a.split(Gt.get(t))}function z(a,t){return ue(a,t).map((e,s)=>{if(s%2===0)return e;let[n,o]=e.split("_");return O("abbr",{title:t[e]},n,o&&O("sub",{},o))})}function pe(a,t){return ue(a,t).map((e,s)=>{if(s%2===0)return e;let[n,o]=e.split("_"),i=o&&A("tspan",{class:"subscript"},o);return A("tspan",{class:"symbol"},A("title",{},t[e]),n,i)})}function Wt(a){return Number.parseFloat(getComputedStyle(a).fontSize)}var As=6e4;function ct(a,t){let e=URL.createObjectURL(a);O("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),As)}var Os=3200,[Rs,Ls]=[70,40];function me(a){return new Blob([new XMLSerializer().serializeToString(a)],{type:"image/svg+xml"})}async function Ut(a,t){let e=O("img",{src:URL.createObjectURL(me(a))});await e.decode();let s=t/Math.max(e.width,e.height),[n,o]=[e.width,e.height].map(r=>Math.round(s*r)),i=O("canvas",{width:n,height:o});return i.getContext("2d").drawImage(e,0,0,n,o),URL.revokeObjectURL(e.src),i}function qt(a){return[a].flat().filter(Boolean).map((e,s)=>{let n=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),o=s?Ls:Rs,i=(n.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(i).length>o;)i=i.replace(/-[^-]*$|.$/u,"");return i}).filter(Boolean).join("_")||"chart"}var Ts={SVG:me,PNG:async a=>{let t=await Ut(a,Os);return new Promise(e=>t.toBlob(e))}};function fe(a,t){let e=Object.entries(Ts).map(([s,n])=>{let o=`Save as ${s}`;return T({"aria-label":o,title:o},async()=>ct(await n(a()),`${qt(t())}.${s.toLowerCase()}`),s)});return O("div",{class:"save","data-unsaved":""},...e)}var we=2400,Cs=720,Ns=3,Is=3;async function be(a){let t=await Ut(a,we),{width:e,height:s}=t,n=t.getContext("2d").getImageData(0,0,e,s).data,o=new Uint8Array(3*e*s);for(let r=0,l=0;l<o.length;r++)r%4<3&&(o[l++]=n[r]);let i=new Blob([o]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(i).blob()}}function ge(a,t){return[`<<${a}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function Ps({width:a,height:t,colours:e},s){let[n,o]=[a,t].map(l=>(l*Cs/we).toFixed(2)),i=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,r=`/Subtype/Image/Width ${a}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${n} ${o}]`,`/Contents ${s+1} 0 R${i}>>`],ge("",`q ${n} 0 0 ${o} 0 0 cm /Picture Do Q`),ge(`/Type/XObject${r}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function xe(a){let t=a.map((h,c)=>Ns+Is*c),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${a.length}/Kids[${t.map(h=>`${h} 0 R`).join(" ")}]>>`],...a.flatMap((h,c)=>Ps(h,t[c]))].map((h,c)=>new Blob([`${c+1} 0 obj
`,...h,`
endobj
`])),s=new Blob([`%PDF-1.4
%éé
`]),n=s.size,o=e.map(({size:h})=>(n+=h,`${String(n-h).padStart(10,"0")} 00000 n 
`)),i=e.length+1,r=`xref
0 ${i}
0000000000 65535 f 
${o.join("")}`,l=`trailer
<</Size ${i}/Root 1 0 R>>
startxref
${n}
%%EOF
`;return new Blob([s,...e,r,l],{type:"application/pdf"})}var _s=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],js=new Set(["none","butt","miter","nonzero"]),Kt=new Map;function dt(a){if(!Kt.has(a)){let t=a.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=a.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Kt.set(a,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Kt.get(a)}function X(a,t,e=1){if(t==="none"||t.startsWith("url("))return{[a]:t};let[s,n,o,i]=dt(t),r=i*e;return r?{[a]:`rgb(${s},${n},${o})`,[`${a.replace("-color","")}-opacity`]:r<1?r.toFixed(3):null}:{[a]:"none"}}function J(a,t=1){let[e,s,n,o]=dt(a),i=o*t;return`rgb(${[e,s,n].map(l=>Math.round(255-i*(255-l)))})`}function ye(a){let t=_s.map(e=>[e,a.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!js.has(e))),"shape-rendering":a.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...X("fill",a.fill,a.fillOpacity),...X("stroke",a.stroke,a.strokeOpacity)}}var ke="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",zs="[、。，．：；！？）」』】ー々]*",Fs=new RegExp(`(?:[（「『【]?[${ke}]\\p{M}*${zs}|[-/_]*[^\\s/_${ke}-]+[-/_]*|\\S+)\\s*`,"gu"),Ds=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Bs=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function Yt(a){return[...a.match(Fs)??[]]}function ve(a,t){let e=0;for(;e<a.length&&t(a.slice(0,e+1).join(""));)e++;return e}function ut(a,{width:t,lines:e,measure:s}){let n=d=>p=>s(p.trim()+d)<=t,o=[...a],i=[],[r,l]=["",0];for(;o.length&&i.length<e;){if(n("")(o.join("")))return{lines:[...i,o.join("").trim()],shown:a.join(""),loss:l,cut:!1};let d=i.length===e-1,p=d?"…":"",u=o.splice(0,ve(o,n(p))).join("");if(!u){let m=[...o[0].trim().match(Ds)??[]];p||="-";let f=Math.min(ve(m,n(p)),m.length-2);if(f<6&&!i.length)break;if(f<6)return ut(a,{width:t,lines:i.length,measure:s});u=m.slice(0,f).join(""),o[0]=o[0].slice(u.length),l=1}r+=u,i.push(u.trim()+(d?"":p))}if(!o.length)return{lines:i,shown:r,loss:l,cut:!1};let h=(i.pop()??"").replace(/[\s,;:/_–-]+$/,""),c=Bs.test(h)?"…‏":"…";return{lines:[...i,h+c],shown:r,loss:h?2:3,cut:!0}}function $e(a){let t=(s,n)=>a.some(o=>o[n]?.trim()!==s.trim()),e=a[0].findIndex(t);return e<0?a[0].length:e}function Me(a){let t=a.map(Yt),e=Math.min($e(t),...t.map(n=>n.length-1)),s=t.map(n=>n.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function pt(a,t){let e=[...new Set(a)],s=e.map(h=>Yt(h.trim())),n=s.map(h=>ut(h,t)),o=(h,c,d)=>{s[h]=c;let p=ut(c,t);n[h]={...p,loss:Math.max(p.loss,d)}},i=[...e.keys()];for(let h of i)for(;n[h].cut;){let c=n[h].shown||(s[h][0]??""),d=i.filter(m=>s[m].join("").startsWith(c.trim())),p=d.length>1?$e(d.map(m=>s[m])):0,u=d.filter(m=>p&&s[m].length>p);for(let m of u)o(m,s[m].slice(p),2);if(!u.includes(h))break}let r=()=>n.map(({lines:h})=>h.join("").replace(/[\s…\u200f]/g,"")),l=()=>r().flatMap((h,c,d)=>(!h||d.indexOf(h)!==d.lastIndexOf(h))&&d.length>1&&n[c].loss>=2?c:[]);for(let h of l()){let[c="",...d]=s[h];o(h,[`${h+1}. ${c}`,...d],3)}for(let h of l())n[h].lines=[`#${h+1}`];return a.map(h=>{let{lines:c,loss:d}=n[e.indexOf(h)];return{name:h,lines:c,loss:d}})}function Se(a,t,e){let s=0;for(let n of a.map(Yt)){let o=r=>!ut(n,{width:r,lines:t,measure:e}).loss;if(s&&o(s))continue;let i=e(n.join("").trim());for(;t>1&&i-s>1;){let r=(s+i)/2;o(r)?i=r:s=r}s=i}return Math.ceil(s+.01)}var Vt='Arial, "Liberation Sans", Helvetica, sans-serif',Ee=.33,Oe=.3,Hs=1.015,Gs="http://www.w3.org/XML/1998/namespace",Ae=document.createElement("canvas").getContext("2d");function Re({text:a,size:t,bold:e}){return Ae.font=`${e?"bold":"normal"} 100px ${Vt}`,Ae.measureText(a).width*t/100}function Le(a,t,e){let s=a.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&a.push({...e,text:t})}function Te(a,t,e){return{size:Number.parseFloat(a.fontSize),bold:Number(a.fontWeight)>=600,italic:a.fontStyle!=="normal",struck:a.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function Ce(a){return a instanceof Text?[a]:a instanceof SVGTitleElement?[]:[...a.childNodes].flatMap(Ce)}function mt({baseVal:a}){return a.numberOfItems?a.getItem(0).value:0}function Ws(a){let t=[],e=0,s=n=>{let o=getComputedStyle(n),i=n.matches(".subscript")?Oe*Number.parseFloat(o.fontSize):0,r=J(o.fill,Number(o.fillOpacity));for(let l of n.childNodes)l instanceof Text?Le(t,l.data.replaceAll("​",""),Te(o,r,e+i)):l instanceof SVGTSpanElement&&(e+=mt(l.dy),s(l))};return s(a),t}function Us(a){let{x:t,y:e,width:s,height:n}=a.getBoundingClientRect(),[o,i]=[t+s/2,e+n/2];return[...a.ownerSVGElement?.querySelectorAll("svg")??[]].some(r=>{let{left:l,right:h,top:c,bottom:d}=r.getBoundingClientRect();return l<o&&o<h&&c<i&&i<d})}var ft=class{constructor(){this.lines=new Map}add(t){let e=A("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),n=/central|middle/.test(e.dominantBaseline)?Ee*Number.parseFloat(e.fontSize):0,o=e.paintOrder.startsWith("stroke")&&Us(t),i=[...t.querySelectorAll("tspan.line")];return(i.length?i:[t]).map(r=>this.add({runs:Ws(r),x:mt(r.x),y:mt(r.y)+mt(r.dy)+n,width:r.getComputedTextLength(),anchor:e.textAnchor,backed:o}))}written(t){let e=[],s=new Range;for(let n of t.flatMap(Ce)){let o=getComputedStyle(n.parentElement),[i,r]=[Number.parseFloat(o.fontSize),J(o.color)],l=!!n.parentElement?.closest("sub");for(let{0:h,index:c}of n.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(n,c),s.setEnd(n,c+h.length);let d=[...s.getClientRects()].findLast(({width:m})=>m),p=d?d.top+d.height/2:0,u=e.at(-1);if(d&&(!u||!l&&Math.abs(p-u.middle)>.6*i)){let m=p+Ee*i;u={runs:[],x:d.left,right:d.right,y:m,middle:p,width:0,anchor:"start"},e.push(u)}!u||!d&&!h.trim()||(u.x=Math.min(u.x,d?.left??u.x),u.right=Math.max(u.right,d?.right??u.right),Le(u.runs,h,Te(o,r,l?Oe*i:0)))}}return e.map(n=>this.add({...n,width:n.right-n.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:o}])=>o.reduce((i,r)=>i+Re(r),0)),s=o=>o.reduce((i,r)=>i+r,0),n=Math.min(s(t.map(([,{width:o}])=>o))/s(e),1);t.forEach(([o,i],r)=>{let l=Math.min(n,Hs*i.width/e[r]);o.replaceWith(...qs(i,l,l*e[r]))})}};function qs({runs:a,x:t,y:e,anchor:s,backed:n},o,i){let r=({size:f,bold:g,italic:k,struck:y,fill:b})=>({"font-size":(o*f).toFixed(2),"font-weight":g?"bold":"normal","font-style":k?"italic":null,"text-decoration":y?"line-through":null,fill:b}),l=a.length===1,h=t-i*({middle:.5,end:1}[s]??0),c=a.map((f,g)=>{let k=f.drop-(a[g-1]?.drop??0)||null,y=f.text.replace(/^ +| +$/g,b=>" ".repeat(b.length));return l?f.text:A("tspan",{...r(f),dy:k},y)}),d={x:(l?t:h).toFixed(2),y:e.toFixed(2),"text-anchor":l?s:null},p=A("text",{...d,...r(a[0])},...c);if(p.setAttributeNS(Gs,"xml:space","preserve"),!n)return[p];let u=o*a[0].size,m={x:h-.1*u,y:e-.85*u,width:i+.2*u,height:1.1*u};return[A("rect",{...m,rx:.25*u,fill:"white","fill-opacity":.7}),p]}function Ne(a,t,e,s){let n=l=>Re({text:l,size:e,bold:!1}),[{lines:o}]=pt([a],{width:t,lines:a.length,measure:n}),i=1.25*e;return{nodes:o.map((l,h)=>A("text",{y:(h+1)*i,"font-size":e,fill:s},l)),height:(o.length+.3)*i}}function Zt(a){return a instanceof Text?!0:a instanceof HTMLElement&&getComputedStyle(a).display==="inline"}var Ks="button, input, select, title, style, [data-unsaved]",Ys="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",Vs=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,Ie="http://www.w3.org/1999/xlink",gt=16,Zs=.72;function Pe(a,t){let e=t.display==="none"||t.visibility==="hidden";return!a.matches(Ks)&&!e&&t.opacity!=="0"}function Xs(a,t){if(t.transform==="none")return a.getAttribute("transform");let e=a.parentNode.getScreenCTM().inverse().multiply(a.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function Js(a){let t=a.cloneNode(!0);return t.setAttribute("stroke","none"),A("g",{},a,t)}var Xt=class{constructor(){this.setter=new ft,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,n=["x","y","width","height"].map(o=>[o,t.getAttribute(o)]);return this.clips.push(A("clipPath",{id:s},A("rect",Object.fromEntries(n)))),A("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!Pe(t,e))return null;let n=e.opacity==="1"?null:e.opacity,o=s?t.getAttribute("transform"):Xs(t,e);if(t.matches("text")){let c=t.getAttribute("clip-path");return A("g",{opacity:n,transform:o,"clip-path":c},...this.setter.drawn(t))}let i=this.parts(t);if(t.matches("svg, g")&&!i.length)return null;if(t.matches("svg"))return this.clipped(t,i);let r=t.matches(Ys)?{}:ye(e);if(r.fill==="none"&&r.stroke==="none"&&!s&&!t.matches("image"))return null;let h=A(t.localName,{},...i);for(let{name:c,namespaceURI:d,value:p}of t.attributes)Vs.test(c)||h.setAttributeNS(d,c,p);t.matches("stop")&&Object.assign(r,X("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(r.r=Number.parseFloat(e.r)),t.matches("image")&&(h.removeAttributeNS(Ie,"href"),h.setAttributeNS(Ie,"xlink:href",t.href.baseVal),r.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[c,d]of Object.entries({...r,opacity:n,transform:o}))d===null?h.removeAttribute(c):h.setAttribute(c,d);return e.paintOrder.startsWith("stroke")&&r.stroke?Js(h):h}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!Zt(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(Zt))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!Pe(t,e))return[];let{x:s,y:n,width:o,height:i}=t.getBoundingClientRect();if(t instanceof SVGElement)return[A("g",{transform:`translate(${s} ${n})`},...this.parts(t))];if(e.overflow==="hidden"&&o<=1)return[];let r=Math.min(Number.parseFloat(e.borderRadius)||0,i/2),l={x:s,y:n,width:o,height:i,rx:r,...X("fill",e.backgroundColor)},h=[...dt(e.backgroundColor)[3]?[A("rect",l)]:[],...this.contents(t)];return e.opacity==="1"?h:[A("g",{opacity:e.opacity},...h)]}};function Qs(a,t){a.classList.add("daylight");try{for(let e of a.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{a.classList.remove("daylight")}}function _e(a,t=[]){return Qs(a.closest(".lab")??a,()=>{let e=a.getBoundingClientRect(),{color:s,fontSize:n,paddingLeft:o}=getComputedStyle(a),i=Number.parseFloat(o),r=t.filter(Boolean).join(" · "),l=Zs*Number.parseFloat(n),h=r&&Ne(r,e.width-i,l,J(s,.75)),c=Math.ceil(e.width+2*gt),d=Math.ceil(e.height+(h.height??0)+2*gt),p=new Xt,u=p.contents(a),m=(g,k,y)=>A("g",{transform:`translate(${gt+g} ${gt+k})`},...y),f=A("svg",{width:c,height:d,viewBox:`0 0 ${c} ${d}`,"font-family":Vt},A("defs",{},...p.clips),A("rect",{width:c,height:d,fill:"white"}),m(-e.x,-e.y,u),m(i,e.height,h.nodes??[]));return p.setter.finish(),f})}var wt=class{constructor(t,e,{title:s,settle:n}){Object.assign(this,{element:t,transport:e,title:s,settle:n});let o="Save as PDF, a page per round";this.choices=fe(()=>this.take(),()=>[...s(),e.counter.textContent]),this.pdf=T({"aria-label":o,title:o},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=T({},()=>this.open(this.choices.hidden),"Save"),this.node=O("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),_e(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},n]=[t,[]];this.pdf.disabled=!0;try{for(let o of e.keys())if(this.opener.textContent=`${o+1}/${e.length}`,t.seek(o),n.push(await be(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),ct(xe(n),`${qt(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};var je=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;function _({basis:a},t){return(a?.swaps??[]).reduce((e,[s,n])=>e.replace(new RegExp(`\\b${s}\\b`,"g"),n),t)}function ze({basis:a}){return a?.scope??""}var Fe={tick:.85,small:.87,level:1},Jt=.92,yt=.76,sn=1.14,nn=1.15,on=5,Qt=.25,De=document.createElement("canvas").getContext("2d"),Be="",Q=new Map,rn=2e4;document.fonts.addEventListener("loadingdone",()=>Q.clear());function B(a){return Fe[a.split(" ").find(t=>t in Fe)??""]??Jt}function bt(a){return Math.max(0,...a.map(({loss:t})=>t))}function He(a,t){let e=a(t);if(!bt(e))return e;let s=a(yt),n=l=>l.flatMap(({lines:h})=>h).join(""),[o,i]=[e,s].map(bt),r=i<o||n(s).length>nn*n(e).length;return i<=o&&r?s:e}var xt=class a{static known=new WeakMap;static of(t){let e=a.known.get(t)??new a(t);return a.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=B(e)){let n=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`,o=Q.get(n+t);if(o!==void 0)return o;n!==Be&&(De.font=Be=n);let{width:i}=De.measureText(t);return Q.size>rn&&Q.clear(),Q.set(n+t,i),i}leading(t="",e=B(t)){return sn*e*this.em}linesIn(t,e="",s=B(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return Se(t,e,n=>this.measure(n,s))}columnFor(t,{easy:e,most:s,height:n,kind:o=""}){let i=this.widthFor(t,this.linesIn(n,o),o);return Math.min(Math.max(i,Math.min(this.widthFor(t,1,o),e)),s)}setAt(t,{width:e,height:s,lines:n,kind:o=""},i){let r=h=>this.measure(h,o,i),l={width:e,lines:n??this.linesIn(s??0,o,i),measure:r};return pt(t,l).map(h=>({...h,kind:o,size:i,width:Math.max(0,...h.lines.map(r)),height:h.lines.length*this.leading(o,i)}))}fit(t,e){return He(s=>this.setAt(t,e,s),B(e.kind??""))}stack(t,{width:e,height:s,kind:n=""}){let o=r=>{let l=this.linesIn(s,n,r)-t.length;for(let h=Math.min(Math.max(l,0)+1,on);;h--){let c=this.setAt(t,{width:e,lines:h,kind:n},r),d=c.reduce((p,u)=>p+u.height,0);if(h===1||d+(t.length-1)*Qt*this.em<=s)return c}},i=this.linesIn(s,n)<t.length;return He(o,i?yt:B(n))}between(t,e,s){let n=e.lines.length-1,o=e.lines.map((r,l)=>(l?"":t)+r+(l<n?"":s)),i=Math.max(...o.map(r=>this.measure(r,e.kind,e.size)));return{...e,name:t+e.name+s,lines:o,width:i,prose:!0}}phrase(t,e){let s=B(e.kind??"");for(let n of t){let[o]=this.setAt([n],e,s);if(!o.loss)return{...o,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var hn="tick",Ge=.45,ln=4.5;function cn(a,t){let e=a.map(l=>l.split(", ")),s=e[0].length,n=e.some((l,h)=>l[0]===e[h-1]?.[0]),i=s<=t&&n&&e.every(l=>l.length===s)?e:a.map(l=>[l]);return i[0].map((l,h)=>{let c=p=>i[p]?.slice(0,h+1).join(", "),d=[...a.keys()].filter(p=>c(p)!==c(p-1));return d.map((p,u)=>({name:i[p][h],from:p,to:d[u+1]??a.length}))}).reverse()}function dn(a,t,e,s,n=hn){let o=e*Math.min(...t.map(({from:m,to:f})=>f-m)),i=e*t[t.length-1].to,r=t.map(({name:m})=>m),{opening:l,rests:h}=Me(r),c=(m,f,g)=>{let k=Math.min(f*g*o-1.01*Ge*a.em,i),y=Math.floor(s/f),b=a.fit(m,{width:k,lines:y,kind:n}),v=Math.max(...b.map((S,R)=>R%g?1:S.lines.length)),E=t.map((S,R)=>({...S,label:{...b[R],name:S.name}})).filter((S,R)=>R%g===0).map((S,R)=>{let[C,N]=[e*(S.from+S.to)/2,S.label.width/2],I=Math.min(Math.max(C,N),i-N);return{...S,x:I,row:R%f*v}}),w=E.slice(f).some(({x:S,label:R},C)=>{let N=E[C];return S-N.x<(R.width+N.label.width+Ge*a.em)/2}),$=bt(E.map(({label:S})=>S)),M=$===2&&k<ln*a.em||w?3:$;return{placed:E,rows:f*v,loss:M}},d=l?[r,h]:[r],p=[1,2,3].filter(m=>m<=Math.min(s,t.length)),u=null;for(let m of d)for(let f of p){let g=c(m,f,1);if(!g.loss)return g;(!u||g.loss<u.loss)&&(u=g)}for(let m=1;!u||u.loss===3&&m<t.length;)m=Math.ceil(1.25*m),u=c(d[d.length-1],1,m);return u.placed.length>1||t.length===1?u:{...u,placed:[],rows:0}}function kt(a,t,e,s){let n=t.length?cn(t,s):[],o=0;return{tiers:n.map((r,l)=>{let h=s-o-(n.length-1-l),c={...dn(a,r,e/t.length,h),row:o};return o+=c.rows,c}),rows:Math.max(o,1)}}function un(a,t,e,s){let n=e,o=a.map((i,r)=>(n=Math.max(i+t[r]/2,n+t[r]),n-t[r]/2));n=s;for(let i=o.length-1;i>=0;i--)o[i]=Math.min(o[i],n-t[i]/2),n=o[i]-t[i]/2;return o}function We(a,t,e,s){let n=e-t,o=a.filter(({label:c})=>(n-=c.height,n>-1)),i=o.reduce((c,{label:d})=>c+d.height,0),r=Math.min(Math.max(e-t-i,0)/o.length,Qt*s);o.sort((c,d)=>c.y-d.y);let l=o.map(({label:c})=>c.height+r),h=un(o.map(({y:c})=>c),l,t,e);return o.map((c,d)=>({...c,y:h[d]}))}var pn=1e-12,Ue=new Map;function et(a,t){let e=JSON.stringify(t),s=Ue.get(e)??new Intl.NumberFormat("en",t);Ue.set(e,s);let n=s.format(a);return n.replace("-",/[1-9]/.test(n)?"−":"")}function tt(a){return Math.floor(Math.log10(Math.abs(a)))}function G(a,t){let e=Math.abs(a);if(e<pn*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[n,o]=a.toExponential(1).split("e"),i=o.replace("+","").replace(/./g,r=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+r]??"⁻");return`${et(Number(n),{})}×10${i}`}let s=3+Math.min(Math.max(tt(a)-tt(t),0),12);return et(a,{maximumSignificantDigits:Math.max(s,tt(a)+1)})}function vt({low:a,high:t},e){let s=a+(t-a)*e,n=G(s,t-a);return Math.abs(s)<1e4?n.replace(",",""):n}function qe({zero:a,scale:t,decimals:e,suffix:s},n){let o={minimumFractionDigits:e,maximumFractionDigits:e};return et(a+t*n,o)+s}function Ke({name:a}){return a==="reward"}function Ye(a,t=""){let e=Math.max(...a.map(Math.abs)),s=a.length>1?Math.abs(a[1]-a[0]):e,n=Math.min(Math.max(tt(e)-tt(1.001*s),0)+1||1,15),o={maximumSignificantDigits:n,notation:e>=1e5&&n<=3?"compact":"standard",useGrouping:e>=1e4},i=r=>e<1e-4&&n<=2?G(r,s):et(r,o);return a.map(r=>i(r)+(t==="%"?t:""))}function Ve({kind:a,name:t,decimals:e},s,n=!1){let i=et(s,{...{minimumFractionDigits:e,maximumFractionDigits:e},useGrouping:Math.abs(s)>=1e4});return a==="share"?`${i}% ${t}`:`${n?t.split(" ")[0]:t} ${i}`}function L(a,t,e){return Math.min(Math.max(a,t),e)}function te(a){let t=a.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function D(a){return Array.from({length:a},(t,e)=>(e+.5)/a)}function mn(a){return`color-mix(in srgb, ${a} 72%, var(--st-text-color))`}function fn(a,t,e){let[s,n]=te([a,t]),o=10**Math.floor(Math.log10((n-s)/e)),i=[1,2,5,10].map(h=>h*o).find(h=>(n-s)/h<=e),r=Math.ceil(s/i-1e-9),l=Math.floor(n/i+1e-9)-r+1;return Array.from({length:l},(h,c)=>(r+c)*i+0)}function Ze(a,t,{zero:e=0,scale:s=1,symbol:n,whole:o,readings:i=[e,e+s]}={}){let r=i.length-1,l=p=>i[p+1]-i[p],h=p=>{let u=L(Math.floor(p*r),0,r-1);return i[u]+(p*r-u)*l(u)},c=p=>{let u=Math.sign(i[r]-i[0]),m=L(i.findLastIndex(f=>u*f<=u*p),0,r-1);return(m+(l(m)&&(p-i[m])/l(m)))/r},d=fn(...a.map(h),t).filter(p=>!o||Math.abs(p-Math.round(p))<1e-9);return Ye(d,n).map((p,u)=>({value:c(d[u]),text:p}))}var F=class{constructor(t,e,s,n,o,i){Object.assign(this,n,{glossary:e,em:s,xRange:o,yRange:i}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:r,top:l,width:h,height:c}=this;this.back=A("g"),this.marks=A("svg",{x:r,y:l,width:h,height:c,viewBox:`${r} ${l} ${h} ${c}`}),this.front=A("g"),t.append(this.back,this.marks,this.front),this.type=xt.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*L((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*L((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),n=(s.x-this.left)/this.width,o=(this.bottom-s.y)/this.height,i=([r,l],h)=>r+(l-r)*h;return[i(this.xRange,n),i(this.yRange,o)]}trace(t,e){let s=(o,i)=>`${this.x(t[i]).toFixed(1)} ${this.y(o).toFixed(1)}`,n=o=>o===0||e[o-1]===null?"M":"L";return e.map((o,i)=>o===null?"":n(i)+s(o,i)).join("")}add(t,e,s=this.marks,...n){return s.appendChild(A(t,e,...n))}line(t,e,s,n=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${n}`})}area(t,e,s,n,o){let i=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:i,fill:n,opacity:o})}box(t,e,s,n){return`${this.trace([t,s,s,t],[e,e,n,n])}Z`}strip(t,e,s,n){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:n})}text(t,e,s,{anchor:n="middle",colour:o,kind:i="",layer:r=this.front,...l}={}){let{size:h=B(i),prose:c=!0}=l,d=`font-size:${h}em;${o?`fill:${mn(o)}`:""}`,p=c?pe(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":n,class:i,style:d},r,...p)}label(t,e,s,{grow:n="both",layer:o=this.front,kind:i=t.kind,...r}={}){let{name:l,lines:h,size:c,height:d,prose:p=!1}=t,u=this.add("g",{class:"label"},o,A("title",{},l)),m=(h.length-1)*{down:0,both:.5,up:1}[n],f=h.length>1?i.replace("struck",""):i;return h.forEach((g,k)=>{let y=s+(k-m)*d/h.length;this.text(g,e,y,{...r,kind:f,size:c,prose:p,layer:u})}),u}phrase(t,e,s,{width:n,lines:o,kind:i,...r}){return this.label(this.type.phrase(t,{width:n,lines:o,kind:i}),e,s,r)}inside(t,e){return L(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let n=[];for(let{label:o,x:i,...r}of t){let l=this.inside(o,i),h=([c,{width:d,name:p}])=>p!==o.name&&Math.abs(c-l)>(d+o.width)/2+.5*this.em;o.width>this.width||!n.every(h)||(n.push([l,o]),this.label(o,l,e,{...r,layer:s}))}}labelColumn(t,e,s,n="start"){let[o,i]=[this.top-.3*this.em,this.bottom+.1*this.em],r=t.map(({name:c})=>c),l=this.type.stack(r,{width:s,height:i-o,kind:"strong"}),h=t.map((c,d)=>({...c,label:l[d]}));for(let{label:c,y:d,colour:p,kind:u}of We(h,o,i,this.em))this.label(c,e,d,{anchor:n,colour:p,kind:u})}xAxis(t,e){this.baseline();let s=({text:r})=>this.type.measure(r,"tick"),n=r=>Ze(this.xRange,Math.max(2,this.width/r),e),o=Math.max(...n(3.4*this.em).map(s)),i=-1/0;for(let{value:r,text:l}of n(Math.max(3.4*this.em,1.5*o))){let h=s({text:l})/2-.3*this.em,c=Math.min(this.x(r),this.right-h);e?.readings&&Math.abs(c-i)<o+.4*this.em||(i=c,this.text(l,c,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:n,text:o}of Ze(this.yRange,s,t)){let i=this.y(n);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),!(i<this.top+e*this.em-.01)&&this.text(o,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,n=this.type.phrase([t].flat(),{width:s,kind:"tick"}),o=L(this.left+this.width/2,n.width/2,s-n.width/2);this.label(n,o,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:n=this.axisRows}={}){let{em:o,type:i}=this,r=u=>this.bottom+.75*o+u*i.leading("tick"),l=kt(i,t,this.width,n);if(s){let u={width:this.left-.9*o,lines:l.rows+1,kind:"tick strong"},[m]=i.fit([j(e.context)],u);this.label(m,0,r(0),{anchor:"start",grow:"down"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),l.tiers.forEach((u,m)=>{for(let f of u.placed)this.nameGroups(f,t.length,r,u,m)});let h={y:this.bottom,height:.3*o+l.rows*i.leading("tick")};if(t.forEach((u,m)=>{let f={x:this.x(m/t.length),width:this.width/t.length};this.add("rect",{...h,...f,opacity:0},this.front,A("title",{},u))}),s||l.tiers.some(({placed:u})=>u.length))return;let c=t.length?[]:[0,1].map(u=>vt(e,u));c.forEach((u,m)=>{this.text(u,this.x(m),r(0),{kind:"tick",anchor:m?"end":"start"})});let d=Math.max(0,...c.map(u=>i.measure(u,"tick"))),p=i.phrase([e.context],{width:this.width-2*d-o,kind:"tick"});p.loss<3&&this.label(p,this.x(.5),r(0))}nameGroups({label:t,from:e,to:s,x:n,row:o},i,r,l,h){let{em:c}=this,[d,p]=[this.x(e/i),this.x(s/i)],u=(d+p)/2,m=r(l.row+o)-.47*c,f=`M${u} ${this.bottom}V${o?r(0)-.4*c:m}`,g=h?`M${d+.2*c} ${m}H${p-.2*c}`:f;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+n,r(l.row+o),{grow:"down"})}};async function Xe(a,t,e,s){let n=setTimeout(()=>s.abort(),4e3*(e+1));try{let o=JSON.stringify(t),i=await fetch(a,{method:"POST",body:o,signal:s.signal});return i.ok?await i.json():null}catch{return null}finally{clearTimeout(n)}}var Je=a=>new Promise(t=>setTimeout(t,a)),q=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,n=new AbortController;this.asking=n;let o=await Xe(this.wire,s,e,n);if(this.asking!==n||(e=o?0:e+1,o&&s===this.unanswered&&(this.unanswered=null),o?this.show(o):await Je(250),this.asking!==n))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},$t=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await Je(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await Xe(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},Qe="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var gn=1.3,wn=.04,bn=3,xn=.3,Mt=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new q(t)})}};function St(a,t,e,s=a.front){let{floor:n=0,ceiling:o}=t,i=[...t.heights],r=e.focus?.id===t.id?e.focus.knot:Math.floor(i.length/2),l=!1,h=new Set,c=typeof t.id=="string",d=Math.sign(a.yRange[1]-a.yRange[0]),p=a.add("path",{class:"line preview",stroke:t.colour},s),u=a.add("circle",{class:"handle",r:.35*a.em,stroke:t.colour},s),m=A("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});m.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),m.append(A("title",{},`${t.name}: drag to reshape`)),s.append(m);function f(){if(t.smooth||!c)return a.trace(t.xs,i);let x=xn/2/i.length;return t.xs.map((M,S)=>a.trace([M-x,M+x],[i[S],i[S]])).join("")}function g(){let[x,{units:M}]=[i[r],t],S={maximumSignificantDigits:3};return M?(M.zero+M.scale*x).toLocaleString("en",S)+M.suffix:(x/(i.reduce((C,N)=>C+N)||1)).toLocaleString("en",{...S,style:"percent"})}function k(){let x=i.map((M,S)=>t.smooth||h.has(S)?M:null);return{curve:t.id,heights:x}}function y(){m.setAttribute("d",f()),m.setAttribute("aria-valuetext",g()),m.setAttribute("aria-valuenow",i[r].toFixed(2)),m.setAttribute("aria-valuemax",o.toFixed(2)),p.setAttribute("d",l?m.getAttribute("d"):""),u.setAttribute("cx",a.x(t.xs[r])),u.setAttribute("cy",a.y(i[r]))}function b(x){let M=L(x,n,o)-i[r];i.forEach((S,R)=>{let C=Math.exp(-(((R-r)/gn)**2)/2);i[R]=L(S+M*(t.smooth?C:R===r),n,o)}),h.add(r),l=e.busy=!0}function v(){e.busy=!1,l&&e.previews.cancel(),l&&e.commit(k()),l=!1}function E(x){let M=t.xs.map(S=>Math.abs(S-x));return M.indexOf(Math.min(...M))}let w=null,$=null;m.addEventListener("touchstart",x=>x.preventDefault(),{passive:!1}),m.onpointerdown=x=>{m.setPointerCapture(x.pointerId),w=x,$=a.locate(x),r=E($[0])},m.onpointermove=x=>{let[M,S]=a.locate(x);if((w&&Math.hypot(x.clientX-w.clientX,x.clientY-w.clientY))>bn||w&&l){let[C,N]=t.smooth?[E($[0]),E(M)]:[r,r],I=Math.max(Math.abs(N-C),1);for(let P=1;P<=I;P++)r=C+Math.sign(N-C)*P,b($[1]+(S-$[1])*P/I);$=[M,S],e.previews.request(k())}(t.smooth||!w)&&(r=E(M)),y()},m.onlostpointercapture=()=>{w=null,v()},m.onkeydown=x=>{let M={ArrowLeft:-1,ArrowRight:1}[x.key],S={ArrowDown:-1,ArrowUp:1}[x.key];!M&&!S||(x.preventDefault(),M?r=L(r+M,0,i.length-1):b(i[r]+S*d*wn*(o-n)),e.focus={id:t.id,knot:r},y())},m.onkeyup=v,m.onpointerenter=()=>u.classList.add("near"),m.onpointerleave=()=>u.classList.remove("near"),m.onfocus=()=>{let x=m.matches(":focus-visible");u.classList.toggle("held",x),x&&(e.focus={id:t.id,knot:r})},m.onblur=()=>{u.classList.remove("held"),e.repainting||(e.focus=null),v()},y(),e.focus?.id===t.id&&m.focus({preventScroll:!0})}var Et=class{constructor(t,e){this.root=t,this.measured=e,this.listener=()=>this.measure(),addEventListener("resize",this.listener),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.listener));for(let s of this.ancestors())this.observer.observe(s)}measure(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.root.style.setProperty("--above",`${Math.round(t)}px`),this.measured?.()}*ancestors(){let t=this.root.getRootNode().host;for(;t;t=t.parentElement)yield t}stop(){removeEventListener("resize",this.listener),this.observer.disconnect()}};var ts=`.lab {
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
`;var es=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function ss(a,...t){let e=new WeakMap;return s=>{let n=s.parentElement;if(!e.has(n)){let r=n instanceof ShadowRoot?n:n.attachShadow({mode:"open"}),l=r.appendChild(O("style",{},es,ts,...t));e.set(n,{sheet:l,view:new a(r)})}let{sheet:o,view:i}=Object.assign(e.get(n),{latest:s});return i.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{e.get(n)?.latest===s&&(i.destroy(),o.remove(),e.delete(n))}}}var vn="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function ns(a,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=a},n=o=>{document[e]?.isConnected||s();let i=document[e]===a&&t[o.key];if(!i||o.defaultPrevented||o.altKey||o.ctrlKey||o.metaKey)return;let r=o.composedPath()[0].closest?.(vn);r&&!(a.contains(r)&&r.matches("button")&&o.key!==" ")||(o.preventDefault(),i())};return a.addEventListener("pointerdown",s),a.addEventListener("focusin",s),document.addEventListener("keydown",n),()=>document.removeEventListener("keydown",n)}var os=1800,$n=18e3,At=[1,2,.5],Mn={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},ee=Symbol.for("bai-lab.step");function Ot(a){return A("svg",{viewBox:"0 0 16 16","aria-hidden":!0},A("path",{d:Mn[a]}))}var Rt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:At[0]}),this.toggle=T({class:"play"},()=>this.playOrPause()),this.pace=T({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=O("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=O("span",{class:"counter"});let[s,n]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=O("div",{class:"transport"},this.toggle,T({"aria-label":"Step back"},s,Ot("back")),T({"aria-label":"Step forward"},n,Ot("forward")),this.pace,this.scrubber,this.counter);let o={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:n};this.stopListening=ns(t,o),this.pause()}load(t,{run:e,opening:s,at:n}){let o=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,r=!this.steps&&document[ee];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),n!==void 0?this.go(n):t.length<=2||o&&!i?this.go(t.length-1):i?this.go(r?.run===this.run?r.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=L(t,0,this.steps.length-1),document[ee]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(os,$n/this.steps.length),s=this.steps[this.step].eventful?1.4*os:e;this.timer||this.toggle.replaceChildren(Ot("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(Ot("play"),"Play")}changeSpeed(){this.speed=At[(At.indexOf(this.speed)+1)%At.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function is(a){return[...a.map(({t:e,alive:s},n)=>({label:e?`Round ${e} of ${a.at(-1).t}`:"Ready",eventful:String(s)!==String(a[n-1]?.alive)})),{label:"Verdict"}]}var Sn="bai-lab outcome shown",En="bai-lab outcome withheld";function An(a,t){return document.addEventListener(a,t),()=>document.removeEventListener(a,t)}function st(){document.dispatchEvent(new Event(Sn))}var rs=a=>An(En,a);var as=`.transport {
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
`;function K({i2:a,step:t=1,f4:e,f8:s}){let n=atob(a??e??s??""),o=new Uint8Array(n.length);for(let h=0;h<o.length;h++)o[h]=n.charCodeAt(h);let{buffer:i}=o,r=a?new Int16Array(i):new(e?Float32Array:Float64Array)(i),l=new Array(r.length);for(let h=0;h<r.length;h++)l[h]=r[h]*t;return l}function W(a){let[t,e]=[K(a),a.width??1],s=n=>t.slice(n*e,(n+1)*e);return Array.from({length:t.length/e},(n,o)=>s(o))}function se(a,t){let[e,...s]=a.split(" ");return t[Number(e)].map((n,o)=>n+(s[o]??"")).join("")}function U(a,t){let e=0;for(let s=0;s<a.length;s++)e+=a[s]*t[s];return e}function ot(a,t){return Math.hypot(...a.map((e,s)=>e-t[s]))}function nt(a,t){let[e,s]=[0,1/0];return a.forEach((n,o)=>{let i=0;for(let r=0;r<n.length;r++)i+=(n[r]-t[r])**2;i<s&&([e,s]=[o,i])}),e}function Rn(a,t,e){let s=a[0].slice(),n=s.length;for(let r=0;r<e.length;r++)for(let l=0;l<n;l++)s[l]+=e[r]*a[r+1][l];let o=Math.max(...s);for(let r=0;r<n;r++)s[r]=Math.exp(s[r]-o);let i=U(s,t)/n;for(let r=0;r<n;r++)s[r]/=i;return s}var Lt=class{constructor({recipe:t,first:e,cells:s,alphaSets:n,rounds:o},i,r,l){this.source=i,this.cells=s,this.first=e&&K(e),this.recipe=Object.fromEntries(Object.keys(t).map(p=>[p,W(t[p])]));let h=n.map(W),c=Array.from({length:l+r},()=>s.map(()=>0)),d=new Array(r).fill(null);this.rounds=o.map(({fresh:p,change:u,centre:m=0,reported:f,alphas:g,shares:k})=>{W(u).forEach((E,w)=>{let $=w<l?w:l+p[w-l];c[$]=c[$].map((x,M)=>x+E[M])});let y=f&&W(f),b=g===void 0?[[]]:h[g];p.forEach((E,w)=>{d[E]=y?{alphas:b,values:y[w]}:{centre:m,row:c[l+E]}});let v=c.slice(0,l);return{fresh:p,arms:[...d],moments:v,tried:b,shares:k&&K(k)}})}weights(t){let{logs:e,ends:s,alphas:n,table:o}=this.recipe;return this.first&&t.every(i=>i===0)?this.first:s?s[0].map((i,r)=>i+t[0]*(s[1][r]-i)):o?o[nt(n,t)]:Rn(e,this.source,t)}at(t,e,s){let n=this.cells.map(r=>s[r]),o=nt(t.tried,e);return{means:t.arms.map(r=>r?"row"in r?r.centre+U(r.row,n):r.values[r.alphas===t.tried?o:nt(r.alphas,e)]:Number.NaN),moments:t.moments.map(r=>U(r,n))}}};var Tt=class{constructor(t){let e=JSON.parse(t);Object.assign(this,e,{json:t}),[this.source,this.target]=[e.source,e.target].map(K),this.rewards=W(e.rewards),this.rewardExtent=te(this.rewards.flat()),this.places=e.x??D(this.source.length),this.moments=e.facts.filter(o=>o.known!==null);let s=[e.arms.length,this.moments.length];this.estimates=new Lt(e.estimates,this.source,...s);let n=e.regions.map(o=>o.map(i=>i.map(r=>r/e.boxUnits)));this.frames=e.frames.map(({counts:[o,i,r],...l},h)=>({...l,t:h,spent:o,pulls:i,contexts:r,caption:se(l.caption,e.wordings),exact:se(l.exact,e.wordings),boxes:n[l.region],rescues:(l.rescues??[]).map(([c,d,p])=>({arm:c,remark:d,alpha:p}))}))}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((n,o)=>o).filter(n=>e.alive[n]||s.alive[n])}overshoots(t){return Math.abs(t-.5)>.5+this.grain}level(t){return qe(this.units,Math.min(Math.max(t,0),1))+(this.overshoots(t)?"*":"")}};function hs(a,t){let e=s=>t.every((n,o)=>s[o]<=n+1e-11&&n<=s[o+t.length]+1e-11);return a.some(e)}function ne(a){return a.indexOf(Math.max(...a.filter(t=>!Number.isNaN(t))))}function it(a,t){return a.guess.idle?a.source.map(()=>1):a.estimates.weights(t)}function rt({guess:a,source:t,places:e,story:s},n,o=!1){let i=U(n,t)||1,r=n.map((u,m)=>u*t[m]/i),[l,h]=[U(r,e),s.high-s.low],c=e.map(u=>(u-l)**2),d={mean:s.low+h*l,sd:h*Math.sqrt(U(r,c))},p=u=>Ve(u,u.kind==="share"?100*r[u.cell]:d[u.kind],o);return a.gauges.map(p).join(", ")}function oe(a,t,e,s){let{frames:n,estimates:o,guess:i}=a,r=n[t],l=o.rounds.at(Math.max(t-1,0)),h=l?o.at(l,e,s):{means:[],moments:[]},c=l?.fresh??[],d=Math.max(...c.map(g=>h.means[g]).filter(g=>!Number.isNaN(g))),p=!!i.idle||hs(r.boxes,e),u=a.arms.map((g,k)=>{let y=h.means[k]??Number.NaN;return p&&!r.alive[k]&&!c.includes(k)&&y>=d?Number.NaN:y}),f=t>0&&(p||hs(n[t-1].boxes,e))&&r.tolerance&&Number.isFinite(d)?d-r.tolerance:null;return{index:t,frame:r,round:l,alpha:e,weights:s,possible:p,means:u,moments:h.moments,cutoff:f}}function ls({frame:a,means:t,cutoff:e}){return t.flatMap((n,o)=>a.alive[o]&&e!==null&&n<=e?o:[]).sort((n,o)=>t[n]-t[o])}function Ln(a,t,e){let{index:s,frame:n,round:o,alpha:i,possible:r,means:l}=t,h=(f,g=0,k="")=>{let y={arm:a.arms[g].name,title:a.algorithm,place:k};return a.remarks[f].replace(/\{(\w+)\}/g,(b,v)=>y[v])},c=ne(l);if(!o||c<0)return"";if(ot(o.tried[nt(o.tried,i)],i)>.75*a.guess.spacing)return h("nearest");if(!s)return"";if(!r&&n.boxes.length&&ot(i,n.alpha))return h("ruledOut");let p=f=>e?f===a.verdict.pick:n.alive[f];if(!l.some((f,g)=>p(g)&&f>=l[c]-a.grain))return h("ahead",c);let[u]=ls(t);if(u===void 0)return"";let m=n.rescues.find(f=>f.arm===u);return m?h(m.remark,u,rt(a,it(a,m.alpha))):h("kept",u)}function Ct(a,t,e){let s=Math.min(t,a.frames.length-1),[n,o]=[a.frames[s],t>s],i=!a.guess.idle&&e||n.alpha,r=oe(a,s,i,it(a,i));return{...r,reading:rt(a,r.weights),rescues:ls(r).flatMap(l=>n.rescues.filter(h=>h.arm===l)),caption:o?a.verdict.caption:n.caption,remark:Ln(a,r,o)||(o?a.verdict.aside:"")}}var Tn={1:240,2:40},cs={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},Cn=120,Nn=26;function ds(a){let t=[];return a.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/a.length}),t.at(-1).to=(s+1)/a.length}),t}function us(a,t,e){let s=[0,1].map(o=>rt(t,it(t,[o]))),n={easy:.2*e,most:.27*e,height:2.2*a.em,kind:"strong"};return t.guess.idle?0:a.columnFor([...s,"Your α implies"],n)+1.9*a.em}var Nt=class{constructor(t,e,s,n,o){this.run=e,this.node=t.appendChild(A("g",{class:"part-alpha"})),this.chart=new F(this.node,e.glossary,s,n,[0,1],[0,1]);let{chart:i}=this;this.ground=i.add("g",{},i.front),this.labels=i.add("g",{},i.front);let r={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=i.add("circle",r,i.front);let l={x:n.left-s,y:n.top-s,width:i.width+2*s},h={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},c={...l,height:i.height+2*s,class:"guess",...h};this.grip=i.add("rect",c,i.front),this.letter=i.add("text",{y:-.1*s,class:"knob-letter"},i.front,"α"),this.moving=i.add("g",{class:"moving"},i.front),this.node.classList.toggle("idle",!!e.guess.idle),e.guess.idle?this.grip.setAttribute("aria-disabled",!0):this.listen(o)}listen({choose:t,release:e}){let{grip:s,chart:n}=this,{dimension:o}=this.run.guess,i=Tn[o],r=h=>t(h.map(c=>Math.round(L(c,0,1)*i)/i)),l=h=>r(n.locate(h).slice(0,o));s.onpointerdown=h=>{s.setPointerCapture(h.pointerId),this.held=!0;let[c,d]=this.placeOf(n.locate(h).slice(0,o)),p=([m,f])=>Math.hypot(m-c,f-d)<.4*n.em,u=this.still.rescues.find(({alpha:m})=>p(this.placeOf(m)));u?t(u.alpha):l(h)},s.onpointermove=h=>s.hasPointerCapture(h.pointerId)&&l(h),s.onlostpointercapture=()=>{this.held=!1,e()},s.onkeydown=h=>{if(!cs[h.key])return;h.preventDefault();let[c,d]=cs[h.key],p=d*(o===1&&!h.shiftKey?4:1)/i;r(this.still.alpha.map((u,m)=>m===Math.min(c,o-1)?u+p:u))}}leaders(t,e){let{run:s}=this;return this.weights??=e.map(n=>it(s,n)),e.map((n,o)=>{let i=ne(oe(s,t,n,this.weights[o]).means);return i<0||s.guess.idle?null:i})}placeOf(t){return[this.chart.x(t[0]),this.chart.y(t[1]??.5)]}show(t,e){let{chart:s,run:n,moving:o}=this,{alpha:i,possible:r,reading:l,rescues:h}=t;t.index!==this.still?.index&&this.showRound(t.index),this.still=t;let c=`translate(${this.placeOf(i).join(" ")})`;for(let m of[this.knob,this.letter])m.setAttribute("transform",c);this.grip.setAttribute("aria-valuenow",i[0]);let d=`${l}: ${r?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",n.guess.idle??d),this.grip.dataset.alpha=i,o.replaceChildren();for(let[m,{arm:f,alpha:g}]of[...h.slice(0,3).entries()].reverse()){let[[k,y],b]=[this.placeOf(g),(.5+.16*m)*s.em],v=`M${k} ${y-b}l${b} ${b}l${-b} ${b}l${-b} ${-b}Z`;s.add("path",{d:v,fill:n.arms[f].colour,class:"rescue"},o)}let p={anchor:"start",colour:n.colours.target,layer:o},u=[l,rt(n,t.weights,!0)];n.guess.idle?this.sayReading(["α"],["has no effect","no effect"],p):this.sayReading([`${e?"Your":"This"} α implies`,"α implies"],u,p)}},It=class extends Nt{showRound(t){let{chart:e,run:s,ground:n,labels:o}=this,{em:i,top:r,bottom:l}=e,{guess:h,colours:c}=s;n.replaceChildren(),o.replaceChildren();let d=(w,$,x,M=r,S=e.height)=>{let R=Math.max(e.x($)-e.x(w),.3*i),C=e.x((w+$)/2)-R/2;e.add("rect",{x:C,y:M,width:R,height:S,rx:.15*i,...x},n)},p={x:0,y:r-1.8*i,width:e.right+.7*i,rx:.5*i};e.add("rect",{...p,height:e.height+3.35*i,class:"desk"},n),d(0,1,{class:"ruled-out"});let u=h.idle?[]:s.frames[t].boxes;for(let[w,$]of u)d(w,$,{fill:c.alpha,class:"possible"});let m=ds(this.leaders(t,D(Cn).map(w=>[w]))),f=s.arms.map(({name:w})=>w),g=m.flatMap(({value:w,from:$,to:x})=>{if(w===null)return[];let{name:M,colour:S}=s.arms[w];d($,x,{fill:S},r-.5*i,.22*i);let R=e.x(x)-e.x($)-.6*i,C=I=>[`${I} leads with these weights`,`${I} leads`],N=e.type.phrase(C(M),{width:R,kind:"small"});if(N.loss){let I={width:R-e.type.measure(" leads","small"),kind:"small"},P=e.type.fit(f,I)[w];if(P.loss===3)return[];N=e.type.phrase(C(P.lines[0]),{width:R,kind:"small"})}return{label:{...N,name:`${M} leads`},x:e.x(($+x)/2),colour:S}});e.labelRow(g,r-1.15*i,o);let k=(w,$)=>e.add("path",{d:`M${e.x(w)} ${r}V${l+.25*i}`,class:$},n);h.neutral&&k(h.start[0],"true-mark solid"),h.truth&&k(h.truth[0],"true-mark truth-only");let y=[...u].sort((w,$)=>$[1]-$[0]-(w[1]-w[0]))[0],b=y&&y[1]-y[0]>.999,v=[y&&{text:b?"nothing ruled out yet":"still possible",x:e.x(b?.55:(y[0]+y[1])/2),colour:c.alpha,kind:"strong"},h.idle&&{text:h.idle,x:e.x(.6),kind:"strong"},h.neutral&&{text:"no reweighting",x:e.x(h.start[0]),kind:"tick"},...h.idle?[]:this.ends,...D(u.length?24:0).filter(w=>u.every(([$,x])=>w<$-.06||w>x+.06)).reverse().map(w=>({text:"✕ ruled out",x:e.x(w),kind:"tick"}))].filter(Boolean),E=h.truth?[{text:_(this.run,"true α*"),x:e.x(h.truth[0]),kind:"strong"}]:[];for(let[w,$]of Object.entries({"no-truth":v,"truth-only":[...E,...v]})){let x=$.map(({text:M,kind:S,...R})=>({label:M&&e.type.phrase([M],{width:1/0,kind:S}),...R}));e.labelRow(x,l+.95*i,e.add("g",{class:w},o))}}sayReading(t,e,s){let{chart:n}=this,o={width:n.left-1.4*n.em,lines:2,kind:"strong reading"},i=n.type.phrase(e,o),r=n.type.leading(),l=n.top+.3*n.em-(i.height+r)/2;n.phrase(t,.5*n.em,l+r/2,{...s,width:o.width}),n.label(i,.5*n.em,l+r+i.height/2,s)}get ends(){let{chart:t,run:e}=this,s=[i=>`← ${i}`,i=>`${i} →`],n=[t.left,t.right],o=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=o.flatMap(([i,r])=>{let l=r*t.width-t.type.measure(s[0](i),"tick"),h=t.type.fit([...e.guess.ends,...e.groups],{width:l,kind:"tick"});return[1,0].flatMap(c=>{let{name:d,lines:p,loss:u,size:m}=h[c];if(!d||u===3||u&&i)return[];let f=s[c](p[0]+i),[g]=t.type.setAt([f],{width:1/0,kind:"tick"},m);return{label:{...g,name:s[c](`${d} counts more`)},x:n[c]}})}),this.endPlaces}},Pt=class extends Nt{sayReading(t,e,s){let{left:n,top:o,width:i,em:r}=this.chart;this.chart.phrase(t,n,o-1.7*r,{...s,width:i});let l=[...e,e[1].replace(/^mean (.*), SD /,"$1 ± ")];this.chart.phrase(l,n,o-.65*r,{...s,width:i,kind:"strong reading"})}showRound(t){let{chart:e,run:s,ground:n,labels:o}=this,{em:i}=e;n.replaceChildren(),o.replaceChildren();let r=D(Nn),l=this.leaders(t,r.flatMap(E=>r.map(w=>[w,E]))),h=s.arms.map(()=>"");r.forEach((E,w)=>{let $=l.slice(w*r.length,(w+1)*r.length);for(let{value:x,from:M,to:S}of ds($).filter(R=>R.value!==null))h[x]+=e.box(M,w/r.length,S,(w+1)/r.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},n),h.forEach((E,w)=>{e.add("path",{d:E,fill:s.arms[w].colour,class:"territory"},n)});let c=s.guess.idle?[]:s.frames[t].boxes,d=[[0,0,1,1],...c].map(E=>e.box(...E)).join("");e.add("path",{d,class:"veil"},n);let p=(E,w,$,x)=>e.text(E,w,$,{layer:o,...x}),u={kind:"tick",layer:o},m=e.width-e.type.measure("Your α implies  "),f=s.guess.idle?[""]:["bright: still possible","bright: possible",""];e.phrase(f,e.right,e.top-1.7*i,{...u,width:m,anchor:"end"});let g=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,k=[...s.guess.idle?[s.guess.idle]:[`${g}; colour: who leads`,g],""];if(e.phrase(k,e.x(.5),e.bottom+.7*i,{...u,width:e.width}),!s.guess.truth)return;let[y,b]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:y,cy:b,r:.2*i,class:"meeting truth-only"},o);let v=y+2*i<e.right?1.3*i:-1.3*i;p("α*",y+v,Math.max(b-.5*i,e.top+.5*i),{kind:"strong truth-only"})}};var In=4,at="✕ ";function ms(a,t,e,s){let n=t.arms.map(({name:i})=>i),o={...s,height:e/n.length-.3*a.em,kind:"strong"};return a.columnFor(n,o)+a.measure(at,"strong")}function ps(a,t){let e=Math.sin(12.9898*a+78.233*t)*43758.5453;return e-Math.floor(e)}var ie=class{constructor(t,e,s,n,o){Object.assign(this,{run:e,arm:s,em:n,across:o,colour:e.arms[s].colour}),this.node=t.appendChild(A("g",{class:"lane","data-arm":s})),this.node.append(A("title",{},e.arms[s].name))}build(t,e,s){let{run:n,arm:o,em:i,across:r}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let l=Math.min(.45*i,t/5),h={x:r.left,y:l/3,width:r.right-r.left,rx:.3*i};this.node.append(A("rect",{...h,height:t-l/1.5,class:"ground"}));let c=n.yesNo?0:1.5*n.sigma,[d,p]=[n.rewardRange[0]-c,n.rewardRange[1]+c],u={...r,top:l,bottom:t-l},m=n.units.scale>0?[d,p]:[p,d],f=new F(this.node,n.glossary,i,u,[0,1],m);this.chart=f,this.radius=L(t/19,.11*i,.27*i)*Math.min(1,f.width/(24*i))**.5,this.dots=[],this.cloud=f.add("g",{class:"dots"},f.front);let g=f.add("g",{class:"truth-only"},f.front),k=f.trace(D(n.source.length),n.rewards[o]);if(f.add("path",{d:k,class:"line dashed",stroke:"currentColor"},g),e&&t>i){let y={xs:n.knots.x,heights:n.knots.arms[o],smooth:!n.groups.length},b={floor:n.rewardRange[0],ceiling:n.rewardRange[1],units:n.units},v={id:o,name:n.arms[o].name,colour:this.colour,...y,...b};St(f,v,e,g)}this.words=f.add("g",{},f.front),this.bar=f.add("g",{class:"estimate"},f.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:n,dots:o}=this,[i,r,l]=e.dots[s],h=i.findLastIndex(d=>d<=t)+1;for(let{node:d}of o.splice(h))d.remove();let c=e.groups.length?.8:1;for(let d=o.length;d<h;d++){let p=(r[d]+.5+c*(ps(d,s)-.5))/e.source.length,u=l[d]>.5==e.units.scale>0,m=e.yesNo?n.top+n.height*((u?.04:.58)+.38*ps(d,s+.5)):L(n.y(l[d]),n.top,n.bottom),f=e.yesNo&&!u?"dot no":"dot",g=n.add("circle",{cx:n.x(p),cy:m,class:f},this.cloud);o.push({node:g,cell:r[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:n,em:o,height:i,words:r}=this,{t:l,alive:h}=e.frames[t];if(this.tint=h[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!h[s]),this.drawDots(Math.max(l,1)),r.replaceChildren(),i<1.05*o)return;let{name:c}=this,d={anchor:"start",colour:this.tint,layer:r},p=n.type.leading("strong");h[s]?n.label(c,0,i/2,d):c.height+p<=i?(n.label(c,0,(i-p)/2,d),n.text(`${at}out`,0,(i+c.height)/2,{...d,kind:"strong"})):(n.text(at,0,i/2,{...d,kind:"strong"}),n.label(c,n.type.measure(at,"strong"),i/2,d))}reweight(t,e,s,n){let{run:o,chart:i,em:r,height:l,bar:h}=this;for(let g of this.dots){let k=Math.ceil(4*this.radius*L(Math.sqrt(t[g.cell]),.25,3.2))/4;k!==g.size&&g.node.setAttribute("r",k),g.size=k}if(h.replaceChildren(),Number.isNaN(e))return;if(n!==null&&(s.holds(n)||e<=n)){let[g,k]=[s.x(n),o.units.scale>0?s.left-.25*r:s.edge],y=`M${k} 0H${g}V${l}H${k}Z`;i.add("path",{d:y,fill:o.colours.behind,opacity:.16,class:"behind"},h)}let c=Math.min(.56*l,2.2*r),[d,p]=[s.left,(l-c)/2],u={x:d,y:p,width:s.x(e)-d,height:c,rx:.15*r,class:"bar"};if(i.add("rect",u,h),((g,k)=>i.add("path",{d:`M${s.x(g)} ${p-.25*r}v${c+.5*r}`,class:k},h))(o.trueMeans[this.arm],"truth-only true-mark"),l<1.05*r)return;let f={anchor:"start",colour:this.tint,kind:"strong level",layer:h};i.text(o.level(e),s.x(e)+.35*r,l/2,f)}};function Pn(a,{left:t,right:e,edge:s},n){let o=c=>a.units.scale>0?c:1-c,i=Math.max(...n.filter(c=>!Number.isNaN(c)).map(o)),r=1.08*Math.max(...a.rewardExtent.map(o)),l=Math.min(Math.max(r,i),1)||1,h=c=>t+(e-t)*L(o(c)/l,0,1);return{left:t,right:e,edge:s,x:h,holds:c=>t<h(c)&&h(c)<e}}var _t=class{constructor(t,e,s,n,o,i){Object.assign(this,{run:e,em:s,box:n,pen:i}),this.frame=new F(t,e.glossary,s,n,[0,1],[0,1]);let{type:r}=this.frame,l=r.widthFor([-1,2].map(d=>e.level(d)),1,"strong level");this.names=r.fit(e.arms.map(({name:d})=>d),{width:n.left-.3*s-r.measure(at,"strong"),height:(n.bottom-n.top)/e.arms.length-.3*s,kind:"strong"});let h=Math.max(o.right-l-.7*s,o.left+s);this.barRoom={left:o.left,right:h,edge:o.right};let c={left:n.left,right:n.right};this.lanes=e.arms.map((d,p)=>new ie(t,e,p,s,c)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:n,box:o}=this,i=o.bottom-o.top;if(i/t.length>=1.1*n)return t.map(()=>i/t.length);let r=s.racing(e).filter(d=>!s.frames[e].alive[d]),l=L(Math.floor(i/(2.2*n)),1,In+2),h=[...new Set([t[0],...r.slice(0,2),...t])].slice(0,l),c=(i-1.25*n*h.length)/(t.length-h.length);return t.map(d=>h.includes(d)?1.25*n:c)}show({index:t,frame:e,weights:s,means:n,cutoff:o,rescues:i}){let{run:r,frame:l,em:h}=this,c=Pn(r,this.barRoom,n),d=r.racing(t),p=v=>d.includes(v)+e.alive[v],u=r.arms.map((v,E)=>E),m=v=>Number.isNaN(n[v])?-1/0:n[v];u.sort((v,E)=>p(E)-p(v)||m(E)-m(v)||v-E);let f=this.box.top;if(this.heights(u,t).forEach((v,E)=>{let w=this.lanes[u[E]];v!==w.height&&w.build(v,this.pen,this.names[w.arm]),w.node.style.transform=`translateY(${f}px)`,w.showRound(t),w.reweight(s,n[w.arm],c,o),f+=v}),this.notes.replaceChildren(),o===null||!(c.holds(o)||n.some(v=>v<=o)))return;let g=c.edge-c.left,y=[...i.some(({remark:v})=>v!=="savedNear")?["red: too far behind here, but not at ◆"]:[],...r.guess.idle?["red: too far behind"]:["red: too far behind at this α","too far behind here"],"far behind"],b={anchor:"start",colour:r.colours.behind,kind:"tick",layer:this.notes};l.phrase(y,c.left,this.box.bottom+.75*h,{...b,width:g})}};var Y=class{constructor(t,e){this.kind=t,this.story=e,this.span=e.high-e.low,this.inPercent=t==="upper"||t==="shares";let s=this.span/2,n={mean:[e.low+s,s],spread:[s**2/2,s**2/2],upper:[50,50],shares:[0,100]},[o,i]=n[t]??[0,1];this.zero=o,this.slope=i;let r=this.inPercent?100:t==="spread"?s:2*i;this.step=10**Math.floor(Math.log10(r/40))}read(t){let e=this.zero+this.slope*t;return this.kind==="spread"?Math.sqrt(Math.max(e,0)):e}value(t){return((this.kind==="spread"?Math.max(t,0)**2:t)-this.zero)/this.slope}snap(t,e=0){return this.value((Math.round(this.read(t)/this.step)+e)*this.step)}snapWidth(t,e,s=0){let n=this.read(t),o=Math.round((this.read(t+e)-n)/this.step)+s;return o>0?this.value(n+o*this.step)-t:0}places(t){let e=L((t+1)/2,0,1),s=Math.sqrt(e)/2;return this.kind==="spread"?[.5+s,.5-s]:[e]}valueAt(t){return this.kind==="spread"?2*(2*t-1)**2-1:2*t-1}say(t){return this.kind==="mean"?vt(this.story,this.places(t)[0]):this.kind==="spread"?`±${G(this.read(Math.min(t,1)),this.span)}`:this.inPercent?`${G(L(this.read(t),0,100),100)}%`:G(t,Math.max(Math.abs(t),1))}sayInterval(t,e){if(!e)return this.say(t);if(this.kind==="spread")return`${this.say(t-e)} to ${this.say(t+e)}`;let s=this.slope*e,n=G(s,s),o=this.inPercent?` point${n==="1"?"":"s"}`:"";return`${this.say(t)} ± ${n}${o}`}};function re(a,t){if(t.told)return{...t.told};let e=a.target.length,s=a.target.map((r,l)=>{let h=r-a.source[l];return Math.abs(h)+.001*Math.sign(h)}),n=t.known===null,o=n?a.target.map(r=>r/e):[t.known],i=n?s.indexOf(Math.max(...s)):0;return{truth:o,known:o,within:0,misses:!1,row:i}}var V=class{constructor(t,e){this.ground=t,this.chart=t.chart,this.run=t.run,this.fact=e,this.dial=new Y(e.kind,this.run.story),this.told=re(this.run,e),this.survey=this.run.survey,this.engaged=!1,this.shade=this.chart.add("g",{class:"part-known"},this.chart.back),this.layer=this.chart.add("g",{},t.known),this.poles=[],this.lines=[]}get known(){return this.told.known[this.told.row]}get truth(){return this.told.truth[this.told.row]}get misplaced(){return Math.abs(this.known-this.truth)>1e-8}get marked(){return this.engaged||this.misplaced||this.told.within>0}get subject(){return`${this.fact.blurred?"a noisy gauge of ":""}${this.fact.name}`}get status(){let{known:t,truth:e,within:s}=this.told;return t.some((n,o)=>Math.abs(n-e[o])>s+1e-8)?"Told":"Known"}surveyed(t){return this.survey?[`${t[0]} (survey of ${this.survey})`,...t]:t}clear(){this.shade.replaceChildren(),this.layer.replaceChildren(),[this.poles,this.lines]=[[],[]]}path(t,e,s={}){let n=e==="flag-width"?this.shade:this.layer;return this.chart.add("path",{d:t,class:e,...s},n)}pennant(t,e,s){let{em:n}=this.chart;this.path(`M${t} ${e}V${s}l${n} ${.4*n}L${t} ${s+.8*n}`,"flag")}note(t,e,s){let{chart:n}=this,o="small strong flag-note",i=[...this.ground.lines,...this.lines];for(let r of t){let l=n.type.measure(r,o);for(let{anchor:h,x:c,y:d}of e){let p=h==="end"?c-l:c,u={left:p,right:p+l,y:d},m=f=>Math.abs(f.y-d)<.95*n.em&&f.left<u.right&&p<f.right;if(!(p<n.left||u.right>n.right||i.some(m))&&!(d>n.bottom-.5*n.em))return n.text(r,c,d,{anchor:h,colour:s,kind:o,layer:this.layer,prose:!1}),this.lines.push(u),d}}}beyond({arm:t,fits:e}){if(t===null)return{texts:["no clear winner"],colour:void 0};let{name:s,colour:n}=this.run.arms[t],o=`${s} looks best`;return{texts:e?[o,s,"another wins"]:[`${o}, but no α fits`,"no α fits"],colour:n}}sayTip({value:t}){let e=this.dial.say(this.dial.snap(t));return[`tipping point ${e}`,`tips at ${e}`,e]}};var Z=class extends V{upright=!0;get cells(){return this.told.known.length}pixels(t){let{top:e,bottom:s,em:n}=this.chart;return[L(this.chart.y(t*this.cells),e-.2*n,s)]}valueAt(t){let{bottom:e,height:s,yRange:n}=this.chart;return(e-t)/s*(n[1]/this.cells)}get range(){return[0,1]}sides(t){return[.5,.86].map(e=>this.chart.x((t+e)/this.cells))}rowAt(t){let{left:e,width:s}=this.chart;return L(Math.floor((t-e)/s*this.cells-.25),0,this.cells-1)}get hold(){let{em:t,width:e}=this.chart,s=Math.min(.7*t,.2*e/this.cells),n=(r,l)=>{let[h,[c]]=[this.sides(l)[1],this.pixels(r)];return`M${h-s} ${c+.7*t}v${-1.9*t}h${2.6*s}v${1.9*t}Z`},[o,[i]]=[this.sides(this.told.row)[1],this.pixels(this.known)];return{x:o,y:i,area:this.told.known.map(n).join("")}}draw(){let{chart:t,run:e,dial:s,subject:n,status:o}=this,{em:i}=t,{known:r,truth:l,within:h,row:c}=this.told;this.clear(),r.forEach((u,m)=>{let[[f,g],[k]]=[this.sides(m),this.pixels(u)],[[y],[b]]=[this.pixels(u-h),this.pixels(u+h)];if(h&&this.path(`M${f} ${y}V${b}H${g}V${y}Z`,"flag-width"),Math.abs(u-l[m])>1e-8){let v=`color:${e.colours.target}`;this.path(`M${f} ${this.pixels(l[m])[0]}H${g}`,"flag-truth",{style:v})}this.path(`M${f} ${k}H${g}`,"flag"),g-f>1.2*i&&this.pennant(g,k,k-1.1*i)});let d=[`Known: ${n} in ${e.story.target}`,`Known: ${n}`,"Known mix"];if(this.marked){let u=this.misplaced?`, not ${s.say(this.truth)}`:"",m=s.sayInterval(this.known,h)+u,f=`${e.groups[c]} ${m}`;d=[...this.surveyed([`${o}: ${n} in ${e.story.target}, with ${f}`]),...this.surveyed([`${o}: ${f}`]),`${o}: ${m}, for ${e.groups[c]}`],this.drawMarks()}let p={kind:"strong known",layer:this.layer,anchor:"start"};this.ground.say(d,t.left,t.top-.95*i,p)}drawMarks(){let{em:t,top:e}=this.chart,[s,n]=this.sides(this.told.row),o=r=>[0,-.6,.6].flatMap(l=>{let h=L(r+l*t,e+.3*t,this.chart.bottom-.55*t);return[{x:s-.7*t,y:h,anchor:"end"},{x:n+1.2*t,y:h,anchor:"start"}]});for(let r of this.told.tips??[]){let{colour:l}=this.beyond(r),[h]=this.pixels(r.value),c=`M${s-.5*t} ${h}H${n+t}`;this.path(c,"flag-tip",{style:l&&`color:${l}`}),this.note(this.sayTip(r),o(h),l)}if(!this.misplaced)return;let i=[`${_(this.run,"truth")} ${this.dial.say(this.truth)}`];this.note(i,o(this.pixels(this.truth)[0]),this.run.colours.target)}};var _n=3,jn=5,zn=350,Fn=1.15,Dn={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5},jt=class{constructor(t,e,s){this.flag=t,this.pen=e,this.redraw=s,this.drag=null,this.timer=0,this.pressed=!1;let{chart:n,run:o,upright:i}=t;this.tips=o.tipsByRow??=t.told.tips?{[t.told.row]:t.told.tips}:{},this.asking=new q(({row:c,tips:d})=>{this.tips[c]=d,this.paint()});let r=`flag-hand part-known ${i?"upright":""}`;this.node=n.add("g",{class:r,"data-unsaved":""},n.front),this.knob=this.node.appendChild(Bn(n.em,i));let l=i?"left and right pick a group, up and down move it":"arrows move it";this.grip=this.slider("flag",`The flag: ${l}`,"Drag the flag. What if it is wrong?"),this.edges=[1,-1].map(c=>{let d=this.slider(`width${c}`,"The flag's width","Drag to give the flag a width");return this.node.append(A("path",{class:"flag-bracket"})),this.listen(d,p=>this.widenTo(p,c),c),d}),this.edges[1].removeAttribute("tabindex"),this.edges[1].setAttribute("aria-hidden","true"),this.listen(this.grip,c=>this.moveTo(c),0),this.node.onpointerenter=()=>this.engage(!0),this.node.onpointerleave=()=>this.engage(this.pressed||this.focused),this.paint();let h=[this.grip,...this.edges].find(c=>c.dataset.flag===e.focus?.id);h&&(t.told.row=Math.min(e.focus.row,t.told.known.length-1)),h?.focus({preventScroll:!0})}get focused(){return this.node.matches(":focus-within")}slider(t,e,s){let n={tabindex:0,role:"slider","aria-label":e,"data-flag":t},o=t==="flag"?"flag-grip":"flag-edge";return this.node.appendChild(A("path",{class:o,...n},A("title",{},s)))}engage(t){let{flag:e}=this;e.engaged=t,this.asking.wire=this.pen.previews.wire,t&&!this.tips[e.told.row]&&this.asking.request({about:"tips",flag:e.fact.kind,row:e.told.row}),this.paint()}pick(t){t===this.flag.told.row||this.drag||(this.flag.told.row=t,this.engage(!0))}paint(){let{flag:t,grip:e}=this,{dial:s,known:n,told:o,upright:i}=t,{em:r}=t.chart;o.tips=this.tips[o.row],this.redraw();let{x:l,y:h,area:c}=t.hold;this.node.classList.toggle("marked",t.marked),this.knob.setAttribute("transform",`translate(${l} ${h})`),e.setAttribute("d",c);let[d,p]=t.range.map(g=>s.read(g)),m=(i?`${t.run.groups[o.row]}: `:"")+s.sayInterval(n,o.within);fs(e,[d,s.read(n),p],m);let f=s.read(n+o.within)-s.read(n);fs(this.edges[0],[0,f,Math.max(p-d,f)],m),this.edges.forEach((g,k)=>{let y=k?-1:1,[b,v]=i?[h,-y]:[l,y],E=Math.abs(t.pixels(n+y*o.within)[0]-b),w=b+v*Math.max(E,Fn*r),[$,x]=[.5*r,.25*v*r],M=l-Math.min(1.5*r,t.chart.width/o.known.length/5),S=i?`M${M-$} ${w-x}v${x}h${2*$}v${-x}`:`M${w-x} ${h-$}h${x}v${2*$}h${-x}`,[R,C]=i?[M,w]:[w,h],[N,I]=(i?[.8,.55]:[.55,.8]).map(P=>P*r);g.setAttribute("d",`M${R-N} ${C-I}h${2*N}v${2*I}h${-2*N}Z`),g.nextElementSibling?.setAttribute("d",S)})}move(t){let{flag:e}=this,{told:s}=e,{row:n,truth:o}=s,[i,r]=e.range,l=t===e.truth?null:L(t,i,r);s.known=l===null?o:s.known.map((h,c)=>c===n?l:h),this.change({known:l})}moveTo(t){let{flag:e}=this,s=e.pixels(e.truth).some(n=>Math.abs(n-t)<jn);this.move(s?e.truth:e.dial.snap(e.valueAt(t)))}widen(t){let[e,s]=this.flag.range;this.flag.told.within=Math.min(t,s-e),this.flag.survey=void 0,this.change({within:this.flag.told.within})}widenTo(t,e){let{flag:s}=this;this.widen(s.dial.snapWidth(s.known,e*(s.valueAt(t)-s.known)))}change(t){let{flag:e,pen:s}=this,n={flag:e.fact.kind,row:e.told.row,...t};JSON.stringify(n)!==JSON.stringify(this.drag)&&(this.drag=n,s.busy=!0,s.follow=o=>this.follow(o),s.previews.request(n),this.paint())}follow(t){let{told:e}=this.flag;e.known=t.map((s,n)=>n===e.row?e.known[n]:s),this.paint()}release(){let{drag:t,pen:e}=this;clearTimeout(this.timer),t&&(this.drag=null,e.busy=!1,e.previews.cancel(),e.commit(t))}listen(t,e,s){let{flag:n,pen:o}=this,i=l=>{let h=n.chart.front.getScreenCTM().inverse(),{x:c,y:d}=new DOMPoint(l.clientX,l.clientY).matrixTransform(h);return!s&&!this.pressed&&n instanceof Z&&this.pick(n.rowAt(c)),n.upright?d:c},r=null;t.addEventListener("touchstart",l=>l.preventDefault(),{passive:!1}),t.onpointerdown=l=>{this.release();let h=i(l),c=n.pixels(n.known+s*n.told.within),[d]=c.sort((p,u)=>Math.abs(p-h)-Math.abs(u-h));t.setPointerCapture(l.pointerId),r={at:h,from:d},this.pressed=!0,l.pointerType==="touch"&&this.grip.focus({preventScroll:!0})},t.onpointermove=l=>{let h=i(l);r&&(this.drag||Math.abs(h-r.at)>_n)&&e(r.from+h-r.at)},t.onlostpointercapture=()=>{r=null,this.pressed=!1,this.release()},t.onkeydown=l=>this.press(l,s),t.onkeyup=()=>{clearTimeout(this.timer),this.timer=setTimeout(()=>this.release(),zn)},t.onfocus=()=>{t.matches(":focus-visible")&&(o.focus={id:t.dataset.flag,row:n.told.row}),this.engage(!0)},t.onblur=()=>{o.repainting||(o.focus=null,this.pressed||this.release(),this.engage(this.pressed||this.node.matches(":hover")))}}press(t,e){let{flag:s}=this,{dial:n,known:o,truth:i,told:r}=s,l=Dn[t.key]*(t.shiftKey?5:1);if(!(!l&&t.key!=="Home")){if(t.preventDefault(),clearTimeout(this.timer),e)this.widen(l?n.snapWidth(o,r.within,l):0);else if(!l)this.move(i);else if(s.upright&&/Left|Right/.test(t.key))this.release(),this.pick(L(r.row+Math.sign(l),0,r.known.length-1));else{let h=n.snap(o,l),c=s.misplaced&&(h-i)*(o-i)<=1e-8;this.move(c?i:h)}this.pen.focus={id:e?"width1":"flag",row:r.row}}}destroy(){this.asking.cancel(),clearTimeout(this.timer)}};function Bn(a,t){let e=n=>`M${.38*n*a} 0l${-.27*n*a} ${.24*a}v${-.48*a}Z`,s=A("path",{d:e(1)+e(-1),transform:t?"rotate(90)":null});return A("g",{class:"flag-knob"},A("circle",{r:.52*a}),s)}function fs(a,[t,e,s],n){for(let[o,i]of Object.entries({min:t,now:e,max:s,text:n}))a.setAttribute(`aria-value${o}`,String(i))}var zt=class extends V{upright=!1;pixels(t){return this.dial.places(t).map(e=>this.ground.place(e))}valueAt(t){let[e,s]=[0,1];for(let n=0;n<30;n++){let o=(e+s)/2;this.ground.place(o)<t?e=o:s=o}return this.dial.valueAt(e)}get range(){let t=(this.run.x??[0,.5,1]).map(e=>this.dial.valueAt(e));return[Math.min(...t),Math.max(...t)]}get hold(){let{top:t,bottom:e,em:s}=this.chart,n=this.pixels(this.known),o=i=>`M${i-.6*s} ${e}V${t-1.4*s}h${1.8*s}v${1.1*s}h${-.6*s}V${e}Z`;return{x:n[0],y:t+.25*s,area:n.map(o).join("")}}draw(){let{chart:t,run:e,dial:s,known:n,subject:o,status:i}=this,{em:r}=t,{within:l}=this.told,h=t.top-1.25*r;this.clear(),this.fact.flagged&&(this.poles=this.pixels(n));let c=[...this.poles],[d=t.left,p]=c;this.fact.flagged&&this.marked&&this.drawMarks();for(let x of c)this.path(this.upTo(x,h),"flag");for(let x of c.length?c:[d])this.pennant(x,h+1.2*r,h);let m=!this.fact.flagged&&this.misplaced?`, not ${s.say(this.truth)}`:"",f=s.sayInterval(n,l)+m,g=[...this.surveyed([`${i}: ${o} in ${e.story.target} is ${f}`]),...this.surveyed([`${i}: ${o} is ${f}`]),`${i}: ${this.fact.kind} ${f}`,`${i}: ${f}`],k={x:d+1.3*r,anchor:"start",width:t.limit-d-1.3*r},y={x:d-.4*r,anchor:"end",width:d-.4*r},b=[k,y];p!==void 0&&(b.push({...y,x:p-.4*r,width:p-.4*r}),y.width-=p+1.3*r);let v=t.type.measure(g[0],"strong"),E=b.find(({width:x})=>x>v),{x:w,...$}=E??b.sort((x,M)=>M.width-x.width)[0];t.phrase(g,w,h+.4*r,{kind:"strong known",layer:this.layer,...$})}upTo(t,e){let{em:s,bottom:n}=this.chart,i=this.lines.filter(({left:r,right:l})=>r<t&&t<l).map(({y:r})=>r).sort((r,l)=>l-r).map(r=>`V${r+.5*s}M${t} ${r-.5*s}`);return`M${t} ${n}${i.join("")}V${e}`}drawMarks(){let{chart:t,dial:e,known:s,truth:n}=this,{em:o,top:i,bottom:r}=t,{within:l,tips:h=[]}=this.told,[c,d]=[s-l,s+l].map(g=>this.pixels(g));c.forEach((g,k)=>{l&&this.path(`M${g} ${i}H${d[k]}V${r}H${g}Z`,"flag-width")});let p=[1.35,2.4,3.45].map(g=>i+g*o),u=(g,k,y=p)=>y.map(b=>({x:g+.35*k*o,y:b,anchor:k>0?"start":"end"})),m=[],f=(g,k,y={})=>{let b=this.pixels(g);for(let v of b)m.push(()=>this.path(this.upTo(v,i+.8*o),k,y));return this.poles.push(...b),b[0]};for(let g of h){let{texts:k,colour:y}=this.beyond(g),b=f(g.value,"flag-tip",{style:y&&`color:${y}`}),v=this.note(this.sayTip(g),[...u(b,g.way),...u(b,-g.way)]),E=k.map($=>g.way>0?`${$} →`:`← ${$}`),w=p.filter($=>$>(v??0));this.note(E,u(b,g.way,w.slice(0,1)),y)}if(this.misplaced){let g=this.run.colours.target,k=f(n,"flag-truth",{style:`color:${g}`}),y=Math.sign(n-s),b=[`${_(this.run,"truth")} ${e.say(n)}`,_(this.run,"truth")];this.note(b,[...u(k,y),...u(k,-y)],g)}for(let g of m)g()}};function Hn({facts:a}){let{known:t=[],within:e}=a.find(({kind:s})=>s==="shares")?.told??{};return t.map(s=>Math.min(s+e,1)*t.length)}var Ft=class{constructor(t,e,s,n){this.run=e,this.xs=D(e.source.length);let o=1.12*Math.max(...e.source,...e.target,...Hn(e));this.chart=new F(t,e.glossary,s,n,[0,1],[0,o]);let i=r=>this.chart.add("g",{class:r},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=i("part-alpha"),this.truth=i("truth-only"),this.known=i("part-known"),this.flagged=e.facts.find(r=>r.flagged)??e.facts[0],this.others=e.moments.filter(r=>r!==this.flagged),this.names=i(),this.flag=new(this.flagged.kind==="shares"?Z:zt)(this,this.flagged),this.drawOthers(),this.drawSource(),this.drawFlag()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(L(t,0,1));let s=e.findIndex(i=>i>t),n=L(s<0?1/0:s,1,e.length-1),o=(t-e[n-1])/(e[n]-e[n-1]);return this.chart.x(L((n-.5+o)/e.length,0,1))}outline(t,e){let{chart:s,xs:n}=this;if(!this.run.groups.length)return s.trace([0,...n,1],[0,...t,0]);let o=.36*e/n.length;return t.map((i,r)=>s.box(n[r],0,n[r]+o,i)).join("")}name(t,e,s,n,o){let{chart:i,xs:r}=this,{type:l,em:h}=i,c=i.x(r[e.indexOf(Math.max(...e))]),d=l.measure(t,"strong")/2+.4*h,p=i.bottom-o*h,u=[...this.flag.poles.map(b=>({left:b,right:b})),...this.flag.lines.filter(({y:b})=>Math.abs(b-p)<h)],[m]=[i.left,...u.map(({right:b})=>b)].flatMap(b=>{let v=Math.min(i.right,...u.flatMap(E=>E.right>b?E.left:[]));return v-b<2*d?[]:L(c,b+d,v-d)}).sort((b,v)=>Math.abs(b-c)-Math.abs(v-c));if(m!==void 0&&!this.run.groups.length){let[b]=l.fit([t],{width:2*d,kind:"strong"});i.label(b,m,p,{colour:s,layer:n});return}let f=l.linesIn(i.height)-this.others.length-1,g=o>1?1:L(f,1,4),[k]=l.fit([t],{width:i.left-.4*h,lines:g,kind:"strong"}),y=i.bottom-(o>1?.5:1.8)*h;i.label(k,0,y,{anchor:"start",grow:"up",colour:s,layer:n})}drawSource(){let{chart:t,run:e}=this,{source:s,target:n}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline();let o=this.outline(e.target,1);t.add("path",{d:o,stroke:n,class:"line dashed thick"},this.truth)}wordings(t,e){let s=new Y(t.kind,this.run.story),{known:n,truth:o,within:i,misses:r}=re(this.run,t),l=s.sayInterval(n[0],i),h=n[0]===o[0]?l:`${l}, not ${s.say(o[0])}`,c=`${r?"Told":"Known"} ${t.name}: ${h}`;if(e===void 0)return[c];let d=s.say(e);return[`${c}; reweighted: ${d}`,`${j(t.kind)} ${l}; now ${d}`]}drawOthers(){let{chart:t}=this;this.lines=this.others.map((e,s)=>{let[n,o]=[{anchor:"start",kind:"before-alpha"},this.lineAt(s)];this.say(this.wordings(e),0,o,{...n,layer:this.known});let[i]=this.wordings(e,-.123);return{left:0,right:t.type.measure(i)+t.em,y:o}})}drawFlag(){let{run:t,names:e}=this;this.flag.draw(),e.replaceChildren(),this.name(j(t.story.source),t.source,t.colours.source,e,.8),this.still&&this.show(this.still)}lineAt(t){return this.chart.top+(.6+1.1*t)*this.chart.em}say(t,e,s,n){let o=s>this.chart.bottom?this.chart.right:this.chart.limit,i=n.anchor==="end"?e:o-e;this.chart.phrase(t,e,s,{...n,width:i})}offer(t){let{chart:e,run:s}=this,n=!s.groups.length;for(let[o,i]of[["source",-1],["target",1]]){let l={xs:s.knots.x.map(c=>c+(n?0:.18*i/this.xs.length)),heights:s.knots[o],ceiling:e.yRange[1],smooth:n},h={id:o,name:j(s.story[o]),colour:s.colours[o],...l};St(e,h,t,o==="target"?this.truth:e.front)}this.flagged.flagged&&(this.hand=new jt(this.flag,t,()=>this.drawFlag()))}show(t){this.still=t;let{round:e,weights:s,moments:n}=t,{chart:o,run:i,flagged:r,moving:l}=this,{em:h}=o,c=e?.shares?.map(M=>M*s.length)??i.source,d=s.map((M,S)=>M*c[S]),p=M=>n[i.moments.indexOf(M)],u=this.outline(d,1),m=s.some(M=>Math.abs(M-1)>.02),f=m||i.groups.length,g=f?i.colours.target:i.colours.source;if(this.shape.replaceChildren(f?A("path",{d:u,class:"crowd",style:`color:${g}`}):""),l.replaceChildren(),f&&this.name(m?"Reweighted":"Sampled",d,g,l,2),!e||(this.others.forEach((M,S)=>{let R=this.wordings(M,p(M));this.say(R,0,this.lineAt(S),{anchor:"start",layer:l})}),r.known===null))return;let{dial:k}=this.flag,[y,b]=[k.say(p(r)),k.places(p(r))];for(let M of r.flagged?b:[]){let S=`M${this.place(M)} ${o.bottom}l${.5*h} ${.95*h}h${-h}Z`;o.add("path",{d:S,fill:g},l)}let v=r.flagged?this.place(b[0]):o.left,E=[`${m?"Reweighted ":"Sampled "}${r.name}: ${y}`,`${j(r.kind)}: ${y}`],w=r.flagged&&v>Math.min(o.type.measure(E[0],"strong")+h,o.right/2),[$,x]=w?[v-.7*h,"end"]:[v+.7*h,"start"];this.say(E,$,o.bottom+.7*h,{anchor:x,colour:g,layer:l,kind:"strong reweighted"})}};var Gn=700,Wn=.02,Un=44,qn=27,Dt=class{constructor(t,e){Object.assign(this,{pen:t,choose:e,without:[]}),this.node=O("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.fit()),this.observer.observe(this.node)}get held(){return this.guess?.held||this.populations?.hand?.pressed}fit(){this.size!==this.measured()&&!this.held&&this.build()}measured(){return String([this.node.clientWidth,this.node.clientHeight,Wt(this.node)])}load(t){Object.assign(this,{run:t,size:null,drawn:null})}show(t,e){let s=this.drawn?.alpha;cancelAnimationFrame(this.animation),Object.assign(this,{still:t,chosen:e});let n=matchMedia("(prefers-reduced-motion: reduce)").matches;if(!s||e||n||ot(s,t.alpha)<Wn){this.draw(t);return}let o=performance.now(),i=()=>{let r=Math.min((performance.now()-o)/Gn,1),l=r*r*(3-2*r),h=s.map((c,d)=>c+(t.alpha[d]-c)*l);this.draw(r<1?Ct(this.run,t.index,h):t),r<1&&(this.animation=requestAnimationFrame(i))};i()}settle(){cancelAnimationFrame(this.animation),this.draw(this.still),this.fit();for(let t of this.node.getAnimations({subtree:!0}))t.finish()}draw(t){if(this.drawn=t,!this.size){this.build();return}if(this.populations?.show(t),this.guess?.show(t,this.chosen),!this.has("lanes"))return;this.lanes.show(this.has("estimates")?t:{...t,cutoff:null});let e=t.means.some(n=>this.run.overshoots(n)),s=String([t.index,e]);s!==this.legendShown&&this.drawLegend(t.frame,e),this.legendShown=s}has(t){return!this.without.includes(t)}build(){if(this.pen?.busy||!this.drawn||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[n,o,i]=[e.clientWidth,e.clientHeight,Wt(e)],r=this.guess?.grip.matches(":focus");this.size=this.measured();let l=A("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),this.populations?.hand?.destroy(),e.replaceChildren(l);let h=new F(l,t.glossary,i,{left:0,top:0,right:n,bottom:o}),c=n>Un*i,d=t.guess.dimension===2&&this.has("alpha"),p=d||this.has("populations"),u=this.has("lanes")&&this.has("estimates"),m=c&&!d&&p&&this.has("key"),{type:f}=h,g={left:n*(c?.72:.73),right:n},y=(u||m||d?g.left:n)-(c?1.2:.5)*i,b=d||!this.has("alpha")?0:4.5*i,v=o>qn*i?3:2,E=f.leading("tick"),w=ks=>{let lt=o-b-1.5*i-ks*E,Ht=p?Math.max((d?.42:.36)*lt,4*i):.8*i;this.has("lanes")||(Ht=lt-this.has("alpha")*1.6*i);let le={easy:.16*n,most:.27*n},vs=lt-Ht-1.6*i,$s=this.has("lanes")?ms(f,t,vs,le)+.4*i:0,Ms=f.columnFor([j(t.story.context)],{...le,easy:0,height:2*E,kind:"tick strong"}),ce=Math.max($s,Ms+.9*i,(c||t.groups.length?6.8:4.4)*i),Ss=kt(f,t.groups,y-ce,v).rows;return{left:ce,base:Ht,floor:lt,axis:Ss}},$=this.has("lanes")*(c?1:2),x=w(v-1+$).axis,{left:M,base:S,floor:R}=w(x-1+$),C={left:M,right:y,top:S+1.6*i,bottom:R},I={left:M,right:y,limit:c||d?y:n,top:1.5*i,bottom:S};this.populations=p?new Ft(l,t,i,I):null,this.lanes=new _t(l,t,i,C,g,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:x}),this.legend=h.add("g",{},h.front),this.place={page:h,roomy:c,...C,bars:g,below:R+.85*i+x*E},this.legendShown=null;let P={choose:this.choose,release:()=>this.fit()},xs={left:Math.max(M+(c?1:.4)*i,us(f,t,n)),right:n-.7*i,top:o-2.35*i,bottom:o-1.5*i},he=S-(u?this.drawHeadings(S):0),ys={left:g.left,right:n-2,top:2.4*i,bottom:he-1.2*i};this.guess=d?new Pt(l,t,i,ys,P):null,b&&(this.guess=new It(l,t,i,xs,P)),m&&this.drawKey(he),s&&this.populations.offer(s),this.draw(this.drawn),s&&(s.repainting=!1),r&&this.guess?.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>l.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:n,scale:o}=this.run.units,[i,r]=[j(n),o<0?" (lower is better)":""],l=[i+r,i+(r&&" ↓")],h={width:s.right-s.left,kind:"strong"},c=m=>{let f=e.type.phrase(m.slice(0,-1),h);return f.loss?e.type.phrase(m,{...h,lines:2}):f},d=[`${i}, estimated for this α${r}`,`${i}${r||", for this α"}`],p=[...this.run.guess.idle?[`${i}, estimated${r}`]:d,...l],u=Object.entries({"part-alpha":p,"before-alpha":l}).map(([m,f])=>{let g=c(f),k={anchor:"start",grow:"up",kind:`strong ${m}`};return e.label(g,s.left,t+.95*e.em,k),g});return Math.max(...u.map(({height:m})=>m))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:n,known:o,colours:i,guess:r,moments:l}=this.run,{em:h,type:c}=e,d=[["●",i.source,""],["⚑",null,"part-known"],[l.some(w=>w.flagged)?"▲":"■",i.target,"part-alpha"]],p=this.run.facts.some(({told:w})=>w?.misses),u=this.pen&&this.run.facts.some(({flagged:w})=>w),m=[`Samples come only from ${n.source}.`,`All we ${p?"are told":"know"} of ${n.target} is the ${o}.`],f=r.idle?`${r.idle}.`:"α reweights the samples to match it.",g=r.idle?"":" We assume that one α is exactly right.",k=[f+g,f].map(w=>[...m,w]);u&&k.unshift([m[0],`${m[1]} Try dragging its flag.`,f+g]);let y={width:s.right-s.left-1.2*h,lines:1/0},b=w=>w.reduce(($,{height:x})=>$-x,t-.2*h),v=k.flatMap(w=>[Jt,yt].map($=>c.setAt(w,y,$))).find(w=>b(w)>=0),E=.6*h;v?.forEach((w,$)=>{let[x,M,S]=d[$],R={anchor:"start",layer:e.add("g",{class:S},e.front)};e.text(x,s.left,E,{...R,colour:M,size:w.size}),e.label({...w,prose:!0},s.left+1.2*h,E,{...R,grow:"down"}),E+=w.height+Math.min(b(v)/3,.5*h)})}drawLegend(t,e){let{run:s,legend:n}=this,{page:o,roomy:i,left:r,below:l}=this.place,h=Math.max(t.t,1),c=s.dots.reduce((w,[$])=>w+$.filter(x=>x<=h).length,0),d=s.yesNo&&Ke(s.units)?"rewarded":s.units.name,p=s.yesNo?[`${d}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${d}`,"height: outcome"],u=this.has("alpha")?"  ·  bigger dots count more":"",m=p.map(w=>w+u),f=[c===Number(t.pulls.replaceAll(",",""))?`showing all ${t.pulls} outcomes`:`showing a random ${c} of ${t.pulls} outcomes`,`${c} of ${t.pulls} shown`],g=s.overshoot.map(w=>`* ${w}`),k=(w,$)=>w.flatMap(x=>$.map(M=>`${x}  ·  ${M}`)),y=e?[...k([p[0]],g.slice(0,2)),...g]:k(m,f),b=e?g:[m[0],p[0],m[1]],v=_(s,"dashed: true curves"),E=o.right-r-(i?o.type.measure(v,"tick")+o.em:0);n.replaceChildren(),(i?[y]:[f,b]).forEach((w,$)=>{let x=$?0:r,M={anchor:"start",kind:"tick legend",layer:n,width:E+r-x};o.phrase(w,x,l+$*o.type.leading("tick"),M)}),i&&o.text(v,o.right,l,{anchor:"end",kind:"tick truth-only",layer:n})}destroy(){cancelAnimationFrame(this.animation),this.observer.disconnect(),this.populations?.hand?.destroy()}};var Kn=24,ht=class{constructor(t,e,s){this.picture=new Dt(t,l=>this.choose(l)),this.chosen=null,this.title=O("div",{class:"title"}),this.winner=O("p",{class:"chip winner truth-only"}),this.difficulty=O("p",{class:"chip difficulty"}),this.caption=O("span",{"aria-live":"polite"}),this.figures=O("div",{class:"figures",hidden:""}),this.opener=T({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.remark=O("small",{class:"remark"}),this.release=T({class:"quiet release"},()=>this.choose(null),"Reset α"),this.release.title="Go back to the α that the run goes by";let n=(l,h)=>s&&T({class:"quiet why",title:h},()=>s(l),"Why?");this.whyDifficult=n("difficulty","Why is it this difficult?"),this.doubt=T({class:"quiet doubt"},()=>this.offerFlag(),"What if the flag is wrong?"),this.restore=T({class:"quiet release"},()=>t.commit({flag:null}),"Reset flag"),this.restore.title="Make the flag exact again";let o=O("div",{},this.release,this.restore,n("samples","Why so many samples?")),i=O("div",{class:"asides"},o,O("div",{},this.doubt,this.opener)),r=[this.caption,this.remark,i,this.figures];this.sentence=O("div",{class:"sentence"},...r),this.promise=O("p",{class:"promise"}),this.header=O("header",{},this.title,this.winner,this.difficulty),this.node=O("section",{class:"side"},this.header,this.picture.node,this.sentence)}load(t,e,s){(s||t.guess.dimension!==this.run?.guess.dimension)&&(this.chosen=null),this.run=t;let{story:n,algorithm:o,promise:i,glossary:r}=t,l=c=>z(c,r);this.preamble=e?[]:[n.note,o],this.header.style.height="",this.showPromise(i),this.title.replaceChildren(e?O("h2",{},`${e}: ${o}`):O("h1",{},...l(n.question)),this.promise);let h=!t.facts.some(({told:c})=>c);this.restore.hidden=!this.picture.pen||h,this.doubt.hidden=!this.picture.pen||!h||!t.facts.some(({flagged:c})=>c),this.showStanding(t.standing),this.picture.load(t)}showPromise(t){let e=[...this.preamble,t].filter(Boolean).join(" · ");this.promise.replaceChildren(...z(e,this.run.glossary))}holdHeader(){this.header.style.height||=`${this.header.getBoundingClientRect().height}px`}showStanding({difficulty:t,note:e,winner:s}){let{glossary:n,story:o}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(O("small",{},"Difficulty",this.whyDifficult),O("b",{},...z(`H_ν ${t}`,n))),this.winner.classList.toggle("wordy",s.length>Kn),this.winner.replaceChildren(O("small",{},`Best${ze(this.run)||` for ${o.target}`}`),O("b",{},s))}say(t,e="",s=""){this.sentence.className=`sentence ${e}`,t!==this.said&&this.caption.replaceChildren(...z(t,this.run.glossary)),this.said=t,this.remark.replaceChildren(...z(s,this.run.glossary))}show(t){let{run:e}=this,s=e.guess.idle?null:this.chosen,n=Ct(e,t,s);this.step=t,this.say(n.caption,t>n.index?`verdict ${e.verdict.tone}`:"",n.remark),this.release.hidden=!s,this.picture.show(n,s)}offerFlag(){this.picture.populations.hand.grip.focus({preventScroll:!0}),this.say("Drag the flag and the run will trust it. Drag a bracket beside it to give it a width.")}choose(t){!t&&this.release.matches(":focus")&&this.picture.guess.grip.focus(),this.chosen=t,this.show(this.step)}showFigures(t){let{frames:e,verdict:s,standing:n,glossary:o,story:i}=this.run,r=e[Math.min(this.step,e.length-1)],l=[this.step<e.length?r.exact:s.exact,r.t&&`So far: ${r.pulls} outcomes, which the dots are drawn from, and ${r.contexts} samples of ${i.context} alone.`,`H_ν ${n.difficulty}. ${n.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Qe}.`],h=c=>O("p",{},...z(c,o));this.figures.replaceChildren(...l.filter(Boolean).map(h))}};var gs=`.stage {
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

/* These would answer a class's open vote. */
:is(.comparison, .flag-truth, .flag-tip, .flag-note) {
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
  justify-content: end;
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
`;var ws="bai-lab.toured";function bs(){try{return localStorage}catch{return{}}}var Bt=class{constructor(t){this.visit=t,this.invitation=T({},()=>this.go(0)),this.count=O("b"),this.text=O("span",{"aria-live":"polite"}),this.back=T({},()=>this.go(this.at-1),"Back"),this.next=T({class:"primary"},()=>this.go(this.at+1));let e=T({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=O("div",{class:"buttons"},this.back,this.next,e);this.node=O("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=n=>{let o={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[n.key];o!==void 0&&(n.preventDefault(),this.go(o))},this.invite()}invite(){let t=!bs()[ws];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t,e){this.run=t,this.live=e,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:n}=this.run,o=s[t]??null;if(this.at=t,this.node.hidden=!o,bs()[ws]="yes",this.invite(),this.visit(o),e&&(o?this.next:this.invitation).focus({preventScroll:!0}),!o)return;this.count.textContent=`${t+1}/${s.length}`;let r=this.live&&o.idea==="known"&&this.run.facts.some(l=>l.flagged)?" You can drag it, to see what a wrong one does.":"";this.text.replaceChildren(...z(o.text+r,n)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done"}};function Vn(a){let t=a.flatMap(n=>n.frames),e=new Map(t.map(n=>[n.samples,n.spent])),s="";return[...e.keys()].sort((n,o)=>n-o).map(n=>{let o=a.map(h=>h.frames.findLastIndex(c=>c.samples<=n)),i=String(a.map((h,c)=>h.frames[o[c]].alive)),r=i!==s;s=i;let l=o.map((h,c)=>h+(h===a[c].frames.length-1));return{label:n?`${e.get(n)} samples`:"Ready",eventful:r,places:l}})}var ae=class{constructor(t){this.root=t.appendChild(O("div",{class:"lab"})),this.transport=new Rt(this.root,i=>this.show(i)),this.tour=new Bt(i=>this.visit(i)),this.bound=new $t(()=>this.showFigures()),this.pen=new Mt(i=>this.preview(i)),this.sides=[],this.truthButton=T({},()=>this.reveal(!this.truthShown)),this.pinButton=T({},()=>this.send("pin",!this.data.comparison));let e=T({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(O("div",{class:"tools"},...s)),this.comparison=O("p",{class:"comparison","aria-live":"polite"}),this.row=O("div",{class:"sides"});let n=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(O("div",{class:"stage"},...n));let o=new wt(this.stage,this.transport,{title:()=>[this.now.run.story.name,...this.sides.map(({run:i})=>i.algorithm)],settle:()=>{for(let i of this.sides)i.picture.settle()}});e.before(o.node),this.stopWithholding=rs(()=>this.data.live&&this.rewind()),this.filling=new Et(this.root)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=o=>{st(),e("drawn",o)},this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.filling.measure(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...z(t.comparison??"",this.now.run.glossary))}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let l of this.sides)l.picture.destroy();let i=l=>{st(),this.send("why",l)},r=()=>this.showFigures();this.sides=e.map((l,h)=>s&&h===e.length-1?new ht(this.pen,r,i):new ht(null,r)),this.row.replaceChildren(...this.sides.map(l=>l.node))}let n=e.length>1;this.stage.classList.toggle("pair",n),this.tour.invitation.hidden=n,n&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((i,r)=>{let l=i.run?.json===e[r]?i.run:new Tt(e[r]);i.load(l,n&&["Pinned","Now"][r],t)});let o=this.sides.map(i=>i.run);this.transport.load(n?Vn(o):is(o[0].frames),this.data),this.tour.load(this.now.run,!!s)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,n)=>{s.show(e?.[n]??t)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.data.live&&(this.truthShown||this.transport.step||this.tour.active)&&st();let e=this.data.live?"The truth is dashed. Drag it to change it.":"",{run:s}=this.now;this.truthButton.textContent=_(s,this.truthShown?"Hide the truth":"Show the truth"),this.truthButton.title=_(s,e)}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){t?.idea!==this.idea&&(this.now.chosen=null),this.idea=t?.idea,this.truthAsked=void 0,this.transport.seek(t?.step??0)}rewind(){this.tour.node.hidden=!0,this.visit(null)}preview({standing:t,promise:e,refusal:s,flag:n}){st(),n?(this.now.holdHeader(),this.pen.follow(n.known)):this.reveal(!0),e&&this.now.showPromise(e),t&&this.now.showStanding(t);let o="Let go to run it again.";this.now.say(s??n?.sentence??o,s?"problem":"",n?o:"")}destroy(){this.filling.stop(),this.stopWithholding();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Zn=ss(ae,as,je,gs);export{Zn as default};
