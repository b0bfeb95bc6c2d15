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
`;var ce="http://www.w3.org/2000/svg";function dt(e,t,n){for(let[o,s]of Object.entries(t))s!=null&&e.setAttribute(o,s);return e.append(...n.filter(o=>o!=null)),e}function $(e,t={},...n){return dt(document.createElement(e),t,n)}function E(e,t={},...n){return dt(document.createElementNS(ce,e),t,n)}function H(e,t,...n){return Object.assign($("button",e,...n),{onclick:t})}function G(e){let[t]=e.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?e.charAt(0).toUpperCase()+e.slice(1):e}var Z=new WeakMap;function gt(e,t){if(!Z.has(t)){let n=Object.keys(t).map(o=>o.replace("*","\\*"));Z.set(t,new RegExp(`(${n.join("|")})`))}return e.split(Z.get(t))}function U(e,t){return gt(e,t).map((n,o)=>{if(o%2===0)return n;let[s,i]=n.split("_");return $("abbr",{title:t[n]},s,i&&$("sub",{},i))})}function xt(e,t){return gt(e,t).map((n,o)=>{if(o%2===0)return n;let[s,i]=n.split("_"),a=i&&E("tspan",{class:"subscript"},i);return E("tspan",{class:"symbol"},E("title",{},t[n]),s,a)})}function P(e){return Number.parseFloat(getComputedStyle(e).fontSize)}function N(e,t){return e.length<=t?e:t<5?`${e.slice(0,Math.max(t-1,1))}…`:`${e.slice(0,t-3)}…${e.slice(-2)}`}function _(e,t,n){e.title.replaceChildren(...U(t,n)),e.plot.setAttribute("role","group"),e.plot.setAttribute("aria-label",t)}var bt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",he="[、。，．：；！？）」』】ー々]*",me=new RegExp(`(?:[（「『【]?[${bt}]\\p{M}*${he}|[-/_]*[^\\s/_${bt}-]+[-/_]*|\\S+)\\s*`,"gu"),pe=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),fe=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function Q(e){return[...e.match(me)??[]]}function wt(e,t){let n=0;for(;n<e.length&&t(e.slice(0,n+1).join(""));)n++;return n}function J(e,{width:t,lines:n,measure:o}){let s=u=>p=>o(p.trim()+u)<=t,i=[...e],a=[],[l,r]=["",0];for(;i.length&&a.length<n;){if(s("")(i.join("")))return{lines:[...a,i.join("").trim()],shown:e.join(""),loss:r,cut:!1};let u=a.length===n-1,p=u?"…":"",h=i.splice(0,wt(i,s(p))).join("");if(!h){let m=[...i[0].trim().match(pe)??[]];p||="-";let g=Math.min(wt(m,s(p)),m.length-2);if(g<6)break;h=m.slice(0,g).join(""),i[0]=i[0].slice(h.length),r=1}l+=h,a.push(h.trim()+(u?"":p))}if(!i.length)return{lines:a,shown:l,loss:r,cut:!1};let c=(a.pop()??"").replace(/[\s,;:/_–-]+$/,""),f=fe.test(c)?"…‏":"…";return{lines:[...a,c+f],shown:l,loss:c?2:3,cut:!0}}function yt(e){let t=(o,s)=>e.some(i=>i[s]?.trim()!==o.trim()),n=e[0].findIndex(t);return n<0?e[0].length:n}function kt(e){let t=e.map(Q),n=Math.min(yt(t),...t.map(s=>s.length-1)),o=t.map(s=>s.slice(n).join(""));return{opening:t[0].slice(0,n).join("").trim(),rests:o}}function vt(e,t){let n=[...new Set(e)],o=n.map(c=>Q(c.trim())),s=o.map(c=>J(c,t)),i=(c,f,u)=>{o[c]=f;let p=J(f,t);s[c]={...p,loss:Math.max(p.loss,u)}},a=[...n.keys()];for(let c of a)for(;s[c].cut;){let f=s[c].shown||(o[c][0]??""),u=a.filter(m=>o[m].join("").startsWith(f.trim())),p=u.length>1?yt(u.map(m=>o[m])):0,h=u.filter(m=>p&&o[m].length>p);for(let m of h)i(m,o[m].slice(p),2);if(!h.includes(c))break}let l=()=>s.map(({lines:c})=>c.join("").replace(/[\s…\u200f]/g,"")),r=()=>l().flatMap((c,f,u)=>(!c||u.indexOf(c)!==u.lastIndexOf(c))&&u.length>1&&s[f].loss>=2?f:[]);for(let c of r())i(c,[`${c+1}. `,...o[c]],3);for(let c of r())s[c].lines=[`#${c+1}`];return e.map(c=>{let{lines:f,loss:u}=s[n.indexOf(c)];return{name:c,lines:f,loss:u}})}function Mt(e,t,n){let o=0;for(let s of e.map(Q)){let i=l=>!J(s,{width:l,lines:t,measure:n}).loss;if(o&&i(o))continue;let a=n(s.join("").trim());for(;t>1&&a-o>1;){let l=(o+a)/2;i(l)?a=l:o=l}o=a}return Math.ceil(o+.01)}var Et={tick:.85,small:.87,level:1},de=.92,ge=.76,xe=1.14,St=document.createElement("canvas").getContext("2d"),$t="";function D(e){return Et[e.split(" ").find(t=>t in Et)??""]??de}function V(e){return Math.max(0,...e.map(({loss:t})=>t))}var W=class e{static known=new WeakMap;static of(t){let n=e.known.get(t)??new e(t);return e.known.set(t,n),n}constructor(t){let{fontFamily:n,fontSize:o}=getComputedStyle(t);this.family=n,this.em=Number.parseFloat(o)||14}measure(t,n="",o=D(n)){let s=`${n.includes("strong")?700:400} ${o*this.em}px ${this.family}`;return s!==$t&&(St.font=$t=s),St.measureText(t).width}leading(t="",n=D(t)){return xe*n*this.em}linesIn(t,n="",o=D(n)){return Math.max(Math.floor(t/this.leading(n,o)+1e-6),1)}widthFor(t,n=1,o=""){return Mt(t,n,s=>this.measure(s,o))}columnFor(t,{easy:n,most:o,height:s,kind:i=""}){let a=this.widthFor(t,this.linesIn(s,i),i);return Math.min(Math.max(a,Math.min(this.widthFor(t,1,i),n)),o)}setAt(t,{width:n,height:o,lines:s,kind:i=""},a){let l=c=>this.measure(c,i,a),r={width:n,lines:s??this.linesIn(o??0,i,a),measure:l};return vt(t,r).map(c=>({...c,kind:i,size:a,width:Math.max(0,...c.lines.map(l)),height:c.lines.length*this.leading(i,a)}))}fit(t,n){let o=this.setAt(t,n,D(n.kind??""));if(!V(o))return o;let s=this.setAt(t,n,ge),i=a=>a.reduce((l,r)=>l+r.loss,0);return i(s)<i(o)?s:o}phrase(t,n){let o=D(n.kind??"");for(let s of t){let[i]=this.setAt([s],n,o);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),n)[0],name:t[0],prose:!0}}};var we="tick",Ot=.45,ye=4.5;function ke(e,t){let n=e.map(r=>r.split(", ")),o=n[0].length,s=n.some((r,c)=>r[0]===n[c-1]?.[0]),a=o<=t&&s&&n.every(r=>r.length===o)?n:e.map(r=>[r]);return a[0].map((r,c)=>{let f=p=>a[p]?.slice(0,c+1).join(", "),u=[...e.keys()].filter(p=>f(p)!==f(p-1));return u.map((p,h)=>({name:a[p][c],from:p,to:u[h+1]??e.length}))}).reverse()}function ve(e,t,n,o,s){let i=n*Math.min(...t.map(({from:m,to:g})=>g-m)),a=n*t[t.length-1].to,l=t.map(({name:m})=>m),{opening:r,rests:c}=kt(l),f=(m,g,d)=>{let y=Math.min(g*d*i-1.01*Ot*e.em,a),k=Math.floor(o/g),v=e.fit(m,{width:y,lines:k,kind:we}),M=Math.max(...v.map((x,T)=>T%d?1:x.lines.length)),S=t.map((x,T)=>({...x,label:{...v[T],name:x.name}})).filter((x,T)=>T%d===0).map((x,T)=>{let[A,L]=[n*(x.from+x.to)/2,x.label.width/2],I=Math.min(Math.max(A,L),a-L);return{...x,x:I,row:T%g*M}}),O=S.slice(g).some(({x,label:T},A)=>{let L=S[A];return x-L.x<(T.width+L.label.width+Ot*e.em)/2}),w=V(v)===2&&y<ye*e.em||O?3:V(v);return{placed:S,rows:g*M,loss:w,title:m===l?"":r}},u=r?s?[c]:[l,c]:[l],p=[1,2,3].filter(m=>m<=Math.min(o,t.length)),h=null;for(let m of u)for(let g of p){let d=f(m,g,1);if(!d.loss)return d;(!h||d.loss<h.loss)&&(h=d)}for(let m=2;!h||h.loss===3&&m<=t.length;)h=f(u[u.length-1],1,m),m=Math.ceil(1.25*m);return h}function At(e,t,n,o){let s=t.length?ke(t,o):[],i=0;return{tiers:s.map((l,r)=>{let c=o-i-(s.length-1-r),f={...ve(e,l,n/t.length,c,s.length>1),row:i};return i+=f.rows,f}),rows:Math.max(i,1)}}var Lt=new Map;function tt(e,t){let n=JSON.stringify(t),o=Lt.get(n)??new Intl.NumberFormat("en",t);Lt.set(n,o);let s=o.format(e);return s.replace("-",/[1-9]/.test(s)?"−":"")}function z(e){return Math.floor(Math.log10(Math.abs(e)))}function Rt(e,t){let n=Math.abs(e);if(n<1e-12*Math.abs(t))return"0";if(n<1e-4||n>=1e9){let[s,i]=e.toExponential(1).split("e"),a=i.replace("+","").replace(/./g,l=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+l]??"⁻");return`${tt(Number(s),{})}×10${a}`}let o=3+Math.min(Math.max(z(e)-z(t),0),12);return tt(e,{maximumSignificantDigits:Math.max(o,z(e)+1)})}function Ct({low:e,high:t},n){let o=e+(t-e)*n,s=Rt(o,t-e);return Math.abs(o)<1e4?s.replace(",",""):s}function Nt(e,t=""){let n=Math.max(...e.map(Math.abs)),o=e.length>1?Math.abs(e[1]-e[0]):n,s=Math.min(Math.max(z(n)-z(1.001*o),0)+1||1,15),i={maximumSignificantDigits:s,notation:n>=1e5&&s<=3?"compact":"standard",useGrouping:n>=1e4},a=l=>n<1e-4&&s<=2?Rt(l,o):tt(l,i);return e.map(l=>a(l)+(t==="%"?t:""))}function R(e,t,n){return Math.min(Math.max(e,t),n)}function B(e){let t=e.filter(n=>n!=null);return[Math.min(...t),Math.max(...t)]}function It([e,t],n,o){let s=Math.max((t-e)*(.5+n),o/2);return[(e+t)/2-s,(e+t)/2+s]}function ot(e){return Array.from({length:e},(t,n)=>(n+.5)/e)}function Me(e){return`color-mix(in srgb, ${e} 72%, var(--st-text-color))`}function Ee(e,t,n){let[o,s]=B([e,t]),i=10**Math.floor(Math.log10((s-o)/n)),a=[1,2,5,10].map(c=>c*i).find(c=>(s-o)/c<=n),l=Math.ceil(o/a-1e-9),r=Math.floor(s/a+1e-9)-l+1;return Array.from({length:r},(c,f)=>(l+f)*a+0)}function et(e,t,{zero:n=0,scale:o=1,symbol:s}={}){let i=Ee(...e.map(a=>n+o*a),t);return Nt(i,s).map((a,l)=>({value:(i[l]-n)/o,text:a}))}var nt=class{constructor(t,n,o,s,i,a){Object.assign(this,s,{glossary:n,em:o,xRange:i,yRange:a}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:l,top:r,width:c,height:f}=this;this.back=E("g"),this.marks=E("svg",{x:l,y:r,width:c,height:f,viewBox:`${l} ${r} ${c} ${f}`}),this.front=E("g"),t.append(this.back,this.marks,this.front),this.type=W.of(this.front.ownerSVGElement)}x(t){let[n,o]=this.xRange;return this.left+this.width*R((t-n)/(o-n),-1e3,1e3)}y(t){let[n,o]=this.yRange;return this.bottom-this.height*R((t-n)/(o-n),-1e3,1e3)}locate(t){let n=this.front.getScreenCTM().inverse(),o=new DOMPoint(t.clientX,t.clientY).matrixTransform(n),s=(o.x-this.left)/this.width,i=(this.bottom-o.y)/this.height,a=([l,r],c)=>l+(r-l)*c;return[a(this.xRange,s),a(this.yRange,i)]}trace(t,n){let o=(i,a)=>`${this.x(t[a]).toFixed(1)} ${this.y(i).toFixed(1)}`,s=i=>i===0||n[i-1]===null?"M":"L";return n.map((i,a)=>i===null?"":s(a)+o(i,a)).join("")}add(t,n,o=this.marks,...s){return o.appendChild(E(t,n,...s))}line(t,n,o,s=""){return this.add("path",{d:this.trace(t,n),stroke:o,class:`line ${s}`})}area(t,n,o,s,i){let a=`${this.trace([...t,...[...t].reverse()],[...o,...[...n].reverse()])}Z`;return this.add("path",{d:a,fill:s,opacity:i})}box(t,n,o,s){return`${this.trace([t,o,o,t],[n,n,s,s])}Z`}strip(t,n,o,s){return this.add("path",{d:this.box(t,this.yRange[0],n,this.yRange[1]),fill:o,opacity:s})}text(t,n,o,{anchor:s="middle",colour:i,kind:a="",layer:l=this.front,...r}={}){let{size:c=D(a),prose:f=!0}=r,u=`font-size:${c}em;${i?`fill:${Me(i)}`:""}`,p=f?xt(t,this.glossary):[t];return this.add("text",{x:n,y:o,"text-anchor":s,class:a,style:u},l,...p)}label(t,n,o,{grow:s="both",layer:i=this.front,kind:a=t.kind,...l}={}){let{name:r,lines:c,size:f,height:u,prose:p=!1}=t,h=this.add("g",{class:"label"},i,E("title",{},r)),m=(c.length-1)*{down:0,both:.5,up:1}[s];return c.forEach((g,d)=>{let y=o+(d-m)*u/c.length;this.text(g,n,y,{...l,kind:a,size:f,prose:p,layer:h})}),h}phrase(t,n,o,{width:s,lines:i,kind:a,...l}){return this.label(this.type.phrase(t,{width:s,lines:i,kind:a}),n,o,l)}inside(t,n){return R(n,this.left+t.width/2,this.right-t.width/2)}labelRow(t,n,o){let s=[];for(let{label:i,x:a,...l}of t){let r=this.inside(i,a),c=([f,{width:u,name:p}])=>p!==i.name&&Math.abs(f-r)>(u+i.width)/2+.5*this.em;i.width>this.width||!s.every(c)||(s.push([r,i]),this.label(i,r,n,{...l,layer:o}))}}labelColumn(t,n,o){let s=t[0]?.lines.length??1,i=Math.min(1.02*s*this.em,(this.height+this.em)/t.length),a=[...t].sort((r,c)=>r.y-c.y),l=a.map(r=>R(r.y,this.top,this.bottom));for(let r=1;r<l.length;r++)l[r]=Math.max(l[r],l[r-1]+i);for(let r=l.length-1;r>=0;r--)l[r]=Math.min(l[r],r===l.length-1?this.bottom:l[r+1]-i);a.forEach((r,c)=>{r.lines.forEach((f,u)=>{let p=l[c]+(u-(s-1)/2)*.95*this.em;this.text(f,n,p,{...r,anchor:o}).append(E("title",{},r.hint))})})}xAxis(t,n){this.baseline();let o=({text:a})=>this.type.measure(a,"tick"),s=a=>et(this.xRange,Math.max(2,this.width/a),n),i=Math.max(...s(3.4*this.em).map(o));for(let{value:a,text:l}of s(Math.max(3.4*this.em,i+this.em))){let r=o({text:l})/2-.4*this.em,c=Math.min(this.x(a),this.right-r);this.text(l,c,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption([t].flat(),1.7)}yAxis(t){let n=Math.max(2.6,this.height/(2*this.em));for(let{value:o,text:s}of et(this.yRange,n,t)){let i=this.y(o);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),this.text(s,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,n,o=this.width){let[s,i]=[this.left+this.width/2,this.bottom+n*this.em];this.phrase([t].flat(),s,i,{width:o,kind:"tick"})}contextAxis({groups:t,story:n},{titled:o=!1,rows:s=1}={}){let{em:i,type:a}=this,l=m=>this.bottom+.75*i+m*a.leading("tick"),r=(m,g,d)=>{let y={width:this.left-.9*i,lines:d,kind:"tick strong"},[k]=a.fit([G(m)],y);o&&this.label(k,0,l(g),{anchor:"start",grow:"down"})},c=At(a,t,this.width,s),f=c.tiers.length>1&&c.tiers.every(m=>m.title);if(f||r(n.context,0,c.rows+1),o&&!t.length){this.xAxis(null,{zero:n.low,scale:n.high-n.low});return}if(this.baseline(),c.tiers.forEach((m,g)=>{f&&r(m.title,m.row,m.rows);for(let d of m.placed)this.nameGroups(d,t.length,l,m,g)}),t.length)return;let u=[0,1].map(m=>Ct(n,m));this.text(u[0],this.left,l(0),{kind:"tick",anchor:"start"}),this.text(u[1],this.right,l(0),{kind:"tick",anchor:"end"});let p=Math.max(...u.map(m=>a.measure(m,"tick"))),h={width:this.width-2*p-i,lines:s,kind:"tick",grow:"down"};this.phrase([n.context],this.x(.5),l(0),h)}nameGroups({label:t,from:n,to:o,x:s,row:i},a,l,r,c){let{em:f}=this,[u,p]=[this.x(n/a),this.x(o/a)],h=(u+p)/2,m=l(r.row+i)-.47*f,g=`M${h} ${this.bottom}V${i?l(0)-.4*f:m}`,d=c?`M${u+.2*f} ${m}H${p-.2*f}`:g;this.add("path",{d,class:"axis"},this.back),this.label(t,this.left+s,l(r.row+i),{grow:"down"})}},C=class extends nt{constructor(t,n,{x:o,y:s,margin:i}){let a=P(t)||14,[l,r,c,f]=i.map(h=>h*a),u={top:l,left:f,right:Math.max(t.clientWidth-r,f+1),bottom:Math.max(t.clientHeight-c,l+1)},p=E("svg",{class:"chart"});t.replaceChildren(p),super(p,n,a,u,o,s)}static tickRoom(t,n){return .7+.47*Math.max(...et(n,30,t).map(({text:s})=>s.length))}};async function _t(e,t,n,o){let s=setTimeout(()=>o.abort(),4e3*(n+1));try{let i=JSON.stringify(t),a=await fetch(e,{method:"POST",body:i,signal:o.signal});return a.ok?await a.json():null}catch{return null}finally{clearTimeout(s)}}var Dt=e=>new Promise(t=>setTimeout(t,e)),Y=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let n=0;this.unanswered;){let o=this.unanswered,s=new AbortController;this.asking=s;let i=await _t(this.wire,o,n,s);if(this.asking!==s||(n=i?0:n+1,i&&o===this.unanswered&&(this.unanswered=null),i?this.show(i):await Dt(250),this.asking!==s))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},X=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:n}){n?this.text=n:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let n=0;;n++){if(await Dt(Math.min(400*2**n,15e3)),t!==this.wire)return;this.asking=new AbortController;let o=await _t(t,{about:"bound"},n,this.asking);if(t!==this.wire||((o||n===2)&&(this.text=o??"not available",this.arrived()),o))return}}stop(){this.wire=null,this.asking?.abort()}},jt="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Se=1.3,$e=.04,Te=3,Oe=.3,q=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new Y(t)})}};function st(e,t,n,o=e.front){let{floor:s=0,ceiling:i}=t,a=[...t.heights],l=n.focus?.id===t.id?n.focus.knot:Math.floor(a.length/2),r=!1,c=new Set,f=typeof t.id=="string",u=e.add("path",{class:"line preview",stroke:t.colour},o),p=e.add("circle",{class:"handle",r:.35*e.em,stroke:t.colour},o),h=E("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});h.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),h.append(E("title",{},`${t.name}: drag to reshape`)),o.append(h);function m(){if(t.smooth||!f)return e.trace(t.xs,a);let b=Oe/2/a.length;return t.xs.map((w,x)=>e.trace([w-b,w+b],[a[x],a[x]])).join("")}function g(){let[b,{units:w}]=[a[l],t],x={maximumSignificantDigits:3};return w?(w.zero+w.scale*b).toLocaleString("en",x)+w.suffix:(b/(a.reduce((A,L)=>A+L)||1)).toLocaleString("en",{...x,style:"percent"})}function d(){let b=a.map((w,x)=>t.smooth||c.has(x)?w:null);return{curve:t.id,heights:b}}function y(){h.setAttribute("d",m()),h.setAttribute("aria-valuetext",g()),h.setAttribute("aria-valuenow",a[l].toFixed(2)),h.setAttribute("aria-valuemax",i.toFixed(2)),u.setAttribute("d",r?h.getAttribute("d"):""),p.setAttribute("cx",e.x(t.xs[l])),p.setAttribute("cy",e.y(a[l]))}function k(b){let w=R(b,s,i)-a[l];a.forEach((x,T)=>{let A=Math.exp(-(((T-l)/Se)**2)/2);a[T]=R(x+w*(t.smooth?A:T===l),s,i)}),c.add(l),r=n.busy=!0}function v(){n.busy=!1,r&&n.previews.cancel(),r&&n.commit(d()),r=!1}function M(b){let w=t.xs.map(x=>Math.abs(x-b));return w.indexOf(Math.min(...w))}let S=null,O=null;h.addEventListener("touchstart",b=>b.preventDefault(),{passive:!1}),h.onpointerdown=b=>{h.setPointerCapture(b.pointerId),S=b,O=e.locate(b),l=M(O[0])},h.onpointermove=b=>{let[w,x]=e.locate(b);if((S&&Math.hypot(b.clientX-S.clientX,b.clientY-S.clientY))>Te||S&&r){let[A,L]=t.smooth?[M(O[0]),M(w)]:[l,l],I=Math.max(Math.abs(L-A),1);for(let F=1;F<=I;F++)l=A+Math.sign(L-A)*F,k(O[1]+(x-O[1])*F/I);O=[w,x],n.previews.request(d())}(t.smooth||!S)&&(l=M(w)),y()},h.onlostpointercapture=()=>{S=null,v()},h.onkeydown=b=>{let w={ArrowLeft:-1,ArrowRight:1}[b.key],x={ArrowDown:-1,ArrowUp:1}[b.key];!w&&!x||(b.preventDefault(),w?l=R(l+w,0,a.length-1):k(a[l]+x*$e*(i-s)),n.focus={id:t.id,knot:l},y())},h.onkeyup=v,h.onpointerenter=()=>p.classList.add("near"),h.onpointerleave=()=>p.classList.remove("near"),h.onfocus=()=>{let b=h.matches(":focus-visible");p.classList.toggle("held",b),b&&(n.focus={id:t.id,knot:l})},h.onblur=()=>{p.classList.remove("held"),n.repainting||(n.focus=null),v()},y(),n.focus?.id===t.id&&h.focus({preventScroll:!0})}var Ft=`.lab {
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
`;function Pt(e,...t){let n=new WeakMap;return o=>{let s=o.parentElement;if(!n.has(s)){let l=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),r=l.appendChild($("style",{},Ft,...t));n.set(s,{sheet:r,view:new e(l)})}let{sheet:i,view:a}=n.get(s);return a.update(o),o.data.awaited&&requestAnimationFrame(()=>o.setTriggerValue("shown",!0)),()=>{a.destroy(),i.remove(),n.delete(s)}}}var Le=6e4;function Gt(e,t){let n=URL.createObjectURL(e);$("a",{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(n),Le)}var Re=3200;function zt(e){return new Blob([new XMLSerializer().serializeToString(e)],{type:"image/svg+xml"})}async function Ce(e,t){let n=$("img",{src:URL.createObjectURL(zt(e))});await n.decode();let o=t/Math.max(n.width,n.height),[s,i]=[n.width,n.height].map(l=>Math.round(o*l)),a=$("canvas",{width:s,height:i});return a.getContext("2d").drawImage(n,0,0,s,i),URL.revokeObjectURL(n.src),a}function Ne(e){return(e.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var Ie={SVG:zt,PNG:async e=>{let t=await Ce(e,Re);return new Promise(n=>t.toBlob(n))}};function Bt(e,t){let n=Object.entries(Ie).map(([o,s])=>{let i=`Save as ${o}`;return H({"aria-label":i,title:i},async()=>Gt(await s(e()),`${Ne(t())}.${o.toLowerCase()}`),o)});return $("div",{class:"save","data-unsaved":""},...n)}var _e=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],De=["font-size","font-weight","font-style","text-anchor"],je=new Set(["none","normal","butt","miter","nonzero","start","400"]),it=new Map;function rt(e){if(!it.has(e)){let t=e.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],n=document.createElement("canvas").getContext("2d");n.fillStyle=e.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),n.fillRect(0,0,1,1),it.set(e,[...n.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return it.get(e)}function j(e,t,n=1){if(t==="none"||t.startsWith("url("))return{[e]:t};let[o,s,i,a]=rt(t),l=a*n;return{[e]:`rgb(${o},${s},${i})`,[`${e.replace("-color","")}-opacity`]:l<1?l.toFixed(3):null}}function Ht(e,t){let n=t.map(o=>[o,e.getPropertyValue(o)]);return Object.fromEntries(n.filter(([,o])=>o&&!je.has(o)))}function K(e){let t=e.textDecorationLine.includes("line-through");return{...Ht(e,De),"text-decoration":t?"line-through":null}}function Ut(e){return{...Ht(e,_e),"shape-rendering":e.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...j("fill",e.fill,e.fillOpacity),...j("stroke",e.stroke,e.strokeOpacity)}}var at=.33,Wt=.12,Fe=1;function lt(e,t){return e.setAttribute("textLength",t.toFixed(1)),e.setAttribute("lengthAdjust","spacingAndGlyphs"),e}function ct(e){return e.nodeType===Node.TEXT_NODE?!0:e instanceof HTMLElement&&getComputedStyle(e).display==="inline"}function Vt(e){if(e.nodeType!==Node.TEXT_NODE)return[...e.childNodes].flatMap(Vt);let t=getComputedStyle(e.parentElement),n=Number.parseFloat(t.fontSize),o={...K(t),...j("fill",t.color)},s=new Range;return[...e.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:i,index:a})=>{s.setStart(e,a),s.setEnd(e,a+i.length);let{left:l,right:r,top:c,height:f}=s.getBoundingClientRect();return f?{text:i,left:l,right:r,y:c+f/2+at*n,em:n,look:o}:[]})}function Yt(e){let t=[],n;for(let o of e.flatMap(Vt)){let s=(o.left-n?.right)/o.em,i=s>-Wt&&s<Fe;i||t.push({left:o.left,text:E("text",{x:o.left,y:o.y})});let a=Object.assign(t.at(-1),{right:o.right});i&&s>Wt&&a.text.lastChild.append(" "),(!i||o.look!==n.look)&&a.text.append(E("tspan",{...o.look,dy:i?o.y-n.y:null})),a.text.lastChild.append(o.text),n=o}return t.map(({text:o,left:s,right:i})=>lt(o,i-s))}var Xt="#1b2330",Pe='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',Ge="button, input, select, title, style, [data-unsaved]",qt="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",ze=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,ht=16;function Kt(e,t){return!e.matches(Ge)&&t.display!=="none"&&t.opacity!=="0"}function Zt(e){if(e.nodeType===Node.TEXT_NODE)return e.data;if(!(e instanceof SVGElement))return null;let t=getComputedStyle(e),n=e.closest("defs, clipPath");if(!n&&(!Kt(e,t)||t.visibility==="hidden"))return null;let o=[...e.childNodes].map(Zt),s=e.matches(qt)?{opacity:t.opacity}:Ut(t),i=E(e.localName,{},...o);for(let{name:l,namespaceURI:r,value:c}of e.attributes)ze.test(l)||i.setAttributeNS(r,l,c);if(e.matches("stop")&&Object.assign(s,j("stop-color",t.stopColor)),e.matches("text, tspan")&&Object.assign(s,K(t)),e.matches("circle")&&t.r&&(s.r=Number.parseFloat(t.r)),e.matches("image")&&(s.style="image-rendering:pixelated"),t.transform!=="none"&&!e.matches("svg")&&!n){let l=e.parentNode.getScreenCTM().inverse().multiply(e.getScreenCTM());s.transform=`matrix(${[..."abcdef"].map(r=>l[r])})`}s.opacity==="1"&&(s.opacity=null);for(let[l,r]of Object.entries(s))r===null?i.removeAttribute(l):i.setAttribute(l,r);return e.matches("tspan.subscript")&&i.setAttribute("baseline-shift","sub"),e.matches("text")&&Be(e,i,t),t.paintOrder.startsWith("stroke")&&!e.matches(`tspan, ${qt}`)?He(i):i}function Be(e,t,n){if(!e.querySelector("tspan[x]")&&t.textContent&&lt(t,e.getComputedTextLength()),/central|middle/.test(n.dominantBaseline)){let s=`translate(0 ${at*Number.parseFloat(n.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${s}`),t.removeAttribute("dominant-baseline")}}function He(e){let t=e.cloneNode(!0);for(let n of[e,...e.querySelectorAll("*")])n.setAttribute("stroke","none");return E("g",{},t,e)}function Jt(e){let t=[...e.childNodes];return[...t.filter(n=>!ct(n)).flatMap(Ue),...Yt(t.filter(ct))]}function Ue(e){if(!(e instanceof Element))return[];let t=getComputedStyle(e);if(!Kt(e,t)||t.visibility==="hidden")return[];let{x:n,y:o,width:s,height:i}=e.getBoundingClientRect(),a={x:n,y:o,width:s,height:i};if(e instanceof SVGElement){let c=Zt(e);for(let[f,u]of Object.entries({...a,overflow:"visible"}))c.setAttribute(f,u);return[c]}if(t.overflow==="hidden"&&s<=1)return[];let l={...a,rx:Math.min(Number.parseFloat(t.borderRadius)||0,i/2)},r=[...rt(t.backgroundColor)[3]?[E("rect",{...l,...j("fill",t.backgroundColor)})]:[],...Jt(e)];return t.opacity==="1"?r:[E("g",{opacity:t.opacity},...r)]}function We(e,t){let n=e.style.cssText;e.style.cssText+=`;color-scheme:light;color:${Xt};--st-text-color:${Xt};
    --st-background-color:#fff;--st-primary-color:#0067a5`;try{for(let o of e.getAnimations({subtree:!0}))o instanceof CSSTransition&&o.finish();return t()}finally{e.style.cssText=n}}function Qt(e){return We(e.closest(".lab")??e,()=>{let t=e.getBoundingClientRect(),[n,o]=[t.x-ht,t.y-ht],[s,i]=[t.width,t.height].map(l=>Math.ceil(l+2*ht)),a=Jt(e);return E("svg",{width:s,height:i,viewBox:`0 0 ${s} ${i}`,"font-family":Pe},E("rect",{width:s,height:i,fill:"#fff"}),E("g",{transform:`translate(${-n} ${-o})`},...a))})}function te(e){let t=$("h3"),n=$("div",{class:"plot"}),o=$("section",{class:`card ${e}`},t,n),s=()=>{let l=o.matches(":popover-open");o.popover=l?null:"auto",l||o.showPopover(),a.focus()},i={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},a=o.appendChild(H(i,s));return o.ontoggle=({newState:l})=>l==="closed"&&o.removeAttribute("popover"),o.append(Bt(()=>Qt(o),()=>t.textContent)),{title:t,plot:n,node:o}}var ee=`.cards {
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
`;function ne({story:e},t){return N(G(e[t].replace(/^the /,"")),10)}function mt(e){let t=Math.max(...e),n=e.flatMap((o,s)=>o>=t*.999?[s]:[]);return n[Math.floor(n.length/2)]}function oe(e,t,n){let{colours:o,groups:s}=t,i=t.uncovered.length>0;_(e,i?"The source misses the target":"Sampled here, judged there",t.glossary);let l=1.3*Math.max(...t.source,...t.target,1),r=new C(e.plot,t.glossary,{x:[0,1],y:[0,l],margin:[.2,.3,3.9,.3]}),c=ot(t.source.length),f=1/c.length;if(i){let h=t.uncovered.map(g=>r.box(g*f,0,(g+1)*f,l)).join("");r.add("path",{d:h,class:"uncovered"});let m=R(r.x(c[t.uncovered[t.uncovered.length>>1]]),3*r.em,r.right-3*r.em);r.text("never sampled",m,r.bottom-.7*r.em,{kind:"strong"})}let u=[{id:"source",name:`${ne(t,"source")} P_S`,offset:-.4},{id:"target",name:`${ne(t,"target")} P_T`,offset:0}],p=u.map(({id:h,offset:m})=>{let g=t[h];if(s.length){let k=(v,M)=>r.box(c[M]+m*f,0,c[M]+(m+.4)*f,v);r.add("path",{d:g.map(k).join(""),fill:o[h],opacity:.85})}else r.area(c,c.map(()=>0),g,o[h],.22),r.line(c,g,o[h],"thick");if(s.length)return{x:r.x(m?.25:.75),y:r.top+.4*r.em};let d=mt(g);return{x:R(r.x(c[d]),r.left+2.2*r.em,r.right-2.2*r.em),y:Math.max(r.y(g[d])-.75*r.em,.6*r.em)}});if(Math.abs(p[0].x-p[1].x)<4.6*r.em&&Math.abs(p[0].y-p[1].y)<1.2*r.em){let h=R((p[0].x+p[1].x)/2,4.8*r.em,r.right-4.6*r.em),m=(p[0].x<=p[1].x?2.4:-2.4)*r.em;[p[0].x,p[1].x]=[h-m,h+m]}u.forEach(({id:h,name:m},g)=>{r.text(m,p[g].x,p[g].y,{colour:o[h],kind:"strong"})}),r.contextAxis(t),Ye(r,t,c);for(let{id:h,offset:m}of n?u:[]){let g=s.length?(m+.2)*f:0,y={xs:t.knots.x.map(k=>k+g),heights:t.knots[h],ceiling:l,smooth:!s.length};st(r,{id:h,name:`The ${h}`,colour:o[h],...y},n)}}function Ye(e,t,n){let[o,s]=B([...t.weight,-.3,.3]),[i,a]=[e.bottom+1.45*e.em,1.35*e.em],l=c=>i+a*(s-c)/(s-o),r=e.width/n.length*(t.groups.length?.4:.5);for(let[c,f]of[["source",-1],["target",1]]){let u=(p,h)=>p*f>0?`M${e.x(n[h])-r} ${l(0)}V${l(p)}h${2*r}V${l(0)}Z`:"";e.add("path",{d:t.weight.map(u).join(""),fill:t.colours[c],opacity:.6},e.back)}e.add("path",{d:`M${e.left} ${l(0)}H${e.right}`,class:"axis"},e.back),e.caption(`weight g*: ${t.weightRange}`,3.35)}function se(e,t,n){let o=t.units.name==="reward"?"What each arm pays":`${G(N(t.units.name,16))}${t.units.symbol&&`, ${N(t.units.symbol,8)}`}`;_(e,o,t.glossary);let[s,i]=t.rewardRange,a=i-s,l=[.6,.3,1.4,C.tickRoom(t.units,t.rewardRange)-.3],r=new C(e.plot,t.glossary,{x:[0,1],y:[s-.01*a,i+.05*a],margin:l});r.yAxis(t.units),r.contextAxis(t);let c=ot(t.source.length),f=[];t.arms.forEach((u,p)=>{let h=t.rewards[p];if(r.line(c,h,u.colour,u.muted?"thin":""),c.slice(0,t.groups.length).forEach((M,S)=>{r.add("circle",{cx:r.x(M),cy:r.y(h[S]),r:.2*r.em,fill:u.colour})}),u.muted)return;let m=u.tag,g=(.3*m.length+.3)*r.em,d=M=>({x:R(r.x(c[M]),r.left+g,r.right-g),y:r.y(h[M])-.6*r.em}),y=({x:M,y:S})=>f.every(O=>Math.abs(O.x-M)>2*g||Math.abs(O.y-S)>r.em),k=c.map((M,S)=>S).sort((M,S)=>h[S]-h[M]),v=[mt(h),...k].map(d).find(y)??d(mt(h));f.push(v),r.text(m,v.x,v.y,{colour:u.colour,kind:"strong"})}),(n?t.arms:[]).forEach(({name:u,colour:p},h)=>{let m={xs:t.knots.x,heights:t.knots.arms[h],floor:s,ceiling:i,units:t.units,smooth:!t.groups.length};st(r,{id:h,name:u,colour:p,...m},n)})}function pt(e,t){let{value:n,note:o,hasBound:s,crossing:i}=t.difficulty,l=[...s?[["Lower bound",t.bound??"…",jt]]:[],...t.difficulty.yardsticks],{glossary:r,colours:c}=t;if(_(e,`Difficulty H_ν ${n}`,r),e.note??=e.node.insertBefore($("p",{class:"note"}),e.plot),e.note.replaceChildren(...U(o,r)),e.yardsticks??=e.node.appendChild($("dl")),e.yardsticks.replaceChildren(...l.map(([w,x,T])=>$("div",{title:T},$("dt",{},...U(w,r)),$("dd",{},x)))),!i){e.plot.replaceChildren();return}let f=[i.x[0],i.x.at(-1)],u=[-2*f[1],-2*f[0]],p=e.plot.clientHeight<6*P(e.plot),h=new C(e.plot,r,{x:f,y:u,margin:[.2,.2,p?.1:1.25,.2]}),m=h.em,g=i.meeting===null?u[1]-.06:u[1]+9,d=i.sums.map(w=>w??g);h.baseline(),p||h.caption("misfit allowed, ε →",.7),h.line(f,[...u].reverse(),c.alpha,"thick"),h.line(i.x,d,c.pulls,"thick");let y=h.width>24*m,k=(w,x,T,A)=>h.text(w,T,A,{anchor:"end",colour:x,kind:"small strong"}),v=i.x[d.findIndex(w=>w>u[1]-1.2*m*(u[1]-u[0])/h.height)],M=h.right-1.3*m*h.width/h.height;if(k(y?"cost of finding α: 1/ε²":"α costs 1/ε²",c.alpha,M,h.bottom-.6*m),i.meeting===null){k("arms cost ∞",c.pulls,h.right,h.top+.9*m);return}let S=v===void 0?h.right:h.x(v)-.4*m;k(y?"cost of telling arms apart: S(ε)":"arms cost S(ε)",c.pulls,S,h.top+.4*m);let[O,b]=[h.x(i.meeting),h.y(-2*i.meeting)];h.add("circle",{cx:O,cy:b,r:.32*m,class:"meeting"},h.front),p||h.text("H_ν",O-.4*m,b-1.05*m,{kind:"strong"})}function ie(e,t){let{title:n,sides:o}=t.flip;_(e,n,t.glossary);let s=P(e.plot),i=Math.max(...o.flatMap(d=>d.labels.map(y=>y.length))),a=Math.max(Math.floor(.39*e.plot.clientWidth/(.47*s)),i+7),l=t.arms.filter(d=>!d.muted),c=l.some(d=>d.name.length+i>a-1)&&l.length*2*s<e.plot.clientHeight-2*s,f=(d,y)=>{let[k,v]=[t.arms[y].name,o[d].labels[y]];return c?[N(k,a),v]:[`${k.length<a-i?k:N(t.arms[y].tag,a-i-1)}: ${v}`]},u=Math.max(...t.arms.flatMap((d,y)=>f(0,y).map(k=>k.length))),p=.4+(c?.5:.42)*u,h=It(B(o.flatMap(d=>d.means)),.06,.02*(t.rewardRange[1]-t.rewardRange[0])),m=new C(e.plot,t.glossary,{x:[0,1],y:h,margin:[.5,p,1.7,p]}),g=d=>o.some(y=>y.best.includes(d));t.arms.forEach(({colour:d},y)=>{m.line([0,1],o.map(k=>k.means[y]),d,g(y)?"thick":"thin")}),o.forEach(({means:d,best:y},k)=>{let[v,M]=[m.x(k),k?1:-1],S=t.colours[k?"target":"source"];m.add("path",{d:`M${v} ${m.top}V${m.bottom}`,stroke:S,class:"line"},m.back);let O=k?"start":"end",b=`in ${N(t.story[k?"target":"source"],Math.round(p/.45))}`;m.text(b,v-M*.7*m.em,m.bottom+1.05*m.em,{anchor:O,colour:S,kind:"strong"});let w=t.arms.flatMap(({name:x,colour:T,muted:A},L)=>{let I=y.includes(L),F=(I?.33:.17)*m.em;m.add("circle",{cx:v,cy:m.y(d[L]),r:F,fill:T},m.front);let ae=I?"strong":"small";return A?[]:[{lines:f(k,L),hint:x,y:m.y(d[L]),colour:T,kind:ae}]});m.labelColumn(w,v+M*.5*m.em,O)})}var re={populations:oe,rewards:se,flip:ie,difficulty:pt},ft=class{constructor(t){this.row=$("div",{class:"cards"}),this.root=t.appendChild($("div",{class:"lab"},this.row)),this.pen=new q(n=>this.preview(n)),this.bound=new X(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:n}){this.pen.commit=s=>n("drawn",s),this.pen.previews.wire=t.wire;let o=JSON.stringify({...t,awaited:void 0});if(o!==this.content){if(this.content=o,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(s=>({name:s,...te(s)})),this.row.replaceChildren(...this.cards.map(s=>s.node));for(let s of this.cards)this.observer.observe(s.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:n})=>n==="difficulty");t&&!this.pen.busy&&pt(t,{...this.data,bound:this.bound.text})}preview(t){for(let n of this.cards.filter(({name:o})=>t[o]))re[n.name](n,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let n of this.cards)re[n.name](n,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Xe=Pt(ft,ut,ee);export{Xe as default};
