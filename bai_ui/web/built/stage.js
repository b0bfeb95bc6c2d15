// Built by scripts/bundle. Do not edit.
var Fe="http://www.w3.org/2000/svg";function Dt(r,t,e){for(let[s,n]of Object.entries(t))n!=null&&r.setAttribute(s,n);return r.append(...e.filter(s=>s!=null)),r}function M(r,t={},...e){return Dt(document.createElement(r),t,e)}function S(r,t={},...e){return Dt(document.createElementNS(Fe,r),t,e)}function T(r,t,...e){return Object.assign(M("button",r,...e),{onclick:t})}function P(r){let[t]=r.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?r.charAt(0).toUpperCase()+r.slice(1):r}var yt=new WeakMap;function Ft(r,t){if(!yt.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));yt.set(t,new RegExp(`(${e.join("|")})`))}return r.split(yt.get(t))}function _(r,t){return Ft(r,t).map((e,s)=>{if(s%2===0)return e;let[n,i]=e.split("_");return M("abbr",{title:t[e]},n,i&&M("sub",{},i))})}function Bt(r,t){return Ft(r,t).map((e,s)=>{if(s%2===0)return e;let[n,i]=e.split("_"),o=i&&S("tspan",{class:"subscript"},i);return S("tspan",{class:"symbol"},S("title",{},t[e]),n,o)})}function Y(r){return Number.parseFloat(getComputedStyle(r).fontSize)}var Be=6e4;function V(r,t){let e=URL.createObjectURL(r);M("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Be)}var Ge=3200;function Gt(r){return new Blob([new XMLSerializer().serializeToString(r)],{type:"image/svg+xml"})}async function kt(r,t){let e=M("img",{src:URL.createObjectURL(Gt(r))});await e.decode();let s=t/Math.max(e.width,e.height),[n,i]=[e.width,e.height].map(a=>Math.round(s*a)),o=M("canvas",{width:n,height:i});return o.getContext("2d").drawImage(e,0,0,n,i),URL.revokeObjectURL(e.src),o}function vt(r){return(r.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var He={SVG:Gt,PNG:async r=>{let t=await kt(r,Ge);return new Promise(e=>t.toBlob(e))}};function Ht(r,t){let e=Object.entries(He).map(([s,n])=>{let i=`Save as ${s}`;return T({"aria-label":i,title:i},async()=>V(await n(r()),`${vt(t())}.${s.toLowerCase()}`),s)});return M("div",{class:"save","data-unsaved":""},...e)}var Wt=2400,Ue=720,We=3,Ke=3;async function Kt(r){let t=await kt(r,Wt),{width:e,height:s}=t,n=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let a=0,h=0;h<i.length;a++)a%4<3&&(i[h++]=n[a]);let o=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(o).blob()}}function Ut(r,t){return[`<<${r}/Length ${new Blob([t]).size}>>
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
`;return new Blob([s,...e,a,h],{type:"application/pdf"})}var Ye=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Ve=["font-size","font-weight","font-style","text-anchor"],Xe=new Set(["none","normal","butt","miter","nonzero","start","400"]),Mt=new Map;function $t(r){if(!Mt.has(r)){let t=r.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=r.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Mt.set(r,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Mt.get(r)}function F(r,t,e=1){if(t==="none"||t.startsWith("url("))return{[r]:t};let[s,n,i,o]=$t(t),a=o*e;return{[r]:`rgb(${s},${n},${i})`,[`${r.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}}function Yt(r,t){let e=t.map(s=>[s,r.getPropertyValue(s)]);return Object.fromEntries(e.filter(([,s])=>s&&!Xe.has(s)))}function X(r){let t=r.textDecorationLine.includes("line-through");return{...Yt(r,Ve),"text-decoration":t?"line-through":null}}function Vt(r){return{...Yt(r,Ye),"shape-rendering":r.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...F("fill",r.fill,r.fillOpacity),...F("stroke",r.stroke,r.strokeOpacity)}}var St=.33,Xt=.12,Ze=1;function Et(r,t){return r.setAttribute("textLength",t.toFixed(1)),r.setAttribute("lengthAdjust","spacingAndGlyphs"),r}function Rt(r){return r.nodeType===Node.TEXT_NODE?!0:r instanceof HTMLElement&&getComputedStyle(r).display==="inline"}function Zt(r){if(r.nodeType!==Node.TEXT_NODE)return[...r.childNodes].flatMap(Zt);let t=getComputedStyle(r.parentElement),e=Number.parseFloat(t.fontSize),s={...X(t),...F("fill",t.color)},n=new Range;return[...r.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:i,index:o})=>{n.setStart(r,o),n.setEnd(r,o+i.length);let{left:a,right:h,top:l,height:c}=n.getBoundingClientRect();return c?{text:i,left:a,right:h,y:l+c/2+St*e,em:e,look:s}:[]})}function Jt(r){let t=[],e;for(let s of r.flatMap(Zt)){let n=(s.left-e?.right)/s.em,i=n>-Xt&&n<Ze;i||t.push({left:s.left,text:S("text",{x:s.left,y:s.y})});let o=Object.assign(t.at(-1),{right:s.right});i&&n>Xt&&o.text.lastChild.append(" "),(!i||s.look!==e.look)&&o.text.append(S("tspan",{...s.look,dy:i?s.y-e.y:null})),o.text.lastChild.append(s.text),e=s}return t.map(({text:s,left:n,right:i})=>Et(s,i-n))}var Qt="#1b2330",Je='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',Qe="button, input, select, title, style, [data-unsaved]",te="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",ts=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,Ot=16;function ee(r,t){return!r.matches(Qe)&&t.display!=="none"&&t.opacity!=="0"}function se(r){if(r.nodeType===Node.TEXT_NODE)return r.data;if(!(r instanceof SVGElement))return null;let t=getComputedStyle(r),e=r.closest("defs, clipPath");if(!e&&(!ee(r,t)||t.visibility==="hidden"))return null;let s=[...r.childNodes].map(se),n=r.matches(te)?{opacity:t.opacity}:Vt(t),i=S(r.localName,{},...s);for(let{name:a,namespaceURI:h,value:l}of r.attributes)ts.test(a)||i.setAttributeNS(h,a,l);if(r.matches("stop")&&Object.assign(n,F("stop-color",t.stopColor)),r.matches("text, tspan")&&Object.assign(n,X(t)),r.matches("circle")&&t.r&&(n.r=Number.parseFloat(t.r)),r.matches("image")&&(n.style="image-rendering:pixelated"),t.transform!=="none"&&!r.matches("svg")&&!e){let a=r.parentNode.getScreenCTM().inverse().multiply(r.getScreenCTM());n.transform=`matrix(${[..."abcdef"].map(h=>a[h])})`}n.opacity==="1"&&(n.opacity=null);for(let[a,h]of Object.entries(n))h===null?i.removeAttribute(a):i.setAttribute(a,h);return r.matches("tspan.subscript")&&i.setAttribute("baseline-shift","sub"),r.matches("text")&&es(r,i,t),t.paintOrder.startsWith("stroke")&&!r.matches(`tspan, ${te}`)?ss(i):i}function es(r,t,e){if(!r.querySelector("tspan[x]")&&t.textContent&&Et(t,r.getComputedTextLength()),/central|middle/.test(e.dominantBaseline)){let n=`translate(0 ${St*Number.parseFloat(e.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${n}`),t.removeAttribute("dominant-baseline")}}function ss(r){let t=r.cloneNode(!0);for(let e of[r,...r.querySelectorAll("*")])e.setAttribute("stroke","none");return S("g",{},t,r)}function ne(r){let t=[...r.childNodes];return[...t.filter(e=>!Rt(e)).flatMap(ns),...Jt(t.filter(Rt))]}function ns(r){if(!(r instanceof Element))return[];let t=getComputedStyle(r);if(!ee(r,t)||t.visibility==="hidden")return[];let{x:e,y:s,width:n,height:i}=r.getBoundingClientRect(),o={x:e,y:s,width:n,height:i};if(r instanceof SVGElement){let l=se(r);for(let[c,d]of Object.entries({...o,overflow:"visible"}))l.setAttribute(c,d);return[l]}if(t.overflow==="hidden"&&n<=1)return[];let a={...o,rx:Math.min(Number.parseFloat(t.borderRadius)||0,i/2)},h=[...$t(t.backgroundColor)[3]?[S("rect",{...a,...F("fill",t.backgroundColor)})]:[],...ne(r)];return t.opacity==="1"?h:[S("g",{opacity:t.opacity},...h)]}function os(r,t){let e=r.style.cssText;r.style.cssText+=`;color-scheme:light;color:${Qt};--st-text-color:${Qt};
    --st-background-color:#fff;--st-primary-color:#0067a5`;try{for(let s of r.getAnimations({subtree:!0}))s instanceof CSSTransition&&s.finish();return t()}finally{r.style.cssText=e}}function oe(r){return os(r.closest(".lab")??r,()=>{let t=r.getBoundingClientRect(),[e,s]=[t.x-Ot,t.y-Ot],[n,i]=[t.width,t.height].map(a=>Math.ceil(a+2*Ot)),o=ne(r);return S("svg",{width:n,height:i,viewBox:`0 0 ${n} ${i}`,"font-family":Je},S("rect",{width:n,height:i,fill:"#fff"}),S("g",{transform:`translate(${-e} ${-s})`},...o))})}var Z=class{constructor(t,e,{title:s,settle:n}){Object.assign(this,{element:t,transport:e,title:s,settle:n});let i="Save as PDF, a page per round";this.choices=Ht(()=>this.take(),s),this.pdf=T({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=T({},()=>this.open(this.choices.hidden),"Save"),this.node=M("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),oe(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},n]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),n.push(await Kt(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),V(qt(n),`${vt(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};var ie=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var re="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",rs="[、。，．：；！？）」』】ー々]*",as=new RegExp(`(?:[（「『【]?[${re}]\\p{M}*${rs}|[-/_]*[^\\s/_${re}-]+[-/_]*|\\S+)\\s*`,"gu"),ls=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),hs=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function Lt(r){return[...r.match(as)??[]]}function ae(r,t){let e=0;for(;e<r.length&&t(r.slice(0,e+1).join(""));)e++;return e}function At(r,{width:t,lines:e,measure:s}){let n=d=>u=>s(u.trim()+d)<=t,i=[...r],o=[],[a,h]=["",0];for(;i.length&&o.length<e;){if(n("")(i.join("")))return{lines:[...o,i.join("").trim()],shown:r.join(""),loss:h,cut:!1};let d=o.length===e-1,u=d?"…":"",p=i.splice(0,ae(i,n(u))).join("");if(!p){let m=[...i[0].trim().match(ls)??[]];u||="-";let f=Math.min(ae(m,n(u)),m.length-2);if(f<6)break;p=m.slice(0,f).join(""),i[0]=i[0].slice(p.length),h=1}a+=p,o.push(p.trim()+(d?"":u))}if(!i.length)return{lines:o,shown:a,loss:h,cut:!1};let l=(o.pop()??"").replace(/[\s,;:/_–-]+$/,""),c=hs.test(l)?"…‏":"…";return{lines:[...o,l+c],shown:a,loss:l?2:3,cut:!0}}function le(r){let t=(s,n)=>r.some(i=>i[n]?.trim()!==s.trim()),e=r[0].findIndex(t);return e<0?r[0].length:e}function he(r){let t=r.map(Lt),e=Math.min(le(t),...t.map(n=>n.length-1)),s=t.map(n=>n.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function ce(r,t){let e=[...new Set(r)],s=e.map(l=>Lt(l.trim())),n=s.map(l=>At(l,t)),i=(l,c,d)=>{s[l]=c;let u=At(c,t);n[l]={...u,loss:Math.max(u.loss,d)}},o=[...e.keys()];for(let l of o)for(;n[l].cut;){let c=n[l].shown||(s[l][0]??""),d=o.filter(m=>s[m].join("").startsWith(c.trim())),u=d.length>1?le(d.map(m=>s[m])):0,p=d.filter(m=>u&&s[m].length>u);for(let m of p)i(m,s[m].slice(u),2);if(!p.includes(l))break}let a=()=>n.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),h=()=>a().flatMap((l,c,d)=>(!l||d.indexOf(l)!==d.lastIndexOf(l))&&d.length>1&&n[c].loss>=2?c:[]);for(let l of h())i(l,[`${l+1}. `,...s[l]],3);for(let l of h())n[l].lines=[`#${l+1}`];return r.map(l=>{let{lines:c,loss:d}=n[e.indexOf(l)];return{name:l,lines:c,loss:d}})}function de(r,t,e){let s=0;for(let n of r.map(Lt)){let i=a=>!At(n,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let o=e(n.join("").trim());for(;t>1&&o-s>1;){let a=(s+o)/2;i(a)?o=a:s=a}s=o}return Math.ceil(s+.01)}var pe={tick:.85,small:.87,level:1},Ct=.92,Tt=.76,ds=1.14,ue=document.createElement("canvas").getContext("2d"),me="";function B(r){return pe[r.split(" ").find(t=>t in pe)??""]??Ct}function Q(r){return Math.max(0,...r.map(({loss:t})=>t))}var J=class r{static known=new WeakMap;static of(t){let e=r.known.get(t)??new r(t);return r.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=B(e)){let n=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`;return n!==me&&(ue.font=me=n),ue.measureText(t).width}leading(t="",e=B(t)){return ds*e*this.em}linesIn(t,e="",s=B(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return de(t,e,n=>this.measure(n,s))}columnFor(t,{easy:e,most:s,height:n,kind:i=""}){let o=this.widthFor(t,this.linesIn(n,i),i);return Math.min(Math.max(o,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:n,kind:i=""},o){let a=l=>this.measure(l,i,o),h={width:e,lines:n??this.linesIn(s??0,i,o),measure:a};return ce(t,h).map(l=>({...l,kind:i,size:o,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,o)}))}fit(t,e){let s=this.setAt(t,e,B(e.kind??""));if(!Q(s))return s;let n=this.setAt(t,e,Tt),i=o=>o.reduce((a,h)=>a+h.loss,0);return i(n)<i(s)?n:s}phrase(t,e){let s=B(e.kind??"");for(let n of t){let[i]=this.setAt([n],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var us="tick",fe=.45,ms=4.5;function fs(r,t){let e=r.map(h=>h.split(", ")),s=e[0].length,n=e.some((h,l)=>h[0]===e[l-1]?.[0]),o=s<=t&&n&&e.every(h=>h.length===s)?e:r.map(h=>[h]);return o[0].map((h,l)=>{let c=u=>o[u]?.slice(0,l+1).join(", "),d=[...r.keys()].filter(u=>c(u)!==c(u-1));return d.map((u,p)=>({name:o[u][l],from:u,to:d[p+1]??r.length}))}).reverse()}function gs(r,t,e,s,n){let i=e*Math.min(...t.map(({from:m,to:f})=>f-m)),o=e*t[t.length-1].to,a=t.map(({name:m})=>m),{opening:h,rests:l}=he(a),c=(m,f,g)=>{let w=Math.min(f*g*i-1.01*fe*r.em,o),b=Math.floor(s/f),k=r.fit(m,{width:w,lines:b,kind:us}),E=Math.max(...k.map((y,R)=>R%g?1:y.lines.length)),$=t.map((y,R)=>({...y,label:{...k[R],name:y.name}})).filter((y,R)=>R%g===0).map((y,R)=>{let[A,C]=[e*(y.from+y.to)/2,y.label.width/2],N=Math.min(Math.max(A,C),o-C);return{...y,x:N,row:R%f*E}}),O=$.slice(f).some(({x:y,label:R},A)=>{let C=$[A];return y-C.x<(R.width+C.label.width+fe*r.em)/2}),x=Q(k)===2&&w<ms*r.em||O?3:Q(k);return{placed:$,rows:f*E,loss:x,title:m===a?"":h}},d=h?n?[l]:[a,l]:[a],u=[1,2,3].filter(m=>m<=Math.min(s,t.length)),p=null;for(let m of d)for(let f of u){let g=c(m,f,1);if(!g.loss)return g;(!p||g.loss<p.loss)&&(p=g)}for(let m=2;!p||p.loss===3&&m<=t.length;)p=c(d[d.length-1],1,m),m=Math.ceil(1.25*m);return p}function tt(r,t,e,s){let n=t.length?fs(t,s):[],i=0;return{tiers:n.map((a,h)=>{let l=s-i-(n.length-1-h),c={...gs(r,a,e/t.length,l,n.length>1),row:i};return i+=c.rows,c}),rows:Math.max(i,1)}}var ge=new Map;function et(r,t){let e=JSON.stringify(t),s=ge.get(e)??new Intl.NumberFormat("en",t);ge.set(e,s);let n=s.format(r);return n.replace("-",/[1-9]/.test(n)?"−":"")}function U(r){return Math.floor(Math.log10(Math.abs(r)))}function st(r,t){let e=Math.abs(r);if(e<1e-12*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[n,i]=r.toExponential(1).split("e"),o=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${et(Number(n),{})}×10${o}`}let s=3+Math.min(Math.max(U(r)-U(t),0),12);return et(r,{maximumSignificantDigits:Math.max(s,U(r)+1)})}function nt({low:r,high:t},e){let s=r+(t-r)*e,n=st(s,t-r);return Math.abs(s)<1e4?n.replace(",",""):n}function we({zero:r,scale:t,decimals:e,suffix:s},n){let i={minimumFractionDigits:e,maximumFractionDigits:e};return et(r+t*n,i)+s}function be({name:r}){return r==="reward"}function xe(r,t=""){let e=Math.max(...r.map(Math.abs)),s=r.length>1?Math.abs(r[1]-r[0]):e,n=Math.min(Math.max(U(e)-U(1.001*s),0)+1||1,15),i={maximumSignificantDigits:n,notation:e>=1e5&&n<=3?"compact":"standard",useGrouping:e>=1e4},o=a=>e<1e-4&&n<=2?st(a,s):et(a,i);return r.map(a=>o(a)+(t==="%"?t:""))}function L(r,t,e){return Math.min(Math.max(r,t),e)}function Nt(r){let t=r.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function j(r){return Array.from({length:r},(t,e)=>(e+.5)/r)}function ws(r){return`color-mix(in srgb, ${r} 72%, var(--st-text-color))`}function bs(r,t,e){let[s,n]=Nt([r,t]),i=10**Math.floor(Math.log10((n-s)/e)),o=[1,2,5,10].map(l=>l*i).find(l=>(n-s)/l<=e),a=Math.ceil(s/o-1e-9),h=Math.floor(n/o+1e-9)-a+1;return Array.from({length:h},(l,c)=>(a+c)*o+0)}function ye(r,t,{zero:e=0,scale:s=1,symbol:n}={}){let i=bs(...r.map(o=>e+s*o),t);return xe(i,n).map((o,a)=>({value:(i[a]-e)/s,text:o}))}var z=class{constructor(t,e,s,n,i,o){Object.assign(this,n,{glossary:e,em:s,xRange:i,yRange:o}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:h,width:l,height:c}=this;this.back=S("g"),this.marks=S("svg",{x:a,y:h,width:l,height:c,viewBox:`${a} ${h} ${l} ${c}`}),this.front=S("g"),t.append(this.back,this.marks,this.front),this.type=J.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*L((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*L((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),n=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,o=([a,h],l)=>a+(h-a)*l;return[o(this.xRange,n),o(this.yRange,i)]}trace(t,e){let s=(i,o)=>`${this.x(t[o]).toFixed(1)} ${this.y(i).toFixed(1)}`,n=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,o)=>i===null?"":n(o)+s(i,o)).join("")}add(t,e,s=this.marks,...n){return s.appendChild(S(t,e,...n))}line(t,e,s,n=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${n}`})}area(t,e,s,n,i){let o=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:o,fill:n,opacity:i})}box(t,e,s,n){return`${this.trace([t,s,s,t],[e,e,n,n])}Z`}strip(t,e,s,n){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:n})}text(t,e,s,{anchor:n="middle",colour:i,kind:o="",layer:a=this.front,...h}={}){let{size:l=B(o),prose:c=!0}=h,d=`font-size:${l}em;${i?`fill:${ws(i)}`:""}`,u=c?Bt(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":n,class:o,style:d},a,...u)}label(t,e,s,{grow:n="both",layer:i=this.front,kind:o=t.kind,...a}={}){let{name:h,lines:l,size:c,height:d,prose:u=!1}=t,p=this.add("g",{class:"label"},i,S("title",{},h)),m=(l.length-1)*{down:0,both:.5,up:1}[n];return l.forEach((f,g)=>{let w=s+(g-m)*d/l.length;this.text(f,e,w,{...a,kind:o,size:c,prose:u,layer:p})}),p}phrase(t,e,s,{width:n,lines:i,kind:o,...a}){return this.label(this.type.phrase(t,{width:n,lines:i,kind:o}),e,s,a)}inside(t,e){return L(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let n=[];for(let{label:i,x:o,...a}of t){let h=this.inside(i,o),l=([c,{width:d,name:u}])=>u!==i.name&&Math.abs(c-h)>(d+i.width)/2+.5*this.em;i.width>this.width||!n.every(l)||(n.push([h,i]),this.label(i,h,e,{...a,layer:s}))}}labelColumn(t,e,s){let n=t[0]?.lines.length??1,i=Math.min(1.02*n*this.em,(this.height+this.em)/t.length),o=[...t].sort((h,l)=>h.y-l.y),a=o.map(h=>L(h.y,this.top,this.bottom));for(let h=1;h<a.length;h++)a[h]=Math.max(a[h],a[h-1]+i);for(let h=a.length-1;h>=0;h--)a[h]=Math.min(a[h],h===a.length-1?this.bottom:a[h+1]-i);o.forEach((h,l)=>{h.lines.forEach((c,d)=>{let u=a[l]+(d-(n-1)/2)*.95*this.em;this.text(c,e,u,{...h,anchor:s}).append(S("title",{},h.hint))})})}xAxis(t,e){this.baseline();let s=({text:o})=>this.type.measure(o,"tick"),n=o=>ye(this.xRange,Math.max(2,this.width/o),e),i=Math.max(...n(3.4*this.em).map(s));for(let{value:o,text:a}of n(Math.max(3.4*this.em,i+this.em))){let h=s({text:a})/2-.4*this.em,l=Math.min(this.x(o),this.right-h);this.text(a,l,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption([t].flat(),1.7)}yAxis(t){let e=Math.max(2.6,this.height/(2*this.em));for(let{value:s,text:n}of ye(this.yRange,e,t)){let i=this.y(s);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),this.text(n,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e,s=this.width){let[n,i]=[this.left+this.width/2,this.bottom+e*this.em];this.phrase([t].flat(),n,i,{width:s,kind:"tick"})}contextAxis({groups:t,story:e},{titled:s=!1,rows:n=1}={}){let{em:i,type:o}=this,a=m=>this.bottom+.75*i+m*o.leading("tick"),h=(m,f,g)=>{let w={width:this.left-.9*i,lines:g,kind:"tick strong"},[b]=o.fit([P(m)],w);s&&this.label(b,0,a(f),{anchor:"start",grow:"down"})},l=tt(o,t,this.width,n),c=l.tiers.length>1&&l.tiers.every(m=>m.title);if(c||h(e.context,0,l.rows+1),s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}if(this.baseline(),l.tiers.forEach((m,f)=>{c&&h(m.title,m.row,m.rows);for(let g of m.placed)this.nameGroups(g,t.length,a,m,f)}),t.length)return;let d=[0,1].map(m=>nt(e,m));this.text(d[0],this.left,a(0),{kind:"tick",anchor:"start"}),this.text(d[1],this.right,a(0),{kind:"tick",anchor:"end"});let u=Math.max(...d.map(m=>o.measure(m,"tick"))),p={width:this.width-2*u-i,lines:n,kind:"tick",grow:"down"};this.phrase([e.context],this.x(.5),a(0),p)}nameGroups({label:t,from:e,to:s,x:n,row:i},o,a,h,l){let{em:c}=this,[d,u]=[this.x(e/o),this.x(s/o)],p=(d+u)/2,m=a(h.row+i)-.47*c,f=`M${p} ${this.bottom}V${i?a(0)-.4*c:m}`,g=l?`M${d+.2*c} ${m}H${u-.2*c}`:f;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+n,a(h.row+i),{grow:"down"})}};async function ke(r,t,e,s){let n=setTimeout(()=>s.abort(),4e3*(e+1));try{let i=JSON.stringify(t),o=await fetch(r,{method:"POST",body:i,signal:s.signal});return o.ok?await o.json():null}catch{return null}finally{clearTimeout(n)}}var ve=r=>new Promise(t=>setTimeout(t,r)),ot=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,n=new AbortController;this.asking=n;let i=await ke(this.wire,s,e,n);if(this.asking!==n||(e=i?0:e+1,i&&s===this.unanswered&&(this.unanswered=null),i?this.show(i):await ve(250),this.asking!==n))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},it=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await ve(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await ke(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},Me="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var xs=1.3,ys=.04,ks=3,vs=.3,rt=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new ot(t)})}};function at(r,t,e,s=r.front){let{floor:n=0,ceiling:i}=t,o=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(o.length/2),h=!1,l=new Set,c=typeof t.id=="string",d=r.add("path",{class:"line preview",stroke:t.colour},s),u=r.add("circle",{class:"handle",r:.35*r.em,stroke:t.colour},s),p=S("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});p.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),p.append(S("title",{},`${t.name}: drag to reshape`)),s.append(p);function m(){if(t.smooth||!c)return r.trace(t.xs,o);let v=vs/2/o.length;return t.xs.map((x,y)=>r.trace([x-v,x+v],[o[y],o[y]])).join("")}function f(){let[v,{units:x}]=[o[a],t],y={maximumSignificantDigits:3};return x?(x.zero+x.scale*v).toLocaleString("en",y)+x.suffix:(v/(o.reduce((A,C)=>A+C)||1)).toLocaleString("en",{...y,style:"percent"})}function g(){let v=o.map((x,y)=>t.smooth||l.has(y)?x:null);return{curve:t.id,heights:v}}function w(){p.setAttribute("d",m()),p.setAttribute("aria-valuetext",f()),p.setAttribute("aria-valuenow",o[a].toFixed(2)),p.setAttribute("aria-valuemax",i.toFixed(2)),d.setAttribute("d",h?p.getAttribute("d"):""),u.setAttribute("cx",r.x(t.xs[a])),u.setAttribute("cy",r.y(o[a]))}function b(v){let x=L(v,n,i)-o[a];o.forEach((y,R)=>{let A=Math.exp(-(((R-a)/xs)**2)/2);o[R]=L(y+x*(t.smooth?A:R===a),n,i)}),l.add(a),h=e.busy=!0}function k(){e.busy=!1,h&&e.previews.cancel(),h&&e.commit(g()),h=!1}function E(v){let x=t.xs.map(y=>Math.abs(y-v));return x.indexOf(Math.min(...x))}let $=null,O=null;p.addEventListener("touchstart",v=>v.preventDefault(),{passive:!1}),p.onpointerdown=v=>{p.setPointerCapture(v.pointerId),$=v,O=r.locate(v),a=E(O[0])},p.onpointermove=v=>{let[x,y]=r.locate(v);if(($&&Math.hypot(v.clientX-$.clientX,v.clientY-$.clientY))>ks||$&&h){let[A,C]=t.smooth?[E(O[0]),E(x)]:[a,a],N=Math.max(Math.abs(C-A),1);for(let I=1;I<=N;I++)a=A+Math.sign(C-A)*I,b(O[1]+(y-O[1])*I/N);O=[x,y],e.previews.request(g())}(t.smooth||!$)&&(a=E(x)),w()},p.onlostpointercapture=()=>{$=null,k()},p.onkeydown=v=>{let x={ArrowLeft:-1,ArrowRight:1}[v.key],y={ArrowDown:-1,ArrowUp:1}[v.key];!x&&!y||(v.preventDefault(),x?a=L(a+x,0,o.length-1):b(o[a]+y*ys*(i-n)),e.focus={id:t.id,knot:a},w())},p.onkeyup=k,p.onpointerenter=()=>u.classList.add("near"),p.onpointerleave=()=>u.classList.remove("near"),p.onfocus=()=>{let v=p.matches(":focus-visible");u.classList.toggle("held",v),v&&(e.focus={id:t.id,knot:a})},p.onblur=()=>{u.classList.remove("held"),e.repainting||(e.focus=null),k()},w(),e.focus?.id===t.id&&p.focus({preventScroll:!0})}var $e=`.lab {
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
`;function Se(r,...t){let e=new WeakMap;return s=>{let n=s.parentElement;if(!e.has(n)){let a=n instanceof ShadowRoot?n:n.attachShadow({mode:"open"}),h=a.appendChild(M("style",{},$e,...t));e.set(n,{sheet:h,view:new r(a)})}let{sheet:i,view:o}=e.get(n);return o.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{o.destroy(),i.remove(),e.delete(n)}}}var Ee=`.transport {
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
`;var Ss="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function Re(r,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=r},n=i=>{document[e]?.isConnected||s();let o=document[e]===r&&t[i.key];if(!o||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(Ss);a&&!(r.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),o())};return r.addEventListener("pointerdown",s),r.addEventListener("focusin",s),document.addEventListener("keydown",n),()=>document.removeEventListener("keydown",n)}var Oe=1800,Es=18e3,lt=[1,2,.5],Rs={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},Ae=Symbol.for("bai-lab.step");function ht(r){return S("svg",{viewBox:"0 0 16 16","aria-hidden":!0},S("path",{d:Rs[r]}))}var ct=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:lt[0]}),this.toggle=T({class:"play"},()=>this.playOrPause()),this.pace=T({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=M("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=M("span",{class:"counter"});let[s,n]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=M("div",{class:"transport"},this.toggle,T({"aria-label":"Step back"},s,ht("back")),T({"aria-label":"Step forward"},n,ht("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:n};this.stopListening=Re(t,i),this.pause()}load(t,{run:e,opening:s}){let n=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,o=!this.steps&&document[Ae];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||n&&!i?this.go(t.length-1):i?this.go(o?.run===this.run?o.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=L(t,0,this.steps.length-1),document[Ae]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(Oe,Es/this.steps.length),s=this.steps[this.step].eventful?1.4*Oe:e;this.timer||this.toggle.replaceChildren(ht("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(ht("play"),"Play")}changeSpeed(){this.speed=lt[(lt.indexOf(this.speed)+1)%lt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function Le(r){return[...r.map(({t:e,alive:s,line:n},i)=>({label:e?`Round ${e} of ${r.at(-1).t}`:"Ready",eventful:!!n||String(s)!==String(r[i-1]?.alive)})),{label:"Verdict"}]}function W(r,t){let e=0;for(let s=0;s<r.length;s++)e+=r[s]*t[s];return e}function Os(r){let t=atob(r),e=new Uint8Array(t.length);for(let s=0;s<e.length;s++)e[s]=t.charCodeAt(s);return new Float32Array(e.buffer)}function It(r,t){return Math.hypot(...r.map((e,s)=>e-t[s]))}function As({logs:r,source:t,ends:e,alphas:s,table:n},i){if(e)return e[0].map((c,d)=>c+i[0]*(e[1][d]-c));if(n){let c=s.map(d=>It(d,i));return n[c.reduce((d,u,p)=>u<c[d]?p:d,0)]}let o=r[0].slice(),a=o.length;for(let c=0;c<i.length;c++)for(let d=0;d<a;d++)o[d]+=i[c]*r[c+1][d];let h=Math.max(...o);for(let c=0;c<a;c++)o[c]=Math.exp(o[c]-h);let l=W(o,t);for(let c=0;c<a;c++)o[c]/=l;return o}var dt=class{constructor(t){Object.assign(this,JSON.parse(t),{json:t}),this.rows=this.rows.map(Os)}weights(t){let{first:e,recipe:s}=this.guess;return e&&t.every(n=>n===0)?e:As(s,t)}means(t,e){return t.arms?.map(s=>this.centre+W(this.rows[s],e))??null}shares(t,e){let s=this.rows[t.shares]??this.source.map(n=>n/e.length);return e.map((n,i)=>n*s[i])}leader(t,e){let s=this.means(t,e);return s?.indexOf(Math.max(...s))??null}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((n,i)=>i).filter(n=>e.alive[n]||s.alive[n])}isPossible(t,e){let s=n=>e.every((i,o)=>n[o]<=i&&i<=n[o+e.length]);return this.regions[t.region].some(s)}level(t){return we(this.units,t)}};var Ls={1:240,2:40},Ce={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},Cs=120,Ts=26;function Te(r){let t=[];return r.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/r.length}),t.at(-1).to=(s+1)/r.length}),t}var pt=class{constructor(t,e,s,n,i){this.run=e,this.node=t.appendChild(S("g",{class:"part-alpha"})),this.chart=new z(this.node,e.glossary,s,n,[0,1],[0,1]);let{chart:o}=this;this.ground=o.add("g",{},o.front),this.labels=o.add("g",{},o.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=o.add("circle",a,o.front);let h={x:n.left-s,y:n.top-s,width:o.width+2*s},l={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},c={...h,height:o.height+2*s,class:"guess",...l};this.grip=o.add("rect",c,o.front),this.letter=o.add("text",{y:-.1*s,class:"knob-letter"},o.front,"α"),this.listen(i)}listen(t){let{grip:e,chart:s}=this,{dimension:n}=this.run.guess,i=Ls[n],o=h=>t(h.map(l=>Math.round(L(l,0,1)*i)/i)),a=h=>o(s.locate(h).slice(0,n));e.onpointerdown=h=>{e.setPointerCapture(h.pointerId),a(h)},e.onpointermove=h=>e.hasPointerCapture(h.pointerId)&&a(h),e.onkeydown=h=>{if(!Ce[h.key])return;h.preventDefault();let[l,c]=Ce[h.key],d=c*(n===1&&!h.shiftKey?4:1)/i;o(this.alpha.map((u,p)=>p===Math.min(l,n-1)?u+d:u))}}leaders(t,e){return this.weights??=e.map(s=>this.run.weights(s)),this.weights.map(s=>this.run.leader(this.run.frames[t],s))}point(t,e){this.alpha=t;let s=this.run.isPossible(e,t),n=`translate(${this.chart.x(t[0])} ${this.chart.y(t[1]??.5)})`;for(let o of[this.knob,this.letter])o.setAttribute("transform",n);this.grip.setAttribute("aria-valuenow",t[0]);let i=`${t.map(o=>o.toFixed(4)).join(", ")}: ${s?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",i)}},ut=class extends pt{showRound(t){let{chart:e,run:s,ground:n,labels:i}=this,{em:o,top:a,bottom:h}=e,{guess:l,colours:c}=s;n.replaceChildren(),i.replaceChildren();let d=(x,y,R,A=a,C=e.height)=>{let N=Math.max(e.x(y)-e.x(x),.3*o),I=e.x((x+y)/2)-N/2;e.add("rect",{x:I,y:A,width:N,height:C,rx:.15*o,...R},n)},u={x:0,y:a-1.8*o,width:e.right+.7*o,rx:.5*o};e.add("rect",{...u,height:e.height+3.35*o,class:"desk"},n),d(0,1,{class:"ruled-out"});let p=l.ignored?[]:s.regions[s.frames[t].region];for(let[x,y]of p)d(x,y,{fill:c.alpha,class:"possible"});let m=Te(this.leaders(t,j(Cs).map(x=>[x]))),f=s.arms.map(({name:x})=>x),g=m.flatMap(({value:x,from:y,to:R})=>{if(x===null)return[];let{name:A,colour:C}=s.arms[x];d(y,R,{fill:C},a-.5*o,.22*o);let N=e.x(R)-e.x(y)-.6*o,I=D=>[`${D} leads with these weights`,`${D} leads`],G=e.type.phrase(I(A),{width:N,kind:"small"});if(G.loss){let D={width:N-e.type.measure(" leads","small"),kind:"small"},q=e.type.fit(f,D)[x];if(q.loss===3)return[];G=e.type.phrase(I(q.lines[0]),{width:N,kind:"small"})}return{label:{...G,name:`${A} leads`},x:e.x((y+R)/2),colour:C}});e.labelRow(g,a-1.15*o,i);let w=(x,y)=>e.add("path",{d:`M${e.x(x)} ${a}V${h+.25*o}`,class:y},n);l.neutral&&w(l.start[0],"true-mark solid"),l.truth&&w(l.truth[0],"true-mark truth-only");let b=[...p].sort((x,y)=>y[1]-y[0]-(x[1]-x[0]))[0],k=b&&b[1]-b[0]>.999,E=[b&&{text:k?"nothing ruled out yet":"still possible",x:e.x(k?.55:(b[0]+b[1])/2),colour:c.alpha,kind:"strong"},l.ignored&&{text:`${s.algorithm} never looks at α`,x:e.x(.6)},l.neutral&&{text:"no reweighting",x:e.x(l.start[0]),kind:"tick"},...this.ends,...j(p.length?24:0).filter(x=>p.every(([y,R])=>x<y-.06||x>R+.06)).reverse().map(x=>({text:"✕ ruled out",x:e.x(x),kind:"tick"}))].filter(Boolean),$=l.truth?[{text:"true α*",x:e.x(l.truth[0]),kind:"strong"}]:[];for(let[x,y]of Object.entries({"no-truth":E,"truth-only":[...$,...E]})){let R=y.map(({text:A,kind:C,...N})=>({label:A&&e.type.phrase([A],{width:1/0,kind:C}),...N}));e.labelRow(R,h+.95*o,e.add("g",{class:x},i))}let O={anchor:"start",colour:c.target,kind:"strong",layer:i},v={width:e.left-1.2*o,lines:3};e.phrase(["Your guess α"],.5*o,(a+h)/2,{...O,...v})}get ends(){let{chart:t,run:e}=this,s=[o=>`← ${o}`,o=>`${o} →`],n=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([o,a])=>{let h=a*t.width-t.type.measure(s[0](o),"tick"),l=t.type.fit([...e.guess.ends,...e.groups],{width:h,kind:"tick"});return[1,0].flatMap(c=>{let{name:d,lines:u,loss:p,size:m}=l[c];if(!d||p===3||p&&o)return[];let f=s[c](u[0]+o),[g]=t.type.setAt([f],{width:1/0,kind:"tick"},m);return{label:{...g,name:s[c](`${d} counts more`)},x:n[c]}})}),this.endPlaces}},mt=class extends pt{showRound(t){let{chart:e,run:s,ground:n,labels:i}=this,{em:o}=e;n.replaceChildren(),i.replaceChildren();let a=j(Ts),h=this.leaders(t,a.flatMap(O=>a.map(v=>[v,O]))),l=s.arms.map(()=>"");a.forEach((O,v)=>{let x=h.slice(v*a.length,(v+1)*a.length);for(let{value:y,from:R,to:A}of Te(x).filter(C=>C.value!==null))l[y]+=e.box(R,v/a.length,A,(v+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},n),l.forEach((O,v)=>{e.add("path",{d:O,fill:s.arms[v].colour,class:"territory"},n)});let c=s.guess.ignored?[]:s.regions[s.frames[t].region],d=[[0,0,1,1],...c].map(O=>e.box(...O)).join("");e.add("path",{d,class:"veil"},n);let{target:u}=s.colours,p=(O,v,x,y)=>e.text(O,v,x,{layer:i,...y});p("Your guess α",e.left,e.top-.7*o,{anchor:"start",colour:u,kind:"strong"});let m={kind:"tick",layer:i},f=e.width-e.type.measure("Your guess α ","strong"),g=["bright: still possible","bright: possible",""];e.phrase(g,e.right,e.top-.7*o,{...m,width:f,anchor:"end"});let w=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,b=[`${w}; colour: who leads`,w,""];if(e.phrase(b,e.x(.5),e.bottom+.7*o,{...m,width:e.width}),!s.guess.truth)return;let[k,E]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:k,cy:E,r:.2*o,class:"meeting truth-only"},i);let $=k+2*o<e.right?1.3*o:-1.3*o;p("α*",k+$,Math.max(E-.5*o,e.top+.5*o),{kind:"strong truth-only"})}};var Ns=4,K="✕ ";function Ie(r,t,e,s){let n=t.arms.map(({name:o})=>o),i={...s,height:e/n.length-.3*r.em,kind:"strong"};return r.columnFor(n,i)+r.measure(K,"strong")}function Ne(r,t){let e=Math.sin(12.9898*r+78.233*t)*43758.5453;return e-Math.floor(e)}var zt=class{constructor(t,e,s,n,i){Object.assign(this,{run:e,arm:s,em:n,across:i,colour:e.arms[s].colour}),this.node=t.appendChild(S("g",{class:"lane","data-arm":s})),this.node.append(S("title",{},e.arms[s].name))}build(t,e,s){let{run:n,arm:i,em:o,across:a}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let h=Math.min(.45*o,t/5),l={x:a.left,y:h/3,width:a.right-a.left,rx:.3*o};this.node.append(S("rect",{...l,height:t-h/1.5,class:"ground"}));let c=n.yesNo?0:1.5*n.sigma,[d,u]=[n.rewardRange[0]-c,n.rewardRange[1]+c],p={...a,top:h,bottom:t-h},m=n.units.scale>0?[d,u]:[u,d],f=new z(this.node,n.glossary,o,p,[0,1],m);this.chart=f,this.radius=L(t/19,.11*o,.27*o)*Math.min(1,f.width/(24*o))**.5,this.dots=[],this.cloud=f.add("g",{class:"dots"},f.front);let g=f.add("g",{class:"truth-only"},f.front),w=f.trace(j(n.source.length),n.rewards[i]);if(f.add("path",{d:w,class:"line dashed",stroke:"currentColor"},g),e&&t>o){let b={xs:n.knots.x,heights:n.knots.arms[i],smooth:!n.groups.length},k={floor:n.rewardRange[0],ceiling:n.rewardRange[1],units:n.units},E={id:i,name:n.arms[i].name,colour:this.colour,...b,...k};at(f,E,e,g)}this.words=f.add("g",{},f.front),this.bar=f.add("g",{class:"estimate"},f.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:n,dots:i}=this,[o,a,h]=e.dots[s],l=o.findLastIndex(d=>d<=t)+1;for(let{node:d}of i.splice(l))d.remove();let c=e.groups.length?.8:1;for(let d=i.length;d<l;d++){let u=(a[d]+.5+c*(Ne(d,s)-.5))/e.source.length,p=h[d]>.5==e.units.scale>0,m=e.yesNo?n.top+n.height*((p?.04:.58)+.38*Ne(d,s+.5)):L(n.y(h[d]),n.top,n.bottom),f=e.yesNo&&!p?"dot no":"dot",g=n.add("circle",{cx:n.x(u),cy:m,class:f},this.cloud);i.push({node:g,cell:a[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:n,em:i,height:o,words:a}=this,{t:h,alive:l}=e.frames[t];if(this.tint=l[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!l[s]),this.drawDots(Math.max(h,1)),a.replaceChildren(),o<1.05*i)return;let{name:c}=this,d={anchor:"start",colour:this.tint,layer:a},u=n.type.leading("strong");l[s]?n.label(c,0,o/2,d):c.height+u<=o?(n.label(c,0,(o-u)/2,d),n.text(`${K}out`,0,(o+c.height)/2,{...d,kind:"strong"})):(n.text(K,0,o/2,{...d,kind:"strong"}),n.label(c,n.type.measure(K,"strong"),o/2,d))}reweight(t,e,s,n){let{run:i,chart:o,em:a,height:h,bar:l}=this;for(let g of this.dots){let w=Math.ceil(4*this.radius*L(Math.sqrt(t[g.cell]),.25,3.2))/4;w!==g.size&&g.node.setAttribute("r",w),g.size=w}if(l.replaceChildren(),e===void 0)return;if(n!==null){let[g,w]=[s.x(n),i.units.scale>0?s.left:s.edge];o.add("path",{d:`M${w} 0H${g}V${h}H${w}Z`,fill:i.colours.behind,opacity:.16},l)}let c=Math.min(.56*h,2.2*a),[d,u]=[s.left,(h-c)/2],p={x:d,y:u,width:s.x(e)-d,height:c,rx:.15*a,class:"bar"};if(o.add("rect",p,l),((g,w)=>o.add("path",{d:`M${s.x(g)} ${u-.25*a}v${c+.5*a}`,class:w},l))(i.trueMeans[this.arm],"truth-only true-mark"),h<1.05*a)return;let f={anchor:"start",colour:this.tint,kind:"strong level",layer:l};o.text(i.level(e),s.x(e)+.35*a,h/2,f)}};function Is(r,t,e,s){let n=a=>r.units.scale>0?a:1-a,i=Math.min(1.08*Nt(r.rewards.flat().map(n))[1],1)||1,o=a=>t+(e-t)*L(n(a)/i,0,1);return{left:t,right:e,edge:s,x:o,holds:a=>t<o(a)&&o(a)<e}}var ft=class{constructor(t,e,s,n,i,o){Object.assign(this,{run:e,em:s,box:n,pen:o}),this.frame=new z(t,e.glossary,s,n,[0,1],[0,1]);let{type:a}=this.frame,h=a.widthFor(e.rewardRange.map(c=>e.level(c)),1,"strong level");this.names=a.fit(e.arms.map(({name:c})=>c),{width:n.left-.3*s-a.measure(K,"strong"),height:(n.bottom-n.top)/e.arms.length-.3*s,kind:"strong"}),this.scale=Is(e,i.left,Math.max(i.right-h-.7*s,i.left+s),i.right);let l={left:n.left,right:n.right};this.lanes=e.arms.map((c,d)=>new zt(t,e,d,s,l)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:n,box:i}=this,o=i.bottom-i.top;if(o/t.length>=1.1*n)return t.map(()=>o/t.length);let a=s.racing(e).filter(d=>!s.frames[e].alive[d]),h=L(Math.floor(o/(2.2*n)),1,Ns+2),l=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,h),c=(o-1.25*n*l.length)/(t.length-l.length);return t.map(d=>l.includes(d)?1.25*n:c)}reweight(t,e){let{run:s,scale:n,frame:i,em:o}=this,a=s.frames[t],h=s.means(a,e)??[],l=s.racing(t),c=b=>l.includes(b)+a.alive[b],d=s.arms.map((b,k)=>k);d.sort((b,k)=>c(k)-c(b)||h[k]-h[b]||b-k);let u=a.tolerance&&!s.guess.ignored&&Math.max(...l.map(b=>h[b]))-a.tolerance,p=u&&n.holds(u)?u:null,m=this.box.top;if(this.heights(d,t).forEach((b,k)=>{let E=this.lanes[d[k]];b!==E.height&&E.build(b,this.pen,this.names[E.arm]),E.node.style.transform=`translateY(${m}px)`,E.showRound(t),E.reweight(e,h[E.arm],n,p),m+=b}),this.notes.replaceChildren(),p===null)return;let f=n.edge-n.left,g=["a bar that stops in red is too far behind","red: too far behind","too far"],w={anchor:"start",colour:s.colours.behind,kind:"tick",layer:this.notes};i.phrase(g,n.left,this.box.bottom+.75*o,{...w,width:f})}};function Pt(r,t,e){let s=r.high-r.low,n=(e+1)/2;if(t==="mean")return{text:nt(r,n),places:[n]};if(t==="upper")return{text:`${Math.round(100*n)}%`};if(t!=="spread")return{text:e.toFixed(2).replace("-","−")};let i=Math.sqrt(Math.max(n,0))/2;return{text:`±${st(s*i,s)}`,places:[.5+i,.5-i]}}var gt=class{constructor(t,e,s,n){this.run=e,this.xs=j(e.source.length);let i=1.12*Math.max(...e.source,...e.target);this.chart=new z(t,e.glossary,s,n,[0,1],[0,i]);let o=l=>this.chart.add("g",{class:l},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=o("part-alpha"),this.known=o("part-known"),this.truth=o("truth-only");let h=!e.x||e.x.every((l,c)=>!c||l>e.x[c-1])?["shares","mean","spread"]:["shares"];this.flagged=h.map(l=>e.facts.find(c=>c.kind===l)).find(Boolean),this.others=e.facts.filter(l=>l!==this.flagged&&l.row),this.poles=[],this.drawKnown(),this.drawSource()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(L(t,0,1));let s=e.findIndex(o=>o>t),n=L(s<0?1/0:s,1,e.length-1),i=(t-e[n-1])/(e[n]-e[n-1]);return this.chart.x(L((n-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:n}=this;if(!this.run.groups.length)return s.trace([0,...n,1],[0,...t,0]);let i=.36*e/n.length;return t.map((o,a)=>s.box(n[a],0,n[a]+i,o)).join("")}name(t,e,s,n,i){let{chart:o,xs:a}=this,{type:h,em:l}=o,c=o.x(a[e.indexOf(Math.max(...e))]),d=h.measure(t,"strong")/2+.4*l,u=[o.left,...[...this.poles].sort((b,k)=>b-k),o.right],[p]=u.slice(1).flatMap((b,k)=>b-u[k]<2*d?[]:L(c,u[k]+d,b-d)).sort((b,k)=>Math.abs(b-c)-Math.abs(k-c));if(p!==void 0&&!this.run.groups.length){let[b]=h.fit([t],{width:2*d,kind:"strong"});o.label(b,p,o.bottom-i*l,{colour:s,layer:n});return}let m=h.linesIn(o.height)-this.others.length-1,f=i>1?1:L(m,1,4),[g]=h.fit([t],{width:o.left-.4*l,lines:f,kind:"strong"}),w=o.bottom-(i>1?.5:1.8)*l;o.label(g,0,w,{anchor:"start",grow:"up",colour:s,layer:n})}drawSource(){let{chart:t,run:e}=this,{source:s,target:n}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline(),this.name(P(e.story.source),e.source,s,t.front,.8);let i=this.outline(e.target,1);t.add("path",{d:i,stroke:n,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:t,run:e,flagged:s,known:n}=this,i=t.em,o=t.top-1.25*i,a=(w,b,k)=>t.add("path",{d:`M${w} ${b}V${k}l${i} ${.4*i}L${w} ${k+.8*i}`,class:"flag"},n),h={kind:"strong known",layer:n,anchor:"start"};if(!s)return;let l=`${s.blurred?"a noisy gauge of ":""}${s.name}`;if(s.kind==="shares"){let w=.36*t.width/this.xs.length;e.target.forEach((b,k)=>{let[E,$]=[t.x(this.xs[k]),t.y(b)];t.add("path",{d:`M${E} ${$}h${w}`,class:"flag"},n),w>1.2*i&&a(E+w,$,$-1.1*i)}),this.say([`Known: ${l} in ${e.story.target}`,`Known: ${l}`,"Known mix"],t.left,o+.3*i,h);return}let{text:c,places:d}=Pt(e.story,s.kind,s.known);this.poles=d.map(w=>this.place(w));for(let w of this.poles)a(w,t.bottom,o);let[u]=this.poles,p=[`Known: ${l} in ${e.story.target} is ${c}`,`Known: ${l} is ${c}`,`Known: ${s.kind} ${c}`,`Known: ${c}`],m=t.limit-u>Math.min(u+2*i,t.type.measure(p[0],"strong")+1.3*i),[f,g]=m?[u+1.3*i,"start"]:[u-.4*i,"end"];this.say(p,f,o+.4*i,{...h,anchor:g})}say(t,e,s,n){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,o=n.anchor==="end"?e:i-e;this.chart.phrase(t,e,s,{...n,width:o})}offer(t){let{chart:e,run:s}=this,n=!s.groups.length;for(let[i,o]of[["source",-1],["target",1]]){let h={xs:s.knots.x.map(c=>c+(n?0:.18*o/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:n},l={id:i,name:P(s.story[i]),colour:s.colours[i],...h};at(e,l,t,i==="target"?this.truth:e.front)}}reweight(t,e){let{chart:s,run:n,flagged:i,moving:o}=this,{em:a}=s,h=n.shares(t,e),l=n.groups.length?h.map($=>$*h.length):e.map(($,O)=>$*n.source[O]),c=this.outline(l,1),d=e.some($=>Math.abs($-1)>.02),u=d||n.groups.length,p=u?n.colours.target:n.colours.source;if(this.shape.replaceChildren(u?S("path",{d:c,class:"crowd",style:`color:${p}`}):""),o.replaceChildren(),u&&this.name("Reweighted",l,p,o,2),this.others.forEach(({kind:$,name:O,row:v,known:x},y)=>{let[R,A]=[x,W(v,h)].map(N=>Pt(n.story,$,N).text),C=[`Known ${O}: ${R}; reweighted: ${A}`,`${P($)} ${R}; now ${A}`];this.say(C,0,s.top+(.6+1.1*y)*a,{anchor:"start",layer:o})}),!i?.row)return;let{text:m,places:f}=Pt(n.story,i.kind,W(i.row,h));for(let $ of f){let O=`M${this.place($)} ${s.bottom}l${.5*a} ${.95*a}h${-a}Z`;s.add("path",{d:O,fill:p},o)}let g=this.place(f[0]),w=[`${d?"Reweighted ":"Sampled "}${i.name}: ${m}`,`${P(i.kind)}: ${m}`],b=g>Math.min(s.type.measure(w[0],"strong")+a,s.right/2),[k,E]=b?[g-.7*a,"end"]:[g+.7*a,"start"];this.say(w,k,s.bottom+.7*a,{anchor:E,colour:p,layer:o,kind:"strong reweighted"})}};var zs=700,Ps=44,_s=27,wt=class{constructor(t){this.pen=t,this.node=M("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.build()),this.observer.observe(this.node)}measured(){return String([this.node.clientWidth,this.node.clientHeight,Y(this.node)])}load(t,e){(e||t.guess.dimension!==this.run?.guess.dimension)&&(this.alpha=null),this.run=t,this.size=null}show(t,e){let{run:s}=this,n=s.frames[t],i=this.alpha&&t===this.index;this.index=t,this.alpha??=n.fitted??s.guess.start,this.size?this.showRound():this.build();let o=!s.isPossible(n,this.alpha)&&n.fitted,a=e??(t?o:!i&&s.guess.start);a&&this.glide(a)}build(){if(this.pen?.busy||!this.alpha||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[n,i,o]=[e.clientWidth,e.clientHeight,Y(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let h=S("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),e.replaceChildren(h);let l=new z(h,t.glossary,o,{left:0,top:0,right:n,bottom:i}),[c,d]=[n>Ps*o,t.guess.dimension===2],{type:u}=l,p={left:n*(c?.72:.73),right:n},m=p.left-(c?1.2:.5)*o,f=i>_s*o?3:2,g=u.leading("tick"),w=N=>{let I=i-(d?0:4.5*o)-1.5*o-N*g,G=Math.max((d?.42:.36)*I,4*o),D={easy:.16*n,most:.27*n},q=Ie(u,t,I-G-1.6*o,D)+.4*o,je=u.columnFor([P(t.story.context)],{...D,easy:0,height:2*g,kind:"tick strong"}),jt=Math.max(q,je+.9*o,(c||t.groups.length?6.8:4.4)*o),De=tt(u,t.groups,m-jt,f).rows;return{left:jt,base:G,floor:I,axis:De}},b=c?1:2,k=w(f-1+b).axis,{left:E,base:$,floor:O}=w(k-1+b),v={left:E,right:m,top:$+1.6*o,bottom:O},x=c||d?m:n;this.populations=new gt(h,t,o,{left:E,right:m,limit:x,top:1.5*o,bottom:$}),this.lanes=new ft(h,t,o,v,p,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:k}),this.legend=l.add("g",{},l.front),this.place={page:l,roomy:c,...v,bars:p,below:O+.85*o+k*g};let y=N=>this.slide(N),R={left:E+(c?1:.4)*o,right:n-.7*o,top:i-2.35*o,bottom:i-1.5*o},A=$-this.drawHeadings($),C={left:p.left,right:n-2,top:1.4*o,bottom:A-1.2*o};this.guess=d?new mt(h,t,o,C,y):new ut(h,t,o,R,y),c&&!d&&this.drawKey(A),s&&this.populations.offer(s),this.showRound(),s&&(s.repainting=!1),a&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>h.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:n,scale:i}=this.run.units,[o,a]=[P(n),i<0?" (lower is better)":""],h=[o+a,o+(a&&" ↓")],l={width:s.right-s.left,kind:"strong"},c=p=>{let m=e.type.phrase(p.slice(0,-1),l);return m.loss?e.type.phrase(p,{...l,lines:2}):m},d=[`${o}, estimated for this α${a}`,`${o}${a||", for this α"}`,...h],u=Object.entries({"part-alpha":d,"before-alpha":h}).map(([p,m])=>{let f=c(m),g={anchor:"start",grow:"up",kind:`strong ${p}`};return e.label(f,s.left,t+.95*e.em,g),f});return Math.max(...u.map(({height:p})=>p))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:n,known:i,colours:o}=this.run,{em:a,type:h}=e,l=[["●",o.source,""],["⚑",null,"part-known"],["▲",o.target,"part-alpha"]],c=[`Samples come only from ${n.source}.`,`All we know of ${n.target} is its ${i}.`],d=[[...c,"α reweights the samples to match it. We assume that one α is exactly right."],[...c,"α reweights the samples to match it."]],u={width:s.right-s.left-1.2*a,lines:1/0},p=g=>g.reduce((w,{height:b})=>w-b,t-.2*a),m=d.flatMap(g=>[Ct,Tt].map(w=>h.setAt(g,u,w))).find(g=>p(g)>=0),f=.6*a;m?.forEach((g,w)=>{let[b,k,E]=l[w],$={anchor:"start",layer:e.add("g",{class:E},e.front)};e.text(b,s.left,f,{...$,colour:k,size:g.size}),e.label({...g,prose:!0},s.left+1.2*a,f,{...$,grow:"down"}),f+=g.height+Math.min(p(m)/3,.5*a)})}drawLegend(t){let{run:e,legend:s}=this,{page:n,roomy:i,left:o,below:a}=this.place,h=Math.max(t.t,1),l=e.dots.reduce((w,[b])=>w+b.filter(k=>k<=h).length,0),c=e.yesNo&&be(e.units)?"rewarded":e.units.name,d=e.yesNo?[`${c}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${c}`,"height: outcome"],u=d.map(w=>`${w}  ·  bigger dots count more`),p=[`showing a random ${l} of ${t.pulls} outcomes`,`${l} of ${t.pulls} shown`],m=u.flatMap(w=>p.map(b=>`${w}  ·  ${b}`)),f="dashed: true curves",g=n.right-o-(i?n.type.measure(f,"tick")+n.em:0);s.replaceChildren(),(i?[m]:[p,[u[0],d[0],u[1]]]).forEach((w,b)=>{let k=b?0:o,E={anchor:"start",kind:"tick legend",layer:s,width:g+o-k};n.phrase(w,k,a+b*n.type.leading("tick"),E)}),i&&n.text(f,n.right,a,{anchor:"end",kind:"tick truth-only",layer:s})}showRound(){this.guess.showRound(this.index),this.drawLegend(this.run.frames[this.index]),this.reweight()}reweight(){if(!this.size)return;let[t,e]=[this.run.frames[this.index],this.run.weights(this.alpha)];this.populations.reweight(t,e),this.lanes.reweight(this.index,e),this.guess.point(this.alpha,t)}slide(t){this.halt(),this.alpha=t,this.reweight()}glide(t){this.halt();let[e,s]=[this.alpha,performance.now()];if(!It(e,t))return;let n=matchMedia("(prefers-reduced-motion)").matches,i=()=>{let o=n?1:Math.min((performance.now()-s)/zs,1),a=o*o*(3-2*o);this.heading=o<1&&t,this.slide(o<1?e.map((h,l)=>h+(t[l]-h)*a):t),o<1&&(this.animation=requestAnimationFrame(i))};i()}settle(){let t=this.heading;this.halt(),t&&this.slide(t)}halt(){cancelAnimationFrame(this.animation),this.heading=!1}destroy(){this.halt(),this.observer.disconnect()}};var js=24,bt=class{constructor(t,e){this.picture=new wt(t),this.title=M("div",{class:"title"}),this.winner=M("p",{class:"chip winner truth-only"}),this.difficulty=M("p",{class:"chip difficulty"}),this.caption=M("span",{"aria-live":"polite"}),this.figures=M("div",{class:"figures",hidden:""}),this.opener=T({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.sentence=M("div",{class:"sentence"},this.caption,this.opener,this.figures);let s=M("header",{},this.title,this.winner,this.difficulty);this.node=M("section",{class:"side"},s,this.picture.node,this.sentence)}load(t,e,s){this.run=t;let{story:n,algorithm:i,promise:o,glossary:a}=t,h=c=>_(c,a),l=[!e&&n.note,!e&&i,o].filter(Boolean).join(" · ");this.title.replaceChildren(e?M("h2",{},`${e}: ${i}`):M("h1",{},...h(n.question)),M("p",{class:"promise"},...h(l))),this.showStanding(t.standing),this.picture.load(t,s)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:n,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(M("small",{},"Difficulty"),M("b",{},..._(`H_ν ${t}`,n))),this.winner.classList.toggle("wordy",s.length>js),this.winner.replaceChildren(M("small",{},`Best for ${i.target}`),M("b",{},s))}say(t,e=""){this.sentence.className=`sentence ${e}`,this.caption.replaceChildren(..._(t,this.run.glossary))}show(t,e){let{frames:s,verdict:n}=this.run,i=t>=s.length&&!(this.step>=s.length);this.step=t;let o=Math.min(t,s.length-1);this.picture.show(o,e??(i?s[o].fitted:void 0)),t<s.length?this.say(s[o].caption):this.say(n.caption,`verdict ${n.tone}`)}showFigures(t){let{frames:e,verdict:s,standing:n,glossary:i}=this.run,o=e[Math.min(this.step,e.length-1)],a=[this.step<e.length?o.exact:s.exact,o.t&&`So far: ${o.pulls} arm pulls, which the dots are drawn from, and ${o.contexts} bare contexts.`,`H_ν ${n.difficulty}. ${n.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Me}.`],h=l=>M("p",{},..._(l,i));this.figures.replaceChildren(...a.filter(Boolean).map(h))}};var ze=`.stage {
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
`;var Pe="bai-lab.toured";function _e(){try{return localStorage}catch{return{}}}var xt=class{constructor(t){this.visit=t,this.invitation=T({},()=>this.go(0)),this.count=M("b"),this.text=M("span",{"aria-live":"polite"}),this.back=T({},()=>this.go(this.at-1),"Back"),this.next=T({class:"primary"},()=>this.go(this.at+1));let e=T({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=M("div",{class:"buttons"},this.back,this.next,e);this.node=M("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=n=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[n.key];i!==void 0&&(n.preventDefault(),this.go(i))},this.invite()}invite(){let t=!_e()[Pe];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t){this.run=t,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:n}=this.run,i=s[t]??null;this.at=t,this.node.hidden=!i,_e()[Pe]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),i&&(this.count.textContent=`${t+1}/${s.length}`,this.text.replaceChildren(..._(i.text,n)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done")}};function Fs(r){let t=r.flatMap(n=>n.frames),e=new Map(t.map(n=>[n.samples,n.spent])),s="";return[...e.keys()].sort((n,i)=>n-i).map(n=>{let i=r.map(l=>l.frames.findLastIndex(c=>c.samples<=n)),o=String(r.map((l,c)=>l.frames[i[c]].alive)),a=o!==s;s=o;let h=i.map((l,c)=>l+(l===r[c].frames.length-1));return{label:n?`${e.get(n)} samples`:"Ready",eventful:a,places:h}})}var _t=class{constructor(t){this.root=t.appendChild(M("div",{class:"lab"})),this.transport=new ct(this.root,o=>this.show(o)),this.tour=new xt(o=>this.visit(o)),this.bound=new it(()=>this.showFigures()),this.pen=new rt(o=>this.preview(o)),this.sides=[],this.truthButton=T({},()=>this.reveal(!this.truthShown)),this.pinButton=T({},()=>this.send("pin",!this.data.comparison));let e=T({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(M("div",{class:"tools"},...s)),this.comparison=M("p",{class:"comparison","aria-live":"polite"}),this.row=M("div",{class:"sides"});let n=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(M("div",{class:"stage"},...n));let i=new Z(this.stage,this.transport,{title:()=>this.now.run.story.question,settle:()=>{for(let o of this.sides)o.picture.settle()}});e.before(i.node),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let o of this.ancestors())this.observer.observe(o)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>e("drawn",i),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(..._(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let a of this.sides)a.picture.destroy();let o=a=>s&&a===e.length-1?this.pen:null;this.sides=e.map((a,h)=>new bt(o(h),()=>this.showFigures())),this.row.replaceChildren(...this.sides.map(a=>a.node))}let n=e.length>1;this.stage.classList.toggle("pair",n),this.tour.invitation.hidden=n,n&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((o,a)=>{let h=o.run?.json===e[a]?o.run:new dt(e[a]);o.load(h,n&&["Pinned","Now"][a],t)});let i=this.sides.map(o=>o.run);this.transport.load(n?Fs(i):Le(i[0].frames),this.data),this.tour.load(this.now.run)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,n)=>{s.show(e?.[n]??t,this.goal)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.truthButton.textContent=this.truthShown?"Hide the truth":"Show the truth",this.truthButton.title=this.data.live?"The truth is dashed. Drag it to change it.":""}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){let{frames:e,guess:s}=this.now.run,n=e[Math.min(t?.frame||1,e.length-1)];this.idea=t?.idea,this.goal=t?.fitted&&n.fitted||s.start,this.truthAsked=void 0,this.transport.seek(t?.frame??0),this.goal=void 0}preview({standing:t,refusal:e}){this.reveal(!0),t&&this.now.showStanding(t),this.now.say(e??"Let go to run it again.",e?"problem":"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Bs=Se(_t,Ee,ie,ze);export{Bs as default};
