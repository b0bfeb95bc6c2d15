// Built by scripts/bundle. Do not edit.
var ot=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Ro="http://www.w3.org/2000/svg";function Ue(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function $(n,t={},...e){return Ue(document.createElement(n),t,e)}function O(n,t={},...e){return Ue(document.createElementNS(Ro,n),t,e)}function T(n,t,...e){return Object.assign($("button",n,...e),{onclick:t})}function j(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var ye=new WeakMap;function Ke(n,t){if(!ye.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));ye.set(t,new RegExp(`(${e.join("|")})`))}return n.split(ye.get(t))}function P(n,t){return Ke(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return $("abbr",{title:t[e]},o,i&&$("sub",{},i))})}function Ve(n,t){return Ke(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&O("tspan",{class:"subscript"},i);return O("tspan",{class:"symbol"},O("title",{},t[e]),o,r)})}function ut(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var Ye="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Co="[、。，．：；！？）」』】ー々]*",To=new RegExp(`(?:[（「『【]?[${Ye}]\\p{M}*${Co}|[-/_]*[^\\s/_${Ye}-]+[-/_]*|\\S+)\\s*`,"gu"),Lo=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),No=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function ke(n){return[...n.match(To)??[]]}function Ze(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function zt(n,{width:t,lines:e,measure:s}){let o=d=>m=>s(m.trim()+d)<=t,i=[...n],r=[],[a,c]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:c,cut:!1};let d=r.length===e-1,m=d?"…":"",p=i.splice(0,Ze(i,o(m))).join("");if(!p){let u=[...i[0].trim().match(Lo)??[]];m||="-";let f=Math.min(Ze(u,o(m)),u.length-2);if(f<6&&!r.length)break;if(f<6)return zt(n,{width:t,lines:r.length,measure:s});p=u.slice(0,f).join(""),i[0]=i[0].slice(p.length),c=1}a+=p,r.push(p.trim()+(d?"":m))}if(!i.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=No.test(l)?"…‏":"…";return{lines:[...r,l+h],shown:a,loss:l?2:3,cut:!0}}function Je(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Xe(n){let t=n.map(ke),e=Math.min(Je(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function Pt(n,t){let e=[...new Set(n)],s=e.map(l=>ke(l.trim())),o=s.map(l=>zt(l,t)),i=(l,h,d)=>{s[l]=h;let m=zt(h,t);o[l]={...m,loss:Math.max(m.loss,d)}},r=[...e.keys()];for(let l of r)for(;o[l].cut;){let h=o[l].shown||(s[l][0]??""),d=r.filter(u=>s[u].join("").startsWith(h.trim())),m=d.length>1?Je(d.map(u=>s[u])):0,p=d.filter(u=>m&&s[u].length>m);for(let u of p)i(u,s[u].slice(m),2);if(!p.includes(l))break}let a=()=>o.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,h,d)=>(!l||d.indexOf(l)!==d.lastIndexOf(l))&&d.length>1&&o[h].loss>=2?h:[]);for(let l of c()){let[h="",...d]=s[l];i(l,[`${l+1}. ${h}`,...d],3)}for(let l of c())o[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:h,loss:d}=o[e.indexOf(l)];return{name:l,lines:h,loss:d}})}function Qe(n,t,e){let s=0;for(let o of n.map(ke)){let i=a=>!zt(o,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;i(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var ts={tick:.85,small:.87,level:1},ve=.92,jt=.76,_o=1.14,zo=1.15,Po=5,$e=.25,es=document.createElement("canvas").getContext("2d"),ss="",ft=new Map,jo=2e4;document.fonts.addEventListener("loadingdone",()=>ft.clear());function Y(n){return ts[n.split(" ").find(t=>t in ts)??""]??ve}function Z(n){return Math.max(0,...n.map(({loss:t})=>t))}function os(n,t){let e=n(t);if(!Z(e))return e;let s=n(jt),o=c=>c.flatMap(({lines:l})=>l).join(""),[i,r]=[e,s].map(Z),a=r<i||o(s).length>zo*o(e).length;return r<=i&&a?s:e}var J=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=Y(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`,i=ft.get(o+t);if(i!==void 0)return i;o!==ss&&(es.font=ss=o);let{width:r}=es.measureText(t);return ft.size>jo&&ft.clear(),ft.set(o+t,r),r}leading(t="",e=Y(t)){return _o*e*this.em}linesIn(t,e="",s=Y(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return Qe(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let a=l=>this.measure(l,i,r),c={width:e,lines:o??this.linesIn(s??0,i,r),measure:a};return Pt(t,c).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return os(s=>this.setAt(t,e,s),Y(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let i=a=>{let c=this.linesIn(s,o,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,Po);;l--){let h=this.setAt(t,{width:e,lines:l,kind:o},a),d=h.reduce((m,p)=>m+p.height,0);if(l===1||d+(t.length-1)*$e*this.em<=s)return h}},r=this.linesIn(s,o)<t.length;return os(i,r?jt:Y(o))}between(t,e,s){let o=e.lines.length-1,i=e.lines.map((a,c)=>(c?"":t)+a+(c<o?"":s)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:r,prose:!0}}phrase(t,e){let s=Y(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var is="tick",ns=.45,Do=4.5;function Bo(n,t){let e=n.map(c=>c.split(", ")),s=e[0].length,o=e.some((c,l)=>c[0]===e[l-1]?.[0]),r=s<=t&&o&&e.every(c=>c.length===s)?e:n.map(c=>[c]);return r[0].map((c,l)=>{let h=m=>r[m]?.slice(0,l+1).join(", "),d=[...n.keys()].filter(m=>h(m)!==h(m-1));return d.map((m,p)=>({name:r[m][l],from:m,to:d[p+1]??n.length}))}).reverse()}function rs(n,t,e,s,o=is){let i=e*Math.min(...t.map(({from:u,to:f})=>f-u)),r=e*t[t.length-1].to,a=t.map(({name:u})=>u),{opening:c,rests:l}=Xe(a),h=(u,f,g)=>{let x=Math.min(f*g*i-1.01*ns*n.em,r),k=Math.floor(s/f),w=n.fit(u,{width:x,lines:k,kind:o}),y=Math.max(...w.map((E,R)=>R%g?1:E.lines.length)),v=t.map((E,R)=>({...E,label:{...w[R],name:E.name}})).filter((E,R)=>R%g===0).map((E,R)=>{let[L,N]=[e*(E.from+E.to)/2,E.label.width/2],z=Math.min(Math.max(L,N),r-N);return{...E,x:z,row:R%f*y}}),b=v.slice(f).some(({x:E,label:R},L)=>{let N=v[L];return E-N.x<(R.width+N.label.width+ns*n.em)/2}),M=Z(v.map(({label:E})=>E)),A=M===2&&x<Do*n.em||b?3:M;return{placed:v,rows:f*y,loss:A}},d=c?[a,l]:[a],m=[1,2,3].filter(u=>u<=Math.min(s,t.length)),p=null;for(let u of d)for(let f of m){let g=h(u,f,1);if(!g.loss)return g;(!p||g.loss<p.loss)&&(p=g)}for(let u=1;!p||p.loss===3&&u<t.length;)u=Math.ceil(1.25*u),p=h(d[d.length-1],1,u);return p.placed.length>1||t.length===1?p:{...p,placed:[],rows:0}}function as(n,t,e,s,o=is){let i=t.map((r,a)=>({name:r,from:a,to:a+1}));return rs(n,i,e/t.length,s,o)}function gt(n,t,e,s){let o=t.length?Bo(t,s):[],i=0;return{tiers:o.map((a,c)=>{let l=s-i-(o.length-1-c),h={...rs(n,a,e/t.length,l),row:i};return i+=h.rows,h}),rows:Math.max(i,1)}}function wt(n,t,e,s){let o=e,i=n.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=s;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],o-t[r]/2),o=i[r]-t[r]/2;return i}function Ft(n,t,e,s){let o=e-t,i=n.filter(({label:h})=>(o-=h.height,o>-1)),r=i.reduce((h,{label:d})=>h+d.height,0),a=Math.min(Math.max(e-t-r,0)/i.length,$e*s);i.sort((h,d)=>h.y-d.y);let c=i.map(({label:h})=>h.height+a),l=wt(i.map(({y:h})=>h),c,t,e);return i.map((h,d)=>({...h,y:l[d]}))}function Dt({left:n,right:t,top:e,bottom:s,em:o},i,r=[]){let a=[...r];return i.map(({label:{width:c,height:l},spots:h})=>{let d=({x:u,y:f})=>a.every(g=>Math.abs(g.x-u)>(g.width+c)/2+.3*o||Math.abs(g.y-f)>=(g.height+l)/2),m=({x:u,y:f})=>({x:Math.min(Math.max(u,n+c/2),t-c/2),y:Math.min(Math.max(f,e+l/2-.5*o),s-l/2)}),p=h.map(m).find(d)??null;return p&&a.push({...p,width:c,height:l}),p})}var Wo=1e-12,ls=new Map;function xt(n,t){let e=JSON.stringify(t),s=ls.get(e)??new Intl.NumberFormat("en",t);ls.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function bt(n){return Math.floor(Math.log10(Math.abs(n)))}function X(n,t){let e=Math.abs(n);if(e<Wo*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${xt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(bt(n)-bt(t),0),12);return xt(n,{maximumSignificantDigits:Math.max(s,bt(n)+1)})}function Bt({low:n,high:t},e){let s=n+(t-n)*e,o=X(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function cs({zero:n,scale:t,decimals:e,suffix:s},o){let i={minimumFractionDigits:e,maximumFractionDigits:e};return xt(n+t*o,i)+s}function Wt({name:n}){return n==="reward"}function Ht({name:n,symbol:t}){return j(n)+(t&&` (${t})`)}function Q({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function hs(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(bt(e)-bt(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?X(a,s):xt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function ds({kind:n,name:t,decimals:e},s,o=!1){let r=xt(s,{...{minimumFractionDigits:e,maximumFractionDigits:e},useGrouping:Math.abs(s)>=1e4});return n==="share"?`${r}% ${t}`:`${o?t.split(" ")[0]:t} ${r}`}function C(n,t,e){return Math.min(Math.max(n,t),e)}function H(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function yt([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function D(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function Ho(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function Go(n,t,e){let[s,o]=H([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(o-s)/l<=e),a=Math.ceil(s/r-1e-9),c=Math.floor(o/r+1e-9)-a+1;return Array.from({length:c},(l,h)=>(a+h)*r+0)}function Me(n,t,{zero:e=0,scale:s=1,symbol:o,whole:i,readings:r=[e,e+s]}={}){let a=r.length-1,c=m=>r[m+1]-r[m],l=m=>{let p=C(Math.floor(m*a),0,a-1);return r[p]+(m*a-p)*c(p)},h=m=>{let p=Math.sign(r[a]-r[0]),u=C(r.findLastIndex(f=>p*f<=p*m),0,a-1);return(u+(c(u)&&(m-r[u])/c(u)))/a},d=Go(...n.map(l),t).filter(m=>!i||Math.abs(m-Math.round(m))<1e-9);return hs(d,o).map((m,p)=>({value:h(d[p]),text:m}))}var U=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:h}=this;this.back=O("g"),this.marks=O("svg",{x:a,y:c,width:l,height:h,viewBox:`${a} ${c} ${l} ${h}`}),this.front=O("g"),t.append(this.back,this.marks,this.front),this.type=J.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*C((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*C((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(O(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...c}={}){let{size:l=Y(r),prose:h=!0}=c,d=`font-size:${l}em;${i?`fill:${Ho(i)}`:""}`,m=h?Ve(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:d},a,...m)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:h,height:d,prose:m=!1}=t,p=this.add("g",{class:"label"},i,O("title",{},c)),u=(l.length-1)*{down:0,both:.5,up:1}[o],f=l.length>1?r.replace("struck",""):r;return l.forEach((g,x)=>{let k=s+(x-u)*d/l.length;this.text(g,e,k,{...a,kind:f,size:h,prose:m,layer:p})}),p}phrase(t,e,s,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,a)}inside(t,e){return C(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...a}of t){let c=this.inside(i,r),l=([h,{width:d,name:m}])=>m!==i.name&&Math.abs(h-c)>(d+i.width)/2+.5*this.em;i.width>this.width||!o.every(l)||(o.push([c,i]),this.label(i,c,e,{...a,layer:s}))}}labelColumn(t,e,s,o="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),c=this.type.stack(a,{width:s,height:r-i,kind:"strong"}),l=t.map((h,d)=>({...h,label:c[d]}));for(let{label:h,y:d,colour:m,kind:p}of Ft(l,i,r,this.em))this.label(h,e,d,{anchor:o,colour:m,kind:p})}xAxis(t,e){this.baseline();let s=({text:a})=>this.type.measure(a,"tick"),o=a=>Me(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...o(3.4*this.em).map(s)),r=-1/0;for(let{value:a,text:c}of o(Math.max(3.4*this.em,1.5*i))){let l=s({text:c})/2-.3*this.em,h=Math.min(this.x(a),this.right-l);e?.readings&&Math.abs(h-r)<i+.4*this.em||(r=h,this.text(c,h,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:i}of Me(this.yRange,s,t)){let r=this.y(o);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=C(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:i,type:r}=this,a=p=>this.bottom+.75*i+p*r.leading("tick"),c=gt(r,t,this.width,o);if(s){let p={width:this.left-.9*i,lines:c.rows+1,kind:"tick strong"},[u]=r.fit([j(e.context)],p);this.label(u,0,a(0),{anchor:"start",grow:"down"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((p,u)=>{for(let f of p.placed)this.nameGroups(f,t.length,a,p,u)});let l={y:this.bottom,height:.3*i+c.rows*r.leading("tick")};if(t.forEach((p,u)=>{let f={x:this.x(u/t.length),width:this.width/t.length};this.add("rect",{...l,...f,opacity:0},this.front,O("title",{},p))}),s||c.tiers.some(({placed:p})=>p.length))return;let h=t.length?[]:[0,1].map(p=>Bt(e,p));h.forEach((p,u)=>{this.text(p,this.x(u),a(0),{kind:"tick",anchor:u?"end":"start"})});let d=Math.max(0,...h.map(p=>r.measure(p,"tick"))),m=r.phrase([e.context],{width:this.width-2*d-i,kind:"tick"});m.loss<3&&this.label(m,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:o,row:i},r,a,c,l){let{em:h}=this,[d,m]=[this.x(e/r),this.x(s/r)],p=(d+m)/2,u=a(c.row+i)-.47*h,f=`M${p} ${this.bottom}V${i?a(0)-.4*h:u}`,g=l?`M${d+.2*h} ${u}H${m-.2*h}`:f;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+o,a(c.row+i),{grow:"down"})}};function G(n){let t=new J(n),[e,s]=[n.clientWidth,n.clientHeight],o=C(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var I=class extends U{constructor(t,e,{x:s,y:o,margin:i,groups:r=[]}){let{type:a,em:c,width:l,height:h,rows:d}=G(t),[m,p,u,f]=i.map(y=>y*c),x=(gt(a,r,l-f-p,d).rows-1)*a.leading("tick"),k={top:m,left:f,right:Math.max(l-p,f+1),bottom:Math.max(h-u-x,m+1)},w=O("svg",{class:"chart"});t.replaceChildren(w),J.known.set(w,a),super(w,e,c,k,s,o),Object.assign(this,{axisRows:d,extra:x,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...Me(e,30,t).map(({text:o})=>o.length))}};async function ps(n,t,e,s){let o=setTimeout(()=>s.abort(),4e3*(e+1));try{let i=JSON.stringify(t),r=await fetch(n,{method:"POST",body:i,signal:s.signal});return r.ok?await r.json():null}catch{return null}finally{clearTimeout(o)}}var ms=n=>new Promise(t=>setTimeout(t,n)),nt=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,o=new AbortController;this.asking=o;let i=await ps(this.wire,s,e,o);if(this.asking!==o||(e=i?0:e+1,i&&s===this.unanswered&&(this.unanswered=null),i?this.show(i):await ms(250),this.asking!==o))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},it=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await ms(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await ps(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},Gt="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var qo=1.3,Uo=.04,Ko=3,Vo=.3,rt=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new nt(t)})}};function tt(n,t,e,s=n.front){let{floor:o=0,ceiling:i}=t,r=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(r.length/2),c=!1,l=new Set,h=typeof t.id=="string",d=Math.sign(n.yRange[1]-n.yRange[0]),m=n.add("path",{class:"line preview",stroke:t.colour},s),p=n.add("circle",{class:"handle",r:.35*n.em,stroke:t.colour},s),u=O("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});u.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),u.append(O("title",{},`${t.name}: drag to reshape`)),s.append(u);function f(){if(t.smooth||!h)return n.trace(t.xs,r);let S=Vo/2/r.length;return t.xs.map((A,E)=>n.trace([A-S,A+S],[r[E],r[E]])).join("")}function g(){let[S,{units:A}]=[r[a],t],E={maximumSignificantDigits:3};return A?(A.zero+A.scale*S).toLocaleString("en",E)+A.suffix:(S/(r.reduce((L,N)=>L+N)||1)).toLocaleString("en",{...E,style:"percent"})}function x(){let S=r.map((A,E)=>t.smooth||l.has(E)?A:null);return{curve:t.id,heights:S}}function k(){u.setAttribute("d",f()),u.setAttribute("aria-valuetext",g()),u.setAttribute("aria-valuenow",r[a].toFixed(2)),u.setAttribute("aria-valuemax",i.toFixed(2)),m.setAttribute("d",c?u.getAttribute("d"):""),p.setAttribute("cx",n.x(t.xs[a])),p.setAttribute("cy",n.y(r[a]))}function w(S){let A=C(S,o,i)-r[a];r.forEach((E,R)=>{let L=Math.exp(-(((R-a)/qo)**2)/2);r[R]=C(E+A*(t.smooth?L:R===a),o,i)}),l.add(a),c=e.busy=!0}function y(){e.busy=!1,c&&e.previews.cancel(),c&&e.commit(x()),c=!1}function v(S){let A=t.xs.map(E=>Math.abs(E-S));return A.indexOf(Math.min(...A))}let b=null,M=null;u.addEventListener("touchstart",S=>S.preventDefault(),{passive:!1}),u.onpointerdown=S=>{u.setPointerCapture(S.pointerId),b=S,M=n.locate(S),a=v(M[0])},u.onpointermove=S=>{let[A,E]=n.locate(S);if((b&&Math.hypot(S.clientX-b.clientX,S.clientY-b.clientY))>Ko||b&&c){let[L,N]=t.smooth?[v(M[0]),v(A)]:[a,a],z=Math.max(Math.abs(N-L),1);for(let B=1;B<=z;B++)a=L+Math.sign(N-L)*B,w(M[1]+(E-M[1])*B/z);M=[A,E],e.previews.request(x())}(t.smooth||!b)&&(a=v(A)),k()},u.onlostpointercapture=()=>{b=null,y()},u.onkeydown=S=>{let A={ArrowLeft:-1,ArrowRight:1}[S.key],E={ArrowDown:-1,ArrowUp:1}[S.key];!A&&!E||(S.preventDefault(),A?a=C(a+A,0,r.length-1):w(r[a]+E*d*Uo*(i-o)),e.focus={id:t.id,knot:a},k())},u.onkeyup=y,u.onpointerenter=()=>p.classList.add("near"),u.onpointerleave=()=>p.classList.remove("near"),u.onfocus=()=>{let S=u.matches(":focus-visible");p.classList.toggle("held",S),S&&(e.focus={id:t.id,knot:a})},u.onblur=()=>{p.classList.remove("held"),e.repainting||(e.focus=null),y()},k(),e.focus?.id===t.id&&u.focus({preventScroll:!0})}var us=`.lab {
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
`;var fs=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function at(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),c=a.appendChild($("style",{},fs,us,...t));e.set(o,{sheet:c,view:new n(a)})}let{sheet:i,view:r}=e.get(o);return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{r.destroy(),i.remove(),e.delete(o)}}}var Jo=6e4;function qt(n,t){let e=URL.createObjectURL(n);$("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Jo)}var Xo=3200,[Qo,tn]=[70,40];function gs(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function Se(n,t){let e=$("img",{src:URL.createObjectURL(gs(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=$("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function Ee(n){return[n].flat().filter(Boolean).map((e,s)=>{let o=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?tn:Qo,r=(o.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var en={SVG:gs,PNG:async n=>{let t=await Se(n,Xo);return new Promise(e=>t.toBlob(e))}};function Ut(n,t){let e=Object.entries(en).map(([s,o])=>{let i=`Save as ${s}`;return T({"aria-label":i,title:i},async()=>qt(await o(n()),`${Ee(t())}.${s.toLowerCase()}`),s)});return $("div",{class:"save","data-unsaved":""},...e)}var sn=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],on=new Set(["none","butt","miter","nonzero"]),Ae=new Map;function Kt(n){if(!Ae.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Ae.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Ae.get(n)}function kt(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=Kt(t),a=r*e;return a?{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function vt(n,t=1){let[e,s,o,i]=Kt(n),r=i*t;return`rgb(${[e,s,o].map(c=>Math.round(255-r*(255-c)))})`}function ws(n){let t=sn.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!on.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...kt("fill",n.fill,n.fillOpacity),...kt("stroke",n.stroke,n.strokeOpacity)}}var Oe='Arial, "Liberation Sans", Helvetica, sans-serif',bs=.33,ys=.3,nn=1.015,rn="http://www.w3.org/XML/1998/namespace",xs=document.createElement("canvas").getContext("2d");function ks({text:n,size:t,bold:e}){return xs.font=`${e?"bold":"normal"} 100px ${Oe}`,xs.measureText(n).width*t/100}function vs(n,t,e){let s=n.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&n.push({...e,text:t})}function $s(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function Ms(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(Ms)}function Vt({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function an(n){let t=[],e=0,s=o=>{let i=getComputedStyle(o),r=o.matches(".subscript")?ys*Number.parseFloat(i.fontSize):0,a=vt(i.fill,Number(i.fillOpacity));for(let c of o.childNodes)c instanceof Text?vs(t,c.data.replaceAll("​",""),$s(i,a,e+r)):c instanceof SVGTSpanElement&&(e+=Vt(c.dy),s(c))};return s(n),t}function ln(n){let{x:t,y:e,width:s,height:o}=n.getBoundingClientRect(),[i,r]=[t+s/2,e+o/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:c,right:l,top:h,bottom:d}=a.getBoundingClientRect();return c<i&&i<l&&h<r&&r<d})}var Yt=class{constructor(){this.lines=new Map}add(t){let e=O("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),o=/central|middle/.test(e.dominantBaseline)?bs*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&ln(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:an(a),x:Vt(a.x),y:Vt(a.y)+Vt(a.dy)+o,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let o of t.flatMap(Ms)){let i=getComputedStyle(o.parentElement),[r,a]=[Number.parseFloat(i.fontSize),vt(i.color)],c=!!o.parentElement?.closest("sub");for(let{0:l,index:h}of o.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(o,h),s.setEnd(o,h+l.length);let d=[...s.getClientRects()].findLast(({width:u})=>u),m=d?d.top+d.height/2:0,p=e.at(-1);if(d&&(!p||!c&&Math.abs(m-p.middle)>.6*r)){let u=m+bs*r;p={runs:[],x:d.left,right:d.right,y:u,middle:m,width:0,anchor:"start"},e.push(p)}!p||!d&&!l.trim()||(p.x=Math.min(p.x,d?.left??p.x),p.right=Math.max(p.right,d?.right??p.right),vs(p.runs,l,$s(i,a,c?ys*r:0)))}}return e.map(o=>this.add({...o,width:o.right-o.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+ks(a),0)),s=i=>i.reduce((r,a)=>r+a,0),o=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,r],a)=>{let c=Math.min(o,nn*r.width/e[a]);i.replaceWith(...cn(r,c,c*e[a]))})}};function cn({runs:n,x:t,y:e,anchor:s,backed:o},i,r){let a=({size:f,bold:g,italic:x,struck:k,fill:w})=>({"font-size":(i*f).toFixed(2),"font-weight":g?"bold":"normal","font-style":x?"italic":null,"text-decoration":k?"line-through":null,fill:w}),c=n.length===1,l=t-r*({middle:.5,end:1}[s]??0),h=n.map((f,g)=>{let x=f.drop-(n[g-1]?.drop??0)||null,k=f.text.replace(/^ +| +$/g,w=>" ".repeat(w.length));return c?f.text:O("tspan",{...a(f),dy:x},k)}),d={x:(c?t:l).toFixed(2),y:e.toFixed(2),"text-anchor":c?s:null},m=O("text",{...d,...a(n[0])},...h);if(m.setAttributeNS(rn,"xml:space","preserve"),!o)return[m];let p=i*n[0].size,u={x:l-.1*p,y:e-.85*p,width:r+.2*p,height:1.1*p};return[O("rect",{...u,rx:.25*p,fill:"white","fill-opacity":.7}),m]}function Ss(n,t,e,s){let o=c=>ks({text:c,size:e,bold:!1}),[{lines:i}]=Pt([n],{width:t,lines:n.length,measure:o}),r=1.25*e;return{nodes:i.map((c,l)=>O("text",{y:(l+1)*r,"font-size":e,fill:s},c)),height:(i.length+.3)*r}}function Re(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var hn="button, input, select, title, style, [data-unsaved]",dn="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",pn=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,Es="http://www.w3.org/1999/xlink",Zt=16,mn=.72;function As(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(hn)&&!e&&t.opacity!=="0"}function un(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function fn(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),O("g",{},n,t)}var Ce=class{constructor(){this.setter=new Yt,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,o=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(O("clipPath",{id:s},O("rect",Object.fromEntries(o)))),O("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!As(t,e))return null;let o=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):un(t,e);if(t.matches("text")){let h=t.getAttribute("clip-path");return O("g",{opacity:o,transform:i,"clip-path":h},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(dn)?{}:ws(e);if(a.fill==="none"&&a.stroke==="none"&&!s&&!t.matches("image"))return null;let l=O(t.localName,{},...r);for(let{name:h,namespaceURI:d,value:m}of t.attributes)pn.test(h)||l.setAttributeNS(d,h,m);t.matches("stop")&&Object.assign(a,kt("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(l.removeAttributeNS(Es,"href"),l.setAttributeNS(Es,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[h,d]of Object.entries({...a,opacity:o,transform:i}))d===null?l.removeAttribute(h):l.setAttribute(h,d);return e.paintOrder.startsWith("stroke")&&a.stroke?fn(l):l}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!Re(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(Re))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!As(t,e))return[];let{x:s,y:o,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[O("g",{transform:`translate(${s} ${o})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),c={x:s,y:o,width:i,height:r,rx:a,...kt("fill",e.backgroundColor)},l=[...Kt(e.backgroundColor)[3]?[O("rect",c)]:[],...this.contents(t)];return e.opacity==="1"?l:[O("g",{opacity:e.opacity},...l)]}};function gn(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function Jt(n,t=[]){return gn(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:s,fontSize:o,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),c=mn*Number.parseFloat(o),l=a&&Ss(a,e.width-r,c,vt(s,.75)),h=Math.ceil(e.width+2*Zt),d=Math.ceil(e.height+(l.height??0)+2*Zt),m=new Ce,p=m.contents(n),u=(g,x,k)=>O("g",{transform:`translate(${Zt+g} ${Zt+x})`},...k),f=O("svg",{width:h,height:d,viewBox:`0 0 ${h} ${d}`,"font-family":Oe},O("defs",{},...m.clips),O("rect",{width:h,height:d,fill:"white"}),u(-e.x,-e.y,p),u(r,e.height,l.nodes??[]));return m.setter.finish(),f})}var wn=2;function _(n,t,e){let[s]=[t].flat(),o=s;if(Array.isArray(t)){let i=new J(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:wn},a=c=>i.setAt([c],{...r,kind:"strong"},1)[0];o=t.find(c=>!a(c).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...P(o,e)),n.title.title=o===s?"":s,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",s)}function $t(n,t){let e=()=>[t().story.name,t().algorithm],s=$("h3"),o=$("div",{class:"plot"}),i=$("section",{class:`card ${n}`},s,o),r=()=>{let h=i.matches(":popover-open");i.popover=h?null:"auto",h||i.showPopover(),c.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},c=i.appendChild(T(a,r));i.ontoggle=({newState:h})=>h==="closed"&&i.removeAttribute("popover");let l=()=>[o.getAttribute("aria-label"),...e()];return i.append(Ut(()=>Jt(i,e()),l)),{title:s,plot:o,node:i}}var Os=`.cards {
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
`;var Mt=[{id:"source",symbol:" P_S",offset:-.4},{id:"target",symbol:" P_T",offset:0}];function xn({story:n},{type:t,em:e,width:s}){let o=Mt.map(({id:r})=>j(n[r].replace(/^the /,""))),i={width:s-.6*e-t.measure(" P_T","strong"),kind:"strong"};return t.fit(o,i).map((r,a)=>t.between("",r,Mt[a].symbol))}function yn(n,t,e,s){let{em:o}=n,i=D(t.source.length),r=Mt.map(({id:l},h)=>{let d=Cs(t[l]),m=t.groups.length?0:n.y(t[l][d])-.75*o,p=s?(.5+1.1*h)*o:Math.max(m,.6*o);return{label:e[h],x:n.x(i[d]),y:p,colour:t.colours[l]}}).sort((l,h)=>l.x-h.x),a=r.map(({label:l})=>l.width+.5*o),c=wt(r.map(({x:l})=>l),a,0,n.fullWidth);r.forEach(({label:l,x:h,y:d,colour:m},p)=>{n.label(l,s?n.inside(l,h):c[p],d,{colour:m})})}function Cs(n){let t=Math.max(...n),e=n.flatMap((s,o)=>s>=t*.999?[o]:[]);return e[Math.floor(e.length/2)]}function Ts(n,t,e){let{colours:s,groups:o,story:i}=t,r=t.uncovered.length>0,a=[`${j(i.source)} misses part of ${i.target}`,"Some are never sampled"];_(n,r?a:"Sampled here, judged there",t.glossary);let c=1.3*Math.max(...t.source,...t.target,1),l=G(n.plot),h=xn(t,l),d=h[0].width+h[1].width+l.em>l.width,m=new I(n.plot,t.glossary,{x:[0,1],y:[0,c],margin:[d?1.6:.2,.3,3.9,.3],groups:o}),p=D(t.source.length),u=1/p.length;if(r){let f=t.uncovered.map(x=>m.box(x*u,0,(x+1)*u,c)).join("");m.add("path",{d:f,class:"uncovered"});let g=C(m.x(p[t.uncovered[t.uncovered.length>>1]]),3*m.em,m.right-3*m.em);m.text("never sampled",g,m.bottom-.7*m.em,{kind:"strong"})}for(let{id:f,offset:g}of Mt){let x=t[f];if(o.length){let k=(w,y)=>m.box(p[y]+g*u,0,p[y]+(g+.4)*u,w);m.add("path",{d:x.map(k).join(""),fill:s[f],opacity:.85})}else m.area(p,p.map(()=>0),x,s[f],.22),m.line(p,x,s[f],"thick")}yn(m,t,h,d),m.contextAxis(t),kn(m,t,p);for(let{id:f,offset:g}of e?Mt:[]){let x=o.length?(g+.2)*u:0,w={xs:t.knots.x.map(y=>y+x),heights:t.knots[f],ceiling:c,smooth:!o.length};tt(m,{id:f,name:j(i[f]),colour:s[f],...w},e)}}function kn(n,t,e){let[s,o]=H([...t.weight,-.3,.3]),[i,r]=[n.bottom+n.extra+1.45*n.em,1.35*n.em],a=l=>i+r*(o-l)/(o-s),c=n.width/e.length*(t.groups.length?.4:.5);for(let[l,h]of[["source",-1],["target",1]]){let d=(m,p)=>m*h>0?`M${n.x(e[p])-c} ${a(0)}V${a(m)}h${2*c}V${a(0)}Z`:"";n.add("path",{d:t.weight.map(d).join(""),fill:t.colours[l],opacity:.6},n.back)}n.add("path",{d:`M${n.left} ${a(0)}H${n.right}`,class:"axis"},n.back),n.caption(`weight g*: ${t.weightRange}`,3.35+n.extra/n.em)}function vn(n,t,e){let s=h=>Math.min(...t.rewards[h].map(d=>n.y(d))),o=[...e].sort((h,d)=>s(h)-s(d)),i=D(t.source.length),r=o.map(h=>t.arms[h].name),a=n.type.fit(r,{width:n.width,kind:"strong"}),c=o.map((h,d)=>{let m=t.rewards[h].map(f=>n.bottom-n.y(f)),p=[...i.keys()].sort((f,g)=>m[g]-m[f]),u=f=>[Cs(m),...p].map(g=>({x:n.x(i[g]),y:n.bottom-m[g]-f*n.em}));return{label:a[d],spots:[...u(.6),...u(-.7)]}}),l=Dt(n,c);return l.includes(null)?!1:(l.forEach(({x:h,y:d},m)=>{n.label(a[m],h,d,{colour:t.arms[o[m]].colour})}),!0)}function Ls(n,t,e){let{units:s}=t,o=Wt(s)?"What each arm pays":Ht(s);_(n,s.scale>0?[o]:[`${o}: lower is better`,o],t.glossary);let{type:i,em:r,width:a,height:c}=G(n.plot),l=[...t.arms.keys()].filter(f=>!t.arms[f].muted),h=l.map(f=>t.arms[f].name);if(i.widthFor(h,1,"strong")<.38*a&&vn(Rs(n,t,e,0),t,l))return;let d={easy:.25*a,most:.42*a,kind:"strong"},m=i.columnFor(h,{...d,height:(c-4*r)/h.length}),p=Rs(n,t,e,m/r),u=l.map(f=>({...t.arms[f],y:p.y(t.rewards[f].at(-1))}));p.labelColumn(u,p.right+.25*r,m)}function Rs(n,t,e,s){let[o,i]=t.rewardRange,r=i-o,a=new I(n.plot,t.glossary,{x:[0,1],y:Q(t.units,[o-.02*r,i+.02*r]),margin:[.7,.3+s,1.4,I.tickRoom(t.units,t.rewardRange)-.3],groups:t.groups});a.yAxis(t.units),a.contextAxis(t);let c=D(t.source.length);return t.arms.forEach((l,h)=>{let d=t.rewards[h];a.line(c,d,l.colour,l.muted?"thin":""),c.slice(0,t.groups.length).forEach((m,p)=>{a.add("circle",{cx:a.x(m),cy:a.y(d[p]),r:.2*a.em,fill:l.colour})})}),(e?t.arms:[]).forEach(({name:l,colour:h},d)=>{let m={xs:t.knots.x,heights:t.knots.arms[d],floor:o,ceiling:i,units:t.units,smooth:!t.groups.length};tt(a,{id:d,name:l,colour:h,...m},e)}),a}function Te(n,t){let{value:e,note:s,hasBound:o,crossing:i}=t.difficulty,a=[...o?[["Lower bound",t.bound??"…",Gt]]:[],...t.difficulty.yardsticks],{glossary:c,colours:l}=t;if(_(n,`Difficulty H_ν ${e}`,c),n.note??=n.node.insertBefore($("p",{class:"note"}),n.plot),n.note.replaceChildren(...P(s,c)),n.yardsticks??=n.node.appendChild($("dl")),n.yardsticks.replaceChildren(...a.map(([S,A,E])=>$("div",{title:E},$("dt",{},...P(S,c)),$("dd",{},A)))),!i){n.plot.replaceChildren();return}let h=[i.x[0],i.x.at(-1)],d=[-2*h[1],-2*h[0]],m=n.plot.clientHeight<6*ut(n.plot),p=new I(n.plot,c,{x:h,y:d,margin:[.2,.2,m?.1:1.25,.2]}),u=p.em,f=i.meeting===null?d[1]-.06:d[1]+9,g=i.sums.map(S=>S??f);p.baseline(),m||p.caption("misfit allowed, ε →",.7),p.line(h,[...d].reverse(),l.alpha,"thick"),p.line(i.x,g,l.pulls,"thick");let x=p.width>24*u,k=(S,A,E,R)=>p.text(S,E,R,{anchor:"end",colour:A,kind:"small strong"}),w=i.x[g.findIndex(S=>S>d[1]-1.2*u*(d[1]-d[0])/p.height)],y=p.right-1.3*u*p.width/p.height;if(k(x?"cost of finding α: 1/ε²":"α costs 1/ε²",l.alpha,y,p.bottom-.6*u),i.meeting===null){k("ranking costs ∞",l.pulls,p.right,p.top+.9*u);return}let v=w===void 0?p.right:p.x(w)-.4*u;k(x?"cost of ranking them: S(ε)":"ranking: S(ε)",l.pulls,v,p.top+.4*u);let[b,M]=[p.x(i.meeting),p.y(-2*i.meeting)];p.add("circle",{cx:b,cy:M,r:.32*u,class:"meeting"},p.front),m||p.text("H_ν",b-.4*u,M-1.05*u,{kind:"strong"})}function F({basis:n},t){return(n?.swaps??[]).reduce((e,[s,o])=>e.replace(new RegExp(`\\b${s}\\b`,"g"),o),t)}function Xt({basis:n}){return n?.scope??""}var $n=2.6;function Mn([n,t]){return t.best.length>1?"The best are tied":n.best.includes(t.best[0])?"The winner holds":"The winner flips"}function Sn(n,t,{type:e,em:s,width:o}){let i=p=>e.widthFor(p.flat(),1,"strong")+.8*s,r=n.flip.sides.map(({labels:p})=>p),a=r.map(p=>p.map(u=>u.replace(n.units.suffix,""))),c=i(r)<.28*o?r:a,l=i(c),h=o-2*l-$n*s,d=e.widthFor(t.map(p=>n.arms[p].name),1,"strong"),m=2*d<=h?[d,d]:[0,C(h,0,Math.min(d,.5*o))];return{figures:c,figure:l,names:m}}function Ns(n,t){let{title:e,sides:s}=t.flip,{story:o,units:i,colours:r}=t;_(n,[e,Mn(s)+Xt(t)],t.glossary);let a=G(n.plot),{type:c,em:l,width:h}=a,d=[...t.arms.keys()].filter(v=>!t.arms[v].muted),{figures:m,figure:p,names:u}=Sn(t,d,a),f={width:h/2-.3*l,lines:Math.min(a.rows,2),kind:"strong"},g=c.fit([`in ${o.source}`,`in ${o.target}`],f),x=Math.max(...g.map(({height:v})=>v)),k=t.rewardRange[1]-t.rewardRange[0],w=new I(n.plot,t.glossary,{x:[0,1],y:Q(i,yt(H(s.flatMap(({means:v})=>v)),.06,.02*k)),margin:[.5,(p+u[1])/l,.6+x/l,(p+u[0])/l]}),y=v=>s.some(b=>b.best.includes(v));t.arms.forEach(({colour:v},b)=>{w.line([0,1],s.map(M=>M.means[b]),v,y(b)?"thick":"thin")}),s.forEach(({means:v,best:b},M)=>{let[S,A]=[w.x(M),M?1:-1],E=r[M?"target":"source"];w.add("path",{d:`M${S} ${w.top}V${w.bottom}`,stroke:E,class:"line"},w.back);let R=g[M].width/2,L=C(S,M*(h-f.width)+R,(M?h:f.width)-R);w.label(g[M],L,w.bottom+1.05*l,{colour:E,grow:"down"}),t.arms.forEach(({colour:W},q)=>{let V=(b.includes(q)?.33:.17)*l;w.add("circle",{cx:S,cy:w.y(v[q]),r:V,fill:W},w.front)});let[N,z]=[0,w.bottom+.4*l],B={width:u[M]||1/0,height:z-N,kind:"strong"},It=c.stack(d.map(W=>t.arms[W].name),B),_t=d.map((W,q)=>({arm:W,label:It[q],y:w.y(v[W])})).sort((W,q)=>b.includes(q.arm)-b.includes(W.arm));for(let{arm:W,label:q,y:V}of Ft(_t,N,z,l)){let pt=b.includes(W)?"strong":"",mt={anchor:M?"start":"end",colour:t.arms[W].colour,kind:pt};w.text(m[M][W],S+A*.5*l,V,{...mt,size:q.size}).append(O("title",{},q.name)),u[M]&&Z(It)<3&&w.label(q,S+A*p,V,mt)}})}var Is={populations:Ts,rewards:Ls,flip:Ns,difficulty:Te},Le=class{constructor(t){this.row=$("div",{class:"cards"}),this.root=t.appendChild($("div",{class:"lab"},this.row)),this.pen=new rt(e=>this.preview(e)),this.bound=new it(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=o=>e("drawn",o),this.pen.previews.wire=t.wire;let s=JSON.stringify({...t,awaited:void 0});if(s!==this.content){if(this.content=s,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(o=>({name:o,...$t(o,()=>this.data)})),this.row.replaceChildren(...this.cards.map(o=>o.node));for(let o of this.cards)this.observer.observe(o.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&Te(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:s})=>t[s]))Is[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)Is[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},_s=at(Le,ot,Os);var En="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function zs(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(En);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var Ps=1800,An=18e3,Qt=[1,2,.5],On={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},Ne=Symbol.for("bai-lab.step");function te(n){return O("svg",{viewBox:"0 0 16 16","aria-hidden":!0},O("path",{d:On[n]}))}var lt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:Qt[0]}),this.toggle=T({class:"play"},()=>this.playOrPause()),this.pace=T({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=$("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=$("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=$("div",{class:"transport"},this.toggle,T({"aria-label":"Step back"},s,te("back")),T({"aria-label":"Step forward"},o,te("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=zs(t,i),this.pause()}load(t,{run:e,opening:s,at:o}){let i=this.steps?.length>2&&this.finished,r=!this.steps||s!==this.opening,a=!this.steps&&document[Ne];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,r&&this.pause(),o!==void 0?this.go(o==="verdict"?t.length-1:o):t.length<=2||i&&!r?this.go(t.length-1):r?this.go(a?.run===this.run?a.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=C(t,0,this.steps.length-1),document[Ne]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(Ps,An/this.steps.length),s=this.steps[this.step].eventful?1.4*Ps:e;this.timer||this.toggle.replaceChildren(te("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(te("play"),"Play")}changeSpeed(){this.speed=Qt[(Qt.indexOf(this.speed)+1)%Qt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function ee(n){return[...n.map(({t:e,alive:s,line:o},i)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(n[i-1]?.alive)})),{label:"Verdict"}]}var Rn="bai-lab outcome shown",Cn="bai-lab outcome withheld";function Tn(n,t){return document.addEventListener(n,t),()=>document.removeEventListener(n,t)}function St(){document.dispatchEvent(new Event(Rn))}var js=n=>Tn(Cn,n);var se=`.transport {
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
`;function Nn(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function oe(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function Fs(n,t){let[e,s]=yt(n,.12,t),o=.02*(Math.min(s,1)-Math.max(e,0));return[Math.max(e,-o),Math.min(s,1+o)]}function In(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function Ds(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:Fs(H(s?t.means.flat():t.targetMeans),.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=oe(n,i).flat();if(s&&r.length){let c=yt(H(r),.08,.03).map(l=>C(l,0,1));o.alpha=Nn(o.alpha,c,1.5)}let a=In(i,t).filter(c=>c!==null);if(a.length){let[c,l]=H(a);(c<o.level[0]||l>o.level[1]||l-c<(o.level[1]-o.level[0])/2)&&(o.level=Fs([c,l],.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function Bs(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function Et(n,t){let e=1/(n.xRange[1]-n.xRange[0]),s=e<1.2?"":` · zoom ×${e.toFixed(e<2?1:0)}`,{label:o,readings:i,whole:r}=t.axes;n.xAxis([o+s,o],{readings:i,whole:r});let a=t.truth.alpha?.[0];a>=n.xRange[0]&&a<=n.xRange[1]&&(n.line([a,a],n.yRange,"currentColor","truth"),n.text("α*",n.x(a),n.top-.4*n.em,{kind:"strong"}))}function Ie(n,t,e,s){let o=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=o&&o<=n.right,r=i?o-n.em:n.right,a=i?n.right-o-n.em:0,c=r>=Math.min(a,n.type.measure(e[0],s.kind)),[l,h,d]=c?[0,"start",r]:[n.right,"end",a];n.phrase(e,l,n.top-.4*n.em,{...s,anchor:h,width:d})}function _e(n,t,e){let s=oe(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function ze(n,t,e){let s=oe(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function ne(n){return[n[0],...n,n.at(-1)]}function Ws(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];_(n,t.idle??r.title,t.glossary);let a=new I(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),c=a.em;a.yAxis(t.misfitAxis,.55);for(let[d,m]of r.boxes)a.strip(d,m,o.alpha,.16);e.misfit&&a.line(ze(t,e,e.misfitX),ne(e.misfit),o.alpha,"thick"),_e(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),Et(a,t);let l=e.misfit?"misfit ∇̂":F(t,"true misfit ∇"),{unit:h}=t.misfitAxis;if(Ie(a,t,[h?`${l} (${h})`:l,l],{colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let d=C(a.y(e.threshold)-.6*c,a.top+.5*c,a.bottom-.6*c),m=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(m,a.left+a.width/2,d,{kind:"small",width:a.width})}}var Hs=6;function Gs(n,t,e){let s=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,o=n.units.scale>0?"below":"above";return t.toleranceLabel?`${s}: ${e(o)}`:s}function qs(n,t,e){let s=t.alive.filter(Boolean).length<=Hs;return e.filter(o=>!n.arms[o].muted||s&&t.alive[o]).sort((o,i)=>t.alive[i]-t.alive[o])}function At(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function Us(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([Ht(t)],0,.4*n.em,e)}function Ks(n){return n.overshoot?1:0}function Vs(n,t,e){let s={anchor:"start",kind:"tick overshoot",width:n.fullWidth};t.overshoot&&n.phrase(t.overshoot,0,n.bottom+e*n.em,s)}function Ys(n,t,e,s){_(n,Gs(t,e,w=>`out if wholly ${w} the yellow band`),t.glossary);let{type:i,em:r,width:a,height:c}=G(n.plot),l=t.arms.some(({muted:w})=>w),h=i.columnFor(t.arms.map(({name:w})=>w),{easy:.25*a,most:.4*a,height:(c-4.2*r)/(l?Hs:t.arms.length)-.3*r,kind:"strong"}),d=[1.9,h/r+.3,2.3+Ks(e),I.tickRoom(t.units,t.rewardRange)],m=Q(t.units,s.level),p=new I(n.plot,t.glossary,{x:s.alpha,y:m,margin:d});p.yAxis(t.units,.55);let u=e.estimates?ze(t,e,e.x):t.truth.x,f=e.estimates?.map(ne)??t.truth.means,g=t.arms.map((w,y)=>y).filter(w=>f[w][0]!==null);if(e.floor){let w=u.map((y,v)=>Math.max(...g.map(b=>f[b][v])));p.area(u,ne(e.floor),w,"var(--tolerance)",.3)}for(let w of g){let y=t.arms[w].muted?"thin":"";p.line(u,f[w],At(t,e,w),e.estimates?y:`dashed ${y}`)}_e(p,t,e);for(let w of e.x?.length<=4?g:[])e.x.forEach((y,v)=>{let[b,M]=[p.x(y),p.y(e.estimates[w][v])];p.add("circle",{cx:b,cy:M,r:.28*p.em,fill:At(t,e,w)})});Et(p,t),Vs(p,e,2.7);let x=qs(t,e,g).map(w=>({name:t.arms[w].name,y:p.y(f[w].at(-1)),colour:At(t,e,w),kind:e.alive[w]?"strong":"struck"}));p.labelColumn(x,p.right+.25*r,h);let k=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":F(t,"true means");Us(p,t.units),Ie(p,t,[k,k.replace("tolerance","band")],{kind:"tick"})}function _n(n,t,e,s){let o=n.bottom+.7*n.em,i=l=>({colour:At(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:h,x:d,row:m}of s?.placed??[]){let p=o+m*n.type.leading("strong");n.label(l,n.left+d,p,{...i(h),grow:"down"})}if(s)return;let r=t.arms.map(({name:l})=>l),a=n.type.fit(r,{width:.3*n.width,kind:"strong"}),c=l=>({label:a[l],x:n.x(l+.5),...i(l)});n.labelRow(qs(t,e,[...r.keys()]).map(c),o,n.front)}function Zs(n,t,e,s){_(n,Gs(t,e,w=>`out if a dot is ${w} its line`),t.glossary);let{type:i,em:r,width:a,rows:c}=G(n.plot),l=t.arms.map(({name:w})=>w),h=I.tickRoom(t.units,t.rewardRange),d=as(i,l,a-(h+.3)*r,c,"strong"),m=d.placed.length===l.length?d:null,p=((m?.rows??1)-1)*i.leading("strong")/r,u=new I(n.plot,t.glossary,{x:[0,l.length],y:Q(t.units,s.level),margin:[1.3,.3,2.3+p+Ks(e),h]});u.yAxis(t.units),u.baseline(),Us(u,t.units),_n(u,t,e,m),l.forEach((w,y)=>{let[v,b,M]=[y+.5,At(t,e,y),t.truth.targetMeans[y]],[S,A,E,R]=e.standings?.[y]??[null,null,null,null];if(S!==null&&u.add("path",{d:u.box(v-.16,S,v+.16,A),fill:b,opacity:.4}),u.line([v-.3,v+.3],[M,M],e.t?"currentColor":b,e.t?"truth":"dashed"),R!==null&&u.line([y,y+1],[R,R],"currentColor","threshold"),E!==null){let N=C(u.y(E),u.top,u.bottom-.3*r),z=u.x(v);e.alive[y]?u.add("circle",{cx:z,cy:N,r:.3*r,fill:b},u.front):u.text("✕",z,N,{colour:b,kind:"strong"})}let L={d:u.box(y,u.yRange[0],y+1,u.yRange[1]),opacity:0};u.add("path",L,u.front,O("title",{},w))});let f=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",x=F(t,"dashes: truth"),k=[`${e.t?f:""}${x}${g}`,x+g];u.caption([...k,x],1.75+p),Vs(u,e,2.75+p)}function Js(n,t,e){let{colours:s,groups:o,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];_(n,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:c,em:l,width:h}=G(n.plot),d=["■ plausible",F(t,"- - truth")],[m,p]=d.map(E=>c.measure(E,"small")+.7*l),u=`— ${i.source}`,f=c.measure(u,"small")+m+p<h-.6*l,g=new I(n.plot,t.glossary,{x:[0,1],y:[0,a],margin:[f?1.1:2.1,.3,1.4,.3],groups:o}),[x,k]=t.regions[e.region].band,w=D(x.length),y=.4/x.length,v=o.length?w.flatMap(E=>[E-y,E+y,E+y]):w,b=E=>o.length?E.flatMap(R=>[R,R,null]):E;if(o.length){let E=w.map((R,L)=>g.box(R-y,x[L],R+y,k[L])).join("");g.add("path",{d:E,fill:s.alpha,opacity:.35})}else g.area(v,x,k,s.alpha,.35);g.line(v,b(t.source),s.source,"thin"),g.line(v,b(t.target),s.target,"dashed thick"),g.contextAxis(t);let M=g.top-.6*g.em,S={anchor:"end",kind:"small"},A={anchor:"start",kind:"small",colour:s.source,width:g.width};g.phrase([u],g.left,.5*l,A),g.text(d[0],g.right-p,M,{...S,colour:s.alpha}),g.text(d[1],g.right,M,{...S,colour:s.target})}var zn=9;function Xs(n,t,e){let s=e.alive.filter(Boolean).length;_(n,s===1?"One option is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:a,width:c,height:l}=G(n.plot),h={height:(l-3.2*a)/o,kind:"strong"},d=r.columnFor(i,{...h,easy:.25*c,most:.42*c}),m=[.9,.7,2.3,d/a+.4],p=new I(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:m});p.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},x)=>{let k=e.evidence?.[x]??"00",w=1/(k.length-1);for(let{0:y,index:v}of k.matchAll(/(\d)\1*/g)){let b=Number(y[0]);if(b===zn)continue;let M=p.box((v-.5)*w,x+.05,(v+y.length-.5)*w,x+.95);p.add("path",{d:M,fill:g,opacity:1-.08*b,"shape-rendering":"crispEdges"})}});let u=t.arms.map(({name:g,colour:x,muted:k},w)=>({name:g,muted:k,y:p.y(w+.5),colour:e.alive[w]?x:t.colours.gone,kind:e.alive[w]?"strong":"struck"})),f=p.left-.3*a;h.height>=r.leading("strong")?r.fit(i,{...h,width:d}).forEach((g,x)=>{let{y:k,colour:w,kind:y}=u[x];p.label(g,f,k,{anchor:"end",colour:w,kind:y})}):p.labelColumn(u.filter(({muted:g})=>!g),f,d,"end"),p.marks.style.color="var(--light-ground)",Et(p,t)}var Qs=`.transport .view {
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
`;var to=10;function eo(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,to)-1,1),1)}%, var(--st-background-color))`}function jn(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let c=0;r.forEach((l,h)=>{let[d,m,p,u]=[a/s,h/s,(a+1)/s,(h+1)/s];o[l].cells.push([d+.5/s,m+.5/s]),r[h+1]!==l&&(o[l].path+=n.box(d,c/s,p,u),c=h+1,c<s&&(i+=n.trace([d,p],[u,u]))),a+1<s&&t[a+1][h]!==l&&(i+=n.trace([p,p],[m,u]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(l=>r.cells.reduce((h,d)=>h+d[l],0)/r.cells.length),c=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,h)=>c(h)<c(l)?h:l)}return{lands:o,borders:i}}function Fn(n,t){if(!t)return[];let[e,s,o]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*o<n.right?1.3:-1.3)*o,r=Math.min(s+.6*o,n.bottom-.6*o);return n.add("circle",{cx:e,cy:s,r:.2*o,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(s+r)/2,width:2.6*o,height:1.8*o}]}function Dn(n,t,e,s){let o=[...e.keys()].filter(h=>e[h].heart),i=t.arms.map(({name:h})=>h),r=o.map(h=>{let{heart:d,cells:m}=e[h],[p,u]=H(m.filter(([,k])=>k===d[1]).map(([k])=>n.x(k))),f=([k,w])=>Math.hypot(k-d[0],w-d[1]),g=m.filter((k,w)=>w%5===0).sort((k,w)=>f(k)-f(w)),x=[d,...g].map(([k,w])=>({x:n.x(k),y:n.y(w)}));return{across:Math.max(u-p,7*n.em),spots:x}}),a=Math.min(...r.map(({across:h})=>h)),c=n.type.fit(i,{width:a,lines:4,kind:"strong"}),l=o.map((h,d)=>({label:c[h],spots:r[d].spots}));Dt(n,l,s).forEach((h,d)=>{let m=o[d];h&&n.label(c[m],h.x,h.y,{colour:t.arms[m].colour})})}function so(n,t,e){let s=t.regions[e.region];_(n,s.title,t.glossary);let o=new I(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=f=>f.map(g=>o.box(...g)).join(""),{lands:a,borders:c}=jn(o,t.truth.territory,t.arms.length),l=f=>a.map(({path:g},x)=>o.add("path",{d:g,fill:t.arms[x].colour,class:"land"},f));l(o.marks);let h=t.frames.filter(f=>f.fallen.length),[d,m]=[h[0]?.t,h.at(-1)?.t];for(let{t:f,fallen:g}of h.filter(x=>x.t<=e.t)){let x=`fill:${eo(f-d+1,m-d+1)}`;o.add("path",{d:r(g),style:x,class:"fallen-box"})}let p=r(s.boxes);o.add("path",{d:p,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(O("path",{d:p})),l(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d:p,class:"live-box"}),o.add("path",{d:c,class:"border"}),Dn(o,t,a,Fn(o,t.truth.alpha)),o.xAxis(t.axes.label),o.yAxis();let u=o.top+o.height/2;o.phrase([t.axes.second],.45*i,u,{kind:"tick",width:o.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${u})`),h.length&&Bn(o,d,m)}function Bn(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,to)],[i,r]=[n.right+.4*s,n.top+2.2*s],a=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let c=0;c<o;c++){let[l,h]=[r+c*a,`fill:${eo(c+1,o)}`];if(n.add("rect",{x:i,y:l,width:.8*s,height:a,style:h},n.front),(o-1-c)%Math.ceil(.9*s/a))continue;let d=c===o-1&&t+c<e?"+":"";n.text(`${t+c}${d}`,i+s,l+a/2,{anchor:"start",kind:"tick"})}}var oo=3;function Wn(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function no(n,t,e,s){let{colours:o,rounds:i}=t;_(n,"Who went when, and each round's samples",t.glossary);let r=(f,g)=>$("span",{class:"key"},$("i",{style:`background:${f}`}),g);n.title.append(r(o.pulls,`${e.totals[0]} outcomes`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:f})=>f).map(f=>[f.t,f])).values()],c=a.filter(({t:f})=>f<=e.t||!e.t),l=Math.max(...c.map(({spent:f})=>f[0]+f[1]),1),h={x:[.5,Math.max(i,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},d=new I(n.plot,t.glossary,h),m=d.em;d.baseline();let p=Math.ceil(i*1.8*m/d.width),u=1.5*l/d.height;for(let f of a){let[g,x]=f.spent.map(M=>M?Math.max(M,u):0),[k,w,y]=[f.t-.36,f.t+.36,e.t?+(f.t<=e.t):.25];d.add("path",{d:d.box(k,0,w,g),fill:o.pulls,opacity:y}),d.add("path",{d:d.box(k,g,w,g+x),fill:o.alpha,opacity:y}),f.t%p===0&&d.text(String(f.t),d.x(f.t),d.bottom+.6*m,{kind:"tick"});let v={x:d.x(f.t-.5),y:0,width:d.width/i,height:d.bottom+1.05*m},b=f.t===e.t?"column now":"column";d.add("rect",{...v,rx:3,class:b},d.back).onclick=()=>s(t.frames.indexOf(f))}Hn(d,t,Wn(t,t.frames.indexOf(e)))}function Hn(n,t,e){let{type:s,em:o}=n,i=t.arms.map(({name:d})=>d),r=e.reduce((d,[,{length:m}])=>d+(m>oo?1:m),0),a=s.fit(i,{width:n.width/r-1.8*o,kind:"strong"}),c=e.map(([d,m])=>{let p=m.map(k=>a[k]),u=m.length<=oo&&Z(p)<3,f=u?`✕ ${p.map(({lines:k})=>k[0]).join(", ")}`:`${m.length} out`,[g]=s.setAt([f],{width:1/0,kind:"strong"},a[0].size),x=`${m.map(k=>i[k]).join(", ")}: round ${d}`;return{t:d,arms:m,named:u,label:{...g,name:x}}}),l=c.map(({label:d})=>d.width+.6*o),h=wt(c.map(({t:d})=>n.x(d)),l,n.left,n.right);c.forEach(({t:d,arms:m,named:p,label:u},f)=>{let g=m.length===1?t.arms[m[0]].colour:t.colours.pulls,[x,k]=[h[f],.6*o],w=`M${x} ${n.top-.1*o}L${n.x(d)} ${n.top+.3*o}V${n.bottom}`;n.add("path",{d:w,stroke:g,class:"line thin"},n.back);let y={colour:g,kind:"strong departure"};x<n.left+u.width/2||(p?n.label(u,x,k,y):n.text(u.lines[0],x,k,{...y,size:u.size}).append(O("title",{},u.name)))})}var Gn=450;function qn(n,t,e){_(n,"Algorithm 1: TACTIC",t.glossary);let s=i=>$("small",{},...P(i,t.glossary)),o=(i,r)=>$("li",{"aria-current":r+1===e.line?"step":null},...P(i,t.glossary),...r+1===e.line?(e.working??[]).map(s):[]);n.plot.replaceChildren($("ol",{},...t.pseudocode.map(o)))}var Un={lines:Ys,bars:Zs,alpha:Ws,square:so,grid:Xs,band:Js,code:qn},Pe=class{constructor(t){this.root=t.appendChild($("div",{class:"lab player"})),this.transport=new lt(this.root,e=>this.show(e)),this.promise=$("span",{class:"promise"}),this.toStage=T({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=$("p",{"aria-live":"polite"}),this.panels=$("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json&&t.at===void 0)return;t.hasStage&&St();let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...$t(i,()=>this.data)})),this.timeline=$t("timeline",()=>this.data);let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:Ds(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(ee(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren($("span",{},...P(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/Gn,1);this.view=r<1?Bs(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this,o=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let i of this.cards)Un[i.name](i,t,o,s);no(this.timeline,t,e,i=>this.transport.seek(i))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},io=at(Pe,se,ot,Qs);var ao=2400,Kn=720,Vn=3,Yn=3;async function lo(n){let t=await Se(n,ao),{width:e,height:s}=t,o=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let a=0,c=0;c<i.length;a++)a%4<3&&(i[c++]=o[a]);let r=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(r).blob()}}function ro(n,t){return[`<<${n}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function Zn({width:n,height:t,colours:e},s){let[o,i]=[n,t].map(c=>(c*Kn/ao).toFixed(2)),r=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${n}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${o} ${i}]`,`/Contents ${s+1} 0 R${r}>>`],ro("",`q ${o} 0 0 ${i} 0 0 cm /Picture Do Q`),ro(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function co(n){let t=n.map((l,h)=>Vn+Yn*h),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${n.length}/Kids[${t.map(l=>`${l} 0 R`).join(" ")}]>>`],...n.flatMap((l,h)=>Zn(l,t[h]))].map((l,h)=>new Blob([`${h+1} 0 obj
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
`;return new Blob([s,...e,a,c],{type:"application/pdf"})}var ie=class{constructor(t,e,{title:s,settle:o}){Object.assign(this,{element:t,transport:e,title:s,settle:o});let i="Save as PDF, a page per round";this.choices=Ut(()=>this.take(),()=>[...s(),e.counter.textContent]),this.pdf=T({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=T({},()=>this.open(this.choices.hidden),"Save"),this.node=$("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),Jt(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},o]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),o.push(await lo(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),qt(co(o),`${Ee(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};function ct({i2:n,step:t=1,f4:e,f8:s}){let o=atob(n??e??s??""),i=new Uint8Array(o.length);for(let l=0;l<i.length;l++)i[l]=o.charCodeAt(l);let{buffer:r}=i,a=n?new Int16Array(r):new(e?Float32Array:Float64Array)(r),c=new Array(a.length);for(let l=0;l<a.length;l++)c[l]=a[l]*t;return c}function et(n){let[t,e]=[ct(n),n.width??1],s=o=>t.slice(o*e,(o+1)*e);return Array.from({length:t.length/e},(o,i)=>s(i))}function je(n,t){let[e,...s]=n.split(" ");return t[Number(e)].map((o,i)=>o+(s[i]??"")).join("")}function st(n,t){let e=0;for(let s=0;s<n.length;s++)e+=n[s]*t[s];return e}function Rt(n,t){return Math.hypot(...n.map((e,s)=>e-t[s]))}function Ot(n,t){let[e,s]=[0,1/0];return n.forEach((o,i)=>{let r=0;for(let a=0;a<o.length;a++)r+=(o[a]-t[a])**2;r<s&&([e,s]=[i,r])}),e}function Jn(n,t,e){let s=n[0].slice(),o=s.length;for(let a=0;a<e.length;a++)for(let c=0;c<o;c++)s[c]+=e[a]*n[a+1][c];let i=Math.max(...s);for(let a=0;a<o;a++)s[a]=Math.exp(s[a]-i);let r=st(s,t)/o;for(let a=0;a<o;a++)s[a]/=r;return s}var re=class{constructor({recipe:t,first:e,cells:s,alphaSets:o,rounds:i},r,a,c){this.source=r,this.cells=s,this.first=e&&ct(e),this.recipe=Object.fromEntries(Object.keys(t).map(m=>[m,et(t[m])]));let l=o.map(et),h=Array.from({length:c+a},()=>s.map(()=>0)),d=new Array(a).fill(null);this.rounds=i.map(({fresh:m,change:p,centre:u=0,reported:f,alphas:g,shares:x})=>{et(p).forEach((v,b)=>{let M=b<c?b:c+m[b-c];h[M]=h[M].map((S,A)=>S+v[A])});let k=f&&et(f),w=g===void 0?[[]]:l[g];m.forEach((v,b)=>{d[v]=k?{alphas:w,values:k[b]}:{centre:u,row:h[c+v]}});let y=h.slice(0,c);return{fresh:m,arms:[...d],moments:y,tried:w,shares:x&&ct(x)}})}weights(t){let{logs:e,ends:s,alphas:o,table:i}=this.recipe;return this.first&&t.every(r=>r===0)?this.first:s?s[0].map((r,a)=>r+t[0]*(s[1][a]-r)):i?i[Ot(o,t)]:Jn(e,this.source,t)}at(t,e,s){let o=this.cells.map(a=>s[a]),i=Ot(t.tried,e);return{means:t.arms.map(a=>a?"row"in a?a.centre+st(a.row,o):a.values[a.alphas===t.tried?i:Ot(a.alphas,e)]:Number.NaN),moments:t.moments.map(a=>st(a,o))}}};var ae=class{constructor(t){let e=JSON.parse(t);Object.assign(this,e,{json:t}),[this.source,this.target]=[e.source,e.target].map(ct),this.rewards=et(e.rewards),this.rewardExtent=H(this.rewards.flat()),this.places=e.x??D(this.source.length),this.moments=e.facts.filter(i=>i.known!==null);let s=[e.arms.length,this.moments.length];this.estimates=new re(e.estimates,this.source,...s);let o=e.regions.map(i=>i.map(r=>r.map(a=>a/e.boxUnits)));this.frames=e.frames.map(({counts:[i,r,a],...c},l)=>({...c,t:l,spent:i,pulls:r,contexts:a,caption:je(c.caption,e.wordings),exact:je(c.exact,e.wordings),boxes:o[c.region],rescues:(c.rescues??[]).map(([h,d,m])=>({arm:h,remark:d,alpha:m}))}))}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((o,i)=>i).filter(o=>e.alive[o]||s.alive[o])}overshoots(t){return Math.abs(t-.5)>.5+this.grain}level(t){return cs(this.units,Math.min(Math.max(t,0),1))+(this.overshoots(t)?"*":"")}};function ho(n,t){let e=s=>t.every((o,i)=>s[i]<=o+1e-11&&o<=s[i+t.length]+1e-11);return n.some(e)}function Fe(n){return n.indexOf(Math.max(...n.filter(t=>!Number.isNaN(t))))}function Ct(n,t){return n.guess.idle?n.source.map(()=>1):n.estimates.weights(t)}function Tt({guess:n,source:t,places:e,story:s},o,i=!1){let r=st(o,t)||1,a=o.map((p,u)=>p*t[u]/r),[c,l]=[st(a,e),s.high-s.low],h=e.map(p=>(p-c)**2),d={mean:s.low+l*c,sd:l*Math.sqrt(st(a,h))},m=p=>ds(p,p.kind==="share"?100*a[p.cell]:d[p.kind],i);return n.gauges.map(m).join(", ")}function De(n,t,e,s){let{frames:o,estimates:i,guess:r}=n,a=o[t],c=i.rounds.at(Math.max(t-1,0)),l=c?i.at(c,e,s):{means:[],moments:[]},h=c?.fresh??[],d=Math.max(...h.map(g=>l.means[g]).filter(g=>!Number.isNaN(g))),m=!!r.idle||ho(a.boxes,e),p=n.arms.map((g,x)=>{let k=l.means[x]??Number.NaN;return m&&!a.alive[x]&&!h.includes(x)&&k>=d?Number.NaN:k}),f=t>0&&(m||ho(o[t-1].boxes,e))&&a.tolerance&&Number.isFinite(d)?d-a.tolerance:null;return{index:t,frame:a,round:c,alpha:e,weights:s,possible:m,means:p,moments:l.moments,cutoff:f}}function po({frame:n,means:t,cutoff:e}){return t.flatMap((o,i)=>n.alive[i]&&e!==null&&o<=e?i:[]).sort((o,i)=>t[o]-t[i])}function Xn(n,t,e){let{index:s,frame:o,round:i,alpha:r,possible:a,means:c}=t,l=(f,g=0,x="")=>{let k={arm:n.arms[g].name,title:n.algorithm,place:x};return n.remarks[f].replace(/\{(\w+)\}/g,(w,y)=>k[y])},h=Fe(c);if(!i||h<0)return"";if(Rt(i.tried[Ot(i.tried,r)],r)>.75*n.guess.spacing)return l("nearest");if(!s)return"";if(!a&&o.boxes.length&&Rt(r,o.alpha))return l("ruledOut");let m=f=>e?f===n.verdict.pick:o.alive[f];if(!c.some((f,g)=>m(g)&&f>=c[h]-n.grain))return l("ahead",h);let[p]=po(t);if(p===void 0)return"";let u=o.rescues.find(f=>f.arm===p);return u?l(u.remark,p,Tt(n,Ct(n,u.alpha))):l("kept",p)}function le(n,t,e){let s=Math.min(t,n.frames.length-1),[o,i]=[n.frames[s],t>s],r=!n.guess.idle&&e||o.alpha,a=De(n,s,r,Ct(n,r));return{...a,reading:Tt(n,a.weights),rescues:po(a).flatMap(c=>o.rescues.filter(l=>l.arm===c)),caption:i?n.verdict.caption:o.caption,remark:Xn(n,a,i)||(i?n.verdict.aside:"")}}var Qn={1:240,2:40},mo={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},ti=120,ei=26;function uo(n){let t=[];return n.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/n.length}),t.at(-1).to=(s+1)/n.length}),t}function fo(n,t,e){let s=[0,1].map(i=>Tt(t,Ct(t,[i]))),o={easy:.2*e,most:.27*e,height:2.2*n.em,kind:"strong"};return t.guess.idle?0:n.columnFor([...s,"Your α implies"],o)+1.9*n.em}var ce=class{constructor(t,e,s,o,i){this.run=e,this.node=t.appendChild(O("g",{class:"part-alpha"})),this.chart=new U(this.node,e.glossary,s,o,[0,1],[0,1]);let{chart:r}=this;this.ground=r.add("g",{},r.front),this.labels=r.add("g",{},r.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=r.add("circle",a,r.front);let c={x:o.left-s,y:o.top-s,width:r.width+2*s},l={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},h={...c,height:r.height+2*s,class:"guess",...l};this.grip=r.add("rect",h,r.front),this.letter=r.add("text",{y:-.1*s,class:"knob-letter"},r.front,"α"),this.moving=r.add("g",{class:"moving"},r.front),this.node.classList.toggle("idle",!!e.guess.idle),e.guess.idle?this.grip.setAttribute("aria-disabled",!0):this.listen(i)}listen({choose:t,release:e}){let{grip:s,chart:o}=this,{dimension:i}=this.run.guess,r=Qn[i],a=l=>t(l.map(h=>Math.round(C(h,0,1)*r)/r)),c=l=>a(o.locate(l).slice(0,i));s.onpointerdown=l=>{s.setPointerCapture(l.pointerId),this.held=!0;let[h,d]=this.placeOf(o.locate(l).slice(0,i)),m=([u,f])=>Math.hypot(u-h,f-d)<.4*o.em,p=this.still.rescues.find(({alpha:u})=>m(this.placeOf(u)));p?t(p.alpha):c(l)},s.onpointermove=l=>s.hasPointerCapture(l.pointerId)&&c(l),s.onlostpointercapture=()=>{this.held=!1,e()},s.onkeydown=l=>{if(!mo[l.key])return;l.preventDefault();let[h,d]=mo[l.key],m=d*(i===1&&!l.shiftKey?4:1)/r;a(this.still.alpha.map((p,u)=>u===Math.min(h,i-1)?p+m:p))}}leaders(t,e){let{run:s}=this;return this.weights??=e.map(o=>Ct(s,o)),e.map((o,i)=>{let r=Fe(De(s,t,o,this.weights[i]).means);return r<0||s.guess.idle?null:r})}placeOf(t){return[this.chart.x(t[0]),this.chart.y(t[1]??.5)]}show(t,e){let{chart:s,run:o,moving:i}=this,{alpha:r,possible:a,reading:c,rescues:l}=t;t.index!==this.still?.index&&this.showRound(t.index),this.still=t;let h=`translate(${this.placeOf(r).join(" ")})`;for(let u of[this.knob,this.letter])u.setAttribute("transform",h);this.grip.setAttribute("aria-valuenow",r[0]);let d=`${c}: ${a?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",o.guess.idle??d),this.grip.dataset.alpha=r,i.replaceChildren();for(let[u,{arm:f,alpha:g}]of[...l.slice(0,3).entries()].reverse()){let[[x,k],w]=[this.placeOf(g),(.5+.16*u)*s.em],y=`M${x} ${k-w}l${w} ${w}l${-w} ${w}l${-w} ${-w}Z`;s.add("path",{d:y,fill:o.arms[f].colour,class:"rescue"},i)}let m={anchor:"start",colour:o.colours.target,layer:i},p=[c,Tt(o,t.weights,!0)];o.guess.idle?this.sayReading(["α"],["has no effect","no effect"],m):this.sayReading([`${e?"Your":"This"} α implies`,"α implies"],p,m)}},he=class extends ce{showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r,top:a,bottom:c}=e,{guess:l,colours:h}=s;o.replaceChildren(),i.replaceChildren();let d=(b,M,S,A=a,E=e.height)=>{let R=Math.max(e.x(M)-e.x(b),.3*r),L=e.x((b+M)/2)-R/2;e.add("rect",{x:L,y:A,width:R,height:E,rx:.15*r,...S},o)},m={x:0,y:a-1.8*r,width:e.right+.7*r,rx:.5*r};e.add("rect",{...m,height:e.height+3.35*r,class:"desk"},o),d(0,1,{class:"ruled-out"});let p=l.idle?[]:s.frames[t].boxes;for(let[b,M]of p)d(b,M,{fill:h.alpha,class:"possible"});let u=uo(this.leaders(t,D(ti).map(b=>[b]))),f=s.arms.map(({name:b})=>b),g=u.flatMap(({value:b,from:M,to:S})=>{if(b===null)return[];let{name:A,colour:E}=s.arms[b];d(M,S,{fill:E},a-.5*r,.22*r);let R=e.x(S)-e.x(M)-.6*r,L=z=>[`${z} leads with these weights`,`${z} leads`],N=e.type.phrase(L(A),{width:R,kind:"small"});if(N.loss){let z={width:R-e.type.measure(" leads","small"),kind:"small"},B=e.type.fit(f,z)[b];if(B.loss===3)return[];N=e.type.phrase(L(B.lines[0]),{width:R,kind:"small"})}return{label:{...N,name:`${A} leads`},x:e.x((M+S)/2),colour:E}});e.labelRow(g,a-1.15*r,i);let x=(b,M)=>e.add("path",{d:`M${e.x(b)} ${a}V${c+.25*r}`,class:M},o);l.neutral&&x(l.start[0],"true-mark solid"),l.truth&&x(l.truth[0],"true-mark truth-only");let k=[...p].sort((b,M)=>M[1]-M[0]-(b[1]-b[0]))[0],w=k&&k[1]-k[0]>.999,y=[k&&{text:w?"nothing ruled out yet":"still possible",x:e.x(w?.55:(k[0]+k[1])/2),colour:h.alpha,kind:"strong"},l.idle&&{text:l.idle,x:e.x(.6),kind:"strong"},l.neutral&&{text:"no reweighting",x:e.x(l.start[0]),kind:"tick"},...l.idle?[]:this.ends,...D(p.length?24:0).filter(b=>p.every(([M,S])=>b<M-.06||b>S+.06)).reverse().map(b=>({text:"✕ ruled out",x:e.x(b),kind:"tick"}))].filter(Boolean),v=l.truth?[{text:F(this.run,"true α*"),x:e.x(l.truth[0]),kind:"strong"}]:[];for(let[b,M]of Object.entries({"no-truth":y,"truth-only":[...v,...y]})){let S=M.map(({text:A,kind:E,...R})=>({label:A&&e.type.phrase([A],{width:1/0,kind:E}),...R}));e.labelRow(S,c+.95*r,e.add("g",{class:b},i))}}sayReading(t,e,s){let{chart:o}=this,i={width:o.left-1.4*o.em,lines:2,kind:"strong reading"},r=o.type.phrase(e,i),a=o.type.leading(),c=o.top+.3*o.em-(r.height+a)/2;o.phrase(t,.5*o.em,c+a/2,{...s,width:i.width}),o.label(r,.5*o.em,c+a+r.height/2,s)}get ends(){let{chart:t,run:e}=this,s=[r=>`← ${r}`,r=>`${r} →`],o=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([r,a])=>{let c=a*t.width-t.type.measure(s[0](r),"tick"),l=t.type.fit([...e.guess.ends,...e.groups],{width:c,kind:"tick"});return[1,0].flatMap(h=>{let{name:d,lines:m,loss:p,size:u}=l[h];if(!d||p===3||p&&r)return[];let f=s[h](m[0]+r),[g]=t.type.setAt([f],{width:1/0,kind:"tick"},u);return{label:{...g,name:s[h](`${d} counts more`)},x:o[h]}})}),this.endPlaces}},de=class extends ce{sayReading(t,e,s){let{left:o,top:i,width:r,em:a}=this.chart;this.chart.phrase(t,o,i-1.7*a,{...s,width:r});let c=[...e,e[1].replace(/^mean (.*), SD /,"$1 ± ")];this.chart.phrase(c,o,i-.65*a,{...s,width:r,kind:"strong reading"})}showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r}=e;o.replaceChildren(),i.replaceChildren();let a=D(ei),c=this.leaders(t,a.flatMap(v=>a.map(b=>[b,v]))),l=s.arms.map(()=>"");a.forEach((v,b)=>{let M=c.slice(b*a.length,(b+1)*a.length);for(let{value:S,from:A,to:E}of uo(M).filter(R=>R.value!==null))l[S]+=e.box(A,b/a.length,E,(b+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},o),l.forEach((v,b)=>{e.add("path",{d:v,fill:s.arms[b].colour,class:"territory"},o)});let h=s.guess.idle?[]:s.frames[t].boxes,d=[[0,0,1,1],...h].map(v=>e.box(...v)).join("");e.add("path",{d,class:"veil"},o);let m=(v,b,M,S)=>e.text(v,b,M,{layer:i,...S}),p={kind:"tick",layer:i},u=e.width-e.type.measure("Your α implies  "),f=s.guess.idle?[""]:["bright: still possible","bright: possible",""];e.phrase(f,e.right,e.top-1.7*r,{...p,width:u,anchor:"end"});let g=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,x=[...s.guess.idle?[s.guess.idle]:[`${g}; colour: who leads`,g],""];if(e.phrase(x,e.x(.5),e.bottom+.7*r,{...p,width:e.width}),!s.guess.truth)return;let[k,w]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:k,cy:w,r:.2*r,class:"meeting truth-only"},i);let y=k+2*r<e.right?1.3*r:-1.3*r;m("α*",k+y,Math.max(w-.5*r,e.top+.5*r),{kind:"strong truth-only"})}};var si=4,Lt="✕ ";function wo(n,t,e,s){let o=t.arms.map(({name:r})=>r),i={...s,height:e/o.length-.3*n.em,kind:"strong"};return n.columnFor(o,i)+n.measure(Lt,"strong")}function go(n,t){let e=Math.sin(12.9898*n+78.233*t)*43758.5453;return e-Math.floor(e)}var Be=class{constructor(t,e,s,o,i){Object.assign(this,{run:e,arm:s,em:o,across:i,colour:e.arms[s].colour}),this.node=t.appendChild(O("g",{class:"lane","data-arm":s})),this.node.append(O("title",{},e.arms[s].name))}build(t,e,s){let{run:o,arm:i,em:r,across:a}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let c=Math.min(.45*r,t/5),l={x:a.left,y:c/3,width:a.right-a.left,rx:.3*r};this.node.append(O("rect",{...l,height:t-c/1.5,class:"ground"}));let h=o.yesNo?0:1.5*o.sigma,[d,m]=[o.rewardRange[0]-h,o.rewardRange[1]+h],p={...a,top:c,bottom:t-c},u=o.units.scale>0?[d,m]:[m,d],f=new U(this.node,o.glossary,r,p,[0,1],u);this.chart=f,this.radius=C(t/19,.11*r,.27*r)*Math.min(1,f.width/(24*r))**.5,this.dots=[],this.cloud=f.add("g",{class:"dots"},f.front);let g=f.add("g",{class:"truth-only"},f.front),x=f.trace(D(o.source.length),o.rewards[i]);if(f.add("path",{d:x,class:"line dashed",stroke:"currentColor"},g),e&&t>r){let k={xs:o.knots.x,heights:o.knots.arms[i],smooth:!o.groups.length},w={floor:o.rewardRange[0],ceiling:o.rewardRange[1],units:o.units},y={id:i,name:o.arms[i].name,colour:this.colour,...k,...w};tt(f,y,e,g)}this.words=f.add("g",{},f.front),this.bar=f.add("g",{class:"estimate"},f.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:o,dots:i}=this,[r,a,c]=e.dots[s],l=r.findLastIndex(d=>d<=t)+1;for(let{node:d}of i.splice(l))d.remove();let h=e.groups.length?.8:1;for(let d=i.length;d<l;d++){let m=(a[d]+.5+h*(go(d,s)-.5))/e.source.length,p=c[d]>.5==e.units.scale>0,u=e.yesNo?o.top+o.height*((p?.04:.58)+.38*go(d,s+.5)):C(o.y(c[d]),o.top,o.bottom),f=e.yesNo&&!p?"dot no":"dot",g=o.add("circle",{cx:o.x(m),cy:u,class:f},this.cloud);i.push({node:g,cell:a[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:o,em:i,height:r,words:a}=this,{t:c,alive:l}=e.frames[t];if(this.tint=l[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!l[s]),this.drawDots(Math.max(c,1)),a.replaceChildren(),r<1.05*i)return;let{name:h}=this,d={anchor:"start",colour:this.tint,layer:a},m=o.type.leading("strong");l[s]?o.label(h,0,r/2,d):h.height+m<=r?(o.label(h,0,(r-m)/2,d),o.text(`${Lt}out`,0,(r+h.height)/2,{...d,kind:"strong"})):(o.text(Lt,0,r/2,{...d,kind:"strong"}),o.label(h,o.type.measure(Lt,"strong"),r/2,d))}reweight(t,e,s,o){let{run:i,chart:r,em:a,height:c,bar:l}=this;for(let g of this.dots){let x=Math.ceil(4*this.radius*C(Math.sqrt(t[g.cell]),.25,3.2))/4;x!==g.size&&g.node.setAttribute("r",x),g.size=x}if(l.replaceChildren(),Number.isNaN(e))return;if(o!==null&&(s.holds(o)||e<=o)){let[g,x]=[s.x(o),i.units.scale>0?s.left-.25*a:s.edge],k=`M${x} 0H${g}V${c}H${x}Z`;r.add("path",{d:k,fill:i.colours.behind,opacity:.16,class:"behind"},l)}let h=Math.min(.56*c,2.2*a),[d,m]=[s.left,(c-h)/2],p={x:d,y:m,width:s.x(e)-d,height:h,rx:.15*a,class:"bar"};if(r.add("rect",p,l),((g,x)=>r.add("path",{d:`M${s.x(g)} ${m-.25*a}v${h+.5*a}`,class:x},l))(i.trueMeans[this.arm],"truth-only true-mark"),c<1.05*a)return;let f={anchor:"start",colour:this.tint,kind:"strong level",layer:l};r.text(i.level(e),s.x(e)+.35*a,c/2,f)}};function oi(n,{left:t,right:e,edge:s},o){let i=h=>n.units.scale>0?h:1-h,r=Math.max(...o.filter(h=>!Number.isNaN(h)).map(i)),a=1.08*Math.max(...n.rewardExtent.map(i)),c=Math.min(Math.max(a,r),1)||1,l=h=>t+(e-t)*C(i(h)/c,0,1);return{left:t,right:e,edge:s,x:l,holds:h=>t<l(h)&&l(h)<e}}var pe=class{constructor(t,e,s,o,i,r){Object.assign(this,{run:e,em:s,box:o,pen:r}),this.frame=new U(t,e.glossary,s,o,[0,1],[0,1]);let{type:a}=this.frame,c=a.widthFor([-1,2].map(d=>e.level(d)),1,"strong level");this.names=a.fit(e.arms.map(({name:d})=>d),{width:o.left-.3*s-a.measure(Lt,"strong"),height:(o.bottom-o.top)/e.arms.length-.3*s,kind:"strong"});let l=Math.max(i.right-c-.7*s,i.left+s);this.barRoom={left:i.left,right:l,edge:i.right};let h={left:o.left,right:o.right};this.lanes=e.arms.map((d,m)=>new Be(t,e,m,s,h)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:o,box:i}=this,r=i.bottom-i.top;if(r/t.length>=1.1*o)return t.map(()=>r/t.length);let a=s.racing(e).filter(d=>!s.frames[e].alive[d]),c=C(Math.floor(r/(2.2*o)),1,si+2),l=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,c),h=(r-1.25*o*l.length)/(t.length-l.length);return t.map(d=>l.includes(d)?1.25*o:h)}show({index:t,frame:e,weights:s,means:o,cutoff:i,rescues:r}){let{run:a,frame:c,em:l}=this,h=oi(a,this.barRoom,o),d=a.racing(t),m=y=>d.includes(y)+e.alive[y],p=a.arms.map((y,v)=>v),u=y=>Number.isNaN(o[y])?-1/0:o[y];p.sort((y,v)=>m(v)-m(y)||u(v)-u(y)||y-v);let f=this.box.top;if(this.heights(p,t).forEach((y,v)=>{let b=this.lanes[p[v]];y!==b.height&&b.build(y,this.pen,this.names[b.arm]),b.node.style.transform=`translateY(${f}px)`,b.showRound(t),b.reweight(s,o[b.arm],h,i),f+=y}),this.notes.replaceChildren(),i===null||!(h.holds(i)||o.some(y=>y<=i)))return;let g=h.edge-h.left,k=[...r.some(({remark:y})=>y!=="savedNear")?["red: too far behind here, but not at ◆"]:[],...a.guess.idle?["red: too far behind"]:["red: too far behind at this α","too far behind here"],"far behind"],w={anchor:"start",colour:a.colours.behind,kind:"tick",layer:this.notes};c.phrase(k,h.left,this.box.bottom+.75*l,{...w,width:g})}};var ht=class{constructor(t,e){this.kind=t,this.story=e,this.span=e.high-e.low,this.inPercent=t==="upper"||t==="shares";let s=this.span/2,o={mean:[e.low+s,s],spread:[s**2/2,s**2/2],upper:[50,50],shares:[0,100]},[i,r]=o[t]??[0,1];this.zero=i,this.slope=r;let a=this.inPercent?100:t==="spread"?s:2*r;this.step=10**Math.floor(Math.log10(a/40))}read(t){let e=this.zero+this.slope*t;return this.kind==="spread"?Math.sqrt(Math.max(e,0)):e}value(t){return((this.kind==="spread"?Math.max(t,0)**2:t)-this.zero)/this.slope}snap(t,e=0){return this.value((Math.round(this.read(t)/this.step)+e)*this.step)}snapWidth(t,e,s=0){let o=this.read(t),i=Math.round((this.read(t+e)-o)/this.step)+s;return i>0?this.value(o+i*this.step)-t:0}places(t){let e=C((t+1)/2,0,1),s=Math.sqrt(e)/2;return this.kind==="spread"?[.5+s,.5-s]:[e]}valueAt(t){return this.kind==="spread"?2*(2*t-1)**2-1:2*t-1}say(t){return this.kind==="mean"?Bt(this.story,this.places(t)[0]):this.kind==="spread"?`±${X(this.read(Math.min(t,1)),this.span)}`:this.inPercent?`${X(C(this.read(t),0,100),100)}%`:X(t,Math.max(Math.abs(t),1))}sayInterval(t,e){if(!e)return this.say(t);if(this.kind==="spread")return`${this.say(t-e)} to ${this.say(t+e)}`;let s=this.slope*e,o=X(s,s),i=this.inPercent?` point${o==="1"?"":"s"}`:"";return`${this.say(t)} ± ${o}${i}`}};function We(n,t){if(t.told)return{...t.told};let e=n.target.length,s=n.target.map((a,c)=>{let l=a-n.source[c];return Math.abs(l)+.001*Math.sign(l)}),o=t.known===null,i=o?n.target.map(a=>a/e):[t.known],r=o?s.indexOf(Math.max(...s)):0;return{truth:i,known:i,within:0,misses:!1,row:r}}var me=class{constructor(t,e){this.ground=t,this.chart=t.chart,this.run=t.run,this.fact=e,this.dial=new ht(e.kind,this.run.story),this.told=We(this.run,e),this.survey=this.run.survey,this.engaged=!1,this.shade=this.chart.add("g",{class:"part-known"},this.chart.back),this.layer=this.chart.add("g",{},t.known),this.poles=[],this.lines=[]}get known(){return this.told.known[this.told.row]}get truth(){return this.told.truth[this.told.row]}get misplaced(){return Math.abs(this.known-this.truth)>1e-8}get marked(){return this.engaged||this.misplaced||this.told.within>0}get subject(){return`${this.fact.blurred?"a noisy gauge of ":""}${this.fact.name}`}get status(){let{known:t,truth:e,within:s}=this.told;return t.some((o,i)=>Math.abs(o-e[i])>s+1e-8)?"Told":"Known"}surveyed(t){return this.survey?[`${t[0]} (survey of ${this.survey})`,...t]:t}clear(){this.shade.replaceChildren(),this.layer.replaceChildren(),[this.poles,this.lines]=[[],[]]}path(t,e,s={}){let o=e==="flag-width"?this.shade:this.layer;return this.chart.add("path",{d:t,class:e,...s},o)}pennant(t,e,s){let{em:o}=this.chart;this.path(`M${t} ${e}V${s}l${o} ${.4*o}L${t} ${s+.8*o}`,"flag")}note(t,e,s){let{chart:o}=this,i="small strong flag-note",r=[...this.ground.lines,...this.lines];for(let a of t){let c=o.type.measure(a,i);for(let{anchor:l,x:h,y:d}of e){let m=l==="end"?h-c:h,p={left:m,right:m+c,y:d},u=f=>Math.abs(f.y-d)<.95*o.em&&f.left<p.right&&m<f.right;if(!(m<o.left||p.right>o.right||r.some(u))&&!(d>o.bottom-.5*o.em))return o.text(a,h,d,{anchor:l,colour:s,kind:i,layer:this.layer,prose:!1}),this.lines.push(p),d}}}beyond({arm:t,fits:e}){if(t===null)return{texts:["no clear winner"],colour:void 0};let{name:s,colour:o}=this.run.arms[t],i=`${s} looks best`;return{texts:e?[i,s,"another wins"]:[`${i}, but no α fits`,"no α fits"],colour:o}}sayTip({value:t}){let e=this.dial.say(this.dial.snap(t));return[`tipping point ${e}`,`tips at ${e}`,e]}},ue=class extends me{upright=!1;pixels(t){return this.dial.places(t).map(e=>this.ground.place(e))}valueAt(t){let[e,s]=[0,1];for(let o=0;o<30;o++){let i=(e+s)/2;this.ground.place(i)<t?e=i:s=i}return this.dial.valueAt(e)}get range(){let t=(this.run.x??[0,.5,1]).map(e=>this.dial.valueAt(e));return[Math.min(...t),Math.max(...t)]}get hold(){let{top:t,bottom:e,em:s}=this.chart,o=this.pixels(this.known),i=r=>`M${r-.6*s} ${e}V${t-1.4*s}h${1.8*s}v${1.1*s}h${-.6*s}V${e}Z`;return{x:o[0],y:t+.25*s,area:o.map(i).join("")}}draw(){let{chart:t,run:e,dial:s,known:o,subject:i,status:r}=this,{em:a}=t,{within:c}=this.told,l=t.top-1.25*a;this.clear(),this.fact.flagged&&(this.poles=this.pixels(o));let[h=t.left]=this.poles;for(let k of this.poles)this.pennant(k,t.bottom,l);this.fact.flagged||this.pennant(h,l+1.2*a,l);let m=!this.fact.flagged&&this.misplaced?`, not ${s.say(this.truth)}`:"",p=s.sayInterval(o,c)+m,u=[...this.surveyed([`${r}: ${i} in ${e.story.target} is ${p}`]),...this.surveyed([`${r}: ${i} is ${p}`]),`${r}: ${this.fact.kind} ${p}`,`${r}: ${p}`],f=t.limit-h>Math.min(h+2*a,t.type.measure(u[0],"strong")+1.3*a),[g,x]=f?[h+1.3*a,"start"]:[h-.4*a,"end"];this.ground.say(u,g,l+.4*a,{kind:"strong known",layer:this.layer,anchor:x}),this.fact.flagged&&this.marked&&this.drawMarks()}drawMarks(){let{chart:t,dial:e,known:s,truth:o}=this,{em:i,top:r,bottom:a}=t,{within:c,tips:l=[]}=this.told,[h,d]=[s-c,s+c].map(w=>this.pixels(w));h.forEach((w,y)=>{c&&this.path(`M${w} ${r}H${d[y]}V${a}H${w}Z`,"flag-width")});let m=[1.35,2.4,3.45].map(w=>r+w*i),p=(w,y,v=m)=>v.map(b=>({x:w+.35*y*i,y:b,anchor:y>0?"start":"end"})),u=(w,y,v={})=>{let b=this.pixels(w);for(let M of b)this.path(`M${M} ${a}V${r+.8*i}`,y,v);return this.poles.push(...b),b[0]};for(let w of l){let{texts:y,colour:v}=this.beyond(w),b=u(w.value,"flag-tip",{style:v&&`color:${v}`}),M=this.note(this.sayTip(w),[...p(b,w.way),...p(b,-w.way)]),S=y.map(E=>w.way>0?`${E} →`:`← ${E}`),A=m.filter(E=>E>(M??0));this.note(S,p(b,w.way,A.slice(0,1)),v)}if(!this.misplaced)return;let f=this.run.colours.target,g=u(o,"flag-truth",{style:`color:${f}`}),x=Math.sign(o-s),k=[`${F(this.run,"truth")} ${e.say(o)}`,F(this.run,"truth")];this.note(k,[...p(g,x),...p(g,-x)],f)}},dt=class extends me{upright=!0;get cells(){return this.told.known.length}pixels(t){let{top:e,bottom:s,em:o}=this.chart;return[C(this.chart.y(t*this.cells),e-.2*o,s)]}valueAt(t){let{bottom:e,height:s,yRange:o}=this.chart;return(e-t)/s*(o[1]/this.cells)}get range(){return[0,1]}sides(t){return[.5,.86].map(e=>this.chart.x((t+e)/this.cells))}rowAt(t){let{left:e,width:s}=this.chart;return C(Math.floor((t-e)/s*this.cells-.25),0,this.cells-1)}get hold(){let{em:t,width:e}=this.chart,s=Math.min(.7*t,.2*e/this.cells),o=(a,c)=>{let[l,[h]]=[this.sides(c)[1],this.pixels(a)];return`M${l-s} ${h+.7*t}v${-1.9*t}h${2.6*s}v${1.9*t}Z`},[i,[r]]=[this.sides(this.told.row)[1],this.pixels(this.known)];return{x:i,y:r,area:this.told.known.map(o).join("")}}draw(){let{chart:t,run:e,dial:s,subject:o,status:i}=this,{em:r}=t,{known:a,truth:c,within:l,row:h}=this.told;this.clear(),a.forEach((p,u)=>{let[[f,g],[x]]=[this.sides(u),this.pixels(p)],[[k],[w]]=[this.pixels(p-l),this.pixels(p+l)];if(l&&this.path(`M${f} ${k}V${w}H${g}V${k}Z`,"flag-width"),Math.abs(p-c[u])>1e-8){let y=`color:${e.colours.target}`;this.path(`M${f} ${this.pixels(c[u])[0]}H${g}`,"flag-truth",{style:y})}this.path(`M${f} ${x}H${g}`,"flag"),g-f>1.2*r&&this.pennant(g,x,x-1.1*r)});let d=[`Known: ${o} in ${e.story.target}`,`Known: ${o}`,"Known mix"];if(this.marked){let p=this.misplaced?`, not ${s.say(this.truth)}`:"",u=s.sayInterval(this.known,l)+p,f=`${e.groups[h]} ${u}`;d=[...this.surveyed([`${i}: ${o} in ${e.story.target}, with ${f}`]),...this.surveyed([`${i}: ${f}`]),`${i}: ${u}`],this.drawMarks()}let m={kind:"strong known",layer:this.layer,anchor:"start"};this.ground.say(d,t.left,t.top-.95*r,m)}drawMarks(){let{em:t,top:e}=this.chart,[s,o]=this.sides(this.told.row),i=a=>[0,-.6,.6].flatMap(c=>{let l=C(a+c*t,e+.3*t,this.chart.bottom-.55*t);return[{x:s-.7*t,y:l,anchor:"end"},{x:o+1.2*t,y:l,anchor:"start"}]});for(let a of this.told.tips??[]){let{colour:c}=this.beyond(a),[l]=this.pixels(a.value),h=`M${s-.5*t} ${l}H${o+t}`;this.path(h,"flag-tip",{style:c&&`color:${c}`}),this.note(this.sayTip(a),i(l),c)}if(!this.misplaced)return;let r=[`${F(this.run,"truth")} ${this.dial.say(this.truth)}`];this.note(r,i(this.pixels(this.truth)[0]),this.run.colours.target)}};var ni=3,ii=5,ri=350,ai=1.15,li={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5},fe=class{constructor(t,e,s){this.flag=t,this.pen=e,this.redraw=s,this.drag=null,this.timer=0,this.pressed=!1;let{chart:o,run:i,upright:r}=t;this.tips=i.tipsByRow??=t.told.tips?{[t.told.row]:t.told.tips}:{},this.asking=new nt(({row:h,tips:d})=>{this.tips[h]=d,this.paint()});let a=`flag-hand part-known ${r?"upright":""}`;this.node=o.add("g",{class:a,"data-unsaved":""},o.front),this.knob=this.node.appendChild(ci(o.em,r));let c=r?"left and right pick a group, up and down move it":"arrows move it";this.grip=this.slider("flag",`The flag: ${c}`,"Drag the flag. What if it is wrong?"),this.edges=[1,-1].map(h=>{let d=this.slider(`width${h}`,"The flag's width","Drag to give the flag a width");return this.node.append(O("path",{class:"flag-bracket"})),this.listen(d,m=>this.widenTo(m,h),h),d}),this.edges[1].removeAttribute("tabindex"),this.edges[1].setAttribute("aria-hidden","true"),this.listen(this.grip,h=>this.moveTo(h),0),this.node.onpointerenter=()=>this.engage(!0),this.node.onpointerleave=()=>this.engage(this.pressed||this.focused),this.paint();let l=[this.grip,...this.edges].find(h=>h.dataset.flag===e.focus?.id);l&&(t.told.row=Math.min(e.focus.row,t.told.known.length-1)),l?.focus({preventScroll:!0})}get focused(){return this.node.matches(":focus-within")}slider(t,e,s){let o={tabindex:0,role:"slider","aria-label":e,"data-flag":t},i=t==="flag"?"flag-grip":"flag-edge";return this.node.appendChild(O("path",{class:i,...o},O("title",{},s)))}engage(t){let{flag:e}=this;e.engaged=t,this.asking.wire=this.pen.previews.wire,t&&!this.tips[e.told.row]&&this.asking.request({about:"tips",flag:e.fact.kind,row:e.told.row}),this.paint()}pick(t){t===this.flag.told.row||this.drag||(this.flag.told.row=t,this.engage(!0))}paint(){let{flag:t,grip:e}=this,{dial:s,known:o,told:i,upright:r}=t,{em:a}=t.chart;i.tips=this.tips[i.row],this.redraw();let{x:c,y:l,area:h}=t.hold;this.node.classList.toggle("marked",t.marked),this.knob.setAttribute("transform",`translate(${c} ${l})`),e.setAttribute("d",h);let[d,m]=t.range.map(g=>s.read(g)),u=(r?`${t.run.groups[i.row]}: `:"")+s.sayInterval(o,i.within);bo(e,[d,s.read(o),m],u);let f=s.read(o+i.within)-s.read(o);bo(this.edges[0],[0,f,Math.max(m-d,f)],u),this.edges.forEach((g,x)=>{let k=x?-1:1,[w,y]=r?[l,-k]:[c,k],v=Math.abs(t.pixels(o+k*i.within)[0]-w),b=w+y*Math.max(v,ai*a),[M,S]=[.5*a,.25*y*a],A=c-Math.min(1.5*a,t.chart.width/i.known.length/5),E=r?`M${A-M} ${b-S}v${S}h${2*M}v${-S}`:`M${b-S} ${l-M}h${S}v${2*M}h${-S}`,[R,L]=r?[A,b]:[b,l],[N,z]=(r?[.8,.55]:[.55,.8]).map(B=>B*a);g.setAttribute("d",`M${R-N} ${L-z}h${2*N}v${2*z}h${-2*N}Z`),g.nextElementSibling?.setAttribute("d",E)})}move(t){let{flag:e}=this,{told:s}=e,{row:o,truth:i}=s,[r,a]=e.range,c=t===e.truth?null:C(t,r,a);s.known=c===null?i:s.known.map((l,h)=>h===o?c:l),this.change({known:c})}moveTo(t){let{flag:e}=this,s=e.pixels(e.truth).some(o=>Math.abs(o-t)<ii);this.move(s?e.truth:e.dial.snap(e.valueAt(t)))}widen(t){let[e,s]=this.flag.range;this.flag.told.within=Math.min(t,s-e),this.flag.survey=void 0,this.change({within:this.flag.told.within})}widenTo(t,e){let{flag:s}=this;this.widen(s.dial.snapWidth(s.known,e*(s.valueAt(t)-s.known)))}change(t){let{flag:e,pen:s}=this,o={flag:e.fact.kind,row:e.told.row,...t};JSON.stringify(o)!==JSON.stringify(this.drag)&&(this.drag=o,s.busy=!0,s.follow=i=>this.follow(i),s.previews.request(o),this.paint())}follow(t){let{told:e}=this.flag;e.known=t.map((s,o)=>o===e.row?e.known[o]:s),this.paint()}release(){let{drag:t,pen:e}=this;clearTimeout(this.timer),t&&(this.drag=null,e.busy=!1,e.previews.cancel(),e.commit(t))}listen(t,e,s){let{flag:o,pen:i}=this,r=c=>{let l=o.chart.front.getScreenCTM().inverse(),{x:h,y:d}=new DOMPoint(c.clientX,c.clientY).matrixTransform(l);return!s&&!this.pressed&&o instanceof dt&&this.pick(o.rowAt(h)),o.upright?d:h},a=null;t.addEventListener("touchstart",c=>c.preventDefault(),{passive:!1}),t.onpointerdown=c=>{this.release();let l=r(c),h=o.pixels(o.known+s*o.told.within),[d]=h.sort((m,p)=>Math.abs(m-l)-Math.abs(p-l));t.setPointerCapture(c.pointerId),a={at:l,from:d},this.pressed=!0,c.pointerType==="touch"&&this.grip.focus({preventScroll:!0})},t.onpointermove=c=>{let l=r(c);a&&(this.drag||Math.abs(l-a.at)>ni)&&e(a.from+l-a.at)},t.onlostpointercapture=()=>{a=null,this.pressed=!1,this.release()},t.onkeydown=c=>this.press(c,s),t.onkeyup=()=>{clearTimeout(this.timer),this.timer=setTimeout(()=>this.release(),ri)},t.onfocus=()=>{t.matches(":focus-visible")&&(i.focus={id:t.dataset.flag,row:o.told.row}),this.engage(!0)},t.onblur=()=>{i.repainting||(i.focus=null,this.pressed||this.release(),this.engage(this.pressed||this.node.matches(":hover")))}}press(t,e){let{flag:s}=this,{dial:o,known:i,truth:r,told:a}=s,c=li[t.key]*(t.shiftKey?5:1);if(!(!c&&t.key!=="Home")){if(t.preventDefault(),clearTimeout(this.timer),e)this.widen(c?o.snapWidth(i,a.within,c):0);else if(!c)this.move(r);else if(s.upright&&/Left|Right/.test(t.key))this.release(),this.pick(C(a.row+Math.sign(c),0,a.known.length-1));else{let l=o.snap(i,c),h=s.misplaced&&(l-r)*(i-r)<=1e-8;this.move(h?r:l)}this.pen.focus={id:e?"width1":"flag",row:a.row}}}destroy(){this.asking.cancel(),clearTimeout(this.timer)}};function ci(n,t){let e=o=>`M${.38*o*n} 0l${-.27*o*n} ${.24*n}v${-.48*n}Z`,s=O("path",{d:e(1)+e(-1),transform:t?"rotate(90)":null});return O("g",{class:"flag-knob"},O("circle",{r:.52*n}),s)}function bo(n,[t,e,s],o){for(let[i,r]of Object.entries({min:t,now:e,max:s,text:o}))n.setAttribute(`aria-value${i}`,String(r))}function hi({facts:n}){let{known:t=[],within:e}=n.find(({kind:s})=>s==="shares")?.told??{};return t.map(s=>Math.min(s+e,1)*t.length)}var ge=class{constructor(t,e,s,o){this.run=e,this.xs=D(e.source.length);let i=1.12*Math.max(...e.source,...e.target,...hi(e));this.chart=new U(t,e.glossary,s,o,[0,1],[0,i]);let r=a=>this.chart.add("g",{class:a},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=r("part-alpha"),this.truth=r("truth-only"),this.known=r("part-known"),this.flagged=e.facts.find(a=>a.flagged)??e.facts[0],this.others=e.moments.filter(a=>a!==this.flagged),this.names=r(),this.flag=new(this.flagged.kind==="shares"?dt:ue)(this,this.flagged),this.drawOthers(),this.drawSource(),this.drawFlag()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(C(t,0,1));let s=e.findIndex(r=>r>t),o=C(s<0?1/0:s,1,e.length-1),i=(t-e[o-1])/(e[o]-e[o-1]);return this.chart.x(C((o-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:o}=this;if(!this.run.groups.length)return s.trace([0,...o,1],[0,...t,0]);let i=.36*e/o.length;return t.map((r,a)=>s.box(o[a],0,o[a]+i,r)).join("")}name(t,e,s,o,i){let{chart:r,xs:a}=this,{type:c,em:l}=r,h=r.x(a[e.indexOf(Math.max(...e))]),d=c.measure(t,"strong")/2+.4*l,m=r.bottom-i*l,p=[...this.flag.poles.map(w=>({left:w,right:w})),...this.flag.lines.filter(({y:w})=>Math.abs(w-m)<l)],[u]=[r.left,...p.map(({right:w})=>w)].flatMap(w=>{let y=Math.min(r.right,...p.flatMap(v=>v.right>w?v.left:[]));return y-w<2*d?[]:C(h,w+d,y-d)}).sort((w,y)=>Math.abs(w-h)-Math.abs(y-h));if(u!==void 0&&!this.run.groups.length){let[w]=c.fit([t],{width:2*d,kind:"strong"});r.label(w,u,m,{colour:s,layer:o});return}let f=c.linesIn(r.height)-this.others.length-1,g=i>1?1:C(f,1,4),[x]=c.fit([t],{width:r.left-.4*l,lines:g,kind:"strong"}),k=r.bottom-(i>1?.5:1.8)*l;r.label(x,0,k,{anchor:"start",grow:"up",colour:s,layer:o})}drawSource(){let{chart:t,run:e}=this,{source:s,target:o}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline();let i=this.outline(e.target,1);t.add("path",{d:i,stroke:o,class:"line dashed thick"},this.truth)}wordings(t,e){let s=new ht(t.kind,this.run.story),{known:o,truth:i,within:r,misses:a}=We(this.run,t),c=s.sayInterval(o[0],r),l=o[0]===i[0]?c:`${c}, not ${s.say(i[0])}`,h=`${a?"Told":"Known"} ${t.name}: ${l}`;if(e===void 0)return[h];let d=s.say(e);return[`${h}; reweighted: ${d}`,`${j(t.kind)} ${c}; now ${d}`]}drawOthers(){let{chart:t}=this;this.lines=this.others.map((e,s)=>{let[o,i]=[{anchor:"start",kind:"before-alpha"},this.lineAt(s)];this.say(this.wordings(e),0,i,{...o,layer:this.known});let[r]=this.wordings(e,-.123);return{left:0,right:t.type.measure(r)+t.em,y:i}})}drawFlag(){let{run:t,names:e}=this;this.flag.draw(),e.replaceChildren(),this.name(j(t.story.source),t.source,t.colours.source,e,.8),this.still&&this.show(this.still)}lineAt(t){return this.chart.top+(.6+1.1*t)*this.chart.em}say(t,e,s,o){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,r=o.anchor==="end"?e:i-e;this.chart.phrase(t,e,s,{...o,width:r})}offer(t){let{chart:e,run:s}=this,o=!s.groups.length;for(let[i,r]of[["source",-1],["target",1]]){let c={xs:s.knots.x.map(h=>h+(o?0:.18*r/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:o},l={id:i,name:j(s.story[i]),colour:s.colours[i],...c};tt(e,l,t,i==="target"?this.truth:e.front)}this.flagged.flagged&&(this.hand=new fe(this.flag,t,()=>this.drawFlag()))}show(t){this.still=t;let{round:e,weights:s,moments:o}=t,{chart:i,run:r,flagged:a,moving:c}=this,{em:l}=i,h=e?.shares?.map(A=>A*s.length)??r.source,d=s.map((A,E)=>A*h[E]),m=A=>o[r.moments.indexOf(A)],p=this.outline(d,1),u=s.some(A=>Math.abs(A-1)>.02),f=u||r.groups.length,g=f?r.colours.target:r.colours.source;if(this.shape.replaceChildren(f?O("path",{d:p,class:"crowd",style:`color:${g}`}):""),c.replaceChildren(),f&&this.name(u?"Reweighted":"Sampled",d,g,c,2),!e||(this.others.forEach((A,E)=>{let R=this.wordings(A,m(A));this.say(R,0,this.lineAt(E),{anchor:"start",layer:c})}),a.known===null))return;let{dial:x}=this.flag,[k,w]=[x.say(m(a)),x.places(m(a))];for(let A of a.flagged?w:[]){let E=`M${this.place(A)} ${i.bottom}l${.5*l} ${.95*l}h${-l}Z`;i.add("path",{d:E,fill:g},c)}let y=a.flagged?this.place(w[0]):i.left,v=[`${u?"Reweighted ":"Sampled "}${a.name}: ${k}`,`${j(a.kind)}: ${k}`],b=a.flagged&&y>Math.min(i.type.measure(v[0],"strong")+l,i.right/2),[M,S]=b?[y-.7*l,"end"]:[y+.7*l,"start"];this.say(v,M,i.bottom+.7*l,{anchor:S,colour:g,layer:c,kind:"strong reweighted"})}};var di=700,pi=.02,mi=44,ui=27,we=class{constructor(t,e){Object.assign(this,{pen:t,choose:e,without:[]}),this.node=$("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.fit()),this.observer.observe(this.node)}get held(){return this.guess?.held||this.populations?.hand?.pressed}fit(){this.size!==this.measured()&&!this.held&&this.build()}measured(){return String([this.node.clientWidth,this.node.clientHeight,ut(this.node)])}load(t){Object.assign(this,{run:t,size:null,drawn:null})}show(t,e){let s=this.drawn?.alpha;cancelAnimationFrame(this.animation),Object.assign(this,{still:t,chosen:e});let o=matchMedia("(prefers-reduced-motion: reduce)").matches;if(!s||e||o||Rt(s,t.alpha)<pi){this.draw(t);return}let i=performance.now(),r=()=>{let a=Math.min((performance.now()-i)/di,1),c=a*a*(3-2*a),l=s.map((h,d)=>h+(t.alpha[d]-h)*c);this.draw(a<1?le(this.run,t.index,l):t),a<1&&(this.animation=requestAnimationFrame(r))};r()}settle(){cancelAnimationFrame(this.animation),this.draw(this.still),this.fit();for(let t of this.node.getAnimations({subtree:!0}))t.finish()}draw(t){if(this.drawn=t,!this.size){this.build();return}if(this.populations?.show(t),this.guess?.show(t,this.chosen),!this.has("lanes"))return;this.lanes.show(this.has("estimates")?t:{...t,cutoff:null});let e=t.means.some(o=>this.run.overshoots(o)),s=String([t.index,e]);s!==this.legendShown&&this.drawLegend(t.frame,e),this.legendShown=s}has(t){return!this.without.includes(t)}build(){if(this.pen?.busy||!this.drawn||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[o,i,r]=[e.clientWidth,e.clientHeight,ut(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let c=O("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),this.populations?.hand?.destroy(),e.replaceChildren(c);let l=new U(c,t.glossary,r,{left:0,top:0,right:o,bottom:i}),h=o>mi*r,d=t.guess.dimension===2&&this.has("alpha"),m=d||this.has("populations"),p=this.has("lanes")&&this.has("estimates"),u=h&&!d&&m&&this.has("key"),{type:f}=l,g={left:o*(h?.72:.73),right:o},k=(p||u||d?g.left:o)-(h?1.2:.5)*r,w=d||!this.has("alpha")?0:4.5*r,y=i>ui*r?3:2,v=f.leading("tick"),b=q=>{let V=i-w-1.5*r-q*v,pt=m?Math.max((d?.42:.36)*V,4*r):.8*r;this.has("lanes")||(pt=V-1.6*r);let mt={easy:.16*o,most:.27*o},Mo=V-pt-1.6*r,So=this.has("lanes")?wo(f,t,Mo,mt)+.4*r:0,Eo=f.columnFor([j(t.story.context)],{...mt,easy:0,height:2*v,kind:"tick strong"}),qe=Math.max(So,Eo+.9*r,(h||t.groups.length?6.8:4.4)*r),Ao=gt(f,t.groups,k-qe,y).rows;return{left:qe,base:pt,floor:V,axis:Ao}},M=this.has("lanes")*(h?1:2),S=b(y-1+M).axis,{left:A,base:E,floor:R}=b(S-1+M),L={left:A,right:k,top:E+1.6*r,bottom:R},z={left:A,right:k,limit:h||d?k:o,top:1.5*r,bottom:E};this.populations=m?new ge(c,t,r,z):null,this.lanes=new pe(c,t,r,L,g,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:S}),this.legend=l.add("g",{},l.front),this.place={page:l,roomy:h,...L,bars:g,below:R+.85*r+S*v},this.legendShown=null;let B={choose:this.choose,release:()=>this.fit()},It={left:Math.max(A+(h?1:.4)*r,fo(f,t,o)),right:o-.7*r,top:i-2.35*r,bottom:i-1.5*r},_t=E-(p?this.drawHeadings(E):0),W={left:g.left,right:o-2,top:2.4*r,bottom:_t-1.2*r};this.guess=d?new de(c,t,r,W,B):null,w&&(this.guess=new he(c,t,r,It,B)),u&&this.drawKey(_t),s&&this.populations.offer(s),this.draw(this.drawn),s&&(s.repainting=!1),a&&this.guess?.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>c.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:o,scale:i}=this.run.units,[r,a]=[j(o),i<0?" (lower is better)":""],c=[r+a,r+(a&&" ↓")],l={width:s.right-s.left,kind:"strong"},h=u=>{let f=e.type.phrase(u.slice(0,-1),l);return f.loss?e.type.phrase(u,{...l,lines:2}):f},d=[`${r}, estimated for this α${a}`,`${r}${a||", for this α"}`],m=[...this.run.guess.idle?[`${r}, estimated${a}`]:d,...c],p=Object.entries({"part-alpha":m,"before-alpha":c}).map(([u,f])=>{let g=h(f),x={anchor:"start",grow:"up",kind:`strong ${u}`};return e.label(g,s.left,t+.95*e.em,x),g});return Math.max(...p.map(({height:u})=>u))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:o,known:i,colours:r,guess:a,moments:c}=this.run,{em:l,type:h}=e,d=[["●",r.source,""],["⚑",null,"part-known"],[c.some(v=>v.flagged)?"▲":"■",r.target,"part-alpha"]],m=this.run.facts.some(({told:v})=>v?.misses),p=[`Samples come only from ${o.source}.`,`All we ${m?"are told":"know"} of ${o.target} is the ${i}.`],u=a.idle?`${a.idle}.`:"α reweights the samples to match it.",f=a.idle?"":" We assume that one α is exactly right.",g=[u+f,u].map(v=>[...p,v]),x={width:s.right-s.left-1.2*l,lines:1/0},k=v=>v.reduce((b,{height:M})=>b-M,t-.2*l),w=g.flatMap(v=>[ve,jt].map(b=>h.setAt(v,x,b))).find(v=>k(v)>=0),y=.6*l;w?.forEach((v,b)=>{let[M,S,A]=d[b],E={anchor:"start",layer:e.add("g",{class:A},e.front)};e.text(M,s.left,y,{...E,colour:S,size:v.size}),e.label({...v,prose:!0},s.left+1.2*l,y,{...E,grow:"down"}),y+=v.height+Math.min(k(w)/3,.5*l)})}drawLegend(t,e){let{run:s,legend:o}=this,{page:i,roomy:r,left:a,below:c}=this.place,l=Math.max(t.t,1),h=s.dots.reduce((v,[b])=>v+b.filter(M=>M<=l).length,0),d=s.yesNo&&Wt(s.units)?"rewarded":s.units.name,m=s.yesNo?[`${d}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${d}`,"height: outcome"],p=m.map(v=>`${v}  ·  bigger dots count more`),u=[h===Number(t.pulls.replaceAll(",",""))?`showing all ${t.pulls} outcomes`:`showing a random ${h} of ${t.pulls} outcomes`,`${h} of ${t.pulls} shown`],f=s.overshoot.map(v=>`* ${v}`),g=(v,b)=>v.flatMap(M=>b.map(S=>`${M}  ·  ${S}`)),x=e?[...g([m[0]],f.slice(0,2)),...f]:g(p,u),k=e?f:[p[0],m[0],p[1]],w=F(s,"dashed: true curves"),y=i.right-a-(r?i.type.measure(w,"tick")+i.em:0);o.replaceChildren(),(r?[x]:[u,k]).forEach((v,b)=>{let M=b?0:a,S={anchor:"start",kind:"tick legend",layer:o,width:y+a-M};i.phrase(v,M,c+b*i.type.leading("tick"),S)}),r&&i.text(w,i.right,c,{anchor:"end",kind:"tick truth-only",layer:o})}destroy(){cancelAnimationFrame(this.animation),this.observer.disconnect(),this.populations?.hand?.destroy()}};var fi=24,Nt=class{constructor(t,e,s){this.picture=new we(t,l=>this.choose(l)),this.chosen=null,this.title=$("div",{class:"title"}),this.winner=$("p",{class:"chip winner truth-only"}),this.difficulty=$("p",{class:"chip difficulty"}),this.caption=$("span",{"aria-live":"polite"}),this.figures=$("div",{class:"figures",hidden:""}),this.opener=T({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.remark=$("small",{class:"remark"}),this.release=T({class:"quiet release"},()=>this.choose(null),"Reset α"),this.release.title="Go back to the α that the run goes by";let o=(l,h)=>s&&T({class:"quiet why",title:h},()=>s(l),"Why?");this.whyDifficult=o("difficulty","Why is it this difficult?"),this.doubt=T({class:"quiet doubt"},()=>this.offerFlag(),"What if the flag is wrong?"),this.restore=T({class:"quiet release"},()=>t.commit({flag:null}),"Reset flag"),this.restore.title="Make the flag exact again";let i=$("div",{},this.release,this.restore,o("samples","Why so many samples?")),r=$("div",{class:"asides"},i,$("div",{},this.doubt,this.opener)),a=[this.caption,this.remark,r,this.figures];this.sentence=$("div",{class:"sentence"},...a);let c=$("header",{},this.title,this.winner,this.difficulty);this.node=$("section",{class:"side"},c,this.picture.node,this.sentence)}load(t,e,s){(s||t.guess.dimension!==this.run?.guess.dimension)&&(this.chosen=null),this.run=t;let{story:o,algorithm:i,promise:r,glossary:a}=t,c=d=>P(d,a),l=[!e&&o.note,!e&&i,r].filter(Boolean).join(" · ");this.title.replaceChildren(e?$("h2",{},`${e}: ${i}`):$("h1",{},...c(o.question)),$("p",{class:"promise"},...c(l)));let h=!t.facts.some(({told:d})=>d);this.restore.hidden=!this.picture.pen||h,this.doubt.hidden=!this.picture.pen||!h||!t.facts.some(({flagged:d})=>d),this.showStanding(t.standing),this.picture.load(t)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:o,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren($("small",{},"Difficulty",this.whyDifficult),$("b",{},...P(`H_ν ${t}`,o))),this.winner.classList.toggle("wordy",s.length>fi),this.winner.replaceChildren($("small",{},`Best${Xt(this.run)||` for ${i.target}`}`),$("b",{},s))}say(t,e="",s=""){this.sentence.className=`sentence ${e}`,t!==this.said&&this.caption.replaceChildren(...P(t,this.run.glossary)),this.said=t,this.remark.replaceChildren(...P(s,this.run.glossary))}show(t){let{run:e}=this,s=e.guess.idle?null:this.chosen,o=le(e,t,s);this.step=t,this.say(o.caption,t>o.index?`verdict ${e.verdict.tone}`:"",o.remark),this.release.hidden=!s,this.picture.show(o,s)}offerFlag(){this.picture.populations.hand.grip.focus({preventScroll:!0}),this.say("Drag the flag and the run will trust it. Drag a bracket beside it to give it a width.")}choose(t){!t&&this.release.matches(":focus")&&this.picture.guess.grip.focus(),this.chosen=t,this.show(this.step)}showFigures(t){let{frames:e,verdict:s,standing:o,glossary:i,story:r}=this.run,a=e[Math.min(this.step,e.length-1)],c=[this.step<e.length?a.exact:s.exact,a.t&&`So far: ${a.pulls} outcomes, which the dots are drawn from, and ${a.contexts} samples of ${r.context} alone.`,`H_ν ${o.difficulty}. ${o.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Gt}.`],l=h=>$("p",{},...P(h,i));this.figures.replaceChildren(...c.filter(Boolean).map(l))}};var xo=`.stage {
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
`;var yo="bai-lab.toured";function ko(){try{return localStorage}catch{return{}}}var be=class{constructor(t){this.visit=t,this.invitation=T({},()=>this.go(0)),this.count=$("b"),this.text=$("span",{"aria-live":"polite"}),this.back=T({},()=>this.go(this.at-1),"Back"),this.next=T({class:"primary"},()=>this.go(this.at+1));let e=T({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=$("div",{class:"buttons"},this.back,this.next,e);this.node=$("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=o=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[o.key];i!==void 0&&(o.preventDefault(),this.go(i))},this.invite()}invite(){let t=!ko()[yo];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t,e){this.run=t,this.live=e,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:o}=this.run,i=s[t]??null;if(this.at=t,this.node.hidden=!i,ko()[yo]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),!i)return;this.count.textContent=`${t+1}/${s.length}`;let a=this.live&&i.idea==="known"&&this.run.facts.some(c=>c.flagged)?" You can drag it, to see what a wrong one does.":"";this.text.replaceChildren(...P(i.text+a,o)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done"}};function wi(n){let t=n.flatMap(o=>o.frames),e=new Map(t.map(o=>[o.samples,o.spent])),s="";return[...e.keys()].sort((o,i)=>o-i).map(o=>{let i=n.map(l=>l.frames.findLastIndex(h=>h.samples<=o)),r=String(n.map((l,h)=>l.frames[i[h]].alive)),a=r!==s;s=r;let c=i.map((l,h)=>l+(l===n[h].frames.length-1));return{label:o?`${e.get(o)} samples`:"Ready",eventful:a,places:c}})}var He=class{constructor(t){this.root=t.appendChild($("div",{class:"lab"})),this.transport=new lt(this.root,r=>this.show(r)),this.tour=new be(r=>this.visit(r)),this.bound=new it(()=>this.showFigures()),this.pen=new rt(r=>this.preview(r)),this.sides=[],this.truthButton=T({},()=>this.reveal(!this.truthShown)),this.pinButton=T({},()=>this.send("pin",!this.data.comparison));let e=T({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append($("div",{class:"tools"},...s)),this.comparison=$("p",{class:"comparison","aria-live":"polite"}),this.row=$("div",{class:"sides"});let o=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild($("div",{class:"stage"},...o));let i=new ie(this.stage,this.transport,{title:()=>[this.now.run.story.name,...this.sides.map(({run:r})=>r.algorithm)],settle:()=>{for(let r of this.sides)r.picture.settle()}});e.before(i.node),this.stopWithholding=js(()=>this.data.live&&this.rewind()),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let r of this.ancestors())this.observer.observe(r)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>e("drawn",i),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...P(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let c of this.sides)c.picture.destroy();let r=c=>{St(),this.send("why",c)},a=()=>this.showFigures();this.sides=e.map((c,l)=>s&&l===e.length-1?new Nt(this.pen,a,r):new Nt(null,a)),this.row.replaceChildren(...this.sides.map(c=>c.node))}let o=e.length>1;this.stage.classList.toggle("pair",o),this.tour.invitation.hidden=o,o&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((r,a)=>{let c=r.run?.json===e[a]?r.run:new ae(e[a]);r.load(c,o&&["Pinned","Now"][a],t)});let i=this.sides.map(r=>r.run);this.transport.load(o?wi(i):ee(i[0].frames),this.data),this.tour.load(this.now.run,!!s)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,o)=>{s.show(e?.[o]??t)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.data.live&&(this.truthShown||this.transport.step||this.tour.active)&&St();let e=this.data.live?"The truth is dashed. Drag it to change it.":"",{run:s}=this.now;this.truthButton.textContent=F(s,this.truthShown?"Hide the truth":"Show the truth"),this.truthButton.title=F(s,e)}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){t?.idea!==this.idea&&(this.now.chosen=null),this.idea=t?.idea,this.truthAsked=void 0,this.transport.seek(t?.step??0)}rewind(){this.tour.node.hidden=!0,this.visit(null)}preview({standing:t,refusal:e,flag:s}){s?this.pen.follow(s.known):this.reveal(!0),t&&this.now.showStanding(t);let o="Let go to run it again.";this.now.say(e??s?.sentence??o,e?"problem":"",s?o:"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect(),this.stopWithholding();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},vo=at(He,se,ot,xo);var bi={stage:[[vo,n=>({runs:[JSON.stringify(n.stage)]})]],panels:[[_s,n=>n.cards],[io,n=>({json:JSON.stringify(n.player),hasStage:!0})]]},xe=class{constructor(t,e="stage"){Object.assign(this,{host:t,view:e,unmounts:[]})}load(t,e){this.data=t,this.shared={bound:t.bound,run:String(Math.random()),opening:e},this.show(this.view)}show(t){t!==this.view&&this.clear(),this.view=t;let e=()=>this.host.appendChild($("div",{style:"margin-bottom:0.5em"}));this.unmounts=bi[t].map(([s,o],i)=>s({parentElement:this.host.children[i]??e(),data:{...o(this.data),...this.shared},setTriggerValue:(r,a)=>this.show(a)}))}clear(){for(let t of this.unmounts.splice(0))t();this.host.replaceChildren()}};var $o=`main {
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
  border: 1px solid var(--outline);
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
`;async function yi(n){let t=Uint8Array.from(atob(n),s=>s.charCodeAt(0)),e=new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip"));return new Response(e).json()}var Ge=class{constructor(t,e){this.chapters=e;let s=e.map(({title:r},a)=>$("option",{},`${a+1}. ${r}`));this.picker=$("select",{"aria-label":"Scenario"},...s),this.picker.onchange=()=>this.open(),this.knob=$("span"),this.slider=$("input",{type:"range",min:0}),this.slider.oninput=()=>this.turn(),this.reading=$("span",{class:"reading"}),this.alert=$("p",{role:"alert"}),this.host=$("div");let o=$("label",{},this.knob,this.slider),i=$("div",{class:"course"},this.picker,o,this.reading);t.append($("style",{},$o),i,this.alert,this.host),this.lab=new xe(this.host),this.open()}get chapter(){return this.chapters[this.picker.selectedIndex]}open(){let{knob:t,stops:e}=this.chapter;this.knob.textContent=j(t),this.slider.max=e.length-1,this.slider.value=e.findIndex(s=>s.own),this.turn()}async turn(){let t=this.chapter.stops[this.slider.value],e=String(this.picker.selectedIndex);this.wanted=t,this.reading.replaceChildren($("b",{},t.label),t.own?" (as set)":" (changed)"),this.slider.setAttribute("aria-valuetext",t.label);let s=t.packed&&await yi(t.packed);t===this.wanted&&(this.alert.textContent=t.refusal,this.host.hidden=!s,s&&this.lab.load(s,e))}};new Ge(document.getElementById("lab"),JSON.parse(document.getElementById("data").textContent));
