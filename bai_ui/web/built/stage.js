// Built by scripts/bundle. Do not edit.
var Ke="http://www.w3.org/2000/svg";function Ht(r,t,e){for(let[s,n]of Object.entries(t))n!=null&&r.setAttribute(s,n);return r.append(...e.filter(s=>s!=null)),r}function v(r,t={},...e){return Ht(document.createElement(r),t,e)}function M(r,t={},...e){return Ht(document.createElementNS(Ke,r),t,e)}function N(r,t,...e){return Object.assign(v("button",r,...e),{onclick:t})}function P(r){let[t]=r.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?r.charAt(0).toUpperCase()+r.slice(1):r}var Et=new WeakMap;function Wt(r,t){if(!Et.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));Et.set(t,new RegExp(`(${e.join("|")})`))}return r.split(Et.get(t))}function F(r,t){return Wt(r,t).map((e,s)=>{if(s%2===0)return e;let[n,i]=e.split("_");return v("abbr",{title:t[e]},n,i&&v("sub",{},i))})}function Ut(r,t){return Wt(r,t).map((e,s)=>{if(s%2===0)return e;let[n,i]=e.split("_"),o=i&&M("tspan",{class:"subscript"},i);return M("tspan",{class:"symbol"},M("title",{},t[e]),n,o)})}function Rt(r){return Number.parseFloat(getComputedStyle(r).fontSize)}var qe=6e4;function V(r,t){let e=URL.createObjectURL(r);v("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),qe)}var Ye=3200,[Ve,Xe]=[70,40];function Kt(r){return new Blob([new XMLSerializer().serializeToString(r)],{type:"image/svg+xml"})}async function Lt(r,t){let e=v("img",{src:URL.createObjectURL(Kt(r))});await e.decode();let s=t/Math.max(e.width,e.height),[n,i]=[e.width,e.height].map(a=>Math.round(s*a)),o=v("canvas",{width:n,height:i});return o.getContext("2d").drawImage(e,0,0,n,i),URL.revokeObjectURL(e.src),o}function At(r){return[r].flat().filter(Boolean).map((e,s)=>{let n=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?Xe:Ve,o=(n.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(o).length>i;)o=o.replace(/-[^-]*$|.$/u,"");return o}).filter(Boolean).join("_")||"chart"}var Ze={SVG:Kt,PNG:async r=>{let t=await Lt(r,Ye);return new Promise(e=>t.toBlob(e))}};function qt(r,t){let e=Object.entries(Ze).map(([s,n])=>{let i=`Save as ${s}`;return N({"aria-label":i,title:i},async()=>V(await n(r()),`${At(t())}.${s.toLowerCase()}`),s)});return v("div",{class:"save","data-unsaved":""},...e)}var Vt=2400,Je=720,Qe=3,ts=3;async function Xt(r){let t=await Lt(r,Vt),{width:e,height:s}=t,n=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let a=0,l=0;l<i.length;a++)a%4<3&&(i[l++]=n[a]);let o=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(o).blob()}}function Yt(r,t){return[`<<${r}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function es({width:r,height:t,colours:e},s){let[n,i]=[r,t].map(l=>(l*Je/Vt).toFixed(2)),o=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${r}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${n} ${i}]`,`/Contents ${s+1} 0 R${o}>>`],Yt("",`q ${n} 0 0 ${i} 0 0 cm /Picture Do Q`),Yt(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function Zt(r){let t=r.map((c,h)=>Qe+ts*h),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${r.length}/Kids[${t.map(c=>`${c} 0 R`).join(" ")}]>>`],...r.flatMap((c,h)=>es(c,t[h]))].map((c,h)=>new Blob([`${h+1} 0 obj
`,...c,`
endobj
`])),s=new Blob([`%PDF-1.4
%éé
`]),n=s.size,i=e.map(({size:c})=>(n+=c,`${String(n-c).padStart(10,"0")} 00000 n 
`)),o=e.length+1,a=`xref
0 ${o}
0000000000 65535 f 
${i.join("")}`,l=`trailer
<</Size ${o}/Root 1 0 R>>
startxref
${n}
%%EOF
`;return new Blob([s,...e,a,l],{type:"application/pdf"})}var ss=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],ns=new Set(["none","butt","miter","nonzero"]),Ot=new Map;function X(r){if(!Ot.has(r)){let t=r.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=r.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Ot.set(r,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Ot.get(r)}function H(r,t,e=1){if(t==="none"||t.startsWith("url("))return{[r]:t};let[s,n,i,o]=X(t),a=o*e;return a?{[r]:`rgb(${s},${n},${i})`,[`${r.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[r]:"none"}}function W(r,t=1){let[e,s,n,i]=X(r),o=i*t;return`rgb(${[e,s,n].map(l=>Math.round(255-o*(255-l)))})`}function Jt(r){let t=ss.map(e=>[e,r.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!ns.has(e))),"shape-rendering":r.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...H("fill",r.fill,r.fillOpacity),...H("stroke",r.stroke,r.strokeOpacity)}}var Qt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",os="[、。，．：；！？）」』】ー々]*",is=new RegExp(`(?:[（「『【]?[${Qt}]\\p{M}*${os}|[-/_]*[^\\s/_${Qt}-]+[-/_]*|\\S+)\\s*`,"gu"),rs=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),as=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function Ct(r){return[...r.match(is)??[]]}function te(r,t){let e=0;for(;e<r.length&&t(r.slice(0,e+1).join(""));)e++;return e}function Z(r,{width:t,lines:e,measure:s}){let n=d=>p=>s(p.trim()+d)<=t,i=[...r],o=[],[a,l]=["",0];for(;i.length&&o.length<e;){if(n("")(i.join("")))return{lines:[...o,i.join("").trim()],shown:r.join(""),loss:l,cut:!1};let d=o.length===e-1,p=d?"…":"",u=i.splice(0,te(i,n(p))).join("");if(!u){let f=[...i[0].trim().match(rs)??[]];p||="-";let m=Math.min(te(f,n(p)),f.length-2);if(m<6&&!o.length)break;if(m<6)return Z(r,{width:t,lines:o.length,measure:s});u=f.slice(0,m).join(""),i[0]=i[0].slice(u.length),l=1}a+=u,o.push(u.trim()+(d?"":p))}if(!i.length)return{lines:o,shown:a,loss:l,cut:!1};let c=(o.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=as.test(c)?"…‏":"…";return{lines:[...o,c+h],shown:a,loss:c?2:3,cut:!0}}function ee(r){let t=(s,n)=>r.some(i=>i[n]?.trim()!==s.trim()),e=r[0].findIndex(t);return e<0?r[0].length:e}function se(r){let t=r.map(Ct),e=Math.min(ee(t),...t.map(n=>n.length-1)),s=t.map(n=>n.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function J(r,t){let e=[...new Set(r)],s=e.map(c=>Ct(c.trim())),n=s.map(c=>Z(c,t)),i=(c,h,d)=>{s[c]=h;let p=Z(h,t);n[c]={...p,loss:Math.max(p.loss,d)}},o=[...e.keys()];for(let c of o)for(;n[c].cut;){let h=n[c].shown||(s[c][0]??""),d=o.filter(f=>s[f].join("").startsWith(h.trim())),p=d.length>1?ee(d.map(f=>s[f])):0,u=d.filter(f=>p&&s[f].length>p);for(let f of u)i(f,s[f].slice(p),2);if(!u.includes(c))break}let a=()=>n.map(({lines:c})=>c.join("").replace(/[\s…\u200f]/g,"")),l=()=>a().flatMap((c,h,d)=>(!c||d.indexOf(c)!==d.lastIndexOf(c))&&d.length>1&&n[h].loss>=2?h:[]);for(let c of l()){let[h="",...d]=s[c];i(c,[`${c+1}. ${h}`,...d],3)}for(let c of l())n[c].lines=[`#${c+1}`];return r.map(c=>{let{lines:h,loss:d}=n[e.indexOf(c)];return{name:c,lines:h,loss:d}})}function ne(r,t,e){let s=0;for(let n of r.map(Ct)){let i=a=>!Z(n,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let o=e(n.join("").trim());for(;t>1&&o-s>1;){let a=(s+o)/2;i(a)?o=a:s=a}s=o}return Math.ceil(s+.01)}var Tt='Arial, "Liberation Sans", Helvetica, sans-serif',oe=.33,re=.3,cs=1.015,ls="http://www.w3.org/XML/1998/namespace",ie=document.createElement("canvas").getContext("2d");function ae({text:r,size:t,bold:e}){return ie.font=`${e?"bold":"normal"} 100px ${Tt}`,ie.measureText(r).width*t/100}function ce(r,t,e){let s=r.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&r.push({...e,text:t})}function le(r,t,e){return{size:Number.parseFloat(r.fontSize),bold:Number(r.fontWeight)>=600,italic:r.fontStyle!=="normal",struck:r.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function he(r){return r instanceof Text?[r]:r instanceof SVGTitleElement?[]:[...r.childNodes].flatMap(he)}function Q({baseVal:r}){return r.numberOfItems?r.getItem(0).value:0}function hs(r){let t=[],e=0,s=n=>{let i=getComputedStyle(n),o=n.matches(".subscript")?re*Number.parseFloat(i.fontSize):0,a=W(i.fill,Number(i.fillOpacity));for(let l of n.childNodes)l instanceof Text?ce(t,l.data.replaceAll("​",""),le(i,a,e+o)):l instanceof SVGTSpanElement&&(e+=Q(l.dy),s(l))};return s(r),t}function ds(r){let{x:t,y:e,width:s,height:n}=r.getBoundingClientRect(),[i,o]=[t+s/2,e+n/2];return[...r.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:l,right:c,top:h,bottom:d}=a.getBoundingClientRect();return l<i&&i<c&&h<o&&o<d})}var tt=class{constructor(){this.lines=new Map}add(t){let e=M("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),n=/central|middle/.test(e.dominantBaseline)?oe*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&ds(t),o=[...t.querySelectorAll("tspan.line")];return(o.length?o:[t]).map(a=>this.add({runs:hs(a),x:Q(a.x),y:Q(a.y)+Q(a.dy)+n,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let n of t.flatMap(he)){let i=getComputedStyle(n.parentElement),[o,a]=[Number.parseFloat(i.fontSize),W(i.color)],l=!!n.parentElement?.closest("sub");for(let{0:c,index:h}of n.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(n,h),s.setEnd(n,h+c.length);let d=[...s.getClientRects()].findLast(({width:f})=>f),p=d?d.top+d.height/2:0,u=e.at(-1);if(d&&(!u||!l&&Math.abs(p-u.middle)>.6*o)){let f=p+oe*o;u={runs:[],x:d.left,right:d.right,y:f,middle:p,width:0,anchor:"start"},e.push(u)}!u||!d&&!c.trim()||(u.x=Math.min(u.x,d?.left??u.x),u.right=Math.max(u.right,d?.right??u.right),ce(u.runs,c,le(i,a,l?re*o:0)))}}return e.map(n=>this.add({...n,width:n.right-n.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((o,a)=>o+ae(a),0)),s=i=>i.reduce((o,a)=>o+a,0),n=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,o],a)=>{let l=Math.min(n,cs*o.width/e[a]);i.replaceWith(...ps(o,l,l*e[a]))})}};function ps({runs:r,x:t,y:e,anchor:s,backed:n},i,o){let a=({size:m,bold:g,italic:w,struck:b,fill:y})=>({"font-size":(i*m).toFixed(2),"font-weight":g?"bold":"normal","font-style":w?"italic":null,"text-decoration":b?"line-through":null,fill:y}),l=r.length===1,c=t-o*({middle:.5,end:1}[s]??0),h=r.map((m,g)=>{let w=m.drop-(r[g-1]?.drop??0)||null,b=m.text.replace(/^ +| +$/g,y=>" ".repeat(y.length));return l?m.text:M("tspan",{...a(m),dy:w},b)}),d={x:(l?t:c).toFixed(2),y:e.toFixed(2),"text-anchor":l?s:null},p=M("text",{...d,...a(r[0])},...h);if(p.setAttributeNS(ls,"xml:space","preserve"),!n)return[p];let u=i*r[0].size,f={x:c-.1*u,y:e-.85*u,width:o+.2*u,height:1.1*u};return[M("rect",{...f,rx:.25*u,fill:"white","fill-opacity":.7}),p]}function de(r,t,e,s){let n=l=>ae({text:l,size:e,bold:!1}),[{lines:i}]=J([r],{width:t,lines:r.length,measure:n}),o=1.25*e;return{nodes:i.map((l,c)=>M("text",{y:(c+1)*o,"font-size":e,fill:s},l)),height:(i.length+.3)*o}}function Nt(r){return r instanceof Text?!0:r instanceof HTMLElement&&getComputedStyle(r).display==="inline"}var us="button, input, select, title, style, [data-unsaved]",ms="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",fs=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,pe="http://www.w3.org/1999/xlink",et=16,gs=.72;function ue(r,t){let e=t.display==="none"||t.visibility==="hidden";return!r.matches(us)&&!e&&t.opacity!=="0"}function ws(r,t){if(t.transform==="none")return r.getAttribute("transform");let e=r.parentNode.getScreenCTM().inverse().multiply(r.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function bs(r){let t=r.cloneNode(!0);return t.setAttribute("stroke","none"),M("g",{},r,t)}var It=class{constructor(){this.setter=new tt,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,n=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(M("clipPath",{id:s},M("rect",Object.fromEntries(n)))),M("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!ue(t,e))return null;let n=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):ws(t,e);if(t.matches("text")){let h=t.getAttribute("clip-path");return M("g",{opacity:n,transform:i,"clip-path":h},...this.setter.drawn(t))}let o=this.parts(t);if(t.matches("svg, g")&&!o.length)return null;if(t.matches("svg"))return this.clipped(t,o);let a=t.matches(ms)?{}:Jt(e);if(a.fill==="none"&&a.stroke==="none"&&!s&&!t.matches("image"))return null;let c=M(t.localName,{},...o);for(let{name:h,namespaceURI:d,value:p}of t.attributes)fs.test(h)||c.setAttributeNS(d,h,p);t.matches("stop")&&Object.assign(a,H("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(c.removeAttributeNS(pe,"href"),c.setAttributeNS(pe,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[h,d]of Object.entries({...a,opacity:n,transform:i}))d===null?c.removeAttribute(h):c.setAttribute(h,d);return e.paintOrder.startsWith("stroke")&&a.stroke?bs(c):c}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!Nt(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(Nt))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!ue(t,e))return[];let{x:s,y:n,width:i,height:o}=t.getBoundingClientRect();if(t instanceof SVGElement)return[M("g",{transform:`translate(${s} ${n})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,o/2),l={x:s,y:n,width:i,height:o,rx:a,...H("fill",e.backgroundColor)},c=[...X(e.backgroundColor)[3]?[M("rect",l)]:[],...this.contents(t)];return e.opacity==="1"?c:[M("g",{opacity:e.opacity},...c)]}};function xs(r,t){r.classList.add("daylight");try{for(let e of r.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{r.classList.remove("daylight")}}function me(r,t=[]){return xs(r.closest(".lab")??r,()=>{let e=r.getBoundingClientRect(),{color:s,fontSize:n,paddingLeft:i}=getComputedStyle(r),o=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),l=gs*Number.parseFloat(n),c=a&&de(a,e.width-o,l,W(s,.75)),h=Math.ceil(e.width+2*et),d=Math.ceil(e.height+(c.height??0)+2*et),p=new It,u=p.contents(r),f=(g,w,b)=>M("g",{transform:`translate(${et+g} ${et+w})`},...b),m=M("svg",{width:h,height:d,viewBox:`0 0 ${h} ${d}`,"font-family":Tt},M("defs",{},...p.clips),M("rect",{width:h,height:d,fill:"white"}),f(-e.x,-e.y,u),f(o,e.height,c.nodes??[]));return p.setter.finish(),m})}var st=class{constructor(t,e,{title:s,settle:n}){Object.assign(this,{element:t,transport:e,title:s,settle:n});let i="Save as PDF, a page per round";this.choices=qt(()=>this.take(),s),this.pdf=N({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=N({},()=>this.open(this.choices.hidden),"Save"),this.node=v("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),me(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},n]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),n.push(await Xt(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),V(Zt(n),`${At(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};var fe=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var ge={tick:.85,small:.87,level:1},_t=.92,it=.76,vs=1.14,Ms=1.15,Ss=5,Pt=.25,we=document.createElement("canvas").getContext("2d"),be="";function j(r){return ge[r.split(" ").find(t=>t in ge)??""]??_t}function nt(r){return Math.max(0,...r.map(({loss:t})=>t))}function xe(r,t){let e=r(t);if(!nt(e))return e;let s=r(it),n=l=>l.flatMap(({lines:c})=>c).join(""),[i,o]=[e,s].map(nt),a=o<i||n(s).length>Ms*n(e).length;return o<=i&&a?s:e}var ot=class r{static known=new WeakMap;static of(t){let e=r.known.get(t)??new r(t);return r.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=j(e)){let n=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`;return n!==be&&(we.font=be=n),we.measureText(t).width}leading(t="",e=j(t)){return vs*e*this.em}linesIn(t,e="",s=j(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return ne(t,e,n=>this.measure(n,s))}columnFor(t,{easy:e,most:s,height:n,kind:i=""}){let o=this.widthFor(t,this.linesIn(n,i),i);return Math.min(Math.max(o,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:n,kind:i=""},o){let a=c=>this.measure(c,i,o),l={width:e,lines:n??this.linesIn(s??0,i,o),measure:a};return J(t,l).map(c=>({...c,kind:i,size:o,width:Math.max(0,...c.lines.map(a)),height:c.lines.length*this.leading(i,o)}))}fit(t,e){return xe(s=>this.setAt(t,e,s),j(e.kind??""))}stack(t,{width:e,height:s,kind:n=""}){let i=a=>{let l=this.linesIn(s,n,a)-t.length;for(let c=Math.min(Math.max(l,0)+1,Ss);;c--){let h=this.setAt(t,{width:e,lines:c,kind:n},a),d=h.reduce((p,u)=>p+u.height,0);if(c===1||d+(t.length-1)*Pt*this.em<=s)return h}},o=this.linesIn(s,n)<t.length;return xe(i,o?it:j(n))}between(t,e,s){let n=e.lines.length-1,i=e.lines.map((a,l)=>(l?"":t)+a+(l<n?"":s)),o=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:o,prose:!0}}phrase(t,e){let s=j(e.kind??"");for(let n of t){let[i]=this.setAt([n],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Es="tick",ye=.45,Rs=4.5;function Ls(r,t){let e=r.map(l=>l.split(", ")),s=e[0].length,n=e.some((l,c)=>l[0]===e[c-1]?.[0]),o=s<=t&&n&&e.every(l=>l.length===s)?e:r.map(l=>[l]);return o[0].map((l,c)=>{let h=p=>o[p]?.slice(0,c+1).join(", "),d=[...r.keys()].filter(p=>h(p)!==h(p-1));return d.map((p,u)=>({name:o[p][c],from:p,to:d[u+1]??r.length}))}).reverse()}function As(r,t,e,s,n,i=Es){let o=e*Math.min(...t.map(({from:m,to:g})=>g-m)),a=e*t[t.length-1].to,l=t.map(({name:m})=>m),{opening:c,rests:h}=se(l),d=(m,g,w)=>{let b=Math.min(g*w*o-1.01*ye*r.em,a),y=Math.floor(s/g),E=r.fit(m,{width:b,lines:y,kind:i}),R=Math.max(...E.map(($,A)=>A%w?1:$.lines.length)),L=t.map(($,A)=>({...$,label:{...E[A],name:$.name}})).filter(($,A)=>A%w===0).map(($,A)=>{let[T,I]=[e*($.from+$.to)/2,$.label.width/2],_=Math.min(Math.max(T,I),a-I);return{...$,x:_,row:A%g*R}}),O=L.slice(g).some(({x:$,label:A},T)=>{let I=L[T];return $-I.x<(A.width+I.label.width+ye*r.em)/2}),x=nt(L.map(({label:$})=>$)),S=x===2&&b<Rs*r.em||O?3:x;return{placed:L,rows:g*R,loss:S,title:m===l?"":c}},p=c?n?[h]:[l,h]:[l],u=[1,2,3].filter(m=>m<=Math.min(s,t.length)),f=null;for(let m of p)for(let g of u){let w=d(m,g,1);if(!w.loss)return w;(!f||w.loss<f.loss)&&(f=w)}for(let m=1;!f||f.loss===3&&m<t.length;)m=Math.ceil(1.25*m),f=d(p[p.length-1],1,m);return f.placed.length>1||t.length===1?f:{...f,placed:[],rows:0}}function rt(r,t,e,s){let n=t.length?Ls(t,s):[],i=0;return{tiers:n.map((a,l)=>{let c=s-i-(n.length-1-l),h={...As(r,a,e/t.length,c,n.length>1),row:i};return i+=h.rows,h}),rows:Math.max(i,1)}}var Os=1e-12,ke=new Map;function at(r,t){let e=JSON.stringify(t),s=ke.get(e)??new Intl.NumberFormat("en",t);ke.set(e,s);let n=s.format(r);return n.replace("-",/[1-9]/.test(n)?"−":"")}function U(r){return Math.floor(Math.log10(Math.abs(r)))}function ct(r,t){let e=Math.abs(r);if(e<Os*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[n,i]=r.toExponential(1).split("e"),o=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${at(Number(n),{})}×10${o}`}let s=3+Math.min(Math.max(U(r)-U(t),0),12);return at(r,{maximumSignificantDigits:Math.max(s,U(r)+1)})}function lt({low:r,high:t},e){let s=r+(t-r)*e,n=ct(s,t-r);return Math.abs(s)<1e4?n.replace(",",""):n}function ve({zero:r,scale:t,decimals:e,suffix:s},n){let i={minimumFractionDigits:e,maximumFractionDigits:e};return at(r+t*n,i)+s}function Me({name:r}){return r==="reward"}function Se(r,t=""){let e=Math.max(...r.map(Math.abs)),s=r.length>1?Math.abs(r[1]-r[0]):e,n=Math.min(Math.max(U(e)-U(1.001*s),0)+1||1,15),i={maximumSignificantDigits:n,notation:e>=1e5&&n<=3?"compact":"standard",useGrouping:e>=1e4},o=a=>e<1e-4&&n<=2?ct(a,s):at(a,i);return r.map(a=>o(a)+(t==="%"?t:""))}function C(r,t,e){return Math.min(Math.max(r,t),e)}function zt(r){let t=r.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function Cs(r,t,e,s){let n=e,i=r.map((o,a)=>(n=Math.max(o+t[a]/2,n+t[a]),n-t[a]/2));n=s;for(let o=i.length-1;o>=0;o--)i[o]=Math.min(i[o],n-t[o]/2),n=i[o]-t[o]/2;return i}function D(r){return Array.from({length:r},(t,e)=>(e+.5)/r)}function Ts(r){return`color-mix(in srgb, ${r} 72%, var(--st-text-color))`}function Ns(r,t,e){let[s,n]=zt([r,t]),i=10**Math.floor(Math.log10((n-s)/e)),o=[1,2,5,10].map(c=>c*i).find(c=>(n-s)/c<=e),a=Math.ceil(s/o-1e-9),l=Math.floor(n/o+1e-9)-a+1;return Array.from({length:l},(c,h)=>(a+h)*o+0)}function $e(r,t,{zero:e=0,scale:s=1,symbol:n}={}){let i=Ns(...r.map(o=>e+s*o),t);return Se(i,n).map((o,a)=>({value:(i[a]-e)/s,text:o}))}var z=class{constructor(t,e,s,n,i,o){Object.assign(this,n,{glossary:e,em:s,xRange:i,yRange:o}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:l,width:c,height:h}=this;this.back=M("g"),this.marks=M("svg",{x:a,y:l,width:c,height:h,viewBox:`${a} ${l} ${c} ${h}`}),this.front=M("g"),t.append(this.back,this.marks,this.front),this.type=ot.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*C((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*C((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),n=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,o=([a,l],c)=>a+(l-a)*c;return[o(this.xRange,n),o(this.yRange,i)]}trace(t,e){let s=(i,o)=>`${this.x(t[o]).toFixed(1)} ${this.y(i).toFixed(1)}`,n=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,o)=>i===null?"":n(o)+s(i,o)).join("")}add(t,e,s=this.marks,...n){return s.appendChild(M(t,e,...n))}line(t,e,s,n=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${n}`})}area(t,e,s,n,i){let o=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:o,fill:n,opacity:i})}box(t,e,s,n){return`${this.trace([t,s,s,t],[e,e,n,n])}Z`}strip(t,e,s,n){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:n})}text(t,e,s,{anchor:n="middle",colour:i,kind:o="",layer:a=this.front,...l}={}){let{size:c=j(o),prose:h=!0}=l,d=`font-size:${c}em;${i?`fill:${Ts(i)}`:""}`,p=h?Ut(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":n,class:o,style:d},a,...p)}label(t,e,s,{grow:n="both",layer:i=this.front,kind:o=t.kind,...a}={}){let{name:l,lines:c,size:h,height:d,prose:p=!1}=t,u=this.add("g",{class:"label"},i,M("title",{},l)),f=(c.length-1)*{down:0,both:.5,up:1}[n],m=c.length>1?o.replace("struck",""):o;return c.forEach((g,w)=>{let b=s+(w-f)*d/c.length;this.text(g,e,b,{...a,kind:m,size:h,prose:p,layer:u})}),u}phrase(t,e,s,{width:n,lines:i,kind:o,...a}){return this.label(this.type.phrase(t,{width:n,lines:i,kind:o}),e,s,a)}inside(t,e){return C(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let n=[];for(let{label:i,x:o,...a}of t){let l=this.inside(i,o),c=([h,{width:d,name:p}])=>p!==i.name&&Math.abs(h-l)>(d+i.width)/2+.5*this.em;i.width>this.width||!n.every(c)||(n.push([l,i]),this.label(i,l,e,{...a,layer:s}))}}spread(t,e=this.top,s=this.bottom){let n=s-e,i=t.filter(({label:h})=>(n-=h.height,n>-1)),o=i.reduce((h,{label:d})=>h+d.height,0),a=C((s-e-o)/i.length,0,Pt*this.em);i.sort((h,d)=>h.y-d.y);let l=i.map(({label:h})=>h.height+a),c=Cs(i.map(({y:h})=>h),l,e,s);return i.map((h,d)=>({...h,y:c[d]}))}labelColumn(t,e,s,n="start"){let[i,o]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),l=this.type.stack(a,{width:s,height:o-i,kind:"strong"}),c=t.map((h,d)=>({...h,label:l[d]}));for(let{label:h,y:d,colour:p,kind:u}of this.spread(c,i,o))this.label(h,e,d,{anchor:n,colour:p,kind:u})}freeSpots(t,e=[]){let s=[...e];return t.map(({label:n,spots:i})=>{let{width:o,height:a}=n,l=({x:d,y:p})=>s.every(u=>Math.abs(u.x-d)>(u.width+o)/2+.3*this.em||Math.abs(u.y-p)>=(u.height+a)/2),c=({x:d,y:p})=>({x:this.inside(n,d),y:C(p,this.top+a/2-.5*this.em,this.bottom-a/2)}),h=i.map(c).find(l)??null;return h&&s.push({...h,width:o,height:a}),h})}xAxis(t,e){this.baseline();let s=({text:o})=>this.type.measure(o,"tick"),n=o=>$e(this.xRange,Math.max(2,this.width/o),e),i=Math.max(...n(3.4*this.em).map(s));for(let{value:o,text:a}of n(Math.max(3.4*this.em,1.5*i))){let l=s({text:a})/2-.3*this.em,c=Math.min(this.x(o),this.right-l);this.text(a,c,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:n,text:i}of $e(this.yRange,s,t)){let o=this.y(n);this.add("path",{d:`M${this.left} ${o}H${this.right}`,class:"gridline"},this.back),!(o<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,o,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,n=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=C(this.left+this.width/2,n.width/2,s-n.width/2);this.label(n,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:n=this.axisRows}={}){let{em:i,type:o}=this,a=m=>this.bottom+.75*i+m*o.leading("tick"),l=(m,g,w)=>{if(!s)return;let b={width:this.left-.9*i,lines:w,kind:"tick strong"},[y]=o.fit([P(m)],b);this.label(y,0,a(g),{anchor:"start",grow:"down"})},c=rt(o,t,this.width,n),h=c.tiers.length>1&&c.tiers.every(m=>m.title);if(h||l(e.context,0,c.rows+1),s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((m,g)=>{h&&m.rows&&l(m.title,m.row,m.rows);for(let w of m.placed)this.nameGroups(w,t.length,a,m,g)});let d={y:this.bottom,height:.3*i+c.rows*o.leading("tick")};if(t.forEach((m,g)=>{let w={x:this.x(g/t.length),width:this.width/t.length};this.add("rect",{...d,...w,opacity:0},this.front,M("title",{},m))}),s||c.tiers.some(({placed:m})=>m.length))return;let p=t.length?[]:[0,1].map(m=>lt(e,m));p.forEach((m,g)=>{this.text(m,this.x(g),a(0),{kind:"tick",anchor:g?"end":"start"})});let u=Math.max(0,...p.map(m=>o.measure(m,"tick"))),f=o.phrase([e.context],{width:this.width-2*u-i,kind:"tick"});f.loss<3&&this.label(f,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:n,row:i},o,a,l,c){let{em:h}=this,[d,p]=[this.x(e/o),this.x(s/o)],u=(d+p)/2,f=a(l.row+i)-.47*h,m=`M${u} ${this.bottom}V${i?a(0)-.4*h:f}`,g=c?`M${d+.2*h} ${f}H${p-.2*h}`:m;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+n,a(l.row+i),{grow:"down"})}};async function Ee(r,t,e,s){let n=setTimeout(()=>s.abort(),4e3*(e+1));try{let i=JSON.stringify(t),o=await fetch(r,{method:"POST",body:i,signal:s.signal});return o.ok?await o.json():null}catch{return null}finally{clearTimeout(n)}}var Re=r=>new Promise(t=>setTimeout(t,r)),ht=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,n=new AbortController;this.asking=n;let i=await Ee(this.wire,s,e,n);if(this.asking!==n||(e=i?0:e+1,i&&s===this.unanswered&&(this.unanswered=null),i?this.show(i):await Re(250),this.asking!==n))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},dt=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await Re(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await Ee(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},Le="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Is=1.3,_s=.04,Ps=3,zs=.3,pt=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new ht(t)})}};function ut(r,t,e,s=r.front){let{floor:n=0,ceiling:i}=t,o=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(o.length/2),l=!1,c=new Set,h=typeof t.id=="string",d=Math.sign(r.yRange[1]-r.yRange[0]),p=r.add("path",{class:"line preview",stroke:t.colour},s),u=r.add("circle",{class:"handle",r:.35*r.em,stroke:t.colour},s),f=M("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});f.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),f.append(M("title",{},`${t.name}: drag to reshape`)),s.append(f);function m(){if(t.smooth||!h)return r.trace(t.xs,o);let x=zs/2/o.length;return t.xs.map((k,S)=>r.trace([k-x,k+x],[o[S],o[S]])).join("")}function g(){let[x,{units:k}]=[o[a],t],S={maximumSignificantDigits:3};return k?(k.zero+k.scale*x).toLocaleString("en",S)+k.suffix:(x/(o.reduce((A,T)=>A+T)||1)).toLocaleString("en",{...S,style:"percent"})}function w(){let x=o.map((k,S)=>t.smooth||c.has(S)?k:null);return{curve:t.id,heights:x}}function b(){f.setAttribute("d",m()),f.setAttribute("aria-valuetext",g()),f.setAttribute("aria-valuenow",o[a].toFixed(2)),f.setAttribute("aria-valuemax",i.toFixed(2)),p.setAttribute("d",l?f.getAttribute("d"):""),u.setAttribute("cx",r.x(t.xs[a])),u.setAttribute("cy",r.y(o[a]))}function y(x){let k=C(x,n,i)-o[a];o.forEach((S,$)=>{let A=Math.exp(-((($-a)/Is)**2)/2);o[$]=C(S+k*(t.smooth?A:$===a),n,i)}),c.add(a),l=e.busy=!0}function E(){e.busy=!1,l&&e.previews.cancel(),l&&e.commit(w()),l=!1}function R(x){let k=t.xs.map(S=>Math.abs(S-x));return k.indexOf(Math.min(...k))}let L=null,O=null;f.addEventListener("touchstart",x=>x.preventDefault(),{passive:!1}),f.onpointerdown=x=>{f.setPointerCapture(x.pointerId),L=x,O=r.locate(x),a=R(O[0])},f.onpointermove=x=>{let[k,S]=r.locate(x);if((L&&Math.hypot(x.clientX-L.clientX,x.clientY-L.clientY))>Ps||L&&l){let[A,T]=t.smooth?[R(O[0]),R(k)]:[a,a],I=Math.max(Math.abs(T-A),1);for(let _=1;_<=I;_++)a=A+Math.sign(T-A)*_,y(O[1]+(S-O[1])*_/I);O=[k,S],e.previews.request(w())}(t.smooth||!L)&&(a=R(k)),b()},f.onlostpointercapture=()=>{L=null,E()},f.onkeydown=x=>{let k={ArrowLeft:-1,ArrowRight:1}[x.key],S={ArrowDown:-1,ArrowUp:1}[x.key];!k&&!S||(x.preventDefault(),k?a=C(a+k,0,o.length-1):y(o[a]+S*d*_s*(i-n)),e.focus={id:t.id,knot:a},b())},f.onkeyup=E,f.onpointerenter=()=>u.classList.add("near"),f.onpointerleave=()=>u.classList.remove("near"),f.onfocus=()=>{let x=f.matches(":focus-visible");u.classList.toggle("held",x),x&&(e.focus={id:t.id,knot:a})},f.onblur=()=>{u.classList.remove("held"),e.repainting||(e.focus=null),E()},b(),e.focus?.id===t.id&&f.focus({preventScroll:!0})}var Ae=`.lab {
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
`;var Oe=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function Ce(r,...t){let e=new WeakMap;return s=>{let n=s.parentElement;if(!e.has(n)){let a=n instanceof ShadowRoot?n:n.attachShadow({mode:"open"}),l=a.appendChild(v("style",{},Oe,Ae,...t));e.set(n,{sheet:l,view:new r(a)})}let{sheet:i,view:o}=e.get(n);return o.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{o.destroy(),i.remove(),e.delete(n)}}}var Te=`.transport {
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
  --tone: var(--good);
}

.sentence.warning {
  --tone: var(--warning);
}

.sentence.problem {
  --tone: var(--problem);
}
`;var Bs="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function Ne(r,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=r},n=i=>{document[e]?.isConnected||s();let o=document[e]===r&&t[i.key];if(!o||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(Bs);a&&!(r.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),o())};return r.addEventListener("pointerdown",s),r.addEventListener("focusin",s),document.addEventListener("keydown",n),()=>document.removeEventListener("keydown",n)}var Ie=1800,Gs=18e3,mt=[1,2,.5],Hs={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},_e=Symbol.for("bai-lab.step");function ft(r){return M("svg",{viewBox:"0 0 16 16","aria-hidden":!0},M("path",{d:Hs[r]}))}var gt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:mt[0]}),this.toggle=N({class:"play"},()=>this.playOrPause()),this.pace=N({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=v("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=v("span",{class:"counter"});let[s,n]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=v("div",{class:"transport"},this.toggle,N({"aria-label":"Step back"},s,ft("back")),N({"aria-label":"Step forward"},n,ft("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:n};this.stopListening=Ne(t,i),this.pause()}load(t,{run:e,opening:s}){let n=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,o=!this.steps&&document[_e];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||n&&!i?this.go(t.length-1):i?this.go(o?.run===this.run?o.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=C(t,0,this.steps.length-1),document[_e]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(Ie,Gs/this.steps.length),s=this.steps[this.step].eventful?1.4*Ie:e;this.timer||this.toggle.replaceChildren(ft("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(ft("play"),"Play")}changeSpeed(){this.speed=mt[(mt.indexOf(this.speed)+1)%mt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function Pe(r){return[...r.map(({t:e,alive:s,line:n},i)=>({label:e?`Round ${e} of ${r.at(-1).t}`:"Ready",eventful:!!n||String(s)!==String(r[i-1]?.alive)})),{label:"Verdict"}]}function K(r,t){let e=0;for(let s=0;s<r.length;s++)e+=r[s]*t[s];return e}function Ws(r){let t=atob(r),e=new Uint8Array(t.length);for(let s=0;s<e.length;s++)e[s]=t.charCodeAt(s);return new Float32Array(e.buffer)}function Ft(r,t){return Math.hypot(...r.map((e,s)=>e-t[s]))}function Us({logs:r,source:t,ends:e,alphas:s,table:n},i){if(e)return e[0].map((h,d)=>h+i[0]*(e[1][d]-h));if(n){let h=s.map(d=>Ft(d,i));return n[h.reduce((d,p,u)=>p<h[d]?u:d,0)]}let o=r[0].slice(),a=o.length;for(let h=0;h<i.length;h++)for(let d=0;d<a;d++)o[d]+=i[h]*r[h+1][d];let l=Math.max(...o);for(let h=0;h<a;h++)o[h]=Math.exp(o[h]-l);let c=K(o,t);for(let h=0;h<a;h++)o[h]/=c;return o}var wt=class{constructor(t){Object.assign(this,JSON.parse(t),{json:t}),this.rows=this.rows.map(Ws)}weights(t){let{first:e,recipe:s}=this.guess;return e&&t.every(n=>n===0)?e:Us(s,t)}means(t,e){return t.arms?.map(s=>this.centre+K(this.rows[s],e))??null}shares(t,e){let s=this.rows[t.shares]??this.source.map(n=>n/e.length);return e.map((n,i)=>n*s[i])}leader(t,e){let s=this.means(t,e);return s?.indexOf(Math.max(...s))??null}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((n,i)=>i).filter(n=>e.alive[n]||s.alive[n])}isPossible(t,e){let s=n=>e.every((i,o)=>n[o]<=i&&i<=n[o+e.length]);return this.regions[t.region].some(s)}level(t){return ve(this.units,t)}};var Ks={1:240,2:40},ze={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},qs=120,Ys=26;function Fe(r){let t=[];return r.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/r.length}),t.at(-1).to=(s+1)/r.length}),t}var bt=class{constructor(t,e,s,n,i){this.run=e,this.node=t.appendChild(M("g",{class:"part-alpha"})),this.chart=new z(this.node,e.glossary,s,n,[0,1],[0,1]);let{chart:o}=this;this.ground=o.add("g",{},o.front),this.labels=o.add("g",{},o.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=o.add("circle",a,o.front);let l={x:n.left-s,y:n.top-s,width:o.width+2*s},c={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},h={...l,height:o.height+2*s,class:"guess",...c};this.grip=o.add("rect",h,o.front),this.letter=o.add("text",{y:-.1*s,class:"knob-letter"},o.front,"α"),this.listen(i)}listen(t){let{grip:e,chart:s}=this,{dimension:n}=this.run.guess,i=Ks[n],o=l=>t(l.map(c=>Math.round(C(c,0,1)*i)/i)),a=l=>o(s.locate(l).slice(0,n));e.onpointerdown=l=>{e.setPointerCapture(l.pointerId),a(l)},e.onpointermove=l=>e.hasPointerCapture(l.pointerId)&&a(l),e.onkeydown=l=>{if(!ze[l.key])return;l.preventDefault();let[c,h]=ze[l.key],d=h*(n===1&&!l.shiftKey?4:1)/i;o(this.alpha.map((p,u)=>u===Math.min(c,n-1)?p+d:p))}}leaders(t,e){return this.weights??=e.map(s=>this.run.weights(s)),this.weights.map(s=>this.run.leader(this.run.frames[t],s))}point(t,e){this.alpha=t;let s=this.run.isPossible(e,t),n=`translate(${this.chart.x(t[0])} ${this.chart.y(t[1]??.5)})`;for(let o of[this.knob,this.letter])o.setAttribute("transform",n);this.grip.setAttribute("aria-valuenow",t[0]);let i=`${t.map(o=>o.toFixed(4)).join(", ")}: ${s?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",i)}},xt=class extends bt{showRound(t){let{chart:e,run:s,ground:n,labels:i}=this,{em:o,top:a,bottom:l}=e,{guess:c,colours:h}=s;n.replaceChildren(),i.replaceChildren();let d=(x,k,S,$=a,A=e.height)=>{let T=Math.max(e.x(k)-e.x(x),.3*o),I=e.x((x+k)/2)-T/2;e.add("rect",{x:I,y:$,width:T,height:A,rx:.15*o,...S},n)},p={x:0,y:a-1.8*o,width:e.right+.7*o,rx:.5*o};e.add("rect",{...p,height:e.height+3.35*o,class:"desk"},n),d(0,1,{class:"ruled-out"});let u=c.ignored?[]:s.regions[s.frames[t].region];for(let[x,k]of u)d(x,k,{fill:h.alpha,class:"possible"});let f=Fe(this.leaders(t,D(qs).map(x=>[x]))),m=s.arms.map(({name:x})=>x),g=f.flatMap(({value:x,from:k,to:S})=>{if(x===null)return[];let{name:$,colour:A}=s.arms[x];d(k,S,{fill:A},a-.5*o,.22*o);let T=e.x(S)-e.x(k)-.6*o,I=B=>[`${B} leads with these weights`,`${B} leads`],_=e.type.phrase(I($),{width:T,kind:"small"});if(_.loss){let B={width:T-e.type.measure(" leads","small"),kind:"small"},Y=e.type.fit(m,B)[x];if(Y.loss===3)return[];_=e.type.phrase(I(Y.lines[0]),{width:T,kind:"small"})}return{label:{..._,name:`${$} leads`},x:e.x((k+S)/2),colour:A}});e.labelRow(g,a-1.15*o,i);let w=(x,k)=>e.add("path",{d:`M${e.x(x)} ${a}V${l+.25*o}`,class:k},n);c.neutral&&w(c.start[0],"true-mark solid"),c.truth&&w(c.truth[0],"true-mark truth-only");let b=[...u].sort((x,k)=>k[1]-k[0]-(x[1]-x[0]))[0],y=b&&b[1]-b[0]>.999,E=[b&&{text:y?"nothing ruled out yet":"still possible",x:e.x(y?.55:(b[0]+b[1])/2),colour:h.alpha,kind:"strong"},c.ignored&&{text:`${s.algorithm} never looks at α`,x:e.x(.6)},c.neutral&&{text:"no reweighting",x:e.x(c.start[0]),kind:"tick"},...this.ends,...D(u.length?24:0).filter(x=>u.every(([k,S])=>x<k-.06||x>S+.06)).reverse().map(x=>({text:"✕ ruled out",x:e.x(x),kind:"tick"}))].filter(Boolean),R=c.truth?[{text:"true α*",x:e.x(c.truth[0]),kind:"strong"}]:[];for(let[x,k]of Object.entries({"no-truth":E,"truth-only":[...R,...E]})){let S=k.map(({text:$,kind:A,...T})=>({label:$&&e.type.phrase([$],{width:1/0,kind:A}),...T}));e.labelRow(S,l+.95*o,e.add("g",{class:x},i))}let L={anchor:"start",colour:h.target,kind:"strong",layer:i},O={width:e.left-1.2*o,lines:3};e.phrase(["Your guess α"],.5*o,(a+l)/2,{...L,...O})}get ends(){let{chart:t,run:e}=this,s=[o=>`← ${o}`,o=>`${o} →`],n=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([o,a])=>{let l=a*t.width-t.type.measure(s[0](o),"tick"),c=t.type.fit([...e.guess.ends,...e.groups],{width:l,kind:"tick"});return[1,0].flatMap(h=>{let{name:d,lines:p,loss:u,size:f}=c[h];if(!d||u===3||u&&o)return[];let m=s[h](p[0]+o),[g]=t.type.setAt([m],{width:1/0,kind:"tick"},f);return{label:{...g,name:s[h](`${d} counts more`)},x:n[h]}})}),this.endPlaces}},yt=class extends bt{showRound(t){let{chart:e,run:s,ground:n,labels:i}=this,{em:o}=e;n.replaceChildren(),i.replaceChildren();let a=D(Ys),l=this.leaders(t,a.flatMap(L=>a.map(O=>[O,L]))),c=s.arms.map(()=>"");a.forEach((L,O)=>{let x=l.slice(O*a.length,(O+1)*a.length);for(let{value:k,from:S,to:$}of Fe(x).filter(A=>A.value!==null))c[k]+=e.box(S,O/a.length,$,(O+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},n),c.forEach((L,O)=>{e.add("path",{d:L,fill:s.arms[O].colour,class:"territory"},n)});let h=s.guess.ignored?[]:s.regions[s.frames[t].region],d=[[0,0,1,1],...h].map(L=>e.box(...L)).join("");e.add("path",{d,class:"veil"},n);let{target:p}=s.colours,u=(L,O,x,k)=>e.text(L,O,x,{layer:i,...k});u("Your guess α",e.left,e.top-.7*o,{anchor:"start",colour:p,kind:"strong"});let f={kind:"tick",layer:i},m=e.width-e.type.measure("Your guess α ","strong"),g=["bright: still possible","bright: possible",""];e.phrase(g,e.right,e.top-.7*o,{...f,width:m,anchor:"end"});let w=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,b=[`${w}; colour: who leads`,w,""];if(e.phrase(b,e.x(.5),e.bottom+.7*o,{...f,width:e.width}),!s.guess.truth)return;let[y,E]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:y,cy:E,r:.2*o,class:"meeting truth-only"},i);let R=y+2*o<e.right?1.3*o:-1.3*o;u("α*",y+R,Math.max(E-.5*o,e.top+.5*o),{kind:"strong truth-only"})}};var Vs=4,q="✕ ";function De(r,t,e,s){let n=t.arms.map(({name:o})=>o),i={...s,height:e/n.length-.3*r.em,kind:"strong"};return r.columnFor(n,i)+r.measure(q,"strong")}function je(r,t){let e=Math.sin(12.9898*r+78.233*t)*43758.5453;return e-Math.floor(e)}var jt=class{constructor(t,e,s,n,i){Object.assign(this,{run:e,arm:s,em:n,across:i,colour:e.arms[s].colour}),this.node=t.appendChild(M("g",{class:"lane","data-arm":s})),this.node.append(M("title",{},e.arms[s].name))}build(t,e,s){let{run:n,arm:i,em:o,across:a}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let l=Math.min(.45*o,t/5),c={x:a.left,y:l/3,width:a.right-a.left,rx:.3*o};this.node.append(M("rect",{...c,height:t-l/1.5,class:"ground"}));let h=n.yesNo?0:1.5*n.sigma,[d,p]=[n.rewardRange[0]-h,n.rewardRange[1]+h],u={...a,top:l,bottom:t-l},f=n.units.scale>0?[d,p]:[p,d],m=new z(this.node,n.glossary,o,u,[0,1],f);this.chart=m,this.radius=C(t/19,.11*o,.27*o)*Math.min(1,m.width/(24*o))**.5,this.dots=[],this.cloud=m.add("g",{class:"dots"},m.front);let g=m.add("g",{class:"truth-only"},m.front),w=m.trace(D(n.source.length),n.rewards[i]);if(m.add("path",{d:w,class:"line dashed",stroke:"currentColor"},g),e&&t>o){let b={xs:n.knots.x,heights:n.knots.arms[i],smooth:!n.groups.length},y={floor:n.rewardRange[0],ceiling:n.rewardRange[1],units:n.units},E={id:i,name:n.arms[i].name,colour:this.colour,...b,...y};ut(m,E,e,g)}this.words=m.add("g",{},m.front),this.bar=m.add("g",{class:"estimate"},m.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:n,dots:i}=this,[o,a,l]=e.dots[s],c=o.findLastIndex(d=>d<=t)+1;for(let{node:d}of i.splice(c))d.remove();let h=e.groups.length?.8:1;for(let d=i.length;d<c;d++){let p=(a[d]+.5+h*(je(d,s)-.5))/e.source.length,u=l[d]>.5==e.units.scale>0,f=e.yesNo?n.top+n.height*((u?.04:.58)+.38*je(d,s+.5)):C(n.y(l[d]),n.top,n.bottom),m=e.yesNo&&!u?"dot no":"dot",g=n.add("circle",{cx:n.x(p),cy:f,class:m},this.cloud);i.push({node:g,cell:a[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:n,em:i,height:o,words:a}=this,{t:l,alive:c}=e.frames[t];if(this.tint=c[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!c[s]),this.drawDots(Math.max(l,1)),a.replaceChildren(),o<1.05*i)return;let{name:h}=this,d={anchor:"start",colour:this.tint,layer:a},p=n.type.leading("strong");c[s]?n.label(h,0,o/2,d):h.height+p<=o?(n.label(h,0,(o-p)/2,d),n.text(`${q}out`,0,(o+h.height)/2,{...d,kind:"strong"})):(n.text(q,0,o/2,{...d,kind:"strong"}),n.label(h,n.type.measure(q,"strong"),o/2,d))}reweight(t,e,s,n){let{run:i,chart:o,em:a,height:l,bar:c}=this;for(let g of this.dots){let w=Math.ceil(4*this.radius*C(Math.sqrt(t[g.cell]),.25,3.2))/4;w!==g.size&&g.node.setAttribute("r",w),g.size=w}if(c.replaceChildren(),e===void 0)return;if(n!==null){let[g,w]=[s.x(n),i.units.scale>0?s.left:s.edge];o.add("path",{d:`M${w} 0H${g}V${l}H${w}Z`,fill:i.colours.behind,opacity:.16},c)}let h=Math.min(.56*l,2.2*a),[d,p]=[s.left,(l-h)/2],u={x:d,y:p,width:s.x(e)-d,height:h,rx:.15*a,class:"bar"};if(o.add("rect",u,c),((g,w)=>o.add("path",{d:`M${s.x(g)} ${p-.25*a}v${h+.5*a}`,class:w},c))(i.trueMeans[this.arm],"truth-only true-mark"),l<1.05*a)return;let m={anchor:"start",colour:this.tint,kind:"strong level",layer:c};o.text(i.level(e),s.x(e)+.35*a,l/2,m)}};function Xs(r,t,e,s){let n=a=>r.units.scale>0?a:1-a,i=Math.min(1.08*zt(r.rewards.flat().map(n))[1],1)||1,o=a=>t+(e-t)*C(n(a)/i,0,1);return{left:t,right:e,edge:s,x:o,holds:a=>t<o(a)&&o(a)<e}}var kt=class{constructor(t,e,s,n,i,o){Object.assign(this,{run:e,em:s,box:n,pen:o}),this.frame=new z(t,e.glossary,s,n,[0,1],[0,1]);let{type:a}=this.frame,l=a.widthFor(e.rewardRange.map(h=>e.level(h)),1,"strong level");this.names=a.fit(e.arms.map(({name:h})=>h),{width:n.left-.3*s-a.measure(q,"strong"),height:(n.bottom-n.top)/e.arms.length-.3*s,kind:"strong"}),this.scale=Xs(e,i.left,Math.max(i.right-l-.7*s,i.left+s),i.right);let c={left:n.left,right:n.right};this.lanes=e.arms.map((h,d)=>new jt(t,e,d,s,c)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:n,box:i}=this,o=i.bottom-i.top;if(o/t.length>=1.1*n)return t.map(()=>o/t.length);let a=s.racing(e).filter(d=>!s.frames[e].alive[d]),l=C(Math.floor(o/(2.2*n)),1,Vs+2),c=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,l),h=(o-1.25*n*c.length)/(t.length-c.length);return t.map(d=>c.includes(d)?1.25*n:h)}reweight(t,e){let{run:s,scale:n,frame:i,em:o}=this,a=s.frames[t],l=s.means(a,e)??[],c=s.racing(t),h=b=>c.includes(b)+a.alive[b],d=s.arms.map((b,y)=>y);d.sort((b,y)=>h(y)-h(b)||l[y]-l[b]||b-y);let p=a.tolerance&&!s.guess.ignored&&Math.max(...c.map(b=>l[b]))-a.tolerance,u=p&&n.holds(p)?p:null,f=this.box.top;if(this.heights(d,t).forEach((b,y)=>{let E=this.lanes[d[y]];b!==E.height&&E.build(b,this.pen,this.names[E.arm]),E.node.style.transform=`translateY(${f}px)`,E.showRound(t),E.reweight(e,l[E.arm],n,u),f+=b}),this.notes.replaceChildren(),u===null)return;let m=n.edge-n.left,g=["a bar that stops in red is too far behind","red: too far behind","too far"],w={anchor:"start",colour:s.colours.behind,kind:"tick",layer:this.notes};i.phrase(g,n.left,this.box.bottom+.75*o,{...w,width:m})}};function Dt(r,t,e){let s=r.high-r.low,n=(e+1)/2;if(t==="mean")return{text:lt(r,n),places:[n]};if(t==="upper")return{text:`${Math.round(100*n)}%`};if(t!=="spread")return{text:e.toFixed(2).replace("-","−")};let i=Math.sqrt(Math.max(n,0))/2;return{text:`±${ct(s*i,s)}`,places:[.5+i,.5-i]}}var vt=class{constructor(t,e,s,n){this.run=e,this.xs=D(e.source.length);let i=1.12*Math.max(...e.source,...e.target);this.chart=new z(t,e.glossary,s,n,[0,1],[0,i]);let o=c=>this.chart.add("g",{class:c},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=o("part-alpha"),this.known=o("part-known"),this.truth=o("truth-only");let l=!e.x||e.x.every((c,h)=>!h||c>e.x[h-1])?["shares","mean","spread"]:["shares"];this.flagged=l.map(c=>e.facts.find(h=>h.kind===c)).find(Boolean),this.others=e.facts.filter(c=>c!==this.flagged&&c.row),this.poles=[],this.drawKnown(),this.drawSource()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(C(t,0,1));let s=e.findIndex(o=>o>t),n=C(s<0?1/0:s,1,e.length-1),i=(t-e[n-1])/(e[n]-e[n-1]);return this.chart.x(C((n-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:n}=this;if(!this.run.groups.length)return s.trace([0,...n,1],[0,...t,0]);let i=.36*e/n.length;return t.map((o,a)=>s.box(n[a],0,n[a]+i,o)).join("")}name(t,e,s,n,i){let{chart:o,xs:a}=this,{type:l,em:c}=o,h=o.x(a[e.indexOf(Math.max(...e))]),d=l.measure(t,"strong")/2+.4*c,p=[o.left,...[...this.poles].sort((b,y)=>b-y),o.right],[u]=p.slice(1).flatMap((b,y)=>b-p[y]<2*d?[]:C(h,p[y]+d,b-d)).sort((b,y)=>Math.abs(b-h)-Math.abs(y-h));if(u!==void 0&&!this.run.groups.length){let[b]=l.fit([t],{width:2*d,kind:"strong"});o.label(b,u,o.bottom-i*c,{colour:s,layer:n});return}let f=l.linesIn(o.height)-this.others.length-1,m=i>1?1:C(f,1,4),[g]=l.fit([t],{width:o.left-.4*c,lines:m,kind:"strong"}),w=o.bottom-(i>1?.5:1.8)*c;o.label(g,0,w,{anchor:"start",grow:"up",colour:s,layer:n})}drawSource(){let{chart:t,run:e}=this,{source:s,target:n}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline(),this.name(P(e.story.source),e.source,s,t.front,.8);let i=this.outline(e.target,1);t.add("path",{d:i,stroke:n,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:t,run:e,flagged:s,known:n}=this,i=t.em,o=t.top-1.25*i,a=(w,b,y)=>t.add("path",{d:`M${w} ${b}V${y}l${i} ${.4*i}L${w} ${y+.8*i}`,class:"flag"},n),l={kind:"strong known",layer:n,anchor:"start"};if(!s)return;let c=`${s.blurred?"a noisy gauge of ":""}${s.name}`;if(s.kind==="shares"){let w=.36*t.width/this.xs.length;e.target.forEach((b,y)=>{let[E,R]=[t.x(this.xs[y]),t.y(b)];t.add("path",{d:`M${E} ${R}h${w}`,class:"flag"},n),w>1.2*i&&a(E+w,R,R-1.1*i)}),this.say([`Known: ${c} in ${e.story.target}`,`Known: ${c}`,"Known mix"],t.left,o+.3*i,l);return}let{text:h,places:d}=Dt(e.story,s.kind,s.known);this.poles=d.map(w=>this.place(w));for(let w of this.poles)a(w,t.bottom,o);let[p]=this.poles,u=[`Known: ${c} in ${e.story.target} is ${h}`,`Known: ${c} is ${h}`,`Known: ${s.kind} ${h}`,`Known: ${h}`],f=t.limit-p>Math.min(p+2*i,t.type.measure(u[0],"strong")+1.3*i),[m,g]=f?[p+1.3*i,"start"]:[p-.4*i,"end"];this.say(u,m,o+.4*i,{...l,anchor:g})}say(t,e,s,n){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,o=n.anchor==="end"?e:i-e;this.chart.phrase(t,e,s,{...n,width:o})}offer(t){let{chart:e,run:s}=this,n=!s.groups.length;for(let[i,o]of[["source",-1],["target",1]]){let l={xs:s.knots.x.map(h=>h+(n?0:.18*o/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:n},c={id:i,name:P(s.story[i]),colour:s.colours[i],...l};ut(e,c,t,i==="target"?this.truth:e.front)}}reweight(t,e){let{chart:s,run:n,flagged:i,moving:o}=this,{em:a}=s,l=n.shares(t,e),c=n.groups.length?l.map(R=>R*l.length):e.map((R,L)=>R*n.source[L]),h=this.outline(c,1),d=e.some(R=>Math.abs(R-1)>.02),p=d||n.groups.length,u=p?n.colours.target:n.colours.source;if(this.shape.replaceChildren(p?M("path",{d:h,class:"crowd",style:`color:${u}`}):""),o.replaceChildren(),p&&this.name("Reweighted",c,u,o,2),this.others.forEach(({kind:R,name:L,row:O,known:x},k)=>{let[S,$]=[x,K(O,l)].map(T=>Dt(n.story,R,T).text),A=[`Known ${L}: ${S}; reweighted: ${$}`,`${P(R)} ${S}; now ${$}`];this.say(A,0,s.top+(.6+1.1*k)*a,{anchor:"start",layer:o})}),!i?.row)return;let{text:f,places:m}=Dt(n.story,i.kind,K(i.row,l));for(let R of m){let L=`M${this.place(R)} ${s.bottom}l${.5*a} ${.95*a}h${-a}Z`;s.add("path",{d:L,fill:u},o)}let g=this.place(m[0]),w=[`${d?"Reweighted ":"Sampled "}${i.name}: ${f}`,`${P(i.kind)}: ${f}`],b=g>Math.min(s.type.measure(w[0],"strong")+a,s.right/2),[y,E]=b?[g-.7*a,"end"]:[g+.7*a,"start"];this.say(w,y,s.bottom+.7*a,{anchor:E,colour:u,layer:o,kind:"strong reweighted"})}};var Zs=700,Js=44,Qs=27,Mt=class{constructor(t){this.pen=t,this.node=v("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.build()),this.observer.observe(this.node)}measured(){return String([this.node.clientWidth,this.node.clientHeight,Rt(this.node)])}load(t,e){(e||t.guess.dimension!==this.run?.guess.dimension)&&(this.alpha=null),this.run=t,this.size=null}show(t,e){let{run:s}=this,n=s.frames[t],i=this.alpha&&t===this.index;this.index=t,this.alpha??=n.fitted??s.guess.start,this.size?this.showRound():this.build();let o=!s.isPossible(n,this.alpha)&&n.fitted,a=e??(t?o:!i&&s.guess.start);a&&this.glide(a)}build(){if(this.pen?.busy||!this.alpha||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[n,i,o]=[e.clientWidth,e.clientHeight,Rt(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let l=M("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),e.replaceChildren(l);let c=new z(l,t.glossary,o,{left:0,top:0,right:n,bottom:i}),[h,d]=[n>Js*o,t.guess.dimension===2],{type:p}=c,u={left:n*(h?.72:.73),right:n},f=u.left-(h?1.2:.5)*o,m=i>Qs*o?3:2,g=p.leading("tick"),w=T=>{let I=i-(d?0:4.5*o)-1.5*o-T*g,_=Math.max((d?.42:.36)*I,4*o),B={easy:.16*n,most:.27*n},Y=De(p,t,I-_-1.6*o,B)+.4*o,We=p.columnFor([P(t.story.context)],{...B,easy:0,height:2*g,kind:"tick strong"}),Gt=Math.max(Y,We+.9*o,(h||t.groups.length?6.8:4.4)*o),Ue=rt(p,t.groups,f-Gt,m).rows;return{left:Gt,base:_,floor:I,axis:Ue}},b=h?1:2,y=w(m-1+b).axis,{left:E,base:R,floor:L}=w(y-1+b),O={left:E,right:f,top:R+1.6*o,bottom:L},x=h||d?f:n;this.populations=new vt(l,t,o,{left:E,right:f,limit:x,top:1.5*o,bottom:R}),this.lanes=new kt(l,t,o,O,u,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:y}),this.legend=c.add("g",{},c.front),this.place={page:c,roomy:h,...O,bars:u,below:L+.85*o+y*g};let k=T=>this.slide(T),S={left:E+(h?1:.4)*o,right:n-.7*o,top:i-2.35*o,bottom:i-1.5*o},$=R-this.drawHeadings(R),A={left:u.left,right:n-2,top:1.4*o,bottom:$-1.2*o};this.guess=d?new yt(l,t,o,A,k):new xt(l,t,o,S,k),h&&!d&&this.drawKey($),s&&this.populations.offer(s),this.showRound(),s&&(s.repainting=!1),a&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>l.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:n,scale:i}=this.run.units,[o,a]=[P(n),i<0?" (lower is better)":""],l=[o+a,o+(a&&" ↓")],c={width:s.right-s.left,kind:"strong"},h=u=>{let f=e.type.phrase(u.slice(0,-1),c);return f.loss?e.type.phrase(u,{...c,lines:2}):f},d=[`${o}, estimated for this α${a}`,`${o}${a||", for this α"}`,...l],p=Object.entries({"part-alpha":d,"before-alpha":l}).map(([u,f])=>{let m=h(f),g={anchor:"start",grow:"up",kind:`strong ${u}`};return e.label(m,s.left,t+.95*e.em,g),m});return Math.max(...p.map(({height:u})=>u))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:n,known:i,colours:o}=this.run,{em:a,type:l}=e,c=[["●",o.source,""],["⚑",null,"part-known"],["▲",o.target,"part-alpha"]],h=[`Samples come only from ${n.source}.`,`All we know of ${n.target} is its ${i}.`],d=[[...h,"α reweights the samples to match it. We assume that one α is exactly right."],[...h,"α reweights the samples to match it."]],p={width:s.right-s.left-1.2*a,lines:1/0},u=g=>g.reduce((w,{height:b})=>w-b,t-.2*a),f=d.flatMap(g=>[_t,it].map(w=>l.setAt(g,p,w))).find(g=>u(g)>=0),m=.6*a;f?.forEach((g,w)=>{let[b,y,E]=c[w],R={anchor:"start",layer:e.add("g",{class:E},e.front)};e.text(b,s.left,m,{...R,colour:y,size:g.size}),e.label({...g,prose:!0},s.left+1.2*a,m,{...R,grow:"down"}),m+=g.height+Math.min(u(f)/3,.5*a)})}drawLegend(t){let{run:e,legend:s}=this,{page:n,roomy:i,left:o,below:a}=this.place,l=Math.max(t.t,1),c=e.dots.reduce((w,[b])=>w+b.filter(y=>y<=l).length,0),h=e.yesNo&&Me(e.units)?"rewarded":e.units.name,d=e.yesNo?[`${h}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${h}`,"height: outcome"],p=d.map(w=>`${w}  ·  bigger dots count more`),u=[`showing a random ${c} of ${t.pulls} outcomes`,`${c} of ${t.pulls} shown`],f=p.flatMap(w=>u.map(b=>`${w}  ·  ${b}`)),m="dashed: true curves",g=n.right-o-(i?n.type.measure(m,"tick")+n.em:0);s.replaceChildren(),(i?[f]:[u,[p[0],d[0],p[1]]]).forEach((w,b)=>{let y=b?0:o,E={anchor:"start",kind:"tick legend",layer:s,width:g+o-y};n.phrase(w,y,a+b*n.type.leading("tick"),E)}),i&&n.text(m,n.right,a,{anchor:"end",kind:"tick truth-only",layer:s})}showRound(){this.guess.showRound(this.index),this.drawLegend(this.run.frames[this.index]),this.reweight()}reweight(){if(!this.size)return;let[t,e]=[this.run.frames[this.index],this.run.weights(this.alpha)];this.populations.reweight(t,e),this.lanes.reweight(this.index,e),this.guess.point(this.alpha,t)}slide(t){this.halt(),this.alpha=t,this.reweight()}glide(t){this.halt();let[e,s]=[this.alpha,performance.now()];if(!Ft(e,t))return;let n=matchMedia("(prefers-reduced-motion)").matches,i=()=>{let o=n?1:Math.min((performance.now()-s)/Zs,1),a=o*o*(3-2*o);this.heading=o<1&&t,this.slide(o<1?e.map((l,c)=>l+(t[c]-l)*a):t),o<1&&(this.animation=requestAnimationFrame(i))};i()}settle(){let t=this.heading;this.halt(),t&&this.slide(t)}halt(){cancelAnimationFrame(this.animation),this.heading=!1}destroy(){this.halt(),this.observer.disconnect()}};var tn=24,St=class{constructor(t,e){this.picture=new Mt(t),this.title=v("div",{class:"title"}),this.winner=v("p",{class:"chip winner truth-only"}),this.difficulty=v("p",{class:"chip difficulty"}),this.caption=v("span",{"aria-live":"polite"}),this.figures=v("div",{class:"figures",hidden:""}),this.opener=N({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.sentence=v("div",{class:"sentence"},this.caption,this.opener,this.figures);let s=v("header",{},this.title,this.winner,this.difficulty);this.node=v("section",{class:"side"},s,this.picture.node,this.sentence)}load(t,e,s){this.run=t;let{story:n,algorithm:i,promise:o,glossary:a}=t,l=h=>F(h,a),c=[!e&&n.note,!e&&i,o].filter(Boolean).join(" · ");this.title.replaceChildren(e?v("h2",{},`${e}: ${i}`):v("h1",{},...l(n.question)),v("p",{class:"promise"},...l(c))),this.showStanding(t.standing),this.picture.load(t,s)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:n,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(v("small",{},"Difficulty"),v("b",{},...F(`H_ν ${t}`,n))),this.winner.classList.toggle("wordy",s.length>tn),this.winner.replaceChildren(v("small",{},`Best for ${i.target}`),v("b",{},s))}say(t,e=""){this.sentence.className=`sentence ${e}`,this.caption.replaceChildren(...F(t,this.run.glossary))}show(t,e){let{frames:s,verdict:n}=this.run,i=t>=s.length&&!(this.step>=s.length);this.step=t;let o=Math.min(t,s.length-1);this.picture.show(o,e??(i?s[o].fitted:void 0)),t<s.length?this.say(s[o].caption):this.say(n.caption,`verdict ${n.tone}`)}showFigures(t){let{frames:e,verdict:s,standing:n,glossary:i}=this.run,o=e[Math.min(this.step,e.length-1)],a=[this.step<e.length?o.exact:s.exact,o.t&&`So far: ${o.pulls} arm pulls, which the dots are drawn from, and ${o.contexts} bare contexts.`,`H_ν ${n.difficulty}. ${n.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Le}.`],l=c=>v("p",{},...F(c,i));this.figures.replaceChildren(...a.filter(Boolean).map(l))}};var Be=`.stage {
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
`;var Ge="bai-lab.toured";function He(){try{return localStorage}catch{return{}}}var $t=class{constructor(t){this.visit=t,this.invitation=N({},()=>this.go(0)),this.count=v("b"),this.text=v("span",{"aria-live":"polite"}),this.back=N({},()=>this.go(this.at-1),"Back"),this.next=N({class:"primary"},()=>this.go(this.at+1));let e=N({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=v("div",{class:"buttons"},this.back,this.next,e);this.node=v("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=n=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[n.key];i!==void 0&&(n.preventDefault(),this.go(i))},this.invite()}invite(){let t=!He()[Ge];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t){this.run=t,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:n}=this.run,i=s[t]??null;this.at=t,this.node.hidden=!i,He()[Ge]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),i&&(this.count.textContent=`${t+1}/${s.length}`,this.text.replaceChildren(...F(i.text,n)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done")}};function sn(r){let t=r.flatMap(n=>n.frames),e=new Map(t.map(n=>[n.samples,n.spent])),s="";return[...e.keys()].sort((n,i)=>n-i).map(n=>{let i=r.map(c=>c.frames.findLastIndex(h=>h.samples<=n)),o=String(r.map((c,h)=>c.frames[i[h]].alive)),a=o!==s;s=o;let l=i.map((c,h)=>c+(c===r[h].frames.length-1));return{label:n?`${e.get(n)} samples`:"Ready",eventful:a,places:l}})}var Bt=class{constructor(t){this.root=t.appendChild(v("div",{class:"lab"})),this.transport=new gt(this.root,o=>this.show(o)),this.tour=new $t(o=>this.visit(o)),this.bound=new dt(()=>this.showFigures()),this.pen=new pt(o=>this.preview(o)),this.sides=[],this.truthButton=N({},()=>this.reveal(!this.truthShown)),this.pinButton=N({},()=>this.send("pin",!this.data.comparison));let e=N({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(v("div",{class:"tools"},...s)),this.comparison=v("p",{class:"comparison","aria-live":"polite"}),this.row=v("div",{class:"sides"});let n=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(v("div",{class:"stage"},...n));let i=new st(this.stage,this.transport,{title:()=>this.now.run.story.question,settle:()=>{for(let o of this.sides)o.picture.settle()}});e.before(i.node),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let o of this.ancestors())this.observer.observe(o)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>e("drawn",i),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...F(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let a of this.sides)a.picture.destroy();let o=a=>s&&a===e.length-1?this.pen:null;this.sides=e.map((a,l)=>new St(o(l),()=>this.showFigures())),this.row.replaceChildren(...this.sides.map(a=>a.node))}let n=e.length>1;this.stage.classList.toggle("pair",n),this.tour.invitation.hidden=n,n&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((o,a)=>{let l=o.run?.json===e[a]?o.run:new wt(e[a]);o.load(l,n&&["Pinned","Now"][a],t)});let i=this.sides.map(o=>o.run);this.transport.load(n?sn(i):Pe(i[0].frames),this.data),this.tour.load(this.now.run)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,n)=>{s.show(e?.[n]??t,this.goal)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.truthButton.textContent=this.truthShown?"Hide the truth":"Show the truth",this.truthButton.title=this.data.live?"The truth is dashed. Drag it to change it.":""}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){let{frames:e,guess:s}=this.now.run,n=e[Math.min(t?.frame||1,e.length-1)];this.idea=t?.idea,this.goal=t?.fitted&&n.fitted||s.start,this.truthAsked=void 0,this.transport.seek(t?.frame??0),this.goal=void 0}preview({standing:t,refusal:e}){this.reveal(!0),t&&this.now.showStanding(t),this.now.say(e??"Let go to run it again.",e?"problem":"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},nn=Ce(Bt,Te,fe,Be);export{nn as default};
