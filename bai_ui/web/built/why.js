// Built by scripts/bundle. Do not edit.
var Fe="http://www.w3.org/2000/svg";function zt(n,t,e){for(let[o,s]of Object.entries(t))s!=null&&n.setAttribute(o,s);return n.append(...e.filter(o=>o!=null)),n}function A(n,t={},...e){return zt(document.createElement(n),t,e)}function C(n,t={},...e){return zt(document.createElementNS(Fe,n),t,e)}function D(n,t,...e){return Object.assign(A("button",n,...e),{onclick:t})}function V(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var xt=new WeakMap;function Ft(n,t){if(!xt.has(t)){let e=Object.keys(t).map(o=>o.replace("*","\\*"));xt.set(t,new RegExp(`(${e.join("|")})`))}return n.split(xt.get(t))}function Z(n,t){return Ft(n,t).map((e,o)=>{if(o%2===0)return e;let[s,r]=e.split("_");return A("abbr",{title:t[e]},s,r&&A("sub",{},r))})}function jt(n,t){return Ft(n,t).map((e,o)=>{if(o%2===0)return e;let[s,r]=e.split("_"),i=r&&C("tspan",{class:"subscript"},r);return C("tspan",{class:"symbol"},C("title",{},t[e]),s,i)})}function _t(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var je=6e4;function Ht(n,t){let e=URL.createObjectURL(n);A("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),je)}var _e=3200,[He,Ge]=[70,40];function Gt(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function Pe(n,t){let e=A("img",{src:URL.createObjectURL(Gt(n))});await e.decode();let o=t/Math.max(e.width,e.height),[s,r]=[e.width,e.height].map(a=>Math.round(o*a)),i=A("canvas",{width:s,height:r});return i.getContext("2d").drawImage(e,0,0,s,r),URL.revokeObjectURL(e.src),i}function We(n){return[n].flat().filter(Boolean).map((e,o)=>{let s=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),r=o?Ge:He,i=(s.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(i).length>r;)i=i.replace(/-[^-]*$|.$/u,"");return i}).filter(Boolean).join("_")||"chart"}var De={SVG:Gt,PNG:async n=>{let t=await Pe(n,_e);return new Promise(e=>t.toBlob(e))}};function Pt(n,t){let e=Object.entries(De).map(([o,s])=>{let r=`Save as ${o}`;return D({"aria-label":r,title:r},async()=>Ht(await s(n()),`${We(t())}.${o.toLowerCase()}`),o)});return A("div",{class:"save","data-unsaved":""},...e)}var Wt=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Ue=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Ve=new Set(["none","butt","miter","nonzero"]),yt=new Map;function it(n){if(!yt.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),yt.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return yt.get(n)}function J(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[o,s,r,i]=it(t),a=i*e;return a?{[n]:`rgb(${o},${s},${r})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function q(n,t=1){let[e,o,s,r]=it(n),i=r*t;return`rgb(${[e,o,s].map(l=>Math.round(255-i*(255-l)))})`}function Dt(n){let t=Ue.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!Ve.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...J("fill",n.fill,n.fillOpacity),...J("stroke",n.stroke,n.strokeOpacity)}}var Bt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Ke="[、。，．：；！？）」』】ー々]*",Ye=new RegExp(`(?:[（「『【]?[${Bt}]\\p{M}*${Ke}|[-/_]*[^\\s/_${Bt}-]+[-/_]*|\\S+)\\s*`,"gu"),Xe=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Ze=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function kt(n){return[...n.match(Ye)??[]]}function Ut(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function at(n,{width:t,lines:e,measure:o}){let s=d=>h=>o(h.trim()+d)<=t,r=[...n],i=[],[a,l]=["",0];for(;r.length&&i.length<e;){if(s("")(r.join("")))return{lines:[...i,r.join("").trim()],shown:n.join(""),loss:l,cut:!1};let d=i.length===e-1,h=d?"…":"",p=r.splice(0,Ut(r,s(h))).join("");if(!p){let g=[...r[0].trim().match(Xe)??[]];h||="-";let u=Math.min(Ut(g,s(h)),g.length-2);if(u<6&&!i.length)break;if(u<6)return at(n,{width:t,lines:i.length,measure:o});p=g.slice(0,u).join(""),r[0]=r[0].slice(p.length),l=1}a+=p,i.push(p.trim()+(d?"":h))}if(!r.length)return{lines:i,shown:a,loss:l,cut:!1};let c=(i.pop()??"").replace(/[\s,;:/_–-]+$/,""),m=Ze.test(c)?"…‏":"…";return{lines:[...i,c+m],shown:a,loss:c?2:3,cut:!0}}function Vt(n){let t=(o,s)=>n.some(r=>r[s]?.trim()!==o.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Kt(n){let t=n.map(kt),e=Math.min(Vt(t),...t.map(s=>s.length-1)),o=t.map(s=>s.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:o}}function ct(n,t){let e=[...new Set(n)],o=e.map(c=>kt(c.trim())),s=o.map(c=>at(c,t)),r=(c,m,d)=>{o[c]=m;let h=at(m,t);s[c]={...h,loss:Math.max(h.loss,d)}},i=[...e.keys()];for(let c of i)for(;s[c].cut;){let m=s[c].shown||(o[c][0]??""),d=i.filter(g=>o[g].join("").startsWith(m.trim())),h=d.length>1?Vt(d.map(g=>o[g])):0,p=d.filter(g=>h&&o[g].length>h);for(let g of p)r(g,o[g].slice(h),2);if(!p.includes(c))break}let a=()=>s.map(({lines:c})=>c.join("").replace(/[\s…\u200f]/g,"")),l=()=>a().flatMap((c,m,d)=>(!c||d.indexOf(c)!==d.lastIndexOf(c))&&d.length>1&&s[m].loss>=2?m:[]);for(let c of l()){let[m="",...d]=o[c];r(c,[`${c+1}. ${m}`,...d],3)}for(let c of l())s[c].lines=[`#${c+1}`];return n.map(c=>{let{lines:m,loss:d}=s[e.indexOf(c)];return{name:c,lines:m,loss:d}})}function Yt(n,t,e){let o=0;for(let s of n.map(kt)){let r=a=>!at(s,{width:a,lines:t,measure:e}).loss;if(o&&r(o))continue;let i=e(s.join("").trim());for(;t>1&&i-o>1;){let a=(o+i)/2;r(a)?i=a:o=a}o=i}return Math.ceil(o+.01)}var vt='Arial, "Liberation Sans", Helvetica, sans-serif',Xt=.33,Jt=.3,Je=1.015,qe="http://www.w3.org/XML/1998/namespace",Zt=document.createElement("canvas").getContext("2d");function qt({text:n,size:t,bold:e}){return Zt.font=`${e?"bold":"normal"} 100px ${vt}`,Zt.measureText(n).width*t/100}function Qt(n,t,e){let o=n.at(-1);o&&JSON.stringify({...o,text:t})===JSON.stringify({...e,text:t})?o.text+=t:t&&n.push({...e,text:t})}function te(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function ee(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(ee)}function lt({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function Qe(n){let t=[],e=0,o=s=>{let r=getComputedStyle(s),i=s.matches(".subscript")?Jt*Number.parseFloat(r.fontSize):0,a=q(r.fill,Number(r.fillOpacity));for(let l of s.childNodes)l instanceof Text?Qt(t,l.data.replaceAll("​",""),te(r,a,e+i)):l instanceof SVGTSpanElement&&(e+=lt(l.dy),o(l))};return o(n),t}function tn(n){let{x:t,y:e,width:o,height:s}=n.getBoundingClientRect(),[r,i]=[t+o/2,e+s/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:l,right:c,top:m,bottom:d}=a.getBoundingClientRect();return l<r&&r<c&&m<i&&i<d})}var ht=class{constructor(){this.lines=new Map}add(t){let e=C("g");return t.runs.some(({text:o})=>o.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),s=/central|middle/.test(e.dominantBaseline)?Xt*Number.parseFloat(e.fontSize):0,r=e.paintOrder.startsWith("stroke")&&tn(t),i=[...t.querySelectorAll("tspan.line")];return(i.length?i:[t]).map(a=>this.add({runs:Qe(a),x:lt(a.x),y:lt(a.y)+lt(a.dy)+s,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:r}))}written(t){let e=[],o=new Range;for(let s of t.flatMap(ee)){let r=getComputedStyle(s.parentElement),[i,a]=[Number.parseFloat(r.fontSize),q(r.color)],l=!!s.parentElement?.closest("sub");for(let{0:c,index:m}of s.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){o.setStart(s,m),o.setEnd(s,m+c.length);let d=[...o.getClientRects()].findLast(({width:g})=>g),h=d?d.top+d.height/2:0,p=e.at(-1);if(d&&(!p||!l&&Math.abs(h-p.middle)>.6*i)){let g=h+Xt*i;p={runs:[],x:d.left,right:d.right,y:g,middle:h,width:0,anchor:"start"},e.push(p)}!p||!d&&!c.trim()||(p.x=Math.min(p.x,d?.left??p.x),p.right=Math.max(p.right,d?.right??p.right),Qt(p.runs,c,te(r,a,l?Jt*i:0)))}}return e.map(s=>this.add({...s,width:s.right-s.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:r}])=>r.reduce((i,a)=>i+qt(a),0)),o=r=>r.reduce((i,a)=>i+a,0),s=Math.min(o(t.map(([,{width:r}])=>r))/o(e),1);t.forEach(([r,i],a)=>{let l=Math.min(s,Je*i.width/e[a]);r.replaceWith(...en(i,l,l*e[a]))})}};function en({runs:n,x:t,y:e,anchor:o,backed:s},r,i){let a=({size:u,bold:f,italic:w,struck:v,fill:k})=>({"font-size":(r*u).toFixed(2),"font-weight":f?"bold":"normal","font-style":w?"italic":null,"text-decoration":v?"line-through":null,fill:k}),l=n.length===1,c=t-i*({middle:.5,end:1}[o]??0),m=n.map((u,f)=>{let w=u.drop-(n[f-1]?.drop??0)||null,v=u.text.replace(/^ +| +$/g,k=>" ".repeat(k.length));return l?u.text:C("tspan",{...a(u),dy:w},v)}),d={x:(l?t:c).toFixed(2),y:e.toFixed(2),"text-anchor":l?o:null},h=C("text",{...d,...a(n[0])},...m);if(h.setAttributeNS(qe,"xml:space","preserve"),!s)return[h];let p=r*n[0].size,g={x:c-.1*p,y:e-.85*p,width:i+.2*p,height:1.1*p};return[C("rect",{...g,rx:.25*p,fill:"white","fill-opacity":.7}),h]}function ne(n,t,e,o){let s=l=>qt({text:l,size:e,bold:!1}),[{lines:r}]=ct([n],{width:t,lines:n.length,measure:s}),i=1.25*e;return{nodes:r.map((l,c)=>C("text",{y:(c+1)*i,"font-size":e,fill:o},l)),height:(r.length+.3)*i}}function Mt(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var nn="button, input, select, title, style, [data-unsaved]",on="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",sn=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,oe="http://www.w3.org/1999/xlink",dt=16,rn=.72;function se(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(nn)&&!e&&t.opacity!=="0"}function an(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(o=>e[o])})`}function cn(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),C("g",{},n,t)}var $t=class{constructor(){this.setter=new ht,this.clips=[]}clipped(t,e){let o=`region-${this.clips.length}`,s=["x","y","width","height"].map(r=>[r,t.getAttribute(r)]);return this.clips.push(C("clipPath",{id:o},C("rect",Object.fromEntries(s)))),C("g",{"clip-path":`url(#${o})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),o=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!o&&!se(t,e))return null;let s=e.opacity==="1"?null:e.opacity,r=o?t.getAttribute("transform"):an(t,e);if(t.matches("text")){let m=t.getAttribute("clip-path");return C("g",{opacity:s,transform:r,"clip-path":m},...this.setter.drawn(t))}let i=this.parts(t);if(t.matches("svg, g")&&!i.length)return null;if(t.matches("svg"))return this.clipped(t,i);let a=t.matches(on)?{}:Dt(e);if(a.fill==="none"&&a.stroke==="none"&&!o&&!t.matches("image"))return null;let c=C(t.localName,{},...i);for(let{name:m,namespaceURI:d,value:h}of t.attributes)sn.test(m)||c.setAttributeNS(d,m,h);t.matches("stop")&&Object.assign(a,J("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(c.removeAttributeNS(oe,"href"),c.setAttributeNS(oe,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[m,d]of Object.entries({...a,opacity:s,transform:r}))d===null?c.removeAttribute(m):c.setAttribute(m,d);return e.paintOrder.startsWith("stroke")&&a.stroke?cn(c):c}contents(t){let e=[...t.childNodes];return[...e.filter(o=>!Mt(o)).flatMap(o=>this.box(o)),...this.setter.written(e.filter(Mt))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!se(t,e))return[];let{x:o,y:s,width:r,height:i}=t.getBoundingClientRect();if(t instanceof SVGElement)return[C("g",{transform:`translate(${o} ${s})`},...this.parts(t))];if(e.overflow==="hidden"&&r<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,i/2),l={x:o,y:s,width:r,height:i,rx:a,...J("fill",e.backgroundColor)},c=[...it(e.backgroundColor)[3]?[C("rect",l)]:[],...this.contents(t)];return e.opacity==="1"?c:[C("g",{opacity:e.opacity},...c)]}};function ln(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function re(n,t=[]){return ln(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:o,fontSize:s,paddingLeft:r}=getComputedStyle(n),i=Number.parseFloat(r),a=t.filter(Boolean).join(" · "),l=rn*Number.parseFloat(s),c=a&&ne(a,e.width-i,l,q(o,.75)),m=Math.ceil(e.width+2*dt),d=Math.ceil(e.height+(c.height??0)+2*dt),h=new $t,p=h.contents(n),g=(f,w,v)=>C("g",{transform:`translate(${dt+f} ${dt+w})`},...v),u=C("svg",{width:m,height:d,viewBox:`0 0 ${m} ${d}`,"font-family":vt},C("defs",{},...h.clips),C("rect",{width:m,height:d,fill:"white"}),g(-e.x,-e.y,p),g(i,e.height,c.nodes??[]));return h.setter.finish(),u})}var ie={tick:.85,small:.87,level:1},dn=.92,he=.76,mn=1.14,pn=1.15,fn=5,St=.25,ae=document.createElement("canvas").getContext("2d"),ce="",Q=new Map,un=2e4;document.fonts.addEventListener("loadingdone",()=>Q.clear());function G(n){return ie[n.split(" ").find(t=>t in ie)??""]??dn}function mt(n){return Math.max(0,...n.map(({loss:t})=>t))}function le(n,t){let e=n(t);if(!mt(e))return e;let o=n(he),s=l=>l.flatMap(({lines:c})=>c).join(""),[r,i]=[e,o].map(mt),a=i<r||s(o).length>pn*s(e).length;return i<=r&&a?o:e}var K=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:o}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(o)||14}measure(t,e="",o=G(e)){let s=`${e.includes("strong")?700:400} ${o*this.em}px ${this.family}`,r=Q.get(s+t);if(r!==void 0)return r;s!==ce&&(ae.font=ce=s);let{width:i}=ae.measureText(t);return Q.size>un&&Q.clear(),Q.set(s+t,i),i}leading(t="",e=G(t)){return mn*e*this.em}linesIn(t,e="",o=G(e)){return Math.max(Math.floor(t/this.leading(e,o)+1e-6),1)}widthFor(t,e=1,o=""){return Yt(t,e,s=>this.measure(s,o))}columnFor(t,{easy:e,most:o,height:s,kind:r=""}){let i=this.widthFor(t,this.linesIn(s,r),r);return Math.min(Math.max(i,Math.min(this.widthFor(t,1,r),e)),o)}setAt(t,{width:e,height:o,lines:s,kind:r=""},i){let a=c=>this.measure(c,r,i),l={width:e,lines:s??this.linesIn(o??0,r,i),measure:a};return ct(t,l).map(c=>({...c,kind:r,size:i,width:Math.max(0,...c.lines.map(a)),height:c.lines.length*this.leading(r,i)}))}fit(t,e){return le(o=>this.setAt(t,e,o),G(e.kind??""))}stack(t,{width:e,height:o,kind:s=""}){let r=a=>{let l=this.linesIn(o,s,a)-t.length;for(let c=Math.min(Math.max(l,0)+1,fn);;c--){let m=this.setAt(t,{width:e,lines:c,kind:s},a),d=m.reduce((h,p)=>h+p.height,0);if(c===1||d+(t.length-1)*St*this.em<=o)return m}},i=this.linesIn(o,s)<t.length;return le(r,i?he:G(s))}between(t,e,o){let s=e.lines.length-1,r=e.lines.map((a,l)=>(l?"":t)+a+(l<s?"":o)),i=Math.max(...r.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+o,lines:r,width:i,prose:!0}}phrase(t,e){let o=G(e.kind??"");for(let s of t){let[r]=this.setAt([s],e,o);if(!r.loss)return{...r,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var wn="tick",de=.45,bn=4.5;function xn(n,t){let e=n.map(l=>l.split(", ")),o=e[0].length,s=e.some((l,c)=>l[0]===e[c-1]?.[0]),i=o<=t&&s&&e.every(l=>l.length===o)?e:n.map(l=>[l]);return i[0].map((l,c)=>{let m=h=>i[h]?.slice(0,c+1).join(", "),d=[...n.keys()].filter(h=>m(h)!==m(h-1));return d.map((h,p)=>({name:i[h][c],from:h,to:d[p+1]??n.length}))}).reverse()}function yn(n,t,e,o,s=wn){let r=e*Math.min(...t.map(({from:g,to:u})=>u-g)),i=e*t[t.length-1].to,a=t.map(({name:g})=>g),{opening:l,rests:c}=Kt(a),m=(g,u,f)=>{let w=Math.min(u*f*r-1.01*de*n.em,i),v=Math.floor(o/u),k=n.fit(g,{width:w,lines:v,kind:s}),x=Math.max(...k.map(($,O)=>O%f?1:$.lines.length)),S=t.map(($,O)=>({...$,label:{...k[O],name:$.name}})).filter(($,O)=>O%f===0).map(($,O)=>{let[T,R]=[e*($.from+$.to)/2,$.label.width/2],z=Math.min(Math.max(T,R),i-R);return{...$,x:z,row:O%u*x}}),b=S.slice(u).some(({x:$,label:O},T)=>{let R=S[T];return $-R.x<(O.width+R.label.width+de*n.em)/2}),M=mt(S.map(({label:$})=>$)),y=M===2&&w<bn*n.em||b?3:M;return{placed:S,rows:u*x,loss:y}},d=l?[a,c]:[a],h=[1,2,3].filter(g=>g<=Math.min(o,t.length)),p=null;for(let g of d)for(let u of h){let f=m(g,u,1);if(!f.loss)return f;(!p||f.loss<p.loss)&&(p=f)}for(let g=1;!p||p.loss===3&&g<t.length;)g=Math.ceil(1.25*g),p=m(d[d.length-1],1,g);return p.placed.length>1||t.length===1?p:{...p,placed:[],rows:0}}function Et(n,t,e,o){let s=t.length?xn(t,o):[],r=0;return{tiers:s.map((a,l)=>{let c=o-r-(s.length-1-l),m={...yn(n,a,e/t.length,c),row:r};return r+=m.rows,m}),rows:Math.max(r,1)}}function kn(n,t,e,o){let s=e,r=n.map((i,a)=>(s=Math.max(i+t[a]/2,s+t[a]),s-t[a]/2));s=o;for(let i=r.length-1;i>=0;i--)r[i]=Math.min(r[i],s-t[i]/2),s=r[i]-t[i]/2;return r}function me(n,t,e,o){let s=e-t,r=n.filter(({label:m})=>(s-=m.height,s>-1)),i=r.reduce((m,{label:d})=>m+d.height,0),a=Math.min(Math.max(e-t-i,0)/r.length,St*o);r.sort((m,d)=>m.y-d.y);let l=r.map(({label:m})=>m.height+a),c=kn(r.map(({y:m})=>m),l,t,e);return r.map((m,d)=>({...m,y:c[d]}))}var vn=1e-12,pe=new Map;function Ot(n,t){let e=JSON.stringify(t),o=pe.get(e)??new Intl.NumberFormat("en",t);pe.set(e,o);let s=o.format(n);return s.replace("-",/[1-9]/.test(s)?"−":"")}function tt(n){return Math.floor(Math.log10(Math.abs(n)))}function P(n,t){let e=Math.abs(n);if(e<vn*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[s,r]=n.toExponential(1).split("e"),i=r.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${Ot(Number(s),{})}×10${i}`}let o=3+Math.min(Math.max(tt(n)-tt(t),0),12);return Ot(n,{maximumSignificantDigits:Math.max(o,tt(n)+1)})}function fe({low:n,high:t},e){let o=n+(t-n)*e,s=P(o,t-n);return Math.abs(o)<1e4?s.replace(",",""):s}function Y({name:n,symbol:t}){return V(n)+(t&&` (${t})`)}function ft({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function ue(n,t=""){let e=Math.max(...n.map(Math.abs)),o=n.length>1?Math.abs(n[1]-n[0]):e,s=Math.min(Math.max(tt(e)-tt(1.001*o),0)+1||1,15),r={maximumSignificantDigits:s,notation:e>=1e5&&s<=3?"compact":"standard",useGrouping:e>=1e4},i=a=>e<1e-4&&s<=2?P(a,o):Ot(a,r);return n.map(a=>i(a)+(t==="%"?t:""))}function I(n,t,e){return Math.min(Math.max(n,t),e)}function j(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function nt([n,t],e,o){let s=Math.max((t-n)*(.5+e),o/2);return[(n+t)/2-s,(n+t)/2+s]}function ge(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function Mn(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function $n(n,t,e){let[o,s]=j([n,t]),r=10**Math.floor(Math.log10((s-o)/e)),i=[1,2,5,10].map(c=>c*r).find(c=>(s-o)/c<=e),a=Math.ceil(o/i-1e-9),l=Math.floor(s/i+1e-9)-a+1;return Array.from({length:l},(c,m)=>(a+m)*i+0)}function At(n,t,{zero:e=0,scale:o=1,symbol:s,whole:r,readings:i=[e,e+o]}={}){let a=i.length-1,l=h=>i[h+1]-i[h],c=h=>{let p=I(Math.floor(h*a),0,a-1);return i[p]+(h*a-p)*l(p)},m=h=>{let p=Math.sign(i[a]-i[0]),g=I(i.findLastIndex(u=>p*u<=p*h),0,a-1);return(g+(l(g)&&(h-i[g])/l(g)))/a},d=$n(...n.map(c),t).filter(h=>!r||Math.abs(h-Math.round(h))<1e-9);return ue(d,s).map((h,p)=>({value:m(d[p]),text:h}))}var et=class{constructor(t,e,o,s,r,i){Object.assign(this,s,{glossary:e,em:o,xRange:r,yRange:i}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:l,width:c,height:m}=this;this.back=C("g"),this.marks=C("svg",{x:a,y:l,width:c,height:m,viewBox:`${a} ${l} ${c} ${m}`}),this.front=C("g"),t.append(this.back,this.marks,this.front),this.type=K.of(this.front.ownerSVGElement)}x(t){let[e,o]=this.xRange;return this.left+this.width*I((t-e)/(o-e),-1e3,1e3)}y(t){let[e,o]=this.yRange;return this.bottom-this.height*I((t-e)/(o-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),o=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),s=(o.x-this.left)/this.width,r=(this.bottom-o.y)/this.height,i=([a,l],c)=>a+(l-a)*c;return[i(this.xRange,s),i(this.yRange,r)]}trace(t,e){let o=(r,i)=>`${this.x(t[i]).toFixed(1)} ${this.y(r).toFixed(1)}`,s=r=>r===0||e[r-1]===null?"M":"L";return e.map((r,i)=>r===null?"":s(i)+o(r,i)).join("")}add(t,e,o=this.marks,...s){return o.appendChild(C(t,e,...s))}line(t,e,o,s=""){return this.add("path",{d:this.trace(t,e),stroke:o,class:`line ${s}`})}area(t,e,o,s,r){let i=`${this.trace([...t,...[...t].reverse()],[...o,...[...e].reverse()])}Z`;return this.add("path",{d:i,fill:s,opacity:r})}box(t,e,o,s){return`${this.trace([t,o,o,t],[e,e,s,s])}Z`}strip(t,e,o,s){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:o,opacity:s})}text(t,e,o,{anchor:s="middle",colour:r,kind:i="",layer:a=this.front,...l}={}){let{size:c=G(i),prose:m=!0}=l,d=`font-size:${c}em;${r?`fill:${Mn(r)}`:""}`,h=m?jt(t,this.glossary):[t];return this.add("text",{x:e,y:o,"text-anchor":s,class:i,style:d},a,...h)}label(t,e,o,{grow:s="both",layer:r=this.front,kind:i=t.kind,...a}={}){let{name:l,lines:c,size:m,height:d,prose:h=!1}=t,p=this.add("g",{class:"label"},r,C("title",{},l)),g=(c.length-1)*{down:0,both:.5,up:1}[s],u=c.length>1?i.replace("struck",""):i;return c.forEach((f,w)=>{let v=o+(w-g)*d/c.length;this.text(f,e,v,{...a,kind:u,size:m,prose:h,layer:p})}),p}phrase(t,e,o,{width:s,lines:r,kind:i,...a}){return this.label(this.type.phrase(t,{width:s,lines:r,kind:i}),e,o,a)}inside(t,e){return I(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,o){let s=[];for(let{label:r,x:i,...a}of t){let l=this.inside(r,i),c=([m,{width:d,name:h}])=>h!==r.name&&Math.abs(m-l)>(d+r.width)/2+.5*this.em;r.width>this.width||!s.every(c)||(s.push([l,r]),this.label(r,l,e,{...a,layer:o}))}}labelColumn(t,e,o,s="start"){let[r,i]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:m})=>m),l=this.type.stack(a,{width:o,height:i-r,kind:"strong"}),c=t.map((m,d)=>({...m,label:l[d]}));for(let{label:m,y:d,colour:h,kind:p}of me(c,r,i,this.em))this.label(m,e,d,{anchor:s,colour:h,kind:p})}xAxis(t,e){this.baseline();let o=({text:a})=>this.type.measure(a,"tick"),s=a=>At(this.xRange,Math.max(2,this.width/a),e),r=Math.max(...s(3.4*this.em).map(o)),i=-1/0;for(let{value:a,text:l}of s(Math.max(3.4*this.em,1.5*r))){let c=o({text:l})/2-.3*this.em,m=Math.min(this.x(a),this.right-c);e?.readings&&Math.abs(m-i)<r+.4*this.em||(i=m,this.text(l,m,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let o=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:s,text:r}of At(this.yRange,o,t)){let i=this.y(s);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),!(i<this.top+e*this.em-.01)&&this.text(r,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let o=this.fullWidth??this.right,s=this.type.phrase([t].flat(),{width:o,kind:"tick"}),r=I(this.left+this.width/2,s.width/2,o-s.width/2);this.label(s,r,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:o=!1,rows:s=this.axisRows}={}){let{em:r,type:i}=this,a=p=>this.bottom+.75*r+p*i.leading("tick"),l=Et(i,t,this.width,s);if(o){let p={width:this.left-.9*r,lines:l.rows+1,kind:"tick strong"},[g]=i.fit([V(e.context)],p);this.label(g,0,a(0),{anchor:"start",grow:"down"})}if(o&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),l.tiers.forEach((p,g)=>{for(let u of p.placed)this.nameGroups(u,t.length,a,p,g)});let c={y:this.bottom,height:.3*r+l.rows*i.leading("tick")};if(t.forEach((p,g)=>{let u={x:this.x(g/t.length),width:this.width/t.length};this.add("rect",{...c,...u,opacity:0},this.front,C("title",{},p))}),o||l.tiers.some(({placed:p})=>p.length))return;let m=t.length?[]:[0,1].map(p=>fe(e,p));m.forEach((p,g)=>{this.text(p,this.x(g),a(0),{kind:"tick",anchor:g?"end":"start"})});let d=Math.max(0,...m.map(p=>i.measure(p,"tick"))),h=i.phrase([e.context],{width:this.width-2*d-r,kind:"tick"});h.loss<3&&this.label(h,this.x(.5),a(0))}nameGroups({label:t,from:e,to:o,x:s,row:r},i,a,l,c){let{em:m}=this,[d,h]=[this.x(e/i),this.x(o/i)],p=(d+h)/2,g=a(l.row+r)-.47*m,u=`M${p} ${this.bottom}V${r?a(0)-.4*m:g}`,f=c?`M${d+.2*m} ${g}H${h-.2*m}`:u;this.add("path",{d:f,class:"axis"},this.back),this.label(t,this.left+s,a(l.row+r),{grow:"down"})}};function Sn(n){let t=new K(n),[e,o]=[n.clientWidth,n.clientHeight],s=I(Math.floor(o/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:o,rows:s}}var _=class extends et{constructor(t,e,{x:o,y:s,margin:r,groups:i=[]}){let{type:a,em:l,width:c,height:m,rows:d}=Sn(t),[h,p,g,u]=r.map(x=>x*l),w=(Et(a,i,c-u-p,d).rows-1)*a.leading("tick"),v={top:h,left:u,right:Math.max(c-p,u+1),bottom:Math.max(m-g-w,h+1)},k=C("svg",{class:"chart"});t.replaceChildren(k),K.known.set(k,a),super(k,e,l,v,o,s),Object.assign(this,{axisRows:d,extra:w,fullWidth:c})}static tickRoom(t,e){return .7+.47*Math.max(...At(e,30,t).map(({text:s})=>s.length))}};var we=`.lab {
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
`;var be=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function xe(n,...t){let e=new WeakMap;return o=>{let s=o.parentElement;if(!e.has(s)){let a=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),l=a.appendChild(A("style",{},be,we,...t));e.set(s,{sheet:l,view:new n(a)})}let{sheet:r,view:i}=e.get(s);return i.update(o),o.data.awaited&&requestAnimationFrame(()=>o.setTriggerValue("shown",!0)),()=>{i.destroy(),r.remove(),e.delete(s)}}}function B({basis:n},t){return(n?.swaps??[]).reduce((e,[o,s])=>e.replace(new RegExp(`\\b${o}\\b`,"g"),s),t)}function Lt(n,t,{left:e,top:o,right:s,bottom:r}){let i=n.length-1,a=([d,h])=>`${(e+(s-e)*d/i).toFixed(1)} ${(r-(r-o)*h/i).toFixed(1)}`,l=([d,h])=>n[d][h]-t,c=(d,h,p)=>[[d,h],[d+1,h],[d+1,p],[d,p]],m=[];for(let d=0;d<i;d++)for(let h=0;h<i;h++){let p=h;for(;h<i&&c(d,h,h+1).every(u=>l(u)<0);)h++;if(h>p&&m.push(c(d,p,h)),h===i)break;let g=c(d,h,h+1).flatMap((u,f,w)=>{let v=w[(f+1)%4],[k,x]=[l(u),l(v)],S=u.map((b,M)=>b+(v[M]-b)*k/(k-x));return[...k<0?[u]:[],...k<0!=x<0?[S]:[]]});g.length&&m.push(g)}return m.map(d=>`M${d.map(a).join("L")}Z`).join("")}function ot({page:n,em:t},e,o,s="000 points"){let r=[s,...e.filter(({muted:i})=>!i).map(({name:i})=>i)];return Math.min(n.type.widthFor(r,1,"strong")+1.1*t,Math.max(o,4*t))}function st({em:n},t,e,o,s,r=1.8*n){let i=[...e.keys()].filter(u=>!e[u].muted);i.sort((u,f)=>t.y(o[u])-t.y(o[f]));let[a,l]=[t.top-.2*n,t.bottom+r],c={width:s-.6*n,height:l-a,kind:"strong"},m=t.type.stack(i.map(u=>e[u].name),c),d=m.reduce((u,{height:f})=>u+f,0),h=I((l-a-d)/m.length,0,.25*n),[p,g]=[a,d+h*m.length];for(let[u,f]of m.entries()){let w=Math.max(p,Math.min(t.y(o[i[u]])-f.height/2,l-g)),v={anchor:"start",colour:e[i[u]].colour};t.label(f,t.right+.5*n,w+f.height/2,v),p=w+f.height+h,g-=f.height+h}}var ye=4;function ke({best:n},t){return[...t.keys()].filter(o=>o!==n).sort((o,s)=>t[o].size-t[s].size).slice(0,ye)}function rt({misfitScale:n,misfitUnit:t},e){let o=n*e;return`${P(o,o)} ${t}`.trim()}function An({x:n,misfit:t,separate:e},o){let s=t.map(l=>l<o*.999999999),r=(l,c)=>{if(e||!(c in n))return n[l];let m=(o-t[l])/(t[c]-t[l]);return n[l]+m*(n[c]-n[l])},i=n.flatMap((l,c)=>s[c]&&!s[c-1]?r(c,c-1):[]),a=n.flatMap((l,c)=>s[c]&&!s[c+1]?r(c,c+1):[]);return i.map((l,c)=>[l,a[c]])}function ve(n,t,e,o){let{em:s}=n,{arms:r,colours:i,units:a}=n.data,l=t.stops[t.stops.length-1].epsilon,c=e.separate?nt(j(e.x),.1,1e-9):j(e.x),m=ft(a,nt(j(e.means.flat()),.08,1e-6)),d={scale:t.misfitScale},h=Math.max(_.tickRoom(a,m),_.tickRoom(d,[0,l])),p={left:o.left+h*s,right:o.right-ot(n,r,.27*(o.right-o.left))},g=o.bottom-2.4*s,u=o.top+.42*(g-o.top),f=n.plot({...p,top:o.top+1.6*s,bottom:u},c,[0,l]),w=n.plot({...p,top:u+2.1*s,bottom:g},c,m),v=t.misfitUnit&&` (${t.misfitUnit})`;n.heading(f,[`${t.guesses}, and misses its ${t.known} by this much${v}`,`How far each guess α misses the ${t.known}${v}`,`How far each α misses${v}`],o),n.heading(w,[`${Y(a)} under each guess, and the worst gaps among those that miss by less than ε`,`${Y(a)} under each guess, and the worst gaps in the band`,`${Y(a)}, and the worst gaps`,"The worst gaps in the band"],o),f.yAxis(d),f.baseline(),w.yAxis(a),w.xAxis([e.title,"Guesses α"]);let k=(y,$,O,T)=>{y.add("g",{"data-term":T}).append(y.line(e.x,$,O,e.separate?"thin":"thick"));for(let[z,H]of e.separate?$.entries():[]){let U={cx:y.x(e.x[z]),cy:y.y(H),r:.3*s,fill:O};U.cy>=y.top&&y.add("circle",{...U,"data-term":T},y.front)}};k(f,e.misfit,i.alpha,"epsilon");for(let[y,$]of e.means.entries())k(w,$,r[y].colour,String(y));st(n,w,r,e.means.map(y=>y[y.length-1]),o.right-p.right);let x=w.x(t.truth[0]);w.add("path",{d:`M${x} ${f.top}V${f.bottom}M${x} ${w.top}V${g}`,class:"line truth",stroke:"currentColor"},w.back);let S=x<p.right-3.5*s,b={kind:"tick",anchor:S?"start":"end"};f.text(B(n.data,"true α"),x+(S?.3:-.3)*s,f.top+.4*s,b);let[M,E]=[n.layer(f,f.back),n.layer(w)];return n.offer(f,"ns-resize",(y,$)=>$/l*t.stops.length-1),(y,$)=>{M.replaceChildren(),E.replaceChildren();let O=(e.separate?.7:.08)*s;for(let[H,U]of An(e,y)){let[wt,X]=[w.x(H)-O,w.x(U)-w.x(H)+2*O];for(let{top:N,height:bt}of[f,w])f.add("rect",{x:wt,y:N,width:X,height:bt,class:"band",fill:i.alpha,"data-term":"epsilon"},M)}let T=f.y(y),R=f.add("g",{"data-term":"epsilon"},E);f.add("path",{d:`M${p.left} ${T}H${p.right}`,class:"line bar"},R),f.add("circle",{cx:p.right,cy:T,r:.72*s,class:"knob"},R),f.text("ε",p.right,T,{kind:"strong on-knob",layer:R,prose:!1});let z={anchor:"start",kind:"strong",layer:R};f.text(rt(t,y),p.right+s,T,z),Ln(n,w,ke(t,$),$,E)}}function Ln({em:n,data:t},e,o,s,r){let i=[];for(let[a,l]of o.entries()){let{at:c,ends:m,said:d}=s[l],{colour:h}=t.arms[l],p=o.slice(0,a).filter(y=>s[y].at[0]===c[0]).length,g=e.x(c[0])<(e.left+e.right)/2?1:-1,u=e.x(c[0])+g*p*.45*n,[f,w]=m.map(y=>e.y(y)),v=e.add("g",{"data-term":l},r),k=y=>`M${u-.25*n} ${y}h${.5*n}`;e.add("path",{d:`M${u} ${f}V${w}${k(f)}${k(w)}`,stroke:h,class:"line thick"},v);let x=e.type.measure(d,"strong"),S=u-g*(.6*n+x/2+p*.45*n),b=e.x(c[0])+g*(.45*n*o.length+x/2),M=e.inside({width:x},S)===S?S:b,E=I(f+I((w-f)/2,-1.2*n,1.2*n),e.top,e.bottom-.5*n);i.some(([y,$])=>Math.abs(y-M)<x+n&&Math.abs($-E)<1.1*n)||(i.push([M,E]),e.text(d,M,E,{colour:h,kind:"strong",layer:v}))}}function Me(n,t,e,o){let{em:s}=n,{arms:r,colours:i}=n.data,a=ot(n,r,.34*(o.right-o.left),"● trails by 0.000 points"),l={left:o.left+2.6*s,right:o.right-a,top:o.top+3*s,bottom:o.bottom-2.4*s},c=n.plot(l,e.ranges[0],e.ranges[1]),m=`the band that matches the ${t.known} to within ε`;n.heading(c,[`Who wins under each guess α, ${m}, and where in it each rival comes closest`,"Who wins under each α, and the band within ε"],{...o,lines:2}),c.xAxis([`Across, ${e.titles[0]}. Up, ${e.titles[1]}`,"α₁ across, α₂ up"]),c.yAxis();for(let[v,k]of Object.entries(e.trails))c.add("path",{d:Lt(k,0,c),fill:r[+v].colour,class:"territory","data-term":v});let d=c.add("path",{fill:i.alpha,class:"band solid","data-term":"epsilon"}),[h,p]=[c.x(t.truth[0]),c.y(t.truth[1])];c.add("circle",{cx:h,cy:p,r:.28*s,class:"meeting"},c.front),c.text(B(n.data,"true α"),c.inside({width:3*s},h),p+(p>c.top+2*s?-.9:.9)*s,{kind:"strong"});let g=n.layer(c),u={width:a-.8*s,lines:c.height>3.6*s*Math.min(r.length,ye+1)?2:1,kind:"strong"},f=c.type.fit(r.map(({name:v})=>v),u),w=e.misfit.length-1;return n.offer(c,"crosshair",(v,k)=>{let[x,S]=[v,k].map((b,M)=>{let[E,y]=e.ranges[M];return I(Math.round(w*(b-E)/(y-E)),0,w)});return e.misfit[x][S]/t.stops[0].epsilon-1}),(v,k)=>{d.setAttribute("d",Lt(e.misfit,v,c)),g.replaceChildren();let x=c.top+.5*s;for(let[S,b]of[t.best,...ke(t,k)].entries()){let{at:M,said:E}=k[b],{colour:y}=r[b],$=c.add("g",{"data-term":b},g),O={anchor:"start",colour:y,layer:$};c.label(f[b],c.right+.6*s,x,{...O,grow:"down"}),x+=f[b].height,c.text(b===t.best?B(n.data,"wins at the true α"):`● trails by ${E}`,c.right+.6*s,x,O),x+=1.4*s;let T={cx:c.x(M[0]),cy:c.y(M[1]),r:(.7-.12*S)*s,fill:y,class:"witness"};b!==t.best&&c.add("circle",T,$)}}}var Ct=5,ut=n=>`1/${P(n,n||1)}²`;function $e({best:n},t){return[...t.keys()].sort((e,o)=>t[e].size-t[o].size||+(o===n)-+(e===n))}function Cn({data:n},t,e){let{gaps:o,said:s,cost:r}=t.steps[e.step],i=(u,f,w,v)=>A("b",{"data-term":u,tabindex:0,title:v,style:`--term:${f}`},w),a=$e(t,o),l=a.slice(0,Ct).flatMap(u=>{let{name:f,colour:w}=n.arms[u];return[" + ",i(u,w,ut(o[u].size),`${f}: a gap of ${o[u].said}${o[u].counted}`)]}),c=a.length>Ct?` + ${a.length-Ct} more`:"",d=r===null&&o.every(u=>u.term!==null)?["none is within the slack throughout"]:[...l.slice(1),c],h=i("epsilon",n.colours.alpha,ut(e.epsilon),"1/ε²"),p=(...u)=>A("span",{},...u.filter(Boolean).map(f=>f instanceof Node?f:A("span",{},f))),g=t.whole&&`1/(${rt(t,e.epsilon)} ÷ ${t.whole})² = `;return A("p",{class:"formula"},p(`Finding α: ${g}`,h," = ",A("b",{},e.cost)),p("Picking the winner: ",...d," = ",A("b",{},s)))}function Tn(n,{table:[t,...e],steps:o},s){let r=(a,l,c=!1)=>A("tr",{class:c?"now":""},...a.map(m=>n.words(l,{},m))),i=e.map((a,l)=>r(a,"td",l===o[s.step].row));return A("table",{},r(t,"th"),...i)}function Rn(n,t,e){let{em:o,data:s}=n,r=1.7*(t.H??t.stops[t.start].epsilon**-2),i={...e,top:e.top+3*o,bottom:e.bottom-2.4*o},a=n.plot(i,[0,2],[0,r]);n.heading(a,["You pay the taller bar"],{above:e.top+1.6*o}),a.baseline();let l={width:a.width/2,lines:2,grow:"down"};a.phrase(["Finding α"],a.x(.5),a.bottom+.75*o,l),a.phrase(["Picking the winner"],a.x(1.5),a.bottom+.75*o,l);let c=n.layer(a);if(t.H){let d=a.y(t.H),h={d:`M${a.left-.3*o} ${d}H${a.right}`,stroke:s.colours.behind};a.add("path",{...h,class:"line dashed"},a.front),a.text("H_ν",a.left-.5*o,d,{anchor:"end",kind:"strong",colour:s.colours.behind})}let m=(d,h,p)=>{let g=h.reduce((x,{size:S})=>x+S,0),u=g<1/0?Math.min(r/g,1):1,f=0;for(let{key:x,colour:S,size:b,text:M}of h){let E=Math.min(f+b*u,r);if(E===f)break;let y=a.add("g",{"data-term":x},c);a.add("path",{d:a.box(d+.1,f,d+.9,E),fill:S,class:"block"},y);let $=a.y(f)-a.y(E)>1.3*o&&a.type.measure(M,"strong")<.4*a.width,[O,T]=[f,E].map(H=>a.y(H)),z=t.H&&Math.abs((O+T)/2-a.y(t.H))<.7*o?O-.7*o:(O+T)/2;$&&a.text(M,a.x(d+.5),z,{kind:"strong on-block",layer:y}),f=E}let w=t.H?a.y(t.H):1/0,k=(a.y(f)>w&&a.y(f)-w<1.3*o?w:a.y(f))-.65*o;a.text(g<r?p:`↑ ${p}`,a.x(d+.5),k,{kind:"strong",layer:c})};return({epsilon:d,step:h,cost:p})=>{let{gaps:g,said:u,cost:f}=t.steps[h];c.replaceChildren(),m(0,[{key:"epsilon",colour:s.colours.alpha,size:d**-2,text:ut(d)}],p);let v=$e(t,g).filter(k=>f!==null||k!==t.best).map(k=>({key:k,colour:s.arms[k].colour,size:f===null?1/0:g[k].term??1/0,text:ut(g[k].size)}));m(1,v,u)}}function Nn(n,t){if(n.H===null||t===n.start)return n.verdict;let e=n.stops[t],{cost:o,said:s}=n.steps[e.step],r=rt(n,e.epsilon);if(o===null)return"This band holds guesses with different winners, so no number of samples would do. Try a smaller ε.";if(e.epsilon**-2>o)return`Pinning the ${n.known} down to ${r} costs ${e.cost}, more than picking the winner does. Try a larger ε.`;let i=o>n.H*(1+1e-9)?"Try a smaller ε.":"No other ε does better.";return`With a miss of ${r} allowed, the gaps are so small that picking the winner costs ${s}. ${i}`}var Se={hand:({stops:n,start:t,H:e})=>({label:"The miss allowed, ε",min:0,max:n.length-1,start:t,home:e?"Go to the balance":void 0}),words(n,t,e){let o=t.stops[e],s=[Cn(n,t,o),n.words("p",{class:"note"},t.scales)];return t.table.length&&s.push(Tn(n,t,o)),{sentence:Nn(t,e),reading:rt(t,o.epsilon),below:s}},draw(n,t){let{width:e,height:o,em:s,narrow:r}=n,i=r?.62*o:Math.min(.68*e,e-14*s),a={left:0,top:0,right:e,bottom:o},l=r?{...a,bottom:i}:{...a,right:i},c=r?{...a,left:2.2*s,top:i}:{...a,left:i+2.6*s},{line:m,square:d}=t,h=m?ve(n,t,m,l):d&&Me(n,t,d,l),p=Rn(n,t,c);return g=>{let u=t.stops[g];h?.(u.epsilon,t.steps[u.step].gaps),p(u)}}};var Ae=400,Ee=n=>P(n,n||1);function Le({data:n},t,e){let[o,s]=[ge(t.length),.4/t.length];return n.groups.length?o.map((r,i)=>[[r-s,r+s],[t[i],t[i]],[e[i],e[i]]]):[[o,t,e]]}function Oe(n,t,e,o,s){for(let[r,i,a]of Le(n,e,o))t.area(r,i,a,s,.25),t.line(r,i,s,"dashed"),t.line(r,a,s,"thick")}function In(n){let t=0,e=n.map(o=>t+=o);return Array.from({length:Ae},(o,s)=>{let r=(s+.5)*.6180339887%1*t,i=e.findIndex(a=>a>r);return(i+1-(e[i]-r)/n[i])/n.length})}var Ce={hand:({most:n})=>({label:"Samples",min:0,max:n,start:Math.round(.4*n)}),words(n,{rate:t,needed:e,aside:o,short:s,enough:r,scope:i},a){let l=`${a.toLocaleString("en")} sample${a===1?"":"s"}`,c=a*t<e?`Stopping at ${l} is too soon. ${s}`:r;return{sentence:o+c,reading:l,below:[n.words("p",{class:"note"},`${B(n.data,"Evidence is how much likelier the samples are in truth than in that world, as a logarithm, and δ demands (1 − 2δ)·log((1 − δ)/δ) of it.")} ${i}`)]}},draw(n,t){let{width:e,height:o,em:s,data:r,narrow:i}=n,{truth:a,other:l,needed:c,rate:m,most:d}=t,{units:h,story:p,colours:g,groups:u}=r,f=t.pair.map(L=>({...r.arms[L],muted:!1})),w=["source","target"].map(L=>({side:L,name:V(p[L]),tag:"",colour:g[L],muted:!1})),v=ft(h,nt(j([...a.rewards,...l.rewards].flat()),.06,1e-6)),k=ot(n,[...f,...w],.24*e),x={left:_.tickRoom(h,v)*s,right:e-k},S=i?4:Math.min(Math.ceil(n.page.type.measure(t.difference,"strong")/(.95*e)),3),[b,M]=[(.5+1.1*S)*s,o-7.1*s],E=b+.64*(M-b),y=n.plot({...x,top:b+1.2*s,bottom:E},[0,1],v),$=Math.max(...a.source,...a.target,...l.source,...l.target),O=n.plot({...x,top:E+1.6*s,bottom:M},[0,1],[0,1.05*$]);n.heading(n.page,[t.difference],{lines:S,above:b});let T=(L,F)=>L.phrase(F,L.left,L.top-.7*s,{width:e-L.left,anchor:"start"}),R=B(n.data,"Dashed: the truth. Solid: the other world");T(y,[`${Y(h)}. ${R}`,R]),T(O,[`Dots: the samples. ${t.standing}`,t.standing,"Where the samples fall"]),y.yAxis(h);for(let[L,{colour:F}]of f.entries())Oe(n,y,a.rewards[L],l.rewards[L],F);st(n,y,f,l.rewards.map(L=>L[L.length-1]),k,s),u.length?O.contextAxis(r,{rows:2}):O.xAxis(p.context,{zero:p.low,scale:p.high-p.low});let z=a.source.length,H=a.source.map(()=>0);for(let[L,F,W]of Le(n,H,a.source))O.area(L,F,W,g.source,.25);for(let{side:L,colour:F}of w)Oe(n,O,a[L],l[L],F);st(n,O,w,w.map(({side:L})=>l[L][z-1]),k);let U=O.add("path",{stroke:g.source,class:"fallen"}),wt=In(a.source).map((L,F)=>{let W=Math.min(Math.floor(L*z),z-1),ze=u.length?(W+.12+.76*(L*z-W))/z:L;return`M${O.x(ze).toFixed(1)} ${O.y(a.source[W]*((F+.5)*.7548776662%1)).toFixed(1)}h0.01`}),X=m?d*m:1.3*c,N=n.plot({...x,top:o-2.9*s,bottom:o-1.4*s},[0,X]);N.add("path",{d:N.box(0,0,X,1),class:"chosen"});let bt=N.add("path",{fill:t.colour}),Rt=N.x(c);N.add("path",{d:`M${Rt} ${N.top-.2*s}V${N.bottom+.2*s}`,class:"line bar"},N.front);let Nt=N.type.phrase([t.demand,t.demand.split(", so")[0]],{width:e,kind:"strong"});N.label(Nt,n.page.inside(Nt,Rt),N.bottom+.85*s);let It=n.layer(N);return n.offer(N,"ew-resize",L=>L/X*d),L=>{U.setAttribute("d",wt.slice(0,Math.round(L/d*Math.min(Ae,d))).join("")),bt.setAttribute("d",N.box(0,0,L*m,1)),It.replaceChildren();let F=`${L.toLocaleString("en")} samples × ${Ee(m)} each = ${Ee(L*m)}`,W={width:e-N.left,kind:"strong",anchor:"start",layer:It};N.phrase([`Evidence against that world: ${F}`,F],N.left,N.top-.85*s,W)}}};function Te({widest:n,oneSided:t}){return[(t?-.7:-1.5)*n[0],1.5*n[0]]}function zn(n,t,e,{wrongAt:o}){let{em:s}=n,{alpha:r,behind:i,pulls:a}=n.data.colours,[l,c]=t.yRange,m=e.widest.map((x,S)=>S+1),d=[.5,...m,m.length+.5];n.heading(t,e.titles,{left:0}),t.yAxis({scale:e.scale});for(let x of[e.widest,e.narrowest]){let S=[x[0],...x,x[x.length-1]];t.area(d,S.map(b=>e.oneSided?l:-b),S,r,.14)}let h={anchor:"end",colour:r,kind:"strong"},p=e.widest[Math.max(m.length-2,0)];t.text("tolerance",t.right-.3*s,t.y(p)-.7*s,h);let[g,u]=[a,i].map(x=>t.add("path",{stroke:x,class:"line track"})),f=t.add("path",{stroke:"currentColor",class:"line thick"}),w=t.add("path",{stroke:i,class:"escape"},t.front),v=n.layer(t),k=e.tracks.map(({errors:x})=>x.map(S=>S&&I(S,l,c)));return x=>{let S=["","",""];for(let[M,{escapes:E}]of e.tracks.entries()){let y=(o[M]??x)<x,$=[k[M][0],...k[M].slice(0,x)];S[y?2:+E.some(O=>O<x)]+=t.trace([.9,...m],$)}for(let[M,E]of[g,u,f].entries())E.setAttribute("d",S[M]);let b=e.tracks.flatMap((M,E)=>M.escapes.filter(y=>y<x).map(y=>`M${t.x(y+1)} ${t.y(k[E][y])}h0.01`));w.setAttribute("d",b.join("")),v.replaceChildren();for(let M of e.oneSided?m.slice(0,x):[]){let E=[...o.keys()].filter(R=>o[R]===M-1);if(!E.length)continue;let y=t.width>6*s*m.length,$=`${E.length}${y?" wrong":"✕"}`,O=k[E[0]].findLast(R=>R!==null),T=I(t.y(O),t.top+.5*s,t.bottom-.5*s);t.text($,t.x(M)+.4*s,T,{anchor:"start",kind:"strong",layer:v})}}}var Re={hand:({sentences:n})=>({label:"Round",min:1,max:n.length,start:n.length}),words:(n,{sentences:t,scope:e},o)=>({sentence:t[o-1],reading:`Round ${o}`,below:[n.words("p",{class:"note"},e)]}),draw(n,t){let{width:e,height:o,em:s,data:r}=n,i=t.sentences.length,a=[.5,i+.5],l=t.panels.map(u=>_.tickRoom({scale:u.scale},Te(u))),c={left:Math.max(...l,3.2)*s,right:e},m=o-6.3*s,d=t.panels.map((u,f)=>{let w={...c,top:f*m/2+1.8*s,bottom:(f+1)*m/2};return zn(n,n.plot(w,a,Te(u)),u,t)}),h=n.plot({...c,top:o-4.3*s,bottom:o-1.3*s},a,[0,1.5*Math.max(...t.risks.flatMap(({allowed:u,seen:f})=>[u,f]))]);n.heading(h,t.riskTitles,{left:0}),h.baseline(),h.text("Round",0,h.bottom+.7*s,{anchor:"start",kind:"tick"});let p=u=>h.type.measure(u,"tick")<.5*h.width/i,g=t.risks.map(({allowed:u,seen:f,labels:w},v)=>{let k=h.add("g",{},h.front);for(let[x,S]of[u,f].entries()){let[b,M]=[v+.78+.44*x,x?r.colours.behind:r.colours.pulls];h.add("path",{d:h.box(b-.2,0,b+.2,S),fill:M},k);let E={kind:"tick",colour:M,layer:k};w[x]&&p(w[x])&&h.text(w[x],h.x(b),h.y(S)-.55*s,E)}return k});for(let u=1;u<=i;u++)h.text(String(u),h.x(u),h.bottom+.7*s,{kind:"tick"});return n.offer(n.plot({...c,top:0,bottom:o},a),"ew-resize",u=>u),u=>{for(let f of d)f(u);for(let[f,w]of g.entries())w.setAttribute("opacity",f<u?1:.25)}}};var Fn=new Intl.NumberFormat("en",{notation:"compact",compactDisplay:"long"});function jn(n){return n<6?(10**n).toLocaleString("en"):Fn.format(10**n)}function _n(n,t){for(let[e,o]of n.entries()){let s=({x:r,width:i,line:a})=>a===o.line&&Math.abs(r-o.x)<(i+o.width)/2+t;for(;n.slice(0,e).some(s);)o.line++}return Math.max(0,...n.map(({line:e})=>e+1))}var Ne={hand:({rows:n,start:t})=>({label:"Open a factor",min:0,max:n.length-1,start:t}),words(n,{rows:t,verdict:e,aside:o},s){let{step:r,label:i,formula:a,meaning:l,setting:c,change:m,colour:d}=t[s],h=m&&n.wiring.send&&D({},()=>n.wiring.send?.("change",r),m),p=A("div",{class:"opened",style:`border-color:${d}`},A("p",{},n.words("b",{},`${i}: `),n.words("span",{},a)),n.words("p",{},l),A("p",{class:"setting"},n.words("span",{class:"note"},c),h||null));return{sentence:e,reading:i,below:[p,n.words("p",{class:"note"},o)]}},draw(n,{rows:t,marks:e}){let{width:o,height:s,em:r,page:i}=n,[a,l]=j([...t.map(({end:b})=>b),...e.map(b=>b.samples)]).map(Math.log10),c=[Math.max(Math.floor(a-.15),Math.min(a-.3,0)),l],m=t.map(({label:b})=>b),d=Math.min(i.type.widthFor(m,1,"strong")+r,.42*o),h=o-i.type.widthFor(t.map(({said:b})=>b),1,"strong")-.6*r,p=b=>d+(h-d)*(Math.log10(b)-c[0])/(c[1]-c[0]),g=e.map(b=>{let M=i.type.measure(b.label,"strong");return{...b,width:M,x:i.inside({width:M},p(b.samples)),line:0}}),u=(.3+1.15*_n(g,.7*r))*r,f=n.plot({left:d,right:h,top:u,bottom:s-2.3*r},c,[t.length,0]),w=f.height/t.length,v=i.add("rect",{x:0,width:o,height:w,rx:.3*r,class:"chosen"},i.back);f.baseline();let k=Math.ceil(5.5*r*(c[1]-c[0])/f.width);for(let b=Math.ceil(c[0]);b<=c[1];b++){let M=f.x(b);f.add("path",{d:`M${M} ${u}V${f.bottom}`,class:"gridline"},f.back),b%k===0&&f.text(jn(b),M,f.bottom+.7*r,{kind:"tick"})}f.caption(["Samples. Each gridline is ten times the last","Samples"],1.7);for(let{label:b,samples:M,colour:E,x:y,line:$}of g)f.add("path",{d:`M${p(M)} ${u}V${f.bottom}`,stroke:E,class:"line dashed"},f.front),f.text(b,y,u-(.65+1.15*$)*r,{colour:E,kind:"strong"});let x=i.type.fit(m,{width:d-.8*r,height:w,kind:"strong"});for(let[b,{start:M,end:E,colour:y,said:$}]of t.entries()){let[O,T]=j([M===null?d:p(M),p(E)]),[R,z]=[f.y(b+.14),f.y(b+.5)];f.add("rect",{x:O,y:R,width:Math.max(T-O,2),height:.72*w,fill:y},f.back),b<t.length-1&&f.add("path",{d:`M${p(E)} ${R}v${1.72*w}`,class:"axis"},f.back),f.label({...x[b],prose:!0},d-.5*r,z,{anchor:"end"}),f.text($,T+.4*r,z,{anchor:"start",kind:"strong"})}let S=n.plot({left:0,right:o,top:u,bottom:f.bottom},[0,1],[t.length,0]);return n.offer(S,"pointer",(b,M)=>M-.5),b=>v.setAttribute("y",f.y(b))}};var Hn=38,gt=class{constructor(t,e,o){this.node=t,this.data=e,this.wiring=o,this.root=C("svg",{class:"chart","aria-hidden":"true"}),this.width=this.height=this.em=0,this.page={left:0,top:0,right:0,bottom:0}}clear(){this.root.replaceChildren(),this.node.replaceChildren(this.root),this.width=this.node.clientWidth,this.height=this.node.clientHeight,this.em=_t(this.node),this.page=this.plot({left:0,top:0,right:this.width,bottom:this.height})}get narrow(){return this.width<Hn*this.em}plot(t,e=[0,1],o=[0,1]){return new et(this.root,this.data.glossary,this.em,t,e,o)}layer(t,e=t.front){return t.add("g",{},e)}heading(t,e,{left:o=t.left,right:s=t.right,lines:r=1,above:i=t.top}={}){let a={width:s-o,lines:r,kind:"strong",anchor:"start",grow:"up"};t.phrase(e,o,i-.8*this.em,a)}offer(t,e,o){let{left:s,top:r,width:i,height:a}=t,l={x:s,y:r,width:i,height:a,class:"pad",style:`cursor:${e}`},c=this.root.appendChild(C("rect",{...l,"data-unsaved":""})),m=d=>{let{x:h,y:p}=this.node.getBoundingClientRect(),g=([f,w],v)=>f+(w-f)*v,u=g(t.xRange,(d.clientX-h-t.left)/i);this.wiring.move(o(u,g(t.yRange,(t.bottom+p-d.clientY)/a)))};c.onpointerdown=d=>{this.node.setPointerCapture(d.pointerId),this.node.onpointermove=h=>this.node.hasPointerCapture(h.pointerId)&&m(h),m(d)}}words(t,e,o){return A(t,e,...Z(o,this.data.glossary))}};var Ie=`.why {
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  height: var(--why-height, max(33em, 100dvh - 6.6rem));
  font-size: 1.06em;
}

.why.bare {
  height: auto;
}

.why h1,
.why p {
  margin: 0;
  overflow-wrap: anywhere;
}

.why header,
.hand,
.hand label,
.choices,
.setting {
  display: flex;
  align-items: center;
  gap: 0.3em 0.6em;
}

.why header,
.hand {
  flex-wrap: wrap;
}

.why h1 {
  flex: 1 1 14em;
  font-size: 1.27em;
  line-height: 1.15;
}

.why button {
  padding: 0.25em 0.7em;
}

.why .choices [aria-pressed="true"] {
  border-color: var(--st-primary-color);
  background: color-mix(in srgb, var(--st-primary-color) 14%, transparent);
  font-weight: 650;
}

/* As tall whatever it says, so that the picture never moves under the hand. */
.sentence {
  min-height: 2.4em;
  font-size: 1.08em;
}

[data-kind="samples"] .sentence {
  min-height: 0;
}

.why .plot {
  font-size: 1.04em;
}

.why .chart text {
  white-space: pre;
}

.below {
  display: flex;
  flex-direction: column;
  gap: 0.25em;
}

.note {
  font-size: 0.94em;
}

.hand label {
  flex: 1 1 16em;
  font-weight: 650;
}

.hand input {
  flex: 1;
  min-width: 0;
  min-height: 24px;
  accent-color: var(--st-primary-color);
}

.why .hand .save {
  position: static;
  opacity: 1;
}

.formula {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1em 1.6em;
  font-size: 1.08em;
  font-variant-numeric: tabular-nums;
}

.formula > span {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.3em;
}

.formula [data-term] {
  padding: 0 0.2em;
  border-radius: 0.25em;
  background: color-mix(in srgb, var(--term) 32%, transparent);
  cursor: help;
}

.formula .lit {
  outline: 2px solid var(--term);
}

.pointing .chart [data-term]:not(.lit) {
  opacity: 0.2;
}

.why table {
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

.why th,
.why td {
  padding: 0.08em 0.5em;
  text-align: right;
}

.why tr > :first-child {
  text-align: left;
}

.why .now {
  background: var(--gone-ground);
  font-weight: 650;
}

.opened {
  display: flex;
  flex-direction: column;
  gap: 0.15em;
  min-height: 6.3em;
  padding-left: 0.7em;
  border-left: 0.3em solid;
}

.pad {
  fill: transparent;
  touch-action: none;
}

.band {
  fill-opacity: 0.2;
}

.band.solid {
  fill-opacity: 0.75;
}

.territory {
  fill-opacity: 0.25;
}

.witness,
.block {
  stroke: var(--st-background-color);
  stroke-width: 0.1em;
}

.line.bar {
  stroke: currentColor;
  stroke-width: 0.12em;
}

.knob {
  fill: var(--st-primary-color);
}

.chart text.on-knob,
.chart text.on-block {
  fill: var(--st-background-color);
  stroke: none;
}

.chart text.on-block {
  fill: black;
}

.chosen {
  fill: var(--gone-ground);
}

.line.track {
  stroke-width: 0.07em;
  opacity: 0.65;
}

.escape,
.fallen {
  stroke-width: 0.42em;
  stroke-linecap: round;
}

.fallen {
  stroke-width: 0.22em;
}

@container (max-width: 40em) {
  .why:not(.bare) {
    height: auto;
  }

  .why .plot {
    flex: none;
    height: 31em;
  }

  .why .sentence {
    min-height: 4.8em;
  }

  .why table {
    font-size: 0.8em;
  }
}
`;var Pn={difficulty:Se,samples:Ne,floor:Ce,promise:Re},Tt=class{given;follow;formName;size="";constructor(t){this.title=A("h1"),this.choices=A("div",{class:"choices",role:"group","data-unsaved":""}),this.plot=A("div",{class:"plot",role:"img"}),this.below=A("div",{class:"below"}),this.sentence=A("p",{class:"sentence","aria-live":"polite"}),this.label=A("span"),this.slider=A("input",{type:"range"}),this.slider.oninput=()=>this.show(),this.home=D({},()=>this.move(this.painter.hand(this.form.figure).start));let e=A("label",{},this.label,this.slider);this.hand=A("div",{class:"hand","data-unsaved":""},e,this.home);let o=()=>[this.data.story.name,this.form.about];this.hand.append(Pt(()=>re(this.node,o()),()=>[this.data.title,...o()]));let r=[A("header",{},this.title,this.choices),this.sentence,this.plot,this.below,this.hand];this.node=A("div",{class:"why"},...r),this.root=t.appendChild(A("div",{class:"lab"},this.node)),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.draw()),this.observer.observe(this.plot),this.data=null,this.sheet=null,this.node.onpointerover=({target:i})=>this.light(i),this.node.addEventListener("focusin",({target:i})=>this.light(i))}update({data:t,setTriggerValue:e}){let o=t.json===this.given?.json;this.given=t;let s={move:a=>this.move(a),send:t.live&&e||null};if(o&&(this.sheet.wiring=s),o)return;this.data=JSON.parse(t.json),this.sheet=new gt(this.plot,this.data,s),this.node.dataset.kind=t.kind,this.title.replaceChildren(...Z(this.data.title,this.data.glossary));let{forms:r}=this.data,i=({name:a})=>D({},()=>this.choose(a),a);this.choices.replaceChildren(...r.length>1?r.map(i):[]),this.choose(this.formName)}get painter(){return Pn[this.given?.kind??""]}get form(){return this.data.forms.find(({name:t})=>t===this.formName)??this.data.forms[0]}choose(t){this.formName=t;let{figure:e,instead:o}=this.form;for(let c of this.choices.children)c.setAttribute("aria-pressed",String(c.textContent===this.form.name));if(this.plot.hidden=this.below.hidden=this.hand.hidden=!e,this.node.classList.toggle("bare",!e),this.follow=void 0,!e)return this.say(o);let{label:s,min:r,max:i,start:a,home:l}=this.painter.hand(e);this.label.textContent=s,this.home.hidden=!l,this.home.textContent=l,Object.assign(this.slider,{min:r,max:i,value:a}),this.show(),this.draw()}measured(){return String([this.plot.clientWidth,this.plot.clientHeight])}draw(){this.size=this.measured(),!(!this.data||!this.form.figure||!this.plot.clientWidth)&&(this.sheet.clear(),this.follow=this.painter.draw(this.sheet,this.form.figure),this.follow(this.slider.valueAsNumber))}move(t){let e=I(Math.round(t),Number(this.slider.min),Number(this.slider.max));e!==this.slider.valueAsNumber&&(this.slider.value=e,this.show())}show(){let t=this.slider.valueAsNumber,{sentence:e,reading:o,below:s}=this.painter.words(this.sheet,this.form.figure,t);this.say(e),this.slider.setAttribute("aria-valuetext",o),this.below.replaceChildren(...s),this.follow?.(t)}say(t){t!==this.plot.getAttribute("aria-label")&&(this.plot.setAttribute("aria-label",t),this.sentence.replaceChildren(...Z(t,this.data.glossary)))}light(t){let e=t.closest("[data-term]")?.getAttribute("data-term");this.node.classList.toggle("pointing",!!e);for(let o of this.node.querySelectorAll("[data-term]"))o.classList.toggle("lit",o.getAttribute("data-term")===e)}destroy(){this.observer.disconnect(),this.root.remove()}},Wn=xe(Tt,Wt,Ie);export{Wn as default};
