// Built by scripts/bundle. Do not edit.
var ut=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var we="http://www.w3.org/2000/svg";function ft(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function w(n,t={},...e){return ft(document.createElement(n),t,e)}function b(n,t={},...e){return ft(document.createElementNS(we,n),t,e)}function A(n,t,...e){return Object.assign(w("button",n,...e),{onclick:t})}function gt(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var J=new WeakMap;function xt(n,t){if(!J.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));J.set(t,new RegExp(`(${e.join("|")})`))}return n.split(J.get(t))}function D(n,t){return xt(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return w("abbr",{title:t[e]},o,i&&w("sub",{},i))})}function bt(n,t){return xt(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&b("tspan",{class:"subscript"},i);return b("tspan",{class:"symbol"},b("title",{},t[e]),o,r)})}function wt(n){return Number.parseFloat(getComputedStyle(n).fontSize)}function R(n,t){return n.length<=t?n:t<5?`${n.slice(0,Math.max(t-1,1))}…`:`${n.slice(0,t-3)}…${n.slice(-2)}`}function $(n,t,e){n.title.replaceChildren(...D(t,e)),n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",t)}var yt=`.lab {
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
`;function vt(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),l=a.appendChild(w("style",{},yt,...t));e.set(o,{sheet:l,view:new n(a)})}let{sheet:i,view:r}=e.get(o);return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{r.destroy(),i.remove(),e.delete(o)}}}var kt=`.transport {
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
`;var Mt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",ke="[、。，．：；！？）」』】ー々]*",Me=new RegExp(`(?:[（「『【]?[${Mt}]\\p{M}*${ke}|[-/_]*[^\\s/_${Mt}-]+[-/_]*|\\S+)\\s*`,"gu"),Ee=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Se=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function Q(n){return[...n.match(Me)??[]]}function Et(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function Y(n,{width:t,lines:e,measure:s}){let o=h=>u=>s(u.trim()+h)<=t,i=[...n],r=[],[a,l]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:l,cut:!1};let h=r.length===e-1,u=h?"…":"",d=i.splice(0,Et(i,o(u))).join("");if(!d){let p=[...i[0].trim().match(Ee)??[]];u||="-";let f=Math.min(Et(p,o(u)),p.length-2);if(f<6)break;d=p.slice(0,f).join(""),i[0]=i[0].slice(d.length),l=1}a+=d,r.push(d.trim()+(h?"":u))}if(!i.length)return{lines:r,shown:a,loss:l,cut:!1};let c=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),m=Se.test(c)?"…‏":"…";return{lines:[...r,c+m],shown:a,loss:c?2:3,cut:!0}}function St(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function $t(n){let t=n.map(Q),e=Math.min(St(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function Ot(n,t){let e=[...new Set(n)],s=e.map(c=>Q(c.trim())),o=s.map(c=>Y(c,t)),i=(c,m,h)=>{s[c]=m;let u=Y(m,t);o[c]={...u,loss:Math.max(u.loss,h)}},r=[...e.keys()];for(let c of r)for(;o[c].cut;){let m=o[c].shown||(s[c][0]??""),h=r.filter(p=>s[p].join("").startsWith(m.trim())),u=h.length>1?St(h.map(p=>s[p])):0,d=h.filter(p=>u&&s[p].length>u);for(let p of d)i(p,s[p].slice(u),2);if(!d.includes(c))break}let a=()=>o.map(({lines:c})=>c.join("").replace(/[\s…\u200f]/g,"")),l=()=>a().flatMap((c,m,h)=>(!c||h.indexOf(c)!==h.lastIndexOf(c))&&h.length>1&&o[m].loss>=2?m:[]);for(let c of l())i(c,[`${c+1}. `,...s[c]],3);for(let c of l())o[c].lines=[`#${c+1}`];return n.map(c=>{let{lines:m,loss:h}=o[e.indexOf(c)];return{name:c,lines:m,loss:h}})}function At(n,t,e){let s=0;for(let o of n.map(Q)){let i=a=>!Y(o,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;i(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var Lt={tick:.85,small:.87,level:1},Oe=.92,Ae=.76,Le=1.14,Ct=document.createElement("canvas").getContext("2d"),Tt="";function j(n){return Lt[n.split(" ").find(t=>t in Lt)??""]??Oe}function B(n){return Math.max(0,...n.map(({loss:t})=>t))}var G=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=j(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`;return o!==Tt&&(Ct.font=Tt=o),Ct.measureText(t).width}leading(t="",e=j(t)){return Le*e*this.em}linesIn(t,e="",s=j(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return At(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let a=c=>this.measure(c,i,r),l={width:e,lines:o??this.linesIn(s??0,i,r),measure:a};return Ot(t,l).map(c=>({...c,kind:i,size:r,width:Math.max(0,...c.lines.map(a)),height:c.lines.length*this.leading(i,r)}))}fit(t,e){let s=this.setAt(t,e,j(e.kind??""));if(!B(s))return s;let o=this.setAt(t,e,Ae),i=r=>r.reduce((a,l)=>a+l.loss,0);return i(o)<i(s)?o:s}phrase(t,e){let s=j(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Te="tick",Nt=.45,Re=4.5;function Ne(n,t){let e=n.map(l=>l.split(", ")),s=e[0].length,o=e.some((l,c)=>l[0]===e[c-1]?.[0]),r=s<=t&&o&&e.every(l=>l.length===s)?e:n.map(l=>[l]);return r[0].map((l,c)=>{let m=u=>r[u]?.slice(0,c+1).join(", "),h=[...n.keys()].filter(u=>m(u)!==m(u-1));return h.map((u,d)=>({name:r[u][c],from:u,to:h[d+1]??n.length}))}).reverse()}function je(n,t,e,s,o){let i=e*Math.min(...t.map(({from:p,to:f})=>f-p)),r=e*t[t.length-1].to,a=t.map(({name:p})=>p),{opening:l,rests:c}=$t(a),m=(p,f,x)=>{let g=Math.min(f*x*i-1.01*Nt*n.em,r),y=Math.floor(s/f),v=n.fit(p,{width:g,lines:y,kind:Te}),S=Math.max(...v.map((M,T)=>T%x?1:M.lines.length)),k=t.map((M,T)=>({...M,label:{...v[T],name:M.name}})).filter((M,T)=>T%x===0).map((M,T)=>{let[Z,z]=[e*(M.from+M.to)/2,M.label.width/2],xe=Math.min(Math.max(Z,z),r-z);return{...M,x:xe,row:T%f*S}}),L=k.slice(f).some(({x:M,label:T},Z)=>{let z=k[Z];return M-z.x<(T.width+z.label.width+Nt*n.em)/2}),N=B(v)===2&&g<Re*n.em||L?3:B(v);return{placed:k,rows:f*S,loss:N,title:p===a?"":l}},h=l?o?[c]:[a,c]:[a],u=[1,2,3].filter(p=>p<=Math.min(s,t.length)),d=null;for(let p of h)for(let f of u){let x=m(p,f,1);if(!x.loss)return x;(!d||x.loss<d.loss)&&(d=x)}for(let p=2;!d||d.loss===3&&p<=t.length;)d=m(h[h.length-1],1,p),p=Math.ceil(1.25*p);return d}function jt(n,t,e,s){let o=t.length?Ne(t,s):[],i=0;return{tiers:o.map((a,l)=>{let c=s-i-(o.length-1-l),m={...je(n,a,e/t.length,c,o.length>1),row:i};return i+=m.rows,m}),rows:Math.max(i,1)}}var It=new Map;function tt(n,t){let e=JSON.stringify(t),s=It.get(e)??new Intl.NumberFormat("en",t);It.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function F(n){return Math.floor(Math.log10(Math.abs(n)))}function zt(n,t){let e=Math.abs(n);if(e<1e-12*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${tt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(F(n)-F(t),0),12);return tt(n,{maximumSignificantDigits:Math.max(s,F(n)+1)})}function Ft({low:n,high:t},e){let s=n+(t-n)*e,o=zt(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function _t(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(F(e)-F(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?zt(a,s):tt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function O(n,t,e){return Math.min(Math.max(n,t),e)}function _(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function H([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function Pt(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function Ie(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function ze(n,t,e){let[s,o]=_([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(c=>c*i).find(c=>(o-s)/c<=e),a=Math.ceil(s/r-1e-9),l=Math.floor(o/r+1e-9)-a+1;return Array.from({length:l},(c,m)=>(a+m)*r+0)}function et(n,t,{zero:e=0,scale:s=1,symbol:o}={}){let i=ze(...n.map(r=>e+s*r),t);return _t(i,o).map((r,a)=>({value:(i[a]-e)/s,text:r}))}var nt=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:l,width:c,height:m}=this;this.back=b("g"),this.marks=b("svg",{x:a,y:l,width:c,height:m,viewBox:`${a} ${l} ${c} ${m}`}),this.front=b("g"),t.append(this.back,this.marks,this.front),this.type=G.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*O((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*O((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,l],c)=>a+(l-a)*c;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(b(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...l}={}){let{size:c=j(r),prose:m=!0}=l,h=`font-size:${c}em;${i?`fill:${Ie(i)}`:""}`,u=m?bt(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:h},a,...u)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:l,lines:c,size:m,height:h,prose:u=!1}=t,d=this.add("g",{class:"label"},i,b("title",{},l)),p=(c.length-1)*{down:0,both:.5,up:1}[o];return c.forEach((f,x)=>{let g=s+(x-p)*h/c.length;this.text(f,e,g,{...a,kind:r,size:m,prose:u,layer:d})}),d}phrase(t,e,s,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,a)}inside(t,e){return O(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...a}of t){let l=this.inside(i,r),c=([m,{width:h,name:u}])=>u!==i.name&&Math.abs(m-l)>(h+i.width)/2+.5*this.em;i.width>this.width||!o.every(c)||(o.push([l,i]),this.label(i,l,e,{...a,layer:s}))}}labelColumn(t,e,s){let o=t[0]?.lines.length??1,i=Math.min(1.02*o*this.em,(this.height+this.em)/t.length),r=[...t].sort((l,c)=>l.y-c.y),a=r.map(l=>O(l.y,this.top,this.bottom));for(let l=1;l<a.length;l++)a[l]=Math.max(a[l],a[l-1]+i);for(let l=a.length-1;l>=0;l--)a[l]=Math.min(a[l],l===a.length-1?this.bottom:a[l+1]-i);r.forEach((l,c)=>{l.lines.forEach((m,h)=>{let u=a[c]+(h-(o-1)/2)*.95*this.em;this.text(m,e,u,{...l,anchor:s}).append(b("title",{},l.hint))})})}xAxis(t,e){this.baseline();let s=({text:r})=>this.type.measure(r,"tick"),o=r=>et(this.xRange,Math.max(2,this.width/r),e),i=Math.max(...o(3.4*this.em).map(s));for(let{value:r,text:a}of o(Math.max(3.4*this.em,i+this.em))){let l=s({text:a})/2-.4*this.em,c=Math.min(this.x(r),this.right-l);this.text(a,c,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption([t].flat(),1.7)}yAxis(t){let e=Math.max(2.6,this.height/(2*this.em));for(let{value:s,text:o}of et(this.yRange,e,t)){let i=this.y(s);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),this.text(o,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e,s=this.width){let[o,i]=[this.left+this.width/2,this.bottom+e*this.em];this.phrase([t].flat(),o,i,{width:s,kind:"tick"})}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=1}={}){let{em:i,type:r}=this,a=p=>this.bottom+.75*i+p*r.leading("tick"),l=(p,f,x)=>{let g={width:this.left-.9*i,lines:x,kind:"tick strong"},[y]=r.fit([gt(p)],g);s&&this.label(y,0,a(f),{anchor:"start",grow:"down"})},c=jt(r,t,this.width,o),m=c.tiers.length>1&&c.tiers.every(p=>p.title);if(m||l(e.context,0,c.rows+1),s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}if(this.baseline(),c.tiers.forEach((p,f)=>{m&&l(p.title,p.row,p.rows);for(let x of p.placed)this.nameGroups(x,t.length,a,p,f)}),t.length)return;let h=[0,1].map(p=>Ft(e,p));this.text(h[0],this.left,a(0),{kind:"tick",anchor:"start"}),this.text(h[1],this.right,a(0),{kind:"tick",anchor:"end"});let u=Math.max(...h.map(p=>r.measure(p,"tick"))),d={width:this.width-2*u-i,lines:o,kind:"tick",grow:"down"};this.phrase([e.context],this.x(.5),a(0),d)}nameGroups({label:t,from:e,to:s,x:o,row:i},r,a,l,c){let{em:m}=this,[h,u]=[this.x(e/r),this.x(s/r)],d=(h+u)/2,p=a(l.row+i)-.47*m,f=`M${d} ${this.bottom}V${i?a(0)-.4*m:p}`,x=c?`M${h+.2*m} ${p}H${u-.2*m}`:f;this.add("path",{d:x,class:"axis"},this.back),this.label(t,this.left+o,a(l.row+i),{grow:"down"})}},E=class extends nt{constructor(t,e,{x:s,y:o,margin:i}){let r=wt(t)||14,[a,l,c,m]=i.map(d=>d*r),h={top:a,left:m,right:Math.max(t.clientWidth-l,m+1),bottom:Math.max(t.clientHeight-c,a+1)},u=b("svg",{class:"chart"});t.replaceChildren(u),super(u,e,r,h,s,o)}static tickRoom(t,e){return .7+.47*Math.max(...et(e,30,t).map(({text:o})=>o.length))}};var Fe="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function Dt(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(Fe);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var Gt=1800,_e=18e3,W=[1,2,.5],Pe={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},Bt=Symbol.for("bai-lab.step");function U(n){return b("svg",{viewBox:"0 0 16 16","aria-hidden":!0},b("path",{d:Pe[n]}))}var q=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:W[0]}),this.toggle=A({class:"play"},()=>this.playOrPause()),this.pace=A({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=w("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=w("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=w("div",{class:"transport"},this.toggle,A({"aria-label":"Step back"},s,U("back")),A({"aria-label":"Step forward"},o,U("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=Dt(t,i),this.pause()}load(t,{run:e,opening:s}){let o=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,r=!this.steps&&document[Bt];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||o&&!i?this.go(t.length-1):i?this.go(r?.run===this.run?r.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=O(t,0,this.steps.length-1),document[Bt]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(Gt,_e/this.steps.length),s=this.steps[this.step].eventful?1.4*Gt:e;this.timer||this.toggle.replaceChildren(U("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(U("play"),"Play")}changeSpeed(){this.speed=W[(W.indexOf(this.speed)+1)%W.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function Ht(n){return[...n.map(({t:e,alive:s,line:o},i)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(n[i-1]?.alive)})),{label:"Verdict"}]}function De(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function V(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function Ge(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function Wt(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:H(_(s?t.means.flat():t.targetMeans),.12,.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=V(n,i).flat();if(s&&r.length){let l=H(_(r),.08,.03).map(c=>O(c,0,1));o.alpha=De(o.alpha,l,1.5)}let a=Ge(i,t).filter(l=>l!==null);if(a.length){let[l,c]=_(a).map(m=>O(m,-.5,1.5));(l<o.level[0]||c>o.level[1]||c-l<(o.level[1]-o.level[0])/2)&&(o.level=H([l,c],.12,.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function Ut(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function P(n,t){let[e,s]=t.axes.range,o=1/(n.xRange[1]-n.xRange[0]);n.xAxis(o<1.2?t.axes.label:`${t.axes.label} · zoom ×${o.toFixed(o<2?1:0)}`,{zero:e,scale:s-e});let i=t.truth.alpha?.[0];i>=n.xRange[0]&&i<=n.xRange[1]&&(n.line([i,i],n.yRange,"currentColor","truth"),n.text("α*",n.x(i),n.top-.4*n.em,{kind:"strong"}))}function ot(n,t,e){let s=V(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function st(n,t,e){let s=V(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function it(n){return[n[0],...n,n.at(-1)]}function qt(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];$(n,t.ignoresAlpha?`${t.algorithm} never looks at α`:r.title,t.glossary);let a=new E(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),l=a.em;a.yAxis();for(let[m,h]of r.boxes)a.strip(m,h,o.alpha,.16);e.misfit&&a.line(st(t,e,e.misfitX),it(e.misfit),o.alpha,"thick"),ot(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),P(a,t);let c=e.misfit?"misfit ∇̂":"true misfit ∇";if(a.text(c,a.left,a.top-.4*l,{anchor:"start",colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let m=O(a.y(e.threshold)-.6*l,a.top+.5*l,a.bottom-.6*l);a.text(`dropped above ${e.thresholdLabel}`,a.left+a.width/2,m,{kind:"small"})}}function Vt(n,t,e){let o=`${t.alive.filter(Boolean).length} of ${n.arms.length} arms left`;return t.toleranceLabel?`${o}: ${e}`:o}function K(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function Kt(n,t,e,s){$(n,Vt(t,e,"out if wholly below the yellow band"),t.glossary);let o=t.arms.map(d=>R(d.name,12)),i=[.9,1.4+.45*Math.max(...o.map(d=>d.length)),2.3,E.tickRoom(t.units,t.rewardRange)],r=new E(n.plot,t.glossary,{x:s.alpha,y:s.level,margin:i});r.yAxis(t.units);let a=e.estimates?st(t,e,e.x):t.truth.x,l=e.estimates?.map(it)??t.truth.means,c=t.arms.map((d,p)=>p).filter(d=>l[d][0]!==null);if(e.tolerance){let d=a.map((p,f)=>Math.max(...c.map(x=>l[x][f])));r.area(a,d.map(p=>p-e.tolerance),d,"var(--tolerance)",.3)}for(let d of c){let p=t.arms[d].muted?"thin":"";r.line(a,l[d],K(t,e,d),e.estimates?p:`dashed ${p}`)}ot(r,t,e);for(let d of e.x?.length<=4?c:[])e.x.forEach((p,f)=>{let[x,g]=[r.x(p),r.y(e.estimates[d][f])];r.add("circle",{cx:x,cy:g,r:.28*r.em,fill:K(t,e,d)})});P(r,t);let m=e.alive.filter(Boolean).length<=6,h=c.filter(d=>!t.arms[d].muted||m&&e.alive[d]).map(d=>({lines:[e.alive[d]?o[d]:`${o[d]} ✕`],hint:t.arms[d].name,y:r.y(l[d].at(-1)),colour:K(t,e,d),kind:e.alive[d]?"strong":"small"}));r.labelColumn(h,r.right+.25*r.em,"start");let u=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";r.text(u,r.left,r.top-.4*r.em,{anchor:"start",kind:"tick"})}function Xt(n,t,e,s){$(n,Vt(t,e,"out if a dot is under its line"),t.glossary);let o=t.arms.length,i=[.5,.3,2.3,E.tickRoom(t.units,t.rewardRange)],r=new E(n.plot,t.glossary,{x:[0,o],y:s.level,margin:i});r.yAxis(t.units),r.baseline();let a=r.em,l=Math.floor(r.width/o/(.5*a));t.arms.forEach(({name:h,tag:u,muted:d},p)=>{let[f,x,g]=[p+.5,K(t,e,p),t.truth.targetMeans[p]],[y,v,S,k]=e.standings?.[p]??[null,null,null,null];if(y!==null&&r.add("path",{d:r.box(f-.16,y,f+.16,v),fill:x,opacity:.4}),r.line([f-.3,f+.3],[g,g],e.t?"currentColor":x,e.t?"truth":"dashed"),k!==null&&r.line([p,p+1],[k,k],"currentColor","threshold"),S!==null){let[C,N]=[r.x(f),O(r.y(S),r.top,r.bottom)];e.alive[p]?r.add("circle",{cx:C,cy:N,r:.3*a,fill:x},r.front):r.text("✕",C,N,{colour:x,kind:"strong"})}if(d&&l<3)return;let L=h.length<=l?h:R(u,Math.max(l,2));r.text(L,r.x(f),r.bottom+.7*a,{colour:x,kind:e.alive[p]?"strong":"struck"}).append(b("title",{},h))});let c=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",m=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"";r.caption(`${e.t?c:""}dashes: truth${m}`,1.75)}function Zt(n,t,e){$(n,"Targets that are still plausible",t.glossary);let{colours:s,groups:o}=t,i=1.55*Math.max(...t.source,...t.target),r=new E(n.plot,t.glossary,{x:[0,1],y:[0,i],margin:[1.1,.3,1.4,.3]}),[a,l]=t.regions[e.region].band,c=Pt(a.length),m=.4/a.length,h=o.length?c.flatMap(p=>[p-m,p+m,p+m]):c,u=p=>o.length?p.flatMap(f=>[f,f,null]):p;if(o.length){let p=c.map((f,x)=>r.box(f-m,a[x],f+m,l[x])).join("");r.add("path",{d:p,fill:s.alpha,opacity:.35})}else r.area(h,a,l,s.alpha,.35);r.line(h,u(t.source),s.source,"thin"),r.line(h,u(t.target),s.target,"dashed thick"),r.contextAxis(t);let d=r.top-.6*r.em;r.text("— source",r.left,d,{anchor:"start",colour:s.source,kind:"small"}),r.text("■ plausible",r.x(.45),d,{colour:s.alpha,kind:"small"}),r.text("- - true P_T",r.right,d,{anchor:"end",colour:s.target,kind:"small"})}var Be=6e4;function Jt(n,t){let e=URL.createObjectURL(n);w("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Be)}var He=3200;function Yt(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function We(n,t){let e=w("img",{src:URL.createObjectURL(Yt(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=w("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function Ue(n){return(n.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var qe={SVG:Yt,PNG:async n=>{let t=await We(n,He);return new Promise(e=>t.toBlob(e))}};function Qt(n,t){let e=Object.entries(qe).map(([s,o])=>{let i=`Save as ${s}`;return A({"aria-label":i,title:i},async()=>Jt(await o(n()),`${Ue(t())}.${s.toLowerCase()}`),s)});return w("div",{class:"save","data-unsaved":""},...e)}var Ve=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Ke=["font-size","font-weight","font-style","text-anchor"],Xe=new Set(["none","normal","butt","miter","nonzero","start","400"]),rt=new Map;function at(n){if(!rt.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),rt.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return rt.get(n)}function I(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=at(t),a=r*e;return{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}}function te(n,t){let e=t.map(s=>[s,n.getPropertyValue(s)]);return Object.fromEntries(e.filter(([,s])=>s&&!Xe.has(s)))}function X(n){let t=n.textDecorationLine.includes("line-through");return{...te(n,Ke),"text-decoration":t?"line-through":null}}function ee(n){return{...te(n,Ve),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...I("fill",n.fill,n.fillOpacity),...I("stroke",n.stroke,n.strokeOpacity)}}var lt=.33,ne=.12,Ze=1;function ct(n,t){return n.setAttribute("textLength",t.toFixed(1)),n.setAttribute("lengthAdjust","spacingAndGlyphs"),n}function ht(n){return n.nodeType===Node.TEXT_NODE?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}function oe(n){if(n.nodeType!==Node.TEXT_NODE)return[...n.childNodes].flatMap(oe);let t=getComputedStyle(n.parentElement),e=Number.parseFloat(t.fontSize),s={...X(t),...I("fill",t.color)},o=new Range;return[...n.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:i,index:r})=>{o.setStart(n,r),o.setEnd(n,r+i.length);let{left:a,right:l,top:c,height:m}=o.getBoundingClientRect();return m?{text:i,left:a,right:l,y:c+m/2+lt*e,em:e,look:s}:[]})}function se(n){let t=[],e;for(let s of n.flatMap(oe)){let o=(s.left-e?.right)/s.em,i=o>-ne&&o<Ze;i||t.push({left:s.left,text:b("text",{x:s.left,y:s.y})});let r=Object.assign(t.at(-1),{right:s.right});i&&o>ne&&r.text.lastChild.append(" "),(!i||s.look!==e.look)&&r.text.append(b("tspan",{...s.look,dy:i?s.y-e.y:null})),r.text.lastChild.append(s.text),e=s}return t.map(({text:s,left:o,right:i})=>ct(s,i-o))}var ie="#1b2330",Je='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',Ye="button, input, select, title, style, [data-unsaved]",re="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",Qe=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,pt=16;function ae(n,t){return!n.matches(Ye)&&t.display!=="none"&&t.opacity!=="0"}function le(n){if(n.nodeType===Node.TEXT_NODE)return n.data;if(!(n instanceof SVGElement))return null;let t=getComputedStyle(n),e=n.closest("defs, clipPath");if(!e&&(!ae(n,t)||t.visibility==="hidden"))return null;let s=[...n.childNodes].map(le),o=n.matches(re)?{opacity:t.opacity}:ee(t),i=b(n.localName,{},...s);for(let{name:a,namespaceURI:l,value:c}of n.attributes)Qe.test(a)||i.setAttributeNS(l,a,c);if(n.matches("stop")&&Object.assign(o,I("stop-color",t.stopColor)),n.matches("text, tspan")&&Object.assign(o,X(t)),n.matches("circle")&&t.r&&(o.r=Number.parseFloat(t.r)),n.matches("image")&&(o.style="image-rendering:pixelated"),t.transform!=="none"&&!n.matches("svg")&&!e){let a=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());o.transform=`matrix(${[..."abcdef"].map(l=>a[l])})`}o.opacity==="1"&&(o.opacity=null);for(let[a,l]of Object.entries(o))l===null?i.removeAttribute(a):i.setAttribute(a,l);return n.matches("tspan.subscript")&&i.setAttribute("baseline-shift","sub"),n.matches("text")&&tn(n,i,t),t.paintOrder.startsWith("stroke")&&!n.matches(`tspan, ${re}`)?en(i):i}function tn(n,t,e){if(!n.querySelector("tspan[x]")&&t.textContent&&ct(t,n.getComputedTextLength()),/central|middle/.test(e.dominantBaseline)){let o=`translate(0 ${lt*Number.parseFloat(e.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${o}`),t.removeAttribute("dominant-baseline")}}function en(n){let t=n.cloneNode(!0);for(let e of[n,...n.querySelectorAll("*")])e.setAttribute("stroke","none");return b("g",{},t,n)}function ce(n){let t=[...n.childNodes];return[...t.filter(e=>!ht(e)).flatMap(nn),...se(t.filter(ht))]}function nn(n){if(!(n instanceof Element))return[];let t=getComputedStyle(n);if(!ae(n,t)||t.visibility==="hidden")return[];let{x:e,y:s,width:o,height:i}=n.getBoundingClientRect(),r={x:e,y:s,width:o,height:i};if(n instanceof SVGElement){let c=le(n);for(let[m,h]of Object.entries({...r,overflow:"visible"}))c.setAttribute(m,h);return[c]}if(t.overflow==="hidden"&&o<=1)return[];let a={...r,rx:Math.min(Number.parseFloat(t.borderRadius)||0,i/2)},l=[...at(t.backgroundColor)[3]?[b("rect",{...a,...I("fill",t.backgroundColor)})]:[],...ce(n)];return t.opacity==="1"?l:[b("g",{opacity:t.opacity},...l)]}function on(n,t){let e=n.style.cssText;n.style.cssText+=`;color-scheme:light;color:${ie};--st-text-color:${ie};
    --st-background-color:#fff;--st-primary-color:#0067a5`;try{for(let s of n.getAnimations({subtree:!0}))s instanceof CSSTransition&&s.finish();return t()}finally{n.style.cssText=e}}function he(n){return on(n.closest(".lab")??n,()=>{let t=n.getBoundingClientRect(),[e,s]=[t.x-pt,t.y-pt],[o,i]=[t.width,t.height].map(a=>Math.ceil(a+2*pt)),r=ce(n);return b("svg",{width:o,height:i,viewBox:`0 0 ${o} ${i}`,"font-family":Je},b("rect",{width:o,height:i,fill:"#fff"}),b("g",{transform:`translate(${-e} ${-s})`},...r))})}function mt(n){let t=w("h3"),e=w("div",{class:"plot"}),s=w("section",{class:`card ${n}`},t,e),o=()=>{let a=s.matches(":popover-open");s.popover=a?null:"auto",a||s.showPopover(),r.focus()},i={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},r=s.appendChild(A(i,o));return s.ontoggle=({newState:a})=>a==="closed"&&s.removeAttribute("popover"),s.append(Qt(()=>he(s),()=>t.textContent)),{title:t,plot:e,node:s}}var sn=9;function pe(n,t,e){let s=e.alive.filter(Boolean).length;$(n,s===1?"One row is left alight":"Arm × α: ruled out as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(l=>R(l.name,12)),r=[.9,.7,2.3,.6+.46*Math.max(...i.map(l=>l.length))],a=new E(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:r});a.strip(0,1,"#161b26",1),t.arms.forEach(({name:l,colour:c,muted:m},h)=>{let u=e.evidence?.[h]??"00",d=1/(u.length-1);for(let{0:x,index:g}of u.matchAll(/(\d)\1*/g)){let y=Number(x[0]);if(y===sn)continue;let v=a.box((g-.5)*d,h+.05,(g+x.length-.5)*d,h+.95);a.add("path",{d:v,fill:c,opacity:1-.08*y,"shape-rendering":"crispEdges"})}if(m&&o*a.em>a.height)return;let p=e.alive[h]?{colour:c,kind:"strong"}:{colour:t.colours.gone,kind:"small struck"};a.text(i[h],a.left-.3*a.em,a.y(h+.5),{anchor:"end",...p}).append(b("title",{},l))}),a.marks.style.color="#fff",P(a,t)}var me=`.transport .view {
  padding: 0 0.6em;
}

.panels {
  display: grid;
  grid-template-rows: max(11em, var(--panels-height, 32vh)) max(5.4em, 13vh);
  grid-template-columns: 1.25fr 1.1fr 0.85fr;
  gap: 0.5em;
}

.panels:has(.square) {
  grid-template-columns: 1.15fr 1.25fr 0.85fr;
}

.panels:has(.code) {
  grid-template-rows: max(15em, 42vh) max(5.6em, 12.5vh);
  grid-template-columns: 0.85fr 1.25fr 1.1fr;
}

.card.square {
  grid-row: span 2;
}

.card.timeline {
  grid-column: 1 / -1;
}

.square ~ .card.timeline {
  grid-column: 2 / -1;
}

.card.timeline h3 {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 1em;
  margin: 0;
}

.key {
  font-size: 0.92em;
  font-weight: 400;
}

.key:first-of-type {
  margin-left: auto;
}

.key i {
  display: inline-block;
  width: 0.7em;
  height: 0.7em;
  margin-right: 0.3em;
  border-radius: 0.15em;
}

.column {
  fill: transparent;
  cursor: pointer;
}

.column:hover,
.column.now {
  fill: color-mix(in srgb, var(--st-primary-color) 11%, transparent);
}

.timeline svg svg {
  pointer-events: none;
}

.fallen-box {
  stroke: var(--st-background-color);
  stroke-opacity: 0.35;
  stroke-width: 0.5;
  opacity: 0.88;
}

.land {
  opacity: 0.75;
  shape-rendering: crispedges;
}

.halo {
  fill: var(--st-background-color);
  stroke: var(--st-text-color);
  stroke-width: 0.2em;
  paint-order: stroke;
}

.live-box {
  fill: none;
  stroke: var(--st-background-color);
  stroke-opacity: 0.55;
  stroke-width: 0.5;
}

.border {
  fill: none;
  stroke: var(--st-text-color);
  stroke-opacity: 0.65;
  stroke-width: 0.08em;
}

.code ol {
  display: flex;
  flex-direction: column;
  justify-content: space-around;
  height: 100%;
  margin: 0;
  padding: 0;
  list-style: decimal inside;
}

.code li {
  padding: 0.12em 0.4em;
  border-radius: 0.3em;
  white-space: pre-wrap;
}

.code li[aria-current] {
  background: var(--st-primary-color);
  color: var(--st-background-color);
  font-weight: 700;
}

@container (max-width: 46em) {
  .player .panels:has(.card) {
    grid-auto-rows: auto;
    grid-template-rows: none;
    grid-template-columns: 1fr;
  }

  .player .panels .card {
    grid-row: auto;
    grid-column: 1;
    height: 13.5em;
  }

  .player .panels .card.timeline {
    height: 9em;
  }

  .player .panels .card.code {
    height: 16em;
  }

  .sentence {
    min-height: 6.4em;
  }
}
`;var de=10;function ue(n,t){return`color-mix(in srgb, #66739c ${8+72*Math.min((n-1)/Math.max(Math.min(t,de)-1,1),1)}%, var(--st-background-color))`}function an(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let l=0;r.forEach((c,m)=>{let[h,u,d,p]=[a/s,m/s,(a+1)/s,(m+1)/s];o[c].cells.push([h+.5/s,u+.5/s]),r[m+1]!==c&&(o[c].path+=n.box(h,l/s,d,p),l=m+1,l<s&&(i+=n.trace([h,d],[p,p]))),a+1<s&&t[a+1][m]!==c&&(i+=n.trace([d,d],[u,p]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(c=>r.cells.reduce((m,h)=>m+h[c],0)/r.cells.length),l=c=>Math.hypot(c[0]-a[0],c[1]-a[1]);r.heart=r.cells.reduce((c,m)=>l(m)<l(c)?m:c)}return{lands:o,borders:i}}function fe(n,t,e){let s=t.regions[e.region];$(n,s.title,t.glossary);let o=new E(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=f=>f.map(x=>o.box(...x)).join(""),{lands:a,borders:l}=an(o,t.truth.territory,t.arms.length),c=f=>a.map(({path:x},g)=>o.add("path",{d:x,fill:t.arms[g].colour,class:"land"},f));c(o.marks);let m=t.frames.filter(f=>f.fallen.length),[h,u]=[m[0]?.t,m.at(-1)?.t];for(let{t:f,fallen:x}of m.filter(g=>g.t<=e.t)){let g=`fill:${ue(f-h+1,u-h+1)}`;o.add("path",{d:r(x),style:g,class:"fallen-box"})}let d=r(s.boxes);if(o.add("path",{d,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(b("path",{d})),c(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d,class:"live-box"}),o.add("path",{d:l,class:"border"}),a.forEach(({heart:f},x)=>{if(!f)return;let{name:g,colour:y}=t.arms[x],v=O(o.x(f[0]),o.left+1.6*i,o.right-1.6*i),[S,k]=t.truth.alpha??[-1,-1],C=Math.abs(o.x(S)-v)<3*i&&Math.abs(o.y(k)-o.y(f[1]))<1.5*i?o.y(k)-1.5*i:o.y(f[1]);o.text(R(g,9),v,C,{colour:y,kind:"strong"})}),t.truth.alpha){let[f,x]=[o.x(t.truth.alpha[0]),o.y(t.truth.alpha[1])];o.add("circle",{cx:f,cy:x,r:.2*i,class:"meeting"},o.front),o.text("α*",f+.9*i,x+.6*i,{anchor:"start",kind:"strong"})}o.xAxis(t.axes.label),o.yAxis();let p=o.top+o.height/2;o.text(t.axes.second,.45*i,p,{kind:"tick"}).setAttribute("transform",`rotate(-90 ${.45*i} ${p})`),m.length&&ln(o,h,u)}function ln(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,de)],[i,r]=[n.right+.4*s,n.top+2.2*s],a=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let l=0;l<o;l++){let[c,m]=[r+l*a,`fill:${ue(l+1,o)}`];n.add("rect",{x:i,y:c,width:.8*s,height:a,style:m},n.front);let h=l===o-1&&t+l<e?"+":"";n.text(`${t+l}${h}`,i+s,c+a/2,{anchor:"start",kind:"tick"})}}function cn(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function ge(n,t,e,s){let{colours:o,rounds:i}=t;$(n,"Who went when, and each round's samples",t.glossary);let r=(g,y)=>w("span",{class:"key"},w("i",{style:`background:${g}`}),y);n.title.append(r(o.pulls,`${e.totals[0]} arm pulls`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:g})=>g).map(g=>[g.t,g])).values()],l=a.filter(({t:g})=>g<=e.t||!e.t),c=Math.max(...l.map(({spent:g})=>g[0]+g[1]),1),m={x:[.5,Math.max(i,1)+.5],y:[0,c],margin:[1.2,.3,1.05,.3]},h=new E(n.plot,t.glossary,m),u=h.em;h.baseline();let d=Math.ceil(i*1.8*u/h.width),p=1.5*c/h.height;for(let g of a){let[y,v]=g.spent.map(M=>M?Math.max(M,p):0),[S,k,L]=[g.t-.36,g.t+.36,e.t?+(g.t<=e.t):.25];h.add("path",{d:h.box(S,0,k,y),fill:o.pulls,opacity:L}),h.add("path",{d:h.box(S,y,k,y+v),fill:o.alpha,opacity:L}),g.t%d===0&&h.text(String(g.t),h.x(g.t),h.bottom+.6*u,{kind:"tick"});let C={x:h.x(g.t-.5),y:0,width:h.width/i,height:h.bottom+1.05*u},N=g.t===e.t?"column now":"column";h.add("rect",{...C,rx:3,class:N},h.back).onclick=()=>s(t.frames.indexOf(g))}let f=cn(t,t.frames.indexOf(e)).map(([g,y])=>{let v=y.length>3?`${y.length} arms`:y.map(S=>R(t.arms[S].tag,12)).join(", ");return{t:g,arms:y,text:`✕ ${v}`,half:(.24*v.length+.8)*u}}),x=h.right;for(let{t:g,arms:y,text:v,half:S}of[...f].reverse()){let k=Math.min(h.x(g),x-S);x=k-S;let L=y.length===1?t.arms[y[0]].colour:o.pulls,C=`M${k} ${h.top-.1*u}L${h.x(g)} ${h.top+.3*u}V${h.bottom}`;h.add("path",{d:C,stroke:L,class:"line thin"},h.back);let N=y.map(M=>t.arms[M].name).join(", ");h.text(v,k,.6*u,{colour:L,kind:"strong departure"}).append(b("title",{},`${N}: round ${g}`))}}var hn=450;function pn(n,t,e){$(n,"Algorithm 1: TACTIC",t.glossary);let s=(o,i)=>w("li",{"aria-current":i+1===e.line?"step":null},...D(o,t.glossary));n.plot.replaceChildren(w("ol",{},...t.pseudocode.map(s)))}var mn={lines:Kt,bars:Xt,alpha:qt,square:fe,grid:pe,band:Zt,code:pn},dt=class{constructor(t){this.root=t.appendChild(w("div",{class:"lab player"})),this.transport=new q(this.root,e=>this.show(e)),this.promise=w("span",{class:"promise"}),this.toStage=A({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=w("p",{"aria-live":"polite"}),this.panels=w("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...mt(i)})),this.timeline=mt("timeline");let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:Wt(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(Ht(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(w("span",{},...D(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/hn,1);this.view=r<1?Ut(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this,o=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let i of this.cards)mn[i.name](i,t,o,s);ge(this.timeline,t,e,i=>this.transport.seek(i))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},dn=vt(dt,kt,ut,me);export{dn as default};
