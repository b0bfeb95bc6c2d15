// Built by scripts/bundle. Do not edit.
var _e="http://www.w3.org/2000/svg";function _t(n,t,e){for(let[o,s]of Object.entries(t))s!=null&&n.setAttribute(o,s);return n.append(...e.filter(o=>o!=null)),n}function L(n,t={},...e){return _t(document.createElement(n),t,e)}function O(n,t={},...e){return _t(document.createElementNS(_e,n),t,e)}function G(n,t,...e){return Object.assign(L("button",n,...e),{onclick:t})}function q(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var vt=new WeakMap;function Ht(n,t){if(!vt.has(t)){let e=Object.keys(t).map(o=>o.replace("*","\\*"));vt.set(t,new RegExp(`(${e.join("|")})`))}return n.split(vt.get(t))}function et(n,t){return Ht(n,t).map((e,o)=>{if(o%2===0)return e;let[s,r]=e.split("_");return L("abbr",{title:t[e]},s,r&&L("sub",{},r))})}function Gt(n,t){return Ht(n,t).map((e,o)=>{if(o%2===0)return e;let[s,r]=e.split("_"),i=r&&O("tspan",{class:"subscript"},r);return O("tspan",{class:"symbol"},O("title",{},t[e]),s,i)})}function Pt(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var He=6e4;function Wt(n,t){let e=URL.createObjectURL(n);L("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),He)}var Ge=3200,[Pe,We]=[70,40];function Bt(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function Be(n,t){let e=L("img",{src:URL.createObjectURL(Bt(n))});await e.decode();let o=t/Math.max(e.width,e.height),[s,r]=[e.width,e.height].map(a=>Math.round(o*a)),i=L("canvas",{width:s,height:r});return i.getContext("2d").drawImage(e,0,0,s,r),URL.revokeObjectURL(e.src),i}function De(n){return[n].flat().filter(Boolean).map((e,o)=>{let s=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),r=o?We:Pe,i=(s.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(i).length>r;)i=i.replace(/-[^-]*$|.$/u,"");return i}).filter(Boolean).join("_")||"chart"}var Ue={SVG:Bt,PNG:async n=>{let t=await Be(n,Ge);return new Promise(e=>t.toBlob(e))}};function Dt(n,t){let e=Object.entries(Ue).map(([o,s])=>{let r=`Save as ${o}`;return G({"aria-label":r,title:r},async()=>Wt(await s(n()),`${De(t())}.${o.toLowerCase()}`),o)});return L("div",{class:"save","data-unsaved":""},...e)}var Ut=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Ke=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Ze=new Set(["none","butt","miter","nonzero"]),Mt=new Map;function ct(n){if(!Mt.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Mt.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Mt.get(n)}function nt(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[o,s,r,i]=ct(t),a=i*e;return a?{[n]:`rgb(${o},${s},${r})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function ot(n,t=1){let[e,o,s,r]=ct(n),i=r*t;return`rgb(${[e,o,s].map(h=>Math.round(255-i*(255-h)))})`}function Vt(n){let t=Ke.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!Ze.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...nt("fill",n.fill,n.fillOpacity),...nt("stroke",n.stroke,n.strokeOpacity)}}var Kt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Ye="[、。，．：；！？）」』】ー々]*",Xe=new RegExp(`(?:[（「『【]?[${Kt}]\\p{M}*${Ye}|[-/_]*[^\\s/_${Kt}-]+[-/_]*|\\S+)\\s*`,"gu"),Je=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),qe=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function $t(n){return[...n.match(Xe)??[]]}function Zt(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function lt(n,{width:t,lines:e,measure:o}){let s=d=>l=>o(l.trim()+d)<=t,r=[...n],i=[],[a,h]=["",0];for(;r.length&&i.length<e;){if(s("")(r.join("")))return{lines:[...i,r.join("").trim()],shown:n.join(""),loss:h,cut:!1};let d=i.length===e-1,l=d?"…":"",p=r.splice(0,Zt(r,s(l))).join("");if(!p){let g=[...r[0].trim().match(Je)??[]];l||="-";let u=Math.min(Zt(g,s(l)),g.length-2);if(u<6&&!i.length)break;if(u<6)return lt(n,{width:t,lines:i.length,measure:o});p=g.slice(0,u).join(""),r[0]=r[0].slice(p.length),h=1}a+=p,i.push(p.trim()+(d?"":l))}if(!r.length)return{lines:i,shown:a,loss:h,cut:!1};let c=(i.pop()??"").replace(/[\s,;:/_–-]+$/,""),m=qe.test(c)?"…‏":"…";return{lines:[...i,c+m],shown:a,loss:c?2:3,cut:!0}}function Yt(n){let t=(o,s)=>n.some(r=>r[s]?.trim()!==o.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Xt(n){let t=n.map($t),e=Math.min(Yt(t),...t.map(s=>s.length-1)),o=t.map(s=>s.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:o}}function ht(n,t){let e=[...new Set(n)],o=e.map(c=>$t(c.trim())),s=o.map(c=>lt(c,t)),r=(c,m,d)=>{o[c]=m;let l=lt(m,t);s[c]={...l,loss:Math.max(l.loss,d)}},i=[...e.keys()];for(let c of i)for(;s[c].cut;){let m=s[c].shown||(o[c][0]??""),d=i.filter(g=>o[g].join("").startsWith(m.trim())),l=d.length>1?Yt(d.map(g=>o[g])):0,p=d.filter(g=>l&&o[g].length>l);for(let g of p)r(g,o[g].slice(l),2);if(!p.includes(c))break}let a=()=>s.map(({lines:c})=>c.join("").replace(/[\s…\u200f]/g,"")),h=()=>a().flatMap((c,m,d)=>(!c||d.indexOf(c)!==d.lastIndexOf(c))&&d.length>1&&s[m].loss>=2?m:[]);for(let c of h()){let[m="",...d]=o[c];r(c,[`${c+1}. ${m}`,...d],3)}for(let c of h())s[c].lines=[`#${c+1}`];return n.map(c=>{let{lines:m,loss:d}=s[e.indexOf(c)];return{name:c,lines:m,loss:d}})}function Jt(n,t,e){let o=0;for(let s of n.map($t)){let r=a=>!lt(s,{width:a,lines:t,measure:e}).loss;if(o&&r(o))continue;let i=e(s.join("").trim());for(;t>1&&i-o>1;){let a=(o+i)/2;r(a)?i=a:o=a}o=i}return Math.ceil(o+.01)}var St='Arial, "Liberation Sans", Helvetica, sans-serif',qt=.33,te=.3,Qe=1.015,tn="http://www.w3.org/XML/1998/namespace",Qt=document.createElement("canvas").getContext("2d");function ee({text:n,size:t,bold:e}){return Qt.font=`${e?"bold":"normal"} 100px ${St}`,Qt.measureText(n).width*t/100}function ne(n,t,e){let o=n.at(-1);o&&JSON.stringify({...o,text:t})===JSON.stringify({...e,text:t})?o.text+=t:t&&n.push({...e,text:t})}function oe(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function se(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(se)}function dt({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function en(n){let t=[],e=0,o=s=>{let r=getComputedStyle(s),i=s.matches(".subscript")?te*Number.parseFloat(r.fontSize):0,a=ot(r.fill,Number(r.fillOpacity));for(let h of s.childNodes)h instanceof Text?ne(t,h.data.replaceAll("​",""),oe(r,a,e+i)):h instanceof SVGTSpanElement&&(e+=dt(h.dy),o(h))};return o(n),t}function nn(n){let{x:t,y:e,width:o,height:s}=n.getBoundingClientRect(),[r,i]=[t+o/2,e+s/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:h,right:c,top:m,bottom:d}=a.getBoundingClientRect();return h<r&&r<c&&m<i&&i<d})}var mt=class{constructor(){this.lines=new Map}add(t){let e=O("g");return t.runs.some(({text:o})=>o.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),s=/central|middle/.test(e.dominantBaseline)?qt*Number.parseFloat(e.fontSize):0,r=e.paintOrder.startsWith("stroke")&&nn(t),i=[...t.querySelectorAll("tspan.line")];return(i.length?i:[t]).map(a=>this.add({runs:en(a),x:dt(a.x),y:dt(a.y)+dt(a.dy)+s,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:r}))}written(t){let e=[],o=new Range;for(let s of t.flatMap(se)){let r=getComputedStyle(s.parentElement),[i,a]=[Number.parseFloat(r.fontSize),ot(r.color)],h=!!s.parentElement?.closest("sub");for(let{0:c,index:m}of s.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){o.setStart(s,m),o.setEnd(s,m+c.length);let d=[...o.getClientRects()].findLast(({width:g})=>g),l=d?d.top+d.height/2:0,p=e.at(-1);if(d&&(!p||!h&&Math.abs(l-p.middle)>.6*i)){let g=l+qt*i;p={runs:[],x:d.left,right:d.right,y:g,middle:l,width:0,anchor:"start"},e.push(p)}!p||!d&&!c.trim()||(p.x=Math.min(p.x,d?.left??p.x),p.right=Math.max(p.right,d?.right??p.right),ne(p.runs,c,oe(r,a,h?te*i:0)))}}return e.map(s=>this.add({...s,width:s.right-s.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:r}])=>r.reduce((i,a)=>i+ee(a),0)),o=r=>r.reduce((i,a)=>i+a,0),s=Math.min(o(t.map(([,{width:r}])=>r))/o(e),1);t.forEach(([r,i],a)=>{let h=Math.min(s,Qe*i.width/e[a]);r.replaceWith(...on(i,h,h*e[a]))})}};function on({runs:n,x:t,y:e,anchor:o,backed:s},r,i){let a=({size:u,bold:f,italic:b,struck:M,fill:v})=>({"font-size":(r*u).toFixed(2),"font-weight":f?"bold":"normal","font-style":b?"italic":null,"text-decoration":M?"line-through":null,fill:v}),h=n.length===1,c=t-i*({middle:.5,end:1}[o]??0),m=n.map((u,f)=>{let b=u.drop-(n[f-1]?.drop??0)||null,M=u.text.replace(/^ +| +$/g,v=>" ".repeat(v.length));return h?u.text:O("tspan",{...a(u),dy:b},M)}),d={x:(h?t:c).toFixed(2),y:e.toFixed(2),"text-anchor":h?o:null},l=O("text",{...d,...a(n[0])},...m);if(l.setAttributeNS(tn,"xml:space","preserve"),!s)return[l];let p=r*n[0].size,g={x:c-.1*p,y:e-.85*p,width:i+.2*p,height:1.1*p};return[O("rect",{...g,rx:.25*p,fill:"white","fill-opacity":.7}),l]}function re(n,t,e,o){let s=h=>ee({text:h,size:e,bold:!1}),[{lines:r}]=ht([n],{width:t,lines:n.length,measure:s}),i=1.25*e;return{nodes:r.map((h,c)=>O("text",{y:(c+1)*i,"font-size":e,fill:o},h)),height:(r.length+.3)*i}}function Et(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var sn="button, input, select, title, style, [data-unsaved]",rn="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",an=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,ie="http://www.w3.org/1999/xlink",pt=16,cn=.72;function ae(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(sn)&&!e&&t.opacity!=="0"}function ln(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(o=>e[o])})`}function hn(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),O("g",{},n,t)}var At=class{constructor(){this.setter=new mt,this.clips=[]}clipped(t,e){let o=`region-${this.clips.length}`,s=["x","y","width","height"].map(r=>[r,t.getAttribute(r)]);return this.clips.push(O("clipPath",{id:o},O("rect",Object.fromEntries(s)))),O("g",{"clip-path":`url(#${o})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),o=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!o&&!ae(t,e))return null;let s=e.opacity==="1"?null:e.opacity,r=o?t.getAttribute("transform"):ln(t,e);if(t.matches("text")){let m=t.getAttribute("clip-path");return O("g",{opacity:s,transform:r,"clip-path":m},...this.setter.drawn(t))}let i=this.parts(t);if(t.matches("svg, g")&&!i.length)return null;if(t.matches("svg"))return this.clipped(t,i);let a=t.matches(rn)?{}:Vt(e);if(a.fill==="none"&&a.stroke==="none"&&!o&&!t.matches("image"))return null;let c=O(t.localName,{},...i);for(let{name:m,namespaceURI:d,value:l}of t.attributes)an.test(m)||c.setAttributeNS(d,m,l);t.matches("stop")&&Object.assign(a,nt("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(c.removeAttributeNS(ie,"href"),c.setAttributeNS(ie,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[m,d]of Object.entries({...a,opacity:s,transform:r}))d===null?c.removeAttribute(m):c.setAttribute(m,d);return e.paintOrder.startsWith("stroke")&&a.stroke?hn(c):c}contents(t){let e=[...t.childNodes];return[...e.filter(o=>!Et(o)).flatMap(o=>this.box(o)),...this.setter.written(e.filter(Et))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!ae(t,e))return[];let{x:o,y:s,width:r,height:i}=t.getBoundingClientRect();if(t instanceof SVGElement)return[O("g",{transform:`translate(${o} ${s})`},...this.parts(t))];if(e.overflow==="hidden"&&r<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,i/2),h={x:o,y:s,width:r,height:i,rx:a,...nt("fill",e.backgroundColor)},c=[...ct(e.backgroundColor)[3]?[O("rect",h)]:[],...this.contents(t)];return e.opacity==="1"?c:[O("g",{opacity:e.opacity},...c)]}};function dn(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function ce(n,t=[]){return dn(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:o,fontSize:s,paddingLeft:r}=getComputedStyle(n),i=Number.parseFloat(r),a=t.filter(Boolean).join(" · "),h=cn*Number.parseFloat(s),c=a&&re(a,e.width-i,h,ot(o,.75)),m=Math.ceil(e.width+2*pt),d=Math.ceil(e.height+(c.height??0)+2*pt),l=new At,p=l.contents(n),g=(f,b,M)=>O("g",{transform:`translate(${pt+f} ${pt+b})`},...M),u=O("svg",{width:m,height:d,viewBox:`0 0 ${m} ${d}`,"font-family":St},O("defs",{},...l.clips),O("rect",{width:m,height:d,fill:"white"}),g(-e.x,-e.y,p),g(i,e.height,c.nodes??[]));return l.setter.finish(),u})}var le={tick:.85,small:.87,level:1},pn=.92,pe=.76,fn=1.14,un=1.15,gn=5,Lt=.25,he=document.createElement("canvas").getContext("2d"),de="",st=new Map,wn=2e4;document.fonts.addEventListener("loadingdone",()=>st.clear());function D(n){return le[n.split(" ").find(t=>t in le)??""]??pn}function ft(n){return Math.max(0,...n.map(({loss:t})=>t))}function me(n,t){let e=n(t);if(!ft(e))return e;let o=n(pe),s=h=>h.flatMap(({lines:c})=>c).join(""),[r,i]=[e,o].map(ft),a=i<r||s(o).length>un*s(e).length;return i<=r&&a?o:e}var Q=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:o}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(o)||14}measure(t,e="",o=D(e)){let s=`${e.includes("strong")?700:400} ${o*this.em}px ${this.family}`,r=st.get(s+t);if(r!==void 0)return r;s!==de&&(he.font=de=s);let{width:i}=he.measureText(t);return st.size>wn&&st.clear(),st.set(s+t,i),i}leading(t="",e=D(t)){return fn*e*this.em}linesIn(t,e="",o=D(e)){return Math.max(Math.floor(t/this.leading(e,o)+1e-6),1)}widthFor(t,e=1,o=""){return Jt(t,e,s=>this.measure(s,o))}columnFor(t,{easy:e,most:o,height:s,kind:r=""}){let i=this.widthFor(t,this.linesIn(s,r),r);return Math.min(Math.max(i,Math.min(this.widthFor(t,1,r),e)),o)}setAt(t,{width:e,height:o,lines:s,kind:r=""},i){let a=c=>this.measure(c,r,i),h={width:e,lines:s??this.linesIn(o??0,r,i),measure:a};return ht(t,h).map(c=>({...c,kind:r,size:i,width:Math.max(0,...c.lines.map(a)),height:c.lines.length*this.leading(r,i)}))}fit(t,e){return me(o=>this.setAt(t,e,o),D(e.kind??""))}stack(t,{width:e,height:o,kind:s=""}){let r=a=>{let h=this.linesIn(o,s,a)-t.length;for(let c=Math.min(Math.max(h,0)+1,gn);;c--){let m=this.setAt(t,{width:e,lines:c,kind:s},a),d=m.reduce((l,p)=>l+p.height,0);if(c===1||d+(t.length-1)*Lt*this.em<=o)return m}},i=this.linesIn(o,s)<t.length;return me(r,i?pe:D(s))}between(t,e,o){let s=e.lines.length-1,r=e.lines.map((a,h)=>(h?"":t)+a+(h<s?"":o)),i=Math.max(...r.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+o,lines:r,width:i,prose:!0}}phrase(t,e){let o=D(e.kind??"");for(let s of t){let[r]=this.setAt([s],e,o);if(!r.loss)return{...r,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var xn="tick",fe=.45,yn=4.5;function kn(n,t){let e=n.map(h=>h.split(", ")),o=e[0].length,s=e.some((h,c)=>h[0]===e[c-1]?.[0]),i=o<=t&&s&&e.every(h=>h.length===o)?e:n.map(h=>[h]);return i[0].map((h,c)=>{let m=l=>i[l]?.slice(0,c+1).join(", "),d=[...n.keys()].filter(l=>m(l)!==m(l-1));return d.map((l,p)=>({name:i[l][c],from:l,to:d[p+1]??n.length}))}).reverse()}function vn(n,t,e,o,s=xn){let r=e*Math.min(...t.map(({from:g,to:u})=>u-g)),i=e*t[t.length-1].to,a=t.map(({name:g})=>g),{opening:h,rests:c}=Xt(a),m=(g,u,f)=>{let b=Math.min(u*f*r-1.01*fe*n.em,i),M=Math.floor(o/u),v=n.fit(g,{width:b,lines:M,kind:s}),y=Math.max(...v.map((S,A)=>A%f?1:S.lines.length)),E=t.map((S,A)=>({...S,label:{...v[A],name:S.name}})).filter((S,A)=>A%f===0).map((S,A)=>{let[R,T]=[e*(S.from+S.to)/2,S.label.width/2],N=Math.min(Math.max(R,T),i-T);return{...S,x:N,row:A%u*y}}),w=E.slice(u).some(({x:S,label:A},R)=>{let T=E[R];return S-T.x<(A.width+T.label.width+fe*n.em)/2}),x=ft(E.map(({label:S})=>S)),k=x===2&&b<yn*n.em||w?3:x;return{placed:E,rows:u*y,loss:k}},d=h?[a,c]:[a],l=[1,2,3].filter(g=>g<=Math.min(o,t.length)),p=null;for(let g of d)for(let u of l){let f=m(g,u,1);if(!f.loss)return f;(!p||f.loss<p.loss)&&(p=f)}for(let g=1;!p||p.loss===3&&g<t.length;)g=Math.ceil(1.25*g),p=m(d[d.length-1],1,g);return p.placed.length>1||t.length===1?p:{...p,placed:[],rows:0}}function Ct(n,t,e,o){let s=t.length?kn(t,o):[],r=0;return{tiers:s.map((a,h)=>{let c=o-r-(s.length-1-h),m={...vn(n,a,e/t.length,c),row:r};return r+=m.rows,m}),rows:Math.max(r,1)}}function Mn(n,t,e,o){let s=e,r=n.map((i,a)=>(s=Math.max(i+t[a]/2,s+t[a]),s-t[a]/2));s=o;for(let i=r.length-1;i>=0;i--)r[i]=Math.min(r[i],s-t[i]/2),s=r[i]-t[i]/2;return r}function ue(n,t,e,o){let s=e-t,r=n.filter(({label:m})=>(s-=m.height,s>-1)),i=r.reduce((m,{label:d})=>m+d.height,0),a=Math.min(Math.max(e-t-i,0)/r.length,Lt*o);r.sort((m,d)=>m.y-d.y);let h=r.map(({label:m})=>m.height+a),c=Mn(r.map(({y:m})=>m),h,t,e);return r.map((m,d)=>({...m,y:c[d]}))}var $n=1e-12,ge=new Map;function Ot(n,t){let e=JSON.stringify(t),o=ge.get(e)??new Intl.NumberFormat("en",t);ge.set(e,o);let s=o.format(n);return s.replace("-",/[1-9]/.test(s)?"−":"")}function rt(n){return Math.floor(Math.log10(Math.abs(n)))}function U(n,t){let e=Math.abs(n);if(e<$n*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[s,r]=n.toExponential(1).split("e"),i=r.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${Ot(Number(s),{})}×10${i}`}let o=3+Math.min(Math.max(rt(n)-rt(t),0),12);return Ot(n,{maximumSignificantDigits:Math.max(o,rt(n)+1)})}function gt({low:n,high:t},e){let o=n+(t-n)*e,s=U(o,t-n);return Math.abs(o)<1e4?s.replace(",",""):s}function P({name:n,symbol:t}){return q(n)+(t&&` (${t})`)}function K({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function we(n,t=""){let e=Math.max(...n.map(Math.abs)),o=n.length>1?Math.abs(n[1]-n[0]):e,s=Math.min(Math.max(rt(e)-rt(1.001*o),0)+1||1,15),r={maximumSignificantDigits:s,notation:e>=1e5&&s<=3?"compact":"standard",useGrouping:e>=1e4},i=a=>e<1e-4&&s<=2?U(a,o):Ot(a,r);return n.map(a=>i(a)+(t==="%"?t:""))}function z(n,t,e){return Math.min(Math.max(n,t),e)}function F(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function W([n,t],e,o){let s=Math.max((t-n)*(.5+e),o/2);return[(n+t)/2-s,(n+t)/2+s]}function be(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function Sn(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function En(n,t,e){let[o,s]=F([n,t]),r=10**Math.floor(Math.log10((s-o)/e)),i=[1,2,5,10].map(c=>c*r).find(c=>(s-o)/c<=e),a=Math.ceil(o/i-1e-9),h=Math.floor(s/i+1e-9)-a+1;return Array.from({length:h},(c,m)=>(a+m)*i+0)}function Rt(n,t,{zero:e=0,scale:o=1,symbol:s,whole:r,readings:i=[e,e+o]}={}){let a=i.length-1,h=l=>i[l+1]-i[l],c=l=>{let p=z(Math.floor(l*a),0,a-1);return i[p]+(l*a-p)*h(p)},m=l=>{let p=Math.sign(i[a]-i[0]),g=z(i.findLastIndex(u=>p*u<=p*l),0,a-1);return(g+(h(g)&&(l-i[g])/h(g)))/a},d=En(...n.map(c),t).filter(l=>!r||Math.abs(l-Math.round(l))<1e-9);return we(d,s).map((l,p)=>({value:m(d[p]),text:l}))}var it=class{constructor(t,e,o,s,r,i){Object.assign(this,s,{glossary:e,em:o,xRange:r,yRange:i}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:h,width:c,height:m}=this;this.back=O("g"),this.marks=O("svg",{x:a,y:h,width:c,height:m,viewBox:`${a} ${h} ${c} ${m}`}),this.front=O("g"),t.append(this.back,this.marks,this.front),this.type=Q.of(this.front.ownerSVGElement)}x(t){let[e,o]=this.xRange;return this.left+this.width*z((t-e)/(o-e),-1e3,1e3)}y(t){let[e,o]=this.yRange;return this.bottom-this.height*z((t-e)/(o-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),o=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),s=(o.x-this.left)/this.width,r=(this.bottom-o.y)/this.height,i=([a,h],c)=>a+(h-a)*c;return[i(this.xRange,s),i(this.yRange,r)]}trace(t,e){let o=(r,i)=>`${this.x(t[i]).toFixed(1)} ${this.y(r).toFixed(1)}`,s=r=>r===0||e[r-1]===null?"M":"L";return e.map((r,i)=>r===null?"":s(i)+o(r,i)).join("")}add(t,e,o=this.marks,...s){return o.appendChild(O(t,e,...s))}line(t,e,o,s=""){return this.add("path",{d:this.trace(t,e),stroke:o,class:`line ${s}`})}area(t,e,o,s,r){let i=`${this.trace([...t,...[...t].reverse()],[...o,...[...e].reverse()])}Z`;return this.add("path",{d:i,fill:s,opacity:r})}box(t,e,o,s){return`${this.trace([t,o,o,t],[e,e,s,s])}Z`}strip(t,e,o,s){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:o,opacity:s})}text(t,e,o,{anchor:s="middle",colour:r,kind:i="",layer:a=this.front,...h}={}){let{size:c=D(i),prose:m=!0}=h,d=`font-size:${c}em;${r?`fill:${Sn(r)}`:""}`,l=m?Gt(t,this.glossary):[t];return this.add("text",{x:e,y:o,"text-anchor":s,class:i,style:d},a,...l)}label(t,e,o,{grow:s="both",layer:r=this.front,kind:i=t.kind,...a}={}){let{name:h,lines:c,size:m,height:d,prose:l=!1}=t,p=this.add("g",{class:"label"},r,O("title",{},h)),g=(c.length-1)*{down:0,both:.5,up:1}[s],u=c.length>1?i.replace("struck",""):i;return c.forEach((f,b)=>{let M=o+(b-g)*d/c.length;this.text(f,e,M,{...a,kind:u,size:m,prose:l,layer:p})}),p}phrase(t,e,o,{width:s,lines:r,kind:i,...a}){return this.label(this.type.phrase(t,{width:s,lines:r,kind:i}),e,o,a)}inside(t,e){return z(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,o){let s=[];for(let{label:r,x:i,...a}of t){let h=this.inside(r,i),c=([m,{width:d,name:l}])=>l!==r.name&&Math.abs(m-h)>(d+r.width)/2+.5*this.em;r.width>this.width||!s.every(c)||(s.push([h,r]),this.label(r,h,e,{...a,layer:o}))}}labelColumn(t,e,o,s="start"){let[r,i]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:m})=>m),h=this.type.stack(a,{width:o,height:i-r,kind:"strong"}),c=t.map((m,d)=>({...m,label:h[d]}));for(let{label:m,y:d,colour:l,kind:p}of ue(c,r,i,this.em))this.label(m,e,d,{anchor:s,colour:l,kind:p})}xAxis(t,e){this.baseline();let o=({text:a})=>this.type.measure(a,"tick"),s=a=>Rt(this.xRange,Math.max(2,this.width/a),e),r=Math.max(...s(3.4*this.em).map(o)),i=-1/0;for(let{value:a,text:h}of s(Math.max(3.4*this.em,1.5*r))){let c=o({text:h})/2-.3*this.em,m=Math.min(this.x(a),this.right-c);e?.readings&&Math.abs(m-i)<r+.4*this.em||(i=m,this.text(h,m,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let o=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:s,text:r}of Rt(this.yRange,o,t)){let i=this.y(s);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),!(i<this.top+e*this.em-.01)&&this.text(r,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let o=this.fullWidth??this.right,s=this.type.phrase([t].flat(),{width:o,kind:"tick"}),r=z(this.left+this.width/2,s.width/2,o-s.width/2);this.label(s,r,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:o=!1,rows:s=this.axisRows}={}){let{em:r,type:i}=this,a=p=>this.bottom+.75*r+p*i.leading("tick"),h=Ct(i,t,this.width,s);if(o){let p={width:this.left-.9*r,lines:h.rows+1,kind:"tick strong"},[g]=i.fit([q(e.context)],p);this.label(g,0,a(0),{anchor:"start",grow:"down"})}if(o&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),h.tiers.forEach((p,g)=>{for(let u of p.placed)this.nameGroups(u,t.length,a,p,g)});let c={y:this.bottom,height:.3*r+h.rows*i.leading("tick")};if(t.forEach((p,g)=>{let u={x:this.x(g/t.length),width:this.width/t.length};this.add("rect",{...c,...u,opacity:0},this.front,O("title",{},p))}),o||h.tiers.some(({placed:p})=>p.length))return;let m=t.length?[]:[0,1].map(p=>gt(e,p));m.forEach((p,g)=>{this.text(p,this.x(g),a(0),{kind:"tick",anchor:g?"end":"start"})});let d=Math.max(0,...m.map(p=>i.measure(p,"tick"))),l=i.phrase([e.context],{width:this.width-2*d-r,kind:"tick"});l.loss<3&&this.label(l,this.x(.5),a(0))}nameGroups({label:t,from:e,to:o,x:s,row:r},i,a,h,c){let{em:m}=this,[d,l]=[this.x(e/i),this.x(o/i)],p=(d+l)/2,g=a(h.row+r)-.47*m,u=`M${p} ${this.bottom}V${r?a(0)-.4*m:g}`,f=c?`M${d+.2*m} ${g}H${l-.2*m}`:u;this.add("path",{d:f,class:"axis"},this.back),this.label(t,this.left+s,a(h.row+r),{grow:"down"})}};function An(n){let t=new Q(n),[e,o]=[n.clientWidth,n.clientHeight],s=z(Math.floor(o/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:o,rows:s}}var _=class extends it{constructor(t,e,{x:o,y:s,margin:r,groups:i=[]}){let{type:a,em:h,width:c,height:m,rows:d}=An(t),[l,p,g,u]=r.map(y=>y*h),b=(Ct(a,i,c-u-p,d).rows-1)*a.leading("tick"),M={top:l,left:u,right:Math.max(c-p,u+1),bottom:Math.max(m-g-b,l+1)},v=O("svg",{class:"chart"});t.replaceChildren(v),Q.known.set(v,a),super(v,e,h,M,o,s),Object.assign(this,{axisRows:d,extra:b,fullWidth:c})}static tickRoom(t,e){return .7+.47*Math.max(...Rt(e,30,t).map(({text:s})=>s.length))}};var wt=class{constructor(t){this.root=t,this.listener=()=>this.measure(),addEventListener("resize",this.listener),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.listener));for(let e of this.ancestors())this.observer.observe(e)}measure(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.root.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){let t=this.root.getRootNode().host;for(;t;t=t.parentElement)yield t}stop(){removeEventListener("resize",this.listener),this.observer.disconnect()}};var xe=`.lab {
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
`;function ke(n,...t){let e=new WeakMap;return o=>{let s=o.parentElement;if(!e.has(s)){let a=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),h=a.appendChild(L("style",{},ye,xe,...t));e.set(s,{sheet:h,view:new n(a)})}let{sheet:r,view:i}=e.get(s);return i.update(o),o.data.awaited&&requestAnimationFrame(()=>o.setTriggerValue("shown",!0)),()=>{i.destroy(),r.remove(),e.delete(s)}}}function Z({basis:n},t){return(n?.swaps??[]).reduce((e,[o,s])=>e.replace(new RegExp(`\\b${o}\\b`,"g"),s),t)}function Tt(n,t,{left:e,top:o,right:s,bottom:r}){let i=n.length-1,a=([d,l])=>`${(e+(s-e)*d/i).toFixed(1)} ${(r-(r-o)*l/i).toFixed(1)}`,h=([d,l])=>n[d][l]-t,c=(d,l,p)=>[[d,l],[d+1,l],[d+1,p],[d,p]],m=[];for(let d=0;d<i;d++)for(let l=0;l<i;l++){let p=l;for(;l<i&&c(d,l,l+1).every(u=>h(u)<0);)l++;if(l>p&&m.push(c(d,p,l)),l===i)break;let g=c(d,l,l+1).flatMap((u,f,b)=>{let M=b[(f+1)%4],[v,y]=[h(u),h(M)],E=u.map((w,x)=>w+(M[x]-w)*v/(v-y));return[...v<0?[u]:[],...v<0!=y<0?[E]:[]]});g.length&&m.push(g)}return m.map(d=>`M${d.map(a).join("L")}Z`).join("")}function Y({page:n,em:t},e,o,s="000 points"){let r=[s,...e.filter(({muted:i})=>!i).map(({name:i})=>i)];return Math.min(n.type.widthFor(r,1,"strong")+1.1*t,Math.max(o,4*t))}function X({em:n},t,e,o,s,r=1.8*n){let i=[...e.keys()].filter(u=>!e[u].muted);i.sort((u,f)=>t.y(o[u])-t.y(o[f]));let[a,h]=[t.top-.2*n,t.bottom+r],c={width:s-.6*n,height:h-a,kind:"strong"},m=t.type.stack(i.map(u=>e[u].name),c),d=m.reduce((u,{height:f})=>u+f,0),l=z((h-a-d)/m.length,0,.25*n),[p,g]=[a,d+l*m.length];for(let[u,f]of m.entries()){let b=Math.max(p,Math.min(t.y(o[i[u]])-f.height/2,h-g)),M={anchor:"start",colour:e[i[u]].colour};t.label(f,t.right+.5*n,b+f.height/2,M),p=b+f.height+l,g-=f.height+l}}var ve=4;function Me({best:n},t){return[...t.keys()].filter(o=>o!==n).sort((o,s)=>t[o].size-t[s].size).slice(0,ve)}function at({misfitScale:n,misfitUnit:t},e){let o=n*e;return`${U(o,o)} ${t}`.trim()}function On({x:n,misfit:t,separate:e},o){let s=t.map(h=>h<o*.999999999),r=(h,c)=>{if(e||!(c in n))return n[h];let m=(o-t[h])/(t[c]-t[h]);return n[h]+m*(n[c]-n[h])},i=n.flatMap((h,c)=>s[c]&&!s[c-1]?r(c,c-1):[]),a=n.flatMap((h,c)=>s[c]&&!s[c+1]?r(c,c+1):[]);return i.map((h,c)=>[h,a[c]])}function $e(n,t,e,o){let{em:s}=n,{arms:r,colours:i,units:a}=n.data,h=t.stops[t.stops.length-1].epsilon,c=e.separate?W(F(e.x),.1,1e-9):F(e.x),m=K(a,W(F(e.means.flat()),.08,1e-6)),d={scale:t.misfitScale},l=Math.max(_.tickRoom(a,m),_.tickRoom(d,[0,h])),p={left:o.left+l*s,right:o.right-Y(n,r,.27*(o.right-o.left))},g=o.bottom-2.4*s,u=o.top+.42*(g-o.top),f=n.plot({...p,top:o.top+1.6*s,bottom:u},c,[0,h]),b=n.plot({...p,top:u+2.1*s,bottom:g},c,m),M=t.misfitUnit&&` (${t.misfitUnit})`;n.heading(f,[`${t.guesses}, and misses its ${t.known} by this much${M}`,`How far each guess α misses the ${t.known}${M}`,`How far each α misses${M}`],o),n.heading(b,[`${P(a)} under each guess, and the worst gaps among those that miss by less than ε`,`${P(a)} under each guess, and the worst gaps in the band`,`${P(a)}, and the worst gaps`,"The worst gaps in the band"],o),f.yAxis(d),f.baseline(),b.yAxis(a),b.xAxis([e.title,"Guesses α"]);let v=(k,S,A,R)=>{k.add("g",{"data-term":R}).append(k.line(e.x,S,A,e.separate?"thin":"thick"));for(let[N,H]of e.separate?S.entries():[]){let B={cx:k.x(e.x[N]),cy:k.y(H),r:.3*s,fill:A};B.cy>=k.top&&k.add("circle",{...B,"data-term":R},k.front)}};v(f,e.misfit,i.alpha,"epsilon");for(let[k,S]of e.means.entries())v(b,S,r[k].colour,String(k));X(n,b,r,e.means.map(k=>k[k.length-1]),o.right-p.right);let y=b.x(t.truth[0]);b.add("path",{d:`M${y} ${f.top}V${f.bottom}M${y} ${b.top}V${g}`,class:"line truth",stroke:"currentColor"},b.back);let E=y<p.right-3.5*s,w={kind:"tick",anchor:E?"start":"end"};f.text(Z(n.data,"true α"),y+(E?.3:-.3)*s,f.top+.4*s,w);let[x,$]=[n.layer(f,f.back),n.layer(b)];return n.offer(f,"ns-resize",(k,S)=>S/h*t.stops.length-1),(k,S)=>{x.replaceChildren(),$.replaceChildren();let A=(e.separate?.7:.08)*s;for(let[H,B]of On(e,k)){let[yt,tt]=[b.x(H)-A,b.x(B)-b.x(H)+2*A];for(let{top:I,height:kt}of[f,b])f.add("rect",{x:yt,y:I,width:tt,height:kt,class:"band",fill:i.alpha,"data-term":"epsilon"},x)}let R=f.y(k),T=f.add("g",{"data-term":"epsilon"},$);f.add("path",{d:`M${p.left} ${R}H${p.right}`,class:"line bar"},T),f.add("circle",{cx:p.right,cy:R,r:.72*s,class:"knob"},T),f.text("ε",p.right,R,{kind:"strong on-knob",layer:T,prose:!1});let N={anchor:"start",kind:"strong",layer:T};f.text(at(t,k),p.right+s,R,N),Rn(n,b,Me(t,S),S,$)}}function Rn({em:n,data:t},e,o,s,r){let i=[];for(let[a,h]of o.entries()){let{at:c,ends:m,said:d}=s[h],{colour:l}=t.arms[h],p=o.slice(0,a).filter(k=>s[k].at[0]===c[0]).length,g=e.x(c[0])<(e.left+e.right)/2?1:-1,u=e.x(c[0])+g*p*.45*n,[f,b]=m.map(k=>e.y(k)),M=e.add("g",{"data-term":h},r),v=k=>`M${u-.25*n} ${k}h${.5*n}`;e.add("path",{d:`M${u} ${f}V${b}${v(f)}${v(b)}`,stroke:l,class:"line thick"},M);let y=e.type.measure(d,"strong"),E=u-g*(.6*n+y/2+p*.45*n),w=e.x(c[0])+g*(.45*n*o.length+y/2),x=e.inside({width:y},E)===E?E:w,$=z(f+z((b-f)/2,-1.2*n,1.2*n),e.top,e.bottom-.5*n);i.some(([k,S])=>Math.abs(k-x)<y+n&&Math.abs(S-$)<1.1*n)||(i.push([x,$]),e.text(d,x,$,{colour:l,kind:"strong",layer:M}))}}function Se(n,t,e,o){let{em:s}=n,{arms:r,colours:i}=n.data,a=Y(n,r,.34*(o.right-o.left),"● trails by 0.000 points"),h={left:o.left+2.6*s,right:o.right-a,top:o.top+3*s,bottom:o.bottom-2.4*s},c=n.plot(h,e.ranges[0],e.ranges[1]),m=`the band that matches the ${t.known} to within ε`;n.heading(c,[`Who wins under each guess α, ${m}, and where in it each rival comes closest`,"Who wins under each α, and the band within ε"],{...o,lines:2}),c.xAxis([`Across, ${e.titles[0]}. Up, ${e.titles[1]}`,"α₁ across, α₂ up"]),c.yAxis();for(let[M,v]of Object.entries(e.trails))c.add("path",{d:Tt(v,0,c),fill:r[+M].colour,class:"territory","data-term":M});let d=c.add("path",{fill:i.alpha,class:"band solid","data-term":"epsilon"}),[l,p]=[c.x(t.truth[0]),c.y(t.truth[1])];c.add("circle",{cx:l,cy:p,r:.28*s,class:"meeting"},c.front),c.text(Z(n.data,"true α"),c.inside({width:3*s},l),p+(p>c.top+2*s?-.9:.9)*s,{kind:"strong"});let g=n.layer(c),u={width:a-.8*s,lines:c.height>3.6*s*Math.min(r.length,ve+1)?2:1,kind:"strong"},f=c.type.fit(r.map(({name:M})=>M),u),b=e.misfit.length-1;return n.offer(c,"crosshair",(M,v)=>{let[y,E]=[M,v].map((w,x)=>{let[$,k]=e.ranges[x];return z(Math.round(b*(w-$)/(k-$)),0,b)});return e.misfit[y][E]/t.stops[0].epsilon-1}),(M,v)=>{d.setAttribute("d",Tt(e.misfit,M,c)),g.replaceChildren();let y=c.top+.5*s;for(let[E,w]of[t.best,...Me(t,v)].entries()){let{at:x,said:$}=v[w],{colour:k}=r[w],S=c.add("g",{"data-term":w},g),A={anchor:"start",colour:k,layer:S};c.label(f[w],c.right+.6*s,y,{...A,grow:"down"}),y+=f[w].height,c.text(w===t.best?Z(n.data,"wins at the true α"):`● trails by ${$}`,c.right+.6*s,y,A),y+=1.4*s;let R={cx:c.x(x[0]),cy:c.y(x[1]),r:(.7-.12*E)*s,fill:k,class:"witness"};w!==t.best&&c.add("circle",R,S)}}}var Nt=5,bt=n=>`1/${U(n,n||1)}²`;function Ee({best:n},t){return[...t.keys()].sort((e,o)=>t[e].size-t[o].size||+(o===n)-+(e===n))}function Tn({data:n},t,e){let{gaps:o,said:s,cost:r}=t.steps[e.step],i=(u,f,b,M)=>L("b",{"data-term":u,tabindex:0,title:M,style:`--term:${f}`},b),a=Ee(t,o),h=a.slice(0,Nt).flatMap(u=>{let{name:f,colour:b}=n.arms[u];return[" + ",i(u,b,bt(o[u].size),`${f}: a gap of ${o[u].said}${o[u].counted}`)]}),c=a.length>Nt?` + ${a.length-Nt} more`:"",d=r===null&&o.every(u=>u.term!==null)?["none is within the slack throughout"]:[...h.slice(1),c],l=i("epsilon",n.colours.alpha,bt(e.epsilon),"1/ε²"),p=(...u)=>L("span",{},...u.filter(Boolean).map(f=>f instanceof Node?f:L("span",{},f))),g=t.whole&&`1/(${at(t,e.epsilon)} ÷ ${t.whole})² = `;return L("p",{class:"formula"},p(`Finding α: ${g}`,l," = ",L("b",{},e.cost)),p("Picking the winner: ",...d," = ",L("b",{},s)))}function Nn(n,{table:[t,...e],steps:o},s){let r=(a,h,c=!1)=>L("tr",{class:c?"now":""},...a.map(m=>n.words(h,{},m))),i=e.map((a,h)=>r(a,"td",h===o[s.step].row));return L("table",{},r(t,"th"),...i)}function In(n,t,e){let{em:o,data:s}=n,r=1.7*(t.H??t.stops[t.start].epsilon**-2),i={...e,top:e.top+3*o,bottom:e.bottom-2.4*o},a=n.plot(i,[0,2],[0,r]);n.heading(a,["You pay the taller bar"],{above:e.top+1.6*o}),a.baseline();let h={width:a.width/2,lines:2,grow:"down"};a.phrase(["Finding α"],a.x(.5),a.bottom+.75*o,h),a.phrase(["Picking the winner"],a.x(1.5),a.bottom+.75*o,h);let c=n.layer(a);if(t.H){let d=a.y(t.H),l={d:`M${a.left-.3*o} ${d}H${a.right}`,stroke:s.colours.behind};a.add("path",{...l,class:"line dashed"},a.front),a.text("H_ν",a.left-.5*o,d,{anchor:"end",kind:"strong",colour:s.colours.behind})}let m=(d,l,p)=>{let g=l.reduce((y,{size:E})=>y+E,0),u=g<1/0?Math.min(r/g,1):1,f=0;for(let{key:y,colour:E,size:w,text:x}of l){let $=Math.min(f+w*u,r);if($===f)break;let k=a.add("g",{"data-term":y},c);a.add("path",{d:a.box(d+.1,f,d+.9,$),fill:E,class:"block"},k);let S=a.y(f)-a.y($)>1.3*o&&a.type.measure(x,"strong")<.4*a.width,[A,R]=[f,$].map(H=>a.y(H)),N=t.H&&Math.abs((A+R)/2-a.y(t.H))<.7*o?A-.7*o:(A+R)/2;S&&a.text(x,a.x(d+.5),N,{kind:"strong on-block",layer:k}),f=$}let b=t.H?a.y(t.H):1/0,v=(a.y(f)>b&&a.y(f)-b<1.3*o?b:a.y(f))-.65*o;a.text(g<r?p:`↑ ${p}`,a.x(d+.5),v,{kind:"strong",layer:c})};return({epsilon:d,step:l,cost:p})=>{let{gaps:g,said:u,cost:f}=t.steps[l];c.replaceChildren(),m(0,[{key:"epsilon",colour:s.colours.alpha,size:d**-2,text:bt(d)}],p);let M=Ee(t,g).filter(v=>f!==null||v!==t.best).map(v=>({key:v,colour:s.arms[v].colour,size:f===null?1/0:g[v].term??1/0,text:bt(g[v].size)}));m(1,M,u)}}function zn(n,t){if(n.H===null||t===n.start)return n.verdict;let e=n.stops[t],{cost:o,said:s}=n.steps[e.step],r=at(n,e.epsilon);if(o===null)return"This band holds guesses with different winners, so no number of samples would do. Try a smaller ε.";if(e.epsilon**-2>o)return`Pinning the ${n.known} down to ${r} costs ${e.cost}, more than picking the winner does. Try a larger ε.`;let i=o>n.H*(1+1e-9)?"Try a smaller ε.":"No other ε does better.";return`With a miss of ${r} allowed, the gaps are so small that picking the winner costs ${s}. ${i}`}var Ae={hand:({stops:n,start:t,H:e})=>({label:"The miss allowed, ε",min:0,max:n.length-1,start:t,home:e?"Go to the balance":void 0}),words(n,t,e){let o=t.stops[e],s=[Tn(n,t,o),n.words("p",{class:"note"},t.scales)];return t.table.length&&s.push(Nn(n,t,o)),{sentence:zn(t,e),reading:at(t,o.epsilon),below:s}},draw(n,t){let{width:e,height:o,em:s,narrow:r}=n,i=r?.62*o:Math.min(.68*e,e-14*s),a={left:0,top:0,right:e,bottom:o},h=r?{...a,bottom:i}:{...a,right:i},c=r?{...a,left:2.2*s,top:i}:{...a,left:i+2.6*s},{line:m,square:d}=t,l=m?$e(n,t,m,h):d&&Se(n,t,d,h),p=In(n,t,c);return g=>{let u=t.stops[g];l?.(u.epsilon,t.steps[u.step].gaps),p(u)}}};function J({data:n},t,e){let[o,s]=[be(t.length),.4/t.length];return n.groups.length?o.map((r,i)=>[[r-s,r+s],[t[i],t[i]],[e[i],e[i]]]):[[o,t,e]]}var Oe=400,Le=n=>U(n,n||1);function Ce(n,t,e,o,s){for(let[r,i,a]of J(n,e,o))t.area(r,i,a,s,.25),t.line(r,i,s,"dashed"),t.line(r,a,s,"thick")}function Fn(n){let t=0,e=n.map(o=>t+=o);return Array.from({length:Oe},(o,s)=>{let r=(s+.5)*.6180339887%1*t,i=e.findIndex(a=>a>r);return(i+1-(e[i]-r)/n[i])/n.length})}var Re={hand:({most:n})=>({label:"Samples",min:0,max:n,start:Math.round(.4*n)}),words(n,{rate:t,needed:e,aside:o,short:s,enough:r,scope:i},a){let h=`${a.toLocaleString("en")} sample${a===1?"":"s"}`,c=a*t<e?`Stopping at ${h} is too soon. ${s}`:r;return{sentence:o+c,reading:h,below:[n.words("p",{class:"note"},`${Z(n.data,"Evidence is how much likelier the samples are in truth than in that world, as a logarithm, and δ demands (1 − 2δ)·log((1 − δ)/δ) of it.")} ${i}`)]}},draw(n,t){let{width:e,height:o,em:s,data:r,narrow:i}=n,{truth:a,other:h,needed:c,rate:m,most:d}=t,{units:l,story:p,colours:g,groups:u}=r,f=t.pair.map(C=>({...r.arms[C],muted:!1})),b=["source","target"].map(C=>({side:C,name:q(p[C]),tag:"",colour:g[C],muted:!1})),M=K(l,W(F([...a.rewards,...h.rewards].flat()),.06,1e-6)),v=Y(n,[...f,...b],.24*e),y={left:_.tickRoom(l,M)*s,right:e-v},E=i?4:Math.min(Math.ceil(n.page.type.measure(t.difference,"strong")/(.95*e)),3),[w,x]=[(.5+1.1*E)*s,o-7.1*s],$=w+.64*(x-w),k=n.plot({...y,top:w+1.2*s,bottom:$},[0,1],M),S=Math.max(...a.source,...a.target,...h.source,...h.target),A=n.plot({...y,top:$+1.6*s,bottom:x},[0,1],[0,1.05*S]);n.heading(n.page,[t.difference],{lines:E,above:w});let R=(C,j)=>C.phrase(j,C.left,C.top-.7*s,{width:e-C.left,anchor:"start"}),T=Z(n.data,"Dashed: the truth. Solid: the other world");R(k,[`${P(l)}. ${T}`,T]),R(A,[`Dots: the samples. ${t.standing}`,t.standing,"Where the samples fall"]),k.yAxis(l);for(let[C,{colour:j}]of f.entries())Ce(n,k,a.rewards[C],h.rewards[C],j);X(n,k,f,h.rewards.map(C=>C[C.length-1]),v,s),u.length?A.contextAxis(r,{rows:2}):A.xAxis(p.context,{zero:p.low,scale:p.high-p.low});let N=a.source.length,H=a.source.map(()=>0);for(let[C,j,V]of J(n,H,a.source))A.area(C,j,V,g.source,.25);for(let{side:C,colour:j}of b)Ce(n,A,a[C],h[C],j);X(n,A,b,b.map(({side:C})=>h[C][N-1]),v);let B=A.add("path",{stroke:g.source,class:"fallen"}),yt=Fn(a.source).map((C,j)=>{let V=Math.min(Math.floor(C*N),N-1),je=u.length?(V+.12+.76*(C*N-V))/N:C;return`M${A.x(je).toFixed(1)} ${A.y(a.source[V]*((j+.5)*.7548776662%1)).toFixed(1)}h0.01`}),tt=m?d*m:1.3*c,I=n.plot({...y,top:o-2.9*s,bottom:o-1.4*s},[0,tt]);I.add("path",{d:I.box(0,0,tt,1),class:"chosen"});let kt=I.add("path",{fill:t.colour}),zt=I.x(c);I.add("path",{d:`M${zt} ${I.top-.2*s}V${I.bottom+.2*s}`,class:"line bar"},I.front);let Ft=I.type.phrase([t.demand,t.demand.split(", so")[0]],{width:e,kind:"strong"});I.label(Ft,n.page.inside(Ft,zt),I.bottom+.85*s);let jt=n.layer(I);return n.offer(I,"ew-resize",C=>C/tt*d),C=>{B.setAttribute("d",yt.slice(0,Math.round(C/d*Math.min(Oe,d))).join("")),kt.setAttribute("d",I.box(0,0,C*m,1)),jt.replaceChildren();let j=`${C.toLocaleString("en")} samples × ${Le(m)} each = ${Le(C*m)}`,V={width:e-I.left,kind:"strong",anchor:"start",layer:jt};I.phrase([`Evidence against that world: ${j}`,j],I.left,I.top-.85*s,V)}}};function Te({widest:n,oneSided:t}){return[(t?-.7:-1.5)*n[0],1.5*n[0]]}function jn(n,t,e,{wrongAt:o}){let{em:s}=n,{alpha:r,behind:i,pulls:a}=n.data.colours,[h,c]=t.yRange,m=e.widest.map((y,E)=>E+1),d=[.5,...m,m.length+.5];n.heading(t,e.titles,{left:0}),t.yAxis({scale:e.scale});for(let y of[e.widest,e.narrowest]){let E=[y[0],...y,y[y.length-1]];t.area(d,E.map(w=>e.oneSided?h:-w),E,r,.14)}let l={anchor:"end",colour:r,kind:"strong"},p=e.widest[Math.max(m.length-2,0)];t.text("tolerance",t.right-.3*s,t.y(p)-.7*s,l);let[g,u]=[a,i].map(y=>t.add("path",{stroke:y,class:"line track"})),f=t.add("path",{stroke:"currentColor",class:"line thick"}),b=t.add("path",{stroke:i,class:"escape"},t.front),M=n.layer(t),v=e.tracks.map(({errors:y})=>y.map(E=>E&&z(E,h,c)));return y=>{let E=["","",""];for(let[x,{escapes:$}]of e.tracks.entries()){let k=(o[x]??y)<y,S=[v[x][0],...v[x].slice(0,y)];E[k?2:+$.some(A=>A<y)]+=t.trace([.9,...m],S)}for(let[x,$]of[g,u,f].entries())$.setAttribute("d",E[x]);let w=e.tracks.flatMap((x,$)=>x.escapes.filter(k=>k<y).map(k=>`M${t.x(k+1)} ${t.y(v[$][k])}h0.01`));b.setAttribute("d",w.join("")),M.replaceChildren();for(let x of e.oneSided?m.slice(0,y):[]){let $=[...o.keys()].filter(N=>o[N]===x-1);if(!$.length)continue;let k=t.width>6*s*m.length,S=`${$.length}${k?" wrong":"✕"}`,A=v[$[0]].findLast(N=>N!==null),R=z(t.y(A),t.top+.5*s,t.bottom-.5*s),T=Math.min(t.x(x)+.4*s,t.right-t.type.measure(S,"strong"));t.text(S,T,R,{anchor:"start",kind:"strong",layer:M})}}}var Ne={hand:({sentences:n})=>({label:"Round",min:1,max:n.length,start:n.length}),words:(n,{sentences:t,scope:e},o)=>({sentence:t[o-1],reading:`Round ${o}`,below:[n.words("p",{class:"note"},e)]}),draw(n,t){let{width:e,height:o,em:s,data:r}=n,i=t.sentences.length,a=[.5,i+.5],h=t.panels.map(u=>_.tickRoom({scale:u.scale},Te(u))),c={left:Math.max(...h,3.2)*s,right:e},m=o-6.3*s,d=t.panels.map((u,f)=>{let b={...c,top:f*m/2+1.8*s,bottom:(f+1)*m/2};return jn(n,n.plot(b,a,Te(u)),u,t)}),l=n.plot({...c,top:o-4.3*s,bottom:o-1.3*s},a,[0,1.5*Math.max(...t.risks.flatMap(({allowed:u,seen:f})=>[u,f]))]);n.heading(l,t.riskTitles,{left:0}),l.baseline(),l.text("Round",0,l.bottom+.7*s,{anchor:"start",kind:"tick"});let p=u=>l.type.measure(u,"tick")<.5*l.width/i,g=t.risks.map(({allowed:u,seen:f,labels:b},M)=>{let v=l.add("g",{},l.front);for(let[y,E]of[u,f].entries()){let[w,x]=[M+.78+.44*y,y?r.colours.behind:r.colours.pulls];l.add("path",{d:l.box(w-.2,0,w+.2,E),fill:x},v);let $={kind:"tick",colour:x,layer:v};b[y]&&p(b[y])&&l.text(b[y],l.x(w),l.y(E)-.55*s,$)}return v});for(let u=1;u<=i;u++)l.text(String(u),l.x(u),l.bottom+.7*s,{kind:"tick"});return n.offer(n.plot({...c,top:0,bottom:o},a),"ew-resize",u=>u),u=>{for(let f of d)f(u);for(let[f,b]of g.entries())b.setAttribute("opacity",f<u?1:.25)}}};var _n=new Intl.NumberFormat("en",{notation:"compact",compactDisplay:"long"});function Hn(n){return n<6?(10**n).toLocaleString("en"):_n.format(10**n)}function Gn(n,t){for(let[e,o]of n.entries()){let s=({x:r,width:i,line:a})=>a===o.line&&Math.abs(r-o.x)<(i+o.width)/2+t;for(;n.slice(0,e).some(s);)o.line++}return Math.max(0,...n.map(({line:e})=>e+1))}var Ie={hand:({rows:n,start:t})=>({label:"Open a factor",min:0,max:n.length-1,start:t}),words(n,{rows:t,verdict:e,aside:o},s){let{step:r,label:i,formula:a,meaning:h,setting:c,change:m,colour:d}=t[s],l=m&&n.wiring.send&&G({},()=>n.wiring.send?.("change",r),m),p=L("div",{class:"opened",style:`border-color:${d}`},L("p",{},n.words("b",{},`${i}: `),n.words("span",{},a)),n.words("p",{},h),L("p",{class:"setting"},n.words("span",{class:"note"},c),l||null));return{sentence:e,reading:i,below:[p,n.words("p",{class:"note"},o)]}},draw(n,{rows:t,marks:e}){let{width:o,height:s,em:r,page:i}=n,[a,h]=F([...t.map(({end:w})=>w),...e.map(w=>w.samples)]).map(Math.log10),c=[Math.max(Math.floor(a-.15),Math.min(a-.3,0)),h],m=t.map(({label:w})=>w),d=Math.min(i.type.widthFor(m,1,"strong")+r,.42*o),l=o-i.type.widthFor(t.map(({said:w})=>w),1,"strong")-.6*r,p=w=>d+(l-d)*(Math.log10(w)-c[0])/(c[1]-c[0]),g=e.map(w=>{let x=i.type.measure(w.label,"strong");return{...w,width:x,x:i.inside({width:x},p(w.samples)),line:0}}),u=(.3+1.15*Gn(g,.7*r))*r,f=n.plot({left:d,right:l,top:u,bottom:s-2.3*r},c,[t.length,0]),b=f.height/t.length,M=i.add("rect",{x:0,width:o,height:b,rx:.3*r,class:"chosen"},i.back);f.baseline();let v=Math.ceil(5.5*r*(c[1]-c[0])/f.width);for(let w=Math.ceil(c[0]);w<=c[1];w++){let x=f.x(w);f.add("path",{d:`M${x} ${u}V${f.bottom}`,class:"gridline"},f.back),w%v===0&&f.text(Hn(w),x,f.bottom+.7*r,{kind:"tick"})}f.caption(["Samples. Each gridline is ten times the last","Samples"],1.7);for(let{label:w,samples:x,colour:$,x:k,line:S}of g)f.add("path",{d:`M${p(x)} ${u}V${f.bottom}`,stroke:$,class:"line dashed"},f.front),f.text(w,k,u-(.65+1.15*S)*r,{colour:$,kind:"strong"});let y=i.type.fit(m,{width:d-.8*r,height:b,kind:"strong"});for(let[w,{start:x,end:$,colour:k,said:S}]of t.entries()){let[A,R]=F([x===null?d:p(x),p($)]),[T,N]=[f.y(w+.14),f.y(w+.5)];f.add("rect",{x:A,y:T,width:Math.max(R-A,2),height:.72*b,fill:k},f.back),w<t.length-1&&f.add("path",{d:`M${p($)} ${T}v${1.72*b}`,class:"axis"},f.back),f.label({...y[w],prose:!0},d-.5*r,N,{anchor:"end"}),f.text(S,R+.4*r,N,{anchor:"start",kind:"strong"})}let E=n.plot({left:0,right:o,top:u,bottom:f.bottom},[0,1],[t.length,0]);return n.offer(E,"pointer",(w,x)=>x-.5),w=>M.setAttribute("y",f.y(w))}};var Pn=3;function Wn(n,{pair:t,rewards:e},o,s){let{units:r,arms:i}=n.data,a=n.plot(o,[0,1],K(r,W(F(e.flat()),.06,1e-6))),h=t.map(d=>({...i[d],muted:!1}));a.yAxis(r);for(let[d,l,p]of J(n,e[0],e[1])){let g=l.map((u,f)=>Math.min(u,p[f]));a.area(d,g,p,h[1].colour,.25),a.line(d,l,h[0].colour,"thick"),a.line(d,p,h[1].colour,"thick")}let c=e.map(d=>d[d.length-1]);X(n,a,h,c,s,.3*n.em);let m=`Shaded: where ${h[1].name} is ahead`;n.heading(a,[`${P(r)}. ${m}`,P(r)],{right:o.right+s})}function Bn(n,t,e,o){let{em:s,data:r}=n,{fitted:i,real:a,stops:h,flag:c,kept:m}=t,d=r.colours.target,l=Math.max(...i),p=Math.min(Math.max(...h.flatMap(x=>x.population)),Pn*l),g=n.plot(e,[0,1],[0,1.05*Math.max(p,l,...a??[])]),{story:u,groups:f}=r;f.length?g.contextAxis(r,{rows:2}):g.xAxis(u.context,{zero:u.low,scale:u.high-u.low});let b="Grey: all that Γ allows";n.heading(g,[`Blue: the worst case. ${b}. Line: the fit`,`The worst case. ${b}`],{right:e.right+o});let M=g.add("path",{class:"allowed"}),v=g.add("path",{fill:d,stroke:d,class:"worst"});for(let[x,$,k]of J(n,i,a??i))g.line(x,$,"currentColor"),a&&g.line(x,k,d,"dashed");if(c){let x=g.x((c[0]+c[1])/2),$=`M${x} ${e.bottom}V${e.top}l${s} ${.4*s}L${x} ${e.top+.8*s}`;g.strip(c[0],c[1],d,.12),g.add("path",{d:$,fill:d,stroke:d,class:"pole"},g.front)}let y=n.layer(g),E=(x,$)=>J(n,x,$).map(([k,S,A])=>[[...k,...[...k].reverse()],[...A,...[...S].reverse()]]).map(([k,S])=>`${g.trace(k,S)}Z`).join(""),w=i.map(()=>0);return({gamma:x,population:$,mean:k})=>{let S=H=>i.map(B=>B*H);M.setAttribute("d",E(S(1/x),S(x))),v.setAttribute("d",E(w,$)),y.replaceChildren();let A={width:o-.6*s,lines:4,kind:"strong",anchor:"start"},R=c?`▲ Mean ${u.context} ${gt(u,k)}, as the flag allows`:`⚑ ${m}`,T=[e.right+.5*s,(e.top+e.bottom)/2];g.phrase([R],...T,{...A,colour:d,layer:y});let N=`M${g.x(k)} ${e.bottom-.8*s}l${.45*s} ${.8*s}h${-.9*s}Z`;c&&g.add("path",{d:N,fill:d},y)}}function Dn(n,{stops:t,tipping:e,pair:o,leader:s},r){let{em:i,data:a}=n,[h,c]=[[...t.keys()],t.map(({lead:w})=>w)],m=t.length-1,d=1.7*i/Math.max(r.bottom-r.top-3.4*i,i),l=n.plot(r,[0,m],W(F([0,...c]),d,1e-9)),[p,g]=o.map(w=>a.arms[w].colour),u=c.map(()=>0),f=w=>c.map(x=>w(x,0));l.area(h,u,f(Math.max),p,.25),l.area(h,u,f(Math.min),g,.25),l.line([0,m],[0,0],"currentColor"),l.line(h,c,"currentColor","thick"),l.baseline();let b=[`${s}, at worst`,s,"The lead, at worst"];n.heading(l,b,{lines:n.narrow?1:2});let M=(w,x,$="")=>({label:l.type.phrase([$+t[w].said],{width:l.width,kind:x}),x:l.x(w)}),v=e===null?[]:[M(e,"strong","Γ* = ")],y=[0,m,Math.round(m/(e===null?2:3))].map(w=>M(w,"tick"));l.labelRow([...v,...y],r.bottom+.7*i),l.phrase(["factor Γ"],l.x(m/2),r.bottom+1.7*i,{width:l.width,kind:"tick"}),e!==null&&l.line([e,e],[l.yRange[0],0],"currentColor","dashed");let E=n.layer(l);return n.offer(l,"ew-resize",w=>w),w=>{let{lead:x,lead_said:$}=t[w],[k,S]=[l.x(w),l.y(x)];E.replaceChildren(),l.add("circle",{cx:k,cy:S,r:.4*i,class:"knob"},E);let A=l.type.phrase([$],{width:l.width,kind:"strong"}),R=x<0?-1:1,T=l.inside(A,k+R*A.width/2);l.label(A,T,S-R*i,{layer:E})}}var ze={hand:({stops:n,start:t})=>({label:"Factor Γ",min:0,max:n.length-1,start:t}),words(n,{stops:t,note:e,change:o},s){let{send:r}=n.wiring,i=o&&r&&G({},()=>r("change","story"),o),a=n.words("span",{class:"note"},e);return{sentence:t[s].sentence,reading:`Γ = ${t[s].said}`,below:[L("p",{class:"setting"},a,i||null)]}},draw(n,t){let{width:e,height:o,em:s,data:r,narrow:i}=n,a=K(r.units,W(F(t.rewards.flat()),.06,1e-6)),h=t.pair.map(y=>({...r.arms[y],muted:!1})),c=i?e:.68*e,m=Y(n,h,(i?.26:.17)*e,"⚑ Mean age 00"),d={left:_.tickRoom(r.units,a)*s,right:c-m},l=(i?.66*o:o)-(r.groups.length?2.6:2.3)*s,p=.42*l;Wn(n,t,{...d,top:1.6*s,bottom:p},m);let g={...d,top:p+2.1*s,bottom:l},u=Bn(n,t,g,m),f=i?.5*s:c+s,b=i?l+4.2*s:2.8*s,M=i?o-2.3*s:l,v=Dn(n,t,{left:f,right:e-.5*s,top:b,bottom:M});return y=>{u(t.stops[y]),v(y)}}};var Un=38,xt=class{constructor(t,e,o){this.node=t,this.data=e,this.wiring=o,this.root=O("svg",{class:"chart","aria-hidden":"true"}),this.width=this.height=this.em=0,this.page={left:0,top:0,right:0,bottom:0}}clear(){this.root.replaceChildren(),this.node.replaceChildren(this.root),this.width=this.node.clientWidth,this.height=this.node.clientHeight,this.em=Pt(this.node),this.page=this.plot({left:0,top:0,right:this.width,bottom:this.height})}get narrow(){return this.width<Un*this.em}plot(t,e=[0,1],o=[0,1]){return new it(this.root,this.data.glossary,this.em,t,e,o)}layer(t,e=t.front){return t.add("g",{},e)}heading(t,e,{left:o=t.left,right:s=t.right,lines:r=1,above:i=t.top}={}){let a={width:s-o,lines:r,kind:"strong",anchor:"start",grow:"up"};t.phrase(e,o,i-.8*this.em,a)}offer(t,e,o){let{left:s,top:r,width:i,height:a}=t,h={x:s,y:r,width:i,height:a,class:"pad",style:`cursor:${e}`},c=this.root.appendChild(O("rect",{...h,"data-unsaved":""})),m=d=>{let{x:l,y:p}=this.node.getBoundingClientRect(),g=([f,b],M)=>f+(b-f)*M,u=g(t.xRange,(d.clientX-l-t.left)/i);this.wiring.move(o(u,g(t.yRange,(t.bottom+p-d.clientY)/a)))};c.onpointerdown=d=>{this.node.setPointerCapture(d.pointerId),this.node.onpointermove=l=>this.node.hasPointerCapture(l.pointerId)&&m(l),m(d)}}words(t,e,o){return L(t,e,...et(o,this.data.glossary))}};var Fe=`.why {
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
`;var Kn={difficulty:Ae,samples:Ie,floor:Re,promise:Ne,shape:ze},It=class{given;follow;formName;size="";constructor(t){this.title=L("h1"),this.choices=L("div",{class:"choices",role:"group","data-unsaved":""}),this.plot=L("div",{class:"plot",role:"img"}),this.below=L("div",{class:"below"}),this.sentence=L("p",{class:"sentence","aria-live":"polite"}),this.label=L("span"),this.slider=L("input",{type:"range"}),this.slider.oninput=()=>this.moved(),this.home=G({},()=>this.move(this.painter.hand(this.form.figure).start));let e=L("label",{},this.label,this.slider);this.hand=L("div",{class:"hand","data-unsaved":""},e,this.home);let o=()=>[this.data.story.name,this.form.about];this.hand.append(Dt(()=>ce(this.node,o()),()=>[this.data.title,...o()]));let r=[L("header",{},this.title,this.choices),this.sentence,this.plot,this.below,this.hand];this.node=L("div",{class:"why"},...r),this.root=t.appendChild(L("div",{class:"lab"},this.node)),this.filling=new wt(this.root),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.draw()),this.observer.observe(this.plot),this.data=null,this.sheet=null,this.node.onpointerover=({target:i})=>this.light(i),this.node.addEventListener("focusin",({target:i})=>this.light(i))}update({data:t,setTriggerValue:e}){let o=t.json===this.given?.json&&!t.lesson;this.given=t,this.filling.measure();let s={move:a=>this.move(a),send:t.live&&e||null};if(o&&(this.sheet.wiring=s),o)return;this.data=JSON.parse(t.json),this.sheet=new xt(this.plot,this.data,s),this.node.dataset.kind=t.kind,this.title.replaceChildren(...et(this.data.title,this.data.glossary));let{forms:r}=this.data,i=({name:a})=>G({},()=>this.choose(a),a);this.choices.replaceChildren(...r.length>1?r.map(i):[]),this.choose(t.lesson?t.lesson.form??void 0:this.formName,t.lesson?.at)}get painter(){return Kn[this.given?.kind??""]}get form(){return this.data.forms.find(({name:t})=>t===this.formName)??this.data.forms[0]}choose(t,e){this.formName=t;let{figure:o,instead:s}=this.form;for(let m of this.choices.children)m.setAttribute("aria-pressed",String(m.textContent===this.form.name));if(this.plot.hidden=this.below.hidden=this.hand.hidden=!o,this.node.classList.toggle("bare",!o),this.follow=void 0,!o)return this.say(s);let{label:r,min:i,max:a,start:h,home:c}=this.painter.hand(o);this.label.textContent=r,this.home.hidden=!c,this.home.textContent=c,Object.assign(this.slider,{min:i,max:a,value:e??h}),this.show(),this.draw()}measured(){return String([this.plot.clientWidth,this.plot.clientHeight])}draw(){this.size=this.measured(),!(!this.data||!this.form.figure||!this.plot.clientWidth)&&(this.sheet.clear(),this.follow=this.painter.draw(this.sheet,this.form.figure),this.follow(this.slider.valueAsNumber))}move(t){let e=z(Math.round(t),Number(this.slider.min),Number(this.slider.max));e!==this.slider.valueAsNumber&&(this.slider.value=e,this.moved())}moved(){this.show(),this.given?.lesson?.move(this.slider.valueAsNumber)}show(){let t=this.slider.valueAsNumber,{sentence:e,reading:o,below:s}=this.painter.words(this.sheet,this.form.figure,t);this.say(e),this.slider.setAttribute("aria-valuetext",o),this.below.replaceChildren(...s),this.follow?.(t)}say(t){t!==this.plot.getAttribute("aria-label")&&(this.plot.setAttribute("aria-label",t),this.sentence.replaceChildren(...et(t,this.data.glossary)))}light(t){let e=t.closest("[data-term]")?.getAttribute("data-term");this.node.classList.toggle("pointing",!!e);for(let o of this.node.querySelectorAll("[data-term]"))o.classList.toggle("lit",o.getAttribute("data-term")===e)}destroy(){this.filling.stop(),this.observer.disconnect(),this.root.remove()}},Zn=ke(It,Ut,Fe);export{Zn as default};
