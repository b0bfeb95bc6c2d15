// Built by scripts/bundle. Do not edit.
var De="http://www.w3.org/2000/svg";function Ft(r,t,e){for(let[s,n]of Object.entries(t))n!=null&&r.setAttribute(s,n);return r.append(...e.filter(s=>s!=null)),r}function y(r,t={},...e){return Ft(document.createElement(r),t,e)}function $(r,t={},...e){return Ft(document.createElementNS(De,r),t,e)}function A(r,t,...e){return Object.assign(y("button",r,...e),{onclick:t})}function z(r){let[t]=r.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?r.charAt(0).toUpperCase()+r.slice(1):r}var yt=new WeakMap;function Dt(r,t){if(!yt.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));yt.set(t,new RegExp(`(${e.join("|")})`))}return r.split(yt.get(t))}function P(r,t){return Dt(r,t).map((e,s)=>{if(s%2===0)return e;let[n,i]=e.split("_");return y("abbr",{title:t[e]},n,i&&y("sub",{},i))})}function Bt(r,t){return Dt(r,t).map((e,s)=>{if(s%2===0)return e;let[n,i]=e.split("_"),o=i&&$("tspan",{class:"subscript"},i);return $("tspan",{class:"symbol"},$("title",{},t[e]),n,o)})}function Y(r){return Number.parseFloat(getComputedStyle(r).fontSize)}var Be=6e4;function V(r,t){let e=URL.createObjectURL(r);y("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Be)}var Ge=3200;function Gt(r){return new Blob([new XMLSerializer().serializeToString(r)],{type:"image/svg+xml"})}async function vt(r,t){let e=y("img",{src:URL.createObjectURL(Gt(r))});await e.decode();let s=t/Math.max(e.width,e.height),[n,i]=[e.width,e.height].map(a=>Math.round(s*a)),o=y("canvas",{width:n,height:i});return o.getContext("2d").drawImage(e,0,0,n,i),URL.revokeObjectURL(e.src),o}function kt(r){return(r.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var He={SVG:Gt,PNG:async r=>{let t=await vt(r,Ge);return new Promise(e=>t.toBlob(e))}};function Ht(r,t){let e=Object.entries(He).map(([s,n])=>{let i=`Save as ${s}`;return A({"aria-label":i,title:i},async()=>V(await n(r()),`${kt(t())}.${s.toLowerCase()}`),s)});return y("div",{class:"save","data-unsaved":""},...e)}var Wt=2400,Ue=720,We=3,Ke=3;async function Kt(r){let t=await vt(r,Wt),{width:e,height:s}=t,n=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let a=0,h=0;h<i.length;a++)a%4<3&&(i[h++]=n[a]);let o=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(o).blob()}}function Ut(r,t){return[`<<${r}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function qe({width:r,height:t,colours:e},s){let[n,i]=[r,t].map(h=>(h*Ue/Wt).toFixed(2)),o=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${r}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${n} ${i}]`,`/Contents ${s+1} 0 R${o}>>`],Ut("",`q ${n} 0 0 ${i} 0 0 cm /Picture Do Q`),Ut(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function qt(r){let t=r.map((l,c)=>We+Ke*c),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${r.length}/Kids[${t.map(l=>`${l} 0 R`).join(" ")}]>>`],...r.flatMap((l,c)=>qe(l,t[c]))].map((l,c)=>new Blob([`${c+1} 0 obj
`,...l,`
endobj
`])),s=new Blob([`%PDF-1.4
%éé
`]),n=s.size,i=e.map(({size:l})=>(n+=l,`${String(n-l).padStart(10,"0")} 00000 n 
`)),o=e.length+1,a=`xref
0 ${o}
0000000000 65535 f 
${i.join("")}`,h=`trailer
<</Size ${o}/Root 1 0 R>>
startxref
${n}
%%EOF
`;return new Blob([s,...e,a,h],{type:"application/pdf"})}var Ye=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Ve=["font-size","font-weight","font-style","text-anchor"],Xe=new Set(["none","normal","butt","miter","nonzero","start","400"]),Mt=new Map;function $t(r){if(!Mt.has(r)){let t=r.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=r.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Mt.set(r,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Mt.get(r)}function D(r,t,e=1){if(t==="none"||t.startsWith("url("))return{[r]:t};let[s,n,i,o]=$t(t),a=o*e;return{[r]:`rgb(${s},${n},${i})`,[`${r.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}}function Yt(r,t){let e=t.map(s=>[s,r.getPropertyValue(s)]);return Object.fromEntries(e.filter(([,s])=>s&&!Xe.has(s)))}function X(r){let t=r.textDecorationLine.includes("line-through");return{...Yt(r,Ve),"text-decoration":t?"line-through":null}}function Vt(r){return{...Yt(r,Ye),"shape-rendering":r.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...D("fill",r.fill,r.fillOpacity),...D("stroke",r.stroke,r.strokeOpacity)}}var St=.33,Xt=.12,Ze=1;function Et(r,t){return r.setAttribute("textLength",t.toFixed(1)),r.setAttribute("lengthAdjust","spacingAndGlyphs"),r}function Rt(r){return r.nodeType===Node.TEXT_NODE?!0:r instanceof HTMLElement&&getComputedStyle(r).display==="inline"}function Zt(r){if(r.nodeType!==Node.TEXT_NODE)return[...r.childNodes].flatMap(Zt);let t=getComputedStyle(r.parentElement),e=Number.parseFloat(t.fontSize),s={...X(t),...D("fill",t.color)},n=new Range;return[...r.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:i,index:o})=>{n.setStart(r,o),n.setEnd(r,o+i.length);let{left:a,right:h,top:l,height:c}=n.getBoundingClientRect();return c?{text:i,left:a,right:h,y:l+c/2+St*e,em:e,look:s}:[]})}function Jt(r){let t=[],e;for(let s of r.flatMap(Zt)){let n=(s.left-e?.right)/s.em,i=n>-Xt&&n<Ze;i||t.push({left:s.left,text:$("text",{x:s.left,y:s.y})});let o=Object.assign(t.at(-1),{right:s.right});i&&n>Xt&&o.text.lastChild.append(" "),(!i||s.look!==e.look)&&o.text.append($("tspan",{...s.look,dy:i?s.y-e.y:null})),o.text.lastChild.append(s.text),e=s}return t.map(({text:s,left:n,right:i})=>Et(s,i-n))}var Qt="#1b2330",Je='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',Qe="button, input, select, title, style, [data-unsaved]",te="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",ts=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,Ot=16;function ee(r,t){return!r.matches(Qe)&&t.display!=="none"&&t.opacity!=="0"}function se(r){if(r.nodeType===Node.TEXT_NODE)return r.data;if(!(r instanceof SVGElement))return null;let t=getComputedStyle(r),e=r.closest("defs, clipPath");if(!e&&(!ee(r,t)||t.visibility==="hidden"))return null;let s=[...r.childNodes].map(se),n=r.matches(te)?{opacity:t.opacity}:Vt(t),i=$(r.localName,{},...s);for(let{name:a,namespaceURI:h,value:l}of r.attributes)ts.test(a)||i.setAttributeNS(h,a,l);if(r.matches("stop")&&Object.assign(n,D("stop-color",t.stopColor)),r.matches("text, tspan")&&Object.assign(n,X(t)),r.matches("circle")&&t.r&&(n.r=Number.parseFloat(t.r)),r.matches("image")&&(n.style="image-rendering:pixelated"),t.transform!=="none"&&!r.matches("svg")&&!e){let a=r.parentNode.getScreenCTM().inverse().multiply(r.getScreenCTM());n.transform=`matrix(${[..."abcdef"].map(h=>a[h])})`}n.opacity==="1"&&(n.opacity=null);for(let[a,h]of Object.entries(n))h===null?i.removeAttribute(a):i.setAttribute(a,h);return r.matches("tspan.subscript")&&i.setAttribute("baseline-shift","sub"),r.matches("text")&&es(r,i,t),t.paintOrder.startsWith("stroke")&&!r.matches(`tspan, ${te}`)?ss(i):i}function es(r,t,e){if(!r.querySelector("tspan[x]")&&t.textContent&&Et(t,r.getComputedTextLength()),/central|middle/.test(e.dominantBaseline)){let n=`translate(0 ${St*Number.parseFloat(e.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${n}`),t.removeAttribute("dominant-baseline")}}function ss(r){let t=r.cloneNode(!0);for(let e of[r,...r.querySelectorAll("*")])e.setAttribute("stroke","none");return $("g",{},t,r)}function ne(r){let t=[...r.childNodes];return[...t.filter(e=>!Rt(e)).flatMap(ns),...Jt(t.filter(Rt))]}function ns(r){if(!(r instanceof Element))return[];let t=getComputedStyle(r);if(!ee(r,t)||t.visibility==="hidden")return[];let{x:e,y:s,width:n,height:i}=r.getBoundingClientRect(),o={x:e,y:s,width:n,height:i};if(r instanceof SVGElement){let l=se(r);for(let[c,d]of Object.entries({...o,overflow:"visible"}))l.setAttribute(c,d);return[l]}if(t.overflow==="hidden"&&n<=1)return[];let a={...o,rx:Math.min(Number.parseFloat(t.borderRadius)||0,i/2)},h=[...$t(t.backgroundColor)[3]?[$("rect",{...a,...D("fill",t.backgroundColor)})]:[],...ne(r)];return t.opacity==="1"?h:[$("g",{opacity:t.opacity},...h)]}function os(r,t){let e=r.style.cssText;r.style.cssText+=`;color-scheme:light;color:${Qt};--st-text-color:${Qt};
    --st-background-color:#fff;--st-primary-color:#0067a5`;try{for(let s of r.getAnimations({subtree:!0}))s instanceof CSSTransition&&s.finish();return t()}finally{r.style.cssText=e}}function oe(r){return os(r.closest(".lab")??r,()=>{let t=r.getBoundingClientRect(),[e,s]=[t.x-Ot,t.y-Ot],[n,i]=[t.width,t.height].map(a=>Math.ceil(a+2*Ot)),o=ne(r);return $("svg",{width:n,height:i,viewBox:`0 0 ${n} ${i}`,"font-family":Je},$("rect",{width:n,height:i,fill:"#fff"}),$("g",{transform:`translate(${-e} ${-s})`},...o))})}var Z=class{constructor(t,e,{title:s,settle:n}){Object.assign(this,{element:t,transport:e,title:s,settle:n});let i="Save as PDF, a page per round";this.choices=Ht(()=>this.take(),s),this.pdf=A({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=A({},()=>this.open(this.choices.hidden),"Save"),this.node=y("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),oe(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},n]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),n.push(await Kt(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),V(qt(n),`${kt(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};var ie=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var re="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",rs="[、。，．：；！？）」』】ー々]*",as=new RegExp(`(?:[（「『【]?[${re}]\\p{M}*${rs}|[-/_]*[^\\s/_${re}-]+[-/_]*|\\S+)\\s*`,"gu"),ls=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),hs=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function At(r){return[...r.match(as)??[]]}function ae(r,t){let e=0;for(;e<r.length&&t(r.slice(0,e+1).join(""));)e++;return e}function Ct(r,{width:t,lines:e,measure:s}){let n=d=>p=>s(p.trim()+d)<=t,i=[...r],o=[],[a,h]=["",0];for(;i.length&&o.length<e;){if(n("")(i.join("")))return{lines:[...o,i.join("").trim()],shown:r.join(""),loss:h,cut:!1};let d=o.length===e-1,p=d?"…":"",m=i.splice(0,ae(i,n(p))).join("");if(!m){let u=[...i[0].trim().match(ls)??[]];p||="-";let w=Math.min(ae(u,n(p)),u.length-2);if(w<6)break;m=u.slice(0,w).join(""),i[0]=i[0].slice(m.length),h=1}a+=m,o.push(m.trim()+(d?"":p))}if(!i.length)return{lines:o,shown:a,loss:h,cut:!1};let l=(o.pop()??"").replace(/[\s,;:/_–-]+$/,""),c=hs.test(l)?"…‏":"…";return{lines:[...o,l+c],shown:a,loss:l?2:3,cut:!0}}function le(r){let t=(s,n)=>r.some(i=>i[n]?.trim()!==s.trim()),e=r[0].findIndex(t);return e<0?r[0].length:e}function he(r){let t=r.map(At),e=Math.min(le(t),...t.map(n=>n.length-1)),s=t.map(n=>n.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function ce(r,t){let e=[...new Set(r)],s=e.map(l=>At(l.trim())),n=s.map(l=>Ct(l,t)),i=(l,c,d)=>{s[l]=c;let p=Ct(c,t);n[l]={...p,loss:Math.max(p.loss,d)}},o=[...e.keys()];for(let l of o)for(;n[l].cut;){let c=n[l].shown||(s[l][0]??""),d=o.filter(u=>s[u].join("").startsWith(c.trim())),p=d.length>1?le(d.map(u=>s[u])):0,m=d.filter(u=>p&&s[u].length>p);for(let u of m)i(u,s[u].slice(p),2);if(!m.includes(l))break}let a=()=>n.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),h=()=>a().flatMap((l,c,d)=>(!l||d.indexOf(l)!==d.lastIndexOf(l))&&d.length>1&&n[c].loss>=2?c:[]);for(let l of h())i(l,[`${l+1}. `,...s[l]],3);for(let l of h())n[l].lines=[`#${l+1}`];return r.map(l=>{let{lines:c,loss:d}=n[e.indexOf(l)];return{name:l,lines:c,loss:d}})}function de(r,t,e){let s=0;for(let n of r.map(At)){let i=a=>!Ct(n,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let o=e(n.join("").trim());for(;t>1&&o-s>1;){let a=(s+o)/2;i(a)?o=a:s=a}s=o}return Math.ceil(s+.01)}var pe={tick:.85,small:.87,level:1},Lt=.92,Tt=.76,ds=1.14,ue=document.createElement("canvas").getContext("2d"),me="";function B(r){return pe[r.split(" ").find(t=>t in pe)??""]??Lt}function Q(r){return Math.max(0,...r.map(({loss:t})=>t))}var J=class r{static known=new WeakMap;static of(t){let e=r.known.get(t)??new r(t);return r.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=B(e)){let n=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`;return n!==me&&(ue.font=me=n),ue.measureText(t).width}leading(t="",e=B(t)){return ds*e*this.em}linesIn(t,e="",s=B(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return de(t,e,n=>this.measure(n,s))}columnFor(t,{easy:e,most:s,height:n,kind:i=""}){let o=this.widthFor(t,this.linesIn(n,i),i);return Math.min(Math.max(o,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:n,kind:i=""},o){let a=l=>this.measure(l,i,o),h={width:e,lines:n??this.linesIn(s??0,i,o),measure:a};return ce(t,h).map(l=>({...l,kind:i,size:o,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,o)}))}fit(t,e){let s=this.setAt(t,e,B(e.kind??""));if(!Q(s))return s;let n=this.setAt(t,e,Tt),i=o=>o.reduce((a,h)=>a+h.loss,0);return i(n)<i(s)?n:s}phrase(t,e){let s=B(e.kind??"");for(let n of t){let[i]=this.setAt([n],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var us="tick",fe=.45,ms=4.5;function fs(r,t){let e=r.map(h=>h.split(", ")),s=e[0].length,n=e.some((h,l)=>h[0]===e[l-1]?.[0]),o=s<=t&&n&&e.every(h=>h.length===s)?e:r.map(h=>[h]);return o[0].map((h,l)=>{let c=p=>o[p]?.slice(0,l+1).join(", "),d=[...r.keys()].filter(p=>c(p)!==c(p-1));return d.map((p,m)=>({name:o[p][l],from:p,to:d[m+1]??r.length}))}).reverse()}function gs(r,t,e,s,n){let i=e*Math.min(...t.map(({from:u,to:w})=>w-u)),o=e*t[t.length-1].to,a=t.map(({name:u})=>u),{opening:h,rests:l}=he(a),c=(u,w,g)=>{let b=Math.min(w*g*i-1.01*fe*r.em,o),f=Math.floor(s/w),x=r.fit(u,{width:b,lines:f,kind:us}),k=Math.max(...x.map((v,R)=>R%g?1:v.lines.length)),S=t.map((v,R)=>({...v,label:{...x[R],name:v.name}})).filter((v,R)=>R%g===0).map((v,R)=>{let[L,T]=[e*(v.from+v.to)/2,v.label.width/2],N=Math.min(Math.max(L,T),o-T);return{...v,x:N,row:R%w*k}}),E=S.slice(w).some(({x:v,label:R},L)=>{let T=S[L];return v-T.x<(R.width+T.label.width+fe*r.em)/2}),M=Q(x)===2&&b<ms*r.em||E?3:Q(x);return{placed:S,rows:w*k,loss:M,title:u===a?"":h}},d=h?n?[l]:[a,l]:[a],p=[1,2,3].filter(u=>u<=Math.min(s,t.length)),m=null;for(let u of d)for(let w of p){let g=c(u,w,1);if(!g.loss)return g;(!m||g.loss<m.loss)&&(m=g)}for(let u=2;!m||m.loss===3&&u<=t.length;)m=c(d[d.length-1],1,u),u=Math.ceil(1.25*u);return m}function tt(r,t,e,s){let n=t.length?fs(t,s):[],i=0;return{tiers:n.map((a,h)=>{let l=s-i-(n.length-1-h),c={...gs(r,a,e/t.length,l,n.length>1),row:i};return i+=c.rows,c}),rows:Math.max(i,1)}}var ge=new Map;function et(r,t){let e=JSON.stringify(t),s=ge.get(e)??new Intl.NumberFormat("en",t);ge.set(e,s);let n=s.format(r);return n.replace("-",/[1-9]/.test(n)?"−":"")}function U(r){return Math.floor(Math.log10(Math.abs(r)))}function st(r,t){let e=Math.abs(r);if(e<1e-12*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[n,i]=r.toExponential(1).split("e"),o=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${et(Number(n),{})}×10${o}`}let s=3+Math.min(Math.max(U(r)-U(t),0),12);return et(r,{maximumSignificantDigits:Math.max(s,U(r)+1)})}function nt({low:r,high:t},e){let s=r+(t-r)*e,n=st(s,t-r);return Math.abs(s)<1e4?n.replace(",",""):n}function we({zero:r,scale:t,decimals:e,suffix:s},n){let i={minimumFractionDigits:e,maximumFractionDigits:e};return et(r+t*n,i)+s}function be({name:r}){return r==="reward"}function xe(r,t=""){let e=Math.max(...r.map(Math.abs)),s=r.length>1?Math.abs(r[1]-r[0]):e,n=Math.min(Math.max(U(e)-U(1.001*s),0)+1||1,15),i={maximumSignificantDigits:n,notation:e>=1e5&&n<=3?"compact":"standard",useGrouping:e>=1e4},o=a=>e<1e-4&&n<=2?st(a,s):et(a,i);return r.map(a=>o(a)+(t==="%"?t:""))}function O(r,t,e){return Math.min(Math.max(r,t),e)}function Nt(r){let t=r.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function j(r){return Array.from({length:r},(t,e)=>(e+.5)/r)}function ws(r){return`color-mix(in srgb, ${r} 72%, var(--st-text-color))`}function bs(r,t,e){let[s,n]=Nt([r,t]),i=10**Math.floor(Math.log10((n-s)/e)),o=[1,2,5,10].map(l=>l*i).find(l=>(n-s)/l<=e),a=Math.ceil(s/o-1e-9),h=Math.floor(n/o+1e-9)-a+1;return Array.from({length:h},(l,c)=>(a+c)*o+0)}function ye(r,t,{zero:e=0,scale:s=1,symbol:n}={}){let i=bs(...r.map(o=>e+s*o),t);return xe(i,n).map((o,a)=>({value:(i[a]-e)/s,text:o}))}var I=class{constructor(t,e,s,n,i,o){Object.assign(this,n,{glossary:e,em:s,xRange:i,yRange:o}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:h,width:l,height:c}=this;this.back=$("g"),this.marks=$("svg",{x:a,y:h,width:l,height:c,viewBox:`${a} ${h} ${l} ${c}`}),this.front=$("g"),t.append(this.back,this.marks,this.front),this.type=J.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*O((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*O((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),n=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,o=([a,h],l)=>a+(h-a)*l;return[o(this.xRange,n),o(this.yRange,i)]}trace(t,e){let s=(i,o)=>`${this.x(t[o]).toFixed(1)} ${this.y(i).toFixed(1)}`,n=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,o)=>i===null?"":n(o)+s(i,o)).join("")}add(t,e,s=this.marks,...n){return s.appendChild($(t,e,...n))}line(t,e,s,n=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${n}`})}area(t,e,s,n,i){let o=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:o,fill:n,opacity:i})}box(t,e,s,n){return`${this.trace([t,s,s,t],[e,e,n,n])}Z`}strip(t,e,s,n){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:n})}text(t,e,s,{anchor:n="middle",colour:i,kind:o="",layer:a=this.front,...h}={}){let{size:l=B(o),prose:c=!0}=h,d=`font-size:${l}em;${i?`fill:${ws(i)}`:""}`,p=c?Bt(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":n,class:o,style:d},a,...p)}label(t,e,s,{grow:n="both",layer:i=this.front,kind:o=t.kind,...a}={}){let{name:h,lines:l,size:c,height:d,prose:p=!1}=t,m=this.add("g",{class:"label"},i,$("title",{},h)),u=(l.length-1)*{down:0,both:.5,up:1}[n];return l.forEach((w,g)=>{let b=s+(g-u)*d/l.length;this.text(w,e,b,{...a,kind:o,size:c,prose:p,layer:m})}),m}phrase(t,e,s,{width:n,lines:i,kind:o,...a}){return this.label(this.type.phrase(t,{width:n,lines:i,kind:o}),e,s,a)}inside(t,e){return O(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let n=[];for(let{label:i,x:o,...a}of t){let h=this.inside(i,o),l=([c,{width:d,name:p}])=>p!==i.name&&Math.abs(c-h)>(d+i.width)/2+.5*this.em;i.width>this.width||!n.every(l)||(n.push([h,i]),this.label(i,h,e,{...a,layer:s}))}}labelColumn(t,e,s){let n=t[0]?.lines.length??1,i=Math.min(1.02*n*this.em,(this.height+this.em)/t.length),o=[...t].sort((h,l)=>h.y-l.y),a=o.map(h=>O(h.y,this.top,this.bottom));for(let h=1;h<a.length;h++)a[h]=Math.max(a[h],a[h-1]+i);for(let h=a.length-1;h>=0;h--)a[h]=Math.min(a[h],h===a.length-1?this.bottom:a[h+1]-i);o.forEach((h,l)=>{h.lines.forEach((c,d)=>{let p=a[l]+(d-(n-1)/2)*.95*this.em;this.text(c,e,p,{...h,anchor:s}).append($("title",{},h.hint))})})}xAxis(t,e){this.baseline();let s=({text:o})=>this.type.measure(o,"tick"),n=o=>ye(this.xRange,Math.max(2,this.width/o),e),i=Math.max(...n(3.4*this.em).map(s));for(let{value:o,text:a}of n(Math.max(3.4*this.em,i+this.em))){let h=s({text:a})/2-.4*this.em,l=Math.min(this.x(o),this.right-h);this.text(a,l,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption([t].flat(),1.7)}yAxis(t){let e=Math.max(2.6,this.height/(2*this.em));for(let{value:s,text:n}of ye(this.yRange,e,t)){let i=this.y(s);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),this.text(n,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e,s=this.width){let[n,i]=[this.left+this.width/2,this.bottom+e*this.em];this.phrase([t].flat(),n,i,{width:s,kind:"tick"})}contextAxis({groups:t,story:e},{titled:s=!1,rows:n=1}={}){let{em:i,type:o}=this,a=u=>this.bottom+.75*i+u*o.leading("tick"),h=(u,w,g)=>{let b={width:this.left-.9*i,lines:g,kind:"tick strong"},[f]=o.fit([z(u)],b);s&&this.label(f,0,a(w),{anchor:"start",grow:"down"})},l=tt(o,t,this.width,n),c=l.tiers.length>1&&l.tiers.every(u=>u.title);if(c||h(e.context,0,l.rows+1),s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}if(this.baseline(),l.tiers.forEach((u,w)=>{c&&h(u.title,u.row,u.rows);for(let g of u.placed)this.nameGroups(g,t.length,a,u,w)}),t.length)return;let d=[0,1].map(u=>nt(e,u));this.text(d[0],this.left,a(0),{kind:"tick",anchor:"start"}),this.text(d[1],this.right,a(0),{kind:"tick",anchor:"end"});let p=Math.max(...d.map(u=>o.measure(u,"tick"))),m={width:this.width-2*p-i,lines:n,kind:"tick",grow:"down"};this.phrase([e.context],this.x(.5),a(0),m)}nameGroups({label:t,from:e,to:s,x:n,row:i},o,a,h,l){let{em:c}=this,[d,p]=[this.x(e/o),this.x(s/o)],m=(d+p)/2,u=a(h.row+i)-.47*c,w=`M${m} ${this.bottom}V${i?a(0)-.4*c:u}`,g=l?`M${d+.2*c} ${u}H${p-.2*c}`:w;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+n,a(h.row+i),{grow:"down"})}};async function ve(r,t,e,s){let n=setTimeout(()=>s.abort(),4e3*(e+1));try{let i=JSON.stringify(t),o=await fetch(r,{method:"POST",body:i,signal:s.signal});return o.ok?await o.json():null}catch{return null}finally{clearTimeout(n)}}var ke=r=>new Promise(t=>setTimeout(t,r)),ot=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,n=new AbortController;this.asking=n;let i=await ve(this.wire,s,e,n);if(this.asking!==n||(e=i?0:e+1,i&&s===this.unanswered&&(this.unanswered=null),i?this.show(i):await ke(250),this.asking!==n))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},it=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await ke(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await ve(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},Me="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var xs=1.3,ys=.04,vs=3,rt=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new ot(t)})}};function at(r,t,e,s=r.front){let{floor:n=0,ceiling:i}=t,o=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(o.length/2),h=!1,l=r.add("path",{class:"line preview",stroke:t.colour},s),c=r.add("circle",{class:"handle",r:.35*r.em,stroke:t.colour},s),d=$("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});d.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),d.append($("title",{},`${t.name}: drag to reshape`)),s.append(d);function p(){d.setAttribute("d",r.trace(t.xs,o)),d.setAttribute("aria-valuenow",o[a].toFixed(2)),d.setAttribute("aria-valuemax",i.toFixed(2)),l.setAttribute("d",h?d.getAttribute("d"):""),c.setAttribute("cx",r.x(t.xs[a])),c.setAttribute("cy",r.y(o[a]))}function m(f){let x=O(f,n,i)-o[a];o.forEach((k,S)=>{let E=Math.exp(-(((S-a)/xs)**2)/2);o[S]=O(k+x*(t.smooth?E:S===a),n,i)}),h=e.busy=!0}function u(){e.busy=!1,h&&e.previews.cancel(),h&&e.commit({curve:t.id,heights:o}),h=!1}function w(f){let x=t.xs.map(k=>Math.abs(k-f));return x.indexOf(Math.min(...x))}let g=null,b=null;d.addEventListener("touchstart",f=>f.preventDefault(),{passive:!1}),d.onpointerdown=f=>{d.setPointerCapture(f.pointerId),g=f,b=r.locate(f)},d.onpointermove=f=>{let[x,k]=r.locate(f);if((g&&Math.hypot(f.clientX-g.clientX,f.clientY-g.clientY))>vs||g&&h){let[E,C]=[w(b[0]),w(x)],M=Math.max(Math.abs(C-E),1);for(let v=1;v<=M;v++)a=E+Math.sign(C-E)*v,m(b[1]+(k-b[1])*v/M);b=[x,k],e.previews.request({curve:t.id,heights:o})}a=w(x),p()},d.onlostpointercapture=()=>{g=null,u()},d.onkeydown=f=>{let x={ArrowLeft:-1,ArrowRight:1}[f.key],k={ArrowDown:-1,ArrowUp:1}[f.key];!x&&!k||(f.preventDefault(),x?a=O(a+x,0,o.length-1):m(o[a]+k*ys*(i-n)),e.focus={id:t.id,knot:a},p())},d.onkeyup=u,d.onpointerenter=()=>c.classList.add("near"),d.onpointerleave=()=>c.classList.remove("near"),d.onfocus=()=>{let f=d.matches(":focus-visible");c.classList.toggle("held",f),f&&(e.focus={id:t.id,knot:a})},d.onblur=()=>{c.classList.remove("held"),e.repainting||(e.focus=null),u()},p(),e.focus?.id===t.id&&d.focus({preventScroll:!0})}var $e=`.lab {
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
`;function Se(r,...t){let e=new WeakMap;return s=>{let n=s.parentElement;if(!e.has(n)){let a=n instanceof ShadowRoot?n:n.attachShadow({mode:"open"}),h=a.appendChild(y("style",{},$e,...t));e.set(n,{sheet:h,view:new r(a)})}let{sheet:i,view:o}=e.get(n);return o.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{o.destroy(),i.remove(),e.delete(n)}}}var Ee=`.transport {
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
`;var $s="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function Re(r,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=r},n=i=>{document[e]?.isConnected||s();let o=document[e]===r&&t[i.key];if(!o||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.($s);a&&!(r.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),o())};return r.addEventListener("pointerdown",s),r.addEventListener("focusin",s),document.addEventListener("keydown",n),()=>document.removeEventListener("keydown",n)}var Oe=1800,Ss=18e3,lt=[1,2,.5],Es={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},Ce=Symbol.for("bai-lab.step");function ht(r){return $("svg",{viewBox:"0 0 16 16","aria-hidden":!0},$("path",{d:Es[r]}))}var ct=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:lt[0]}),this.toggle=A({class:"play"},()=>this.playOrPause()),this.pace=A({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=y("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=y("span",{class:"counter"});let[s,n]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=y("div",{class:"transport"},this.toggle,A({"aria-label":"Step back"},s,ht("back")),A({"aria-label":"Step forward"},n,ht("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:n};this.stopListening=Re(t,i),this.pause()}load(t,{run:e,opening:s}){let n=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,o=!this.steps&&document[Ce];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||n&&!i?this.go(t.length-1):i?this.go(o?.run===this.run?o.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=O(t,0,this.steps.length-1),document[Ce]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(Oe,Ss/this.steps.length),s=this.steps[this.step].eventful?1.4*Oe:e;this.timer||this.toggle.replaceChildren(ht("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(ht("play"),"Play")}changeSpeed(){this.speed=lt[(lt.indexOf(this.speed)+1)%lt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function Ae(r){return[...r.map(({t:e,alive:s,line:n},i)=>({label:e?`Round ${e} of ${r.at(-1).t}`:"Ready",eventful:!!n||String(s)!==String(r[i-1]?.alive)})),{label:"Verdict"}]}function W(r,t){let e=0;for(let s=0;s<r.length;s++)e+=r[s]*t[s];return e}function Rs(r){let t=atob(r),e=new Uint8Array(t.length);for(let s=0;s<e.length;s++)e[s]=t.charCodeAt(s);return new Float32Array(e.buffer)}function It(r,t){return Math.hypot(...r.map((e,s)=>e-t[s]))}function Os({logs:r,source:t,ends:e,alphas:s,table:n},i){if(e)return e[0].map((c,d)=>c+i[0]*(e[1][d]-c));if(n){let c=s.map(d=>It(d,i));return n[c.reduce((d,p,m)=>p<c[d]?m:d,0)]}let o=r[0].slice(),a=o.length;for(let c=0;c<i.length;c++)for(let d=0;d<a;d++)o[d]+=i[c]*r[c+1][d];let h=Math.max(...o);for(let c=0;c<a;c++)o[c]=Math.exp(o[c]-h);let l=W(o,t);for(let c=0;c<a;c++)o[c]/=l;return o}var dt=class{constructor(t){Object.assign(this,JSON.parse(t),{json:t}),this.rows=this.rows.map(Rs)}weights(t){let{first:e,recipe:s}=this.guess;return e&&t.every(n=>n===0)?e:Os(s,t)}means(t,e){return t.arms?.map(s=>this.centre+W(this.rows[s],e))??null}shares(t,e){let s=this.rows[t.shares]??this.source.map(n=>n/e.length);return e.map((n,i)=>n*s[i])}leader(t,e){let s=this.means(t,e);return s?.indexOf(Math.max(...s))??null}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((n,i)=>i).filter(n=>e.alive[n]||s.alive[n])}isPossible(t,e){let s=n=>e.every((i,o)=>n[o]<=i&&i<=n[o+e.length]);return this.regions[t.region].some(s)}level(t){return we(this.units,t)}};var Cs={1:240,2:40},Le={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},As=120,Ls=26;function Te(r){let t=[];return r.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/r.length}),t.at(-1).to=(s+1)/r.length}),t}var pt=class{constructor(t,e,s,n,i){this.run=e,this.node=t.appendChild($("g",{class:"part-alpha"})),this.chart=new I(this.node,e.glossary,s,n,[0,1],[0,1]);let{chart:o}=this;this.ground=o.add("g",{},o.front),this.labels=o.add("g",{},o.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=o.add("circle",a,o.front);let h={x:n.left-s,y:n.top-s,width:o.width+2*s},l={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},c={...h,height:o.height+2*s,class:"guess",...l};this.grip=o.add("rect",c,o.front),this.letter=o.add("text",{y:-.1*s,class:"knob-letter"},o.front,"α"),this.listen(i)}listen(t){let{grip:e,chart:s}=this,{dimension:n}=this.run.guess,i=Cs[n],o=h=>t(h.map(l=>Math.round(O(l,0,1)*i)/i)),a=h=>o(s.locate(h).slice(0,n));e.onpointerdown=h=>{e.setPointerCapture(h.pointerId),a(h)},e.onpointermove=h=>e.hasPointerCapture(h.pointerId)&&a(h),e.onkeydown=h=>{if(!Le[h.key])return;h.preventDefault();let[l,c]=Le[h.key],d=c*(n===1&&!h.shiftKey?4:1)/i;o(this.alpha.map((p,m)=>m===Math.min(l,n-1)?p+d:p))}}leaders(t,e){return this.weights??=e.map(s=>this.run.weights(s)),this.weights.map(s=>this.run.leader(this.run.frames[t],s))}point(t,e){this.alpha=t;let s=this.run.isPossible(e,t),n=`translate(${this.chart.x(t[0])} ${this.chart.y(t[1]??.5)})`;for(let o of[this.knob,this.letter])o.setAttribute("transform",n);this.grip.setAttribute("aria-valuenow",t[0]);let i=`${t.map(o=>o.toFixed(4)).join(", ")}: ${s?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",i)}},ut=class extends pt{showRound(t){let{chart:e,run:s,ground:n,labels:i}=this,{em:o,top:a,bottom:h}=e,{guess:l,colours:c}=s;n.replaceChildren(),i.replaceChildren();let d=(M,v,R,L=a,T=e.height)=>{let N=Math.max(e.x(v)-e.x(M),.3*o),_=e.x((M+v)/2)-N/2;e.add("rect",{x:_,y:L,width:N,height:T,rx:.15*o,...R},n)},p={x:0,y:a-1.8*o,width:e.right+.7*o,rx:.5*o};e.add("rect",{...p,height:e.height+3.35*o,class:"desk"},n),d(0,1,{class:"ruled-out"});let m=l.ignored?[]:s.regions[s.frames[t].region];for(let[M,v]of m)d(M,v,{fill:c.alpha,class:"possible"});let u=Te(this.leaders(t,j(As).map(M=>[M]))),w=s.arms.map(({name:M})=>M),g=u.flatMap(({value:M,from:v,to:R})=>{if(M===null)return[];let{name:L,colour:T}=s.arms[M];d(v,R,{fill:T},a-.5*o,.22*o);let N=e.x(R)-e.x(v)-.6*o,_=F=>[`${F} leads with these weights`,`${F} leads`],G=e.type.phrase(_(L),{width:N,kind:"small"});if(G.loss){let F={width:N-e.type.measure(" leads","small"),kind:"small"},q=e.type.fit(w,F)[M];if(q.loss===3)return[];G=e.type.phrase(_(q.lines[0]),{width:N,kind:"small"})}return{label:{...G,name:`${L} leads`},x:e.x((v+R)/2),colour:T}});e.labelRow(g,a-1.15*o,i);let b=(M,v)=>e.add("path",{d:`M${e.x(M)} ${a}V${h+.25*o}`,class:v},n);l.neutral&&b(l.start[0],"true-mark solid"),l.truth&&b(l.truth[0],"true-mark truth-only");let f=[...m].sort((M,v)=>v[1]-v[0]-(M[1]-M[0]))[0],x=f&&f[1]-f[0]>.999,k=[f&&{text:x?"nothing ruled out yet":"still possible",x:e.x(x?.55:(f[0]+f[1])/2),colour:c.alpha,kind:"strong"},l.ignored&&{text:`${s.algorithm} never looks at α`,x:e.x(.6)},l.neutral&&{text:"no reweighting",x:e.x(l.start[0]),kind:"tick"},...this.ends,...j(m.length?24:0).filter(M=>m.every(([v,R])=>M<v-.06||M>R+.06)).reverse().map(M=>({text:"✕ ruled out",x:e.x(M),kind:"tick"}))].filter(Boolean),S=l.truth?[{text:"true α*",x:e.x(l.truth[0]),kind:"strong"}]:[];for(let[M,v]of Object.entries({"no-truth":k,"truth-only":[...S,...k]})){let R=v.map(({text:L,kind:T,...N})=>({label:L&&e.type.phrase([L],{width:1/0,kind:T}),...N}));e.labelRow(R,h+.95*o,e.add("g",{class:M},i))}let E={anchor:"start",colour:c.target,kind:"strong",layer:i},C={width:e.left-1.2*o,lines:3};e.phrase(["Your guess α"],.5*o,(a+h)/2,{...E,...C})}get ends(){let{chart:t,run:e}=this,s=[o=>`← ${o}`,o=>`${o} →`],n=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([o,a])=>{let h=a*t.width-t.type.measure(s[0](o),"tick"),l=t.type.fit([...e.guess.ends,...e.groups],{width:h,kind:"tick"});return[1,0].flatMap(c=>{let{name:d,lines:p,loss:m,size:u}=l[c];if(!d||m===3||m&&o)return[];let w=s[c](p[0]+o),[g]=t.type.setAt([w],{width:1/0,kind:"tick"},u);return{label:{...g,name:s[c](`${d} counts more`)},x:n[c]}})}),this.endPlaces}},mt=class extends pt{showRound(t){let{chart:e,run:s,ground:n,labels:i}=this,{em:o}=e;n.replaceChildren(),i.replaceChildren();let a=j(Ls),h=this.leaders(t,a.flatMap(E=>a.map(C=>[C,E]))),l=s.arms.map(()=>"");a.forEach((E,C)=>{let M=h.slice(C*a.length,(C+1)*a.length);for(let{value:v,from:R,to:L}of Te(M).filter(T=>T.value!==null))l[v]+=e.box(R,C/a.length,L,(C+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},n),l.forEach((E,C)=>{e.add("path",{d:E,fill:s.arms[C].colour,class:"territory"},n)});let c=s.guess.ignored?[]:s.regions[s.frames[t].region],d=[[0,0,1,1],...c].map(E=>e.box(...E)).join("");e.add("path",{d,class:"veil"},n);let{target:p}=s.colours,m=(E,C,M,v)=>e.text(E,C,M,{layer:i,...v});m("Your guess α",e.left,e.top-.7*o,{anchor:"start",colour:p,kind:"strong"});let u={kind:"tick",layer:i},w=e.width-e.type.measure("Your guess α ","strong"),g=["bright: still possible","bright: possible",""];e.phrase(g,e.right,e.top-.7*o,{...u,width:w,anchor:"end"});let b=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,f=[`${b}; colour: who leads`,b,""];if(e.phrase(f,e.x(.5),e.bottom+.7*o,{...u,width:e.width}),!s.guess.truth)return;let[x,k]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:x,cy:k,r:.2*o,class:"meeting truth-only"},i);let S=x+2*o<e.right?1.3*o:-1.3*o;m("α*",x+S,Math.max(k-.5*o,e.top+.5*o),{kind:"strong truth-only"})}};var Ts=4,K="✕ ";function Ie(r,t,e,s){let n=t.arms.map(({name:o})=>o),i={...s,height:e/n.length-.3*r.em,kind:"strong"};return r.columnFor(n,i)+r.measure(K,"strong")}function Ne(r,t){let e=Math.sin(12.9898*r+78.233*t)*43758.5453;return e-Math.floor(e)}var zt=class{constructor(t,e,s,n,i){Object.assign(this,{run:e,arm:s,em:n,across:i,colour:e.arms[s].colour}),this.node=t.appendChild($("g",{class:"lane","data-arm":s})),this.node.append($("title",{},e.arms[s].name))}build(t,e,s){let{run:n,arm:i,em:o,across:a}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let h=Math.min(.45*o,t/5),l={x:a.left,y:h/3,width:a.right-a.left,rx:.3*o};this.node.append($("rect",{...l,height:t-h/1.5,class:"ground"}));let c=n.yesNo?0:1.5*n.sigma,[d,p]=[n.rewardRange[0]-c,n.rewardRange[1]+c],m={...a,top:h,bottom:t-h},u=n.units.scale>0?[d,p]:[p,d],w=new I(this.node,n.glossary,o,m,[0,1],u);this.chart=w,this.radius=O(t/19,.11*o,.27*o)*Math.min(1,w.width/(24*o))**.5,this.dots=[],this.cloud=w.add("g",{class:"dots"},w.front);let g=w.add("g",{class:"truth-only"},w.front),b=w.trace(j(n.source.length),n.rewards[i]);if(w.add("path",{d:b,class:"line dashed",stroke:"currentColor"},g),e&&t>o){let f={xs:n.knots.x,heights:n.knots.arms[i],smooth:!n.groups.length},x={floor:n.rewardRange[0],ceiling:n.rewardRange[1]},k={id:i,name:n.arms[i].name,colour:this.colour,...f,...x};at(w,k,e,g)}this.words=w.add("g",{},w.front),this.bar=w.add("g",{class:"estimate"},w.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:n,dots:i}=this,[o,a,h]=e.dots[s],l=o.findLastIndex(d=>d<=t)+1;for(let{node:d}of i.splice(l))d.remove();let c=e.groups.length?.8:1;for(let d=i.length;d<l;d++){let p=(a[d]+.5+c*(Ne(d,s)-.5))/e.source.length,m=h[d]>.5==e.units.scale>0,u=e.yesNo?n.top+n.height*((m?.04:.58)+.38*Ne(d,s+.5)):O(n.y(h[d]),n.top,n.bottom),w=e.yesNo&&!m?"dot no":"dot",g=n.add("circle",{cx:n.x(p),cy:u,class:w},this.cloud);i.push({node:g,cell:a[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:n,em:i,height:o,words:a}=this,{t:h,alive:l}=e.frames[t];if(this.tint=l[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!l[s]),this.drawDots(Math.max(h,1)),a.replaceChildren(),o<1.05*i)return;let{name:c}=this,d={anchor:"start",colour:this.tint,layer:a},p=n.type.leading("strong");l[s]?n.label(c,0,o/2,d):c.height+p<=o?(n.label(c,0,(o-p)/2,d),n.text(`${K}out`,0,(o+c.height)/2,{...d,kind:"strong"})):(n.text(K,0,o/2,{...d,kind:"strong"}),n.label(c,n.type.measure(K,"strong"),o/2,d))}reweight(t,e,s,n){let{run:i,chart:o,em:a,height:h,bar:l}=this;for(let g of this.dots){let b=Math.ceil(4*this.radius*O(Math.sqrt(t[g.cell]),.25,3.2))/4;b!==g.size&&g.node.setAttribute("r",b),g.size=b}if(l.replaceChildren(),e===void 0)return;if(n!==null){let[g,b]=[s.x(n),i.units.scale>0?s.left:s.edge];o.add("path",{d:`M${b} 0H${g}V${h}H${b}Z`,fill:i.colours.behind,opacity:.16},l)}let c=Math.min(.56*h,2.2*a),[d,p]=[s.left,(h-c)/2],m={x:d,y:p,width:s.x(e)-d,height:c,rx:.15*a,class:"bar"};if(o.add("rect",m,l),((g,b)=>o.add("path",{d:`M${s.x(g)} ${p-.25*a}v${c+.5*a}`,class:b},l))(i.trueMeans[this.arm],"truth-only true-mark"),h<1.05*a)return;let w={anchor:"start",colour:this.tint,kind:"strong level",layer:l};o.text(i.level(e),s.x(e)+.35*a,h/2,w)}};function Ns(r,t,e,s){let n=a=>r.units.scale>0?a:1-a,i=Math.min(1.08*Nt(r.rewards.flat().map(n))[1],1)||1,o=a=>t+(e-t)*O(n(a)/i,0,1);return{left:t,right:e,edge:s,x:o,holds:a=>t<o(a)&&o(a)<e}}var ft=class{constructor(t,e,s,n,i,o){Object.assign(this,{run:e,em:s,box:n,pen:o}),this.frame=new I(t,e.glossary,s,n,[0,1],[0,1]);let{type:a}=this.frame,h=a.widthFor(e.rewardRange.map(c=>e.level(c)),1,"strong level");this.names=a.fit(e.arms.map(({name:c})=>c),{width:n.left-.3*s-a.measure(K,"strong"),height:(n.bottom-n.top)/e.arms.length-.3*s,kind:"strong"}),this.scale=Ns(e,i.left,Math.max(i.right-h-.7*s,i.left+s),i.right);let l={left:n.left,right:n.right};this.lanes=e.arms.map((c,d)=>new zt(t,e,d,s,l)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:n,box:i}=this,o=i.bottom-i.top;if(o/t.length>=1.1*n)return t.map(()=>o/t.length);let a=s.racing(e).filter(d=>!s.frames[e].alive[d]),h=O(Math.floor(o/(2.2*n)),1,Ts+2),l=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,h),c=(o-1.25*n*l.length)/(t.length-l.length);return t.map(d=>l.includes(d)?1.25*n:c)}reweight(t,e){let{run:s,scale:n,frame:i,em:o}=this,a=s.frames[t],h=s.means(a,e)??[],l=s.racing(t),c=f=>l.includes(f)+a.alive[f],d=s.arms.map((f,x)=>x);d.sort((f,x)=>c(x)-c(f)||h[x]-h[f]||f-x);let p=a.tolerance&&!s.guess.ignored&&Math.max(...l.map(f=>h[f]))-a.tolerance,m=p&&n.holds(p)?p:null,u=this.box.top;if(this.heights(d,t).forEach((f,x)=>{let k=this.lanes[d[x]];f!==k.height&&k.build(f,this.pen,this.names[k.arm]),k.node.style.transform=`translateY(${u}px)`,k.showRound(t),k.reweight(e,h[k.arm],n,m),u+=f}),this.notes.replaceChildren(),m===null)return;let w=n.edge-n.left,g=["a bar that stops in red is too far behind","red: too far behind","too far"],b={anchor:"start",colour:s.colours.behind,kind:"tick",layer:this.notes};i.phrase(g,n.left,this.box.bottom+.75*o,{...b,width:w})}};function Pt(r,t,e){let s=r.high-r.low,n=(e+1)/2;if(t==="mean")return{text:nt(r,n),places:[n]};if(t==="upper")return{text:`${Math.round(100*n)}%`};if(t!=="spread")return{text:e.toFixed(2).replace("-","−")};let i=Math.sqrt(Math.max(n,0))/2;return{text:`±${st(s*i,s)}`,places:[.5+i,.5-i]}}var gt=class{constructor(t,e,s,n){this.run=e,this.xs=j(e.source.length);let i=1.12*Math.max(...e.source,...e.target);this.chart=new I(t,e.glossary,s,n,[0,1],[0,i]);let o=l=>this.chart.add("g",{class:l},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=o("part-alpha"),this.known=o("part-known"),this.truth=o("truth-only");let h=!e.x||e.x.every((l,c)=>!c||l>e.x[c-1])?["shares","mean","spread"]:["shares"];this.flagged=h.map(l=>e.facts.find(c=>c.kind===l)).find(Boolean),this.others=e.facts.filter(l=>l!==this.flagged&&l.row),this.poles=[],this.drawKnown(),this.drawSource()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(O(t,0,1));let s=e.findIndex(o=>o>t),n=O(s<0?1/0:s,1,e.length-1),i=(t-e[n-1])/(e[n]-e[n-1]);return this.chart.x(O((n-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:n}=this;if(!this.run.groups.length)return s.trace([0,...n,1],[0,...t,0]);let i=.36*e/n.length;return t.map((o,a)=>s.box(n[a],0,n[a]+i,o)).join("")}name(t,e,s,n,i){let{chart:o,xs:a}=this,{type:h,em:l}=o,c=o.x(a[e.indexOf(Math.max(...e))]),d=h.measure(t,"strong")/2+.4*l,p=[o.left,...[...this.poles].sort((f,x)=>f-x),o.right],[m]=p.slice(1).flatMap((f,x)=>f-p[x]<2*d?[]:O(c,p[x]+d,f-d)).sort((f,x)=>Math.abs(f-c)-Math.abs(x-c));if(m!==void 0&&!this.run.groups.length){let[f]=h.fit([t],{width:2*d,kind:"strong"});o.label(f,m,o.bottom-i*l,{colour:s,layer:n});return}let u=h.linesIn(o.height)-this.others.length-1,w=i>1?1:O(u,1,4),[g]=h.fit([t],{width:o.left-.4*l,lines:w,kind:"strong"}),b=o.bottom-(i>1?.5:1.8)*l;o.label(g,0,b,{anchor:"start",grow:"up",colour:s,layer:n})}drawSource(){let{chart:t,run:e}=this,{source:s,target:n}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline(),this.name(z(e.story.source),e.source,s,t.front,.8);let i=this.outline(e.target,1);t.add("path",{d:i,stroke:n,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:t,run:e,flagged:s,known:n}=this,i=t.em,o=t.top-1.25*i,a=(b,f,x)=>t.add("path",{d:`M${b} ${f}V${x}l${i} ${.4*i}L${b} ${x+.8*i}`,class:"flag"},n),h={kind:"strong known",layer:n,anchor:"start"};if(!s)return;let l=`${s.blurred?"a noisy gauge of ":""}${s.name}`;if(s.kind==="shares"){let b=.36*t.width/this.xs.length;e.target.forEach((f,x)=>{let[k,S]=[t.x(this.xs[x]),t.y(f)];t.add("path",{d:`M${k} ${S}h${b}`,class:"flag"},n),b>1.2*i&&a(k+b,S,S-1.1*i)}),this.say([`Known: ${l} in ${e.story.target}`,`Known: ${l}`,"Known mix"],t.left,o+.3*i,h);return}let{text:c,places:d}=Pt(e.story,s.kind,s.known);this.poles=d.map(b=>this.place(b));for(let b of this.poles)a(b,t.bottom,o);let[p]=this.poles,m=[`Known: ${l} in ${e.story.target} is ${c}`,`Known: ${l} is ${c}`,`Known: ${s.kind} ${c}`,`Known: ${c}`],u=t.limit-p>Math.min(p+2*i,t.type.measure(m[0],"strong")+1.3*i),[w,g]=u?[p+1.3*i,"start"]:[p-.4*i,"end"];this.say(m,w,o+.4*i,{...h,anchor:g})}say(t,e,s,n){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,o=n.anchor==="end"?e:i-e;this.chart.phrase(t,e,s,{...n,width:o})}offer(t){let{chart:e,run:s}=this,n=!s.groups.length;for(let[i,o]of[["source",-1],["target",1]]){let h={xs:s.knots.x.map(c=>c+(n?0:.18*o/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:n},l={id:i,name:z(s.story[i]),colour:s.colours[i],...h};at(e,l,t,i==="target"?this.truth:e.front)}}reweight(t,e){let{chart:s,run:n,flagged:i,moving:o}=this,{em:a}=s,h=n.shares(t,e),l=n.groups.length?h.map(S=>S*h.length):e.map((S,E)=>S*n.source[E]),c=this.outline(l,1),d=e.some(S=>Math.abs(S-1)>.02),p=d||n.groups.length,m=p?n.colours.target:n.colours.source;if(this.shape.replaceChildren(p?$("path",{d:c,class:"crowd",style:`color:${m}`}):""),o.replaceChildren(),p&&this.name("Reweighted",l,m,o,2),this.others.forEach(({kind:S,name:E,row:C,known:M},v)=>{let[R,L]=[M,W(C,h)].map(N=>Pt(n.story,S,N).text),T=[`Known ${E}: ${R}; reweighted: ${L}`,`${z(S)} ${R}; now ${L}`];this.say(T,0,s.top+(.6+1.1*v)*a,{anchor:"start",layer:o})}),!i?.row)return;let{text:u,places:w}=Pt(n.story,i.kind,W(i.row,h));for(let S of w){let E=`M${this.place(S)} ${s.bottom}l${.5*a} ${.95*a}h${-a}Z`;s.add("path",{d:E,fill:m},o)}let g=this.place(w[0]),b=[`${d?"Reweighted ":"Sampled "}${i.name}: ${u}`,`${z(i.kind)}: ${u}`],f=g>Math.min(s.type.measure(b[0],"strong")+a,s.right/2),[x,k]=f?[g-.7*a,"end"]:[g+.7*a,"start"];this.say(b,x,s.bottom+.7*a,{anchor:k,colour:m,layer:o,kind:"strong reweighted"})}};var Is=700,zs=44,Ps=27,wt=class{constructor(t){this.pen=t,this.node=y("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.build()),this.observer.observe(this.node)}measured(){return String([this.node.clientWidth,this.node.clientHeight,Y(this.node)])}load(t,e){(e||t.guess.dimension!==this.run?.guess.dimension)&&(this.alpha=null),this.run=t,this.size=null}show(t,e){let{run:s}=this,n=s.frames[t],i=this.alpha&&t===this.index;this.index=t,this.alpha??=n.fitted??s.guess.start,this.size?this.showRound():this.build();let o=!s.isPossible(n,this.alpha)&&n.fitted,a=e??(t?o:!i&&s.guess.start);a&&this.glide(a)}build(){if(this.pen?.busy||!this.alpha||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[n,i,o]=[e.clientWidth,e.clientHeight,Y(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let h=$("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),e.replaceChildren(h);let l=new I(h,t.glossary,o,{left:0,top:0,right:n,bottom:i}),[c,d]=[n>zs*o,t.guess.dimension===2],{type:p}=l,m={left:n*(c?.72:.73),right:n},u=m.left-(c?1.2:.5)*o,w=i>Ps*o?3:2,g=p.leading("tick"),b=N=>{let _=i-(d?0:4.5*o)-1.5*o-N*g,G=Math.max((d?.42:.36)*_,4*o),F={easy:.16*n,most:.27*n},q=Ie(p,t,_-G-1.6*o,F)+.4*o,je=p.columnFor([z(t.story.context)],{...F,easy:0,height:2*g,kind:"tick strong"}),jt=Math.max(q,je+.9*o,(c||t.groups.length?6.8:4.4)*o),Fe=tt(p,t.groups,u-jt,w).rows;return{left:jt,base:G,floor:_,axis:Fe}},f=c?1:2,x=b(w-1+f).axis,{left:k,base:S,floor:E}=b(x-1+f),C={left:k,right:u,top:S+1.6*o,bottom:E},M=c||d?u:n;this.populations=new gt(h,t,o,{left:k,right:u,limit:M,top:1.5*o,bottom:S}),this.lanes=new ft(h,t,o,C,m,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:x}),this.legend=l.add("g",{},l.front),this.place={page:l,roomy:c,...C,bars:m,below:E+.85*o+x*g};let v=N=>this.slide(N),R={left:k+(c?1:.4)*o,right:n-.7*o,top:i-2.35*o,bottom:i-1.5*o},L=S-this.drawHeadings(S),T={left:m.left,right:n-2,top:1.4*o,bottom:L-1.2*o};this.guess=d?new mt(h,t,o,T,v):new ut(h,t,o,R,v),c&&!d&&this.drawKey(L),s&&this.populations.offer(s),this.showRound(),s&&(s.repainting=!1),a&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>h.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:n,scale:i}=this.run.units,[o,a]=[z(n),i<0?" (lower is better)":""],h=[o+a,o+(a&&" ↓")],l={width:s.right-s.left,kind:"strong"},c=m=>{let u=e.type.phrase(m.slice(0,-1),l);return u.loss?e.type.phrase(m,{...l,lines:2}):u},d=[`${o}, estimated for this α${a}`,`${o}${a||", for this α"}`,...h],p=Object.entries({"part-alpha":d,"before-alpha":h}).map(([m,u])=>{let w=c(u),g={anchor:"start",grow:"up",kind:`strong ${m}`};return e.label(w,s.left,t+.95*e.em,g),w});return Math.max(...p.map(({height:m})=>m))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:n,known:i,colours:o}=this.run,{em:a,type:h}=e,l=[["●",o.source,""],["⚑",null,"part-known"],["▲",o.target,"part-alpha"]],c=[`Samples come only from ${n.source}.`,`All we know of ${n.target} is its ${i}.`],d=[[...c,"α reweights the samples to match it. We assume that one α is exactly right."],[...c,"α reweights the samples to match it."]],p={width:s.right-s.left-1.2*a,lines:1/0},m=g=>g.reduce((b,{height:f})=>b-f,t-.2*a),u=d.flatMap(g=>[Lt,Tt].map(b=>h.setAt(g,p,b))).find(g=>m(g)>=0),w=.6*a;u?.forEach((g,b)=>{let[f,x,k]=l[b],S={anchor:"start",layer:e.add("g",{class:k},e.front)};e.text(f,s.left,w,{...S,colour:x,size:g.size}),e.label({...g,prose:!0},s.left+1.2*a,w,{...S,grow:"down"}),w+=g.height+Math.min(m(u)/3,.5*a)})}drawLegend(t){let{run:e,legend:s}=this,{page:n,roomy:i,left:o,below:a}=this.place,h=Math.max(t.t,1),l=e.dots.reduce((b,[f])=>b+f.filter(x=>x<=h).length,0),c=e.yesNo&&be(e.units)?"rewarded":e.units.name,d=e.yesNo?[`${c}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${c}`,"height: outcome"],p=d.map(b=>`${b}  ·  bigger dots count more`),m=[`showing a random ${l} of ${t.pulls} outcomes`,`${l} of ${t.pulls} shown`],u=p.flatMap(b=>m.map(f=>`${b}  ·  ${f}`)),w="dashed: true curves",g=n.right-o-(i?n.type.measure(w,"tick")+n.em:0);s.replaceChildren(),(i?[u]:[m,[p[0],d[0],p[1]]]).forEach((b,f)=>{let x=f?0:o,k={anchor:"start",kind:"tick legend",layer:s,width:g+o-x};n.phrase(b,x,a+f*n.type.leading("tick"),k)}),i&&n.text(w,n.right,a,{anchor:"end",kind:"tick truth-only",layer:s})}showRound(){this.guess.showRound(this.index),this.drawLegend(this.run.frames[this.index]),this.reweight()}reweight(){if(!this.size)return;let[t,e]=[this.run.frames[this.index],this.run.weights(this.alpha)];this.populations.reweight(t,e),this.lanes.reweight(this.index,e),this.guess.point(this.alpha,t)}slide(t){this.halt(),this.alpha=t,this.reweight()}glide(t){this.halt();let[e,s]=[this.alpha,performance.now()];if(!It(e,t))return;let n=matchMedia("(prefers-reduced-motion)").matches,i=()=>{let o=n?1:Math.min((performance.now()-s)/Is,1),a=o*o*(3-2*o);this.heading=o<1&&t,this.slide(o<1?e.map((h,l)=>h+(t[l]-h)*a):t),o<1&&(this.animation=requestAnimationFrame(i))};i()}settle(){let t=this.heading;this.halt(),t&&this.slide(t)}halt(){cancelAnimationFrame(this.animation),this.heading=!1}destroy(){this.halt(),this.observer.disconnect()}};var _s=24,bt=class{constructor(t,e){this.picture=new wt(t),this.title=y("div",{class:"title"}),this.winner=y("p",{class:"chip winner truth-only"}),this.difficulty=y("p",{class:"chip difficulty"}),this.caption=y("span",{"aria-live":"polite"}),this.figures=y("div",{class:"figures",hidden:""}),this.opener=A({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.sentence=y("div",{class:"sentence"},this.caption,this.opener,this.figures);let s=y("header",{},this.title,this.winner,this.difficulty);this.node=y("section",{class:"side"},s,this.picture.node,this.sentence)}load(t,e,s){this.run=t;let{story:n,algorithm:i,promise:o,glossary:a}=t,h=c=>P(c,a),l=[!e&&n.note,!e&&i,o].filter(Boolean).join(" · ");this.title.replaceChildren(e?y("h2",{},`${e}: ${i}`):y("h1",{},...h(n.question)),y("p",{class:"promise"},...h(l))),this.showStanding(t.standing),this.picture.load(t,s)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:n,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(y("small",{},"Difficulty"),y("b",{},...P(`H_ν ${t}`,n))),this.winner.classList.toggle("wordy",s.length>_s),this.winner.replaceChildren(y("small",{},`Best for ${i.target}`),y("b",{},s))}say(t,e=""){this.sentence.className=`sentence ${e}`,this.caption.replaceChildren(...P(t,this.run.glossary))}show(t,e){let{frames:s,verdict:n}=this.run,i=t>=s.length&&!(this.step>=s.length);this.step=t;let o=Math.min(t,s.length-1);this.picture.show(o,e??(i?s[o].fitted:void 0)),t<s.length?this.say(s[o].caption):this.say(n.caption,`verdict ${n.tone}`)}showFigures(t){let{frames:e,verdict:s,standing:n,glossary:i}=this.run,o=e[Math.min(this.step,e.length-1)],a=[this.step<e.length?o.exact:s.exact,o.t&&`So far: ${o.pulls} arm pulls, which the dots are drawn from, and ${o.contexts} bare contexts.`,`H_ν ${n.difficulty}. ${n.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Me}.`],h=l=>y("p",{},...P(l,i));this.figures.replaceChildren(...a.filter(Boolean).map(h))}};var ze=`.stage {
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
`;var Pe="bai-lab.toured";function _e(){try{return localStorage}catch{return{}}}var xt=class{constructor(t){this.visit=t,this.invitation=A({},()=>this.go(0)),this.count=y("b"),this.text=y("span",{"aria-live":"polite"}),this.back=A({},()=>this.go(this.at-1),"Back"),this.next=A({class:"primary"},()=>this.go(this.at+1));let e=A({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=y("div",{class:"buttons"},this.back,this.next,e);this.node=y("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=n=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[n.key];i!==void 0&&(n.preventDefault(),this.go(i))},this.invite()}invite(){let t=!_e()[Pe];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t){this.run=t,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:n}=this.run,i=s[t]??null;this.at=t,this.node.hidden=!i,_e()[Pe]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),i&&(this.count.textContent=`${t+1}/${s.length}`,this.text.replaceChildren(...P(i.text,n)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done")}};function Fs(r){let t=r.flatMap(n=>n.frames),e=new Map(t.map(n=>[n.samples,n.spent])),s="";return[...e.keys()].sort((n,i)=>n-i).map(n=>{let i=r.map(l=>l.frames.findLastIndex(c=>c.samples<=n)),o=String(r.map((l,c)=>l.frames[i[c]].alive)),a=o!==s;s=o;let h=i.map((l,c)=>l+(l===r[c].frames.length-1));return{label:n?`${e.get(n)} samples`:"Ready",eventful:a,places:h}})}var _t=class{constructor(t){this.root=t.appendChild(y("div",{class:"lab"})),this.transport=new ct(this.root,o=>this.show(o)),this.tour=new xt(o=>this.visit(o)),this.bound=new it(()=>this.showFigures()),this.pen=new rt(o=>this.preview(o)),this.sides=[],this.truthButton=A({},()=>this.reveal(!this.truthShown)),this.pinButton=A({},()=>this.send("pin",!this.data.comparison));let e=A({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(y("div",{class:"tools"},...s)),this.comparison=y("p",{class:"comparison","aria-live":"polite"}),this.row=y("div",{class:"sides"});let n=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(y("div",{class:"stage"},...n));let i=new Z(this.stage,this.transport,{title:()=>this.now.run.story.question,settle:()=>{for(let o of this.sides)o.picture.settle()}});e.before(i.node),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let o of this.ancestors())this.observer.observe(o)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>e("drawn",i),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...P(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let a of this.sides)a.picture.destroy();let o=a=>s&&a===e.length-1?this.pen:null;this.sides=e.map((a,h)=>new bt(o(h),()=>this.showFigures())),this.row.replaceChildren(...this.sides.map(a=>a.node))}let n=e.length>1;this.stage.classList.toggle("pair",n),this.tour.invitation.hidden=n,n&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((o,a)=>{let h=o.run?.json===e[a]?o.run:new dt(e[a]);o.load(h,n&&["Pinned","Now"][a],t)});let i=this.sides.map(o=>o.run);this.transport.load(n?Fs(i):Ae(i[0].frames),this.data),this.tour.load(this.now.run)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,n)=>{s.show(e?.[n]??t,this.goal)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.truthButton.textContent=this.truthShown?"Hide the truth":"Show the truth",this.truthButton.title=this.data.live?"The truth is dashed. Drag it to change it.":""}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){let{frames:e,guess:s}=this.now.run,n=e[Math.min(t?.frame||1,e.length-1)];this.idea=t?.idea,this.goal=t?.fitted&&n.fitted||s.start,this.truthAsked=void 0,this.transport.seek(t?.frame??0),this.goal=void 0}preview({standing:t,refusal:e}){this.reveal(!0),t&&this.now.showStanding(t),this.now.say(e??"Let go to run it again.",e?"problem":"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Ds=Se(_t,Ee,ie,ze);export{Ds as default};
