// Built by scripts/bundle. Do not edit.
var Ge="http://www.w3.org/2000/svg";function Ft(r,t,e){for(let[s,n]of Object.entries(t))n!=null&&r.setAttribute(s,n);return r.append(...e.filter(s=>s!=null)),r}function v(r,t={},...e){return Ft(document.createElement(r),t,e)}function M(r,t={},...e){return Ft(document.createElementNS(Ge,r),t,e)}function N(r,t,...e){return Object.assign(v("button",r,...e),{onclick:t})}function P(r){let[t]=r.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?r.charAt(0).toUpperCase()+r.slice(1):r}var kt=new WeakMap;function Bt(r,t){if(!kt.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));kt.set(t,new RegExp(`(${e.join("|")})`))}return r.split(kt.get(t))}function j(r,t){return Bt(r,t).map((e,s)=>{if(s%2===0)return e;let[n,i]=e.split("_");return v("abbr",{title:t[e]},n,i&&v("sub",{},i))})}function Gt(r,t){return Bt(r,t).map((e,s)=>{if(s%2===0)return e;let[n,i]=e.split("_"),o=i&&M("tspan",{class:"subscript"},i);return M("tspan",{class:"symbol"},M("title",{},t[e]),n,o)})}function vt(r){return Number.parseFloat(getComputedStyle(r).fontSize)}var He=6e4;function Y(r,t){let e=URL.createObjectURL(r);v("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),He)}var Ue=3200;function Ht(r){return new Blob([new XMLSerializer().serializeToString(r)],{type:"image/svg+xml"})}async function Mt(r,t){let e=v("img",{src:URL.createObjectURL(Ht(r))});await e.decode();let s=t/Math.max(e.width,e.height),[n,i]=[e.width,e.height].map(a=>Math.round(s*a)),o=v("canvas",{width:n,height:i});return o.getContext("2d").drawImage(e,0,0,n,i),URL.revokeObjectURL(e.src),o}function $t(r){return(r.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var We={SVG:Ht,PNG:async r=>{let t=await Mt(r,Ue);return new Promise(e=>t.toBlob(e))}};function Ut(r,t){let e=Object.entries(We).map(([s,n])=>{let i=`Save as ${s}`;return N({"aria-label":i,title:i},async()=>Y(await n(r()),`${$t(t())}.${s.toLowerCase()}`),s)});return v("div",{class:"save","data-unsaved":""},...e)}var Kt=2400,Ke=720,qe=3,Ye=3;async function qt(r){let t=await Mt(r,Kt),{width:e,height:s}=t,n=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let a=0,l=0;l<i.length;a++)a%4<3&&(i[l++]=n[a]);let o=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(o).blob()}}function Wt(r,t){return[`<<${r}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function Ve({width:r,height:t,colours:e},s){let[n,i]=[r,t].map(l=>(l*Ke/Kt).toFixed(2)),o=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${r}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${n} ${i}]`,`/Contents ${s+1} 0 R${o}>>`],Wt("",`q ${n} 0 0 ${i} 0 0 cm /Picture Do Q`),Wt(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function Yt(r){let t=r.map((h,c)=>qe+Ye*c),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${r.length}/Kids[${t.map(h=>`${h} 0 R`).join(" ")}]>>`],...r.flatMap((h,c)=>Ve(h,t[c]))].map((h,c)=>new Blob([`${c+1} 0 obj
`,...h,`
endobj
`])),s=new Blob([`%PDF-1.4
%éé
`]),n=s.size,i=e.map(({size:h})=>(n+=h,`${String(n-h).padStart(10,"0")} 00000 n 
`)),o=e.length+1,a=`xref
0 ${o}
0000000000 65535 f 
${i.join("")}`,l=`trailer
<</Size ${o}/Root 1 0 R>>
startxref
${n}
%%EOF
`;return new Blob([s,...e,a,l],{type:"application/pdf"})}var Xe=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Ze=["font-size","font-weight","font-style","text-anchor"],Je=new Set(["none","normal","butt","miter","nonzero","start","400"]),St=new Map;function Et(r){if(!St.has(r)){let t=r.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=r.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),St.set(r,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return St.get(r)}function G(r,t,e=1){if(t==="none"||t.startsWith("url("))return{[r]:t};let[s,n,i,o]=Et(t),a=o*e;return{[r]:`rgb(${s},${n},${i})`,[`${r.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}}function Vt(r,t){let e=t.map(s=>[s,r.getPropertyValue(s)]);return Object.fromEntries(e.filter(([,s])=>s&&!Je.has(s)))}function V(r){let t=r.textDecorationLine.includes("line-through");return{...Vt(r,Ze),"text-decoration":t?"line-through":null}}function Xt(r){return{...Vt(r,Xe),"shape-rendering":r.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...G("fill",r.fill,r.fillOpacity),...G("stroke",r.stroke,r.strokeOpacity)}}var Rt=.33,Zt=.12,Qe=1;function Ot(r,t){return r.setAttribute("textLength",t.toFixed(1)),r.setAttribute("lengthAdjust","spacingAndGlyphs"),r}function At(r){return r.nodeType===Node.TEXT_NODE?!0:r instanceof HTMLElement&&getComputedStyle(r).display==="inline"}function Jt(r){if(r.nodeType!==Node.TEXT_NODE)return[...r.childNodes].flatMap(Jt);let t=getComputedStyle(r.parentElement),e=Number.parseFloat(t.fontSize),s={...V(t),...G("fill",t.color)},n=new Range;return[...r.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:i,index:o})=>{n.setStart(r,o),n.setEnd(r,o+i.length);let{left:a,right:l,top:h,height:c}=n.getBoundingClientRect();return c?{text:i,left:a,right:l,y:h+c/2+Rt*e,em:e,look:s}:[]})}function Qt(r){let t=[],e;for(let s of r.flatMap(Jt)){let n=(s.left-e?.right)/s.em,i=n>-Zt&&n<Qe;i||t.push({left:s.left,text:M("text",{x:s.left,y:s.y})});let o=Object.assign(t.at(-1),{right:s.right});i&&n>Zt&&o.text.lastChild.append(" "),(!i||s.look!==e.look)&&o.text.append(M("tspan",{...s.look,dy:i?s.y-e.y:null})),o.text.lastChild.append(s.text),e=s}return t.map(({text:s,left:n,right:i})=>Ot(s,i-n))}var ts='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',es="button, input, select, title, style, [data-unsaved]",te="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",ss=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,Lt=16;function ee(r,t){return!r.matches(es)&&t.display!=="none"&&t.opacity!=="0"}function se(r){if(r.nodeType===Node.TEXT_NODE)return r.data;if(!(r instanceof SVGElement))return null;let t=getComputedStyle(r),e=r.closest("defs, clipPath");if(!e&&(!ee(r,t)||t.visibility==="hidden"))return null;let s=[...r.childNodes].map(se),n=r.matches(te)?{opacity:t.opacity}:Xt(t),i=M(r.localName,{},...s);for(let{name:a,namespaceURI:l,value:h}of r.attributes)ss.test(a)||i.setAttributeNS(l,a,h);if(r.matches("stop")&&Object.assign(n,G("stop-color",t.stopColor)),r.matches("text, tspan")&&Object.assign(n,V(t)),r.matches("circle")&&t.r&&(n.r=Number.parseFloat(t.r)),r.matches("image")&&(n.style="image-rendering:pixelated"),t.transform!=="none"&&!r.matches("svg")&&!e){let a=r.parentNode.getScreenCTM().inverse().multiply(r.getScreenCTM());n.transform=`matrix(${[..."abcdef"].map(l=>a[l])})`}n.opacity==="1"&&(n.opacity=null);for(let[a,l]of Object.entries(n))l===null?i.removeAttribute(a):i.setAttribute(a,l);return r.matches("tspan.subscript")&&i.setAttribute("baseline-shift","sub"),r.matches("text")&&ns(r,i,t),t.paintOrder.startsWith("stroke")&&!r.matches(`tspan, ${te}`)?os(i):i}function ns(r,t,e){if(!r.querySelector("tspan[x]")&&t.textContent&&Ot(t,r.getComputedTextLength()),/central|middle/.test(e.dominantBaseline)){let n=`translate(0 ${Rt*Number.parseFloat(e.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${n}`),t.removeAttribute("dominant-baseline")}}function os(r){let t=r.cloneNode(!0);for(let e of[r,...r.querySelectorAll("*")])e.setAttribute("stroke","none");return M("g",{},t,r)}function ne(r){let t=[...r.childNodes];return[...t.filter(e=>!At(e)).flatMap(is),...Qt(t.filter(At))]}function is(r){if(!(r instanceof Element))return[];let t=getComputedStyle(r);if(!ee(r,t)||t.visibility==="hidden")return[];let{x:e,y:s,width:n,height:i}=r.getBoundingClientRect(),o={x:e,y:s,width:n,height:i};if(r instanceof SVGElement){let h=se(r);for(let[c,d]of Object.entries({...o,overflow:"visible"}))h.setAttribute(c,d);return[h]}if(t.overflow==="hidden"&&n<=1)return[];let a={...o,rx:Math.min(Number.parseFloat(t.borderRadius)||0,i/2)},l=[...Et(t.backgroundColor)[3]?[M("rect",{...a,...G("fill",t.backgroundColor)})]:[],...ne(r)];return t.opacity==="1"?l:[M("g",{opacity:t.opacity},...l)]}function rs(r,t){r.classList.add("daylight");try{for(let e of r.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{r.classList.remove("daylight")}}function oe(r){return rs(r.closest(".lab")??r,()=>{let t=r.getBoundingClientRect(),[e,s]=[t.x-Lt,t.y-Lt],[n,i]=[t.width,t.height].map(a=>Math.ceil(a+2*Lt)),o=ne(r);return M("svg",{width:n,height:i,viewBox:`0 0 ${n} ${i}`,"font-family":ts},M("rect",{width:n,height:i,fill:"white"}),M("g",{transform:`translate(${-e} ${-s})`},...o))})}var X=class{constructor(t,e,{title:s,settle:n}){Object.assign(this,{element:t,transport:e,title:s,settle:n});let i="Save as PDF, a page per round";this.choices=Ut(()=>this.take(),s),this.pdf=N({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=N({},()=>this.open(this.choices.hidden),"Save"),this.node=v("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),oe(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},n]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),n.push(await qt(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),Y(Yt(n),`${$t(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};var ie=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var re="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",hs="[、。，．：；！？）」』】ー々]*",ls=new RegExp(`(?:[（「『【]?[${re}]\\p{M}*${hs}|[-/_]*[^\\s/_${re}-]+[-/_]*|\\S+)\\s*`,"gu"),cs=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),ds=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function Ct(r){return[...r.match(ls)??[]]}function ae(r,t){let e=0;for(;e<r.length&&t(r.slice(0,e+1).join(""));)e++;return e}function Z(r,{width:t,lines:e,measure:s}){let n=d=>p=>s(p.trim()+d)<=t,i=[...r],o=[],[a,l]=["",0];for(;i.length&&o.length<e;){if(n("")(i.join("")))return{lines:[...o,i.join("").trim()],shown:r.join(""),loss:l,cut:!1};let d=o.length===e-1,p=d?"…":"",m=i.splice(0,ae(i,n(p))).join("");if(!m){let f=[...i[0].trim().match(cs)??[]];p||="-";let u=Math.min(ae(f,n(p)),f.length-2);if(u<6&&!o.length)break;if(u<6)return Z(r,{width:t,lines:o.length,measure:s});m=f.slice(0,u).join(""),i[0]=i[0].slice(m.length),l=1}a+=m,o.push(m.trim()+(d?"":p))}if(!i.length)return{lines:o,shown:a,loss:l,cut:!1};let h=(o.pop()??"").replace(/[\s,;:/_–-]+$/,""),c=ds.test(h)?"…‏":"…";return{lines:[...o,h+c],shown:a,loss:h?2:3,cut:!0}}function he(r){let t=(s,n)=>r.some(i=>i[n]?.trim()!==s.trim()),e=r[0].findIndex(t);return e<0?r[0].length:e}function le(r){let t=r.map(Ct),e=Math.min(he(t),...t.map(n=>n.length-1)),s=t.map(n=>n.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function ce(r,t){let e=[...new Set(r)],s=e.map(h=>Ct(h.trim())),n=s.map(h=>Z(h,t)),i=(h,c,d)=>{s[h]=c;let p=Z(c,t);n[h]={...p,loss:Math.max(p.loss,d)}},o=[...e.keys()];for(let h of o)for(;n[h].cut;){let c=n[h].shown||(s[h][0]??""),d=o.filter(f=>s[f].join("").startsWith(c.trim())),p=d.length>1?he(d.map(f=>s[f])):0,m=d.filter(f=>p&&s[f].length>p);for(let f of m)i(f,s[f].slice(p),2);if(!m.includes(h))break}let a=()=>n.map(({lines:h})=>h.join("").replace(/[\s…\u200f]/g,"")),l=()=>a().flatMap((h,c,d)=>(!h||d.indexOf(h)!==d.lastIndexOf(h))&&d.length>1&&n[c].loss>=2?c:[]);for(let h of l()){let[c="",...d]=s[h];i(h,[`${h+1}. ${c}`,...d],3)}for(let h of l())n[h].lines=[`#${h+1}`];return r.map(h=>{let{lines:c,loss:d}=n[e.indexOf(h)];return{name:h,lines:c,loss:d}})}function de(r,t,e){let s=0;for(let n of r.map(Ct)){let i=a=>!Z(n,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let o=e(n.join("").trim());for(;t>1&&o-s>1;){let a=(s+o)/2;i(a)?o=a:s=a}s=o}return Math.ceil(s+.01)}var pe={tick:.85,small:.87,level:1},Tt=.92,tt=.76,us=1.14,ms=1.15,fs=5,Nt=.25,ue=document.createElement("canvas").getContext("2d"),me="";function D(r){return pe[r.split(" ").find(t=>t in pe)??""]??Tt}function J(r){return Math.max(0,...r.map(({loss:t})=>t))}function fe(r,t){let e=r(t);if(!J(e))return e;let s=r(tt),n=l=>l.flatMap(({lines:h})=>h).join(""),[i,o]=[e,s].map(J),a=o<i||n(s).length>ms*n(e).length;return o<=i&&a?s:e}var Q=class r{static known=new WeakMap;static of(t){let e=r.known.get(t)??new r(t);return r.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=D(e)){let n=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`;return n!==me&&(ue.font=me=n),ue.measureText(t).width}leading(t="",e=D(t)){return us*e*this.em}linesIn(t,e="",s=D(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return de(t,e,n=>this.measure(n,s))}columnFor(t,{easy:e,most:s,height:n,kind:i=""}){let o=this.widthFor(t,this.linesIn(n,i),i);return Math.min(Math.max(o,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:n,kind:i=""},o){let a=h=>this.measure(h,i,o),l={width:e,lines:n??this.linesIn(s??0,i,o),measure:a};return ce(t,l).map(h=>({...h,kind:i,size:o,width:Math.max(0,...h.lines.map(a)),height:h.lines.length*this.leading(i,o)}))}fit(t,e){return fe(s=>this.setAt(t,e,s),D(e.kind??""))}stack(t,{width:e,height:s,kind:n=""}){let i=a=>{let l=this.linesIn(s,n,a)-t.length;for(let h=Math.min(Math.max(l,0)+1,fs);;h--){let c=this.setAt(t,{width:e,lines:h,kind:n},a),d=c.reduce((p,m)=>p+m.height,0);if(h===1||d+(t.length-1)*Nt*this.em<=s)return c}},o=this.linesIn(s,n)<t.length;return fe(i,o?tt:D(n))}between(t,e,s){let n=e.lines.length-1,i=e.lines.map((a,l)=>(l?"":t)+a+(l<n?"":s)),o=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:o,prose:!0}}phrase(t,e){let s=D(e.kind??"");for(let n of t){let[i]=this.setAt([n],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var ws="tick",ge=.45,bs=4.5;function xs(r,t){let e=r.map(l=>l.split(", ")),s=e[0].length,n=e.some((l,h)=>l[0]===e[h-1]?.[0]),o=s<=t&&n&&e.every(l=>l.length===s)?e:r.map(l=>[l]);return o[0].map((l,h)=>{let c=p=>o[p]?.slice(0,h+1).join(", "),d=[...r.keys()].filter(p=>c(p)!==c(p-1));return d.map((p,m)=>({name:o[p][h],from:p,to:d[m+1]??r.length}))}).reverse()}function ys(r,t,e,s,n,i=ws){let o=e*Math.min(...t.map(({from:u,to:g})=>g-u)),a=e*t[t.length-1].to,l=t.map(({name:u})=>u),{opening:h,rests:c}=le(l),d=(u,g,w)=>{let b=Math.min(g*w*o-1.01*ge*r.em,a),k=Math.floor(s/g),E=r.fit(u,{width:b,lines:k,kind:i}),R=Math.max(...E.map((S,A)=>A%w?1:S.lines.length)),O=t.map((S,A)=>({...S,label:{...E[A],name:S.name}})).filter((S,A)=>A%w===0).map((S,A)=>{let[T,I]=[e*(S.from+S.to)/2,S.label.width/2],_=Math.min(Math.max(T,I),a-I);return{...S,x:_,row:A%g*R}}),L=O.slice(g).some(({x:S,label:A},T)=>{let I=O[T];return S-I.x<(A.width+I.label.width+ge*r.em)/2}),x=J(O.map(({label:S})=>S)),$=x===2&&b<bs*r.em||L?3:x;return{placed:O,rows:g*R,loss:$,title:u===l?"":h}},p=h?n?[c]:[l,c]:[l],m=[1,2,3].filter(u=>u<=Math.min(s,t.length)),f=null;for(let u of p)for(let g of m){let w=d(u,g,1);if(!w.loss)return w;(!f||w.loss<f.loss)&&(f=w)}for(let u=1;!f||f.loss===3&&u<t.length;)u=Math.ceil(1.25*u),f=d(p[p.length-1],1,u);return f.placed.length>1||t.length===1?f:{...f,placed:[],rows:0}}function et(r,t,e,s){let n=t.length?xs(t,s):[],i=0;return{tiers:n.map((a,l)=>{let h=s-i-(n.length-1-l),c={...ys(r,a,e/t.length,h,n.length>1),row:i};return i+=c.rows,c}),rows:Math.max(i,1)}}var ks=1e-12,we=new Map;function st(r,t){let e=JSON.stringify(t),s=we.get(e)??new Intl.NumberFormat("en",t);we.set(e,s);let n=s.format(r);return n.replace("-",/[1-9]/.test(n)?"−":"")}function U(r){return Math.floor(Math.log10(Math.abs(r)))}function nt(r,t){let e=Math.abs(r);if(e<ks*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[n,i]=r.toExponential(1).split("e"),o=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${st(Number(n),{})}×10${o}`}let s=3+Math.min(Math.max(U(r)-U(t),0),12);return st(r,{maximumSignificantDigits:Math.max(s,U(r)+1)})}function ot({low:r,high:t},e){let s=r+(t-r)*e,n=nt(s,t-r);return Math.abs(s)<1e4?n.replace(",",""):n}function be({zero:r,scale:t,decimals:e,suffix:s},n){let i={minimumFractionDigits:e,maximumFractionDigits:e};return st(r+t*n,i)+s}function xe({name:r}){return r==="reward"}function ye(r,t=""){let e=Math.max(...r.map(Math.abs)),s=r.length>1?Math.abs(r[1]-r[0]):e,n=Math.min(Math.max(U(e)-U(1.001*s),0)+1||1,15),i={maximumSignificantDigits:n,notation:e>=1e5&&n<=3?"compact":"standard",useGrouping:e>=1e4},o=a=>e<1e-4&&n<=2?nt(a,s):st(a,i);return r.map(a=>o(a)+(t==="%"?t:""))}function C(r,t,e){return Math.min(Math.max(r,t),e)}function It(r){let t=r.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function vs(r,t,e,s){let n=e,i=r.map((o,a)=>(n=Math.max(o+t[a]/2,n+t[a]),n-t[a]/2));n=s;for(let o=i.length-1;o>=0;o--)i[o]=Math.min(i[o],n-t[o]/2),n=i[o]-t[o]/2;return i}function F(r){return Array.from({length:r},(t,e)=>(e+.5)/r)}function Ms(r){return`color-mix(in srgb, ${r} 72%, var(--st-text-color))`}function $s(r,t,e){let[s,n]=It([r,t]),i=10**Math.floor(Math.log10((n-s)/e)),o=[1,2,5,10].map(h=>h*i).find(h=>(n-s)/h<=e),a=Math.ceil(s/o-1e-9),l=Math.floor(n/o+1e-9)-a+1;return Array.from({length:l},(h,c)=>(a+c)*o+0)}function ke(r,t,{zero:e=0,scale:s=1,symbol:n}={}){let i=$s(...r.map(o=>e+s*o),t);return ye(i,n).map((o,a)=>({value:(i[a]-e)/s,text:o}))}var z=class{constructor(t,e,s,n,i,o){Object.assign(this,n,{glossary:e,em:s,xRange:i,yRange:o}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:l,width:h,height:c}=this;this.back=M("g"),this.marks=M("svg",{x:a,y:l,width:h,height:c,viewBox:`${a} ${l} ${h} ${c}`}),this.front=M("g"),t.append(this.back,this.marks,this.front),this.type=Q.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*C((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*C((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),n=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,o=([a,l],h)=>a+(l-a)*h;return[o(this.xRange,n),o(this.yRange,i)]}trace(t,e){let s=(i,o)=>`${this.x(t[o]).toFixed(1)} ${this.y(i).toFixed(1)}`,n=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,o)=>i===null?"":n(o)+s(i,o)).join("")}add(t,e,s=this.marks,...n){return s.appendChild(M(t,e,...n))}line(t,e,s,n=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${n}`})}area(t,e,s,n,i){let o=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:o,fill:n,opacity:i})}box(t,e,s,n){return`${this.trace([t,s,s,t],[e,e,n,n])}Z`}strip(t,e,s,n){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:n})}text(t,e,s,{anchor:n="middle",colour:i,kind:o="",layer:a=this.front,...l}={}){let{size:h=D(o),prose:c=!0}=l,d=`font-size:${h}em;${i?`fill:${Ms(i)}`:""}`,p=c?Gt(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":n,class:o,style:d},a,...p)}label(t,e,s,{grow:n="both",layer:i=this.front,kind:o=t.kind,...a}={}){let{name:l,lines:h,size:c,height:d,prose:p=!1}=t,m=this.add("g",{class:"label"},i,M("title",{},l)),f=(h.length-1)*{down:0,both:.5,up:1}[n],u=h.length>1?o.replace("struck",""):o;return h.forEach((g,w)=>{let b=s+(w-f)*d/h.length;this.text(g,e,b,{...a,kind:u,size:c,prose:p,layer:m})}),m}phrase(t,e,s,{width:n,lines:i,kind:o,...a}){return this.label(this.type.phrase(t,{width:n,lines:i,kind:o}),e,s,a)}inside(t,e){return C(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let n=[];for(let{label:i,x:o,...a}of t){let l=this.inside(i,o),h=([c,{width:d,name:p}])=>p!==i.name&&Math.abs(c-l)>(d+i.width)/2+.5*this.em;i.width>this.width||!n.every(h)||(n.push([l,i]),this.label(i,l,e,{...a,layer:s}))}}spread(t,e=this.top,s=this.bottom){let n=s-e,i=t.filter(({label:c})=>(n-=c.height,n>-1)),o=i.reduce((c,{label:d})=>c+d.height,0),a=C((s-e-o)/i.length,0,Nt*this.em);i.sort((c,d)=>c.y-d.y);let l=i.map(({label:c})=>c.height+a),h=vs(i.map(({y:c})=>c),l,e,s);return i.map((c,d)=>({...c,y:h[d]}))}labelColumn(t,e,s,n="start"){let[i,o]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:c})=>c),l=this.type.stack(a,{width:s,height:o-i,kind:"strong"}),h=t.map((c,d)=>({...c,label:l[d]}));for(let{label:c,y:d,colour:p,kind:m}of this.spread(h,i,o))this.label(c,e,d,{anchor:n,colour:p,kind:m})}freeSpots(t,e=[]){let s=[...e];return t.map(({label:n,spots:i})=>{let{width:o,height:a}=n,l=({x:d,y:p})=>s.every(m=>Math.abs(m.x-d)>(m.width+o)/2+.3*this.em||Math.abs(m.y-p)>=(m.height+a)/2),h=({x:d,y:p})=>({x:this.inside(n,d),y:C(p,this.top+a/2-.5*this.em,this.bottom-a/2)}),c=i.map(h).find(l)??null;return c&&s.push({...c,width:o,height:a}),c})}xAxis(t,e){this.baseline();let s=({text:o})=>this.type.measure(o,"tick"),n=o=>ke(this.xRange,Math.max(2,this.width/o),e),i=Math.max(...n(3.4*this.em).map(s));for(let{value:o,text:a}of n(Math.max(3.4*this.em,1.5*i))){let l=s({text:a})/2-.3*this.em,h=Math.min(this.x(o),this.right-l);this.text(a,h,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis(t){let e=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:s,text:n}of ke(this.yRange,e,t)){let i=this.y(s);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),this.text(n,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,n=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=C(this.left+this.width/2,n.width/2,s-n.width/2);this.label(n,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:n=this.axisRows}={}){let{em:i,type:o}=this,a=u=>this.bottom+.75*i+u*o.leading("tick"),l=(u,g,w)=>{if(!s)return;let b={width:this.left-.9*i,lines:w,kind:"tick strong"},[k]=o.fit([P(u)],b);this.label(k,0,a(g),{anchor:"start",grow:"down"})},h=et(o,t,this.width,n),c=h.tiers.length>1&&h.tiers.every(u=>u.title);if(c||l(e.context,0,h.rows+1),s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),h.tiers.forEach((u,g)=>{c&&u.rows&&l(u.title,u.row,u.rows);for(let w of u.placed)this.nameGroups(w,t.length,a,u,g)});let d={y:this.bottom,height:.3*i+h.rows*o.leading("tick")};if(t.forEach((u,g)=>{let w={x:this.x(g/t.length),width:this.width/t.length};this.add("rect",{...d,...w,opacity:0},this.front,M("title",{},u))}),s||h.tiers.some(({placed:u})=>u.length))return;let p=t.length?[]:[0,1].map(u=>ot(e,u));p.forEach((u,g)=>{this.text(u,this.x(g),a(0),{kind:"tick",anchor:g?"end":"start"})});let m=Math.max(0,...p.map(u=>o.measure(u,"tick"))),f=o.phrase([e.context],{width:this.width-2*m-i,kind:"tick"});f.loss<3&&this.label(f,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:n,row:i},o,a,l,h){let{em:c}=this,[d,p]=[this.x(e/o),this.x(s/o)],m=(d+p)/2,f=a(l.row+i)-.47*c,u=`M${m} ${this.bottom}V${i?a(0)-.4*c:f}`,g=h?`M${d+.2*c} ${f}H${p-.2*c}`:u;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+n,a(l.row+i),{grow:"down"})}};async function ve(r,t,e,s){let n=setTimeout(()=>s.abort(),4e3*(e+1));try{let i=JSON.stringify(t),o=await fetch(r,{method:"POST",body:i,signal:s.signal});return o.ok?await o.json():null}catch{return null}finally{clearTimeout(n)}}var Me=r=>new Promise(t=>setTimeout(t,r)),it=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,n=new AbortController;this.asking=n;let i=await ve(this.wire,s,e,n);if(this.asking!==n||(e=i?0:e+1,i&&s===this.unanswered&&(this.unanswered=null),i?this.show(i):await Me(250),this.asking!==n))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},rt=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await Me(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await ve(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},$e="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Ss=1.3,Es=.04,Rs=3,Os=.3,at=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new it(t)})}};function ht(r,t,e,s=r.front){let{floor:n=0,ceiling:i}=t,o=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(o.length/2),l=!1,h=new Set,c=typeof t.id=="string",d=Math.sign(r.yRange[1]-r.yRange[0]),p=r.add("path",{class:"line preview",stroke:t.colour},s),m=r.add("circle",{class:"handle",r:.35*r.em,stroke:t.colour},s),f=M("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});f.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),f.append(M("title",{},`${t.name}: drag to reshape`)),s.append(f);function u(){if(t.smooth||!c)return r.trace(t.xs,o);let x=Os/2/o.length;return t.xs.map((y,$)=>r.trace([y-x,y+x],[o[$],o[$]])).join("")}function g(){let[x,{units:y}]=[o[a],t],$={maximumSignificantDigits:3};return y?(y.zero+y.scale*x).toLocaleString("en",$)+y.suffix:(x/(o.reduce((A,T)=>A+T)||1)).toLocaleString("en",{...$,style:"percent"})}function w(){let x=o.map((y,$)=>t.smooth||h.has($)?y:null);return{curve:t.id,heights:x}}function b(){f.setAttribute("d",u()),f.setAttribute("aria-valuetext",g()),f.setAttribute("aria-valuenow",o[a].toFixed(2)),f.setAttribute("aria-valuemax",i.toFixed(2)),p.setAttribute("d",l?f.getAttribute("d"):""),m.setAttribute("cx",r.x(t.xs[a])),m.setAttribute("cy",r.y(o[a]))}function k(x){let y=C(x,n,i)-o[a];o.forEach(($,S)=>{let A=Math.exp(-(((S-a)/Ss)**2)/2);o[S]=C($+y*(t.smooth?A:S===a),n,i)}),h.add(a),l=e.busy=!0}function E(){e.busy=!1,l&&e.previews.cancel(),l&&e.commit(w()),l=!1}function R(x){let y=t.xs.map($=>Math.abs($-x));return y.indexOf(Math.min(...y))}let O=null,L=null;f.addEventListener("touchstart",x=>x.preventDefault(),{passive:!1}),f.onpointerdown=x=>{f.setPointerCapture(x.pointerId),O=x,L=r.locate(x),a=R(L[0])},f.onpointermove=x=>{let[y,$]=r.locate(x);if((O&&Math.hypot(x.clientX-O.clientX,x.clientY-O.clientY))>Rs||O&&l){let[A,T]=t.smooth?[R(L[0]),R(y)]:[a,a],I=Math.max(Math.abs(T-A),1);for(let _=1;_<=I;_++)a=A+Math.sign(T-A)*_,k(L[1]+($-L[1])*_/I);L=[y,$],e.previews.request(w())}(t.smooth||!O)&&(a=R(y)),b()},f.onlostpointercapture=()=>{O=null,E()},f.onkeydown=x=>{let y={ArrowLeft:-1,ArrowRight:1}[x.key],$={ArrowDown:-1,ArrowUp:1}[x.key];!y&&!$||(x.preventDefault(),y?a=C(a+y,0,o.length-1):k(o[a]+$*d*Es*(i-n)),e.focus={id:t.id,knot:a},b())},f.onkeyup=E,f.onpointerenter=()=>m.classList.add("near"),f.onpointerleave=()=>m.classList.remove("near"),f.onfocus=()=>{let x=f.matches(":focus-visible");m.classList.toggle("held",x),x&&(e.focus={id:t.id,knot:a})},f.onblur=()=>{m.classList.remove("held"),e.repainting||(e.focus=null),E()},b(),e.focus?.id===t.id&&f.focus({preventScroll:!0})}var Se=`.lab {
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
`;var Ee=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function Re(r,...t){let e=new WeakMap;return s=>{let n=s.parentElement;if(!e.has(n)){let a=n instanceof ShadowRoot?n:n.attachShadow({mode:"open"}),l=a.appendChild(v("style",{},Ee,Se,...t));e.set(n,{sheet:l,view:new r(a)})}let{sheet:i,view:o}=e.get(n);return o.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{o.destroy(),i.remove(),e.delete(n)}}}var Oe=`.transport {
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
`;var Ts="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function Ae(r,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=r},n=i=>{document[e]?.isConnected||s();let o=document[e]===r&&t[i.key];if(!o||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(Ts);a&&!(r.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),o())};return r.addEventListener("pointerdown",s),r.addEventListener("focusin",s),document.addEventListener("keydown",n),()=>document.removeEventListener("keydown",n)}var Le=1800,Ns=18e3,lt=[1,2,.5],Is={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},Ce=Symbol.for("bai-lab.step");function ct(r){return M("svg",{viewBox:"0 0 16 16","aria-hidden":!0},M("path",{d:Is[r]}))}var dt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:lt[0]}),this.toggle=N({class:"play"},()=>this.playOrPause()),this.pace=N({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=v("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=v("span",{class:"counter"});let[s,n]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=v("div",{class:"transport"},this.toggle,N({"aria-label":"Step back"},s,ct("back")),N({"aria-label":"Step forward"},n,ct("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:n};this.stopListening=Ae(t,i),this.pause()}load(t,{run:e,opening:s}){let n=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,o=!this.steps&&document[Ce];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||n&&!i?this.go(t.length-1):i?this.go(o?.run===this.run?o.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=C(t,0,this.steps.length-1),document[Ce]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(Le,Ns/this.steps.length),s=this.steps[this.step].eventful?1.4*Le:e;this.timer||this.toggle.replaceChildren(ct("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(ct("play"),"Play")}changeSpeed(){this.speed=lt[(lt.indexOf(this.speed)+1)%lt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function Te(r){return[...r.map(({t:e,alive:s,line:n},i)=>({label:e?`Round ${e} of ${r.at(-1).t}`:"Ready",eventful:!!n||String(s)!==String(r[i-1]?.alive)})),{label:"Verdict"}]}function W(r,t){let e=0;for(let s=0;s<r.length;s++)e+=r[s]*t[s];return e}function _s(r){let t=atob(r),e=new Uint8Array(t.length);for(let s=0;s<e.length;s++)e[s]=t.charCodeAt(s);return new Float32Array(e.buffer)}function _t(r,t){return Math.hypot(...r.map((e,s)=>e-t[s]))}function Ps({logs:r,source:t,ends:e,alphas:s,table:n},i){if(e)return e[0].map((c,d)=>c+i[0]*(e[1][d]-c));if(n){let c=s.map(d=>_t(d,i));return n[c.reduce((d,p,m)=>p<c[d]?m:d,0)]}let o=r[0].slice(),a=o.length;for(let c=0;c<i.length;c++)for(let d=0;d<a;d++)o[d]+=i[c]*r[c+1][d];let l=Math.max(...o);for(let c=0;c<a;c++)o[c]=Math.exp(o[c]-l);let h=W(o,t);for(let c=0;c<a;c++)o[c]/=h;return o}var pt=class{constructor(t){Object.assign(this,JSON.parse(t),{json:t}),this.rows=this.rows.map(_s)}weights(t){let{first:e,recipe:s}=this.guess;return e&&t.every(n=>n===0)?e:Ps(s,t)}means(t,e){return t.arms?.map(s=>this.centre+W(this.rows[s],e))??null}shares(t,e){let s=this.rows[t.shares]??this.source.map(n=>n/e.length);return e.map((n,i)=>n*s[i])}leader(t,e){let s=this.means(t,e);return s?.indexOf(Math.max(...s))??null}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((n,i)=>i).filter(n=>e.alive[n]||s.alive[n])}isPossible(t,e){let s=n=>e.every((i,o)=>n[o]<=i&&i<=n[o+e.length]);return this.regions[t.region].some(s)}level(t){return be(this.units,t)}};var zs={1:240,2:40},Ne={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},js=120,Ds=26;function Ie(r){let t=[];return r.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/r.length}),t.at(-1).to=(s+1)/r.length}),t}var ut=class{constructor(t,e,s,n,i){this.run=e,this.node=t.appendChild(M("g",{class:"part-alpha"})),this.chart=new z(this.node,e.glossary,s,n,[0,1],[0,1]);let{chart:o}=this;this.ground=o.add("g",{},o.front),this.labels=o.add("g",{},o.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=o.add("circle",a,o.front);let l={x:n.left-s,y:n.top-s,width:o.width+2*s},h={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},c={...l,height:o.height+2*s,class:"guess",...h};this.grip=o.add("rect",c,o.front),this.letter=o.add("text",{y:-.1*s,class:"knob-letter"},o.front,"α"),this.listen(i)}listen(t){let{grip:e,chart:s}=this,{dimension:n}=this.run.guess,i=zs[n],o=l=>t(l.map(h=>Math.round(C(h,0,1)*i)/i)),a=l=>o(s.locate(l).slice(0,n));e.onpointerdown=l=>{e.setPointerCapture(l.pointerId),a(l)},e.onpointermove=l=>e.hasPointerCapture(l.pointerId)&&a(l),e.onkeydown=l=>{if(!Ne[l.key])return;l.preventDefault();let[h,c]=Ne[l.key],d=c*(n===1&&!l.shiftKey?4:1)/i;o(this.alpha.map((p,m)=>m===Math.min(h,n-1)?p+d:p))}}leaders(t,e){return this.weights??=e.map(s=>this.run.weights(s)),this.weights.map(s=>this.run.leader(this.run.frames[t],s))}point(t,e){this.alpha=t;let s=this.run.isPossible(e,t),n=`translate(${this.chart.x(t[0])} ${this.chart.y(t[1]??.5)})`;for(let o of[this.knob,this.letter])o.setAttribute("transform",n);this.grip.setAttribute("aria-valuenow",t[0]);let i=`${t.map(o=>o.toFixed(4)).join(", ")}: ${s?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",i)}},mt=class extends ut{showRound(t){let{chart:e,run:s,ground:n,labels:i}=this,{em:o,top:a,bottom:l}=e,{guess:h,colours:c}=s;n.replaceChildren(),i.replaceChildren();let d=(x,y,$,S=a,A=e.height)=>{let T=Math.max(e.x(y)-e.x(x),.3*o),I=e.x((x+y)/2)-T/2;e.add("rect",{x:I,y:S,width:T,height:A,rx:.15*o,...$},n)},p={x:0,y:a-1.8*o,width:e.right+.7*o,rx:.5*o};e.add("rect",{...p,height:e.height+3.35*o,class:"desk"},n),d(0,1,{class:"ruled-out"});let m=h.ignored?[]:s.regions[s.frames[t].region];for(let[x,y]of m)d(x,y,{fill:c.alpha,class:"possible"});let f=Ie(this.leaders(t,F(js).map(x=>[x]))),u=s.arms.map(({name:x})=>x),g=f.flatMap(({value:x,from:y,to:$})=>{if(x===null)return[];let{name:S,colour:A}=s.arms[x];d(y,$,{fill:A},a-.5*o,.22*o);let T=e.x($)-e.x(y)-.6*o,I=B=>[`${B} leads with these weights`,`${B} leads`],_=e.type.phrase(I(S),{width:T,kind:"small"});if(_.loss){let B={width:T-e.type.measure(" leads","small"),kind:"small"},q=e.type.fit(u,B)[x];if(q.loss===3)return[];_=e.type.phrase(I(q.lines[0]),{width:T,kind:"small"})}return{label:{..._,name:`${S} leads`},x:e.x((y+$)/2),colour:A}});e.labelRow(g,a-1.15*o,i);let w=(x,y)=>e.add("path",{d:`M${e.x(x)} ${a}V${l+.25*o}`,class:y},n);h.neutral&&w(h.start[0],"true-mark solid"),h.truth&&w(h.truth[0],"true-mark truth-only");let b=[...m].sort((x,y)=>y[1]-y[0]-(x[1]-x[0]))[0],k=b&&b[1]-b[0]>.999,E=[b&&{text:k?"nothing ruled out yet":"still possible",x:e.x(k?.55:(b[0]+b[1])/2),colour:c.alpha,kind:"strong"},h.ignored&&{text:`${s.algorithm} never looks at α`,x:e.x(.6)},h.neutral&&{text:"no reweighting",x:e.x(h.start[0]),kind:"tick"},...this.ends,...F(m.length?24:0).filter(x=>m.every(([y,$])=>x<y-.06||x>$+.06)).reverse().map(x=>({text:"✕ ruled out",x:e.x(x),kind:"tick"}))].filter(Boolean),R=h.truth?[{text:"true α*",x:e.x(h.truth[0]),kind:"strong"}]:[];for(let[x,y]of Object.entries({"no-truth":E,"truth-only":[...R,...E]})){let $=y.map(({text:S,kind:A,...T})=>({label:S&&e.type.phrase([S],{width:1/0,kind:A}),...T}));e.labelRow($,l+.95*o,e.add("g",{class:x},i))}let O={anchor:"start",colour:c.target,kind:"strong",layer:i},L={width:e.left-1.2*o,lines:3};e.phrase(["Your guess α"],.5*o,(a+l)/2,{...O,...L})}get ends(){let{chart:t,run:e}=this,s=[o=>`← ${o}`,o=>`${o} →`],n=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([o,a])=>{let l=a*t.width-t.type.measure(s[0](o),"tick"),h=t.type.fit([...e.guess.ends,...e.groups],{width:l,kind:"tick"});return[1,0].flatMap(c=>{let{name:d,lines:p,loss:m,size:f}=h[c];if(!d||m===3||m&&o)return[];let u=s[c](p[0]+o),[g]=t.type.setAt([u],{width:1/0,kind:"tick"},f);return{label:{...g,name:s[c](`${d} counts more`)},x:n[c]}})}),this.endPlaces}},ft=class extends ut{showRound(t){let{chart:e,run:s,ground:n,labels:i}=this,{em:o}=e;n.replaceChildren(),i.replaceChildren();let a=F(Ds),l=this.leaders(t,a.flatMap(O=>a.map(L=>[L,O]))),h=s.arms.map(()=>"");a.forEach((O,L)=>{let x=l.slice(L*a.length,(L+1)*a.length);for(let{value:y,from:$,to:S}of Ie(x).filter(A=>A.value!==null))h[y]+=e.box($,L/a.length,S,(L+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},n),h.forEach((O,L)=>{e.add("path",{d:O,fill:s.arms[L].colour,class:"territory"},n)});let c=s.guess.ignored?[]:s.regions[s.frames[t].region],d=[[0,0,1,1],...c].map(O=>e.box(...O)).join("");e.add("path",{d,class:"veil"},n);let{target:p}=s.colours,m=(O,L,x,y)=>e.text(O,L,x,{layer:i,...y});m("Your guess α",e.left,e.top-.7*o,{anchor:"start",colour:p,kind:"strong"});let f={kind:"tick",layer:i},u=e.width-e.type.measure("Your guess α ","strong"),g=["bright: still possible","bright: possible",""];e.phrase(g,e.right,e.top-.7*o,{...f,width:u,anchor:"end"});let w=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,b=[`${w}; colour: who leads`,w,""];if(e.phrase(b,e.x(.5),e.bottom+.7*o,{...f,width:e.width}),!s.guess.truth)return;let[k,E]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:k,cy:E,r:.2*o,class:"meeting truth-only"},i);let R=k+2*o<e.right?1.3*o:-1.3*o;m("α*",k+R,Math.max(E-.5*o,e.top+.5*o),{kind:"strong truth-only"})}};var Fs=4,K="✕ ";function Pe(r,t,e,s){let n=t.arms.map(({name:o})=>o),i={...s,height:e/n.length-.3*r.em,kind:"strong"};return r.columnFor(n,i)+r.measure(K,"strong")}function _e(r,t){let e=Math.sin(12.9898*r+78.233*t)*43758.5453;return e-Math.floor(e)}var Pt=class{constructor(t,e,s,n,i){Object.assign(this,{run:e,arm:s,em:n,across:i,colour:e.arms[s].colour}),this.node=t.appendChild(M("g",{class:"lane","data-arm":s})),this.node.append(M("title",{},e.arms[s].name))}build(t,e,s){let{run:n,arm:i,em:o,across:a}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let l=Math.min(.45*o,t/5),h={x:a.left,y:l/3,width:a.right-a.left,rx:.3*o};this.node.append(M("rect",{...h,height:t-l/1.5,class:"ground"}));let c=n.yesNo?0:1.5*n.sigma,[d,p]=[n.rewardRange[0]-c,n.rewardRange[1]+c],m={...a,top:l,bottom:t-l},f=n.units.scale>0?[d,p]:[p,d],u=new z(this.node,n.glossary,o,m,[0,1],f);this.chart=u,this.radius=C(t/19,.11*o,.27*o)*Math.min(1,u.width/(24*o))**.5,this.dots=[],this.cloud=u.add("g",{class:"dots"},u.front);let g=u.add("g",{class:"truth-only"},u.front),w=u.trace(F(n.source.length),n.rewards[i]);if(u.add("path",{d:w,class:"line dashed",stroke:"currentColor"},g),e&&t>o){let b={xs:n.knots.x,heights:n.knots.arms[i],smooth:!n.groups.length},k={floor:n.rewardRange[0],ceiling:n.rewardRange[1],units:n.units},E={id:i,name:n.arms[i].name,colour:this.colour,...b,...k};ht(u,E,e,g)}this.words=u.add("g",{},u.front),this.bar=u.add("g",{class:"estimate"},u.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:n,dots:i}=this,[o,a,l]=e.dots[s],h=o.findLastIndex(d=>d<=t)+1;for(let{node:d}of i.splice(h))d.remove();let c=e.groups.length?.8:1;for(let d=i.length;d<h;d++){let p=(a[d]+.5+c*(_e(d,s)-.5))/e.source.length,m=l[d]>.5==e.units.scale>0,f=e.yesNo?n.top+n.height*((m?.04:.58)+.38*_e(d,s+.5)):C(n.y(l[d]),n.top,n.bottom),u=e.yesNo&&!m?"dot no":"dot",g=n.add("circle",{cx:n.x(p),cy:f,class:u},this.cloud);i.push({node:g,cell:a[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:n,em:i,height:o,words:a}=this,{t:l,alive:h}=e.frames[t];if(this.tint=h[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!h[s]),this.drawDots(Math.max(l,1)),a.replaceChildren(),o<1.05*i)return;let{name:c}=this,d={anchor:"start",colour:this.tint,layer:a},p=n.type.leading("strong");h[s]?n.label(c,0,o/2,d):c.height+p<=o?(n.label(c,0,(o-p)/2,d),n.text(`${K}out`,0,(o+c.height)/2,{...d,kind:"strong"})):(n.text(K,0,o/2,{...d,kind:"strong"}),n.label(c,n.type.measure(K,"strong"),o/2,d))}reweight(t,e,s,n){let{run:i,chart:o,em:a,height:l,bar:h}=this;for(let g of this.dots){let w=Math.ceil(4*this.radius*C(Math.sqrt(t[g.cell]),.25,3.2))/4;w!==g.size&&g.node.setAttribute("r",w),g.size=w}if(h.replaceChildren(),e===void 0)return;if(n!==null){let[g,w]=[s.x(n),i.units.scale>0?s.left:s.edge];o.add("path",{d:`M${w} 0H${g}V${l}H${w}Z`,fill:i.colours.behind,opacity:.16},h)}let c=Math.min(.56*l,2.2*a),[d,p]=[s.left,(l-c)/2],m={x:d,y:p,width:s.x(e)-d,height:c,rx:.15*a,class:"bar"};if(o.add("rect",m,h),((g,w)=>o.add("path",{d:`M${s.x(g)} ${p-.25*a}v${c+.5*a}`,class:w},h))(i.trueMeans[this.arm],"truth-only true-mark"),l<1.05*a)return;let u={anchor:"start",colour:this.tint,kind:"strong level",layer:h};o.text(i.level(e),s.x(e)+.35*a,l/2,u)}};function Bs(r,t,e,s){let n=a=>r.units.scale>0?a:1-a,i=Math.min(1.08*It(r.rewards.flat().map(n))[1],1)||1,o=a=>t+(e-t)*C(n(a)/i,0,1);return{left:t,right:e,edge:s,x:o,holds:a=>t<o(a)&&o(a)<e}}var gt=class{constructor(t,e,s,n,i,o){Object.assign(this,{run:e,em:s,box:n,pen:o}),this.frame=new z(t,e.glossary,s,n,[0,1],[0,1]);let{type:a}=this.frame,l=a.widthFor(e.rewardRange.map(c=>e.level(c)),1,"strong level");this.names=a.fit(e.arms.map(({name:c})=>c),{width:n.left-.3*s-a.measure(K,"strong"),height:(n.bottom-n.top)/e.arms.length-.3*s,kind:"strong"}),this.scale=Bs(e,i.left,Math.max(i.right-l-.7*s,i.left+s),i.right);let h={left:n.left,right:n.right};this.lanes=e.arms.map((c,d)=>new Pt(t,e,d,s,h)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:n,box:i}=this,o=i.bottom-i.top;if(o/t.length>=1.1*n)return t.map(()=>o/t.length);let a=s.racing(e).filter(d=>!s.frames[e].alive[d]),l=C(Math.floor(o/(2.2*n)),1,Fs+2),h=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,l),c=(o-1.25*n*h.length)/(t.length-h.length);return t.map(d=>h.includes(d)?1.25*n:c)}reweight(t,e){let{run:s,scale:n,frame:i,em:o}=this,a=s.frames[t],l=s.means(a,e)??[],h=s.racing(t),c=b=>h.includes(b)+a.alive[b],d=s.arms.map((b,k)=>k);d.sort((b,k)=>c(k)-c(b)||l[k]-l[b]||b-k);let p=a.tolerance&&!s.guess.ignored&&Math.max(...h.map(b=>l[b]))-a.tolerance,m=p&&n.holds(p)?p:null,f=this.box.top;if(this.heights(d,t).forEach((b,k)=>{let E=this.lanes[d[k]];b!==E.height&&E.build(b,this.pen,this.names[E.arm]),E.node.style.transform=`translateY(${f}px)`,E.showRound(t),E.reweight(e,l[E.arm],n,m),f+=b}),this.notes.replaceChildren(),m===null)return;let u=n.edge-n.left,g=["a bar that stops in red is too far behind","red: too far behind","too far"],w={anchor:"start",colour:s.colours.behind,kind:"tick",layer:this.notes};i.phrase(g,n.left,this.box.bottom+.75*o,{...w,width:u})}};function zt(r,t,e){let s=r.high-r.low,n=(e+1)/2;if(t==="mean")return{text:ot(r,n),places:[n]};if(t==="upper")return{text:`${Math.round(100*n)}%`};if(t!=="spread")return{text:e.toFixed(2).replace("-","−")};let i=Math.sqrt(Math.max(n,0))/2;return{text:`±${nt(s*i,s)}`,places:[.5+i,.5-i]}}var wt=class{constructor(t,e,s,n){this.run=e,this.xs=F(e.source.length);let i=1.12*Math.max(...e.source,...e.target);this.chart=new z(t,e.glossary,s,n,[0,1],[0,i]);let o=h=>this.chart.add("g",{class:h},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=o("part-alpha"),this.known=o("part-known"),this.truth=o("truth-only");let l=!e.x||e.x.every((h,c)=>!c||h>e.x[c-1])?["shares","mean","spread"]:["shares"];this.flagged=l.map(h=>e.facts.find(c=>c.kind===h)).find(Boolean),this.others=e.facts.filter(h=>h!==this.flagged&&h.row),this.poles=[],this.drawKnown(),this.drawSource()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(C(t,0,1));let s=e.findIndex(o=>o>t),n=C(s<0?1/0:s,1,e.length-1),i=(t-e[n-1])/(e[n]-e[n-1]);return this.chart.x(C((n-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:n}=this;if(!this.run.groups.length)return s.trace([0,...n,1],[0,...t,0]);let i=.36*e/n.length;return t.map((o,a)=>s.box(n[a],0,n[a]+i,o)).join("")}name(t,e,s,n,i){let{chart:o,xs:a}=this,{type:l,em:h}=o,c=o.x(a[e.indexOf(Math.max(...e))]),d=l.measure(t,"strong")/2+.4*h,p=[o.left,...[...this.poles].sort((b,k)=>b-k),o.right],[m]=p.slice(1).flatMap((b,k)=>b-p[k]<2*d?[]:C(c,p[k]+d,b-d)).sort((b,k)=>Math.abs(b-c)-Math.abs(k-c));if(m!==void 0&&!this.run.groups.length){let[b]=l.fit([t],{width:2*d,kind:"strong"});o.label(b,m,o.bottom-i*h,{colour:s,layer:n});return}let f=l.linesIn(o.height)-this.others.length-1,u=i>1?1:C(f,1,4),[g]=l.fit([t],{width:o.left-.4*h,lines:u,kind:"strong"}),w=o.bottom-(i>1?.5:1.8)*h;o.label(g,0,w,{anchor:"start",grow:"up",colour:s,layer:n})}drawSource(){let{chart:t,run:e}=this,{source:s,target:n}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline(),this.name(P(e.story.source),e.source,s,t.front,.8);let i=this.outline(e.target,1);t.add("path",{d:i,stroke:n,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:t,run:e,flagged:s,known:n}=this,i=t.em,o=t.top-1.25*i,a=(w,b,k)=>t.add("path",{d:`M${w} ${b}V${k}l${i} ${.4*i}L${w} ${k+.8*i}`,class:"flag"},n),l={kind:"strong known",layer:n,anchor:"start"};if(!s)return;let h=`${s.blurred?"a noisy gauge of ":""}${s.name}`;if(s.kind==="shares"){let w=.36*t.width/this.xs.length;e.target.forEach((b,k)=>{let[E,R]=[t.x(this.xs[k]),t.y(b)];t.add("path",{d:`M${E} ${R}h${w}`,class:"flag"},n),w>1.2*i&&a(E+w,R,R-1.1*i)}),this.say([`Known: ${h} in ${e.story.target}`,`Known: ${h}`,"Known mix"],t.left,o+.3*i,l);return}let{text:c,places:d}=zt(e.story,s.kind,s.known);this.poles=d.map(w=>this.place(w));for(let w of this.poles)a(w,t.bottom,o);let[p]=this.poles,m=[`Known: ${h} in ${e.story.target} is ${c}`,`Known: ${h} is ${c}`,`Known: ${s.kind} ${c}`,`Known: ${c}`],f=t.limit-p>Math.min(p+2*i,t.type.measure(m[0],"strong")+1.3*i),[u,g]=f?[p+1.3*i,"start"]:[p-.4*i,"end"];this.say(m,u,o+.4*i,{...l,anchor:g})}say(t,e,s,n){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,o=n.anchor==="end"?e:i-e;this.chart.phrase(t,e,s,{...n,width:o})}offer(t){let{chart:e,run:s}=this,n=!s.groups.length;for(let[i,o]of[["source",-1],["target",1]]){let l={xs:s.knots.x.map(c=>c+(n?0:.18*o/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:n},h={id:i,name:P(s.story[i]),colour:s.colours[i],...l};ht(e,h,t,i==="target"?this.truth:e.front)}}reweight(t,e){let{chart:s,run:n,flagged:i,moving:o}=this,{em:a}=s,l=n.shares(t,e),h=n.groups.length?l.map(R=>R*l.length):e.map((R,O)=>R*n.source[O]),c=this.outline(h,1),d=e.some(R=>Math.abs(R-1)>.02),p=d||n.groups.length,m=p?n.colours.target:n.colours.source;if(this.shape.replaceChildren(p?M("path",{d:c,class:"crowd",style:`color:${m}`}):""),o.replaceChildren(),p&&this.name("Reweighted",h,m,o,2),this.others.forEach(({kind:R,name:O,row:L,known:x},y)=>{let[$,S]=[x,W(L,l)].map(T=>zt(n.story,R,T).text),A=[`Known ${O}: ${$}; reweighted: ${S}`,`${P(R)} ${$}; now ${S}`];this.say(A,0,s.top+(.6+1.1*y)*a,{anchor:"start",layer:o})}),!i?.row)return;let{text:f,places:u}=zt(n.story,i.kind,W(i.row,l));for(let R of u){let O=`M${this.place(R)} ${s.bottom}l${.5*a} ${.95*a}h${-a}Z`;s.add("path",{d:O,fill:m},o)}let g=this.place(u[0]),w=[`${d?"Reweighted ":"Sampled "}${i.name}: ${f}`,`${P(i.kind)}: ${f}`],b=g>Math.min(s.type.measure(w[0],"strong")+a,s.right/2),[k,E]=b?[g-.7*a,"end"]:[g+.7*a,"start"];this.say(w,k,s.bottom+.7*a,{anchor:E,colour:m,layer:o,kind:"strong reweighted"})}};var Gs=700,Hs=44,Us=27,bt=class{constructor(t){this.pen=t,this.node=v("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.build()),this.observer.observe(this.node)}measured(){return String([this.node.clientWidth,this.node.clientHeight,vt(this.node)])}load(t,e){(e||t.guess.dimension!==this.run?.guess.dimension)&&(this.alpha=null),this.run=t,this.size=null}show(t,e){let{run:s}=this,n=s.frames[t],i=this.alpha&&t===this.index;this.index=t,this.alpha??=n.fitted??s.guess.start,this.size?this.showRound():this.build();let o=!s.isPossible(n,this.alpha)&&n.fitted,a=e??(t?o:!i&&s.guess.start);a&&this.glide(a)}build(){if(this.pen?.busy||!this.alpha||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[n,i,o]=[e.clientWidth,e.clientHeight,vt(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let l=M("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),e.replaceChildren(l);let h=new z(l,t.glossary,o,{left:0,top:0,right:n,bottom:i}),[c,d]=[n>Hs*o,t.guess.dimension===2],{type:p}=h,m={left:n*(c?.72:.73),right:n},f=m.left-(c?1.2:.5)*o,u=i>Us*o?3:2,g=p.leading("tick"),w=T=>{let I=i-(d?0:4.5*o)-1.5*o-T*g,_=Math.max((d?.42:.36)*I,4*o),B={easy:.16*n,most:.27*n},q=Pe(p,t,I-_-1.6*o,B)+.4*o,Fe=p.columnFor([P(t.story.context)],{...B,easy:0,height:2*g,kind:"tick strong"}),Dt=Math.max(q,Fe+.9*o,(c||t.groups.length?6.8:4.4)*o),Be=et(p,t.groups,f-Dt,u).rows;return{left:Dt,base:_,floor:I,axis:Be}},b=c?1:2,k=w(u-1+b).axis,{left:E,base:R,floor:O}=w(k-1+b),L={left:E,right:f,top:R+1.6*o,bottom:O},x=c||d?f:n;this.populations=new wt(l,t,o,{left:E,right:f,limit:x,top:1.5*o,bottom:R}),this.lanes=new gt(l,t,o,L,m,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:k}),this.legend=h.add("g",{},h.front),this.place={page:h,roomy:c,...L,bars:m,below:O+.85*o+k*g};let y=T=>this.slide(T),$={left:E+(c?1:.4)*o,right:n-.7*o,top:i-2.35*o,bottom:i-1.5*o},S=R-this.drawHeadings(R),A={left:m.left,right:n-2,top:1.4*o,bottom:S-1.2*o};this.guess=d?new ft(l,t,o,A,y):new mt(l,t,o,$,y),c&&!d&&this.drawKey(S),s&&this.populations.offer(s),this.showRound(),s&&(s.repainting=!1),a&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>l.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:n,scale:i}=this.run.units,[o,a]=[P(n),i<0?" (lower is better)":""],l=[o+a,o+(a&&" ↓")],h={width:s.right-s.left,kind:"strong"},c=m=>{let f=e.type.phrase(m.slice(0,-1),h);return f.loss?e.type.phrase(m,{...h,lines:2}):f},d=[`${o}, estimated for this α${a}`,`${o}${a||", for this α"}`,...l],p=Object.entries({"part-alpha":d,"before-alpha":l}).map(([m,f])=>{let u=c(f),g={anchor:"start",grow:"up",kind:`strong ${m}`};return e.label(u,s.left,t+.95*e.em,g),u});return Math.max(...p.map(({height:m})=>m))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:n,known:i,colours:o}=this.run,{em:a,type:l}=e,h=[["●",o.source,""],["⚑",null,"part-known"],["▲",o.target,"part-alpha"]],c=[`Samples come only from ${n.source}.`,`All we know of ${n.target} is its ${i}.`],d=[[...c,"α reweights the samples to match it. We assume that one α is exactly right."],[...c,"α reweights the samples to match it."]],p={width:s.right-s.left-1.2*a,lines:1/0},m=g=>g.reduce((w,{height:b})=>w-b,t-.2*a),f=d.flatMap(g=>[Tt,tt].map(w=>l.setAt(g,p,w))).find(g=>m(g)>=0),u=.6*a;f?.forEach((g,w)=>{let[b,k,E]=h[w],R={anchor:"start",layer:e.add("g",{class:E},e.front)};e.text(b,s.left,u,{...R,colour:k,size:g.size}),e.label({...g,prose:!0},s.left+1.2*a,u,{...R,grow:"down"}),u+=g.height+Math.min(m(f)/3,.5*a)})}drawLegend(t){let{run:e,legend:s}=this,{page:n,roomy:i,left:o,below:a}=this.place,l=Math.max(t.t,1),h=e.dots.reduce((w,[b])=>w+b.filter(k=>k<=l).length,0),c=e.yesNo&&xe(e.units)?"rewarded":e.units.name,d=e.yesNo?[`${c}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${c}`,"height: outcome"],p=d.map(w=>`${w}  ·  bigger dots count more`),m=[`showing a random ${h} of ${t.pulls} outcomes`,`${h} of ${t.pulls} shown`],f=p.flatMap(w=>m.map(b=>`${w}  ·  ${b}`)),u="dashed: true curves",g=n.right-o-(i?n.type.measure(u,"tick")+n.em:0);s.replaceChildren(),(i?[f]:[m,[p[0],d[0],p[1]]]).forEach((w,b)=>{let k=b?0:o,E={anchor:"start",kind:"tick legend",layer:s,width:g+o-k};n.phrase(w,k,a+b*n.type.leading("tick"),E)}),i&&n.text(u,n.right,a,{anchor:"end",kind:"tick truth-only",layer:s})}showRound(){this.guess.showRound(this.index),this.drawLegend(this.run.frames[this.index]),this.reweight()}reweight(){if(!this.size)return;let[t,e]=[this.run.frames[this.index],this.run.weights(this.alpha)];this.populations.reweight(t,e),this.lanes.reweight(this.index,e),this.guess.point(this.alpha,t)}slide(t){this.halt(),this.alpha=t,this.reweight()}glide(t){this.halt();let[e,s]=[this.alpha,performance.now()];if(!_t(e,t))return;let n=matchMedia("(prefers-reduced-motion)").matches,i=()=>{let o=n?1:Math.min((performance.now()-s)/Gs,1),a=o*o*(3-2*o);this.heading=o<1&&t,this.slide(o<1?e.map((l,h)=>l+(t[h]-l)*a):t),o<1&&(this.animation=requestAnimationFrame(i))};i()}settle(){let t=this.heading;this.halt(),t&&this.slide(t)}halt(){cancelAnimationFrame(this.animation),this.heading=!1}destroy(){this.halt(),this.observer.disconnect()}};var Ws=24,xt=class{constructor(t,e){this.picture=new bt(t),this.title=v("div",{class:"title"}),this.winner=v("p",{class:"chip winner truth-only"}),this.difficulty=v("p",{class:"chip difficulty"}),this.caption=v("span",{"aria-live":"polite"}),this.figures=v("div",{class:"figures",hidden:""}),this.opener=N({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.sentence=v("div",{class:"sentence"},this.caption,this.opener,this.figures);let s=v("header",{},this.title,this.winner,this.difficulty);this.node=v("section",{class:"side"},s,this.picture.node,this.sentence)}load(t,e,s){this.run=t;let{story:n,algorithm:i,promise:o,glossary:a}=t,l=c=>j(c,a),h=[!e&&n.note,!e&&i,o].filter(Boolean).join(" · ");this.title.replaceChildren(e?v("h2",{},`${e}: ${i}`):v("h1",{},...l(n.question)),v("p",{class:"promise"},...l(h))),this.showStanding(t.standing),this.picture.load(t,s)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:n,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(v("small",{},"Difficulty"),v("b",{},...j(`H_ν ${t}`,n))),this.winner.classList.toggle("wordy",s.length>Ws),this.winner.replaceChildren(v("small",{},`Best for ${i.target}`),v("b",{},s))}say(t,e=""){this.sentence.className=`sentence ${e}`,this.caption.replaceChildren(...j(t,this.run.glossary))}show(t,e){let{frames:s,verdict:n}=this.run,i=t>=s.length&&!(this.step>=s.length);this.step=t;let o=Math.min(t,s.length-1);this.picture.show(o,e??(i?s[o].fitted:void 0)),t<s.length?this.say(s[o].caption):this.say(n.caption,`verdict ${n.tone}`)}showFigures(t){let{frames:e,verdict:s,standing:n,glossary:i}=this.run,o=e[Math.min(this.step,e.length-1)],a=[this.step<e.length?o.exact:s.exact,o.t&&`So far: ${o.pulls} arm pulls, which the dots are drawn from, and ${o.contexts} bare contexts.`,`H_ν ${n.difficulty}. ${n.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${$e}.`],l=h=>v("p",{},...j(h,i));this.figures.replaceChildren(...a.filter(Boolean).map(l))}};var ze=`.stage {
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
`;var je="bai-lab.toured";function De(){try{return localStorage}catch{return{}}}var yt=class{constructor(t){this.visit=t,this.invitation=N({},()=>this.go(0)),this.count=v("b"),this.text=v("span",{"aria-live":"polite"}),this.back=N({},()=>this.go(this.at-1),"Back"),this.next=N({class:"primary"},()=>this.go(this.at+1));let e=N({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=v("div",{class:"buttons"},this.back,this.next,e);this.node=v("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=n=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[n.key];i!==void 0&&(n.preventDefault(),this.go(i))},this.invite()}invite(){let t=!De()[je];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t){this.run=t,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:n}=this.run,i=s[t]??null;this.at=t,this.node.hidden=!i,De()[je]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),i&&(this.count.textContent=`${t+1}/${s.length}`,this.text.replaceChildren(...j(i.text,n)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done")}};function qs(r){let t=r.flatMap(n=>n.frames),e=new Map(t.map(n=>[n.samples,n.spent])),s="";return[...e.keys()].sort((n,i)=>n-i).map(n=>{let i=r.map(h=>h.frames.findLastIndex(c=>c.samples<=n)),o=String(r.map((h,c)=>h.frames[i[c]].alive)),a=o!==s;s=o;let l=i.map((h,c)=>h+(h===r[c].frames.length-1));return{label:n?`${e.get(n)} samples`:"Ready",eventful:a,places:l}})}var jt=class{constructor(t){this.root=t.appendChild(v("div",{class:"lab"})),this.transport=new dt(this.root,o=>this.show(o)),this.tour=new yt(o=>this.visit(o)),this.bound=new rt(()=>this.showFigures()),this.pen=new at(o=>this.preview(o)),this.sides=[],this.truthButton=N({},()=>this.reveal(!this.truthShown)),this.pinButton=N({},()=>this.send("pin",!this.data.comparison));let e=N({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(v("div",{class:"tools"},...s)),this.comparison=v("p",{class:"comparison","aria-live":"polite"}),this.row=v("div",{class:"sides"});let n=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(v("div",{class:"stage"},...n));let i=new X(this.stage,this.transport,{title:()=>this.now.run.story.question,settle:()=>{for(let o of this.sides)o.picture.settle()}});e.before(i.node),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let o of this.ancestors())this.observer.observe(o)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>e("drawn",i),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...j(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let a of this.sides)a.picture.destroy();let o=a=>s&&a===e.length-1?this.pen:null;this.sides=e.map((a,l)=>new xt(o(l),()=>this.showFigures())),this.row.replaceChildren(...this.sides.map(a=>a.node))}let n=e.length>1;this.stage.classList.toggle("pair",n),this.tour.invitation.hidden=n,n&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((o,a)=>{let l=o.run?.json===e[a]?o.run:new pt(e[a]);o.load(l,n&&["Pinned","Now"][a],t)});let i=this.sides.map(o=>o.run);this.transport.load(n?qs(i):Te(i[0].frames),this.data),this.tour.load(this.now.run)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,n)=>{s.show(e?.[n]??t,this.goal)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.truthButton.textContent=this.truthShown?"Hide the truth":"Show the truth",this.truthButton.title=this.data.live?"The truth is dashed. Drag it to change it.":""}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){let{frames:e,guess:s}=this.now.run,n=e[Math.min(t?.frame||1,e.length-1)];this.idea=t?.idea,this.goal=t?.fitted&&n.fitted||s.start,this.truthAsked=void 0,this.transport.seek(t?.frame??0),this.goal=void 0}preview({standing:t,refusal:e}){this.reveal(!0),t&&this.now.showStanding(t),this.now.say(e??"Let go to run it again.",e?"problem":"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Ys=Re(jt,Oe,ie,ze);export{Ys as default};
