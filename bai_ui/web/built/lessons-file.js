// Built by scripts/bundle. Do not edit.
var ks=["s","private","vs","present"],ee=class{path="";constructor(t){this.part=t}claim(){this.path=location.pathname}get ours(){return location.pathname===this.path}entries(){return[...new URLSearchParams(location[this.part].slice(1))]}read(){return Object.fromEntries(this.entries().filter(([t])=>!ks.includes(t)))}link(t){let e=new URL(location.href),s=this.entries().filter(([o])=>ks.includes(o));return e[this.part]=String(new URLSearchParams([...Object.entries(t),...s])),e.href}playground(t){let e=this.entries().filter(([s])=>s==="present"||s==="vs");return`./?${new URLSearchParams([...e,["s",t]])}`}write(t,e,s){if(!this.ours)return;let o=this.link(t);try{history[s&&o!==location.href?"pushState":"replaceState"](e,"",o)}catch{}}};function Yn(n){let t=atob(n),e=new Uint8Array(t.length);for(let o=0;o<e.length;o++)e[o]=t.charCodeAt(o);let s=new Response(e).body;return new Response(s.pipeThrough(new DecompressionStream("deflate"))).text()}var se=class{ready=new Map;coming=new Map;packed={};texts=new Map;parsed=new Map;constructor(t){this.source=t}lesson(t,e){return this.ready.get(`${t}/${e}`)}load(t,e){let s=`${t}/${e}`,o=async()=>{let{store:r,...a}=await this.source(t,e);Object.assign(this.packed,r);let c=a.steps.flatMap(h=>[h,...h.control?.stops??[]]),l=new Set(c.flatMap(h=>[h.picture?.payload,h.scenario]));return await Promise.all([...l].map(h=>h&&this.unpack(h))),this.ready.set(s,a),a},i=this.coming.get(s)??o();return this.coming.set(s,i),i.catch(()=>this.coming.delete(s)),i}async unpack(t){this.texts.has(t)||this.texts.set(t,await Yn(this.packed[t]))}text(t){return this.texts.get(t)??"null"}payload(t){return this.parsed.has(t)||this.parsed.set(t,JSON.parse(this.text(t))),this.parsed.get(t)}};var Zn="http://www.w3.org/2000/svg";function $s(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function k(n,t={},...e){return $s(document.createElement(n),t,e)}function T(n,t={},...e){return $s(document.createElementNS(Zn,n),t,e)}function R(n,t,...e){return Object.assign(k("button",n,...e),{onclick:t})}function G(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var Ge=new WeakMap;function Ms(n,t){if(!Ge.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));Ge.set(t,new RegExp(`(${e.join("|")})`))}return n.split(Ge.get(t))}function j(n,t){return Ms(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return k("abbr",{title:t[e]},o,i&&k("sub",{},i))})}function Ss(n,t){return Ms(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&T("tspan",{class:"subscript"},i);return T("tspan",{class:"symbol"},T("title",{},t[e]),o,r)})}function ut(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var Jn=6e4;function kt(n,t){let e=URL.createObjectURL(n);k("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Jn)}var Xn=3200,[Qn,ti]=[70,40];function Es(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function Ue(n,t){let e=k("img",{src:URL.createObjectURL(Es(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=k("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function Nt(n){return[n].flat().filter(Boolean).map((e,s)=>{let o=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?ti:Qn,r=(o.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var ei={SVG:Es,PNG:async n=>{let t=await Ue(n,Xn);return new Promise(e=>t.toBlob(e))}};function lt(n,t){let e=Object.entries(ei).map(([s,o])=>{let i=`Save as ${s}`;return R({"aria-label":i,title:i},async()=>kt(await o(n()),`${Nt(t())}.${s.toLowerCase()}`),s)});return k("div",{class:"save","data-unsaved":""},...e)}var nt=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var As=`.lab {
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
`;var Cs=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function et(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),c=a.appendChild(k("style",{},Cs,As,...t));e.set(o,{sheet:c,view:new n(a)})}let{sheet:i,view:r}=e.get(o);return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{r.destroy(),i.remove(),e.delete(o)}}}function Os({lessons:n},t,e,s,o){let i=n.map((r,a)=>{let[c,l]=[t.bookmark(r.name),o(r)],h=c?.finished?"✓ Done":c&&`Step ${c.step} of ${c.of}`,d=s(r.name,k("span",{class:"contents-number"},String(a+1)),k("b",{},...l(r.title)),k("span",{class:"contents-summary"},...l(r.summary)),k("small",{},h));return d.classList.toggle("finished",!!c?.finished),r.name===e&&d.setAttribute("aria-current","true"),k("li",{},d)});return k("ol",{class:"contents-list"},...i)}var Ts="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",ii="[、。，．：；！？）」』】ー々]*",ri=new RegExp(`(?:[（「『【]?[${Ts}]\\p{M}*${ii}|[-/_]*[^\\s/_${Ts}-]+[-/_]*|\\S+)\\s*`,"gu"),ai=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),li=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function qe(n){return[...n.match(ri)??[]]}function Ls(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function oe(n,{width:t,lines:e,measure:s}){let o=d=>p=>s(p.trim()+d)<=t,i=[...n],r=[],[a,c]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:c,cut:!1};let d=r.length===e-1,p=d?"…":"",m=i.splice(0,Ls(i,o(p))).join("");if(!m){let f=[...i[0].trim().match(ai)??[]];p||="-";let u=Math.min(Ls(f,o(p)),f.length-2);if(u<6&&!r.length)break;if(u<6)return oe(n,{width:t,lines:r.length,measure:s});m=f.slice(0,u).join(""),i[0]=i[0].slice(m.length),c=1}a+=m,r.push(m.trim()+(d?"":p))}if(!i.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=li.test(l)?"…‏":"…";return{lines:[...r,l+h],shown:a,loss:l?2:3,cut:!0}}function Rs(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Ns(n){let t=n.map(qe),e=Math.min(Rs(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function ne(n,t){let e=[...new Set(n)],s=e.map(l=>qe(l.trim())),o=s.map(l=>oe(l,t)),i=(l,h,d)=>{s[l]=h;let p=oe(h,t);o[l]={...p,loss:Math.max(p.loss,d)}},r=[...e.keys()];for(let l of r)for(;o[l].cut;){let h=o[l].shown||(s[l][0]??""),d=r.filter(f=>s[f].join("").startsWith(h.trim())),p=d.length>1?Rs(d.map(f=>s[f])):0,m=d.filter(f=>p&&s[f].length>p);for(let f of m)i(f,s[f].slice(p),2);if(!m.includes(l))break}let a=()=>o.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,h,d)=>(!l||d.indexOf(l)!==d.lastIndexOf(l))&&d.length>1&&o[h].loss>=2?h:[]);for(let l of c()){let[h="",...d]=s[l];i(l,[`${l+1}. ${h}`,...d],3)}for(let l of c())o[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:h,loss:d}=o[e.indexOf(l)];return{name:l,lines:h,loss:d}})}function zs(n,t,e){let s=0;for(let o of n.map(qe)){let i=a=>!oe(o,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;i(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var Is={tick:.85,small:.87,level:1},Ke=.92,ie=.76,hi=1.14,di=1.15,pi=5,Ve=.25,_s=document.createElement("canvas").getContext("2d"),Ps="",zt=new Map,mi=2e4;document.fonts.addEventListener("loadingdone",()=>zt.clear());function ct(n){return Is[n.split(" ").find(t=>t in Is)??""]??Ke}function ht(n){return Math.max(0,...n.map(({loss:t})=>t))}function js(n,t){let e=n(t);if(!ht(e))return e;let s=n(ie),o=c=>c.flatMap(({lines:l})=>l).join(""),[i,r]=[e,s].map(ht),a=r<i||o(s).length>di*o(e).length;return r<=i&&a?s:e}var dt=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=ct(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`,i=zt.get(o+t);if(i!==void 0)return i;o!==Ps&&(_s.font=Ps=o);let{width:r}=_s.measureText(t);return zt.size>mi&&zt.clear(),zt.set(o+t,r),r}leading(t="",e=ct(t)){return hi*e*this.em}linesIn(t,e="",s=ct(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return zs(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let a=l=>this.measure(l,i,r),c={width:e,lines:o??this.linesIn(s??0,i,r),measure:a};return ne(t,c).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return js(s=>this.setAt(t,e,s),ct(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let i=a=>{let c=this.linesIn(s,o,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,pi);;l--){let h=this.setAt(t,{width:e,lines:l,kind:o},a),d=h.reduce((p,m)=>p+m.height,0);if(l===1||d+(t.length-1)*Ve*this.em<=s)return h}},r=this.linesIn(s,o)<t.length;return js(i,r?ie:ct(o))}between(t,e,s){let o=e.lines.length-1,i=e.lines.map((a,c)=>(c?"":t)+a+(c<o?"":s)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:r,prose:!0}}phrase(t,e){let s=ct(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Fs="tick",Bs=.45,fi=4.5;function gi(n,t){let e=n.map(c=>c.split(", ")),s=e[0].length,o=e.some((c,l)=>c[0]===e[l-1]?.[0]),r=s<=t&&o&&e.every(c=>c.length===s)?e:n.map(c=>[c]);return r[0].map((c,l)=>{let h=p=>r[p]?.slice(0,l+1).join(", "),d=[...n.keys()].filter(p=>h(p)!==h(p-1));return d.map((p,m)=>({name:r[p][l],from:p,to:d[m+1]??n.length}))}).reverse()}function Ds(n,t,e,s,o=Fs){let i=e*Math.min(...t.map(({from:f,to:u})=>u-f)),r=e*t[t.length-1].to,a=t.map(({name:f})=>f),{opening:c,rests:l}=Ns(a),h=(f,u,g)=>{let x=Math.min(u*g*i-1.01*Bs*n.em,r),y=Math.floor(s/u),w=n.fit(f,{width:x,lines:y,kind:o}),v=Math.max(...w.map((A,C)=>C%g?1:A.lines.length)),$=t.map((A,C)=>({...A,label:{...w[C],name:A.name}})).filter((A,C)=>C%g===0).map((A,C)=>{let[O,N]=[e*(A.from+A.to)/2,A.label.width/2],z=Math.min(Math.max(O,N),r-N);return{...A,x:z,row:C%u*v}}),b=$.slice(u).some(({x:A,label:C},O)=>{let N=$[O];return A-N.x<(C.width+N.label.width+Bs*n.em)/2}),M=ht($.map(({label:A})=>A)),E=M===2&&x<fi*n.em||b?3:M;return{placed:$,rows:u*v,loss:E}},d=c?[a,l]:[a],p=[1,2,3].filter(f=>f<=Math.min(s,t.length)),m=null;for(let f of d)for(let u of p){let g=h(f,u,1);if(!g.loss)return g;(!m||g.loss<m.loss)&&(m=g)}for(let f=1;!m||m.loss===3&&f<t.length;)f=Math.ceil(1.25*f),m=h(d[d.length-1],1,f);return m.placed.length>1||t.length===1?m:{...m,placed:[],rows:0}}function Ws(n,t,e,s,o=Fs){let i=t.map((r,a)=>({name:r,from:a,to:a+1}));return Ds(n,i,e/t.length,s,o)}function It(n,t,e,s){let o=t.length?gi(t,s):[],i=0;return{tiers:o.map((a,c)=>{let l=s-i-(o.length-1-c),h={...Ds(n,a,e/t.length,l),row:i};return i+=h.rows,h}),rows:Math.max(i,1)}}function _t(n,t,e,s){let o=e,i=n.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=s;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],o-t[r]/2),o=i[r]-t[r]/2;return i}function re(n,t,e,s){let o=e-t,i=n.filter(({label:h})=>(o-=h.height,o>-1)),r=i.reduce((h,{label:d})=>h+d.height,0),a=Math.min(Math.max(e-t-r,0)/i.length,Ve*s);i.sort((h,d)=>h.y-d.y);let c=i.map(({label:h})=>h.height+a),l=_t(i.map(({y:h})=>h),c,t,e);return i.map((h,d)=>({...h,y:l[d]}))}function ae({left:n,right:t,top:e,bottom:s,em:o},i,r=[]){let a=[...r];return i.map(({label:{width:c,height:l},spots:h})=>{let d=({x:f,y:u})=>a.every(g=>Math.abs(g.x-f)>(g.width+c)/2+.3*o||Math.abs(g.y-u)>=(g.height+l)/2),p=({x:f,y:u})=>({x:Math.min(Math.max(f,n+c/2),t-c/2),y:Math.min(Math.max(u,e+l/2-.5*o),s-l/2)}),m=h.map(p).find(d)??null;return m&&a.push({...m,width:c,height:l}),m})}var wi=1e-12,Hs=new Map;function jt(n,t){let e=JSON.stringify(t),s=Hs.get(e)??new Intl.NumberFormat("en",t);Hs.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function Pt(n){return Math.floor(Math.log10(Math.abs(n)))}function Q(n,t){let e=Math.abs(n);if(e<wi*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${jt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(Pt(n)-Pt(t),0),12);return jt(n,{maximumSignificantDigits:Math.max(s,Pt(n)+1)})}function $t({low:n,high:t},e){let s=n+(t-n)*e,o=Q(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function Gs({zero:n,scale:t,decimals:e,suffix:s},o){let i={minimumFractionDigits:e,maximumFractionDigits:e};return jt(n+t*o,i)+s}function le({name:n}){return n==="reward"}function tt({name:n,symbol:t}){return G(n)+(t&&` (${t})`)}function V({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function Us(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(Pt(e)-Pt(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?Q(a,s):jt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function qs({kind:n,name:t,decimals:e},s,o=!1){let r=jt(s,{...{minimumFractionDigits:e,maximumFractionDigits:e},useGrouping:Math.abs(s)>=1e4});return n==="share"?`${r}% ${t}`:`${o?t.split(" ")[0]:t} ${r}`}function L(n,t,e){return Math.min(Math.max(n,t),e)}function B(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function Z([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function U(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function bi(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function xi(n,t,e){let[s,o]=B([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(o-s)/l<=e),a=Math.ceil(s/r-1e-9),c=Math.floor(o/r+1e-9)-a+1;return Array.from({length:c},(l,h)=>(a+h)*r+0)}function Ye(n,t,{zero:e=0,scale:s=1,symbol:o,whole:i,readings:r=[e,e+s]}={}){let a=r.length-1,c=p=>r[p+1]-r[p],l=p=>{let m=L(Math.floor(p*a),0,a-1);return r[m]+(p*a-m)*c(m)},h=p=>{let m=Math.sign(r[a]-r[0]),f=L(r.findLastIndex(u=>m*u<=m*p),0,a-1);return(f+(c(f)&&(p-r[f])/c(f)))/a},d=xi(...n.map(l),t).filter(p=>!i||Math.abs(p-Math.round(p))<1e-9);return Us(d,o).map((p,m)=>({value:h(d[m]),text:p}))}var Y=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:h}=this;this.back=T("g"),this.marks=T("svg",{x:a,y:c,width:l,height:h,viewBox:`${a} ${c} ${l} ${h}`}),this.front=T("g"),t.append(this.back,this.marks,this.front),this.type=dt.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*L((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*L((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(T(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...c}={}){let{size:l=ct(r),prose:h=!0}=c,d=`font-size:${l}em;${i?`fill:${bi(i)}`:""}`,p=h?Ss(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:d},a,...p)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:h,height:d,prose:p=!1}=t,m=this.add("g",{class:"label"},i,T("title",{},c)),f=(l.length-1)*{down:0,both:.5,up:1}[o],u=l.length>1?r.replace("struck",""):r;return l.forEach((g,x)=>{let y=s+(x-f)*d/l.length;this.text(g,e,y,{...a,kind:u,size:h,prose:p,layer:m})}),m}phrase(t,e,s,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,a)}inside(t,e){return L(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...a}of t){let c=this.inside(i,r),l=([h,{width:d,name:p}])=>p!==i.name&&Math.abs(h-c)>(d+i.width)/2+.5*this.em;i.width>this.width||!o.every(l)||(o.push([c,i]),this.label(i,c,e,{...a,layer:s}))}}labelColumn(t,e,s,o="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),c=this.type.stack(a,{width:s,height:r-i,kind:"strong"}),l=t.map((h,d)=>({...h,label:c[d]}));for(let{label:h,y:d,colour:p,kind:m}of re(l,i,r,this.em))this.label(h,e,d,{anchor:o,colour:p,kind:m})}xAxis(t,e){this.baseline();let s=({text:a})=>this.type.measure(a,"tick"),o=a=>Ye(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...o(3.4*this.em).map(s)),r=-1/0;for(let{value:a,text:c}of o(Math.max(3.4*this.em,1.5*i))){let l=s({text:c})/2-.3*this.em,h=Math.min(this.x(a),this.right-l);e?.readings&&Math.abs(h-r)<i+.4*this.em||(r=h,this.text(c,h,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:i}of Ye(this.yRange,s,t)){let r=this.y(o);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=L(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:i,type:r}=this,a=m=>this.bottom+.75*i+m*r.leading("tick"),c=It(r,t,this.width,o);if(s){let m={width:this.left-.9*i,lines:c.rows+1,kind:"tick strong"},[f]=r.fit([G(e.context)],m);this.label(f,0,a(0),{anchor:"start",grow:"down"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((m,f)=>{for(let u of m.placed)this.nameGroups(u,t.length,a,m,f)});let l={y:this.bottom,height:.3*i+c.rows*r.leading("tick")};if(t.forEach((m,f)=>{let u={x:this.x(f/t.length),width:this.width/t.length};this.add("rect",{...l,...u,opacity:0},this.front,T("title",{},m))}),s||c.tiers.some(({placed:m})=>m.length))return;let h=t.length?[]:[0,1].map(m=>$t(e,m));h.forEach((m,f)=>{this.text(m,this.x(f),a(0),{kind:"tick",anchor:f?"end":"start"})});let d=Math.max(0,...h.map(m=>r.measure(m,"tick"))),p=r.phrase([e.context],{width:this.width-2*d-i,kind:"tick"});p.loss<3&&this.label(p,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:o,row:i},r,a,c,l){let{em:h}=this,[d,p]=[this.x(e/r),this.x(s/r)],m=(d+p)/2,f=a(c.row+i)-.47*h,u=`M${m} ${this.bottom}V${i?a(0)-.4*h:f}`,g=l?`M${d+.2*h} ${f}H${p-.2*h}`:u;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+o,a(c.row+i),{grow:"down"})}};function q(n){let t=new dt(n),[e,s]=[n.clientWidth,n.clientHeight],o=L(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var _=class extends Y{constructor(t,e,{x:s,y:o,margin:i,groups:r=[]}){let{type:a,em:c,width:l,height:h,rows:d}=q(t),[p,m,f,u]=i.map(v=>v*c),x=(It(a,r,l-u-m,d).rows-1)*a.leading("tick"),y={top:p,left:u,right:Math.max(l-m,u+1),bottom:Math.max(h-f-x,p+1)},w=T("svg",{class:"chart"});t.replaceChildren(w),dt.known.set(w,a),super(w,e,c,y,s,o),Object.assign(this,{axisRows:d,extra:x,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...Ye(e,30,t).map(({text:o})=>o.length))}};async function Ks(n,t,e,s){let o=setTimeout(()=>s.abort(),4e3*(e+1));try{let i=JSON.stringify(t),r=await fetch(n,{method:"POST",body:i,signal:s.signal});return r.ok?await r.json():null}catch{return null}finally{clearTimeout(o)}}var Vs=n=>new Promise(t=>setTimeout(t,n)),Mt=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,o=new AbortController;this.asking=o;let i=await Ks(this.wire,s,e,o);if(this.asking!==o||(e=i?0:e+1,i&&s===this.unanswered&&(this.unanswered=null),i?this.show(i):await Vs(250),this.asking!==o))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},St=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await Vs(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await Ks(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},ce="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var yi=1.3,vi=.04,ki=3,$i=.3,Et=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new Mt(t)})}};function ft(n,t,e,s=n.front){let{floor:o=0,ceiling:i}=t,r=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(r.length/2),c=!1,l=new Set,h=typeof t.id=="string",d=Math.sign(n.yRange[1]-n.yRange[0]),p=n.add("path",{class:"line preview",stroke:t.colour},s),m=n.add("circle",{class:"handle",r:.35*n.em,stroke:t.colour},s),f=T("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});f.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),f.append(T("title",{},`${t.name}: drag to reshape`)),s.append(f);function u(){if(t.smooth||!h)return n.trace(t.xs,r);let S=$i/2/r.length;return t.xs.map((E,A)=>n.trace([E-S,E+S],[r[A],r[A]])).join("")}function g(){let[S,{units:E}]=[r[a],t],A={maximumSignificantDigits:3};return E?(E.zero+E.scale*S).toLocaleString("en",A)+E.suffix:(S/(r.reduce((O,N)=>O+N)||1)).toLocaleString("en",{...A,style:"percent"})}function x(){let S=r.map((E,A)=>t.smooth||l.has(A)?E:null);return{curve:t.id,heights:S}}function y(){f.setAttribute("d",u()),f.setAttribute("aria-valuetext",g()),f.setAttribute("aria-valuenow",r[a].toFixed(2)),f.setAttribute("aria-valuemax",i.toFixed(2)),p.setAttribute("d",c?f.getAttribute("d"):""),m.setAttribute("cx",n.x(t.xs[a])),m.setAttribute("cy",n.y(r[a]))}function w(S){let E=L(S,o,i)-r[a];r.forEach((A,C)=>{let O=Math.exp(-(((C-a)/yi)**2)/2);r[C]=L(A+E*(t.smooth?O:C===a),o,i)}),l.add(a),c=e.busy=!0}function v(){e.busy=!1,c&&e.previews.cancel(),c&&e.commit(x()),c=!1}function $(S){let E=t.xs.map(A=>Math.abs(A-S));return E.indexOf(Math.min(...E))}let b=null,M=null;f.addEventListener("touchstart",S=>S.preventDefault(),{passive:!1}),f.onpointerdown=S=>{f.setPointerCapture(S.pointerId),b=S,M=n.locate(S),a=$(M[0])},f.onpointermove=S=>{let[E,A]=n.locate(S);if((b&&Math.hypot(S.clientX-b.clientX,S.clientY-b.clientY))>ki||b&&c){let[O,N]=t.smooth?[$(M[0]),$(E)]:[a,a],z=Math.max(Math.abs(N-O),1);for(let F=1;F<=z;F++)a=O+Math.sign(N-O)*F,w(M[1]+(A-M[1])*F/z);M=[E,A],e.previews.request(x())}(t.smooth||!b)&&(a=$(E)),y()},f.onlostpointercapture=()=>{b=null,v()},f.onkeydown=S=>{let E={ArrowLeft:-1,ArrowRight:1}[S.key],A={ArrowDown:-1,ArrowUp:1}[S.key];!E&&!A||(S.preventDefault(),E?a=L(a+E,0,r.length-1):w(r[a]+A*d*vi*(i-o)),e.focus={id:t.id,knot:a},y())},f.onkeyup=v,f.onpointerenter=()=>m.classList.add("near"),f.onpointerleave=()=>m.classList.remove("near"),f.onfocus=()=>{let S=f.matches(":focus-visible");m.classList.toggle("held",S),S&&(e.focus={id:t.id,knot:a})},f.onblur=()=>{m.classList.remove("held"),e.repainting||(e.focus=null),v()},y(),e.focus?.id===t.id&&f.focus({preventScroll:!0})}var Mi=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Si=new Set(["none","butt","miter","nonzero"]),Ze=new Map;function he(n){if(!Ze.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Ze.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Ze.get(n)}function Bt(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=he(t),a=r*e;return a?{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function Ft(n,t=1){let[e,s,o,i]=he(n),r=i*t;return`rgb(${[e,s,o].map(c=>Math.round(255-r*(255-c)))})`}function Ys(n){let t=Mi.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!Si.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...Bt("fill",n.fill,n.fillOpacity),...Bt("stroke",n.stroke,n.strokeOpacity)}}var Je='Arial, "Liberation Sans", Helvetica, sans-serif',Zs=.33,Xs=.3,Ei=1.015,Ai="http://www.w3.org/XML/1998/namespace",Js=document.createElement("canvas").getContext("2d");function Qs({text:n,size:t,bold:e}){return Js.font=`${e?"bold":"normal"} 100px ${Je}`,Js.measureText(n).width*t/100}function to(n,t,e){let s=n.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&n.push({...e,text:t})}function eo(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function so(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(so)}function de({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function Ci(n){let t=[],e=0,s=o=>{let i=getComputedStyle(o),r=o.matches(".subscript")?Xs*Number.parseFloat(i.fontSize):0,a=Ft(i.fill,Number(i.fillOpacity));for(let c of o.childNodes)c instanceof Text?to(t,c.data.replaceAll("​",""),eo(i,a,e+r)):c instanceof SVGTSpanElement&&(e+=de(c.dy),s(c))};return s(n),t}function Oi(n){let{x:t,y:e,width:s,height:o}=n.getBoundingClientRect(),[i,r]=[t+s/2,e+o/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:c,right:l,top:h,bottom:d}=a.getBoundingClientRect();return c<i&&i<l&&h<r&&r<d})}var pe=class{constructor(){this.lines=new Map}add(t){let e=T("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),o=/central|middle/.test(e.dominantBaseline)?Zs*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&Oi(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:Ci(a),x:de(a.x),y:de(a.y)+de(a.dy)+o,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let o of t.flatMap(so)){let i=getComputedStyle(o.parentElement),[r,a]=[Number.parseFloat(i.fontSize),Ft(i.color)],c=!!o.parentElement?.closest("sub");for(let{0:l,index:h}of o.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(o,h),s.setEnd(o,h+l.length);let d=[...s.getClientRects()].findLast(({width:f})=>f),p=d?d.top+d.height/2:0,m=e.at(-1);if(d&&(!m||!c&&Math.abs(p-m.middle)>.6*r)){let f=p+Zs*r;m={runs:[],x:d.left,right:d.right,y:f,middle:p,width:0,anchor:"start"},e.push(m)}!m||!d&&!l.trim()||(m.x=Math.min(m.x,d?.left??m.x),m.right=Math.max(m.right,d?.right??m.right),to(m.runs,l,eo(i,a,c?Xs*r:0)))}}return e.map(o=>this.add({...o,width:o.right-o.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+Qs(a),0)),s=i=>i.reduce((r,a)=>r+a,0),o=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,r],a)=>{let c=Math.min(o,Ei*r.width/e[a]);i.replaceWith(...Ti(r,c,c*e[a]))})}};function Ti({runs:n,x:t,y:e,anchor:s,backed:o},i,r){let a=({size:u,bold:g,italic:x,struck:y,fill:w})=>({"font-size":(i*u).toFixed(2),"font-weight":g?"bold":"normal","font-style":x?"italic":null,"text-decoration":y?"line-through":null,fill:w}),c=n.length===1,l=t-r*({middle:.5,end:1}[s]??0),h=n.map((u,g)=>{let x=u.drop-(n[g-1]?.drop??0)||null,y=u.text.replace(/^ +| +$/g,w=>" ".repeat(w.length));return c?u.text:T("tspan",{...a(u),dy:x},y)}),d={x:(c?t:l).toFixed(2),y:e.toFixed(2),"text-anchor":c?s:null},p=T("text",{...d,...a(n[0])},...h);if(p.setAttributeNS(Ai,"xml:space","preserve"),!o)return[p];let m=i*n[0].size,f={x:l-.1*m,y:e-.85*m,width:r+.2*m,height:1.1*m};return[T("rect",{...f,rx:.25*m,fill:"white","fill-opacity":.7}),p]}function oo(n,t,e,s){let o=c=>Qs({text:c,size:e,bold:!1}),[{lines:i}]=ne([n],{width:t,lines:n.length,measure:o}),r=1.25*e;return{nodes:i.map((c,l)=>T("text",{y:(l+1)*r,"font-size":e,fill:s},c)),height:(i.length+.3)*r}}function Xe(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var Li="button, input, select, title, style, [data-unsaved]",Ri="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",Ni=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,no="http://www.w3.org/1999/xlink",me=16,zi=.72;function io(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(Li)&&!e&&t.opacity!=="0"}function Ii(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function _i(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),T("g",{},n,t)}var Qe=class{constructor(){this.setter=new pe,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,o=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(T("clipPath",{id:s},T("rect",Object.fromEntries(o)))),T("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!io(t,e))return null;let o=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):Ii(t,e);if(t.matches("text")){let h=t.getAttribute("clip-path");return T("g",{opacity:o,transform:i,"clip-path":h},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(Ri)?{}:Ys(e);if(a.fill==="none"&&a.stroke==="none"&&!s&&!t.matches("image"))return null;let l=T(t.localName,{},...r);for(let{name:h,namespaceURI:d,value:p}of t.attributes)Ni.test(h)||l.setAttributeNS(d,h,p);t.matches("stop")&&Object.assign(a,Bt("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(l.removeAttributeNS(no,"href"),l.setAttributeNS(no,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[h,d]of Object.entries({...a,opacity:o,transform:i}))d===null?l.removeAttribute(h):l.setAttribute(h,d);return e.paintOrder.startsWith("stroke")&&a.stroke?_i(l):l}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!Xe(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(Xe))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!io(t,e))return[];let{x:s,y:o,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[T("g",{transform:`translate(${s} ${o})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),c={x:s,y:o,width:i,height:r,rx:a,...Bt("fill",e.backgroundColor)},l=[...he(e.backgroundColor)[3]?[T("rect",c)]:[],...this.contents(t)];return e.opacity==="1"?l:[T("g",{opacity:e.opacity},...l)]}};function Pi(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function pt(n,t=[]){return Pi(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:s,fontSize:o,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),c=zi*Number.parseFloat(o),l=a&&oo(a,e.width-r,c,Ft(s,.75)),h=Math.ceil(e.width+2*me),d=Math.ceil(e.height+(l.height??0)+2*me),p=new Qe,m=p.contents(n),f=(g,x,y)=>T("g",{transform:`translate(${me+g} ${me+x})`},...y),u=T("svg",{width:h,height:d,viewBox:`0 0 ${h} ${d}`,"font-family":Je},T("defs",{},...p.clips),T("rect",{width:h,height:d,fill:"white"}),f(-e.x,-e.y,m),f(r,e.height,l.nodes??[]));return p.setter.finish(),u})}var ji=2;function W(n,t,e){let[s]=[t].flat(),o=s;if(Array.isArray(t)){let i=new dt(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:ji},a=c=>i.setAt([c],{...r,kind:"strong"},1)[0];o=t.find(c=>!a(c).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...j(o,e)),n.title.title=o===s?"":s,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",s)}function Dt(n,t){let e=()=>[t().story.name,t().algorithm],s=k("h3"),o=k("div",{class:"plot"}),i=k("section",{class:`card ${n}`},s,o),r=()=>{let h=i.matches(":popover-open");i.popover=h?null:"auto",h||i.showPopover(),c.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},c=i.appendChild(R(a,r));i.ontoggle=({newState:h})=>h==="closed"&&i.removeAttribute("popover");let l=()=>[o.getAttribute("aria-label"),...e()];return i.append(lt(()=>pt(i,e()),l)),{title:s,plot:o,node:i}}var ro=`.cards {
  display: grid;
  grid-auto-rows: max(10.5em, var(--cards-height, 29vh));
  grid-template-columns: repeat(var(--count), 1fr);
  gap: 0.5em;
}

.cards.tall {
  grid-auto-rows: max(16em, 70vh);
  font-size: 1.3em;
}

.card.difficulty {
  background: color-mix(in srgb, var(--st-primary-color) 5%, transparent);
}

.card.difficulty h3 {
  margin: 0;
  font-size: 1.2em;
}

.card .note {
  margin: 0.1em 0 0.3em;
  font-size: 0.92em;
}

.card dl {
  display: flex;
  justify-content: space-between;
  gap: 0.5em;
  margin: 0.1em 0 0;
  padding-top: 0.2em;
  border-top: 1px solid var(--hairline);
}

.card dt {
  color: var(--soft-text);
  font-size: 0.85em;
}

.card dd {
  margin: 0;
  font-weight: 700;
}

.uncovered {
  fill: var(--problem);
  opacity: 0.25;
}

/* A finger that is only scrolling must not reshape a curve, so touch draws only when enlarged. */
@media (pointer: coarse) {
  .card:not(:popover-open) .grip {
    pointer-events: none;
  }
}

@container (max-width: 54em) {
  .cards {
    grid-template-columns: repeat(min(var(--count), 2), 1fr);
  }
}

@container (max-width: 29em) {
  .cards,
  .cards.tall {
    grid-auto-rows: 14em;
    grid-template-columns: 1fr;
  }
}
`;var Wt=[{id:"source",symbol:" P_S",offset:-.4},{id:"target",symbol:" P_T",offset:0}];function Fi({story:n},{type:t,em:e,width:s}){let o=Wt.map(({id:r})=>G(n[r].replace(/^the /,""))),i={width:s-.6*e-t.measure(" P_T","strong"),kind:"strong"};return t.fit(o,i).map((r,a)=>t.between("",r,Wt[a].symbol))}function Di(n,t,e,s){let{em:o}=n,i=U(t.source.length),r=Wt.map(({id:l},h)=>{let d=lo(t[l]),p=t.groups.length?0:n.y(t[l][d])-.75*o,m=s?(.5+1.1*h)*o:Math.max(p,.6*o);return{label:e[h],x:n.x(i[d]),y:m,colour:t.colours[l]}}).sort((l,h)=>l.x-h.x),a=r.map(({label:l})=>l.width+.5*o),c=_t(r.map(({x:l})=>l),a,0,n.fullWidth);r.forEach(({label:l,x:h,y:d,colour:p},m)=>{n.label(l,s?n.inside(l,h):c[m],d,{colour:p})})}function lo(n){let t=Math.max(...n),e=n.flatMap((s,o)=>s>=t*.999?[o]:[]);return e[Math.floor(e.length/2)]}function co(n,t,e){let{colours:s,groups:o,story:i}=t,r=t.uncovered.length>0,a=[`${G(i.source)} misses part of ${i.target}`,"Some are never sampled"];W(n,r?a:"Sampled here, judged there",t.glossary);let c=1.3*Math.max(...t.source,...t.target,1),l=q(n.plot),h=Fi(t,l),d=h[0].width+h[1].width+l.em>l.width,p=new _(n.plot,t.glossary,{x:[0,1],y:[0,c],margin:[d?1.6:.2,.3,3.9,.3],groups:o}),m=U(t.source.length),f=1/m.length;if(r){let u=t.uncovered.map(x=>p.box(x*f,0,(x+1)*f,c)).join("");p.add("path",{d:u,class:"uncovered"});let g=L(p.x(m[t.uncovered[t.uncovered.length>>1]]),3*p.em,p.right-3*p.em);p.text("never sampled",g,p.bottom-.7*p.em,{kind:"strong"})}for(let{id:u,offset:g}of Wt){let x=t[u];if(o.length){let y=(w,v)=>p.box(m[v]+g*f,0,m[v]+(g+.4)*f,w);p.add("path",{d:x.map(y).join(""),fill:s[u],opacity:.85})}else p.area(m,m.map(()=>0),x,s[u],.22),p.line(m,x,s[u],"thick")}Di(p,t,h,d),p.contextAxis(t),Wi(p,t,m);for(let{id:u,offset:g}of e?Wt:[]){let x=o.length?(g+.2)*f:0,w={xs:t.knots.x.map(v=>v+x),heights:t.knots[u],ceiling:c,smooth:!o.length};ft(p,{id:u,name:G(i[u]),colour:s[u],...w},e)}}function Wi(n,t,e){let[s,o]=B([...t.weight,-.3,.3]),[i,r]=[n.bottom+n.extra+1.45*n.em,1.35*n.em],a=l=>i+r*(o-l)/(o-s),c=n.width/e.length*(t.groups.length?.4:.5);for(let[l,h]of[["source",-1],["target",1]]){let d=(p,m)=>p*h>0?`M${n.x(e[m])-c} ${a(0)}V${a(p)}h${2*c}V${a(0)}Z`:"";n.add("path",{d:t.weight.map(d).join(""),fill:t.colours[l],opacity:.6},n.back)}n.add("path",{d:`M${n.left} ${a(0)}H${n.right}`,class:"axis"},n.back),n.caption(`weight g*: ${t.weightRange}`,3.35+n.extra/n.em)}function Hi(n,t,e){let s=h=>Math.min(...t.rewards[h].map(d=>n.y(d))),o=[...e].sort((h,d)=>s(h)-s(d)),i=U(t.source.length),r=o.map(h=>t.arms[h].name),a=n.type.fit(r,{width:n.width,kind:"strong"}),c=o.map((h,d)=>{let p=t.rewards[h].map(u=>n.bottom-n.y(u)),m=[...i.keys()].sort((u,g)=>p[g]-p[u]),f=u=>[lo(p),...m].map(g=>({x:n.x(i[g]),y:n.bottom-p[g]-u*n.em}));return{label:a[d],spots:[...f(.6),...f(-.7)]}}),l=ae(n,c);return l.includes(null)?!1:(l.forEach(({x:h,y:d},p)=>{n.label(a[p],h,d,{colour:t.arms[o[p]].colour})}),!0)}function ho(n,t,e){let{units:s}=t,o=le(s)?"What each arm pays":tt(s);W(n,s.scale>0?[o]:[`${o}: lower is better`,o],t.glossary);let{type:i,em:r,width:a,height:c}=q(n.plot),l=[...t.arms.keys()].filter(u=>!t.arms[u].muted),h=l.map(u=>t.arms[u].name);if(i.widthFor(h,1,"strong")<.38*a&&Hi(ao(n,t,e,0),t,l))return;let d={easy:.25*a,most:.42*a,kind:"strong"},p=i.columnFor(h,{...d,height:(c-4*r)/h.length}),m=ao(n,t,e,p/r),f=l.map(u=>({...t.arms[u],y:m.y(t.rewards[u].at(-1))}));m.labelColumn(f,m.right+.25*r,p)}function ao(n,t,e,s){let[o,i]=t.rewardRange,r=i-o,a=new _(n.plot,t.glossary,{x:[0,1],y:V(t.units,[o-.02*r,i+.02*r]),margin:[.7,.3+s,1.4,_.tickRoom(t.units,t.rewardRange)-.3],groups:t.groups});a.yAxis(t.units),a.contextAxis(t);let c=U(t.source.length);return t.arms.forEach((l,h)=>{let d=t.rewards[h];a.line(c,d,l.colour,l.muted?"thin":""),c.slice(0,t.groups.length).forEach((p,m)=>{a.add("circle",{cx:a.x(p),cy:a.y(d[m]),r:.2*a.em,fill:l.colour})})}),(e?t.arms:[]).forEach(({name:l,colour:h},d)=>{let p={xs:t.knots.x,heights:t.knots.arms[d],floor:o,ceiling:i,units:t.units,smooth:!t.groups.length};ft(a,{id:d,name:l,colour:h,...p},e)}),a}function ts(n,t){let{value:e,note:s,hasBound:o,crossing:i}=t.difficulty,a=[...o?[["Lower bound",t.bound??"…",ce]]:[],...t.difficulty.yardsticks],{glossary:c,colours:l}=t;if(W(n,`Difficulty H_ν ${e}`,c),n.note??=n.node.insertBefore(k("p",{class:"note"}),n.plot),n.note.replaceChildren(...j(s,c)),n.yardsticks??=n.node.appendChild(k("dl")),n.yardsticks.replaceChildren(...a.map(([S,E,A])=>k("div",{title:A},k("dt",{},...j(S,c)),k("dd",{},E)))),!i){n.plot.replaceChildren();return}let h=[i.x[0],i.x.at(-1)],d=[-2*h[1],-2*h[0]],p=n.plot.clientHeight<6*ut(n.plot),m=new _(n.plot,c,{x:h,y:d,margin:[.2,.2,p?.1:1.25,.2]}),f=m.em,u=i.meeting===null?d[1]-.06:d[1]+9,g=i.sums.map(S=>S??u);m.baseline(),p||m.caption("misfit allowed, ε →",.7),m.line(h,[...d].reverse(),l.alpha,"thick"),m.line(i.x,g,l.pulls,"thick");let x=m.width>24*f,y=(S,E,A,C)=>m.text(S,A,C,{anchor:"end",colour:E,kind:"small strong"}),w=i.x[g.findIndex(S=>S>d[1]-1.2*f*(d[1]-d[0])/m.height)],v=m.right-1.3*f*m.width/m.height;if(y(x?"cost of finding α: 1/ε²":"α costs 1/ε²",l.alpha,v,m.bottom-.6*f),i.meeting===null){y("ranking costs ∞",l.pulls,m.right,m.top+.9*f);return}let $=w===void 0?m.right:m.x(w)-.4*f;y(x?"cost of ranking them: S(ε)":"ranking: S(ε)",l.pulls,$,m.top+.4*f);let[b,M]=[m.x(i.meeting),m.y(-2*i.meeting)];m.add("circle",{cx:b,cy:M,r:.32*f,class:"meeting"},m.front),p||m.text("H_ν",b-.4*f,M-1.05*f,{kind:"strong"})}function D({basis:n},t){return(n?.swaps??[]).reduce((e,[s,o])=>e.replace(new RegExp(`\\b${s}\\b`,"g"),o),t)}function ue({basis:n}){return n?.scope??""}var Gi=2.6;function Ui([n,t]){return t.best.length>1?"The best are tied":n.best.includes(t.best[0])?"The winner holds":"The winner flips"}function qi(n,t,{type:e,em:s,width:o}){let i=m=>e.widthFor(m.flat(),1,"strong")+.8*s,r=n.flip.sides.map(({labels:m})=>m),a=r.map(m=>m.map(f=>f.replace(n.units.suffix,""))),c=i(r)<.28*o?r:a,l=i(c),h=o-2*l-Gi*s,d=e.widthFor(t.map(m=>n.arms[m].name),1,"strong"),p=2*d<=h?[d,d]:[0,L(h,0,Math.min(d,.5*o))];return{figures:c,figure:l,names:p}}function po(n,t){let{title:e,sides:s}=t.flip,{story:o,units:i,colours:r}=t;W(n,[e,Ui(s)+ue(t)],t.glossary);let a=q(n.plot),{type:c,em:l,width:h}=a,d=[...t.arms.keys()].filter($=>!t.arms[$].muted),{figures:p,figure:m,names:f}=qi(t,d,a),u={width:h/2-.3*l,lines:Math.min(a.rows,2),kind:"strong"},g=c.fit([`in ${o.source}`,`in ${o.target}`],u),x=Math.max(...g.map(({height:$})=>$)),y=t.rewardRange[1]-t.rewardRange[0],w=new _(n.plot,t.glossary,{x:[0,1],y:V(i,Z(B(s.flatMap(({means:$})=>$)),.06,.02*y)),margin:[.5,(m+f[1])/l,.6+x/l,(m+f[0])/l]}),v=$=>s.some(b=>b.best.includes($));t.arms.forEach(({colour:$},b)=>{w.line([0,1],s.map(M=>M.means[b]),$,v(b)?"thick":"thin")}),s.forEach(({means:$,best:b},M)=>{let[S,E]=[w.x(M),M?1:-1],A=r[M?"target":"source"];w.add("path",{d:`M${S} ${w.top}V${w.bottom}`,stroke:A,class:"line"},w.back);let C=g[M].width/2,O=L(S,M*(h-u.width)+C,(M?h:u.width)-C);w.label(g[M],O,w.bottom+1.05*l,{colour:A,grow:"down"}),t.arms.forEach(({colour:H},P)=>{let X=(b.includes(P)?.33:.17)*l;w.add("circle",{cx:S,cy:w.y($[P]),r:X,fill:H},w.front)});let[N,z]=[0,w.bottom+.4*l],F={width:f[M]||1/0,height:z-N,kind:"strong"},J=c.stack(d.map(H=>t.arms[H].name),F),it=d.map((H,P)=>({arm:H,label:J[P],y:w.y($[H])})).sort((H,P)=>b.includes(P.arm)-b.includes(H.arm));for(let{arm:H,label:P,y:X}of re(it,N,z,l)){let rt=b.includes(H)?"strong":"",at={anchor:M?"start":"end",colour:t.arms[H].colour,kind:rt};w.text(p[M][H],S+E*.5*l,X,{...at,size:P.size}).append(T("title",{},P.name)),f[M]&&ht(J)<3&&w.label(P,S+E*m,X,at)}})}var mo={populations:co,rewards:ho,flip:po,difficulty:ts},es=class{constructor(t){this.row=k("div",{class:"cards"}),this.root=t.appendChild(k("div",{class:"lab"},this.row)),this.pen=new Et(e=>this.preview(e)),this.bound=new St(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=o=>e("drawn",o),this.pen.previews.wire=t.wire;let s=JSON.stringify({...t,awaited:void 0});if(s!==this.content){if(this.content=s,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(o=>({name:o,...Dt(o,()=>this.data)})),this.row.replaceChildren(...this.cards.map(o=>o.node));for(let o of this.cards)this.observer.observe(o.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&ts(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:s})=>t[s]))mo[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)mo[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},fe=et(es,nt,ro);var Ki="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function uo(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(Ki);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var fo=1800,Vi=18e3,ge=[1,2,.5],Yi={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},ss=Symbol.for("bai-lab.step");function we(n){return T("svg",{viewBox:"0 0 16 16","aria-hidden":!0},T("path",{d:Yi[n]}))}var mt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:ge[0]}),this.toggle=R({class:"play"},()=>this.playOrPause()),this.pace=R({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=k("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=k("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=k("div",{class:"transport"},this.toggle,R({"aria-label":"Step back"},s,we("back")),R({"aria-label":"Step forward"},o,we("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=uo(t,i),this.pause()}load(t,{run:e,opening:s,at:o}){let i=this.steps?.length>2&&this.finished,r=!this.steps||s!==this.opening,a=!this.steps&&document[ss];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,r&&this.pause(),o!==void 0?this.go(o==="verdict"?t.length-1:o):t.length<=2||i&&!r?this.go(t.length-1):r?this.go(a?.run===this.run?a.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=L(t,0,this.steps.length-1),document[ss]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(fo,Vi/this.steps.length),s=this.steps[this.step].eventful?1.4*fo:e;this.timer||this.toggle.replaceChildren(we("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(we("play"),"Play")}changeSpeed(){this.speed=ge[(ge.indexOf(this.speed)+1)%ge.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function At(n){return[...n.map(({t:e,alive:s,line:o},i)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(n[i-1]?.alive)})),{label:"Verdict"}]}var Zi="bai-lab outcome shown",Ji="bai-lab outcome withheld";function Xi(n,t){return document.addEventListener(n,t),()=>document.removeEventListener(n,t)}function Ht(){document.dispatchEvent(new Event(Zi))}var go=n=>Xi(Ji,n);var Ct=`.transport {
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
`;function tr(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function be(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function wo(n,t){let[e,s]=Z(n,.12,t),o=.02*(Math.min(s,1)-Math.max(e,0));return[Math.max(e,-o),Math.min(s,1+o)]}function er(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function bo(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:wo(B(s?t.means.flat():t.targetMeans),.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=be(n,i).flat();if(s&&r.length){let c=Z(B(r),.08,.03).map(l=>L(l,0,1));o.alpha=tr(o.alpha,c,1.5)}let a=er(i,t).filter(c=>c!==null);if(a.length){let[c,l]=B(a);(c<o.level[0]||l>o.level[1]||l-c<(o.level[1]-o.level[0])/2)&&(o.level=wo([c,l],.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function xo(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function Gt(n,t){let e=1/(n.xRange[1]-n.xRange[0]),s=e<1.2?"":` · zoom ×${e.toFixed(e<2?1:0)}`,{label:o,readings:i,whole:r}=t.axes;n.xAxis([o+s,o],{readings:i,whole:r});let a=t.truth.alpha?.[0];a>=n.xRange[0]&&a<=n.xRange[1]&&(n.line([a,a],n.yRange,"currentColor","truth"),n.text("α*",n.x(a),n.top-.4*n.em,{kind:"strong"}))}function os(n,t,e,s){let o=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=o&&o<=n.right,r=i?o-n.em:n.right,a=i?n.right-o-n.em:0,c=r>=Math.min(a,n.type.measure(e[0],s.kind)),[l,h,d]=c?[0,"start",r]:[n.right,"end",a];n.phrase(e,l,n.top-.4*n.em,{...s,anchor:h,width:d})}function ns(n,t,e){let s=be(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function is(n,t,e){let s=be(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function xe(n){return[n[0],...n,n.at(-1)]}function yo(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];W(n,t.idle??r.title,t.glossary);let a=new _(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),c=a.em;a.yAxis(t.misfitAxis,.55);for(let[d,p]of r.boxes)a.strip(d,p,o.alpha,.16);e.misfit&&a.line(is(t,e,e.misfitX),xe(e.misfit),o.alpha,"thick"),ns(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),Gt(a,t);let l=e.misfit?"misfit ∇̂":D(t,"true misfit ∇"),{unit:h}=t.misfitAxis;if(os(a,t,[h?`${l} (${h})`:l,l],{colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let d=L(a.y(e.threshold)-.6*c,a.top+.5*c,a.bottom-.6*c),p=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(p,a.left+a.width/2,d,{kind:"small",width:a.width})}}var vo=6;function ko(n,t,e){let s=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,o=n.units.scale>0?"below":"above";return t.toleranceLabel?`${s}: ${e(o)}`:s}function $o(n,t,e){let s=t.alive.filter(Boolean).length<=vo;return e.filter(o=>!n.arms[o].muted||s&&t.alive[o]).sort((o,i)=>t.alive[i]-t.alive[o])}function Ut(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function Mo(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([tt(t)],0,.4*n.em,e)}function So(n){return n.overshoot?1:0}function Eo(n,t,e){let s={anchor:"start",kind:"tick overshoot",width:n.fullWidth};t.overshoot&&n.phrase(t.overshoot,0,n.bottom+e*n.em,s)}function Ao(n,t,e,s){W(n,ko(t,e,w=>`out if wholly ${w} the yellow band`),t.glossary);let{type:i,em:r,width:a,height:c}=q(n.plot),l=t.arms.some(({muted:w})=>w),h=i.columnFor(t.arms.map(({name:w})=>w),{easy:.25*a,most:.4*a,height:(c-4.2*r)/(l?vo:t.arms.length)-.3*r,kind:"strong"}),d=[1.9,h/r+.3,2.3+So(e),_.tickRoom(t.units,t.rewardRange)],p=V(t.units,s.level),m=new _(n.plot,t.glossary,{x:s.alpha,y:p,margin:d});m.yAxis(t.units,.55);let f=e.estimates?is(t,e,e.x):t.truth.x,u=e.estimates?.map(xe)??t.truth.means,g=t.arms.map((w,v)=>v).filter(w=>u[w][0]!==null);if(e.floor){let w=f.map((v,$)=>Math.max(...g.map(b=>u[b][$])));m.area(f,xe(e.floor),w,"var(--tolerance)",.3)}for(let w of g){let v=t.arms[w].muted?"thin":"";m.line(f,u[w],Ut(t,e,w),e.estimates?v:`dashed ${v}`)}ns(m,t,e);for(let w of e.x?.length<=4?g:[])e.x.forEach((v,$)=>{let[b,M]=[m.x(v),m.y(e.estimates[w][$])];m.add("circle",{cx:b,cy:M,r:.28*m.em,fill:Ut(t,e,w)})});Gt(m,t),Eo(m,e,2.7);let x=$o(t,e,g).map(w=>({name:t.arms[w].name,y:m.y(u[w].at(-1)),colour:Ut(t,e,w),kind:e.alive[w]?"strong":"struck"}));m.labelColumn(x,m.right+.25*r,h);let y=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":D(t,"true means");Mo(m,t.units),os(m,t,[y,y.replace("tolerance","band")],{kind:"tick"})}function sr(n,t,e,s){let o=n.bottom+.7*n.em,i=l=>({colour:Ut(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:h,x:d,row:p}of s?.placed??[]){let m=o+p*n.type.leading("strong");n.label(l,n.left+d,m,{...i(h),grow:"down"})}if(s)return;let r=t.arms.map(({name:l})=>l),a=n.type.fit(r,{width:.3*n.width,kind:"strong"}),c=l=>({label:a[l],x:n.x(l+.5),...i(l)});n.labelRow($o(t,e,[...r.keys()]).map(c),o,n.front)}function Co(n,t,e,s){W(n,ko(t,e,w=>`out if a dot is ${w} its line`),t.glossary);let{type:i,em:r,width:a,rows:c}=q(n.plot),l=t.arms.map(({name:w})=>w),h=_.tickRoom(t.units,t.rewardRange),d=Ws(i,l,a-(h+.3)*r,c,"strong"),p=d.placed.length===l.length?d:null,m=((p?.rows??1)-1)*i.leading("strong")/r,f=new _(n.plot,t.glossary,{x:[0,l.length],y:V(t.units,s.level),margin:[1.3,.3,2.3+m+So(e),h]});f.yAxis(t.units),f.baseline(),Mo(f,t.units),sr(f,t,e,p),l.forEach((w,v)=>{let[$,b,M]=[v+.5,Ut(t,e,v),t.truth.targetMeans[v]],[S,E,A,C]=e.standings?.[v]??[null,null,null,null];if(S!==null&&f.add("path",{d:f.box($-.16,S,$+.16,E),fill:b,opacity:.4}),f.line([$-.3,$+.3],[M,M],e.t?"currentColor":b,e.t?"truth":"dashed"),C!==null&&f.line([v,v+1],[C,C],"currentColor","threshold"),A!==null){let N=L(f.y(A),f.top,f.bottom-.3*r),z=f.x($);e.alive[v]?f.add("circle",{cx:z,cy:N,r:.3*r,fill:b},f.front):f.text("✕",z,N,{colour:b,kind:"strong"})}let O={d:f.box(v,f.yRange[0],v+1,f.yRange[1]),opacity:0};f.add("path",O,f.front,T("title",{},w))});let u=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",x=D(t,"dashes: truth"),y=[`${e.t?u:""}${x}${g}`,x+g];f.caption([...y,x],1.75+m),Eo(f,e,2.75+m)}function Oo(n,t,e){let{colours:s,groups:o,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];W(n,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:c,em:l,width:h}=q(n.plot),d=["■ plausible",D(t,"- - truth")],[p,m]=d.map(A=>c.measure(A,"small")+.7*l),f=`— ${i.source}`,u=c.measure(f,"small")+p+m<h-.6*l,g=new _(n.plot,t.glossary,{x:[0,1],y:[0,a],margin:[u?1.1:2.1,.3,1.4,.3],groups:o}),[x,y]=t.regions[e.region].band,w=U(x.length),v=.4/x.length,$=o.length?w.flatMap(A=>[A-v,A+v,A+v]):w,b=A=>o.length?A.flatMap(C=>[C,C,null]):A;if(o.length){let A=w.map((C,O)=>g.box(C-v,x[O],C+v,y[O])).join("");g.add("path",{d:A,fill:s.alpha,opacity:.35})}else g.area($,x,y,s.alpha,.35);g.line($,b(t.source),s.source,"thin"),g.line($,b(t.target),s.target,"dashed thick"),g.contextAxis(t);let M=g.top-.6*g.em,S={anchor:"end",kind:"small"},E={anchor:"start",kind:"small",colour:s.source,width:g.width};g.phrase([f],g.left,.5*l,E),g.text(d[0],g.right-m,M,{...S,colour:s.alpha}),g.text(d[1],g.right,M,{...S,colour:s.target})}var or=9;function To(n,t,e){let s=e.alive.filter(Boolean).length;W(n,s===1?"One option is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:a,width:c,height:l}=q(n.plot),h={height:(l-3.2*a)/o,kind:"strong"},d=r.columnFor(i,{...h,easy:.25*c,most:.42*c}),p=[.9,.7,2.3,d/a+.4],m=new _(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:p});m.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},x)=>{let y=e.evidence?.[x]??"00",w=1/(y.length-1);for(let{0:v,index:$}of y.matchAll(/(\d)\1*/g)){let b=Number(v[0]);if(b===or)continue;let M=m.box(($-.5)*w,x+.05,($+v.length-.5)*w,x+.95);m.add("path",{d:M,fill:g,opacity:1-.08*b,"shape-rendering":"crispEdges"})}});let f=t.arms.map(({name:g,colour:x,muted:y},w)=>({name:g,muted:y,y:m.y(w+.5),colour:e.alive[w]?x:t.colours.gone,kind:e.alive[w]?"strong":"struck"})),u=m.left-.3*a;h.height>=r.leading("strong")?r.fit(i,{...h,width:d}).forEach((g,x)=>{let{y,colour:w,kind:v}=f[x];m.label(g,u,y,{anchor:"end",colour:w,kind:v})}):m.labelColumn(f.filter(({muted:g})=>!g),u,d,"end"),m.marks.style.color="var(--light-ground)",Gt(m,t)}var Lo=`.transport .view {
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
`;var Ro=10;function No(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,Ro)-1,1),1)}%, var(--st-background-color))`}function ir(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let c=0;r.forEach((l,h)=>{let[d,p,m,f]=[a/s,h/s,(a+1)/s,(h+1)/s];o[l].cells.push([d+.5/s,p+.5/s]),r[h+1]!==l&&(o[l].path+=n.box(d,c/s,m,f),c=h+1,c<s&&(i+=n.trace([d,m],[f,f]))),a+1<s&&t[a+1][h]!==l&&(i+=n.trace([m,m],[p,f]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(l=>r.cells.reduce((h,d)=>h+d[l],0)/r.cells.length),c=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,h)=>c(h)<c(l)?h:l)}return{lands:o,borders:i}}function rr(n,t){if(!t)return[];let[e,s,o]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*o<n.right?1.3:-1.3)*o,r=Math.min(s+.6*o,n.bottom-.6*o);return n.add("circle",{cx:e,cy:s,r:.2*o,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(s+r)/2,width:2.6*o,height:1.8*o}]}function ar(n,t,e,s){let o=[...e.keys()].filter(h=>e[h].heart),i=t.arms.map(({name:h})=>h),r=o.map(h=>{let{heart:d,cells:p}=e[h],[m,f]=B(p.filter(([,y])=>y===d[1]).map(([y])=>n.x(y))),u=([y,w])=>Math.hypot(y-d[0],w-d[1]),g=p.filter((y,w)=>w%5===0).sort((y,w)=>u(y)-u(w)),x=[d,...g].map(([y,w])=>({x:n.x(y),y:n.y(w)}));return{across:Math.max(f-m,7*n.em),spots:x}}),a=Math.min(...r.map(({across:h})=>h)),c=n.type.fit(i,{width:a,lines:4,kind:"strong"}),l=o.map((h,d)=>({label:c[h],spots:r[d].spots}));ae(n,l,s).forEach((h,d)=>{let p=o[d];h&&n.label(c[p],h.x,h.y,{colour:t.arms[p].colour})})}function zo(n,t,e){let s=t.regions[e.region];W(n,s.title,t.glossary);let o=new _(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=u=>u.map(g=>o.box(...g)).join(""),{lands:a,borders:c}=ir(o,t.truth.territory,t.arms.length),l=u=>a.map(({path:g},x)=>o.add("path",{d:g,fill:t.arms[x].colour,class:"land"},u));l(o.marks);let h=t.frames.filter(u=>u.fallen.length),[d,p]=[h[0]?.t,h.at(-1)?.t];for(let{t:u,fallen:g}of h.filter(x=>x.t<=e.t)){let x=`fill:${No(u-d+1,p-d+1)}`;o.add("path",{d:r(g),style:x,class:"fallen-box"})}let m=r(s.boxes);o.add("path",{d:m,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(T("path",{d:m})),l(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d:m,class:"live-box"}),o.add("path",{d:c,class:"border"}),ar(o,t,a,rr(o,t.truth.alpha)),o.xAxis(t.axes.label),o.yAxis();let f=o.top+o.height/2;o.phrase([t.axes.second],.45*i,f,{kind:"tick",width:o.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${f})`),h.length&&lr(o,d,p)}function lr(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,Ro)],[i,r]=[n.right+.4*s,n.top+2.2*s],a=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let c=0;c<o;c++){let[l,h]=[r+c*a,`fill:${No(c+1,o)}`];if(n.add("rect",{x:i,y:l,width:.8*s,height:a,style:h},n.front),(o-1-c)%Math.ceil(.9*s/a))continue;let d=c===o-1&&t+c<e?"+":"";n.text(`${t+c}${d}`,i+s,l+a/2,{anchor:"start",kind:"tick"})}}var Io=3;function cr(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function _o(n,t,e,s){let{colours:o,rounds:i}=t;W(n,"Who went when, and each round's samples",t.glossary);let r=(u,g)=>k("span",{class:"key"},k("i",{style:`background:${u}`}),g);n.title.append(r(o.pulls,`${e.totals[0]} outcomes`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:u})=>u).map(u=>[u.t,u])).values()],c=a.filter(({t:u})=>u<=e.t||!e.t),l=Math.max(...c.map(({spent:u})=>u[0]+u[1]),1),h={x:[.5,Math.max(i,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},d=new _(n.plot,t.glossary,h),p=d.em;d.baseline();let m=Math.ceil(i*1.8*p/d.width),f=1.5*l/d.height;for(let u of a){let[g,x]=u.spent.map(M=>M?Math.max(M,f):0),[y,w,v]=[u.t-.36,u.t+.36,e.t?+(u.t<=e.t):.25];d.add("path",{d:d.box(y,0,w,g),fill:o.pulls,opacity:v}),d.add("path",{d:d.box(y,g,w,g+x),fill:o.alpha,opacity:v}),u.t%m===0&&d.text(String(u.t),d.x(u.t),d.bottom+.6*p,{kind:"tick"});let $={x:d.x(u.t-.5),y:0,width:d.width/i,height:d.bottom+1.05*p},b=u.t===e.t?"column now":"column";d.add("rect",{...$,rx:3,class:b},d.back).onclick=()=>s(t.frames.indexOf(u))}hr(d,t,cr(t,t.frames.indexOf(e)))}function hr(n,t,e){let{type:s,em:o}=n,i=t.arms.map(({name:d})=>d),r=e.reduce((d,[,{length:p}])=>d+(p>Io?1:p),0),a=s.fit(i,{width:n.width/r-1.8*o,kind:"strong"}),c=e.map(([d,p])=>{let m=p.map(y=>a[y]),f=p.length<=Io&&ht(m)<3,u=f?`✕ ${m.map(({lines:y})=>y[0]).join(", ")}`:`${p.length} out`,[g]=s.setAt([u],{width:1/0,kind:"strong"},a[0].size),x=`${p.map(y=>i[y]).join(", ")}: round ${d}`;return{t:d,arms:p,named:f,label:{...g,name:x}}}),l=c.map(({label:d})=>d.width+.6*o),h=_t(c.map(({t:d})=>n.x(d)),l,n.left,n.right);c.forEach(({t:d,arms:p,named:m,label:f},u)=>{let g=p.length===1?t.arms[p[0]].colour:t.colours.pulls,[x,y]=[h[u],.6*o],w=`M${x} ${n.top-.1*o}L${n.x(d)} ${n.top+.3*o}V${n.bottom}`;n.add("path",{d:w,stroke:g,class:"line thin"},n.back);let v={colour:g,kind:"strong departure"};x<n.left+f.width/2||(m?n.label(f,x,y,v):n.text(f.lines[0],x,y,{...v,size:f.size}).append(T("title",{},f.name)))})}var dr=450;function pr(n,t,e){W(n,"Algorithm 1: TACTIC",t.glossary);let s=i=>k("small",{},...j(i,t.glossary)),o=(i,r)=>k("li",{"aria-current":r+1===e.line?"step":null},...j(i,t.glossary),...r+1===e.line?(e.working??[]).map(s):[]);n.plot.replaceChildren(k("ol",{},...t.pseudocode.map(o)))}var mr={lines:Ao,bars:Co,alpha:yo,square:zo,grid:To,band:Oo,code:pr},rs=class{constructor(t){this.root=t.appendChild(k("div",{class:"lab player"})),this.transport=new mt(this.root,e=>this.show(e)),this.promise=k("span",{class:"promise"}),this.toStage=R({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=k("p",{"aria-live":"polite"}),this.panels=k("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json&&t.at===void 0)return;t.hasStage&&Ht();let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...Dt(i,()=>this.data)})),this.timeline=Dt("timeline",()=>this.data);let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:bo(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(At(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(k("span",{},...j(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/dr,1);this.view=r<1?xo(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this,o=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let i of this.cards)mr[i.name](i,t,o,s);_o(this.timeline,t,e,i=>this.transport.seek(i))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},ye=et(rs,Ct,nt,Lo);var jo=2400,ur=720,fr=3,gr=3;async function Bo(n){let t=await Ue(n,jo),{width:e,height:s}=t,o=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let a=0,c=0;c<i.length;a++)a%4<3&&(i[c++]=o[a]);let r=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(r).blob()}}function Po(n,t){return[`<<${n}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function wr({width:n,height:t,colours:e},s){let[o,i]=[n,t].map(c=>(c*ur/jo).toFixed(2)),r=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${n}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${o} ${i}]`,`/Contents ${s+1} 0 R${r}>>`],Po("",`q ${o} 0 0 ${i} 0 0 cm /Picture Do Q`),Po(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function Fo(n){let t=n.map((l,h)=>fr+gr*h),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${n.length}/Kids[${t.map(l=>`${l} 0 R`).join(" ")}]>>`],...n.flatMap((l,h)=>wr(l,t[h]))].map((l,h)=>new Blob([`${h+1} 0 obj
`,...l,`
endobj
`])),s=new Blob([`%PDF-1.4
%éé
`]),o=s.size,i=e.map(({size:l})=>(o+=l,`${String(o-l).padStart(10,"0")} 00000 n 
`)),r=e.length+1,a=`xref
0 ${r}
0000000000 65535 f 
${i.join("")}`,c=`trailer
<</Size ${r}/Root 1 0 R>>
startxref
${o}
%%EOF
`;return new Blob([s,...e,a,c],{type:"application/pdf"})}var ve=class{constructor(t,e,{title:s,settle:o}){Object.assign(this,{element:t,transport:e,title:s,settle:o});let i="Save as PDF, a page per round";this.choices=lt(()=>this.take(),()=>[...s(),e.counter.textContent]),this.pdf=R({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=R({},()=>this.open(this.choices.hidden),"Save"),this.node=k("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),pt(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},o]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),o.push(await Bo(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),kt(Fo(o),`${Nt(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};function Ot({i2:n,step:t=1,f4:e,f8:s}){let o=atob(n??e??s??""),i=new Uint8Array(o.length);for(let l=0;l<i.length;l++)i[l]=o.charCodeAt(l);let{buffer:r}=i,a=n?new Int16Array(r):new(e?Float32Array:Float64Array)(r),c=new Array(a.length);for(let l=0;l<a.length;l++)c[l]=a[l]*t;return c}function gt(n){let[t,e]=[Ot(n),n.width??1],s=o=>t.slice(o*e,(o+1)*e);return Array.from({length:t.length/e},(o,i)=>s(i))}function as(n,t){let[e,...s]=n.split(" ");return t[Number(e)].map((o,i)=>o+(s[i]??"")).join("")}function wt(n,t){let e=0;for(let s=0;s<n.length;s++)e+=n[s]*t[s];return e}function Kt(n,t){return Math.hypot(...n.map((e,s)=>e-t[s]))}function qt(n,t){let[e,s]=[0,1/0];return n.forEach((o,i)=>{let r=0;for(let a=0;a<o.length;a++)r+=(o[a]-t[a])**2;r<s&&([e,s]=[i,r])}),e}function br(n,t,e){let s=n[0].slice(),o=s.length;for(let a=0;a<e.length;a++)for(let c=0;c<o;c++)s[c]+=e[a]*n[a+1][c];let i=Math.max(...s);for(let a=0;a<o;a++)s[a]=Math.exp(s[a]-i);let r=wt(s,t)/o;for(let a=0;a<o;a++)s[a]/=r;return s}var ke=class{constructor({recipe:t,first:e,cells:s,alphaSets:o,rounds:i},r,a,c){this.source=r,this.cells=s,this.first=e&&Ot(e),this.recipe=Object.fromEntries(Object.keys(t).map(p=>[p,gt(t[p])]));let l=o.map(gt),h=Array.from({length:c+a},()=>s.map(()=>0)),d=new Array(a).fill(null);this.rounds=i.map(({fresh:p,change:m,centre:f=0,reported:u,alphas:g,shares:x})=>{gt(m).forEach(($,b)=>{let M=b<c?b:c+p[b-c];h[M]=h[M].map((S,E)=>S+$[E])});let y=u&&gt(u),w=g===void 0?[[]]:l[g];p.forEach(($,b)=>{d[$]=y?{alphas:w,values:y[b]}:{centre:f,row:h[c+$]}});let v=h.slice(0,c);return{fresh:p,arms:[...d],moments:v,tried:w,shares:x&&Ot(x)}})}weights(t){let{logs:e,ends:s,alphas:o,table:i}=this.recipe;return this.first&&t.every(r=>r===0)?this.first:s?s[0].map((r,a)=>r+t[0]*(s[1][a]-r)):i?i[qt(o,t)]:br(e,this.source,t)}at(t,e,s){let o=this.cells.map(a=>s[a]),i=qt(t.tried,e);return{means:t.arms.map(a=>a?"row"in a?a.centre+wt(a.row,o):a.values[a.alphas===t.tried?i:qt(a.alphas,e)]:Number.NaN),moments:t.moments.map(a=>wt(a,o))}}};var Tt=class{constructor(t){let e=JSON.parse(t);Object.assign(this,e,{json:t}),[this.source,this.target]=[e.source,e.target].map(Ot),this.rewards=gt(e.rewards),this.rewardExtent=B(this.rewards.flat()),this.places=e.x??U(this.source.length),this.moments=e.facts.filter(i=>i.known!==null);let s=[e.arms.length,this.moments.length];this.estimates=new ke(e.estimates,this.source,...s);let o=e.regions.map(i=>i.map(r=>r.map(a=>a/e.boxUnits)));this.frames=e.frames.map(({counts:[i,r,a],...c},l)=>({...c,t:l,spent:i,pulls:r,contexts:a,caption:as(c.caption,e.wordings),exact:as(c.exact,e.wordings),boxes:o[c.region],rescues:(c.rescues??[]).map(([h,d,p])=>({arm:h,remark:d,alpha:p}))}))}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((o,i)=>i).filter(o=>e.alive[o]||s.alive[o])}overshoots(t){return Math.abs(t-.5)>.5+this.grain}level(t){return Gs(this.units,Math.min(Math.max(t,0),1))+(this.overshoots(t)?"*":"")}};function Do(n,t){let e=s=>t.every((o,i)=>s[i]<=o+1e-11&&o<=s[i+t.length]+1e-11);return n.some(e)}function ls(n){return n.indexOf(Math.max(...n.filter(t=>!Number.isNaN(t))))}function Vt(n,t){return n.guess.idle?n.source.map(()=>1):n.estimates.weights(t)}function Yt({guess:n,source:t,places:e,story:s},o,i=!1){let r=wt(o,t)||1,a=o.map((m,f)=>m*t[f]/r),[c,l]=[wt(a,e),s.high-s.low],h=e.map(m=>(m-c)**2),d={mean:s.low+l*c,sd:l*Math.sqrt(wt(a,h))},p=m=>qs(m,m.kind==="share"?100*a[m.cell]:d[m.kind],i);return n.gauges.map(p).join(", ")}function cs(n,t,e,s){let{frames:o,estimates:i,guess:r}=n,a=o[t],c=i.rounds.at(Math.max(t-1,0)),l=c?i.at(c,e,s):{means:[],moments:[]},h=c?.fresh??[],d=Math.max(...h.map(g=>l.means[g]).filter(g=>!Number.isNaN(g))),p=!!r.idle||Do(a.boxes,e),m=n.arms.map((g,x)=>{let y=l.means[x]??Number.NaN;return p&&!a.alive[x]&&!h.includes(x)&&y>=d?Number.NaN:y}),u=t>0&&(p||Do(o[t-1].boxes,e))&&a.tolerance&&Number.isFinite(d)?d-a.tolerance:null;return{index:t,frame:a,round:c,alpha:e,weights:s,possible:p,means:m,moments:l.moments,cutoff:u}}function Wo({frame:n,means:t,cutoff:e}){return t.flatMap((o,i)=>n.alive[i]&&e!==null&&o<=e?i:[]).sort((o,i)=>t[o]-t[i])}function xr(n,t,e){let{index:s,frame:o,round:i,alpha:r,possible:a,means:c}=t,l=(u,g=0,x="")=>{let y={arm:n.arms[g].name,title:n.algorithm,place:x};return n.remarks[u].replace(/\{(\w+)\}/g,(w,v)=>y[v])},h=ls(c);if(!i||h<0)return"";if(Kt(i.tried[qt(i.tried,r)],r)>.75*n.guess.spacing)return l("nearest");if(!s)return"";if(!a&&o.boxes.length&&Kt(r,o.alpha))return l("ruledOut");let p=u=>e?u===n.verdict.pick:o.alive[u];if(!c.some((u,g)=>p(g)&&u>=c[h]-n.grain))return l("ahead",h);let[m]=Wo(t);if(m===void 0)return"";let f=o.rescues.find(u=>u.arm===m);return f?l(f.remark,m,Yt(n,Vt(n,f.alpha))):l("kept",m)}function $e(n,t,e){let s=Math.min(t,n.frames.length-1),[o,i]=[n.frames[s],t>s],r=!n.guess.idle&&e||o.alpha,a=cs(n,s,r,Vt(n,r));return{...a,reading:Yt(n,a.weights),rescues:Wo(a).flatMap(c=>o.rescues.filter(l=>l.arm===c)),caption:i?n.verdict.caption:o.caption,remark:xr(n,a,i)||(i?n.verdict.aside:"")}}var yr={1:240,2:40},Ho={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},vr=120,kr=26;function Go(n){let t=[];return n.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/n.length}),t.at(-1).to=(s+1)/n.length}),t}function Uo(n,t,e){let s=[0,1].map(i=>Yt(t,Vt(t,[i]))),o={easy:.2*e,most:.27*e,height:2.2*n.em,kind:"strong"};return t.guess.idle?0:n.columnFor([...s,"Your α implies"],o)+1.9*n.em}var Me=class{constructor(t,e,s,o,i){this.run=e,this.node=t.appendChild(T("g",{class:"part-alpha"})),this.chart=new Y(this.node,e.glossary,s,o,[0,1],[0,1]);let{chart:r}=this;this.ground=r.add("g",{},r.front),this.labels=r.add("g",{},r.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=r.add("circle",a,r.front);let c={x:o.left-s,y:o.top-s,width:r.width+2*s},l={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},h={...c,height:r.height+2*s,class:"guess",...l};this.grip=r.add("rect",h,r.front),this.letter=r.add("text",{y:-.1*s,class:"knob-letter"},r.front,"α"),this.moving=r.add("g",{class:"moving"},r.front),this.node.classList.toggle("idle",!!e.guess.idle),e.guess.idle?this.grip.setAttribute("aria-disabled",!0):this.listen(i)}listen({choose:t,release:e}){let{grip:s,chart:o}=this,{dimension:i}=this.run.guess,r=yr[i],a=l=>t(l.map(h=>Math.round(L(h,0,1)*r)/r)),c=l=>a(o.locate(l).slice(0,i));s.onpointerdown=l=>{s.setPointerCapture(l.pointerId),this.held=!0;let[h,d]=this.placeOf(o.locate(l).slice(0,i)),p=([f,u])=>Math.hypot(f-h,u-d)<.4*o.em,m=this.still.rescues.find(({alpha:f})=>p(this.placeOf(f)));m?t(m.alpha):c(l)},s.onpointermove=l=>s.hasPointerCapture(l.pointerId)&&c(l),s.onlostpointercapture=()=>{this.held=!1,e()},s.onkeydown=l=>{if(!Ho[l.key])return;l.preventDefault();let[h,d]=Ho[l.key],p=d*(i===1&&!l.shiftKey?4:1)/r;a(this.still.alpha.map((m,f)=>f===Math.min(h,i-1)?m+p:m))}}leaders(t,e){let{run:s}=this;return this.weights??=e.map(o=>Vt(s,o)),e.map((o,i)=>{let r=ls(cs(s,t,o,this.weights[i]).means);return r<0||s.guess.idle?null:r})}placeOf(t){return[this.chart.x(t[0]),this.chart.y(t[1]??.5)]}show(t,e){let{chart:s,run:o,moving:i}=this,{alpha:r,possible:a,reading:c,rescues:l}=t;t.index!==this.still?.index&&this.showRound(t.index),this.still=t;let h=`translate(${this.placeOf(r).join(" ")})`;for(let f of[this.knob,this.letter])f.setAttribute("transform",h);this.grip.setAttribute("aria-valuenow",r[0]);let d=`${c}: ${a?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",o.guess.idle??d),this.grip.dataset.alpha=r,i.replaceChildren();for(let[f,{arm:u,alpha:g}]of[...l.slice(0,3).entries()].reverse()){let[[x,y],w]=[this.placeOf(g),(.5+.16*f)*s.em],v=`M${x} ${y-w}l${w} ${w}l${-w} ${w}l${-w} ${-w}Z`;s.add("path",{d:v,fill:o.arms[u].colour,class:"rescue"},i)}let p={anchor:"start",colour:o.colours.target,layer:i},m=[c,Yt(o,t.weights,!0)];o.guess.idle?this.sayReading(["α"],["has no effect","no effect"],p):this.sayReading([`${e?"Your":"This"} α implies`,"α implies"],m,p)}},Se=class extends Me{showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r,top:a,bottom:c}=e,{guess:l,colours:h}=s;o.replaceChildren(),i.replaceChildren();let d=(b,M,S,E=a,A=e.height)=>{let C=Math.max(e.x(M)-e.x(b),.3*r),O=e.x((b+M)/2)-C/2;e.add("rect",{x:O,y:E,width:C,height:A,rx:.15*r,...S},o)},p={x:0,y:a-1.8*r,width:e.right+.7*r,rx:.5*r};e.add("rect",{...p,height:e.height+3.35*r,class:"desk"},o),d(0,1,{class:"ruled-out"});let m=l.idle?[]:s.frames[t].boxes;for(let[b,M]of m)d(b,M,{fill:h.alpha,class:"possible"});let f=Go(this.leaders(t,U(vr).map(b=>[b]))),u=s.arms.map(({name:b})=>b),g=f.flatMap(({value:b,from:M,to:S})=>{if(b===null)return[];let{name:E,colour:A}=s.arms[b];d(M,S,{fill:A},a-.5*r,.22*r);let C=e.x(S)-e.x(M)-.6*r,O=z=>[`${z} leads with these weights`,`${z} leads`],N=e.type.phrase(O(E),{width:C,kind:"small"});if(N.loss){let z={width:C-e.type.measure(" leads","small"),kind:"small"},F=e.type.fit(u,z)[b];if(F.loss===3)return[];N=e.type.phrase(O(F.lines[0]),{width:C,kind:"small"})}return{label:{...N,name:`${E} leads`},x:e.x((M+S)/2),colour:A}});e.labelRow(g,a-1.15*r,i);let x=(b,M)=>e.add("path",{d:`M${e.x(b)} ${a}V${c+.25*r}`,class:M},o);l.neutral&&x(l.start[0],"true-mark solid"),l.truth&&x(l.truth[0],"true-mark truth-only");let y=[...m].sort((b,M)=>M[1]-M[0]-(b[1]-b[0]))[0],w=y&&y[1]-y[0]>.999,v=[y&&{text:w?"nothing ruled out yet":"still possible",x:e.x(w?.55:(y[0]+y[1])/2),colour:h.alpha,kind:"strong"},l.idle&&{text:l.idle,x:e.x(.6),kind:"strong"},l.neutral&&{text:"no reweighting",x:e.x(l.start[0]),kind:"tick"},...l.idle?[]:this.ends,...U(m.length?24:0).filter(b=>m.every(([M,S])=>b<M-.06||b>S+.06)).reverse().map(b=>({text:"✕ ruled out",x:e.x(b),kind:"tick"}))].filter(Boolean),$=l.truth?[{text:D(this.run,"true α*"),x:e.x(l.truth[0]),kind:"strong"}]:[];for(let[b,M]of Object.entries({"no-truth":v,"truth-only":[...$,...v]})){let S=M.map(({text:E,kind:A,...C})=>({label:E&&e.type.phrase([E],{width:1/0,kind:A}),...C}));e.labelRow(S,c+.95*r,e.add("g",{class:b},i))}}sayReading(t,e,s){let{chart:o}=this,i={width:o.left-1.4*o.em,lines:2,kind:"strong reading"},r=o.type.phrase(e,i),a=o.type.leading(),c=o.top+.3*o.em-(r.height+a)/2;o.phrase(t,.5*o.em,c+a/2,{...s,width:i.width}),o.label(r,.5*o.em,c+a+r.height/2,s)}get ends(){let{chart:t,run:e}=this,s=[r=>`← ${r}`,r=>`${r} →`],o=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([r,a])=>{let c=a*t.width-t.type.measure(s[0](r),"tick"),l=t.type.fit([...e.guess.ends,...e.groups],{width:c,kind:"tick"});return[1,0].flatMap(h=>{let{name:d,lines:p,loss:m,size:f}=l[h];if(!d||m===3||m&&r)return[];let u=s[h](p[0]+r),[g]=t.type.setAt([u],{width:1/0,kind:"tick"},f);return{label:{...g,name:s[h](`${d} counts more`)},x:o[h]}})}),this.endPlaces}},Ee=class extends Me{sayReading(t,e,s){let{left:o,top:i,width:r,em:a}=this.chart;this.chart.phrase(t,o,i-1.7*a,{...s,width:r});let c=[...e,e[1].replace(/^mean (.*), SD /,"$1 ± ")];this.chart.phrase(c,o,i-.65*a,{...s,width:r,kind:"strong reading"})}showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r}=e;o.replaceChildren(),i.replaceChildren();let a=U(kr),c=this.leaders(t,a.flatMap($=>a.map(b=>[b,$]))),l=s.arms.map(()=>"");a.forEach(($,b)=>{let M=c.slice(b*a.length,(b+1)*a.length);for(let{value:S,from:E,to:A}of Go(M).filter(C=>C.value!==null))l[S]+=e.box(E,b/a.length,A,(b+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},o),l.forEach(($,b)=>{e.add("path",{d:$,fill:s.arms[b].colour,class:"territory"},o)});let h=s.guess.idle?[]:s.frames[t].boxes,d=[[0,0,1,1],...h].map($=>e.box(...$)).join("");e.add("path",{d,class:"veil"},o);let p=($,b,M,S)=>e.text($,b,M,{layer:i,...S}),m={kind:"tick",layer:i},f=e.width-e.type.measure("Your α implies  "),u=s.guess.idle?[""]:["bright: still possible","bright: possible",""];e.phrase(u,e.right,e.top-1.7*r,{...m,width:f,anchor:"end"});let g=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,x=[...s.guess.idle?[s.guess.idle]:[`${g}; colour: who leads`,g],""];if(e.phrase(x,e.x(.5),e.bottom+.7*r,{...m,width:e.width}),!s.guess.truth)return;let[y,w]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:y,cy:w,r:.2*r,class:"meeting truth-only"},i);let v=y+2*r<e.right?1.3*r:-1.3*r;p("α*",y+v,Math.max(w-.5*r,e.top+.5*r),{kind:"strong truth-only"})}};var $r=4,Zt="✕ ";function Ko(n,t,e,s){let o=t.arms.map(({name:r})=>r),i={...s,height:e/o.length-.3*n.em,kind:"strong"};return n.columnFor(o,i)+n.measure(Zt,"strong")}function qo(n,t){let e=Math.sin(12.9898*n+78.233*t)*43758.5453;return e-Math.floor(e)}var hs=class{constructor(t,e,s,o,i){Object.assign(this,{run:e,arm:s,em:o,across:i,colour:e.arms[s].colour}),this.node=t.appendChild(T("g",{class:"lane","data-arm":s})),this.node.append(T("title",{},e.arms[s].name))}build(t,e,s){let{run:o,arm:i,em:r,across:a}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let c=Math.min(.45*r,t/5),l={x:a.left,y:c/3,width:a.right-a.left,rx:.3*r};this.node.append(T("rect",{...l,height:t-c/1.5,class:"ground"}));let h=o.yesNo?0:1.5*o.sigma,[d,p]=[o.rewardRange[0]-h,o.rewardRange[1]+h],m={...a,top:c,bottom:t-c},f=o.units.scale>0?[d,p]:[p,d],u=new Y(this.node,o.glossary,r,m,[0,1],f);this.chart=u,this.radius=L(t/19,.11*r,.27*r)*Math.min(1,u.width/(24*r))**.5,this.dots=[],this.cloud=u.add("g",{class:"dots"},u.front);let g=u.add("g",{class:"truth-only"},u.front),x=u.trace(U(o.source.length),o.rewards[i]);if(u.add("path",{d:x,class:"line dashed",stroke:"currentColor"},g),e&&t>r){let y={xs:o.knots.x,heights:o.knots.arms[i],smooth:!o.groups.length},w={floor:o.rewardRange[0],ceiling:o.rewardRange[1],units:o.units},v={id:i,name:o.arms[i].name,colour:this.colour,...y,...w};ft(u,v,e,g)}this.words=u.add("g",{},u.front),this.bar=u.add("g",{class:"estimate"},u.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:o,dots:i}=this,[r,a,c]=e.dots[s],l=r.findLastIndex(d=>d<=t)+1;for(let{node:d}of i.splice(l))d.remove();let h=e.groups.length?.8:1;for(let d=i.length;d<l;d++){let p=(a[d]+.5+h*(qo(d,s)-.5))/e.source.length,m=c[d]>.5==e.units.scale>0,f=e.yesNo?o.top+o.height*((m?.04:.58)+.38*qo(d,s+.5)):L(o.y(c[d]),o.top,o.bottom),u=e.yesNo&&!m?"dot no":"dot",g=o.add("circle",{cx:o.x(p),cy:f,class:u},this.cloud);i.push({node:g,cell:a[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:o,em:i,height:r,words:a}=this,{t:c,alive:l}=e.frames[t];if(this.tint=l[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!l[s]),this.drawDots(Math.max(c,1)),a.replaceChildren(),r<1.05*i)return;let{name:h}=this,d={anchor:"start",colour:this.tint,layer:a},p=o.type.leading("strong");l[s]?o.label(h,0,r/2,d):h.height+p<=r?(o.label(h,0,(r-p)/2,d),o.text(`${Zt}out`,0,(r+h.height)/2,{...d,kind:"strong"})):(o.text(Zt,0,r/2,{...d,kind:"strong"}),o.label(h,o.type.measure(Zt,"strong"),r/2,d))}reweight(t,e,s,o){let{run:i,chart:r,em:a,height:c,bar:l}=this;for(let g of this.dots){let x=Math.ceil(4*this.radius*L(Math.sqrt(t[g.cell]),.25,3.2))/4;x!==g.size&&g.node.setAttribute("r",x),g.size=x}if(l.replaceChildren(),Number.isNaN(e))return;if(o!==null&&(s.holds(o)||e<=o)){let[g,x]=[s.x(o),i.units.scale>0?s.left-.25*a:s.edge],y=`M${x} 0H${g}V${c}H${x}Z`;r.add("path",{d:y,fill:i.colours.behind,opacity:.16,class:"behind"},l)}let h=Math.min(.56*c,2.2*a),[d,p]=[s.left,(c-h)/2],m={x:d,y:p,width:s.x(e)-d,height:h,rx:.15*a,class:"bar"};if(r.add("rect",m,l),((g,x)=>r.add("path",{d:`M${s.x(g)} ${p-.25*a}v${h+.5*a}`,class:x},l))(i.trueMeans[this.arm],"truth-only true-mark"),c<1.05*a)return;let u={anchor:"start",colour:this.tint,kind:"strong level",layer:l};r.text(i.level(e),s.x(e)+.35*a,c/2,u)}};function Mr(n,{left:t,right:e,edge:s},o){let i=h=>n.units.scale>0?h:1-h,r=Math.max(...o.filter(h=>!Number.isNaN(h)).map(i)),a=1.08*Math.max(...n.rewardExtent.map(i)),c=Math.min(Math.max(a,r),1)||1,l=h=>t+(e-t)*L(i(h)/c,0,1);return{left:t,right:e,edge:s,x:l,holds:h=>t<l(h)&&l(h)<e}}var Ae=class{constructor(t,e,s,o,i,r){Object.assign(this,{run:e,em:s,box:o,pen:r}),this.frame=new Y(t,e.glossary,s,o,[0,1],[0,1]);let{type:a}=this.frame,c=a.widthFor([-1,2].map(d=>e.level(d)),1,"strong level");this.names=a.fit(e.arms.map(({name:d})=>d),{width:o.left-.3*s-a.measure(Zt,"strong"),height:(o.bottom-o.top)/e.arms.length-.3*s,kind:"strong"});let l=Math.max(i.right-c-.7*s,i.left+s);this.barRoom={left:i.left,right:l,edge:i.right};let h={left:o.left,right:o.right};this.lanes=e.arms.map((d,p)=>new hs(t,e,p,s,h)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:o,box:i}=this,r=i.bottom-i.top;if(r/t.length>=1.1*o)return t.map(()=>r/t.length);let a=s.racing(e).filter(d=>!s.frames[e].alive[d]),c=L(Math.floor(r/(2.2*o)),1,$r+2),l=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,c),h=(r-1.25*o*l.length)/(t.length-l.length);return t.map(d=>l.includes(d)?1.25*o:h)}show({index:t,frame:e,weights:s,means:o,cutoff:i,rescues:r}){let{run:a,frame:c,em:l}=this,h=Mr(a,this.barRoom,o),d=a.racing(t),p=v=>d.includes(v)+e.alive[v],m=a.arms.map((v,$)=>$),f=v=>Number.isNaN(o[v])?-1/0:o[v];m.sort((v,$)=>p($)-p(v)||f($)-f(v)||v-$);let u=this.box.top;if(this.heights(m,t).forEach((v,$)=>{let b=this.lanes[m[$]];v!==b.height&&b.build(v,this.pen,this.names[b.arm]),b.node.style.transform=`translateY(${u}px)`,b.showRound(t),b.reweight(s,o[b.arm],h,i),u+=v}),this.notes.replaceChildren(),i===null||!(h.holds(i)||o.some(v=>v<=i)))return;let g=h.edge-h.left,y=[...r.some(({remark:v})=>v!=="savedNear")?["red: too far behind here, but not at ◆"]:[],...a.guess.idle?["red: too far behind"]:["red: too far behind at this α","too far behind here"],"far behind"],w={anchor:"start",colour:a.colours.behind,kind:"tick",layer:this.notes};c.phrase(y,h.left,this.box.bottom+.75*l,{...w,width:g})}};var Lt=class{constructor(t,e){this.kind=t,this.story=e,this.span=e.high-e.low,this.inPercent=t==="upper"||t==="shares";let s=this.span/2,o={mean:[e.low+s,s],spread:[s**2/2,s**2/2],upper:[50,50],shares:[0,100]},[i,r]=o[t]??[0,1];this.zero=i,this.slope=r;let a=this.inPercent?100:t==="spread"?s:2*r;this.step=10**Math.floor(Math.log10(a/40))}read(t){let e=this.zero+this.slope*t;return this.kind==="spread"?Math.sqrt(Math.max(e,0)):e}value(t){return((this.kind==="spread"?Math.max(t,0)**2:t)-this.zero)/this.slope}snap(t,e=0){return this.value((Math.round(this.read(t)/this.step)+e)*this.step)}snapWidth(t,e,s=0){let o=this.read(t),i=Math.round((this.read(t+e)-o)/this.step)+s;return i>0?this.value(o+i*this.step)-t:0}places(t){let e=L((t+1)/2,0,1),s=Math.sqrt(e)/2;return this.kind==="spread"?[.5+s,.5-s]:[e]}valueAt(t){return this.kind==="spread"?2*(2*t-1)**2-1:2*t-1}say(t){return this.kind==="mean"?$t(this.story,this.places(t)[0]):this.kind==="spread"?`±${Q(this.read(Math.min(t,1)),this.span)}`:this.inPercent?`${Q(L(this.read(t),0,100),100)}%`:Q(t,Math.max(Math.abs(t),1))}sayInterval(t,e){if(!e)return this.say(t);if(this.kind==="spread")return`${this.say(t-e)} to ${this.say(t+e)}`;let s=this.slope*e,o=Q(s,s),i=this.inPercent?` point${o==="1"?"":"s"}`:"";return`${this.say(t)} ± ${o}${i}`}};function ds(n,t){if(t.told)return{...t.told};let e=n.target.length,s=n.target.map((a,c)=>{let l=a-n.source[c];return Math.abs(l)+.001*Math.sign(l)}),o=t.known===null,i=o?n.target.map(a=>a/e):[t.known],r=o?s.indexOf(Math.max(...s)):0;return{truth:i,known:i,within:0,misses:!1,row:r}}var Ce=class{constructor(t,e){this.ground=t,this.chart=t.chart,this.run=t.run,this.fact=e,this.dial=new Lt(e.kind,this.run.story),this.told=ds(this.run,e),this.survey=this.run.survey,this.engaged=!1,this.shade=this.chart.add("g",{class:"part-known"},this.chart.back),this.layer=this.chart.add("g",{},t.known),this.poles=[],this.lines=[]}get known(){return this.told.known[this.told.row]}get truth(){return this.told.truth[this.told.row]}get misplaced(){return Math.abs(this.known-this.truth)>1e-8}get marked(){return this.engaged||this.misplaced||this.told.within>0}get subject(){return`${this.fact.blurred?"a noisy gauge of ":""}${this.fact.name}`}get status(){let{known:t,truth:e,within:s}=this.told;return t.some((o,i)=>Math.abs(o-e[i])>s+1e-8)?"Told":"Known"}surveyed(t){return this.survey?[`${t[0]} (survey of ${this.survey})`,...t]:t}clear(){this.shade.replaceChildren(),this.layer.replaceChildren(),[this.poles,this.lines]=[[],[]]}path(t,e,s={}){let o=e==="flag-width"?this.shade:this.layer;return this.chart.add("path",{d:t,class:e,...s},o)}pennant(t,e,s){let{em:o}=this.chart;this.path(`M${t} ${e}V${s}l${o} ${.4*o}L${t} ${s+.8*o}`,"flag")}note(t,e,s){let{chart:o}=this,i="small strong flag-note",r=[...this.ground.lines,...this.lines];for(let a of t){let c=o.type.measure(a,i);for(let{anchor:l,x:h,y:d}of e){let p=l==="end"?h-c:h,m={left:p,right:p+c,y:d},f=u=>Math.abs(u.y-d)<.95*o.em&&u.left<m.right&&p<u.right;if(!(p<o.left||m.right>o.right||r.some(f))&&!(d>o.bottom-.5*o.em))return o.text(a,h,d,{anchor:l,colour:s,kind:i,layer:this.layer,prose:!1}),this.lines.push(m),d}}}beyond({arm:t,fits:e}){if(t===null)return{texts:["no clear winner"],colour:void 0};let{name:s,colour:o}=this.run.arms[t],i=`${s} looks best`;return{texts:e?[i,s,"another wins"]:[`${i}, but no α fits`,"no α fits"],colour:o}}sayTip({value:t}){let e=this.dial.say(this.dial.snap(t));return[`tipping point ${e}`,`tips at ${e}`,e]}},Oe=class extends Ce{upright=!1;pixels(t){return this.dial.places(t).map(e=>this.ground.place(e))}valueAt(t){let[e,s]=[0,1];for(let o=0;o<30;o++){let i=(e+s)/2;this.ground.place(i)<t?e=i:s=i}return this.dial.valueAt(e)}get range(){let t=(this.run.x??[0,.5,1]).map(e=>this.dial.valueAt(e));return[Math.min(...t),Math.max(...t)]}get hold(){let{top:t,bottom:e,em:s}=this.chart,o=this.pixels(this.known),i=r=>`M${r-.6*s} ${e}V${t-1.4*s}h${1.8*s}v${1.1*s}h${-.6*s}V${e}Z`;return{x:o[0],y:t+.25*s,area:o.map(i).join("")}}draw(){let{chart:t,run:e,dial:s,known:o,subject:i,status:r}=this,{em:a}=t,{within:c}=this.told,l=t.top-1.25*a;this.clear(),this.fact.flagged&&(this.poles=this.pixels(o));let[h=t.left]=this.poles;for(let y of this.poles)this.pennant(y,t.bottom,l);this.fact.flagged||this.pennant(h,l+1.2*a,l);let p=!this.fact.flagged&&this.misplaced?`, not ${s.say(this.truth)}`:"",m=s.sayInterval(o,c)+p,f=[...this.surveyed([`${r}: ${i} in ${e.story.target} is ${m}`]),...this.surveyed([`${r}: ${i} is ${m}`]),`${r}: ${this.fact.kind} ${m}`,`${r}: ${m}`],u=t.limit-h>Math.min(h+2*a,t.type.measure(f[0],"strong")+1.3*a),[g,x]=u?[h+1.3*a,"start"]:[h-.4*a,"end"];this.ground.say(f,g,l+.4*a,{kind:"strong known",layer:this.layer,anchor:x}),this.fact.flagged&&this.marked&&this.drawMarks()}drawMarks(){let{chart:t,dial:e,known:s,truth:o}=this,{em:i,top:r,bottom:a}=t,{within:c,tips:l=[]}=this.told,[h,d]=[s-c,s+c].map(w=>this.pixels(w));h.forEach((w,v)=>{c&&this.path(`M${w} ${r}H${d[v]}V${a}H${w}Z`,"flag-width")});let p=[1.35,2.4,3.45].map(w=>r+w*i),m=(w,v,$=p)=>$.map(b=>({x:w+.35*v*i,y:b,anchor:v>0?"start":"end"})),f=(w,v,$={})=>{let b=this.pixels(w);for(let M of b)this.path(`M${M} ${a}V${r+.8*i}`,v,$);return this.poles.push(...b),b[0]};for(let w of l){let{texts:v,colour:$}=this.beyond(w),b=f(w.value,"flag-tip",{style:$&&`color:${$}`}),M=this.note(this.sayTip(w),[...m(b,w.way),...m(b,-w.way)]),S=v.map(A=>w.way>0?`${A} →`:`← ${A}`),E=p.filter(A=>A>(M??0));this.note(S,m(b,w.way,E.slice(0,1)),$)}if(!this.misplaced)return;let u=this.run.colours.target,g=f(o,"flag-truth",{style:`color:${u}`}),x=Math.sign(o-s),y=[`${D(this.run,"truth")} ${e.say(o)}`,D(this.run,"truth")];this.note(y,[...m(g,x),...m(g,-x)],u)}},Rt=class extends Ce{upright=!0;get cells(){return this.told.known.length}pixels(t){let{top:e,bottom:s,em:o}=this.chart;return[L(this.chart.y(t*this.cells),e-.2*o,s)]}valueAt(t){let{bottom:e,height:s,yRange:o}=this.chart;return(e-t)/s*(o[1]/this.cells)}get range(){return[0,1]}sides(t){return[.5,.86].map(e=>this.chart.x((t+e)/this.cells))}rowAt(t){let{left:e,width:s}=this.chart;return L(Math.floor((t-e)/s*this.cells-.25),0,this.cells-1)}get hold(){let{em:t,width:e}=this.chart,s=Math.min(.7*t,.2*e/this.cells),o=(a,c)=>{let[l,[h]]=[this.sides(c)[1],this.pixels(a)];return`M${l-s} ${h+.7*t}v${-1.9*t}h${2.6*s}v${1.9*t}Z`},[i,[r]]=[this.sides(this.told.row)[1],this.pixels(this.known)];return{x:i,y:r,area:this.told.known.map(o).join("")}}draw(){let{chart:t,run:e,dial:s,subject:o,status:i}=this,{em:r}=t,{known:a,truth:c,within:l,row:h}=this.told;this.clear(),a.forEach((m,f)=>{let[[u,g],[x]]=[this.sides(f),this.pixels(m)],[[y],[w]]=[this.pixels(m-l),this.pixels(m+l)];if(l&&this.path(`M${u} ${y}V${w}H${g}V${y}Z`,"flag-width"),Math.abs(m-c[f])>1e-8){let v=`color:${e.colours.target}`;this.path(`M${u} ${this.pixels(c[f])[0]}H${g}`,"flag-truth",{style:v})}this.path(`M${u} ${x}H${g}`,"flag"),g-u>1.2*r&&this.pennant(g,x,x-1.1*r)});let d=[`Known: ${o} in ${e.story.target}`,`Known: ${o}`,"Known mix"];if(this.marked){let m=this.misplaced?`, not ${s.say(this.truth)}`:"",f=s.sayInterval(this.known,l)+m,u=`${e.groups[h]} ${f}`;d=[...this.surveyed([`${i}: ${o} in ${e.story.target}, with ${u}`]),...this.surveyed([`${i}: ${u}`]),`${i}: ${f}`],this.drawMarks()}let p={kind:"strong known",layer:this.layer,anchor:"start"};this.ground.say(d,t.left,t.top-.95*r,p)}drawMarks(){let{em:t,top:e}=this.chart,[s,o]=this.sides(this.told.row),i=a=>[0,-.6,.6].flatMap(c=>{let l=L(a+c*t,e+.3*t,this.chart.bottom-.55*t);return[{x:s-.7*t,y:l,anchor:"end"},{x:o+1.2*t,y:l,anchor:"start"}]});for(let a of this.told.tips??[]){let{colour:c}=this.beyond(a),[l]=this.pixels(a.value),h=`M${s-.5*t} ${l}H${o+t}`;this.path(h,"flag-tip",{style:c&&`color:${c}`}),this.note(this.sayTip(a),i(l),c)}if(!this.misplaced)return;let r=[`${D(this.run,"truth")} ${this.dial.say(this.truth)}`];this.note(r,i(this.pixels(this.truth)[0]),this.run.colours.target)}};var Sr=3,Er=5,Ar=350,Cr=1.15,Or={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5},Te=class{constructor(t,e,s){this.flag=t,this.pen=e,this.redraw=s,this.drag=null,this.timer=0,this.pressed=!1;let{chart:o,run:i,upright:r}=t;this.tips=i.tipsByRow??=t.told.tips?{[t.told.row]:t.told.tips}:{},this.asking=new Mt(({row:h,tips:d})=>{this.tips[h]=d,this.paint()});let a=`flag-hand part-known ${r?"upright":""}`;this.node=o.add("g",{class:a,"data-unsaved":""},o.front),this.knob=this.node.appendChild(Tr(o.em,r));let c=r?"left and right pick a group, up and down move it":"arrows move it";this.grip=this.slider("flag",`The flag: ${c}`,"Drag the flag. What if it is wrong?"),this.edges=[1,-1].map(h=>{let d=this.slider(`width${h}`,"The flag's width","Drag to give the flag a width");return this.node.append(T("path",{class:"flag-bracket"})),this.listen(d,p=>this.widenTo(p,h),h),d}),this.edges[1].removeAttribute("tabindex"),this.edges[1].setAttribute("aria-hidden","true"),this.listen(this.grip,h=>this.moveTo(h),0),this.node.onpointerenter=()=>this.engage(!0),this.node.onpointerleave=()=>this.engage(this.pressed||this.focused),this.paint();let l=[this.grip,...this.edges].find(h=>h.dataset.flag===e.focus?.id);l&&(t.told.row=Math.min(e.focus.row,t.told.known.length-1)),l?.focus({preventScroll:!0})}get focused(){return this.node.matches(":focus-within")}slider(t,e,s){let o={tabindex:0,role:"slider","aria-label":e,"data-flag":t},i=t==="flag"?"flag-grip":"flag-edge";return this.node.appendChild(T("path",{class:i,...o},T("title",{},s)))}engage(t){let{flag:e}=this;e.engaged=t,this.asking.wire=this.pen.previews.wire,t&&!this.tips[e.told.row]&&this.asking.request({about:"tips",flag:e.fact.kind,row:e.told.row}),this.paint()}pick(t){t===this.flag.told.row||this.drag||(this.flag.told.row=t,this.engage(!0))}paint(){let{flag:t,grip:e}=this,{dial:s,known:o,told:i,upright:r}=t,{em:a}=t.chart;i.tips=this.tips[i.row],this.redraw();let{x:c,y:l,area:h}=t.hold;this.node.classList.toggle("marked",t.marked),this.knob.setAttribute("transform",`translate(${c} ${l})`),e.setAttribute("d",h);let[d,p]=t.range.map(g=>s.read(g)),f=(r?`${t.run.groups[i.row]}: `:"")+s.sayInterval(o,i.within);Vo(e,[d,s.read(o),p],f);let u=s.read(o+i.within)-s.read(o);Vo(this.edges[0],[0,u,Math.max(p-d,u)],f),this.edges.forEach((g,x)=>{let y=x?-1:1,[w,v]=r?[l,-y]:[c,y],$=Math.abs(t.pixels(o+y*i.within)[0]-w),b=w+v*Math.max($,Cr*a),[M,S]=[.5*a,.25*v*a],E=c-Math.min(1.5*a,t.chart.width/i.known.length/5),A=r?`M${E-M} ${b-S}v${S}h${2*M}v${-S}`:`M${b-S} ${l-M}h${S}v${2*M}h${-S}`,[C,O]=r?[E,b]:[b,l],[N,z]=(r?[.8,.55]:[.55,.8]).map(F=>F*a);g.setAttribute("d",`M${C-N} ${O-z}h${2*N}v${2*z}h${-2*N}Z`),g.nextElementSibling?.setAttribute("d",A)})}move(t){let{flag:e}=this,{told:s}=e,{row:o,truth:i}=s,[r,a]=e.range,c=t===e.truth?null:L(t,r,a);s.known=c===null?i:s.known.map((l,h)=>h===o?c:l),this.change({known:c})}moveTo(t){let{flag:e}=this,s=e.pixels(e.truth).some(o=>Math.abs(o-t)<Er);this.move(s?e.truth:e.dial.snap(e.valueAt(t)))}widen(t){let[e,s]=this.flag.range;this.flag.told.within=Math.min(t,s-e),this.flag.survey=void 0,this.change({within:this.flag.told.within})}widenTo(t,e){let{flag:s}=this;this.widen(s.dial.snapWidth(s.known,e*(s.valueAt(t)-s.known)))}change(t){let{flag:e,pen:s}=this,o={flag:e.fact.kind,row:e.told.row,...t};JSON.stringify(o)!==JSON.stringify(this.drag)&&(this.drag=o,s.busy=!0,s.follow=i=>this.follow(i),s.previews.request(o),this.paint())}follow(t){let{told:e}=this.flag;e.known=t.map((s,o)=>o===e.row?e.known[o]:s),this.paint()}release(){let{drag:t,pen:e}=this;clearTimeout(this.timer),t&&(this.drag=null,e.busy=!1,e.previews.cancel(),e.commit(t))}listen(t,e,s){let{flag:o,pen:i}=this,r=c=>{let l=o.chart.front.getScreenCTM().inverse(),{x:h,y:d}=new DOMPoint(c.clientX,c.clientY).matrixTransform(l);return!s&&!this.pressed&&o instanceof Rt&&this.pick(o.rowAt(h)),o.upright?d:h},a=null;t.addEventListener("touchstart",c=>c.preventDefault(),{passive:!1}),t.onpointerdown=c=>{this.release();let l=r(c),h=o.pixels(o.known+s*o.told.within),[d]=h.sort((p,m)=>Math.abs(p-l)-Math.abs(m-l));t.setPointerCapture(c.pointerId),a={at:l,from:d},this.pressed=!0,c.pointerType==="touch"&&this.grip.focus({preventScroll:!0})},t.onpointermove=c=>{let l=r(c);a&&(this.drag||Math.abs(l-a.at)>Sr)&&e(a.from+l-a.at)},t.onlostpointercapture=()=>{a=null,this.pressed=!1,this.release()},t.onkeydown=c=>this.press(c,s),t.onkeyup=()=>{clearTimeout(this.timer),this.timer=setTimeout(()=>this.release(),Ar)},t.onfocus=()=>{t.matches(":focus-visible")&&(i.focus={id:t.dataset.flag,row:o.told.row}),this.engage(!0)},t.onblur=()=>{i.repainting||(i.focus=null,this.pressed||this.release(),this.engage(this.pressed||this.node.matches(":hover")))}}press(t,e){let{flag:s}=this,{dial:o,known:i,truth:r,told:a}=s,c=Or[t.key]*(t.shiftKey?5:1);if(!(!c&&t.key!=="Home")){if(t.preventDefault(),clearTimeout(this.timer),e)this.widen(c?o.snapWidth(i,a.within,c):0);else if(!c)this.move(r);else if(s.upright&&/Left|Right/.test(t.key))this.release(),this.pick(L(a.row+Math.sign(c),0,a.known.length-1));else{let l=o.snap(i,c),h=s.misplaced&&(l-r)*(i-r)<=1e-8;this.move(h?r:l)}this.pen.focus={id:e?"width1":"flag",row:a.row}}}destroy(){this.asking.cancel(),clearTimeout(this.timer)}};function Tr(n,t){let e=o=>`M${.38*o*n} 0l${-.27*o*n} ${.24*n}v${-.48*n}Z`,s=T("path",{d:e(1)+e(-1),transform:t?"rotate(90)":null});return T("g",{class:"flag-knob"},T("circle",{r:.52*n}),s)}function Vo(n,[t,e,s],o){for(let[i,r]of Object.entries({min:t,now:e,max:s,text:o}))n.setAttribute(`aria-value${i}`,String(r))}function Lr({facts:n}){let{known:t=[],within:e}=n.find(({kind:s})=>s==="shares")?.told??{};return t.map(s=>Math.min(s+e,1)*t.length)}var Le=class{constructor(t,e,s,o){this.run=e,this.xs=U(e.source.length);let i=1.12*Math.max(...e.source,...e.target,...Lr(e));this.chart=new Y(t,e.glossary,s,o,[0,1],[0,i]);let r=a=>this.chart.add("g",{class:a},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=r("part-alpha"),this.truth=r("truth-only"),this.known=r("part-known"),this.flagged=e.facts.find(a=>a.flagged)??e.facts[0],this.others=e.moments.filter(a=>a!==this.flagged),this.names=r(),this.flag=new(this.flagged.kind==="shares"?Rt:Oe)(this,this.flagged),this.drawOthers(),this.drawSource(),this.drawFlag()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(L(t,0,1));let s=e.findIndex(r=>r>t),o=L(s<0?1/0:s,1,e.length-1),i=(t-e[o-1])/(e[o]-e[o-1]);return this.chart.x(L((o-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:o}=this;if(!this.run.groups.length)return s.trace([0,...o,1],[0,...t,0]);let i=.36*e/o.length;return t.map((r,a)=>s.box(o[a],0,o[a]+i,r)).join("")}name(t,e,s,o,i){let{chart:r,xs:a}=this,{type:c,em:l}=r,h=r.x(a[e.indexOf(Math.max(...e))]),d=c.measure(t,"strong")/2+.4*l,p=r.bottom-i*l,m=[...this.flag.poles.map(w=>({left:w,right:w})),...this.flag.lines.filter(({y:w})=>Math.abs(w-p)<l)],[f]=[r.left,...m.map(({right:w})=>w)].flatMap(w=>{let v=Math.min(r.right,...m.flatMap($=>$.right>w?$.left:[]));return v-w<2*d?[]:L(h,w+d,v-d)}).sort((w,v)=>Math.abs(w-h)-Math.abs(v-h));if(f!==void 0&&!this.run.groups.length){let[w]=c.fit([t],{width:2*d,kind:"strong"});r.label(w,f,p,{colour:s,layer:o});return}let u=c.linesIn(r.height)-this.others.length-1,g=i>1?1:L(u,1,4),[x]=c.fit([t],{width:r.left-.4*l,lines:g,kind:"strong"}),y=r.bottom-(i>1?.5:1.8)*l;r.label(x,0,y,{anchor:"start",grow:"up",colour:s,layer:o})}drawSource(){let{chart:t,run:e}=this,{source:s,target:o}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline();let i=this.outline(e.target,1);t.add("path",{d:i,stroke:o,class:"line dashed thick"},this.truth)}wordings(t,e){let s=new Lt(t.kind,this.run.story),{known:o,truth:i,within:r,misses:a}=ds(this.run,t),c=s.sayInterval(o[0],r),l=o[0]===i[0]?c:`${c}, not ${s.say(i[0])}`,h=`${a?"Told":"Known"} ${t.name}: ${l}`;if(e===void 0)return[h];let d=s.say(e);return[`${h}; reweighted: ${d}`,`${G(t.kind)} ${c}; now ${d}`]}drawOthers(){let{chart:t}=this;this.lines=this.others.map((e,s)=>{let[o,i]=[{anchor:"start",kind:"before-alpha"},this.lineAt(s)];this.say(this.wordings(e),0,i,{...o,layer:this.known});let[r]=this.wordings(e,-.123);return{left:0,right:t.type.measure(r)+t.em,y:i}})}drawFlag(){let{run:t,names:e}=this;this.flag.draw(),e.replaceChildren(),this.name(G(t.story.source),t.source,t.colours.source,e,.8),this.still&&this.show(this.still)}lineAt(t){return this.chart.top+(.6+1.1*t)*this.chart.em}say(t,e,s,o){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,r=o.anchor==="end"?e:i-e;this.chart.phrase(t,e,s,{...o,width:r})}offer(t){let{chart:e,run:s}=this,o=!s.groups.length;for(let[i,r]of[["source",-1],["target",1]]){let c={xs:s.knots.x.map(h=>h+(o?0:.18*r/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:o},l={id:i,name:G(s.story[i]),colour:s.colours[i],...c};ft(e,l,t,i==="target"?this.truth:e.front)}this.flagged.flagged&&(this.hand=new Te(this.flag,t,()=>this.drawFlag()))}show(t){this.still=t;let{round:e,weights:s,moments:o}=t,{chart:i,run:r,flagged:a,moving:c}=this,{em:l}=i,h=e?.shares?.map(E=>E*s.length)??r.source,d=s.map((E,A)=>E*h[A]),p=E=>o[r.moments.indexOf(E)],m=this.outline(d,1),f=s.some(E=>Math.abs(E-1)>.02),u=f||r.groups.length,g=u?r.colours.target:r.colours.source;if(this.shape.replaceChildren(u?T("path",{d:m,class:"crowd",style:`color:${g}`}):""),c.replaceChildren(),u&&this.name(f?"Reweighted":"Sampled",d,g,c,2),!e||(this.others.forEach((E,A)=>{let C=this.wordings(E,p(E));this.say(C,0,this.lineAt(A),{anchor:"start",layer:c})}),a.known===null))return;let{dial:x}=this.flag,[y,w]=[x.say(p(a)),x.places(p(a))];for(let E of a.flagged?w:[]){let A=`M${this.place(E)} ${i.bottom}l${.5*l} ${.95*l}h${-l}Z`;i.add("path",{d:A,fill:g},c)}let v=a.flagged?this.place(w[0]):i.left,$=[`${f?"Reweighted ":"Sampled "}${a.name}: ${y}`,`${G(a.kind)}: ${y}`],b=a.flagged&&v>Math.min(i.type.measure($[0],"strong")+l,i.right/2),[M,S]=b?[v-.7*l,"end"]:[v+.7*l,"start"];this.say($,M,i.bottom+.7*l,{anchor:S,colour:g,layer:c,kind:"strong reweighted"})}};var Rr=700,Nr=.02,zr=44,Ir=27,Re=class{constructor(t,e){Object.assign(this,{pen:t,choose:e,without:[]}),this.node=k("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.fit()),this.observer.observe(this.node)}get held(){return this.guess?.held||this.populations?.hand?.pressed}fit(){this.size!==this.measured()&&!this.held&&this.build()}measured(){return String([this.node.clientWidth,this.node.clientHeight,ut(this.node)])}load(t){Object.assign(this,{run:t,size:null,drawn:null})}show(t,e){let s=this.drawn?.alpha;cancelAnimationFrame(this.animation),Object.assign(this,{still:t,chosen:e});let o=matchMedia("(prefers-reduced-motion: reduce)").matches;if(!s||e||o||Kt(s,t.alpha)<Nr){this.draw(t);return}let i=performance.now(),r=()=>{let a=Math.min((performance.now()-i)/Rr,1),c=a*a*(3-2*a),l=s.map((h,d)=>h+(t.alpha[d]-h)*c);this.draw(a<1?$e(this.run,t.index,l):t),a<1&&(this.animation=requestAnimationFrame(r))};r()}settle(){cancelAnimationFrame(this.animation),this.draw(this.still),this.fit();for(let t of this.node.getAnimations({subtree:!0}))t.finish()}draw(t){if(this.drawn=t,!this.size){this.build();return}if(this.populations?.show(t),this.guess?.show(t,this.chosen),!this.has("lanes"))return;this.lanes.show(this.has("estimates")?t:{...t,cutoff:null});let e=t.means.some(o=>this.run.overshoots(o)),s=String([t.index,e]);s!==this.legendShown&&this.drawLegend(t.frame,e),this.legendShown=s}has(t){return!this.without.includes(t)}build(){if(this.pen?.busy||!this.drawn||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[o,i,r]=[e.clientWidth,e.clientHeight,ut(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let c=T("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),this.populations?.hand?.destroy(),e.replaceChildren(c);let l=new Y(c,t.glossary,r,{left:0,top:0,right:o,bottom:i}),h=o>zr*r,d=t.guess.dimension===2&&this.has("alpha"),p=d||this.has("populations"),m=this.has("lanes")&&this.has("estimates"),f=h&&!d&&p&&this.has("key"),{type:u}=l,g={left:o*(h?.72:.73),right:o},y=(m||f||d?g.left:o)-(h?1.2:.5)*r,w=d||!this.has("alpha")?0:4.5*r,v=i>Ir*r?3:2,$=u.leading("tick"),b=P=>{let X=i-w-1.5*r-P*$,rt=p?Math.max((d?.42:.36)*X,4*r):.8*r;this.has("lanes")||(rt=X-1.6*r);let at={easy:.16*o,most:.27*o},te=X-rt-1.6*r,I=this.has("lanes")?Ko(u,t,te,at)+.4*r:0,K=u.columnFor([G(t.story.context)],{...at,easy:0,height:2*$,kind:"tick strong"}),ot=Math.max(I,K+.9*r,(h||t.groups.length?6.8:4.4)*r),He=It(u,t.groups,y-ot,v).rows;return{left:ot,base:rt,floor:X,axis:He}},M=this.has("lanes")*(h?1:2),S=b(v-1+M).axis,{left:E,base:A,floor:C}=b(S-1+M),O={left:E,right:y,top:A+1.6*r,bottom:C},z={left:E,right:y,limit:h||d?y:o,top:1.5*r,bottom:A};this.populations=p?new Le(c,t,r,z):null,this.lanes=new Ae(c,t,r,O,g,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:S}),this.legend=l.add("g",{},l.front),this.place={page:l,roomy:h,...O,bars:g,below:C+.85*r+S*$},this.legendShown=null;let F={choose:this.choose,release:()=>this.fit()},J={left:Math.max(E+(h?1:.4)*r,Uo(u,t,o)),right:o-.7*r,top:i-2.35*r,bottom:i-1.5*r},it=A-(m?this.drawHeadings(A):0),H={left:g.left,right:o-2,top:2.4*r,bottom:it-1.2*r};this.guess=d?new Ee(c,t,r,H,F):null,w&&(this.guess=new Se(c,t,r,J,F)),f&&this.drawKey(it),s&&this.populations.offer(s),this.draw(this.drawn),s&&(s.repainting=!1),a&&this.guess?.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>c.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:o,scale:i}=this.run.units,[r,a]=[G(o),i<0?" (lower is better)":""],c=[r+a,r+(a&&" ↓")],l={width:s.right-s.left,kind:"strong"},h=f=>{let u=e.type.phrase(f.slice(0,-1),l);return u.loss?e.type.phrase(f,{...l,lines:2}):u},d=[`${r}, estimated for this α${a}`,`${r}${a||", for this α"}`],p=[...this.run.guess.idle?[`${r}, estimated${a}`]:d,...c],m=Object.entries({"part-alpha":p,"before-alpha":c}).map(([f,u])=>{let g=h(u),x={anchor:"start",grow:"up",kind:`strong ${f}`};return e.label(g,s.left,t+.95*e.em,x),g});return Math.max(...m.map(({height:f})=>f))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:o,known:i,colours:r,guess:a,moments:c}=this.run,{em:l,type:h}=e,d=[["●",r.source,""],["⚑",null,"part-known"],[c.some($=>$.flagged)?"▲":"■",r.target,"part-alpha"]],p=this.run.facts.some(({told:$})=>$?.misses),m=[`Samples come only from ${o.source}.`,`All we ${p?"are told":"know"} of ${o.target} is the ${i}.`],f=a.idle?`${a.idle}.`:"α reweights the samples to match it.",u=a.idle?"":" We assume that one α is exactly right.",g=[f+u,f].map($=>[...m,$]),x={width:s.right-s.left-1.2*l,lines:1/0},y=$=>$.reduce((b,{height:M})=>b-M,t-.2*l),w=g.flatMap($=>[Ke,ie].map(b=>h.setAt($,x,b))).find($=>y($)>=0),v=.6*l;w?.forEach(($,b)=>{let[M,S,E]=d[b],A={anchor:"start",layer:e.add("g",{class:E},e.front)};e.text(M,s.left,v,{...A,colour:S,size:$.size}),e.label({...$,prose:!0},s.left+1.2*l,v,{...A,grow:"down"}),v+=$.height+Math.min(y(w)/3,.5*l)})}drawLegend(t,e){let{run:s,legend:o}=this,{page:i,roomy:r,left:a,below:c}=this.place,l=Math.max(t.t,1),h=s.dots.reduce(($,[b])=>$+b.filter(M=>M<=l).length,0),d=s.yesNo&&le(s.units)?"rewarded":s.units.name,p=s.yesNo?[`${d}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${d}`,"height: outcome"],m=p.map($=>`${$}  ·  bigger dots count more`),f=[h===Number(t.pulls.replaceAll(",",""))?`showing all ${t.pulls} outcomes`:`showing a random ${h} of ${t.pulls} outcomes`,`${h} of ${t.pulls} shown`],u=s.overshoot.map($=>`* ${$}`),g=($,b)=>$.flatMap(M=>b.map(S=>`${M}  ·  ${S}`)),x=e?[...g([p[0]],u.slice(0,2)),...u]:g(m,f),y=e?u:[m[0],p[0],m[1]],w=D(s,"dashed: true curves"),v=i.right-a-(r?i.type.measure(w,"tick")+i.em:0);o.replaceChildren(),(r?[x]:[f,y]).forEach(($,b)=>{let M=b?0:a,S={anchor:"start",kind:"tick legend",layer:o,width:v+a-M};i.phrase($,M,c+b*i.type.leading("tick"),S)}),r&&i.text(w,i.right,c,{anchor:"end",kind:"tick truth-only",layer:o})}destroy(){cancelAnimationFrame(this.animation),this.observer.disconnect(),this.populations?.hand?.destroy()}};var _r=24,bt=class{constructor(t,e,s){this.picture=new Re(t,l=>this.choose(l)),this.chosen=null,this.title=k("div",{class:"title"}),this.winner=k("p",{class:"chip winner truth-only"}),this.difficulty=k("p",{class:"chip difficulty"}),this.caption=k("span",{"aria-live":"polite"}),this.figures=k("div",{class:"figures",hidden:""}),this.opener=R({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.remark=k("small",{class:"remark"}),this.release=R({class:"quiet release"},()=>this.choose(null),"Reset α"),this.release.title="Go back to the α that the run goes by";let o=(l,h)=>s&&R({class:"quiet why",title:h},()=>s(l),"Why?");this.whyDifficult=o("difficulty","Why is it this difficult?"),this.doubt=R({class:"quiet doubt"},()=>this.offerFlag(),"What if the flag is wrong?"),this.restore=R({class:"quiet release"},()=>t.commit({flag:null}),"Reset flag"),this.restore.title="Make the flag exact again";let i=k("div",{},this.release,this.restore,o("samples","Why so many samples?")),r=k("div",{class:"asides"},i,k("div",{},this.doubt,this.opener)),a=[this.caption,this.remark,r,this.figures];this.sentence=k("div",{class:"sentence"},...a);let c=k("header",{},this.title,this.winner,this.difficulty);this.node=k("section",{class:"side"},c,this.picture.node,this.sentence)}load(t,e,s){(s||t.guess.dimension!==this.run?.guess.dimension)&&(this.chosen=null),this.run=t;let{story:o,algorithm:i,promise:r,glossary:a}=t,c=d=>j(d,a),l=[!e&&o.note,!e&&i,r].filter(Boolean).join(" · ");this.title.replaceChildren(e?k("h2",{},`${e}: ${i}`):k("h1",{},...c(o.question)),k("p",{class:"promise"},...c(l)));let h=!t.facts.some(({told:d})=>d);this.restore.hidden=!this.picture.pen||h,this.doubt.hidden=!this.picture.pen||!h||!t.facts.some(({flagged:d})=>d),this.showStanding(t.standing),this.picture.load(t)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:o,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(k("small",{},"Difficulty",this.whyDifficult),k("b",{},...j(`H_ν ${t}`,o))),this.winner.classList.toggle("wordy",s.length>_r),this.winner.replaceChildren(k("small",{},`Best${ue(this.run)||` for ${i.target}`}`),k("b",{},s))}say(t,e="",s=""){this.sentence.className=`sentence ${e}`,t!==this.said&&this.caption.replaceChildren(...j(t,this.run.glossary)),this.said=t,this.remark.replaceChildren(...j(s,this.run.glossary))}show(t){let{run:e}=this,s=e.guess.idle?null:this.chosen,o=$e(e,t,s);this.step=t,this.say(o.caption,t>o.index?`verdict ${e.verdict.tone}`:"",o.remark),this.release.hidden=!s,this.picture.show(o,s)}offerFlag(){this.picture.populations.hand.grip.focus({preventScroll:!0}),this.say("Drag the flag and the run will trust it. Drag a bracket beside it to give it a width.")}choose(t){!t&&this.release.matches(":focus")&&this.picture.guess.grip.focus(),this.chosen=t,this.show(this.step)}showFigures(t){let{frames:e,verdict:s,standing:o,glossary:i,story:r}=this.run,a=e[Math.min(this.step,e.length-1)],c=[this.step<e.length?a.exact:s.exact,a.t&&`So far: ${a.pulls} outcomes, which the dots are drawn from, and ${a.contexts} samples of ${r.context} alone.`,`H_ν ${o.difficulty}. ${o.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${ce}.`],l=h=>k("p",{},...j(h,i));this.figures.replaceChildren(...c.filter(Boolean).map(l))}};var Ne=`.stage {
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  height: var(--stage-height, max(31em, 100dvh - var(--above, 0px) - 0.5em));
  font-size: 1.06em;
}

.stage p,
.stage h1,
.stage h2 {
  margin: 0;
}

.sides {
  display: flex;
  flex: 1;
  gap: 1.4em;
  min-height: 0;
}

.side {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.4em;
  min-width: 0;
}

.side header {
  display: flex;
  align-items: center;
  gap: 0.5em;
}

.title {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}

.title h1,
.title h2,
.comparison {
  font-size: 1.27em;
  font-weight: 700;
  line-height: 1.15;
}

/* It would answer a class's open vote. */
.comparison {
  visibility: var(--outcome, visible);
}

.title h2 {
  font-size: 1.1em;
}

.chip {
  display: flex;
  flex-direction: column;
  max-width: 30%;
  padding: 0.15em 0.7em;
  border-radius: 0.5em;
  background: color-mix(in srgb, var(--st-primary-color) 9%, transparent);
  text-align: center;
  overflow-wrap: anywhere;
}

.chip.difficulty {
  flex: none;
  max-width: none;
}

.chip small {
  color: var(--soft-text);
  font-size: 0.9em;
}

.chip b {
  font-size: 1.1em;
}

.chip.wordy {
  max-width: 42%;
  font-size: 0.86em;
}

.picture .chart {
  font-size: 1.055em;
}

.picture .chart text {
  white-space: pre;
}

.crowd {
  fill: currentColor;
  fill-opacity: 0.2;
  stroke: currentColor;
  stroke-width: 0.14em;
  stroke-linejoin: round;
}

.flag {
  fill: currentColor;
  stroke: currentColor;
  stroke-width: 0.14em;
  stroke-linejoin: round;
}

/* A curve under them can still be dragged. */
:is(.flag, .flag-truth, .flag-tip, .flag-note) {
  pointer-events: none;
}

.flag-width {
  fill: currentColor;
  fill-opacity: 0.09;
  stroke: currentColor;
  stroke-opacity: 0.45;
  stroke-width: 0.06em;
}

.flag-truth,
.flag-tip {
  stroke: currentColor;
  stroke-width: 0.14em;
  stroke-dasharray: 0.4em 0.2em;
}

.flag-tip {
  stroke-width: 0.17em;
  stroke-dasharray: 0.01em 0.3em;
  stroke-linecap: round;
}

.flag-knob {
  fill: currentColor;
}

.flag-knob circle {
  fill: var(--st-background-color);
  stroke: currentColor;
  stroke-width: 0.1em;
}

.flag-hand:hover .flag-knob circle,
.flag-hand:focus-within .flag-knob circle {
  stroke: var(--st-primary-color);
  stroke-width: 0.2em;
}

.flag-grip,
.flag-edge {
  outline: none;
  fill: transparent;
  cursor: ew-resize;
  touch-action: none;
}

.upright :is(.flag-grip, .flag-edge) {
  cursor: ns-resize;
}

.flag-bracket {
  fill: none;
  pointer-events: none;
  stroke-width: 0.2em;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.marked .flag-bracket {
  stroke: currentColor;
}

.marked .flag-edge:is(:hover, :focus-visible) + .flag-bracket {
  stroke: var(--st-primary-color);
  stroke-width: 0.3em;
}

.ground {
  fill: color-mix(in srgb, var(--arm) 6%, transparent);
}

.dot {
  fill: var(--arm);
  fill-opacity: 0.8;
  stroke: var(--arm);
  stroke-width: 1.1;
}

.dot.no {
  fill: var(--st-background-color);
  fill-opacity: 0.6;
}

.out .dots {
  opacity: 0.55;
}

.bar {
  fill: var(--arm);
}

.true-mark {
  stroke: currentColor;
  stroke-width: 0.11em;
  stroke-dasharray: 0.3em 0.18em;
}

.true-mark.solid {
  stroke-width: 0.07em;
  stroke-dasharray: none;
}

.desk {
  fill: color-mix(in srgb, var(--st-text-color) 4%, transparent);
  stroke: var(--hairline);
}

.ruled-out {
  fill: color-mix(in srgb, var(--st-text-color) 12%, transparent);
}

.territory {
  shape-rendering: crispedges;
}

.veil {
  fill: var(--st-background-color);
  fill-opacity: 0.8;
  fill-rule: evenodd;
}

.knob {
  stroke: var(--st-background-color);
  stroke-width: 0.16em;
}

.chart .knob-letter {
  fill: var(--light-ground);
  stroke: none;
  font-weight: 700;
  text-anchor: middle;
  pointer-events: none;
}

.guess {
  outline: none;
  fill: transparent;
  cursor: grab;
  touch-action: none;
}

.idle .guess {
  cursor: default;
}

.moving {
  pointer-events: none;
}

.rescue {
  stroke: var(--st-background-color);
  stroke-width: 0.1em;
}

.knob:has(+ .guess:focus-visible) {
  stroke: var(--st-text-color);
}

.stage:not(.revealed) .truth-only,
.revealed .no-truth,
[data-idea="samples"] :is(.part-known, .part-alpha),
[data-idea="known"] .part-alpha,
.stage:not([data-idea="samples"], [data-idea="known"]) .before-alpha,
.stage.touring .sentence,
.sentence:not(.verdict) :is(.why, .doubt),
.pair .doubt,
.idle :is(.knob, .knob-letter),
.touring .tools,
.pair .pace {
  display: none;
}

.touring:not([data-idea="difficulty"]) .difficulty {
  visibility: hidden;
}

[data-idea="difficulty"] .difficulty {
  outline: 0.15em solid var(--st-primary-color);
}

/* Room for a remark is kept, so that the picture holds still as one comes and goes. */
.stage .sentence {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  grid-template-rows: 1fr auto;
  column-gap: 0.6em;
  min-height: 2.56em;
  margin: 0;
  line-height: 1.15;
}

.remark {
  grid-area: 2 / 1;
  font-size: 0.92em;
  font-weight: 400;
}

.asides {
  display: flex;
  flex-direction: column;
  grid-area: 1 / 2 / 3;
}

.lab .asides button {
  min-height: 0;
  padding-block: 0;
  line-height: 1.1;
}

.asides div {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.lab .asides .release,
.lab .quiet.why {
  color: var(--st-text-color);
  font-weight: 700;
}

.lab .chip .why {
  width: auto;
  min-height: 0;
  padding: 0 0 0 0.35em;
  border: 0;
  font-size: 1em;
  line-height: 1;
}

.pair .sentence {
  min-height: 5.1em;
  font-size: 1em;
}

.lab .quiet {
  flex: none;
  border-color: transparent;
  background: none;
  color: var(--soft-text);
  font-size: 0.88em;
  font-weight: 400;
  text-decoration: underline dotted;
}

.lab .pair .sentence .quiet {
  width: 4.2em;
  padding-inline: 0;
}

.pair .asides div {
  flex-direction: column;
}

.figures {
  position: absolute;
  right: 0;
  bottom: calc(100% + 0.3em);
  z-index: 2;
  display: grid;
  gap: 0.5em;
  box-sizing: border-box;
  max-width: min(100%, 34em);
  padding: 0.7em 0.9em;
  border: 1px solid var(--hairline);
  border-radius: 0.5em;
  background: var(--st-background-color);
  box-shadow: 0 0.2em 1em var(--shadow);
  font-size: 0.92em;
  font-weight: 400;
}

.tour {
  display: flex;
  align-items: center;
  gap: 0.7em;
  min-height: 2.5em;
  padding: 0.3em 0.7em;
  border: 0.12em solid var(--st-primary-color);
  border-radius: 0.5em;
  background: color-mix(in srgb, var(--st-primary-color) 9%, transparent);
  font-size: 1.1em;
}

.tour span {
  flex: 1;
}

.tour .buttons,
.tools {
  display: flex;
  gap: 0.35em;
}

.tools {
  font-size: 0.93em;
}

.tour button,
.tools button {
  padding: 0.25em 0.6em;
  white-space: nowrap;
}

.lab .tour .quiet {
  text-decoration: none;
}

.lab .invitation {
  border: 0.12em solid var(--st-primary-color);
  font-weight: 700;
}

@media (prefers-reduced-motion: no-preference) {
  .settled .lane {
    transition: transform 0.35s ease-out;
  }

  [data-idea="alpha"] .knob {
    animation: beckon 0.7s 6 alternate;
  }

  @keyframes beckon {
    to {
      stroke: var(--st-primary-color);
      stroke-width: 0.6em;
    }
  }

  .settled .dot {
    transition: opacity 0.6s;

    @starting-style {
      opacity: 0;
    }
  }
}

/* A finger that is only scrolling must not reshape a curve, so touch draws only on the truth. */
@media (pointer: coarse) {
  .stage:not(.revealed) .grip {
    pointer-events: none;
  }
}

@container (max-width: 40em) {
  .stage {
    font-size: 0.95em;
  }

  .stage.pair {
    height: 72em;
  }

  .sides {
    flex-direction: column;
  }

  .title h1,
  .comparison {
    font-size: 1.1em;
  }

  .stage .chip {
    padding-inline: 0.4em;
  }

  .stage .winner,
  .stage .doubt,
  .stage .pace {
    display: none;
  }

  .stage .sentence {
    min-height: 4em;
    font-size: 1em;
  }

  .stage .sentence .quiet {
    width: 4em;
    padding-inline: 0;
  }

  .asides div {
    flex-direction: column;
  }

  .tour {
    flex-wrap: wrap;
    font-size: 0.95em;
  }

  .tools {
    flex-wrap: wrap;
    gap: 0.2em;
    font-size: 0.85em;
  }

  .stage .tools button {
    padding-inline: 0.35em;
  }

  .tour span {
    flex-basis: 80%;
  }

  .stage .transport input {
    min-width: 3em;
  }

  .stage .counter {
    min-width: 0;
  }
}
`;var Yo="bai-lab.toured";function Zo(){try{return localStorage}catch{return{}}}var ze=class{constructor(t){this.visit=t,this.invitation=R({},()=>this.go(0)),this.count=k("b"),this.text=k("span",{"aria-live":"polite"}),this.back=R({},()=>this.go(this.at-1),"Back"),this.next=R({class:"primary"},()=>this.go(this.at+1));let e=R({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=k("div",{class:"buttons"},this.back,this.next,e);this.node=k("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=o=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[o.key];i!==void 0&&(o.preventDefault(),this.go(i))},this.invite()}invite(){let t=!Zo()[Yo];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t,e){this.run=t,this.live=e,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:o}=this.run,i=s[t]??null;if(this.at=t,this.node.hidden=!i,Zo()[Yo]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),!i)return;this.count.textContent=`${t+1}/${s.length}`;let a=this.live&&i.idea==="known"&&this.run.facts.some(c=>c.flagged)?" You can drag it, to see what a wrong one does.":"";this.text.replaceChildren(...j(i.text+a,o)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done"}};function jr(n){let t=n.flatMap(o=>o.frames),e=new Map(t.map(o=>[o.samples,o.spent])),s="";return[...e.keys()].sort((o,i)=>o-i).map(o=>{let i=n.map(l=>l.frames.findLastIndex(h=>h.samples<=o)),r=String(n.map((l,h)=>l.frames[i[h]].alive)),a=r!==s;s=r;let c=i.map((l,h)=>l+(l===n[h].frames.length-1));return{label:o?`${e.get(o)} samples`:"Ready",eventful:a,places:c}})}var ps=class{constructor(t){this.root=t.appendChild(k("div",{class:"lab"})),this.transport=new mt(this.root,r=>this.show(r)),this.tour=new ze(r=>this.visit(r)),this.bound=new St(()=>this.showFigures()),this.pen=new Et(r=>this.preview(r)),this.sides=[],this.truthButton=R({},()=>this.reveal(!this.truthShown)),this.pinButton=R({},()=>this.send("pin",!this.data.comparison));let e=R({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(k("div",{class:"tools"},...s)),this.comparison=k("p",{class:"comparison","aria-live":"polite"}),this.row=k("div",{class:"sides"});let o=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(k("div",{class:"stage"},...o));let i=new ve(this.stage,this.transport,{title:()=>[this.now.run.story.name,...this.sides.map(({run:r})=>r.algorithm)],settle:()=>{for(let r of this.sides)r.picture.settle()}});e.before(i.node),this.stopWithholding=go(()=>this.data.live&&this.rewind()),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let r of this.ancestors())this.observer.observe(r)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>e("drawn",i),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...j(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let c of this.sides)c.picture.destroy();let r=c=>{Ht(),this.send("why",c)},a=()=>this.showFigures();this.sides=e.map((c,l)=>s&&l===e.length-1?new bt(this.pen,a,r):new bt(null,a)),this.row.replaceChildren(...this.sides.map(c=>c.node))}let o=e.length>1;this.stage.classList.toggle("pair",o),this.tour.invitation.hidden=o,o&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((r,a)=>{let c=r.run?.json===e[a]?r.run:new Tt(e[a]);r.load(c,o&&["Pinned","Now"][a],t)});let i=this.sides.map(r=>r.run);this.transport.load(o?jr(i):At(i[0].frames),this.data),this.tour.load(this.now.run,!!s)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,o)=>{s.show(e?.[o]??t)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.data.live&&(this.truthShown||this.transport.step||this.tour.active)&&Ht();let e=this.data.live?"The truth is dashed. Drag it to change it.":"",{run:s}=this.now;this.truthButton.textContent=D(s,this.truthShown?"Hide the truth":"Show the truth"),this.truthButton.title=D(s,e)}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){t?.idea!==this.idea&&(this.now.chosen=null),this.idea=t?.idea,this.truthAsked=void 0,this.transport.seek(t?.step??0)}rewind(){this.tour.node.hidden=!0,this.visit(null)}preview({standing:t,refusal:e,flag:s}){s?this.pen.follow(s.known):this.reveal(!0),t&&this.now.showStanding(t);let o="Let go to run it again.";this.now.say(e??s?.sentence??o,e?"problem":"",s?o:"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect(),this.stopWithholding();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Jo=et(ps,Ct,nt,Ne);var Br={stage:[[Jo,n=>({runs:[JSON.stringify(n.stage)]})]],panels:[[fe,n=>n.cards],[ye,n=>({json:JSON.stringify(n.player),hasStage:!0})]]},Ie=class{constructor(t,e="stage"){Object.assign(this,{host:t,view:e,unmounts:[]})}load(t,e){this.data=t,this.shared={bound:t.bound,run:String(Math.random()),opening:e},this.show(this.view)}show(t){t!==this.view&&this.clear(),this.view=t;let e=()=>this.host.appendChild(k("div",{style:"margin-bottom:0.5em"}));this.unmounts=Br[t].map(([s,o],i)=>s({parentElement:this.host.children[i]??e(),data:{...o(this.data),...this.shared},setTriggerValue:(r,a)=>this.show(a)}))}clear(){for(let t of this.unmounts.splice(0))t();this.host.replaceChildren()}};function ms(n,t,{left:e,top:s,right:o,bottom:i}){let r=n.length-1,a=([d,p])=>`${(e+(o-e)*d/r).toFixed(1)} ${(i-(i-s)*p/r).toFixed(1)}`,c=([d,p])=>n[d][p]-t,l=(d,p,m)=>[[d,p],[d+1,p],[d+1,m],[d,m]],h=[];for(let d=0;d<r;d++)for(let p=0;p<r;p++){let m=p;for(;p<r&&l(d,p,p+1).every(u=>c(u)<0);)p++;if(p>m&&h.push(l(d,m,p)),p===r)break;let f=l(d,p,p+1).flatMap((u,g,x)=>{let y=x[(g+1)%4],[w,v]=[c(u),c(y)],$=u.map((b,M)=>b+(y[M]-b)*w/(w-v));return[...w<0?[u]:[],...w<0!=v<0?[$]:[]]});f.length&&h.push(f)}return h.map(d=>`M${d.map(a).join("L")}Z`).join("")}function xt({page:n,em:t},e,s,o="000 points"){let i=[o,...e.filter(({muted:r})=>!r).map(({name:r})=>r)];return Math.min(n.type.widthFor(i,1,"strong")+1.1*t,Math.max(s,4*t))}function yt({em:n},t,e,s,o,i=1.8*n){let r=[...e.keys()].filter(u=>!e[u].muted);r.sort((u,g)=>t.y(s[u])-t.y(s[g]));let[a,c]=[t.top-.2*n,t.bottom+i],l={width:o-.6*n,height:c-a,kind:"strong"},h=t.type.stack(r.map(u=>e[u].name),l),d=h.reduce((u,{height:g})=>u+g,0),p=L((c-a-d)/h.length,0,.25*n),[m,f]=[a,d+p*h.length];for(let[u,g]of h.entries()){let x=Math.max(m,Math.min(t.y(s[r[u]])-g.height/2,c-f)),y={anchor:"start",colour:e[r[u]].colour};t.label(g,t.right+.5*n,x+g.height/2,y),m=x+g.height+p,f-=g.height+p}}var Xo=4;function Qo({best:n},t){return[...t.keys()].filter(s=>s!==n).sort((s,o)=>t[s].size-t[o].size).slice(0,Xo)}function Jt({misfitScale:n,misfitUnit:t},e){let s=n*e;return`${Q(s,s)} ${t}`.trim()}function Fr({x:n,misfit:t,separate:e},s){let o=t.map(c=>c<s*.999999999),i=(c,l)=>{if(e||!(l in n))return n[c];let h=(s-t[c])/(t[l]-t[c]);return n[c]+h*(n[l]-n[c])},r=n.flatMap((c,l)=>o[l]&&!o[l-1]?i(l,l-1):[]),a=n.flatMap((c,l)=>o[l]&&!o[l+1]?i(l,l+1):[]);return r.map((c,l)=>[c,a[l]])}function tn(n,t,e,s){let{em:o}=n,{arms:i,colours:r,units:a}=n.data,c=t.stops[t.stops.length-1].epsilon,l=e.separate?Z(B(e.x),.1,1e-9):B(e.x),h=V(a,Z(B(e.means.flat()),.08,1e-6)),d={scale:t.misfitScale},p=Math.max(_.tickRoom(a,h),_.tickRoom(d,[0,c])),m={left:s.left+p*o,right:s.right-xt(n,i,.27*(s.right-s.left))},f=s.bottom-2.4*o,u=s.top+.42*(f-s.top),g=n.plot({...m,top:s.top+1.6*o,bottom:u},l,[0,c]),x=n.plot({...m,top:u+2.1*o,bottom:f},l,h),y=t.misfitUnit&&` (${t.misfitUnit})`;n.heading(g,[`${t.guesses}, and misses its ${t.known} by this much${y}`,`How far each guess α misses the ${t.known}${y}`,`How far each α misses${y}`],s),n.heading(x,[`${tt(a)} under each guess, and the worst gaps among those that miss by less than ε`,`${tt(a)} under each guess, and the worst gaps in the band`,`${tt(a)}, and the worst gaps`,"The worst gaps in the band"],s),g.yAxis(d),g.baseline(),x.yAxis(a),x.xAxis([e.title,"Guesses α"]);let w=(E,A,C,O)=>{E.add("g",{"data-term":O}).append(E.line(e.x,A,C,e.separate?"thin":"thick"));for(let[z,F]of e.separate?A.entries():[]){let J={cx:E.x(e.x[z]),cy:E.y(F),r:.3*o,fill:C};J.cy>=E.top&&E.add("circle",{...J,"data-term":O},E.front)}};w(g,e.misfit,r.alpha,"epsilon");for(let[E,A]of e.means.entries())w(x,A,i[E].colour,String(E));yt(n,x,i,e.means.map(E=>E[E.length-1]),s.right-m.right);let v=x.x(t.truth[0]);x.add("path",{d:`M${v} ${g.top}V${g.bottom}M${v} ${x.top}V${f}`,class:"line truth",stroke:"currentColor"},x.back);let $=v<m.right-3.5*o,b={kind:"tick",anchor:$?"start":"end"};g.text(D(n.data,"true α"),v+($?.3:-.3)*o,g.top+.4*o,b);let[M,S]=[n.layer(g,g.back),n.layer(x)];return n.offer(g,"ns-resize",(E,A)=>A/c*t.stops.length-1),(E,A)=>{M.replaceChildren(),S.replaceChildren();let C=(e.separate?.7:.08)*o;for(let[F,J]of Fr(e,E)){let[it,H]=[x.x(F)-C,x.x(J)-x.x(F)+2*C];for(let{top:P,height:X}of[g,x])g.add("rect",{x:it,y:P,width:H,height:X,class:"band",fill:r.alpha,"data-term":"epsilon"},M)}let O=g.y(E),N=g.add("g",{"data-term":"epsilon"},S);g.add("path",{d:`M${m.left} ${O}H${m.right}`,class:"line bar"},N),g.add("circle",{cx:m.right,cy:O,r:.72*o,class:"knob"},N),g.text("ε",m.right,O,{kind:"strong on-knob",layer:N,prose:!1});let z={anchor:"start",kind:"strong",layer:N};g.text(Jt(t,E),m.right+o,O,z),Dr(n,x,Qo(t,A),A,S)}}function Dr({em:n,data:t},e,s,o,i){let r=[];for(let[a,c]of s.entries()){let{at:l,ends:h,said:d}=o[c],{colour:p}=t.arms[c],m=s.slice(0,a).filter(E=>o[E].at[0]===l[0]).length,f=e.x(l[0])<(e.left+e.right)/2?1:-1,u=e.x(l[0])+f*m*.45*n,[g,x]=h.map(E=>e.y(E)),y=e.add("g",{"data-term":c},i),w=E=>`M${u-.25*n} ${E}h${.5*n}`;e.add("path",{d:`M${u} ${g}V${x}${w(g)}${w(x)}`,stroke:p,class:"line thick"},y);let v=e.type.measure(d,"strong"),$=u-f*(.6*n+v/2+m*.45*n),b=e.x(l[0])+f*(.45*n*s.length+v/2),M=e.inside({width:v},$)===$?$:b,S=L(g+L((x-g)/2,-1.2*n,1.2*n),e.top,e.bottom-.5*n);r.some(([E,A])=>Math.abs(E-M)<v+n&&Math.abs(A-S)<1.1*n)||(r.push([M,S]),e.text(d,M,S,{colour:p,kind:"strong",layer:y}))}}function en(n,t,e,s){let{em:o}=n,{arms:i,colours:r}=n.data,a=xt(n,i,.34*(s.right-s.left),"● trails by 0.000 points"),c={left:s.left+2.6*o,right:s.right-a,top:s.top+3*o,bottom:s.bottom-2.4*o},l=n.plot(c,e.ranges[0],e.ranges[1]),h=`the band that matches the ${t.known} to within ε`;n.heading(l,[`Who wins under each guess α, ${h}, and where in it each rival comes closest`,"Who wins under each α, and the band within ε"],{...s,lines:2}),l.xAxis([`Across, ${e.titles[0]}. Up, ${e.titles[1]}`,"α₁ across, α₂ up"]),l.yAxis();for(let[y,w]of Object.entries(e.trails))l.add("path",{d:ms(w,0,l),fill:i[+y].colour,class:"territory","data-term":y});let d=l.add("path",{fill:r.alpha,class:"band solid","data-term":"epsilon"}),[p,m]=[l.x(t.truth[0]),l.y(t.truth[1])];l.add("circle",{cx:p,cy:m,r:.28*o,class:"meeting"},l.front),l.text(D(n.data,"true α"),l.inside({width:3*o},p),m+(m>l.top+2*o?-.9:.9)*o,{kind:"strong"});let f=n.layer(l),u={width:a-.8*o,lines:l.height>3.6*o*Math.min(i.length,Xo+1)?2:1,kind:"strong"},g=l.type.fit(i.map(({name:y})=>y),u),x=e.misfit.length-1;return n.offer(l,"crosshair",(y,w)=>{let[v,$]=[y,w].map((b,M)=>{let[S,E]=e.ranges[M];return L(Math.round(x*(b-S)/(E-S)),0,x)});return e.misfit[v][$]/t.stops[0].epsilon-1}),(y,w)=>{d.setAttribute("d",ms(e.misfit,y,l)),f.replaceChildren();let v=l.top+.5*o;for(let[$,b]of[t.best,...Qo(t,w)].entries()){let{at:M,said:S}=w[b],{colour:E}=i[b],A=l.add("g",{"data-term":b},f),C={anchor:"start",colour:E,layer:A};l.label(g[b],l.right+.6*o,v,{...C,grow:"down"}),v+=g[b].height,l.text(b===t.best?D(n.data,"wins at the true α"):`● trails by ${S}`,l.right+.6*o,v,C),v+=1.4*o;let O={cx:l.x(M[0]),cy:l.y(M[1]),r:(.7-.12*$)*o,fill:E,class:"witness"};b!==t.best&&l.add("circle",O,A)}}}var us=5,_e=n=>`1/${Q(n,n||1)}²`;function sn({best:n},t){return[...t.keys()].sort((e,s)=>t[e].size-t[s].size||+(s===n)-+(e===n))}function Wr({data:n},t,e){let{gaps:s,said:o,cost:i}=t.steps[e.step],r=(u,g,x,y)=>k("b",{"data-term":u,tabindex:0,title:y,style:`--term:${g}`},x),a=sn(t,s),c=a.slice(0,us).flatMap(u=>{let{name:g,colour:x}=n.arms[u];return[" + ",r(u,x,_e(s[u].size),`${g}: a gap of ${s[u].said}${s[u].counted}`)]}),l=a.length>us?` + ${a.length-us} more`:"",d=i===null&&s.every(u=>u.term!==null)?["none is within the slack throughout"]:[...c.slice(1),l],p=r("epsilon",n.colours.alpha,_e(e.epsilon),"1/ε²"),m=(...u)=>k("span",{},...u.filter(Boolean).map(g=>g instanceof Node?g:k("span",{},g))),f=t.whole&&`1/(${Jt(t,e.epsilon)} ÷ ${t.whole})² = `;return k("p",{class:"formula"},m(`Finding α: ${f}`,p," = ",k("b",{},e.cost)),m("Picking the winner: ",...d," = ",k("b",{},o)))}function Hr(n,{table:[t,...e],steps:s},o){let i=(a,c,l=!1)=>k("tr",{class:l?"now":""},...a.map(h=>n.words(c,{},h))),r=e.map((a,c)=>i(a,"td",c===s[o.step].row));return k("table",{},i(t,"th"),...r)}function Gr(n,t,e){let{em:s,data:o}=n,i=1.7*(t.H??t.stops[t.start].epsilon**-2),r={...e,top:e.top+3*s,bottom:e.bottom-2.4*s},a=n.plot(r,[0,2],[0,i]);n.heading(a,["You pay the taller bar"],{above:e.top+1.6*s}),a.baseline();let c={width:a.width/2,lines:2,grow:"down"};a.phrase(["Finding α"],a.x(.5),a.bottom+.75*s,c),a.phrase(["Picking the winner"],a.x(1.5),a.bottom+.75*s,c);let l=n.layer(a);if(t.H){let d=a.y(t.H),p={d:`M${a.left-.3*s} ${d}H${a.right}`,stroke:o.colours.behind};a.add("path",{...p,class:"line dashed"},a.front),a.text("H_ν",a.left-.5*s,d,{anchor:"end",kind:"strong",colour:o.colours.behind})}let h=(d,p,m)=>{let f=p.reduce((v,{size:$})=>v+$,0),u=f<1/0?Math.min(i/f,1):1,g=0;for(let{key:v,colour:$,size:b,text:M}of p){let S=Math.min(g+b*u,i);if(S===g)break;let E=a.add("g",{"data-term":v},l);a.add("path",{d:a.box(d+.1,g,d+.9,S),fill:$,class:"block"},E);let A=a.y(g)-a.y(S)>1.3*s&&a.type.measure(M,"strong")<.4*a.width,[C,O]=[g,S].map(F=>a.y(F)),z=t.H&&Math.abs((C+O)/2-a.y(t.H))<.7*s?C-.7*s:(C+O)/2;A&&a.text(M,a.x(d+.5),z,{kind:"strong on-block",layer:E}),g=S}let x=t.H?a.y(t.H):1/0,w=(a.y(g)>x&&a.y(g)-x<1.3*s?x:a.y(g))-.65*s;a.text(f<i?m:`↑ ${m}`,a.x(d+.5),w,{kind:"strong",layer:l})};return({epsilon:d,step:p,cost:m})=>{let{gaps:f,said:u,cost:g}=t.steps[p];l.replaceChildren(),h(0,[{key:"epsilon",colour:o.colours.alpha,size:d**-2,text:_e(d)}],m);let y=sn(t,f).filter(w=>g!==null||w!==t.best).map(w=>({key:w,colour:o.arms[w].colour,size:g===null?1/0:f[w].term??1/0,text:_e(f[w].size)}));h(1,y,u)}}function Ur(n,t){if(n.H===null||t===n.start)return n.verdict;let e=n.stops[t],{cost:s,said:o}=n.steps[e.step],i=Jt(n,e.epsilon);if(s===null)return"This band holds guesses with different winners, so no number of samples would do. Try a smaller ε.";if(e.epsilon**-2>s)return`Pinning the ${n.known} down to ${i} costs ${e.cost}, more than picking the winner does. Try a larger ε.`;let r=s>n.H*(1+1e-9)?"Try a smaller ε.":"No other ε does better.";return`With a miss of ${i} allowed, the gaps are so small that picking the winner costs ${o}. ${r}`}var on={hand:({stops:n,start:t,H:e})=>({label:"The miss allowed, ε",min:0,max:n.length-1,start:t,home:e?"Go to the balance":void 0}),words(n,t,e){let s=t.stops[e],o=[Wr(n,t,s),n.words("p",{class:"note"},t.scales)];return t.table.length&&o.push(Hr(n,t,s)),{sentence:Ur(t,e),reading:Jt(t,s.epsilon),below:o}},draw(n,t){let{width:e,height:s,em:o,narrow:i}=n,r=i?.62*s:Math.min(.68*e,e-14*o),a={left:0,top:0,right:e,bottom:s},c=i?{...a,bottom:r}:{...a,right:r},l=i?{...a,left:2.2*o,top:r}:{...a,left:r+2.6*o},{line:h,square:d}=t,p=h?tn(n,t,h,c):d&&en(n,t,d,c),m=Gr(n,t,l);return f=>{let u=t.stops[f];p?.(u.epsilon,t.steps[u.step].gaps),m(u)}}};function vt({data:n},t,e){let[s,o]=[U(t.length),.4/t.length];return n.groups.length?s.map((i,r)=>[[i-o,i+o],[t[r],t[r]],[e[r],e[r]]]):[[s,t,e]]}var an=400,nn=n=>Q(n,n||1);function rn(n,t,e,s,o){for(let[i,r,a]of vt(n,e,s))t.area(i,r,a,o,.25),t.line(i,r,o,"dashed"),t.line(i,a,o,"thick")}function qr(n){let t=0,e=n.map(s=>t+=s);return Array.from({length:an},(s,o)=>{let i=(o+.5)*.6180339887%1*t,r=e.findIndex(a=>a>i);return(r+1-(e[r]-i)/n[r])/n.length})}var ln={hand:({most:n})=>({label:"Samples",min:0,max:n,start:Math.round(.4*n)}),words(n,{rate:t,needed:e,aside:s,short:o,enough:i,scope:r},a){let c=`${a.toLocaleString("en")} sample${a===1?"":"s"}`,l=a*t<e?`Stopping at ${c} is too soon. ${o}`:i;return{sentence:s+l,reading:c,below:[n.words("p",{class:"note"},`${D(n.data,"Evidence is how much likelier the samples are in truth than in that world, as a logarithm, and δ demands (1 − 2δ)·log((1 − δ)/δ) of it.")} ${r}`)]}},draw(n,t){let{width:e,height:s,em:o,data:i,narrow:r}=n,{truth:a,other:c,needed:l,rate:h,most:d}=t,{units:p,story:m,colours:f,groups:u}=i,g=t.pair.map(I=>({...i.arms[I],muted:!1})),x=["source","target"].map(I=>({side:I,name:G(m[I]),tag:"",colour:f[I],muted:!1})),y=V(p,Z(B([...a.rewards,...c.rewards].flat()),.06,1e-6)),w=xt(n,[...g,...x],.24*e),v={left:_.tickRoom(p,y)*o,right:e-w},$=r?4:Math.min(Math.ceil(n.page.type.measure(t.difference,"strong")/(.95*e)),3),[b,M]=[(.5+1.1*$)*o,s-7.1*o],S=b+.64*(M-b),E=n.plot({...v,top:b+1.2*o,bottom:S},[0,1],y),A=Math.max(...a.source,...a.target,...c.source,...c.target),C=n.plot({...v,top:S+1.6*o,bottom:M},[0,1],[0,1.05*A]);n.heading(n.page,[t.difference],{lines:$,above:b});let O=(I,K)=>I.phrase(K,I.left,I.top-.7*o,{width:e-I.left,anchor:"start"}),N=D(n.data,"Dashed: the truth. Solid: the other world");O(E,[`${tt(p)}. ${N}`,N]),O(C,[`Dots: the samples. ${t.standing}`,t.standing,"Where the samples fall"]),E.yAxis(p);for(let[I,{colour:K}]of g.entries())rn(n,E,a.rewards[I],c.rewards[I],K);yt(n,E,g,c.rewards.map(I=>I[I.length-1]),w,o),u.length?C.contextAxis(i,{rows:2}):C.xAxis(m.context,{zero:m.low,scale:m.high-m.low});let z=a.source.length,F=a.source.map(()=>0);for(let[I,K,ot]of vt(n,F,a.source))C.area(I,K,ot,f.source,.25);for(let{side:I,colour:K}of x)rn(n,C,a[I],c[I],K);yt(n,C,x,x.map(({side:I})=>c[I][z-1]),w);let J=C.add("path",{stroke:f.source,class:"fallen"}),it=qr(a.source).map((I,K)=>{let ot=Math.min(Math.floor(I*z),z-1),He=u.length?(ot+.12+.76*(I*z-ot))/z:I;return`M${C.x(He).toFixed(1)} ${C.y(a.source[ot]*((K+.5)*.7548776662%1)).toFixed(1)}h0.01`}),H=h?d*h:1.3*l,P=n.plot({...v,top:s-2.9*o,bottom:s-1.4*o},[0,H]);P.add("path",{d:P.box(0,0,H,1),class:"chosen"});let X=P.add("path",{fill:t.colour}),rt=P.x(l);P.add("path",{d:`M${rt} ${P.top-.2*o}V${P.bottom+.2*o}`,class:"line bar"},P.front);let at=P.type.phrase([t.demand,t.demand.split(", so")[0]],{width:e,kind:"strong"});P.label(at,n.page.inside(at,rt),P.bottom+.85*o);let te=n.layer(P);return n.offer(P,"ew-resize",I=>I/H*d),I=>{J.setAttribute("d",it.slice(0,Math.round(I/d*Math.min(an,d))).join("")),X.setAttribute("d",P.box(0,0,I*h,1)),te.replaceChildren();let K=`${I.toLocaleString("en")} samples × ${nn(h)} each = ${nn(I*h)}`,ot={width:e-P.left,kind:"strong",anchor:"start",layer:te};P.phrase([`Evidence against that world: ${K}`,K],P.left,P.top-.85*o,ot)}}};function cn({widest:n,oneSided:t}){return[(t?-.7:-1.5)*n[0],1.5*n[0]]}function Kr(n,t,e,{wrongAt:s}){let{em:o}=n,{alpha:i,behind:r,pulls:a}=n.data.colours,[c,l]=t.yRange,h=e.widest.map((v,$)=>$+1),d=[.5,...h,h.length+.5];n.heading(t,e.titles,{left:0}),t.yAxis({scale:e.scale});for(let v of[e.widest,e.narrowest]){let $=[v[0],...v,v[v.length-1]];t.area(d,$.map(b=>e.oneSided?c:-b),$,i,.14)}let p={anchor:"end",colour:i,kind:"strong"},m=e.widest[Math.max(h.length-2,0)];t.text("tolerance",t.right-.3*o,t.y(m)-.7*o,p);let[f,u]=[a,r].map(v=>t.add("path",{stroke:v,class:"line track"})),g=t.add("path",{stroke:"currentColor",class:"line thick"}),x=t.add("path",{stroke:r,class:"escape"},t.front),y=n.layer(t),w=e.tracks.map(({errors:v})=>v.map($=>$&&L($,c,l)));return v=>{let $=["","",""];for(let[M,{escapes:S}]of e.tracks.entries()){let E=(s[M]??v)<v,A=[w[M][0],...w[M].slice(0,v)];$[E?2:+S.some(C=>C<v)]+=t.trace([.9,...h],A)}for(let[M,S]of[f,u,g].entries())S.setAttribute("d",$[M]);let b=e.tracks.flatMap((M,S)=>M.escapes.filter(E=>E<v).map(E=>`M${t.x(E+1)} ${t.y(w[S][E])}h0.01`));x.setAttribute("d",b.join("")),y.replaceChildren();for(let M of e.oneSided?h.slice(0,v):[]){let S=[...s.keys()].filter(N=>s[N]===M-1);if(!S.length)continue;let E=t.width>6*o*h.length,A=`${S.length}${E?" wrong":"✕"}`,C=w[S[0]].findLast(N=>N!==null),O=L(t.y(C),t.top+.5*o,t.bottom-.5*o);t.text(A,t.x(M)+.4*o,O,{anchor:"start",kind:"strong",layer:y})}}}var hn={hand:({sentences:n})=>({label:"Round",min:1,max:n.length,start:n.length}),words:(n,{sentences:t,scope:e},s)=>({sentence:t[s-1],reading:`Round ${s}`,below:[n.words("p",{class:"note"},e)]}),draw(n,t){let{width:e,height:s,em:o,data:i}=n,r=t.sentences.length,a=[.5,r+.5],c=t.panels.map(u=>_.tickRoom({scale:u.scale},cn(u))),l={left:Math.max(...c,3.2)*o,right:e},h=s-6.3*o,d=t.panels.map((u,g)=>{let x={...l,top:g*h/2+1.8*o,bottom:(g+1)*h/2};return Kr(n,n.plot(x,a,cn(u)),u,t)}),p=n.plot({...l,top:s-4.3*o,bottom:s-1.3*o},a,[0,1.5*Math.max(...t.risks.flatMap(({allowed:u,seen:g})=>[u,g]))]);n.heading(p,t.riskTitles,{left:0}),p.baseline(),p.text("Round",0,p.bottom+.7*o,{anchor:"start",kind:"tick"});let m=u=>p.type.measure(u,"tick")<.5*p.width/r,f=t.risks.map(({allowed:u,seen:g,labels:x},y)=>{let w=p.add("g",{},p.front);for(let[v,$]of[u,g].entries()){let[b,M]=[y+.78+.44*v,v?i.colours.behind:i.colours.pulls];p.add("path",{d:p.box(b-.2,0,b+.2,$),fill:M},w);let S={kind:"tick",colour:M,layer:w};x[v]&&m(x[v])&&p.text(x[v],p.x(b),p.y($)-.55*o,S)}return w});for(let u=1;u<=r;u++)p.text(String(u),p.x(u),p.bottom+.7*o,{kind:"tick"});return n.offer(n.plot({...l,top:0,bottom:s},a),"ew-resize",u=>u),u=>{for(let g of d)g(u);for(let[g,x]of f.entries())x.setAttribute("opacity",g<u?1:.25)}}};var Vr=new Intl.NumberFormat("en",{notation:"compact",compactDisplay:"long"});function Yr(n){return n<6?(10**n).toLocaleString("en"):Vr.format(10**n)}function Zr(n,t){for(let[e,s]of n.entries()){let o=({x:i,width:r,line:a})=>a===s.line&&Math.abs(i-s.x)<(r+s.width)/2+t;for(;n.slice(0,e).some(o);)s.line++}return Math.max(0,...n.map(({line:e})=>e+1))}var dn={hand:({rows:n,start:t})=>({label:"Open a factor",min:0,max:n.length-1,start:t}),words(n,{rows:t,verdict:e,aside:s},o){let{step:i,label:r,formula:a,meaning:c,setting:l,change:h,colour:d}=t[o],p=h&&n.wiring.send&&R({},()=>n.wiring.send?.("change",i),h),m=k("div",{class:"opened",style:`border-color:${d}`},k("p",{},n.words("b",{},`${r}: `),n.words("span",{},a)),n.words("p",{},c),k("p",{class:"setting"},n.words("span",{class:"note"},l),p||null));return{sentence:e,reading:r,below:[m,n.words("p",{class:"note"},s)]}},draw(n,{rows:t,marks:e}){let{width:s,height:o,em:i,page:r}=n,[a,c]=B([...t.map(({end:b})=>b),...e.map(b=>b.samples)]).map(Math.log10),l=[Math.max(Math.floor(a-.15),Math.min(a-.3,0)),c],h=t.map(({label:b})=>b),d=Math.min(r.type.widthFor(h,1,"strong")+i,.42*s),p=s-r.type.widthFor(t.map(({said:b})=>b),1,"strong")-.6*i,m=b=>d+(p-d)*(Math.log10(b)-l[0])/(l[1]-l[0]),f=e.map(b=>{let M=r.type.measure(b.label,"strong");return{...b,width:M,x:r.inside({width:M},m(b.samples)),line:0}}),u=(.3+1.15*Zr(f,.7*i))*i,g=n.plot({left:d,right:p,top:u,bottom:o-2.3*i},l,[t.length,0]),x=g.height/t.length,y=r.add("rect",{x:0,width:s,height:x,rx:.3*i,class:"chosen"},r.back);g.baseline();let w=Math.ceil(5.5*i*(l[1]-l[0])/g.width);for(let b=Math.ceil(l[0]);b<=l[1];b++){let M=g.x(b);g.add("path",{d:`M${M} ${u}V${g.bottom}`,class:"gridline"},g.back),b%w===0&&g.text(Yr(b),M,g.bottom+.7*i,{kind:"tick"})}g.caption(["Samples. Each gridline is ten times the last","Samples"],1.7);for(let{label:b,samples:M,colour:S,x:E,line:A}of f)g.add("path",{d:`M${m(M)} ${u}V${g.bottom}`,stroke:S,class:"line dashed"},g.front),g.text(b,E,u-(.65+1.15*A)*i,{colour:S,kind:"strong"});let v=r.type.fit(h,{width:d-.8*i,height:x,kind:"strong"});for(let[b,{start:M,end:S,colour:E,said:A}]of t.entries()){let[C,O]=B([M===null?d:m(M),m(S)]),[N,z]=[g.y(b+.14),g.y(b+.5)];g.add("rect",{x:C,y:N,width:Math.max(O-C,2),height:.72*x,fill:E},g.back),b<t.length-1&&g.add("path",{d:`M${m(S)} ${N}v${1.72*x}`,class:"axis"},g.back),g.label({...v[b],prose:!0},d-.5*i,z,{anchor:"end"}),g.text(A,O+.4*i,z,{anchor:"start",kind:"strong"})}let $=n.plot({left:0,right:s,top:u,bottom:g.bottom},[0,1],[t.length,0]);return n.offer($,"pointer",(b,M)=>M-.5),b=>y.setAttribute("y",g.y(b))}};var Jr=3;function Xr(n,{pair:t,rewards:e},s,o){let{units:i,arms:r}=n.data,a=n.plot(s,[0,1],V(i,Z(B(e.flat()),.06,1e-6))),c=t.map(d=>({...r[d],muted:!1}));a.yAxis(i);for(let[d,p,m]of vt(n,e[0],e[1])){let f=p.map((u,g)=>Math.min(u,m[g]));a.area(d,f,m,c[1].colour,.25),a.line(d,p,c[0].colour,"thick"),a.line(d,m,c[1].colour,"thick")}let l=e.map(d=>d[d.length-1]);yt(n,a,c,l,o,.3*n.em);let h=`Shaded: where ${c[1].name} is ahead`;n.heading(a,[`${tt(i)}. ${h}`,tt(i)],{right:s.right+o})}function Qr(n,t,e,s){let{em:o,data:i}=n,{fitted:r,real:a,stops:c,flag:l,kept:h}=t,d=i.colours.target,p=Math.max(...r),m=Math.min(Math.max(...c.flatMap(M=>M.population)),Jr*p),f=n.plot(e,[0,1],[0,1.05*Math.max(m,p,...a??[])]),{story:u,groups:g}=i;g.length?f.contextAxis(i,{rows:2}):f.xAxis(u.context,{zero:u.low,scale:u.high-u.low});let x="Grey: all that Γ allows";n.heading(f,[`Blue: the worst case. ${x}. Line: the fit`,`The worst case. ${x}`],{right:e.right+s});let y=f.add("path",{class:"allowed"}),w=f.add("path",{fill:d,stroke:d,class:"worst"});for(let[M,S,E]of vt(n,r,a??r))f.line(M,S,"currentColor"),a&&f.line(M,E,d,"dashed");if(l){let M=f.x((l[0]+l[1])/2),S=`M${M} ${e.bottom}V${e.top}l${o} ${.4*o}L${M} ${e.top+.8*o}`;f.strip(l[0],l[1],d,.12),f.add("path",{d:S,fill:d,stroke:d,class:"pole"},f.front)}let v=n.layer(f),$=(M,S)=>vt(n,M,S).map(([E,A,C])=>[[...E,...[...E].reverse()],[...C,...[...A].reverse()]]).map(([E,A])=>`${f.trace(E,A)}Z`).join(""),b=r.map(()=>0);return({gamma:M,population:S,mean:E})=>{let A=F=>r.map(J=>J*F);y.setAttribute("d",$(A(1/M),A(M))),w.setAttribute("d",$(b,S)),v.replaceChildren();let C={width:s-.6*o,lines:4,kind:"strong",anchor:"start"},O=l?`▲ Mean ${u.context} ${$t(u,E)}, as the flag allows`:`⚑ ${h}`,N=[e.right+.5*o,(e.top+e.bottom)/2];f.phrase([O],...N,{...C,colour:d,layer:v});let z=`M${f.x(E)} ${e.bottom-.8*o}l${.45*o} ${.8*o}h${-.9*o}Z`;l&&f.add("path",{d:z,fill:d},v)}}function ta(n,{stops:t,tipping:e,pair:s,leader:o},i){let{em:r,data:a}=n,[c,l]=[[...t.keys()],t.map(({lead:b})=>b)],h=t.length-1,d=1.7*r/Math.max(i.bottom-i.top-3.4*r,r),p=n.plot(i,[0,h],Z(B([0,...l]),d,1e-9)),[m,f]=s.map(b=>a.arms[b].colour),u=l.map(()=>0),g=b=>l.map(M=>b(M,0));p.area(c,u,g(Math.max),m,.25),p.area(c,u,g(Math.min),f,.25),p.line([0,h],[0,0],"currentColor"),p.line(c,l,"currentColor","thick"),p.baseline();let x=[`${o}, at worst`,o,"The lead, at worst"];n.heading(p,x,{lines:n.narrow?1:2});let y=(b,M,S="")=>({label:p.type.phrase([S+t[b].said],{width:p.width,kind:M}),x:p.x(b)}),w=e===null?[]:[y(e,"strong","Γ* = ")],v=[0,h,Math.round(h/3)].map(b=>y(b,"tick"));p.labelRow([...w,...v],i.bottom+.7*r),p.phrase(["factor Γ"],p.x(h/2),i.bottom+1.7*r,{width:p.width,kind:"tick"}),e!==null&&p.line([e,e],[p.yRange[0],0],"currentColor","dashed");let $=n.layer(p);return n.offer(p,"ew-resize",b=>b),b=>{let{lead:M,lead_said:S}=t[b],[E,A]=[p.x(b),p.y(M)];$.replaceChildren(),p.add("circle",{cx:E,cy:A,r:.4*r,class:"knob"},$);let C=p.type.phrase([S],{width:p.width,kind:"strong"}),O=M<0?-1:1,N=p.inside(C,E+O*C.width/2);p.label(C,N,A-O*r,{layer:$})}}var pn={hand:({stops:n,start:t})=>({label:"Factor Γ",min:0,max:n.length-1,start:t}),words(n,{stops:t,note:e,change:s},o){let{send:i}=n.wiring,r=s&&i&&R({},()=>i("change","expose"),s),a=n.words("span",{class:"note"},e);return{sentence:t[o].sentence,reading:`Γ = ${t[o].said}`,below:[k("p",{class:"setting"},a,r||null)]}},draw(n,t){let{width:e,height:s,em:o,data:i,narrow:r}=n,a=V(i.units,Z(B(t.rewards.flat()),.06,1e-6)),c=t.pair.map(v=>({...i.arms[v],muted:!1})),l=r?e:.68*e,h=xt(n,c,(r?.26:.17)*e,"⚑ Mean age 00"),d={left:_.tickRoom(i.units,a)*o,right:l-h},p=(r?.66*s:s)-(i.groups.length?2.6:2.3)*o,m=.42*p;Xr(n,t,{...d,top:1.6*o,bottom:m},h);let f={...d,top:m+2.1*o,bottom:p},u=Qr(n,t,f,h),g=r?.5*o:l+o,x=r?p+4.2*o:2.8*o,y=r?s-2.3*o:p,w=ta(n,t,{left:g,right:e-.5*o,top:x,bottom:y});return v=>{u(t.stops[v]),w(v)}}};var ea=38,Pe=class{constructor(t,e,s){this.node=t,this.data=e,this.wiring=s,this.root=T("svg",{class:"chart","aria-hidden":"true"}),this.width=this.height=this.em=0,this.page={left:0,top:0,right:0,bottom:0}}clear(){this.root.replaceChildren(),this.node.replaceChildren(this.root),this.width=this.node.clientWidth,this.height=this.node.clientHeight,this.em=ut(this.node),this.page=this.plot({left:0,top:0,right:this.width,bottom:this.height})}get narrow(){return this.width<ea*this.em}plot(t,e=[0,1],s=[0,1]){return new Y(this.root,this.data.glossary,this.em,t,e,s)}layer(t,e=t.front){return t.add("g",{},e)}heading(t,e,{left:s=t.left,right:o=t.right,lines:i=1,above:r=t.top}={}){let a={width:o-s,lines:i,kind:"strong",anchor:"start",grow:"up"};t.phrase(e,s,r-.8*this.em,a)}offer(t,e,s){let{left:o,top:i,width:r,height:a}=t,c={x:o,y:i,width:r,height:a,class:"pad",style:`cursor:${e}`},l=this.root.appendChild(T("rect",{...c,"data-unsaved":""})),h=d=>{let{x:p,y:m}=this.node.getBoundingClientRect(),f=([g,x],y)=>g+(x-g)*y,u=f(t.xRange,(d.clientX-p-t.left)/r);this.wiring.move(s(u,f(t.yRange,(t.bottom+m-d.clientY)/a)))};l.onpointerdown=d=>{this.node.setPointerCapture(d.pointerId),this.node.onpointermove=p=>this.node.hasPointerCapture(p.pointerId)&&h(p),h(d)}}words(t,e,s){return k(t,e,...j(s,this.data.glossary))}};var mn=`.why {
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
`;var oa={difficulty:on,samples:dn,floor:ln,promise:hn,shape:pn},fs=class{given;follow;formName;size="";constructor(t){this.title=k("h1"),this.choices=k("div",{class:"choices",role:"group","data-unsaved":""}),this.plot=k("div",{class:"plot",role:"img"}),this.below=k("div",{class:"below"}),this.sentence=k("p",{class:"sentence","aria-live":"polite"}),this.label=k("span"),this.slider=k("input",{type:"range"}),this.slider.oninput=()=>this.moved(),this.home=R({},()=>this.move(this.painter.hand(this.form.figure).start));let e=k("label",{},this.label,this.slider);this.hand=k("div",{class:"hand","data-unsaved":""},e,this.home);let s=()=>[this.data.story.name,this.form.about];this.hand.append(lt(()=>pt(this.node,s()),()=>[this.data.title,...s()]));let i=[k("header",{},this.title,this.choices),this.sentence,this.plot,this.below,this.hand];this.node=k("div",{class:"why"},...i),this.root=t.appendChild(k("div",{class:"lab"},this.node)),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.draw()),this.observer.observe(this.plot),this.data=null,this.sheet=null,this.node.onpointerover=({target:r})=>this.light(r),this.node.addEventListener("focusin",({target:r})=>this.light(r))}update({data:t,setTriggerValue:e}){let s=t.json===this.given?.json&&!t.lesson;this.given=t;let o={move:a=>this.move(a),send:t.live&&e||null};if(s&&(this.sheet.wiring=o),s)return;this.data=JSON.parse(t.json),this.sheet=new Pe(this.plot,this.data,o),this.node.dataset.kind=t.kind,this.title.replaceChildren(...j(this.data.title,this.data.glossary));let{forms:i}=this.data,r=({name:a})=>R({},()=>this.choose(a),a);this.choices.replaceChildren(...i.length>1?i.map(r):[]),this.choose(t.lesson?t.lesson.form??void 0:this.formName,t.lesson?.at)}get painter(){return oa[this.given?.kind??""]}get form(){return this.data.forms.find(({name:t})=>t===this.formName)??this.data.forms[0]}choose(t,e){this.formName=t;let{figure:s,instead:o}=this.form;for(let h of this.choices.children)h.setAttribute("aria-pressed",String(h.textContent===this.form.name));if(this.plot.hidden=this.below.hidden=this.hand.hidden=!s,this.node.classList.toggle("bare",!s),this.follow=void 0,!s)return this.say(o);let{label:i,min:r,max:a,start:c,home:l}=this.painter.hand(s);this.label.textContent=i,this.home.hidden=!l,this.home.textContent=l,Object.assign(this.slider,{min:r,max:a,value:e??c}),this.show(),this.draw()}measured(){return String([this.plot.clientWidth,this.plot.clientHeight])}draw(){this.size=this.measured(),!(!this.data||!this.form.figure||!this.plot.clientWidth)&&(this.sheet.clear(),this.follow=this.painter.draw(this.sheet,this.form.figure),this.follow(this.slider.valueAsNumber))}move(t){let e=L(Math.round(t),Number(this.slider.min),Number(this.slider.max));e!==this.slider.valueAsNumber&&(this.slider.value=e,this.moved())}moved(){this.show(),this.given?.lesson?.move(this.slider.valueAsNumber)}show(){let t=this.slider.valueAsNumber,{sentence:e,reading:s,below:o}=this.painter.words(this.sheet,this.form.figure,t);this.say(e),this.slider.setAttribute("aria-valuetext",s),this.below.replaceChildren(...o),this.follow?.(t)}say(t){t!==this.plot.getAttribute("aria-label")&&(this.plot.setAttribute("aria-label",t),this.sentence.replaceChildren(...j(t,this.data.glossary)))}light(t){let e=t.closest("[data-term]")?.getAttribute("data-term");this.node.classList.toggle("pointing",!!e);for(let s of this.node.querySelectorAll("[data-term]"))s.classList.toggle("lit",s.getAttribute("data-term")===e)}destroy(){this.observer.disconnect(),this.root.remove()}},un=et(fs,nt,mn);var fn=`/* The app's own pictures inside a step, where they fill the room that they are given. */
:host(.step-room) .lab {
  --stage-height: 100%;
  --why-height: 100%;
  height: 100%;
  font-size: inherit;
}

:host(.step-room) :is(.trimmed .title, .trimmed .winner, .trimmed .release, .why h1),
:host(.step-room) .trimmed:not([data-extras~="difficulty"]) .difficulty,
:host(.step-room) .trimmed:not([data-extras~="caption"]) .sentence,
:host(.step-room) .trimmed[data-without~="known"] .part-known,
:host(.step-room) .trimmed[data-without~="estimates"] .estimate,
:host(.step-room[data-hand="false"]) .hand,
:host(.step-room[data-sentence="false"]) .why:not(.bare) .sentence,
:host(.step-room:not([data-form=""])) .choices {
  display: none;
}

:host(.step-room[data-hand="false"]) .pad {
  pointer-events: none;
}

:host(.step-room) .trimmed header {
  justify-content: flex-end;
}

:host(.step-room) .cards {
  grid-auto-rows: minmax(0, 1fr);
  height: 100%;
  font-size: 1.15em;
}

:host(.step-room) .player {
  display: flex;
  flex-direction: column;
}

@container (min-width: 46.01em) {
  :host(.step-room) .player .panels {
    flex: 1;
    grid-template-rows: minmax(0, 1fr) max(5.4em, 22%);
    min-height: 0;
  }
}

@container (max-width: 29em) {
  :host(.step-room) .cards {
    grid-auto-rows: 15em;
    font-size: 1em;
  }
}
`;var ia={"α*":"The true α",α:"A guess at how to reweight the samples"},ra=[.05,.8],aa=[-.6,.6],la=30;function gn(n,t,[e,s],o){let i=r=>e.map((a,c)=>a+r*s[c]);n.area(t,i(-1),i(1),o,.16),n.line(t,e,o)}function wn(n,t){n.text(t,n.left+n.width/2,n.top+n.height/4,{kind:"tick"})}function bn({guesses:n,curves:t,colours:e,units:s,truth:o},i){let r=(h,d)=>k("div",{class:`plot ${h}`,role:"img","aria-label":d}),a=r("arms","Each arm's estimated mean at each guess α"),c=r("moment","The misfit of each guess α");return{plots:[a,c],draw:()=>{let{type:h,em:d,width:p}=q(a),m=p>la*d,f=.6+Math.max(...i.map(b=>h.measure(b,"strong")))/d,u=(b,M,S,E)=>{let A=[m?1.6:.3,f,S,2.2],C=new _(b,ia,{x:[0,1],y:M,margin:A});return m&&C.text(E,0,.6*d,{anchor:"start",kind:"strong"}),o&&C.line([o.alpha,o.alpha],M,"currentColor","truth"),C},g=G(s?.name??"reward"),x=u(a,ra,.3,`${g}, estimated for each guess α`);x.yAxis(s);let y=i.flatMap((b,M)=>{let[S,E,A]=[t[M],o?.means[M],e[M]];S&&gn(x,n,S,A),E&&x.line(n,E,A,"dashed thin");let C=(S?.[0]??E)?.at(-1);return C===void 0?[]:{name:b,y:x.y(C),colour:A}});if(x.labelColumn(y,x.right+4,x.fullWidth-x.right-4),y.length||wn(x,"Pull an arm to see its mean"),o){let b={anchor:"start",kind:"strong"};x.text("α*",x.x(o.alpha)+.3*d,x.top+.5*d,b)}let w=u(c,aa,1.4,"How far each guess misses the known moment");w.line([0,1],[0,0],"currentColor","truth"),w.text("fits",w.right+4,w.y(0),{anchor:"start"}),w.baseline(),w.caption("guess α",.8);let[v,$]=[t[i.length],e[i.length]];v?gn(w,n,v,$):o||wn(w,"Draw contexts to look for α*")}}}var xn=`.game-plots {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.5em;
  min-height: 0;
  font-size: 1.1em;
}

.game-plots .arms {
  flex: 1.7;
}

.lesson .game-purse {
  margin: 0.4em 0;
  font-size: 1.1em;
  font-weight: 650;
  text-align: center;
}

.game-shop {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8.5em, 1fr));
  gap: 0.4em;
}

.lab.lesson .game-shop button {
  border: 0.12em solid var(--item);
  background: color-mix(in srgb, var(--item) 13%, transparent);
  font-weight: 650;
  touch-action: manipulation;
}
`;var yn={styles:xn,create(n){let t=k("div",{class:"game-plots"}),e=k("div",{class:"game-shop","data-unsaved":""}),s=k("p",{class:"game-purse",role:"status"});n.append(t,s,e);let o=()=>String([t.clientWidth,t.clientHeight]),[i,r]=["",()=>{}],a=new ResizeObserver(()=>i!==o()&&r());return a.observe(t),{show(c,{truth:l},h){let d=c.spent.length-1,p=c.offers.map((u,g)=>String(g)),m=()=>[...h.kept.bought??""].filter(u=>p.includes(u)).slice(0,d),f=p.map((u,g)=>{let x=()=>{h.told||m().length>=d||(h.keep("bought",[...m(),u].join("")),r())};return R({style:`--item:${c.colours[g]}`},x,c.offers[g])});e.replaceChildren(...l?[]:f),r=()=>{let u=m(),g=v=>u.filter($=>$===v).length,x=p.map((v,$)=>c.bought[g(v)][$]),y=bn({...c,curves:x,truth:l},c.names);s.textContent=c.spent[u.length];let w=h.told||u.length>=d;for(let v of f)v.setAttribute("aria-disabled",w);t.replaceChildren(...y.plots),i=o(),t.clientWidth&&y.draw()},r()},destroy:()=>a.disconnect()}}};var vn={};var gs=class{transport=null;given;constructor(t){this.side=new bt(null,()=>this.side.showFigures()),this.side.picture.choose=s=>{this.side.choose(s),this.given?.hand.move(s[0])};let e=k("div",{class:"sides"},this.side.node);this.stage=k("div",{class:"stage trimmed"},e),this.root=t.appendChild(k("div",{class:"lab"},this.stage))}update({data:t}){let{json:e,view:s,hand:o}=t,{side:i,stage:r,given:a}=this;this.given=t;let{without:c,extras:l}=s,h=x=>String([x?.without,x?.extras]);r.dataset.extras=l.join(" "),r.dataset.without=c.join(" "),r.dataset.idea=c.includes("alpha")?"known":"",i.picture.without=c,e!==a?.json?i.load(new Tt(e),!1,!0):h(s)!==h(a.view)&&i.picture.load(i.run);let{frames:d,guess:p}=i.run,m=o.value!==void 0&&p.dimension===1;i.chosen=m?[o.value]:s.alpha;let f=s.at==="verdict"?d.length:Math.min(s.at,d.length),g=this.transport&&a?.hand.step===o.step&&a.view.at===s.at?this.transport?.step:f;if(this.transport?.destroy(),this.transport?.node.remove(),this.transport=null,!l.includes("transport"))return this.show(f);this.transport=new mt(this.root,x=>this.show(x)),r.append(this.transport.node),this.transport.load(At(d),{run:"lesson",opening:o.step,at:g})}show(t){let e=this.given?.view.truth??t===this.side.run.frames.length;this.stage.classList.toggle("revealed",e),this.side.show(t),this.side.showFigures()}destroy(){this.transport?.destroy(),this.side.picture.destroy(),this.root.remove()}},kn=et(gs,Ct,Ne);function je(n,t,e=!0){return{raw:!0,unsaved:e,create(s){let o=s.appendChild(k("div",{class:"step-room"}));o.attachShadow({mode:"open"}).append(k("style",{},fn));let i=()=>{};return{show(r,a,c){for(let l of["hand","sentence","form"])o.dataset[l]=a[l]??"";i=n({parentElement:o.shadowRoot,data:t(r,a,c)})},still:()=>o.shadowRoot.querySelector(".stage"),destroy:()=>i()}}}}var ha={unsaved:!0,create(n){let t=new Ie(n.appendChild(k("div",{class:"step-lab"}))),e=()=>n.style.setProperty("--room",`${n.clientHeight}px`),s=new ResizeObserver(e);return s.observe(n),e(),{show:(o,i,r)=>t.load(o,r.step),destroy(){s.disconnect(),t.clear()}}}},da={unsaved:!0,create(n){let t=n.appendChild(k("p",{class:"step-verdict warning",role:"alert"}));return{show:({text:e})=>t.replaceChildren(e),destroy(){}}}},ws={...vn,stage:je(kn,(n,t,e)=>({json:n,view:t,hand:e}),!1),cards:je(fe,n=>JSON.parse(n)),panels:je(ye,(n,{at:t},{step:e})=>({json:n,at:t,opening:e})),why:je(un,(n,{kind:t,form:e,at:s},{value:o,move:i})=>({kind:t,json:n,lesson:{form:e,at:o??s,move:i}})),lab:ha,notice:da,game:yn},$n=[...new Set(Object.values(ws).map(({styles:n})=>n??""))];var pa=4;function Xt({stops:n,start:t},e){let s=o=>Math.abs(o.value-(e??t));return n.reduce((o,i)=>s(i)<s(o)?i:o)}function Mn({stops:n},t){let e=t.trim().toLowerCase(),s=e?Number(e.replace(/^true$/,"1").replace(/^false$/,"0")):Number.NaN;return Number.isFinite(s)?s:n.find(({label:o})=>o.toLowerCase()===e)?.value}function Sn(n,t,e,s){let{stops:o}=n,i=o.length<=pa,r=y=>{m(y),s(o[y].value)},a={type:"range",min:0,max:o.length-1,"aria-labelledby":"control"},c=k("input",a);c.oninput=()=>r(c.valueAsNumber);let l=(i?o:[]).map(({label:y},w)=>R({},()=>r(w),...e(y))),h=(y,w={})=>{let v=o.reduce((M,S)=>S[y].length>M[y].length?S:M)[y],$=k("span",w),b=k("span",{"aria-hidden":!0},...e(v));return{now:$,node:v&&k("p",{class:`step-steady stop-${y}`},$,b)}},[d,p]=[h("label"),h("words",{"aria-live":"polite"})],m=y=>{c.value=y,c.setAttribute("aria-valuetext",o[y].label);for(let[w,v]of l.entries())v.setAttribute("aria-pressed",w===y);d.now.replaceChildren(...e(o[y].label)),p.now.replaceChildren(...e(o[y].words))};m(o.indexOf(Xt(n,t)));let f=k("b",{id:"control"},...e(n.label)),u=i?{role:"group","aria-labelledby":"control"}:{},g=i?l:[c,d.node],x=k("div",{class:"step-slider",...u},f,...g);return k("div",{class:"step-control"},x,p.node||null)}var En=n=>/^\d{1,9}$/.test(n??"")?Number(n):0;function An(n,{name:t,games:e}){let s=["contents","playground"].includes(n.view)?n.view:"";return{name:t,game:En(n.game)%e,step:En(n.step)||1,view:s}}function Cn(n,t,e,s){let o=[...new Set([e,...t.keys()])];for(let[a,c]of Object.entries(n)){let l=o.find(d=>t[d].control?.name===a)??-1,h=t[l]?.control;h&&(s.steps[l].value=Mn(h,c))}n.hand&&Number.isFinite(Number(n.hand))&&(s.steps[e].hand=Number(n.hand));let{kept:i}=s;n.bought&&!i.bought?.startsWith(n.bought)&&(i.bought=n.bought);let r=t.findIndex(({question:a})=>a?.kind==="prediction"&&a.options.includes(n.guess));r>=0&&Object.assign(s.steps[r],{answer:n.guess,told:"told"in n})}function bs({name:n,game:t,step:e,view:s},o,i){let r=i?.steps[e-1],c=[["lesson",n],["game",t||void 0],["step",e],[o?.control?.name,r?.value],["hand",r?.hand===void 0?void 0:Number(r.hand.toPrecision(6))],["bought",i?.kept.bought],["view",s||void 0]].filter(([l,h])=>l&&h!==void 0);return Object.fromEntries(c.map(([l,h])=>[l,String(h)]))}var On=`.lab.lesson {
  --accent: var(--st-primary-color);
  --accent-ink: color-mix(in srgb, var(--accent) 80%, var(--st-text-color));
  --wash: color-mix(in srgb, var(--st-text-color) 4%, transparent);
  font-size: max(1rem, clamp(15px, min(1.25vw, 2.22vh), 34px));
}

.lesson-frame {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  height: max(27em, 100dvh - var(--above, 0px) - 0.7em);
}

.lesson h1 {
  margin: 0;
  outline: none;
  font-size: 1.75em;
  line-height: 1.12;
  letter-spacing: -0.01em;
  overflow-wrap: anywhere;
  text-wrap: balance;
}

.lesson sup {
  line-height: 0;
}

.lesson :is(.step-side, .step-control, .contents, .step-bar, .game-shop) button,
.step-ways a,
.contents-foot a {
  box-sizing: border-box;
  min-height: 2.3em;
  padding: 0.3em 0.9em;
}

.step-ways a,
.contents-foot a {
  display: flex;
  align-items: center;
  border: 1px solid var(--hairline);
  border-radius: 0.45em;
  color: inherit;
  text-decoration: none;
}

.step-ways a:hover,
.contents-foot a:hover {
  border-color: var(--accent);
}

.lesson :is(a, button, input, summary):focus-visible,
.step-option:has(:focus-visible) {
  outline: 0.14em solid var(--st-text-color);
  outline-offset: 0.08em;
}

.lab.lesson :is(.step-next, .step-check) {
  border-color: transparent;
  background: var(--accent);
  color: var(--st-background-color);
  font-weight: 700;
}

.lab.lesson button[aria-disabled="true"] {
  border-color: var(--hairline);
  background: var(--wash);
  color: var(--soft-text);
  font-weight: 400;
  cursor: default;
}

/* A step */

.step {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.85fr);
  gap: 0.5em 2em;
  min-height: 0;
}

.step-side {
  display: flex;
  flex-direction: column;
  gap: 0.7em;
  margin: 0 -0.3em;
  padding: 0.3em;
  overflow-y: auto;
  font-size: calc(var(--scale, 1) * 1em);
  overflow-wrap: anywhere;
  scrollbar-width: thin;
}

.step-side p {
  margin: 0;
  white-space: pre-line;
}

.step-header {
  display: flex;
  flex-direction: column;
  align-items: flex-start;
  gap: 0.3em;
}

.lab.lesson .step-header .step-menu {
  display: flex;
  align-items: center;
  gap: 0.5em;
  min-height: 1.9em;
  padding: 0.1em 0.7em;
  border-color: transparent;
  border-radius: 1em;
  background: color-mix(in srgb, var(--accent) 10%, transparent);
  color: var(--accent-ink);
  font-weight: 650;
  text-align: left;
}

.lab.lesson .step-header .step-menu:hover {
  border-color: var(--accent);
}

.step-menu::before {
  flex: none;
  width: 0.85em;
  height: 0.7em;
  background: repeating-linear-gradient(currentColor 0 0.12em, transparent 0.12em 0.29em);
  content: "";
}

.step-words,
.step-asked {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  font-size: 1.19em;
  line-height: 1.33;
}

.step-words:empty,
.step-asked:empty,
.step-figure > :empty:not(.step-picture) {
  display: none;
}

.step-words summary {
  width: fit-content;
  color: var(--accent-ink);
  font-size: 0.9em;
  font-weight: 650;
  cursor: pointer;
}

.step-formula {
  padding: 0.4em 0.7em;
  border-radius: 0.4em;
  background: var(--wash);
  font-variant-numeric: tabular-nums;
  text-align: center;
}

.step-note {
  color: var(--soft-text);
  font-size: 0.72em;
}

.step-waiting {
  color: var(--soft-text);
  animation: step-appear 0s 0.2s backwards;
}

@keyframes step-appear {
  from {
    visibility: hidden;
  }
}

.step-verdict {
  --tone: var(--accent);
  padding: 0.4em 0.7em;
  border-left: 0.25em solid var(--tone);
  border-radius: 0.35em;
  background: color-mix(in srgb, var(--tone) 12%, transparent);
}

.step-verdict.good {
  --tone: var(--good);
}

.step-verdict.warning {
  --tone: var(--warning);
}

.step-canvas > .step-verdict {
  font-size: 1.19em;
}

.step-figure,
.step-canvas {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}

.step-figure {
  gap: 0.5em;
  padding-top: 0.3em;
}

.step-picture {
  position: relative;
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}

.step-picture > .save {
  inset: 0 0 auto auto;
}

.step-room,
.step-lab {
  flex: 1;
  min-height: 0;
}

.step-lab {
  --stage-height: max(24em, var(--room, 0px) - 0.6em);
  overflow: hidden auto;
}

/* Its question */

.step-question {
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  padding: 0.55em 0.7em 0.7em;
  border: 1px solid color-mix(in srgb, var(--accent) 35%, transparent);
  border-radius: 0.55em;
  background: color-mix(in srgb, var(--accent) 5%, transparent);
  line-height: 1.25;
}

.step-question > p:empty {
  position: absolute;
}

.step-label {
  margin-bottom: -0.35em;
  color: var(--accent-ink);
  font-size: 0.7em;
  font-weight: 700;
  letter-spacing: 0.07em;
  text-transform: uppercase;
}

.step-asking {
  font-weight: 650;
}

.step-options {
  display: flex;
  flex-direction: column;
  gap: 0.3em;
}

.step-options.brief,
[data-layout="wide"] .step-options {
  flex-flow: row wrap;
}

.step-option {
  display: flex;
  flex: 1 1 auto;
  align-items: center;
  gap: 0.45em;
  padding: 0.3em 0.6em;
  border: 1px solid var(--outline);
  border-radius: 0.4em;
  background: var(--st-background-color);
  cursor: pointer;
}

.step-option:hover,
.step-option:has(:checked) {
  border-color: var(--accent);
}

.step-option:has(:checked) {
  box-shadow: inset 0 0 0 1px var(--accent);
}

.step-option:has(:disabled:not(:checked)) {
  border-color: var(--hairline);
  color: var(--soft-text);
  cursor: default;
}

.lesson .step-option input {
  flex: none;
  width: 0.85em;
  height: 0.85em;
  margin: 0;
  outline: none;
  font: inherit;
  accent-color: var(--accent);
}

.step-number {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.2em 0.4em;
}

.step-number input {
  width: 5.5em;
  padding: 0.25em 0.5em;
  border: 1px solid var(--soft-text);
  border-radius: 0.4em;
  background: var(--st-background-color);
  color: inherit;
  font: inherit;
  font-size: max(1em, 16px); /* or a phone zooms in on it */
}

.step-number small {
  flex: 1 1 7em;
  color: var(--soft-text);
}

.step-actions {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35em;
  font-size: 0.85em;
}

.lab.lesson .step-actions [aria-expanded="true"],
.lab.lesson .step-slider [aria-pressed="true"] {
  border-color: var(--accent);
  background: color-mix(in srgb, var(--accent) 15%, transparent);
  box-shadow: inset 0 0 0 1px var(--accent);
}

.step-help,
.step-question .step-verdict {
  font-size: 0.92em;
  scroll-margin-bottom: 1em;
}

/* Its control */

.step-control {
  padding: 0.45em 0.8em;
  border-radius: 0.55em;
  background: var(--wash);
  font-size: 1.12em;
}

.step-slider {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3em 0.6em;
}

.step-slider input {
  flex: 1 1 9em;
  min-width: 0;
  min-height: 1.7em;
  margin: 0;
  accent-color: var(--accent);
  cursor: pointer;
}

.lab.lesson .step-control .step-slider button {
  min-height: 2em;
}

.step-steady {
  display: grid;
  margin: 0;
}

.step-steady > * {
  grid-area: 1 / 1;
}

.step-steady > [aria-hidden] {
  padding-right: 0.8em;
  visibility: hidden;
}

.stop-label {
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}

.stop-words {
  margin-top: 0.25em;
  line-height: 1.28;
}

/* The way through */

.step-bar,
.step-turning,
.step-ways,
.contents-foot {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

.step-bar {
  column-gap: 0.9em;
  padding-top: 0.55em;
  border-top: 1px solid var(--hairline);
  font-size: 1.05em;
  white-space: nowrap;
}

.step-bar .step-next {
  min-width: 12em;
}

.step-ways {
  margin-left: auto;
}

.step-counter {
  color: var(--soft-text);
}

.step-dots {
  display: flex;
  flex-wrap: wrap;
  margin: 0;
  padding: 0;
  list-style: none;
}

.step-dots a {
  display: grid;
  place-items: center;
  width: max(1.5em, 24px);
  height: max(1.9em, 24px);
  border-radius: 0.4em;
}

.step-dots a::before {
  box-sizing: border-box;
  width: 0.7em;
  height: 0.7em;
  border: 0.1em solid color-mix(in srgb, var(--st-text-color) 50%, transparent);
  border-radius: 50%;
  content: "";
}

.step-dots .task::before {
  border-radius: 0.1em;
  rotate: 45deg;
}

.step-dots .seen::before {
  border-color: var(--accent);
}

.step-dots .seen:not(.task)::before {
  background: var(--accent);
}

.step-dots .solved::before {
  border-color: var(--good);
  background: var(--good);
}

.step-dots :is([aria-current], a:hover)::before {
  outline: 0.22em solid color-mix(in srgb, var(--accent) 35%, transparent);
}

/* The list of lessons */

.contents {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.8em;
  min-height: 0;
  padding: 0.5em 0.3em 0.3em;
  overflow-y: auto;
}

.contents-list {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(20em, 100%), 1fr));
  gap: 0.6em;
  margin: 0;
  padding: 0;
  list-style: none;
}

.contents-list a {
  display: grid;
  grid-template: auto 1fr auto / auto minmax(0, 1fr);
  gap: 0.15em 0.7em;
  box-sizing: border-box;
  height: 100%;
  padding: 0.7em 0.8em 0.55em;
  border: 1px solid var(--hairline);
  border-radius: 0.6em;
  color: inherit;
  text-decoration: none;
  overflow-wrap: anywhere;
}

.contents-list a:is(:hover, [aria-current]) {
  border-color: var(--accent);
  background: color-mix(in srgb, var(--accent) 5%, transparent);
}

.contents-list b {
  font-size: 1.2em;
}

.contents-list small {
  min-height: 1.2em;
  color: var(--accent-ink);
  font-size: 0.9em;
  font-weight: 650;
}

.contents-summary {
  color: var(--soft-text);
}

.contents-number {
  display: grid;
  grid-row: 1 / 4;
  place-items: center;
  width: 2em;
  height: 2em;
  border-radius: 50%;
  background: color-mix(in srgb, var(--accent) 13%, transparent);
  font-weight: 700;
}

.finished .contents-number {
  background: color-mix(in srgb, var(--good) 35%, transparent);
}

.contents-foot {
  flex-wrap: wrap;
  margin-top: auto;
}

@container (min-width: 44.01em) {
  .step[data-layout="wide"] {
    grid-template: fit-content(42%) minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.2em;
  }

  [data-layout="wide"] .step-side {
    gap: 0.3em 2em;
  }

  [data-layout="wide"].asking .step-side {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1fr);
  }

  [data-layout="wide"].asking .step-asked {
    grid-area: 1 / 2 / 3;
  }

  [data-layout="wide"]:not(.asking) .step-header {
    flex-direction: row;
    align-items: center;
    gap: 0.8em;
  }

  [data-layout="wide"] .step-menu {
    flex: none;
  }

  [data-layout="wide"] h1 {
    font-size: 1.5em;
  }

  [data-layout="wide"] :is(.step-words, .step-asked) {
    gap: 0.25em;
    font-size: 1.12em;
    line-height: 1.25;
  }
}

@container (max-width: 62em) {
  .step {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.45fr);
    column-gap: 1.2em;
  }

  .step-bar {
    flex-wrap: wrap;
  }
}

/* A phone: one column that scrolls, with Back and Next always in reach. */
@container (max-width: 44em) {
  .lesson-frame {
    height: auto;
    min-height: calc(100dvh - var(--above, 0px));
  }

  .step {
    display: flex;
    flex-direction: column;
    gap: 0.8em;
  }

  .step-side {
    display: contents;
  }

  .lesson h1 {
    font-size: 1.5em;
  }

  .step-words,
  .step-asked {
    font-size: 1.1em;
  }

  .step-asked {
    order: 1;
  }

  .step-asked,
  .step-help,
  .step-question .step-verdict {
    scroll-margin-bottom: 8em;
  }

  .step-picture {
    flex: none;
    height: min(28em, 130vw);
  }

  .step-picture:is([data-kind="stage"], [data-kind="game"]) {
    height: 33em;
  }

  .step-picture:is(:empty, [data-kind="cards"], [data-kind="panels"], [data-kind="why"]),
  .step-picture:is([data-kind="lab"], [data-kind="notice"]) {
    display: block;
    height: auto;
  }

  .step-picture > .save {
    display: none;
  }

  .step-room,
  .step-lab {
    flex: 1 1 auto;
  }

  .step-lab {
    --stage-height: 38em;
  }

  .step-control {
    font-size: 1em;
  }

  .step-option {
    min-height: 1.8em;
  }

  .step-bar {
    display: contents;
  }

  .step-dots {
    justify-content: center;
  }

  .step-counter {
    text-align: center;
  }

  .step-ways {
    flex-wrap: wrap;
    justify-content: center;
    margin: 0;
  }

  .step-turning {
    position: sticky;
    bottom: 0;
    z-index: 3;
    order: 1;
    padding: 0.5em 0;
    border-top: 1px solid var(--hairline);
    background: var(--st-background-color);
  }

  .lab.lesson .step-turning button {
    min-height: 44px;
    touch-action: manipulation;
  }

  .step-bar .step-next {
    flex: 1;
    min-width: 0;
  }
}
`;var ua="input, textarea, select, [role=slider], [role=menu], [role=dialog], dialog",Tn={ArrowRight:1,ArrowLeft:-1,PageDown:1,PageUp:-1};function Ln(n){let t,[e,s]=[!1,!1],o=({pointerType:r})=>{s=r==="touch"},i=r=>{if(t&&e){let a=r.timeStamp-t.timeStamp,c=Math.hypot(r.clientX-t.clientX,r.clientY-t.clientY);if(s&&c<24&&a<350||r.detail>1&&a<900){r.preventDefault(),r.stopPropagation();return}}[t,e]=[r,!1]};return n.addEventListener("pointerdown",o,!0),n.addEventListener("click",i,!0),n.addEventListener("mousedown",r=>e&&r.detail>1&&r.preventDefault(),!0),n.addEventListener("keydown",r=>r.repeat&&r.key==="Enter"&&r.preventDefault()),()=>{e=!0}}function Rn(n,t){let e=s=>{let{key:o,altKey:i,ctrlKey:r,metaKey:a,shiftKey:c}=s;if(s.defaultPrevented||i||r||a||c)return;o==="Escape"&&t();let l=s.composedPath()[0];!Tn[o]||o.startsWith("Arrow")&&l.closest?.(ua)||(s.preventDefault(),s.repeat||n(Tn[o]))};return addEventListener("keydown",e),()=>removeEventListener("keydown",e)}var Qt={},Be=class{constructor(t){this.prefix=`bai-lab.lessons/${t}/`}get state(){return{progress:Qt}}get(t){let e=this.prefix+t;try{Qt[e]??=JSON.parse(localStorage.getItem(e)??"null")}catch{Qt[e]??=history.state?.progress?.[e]}return Qt[e]}set(t,e){Qt[this.prefix+t]=e;try{localStorage.setItem(this.prefix+t,JSON.stringify(e))}catch{}}recover(){let t=Object.keys(history.state?.progress??{});for(let e of t.filter(s=>s.startsWith(this.prefix)))this.get(e.slice(this.prefix.length))}bookmark(t){return this.get(`${t}/place`)??void 0}notebook(t,e,{stamp:s,steps:o}){let i=this.get(`${t}/${e}`);if(i?.stamp===s&&i.steps?.length===o.length)return i;let r={stamp:s,steps:o.map(()=>({})),kept:{}};return this.set(`${t}/${e}`,r),r}save(t,e,s,o){this.set(`${t}/${e}`,s),this.set(`${t}/place`,o),this.set("last",t)}forget(t,e){this.set(`${t}/${e}`,{})}};var Fe=class{now=null;constructor(t,e){this.library=t,this.about=e,this.node=k("div",{class:"step-picture"})}show({kind:t,payload:e,view:s},o){let i=ws[t];if(this.now?.name!==t){let a=k("div",{class:"step-canvas"});this.hold(a,t);let c=i.create(a);this.now={name:t,drawing:c};let l=()=>pt(c.still?.()??a,this.about());i.unsaved||this.node.append(lt(l,this.about))}let r=i.raw?this.library.text(e):this.library.payload(e);this.now.drawing.show(r,s,o)}hold(t,e=""){t&&t.parentNode===this.node||(this.now?.drawing.destroy(),this.now=null,this.node.dataset.kind=e,this.node.replaceChildren(...t?[t]:[]))}};var fa=[1632,1776,2406,2534,3664],Pn=/^([-+]? ?[1-9]\d{0,2})([.,])(\d{3})$/;function Nn(n){return n.replace(/[\u200b-\u200f\u202a-\u202e\u2060-\u2069\u061c\ufeff]/g,"").replace(/[¼-¾⅐-⅞]/g,t=>` ${t.normalize("NFKC")}`).replace(/[！-～]/g,t=>t.normalize("NFKC")).replace(/[\u0660-\u0e59]/g,t=>{let e=fa.findLast(o=>o<=t.charCodeAt(0))??0,s=t.charCodeAt(0)-e;return s<10?String(s):t}).replace(/[−‐-—]/g,"-").replace(/[⁄∕÷]/g,"/").replace(/[٫。·]/g,".").replace(/[’٬]/g,"'").replace(/٪/g,"%").replace(/[\t-\r \u00a0\u2000-\u200a\u202f\u3000]+/g," ").replace(/^ ?[=≈]? ?| $/g,"")}function zn(n,t){let e=`[ '${t==="."?",":"."}]`,s=`[1-9]\\d{0,2}(?:${e}\\d\\d)*(?:${e}\\d{3})+`,o=n.match(`^(\\d*|${s})(?:[${t}](\\d*))?(?:[eE]([-+]?\\d\\d?))?$`);if(!o)return null;let[,i,r="",a="0"]=o,c=(i+r).replace(/\D/g,"");if(!c)return null;let l=BigInt(Number(a)-r.length);return l<0?[BigInt(c),10n**-l]:[BigInt(c)*10n**l,1n]}function ga(n,t){let e=Pn.test(n)&&n.includes(".")===t?",.":".,";return zn(n,e[0])??zn(n,e[1])}function wa(n,t){let e=n.match(/^(\d+) (\d\d?) ?\/ ?([1-9]\d*)$/);if(e){let[r,a,c]=e.slice(1).map(BigInt);return a<c?[r*c+a,c]:null}let s=n.split(/ ?\/ ?/).map(r=>ga(r,t)),[o,i=[1n,1n]]=s;return s.length>2||!o||!i||i[0]===0n?null:[o[0]*i[1],o[1]*i[0]]}function In(n,t){let[,e,s,o]=n.match(/^([-+]?) ?(.*?) ?(%?)$/s)??[],i=wa(s,t&&!o);return i&&[e==="-"?-i[0]:i[0],o?100n*i[1]:i[1]]}function _n([n,t]){let e=(n<0?-n:n)*10n**BigInt(6),s=String((2n*e+t)/(2n*t)).padStart(7,"0"),i=`${s.slice(0,-6)}.${s.slice(-6)}`.replace(/\.?0*$/,"");return`${e%t?"about ":""}${n<0?"−":""}${i}`}function jn(n,{whole:t=!1,unit:e=""}={}){let s=Nn(n);if(!s)return{value:null,said:"",doubtful:!1};e&&s.toLowerCase().endsWith(e.toLowerCase())&&(s=Nn(s.slice(0,-e.length)));let o=s.length<=60&&In(s,t);if(!o)return{value:null,said:`Not read as a number. Type one number, such as ${t?"1200 or 1,200":"0.25, 0,25, 25% or 1/4"}.`,doubtful:!1};let i=s.match(Pn)?.[2]===(t?".":","),r=i&&In(s,!t),a=`Read as ${_n(o)}.`;return r?a+=` Did you mean ${_n(r)}?`:t&&o[0]%o[1]&&(a+=" A whole number is asked for."),{value:Number(o[0])/Number(o[1]),said:a,doubtful:i}}var xs=1e-9;function ys({right:n,within:t,unit:e},s){let o=t===0||Number.isInteger(n)&&Math.abs(n)>=1e3,i=e==="%"?s.replace(/[%％]\s*$/,""):s;return jn(i,{whole:o,unit:e==="%"?"":e})}function Bn(n,t,e){let s=l=>({right:!1,reply:l}),o=(l,h="Try again, or take the hint.")=>l?{right:l,reply:"✓ That is right."}:s(`Not yet. ${h}`);if(n.kind==="setting")return e===void 0?s("Move it first, and then check."):o(n.low-xs<=e&&e<=n.high+xs);if(n.kind==="choice")return t?o(t===n.right,new Map(n.replies).get(t)):s("Choose an answer first.");let{value:i}=ys(n,t);if(i===null)return s("Type a number first.");let r=(l,h=i)=>Math.abs(h-l)<=n.within+xs*Math.abs(l),a=n.unit==="%"&&!/[%％]/.test(t)&&i<1,c=r(n.right)||a&&r(n.right,100*i);return o(c,n.replies.find(([l])=>r(l))?.[1])}var xa=34;function De(n,t,e,...s){let o=k("p",{class:"step-asking",id:"asking"},...e(t));return k("div",{class:"step-question",role:"group","aria-labelledby":"asking"},k("small",{class:"step-label"},n),o,...s)}function Fn(n,{work:t,write:e},s){let o=a=>{let c=k("input",{type:"radio",name:"answer"});return Object.assign(c,{checked:t.answer===a,disabled:!!t.told}),c.onchange=()=>{t.answer=a,s()},k("label",{class:"step-option"},c,k("span",{},...e(a)))},r={class:`step-options${n.join("").length<=xa?" brief":""}`,role:"radiogroup","aria-labelledby":"asking"};return k("div",r,...n.map(o))}function Dn({text:n,options:t},e){let s=e.work.told?"Your prediction stands":"Predict";return De(s,n,e.write,Fn(t,e,e.changed))}function Wn({right:n,explanation:t},e,s){let o=`${e?`You said “${e}”, and the`:"The"} answer is “${n}”.`,i=e===n?`✓ You were right to say “${n}”.`:o,r=e===n?"good":e?"warning":"",a=[k("b",{},...s(i))," ",...s(t)];return k("p",{class:`step-verdict ${r}`},...a)}function ya(n,{work:t,write:e},s){let r=k("input",{...{type:"text",autocomplete:"off",autocapitalize:"off",spellcheck:!1},...{"aria-labelledby":"asking","aria-describedby":"reading"},maxlength:60}),a=k("small",{id:"reading"}),c=()=>{a.textContent=ys(n,r.value).said};r.value=t.answer??"",r.oninput=()=>{t.answer=r.value,c(),s()},c();let l=k("span",{},...e(n.unit));return k("div",{class:"step-number"},r,l,a)}function Hn(n,t){let{work:e,write:s}=t,o=k("p",{role:"status"}),i=k("p",{class:"step-help","aria-live":"polite"}),r=()=>Bn(n,e.answer??"",t.setting()),a=()=>{let{right:y,reply:w}=r();o.className=e.checked?`step-verdict ${y?"good":"warning"}`:"",o.replaceChildren(...e.checked?s(w):[]),i.replaceChildren(...e.help?s(n[e.help]):[]);for(let[v,$]of p)$.setAttribute("aria-expanded",e.help===v)},c=(y,w)=>{Object.assign(e,y),a(),t.changed(),w?.scrollIntoView({block:"nearest"})},l=()=>{let{right:y}=r(),w=y&&e.help==="hint"?{help:void 0}:{};c({checked:!0,solved:e.solved||y,...w},o)},h=()=>e.checked&&c({checked:!1}),d=(y,w)=>[y,R({},({detail:$})=>$>1||c({help:e.help===y?void 0:y},i),w)],p=[d("hint","Hint"),d("worked","Worked answer")],m=R({class:"step-check"},l,"Check"),f=k("div",{class:"step-actions"},m,...p.map(([,y])=>y)),u=()=>c({checked:!1}),g=null;return n.kind==="choice"&&(g=Fn(n.options,t,u)),n.kind==="number"&&(g=ya(n,t,u)),g?.addEventListener("keydown",({key:y})=>{y==="Enter"&&l()}),a(),{node:De("Your turn",n.text,s,g,f,o,i),altered:h}}var va=[1,.94,.88,.82],We=class{constructor(t,e,s){this.easel=new Fe(t,s),this.words=k("div",{class:"step-words"}),this.asked=k("div",{class:"step-asked"}),this.side=k("div",{class:"step-side"},e,this.words,this.asked),this.control=k("div"),this.figure=k("div",{class:"step-figure"},this.easel.node,this.control),this.node=k("div",{class:"step"},this.side,this.figure)}show({id:t,steps:e,index:s,notebook:o,write:i,changed:r,together:a}){let[c,l]=[e[s],o.steps[s]],{control:h,question:d}=c,p=()=>h&&Xt(h,l.value),m={work:l,write:i,changed:r,setting:()=>p()?.value??l.hand},f=d&&d.kind!=="prediction"?Hn(d,m):null,u=O=>{Object.assign(l,O),f?.altered(),r()},g={step:t,get value(){return l.hand},move:O=>u({hand:O}),kept:o.kept,keep(O,N){o.kept[O]=N,r()},told:o.steps.some(({told:O})=>O)},x=()=>{let O=p()?.picture??c.picture;a.results||!O?this.easel.hold(a.results):this.easel.show(O,g)},y=O=>{u({value:O}),x()},w=e[s-1]?.question,v=a.presenting?void 0:o.steps[s-1]?.answer,$=w?.kind==="prediction"?Wn(w,v,i):null,b=a.votes||a.verdict,M=b&&c.together.length?c.together:c.words,S=(O,N="")=>O&&k("p",{class:N||null},...i(O)),E=c.more&&k("details",{},k("summary",{},"More"),S(c.more)),A=[a.verdict??$,...M.map(O=>S(O))];this.words.replaceChildren(...[...A,S(c.formula,"step-formula"),E].filter(Boolean));let C=f?.node;d?.kind==="prediction"&&(C=a.votes?De("Vote",d.text,i,a.votes):Dn(d,m)),this.asked.replaceChildren(...[C,S(c.note,"step-note")].filter(Boolean)),this.control.replaceChildren(h?Sn(h,l.value,i,y):""),this.arrange(c.wide&&!b?"wide":"beside",!!C),x()}tell(...t){this.words.replaceChildren(...t),this.asked.replaceChildren(),this.control.replaceChildren(),this.easel.hold(),this.arrange("beside",!1)}arrange(t,e){this.node.dataset.layout=t,this.node.classList.toggle("asking",e),this.side.scrollTop=0,this.fit()}fit(){let{side:t}=this,e=()=>t.scrollHeight>t.clientHeight+1;for(let s of va)if(t.style.setProperty("--scale",s),!e())break;e()?t.tabIndex=0:t.removeAttribute("tabindex")}};function Gn(n){let t=(i,r,a)=>c=>c.split(i).flatMap((l,h)=>h%2?k(r,{},...a(l)):a(l)),e=t(/_([\p{L}\p{N}]+)/u,"sub",i=>[i]),o=t(/\^\{(.*?)\}/,"sup",t(/_\{(.*?)\}/,"sub",i=>j(i,n).flatMap(r=>typeof r=="string"?e(r):r)));return t(/\*\*(.+?\*?)\*\*/,"b",o)}var Un=n=>[n];var qn=250,vs=class{place={name:"",game:0,step:1,view:""};together;pending;timer=0;draws=0;gone=!1;constructor(t,e,s){this.course=e,this.venue=s,s.address.claim(),this.progress=new Be(s.served?"":e.title),this.progress.recover(),this.rich=Gn(e.glossary);let o=()=>this.go({...this.place,view:"contents"});this.menu=R({class:"step-menu",title:"All the lessons"},o),this.heading=k("h1",{tabindex:-1});let i=k("div",{class:"step-header"},this.menu,this.heading),r=()=>[this.heading.textContent,this.entry.title];this.view=new We(s.library,i,r),this.contents=k("div",{class:"contents",hidden:""}),this.back=R({},()=>this.turn(-1),"Back"),this.next=R({class:"step-next"},()=>this.turn(1)),this.dots=k("ol",{class:"step-dots"}),this.counter=k("span",{class:"step-counter","aria-live":"polite"}),this.ways=k("div",{class:"step-ways"});let c=[k("div",{class:"step-turning"},this.back,this.next),this.dots,this.counter,this.ways];this.bar=k("nav",{class:"step-bar","aria-label":"Steps"},...c),this.frame=k("div",{class:"lesson-frame"},this.view.node,this.contents,this.bar),this.root=t.appendChild(k("div",{class:"lab lesson"},this.frame)),this.turned=Ln(this.root);let l=()=>this.place.view&&this.go({...this.place,view:""});this.stopListening=Rn(h=>this.place.view||this.turn(h),l),this.follow=()=>s.address.ours&&this.arrive(),addEventListener("popstate",this.follow),this.refit=()=>{this.fillWindow(),this.view.fit()},addEventListener("resize",this.refit),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.refit));for(let h of this.ancestors())this.observer.observe(h);this.start()}async start(){let t=this.venue.address.read();if(this.together=await this.venue.join?.(()=>this.hearClass()),this.gone)return this.together?.close();this.fillWindow(),this.arrive(t)}hearClass(){(this.lesson&&this.together?.standing(this.place,this.lesson.steps))===this.standing||this.place.view?this.drawBar():this.draw()}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.root.style.setProperty("--above",`${Math.round(t)}px`)}get entry(){return this.course.lessons.find(({name:t})=>t===this.place.name)??this.course.lessons[0]}get lesson(){return this.venue.library.lesson(this.place.name,this.place.game)}get step(){return this.lesson?.steps[this.place.step-1]}get notebook(){return this.lesson&&this.progress.notebook(this.place.name,this.place.game,this.lesson)}get following(){return this.course.lessons[this.course.lessons.indexOf(this.entry)+1]}writerOf(t){return t.verbatim?Un:this.rich}resumed(t){let{games:e}=this.course.lessons.find(i=>i.name===t)??this.entry,{game:s=0,step:o=1}=this.progress.bookmark(t)??{};return{name:t,game:s%e,step:o,view:""}}arrive(t=this.venue.address.read()){let{lessons:e}=this.course,s=l=>e.find(({name:h})=>h===l),[o,i]=[s(t.lesson),s(this.progress.get("last"))],r=!t.lesson&&!t.step,a=An(t,o??e[0]);r&&i&&(a=this.resumed(i.name));let c=r&&!i&&!this.venue.served&&e.length>1;this.missing=t.lesson&&!o?t.lesson:"",(c||this.missing||t.view==="contents")&&(a.view="contents"),this.place=a,this.pending=this.missing?void 0:t,this.draw()}go(t){this.record();let e=this.root.getRootNode().activeElement;Object.assign(this,{place:t,pending:void 0,missing:""}),this.turned(),this.draw(!0);let o=!this.step?.question&&this.view.node.dataset.layout!=="wide"&&!t.view&&!this.playable&&e?.matches(".step-turning :focus-visible"),i=t.view==="contents"?this.contents.querySelector("h1"):this.heading;o||i?.focus({preventScroll:!0});for(let r of this.ancestors())r.scrollTop=0}get playable(){return!!this.view.node.querySelector(".step-room")?.shadowRoot.querySelector(".play")}get obstacle(){return this.step?.question?.kind!=="prediction"?"":this.together?.presenting?this.together.holds()?"Show the votes first":"":this.notebook?.steps[this.place.step-1].answer?"":"Choose an answer first"}turn(t){let{place:e,lesson:s,following:o}=this,i=e.step+t;if(e.view)this.go({...e,view:""});else{if(!s||i<1)return;t>0&&this.obstacle?this.view.asked.scrollIntoView({block:"nearest"}):i<=s.steps.length?this.go({...e,step:i}):o?this.go({...this.resumed(o.name),step:1}):this.go({...e,view:"contents"})}}draw(t=!1){if(this.gone||!this.place.name)return;let{place:e,entry:s,lesson:o,notebook:i,course:r}=this,a=this.writerOf(s);this.draws++;let c=r.lessons.indexOf(s)+1,l=s.verbatim?"":s.title,h=`Lesson ${c} of ${r.lessons.length}`;this.menu.replaceChildren(k("span",{},...a(l?`${c} · ${l}`:h))),this.menu.setAttribute("aria-label",`${this.menu.textContent}. All the lessons`),this.menu.hidden=r.lessons.length<2&&s.verbatim,this.contents.hidden=e.view!=="contents",this.view.node.hidden=this.bar.hidden=!this.contents.hidden,o&&i&&(e.step=Math.min(e.step,o.steps.length),this.pending&&Cn(this.pending,o.steps,e.step-1,i),this.pending=void 0,e.step=this.together?.allowed(e,o.steps)??e.step),e.view==="playground"&&o&&!this.scenario?.lab&&(e.view=""),e.view==="contents"?this.drawContents():!o||!i?this.bring():e.view==="playground"?this.drawPlayground():this.drawStep(o.steps,i),this.drawBar(),this.record(t),!this.venue.served&&(document.title=this.contents.hidden?`${this.heading.textContent} · ${r.title}`:r.title)}async bring(){let{name:t,game:e}=this.place,s=this.draws;this.heading.replaceChildren(...this.writerOf(this.entry)(this.entry.title)),this.view.tell(k("p",{class:"step-waiting",role:"status"},"Working out this lesson…"));try{await this.venue.library.load(t,e)}catch(o){let i=`This lesson could not be opened: ${o.message}.`,r=k("p",{class:"step-verdict warning",role:"alert"},i),a=k("p",{},R({},()=>this.draw(),"Try again"));s===this.draws&&this.view.tell(r,a);return}s===this.draws&&this.draw()}drawStep(t,e){let{place:s,following:o}=this,[i,r]=[s.step-1,this.writerOf(this.entry)],a=this.together?.follow(s,t)??{};this.standing=this.together?.standing(s,t),e.steps[i].seen=!0;let c=e.steps[i-1];t[i-1]?.question?.kind==="prediction"&&c.answer&&(c.told=!0),this.heading.replaceChildren(...r(t[i].title));let l=()=>{this.save(),this.drawBar(),clearTimeout(this.timer),this.timer=setTimeout(()=>this.record(),qn)},h=String([s.name,s.game,i]);if(this.view.show({id:h,steps:t,index:i,notebook:e,write:r,changed:l,together:a}),this.save(),o&&i>=t.length-2){let{name:d,game:p}=this.resumed(o.name);setTimeout(()=>this.gone||this.venue.library.load(d,p).catch(()=>{}),qn)}}drawContents(){let{course:t,place:e,progress:s,venue:o}=this;this.view.tell();let i=(p,...m)=>this.link(this.resumed(p),{},...m),r=!!s.bookmark(e.name),a=Os(t,s,r?e.name:"",i,p=>this.writerOf(p)),c=`There is no lesson called “${this.missing}” here. These are the lessons.`,l=()=>{s.forget(e.name,e.game),this.go({...e,step:1,view:""})},h=R({class:"step-next"},()=>this.turn(0),"Back to the lesson"),d=r?[h,R({},l,"Start that lesson again")]:[];this.contents.replaceChildren(k("h1",{tabindex:-1},t.title),this.missing?k("p",{class:"step-verdict warning",role:"alert"},c):"",a,k("div",{class:"contents-foot"},...d,...o.offers?.()??[]))}get scenario(){let{step:t,notebook:e,place:s}=this,i=(t?.control&&Xt(t.control,e?.steps[s.step-1].value))?.scenario??t?.scenario;return i?this.venue.library.payload(i):void 0}async drawPlayground(){let[t,e]=[this.scenario?.lab??"",this.draws];this.heading.textContent="The playground",this.view.tell(k("p",{},"Play the run, drag α, or open all the panels. To change the problem, download its scenario and load that in the app.")),this.view.arrange("wide",!1),await this.venue.library.unpack(t);let o={step:t,value:void 0,kept:{},told:!1,move(){},keep(){}};e===this.draws&&!this.gone&&this.view.easel.show({kind:"lab",payload:t,view:{}},o)}link(t,e,...s){let o=this.venue.address.link(bs(t));return Kn({...e,href:o},()=>this.go(t),...s)}drawBar(){let{place:t,lesson:e,notebook:s,obstacle:o,following:i}=this,r=t.view?[]:e?.steps??[],a=t.step<r.length?"Next":i?"Next lesson":"All the lessons",c=r.length===1&&this.course.lessons.length===1;this.back.hidden=!!t.view||r.length===1,this.next.hidden=c,this.back.setAttribute("aria-disabled",t.step===1||!e),this.next.setAttribute("aria-disabled",!t.view&&!!(o||!e)),this.next.textContent=t.view?"Back to the lesson":o||(e?a:"Next");let l=r.length>1?`Step ${t.step} of ${r.length}`:"";l!==this.counter.textContent&&(this.counter.textContent=l);let h=(l?r:[]).map(({title:d,question:p},m)=>{let{seen:f,solved:u}=s?.steps[m]??{},g=p&&p.kind!=="prediction",x=`Step ${m+1}${f?`: ${d}`:""}${u?" (solved)":""}`,y={class:[f&&"seen",g&&"task",u&&"solved"].filter(Boolean).join(" "),title:x,"aria-label":x,"aria-current":m+1===t.step?"step":null};return k("li",{},this.link({...t,step:m+1},y))});this.dots.replaceChildren(...h),this.dots.hidden=!h.length,this.ways.replaceChildren(...this.waysOut())}waysOut(){let{place:t,entry:e,scenario:s,venue:o,lesson:i}=this,r=[];if(e.games>1&&!t.view&&this.answered&&!this.together?.presenting){let d=(t.game+1)%e.games,p=()=>{this.progress.forget(t.name,d),this.go({...t,game:d,step:1})};r.push(R({},p,"Play a new problem"))}if(!s||!i||this.together?.holds())return r;let a="Open this in the playground";if(o.served){let d=o.address.playground(s.token),p=()=>{this.record(),history.pushState({},"",d),dispatchEvent(new PopStateEvent("popstate"))};return[...r,Kn({href:d},p,a)]}if(s.lab&&!t.view)return[...r,this.link({...t,view:"playground"},{},a)];let c=new Blob([s.file],{type:"application/json"}),l=()=>kt(c,`${Nt(e.title)}.json`);return[...r,R({title:"The app's playground can load it"},l,"Download this scenario")]}get answered(){return this.lesson?.steps.slice(0,this.place.step-1)?.some(({question:e})=>e?.kind==="prediction")}save(){let{place:t,lesson:e,notebook:s,progress:o}=this;if(!e||!s)return;let i=e.steps.every(({question:l},h)=>{let{seen:d,solved:p,help:m}=s.steps[h];return d&&(!l||l.kind==="prediction"||p||m==="worked")}),{name:r,game:a,step:c}=t;o.save(r,a,s,{game:a,step:c,of:e.steps.length,finished:i})}record(t=!1){if(clearTimeout(this.timer),this.gone||!this.place.name)return;let e={...this.pending,...bs(this.place,this.step,this.notebook)};this.venue.address.write(e,this.progress.state,t)}destroy(){this.gone=!0,clearTimeout(this.timer),this.stopListening(),removeEventListener("popstate",this.follow),removeEventListener("resize",this.refit),this.observer.disconnect(),this.together?.close(),this.view.easel.hold(),this.root.remove()}};function Kn(n,t,...e){let s=k("a",n,...e);return s.onclick=o=>{o.ctrlKey||o.metaKey||o.shiftKey||(o.preventDefault(),t())},s}function Vn(n){class t{player;constructor(s){this.host=s}update({data:s}){this.player?.record(),this.player??=new vs(this.host,s,n)}destroy(){this.player?.destroy()}}return et(t,nt,On,...$n)}var{course:ka,played:$a,store:Ma}=JSON.parse(document.getElementById("data")?.textContent??""),Sa=new se(async(n,t)=>({...$a[n][t],store:Ma})),Ea=Vn({library:Sa,address:new ee("hash"),served:!1});Ea({parentElement:document.getElementById("lab"),data:ka});
