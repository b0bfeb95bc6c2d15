// Built by scripts/bundle. Do not edit.
var Q=`.lab.classroom {
  container-type: normal;
  line-height: 1.3;
}

.classroom :is(h1, h2, p, ul) {
  margin: 0;
  padding: 0;
  overflow-wrap: anywhere;
}

.classroom [hidden],
.classroom :is(p, .row):empty {
  display: none;
}

.stack {
  display: flex;
  flex-direction: column;
  gap: 0.55em;
}

.row {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4em;
  align-items: center;
}

.classroom button {
  padding: 0.35em 0.7em;
}

.classroom button.main,
.classroom button[aria-pressed="true"] {
  border-color: var(--light-accent);
  background: var(--light-accent);
  color: var(--light-ground);
}

.classroom button:disabled {
  opacity: 0.45;
  cursor: default;
}

.classroom form {
  display: flex;
  gap: 0.4em;
  align-items: end;
}

.classroom label {
  display: grid;
  flex: 1;
  gap: 0.25em;
}

.classroom input {
  box-sizing: border-box;
  width: 100%;
  padding: 0.35em 0.5em;
  border: 1px solid var(--soft-text);
  border-radius: 0.45em;
  background: none;
  color: inherit;
  font: inherit;
}

.classroom p.warning {
  padding: 0.45em 0.7em;
  border-left: 0.3em solid var(--warning);
  border-radius: 0.4em;
  background: color-mix(in srgb, var(--warning) 13%, transparent);
}

.tally {
  display: grid;
  gap: 0.25em;
  list-style: none;
}

.tally.many {
  grid-template-columns: 1fr 1fr;
  font-size: 0.8em;
}

.tally li {
  --bar: color-mix(in srgb, var(--target) 31%, transparent);
  display: flex;
  gap: 0.6em;
  justify-content: space-between;
  padding: 0.22em 0.6em;
  border: 1px solid var(--hairline);
  border-radius: 0.4em;
  background: linear-gradient(to right, var(--bar) var(--share), transparent 0);
}

.tally .right {
  --bar: color-mix(in srgb, var(--good) 38%, transparent);
  border-color: var(--good);
  font-weight: 700;
}

.tally .wrong {
  --bar: color-mix(in srgb, var(--eliminated) 31%, transparent);
}

.foot {
  justify-content: space-between;
}

.count {
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}

.foot button {
  font-size: 1rem;
}

.lab.in-lesson {
  font-size: 1.3rem;
}
`;var Nt="http://www.w3.org/2000/svg";function X(i,t,e){for(let[n,o]of Object.entries(t))o!=null&&i.setAttribute(n,o);return i.append(...e.filter(n=>n!=null)),i}function f(i,t={},...e){return X(document.createElement(i),t,e)}function x(i,t={},...e){return X(document.createElementNS(Nt,i),t,e)}function tt(i,t,...e){return Object.assign(f("button",i,...e),{onclick:t})}function D(i){let[t]=i.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?i.charAt(0).toUpperCase()+i.slice(1):i}var P=new WeakMap;function _t(i,t){if(!P.has(t)){let e=Object.keys(t).map(n=>n.replace("*","\\*"));P.set(t,new RegExp(`(${e.join("|")})`))}return i.split(P.get(t))}function et(i,t){return _t(i,t).map((e,n)=>{if(n%2===0)return e;let[o,s]=e.split("_"),r=s&&x("tspan",{class:"subscript"},s);return x("tspan",{class:"symbol"},x("title",{},t[e]),o,r)})}var nt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Gt="[、。，．：；！？）」』】ー々]*",zt=new RegExp(`(?:[（「『【]?[${nt}]\\p{M}*${Gt}|[-/_]*[^\\s/_${nt}-]+[-/_]*|\\S+)\\s*`,"gu"),Ft=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Pt=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function H(i){return[...i.match(zt)??[]]}function ot(i,t){let e=0;for(;e<i.length&&t(i.slice(0,e+1).join(""));)e++;return e}function A(i,{width:t,lines:e,measure:n}){let o=d=>u=>n(u.trim()+d)<=t,s=[...i],r=[],[a,l]=["",0];for(;s.length&&r.length<e;){if(o("")(s.join("")))return{lines:[...r,s.join("").trim()],shown:i.join(""),loss:l,cut:!1};let d=r.length===e-1,u=d?"…":"",m=s.splice(0,ot(s,o(u))).join("");if(!m){let p=[...s[0].trim().match(Ft)??[]];u||="-";let g=Math.min(ot(p,o(u)),p.length-2);if(g<6&&!r.length)break;if(g<6)return A(i,{width:t,lines:r.length,measure:n});m=p.slice(0,g).join(""),s[0]=s[0].slice(m.length),l=1}a+=m,r.push(m.trim()+(d?"":u))}if(!s.length)return{lines:r,shown:a,loss:l,cut:!1};let c=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=Pt.test(c)?"…‏":"…";return{lines:[...r,c+h],shown:a,loss:c?2:3,cut:!0}}function st(i){let t=(n,o)=>i.some(s=>s[o]?.trim()!==n.trim()),e=i[0].findIndex(t);return e<0?i[0].length:e}function it(i){let t=i.map(H),e=Math.min(st(t),...t.map(o=>o.length-1)),n=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:n}}function rt(i,t){let e=[...new Set(i)],n=e.map(c=>H(c.trim())),o=n.map(c=>A(c,t)),s=(c,h,d)=>{n[c]=h;let u=A(h,t);o[c]={...u,loss:Math.max(u.loss,d)}},r=[...e.keys()];for(let c of r)for(;o[c].cut;){let h=o[c].shown||(n[c][0]??""),d=r.filter(p=>n[p].join("").startsWith(h.trim())),u=d.length>1?st(d.map(p=>n[p])):0,m=d.filter(p=>u&&n[p].length>u);for(let p of m)s(p,n[p].slice(u),2);if(!m.includes(c))break}let a=()=>o.map(({lines:c})=>c.join("").replace(/[\s…\u200f]/g,"")),l=()=>a().flatMap((c,h,d)=>(!c||d.indexOf(c)!==d.lastIndexOf(c))&&d.length>1&&o[h].loss>=2?h:[]);for(let c of l()){let[h="",...d]=n[c];s(c,[`${c+1}. ${h}`,...d],3)}for(let c of l())o[c].lines=[`#${c+1}`];return i.map(c=>{let{lines:h,loss:d}=o[e.indexOf(c)];return{name:c,lines:h,loss:d}})}function at(i,t,e){let n=0;for(let o of i.map(H)){let s=a=>!A(o,{width:a,lines:t,measure:e}).loss;if(n&&s(n))continue;let r=e(o.join("").trim());for(;t>1&&r-n>1;){let a=(n+r)/2;s(a)?r=a:n=a}n=r}return Math.ceil(n+.01)}var ct={tick:.85,small:.87,level:1},Ht=.92,ut=.76,Wt=1.14,Bt=1.15,qt=5,W=.25,lt=document.createElement("canvas").getContext("2d"),ht="",C=new Map,Ut=2e4;document.fonts.addEventListener("loadingdone",()=>C.clear());function k(i){return ct[i.split(" ").find(t=>t in ct)??""]??Ht}function N(i){return Math.max(0,...i.map(({loss:t})=>t))}function mt(i,t){let e=i(t);if(!N(e))return e;let n=i(ut),o=l=>l.flatMap(({lines:c})=>c).join(""),[s,r]=[e,n].map(N),a=r<s||o(n).length>Bt*o(e).length;return r<=s&&a?n:e}var S=class i{static known=new WeakMap;static of(t){let e=i.known.get(t)??new i(t);return i.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:n}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(n)||14}measure(t,e="",n=k(e)){let o=`${e.includes("strong")?700:400} ${n*this.em}px ${this.family}`,s=C.get(o+t);if(s!==void 0)return s;o!==ht&&(lt.font=ht=o);let{width:r}=lt.measureText(t);return C.size>Ut&&C.clear(),C.set(o+t,r),r}leading(t="",e=k(t)){return Wt*e*this.em}linesIn(t,e="",n=k(e)){return Math.max(Math.floor(t/this.leading(e,n)+1e-6),1)}widthFor(t,e=1,n=""){return at(t,e,o=>this.measure(o,n))}columnFor(t,{easy:e,most:n,height:o,kind:s=""}){let r=this.widthFor(t,this.linesIn(o,s),s);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,s),e)),n)}setAt(t,{width:e,height:n,lines:o,kind:s=""},r){let a=c=>this.measure(c,s,r),l={width:e,lines:o??this.linesIn(n??0,s,r),measure:a};return rt(t,l).map(c=>({...c,kind:s,size:r,width:Math.max(0,...c.lines.map(a)),height:c.lines.length*this.leading(s,r)}))}fit(t,e){return mt(n=>this.setAt(t,e,n),k(e.kind??""))}stack(t,{width:e,height:n,kind:o=""}){let s=a=>{let l=this.linesIn(n,o,a)-t.length;for(let c=Math.min(Math.max(l,0)+1,qt);;c--){let h=this.setAt(t,{width:e,lines:c,kind:o},a),d=h.reduce((u,m)=>u+m.height,0);if(c===1||d+(t.length-1)*W*this.em<=n)return h}},r=this.linesIn(n,o)<t.length;return mt(s,r?ut:k(o))}between(t,e,n){let o=e.lines.length-1,s=e.lines.map((a,l)=>(l?"":t)+a+(l<o?"":n)),r=Math.max(...s.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+n,lines:s,width:r,prose:!0}}phrase(t,e){let n=k(e.kind??"");for(let o of t){let[s]=this.setAt([o],e,n);if(!s.loss)return{...s,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Yt="tick",dt=.45,Zt=4.5;function Jt(i,t){let e=i.map(l=>l.split(", ")),n=e[0].length,o=e.some((l,c)=>l[0]===e[c-1]?.[0]),r=n<=t&&o&&e.every(l=>l.length===n)?e:i.map(l=>[l]);return r[0].map((l,c)=>{let h=u=>r[u]?.slice(0,c+1).join(", "),d=[...i.keys()].filter(u=>h(u)!==h(u-1));return d.map((u,m)=>({name:r[u][c],from:u,to:d[m+1]??i.length}))}).reverse()}function Vt(i,t,e,n,o=Yt){let s=e*Math.min(...t.map(({from:p,to:g})=>g-p)),r=e*t[t.length-1].to,a=t.map(({name:p})=>p),{opening:l,rests:c}=it(a),h=(p,g,w)=>{let v=Math.min(g*w*s-1.01*dt*i.em,r),T=Math.floor(n/g),E=i.fit(p,{width:v,lines:T,kind:o}),R=Math.max(...E.map((b,y)=>y%w?1:b.lines.length)),j=t.map((b,y)=>({...b,label:{...E[y],name:b.name}})).filter((b,y)=>y%w===0).map((b,y)=>{let[F,L]=[e*(b.from+b.to)/2,b.label.width/2],jt=Math.min(Math.max(F,L),r-L);return{...b,x:jt,row:y%g*R}}),It=j.slice(g).some(({x:b,label:y},F)=>{let L=j[F];return b-L.x<(y.width+L.label.width+dt*i.em)/2}),V=N(j.map(({label:b})=>b)),Rt=V===2&&v<Zt*i.em||It?3:V;return{placed:j,rows:g*R,loss:Rt}},d=l?[a,c]:[a],u=[1,2,3].filter(p=>p<=Math.min(n,t.length)),m=null;for(let p of d)for(let g of u){let w=h(p,g,1);if(!w.loss)return w;(!m||w.loss<m.loss)&&(m=w)}for(let p=1;!m||m.loss===3&&p<t.length;)p=Math.ceil(1.25*p),m=h(d[d.length-1],1,p);return m.placed.length>1||t.length===1?m:{...m,placed:[],rows:0}}function B(i,t,e,n){let o=t.length?Jt(t,n):[],s=0;return{tiers:o.map((a,l)=>{let c=n-s-(o.length-1-l),h={...Vt(i,a,e/t.length,c),row:s};return s+=h.rows,h}),rows:Math.max(s,1)}}function Qt(i,t,e,n){let o=e,s=i.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=n;for(let r=s.length-1;r>=0;r--)s[r]=Math.min(s[r],o-t[r]/2),o=s[r]-t[r]/2;return s}function pt(i,t,e,n){let o=e-t,s=i.filter(({label:h})=>(o-=h.height,o>-1)),r=s.reduce((h,{label:d})=>h+d.height,0),a=Math.min(Math.max(e-t-r,0)/s.length,W*n);s.sort((h,d)=>h.y-d.y);let l=s.map(({label:h})=>h.height+a),c=Qt(s.map(({y:h})=>h),l,t,e);return s.map((h,d)=>({...h,y:c[d]}))}var Xt=1e-12,ft=new Map;function q(i,t){let e=JSON.stringify(t),n=ft.get(e)??new Intl.NumberFormat("en",t);ft.set(e,n);let o=n.format(i);return o.replace("-",/[1-9]/.test(o)?"−":"")}function O(i){return Math.floor(Math.log10(Math.abs(i)))}function gt(i,t){let e=Math.abs(i);if(e<Xt*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,s]=i.toExponential(1).split("e"),r=s.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${q(Number(o),{})}×10${r}`}let n=3+Math.min(Math.max(O(i)-O(t),0),12);return q(i,{maximumSignificantDigits:Math.max(n,O(i)+1)})}function bt({low:i,high:t},e){let n=i+(t-i)*e,o=gt(n,t-i);return Math.abs(n)<1e4?o.replace(",",""):o}function wt(i,t=""){let e=Math.max(...i.map(Math.abs)),n=i.length>1?Math.abs(i[1]-i[0]):e,o=Math.min(Math.max(O(e)-O(1.001*n),0)+1||1,15),s={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?gt(a,n):q(a,s);return i.map(a=>r(a)+(t==="%"?t:""))}function M(i,t,e){return Math.min(Math.max(i,t),e)}function te(i){let t=i.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function ee(i){return`color-mix(in srgb, ${i} 72%, var(--st-text-color))`}function ne(i,t,e){let[n,o]=te([i,t]),s=10**Math.floor(Math.log10((o-n)/e)),r=[1,2,5,10].map(c=>c*s).find(c=>(o-n)/c<=e),a=Math.ceil(n/r-1e-9),l=Math.floor(o/r+1e-9)-a+1;return Array.from({length:l},(c,h)=>(a+h)*r+0)}function U(i,t,{zero:e=0,scale:n=1,symbol:o,whole:s,readings:r=[e,e+n]}={}){let a=r.length-1,l=u=>r[u+1]-r[u],c=u=>{let m=M(Math.floor(u*a),0,a-1);return r[m]+(u*a-m)*l(m)},h=u=>{let m=Math.sign(r[a]-r[0]),p=M(r.findLastIndex(g=>m*g<=m*u),0,a-1);return(p+(l(p)&&(u-r[p])/l(p)))/a},d=ne(...i.map(c),t).filter(u=>!s||Math.abs(u-Math.round(u))<1e-9);return wt(d,o).map((u,m)=>({value:h(d[m]),text:u}))}var K=class{constructor(t,e,n,o,s,r){Object.assign(this,o,{glossary:e,em:n,xRange:s,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:l,width:c,height:h}=this;this.back=x("g"),this.marks=x("svg",{x:a,y:l,width:c,height:h,viewBox:`${a} ${l} ${c} ${h}`}),this.front=x("g"),t.append(this.back,this.marks,this.front),this.type=S.of(this.front.ownerSVGElement)}x(t){let[e,n]=this.xRange;return this.left+this.width*M((t-e)/(n-e),-1e3,1e3)}y(t){let[e,n]=this.yRange;return this.bottom-this.height*M((t-e)/(n-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),n=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(n.x-this.left)/this.width,s=(this.bottom-n.y)/this.height,r=([a,l],c)=>a+(l-a)*c;return[r(this.xRange,o),r(this.yRange,s)]}trace(t,e){let n=(s,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(s).toFixed(1)}`,o=s=>s===0||e[s-1]===null?"M":"L";return e.map((s,r)=>s===null?"":o(r)+n(s,r)).join("")}add(t,e,n=this.marks,...o){return n.appendChild(x(t,e,...o))}line(t,e,n,o=""){return this.add("path",{d:this.trace(t,e),stroke:n,class:`line ${o}`})}area(t,e,n,o,s){let r=`${this.trace([...t,...[...t].reverse()],[...n,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:s})}box(t,e,n,o){return`${this.trace([t,n,n,t],[e,e,o,o])}Z`}strip(t,e,n,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:n,opacity:o})}text(t,e,n,{anchor:o="middle",colour:s,kind:r="",layer:a=this.front,...l}={}){let{size:c=k(r),prose:h=!0}=l,d=`font-size:${c}em;${s?`fill:${ee(s)}`:""}`,u=h?et(t,this.glossary):[t];return this.add("text",{x:e,y:n,"text-anchor":o,class:r,style:d},a,...u)}label(t,e,n,{grow:o="both",layer:s=this.front,kind:r=t.kind,...a}={}){let{name:l,lines:c,size:h,height:d,prose:u=!1}=t,m=this.add("g",{class:"label"},s,x("title",{},l)),p=(c.length-1)*{down:0,both:.5,up:1}[o],g=c.length>1?r.replace("struck",""):r;return c.forEach((w,v)=>{let T=n+(v-p)*d/c.length;this.text(w,e,T,{...a,kind:g,size:h,prose:u,layer:m})}),m}phrase(t,e,n,{width:o,lines:s,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:s,kind:r}),e,n,a)}inside(t,e){return M(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,n){let o=[];for(let{label:s,x:r,...a}of t){let l=this.inside(s,r),c=([h,{width:d,name:u}])=>u!==s.name&&Math.abs(h-l)>(d+s.width)/2+.5*this.em;s.width>this.width||!o.every(c)||(o.push([l,s]),this.label(s,l,e,{...a,layer:n}))}}labelColumn(t,e,n,o="start"){let[s,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),l=this.type.stack(a,{width:n,height:r-s,kind:"strong"}),c=t.map((h,d)=>({...h,label:l[d]}));for(let{label:h,y:d,colour:u,kind:m}of pt(c,s,r,this.em))this.label(h,e,d,{anchor:o,colour:u,kind:m})}xAxis(t,e){this.baseline();let n=({text:a})=>this.type.measure(a,"tick"),o=a=>U(this.xRange,Math.max(2,this.width/a),e),s=Math.max(...o(3.4*this.em).map(n)),r=-1/0;for(let{value:a,text:l}of o(Math.max(3.4*this.em,1.5*s))){let c=n({text:l})/2-.3*this.em,h=Math.min(this.x(a),this.right-c);e?.readings&&Math.abs(h-r)<s+.4*this.em||(r=h,this.text(l,h,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let n=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:s}of U(this.yRange,n,t)){let r=this.y(o);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(s,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let n=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:n,kind:"tick"}),s=M(this.left+this.width/2,o.width/2,n-o.width/2);this.label(o,s,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:n=!1,rows:o=this.axisRows}={}){let{em:s,type:r}=this,a=m=>this.bottom+.75*s+m*r.leading("tick"),l=B(r,t,this.width,o);if(n){let m={width:this.left-.9*s,lines:l.rows+1,kind:"tick strong"},[p]=r.fit([D(e.context)],m);this.label(p,0,a(0),{anchor:"start",grow:"down"})}if(n&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),l.tiers.forEach((m,p)=>{for(let g of m.placed)this.nameGroups(g,t.length,a,m,p)});let c={y:this.bottom,height:.3*s+l.rows*r.leading("tick")};if(t.forEach((m,p)=>{let g={x:this.x(p/t.length),width:this.width/t.length};this.add("rect",{...c,...g,opacity:0},this.front,x("title",{},m))}),n||l.tiers.some(({placed:m})=>m.length))return;let h=t.length?[]:[0,1].map(m=>bt(e,m));h.forEach((m,p)=>{this.text(m,this.x(p),a(0),{kind:"tick",anchor:p?"end":"start"})});let d=Math.max(0,...h.map(m=>r.measure(m,"tick"))),u=r.phrase([e.context],{width:this.width-2*d-s,kind:"tick"});u.loss<3&&this.label(u,this.x(.5),a(0))}nameGroups({label:t,from:e,to:n,x:o,row:s},r,a,l,c){let{em:h}=this,[d,u]=[this.x(e/r),this.x(n/r)],m=(d+u)/2,p=a(l.row+s)-.47*h,g=`M${m} ${this.bottom}V${s?a(0)-.4*h:p}`,w=c?`M${d+.2*h} ${p}H${u-.2*h}`:g;this.add("path",{d:w,class:"axis"},this.back),this.label(t,this.left+o,a(l.row+s),{grow:"down"})}};function oe(i){let t=new S(i),[e,n]=[i.clientWidth,i.clientHeight],o=M(Math.floor(n/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:n,rows:o}}var I=class extends K{constructor(t,e,{x:n,y:o,margin:s,groups:r=[]}){let{type:a,em:l,width:c,height:h,rows:d}=oe(t),[u,m,p,g]=s.map(R=>R*l),v=(B(a,r,c-g-m,d).rows-1)*a.leading("tick"),T={top:u,left:g,right:Math.max(c-m,g+1),bottom:Math.max(h-p-v,u+1)},E=x("svg",{class:"chart"});t.replaceChildren(E),S.known.set(E,a),super(E,e,l,T,n,o),Object.assign(this,{axisRows:d,extra:v,fullWidth:c})}static tickRoom(t,e){return .7+.47*Math.max(...U(e,30,t).map(({text:o})=>o.length))}};var xt={"α*":"The true α",α:"A guess at how to reweight the samples"},se={zero:0,scale:1};function yt(i,t,[e,n],o){let s=r=>e.map((a,l)=>a+r*n[l]);i.area(t,s(-1),s(1),o,.16),i.line(t,e,o)}function kt(i,t){i.text(t,i.left+i.width/2,i.top+i.height/4,{kind:"tick"})}function vt({guesses:i,curves:t,colours:e},n){let o=(l,c)=>f("div",{class:`plot ${l}`,role:"img","aria-label":c}),s=o("arms","Each arm's estimated mean at each guess α"),r=o("moment","The misfit of each guess α");return{plots:[s,r],draw:()=>{let l=new I(s,xt,{x:[0,1],y:[.05,.8],margin:[.3,3.2,.3,2.2]});l.yAxis(se);let c=n.flatMap((d,u)=>t[u]?(yt(l,i,t[u],e[u]),{name:d,y:l.y(t[u][0].at(-1)),colour:e[u]}):[]);l.labelColumn(c,l.right+4,l.fullWidth-l.right-4),c.length||kt(l,"Pull an arm to see its mean");let h=new I(r,xt,{x:[0,1],y:[-.6,.6],margin:[.3,3.2,1.4,2.2]});h.line([0,1],[0,0],"currentColor","truth"),h.text("fits",h.right+4,h.y(0),{anchor:"start"}),h.baseline(),h.caption("guess α",.8),t.at(-1)?yt(h,i,t.at(-1),e.at(-1)):kt(h,"Draw contexts to look for α*")}}}var Mt=Symbol(),ie="No connection to the server. Trying again…",Et="That did not reach the server. Check your connection, and try again.",G=class{constructor(t,e,n){Object.assign(this,{url:t,identity:e,listener:n,seen:-1,open:!0}),this.queue=Promise.resolve(),this.wake=()=>this.watching?.abort(Mt),document.addEventListener("visibilitychange",this.wake)}async post(t,e=new AbortController){let n=setTimeout(()=>e.abort(),12e3);try{let o=JSON.stringify({...this.identity,...t});return await fetch(this.url,{method:"POST",body:o,signal:e.signal})}finally{clearTimeout(n)}}async receive(t){if(!this.open||t.status===204)return this.open;if(t.status===410)return this.close(),this.listener.ended(),!1;let e=await t.json();return t.ok?e.version>this.seen&&(this.seen=e.version,this.listener.show(e)):this.listener.trouble(e.refusal??Et),t.ok}async watch(){let t=!0;for(;this.open;){this.watching=new AbortController;let e=!1;try{e=await this.receive(await this.post({do:"watch",seen:this.seen},this.watching))}catch{if(this.watching.signal.reason===Mt)continue}this.open&&e!==t&&this.listener.trouble(e?"":ie),t=e,e||await new Promise(n=>setTimeout(n,1e3))}}send(t){return this.queue=this.queue.then(async()=>{this.listener.trouble("");try{return await this.receive(await this.post(t.call?t():t))}catch{return this.listener.trouble(Et),!1}}),this.queue}close(){this.open=!1,this.wake(),document.removeEventListener("visibilitychange",this.wake)}};function z(i,t,e={}){return tt({"data-name":i,...e},t,i)}function Y(i,t,e,n={}){let o=f("input",{autocomplete:"off","data-name":i,...n}),s=f("form",{},f("label",{},i,o),f("button",{},t));return s.onsubmit=r=>{r.preventDefault(),e(o.value.trim())},s}function $(i,...t){let e=i.getRootNode().activeElement,n=i.contains(e)&&e.dataset.name;i.replaceChildren(...t.filter(Boolean));let o=[...i.querySelectorAll("[data-name]")];n&&o.find(s=>s.dataset.name===n)?.focus({preventScroll:!0})}function St({options:i,tally:t,right:e,mine:n}){let o=Math.max(1,...t??[]),s=i.map((r,a)=>f("li",{class:e?.[a]?"right":e&&"wrong",style:`--share:${100*(t?.[a]??0)/o}%`},f("span",{},e?.[a]?"✓ ":"",r,a===n?" (you)":""),t&&f("b",{},String(t[a]))));return f("ul",{class:`tally ${i.length>8?"many":""}`},...s)}function Z(i){let t="";try{t=localStorage.getItem(i)??""}catch{}return{get:()=>t,set(e){t=e;try{localStorage.setItem(i,e)}catch{}}}}var $t=`html {
  --st-font: system-ui, sans-serif;
  background: var(--st-background-color);
  color-scheme: light dark;
}

body {
  max-width: 32rem;
  margin: 0 auto;
  padding: 0.6rem 0.9rem 2rem;
}

header {
  display: flex;
  justify-content: space-between;
  margin-bottom: 0.7em;
  color: var(--soft-text);
  font-size: 0.9em;
}

footer {
  margin-top: 2.5em;
  color: var(--soft-text);
}

h1 {
  font-size: 1.45em;
}

h1.small {
  font-size: 1em;
}

.classroom :is(button, input) {
  min-height: 2.75rem;
  touch-action: manipulation;
}

.classroom .options button {
  padding: 0.65em 0.9em;
  font-size: 1.2em;
  text-align: left;
  overflow-wrap: anywhere;
}

.classroom .even button {
  flex: 1 1 auto;
  padding-inline: 0.2em;
  font-size: 0.92em;
}

.tally {
  font-size: 1.2em;
}

.status {
  font-weight: 650;
}

.plot.arms {
  flex: 0 0 max(9rem, 26vh);
}

.plot.moment {
  flex: 0 0 max(5.5rem, 14vh);
}

/* Phones before iOS 16.2 would otherwise lose every border, and draw labels in black. */
@supports not (color: color-mix(in srgb, red, blue)) {
  .lab.classroom {
    --hairline: var(--outline);
    --soft-text: var(--st-text-color);
  }

  .classroom .axis {
    stroke: var(--eliminated);
  }

  .classroom .chart text {
    fill: currentColor !important;
  }
}
`;var Tt=`.lab {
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
`;var Lt=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function le(){let i=Z("bai-lab student");return i.get()||i.set(crypto.getRandomValues(new Uint32Array(4)).join("-")),i.get()}var J=class{constructor(){this.joined=Z("bai-lab class joined"),this.where=f("span"),this.alert=f("p",{role:"alert",class:"warning"}),this.content=f("div",{class:"stack"}),this.status=f("p",{role:"status",class:"status"}),this.footer=f("footer");let t=f("header",{},f("span",{},"Best arm lab"),this.where),e=f("main",{class:"stack"},this.alert,this.content,this.status);document.head.append(f("style",{},Lt,Tt,Q,$t)),document.body.append(f("div",{class:"lab classroom"},t,e,this.footer)),addEventListener("resize",()=>this.redraw?.())}askForCode(t="Join a class"){let n=Y("The code on the screen","Join",o=>this.join(o),{autocapitalize:"characters",spellcheck:"false",required:""});this.where.textContent=this.status.textContent=this.footer.textContent="",this.redraw=void 0,$(this.content,f("h1",{},t),n)}async join(t){this.code=t.replace(/\s/g,"").toUpperCase(),this.line?.close(),this.shown=void 0,this.line=new G(`${location.pathname}/student`,{code:this.code,who:le()},this),await this.line.send({do:"join"})&&(this.joined.set(this.code),history.replaceState(null,"",`?c=${this.code}`),this.line.watch())}show(t){let{poll:e}=t;this.poll=e,this.footer.firstChild||this.offerNickname(t),this.where.textContent=[t.nickname,t.code].filter(Boolean).join(" · "),this.shown!==e?.number&&this.trouble(""),this.shown=e?.number,this.redraw=void 0,e?e.phase!=="open"?this.showOutcome(e):e.game?this.showGame(e):this.showQuestion(e):this.showLobby()}showLobby(){$(this.content,f("h1",{},"You are in")),this.status.textContent="The next question will appear here."}offerNickname({nickname:t,longestNickname:e}){let n=s=>this.line.send({do:"rename",nickname:s}),o={value:t,maxlength:e};this.footer.append(Y("Nickname (optional, shown to the room)","Save",n,o))}vote(t,e){this.line.send(()=>{let{mine:n,sure:o}=this.poll?.number===t.number?this.poll:t;return{do:"vote",poll:t.number,option:n,sure:o,...e}})}optionButtons(t){return t.options.map((e,n)=>z(e,()=>this.vote(t,{option:n}),{"aria-pressed":n===t.mine}))}showQuestion(t){let e=f("div",{class:"stack options"},...this.optionButtons(t));$(this.content,f("h1",{},t.text),e),this.acknowledge(t,"Tap your answer.")}acknowledge({mine:t,options:e},n){this.status.textContent=t===null?n:`Counted: ${e[t]}. You can change it until the question closes.`}showGame(t){let{spent:e,budget:n,purchase:o,colours:s,confidence:r}=t.game,{plots:a,draw:l}=vt(t.game,t.options),c=[...t.options,"Contexts"].map((m,p)=>z(`+ ${m}`,()=>this.line.send({do:"buy",poll:t.number,item:p}),{style:`border-bottom: 0.25em solid ${s[p]}`,disabled:e+o>n?"":null})),h=[!1,!0].map(m=>z(m?`I am ${r} sure`:"It is a guess",()=>this.vote(t,{sure:m}),{"aria-pressed":t.mine!==null&&m===t.sure,disabled:t.mine===null?"":null})),d=m=>f("div",{class:"row even"},...m),u=`${(n-e).toLocaleString("en")} left`;$(this.content,f("h1",{class:"small"},"Which arm is on top where the lower curve fits?"),...a,f("p",{},`Each tap buys ${o} samples: `,f("b",{},u)),d(c),f("p",{},"Name the best arm, on as few as you dare"),d(this.optionButtons(t)),d(h)),this.redraw=l,l(),this.acknowledge(t,"")}showOutcome(t){let{mine:e,right:n,explanation:o,game:s}=t,r=o&&f("p",{},o);$(this.content,f("h1",{},t.text),St(t),r);let a=s?`, on ${s.spent.toLocaleString("en")} samples`:"";e===null?this.status.textContent="The question closed before you answered.":n?this.status.textContent=`You were ${n[e]?"right":"wrong"}${a}.`:this.status.textContent="The question has closed. Wait for the answer."}trouble(t){this.alert.textContent=t}ended(){let t=this.joined.get()===this.code;this.askForCode(t?"This class has ended":void 0),this.trouble(t?"":`No class has the code ${this.code}. Check it against the screen.`)}},Ot=new J,Ct=new URLSearchParams(location.search).get("c");Ot.askForCode();Ct&&Ot.join(Ct);
