// Built by scripts/bundle. Do not edit.
var hs="http://www.w3.org/2000/svg";function te(a,t,e){for(let[s,n]of Object.entries(t))n!=null&&a.setAttribute(s,n);return a.append(...e.filter(s=>s!=null)),a}function S(a,t={},...e){return te(document.createElement(a),t,e)}function E(a,t={},...e){return te(document.createElementNS(hs,a),t,e)}function N(a,t,...e){return Object.assign(S("button",a,...e),{onclick:t})}function _(a){let[t]=a.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?a.charAt(0).toUpperCase()+a.slice(1):a}var _t=new WeakMap;function ee(a,t){if(!_t.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));_t.set(t,new RegExp(`(${e.join("|")})`))}return a.split(_t.get(t))}function F(a,t){return ee(a,t).map((e,s)=>{if(s%2===0)return e;let[n,i]=e.split("_");return S("abbr",{title:t[e]},n,i&&S("sub",{},i))})}function se(a,t){return ee(a,t).map((e,s)=>{if(s%2===0)return e;let[n,i]=e.split("_"),o=i&&E("tspan",{class:"subscript"},i);return E("tspan",{class:"symbol"},E("title",{},t[e]),n,o)})}function jt(a){return Number.parseFloat(getComputedStyle(a).fontSize)}var ds=6e4;function nt(a,t){let e=URL.createObjectURL(a);S("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),ds)}var ps=3200,[us,ms]=[70,40];function ne(a){return new Blob([new XMLSerializer().serializeToString(a)],{type:"image/svg+xml"})}async function zt(a,t){let e=S("img",{src:URL.createObjectURL(ne(a))});await e.decode();let s=t/Math.max(e.width,e.height),[n,i]=[e.width,e.height].map(r=>Math.round(s*r)),o=S("canvas",{width:n,height:i});return o.getContext("2d").drawImage(e,0,0,n,i),URL.revokeObjectURL(e.src),o}function Ft(a){return[a].flat().filter(Boolean).map((e,s)=>{let n=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?ms:us,o=(n.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(o).length>i;)o=o.replace(/-[^-]*$|.$/u,"");return o}).filter(Boolean).join("_")||"chart"}var fs={SVG:ne,PNG:async a=>{let t=await zt(a,ps);return new Promise(e=>t.toBlob(e))}};function oe(a,t){let e=Object.entries(fs).map(([s,n])=>{let i=`Save as ${s}`;return N({"aria-label":i,title:i},async()=>nt(await n(a()),`${Ft(t())}.${s.toLowerCase()}`),s)});return S("div",{class:"save","data-unsaved":""},...e)}var re=2400,gs=720,ws=3,bs=3;async function ae(a){let t=await zt(a,re),{width:e,height:s}=t,n=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let r=0,l=0;l<i.length;r++)r%4<3&&(i[l++]=n[r]);let o=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(o).blob()}}function ie(a,t){return[`<<${a}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function xs({width:a,height:t,colours:e},s){let[n,i]=[a,t].map(l=>(l*gs/re).toFixed(2)),o=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,r=`/Subtype/Image/Width ${a}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${n} ${i}]`,`/Contents ${s+1} 0 R${o}>>`],ie("",`q ${n} 0 0 ${i} 0 0 cm /Picture Do Q`),ie(`/Type/XObject${r}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function ce(a){let t=a.map((c,h)=>ws+bs*h),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${a.length}/Kids[${t.map(c=>`${c} 0 R`).join(" ")}]>>`],...a.flatMap((c,h)=>xs(c,t[h]))].map((c,h)=>new Blob([`${h+1} 0 obj
`,...c,`
endobj
`])),s=new Blob([`%PDF-1.4
%éé
`]),n=s.size,i=e.map(({size:c})=>(n+=c,`${String(n-c).padStart(10,"0")} 00000 n 
`)),o=e.length+1,r=`xref
0 ${o}
0000000000 65535 f 
${i.join("")}`,l=`trailer
<</Size ${o}/Root 1 0 R>>
startxref
${n}
%%EOF
`;return new Blob([s,...e,r,l],{type:"application/pdf"})}var ys=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],ks=new Set(["none","butt","miter","nonzero"]),Pt=new Map;function ot(a){if(!Pt.has(a)){let t=a.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=a.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Pt.set(a,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Pt.get(a)}function K(a,t,e=1){if(t==="none"||t.startsWith("url("))return{[a]:t};let[s,n,i,o]=ot(t),r=o*e;return r?{[a]:`rgb(${s},${n},${i})`,[`${a.replace("-color","")}-opacity`]:r<1?r.toFixed(3):null}:{[a]:"none"}}function q(a,t=1){let[e,s,n,i]=ot(a),o=i*t;return`rgb(${[e,s,n].map(l=>Math.round(255-o*(255-l)))})`}function le(a){let t=ys.map(e=>[e,a.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!ks.has(e))),"shape-rendering":a.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...K("fill",a.fill,a.fillOpacity),...K("stroke",a.stroke,a.strokeOpacity)}}var he="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",vs="[、。，．：；！？）」』】ー々]*",Ms=new RegExp(`(?:[（「『【]?[${he}]\\p{M}*${vs}|[-/_]*[^\\s/_${he}-]+[-/_]*|\\S+)\\s*`,"gu"),$s=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Ss=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function Dt(a){return[...a.match(Ms)??[]]}function de(a,t){let e=0;for(;e<a.length&&t(a.slice(0,e+1).join(""));)e++;return e}function it(a,{width:t,lines:e,measure:s}){let n=d=>u=>s(u.trim()+d)<=t,i=[...a],o=[],[r,l]=["",0];for(;i.length&&o.length<e;){if(n("")(i.join("")))return{lines:[...o,i.join("").trim()],shown:a.join(""),loss:l,cut:!1};let d=o.length===e-1,u=d?"…":"",p=i.splice(0,de(i,n(u))).join("");if(!p){let m=[...i[0].trim().match($s)??[]];u||="-";let f=Math.min(de(m,n(u)),m.length-2);if(f<6&&!o.length)break;if(f<6)return it(a,{width:t,lines:o.length,measure:s});p=m.slice(0,f).join(""),i[0]=i[0].slice(p.length),l=1}r+=p,o.push(p.trim()+(d?"":u))}if(!i.length)return{lines:o,shown:r,loss:l,cut:!1};let c=(o.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=Ss.test(c)?"…‏":"…";return{lines:[...o,c+h],shown:r,loss:c?2:3,cut:!0}}function pe(a){let t=(s,n)=>a.some(i=>i[n]?.trim()!==s.trim()),e=a[0].findIndex(t);return e<0?a[0].length:e}function ue(a){let t=a.map(Dt),e=Math.min(pe(t),...t.map(n=>n.length-1)),s=t.map(n=>n.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function rt(a,t){let e=[...new Set(a)],s=e.map(c=>Dt(c.trim())),n=s.map(c=>it(c,t)),i=(c,h,d)=>{s[c]=h;let u=it(h,t);n[c]={...u,loss:Math.max(u.loss,d)}},o=[...e.keys()];for(let c of o)for(;n[c].cut;){let h=n[c].shown||(s[c][0]??""),d=o.filter(m=>s[m].join("").startsWith(h.trim())),u=d.length>1?pe(d.map(m=>s[m])):0,p=d.filter(m=>u&&s[m].length>u);for(let m of p)i(m,s[m].slice(u),2);if(!p.includes(c))break}let r=()=>n.map(({lines:c})=>c.join("").replace(/[\s…\u200f]/g,"")),l=()=>r().flatMap((c,h,d)=>(!c||d.indexOf(c)!==d.lastIndexOf(c))&&d.length>1&&n[h].loss>=2?h:[]);for(let c of l()){let[h="",...d]=s[c];i(c,[`${c+1}. ${h}`,...d],3)}for(let c of l())n[c].lines=[`#${c+1}`];return a.map(c=>{let{lines:h,loss:d}=n[e.indexOf(c)];return{name:c,lines:h,loss:d}})}function me(a,t,e){let s=0;for(let n of a.map(Dt)){let i=r=>!it(n,{width:r,lines:t,measure:e}).loss;if(s&&i(s))continue;let o=e(n.join("").trim());for(;t>1&&o-s>1;){let r=(s+o)/2;i(r)?o=r:s=r}s=o}return Math.ceil(s+.01)}var Bt='Arial, "Liberation Sans", Helvetica, sans-serif',fe=.33,we=.3,Es=1.015,Os="http://www.w3.org/XML/1998/namespace",ge=document.createElement("canvas").getContext("2d");function be({text:a,size:t,bold:e}){return ge.font=`${e?"bold":"normal"} 100px ${Bt}`,ge.measureText(a).width*t/100}function xe(a,t,e){let s=a.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&a.push({...e,text:t})}function ye(a,t,e){return{size:Number.parseFloat(a.fontSize),bold:Number(a.fontWeight)>=600,italic:a.fontStyle!=="normal",struck:a.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function ke(a){return a instanceof Text?[a]:a instanceof SVGTitleElement?[]:[...a.childNodes].flatMap(ke)}function at({baseVal:a}){return a.numberOfItems?a.getItem(0).value:0}function Rs(a){let t=[],e=0,s=n=>{let i=getComputedStyle(n),o=n.matches(".subscript")?we*Number.parseFloat(i.fontSize):0,r=q(i.fill,Number(i.fillOpacity));for(let l of n.childNodes)l instanceof Text?xe(t,l.data.replaceAll("​",""),ye(i,r,e+o)):l instanceof SVGTSpanElement&&(e+=at(l.dy),s(l))};return s(a),t}function As(a){let{x:t,y:e,width:s,height:n}=a.getBoundingClientRect(),[i,o]=[t+s/2,e+n/2];return[...a.ownerSVGElement?.querySelectorAll("svg")??[]].some(r=>{let{left:l,right:c,top:h,bottom:d}=r.getBoundingClientRect();return l<i&&i<c&&h<o&&o<d})}var ct=class{constructor(){this.lines=new Map}add(t){let e=E("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),n=/central|middle/.test(e.dominantBaseline)?fe*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&As(t),o=[...t.querySelectorAll("tspan.line")];return(o.length?o:[t]).map(r=>this.add({runs:Rs(r),x:at(r.x),y:at(r.y)+at(r.dy)+n,width:r.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let n of t.flatMap(ke)){let i=getComputedStyle(n.parentElement),[o,r]=[Number.parseFloat(i.fontSize),q(i.color)],l=!!n.parentElement?.closest("sub");for(let{0:c,index:h}of n.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(n,h),s.setEnd(n,h+c.length);let d=[...s.getClientRects()].findLast(({width:m})=>m),u=d?d.top+d.height/2:0,p=e.at(-1);if(d&&(!p||!l&&Math.abs(u-p.middle)>.6*o)){let m=u+fe*o;p={runs:[],x:d.left,right:d.right,y:m,middle:u,width:0,anchor:"start"},e.push(p)}!p||!d&&!c.trim()||(p.x=Math.min(p.x,d?.left??p.x),p.right=Math.max(p.right,d?.right??p.right),xe(p.runs,c,ye(i,r,l?we*o:0)))}}return e.map(n=>this.add({...n,width:n.right-n.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((o,r)=>o+be(r),0)),s=i=>i.reduce((o,r)=>o+r,0),n=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,o],r)=>{let l=Math.min(n,Es*o.width/e[r]);i.replaceWith(...Ls(o,l,l*e[r]))})}};function Ls({runs:a,x:t,y:e,anchor:s,backed:n},i,o){let r=({size:f,bold:w,italic:b,struck:x,fill:v})=>({"font-size":(i*f).toFixed(2),"font-weight":w?"bold":"normal","font-style":b?"italic":null,"text-decoration":x?"line-through":null,fill:v}),l=a.length===1,c=t-o*({middle:.5,end:1}[s]??0),h=a.map((f,w)=>{let b=f.drop-(a[w-1]?.drop??0)||null,x=f.text.replace(/^ +| +$/g,v=>" ".repeat(v.length));return l?f.text:E("tspan",{...r(f),dy:b},x)}),d={x:(l?t:c).toFixed(2),y:e.toFixed(2),"text-anchor":l?s:null},u=E("text",{...d,...r(a[0])},...h);if(u.setAttributeNS(Os,"xml:space","preserve"),!n)return[u];let p=i*a[0].size,m={x:c-.1*p,y:e-.85*p,width:o+.2*p,height:1.1*p};return[E("rect",{...m,rx:.25*p,fill:"white","fill-opacity":.7}),u]}function ve(a,t,e,s){let n=l=>be({text:l,size:e,bold:!1}),[{lines:i}]=rt([a],{width:t,lines:a.length,measure:n}),o=1.25*e;return{nodes:i.map((l,c)=>E("text",{y:(c+1)*o,"font-size":e,fill:s},l)),height:(i.length+.3)*o}}function Gt(a){return a instanceof Text?!0:a instanceof HTMLElement&&getComputedStyle(a).display==="inline"}var Ns="button, input, select, title, style, [data-unsaved]",Ts="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",Cs=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,Me="http://www.w3.org/1999/xlink",lt=16,Is=.72;function $e(a,t){let e=t.display==="none"||t.visibility==="hidden";return!a.matches(Ns)&&!e&&t.opacity!=="0"}function _s(a,t){if(t.transform==="none")return a.getAttribute("transform");let e=a.parentNode.getScreenCTM().inverse().multiply(a.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function js(a){let t=a.cloneNode(!0);return t.setAttribute("stroke","none"),E("g",{},a,t)}var Ht=class{constructor(){this.setter=new ct,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,n=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(E("clipPath",{id:s},E("rect",Object.fromEntries(n)))),E("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!$e(t,e))return null;let n=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):_s(t,e);if(t.matches("text")){let h=t.getAttribute("clip-path");return E("g",{opacity:n,transform:i,"clip-path":h},...this.setter.drawn(t))}let o=this.parts(t);if(t.matches("svg, g")&&!o.length)return null;if(t.matches("svg"))return this.clipped(t,o);let r=t.matches(Ts)?{}:le(e);if(r.fill==="none"&&r.stroke==="none"&&!s&&!t.matches("image"))return null;let c=E(t.localName,{},...o);for(let{name:h,namespaceURI:d,value:u}of t.attributes)Cs.test(h)||c.setAttributeNS(d,h,u);t.matches("stop")&&Object.assign(r,K("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(r.r=Number.parseFloat(e.r)),t.matches("image")&&(c.removeAttributeNS(Me,"href"),c.setAttributeNS(Me,"xlink:href",t.href.baseVal),r.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[h,d]of Object.entries({...r,opacity:n,transform:i}))d===null?c.removeAttribute(h):c.setAttribute(h,d);return e.paintOrder.startsWith("stroke")&&r.stroke?js(c):c}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!Gt(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(Gt))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!$e(t,e))return[];let{x:s,y:n,width:i,height:o}=t.getBoundingClientRect();if(t instanceof SVGElement)return[E("g",{transform:`translate(${s} ${n})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let r=Math.min(Number.parseFloat(e.borderRadius)||0,o/2),l={x:s,y:n,width:i,height:o,rx:r,...K("fill",e.backgroundColor)},c=[...ot(e.backgroundColor)[3]?[E("rect",l)]:[],...this.contents(t)];return e.opacity==="1"?c:[E("g",{opacity:e.opacity},...c)]}};function zs(a,t){a.classList.add("daylight");try{for(let e of a.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{a.classList.remove("daylight")}}function Se(a,t=[]){return zs(a.closest(".lab")??a,()=>{let e=a.getBoundingClientRect(),{color:s,fontSize:n,paddingLeft:i}=getComputedStyle(a),o=Number.parseFloat(i),r=t.filter(Boolean).join(" · "),l=Is*Number.parseFloat(n),c=r&&ve(r,e.width-o,l,q(s,.75)),h=Math.ceil(e.width+2*lt),d=Math.ceil(e.height+(c.height??0)+2*lt),u=new Ht,p=u.contents(a),m=(w,b,x)=>E("g",{transform:`translate(${lt+w} ${lt+b})`},...x),f=E("svg",{width:h,height:d,viewBox:`0 0 ${h} ${d}`,"font-family":Bt},E("defs",{},...u.clips),E("rect",{width:h,height:d,fill:"white"}),m(-e.x,-e.y,p),m(o,e.height,c.nodes??[]));return u.setter.finish(),f})}var ht=class{constructor(t,e,{title:s,settle:n}){Object.assign(this,{element:t,transport:e,title:s,settle:n});let i="Save as PDF, a page per round";this.choices=oe(()=>this.take(),()=>[...s(),e.counter.textContent]),this.pdf=N({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=N({},()=>this.open(this.choices.hidden),"Save"),this.node=S("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),Se(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},n]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),n.push(await ae(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),nt(ce(n),`${Ft(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};var Ee=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;function B({basis:a},t){return(a?.swaps??[]).reduce((e,[s,n])=>e.replace(new RegExp(`\\b${s}\\b`,"g"),n),t)}function Oe({basis:a}){return a?.scope??""}var Re={tick:.85,small:.87,level:1},Wt=.92,ut=.76,Ds=1.14,Bs=1.15,Gs=5,Ut=.25,Ae=document.createElement("canvas").getContext("2d"),Le="",Y=new Map,Hs=2e4;document.fonts.addEventListener("loadingdone",()=>Y.clear());function D(a){return Re[a.split(" ").find(t=>t in Re)??""]??Wt}function dt(a){return Math.max(0,...a.map(({loss:t})=>t))}function Ne(a,t){let e=a(t);if(!dt(e))return e;let s=a(ut),n=l=>l.flatMap(({lines:c})=>c).join(""),[i,o]=[e,s].map(dt),r=o<i||n(s).length>Bs*n(e).length;return o<=i&&r?s:e}var pt=class a{static known=new WeakMap;static of(t){let e=a.known.get(t)??new a(t);return a.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=D(e)){let n=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`,i=Y.get(n+t);if(i!==void 0)return i;n!==Le&&(Ae.font=Le=n);let{width:o}=Ae.measureText(t);return Y.size>Hs&&Y.clear(),Y.set(n+t,o),o}leading(t="",e=D(t)){return Ds*e*this.em}linesIn(t,e="",s=D(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return me(t,e,n=>this.measure(n,s))}columnFor(t,{easy:e,most:s,height:n,kind:i=""}){let o=this.widthFor(t,this.linesIn(n,i),i);return Math.min(Math.max(o,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:n,kind:i=""},o){let r=c=>this.measure(c,i,o),l={width:e,lines:n??this.linesIn(s??0,i,o),measure:r};return rt(t,l).map(c=>({...c,kind:i,size:o,width:Math.max(0,...c.lines.map(r)),height:c.lines.length*this.leading(i,o)}))}fit(t,e){return Ne(s=>this.setAt(t,e,s),D(e.kind??""))}stack(t,{width:e,height:s,kind:n=""}){let i=r=>{let l=this.linesIn(s,n,r)-t.length;for(let c=Math.min(Math.max(l,0)+1,Gs);;c--){let h=this.setAt(t,{width:e,lines:c,kind:n},r),d=h.reduce((u,p)=>u+p.height,0);if(c===1||d+(t.length-1)*Ut*this.em<=s)return h}},o=this.linesIn(s,n)<t.length;return Ne(i,o?ut:D(n))}between(t,e,s){let n=e.lines.length-1,i=e.lines.map((r,l)=>(l?"":t)+r+(l<n?"":s)),o=Math.max(...i.map(r=>this.measure(r,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:o,prose:!0}}phrase(t,e){let s=D(e.kind??"");for(let n of t){let[i]=this.setAt([n],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Us="tick",Te=.45,Ks=4.5;function qs(a,t){let e=a.map(l=>l.split(", ")),s=e[0].length,n=e.some((l,c)=>l[0]===e[c-1]?.[0]),o=s<=t&&n&&e.every(l=>l.length===s)?e:a.map(l=>[l]);return o[0].map((l,c)=>{let h=u=>o[u]?.slice(0,c+1).join(", "),d=[...a.keys()].filter(u=>h(u)!==h(u-1));return d.map((u,p)=>({name:o[u][c],from:u,to:d[p+1]??a.length}))}).reverse()}function Ys(a,t,e,s,n=Us){let i=e*Math.min(...t.map(({from:m,to:f})=>f-m)),o=e*t[t.length-1].to,r=t.map(({name:m})=>m),{opening:l,rests:c}=ue(r),h=(m,f,w)=>{let b=Math.min(f*w*i-1.01*Te*a.em,o),x=Math.floor(s/f),v=a.fit(m,{width:b,lines:x,kind:n}),y=Math.max(...v.map((R,A)=>A%w?1:R.lines.length)),k=t.map((R,A)=>({...R,label:{...v[A],name:R.name}})).filter((R,A)=>A%w===0).map((R,A)=>{let[T,C]=[e*(R.from+R.to)/2,R.label.width/2],I=Math.min(Math.max(T,C),o-C);return{...R,x:I,row:A%f*y}}),g=k.slice(f).some(({x:R,label:A},T)=>{let C=k[T];return R-C.x<(A.width+C.label.width+Te*a.em)/2}),M=dt(k.map(({label:R})=>R)),O=M===2&&b<Ks*a.em||g?3:M;return{placed:k,rows:f*y,loss:O}},d=l?[r,c]:[r],u=[1,2,3].filter(m=>m<=Math.min(s,t.length)),p=null;for(let m of d)for(let f of u){let w=h(m,f,1);if(!w.loss)return w;(!p||w.loss<p.loss)&&(p=w)}for(let m=1;!p||p.loss===3&&m<t.length;)m=Math.ceil(1.25*m),p=h(d[d.length-1],1,m);return p.placed.length>1||t.length===1?p:{...p,placed:[],rows:0}}function mt(a,t,e,s){let n=t.length?qs(t,s):[],i=0;return{tiers:n.map((r,l)=>{let c=s-i-(n.length-1-l),h={...Ys(a,r,e/t.length,c),row:i};return i+=h.rows,h}),rows:Math.max(i,1)}}function Vs(a,t,e,s){let n=e,i=a.map((o,r)=>(n=Math.max(o+t[r]/2,n+t[r]),n-t[r]/2));n=s;for(let o=i.length-1;o>=0;o--)i[o]=Math.min(i[o],n-t[o]/2),n=i[o]-t[o]/2;return i}function Ce(a,t,e,s){let n=e-t,i=a.filter(({label:h})=>(n-=h.height,n>-1)),o=i.reduce((h,{label:d})=>h+d.height,0),r=Math.min(Math.max(e-t-o,0)/i.length,Ut*s);i.sort((h,d)=>h.y-d.y);let l=i.map(({label:h})=>h.height+r),c=Vs(i.map(({y:h})=>h),l,t,e);return i.map((h,d)=>({...h,y:c[d]}))}var Xs=1e-12,Ie=new Map;function X(a,t){let e=JSON.stringify(t),s=Ie.get(e)??new Intl.NumberFormat("en",t);Ie.set(e,s);let n=s.format(a);return n.replace("-",/[1-9]/.test(n)?"−":"")}function V(a){return Math.floor(Math.log10(Math.abs(a)))}function ft(a,t){let e=Math.abs(a);if(e<Xs*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[n,i]=a.toExponential(1).split("e"),o=i.replace("+","").replace(/./g,r=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+r]??"⁻");return`${X(Number(n),{})}×10${o}`}let s=3+Math.min(Math.max(V(a)-V(t),0),12);return X(a,{maximumSignificantDigits:Math.max(s,V(a)+1)})}function gt({low:a,high:t},e){let s=a+(t-a)*e,n=ft(s,t-a);return Math.abs(s)<1e4?n.replace(",",""):n}function _e({zero:a,scale:t,decimals:e,suffix:s},n){let i={minimumFractionDigits:e,maximumFractionDigits:e};return X(a+t*n,i)+s}function je({name:a}){return a==="reward"}function ze(a,t=""){let e=Math.max(...a.map(Math.abs)),s=a.length>1?Math.abs(a[1]-a[0]):e,n=Math.min(Math.max(V(e)-V(1.001*s),0)+1||1,15),i={maximumSignificantDigits:n,notation:e>=1e5&&n<=3?"compact":"standard",useGrouping:e>=1e4},o=r=>e<1e-4&&n<=2?ft(r,s):X(r,i);return a.map(r=>o(r)+(t==="%"?t:""))}function Fe({kind:a,name:t,decimals:e},s,n=!1){let o=X(s,{...{minimumFractionDigits:e,maximumFractionDigits:e},useGrouping:Math.abs(s)>=1e4});return a==="share"?`${o}% ${t}`:`${n?t.split(" ")[0]:t} ${o}`}function L(a,t,e){return Math.min(Math.max(a,t),e)}function Kt(a){let t=a.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function P(a){return Array.from({length:a},(t,e)=>(e+.5)/a)}function Zs(a){return`color-mix(in srgb, ${a} 72%, var(--st-text-color))`}function Js(a,t,e){let[s,n]=Kt([a,t]),i=10**Math.floor(Math.log10((n-s)/e)),o=[1,2,5,10].map(c=>c*i).find(c=>(n-s)/c<=e),r=Math.ceil(s/o-1e-9),l=Math.floor(n/o+1e-9)-r+1;return Array.from({length:l},(c,h)=>(r+h)*o+0)}function Pe(a,t,{zero:e=0,scale:s=1,symbol:n,whole:i,readings:o=[e,e+s]}={}){let r=o.length-1,l=u=>o[u+1]-o[u],c=u=>{let p=L(Math.floor(u*r),0,r-1);return o[p]+(u*r-p)*l(p)},h=u=>{let p=Math.sign(o[r]-o[0]),m=L(o.findLastIndex(f=>p*f<=p*u),0,r-1);return(m+(l(m)&&(u-o[m])/l(m)))/r},d=Js(...a.map(c),t).filter(u=>!i||Math.abs(u-Math.round(u))<1e-9);return ze(d,n).map((u,p)=>({value:h(d[p]),text:u}))}var j=class{constructor(t,e,s,n,i,o){Object.assign(this,n,{glossary:e,em:s,xRange:i,yRange:o}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:r,top:l,width:c,height:h}=this;this.back=E("g"),this.marks=E("svg",{x:r,y:l,width:c,height:h,viewBox:`${r} ${l} ${c} ${h}`}),this.front=E("g"),t.append(this.back,this.marks,this.front),this.type=pt.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*L((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*L((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),n=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,o=([r,l],c)=>r+(l-r)*c;return[o(this.xRange,n),o(this.yRange,i)]}trace(t,e){let s=(i,o)=>`${this.x(t[o]).toFixed(1)} ${this.y(i).toFixed(1)}`,n=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,o)=>i===null?"":n(o)+s(i,o)).join("")}add(t,e,s=this.marks,...n){return s.appendChild(E(t,e,...n))}line(t,e,s,n=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${n}`})}area(t,e,s,n,i){let o=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:o,fill:n,opacity:i})}box(t,e,s,n){return`${this.trace([t,s,s,t],[e,e,n,n])}Z`}strip(t,e,s,n){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:n})}text(t,e,s,{anchor:n="middle",colour:i,kind:o="",layer:r=this.front,...l}={}){let{size:c=D(o),prose:h=!0}=l,d=`font-size:${c}em;${i?`fill:${Zs(i)}`:""}`,u=h?se(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":n,class:o,style:d},r,...u)}label(t,e,s,{grow:n="both",layer:i=this.front,kind:o=t.kind,...r}={}){let{name:l,lines:c,size:h,height:d,prose:u=!1}=t,p=this.add("g",{class:"label"},i,E("title",{},l)),m=(c.length-1)*{down:0,both:.5,up:1}[n],f=c.length>1?o.replace("struck",""):o;return c.forEach((w,b)=>{let x=s+(b-m)*d/c.length;this.text(w,e,x,{...r,kind:f,size:h,prose:u,layer:p})}),p}phrase(t,e,s,{width:n,lines:i,kind:o,...r}){return this.label(this.type.phrase(t,{width:n,lines:i,kind:o}),e,s,r)}inside(t,e){return L(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let n=[];for(let{label:i,x:o,...r}of t){let l=this.inside(i,o),c=([h,{width:d,name:u}])=>u!==i.name&&Math.abs(h-l)>(d+i.width)/2+.5*this.em;i.width>this.width||!n.every(c)||(n.push([l,i]),this.label(i,l,e,{...r,layer:s}))}}labelColumn(t,e,s,n="start"){let[i,o]=[this.top-.3*this.em,this.bottom+.1*this.em],r=t.map(({name:h})=>h),l=this.type.stack(r,{width:s,height:o-i,kind:"strong"}),c=t.map((h,d)=>({...h,label:l[d]}));for(let{label:h,y:d,colour:u,kind:p}of Ce(c,i,o,this.em))this.label(h,e,d,{anchor:n,colour:u,kind:p})}xAxis(t,e){this.baseline();let s=({text:r})=>this.type.measure(r,"tick"),n=r=>Pe(this.xRange,Math.max(2,this.width/r),e),i=Math.max(...n(3.4*this.em).map(s)),o=-1/0;for(let{value:r,text:l}of n(Math.max(3.4*this.em,1.5*i))){let c=s({text:l})/2-.3*this.em,h=Math.min(this.x(r),this.right-c);e?.readings&&Math.abs(h-o)<i+.4*this.em||(o=h,this.text(l,h,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:n,text:i}of Pe(this.yRange,s,t)){let o=this.y(n);this.add("path",{d:`M${this.left} ${o}H${this.right}`,class:"gridline"},this.back),!(o<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,o,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,n=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=L(this.left+this.width/2,n.width/2,s-n.width/2);this.label(n,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:n=this.axisRows}={}){let{em:i,type:o}=this,r=p=>this.bottom+.75*i+p*o.leading("tick"),l=mt(o,t,this.width,n);if(s){let p={width:this.left-.9*i,lines:l.rows+1,kind:"tick strong"},[m]=o.fit([_(e.context)],p);this.label(m,0,r(0),{anchor:"start",grow:"down"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),l.tiers.forEach((p,m)=>{for(let f of p.placed)this.nameGroups(f,t.length,r,p,m)});let c={y:this.bottom,height:.3*i+l.rows*o.leading("tick")};if(t.forEach((p,m)=>{let f={x:this.x(m/t.length),width:this.width/t.length};this.add("rect",{...c,...f,opacity:0},this.front,E("title",{},p))}),s||l.tiers.some(({placed:p})=>p.length))return;let h=t.length?[]:[0,1].map(p=>gt(e,p));h.forEach((p,m)=>{this.text(p,this.x(m),r(0),{kind:"tick",anchor:m?"end":"start"})});let d=Math.max(0,...h.map(p=>o.measure(p,"tick"))),u=o.phrase([e.context],{width:this.width-2*d-i,kind:"tick"});u.loss<3&&this.label(u,this.x(.5),r(0))}nameGroups({label:t,from:e,to:s,x:n,row:i},o,r,l,c){let{em:h}=this,[d,u]=[this.x(e/o),this.x(s/o)],p=(d+u)/2,m=r(l.row+i)-.47*h,f=`M${p} ${this.bottom}V${i?r(0)-.4*h:m}`,w=c?`M${d+.2*h} ${m}H${u-.2*h}`:f;this.add("path",{d:w,class:"axis"},this.back),this.label(t,this.left+n,r(l.row+i),{grow:"down"})}};async function De(a,t,e,s){let n=setTimeout(()=>s.abort(),4e3*(e+1));try{let i=JSON.stringify(t),o=await fetch(a,{method:"POST",body:i,signal:s.signal});return o.ok?await o.json():null}catch{return null}finally{clearTimeout(n)}}var Be=a=>new Promise(t=>setTimeout(t,a)),wt=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,n=new AbortController;this.asking=n;let i=await De(this.wire,s,e,n);if(this.asking!==n||(e=i?0:e+1,i&&s===this.unanswered&&(this.unanswered=null),i?this.show(i):await Be(250),this.asking!==n))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},bt=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await Be(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await De(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},Ge="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Qs=1.3,tn=.04,en=3,sn=.3,xt=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new wt(t)})}};function yt(a,t,e,s=a.front){let{floor:n=0,ceiling:i}=t,o=[...t.heights],r=e.focus?.id===t.id?e.focus.knot:Math.floor(o.length/2),l=!1,c=new Set,h=typeof t.id=="string",d=Math.sign(a.yRange[1]-a.yRange[0]),u=a.add("path",{class:"line preview",stroke:t.colour},s),p=a.add("circle",{class:"handle",r:.35*a.em,stroke:t.colour},s),m=E("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});m.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),m.append(E("title",{},`${t.name}: drag to reshape`)),s.append(m);function f(){if(t.smooth||!h)return a.trace(t.xs,o);let $=sn/2/o.length;return t.xs.map((O,R)=>a.trace([O-$,O+$],[o[R],o[R]])).join("")}function w(){let[$,{units:O}]=[o[r],t],R={maximumSignificantDigits:3};return O?(O.zero+O.scale*$).toLocaleString("en",R)+O.suffix:($/(o.reduce((T,C)=>T+C)||1)).toLocaleString("en",{...R,style:"percent"})}function b(){let $=o.map((O,R)=>t.smooth||c.has(R)?O:null);return{curve:t.id,heights:$}}function x(){m.setAttribute("d",f()),m.setAttribute("aria-valuetext",w()),m.setAttribute("aria-valuenow",o[r].toFixed(2)),m.setAttribute("aria-valuemax",i.toFixed(2)),u.setAttribute("d",l?m.getAttribute("d"):""),p.setAttribute("cx",a.x(t.xs[r])),p.setAttribute("cy",a.y(o[r]))}function v($){let O=L($,n,i)-o[r];o.forEach((R,A)=>{let T=Math.exp(-(((A-r)/Qs)**2)/2);o[A]=L(R+O*(t.smooth?T:A===r),n,i)}),c.add(r),l=e.busy=!0}function y(){e.busy=!1,l&&e.previews.cancel(),l&&e.commit(b()),l=!1}function k($){let O=t.xs.map(R=>Math.abs(R-$));return O.indexOf(Math.min(...O))}let g=null,M=null;m.addEventListener("touchstart",$=>$.preventDefault(),{passive:!1}),m.onpointerdown=$=>{m.setPointerCapture($.pointerId),g=$,M=a.locate($),r=k(M[0])},m.onpointermove=$=>{let[O,R]=a.locate($);if((g&&Math.hypot($.clientX-g.clientX,$.clientY-g.clientY))>en||g&&l){let[T,C]=t.smooth?[k(M[0]),k(O)]:[r,r],I=Math.max(Math.abs(C-T),1);for(let z=1;z<=I;z++)r=T+Math.sign(C-T)*z,v(M[1]+(R-M[1])*z/I);M=[O,R],e.previews.request(b())}(t.smooth||!g)&&(r=k(O)),x()},m.onlostpointercapture=()=>{g=null,y()},m.onkeydown=$=>{let O={ArrowLeft:-1,ArrowRight:1}[$.key],R={ArrowDown:-1,ArrowUp:1}[$.key];!O&&!R||($.preventDefault(),O?r=L(r+O,0,o.length-1):v(o[r]+R*d*tn*(i-n)),e.focus={id:t.id,knot:r},x())},m.onkeyup=y,m.onpointerenter=()=>p.classList.add("near"),m.onpointerleave=()=>p.classList.remove("near"),m.onfocus=()=>{let $=m.matches(":focus-visible");p.classList.toggle("held",$),$&&(e.focus={id:t.id,knot:r})},m.onblur=()=>{p.classList.remove("held"),e.repainting||(e.focus=null),y()},x(),e.focus?.id===t.id&&m.focus({preventScroll:!0})}var He=`.lab {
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
`;var We=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function Ue(a,...t){let e=new WeakMap;return s=>{let n=s.parentElement;if(!e.has(n)){let r=n instanceof ShadowRoot?n:n.attachShadow({mode:"open"}),l=r.appendChild(S("style",{},We,He,...t));e.set(n,{sheet:l,view:new a(r)})}let{sheet:i,view:o}=e.get(n);return o.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{o.destroy(),i.remove(),e.delete(n)}}}var Ke=`.transport {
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
`;var an="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function qe(a,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=a},n=i=>{document[e]?.isConnected||s();let o=document[e]===a&&t[i.key];if(!o||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let r=i.composedPath()[0].closest?.(an);r&&!(a.contains(r)&&r.matches("button")&&i.key!==" ")||(i.preventDefault(),o())};return a.addEventListener("pointerdown",s),a.addEventListener("focusin",s),document.addEventListener("keydown",n),()=>document.removeEventListener("keydown",n)}var Ye=1800,cn=18e3,kt=[1,2,.5],ln={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},Ve=Symbol.for("bai-lab.step");function vt(a){return E("svg",{viewBox:"0 0 16 16","aria-hidden":!0},E("path",{d:ln[a]}))}var Mt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:kt[0]}),this.toggle=N({class:"play"},()=>this.playOrPause()),this.pace=N({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=S("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=S("span",{class:"counter"});let[s,n]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=S("div",{class:"transport"},this.toggle,N({"aria-label":"Step back"},s,vt("back")),N({"aria-label":"Step forward"},n,vt("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:n};this.stopListening=qe(t,i),this.pause()}load(t,{run:e,opening:s}){let n=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,o=!this.steps&&document[Ve];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||n&&!i?this.go(t.length-1):i?this.go(o?.run===this.run?o.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=L(t,0,this.steps.length-1),document[Ve]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(Ye,cn/this.steps.length),s=this.steps[this.step].eventful?1.4*Ye:e;this.timer||this.toggle.replaceChildren(vt("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(vt("play"),"Play")}changeSpeed(){this.speed=kt[(kt.indexOf(this.speed)+1)%kt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function Xe(a){return[...a.map(({t:e,alive:s,line:n},i)=>({label:e?`Round ${e} of ${a.at(-1).t}`:"Ready",eventful:!!n||String(s)!==String(a[i-1]?.alive)})),{label:"Verdict"}]}function U({i2:a,step:t=1,f4:e,f8:s}){let n=atob(a??e??s??""),i=new Uint8Array(n.length);for(let c=0;c<i.length;c++)i[c]=n.charCodeAt(c);let{buffer:o}=i,r=a?new Int16Array(o):new(e?Float32Array:Float64Array)(o),l=new Array(r.length);for(let c=0;c<r.length;c++)l[c]=r[c]*t;return l}function H(a){let[t,e]=[U(a),a.width??1],s=n=>t.slice(n*e,(n+1)*e);return Array.from({length:t.length/e},(n,i)=>s(i))}function qt(a,t){let[e,...s]=a.split(" ");return t[Number(e)].map((n,i)=>n+(s[i]??"")).join("")}function W(a,t){let e=0;for(let s=0;s<a.length;s++)e+=a[s]*t[s];return e}function J(a,t){return Math.hypot(...a.map((e,s)=>e-t[s]))}function Z(a,t){let[e,s]=[0,1/0];return a.forEach((n,i)=>{let o=0;for(let r=0;r<n.length;r++)o+=(n[r]-t[r])**2;o<s&&([e,s]=[i,o])}),e}function hn(a,t,e){let s=a[0].slice(),n=s.length;for(let r=0;r<e.length;r++)for(let l=0;l<n;l++)s[l]+=e[r]*a[r+1][l];let i=Math.max(...s);for(let r=0;r<n;r++)s[r]=Math.exp(s[r]-i);let o=W(s,t)/n;for(let r=0;r<n;r++)s[r]/=o;return s}var $t=class{constructor({recipe:t,first:e,cells:s,alphaSets:n,rounds:i},o,r,l){this.source=o,this.cells=s,this.first=e&&U(e),this.recipe=Object.fromEntries(Object.keys(t).map(u=>[u,H(t[u])]));let c=n.map(H),h=Array.from({length:l+r},()=>s.map(()=>0)),d=new Array(r).fill(null);this.rounds=i.map(({fresh:u,change:p,centre:m=0,reported:f,alphas:w,shares:b})=>{H(p).forEach((k,g)=>{let M=g<l?g:l+u[g-l];h[M]=h[M].map(($,O)=>$+k[O])});let x=f&&H(f),v=w===void 0?[[]]:c[w];u.forEach((k,g)=>{d[k]=x?{alphas:v,values:x[g]}:{centre:m,row:h[l+k]}});let y=h.slice(0,l);return{fresh:u,arms:[...d],moments:y,tried:v,shares:b&&U(b)}})}weights(t){let{logs:e,ends:s,alphas:n,table:i}=this.recipe;return this.first&&t.every(o=>o===0)?this.first:s?s[0].map((o,r)=>o+t[0]*(s[1][r]-o)):i?i[Z(n,t)]:hn(e,this.source,t)}at(t,e,s){let n=this.cells.map(r=>s[r]),i=Z(t.tried,e);return{means:t.arms.map(r=>r?"row"in r?r.centre+W(r.row,n):r.values[r.alphas===t.tried?i:Z(r.alphas,e)]:Number.NaN),moments:t.moments.map(r=>W(r,n))}}};var St=class{constructor(t){let e=JSON.parse(t);Object.assign(this,e,{json:t}),[this.source,this.target]=[e.source,e.target].map(U),this.rewards=H(e.rewards),this.rewardExtent=Kt(this.rewards.flat()),this.places=e.x??P(this.source.length),this.moments=e.facts.filter(i=>i.known!==null);let s=[e.arms.length,this.moments.length];this.estimates=new $t(e.estimates,this.source,...s);let n=e.regions.map(i=>i.map(o=>o.map(r=>r/e.boxUnits)));this.frames=e.frames.map(({counts:[i,o,r],...l},c)=>({...l,t:c,spent:i,pulls:o,contexts:r,caption:qt(l.caption,e.wordings),exact:qt(l.exact,e.wordings),boxes:n[l.region],rescues:(l.rescues??[]).map(([h,d,u])=>({arm:h,remark:d,alpha:u}))}))}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((n,i)=>i).filter(n=>e.alive[n]||s.alive[n])}overshoots(t){return Math.abs(t-.5)>.5+this.grain}level(t){return _e(this.units,Math.min(Math.max(t,0),1))+(this.overshoots(t)?"*":"")}};function Ze(a,t){let e=s=>t.every((n,i)=>s[i]<=n+1e-11&&n<=s[i+t.length]+1e-11);return a.some(e)}function Yt(a){return a.indexOf(Math.max(...a.filter(t=>!Number.isNaN(t))))}function Q(a,t){return a.guess.idle?a.source.map(()=>1):a.estimates.weights(t)}function tt({guess:a,source:t,places:e,story:s},n,i=!1){let o=W(n,t)||1,r=n.map((p,m)=>p*t[m]/o),[l,c]=[W(r,e),s.high-s.low],h=e.map(p=>(p-l)**2),d={mean:s.low+c*l,sd:c*Math.sqrt(W(r,h))},u=p=>Fe(p,p.kind==="share"?100*r[p.cell]:d[p.kind],i);return a.gauges.map(u).join(", ")}function Vt(a,t,e,s){let{frames:n,estimates:i,guess:o}=a,r=n[t],l=i.rounds.at(Math.max(t-1,0)),c=l?i.at(l,e,s):{means:[],moments:[]},h=l?.fresh??[],d=Math.max(...h.map(w=>c.means[w]).filter(w=>!Number.isNaN(w))),u=!!o.idle||Ze(r.boxes,e),p=a.arms.map((w,b)=>{let x=c.means[b]??Number.NaN;return u&&!r.alive[b]&&!h.includes(b)&&x>=d?Number.NaN:x}),f=t>0&&(u||Ze(n[t-1].boxes,e))&&r.tolerance&&Number.isFinite(d)?d-r.tolerance:null;return{index:t,frame:r,round:l,alpha:e,weights:s,possible:u,means:p,moments:c.moments,cutoff:f}}function Je({frame:a,means:t,cutoff:e}){return t.flatMap((n,i)=>a.alive[i]&&e!==null&&n<=e?i:[]).sort((n,i)=>t[n]-t[i])}function dn(a,t,e){let{index:s,frame:n,round:i,alpha:o,possible:r,means:l}=t,c=(f,w=0,b="")=>{let x={arm:a.arms[w].name,title:a.algorithm,place:b};return a.remarks[f].replace(/\{(\w+)\}/g,(v,y)=>x[y])},h=Yt(l);if(!i||h<0)return"";if(J(i.tried[Z(i.tried,o)],o)>.75*a.guess.spacing)return c("nearest");if(!s)return"";if(!r&&n.boxes.length&&J(o,n.alpha))return c("ruledOut");let u=f=>e?f===a.verdict.pick:n.alive[f];if(!l.some((f,w)=>u(w)&&f>=l[h]-a.grain))return c("ahead",h);let[p]=Je(t);if(p===void 0)return"";let m=n.rescues.find(f=>f.arm===p);return m?c(m.remark,p,tt(a,Q(a,m.alpha))):c("kept",p)}function Et(a,t,e){let s=Math.min(t,a.frames.length-1),[n,i]=[a.frames[s],t>s],o=!a.guess.idle&&e||n.alpha,r=Vt(a,s,o,Q(a,o));return{...r,reading:tt(a,r.weights),rescues:Je(r).flatMap(l=>n.rescues.filter(c=>c.arm===l)),caption:i?a.verdict.caption:n.caption,remark:dn(a,r,i)||(i?a.verdict.aside:"")}}var pn={1:240,2:40},Qe={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},un=120,mn=26;function ts(a){let t=[];return a.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/a.length}),t.at(-1).to=(s+1)/a.length}),t}function es(a,t,e){let s=[0,1].map(i=>tt(t,Q(t,[i]))),n={easy:.2*e,most:.27*e,height:2.2*a.em,kind:"strong"};return t.guess.idle?0:a.columnFor([...s,"Your α implies"],n)+1.9*a.em}var Ot=class{constructor(t,e,s,n,i){this.run=e,this.node=t.appendChild(E("g",{class:"part-alpha"})),this.chart=new j(this.node,e.glossary,s,n,[0,1],[0,1]);let{chart:o}=this;this.ground=o.add("g",{},o.front),this.labels=o.add("g",{},o.front);let r={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=o.add("circle",r,o.front);let l={x:n.left-s,y:n.top-s,width:o.width+2*s},c={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},h={...l,height:o.height+2*s,class:"guess",...c};this.grip=o.add("rect",h,o.front),this.letter=o.add("text",{y:-.1*s,class:"knob-letter"},o.front,"α"),this.moving=o.add("g",{class:"moving"},o.front),this.node.classList.toggle("idle",!!e.guess.idle),e.guess.idle?this.grip.setAttribute("aria-disabled",!0):this.listen(i)}listen({choose:t,release:e}){let{grip:s,chart:n}=this,{dimension:i}=this.run.guess,o=pn[i],r=c=>t(c.map(h=>Math.round(L(h,0,1)*o)/o)),l=c=>r(n.locate(c).slice(0,i));s.onpointerdown=c=>{s.setPointerCapture(c.pointerId),this.held=!0;let[h,d]=this.placeOf(n.locate(c).slice(0,i)),u=([m,f])=>Math.hypot(m-h,f-d)<.4*n.em,p=this.still.rescues.find(({alpha:m})=>u(this.placeOf(m)));p?t(p.alpha):l(c)},s.onpointermove=c=>s.hasPointerCapture(c.pointerId)&&l(c),s.onlostpointercapture=()=>{this.held=!1,e()},s.onkeydown=c=>{if(!Qe[c.key])return;c.preventDefault();let[h,d]=Qe[c.key],u=d*(i===1&&!c.shiftKey?4:1)/o;r(this.still.alpha.map((p,m)=>m===Math.min(h,i-1)?p+u:p))}}leaders(t,e){let{run:s}=this;return this.weights??=e.map(n=>Q(s,n)),e.map((n,i)=>{let o=Yt(Vt(s,t,n,this.weights[i]).means);return o<0||s.guess.idle?null:o})}placeOf(t){return[this.chart.x(t[0]),this.chart.y(t[1]??.5)]}show(t,e){let{chart:s,run:n,moving:i}=this,{alpha:o,possible:r,reading:l,rescues:c}=t;t.index!==this.still?.index&&this.showRound(t.index),this.still=t;let h=`translate(${this.placeOf(o).join(" ")})`;for(let m of[this.knob,this.letter])m.setAttribute("transform",h);this.grip.setAttribute("aria-valuenow",o[0]);let d=`${l}: ${r?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",n.guess.idle??d),this.grip.dataset.alpha=o,i.replaceChildren();for(let[m,{arm:f,alpha:w}]of[...c.slice(0,3).entries()].reverse()){let[[b,x],v]=[this.placeOf(w),(.5+.16*m)*s.em],y=`M${b} ${x-v}l${v} ${v}l${-v} ${v}l${-v} ${-v}Z`;s.add("path",{d:y,fill:n.arms[f].colour,class:"rescue"},i)}let u={anchor:"start",colour:n.colours.target,layer:i},p=[l,tt(n,t.weights,!0)];n.guess.idle?this.sayReading(["α"],["has no effect","no effect"],u):this.sayReading([`${e?"Your":"This"} α implies`,"α implies"],p,u)}},Rt=class extends Ot{showRound(t){let{chart:e,run:s,ground:n,labels:i}=this,{em:o,top:r,bottom:l}=e,{guess:c,colours:h}=s;n.replaceChildren(),i.replaceChildren();let d=(g,M,$,O=r,R=e.height)=>{let A=Math.max(e.x(M)-e.x(g),.3*o),T=e.x((g+M)/2)-A/2;e.add("rect",{x:T,y:O,width:A,height:R,rx:.15*o,...$},n)},u={x:0,y:r-1.8*o,width:e.right+.7*o,rx:.5*o};e.add("rect",{...u,height:e.height+3.35*o,class:"desk"},n),d(0,1,{class:"ruled-out"});let p=c.idle?[]:s.frames[t].boxes;for(let[g,M]of p)d(g,M,{fill:h.alpha,class:"possible"});let m=ts(this.leaders(t,P(un).map(g=>[g]))),f=s.arms.map(({name:g})=>g),w=m.flatMap(({value:g,from:M,to:$})=>{if(g===null)return[];let{name:O,colour:R}=s.arms[g];d(M,$,{fill:R},r-.5*o,.22*o);let A=e.x($)-e.x(M)-.6*o,T=I=>[`${I} leads with these weights`,`${I} leads`],C=e.type.phrase(T(O),{width:A,kind:"small"});if(C.loss){let I={width:A-e.type.measure(" leads","small"),kind:"small"},z=e.type.fit(f,I)[g];if(z.loss===3)return[];C=e.type.phrase(T(z.lines[0]),{width:A,kind:"small"})}return{label:{...C,name:`${O} leads`},x:e.x((M+$)/2),colour:R}});e.labelRow(w,r-1.15*o,i);let b=(g,M)=>e.add("path",{d:`M${e.x(g)} ${r}V${l+.25*o}`,class:M},n);c.neutral&&b(c.start[0],"true-mark solid"),c.truth&&b(c.truth[0],"true-mark truth-only");let x=[...p].sort((g,M)=>M[1]-M[0]-(g[1]-g[0]))[0],v=x&&x[1]-x[0]>.999,y=[x&&{text:v?"nothing ruled out yet":"still possible",x:e.x(v?.55:(x[0]+x[1])/2),colour:h.alpha,kind:"strong"},c.idle&&{text:c.idle,x:e.x(.6),kind:"strong"},c.neutral&&{text:"no reweighting",x:e.x(c.start[0]),kind:"tick"},...c.idle?[]:this.ends,...P(p.length?24:0).filter(g=>p.every(([M,$])=>g<M-.06||g>$+.06)).reverse().map(g=>({text:"✕ ruled out",x:e.x(g),kind:"tick"}))].filter(Boolean),k=c.truth?[{text:B(this.run,"true α*"),x:e.x(c.truth[0]),kind:"strong"}]:[];for(let[g,M]of Object.entries({"no-truth":y,"truth-only":[...k,...y]})){let $=M.map(({text:O,kind:R,...A})=>({label:O&&e.type.phrase([O],{width:1/0,kind:R}),...A}));e.labelRow($,l+.95*o,e.add("g",{class:g},i))}}sayReading(t,e,s){let{chart:n}=this,i={width:n.left-1.4*n.em,lines:2,kind:"strong reading"},o=n.type.phrase(e,i),r=n.type.leading(),l=n.top+.3*n.em-(o.height+r)/2;n.phrase(t,.5*n.em,l+r/2,{...s,width:i.width}),n.label(o,.5*n.em,l+r+o.height/2,s)}get ends(){let{chart:t,run:e}=this,s=[o=>`← ${o}`,o=>`${o} →`],n=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([o,r])=>{let l=r*t.width-t.type.measure(s[0](o),"tick"),c=t.type.fit([...e.guess.ends,...e.groups],{width:l,kind:"tick"});return[1,0].flatMap(h=>{let{name:d,lines:u,loss:p,size:m}=c[h];if(!d||p===3||p&&o)return[];let f=s[h](u[0]+o),[w]=t.type.setAt([f],{width:1/0,kind:"tick"},m);return{label:{...w,name:s[h](`${d} counts more`)},x:n[h]}})}),this.endPlaces}},At=class extends Ot{sayReading(t,e,s){let{left:n,top:i,width:o,em:r}=this.chart;this.chart.phrase(t,n,i-1.7*r,{...s,width:o});let l=[...e,e[1].replace(/^mean (.*), SD /,"$1 ± ")];this.chart.phrase(l,n,i-.65*r,{...s,width:o,kind:"strong reading"})}showRound(t){let{chart:e,run:s,ground:n,labels:i}=this,{em:o}=e;n.replaceChildren(),i.replaceChildren();let r=P(mn),l=this.leaders(t,r.flatMap(k=>r.map(g=>[g,k]))),c=s.arms.map(()=>"");r.forEach((k,g)=>{let M=l.slice(g*r.length,(g+1)*r.length);for(let{value:$,from:O,to:R}of ts(M).filter(A=>A.value!==null))c[$]+=e.box(O,g/r.length,R,(g+1)/r.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},n),c.forEach((k,g)=>{e.add("path",{d:k,fill:s.arms[g].colour,class:"territory"},n)});let h=s.guess.idle?[]:s.frames[t].boxes,d=[[0,0,1,1],...h].map(k=>e.box(...k)).join("");e.add("path",{d,class:"veil"},n);let u=(k,g,M,$)=>e.text(k,g,M,{layer:i,...$}),p={kind:"tick",layer:i},m=e.width-e.type.measure("Your α implies  "),f=s.guess.idle?[""]:["bright: still possible","bright: possible",""];e.phrase(f,e.right,e.top-1.7*o,{...p,width:m,anchor:"end"});let w=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,b=[...s.guess.idle?[s.guess.idle]:[`${w}; colour: who leads`,w],""];if(e.phrase(b,e.x(.5),e.bottom+.7*o,{...p,width:e.width}),!s.guess.truth)return;let[x,v]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:x,cy:v,r:.2*o,class:"meeting truth-only"},i);let y=x+2*o<e.right?1.3*o:-1.3*o;u("α*",x+y,Math.max(v-.5*o,e.top+.5*o),{kind:"strong truth-only"})}};var fn=4,et="✕ ";function ns(a,t,e,s){let n=t.arms.map(({name:o})=>o),i={...s,height:e/n.length-.3*a.em,kind:"strong"};return a.columnFor(n,i)+a.measure(et,"strong")}function ss(a,t){let e=Math.sin(12.9898*a+78.233*t)*43758.5453;return e-Math.floor(e)}var Xt=class{constructor(t,e,s,n,i){Object.assign(this,{run:e,arm:s,em:n,across:i,colour:e.arms[s].colour}),this.node=t.appendChild(E("g",{class:"lane","data-arm":s})),this.node.append(E("title",{},e.arms[s].name))}build(t,e,s){let{run:n,arm:i,em:o,across:r}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let l=Math.min(.45*o,t/5),c={x:r.left,y:l/3,width:r.right-r.left,rx:.3*o};this.node.append(E("rect",{...c,height:t-l/1.5,class:"ground"}));let h=n.yesNo?0:1.5*n.sigma,[d,u]=[n.rewardRange[0]-h,n.rewardRange[1]+h],p={...r,top:l,bottom:t-l},m=n.units.scale>0?[d,u]:[u,d],f=new j(this.node,n.glossary,o,p,[0,1],m);this.chart=f,this.radius=L(t/19,.11*o,.27*o)*Math.min(1,f.width/(24*o))**.5,this.dots=[],this.cloud=f.add("g",{class:"dots"},f.front);let w=f.add("g",{class:"truth-only"},f.front),b=f.trace(P(n.source.length),n.rewards[i]);if(f.add("path",{d:b,class:"line dashed",stroke:"currentColor"},w),e&&t>o){let x={xs:n.knots.x,heights:n.knots.arms[i],smooth:!n.groups.length},v={floor:n.rewardRange[0],ceiling:n.rewardRange[1],units:n.units},y={id:i,name:n.arms[i].name,colour:this.colour,...x,...v};yt(f,y,e,w)}this.words=f.add("g",{},f.front),this.bar=f.add("g",{class:"estimate"},f.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:n,dots:i}=this,[o,r,l]=e.dots[s],c=o.findLastIndex(d=>d<=t)+1;for(let{node:d}of i.splice(c))d.remove();let h=e.groups.length?.8:1;for(let d=i.length;d<c;d++){let u=(r[d]+.5+h*(ss(d,s)-.5))/e.source.length,p=l[d]>.5==e.units.scale>0,m=e.yesNo?n.top+n.height*((p?.04:.58)+.38*ss(d,s+.5)):L(n.y(l[d]),n.top,n.bottom),f=e.yesNo&&!p?"dot no":"dot",w=n.add("circle",{cx:n.x(u),cy:m,class:f},this.cloud);i.push({node:w,cell:r[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:n,em:i,height:o,words:r}=this,{t:l,alive:c}=e.frames[t];if(this.tint=c[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!c[s]),this.drawDots(Math.max(l,1)),r.replaceChildren(),o<1.05*i)return;let{name:h}=this,d={anchor:"start",colour:this.tint,layer:r},u=n.type.leading("strong");c[s]?n.label(h,0,o/2,d):h.height+u<=o?(n.label(h,0,(o-u)/2,d),n.text(`${et}out`,0,(o+h.height)/2,{...d,kind:"strong"})):(n.text(et,0,o/2,{...d,kind:"strong"}),n.label(h,n.type.measure(et,"strong"),o/2,d))}reweight(t,e,s,n){let{run:i,chart:o,em:r,height:l,bar:c}=this;for(let w of this.dots){let b=Math.ceil(4*this.radius*L(Math.sqrt(t[w.cell]),.25,3.2))/4;b!==w.size&&w.node.setAttribute("r",b),w.size=b}if(c.replaceChildren(),Number.isNaN(e))return;if(n!==null&&(s.holds(n)||e<=n)){let[w,b]=[s.x(n),i.units.scale>0?s.left-.25*r:s.edge],x=`M${b} 0H${w}V${l}H${b}Z`;o.add("path",{d:x,fill:i.colours.behind,opacity:.16,class:"behind"},c)}let h=Math.min(.56*l,2.2*r),[d,u]=[s.left,(l-h)/2],p={x:d,y:u,width:s.x(e)-d,height:h,rx:.15*r,class:"bar"};if(o.add("rect",p,c),((w,b)=>o.add("path",{d:`M${s.x(w)} ${u-.25*r}v${h+.5*r}`,class:b},c))(i.trueMeans[this.arm],"truth-only true-mark"),l<1.05*r)return;let f={anchor:"start",colour:this.tint,kind:"strong level",layer:c};o.text(i.level(e),s.x(e)+.35*r,l/2,f)}};function gn(a,{left:t,right:e,edge:s},n){let i=h=>a.units.scale>0?h:1-h,o=Math.max(...n.filter(h=>!Number.isNaN(h)).map(i)),r=1.08*Math.max(...a.rewardExtent.map(i)),l=Math.min(Math.max(r,o),1)||1,c=h=>t+(e-t)*L(i(h)/l,0,1);return{left:t,right:e,edge:s,x:c,holds:h=>t<c(h)&&c(h)<e}}var Lt=class{constructor(t,e,s,n,i,o){Object.assign(this,{run:e,em:s,box:n,pen:o}),this.frame=new j(t,e.glossary,s,n,[0,1],[0,1]);let{type:r}=this.frame,l=r.widthFor([-1,2].map(d=>e.level(d)),1,"strong level");this.names=r.fit(e.arms.map(({name:d})=>d),{width:n.left-.3*s-r.measure(et,"strong"),height:(n.bottom-n.top)/e.arms.length-.3*s,kind:"strong"});let c=Math.max(i.right-l-.7*s,i.left+s);this.barRoom={left:i.left,right:c,edge:i.right};let h={left:n.left,right:n.right};this.lanes=e.arms.map((d,u)=>new Xt(t,e,u,s,h)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:n,box:i}=this,o=i.bottom-i.top;if(o/t.length>=1.1*n)return t.map(()=>o/t.length);let r=s.racing(e).filter(d=>!s.frames[e].alive[d]),l=L(Math.floor(o/(2.2*n)),1,fn+2),c=[...new Set([t[0],...r.slice(0,2),...t])].slice(0,l),h=(o-1.25*n*c.length)/(t.length-c.length);return t.map(d=>c.includes(d)?1.25*n:h)}show({index:t,frame:e,weights:s,means:n,cutoff:i,rescues:o}){let{run:r,frame:l,em:c}=this,h=gn(r,this.barRoom,n),d=r.racing(t),u=y=>d.includes(y)+e.alive[y],p=r.arms.map((y,k)=>k),m=y=>Number.isNaN(n[y])?-1/0:n[y];p.sort((y,k)=>u(k)-u(y)||m(k)-m(y)||y-k);let f=this.box.top;if(this.heights(p,t).forEach((y,k)=>{let g=this.lanes[p[k]];y!==g.height&&g.build(y,this.pen,this.names[g.arm]),g.node.style.transform=`translateY(${f}px)`,g.showRound(t),g.reweight(s,n[g.arm],h,i),f+=y}),this.notes.replaceChildren(),i===null||!(h.holds(i)||n.some(y=>y<=i)))return;let w=h.edge-h.left,x=[...o.some(({remark:y})=>y!=="savedNear")?["red: too far behind here, but not at ◆"]:[],...r.guess.idle?["red: too far behind"]:["red: too far behind at this α","too far behind here"],"far behind"],v={anchor:"start",colour:r.colours.behind,kind:"tick",layer:this.notes};l.phrase(x,h.left,this.box.bottom+.75*c,{...v,width:w})}};function Nt(a,t,e){let s=a.high-a.low,n=(e+1)/2;if(t==="mean")return{text:gt(a,L(n,0,1)),places:[n]};if(t==="upper")return{text:`${Math.round(100*L(n,0,1))}%`};if(t!=="spread")return{text:e.toFixed(2).replace("-","−")};let i=Math.sqrt(L(n,0,1))/2;return{text:`±${ft(s*i,s)}`,places:[.5+i,.5-i]}}var Tt=class{constructor(t,e,s,n){this.run=e,this.xs=P(e.source.length);let i=1.12*Math.max(...e.source,...e.target);this.chart=new j(t,e.glossary,s,n,[0,1],[0,i]);let o=r=>this.chart.add("g",{class:r},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=o("part-alpha"),this.known=o("part-known"),this.truth=o("truth-only"),this.flagged=e.facts.find(r=>r.flagged)??e.facts[0],this.others=e.moments.filter(r=>r!==this.flagged),this.poles=[],this.drawKnown(),this.drawSource()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(L(t,0,1));let s=e.findIndex(o=>o>t),n=L(s<0?1/0:s,1,e.length-1),i=(t-e[n-1])/(e[n]-e[n-1]);return this.chart.x(L((n-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:n}=this;if(!this.run.groups.length)return s.trace([0,...n,1],[0,...t,0]);let i=.36*e/n.length;return t.map((o,r)=>s.box(n[r],0,n[r]+i,o)).join("")}name(t,e,s,n,i){let{chart:o,xs:r}=this,{type:l,em:c}=o,h=o.x(r[e.indexOf(Math.max(...e))]),d=l.measure(t,"strong")/2+.4*c,u=[o.left,...[...this.poles].sort((x,v)=>x-v),o.right],[p]=u.slice(1).flatMap((x,v)=>x-u[v]<2*d?[]:L(h,u[v]+d,x-d)).sort((x,v)=>Math.abs(x-h)-Math.abs(v-h));if(p!==void 0&&!this.run.groups.length){let[x]=l.fit([t],{width:2*d,kind:"strong"});o.label(x,p,o.bottom-i*c,{colour:s,layer:n});return}let m=l.linesIn(o.height)-this.others.length-1,f=i>1?1:L(m,1,4),[w]=l.fit([t],{width:o.left-.4*c,lines:f,kind:"strong"}),b=o.bottom-(i>1?.5:1.8)*c;o.label(w,0,b,{anchor:"start",grow:"up",colour:s,layer:n})}drawSource(){let{chart:t,run:e}=this,{source:s,target:n}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline(),this.name(_(e.story.source),e.source,s,t.front,.8);let i=this.outline(e.target,1);t.add("path",{d:i,stroke:n,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:t,run:e,flagged:s,known:n}=this,i=t.em,o=t.top-1.25*i,r=(b,x,v)=>t.add("path",{d:`M${b} ${x}V${v}l${i} ${.4*i}L${b} ${v+.8*i}`,class:"flag"},n),l={kind:"strong known",layer:n,anchor:"start"};this.others.forEach(({kind:b,name:x,known:v},y)=>{let{text:k}=Nt(e.story,b,v),g={anchor:"start",kind:"before-alpha",layer:n};this.say([`Known ${x}: ${k}`],0,this.lineAt(y),g)});let c=`${s.blurred?"a noisy gauge of ":""}${s.name}`;if(s.kind==="shares"){let b=.36*t.width/this.xs.length;e.target.forEach((x,v)=>{let[y,k]=[t.x(this.xs[v]),t.y(x)];t.add("path",{d:`M${y} ${k}h${b}`,class:"flag"},n),b>1.2*i&&r(y+b,k,k-1.1*i)}),this.say([`Known: ${c} in ${e.story.target}`,`Known: ${c}`,"Known mix"],t.left,o+.3*i,l);return}let{text:h,places:d}=Nt(e.story,s.kind,s.known);s.flagged&&(this.poles=d.map(b=>this.place(b)));for(let b of this.poles)r(b,t.bottom,o);let[u=t.left]=this.poles;s.flagged||r(u,o+1.2*i,o);let p=[`Known: ${c} in ${e.story.target} is ${h}`,`Known: ${c} is ${h}`,`Known: ${s.kind} ${h}`,`Known: ${h}`],m=t.limit-u>Math.min(u+2*i,t.type.measure(p[0],"strong")+1.3*i),[f,w]=m?[u+1.3*i,"start"]:[u-.4*i,"end"];this.say(p,f,o+.4*i,{...l,anchor:w})}lineAt(t){return this.chart.top+(.6+1.1*t)*this.chart.em}say(t,e,s,n){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,o=n.anchor==="end"?e:i-e;this.chart.phrase(t,e,s,{...n,width:o})}offer(t){let{chart:e,run:s}=this,n=!s.groups.length;for(let[i,o]of[["source",-1],["target",1]]){let l={xs:s.knots.x.map(h=>h+(n?0:.18*o/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:n},c={id:i,name:_(s.story[i]),colour:s.colours[i],...l};yt(e,c,t,i==="target"?this.truth:e.front)}}show({round:t,weights:e,moments:s}){let{chart:n,run:i,flagged:o,moving:r}=this,{em:l}=n,c=t?.shares?.map(M=>M*e.length)??i.source,h=e.map((M,$)=>M*c[$]),d=M=>Nt(i.story,M.kind,s[i.moments.indexOf(M)]),u=this.outline(h,1),p=e.some(M=>Math.abs(M-1)>.02),m=p||i.groups.length,f=m?i.colours.target:i.colours.source;if(this.shape.replaceChildren(m?E("path",{d:u,class:"crowd",style:`color:${f}`}):""),r.replaceChildren(),m&&this.name(p?"Reweighted":"Sampled",h,f,r,2),!t||(this.others.forEach((M,$)=>{let{kind:O,name:R,known:A}=M,[T,C]=[Nt(i.story,O,A).text,d(M).text],I=[`Known ${R}: ${T}; reweighted: ${C}`,`${_(O)} ${T}; now ${C}`];this.say(I,0,this.lineAt($),{anchor:"start",layer:r})}),o.known===null))return;let{text:w,places:b}=d(o);for(let M of o.flagged?b:[]){let $=`M${this.place(M)} ${n.bottom}l${.5*l} ${.95*l}h${-l}Z`;n.add("path",{d:$,fill:f},r)}let x=o.flagged?this.place(b[0]):n.left,v=[`${p?"Reweighted ":"Sampled "}${o.name}: ${w}`,`${_(o.kind)}: ${w}`],y=o.flagged&&x>Math.min(n.type.measure(v[0],"strong")+l,n.right/2),[k,g]=y?[x-.7*l,"end"]:[x+.7*l,"start"];this.say(v,k,n.bottom+.7*l,{anchor:g,colour:f,layer:r,kind:"strong reweighted"})}};var wn=700,bn=.02,xn=44,yn=27,Ct=class{constructor(t,e){Object.assign(this,{pen:t,choose:e}),this.node=S("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.fit()),this.observer.observe(this.node)}fit(){this.size!==this.measured()&&!this.guess?.held&&this.build()}measured(){return String([this.node.clientWidth,this.node.clientHeight,jt(this.node)])}load(t){Object.assign(this,{run:t,size:null,drawn:null})}show(t,e){let s=this.drawn?.alpha;cancelAnimationFrame(this.animation),Object.assign(this,{still:t,chosen:e});let n=matchMedia("(prefers-reduced-motion: reduce)").matches;if(!s||e||n||J(s,t.alpha)<bn){this.draw(t);return}let i=performance.now(),o=()=>{let r=Math.min((performance.now()-i)/wn,1),l=r*r*(3-2*r),c=s.map((h,d)=>h+(t.alpha[d]-h)*l);this.draw(r<1?Et(this.run,t.index,c):t),r<1&&(this.animation=requestAnimationFrame(o))};o()}settle(){cancelAnimationFrame(this.animation),this.draw(this.still),this.fit();for(let t of this.node.getAnimations({subtree:!0}))t.finish()}draw(t){if(this.drawn=t,!this.size){this.build();return}this.populations.show(t),this.lanes.show(t),this.guess.show(t,this.chosen);let e=t.means.some(n=>this.run.overshoots(n)),s=String([t.index,e]);s!==this.legendShown&&this.drawLegend(t.frame,e),this.legendShown=s}build(){if(this.pen?.busy||!this.drawn||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[n,i,o]=[e.clientWidth,e.clientHeight,jt(e)],r=this.guess?.grip.matches(":focus");this.size=this.measured();let l=E("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),e.replaceChildren(l);let c=new j(l,t.glossary,o,{left:0,top:0,right:n,bottom:i}),[h,d]=[n>xn*o,t.guess.dimension===2],{type:u}=c,p={left:n*(h?.72:.73),right:n},m=p.left-(h?1.2:.5)*o,f=i>yn*o?3:2,w=u.leading("tick"),b=C=>{let I=i-(d?0:4.5*o)-1.5*o-C*w,z=Math.max((d?.42:.36)*I,4*o),Jt={easy:.16*n,most:.27*n},as=ns(u,t,I-z-1.6*o,Jt)+.4*o,cs=u.columnFor([_(t.story.context)],{...Jt,easy:0,height:2*w,kind:"tick strong"}),Qt=Math.max(as,cs+.9*o,(h||t.groups.length?6.8:4.4)*o),ls=mt(u,t.groups,m-Qt,f).rows;return{left:Qt,base:z,floor:I,axis:ls}},x=h?1:2,v=b(f-1+x).axis,{left:y,base:k,floor:g}=b(v-1+x),M={left:y,right:m,top:k+1.6*o,bottom:g},$=h||d?m:n;this.populations=new Tt(l,t,o,{left:y,right:m,limit:$,top:1.5*o,bottom:k}),this.lanes=new Lt(l,t,o,M,p,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:v}),this.legend=c.add("g",{},c.front),this.place={page:c,roomy:h,...M,bars:p,below:g+.85*o+v*w},this.legendShown=null;let O={choose:this.choose,release:()=>this.fit()},R={left:Math.max(y+(h?1:.4)*o,es(u,t,n)),right:n-.7*o,top:i-2.35*o,bottom:i-1.5*o},A=k-this.drawHeadings(k),T={left:p.left,right:n-2,top:2.4*o,bottom:A-1.2*o};this.guess=d?new At(l,t,o,T,O):new Rt(l,t,o,R,O),h&&!d&&this.drawKey(A),s&&this.populations.offer(s),this.draw(this.drawn),s&&(s.repainting=!1),r&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>l.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:n,scale:i}=this.run.units,[o,r]=[_(n),i<0?" (lower is better)":""],l=[o+r,o+(r&&" ↓")],c={width:s.right-s.left,kind:"strong"},h=m=>{let f=e.type.phrase(m.slice(0,-1),c);return f.loss?e.type.phrase(m,{...c,lines:2}):f},d=[`${o}, estimated for this α${r}`,`${o}${r||", for this α"}`],u=[...this.run.guess.idle?[`${o}, estimated${r}`]:d,...l],p=Object.entries({"part-alpha":u,"before-alpha":l}).map(([m,f])=>{let w=h(f),b={anchor:"start",grow:"up",kind:`strong ${m}`};return e.label(w,s.left,t+.95*e.em,b),w});return Math.max(...p.map(({height:m})=>m))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:n,known:i,colours:o,guess:r,moments:l}=this.run,{em:c,type:h}=e,d=[["●",o.source,""],["⚑",null,"part-known"],[l.some(y=>y.flagged)?"▲":"■",o.target,"part-alpha"]],u=[`Samples come only from ${n.source}.`,`All we know of ${n.target} is the ${i}.`],p=r.idle?`${r.idle}.`:"α reweights the samples to match it.",m=r.idle?"":" We assume that one α is exactly right.",f=[p+m,p].map(y=>[...u,y]),w={width:s.right-s.left-1.2*c,lines:1/0},b=y=>y.reduce((k,{height:g})=>k-g,t-.2*c),x=f.flatMap(y=>[Wt,ut].map(k=>h.setAt(y,w,k))).find(y=>b(y)>=0),v=.6*c;x?.forEach((y,k)=>{let[g,M,$]=d[k],O={anchor:"start",layer:e.add("g",{class:$},e.front)};e.text(g,s.left,v,{...O,colour:M,size:y.size}),e.label({...y,prose:!0},s.left+1.2*c,v,{...O,grow:"down"}),v+=y.height+Math.min(b(x)/3,.5*c)})}drawLegend(t,e){let{run:s,legend:n}=this,{page:i,roomy:o,left:r,below:l}=this.place,c=Math.max(t.t,1),h=s.dots.reduce((k,[g])=>k+g.filter(M=>M<=c).length,0),d=s.yesNo&&je(s.units)?"rewarded":s.units.name,u=s.yesNo?[`${d}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${d}`,"height: outcome"],p=u.map(k=>`${k}  ·  bigger dots count more`),m=[h===Number(t.pulls.replaceAll(",",""))?`showing all ${t.pulls} outcomes`:`showing a random ${h} of ${t.pulls} outcomes`,`${h} of ${t.pulls} shown`],f=s.overshoot.map(k=>`* ${k}`),w=(k,g)=>k.flatMap(M=>g.map($=>`${M}  ·  ${$}`)),b=e?[...w([u[0]],f.slice(0,2)),...f]:w(p,m),x=e?f:[p[0],u[0],p[1]],v=B(s,"dashed: true curves"),y=i.right-r-(o?i.type.measure(v,"tick")+i.em:0);n.replaceChildren(),(o?[b]:[m,x]).forEach((k,g)=>{let M=g?0:r,$={anchor:"start",kind:"tick legend",layer:n,width:y+r-M};i.phrase(k,M,l+g*i.type.leading("tick"),$)}),o&&i.text(v,i.right,l,{anchor:"end",kind:"tick truth-only",layer:n})}destroy(){cancelAnimationFrame(this.animation),this.observer.disconnect()}};var kn=24,st=class{constructor(t,e,s){this.picture=new Ct(t,c=>this.choose(c)),this.chosen=null,this.title=S("div",{class:"title"}),this.winner=S("p",{class:"chip winner truth-only"}),this.difficulty=S("p",{class:"chip difficulty"}),this.caption=S("span",{"aria-live":"polite"}),this.figures=S("div",{class:"figures",hidden:""}),this.opener=N({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.remark=S("small",{class:"remark"}),this.release=N({class:"quiet release"},()=>this.choose(null),"Reset α"),this.release.title="Go back to the α that the run goes by";let n=(c,h)=>s&&N({class:"quiet why",title:h},()=>s(c),"Why?");this.whyDifficult=n("difficulty","Why is it this difficult?");let i=S("div",{},this.release,n("samples","Why so many samples?")),o=S("div",{class:"asides"},i,this.opener),r=[this.caption,this.remark,o,this.figures];this.sentence=S("div",{class:"sentence"},...r);let l=S("header",{},this.title,this.winner,this.difficulty);this.node=S("section",{class:"side"},l,this.picture.node,this.sentence)}load(t,e,s){(s||t.guess.dimension!==this.run?.guess.dimension)&&(this.chosen=null),this.run=t;let{story:n,algorithm:i,promise:o,glossary:r}=t,l=h=>F(h,r),c=[!e&&n.note,!e&&i,o].filter(Boolean).join(" · ");this.title.replaceChildren(e?S("h2",{},`${e}: ${i}`):S("h1",{},...l(n.question)),S("p",{class:"promise"},...l(c))),this.showStanding(t.standing),this.picture.load(t)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:n,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(S("small",{},"Difficulty",this.whyDifficult),S("b",{},...F(`H_ν ${t}`,n))),this.winner.classList.toggle("wordy",s.length>kn),this.winner.replaceChildren(S("small",{},`Best${Oe(this.run)||` for ${i.target}`}`),S("b",{},s))}say(t,e="",s=""){this.sentence.className=`sentence ${e}`,t!==this.said&&this.caption.replaceChildren(...F(t,this.run.glossary)),this.said=t,this.remark.replaceChildren(...F(s,this.run.glossary))}show(t){let{run:e}=this,s=e.guess.idle?null:this.chosen,n=Et(e,t,s);this.step=t,this.say(n.caption,t>n.index?`verdict ${e.verdict.tone}`:"",n.remark),this.release.hidden=!s,this.picture.show(n,s)}choose(t){!t&&this.release.matches(":focus")&&this.picture.guess.grip.focus(),this.chosen=t,this.show(this.step)}showFigures(t){let{frames:e,verdict:s,standing:n,glossary:i,story:o}=this.run,r=e[Math.min(this.step,e.length-1)],l=[this.step<e.length?r.exact:s.exact,r.t&&`So far: ${r.pulls} outcomes, which the dots are drawn from, and ${r.contexts} samples of ${o.context} alone.`,`H_ν ${n.difficulty}. ${n.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Ge}.`],c=h=>S("p",{},...F(h,i));this.figures.replaceChildren(...l.filter(Boolean).map(c))}};var os=`.stage {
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
.sentence:not(.verdict) .why,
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
`;var is="bai-lab.toured";function rs(){try{return localStorage}catch{return{}}}var It=class{constructor(t){this.visit=t,this.invitation=N({},()=>this.go(0)),this.count=S("b"),this.text=S("span",{"aria-live":"polite"}),this.back=N({},()=>this.go(this.at-1),"Back"),this.next=N({class:"primary"},()=>this.go(this.at+1));let e=N({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=S("div",{class:"buttons"},this.back,this.next,e);this.node=S("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=n=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[n.key];i!==void 0&&(n.preventDefault(),this.go(i))},this.invite()}invite(){let t=!rs()[is];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t){this.run=t,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:n}=this.run,i=s[t]??null;this.at=t,this.node.hidden=!i,rs()[is]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),i&&(this.count.textContent=`${t+1}/${s.length}`,this.text.replaceChildren(...F(i.text,n)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done")}};function Mn(a){let t=a.flatMap(n=>n.frames),e=new Map(t.map(n=>[n.samples,n.spent])),s="";return[...e.keys()].sort((n,i)=>n-i).map(n=>{let i=a.map(c=>c.frames.findLastIndex(h=>h.samples<=n)),o=String(a.map((c,h)=>c.frames[i[h]].alive)),r=o!==s;s=o;let l=i.map((c,h)=>c+(c===a[h].frames.length-1));return{label:n?`${e.get(n)} samples`:"Ready",eventful:r,places:l}})}var Zt=class{constructor(t){this.root=t.appendChild(S("div",{class:"lab"})),this.transport=new Mt(this.root,o=>this.show(o)),this.tour=new It(o=>this.visit(o)),this.bound=new bt(()=>this.showFigures()),this.pen=new xt(o=>this.preview(o)),this.sides=[],this.truthButton=N({},()=>this.reveal(!this.truthShown)),this.pinButton=N({},()=>this.send("pin",!this.data.comparison));let e=N({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(S("div",{class:"tools"},...s)),this.comparison=S("p",{class:"comparison","aria-live":"polite"}),this.row=S("div",{class:"sides"});let n=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(S("div",{class:"stage"},...n));let i=new ht(this.stage,this.transport,{title:()=>[this.now.run.story.name,...this.sides.map(({run:o})=>o.algorithm)],settle:()=>{for(let o of this.sides)o.picture.settle()}});e.before(i.node),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let o of this.ancestors())this.observer.observe(o)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>e("drawn",i),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...F(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let l of this.sides)l.picture.destroy();let o=l=>this.send("why",l),r=()=>this.showFigures();this.sides=e.map((l,c)=>s&&c===e.length-1?new st(this.pen,r,o):new st(null,r)),this.row.replaceChildren(...this.sides.map(l=>l.node))}let n=e.length>1;this.stage.classList.toggle("pair",n),this.tour.invitation.hidden=n,n&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((o,r)=>{let l=o.run?.json===e[r]?o.run:new St(e[r]);o.load(l,n&&["Pinned","Now"][r],t)});let i=this.sides.map(o=>o.run);this.transport.load(n?Mn(i):Xe(i[0].frames),this.data),this.tour.load(this.now.run)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,n)=>{s.show(e?.[n]??t)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown);let e=this.data.live?"The truth is dashed. Drag it to change it.":"",{run:s}=this.now;this.truthButton.textContent=B(s,this.truthShown?"Hide the truth":"Show the truth"),this.truthButton.title=B(s,e)}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){t?.idea!==this.idea&&(this.now.chosen=null),this.idea=t?.idea,this.truthAsked=void 0,this.transport.seek(t?.step??0)}preview({standing:t,refusal:e}){this.reveal(!0),t&&this.now.showStanding(t),this.now.say(e??"Let go to run it again.",e?"problem":"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},$n=Ue(Zt,Ke,Ee,os);export{$n as default};
