// Built by scripts/bundle. Do not edit.
var At=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Ue="http://www.w3.org/2000/svg";function Tt(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function M(n,t={},...e){return Tt(document.createElement(n),t,e)}function y(n,t={},...e){return Tt(document.createElementNS(Ue,n),t,e)}function R(n,t,...e){return Object.assign(M("button",n,...e),{onclick:t})}function X(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var ct=new WeakMap;function Rt(n,t){if(!ct.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));ct.set(t,new RegExp(`(${e.join("|")})`))}return n.split(ct.get(t))}function Z(n,t){return Rt(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return M("abbr",{title:t[e]},o,i&&M("sub",{},i))})}function Ct(n,t){return Rt(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&y("tspan",{class:"subscript"},i);return y("tspan",{class:"symbol"},y("title",{},t[e]),o,r)})}var Nt=`.lab {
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
`;var It=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function _t(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),c=a.appendChild(M("style",{},It,Nt,...t));e.set(o,{sheet:c,view:new n(a)})}let{sheet:i,view:r}=Object.assign(e.get(o),{latest:s});return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{e.get(o)?.latest===s&&(r.destroy(),i.remove(),e.delete(o))}}}var jt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",qe="[、。，．：；！？）」』】ー々]*",Je=new RegExp(`(?:[（「『【]?[${jt}]\\p{M}*${qe}|[-/_]*[^\\s/_${jt}-]+[-/_]*|\\S+)\\s*`,"gu"),Xe=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Ze=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function ht(n){return[...n.match(Je)??[]]}function zt(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function Y(n,{width:t,lines:e,measure:s}){let o=h=>u=>s(u.trim()+h)<=t,i=[...n],r=[],[a,c]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:c,cut:!1};let h=r.length===e-1,u=h?"…":"",m=i.splice(0,zt(i,o(u))).join("");if(!m){let d=[...i[0].trim().match(Xe)??[]];u||="-";let f=Math.min(zt(d,o(u)),d.length-2);if(f<6&&!r.length)break;if(f<6)return Y(n,{width:t,lines:r.length,measure:s});m=d.slice(0,f).join(""),i[0]=i[0].slice(m.length),c=1}a+=m,r.push(m.trim()+(h?"":u))}if(!i.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),p=Ze.test(l)?"…‏":"…";return{lines:[...r,l+p],shown:a,loss:l?2:3,cut:!0}}function Ft(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Pt(n){let t=n.map(ht),e=Math.min(Ft(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function Q(n,t){let e=[...new Set(n)],s=e.map(l=>ht(l.trim())),o=s.map(l=>Y(l,t)),i=(l,p,h)=>{s[l]=p;let u=Y(p,t);o[l]={...u,loss:Math.max(u.loss,h)}},r=[...e.keys()];for(let l of r)for(;o[l].cut;){let p=o[l].shown||(s[l][0]??""),h=r.filter(d=>s[d].join("").startsWith(p.trim())),u=h.length>1?Ft(h.map(d=>s[d])):0,m=h.filter(d=>u&&s[d].length>u);for(let d of m)i(d,s[d].slice(u),2);if(!m.includes(l))break}let a=()=>o.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,p,h)=>(!l||h.indexOf(l)!==h.lastIndexOf(l))&&h.length>1&&o[p].loss>=2?p:[]);for(let l of c()){let[p="",...h]=s[l];i(l,[`${l+1}. ${p}`,...h],3)}for(let l of c())o[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:p,loss:h}=o[e.indexOf(l)];return{name:l,lines:p,loss:h}})}function Gt(n,t,e){let s=0;for(let o of n.map(ht)){let i=a=>!Y(o,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;i(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var Wt={tick:.85,small:.87,level:1},Qe=.92,Ut=.76,tn=1.14,en=1.15,nn=5,pt=.25,Bt=document.createElement("canvas").getContext("2d"),Dt="",D=new Map,on=2e4;document.fonts.addEventListener("loadingdone",()=>D.clear());function I(n){return Wt[n.split(" ").find(t=>t in Wt)??""]??Qe}function G(n){return Math.max(0,...n.map(({loss:t})=>t))}function Ht(n,t){let e=n(t);if(!G(e))return e;let s=n(Ut),o=c=>c.flatMap(({lines:l})=>l).join(""),[i,r]=[e,s].map(G),a=r<i||o(s).length>en*o(e).length;return r<=i&&a?s:e}var _=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=I(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`,i=D.get(o+t);if(i!==void 0)return i;o!==Dt&&(Bt.font=Dt=o);let{width:r}=Bt.measureText(t);return D.size>on&&D.clear(),D.set(o+t,r),r}leading(t="",e=I(t)){return tn*e*this.em}linesIn(t,e="",s=I(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return Gt(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let a=l=>this.measure(l,i,r),c={width:e,lines:o??this.linesIn(s??0,i,r),measure:a};return Q(t,c).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return Ht(s=>this.setAt(t,e,s),I(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let i=a=>{let c=this.linesIn(s,o,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,nn);;l--){let p=this.setAt(t,{width:e,lines:l,kind:o},a),h=p.reduce((u,m)=>u+m.height,0);if(l===1||h+(t.length-1)*pt*this.em<=s)return p}},r=this.linesIn(s,o)<t.length;return Ht(i,r?Ut:I(o))}between(t,e,s){let o=e.lines.length-1,i=e.lines.map((a,c)=>(c?"":t)+a+(c<o?"":s)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:r,prose:!0}}phrase(t,e){let s=I(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Vt="tick",Kt=.45,rn=4.5;function an(n,t){let e=n.map(c=>c.split(", ")),s=e[0].length,o=e.some((c,l)=>c[0]===e[l-1]?.[0]),r=s<=t&&o&&e.every(c=>c.length===s)?e:n.map(c=>[c]);return r[0].map((c,l)=>{let p=u=>r[u]?.slice(0,l+1).join(", "),h=[...n.keys()].filter(u=>p(u)!==p(u-1));return h.map((u,m)=>({name:r[u][l],from:u,to:h[m+1]??n.length}))}).reverse()}function qt(n,t,e,s,o=Vt){let i=e*Math.min(...t.map(({from:d,to:f})=>f-d)),r=e*t[t.length-1].to,a=t.map(({name:d})=>d),{opening:c,rests:l}=Pt(a),p=(d,f,g)=>{let b=Math.min(f*g*i-1.01*Kt*n.em,r),w=Math.floor(s/f),x=n.fit(d,{width:b,lines:w,kind:o}),v=Math.max(...x.map((k,S)=>S%g?1:k.lines.length)),E=t.map((k,S)=>({...k,label:{...x[S],name:k.name}})).filter((k,S)=>S%g===0).map((k,S)=>{let[C,N]=[e*(k.from+k.to)/2,k.label.width/2],J=Math.min(Math.max(C,N),r-N);return{...k,x:J,row:S%f*v}}),$=E.slice(f).some(({x:k,label:S},C)=>{let N=E[C];return k-N.x<(S.width+N.label.width+Kt*n.em)/2}),L=G(E.map(({label:k})=>k)),B=L===2&&b<rn*n.em||$?3:L;return{placed:E,rows:f*v,loss:B}},h=c?[a,l]:[a],u=[1,2,3].filter(d=>d<=Math.min(s,t.length)),m=null;for(let d of h)for(let f of u){let g=p(d,f,1);if(!g.loss)return g;(!m||g.loss<m.loss)&&(m=g)}for(let d=1;!m||m.loss===3&&d<t.length;)d=Math.ceil(1.25*d),m=p(h[h.length-1],1,d);return m.placed.length>1||t.length===1?m:{...m,placed:[],rows:0}}function Jt(n,t,e,s,o=Vt){let i=t.map((r,a)=>({name:r,from:a,to:a+1}));return qt(n,i,e/t.length,s,o)}function mt(n,t,e,s){let o=t.length?an(t,s):[],i=0;return{tiers:o.map((a,c)=>{let l=s-i-(o.length-1-c),p={...qt(n,a,e/t.length,l),row:i};return i+=p.rows,p}),rows:Math.max(i,1)}}function ut(n,t,e,s){let o=e,i=n.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=s;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],o-t[r]/2),o=i[r]-t[r]/2;return i}function Xt(n,t,e,s){let o=e-t,i=n.filter(({label:p})=>(o-=p.height,o>-1)),r=i.reduce((p,{label:h})=>p+h.height,0),a=Math.min(Math.max(e-t-r,0)/i.length,pt*s);i.sort((p,h)=>p.y-h.y);let c=i.map(({label:p})=>p.height+a),l=ut(i.map(({y:p})=>p),c,t,e);return i.map((p,h)=>({...p,y:l[h]}))}function Zt({left:n,right:t,top:e,bottom:s,em:o},i,r=[]){let a=[...r];return i.map(({label:{width:c,height:l},spots:p})=>{let h=({x:d,y:f})=>a.every(g=>Math.abs(g.x-d)>(g.width+c)/2+.3*o||Math.abs(g.y-f)>=(g.height+l)/2),u=({x:d,y:f})=>({x:Math.min(Math.max(d,n+c/2),t-c/2),y:Math.min(Math.max(f,e+l/2-.5*o),s-l/2)}),m=p.map(u).find(h)??null;return m&&a.push({...m,width:c,height:l}),m})}var ln=1e-12,Yt=new Map;function dt(n,t){let e=JSON.stringify(t),s=Yt.get(e)??new Intl.NumberFormat("en",t);Yt.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function H(n){return Math.floor(Math.log10(Math.abs(n)))}function Qt(n,t){let e=Math.abs(n);if(e<ln*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${dt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(H(n)-H(t),0),12);return dt(n,{maximumSignificantDigits:Math.max(s,H(n)+1)})}function te({low:n,high:t},e){let s=n+(t-n)*e,o=Qt(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function ee({name:n,symbol:t}){return X(n)+(t&&` (${t})`)}function ft({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function ne(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(H(e)-H(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?Qt(a,s):dt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function A(n,t,e){return Math.min(Math.max(n,t),e)}function z(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function bt([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function oe(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function cn(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function hn(n,t,e){let[s,o]=z([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(o-s)/l<=e),a=Math.ceil(s/r-1e-9),c=Math.floor(o/r+1e-9)-a+1;return Array.from({length:c},(l,p)=>(a+p)*r+0)}function gt(n,t,{zero:e=0,scale:s=1,symbol:o,whole:i,readings:r=[e,e+s]}={}){let a=r.length-1,c=u=>r[u+1]-r[u],l=u=>{let m=A(Math.floor(u*a),0,a-1);return r[m]+(u*a-m)*c(m)},p=u=>{let m=Math.sign(r[a]-r[0]),d=A(r.findLastIndex(f=>m*f<=m*u),0,a-1);return(d+(c(d)&&(u-r[d])/c(d)))/a},h=hn(...n.map(l),t).filter(u=>!i||Math.abs(u-Math.round(u))<1e-9);return ne(h,o).map((u,m)=>({value:p(h[m]),text:u}))}var xt=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:p}=this;this.back=y("g"),this.marks=y("svg",{x:a,y:c,width:l,height:p,viewBox:`${a} ${c} ${l} ${p}`}),this.front=y("g"),t.append(this.back,this.marks,this.front),this.type=_.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*A((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*A((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(y(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...c}={}){let{size:l=I(r),prose:p=!0}=c,h=`font-size:${l}em;${i?`fill:${cn(i)}`:""}`,u=p?Ct(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:h},a,...u)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:p,height:h,prose:u=!1}=t,m=this.add("g",{class:"label"},i,y("title",{},c)),d=(l.length-1)*{down:0,both:.5,up:1}[o],f=l.length>1?r.replace("struck",""):r;return l.forEach((g,b)=>{let w=s+(b-d)*h/l.length;this.text(g,e,w,{...a,kind:f,size:p,prose:u,layer:m})}),m}phrase(t,e,s,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,a)}inside(t,e){return A(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...a}of t){let c=this.inside(i,r),l=([p,{width:h,name:u}])=>u!==i.name&&Math.abs(p-c)>(h+i.width)/2+.5*this.em;i.width>this.width||!o.every(l)||(o.push([c,i]),this.label(i,c,e,{...a,layer:s}))}}labelColumn(t,e,s,o="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:p})=>p),c=this.type.stack(a,{width:s,height:r-i,kind:"strong"}),l=t.map((p,h)=>({...p,label:c[h]}));for(let{label:p,y:h,colour:u,kind:m}of Xt(l,i,r,this.em))this.label(p,e,h,{anchor:o,colour:u,kind:m})}xAxis(t,e){this.baseline();let s=({text:a})=>this.type.measure(a,"tick"),o=a=>gt(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...o(3.4*this.em).map(s)),r=-1/0;for(let{value:a,text:c}of o(Math.max(3.4*this.em,1.5*i))){let l=s({text:c})/2-.3*this.em,p=Math.min(this.x(a),this.right-l);e?.readings&&Math.abs(p-r)<i+.4*this.em||(r=p,this.text(c,p,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:i}of gt(this.yRange,s,t)){let r=this.y(o);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=A(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:i,type:r}=this,a=m=>this.bottom+.75*i+m*r.leading("tick"),c=mt(r,t,this.width,o);if(s){let m={width:this.left-.9*i,lines:c.rows+1,kind:"tick strong"},[d]=r.fit([X(e.context)],m);this.label(d,0,a(0),{anchor:"start",grow:"down"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((m,d)=>{for(let f of m.placed)this.nameGroups(f,t.length,a,m,d)});let l={y:this.bottom,height:.3*i+c.rows*r.leading("tick")};if(t.forEach((m,d)=>{let f={x:this.x(d/t.length),width:this.width/t.length};this.add("rect",{...l,...f,opacity:0},this.front,y("title",{},m))}),s||c.tiers.some(({placed:m})=>m.length))return;let p=t.length?[]:[0,1].map(m=>te(e,m));p.forEach((m,d)=>{this.text(m,this.x(d),a(0),{kind:"tick",anchor:d?"end":"start"})});let h=Math.max(0,...p.map(m=>r.measure(m,"tick"))),u=r.phrase([e.context],{width:this.width-2*h-i,kind:"tick"});u.loss<3&&this.label(u,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:o,row:i},r,a,c,l){let{em:p}=this,[h,u]=[this.x(e/r),this.x(s/r)],m=(h+u)/2,d=a(c.row+i)-.47*p,f=`M${m} ${this.bottom}V${i?a(0)-.4*p:d}`,g=l?`M${h+.2*p} ${d}H${u-.2*p}`:f;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+o,a(c.row+i),{grow:"down"})}};function j(n){let t=new _(n),[e,s]=[n.clientWidth,n.clientHeight],o=A(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var O=class extends xt{constructor(t,e,{x:s,y:o,margin:i,groups:r=[]}){let{type:a,em:c,width:l,height:p,rows:h}=j(t),[u,m,d,f]=i.map(v=>v*c),b=(mt(a,r,l-f-m,h).rows-1)*a.leading("tick"),w={top:u,left:f,right:Math.max(l-m,f+1),bottom:Math.max(p-d-b,u+1)},x=y("svg",{class:"chart"});t.replaceChildren(x),_.known.set(x,a),super(x,e,c,w,s,o),Object.assign(this,{axisRows:h,extra:b,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...gt(e,30,t).map(({text:o})=>o.length))}};var pn="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function se(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(pn);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var ie=1800,mn=18e3,tt=[1,2,.5],un={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},wt=Symbol.for("bai-lab.step");function et(n){return y("svg",{viewBox:"0 0 16 16","aria-hidden":!0},y("path",{d:un[n]}))}var nt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:tt[0]}),this.toggle=R({class:"play"},()=>this.playOrPause()),this.pace=R({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=M("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=M("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=M("div",{class:"transport"},this.toggle,R({"aria-label":"Step back"},s,et("back")),R({"aria-label":"Step forward"},o,et("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=se(t,i),this.pause()}load(t,{run:e,opening:s,at:o}){let i=this.steps?.length>2&&this.finished,r=!this.steps||s!==this.opening,a=!this.steps&&document[wt];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,r&&this.pause(),o!==void 0?this.go(o):t.length<=2||i&&!r?this.go(t.length-1):r?this.go(a?.run===this.run?a.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=A(t,0,this.steps.length-1),document[wt]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(ie,mn/this.steps.length),s=this.steps[this.step].eventful?1.4*ie:e;this.timer||this.toggle.replaceChildren(et("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(et("play"),"Play")}changeSpeed(){this.speed=tt[(tt.indexOf(this.speed)+1)%tt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function re(n){return[...n.map(({t:e,alive:s},o)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:String(s)!==String(n[o-1]?.alive)})),{label:"Verdict"}]}var dn="bai-lab outcome shown";function ae(){document.dispatchEvent(new Event(dn))}var le=`.transport {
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

/* A long one wraps, so that the row does not. */
.transport .promise {
  max-width: 22em;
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
`;function F({basis:n},t){return(n?.swaps??[]).reduce((e,[s,o])=>e.replace(new RegExp(`\\b${s}\\b`,"g"),o),t)}var gn=6e4;function ce(n,t){let e=URL.createObjectURL(n);M("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),gn)}var xn=3200,[bn,wn]=[70,40];function he(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function yn(n,t){let e=M("img",{src:URL.createObjectURL(he(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=M("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function vn(n){return[n].flat().filter(Boolean).map((e,s)=>{let o=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?wn:bn,r=(o.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var kn={SVG:he,PNG:async n=>{let t=await yn(n,xn);return new Promise(e=>t.toBlob(e))}};function pe(n,t){let e=Object.entries(kn).map(([s,o])=>{let i=`Save as ${s}`;return R({"aria-label":i,title:i},async()=>ce(await o(n()),`${vn(t())}.${s.toLowerCase()}`),s)});return M("div",{class:"save","data-unsaved":""},...e)}var Mn=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],En=new Set(["none","butt","miter","nonzero"]),yt=new Map;function ot(n){if(!yt.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),yt.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return yt.get(n)}function U(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=ot(t),a=r*e;return a?{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function K(n,t=1){let[e,s,o,i]=ot(n),r=i*t;return`rgb(${[e,s,o].map(c=>Math.round(255-r*(255-c)))})`}function me(n){let t=Mn.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!En.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...U("fill",n.fill,n.fillOpacity),...U("stroke",n.stroke,n.strokeOpacity)}}var vt='Arial, "Liberation Sans", Helvetica, sans-serif',ue=.33,fe=.3,Sn=1.015,$n="http://www.w3.org/XML/1998/namespace",de=document.createElement("canvas").getContext("2d");function ge({text:n,size:t,bold:e}){return de.font=`${e?"bold":"normal"} 100px ${vt}`,de.measureText(n).width*t/100}function xe(n,t,e){let s=n.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&n.push({...e,text:t})}function be(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function we(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(we)}function st({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function On(n){let t=[],e=0,s=o=>{let i=getComputedStyle(o),r=o.matches(".subscript")?fe*Number.parseFloat(i.fontSize):0,a=K(i.fill,Number(i.fillOpacity));for(let c of o.childNodes)c instanceof Text?xe(t,c.data.replaceAll("​",""),be(i,a,e+r)):c instanceof SVGTSpanElement&&(e+=st(c.dy),s(c))};return s(n),t}function Ln(n){let{x:t,y:e,width:s,height:o}=n.getBoundingClientRect(),[i,r]=[t+s/2,e+o/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:c,right:l,top:p,bottom:h}=a.getBoundingClientRect();return c<i&&i<l&&p<r&&r<h})}var it=class{constructor(){this.lines=new Map}add(t){let e=y("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),o=/central|middle/.test(e.dominantBaseline)?ue*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&Ln(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:On(a),x:st(a.x),y:st(a.y)+st(a.dy)+o,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let o of t.flatMap(we)){let i=getComputedStyle(o.parentElement),[r,a]=[Number.parseFloat(i.fontSize),K(i.color)],c=!!o.parentElement?.closest("sub");for(let{0:l,index:p}of o.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(o,p),s.setEnd(o,p+l.length);let h=[...s.getClientRects()].findLast(({width:d})=>d),u=h?h.top+h.height/2:0,m=e.at(-1);if(h&&(!m||!c&&Math.abs(u-m.middle)>.6*r)){let d=u+ue*r;m={runs:[],x:h.left,right:h.right,y:d,middle:u,width:0,anchor:"start"},e.push(m)}!m||!h&&!l.trim()||(m.x=Math.min(m.x,h?.left??m.x),m.right=Math.max(m.right,h?.right??m.right),xe(m.runs,l,be(i,a,c?fe*r:0)))}}return e.map(o=>this.add({...o,width:o.right-o.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+ge(a),0)),s=i=>i.reduce((r,a)=>r+a,0),o=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,r],a)=>{let c=Math.min(o,Sn*r.width/e[a]);i.replaceWith(...An(r,c,c*e[a]))})}};function An({runs:n,x:t,y:e,anchor:s,backed:o},i,r){let a=({size:f,bold:g,italic:b,struck:w,fill:x})=>({"font-size":(i*f).toFixed(2),"font-weight":g?"bold":"normal","font-style":b?"italic":null,"text-decoration":w?"line-through":null,fill:x}),c=n.length===1,l=t-r*({middle:.5,end:1}[s]??0),p=n.map((f,g)=>{let b=f.drop-(n[g-1]?.drop??0)||null,w=f.text.replace(/^ +| +$/g,x=>" ".repeat(x.length));return c?f.text:y("tspan",{...a(f),dy:b},w)}),h={x:(c?t:l).toFixed(2),y:e.toFixed(2),"text-anchor":c?s:null},u=y("text",{...h,...a(n[0])},...p);if(u.setAttributeNS($n,"xml:space","preserve"),!o)return[u];let m=i*n[0].size,d={x:l-.1*m,y:e-.85*m,width:r+.2*m,height:1.1*m};return[y("rect",{...d,rx:.25*m,fill:"white","fill-opacity":.7}),u]}function ye(n,t,e,s){let o=c=>ge({text:c,size:e,bold:!1}),[{lines:i}]=Q([n],{width:t,lines:n.length,measure:o}),r=1.25*e;return{nodes:i.map((c,l)=>y("text",{y:(l+1)*r,"font-size":e,fill:s},c)),height:(i.length+.3)*r}}function kt(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var Tn="button, input, select, title, style, [data-unsaved]",Rn="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",Cn=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,ve="http://www.w3.org/1999/xlink",rt=16,Nn=.72;function ke(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(Tn)&&!e&&t.opacity!=="0"}function In(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function _n(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),y("g",{},n,t)}var Mt=class{constructor(){this.setter=new it,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,o=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(y("clipPath",{id:s},y("rect",Object.fromEntries(o)))),y("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!ke(t,e))return null;let o=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):In(t,e);if(t.matches("text")){let p=t.getAttribute("clip-path");return y("g",{opacity:o,transform:i,"clip-path":p},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(Rn)?{}:me(e);if(a.fill==="none"&&a.stroke==="none"&&!s&&!t.matches("image"))return null;let l=y(t.localName,{},...r);for(let{name:p,namespaceURI:h,value:u}of t.attributes)Cn.test(p)||l.setAttributeNS(h,p,u);t.matches("stop")&&Object.assign(a,U("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(l.removeAttributeNS(ve,"href"),l.setAttributeNS(ve,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[p,h]of Object.entries({...a,opacity:o,transform:i}))h===null?l.removeAttribute(p):l.setAttribute(p,h);return e.paintOrder.startsWith("stroke")&&a.stroke?_n(l):l}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!kt(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(kt))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!ke(t,e))return[];let{x:s,y:o,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[y("g",{transform:`translate(${s} ${o})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),c={x:s,y:o,width:i,height:r,rx:a,...U("fill",e.backgroundColor)},l=[...ot(e.backgroundColor)[3]?[y("rect",c)]:[],...this.contents(t)];return e.opacity==="1"?l:[y("g",{opacity:e.opacity},...l)]}};function jn(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function Me(n,t=[]){return jn(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:s,fontSize:o,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),c=Nn*Number.parseFloat(o),l=a&&ye(a,e.width-r,c,K(s,.75)),p=Math.ceil(e.width+2*rt),h=Math.ceil(e.height+(l.height??0)+2*rt),u=new Mt,m=u.contents(n),d=(g,b,w)=>y("g",{transform:`translate(${rt+g} ${rt+b})`},...w),f=y("svg",{width:p,height:h,viewBox:`0 0 ${p} ${h}`,"font-family":vt},y("defs",{},...u.clips),y("rect",{width:p,height:h,fill:"white"}),d(-e.x,-e.y,m),d(r,e.height,l.nodes??[]));return u.setter.finish(),f})}var zn=2;function T(n,t,e){let[s]=[t].flat(),o=s;if(Array.isArray(t)){let i=new _(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:zn},a=c=>i.setAt([c],{...r,kind:"strong"},1)[0];o=t.find(c=>!a(c).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...Z(o,e)),n.title.title=o===s?"":s,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",s)}function Et(n,t){let e=()=>[t().story.name,t().algorithm],s=M("h3"),o=M("div",{class:"plot"}),i=M("section",{class:`card ${n}`},s,o),r=()=>{let p=i.matches(":popover-open");i.popover=p?null:"auto",p||i.showPopover(),c.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},c=i.appendChild(R(a,r));i.ontoggle=({newState:p})=>p==="closed"&&i.removeAttribute("popover");let l=()=>[o.getAttribute("aria-label"),...e()];return i.append(pe(()=>Me(i,e()),l)),{title:s,plot:o,node:i}}function Fn(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function at(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function Ee(n,t){let[e,s]=bt(n,.12,t),o=.02*(Math.min(s,1)-Math.max(e,0));return[Math.max(e,-o),Math.min(s,1+o)]}function Pn(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function Se(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:Ee(z(s?t.means.flat():t.targetMeans),.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=at(n,i).flat();if(s&&r.length){let c=bt(z(r),.08,.03).map(l=>A(l,0,1));o.alpha=Fn(o.alpha,c,1.5)}let a=Pn(i,t).filter(c=>c!==null);if(a.length){let[c,l]=z(a);(c<o.level[0]||l>o.level[1]||l-c<(o.level[1]-o.level[0])/2)&&(o.level=Ee([c,l],.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function $e(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function V(n,t){let e=1/(n.xRange[1]-n.xRange[0]),s=e<1.2?"":` · zoom ×${e.toFixed(e<2?1:0)}`,{label:o,readings:i,whole:r}=t.axes;n.xAxis([o+s,o],{readings:i,whole:r});let a=t.truth.alpha?.[0];a>=n.xRange[0]&&a<=n.xRange[1]&&(n.line([a,a],n.yRange,"currentColor","truth"),n.text("α*",n.x(a),n.top-.4*n.em,{kind:"strong"}))}function St(n,t,e,s){let o=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=o&&o<=n.right,r=i?o-n.em:n.right,a=i?n.right-o-n.em:0,c=r>=Math.min(a,n.type.measure(e[0],s.kind)),[l,p,h]=c?[0,"start",r]:[n.right,"end",a];n.phrase(e,l,n.top-.4*n.em,{...s,anchor:p,width:h})}function $t(n,t,e){let s=at(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function Ot(n,t,e){let s=at(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function lt(n){return[n[0],...n,n.at(-1)]}function Oe(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];T(n,t.idle??r.title,t.glossary);let a=new O(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),c=a.em;a.yAxis(t.misfitAxis,.55);for(let[h,u]of r.boxes)a.strip(h,u,o.alpha,.16);e.misfit&&a.line(Ot(t,e,e.misfitX),lt(e.misfit),o.alpha,"thick"),$t(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),V(a,t);let l=e.misfit?"misfit ∇̂":F(t,"true misfit ∇"),{unit:p}=t.misfitAxis;if(St(a,t,[p?`${l} (${p})`:l,l],{colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let h=A(a.y(e.threshold)-.6*c,a.top+.5*c,a.bottom-.6*c),u=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(u,a.left+a.width/2,h,{kind:"small",width:a.width})}}var Le=6;function Ae(n,t,e){let s=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,o=n.units.scale>0?"below":"above";return t.toleranceLabel?`${s}: ${e(o)}`:s}function Te(n,t,e){let s=t.alive.filter(Boolean).length<=Le;return e.filter(o=>!n.arms[o].muted||s&&t.alive[o]).sort((o,i)=>t.alive[i]-t.alive[o])}function q(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function Re(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([ee(t)],0,.4*n.em,e)}function Ce(n){return n.overshoot?1:0}function Ne(n,t,e){let s={anchor:"start",kind:"tick overshoot",width:n.fullWidth};t.overshoot&&n.phrase(t.overshoot,0,n.bottom+e*n.em,s)}function Ie(n,t,e,s){T(n,Ae(t,e,x=>`out if wholly ${x} the yellow band`),t.glossary);let{type:i,em:r,width:a,height:c}=j(n.plot),l=t.arms.some(({muted:x})=>x),p=i.columnFor(t.arms.map(({name:x})=>x),{easy:.25*a,most:.4*a,height:(c-4.2*r)/(l?Le:t.arms.length)-.3*r,kind:"strong"}),h=[1.9,p/r+.3,2.3+Ce(e),O.tickRoom(t.units,t.rewardRange)],u=ft(t.units,s.level),m=new O(n.plot,t.glossary,{x:s.alpha,y:u,margin:h});m.yAxis(t.units,.55);let d=e.estimates?Ot(t,e,e.x):t.truth.x,f=e.estimates?.map(lt)??t.truth.means,g=t.arms.map((x,v)=>v).filter(x=>f[x][0]!==null);if(e.floor){let x=d.map((v,E)=>Math.max(...g.map($=>f[$][E])));m.area(d,lt(e.floor),x,"var(--tolerance)",.3)}for(let x of g){let v=t.arms[x].muted?"thin":"";m.line(d,f[x],q(t,e,x),e.estimates?v:`dashed ${v}`)}$t(m,t,e);for(let x of e.x?.length<=4?g:[])e.x.forEach((v,E)=>{let[$,L]=[m.x(v),m.y(e.estimates[x][E])];m.add("circle",{cx:$,cy:L,r:.28*m.em,fill:q(t,e,x)})});V(m,t),Ne(m,e,2.7);let b=Te(t,e,g).map(x=>({name:t.arms[x].name,y:m.y(f[x].at(-1)),colour:q(t,e,x),kind:e.alive[x]?"strong":"struck"}));m.labelColumn(b,m.right+.25*r,p);let w=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":F(t,"true means");Re(m,t.units),St(m,t,[w,w.replace("tolerance","band")],{kind:"tick"})}function Gn(n,t,e,s){let o=n.bottom+.7*n.em,i=l=>({colour:q(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:p,x:h,row:u}of s?.placed??[]){let m=o+u*n.type.leading("strong");n.label(l,n.left+h,m,{...i(p),grow:"down"})}if(s)return;let r=t.arms.map(({name:l})=>l),a=n.type.fit(r,{width:.3*n.width,kind:"strong"}),c=l=>({label:a[l],x:n.x(l+.5),...i(l)});n.labelRow(Te(t,e,[...r.keys()]).map(c),o,n.front)}function _e(n,t,e,s){T(n,Ae(t,e,x=>`out if a dot is ${x} its line`),t.glossary);let{type:i,em:r,width:a,rows:c}=j(n.plot),l=t.arms.map(({name:x})=>x),p=O.tickRoom(t.units,t.rewardRange),h=Jt(i,l,a-(p+.3)*r,c,"strong"),u=h.placed.length===l.length?h:null,m=((u?.rows??1)-1)*i.leading("strong")/r,d=new O(n.plot,t.glossary,{x:[0,l.length],y:ft(t.units,s.level),margin:[1.3,.3,2.3+m+Ce(e),p]});d.yAxis(t.units),d.baseline(),Re(d,t.units),Gn(d,t,e,u),l.forEach((x,v)=>{let[E,$,L]=[v+.5,q(t,e,v),t.truth.targetMeans[v]],[P,B,k,S]=e.standings?.[v]??[null,null,null,null];if(P!==null&&d.add("path",{d:d.box(E-.16,P,E+.16,B),fill:$,opacity:.4}),d.line([E-.3,E+.3],[L,L],e.t?"currentColor":$,e.t?"truth":"dashed"),S!==null&&d.line([v,v+1],[S,S],"currentColor","threshold"),k!==null){let N=A(d.y(k),d.top,d.bottom-.3*r),J=d.x(E);e.alive[v]?d.add("circle",{cx:J,cy:N,r:.3*r,fill:$},d.front):d.text("✕",J,N,{colour:$,kind:"strong"})}let C={d:d.box(v,d.yRange[0],v+1,d.yRange[1]),opacity:0};d.add("path",C,d.front,y("title",{},x))});let f=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",b=F(t,"dashes: truth"),w=[`${e.t?f:""}${b}${g}`,b+g];d.caption([...w,b],1.75+m),Ne(d,e,2.75+m)}function je(n,t,e){let{colours:s,groups:o,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];T(n,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:c,em:l,width:p}=j(n.plot),h=["■ plausible",F(t,"- - truth")],[u,m]=h.map(k=>c.measure(k,"small")+.7*l),d=`— ${i.source}`,f=c.measure(d,"small")+u+m<p-.6*l,g=new O(n.plot,t.glossary,{x:[0,1],y:[0,a],margin:[f?1.1:2.1,.3,1.4,.3],groups:o}),[b,w]=t.regions[e.region].band,x=oe(b.length),v=.4/b.length,E=o.length?x.flatMap(k=>[k-v,k+v,k+v]):x,$=k=>o.length?k.flatMap(S=>[S,S,null]):k;if(o.length){let k=x.map((S,C)=>g.box(S-v,b[C],S+v,w[C])).join("");g.add("path",{d:k,fill:s.alpha,opacity:.35})}else g.area(E,b,w,s.alpha,.35);g.line(E,$(t.source),s.source,"thin"),g.line(E,$(t.target),s.target,"dashed thick"),g.contextAxis(t);let L=g.top-.6*g.em,P={anchor:"end",kind:"small"},B={anchor:"start",kind:"small",colour:s.source,width:g.width};g.phrase([d],g.left,.5*l,B),g.text(h[0],g.right-m,L,{...P,colour:s.alpha}),g.text(h[1],g.right,L,{...P,colour:s.target})}var Wn=9;function ze(n,t,e){let s=e.alive.filter(Boolean).length;T(n,s===1?"One option is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:a,width:c,height:l}=j(n.plot),p={height:(l-3.2*a)/o,kind:"strong"},h=r.columnFor(i,{...p,easy:.25*c,most:.42*c}),u=[.9,.7,2.3,h/a+.4],m=new O(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:u});m.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},b)=>{let w=e.evidence?.[b]??"00",x=1/(w.length-1);for(let{0:v,index:E}of w.matchAll(/(\d)\1*/g)){let $=Number(v[0]);if($===Wn)continue;let L=m.box((E-.5)*x,b+.05,(E+v.length-.5)*x,b+.95);m.add("path",{d:L,fill:g,opacity:1-.08*$,"shape-rendering":"crispEdges"})}});let d=t.arms.map(({name:g,colour:b,muted:w},x)=>({name:g,muted:w,y:m.y(x+.5),colour:e.alive[x]?b:t.colours.gone,kind:e.alive[x]?"strong":"struck"})),f=m.left-.3*a;p.height>=r.leading("strong")?r.fit(i,{...p,width:h}).forEach((g,b)=>{let{y:w,colour:x,kind:v}=d[b];m.label(g,f,w,{anchor:"end",colour:x,kind:v})}):m.labelColumn(d.filter(({muted:g})=>!g),f,h,"end"),m.marks.style.color="var(--light-ground)",V(m,t)}var Fe=`.transport .view {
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

  .sentence {
    min-height: 6.4em;
  }
}
`;var Pe=10;function Ge(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,Pe)-1,1),1)}%, var(--st-background-color))`}function Dn(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let c=0;r.forEach((l,p)=>{let[h,u,m,d]=[a/s,p/s,(a+1)/s,(p+1)/s];o[l].cells.push([h+.5/s,u+.5/s]),r[p+1]!==l&&(o[l].path+=n.box(h,c/s,m,d),c=p+1,c<s&&(i+=n.trace([h,m],[d,d]))),a+1<s&&t[a+1][p]!==l&&(i+=n.trace([m,m],[u,d]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(l=>r.cells.reduce((p,h)=>p+h[l],0)/r.cells.length),c=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,p)=>c(p)<c(l)?p:l)}return{lands:o,borders:i}}function Hn(n,t){if(!t)return[];let[e,s,o]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*o<n.right?1.3:-1.3)*o,r=Math.min(s+.6*o,n.bottom-.6*o);return n.add("circle",{cx:e,cy:s,r:.2*o,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(s+r)/2,width:2.6*o,height:1.8*o}]}function Un(n,t,e,s){let o=[...e.keys()].filter(p=>e[p].heart),i=t.arms.map(({name:p})=>p),r=o.map(p=>{let{heart:h,cells:u}=e[p],[m,d]=z(u.filter(([,w])=>w===h[1]).map(([w])=>n.x(w))),f=([w,x])=>Math.hypot(w-h[0],x-h[1]),g=u.filter((w,x)=>x%5===0).sort((w,x)=>f(w)-f(x)),b=[h,...g].map(([w,x])=>({x:n.x(w),y:n.y(x)}));return{across:Math.max(d-m,7*n.em),spots:b}}),a=Math.min(...r.map(({across:p})=>p)),c=n.type.fit(i,{width:a,lines:4,kind:"strong"}),l=o.map((p,h)=>({label:c[p],spots:r[h].spots}));Zt(n,l,s).forEach((p,h)=>{let u=o[h];p&&n.label(c[u],p.x,p.y,{colour:t.arms[u].colour})})}function We(n,t,e){let s=t.regions[e.region];T(n,s.title,t.glossary);let o=new O(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=f=>f.map(g=>o.box(...g)).join(""),{lands:a,borders:c}=Dn(o,t.truth.territory,t.arms.length),l=f=>a.map(({path:g},b)=>o.add("path",{d:g,fill:t.arms[b].colour,class:"land"},f));l(o.marks);let p=t.frames.filter(f=>f.fallen.length),[h,u]=[p[0]?.t,p.at(-1)?.t];for(let{t:f,fallen:g}of p.filter(b=>b.t<=e.t)){let b=`fill:${Ge(f-h+1,u-h+1)}`;o.add("path",{d:r(g),style:b,class:"fallen-box"})}let m=r(s.boxes);o.add("path",{d:m,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(y("path",{d:m})),l(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d:m,class:"live-box"}),o.add("path",{d:c,class:"border"}),Un(o,t,a,Hn(o,t.truth.alpha)),o.xAxis(t.axes.label),o.yAxis();let d=o.top+o.height/2;o.phrase([t.axes.second],.45*i,d,{kind:"tick",width:o.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${d})`),p.length&&Kn(o,h,u)}function Kn(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,Pe)],[i,r]=[n.right+.4*s,n.top+2.2*s],a=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let c=0;c<o;c++){let[l,p]=[r+c*a,`fill:${Ge(c+1,o)}`];if(n.add("rect",{x:i,y:l,width:.8*s,height:a,style:p},n.front),(o-1-c)%Math.ceil(.9*s/a))continue;let h=c===o-1&&t+c<e?"+":"";n.text(`${t+c}${h}`,i+s,l+a/2,{anchor:"start",kind:"tick"})}}var Be=3;function Vn(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function De(n,t,e,s){let{colours:o,rounds:i}=t;T(n,"Who went when, and each round's samples",t.glossary);let r=(f,g)=>M("span",{class:"key"},M("i",{style:`background:${f}`}),g);n.title.append(r(o.pulls,`${e.totals[0]} outcomes`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:f})=>f).map(f=>[f.t,f])).values()],c=a.filter(({t:f})=>f<=e.t||!e.t),l=Math.max(...c.map(({spent:f})=>f[0]+f[1]),1),p={x:[.5,Math.max(i,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},h=new O(n.plot,t.glossary,p),u=h.em;h.baseline();let m=Math.ceil(i*1.8*u/h.width),d=1.5*l/h.height;for(let f of a){let[g,b]=f.spent.map(L=>L?Math.max(L,d):0),[w,x,v]=[f.t-.36,f.t+.36,e.t?+(f.t<=e.t):.25];h.add("path",{d:h.box(w,0,x,g),fill:o.pulls,opacity:v}),h.add("path",{d:h.box(w,g,x,g+b),fill:o.alpha,opacity:v}),f.t%m===0&&h.text(String(f.t),h.x(f.t),h.bottom+.6*u,{kind:"tick"});let E={x:h.x(f.t-.5),y:0,width:h.width/i,height:h.bottom+1.05*u},$=f.t===e.t?"column now":"column";h.add("rect",{...E,rx:3,class:$},h.back).onclick=()=>s(t.frames.indexOf(f))}qn(h,t,Vn(t,t.frames.indexOf(e)))}function qn(n,t,e){let{type:s,em:o}=n,i=t.arms.map(({name:h})=>h),r=e.reduce((h,[,{length:u}])=>h+(u>Be?1:u),0),a=s.fit(i,{width:n.width/r-1.8*o,kind:"strong"}),c=e.map(([h,u])=>{let m=u.map(w=>a[w]),d=u.length<=Be&&G(m)<3,f=d?`✕ ${m.map(({lines:w})=>w[0]).join(", ")}`:`${u.length} out`,[g]=s.setAt([f],{width:1/0,kind:"strong"},a[0].size),b=`${u.map(w=>i[w]).join(", ")}: round ${h}`;return{t:h,arms:u,named:d,label:{...g,name:b}}}),l=c.map(({label:h})=>h.width+.6*o),p=ut(c.map(({t:h})=>n.x(h)),l,n.left,n.right);c.forEach(({t:h,arms:u,named:m,label:d},f)=>{let g=u.length===1?t.arms[u[0]].colour:t.colours.pulls,[b,w]=[p[f],.6*o],x=`M${b} ${n.top-.1*o}L${n.x(h)} ${n.top+.3*o}V${n.bottom}`;n.add("path",{d:x,stroke:g,class:"line thin"},n.back);let v={colour:g,kind:"strong departure"};b<n.left+d.width/2||(m?n.label(d,b,w,v):n.text(d.lines[0],b,w,{...v,size:d.size}).append(y("title",{},d.name)))})}var Jn=450,Xn={lines:Ie,bars:_e,alpha:Oe,square:We,grid:ze,band:je},Lt=class{constructor(t){this.root=t.appendChild(M("div",{class:"lab player"})),this.transport=new nt(this.root,s=>this.show(s)),this.promise=M("span",{class:"promise"});let e=R({class:"view"},()=>this.send("view","stage"),"Back to the stage");this.transport.node.append(this.promise,e),this.sentence=M("p",{"aria-live":"polite"}),this.panels=M("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,t.json===this.json)return;ae();let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...Et(i,()=>this.data)})),this.timeline=Et("timeline",()=>this.data);let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:Se(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(re(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(M("span",{},...Z(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/Jn,1);this.view=r<1?$e(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this;for(let o of this.cards)Xn[o.name](o,t,e,s);De(this.timeline,t,e,o=>this.transport.seek(o))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},Zn=_t(Lt,le,At,Fe);export{Zn as default};
