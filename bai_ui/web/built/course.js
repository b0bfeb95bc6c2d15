// Built by scripts/bundle. Do not edit.
var Y=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Cs="http://www.w3.org/2000/svg";function he(i,t,e){for(let[s,o]of Object.entries(t))o!=null&&i.setAttribute(s,o);return i.append(...e.filter(s=>s!=null)),i}function b(i,t={},...e){return he(document.createElement(i),t,e)}function C(i,t={},...e){return he(document.createElementNS(Cs,i),t,e)}function L(i,t,...e){return Object.assign(b("button",i,...e),{onclick:t})}function D(i){let[t]=i.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?i.charAt(0).toUpperCase()+i.slice(1):i}var Pt=new WeakMap;function pe(i,t){if(!Pt.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));Pt.set(t,new RegExp(`(${e.join("|")})`))}return i.split(Pt.get(t))}function P(i,t){return pe(i,t).map((e,s)=>{if(s%2===0)return e;let[o,r]=e.split("_");return b("abbr",{title:t[e]},o,r&&b("sub",{},r))})}function de(i,t){return pe(i,t).map((e,s)=>{if(s%2===0)return e;let[o,r]=e.split("_"),n=r&&C("tspan",{class:"subscript"},r);return C("tspan",{class:"symbol"},C("title",{},t[e]),o,n)})}function G(i){return Number.parseFloat(getComputedStyle(i).fontSize)}function _(i,t){return i.length<=t?i:t<5?`${i.slice(0,Math.max(t-1,1))}…`:`${i.slice(0,t-3)}…${i.slice(-2)}`}function I(i,t,e){i.title.replaceChildren(...P(t,e)),i.plot.setAttribute("role","group"),i.plot.setAttribute("aria-label",t)}var me="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",As="[、。，．：；！？）」』】ー々]*",Rs=new RegExp(`(?:[（「『【]?[${me}]\\p{M}*${As}|[-/_]*[^\\s/_${me}-]+[-/_]*|\\S+)\\s*`,"gu"),Os=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Ts=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function Dt(i){return[...i.match(Rs)??[]]}function ue(i,t){let e=0;for(;e<i.length&&t(i.slice(0,e+1).join(""));)e++;return e}function jt(i,{width:t,lines:e,measure:s}){let o=p=>u=>s(u.trim()+p)<=t,r=[...i],n=[],[a,l]=["",0];for(;r.length&&n.length<e;){if(o("")(r.join("")))return{lines:[...n,r.join("").trim()],shown:i.join(""),loss:l,cut:!1};let p=n.length===e-1,u=p?"…":"",d=r.splice(0,ue(r,o(u))).join("");if(!d){let m=[...r[0].trim().match(Os)??[]];u||="-";let g=Math.min(ue(m,o(u)),m.length-2);if(g<6)break;d=m.slice(0,g).join(""),r[0]=r[0].slice(d.length),l=1}a+=d,n.push(d.trim()+(p?"":u))}if(!r.length)return{lines:n,shown:a,loss:l,cut:!1};let c=(n.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=Ts.test(c)?"…‏":"…";return{lines:[...n,c+h],shown:a,loss:c?2:3,cut:!0}}function fe(i){let t=(s,o)=>i.some(r=>r[o]?.trim()!==s.trim()),e=i[0].findIndex(t);return e<0?i[0].length:e}function ge(i){let t=i.map(Dt),e=Math.min(fe(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function we(i,t){let e=[...new Set(i)],s=e.map(c=>Dt(c.trim())),o=s.map(c=>jt(c,t)),r=(c,h,p)=>{s[c]=h;let u=jt(h,t);o[c]={...u,loss:Math.max(u.loss,p)}},n=[...e.keys()];for(let c of n)for(;o[c].cut;){let h=o[c].shown||(s[c][0]??""),p=n.filter(m=>s[m].join("").startsWith(h.trim())),u=p.length>1?fe(p.map(m=>s[m])):0,d=p.filter(m=>u&&s[m].length>u);for(let m of d)r(m,s[m].slice(u),2);if(!d.includes(c))break}let a=()=>o.map(({lines:c})=>c.join("").replace(/[\s…\u200f]/g,"")),l=()=>a().flatMap((c,h,p)=>(!c||p.indexOf(c)!==p.lastIndexOf(c))&&p.length>1&&o[h].loss>=2?h:[]);for(let c of l())r(c,[`${c+1}. `,...s[c]],3);for(let c of l())o[c].lines=[`#${c+1}`];return i.map(c=>{let{lines:h,loss:p}=o[e.indexOf(c)];return{name:c,lines:h,loss:p}})}function xe(i,t,e){let s=0;for(let o of i.map(Dt)){let r=a=>!jt(o,{width:a,lines:t,measure:e}).loss;if(s&&r(s))continue;let n=e(o.join("").trim());for(;t>1&&n-s>1;){let a=(s+n)/2;r(a)?n=a:s=a}s=n}return Math.ceil(s+.01)}var be={tick:.85,small:.87,level:1},Ft=.92,Bt=.76,Ns=1.14,ye=document.createElement("canvas").getContext("2d"),ve="";function q(i){return be[i.split(" ").find(t=>t in be)??""]??Ft}function ct(i){return Math.max(0,...i.map(({loss:t})=>t))}var lt=class i{static known=new WeakMap;static of(t){let e=i.known.get(t)??new i(t);return i.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=q(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`;return o!==ve&&(ye.font=ve=o),ye.measureText(t).width}leading(t="",e=q(t)){return Ns*e*this.em}linesIn(t,e="",s=q(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return xe(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:r=""}){let n=this.widthFor(t,this.linesIn(o,r),r);return Math.min(Math.max(n,Math.min(this.widthFor(t,1,r),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:r=""},n){let a=c=>this.measure(c,r,n),l={width:e,lines:o??this.linesIn(s??0,r,n),measure:a};return we(t,l).map(c=>({...c,kind:r,size:n,width:Math.max(0,...c.lines.map(a)),height:c.lines.length*this.leading(r,n)}))}fit(t,e){let s=this.setAt(t,e,q(e.kind??""));if(!ct(s))return s;let o=this.setAt(t,e,Bt),r=n=>n.reduce((a,l)=>a+l.loss,0);return r(o)<r(s)?o:s}phrase(t,e){let s=q(e.kind??"");for(let o of t){let[r]=this.setAt([o],e,s);if(!r.loss)return{...r,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Is="tick",ke=.45,_s=4.5;function Ps(i,t){let e=i.map(l=>l.split(", ")),s=e[0].length,o=e.some((l,c)=>l[0]===e[c-1]?.[0]),n=s<=t&&o&&e.every(l=>l.length===s)?e:i.map(l=>[l]);return n[0].map((l,c)=>{let h=u=>n[u]?.slice(0,c+1).join(", "),p=[...i.keys()].filter(u=>h(u)!==h(u-1));return p.map((u,d)=>({name:n[u][c],from:u,to:p[d+1]??i.length}))}).reverse()}function js(i,t,e,s,o){let r=e*Math.min(...t.map(({from:m,to:g})=>g-m)),n=e*t[t.length-1].to,a=t.map(({name:m})=>m),{opening:l,rests:c}=ge(a),h=(m,g,w)=>{let f=Math.min(g*w*r-1.01*ke*i.em,n),x=Math.floor(s/g),y=i.fit(m,{width:f,lines:x,kind:Is}),M=Math.max(...y.map((k,A)=>A%w?1:k.lines.length)),$=t.map((k,A)=>({...k,label:{...y[A],name:k.name}})).filter((k,A)=>A%w===0).map((k,A)=>{let[O,T]=[e*(k.from+k.to)/2,k.label.width/2],z=Math.min(Math.max(O,T),n-T);return{...k,x:z,row:A%g*M}}),E=$.slice(g).some(({x:k,label:A},O)=>{let T=$[O];return k-T.x<(A.width+T.label.width+ke*i.em)/2}),v=ct(y)===2&&f<_s*i.em||E?3:ct(y);return{placed:$,rows:g*M,loss:v,title:m===a?"":l}},p=l?o?[c]:[a,c]:[a],u=[1,2,3].filter(m=>m<=Math.min(s,t.length)),d=null;for(let m of p)for(let g of u){let w=h(m,g,1);if(!w.loss)return w;(!d||w.loss<d.loss)&&(d=w)}for(let m=2;!d||d.loss===3&&m<=t.length;)d=h(p[p.length-1],1,m),m=Math.ceil(1.25*m);return d}function ht(i,t,e,s){let o=t.length?Ps(t,s):[],r=0;return{tiers:o.map((a,l)=>{let c=s-r-(o.length-1-l),h={...js(i,a,e/t.length,c,o.length>1),row:r};return r+=h.rows,h}),rows:Math.max(r,1)}}var Me=new Map;function pt(i,t){let e=JSON.stringify(t),s=Me.get(e)??new Intl.NumberFormat("en",t);Me.set(e,s);let o=s.format(i);return o.replace("-",/[1-9]/.test(o)?"−":"")}function st(i){return Math.floor(Math.log10(Math.abs(i)))}function dt(i,t){let e=Math.abs(i);if(e<1e-12*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,r]=i.toExponential(1).split("e"),n=r.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${pt(Number(o),{})}×10${n}`}let s=3+Math.min(Math.max(st(i)-st(t),0),12);return pt(i,{maximumSignificantDigits:Math.max(s,st(i)+1)})}function mt({low:i,high:t},e){let s=i+(t-i)*e,o=dt(s,t-i);return Math.abs(s)<1e4?o.replace(",",""):o}function $e({zero:i,scale:t,decimals:e,suffix:s},o){let r={minimumFractionDigits:e,maximumFractionDigits:e};return pt(i+t*o,r)+s}function Se({name:i}){return i==="reward"}function Ee(i,t=""){let e=Math.max(...i.map(Math.abs)),s=i.length>1?Math.abs(i[1]-i[0]):e,o=Math.min(Math.max(st(e)-st(1.001*s),0)+1||1,15),r={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},n=a=>e<1e-4&&o<=2?dt(a,s):pt(a,r);return i.map(a=>n(a)+(t==="%"?t:""))}function R(i,t,e){return Math.min(Math.max(i,t),e)}function H(i){let t=i.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function X([i,t],e,s){let o=Math.max((t-i)*(.5+e),s/2);return[(i+t)/2-o,(i+t)/2+o]}function F(i){return Array.from({length:i},(t,e)=>(e+.5)/i)}function Ds(i){return`color-mix(in srgb, ${i} 72%, var(--st-text-color))`}function Fs(i,t,e){let[s,o]=H([i,t]),r=10**Math.floor(Math.log10((o-s)/e)),n=[1,2,5,10].map(c=>c*r).find(c=>(o-s)/c<=e),a=Math.ceil(s/n-1e-9),l=Math.floor(o/n+1e-9)-a+1;return Array.from({length:l},(c,h)=>(a+h)*n+0)}function Ht(i,t,{zero:e=0,scale:s=1,symbol:o}={}){let r=Fs(...i.map(n=>e+s*n),t);return Ee(r,o).map((n,a)=>({value:(r[a]-e)/s,text:n}))}var B=class{constructor(t,e,s,o,r,n){Object.assign(this,o,{glossary:e,em:s,xRange:r,yRange:n}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:l,width:c,height:h}=this;this.back=C("g"),this.marks=C("svg",{x:a,y:l,width:c,height:h,viewBox:`${a} ${l} ${c} ${h}`}),this.front=C("g"),t.append(this.back,this.marks,this.front),this.type=lt.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*R((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*R((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,r=(this.bottom-s.y)/this.height,n=([a,l],c)=>a+(l-a)*c;return[n(this.xRange,o),n(this.yRange,r)]}trace(t,e){let s=(r,n)=>`${this.x(t[n]).toFixed(1)} ${this.y(r).toFixed(1)}`,o=r=>r===0||e[r-1]===null?"M":"L";return e.map((r,n)=>r===null?"":o(n)+s(r,n)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(C(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,r){let n=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:n,fill:o,opacity:r})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:r,kind:n="",layer:a=this.front,...l}={}){let{size:c=q(n),prose:h=!0}=l,p=`font-size:${c}em;${r?`fill:${Ds(r)}`:""}`,u=h?de(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:n,style:p},a,...u)}label(t,e,s,{grow:o="both",layer:r=this.front,kind:n=t.kind,...a}={}){let{name:l,lines:c,size:h,height:p,prose:u=!1}=t,d=this.add("g",{class:"label"},r,C("title",{},l)),m=(c.length-1)*{down:0,both:.5,up:1}[o];return c.forEach((g,w)=>{let f=s+(w-m)*p/c.length;this.text(g,e,f,{...a,kind:n,size:h,prose:u,layer:d})}),d}phrase(t,e,s,{width:o,lines:r,kind:n,...a}){return this.label(this.type.phrase(t,{width:o,lines:r,kind:n}),e,s,a)}inside(t,e){return R(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:r,x:n,...a}of t){let l=this.inside(r,n),c=([h,{width:p,name:u}])=>u!==r.name&&Math.abs(h-l)>(p+r.width)/2+.5*this.em;r.width>this.width||!o.every(c)||(o.push([l,r]),this.label(r,l,e,{...a,layer:s}))}}labelColumn(t,e,s){let o=t[0]?.lines.length??1,r=Math.min(1.02*o*this.em,(this.height+this.em)/t.length),n=[...t].sort((l,c)=>l.y-c.y),a=n.map(l=>R(l.y,this.top,this.bottom));for(let l=1;l<a.length;l++)a[l]=Math.max(a[l],a[l-1]+r);for(let l=a.length-1;l>=0;l--)a[l]=Math.min(a[l],l===a.length-1?this.bottom:a[l+1]-r);n.forEach((l,c)=>{l.lines.forEach((h,p)=>{let u=a[c]+(p-(o-1)/2)*.95*this.em;this.text(h,e,u,{...l,anchor:s}).append(C("title",{},l.hint))})})}xAxis(t,e){this.baseline();let s=({text:n})=>this.type.measure(n,"tick"),o=n=>Ht(this.xRange,Math.max(2,this.width/n),e),r=Math.max(...o(3.4*this.em).map(s));for(let{value:n,text:a}of o(Math.max(3.4*this.em,r+this.em))){let l=s({text:a})/2-.4*this.em,c=Math.min(this.x(n),this.right-l);this.text(a,c,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption([t].flat(),1.7)}yAxis(t){let e=Math.max(2.6,this.height/(2*this.em));for(let{value:s,text:o}of Ht(this.yRange,e,t)){let r=this.y(s);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),this.text(o,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e,s=this.width){let[o,r]=[this.left+this.width/2,this.bottom+e*this.em];this.phrase([t].flat(),o,r,{width:s,kind:"tick"})}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=1}={}){let{em:r,type:n}=this,a=m=>this.bottom+.75*r+m*n.leading("tick"),l=(m,g,w)=>{let f={width:this.left-.9*r,lines:w,kind:"tick strong"},[x]=n.fit([D(m)],f);s&&this.label(x,0,a(g),{anchor:"start",grow:"down"})},c=ht(n,t,this.width,o),h=c.tiers.length>1&&c.tiers.every(m=>m.title);if(h||l(e.context,0,c.rows+1),s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}if(this.baseline(),c.tiers.forEach((m,g)=>{h&&l(m.title,m.row,m.rows);for(let w of m.placed)this.nameGroups(w,t.length,a,m,g)}),t.length)return;let p=[0,1].map(m=>mt(e,m));this.text(p[0],this.left,a(0),{kind:"tick",anchor:"start"}),this.text(p[1],this.right,a(0),{kind:"tick",anchor:"end"});let u=Math.max(...p.map(m=>n.measure(m,"tick"))),d={width:this.width-2*u-r,lines:o,kind:"tick",grow:"down"};this.phrase([e.context],this.x(.5),a(0),d)}nameGroups({label:t,from:e,to:s,x:o,row:r},n,a,l,c){let{em:h}=this,[p,u]=[this.x(e/n),this.x(s/n)],d=(p+u)/2,m=a(l.row+r)-.47*h,g=`M${d} ${this.bottom}V${r?a(0)-.4*h:m}`,w=c?`M${p+.2*h} ${m}H${u-.2*h}`:g;this.add("path",{d:w,class:"axis"},this.back),this.label(t,this.left+o,a(l.row+r),{grow:"down"})}},N=class extends B{constructor(t,e,{x:s,y:o,margin:r}){let n=G(t)||14,[a,l,c,h]=r.map(d=>d*n),p={top:a,left:h,right:Math.max(t.clientWidth-l,h+1),bottom:Math.max(t.clientHeight-c,a+1)},u=C("svg",{class:"chart"});t.replaceChildren(u),super(u,e,n,p,s,o)}static tickRoom(t,e){return .7+.47*Math.max(...Ht(e,30,t).map(({text:o})=>o.length))}};async function Ce(i,t,e,s){let o=setTimeout(()=>s.abort(),4e3*(e+1));try{let r=JSON.stringify(t),n=await fetch(i,{method:"POST",body:r,signal:s.signal});return n.ok?await n.json():null}catch{return null}finally{clearTimeout(o)}}var Ae=i=>new Promise(t=>setTimeout(t,i)),ut=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,o=new AbortController;this.asking=o;let r=await Ce(this.wire,s,e,o);if(this.asking!==o||(e=r?0:e+1,r&&s===this.unanswered&&(this.unanswered=null),r?this.show(r):await Ae(250),this.asking!==o))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},J=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await Ae(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await Ce(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},ft="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Bs=1.3,Hs=.04,Gs=3,Ws=.3,Z=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new ut(t)})}};function K(i,t,e,s=i.front){let{floor:o=0,ceiling:r}=t,n=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(n.length/2),l=!1,c=new Set,h=typeof t.id=="string",p=i.add("path",{class:"line preview",stroke:t.colour},s),u=i.add("circle",{class:"handle",r:.35*i.em,stroke:t.colour},s),d=C("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});d.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),d.append(C("title",{},`${t.name}: drag to reshape`)),s.append(d);function m(){if(t.smooth||!h)return i.trace(t.xs,n);let S=Ws/2/n.length;return t.xs.map((v,k)=>i.trace([v-S,v+S],[n[k],n[k]])).join("")}function g(){let[S,{units:v}]=[n[a],t],k={maximumSignificantDigits:3};return v?(v.zero+v.scale*S).toLocaleString("en",k)+v.suffix:(S/(n.reduce((O,T)=>O+T)||1)).toLocaleString("en",{...k,style:"percent"})}function w(){let S=n.map((v,k)=>t.smooth||c.has(k)?v:null);return{curve:t.id,heights:S}}function f(){d.setAttribute("d",m()),d.setAttribute("aria-valuetext",g()),d.setAttribute("aria-valuenow",n[a].toFixed(2)),d.setAttribute("aria-valuemax",r.toFixed(2)),p.setAttribute("d",l?d.getAttribute("d"):""),u.setAttribute("cx",i.x(t.xs[a])),u.setAttribute("cy",i.y(n[a]))}function x(S){let v=R(S,o,r)-n[a];n.forEach((k,A)=>{let O=Math.exp(-(((A-a)/Bs)**2)/2);n[A]=R(k+v*(t.smooth?O:A===a),o,r)}),c.add(a),l=e.busy=!0}function y(){e.busy=!1,l&&e.previews.cancel(),l&&e.commit(w()),l=!1}function M(S){let v=t.xs.map(k=>Math.abs(k-S));return v.indexOf(Math.min(...v))}let $=null,E=null;d.addEventListener("touchstart",S=>S.preventDefault(),{passive:!1}),d.onpointerdown=S=>{d.setPointerCapture(S.pointerId),$=S,E=i.locate(S),a=M(E[0])},d.onpointermove=S=>{let[v,k]=i.locate(S);if(($&&Math.hypot(S.clientX-$.clientX,S.clientY-$.clientY))>Gs||$&&l){let[O,T]=t.smooth?[M(E[0]),M(v)]:[a,a],z=Math.max(Math.abs(T-O),1);for(let j=1;j<=z;j++)a=O+Math.sign(T-O)*j,x(E[1]+(k-E[1])*j/z);E=[v,k],e.previews.request(w())}(t.smooth||!$)&&(a=M(v)),f()},d.onlostpointercapture=()=>{$=null,y()},d.onkeydown=S=>{let v={ArrowLeft:-1,ArrowRight:1}[S.key],k={ArrowDown:-1,ArrowUp:1}[S.key];!v&&!k||(S.preventDefault(),v?a=R(a+v,0,n.length-1):x(n[a]+k*Hs*(r-o)),e.focus={id:t.id,knot:a},f())},d.onkeyup=y,d.onpointerenter=()=>u.classList.add("near"),d.onpointerleave=()=>u.classList.remove("near"),d.onfocus=()=>{let S=d.matches(":focus-visible");u.classList.toggle("held",S),S&&(e.focus={id:t.id,knot:a})},d.onblur=()=>{u.classList.remove("held"),e.repainting||(e.focus=null),y()},f(),e.focus?.id===t.id&&d.focus({preventScroll:!0})}var Re=`.lab {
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
`;function Q(i,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),l=a.appendChild(b("style",{},Re,...t));e.set(o,{sheet:l,view:new i(a)})}let{sheet:r,view:n}=e.get(o);return n.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{n.destroy(),r.remove(),e.delete(o)}}}var qs=6e4;function gt(i,t){let e=URL.createObjectURL(i);b("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),qs)}var Ks=3200;function Oe(i){return new Blob([new XMLSerializer().serializeToString(i)],{type:"image/svg+xml"})}async function Gt(i,t){let e=b("img",{src:URL.createObjectURL(Oe(i))});await e.decode();let s=t/Math.max(e.width,e.height),[o,r]=[e.width,e.height].map(a=>Math.round(s*a)),n=b("canvas",{width:o,height:r});return n.getContext("2d").drawImage(e,0,0,o,r),URL.revokeObjectURL(e.src),n}function Wt(i){return(i.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var Vs={SVG:Oe,PNG:async i=>{let t=await Gt(i,Ks);return new Promise(e=>t.toBlob(e))}};function wt(i,t){let e=Object.entries(Vs).map(([s,o])=>{let r=`Save as ${s}`;return L({"aria-label":r,title:r},async()=>gt(await o(i()),`${Wt(t())}.${s.toLowerCase()}`),s)});return b("div",{class:"save","data-unsaved":""},...e)}var Ys=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Xs=["font-size","font-weight","font-style","text-anchor"],Js=new Set(["none","normal","butt","miter","nonzero","start","400"]),Ut=new Map;function qt(i){if(!Ut.has(i)){let t=i.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=i.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Ut.set(i,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Ut.get(i)}function V(i,t,e=1){if(t==="none"||t.startsWith("url("))return{[i]:t};let[s,o,r,n]=qt(t),a=n*e;return{[i]:`rgb(${s},${o},${r})`,[`${i.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}}function Te(i,t){let e=t.map(s=>[s,i.getPropertyValue(s)]);return Object.fromEntries(e.filter(([,s])=>s&&!Js.has(s)))}function xt(i){let t=i.textDecorationLine.includes("line-through");return{...Te(i,Xs),"text-decoration":t?"line-through":null}}function Le(i){return{...Te(i,Ys),"shape-rendering":i.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...V("fill",i.fill,i.fillOpacity),...V("stroke",i.stroke,i.strokeOpacity)}}var Kt=.33,Ne=.12,Zs=1;function Vt(i,t){return i.setAttribute("textLength",t.toFixed(1)),i.setAttribute("lengthAdjust","spacingAndGlyphs"),i}function Yt(i){return i.nodeType===Node.TEXT_NODE?!0:i instanceof HTMLElement&&getComputedStyle(i).display==="inline"}function ze(i){if(i.nodeType!==Node.TEXT_NODE)return[...i.childNodes].flatMap(ze);let t=getComputedStyle(i.parentElement),e=Number.parseFloat(t.fontSize),s={...xt(t),...V("fill",t.color)},o=new Range;return[...i.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:r,index:n})=>{o.setStart(i,n),o.setEnd(i,n+r.length);let{left:a,right:l,top:c,height:h}=o.getBoundingClientRect();return h?{text:r,left:a,right:l,y:c+h/2+Kt*e,em:e,look:s}:[]})}function Ie(i){let t=[],e;for(let s of i.flatMap(ze)){let o=(s.left-e?.right)/s.em,r=o>-Ne&&o<Zs;r||t.push({left:s.left,text:C("text",{x:s.left,y:s.y})});let n=Object.assign(t.at(-1),{right:s.right});r&&o>Ne&&n.text.lastChild.append(" "),(!r||s.look!==e.look)&&n.text.append(C("tspan",{...s.look,dy:r?s.y-e.y:null})),n.text.lastChild.append(s.text),e=s}return t.map(({text:s,left:o,right:r})=>Vt(s,r-o))}var _e="#1b2330",Qs='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',to="button, input, select, title, style, [data-unsaved]",Pe="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",eo=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,Xt=16;function je(i,t){return!i.matches(to)&&t.display!=="none"&&t.opacity!=="0"}function De(i){if(i.nodeType===Node.TEXT_NODE)return i.data;if(!(i instanceof SVGElement))return null;let t=getComputedStyle(i),e=i.closest("defs, clipPath");if(!e&&(!je(i,t)||t.visibility==="hidden"))return null;let s=[...i.childNodes].map(De),o=i.matches(Pe)?{opacity:t.opacity}:Le(t),r=C(i.localName,{},...s);for(let{name:a,namespaceURI:l,value:c}of i.attributes)eo.test(a)||r.setAttributeNS(l,a,c);if(i.matches("stop")&&Object.assign(o,V("stop-color",t.stopColor)),i.matches("text, tspan")&&Object.assign(o,xt(t)),i.matches("circle")&&t.r&&(o.r=Number.parseFloat(t.r)),i.matches("image")&&(o.style="image-rendering:pixelated"),t.transform!=="none"&&!i.matches("svg")&&!e){let a=i.parentNode.getScreenCTM().inverse().multiply(i.getScreenCTM());o.transform=`matrix(${[..."abcdef"].map(l=>a[l])})`}o.opacity==="1"&&(o.opacity=null);for(let[a,l]of Object.entries(o))l===null?r.removeAttribute(a):r.setAttribute(a,l);return i.matches("tspan.subscript")&&r.setAttribute("baseline-shift","sub"),i.matches("text")&&so(i,r,t),t.paintOrder.startsWith("stroke")&&!i.matches(`tspan, ${Pe}`)?oo(r):r}function so(i,t,e){if(!i.querySelector("tspan[x]")&&t.textContent&&Vt(t,i.getComputedTextLength()),/central|middle/.test(e.dominantBaseline)){let o=`translate(0 ${Kt*Number.parseFloat(e.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${o}`),t.removeAttribute("dominant-baseline")}}function oo(i){let t=i.cloneNode(!0);for(let e of[i,...i.querySelectorAll("*")])e.setAttribute("stroke","none");return C("g",{},t,i)}function Fe(i){let t=[...i.childNodes];return[...t.filter(e=>!Yt(e)).flatMap(no),...Ie(t.filter(Yt))]}function no(i){if(!(i instanceof Element))return[];let t=getComputedStyle(i);if(!je(i,t)||t.visibility==="hidden")return[];let{x:e,y:s,width:o,height:r}=i.getBoundingClientRect(),n={x:e,y:s,width:o,height:r};if(i instanceof SVGElement){let c=De(i);for(let[h,p]of Object.entries({...n,overflow:"visible"}))c.setAttribute(h,p);return[c]}if(t.overflow==="hidden"&&o<=1)return[];let a={...n,rx:Math.min(Number.parseFloat(t.borderRadius)||0,r/2)},l=[...qt(t.backgroundColor)[3]?[C("rect",{...a,...V("fill",t.backgroundColor)})]:[],...Fe(i)];return t.opacity==="1"?l:[C("g",{opacity:t.opacity},...l)]}function io(i,t){let e=i.style.cssText;i.style.cssText+=`;color-scheme:light;color:${_e};--st-text-color:${_e};
    --st-background-color:#fff;--st-primary-color:#0067a5`;try{for(let s of i.getAnimations({subtree:!0}))s instanceof CSSTransition&&s.finish();return t()}finally{i.style.cssText=e}}function bt(i){return io(i.closest(".lab")??i,()=>{let t=i.getBoundingClientRect(),[e,s]=[t.x-Xt,t.y-Xt],[o,r]=[t.width,t.height].map(a=>Math.ceil(a+2*Xt)),n=Fe(i);return C("svg",{width:o,height:r,viewBox:`0 0 ${o} ${r}`,"font-family":Qs},C("rect",{width:o,height:r,fill:"#fff"}),C("g",{transform:`translate(${-e} ${-s})`},...n))})}function ot(i){let t=b("h3"),e=b("div",{class:"plot"}),s=b("section",{class:`card ${i}`},t,e),o=()=>{let a=s.matches(":popover-open");s.popover=a?null:"auto",a||s.showPopover(),n.focus()},r={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},n=s.appendChild(L(r,o));return s.ontoggle=({newState:a})=>a==="closed"&&s.removeAttribute("popover"),s.append(wt(()=>bt(s),()=>t.textContent)),{title:t,plot:e,node:s}}var Be=`.cards {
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
  fill: #d55e00;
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
`;function He({story:i},t){return _(D(i[t].replace(/^the /,"")),10)}function Jt(i){let t=Math.max(...i),e=i.flatMap((s,o)=>s>=t*.999?[o]:[]);return e[Math.floor(e.length/2)]}function Ge(i,t,e){let{colours:s,groups:o}=t,r=t.uncovered.length>0;I(i,r?"The source misses the target":"Sampled here, judged there",t.glossary);let a=1.3*Math.max(...t.source,...t.target,1),l=new N(i.plot,t.glossary,{x:[0,1],y:[0,a],margin:[.2,.3,3.9,.3]}),c=F(t.source.length),h=1/c.length;if(r){let d=t.uncovered.map(g=>l.box(g*h,0,(g+1)*h,a)).join("");l.add("path",{d,class:"uncovered"});let m=R(l.x(c[t.uncovered[t.uncovered.length>>1]]),3*l.em,l.right-3*l.em);l.text("never sampled",m,l.bottom-.7*l.em,{kind:"strong"})}let p=[{id:"source",name:`${He(t,"source")} P_S`,offset:-.4},{id:"target",name:`${He(t,"target")} P_T`,offset:0}],u=p.map(({id:d,offset:m})=>{let g=t[d];if(o.length){let x=(y,M)=>l.box(c[M]+m*h,0,c[M]+(m+.4)*h,y);l.add("path",{d:g.map(x).join(""),fill:s[d],opacity:.85})}else l.area(c,c.map(()=>0),g,s[d],.22),l.line(c,g,s[d],"thick");if(o.length)return{x:l.x(m?.25:.75),y:l.top+.4*l.em};let w=Jt(g);return{x:R(l.x(c[w]),l.left+2.2*l.em,l.right-2.2*l.em),y:Math.max(l.y(g[w])-.75*l.em,.6*l.em)}});if(Math.abs(u[0].x-u[1].x)<4.6*l.em&&Math.abs(u[0].y-u[1].y)<1.2*l.em){let d=R((u[0].x+u[1].x)/2,4.8*l.em,l.right-4.6*l.em),m=(u[0].x<=u[1].x?2.4:-2.4)*l.em;[u[0].x,u[1].x]=[d-m,d+m]}p.forEach(({id:d,name:m},g)=>{l.text(m,u[g].x,u[g].y,{colour:s[d],kind:"strong"})}),l.contextAxis(t),ao(l,t,c);for(let{id:d,offset:m}of e?p:[]){let g=o.length?(m+.2)*h:0,f={xs:t.knots.x.map(x=>x+g),heights:t.knots[d],ceiling:a,smooth:!o.length};K(l,{id:d,name:`The ${d}`,colour:s[d],...f},e)}}function ao(i,t,e){let[s,o]=H([...t.weight,-.3,.3]),[r,n]=[i.bottom+1.45*i.em,1.35*i.em],a=c=>r+n*(o-c)/(o-s),l=i.width/e.length*(t.groups.length?.4:.5);for(let[c,h]of[["source",-1],["target",1]]){let p=(u,d)=>u*h>0?`M${i.x(e[d])-l} ${a(0)}V${a(u)}h${2*l}V${a(0)}Z`:"";i.add("path",{d:t.weight.map(p).join(""),fill:t.colours[c],opacity:.6},i.back)}i.add("path",{d:`M${i.left} ${a(0)}H${i.right}`,class:"axis"},i.back),i.caption(`weight g*: ${t.weightRange}`,3.35)}function We(i,t,e){let s=t.units.name==="reward"?"What each arm pays":`${D(_(t.units.name,16))}${t.units.symbol&&`, ${_(t.units.symbol,8)}`}`;I(i,s,t.glossary);let[o,r]=t.rewardRange,n=r-o,a=[.6,.3,1.4,N.tickRoom(t.units,t.rewardRange)-.3],l=new N(i.plot,t.glossary,{x:[0,1],y:[o-.01*n,r+.05*n],margin:a});l.yAxis(t.units),l.contextAxis(t);let c=F(t.source.length),h=[];t.arms.forEach((p,u)=>{let d=t.rewards[u];if(l.line(c,d,p.colour,p.muted?"thin":""),c.slice(0,t.groups.length).forEach((M,$)=>{l.add("circle",{cx:l.x(M),cy:l.y(d[$]),r:.2*l.em,fill:p.colour})}),p.muted)return;let m=p.tag,g=(.3*m.length+.3)*l.em,w=M=>({x:R(l.x(c[M]),l.left+g,l.right-g),y:l.y(d[M])-.6*l.em}),f=({x:M,y:$})=>h.every(E=>Math.abs(E.x-M)>2*g||Math.abs(E.y-$)>l.em),x=c.map((M,$)=>$).sort((M,$)=>d[$]-d[M]),y=[Jt(d),...x].map(w).find(f)??w(Jt(d));h.push(y),l.text(m,y.x,y.y,{colour:p.colour,kind:"strong"})}),(e?t.arms:[]).forEach(({name:p,colour:u},d)=>{let m={xs:t.knots.x,heights:t.knots.arms[d],floor:o,ceiling:r,units:t.units,smooth:!t.groups.length};K(l,{id:d,name:p,colour:u,...m},e)})}function Zt(i,t){let{value:e,note:s,hasBound:o,crossing:r}=t.difficulty,a=[...o?[["Lower bound",t.bound??"…",ft]]:[],...t.difficulty.yardsticks],{glossary:l,colours:c}=t;if(I(i,`Difficulty H_ν ${e}`,l),i.note??=i.node.insertBefore(b("p",{class:"note"}),i.plot),i.note.replaceChildren(...P(s,l)),i.yardsticks??=i.node.appendChild(b("dl")),i.yardsticks.replaceChildren(...a.map(([v,k,A])=>b("div",{title:A},b("dt",{},...P(v,l)),b("dd",{},k)))),!r){i.plot.replaceChildren();return}let h=[r.x[0],r.x.at(-1)],p=[-2*h[1],-2*h[0]],u=i.plot.clientHeight<6*G(i.plot),d=new N(i.plot,l,{x:h,y:p,margin:[.2,.2,u?.1:1.25,.2]}),m=d.em,g=r.meeting===null?p[1]-.06:p[1]+9,w=r.sums.map(v=>v??g);d.baseline(),u||d.caption("misfit allowed, ε →",.7),d.line(h,[...p].reverse(),c.alpha,"thick"),d.line(r.x,w,c.pulls,"thick");let f=d.width>24*m,x=(v,k,A,O)=>d.text(v,A,O,{anchor:"end",colour:k,kind:"small strong"}),y=r.x[w.findIndex(v=>v>p[1]-1.2*m*(p[1]-p[0])/d.height)],M=d.right-1.3*m*d.width/d.height;if(x(f?"cost of finding α: 1/ε²":"α costs 1/ε²",c.alpha,M,d.bottom-.6*m),r.meeting===null){x("arms cost ∞",c.pulls,d.right,d.top+.9*m);return}let $=y===void 0?d.right:d.x(y)-.4*m;x(f?"cost of telling arms apart: S(ε)":"arms cost S(ε)",c.pulls,$,d.top+.4*m);let[E,S]=[d.x(r.meeting),d.y(-2*r.meeting)];d.add("circle",{cx:E,cy:S,r:.32*m,class:"meeting"},d.front),u||d.text("H_ν",E-.4*m,S-1.05*m,{kind:"strong"})}function Ue(i,t){let{title:e,sides:s}=t.flip;I(i,e,t.glossary);let o=G(i.plot),r=Math.max(...s.flatMap(w=>w.labels.map(f=>f.length))),n=Math.max(Math.floor(.39*i.plot.clientWidth/(.47*o)),r+7),a=t.arms.filter(w=>!w.muted),c=a.some(w=>w.name.length+r>n-1)&&a.length*2*o<i.plot.clientHeight-2*o,h=(w,f)=>{let[x,y]=[t.arms[f].name,s[w].labels[f]];return c?[_(x,n),y]:[`${x.length<n-r?x:_(t.arms[f].tag,n-r-1)}: ${y}`]},p=Math.max(...t.arms.flatMap((w,f)=>h(0,f).map(x=>x.length))),u=.4+(c?.5:.42)*p,d=X(H(s.flatMap(w=>w.means)),.06,.02*(t.rewardRange[1]-t.rewardRange[0])),m=new N(i.plot,t.glossary,{x:[0,1],y:d,margin:[.5,u,1.7,u]}),g=w=>s.some(f=>f.best.includes(w));t.arms.forEach(({colour:w},f)=>{m.line([0,1],s.map(x=>x.means[f]),w,g(f)?"thick":"thin")}),s.forEach(({means:w,best:f},x)=>{let[y,M]=[m.x(x),x?1:-1],$=t.colours[x?"target":"source"];m.add("path",{d:`M${y} ${m.top}V${m.bottom}`,stroke:$,class:"line"},m.back);let E=x?"start":"end",S=`in ${_(t.story[x?"target":"source"],Math.round(u/.45))}`;m.text(S,y-M*.7*m.em,m.bottom+1.05*m.em,{anchor:E,colour:$,kind:"strong"});let v=t.arms.flatMap(({name:k,colour:A,muted:O},T)=>{let z=f.includes(T),j=(z?.33:.17)*m.em;m.add("circle",{cx:y,cy:m.y(w[T]),r:j,fill:A},m.front);let W=z?"strong":"small";return O?[]:[{lines:h(x,T),hint:k,y:m.y(w[T]),colour:A,kind:W}]});m.labelColumn(v,y+M*.5*m.em,E)})}var qe={populations:Ge,rewards:We,flip:Ue,difficulty:Zt},Qt=class{constructor(t){this.row=b("div",{class:"cards"}),this.root=t.appendChild(b("div",{class:"lab"},this.row)),this.pen=new Z(e=>this.preview(e)),this.bound=new J(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=o=>e("drawn",o),this.pen.previews.wire=t.wire;let s=JSON.stringify({...t,awaited:void 0});if(s!==this.content){if(this.content=s,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(o=>({name:o,...ot(o)})),this.row.replaceChildren(...this.cards.map(o=>o.node));for(let o of this.cards)this.observer.observe(o.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&Zt(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:s})=>t[s]))qe[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)qe[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Ke=Q(Qt,Y,Be);var yt=`.transport {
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
`;var co="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function Ve(i,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=i},o=r=>{document[e]?.isConnected||s();let n=document[e]===i&&t[r.key];if(!n||r.defaultPrevented||r.altKey||r.ctrlKey||r.metaKey)return;let a=r.composedPath()[0].closest?.(co);a&&!(i.contains(a)&&a.matches("button")&&r.key!==" ")||(r.preventDefault(),n())};return i.addEventListener("pointerdown",s),i.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var Ye=1800,ho=18e3,vt=[1,2,.5],po={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},Xe=Symbol.for("bai-lab.step");function kt(i){return C("svg",{viewBox:"0 0 16 16","aria-hidden":!0},C("path",{d:po[i]}))}var tt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:vt[0]}),this.toggle=L({class:"play"},()=>this.playOrPause()),this.pace=L({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=b("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=b("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=b("div",{class:"transport"},this.toggle,L({"aria-label":"Step back"},s,kt("back")),L({"aria-label":"Step forward"},o,kt("forward")),this.pace,this.scrubber,this.counter);let r={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=Ve(t,r),this.pause()}load(t,{run:e,opening:s}){let o=this.steps?.length>2&&this.finished,r=!this.steps||s!==this.opening,n=!this.steps&&document[Xe];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,r&&this.pause(),t.length<=2||o&&!r?this.go(t.length-1):r?this.go(n?.run===this.run?n.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=R(t,0,this.steps.length-1),document[Xe]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(Ye,ho/this.steps.length),s=this.steps[this.step].eventful?1.4*Ye:e;this.timer||this.toggle.replaceChildren(kt("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(kt("play"),"Play")}changeSpeed(){this.speed=vt[(vt.indexOf(this.speed)+1)%vt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function Mt(i){return[...i.map(({t:e,alive:s,line:o},r)=>({label:e?`Round ${e} of ${i.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(i[r-1]?.alive)})),{label:"Verdict"}]}function mo(i,t,e){return t[0]>=i[0]-1e-9&&t[1]<=i[1]+1e-9&&t[1]-t[0]>(i[1]-i[0])/e?i:t}function $t(i,t){return[...i.regions[t.region].boxes,...t.fallen]}function uo(i,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return i.standings?i.standings.flatMap(e):(i.estimates??[]).flat()}function Je(i){let{truth:t}=i,e=i.rewardRange[1]-i.rewardRange[0],s=i.panels.includes("lines"),o={alpha:[0,1],level:X(H(s?t.means.flat():t.targetMeans),.12,.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return i.frames.map(r=>{o={...o};let n=$t(i,r).flat();if(s&&n.length){let l=X(H(n),.08,.03).map(c=>R(c,0,1));o.alpha=mo(o.alpha,l,1.5)}let a=uo(r,t).filter(l=>l!==null);if(a.length){let[l,c]=H(a).map(h=>R(h,-.5,1.5));(l<o.level[0]||c>o.level[1]||c-l<(o.level[1]-o.level[0])/2)&&(o.level=X([l,c],.12,.03*e))}return r.threshold&&(r.threshold<o.misfit[1]&&r.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(r.threshold*(r.t>1?2:1.3),.01)])),o})}function Ze(i,t,e){let s=e*e*(3-2*e),o=r=>[r,t[r].map((n,a)=>i[r][a]+(n-i[r][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function nt(i,t){let[e,s]=t.axes.range,o=1/(i.xRange[1]-i.xRange[0]);i.xAxis(o<1.2?t.axes.label:`${t.axes.label} · zoom ×${o.toFixed(o<2?1:0)}`,{zero:e,scale:s-e});let r=t.truth.alpha?.[0];r>=i.xRange[0]&&r<=i.xRange[1]&&(i.line([r,r],i.yRange,"currentColor","truth"),i.text("α*",i.x(r),i.top-.4*i.em,{kind:"strong"}))}function te(i,t,e){let s=$t(t,e).sort((r,n)=>r[0]-n[0]),o=0;for(let[r,n]of[...s,[1,1]])r>o+1e-6&&i.strip(o,r,"var(--gone-ground)",1),o=Math.max(o,n);for(let[r,n]of e.fallen)i.strip(r,n,t.colours.gone,.3)}function ee(i,t,e){let s=$t(i,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function se(i){return[i[0],...i,i.at(-1)]}function Qe(i,t,e,s){let{colours:o,truth:r}=t,n=t.regions[e.region];I(i,t.ignoresAlpha?`${t.algorithm} never looks at α`:n.title,t.glossary);let a=new N(i.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),l=a.em;a.yAxis();for(let[h,p]of n.boxes)a.strip(h,p,o.alpha,.16);e.misfit&&a.line(ee(t,e,e.misfitX),se(e.misfit),o.alpha,"thick"),te(a,t,e),a.line(r.misfitX,r.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),nt(a,t);let c=e.misfit?"misfit ∇̂":"true misfit ∇";if(a.text(c,a.left,a.top-.4*l,{anchor:"start",colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let h=R(a.y(e.threshold)-.6*l,a.top+.5*l,a.bottom-.6*l);a.text(`dropped above ${e.thresholdLabel}`,a.left+a.width/2,h,{kind:"small"})}}function ts(i,t,e){let o=`${t.alive.filter(Boolean).length} of ${i.arms.length} arms left`;return t.toleranceLabel?`${o}: ${e}`:o}function St(i,t,e){return t.alive[e]?i.arms[e].colour:i.colours.gone}function es(i,t,e,s){I(i,ts(t,e,"out if wholly below the yellow band"),t.glossary);let o=t.arms.map(d=>_(d.name,12)),r=[.9,1.4+.45*Math.max(...o.map(d=>d.length)),2.3,N.tickRoom(t.units,t.rewardRange)],n=new N(i.plot,t.glossary,{x:s.alpha,y:s.level,margin:r});n.yAxis(t.units);let a=e.estimates?ee(t,e,e.x):t.truth.x,l=e.estimates?.map(se)??t.truth.means,c=t.arms.map((d,m)=>m).filter(d=>l[d][0]!==null);if(e.tolerance){let d=a.map((m,g)=>Math.max(...c.map(w=>l[w][g])));n.area(a,d.map(m=>m-e.tolerance),d,"var(--tolerance)",.3)}for(let d of c){let m=t.arms[d].muted?"thin":"";n.line(a,l[d],St(t,e,d),e.estimates?m:`dashed ${m}`)}te(n,t,e);for(let d of e.x?.length<=4?c:[])e.x.forEach((m,g)=>{let[w,f]=[n.x(m),n.y(e.estimates[d][g])];n.add("circle",{cx:w,cy:f,r:.28*n.em,fill:St(t,e,d)})});nt(n,t);let h=e.alive.filter(Boolean).length<=6,p=c.filter(d=>!t.arms[d].muted||h&&e.alive[d]).map(d=>({lines:[e.alive[d]?o[d]:`${o[d]} ✕`],hint:t.arms[d].name,y:n.y(l[d].at(-1)),colour:St(t,e,d),kind:e.alive[d]?"strong":"small"}));n.labelColumn(p,n.right+.25*n.em,"start");let u=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";n.text(u,n.left,n.top-.4*n.em,{anchor:"start",kind:"tick"})}function ss(i,t,e,s){I(i,ts(t,e,"out if a dot is under its line"),t.glossary);let o=t.arms.length,r=[.5,.3,2.3,N.tickRoom(t.units,t.rewardRange)],n=new N(i.plot,t.glossary,{x:[0,o],y:s.level,margin:r});n.yAxis(t.units),n.baseline();let a=n.em,l=Math.floor(n.width/o/(.5*a));t.arms.forEach(({name:p,tag:u,muted:d},m)=>{let[g,w,f]=[m+.5,St(t,e,m),t.truth.targetMeans[m]],[x,y,M,$]=e.standings?.[m]??[null,null,null,null];if(x!==null&&n.add("path",{d:n.box(g-.16,x,g+.16,y),fill:w,opacity:.4}),n.line([g-.3,g+.3],[f,f],e.t?"currentColor":w,e.t?"truth":"dashed"),$!==null&&n.line([m,m+1],[$,$],"currentColor","threshold"),M!==null){let[S,v]=[n.x(g),R(n.y(M),n.top,n.bottom)];e.alive[m]?n.add("circle",{cx:S,cy:v,r:.3*a,fill:w},n.front):n.text("✕",S,v,{colour:w,kind:"strong"})}if(d&&l<3)return;let E=p.length<=l?p:_(u,Math.max(l,2));n.text(E,n.x(g),n.bottom+.7*a,{colour:w,kind:e.alive[m]?"strong":"struck"}).append(C("title",{},p))});let c=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",h=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"";n.caption(`${e.t?c:""}dashes: truth${h}`,1.75)}function os(i,t,e){I(i,"Targets that are still plausible",t.glossary);let{colours:s,groups:o}=t,r=1.55*Math.max(...t.source,...t.target),n=new N(i.plot,t.glossary,{x:[0,1],y:[0,r],margin:[1.1,.3,1.4,.3]}),[a,l]=t.regions[e.region].band,c=F(a.length),h=.4/a.length,p=o.length?c.flatMap(m=>[m-h,m+h,m+h]):c,u=m=>o.length?m.flatMap(g=>[g,g,null]):m;if(o.length){let m=c.map((g,w)=>n.box(g-h,a[w],g+h,l[w])).join("");n.add("path",{d:m,fill:s.alpha,opacity:.35})}else n.area(p,a,l,s.alpha,.35);n.line(p,u(t.source),s.source,"thin"),n.line(p,u(t.target),s.target,"dashed thick"),n.contextAxis(t);let d=n.top-.6*n.em;n.text("— source",n.left,d,{anchor:"start",colour:s.source,kind:"small"}),n.text("■ plausible",n.x(.45),d,{colour:s.alpha,kind:"small"}),n.text("- - true P_T",n.right,d,{anchor:"end",colour:s.target,kind:"small"})}var fo=9;function ns(i,t,e){let s=e.alive.filter(Boolean).length;I(i,s===1?"One row is left alight":"Arm × α: ruled out as it goes dark",t.glossary);let o=t.arms.length,r=t.arms.map(l=>_(l.name,12)),n=[.9,.7,2.3,.6+.46*Math.max(...r.map(l=>l.length))],a=new N(i.plot,t.glossary,{x:[0,1],y:[o,0],margin:n});a.strip(0,1,"#161b26",1),t.arms.forEach(({name:l,colour:c,muted:h},p)=>{let u=e.evidence?.[p]??"00",d=1/(u.length-1);for(let{0:w,index:f}of u.matchAll(/(\d)\1*/g)){let x=Number(w[0]);if(x===fo)continue;let y=a.box((f-.5)*d,p+.05,(f+w.length-.5)*d,p+.95);a.add("path",{d:y,fill:c,opacity:1-.08*x,"shape-rendering":"crispEdges"})}if(h&&o*a.em>a.height)return;let m=e.alive[p]?{colour:c,kind:"strong"}:{colour:t.colours.gone,kind:"small struck"};a.text(r[p],a.left-.3*a.em,a.y(p+.5),{anchor:"end",...m}).append(C("title",{},l))}),a.marks.style.color="#fff",nt(a,t)}var is=`.transport .view {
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
`;var rs=10;function as(i,t){return`color-mix(in srgb, #66739c ${8+72*Math.min((i-1)/Math.max(Math.min(t,rs)-1,1),1)}%, var(--st-background-color))`}function wo(i,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),r="";t.forEach((n,a)=>{let l=0;n.forEach((c,h)=>{let[p,u,d,m]=[a/s,h/s,(a+1)/s,(h+1)/s];o[c].cells.push([p+.5/s,u+.5/s]),n[h+1]!==c&&(o[c].path+=i.box(p,l/s,d,m),l=h+1,l<s&&(r+=i.trace([p,d],[m,m]))),a+1<s&&t[a+1][h]!==c&&(r+=i.trace([d,d],[u,m]))})});for(let n of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(c=>n.cells.reduce((h,p)=>h+p[c],0)/n.cells.length),l=c=>Math.hypot(c[0]-a[0],c[1]-a[1]);n.heart=n.cells.reduce((c,h)=>l(h)<l(c)?h:c)}return{lands:o,borders:r}}function ls(i,t,e){let s=t.regions[e.region];I(i,s.title,t.glossary);let o=new N(i.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),r=o.em,n=g=>g.map(w=>o.box(...w)).join(""),{lands:a,borders:l}=wo(o,t.truth.territory,t.arms.length),c=g=>a.map(({path:w},f)=>o.add("path",{d:w,fill:t.arms[f].colour,class:"land"},g));c(o.marks);let h=t.frames.filter(g=>g.fallen.length),[p,u]=[h[0]?.t,h.at(-1)?.t];for(let{t:g,fallen:w}of h.filter(f=>f.t<=e.t)){let f=`fill:${as(g-p+1,u-p+1)}`;o.add("path",{d:n(w),style:f,class:"fallen-box"})}let d=n(s.boxes);if(o.add("path",{d,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(C("path",{d})),c(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d,class:"live-box"}),o.add("path",{d:l,class:"border"}),a.forEach(({heart:g},w)=>{if(!g)return;let{name:f,colour:x}=t.arms[w],y=R(o.x(g[0]),o.left+1.6*r,o.right-1.6*r),[M,$]=t.truth.alpha??[-1,-1],S=Math.abs(o.x(M)-y)<3*r&&Math.abs(o.y($)-o.y(g[1]))<1.5*r?o.y($)-1.5*r:o.y(g[1]);o.text(_(f,9),y,S,{colour:x,kind:"strong"})}),t.truth.alpha){let[g,w]=[o.x(t.truth.alpha[0]),o.y(t.truth.alpha[1])];o.add("circle",{cx:g,cy:w,r:.2*r,class:"meeting"},o.front),o.text("α*",g+.9*r,w+.6*r,{anchor:"start",kind:"strong"})}o.xAxis(t.axes.label),o.yAxis();let m=o.top+o.height/2;o.text(t.axes.second,.45*r,m,{kind:"tick"}).setAttribute("transform",`rotate(-90 ${.45*r} ${m})`),h.length&&xo(o,p,u)}function xo(i,t,e){let[s,o]=[i.em,Math.min(e-t+1,rs)],[r,n]=[i.right+.4*s,i.top+2.2*s],a=Math.min((i.bottom-n)/o,1.3*s);i.text("fell in",r,i.top+.5*s,{anchor:"start",kind:"tick"}),i.text("round",r,i.top+1.4*s,{anchor:"start",kind:"tick"});for(let l=0;l<o;l++){let[c,h]=[n+l*a,`fill:${as(l+1,o)}`];i.add("rect",{x:r,y:c,width:.8*s,height:a,style:h},i.front);let p=l===o-1&&t+l<e?"+":"";i.text(`${t+l}${p}`,r+s,c+a/2,{anchor:"start",kind:"tick"})}}function bo(i,t){let e=new Map;return i.arms.forEach((s,o)=>{let r=i.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(r===t)return;let{t:n}=i.frames[r+1];e.set(n,[...e.get(n)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function cs(i,t,e,s){let{colours:o,rounds:r}=t;I(i,"Who went when, and each round's samples",t.glossary);let n=(f,x)=>b("span",{class:"key"},b("i",{style:`background:${f}`}),x);i.title.append(n(o.pulls,`${e.totals[0]} arm pulls`),n(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:f})=>f).map(f=>[f.t,f])).values()],l=a.filter(({t:f})=>f<=e.t||!e.t),c=Math.max(...l.map(({spent:f})=>f[0]+f[1]),1),h={x:[.5,Math.max(r,1)+.5],y:[0,c],margin:[1.2,.3,1.05,.3]},p=new N(i.plot,t.glossary,h),u=p.em;p.baseline();let d=Math.ceil(r*1.8*u/p.width),m=1.5*c/p.height;for(let f of a){let[x,y]=f.spent.map(k=>k?Math.max(k,m):0),[M,$,E]=[f.t-.36,f.t+.36,e.t?+(f.t<=e.t):.25];p.add("path",{d:p.box(M,0,$,x),fill:o.pulls,opacity:E}),p.add("path",{d:p.box(M,x,$,x+y),fill:o.alpha,opacity:E}),f.t%d===0&&p.text(String(f.t),p.x(f.t),p.bottom+.6*u,{kind:"tick"});let S={x:p.x(f.t-.5),y:0,width:p.width/r,height:p.bottom+1.05*u},v=f.t===e.t?"column now":"column";p.add("rect",{...S,rx:3,class:v},p.back).onclick=()=>s(t.frames.indexOf(f))}let g=bo(t,t.frames.indexOf(e)).map(([f,x])=>{let y=x.length>3?`${x.length} arms`:x.map(M=>_(t.arms[M].tag,12)).join(", ");return{t:f,arms:x,text:`✕ ${y}`,half:(.24*y.length+.8)*u}}),w=p.right;for(let{t:f,arms:x,text:y,half:M}of[...g].reverse()){let $=Math.min(p.x(f),w-M);w=$-M;let E=x.length===1?t.arms[x[0]].colour:o.pulls,S=`M${$} ${p.top-.1*u}L${p.x(f)} ${p.top+.3*u}V${p.bottom}`;p.add("path",{d:S,stroke:E,class:"line thin"},p.back);let v=x.map(k=>t.arms[k].name).join(", ");p.text(y,$,.6*u,{colour:E,kind:"strong departure"}).append(C("title",{},`${v}: round ${f}`))}}var yo=450;function vo(i,t,e){I(i,"Algorithm 1: TACTIC",t.glossary);let s=(o,r)=>b("li",{"aria-current":r+1===e.line?"step":null},...P(o,t.glossary));i.plot.replaceChildren(b("ol",{},...t.pseudocode.map(s)))}var ko={lines:es,bars:ss,alpha:Qe,square:ls,grid:ns,band:os,code:vo},oe=class{constructor(t){this.root=t.appendChild(b("div",{class:"lab player"})),this.transport=new tt(this.root,e=>this.show(e)),this.promise=b("span",{class:"promise"}),this.toStage=L({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=b("p",{"aria-live":"polite"}),this.panels=b("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(r=>({name:r,...ot(r)})),this.timeline=ot("timeline");let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(r=>r.node));for(let r of o)this.observer.observe(r.plot)}Object.assign(this,{json:t.json,data:s,windows:Je(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(Mt(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:r}=this.transport,n=Math.min(t,e.length-1);this.frame=e[n],this.sentence.className=r?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(b("span",{},...P(r?s.text:this.frame.sentence,o))),this.glide(this.windows[n])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),r=()=>{let n=s?1:Math.min((performance.now()-o)/yo,1);this.view=n<1?Ze(e,t,n):t,this.paint(),n<1&&(this.animation=requestAnimationFrame(r))};r()}paint(){let{data:t,frame:e,view:s}=this,o=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let r of this.cards)ko[r.name](r,t,o,s);cs(this.timeline,t,e,r=>this.transport.seek(r))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},hs=Q(oe,yt,Y,is);var ds=2400,Mo=720,$o=3,So=3;async function ms(i){let t=await Gt(i,ds),{width:e,height:s}=t,o=t.getContext("2d").getImageData(0,0,e,s).data,r=new Uint8Array(3*e*s);for(let a=0,l=0;l<r.length;a++)a%4<3&&(r[l++]=o[a]);let n=new Blob([r]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(n).blob()}}function ps(i,t){return[`<<${i}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function Eo({width:i,height:t,colours:e},s){let[o,r]=[i,t].map(l=>(l*Mo/ds).toFixed(2)),n=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${i}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${o} ${r}]`,`/Contents ${s+1} 0 R${n}>>`],ps("",`q ${o} 0 0 ${r} 0 0 cm /Picture Do Q`),ps(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function us(i){let t=i.map((c,h)=>$o+So*h),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${i.length}/Kids[${t.map(c=>`${c} 0 R`).join(" ")}]>>`],...i.flatMap((c,h)=>Eo(c,t[h]))].map((c,h)=>new Blob([`${h+1} 0 obj
`,...c,`
endobj
`])),s=new Blob([`%PDF-1.4
%éé
`]),o=s.size,r=e.map(({size:c})=>(o+=c,`${String(o-c).padStart(10,"0")} 00000 n 
`)),n=e.length+1,a=`xref
0 ${n}
0000000000 65535 f 
${r.join("")}`,l=`trailer
<</Size ${n}/Root 1 0 R>>
startxref
${o}
%%EOF
`;return new Blob([s,...e,a,l],{type:"application/pdf"})}var Et=class{constructor(t,e,{title:s,settle:o}){Object.assign(this,{element:t,transport:e,title:s,settle:o});let r="Save as PDF, a page per round";this.choices=wt(()=>this.take(),s),this.pdf=L({"aria-label":r,title:r},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=L({},()=>this.open(this.choices.hidden),"Save"),this.node=b("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),bt(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},o]=[t,[]];this.pdf.disabled=!0;try{for(let r of e.keys())if(this.opener.textContent=`${r+1}/${e.length}`,t.seek(r),o.push(await ms(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),gt(us(o),`${Wt(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};function it(i,t){let e=0;for(let s=0;s<i.length;s++)e+=i[s]*t[s];return e}function Co(i){let t=atob(i),e=new Uint8Array(t.length);for(let s=0;s<e.length;s++)e[s]=t.charCodeAt(s);return new Float32Array(e.buffer)}function ne(i,t){return Math.hypot(...i.map((e,s)=>e-t[s]))}function Ao({logs:i,source:t,ends:e,alphas:s,table:o},r){if(e)return e[0].map((h,p)=>h+r[0]*(e[1][p]-h));if(o){let h=s.map(p=>ne(p,r));return o[h.reduce((p,u,d)=>u<h[p]?d:p,0)]}let n=i[0].slice(),a=n.length;for(let h=0;h<r.length;h++)for(let p=0;p<a;p++)n[p]+=r[h]*i[h+1][p];let l=Math.max(...n);for(let h=0;h<a;h++)n[h]=Math.exp(n[h]-l);let c=it(n,t);for(let h=0;h<a;h++)n[h]/=c;return n}var Ct=class{constructor(t){Object.assign(this,JSON.parse(t),{json:t}),this.rows=this.rows.map(Co)}weights(t){let{first:e,recipe:s}=this.guess;return e&&t.every(o=>o===0)?e:Ao(s,t)}means(t,e){return t.arms?.map(s=>this.centre+it(this.rows[s],e))??null}shares(t,e){let s=this.rows[t.shares]??this.source.map(o=>o/e.length);return e.map((o,r)=>o*s[r])}leader(t,e){let s=this.means(t,e);return s?.indexOf(Math.max(...s))??null}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((o,r)=>r).filter(o=>e.alive[o]||s.alive[o])}isPossible(t,e){let s=o=>e.every((r,n)=>o[n]<=r&&r<=o[n+e.length]);return this.regions[t.region].some(s)}level(t){return $e(this.units,t)}};var Ro={1:240,2:40},fs={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},Oo=120,To=26;function gs(i){let t=[];return i.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/i.length}),t.at(-1).to=(s+1)/i.length}),t}var At=class{constructor(t,e,s,o,r){this.run=e,this.node=t.appendChild(C("g",{class:"part-alpha"})),this.chart=new B(this.node,e.glossary,s,o,[0,1],[0,1]);let{chart:n}=this;this.ground=n.add("g",{},n.front),this.labels=n.add("g",{},n.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=n.add("circle",a,n.front);let l={x:o.left-s,y:o.top-s,width:n.width+2*s},c={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},h={...l,height:n.height+2*s,class:"guess",...c};this.grip=n.add("rect",h,n.front),this.letter=n.add("text",{y:-.1*s,class:"knob-letter"},n.front,"α"),this.listen(r)}listen(t){let{grip:e,chart:s}=this,{dimension:o}=this.run.guess,r=Ro[o],n=l=>t(l.map(c=>Math.round(R(c,0,1)*r)/r)),a=l=>n(s.locate(l).slice(0,o));e.onpointerdown=l=>{e.setPointerCapture(l.pointerId),a(l)},e.onpointermove=l=>e.hasPointerCapture(l.pointerId)&&a(l),e.onkeydown=l=>{if(!fs[l.key])return;l.preventDefault();let[c,h]=fs[l.key],p=h*(o===1&&!l.shiftKey?4:1)/r;n(this.alpha.map((u,d)=>d===Math.min(c,o-1)?u+p:u))}}leaders(t,e){return this.weights??=e.map(s=>this.run.weights(s)),this.weights.map(s=>this.run.leader(this.run.frames[t],s))}point(t,e){this.alpha=t;let s=this.run.isPossible(e,t),o=`translate(${this.chart.x(t[0])} ${this.chart.y(t[1]??.5)})`;for(let n of[this.knob,this.letter])n.setAttribute("transform",o);this.grip.setAttribute("aria-valuenow",t[0]);let r=`${t.map(n=>n.toFixed(4)).join(", ")}: ${s?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",r)}},Rt=class extends At{showRound(t){let{chart:e,run:s,ground:o,labels:r}=this,{em:n,top:a,bottom:l}=e,{guess:c,colours:h}=s;o.replaceChildren(),r.replaceChildren();let p=(v,k,A,O=a,T=e.height)=>{let z=Math.max(e.x(k)-e.x(v),.3*n),j=e.x((v+k)/2)-z/2;e.add("rect",{x:j,y:O,width:z,height:T,rx:.15*n,...A},o)},u={x:0,y:a-1.8*n,width:e.right+.7*n,rx:.5*n};e.add("rect",{...u,height:e.height+3.35*n,class:"desk"},o),p(0,1,{class:"ruled-out"});let d=c.ignored?[]:s.regions[s.frames[t].region];for(let[v,k]of d)p(v,k,{fill:h.alpha,class:"possible"});let m=gs(this.leaders(t,F(Oo).map(v=>[v]))),g=s.arms.map(({name:v})=>v),w=m.flatMap(({value:v,from:k,to:A})=>{if(v===null)return[];let{name:O,colour:T}=s.arms[v];p(k,A,{fill:T},a-.5*n,.22*n);let z=e.x(A)-e.x(k)-.6*n,j=U=>[`${U} leads with these weights`,`${U} leads`],W=e.type.phrase(j(O),{width:z,kind:"small"});if(W.loss){let U={width:z-e.type.measure(" leads","small"),kind:"small"},at=e.type.fit(g,U)[v];if(at.loss===3)return[];W=e.type.phrase(j(at.lines[0]),{width:z,kind:"small"})}return{label:{...W,name:`${O} leads`},x:e.x((k+A)/2),colour:T}});e.labelRow(w,a-1.15*n,r);let f=(v,k)=>e.add("path",{d:`M${e.x(v)} ${a}V${l+.25*n}`,class:k},o);c.neutral&&f(c.start[0],"true-mark solid"),c.truth&&f(c.truth[0],"true-mark truth-only");let x=[...d].sort((v,k)=>k[1]-k[0]-(v[1]-v[0]))[0],y=x&&x[1]-x[0]>.999,M=[x&&{text:y?"nothing ruled out yet":"still possible",x:e.x(y?.55:(x[0]+x[1])/2),colour:h.alpha,kind:"strong"},c.ignored&&{text:`${s.algorithm} never looks at α`,x:e.x(.6)},c.neutral&&{text:"no reweighting",x:e.x(c.start[0]),kind:"tick"},...this.ends,...F(d.length?24:0).filter(v=>d.every(([k,A])=>v<k-.06||v>A+.06)).reverse().map(v=>({text:"✕ ruled out",x:e.x(v),kind:"tick"}))].filter(Boolean),$=c.truth?[{text:"true α*",x:e.x(c.truth[0]),kind:"strong"}]:[];for(let[v,k]of Object.entries({"no-truth":M,"truth-only":[...$,...M]})){let A=k.map(({text:O,kind:T,...z})=>({label:O&&e.type.phrase([O],{width:1/0,kind:T}),...z}));e.labelRow(A,l+.95*n,e.add("g",{class:v},r))}let E={anchor:"start",colour:h.target,kind:"strong",layer:r},S={width:e.left-1.2*n,lines:3};e.phrase(["Your guess α"],.5*n,(a+l)/2,{...E,...S})}get ends(){let{chart:t,run:e}=this,s=[n=>`← ${n}`,n=>`${n} →`],o=[t.left,t.right],r=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=r.flatMap(([n,a])=>{let l=a*t.width-t.type.measure(s[0](n),"tick"),c=t.type.fit([...e.guess.ends,...e.groups],{width:l,kind:"tick"});return[1,0].flatMap(h=>{let{name:p,lines:u,loss:d,size:m}=c[h];if(!p||d===3||d&&n)return[];let g=s[h](u[0]+n),[w]=t.type.setAt([g],{width:1/0,kind:"tick"},m);return{label:{...w,name:s[h](`${p} counts more`)},x:o[h]}})}),this.endPlaces}},Ot=class extends At{showRound(t){let{chart:e,run:s,ground:o,labels:r}=this,{em:n}=e;o.replaceChildren(),r.replaceChildren();let a=F(To),l=this.leaders(t,a.flatMap(E=>a.map(S=>[S,E]))),c=s.arms.map(()=>"");a.forEach((E,S)=>{let v=l.slice(S*a.length,(S+1)*a.length);for(let{value:k,from:A,to:O}of gs(v).filter(T=>T.value!==null))c[k]+=e.box(A,S/a.length,O,(S+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},o),c.forEach((E,S)=>{e.add("path",{d:E,fill:s.arms[S].colour,class:"territory"},o)});let h=s.guess.ignored?[]:s.regions[s.frames[t].region],p=[[0,0,1,1],...h].map(E=>e.box(...E)).join("");e.add("path",{d:p,class:"veil"},o);let{target:u}=s.colours,d=(E,S,v,k)=>e.text(E,S,v,{layer:r,...k});d("Your guess α",e.left,e.top-.7*n,{anchor:"start",colour:u,kind:"strong"});let m={kind:"tick",layer:r},g=e.width-e.type.measure("Your guess α ","strong"),w=["bright: still possible","bright: possible",""];e.phrase(w,e.right,e.top-.7*n,{...m,width:g,anchor:"end"});let f=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,x=[`${f}; colour: who leads`,f,""];if(e.phrase(x,e.x(.5),e.bottom+.7*n,{...m,width:e.width}),!s.guess.truth)return;let[y,M]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:y,cy:M,r:.2*n,class:"meeting truth-only"},r);let $=y+2*n<e.right?1.3*n:-1.3*n;d("α*",y+$,Math.max(M-.5*n,e.top+.5*n),{kind:"strong truth-only"})}};var Lo=4,rt="✕ ";function xs(i,t,e,s){let o=t.arms.map(({name:n})=>n),r={...s,height:e/o.length-.3*i.em,kind:"strong"};return i.columnFor(o,r)+i.measure(rt,"strong")}function ws(i,t){let e=Math.sin(12.9898*i+78.233*t)*43758.5453;return e-Math.floor(e)}var ie=class{constructor(t,e,s,o,r){Object.assign(this,{run:e,arm:s,em:o,across:r,colour:e.arms[s].colour}),this.node=t.appendChild(C("g",{class:"lane","data-arm":s})),this.node.append(C("title",{},e.arms[s].name))}build(t,e,s){let{run:o,arm:r,em:n,across:a}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let l=Math.min(.45*n,t/5),c={x:a.left,y:l/3,width:a.right-a.left,rx:.3*n};this.node.append(C("rect",{...c,height:t-l/1.5,class:"ground"}));let h=o.yesNo?0:1.5*o.sigma,[p,u]=[o.rewardRange[0]-h,o.rewardRange[1]+h],d={...a,top:l,bottom:t-l},m=o.units.scale>0?[p,u]:[u,p],g=new B(this.node,o.glossary,n,d,[0,1],m);this.chart=g,this.radius=R(t/19,.11*n,.27*n)*Math.min(1,g.width/(24*n))**.5,this.dots=[],this.cloud=g.add("g",{class:"dots"},g.front);let w=g.add("g",{class:"truth-only"},g.front),f=g.trace(F(o.source.length),o.rewards[r]);if(g.add("path",{d:f,class:"line dashed",stroke:"currentColor"},w),e&&t>n){let x={xs:o.knots.x,heights:o.knots.arms[r],smooth:!o.groups.length},y={floor:o.rewardRange[0],ceiling:o.rewardRange[1],units:o.units},M={id:r,name:o.arms[r].name,colour:this.colour,...x,...y};K(g,M,e,w)}this.words=g.add("g",{},g.front),this.bar=g.add("g",{class:"estimate"},g.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:o,dots:r}=this,[n,a,l]=e.dots[s],c=n.findLastIndex(p=>p<=t)+1;for(let{node:p}of r.splice(c))p.remove();let h=e.groups.length?.8:1;for(let p=r.length;p<c;p++){let u=(a[p]+.5+h*(ws(p,s)-.5))/e.source.length,d=l[p]>.5==e.units.scale>0,m=e.yesNo?o.top+o.height*((d?.04:.58)+.38*ws(p,s+.5)):R(o.y(l[p]),o.top,o.bottom),g=e.yesNo&&!d?"dot no":"dot",w=o.add("circle",{cx:o.x(u),cy:m,class:g},this.cloud);r.push({node:w,cell:a[p]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:o,em:r,height:n,words:a}=this,{t:l,alive:c}=e.frames[t];if(this.tint=c[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!c[s]),this.drawDots(Math.max(l,1)),a.replaceChildren(),n<1.05*r)return;let{name:h}=this,p={anchor:"start",colour:this.tint,layer:a},u=o.type.leading("strong");c[s]?o.label(h,0,n/2,p):h.height+u<=n?(o.label(h,0,(n-u)/2,p),o.text(`${rt}out`,0,(n+h.height)/2,{...p,kind:"strong"})):(o.text(rt,0,n/2,{...p,kind:"strong"}),o.label(h,o.type.measure(rt,"strong"),n/2,p))}reweight(t,e,s,o){let{run:r,chart:n,em:a,height:l,bar:c}=this;for(let w of this.dots){let f=Math.ceil(4*this.radius*R(Math.sqrt(t[w.cell]),.25,3.2))/4;f!==w.size&&w.node.setAttribute("r",f),w.size=f}if(c.replaceChildren(),e===void 0)return;if(o!==null){let[w,f]=[s.x(o),r.units.scale>0?s.left:s.edge];n.add("path",{d:`M${f} 0H${w}V${l}H${f}Z`,fill:r.colours.behind,opacity:.16},c)}let h=Math.min(.56*l,2.2*a),[p,u]=[s.left,(l-h)/2],d={x:p,y:u,width:s.x(e)-p,height:h,rx:.15*a,class:"bar"};if(n.add("rect",d,c),((w,f)=>n.add("path",{d:`M${s.x(w)} ${u-.25*a}v${h+.5*a}`,class:f},c))(r.trueMeans[this.arm],"truth-only true-mark"),l<1.05*a)return;let g={anchor:"start",colour:this.tint,kind:"strong level",layer:c};n.text(r.level(e),s.x(e)+.35*a,l/2,g)}};function No(i,t,e,s){let o=a=>i.units.scale>0?a:1-a,r=Math.min(1.08*H(i.rewards.flat().map(o))[1],1)||1,n=a=>t+(e-t)*R(o(a)/r,0,1);return{left:t,right:e,edge:s,x:n,holds:a=>t<n(a)&&n(a)<e}}var Tt=class{constructor(t,e,s,o,r,n){Object.assign(this,{run:e,em:s,box:o,pen:n}),this.frame=new B(t,e.glossary,s,o,[0,1],[0,1]);let{type:a}=this.frame,l=a.widthFor(e.rewardRange.map(h=>e.level(h)),1,"strong level");this.names=a.fit(e.arms.map(({name:h})=>h),{width:o.left-.3*s-a.measure(rt,"strong"),height:(o.bottom-o.top)/e.arms.length-.3*s,kind:"strong"}),this.scale=No(e,r.left,Math.max(r.right-l-.7*s,r.left+s),r.right);let c={left:o.left,right:o.right};this.lanes=e.arms.map((h,p)=>new ie(t,e,p,s,c)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:o,box:r}=this,n=r.bottom-r.top;if(n/t.length>=1.1*o)return t.map(()=>n/t.length);let a=s.racing(e).filter(p=>!s.frames[e].alive[p]),l=R(Math.floor(n/(2.2*o)),1,Lo+2),c=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,l),h=(n-1.25*o*c.length)/(t.length-c.length);return t.map(p=>c.includes(p)?1.25*o:h)}reweight(t,e){let{run:s,scale:o,frame:r,em:n}=this,a=s.frames[t],l=s.means(a,e)??[],c=s.racing(t),h=x=>c.includes(x)+a.alive[x],p=s.arms.map((x,y)=>y);p.sort((x,y)=>h(y)-h(x)||l[y]-l[x]||x-y);let u=a.tolerance&&!s.guess.ignored&&Math.max(...c.map(x=>l[x]))-a.tolerance,d=u&&o.holds(u)?u:null,m=this.box.top;if(this.heights(p,t).forEach((x,y)=>{let M=this.lanes[p[y]];x!==M.height&&M.build(x,this.pen,this.names[M.arm]),M.node.style.transform=`translateY(${m}px)`,M.showRound(t),M.reweight(e,l[M.arm],o,d),m+=x}),this.notes.replaceChildren(),d===null)return;let g=o.edge-o.left,w=["a bar that stops in red is too far behind","red: too far behind","too far"],f={anchor:"start",colour:s.colours.behind,kind:"tick",layer:this.notes};r.phrase(w,o.left,this.box.bottom+.75*n,{...f,width:g})}};function re(i,t,e){let s=i.high-i.low,o=(e+1)/2;if(t==="mean")return{text:mt(i,o),places:[o]};if(t==="upper")return{text:`${Math.round(100*o)}%`};if(t!=="spread")return{text:e.toFixed(2).replace("-","−")};let r=Math.sqrt(Math.max(o,0))/2;return{text:`±${dt(s*r,s)}`,places:[.5+r,.5-r]}}var Lt=class{constructor(t,e,s,o){this.run=e,this.xs=F(e.source.length);let r=1.12*Math.max(...e.source,...e.target);this.chart=new B(t,e.glossary,s,o,[0,1],[0,r]);let n=c=>this.chart.add("g",{class:c},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=n("part-alpha"),this.known=n("part-known"),this.truth=n("truth-only");let l=!e.x||e.x.every((c,h)=>!h||c>e.x[h-1])?["shares","mean","spread"]:["shares"];this.flagged=l.map(c=>e.facts.find(h=>h.kind===c)).find(Boolean),this.others=e.facts.filter(c=>c!==this.flagged&&c.row),this.poles=[],this.drawKnown(),this.drawSource()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(R(t,0,1));let s=e.findIndex(n=>n>t),o=R(s<0?1/0:s,1,e.length-1),r=(t-e[o-1])/(e[o]-e[o-1]);return this.chart.x(R((o-.5+r)/e.length,0,1))}outline(t,e){let{chart:s,xs:o}=this;if(!this.run.groups.length)return s.trace([0,...o,1],[0,...t,0]);let r=.36*e/o.length;return t.map((n,a)=>s.box(o[a],0,o[a]+r,n)).join("")}name(t,e,s,o,r){let{chart:n,xs:a}=this,{type:l,em:c}=n,h=n.x(a[e.indexOf(Math.max(...e))]),p=l.measure(t,"strong")/2+.4*c,u=[n.left,...[...this.poles].sort((x,y)=>x-y),n.right],[d]=u.slice(1).flatMap((x,y)=>x-u[y]<2*p?[]:R(h,u[y]+p,x-p)).sort((x,y)=>Math.abs(x-h)-Math.abs(y-h));if(d!==void 0&&!this.run.groups.length){let[x]=l.fit([t],{width:2*p,kind:"strong"});n.label(x,d,n.bottom-r*c,{colour:s,layer:o});return}let m=l.linesIn(n.height)-this.others.length-1,g=r>1?1:R(m,1,4),[w]=l.fit([t],{width:n.left-.4*c,lines:g,kind:"strong"}),f=n.bottom-(r>1?.5:1.8)*c;n.label(w,0,f,{anchor:"start",grow:"up",colour:s,layer:o})}drawSource(){let{chart:t,run:e}=this,{source:s,target:o}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline(),this.name(D(e.story.source),e.source,s,t.front,.8);let r=this.outline(e.target,1);t.add("path",{d:r,stroke:o,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:t,run:e,flagged:s,known:o}=this,r=t.em,n=t.top-1.25*r,a=(f,x,y)=>t.add("path",{d:`M${f} ${x}V${y}l${r} ${.4*r}L${f} ${y+.8*r}`,class:"flag"},o),l={kind:"strong known",layer:o,anchor:"start"};if(!s)return;let c=`${s.blurred?"a noisy gauge of ":""}${s.name}`;if(s.kind==="shares"){let f=.36*t.width/this.xs.length;e.target.forEach((x,y)=>{let[M,$]=[t.x(this.xs[y]),t.y(x)];t.add("path",{d:`M${M} ${$}h${f}`,class:"flag"},o),f>1.2*r&&a(M+f,$,$-1.1*r)}),this.say([`Known: ${c} in ${e.story.target}`,`Known: ${c}`,"Known mix"],t.left,n+.3*r,l);return}let{text:h,places:p}=re(e.story,s.kind,s.known);this.poles=p.map(f=>this.place(f));for(let f of this.poles)a(f,t.bottom,n);let[u]=this.poles,d=[`Known: ${c} in ${e.story.target} is ${h}`,`Known: ${c} is ${h}`,`Known: ${s.kind} ${h}`,`Known: ${h}`],m=t.limit-u>Math.min(u+2*r,t.type.measure(d[0],"strong")+1.3*r),[g,w]=m?[u+1.3*r,"start"]:[u-.4*r,"end"];this.say(d,g,n+.4*r,{...l,anchor:w})}say(t,e,s,o){let r=s>this.chart.bottom?this.chart.right:this.chart.limit,n=o.anchor==="end"?e:r-e;this.chart.phrase(t,e,s,{...o,width:n})}offer(t){let{chart:e,run:s}=this,o=!s.groups.length;for(let[r,n]of[["source",-1],["target",1]]){let l={xs:s.knots.x.map(h=>h+(o?0:.18*n/this.xs.length)),heights:s.knots[r],ceiling:e.yRange[1],smooth:o},c={id:r,name:D(s.story[r]),colour:s.colours[r],...l};K(e,c,t,r==="target"?this.truth:e.front)}}reweight(t,e){let{chart:s,run:o,flagged:r,moving:n}=this,{em:a}=s,l=o.shares(t,e),c=o.groups.length?l.map($=>$*l.length):e.map(($,E)=>$*o.source[E]),h=this.outline(c,1),p=e.some($=>Math.abs($-1)>.02),u=p||o.groups.length,d=u?o.colours.target:o.colours.source;if(this.shape.replaceChildren(u?C("path",{d:h,class:"crowd",style:`color:${d}`}):""),n.replaceChildren(),u&&this.name("Reweighted",c,d,n,2),this.others.forEach(({kind:$,name:E,row:S,known:v},k)=>{let[A,O]=[v,it(S,l)].map(z=>re(o.story,$,z).text),T=[`Known ${E}: ${A}; reweighted: ${O}`,`${D($)} ${A}; now ${O}`];this.say(T,0,s.top+(.6+1.1*k)*a,{anchor:"start",layer:n})}),!r?.row)return;let{text:m,places:g}=re(o.story,r.kind,it(r.row,l));for(let $ of g){let E=`M${this.place($)} ${s.bottom}l${.5*a} ${.95*a}h${-a}Z`;s.add("path",{d:E,fill:d},n)}let w=this.place(g[0]),f=[`${p?"Reweighted ":"Sampled "}${r.name}: ${m}`,`${D(r.kind)}: ${m}`],x=w>Math.min(s.type.measure(f[0],"strong")+a,s.right/2),[y,M]=x?[w-.7*a,"end"]:[w+.7*a,"start"];this.say(f,y,s.bottom+.7*a,{anchor:M,colour:d,layer:n,kind:"strong reweighted"})}};var zo=700,Io=44,_o=27,Nt=class{constructor(t){this.pen=t,this.node=b("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.build()),this.observer.observe(this.node)}measured(){return String([this.node.clientWidth,this.node.clientHeight,G(this.node)])}load(t,e){(e||t.guess.dimension!==this.run?.guess.dimension)&&(this.alpha=null),this.run=t,this.size=null}show(t,e){let{run:s}=this,o=s.frames[t],r=this.alpha&&t===this.index;this.index=t,this.alpha??=o.fitted??s.guess.start,this.size?this.showRound():this.build();let n=!s.isPossible(o,this.alpha)&&o.fitted,a=e??(t?n:!r&&s.guess.start);a&&this.glide(a)}build(){if(this.pen?.busy||!this.alpha||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[o,r,n]=[e.clientWidth,e.clientHeight,G(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let l=C("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),e.replaceChildren(l);let c=new B(l,t.glossary,n,{left:0,top:0,right:o,bottom:r}),[h,p]=[o>Io*n,t.guess.dimension===2],{type:u}=c,d={left:o*(h?.72:.73),right:o},m=d.left-(h?1.2:.5)*n,g=r>_o*n?3:2,w=u.leading("tick"),f=z=>{let j=r-(p?0:4.5*n)-1.5*n-z*w,W=Math.max((p?.42:.36)*j,4*n),U={easy:.16*o,most:.27*o},at=xs(u,t,j-W-1.6*n,U)+.4*n,$s=u.columnFor([D(t.story.context)],{...U,easy:0,height:2*w,kind:"tick strong"}),ce=Math.max(at,$s+.9*n,(h||t.groups.length?6.8:4.4)*n),Ss=ht(u,t.groups,m-ce,g).rows;return{left:ce,base:W,floor:j,axis:Ss}},x=h?1:2,y=f(g-1+x).axis,{left:M,base:$,floor:E}=f(y-1+x),S={left:M,right:m,top:$+1.6*n,bottom:E},v=h||p?m:o;this.populations=new Lt(l,t,n,{left:M,right:m,limit:v,top:1.5*n,bottom:$}),this.lanes=new Tt(l,t,n,S,d,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:y}),this.legend=c.add("g",{},c.front),this.place={page:c,roomy:h,...S,bars:d,below:E+.85*n+y*w};let k=z=>this.slide(z),A={left:M+(h?1:.4)*n,right:o-.7*n,top:r-2.35*n,bottom:r-1.5*n},O=$-this.drawHeadings($),T={left:d.left,right:o-2,top:1.4*n,bottom:O-1.2*n};this.guess=p?new Ot(l,t,n,T,k):new Rt(l,t,n,A,k),h&&!p&&this.drawKey(O),s&&this.populations.offer(s),this.showRound(),s&&(s.repainting=!1),a&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>l.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:o,scale:r}=this.run.units,[n,a]=[D(o),r<0?" (lower is better)":""],l=[n+a,n+(a&&" ↓")],c={width:s.right-s.left,kind:"strong"},h=d=>{let m=e.type.phrase(d.slice(0,-1),c);return m.loss?e.type.phrase(d,{...c,lines:2}):m},p=[`${n}, estimated for this α${a}`,`${n}${a||", for this α"}`,...l],u=Object.entries({"part-alpha":p,"before-alpha":l}).map(([d,m])=>{let g=h(m),w={anchor:"start",grow:"up",kind:`strong ${d}`};return e.label(g,s.left,t+.95*e.em,w),g});return Math.max(...u.map(({height:d})=>d))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:o,known:r,colours:n}=this.run,{em:a,type:l}=e,c=[["●",n.source,""],["⚑",null,"part-known"],["▲",n.target,"part-alpha"]],h=[`Samples come only from ${o.source}.`,`All we know of ${o.target} is its ${r}.`],p=[[...h,"α reweights the samples to match it. We assume that one α is exactly right."],[...h,"α reweights the samples to match it."]],u={width:s.right-s.left-1.2*a,lines:1/0},d=w=>w.reduce((f,{height:x})=>f-x,t-.2*a),m=p.flatMap(w=>[Ft,Bt].map(f=>l.setAt(w,u,f))).find(w=>d(w)>=0),g=.6*a;m?.forEach((w,f)=>{let[x,y,M]=c[f],$={anchor:"start",layer:e.add("g",{class:M},e.front)};e.text(x,s.left,g,{...$,colour:y,size:w.size}),e.label({...w,prose:!0},s.left+1.2*a,g,{...$,grow:"down"}),g+=w.height+Math.min(d(m)/3,.5*a)})}drawLegend(t){let{run:e,legend:s}=this,{page:o,roomy:r,left:n,below:a}=this.place,l=Math.max(t.t,1),c=e.dots.reduce((f,[x])=>f+x.filter(y=>y<=l).length,0),h=e.yesNo&&Se(e.units)?"rewarded":e.units.name,p=e.yesNo?[`${h}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${h}`,"height: outcome"],u=p.map(f=>`${f}  ·  bigger dots count more`),d=[`showing a random ${c} of ${t.pulls} outcomes`,`${c} of ${t.pulls} shown`],m=u.flatMap(f=>d.map(x=>`${f}  ·  ${x}`)),g="dashed: true curves",w=o.right-n-(r?o.type.measure(g,"tick")+o.em:0);s.replaceChildren(),(r?[m]:[d,[u[0],p[0],u[1]]]).forEach((f,x)=>{let y=x?0:n,M={anchor:"start",kind:"tick legend",layer:s,width:w+n-y};o.phrase(f,y,a+x*o.type.leading("tick"),M)}),r&&o.text(g,o.right,a,{anchor:"end",kind:"tick truth-only",layer:s})}showRound(){this.guess.showRound(this.index),this.drawLegend(this.run.frames[this.index]),this.reweight()}reweight(){if(!this.size)return;let[t,e]=[this.run.frames[this.index],this.run.weights(this.alpha)];this.populations.reweight(t,e),this.lanes.reweight(this.index,e),this.guess.point(this.alpha,t)}slide(t){this.halt(),this.alpha=t,this.reweight()}glide(t){this.halt();let[e,s]=[this.alpha,performance.now()];if(!ne(e,t))return;let o=matchMedia("(prefers-reduced-motion)").matches,r=()=>{let n=o?1:Math.min((performance.now()-s)/zo,1),a=n*n*(3-2*n);this.heading=n<1&&t,this.slide(n<1?e.map((l,c)=>l+(t[c]-l)*a):t),n<1&&(this.animation=requestAnimationFrame(r))};r()}settle(){let t=this.heading;this.halt(),t&&this.slide(t)}halt(){cancelAnimationFrame(this.animation),this.heading=!1}destroy(){this.halt(),this.observer.disconnect()}};var Po=24,zt=class{constructor(t,e){this.picture=new Nt(t),this.title=b("div",{class:"title"}),this.winner=b("p",{class:"chip winner truth-only"}),this.difficulty=b("p",{class:"chip difficulty"}),this.caption=b("span",{"aria-live":"polite"}),this.figures=b("div",{class:"figures",hidden:""}),this.opener=L({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.sentence=b("div",{class:"sentence"},this.caption,this.opener,this.figures);let s=b("header",{},this.title,this.winner,this.difficulty);this.node=b("section",{class:"side"},s,this.picture.node,this.sentence)}load(t,e,s){this.run=t;let{story:o,algorithm:r,promise:n,glossary:a}=t,l=h=>P(h,a),c=[!e&&o.note,!e&&r,n].filter(Boolean).join(" · ");this.title.replaceChildren(e?b("h2",{},`${e}: ${r}`):b("h1",{},...l(o.question)),b("p",{class:"promise"},...l(c))),this.showStanding(t.standing),this.picture.load(t,s)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:o,story:r}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(b("small",{},"Difficulty"),b("b",{},...P(`H_ν ${t}`,o))),this.winner.classList.toggle("wordy",s.length>Po),this.winner.replaceChildren(b("small",{},`Best for ${r.target}`),b("b",{},s))}say(t,e=""){this.sentence.className=`sentence ${e}`,this.caption.replaceChildren(...P(t,this.run.glossary))}show(t,e){let{frames:s,verdict:o}=this.run,r=t>=s.length&&!(this.step>=s.length);this.step=t;let n=Math.min(t,s.length-1);this.picture.show(n,e??(r?s[n].fitted:void 0)),t<s.length?this.say(s[n].caption):this.say(o.caption,`verdict ${o.tone}`)}showFigures(t){let{frames:e,verdict:s,standing:o,glossary:r}=this.run,n=e[Math.min(this.step,e.length-1)],a=[this.step<e.length?n.exact:s.exact,n.t&&`So far: ${n.pulls} arm pulls, which the dots are drawn from, and ${n.contexts} bare contexts.`,`H_ν ${o.difficulty}. ${o.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${ft}.`],l=c=>b("p",{},...P(c,r));this.figures.replaceChildren(...a.filter(Boolean).map(l))}};var bs=`.stage {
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
  fill: #fff;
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

.knob:has(+ .guess:focus-visible) {
  stroke: var(--st-text-color);
}

.stage:not(.revealed) .truth-only,
.revealed .no-truth,
[data-idea="samples"] :is(.part-known, .part-alpha),
[data-idea="known"] .part-alpha,
.stage:not([data-idea="samples"], [data-idea="known"]) .before-alpha,
.touring .sentence,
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

.stage .sentence {
  position: relative;
  justify-content: space-between;
  gap: 0.6em;
  min-height: 2.3em;
  margin: 0;
}

.pair .sentence {
  height: 3.9em;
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

.pair .quiet {
  width: 4.2em;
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
  box-shadow: 0 0.2em 1em #0003;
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
  .stage .pace {
    display: none;
  }

  .stage .sentence {
    min-height: 4em;
    font-size: 1em;
  }

  .stage .sentence .quiet {
    width: 4em;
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
`;var ys="bai-lab.toured";function vs(){try{return localStorage}catch{return{}}}var It=class{constructor(t){this.visit=t,this.invitation=L({},()=>this.go(0)),this.count=b("b"),this.text=b("span",{"aria-live":"polite"}),this.back=L({},()=>this.go(this.at-1),"Back"),this.next=L({class:"primary"},()=>this.go(this.at+1));let e=L({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=b("div",{class:"buttons"},this.back,this.next,e);this.node=b("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=o=>{let r={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[o.key];r!==void 0&&(o.preventDefault(),this.go(r))},this.invite()}invite(){let t=!vs()[ys];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t){this.run=t,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:o}=this.run,r=s[t]??null;this.at=t,this.node.hidden=!r,vs()[ys]="yes",this.invite(),this.visit(r),e&&(r?this.next:this.invitation).focus({preventScroll:!0}),r&&(this.count.textContent=`${t+1}/${s.length}`,this.text.replaceChildren(...P(r.text,o)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done")}};function Do(i){let t=i.flatMap(o=>o.frames),e=new Map(t.map(o=>[o.samples,o.spent])),s="";return[...e.keys()].sort((o,r)=>o-r).map(o=>{let r=i.map(c=>c.frames.findLastIndex(h=>h.samples<=o)),n=String(i.map((c,h)=>c.frames[r[h]].alive)),a=n!==s;s=n;let l=r.map((c,h)=>c+(c===i[h].frames.length-1));return{label:o?`${e.get(o)} samples`:"Ready",eventful:a,places:l}})}var ae=class{constructor(t){this.root=t.appendChild(b("div",{class:"lab"})),this.transport=new tt(this.root,n=>this.show(n)),this.tour=new It(n=>this.visit(n)),this.bound=new J(()=>this.showFigures()),this.pen=new Z(n=>this.preview(n)),this.sides=[],this.truthButton=L({},()=>this.reveal(!this.truthShown)),this.pinButton=L({},()=>this.send("pin",!this.data.comparison));let e=L({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(b("div",{class:"tools"},...s)),this.comparison=b("p",{class:"comparison","aria-live":"polite"}),this.row=b("div",{class:"sides"});let o=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(b("div",{class:"stage"},...o));let r=new Et(this.stage,this.transport,{title:()=>this.now.run.story.question,settle:()=>{for(let n of this.sides)n.picture.settle()}});e.before(r.node),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let n of this.ancestors())this.observer.observe(n)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=r=>e("drawn",r),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...P(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let a of this.sides)a.picture.destroy();let n=a=>s&&a===e.length-1?this.pen:null;this.sides=e.map((a,l)=>new zt(n(l),()=>this.showFigures())),this.row.replaceChildren(...this.sides.map(a=>a.node))}let o=e.length>1;this.stage.classList.toggle("pair",o),this.tour.invitation.hidden=o,o&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((n,a)=>{let l=n.run?.json===e[a]?n.run:new Ct(e[a]);n.load(l,o&&["Pinned","Now"][a],t)});let r=this.sides.map(n=>n.run);this.transport.load(o?Do(r):Mt(r[0].frames),this.data),this.tour.load(this.now.run)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,o)=>{s.show(e?.[o]??t,this.goal)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.truthButton.textContent=this.truthShown?"Hide the truth":"Show the truth",this.truthButton.title=this.data.live?"The truth is dashed. Drag it to change it.":""}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){let{frames:e,guess:s}=this.now.run,o=e[Math.min(t?.frame||1,e.length-1)];this.idea=t?.idea,this.goal=t?.fitted&&o.fitted||s.start,this.truthAsked=void 0,this.transport.seek(t?.frame??0),this.goal=void 0}preview({standing:t,refusal:e}){this.reveal(!0),t&&this.now.showStanding(t),this.now.say(e??"Let go to run it again.",e?"problem":"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},ks=Q(ae,yt,Y,bs);var Fo={stage:[[ks,i=>({runs:[JSON.stringify(i.stage)]})]],panels:[[Ke,i=>i.cards],[hs,i=>({json:JSON.stringify(i.player),hasStage:!0})]]},_t=class{constructor(t,e="stage"){Object.assign(this,{host:t,view:e,unmounts:[]})}load(t,e){this.data=t,this.shared={bound:t.bound,run:String(Math.random()),opening:e},this.show(this.view)}show(t){t!==this.view&&this.clear(),this.view=t;let e=()=>this.host.appendChild(b("div",{style:"margin-bottom:0.5em"}));this.unmounts=Fo[t].map(([s,o],r)=>s({parentElement:this.host.children[r]??e(),data:{...o(this.data),...this.shared},setTriggerValue:(n,a)=>this.show(a)}))}clear(){for(let t of this.unmounts.splice(0))t();this.host.replaceChildren()}};var Ms=`main {
  color: var(--st-text-color);
}

.course,
.course label {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2em 0.7em;
  align-items: center;
}

.course {
  margin-bottom: 0.5em;
}

.course select {
  max-width: min(100%, 26em);
  margin-right: auto;
  padding: 0.25em 0.4em;
  border: 1px solid #8886;
  border-radius: 0.45em;
  background: var(--st-background-color);
  color: inherit;
  font: inherit;
}

.course input {
  width: min(14em, 45vw);
  accent-color: var(--st-primary-color);
}

.reading {
  min-width: 8.5em;
}

[role="alert"]:empty {
  display: none;
}
`;async function Ho(i){let t=Uint8Array.from(atob(i),s=>s.charCodeAt(0)),e=new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip"));return new Response(e).json()}var le=class{constructor(t,e){this.chapters=e;let s=e.map(({title:n},a)=>b("option",{},`${a+1}. ${n}`));this.picker=b("select",{"aria-label":"Scenario"},...s),this.picker.onchange=()=>this.open(),this.knob=b("span"),this.slider=b("input",{type:"range",min:0}),this.slider.oninput=()=>this.turn(),this.reading=b("span",{class:"reading"}),this.alert=b("p",{role:"alert"}),this.host=b("div");let o=b("label",{},this.knob,this.slider),r=b("div",{class:"course"},this.picker,o,this.reading);t.append(b("style",{},Ms),r,this.alert,this.host),this.lab=new _t(this.host),this.open()}get chapter(){return this.chapters[this.picker.selectedIndex]}open(){let{knob:t,stops:e}=this.chapter;this.knob.textContent=D(t),this.slider.max=e.length-1,this.slider.value=e.findIndex(s=>s.own),this.turn()}async turn(){let t=this.chapter.stops[this.slider.value],e=String(this.picker.selectedIndex);this.wanted=t,this.reading.replaceChildren(b("b",{},t.label),t.own?" (as set)":" (changed)"),this.slider.setAttribute("aria-valuetext",t.label);let s=t.packed&&await Ho(t.packed);t===this.wanted&&(this.alert.textContent=t.refusal,this.host.hidden=!s,s&&this.lab.load(s,e))}};new le(document.getElementById("lab"),JSON.parse(document.getElementById("data").textContent));
