// Built by scripts/bundle. Do not edit.
var Mt=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Ne="http://www.w3.org/2000/svg";function Et(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function k(n,t={},...e){return Et(document.createElement(n),t,e)}function v(n,t={},...e){return Et(document.createElementNS(Ne,n),t,e)}function R(n,t,...e){return Object.assign(k("button",n,...e),{onclick:t})}function V(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var nt=new WeakMap;function St(n,t){if(!nt.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));nt.set(t,new RegExp(`(${e.join("|")})`))}return n.split(nt.get(t))}function H(n,t){return St(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return k("abbr",{title:t[e]},o,i&&k("sub",{},i))})}function $t(n,t){return St(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&v("tspan",{class:"subscript"},i);return v("tspan",{class:"symbol"},v("title",{},t[e]),o,r)})}var Ot=`.lab {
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
`;var At=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function Lt(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),c=a.appendChild(k("style",{},At,Ot,...t));e.set(o,{sheet:c,view:new n(a)})}let{sheet:i,view:r}=e.get(o);return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{r.destroy(),i.remove(),e.delete(o)}}}var Tt=`.transport {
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
`;var Ct="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Fe="[、。，．：；！？）」』】ー々]*",De=new RegExp(`(?:[（「『【]?[${Ct}]\\p{M}*${Fe}|[-/_]*[^\\s/_${Ct}-]+[-/_]*|\\S+)\\s*`,"gu"),Pe=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Ge=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function ot(n){return[...n.match(De)??[]]}function Rt(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function X(n,{width:t,lines:e,measure:s}){let o=p=>d=>s(d.trim()+p)<=t,i=[...n],r=[],[a,c]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:c,cut:!1};let p=r.length===e-1,d=p?"…":"",f=i.splice(0,Rt(i,o(d))).join("");if(!f){let u=[...i[0].trim().match(Pe)??[]];d||="-";let m=Math.min(Rt(u,o(d)),u.length-2);if(m<6&&!r.length)break;if(m<6)return X(n,{width:t,lines:r.length,measure:s});f=u.slice(0,m).join(""),i[0]=i[0].slice(f.length),c=1}a+=f,r.push(f.trim()+(p?"":d))}if(!i.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=Ge.test(l)?"…‏":"…";return{lines:[...r,l+h],shown:a,loss:l?2:3,cut:!0}}function It(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Nt(n){let t=n.map(ot),e=Math.min(It(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function jt(n,t){let e=[...new Set(n)],s=e.map(l=>ot(l.trim())),o=s.map(l=>X(l,t)),i=(l,h,p)=>{s[l]=h;let d=X(h,t);o[l]={...d,loss:Math.max(d.loss,p)}},r=[...e.keys()];for(let l of r)for(;o[l].cut;){let h=o[l].shown||(s[l][0]??""),p=r.filter(u=>s[u].join("").startsWith(h.trim())),d=p.length>1?It(p.map(u=>s[u])):0,f=p.filter(u=>d&&s[u].length>d);for(let u of f)i(u,s[u].slice(d),2);if(!f.includes(l))break}let a=()=>o.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,h,p)=>(!l||p.indexOf(l)!==p.lastIndexOf(l))&&p.length>1&&o[h].loss>=2?h:[]);for(let l of c()){let[h="",...p]=s[l];i(l,[`${l+1}. ${h}`,...p],3)}for(let l of c())o[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:h,loss:p}=o[e.indexOf(l)];return{name:l,lines:h,loss:p}})}function _t(n,t,e){let s=0;for(let o of n.map(ot)){let i=a=>!X(o,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;i(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var zt={tick:.85,small:.87,level:1},We=.92,Gt=.76,He=1.14,Ue=1.15,Ke=5,st=.25,Ft=document.createElement("canvas").getContext("2d"),Dt="";function I(n){return zt[n.split(" ").find(t=>t in zt)??""]??We}function P(n){return Math.max(0,...n.map(({loss:t})=>t))}function Pt(n,t){let e=n(t);if(!P(e))return e;let s=n(Gt),o=c=>c.flatMap(({lines:l})=>l).join(""),[i,r]=[e,s].map(P),a=r<i||o(s).length>Ue*o(e).length;return r<=i&&a?s:e}var N=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=I(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`;return o!==Dt&&(Ft.font=Dt=o),Ft.measureText(t).width}leading(t="",e=I(t)){return He*e*this.em}linesIn(t,e="",s=I(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return _t(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let a=l=>this.measure(l,i,r),c={width:e,lines:o??this.linesIn(s??0,i,r),measure:a};return jt(t,c).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return Pt(s=>this.setAt(t,e,s),I(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let i=a=>{let c=this.linesIn(s,o,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,Ke);;l--){let h=this.setAt(t,{width:e,lines:l,kind:o},a),p=h.reduce((d,f)=>d+f.height,0);if(l===1||p+(t.length-1)*st*this.em<=s)return h}},r=this.linesIn(s,o)<t.length;return Pt(i,r?Gt:I(o))}between(t,e,s){let o=e.lines.length-1,i=e.lines.map((a,c)=>(c?"":t)+a+(c<o?"":s)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:r,prose:!0}}phrase(t,e){let s=I(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Wt="tick",Bt=.45,Ve=4.5;function Xe(n,t){let e=n.map(c=>c.split(", ")),s=e[0].length,o=e.some((c,l)=>c[0]===e[l-1]?.[0]),r=s<=t&&o&&e.every(c=>c.length===s)?e:n.map(c=>[c]);return r[0].map((c,l)=>{let h=d=>r[d]?.slice(0,l+1).join(", "),p=[...n.keys()].filter(d=>h(d)!==h(d-1));return p.map((d,f)=>({name:r[d][l],from:d,to:p[f+1]??n.length}))}).reverse()}function Ht(n,t,e,s,o,i=Wt){let r=e*Math.min(...t.map(({from:m,to:g})=>g-m)),a=e*t[t.length-1].to,c=t.map(({name:m})=>m),{opening:l,rests:h}=Nt(c),p=(m,g,b)=>{let w=Math.min(g*b*r-1.01*Bt*n.em,a),x=Math.floor(s/g),y=n.fit(m,{width:w,lines:x,kind:i}),E=Math.max(...y.map((M,L)=>L%b?1:M.lines.length)),S=t.map((M,L)=>({...M,label:{...y[L],name:M.name}})).filter((M,L)=>L%b===0).map((M,L)=>{let[D,W]=[e*(M.from+M.to)/2,M.label.width/2],Re=Math.min(Math.max(D,W),a-W);return{...M,x:Re,row:L%g*E}}),C=S.slice(g).some(({x:M,label:L},D)=>{let W=S[D];return M-W.x<(L.width+W.label.width+Bt*n.em)/2}),_=P(S.map(({label:M})=>M)),O=_===2&&w<Ve*n.em||C?3:_;return{placed:S,rows:g*E,loss:O,title:m===c?"":l}},d=l?o?[h]:[c,h]:[c],f=[1,2,3].filter(m=>m<=Math.min(s,t.length)),u=null;for(let m of d)for(let g of f){let b=p(m,g,1);if(!b.loss)return b;(!u||b.loss<u.loss)&&(u=b)}for(let m=1;!u||u.loss===3&&m<t.length;)m=Math.ceil(1.25*m),u=p(d[d.length-1],1,m);return u.placed.length>1||t.length===1?u:{...u,placed:[],rows:0}}function Ut(n,t,e,s,o=Wt){let i=t.map((r,a)=>({name:r,from:a,to:a+1}));return Ht(n,i,e/t.length,s,!1,o)}function it(n,t,e,s){let o=t.length?Xe(t,s):[],i=0;return{tiers:o.map((a,c)=>{let l=s-i-(o.length-1-c),h={...Ht(n,a,e/t.length,l,o.length>1),row:i};return i+=h.rows,h}),rows:Math.max(i,1)}}var Ze=1e-12,Kt=new Map;function rt(n,t){let e=JSON.stringify(t),s=Kt.get(e)??new Intl.NumberFormat("en",t);Kt.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function U(n){return Math.floor(Math.log10(Math.abs(n)))}function qt(n,t){let e=Math.abs(n);if(e<Ze*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${rt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(U(n)-U(t),0),12);return rt(n,{maximumSignificantDigits:Math.max(s,U(n)+1)})}function Vt({low:n,high:t},e){let s=n+(t-n)*e,o=qt(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function Xt({name:n,symbol:t}){return V(n)+(t&&` (${t})`)}function at({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function Zt(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(U(e)-U(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?qt(a,s):rt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function A(n,t,e){return Math.min(Math.max(n,t),e)}function z(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function Z([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function ht(n,t,e,s){let o=e,i=n.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=s;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],o-t[r]/2),o=i[r]-t[r]/2;return i}function Jt(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function Je(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function Ye(n,t,e){let[s,o]=z([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(o-s)/l<=e),a=Math.ceil(s/r-1e-9),c=Math.floor(o/r+1e-9)-a+1;return Array.from({length:c},(l,h)=>(a+h)*r+0)}function lt(n,t,{zero:e=0,scale:s=1,symbol:o}={}){let i=Ye(...n.map(r=>e+s*r),t);return Zt(i,o).map((r,a)=>({value:(i[a]-e)/s,text:r}))}var ct=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:h}=this;this.back=v("g"),this.marks=v("svg",{x:a,y:c,width:l,height:h,viewBox:`${a} ${c} ${l} ${h}`}),this.front=v("g"),t.append(this.back,this.marks,this.front),this.type=N.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*A((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*A((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(v(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...c}={}){let{size:l=I(r),prose:h=!0}=c,p=`font-size:${l}em;${i?`fill:${Je(i)}`:""}`,d=h?$t(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:p},a,...d)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:h,height:p,prose:d=!1}=t,f=this.add("g",{class:"label"},i,v("title",{},c)),u=(l.length-1)*{down:0,both:.5,up:1}[o],m=l.length>1?r.replace("struck",""):r;return l.forEach((g,b)=>{let w=s+(b-u)*p/l.length;this.text(g,e,w,{...a,kind:m,size:h,prose:d,layer:f})}),f}phrase(t,e,s,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,a)}inside(t,e){return A(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...a}of t){let c=this.inside(i,r),l=([h,{width:p,name:d}])=>d!==i.name&&Math.abs(h-c)>(p+i.width)/2+.5*this.em;i.width>this.width||!o.every(l)||(o.push([c,i]),this.label(i,c,e,{...a,layer:s}))}}spread(t,e=this.top,s=this.bottom){let o=s-e,i=t.filter(({label:h})=>(o-=h.height,o>-1)),r=i.reduce((h,{label:p})=>h+p.height,0),a=A((s-e-r)/i.length,0,st*this.em);i.sort((h,p)=>h.y-p.y);let c=i.map(({label:h})=>h.height+a),l=ht(i.map(({y:h})=>h),c,e,s);return i.map((h,p)=>({...h,y:l[p]}))}labelColumn(t,e,s,o="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),c=this.type.stack(a,{width:s,height:r-i,kind:"strong"}),l=t.map((h,p)=>({...h,label:c[p]}));for(let{label:h,y:p,colour:d,kind:f}of this.spread(l,i,r))this.label(h,e,p,{anchor:o,colour:d,kind:f})}freeSpots(t,e=[]){let s=[...e];return t.map(({label:o,spots:i})=>{let{width:r,height:a}=o,c=({x:p,y:d})=>s.every(f=>Math.abs(f.x-p)>(f.width+r)/2+.3*this.em||Math.abs(f.y-d)>=(f.height+a)/2),l=({x:p,y:d})=>({x:this.inside(o,p),y:A(d,this.top+a/2-.5*this.em,this.bottom-a/2)}),h=i.map(l).find(c)??null;return h&&s.push({...h,width:r,height:a}),h})}xAxis(t,e){this.baseline();let s=({text:r})=>this.type.measure(r,"tick"),o=r=>lt(this.xRange,Math.max(2,this.width/r),e),i=Math.max(...o(3.4*this.em).map(s));for(let{value:r,text:a}of o(Math.max(3.4*this.em,1.5*i))){let c=s({text:a})/2-.3*this.em,l=Math.min(this.x(r),this.right-c);this.text(a,l,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis(t){let e=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:s,text:o}of lt(this.yRange,e,t)){let i=this.y(s);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),this.text(o,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=A(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:i,type:r}=this,a=m=>this.bottom+.75*i+m*r.leading("tick"),c=(m,g,b)=>{if(!s)return;let w={width:this.left-.9*i,lines:b,kind:"tick strong"},[x]=r.fit([V(m)],w);this.label(x,0,a(g),{anchor:"start",grow:"down"})},l=it(r,t,this.width,o),h=l.tiers.length>1&&l.tiers.every(m=>m.title);if(h||c(e.context,0,l.rows+1),s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),l.tiers.forEach((m,g)=>{h&&m.rows&&c(m.title,m.row,m.rows);for(let b of m.placed)this.nameGroups(b,t.length,a,m,g)});let p={y:this.bottom,height:.3*i+l.rows*r.leading("tick")};if(t.forEach((m,g)=>{let b={x:this.x(g/t.length),width:this.width/t.length};this.add("rect",{...p,...b,opacity:0},this.front,v("title",{},m))}),s||l.tiers.some(({placed:m})=>m.length))return;let d=t.length?[]:[0,1].map(m=>Vt(e,m));d.forEach((m,g)=>{this.text(m,this.x(g),a(0),{kind:"tick",anchor:g?"end":"start"})});let f=Math.max(0,...d.map(m=>r.measure(m,"tick"))),u=r.phrase([e.context],{width:this.width-2*f-i,kind:"tick"});u.loss<3&&this.label(u,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:o,row:i},r,a,c,l){let{em:h}=this,[p,d]=[this.x(e/r),this.x(s/r)],f=(p+d)/2,u=a(c.row+i)-.47*h,m=`M${f} ${this.bottom}V${i?a(0)-.4*h:u}`,g=l?`M${p+.2*h} ${u}H${d-.2*h}`:m;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+o,a(c.row+i),{grow:"down"})}};function j(n){let t=new N(n),[e,s]=[n.clientWidth,n.clientHeight],o=A(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var $=class extends ct{constructor(t,e,{x:s,y:o,margin:i,groups:r=[]}){let{type:a,em:c,width:l,height:h,rows:p}=j(t),[d,f,u,m]=i.map(y=>y*c),b=(it(a,r,l-m-f,p).rows-1)*a.leading("tick"),w={top:d,left:m,right:Math.max(l-f,m+1),bottom:Math.max(h-u-b,d+1)},x=v("svg",{class:"chart"});t.replaceChildren(x),N.known.set(x,a),super(x,e,c,w,s,o),Object.assign(this,{axisRows:p,extra:b,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...lt(e,30,t).map(({text:o})=>o.length))}};var Qe="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function Yt(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(Qe);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var Qt=1800,tn=18e3,J=[1,2,.5],en={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},te=Symbol.for("bai-lab.step");function Y(n){return v("svg",{viewBox:"0 0 16 16","aria-hidden":!0},v("path",{d:en[n]}))}var Q=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:J[0]}),this.toggle=R({class:"play"},()=>this.playOrPause()),this.pace=R({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=k("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=k("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=k("div",{class:"transport"},this.toggle,R({"aria-label":"Step back"},s,Y("back")),R({"aria-label":"Step forward"},o,Y("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=Yt(t,i),this.pause()}load(t,{run:e,opening:s}){let o=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,r=!this.steps&&document[te];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||o&&!i?this.go(t.length-1):i?this.go(r?.run===this.run?r.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=A(t,0,this.steps.length-1),document[te]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(Qt,tn/this.steps.length),s=this.steps[this.step].eventful?1.4*Qt:e;this.timer||this.toggle.replaceChildren(Y("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(Y("play"),"Play")}changeSpeed(){this.speed=J[(J.indexOf(this.speed)+1)%J.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function ee(n){return[...n.map(({t:e,alive:s,line:o},i)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(n[i-1]?.alive)})),{label:"Verdict"}]}var nn=6e4;function ne(n,t){let e=URL.createObjectURL(n);k("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),nn)}var on=3200;function oe(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function sn(n,t){let e=k("img",{src:URL.createObjectURL(oe(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=k("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function rn(n){return(n.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var an={SVG:oe,PNG:async n=>{let t=await sn(n,on);return new Promise(e=>t.toBlob(e))}};function se(n,t){let e=Object.entries(an).map(([s,o])=>{let i=`Save as ${s}`;return R({"aria-label":i,title:i},async()=>ne(await o(n()),`${rn(t())}.${s.toLowerCase()}`),s)});return k("div",{class:"save","data-unsaved":""},...e)}var ln=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],cn=["font-size","font-weight","font-style","text-anchor"],hn=new Set(["none","normal","butt","miter","nonzero","start","400"]),pt=new Map;function mt(n){if(!pt.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),pt.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return pt.get(n)}function F(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=mt(t),a=r*e;return{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}}function ie(n,t){let e=t.map(s=>[s,n.getPropertyValue(s)]);return Object.fromEntries(e.filter(([,s])=>s&&!hn.has(s)))}function tt(n){let t=n.textDecorationLine.includes("line-through");return{...ie(n,cn),"text-decoration":t?"line-through":null}}function re(n){return{...ie(n,ln),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...F("fill",n.fill,n.fillOpacity),...F("stroke",n.stroke,n.strokeOpacity)}}var dt=.33,ae=.12,pn=1;function ut(n,t){return n.setAttribute("textLength",t.toFixed(1)),n.setAttribute("lengthAdjust","spacingAndGlyphs"),n}function ft(n){return n.nodeType===Node.TEXT_NODE?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}function le(n){if(n.nodeType!==Node.TEXT_NODE)return[...n.childNodes].flatMap(le);let t=getComputedStyle(n.parentElement),e=Number.parseFloat(t.fontSize),s={...tt(t),...F("fill",t.color)},o=new Range;return[...n.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:i,index:r})=>{o.setStart(n,r),o.setEnd(n,r+i.length);let{left:a,right:c,top:l,height:h}=o.getBoundingClientRect();return h?{text:i,left:a,right:c,y:l+h/2+dt*e,em:e,look:s}:[]})}function ce(n){let t=[],e;for(let s of n.flatMap(le)){let o=(s.left-e?.right)/s.em,i=o>-ae&&o<pn;i||t.push({left:s.left,text:v("text",{x:s.left,y:s.y})});let r=Object.assign(t.at(-1),{right:s.right});i&&o>ae&&r.text.lastChild.append(" "),(!i||s.look!==e.look)&&r.text.append(v("tspan",{...s.look,dy:i?s.y-e.y:null})),r.text.lastChild.append(s.text),e=s}return t.map(({text:s,left:o,right:i})=>ut(s,i-o))}var mn='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',dn="button, input, select, title, style, [data-unsaved]",he="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",un=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,gt=16;function pe(n,t){return!n.matches(dn)&&t.display!=="none"&&t.opacity!=="0"}function me(n){if(n.nodeType===Node.TEXT_NODE)return n.data;if(!(n instanceof SVGElement))return null;let t=getComputedStyle(n),e=n.closest("defs, clipPath");if(!e&&(!pe(n,t)||t.visibility==="hidden"))return null;let s=[...n.childNodes].map(me),o=n.matches(he)?{opacity:t.opacity}:re(t),i=v(n.localName,{},...s);for(let{name:a,namespaceURI:c,value:l}of n.attributes)un.test(a)||i.setAttributeNS(c,a,l);if(n.matches("stop")&&Object.assign(o,F("stop-color",t.stopColor)),n.matches("text, tspan")&&Object.assign(o,tt(t)),n.matches("circle")&&t.r&&(o.r=Number.parseFloat(t.r)),n.matches("image")&&(o.style="image-rendering:pixelated"),t.transform!=="none"&&!n.matches("svg")&&!e){let a=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());o.transform=`matrix(${[..."abcdef"].map(c=>a[c])})`}o.opacity==="1"&&(o.opacity=null);for(let[a,c]of Object.entries(o))c===null?i.removeAttribute(a):i.setAttribute(a,c);return n.matches("tspan.subscript")&&i.setAttribute("baseline-shift","sub"),n.matches("text")&&fn(n,i,t),t.paintOrder.startsWith("stroke")&&!n.matches(`tspan, ${he}`)?gn(i):i}function fn(n,t,e){if(!n.querySelector("tspan[x]")&&t.textContent&&ut(t,n.getComputedTextLength()),/central|middle/.test(e.dominantBaseline)){let o=`translate(0 ${dt*Number.parseFloat(e.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${o}`),t.removeAttribute("dominant-baseline")}}function gn(n){let t=n.cloneNode(!0);for(let e of[n,...n.querySelectorAll("*")])e.setAttribute("stroke","none");return v("g",{},t,n)}function de(n){let t=[...n.childNodes];return[...t.filter(e=>!ft(e)).flatMap(xn),...ce(t.filter(ft))]}function xn(n){if(!(n instanceof Element))return[];let t=getComputedStyle(n);if(!pe(n,t)||t.visibility==="hidden")return[];let{x:e,y:s,width:o,height:i}=n.getBoundingClientRect(),r={x:e,y:s,width:o,height:i};if(n instanceof SVGElement){let l=me(n);for(let[h,p]of Object.entries({...r,overflow:"visible"}))l.setAttribute(h,p);return[l]}if(t.overflow==="hidden"&&o<=1)return[];let a={...r,rx:Math.min(Number.parseFloat(t.borderRadius)||0,i/2)},c=[...mt(t.backgroundColor)[3]?[v("rect",{...a,...F("fill",t.backgroundColor)})]:[],...de(n)];return t.opacity==="1"?c:[v("g",{opacity:t.opacity},...c)]}function bn(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function ue(n){return bn(n.closest(".lab")??n,()=>{let t=n.getBoundingClientRect(),[e,s]=[t.x-gt,t.y-gt],[o,i]=[t.width,t.height].map(a=>Math.ceil(a+2*gt)),r=de(n);return v("svg",{width:o,height:i,viewBox:`0 0 ${o} ${i}`,"font-family":mn},v("rect",{width:o,height:i,fill:"white"}),v("g",{transform:`translate(${-e} ${-s})`},...r))})}var wn=2;function T(n,t,e){let[s]=[t].flat(),o=s;if(Array.isArray(t)){let i=new N(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:wn},a=c=>i.setAt([c],{...r,kind:"strong"},1)[0];o=t.find(c=>!a(c).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...H(o,e)),n.title.title=o===s?"":s,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",s)}function xt(n){let t=k("h3"),e=k("div",{class:"plot"}),s=k("section",{class:`card ${n}`},t,e),o=()=>{let a=s.matches(":popover-open");s.popover=a?null:"auto",a||s.showPopover(),r.focus()},i={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},r=s.appendChild(R(i,o));return s.ontoggle=({newState:a})=>a==="closed"&&s.removeAttribute("popover"),s.append(se(()=>ue(s),()=>t.textContent)),{title:t,plot:e,node:s}}function yn(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function et(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function vn(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function fe(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:Z(z(s?t.means.flat():t.targetMeans),.12,.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=et(n,i).flat();if(s&&r.length){let c=Z(z(r),.08,.03).map(l=>A(l,0,1));o.alpha=yn(o.alpha,c,1.5)}let a=vn(i,t).filter(c=>c!==null);if(a.length){let[c,l]=z(a).map(h=>A(h,-.5,1.5));(c<o.level[0]||l>o.level[1]||l-c<(o.level[1]-o.level[0])/2)&&(o.level=Z([c,l],.12,.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function ge(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function K(n,t){let[e,s]=t.axes.range,o=1/(n.xRange[1]-n.xRange[0]),i=o<1.2?"":` · zoom ×${o.toFixed(o<2?1:0)}`,{label:r}=t.axes;n.xAxis([r+i,r],{zero:e,scale:s-e});let a=t.truth.alpha?.[0];a>=n.xRange[0]&&a<=n.xRange[1]&&(n.line([a,a],n.yRange,"currentColor","truth"),n.text("α*",n.x(a),n.top-.4*n.em,{kind:"strong"}))}function bt(n,t,e,s){let o=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=o&&o<=n.right,r=i?o-n.em:n.right,a=i?n.right-o-n.em:0,c=r>=Math.min(a,n.type.measure(e[0],s.kind)),[l,h,p]=c?[0,"start",r]:[n.right,"end",a];n.phrase(e,l,n.top-.4*n.em,{...s,anchor:h,width:p})}function wt(n,t,e){let s=et(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function yt(n,t,e){let s=et(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function vt(n){return[n[0],...n,n.at(-1)]}function xe(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];T(n,t.ignoresAlpha?`${t.algorithm} never looks at α`:r.title,t.glossary);let a=new $(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),c=a.em;a.yAxis();for(let[h,p]of r.boxes)a.strip(h,p,o.alpha,.16);e.misfit&&a.line(yt(t,e,e.misfitX),vt(e.misfit),o.alpha,"thick"),wt(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),K(a,t);let l=e.misfit?"misfit ∇̂":"true misfit ∇";if(bt(a,t,[l],{colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let h=A(a.y(e.threshold)-.6*c,a.top+.5*c,a.bottom-.6*c),p=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(p,a.left+a.width/2,h,{kind:"small",width:a.width})}}var be=6;function we(n,t,e){let s=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,o=n.units.scale>0?"below":"above";return t.toleranceLabel?`${s}: ${e(o)}`:s}function ye(n,t,e){let s=t.alive.filter(Boolean).length<=be;return e.filter(o=>!n.arms[o].muted||s&&t.alive[o]).sort((o,i)=>t.alive[i]-t.alive[o])}function q(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function ve(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([Xt(t)],0,.4*n.em,e)}function ke(n,t,e,s){T(n,we(t,e,x=>`out if wholly ${x} the yellow band`),t.glossary);let{type:i,em:r,width:a,height:c}=j(n.plot),l=t.arms.some(({muted:x})=>x),h=i.columnFor(t.arms.map(({name:x})=>x),{easy:.25*a,most:.4*a,height:(c-4.2*r)/(l?be:t.arms.length)-.3*r,kind:"strong"}),p=[1.9,h/r+.3,2.3,$.tickRoom(t.units,t.rewardRange)],d=at(t.units,s.level),f=new $(n.plot,t.glossary,{x:s.alpha,y:d,margin:p});f.yAxis(t.units);let u=e.estimates?yt(t,e,e.x):t.truth.x,m=e.estimates?.map(vt)??t.truth.means,g=t.arms.map((x,y)=>y).filter(x=>m[x][0]!==null);if(e.tolerance){let x=u.map((y,E)=>Math.max(...g.map(S=>m[S][E])));f.area(u,x.map(y=>y-e.tolerance),x,"var(--tolerance)",.3)}for(let x of g){let y=t.arms[x].muted?"thin":"";f.line(u,m[x],q(t,e,x),e.estimates?y:`dashed ${y}`)}wt(f,t,e);for(let x of e.x?.length<=4?g:[])e.x.forEach((y,E)=>{let[S,C]=[f.x(y),f.y(e.estimates[x][E])];f.add("circle",{cx:S,cy:C,r:.28*f.em,fill:q(t,e,x)})});K(f,t);let b=ye(t,e,g).map(x=>({name:t.arms[x].name,y:f.y(m[x].at(-1)),colour:q(t,e,x),kind:e.alive[x]?"strong":"struck"}));f.labelColumn(b,f.right+.25*r,h);let w=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";ve(f,t.units),bt(f,t,[w,w.replace("tolerance","band")],{kind:"tick"})}function kn(n,t,e,s){let o=n.bottom+.7*n.em,i=l=>({colour:q(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:h,x:p,row:d}of s?.placed??[]){let f=o+d*n.type.leading("strong");n.label(l,n.left+p,f,{...i(h),grow:"down"})}if(s)return;let r=t.arms.map(({name:l})=>l),a=n.type.fit(r,{width:.3*n.width,kind:"strong"}),c=l=>({label:a[l],x:n.x(l+.5),...i(l)});n.labelRow(ye(t,e,[...r.keys()]).map(c),o,n.front)}function Me(n,t,e,s){T(n,we(t,e,w=>`out if a dot is ${w} its line`),t.glossary);let{type:i,em:r,width:a,rows:c}=j(n.plot),l=t.arms.map(({name:w})=>w),h=$.tickRoom(t.units,t.rewardRange),p=Ut(i,l,a-(h+.3)*r,c,"strong"),d=p.placed.length===l.length?p:null,f=((d?.rows??1)-1)*i.leading("strong")/r,u=new $(n.plot,t.glossary,{x:[0,l.length],y:at(t.units,s.level),margin:[1.3,.3,2.3+f,h]});u.yAxis(t.units),u.baseline(),ve(u,t.units),kn(u,t,e,d),l.forEach((w,x)=>{let[y,E,S]=[x+.5,q(t,e,x),t.truth.targetMeans[x]],[C,_,B,O]=e.standings?.[x]??[null,null,null,null];if(C!==null&&u.add("path",{d:u.box(y-.16,C,y+.16,_),fill:E,opacity:.4}),u.line([y-.3,y+.3],[S,S],e.t?"currentColor":E,e.t?"truth":"dashed"),O!==null&&u.line([x,x+1],[O,O],"currentColor","threshold"),B!==null){let L=A(u.y(B),u.top,u.bottom-.3*r),D=u.x(y);e.alive[x]?u.add("circle",{cx:D,cy:L,r:.3*r,fill:E},u.front):u.text("✕",D,L,{colour:E,kind:"strong"})}let M={d:u.box(x,u.yRange[0],x+1,u.yRange[1]),opacity:0};u.add("path",M,u.front,v("title",{},w))});let m=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",b=[`${e.t?m:""}dashes: truth${g}`,`dashes: truth${g}`];u.caption([...b,"dashes: truth"],1.75+f)}function Ee(n,t,e){let{colours:s,groups:o,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];T(n,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:c,em:l,width:h}=j(n.plot),p=["■ plausible","- - truth"],[d,f]=p.map(O=>c.measure(O,"small")+.7*l),u=`— ${i.source}`,m=c.measure(u,"small")+d+f<h-.6*l,g=new $(n.plot,t.glossary,{x:[0,1],y:[0,a],margin:[m?1.1:2.1,.3,1.4,.3],groups:o}),[b,w]=t.regions[e.region].band,x=Jt(b.length),y=.4/b.length,E=o.length?x.flatMap(O=>[O-y,O+y,O+y]):x,S=O=>o.length?O.flatMap(M=>[M,M,null]):O;if(o.length){let O=x.map((M,L)=>g.box(M-y,b[L],M+y,w[L])).join("");g.add("path",{d:O,fill:s.alpha,opacity:.35})}else g.area(E,b,w,s.alpha,.35);g.line(E,S(t.source),s.source,"thin"),g.line(E,S(t.target),s.target,"dashed thick"),g.contextAxis(t);let C=g.top-.6*g.em,_={anchor:"end",kind:"small"},B={anchor:"start",kind:"small",colour:s.source,width:g.width};g.phrase([u],g.left,.5*l,B),g.text(p[0],g.right-f,C,{..._,colour:s.alpha}),g.text(p[1],g.right,C,{..._,colour:s.target})}var Mn=9;function Se(n,t,e){let s=e.alive.filter(Boolean).length;T(n,s===1?"One row is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:a,width:c,height:l}=j(n.plot),h={height:(l-3.2*a)/o,kind:"strong"},p=r.columnFor(i,{...h,easy:.25*c,most:.42*c}),d=[.9,.7,2.3,p/a+.4],f=new $(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:d});f.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},b)=>{let w=e.evidence?.[b]??"00",x=1/(w.length-1);for(let{0:y,index:E}of w.matchAll(/(\d)\1*/g)){let S=Number(y[0]);if(S===Mn)continue;let C=f.box((E-.5)*x,b+.05,(E+y.length-.5)*x,b+.95);f.add("path",{d:C,fill:g,opacity:1-.08*S,"shape-rendering":"crispEdges"})}});let u=t.arms.map(({name:g,colour:b,muted:w},x)=>({name:g,muted:w,y:f.y(x+.5),colour:e.alive[x]?b:t.colours.gone,kind:e.alive[x]?"strong":"struck"})),m=f.left-.3*a;h.height>=r.leading("strong")?r.fit(i,{...h,width:p}).forEach((g,b)=>{let{y:w,colour:x,kind:y}=u[b];f.label(g,m,w,{anchor:"end",colour:x,kind:y})}):f.labelColumn(u.filter(({muted:g})=>!g),m,p,"end"),f.marks.style.color="var(--light-ground)",K(f,t)}var $e=`.transport .view {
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
`;var Oe=10;function Ae(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,Oe)-1,1),1)}%, var(--st-background-color))`}function Sn(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let c=0;r.forEach((l,h)=>{let[p,d,f,u]=[a/s,h/s,(a+1)/s,(h+1)/s];o[l].cells.push([p+.5/s,d+.5/s]),r[h+1]!==l&&(o[l].path+=n.box(p,c/s,f,u),c=h+1,c<s&&(i+=n.trace([p,f],[u,u]))),a+1<s&&t[a+1][h]!==l&&(i+=n.trace([f,f],[d,u]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(l=>r.cells.reduce((h,p)=>h+p[l],0)/r.cells.length),c=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,h)=>c(h)<c(l)?h:l)}return{lands:o,borders:i}}function $n(n,t){if(!t)return[];let[e,s,o]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*o<n.right?1.3:-1.3)*o,r=Math.min(s+.6*o,n.bottom-.6*o);return n.add("circle",{cx:e,cy:s,r:.2*o,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(s+r)/2,width:2.6*o,height:1.8*o}]}function On(n,t,e,s){let o=[...e.keys()].filter(h=>e[h].heart),i=t.arms.map(({name:h})=>h),r=o.map(h=>{let{heart:p,cells:d}=e[h],[f,u]=z(d.filter(([,w])=>w===p[1]).map(([w])=>n.x(w))),m=([w,x])=>Math.hypot(w-p[0],x-p[1]),g=d.filter((w,x)=>x%5===0).sort((w,x)=>m(w)-m(x)),b=[p,...g].map(([w,x])=>({x:n.x(w),y:n.y(x)}));return{across:Math.max(u-f,7*n.em),spots:b}}),a=Math.min(...r.map(({across:h})=>h)),c=n.type.fit(i,{width:a,lines:4,kind:"strong"}),l=o.map((h,p)=>({label:c[h],spots:r[p].spots}));n.freeSpots(l,s).forEach((h,p)=>{let d=o[p];h&&n.label(c[d],h.x,h.y,{colour:t.arms[d].colour})})}function Le(n,t,e){let s=t.regions[e.region];T(n,s.title,t.glossary);let o=new $(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=m=>m.map(g=>o.box(...g)).join(""),{lands:a,borders:c}=Sn(o,t.truth.territory,t.arms.length),l=m=>a.map(({path:g},b)=>o.add("path",{d:g,fill:t.arms[b].colour,class:"land"},m));l(o.marks);let h=t.frames.filter(m=>m.fallen.length),[p,d]=[h[0]?.t,h.at(-1)?.t];for(let{t:m,fallen:g}of h.filter(b=>b.t<=e.t)){let b=`fill:${Ae(m-p+1,d-p+1)}`;o.add("path",{d:r(g),style:b,class:"fallen-box"})}let f=r(s.boxes);o.add("path",{d:f,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(v("path",{d:f})),l(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d:f,class:"live-box"}),o.add("path",{d:c,class:"border"}),On(o,t,a,$n(o,t.truth.alpha)),o.xAxis(t.axes.label),o.yAxis();let u=o.top+o.height/2;o.phrase([t.axes.second],.45*i,u,{kind:"tick",width:o.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${u})`),h.length&&An(o,p,d)}function An(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,Oe)],[i,r]=[n.right+.4*s,n.top+2.2*s],a=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let c=0;c<o;c++){let[l,h]=[r+c*a,`fill:${Ae(c+1,o)}`];if(n.add("rect",{x:i,y:l,width:.8*s,height:a,style:h},n.front),(o-1-c)%Math.ceil(.9*s/a))continue;let p=c===o-1&&t+c<e?"+":"";n.text(`${t+c}${p}`,i+s,l+a/2,{anchor:"start",kind:"tick"})}}var Te=3;function Ln(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function Ce(n,t,e,s){let{colours:o,rounds:i}=t;T(n,"Who went when, and each round's samples",t.glossary);let r=(m,g)=>k("span",{class:"key"},k("i",{style:`background:${m}`}),g);n.title.append(r(o.pulls,`${e.totals[0]} outcomes`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:m})=>m).map(m=>[m.t,m])).values()],c=a.filter(({t:m})=>m<=e.t||!e.t),l=Math.max(...c.map(({spent:m})=>m[0]+m[1]),1),h={x:[.5,Math.max(i,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},p=new $(n.plot,t.glossary,h),d=p.em;p.baseline();let f=Math.ceil(i*1.8*d/p.width),u=1.5*l/p.height;for(let m of a){let[g,b]=m.spent.map(C=>C?Math.max(C,u):0),[w,x,y]=[m.t-.36,m.t+.36,e.t?+(m.t<=e.t):.25];p.add("path",{d:p.box(w,0,x,g),fill:o.pulls,opacity:y}),p.add("path",{d:p.box(w,g,x,g+b),fill:o.alpha,opacity:y}),m.t%f===0&&p.text(String(m.t),p.x(m.t),p.bottom+.6*d,{kind:"tick"});let E={x:p.x(m.t-.5),y:0,width:p.width/i,height:p.bottom+1.05*d},S=m.t===e.t?"column now":"column";p.add("rect",{...E,rx:3,class:S},p.back).onclick=()=>s(t.frames.indexOf(m))}Tn(p,t,Ln(t,t.frames.indexOf(e)))}function Tn(n,t,e){let{type:s,em:o}=n,i=t.arms.map(({name:p})=>p),r=e.reduce((p,[,{length:d}])=>p+(d>Te?1:d),0),a=s.fit(i,{width:n.width/r-1.8*o,kind:"strong"}),c=e.map(([p,d])=>{let f=d.map(w=>a[w]),u=d.length<=Te&&P(f)<3,m=u?`✕ ${f.map(({lines:w})=>w[0]).join(", ")}`:`${d.length} out`,[g]=s.setAt([m],{width:1/0,kind:"strong"},a[0].size),b=`${d.map(w=>i[w]).join(", ")}: round ${p}`;return{t:p,arms:d,named:u,label:{...g,name:b}}}),l=c.map(({label:p})=>p.width+.6*o),h=ht(c.map(({t:p})=>n.x(p)),l,n.left,n.right);c.forEach(({t:p,arms:d,named:f,label:u},m)=>{let g=d.length===1?t.arms[d[0]].colour:t.colours.pulls,[b,w]=[h[m],.6*o],x=`M${b} ${n.top-.1*o}L${n.x(p)} ${n.top+.3*o}V${n.bottom}`;n.add("path",{d:x,stroke:g,class:"line thin"},n.back);let y={colour:g,kind:"strong departure"};f?n.label(u,b,w,y):b>n.left&&n.text(u.lines[0],b,w,{...y,size:u.size}).append(v("title",{},u.name))})}var Cn=450;function Rn(n,t,e){T(n,"Algorithm 1: TACTIC",t.glossary);let s=(o,i)=>k("li",{"aria-current":i+1===e.line?"step":null},...H(o,t.glossary));n.plot.replaceChildren(k("ol",{},...t.pseudocode.map(s)))}var In={lines:ke,bars:Me,alpha:xe,square:Le,grid:Se,band:Ee,code:Rn},kt=class{constructor(t){this.root=t.appendChild(k("div",{class:"lab player"})),this.transport=new Q(this.root,e=>this.show(e)),this.promise=k("span",{class:"promise"}),this.toStage=R({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=k("p",{"aria-live":"polite"}),this.panels=k("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...xt(i)})),this.timeline=xt("timeline");let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:fe(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(ee(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(k("span",{},...H(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/Cn,1);this.view=r<1?ge(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this,o=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let i of this.cards)In[i.name](i,t,o,s);Ce(this.timeline,t,e,i=>this.transport.seek(i))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},Nn=Lt(kt,Tt,Mt,$e);export{Nn as default};
