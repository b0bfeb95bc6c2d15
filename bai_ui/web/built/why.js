// Built by scripts/bundle. Do not edit.
var Ne="http://www.w3.org/2000/svg";function Nt(n,t,e){for(let[o,s]of Object.entries(t))s!=null&&n.setAttribute(o,s);return n.append(...e.filter(o=>o!=null)),n}function E(n,t={},...e){return Nt(document.createElement(n),t,e)}function L(n,t={},...e){return Nt(document.createElementNS(Ne,n),t,e)}function D(n,t,...e){return Object.assign(E("button",n,...e),{onclick:t})}function U(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var wt=new WeakMap;function It(n,t){if(!wt.has(t)){let e=Object.keys(t).map(o=>o.replace("*","\\*"));wt.set(t,new RegExp(`(${e.join("|")})`))}return n.split(wt.get(t))}function X(n,t){return It(n,t).map((e,o)=>{if(o%2===0)return e;let[s,r]=e.split("_");return E("abbr",{title:t[e]},s,r&&E("sub",{},r))})}function zt(n,t){return It(n,t).map((e,o)=>{if(o%2===0)return e;let[s,r]=e.split("_"),i=r&&L("tspan",{class:"subscript"},r);return L("tspan",{class:"symbol"},L("title",{},t[e]),s,i)})}function Ft(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var Ie=6e4;function jt(n,t){let e=URL.createObjectURL(n);E("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Ie)}var ze=3200,[Fe,je]=[70,40];function _t(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function _e(n,t){let e=E("img",{src:URL.createObjectURL(_t(n))});await e.decode();let o=t/Math.max(e.width,e.height),[s,r]=[e.width,e.height].map(a=>Math.round(o*a)),i=E("canvas",{width:s,height:r});return i.getContext("2d").drawImage(e,0,0,s,r),URL.revokeObjectURL(e.src),i}function He(n){return[n].flat().filter(Boolean).map((e,o)=>{let s=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),r=o?je:Fe,i=(s.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(i).length>r;)i=i.replace(/-[^-]*$|.$/u,"");return i}).filter(Boolean).join("_")||"chart"}var Ge={SVG:_t,PNG:async n=>{let t=await _e(n,ze);return new Promise(e=>t.toBlob(e))}};function Ht(n,t){let e=Object.entries(Ge).map(([o,s])=>{let r=`Save as ${o}`;return D({"aria-label":r,title:r},async()=>jt(await s(n()),`${He(t())}.${o.toLowerCase()}`),o)});return E("div",{class:"save","data-unsaved":""},...e)}var Gt=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var We=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],De=new Set(["none","butt","miter","nonzero"]),bt=new Map;function st(n){if(!bt.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),bt.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return bt.get(n)}function Z(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[o,s,r,i]=st(t),a=i*e;return a?{[n]:`rgb(${o},${s},${r})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function J(n,t=1){let[e,o,s,r]=st(n),i=r*t;return`rgb(${[e,o,s].map(l=>Math.round(255-i*(255-l)))})`}function Pt(n){let t=We.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!De.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...Z("fill",n.fill,n.fillOpacity),...Z("stroke",n.stroke,n.strokeOpacity)}}var Wt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Be="[、。，．：；！？）」』】ー々]*",Ue=new RegExp(`(?:[（「『【]?[${Wt}]\\p{M}*${Be}|[-/_]*[^\\s/_${Wt}-]+[-/_]*|\\S+)\\s*`,"gu"),Ve=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Ke=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function xt(n){return[...n.match(Ue)??[]]}function Dt(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function rt(n,{width:t,lines:e,measure:o}){let s=h=>d=>o(d.trim()+h)<=t,r=[...n],i=[],[a,l]=["",0];for(;r.length&&i.length<e;){if(s("")(r.join("")))return{lines:[...i,r.join("").trim()],shown:n.join(""),loss:l,cut:!1};let h=i.length===e-1,d=h?"…":"",u=r.splice(0,Dt(r,s(d))).join("");if(!u){let g=[...r[0].trim().match(Ve)??[]];d||="-";let p=Math.min(Dt(g,s(d)),g.length-2);if(p<6&&!i.length)break;if(p<6)return rt(n,{width:t,lines:i.length,measure:o});u=g.slice(0,p).join(""),r[0]=r[0].slice(u.length),l=1}a+=u,i.push(u.trim()+(h?"":d))}if(!r.length)return{lines:i,shown:a,loss:l,cut:!1};let c=(i.pop()??"").replace(/[\s,;:/_–-]+$/,""),m=Ke.test(c)?"…‏":"…";return{lines:[...i,c+m],shown:a,loss:c?2:3,cut:!0}}function Bt(n){let t=(o,s)=>n.some(r=>r[s]?.trim()!==o.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Ut(n){let t=n.map(xt),e=Math.min(Bt(t),...t.map(s=>s.length-1)),o=t.map(s=>s.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:o}}function it(n,t){let e=[...new Set(n)],o=e.map(c=>xt(c.trim())),s=o.map(c=>rt(c,t)),r=(c,m,h)=>{o[c]=m;let d=rt(m,t);s[c]={...d,loss:Math.max(d.loss,h)}},i=[...e.keys()];for(let c of i)for(;s[c].cut;){let m=s[c].shown||(o[c][0]??""),h=i.filter(g=>o[g].join("").startsWith(m.trim())),d=h.length>1?Bt(h.map(g=>o[g])):0,u=h.filter(g=>d&&o[g].length>d);for(let g of u)r(g,o[g].slice(d),2);if(!u.includes(c))break}let a=()=>s.map(({lines:c})=>c.join("").replace(/[\s…\u200f]/g,"")),l=()=>a().flatMap((c,m,h)=>(!c||h.indexOf(c)!==h.lastIndexOf(c))&&h.length>1&&s[m].loss>=2?m:[]);for(let c of l()){let[m="",...h]=o[c];r(c,[`${c+1}. ${m}`,...h],3)}for(let c of l())s[c].lines=[`#${c+1}`];return n.map(c=>{let{lines:m,loss:h}=s[e.indexOf(c)];return{name:c,lines:m,loss:h}})}function Vt(n,t,e){let o=0;for(let s of n.map(xt)){let r=a=>!rt(s,{width:a,lines:t,measure:e}).loss;if(o&&r(o))continue;let i=e(s.join("").trim());for(;t>1&&i-o>1;){let a=(o+i)/2;r(a)?i=a:o=a}o=i}return Math.ceil(o+.01)}var yt='Arial, "Liberation Sans", Helvetica, sans-serif',Kt=.33,Xt=.3,Ye=1.015,Xe="http://www.w3.org/XML/1998/namespace",Yt=document.createElement("canvas").getContext("2d");function Zt({text:n,size:t,bold:e}){return Yt.font=`${e?"bold":"normal"} 100px ${yt}`,Yt.measureText(n).width*t/100}function Jt(n,t,e){let o=n.at(-1);o&&JSON.stringify({...o,text:t})===JSON.stringify({...e,text:t})?o.text+=t:t&&n.push({...e,text:t})}function qt(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function Qt(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(Qt)}function at({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function Ze(n){let t=[],e=0,o=s=>{let r=getComputedStyle(s),i=s.matches(".subscript")?Xt*Number.parseFloat(r.fontSize):0,a=J(r.fill,Number(r.fillOpacity));for(let l of s.childNodes)l instanceof Text?Jt(t,l.data.replaceAll("​",""),qt(r,a,e+i)):l instanceof SVGTSpanElement&&(e+=at(l.dy),o(l))};return o(n),t}function Je(n){let{x:t,y:e,width:o,height:s}=n.getBoundingClientRect(),[r,i]=[t+o/2,e+s/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:l,right:c,top:m,bottom:h}=a.getBoundingClientRect();return l<r&&r<c&&m<i&&i<h})}var ct=class{constructor(){this.lines=new Map}add(t){let e=L("g");return t.runs.some(({text:o})=>o.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),s=/central|middle/.test(e.dominantBaseline)?Kt*Number.parseFloat(e.fontSize):0,r=e.paintOrder.startsWith("stroke")&&Je(t),i=[...t.querySelectorAll("tspan.line")];return(i.length?i:[t]).map(a=>this.add({runs:Ze(a),x:at(a.x),y:at(a.y)+at(a.dy)+s,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:r}))}written(t){let e=[],o=new Range;for(let s of t.flatMap(Qt)){let r=getComputedStyle(s.parentElement),[i,a]=[Number.parseFloat(r.fontSize),J(r.color)],l=!!s.parentElement?.closest("sub");for(let{0:c,index:m}of s.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){o.setStart(s,m),o.setEnd(s,m+c.length);let h=[...o.getClientRects()].findLast(({width:g})=>g),d=h?h.top+h.height/2:0,u=e.at(-1);if(h&&(!u||!l&&Math.abs(d-u.middle)>.6*i)){let g=d+Kt*i;u={runs:[],x:h.left,right:h.right,y:g,middle:d,width:0,anchor:"start"},e.push(u)}!u||!h&&!c.trim()||(u.x=Math.min(u.x,h?.left??u.x),u.right=Math.max(u.right,h?.right??u.right),Jt(u.runs,c,qt(r,a,l?Xt*i:0)))}}return e.map(s=>this.add({...s,width:s.right-s.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:r}])=>r.reduce((i,a)=>i+Zt(a),0)),o=r=>r.reduce((i,a)=>i+a,0),s=Math.min(o(t.map(([,{width:r}])=>r))/o(e),1);t.forEach(([r,i],a)=>{let l=Math.min(s,Ye*i.width/e[a]);r.replaceWith(...qe(i,l,l*e[a]))})}};function qe({runs:n,x:t,y:e,anchor:o,backed:s},r,i){let a=({size:p,bold:f,italic:w,struck:v,fill:y})=>({"font-size":(r*p).toFixed(2),"font-weight":f?"bold":"normal","font-style":w?"italic":null,"text-decoration":v?"line-through":null,fill:y}),l=n.length===1,c=t-i*({middle:.5,end:1}[o]??0),m=n.map((p,f)=>{let w=p.drop-(n[f-1]?.drop??0)||null,v=p.text.replace(/^ +| +$/g,y=>" ".repeat(y.length));return l?p.text:L("tspan",{...a(p),dy:w},v)}),h={x:(l?t:c).toFixed(2),y:e.toFixed(2),"text-anchor":l?o:null},d=L("text",{...h,...a(n[0])},...m);if(d.setAttributeNS(Xe,"xml:space","preserve"),!s)return[d];let u=r*n[0].size,g={x:c-.1*u,y:e-.85*u,width:i+.2*u,height:1.1*u};return[L("rect",{...g,rx:.25*u,fill:"white","fill-opacity":.7}),d]}function te(n,t,e,o){let s=l=>Zt({text:l,size:e,bold:!1}),[{lines:r}]=it([n],{width:t,lines:n.length,measure:s}),i=1.25*e;return{nodes:r.map((l,c)=>L("text",{y:(c+1)*i,"font-size":e,fill:o},l)),height:(r.length+.3)*i}}function kt(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var Qe="button, input, select, title, style, [data-unsaved]",tn="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",en=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,ee="http://www.w3.org/1999/xlink",lt=16,nn=.72;function ne(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(Qe)&&!e&&t.opacity!=="0"}function on(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(o=>e[o])})`}function sn(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),L("g",{},n,t)}var vt=class{constructor(){this.setter=new ct,this.clips=[]}clipped(t,e){let o=`region-${this.clips.length}`,s=["x","y","width","height"].map(r=>[r,t.getAttribute(r)]);return this.clips.push(L("clipPath",{id:o},L("rect",Object.fromEntries(s)))),L("g",{"clip-path":`url(#${o})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),o=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!o&&!ne(t,e))return null;let s=e.opacity==="1"?null:e.opacity,r=o?t.getAttribute("transform"):on(t,e);if(t.matches("text")){let m=t.getAttribute("clip-path");return L("g",{opacity:s,transform:r,"clip-path":m},...this.setter.drawn(t))}let i=this.parts(t);if(t.matches("svg, g")&&!i.length)return null;if(t.matches("svg"))return this.clipped(t,i);let a=t.matches(tn)?{}:Pt(e);if(a.fill==="none"&&a.stroke==="none"&&!o&&!t.matches("image"))return null;let c=L(t.localName,{},...i);for(let{name:m,namespaceURI:h,value:d}of t.attributes)en.test(m)||c.setAttributeNS(h,m,d);t.matches("stop")&&Object.assign(a,Z("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(c.removeAttributeNS(ee,"href"),c.setAttributeNS(ee,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[m,h]of Object.entries({...a,opacity:s,transform:r}))h===null?c.removeAttribute(m):c.setAttribute(m,h);return e.paintOrder.startsWith("stroke")&&a.stroke?sn(c):c}contents(t){let e=[...t.childNodes];return[...e.filter(o=>!kt(o)).flatMap(o=>this.box(o)),...this.setter.written(e.filter(kt))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!ne(t,e))return[];let{x:o,y:s,width:r,height:i}=t.getBoundingClientRect();if(t instanceof SVGElement)return[L("g",{transform:`translate(${o} ${s})`},...this.parts(t))];if(e.overflow==="hidden"&&r<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,i/2),l={x:o,y:s,width:r,height:i,rx:a,...Z("fill",e.backgroundColor)},c=[...st(e.backgroundColor)[3]?[L("rect",l)]:[],...this.contents(t)];return e.opacity==="1"?c:[L("g",{opacity:e.opacity},...c)]}};function rn(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function oe(n,t=[]){return rn(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:o,fontSize:s,paddingLeft:r}=getComputedStyle(n),i=Number.parseFloat(r),a=t.filter(Boolean).join(" · "),l=nn*Number.parseFloat(s),c=a&&te(a,e.width-i,l,J(o,.75)),m=Math.ceil(e.width+2*lt),h=Math.ceil(e.height+(c.height??0)+2*lt),d=new vt,u=d.contents(n),g=(f,w,v)=>L("g",{transform:`translate(${lt+f} ${lt+w})`},...v),p=L("svg",{width:m,height:h,viewBox:`0 0 ${m} ${h}`,"font-family":yt},L("defs",{},...d.clips),L("rect",{width:m,height:h,fill:"white"}),g(-e.x,-e.y,u),g(i,e.height,c.nodes??[]));return d.setter.finish(),p})}var se={tick:.85,small:.87,level:1},cn=.92,ce=.76,ln=1.14,hn=1.15,dn=5,Mt=.25,re=document.createElement("canvas").getContext("2d"),ie="";function G(n){return se[n.split(" ").find(t=>t in se)??""]??cn}function ht(n){return Math.max(0,...n.map(({loss:t})=>t))}function ae(n,t){let e=n(t);if(!ht(e))return e;let o=n(ce),s=l=>l.flatMap(({lines:c})=>c).join(""),[r,i]=[e,o].map(ht),a=i<r||s(o).length>hn*s(e).length;return i<=r&&a?o:e}var V=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:o}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(o)||14}measure(t,e="",o=G(e)){let s=`${e.includes("strong")?700:400} ${o*this.em}px ${this.family}`;return s!==ie&&(re.font=ie=s),re.measureText(t).width}leading(t="",e=G(t)){return ln*e*this.em}linesIn(t,e="",o=G(e)){return Math.max(Math.floor(t/this.leading(e,o)+1e-6),1)}widthFor(t,e=1,o=""){return Vt(t,e,s=>this.measure(s,o))}columnFor(t,{easy:e,most:o,height:s,kind:r=""}){let i=this.widthFor(t,this.linesIn(s,r),r);return Math.min(Math.max(i,Math.min(this.widthFor(t,1,r),e)),o)}setAt(t,{width:e,height:o,lines:s,kind:r=""},i){let a=c=>this.measure(c,r,i),l={width:e,lines:s??this.linesIn(o??0,r,i),measure:a};return it(t,l).map(c=>({...c,kind:r,size:i,width:Math.max(0,...c.lines.map(a)),height:c.lines.length*this.leading(r,i)}))}fit(t,e){return ae(o=>this.setAt(t,e,o),G(e.kind??""))}stack(t,{width:e,height:o,kind:s=""}){let r=a=>{let l=this.linesIn(o,s,a)-t.length;for(let c=Math.min(Math.max(l,0)+1,dn);;c--){let m=this.setAt(t,{width:e,lines:c,kind:s},a),h=m.reduce((d,u)=>d+u.height,0);if(c===1||h+(t.length-1)*Mt*this.em<=o)return m}},i=this.linesIn(o,s)<t.length;return ae(r,i?ce:G(s))}between(t,e,o){let s=e.lines.length-1,r=e.lines.map((a,l)=>(l?"":t)+a+(l<s?"":o)),i=Math.max(...r.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+o,lines:r,width:i,prose:!0}}phrase(t,e){let o=G(e.kind??"");for(let s of t){let[r]=this.setAt([s],e,o);if(!r.loss)return{...r,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var pn="tick",le=.45,fn=4.5;function un(n,t){let e=n.map(l=>l.split(", ")),o=e[0].length,s=e.some((l,c)=>l[0]===e[c-1]?.[0]),i=o<=t&&s&&e.every(l=>l.length===o)?e:n.map(l=>[l]);return i[0].map((l,c)=>{let m=d=>i[d]?.slice(0,c+1).join(", "),h=[...n.keys()].filter(d=>m(d)!==m(d-1));return h.map((d,u)=>({name:i[d][c],from:d,to:h[u+1]??n.length}))}).reverse()}function gn(n,t,e,o,s,r=pn){let i=e*Math.min(...t.map(({from:p,to:f})=>f-p)),a=e*t[t.length-1].to,l=t.map(({name:p})=>p),{opening:c,rests:m}=Ut(l),h=(p,f,w)=>{let v=Math.min(f*w*i-1.01*le*n.em,a),y=Math.floor(o/f),x=n.fit(p,{width:v,lines:y,kind:r}),O=Math.max(...x.map(($,C)=>C%w?1:$.lines.length)),b=t.map(($,C)=>({...$,label:{...x[C],name:$.name}})).filter(($,C)=>C%w===0).map(($,C)=>{let[R,N]=[e*($.from+$.to)/2,$.label.width/2],j=Math.min(Math.max(R,N),a-N);return{...$,x:j,row:C%f*O}}),M=b.slice(f).some(({x:$,label:C},R)=>{let N=b[R];return $-N.x<(C.width+N.label.width+le*n.em)/2}),S=ht(b.map(({label:$})=>$)),T=S===2&&v<fn*n.em||M?3:S;return{placed:b,rows:f*O,loss:T,title:p===l?"":c}},d=c?s?[m]:[l,m]:[l],u=[1,2,3].filter(p=>p<=Math.min(o,t.length)),g=null;for(let p of d)for(let f of u){let w=h(p,f,1);if(!w.loss)return w;(!g||w.loss<g.loss)&&(g=w)}for(let p=1;!g||g.loss===3&&p<t.length;)p=Math.ceil(1.25*p),g=h(d[d.length-1],1,p);return g.placed.length>1||t.length===1?g:{...g,placed:[],rows:0}}function $t(n,t,e,o){let s=t.length?un(t,o):[],r=0;return{tiers:s.map((a,l)=>{let c=o-r-(s.length-1-l),m={...gn(n,a,e/t.length,c,s.length>1),row:r};return r+=m.rows,m}),rows:Math.max(r,1)}}var wn=1e-12,he=new Map;function St(n,t){let e=JSON.stringify(t),o=he.get(e)??new Intl.NumberFormat("en",t);he.set(e,o);let s=o.format(n);return s.replace("-",/[1-9]/.test(s)?"−":"")}function q(n){return Math.floor(Math.log10(Math.abs(n)))}function P(n,t){let e=Math.abs(n);if(e<wn*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[s,r]=n.toExponential(1).split("e"),i=r.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${St(Number(s),{})}×10${i}`}let o=3+Math.min(Math.max(q(n)-q(t),0),12);return St(n,{maximumSignificantDigits:Math.max(o,q(n)+1)})}function de({low:n,high:t},e){let o=n+(t-n)*e,s=P(o,t-n);return Math.abs(o)<1e4?s.replace(",",""):s}function K({name:n,symbol:t}){return U(n)+(t&&` (${t})`)}function mt({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function me(n,t=""){let e=Math.max(...n.map(Math.abs)),o=n.length>1?Math.abs(n[1]-n[0]):e,s=Math.min(Math.max(q(e)-q(1.001*o),0)+1||1,15),r={maximumSignificantDigits:s,notation:e>=1e5&&s<=3?"compact":"standard",useGrouping:e>=1e4},i=a=>e<1e-4&&s<=2?P(a,o):St(a,r);return n.map(a=>i(a)+(t==="%"?t:""))}function z(n,t,e){return Math.min(Math.max(n,t),e)}function _(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function tt([n,t],e,o){let s=Math.max((t-n)*(.5+e),o/2);return[(n+t)/2-s,(n+t)/2+s]}function bn(n,t,e,o){let s=e,r=n.map((i,a)=>(s=Math.max(i+t[a]/2,s+t[a]),s-t[a]/2));s=o;for(let i=r.length-1;i>=0;i--)r[i]=Math.min(r[i],s-t[i]/2),s=r[i]-t[i]/2;return r}function pe(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function xn(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function yn(n,t,e){let[o,s]=_([n,t]),r=10**Math.floor(Math.log10((s-o)/e)),i=[1,2,5,10].map(c=>c*r).find(c=>(s-o)/c<=e),a=Math.ceil(o/i-1e-9),l=Math.floor(s/i+1e-9)-a+1;return Array.from({length:l},(c,m)=>(a+m)*i+0)}function Et(n,t,{zero:e=0,scale:o=1,symbol:s,readings:r=[e,e+o]}={}){let i=r.length-1,a=h=>r[h+1]-r[h],l=h=>{let d=z(Math.floor(h*i),0,i-1);return r[d]+(h*i-d)*a(d)},c=h=>{let d=Math.sign(r[i]-r[0]),u=z(r.findLastIndex(g=>d*g<=d*h),0,i-1);return(u+(a(u)&&(h-r[u])/a(u)))/i},m=yn(...n.map(l),t);return me(m,s).map((h,d)=>({value:c(m[d]),text:h}))}var Q=class{constructor(t,e,o,s,r,i){Object.assign(this,s,{glossary:e,em:o,xRange:r,yRange:i}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:l,width:c,height:m}=this;this.back=L("g"),this.marks=L("svg",{x:a,y:l,width:c,height:m,viewBox:`${a} ${l} ${c} ${m}`}),this.front=L("g"),t.append(this.back,this.marks,this.front),this.type=V.of(this.front.ownerSVGElement)}x(t){let[e,o]=this.xRange;return this.left+this.width*z((t-e)/(o-e),-1e3,1e3)}y(t){let[e,o]=this.yRange;return this.bottom-this.height*z((t-e)/(o-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),o=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),s=(o.x-this.left)/this.width,r=(this.bottom-o.y)/this.height,i=([a,l],c)=>a+(l-a)*c;return[i(this.xRange,s),i(this.yRange,r)]}trace(t,e){let o=(r,i)=>`${this.x(t[i]).toFixed(1)} ${this.y(r).toFixed(1)}`,s=r=>r===0||e[r-1]===null?"M":"L";return e.map((r,i)=>r===null?"":s(i)+o(r,i)).join("")}add(t,e,o=this.marks,...s){return o.appendChild(L(t,e,...s))}line(t,e,o,s=""){return this.add("path",{d:this.trace(t,e),stroke:o,class:`line ${s}`})}area(t,e,o,s,r){let i=`${this.trace([...t,...[...t].reverse()],[...o,...[...e].reverse()])}Z`;return this.add("path",{d:i,fill:s,opacity:r})}box(t,e,o,s){return`${this.trace([t,o,o,t],[e,e,s,s])}Z`}strip(t,e,o,s){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:o,opacity:s})}text(t,e,o,{anchor:s="middle",colour:r,kind:i="",layer:a=this.front,...l}={}){let{size:c=G(i),prose:m=!0}=l,h=`font-size:${c}em;${r?`fill:${xn(r)}`:""}`,d=m?zt(t,this.glossary):[t];return this.add("text",{x:e,y:o,"text-anchor":s,class:i,style:h},a,...d)}label(t,e,o,{grow:s="both",layer:r=this.front,kind:i=t.kind,...a}={}){let{name:l,lines:c,size:m,height:h,prose:d=!1}=t,u=this.add("g",{class:"label"},r,L("title",{},l)),g=(c.length-1)*{down:0,both:.5,up:1}[s],p=c.length>1?i.replace("struck",""):i;return c.forEach((f,w)=>{let v=o+(w-g)*h/c.length;this.text(f,e,v,{...a,kind:p,size:m,prose:d,layer:u})}),u}phrase(t,e,o,{width:s,lines:r,kind:i,...a}){return this.label(this.type.phrase(t,{width:s,lines:r,kind:i}),e,o,a)}inside(t,e){return z(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,o){let s=[];for(let{label:r,x:i,...a}of t){let l=this.inside(r,i),c=([m,{width:h,name:d}])=>d!==r.name&&Math.abs(m-l)>(h+r.width)/2+.5*this.em;r.width>this.width||!s.every(c)||(s.push([l,r]),this.label(r,l,e,{...a,layer:o}))}}spread(t,e=this.top,o=this.bottom){let s=o-e,r=t.filter(({label:m})=>(s-=m.height,s>-1)),i=r.reduce((m,{label:h})=>m+h.height,0),a=z((o-e-i)/r.length,0,Mt*this.em);r.sort((m,h)=>m.y-h.y);let l=r.map(({label:m})=>m.height+a),c=bn(r.map(({y:m})=>m),l,e,o);return r.map((m,h)=>({...m,y:c[h]}))}labelColumn(t,e,o,s="start"){let[r,i]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:m})=>m),l=this.type.stack(a,{width:o,height:i-r,kind:"strong"}),c=t.map((m,h)=>({...m,label:l[h]}));for(let{label:m,y:h,colour:d,kind:u}of this.spread(c,r,i))this.label(m,e,h,{anchor:s,colour:d,kind:u})}freeSpots(t,e=[]){let o=[...e];return t.map(({label:s,spots:r})=>{let{width:i,height:a}=s,l=({x:h,y:d})=>o.every(u=>Math.abs(u.x-h)>(u.width+i)/2+.3*this.em||Math.abs(u.y-d)>=(u.height+a)/2),c=({x:h,y:d})=>({x:this.inside(s,h),y:z(d,this.top+a/2-.5*this.em,this.bottom-a/2)}),m=r.map(c).find(l)??null;return m&&o.push({...m,width:i,height:a}),m})}xAxis(t,e){this.baseline();let o=({text:a})=>this.type.measure(a,"tick"),s=a=>Et(this.xRange,Math.max(2,this.width/a),e),r=Math.max(...s(3.4*this.em).map(o)),i=-1/0;for(let{value:a,text:l}of s(Math.max(3.4*this.em,1.5*r))){let c=o({text:l})/2-.3*this.em,m=Math.min(this.x(a),this.right-c);e?.readings&&Math.abs(m-i)<r+.4*this.em||(i=m,this.text(l,m,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let o=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:s,text:r}of Et(this.yRange,o,t)){let i=this.y(s);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),!(i<this.top+e*this.em-.01)&&this.text(r,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let o=this.fullWidth??this.right,s=this.type.phrase([t].flat(),{width:o,kind:"tick"}),r=z(this.left+this.width/2,s.width/2,o-s.width/2);this.label(s,r,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:o=!1,rows:s=this.axisRows}={}){let{em:r,type:i}=this,a=p=>this.bottom+.75*r+p*i.leading("tick"),l=(p,f,w)=>{if(!o)return;let v={width:this.left-.9*r,lines:w,kind:"tick strong"},[y]=i.fit([U(p)],v);this.label(y,0,a(f),{anchor:"start",grow:"down"})},c=$t(i,t,this.width,s),m=c.tiers.length>1&&c.tiers.every(p=>p.title);if(m||l(e.context,0,c.rows+1),o&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((p,f)=>{m&&p.rows&&l(p.title,p.row,p.rows);for(let w of p.placed)this.nameGroups(w,t.length,a,p,f)});let h={y:this.bottom,height:.3*r+c.rows*i.leading("tick")};if(t.forEach((p,f)=>{let w={x:this.x(f/t.length),width:this.width/t.length};this.add("rect",{...h,...w,opacity:0},this.front,L("title",{},p))}),o||c.tiers.some(({placed:p})=>p.length))return;let d=t.length?[]:[0,1].map(p=>de(e,p));d.forEach((p,f)=>{this.text(p,this.x(f),a(0),{kind:"tick",anchor:f?"end":"start"})});let u=Math.max(0,...d.map(p=>i.measure(p,"tick"))),g=i.phrase([e.context],{width:this.width-2*u-r,kind:"tick"});g.loss<3&&this.label(g,this.x(.5),a(0))}nameGroups({label:t,from:e,to:o,x:s,row:r},i,a,l,c){let{em:m}=this,[h,d]=[this.x(e/i),this.x(o/i)],u=(h+d)/2,g=a(l.row+r)-.47*m,p=`M${u} ${this.bottom}V${r?a(0)-.4*m:g}`,f=c?`M${h+.2*m} ${g}H${d-.2*m}`:p;this.add("path",{d:f,class:"axis"},this.back),this.label(t,this.left+s,a(l.row+r),{grow:"down"})}};function kn(n){let t=new V(n),[e,o]=[n.clientWidth,n.clientHeight],s=z(Math.floor(o/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:o,rows:s}}var H=class extends Q{constructor(t,e,{x:o,y:s,margin:r,groups:i=[]}){let{type:a,em:l,width:c,height:m,rows:h}=kn(t),[d,u,g,p]=r.map(x=>x*l),w=($t(a,i,c-p-u,h).rows-1)*a.leading("tick"),v={top:d,left:p,right:Math.max(c-u,p+1),bottom:Math.max(m-g-w,d+1)},y=L("svg",{class:"chart"});t.replaceChildren(y),V.known.set(y,a),super(y,e,l,v,o,s),Object.assign(this,{axisRows:h,extra:w,fullWidth:c})}static tickRoom(t,e){return .7+.47*Math.max(...Et(e,30,t).map(({text:s})=>s.length))}};var fe=`.lab {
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
`;var ue=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function ge(n,...t){let e=new WeakMap;return o=>{let s=o.parentElement;if(!e.has(s)){let a=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),l=a.appendChild(E("style",{},ue,fe,...t));e.set(s,{sheet:l,view:new n(a)})}let{sheet:r,view:i}=e.get(s);return i.update(o),o.data.awaited&&requestAnimationFrame(()=>o.setTriggerValue("shown",!0)),()=>{i.destroy(),r.remove(),e.delete(s)}}}function Ot(n,t,{left:e,top:o,right:s,bottom:r}){let i=n.length-1,a=([h,d])=>`${(e+(s-e)*h/i).toFixed(1)} ${(r-(r-o)*d/i).toFixed(1)}`,l=([h,d])=>n[h][d]-t,c=(h,d,u)=>[[h,d],[h+1,d],[h+1,u],[h,u]],m=[];for(let h=0;h<i;h++)for(let d=0;d<i;d++){let u=d;for(;d<i&&c(h,d,d+1).every(p=>l(p)<0);)d++;if(d>u&&m.push(c(h,u,d)),d===i)break;let g=c(h,d,d+1).flatMap((p,f,w)=>{let v=w[(f+1)%4],[y,x]=[l(p),l(v)],O=p.map((b,M)=>b+(v[M]-b)*y/(y-x));return[...y<0?[p]:[],...y<0!=x<0?[O]:[]]});g.length&&m.push(g)}return m.map(h=>`M${h.map(a).join("L")}Z`).join("")}function et({page:n,em:t},e,o,s="000 points"){let r=[s,...e.filter(({muted:i})=>!i).map(({name:i})=>i)];return Math.min(n.type.widthFor(r,1,"strong")+1.1*t,Math.max(o,4*t))}function nt({em:n},t,e,o,s,r=1.8*n){let i=[...e.keys()].filter(p=>!e[p].muted);i.sort((p,f)=>t.y(o[p])-t.y(o[f]));let[a,l]=[t.top-.2*n,t.bottom+r],c={width:s-.6*n,height:l-a,kind:"strong"},m=t.type.stack(i.map(p=>e[p].name),c),h=m.reduce((p,{height:f})=>p+f,0),d=z((l-a-h)/m.length,0,.25*n),[u,g]=[a,h+d*m.length];for(let[p,f]of m.entries()){let w=Math.max(u,Math.min(t.y(o[i[p]])-f.height/2,l-g)),v={anchor:"start",colour:e[i[p]].colour};t.label(f,t.right+.5*n,w+f.height/2,v),u=w+f.height+d,g-=f.height+d}}var we=4;function be({best:n},t){return[...t.keys()].filter(o=>o!==n).sort((o,s)=>t[o].size-t[s].size).slice(0,we)}function ot({misfitScale:n,misfitUnit:t},e){let o=n*e;return`${P(o,o)} ${t}`.trim()}function $n({x:n,misfit:t,separate:e},o){let s=t.map(l=>l<o*.999999999),r=(l,c)=>{if(e||!(c in n))return n[l];let m=(o-t[l])/(t[c]-t[l]);return n[l]+m*(n[c]-n[l])},i=n.flatMap((l,c)=>s[c]&&!s[c-1]?r(c,c-1):[]),a=n.flatMap((l,c)=>s[c]&&!s[c+1]?r(c,c+1):[]);return i.map((l,c)=>[l,a[c]])}function xe(n,t,e,o){let{em:s}=n,{arms:r,colours:i,units:a}=n.data,l=t.stops[t.stops.length-1].epsilon,c=e.separate?tt(_(e.x),.1,1e-9):_(e.x),m=mt(a,tt(_(e.means.flat()),.08,1e-6)),h={scale:t.misfitScale},d=Math.max(H.tickRoom(a,m),H.tickRoom(h,[0,l])),u={left:o.left+d*s,right:o.right-et(n,r,.27*(o.right-o.left))},g=o.bottom-2.4*s,p=o.top+.42*(g-o.top),f=n.plot({...u,top:o.top+1.6*s,bottom:p},c,[0,l]),w=n.plot({...u,top:p+2.1*s,bottom:g},c,m),v=t.misfitUnit&&` (${t.misfitUnit})`;n.heading(f,[`${t.guesses}, and misses its ${t.known} by${v}`,`How far each guess α misses the ${t.known}${v}`,`How far each α misses${v}`],o),n.heading(w,[`${K(a)} under each guess, and the worst gaps among those that miss by less than ε`,`${K(a)} under each guess, and the worst gaps in the band`,`${K(a)}, and the worst gaps`,"The worst gaps in the band"],o),f.yAxis(h),f.baseline(),w.yAxis(a),w.xAxis([e.title,"Guesses α"]);let y=(k,T,$,C)=>{k.add("g",{"data-term":C}).append(k.line(e.x,T,$,e.separate?"thin":"thick"));for(let[N,j]of e.separate?T.entries():[]){let B={cx:k.x(e.x[N]),cy:k.y(j),r:.3*s,fill:$};B.cy>=k.top&&k.add("circle",{...B,"data-term":C},k.front)}};y(f,e.misfit,i.alpha,"epsilon");for(let[k,T]of e.means.entries())y(w,T,r[k].colour,String(k));nt(n,w,r,e.means.map(k=>k[k.length-1]),o.right-u.right);let x=w.x(t.truth[0]);w.add("path",{d:`M${x} ${f.top}V${f.bottom}M${x} ${w.top}V${g}`,class:"line truth",stroke:"currentColor"},w.back);let O=x<u.right-3.5*s,b={kind:"tick",anchor:O?"start":"end"};f.text("true α",x+(O?.3:-.3)*s,f.top+.4*s,b);let[M,S]=[n.layer(f,f.back),n.layer(w)];return n.offer(f,"ns-resize",(k,T)=>T/l*t.stops.length-1),(k,T)=>{M.replaceChildren(),S.replaceChildren();let $=(e.separate?.7:.08)*s;for(let[j,B]of $n(e,k)){let[ut,Y]=[w.x(j)-$,w.x(B)-w.x(j)+2*$];for(let{top:I,height:gt}of[f,w])f.add("rect",{x:ut,y:I,width:Y,height:gt,class:"band",fill:i.alpha,"data-term":"epsilon"},M)}let C=f.y(k),R=f.add("g",{"data-term":"epsilon"},S);f.add("path",{d:`M${u.left} ${C}H${u.right}`,class:"line bar"},R),f.add("circle",{cx:u.right,cy:C,r:.72*s,class:"knob"},R),f.text("ε",u.right,C,{kind:"strong on-knob",layer:R,prose:!1});let N={anchor:"start",kind:"strong",layer:R};f.text(ot(t,k),u.right+s,C,N),Sn(n,w,be(t,T),T,S)}}function Sn({em:n,data:t},e,o,s,r){let i=[];for(let[a,l]of o.entries()){let{at:c,ends:m,said:h}=s[l],{colour:d}=t.arms[l],u=o.slice(0,a).filter(k=>s[k].at[0]===c[0]).length,g=e.x(c[0])<(e.left+e.right)/2?1:-1,p=e.x(c[0])+g*u*.45*n,[f,w]=m.map(k=>e.y(k)),v=e.add("g",{"data-term":l},r),y=k=>`M${p-.25*n} ${k}h${.5*n}`;e.add("path",{d:`M${p} ${f}V${w}${y(f)}${y(w)}`,stroke:d,class:"line thick"},v);let x=e.type.measure(h,"strong"),O=p-g*(.6*n+x/2+u*.45*n),b=e.x(c[0])+g*(.45*n*o.length+x/2),M=e.inside({width:x},O)===O?O:b,S=z(f+z((w-f)/2,-1.2*n,1.2*n),e.top,e.bottom-.5*n);i.some(([k,T])=>Math.abs(k-M)<x+n&&Math.abs(T-S)<1.1*n)||(i.push([M,S]),e.text(h,M,S,{colour:d,kind:"strong",layer:v}))}}function ye(n,t,e,o){let{em:s}=n,{arms:r,colours:i}=n.data,a=et(n,r,.34*(o.right-o.left),"● trails by 0.000 points"),l={left:o.left+2.6*s,right:o.right-a,top:o.top+3*s,bottom:o.bottom-2.4*s},c=n.plot(l,e.ranges[0],e.ranges[1]),m=`the band that matches the ${t.known} to within ε`;n.heading(c,[`Who wins under each guess α, ${m}, and where in it each rival comes closest`,"Who wins under each α, and the band within ε"],{...o,lines:2}),c.xAxis([`Across, ${e.titles[0]}. Up, ${e.titles[1]}`,"α₁ across, α₂ up"]),c.yAxis();for(let[v,y]of Object.entries(e.trails))c.add("path",{d:Ot(y,0,c),fill:r[+v].colour,class:"territory","data-term":v});let h=c.add("path",{fill:i.alpha,class:"band solid","data-term":"epsilon"}),[d,u]=[c.x(t.truth[0]),c.y(t.truth[1])];c.add("circle",{cx:d,cy:u,r:.28*s,class:"meeting"},c.front),c.text("true α",c.inside({width:3*s},d),u+(u>c.top+2*s?-.9:.9)*s,{kind:"strong"});let g=n.layer(c),p={width:a-.8*s,lines:c.height>3.6*s*Math.min(r.length,we+1)?2:1,kind:"strong"},f=c.type.fit(r.map(({name:v})=>v),p),w=e.misfit.length-1;return n.offer(c,"crosshair",(v,y)=>{let[x,O]=[v,y].map((b,M)=>{let[S,k]=e.ranges[M];return z(Math.round(w*(b-S)/(k-S)),0,w)});return e.misfit[x][O]/t.stops[0].epsilon-1}),(v,y)=>{h.setAttribute("d",Ot(e.misfit,v,c)),g.replaceChildren();let x=c.top+.5*s;for(let[O,b]of[t.best,...be(t,y)].entries()){let{at:M,said:S}=y[b],{colour:k}=r[b],T=c.add("g",{"data-term":b},g),$={anchor:"start",colour:k,layer:T};c.label(f[b],c.right+.6*s,x,{...$,grow:"down"}),x+=f[b].height,c.text(b===t.best?"wins at the true α":`● trails by ${S}`,c.right+.6*s,x,$),x+=1.4*s;let C={cx:c.x(M[0]),cy:c.y(M[1]),r:(.7-.12*O)*s,fill:k,class:"witness"};b!==t.best&&c.add("circle",C,T)}}}var At=5,pt=n=>`1/${P(n,n||1)}²`;function ke({best:n},t){return[...t.keys()].sort((e,o)=>t[e].size-t[o].size||+(o===n)-+(e===n))}function En({data:n},t,e){let{gaps:o,said:s,cost:r}=t.steps[e.step],i=(u,g,p,f)=>E("b",{"data-term":u,tabindex:0,title:f,style:`--term:${g}`},p),a=ke(t,o),l=a.slice(0,At).flatMap(u=>{let{name:g,colour:p}=n.arms[u];return[" + ",i(u,p,pt(o[u].size),`${g}: a gap of ${o[u].said}`)]}),c=a.length>At?` + ${a.length-At} more`:"",h=r===null&&o.every(u=>u.term!==null)?["none is within the slack throughout"]:[...l.slice(1),c],d=i("epsilon",n.colours.alpha,pt(e.epsilon),"1/ε²");return E("p",{class:"formula"},E("span",{},"Finding α: ",t.whole&&`1/(${ot(t,e.epsilon)} ÷ ${t.whole})² = `,d," = ",E("b",{},e.cost)),E("span",{},"Picking the winner: ",...h," = ",E("b",{},s)))}function On(n,{table:[t,...e],steps:o},s){let r=(a,l,c=!1)=>E("tr",{class:c?"now":""},...a.map(m=>n.words(l,{},m))),i=e.map((a,l)=>r(a,"td",l===o[s.step].row));return E("table",{},r(t,"th"),...i)}function An(n,t,e){let{em:o,data:s}=n,r=1.7*(t.H??t.stops[t.start].epsilon**-2),i={...e,top:e.top+3*o,bottom:e.bottom-2.4*o},a=n.plot(i,[0,2],[0,r]);n.heading(a,["You pay the taller bar"],{above:e.top+1.6*o}),a.baseline();let l={width:a.width/2,lines:2,grow:"down"};a.phrase(["Finding α"],a.x(.5),a.bottom+.75*o,l),a.phrase(["Picking the winner"],a.x(1.5),a.bottom+.75*o,l);let c=n.layer(a);if(t.H){let h=a.y(t.H),d={d:`M${a.left-.3*o} ${h}H${a.right}`,stroke:s.colours.behind};a.add("path",{...d,class:"line dashed"},a.front),a.text("H_ν",a.left-.5*o,h,{anchor:"end",kind:"strong",colour:s.colours.behind})}let m=(h,d,u)=>{let g=d.reduce((x,{size:O})=>x+O,0),p=g<1/0?Math.min(r/g,1):1,f=0;for(let{key:x,colour:O,size:b,text:M}of d){let S=Math.min(f+b*p,r);if(S===f)break;let k=a.add("g",{"data-term":x},c);a.add("path",{d:a.box(h+.1,f,h+.9,S),fill:O,class:"block"},k);let T=a.y(f)-a.y(S)>1.3*o&&a.type.measure(M,"strong")<.4*a.width,[$,C]=[f,S].map(j=>a.y(j)),N=t.H&&Math.abs(($+C)/2-a.y(t.H))<.7*o?$-.7*o:($+C)/2;T&&a.text(M,a.x(h+.5),N,{kind:"strong on-block",layer:k}),f=S}let w=t.H?a.y(t.H):1/0,y=(a.y(f)>w&&a.y(f)-w<1.3*o?w:a.y(f))-.65*o;a.text(g<r?u:`↑ ${u}`,a.x(h+.5),y,{kind:"strong",layer:c})};return({epsilon:h,step:d,cost:u})=>{let{gaps:g,said:p,cost:f}=t.steps[d];c.replaceChildren(),m(0,[{key:"epsilon",colour:s.colours.alpha,size:h**-2,text:pt(h)}],u);let v=ke(t,g).filter(y=>f!==null||y!==t.best).map(y=>({key:y,colour:s.arms[y].colour,size:f===null?1/0:g[y].term??1/0,text:pt(g[y].size)}));m(1,v,p)}}function Ln(n,t){if(n.H===null||t===n.start)return n.verdict;let e=n.stops[t],{cost:o,said:s}=n.steps[e.step],r=ot(n,e.epsilon);if(o===null)return"This band holds guesses with different winners, so no number of samples would do. Try a smaller ε.";if(e.epsilon**-2>o)return`Pinning the ${n.known} down to ${r} costs ${e.cost}, more than picking the winner does. Try a larger ε.`;let i=o>n.H*(1+1e-9)?"Try a smaller ε.":"No other ε does better.";return`With a miss of ${r} allowed, the gaps are so small that picking the winner costs ${s}. ${i}`}var ve={hand:({stops:n,start:t,H:e})=>({label:"The miss allowed, ε",min:0,max:n.length-1,start:t,home:e?"Go to the balance":void 0}),words(n,t,e){let o=t.stops[e],s=[En(n,t,o),n.words("p",{class:"note"},t.scales)];return t.table.length&&s.push(On(n,t,o)),{sentence:Ln(t,e),reading:ot(t,o.epsilon),below:s}},draw(n,t){let{width:e,height:o,em:s,narrow:r}=n,i=r?.62*o:Math.min(.68*e,e-14*s),a={left:0,top:0,right:e,bottom:o},l=r?{...a,bottom:i}:{...a,right:i},c=r?{...a,left:2.2*s,top:i}:{...a,left:i+2.6*s},{line:m,square:h}=t,d=m?xe(n,t,m,l):h&&ye(n,t,h,l),u=An(n,t,c);return g=>{let p=t.stops[g];d?.(p.epsilon,t.steps[p.step].gaps),u(p)}}};var Se=400,Me=n=>P(n,n||1);function Ee({data:n},t,e){let[o,s]=[pe(t.length),.4/t.length];return n.groups.length?o.map((r,i)=>[[r-s,r+s],[t[i],t[i]],[e[i],e[i]]]):[[o,t,e]]}function $e(n,t,e,o,s){for(let[r,i,a]of Ee(n,e,o))t.area(r,i,a,s,.25),t.line(r,i,s,"dashed"),t.line(r,a,s,"thick")}function Cn(n){let t=0,e=n.map(o=>t+=o);return Array.from({length:Se},(o,s)=>{let r=(s+.5)*.6180339887%1*t,i=e.findIndex(a=>a>r);return(i+1-(e[i]-r)/n[i])/n.length})}var Oe={hand:({most:n})=>({label:"Samples",min:0,max:n,start:Math.round(.4*n)}),words(n,{rate:t,needed:e,short:o,enough:s,scope:r},i){let a=`${i.toLocaleString("en")} sample${i===1?"":"s"}`;return{sentence:i*t<e?`Stopping at ${a} is too soon. ${o}`:s,reading:a,below:[n.words("p",{class:"note"},`Evidence is how much likelier the samples are in truth than in that world, as a logarithm. ${r}`)]}},draw(n,t){let{width:e,height:o,em:s,data:r,narrow:i}=n,{truth:a,other:l,needed:c,rate:m,most:h}=t,{units:d,story:u,colours:g,groups:p}=r,f=t.pair.map(A=>({...r.arms[A],muted:!1})),w=["source","target"].map(A=>({side:A,name:U(u[A]),tag:"",colour:g[A],muted:!1})),v=mt(d,tt(_([...a.rewards,...l.rewards].flat()),.06,1e-6)),y=et(n,[...f,...w],.24*e),x={left:H.tickRoom(d,v)*s,right:e-y},O=i?4:Math.min(Math.ceil(n.page.type.measure(t.difference,"strong")/(.95*e)),3),[b,M]=[(.5+1.1*O)*s,o-7.1*s],S=b+.64*(M-b),k=n.plot({...x,top:b+1.2*s,bottom:S},[0,1],v),T=Math.max(...a.source,...a.target,...l.source,...l.target),$=n.plot({...x,top:S+1.6*s,bottom:M},[0,1],[0,1.05*T]);n.heading(n.page,[t.difference],{lines:O,above:b});let C=(A,F)=>A.phrase(F,A.left,A.top-.7*s,{width:e-A.left,anchor:"start"}),R="Dashed: the truth. Solid: the other world";C(k,[`${K(d)}. ${R}`,R]),C($,[`Dots: the samples. ${t.standing}`,t.standing,"Where the samples fall"]),k.yAxis(d);for(let[A,{colour:F}]of f.entries())$e(n,k,a.rewards[A],l.rewards[A],F);nt(n,k,f,l.rewards.map(A=>A[A.length-1]),y,s),p.length?$.contextAxis(r,{rows:2}):$.xAxis(u.context,{zero:u.low,scale:u.high-u.low});let N=a.source.length,j=a.source.map(()=>0);for(let[A,F,W]of Ee(n,j,a.source))$.area(A,F,W,g.source,.25);for(let{side:A,colour:F}of w)$e(n,$,a[A],l[A],F);nt(n,$,w,w.map(({side:A})=>l[A][N-1]),y);let B=$.add("path",{stroke:g.source,class:"fallen"}),ut=Cn(a.source).map((A,F)=>{let W=Math.min(Math.floor(A*N),N-1),Re=p.length?(W+.12+.76*(A*N-W))/N:A;return`M${$.x(Re).toFixed(1)} ${$.y(a.source[W]*((F+.5)*.7548776662%1)).toFixed(1)}h0.01`}),Y=m?h*m:1.3*c,I=n.plot({...x,top:o-2.9*s,bottom:o-1.4*s},[0,Y]);I.add("path",{d:I.box(0,0,Y,1),class:"chosen"});let gt=I.add("path",{fill:t.colour}),Ct=I.x(c);I.add("path",{d:`M${Ct} ${I.top-.2*s}V${I.bottom+.2*s}`,class:"line bar"},I.front);let Tt=I.type.phrase([t.demand,t.demand.split(", so")[0]],{width:e,kind:"strong"});I.label(Tt,n.page.inside(Tt,Ct),I.bottom+.85*s);let Rt=n.layer(I);return n.offer(I,"ew-resize",A=>A/Y*h),A=>{B.setAttribute("d",ut.slice(0,Math.round(A/h*Math.min(Se,h))).join("")),gt.setAttribute("d",I.box(0,0,A*m,1)),Rt.replaceChildren();let F=`${A.toLocaleString("en")} samples × ${Me(m)} each = ${Me(A*m)}`,W={width:e-I.left,kind:"strong",anchor:"start",layer:Rt};I.phrase([`Evidence against that world: ${F}`,F],I.left,I.top-.85*s,W)}}};function Ae({widest:n,oneSided:t}){return[(t?-.7:-1.5)*n[0],1.5*n[0]]}function Tn(n,t,e,{wrongAt:o}){let{em:s}=n,{alpha:r,behind:i,pulls:a}=n.data.colours,[l,c]=t.yRange,m=e.widest.map((x,O)=>O+1),h=[.5,...m,m.length+.5];n.heading(t,e.titles,{left:0}),t.yAxis({scale:e.scale});for(let x of[e.widest,e.narrowest]){let O=[x[0],...x,x[x.length-1]];t.area(h,O.map(b=>e.oneSided?l:-b),O,r,.14)}let d={anchor:"end",colour:r,kind:"strong"},u=e.widest[Math.max(m.length-2,0)];t.text("tolerance",t.right-.3*s,t.y(u)-.7*s,d);let[g,p]=[a,i].map(x=>t.add("path",{stroke:x,class:"line track"})),f=t.add("path",{stroke:"currentColor",class:"line thick"}),w=t.add("path",{stroke:i,class:"escape"},t.front),v=n.layer(t),y=e.tracks.map(({errors:x})=>x.map(O=>O&&z(O,l,c)));return x=>{let O=["","",""];for(let[M,{escapes:S}]of e.tracks.entries()){let k=(o[M]??x)<x,T=[y[M][0],...y[M].slice(0,x)];O[k?2:+S.some($=>$<x)]+=t.trace([.9,...m],T)}for(let[M,S]of[g,p,f].entries())S.setAttribute("d",O[M]);let b=e.tracks.flatMap((M,S)=>M.escapes.filter(k=>k<x).map(k=>`M${t.x(k+1)} ${t.y(y[S][k])}h0.01`));w.setAttribute("d",b.join("")),v.replaceChildren();for(let M of e.oneSided?m.slice(0,x):[]){let S=[...o.keys()].filter(R=>o[R]===M-1);if(!S.length)continue;let k=t.width>6*s*m.length,T=`${S.length}${k?" wrong":"✕"}`,$=y[S[0]].findLast(R=>R!==null),C=z(t.y($),t.top+.5*s,t.bottom-.5*s);t.text(T,t.x(M)+.4*s,C,{anchor:"start",kind:"strong",layer:v})}}}var Le={hand:({sentences:n})=>({label:"Round",min:1,max:n.length,start:n.length}),words:(n,{sentences:t,scope:e},o)=>({sentence:t[o-1],reading:`Round ${o}`,below:[n.words("p",{class:"note"},e)]}),draw(n,t){let{width:e,height:o,em:s,data:r}=n,i=t.sentences.length,a=[.5,i+.5],l=t.panels.map(p=>H.tickRoom({scale:p.scale},Ae(p))),c={left:Math.max(...l,3.2)*s,right:e},m=o-6.3*s,h=t.panels.map((p,f)=>{let w={...c,top:f*m/2+1.8*s,bottom:(f+1)*m/2};return Tn(n,n.plot(w,a,Ae(p)),p,t)}),d=n.plot({...c,top:o-4.3*s,bottom:o-1.3*s},a,[0,1.5*Math.max(...t.risks.flatMap(({allowed:p,seen:f})=>[p,f]))]);n.heading(d,t.riskTitles,{left:0}),d.baseline(),d.text("Round",0,d.bottom+.7*s,{anchor:"start",kind:"tick"});let u=p=>d.type.measure(p,"tick")<.5*d.width/i,g=t.risks.map(({allowed:p,seen:f,labels:w},v)=>{let y=d.add("g",{},d.front);for(let[x,O]of[p,f].entries()){let[b,M]=[v+.78+.44*x,x?r.colours.behind:r.colours.pulls];d.add("path",{d:d.box(b-.2,0,b+.2,O),fill:M},y);let S={kind:"tick",colour:M,layer:y};w[x]&&u(w[x])&&d.text(w[x],d.x(b),d.y(O)-.55*s,S)}return y});for(let p=1;p<=i;p++)d.text(String(p),d.x(p),d.bottom+.7*s,{kind:"tick"});return n.offer(n.plot({...c,top:0,bottom:o},a),"ew-resize",p=>p),p=>{for(let f of h)f(p);for(let[f,w]of g.entries())w.setAttribute("opacity",f<p?1:.25)}}};var Rn=new Intl.NumberFormat("en",{notation:"compact",compactDisplay:"long"});function Nn(n){return n<6?(10**n).toLocaleString("en"):Rn.format(10**n)}function In(n,t){for(let[e,o]of n.entries()){let s=({x:r,width:i,line:a})=>a===o.line&&Math.abs(r-o.x)<(i+o.width)/2+t;for(;n.slice(0,e).some(s);)o.line++}return Math.max(0,...n.map(({line:e})=>e+1))}var Ce={hand:({rows:n,start:t})=>({label:"Open a factor",min:0,max:n.length-1,start:t}),words(n,{rows:t,verdict:e,aside:o},s){let{step:r,label:i,formula:a,meaning:l,setting:c,change:m,colour:h}=t[s],d=m&&n.wiring.send&&D({},()=>n.wiring.send?.("change",r),m),u=E("div",{class:"opened",style:`border-color:${h}`},E("p",{},n.words("b",{},`${i}: `),n.words("span",{},a)),n.words("p",{},l),E("p",{class:"setting"},n.words("span",{class:"note"},c),d||null));return{sentence:e,reading:i,below:[u,n.words("p",{class:"note"},o)]}},draw(n,{rows:t,marks:e}){let{width:o,height:s,em:r,page:i}=n,[a,l]=_([...t.map(({end:b})=>b),...e.map(b=>b.samples)]).map(Math.log10),c=[Math.max(Math.floor(a-.15),Math.min(a-.3,0)),l],m=t.map(({label:b})=>b),h=Math.min(i.type.widthFor(m,1,"strong")+r,.42*o),d=o-i.type.widthFor(t.map(({said:b})=>b),1,"strong")-.6*r,u=b=>h+(d-h)*(Math.log10(b)-c[0])/(c[1]-c[0]),g=e.map(b=>{let M=i.type.measure(b.label,"strong");return{...b,width:M,x:i.inside({width:M},u(b.samples)),line:0}}),p=(.3+1.15*In(g,.7*r))*r,f=n.plot({left:h,right:d,top:p,bottom:s-2.3*r},c,[t.length,0]),w=f.height/t.length,v=i.add("rect",{x:0,width:o,height:w,rx:.3*r,class:"chosen"},i.back);f.baseline();let y=Math.ceil(5.5*r*(c[1]-c[0])/f.width);for(let b=Math.ceil(c[0]);b<=c[1];b++){let M=f.x(b);f.add("path",{d:`M${M} ${p}V${f.bottom}`,class:"gridline"},f.back),b%y===0&&f.text(Nn(b),M,f.bottom+.7*r,{kind:"tick"})}f.caption(["Samples. Each gridline is ten times the last","Samples"],1.7);for(let{label:b,samples:M,colour:S,x:k,line:T}of g)f.add("path",{d:`M${u(M)} ${p}V${f.bottom}`,stroke:S,class:"line dashed"},f.front),f.text(b,k,p-(.65+1.15*T)*r,{colour:S,kind:"strong"});let x=i.type.fit(m,{width:h-.8*r,height:w,kind:"strong"});for(let[b,{start:M,end:S,colour:k,said:T}]of t.entries()){let[$,C]=_([M===null?h:u(M),u(S)]),[R,N]=[f.y(b+.14),f.y(b+.5)];f.add("rect",{x:$,y:R,width:Math.max(C-$,2),height:.72*w,fill:k},f.back),b<t.length-1&&f.add("path",{d:`M${u(S)} ${R}v${1.72*w}`,class:"axis"},f.back),f.label({...x[b],prose:!0},h-.5*r,N,{anchor:"end"}),f.text(T,C+.4*r,N,{anchor:"start",kind:"strong"})}let O=n.plot({left:0,right:o,top:p,bottom:f.bottom},[0,1],[t.length,0]);return n.offer(O,"pointer",(b,M)=>M-.5),b=>v.setAttribute("y",f.y(b))}};var zn=38,ft=class{constructor(t,e,o){this.node=t,this.data=e,this.wiring=o,this.root=L("svg",{class:"chart","aria-hidden":"true"}),this.width=this.height=this.em=0,this.page={left:0,top:0,right:0,bottom:0}}clear(){this.root.replaceChildren(),this.node.replaceChildren(this.root),this.width=this.node.clientWidth,this.height=this.node.clientHeight,this.em=Ft(this.node),this.page=this.plot({left:0,top:0,right:this.width,bottom:this.height})}get narrow(){return this.width<zn*this.em}plot(t,e=[0,1],o=[0,1]){return new Q(this.root,this.data.glossary,this.em,t,e,o)}layer(t,e=t.front){return t.add("g",{},e)}heading(t,e,{left:o=t.left,right:s=t.right,lines:r=1,above:i=t.top}={}){let a={width:s-o,lines:r,kind:"strong",anchor:"start",grow:"up"};t.phrase(e,o,i-.8*this.em,a)}offer(t,e,o){let{left:s,top:r,width:i,height:a}=t,l={x:s,y:r,width:i,height:a,class:"pad",style:`cursor:${e}`},c=this.root.appendChild(L("rect",{...l,"data-unsaved":""})),m=h=>{let{x:d,y:u}=this.node.getBoundingClientRect(),g=([f,w],v)=>f+(w-f)*v,p=g(t.xRange,(h.clientX-d-t.left)/i);this.wiring.move(o(p,g(t.yRange,(t.bottom+u-h.clientY)/a)))};c.onpointerdown=h=>{this.node.setPointerCapture(h.pointerId),this.node.onpointermove=d=>this.node.hasPointerCapture(d.pointerId)&&m(d),m(h)}}words(t,e,o){return E(t,e,...X(o,this.data.glossary))}};var Te=`.why {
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
`;var jn={difficulty:ve,samples:Ce,floor:Oe,promise:Le},Lt=class{given;follow;formName;size="";constructor(t){this.title=E("h1"),this.choices=E("div",{class:"choices",role:"group","data-unsaved":""}),this.plot=E("div",{class:"plot",role:"img"}),this.below=E("div",{class:"below"}),this.sentence=E("p",{class:"sentence","aria-live":"polite"}),this.label=E("span"),this.slider=E("input",{type:"range"}),this.slider.oninput=()=>this.show(),this.home=D({},()=>this.move(this.painter.hand(this.form.figure).start));let e=E("label",{},this.label,this.slider);this.hand=E("div",{class:"hand","data-unsaved":""},e,this.home);let o=()=>[this.data.story.name,this.form.about];this.hand.append(Ht(()=>oe(this.node,o()),()=>[this.data.title,...o()]));let r=[E("header",{},this.title,this.choices),this.sentence,this.plot,this.below,this.hand];this.node=E("div",{class:"why"},...r),this.root=t.appendChild(E("div",{class:"lab"},this.node)),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.draw()),this.observer.observe(this.plot),this.data=null,this.sheet=null,this.node.onpointerover=({target:i})=>this.light(i),this.node.addEventListener("focusin",({target:i})=>this.light(i))}update({data:t,setTriggerValue:e}){let o=t.json===this.given?.json;this.given=t;let s={move:a=>this.move(a),send:t.live&&e||null};if(o&&(this.sheet.wiring=s),o)return;this.data=JSON.parse(t.json),this.sheet=new ft(this.plot,this.data,s),this.node.dataset.kind=t.kind,this.title.replaceChildren(...X(this.data.title,this.data.glossary));let{forms:r}=this.data,i=({name:a})=>D({},()=>this.choose(a),a);this.choices.replaceChildren(...r.length>1?r.map(i):[]),this.choose(this.formName)}get painter(){return jn[this.given?.kind??""]}get form(){return this.data.forms.find(({name:t})=>t===this.formName)??this.data.forms[0]}choose(t){this.formName=t;let{figure:e,instead:o}=this.form;for(let c of this.choices.children)c.setAttribute("aria-pressed",String(c.textContent===this.form.name));if(this.plot.hidden=this.below.hidden=this.hand.hidden=!e,this.node.classList.toggle("bare",!e),this.follow=void 0,!e)return this.say(o);let{label:s,min:r,max:i,start:a,home:l}=this.painter.hand(e);this.label.textContent=s,this.home.hidden=!l,this.home.textContent=l,Object.assign(this.slider,{min:r,max:i,value:a}),this.show(),this.draw()}measured(){return String([this.plot.clientWidth,this.plot.clientHeight])}draw(){this.size=this.measured(),!(!this.data||!this.form.figure||!this.plot.clientWidth)&&(this.sheet.clear(),this.follow=this.painter.draw(this.sheet,this.form.figure),this.follow(this.slider.valueAsNumber))}move(t){let e=z(Math.round(t),Number(this.slider.min),Number(this.slider.max));e!==this.slider.valueAsNumber&&(this.slider.value=e,this.show())}show(){let t=this.slider.valueAsNumber,{sentence:e,reading:o,below:s}=this.painter.words(this.sheet,this.form.figure,t);this.say(e),this.slider.setAttribute("aria-valuetext",o),this.below.replaceChildren(...s),this.follow?.(t)}say(t){t!==this.plot.getAttribute("aria-label")&&(this.plot.setAttribute("aria-label",t),this.sentence.replaceChildren(...X(t,this.data.glossary)))}light(t){let e=t.closest("[data-term]")?.getAttribute("data-term");this.node.classList.toggle("pointing",!!e);for(let o of this.node.querySelectorAll("[data-term]"))o.classList.toggle("lit",o.getAttribute("data-term")===e)}destroy(){this.observer.disconnect(),this.root.remove()}},_n=ge(Lt,Gt,Te);export{_n as default};
