// Built by scripts/bundle. Do not edit.
var He="http://www.w3.org/2000/svg";function Gt(n,t,e){for(let[o,s]of Object.entries(t))s!=null&&n.setAttribute(o,s);return n.append(...e.filter(o=>o!=null)),n}function L(n,t={},...e){return Gt(document.createElement(n),t,e)}function O(n,t={},...e){return Gt(document.createElementNS(He,n),t,e)}function G(n,t,...e){return Object.assign(L("button",n,...e),{onclick:t})}function q(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var Mt=new WeakMap;function Ht(n,t){if(!Mt.has(t)){let e=Object.keys(t).map(o=>o.replace("*","\\*"));Mt.set(t,new RegExp(`(${e.join("|")})`))}return n.split(Mt.get(t))}function et(n,t){return Ht(n,t).map((e,o)=>{if(o%2===0)return e;let[s,i]=e.split("_");return L("abbr",{title:t[e]},s,i&&L("sub",{},i))})}function Pt(n,t){return Ht(n,t).map((e,o)=>{if(o%2===0)return e;let[s,i]=e.split("_"),r=i&&O("tspan",{class:"subscript"},i);return O("tspan",{class:"symbol"},O("title",{},t[e]),s,r)})}function Bt(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var Pe=6e4;function Wt(n,t){let e=URL.createObjectURL(n);L("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Pe)}var Be=3200,[We,De]=[70,40];function Dt(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function Ue(n,t){let e=L("img",{src:URL.createObjectURL(Dt(n))});await e.decode();let o=t/Math.max(e.width,e.height),[s,i]=[e.width,e.height].map(a=>Math.round(o*a)),r=L("canvas",{width:s,height:i});return r.getContext("2d").drawImage(e,0,0,s,i),URL.revokeObjectURL(e.src),r}function Ve(n){return[n].flat().filter(Boolean).map((e,o)=>{let s=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=o?De:We,r=(s.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var Ke={SVG:Dt,PNG:async n=>{let t=await Ue(n,Be);return new Promise(e=>t.toBlob(e))}};function Ut(n,t){let e=Object.entries(Ke).map(([o,s])=>{let i=`Save as ${o}`;return G({"aria-label":i,title:i},async()=>Wt(await s(n()),`${Ve(t())}.${o.toLowerCase()}`),o)});return L("div",{class:"save","data-unsaved":""},...e)}var Vt=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Ye=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Xe=new Set(["none","butt","miter","nonzero"]),$t=new Map;function lt(n){if(!$t.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),$t.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return $t.get(n)}function nt(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[o,s,i,r]=lt(t),a=r*e;return a?{[n]:`rgb(${o},${s},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function ot(n,t=1){let[e,o,s,i]=lt(n),r=i*t;return`rgb(${[e,o,s].map(h=>Math.round(255-r*(255-h)))})`}function Kt(n){let t=Ye.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!Xe.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...nt("fill",n.fill,n.fillOpacity),...nt("stroke",n.stroke,n.strokeOpacity)}}var Zt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Je="[、。，．：；！？）」』】ー々]*",qe=new RegExp(`(?:[（「『【]?[${Zt}]\\p{M}*${Je}|[-/_]*[^\\s/_${Zt}-]+[-/_]*|\\S+)\\s*`,"gu"),Qe=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),tn=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function St(n){return[...n.match(qe)??[]]}function Yt(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function ht(n,{width:t,lines:e,measure:o}){let s=m=>l=>o(l.trim()+m)<=t,i=[...n],r=[],[a,h]=["",0];for(;i.length&&r.length<e;){if(s("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:h,cut:!1};let m=r.length===e-1,l=m?"…":"",p=i.splice(0,Yt(i,s(l))).join("");if(!p){let u=[...i[0].trim().match(Qe)??[]];l||="-";let g=Math.min(Yt(u,s(l)),u.length-2);if(g<6&&!r.length)break;if(g<6)return ht(n,{width:t,lines:r.length,measure:o});p=u.slice(0,g).join(""),i[0]=i[0].slice(p.length),h=1}a+=p,r.push(p.trim()+(m?"":l))}if(!i.length)return{lines:r,shown:a,loss:h,cut:!1};let c=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),d=tn.test(c)?"…‏":"…";return{lines:[...r,c+d],shown:a,loss:c?2:3,cut:!0}}function Xt(n){let t=(o,s)=>n.some(i=>i[s]?.trim()!==o.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Jt(n){let t=n.map(St),e=Math.min(Xt(t),...t.map(s=>s.length-1)),o=t.map(s=>s.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:o}}function dt(n,t){let e=[...new Set(n)],o=e.map(c=>St(c.trim())),s=o.map(c=>ht(c,t)),i=(c,d,m)=>{o[c]=d;let l=ht(d,t);s[c]={...l,loss:Math.max(l.loss,m)}},r=[...e.keys()];for(let c of r)for(;s[c].cut;){let d=s[c].shown||(o[c][0]??""),m=r.filter(u=>o[u].join("").startsWith(d.trim())),l=m.length>1?Xt(m.map(u=>o[u])):0,p=m.filter(u=>l&&o[u].length>l);for(let u of p)i(u,o[u].slice(l),2);if(!p.includes(c))break}let a=()=>s.map(({lines:c})=>c.join("").replace(/[\s…\u200f]/g,"")),h=()=>a().flatMap((c,d,m)=>(!c||m.indexOf(c)!==m.lastIndexOf(c))&&m.length>1&&s[d].loss>=2?d:[]);for(let c of h()){let[d="",...m]=o[c];i(c,[`${c+1}. ${d}`,...m],3)}for(let c of h())s[c].lines=[`#${c+1}`];return n.map(c=>{let{lines:d,loss:m}=s[e.indexOf(c)];return{name:c,lines:d,loss:m}})}function qt(n,t,e){let o=0;for(let s of n.map(St)){let i=a=>!ht(s,{width:a,lines:t,measure:e}).loss;if(o&&i(o))continue;let r=e(s.join("").trim());for(;t>1&&r-o>1;){let a=(o+r)/2;i(a)?r=a:o=a}o=r}return Math.ceil(o+.01)}var Et='Arial, "Liberation Sans", Helvetica, sans-serif',Qt=.33,ee=.3,en=1.015,nn="http://www.w3.org/XML/1998/namespace",te=document.createElement("canvas").getContext("2d");function ne({text:n,size:t,bold:e}){return te.font=`${e?"bold":"normal"} 100px ${Et}`,te.measureText(n).width*t/100}function oe(n,t,e){let o=n.at(-1);o&&JSON.stringify({...o,text:t})===JSON.stringify({...e,text:t})?o.text+=t:t&&n.push({...e,text:t})}function se(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function re(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(re)}function mt({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function on(n){let t=[],e=0,o=s=>{let i=getComputedStyle(s),r=s.matches(".subscript")?ee*Number.parseFloat(i.fontSize):0,a=ot(i.fill,Number(i.fillOpacity));for(let h of s.childNodes)h instanceof Text?oe(t,h.data.replaceAll("​",""),se(i,a,e+r)):h instanceof SVGTSpanElement&&(e+=mt(h.dy),o(h))};return o(n),t}function sn(n){let{x:t,y:e,width:o,height:s}=n.getBoundingClientRect(),[i,r]=[t+o/2,e+s/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:h,right:c,top:d,bottom:m}=a.getBoundingClientRect();return h<i&&i<c&&d<r&&r<m})}var pt=class{constructor(){this.lines=new Map}add(t){let e=O("g");return t.runs.some(({text:o})=>o.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),s=/central|middle/.test(e.dominantBaseline)?Qt*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&sn(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:on(a),x:mt(a.x),y:mt(a.y)+mt(a.dy)+s,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],o=new Range;for(let s of t.flatMap(re)){let i=getComputedStyle(s.parentElement),[r,a]=[Number.parseFloat(i.fontSize),ot(i.color)],h=!!s.parentElement?.closest("sub");for(let{0:c,index:d}of s.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){o.setStart(s,d),o.setEnd(s,d+c.length);let m=[...o.getClientRects()].findLast(({width:u})=>u),l=m?m.top+m.height/2:0,p=e.at(-1);if(m&&(!p||!h&&Math.abs(l-p.middle)>.6*r)){let u=l+Qt*r;p={runs:[],x:m.left,right:m.right,y:u,middle:l,width:0,anchor:"start"},e.push(p)}!p||!m&&!c.trim()||(p.x=Math.min(p.x,m?.left??p.x),p.right=Math.max(p.right,m?.right??p.right),oe(p.runs,c,se(i,a,h?ee*r:0)))}}return e.map(s=>this.add({...s,width:s.right-s.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+ne(a),0)),o=i=>i.reduce((r,a)=>r+a,0),s=Math.min(o(t.map(([,{width:i}])=>i))/o(e),1);t.forEach(([i,r],a)=>{let h=Math.min(s,en*r.width/e[a]);i.replaceWith(...rn(r,h,h*e[a]))})}};function rn({runs:n,x:t,y:e,anchor:o,backed:s},i,r){let a=({size:g,bold:f,italic:b,struck:M,fill:k})=>({"font-size":(i*g).toFixed(2),"font-weight":f?"bold":"normal","font-style":b?"italic":null,"text-decoration":M?"line-through":null,fill:k}),h=n.length===1,c=t-r*({middle:.5,end:1}[o]??0),d=n.map((g,f)=>{let b=g.drop-(n[f-1]?.drop??0)||null,M=g.text.replace(/^ +| +$/g,k=>" ".repeat(k.length));return h?g.text:O("tspan",{...a(g),dy:b},M)}),m={x:(h?t:c).toFixed(2),y:e.toFixed(2),"text-anchor":h?o:null},l=O("text",{...m,...a(n[0])},...d);if(l.setAttributeNS(nn,"xml:space","preserve"),!s)return[l];let p=i*n[0].size,u={x:c-.1*p,y:e-.85*p,width:r+.2*p,height:1.1*p};return[O("rect",{...u,rx:.25*p,fill:"white","fill-opacity":.7}),l]}function ie(n,t,e,o){let s=h=>ne({text:h,size:e,bold:!1}),[{lines:i}]=dt([n],{width:t,lines:n.length,measure:s}),r=1.25*e;return{nodes:i.map((h,c)=>O("text",{y:(c+1)*r,"font-size":e,fill:o},h)),height:(i.length+.3)*r}}function At(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var an="button, input, select, title, style, [data-unsaved]",cn="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",ln=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,ae="http://www.w3.org/1999/xlink",ft=16,hn=.72;function ce(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(an)&&!e&&t.opacity!=="0"}function dn(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(o=>e[o])})`}function mn(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),O("g",{},n,t)}var Lt=class{constructor(){this.setter=new pt,this.clips=[]}clipped(t,e){let o=`region-${this.clips.length}`,s=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(O("clipPath",{id:o},O("rect",Object.fromEntries(s)))),O("g",{"clip-path":`url(#${o})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),o=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!o&&!ce(t,e))return null;let s=e.opacity==="1"?null:e.opacity,i=o?t.getAttribute("transform"):dn(t,e);if(t.matches("text")){let d=t.getAttribute("clip-path");return O("g",{opacity:s,transform:i,"clip-path":d},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(cn)?{}:Kt(e);if(a.fill==="none"&&a.stroke==="none"&&!o&&!t.matches("image"))return null;let c=O(t.localName,{},...r);for(let{name:d,namespaceURI:m,value:l}of t.attributes)ln.test(d)||c.setAttributeNS(m,d,l);t.matches("stop")&&Object.assign(a,nt("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(c.removeAttributeNS(ae,"href"),c.setAttributeNS(ae,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[d,m]of Object.entries({...a,opacity:s,transform:i}))m===null?c.removeAttribute(d):c.setAttribute(d,m);return e.paintOrder.startsWith("stroke")&&a.stroke?mn(c):c}contents(t){let e=[...t.childNodes];return[...e.filter(o=>!At(o)).flatMap(o=>this.box(o)),...this.setter.written(e.filter(At))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!ce(t,e))return[];let{x:o,y:s,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[O("g",{transform:`translate(${o} ${s})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),h={x:o,y:s,width:i,height:r,rx:a,...nt("fill",e.backgroundColor)},c=[...lt(e.backgroundColor)[3]?[O("rect",h)]:[],...this.contents(t)];return e.opacity==="1"?c:[O("g",{opacity:e.opacity},...c)]}};function pn(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function le(n,t=[]){return pn(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:o,fontSize:s,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),h=hn*Number.parseFloat(s),c=a&&ie(a,e.width-r,h,ot(o,.75)),d=Math.ceil(e.width+2*ft),m=Math.ceil(e.height+(c.height??0)+2*ft),l=new Lt,p=l.contents(n),u=(f,b,M)=>O("g",{transform:`translate(${ft+f} ${ft+b})`},...M),g=O("svg",{width:d,height:m,viewBox:`0 0 ${d} ${m}`,"font-family":Et},O("defs",{},...l.clips),O("rect",{width:d,height:m,fill:"white"}),u(-e.x,-e.y,p),u(r,e.height,c.nodes??[]));return l.setter.finish(),g})}var he={tick:.85,small:.87,level:1},un=.92,fe=.76,gn=1.14,wn=1.15,bn=5,Ct=.25,de=document.createElement("canvas").getContext("2d"),me="",st=new Map,xn=2e4;document.fonts.addEventListener("loadingdone",()=>st.clear());function D(n){return he[n.split(" ").find(t=>t in he)??""]??un}function ut(n){return Math.max(0,...n.map(({loss:t})=>t))}function pe(n,t){let e=n(t);if(!ut(e))return e;let o=n(fe),s=h=>h.flatMap(({lines:c})=>c).join(""),[i,r]=[e,o].map(ut),a=r<i||s(o).length>wn*s(e).length;return r<=i&&a?o:e}var Q=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:o}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(o)||14}measure(t,e="",o=D(e)){let s=`${e.includes("strong")?700:400} ${o*this.em}px ${this.family}`,i=st.get(s+t);if(i!==void 0)return i;s!==me&&(de.font=me=s);let{width:r}=de.measureText(t);return st.size>xn&&st.clear(),st.set(s+t,r),r}leading(t="",e=D(t)){return gn*e*this.em}linesIn(t,e="",o=D(e)){return Math.max(Math.floor(t/this.leading(e,o)+1e-6),1)}widthFor(t,e=1,o=""){return qt(t,e,s=>this.measure(s,o))}columnFor(t,{easy:e,most:o,height:s,kind:i=""}){let r=this.widthFor(t,this.linesIn(s,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),o)}setAt(t,{width:e,height:o,lines:s,kind:i=""},r){let a=c=>this.measure(c,i,r),h={width:e,lines:s??this.linesIn(o??0,i,r),measure:a};return dt(t,h).map(c=>({...c,kind:i,size:r,width:Math.max(0,...c.lines.map(a)),height:c.lines.length*this.leading(i,r)}))}fit(t,e){return pe(o=>this.setAt(t,e,o),D(e.kind??""))}stack(t,{width:e,height:o,kind:s=""}){let i=a=>{let h=this.linesIn(o,s,a)-t.length;for(let c=Math.min(Math.max(h,0)+1,bn);;c--){let d=this.setAt(t,{width:e,lines:c,kind:s},a),m=d.reduce((l,p)=>l+p.height,0);if(c===1||m+(t.length-1)*Ct*this.em<=o)return d}},r=this.linesIn(o,s)<t.length;return pe(i,r?fe:D(s))}between(t,e,o){let s=e.lines.length-1,i=e.lines.map((a,h)=>(h?"":t)+a+(h<s?"":o)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+o,lines:i,width:r,prose:!0}}phrase(t,e){let o=D(e.kind??"");for(let s of t){let[i]=this.setAt([s],e,o);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var kn="tick",ue=.45,vn=4.5;function Mn(n,t){let e=n.map(h=>h.split(", ")),o=e[0].length,s=e.some((h,c)=>h[0]===e[c-1]?.[0]),r=o<=t&&s&&e.every(h=>h.length===o)?e:n.map(h=>[h]);return r[0].map((h,c)=>{let d=l=>r[l]?.slice(0,c+1).join(", "),m=[...n.keys()].filter(l=>d(l)!==d(l-1));return m.map((l,p)=>({name:r[l][c],from:l,to:m[p+1]??n.length}))}).reverse()}function $n(n,t,e,o,s=kn){let i=e*Math.min(...t.map(({from:u,to:g})=>g-u)),r=e*t[t.length-1].to,a=t.map(({name:u})=>u),{opening:h,rests:c}=Jt(a),d=(u,g,f)=>{let b=Math.min(g*f*i-1.01*ue*n.em,r),M=Math.floor(o/g),k=n.fit(u,{width:b,lines:M,kind:s}),x=Math.max(...k.map((E,A)=>A%f?1:E.lines.length)),$=t.map((E,A)=>({...E,label:{...k[A],name:E.name}})).filter((E,A)=>A%f===0).map((E,A)=>{let[T,R]=[e*(E.from+E.to)/2,E.label.width/2],N=Math.min(Math.max(T,R),r-R);return{...E,x:N,row:A%g*x}}),w=$.slice(g).some(({x:E,label:A},T)=>{let R=$[T];return E-R.x<(A.width+R.label.width+ue*n.em)/2}),y=ut($.map(({label:E})=>E)),v=y===2&&b<vn*n.em||w?3:y;return{placed:$,rows:g*x,loss:v}},m=h?[a,c]:[a],l=[1,2,3].filter(u=>u<=Math.min(o,t.length)),p=null;for(let u of m)for(let g of l){let f=d(u,g,1);if(!f.loss)return f;(!p||f.loss<p.loss)&&(p=f)}for(let u=1;!p||p.loss===3&&u<t.length;)u=Math.ceil(1.25*u),p=d(m[m.length-1],1,u);return p.placed.length>1||t.length===1?p:{...p,placed:[],rows:0}}function Ot(n,t,e,o){let s=t.length?Mn(t,o):[],i=0;return{tiers:s.map((a,h)=>{let c=o-i-(s.length-1-h),d={...$n(n,a,e/t.length,c),row:i};return i+=d.rows,d}),rows:Math.max(i,1)}}function Sn(n,t,e,o){let s=e,i=n.map((r,a)=>(s=Math.max(r+t[a]/2,s+t[a]),s-t[a]/2));s=o;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],s-t[r]/2),s=i[r]-t[r]/2;return i}function ge(n,t,e,o){let s=e-t,i=n.filter(({label:d})=>(s-=d.height,s>-1)),r=i.reduce((d,{label:m})=>d+m.height,0),a=Math.min(Math.max(e-t-r,0)/i.length,Ct*o);i.sort((d,m)=>d.y-m.y);let h=i.map(({label:d})=>d.height+a),c=Sn(i.map(({y:d})=>d),h,t,e);return i.map((d,m)=>({...d,y:c[m]}))}var En=1e-12,we=new Map;function Tt(n,t){let e=JSON.stringify(t),o=we.get(e)??new Intl.NumberFormat("en",t);we.set(e,o);let s=o.format(n);return s.replace("-",/[1-9]/.test(s)?"−":"")}function rt(n){return Math.floor(Math.log10(Math.abs(n)))}function U(n,t){let e=Math.abs(n);if(e<En*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[s,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${Tt(Number(s),{})}×10${r}`}let o=3+Math.min(Math.max(rt(n)-rt(t),0),12);return Tt(n,{maximumSignificantDigits:Math.max(o,rt(n)+1)})}function wt({low:n,high:t},e){let o=n+(t-n)*e,s=U(o,t-n);return Math.abs(o)<1e4?s.replace(",",""):s}function H({name:n,symbol:t}){return q(n)+(t&&` (${t})`)}function K({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function be(n,t=""){let e=Math.max(...n.map(Math.abs)),o=n.length>1?Math.abs(n[1]-n[0]):e,s=Math.min(Math.max(rt(e)-rt(1.001*o),0)+1||1,15),i={maximumSignificantDigits:s,notation:e>=1e5&&s<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&s<=2?U(a,o):Tt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function z(n,t,e){return Math.min(Math.max(n,t),e)}function F(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function P([n,t],e,o){let s=Math.max((t-n)*(.5+e),o/2);return[(n+t)/2-s,(n+t)/2+s]}function xe(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function An(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function Ln(n,t,e){let[o,s]=F([n,t]),i=10**Math.floor(Math.log10((s-o)/e)),r=[1,2,5,10].map(c=>c*i).find(c=>(s-o)/c<=e),a=Math.ceil(o/r-1e-9),h=Math.floor(s/r+1e-9)-a+1;return Array.from({length:h},(c,d)=>(a+d)*r+0)}function Rt(n,t,{zero:e=0,scale:o=1,symbol:s,whole:i,readings:r=[e,e+o]}={}){let a=r.length-1,h=l=>r[l+1]-r[l],c=l=>{let p=z(Math.floor(l*a),0,a-1);return r[p]+(l*a-p)*h(p)},d=l=>{let p=Math.sign(r[a]-r[0]),u=z(r.findLastIndex(g=>p*g<=p*l),0,a-1);return(u+(h(u)&&(l-r[u])/h(u)))/a},m=Ln(...n.map(c),t).filter(l=>!i||Math.abs(l-Math.round(l))<1e-9);return be(m,s).map((l,p)=>({value:d(m[p]),text:l}))}var it=class{constructor(t,e,o,s,i,r){Object.assign(this,s,{glossary:e,em:o,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:h,width:c,height:d}=this;this.back=O("g"),this.marks=O("svg",{x:a,y:h,width:c,height:d,viewBox:`${a} ${h} ${c} ${d}`}),this.front=O("g"),t.append(this.back,this.marks,this.front),this.type=Q.of(this.front.ownerSVGElement)}x(t){let[e,o]=this.xRange;return this.left+this.width*z((t-e)/(o-e),-1e3,1e3)}y(t){let[e,o]=this.yRange;return this.bottom-this.height*z((t-e)/(o-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),o=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),s=(o.x-this.left)/this.width,i=(this.bottom-o.y)/this.height,r=([a,h],c)=>a+(h-a)*c;return[r(this.xRange,s),r(this.yRange,i)]}trace(t,e){let o=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,s=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":s(r)+o(i,r)).join("")}add(t,e,o=this.marks,...s){return o.appendChild(O(t,e,...s))}line(t,e,o,s=""){return this.add("path",{d:this.trace(t,e),stroke:o,class:`line ${s}`})}area(t,e,o,s,i){let r=`${this.trace([...t,...[...t].reverse()],[...o,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:s,opacity:i})}box(t,e,o,s){return`${this.trace([t,o,o,t],[e,e,s,s])}Z`}strip(t,e,o,s){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:o,opacity:s})}text(t,e,o,{anchor:s="middle",colour:i,kind:r="",layer:a=this.front,...h}={}){let{size:c=D(r),prose:d=!0}=h,m=`font-size:${c}em;${i?`fill:${An(i)}`:""}`,l=d?Pt(t,this.glossary):[t];return this.add("text",{x:e,y:o,"text-anchor":s,class:r,style:m},a,...l)}label(t,e,o,{grow:s="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:h,lines:c,size:d,height:m,prose:l=!1}=t,p=this.add("g",{class:"label"},i,O("title",{},h)),u=(c.length-1)*{down:0,both:.5,up:1}[s],g=c.length>1?r.replace("struck",""):r;return c.forEach((f,b)=>{let M=o+(b-u)*m/c.length;this.text(f,e,M,{...a,kind:g,size:d,prose:l,layer:p})}),p}phrase(t,e,o,{width:s,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:s,lines:i,kind:r}),e,o,a)}inside(t,e){return z(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,o){let s=[];for(let{label:i,x:r,...a}of t){let h=this.inside(i,r),c=([d,{width:m,name:l}])=>l!==i.name&&Math.abs(d-h)>(m+i.width)/2+.5*this.em;i.width>this.width||!s.every(c)||(s.push([h,i]),this.label(i,h,e,{...a,layer:o}))}}labelColumn(t,e,o,s="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:d})=>d),h=this.type.stack(a,{width:o,height:r-i,kind:"strong"}),c=t.map((d,m)=>({...d,label:h[m]}));for(let{label:d,y:m,colour:l,kind:p}of ge(c,i,r,this.em))this.label(d,e,m,{anchor:s,colour:l,kind:p})}xAxis(t,e){this.baseline();let o=({text:a})=>this.type.measure(a,"tick"),s=a=>Rt(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...s(3.4*this.em).map(o)),r=-1/0;for(let{value:a,text:h}of s(Math.max(3.4*this.em,1.5*i))){let c=o({text:h})/2-.3*this.em,d=Math.min(this.x(a),this.right-c);e?.readings&&Math.abs(d-r)<i+.4*this.em||(r=d,this.text(h,d,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let o=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:s,text:i}of Rt(this.yRange,o,t)){let r=this.y(s);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let o=this.fullWidth??this.right,s=this.type.phrase([t].flat(),{width:o,kind:"tick"}),i=z(this.left+this.width/2,s.width/2,o-s.width/2);this.label(s,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:o=!1,rows:s=this.axisRows}={}){let{em:i,type:r}=this,a=p=>this.bottom+.75*i+p*r.leading("tick"),h=Ot(r,t,this.width,s);if(o){let p={width:this.left-.9*i,lines:h.rows+1,kind:"tick strong"},[u]=r.fit([q(e.context)],p);this.label(u,0,a(0),{anchor:"start",grow:"down"})}if(o&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),h.tiers.forEach((p,u)=>{for(let g of p.placed)this.nameGroups(g,t.length,a,p,u)});let c={y:this.bottom,height:.3*i+h.rows*r.leading("tick")};if(t.forEach((p,u)=>{let g={x:this.x(u/t.length),width:this.width/t.length};this.add("rect",{...c,...g,opacity:0},this.front,O("title",{},p))}),o||h.tiers.some(({placed:p})=>p.length))return;let d=t.length?[]:[0,1].map(p=>wt(e,p));d.forEach((p,u)=>{this.text(p,this.x(u),a(0),{kind:"tick",anchor:u?"end":"start"})});let m=Math.max(0,...d.map(p=>r.measure(p,"tick"))),l=r.phrase([e.context],{width:this.width-2*m-i,kind:"tick"});l.loss<3&&this.label(l,this.x(.5),a(0))}nameGroups({label:t,from:e,to:o,x:s,row:i},r,a,h,c){let{em:d}=this,[m,l]=[this.x(e/r),this.x(o/r)],p=(m+l)/2,u=a(h.row+i)-.47*d,g=`M${p} ${this.bottom}V${i?a(0)-.4*d:u}`,f=c?`M${m+.2*d} ${u}H${l-.2*d}`:g;this.add("path",{d:f,class:"axis"},this.back),this.label(t,this.left+s,a(h.row+i),{grow:"down"})}};function Cn(n){let t=new Q(n),[e,o]=[n.clientWidth,n.clientHeight],s=z(Math.floor(o/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:o,rows:s}}var _=class extends it{constructor(t,e,{x:o,y:s,margin:i,groups:r=[]}){let{type:a,em:h,width:c,height:d,rows:m}=Cn(t),[l,p,u,g]=i.map(x=>x*h),b=(Ot(a,r,c-g-p,m).rows-1)*a.leading("tick"),M={top:l,left:g,right:Math.max(c-p,g+1),bottom:Math.max(d-u-b,l+1)},k=O("svg",{class:"chart"});t.replaceChildren(k),Q.known.set(k,a),super(k,e,h,M,o,s),Object.assign(this,{axisRows:m,extra:b,fullWidth:c})}static tickRoom(t,e){return .7+.47*Math.max(...Rt(e,30,t).map(({text:s})=>s.length))}};var bt=class{constructor(t,e){this.root=t,this.measured=e,this.listener=()=>this.measure(),addEventListener("resize",this.listener),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.listener));for(let o of this.ancestors())this.observer.observe(o)}measure(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.root.style.setProperty("--above",`${Math.round(t)}px`),this.measured?.()}*ancestors(){let t=this.root.getRootNode().host;for(;t;t=t.parentElement)yield t}stop(){removeEventListener("resize",this.listener),this.observer.disconnect()}};var ye=`.lab {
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
`;var ke=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function ve(n,...t){let e=new WeakMap;return o=>{let s=o.parentElement;if(!e.has(s)){let a=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),h=a.appendChild(L("style",{},ke,ye,...t));e.set(s,{sheet:h,view:new n(a)})}let{sheet:i,view:r}=Object.assign(e.get(s),{latest:o});return r.update(o),o.data.awaited&&requestAnimationFrame(()=>o.setTriggerValue("shown",!0)),()=>{e.get(s)?.latest===o&&(r.destroy(),i.remove(),e.delete(s))}}}function Z({basis:n},t){return(n?.swaps??[]).reduce((e,[o,s])=>e.replace(new RegExp(`\\b${o}\\b`,"g"),s),t)}function Nt(n,t,{left:e,top:o,right:s,bottom:i}){let r=n.length-1,a=([m,l])=>`${(e+(s-e)*m/r).toFixed(1)} ${(i-(i-o)*l/r).toFixed(1)}`,h=([m,l])=>n[m][l]-t,c=(m,l,p)=>[[m,l],[m+1,l],[m+1,p],[m,p]],d=[];for(let m=0;m<r;m++)for(let l=0;l<r;l++){let p=l;for(;l<r&&c(m,l,l+1).every(g=>h(g)<0);)l++;if(l>p&&d.push(c(m,p,l)),l===r)break;let u=c(m,l,l+1).flatMap((g,f,b)=>{let M=b[(f+1)%4],[k,x]=[h(g),h(M)],$=g.map((w,y)=>w+(M[y]-w)*k/(k-x));return[...k<0?[g]:[],...k<0!=x<0?[$]:[]]});u.length&&d.push(u)}return d.map(m=>`M${m.map(a).join("L")}Z`).join("")}function Y({page:n,em:t},e,o,s="000 points"){let i=[s,...e.filter(({muted:r})=>!r).map(({name:r})=>r)];return Math.min(n.type.widthFor(i,1,"strong")+1.1*t,Math.max(o,4*t))}function X({em:n},t,e,o,s,i=1.8*n){let r=[...e.keys()].filter(g=>!e[g].muted);r.sort((g,f)=>t.y(o[g])-t.y(o[f]));let[a,h]=[t.top-.2*n,t.bottom+i],c={width:s-.6*n,height:h-a,kind:"strong"},d=t.type.stack(r.map(g=>e[g].name),c),m=d.reduce((g,{height:f})=>g+f,0),l=z((h-a-m)/d.length,0,.25*n),[p,u]=[a,m+l*d.length];for(let[g,f]of d.entries()){let b=Math.max(p,Math.min(t.y(o[r[g]])-f.height/2,h-u)),M={anchor:"start",colour:e[r[g]].colour};t.label(f,t.right+.5*n,b+f.height/2,M),p=b+f.height+l,u-=f.height+l}}var Me=4;function $e({best:n},t){return[...t.keys()].filter(o=>o!==n).sort((o,s)=>t[o].size-t[s].size).slice(0,Me)}function at({misfitScale:n,misfitUnit:t},e){let o=n*e;return`${U(o,o)} ${t}`.trim()}function Rn({x:n,misfit:t,separate:e},o){let s=t.map(h=>h<o*.999999999),i=(h,c)=>{if(e||!(c in n))return n[h];let d=(o-t[h])/(t[c]-t[h]);return n[h]+d*(n[c]-n[h])},r=n.flatMap((h,c)=>s[c]&&!s[c-1]?i(c,c-1):[]),a=n.flatMap((h,c)=>s[c]&&!s[c+1]?i(c,c+1):[]);return r.map((h,c)=>[h,a[c]])}function Se(n,t,e,o){let{em:s}=n,{arms:i,colours:r,units:a}=n.data,h=t.stops[t.stops.length-1].epsilon,c=e.separate?P(F(e.x),.1,1e-9):F(e.x),d=K(a,P(F(e.means.flat()),.08,1e-6)),m={scale:t.misfitScale},l=Math.max(_.tickRoom(a,d),_.tickRoom(m,[0,h])),p={left:o.left+l*s,right:o.right-Y(n,i,.27*(o.right-o.left))},u=o.bottom-2.4*s,g=o.top+.42*(u-o.top),f=n.plot({...p,top:o.top+1.6*s,bottom:g},c,[0,h]),b=n.plot({...p,top:g+2.1*s,bottom:u},c,d),M=t.misfitUnit&&` (${t.misfitUnit})`;n.heading(f,[`${t.guesses}, and misses its ${t.known} by this much${M}`,`How far each guess α misses the ${t.known}${M}`,`How far each α misses${M}`],o),n.heading(b,[`${H(a)} under each guess, and the worst gaps among those that miss by less than ε`,`${H(a)} under each guess, and the worst gaps in the band`,`${H(a)}, and the worst gaps`,"The worst gaps in the band"],o),f.yAxis(m),f.baseline(),b.yAxis(a),b.xAxis([e.title,"Guesses α"]);let k=(v,E,A,T)=>{v.add("g",{"data-term":T}).append(v.line(e.x,E,A,e.separate?"thin":"thick"));for(let[N,W]of e.separate?E.entries():[]){let J={cx:v.x(e.x[N]),cy:v.y(W),r:.3*s,fill:A};J.cy>=v.top&&v.add("circle",{...J,"data-term":T},v.front)}};k(f,e.misfit,r.alpha,"epsilon");for(let[v,E]of e.means.entries())k(b,E,i[v].colour,String(v));X(n,b,i,e.means.map(v=>v[v.length-1]),o.right-p.right);let x=b.x(t.truth[0]);b.add("path",{d:`M${x} ${f.top}V${f.bottom}M${x} ${b.top}V${u}`,class:"line truth",stroke:"currentColor"},b.back);let $=x<p.right-3.5*s,w={kind:"tick",anchor:$?"start":"end"};f.text(Z(n.data,"true α"),x+($?.3:-.3)*s,f.top+.4*s,w);let[y,S]=[n.layer(f,f.back),n.layer(b)];return n.offer(f,"ns-resize",(v,E)=>E/h*t.stops.length-1),(v,E)=>{y.replaceChildren(),S.replaceChildren();let A=(e.separate?.7:.08)*s;for(let[W,J]of Rn(e,v)){let[kt,tt]=[b.x(W)-A,b.x(J)-b.x(W)+2*A];for(let{top:I,height:vt}of[f,b])f.add("rect",{x:kt,y:I,width:tt,height:vt,class:"band",fill:r.alpha,"data-term":"epsilon"},y)}let T=f.y(v),R=f.add("g",{"data-term":"epsilon"},S);f.add("path",{d:`M${p.left} ${T}H${p.right}`,class:"line bar"},R),f.add("circle",{cx:p.right,cy:T,r:.72*s,class:"knob"},R),f.text("ε",p.right,T,{kind:"strong on-knob",layer:R,prose:!1});let N={anchor:"start",kind:"strong",layer:R};f.text(at(t,v),p.right+s,T,N),Nn(n,b,$e(t,E),E,S)}}function Nn({em:n,data:t},e,o,s,i){let r=[];for(let[a,h]of o.entries()){let{at:c,ends:d,said:m}=s[h],{colour:l}=t.arms[h],p=o.slice(0,a).filter(v=>s[v].at[0]===c[0]).length,u=e.x(c[0])<(e.left+e.right)/2?1:-1,g=e.x(c[0])+u*p*.45*n,[f,b]=d.map(v=>e.y(v)),M=e.add("g",{"data-term":h},i),k=v=>`M${g-.25*n} ${v}h${.5*n}`;e.add("path",{d:`M${g} ${f}V${b}${k(f)}${k(b)}`,stroke:l,class:"line thick"},M);let x=e.type.measure(m,"strong"),$=g-u*(.6*n+x/2+p*.45*n),w=e.x(c[0])+u*(.45*n*o.length+x/2),y=e.inside({width:x},$)===$?$:w,S=z(f+z((b-f)/2,-1.2*n,1.2*n),e.top,e.bottom-.5*n);r.some(([v,E])=>Math.abs(v-y)<x+n&&Math.abs(E-S)<1.1*n)||(r.push([y,S]),e.text(m,y,S,{colour:l,kind:"strong",layer:M}))}}function Ee(n,t,e,o){let{em:s}=n,{arms:i,colours:r}=n.data,a=Y(n,i,.34*(o.right-o.left),"● trails by 0.000 points"),h={left:o.left+2.6*s,right:o.right-a,top:o.top+3*s,bottom:o.bottom-2.4*s},c=n.plot(h,e.ranges[0],e.ranges[1]),d=`the band that matches the ${t.known} to within ε`;n.heading(c,[`Who wins under each guess α, ${d}, and where in it each rival comes closest`,"Who wins under each α, and the band within ε"],{...o,lines:2}),c.xAxis([`Across, ${e.titles[0]}. Up, ${e.titles[1]}`,"α₁ across, α₂ up"]),c.yAxis();for(let[M,k]of Object.entries(e.trails))c.add("path",{d:Nt(k,0,c),fill:i[+M].colour,class:"territory","data-term":M});let m=c.add("path",{fill:r.alpha,class:"band solid","data-term":"epsilon"}),[l,p]=[c.x(t.truth[0]),c.y(t.truth[1])];c.add("circle",{cx:l,cy:p,r:.28*s,class:"meeting"},c.front),c.text(Z(n.data,"true α"),c.inside({width:3*s},l),p+(p>c.top+2*s?-.9:.9)*s,{kind:"strong"});let u=n.layer(c),g={width:a-.8*s,lines:c.height>3.6*s*Math.min(i.length,Me+1)?2:1,kind:"strong"},f=c.type.fit(i.map(({name:M})=>M),g),b=e.misfit.length-1;return n.offer(c,"crosshair",(M,k)=>{let[x,$]=[M,k].map((w,y)=>{let[S,v]=e.ranges[y];return z(Math.round(b*(w-S)/(v-S)),0,b)});return e.misfit[x][$]/t.stops[0].epsilon-1}),(M,k)=>{m.setAttribute("d",Nt(e.misfit,M,c)),u.replaceChildren();let x=c.top+.5*s;for(let[$,w]of[t.best,...$e(t,k)].entries()){let{at:y,said:S}=k[w],{colour:v}=i[w],E=c.add("g",{"data-term":w},u),A={anchor:"start",colour:v,layer:E};c.label(f[w],c.right+.6*s,x,{...A,grow:"down"}),x+=f[w].height,c.text(w===t.best?Z(n.data,"wins at the true α"):`● trails by ${S}`,c.right+.6*s,x,A),x+=1.4*s;let T={cx:c.x(y[0]),cy:c.y(y[1]),r:(.7-.12*$)*s,fill:v,class:"witness"};w!==t.best&&c.add("circle",T,E)}}}var It=5,xt=n=>`1/${U(n,n||1)}²`;function Ae({best:n},t){return[...t.keys()].sort((e,o)=>t[e].size-t[o].size||+(o===n)-+(e===n))}function In({data:n},t,e){let{gaps:o,said:s,cost:i}=t.steps[e.step],r=(g,f,b,M)=>L("b",{"data-term":g,tabindex:0,title:M,style:`--term:${f}`},b),a=Ae(t,o),h=a.slice(0,It).flatMap(g=>{let{name:f,colour:b}=n.arms[g];return[" + ",r(g,b,xt(o[g].size),`${f}: a gap of ${o[g].said}${o[g].counted}`)]}),c=a.length>It?` + ${a.length-It} more`:"",m=i===null&&o.every(g=>g.term!==null)?["none is within the slack throughout"]:[...h.slice(1),c],l=r("epsilon",n.colours.alpha,xt(e.epsilon),"1/ε²"),p=(...g)=>L("span",{},...g.filter(Boolean).map(f=>f instanceof Node?f:L("span",{},f))),u=t.whole&&`1/(${at(t,e.epsilon)} ÷ ${t.whole})² = `;return L("p",{class:"formula"},p(`Finding α: ${u}`,l," = ",L("b",{},e.cost)),p("Picking the winner: ",...m," = ",L("b",{},s)))}function zn(n,{table:[t,...e],steps:o},s){let i=(a,h,c=!1)=>L("tr",{class:c?"now":""},...a.map(d=>n.words(h,{},d))),r=e.map((a,h)=>i(a,"td",h===o[s.step].row));return L("table",{},i(t,"th"),...r)}function Fn(n,t,e){let{em:o,data:s}=n,i=1.7*(t.H??t.stops[t.start].epsilon**-2),r={...e,top:e.top+3*o,bottom:e.bottom-2.4*o},a=n.plot(r,[0,2],[0,i]);n.heading(a,["You pay the taller bar"],{above:e.top+1.6*o}),a.baseline();let h={width:a.width/2,lines:2,grow:"down"};a.phrase(["Finding α"],a.x(.5),a.bottom+.75*o,h),a.phrase(["Picking the winner"],a.x(1.5),a.bottom+.75*o,h);let c=n.layer(a);if(t.H){let m=a.y(t.H),l={d:`M${a.left-.3*o} ${m}H${a.right}`,stroke:s.colours.behind};a.add("path",{...l,class:"line dashed"},a.front),a.text("H_ν",a.left-.5*o,m,{anchor:"end",kind:"strong",colour:s.colours.behind})}let d=(m,l,p)=>{let u=l.reduce((x,{size:$})=>x+$,0),g=u<1/0?Math.min(i/u,1):1,f=0;for(let{key:x,colour:$,size:w,text:y}of l){let S=Math.min(f+w*g,i);if(S===f)break;let v=a.add("g",{"data-term":x},c);a.add("path",{d:a.box(m+.1,f,m+.9,S),fill:$,class:"block"},v);let E=a.y(f)-a.y(S)>1.3*o&&a.type.measure(y,"strong")<.4*a.width,[A,T]=[f,S].map(W=>a.y(W)),N=t.H&&Math.abs((A+T)/2-a.y(t.H))<.7*o?A-.7*o:(A+T)/2;E&&a.text(y,a.x(m+.5),N,{kind:"strong on-block",layer:v}),f=S}let b=t.H?a.y(t.H):1/0,k=(a.y(f)>b&&a.y(f)-b<1.3*o?b:a.y(f))-.65*o;a.text(u<i?p:`↑ ${p}`,a.x(m+.5),k,{kind:"strong",layer:c})};return({epsilon:m,step:l,cost:p})=>{let{gaps:u,said:g,cost:f}=t.steps[l];c.replaceChildren(),d(0,[{key:"epsilon",colour:s.colours.alpha,size:m**-2,text:xt(m)}],p);let M=Ae(t,u).filter(k=>f!==null||k!==t.best).map(k=>({key:k,colour:s.arms[k].colour,size:f===null?1/0:u[k].term??1/0,text:xt(u[k].size)}));d(1,M,g)}}function jn(n,t){if(n.H===null||t===n.start)return n.verdict;let e=n.stops[t],{cost:o,said:s}=n.steps[e.step],i=at(n,e.epsilon);if(o===null)return"This band holds guesses with different winners, so no number of samples would do. Try a smaller ε.";if(e.epsilon**-2>o)return`Pinning the ${n.known} down to ${i} costs ${e.cost}, more than picking the winner does. Try a larger ε.`;let r=o>n.H*(1+1e-9)?"Try a smaller ε.":"No other ε does better.";return`With a miss of ${i} allowed, the gaps are so small that picking the winner costs ${s}. ${r}`}var Le={hand:({stops:n,start:t,H:e})=>({label:"The miss allowed, ε",min:0,max:n.length-1,start:t,home:e?"Go to the balance":void 0}),words(n,t,e){let o=t.stops[e],s=[In(n,t,o),n.words("p",{class:"note"},t.scales)];return t.table.length&&s.push(zn(n,t,o)),{sentence:jn(t,e),reading:at(t,o.epsilon),below:s}},draw(n,t){let{width:e,height:o,em:s,narrow:i}=n,r=i?.62*o:Math.min(.68*e,e-14*s),a={left:0,top:0,right:e,bottom:o},h=i?{...a,bottom:r}:{...a,right:r},c=i?{...a,left:2.2*s,top:r}:{...a,left:r+2.6*s},{line:d,square:m}=t,l=d?Se(n,t,d,h):m&&Ee(n,t,m,h),p=Fn(n,t,c);return u=>{let g=t.stops[u];l?.(g.epsilon,t.steps[g.step].gaps),p(g)}}};function B({data:n},t,e){let[o,s]=[xe(t.length),.4/t.length];return n.groups.length?o.map((i,r)=>[[i-s,i+s],[t[r],t[r]],[e[r],e[r]]]):[[o,t,e]]}function ct(n,t,e,o){return B(n,e,o).map(([s,i,r])=>[[...s,...[...s].reverse()],[...r,...[...i].reverse()]]).map(([s,i])=>`${t.trace(s,i)}Z`).join("")}var _n=2;function Gn(n,{members:t,start:e,real:o},s){let{data:i}=n,{story:r}=i,a=i.colours.target,h=Math.max(...o,...t[e].population),c=Math.max(h,...t.map(({population:u})=>Math.max(...u))),d=n.plot(s,[0,1],[0,1.05*Math.min(c,_n*h)]);n.contextAxis(d);let m="Blue: this α. Dashed:";n.heading(d,[`${m} ${r.target} as set`,`${m} as set`]);let l=d.add("path",{fill:a,stroke:a,class:"worst"});for(let[u,g]of B(n,o,o))d.line(u,g,a,"dashed");let p=o.map(()=>0);return({population:u})=>l.setAttribute("d",ct(n,d,p,u))}function Hn(n,{members:t},e){let{em:o}=n,[s,i]=[[...t.keys()],t.map(({misfit:d})=>d)],r=n.plot(e,[-.5,t.length-.5],[0,1.05*Math.max(...i)]);r.line(s,i,"currentColor","thick"),r.baseline(),n.heading(r,["How far each α misses","The miss"]);let a={width:r.width,kind:"tick"},h=["guesses α: a fit would touch this line","a fit would touch this line"];r.phrase(h,(e.left+e.right)/2,e.bottom+.8*o,a);let c=r.add("circle",{r:.4*o,class:"knob"},r.front);return n.offer(r,"ew-resize",d=>d),d=>{c.setAttribute("cx",r.x(d)),c.setAttribute("cy",r.y(i[d]))}}var Ce={hand:({members:n,start:t})=>({label:"Guess α",min:0,max:n.length-1,start:t,home:"Go to the nearest"}),words:(n,{members:t,note:e},o)=>({sentence:t[o].sentence,reading:`guess ${o+1} of ${t.length}`,below:[n.words("p",{class:"note"},e)]}),draw(n,t){let{width:e,height:o,em:s,data:i,narrow:r}=n,a=r?e:.66*e,h=(r?.6*o:o)-(i.groups.length?2.6:2.3)*s,c=1.6*s,d=Gn(n,t,{left:s,right:a-s,top:c,bottom:h}),m=Hn(n,t,{left:r?s:a+s,right:e-s,top:r?h+4.4*s:c,bottom:r?o-1.6*s:h});return l=>{d(t.members[l]),m(l)}}};var Re=400,Oe=n=>U(n,n||1);function Te(n,t,e,o,s){for(let[i,r,a]of B(n,e,o))t.area(i,r,a,s,.25),t.line(i,r,s,"dashed"),t.line(i,a,s,"thick")}function Pn(n){let t=0,e=n.map(o=>t+=o);return Array.from({length:Re},(o,s)=>{let i=(s+.5)*.6180339887%1*t,r=e.findIndex(a=>a>i);return(r+1-(e[r]-i)/n[r])/n.length})}var Ne={hand:({most:n})=>({label:"Samples",min:0,max:n,start:Math.round(.4*n)}),words(n,{rate:t,needed:e,aside:o,short:s,enough:i,scope:r},a){let h=`${a.toLocaleString("en")} sample${a===1?"":"s"}`,c=a*t<e?`Stopping at ${h} is too soon. ${s}`:i;return{sentence:o+c,reading:h,below:[n.words("p",{class:"note"},`${Z(n.data,"Evidence is how much likelier the samples are in truth than in that world, as a logarithm, and δ demands (1 − 2δ)·log((1 − δ)/δ) of it.")} ${r}`)]}},draw(n,t){let{width:e,height:o,em:s,data:i,narrow:r}=n,{truth:a,other:h,needed:c,rate:d,most:m}=t,{units:l,story:p,colours:u,groups:g}=i,f=t.pair.map(C=>({...i.arms[C],muted:!1})),b=["source","target"].map(C=>({side:C,name:q(p[C]),tag:"",colour:u[C],muted:!1})),M=K(l,P(F([...a.rewards,...h.rewards].flat()),.06,1e-6)),k=Y(n,[...f,...b],.24*e),x={left:_.tickRoom(l,M)*s,right:e-k},$=r?4:Math.min(Math.ceil(n.page.type.measure(t.difference,"strong")/(.95*e)),3),[w,y]=[(.5+1.1*$)*s,o-7.1*s],S=w+.64*(y-w),v=n.plot({...x,top:w+1.2*s,bottom:S},[0,1],M),E=Math.max(...a.source,...a.target,...h.source,...h.target),A=n.plot({...x,top:S+1.6*s,bottom:y},[0,1],[0,1.05*E]);n.heading(n.page,[t.difference],{lines:$,above:w});let T=(C,j)=>C.phrase(j,C.left,C.top-.7*s,{width:e-C.left,anchor:"start"}),R=Z(n.data,"Dashed: the truth. Solid: the other world");T(v,[`${H(l)}. ${R}`,R]),T(A,[`Dots: the samples. ${t.standing}`,t.standing,"Where the samples fall"]),v.yAxis(l);for(let[C,{colour:j}]of f.entries())Te(n,v,a.rewards[C],h.rewards[C],j);X(n,v,f,h.rewards.map(C=>C[C.length-1]),k,s),n.contextAxis(A);let N=a.source.length,W=a.source.map(()=>0);for(let[C,j,V]of B(n,W,a.source))A.area(C,j,V,u.source,.25);for(let{side:C,colour:j}of b)Te(n,A,a[C],h[C],j);X(n,A,b,b.map(({side:C})=>h[C][N-1]),k);let J=A.add("path",{stroke:u.source,class:"fallen"}),kt=Pn(a.source).map((C,j)=>{let V=Math.min(Math.floor(C*N),N-1),Ge=g.length?(V+.12+.76*(C*N-V))/N:C;return`M${A.x(Ge).toFixed(1)} ${A.y(a.source[V]*((j+.5)*.7548776662%1)).toFixed(1)}h0.01`}),tt=d?m*d:1.3*c,I=n.plot({...x,top:o-2.9*s,bottom:o-1.4*s},[0,tt]);I.add("path",{d:I.box(0,0,tt,1),class:"chosen"});let vt=I.add("path",{fill:t.colour}),Ft=I.x(c);I.add("path",{d:`M${Ft} ${I.top-.2*s}V${I.bottom+.2*s}`,class:"line bar"},I.front);let jt=I.type.phrase([t.demand,t.demand.split(", so")[0]],{width:e,kind:"strong"});I.label(jt,n.page.inside(jt,Ft),I.bottom+.85*s);let _t=n.layer(I);return n.offer(I,"ew-resize",C=>C/tt*m),C=>{J.setAttribute("d",kt.slice(0,Math.round(C/m*Math.min(Re,m))).join("")),vt.setAttribute("d",I.box(0,0,C*d,1)),_t.replaceChildren();let j=`${C.toLocaleString("en")} samples × ${Oe(d)} each = ${Oe(C*d)}`,V={width:e-I.left,kind:"strong",anchor:"start",layer:_t};I.phrase([`Evidence against that world: ${j}`,j],I.left,I.top-.85*s,V)}}};function Ie({widest:n,oneSided:t}){return[(t?-.7:-1.5)*n[0],1.5*n[0]]}function Bn(n,t,e,{wrongAt:o}){let{em:s}=n,{alpha:i,behind:r,pulls:a}=n.data.colours,[h,c]=t.yRange,d=e.widest.map((x,$)=>$+1),m=[.5,...d,d.length+.5];n.heading(t,e.titles,{left:0}),t.yAxis({scale:e.scale});for(let x of[e.widest,e.narrowest]){let $=[x[0],...x,x[x.length-1]];t.area(m,$.map(w=>e.oneSided?h:-w),$,i,.14)}let l={anchor:"end",colour:i,kind:"strong"},p=e.widest[Math.max(d.length-2,0)];t.text("tolerance",t.right-.3*s,t.y(p)-.7*s,l);let[u,g]=[a,r].map(x=>t.add("path",{stroke:x,class:"line track"})),f=t.add("path",{stroke:"currentColor",class:"line thick"}),b=t.add("path",{stroke:r,class:"escape"},t.front),M=n.layer(t),k=e.tracks.map(({errors:x})=>x.map($=>$&&z($,h,c)));return x=>{let $=["","",""];for(let[y,{escapes:S}]of e.tracks.entries()){let v=(o[y]??x)<x,E=[k[y][0],...k[y].slice(0,x)];$[v?2:+S.some(A=>A<x)]+=t.trace([.9,...d],E)}for(let[y,S]of[u,g,f].entries())S.setAttribute("d",$[y]);let w=e.tracks.flatMap((y,S)=>y.escapes.filter(v=>v<x).map(v=>`M${t.x(v+1)} ${t.y(k[S][v])}h0.01`));b.setAttribute("d",w.join("")),M.replaceChildren();for(let y of e.oneSided?d.slice(0,x):[]){let S=[...o.keys()].filter(N=>o[N]===y-1);if(!S.length)continue;let v=t.width>6*s*d.length,E=`${S.length}${v?" wrong":"✕"}`,A=k[S[0]].findLast(N=>N!==null),T=z(t.y(A),t.top+.5*s,t.bottom-.5*s),R=Math.min(t.x(y)+.4*s,t.right-t.type.measure(E,"strong"));t.text(E,R,T,{anchor:"start",kind:"strong",layer:M})}}}var ze={hand:({sentences:n})=>({label:"Round",min:1,max:n.length,start:n.length}),words:(n,{sentences:t,scope:e},o)=>({sentence:t[o-1],reading:`Round ${o}`,below:[n.words("p",{class:"note"},e)]}),draw(n,t){let{width:e,height:o,em:s,data:i}=n,r=t.sentences.length,a=[.5,r+.5],h=t.panels.map(g=>_.tickRoom({scale:g.scale},Ie(g))),c={left:Math.max(...h,3.2)*s,right:e},d=o-6.3*s,m=t.panels.map((g,f)=>{let b={...c,top:f*d/2+1.8*s,bottom:(f+1)*d/2};return Bn(n,n.plot(b,a,Ie(g)),g,t)}),l=n.plot({...c,top:o-4.3*s,bottom:o-1.3*s},a,[0,1.5*Math.max(...t.risks.flatMap(({allowed:g,seen:f})=>[g,f]))]);n.heading(l,t.riskTitles,{left:0}),l.baseline(),l.text("Round",0,l.bottom+.7*s,{anchor:"start",kind:"tick"});let p=g=>l.type.measure(g,"tick")<.5*l.width/r,u=t.risks.map(({allowed:g,seen:f,labels:b},M)=>{let k=l.add("g",{},l.front);for(let[x,$]of[g,f].entries()){let[w,y]=[M+.78+.44*x,x?i.colours.behind:i.colours.pulls];l.add("path",{d:l.box(w-.2,0,w+.2,$),fill:y},k);let S={kind:"tick",colour:y,layer:k};b[x]&&p(b[x])&&l.text(b[x],l.x(w),l.y($)-.55*s,S)}return k});for(let g=1;g<=r;g++)l.text(String(g),l.x(g),l.bottom+.7*s,{kind:"tick"});return n.offer(n.plot({...c,top:0,bottom:o},a),"ew-resize",g=>g),g=>{for(let f of m)f(g);for(let[f,b]of u.entries())b.setAttribute("opacity",f<g?1:.25)}}};var Wn=new Intl.NumberFormat("en",{notation:"compact",compactDisplay:"long"});function Dn(n){return n<6?(10**n).toLocaleString("en"):Wn.format(10**n)}function Un(n,t){for(let[e,o]of n.entries()){let s=({x:i,width:r,line:a})=>a===o.line&&Math.abs(i-o.x)<(r+o.width)/2+t;for(;n.slice(0,e).some(s);)o.line++}return Math.max(0,...n.map(({line:e})=>e+1))}var Fe={hand:({rows:n,start:t})=>({label:"Open a factor",min:0,max:n.length-1,start:t}),words(n,{rows:t,verdict:e,aside:o},s){let{step:i,label:r,formula:a,meaning:h,setting:c,change:d,colour:m}=t[s],l=d&&n.wiring.send&&G({},()=>n.wiring.send?.("change",i),d),p=L("div",{class:"opened",style:`border-color:${m}`},L("p",{},n.words("b",{},`${r}: `),n.words("span",{},a)),n.words("p",{},h),L("p",{class:"setting"},n.words("span",{class:"note"},c),l||null));return{sentence:e,reading:r,below:[p,n.words("p",{class:"note"},o)]}},draw(n,{rows:t,marks:e}){let{width:o,height:s,em:i,page:r}=n,[a,h]=F([...t.map(({end:w})=>w),...e.map(w=>w.samples)]).map(Math.log10),c=[Math.max(Math.floor(a-.15),Math.min(a-.3,0)),h],d=t.map(({label:w})=>w),m=Math.min(r.type.widthFor(d,1,"strong")+i,.42*o),l=o-r.type.widthFor(t.map(({said:w})=>w),1,"strong")-.6*i,p=w=>m+(l-m)*(Math.log10(w)-c[0])/(c[1]-c[0]),u=e.map(w=>{let y=r.type.measure(w.label,"strong");return{...w,width:y,x:r.inside({width:y},p(w.samples)),line:0}}),g=(.3+1.15*Un(u,.7*i))*i,f=n.plot({left:m,right:l,top:g,bottom:s-2.3*i},c,[t.length,0]),b=f.height/t.length,M=r.add("rect",{x:0,width:o,height:b,rx:.3*i,class:"chosen"},r.back);f.baseline();let k=Math.ceil(5.5*i*(c[1]-c[0])/f.width);for(let w=Math.ceil(c[0]);w<=c[1];w++){let y=f.x(w);f.add("path",{d:`M${y} ${g}V${f.bottom}`,class:"gridline"},f.back),w%k===0&&f.text(Dn(w),y,f.bottom+.7*i,{kind:"tick"})}f.caption(["Samples. Each gridline is ten times the last","Samples"],1.7);for(let{label:w,samples:y,colour:S,x:v,line:E}of u)f.add("path",{d:`M${p(y)} ${g}V${f.bottom}`,stroke:S,class:"line dashed"},f.front),f.text(w,v,g-(.65+1.15*E)*i,{colour:S,kind:"strong"});let x=r.type.fit(d,{width:m-.8*i,height:b,kind:"strong"});for(let[w,{start:y,end:S,colour:v,said:E}]of t.entries()){let[A,T]=F([y===null?m:p(y),p(S)]),[R,N]=[f.y(w+.14),f.y(w+.5)];f.add("rect",{x:A,y:R,width:Math.max(T-A,2),height:.72*b,fill:v},f.back),w<t.length-1&&f.add("path",{d:`M${p(S)} ${R}v${1.72*b}`,class:"axis"},f.back),f.label({...x[w],prose:!0},m-.5*i,N,{anchor:"end"}),f.text(E,T+.4*i,N,{anchor:"start",kind:"strong"})}let $=n.plot({left:0,right:o,top:g,bottom:f.bottom},[0,1],[t.length,0]);return n.offer($,"pointer",(w,y)=>y-.5),w=>M.setAttribute("y",f.y(w))}};var Vn=3;function Kn(n,{pair:t,rewards:e},o,s){let{units:i,arms:r}=n.data,a=n.plot(o,[0,1],K(i,P(F(e.flat()),.06,1e-6))),h=t.map(m=>({...r[m],muted:!1}));a.yAxis(i);for(let[m,l,p]of B(n,e[0],e[1])){let u=l.map((g,f)=>Math.min(g,p[f]));a.area(m,u,p,h[1].colour,.25),a.line(m,l,h[0].colour,"thick"),a.line(m,p,h[1].colour,"thick")}let c=e.map(m=>m[m.length-1]);X(n,a,h,c,s,.3*n.em);let d=`Shaded: where ${h[1].name} is ahead`;n.heading(a,[`${H(i)}. ${d}`,H(i)],{right:o.right+s})}function Zn(n,t,e,o){let{em:s,data:i}=n,{fitted:r,real:a,stops:h,flag:c,kept:d}=t,m=i.colours.target,l=Math.max(...r),p=Math.min(Math.max(...h.flatMap($=>$.population)),Vn*l),u=n.plot(e,[0,1],[0,1.05*Math.max(p,l,...a??[])]),{story:g}=i;n.contextAxis(u);let f="Grey: all that Γ allows";n.heading(u,[`Blue: the worst case. ${f}. Line: the fit`,`The worst case. ${f}`],{right:e.right+o});let b=u.add("path",{class:"allowed"}),M=u.add("path",{fill:m,stroke:m,class:"worst"});for(let[$,w,y]of B(n,r,a??r))u.line($,w,"currentColor"),a&&u.line($,y,m,"dashed");if(c){let $=u.x((c[0]+c[1])/2),w=`M${$} ${e.bottom}V${e.top}l${s} ${.4*s}L${$} ${e.top+.8*s}`;u.strip(c[0],c[1],m,.12),u.add("path",{d:w,fill:m,stroke:m,class:"pole"},u.front)}let k=n.layer(u),x=r.map(()=>0);return({gamma:$,population:w,mean:y})=>{let S=R=>r.map(N=>N*R);b.setAttribute("d",ct(n,u,S(1/$),S($))),M.setAttribute("d",ct(n,u,x,w)),k.replaceChildren();let v={width:o-.6*s,lines:4,kind:"strong",anchor:"start"},E=c?`▲ Mean ${g.context} ${wt(g,y)}, as the flag allows`:`⚑ ${d}`,A=[e.right+.5*s,(e.top+e.bottom)/2];u.phrase([E],...A,{...v,colour:m,layer:k});let T=`M${u.x(y)} ${e.bottom-.8*s}l${.45*s} ${.8*s}h${-.9*s}Z`;c&&u.add("path",{d:T,fill:m},k)}}function Yn(n,{stops:t,tipping:e,pair:o,leader:s},i){let{em:r,data:a}=n,[h,c]=[[...t.keys()],t.map(({lead:w})=>w)],d=t.length-1,m=1.7*r/Math.max(i.bottom-i.top-3.4*r,r),l=n.plot(i,[0,d],P(F([0,...c]),m,1e-9)),[p,u]=o.map(w=>a.arms[w].colour),g=c.map(()=>0),f=w=>c.map(y=>w(y,0));l.area(h,g,f(Math.max),p,.25),l.area(h,g,f(Math.min),u,.25),l.line([0,d],[0,0],"currentColor"),l.line(h,c,"currentColor","thick"),l.baseline();let b=[`${s}, at worst`,s,"The lead, at worst"];n.heading(l,b,{lines:n.narrow?1:2});let M=(w,y,S="")=>({label:l.type.phrase([S+t[w].said],{width:l.width,kind:y}),x:l.x(w)}),k=e===null?[]:[M(e,"strong","Γ* = ")],x=[0,d,Math.round(d/(e===null?2:3))].map(w=>M(w,"tick"));l.labelRow([...k,...x],i.bottom+.7*r),l.phrase(["factor Γ"],l.x(d/2),i.bottom+1.7*r,{width:l.width,kind:"tick"}),e!==null&&l.line([e,e],[l.yRange[0],0],"currentColor","dashed");let $=n.layer(l);return n.offer(l,"ew-resize",w=>w),w=>{let{lead:y,lead_said:S}=t[w],[v,E]=[l.x(w),l.y(y)];$.replaceChildren(),l.add("circle",{cx:v,cy:E,r:.4*r,class:"knob"},$);let A=l.type.phrase([S],{width:l.width,kind:"strong"}),T=y<0?-1:1,R=l.inside(A,v+T*A.width/2);l.label(A,R,E-T*r,{layer:$})}}var je={hand:({stops:n,start:t})=>({label:"Factor Γ",min:0,max:n.length-1,start:t}),words(n,{stops:t,note:e,change:o},s){let{send:i}=n.wiring,r=o&&i&&G({},()=>i("change","story"),o),a=n.words("span",{class:"note"},e);return{sentence:t[s].sentence,reading:`Γ = ${t[s].said}`,below:[L("p",{class:"setting"},a,r||null)]}},draw(n,t){let{width:e,height:o,em:s,data:i,narrow:r}=n,a=K(i.units,P(F(t.rewards.flat()),.06,1e-6)),h=t.pair.map(x=>({...i.arms[x],muted:!1})),c=r?e:.68*e,d=Y(n,h,(r?.26:.17)*e,"⚑ Mean age 00"),m={left:_.tickRoom(i.units,a)*s,right:c-d},l=(r?.66*o:o)-(i.groups.length?2.6:2.3)*s,p=.42*l;Kn(n,t,{...m,top:1.6*s,bottom:p},d);let u={...m,top:p+2.1*s,bottom:l},g=Zn(n,t,u,d),f=r?.5*s:c+s,b=r?l+4.2*s:2.8*s,M=r?o-2.3*s:l,k=Yn(n,t,{left:f,right:e-.5*s,top:b,bottom:M});return x=>{g(t.stops[x]),k(x)}}};var Xn=38,yt=class{constructor(t,e,o){this.node=t,this.data=e,this.wiring=o,this.root=O("svg",{class:"chart","aria-hidden":"true"}),this.width=this.height=this.em=0,this.page={left:0,top:0,right:0,bottom:0}}clear(){this.root.replaceChildren(),this.node.replaceChildren(this.root),this.width=this.node.clientWidth,this.height=this.node.clientHeight,this.em=Bt(this.node),this.page=this.plot({left:0,top:0,right:this.width,bottom:this.height})}get narrow(){return this.width<Xn*this.em}plot(t,e=[0,1],o=[0,1]){return new it(this.root,this.data.glossary,this.em,t,e,o)}layer(t,e=t.front){return t.add("g",{},e)}heading(t,e,{left:o=t.left,right:s=t.right,lines:i=1,above:r=t.top}={}){let a={width:s-o,lines:i,kind:"strong",anchor:"start",grow:"up"};t.phrase(e,o,r-.8*this.em,a)}contextAxis(t){let{groups:e,story:o}=this.data;e.length?t.contextAxis(this.data,{rows:2}):t.xAxis(o.context,{zero:o.low,scale:o.high-o.low})}offer(t,e,o){let{left:s,top:i,width:r,height:a}=t,h={x:s,y:i,width:r,height:a,class:"pad",style:`cursor:${e}`},c=this.root.appendChild(O("rect",{...h,"data-unsaved":""})),d=m=>{let{x:l,y:p}=this.node.getBoundingClientRect(),u=([f,b],M)=>f+(b-f)*M,g=u(t.xRange,(m.clientX-l-t.left)/r);this.wiring.move(o(g,u(t.yRange,(t.bottom+p-m.clientY)/a)))};c.onpointerdown=m=>{this.node.setPointerCapture(m.pointerId),this.node.onpointermove=l=>this.node.hasPointerCapture(l.pointerId)&&d(l),d(m)}}words(t,e,o){return L(t,e,...et(o,this.data.glossary))}};var _e=`.why {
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
`;var qn={difficulty:Le,samples:Fe,floor:Ne,promise:ze,shape:je},zt=class{given;follow;formName;size="";constructor(t){this.title=L("h1"),this.choices=L("div",{class:"choices",role:"group","data-unsaved":""}),this.plot=L("div",{class:"plot",role:"img"}),this.below=L("div",{class:"below"}),this.sentence=L("p",{class:"sentence","aria-live":"polite"}),this.label=L("span"),this.slider=L("input",{type:"range"}),this.slider.oninput=()=>this.moved(),this.home=G({},()=>this.move(this.painter.hand(this.form.figure).start));let e=L("label",{},this.label,this.slider);this.hand=L("div",{class:"hand","data-unsaved":""},e,this.home);let o=()=>[this.data.story.name,this.form.about];this.hand.append(Ut(()=>le(this.node,o()),()=>[this.data.title,...o()]));let i=[L("header",{},this.title,this.choices),this.sentence,this.plot,this.below,this.hand];this.node=L("div",{class:"why"},...i),this.root=t.appendChild(L("div",{class:"lab"},this.node)),this.filling=new bt(this.root),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.draw()),this.observer.observe(this.plot),this.data=null,this.sheet=null,this.node.onpointerover=({target:r})=>this.light(r),this.node.addEventListener("focusin",({target:r})=>this.light(r))}update({data:t,setTriggerValue:e}){let o=t.json===this.given?.json&&!t.lesson;this.given=t,this.filling.measure();let s={move:a=>this.move(a),send:t.live&&e||null};if(o&&(this.sheet.wiring=s),o)return;this.data=JSON.parse(t.json),this.sheet=new yt(this.plot,this.data,s),this.node.dataset.kind=t.kind,this.title.replaceChildren(...et(this.data.title,this.data.glossary));let{forms:i}=this.data,r=({name:a})=>G({},()=>this.choose(a),a);this.choices.replaceChildren(...i.length>1?i.map(r):[]),this.choose(t.lesson?t.lesson.form??void 0:this.formName,t.lesson?.at)}get painter(){return"members"in(this.form.figure??{})?Ce:qn[this.given?.kind??""]}get form(){return this.data.forms.find(({name:t})=>t===this.formName)??this.data.forms[0]}choose(t,e){this.formName=t;let{figure:o,instead:s}=this.form;for(let d of this.choices.children)d.setAttribute("aria-pressed",String(d.textContent===this.form.name));if(this.plot.hidden=this.below.hidden=this.hand.hidden=!o,this.node.classList.toggle("bare",!o),this.follow=void 0,!o)return this.say(s);let{label:i,min:r,max:a,start:h,home:c}=this.painter.hand(o);this.label.textContent=i,this.home.hidden=!c,this.home.textContent=c,Object.assign(this.slider,{min:r,max:a,value:e??h}),this.show(),this.draw()}measured(){return String([this.plot.clientWidth,this.plot.clientHeight])}draw(){this.size=this.measured(),!(!this.data||!this.form.figure||!this.plot.clientWidth)&&(this.sheet.clear(),this.follow=this.painter.draw(this.sheet,this.form.figure),this.follow(this.slider.valueAsNumber))}move(t){let e=z(Math.round(t),Number(this.slider.min),Number(this.slider.max));e!==this.slider.valueAsNumber&&(this.slider.value=e,this.moved())}moved(){this.show(),this.given?.lesson?.move(this.slider.valueAsNumber)}show(){let t=this.slider.valueAsNumber,{sentence:e,reading:o,below:s}=this.painter.words(this.sheet,this.form.figure,t);this.say(e),this.slider.setAttribute("aria-valuetext",o),this.below.replaceChildren(...s),this.follow?.(t)}say(t){t!==this.plot.getAttribute("aria-label")&&(this.plot.setAttribute("aria-label",t),this.sentence.replaceChildren(...et(t,this.data.glossary)))}light(t){let e=t.closest("[data-term]")?.getAttribute("data-term");this.node.classList.toggle("pointing",!!e);for(let o of this.node.querySelectorAll("[data-term]"))o.classList.toggle("lit",o.getAttribute("data-term")===e)}destroy(){this.filling.stop(),this.observer.disconnect(),this.root.remove()}},Qn=ve(zt,Vt,_e);export{Qn as default};
