// Built by scripts/bundle. Do not edit.
var dt=`.lab.classroom {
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
  font-size: 0.96em;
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

.told .poll-head {
  order: 1;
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
`;var Jt="http://www.w3.org/2000/svg";function ut(i,t,e){for(let[n,s]of Object.entries(t))s!=null&&i.setAttribute(n,s);return i.append(...e.filter(n=>n!=null)),i}function f(i,t={},...e){return ut(document.createElement(i),t,e)}function M(i,t={},...e){return ut(document.createElementNS(Jt,i),t,e)}function pt(i,t,...e){return Object.assign(f("button",i,...e),{onclick:t})}function j(i){let[t]=i.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?i.charAt(0).toUpperCase()+i.slice(1):i}var V=new WeakMap;function ft(i,t){if(!V.has(t)){let e=Object.keys(t).map(n=>n.replace("*","\\*"));V.set(t,new RegExp(`(${e.join("|")})`))}return i.split(V.get(t))}function gt(i,t){return ft(i,t).map((e,n)=>{if(n%2===0)return e;let[s,o]=e.split("_");return f("abbr",{title:t[e]},s,o&&f("sub",{},o))})}function wt(i,t){return ft(i,t).map((e,n)=>{if(n%2===0)return e;let[s,o]=e.split("_"),r=o&&M("tspan",{class:"subscript"},o);return M("tspan",{class:"symbol"},M("title",{},t[e]),s,r)})}var bt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Yt="[、。，．：；！？）」』】ー々]*",Kt=new RegExp(`(?:[（「『【]?[${bt}]\\p{M}*${Yt}|[-/_]*[^\\s/_${bt}-]+[-/_]*|\\S+)\\s*`,"gu"),Vt=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Zt=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function Z(i){return[...i.match(Kt)??[]]}function xt(i,t){let e=0;for(;e<i.length&&t(i.slice(0,e+1).join(""));)e++;return e}function G(i,{width:t,lines:e,measure:n}){let s=d=>u=>n(u.trim()+d)<=t,o=[...i],r=[],[a,c]=["",0];for(;o.length&&r.length<e;){if(s("")(o.join("")))return{lines:[...r,o.join("").trim()],shown:i.join(""),loss:c,cut:!1};let d=r.length===e-1,u=d?"…":"",m=o.splice(0,xt(o,s(u))).join("");if(!m){let p=[...o[0].trim().match(Vt)??[]];u||="-";let g=Math.min(xt(p,s(u)),p.length-2);if(g<6&&!r.length)break;if(g<6)return G(i,{width:t,lines:r.length,measure:n});m=p.slice(0,g).join(""),o[0]=o[0].slice(m.length),c=1}a+=m,r.push(m.trim()+(d?"":u))}if(!o.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=Zt.test(l)?"…‏":"…";return{lines:[...r,l+h],shown:a,loss:l?2:3,cut:!0}}function yt(i){let t=(n,s)=>i.some(o=>o[s]?.trim()!==n.trim()),e=i[0].findIndex(t);return e<0?i[0].length:e}function vt(i){let t=i.map(Z),e=Math.min(yt(t),...t.map(s=>s.length-1)),n=t.map(s=>s.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:n}}function kt(i,t){let e=[...new Set(i)],n=e.map(l=>Z(l.trim())),s=n.map(l=>G(l,t)),o=(l,h,d)=>{n[l]=h;let u=G(h,t);s[l]={...u,loss:Math.max(u.loss,d)}},r=[...e.keys()];for(let l of r)for(;s[l].cut;){let h=s[l].shown||(n[l][0]??""),d=r.filter(p=>n[p].join("").startsWith(h.trim())),u=d.length>1?yt(d.map(p=>n[p])):0,m=d.filter(p=>u&&n[p].length>u);for(let p of m)o(p,n[p].slice(u),2);if(!m.includes(l))break}let a=()=>s.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,h,d)=>(!l||d.indexOf(l)!==d.lastIndexOf(l))&&d.length>1&&s[h].loss>=2?h:[]);for(let l of c()){let[h="",...d]=n[l];o(l,[`${l+1}. ${h}`,...d],3)}for(let l of c())s[l].lines=[`#${l+1}`];return i.map(l=>{let{lines:h,loss:d}=s[e.indexOf(l)];return{name:l,lines:h,loss:d}})}function Mt(i,t,e){let n=0;for(let s of i.map(Z)){let o=a=>!G(s,{width:a,lines:t,measure:e}).loss;if(n&&o(n))continue;let r=e(s.join("").trim());for(;t>1&&r-n>1;){let a=(n+r)/2;o(a)?r=a:n=a}n=r}return Math.ceil(n+.01)}var Et={tick:.85,small:.87,level:1},Qt=.92,Lt=.76,te=1.14,ee=1.15,ne=5,X=.25,St=document.createElement("canvas").getContext("2d"),$t="",_=new Map,se=2e4;document.fonts.addEventListener("loadingdone",()=>_.clear());function $(i){return Et[i.split(" ").find(t=>t in Et)??""]??Qt}function W(i){return Math.max(0,...i.map(({loss:t})=>t))}function Tt(i,t){let e=i(t);if(!W(e))return e;let n=i(Lt),s=c=>c.flatMap(({lines:l})=>l).join(""),[o,r]=[e,n].map(W),a=r<o||s(n).length>ee*s(e).length;return r<=o&&a?n:e}var R=class i{static known=new WeakMap;static of(t){let e=i.known.get(t)??new i(t);return i.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:n}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(n)||14}measure(t,e="",n=$(e)){let s=`${e.includes("strong")?700:400} ${n*this.em}px ${this.family}`,o=_.get(s+t);if(o!==void 0)return o;s!==$t&&(St.font=$t=s);let{width:r}=St.measureText(t);return _.size>se&&_.clear(),_.set(s+t,r),r}leading(t="",e=$(t)){return te*e*this.em}linesIn(t,e="",n=$(e)){return Math.max(Math.floor(t/this.leading(e,n)+1e-6),1)}widthFor(t,e=1,n=""){return Mt(t,e,s=>this.measure(s,n))}columnFor(t,{easy:e,most:n,height:s,kind:o=""}){let r=this.widthFor(t,this.linesIn(s,o),o);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,o),e)),n)}setAt(t,{width:e,height:n,lines:s,kind:o=""},r){let a=l=>this.measure(l,o,r),c={width:e,lines:s??this.linesIn(n??0,o,r),measure:a};return kt(t,c).map(l=>({...l,kind:o,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(o,r)}))}fit(t,e){return Tt(n=>this.setAt(t,e,n),$(e.kind??""))}stack(t,{width:e,height:n,kind:s=""}){let o=a=>{let c=this.linesIn(n,s,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,ne);;l--){let h=this.setAt(t,{width:e,lines:l,kind:s},a),d=h.reduce((u,m)=>u+m.height,0);if(l===1||d+(t.length-1)*X*this.em<=n)return h}},r=this.linesIn(n,s)<t.length;return Tt(o,r?Lt:$(s))}between(t,e,n){let s=e.lines.length-1,o=e.lines.map((a,c)=>(c?"":t)+a+(c<s?"":n)),r=Math.max(...o.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+n,lines:o,width:r,prose:!0}}phrase(t,e){let n=$(e.kind??"");for(let s of t){let[o]=this.setAt([s],e,n);if(!o.loss)return{...o,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var ie="tick",Ct=.45,re=4.5;function ae(i,t){let e=i.map(c=>c.split(", ")),n=e[0].length,s=e.some((c,l)=>c[0]===e[l-1]?.[0]),r=n<=t&&s&&e.every(c=>c.length===n)?e:i.map(c=>[c]);return r[0].map((c,l)=>{let h=u=>r[u]?.slice(0,l+1).join(", "),d=[...i.keys()].filter(u=>h(u)!==h(u-1));return d.map((u,m)=>({name:r[u][l],from:u,to:d[m+1]??i.length}))}).reverse()}function le(i,t,e,n,s=ie){let o=e*Math.min(...t.map(({from:p,to:g})=>g-p)),r=e*t[t.length-1].to,a=t.map(({name:p})=>p),{opening:c,rests:l}=vt(a),h=(p,g,b)=>{let w=Math.min(g*b*o-1.01*Ct*i.em,r),k=Math.floor(n/g),y=i.fit(p,{width:w,lines:k,kind:s}),T=Math.max(...y.map((x,v)=>v%b?1:x.lines.length)),L=t.map((x,v)=>({...x,label:{...y[v],name:x.name}})).filter((x,v)=>v%b===0).map((x,v)=>{let[K,A]=[e*(x.from+x.to)/2,x.label.width/2],Ut=Math.min(Math.max(K,A),r-A);return{...x,x:Ut,row:v%g*T}}),E=L.slice(g).some(({x,label:v},K)=>{let A=L[K];return x-A.x<(v.width+A.label.width+Ct*i.em)/2}),S=W(L.map(({label:x})=>x)),C=S===2&&w<re*i.em||E?3:S;return{placed:L,rows:g*T,loss:C}},d=c?[a,l]:[a],u=[1,2,3].filter(p=>p<=Math.min(n,t.length)),m=null;for(let p of d)for(let g of u){let b=h(p,g,1);if(!b.loss)return b;(!m||b.loss<m.loss)&&(m=b)}for(let p=1;!m||m.loss===3&&p<t.length;)p=Math.ceil(1.25*p),m=h(d[d.length-1],1,p);return m.placed.length>1||t.length===1?m:{...m,placed:[],rows:0}}function Q(i,t,e,n){let s=t.length?ae(t,n):[],o=0;return{tiers:s.map((a,c)=>{let l=n-o-(s.length-1-c),h={...le(i,a,e/t.length,l),row:o};return o+=h.rows,h}),rows:Math.max(o,1)}}function ce(i,t,e,n){let s=e,o=i.map((r,a)=>(s=Math.max(r+t[a]/2,s+t[a]),s-t[a]/2));s=n;for(let r=o.length-1;r>=0;r--)o[r]=Math.min(o[r],s-t[r]/2),s=o[r]-t[r]/2;return o}function Ot(i,t,e,n){let s=e-t,o=i.filter(({label:h})=>(s-=h.height,s>-1)),r=o.reduce((h,{label:d})=>h+d.height,0),a=Math.min(Math.max(e-t-r,0)/o.length,X*n);o.sort((h,d)=>h.y-d.y);let c=o.map(({label:h})=>h.height+a),l=ce(o.map(({y:h})=>h),c,t,e);return o.map((h,d)=>({...h,y:l[d]}))}var he=1e-12,It=new Map;function tt(i,t){let e=JSON.stringify(t),n=It.get(e)??new Intl.NumberFormat("en",t);It.set(e,n);let s=n.format(i);return s.replace("-",/[1-9]/.test(s)?"−":"")}function D(i){return Math.floor(Math.log10(Math.abs(i)))}function Nt(i,t){let e=Math.abs(i);if(e<he*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[s,o]=i.toExponential(1).split("e"),r=o.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${tt(Number(s),{})}×10${r}`}let n=3+Math.min(Math.max(D(i)-D(t),0),12);return tt(i,{maximumSignificantDigits:Math.max(n,D(i)+1)})}function Rt({low:i,high:t},e){let n=i+(t-i)*e,s=Nt(n,t-i);return Math.abs(n)<1e4?s.replace(",",""):s}function At(i,t=""){let e=Math.max(...i.map(Math.abs)),n=i.length>1?Math.abs(i[1]-i[0]):e,s=Math.min(Math.max(D(e)-D(1.001*n),0)+1||1,15),o={maximumSignificantDigits:s,notation:e>=1e5&&s<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&s<=2?Nt(a,n):tt(a,o);return i.map(a=>r(a)+(t==="%"?t:""))}function O(i,t,e){return Math.min(Math.max(i,t),e)}function me(i){let t=i.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function de(i){return`color-mix(in srgb, ${i} 72%, var(--st-text-color))`}function ue(i,t,e){let[n,s]=me([i,t]),o=10**Math.floor(Math.log10((s-n)/e)),r=[1,2,5,10].map(l=>l*o).find(l=>(s-n)/l<=e),a=Math.ceil(n/r-1e-9),c=Math.floor(s/r+1e-9)-a+1;return Array.from({length:c},(l,h)=>(a+h)*r+0)}function et(i,t,{zero:e=0,scale:n=1,symbol:s,whole:o,readings:r=[e,e+n]}={}){let a=r.length-1,c=u=>r[u+1]-r[u],l=u=>{let m=O(Math.floor(u*a),0,a-1);return r[m]+(u*a-m)*c(m)},h=u=>{let m=Math.sign(r[a]-r[0]),p=O(r.findLastIndex(g=>m*g<=m*u),0,a-1);return(p+(c(p)&&(u-r[p])/c(p)))/a},d=ue(...i.map(l),t).filter(u=>!o||Math.abs(u-Math.round(u))<1e-9);return At(d,s).map((u,m)=>({value:h(d[m]),text:u}))}var nt=class{constructor(t,e,n,s,o,r){Object.assign(this,s,{glossary:e,em:n,xRange:o,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:h}=this;this.back=M("g"),this.marks=M("svg",{x:a,y:c,width:l,height:h,viewBox:`${a} ${c} ${l} ${h}`}),this.front=M("g"),t.append(this.back,this.marks,this.front),this.type=R.of(this.front.ownerSVGElement)}x(t){let[e,n]=this.xRange;return this.left+this.width*O((t-e)/(n-e),-1e3,1e3)}y(t){let[e,n]=this.yRange;return this.bottom-this.height*O((t-e)/(n-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),n=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),s=(n.x-this.left)/this.width,o=(this.bottom-n.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,s),r(this.yRange,o)]}trace(t,e){let n=(o,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(o).toFixed(1)}`,s=o=>o===0||e[o-1]===null?"M":"L";return e.map((o,r)=>o===null?"":s(r)+n(o,r)).join("")}add(t,e,n=this.marks,...s){return n.appendChild(M(t,e,...s))}line(t,e,n,s=""){return this.add("path",{d:this.trace(t,e),stroke:n,class:`line ${s}`})}area(t,e,n,s,o){let r=`${this.trace([...t,...[...t].reverse()],[...n,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:s,opacity:o})}box(t,e,n,s){return`${this.trace([t,n,n,t],[e,e,s,s])}Z`}strip(t,e,n,s){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:n,opacity:s})}text(t,e,n,{anchor:s="middle",colour:o,kind:r="",layer:a=this.front,...c}={}){let{size:l=$(r),prose:h=!0}=c,d=`font-size:${l}em;${o?`fill:${de(o)}`:""}`,u=h?wt(t,this.glossary):[t];return this.add("text",{x:e,y:n,"text-anchor":s,class:r,style:d},a,...u)}label(t,e,n,{grow:s="both",layer:o=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:h,height:d,prose:u=!1}=t,m=this.add("g",{class:"label"},o,M("title",{},c)),p=(l.length-1)*{down:0,both:.5,up:1}[s],g=l.length>1?r.replace("struck",""):r;return l.forEach((b,w)=>{let k=n+(w-p)*d/l.length;this.text(b,e,k,{...a,kind:g,size:h,prose:u,layer:m})}),m}phrase(t,e,n,{width:s,lines:o,kind:r,...a}){return this.label(this.type.phrase(t,{width:s,lines:o,kind:r}),e,n,a)}inside(t,e){return O(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,n){let s=[];for(let{label:o,x:r,...a}of t){let c=this.inside(o,r),l=([h,{width:d,name:u}])=>u!==o.name&&Math.abs(h-c)>(d+o.width)/2+.5*this.em;o.width>this.width||!s.every(l)||(s.push([c,o]),this.label(o,c,e,{...a,layer:n}))}}labelColumn(t,e,n,s="start"){let[o,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),c=this.type.stack(a,{width:n,height:r-o,kind:"strong"}),l=t.map((h,d)=>({...h,label:c[d]}));for(let{label:h,y:d,colour:u,kind:m}of Ot(l,o,r,this.em))this.label(h,e,d,{anchor:s,colour:u,kind:m})}xAxis(t,e){this.baseline();let n=({text:a})=>this.type.measure(a,"tick"),s=a=>et(this.xRange,Math.max(2,this.width/a),e),o=Math.max(...s(3.4*this.em).map(n)),r=-1/0;for(let{value:a,text:c}of s(Math.max(3.4*this.em,1.5*o))){let l=n({text:c})/2-.3*this.em,h=Math.min(this.x(a),this.right-l);e?.readings&&Math.abs(h-r)<o+.4*this.em||(r=h,this.text(c,h,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let n=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:s,text:o}of et(this.yRange,n,t)){let r=this.y(s);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(o,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let n=this.fullWidth??this.right,s=this.type.phrase([t].flat(),{width:n,kind:"tick"}),o=O(this.left+this.width/2,s.width/2,n-s.width/2);this.label(s,o,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:n=!1,rows:s=this.axisRows}={}){let{em:o,type:r}=this,a=m=>this.bottom+.75*o+m*r.leading("tick"),c=Q(r,t,this.width,s);if(n){let m={width:this.left-.9*o,lines:c.rows+1,kind:"tick strong"},[p]=r.fit([j(e.context)],m);this.label(p,0,a(0),{anchor:"start",grow:"down"})}if(n&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((m,p)=>{for(let g of m.placed)this.nameGroups(g,t.length,a,m,p)});let l={y:this.bottom,height:.3*o+c.rows*r.leading("tick")};if(t.forEach((m,p)=>{let g={x:this.x(p/t.length),width:this.width/t.length};this.add("rect",{...l,...g,opacity:0},this.front,M("title",{},m))}),n||c.tiers.some(({placed:m})=>m.length))return;let h=t.length?[]:[0,1].map(m=>Rt(e,m));h.forEach((m,p)=>{this.text(m,this.x(p),a(0),{kind:"tick",anchor:p?"end":"start"})});let d=Math.max(0,...h.map(m=>r.measure(m,"tick"))),u=r.phrase([e.context],{width:this.width-2*d-o,kind:"tick"});u.loss<3&&this.label(u,this.x(.5),a(0))}nameGroups({label:t,from:e,to:n,x:s,row:o},r,a,c,l){let{em:h}=this,[d,u]=[this.x(e/r),this.x(n/r)],m=(d+u)/2,p=a(c.row+o)-.47*h,g=`M${m} ${this.bottom}V${o?a(0)-.4*h:p}`,b=l?`M${d+.2*h} ${p}H${u-.2*h}`:g;this.add("path",{d:b,class:"axis"},this.back),this.label(t,this.left+s,a(c.row+o),{grow:"down"})}};function st(i){let t=new R(i),[e,n]=[i.clientWidth,i.clientHeight],s=O(Math.floor(n/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:n,rows:s}}var B=class extends nt{constructor(t,e,{x:n,y:s,margin:o,groups:r=[]}){let{type:a,em:c,width:l,height:h,rows:d}=st(t),[u,m,p,g]=o.map(T=>T*c),w=(Q(a,r,l-g-m,d).rows-1)*a.leading("tick"),k={top:u,left:g,right:Math.max(l-m,g+1),bottom:Math.max(h-p-w,u+1)},y=M("svg",{class:"chart"});t.replaceChildren(y),R.known.set(y,a),super(y,e,c,k,n,s),Object.assign(this,{axisRows:d,extra:w,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...et(e,30,t).map(({text:s})=>s.length))}};var pe={"α*":"The true α",α:"A guess at how to reweight the samples"},fe=[.05,.8],ge=[-.6,.6],we=30;function jt(i,t,[e,n],s){let o=r=>e.map((a,c)=>a+r*n[c]);i.area(t,o(-1),o(1),s,.16),i.line(t,e,s)}function _t(i,t){i.text(t,i.left+i.width/2,i.top+i.height/4,{kind:"tick"})}function Dt({guesses:i,curves:t,colours:e,units:n,truth:s},o){let r=(h,d)=>f("div",{class:`plot ${h}`,role:"img","aria-label":d}),a=r("arms","Each arm's estimated mean at each guess α"),c=r("moment","The misfit of each guess α");return{plots:[a,c],draw:()=>{let{type:h,em:d,width:u}=st(a),m=u>we*d,p=.6+Math.max(...o.map(E=>h.measure(E,"strong")))/d,g=(E,S,N,C)=>{let x=[m?1.6:.3,p,N,2.2],v=new B(E,pe,{x:[0,1],y:S,margin:x});return m&&v.text(C,0,.6*d,{anchor:"start",kind:"strong"}),s&&v.line([s.alpha,s.alpha],S,"currentColor","truth"),v},b=j(n?.name??"reward"),w=g(a,fe,.3,`${b}, estimated for each guess α`);w.yAxis(n);let k=o.flatMap((E,S)=>{let[N,C,x]=[t[S],s?.means[S],e[S]];N&&jt(w,i,N,x),C&&w.line(i,C,x,"dashed thin");let v=(N?.[0]??C)?.at(-1);return v===void 0?[]:{name:E,y:w.y(v),colour:x}});if(w.labelColumn(k,w.right+4,w.fullWidth-w.right-4),k.length||_t(w,"Try a drug to see how it does"),s){let E={anchor:"start",kind:"strong"};w.text("α*",w.x(s.alpha)+.3*d,w.top+.5*d,E)}let y=g(c,ge,1.4,"How far each guess misses the known moment");y.line([0,1],[0,0],"currentColor","truth"),y.text("fits",y.right+4,y.y(0),{anchor:"start"}),y.baseline(),y.caption("guess α",.8);let[T,L]=[t[o.length],e[o.length]];s&&y.line(i,s.misfit,L,"dashed thin"),T?jt(y,i,T,L):s||_t(y,"Note ages to look for α*")}}}var z="bai-lab ";function ot(){try{if(window.name.startsWith(z))return JSON.parse(window.name.slice(z.length))}catch{}return history.state?.kept??{}}function I(i){return{get(){try{return ot()[i]??localStorage.getItem(z+i)??""}catch{return""}},set(t){try{if(!(i in ot()))return localStorage.setItem(z+i,t)}catch{}let e={...ot(),[i]:t};window.name=z+JSON.stringify(e);try{history.replaceState({...history.state,kept:e},"")}catch{}}}}function zt(i){let t=I(i);return t.get()||t.set(crypto.getRandomValues(new Uint32Array(4)).join("-")),t.get()}var Ht=4;function U(i=""){return gt(i,{H_ν:"The problem's difficulty"})}function H(i,t,e={}){return pt({"data-name":i,...e},t,i)}function it(i,t,e,n={}){let s=f("input",{autocomplete:"off","data-name":i,...n}),o=f("form",{},f("label",{},i,s),f("button",{},t));return o.onsubmit=r=>{r.preventDefault(),e(s.value.trim())},o}function q(i,...t){let e=i.getRootNode().activeElement,n=i.contains(e)&&e.dataset.name;i.replaceChildren(...t.filter(Boolean));let s=[...i.querySelectorAll("[data-name]")];n&&s.find(o=>o.dataset.name===n)?.focus({preventScroll:!0})}function F(i,t,e){let n=JSON.stringify([t]);n!==i.drawn&&(q(i,...e()),i.drawn=n)}function Ft({options:i,tally:t,earlier:e=[],right:n,mine:s}){let o=t?[...e,t]:[],r=o.length>Ht?[o[0],...o.slice(1-Ht)]:o,a=Math.max(1,...r.flat()),c=g=>`--share:${100*g/a}%`,l=i.map((g,b)=>f("li",{class:n?.[b]?"right":n&&"wrong",style:c(r.length===1?r[0][b]:0)},f("span",{},n?.[b]?"✓ ":"",g,b===s?" (you)":""),...r.map(w=>f(w===t?"b":"i",{style:c(w[b])},String(w[b]))))),d=[i.length>8?"many":i.length>5&&"several",r.length>1&&"rounds"].filter(Boolean),u=`--rounds:${r.length}`,m=f("ul",{class:["tally",...d].join(" "),style:u},...l);if(r.length<2)return m;let p=r.map(g=>f("span",{},`Vote ${o.indexOf(g)+1}`));return f("div",{},f("p",{class:"round-names",style:u},...p),m)}var Gt=`html {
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

/* In sight on a short screen too. */
.classroom main > p.warning {
  position: sticky;
  bottom: 0;
  background: var(--st-background-color);
  box-shadow: 0 0 0.6em var(--shadow);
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
`;async function xe(i,t,e=new AbortController){let n=setTimeout(()=>e.abort(),12e3);try{let s={method:"POST",body:JSON.stringify(t),signal:e.signal},o=await fetch(i,s),{status:r}=o;if(r===204||r===410)return{status:r};let c=await(o.headers.get("content-type")?.startsWith("text/csv")?o.blob():o.json());if(!o.ok&&!c.refusal)throw new Error(`status ${r}`);return{status:r,body:c}}finally{clearTimeout(n)}}var J=class{constructor(t,e,n){this.url=t,this.identity=e,this.listener=n,this.view=void 0,this.outbox=[],this.refusal="",this.open=!0,this.connected=!0,this.current=!1,this.sleepers=new Set,this.emptied=Promise.resolve(),this.wake=()=>{this.current=!1;for(let s of this.sleepers)s()},document.addEventListener("visibilitychange",this.wake),addEventListener("online",this.wake)}sleep(t){return new Promise(e=>{let n=()=>{clearTimeout(s),this.sleepers.delete(n),e(void 0)},s=setTimeout(n,t);this.sleepers.add(n)})}post(t,e){return xe(this.url,{...this.identity,...t},e).catch(()=>{})}receive(t){if(this.open){if(t?.status===410){this.close(),this.listener.ended();return}this.connected=!!t,t?.body?.refusal?this.refusal=t.body.refusal:t?.body?.version>(this.view?.version??-1)&&(this.view=t?.body),this.announce()}}announce(){try{this.listener.notify()}catch(t){console.error(t)}}async watch(){for(;this.open;){let t=new AbortController,e=!1,n=()=>{e=!0,t.abort()};this.sleepers.add(n);let s=this.current?this.view?.version??-1:-1,o=await this.post({do:"watch",seen:s},t);this.sleepers.delete(n),!(e&&!o)&&(this.current=!!o&&!document.hidden,this.receive(o),!o||o.status>=400?await this.sleep(1e3):document.hidden&&await this.sleep(6e4))}}send(t){return this.refusal="",this.outbox.push(t)===1&&(this.emptied=this.deliver()),this.announce(),this.emptied}async deliver(){for(;this.open&&this.outbox.length;){let[t]=this.outbox;this.listener.sending?.(t);let e=await this.post(t);e&&(this.outbox.shift(),this.listener.answered?.(t));let n=!this.outbox.length;if(this.receive(e),n)return;e||await this.sleep(1e3)}}close(){this.open=!1,this.wake(),document.removeEventListener("visibilitychange",this.wake),removeEventListener("online",this.wake)}};var at="class unsent";function rt(){try{return[...JSON.parse(I(at).get()||"[]")]}catch{return[]}}var Y=class{constructor(t,e,n){this.code=t,this.notify=e,this.ended=n,this.stamp=0,this.line=new J(`${location.pathname}/student`,{code:t,who:zt("student")},this)}async join(){if(await this.line.send({do:"join"}),!this.line.view||!this.line.open)return!1;for(let t of rt().filter(({code:e})=>e===this.code))this.send(t);return this.line.watch(),!0}send(t){this.stamp=Math.max(this.stamp,t.stamp),this.line.send(t)}tap(t){let e=Math.max(Date.now(),this.stamp+1,(this.line.view?.stamp??0)+1),n={...t,code:this.code,stamp:e};I(at).set(JSON.stringify([...rt().filter(({code:s})=>s===this.code),n])),this.send(n)}answered({stamp:t}){t&&I(at).set(JSON.stringify(rt().filter(e=>e.stamp!==t)))}get poll(){let t=this.line.view?.poll;if(!t)return;let e=this.line.outbox.filter(r=>r.poll===t.number),n=e.findLast(r=>r.do==="vote"&&r.stamp>t.stamp),s=e.filter(r=>r.do==="buy"&&!t.game?.receipts.includes(r.stamp)),o=n&&t.phase==="open"?{mine:n.option,sure:n.sure}:{};return{...t,...o,voting:!!n,buying:s.length}}vote(t,e){let{poll:n}=this;n&&this.tap({do:"vote",poll:n.number,option:t,sure:e??(t===n.mine&&n.sure)})}};var Wt=`.lab {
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
`;var Pt=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;var ke="No connection to the server. Trying again…",Me="No connection. Your taps are kept, and will be sent when it is back.",Ee="This phone could not draw the picture. Your taps still count.",lt=i=>f("div",{class:"row even"},...i),ht=class{constructor(){this.joined=I("class joined"),this.seat=void 0,this.following=void 0,this.refresh=()=>{},this.where=f("span"),this.alert=f("p",{role:"alert",class:"warning"}),this.content=f("div",{class:"stack"}),this.status=f("p",{role:"status",class:"status"}),this.footer=f("footer");let t=f("header",{},f("span",{},"Best arm lab"),this.where),e=f("main",{class:"stack"},this.content,this.status,this.alert);document.head.append(f("style",{},Pt,Wt,dt,Gt)),document.body.append(f("div",{class:"lab classroom"},t,e,this.footer)),addEventListener("resize",()=>this.draw()),addEventListener("storage",()=>this.seat?.line.wake())}askForCode(t,e="Join a class"){let s=it("The code on the screen","Join",o=>this.join(o),{value:t,autocapitalize:"characters",spellcheck:"false",required:""});this.where.textContent=this.status.textContent=this.footer.textContent="",F(this.content,e,()=>[f("h1",{},e),s])}async join(t){let e=t.replace(/\s/g,"").toUpperCase();this.seat?.line.close(),this.seat=new Y(e,()=>this.draw(),()=>this.ended(e)),await this.seat.join()&&(this.joined.set(e),history.replaceState(history.state,"",`?c=${e}`))}draw(){let{seat:t}=this;if(!t?.line.open)return;this.dropOldRefusal(t);let{view:e,connected:n,refusal:s,outbox:o}=t.line,r=e&&o.length?Me:ke;if(this.alert.textContent=n?s:r,!e)return;this.footer.firstChild||this.offerNickname(t,e),this.where.textContent=[e.nickname,e.code].filter(Boolean).join(" · ");let{poll:a}=t;a?a.phase!=="open"?this.showOutcome(a):(F(this.content,[e.code,a.number],()=>a.game?this.gameControls(t,a,a.game):this.questionControls(t,a)),this.acknowledge(a,n),this.refresh(a)):this.showLobby()}dropOldRefusal({line:t}){let e=t.view?.poll?.number??0;this.following!==void 0&&this.following!==e&&(t.refusal=""),this.following=t.current?e:void 0}showLobby(){F(this.content,"lobby",()=>[f("h1",{},"You are in")]),this.status.textContent="The next question will appear here."}offerNickname(t,{nickname:e,longestNickname:n}){let s=r=>t.tap({do:"rename",nickname:r}),o={value:e,maxlength:n};this.footer.append(it("Nickname (optional, shown to the room)","Save",s,o))}questionControls(t,e){let n=e.options.map((s,o)=>H(s,()=>t.vote(o)));return this.refresh=({mine:s})=>ct(n,s),[f("h1",{},...U(e.text)),f("div",{class:"stack options"},...n)]}acknowledge({mine:t,options:e,voting:n,game:s,round:o},r){let a=o>1?`Vote ${o}: tap your answer.`:"Tap your answer.";t===null?this.status.textContent=s?"":a:n?this.status.textContent=`${r?"Sending":"Waiting to send"}: ${e[t]}…`:this.status.textContent=`Counted: ${e[t]}. You can change it until the question closes.`}gameControls(t,{number:e,options:n},{budget:s,purchase:o,colours:r,confidence:a}){let c=[...n,"Ages"].map((m,p)=>H(`+ ${m}`,()=>t.tap({do:"buy",poll:e,item:p}),{style:`border-bottom: 0.25em solid ${r[p]}`})),l=n.map((m,p)=>H(m,()=>t.vote(p))),h=["It is a guess",`I am ${a} sure`].map((m,p)=>H(m,()=>t.vote(t.poll?.mine,!!p))),[d,u]=[f("div",{class:"stack"}),f("b")];return this.refresh=({mine:m,sure:p,buying:g,game:b})=>{let w=s-(b?.spent??0)-g*o;u.textContent=`${Math.max(w,0).toLocaleString("en")} left`;for(let k of c)k.disabled=w<o;for(let k of h)k.disabled=m===null;ct(l,m),ct(h,m===null?null:Number(p)),Se(d,b,n)},[f("h1",{class:"small"},"Which is on top where the lower curve fits?"),d,f("p",{},`Each tap buys ${o} samples: `,u),lt(c),f("p",{},"Name the best, on as few as you dare"),lt(l),lt(h)]}showOutcome(t){let{mine:e,right:n,explanation:s,game:o,voting:r}=t;F(this.content,[t.number,t.phase,e],()=>[f("h1",{},...U(t.text)),Ft(t),s&&f("p",{},...U(s))]);let a=o?`, on ${o.spent.toLocaleString("en")} samples`:"";r?this.status.textContent="The question has closed.":e===null?this.status.textContent="The question closed before you answered.":n?this.status.textContent=`You were ${n[e]?"right":"wrong"}${a}.`:this.status.textContent="The question has closed. Wait for the answer."}ended(t){let e=this.joined.get()===t;e?this.askForCode("","This class has ended"):this.askForCode(t);let n=`No class has the code ${t}. Check it against the screen.`;this.alert.textContent=e?"":n}};function ct(i,t){i.forEach((e,n)=>{e.setAttribute("aria-pressed",String(n===t))})}function Se(i,t,e){let n=`${t.spent} ${innerWidth} ${innerHeight}`;if(i.dataset.drawn!==n)try{let{plots:s,draw:o}=Dt(t,e);q(i,...s),o(),i.dataset.drawn=n}catch(s){console.warn(s),q(i,f("p",{class:"warning"},Ee))}}var Bt=new ht,mt=new URLSearchParams(location.search).get("c")??"";Bt.askForCode(mt);mt&&Bt.join(mt);
