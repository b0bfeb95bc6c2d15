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
`;var We="http://www.w3.org/2000/svg";function Lt(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function k(n,t={},...e){return Lt(document.createElement(n),t,e)}function y(n,t={},...e){return Lt(document.createElementNS(We,n),t,e)}function R(n,t,...e){return Object.assign(k("button",n,...e),{onclick:t})}function J(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var at=new WeakMap;function Ot(n,t){if(!at.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));at.set(t,new RegExp(`(${e.join("|")})`))}return n.split(at.get(t))}function P(n,t){return Ot(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return k("abbr",{title:t[e]},o,i&&k("sub",{},i))})}function At(n,t){return Ot(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&y("tspan",{class:"subscript"},i);return y("tspan",{class:"symbol"},y("title",{},t[e]),o,r)})}var Tt=`.lab {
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
`;var It="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Ve="[、。，．：；！？）」』】ー々]*",qe=new RegExp(`(?:[（「『【]?[${It}]\\p{M}*${Ve}|[-/_]*[^\\s/_${It}-]+[-/_]*|\\S+)\\s*`,"gu"),Je=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Xe=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function lt(n){return[...n.match(qe)??[]]}function zt(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function X(n,{width:t,lines:e,measure:s}){let o=h=>d=>s(d.trim()+h)<=t,i=[...n],r=[],[a,c]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:c,cut:!1};let h=r.length===e-1,d=h?"…":"",m=i.splice(0,zt(i,o(d))).join("");if(!m){let u=[...i[0].trim().match(Je)??[]];d||="-";let f=Math.min(zt(u,o(d)),u.length-2);if(f<6&&!r.length)break;if(f<6)return X(n,{width:t,lines:r.length,measure:s});m=u.slice(0,f).join(""),i[0]=i[0].slice(m.length),c=1}a+=m,r.push(m.trim()+(h?"":d))}if(!i.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),p=Xe.test(l)?"…‏":"…";return{lines:[...r,l+p],shown:a,loss:l?2:3,cut:!0}}function jt(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function _t(n){let t=n.map(lt),e=Math.min(jt(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function Z(n,t){let e=[...new Set(n)],s=e.map(l=>lt(l.trim())),o=s.map(l=>X(l,t)),i=(l,p,h)=>{s[l]=p;let d=X(p,t);o[l]={...d,loss:Math.max(d.loss,h)}},r=[...e.keys()];for(let l of r)for(;o[l].cut;){let p=o[l].shown||(s[l][0]??""),h=r.filter(u=>s[u].join("").startsWith(p.trim())),d=h.length>1?jt(h.map(u=>s[u])):0,m=h.filter(u=>d&&s[u].length>d);for(let u of m)i(u,s[u].slice(d),2);if(!m.includes(l))break}let a=()=>o.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,p,h)=>(!l||h.indexOf(l)!==h.lastIndexOf(l))&&h.length>1&&o[p].loss>=2?p:[]);for(let l of c()){let[p="",...h]=s[l];i(l,[`${l+1}. ${p}`,...h],3)}for(let l of c())o[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:p,loss:h}=o[e.indexOf(l)];return{name:l,lines:p,loss:h}})}function Ft(n,t,e){let s=0;for(let o of n.map(lt)){let i=a=>!X(o,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;i(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var Pt={tick:.85,small:.87,level:1},Ye=.92,Wt=.76,Qe=1.14,tn=1.15,en=5,ct=.25,Gt=document.createElement("canvas").getContext("2d"),Bt="",W=new Map,nn=2e4;document.fonts.addEventListener("loadingdone",()=>W.clear());function I(n){return Pt[n.split(" ").find(t=>t in Pt)??""]??Ye}function G(n){return Math.max(0,...n.map(({loss:t})=>t))}function Dt(n,t){let e=n(t);if(!G(e))return e;let s=n(Wt),o=c=>c.flatMap(({lines:l})=>l).join(""),[i,r]=[e,s].map(G),a=r<i||o(s).length>tn*o(e).length;return r<=i&&a?s:e}var z=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=I(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`,i=W.get(o+t);if(i!==void 0)return i;o!==Bt&&(Gt.font=Bt=o);let{width:r}=Gt.measureText(t);return W.size>nn&&W.clear(),W.set(o+t,r),r}leading(t="",e=I(t)){return Qe*e*this.em}linesIn(t,e="",s=I(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return Ft(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let a=l=>this.measure(l,i,r),c={width:e,lines:o??this.linesIn(s??0,i,r),measure:a};return Z(t,c).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return Dt(s=>this.setAt(t,e,s),I(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let i=a=>{let c=this.linesIn(s,o,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,en);;l--){let p=this.setAt(t,{width:e,lines:l,kind:o},a),h=p.reduce((d,m)=>d+m.height,0);if(l===1||h+(t.length-1)*ct*this.em<=s)return p}},r=this.linesIn(s,o)<t.length;return Dt(i,r?Wt:I(o))}between(t,e,s){let o=e.lines.length-1,i=e.lines.map((a,c)=>(c?"":t)+a+(c<o?"":s)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:r,prose:!0}}phrase(t,e){let s=I(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Ut="tick",Ht=.45,sn=4.5;function rn(n,t){let e=n.map(c=>c.split(", ")),s=e[0].length,o=e.some((c,l)=>c[0]===e[l-1]?.[0]),r=s<=t&&o&&e.every(c=>c.length===s)?e:n.map(c=>[c]);return r[0].map((c,l)=>{let p=d=>r[d]?.slice(0,l+1).join(", "),h=[...n.keys()].filter(d=>p(d)!==p(d-1));return h.map((d,m)=>({name:r[d][l],from:d,to:h[m+1]??n.length}))}).reverse()}function Kt(n,t,e,s,o=Ut){let i=e*Math.min(...t.map(({from:u,to:f})=>f-u)),r=e*t[t.length-1].to,a=t.map(({name:u})=>u),{opening:c,rests:l}=_t(a),p=(u,f,g)=>{let w=Math.min(f*g*i-1.01*Ht*n.em,r),b=Math.floor(s/f),x=n.fit(u,{width:w,lines:b,kind:o}),v=Math.max(...x.map((M,E)=>E%g?1:M.lines.length)),S=t.map((M,E)=>({...M,label:{...x[E],name:M.name}})).filter((M,E)=>E%g===0).map((M,E)=>{let[C,N]=[e*(M.from+M.to)/2,M.label.width/2],Be=Math.min(Math.max(C,N),r-N);return{...M,x:Be,row:E%f*v}}),L=S.slice(f).some(({x:M,label:E},C)=>{let N=S[C];return M-N.x<(E.width+N.label.width+Ht*n.em)/2}),O=G(S.map(({label:M})=>M)),F=O===2&&w<sn*n.em||L?3:O;return{placed:S,rows:f*v,loss:F}},h=c?[a,l]:[a],d=[1,2,3].filter(u=>u<=Math.min(s,t.length)),m=null;for(let u of h)for(let f of d){let g=p(u,f,1);if(!g.loss)return g;(!m||g.loss<m.loss)&&(m=g)}for(let u=1;!m||m.loss===3&&u<t.length;)u=Math.ceil(1.25*u),m=p(h[h.length-1],1,u);return m.placed.length>1||t.length===1?m:{...m,placed:[],rows:0}}function Vt(n,t,e,s,o=Ut){let i=t.map((r,a)=>({name:r,from:a,to:a+1}));return Kt(n,i,e/t.length,s,o)}function ht(n,t,e,s){let o=t.length?rn(t,s):[],i=0;return{tiers:o.map((a,c)=>{let l=s-i-(o.length-1-c),p={...Kt(n,a,e/t.length,l),row:i};return i+=p.rows,p}),rows:Math.max(i,1)}}function pt(n,t,e,s){let o=e,i=n.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=s;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],o-t[r]/2),o=i[r]-t[r]/2;return i}function qt(n,t,e,s){let o=e-t,i=n.filter(({label:p})=>(o-=p.height,o>-1)),r=i.reduce((p,{label:h})=>p+h.height,0),a=Math.min(Math.max(e-t-r,0)/i.length,ct*s);i.sort((p,h)=>p.y-h.y);let c=i.map(({label:p})=>p.height+a),l=pt(i.map(({y:p})=>p),c,t,e);return i.map((p,h)=>({...p,y:l[h]}))}function Jt({left:n,right:t,top:e,bottom:s,em:o},i,r=[]){let a=[...r];return i.map(({label:{width:c,height:l},spots:p})=>{let h=({x:u,y:f})=>a.every(g=>Math.abs(g.x-u)>(g.width+c)/2+.3*o||Math.abs(g.y-f)>=(g.height+l)/2),d=({x:u,y:f})=>({x:Math.min(Math.max(u,n+c/2),t-c/2),y:Math.min(Math.max(f,e+l/2-.5*o),s-l/2)}),m=p.map(d).find(h)??null;return m&&a.push({...m,width:c,height:l}),m})}var an=1e-12,Xt=new Map;function mt(n,t){let e=JSON.stringify(t),s=Xt.get(e)??new Intl.NumberFormat("en",t);Xt.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function H(n){return Math.floor(Math.log10(Math.abs(n)))}function Zt(n,t){let e=Math.abs(n);if(e<an*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${mt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(H(n)-H(t),0),12);return mt(n,{maximumSignificantDigits:Math.max(s,H(n)+1)})}function Yt({low:n,high:t},e){let s=n+(t-n)*e,o=Zt(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function Qt({name:n,symbol:t}){return J(n)+(t&&` (${t})`)}function dt({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function te(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(H(e)-H(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?Zt(a,s):mt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function A(n,t,e){return Math.min(Math.max(n,t),e)}function _(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function gt([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function ee(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function ln(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function cn(n,t,e){let[s,o]=_([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(o-s)/l<=e),a=Math.ceil(s/r-1e-9),c=Math.floor(o/r+1e-9)-a+1;return Array.from({length:c},(l,p)=>(a+p)*r+0)}function ut(n,t,{zero:e=0,scale:s=1,symbol:o,whole:i,readings:r=[e,e+s]}={}){let a=r.length-1,c=d=>r[d+1]-r[d],l=d=>{let m=A(Math.floor(d*a),0,a-1);return r[m]+(d*a-m)*c(m)},p=d=>{let m=Math.sign(r[a]-r[0]),u=A(r.findLastIndex(f=>m*f<=m*d),0,a-1);return(u+(c(u)&&(d-r[u])/c(u)))/a},h=cn(...n.map(l),t).filter(d=>!i||Math.abs(d-Math.round(d))<1e-9);return te(h,o).map((d,m)=>({value:p(h[m]),text:d}))}var ft=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:p}=this;this.back=y("g"),this.marks=y("svg",{x:a,y:c,width:l,height:p,viewBox:`${a} ${c} ${l} ${p}`}),this.front=y("g"),t.append(this.back,this.marks,this.front),this.type=z.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*A((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*A((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(y(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...c}={}){let{size:l=I(r),prose:p=!0}=c,h=`font-size:${l}em;${i?`fill:${ln(i)}`:""}`,d=p?At(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:h},a,...d)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:p,height:h,prose:d=!1}=t,m=this.add("g",{class:"label"},i,y("title",{},c)),u=(l.length-1)*{down:0,both:.5,up:1}[o],f=l.length>1?r.replace("struck",""):r;return l.forEach((g,w)=>{let b=s+(w-u)*h/l.length;this.text(g,e,b,{...a,kind:f,size:p,prose:d,layer:m})}),m}phrase(t,e,s,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,a)}inside(t,e){return A(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...a}of t){let c=this.inside(i,r),l=([p,{width:h,name:d}])=>d!==i.name&&Math.abs(p-c)>(h+i.width)/2+.5*this.em;i.width>this.width||!o.every(l)||(o.push([c,i]),this.label(i,c,e,{...a,layer:s}))}}labelColumn(t,e,s,o="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:p})=>p),c=this.type.stack(a,{width:s,height:r-i,kind:"strong"}),l=t.map((p,h)=>({...p,label:c[h]}));for(let{label:p,y:h,colour:d,kind:m}of qt(l,i,r,this.em))this.label(p,e,h,{anchor:o,colour:d,kind:m})}xAxis(t,e){this.baseline();let s=({text:a})=>this.type.measure(a,"tick"),o=a=>ut(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...o(3.4*this.em).map(s)),r=-1/0;for(let{value:a,text:c}of o(Math.max(3.4*this.em,1.5*i))){let l=s({text:c})/2-.3*this.em,p=Math.min(this.x(a),this.right-l);e?.readings&&Math.abs(p-r)<i+.4*this.em||(r=p,this.text(c,p,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:i}of ut(this.yRange,s,t)){let r=this.y(o);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=A(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:i,type:r}=this,a=m=>this.bottom+.75*i+m*r.leading("tick"),c=ht(r,t,this.width,o);if(s){let m={width:this.left-.9*i,lines:c.rows+1,kind:"tick strong"},[u]=r.fit([J(e.context)],m);this.label(u,0,a(0),{anchor:"start",grow:"down"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((m,u)=>{for(let f of m.placed)this.nameGroups(f,t.length,a,m,u)});let l={y:this.bottom,height:.3*i+c.rows*r.leading("tick")};if(t.forEach((m,u)=>{let f={x:this.x(u/t.length),width:this.width/t.length};this.add("rect",{...l,...f,opacity:0},this.front,y("title",{},m))}),s||c.tiers.some(({placed:m})=>m.length))return;let p=t.length?[]:[0,1].map(m=>Yt(e,m));p.forEach((m,u)=>{this.text(m,this.x(u),a(0),{kind:"tick",anchor:u?"end":"start"})});let h=Math.max(0,...p.map(m=>r.measure(m,"tick"))),d=r.phrase([e.context],{width:this.width-2*h-i,kind:"tick"});d.loss<3&&this.label(d,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:o,row:i},r,a,c,l){let{em:p}=this,[h,d]=[this.x(e/r),this.x(s/r)],m=(h+d)/2,u=a(c.row+i)-.47*p,f=`M${m} ${this.bottom}V${i?a(0)-.4*p:u}`,g=l?`M${h+.2*p} ${u}H${d-.2*p}`:f;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+o,a(c.row+i),{grow:"down"})}};function j(n){let t=new z(n),[e,s]=[n.clientWidth,n.clientHeight],o=A(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var $=class extends ft{constructor(t,e,{x:s,y:o,margin:i,groups:r=[]}){let{type:a,em:c,width:l,height:p,rows:h}=j(t),[d,m,u,f]=i.map(v=>v*c),w=(ht(a,r,l-f-m,h).rows-1)*a.leading("tick"),b={top:d,left:f,right:Math.max(l-m,f+1),bottom:Math.max(p-u-w,d+1)},x=y("svg",{class:"chart"});t.replaceChildren(x),z.known.set(x,a),super(x,e,c,b,s,o),Object.assign(this,{axisRows:h,extra:w,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...ut(e,30,t).map(({text:o})=>o.length))}};var hn="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function ne(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(hn);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var oe=1800,pn=18e3,Y=[1,2,.5],mn={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},se=Symbol.for("bai-lab.step");function Q(n){return y("svg",{viewBox:"0 0 16 16","aria-hidden":!0},y("path",{d:mn[n]}))}var tt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:Y[0]}),this.toggle=R({class:"play"},()=>this.playOrPause()),this.pace=R({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=k("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=k("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=k("div",{class:"transport"},this.toggle,R({"aria-label":"Step back"},s,Q("back")),R({"aria-label":"Step forward"},o,Q("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=ne(t,i),this.pause()}load(t,{run:e,opening:s}){let o=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,r=!this.steps&&document[se];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||o&&!i?this.go(t.length-1):i?this.go(r?.run===this.run?r.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=A(t,0,this.steps.length-1),document[se]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(oe,pn/this.steps.length),s=this.steps[this.step].eventful?1.4*oe:e;this.timer||this.toggle.replaceChildren(Q("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(Q("play"),"Play")}changeSpeed(){this.speed=Y[(Y.indexOf(this.speed)+1)%Y.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function ie(n){return[...n.map(({t:e,alive:s,line:o},i)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(n[i-1]?.alive)})),{label:"Verdict"}]}var dn=6e4;function re(n,t){let e=URL.createObjectURL(n);k("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),dn)}var un=3200,[fn,gn]=[70,40];function ae(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function xn(n,t){let e=k("img",{src:URL.createObjectURL(ae(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=k("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function bn(n){return[n].flat().filter(Boolean).map((e,s)=>{let o=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?gn:fn,r=(o.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var wn={SVG:ae,PNG:async n=>{let t=await xn(n,un);return new Promise(e=>t.toBlob(e))}};function le(n,t){let e=Object.entries(wn).map(([s,o])=>{let i=`Save as ${s}`;return R({"aria-label":i,title:i},async()=>re(await o(n()),`${bn(t())}.${s.toLowerCase()}`),s)});return k("div",{class:"save","data-unsaved":""},...e)}var yn=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],vn=new Set(["none","butt","miter","nonzero"]),xt=new Map;function et(n){if(!xt.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),xt.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return xt.get(n)}function U(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=et(t),a=r*e;return a?{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function K(n,t=1){let[e,s,o,i]=et(n),r=i*t;return`rgb(${[e,s,o].map(c=>Math.round(255-r*(255-c)))})`}function ce(n){let t=yn.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!vn.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...U("fill",n.fill,n.fillOpacity),...U("stroke",n.stroke,n.strokeOpacity)}}var bt='Arial, "Liberation Sans", Helvetica, sans-serif',he=.33,me=.3,kn=1.015,Mn="http://www.w3.org/XML/1998/namespace",pe=document.createElement("canvas").getContext("2d");function de({text:n,size:t,bold:e}){return pe.font=`${e?"bold":"normal"} 100px ${bt}`,pe.measureText(n).width*t/100}function ue(n,t,e){let s=n.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&n.push({...e,text:t})}function fe(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function ge(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(ge)}function nt({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function Sn(n){let t=[],e=0,s=o=>{let i=getComputedStyle(o),r=o.matches(".subscript")?me*Number.parseFloat(i.fontSize):0,a=K(i.fill,Number(i.fillOpacity));for(let c of o.childNodes)c instanceof Text?ue(t,c.data.replaceAll("​",""),fe(i,a,e+r)):c instanceof SVGTSpanElement&&(e+=nt(c.dy),s(c))};return s(n),t}function En(n){let{x:t,y:e,width:s,height:o}=n.getBoundingClientRect(),[i,r]=[t+s/2,e+o/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:c,right:l,top:p,bottom:h}=a.getBoundingClientRect();return c<i&&i<l&&p<r&&r<h})}var ot=class{constructor(){this.lines=new Map}add(t){let e=y("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),o=/central|middle/.test(e.dominantBaseline)?he*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&En(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:Sn(a),x:nt(a.x),y:nt(a.y)+nt(a.dy)+o,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let o of t.flatMap(ge)){let i=getComputedStyle(o.parentElement),[r,a]=[Number.parseFloat(i.fontSize),K(i.color)],c=!!o.parentElement?.closest("sub");for(let{0:l,index:p}of o.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(o,p),s.setEnd(o,p+l.length);let h=[...s.getClientRects()].findLast(({width:u})=>u),d=h?h.top+h.height/2:0,m=e.at(-1);if(h&&(!m||!c&&Math.abs(d-m.middle)>.6*r)){let u=d+he*r;m={runs:[],x:h.left,right:h.right,y:u,middle:d,width:0,anchor:"start"},e.push(m)}!m||!h&&!l.trim()||(m.x=Math.min(m.x,h?.left??m.x),m.right=Math.max(m.right,h?.right??m.right),ue(m.runs,l,fe(i,a,c?me*r:0)))}}return e.map(o=>this.add({...o,width:o.right-o.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+de(a),0)),s=i=>i.reduce((r,a)=>r+a,0),o=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,r],a)=>{let c=Math.min(o,kn*r.width/e[a]);i.replaceWith(...$n(r,c,c*e[a]))})}};function $n({runs:n,x:t,y:e,anchor:s,backed:o},i,r){let a=({size:f,bold:g,italic:w,struck:b,fill:x})=>({"font-size":(i*f).toFixed(2),"font-weight":g?"bold":"normal","font-style":w?"italic":null,"text-decoration":b?"line-through":null,fill:x}),c=n.length===1,l=t-r*({middle:.5,end:1}[s]??0),p=n.map((f,g)=>{let w=f.drop-(n[g-1]?.drop??0)||null,b=f.text.replace(/^ +| +$/g,x=>" ".repeat(x.length));return c?f.text:y("tspan",{...a(f),dy:w},b)}),h={x:(c?t:l).toFixed(2),y:e.toFixed(2),"text-anchor":c?s:null},d=y("text",{...h,...a(n[0])},...p);if(d.setAttributeNS(Mn,"xml:space","preserve"),!o)return[d];let m=i*n[0].size,u={x:l-.1*m,y:e-.85*m,width:r+.2*m,height:1.1*m};return[y("rect",{...u,rx:.25*m,fill:"white","fill-opacity":.7}),d]}function xe(n,t,e,s){let o=c=>de({text:c,size:e,bold:!1}),[{lines:i}]=Z([n],{width:t,lines:n.length,measure:o}),r=1.25*e;return{nodes:i.map((c,l)=>y("text",{y:(l+1)*r,"font-size":e,fill:s},c)),height:(i.length+.3)*r}}function wt(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var Ln="button, input, select, title, style, [data-unsaved]",On="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",An=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,be="http://www.w3.org/1999/xlink",st=16,Tn=.72;function we(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(Ln)&&!e&&t.opacity!=="0"}function Rn(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function Cn(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),y("g",{},n,t)}var yt=class{constructor(){this.setter=new ot,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,o=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(y("clipPath",{id:s},y("rect",Object.fromEntries(o)))),y("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!we(t,e))return null;let o=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):Rn(t,e);if(t.matches("text")){let p=t.getAttribute("clip-path");return y("g",{opacity:o,transform:i,"clip-path":p},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(On)?{}:ce(e);if(a.fill==="none"&&a.stroke==="none"&&!s&&!t.matches("image"))return null;let l=y(t.localName,{},...r);for(let{name:p,namespaceURI:h,value:d}of t.attributes)An.test(p)||l.setAttributeNS(h,p,d);t.matches("stop")&&Object.assign(a,U("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(l.removeAttributeNS(be,"href"),l.setAttributeNS(be,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[p,h]of Object.entries({...a,opacity:o,transform:i}))h===null?l.removeAttribute(p):l.setAttribute(p,h);return e.paintOrder.startsWith("stroke")&&a.stroke?Cn(l):l}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!wt(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(wt))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!we(t,e))return[];let{x:s,y:o,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[y("g",{transform:`translate(${s} ${o})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),c={x:s,y:o,width:i,height:r,rx:a,...U("fill",e.backgroundColor)},l=[...et(e.backgroundColor)[3]?[y("rect",c)]:[],...this.contents(t)];return e.opacity==="1"?l:[y("g",{opacity:e.opacity},...l)]}};function Nn(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function ye(n,t=[]){return Nn(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:s,fontSize:o,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),c=Tn*Number.parseFloat(o),l=a&&xe(a,e.width-r,c,K(s,.75)),p=Math.ceil(e.width+2*st),h=Math.ceil(e.height+(l.height??0)+2*st),d=new yt,m=d.contents(n),u=(g,w,b)=>y("g",{transform:`translate(${st+g} ${st+w})`},...b),f=y("svg",{width:p,height:h,viewBox:`0 0 ${p} ${h}`,"font-family":bt},y("defs",{},...d.clips),y("rect",{width:p,height:h,fill:"white"}),u(-e.x,-e.y,m),u(r,e.height,l.nodes??[]));return d.setter.finish(),f})}var In=2;function T(n,t,e){let[s]=[t].flat(),o=s;if(Array.isArray(t)){let i=new z(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:In},a=c=>i.setAt([c],{...r,kind:"strong"},1)[0];o=t.find(c=>!a(c).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...P(o,e)),n.title.title=o===s?"":s,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",s)}function vt(n,t){let e=()=>[t().story.name,t().algorithm],s=k("h3"),o=k("div",{class:"plot"}),i=k("section",{class:`card ${n}`},s,o),r=()=>{let p=i.matches(":popover-open");i.popover=p?null:"auto",p||i.showPopover(),c.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},c=i.appendChild(R(a,r));i.ontoggle=({newState:p})=>p==="closed"&&i.removeAttribute("popover");let l=()=>[o.getAttribute("aria-label"),...e()];return i.append(le(()=>ye(i,e()),l)),{title:s,plot:o,node:i}}function zn(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function it(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function ve(n,t){let[e,s]=gt(n,.12,t),o=.02*(Math.min(s,1)-Math.max(e,0));return[Math.max(e,-o),Math.min(s,1+o)]}function jn(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function ke(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:ve(_(s?t.means.flat():t.targetMeans),.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=it(n,i).flat();if(s&&r.length){let c=gt(_(r),.08,.03).map(l=>A(l,0,1));o.alpha=zn(o.alpha,c,1.5)}let a=jn(i,t).filter(c=>c!==null);if(a.length){let[c,l]=_(a);(c<o.level[0]||l>o.level[1]||l-c<(o.level[1]-o.level[0])/2)&&(o.level=ve([c,l],.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function Me(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function V(n,t){let e=1/(n.xRange[1]-n.xRange[0]),s=e<1.2?"":` · zoom ×${e.toFixed(e<2?1:0)}`,{label:o,readings:i,whole:r}=t.axes;n.xAxis([o+s,o],{readings:i,whole:r});let a=t.truth.alpha?.[0];a>=n.xRange[0]&&a<=n.xRange[1]&&(n.line([a,a],n.yRange,"currentColor","truth"),n.text("α*",n.x(a),n.top-.4*n.em,{kind:"strong"}))}function kt(n,t,e,s){let o=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=o&&o<=n.right,r=i?o-n.em:n.right,a=i?n.right-o-n.em:0,c=r>=Math.min(a,n.type.measure(e[0],s.kind)),[l,p,h]=c?[0,"start",r]:[n.right,"end",a];n.phrase(e,l,n.top-.4*n.em,{...s,anchor:p,width:h})}function Mt(n,t,e){let s=it(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function St(n,t,e){let s=it(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function rt(n){return[n[0],...n,n.at(-1)]}function Se(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];T(n,t.idle??r.title,t.glossary);let a=new $(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),c=a.em;a.yAxis(t.misfitAxis,.55);for(let[h,d]of r.boxes)a.strip(h,d,o.alpha,.16);e.misfit&&a.line(St(t,e,e.misfitX),rt(e.misfit),o.alpha,"thick"),Mt(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),V(a,t);let l=e.misfit?"misfit ∇̂":"true misfit ∇",{unit:p}=t.misfitAxis;if(kt(a,t,[p?`${l} (${p})`:l,l],{colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let h=A(a.y(e.threshold)-.6*c,a.top+.5*c,a.bottom-.6*c),d=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(d,a.left+a.width/2,h,{kind:"small",width:a.width})}}var Ee=6;function $e(n,t,e){let s=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,o=n.units.scale>0?"below":"above";return t.toleranceLabel?`${s}: ${e(o)}`:s}function Le(n,t,e){let s=t.alive.filter(Boolean).length<=Ee;return e.filter(o=>!n.arms[o].muted||s&&t.alive[o]).sort((o,i)=>t.alive[i]-t.alive[o])}function q(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function Oe(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([Qt(t)],0,.4*n.em,e)}function Ae(n){return n.overshoot?1:0}function Te(n,t,e){let s={anchor:"start",kind:"tick overshoot",width:n.fullWidth};t.overshoot&&n.phrase(t.overshoot,0,n.bottom+e*n.em,s)}function Re(n,t,e,s){T(n,$e(t,e,x=>`out if wholly ${x} the yellow band`),t.glossary);let{type:i,em:r,width:a,height:c}=j(n.plot),l=t.arms.some(({muted:x})=>x),p=i.columnFor(t.arms.map(({name:x})=>x),{easy:.25*a,most:.4*a,height:(c-4.2*r)/(l?Ee:t.arms.length)-.3*r,kind:"strong"}),h=[1.9,p/r+.3,2.3+Ae(e),$.tickRoom(t.units,t.rewardRange)],d=dt(t.units,s.level),m=new $(n.plot,t.glossary,{x:s.alpha,y:d,margin:h});m.yAxis(t.units,.55);let u=e.estimates?St(t,e,e.x):t.truth.x,f=e.estimates?.map(rt)??t.truth.means,g=t.arms.map((x,v)=>v).filter(x=>f[x][0]!==null);if(e.floor){let x=u.map((v,S)=>Math.max(...g.map(L=>f[L][S])));m.area(u,rt(e.floor),x,"var(--tolerance)",.3)}for(let x of g){let v=t.arms[x].muted?"thin":"";m.line(u,f[x],q(t,e,x),e.estimates?v:`dashed ${v}`)}Mt(m,t,e);for(let x of e.x?.length<=4?g:[])e.x.forEach((v,S)=>{let[L,O]=[m.x(v),m.y(e.estimates[x][S])];m.add("circle",{cx:L,cy:O,r:.28*m.em,fill:q(t,e,x)})});V(m,t),Te(m,e,2.7);let w=Le(t,e,g).map(x=>({name:t.arms[x].name,y:m.y(f[x].at(-1)),colour:q(t,e,x),kind:e.alive[x]?"strong":"struck"}));m.labelColumn(w,m.right+.25*r,p);let b=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";Oe(m,t.units),kt(m,t,[b,b.replace("tolerance","band")],{kind:"tick"})}function _n(n,t,e,s){let o=n.bottom+.7*n.em,i=l=>({colour:q(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:p,x:h,row:d}of s?.placed??[]){let m=o+d*n.type.leading("strong");n.label(l,n.left+h,m,{...i(p),grow:"down"})}if(s)return;let r=t.arms.map(({name:l})=>l),a=n.type.fit(r,{width:.3*n.width,kind:"strong"}),c=l=>({label:a[l],x:n.x(l+.5),...i(l)});n.labelRow(Le(t,e,[...r.keys()]).map(c),o,n.front)}function Ce(n,t,e,s){T(n,$e(t,e,b=>`out if a dot is ${b} its line`),t.glossary);let{type:i,em:r,width:a,rows:c}=j(n.plot),l=t.arms.map(({name:b})=>b),p=$.tickRoom(t.units,t.rewardRange),h=Vt(i,l,a-(p+.3)*r,c,"strong"),d=h.placed.length===l.length?h:null,m=((d?.rows??1)-1)*i.leading("strong")/r,u=new $(n.plot,t.glossary,{x:[0,l.length],y:dt(t.units,s.level),margin:[1.3,.3,2.3+m+Ae(e),p]});u.yAxis(t.units),u.baseline(),Oe(u,t.units),_n(u,t,e,d),l.forEach((b,x)=>{let[v,S,L]=[x+.5,q(t,e,x),t.truth.targetMeans[x]],[O,D,F,M]=e.standings?.[x]??[null,null,null,null];if(O!==null&&u.add("path",{d:u.box(v-.16,O,v+.16,D),fill:S,opacity:.4}),u.line([v-.3,v+.3],[L,L],e.t?"currentColor":S,e.t?"truth":"dashed"),M!==null&&u.line([x,x+1],[M,M],"currentColor","threshold"),F!==null){let C=A(u.y(F),u.top,u.bottom-.3*r),N=u.x(v);e.alive[x]?u.add("circle",{cx:N,cy:C,r:.3*r,fill:S},u.front):u.text("✕",N,C,{colour:S,kind:"strong"})}let E={d:u.box(x,u.yRange[0],x+1,u.yRange[1]),opacity:0};u.add("path",E,u.front,y("title",{},b))});let f=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",w=[`${e.t?f:""}dashes: truth${g}`,`dashes: truth${g}`];u.caption([...w,"dashes: truth"],1.75+m),Te(u,e,2.75+m)}function Ne(n,t,e){let{colours:s,groups:o,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];T(n,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:c,em:l,width:p}=j(n.plot),h=["■ plausible","- - truth"],[d,m]=h.map(M=>c.measure(M,"small")+.7*l),u=`— ${i.source}`,f=c.measure(u,"small")+d+m<p-.6*l,g=new $(n.plot,t.glossary,{x:[0,1],y:[0,a],margin:[f?1.1:2.1,.3,1.4,.3],groups:o}),[w,b]=t.regions[e.region].band,x=ee(w.length),v=.4/w.length,S=o.length?x.flatMap(M=>[M-v,M+v,M+v]):x,L=M=>o.length?M.flatMap(E=>[E,E,null]):M;if(o.length){let M=x.map((E,C)=>g.box(E-v,w[C],E+v,b[C])).join("");g.add("path",{d:M,fill:s.alpha,opacity:.35})}else g.area(S,w,b,s.alpha,.35);g.line(S,L(t.source),s.source,"thin"),g.line(S,L(t.target),s.target,"dashed thick"),g.contextAxis(t);let O=g.top-.6*g.em,D={anchor:"end",kind:"small"},F={anchor:"start",kind:"small",colour:s.source,width:g.width};g.phrase([u],g.left,.5*l,F),g.text(h[0],g.right-m,O,{...D,colour:s.alpha}),g.text(h[1],g.right,O,{...D,colour:s.target})}var Fn=9;function Ie(n,t,e){let s=e.alive.filter(Boolean).length;T(n,s===1?"One option is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:a,width:c,height:l}=j(n.plot),p={height:(l-3.2*a)/o,kind:"strong"},h=r.columnFor(i,{...p,easy:.25*c,most:.42*c}),d=[.9,.7,2.3,h/a+.4],m=new $(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:d});m.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},w)=>{let b=e.evidence?.[w]??"00",x=1/(b.length-1);for(let{0:v,index:S}of b.matchAll(/(\d)\1*/g)){let L=Number(v[0]);if(L===Fn)continue;let O=m.box((S-.5)*x,w+.05,(S+v.length-.5)*x,w+.95);m.add("path",{d:O,fill:g,opacity:1-.08*L,"shape-rendering":"crispEdges"})}});let u=t.arms.map(({name:g,colour:w,muted:b},x)=>({name:g,muted:b,y:m.y(x+.5),colour:e.alive[x]?w:t.colours.gone,kind:e.alive[x]?"strong":"struck"})),f=m.left-.3*a;p.height>=r.leading("strong")?r.fit(i,{...p,width:h}).forEach((g,w)=>{let{y:b,colour:x,kind:v}=u[w];m.label(g,f,b,{anchor:"end",colour:x,kind:v})}):m.labelColumn(u.filter(({muted:g})=>!g),f,h,"end"),m.marks.style.color="var(--light-ground)",V(m,t)}var ze=`.transport .view {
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
`;var je=10;function _e(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,je)-1,1),1)}%, var(--st-background-color))`}function Gn(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let c=0;r.forEach((l,p)=>{let[h,d,m,u]=[a/s,p/s,(a+1)/s,(p+1)/s];o[l].cells.push([h+.5/s,d+.5/s]),r[p+1]!==l&&(o[l].path+=n.box(h,c/s,m,u),c=p+1,c<s&&(i+=n.trace([h,m],[u,u]))),a+1<s&&t[a+1][p]!==l&&(i+=n.trace([m,m],[d,u]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(l=>r.cells.reduce((p,h)=>p+h[l],0)/r.cells.length),c=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,p)=>c(p)<c(l)?p:l)}return{lands:o,borders:i}}function Bn(n,t){if(!t)return[];let[e,s,o]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*o<n.right?1.3:-1.3)*o,r=Math.min(s+.6*o,n.bottom-.6*o);return n.add("circle",{cx:e,cy:s,r:.2*o,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(s+r)/2,width:2.6*o,height:1.8*o}]}function Dn(n,t,e,s){let o=[...e.keys()].filter(p=>e[p].heart),i=t.arms.map(({name:p})=>p),r=o.map(p=>{let{heart:h,cells:d}=e[p],[m,u]=_(d.filter(([,b])=>b===h[1]).map(([b])=>n.x(b))),f=([b,x])=>Math.hypot(b-h[0],x-h[1]),g=d.filter((b,x)=>x%5===0).sort((b,x)=>f(b)-f(x)),w=[h,...g].map(([b,x])=>({x:n.x(b),y:n.y(x)}));return{across:Math.max(u-m,7*n.em),spots:w}}),a=Math.min(...r.map(({across:p})=>p)),c=n.type.fit(i,{width:a,lines:4,kind:"strong"}),l=o.map((p,h)=>({label:c[p],spots:r[h].spots}));Jt(n,l,s).forEach((p,h)=>{let d=o[h];p&&n.label(c[d],p.x,p.y,{colour:t.arms[d].colour})})}function Fe(n,t,e){let s=t.regions[e.region];T(n,s.title,t.glossary);let o=new $(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=f=>f.map(g=>o.box(...g)).join(""),{lands:a,borders:c}=Gn(o,t.truth.territory,t.arms.length),l=f=>a.map(({path:g},w)=>o.add("path",{d:g,fill:t.arms[w].colour,class:"land"},f));l(o.marks);let p=t.frames.filter(f=>f.fallen.length),[h,d]=[p[0]?.t,p.at(-1)?.t];for(let{t:f,fallen:g}of p.filter(w=>w.t<=e.t)){let w=`fill:${_e(f-h+1,d-h+1)}`;o.add("path",{d:r(g),style:w,class:"fallen-box"})}let m=r(s.boxes);o.add("path",{d:m,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(y("path",{d:m})),l(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d:m,class:"live-box"}),o.add("path",{d:c,class:"border"}),Dn(o,t,a,Bn(o,t.truth.alpha)),o.xAxis(t.axes.label),o.yAxis();let u=o.top+o.height/2;o.phrase([t.axes.second],.45*i,u,{kind:"tick",width:o.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${u})`),p.length&&Wn(o,h,d)}function Wn(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,je)],[i,r]=[n.right+.4*s,n.top+2.2*s],a=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let c=0;c<o;c++){let[l,p]=[r+c*a,`fill:${_e(c+1,o)}`];if(n.add("rect",{x:i,y:l,width:.8*s,height:a,style:p},n.front),(o-1-c)%Math.ceil(.9*s/a))continue;let h=c===o-1&&t+c<e?"+":"";n.text(`${t+c}${h}`,i+s,l+a/2,{anchor:"start",kind:"tick"})}}var Pe=3;function Hn(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function Ge(n,t,e,s){let{colours:o,rounds:i}=t;T(n,"Who went when, and each round's samples",t.glossary);let r=(f,g)=>k("span",{class:"key"},k("i",{style:`background:${f}`}),g);n.title.append(r(o.pulls,`${e.totals[0]} outcomes`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:f})=>f).map(f=>[f.t,f])).values()],c=a.filter(({t:f})=>f<=e.t||!e.t),l=Math.max(...c.map(({spent:f})=>f[0]+f[1]),1),p={x:[.5,Math.max(i,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},h=new $(n.plot,t.glossary,p),d=h.em;h.baseline();let m=Math.ceil(i*1.8*d/h.width),u=1.5*l/h.height;for(let f of a){let[g,w]=f.spent.map(O=>O?Math.max(O,u):0),[b,x,v]=[f.t-.36,f.t+.36,e.t?+(f.t<=e.t):.25];h.add("path",{d:h.box(b,0,x,g),fill:o.pulls,opacity:v}),h.add("path",{d:h.box(b,g,x,g+w),fill:o.alpha,opacity:v}),f.t%m===0&&h.text(String(f.t),h.x(f.t),h.bottom+.6*d,{kind:"tick"});let S={x:h.x(f.t-.5),y:0,width:h.width/i,height:h.bottom+1.05*d},L=f.t===e.t?"column now":"column";h.add("rect",{...S,rx:3,class:L},h.back).onclick=()=>s(t.frames.indexOf(f))}Un(h,t,Hn(t,t.frames.indexOf(e)))}function Un(n,t,e){let{type:s,em:o}=n,i=t.arms.map(({name:h})=>h),r=e.reduce((h,[,{length:d}])=>h+(d>Pe?1:d),0),a=s.fit(i,{width:n.width/r-1.8*o,kind:"strong"}),c=e.map(([h,d])=>{let m=d.map(b=>a[b]),u=d.length<=Pe&&G(m)<3,f=u?`✕ ${m.map(({lines:b})=>b[0]).join(", ")}`:`${d.length} out`,[g]=s.setAt([f],{width:1/0,kind:"strong"},a[0].size),w=`${d.map(b=>i[b]).join(", ")}: round ${h}`;return{t:h,arms:d,named:u,label:{...g,name:w}}}),l=c.map(({label:h})=>h.width+.6*o),p=pt(c.map(({t:h})=>n.x(h)),l,n.left,n.right);c.forEach(({t:h,arms:d,named:m,label:u},f)=>{let g=d.length===1?t.arms[d[0]].colour:t.colours.pulls,[w,b]=[p[f],.6*o],x=`M${w} ${n.top-.1*o}L${n.x(h)} ${n.top+.3*o}V${n.bottom}`;n.add("path",{d:x,stroke:g,class:"line thin"},n.back);let v={colour:g,kind:"strong departure"};w<n.left+u.width/2||(m?n.label(u,w,b,v):n.text(u.lines[0],w,b,{...v,size:u.size}).append(y("title",{},u.name)))})}var Kn=450;function Vn(n,t,e){T(n,"Algorithm 1: TACTIC",t.glossary);let s=i=>k("small",{},...P(i,t.glossary)),o=(i,r)=>k("li",{"aria-current":r+1===e.line?"step":null},...P(i,t.glossary),...r+1===e.line?(e.working??[]).map(s):[]);n.plot.replaceChildren(k("ol",{},...t.pseudocode.map(o)))}var qn={lines:Re,bars:Ce,alpha:Se,square:Fe,grid:Ie,band:Ne,code:Vn},Et=class{constructor(t){this.root=t.appendChild(k("div",{class:"lab player"})),this.transport=new tt(this.root,e=>this.show(e)),this.promise=k("span",{class:"promise"}),this.toStage=R({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=k("p",{"aria-live":"polite"}),this.panels=k("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...vt(i,()=>this.data)})),this.timeline=vt("timeline",()=>this.data);let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:ke(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(ie(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(k("span",{},...P(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/Kn,1);this.view=r<1?Me(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this,o=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let i of this.cards)qn[i.name](i,t,o,s);Ge(this.timeline,t,e,i=>this.transport.seek(i))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},Jn=Ct(Et,Nt,$t,ze);export{Jn as default};
