// Built by scripts/bundle. Do not edit.
var ft=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var le="http://www.w3.org/2000/svg";function ut(e,t,n){for(let[o,s]of Object.entries(t))s!=null&&e.setAttribute(o,s);return e.append(...n.filter(o=>o!=null)),e}function v(e,t={},...n){return ut(document.createElement(e),t,n)}function k(e,t={},...n){return ut(document.createElementNS(le,e),t,n)}function B(e,t,...n){return Object.assign(v("button",e,...n),{onclick:t})}function F(e){let[t]=e.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?e.charAt(0).toUpperCase()+e.slice(1):e}var K=new WeakMap;function dt(e,t){if(!K.has(t)){let n=Object.keys(t).map(o=>o.replace("*","\\*"));K.set(t,new RegExp(`(${n.join("|")})`))}return e.split(K.get(t))}function H(e,t){return dt(e,t).map((n,o)=>{if(o%2===0)return n;let[s,i]=n.split("_");return v("abbr",{title:t[n]},s,i&&v("sub",{},i))})}function gt(e,t){return dt(e,t).map((n,o)=>{if(o%2===0)return n;let[s,i]=n.split("_"),a=i&&k("tspan",{class:"subscript"},i);return k("tspan",{class:"symbol"},k("title",{},t[n]),s,a)})}function j(e){return Number.parseFloat(getComputedStyle(e).fontSize)}function C(e,t){return e.length<=t?e:t<5?`${e.slice(0,Math.max(t-1,1))}…`:`${e.slice(0,t-3)}…${e.slice(-2)}`}function I(e,t,n){e.title.replaceChildren(...H(t,n)),e.plot.setAttribute("role","group"),e.plot.setAttribute("aria-label",t)}var xt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",he="[、。，．：；！？）」』】ー々]*",me=new RegExp(`(?:[（「『【]?[${xt}]\\p{M}*${he}|[-/_]*[^\\s/_${xt}-]+[-/_]*|\\S+)\\s*`,"gu"),pe=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),fe=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function J(e){return[...e.match(me)??[]]}function bt(e,t){let n=0;for(;n<e.length&&t(e.slice(0,n+1).join(""));)n++;return n}function Z(e,{width:t,lines:n,measure:o}){let s=m=>u=>o(u.trim()+m)<=t,i=[...e],a=[],[c,r]=["",0];for(;i.length&&a.length<n;){if(s("")(i.join("")))return{lines:[...a,i.join("").trim()],shown:e.join(""),loss:r,cut:!1};let m=a.length===n-1,u=m?"…":"",p=i.splice(0,bt(i,s(u))).join("");if(!p){let h=[...i[0].trim().match(pe)??[]];u||="-";let x=Math.min(bt(h,s(u)),h.length-2);if(x<6)break;p=h.slice(0,x).join(""),i[0]=i[0].slice(p.length),r=1}c+=p,a.push(p.trim()+(m?"":u))}if(!i.length)return{lines:a,shown:c,loss:r,cut:!1};let l=(a.pop()??"").replace(/[\s,;:/_–-]+$/,""),f=fe.test(l)?"…‏":"…";return{lines:[...a,l+f],shown:c,loss:l?2:3,cut:!0}}function wt(e){let t=(o,s)=>e.some(i=>i[s]?.trim()!==o.trim()),n=e[0].findIndex(t);return n<0?e[0].length:n}function yt(e){let t=e.map(J),n=Math.min(wt(t),...t.map(s=>s.length-1)),o=t.map(s=>s.slice(n).join(""));return{opening:t[0].slice(0,n).join("").trim(),rests:o}}function kt(e,t){let n=[...new Set(e)],o=n.map(l=>J(l.trim())),s=o.map(l=>Z(l,t)),i=(l,f,m)=>{o[l]=f;let u=Z(f,t);s[l]={...u,loss:Math.max(u.loss,m)}},a=[...n.keys()];for(let l of a)for(;s[l].cut;){let f=s[l].shown||(o[l][0]??""),m=a.filter(h=>o[h].join("").startsWith(f.trim())),u=m.length>1?wt(m.map(h=>o[h])):0,p=m.filter(h=>u&&o[h].length>u);for(let h of p)i(h,o[h].slice(u),2);if(!p.includes(l))break}let c=()=>s.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),r=()=>c().flatMap((l,f,m)=>(!l||m.indexOf(l)!==m.lastIndexOf(l))&&m.length>1&&s[f].loss>=2?f:[]);for(let l of r())i(l,[`${l+1}. `,...o[l]],3);for(let l of r())s[l].lines=[`#${l+1}`];return e.map(l=>{let{lines:f,loss:m}=s[n.indexOf(l)];return{name:l,lines:f,loss:m}})}function vt(e,t,n){let o=0;for(let s of e.map(J)){let i=c=>!Z(s,{width:c,lines:t,measure:n}).loss;if(o&&i(o))continue;let a=n(s.join("").trim());for(;t>1&&a-o>1;){let c=(o+a)/2;i(c)?a=c:o=c}o=a}return Math.ceil(o+.01)}var Mt={tick:.85,small:.87,level:1},de=.92,ge=.76,xe=1.14,Et=document.createElement("canvas").getContext("2d"),St="";function _(e){return Mt[e.split(" ").find(t=>t in Mt)??""]??de}function W(e){return Math.max(0,...e.map(({loss:t})=>t))}var U=class e{static known=new WeakMap;static of(t){let n=e.known.get(t)??new e(t);return e.known.set(t,n),n}constructor(t){let{fontFamily:n,fontSize:o}=getComputedStyle(t);this.family=n,this.em=Number.parseFloat(o)||14}measure(t,n="",o=_(n)){let s=`${n.includes("strong")?700:400} ${o*this.em}px ${this.family}`;return s!==St&&(Et.font=St=s),Et.measureText(t).width}leading(t="",n=_(t)){return xe*n*this.em}linesIn(t,n="",o=_(n)){return Math.max(Math.floor(t/this.leading(n,o)+1e-6),1)}widthFor(t,n=1,o=""){return vt(t,n,s=>this.measure(s,o))}columnFor(t,{easy:n,most:o,height:s,kind:i=""}){let a=this.widthFor(t,this.linesIn(s,i),i);return Math.min(Math.max(a,Math.min(this.widthFor(t,1,i),n)),o)}setAt(t,{width:n,height:o,lines:s,kind:i=""},a){let c=l=>this.measure(l,i,a),r={width:n,lines:s??this.linesIn(o??0,i,a),measure:c};return kt(t,r).map(l=>({...l,kind:i,size:a,width:Math.max(0,...l.lines.map(c)),height:l.lines.length*this.leading(i,a)}))}fit(t,n){let o=this.setAt(t,n,_(n.kind??""));if(!W(o))return o;let s=this.setAt(t,n,ge),i=a=>a.reduce((c,r)=>c+r.loss,0);return i(s)<i(o)?s:o}phrase(t,n){let o=_(n.kind??"");for(let s of t){let[i]=this.setAt([s],n,o);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),n)[0],name:t[0],prose:!0}}};var we="tick",Tt=.45,ye=4.5;function ke(e,t){let n=e.map(r=>r.split(", ")),o=n[0].length,s=n.some((r,l)=>r[0]===n[l-1]?.[0]),a=o<=t&&s&&n.every(r=>r.length===o)?n:e.map(r=>[r]);return a[0].map((r,l)=>{let f=u=>a[u]?.slice(0,l+1).join(", "),m=[...e.keys()].filter(u=>f(u)!==f(u-1));return m.map((u,p)=>({name:a[u][l],from:u,to:m[p+1]??e.length}))}).reverse()}function ve(e,t,n,o,s){let i=n*Math.min(...t.map(({from:h,to:x})=>x-h)),a=n*t[t.length-1].to,c=t.map(({name:h})=>h),{opening:r,rests:l}=yt(c),f=(h,x,d)=>{let b=Math.min(x*d*i-1.01*Tt*e.em,a),g=Math.floor(o/x),w=e.fit(h,{width:b,lines:g,kind:we}),y=Math.max(...w.map((M,$)=>$%d?1:M.lines.length)),E=t.map((M,$)=>({...M,label:{...w[$],name:M.name}})).filter((M,$)=>$%d===0).map((M,$)=>{let[N,A]=[n*(M.from+M.to)/2,M.label.width/2],z=Math.min(Math.max(N,A),a-A);return{...M,x:z,row:$%x*y}}),S=E.slice(x).some(({x:M,label:$},N)=>{let A=E[N];return M-A.x<($.width+A.label.width+Tt*e.em)/2}),T=W(w)===2&&b<ye*e.em||S?3:W(w);return{placed:E,rows:x*y,loss:T,title:h===c?"":r}},m=r?s?[l]:[c,l]:[c],u=[1,2,3].filter(h=>h<=Math.min(o,t.length)),p=null;for(let h of m)for(let x of u){let d=f(h,x,1);if(!d.loss)return d;(!p||d.loss<p.loss)&&(p=d)}for(let h=2;!p||p.loss===3&&h<=t.length;)p=f(m[m.length-1],1,h),h=Math.ceil(1.25*h);return p}function Ot(e,t,n,o){let s=t.length?ke(t,o):[],i=0;return{tiers:s.map((c,r)=>{let l=o-i-(s.length-1-r),f={...ve(e,c,n/t.length,l,s.length>1),row:i};return i+=f.rows,f}),rows:Math.max(i,1)}}var At=new Map;function Q(e,t){let n=JSON.stringify(t),o=At.get(n)??new Intl.NumberFormat("en",t);At.set(n,o);let s=o.format(e);return s.replace("-",/[1-9]/.test(s)?"−":"")}function P(e){return Math.floor(Math.log10(Math.abs(e)))}function Lt(e,t){let n=Math.abs(e);if(n<1e-12*Math.abs(t))return"0";if(n<1e-4||n>=1e9){let[s,i]=e.toExponential(1).split("e"),a=i.replace("+","").replace(/./g,c=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+c]??"⁻");return`${Q(Number(s),{})}×10${a}`}let o=3+Math.min(Math.max(P(e)-P(t),0),12);return Q(e,{maximumSignificantDigits:Math.max(o,P(e)+1)})}function Rt({low:e,high:t},n){let o=e+(t-e)*n,s=Lt(o,t-e);return Math.abs(o)<1e4?s.replace(",",""):s}function Ct(e,t=""){let n=Math.max(...e.map(Math.abs)),o=e.length>1?Math.abs(e[1]-e[0]):n,s=Math.min(Math.max(P(n)-P(1.001*o),0)+1||1,15),i={maximumSignificantDigits:s,notation:n>=1e5&&s<=3?"compact":"standard",useGrouping:n>=1e4},a=c=>n<1e-4&&s<=2?Lt(c,o):Q(c,i);return e.map(c=>a(c)+(t==="%"?t:""))}function O(e,t,n){return Math.min(Math.max(e,t),n)}function G(e){let t=e.filter(n=>n!=null);return[Math.min(...t),Math.max(...t)]}function Nt([e,t],n,o){let s=Math.max((t-e)*(.5+n),o/2);return[(e+t)/2-s,(e+t)/2+s]}function nt(e){return Array.from({length:e},(t,n)=>(n+.5)/e)}function Me(e){return`color-mix(in srgb, ${e} 72%, var(--st-text-color))`}function Ee(e,t,n){let[o,s]=G([e,t]),i=10**Math.floor(Math.log10((s-o)/n)),a=[1,2,5,10].map(l=>l*i).find(l=>(s-o)/l<=n),c=Math.ceil(o/a-1e-9),r=Math.floor(s/a+1e-9)-c+1;return Array.from({length:r},(l,f)=>(c+f)*a+0)}function tt(e,t,{zero:n=0,scale:o=1,symbol:s}={}){let i=Ee(...e.map(a=>n+o*a),t);return Ct(i,s).map((a,c)=>({value:(i[c]-n)/o,text:a}))}var et=class{constructor(t,n,o,s,i,a){Object.assign(this,s,{glossary:n,em:o,xRange:i,yRange:a}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:c,top:r,width:l,height:f}=this;this.back=k("g"),this.marks=k("svg",{x:c,y:r,width:l,height:f,viewBox:`${c} ${r} ${l} ${f}`}),this.front=k("g"),t.append(this.back,this.marks,this.front),this.type=U.of(this.front.ownerSVGElement)}x(t){let[n,o]=this.xRange;return this.left+this.width*O((t-n)/(o-n),-1e3,1e3)}y(t){let[n,o]=this.yRange;return this.bottom-this.height*O((t-n)/(o-n),-1e3,1e3)}locate(t){let n=this.front.getScreenCTM().inverse(),o=new DOMPoint(t.clientX,t.clientY).matrixTransform(n),s=(o.x-this.left)/this.width,i=(this.bottom-o.y)/this.height,a=([c,r],l)=>c+(r-c)*l;return[a(this.xRange,s),a(this.yRange,i)]}trace(t,n){let o=(i,a)=>`${this.x(t[a]).toFixed(1)} ${this.y(i).toFixed(1)}`,s=i=>i===0||n[i-1]===null?"M":"L";return n.map((i,a)=>i===null?"":s(a)+o(i,a)).join("")}add(t,n,o=this.marks,...s){return o.appendChild(k(t,n,...s))}line(t,n,o,s=""){return this.add("path",{d:this.trace(t,n),stroke:o,class:`line ${s}`})}area(t,n,o,s,i){let a=`${this.trace([...t,...[...t].reverse()],[...o,...[...n].reverse()])}Z`;return this.add("path",{d:a,fill:s,opacity:i})}box(t,n,o,s){return`${this.trace([t,o,o,t],[n,n,s,s])}Z`}strip(t,n,o,s){return this.add("path",{d:this.box(t,this.yRange[0],n,this.yRange[1]),fill:o,opacity:s})}text(t,n,o,{anchor:s="middle",colour:i,kind:a="",layer:c=this.front,...r}={}){let{size:l=_(a),prose:f=!0}=r,m=`font-size:${l}em;${i?`fill:${Me(i)}`:""}`,u=f?gt(t,this.glossary):[t];return this.add("text",{x:n,y:o,"text-anchor":s,class:a,style:m},c,...u)}label(t,n,o,{grow:s="both",layer:i=this.front,kind:a=t.kind,...c}={}){let{name:r,lines:l,size:f,height:m,prose:u=!1}=t,p=this.add("g",{class:"label"},i,k("title",{},r)),h=(l.length-1)*{down:0,both:.5,up:1}[s];return l.forEach((x,d)=>{let b=o+(d-h)*m/l.length;this.text(x,n,b,{...c,kind:a,size:f,prose:u,layer:p})}),p}phrase(t,n,o,{width:s,lines:i,kind:a,...c}){return this.label(this.type.phrase(t,{width:s,lines:i,kind:a}),n,o,c)}inside(t,n){return O(n,this.left+t.width/2,this.right-t.width/2)}labelRow(t,n,o){let s=[];for(let{label:i,x:a,...c}of t){let r=this.inside(i,a),l=([f,{width:m,name:u}])=>u!==i.name&&Math.abs(f-r)>(m+i.width)/2+.5*this.em;i.width>this.width||!s.every(l)||(s.push([r,i]),this.label(i,r,n,{...c,layer:o}))}}labelColumn(t,n,o){let s=t[0]?.lines.length??1,i=Math.min(1.02*s*this.em,(this.height+this.em)/t.length),a=[...t].sort((r,l)=>r.y-l.y),c=a.map(r=>O(r.y,this.top,this.bottom));for(let r=1;r<c.length;r++)c[r]=Math.max(c[r],c[r-1]+i);for(let r=c.length-1;r>=0;r--)c[r]=Math.min(c[r],r===c.length-1?this.bottom:c[r+1]-i);a.forEach((r,l)=>{r.lines.forEach((f,m)=>{let u=c[l]+(m-(s-1)/2)*.95*this.em;this.text(f,n,u,{...r,anchor:o}).append(k("title",{},r.hint))})})}xAxis(t,n){this.baseline();let o=({text:a})=>this.type.measure(a,"tick"),s=a=>tt(this.xRange,Math.max(2,this.width/a),n),i=Math.max(...s(3.4*this.em).map(o));for(let{value:a,text:c}of s(Math.max(3.4*this.em,i+this.em))){let r=o({text:c})/2-.4*this.em,l=Math.min(this.x(a),this.right-r);this.text(c,l,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption([t].flat(),1.7)}yAxis(t){let n=Math.max(2.6,this.height/(2*this.em));for(let{value:o,text:s}of tt(this.yRange,n,t)){let i=this.y(o);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),this.text(s,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,n,o=this.width){let[s,i]=[this.left+this.width/2,this.bottom+n*this.em];this.phrase([t].flat(),s,i,{width:o,kind:"tick"})}contextAxis({groups:t,story:n},{titled:o=!1,rows:s=1}={}){let{em:i,type:a}=this,c=h=>this.bottom+.75*i+h*a.leading("tick"),r=(h,x,d)=>{let b={width:this.left-.9*i,lines:d,kind:"tick strong"},[g]=a.fit([F(h)],b);o&&this.label(g,0,c(x),{anchor:"start",grow:"down"})},l=Ot(a,t,this.width,s),f=l.tiers.length>1&&l.tiers.every(h=>h.title);if(f||r(n.context,0,l.rows+1),o&&!t.length){this.xAxis(null,{zero:n.low,scale:n.high-n.low});return}if(this.baseline(),l.tiers.forEach((h,x)=>{f&&r(h.title,h.row,h.rows);for(let d of h.placed)this.nameGroups(d,t.length,c,h,x)}),t.length)return;let m=[0,1].map(h=>Rt(n,h));this.text(m[0],this.left,c(0),{kind:"tick",anchor:"start"}),this.text(m[1],this.right,c(0),{kind:"tick",anchor:"end"});let u=Math.max(...m.map(h=>a.measure(h,"tick"))),p={width:this.width-2*u-i,lines:s,kind:"tick",grow:"down"};this.phrase([n.context],this.x(.5),c(0),p)}nameGroups({label:t,from:n,to:o,x:s,row:i},a,c,r,l){let{em:f}=this,[m,u]=[this.x(n/a),this.x(o/a)],p=(m+u)/2,h=c(r.row+i)-.47*f,x=`M${p} ${this.bottom}V${i?c(0)-.4*f:h}`,d=l?`M${m+.2*f} ${h}H${u-.2*f}`:x;this.add("path",{d,class:"axis"},this.back),this.label(t,this.left+s,c(r.row+i),{grow:"down"})}},L=class extends et{constructor(t,n,{x:o,y:s,margin:i}){let a=j(t)||14,[c,r,l,f]=i.map(p=>p*a),m={top:c,left:f,right:Math.max(t.clientWidth-r,f+1),bottom:Math.max(t.clientHeight-l,c+1)},u=k("svg",{class:"chart"});t.replaceChildren(u),super(u,n,a,m,o,s)}static tickRoom(t,n){return .7+.47*Math.max(...tt(n,30,t).map(({text:s})=>s.length))}};async function It(e,t,n,o){let s=setTimeout(()=>o.abort(),4e3*(n+1));try{let i=JSON.stringify(t),a=await fetch(e,{method:"POST",body:i,signal:o.signal});return a.ok?await a.json():null}catch{return null}finally{clearTimeout(s)}}var _t=e=>new Promise(t=>setTimeout(t,e)),V=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let n=0;this.unanswered;){let o=this.unanswered,s=new AbortController;this.asking=s;let i=await It(this.wire,o,n,s);if(this.asking!==s||(n=i?0:n+1,i&&o===this.unanswered&&(this.unanswered=null),i?this.show(i):await _t(250),this.asking!==s))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},Y=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:n}){n?this.text=n:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let n=0;;n++){if(await _t(Math.min(400*2**n,15e3)),t!==this.wire)return;this.asking=new AbortController;let o=await It(t,{about:"bound"},n,this.asking);if(t!==this.wire||((o||n===2)&&(this.text=o??"not available",this.arrived()),o))return}}stop(){this.wire=null,this.asking?.abort()}},Dt="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Se=1.3,$e=.04,Te=3,X=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new V(t)})}};function ot(e,t,n,o=e.front){let{floor:s=0,ceiling:i}=t,a=[...t.heights],c=n.focus?.id===t.id?n.focus.knot:Math.floor(a.length/2),r=!1,l=e.add("path",{class:"line preview",stroke:t.colour},o),f=e.add("circle",{class:"handle",r:.35*e.em,stroke:t.colour},o),m=k("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});m.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),m.append(k("title",{},`${t.name}: drag to reshape`)),o.append(m);function u(){m.setAttribute("d",e.trace(t.xs,a)),m.setAttribute("aria-valuenow",a[c].toFixed(2)),m.setAttribute("aria-valuemax",i.toFixed(2)),l.setAttribute("d",r?m.getAttribute("d"):""),f.setAttribute("cx",e.x(t.xs[c])),f.setAttribute("cy",e.y(a[c]))}function p(g){let w=O(g,s,i)-a[c];a.forEach((y,E)=>{let S=Math.exp(-(((E-c)/Se)**2)/2);a[E]=O(y+w*(t.smooth?S:E===c),s,i)}),r=n.busy=!0}function h(){n.busy=!1,r&&n.previews.cancel(),r&&n.commit({curve:t.id,heights:a}),r=!1}function x(g){let w=t.xs.map(y=>Math.abs(y-g));return w.indexOf(Math.min(...w))}let d=null,b=null;m.addEventListener("touchstart",g=>g.preventDefault(),{passive:!1}),m.onpointerdown=g=>{m.setPointerCapture(g.pointerId),d=g,b=e.locate(g)},m.onpointermove=g=>{let[w,y]=e.locate(g);if((d&&Math.hypot(g.clientX-d.clientX,g.clientY-d.clientY))>Te||d&&r){let[S,R]=[x(b[0]),x(w)],T=Math.max(Math.abs(R-S),1);for(let M=1;M<=T;M++)c=S+Math.sign(R-S)*M,p(b[1]+(y-b[1])*M/T);b=[w,y],n.previews.request({curve:t.id,heights:a})}c=x(w),u()},m.onlostpointercapture=()=>{d=null,h()},m.onkeydown=g=>{let w={ArrowLeft:-1,ArrowRight:1}[g.key],y={ArrowDown:-1,ArrowUp:1}[g.key];!w&&!y||(g.preventDefault(),w?c=O(c+w,0,a.length-1):p(a[c]+y*$e*(i-s)),n.focus={id:t.id,knot:c},u())},m.onkeyup=h,m.onpointerenter=()=>f.classList.add("near"),m.onpointerleave=()=>f.classList.remove("near"),m.onfocus=()=>{let g=m.matches(":focus-visible");f.classList.toggle("held",g),g&&(n.focus={id:t.id,knot:c})},m.onblur=()=>{f.classList.remove("held"),n.repainting||(n.focus=null),h()},u(),n.focus?.id===t.id&&m.focus({preventScroll:!0})}var jt=`.lab {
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
`;function Ft(e,...t){let n=new WeakMap;return o=>{let s=o.parentElement;if(!n.has(s)){let c=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),r=c.appendChild(v("style",{},jt,...t));n.set(s,{sheet:r,view:new e(c)})}let{sheet:i,view:a}=n.get(s);return a.update(o),o.data.awaited&&requestAnimationFrame(()=>o.setTriggerValue("shown",!0)),()=>{a.destroy(),i.remove(),n.delete(s)}}}var Ae=6e4;function Pt(e,t){let n=URL.createObjectURL(e);v("a",{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(n),Ae)}var Le=3200;function Gt(e){return new Blob([new XMLSerializer().serializeToString(e)],{type:"image/svg+xml"})}async function Re(e,t){let n=v("img",{src:URL.createObjectURL(Gt(e))});await n.decode();let o=t/Math.max(n.width,n.height),[s,i]=[n.width,n.height].map(c=>Math.round(o*c)),a=v("canvas",{width:s,height:i});return a.getContext("2d").drawImage(n,0,0,s,i),URL.revokeObjectURL(n.src),a}function Ce(e){return(e.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var Ne={SVG:Gt,PNG:async e=>{let t=await Re(e,Le);return new Promise(n=>t.toBlob(n))}};function zt(e,t){let n=Object.entries(Ne).map(([o,s])=>{let i=`Save as ${o}`;return B({"aria-label":i,title:i},async()=>Pt(await s(e()),`${Ce(t())}.${o.toLowerCase()}`),o)});return v("div",{class:"save","data-unsaved":""},...n)}var Ie=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],_e=["font-size","font-weight","font-style","text-anchor"],De=new Set(["none","normal","butt","miter","nonzero","start","400"]),st=new Map;function it(e){if(!st.has(e)){let t=e.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],n=document.createElement("canvas").getContext("2d");n.fillStyle=e.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),n.fillRect(0,0,1,1),st.set(e,[...n.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return st.get(e)}function D(e,t,n=1){if(t==="none"||t.startsWith("url("))return{[e]:t};let[o,s,i,a]=it(t),c=a*n;return{[e]:`rgb(${o},${s},${i})`,[`${e.replace("-color","")}-opacity`]:c<1?c.toFixed(3):null}}function Bt(e,t){let n=t.map(o=>[o,e.getPropertyValue(o)]);return Object.fromEntries(n.filter(([,o])=>o&&!De.has(o)))}function q(e){let t=e.textDecorationLine.includes("line-through");return{...Bt(e,_e),"text-decoration":t?"line-through":null}}function Ht(e){return{...Bt(e,Ie),"shape-rendering":e.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...D("fill",e.fill,e.fillOpacity),...D("stroke",e.stroke,e.strokeOpacity)}}var rt=.33,Ut=.12,je=1;function at(e,t){return e.setAttribute("textLength",t.toFixed(1)),e.setAttribute("lengthAdjust","spacingAndGlyphs"),e}function ct(e){return e.nodeType===Node.TEXT_NODE?!0:e instanceof HTMLElement&&getComputedStyle(e).display==="inline"}function Wt(e){if(e.nodeType!==Node.TEXT_NODE)return[...e.childNodes].flatMap(Wt);let t=getComputedStyle(e.parentElement),n=Number.parseFloat(t.fontSize),o={...q(t),...D("fill",t.color)},s=new Range;return[...e.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:i,index:a})=>{s.setStart(e,a),s.setEnd(e,a+i.length);let{left:c,right:r,top:l,height:f}=s.getBoundingClientRect();return f?{text:i,left:c,right:r,y:l+f/2+rt*n,em:n,look:o}:[]})}function Vt(e){let t=[],n;for(let o of e.flatMap(Wt)){let s=(o.left-n?.right)/o.em,i=s>-Ut&&s<je;i||t.push({left:o.left,text:k("text",{x:o.left,y:o.y})});let a=Object.assign(t.at(-1),{right:o.right});i&&s>Ut&&a.text.lastChild.append(" "),(!i||o.look!==n.look)&&a.text.append(k("tspan",{...o.look,dy:i?o.y-n.y:null})),a.text.lastChild.append(o.text),n=o}return t.map(({text:o,left:s,right:i})=>at(o,i-s))}var Yt="#1b2330",Fe='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',Pe="button, input, select, title, style, [data-unsaved]",Xt="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",Ge=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,lt=16;function qt(e,t){return!e.matches(Pe)&&t.display!=="none"&&t.opacity!=="0"}function Kt(e){if(e.nodeType===Node.TEXT_NODE)return e.data;if(!(e instanceof SVGElement))return null;let t=getComputedStyle(e),n=e.closest("defs, clipPath");if(!n&&(!qt(e,t)||t.visibility==="hidden"))return null;let o=[...e.childNodes].map(Kt),s=e.matches(Xt)?{opacity:t.opacity}:Ht(t),i=k(e.localName,{},...o);for(let{name:c,namespaceURI:r,value:l}of e.attributes)Ge.test(c)||i.setAttributeNS(r,c,l);if(e.matches("stop")&&Object.assign(s,D("stop-color",t.stopColor)),e.matches("text, tspan")&&Object.assign(s,q(t)),e.matches("circle")&&t.r&&(s.r=Number.parseFloat(t.r)),e.matches("image")&&(s.style="image-rendering:pixelated"),t.transform!=="none"&&!e.matches("svg")&&!n){let c=e.parentNode.getScreenCTM().inverse().multiply(e.getScreenCTM());s.transform=`matrix(${[..."abcdef"].map(r=>c[r])})`}s.opacity==="1"&&(s.opacity=null);for(let[c,r]of Object.entries(s))r===null?i.removeAttribute(c):i.setAttribute(c,r);return e.matches("tspan.subscript")&&i.setAttribute("baseline-shift","sub"),e.matches("text")&&ze(e,i,t),t.paintOrder.startsWith("stroke")&&!e.matches(`tspan, ${Xt}`)?Be(i):i}function ze(e,t,n){if(!e.querySelector("tspan[x]")&&t.textContent&&at(t,e.getComputedTextLength()),/central|middle/.test(n.dominantBaseline)){let s=`translate(0 ${rt*Number.parseFloat(n.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${s}`),t.removeAttribute("dominant-baseline")}}function Be(e){let t=e.cloneNode(!0);for(let n of[e,...e.querySelectorAll("*")])n.setAttribute("stroke","none");return k("g",{},t,e)}function Zt(e){let t=[...e.childNodes];return[...t.filter(n=>!ct(n)).flatMap(He),...Vt(t.filter(ct))]}function He(e){if(!(e instanceof Element))return[];let t=getComputedStyle(e);if(!qt(e,t)||t.visibility==="hidden")return[];let{x:n,y:o,width:s,height:i}=e.getBoundingClientRect(),a={x:n,y:o,width:s,height:i};if(e instanceof SVGElement){let l=Kt(e);for(let[f,m]of Object.entries({...a,overflow:"visible"}))l.setAttribute(f,m);return[l]}if(t.overflow==="hidden"&&s<=1)return[];let c={...a,rx:Math.min(Number.parseFloat(t.borderRadius)||0,i/2)},r=[...it(t.backgroundColor)[3]?[k("rect",{...c,...D("fill",t.backgroundColor)})]:[],...Zt(e)];return t.opacity==="1"?r:[k("g",{opacity:t.opacity},...r)]}function Ue(e,t){let n=e.style.cssText;e.style.cssText+=`;color-scheme:light;color:${Yt};--st-text-color:${Yt};
    --st-background-color:#fff;--st-primary-color:#0067a5`;try{for(let o of e.getAnimations({subtree:!0}))o instanceof CSSTransition&&o.finish();return t()}finally{e.style.cssText=n}}function Jt(e){return Ue(e.closest(".lab")??e,()=>{let t=e.getBoundingClientRect(),[n,o]=[t.x-lt,t.y-lt],[s,i]=[t.width,t.height].map(c=>Math.ceil(c+2*lt)),a=Zt(e);return k("svg",{width:s,height:i,viewBox:`0 0 ${s} ${i}`,"font-family":Fe},k("rect",{width:s,height:i,fill:"#fff"}),k("g",{transform:`translate(${-n} ${-o})`},...a))})}function Qt(e){let t=v("h3"),n=v("div",{class:"plot"}),o=v("section",{class:`card ${e}`},t,n),s=()=>{let c=o.matches(":popover-open");o.popover=c?null:"auto",c||o.showPopover(),a.focus()},i={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},a=o.appendChild(B(i,s));return o.ontoggle=({newState:c})=>c==="closed"&&o.removeAttribute("popover"),o.append(zt(()=>Jt(o),()=>t.textContent)),{title:t,plot:n,node:o}}var te=`.cards {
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
`;function ee({story:e},t){return C(F(e[t].replace(/^the /,"")),10)}function ht(e){let t=Math.max(...e),n=e.flatMap((o,s)=>o>=t*.999?[s]:[]);return n[Math.floor(n.length/2)]}function ne(e,t,n){let{colours:o,groups:s}=t,i=t.uncovered.length>0;I(e,i?"The source misses the target":"Sampled here, judged there",t.glossary);let c=1.3*Math.max(...t.source,...t.target,1),r=new L(e.plot,t.glossary,{x:[0,1],y:[0,c],margin:[.2,.3,3.9,.3]}),l=nt(t.source.length),f=1/l.length;if(i){let p=t.uncovered.map(x=>r.box(x*f,0,(x+1)*f,c)).join("");r.add("path",{d:p,class:"uncovered"});let h=O(r.x(l[t.uncovered[t.uncovered.length>>1]]),3*r.em,r.right-3*r.em);r.text("never sampled",h,r.bottom-.7*r.em,{kind:"strong"})}let m=[{id:"source",name:`${ee(t,"source")} P_S`,offset:-.4},{id:"target",name:`${ee(t,"target")} P_T`,offset:0}],u=m.map(({id:p,offset:h})=>{let x=t[p];if(s.length){let g=(w,y)=>r.box(l[y]+h*f,0,l[y]+(h+.4)*f,w);r.add("path",{d:x.map(g).join(""),fill:o[p],opacity:.85})}else r.area(l,l.map(()=>0),x,o[p],.22),r.line(l,x,o[p],"thick");if(s.length)return{x:r.x(h?.25:.75),y:r.top+.4*r.em};let d=ht(x);return{x:O(r.x(l[d]),r.left+2.2*r.em,r.right-2.2*r.em),y:Math.max(r.y(x[d])-.75*r.em,.6*r.em)}});if(Math.abs(u[0].x-u[1].x)<4.6*r.em&&Math.abs(u[0].y-u[1].y)<1.2*r.em){let p=O((u[0].x+u[1].x)/2,4.8*r.em,r.right-4.6*r.em),h=(u[0].x<=u[1].x?2.4:-2.4)*r.em;[u[0].x,u[1].x]=[p-h,p+h]}m.forEach(({id:p,name:h},x)=>{r.text(h,u[x].x,u[x].y,{colour:o[p],kind:"strong"})}),r.contextAxis(t),Ve(r,t,l);for(let{id:p,offset:h}of n?m:[]){let x=s.length?(h+.2)*f:0,b={xs:t.knots.x.map(g=>g+x),heights:t.knots[p],ceiling:c,smooth:!s.length};ot(r,{id:p,name:`The ${p}`,colour:o[p],...b},n)}}function Ve(e,t,n){let[o,s]=G([...t.weight,-.3,.3]),[i,a]=[e.bottom+1.45*e.em,1.35*e.em],c=l=>i+a*(s-l)/(s-o),r=e.width/n.length*(t.groups.length?.4:.5);for(let[l,f]of[["source",-1],["target",1]]){let m=(u,p)=>u*f>0?`M${e.x(n[p])-r} ${c(0)}V${c(u)}h${2*r}V${c(0)}Z`:"";e.add("path",{d:t.weight.map(m).join(""),fill:t.colours[l],opacity:.6},e.back)}e.add("path",{d:`M${e.left} ${c(0)}H${e.right}`,class:"axis"},e.back),e.caption(`weight g*: ${t.weightRange}`,3.35)}function oe(e,t,n){let o=t.units.name==="reward"?"What each arm pays":`${F(C(t.units.name,16))}${t.units.symbol&&`, ${C(t.units.symbol,8)}`}`;I(e,o,t.glossary);let[s,i]=t.rewardRange,a=i-s,c=[.6,.3,1.4,L.tickRoom(t.units,t.rewardRange)-.3],r=new L(e.plot,t.glossary,{x:[0,1],y:[s-.01*a,i+.05*a],margin:c});r.yAxis(t.units),r.contextAxis(t);let l=nt(t.source.length),f=[];t.arms.forEach((m,u)=>{let p=t.rewards[u];if(r.line(l,p,m.colour,m.muted?"thin":""),l.slice(0,t.groups.length).forEach((y,E)=>{r.add("circle",{cx:r.x(y),cy:r.y(p[E]),r:.2*r.em,fill:m.colour})}),m.muted)return;let h=m.tag,x=(.3*h.length+.3)*r.em,d=y=>({x:O(r.x(l[y]),r.left+x,r.right-x),y:r.y(p[y])-.6*r.em}),b=({x:y,y:E})=>f.every(S=>Math.abs(S.x-y)>2*x||Math.abs(S.y-E)>r.em),g=l.map((y,E)=>E).sort((y,E)=>p[E]-p[y]),w=[ht(p),...g].map(d).find(b)??d(ht(p));f.push(w),r.text(h,w.x,w.y,{colour:m.colour,kind:"strong"})}),(n?t.arms:[]).forEach(({name:m,colour:u},p)=>{let h={xs:t.knots.x,heights:t.knots.arms[p],floor:s,ceiling:i,smooth:!t.groups.length};ot(r,{id:p,name:m,colour:u,...h},n)})}function mt(e,t){let{value:n,note:o,hasBound:s,crossing:i}=t.difficulty,c=[...s?[["Lower bound",t.bound??"…",Dt]]:[],...t.difficulty.yardsticks],{glossary:r,colours:l}=t;if(I(e,`Difficulty H_ν ${n}`,r),e.note??=e.node.insertBefore(v("p",{class:"note"}),e.plot),e.note.replaceChildren(...H(o,r)),e.yardsticks??=e.node.appendChild(v("dl")),e.yardsticks.replaceChildren(...c.map(([T,M,$])=>v("div",{title:$},v("dt",{},...H(T,r)),v("dd",{},M)))),!i){e.plot.replaceChildren();return}let f=[i.x[0],i.x.at(-1)],m=[-2*f[1],-2*f[0]],u=e.plot.clientHeight<6*j(e.plot),p=new L(e.plot,r,{x:f,y:m,margin:[.2,.2,u?.1:1.25,.2]}),h=p.em,x=i.meeting===null?m[1]-.06:m[1]+9,d=i.sums.map(T=>T??x);p.baseline(),u||p.caption("misfit allowed, ε →",.7),p.line(f,[...m].reverse(),l.alpha,"thick"),p.line(i.x,d,l.pulls,"thick");let b=p.width>24*h,g=(T,M,$,N)=>p.text(T,$,N,{anchor:"end",colour:M,kind:"small strong"}),w=i.x[d.findIndex(T=>T>m[1]-1.2*h*(m[1]-m[0])/p.height)],y=p.right-1.3*h*p.width/p.height;if(g(b?"cost of finding α: 1/ε²":"α costs 1/ε²",l.alpha,y,p.bottom-.6*h),i.meeting===null){g("arms cost ∞",l.pulls,p.right,p.top+.9*h);return}let E=w===void 0?p.right:p.x(w)-.4*h;g(b?"cost of telling arms apart: S(ε)":"arms cost S(ε)",l.pulls,E,p.top+.4*h);let[S,R]=[p.x(i.meeting),p.y(-2*i.meeting)];p.add("circle",{cx:S,cy:R,r:.32*h,class:"meeting"},p.front),u||p.text("H_ν",S-.4*h,R-1.05*h,{kind:"strong"})}function se(e,t){let{title:n,sides:o}=t.flip;I(e,n,t.glossary);let s=j(e.plot),i=Math.max(...o.flatMap(d=>d.labels.map(b=>b.length))),a=Math.max(Math.floor(.39*e.plot.clientWidth/(.47*s)),i+7),c=t.arms.filter(d=>!d.muted),l=c.some(d=>d.name.length+i>a-1)&&c.length*2*s<e.plot.clientHeight-2*s,f=(d,b)=>{let[g,w]=[t.arms[b].name,o[d].labels[b]];return l?[C(g,a),w]:[`${g.length<a-i?g:C(t.arms[b].tag,a-i-1)}: ${w}`]},m=Math.max(...t.arms.flatMap((d,b)=>f(0,b).map(g=>g.length))),u=.4+(l?.5:.42)*m,p=Nt(G(o.flatMap(d=>d.means)),.06,.02*(t.rewardRange[1]-t.rewardRange[0])),h=new L(e.plot,t.glossary,{x:[0,1],y:p,margin:[.5,u,1.7,u]}),x=d=>o.some(b=>b.best.includes(d));t.arms.forEach(({colour:d},b)=>{h.line([0,1],o.map(g=>g.means[b]),d,x(b)?"thick":"thin")}),o.forEach(({means:d,best:b},g)=>{let[w,y]=[h.x(g),g?1:-1],E=t.colours[g?"target":"source"];h.add("path",{d:`M${w} ${h.top}V${h.bottom}`,stroke:E,class:"line"},h.back);let S=g?"start":"end",R=`in ${C(t.story[g?"target":"source"],Math.round(u/.45))}`;h.text(R,w-y*.7*h.em,h.bottom+1.05*h.em,{anchor:S,colour:E,kind:"strong"});let T=t.arms.flatMap(({name:M,colour:$,muted:N},A)=>{let z=b.includes(A),re=(z?.33:.17)*h.em;h.add("circle",{cx:w,cy:h.y(d[A]),r:re,fill:$},h.front);let ae=z?"strong":"small";return N?[]:[{lines:f(g,A),hint:M,y:h.y(d[A]),colour:$,kind:ae}]});h.labelColumn(T,w+y*.5*h.em,S)})}var ie={populations:ne,rewards:oe,flip:se,difficulty:mt},pt=class{constructor(t){this.row=v("div",{class:"cards"}),this.root=t.appendChild(v("div",{class:"lab"},this.row)),this.pen=new X(n=>this.preview(n)),this.bound=new Y(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:n}){this.pen.commit=s=>n("drawn",s),this.pen.previews.wire=t.wire;let o=JSON.stringify({...t,awaited:void 0});if(o!==this.content){if(this.content=o,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(s=>({name:s,...Qt(s)})),this.row.replaceChildren(...this.cards.map(s=>s.node));for(let s of this.cards)this.observer.observe(s.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:n})=>n==="difficulty");t&&!this.pen.busy&&mt(t,{...this.data,bound:this.bound.text})}preview(t){for(let n of this.cards.filter(({name:o})=>t[o]))ie[n.name](n,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let n of this.cards)ie[n.name](n,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Ye=Ft(pt,ft,te);export{Ye as default};
