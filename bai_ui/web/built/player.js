// Built by scripts/bundle. Do not edit.
var $t=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Fe="http://www.w3.org/2000/svg";function Lt(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function k(n,t={},...e){return Lt(document.createElement(n),t,e)}function y(n,t={},...e){return Lt(document.createElementNS(Fe,n),t,e)}function C(n,t,...e){return Object.assign(k("button",n,...e),{onclick:t})}function J(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var at=new WeakMap;function Ot(n,t){if(!at.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));at.set(t,new RegExp(`(${e.join("|")})`))}return n.split(at.get(t))}function D(n,t){return Ot(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return k("abbr",{title:t[e]},o,i&&k("sub",{},i))})}function At(n,t){return Ot(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&y("tspan",{class:"subscript"},i);return y("tspan",{class:"symbol"},y("title",{},t[e]),o,r)})}var Tt=`.lab {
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
`;var Rt=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function Ct(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),c=a.appendChild(k("style",{},Rt,Tt,...t));e.set(o,{sheet:c,view:new n(a)})}let{sheet:i,view:r}=e.get(o);return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{r.destroy(),i.remove(),e.delete(o)}}}var Nt=`.transport {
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
`;var It="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",We="[、。，．：；！？）」』】ー々]*",De=new RegExp(`(?:[（「『【]?[${It}]\\p{M}*${We}|[-/_]*[^\\s/_${It}-]+[-/_]*|\\S+)\\s*`,"gu"),He=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Ue=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function lt(n){return[...n.match(De)??[]]}function jt(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function X(n,{width:t,lines:e,measure:s}){let o=p=>u=>s(u.trim()+p)<=t,i=[...n],r=[],[a,c]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:c,cut:!1};let p=r.length===e-1,u=p?"…":"",d=i.splice(0,jt(i,o(u))).join("");if(!d){let f=[...i[0].trim().match(He)??[]];u||="-";let m=Math.min(jt(f,o(u)),f.length-2);if(m<6&&!r.length)break;if(m<6)return X(n,{width:t,lines:r.length,measure:s});d=f.slice(0,m).join(""),i[0]=i[0].slice(d.length),c=1}a+=d,r.push(d.trim()+(p?"":u))}if(!i.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=Ue.test(l)?"…‏":"…";return{lines:[...r,l+h],shown:a,loss:l?2:3,cut:!0}}function zt(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function _t(n){let t=n.map(lt),e=Math.min(zt(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function Z(n,t){let e=[...new Set(n)],s=e.map(l=>lt(l.trim())),o=s.map(l=>X(l,t)),i=(l,h,p)=>{s[l]=h;let u=X(h,t);o[l]={...u,loss:Math.max(u.loss,p)}},r=[...e.keys()];for(let l of r)for(;o[l].cut;){let h=o[l].shown||(s[l][0]??""),p=r.filter(f=>s[f].join("").startsWith(h.trim())),u=p.length>1?zt(p.map(f=>s[f])):0,d=p.filter(f=>u&&s[f].length>u);for(let f of d)i(f,s[f].slice(u),2);if(!d.includes(l))break}let a=()=>o.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,h,p)=>(!l||p.indexOf(l)!==p.lastIndexOf(l))&&p.length>1&&o[h].loss>=2?h:[]);for(let l of c()){let[h="",...p]=s[l];i(l,[`${l+1}. ${h}`,...p],3)}for(let l of c())o[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:h,loss:p}=o[e.indexOf(l)];return{name:l,lines:h,loss:p}})}function Ft(n,t,e){let s=0;for(let o of n.map(lt)){let i=a=>!X(o,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;i(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var Pt={tick:.85,small:.87,level:1},Ve=.92,Dt=.76,qe=1.14,Je=1.15,Xe=5,ct=.25,Bt=document.createElement("canvas").getContext("2d"),Gt="";function N(n){return Pt[n.split(" ").find(t=>t in Pt)??""]??Ve}function P(n){return Math.max(0,...n.map(({loss:t})=>t))}function Wt(n,t){let e=n(t);if(!P(e))return e;let s=n(Dt),o=c=>c.flatMap(({lines:l})=>l).join(""),[i,r]=[e,s].map(P),a=r<i||o(s).length>Je*o(e).length;return r<=i&&a?s:e}var I=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=N(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`;return o!==Gt&&(Bt.font=Gt=o),Bt.measureText(t).width}leading(t="",e=N(t)){return qe*e*this.em}linesIn(t,e="",s=N(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return Ft(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let a=l=>this.measure(l,i,r),c={width:e,lines:o??this.linesIn(s??0,i,r),measure:a};return Z(t,c).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return Wt(s=>this.setAt(t,e,s),N(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let i=a=>{let c=this.linesIn(s,o,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,Xe);;l--){let h=this.setAt(t,{width:e,lines:l,kind:o},a),p=h.reduce((u,d)=>u+d.height,0);if(l===1||p+(t.length-1)*ct*this.em<=s)return h}},r=this.linesIn(s,o)<t.length;return Wt(i,r?Dt:N(o))}between(t,e,s){let o=e.lines.length-1,i=e.lines.map((a,c)=>(c?"":t)+a+(c<o?"":s)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:r,prose:!0}}phrase(t,e){let s=N(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Ut="tick",Ht=.45,Ye=4.5;function Qe(n,t){let e=n.map(c=>c.split(", ")),s=e[0].length,o=e.some((c,l)=>c[0]===e[l-1]?.[0]),r=s<=t&&o&&e.every(c=>c.length===s)?e:n.map(c=>[c]);return r[0].map((c,l)=>{let h=u=>r[u]?.slice(0,l+1).join(", "),p=[...n.keys()].filter(u=>h(u)!==h(u-1));return p.map((u,d)=>({name:r[u][l],from:u,to:p[d+1]??n.length}))}).reverse()}function Kt(n,t,e,s,o,i=Ut){let r=e*Math.min(...t.map(({from:m,to:g})=>g-m)),a=e*t[t.length-1].to,c=t.map(({name:m})=>m),{opening:l,rests:h}=_t(c),p=(m,g,b)=>{let w=Math.min(g*b*r-1.01*Ht*n.em,a),x=Math.floor(s/g),v=n.fit(m,{width:w,lines:x,kind:i}),S=Math.max(...v.map((M,A)=>A%b?1:M.lines.length)),E=t.map((M,A)=>({...M,label:{...v[A],name:M.name}})).filter((M,A)=>A%b===0).map((M,A)=>{let[F,W]=[e*(M.from+M.to)/2,M.label.width/2],ze=Math.min(Math.max(F,W),a-W);return{...M,x:ze,row:A%g*S}}),R=E.slice(g).some(({x:M,label:A},F)=>{let W=E[F];return M-W.x<(A.width+W.label.width+Ht*n.em)/2}),z=P(E.map(({label:M})=>M)),L=z===2&&w<Ye*n.em||R?3:z;return{placed:E,rows:g*S,loss:L,title:m===c?"":l}},u=l?o?[h]:[c,h]:[c],d=[1,2,3].filter(m=>m<=Math.min(s,t.length)),f=null;for(let m of u)for(let g of d){let b=p(m,g,1);if(!b.loss)return b;(!f||b.loss<f.loss)&&(f=b)}for(let m=1;!f||f.loss===3&&m<t.length;)m=Math.ceil(1.25*m),f=p(u[u.length-1],1,m);return f.placed.length>1||t.length===1?f:{...f,placed:[],rows:0}}function Vt(n,t,e,s,o=Ut){let i=t.map((r,a)=>({name:r,from:a,to:a+1}));return Kt(n,i,e/t.length,s,!1,o)}function ht(n,t,e,s){let o=t.length?Qe(t,s):[],i=0;return{tiers:o.map((a,c)=>{let l=s-i-(o.length-1-c),h={...Kt(n,a,e/t.length,l,o.length>1),row:i};return i+=h.rows,h}),rows:Math.max(i,1)}}var tn=1e-12,qt=new Map;function pt(n,t){let e=JSON.stringify(t),s=qt.get(e)??new Intl.NumberFormat("en",t);qt.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function H(n){return Math.floor(Math.log10(Math.abs(n)))}function Jt(n,t){let e=Math.abs(n);if(e<tn*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${pt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(H(n)-H(t),0),12);return pt(n,{maximumSignificantDigits:Math.max(s,H(n)+1)})}function Xt({low:n,high:t},e){let s=n+(t-n)*e,o=Jt(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function Zt({name:n,symbol:t}){return J(n)+(t&&` (${t})`)}function mt({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function Yt(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(H(e)-H(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?Jt(a,s):pt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function O(n,t,e){return Math.min(Math.max(n,t),e)}function _(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function Y([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function ft(n,t,e,s){let o=e,i=n.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=s;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],o-t[r]/2),o=i[r]-t[r]/2;return i}function Qt(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function en(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function nn(n,t,e){let[s,o]=_([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(o-s)/l<=e),a=Math.ceil(s/r-1e-9),c=Math.floor(o/r+1e-9)-a+1;return Array.from({length:c},(l,h)=>(a+h)*r+0)}function dt(n,t,{zero:e=0,scale:s=1,symbol:o}={}){let i=nn(...n.map(r=>e+s*r),t);return Yt(i,o).map((r,a)=>({value:(i[a]-e)/s,text:r}))}var ut=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:h}=this;this.back=y("g"),this.marks=y("svg",{x:a,y:c,width:l,height:h,viewBox:`${a} ${c} ${l} ${h}`}),this.front=y("g"),t.append(this.back,this.marks,this.front),this.type=I.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*O((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*O((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(y(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...c}={}){let{size:l=N(r),prose:h=!0}=c,p=`font-size:${l}em;${i?`fill:${en(i)}`:""}`,u=h?At(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:p},a,...u)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:h,height:p,prose:u=!1}=t,d=this.add("g",{class:"label"},i,y("title",{},c)),f=(l.length-1)*{down:0,both:.5,up:1}[o],m=l.length>1?r.replace("struck",""):r;return l.forEach((g,b)=>{let w=s+(b-f)*p/l.length;this.text(g,e,w,{...a,kind:m,size:h,prose:u,layer:d})}),d}phrase(t,e,s,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,a)}inside(t,e){return O(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...a}of t){let c=this.inside(i,r),l=([h,{width:p,name:u}])=>u!==i.name&&Math.abs(h-c)>(p+i.width)/2+.5*this.em;i.width>this.width||!o.every(l)||(o.push([c,i]),this.label(i,c,e,{...a,layer:s}))}}spread(t,e=this.top,s=this.bottom){let o=s-e,i=t.filter(({label:h})=>(o-=h.height,o>-1)),r=i.reduce((h,{label:p})=>h+p.height,0),a=O((s-e-r)/i.length,0,ct*this.em);i.sort((h,p)=>h.y-p.y);let c=i.map(({label:h})=>h.height+a),l=ft(i.map(({y:h})=>h),c,e,s);return i.map((h,p)=>({...h,y:l[p]}))}labelColumn(t,e,s,o="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),c=this.type.stack(a,{width:s,height:r-i,kind:"strong"}),l=t.map((h,p)=>({...h,label:c[p]}));for(let{label:h,y:p,colour:u,kind:d}of this.spread(l,i,r))this.label(h,e,p,{anchor:o,colour:u,kind:d})}freeSpots(t,e=[]){let s=[...e];return t.map(({label:o,spots:i})=>{let{width:r,height:a}=o,c=({x:p,y:u})=>s.every(d=>Math.abs(d.x-p)>(d.width+r)/2+.3*this.em||Math.abs(d.y-u)>=(d.height+a)/2),l=({x:p,y:u})=>({x:this.inside(o,p),y:O(u,this.top+a/2-.5*this.em,this.bottom-a/2)}),h=i.map(l).find(c)??null;return h&&s.push({...h,width:r,height:a}),h})}xAxis(t,e){this.baseline();let s=({text:r})=>this.type.measure(r,"tick"),o=r=>dt(this.xRange,Math.max(2,this.width/r),e),i=Math.max(...o(3.4*this.em).map(s));for(let{value:r,text:a}of o(Math.max(3.4*this.em,1.5*i))){let c=s({text:a})/2-.3*this.em,l=Math.min(this.x(r),this.right-c);this.text(a,l,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:i}of dt(this.yRange,s,t)){let r=this.y(o);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=O(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:i,type:r}=this,a=m=>this.bottom+.75*i+m*r.leading("tick"),c=(m,g,b)=>{if(!s)return;let w={width:this.left-.9*i,lines:b,kind:"tick strong"},[x]=r.fit([J(m)],w);this.label(x,0,a(g),{anchor:"start",grow:"down"})},l=ht(r,t,this.width,o),h=l.tiers.length>1&&l.tiers.every(m=>m.title);if(h||c(e.context,0,l.rows+1),s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),l.tiers.forEach((m,g)=>{h&&m.rows&&c(m.title,m.row,m.rows);for(let b of m.placed)this.nameGroups(b,t.length,a,m,g)});let p={y:this.bottom,height:.3*i+l.rows*r.leading("tick")};if(t.forEach((m,g)=>{let b={x:this.x(g/t.length),width:this.width/t.length};this.add("rect",{...p,...b,opacity:0},this.front,y("title",{},m))}),s||l.tiers.some(({placed:m})=>m.length))return;let u=t.length?[]:[0,1].map(m=>Xt(e,m));u.forEach((m,g)=>{this.text(m,this.x(g),a(0),{kind:"tick",anchor:g?"end":"start"})});let d=Math.max(0,...u.map(m=>r.measure(m,"tick"))),f=r.phrase([e.context],{width:this.width-2*d-i,kind:"tick"});f.loss<3&&this.label(f,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:o,row:i},r,a,c,l){let{em:h}=this,[p,u]=[this.x(e/r),this.x(s/r)],d=(p+u)/2,f=a(c.row+i)-.47*h,m=`M${d} ${this.bottom}V${i?a(0)-.4*h:f}`,g=l?`M${p+.2*h} ${f}H${u-.2*h}`:m;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+o,a(c.row+i),{grow:"down"})}};function j(n){let t=new I(n),[e,s]=[n.clientWidth,n.clientHeight],o=O(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var $=class extends ut{constructor(t,e,{x:s,y:o,margin:i,groups:r=[]}){let{type:a,em:c,width:l,height:h,rows:p}=j(t),[u,d,f,m]=i.map(v=>v*c),b=(ht(a,r,l-m-d,p).rows-1)*a.leading("tick"),w={top:u,left:m,right:Math.max(l-d,m+1),bottom:Math.max(h-f-b,u+1)},x=y("svg",{class:"chart"});t.replaceChildren(x),I.known.set(x,a),super(x,e,c,w,s,o),Object.assign(this,{axisRows:p,extra:b,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...dt(e,30,t).map(({text:o})=>o.length))}};var on="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function te(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(on);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var ee=1800,sn=18e3,Q=[1,2,.5],rn={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},ne=Symbol.for("bai-lab.step");function tt(n){return y("svg",{viewBox:"0 0 16 16","aria-hidden":!0},y("path",{d:rn[n]}))}var et=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:Q[0]}),this.toggle=C({class:"play"},()=>this.playOrPause()),this.pace=C({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=k("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=k("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=k("div",{class:"transport"},this.toggle,C({"aria-label":"Step back"},s,tt("back")),C({"aria-label":"Step forward"},o,tt("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=te(t,i),this.pause()}load(t,{run:e,opening:s}){let o=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,r=!this.steps&&document[ne];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||o&&!i?this.go(t.length-1):i?this.go(r?.run===this.run?r.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=O(t,0,this.steps.length-1),document[ne]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(ee,sn/this.steps.length),s=this.steps[this.step].eventful?1.4*ee:e;this.timer||this.toggle.replaceChildren(tt("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(tt("play"),"Play")}changeSpeed(){this.speed=Q[(Q.indexOf(this.speed)+1)%Q.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function oe(n){return[...n.map(({t:e,alive:s,line:o},i)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(n[i-1]?.alive)})),{label:"Verdict"}]}var an=6e4;function se(n,t){let e=URL.createObjectURL(n);k("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),an)}var ln=3200,[cn,hn]=[70,40];function ie(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function pn(n,t){let e=k("img",{src:URL.createObjectURL(ie(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=k("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function mn(n){return[n].flat().filter(Boolean).map((e,s)=>{let o=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?hn:cn,r=(o.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var dn={SVG:ie,PNG:async n=>{let t=await pn(n,ln);return new Promise(e=>t.toBlob(e))}};function re(n,t){let e=Object.entries(dn).map(([s,o])=>{let i=`Save as ${s}`;return C({"aria-label":i,title:i},async()=>se(await o(n()),`${mn(t())}.${s.toLowerCase()}`),s)});return k("div",{class:"save","data-unsaved":""},...e)}var un=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],fn=new Set(["none","butt","miter","nonzero"]),gt=new Map;function nt(n){if(!gt.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),gt.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return gt.get(n)}function U(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=nt(t),a=r*e;return a?{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function K(n,t=1){let[e,s,o,i]=nt(n),r=i*t;return`rgb(${[e,s,o].map(c=>Math.round(255-r*(255-c)))})`}function ae(n){let t=un.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!fn.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...U("fill",n.fill,n.fillOpacity),...U("stroke",n.stroke,n.strokeOpacity)}}var xt='Arial, "Liberation Sans", Helvetica, sans-serif',le=.33,he=.3,gn=1.015,xn="http://www.w3.org/XML/1998/namespace",ce=document.createElement("canvas").getContext("2d");function pe({text:n,size:t,bold:e}){return ce.font=`${e?"bold":"normal"} 100px ${xt}`,ce.measureText(n).width*t/100}function me(n,t,e){let s=n.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&n.push({...e,text:t})}function de(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function ue(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(ue)}function ot({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function bn(n){let t=[],e=0,s=o=>{let i=getComputedStyle(o),r=o.matches(".subscript")?he*Number.parseFloat(i.fontSize):0,a=K(i.fill,Number(i.fillOpacity));for(let c of o.childNodes)c instanceof Text?me(t,c.data.replaceAll("​",""),de(i,a,e+r)):c instanceof SVGTSpanElement&&(e+=ot(c.dy),s(c))};return s(n),t}function wn(n){let{x:t,y:e,width:s,height:o}=n.getBoundingClientRect(),[i,r]=[t+s/2,e+o/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:c,right:l,top:h,bottom:p}=a.getBoundingClientRect();return c<i&&i<l&&h<r&&r<p})}var st=class{constructor(){this.lines=new Map}add(t){let e=y("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),o=/central|middle/.test(e.dominantBaseline)?le*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&wn(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:bn(a),x:ot(a.x),y:ot(a.y)+ot(a.dy)+o,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let o of t.flatMap(ue)){let i=getComputedStyle(o.parentElement),[r,a]=[Number.parseFloat(i.fontSize),K(i.color)],c=!!o.parentElement?.closest("sub");for(let{0:l,index:h}of o.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(o,h),s.setEnd(o,h+l.length);let p=[...s.getClientRects()].findLast(({width:f})=>f),u=p?p.top+p.height/2:0,d=e.at(-1);if(p&&(!d||!c&&Math.abs(u-d.middle)>.6*r)){let f=u+le*r;d={runs:[],x:p.left,right:p.right,y:f,middle:u,width:0,anchor:"start"},e.push(d)}!d||!p&&!l.trim()||(d.x=Math.min(d.x,p?.left??d.x),d.right=Math.max(d.right,p?.right??d.right),me(d.runs,l,de(i,a,c?he*r:0)))}}return e.map(o=>this.add({...o,width:o.right-o.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+pe(a),0)),s=i=>i.reduce((r,a)=>r+a,0),o=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,r],a)=>{let c=Math.min(o,gn*r.width/e[a]);i.replaceWith(...yn(r,c,c*e[a]))})}};function yn({runs:n,x:t,y:e,anchor:s,backed:o},i,r){let a=({size:m,bold:g,italic:b,struck:w,fill:x})=>({"font-size":(i*m).toFixed(2),"font-weight":g?"bold":"normal","font-style":b?"italic":null,"text-decoration":w?"line-through":null,fill:x}),c=n.length===1,l=t-r*({middle:.5,end:1}[s]??0),h=n.map((m,g)=>{let b=m.drop-(n[g-1]?.drop??0)||null,w=m.text.replace(/^ +| +$/g,x=>" ".repeat(x.length));return c?m.text:y("tspan",{...a(m),dy:b},w)}),p={x:(c?t:l).toFixed(2),y:e.toFixed(2),"text-anchor":c?s:null},u=y("text",{...p,...a(n[0])},...h);if(u.setAttributeNS(xn,"xml:space","preserve"),!o)return[u];let d=i*n[0].size,f={x:l-.1*d,y:e-.85*d,width:r+.2*d,height:1.1*d};return[y("rect",{...f,rx:.25*d,fill:"white","fill-opacity":.7}),u]}function fe(n,t,e,s){let o=c=>pe({text:c,size:e,bold:!1}),[{lines:i}]=Z([n],{width:t,lines:n.length,measure:o}),r=1.25*e;return{nodes:i.map((c,l)=>y("text",{y:(l+1)*r,"font-size":e,fill:s},c)),height:(i.length+.3)*r}}function bt(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var vn="button, input, select, title, style, [data-unsaved]",kn="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",Mn=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,ge="http://www.w3.org/1999/xlink",it=16,Sn=.72;function xe(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(vn)&&!e&&t.opacity!=="0"}function En(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function $n(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),y("g",{},n,t)}var wt=class{constructor(){this.setter=new st,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,o=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(y("clipPath",{id:s},y("rect",Object.fromEntries(o)))),y("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!xe(t,e))return null;let o=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):En(t,e);if(t.matches("text")){let h=t.getAttribute("clip-path");return y("g",{opacity:o,transform:i,"clip-path":h},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(kn)?{}:ae(e);if(a.fill==="none"&&a.stroke==="none"&&!s&&!t.matches("image"))return null;let l=y(t.localName,{},...r);for(let{name:h,namespaceURI:p,value:u}of t.attributes)Mn.test(h)||l.setAttributeNS(p,h,u);t.matches("stop")&&Object.assign(a,U("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(l.removeAttributeNS(ge,"href"),l.setAttributeNS(ge,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[h,p]of Object.entries({...a,opacity:o,transform:i}))p===null?l.removeAttribute(h):l.setAttribute(h,p);return e.paintOrder.startsWith("stroke")&&a.stroke?$n(l):l}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!bt(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(bt))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!xe(t,e))return[];let{x:s,y:o,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[y("g",{transform:`translate(${s} ${o})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),c={x:s,y:o,width:i,height:r,rx:a,...U("fill",e.backgroundColor)},l=[...nt(e.backgroundColor)[3]?[y("rect",c)]:[],...this.contents(t)];return e.opacity==="1"?l:[y("g",{opacity:e.opacity},...l)]}};function Ln(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function be(n,t=[]){return Ln(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:s,fontSize:o,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),c=Sn*Number.parseFloat(o),l=a&&fe(a,e.width-r,c,K(s,.75)),h=Math.ceil(e.width+2*it),p=Math.ceil(e.height+(l.height??0)+2*it),u=new wt,d=u.contents(n),f=(g,b,w)=>y("g",{transform:`translate(${it+g} ${it+b})`},...w),m=y("svg",{width:h,height:p,viewBox:`0 0 ${h} ${p}`,"font-family":xt},y("defs",{},...u.clips),y("rect",{width:h,height:p,fill:"white"}),f(-e.x,-e.y,d),f(r,e.height,l.nodes??[]));return u.setter.finish(),m})}var On=2;function T(n,t,e){let[s]=[t].flat(),o=s;if(Array.isArray(t)){let i=new I(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:On},a=c=>i.setAt([c],{...r,kind:"strong"},1)[0];o=t.find(c=>!a(c).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...D(o,e)),n.title.title=o===s?"":s,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",s)}function yt(n,t){let e=()=>[t().story.name,t().algorithm],s=k("h3"),o=k("div",{class:"plot"}),i=k("section",{class:`card ${n}`},s,o),r=()=>{let h=i.matches(":popover-open");i.popover=h?null:"auto",h||i.showPopover(),c.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},c=i.appendChild(C(a,r));i.ontoggle=({newState:h})=>h==="closed"&&i.removeAttribute("popover");let l=()=>[o.getAttribute("aria-label"),...e()];return i.append(re(()=>be(i,e()),l)),{title:s,plot:o,node:i}}function An(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function rt(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function Tn(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function we(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:Y(_(s?t.means.flat():t.targetMeans),.12,.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=rt(n,i).flat();if(s&&r.length){let c=Y(_(r),.08,.03).map(l=>O(l,0,1));o.alpha=An(o.alpha,c,1.5)}let a=Tn(i,t).filter(c=>c!==null);if(a.length){let[c,l]=_(a).map(h=>O(h,-.5,1.5));(c<o.level[0]||l>o.level[1]||l-c<(o.level[1]-o.level[0])/2)&&(o.level=Y([c,l],.12,.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function ye(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function V(n,t){let[e,s]=t.axes.range,o=1/(n.xRange[1]-n.xRange[0]),i=o<1.2?"":` · zoom ×${o.toFixed(o<2?1:0)}`,{label:r}=t.axes;n.xAxis([r+i,r],{zero:e,scale:s-e});let a=t.truth.alpha?.[0];a>=n.xRange[0]&&a<=n.xRange[1]&&(n.line([a,a],n.yRange,"currentColor","truth"),n.text("α*",n.x(a),n.top-.4*n.em,{kind:"strong"}))}function vt(n,t,e,s){let o=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=o&&o<=n.right,r=i?o-n.em:n.right,a=i?n.right-o-n.em:0,c=r>=Math.min(a,n.type.measure(e[0],s.kind)),[l,h,p]=c?[0,"start",r]:[n.right,"end",a];n.phrase(e,l,n.top-.4*n.em,{...s,anchor:h,width:p})}function kt(n,t,e){let s=rt(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function Mt(n,t,e){let s=rt(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function St(n){return[n[0],...n,n.at(-1)]}function ve(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];T(n,t.ignoresAlpha?`${t.algorithm} never looks at α`:r.title,t.glossary);let a=new $(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),c=a.em;a.yAxis({},.55);for(let[h,p]of r.boxes)a.strip(h,p,o.alpha,.16);e.misfit&&a.line(Mt(t,e,e.misfitX),St(e.misfit),o.alpha,"thick"),kt(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),V(a,t);let l=e.misfit?"misfit ∇̂":"true misfit ∇";if(vt(a,t,[l],{colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let h=O(a.y(e.threshold)-.6*c,a.top+.5*c,a.bottom-.6*c),p=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(p,a.left+a.width/2,h,{kind:"small",width:a.width})}}var ke=6;function Me(n,t,e){let s=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,o=n.units.scale>0?"below":"above";return t.toleranceLabel?`${s}: ${e(o)}`:s}function Se(n,t,e){let s=t.alive.filter(Boolean).length<=ke;return e.filter(o=>!n.arms[o].muted||s&&t.alive[o]).sort((o,i)=>t.alive[i]-t.alive[o])}function q(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function Ee(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([Zt(t)],0,.4*n.em,e)}function $e(n,t,e,s){T(n,Me(t,e,x=>`out if wholly ${x} the yellow band`),t.glossary);let{type:i,em:r,width:a,height:c}=j(n.plot),l=t.arms.some(({muted:x})=>x),h=i.columnFor(t.arms.map(({name:x})=>x),{easy:.25*a,most:.4*a,height:(c-4.2*r)/(l?ke:t.arms.length)-.3*r,kind:"strong"}),p=[1.9,h/r+.3,2.3,$.tickRoom(t.units,t.rewardRange)],u=mt(t.units,s.level),d=new $(n.plot,t.glossary,{x:s.alpha,y:u,margin:p});d.yAxis(t.units,.55);let f=e.estimates?Mt(t,e,e.x):t.truth.x,m=e.estimates?.map(St)??t.truth.means,g=t.arms.map((x,v)=>v).filter(x=>m[x][0]!==null);if(e.tolerance){let x=f.map((v,S)=>Math.max(...g.map(E=>m[E][S])));d.area(f,x.map(v=>v-e.tolerance),x,"var(--tolerance)",.3)}for(let x of g){let v=t.arms[x].muted?"thin":"";d.line(f,m[x],q(t,e,x),e.estimates?v:`dashed ${v}`)}kt(d,t,e);for(let x of e.x?.length<=4?g:[])e.x.forEach((v,S)=>{let[E,R]=[d.x(v),d.y(e.estimates[x][S])];d.add("circle",{cx:E,cy:R,r:.28*d.em,fill:q(t,e,x)})});V(d,t);let b=Se(t,e,g).map(x=>({name:t.arms[x].name,y:d.y(m[x].at(-1)),colour:q(t,e,x),kind:e.alive[x]?"strong":"struck"}));d.labelColumn(b,d.right+.25*r,h);let w=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";Ee(d,t.units),vt(d,t,[w,w.replace("tolerance","band")],{kind:"tick"})}function Rn(n,t,e,s){let o=n.bottom+.7*n.em,i=l=>({colour:q(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:h,x:p,row:u}of s?.placed??[]){let d=o+u*n.type.leading("strong");n.label(l,n.left+p,d,{...i(h),grow:"down"})}if(s)return;let r=t.arms.map(({name:l})=>l),a=n.type.fit(r,{width:.3*n.width,kind:"strong"}),c=l=>({label:a[l],x:n.x(l+.5),...i(l)});n.labelRow(Se(t,e,[...r.keys()]).map(c),o,n.front)}function Le(n,t,e,s){T(n,Me(t,e,w=>`out if a dot is ${w} its line`),t.glossary);let{type:i,em:r,width:a,rows:c}=j(n.plot),l=t.arms.map(({name:w})=>w),h=$.tickRoom(t.units,t.rewardRange),p=Vt(i,l,a-(h+.3)*r,c,"strong"),u=p.placed.length===l.length?p:null,d=((u?.rows??1)-1)*i.leading("strong")/r,f=new $(n.plot,t.glossary,{x:[0,l.length],y:mt(t.units,s.level),margin:[1.3,.3,2.3+d,h]});f.yAxis(t.units),f.baseline(),Ee(f,t.units),Rn(f,t,e,u),l.forEach((w,x)=>{let[v,S,E]=[x+.5,q(t,e,x),t.truth.targetMeans[x]],[R,z,G,L]=e.standings?.[x]??[null,null,null,null];if(R!==null&&f.add("path",{d:f.box(v-.16,R,v+.16,z),fill:S,opacity:.4}),f.line([v-.3,v+.3],[E,E],e.t?"currentColor":S,e.t?"truth":"dashed"),L!==null&&f.line([x,x+1],[L,L],"currentColor","threshold"),G!==null){let A=O(f.y(G),f.top,f.bottom-.3*r),F=f.x(v);e.alive[x]?f.add("circle",{cx:F,cy:A,r:.3*r,fill:S},f.front):f.text("✕",F,A,{colour:S,kind:"strong"})}let M={d:f.box(x,f.yRange[0],x+1,f.yRange[1]),opacity:0};f.add("path",M,f.front,y("title",{},w))});let m=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",b=[`${e.t?m:""}dashes: truth${g}`,`dashes: truth${g}`];f.caption([...b,"dashes: truth"],1.75+d)}function Oe(n,t,e){let{colours:s,groups:o,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];T(n,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:c,em:l,width:h}=j(n.plot),p=["■ plausible","- - truth"],[u,d]=p.map(L=>c.measure(L,"small")+.7*l),f=`— ${i.source}`,m=c.measure(f,"small")+u+d<h-.6*l,g=new $(n.plot,t.glossary,{x:[0,1],y:[0,a],margin:[m?1.1:2.1,.3,1.4,.3],groups:o}),[b,w]=t.regions[e.region].band,x=Qt(b.length),v=.4/b.length,S=o.length?x.flatMap(L=>[L-v,L+v,L+v]):x,E=L=>o.length?L.flatMap(M=>[M,M,null]):L;if(o.length){let L=x.map((M,A)=>g.box(M-v,b[A],M+v,w[A])).join("");g.add("path",{d:L,fill:s.alpha,opacity:.35})}else g.area(S,b,w,s.alpha,.35);g.line(S,E(t.source),s.source,"thin"),g.line(S,E(t.target),s.target,"dashed thick"),g.contextAxis(t);let R=g.top-.6*g.em,z={anchor:"end",kind:"small"},G={anchor:"start",kind:"small",colour:s.source,width:g.width};g.phrase([f],g.left,.5*l,G),g.text(p[0],g.right-d,R,{...z,colour:s.alpha}),g.text(p[1],g.right,R,{...z,colour:s.target})}var Cn=9;function Ae(n,t,e){let s=e.alive.filter(Boolean).length;T(n,s===1?"One row is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:a,width:c,height:l}=j(n.plot),h={height:(l-3.2*a)/o,kind:"strong"},p=r.columnFor(i,{...h,easy:.25*c,most:.42*c}),u=[.9,.7,2.3,p/a+.4],d=new $(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:u});d.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},b)=>{let w=e.evidence?.[b]??"00",x=1/(w.length-1);for(let{0:v,index:S}of w.matchAll(/(\d)\1*/g)){let E=Number(v[0]);if(E===Cn)continue;let R=d.box((S-.5)*x,b+.05,(S+v.length-.5)*x,b+.95);d.add("path",{d:R,fill:g,opacity:1-.08*E,"shape-rendering":"crispEdges"})}});let f=t.arms.map(({name:g,colour:b,muted:w},x)=>({name:g,muted:w,y:d.y(x+.5),colour:e.alive[x]?b:t.colours.gone,kind:e.alive[x]?"strong":"struck"})),m=d.left-.3*a;h.height>=r.leading("strong")?r.fit(i,{...h,width:p}).forEach((g,b)=>{let{y:w,colour:x,kind:v}=f[b];d.label(g,m,w,{anchor:"end",colour:x,kind:v})}):d.labelColumn(f.filter(({muted:g})=>!g),m,p,"end"),d.marks.style.color="var(--light-ground)",V(d,t)}var Te=`.transport .view {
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
`;var Re=10;function Ce(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,Re)-1,1),1)}%, var(--st-background-color))`}function In(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let c=0;r.forEach((l,h)=>{let[p,u,d,f]=[a/s,h/s,(a+1)/s,(h+1)/s];o[l].cells.push([p+.5/s,u+.5/s]),r[h+1]!==l&&(o[l].path+=n.box(p,c/s,d,f),c=h+1,c<s&&(i+=n.trace([p,d],[f,f]))),a+1<s&&t[a+1][h]!==l&&(i+=n.trace([d,d],[u,f]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(l=>r.cells.reduce((h,p)=>h+p[l],0)/r.cells.length),c=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,h)=>c(h)<c(l)?h:l)}return{lands:o,borders:i}}function jn(n,t){if(!t)return[];let[e,s,o]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*o<n.right?1.3:-1.3)*o,r=Math.min(s+.6*o,n.bottom-.6*o);return n.add("circle",{cx:e,cy:s,r:.2*o,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(s+r)/2,width:2.6*o,height:1.8*o}]}function zn(n,t,e,s){let o=[...e.keys()].filter(h=>e[h].heart),i=t.arms.map(({name:h})=>h),r=o.map(h=>{let{heart:p,cells:u}=e[h],[d,f]=_(u.filter(([,w])=>w===p[1]).map(([w])=>n.x(w))),m=([w,x])=>Math.hypot(w-p[0],x-p[1]),g=u.filter((w,x)=>x%5===0).sort((w,x)=>m(w)-m(x)),b=[p,...g].map(([w,x])=>({x:n.x(w),y:n.y(x)}));return{across:Math.max(f-d,7*n.em),spots:b}}),a=Math.min(...r.map(({across:h})=>h)),c=n.type.fit(i,{width:a,lines:4,kind:"strong"}),l=o.map((h,p)=>({label:c[h],spots:r[p].spots}));n.freeSpots(l,s).forEach((h,p)=>{let u=o[p];h&&n.label(c[u],h.x,h.y,{colour:t.arms[u].colour})})}function Ne(n,t,e){let s=t.regions[e.region];T(n,s.title,t.glossary);let o=new $(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=m=>m.map(g=>o.box(...g)).join(""),{lands:a,borders:c}=In(o,t.truth.territory,t.arms.length),l=m=>a.map(({path:g},b)=>o.add("path",{d:g,fill:t.arms[b].colour,class:"land"},m));l(o.marks);let h=t.frames.filter(m=>m.fallen.length),[p,u]=[h[0]?.t,h.at(-1)?.t];for(let{t:m,fallen:g}of h.filter(b=>b.t<=e.t)){let b=`fill:${Ce(m-p+1,u-p+1)}`;o.add("path",{d:r(g),style:b,class:"fallen-box"})}let d=r(s.boxes);o.add("path",{d,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(y("path",{d})),l(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d,class:"live-box"}),o.add("path",{d:c,class:"border"}),zn(o,t,a,jn(o,t.truth.alpha)),o.xAxis(t.axes.label),o.yAxis();let f=o.top+o.height/2;o.phrase([t.axes.second],.45*i,f,{kind:"tick",width:o.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${f})`),h.length&&_n(o,p,u)}function _n(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,Re)],[i,r]=[n.right+.4*s,n.top+2.2*s],a=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let c=0;c<o;c++){let[l,h]=[r+c*a,`fill:${Ce(c+1,o)}`];if(n.add("rect",{x:i,y:l,width:.8*s,height:a,style:h},n.front),(o-1-c)%Math.ceil(.9*s/a))continue;let p=c===o-1&&t+c<e?"+":"";n.text(`${t+c}${p}`,i+s,l+a/2,{anchor:"start",kind:"tick"})}}var Ie=3;function Fn(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function je(n,t,e,s){let{colours:o,rounds:i}=t;T(n,"Who went when, and each round's samples",t.glossary);let r=(m,g)=>k("span",{class:"key"},k("i",{style:`background:${m}`}),g);n.title.append(r(o.pulls,`${e.totals[0]} outcomes`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:m})=>m).map(m=>[m.t,m])).values()],c=a.filter(({t:m})=>m<=e.t||!e.t),l=Math.max(...c.map(({spent:m})=>m[0]+m[1]),1),h={x:[.5,Math.max(i,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},p=new $(n.plot,t.glossary,h),u=p.em;p.baseline();let d=Math.ceil(i*1.8*u/p.width),f=1.5*l/p.height;for(let m of a){let[g,b]=m.spent.map(R=>R?Math.max(R,f):0),[w,x,v]=[m.t-.36,m.t+.36,e.t?+(m.t<=e.t):.25];p.add("path",{d:p.box(w,0,x,g),fill:o.pulls,opacity:v}),p.add("path",{d:p.box(w,g,x,g+b),fill:o.alpha,opacity:v}),m.t%d===0&&p.text(String(m.t),p.x(m.t),p.bottom+.6*u,{kind:"tick"});let S={x:p.x(m.t-.5),y:0,width:p.width/i,height:p.bottom+1.05*u},E=m.t===e.t?"column now":"column";p.add("rect",{...S,rx:3,class:E},p.back).onclick=()=>s(t.frames.indexOf(m))}Pn(p,t,Fn(t,t.frames.indexOf(e)))}function Pn(n,t,e){let{type:s,em:o}=n,i=t.arms.map(({name:p})=>p),r=e.reduce((p,[,{length:u}])=>p+(u>Ie?1:u),0),a=s.fit(i,{width:n.width/r-1.8*o,kind:"strong"}),c=e.map(([p,u])=>{let d=u.map(w=>a[w]),f=u.length<=Ie&&P(d)<3,m=f?`✕ ${d.map(({lines:w})=>w[0]).join(", ")}`:`${u.length} out`,[g]=s.setAt([m],{width:1/0,kind:"strong"},a[0].size),b=`${u.map(w=>i[w]).join(", ")}: round ${p}`;return{t:p,arms:u,named:f,label:{...g,name:b}}}),l=c.map(({label:p})=>p.width+.6*o),h=ft(c.map(({t:p})=>n.x(p)),l,n.left,n.right);c.forEach(({t:p,arms:u,named:d,label:f},m)=>{let g=u.length===1?t.arms[u[0]].colour:t.colours.pulls,[b,w]=[h[m],.6*o],x=`M${b} ${n.top-.1*o}L${n.x(p)} ${n.top+.3*o}V${n.bottom}`;n.add("path",{d:x,stroke:g,class:"line thin"},n.back);let v={colour:g,kind:"strong departure"};d?n.label(f,b,w,v):b>n.left&&n.text(f.lines[0],b,w,{...v,size:f.size}).append(y("title",{},f.name))})}var Bn=450;function Gn(n,t,e){T(n,"Algorithm 1: TACTIC",t.glossary);let s=(o,i)=>k("li",{"aria-current":i+1===e.line?"step":null},...D(o,t.glossary));n.plot.replaceChildren(k("ol",{},...t.pseudocode.map(s)))}var Wn={lines:$e,bars:Le,alpha:ve,square:Ne,grid:Ae,band:Oe,code:Gn},Et=class{constructor(t){this.root=t.appendChild(k("div",{class:"lab player"})),this.transport=new et(this.root,e=>this.show(e)),this.promise=k("span",{class:"promise"}),this.toStage=C({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=k("p",{"aria-live":"polite"}),this.panels=k("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...yt(i,()=>this.data)})),this.timeline=yt("timeline",()=>this.data);let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:we(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(oe(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(k("span",{},...D(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/Bn,1);this.view=r<1?ye(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this,o=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let i of this.cards)Wn[i.name](i,t,o,s);je(this.timeline,t,e,i=>this.transport.seek(i))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},Dn=Ct(Et,Nt,$t,Te);export{Dn as default};
