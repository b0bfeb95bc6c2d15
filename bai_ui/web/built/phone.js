// Built by scripts/bundle. Do not edit.
var U=`.lab.classroom {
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
  border-color: #0067a5;
  background: #0067a5;
  color: #fff;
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
  border-left: 0.3em solid #e69f00;
  border-radius: 0.4em;
  background: #e69f0022;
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
  --bar: #1a7fc150;
  display: flex;
  gap: 0.6em;
  justify-content: space-between;
  padding: 0.22em 0.6em;
  border: 1px solid var(--hairline);
  border-radius: 0.4em;
  background: linear-gradient(to right, var(--bar) var(--share), transparent 0);
}

.tally .right {
  --bar: #009e7360;
  border-color: #009e73;
  font-weight: 700;
}

.tally .wrong {
  --bar: #9aa1ad50;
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
`;var Ct="http://www.w3.org/2000/svg";function Y(s,t,e){for(let[n,o]of Object.entries(t))o!=null&&s.setAttribute(n,o);return s.append(...e.filter(n=>n!=null)),s}function p(s,t={},...e){return Y(document.createElement(s),t,e)}function x(s,t={},...e){return Y(document.createElementNS(Ct,s),t,e)}function Z(s,t,...e){return Object.assign(p("button",s,...e),{onclick:t})}function J(s){let[t]=s.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?s.charAt(0).toUpperCase()+s.slice(1):s}var z=new WeakMap;function Ot(s,t){if(!z.has(t)){let e=Object.keys(t).map(n=>n.replace("*","\\*"));z.set(t,new RegExp(`(${e.join("|")})`))}return s.split(z.get(t))}function V(s,t){return Ot(s,t).map((e,n)=>{if(n%2===0)return e;let[o,i]=e.split("_"),r=i&&x("tspan",{class:"subscript"},i);return x("tspan",{class:"symbol"},x("title",{},t[e]),o,r)})}function K(s){return Number.parseFloat(getComputedStyle(s).fontSize)}var Q="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",It="[、。，．：；！？）」』】ー々]*",jt=new RegExp(`(?:[（「『【]?[${Q}]\\p{M}*${It}|[-/_]*[^\\s/_${Q}-]+[-/_]*|\\S+)\\s*`,"gu"),Rt=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),At=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function G(s){return[...s.match(jt)??[]]}function X(s,t){let e=0;for(;e<s.length&&t(s.slice(0,e+1).join(""));)e++;return e}function F(s,{width:t,lines:e,measure:n}){let o=d=>u=>n(u.trim()+d)<=t,i=[...s],r=[],[a,l]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:s.join(""),loss:l,cut:!1};let d=r.length===e-1,u=d?"…":"",f=i.splice(0,X(i,o(u))).join("");if(!f){let m=[...i[0].trim().match(Rt)??[]];u||="-";let g=Math.min(X(m,o(u)),m.length-2);if(g<6)break;f=m.slice(0,g).join(""),i[0]=i[0].slice(f.length),l=1}a+=f,r.push(f.trim()+(d?"":u))}if(!i.length)return{lines:r,shown:a,loss:l,cut:!1};let c=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=At.test(c)?"…‏":"…";return{lines:[...r,c+h],shown:a,loss:c?2:3,cut:!0}}function tt(s){let t=(n,o)=>s.some(i=>i[o]?.trim()!==n.trim()),e=s[0].findIndex(t);return e<0?s[0].length:e}function et(s){let t=s.map(G),e=Math.min(tt(t),...t.map(o=>o.length-1)),n=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:n}}function nt(s,t){let e=[...new Set(s)],n=e.map(c=>G(c.trim())),o=n.map(c=>F(c,t)),i=(c,h,d)=>{n[c]=h;let u=F(h,t);o[c]={...u,loss:Math.max(u.loss,d)}},r=[...e.keys()];for(let c of r)for(;o[c].cut;){let h=o[c].shown||(n[c][0]??""),d=r.filter(m=>n[m].join("").startsWith(h.trim())),u=d.length>1?tt(d.map(m=>n[m])):0,f=d.filter(m=>u&&n[m].length>u);for(let m of f)i(m,n[m].slice(u),2);if(!f.includes(c))break}let a=()=>o.map(({lines:c})=>c.join("").replace(/[\s…\u200f]/g,"")),l=()=>a().flatMap((c,h,d)=>(!c||d.indexOf(c)!==d.lastIndexOf(c))&&d.length>1&&o[h].loss>=2?h:[]);for(let c of l())i(c,[`${c+1}. `,...n[c]],3);for(let c of l())o[c].lines=[`#${c+1}`];return s.map(c=>{let{lines:h,loss:d}=o[e.indexOf(c)];return{name:c,lines:h,loss:d}})}function ot(s,t,e){let n=0;for(let o of s.map(G)){let i=a=>!F(o,{width:a,lines:t,measure:e}).loss;if(n&&i(n))continue;let r=e(o.join("").trim());for(;t>1&&r-n>1;){let a=(n+r)/2;i(a)?r=a:n=a}n=r}return Math.ceil(n+.01)}var st={tick:.85,small:.87,level:1},zt=.92,Ft=.76,Gt=1.14,it=document.createElement("canvas").getContext("2d"),rt="";function k(s){return st[s.split(" ").find(t=>t in st)??""]??zt}function C(s){return Math.max(0,...s.map(({loss:t})=>t))}var L=class s{static known=new WeakMap;static of(t){let e=s.known.get(t)??new s(t);return s.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:n}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(n)||14}measure(t,e="",n=k(e)){let o=`${e.includes("strong")?700:400} ${n*this.em}px ${this.family}`;return o!==rt&&(it.font=rt=o),it.measureText(t).width}leading(t="",e=k(t)){return Gt*e*this.em}linesIn(t,e="",n=k(e)){return Math.max(Math.floor(t/this.leading(e,n)+1e-6),1)}widthFor(t,e=1,n=""){return ot(t,e,o=>this.measure(o,n))}columnFor(t,{easy:e,most:n,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),n)}setAt(t,{width:e,height:n,lines:o,kind:i=""},r){let a=c=>this.measure(c,i,r),l={width:e,lines:o??this.linesIn(n??0,i,r),measure:a};return nt(t,l).map(c=>({...c,kind:i,size:r,width:Math.max(0,...c.lines.map(a)),height:c.lines.length*this.leading(i,r)}))}fit(t,e){let n=this.setAt(t,e,k(e.kind??""));if(!C(n))return n;let o=this.setAt(t,e,Ft),i=r=>r.reduce((a,l)=>a+l.loss,0);return i(o)<i(n)?o:n}phrase(t,e){let n=k(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,n);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Ht="tick",ct=.45,Pt=4.5;function Dt(s,t){let e=s.map(l=>l.split(", ")),n=e[0].length,o=e.some((l,c)=>l[0]===e[c-1]?.[0]),r=n<=t&&o&&e.every(l=>l.length===n)?e:s.map(l=>[l]);return r[0].map((l,c)=>{let h=u=>r[u]?.slice(0,c+1).join(", "),d=[...s.keys()].filter(u=>h(u)!==h(u-1));return d.map((u,f)=>({name:r[u][c],from:u,to:d[f+1]??s.length}))}).reverse()}function Bt(s,t,e,n,o){let i=e*Math.min(...t.map(({from:m,to:g})=>g-m)),r=e*t[t.length-1].to,a=t.map(({name:m})=>m),{opening:l,rests:c}=et(a),h=(m,g,b)=>{let v=Math.min(g*b*i-1.01*ct*s.em,r),R=Math.floor(n/g),T=s.fit(m,{width:v,lines:R,kind:Ht}),q=Math.max(...T.map((w,y)=>y%b?1:w.lines.length)),A=t.map((w,y)=>({...w,label:{...T[y],name:w.name}})).filter((w,y)=>y%b===0).map((w,y)=>{let[N,E]=[e*(w.from+w.to)/2,w.label.width/2],Tt=Math.min(Math.max(N,E),r-E);return{...w,x:Tt,row:y%g*q}}),St=A.slice(g).some(({x:w,label:y},N)=>{let E=A[N];return w-E.x<(y.width+E.label.width+ct*s.em)/2}),$t=C(T)===2&&v<Pt*s.em||St?3:C(T);return{placed:A,rows:g*q,loss:$t,title:m===a?"":l}},d=l?o?[c]:[a,c]:[a],u=[1,2,3].filter(m=>m<=Math.min(n,t.length)),f=null;for(let m of d)for(let g of u){let b=h(m,g,1);if(!b.loss)return b;(!f||b.loss<f.loss)&&(f=b)}for(let m=2;!f||f.loss===3&&m<=t.length;)f=h(d[d.length-1],1,m),m=Math.ceil(1.25*m);return f}function lt(s,t,e,n){let o=t.length?Dt(t,n):[],i=0;return{tiers:o.map((a,l)=>{let c=n-i-(o.length-1-l),h={...Bt(s,a,e/t.length,c,o.length>1),row:i};return i+=h.rows,h}),rows:Math.max(i,1)}}var ht=new Map;function _(s,t){let e=JSON.stringify(t),n=ht.get(e)??new Intl.NumberFormat("en",t);ht.set(e,n);let o=n.format(s);return o.replace("-",/[1-9]/.test(o)?"−":"")}function S(s){return Math.floor(Math.log10(Math.abs(s)))}function mt(s,t){let e=Math.abs(s);if(e<1e-12*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=s.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${_(Number(o),{})}×10${r}`}let n=3+Math.min(Math.max(S(s)-S(t),0),12);return _(s,{maximumSignificantDigits:Math.max(n,S(s)+1)})}function ut({low:s,high:t},e){let n=s+(t-s)*e,o=mt(n,t-s);return Math.abs(n)<1e4?o.replace(",",""):o}function dt(s,t=""){let e=Math.max(...s.map(Math.abs)),n=s.length>1?Math.abs(s[1]-s[0]):e,o=Math.min(Math.max(S(e)-S(1.001*n),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?mt(a,n):_(a,i);return s.map(a=>r(a)+(t==="%"?t:""))}function O(s,t,e){return Math.min(Math.max(s,t),e)}function Wt(s){let t=s.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function qt(s){return`color-mix(in srgb, ${s} 72%, var(--st-text-color))`}function Ut(s,t,e){let[n,o]=Wt([s,t]),i=10**Math.floor(Math.log10((o-n)/e)),r=[1,2,5,10].map(c=>c*i).find(c=>(o-n)/c<=e),a=Math.ceil(n/r-1e-9),l=Math.floor(o/r+1e-9)-a+1;return Array.from({length:l},(c,h)=>(a+h)*r+0)}function H(s,t,{zero:e=0,scale:n=1,symbol:o}={}){let i=Ut(...s.map(r=>e+n*r),t);return dt(i,o).map((r,a)=>({value:(i[a]-e)/n,text:r}))}var P=class{constructor(t,e,n,o,i,r){Object.assign(this,o,{glossary:e,em:n,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:l,width:c,height:h}=this;this.back=x("g"),this.marks=x("svg",{x:a,y:l,width:c,height:h,viewBox:`${a} ${l} ${c} ${h}`}),this.front=x("g"),t.append(this.back,this.marks,this.front),this.type=L.of(this.front.ownerSVGElement)}x(t){let[e,n]=this.xRange;return this.left+this.width*O((t-e)/(n-e),-1e3,1e3)}y(t){let[e,n]=this.yRange;return this.bottom-this.height*O((t-e)/(n-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),n=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(n.x-this.left)/this.width,i=(this.bottom-n.y)/this.height,r=([a,l],c)=>a+(l-a)*c;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let n=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+n(i,r)).join("")}add(t,e,n=this.marks,...o){return n.appendChild(x(t,e,...o))}line(t,e,n,o=""){return this.add("path",{d:this.trace(t,e),stroke:n,class:`line ${o}`})}area(t,e,n,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...n,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,n,o){return`${this.trace([t,n,n,t],[e,e,o,o])}Z`}strip(t,e,n,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:n,opacity:o})}text(t,e,n,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...l}={}){let{size:c=k(r),prose:h=!0}=l,d=`font-size:${c}em;${i?`fill:${qt(i)}`:""}`,u=h?V(t,this.glossary):[t];return this.add("text",{x:e,y:n,"text-anchor":o,class:r,style:d},a,...u)}label(t,e,n,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:l,lines:c,size:h,height:d,prose:u=!1}=t,f=this.add("g",{class:"label"},i,x("title",{},l)),m=(c.length-1)*{down:0,both:.5,up:1}[o];return c.forEach((g,b)=>{let v=n+(b-m)*d/c.length;this.text(g,e,v,{...a,kind:r,size:h,prose:u,layer:f})}),f}phrase(t,e,n,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,n,a)}inside(t,e){return O(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,n){let o=[];for(let{label:i,x:r,...a}of t){let l=this.inside(i,r),c=([h,{width:d,name:u}])=>u!==i.name&&Math.abs(h-l)>(d+i.width)/2+.5*this.em;i.width>this.width||!o.every(c)||(o.push([l,i]),this.label(i,l,e,{...a,layer:n}))}}labelColumn(t,e,n){let o=t[0]?.lines.length??1,i=Math.min(1.02*o*this.em,(this.height+this.em)/t.length),r=[...t].sort((l,c)=>l.y-c.y),a=r.map(l=>O(l.y,this.top,this.bottom));for(let l=1;l<a.length;l++)a[l]=Math.max(a[l],a[l-1]+i);for(let l=a.length-1;l>=0;l--)a[l]=Math.min(a[l],l===a.length-1?this.bottom:a[l+1]-i);r.forEach((l,c)=>{l.lines.forEach((h,d)=>{let u=a[c]+(d-(o-1)/2)*.95*this.em;this.text(h,e,u,{...l,anchor:n}).append(x("title",{},l.hint))})})}xAxis(t,e){this.baseline();let n=({text:r})=>this.type.measure(r,"tick"),o=r=>H(this.xRange,Math.max(2,this.width/r),e),i=Math.max(...o(3.4*this.em).map(n));for(let{value:r,text:a}of o(Math.max(3.4*this.em,i+this.em))){let l=n({text:a})/2-.4*this.em,c=Math.min(this.x(r),this.right-l);this.text(a,c,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption([t].flat(),1.7)}yAxis(t){let e=Math.max(2.6,this.height/(2*this.em));for(let{value:n,text:o}of H(this.yRange,e,t)){let i=this.y(n);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),this.text(o,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e,n=this.width){let[o,i]=[this.left+this.width/2,this.bottom+e*this.em];this.phrase([t].flat(),o,i,{width:n,kind:"tick"})}contextAxis({groups:t,story:e},{titled:n=!1,rows:o=1}={}){let{em:i,type:r}=this,a=m=>this.bottom+.75*i+m*r.leading("tick"),l=(m,g,b)=>{let v={width:this.left-.9*i,lines:b,kind:"tick strong"},[R]=r.fit([J(m)],v);n&&this.label(R,0,a(g),{anchor:"start",grow:"down"})},c=lt(r,t,this.width,o),h=c.tiers.length>1&&c.tiers.every(m=>m.title);if(h||l(e.context,0,c.rows+1),n&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}if(this.baseline(),c.tiers.forEach((m,g)=>{h&&l(m.title,m.row,m.rows);for(let b of m.placed)this.nameGroups(b,t.length,a,m,g)}),t.length)return;let d=[0,1].map(m=>ut(e,m));this.text(d[0],this.left,a(0),{kind:"tick",anchor:"start"}),this.text(d[1],this.right,a(0),{kind:"tick",anchor:"end"});let u=Math.max(...d.map(m=>r.measure(m,"tick"))),f={width:this.width-2*u-i,lines:o,kind:"tick",grow:"down"};this.phrase([e.context],this.x(.5),a(0),f)}nameGroups({label:t,from:e,to:n,x:o,row:i},r,a,l,c){let{em:h}=this,[d,u]=[this.x(e/r),this.x(n/r)],f=(d+u)/2,m=a(l.row+i)-.47*h,g=`M${f} ${this.bottom}V${i?a(0)-.4*h:m}`,b=c?`M${d+.2*h} ${m}H${u-.2*h}`:g;this.add("path",{d:b,class:"axis"},this.back),this.label(t,this.left+o,a(l.row+i),{grow:"down"})}},$=class extends P{constructor(t,e,{x:n,y:o,margin:i}){let r=K(t)||14,[a,l,c,h]=i.map(f=>f*r),d={top:a,left:h,right:Math.max(t.clientWidth-l,h+1),bottom:Math.max(t.clientHeight-c,a+1)},u=x("svg",{class:"chart"});t.replaceChildren(u),super(u,e,r,d,n,o)}static tickRoom(t,e){return .7+.47*Math.max(...H(e,30,t).map(({text:o})=>o.length))}};var ft={"α*":"The true α",α:"A guess at how to reweight the samples"},Yt={zero:0,scale:1};function pt(s,t,[e,n],o){let i=r=>e.map((a,l)=>a+r*n[l]);s.area(t,i(-1),i(1),o,.16),s.line(t,e,o)}function gt(s,t){s.text(t,s.left+s.width/2,s.top+s.height/4,{kind:"tick"})}function bt({guesses:s,curves:t,colours:e},n){let o=(l,c)=>p("div",{class:`plot ${l}`,role:"img","aria-label":c}),i=o("arms","Each arm's estimated mean at each guess α"),r=o("moment","The misfit of each guess α");return{plots:[i,r],draw:()=>{let l=new $(i,ft,{x:[0,1],y:[.05,.8],margin:[.3,3.2,.3,2.2]});l.yAxis(Yt);let c=n.flatMap((d,u)=>t[u]?(pt(l,s,t[u],e[u]),{lines:[d],y:l.y(t[u][0].at(-1)),colour:e[u],hint:d}):[]);l.labelColumn(c,l.right+4,"start"),c.length||gt(l,"Pull an arm to see its mean");let h=new $(r,ft,{x:[0,1],y:[-.6,.6],margin:[.3,3.2,1.4,2.2]});h.line([0,1],[0,0],"currentColor","truth"),h.text("fits",h.right+4,h.y(0),{anchor:"start"}),h.baseline(),h.caption("guess α",.8),t.at(-1)?pt(h,s,t.at(-1),e.at(-1)):gt(h,"Draw contexts to look for α*")}}}var wt=Symbol(),Zt="No connection to the server. Trying again…",xt="That did not reach the server. Check your connection, and try again.",I=class{constructor(t,e,n){Object.assign(this,{url:t,identity:e,listener:n,seen:-1,open:!0}),this.queue=Promise.resolve(),this.wake=()=>this.watching?.abort(wt),document.addEventListener("visibilitychange",this.wake)}async post(t,e=new AbortController){let n=setTimeout(()=>e.abort(),12e3);try{let o=JSON.stringify({...this.identity,...t});return await fetch(this.url,{method:"POST",body:o,signal:e.signal})}finally{clearTimeout(n)}}async receive(t){if(!this.open||t.status===204)return this.open;if(t.status===410)return this.close(),this.listener.ended(),!1;let e=await t.json();return t.ok?e.version>this.seen&&(this.seen=e.version,this.listener.show(e)):this.listener.trouble(e.refusal??xt),t.ok}async watch(){let t=!0;for(;this.open;){this.watching=new AbortController;let e=!1;try{e=await this.receive(await this.post({do:"watch",seen:this.seen},this.watching))}catch{if(this.watching.signal.reason===wt)continue}this.open&&e!==t&&this.listener.trouble(e?"":Zt),t=e,e||await new Promise(n=>setTimeout(n,1e3))}}send(t){return this.queue=this.queue.then(async()=>{this.listener.trouble("");try{return await this.receive(await this.post(t.call?t():t))}catch{return this.listener.trouble(xt),!1}}),this.queue}close(){this.open=!1,this.wake(),document.removeEventListener("visibilitychange",this.wake)}};function j(s,t,e={}){return Z({"data-name":s,...e},t,s)}function D(s,t,e,n={}){let o=p("input",{autocomplete:"off","data-name":s,...n}),i=p("form",{},p("label",{},s,o),p("button",{},t));return i.onsubmit=r=>{r.preventDefault(),e(o.value.trim())},i}function M(s,...t){let e=s.getRootNode().activeElement,n=s.contains(e)&&e.dataset.name;s.replaceChildren(...t.filter(Boolean));let o=[...s.querySelectorAll("[data-name]")];n&&o.find(i=>i.dataset.name===n)?.focus({preventScroll:!0})}function yt({options:s,tally:t,right:e,mine:n}){let o=Math.max(1,...t??[]),i=s.map((r,a)=>p("li",{class:e?.[a]?"right":e&&"wrong",style:`--share:${100*(t?.[a]??0)/o}%`},p("span",{},e?.[a]?"✓ ":"",r,a===n?" (you)":""),t&&p("b",{},String(t[a]))));return p("ul",{class:`tally ${s.length>8?"many":""}`},...i)}function B(s){let t="";try{t=localStorage.getItem(s)??""}catch{}return{get:()=>t,set(e){t=e;try{localStorage.setItem(s,e)}catch{}}}}var kt=`html {
  --st-font: system-ui, sans-serif;
  --st-text-color: #1b2330;
  --st-background-color: #fff;
  --st-primary-color: #0067a5;
  background: var(--st-background-color);
  color-scheme: light dark;
}

@media (prefers-color-scheme: dark) {
  html {
    --st-text-color: #e9edf4;
    --st-background-color: #10141c;
    --st-primary-color: #2f8fd6;
  }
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
    --hairline: #8885;
    --soft-text: var(--st-text-color);
  }

  .classroom .axis {
    stroke: #888;
  }

  .classroom .chart text {
    fill: currentColor !important;
  }
}
`;var vt=`.lab {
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
`;function Kt(){let s=B("bai-lab student");return s.get()||s.set(crypto.getRandomValues(new Uint32Array(4)).join("-")),s.get()}var W=class{constructor(){this.joined=B("bai-lab class joined"),this.where=p("span"),this.alert=p("p",{role:"alert",class:"warning"}),this.content=p("div",{class:"stack"}),this.status=p("p",{role:"status",class:"status"}),this.footer=p("footer");let t=p("header",{},p("span",{},"Best arm lab"),this.where),e=p("main",{class:"stack"},this.alert,this.content,this.status);document.head.append(p("style",{},vt,U,kt)),document.body.append(p("div",{class:"lab classroom"},t,e,this.footer)),addEventListener("resize",()=>this.redraw?.())}askForCode(t="Join a class"){let n=D("The code on the screen","Join",o=>this.join(o),{autocapitalize:"characters",spellcheck:"false",required:""});this.where.textContent=this.status.textContent=this.footer.textContent="",this.redraw=void 0,M(this.content,p("h1",{},t),n)}async join(t){this.code=t.replace(/\s/g,"").toUpperCase(),this.line?.close(),this.shown=void 0,this.line=new I(`${location.pathname}/student`,{code:this.code,who:Kt()},this),await this.line.send({do:"join"})&&(this.joined.set(this.code),history.replaceState(null,"",`?c=${this.code}`),this.line.watch())}show(t){let{poll:e}=t;this.poll=e,this.footer.firstChild||this.offerNickname(t),this.where.textContent=[t.nickname,t.code].filter(Boolean).join(" · "),this.shown!==e?.number&&this.trouble(""),this.shown=e?.number,this.redraw=void 0,e?e.phase!=="open"?this.showOutcome(e):e.game?this.showGame(e):this.showQuestion(e):this.showLobby()}showLobby(){M(this.content,p("h1",{},"You are in")),this.status.textContent="The next question will appear here."}offerNickname({nickname:t,longestNickname:e}){let n=i=>this.line.send({do:"rename",nickname:i}),o={value:t,maxlength:e};this.footer.append(D("Nickname (optional, shown to the room)","Save",n,o))}vote(t,e){this.line.send(()=>{let{mine:n,sure:o}=this.poll?.number===t.number?this.poll:t;return{do:"vote",poll:t.number,option:n,sure:o,...e}})}optionButtons(t){return t.options.map((e,n)=>j(e,()=>this.vote(t,{option:n}),{"aria-pressed":n===t.mine}))}showQuestion(t){let e=p("div",{class:"stack options"},...this.optionButtons(t));M(this.content,p("h1",{},t.text),e),this.acknowledge(t,"Tap your answer.")}acknowledge({mine:t,options:e},n){this.status.textContent=t===null?n:`Counted: ${e[t]}. You can change it until the question closes.`}showGame(t){let{spent:e,budget:n,purchase:o,colours:i,confidence:r}=t.game,{plots:a,draw:l}=bt(t.game,t.options),c=[...t.options,"Contexts"].map((f,m)=>j(`+ ${f}`,()=>this.line.send({do:"buy",poll:t.number,item:m}),{style:`border-bottom: 0.25em solid ${i[m]}`,disabled:e+o>n?"":null})),h=[!1,!0].map(f=>j(f?`I am ${r} sure`:"It is a guess",()=>this.vote(t,{sure:f}),{"aria-pressed":t.mine!==null&&f===t.sure,disabled:t.mine===null?"":null})),d=f=>p("div",{class:"row even"},...f),u=`${(n-e).toLocaleString("en")} left`;M(this.content,p("h1",{class:"small"},"Which arm is on top where the lower curve fits?"),...a,p("p",{},`Each tap buys ${o} samples: `,p("b",{},u)),d(c),p("p",{},"Name the best arm, on as few as you dare"),d(this.optionButtons(t)),d(h)),this.redraw=l,l(),this.acknowledge(t,"")}showOutcome(t){let{mine:e,right:n,explanation:o,game:i}=t,r=o&&p("p",{},o);M(this.content,p("h1",{},t.text),yt(t),r);let a=i?`, on ${i.spent.toLocaleString("en")} samples`:"";e===null?this.status.textContent="The question closed before you answered.":n?this.status.textContent=`You were ${n[e]?"right":"wrong"}${a}.`:this.status.textContent="The question has closed. Wait for the answer."}trouble(t){this.alert.textContent=t}ended(){let t=this.joined.get()===this.code;this.askForCode(t?"This class has ended":void 0),this.trouble(t?"":`No class has the code ${this.code}. Check it against the screen.`)}},Et=new W,Mt=new URLSearchParams(location.search).get("c");Et.askForCode();Mt&&Et.join(Mt);
