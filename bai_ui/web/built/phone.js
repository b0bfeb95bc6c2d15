// Built by scripts/bundle. Do not edit.
var at=`.lab.classroom {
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

.tally.rounds li,
.round-names {
  display: grid;
  grid-template-columns: 1fr repeat(var(--rounds), min(3.6rem, 52% / var(--rounds)));
  gap: 0.3rem;
  align-items: center;
}

.tally.many.rounds {
  grid-template-columns: 1fr;
}

.tally.rounds :is(b, i) {
  padding: 0 0.3em;
  border-radius: 0.2em;
  background: linear-gradient(to right, var(--bar) var(--share), transparent 0);
  font-style: normal;
  text-align: right;
}

.classroom p.round-names {
  padding: 0 0.65em;
  color: var(--soft-text);
}

.round-names span {
  font-size: 0.75em;
  text-align: right;
  white-space: nowrap;
}

.round-names span:first-child {
  grid-column: 2;
}

.classroom[tabindex="-1"],
.classroom [tabindex="-1"] {
  outline: none;
}

.count {
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}

.count::after {
  content: attr(data-round);
  font-weight: 400;
}

.steps button {
  font-size: 0.95rem;
  white-space: nowrap;
}

.lab.in-lesson {
  font-size: 1.2rem;
}

.in-lesson .poll-head {
  flex-flow: row wrap;
  align-items: center;
}

.classroom p.answer {
  font-size: 0.92em;
}

/* In a game, the picture has the tally, and the words need its room. */
.played .tally,
.told :is(.count, .steps button:disabled) {
  display: none;
}

.moral a {
  color: var(--st-primary-color);
  font-size: 0.95rem;
}

.lab.results {
  height: 100%;
  font-size: 1.15rem;
}

.crowd {
  position: relative;
  display: flex;
  height: 100%;
  min-height: 19em;
}

.crowd .plot p {
  margin-top: 30%;
  color: var(--soft-text);
  text-align: center;
}
`;var Pt="http://www.w3.org/2000/svg";function lt(r,t,e){for(let[n,s]of Object.entries(t))s!=null&&r.setAttribute(n,s);return r.append(...e.filter(n=>n!=null)),r}function f(r,t={},...e){return lt(document.createElement(r),t,e)}function y(r,t={},...e){return lt(document.createElementNS(Pt,r),t,e)}function ct(r,t,...e){return Object.assign(f("button",r,...e),{onclick:t})}function U(r){let[t]=r.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?r.charAt(0).toUpperCase()+r.slice(1):r}var B=new WeakMap;function Bt(r,t){if(!B.has(t)){let e=Object.keys(t).map(n=>n.replace("*","\\*"));B.set(t,new RegExp(`(${e.join("|")})`))}return r.split(B.get(t))}function ht(r,t){return Bt(r,t).map((e,n)=>{if(n%2===0)return e;let[s,o]=e.split("_"),i=o&&y("tspan",{class:"subscript"},o);return y("tspan",{class:"symbol"},y("title",{},t[e]),s,i)})}var mt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Ut="[、。，．：；！？）」』】ー々]*",qt=new RegExp(`(?:[（「『【]?[${mt}]\\p{M}*${Ut}|[-/_]*[^\\s/_${mt}-]+[-/_]*|\\S+)\\s*`,"gu"),Jt=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Yt=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function q(r){return[...r.match(qt)??[]]}function ut(r,t){let e=0;for(;e<r.length&&t(r.slice(0,e+1).join(""));)e++;return e}function D(r,{width:t,lines:e,measure:n}){let s=d=>u=>n(u.trim()+d)<=t,o=[...r],i=[],[a,c]=["",0];for(;o.length&&i.length<e;){if(s("")(o.join("")))return{lines:[...i,o.join("").trim()],shown:r.join(""),loss:c,cut:!1};let d=i.length===e-1,u=d?"…":"",m=o.splice(0,ut(o,s(u))).join("");if(!m){let p=[...o[0].trim().match(Jt)??[]];u||="-";let g=Math.min(ut(p,s(u)),p.length-2);if(g<6&&!i.length)break;if(g<6)return D(r,{width:t,lines:i.length,measure:n});m=p.slice(0,g).join(""),o[0]=o[0].slice(m.length),c=1}a+=m,i.push(m.trim()+(d?"":u))}if(!o.length)return{lines:i,shown:a,loss:c,cut:!1};let l=(i.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=Yt.test(l)?"…‏":"…";return{lines:[...i,l+h],shown:a,loss:l?2:3,cut:!0}}function dt(r){let t=(n,s)=>r.some(o=>o[s]?.trim()!==n.trim()),e=r[0].findIndex(t);return e<0?r[0].length:e}function pt(r){let t=r.map(q),e=Math.min(dt(t),...t.map(s=>s.length-1)),n=t.map(s=>s.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:n}}function ft(r,t){let e=[...new Set(r)],n=e.map(l=>q(l.trim())),s=n.map(l=>D(l,t)),o=(l,h,d)=>{n[l]=h;let u=D(h,t);s[l]={...u,loss:Math.max(u.loss,d)}},i=[...e.keys()];for(let l of i)for(;s[l].cut;){let h=s[l].shown||(n[l][0]??""),d=i.filter(p=>n[p].join("").startsWith(h.trim())),u=d.length>1?dt(d.map(p=>n[p])):0,m=d.filter(p=>u&&n[p].length>u);for(let p of m)o(p,n[p].slice(u),2);if(!m.includes(l))break}let a=()=>s.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,h,d)=>(!l||d.indexOf(l)!==d.lastIndexOf(l))&&d.length>1&&s[h].loss>=2?h:[]);for(let l of c()){let[h="",...d]=n[l];o(l,[`${l+1}. ${h}`,...d],3)}for(let l of c())s[l].lines=[`#${l+1}`];return r.map(l=>{let{lines:h,loss:d}=s[e.indexOf(l)];return{name:l,lines:h,loss:d}})}function gt(r,t,e){let n=0;for(let s of r.map(q)){let o=a=>!D(s,{width:a,lines:t,measure:e}).loss;if(n&&o(n))continue;let i=e(s.join("").trim());for(;t>1&&i-n>1;){let a=(n+i)/2;o(a)?i=a:n=a}n=i}return Math.ceil(n+.01)}var wt={tick:.85,small:.87,level:1},Vt=.92,vt=.76,Zt=1.14,Xt=1.15,Qt=5,J=.25,bt=document.createElement("canvas").getContext("2d"),xt="",L=new Map,te=2e4;document.fonts.addEventListener("loadingdone",()=>L.clear());function M(r){return wt[r.split(" ").find(t=>t in wt)??""]??Vt}function z(r){return Math.max(0,...r.map(({loss:t})=>t))}function yt(r,t){let e=r(t);if(!z(e))return e;let n=r(vt),s=c=>c.flatMap(({lines:l})=>l).join(""),[o,i]=[e,n].map(z),a=i<o||s(n).length>Xt*s(e).length;return i<=o&&a?n:e}var T=class r{static known=new WeakMap;static of(t){let e=r.known.get(t)??new r(t);return r.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:n}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(n)||14}measure(t,e="",n=M(e)){let s=`${e.includes("strong")?700:400} ${n*this.em}px ${this.family}`,o=L.get(s+t);if(o!==void 0)return o;s!==xt&&(bt.font=xt=s);let{width:i}=bt.measureText(t);return L.size>te&&L.clear(),L.set(s+t,i),i}leading(t="",e=M(t)){return Zt*e*this.em}linesIn(t,e="",n=M(e)){return Math.max(Math.floor(t/this.leading(e,n)+1e-6),1)}widthFor(t,e=1,n=""){return gt(t,e,s=>this.measure(s,n))}columnFor(t,{easy:e,most:n,height:s,kind:o=""}){let i=this.widthFor(t,this.linesIn(s,o),o);return Math.min(Math.max(i,Math.min(this.widthFor(t,1,o),e)),n)}setAt(t,{width:e,height:n,lines:s,kind:o=""},i){let a=l=>this.measure(l,o,i),c={width:e,lines:s??this.linesIn(n??0,o,i),measure:a};return ft(t,c).map(l=>({...l,kind:o,size:i,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(o,i)}))}fit(t,e){return yt(n=>this.setAt(t,e,n),M(e.kind??""))}stack(t,{width:e,height:n,kind:s=""}){let o=a=>{let c=this.linesIn(n,s,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,Qt);;l--){let h=this.setAt(t,{width:e,lines:l,kind:s},a),d=h.reduce((u,m)=>u+m.height,0);if(l===1||d+(t.length-1)*J*this.em<=n)return h}},i=this.linesIn(n,s)<t.length;return yt(o,i?vt:M(s))}between(t,e,n){let s=e.lines.length-1,o=e.lines.map((a,c)=>(c?"":t)+a+(c<s?"":n)),i=Math.max(...o.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+n,lines:o,width:i,prose:!0}}phrase(t,e){let n=M(e.kind??"");for(let s of t){let[o]=this.setAt([s],e,n);if(!o.loss)return{...o,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var ne="tick",kt=.45,se=4.5;function oe(r,t){let e=r.map(c=>c.split(", ")),n=e[0].length,s=e.some((c,l)=>c[0]===e[l-1]?.[0]),i=n<=t&&s&&e.every(c=>c.length===n)?e:r.map(c=>[c]);return i[0].map((c,l)=>{let h=u=>i[u]?.slice(0,l+1).join(", "),d=[...r.keys()].filter(u=>h(u)!==h(u-1));return d.map((u,m)=>({name:i[u][l],from:u,to:d[m+1]??r.length}))}).reverse()}function ie(r,t,e,n,s=ne){let o=e*Math.min(...t.map(({from:p,to:g})=>g-p)),i=e*t[t.length-1].to,a=t.map(({name:p})=>p),{opening:c,rests:l}=pt(a),h=(p,g,w)=>{let b=Math.min(g*w*o-1.01*kt*r.em,i),v=Math.floor(n/g),$=r.fit(p,{width:b,lines:v,kind:s}),A=Math.max(...$.map((x,k)=>k%w?1:x.lines.length)),_=t.map((x,k)=>({...x,label:{...$[k],name:x.name}})).filter((x,k)=>k%w===0).map((x,k)=>{let[P,C]=[e*(x.from+x.to)/2,x.label.width/2],Gt=Math.min(Math.max(P,C),i-C);return{...x,x:Gt,row:k%g*A}}),Ht=_.slice(g).some(({x,label:k},P)=>{let C=_[P];return x-C.x<(k.width+C.label.width+kt*r.em)/2}),rt=z(_.map(({label:x})=>x)),Ft=rt===2&&b<se*r.em||Ht?3:rt;return{placed:_,rows:g*A,loss:Ft}},d=c?[a,l]:[a],u=[1,2,3].filter(p=>p<=Math.min(n,t.length)),m=null;for(let p of d)for(let g of u){let w=h(p,g,1);if(!w.loss)return w;(!m||w.loss<m.loss)&&(m=w)}for(let p=1;!m||m.loss===3&&p<t.length;)p=Math.ceil(1.25*p),m=h(d[d.length-1],1,p);return m.placed.length>1||t.length===1?m:{...m,placed:[],rows:0}}function Y(r,t,e,n){let s=t.length?oe(t,n):[],o=0;return{tiers:s.map((a,c)=>{let l=n-o-(s.length-1-c),h={...ie(r,a,e/t.length,l),row:o};return o+=h.rows,h}),rows:Math.max(o,1)}}function re(r,t,e,n){let s=e,o=r.map((i,a)=>(s=Math.max(i+t[a]/2,s+t[a]),s-t[a]/2));s=n;for(let i=o.length-1;i>=0;i--)o[i]=Math.min(o[i],s-t[i]/2),s=o[i]-t[i]/2;return o}function Mt(r,t,e,n){let s=e-t,o=r.filter(({label:h})=>(s-=h.height,s>-1)),i=o.reduce((h,{label:d})=>h+d.height,0),a=Math.min(Math.max(e-t-i,0)/o.length,J*n);o.sort((h,d)=>h.y-d.y);let c=o.map(({label:h})=>h.height+a),l=re(o.map(({y:h})=>h),c,t,e);return o.map((h,d)=>({...h,y:l[d]}))}var ae=1e-12,Et=new Map;function K(r,t){let e=JSON.stringify(t),n=Et.get(e)??new Intl.NumberFormat("en",t);Et.set(e,n);let s=n.format(r);return s.replace("-",/[1-9]/.test(s)?"−":"")}function O(r){return Math.floor(Math.log10(Math.abs(r)))}function St(r,t){let e=Math.abs(r);if(e<ae*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[s,o]=r.toExponential(1).split("e"),i=o.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${K(Number(s),{})}×10${i}`}let n=3+Math.min(Math.max(O(r)-O(t),0),12);return K(r,{maximumSignificantDigits:Math.max(n,O(r)+1)})}function $t({low:r,high:t},e){let n=r+(t-r)*e,s=St(n,t-r);return Math.abs(n)<1e4?s.replace(",",""):s}function Tt(r,t=""){let e=Math.max(...r.map(Math.abs)),n=r.length>1?Math.abs(r[1]-r[0]):e,s=Math.min(Math.max(O(e)-O(1.001*n),0)+1||1,15),o={maximumSignificantDigits:s,notation:e>=1e5&&s<=3?"compact":"standard",useGrouping:e>=1e4},i=a=>e<1e-4&&s<=2?St(a,n):K(a,o);return r.map(a=>i(a)+(t==="%"?t:""))}function E(r,t,e){return Math.min(Math.max(r,t),e)}function le(r){let t=r.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function ce(r){return`color-mix(in srgb, ${r} 72%, var(--st-text-color))`}function he(r,t,e){let[n,s]=le([r,t]),o=10**Math.floor(Math.log10((s-n)/e)),i=[1,2,5,10].map(l=>l*o).find(l=>(s-n)/l<=e),a=Math.ceil(n/i-1e-9),c=Math.floor(s/i+1e-9)-a+1;return Array.from({length:c},(l,h)=>(a+h)*i+0)}function V(r,t,{zero:e=0,scale:n=1,symbol:s,whole:o,readings:i=[e,e+n]}={}){let a=i.length-1,c=u=>i[u+1]-i[u],l=u=>{let m=E(Math.floor(u*a),0,a-1);return i[m]+(u*a-m)*c(m)},h=u=>{let m=Math.sign(i[a]-i[0]),p=E(i.findLastIndex(g=>m*g<=m*u),0,a-1);return(p+(c(p)&&(u-i[p])/c(p)))/a},d=he(...r.map(l),t).filter(u=>!o||Math.abs(u-Math.round(u))<1e-9);return Tt(d,s).map((u,m)=>({value:h(d[m]),text:u}))}var Z=class{constructor(t,e,n,s,o,i){Object.assign(this,s,{glossary:e,em:n,xRange:o,yRange:i}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:h}=this;this.back=y("g"),this.marks=y("svg",{x:a,y:c,width:l,height:h,viewBox:`${a} ${c} ${l} ${h}`}),this.front=y("g"),t.append(this.back,this.marks,this.front),this.type=T.of(this.front.ownerSVGElement)}x(t){let[e,n]=this.xRange;return this.left+this.width*E((t-e)/(n-e),-1e3,1e3)}y(t){let[e,n]=this.yRange;return this.bottom-this.height*E((t-e)/(n-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),n=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),s=(n.x-this.left)/this.width,o=(this.bottom-n.y)/this.height,i=([a,c],l)=>a+(c-a)*l;return[i(this.xRange,s),i(this.yRange,o)]}trace(t,e){let n=(o,i)=>`${this.x(t[i]).toFixed(1)} ${this.y(o).toFixed(1)}`,s=o=>o===0||e[o-1]===null?"M":"L";return e.map((o,i)=>o===null?"":s(i)+n(o,i)).join("")}add(t,e,n=this.marks,...s){return n.appendChild(y(t,e,...s))}line(t,e,n,s=""){return this.add("path",{d:this.trace(t,e),stroke:n,class:`line ${s}`})}area(t,e,n,s,o){let i=`${this.trace([...t,...[...t].reverse()],[...n,...[...e].reverse()])}Z`;return this.add("path",{d:i,fill:s,opacity:o})}box(t,e,n,s){return`${this.trace([t,n,n,t],[e,e,s,s])}Z`}strip(t,e,n,s){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:n,opacity:s})}text(t,e,n,{anchor:s="middle",colour:o,kind:i="",layer:a=this.front,...c}={}){let{size:l=M(i),prose:h=!0}=c,d=`font-size:${l}em;${o?`fill:${ce(o)}`:""}`,u=h?ht(t,this.glossary):[t];return this.add("text",{x:e,y:n,"text-anchor":s,class:i,style:d},a,...u)}label(t,e,n,{grow:s="both",layer:o=this.front,kind:i=t.kind,...a}={}){let{name:c,lines:l,size:h,height:d,prose:u=!1}=t,m=this.add("g",{class:"label"},o,y("title",{},c)),p=(l.length-1)*{down:0,both:.5,up:1}[s],g=l.length>1?i.replace("struck",""):i;return l.forEach((w,b)=>{let v=n+(b-p)*d/l.length;this.text(w,e,v,{...a,kind:g,size:h,prose:u,layer:m})}),m}phrase(t,e,n,{width:s,lines:o,kind:i,...a}){return this.label(this.type.phrase(t,{width:s,lines:o,kind:i}),e,n,a)}inside(t,e){return E(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,n){let s=[];for(let{label:o,x:i,...a}of t){let c=this.inside(o,i),l=([h,{width:d,name:u}])=>u!==o.name&&Math.abs(h-c)>(d+o.width)/2+.5*this.em;o.width>this.width||!s.every(l)||(s.push([c,o]),this.label(o,c,e,{...a,layer:n}))}}labelColumn(t,e,n,s="start"){let[o,i]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),c=this.type.stack(a,{width:n,height:i-o,kind:"strong"}),l=t.map((h,d)=>({...h,label:c[d]}));for(let{label:h,y:d,colour:u,kind:m}of Mt(l,o,i,this.em))this.label(h,e,d,{anchor:s,colour:u,kind:m})}xAxis(t,e){this.baseline();let n=({text:a})=>this.type.measure(a,"tick"),s=a=>V(this.xRange,Math.max(2,this.width/a),e),o=Math.max(...s(3.4*this.em).map(n)),i=-1/0;for(let{value:a,text:c}of s(Math.max(3.4*this.em,1.5*o))){let l=n({text:c})/2-.3*this.em,h=Math.min(this.x(a),this.right-l);e?.readings&&Math.abs(h-i)<o+.4*this.em||(i=h,this.text(c,h,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let n=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:s,text:o}of V(this.yRange,n,t)){let i=this.y(s);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),!(i<this.top+e*this.em-.01)&&this.text(o,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let n=this.fullWidth??this.right,s=this.type.phrase([t].flat(),{width:n,kind:"tick"}),o=E(this.left+this.width/2,s.width/2,n-s.width/2);this.label(s,o,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:n=!1,rows:s=this.axisRows}={}){let{em:o,type:i}=this,a=m=>this.bottom+.75*o+m*i.leading("tick"),c=Y(i,t,this.width,s);if(n){let m={width:this.left-.9*o,lines:c.rows+1,kind:"tick strong"},[p]=i.fit([U(e.context)],m);this.label(p,0,a(0),{anchor:"start",grow:"down"})}if(n&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((m,p)=>{for(let g of m.placed)this.nameGroups(g,t.length,a,m,p)});let l={y:this.bottom,height:.3*o+c.rows*i.leading("tick")};if(t.forEach((m,p)=>{let g={x:this.x(p/t.length),width:this.width/t.length};this.add("rect",{...l,...g,opacity:0},this.front,y("title",{},m))}),n||c.tiers.some(({placed:m})=>m.length))return;let h=t.length?[]:[0,1].map(m=>$t(e,m));h.forEach((m,p)=>{this.text(m,this.x(p),a(0),{kind:"tick",anchor:p?"end":"start"})});let d=Math.max(0,...h.map(m=>i.measure(m,"tick"))),u=i.phrase([e.context],{width:this.width-2*d-o,kind:"tick"});u.loss<3&&this.label(u,this.x(.5),a(0))}nameGroups({label:t,from:e,to:n,x:s,row:o},i,a,c,l){let{em:h}=this,[d,u]=[this.x(e/i),this.x(n/i)],m=(d+u)/2,p=a(c.row+o)-.47*h,g=`M${m} ${this.bottom}V${o?a(0)-.4*h:p}`,w=l?`M${d+.2*h} ${p}H${u-.2*h}`:g;this.add("path",{d:w,class:"axis"},this.back),this.label(t,this.left+s,a(c.row+o),{grow:"down"})}};function me(r){let t=new T(r),[e,n]=[r.clientWidth,r.clientHeight],s=E(Math.floor(n/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:n,rows:s}}var I=class extends Z{constructor(t,e,{x:n,y:s,margin:o,groups:i=[]}){let{type:a,em:c,width:l,height:h,rows:d}=me(t),[u,m,p,g]=o.map(A=>A*c),b=(Y(a,i,l-g-m,d).rows-1)*a.leading("tick"),v={top:u,left:g,right:Math.max(l-m,g+1),bottom:Math.max(h-p-b,u+1)},$=y("svg",{class:"chart"});t.replaceChildren($),T.known.set($,a),super($,e,c,v,n,s),Object.assign(this,{axisRows:d,extra:b,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...V(e,30,t).map(({text:s})=>s.length))}};var Ct={"α*":"The true α",α:"A guess at how to reweight the samples"},ue={zero:0,scale:1};function Lt(r,t,[e,n],s){let o=i=>e.map((a,c)=>a+i*n[c]);r.area(t,o(-1),o(1),s,.16),r.line(t,e,s)}function Ot(r,t){r.text(t,r.left+r.width/2,r.top+r.height/4,{kind:"tick"})}function It({guesses:r,curves:t,colours:e},n){let s=(c,l)=>f("div",{class:`plot ${c}`,role:"img","aria-label":l}),o=s("arms","Each arm's estimated mean at each guess α"),i=s("moment","The misfit of each guess α");return{plots:[o,i],draw:()=>{let c=new I(o,Ct,{x:[0,1],y:[.05,.8],margin:[.3,3.2,.3,2.2]});c.yAxis(ue);let l=n.flatMap((d,u)=>t[u]?(Lt(c,r,t[u],e[u]),{name:d,y:c.y(t[u][0].at(-1)),colour:e[u]}):[]);c.labelColumn(l,c.right+4,c.fullWidth-c.right-4),l.length||Ot(c,"Pull an arm to see its mean");let h=new I(i,Ct,{x:[0,1],y:[-.6,.6],margin:[.3,3.2,1.4,2.2]});h.line([0,1],[0,0],"currentColor","truth"),h.text("fits",h.right+4,h.y(0),{anchor:"start"}),h.baseline(),h.caption("guess α",.8),t.at(-1)?Lt(h,r,t.at(-1),e.at(-1)):Ot(h,"Draw contexts to look for α*")}}}var N="bai-lab ";function X(){try{if(window.name.startsWith(N))return JSON.parse(window.name.slice(N.length))}catch{}return history.state?.kept??{}}function S(r){return{get(){try{return X()[r]??localStorage.getItem(N+r)??""}catch{return""}},set(t){try{if(!(r in X()))return localStorage.setItem(N+r,t)}catch{}let e={...X(),[r]:t};window.name=N+JSON.stringify(e);try{history.replaceState({...history.state,kept:e},"")}catch{}}}}function Nt(r){let t=S(r);return t.get()||t.set(crypto.getRandomValues(new Uint32Array(4)).join("-")),t.get()}var Rt=4;function R(r,t,e={}){return ct({"data-name":r,...e},t,r)}function Q(r,t,e,n={}){let s=f("input",{autocomplete:"off","data-name":r,...n}),o=f("form",{},f("label",{},r,s),f("button",{},t));return o.onsubmit=i=>{i.preventDefault(),e(s.value.trim())},o}function F(r,...t){let e=r.getRootNode().activeElement,n=r.contains(e)&&e.dataset.name;r.replaceChildren(...t.filter(Boolean));let s=[...r.querySelectorAll("[data-name]")];n&&s.find(o=>o.dataset.name===n)?.focus({preventScroll:!0})}function j(r,t,e){let n=JSON.stringify([t]);n!==r.drawn&&(F(r,...e()),r.drawn=n)}function jt({options:r,tally:t,earlier:e=[],right:n,mine:s}){let o=t?[...e,t]:[],i=o.length>Rt?[o[0],...o.slice(1-Rt)]:o,a=Math.max(1,...i.flat()),c=g=>`--share:${100*g/a}%`,l=r.map((g,w)=>f("li",{class:n?.[w]?"right":n&&"wrong",style:c(i.length===1?i[0][w]:0)},f("span",{},n?.[w]?"✓ ":"",g,w===s?" (you)":""),...i.map(b=>f(b===t?"b":"i",{style:c(b[w])},String(b[w]))))),d=[r.length>8?"many":r.length>5&&"several",i.length>1&&"rounds"].filter(Boolean),u=`--rounds:${i.length}`,m=f("ul",{class:["tally",...d].join(" "),style:u},...l);if(i.length<2)return m;let p=i.map(g=>f("span",{},`Vote ${o.indexOf(g)+1}`));return f("div",{},f("p",{class:"round-names",style:u},...p),m)}var At=`html {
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
`;async function pe(r,t,e=new AbortController){let n=setTimeout(()=>e.abort(),12e3);try{let s={method:"POST",body:JSON.stringify(t),signal:e.signal},o=await fetch(r,s),{status:i}=o;if(i===204||i===410)return{status:i};let c=await(o.headers.get("content-type")?.startsWith("text/csv")?o.blob():o.json());if(!o.ok&&!c.refusal)throw new Error(`status ${i}`);return{status:i,body:c}}finally{clearTimeout(n)}}var G=class{constructor(t,e,n){this.url=t,this.identity=e,this.listener=n,this.view=void 0,this.outbox=[],this.refusal="",this.open=!0,this.connected=!0,this.current=!1,this.sleepers=new Set,this.emptied=Promise.resolve(),this.wake=()=>{this.current=!1;for(let s of this.sleepers)s()},document.addEventListener("visibilitychange",this.wake),addEventListener("online",this.wake)}sleep(t){return new Promise(e=>{let n=()=>{clearTimeout(s),this.sleepers.delete(n),e(void 0)},s=setTimeout(n,t);this.sleepers.add(n)})}post(t,e){return pe(this.url,{...this.identity,...t},e).catch(()=>{})}receive(t){if(this.open){if(t?.status===410){this.close(),this.listener.ended();return}this.connected=!!t,t?.body?.refusal?this.refusal=t.body.refusal:t?.body?.version>(this.view?.version??-1)&&(this.view=t?.body),this.announce()}}announce(){try{this.listener.notify()}catch(t){console.error(t)}}async watch(){for(;this.open;){let t=new AbortController,e=!1,n=()=>{e=!0,t.abort()};this.sleepers.add(n);let s=this.current?this.view?.version??-1:-1,o=await this.post({do:"watch",seen:s},t);this.sleepers.delete(n),!(e&&!o)&&(this.current=!!o&&!document.hidden,this.receive(o),!o||o.status>=400?await this.sleep(1e3):document.hidden&&await this.sleep(6e4))}}send(t){return this.refusal="",this.outbox.push(t)===1&&(this.emptied=this.deliver()),this.announce(),this.emptied}async deliver(){for(;this.open&&this.outbox.length;){let[t]=this.outbox;this.listener.sending?.(t);let e=await this.post(t);e&&(this.outbox.shift(),this.listener.answered?.(t));let n=!this.outbox.length;if(this.receive(e),n)return;e||await this.sleep(1e3)}}close(){this.open=!1,this.wake(),document.removeEventListener("visibilitychange",this.wake),removeEventListener("online",this.wake)}};var et="class unsent";function tt(){try{return[...JSON.parse(S(et).get()||"[]")]}catch{return[]}}var W=class{constructor(t,e,n){this.code=t,this.notify=e,this.ended=n,this.stamp=0,this.line=new G(`${location.pathname}/student`,{code:t,who:Nt("student")},this)}async join(){if(await this.line.send({do:"join"}),!this.line.view||!this.line.open)return!1;for(let t of tt().filter(({code:e})=>e===this.code))this.send(t);return this.line.watch(),!0}send(t){this.stamp=Math.max(this.stamp,t.stamp),this.line.send(t)}tap(t){let e=Math.max(Date.now(),this.stamp+1,(this.line.view?.stamp??0)+1),n={...t,code:this.code,stamp:e};S(et).set(JSON.stringify([...tt().filter(({code:s})=>s===this.code),n])),this.send(n)}answered({stamp:t}){t&&S(et).set(JSON.stringify(tt().filter(e=>e.stamp!==t)))}get poll(){let t=this.line.view?.poll;if(!t)return;let e=this.line.outbox.filter(i=>i.poll===t.number),n=e.findLast(i=>i.do==="vote"&&i.stamp>t.stamp),s=e.filter(i=>i.do==="buy"&&!t.game?.receipts.includes(i.stamp)),o=n&&t.phase==="open"?{mine:n.option,sure:n.sure}:{};return{...t,...o,voting:!!n,buying:s.length}}vote(t,e){let{poll:n}=this;n&&this.tap({do:"vote",poll:n.number,option:t,sure:e??(t===n.mine&&n.sure)})}};var _t=`.lab {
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
`;var Dt=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;var we="No connection to the server. Trying again…",be="No connection. Your taps are kept, and will be sent when it is back.",xe="This phone could not draw the picture. Your taps still count.",nt=r=>f("div",{class:"row even"},...r),ot=class{constructor(){this.joined=S("class joined"),this.seat=void 0,this.refresh=()=>{},this.where=f("span"),this.alert=f("p",{role:"alert",class:"warning"}),this.content=f("div",{class:"stack"}),this.status=f("p",{role:"status",class:"status"}),this.footer=f("footer");let t=f("header",{},f("span",{},"Best arm lab"),this.where),e=f("main",{class:"stack"},this.content,this.status,this.alert);document.head.append(f("style",{},Dt,_t,at,At)),document.body.append(f("div",{class:"lab classroom"},t,e,this.footer)),addEventListener("resize",()=>this.draw()),addEventListener("storage",()=>this.seat?.line.wake())}askForCode(t,e="Join a class"){let s=Q("The code on the screen","Join",o=>this.join(o),{value:t,autocapitalize:"characters",spellcheck:"false",required:""});this.where.textContent=this.status.textContent=this.footer.textContent="",j(this.content,e,()=>[f("h1",{},e),s])}async join(t){let e=t.replace(/\s/g,"").toUpperCase();this.seat?.line.close(),this.seat=new W(e,()=>this.draw(),()=>this.ended(e)),await this.seat.join()&&(this.joined.set(e),history.replaceState(history.state,"",`?c=${e}`))}draw(){let{seat:t}=this;if(!t?.line.open)return;let{view:e,connected:n,refusal:s,outbox:o}=t.line,i=e&&o.length?be:we;if(this.alert.textContent=n?s:i,!e)return;this.footer.firstChild||this.offerNickname(t,e),this.where.textContent=[e.nickname,e.code].filter(Boolean).join(" · ");let{poll:a}=t;a?a.phase!=="open"?this.showOutcome(a):(j(this.content,[e.code,a.number],()=>a.game?this.gameControls(t,a,a.game):this.questionControls(t,a)),this.acknowledge(a,n),this.refresh(a)):this.showLobby()}showLobby(){j(this.content,"lobby",()=>[f("h1",{},"You are in")]),this.status.textContent="The next question will appear here."}offerNickname(t,{nickname:e,longestNickname:n}){let s=i=>t.tap({do:"rename",nickname:i}),o={value:e,maxlength:n};this.footer.append(Q("Nickname (optional, shown to the room)","Save",s,o))}questionControls(t,e){let n=e.options.map((s,o)=>R(s,()=>t.vote(o)));return this.refresh=({mine:s})=>st(n,s),[f("h1",{},e.text),f("div",{class:"stack options"},...n)]}acknowledge({mine:t,options:e,voting:n,game:s,round:o},i){let a=o>1?"Vote again: tap your answer.":"Tap your answer.";t===null?this.status.textContent=s?"":a:n?this.status.textContent=`${i?"Sending":"Waiting to send"}: ${e[t]}…`:this.status.textContent=`Counted: ${e[t]}. You can change it until the question closes.`}gameControls(t,{number:e,options:n},{budget:s,purchase:o,colours:i,confidence:a}){let c=[...n,"Contexts"].map((m,p)=>R(`+ ${m}`,()=>t.tap({do:"buy",poll:e,item:p}),{style:`border-bottom: 0.25em solid ${i[p]}`})),l=n.map((m,p)=>R(m,()=>t.vote(p))),h=["It is a guess",`I am ${a} sure`].map((m,p)=>R(m,()=>t.vote(t.poll?.mine,!!p))),[d,u]=[f("div",{class:"stack"}),f("b")];return this.refresh=({mine:m,sure:p,buying:g,game:w})=>{let b=s-(w?.spent??0)-g*o;u.textContent=`${Math.max(b,0).toLocaleString("en")} left`;for(let v of c)v.disabled=b<o;for(let v of h)v.disabled=m===null;st(l,m),st(h,m===null?null:Number(p)),ye(d,w,n)},[f("h1",{class:"small"},"Which is on top where the lower curve fits?"),d,f("p",{},`Each tap buys ${o} samples: `,u),nt(c),f("p",{},"Name the best, on as few as you dare"),nt(l),nt(h)]}showOutcome(t){let{mine:e,right:n,explanation:s,game:o,voting:i}=t;j(this.content,[t.number,t.phase,e],()=>[f("h1",{},t.text),jt(t),s&&f("p",{},s)]);let a=o?`, on ${o.spent.toLocaleString("en")} samples`:"";i?this.status.textContent="The question has closed.":e===null?this.status.textContent="The question closed before you answered.":n?this.status.textContent=`You were ${n[e]?"right":"wrong"}${a}.`:this.status.textContent="The question has closed. Wait for the answer."}ended(t){let e=this.joined.get()===t;e?this.askForCode("","This class has ended"):this.askForCode(t);let n=`No class has the code ${t}. Check it against the screen.`;this.alert.textContent=e?"":n}};function st(r,t){r.forEach((e,n)=>{e.setAttribute("aria-pressed",String(n===t))})}function ye(r,t,e){let n=`${t.spent} ${innerWidth} ${innerHeight}`;if(r.dataset.drawn!==n)try{let{plots:s,draw:o}=It(t,e);F(r,...s),o(),r.dataset.drawn=n}catch(s){console.warn(s),F(r,f("p",{class:"warning"},xe))}}var zt=new ot,it=new URLSearchParams(location.search).get("c")??"";zt.askForCode(it);it&&zt.join(it);
