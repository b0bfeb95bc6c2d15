// Built by scripts/bundle. Do not edit.
var Ge="http://www.w3.org/2000/svg";function _t(n,t,e){for(let[o,s]of Object.entries(t))s!=null&&n.setAttribute(o,s);return n.append(...e.filter(o=>o!=null)),n}function L(n,t={},...e){return _t(document.createElement(n),t,e)}function O(n,t={},...e){return _t(document.createElementNS(Ge,n),t,e)}function P(n,t,...e){return Object.assign(L("button",n,...e),{onclick:t})}function q(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var vt=new WeakMap;function Gt(n,t){if(!vt.has(t)){let e=Object.keys(t).map(o=>o.replace("*","\\*"));vt.set(t,new RegExp(`(${e.join("|")})`))}return n.split(vt.get(t))}function et(n,t){return Gt(n,t).map((e,o)=>{if(o%2===0)return e;let[s,i]=e.split("_");return L("abbr",{title:t[e]},s,i&&L("sub",{},i))})}function Ht(n,t){return Gt(n,t).map((e,o)=>{if(o%2===0)return e;let[s,i]=e.split("_"),r=i&&O("tspan",{class:"subscript"},i);return O("tspan",{class:"symbol"},O("title",{},t[e]),s,r)})}function Pt(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var He=6e4;function Bt(n,t){let e=URL.createObjectURL(n);L("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),He)}var Pe=3200,[Be,We]=[70,40];function Wt(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function De(n,t){let e=L("img",{src:URL.createObjectURL(Wt(n))});await e.decode();let o=t/Math.max(e.width,e.height),[s,i]=[e.width,e.height].map(a=>Math.round(o*a)),r=L("canvas",{width:s,height:i});return r.getContext("2d").drawImage(e,0,0,s,i),URL.revokeObjectURL(e.src),r}function Ue(n){return[n].flat().filter(Boolean).map((e,o)=>{let s=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=o?We:Be,r=(s.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var Ve={SVG:Wt,PNG:async n=>{let t=await De(n,Pe);return new Promise(e=>t.toBlob(e))}};function Dt(n,t){let e=Object.entries(Ve).map(([o,s])=>{let i=`Save as ${o}`;return P({"aria-label":i,title:i},async()=>Bt(await s(n()),`${Ue(t())}.${o.toLowerCase()}`),o)});return L("div",{class:"save","data-unsaved":""},...e)}var Ut=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Ke=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Ye=new Set(["none","butt","miter","nonzero"]),Mt=new Map;function ct(n){if(!Mt.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Mt.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Mt.get(n)}function nt(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[o,s,i,r]=ct(t),a=r*e;return a?{[n]:`rgb(${o},${s},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function ot(n,t=1){let[e,o,s,i]=ct(n),r=i*t;return`rgb(${[e,o,s].map(h=>Math.round(255-r*(255-h)))})`}function Vt(n){let t=Ke.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!Ye.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...nt("fill",n.fill,n.fillOpacity),...nt("stroke",n.stroke,n.strokeOpacity)}}var Zt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Xe="[、。，．：；！？）」』】ー々]*",Je=new RegExp(`(?:[（「『【]?[${Zt}]\\p{M}*${Xe}|[-/_]*[^\\s/_${Zt}-]+[-/_]*|\\S+)\\s*`,"gu"),qe=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Qe=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function $t(n){return[...n.match(Je)??[]]}function Kt(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function lt(n,{width:t,lines:e,measure:o}){let s=d=>l=>o(l.trim()+d)<=t,i=[...n],r=[],[a,h]=["",0];for(;i.length&&r.length<e;){if(s("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:h,cut:!1};let d=r.length===e-1,l=d?"…":"",p=i.splice(0,Kt(i,s(l))).join("");if(!p){let g=[...i[0].trim().match(qe)??[]];l||="-";let u=Math.min(Kt(g,s(l)),g.length-2);if(u<6&&!r.length)break;if(u<6)return lt(n,{width:t,lines:r.length,measure:o});p=g.slice(0,u).join(""),i[0]=i[0].slice(p.length),h=1}a+=p,r.push(p.trim()+(d?"":l))}if(!i.length)return{lines:r,shown:a,loss:h,cut:!1};let c=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),m=Qe.test(c)?"…‏":"…";return{lines:[...r,c+m],shown:a,loss:c?2:3,cut:!0}}function Yt(n){let t=(o,s)=>n.some(i=>i[s]?.trim()!==o.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Xt(n){let t=n.map($t),e=Math.min(Yt(t),...t.map(s=>s.length-1)),o=t.map(s=>s.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:o}}function ht(n,t){let e=[...new Set(n)],o=e.map(c=>$t(c.trim())),s=o.map(c=>lt(c,t)),i=(c,m,d)=>{o[c]=m;let l=lt(m,t);s[c]={...l,loss:Math.max(l.loss,d)}},r=[...e.keys()];for(let c of r)for(;s[c].cut;){let m=s[c].shown||(o[c][0]??""),d=r.filter(g=>o[g].join("").startsWith(m.trim())),l=d.length>1?Yt(d.map(g=>o[g])):0,p=d.filter(g=>l&&o[g].length>l);for(let g of p)i(g,o[g].slice(l),2);if(!p.includes(c))break}let a=()=>s.map(({lines:c})=>c.join("").replace(/[\s…\u200f]/g,"")),h=()=>a().flatMap((c,m,d)=>(!c||d.indexOf(c)!==d.lastIndexOf(c))&&d.length>1&&s[m].loss>=2?m:[]);for(let c of h()){let[m="",...d]=o[c];i(c,[`${c+1}. ${m}`,...d],3)}for(let c of h())s[c].lines=[`#${c+1}`];return n.map(c=>{let{lines:m,loss:d}=s[e.indexOf(c)];return{name:c,lines:m,loss:d}})}function Jt(n,t,e){let o=0;for(let s of n.map($t)){let i=a=>!lt(s,{width:a,lines:t,measure:e}).loss;if(o&&i(o))continue;let r=e(s.join("").trim());for(;t>1&&r-o>1;){let a=(o+r)/2;i(a)?r=a:o=a}o=r}return Math.ceil(o+.01)}var St='Arial, "Liberation Sans", Helvetica, sans-serif',qt=.33,te=.3,tn=1.015,en="http://www.w3.org/XML/1998/namespace",Qt=document.createElement("canvas").getContext("2d");function ee({text:n,size:t,bold:e}){return Qt.font=`${e?"bold":"normal"} 100px ${St}`,Qt.measureText(n).width*t/100}function ne(n,t,e){let o=n.at(-1);o&&JSON.stringify({...o,text:t})===JSON.stringify({...e,text:t})?o.text+=t:t&&n.push({...e,text:t})}function oe(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function se(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(se)}function dt({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function nn(n){let t=[],e=0,o=s=>{let i=getComputedStyle(s),r=s.matches(".subscript")?te*Number.parseFloat(i.fontSize):0,a=ot(i.fill,Number(i.fillOpacity));for(let h of s.childNodes)h instanceof Text?ne(t,h.data.replaceAll("​",""),oe(i,a,e+r)):h instanceof SVGTSpanElement&&(e+=dt(h.dy),o(h))};return o(n),t}function on(n){let{x:t,y:e,width:o,height:s}=n.getBoundingClientRect(),[i,r]=[t+o/2,e+s/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:h,right:c,top:m,bottom:d}=a.getBoundingClientRect();return h<i&&i<c&&m<r&&r<d})}var mt=class{constructor(){this.lines=new Map}add(t){let e=O("g");return t.runs.some(({text:o})=>o.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),s=/central|middle/.test(e.dominantBaseline)?qt*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&on(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:nn(a),x:dt(a.x),y:dt(a.y)+dt(a.dy)+s,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],o=new Range;for(let s of t.flatMap(se)){let i=getComputedStyle(s.parentElement),[r,a]=[Number.parseFloat(i.fontSize),ot(i.color)],h=!!s.parentElement?.closest("sub");for(let{0:c,index:m}of s.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){o.setStart(s,m),o.setEnd(s,m+c.length);let d=[...o.getClientRects()].findLast(({width:g})=>g),l=d?d.top+d.height/2:0,p=e.at(-1);if(d&&(!p||!h&&Math.abs(l-p.middle)>.6*r)){let g=l+qt*r;p={runs:[],x:d.left,right:d.right,y:g,middle:l,width:0,anchor:"start"},e.push(p)}!p||!d&&!c.trim()||(p.x=Math.min(p.x,d?.left??p.x),p.right=Math.max(p.right,d?.right??p.right),ne(p.runs,c,oe(i,a,h?te*r:0)))}}return e.map(s=>this.add({...s,width:s.right-s.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+ee(a),0)),o=i=>i.reduce((r,a)=>r+a,0),s=Math.min(o(t.map(([,{width:i}])=>i))/o(e),1);t.forEach(([i,r],a)=>{let h=Math.min(s,tn*r.width/e[a]);i.replaceWith(...sn(r,h,h*e[a]))})}};function sn({runs:n,x:t,y:e,anchor:o,backed:s},i,r){let a=({size:u,bold:f,italic:w,struck:M,fill:v})=>({"font-size":(i*u).toFixed(2),"font-weight":f?"bold":"normal","font-style":w?"italic":null,"text-decoration":M?"line-through":null,fill:v}),h=n.length===1,c=t-r*({middle:.5,end:1}[o]??0),m=n.map((u,f)=>{let w=u.drop-(n[f-1]?.drop??0)||null,M=u.text.replace(/^ +| +$/g,v=>" ".repeat(v.length));return h?u.text:O("tspan",{...a(u),dy:w},M)}),d={x:(h?t:c).toFixed(2),y:e.toFixed(2),"text-anchor":h?o:null},l=O("text",{...d,...a(n[0])},...m);if(l.setAttributeNS(en,"xml:space","preserve"),!s)return[l];let p=i*n[0].size,g={x:c-.1*p,y:e-.85*p,width:r+.2*p,height:1.1*p};return[O("rect",{...g,rx:.25*p,fill:"white","fill-opacity":.7}),l]}function re(n,t,e,o){let s=h=>ee({text:h,size:e,bold:!1}),[{lines:i}]=ht([n],{width:t,lines:n.length,measure:s}),r=1.25*e;return{nodes:i.map((h,c)=>O("text",{y:(c+1)*r,"font-size":e,fill:o},h)),height:(i.length+.3)*r}}function Et(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var rn="button, input, select, title, style, [data-unsaved]",an="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",cn=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,ie="http://www.w3.org/1999/xlink",pt=16,ln=.72;function ae(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(rn)&&!e&&t.opacity!=="0"}function hn(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(o=>e[o])})`}function dn(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),O("g",{},n,t)}var At=class{constructor(){this.setter=new mt,this.clips=[]}clipped(t,e){let o=`region-${this.clips.length}`,s=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(O("clipPath",{id:o},O("rect",Object.fromEntries(s)))),O("g",{"clip-path":`url(#${o})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),o=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!o&&!ae(t,e))return null;let s=e.opacity==="1"?null:e.opacity,i=o?t.getAttribute("transform"):hn(t,e);if(t.matches("text")){let m=t.getAttribute("clip-path");return O("g",{opacity:s,transform:i,"clip-path":m},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(an)?{}:Vt(e);if(a.fill==="none"&&a.stroke==="none"&&!o&&!t.matches("image"))return null;let c=O(t.localName,{},...r);for(let{name:m,namespaceURI:d,value:l}of t.attributes)cn.test(m)||c.setAttributeNS(d,m,l);t.matches("stop")&&Object.assign(a,nt("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(c.removeAttributeNS(ie,"href"),c.setAttributeNS(ie,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[m,d]of Object.entries({...a,opacity:s,transform:i}))d===null?c.removeAttribute(m):c.setAttribute(m,d);return e.paintOrder.startsWith("stroke")&&a.stroke?dn(c):c}contents(t){let e=[...t.childNodes];return[...e.filter(o=>!Et(o)).flatMap(o=>this.box(o)),...this.setter.written(e.filter(Et))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!ae(t,e))return[];let{x:o,y:s,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[O("g",{transform:`translate(${o} ${s})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),h={x:o,y:s,width:i,height:r,rx:a,...nt("fill",e.backgroundColor)},c=[...ct(e.backgroundColor)[3]?[O("rect",h)]:[],...this.contents(t)];return e.opacity==="1"?c:[O("g",{opacity:e.opacity},...c)]}};function mn(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function ce(n,t=[]){return mn(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:o,fontSize:s,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),h=ln*Number.parseFloat(s),c=a&&re(a,e.width-r,h,ot(o,.75)),m=Math.ceil(e.width+2*pt),d=Math.ceil(e.height+(c.height??0)+2*pt),l=new At,p=l.contents(n),g=(f,w,M)=>O("g",{transform:`translate(${pt+f} ${pt+w})`},...M),u=O("svg",{width:m,height:d,viewBox:`0 0 ${m} ${d}`,"font-family":St},O("defs",{},...l.clips),O("rect",{width:m,height:d,fill:"white"}),g(-e.x,-e.y,p),g(r,e.height,c.nodes??[]));return l.setter.finish(),u})}var le={tick:.85,small:.87,level:1},fn=.92,pe=.76,un=1.14,gn=1.15,wn=5,Lt=.25,he=document.createElement("canvas").getContext("2d"),de="",st=new Map,bn=2e4;document.fonts.addEventListener("loadingdone",()=>st.clear());function U(n){return le[n.split(" ").find(t=>t in le)??""]??fn}function ft(n){return Math.max(0,...n.map(({loss:t})=>t))}function me(n,t){let e=n(t);if(!ft(e))return e;let o=n(pe),s=h=>h.flatMap(({lines:c})=>c).join(""),[i,r]=[e,o].map(ft),a=r<i||s(o).length>gn*s(e).length;return r<=i&&a?o:e}var Q=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:o}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(o)||14}measure(t,e="",o=U(e)){let s=`${e.includes("strong")?700:400} ${o*this.em}px ${this.family}`,i=st.get(s+t);if(i!==void 0)return i;s!==de&&(he.font=de=s);let{width:r}=he.measureText(t);return st.size>bn&&st.clear(),st.set(s+t,r),r}leading(t="",e=U(t)){return un*e*this.em}linesIn(t,e="",o=U(e)){return Math.max(Math.floor(t/this.leading(e,o)+1e-6),1)}widthFor(t,e=1,o=""){return Jt(t,e,s=>this.measure(s,o))}columnFor(t,{easy:e,most:o,height:s,kind:i=""}){let r=this.widthFor(t,this.linesIn(s,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),o)}setAt(t,{width:e,height:o,lines:s,kind:i=""},r){let a=c=>this.measure(c,i,r),h={width:e,lines:s??this.linesIn(o??0,i,r),measure:a};return ht(t,h).map(c=>({...c,kind:i,size:r,width:Math.max(0,...c.lines.map(a)),height:c.lines.length*this.leading(i,r)}))}fit(t,e){return me(o=>this.setAt(t,e,o),U(e.kind??""))}stack(t,{width:e,height:o,kind:s=""}){let i=a=>{let h=this.linesIn(o,s,a)-t.length;for(let c=Math.min(Math.max(h,0)+1,wn);;c--){let m=this.setAt(t,{width:e,lines:c,kind:s},a),d=m.reduce((l,p)=>l+p.height,0);if(c===1||d+(t.length-1)*Lt*this.em<=o)return m}},r=this.linesIn(o,s)<t.length;return me(i,r?pe:U(s))}between(t,e,o){let s=e.lines.length-1,i=e.lines.map((a,h)=>(h?"":t)+a+(h<s?"":o)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+o,lines:i,width:r,prose:!0}}phrase(t,e){let o=U(e.kind??"");for(let s of t){let[i]=this.setAt([s],e,o);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var yn="tick",fe=.45,kn=4.5;function vn(n,t){let e=n.map(h=>h.split(", ")),o=e[0].length,s=e.some((h,c)=>h[0]===e[c-1]?.[0]),r=o<=t&&s&&e.every(h=>h.length===o)?e:n.map(h=>[h]);return r[0].map((h,c)=>{let m=l=>r[l]?.slice(0,c+1).join(", "),d=[...n.keys()].filter(l=>m(l)!==m(l-1));return d.map((l,p)=>({name:r[l][c],from:l,to:d[p+1]??n.length}))}).reverse()}function Mn(n,t,e,o,s=yn){let i=e*Math.min(...t.map(({from:g,to:u})=>u-g)),r=e*t[t.length-1].to,a=t.map(({name:g})=>g),{opening:h,rests:c}=Xt(a),m=(g,u,f)=>{let w=Math.min(u*f*i-1.01*fe*n.em,r),M=Math.floor(o/u),v=n.fit(g,{width:w,lines:M,kind:s}),y=Math.max(...v.map((S,A)=>A%f?1:S.lines.length)),E=t.map((S,A)=>({...S,label:{...v[A],name:S.name}})).filter((S,A)=>A%f===0).map((S,A)=>{let[T,R]=[e*(S.from+S.to)/2,S.label.width/2],N=Math.min(Math.max(T,R),r-R);return{...S,x:N,row:A%u*y}}),b=E.slice(u).some(({x:S,label:A},T)=>{let R=E[T];return S-R.x<(A.width+R.label.width+fe*n.em)/2}),x=ft(E.map(({label:S})=>S)),k=x===2&&w<kn*n.em||b?3:x;return{placed:E,rows:u*y,loss:k}},d=h?[a,c]:[a],l=[1,2,3].filter(g=>g<=Math.min(o,t.length)),p=null;for(let g of d)for(let u of l){let f=m(g,u,1);if(!f.loss)return f;(!p||f.loss<p.loss)&&(p=f)}for(let g=1;!p||p.loss===3&&g<t.length;)g=Math.ceil(1.25*g),p=m(d[d.length-1],1,g);return p.placed.length>1||t.length===1?p:{...p,placed:[],rows:0}}function Ct(n,t,e,o){let s=t.length?vn(t,o):[],i=0;return{tiers:s.map((a,h)=>{let c=o-i-(s.length-1-h),m={...Mn(n,a,e/t.length,c),row:i};return i+=m.rows,m}),rows:Math.max(i,1)}}function $n(n,t,e,o){let s=e,i=n.map((r,a)=>(s=Math.max(r+t[a]/2,s+t[a]),s-t[a]/2));s=o;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],s-t[r]/2),s=i[r]-t[r]/2;return i}function ue(n,t,e,o){let s=e-t,i=n.filter(({label:m})=>(s-=m.height,s>-1)),r=i.reduce((m,{label:d})=>m+d.height,0),a=Math.min(Math.max(e-t-r,0)/i.length,Lt*o);i.sort((m,d)=>m.y-d.y);let h=i.map(({label:m})=>m.height+a),c=$n(i.map(({y:m})=>m),h,t,e);return i.map((m,d)=>({...m,y:c[d]}))}var Sn=1e-12,ge=new Map;function Ot(n,t){let e=JSON.stringify(t),o=ge.get(e)??new Intl.NumberFormat("en",t);ge.set(e,o);let s=o.format(n);return s.replace("-",/[1-9]/.test(s)?"−":"")}function rt(n){return Math.floor(Math.log10(Math.abs(n)))}function V(n,t){let e=Math.abs(n);if(e<Sn*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[s,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${Ot(Number(s),{})}×10${r}`}let o=3+Math.min(Math.max(rt(n)-rt(t),0),12);return Ot(n,{maximumSignificantDigits:Math.max(o,rt(n)+1)})}function gt({low:n,high:t},e){let o=n+(t-n)*e,s=V(o,t-n);return Math.abs(o)<1e4?s.replace(",",""):s}function B({name:n,symbol:t}){return q(n)+(t&&` (${t})`)}function K({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function we(n,t=""){let e=Math.max(...n.map(Math.abs)),o=n.length>1?Math.abs(n[1]-n[0]):e,s=Math.min(Math.max(rt(e)-rt(1.001*o),0)+1||1,15),i={maximumSignificantDigits:s,notation:e>=1e5&&s<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&s<=2?V(a,o):Ot(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function I(n,t,e){return Math.min(Math.max(n,t),e)}function F(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function W([n,t],e,o){let s=Math.max((t-n)*(.5+e),o/2);return[(n+t)/2-s,(n+t)/2+s]}function be(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function En(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function An(n,t,e){let[o,s]=F([n,t]),i=10**Math.floor(Math.log10((s-o)/e)),r=[1,2,5,10].map(c=>c*i).find(c=>(s-o)/c<=e),a=Math.ceil(o/r-1e-9),h=Math.floor(s/r+1e-9)-a+1;return Array.from({length:h},(c,m)=>(a+m)*r+0)}function Tt(n,t,{zero:e=0,scale:o=1,symbol:s,whole:i,readings:r=[e,e+o]}={}){let a=r.length-1,h=l=>r[l+1]-r[l],c=l=>{let p=I(Math.floor(l*a),0,a-1);return r[p]+(l*a-p)*h(p)},m=l=>{let p=Math.sign(r[a]-r[0]),g=I(r.findLastIndex(u=>p*u<=p*l),0,a-1);return(g+(h(g)&&(l-r[g])/h(g)))/a},d=An(...n.map(c),t).filter(l=>!i||Math.abs(l-Math.round(l))<1e-9);return we(d,s).map((l,p)=>({value:m(d[p]),text:l}))}var it=class{constructor(t,e,o,s,i,r){Object.assign(this,s,{glossary:e,em:o,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:h,width:c,height:m}=this;this.back=O("g"),this.marks=O("svg",{x:a,y:h,width:c,height:m,viewBox:`${a} ${h} ${c} ${m}`}),this.front=O("g"),t.append(this.back,this.marks,this.front),this.type=Q.of(this.front.ownerSVGElement)}x(t){let[e,o]=this.xRange;return this.left+this.width*I((t-e)/(o-e),-1e3,1e3)}y(t){let[e,o]=this.yRange;return this.bottom-this.height*I((t-e)/(o-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),o=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),s=(o.x-this.left)/this.width,i=(this.bottom-o.y)/this.height,r=([a,h],c)=>a+(h-a)*c;return[r(this.xRange,s),r(this.yRange,i)]}trace(t,e){let o=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,s=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":s(r)+o(i,r)).join("")}add(t,e,o=this.marks,...s){return o.appendChild(O(t,e,...s))}line(t,e,o,s=""){return this.add("path",{d:this.trace(t,e),stroke:o,class:`line ${s}`})}area(t,e,o,s,i){let r=`${this.trace([...t,...[...t].reverse()],[...o,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:s,opacity:i})}box(t,e,o,s){return`${this.trace([t,o,o,t],[e,e,s,s])}Z`}strip(t,e,o,s){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:o,opacity:s})}text(t,e,o,{anchor:s="middle",colour:i,kind:r="",layer:a=this.front,...h}={}){let{size:c=U(r),prose:m=!0}=h,d=`font-size:${c}em;${i?`fill:${En(i)}`:""}`,l=m?Ht(t,this.glossary):[t];return this.add("text",{x:e,y:o,"text-anchor":s,class:r,style:d},a,...l)}label(t,e,o,{grow:s="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:h,lines:c,size:m,height:d,prose:l=!1}=t,p=this.add("g",{class:"label"},i,O("title",{},h)),g=(c.length-1)*{down:0,both:.5,up:1}[s],u=c.length>1?r.replace("struck",""):r;return c.forEach((f,w)=>{let M=o+(w-g)*d/c.length;this.text(f,e,M,{...a,kind:u,size:m,prose:l,layer:p})}),p}phrase(t,e,o,{width:s,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:s,lines:i,kind:r}),e,o,a)}inside(t,e){return I(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,o){let s=[];for(let{label:i,x:r,...a}of t){let h=this.inside(i,r),c=([m,{width:d,name:l}])=>l!==i.name&&Math.abs(m-h)>(d+i.width)/2+.5*this.em;i.width>this.width||!s.every(c)||(s.push([h,i]),this.label(i,h,e,{...a,layer:o}))}}labelColumn(t,e,o,s="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:m})=>m),h=this.type.stack(a,{width:o,height:r-i,kind:"strong"}),c=t.map((m,d)=>({...m,label:h[d]}));for(let{label:m,y:d,colour:l,kind:p}of ue(c,i,r,this.em))this.label(m,e,d,{anchor:s,colour:l,kind:p})}xAxis(t,e){this.baseline();let o=({text:a})=>this.type.measure(a,"tick"),s=a=>Tt(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...s(3.4*this.em).map(o)),r=-1/0;for(let{value:a,text:h}of s(Math.max(3.4*this.em,1.5*i))){let c=o({text:h})/2-.3*this.em,m=Math.min(this.x(a),this.right-c);e?.readings&&Math.abs(m-r)<i+.4*this.em||(r=m,this.text(h,m,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let o=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:s,text:i}of Tt(this.yRange,o,t)){let r=this.y(s);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let o=this.fullWidth??this.right,s=this.type.phrase([t].flat(),{width:o,kind:"tick"}),i=I(this.left+this.width/2,s.width/2,o-s.width/2);this.label(s,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:o=!1,rows:s=this.axisRows}={}){let{em:i,type:r}=this,a=p=>this.bottom+.75*i+p*r.leading("tick"),h=Ct(r,t,this.width,s);if(o){let p={width:this.left-.9*i,lines:h.rows+1,kind:"tick strong"},[g]=r.fit([q(e.context)],p);this.label(g,0,a(0),{anchor:"start",grow:"down"})}if(o&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),h.tiers.forEach((p,g)=>{for(let u of p.placed)this.nameGroups(u,t.length,a,p,g)});let c={y:this.bottom,height:.3*i+h.rows*r.leading("tick")};if(t.forEach((p,g)=>{let u={x:this.x(g/t.length),width:this.width/t.length};this.add("rect",{...c,...u,opacity:0},this.front,O("title",{},p))}),o||h.tiers.some(({placed:p})=>p.length))return;let m=t.length?[]:[0,1].map(p=>gt(e,p));m.forEach((p,g)=>{this.text(p,this.x(g),a(0),{kind:"tick",anchor:g?"end":"start"})});let d=Math.max(0,...m.map(p=>r.measure(p,"tick"))),l=r.phrase([e.context],{width:this.width-2*d-i,kind:"tick"});l.loss<3&&this.label(l,this.x(.5),a(0))}nameGroups({label:t,from:e,to:o,x:s,row:i},r,a,h,c){let{em:m}=this,[d,l]=[this.x(e/r),this.x(o/r)],p=(d+l)/2,g=a(h.row+i)-.47*m,u=`M${p} ${this.bottom}V${i?a(0)-.4*m:g}`,f=c?`M${d+.2*m} ${g}H${l-.2*m}`:u;this.add("path",{d:f,class:"axis"},this.back),this.label(t,this.left+s,a(h.row+i),{grow:"down"})}};function Ln(n){let t=new Q(n),[e,o]=[n.clientWidth,n.clientHeight],s=I(Math.floor(o/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:o,rows:s}}var _=class extends it{constructor(t,e,{x:o,y:s,margin:i,groups:r=[]}){let{type:a,em:h,width:c,height:m,rows:d}=Ln(t),[l,p,g,u]=i.map(y=>y*h),w=(Ct(a,r,c-u-p,d).rows-1)*a.leading("tick"),M={top:l,left:u,right:Math.max(c-p,u+1),bottom:Math.max(m-g-w,l+1)},v=O("svg",{class:"chart"});t.replaceChildren(v),Q.known.set(v,a),super(v,e,h,M,o,s),Object.assign(this,{axisRows:d,extra:w,fullWidth:c})}static tickRoom(t,e){return .7+.47*Math.max(...Tt(e,30,t).map(({text:s})=>s.length))}};var wt=class{constructor(t){this.root=t,this.listener=()=>this.measure(),addEventListener("resize",this.listener),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.listener));for(let e of this.ancestors())this.observer.observe(e)}measure(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.root.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){let t=this.root.getRootNode().host;for(;t;t=t.parentElement)yield t}stop(){removeEventListener("resize",this.listener),this.observer.disconnect()}};var xe=`.lab {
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
`;var ye=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function ke(n,...t){let e=new WeakMap;return o=>{let s=o.parentElement;if(!e.has(s)){let a=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),h=a.appendChild(L("style",{},ye,xe,...t));e.set(s,{sheet:h,view:new n(a)})}let{sheet:i,view:r}=Object.assign(e.get(s),{latest:o});return r.update(o),o.data.awaited&&requestAnimationFrame(()=>o.setTriggerValue("shown",!0)),()=>{e.get(s)?.latest===o&&(r.destroy(),i.remove(),e.delete(s))}}}function Y({basis:n},t){return(n?.swaps??[]).reduce((e,[o,s])=>e.replace(new RegExp(`\\b${o}\\b`,"g"),s),t)}function Rt(n,t,{left:e,top:o,right:s,bottom:i}){let r=n.length-1,a=([d,l])=>`${(e+(s-e)*d/r).toFixed(1)} ${(i-(i-o)*l/r).toFixed(1)}`,h=([d,l])=>n[d][l]-t,c=(d,l,p)=>[[d,l],[d+1,l],[d+1,p],[d,p]],m=[];for(let d=0;d<r;d++)for(let l=0;l<r;l++){let p=l;for(;l<r&&c(d,l,l+1).every(u=>h(u)<0);)l++;if(l>p&&m.push(c(d,p,l)),l===r)break;let g=c(d,l,l+1).flatMap((u,f,w)=>{let M=w[(f+1)%4],[v,y]=[h(u),h(M)],E=u.map((b,x)=>b+(M[x]-b)*v/(v-y));return[...v<0?[u]:[],...v<0!=y<0?[E]:[]]});g.length&&m.push(g)}return m.map(d=>`M${d.map(a).join("L")}Z`).join("")}function X({page:n,em:t},e,o,s="000 points"){let i=[s,...e.filter(({muted:r})=>!r).map(({name:r})=>r)];return Math.min(n.type.widthFor(i,1,"strong")+1.1*t,Math.max(o,4*t))}function J({em:n},t,e,o,s,i=1.8*n){let r=[...e.keys()].filter(u=>!e[u].muted);r.sort((u,f)=>t.y(o[u])-t.y(o[f]));let[a,h]=[t.top-.2*n,t.bottom+i],c={width:s-.6*n,height:h-a,kind:"strong"},m=t.type.stack(r.map(u=>e[u].name),c),d=m.reduce((u,{height:f})=>u+f,0),l=I((h-a-d)/m.length,0,.25*n),[p,g]=[a,d+l*m.length];for(let[u,f]of m.entries()){let w=Math.max(p,Math.min(t.y(o[r[u]])-f.height/2,h-g)),M={anchor:"start",colour:e[r[u]].colour};t.label(f,t.right+.5*n,w+f.height/2,M),p=w+f.height+l,g-=f.height+l}}var ve=4;function Me({best:n},t){return[...t.keys()].filter(o=>o!==n).sort((o,s)=>t[o].size-t[s].size).slice(0,ve)}function at({misfitScale:n,misfitUnit:t},e){let o=n*e;return`${V(o,o)} ${t}`.trim()}function Tn({x:n,misfit:t,separate:e},o){let s=t.map(h=>h<o*.999999999),i=(h,c)=>{if(e||!(c in n))return n[h];let m=(o-t[h])/(t[c]-t[h]);return n[h]+m*(n[c]-n[h])},r=n.flatMap((h,c)=>s[c]&&!s[c-1]?i(c,c-1):[]),a=n.flatMap((h,c)=>s[c]&&!s[c+1]?i(c,c+1):[]);return r.map((h,c)=>[h,a[c]])}function $e(n,t,e,o){let{em:s}=n,{arms:i,colours:r,units:a}=n.data,h=t.stops[t.stops.length-1].epsilon,c=e.separate?W(F(e.x),.1,1e-9):F(e.x),m=K(a,W(F(e.means.flat()),.08,1e-6)),d={scale:t.misfitScale},l=Math.max(_.tickRoom(a,m),_.tickRoom(d,[0,h])),p={left:o.left+l*s,right:o.right-X(n,i,.27*(o.right-o.left))},g=o.bottom-2.4*s,u=o.top+.42*(g-o.top),f=n.plot({...p,top:o.top+1.6*s,bottom:u},c,[0,h]),w=n.plot({...p,top:u+2.1*s,bottom:g},c,m),M=t.misfitUnit&&` (${t.misfitUnit})`;n.heading(f,[`${t.guesses}, and misses its ${t.known} by this much${M}`,`How far each guess α misses the ${t.known}${M}`,`How far each α misses${M}`],o),n.heading(w,[`${B(a)} under each guess, and the worst gaps among those that miss by less than ε`,`${B(a)} under each guess, and the worst gaps in the band`,`${B(a)}, and the worst gaps`,"The worst gaps in the band"],o),f.yAxis(d),f.baseline(),w.yAxis(a),w.xAxis([e.title,"Guesses α"]);let v=(k,S,A,T)=>{k.add("g",{"data-term":T}).append(k.line(e.x,S,A,e.separate?"thin":"thick"));for(let[N,G]of e.separate?S.entries():[]){let D={cx:k.x(e.x[N]),cy:k.y(G),r:.3*s,fill:A};D.cy>=k.top&&k.add("circle",{...D,"data-term":T},k.front)}};v(f,e.misfit,r.alpha,"epsilon");for(let[k,S]of e.means.entries())v(w,S,i[k].colour,String(k));J(n,w,i,e.means.map(k=>k[k.length-1]),o.right-p.right);let y=w.x(t.truth[0]);w.add("path",{d:`M${y} ${f.top}V${f.bottom}M${y} ${w.top}V${g}`,class:"line truth",stroke:"currentColor"},w.back);let E=y<p.right-3.5*s,b={kind:"tick",anchor:E?"start":"end"};f.text(Y(n.data,"true α"),y+(E?.3:-.3)*s,f.top+.4*s,b);let[x,$]=[n.layer(f,f.back),n.layer(w)];return n.offer(f,"ns-resize",(k,S)=>S/h*t.stops.length-1),(k,S)=>{x.replaceChildren(),$.replaceChildren();let A=(e.separate?.7:.08)*s;for(let[G,D]of Tn(e,k)){let[yt,tt]=[w.x(G)-A,w.x(D)-w.x(G)+2*A];for(let{top:z,height:kt}of[f,w])f.add("rect",{x:yt,y:z,width:tt,height:kt,class:"band",fill:r.alpha,"data-term":"epsilon"},x)}let T=f.y(k),R=f.add("g",{"data-term":"epsilon"},$);f.add("path",{d:`M${p.left} ${T}H${p.right}`,class:"line bar"},R),f.add("circle",{cx:p.right,cy:T,r:.72*s,class:"knob"},R),f.text("ε",p.right,T,{kind:"strong on-knob",layer:R,prose:!1});let N={anchor:"start",kind:"strong",layer:R};f.text(at(t,k),p.right+s,T,N),Rn(n,w,Me(t,S),S,$)}}function Rn({em:n,data:t},e,o,s,i){let r=[];for(let[a,h]of o.entries()){let{at:c,ends:m,said:d}=s[h],{colour:l}=t.arms[h],p=o.slice(0,a).filter(k=>s[k].at[0]===c[0]).length,g=e.x(c[0])<(e.left+e.right)/2?1:-1,u=e.x(c[0])+g*p*.45*n,[f,w]=m.map(k=>e.y(k)),M=e.add("g",{"data-term":h},i),v=k=>`M${u-.25*n} ${k}h${.5*n}`;e.add("path",{d:`M${u} ${f}V${w}${v(f)}${v(w)}`,stroke:l,class:"line thick"},M);let y=e.type.measure(d,"strong"),E=u-g*(.6*n+y/2+p*.45*n),b=e.x(c[0])+g*(.45*n*o.length+y/2),x=e.inside({width:y},E)===E?E:b,$=I(f+I((w-f)/2,-1.2*n,1.2*n),e.top,e.bottom-.5*n);r.some(([k,S])=>Math.abs(k-x)<y+n&&Math.abs(S-$)<1.1*n)||(r.push([x,$]),e.text(d,x,$,{colour:l,kind:"strong",layer:M}))}}function Se(n,t,e,o){let{em:s}=n,{arms:i,colours:r}=n.data,a=X(n,i,.34*(o.right-o.left),"● trails by 0.000 points"),h={left:o.left+2.6*s,right:o.right-a,top:o.top+3*s,bottom:o.bottom-2.4*s},c=n.plot(h,e.ranges[0],e.ranges[1]),m=`the band that matches the ${t.known} to within ε`;n.heading(c,[`Who wins under each guess α, ${m}, and where in it each rival comes closest`,"Who wins under each α, and the band within ε"],{...o,lines:2}),c.xAxis([`Across, ${e.titles[0]}. Up, ${e.titles[1]}`,"α₁ across, α₂ up"]),c.yAxis();for(let[M,v]of Object.entries(e.trails))c.add("path",{d:Rt(v,0,c),fill:i[+M].colour,class:"territory","data-term":M});let d=c.add("path",{fill:r.alpha,class:"band solid","data-term":"epsilon"}),[l,p]=[c.x(t.truth[0]),c.y(t.truth[1])];c.add("circle",{cx:l,cy:p,r:.28*s,class:"meeting"},c.front),c.text(Y(n.data,"true α"),c.inside({width:3*s},l),p+(p>c.top+2*s?-.9:.9)*s,{kind:"strong"});let g=n.layer(c),u={width:a-.8*s,lines:c.height>3.6*s*Math.min(i.length,ve+1)?2:1,kind:"strong"},f=c.type.fit(i.map(({name:M})=>M),u),w=e.misfit.length-1;return n.offer(c,"crosshair",(M,v)=>{let[y,E]=[M,v].map((b,x)=>{let[$,k]=e.ranges[x];return I(Math.round(w*(b-$)/(k-$)),0,w)});return e.misfit[y][E]/t.stops[0].epsilon-1}),(M,v)=>{d.setAttribute("d",Rt(e.misfit,M,c)),g.replaceChildren();let y=c.top+.5*s;for(let[E,b]of[t.best,...Me(t,v)].entries()){let{at:x,said:$}=v[b],{colour:k}=i[b],S=c.add("g",{"data-term":b},g),A={anchor:"start",colour:k,layer:S};c.label(f[b],c.right+.6*s,y,{...A,grow:"down"}),y+=f[b].height,c.text(b===t.best?Y(n.data,"wins at the true α"):`● trails by ${$}`,c.right+.6*s,y,A),y+=1.4*s;let T={cx:c.x(x[0]),cy:c.y(x[1]),r:(.7-.12*E)*s,fill:k,class:"witness"};b!==t.best&&c.add("circle",T,S)}}}var Nt=5,bt=n=>`1/${V(n,n||1)}²`;function Ee({best:n},t){return[...t.keys()].sort((e,o)=>t[e].size-t[o].size||+(o===n)-+(e===n))}function Nn({data:n},t,e){let{gaps:o,said:s,cost:i}=t.steps[e.step],r=(u,f,w,M)=>L("b",{"data-term":u,tabindex:0,title:M,style:`--term:${f}`},w),a=Ee(t,o),h=a.slice(0,Nt).flatMap(u=>{let{name:f,colour:w}=n.arms[u];return[" + ",r(u,w,bt(o[u].size),`${f}: a gap of ${o[u].said}${o[u].counted}`)]}),c=a.length>Nt?` + ${a.length-Nt} more`:"",d=i===null&&o.every(u=>u.term!==null)?["none is within the slack throughout"]:[...h.slice(1),c],l=r("epsilon",n.colours.alpha,bt(e.epsilon),"1/ε²"),p=(...u)=>L("span",{},...u.filter(Boolean).map(f=>f instanceof Node?f:L("span",{},f))),g=t.whole&&`1/(${at(t,e.epsilon)} ÷ ${t.whole})² = `;return L("p",{class:"formula"},p(`Finding α: ${g}`,l," = ",L("b",{},e.cost)),p("Picking the winner: ",...d," = ",L("b",{},s)))}function zn(n,{table:[t,...e],steps:o},s){let i=(a,h,c=!1)=>L("tr",{class:c?"now":""},...a.map(m=>n.words(h,{},m))),r=e.map((a,h)=>i(a,"td",h===o[s.step].row));return L("table",{},i(t,"th"),...r)}function In(n,t,e){let{em:o,data:s}=n,i=1.7*(t.H??t.stops[t.start].epsilon**-2),r={...e,top:e.top+3*o,bottom:e.bottom-2.4*o},a=n.plot(r,[0,2],[0,i]);n.heading(a,["You pay the taller bar"],{above:e.top+1.6*o}),a.baseline();let h={width:a.width/2,lines:2,grow:"down"};a.phrase(["Finding α"],a.x(.5),a.bottom+.75*o,h),a.phrase(["Picking the winner"],a.x(1.5),a.bottom+.75*o,h);let c=n.layer(a);if(t.H){let d=a.y(t.H),l={d:`M${a.left-.3*o} ${d}H${a.right}`,stroke:s.colours.behind};a.add("path",{...l,class:"line dashed"},a.front),a.text("H_ν",a.left-.5*o,d,{anchor:"end",kind:"strong",colour:s.colours.behind})}let m=(d,l,p)=>{let g=l.reduce((y,{size:E})=>y+E,0),u=g<1/0?Math.min(i/g,1):1,f=0;for(let{key:y,colour:E,size:b,text:x}of l){let $=Math.min(f+b*u,i);if($===f)break;let k=a.add("g",{"data-term":y},c);a.add("path",{d:a.box(d+.1,f,d+.9,$),fill:E,class:"block"},k);let S=a.y(f)-a.y($)>1.3*o&&a.type.measure(x,"strong")<.4*a.width,[A,T]=[f,$].map(G=>a.y(G)),N=t.H&&Math.abs((A+T)/2-a.y(t.H))<.7*o?A-.7*o:(A+T)/2;S&&a.text(x,a.x(d+.5),N,{kind:"strong on-block",layer:k}),f=$}let w=t.H?a.y(t.H):1/0,v=(a.y(f)>w&&a.y(f)-w<1.3*o?w:a.y(f))-.65*o;a.text(g<i?p:`↑ ${p}`,a.x(d+.5),v,{kind:"strong",layer:c})};return({epsilon:d,step:l,cost:p})=>{let{gaps:g,said:u,cost:f}=t.steps[l];c.replaceChildren(),m(0,[{key:"epsilon",colour:s.colours.alpha,size:d**-2,text:bt(d)}],p);let M=Ee(t,g).filter(v=>f!==null||v!==t.best).map(v=>({key:v,colour:s.arms[v].colour,size:f===null?1/0:g[v].term??1/0,text:bt(g[v].size)}));m(1,M,u)}}function Fn(n,t){if(n.H===null||t===n.start)return n.verdict;let e=n.stops[t],{cost:o,said:s}=n.steps[e.step],i=at(n,e.epsilon);if(o===null)return"This band holds guesses with different winners, so no number of samples would do. Try a smaller ε.";if(e.epsilon**-2>o)return`Pinning the ${n.known} down to ${i} costs ${e.cost}, more than picking the winner does. Try a larger ε.`;let r=o>n.H*(1+1e-9)?"Try a smaller ε.":"No other ε does better.";return`With a miss of ${i} allowed, the gaps are so small that picking the winner costs ${s}. ${r}`}var Ae={hand:({stops:n,start:t,H:e})=>({label:"The miss allowed, ε",min:0,max:n.length-1,start:t,home:e?"Go to the balance":void 0}),words(n,t,e){let o=t.stops[e],s=[Nn(n,t,o),n.words("p",{class:"note"},t.scales)];return t.table.length&&s.push(zn(n,t,o)),{sentence:Fn(t,e),reading:at(t,o.epsilon),below:s}},draw(n,t){let{width:e,height:o,em:s,narrow:i}=n,r=i?.62*o:Math.min(.68*e,e-14*s),a={left:0,top:0,right:e,bottom:o},h=i?{...a,bottom:r}:{...a,right:r},c=i?{...a,left:2.2*s,top:r}:{...a,left:r+2.6*s},{line:m,square:d}=t,l=m?$e(n,t,m,h):d&&Se(n,t,d,h),p=In(n,t,c);return g=>{let u=t.stops[g];l?.(u.epsilon,t.steps[u.step].gaps),p(u)}}};function H({data:n},t,e){let[o,s]=[be(t.length),.4/t.length];return n.groups.length?o.map((i,r)=>[[i-s,i+s],[t[r],t[r]],[e[r],e[r]]]):[[o,t,e]]}var jn=2;function _n(n,{members:t,start:e,real:o},s){let{data:i}=n,{story:r,groups:a}=i,h=i.colours.target,c=Math.max(...o,...t[e].population),m=Math.max(c,...t.map(({population:g})=>Math.max(...g))),d=n.plot(s,[0,1],[0,1.05*Math.min(m,jn*c)]);a.length?d.contextAxis(i,{rows:2}):d.xAxis(r.context,{zero:r.low,scale:r.high-r.low});let l="Blue: this α. Dashed:";n.heading(d,[`${l} ${r.target} as set`,`${l} as set`]);let p=d.add("path",{fill:h,stroke:h,class:"worst"});for(let[g,u]of H(n,o,o))d.line(g,u,h,"dashed");return({population:g})=>{let u=H(n,g,g).map(([f,w])=>d.trace([f[0],...f,f[f.length-1]],[0,...w,0]));p.setAttribute("d",`${u.join("Z")}Z`)}}function Gn(n,{members:t},e){let{em:o}=n,[s,i]=[[...t.keys()],t.map(({misfit:m})=>m)],r=n.plot(e,[-.5,t.length-.5],[0,1.05*Math.max(...i)]);r.line(s,i,"currentColor","thick"),r.baseline(),n.heading(r,["How far each α misses","The miss"]);let a={width:r.width,kind:"tick"},h=["guesses α: a fit would touch this line","a fit would touch this line"];r.phrase(h,(e.left+e.right)/2,e.bottom+.8*o,a);let c=r.add("circle",{r:.4*o,class:"knob"},r.front);return n.offer(r,"ew-resize",m=>m),m=>{c.setAttribute("cx",r.x(m)),c.setAttribute("cy",r.y(i[m]))}}var Le={hand:({members:n,start:t})=>({label:"Guess α",min:0,max:n.length-1,start:t,home:"Go to the nearest"}),words:(n,{members:t,note:e},o)=>({sentence:t[o].sentence,reading:`guess ${o+1} of ${t.length}`,below:[n.words("p",{class:"note"},e)]}),draw(n,t){let{width:e,height:o,em:s,data:i,narrow:r}=n,a=r?e:.66*e,h=(r?.6*o:o)-(i.groups.length?2.6:2.3)*s,c=1.6*s,m=_n(n,t,{left:s,right:a-s,top:c,bottom:h}),d=Gn(n,t,{left:r?s:a+s,right:e-s,top:r?h+4.4*s:c,bottom:r?o-1.6*s:h});return l=>{m(t.members[l]),d(l)}}};var Te=400,Ce=n=>V(n,n||1);function Oe(n,t,e,o,s){for(let[i,r,a]of H(n,e,o))t.area(i,r,a,s,.25),t.line(i,r,s,"dashed"),t.line(i,a,s,"thick")}function Hn(n){let t=0,e=n.map(o=>t+=o);return Array.from({length:Te},(o,s)=>{let i=(s+.5)*.6180339887%1*t,r=e.findIndex(a=>a>i);return(r+1-(e[r]-i)/n[r])/n.length})}var Re={hand:({most:n})=>({label:"Samples",min:0,max:n,start:Math.round(.4*n)}),words(n,{rate:t,needed:e,aside:o,short:s,enough:i,scope:r},a){let h=`${a.toLocaleString("en")} sample${a===1?"":"s"}`,c=a*t<e?`Stopping at ${h} is too soon. ${s}`:i;return{sentence:o+c,reading:h,below:[n.words("p",{class:"note"},`${Y(n.data,"Evidence is how much likelier the samples are in truth than in that world, as a logarithm, and δ demands (1 − 2δ)·log((1 − δ)/δ) of it.")} ${r}`)]}},draw(n,t){let{width:e,height:o,em:s,data:i,narrow:r}=n,{truth:a,other:h,needed:c,rate:m,most:d}=t,{units:l,story:p,colours:g,groups:u}=i,f=t.pair.map(C=>({...i.arms[C],muted:!1})),w=["source","target"].map(C=>({side:C,name:q(p[C]),tag:"",colour:g[C],muted:!1})),M=K(l,W(F([...a.rewards,...h.rewards].flat()),.06,1e-6)),v=X(n,[...f,...w],.24*e),y={left:_.tickRoom(l,M)*s,right:e-v},E=r?4:Math.min(Math.ceil(n.page.type.measure(t.difference,"strong")/(.95*e)),3),[b,x]=[(.5+1.1*E)*s,o-7.1*s],$=b+.64*(x-b),k=n.plot({...y,top:b+1.2*s,bottom:$},[0,1],M),S=Math.max(...a.source,...a.target,...h.source,...h.target),A=n.plot({...y,top:$+1.6*s,bottom:x},[0,1],[0,1.05*S]);n.heading(n.page,[t.difference],{lines:E,above:b});let T=(C,j)=>C.phrase(j,C.left,C.top-.7*s,{width:e-C.left,anchor:"start"}),R=Y(n.data,"Dashed: the truth. Solid: the other world");T(k,[`${B(l)}. ${R}`,R]),T(A,[`Dots: the samples. ${t.standing}`,t.standing,"Where the samples fall"]),k.yAxis(l);for(let[C,{colour:j}]of f.entries())Oe(n,k,a.rewards[C],h.rewards[C],j);J(n,k,f,h.rewards.map(C=>C[C.length-1]),v,s),u.length?A.contextAxis(i,{rows:2}):A.xAxis(p.context,{zero:p.low,scale:p.high-p.low});let N=a.source.length,G=a.source.map(()=>0);for(let[C,j,Z]of H(n,G,a.source))A.area(C,j,Z,g.source,.25);for(let{side:C,colour:j}of w)Oe(n,A,a[C],h[C],j);J(n,A,w,w.map(({side:C})=>h[C][N-1]),v);let D=A.add("path",{stroke:g.source,class:"fallen"}),yt=Hn(a.source).map((C,j)=>{let Z=Math.min(Math.floor(C*N),N-1),_e=u.length?(Z+.12+.76*(C*N-Z))/N:C;return`M${A.x(_e).toFixed(1)} ${A.y(a.source[Z]*((j+.5)*.7548776662%1)).toFixed(1)}h0.01`}),tt=m?d*m:1.3*c,z=n.plot({...y,top:o-2.9*s,bottom:o-1.4*s},[0,tt]);z.add("path",{d:z.box(0,0,tt,1),class:"chosen"});let kt=z.add("path",{fill:t.colour}),It=z.x(c);z.add("path",{d:`M${It} ${z.top-.2*s}V${z.bottom+.2*s}`,class:"line bar"},z.front);let Ft=z.type.phrase([t.demand,t.demand.split(", so")[0]],{width:e,kind:"strong"});z.label(Ft,n.page.inside(Ft,It),z.bottom+.85*s);let jt=n.layer(z);return n.offer(z,"ew-resize",C=>C/tt*d),C=>{D.setAttribute("d",yt.slice(0,Math.round(C/d*Math.min(Te,d))).join("")),kt.setAttribute("d",z.box(0,0,C*m,1)),jt.replaceChildren();let j=`${C.toLocaleString("en")} samples × ${Ce(m)} each = ${Ce(C*m)}`,Z={width:e-z.left,kind:"strong",anchor:"start",layer:jt};z.phrase([`Evidence against that world: ${j}`,j],z.left,z.top-.85*s,Z)}}};function Ne({widest:n,oneSided:t}){return[(t?-.7:-1.5)*n[0],1.5*n[0]]}function Pn(n,t,e,{wrongAt:o}){let{em:s}=n,{alpha:i,behind:r,pulls:a}=n.data.colours,[h,c]=t.yRange,m=e.widest.map((y,E)=>E+1),d=[.5,...m,m.length+.5];n.heading(t,e.titles,{left:0}),t.yAxis({scale:e.scale});for(let y of[e.widest,e.narrowest]){let E=[y[0],...y,y[y.length-1]];t.area(d,E.map(b=>e.oneSided?h:-b),E,i,.14)}let l={anchor:"end",colour:i,kind:"strong"},p=e.widest[Math.max(m.length-2,0)];t.text("tolerance",t.right-.3*s,t.y(p)-.7*s,l);let[g,u]=[a,r].map(y=>t.add("path",{stroke:y,class:"line track"})),f=t.add("path",{stroke:"currentColor",class:"line thick"}),w=t.add("path",{stroke:r,class:"escape"},t.front),M=n.layer(t),v=e.tracks.map(({errors:y})=>y.map(E=>E&&I(E,h,c)));return y=>{let E=["","",""];for(let[x,{escapes:$}]of e.tracks.entries()){let k=(o[x]??y)<y,S=[v[x][0],...v[x].slice(0,y)];E[k?2:+$.some(A=>A<y)]+=t.trace([.9,...m],S)}for(let[x,$]of[g,u,f].entries())$.setAttribute("d",E[x]);let b=e.tracks.flatMap((x,$)=>x.escapes.filter(k=>k<y).map(k=>`M${t.x(k+1)} ${t.y(v[$][k])}h0.01`));w.setAttribute("d",b.join("")),M.replaceChildren();for(let x of e.oneSided?m.slice(0,y):[]){let $=[...o.keys()].filter(N=>o[N]===x-1);if(!$.length)continue;let k=t.width>6*s*m.length,S=`${$.length}${k?" wrong":"✕"}`,A=v[$[0]].findLast(N=>N!==null),T=I(t.y(A),t.top+.5*s,t.bottom-.5*s),R=Math.min(t.x(x)+.4*s,t.right-t.type.measure(S,"strong"));t.text(S,R,T,{anchor:"start",kind:"strong",layer:M})}}}var ze={hand:({sentences:n})=>({label:"Round",min:1,max:n.length,start:n.length}),words:(n,{sentences:t,scope:e},o)=>({sentence:t[o-1],reading:`Round ${o}`,below:[n.words("p",{class:"note"},e)]}),draw(n,t){let{width:e,height:o,em:s,data:i}=n,r=t.sentences.length,a=[.5,r+.5],h=t.panels.map(u=>_.tickRoom({scale:u.scale},Ne(u))),c={left:Math.max(...h,3.2)*s,right:e},m=o-6.3*s,d=t.panels.map((u,f)=>{let w={...c,top:f*m/2+1.8*s,bottom:(f+1)*m/2};return Pn(n,n.plot(w,a,Ne(u)),u,t)}),l=n.plot({...c,top:o-4.3*s,bottom:o-1.3*s},a,[0,1.5*Math.max(...t.risks.flatMap(({allowed:u,seen:f})=>[u,f]))]);n.heading(l,t.riskTitles,{left:0}),l.baseline(),l.text("Round",0,l.bottom+.7*s,{anchor:"start",kind:"tick"});let p=u=>l.type.measure(u,"tick")<.5*l.width/r,g=t.risks.map(({allowed:u,seen:f,labels:w},M)=>{let v=l.add("g",{},l.front);for(let[y,E]of[u,f].entries()){let[b,x]=[M+.78+.44*y,y?i.colours.behind:i.colours.pulls];l.add("path",{d:l.box(b-.2,0,b+.2,E),fill:x},v);let $={kind:"tick",colour:x,layer:v};w[y]&&p(w[y])&&l.text(w[y],l.x(b),l.y(E)-.55*s,$)}return v});for(let u=1;u<=r;u++)l.text(String(u),l.x(u),l.bottom+.7*s,{kind:"tick"});return n.offer(n.plot({...c,top:0,bottom:o},a),"ew-resize",u=>u),u=>{for(let f of d)f(u);for(let[f,w]of g.entries())w.setAttribute("opacity",f<u?1:.25)}}};var Bn=new Intl.NumberFormat("en",{notation:"compact",compactDisplay:"long"});function Wn(n){return n<6?(10**n).toLocaleString("en"):Bn.format(10**n)}function Dn(n,t){for(let[e,o]of n.entries()){let s=({x:i,width:r,line:a})=>a===o.line&&Math.abs(i-o.x)<(r+o.width)/2+t;for(;n.slice(0,e).some(s);)o.line++}return Math.max(0,...n.map(({line:e})=>e+1))}var Ie={hand:({rows:n,start:t})=>({label:"Open a factor",min:0,max:n.length-1,start:t}),words(n,{rows:t,verdict:e,aside:o},s){let{step:i,label:r,formula:a,meaning:h,setting:c,change:m,colour:d}=t[s],l=m&&n.wiring.send&&P({},()=>n.wiring.send?.("change",i),m),p=L("div",{class:"opened",style:`border-color:${d}`},L("p",{},n.words("b",{},`${r}: `),n.words("span",{},a)),n.words("p",{},h),L("p",{class:"setting"},n.words("span",{class:"note"},c),l||null));return{sentence:e,reading:r,below:[p,n.words("p",{class:"note"},o)]}},draw(n,{rows:t,marks:e}){let{width:o,height:s,em:i,page:r}=n,[a,h]=F([...t.map(({end:b})=>b),...e.map(b=>b.samples)]).map(Math.log10),c=[Math.max(Math.floor(a-.15),Math.min(a-.3,0)),h],m=t.map(({label:b})=>b),d=Math.min(r.type.widthFor(m,1,"strong")+i,.42*o),l=o-r.type.widthFor(t.map(({said:b})=>b),1,"strong")-.6*i,p=b=>d+(l-d)*(Math.log10(b)-c[0])/(c[1]-c[0]),g=e.map(b=>{let x=r.type.measure(b.label,"strong");return{...b,width:x,x:r.inside({width:x},p(b.samples)),line:0}}),u=(.3+1.15*Dn(g,.7*i))*i,f=n.plot({left:d,right:l,top:u,bottom:s-2.3*i},c,[t.length,0]),w=f.height/t.length,M=r.add("rect",{x:0,width:o,height:w,rx:.3*i,class:"chosen"},r.back);f.baseline();let v=Math.ceil(5.5*i*(c[1]-c[0])/f.width);for(let b=Math.ceil(c[0]);b<=c[1];b++){let x=f.x(b);f.add("path",{d:`M${x} ${u}V${f.bottom}`,class:"gridline"},f.back),b%v===0&&f.text(Wn(b),x,f.bottom+.7*i,{kind:"tick"})}f.caption(["Samples. Each gridline is ten times the last","Samples"],1.7);for(let{label:b,samples:x,colour:$,x:k,line:S}of g)f.add("path",{d:`M${p(x)} ${u}V${f.bottom}`,stroke:$,class:"line dashed"},f.front),f.text(b,k,u-(.65+1.15*S)*i,{colour:$,kind:"strong"});let y=r.type.fit(m,{width:d-.8*i,height:w,kind:"strong"});for(let[b,{start:x,end:$,colour:k,said:S}]of t.entries()){let[A,T]=F([x===null?d:p(x),p($)]),[R,N]=[f.y(b+.14),f.y(b+.5)];f.add("rect",{x:A,y:R,width:Math.max(T-A,2),height:.72*w,fill:k},f.back),b<t.length-1&&f.add("path",{d:`M${p($)} ${R}v${1.72*w}`,class:"axis"},f.back),f.label({...y[b],prose:!0},d-.5*i,N,{anchor:"end"}),f.text(S,T+.4*i,N,{anchor:"start",kind:"strong"})}let E=n.plot({left:0,right:o,top:u,bottom:f.bottom},[0,1],[t.length,0]);return n.offer(E,"pointer",(b,x)=>x-.5),b=>M.setAttribute("y",f.y(b))}};var Un=3;function Vn(n,{pair:t,rewards:e},o,s){let{units:i,arms:r}=n.data,a=n.plot(o,[0,1],K(i,W(F(e.flat()),.06,1e-6))),h=t.map(d=>({...r[d],muted:!1}));a.yAxis(i);for(let[d,l,p]of H(n,e[0],e[1])){let g=l.map((u,f)=>Math.min(u,p[f]));a.area(d,g,p,h[1].colour,.25),a.line(d,l,h[0].colour,"thick"),a.line(d,p,h[1].colour,"thick")}let c=e.map(d=>d[d.length-1]);J(n,a,h,c,s,.3*n.em);let m=`Shaded: where ${h[1].name} is ahead`;n.heading(a,[`${B(i)}. ${m}`,B(i)],{right:o.right+s})}function Zn(n,t,e,o){let{em:s,data:i}=n,{fitted:r,real:a,stops:h,flag:c,kept:m}=t,d=i.colours.target,l=Math.max(...r),p=Math.min(Math.max(...h.flatMap(x=>x.population)),Un*l),g=n.plot(e,[0,1],[0,1.05*Math.max(p,l,...a??[])]),{story:u,groups:f}=i;f.length?g.contextAxis(i,{rows:2}):g.xAxis(u.context,{zero:u.low,scale:u.high-u.low});let w="Grey: all that Γ allows";n.heading(g,[`Blue: the worst case. ${w}. Line: the fit`,`The worst case. ${w}`],{right:e.right+o});let M=g.add("path",{class:"allowed"}),v=g.add("path",{fill:d,stroke:d,class:"worst"});for(let[x,$,k]of H(n,r,a??r))g.line(x,$,"currentColor"),a&&g.line(x,k,d,"dashed");if(c){let x=g.x((c[0]+c[1])/2),$=`M${x} ${e.bottom}V${e.top}l${s} ${.4*s}L${x} ${e.top+.8*s}`;g.strip(c[0],c[1],d,.12),g.add("path",{d:$,fill:d,stroke:d,class:"pole"},g.front)}let y=n.layer(g),E=(x,$)=>H(n,x,$).map(([k,S,A])=>[[...k,...[...k].reverse()],[...A,...[...S].reverse()]]).map(([k,S])=>`${g.trace(k,S)}Z`).join(""),b=r.map(()=>0);return({gamma:x,population:$,mean:k})=>{let S=G=>r.map(D=>D*G);M.setAttribute("d",E(S(1/x),S(x))),v.setAttribute("d",E(b,$)),y.replaceChildren();let A={width:o-.6*s,lines:4,kind:"strong",anchor:"start"},T=c?`▲ Mean ${u.context} ${gt(u,k)}, as the flag allows`:`⚑ ${m}`,R=[e.right+.5*s,(e.top+e.bottom)/2];g.phrase([T],...R,{...A,colour:d,layer:y});let N=`M${g.x(k)} ${e.bottom-.8*s}l${.45*s} ${.8*s}h${-.9*s}Z`;c&&g.add("path",{d:N,fill:d},y)}}function Kn(n,{stops:t,tipping:e,pair:o,leader:s},i){let{em:r,data:a}=n,[h,c]=[[...t.keys()],t.map(({lead:b})=>b)],m=t.length-1,d=1.7*r/Math.max(i.bottom-i.top-3.4*r,r),l=n.plot(i,[0,m],W(F([0,...c]),d,1e-9)),[p,g]=o.map(b=>a.arms[b].colour),u=c.map(()=>0),f=b=>c.map(x=>b(x,0));l.area(h,u,f(Math.max),p,.25),l.area(h,u,f(Math.min),g,.25),l.line([0,m],[0,0],"currentColor"),l.line(h,c,"currentColor","thick"),l.baseline();let w=[`${s}, at worst`,s,"The lead, at worst"];n.heading(l,w,{lines:n.narrow?1:2});let M=(b,x,$="")=>({label:l.type.phrase([$+t[b].said],{width:l.width,kind:x}),x:l.x(b)}),v=e===null?[]:[M(e,"strong","Γ* = ")],y=[0,m,Math.round(m/(e===null?2:3))].map(b=>M(b,"tick"));l.labelRow([...v,...y],i.bottom+.7*r),l.phrase(["factor Γ"],l.x(m/2),i.bottom+1.7*r,{width:l.width,kind:"tick"}),e!==null&&l.line([e,e],[l.yRange[0],0],"currentColor","dashed");let E=n.layer(l);return n.offer(l,"ew-resize",b=>b),b=>{let{lead:x,lead_said:$}=t[b],[k,S]=[l.x(b),l.y(x)];E.replaceChildren(),l.add("circle",{cx:k,cy:S,r:.4*r,class:"knob"},E);let A=l.type.phrase([$],{width:l.width,kind:"strong"}),T=x<0?-1:1,R=l.inside(A,k+T*A.width/2);l.label(A,R,S-T*r,{layer:E})}}var Fe={hand:({stops:n,start:t})=>({label:"Factor Γ",min:0,max:n.length-1,start:t}),words(n,{stops:t,note:e,change:o},s){let{send:i}=n.wiring,r=o&&i&&P({},()=>i("change","story"),o),a=n.words("span",{class:"note"},e);return{sentence:t[s].sentence,reading:`Γ = ${t[s].said}`,below:[L("p",{class:"setting"},a,r||null)]}},draw(n,t){let{width:e,height:o,em:s,data:i,narrow:r}=n,a=K(i.units,W(F(t.rewards.flat()),.06,1e-6)),h=t.pair.map(y=>({...i.arms[y],muted:!1})),c=r?e:.68*e,m=X(n,h,(r?.26:.17)*e,"⚑ Mean age 00"),d={left:_.tickRoom(i.units,a)*s,right:c-m},l=(r?.66*o:o)-(i.groups.length?2.6:2.3)*s,p=.42*l;Vn(n,t,{...d,top:1.6*s,bottom:p},m);let g={...d,top:p+2.1*s,bottom:l},u=Zn(n,t,g,m),f=r?.5*s:c+s,w=r?l+4.2*s:2.8*s,M=r?o-2.3*s:l,v=Kn(n,t,{left:f,right:e-.5*s,top:w,bottom:M});return y=>{u(t.stops[y]),v(y)}}};var Yn=38,xt=class{constructor(t,e,o){this.node=t,this.data=e,this.wiring=o,this.root=O("svg",{class:"chart","aria-hidden":"true"}),this.width=this.height=this.em=0,this.page={left:0,top:0,right:0,bottom:0}}clear(){this.root.replaceChildren(),this.node.replaceChildren(this.root),this.width=this.node.clientWidth,this.height=this.node.clientHeight,this.em=Pt(this.node),this.page=this.plot({left:0,top:0,right:this.width,bottom:this.height})}get narrow(){return this.width<Yn*this.em}plot(t,e=[0,1],o=[0,1]){return new it(this.root,this.data.glossary,this.em,t,e,o)}layer(t,e=t.front){return t.add("g",{},e)}heading(t,e,{left:o=t.left,right:s=t.right,lines:i=1,above:r=t.top}={}){let a={width:s-o,lines:i,kind:"strong",anchor:"start",grow:"up"};t.phrase(e,o,r-.8*this.em,a)}offer(t,e,o){let{left:s,top:i,width:r,height:a}=t,h={x:s,y:i,width:r,height:a,class:"pad",style:`cursor:${e}`},c=this.root.appendChild(O("rect",{...h,"data-unsaved":""})),m=d=>{let{x:l,y:p}=this.node.getBoundingClientRect(),g=([f,w],M)=>f+(w-f)*M,u=g(t.xRange,(d.clientX-l-t.left)/r);this.wiring.move(o(u,g(t.yRange,(t.bottom+p-d.clientY)/a)))};c.onpointerdown=d=>{this.node.setPointerCapture(d.pointerId),this.node.onpointermove=l=>this.node.hasPointerCapture(l.pointerId)&&m(l),m(d)}}words(t,e,o){return L(t,e,...et(o,this.data.glossary))}};var je=`.why {
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  height: var(--why-height, max(30em, 100dvh - var(--above, 0px) - 0.5em));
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

.setting button {
  flex: none;
  max-width: 50%;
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

.allowed {
  fill: currentColor;
  fill-opacity: 0.13;
}

.worst {
  fill-opacity: 0.4;
  stroke-width: 0.08em;
}

.pole {
  stroke-width: 0.13em;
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
`;var Jn={difficulty:Ae,samples:Ie,floor:Re,promise:ze,shape:Fe},zt=class{given;follow;formName;size="";constructor(t){this.title=L("h1"),this.choices=L("div",{class:"choices",role:"group","data-unsaved":""}),this.plot=L("div",{class:"plot",role:"img"}),this.below=L("div",{class:"below"}),this.sentence=L("p",{class:"sentence","aria-live":"polite"}),this.label=L("span"),this.slider=L("input",{type:"range"}),this.slider.oninput=()=>this.moved(),this.home=P({},()=>this.move(this.painter.hand(this.form.figure).start));let e=L("label",{},this.label,this.slider);this.hand=L("div",{class:"hand","data-unsaved":""},e,this.home);let o=()=>[this.data.story.name,this.form.about];this.hand.append(Dt(()=>ce(this.node,o()),()=>[this.data.title,...o()]));let i=[L("header",{},this.title,this.choices),this.sentence,this.plot,this.below,this.hand];this.node=L("div",{class:"why"},...i),this.root=t.appendChild(L("div",{class:"lab"},this.node)),this.filling=new wt(this.root),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.draw()),this.observer.observe(this.plot),this.data=null,this.sheet=null,this.node.onpointerover=({target:r})=>this.light(r),this.node.addEventListener("focusin",({target:r})=>this.light(r))}update({data:t,setTriggerValue:e}){let o=t.json===this.given?.json&&!t.lesson;this.given=t,this.filling.measure();let s={move:a=>this.move(a),send:t.live&&e||null};if(o&&(this.sheet.wiring=s),o)return;this.data=JSON.parse(t.json),this.sheet=new xt(this.plot,this.data,s),this.node.dataset.kind=t.kind,this.title.replaceChildren(...et(this.data.title,this.data.glossary));let{forms:i}=this.data,r=({name:a})=>P({},()=>this.choose(a),a);this.choices.replaceChildren(...i.length>1?i.map(r):[]),this.choose(t.lesson?t.lesson.form??void 0:this.formName,t.lesson?.at)}get painter(){return"members"in(this.form.figure??{})?Le:Jn[this.given?.kind??""]}get form(){return this.data.forms.find(({name:t})=>t===this.formName)??this.data.forms[0]}choose(t,e){this.formName=t;let{figure:o,instead:s}=this.form;for(let m of this.choices.children)m.setAttribute("aria-pressed",String(m.textContent===this.form.name));if(this.plot.hidden=this.below.hidden=this.hand.hidden=!o,this.node.classList.toggle("bare",!o),this.follow=void 0,!o)return this.say(s);let{label:i,min:r,max:a,start:h,home:c}=this.painter.hand(o);this.label.textContent=i,this.home.hidden=!c,this.home.textContent=c,Object.assign(this.slider,{min:r,max:a,value:e??h}),this.show(),this.draw()}measured(){return String([this.plot.clientWidth,this.plot.clientHeight])}draw(){this.size=this.measured(),!(!this.data||!this.form.figure||!this.plot.clientWidth)&&(this.sheet.clear(),this.follow=this.painter.draw(this.sheet,this.form.figure),this.follow(this.slider.valueAsNumber))}move(t){let e=I(Math.round(t),Number(this.slider.min),Number(this.slider.max));e!==this.slider.valueAsNumber&&(this.slider.value=e,this.moved())}moved(){this.show(),this.given?.lesson?.move(this.slider.valueAsNumber)}show(){let t=this.slider.valueAsNumber,{sentence:e,reading:o,below:s}=this.painter.words(this.sheet,this.form.figure,t);this.say(e),this.slider.setAttribute("aria-valuetext",o),this.below.replaceChildren(...s),this.follow?.(t)}say(t){t!==this.plot.getAttribute("aria-label")&&(this.plot.setAttribute("aria-label",t),this.sentence.replaceChildren(...et(t,this.data.glossary)))}light(t){let e=t.closest("[data-term]")?.getAttribute("data-term");this.node.classList.toggle("pointing",!!e);for(let o of this.node.querySelectorAll("[data-term]"))o.classList.toggle("lit",o.getAttribute("data-term")===e)}destroy(){this.filling.stop(),this.observer.disconnect(),this.root.remove()}},qn=ke(zt,Ut,je);export{qn as default};
