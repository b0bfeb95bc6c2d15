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
`;var Be="http://www.w3.org/2000/svg";function Lt(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function k(n,t={},...e){return Lt(document.createElement(n),t,e)}function y(n,t={},...e){return Lt(document.createElementNS(Be,n),t,e)}function C(n,t,...e){return Object.assign(k("button",n,...e),{onclick:t})}function J(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var lt=new WeakMap;function Ot(n,t){if(!lt.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));lt.set(t,new RegExp(`(${e.join("|")})`))}return n.split(lt.get(t))}function P(n,t){return Ot(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return k("abbr",{title:t[e]},o,i&&k("sub",{},i))})}function At(n,t){return Ot(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&y("tspan",{class:"subscript"},i);return y("tspan",{class:"symbol"},y("title",{},t[e]),o,r)})}var Tt=`.lab {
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
`;function Ct(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let l=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),h=l.appendChild(k("style",{},Rt,Tt,...t));e.set(o,{sheet:h,view:new n(l)})}let{sheet:i,view:r}=e.get(o);return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{r.destroy(),i.remove(),e.delete(o)}}}var Nt=`.transport {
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
`;var It="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Ue="[、。，．：；！？）」』】ー々]*",Ke=new RegExp(`(?:[（「『【]?[${It}]\\p{M}*${Ue}|[-/_]*[^\\s/_${It}-]+[-/_]*|\\S+)\\s*`,"gu"),Ve=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),qe=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function at(n){return[...n.match(Ke)??[]]}function jt(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function X(n,{width:t,lines:e,measure:s}){let o=c=>m=>s(m.trim()+c)<=t,i=[...n],r=[],[l,h]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:h,cut:!1};let c=r.length===e-1,m=c?"…":"",d=i.splice(0,jt(i,o(m))).join("");if(!d){let f=[...i[0].trim().match(Ve)??[]];m||="-";let u=Math.min(jt(f,o(m)),f.length-2);if(u<6&&!r.length)break;if(u<6)return X(n,{width:t,lines:r.length,measure:s});d=f.slice(0,u).join(""),i[0]=i[0].slice(d.length),h=1}l+=d,r.push(d.trim()+(c?"":m))}if(!i.length)return{lines:r,shown:l,loss:h,cut:!1};let a=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),p=qe.test(a)?"…‏":"…";return{lines:[...r,a+p],shown:l,loss:a?2:3,cut:!0}}function zt(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Ft(n){let t=n.map(at),e=Math.min(zt(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function Z(n,t){let e=[...new Set(n)],s=e.map(a=>at(a.trim())),o=s.map(a=>X(a,t)),i=(a,p,c)=>{s[a]=p;let m=X(p,t);o[a]={...m,loss:Math.max(m.loss,c)}},r=[...e.keys()];for(let a of r)for(;o[a].cut;){let p=o[a].shown||(s[a][0]??""),c=r.filter(f=>s[f].join("").startsWith(p.trim())),m=c.length>1?zt(c.map(f=>s[f])):0,d=c.filter(f=>m&&s[f].length>m);for(let f of d)i(f,s[f].slice(m),2);if(!d.includes(a))break}let l=()=>o.map(({lines:a})=>a.join("").replace(/[\s…\u200f]/g,"")),h=()=>l().flatMap((a,p,c)=>(!a||c.indexOf(a)!==c.lastIndexOf(a))&&c.length>1&&o[p].loss>=2?p:[]);for(let a of h()){let[p="",...c]=s[a];i(a,[`${a+1}. ${p}`,...c],3)}for(let a of h())o[a].lines=[`#${a+1}`];return n.map(a=>{let{lines:p,loss:c}=o[e.indexOf(a)];return{name:a,lines:p,loss:c}})}function _t(n,t,e){let s=0;for(let o of n.map(at)){let i=l=>!X(o,{width:l,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let l=(s+r)/2;i(l)?r=l:s=l}s=r}return Math.ceil(s+.01)}var Pt={tick:.85,small:.87,level:1},Xe=.92,Dt=.76,Ze=1.14,Ye=1.15,Qe=5,ct=.25,Gt=document.createElement("canvas").getContext("2d"),Bt="";function N(n){return Pt[n.split(" ").find(t=>t in Pt)??""]??Xe}function G(n){return Math.max(0,...n.map(({loss:t})=>t))}function Wt(n,t){let e=n(t);if(!G(e))return e;let s=n(Dt),o=h=>h.flatMap(({lines:a})=>a).join(""),[i,r]=[e,s].map(G),l=r<i||o(s).length>Ye*o(e).length;return r<=i&&l?s:e}var I=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=N(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`;return o!==Bt&&(Gt.font=Bt=o),Gt.measureText(t).width}leading(t="",e=N(t)){return Ze*e*this.em}linesIn(t,e="",s=N(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return _t(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let l=a=>this.measure(a,i,r),h={width:e,lines:o??this.linesIn(s??0,i,r),measure:l};return Z(t,h).map(a=>({...a,kind:i,size:r,width:Math.max(0,...a.lines.map(l)),height:a.lines.length*this.leading(i,r)}))}fit(t,e){return Wt(s=>this.setAt(t,e,s),N(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let i=l=>{let h=this.linesIn(s,o,l)-t.length;for(let a=Math.min(Math.max(h,0)+1,Qe);;a--){let p=this.setAt(t,{width:e,lines:a,kind:o},l),c=p.reduce((m,d)=>m+d.height,0);if(a===1||c+(t.length-1)*ct*this.em<=s)return p}},r=this.linesIn(s,o)<t.length;return Wt(i,r?Dt:N(o))}between(t,e,s){let o=e.lines.length-1,i=e.lines.map((l,h)=>(h?"":t)+l+(h<o?"":s)),r=Math.max(...i.map(l=>this.measure(l,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:r,prose:!0}}phrase(t,e){let s=N(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Ut="tick",Ht=.45,en=4.5;function nn(n,t){let e=n.map(h=>h.split(", ")),s=e[0].length,o=e.some((h,a)=>h[0]===e[a-1]?.[0]),r=s<=t&&o&&e.every(h=>h.length===s)?e:n.map(h=>[h]);return r[0].map((h,a)=>{let p=m=>r[m]?.slice(0,a+1).join(", "),c=[...n.keys()].filter(m=>p(m)!==p(m-1));return c.map((m,d)=>({name:r[m][a],from:m,to:c[d+1]??n.length}))}).reverse()}function Kt(n,t,e,s,o,i=Ut){let r=e*Math.min(...t.map(({from:u,to:g})=>g-u)),l=e*t[t.length-1].to,h=t.map(({name:u})=>u),{opening:a,rests:p}=Ft(h),c=(u,g,b)=>{let w=Math.min(g*b*r-1.01*Ht*n.em,l),x=Math.floor(s/g),v=n.fit(u,{width:w,lines:x,kind:i}),S=Math.max(...v.map((M,A)=>A%b?1:M.lines.length)),E=t.map((M,A)=>({...M,label:{...v[A],name:M.name}})).filter((M,A)=>A%b===0).map((M,A)=>{let[_,D]=[e*(M.from+M.to)/2,M.label.width/2],Pe=Math.min(Math.max(_,D),l-D);return{...M,x:Pe,row:A%g*S}}),R=E.slice(g).some(({x:M,label:A},_)=>{let D=E[_];return M-D.x<(A.width+D.label.width+Ht*n.em)/2}),z=G(E.map(({label:M})=>M)),O=z===2&&w<en*n.em||R?3:z;return{placed:E,rows:g*S,loss:O,title:u===h?"":a}},m=a?o?[p]:[h,p]:[h],d=[1,2,3].filter(u=>u<=Math.min(s,t.length)),f=null;for(let u of m)for(let g of d){let b=c(u,g,1);if(!b.loss)return b;(!f||b.loss<f.loss)&&(f=b)}for(let u=1;!f||f.loss===3&&u<t.length;)u=Math.ceil(1.25*u),f=c(m[m.length-1],1,u);return f.placed.length>1||t.length===1?f:{...f,placed:[],rows:0}}function Vt(n,t,e,s,o=Ut){let i=t.map((r,l)=>({name:r,from:l,to:l+1}));return Kt(n,i,e/t.length,s,!1,o)}function ht(n,t,e,s){let o=t.length?nn(t,s):[],i=0;return{tiers:o.map((l,h)=>{let a=s-i-(o.length-1-h),p={...Kt(n,l,e/t.length,a,o.length>1),row:i};return i+=p.rows,p}),rows:Math.max(i,1)}}var on=1e-12,qt=new Map;function pt(n,t){let e=JSON.stringify(t),s=qt.get(e)??new Intl.NumberFormat("en",t);qt.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function H(n){return Math.floor(Math.log10(Math.abs(n)))}function Jt(n,t){let e=Math.abs(n);if(e<on*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,l=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+l]??"⁻");return`${pt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(H(n)-H(t),0),12);return pt(n,{maximumSignificantDigits:Math.max(s,H(n)+1)})}function Xt({low:n,high:t},e){let s=n+(t-n)*e,o=Jt(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function Zt({name:n,symbol:t}){return J(n)+(t&&` (${t})`)}function mt({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function Yt(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(H(e)-H(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=l=>e<1e-4&&o<=2?Jt(l,s):pt(l,i);return n.map(l=>r(l)+(t==="%"?t:""))}function $(n,t,e){return Math.min(Math.max(n,t),e)}function F(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function ft([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function gt(n,t,e,s){let o=e,i=n.map((r,l)=>(o=Math.max(r+t[l]/2,o+t[l]),o-t[l]/2));o=s;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],o-t[r]/2),o=i[r]-t[r]/2;return i}function Qt(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function sn(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function rn(n,t,e){let[s,o]=F([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(a=>a*i).find(a=>(o-s)/a<=e),l=Math.ceil(s/r-1e-9),h=Math.floor(o/r+1e-9)-l+1;return Array.from({length:h},(a,p)=>(l+p)*r+0)}function dt(n,t,{zero:e=0,scale:s=1,symbol:o,readings:i=[e,e+s]}={}){let r=i.length-1,l=c=>i[c+1]-i[c],h=c=>{let m=$(Math.floor(c*r),0,r-1);return i[m]+(c*r-m)*l(m)},a=c=>{let m=Math.sign(i[r]-i[0]),d=$(i.findLastIndex(f=>m*f<=m*c),0,r-1);return(d+(l(d)&&(c-i[d])/l(d)))/r},p=rn(...n.map(h),t);return Yt(p,o).map((c,m)=>({value:a(p[m]),text:c}))}var ut=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:l,top:h,width:a,height:p}=this;this.back=y("g"),this.marks=y("svg",{x:l,y:h,width:a,height:p,viewBox:`${l} ${h} ${a} ${p}`}),this.front=y("g"),t.append(this.back,this.marks,this.front),this.type=I.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*$((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*$((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([l,h],a)=>l+(h-l)*a;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(y(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:l=this.front,...h}={}){let{size:a=N(r),prose:p=!0}=h,c=`font-size:${a}em;${i?`fill:${sn(i)}`:""}`,m=p?At(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:c},l,...m)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...l}={}){let{name:h,lines:a,size:p,height:c,prose:m=!1}=t,d=this.add("g",{class:"label"},i,y("title",{},h)),f=(a.length-1)*{down:0,both:.5,up:1}[o],u=a.length>1?r.replace("struck",""):r;return a.forEach((g,b)=>{let w=s+(b-f)*c/a.length;this.text(g,e,w,{...l,kind:u,size:p,prose:m,layer:d})}),d}phrase(t,e,s,{width:o,lines:i,kind:r,...l}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,l)}inside(t,e){return $(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...l}of t){let h=this.inside(i,r),a=([p,{width:c,name:m}])=>m!==i.name&&Math.abs(p-h)>(c+i.width)/2+.5*this.em;i.width>this.width||!o.every(a)||(o.push([h,i]),this.label(i,h,e,{...l,layer:s}))}}spread(t,e=this.top,s=this.bottom){let o=s-e,i=t.filter(({label:p})=>(o-=p.height,o>-1)),r=i.reduce((p,{label:c})=>p+c.height,0),l=$((s-e-r)/i.length,0,ct*this.em);i.sort((p,c)=>p.y-c.y);let h=i.map(({label:p})=>p.height+l),a=gt(i.map(({y:p})=>p),h,e,s);return i.map((p,c)=>({...p,y:a[c]}))}labelColumn(t,e,s,o="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],l=t.map(({name:p})=>p),h=this.type.stack(l,{width:s,height:r-i,kind:"strong"}),a=t.map((p,c)=>({...p,label:h[c]}));for(let{label:p,y:c,colour:m,kind:d}of this.spread(a,i,r))this.label(p,e,c,{anchor:o,colour:m,kind:d})}freeSpots(t,e=[]){let s=[...e];return t.map(({label:o,spots:i})=>{let{width:r,height:l}=o,h=({x:c,y:m})=>s.every(d=>Math.abs(d.x-c)>(d.width+r)/2+.3*this.em||Math.abs(d.y-m)>=(d.height+l)/2),a=({x:c,y:m})=>({x:this.inside(o,c),y:$(m,this.top+l/2-.5*this.em,this.bottom-l/2)}),p=i.map(a).find(h)??null;return p&&s.push({...p,width:r,height:l}),p})}xAxis(t,e){this.baseline();let s=({text:l})=>this.type.measure(l,"tick"),o=l=>dt(this.xRange,Math.max(2,this.width/l),e),i=Math.max(...o(3.4*this.em).map(s)),r=-1/0;for(let{value:l,text:h}of o(Math.max(3.4*this.em,1.5*i))){let a=s({text:h})/2-.3*this.em,p=Math.min(this.x(l),this.right-a);e?.readings&&Math.abs(p-r)<i+.4*this.em||(r=p,this.text(h,p,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:i}of dt(this.yRange,s,t)){let r=this.y(o);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=$(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:i,type:r}=this,l=u=>this.bottom+.75*i+u*r.leading("tick"),h=(u,g,b)=>{if(!s)return;let w={width:this.left-.9*i,lines:b,kind:"tick strong"},[x]=r.fit([J(u)],w);this.label(x,0,l(g),{anchor:"start",grow:"down"})},a=ht(r,t,this.width,o),p=a.tiers.length>1&&a.tiers.every(u=>u.title);if(p||h(e.context,0,a.rows+1),s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),a.tiers.forEach((u,g)=>{p&&u.rows&&h(u.title,u.row,u.rows);for(let b of u.placed)this.nameGroups(b,t.length,l,u,g)});let c={y:this.bottom,height:.3*i+a.rows*r.leading("tick")};if(t.forEach((u,g)=>{let b={x:this.x(g/t.length),width:this.width/t.length};this.add("rect",{...c,...b,opacity:0},this.front,y("title",{},u))}),s||a.tiers.some(({placed:u})=>u.length))return;let m=t.length?[]:[0,1].map(u=>Xt(e,u));m.forEach((u,g)=>{this.text(u,this.x(g),l(0),{kind:"tick",anchor:g?"end":"start"})});let d=Math.max(0,...m.map(u=>r.measure(u,"tick"))),f=r.phrase([e.context],{width:this.width-2*d-i,kind:"tick"});f.loss<3&&this.label(f,this.x(.5),l(0))}nameGroups({label:t,from:e,to:s,x:o,row:i},r,l,h,a){let{em:p}=this,[c,m]=[this.x(e/r),this.x(s/r)],d=(c+m)/2,f=l(h.row+i)-.47*p,u=`M${d} ${this.bottom}V${i?l(0)-.4*p:f}`,g=a?`M${c+.2*p} ${f}H${m-.2*p}`:u;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+o,l(h.row+i),{grow:"down"})}};function j(n){let t=new I(n),[e,s]=[n.clientWidth,n.clientHeight],o=$(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var L=class extends ut{constructor(t,e,{x:s,y:o,margin:i,groups:r=[]}){let{type:l,em:h,width:a,height:p,rows:c}=j(t),[m,d,f,u]=i.map(v=>v*h),b=(ht(l,r,a-u-d,c).rows-1)*l.leading("tick"),w={top:m,left:u,right:Math.max(a-d,u+1),bottom:Math.max(p-f-b,m+1)},x=y("svg",{class:"chart"});t.replaceChildren(x),I.known.set(x,l),super(x,e,h,w,s,o),Object.assign(this,{axisRows:c,extra:b,fullWidth:a})}static tickRoom(t,e){return .7+.47*Math.max(...dt(e,30,t).map(({text:o})=>o.length))}};var ln="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function te(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let l=i.composedPath()[0].closest?.(ln);l&&!(n.contains(l)&&l.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var ee=1800,an=18e3,Y=[1,2,.5],cn={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},ne=Symbol.for("bai-lab.step");function Q(n){return y("svg",{viewBox:"0 0 16 16","aria-hidden":!0},y("path",{d:cn[n]}))}var tt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:Y[0]}),this.toggle=C({class:"play"},()=>this.playOrPause()),this.pace=C({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=k("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=k("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=k("div",{class:"transport"},this.toggle,C({"aria-label":"Step back"},s,Q("back")),C({"aria-label":"Step forward"},o,Q("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=te(t,i),this.pause()}load(t,{run:e,opening:s}){let o=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,r=!this.steps&&document[ne];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||o&&!i?this.go(t.length-1):i?this.go(r?.run===this.run?r.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=$(t,0,this.steps.length-1),document[ne]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(ee,an/this.steps.length),s=this.steps[this.step].eventful?1.4*ee:e;this.timer||this.toggle.replaceChildren(Q("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(Q("play"),"Play")}changeSpeed(){this.speed=Y[(Y.indexOf(this.speed)+1)%Y.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function oe(n){return[...n.map(({t:e,alive:s,line:o},i)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(n[i-1]?.alive)})),{label:"Verdict"}]}var hn=6e4;function se(n,t){let e=URL.createObjectURL(n);k("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),hn)}var pn=3200,[mn,dn]=[70,40];function ie(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function un(n,t){let e=k("img",{src:URL.createObjectURL(ie(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(l=>Math.round(s*l)),r=k("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function fn(n){return[n].flat().filter(Boolean).map((e,s)=>{let o=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?dn:mn,r=(o.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var gn={SVG:ie,PNG:async n=>{let t=await un(n,pn);return new Promise(e=>t.toBlob(e))}};function re(n,t){let e=Object.entries(gn).map(([s,o])=>{let i=`Save as ${s}`;return C({"aria-label":i,title:i},async()=>se(await o(n()),`${fn(t())}.${s.toLowerCase()}`),s)});return k("div",{class:"save","data-unsaved":""},...e)}var xn=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],bn=new Set(["none","butt","miter","nonzero"]),xt=new Map;function et(n){if(!xt.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),xt.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return xt.get(n)}function U(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=et(t),l=r*e;return l?{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:l<1?l.toFixed(3):null}:{[n]:"none"}}function K(n,t=1){let[e,s,o,i]=et(n),r=i*t;return`rgb(${[e,s,o].map(h=>Math.round(255-r*(255-h)))})`}function le(n){let t=xn.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!bn.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...U("fill",n.fill,n.fillOpacity),...U("stroke",n.stroke,n.strokeOpacity)}}var bt='Arial, "Liberation Sans", Helvetica, sans-serif',ae=.33,he=.3,wn=1.015,yn="http://www.w3.org/XML/1998/namespace",ce=document.createElement("canvas").getContext("2d");function pe({text:n,size:t,bold:e}){return ce.font=`${e?"bold":"normal"} 100px ${bt}`,ce.measureText(n).width*t/100}function me(n,t,e){let s=n.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&n.push({...e,text:t})}function de(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function ue(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(ue)}function nt({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function vn(n){let t=[],e=0,s=o=>{let i=getComputedStyle(o),r=o.matches(".subscript")?he*Number.parseFloat(i.fontSize):0,l=K(i.fill,Number(i.fillOpacity));for(let h of o.childNodes)h instanceof Text?me(t,h.data.replaceAll("​",""),de(i,l,e+r)):h instanceof SVGTSpanElement&&(e+=nt(h.dy),s(h))};return s(n),t}function kn(n){let{x:t,y:e,width:s,height:o}=n.getBoundingClientRect(),[i,r]=[t+s/2,e+o/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(l=>{let{left:h,right:a,top:p,bottom:c}=l.getBoundingClientRect();return h<i&&i<a&&p<r&&r<c})}var ot=class{constructor(){this.lines=new Map}add(t){let e=y("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),o=/central|middle/.test(e.dominantBaseline)?ae*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&kn(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(l=>this.add({runs:vn(l),x:nt(l.x),y:nt(l.y)+nt(l.dy)+o,width:l.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let o of t.flatMap(ue)){let i=getComputedStyle(o.parentElement),[r,l]=[Number.parseFloat(i.fontSize),K(i.color)],h=!!o.parentElement?.closest("sub");for(let{0:a,index:p}of o.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(o,p),s.setEnd(o,p+a.length);let c=[...s.getClientRects()].findLast(({width:f})=>f),m=c?c.top+c.height/2:0,d=e.at(-1);if(c&&(!d||!h&&Math.abs(m-d.middle)>.6*r)){let f=m+ae*r;d={runs:[],x:c.left,right:c.right,y:f,middle:m,width:0,anchor:"start"},e.push(d)}!d||!c&&!a.trim()||(d.x=Math.min(d.x,c?.left??d.x),d.right=Math.max(d.right,c?.right??d.right),me(d.runs,a,de(i,l,h?he*r:0)))}}return e.map(o=>this.add({...o,width:o.right-o.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,l)=>r+pe(l),0)),s=i=>i.reduce((r,l)=>r+l,0),o=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,r],l)=>{let h=Math.min(o,wn*r.width/e[l]);i.replaceWith(...Mn(r,h,h*e[l]))})}};function Mn({runs:n,x:t,y:e,anchor:s,backed:o},i,r){let l=({size:u,bold:g,italic:b,struck:w,fill:x})=>({"font-size":(i*u).toFixed(2),"font-weight":g?"bold":"normal","font-style":b?"italic":null,"text-decoration":w?"line-through":null,fill:x}),h=n.length===1,a=t-r*({middle:.5,end:1}[s]??0),p=n.map((u,g)=>{let b=u.drop-(n[g-1]?.drop??0)||null,w=u.text.replace(/^ +| +$/g,x=>" ".repeat(x.length));return h?u.text:y("tspan",{...l(u),dy:b},w)}),c={x:(h?t:a).toFixed(2),y:e.toFixed(2),"text-anchor":h?s:null},m=y("text",{...c,...l(n[0])},...p);if(m.setAttributeNS(yn,"xml:space","preserve"),!o)return[m];let d=i*n[0].size,f={x:a-.1*d,y:e-.85*d,width:r+.2*d,height:1.1*d};return[y("rect",{...f,rx:.25*d,fill:"white","fill-opacity":.7}),m]}function fe(n,t,e,s){let o=h=>pe({text:h,size:e,bold:!1}),[{lines:i}]=Z([n],{width:t,lines:n.length,measure:o}),r=1.25*e;return{nodes:i.map((h,a)=>y("text",{y:(a+1)*r,"font-size":e,fill:s},h)),height:(i.length+.3)*r}}function wt(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var Sn="button, input, select, title, style, [data-unsaved]",En="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",$n=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,ge="http://www.w3.org/1999/xlink",st=16,Ln=.72;function xe(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(Sn)&&!e&&t.opacity!=="0"}function On(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function An(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),y("g",{},n,t)}var yt=class{constructor(){this.setter=new ot,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,o=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(y("clipPath",{id:s},y("rect",Object.fromEntries(o)))),y("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!xe(t,e))return null;let o=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):On(t,e);if(t.matches("text")){let p=t.getAttribute("clip-path");return y("g",{opacity:o,transform:i,"clip-path":p},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let l=t.matches(En)?{}:le(e);if(l.fill==="none"&&l.stroke==="none"&&!s&&!t.matches("image"))return null;let a=y(t.localName,{},...r);for(let{name:p,namespaceURI:c,value:m}of t.attributes)$n.test(p)||a.setAttributeNS(c,p,m);t.matches("stop")&&Object.assign(l,U("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(l.r=Number.parseFloat(e.r)),t.matches("image")&&(a.removeAttributeNS(ge,"href"),a.setAttributeNS(ge,"xlink:href",t.href.baseVal),l.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[p,c]of Object.entries({...l,opacity:o,transform:i}))c===null?a.removeAttribute(p):a.setAttribute(p,c);return e.paintOrder.startsWith("stroke")&&l.stroke?An(a):a}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!wt(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(wt))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!xe(t,e))return[];let{x:s,y:o,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[y("g",{transform:`translate(${s} ${o})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let l=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),h={x:s,y:o,width:i,height:r,rx:l,...U("fill",e.backgroundColor)},a=[...et(e.backgroundColor)[3]?[y("rect",h)]:[],...this.contents(t)];return e.opacity==="1"?a:[y("g",{opacity:e.opacity},...a)]}};function Tn(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function be(n,t=[]){return Tn(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:s,fontSize:o,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),l=t.filter(Boolean).join(" · "),h=Ln*Number.parseFloat(o),a=l&&fe(l,e.width-r,h,K(s,.75)),p=Math.ceil(e.width+2*st),c=Math.ceil(e.height+(a.height??0)+2*st),m=new yt,d=m.contents(n),f=(g,b,w)=>y("g",{transform:`translate(${st+g} ${st+b})`},...w),u=y("svg",{width:p,height:c,viewBox:`0 0 ${p} ${c}`,"font-family":bt},y("defs",{},...m.clips),y("rect",{width:p,height:c,fill:"white"}),f(-e.x,-e.y,d),f(r,e.height,a.nodes??[]));return m.setter.finish(),u})}var Rn=2;function T(n,t,e){let[s]=[t].flat(),o=s;if(Array.isArray(t)){let i=new I(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:Rn},l=h=>i.setAt([h],{...r,kind:"strong"},1)[0];o=t.find(h=>!l(h).loss)??l(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...P(o,e)),n.title.title=o===s?"":s,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",s)}function vt(n,t){let e=()=>[t().story.name,t().algorithm],s=k("h3"),o=k("div",{class:"plot"}),i=k("section",{class:`card ${n}`},s,o),r=()=>{let p=i.matches(":popover-open");i.popover=p?null:"auto",p||i.showPopover(),h.focus()},l={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},h=i.appendChild(C(l,r));i.ontoggle=({newState:p})=>p==="closed"&&i.removeAttribute("popover");let a=()=>[o.getAttribute("aria-label"),...e()];return i.append(re(()=>be(i,e()),a)),{title:s,plot:o,node:i}}function Cn(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function it(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function we(n,t){let[e,s]=ft(n,.12,t),o=.02*(Math.min(s,1)-Math.max(e,0));return[Math.max(e,-o),Math.min(s,1+o)]}function Nn(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function ye(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:we(F(s?t.means.flat():t.targetMeans),.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=it(n,i).flat();if(s&&r.length){let h=ft(F(r),.08,.03).map(a=>$(a,0,1));o.alpha=Cn(o.alpha,h,1.5)}let l=Nn(i,t).filter(h=>h!==null);if(l.length){let[h,a]=F(l);(h<o.level[0]||a>o.level[1]||a-h<(o.level[1]-o.level[0])/2)&&(o.level=we([h,a],.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function ve(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,l)=>n[i][l]+(r-n[i][l])*s)];return Object.fromEntries(Object.keys(t).map(o))}function V(n,t){let e=1/(n.xRange[1]-n.xRange[0]),s=e<1.2?"":` · zoom ×${e.toFixed(e<2?1:0)}`,{label:o,readings:i}=t.axes;n.xAxis([o+s,o],{readings:i});let r=t.truth.alpha?.[0];r>=n.xRange[0]&&r<=n.xRange[1]&&(n.line([r,r],n.yRange,"currentColor","truth"),n.text("α*",n.x(r),n.top-.4*n.em,{kind:"strong"}))}function kt(n,t,e,s){let o=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=o&&o<=n.right,r=i?o-n.em:n.right,l=i?n.right-o-n.em:0,h=r>=Math.min(l,n.type.measure(e[0],s.kind)),[a,p,c]=h?[0,"start",r]:[n.right,"end",l];n.phrase(e,a,n.top-.4*n.em,{...s,anchor:p,width:c})}function Mt(n,t,e){let s=it(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function St(n,t,e){let s=it(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function rt(n){return[n[0],...n,n.at(-1)]}function ke(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];T(n,t.idle??r.title,t.glossary);let l=new L(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),h=l.em;l.yAxis(t.misfitAxis,.55);for(let[c,m]of r.boxes)l.strip(c,m,o.alpha,.16);e.misfit&&l.line(St(t,e,e.misfitX),rt(e.misfit),o.alpha,"thick"),Mt(l,t,e),l.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),V(l,t);let a=e.misfit?"misfit ∇̂":"true misfit ∇",{unit:p}=t.misfitAxis;if(kt(l,t,[p?`${a} (${p})`:a,a],{colour:o.alpha,kind:"strong"}),e.threshold){l.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let c=$(l.y(e.threshold)-.6*h,l.top+.5*h,l.bottom-.6*h),m=[`dropped above ${e.thresholdLabel}`,"dropped above"];l.phrase(m,l.left+l.width/2,c,{kind:"small",width:l.width})}}var Me=6;function Se(n,t,e){let s=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,o=n.units.scale>0?"below":"above";return t.toleranceLabel?`${s}: ${e(o)}`:s}function Ee(n,t,e){let s=t.alive.filter(Boolean).length<=Me;return e.filter(o=>!n.arms[o].muted||s&&t.alive[o]).sort((o,i)=>t.alive[i]-t.alive[o])}function q(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function $e(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([Zt(t)],0,.4*n.em,e)}function Le(n){return n.overshoot?1:0}function Oe(n,t,e){let s={anchor:"start",kind:"tick overshoot",width:n.fullWidth};t.overshoot&&n.phrase(t.overshoot,0,n.bottom+e*n.em,s)}function Ae(n,t,e,s){T(n,Se(t,e,x=>`out if wholly ${x} the yellow band`),t.glossary);let{type:i,em:r,width:l,height:h}=j(n.plot),a=t.arms.some(({muted:x})=>x),p=i.columnFor(t.arms.map(({name:x})=>x),{easy:.25*l,most:.4*l,height:(h-4.2*r)/(a?Me:t.arms.length)-.3*r,kind:"strong"}),c=[1.9,p/r+.3,2.3+Le(e),L.tickRoom(t.units,t.rewardRange)],m=mt(t.units,s.level),d=new L(n.plot,t.glossary,{x:s.alpha,y:m,margin:c});d.yAxis(t.units,.55);let f=e.estimates?St(t,e,e.x):t.truth.x,u=e.estimates?.map(rt)??t.truth.means,g=t.arms.map((x,v)=>v).filter(x=>u[x][0]!==null);if(e.floor){let x=f.map((v,S)=>Math.max(...g.map(E=>u[E][S])));d.area(f,rt(e.floor),x,"var(--tolerance)",.3)}for(let x of g){let v=t.arms[x].muted?"thin":"";d.line(f,u[x],q(t,e,x),e.estimates?v:`dashed ${v}`)}Mt(d,t,e);for(let x of e.x?.length<=4?g:[])e.x.forEach((v,S)=>{let[E,R]=[d.x(v),d.y(e.estimates[x][S])];d.add("circle",{cx:E,cy:R,r:.28*d.em,fill:q(t,e,x)})});V(d,t),Oe(d,e,2.7);let b=Ee(t,e,g).map(x=>({name:t.arms[x].name,y:d.y(u[x].at(-1)),colour:q(t,e,x),kind:e.alive[x]?"strong":"struck"}));d.labelColumn(b,d.right+.25*r,p);let w=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";$e(d,t.units),kt(d,t,[w,w.replace("tolerance","band")],{kind:"tick"})}function In(n,t,e,s){let o=n.bottom+.7*n.em,i=a=>({colour:q(t,e,a),kind:e.alive[a]?"strong":"struck"});for(let{label:a,from:p,x:c,row:m}of s?.placed??[]){let d=o+m*n.type.leading("strong");n.label(a,n.left+c,d,{...i(p),grow:"down"})}if(s)return;let r=t.arms.map(({name:a})=>a),l=n.type.fit(r,{width:.3*n.width,kind:"strong"}),h=a=>({label:l[a],x:n.x(a+.5),...i(a)});n.labelRow(Ee(t,e,[...r.keys()]).map(h),o,n.front)}function Te(n,t,e,s){T(n,Se(t,e,w=>`out if a dot is ${w} its line`),t.glossary);let{type:i,em:r,width:l,rows:h}=j(n.plot),a=t.arms.map(({name:w})=>w),p=L.tickRoom(t.units,t.rewardRange),c=Vt(i,a,l-(p+.3)*r,h,"strong"),m=c.placed.length===a.length?c:null,d=((m?.rows??1)-1)*i.leading("strong")/r,f=new L(n.plot,t.glossary,{x:[0,a.length],y:mt(t.units,s.level),margin:[1.3,.3,2.3+d+Le(e),p]});f.yAxis(t.units),f.baseline(),$e(f,t.units),In(f,t,e,m),a.forEach((w,x)=>{let[v,S,E]=[x+.5,q(t,e,x),t.truth.targetMeans[x]],[R,z,W,O]=e.standings?.[x]??[null,null,null,null];if(R!==null&&f.add("path",{d:f.box(v-.16,R,v+.16,z),fill:S,opacity:.4}),f.line([v-.3,v+.3],[E,E],e.t?"currentColor":S,e.t?"truth":"dashed"),O!==null&&f.line([x,x+1],[O,O],"currentColor","threshold"),W!==null){let A=$(f.y(W),f.top,f.bottom-.3*r),_=f.x(v);e.alive[x]?f.add("circle",{cx:_,cy:A,r:.3*r,fill:S},f.front):f.text("✕",_,A,{colour:S,kind:"strong"})}let M={d:f.box(x,f.yRange[0],x+1,f.yRange[1]),opacity:0};f.add("path",M,f.front,y("title",{},w))});let u=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",b=[`${e.t?u:""}dashes: truth${g}`,`dashes: truth${g}`];f.caption([...b,"dashes: truth"],1.75+d),Oe(f,e,2.75+d)}function Re(n,t,e){let{colours:s,groups:o,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];T(n,r,t.glossary);let l=1.55*Math.max(...t.source,...t.target),{type:h,em:a,width:p}=j(n.plot),c=["■ plausible","- - truth"],[m,d]=c.map(O=>h.measure(O,"small")+.7*a),f=`— ${i.source}`,u=h.measure(f,"small")+m+d<p-.6*a,g=new L(n.plot,t.glossary,{x:[0,1],y:[0,l],margin:[u?1.1:2.1,.3,1.4,.3],groups:o}),[b,w]=t.regions[e.region].band,x=Qt(b.length),v=.4/b.length,S=o.length?x.flatMap(O=>[O-v,O+v,O+v]):x,E=O=>o.length?O.flatMap(M=>[M,M,null]):O;if(o.length){let O=x.map((M,A)=>g.box(M-v,b[A],M+v,w[A])).join("");g.add("path",{d:O,fill:s.alpha,opacity:.35})}else g.area(S,b,w,s.alpha,.35);g.line(S,E(t.source),s.source,"thin"),g.line(S,E(t.target),s.target,"dashed thick"),g.contextAxis(t);let R=g.top-.6*g.em,z={anchor:"end",kind:"small"},W={anchor:"start",kind:"small",colour:s.source,width:g.width};g.phrase([f],g.left,.5*a,W),g.text(c[0],g.right-d,R,{...z,colour:s.alpha}),g.text(c[1],g.right,R,{...z,colour:s.target})}var jn=9;function Ce(n,t,e){let s=e.alive.filter(Boolean).length;T(n,s===1?"One row is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:l,width:h,height:a}=j(n.plot),p={height:(a-3.2*l)/o,kind:"strong"},c=r.columnFor(i,{...p,easy:.25*h,most:.42*h}),m=[.9,.7,2.3,c/l+.4],d=new L(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:m});d.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},b)=>{let w=e.evidence?.[b]??"00",x=1/(w.length-1);for(let{0:v,index:S}of w.matchAll(/(\d)\1*/g)){let E=Number(v[0]);if(E===jn)continue;let R=d.box((S-.5)*x,b+.05,(S+v.length-.5)*x,b+.95);d.add("path",{d:R,fill:g,opacity:1-.08*E,"shape-rendering":"crispEdges"})}});let f=t.arms.map(({name:g,colour:b,muted:w},x)=>({name:g,muted:w,y:d.y(x+.5),colour:e.alive[x]?b:t.colours.gone,kind:e.alive[x]?"strong":"struck"})),u=d.left-.3*l;p.height>=r.leading("strong")?r.fit(i,{...p,width:c}).forEach((g,b)=>{let{y:w,colour:x,kind:v}=f[b];d.label(g,u,w,{anchor:"end",colour:x,kind:v})}):d.labelColumn(f.filter(({muted:g})=>!g),u,c,"end"),d.marks.style.color="var(--light-ground)",V(d,t)}var Ne=`.transport .view {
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

.code li small {
  display: block;
  padding-left: 1.5em;
  font-size: 0.92em;
  font-weight: 400;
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
`;var Ie=10;function je(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,Ie)-1,1),1)}%, var(--st-background-color))`}function Fn(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,l)=>{let h=0;r.forEach((a,p)=>{let[c,m,d,f]=[l/s,p/s,(l+1)/s,(p+1)/s];o[a].cells.push([c+.5/s,m+.5/s]),r[p+1]!==a&&(o[a].path+=n.box(c,h/s,d,f),h=p+1,h<s&&(i+=n.trace([c,d],[f,f]))),l+1<s&&t[l+1][p]!==a&&(i+=n.trace([d,d],[m,f]))})});for(let r of o.filter(({cells:l})=>l.length>s)){let l=[0,1].map(a=>r.cells.reduce((p,c)=>p+c[a],0)/r.cells.length),h=a=>Math.hypot(a[0]-l[0],a[1]-l[1]);r.heart=r.cells.reduce((a,p)=>h(p)<h(a)?p:a)}return{lands:o,borders:i}}function _n(n,t){if(!t)return[];let[e,s,o]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*o<n.right?1.3:-1.3)*o,r=Math.min(s+.6*o,n.bottom-.6*o);return n.add("circle",{cx:e,cy:s,r:.2*o,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(s+r)/2,width:2.6*o,height:1.8*o}]}function Pn(n,t,e,s){let o=[...e.keys()].filter(p=>e[p].heart),i=t.arms.map(({name:p})=>p),r=o.map(p=>{let{heart:c,cells:m}=e[p],[d,f]=F(m.filter(([,w])=>w===c[1]).map(([w])=>n.x(w))),u=([w,x])=>Math.hypot(w-c[0],x-c[1]),g=m.filter((w,x)=>x%5===0).sort((w,x)=>u(w)-u(x)),b=[c,...g].map(([w,x])=>({x:n.x(w),y:n.y(x)}));return{across:Math.max(f-d,7*n.em),spots:b}}),l=Math.min(...r.map(({across:p})=>p)),h=n.type.fit(i,{width:l,lines:4,kind:"strong"}),a=o.map((p,c)=>({label:h[p],spots:r[c].spots}));n.freeSpots(a,s).forEach((p,c)=>{let m=o[c];p&&n.label(h[m],p.x,p.y,{colour:t.arms[m].colour})})}function ze(n,t,e){let s=t.regions[e.region];T(n,s.title,t.glossary);let o=new L(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=u=>u.map(g=>o.box(...g)).join(""),{lands:l,borders:h}=Fn(o,t.truth.territory,t.arms.length),a=u=>l.map(({path:g},b)=>o.add("path",{d:g,fill:t.arms[b].colour,class:"land"},u));a(o.marks);let p=t.frames.filter(u=>u.fallen.length),[c,m]=[p[0]?.t,p.at(-1)?.t];for(let{t:u,fallen:g}of p.filter(b=>b.t<=e.t)){let b=`fill:${je(u-c+1,m-c+1)}`;o.add("path",{d:r(g),style:b,class:"fallen-box"})}let d=r(s.boxes);o.add("path",{d,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(y("path",{d})),a(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d,class:"live-box"}),o.add("path",{d:h,class:"border"}),Pn(o,t,l,_n(o,t.truth.alpha)),o.xAxis(t.axes.label),o.yAxis();let f=o.top+o.height/2;o.phrase([t.axes.second],.45*i,f,{kind:"tick",width:o.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${f})`),p.length&&Gn(o,c,m)}function Gn(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,Ie)],[i,r]=[n.right+.4*s,n.top+2.2*s],l=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let h=0;h<o;h++){let[a,p]=[r+h*l,`fill:${je(h+1,o)}`];if(n.add("rect",{x:i,y:a,width:.8*s,height:l,style:p},n.front),(o-1-h)%Math.ceil(.9*s/l))continue;let c=h===o-1&&t+h<e?"+":"";n.text(`${t+h}${c}`,i+s,a+l/2,{anchor:"start",kind:"tick"})}}var Fe=3;function Bn(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(l=>l.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function _e(n,t,e,s){let{colours:o,rounds:i}=t;T(n,"Who went when, and each round's samples",t.glossary);let r=(u,g)=>k("span",{class:"key"},k("i",{style:`background:${u}`}),g);n.title.append(r(o.pulls,`${e.totals[0]} outcomes`),r(o.alpha,`${e.totals[1]} bare contexts`));let l=[...new Map(t.frames.filter(({t:u})=>u).map(u=>[u.t,u])).values()],h=l.filter(({t:u})=>u<=e.t||!e.t),a=Math.max(...h.map(({spent:u})=>u[0]+u[1]),1),p={x:[.5,Math.max(i,1)+.5],y:[0,a],margin:[1.2,.3,1.05,.3]},c=new L(n.plot,t.glossary,p),m=c.em;c.baseline();let d=Math.ceil(i*1.8*m/c.width),f=1.5*a/c.height;for(let u of l){let[g,b]=u.spent.map(R=>R?Math.max(R,f):0),[w,x,v]=[u.t-.36,u.t+.36,e.t?+(u.t<=e.t):.25];c.add("path",{d:c.box(w,0,x,g),fill:o.pulls,opacity:v}),c.add("path",{d:c.box(w,g,x,g+b),fill:o.alpha,opacity:v}),u.t%d===0&&c.text(String(u.t),c.x(u.t),c.bottom+.6*m,{kind:"tick"});let S={x:c.x(u.t-.5),y:0,width:c.width/i,height:c.bottom+1.05*m},E=u.t===e.t?"column now":"column";c.add("rect",{...S,rx:3,class:E},c.back).onclick=()=>s(t.frames.indexOf(u))}Wn(c,t,Bn(t,t.frames.indexOf(e)))}function Wn(n,t,e){let{type:s,em:o}=n,i=t.arms.map(({name:c})=>c),r=e.reduce((c,[,{length:m}])=>c+(m>Fe?1:m),0),l=s.fit(i,{width:n.width/r-1.8*o,kind:"strong"}),h=e.map(([c,m])=>{let d=m.map(w=>l[w]),f=m.length<=Fe&&G(d)<3,u=f?`✕ ${d.map(({lines:w})=>w[0]).join(", ")}`:`${m.length} out`,[g]=s.setAt([u],{width:1/0,kind:"strong"},l[0].size),b=`${m.map(w=>i[w]).join(", ")}: round ${c}`;return{t:c,arms:m,named:f,label:{...g,name:b}}}),a=h.map(({label:c})=>c.width+.6*o),p=gt(h.map(({t:c})=>n.x(c)),a,n.left,n.right);h.forEach(({t:c,arms:m,named:d,label:f},u)=>{let g=m.length===1?t.arms[m[0]].colour:t.colours.pulls,[b,w]=[p[u],.6*o],x=`M${b} ${n.top-.1*o}L${n.x(c)} ${n.top+.3*o}V${n.bottom}`;n.add("path",{d:x,stroke:g,class:"line thin"},n.back);let v={colour:g,kind:"strong departure"};d?n.label(f,b,w,v):b>n.left&&n.text(f.lines[0],b,w,{...v,size:f.size}).append(y("title",{},f.name))})}var Dn=450;function Hn(n,t,e){T(n,"Algorithm 1: TACTIC",t.glossary);let s=i=>k("small",{},...P(i,t.glossary)),o=(i,r)=>k("li",{"aria-current":r+1===e.line?"step":null},...P(i,t.glossary),...r+1===e.line?(e.working??[]).map(s):[]);n.plot.replaceChildren(k("ol",{},...t.pseudocode.map(o)))}var Un={lines:Ae,bars:Te,alpha:ke,square:ze,grid:Ce,band:Re,code:Hn},Et=class{constructor(t){this.root=t.appendChild(k("div",{class:"lab player"})),this.transport=new tt(this.root,e=>this.show(e)),this.promise=k("span",{class:"promise"}),this.toStage=C({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=k("p",{"aria-live":"polite"}),this.panels=k("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...vt(i,()=>this.data)})),this.timeline=vt("timeline",()=>this.data);let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:ye(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(oe(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(k("span",{},...P(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/Dn,1);this.view=r<1?ve(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this,o=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let i of this.cards)Un[i.name](i,t,o,s);_e(this.timeline,t,e,i=>this.transport.seek(i))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},Kn=Ct(Et,Nt,$t,Ne);export{Kn as default};
