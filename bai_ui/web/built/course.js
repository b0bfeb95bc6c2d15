// Built by scripts/bundle. Do not edit.
var et=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Ws="http://www.w3.org/2000/svg";function xe(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function y(n,t={},...e){return xe(document.createElement(n),t,e)}function R(n,t={},...e){return xe(document.createElementNS(Ws,n),t,e)}function I(n,t,...e){return Object.assign(y("button",n,...e),{onclick:t})}function P(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var Kt=new WeakMap;function ye(n,t){if(!Kt.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));Kt.set(t,new RegExp(`(${e.join("|")})`))}return n.split(Kt.get(t))}function j(n,t){return ye(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return y("abbr",{title:t[e]},o,i&&y("sub",{},i))})}function ke(n,t){return ye(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&R("tspan",{class:"subscript"},i);return R("tspan",{class:"symbol"},R("title",{},t[e]),o,r)})}function lt(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var ve="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Gs="[、。，．：；！？）」』】ー々]*",Us=new RegExp(`(?:[（「『【]?[${ve}]\\p{M}*${Gs}|[-/_]*[^\\s/_${ve}-]+[-/_]*|\\S+)\\s*`,"gu"),qs=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Ks=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function Vt(n){return[...n.match(Us)??[]]}function Me(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function bt(n,{width:t,lines:e,measure:s}){let o=p=>m=>s(m.trim()+p)<=t,i=[...n],r=[],[a,h]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:h,cut:!1};let p=r.length===e-1,m=p?"…":"",d=i.splice(0,Me(i,o(m))).join("");if(!d){let u=[...i[0].trim().match(qs)??[]];m||="-";let f=Math.min(Me(u,o(m)),u.length-2);if(f<6&&!r.length)break;if(f<6)return bt(n,{width:t,lines:r.length,measure:s});d=u.slice(0,f).join(""),i[0]=i[0].slice(d.length),h=1}a+=d,r.push(d.trim()+(p?"":m))}if(!i.length)return{lines:r,shown:a,loss:h,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),c=Ks.test(l)?"…‏":"…";return{lines:[...r,l+c],shown:a,loss:l?2:3,cut:!0}}function $e(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Se(n){let t=n.map(Vt),e=Math.min($e(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function Ee(n,t){let e=[...new Set(n)],s=e.map(l=>Vt(l.trim())),o=s.map(l=>bt(l,t)),i=(l,c,p)=>{s[l]=c;let m=bt(c,t);o[l]={...m,loss:Math.max(m.loss,p)}},r=[...e.keys()];for(let l of r)for(;o[l].cut;){let c=o[l].shown||(s[l][0]??""),p=r.filter(u=>s[u].join("").startsWith(c.trim())),m=p.length>1?$e(p.map(u=>s[u])):0,d=p.filter(u=>m&&s[u].length>m);for(let u of d)i(u,s[u].slice(m),2);if(!d.includes(l))break}let a=()=>o.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),h=()=>a().flatMap((l,c,p)=>(!l||p.indexOf(l)!==p.lastIndexOf(l))&&p.length>1&&o[c].loss>=2?c:[]);for(let l of h()){let[c="",...p]=s[l];i(l,[`${l+1}. ${c}`,...p],3)}for(let l of h())o[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:c,loss:p}=o[e.indexOf(l)];return{name:l,lines:c,loss:p}})}function Ae(n,t,e){let s=0;for(let o of n.map(Vt)){let i=a=>!bt(o,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;i(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var Ce={tick:.85,small:.87,level:1},Yt=.92,xt=.76,Ys=1.14,Xs=1.15,Js=5,Xt=.25,Re=document.createElement("canvas").getContext("2d"),Oe="";function V(n){return Ce[n.split(" ").find(t=>t in Ce)??""]??Yt}function st(n){return Math.max(0,...n.map(({loss:t})=>t))}function Te(n,t){let e=n(t);if(!st(e))return e;let s=n(xt),o=h=>h.flatMap(({lines:l})=>l).join(""),[i,r]=[e,s].map(st),a=r<i||o(s).length>Xs*o(e).length;return r<=i&&a?s:e}var Y=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=V(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`;return o!==Oe&&(Re.font=Oe=o),Re.measureText(t).width}leading(t="",e=V(t)){return Ys*e*this.em}linesIn(t,e="",s=V(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return Ae(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let a=l=>this.measure(l,i,r),h={width:e,lines:o??this.linesIn(s??0,i,r),measure:a};return Ee(t,h).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return Te(s=>this.setAt(t,e,s),V(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let i=a=>{let h=this.linesIn(s,o,a)-t.length;for(let l=Math.min(Math.max(h,0)+1,Js);;l--){let c=this.setAt(t,{width:e,lines:l,kind:o},a),p=c.reduce((m,d)=>m+d.height,0);if(l===1||p+(t.length-1)*Xt*this.em<=s)return c}},r=this.linesIn(s,o)<t.length;return Te(i,r?xt:V(o))}between(t,e,s){let o=e.lines.length-1,i=e.lines.map((a,h)=>(h?"":t)+a+(h<o?"":s)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:r,prose:!0}}phrase(t,e){let s=V(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Ie="tick",Le=.45,Qs=4.5;function to(n,t){let e=n.map(h=>h.split(", ")),s=e[0].length,o=e.some((h,l)=>h[0]===e[l-1]?.[0]),r=s<=t&&o&&e.every(h=>h.length===s)?e:n.map(h=>[h]);return r[0].map((h,l)=>{let c=m=>r[m]?.slice(0,l+1).join(", "),p=[...n.keys()].filter(m=>c(m)!==c(m-1));return p.map((m,d)=>({name:r[m][l],from:m,to:p[d+1]??n.length}))}).reverse()}function Ne(n,t,e,s,o,i=Ie){let r=e*Math.min(...t.map(({from:f,to:g})=>g-f)),a=e*t[t.length-1].to,h=t.map(({name:f})=>f),{opening:l,rests:c}=Se(h),p=(f,g,b)=>{let x=Math.min(g*b*r-1.01*Le*n.em,a),w=Math.floor(s/g),v=n.fit(f,{width:x,lines:w,kind:i}),M=Math.max(...v.map((C,T)=>T%b?1:C.lines.length)),S=t.map((C,T)=>({...C,label:{...v[T],name:C.name}})).filter((C,T)=>T%b===0).map((C,T)=>{let[L,z]=[e*(C.from+C.to)/2,C.label.width/2],F=Math.min(Math.max(L,z),a-z);return{...C,x:F,row:T%g*M}}),A=S.slice(g).some(({x:C,label:T},L)=>{let z=S[L];return C-z.x<(T.width+z.label.width+Le*n.em)/2}),k=st(S.map(({label:C})=>C)),E=k===2&&x<Qs*n.em||A?3:k;return{placed:S,rows:g*M,loss:E,title:f===h?"":l}},m=l?o?[c]:[h,c]:[h],d=[1,2,3].filter(f=>f<=Math.min(s,t.length)),u=null;for(let f of m)for(let g of d){let b=p(f,g,1);if(!b.loss)return b;(!u||b.loss<u.loss)&&(u=b)}for(let f=1;!u||u.loss===3&&f<t.length;)f=Math.ceil(1.25*f),u=p(m[m.length-1],1,f);return u.placed.length>1||t.length===1?u:{...u,placed:[],rows:0}}function _e(n,t,e,s,o=Ie){let i=t.map((r,a)=>({name:r,from:a,to:a+1}));return Ne(n,i,e/t.length,s,!1,o)}function ct(n,t,e,s){let o=t.length?to(t,s):[],i=0;return{tiers:o.map((a,h)=>{let l=s-i-(o.length-1-h),c={...Ne(n,a,e/t.length,l,o.length>1),row:i};return i+=c.rows,c}),rows:Math.max(i,1)}}var eo=1e-12,ze=new Map;function yt(n,t){let e=JSON.stringify(t),s=ze.get(e)??new Intl.NumberFormat("en",t);ze.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function ht(n){return Math.floor(Math.log10(Math.abs(n)))}function kt(n,t){let e=Math.abs(n);if(e<eo*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${yt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(ht(n)-ht(t),0),12);return yt(n,{maximumSignificantDigits:Math.max(s,ht(n)+1)})}function vt({low:n,high:t},e){let s=n+(t-n)*e,o=kt(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function Pe({zero:n,scale:t,decimals:e,suffix:s},o){let i={minimumFractionDigits:e,maximumFractionDigits:e};return yt(n+t*o,i)+s}function Mt({name:n}){return n==="reward"}function $t({name:n,symbol:t}){return P(n)+(t&&` (${t})`)}function X({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function je(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(ht(e)-ht(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?kt(a,s):yt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function O(n,t,e){return Math.min(Math.max(n,t),e)}function H(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function ot([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function pt(n,t,e,s){let o=e,i=n.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=s;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],o-t[r]/2),o=i[r]-t[r]/2;return i}function D(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function so(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function oo(n,t,e){let[s,o]=H([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(o-s)/l<=e),a=Math.ceil(s/r-1e-9),h=Math.floor(o/r+1e-9)-a+1;return Array.from({length:h},(l,c)=>(a+c)*r+0)}function Jt(n,t,{zero:e=0,scale:s=1,symbol:o}={}){let i=oo(...n.map(r=>e+s*r),t);return je(i,o).map((r,a)=>({value:(i[a]-e)/s,text:r}))}var U=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:h,width:l,height:c}=this;this.back=R("g"),this.marks=R("svg",{x:a,y:h,width:l,height:c,viewBox:`${a} ${h} ${l} ${c}`}),this.front=R("g"),t.append(this.back,this.marks,this.front),this.type=Y.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*O((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*O((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,h],l)=>a+(h-a)*l;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(R(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...h}={}){let{size:l=V(r),prose:c=!0}=h,p=`font-size:${l}em;${i?`fill:${so(i)}`:""}`,m=c?ke(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:p},a,...m)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:h,lines:l,size:c,height:p,prose:m=!1}=t,d=this.add("g",{class:"label"},i,R("title",{},h)),u=(l.length-1)*{down:0,both:.5,up:1}[o],f=l.length>1?r.replace("struck",""):r;return l.forEach((g,b)=>{let x=s+(b-u)*p/l.length;this.text(g,e,x,{...a,kind:f,size:c,prose:m,layer:d})}),d}phrase(t,e,s,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,a)}inside(t,e){return O(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...a}of t){let h=this.inside(i,r),l=([c,{width:p,name:m}])=>m!==i.name&&Math.abs(c-h)>(p+i.width)/2+.5*this.em;i.width>this.width||!o.every(l)||(o.push([h,i]),this.label(i,h,e,{...a,layer:s}))}}spread(t,e=this.top,s=this.bottom){let o=s-e,i=t.filter(({label:c})=>(o-=c.height,o>-1)),r=i.reduce((c,{label:p})=>c+p.height,0),a=O((s-e-r)/i.length,0,Xt*this.em);i.sort((c,p)=>c.y-p.y);let h=i.map(({label:c})=>c.height+a),l=pt(i.map(({y:c})=>c),h,e,s);return i.map((c,p)=>({...c,y:l[p]}))}labelColumn(t,e,s,o="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:c})=>c),h=this.type.stack(a,{width:s,height:r-i,kind:"strong"}),l=t.map((c,p)=>({...c,label:h[p]}));for(let{label:c,y:p,colour:m,kind:d}of this.spread(l,i,r))this.label(c,e,p,{anchor:o,colour:m,kind:d})}freeSpots(t,e=[]){let s=[...e];return t.map(({label:o,spots:i})=>{let{width:r,height:a}=o,h=({x:p,y:m})=>s.every(d=>Math.abs(d.x-p)>(d.width+r)/2+.3*this.em||Math.abs(d.y-m)>=(d.height+a)/2),l=({x:p,y:m})=>({x:this.inside(o,p),y:O(m,this.top+a/2-.5*this.em,this.bottom-a/2)}),c=i.map(l).find(h)??null;return c&&s.push({...c,width:r,height:a}),c})}xAxis(t,e){this.baseline();let s=({text:r})=>this.type.measure(r,"tick"),o=r=>Jt(this.xRange,Math.max(2,this.width/r),e),i=Math.max(...o(3.4*this.em).map(s));for(let{value:r,text:a}of o(Math.max(3.4*this.em,1.5*i))){let h=s({text:a})/2-.3*this.em,l=Math.min(this.x(r),this.right-h);this.text(a,l,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis(t){let e=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:s,text:o}of Jt(this.yRange,e,t)){let i=this.y(s);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),this.text(o,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=O(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:i,type:r}=this,a=f=>this.bottom+.75*i+f*r.leading("tick"),h=(f,g,b)=>{if(!s)return;let x={width:this.left-.9*i,lines:b,kind:"tick strong"},[w]=r.fit([P(f)],x);this.label(w,0,a(g),{anchor:"start",grow:"down"})},l=ct(r,t,this.width,o),c=l.tiers.length>1&&l.tiers.every(f=>f.title);if(c||h(e.context,0,l.rows+1),s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),l.tiers.forEach((f,g)=>{c&&f.rows&&h(f.title,f.row,f.rows);for(let b of f.placed)this.nameGroups(b,t.length,a,f,g)});let p={y:this.bottom,height:.3*i+l.rows*r.leading("tick")};if(t.forEach((f,g)=>{let b={x:this.x(g/t.length),width:this.width/t.length};this.add("rect",{...p,...b,opacity:0},this.front,R("title",{},f))}),s||l.tiers.some(({placed:f})=>f.length))return;let m=t.length?[]:[0,1].map(f=>vt(e,f));m.forEach((f,g)=>{this.text(f,this.x(g),a(0),{kind:"tick",anchor:g?"end":"start"})});let d=Math.max(0,...m.map(f=>r.measure(f,"tick"))),u=r.phrase([e.context],{width:this.width-2*d-i,kind:"tick"});u.loss<3&&this.label(u,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:o,row:i},r,a,h,l){let{em:c}=this,[p,m]=[this.x(e/r),this.x(s/r)],d=(p+m)/2,u=a(h.row+i)-.47*c,f=`M${d} ${this.bottom}V${i?a(0)-.4*c:u}`,g=l?`M${p+.2*c} ${u}H${m-.2*c}`:f;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+o,a(h.row+i),{grow:"down"})}};function W(n){let t=new Y(n),[e,s]=[n.clientWidth,n.clientHeight],o=O(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var N=class extends U{constructor(t,e,{x:s,y:o,margin:i,groups:r=[]}){let{type:a,em:h,width:l,height:c,rows:p}=W(t),[m,d,u,f]=i.map(v=>v*h),b=(ct(a,r,l-f-d,p).rows-1)*a.leading("tick"),x={top:m,left:f,right:Math.max(l-d,f+1),bottom:Math.max(c-u-b,m+1)},w=R("svg",{class:"chart"});t.replaceChildren(w),Y.known.set(w,a),super(w,e,h,x,s,o),Object.assign(this,{axisRows:p,extra:b,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...Jt(e,30,t).map(({text:o})=>o.length))}};async function Fe(n,t,e,s){let o=setTimeout(()=>s.abort(),4e3*(e+1));try{let i=JSON.stringify(t),r=await fetch(n,{method:"POST",body:i,signal:s.signal});return r.ok?await r.json():null}catch{return null}finally{clearTimeout(o)}}var De=n=>new Promise(t=>setTimeout(t,n)),St=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,o=new AbortController;this.asking=o;let i=await Fe(this.wire,s,e,o);if(this.asking!==o||(e=i?0:e+1,i&&s===this.unanswered&&(this.unanswered=null),i?this.show(i):await De(250),this.asking!==o))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},nt=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await De(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await Fe(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},Et="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var no=1.3,io=.04,ro=3,ao=.3,it=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new St(t)})}};function J(n,t,e,s=n.front){let{floor:o=0,ceiling:i}=t,r=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(r.length/2),h=!1,l=new Set,c=typeof t.id=="string",p=Math.sign(n.yRange[1]-n.yRange[0]),m=n.add("path",{class:"line preview",stroke:t.colour},s),d=n.add("circle",{class:"handle",r:.35*n.em,stroke:t.colour},s),u=R("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});u.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),u.append(R("title",{},`${t.name}: drag to reshape`)),s.append(u);function f(){if(t.smooth||!c)return n.trace(t.xs,r);let k=ao/2/r.length;return t.xs.map(($,E)=>n.trace([$-k,$+k],[r[E],r[E]])).join("")}function g(){let[k,{units:$}]=[r[a],t],E={maximumSignificantDigits:3};return $?($.zero+$.scale*k).toLocaleString("en",E)+$.suffix:(k/(r.reduce((T,L)=>T+L)||1)).toLocaleString("en",{...E,style:"percent"})}function b(){let k=r.map(($,E)=>t.smooth||l.has(E)?$:null);return{curve:t.id,heights:k}}function x(){u.setAttribute("d",f()),u.setAttribute("aria-valuetext",g()),u.setAttribute("aria-valuenow",r[a].toFixed(2)),u.setAttribute("aria-valuemax",i.toFixed(2)),m.setAttribute("d",h?u.getAttribute("d"):""),d.setAttribute("cx",n.x(t.xs[a])),d.setAttribute("cy",n.y(r[a]))}function w(k){let $=O(k,o,i)-r[a];r.forEach((E,C)=>{let T=Math.exp(-(((C-a)/no)**2)/2);r[C]=O(E+$*(t.smooth?T:C===a),o,i)}),l.add(a),h=e.busy=!0}function v(){e.busy=!1,h&&e.previews.cancel(),h&&e.commit(b()),h=!1}function M(k){let $=t.xs.map(E=>Math.abs(E-k));return $.indexOf(Math.min(...$))}let S=null,A=null;u.addEventListener("touchstart",k=>k.preventDefault(),{passive:!1}),u.onpointerdown=k=>{u.setPointerCapture(k.pointerId),S=k,A=n.locate(k),a=M(A[0])},u.onpointermove=k=>{let[$,E]=n.locate(k);if((S&&Math.hypot(k.clientX-S.clientX,k.clientY-S.clientY))>ro||S&&h){let[T,L]=t.smooth?[M(A[0]),M($)]:[a,a],z=Math.max(Math.abs(L-T),1);for(let F=1;F<=z;F++)a=T+Math.sign(L-T)*F,w(A[1]+(E-A[1])*F/z);A=[$,E],e.previews.request(b())}(t.smooth||!S)&&(a=M($)),x()},u.onlostpointercapture=()=>{S=null,v()},u.onkeydown=k=>{let $={ArrowLeft:-1,ArrowRight:1}[k.key],E={ArrowDown:-1,ArrowUp:1}[k.key];!$&&!E||(k.preventDefault(),$?a=O(a+$,0,r.length-1):w(r[a]+E*p*io*(i-o)),e.focus={id:t.id,knot:a},x())},u.onkeyup=v,u.onpointerenter=()=>d.classList.add("near"),u.onpointerleave=()=>d.classList.remove("near"),u.onfocus=()=>{let k=u.matches(":focus-visible");d.classList.toggle("held",k),k&&(e.focus={id:t.id,knot:a})},u.onblur=()=>{d.classList.remove("held"),e.repainting||(e.focus=null),v()},x(),e.focus?.id===t.id&&u.focus({preventScroll:!0})}var Be=`.lab {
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
`;var He=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function rt(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),h=a.appendChild(y("style",{},He,Be,...t));e.set(o,{sheet:h,view:new n(a)})}let{sheet:i,view:r}=e.get(o);return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{r.destroy(),i.remove(),e.delete(o)}}}var ho=6e4;function At(n,t){let e=URL.createObjectURL(n);y("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),ho)}var po=3200;function We(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function Zt(n,t){let e=y("img",{src:URL.createObjectURL(We(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=y("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function Qt(n){return(n.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var mo={SVG:We,PNG:async n=>{let t=await Zt(n,po);return new Promise(e=>t.toBlob(e))}};function Ct(n,t){let e=Object.entries(mo).map(([s,o])=>{let i=`Save as ${s}`;return I({"aria-label":i,title:i},async()=>At(await o(n()),`${Qt(t())}.${s.toLowerCase()}`),s)});return y("div",{class:"save","data-unsaved":""},...e)}var uo=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],fo=["font-size","font-weight","font-style","text-anchor"],go=new Set(["none","normal","butt","miter","nonzero","start","400"]),te=new Map;function ee(n){if(!te.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),te.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return te.get(n)}function Z(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=ee(t),a=r*e;return{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}}function Ge(n,t){let e=t.map(s=>[s,n.getPropertyValue(s)]);return Object.fromEntries(e.filter(([,s])=>s&&!go.has(s)))}function Rt(n){let t=n.textDecorationLine.includes("line-through");return{...Ge(n,fo),"text-decoration":t?"line-through":null}}function Ue(n){return{...Ge(n,uo),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...Z("fill",n.fill,n.fillOpacity),...Z("stroke",n.stroke,n.strokeOpacity)}}var se=.33,qe=.12,wo=1;function oe(n,t){return n.setAttribute("textLength",t.toFixed(1)),n.setAttribute("lengthAdjust","spacingAndGlyphs"),n}function ne(n){return n.nodeType===Node.TEXT_NODE?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}function Ke(n){if(n.nodeType!==Node.TEXT_NODE)return[...n.childNodes].flatMap(Ke);let t=getComputedStyle(n.parentElement),e=Number.parseFloat(t.fontSize),s={...Rt(t),...Z("fill",t.color)},o=new Range;return[...n.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:i,index:r})=>{o.setStart(n,r),o.setEnd(n,r+i.length);let{left:a,right:h,top:l,height:c}=o.getBoundingClientRect();return c?{text:i,left:a,right:h,y:l+c/2+se*e,em:e,look:s}:[]})}function Ve(n){let t=[],e;for(let s of n.flatMap(Ke)){let o=(s.left-e?.right)/s.em,i=o>-qe&&o<wo;i||t.push({left:s.left,text:R("text",{x:s.left,y:s.y})});let r=Object.assign(t.at(-1),{right:s.right});i&&o>qe&&r.text.lastChild.append(" "),(!i||s.look!==e.look)&&r.text.append(R("tspan",{...s.look,dy:i?s.y-e.y:null})),r.text.lastChild.append(s.text),e=s}return t.map(({text:s,left:o,right:i})=>oe(s,i-o))}var bo='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',xo="button, input, select, title, style, [data-unsaved]",Ye="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",yo=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,ie=16;function Xe(n,t){return!n.matches(xo)&&t.display!=="none"&&t.opacity!=="0"}function Je(n){if(n.nodeType===Node.TEXT_NODE)return n.data;if(!(n instanceof SVGElement))return null;let t=getComputedStyle(n),e=n.closest("defs, clipPath");if(!e&&(!Xe(n,t)||t.visibility==="hidden"))return null;let s=[...n.childNodes].map(Je),o=n.matches(Ye)?{opacity:t.opacity}:Ue(t),i=R(n.localName,{},...s);for(let{name:a,namespaceURI:h,value:l}of n.attributes)yo.test(a)||i.setAttributeNS(h,a,l);if(n.matches("stop")&&Object.assign(o,Z("stop-color",t.stopColor)),n.matches("text, tspan")&&Object.assign(o,Rt(t)),n.matches("circle")&&t.r&&(o.r=Number.parseFloat(t.r)),n.matches("image")&&(o.style="image-rendering:pixelated"),t.transform!=="none"&&!n.matches("svg")&&!e){let a=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());o.transform=`matrix(${[..."abcdef"].map(h=>a[h])})`}o.opacity==="1"&&(o.opacity=null);for(let[a,h]of Object.entries(o))h===null?i.removeAttribute(a):i.setAttribute(a,h);return n.matches("tspan.subscript")&&i.setAttribute("baseline-shift","sub"),n.matches("text")&&ko(n,i,t),t.paintOrder.startsWith("stroke")&&!n.matches(`tspan, ${Ye}`)?vo(i):i}function ko(n,t,e){if(!n.querySelector("tspan[x]")&&t.textContent&&oe(t,n.getComputedTextLength()),/central|middle/.test(e.dominantBaseline)){let o=`translate(0 ${se*Number.parseFloat(e.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${o}`),t.removeAttribute("dominant-baseline")}}function vo(n){let t=n.cloneNode(!0);for(let e of[n,...n.querySelectorAll("*")])e.setAttribute("stroke","none");return R("g",{},t,n)}function Ze(n){let t=[...n.childNodes];return[...t.filter(e=>!ne(e)).flatMap(Mo),...Ve(t.filter(ne))]}function Mo(n){if(!(n instanceof Element))return[];let t=getComputedStyle(n);if(!Xe(n,t)||t.visibility==="hidden")return[];let{x:e,y:s,width:o,height:i}=n.getBoundingClientRect(),r={x:e,y:s,width:o,height:i};if(n instanceof SVGElement){let l=Je(n);for(let[c,p]of Object.entries({...r,overflow:"visible"}))l.setAttribute(c,p);return[l]}if(t.overflow==="hidden"&&o<=1)return[];let a={...r,rx:Math.min(Number.parseFloat(t.borderRadius)||0,i/2)},h=[...ee(t.backgroundColor)[3]?[R("rect",{...a,...Z("fill",t.backgroundColor)})]:[],...Ze(n)];return t.opacity==="1"?h:[R("g",{opacity:t.opacity},...h)]}function $o(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function Ot(n){return $o(n.closest(".lab")??n,()=>{let t=n.getBoundingClientRect(),[e,s]=[t.x-ie,t.y-ie],[o,i]=[t.width,t.height].map(a=>Math.ceil(a+2*ie)),r=Ze(n);return R("svg",{width:o,height:i,viewBox:`0 0 ${o} ${i}`,"font-family":bo},R("rect",{width:o,height:i,fill:"white"}),R("g",{transform:`translate(${-e} ${-s})`},...r))})}var So=2;function _(n,t,e){let[s]=[t].flat(),o=s;if(Array.isArray(t)){let i=new Y(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:So},a=h=>i.setAt([h],{...r,kind:"strong"},1)[0];o=t.find(h=>!a(h).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...j(o,e)),n.title.title=o===s?"":s,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",s)}function dt(n){let t=y("h3"),e=y("div",{class:"plot"}),s=y("section",{class:`card ${n}`},t,e),o=()=>{let a=s.matches(":popover-open");s.popover=a?null:"auto",a||s.showPopover(),r.focus()},i={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},r=s.appendChild(I(i,o));return s.ontoggle=({newState:a})=>a==="closed"&&s.removeAttribute("popover"),s.append(Ct(()=>Ot(s),()=>t.textContent)),{title:t,plot:e,node:s}}var Qe=`.cards {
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
`;var mt=[{id:"source",symbol:" P_S",offset:-.4},{id:"target",symbol:" P_T",offset:0}];function Ao({story:n},{type:t,em:e,width:s}){let o=mt.map(({id:r})=>P(n[r].replace(/^the /,""))),i={width:s-.6*e-t.measure(" P_T","strong"),kind:"strong"};return t.fit(o,i).map((r,a)=>t.between("",r,mt[a].symbol))}function Co(n,t,e,s){let{em:o}=n,i=D(t.source.length),r=mt.map(({id:l},c)=>{let p=es(t[l]),m=t.groups.length?0:n.y(t[l][p])-.75*o,d=s?(.5+1.1*c)*o:Math.max(m,.6*o);return{label:e[c],x:n.x(i[p]),y:d,colour:t.colours[l]}}).sort((l,c)=>l.x-c.x),a=r.map(({label:l})=>l.width+.5*o),h=pt(r.map(({x:l})=>l),a,0,n.fullWidth);r.forEach(({label:l,x:c,y:p,colour:m},d)=>{n.label(l,s?n.inside(l,c):h[d],p,{colour:m})})}function es(n){let t=Math.max(...n),e=n.flatMap((s,o)=>s>=t*.999?[o]:[]);return e[Math.floor(e.length/2)]}function ss(n,t,e){let{colours:s,groups:o,story:i}=t,r=t.uncovered.length>0,a=[`${P(i.source)} misses part of ${i.target}`,"Some are never sampled"];_(n,r?a:"Sampled here, judged there",t.glossary);let h=1.3*Math.max(...t.source,...t.target,1),l=W(n.plot),c=Ao(t,l),p=c[0].width+c[1].width+l.em>l.width,m=new N(n.plot,t.glossary,{x:[0,1],y:[0,h],margin:[p?1.6:.2,.3,3.9,.3],groups:o}),d=D(t.source.length),u=1/d.length;if(r){let f=t.uncovered.map(b=>m.box(b*u,0,(b+1)*u,h)).join("");m.add("path",{d:f,class:"uncovered"});let g=O(m.x(d[t.uncovered[t.uncovered.length>>1]]),3*m.em,m.right-3*m.em);m.text("never sampled",g,m.bottom-.7*m.em,{kind:"strong"})}for(let{id:f,offset:g}of mt){let b=t[f];if(o.length){let x=(w,v)=>m.box(d[v]+g*u,0,d[v]+(g+.4)*u,w);m.add("path",{d:b.map(x).join(""),fill:s[f],opacity:.85})}else m.area(d,d.map(()=>0),b,s[f],.22),m.line(d,b,s[f],"thick")}Co(m,t,c,p),m.contextAxis(t),Ro(m,t,d);for(let{id:f,offset:g}of e?mt:[]){let b=o.length?(g+.2)*u:0,w={xs:t.knots.x.map(v=>v+b),heights:t.knots[f],ceiling:h,smooth:!o.length};J(m,{id:f,name:P(i[f]),colour:s[f],...w},e)}}function Ro(n,t,e){let[s,o]=H([...t.weight,-.3,.3]),[i,r]=[n.bottom+n.extra+1.45*n.em,1.35*n.em],a=l=>i+r*(o-l)/(o-s),h=n.width/e.length*(t.groups.length?.4:.5);for(let[l,c]of[["source",-1],["target",1]]){let p=(m,d)=>m*c>0?`M${n.x(e[d])-h} ${a(0)}V${a(m)}h${2*h}V${a(0)}Z`:"";n.add("path",{d:t.weight.map(p).join(""),fill:t.colours[l],opacity:.6},n.back)}n.add("path",{d:`M${n.left} ${a(0)}H${n.right}`,class:"axis"},n.back),n.caption(`weight g*: ${t.weightRange}`,3.35+n.extra/n.em)}function Oo(n,t,e){let s=D(t.source.length),o=e.map(h=>t.arms[h].name),i=n.type.fit(o,{width:n.width,kind:"strong"}),r=e.map((h,l)=>{let c=t.rewards[h].map(d=>n.bottom-n.y(d)),p=[...s.keys()].sort((d,u)=>c[u]-c[d]),m=d=>[es(c),...p].map(u=>({x:n.x(s[u]),y:n.bottom-c[u]-d*n.em}));return{label:i[l],spots:[...m(.6),...m(-.7)]}}),a=n.freeSpots(r);return a.includes(null)?!1:(a.forEach(({x:h,y:l},c)=>{n.label(i[c],h,l,{colour:t.arms[e[c]].colour})}),!0)}function os(n,t,e){let{units:s}=t,o=Mt(s)?"What each arm pays":$t(s);_(n,s.scale>0?[o]:[`${o}: lower is better`,o],t.glossary);let{type:i,em:r,width:a,height:h}=W(n.plot),l=[...t.arms.keys()].filter(f=>!t.arms[f].muted),c=l.map(f=>t.arms[f].name);if(i.widthFor(c,1,"strong")<.38*a&&Oo(ts(n,t,e,0),t,l))return;let p={easy:.25*a,most:.42*a,kind:"strong"},m=i.columnFor(c,{...p,height:(h-4*r)/c.length}),d=ts(n,t,e,m/r),u=l.map(f=>({...t.arms[f],y:d.y(t.rewards[f].at(-1))}));d.labelColumn(u,d.right+.25*r,m)}function ts(n,t,e,s){let[o,i]=t.rewardRange,r=i-o,a=new N(n.plot,t.glossary,{x:[0,1],y:X(t.units,[o-.02*r,i+.02*r]),margin:[.7,.3+s,1.4,N.tickRoom(t.units,t.rewardRange)-.3],groups:t.groups});a.yAxis(t.units),a.contextAxis(t);let h=D(t.source.length);return t.arms.forEach((l,c)=>{let p=t.rewards[c];a.line(h,p,l.colour,l.muted?"thin":""),h.slice(0,t.groups.length).forEach((m,d)=>{a.add("circle",{cx:a.x(m),cy:a.y(p[d]),r:.2*a.em,fill:l.colour})})}),(e?t.arms:[]).forEach(({name:l,colour:c},p)=>{let m={xs:t.knots.x,heights:t.knots.arms[p],floor:o,ceiling:i,units:t.units,smooth:!t.groups.length};J(a,{id:p,name:l,colour:c,...m},e)}),a}function re(n,t){let{value:e,note:s,hasBound:o,crossing:i}=t.difficulty,a=[...o?[["Lower bound",t.bound??"…",Et]]:[],...t.difficulty.yardsticks],{glossary:h,colours:l}=t;if(_(n,`Difficulty H_ν ${e}`,h),n.note??=n.node.insertBefore(y("p",{class:"note"}),n.plot),n.note.replaceChildren(...j(s,h)),n.yardsticks??=n.node.appendChild(y("dl")),n.yardsticks.replaceChildren(...a.map(([k,$,E])=>y("div",{title:E},y("dt",{},...j(k,h)),y("dd",{},$)))),!i){n.plot.replaceChildren();return}let c=[i.x[0],i.x.at(-1)],p=[-2*c[1],-2*c[0]],m=n.plot.clientHeight<6*lt(n.plot),d=new N(n.plot,h,{x:c,y:p,margin:[.2,.2,m?.1:1.25,.2]}),u=d.em,f=i.meeting===null?p[1]-.06:p[1]+9,g=i.sums.map(k=>k??f);d.baseline(),m||d.caption("misfit allowed, ε →",.7),d.line(c,[...p].reverse(),l.alpha,"thick"),d.line(i.x,g,l.pulls,"thick");let b=d.width>24*u,x=(k,$,E,C)=>d.text(k,E,C,{anchor:"end",colour:$,kind:"small strong"}),w=i.x[g.findIndex(k=>k>p[1]-1.2*u*(p[1]-p[0])/d.height)],v=d.right-1.3*u*d.width/d.height;if(x(b?"cost of finding α: 1/ε²":"α costs 1/ε²",l.alpha,v,d.bottom-.6*u),i.meeting===null){x("ranking costs ∞",l.pulls,d.right,d.top+.9*u);return}let M=w===void 0?d.right:d.x(w)-.4*u;x(b?"cost of ranking them: S(ε)":"ranking: S(ε)",l.pulls,M,d.top+.4*u);let[S,A]=[d.x(i.meeting),d.y(-2*i.meeting)];d.add("circle",{cx:S,cy:A,r:.32*u,class:"meeting"},d.front),m||d.text("H_ν",S-.4*u,A-1.05*u,{kind:"strong"})}var To=2.6;function Lo([n,t]){return t.best.length>1?"The best are tied":n.best.includes(t.best[0])?"The winner holds":"The winner flips"}function Io(n,t,{type:e,em:s,width:o}){let i=d=>e.widthFor(d.flat(),1,"strong")+.8*s,r=n.flip.sides.map(({labels:d})=>d),a=r.map(d=>d.map(u=>u.replace(n.units.suffix,""))),h=i(r)<.28*o?r:a,l=i(h),c=o-2*l-To*s,p=e.widthFor(t.map(d=>n.arms[d].name),1,"strong"),m=2*p<=c?[p,p]:[0,O(c,0,Math.min(p,.5*o))];return{figures:h,figure:l,names:m}}function ns(n,t){let{title:e,sides:s}=t.flip,{story:o,units:i,colours:r}=t;_(n,[e,Lo(s)],t.glossary);let a=W(n.plot),{type:h,em:l,width:c}=a,p=[...t.arms.keys()].filter(M=>!t.arms[M].muted),{figures:m,figure:d,names:u}=Io(t,p,a),f={width:c/2-.3*l,lines:Math.min(a.rows,2),kind:"strong"},g=h.fit([`in ${o.source}`,`in ${o.target}`],f),b=Math.max(...g.map(({height:M})=>M)),x=t.rewardRange[1]-t.rewardRange[0],w=new N(n.plot,t.glossary,{x:[0,1],y:X(i,ot(H(s.flatMap(({means:M})=>M)),.06,.02*x)),margin:[.5,(d+u[1])/l,.6+b/l,(d+u[0])/l]}),v=M=>s.some(S=>S.best.includes(M));t.arms.forEach(({colour:M},S)=>{w.line([0,1],s.map(A=>A.means[S]),M,v(S)?"thick":"thin")}),s.forEach(({means:M,best:S},A)=>{let[k,$]=[w.x(A),A?1:-1],E=r[A?"target":"source"];w.add("path",{d:`M${k} ${w.top}V${w.bottom}`,stroke:E,class:"line"},w.back);let C=g[A].width/2,T=O(k,A*(c-f.width)+C,(A?c:f.width)-C);w.label(g[A],T,w.bottom+1.05*l,{colour:E,grow:"down"}),t.arms.forEach(({colour:B},G)=>{let tt=(S.includes(G)?.33:.17)*l;w.add("circle",{cx:k,cy:w.y(M[G]),r:tt,fill:B},w.front)});let[L,z]=[0,w.bottom+.4*l],F={width:u[A]||1/0,height:z-L,kind:"strong"},q=h.stack(p.map(B=>t.arms[B].name),F),Q=p.map((B,G)=>({arm:B,label:q[G],y:w.y(M[B])})).sort((B,G)=>S.includes(G.arm)-S.includes(B.arm));for(let{arm:B,label:G,y:tt}of w.spread(Q,L,z)){let Bs=S.includes(B)?"strong":"",be={anchor:A?"start":"end",colour:t.arms[B].colour,kind:Bs};w.text(m[A][B],k+$*.5*l,tt,{...be,size:G.size}),u[A]&&w.label(G,k+$*d,tt,be)}})}var is={populations:ss,rewards:os,flip:ns,difficulty:re},ae=class{constructor(t){this.row=y("div",{class:"cards"}),this.root=t.appendChild(y("div",{class:"lab"},this.row)),this.pen=new it(e=>this.preview(e)),this.bound=new nt(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=o=>e("drawn",o),this.pen.previews.wire=t.wire;let s=JSON.stringify({...t,awaited:void 0});if(s!==this.content){if(this.content=s,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(o=>({name:o,...dt(o)})),this.row.replaceChildren(...this.cards.map(o=>o.node));for(let o of this.cards)this.observer.observe(o.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&re(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:s})=>t[s]))is[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)is[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},rs=rt(ae,et,Qe);var Tt=`.transport {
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
`;var _o="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function as(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(_o);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var ls=1800,zo=18e3,Lt=[1,2,.5],Po={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},cs=Symbol.for("bai-lab.step");function It(n){return R("svg",{viewBox:"0 0 16 16","aria-hidden":!0},R("path",{d:Po[n]}))}var at=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:Lt[0]}),this.toggle=I({class:"play"},()=>this.playOrPause()),this.pace=I({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=y("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=y("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=y("div",{class:"transport"},this.toggle,I({"aria-label":"Step back"},s,It("back")),I({"aria-label":"Step forward"},o,It("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=as(t,i),this.pause()}load(t,{run:e,opening:s}){let o=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,r=!this.steps&&document[cs];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||o&&!i?this.go(t.length-1):i?this.go(r?.run===this.run?r.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=O(t,0,this.steps.length-1),document[cs]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(ls,zo/this.steps.length),s=this.steps[this.step].eventful?1.4*ls:e;this.timer||this.toggle.replaceChildren(It("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(It("play"),"Play")}changeSpeed(){this.speed=Lt[(Lt.indexOf(this.speed)+1)%Lt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function Nt(n){return[...n.map(({t:e,alive:s,line:o},i)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(n[i-1]?.alive)})),{label:"Verdict"}]}function jo(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function _t(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function Fo(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function hs(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:ot(H(s?t.means.flat():t.targetMeans),.12,.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=_t(n,i).flat();if(s&&r.length){let h=ot(H(r),.08,.03).map(l=>O(l,0,1));o.alpha=jo(o.alpha,h,1.5)}let a=Fo(i,t).filter(h=>h!==null);if(a.length){let[h,l]=H(a).map(c=>O(c,-.5,1.5));(h<o.level[0]||l>o.level[1]||l-h<(o.level[1]-o.level[0])/2)&&(o.level=ot([h,l],.12,.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function ps(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function ut(n,t){let[e,s]=t.axes.range,o=1/(n.xRange[1]-n.xRange[0]),i=o<1.2?"":` · zoom ×${o.toFixed(o<2?1:0)}`,{label:r}=t.axes;n.xAxis([r+i,r],{zero:e,scale:s-e});let a=t.truth.alpha?.[0];a>=n.xRange[0]&&a<=n.xRange[1]&&(n.line([a,a],n.yRange,"currentColor","truth"),n.text("α*",n.x(a),n.top-.4*n.em,{kind:"strong"}))}function le(n,t,e,s){let o=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=o&&o<=n.right,r=i?o-n.em:n.right,a=i?n.right-o-n.em:0,h=r>=Math.min(a,n.type.measure(e[0],s.kind)),[l,c,p]=h?[0,"start",r]:[n.right,"end",a];n.phrase(e,l,n.top-.4*n.em,{...s,anchor:c,width:p})}function ce(n,t,e){let s=_t(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function he(n,t,e){let s=_t(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function pe(n){return[n[0],...n,n.at(-1)]}function ds(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];_(n,t.ignoresAlpha?`${t.algorithm} never looks at α`:r.title,t.glossary);let a=new N(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),h=a.em;a.yAxis();for(let[c,p]of r.boxes)a.strip(c,p,o.alpha,.16);e.misfit&&a.line(he(t,e,e.misfitX),pe(e.misfit),o.alpha,"thick"),ce(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),ut(a,t);let l=e.misfit?"misfit ∇̂":"true misfit ∇";if(le(a,t,[l],{colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let c=O(a.y(e.threshold)-.6*h,a.top+.5*h,a.bottom-.6*h),p=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(p,a.left+a.width/2,c,{kind:"small",width:a.width})}}var ms=6;function us(n,t,e){let s=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,o=n.units.scale>0?"below":"above";return t.toleranceLabel?`${s}: ${e(o)}`:s}function fs(n,t,e){let s=t.alive.filter(Boolean).length<=ms;return e.filter(o=>!n.arms[o].muted||s&&t.alive[o]).sort((o,i)=>t.alive[i]-t.alive[o])}function ft(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function gs(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([$t(t)],0,.4*n.em,e)}function ws(n,t,e,s){_(n,us(t,e,w=>`out if wholly ${w} the yellow band`),t.glossary);let{type:i,em:r,width:a,height:h}=W(n.plot),l=t.arms.some(({muted:w})=>w),c=i.columnFor(t.arms.map(({name:w})=>w),{easy:.25*a,most:.4*a,height:(h-4.2*r)/(l?ms:t.arms.length)-.3*r,kind:"strong"}),p=[1.9,c/r+.3,2.3,N.tickRoom(t.units,t.rewardRange)],m=X(t.units,s.level),d=new N(n.plot,t.glossary,{x:s.alpha,y:m,margin:p});d.yAxis(t.units);let u=e.estimates?he(t,e,e.x):t.truth.x,f=e.estimates?.map(pe)??t.truth.means,g=t.arms.map((w,v)=>v).filter(w=>f[w][0]!==null);if(e.tolerance){let w=u.map((v,M)=>Math.max(...g.map(S=>f[S][M])));d.area(u,w.map(v=>v-e.tolerance),w,"var(--tolerance)",.3)}for(let w of g){let v=t.arms[w].muted?"thin":"";d.line(u,f[w],ft(t,e,w),e.estimates?v:`dashed ${v}`)}ce(d,t,e);for(let w of e.x?.length<=4?g:[])e.x.forEach((v,M)=>{let[S,A]=[d.x(v),d.y(e.estimates[w][M])];d.add("circle",{cx:S,cy:A,r:.28*d.em,fill:ft(t,e,w)})});ut(d,t);let b=fs(t,e,g).map(w=>({name:t.arms[w].name,y:d.y(f[w].at(-1)),colour:ft(t,e,w),kind:e.alive[w]?"strong":"struck"}));d.labelColumn(b,d.right+.25*r,c);let x=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";gs(d,t.units),le(d,t,[x,x.replace("tolerance","band")],{kind:"tick"})}function Do(n,t,e,s){let o=n.bottom+.7*n.em,i=l=>({colour:ft(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:c,x:p,row:m}of s?.placed??[]){let d=o+m*n.type.leading("strong");n.label(l,n.left+p,d,{...i(c),grow:"down"})}if(s)return;let r=t.arms.map(({name:l})=>l),a=n.type.fit(r,{width:.3*n.width,kind:"strong"}),h=l=>({label:a[l],x:n.x(l+.5),...i(l)});n.labelRow(fs(t,e,[...r.keys()]).map(h),o,n.front)}function bs(n,t,e,s){_(n,us(t,e,x=>`out if a dot is ${x} its line`),t.glossary);let{type:i,em:r,width:a,rows:h}=W(n.plot),l=t.arms.map(({name:x})=>x),c=N.tickRoom(t.units,t.rewardRange),p=_e(i,l,a-(c+.3)*r,h,"strong"),m=p.placed.length===l.length?p:null,d=((m?.rows??1)-1)*i.leading("strong")/r,u=new N(n.plot,t.glossary,{x:[0,l.length],y:X(t.units,s.level),margin:[1.3,.3,2.3+d,c]});u.yAxis(t.units),u.baseline(),gs(u,t.units),Do(u,t,e,m),l.forEach((x,w)=>{let[v,M,S]=[w+.5,ft(t,e,w),t.truth.targetMeans[w]],[A,k,$,E]=e.standings?.[w]??[null,null,null,null];if(A!==null&&u.add("path",{d:u.box(v-.16,A,v+.16,k),fill:M,opacity:.4}),u.line([v-.3,v+.3],[S,S],e.t?"currentColor":M,e.t?"truth":"dashed"),E!==null&&u.line([w,w+1],[E,E],"currentColor","threshold"),$!==null){let T=O(u.y($),u.top,u.bottom-.3*r),L=u.x(v);e.alive[w]?u.add("circle",{cx:L,cy:T,r:.3*r,fill:M},u.front):u.text("✕",L,T,{colour:M,kind:"strong"})}let C={d:u.box(w,u.yRange[0],w+1,u.yRange[1]),opacity:0};u.add("path",C,u.front,R("title",{},x))});let f=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",b=[`${e.t?f:""}dashes: truth${g}`,`dashes: truth${g}`];u.caption([...b,"dashes: truth"],1.75+d)}function xs(n,t,e){let{colours:s,groups:o,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];_(n,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:h,em:l,width:c}=W(n.plot),p=["■ plausible","- - truth"],[m,d]=p.map(E=>h.measure(E,"small")+.7*l),u=`— ${i.source}`,f=h.measure(u,"small")+m+d<c-.6*l,g=new N(n.plot,t.glossary,{x:[0,1],y:[0,a],margin:[f?1.1:2.1,.3,1.4,.3],groups:o}),[b,x]=t.regions[e.region].band,w=D(b.length),v=.4/b.length,M=o.length?w.flatMap(E=>[E-v,E+v,E+v]):w,S=E=>o.length?E.flatMap(C=>[C,C,null]):E;if(o.length){let E=w.map((C,T)=>g.box(C-v,b[T],C+v,x[T])).join("");g.add("path",{d:E,fill:s.alpha,opacity:.35})}else g.area(M,b,x,s.alpha,.35);g.line(M,S(t.source),s.source,"thin"),g.line(M,S(t.target),s.target,"dashed thick"),g.contextAxis(t);let A=g.top-.6*g.em,k={anchor:"end",kind:"small"},$={anchor:"start",kind:"small",colour:s.source,width:g.width};g.phrase([u],g.left,.5*l,$),g.text(p[0],g.right-d,A,{...k,colour:s.alpha}),g.text(p[1],g.right,A,{...k,colour:s.target})}var Bo=9;function ys(n,t,e){let s=e.alive.filter(Boolean).length;_(n,s===1?"One row is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:a,width:h,height:l}=W(n.plot),c={height:(l-3.2*a)/o,kind:"strong"},p=r.columnFor(i,{...c,easy:.25*h,most:.42*h}),m=[.9,.7,2.3,p/a+.4],d=new N(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:m});d.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},b)=>{let x=e.evidence?.[b]??"00",w=1/(x.length-1);for(let{0:v,index:M}of x.matchAll(/(\d)\1*/g)){let S=Number(v[0]);if(S===Bo)continue;let A=d.box((M-.5)*w,b+.05,(M+v.length-.5)*w,b+.95);d.add("path",{d:A,fill:g,opacity:1-.08*S,"shape-rendering":"crispEdges"})}});let u=t.arms.map(({name:g,colour:b,muted:x},w)=>({name:g,muted:x,y:d.y(w+.5),colour:e.alive[w]?b:t.colours.gone,kind:e.alive[w]?"strong":"struck"})),f=d.left-.3*a;c.height>=r.leading("strong")?r.fit(i,{...c,width:p}).forEach((g,b)=>{let{y:x,colour:w,kind:v}=u[b];d.label(g,f,x,{anchor:"end",colour:w,kind:v})}):d.labelColumn(u.filter(({muted:g})=>!g),f,p,"end"),d.marks.style.color="var(--light-ground)",ut(d,t)}var ks=`.transport .view {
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
`;var vs=10;function Ms(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,vs)-1,1),1)}%, var(--st-background-color))`}function Wo(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let h=0;r.forEach((l,c)=>{let[p,m,d,u]=[a/s,c/s,(a+1)/s,(c+1)/s];o[l].cells.push([p+.5/s,m+.5/s]),r[c+1]!==l&&(o[l].path+=n.box(p,h/s,d,u),h=c+1,h<s&&(i+=n.trace([p,d],[u,u]))),a+1<s&&t[a+1][c]!==l&&(i+=n.trace([d,d],[m,u]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(l=>r.cells.reduce((c,p)=>c+p[l],0)/r.cells.length),h=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,c)=>h(c)<h(l)?c:l)}return{lands:o,borders:i}}function Go(n,t){if(!t)return[];let[e,s,o]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*o<n.right?1.3:-1.3)*o,r=Math.min(s+.6*o,n.bottom-.6*o);return n.add("circle",{cx:e,cy:s,r:.2*o,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(s+r)/2,width:2.6*o,height:1.8*o}]}function Uo(n,t,e,s){let o=[...e.keys()].filter(c=>e[c].heart),i=t.arms.map(({name:c})=>c),r=o.map(c=>{let{heart:p,cells:m}=e[c],[d,u]=H(m.filter(([,x])=>x===p[1]).map(([x])=>n.x(x))),f=([x,w])=>Math.hypot(x-p[0],w-p[1]),g=m.filter((x,w)=>w%5===0).sort((x,w)=>f(x)-f(w)),b=[p,...g].map(([x,w])=>({x:n.x(x),y:n.y(w)}));return{across:Math.max(u-d,7*n.em),spots:b}}),a=Math.min(...r.map(({across:c})=>c)),h=n.type.fit(i,{width:a,lines:4,kind:"strong"}),l=o.map((c,p)=>({label:h[c],spots:r[p].spots}));n.freeSpots(l,s).forEach((c,p)=>{let m=o[p];c&&n.label(h[m],c.x,c.y,{colour:t.arms[m].colour})})}function $s(n,t,e){let s=t.regions[e.region];_(n,s.title,t.glossary);let o=new N(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=f=>f.map(g=>o.box(...g)).join(""),{lands:a,borders:h}=Wo(o,t.truth.territory,t.arms.length),l=f=>a.map(({path:g},b)=>o.add("path",{d:g,fill:t.arms[b].colour,class:"land"},f));l(o.marks);let c=t.frames.filter(f=>f.fallen.length),[p,m]=[c[0]?.t,c.at(-1)?.t];for(let{t:f,fallen:g}of c.filter(b=>b.t<=e.t)){let b=`fill:${Ms(f-p+1,m-p+1)}`;o.add("path",{d:r(g),style:b,class:"fallen-box"})}let d=r(s.boxes);o.add("path",{d,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(R("path",{d})),l(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d,class:"live-box"}),o.add("path",{d:h,class:"border"}),Uo(o,t,a,Go(o,t.truth.alpha)),o.xAxis(t.axes.label),o.yAxis();let u=o.top+o.height/2;o.phrase([t.axes.second],.45*i,u,{kind:"tick",width:o.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${u})`),c.length&&qo(o,p,m)}function qo(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,vs)],[i,r]=[n.right+.4*s,n.top+2.2*s],a=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let h=0;h<o;h++){let[l,c]=[r+h*a,`fill:${Ms(h+1,o)}`];if(n.add("rect",{x:i,y:l,width:.8*s,height:a,style:c},n.front),(o-1-h)%Math.ceil(.9*s/a))continue;let p=h===o-1&&t+h<e?"+":"";n.text(`${t+h}${p}`,i+s,l+a/2,{anchor:"start",kind:"tick"})}}var Ss=3;function Ko(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function Es(n,t,e,s){let{colours:o,rounds:i}=t;_(n,"Who went when, and each round's samples",t.glossary);let r=(f,g)=>y("span",{class:"key"},y("i",{style:`background:${f}`}),g);n.title.append(r(o.pulls,`${e.totals[0]} outcomes`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:f})=>f).map(f=>[f.t,f])).values()],h=a.filter(({t:f})=>f<=e.t||!e.t),l=Math.max(...h.map(({spent:f})=>f[0]+f[1]),1),c={x:[.5,Math.max(i,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},p=new N(n.plot,t.glossary,c),m=p.em;p.baseline();let d=Math.ceil(i*1.8*m/p.width),u=1.5*l/p.height;for(let f of a){let[g,b]=f.spent.map(A=>A?Math.max(A,u):0),[x,w,v]=[f.t-.36,f.t+.36,e.t?+(f.t<=e.t):.25];p.add("path",{d:p.box(x,0,w,g),fill:o.pulls,opacity:v}),p.add("path",{d:p.box(x,g,w,g+b),fill:o.alpha,opacity:v}),f.t%d===0&&p.text(String(f.t),p.x(f.t),p.bottom+.6*m,{kind:"tick"});let M={x:p.x(f.t-.5),y:0,width:p.width/i,height:p.bottom+1.05*m},S=f.t===e.t?"column now":"column";p.add("rect",{...M,rx:3,class:S},p.back).onclick=()=>s(t.frames.indexOf(f))}Vo(p,t,Ko(t,t.frames.indexOf(e)))}function Vo(n,t,e){let{type:s,em:o}=n,i=t.arms.map(({name:p})=>p),r=e.reduce((p,[,{length:m}])=>p+(m>Ss?1:m),0),a=s.fit(i,{width:n.width/r-1.8*o,kind:"strong"}),h=e.map(([p,m])=>{let d=m.map(x=>a[x]),u=m.length<=Ss&&st(d)<3,f=u?`✕ ${d.map(({lines:x})=>x[0]).join(", ")}`:`${m.length} out`,[g]=s.setAt([f],{width:1/0,kind:"strong"},a[0].size),b=`${m.map(x=>i[x]).join(", ")}: round ${p}`;return{t:p,arms:m,named:u,label:{...g,name:b}}}),l=h.map(({label:p})=>p.width+.6*o),c=pt(h.map(({t:p})=>n.x(p)),l,n.left,n.right);h.forEach(({t:p,arms:m,named:d,label:u},f)=>{let g=m.length===1?t.arms[m[0]].colour:t.colours.pulls,[b,x]=[c[f],.6*o],w=`M${b} ${n.top-.1*o}L${n.x(p)} ${n.top+.3*o}V${n.bottom}`;n.add("path",{d:w,stroke:g,class:"line thin"},n.back);let v={colour:g,kind:"strong departure"};d?n.label(u,b,x,v):b>n.left&&n.text(u.lines[0],b,x,{...v,size:u.size}).append(R("title",{},u.name))})}var Yo=450;function Xo(n,t,e){_(n,"Algorithm 1: TACTIC",t.glossary);let s=(o,i)=>y("li",{"aria-current":i+1===e.line?"step":null},...j(o,t.glossary));n.plot.replaceChildren(y("ol",{},...t.pseudocode.map(s)))}var Jo={lines:ws,bars:bs,alpha:ds,square:$s,grid:ys,band:xs,code:Xo},de=class{constructor(t){this.root=t.appendChild(y("div",{class:"lab player"})),this.transport=new at(this.root,e=>this.show(e)),this.promise=y("span",{class:"promise"}),this.toStage=I({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=y("p",{"aria-live":"polite"}),this.panels=y("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...dt(i)})),this.timeline=dt("timeline");let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:hs(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(Nt(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(y("span",{},...j(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/Yo,1);this.view=r<1?ps(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this,o=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let i of this.cards)Jo[i.name](i,t,o,s);Es(this.timeline,t,e,i=>this.transport.seek(i))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},As=rt(de,Tt,et,ks);var Rs=2400,Zo=720,Qo=3,tn=3;async function Os(n){let t=await Zt(n,Rs),{width:e,height:s}=t,o=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let a=0,h=0;h<i.length;a++)a%4<3&&(i[h++]=o[a]);let r=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(r).blob()}}function Cs(n,t){return[`<<${n}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function en({width:n,height:t,colours:e},s){let[o,i]=[n,t].map(h=>(h*Zo/Rs).toFixed(2)),r=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${n}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${o} ${i}]`,`/Contents ${s+1} 0 R${r}>>`],Cs("",`q ${o} 0 0 ${i} 0 0 cm /Picture Do Q`),Cs(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function Ts(n){let t=n.map((l,c)=>Qo+tn*c),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${n.length}/Kids[${t.map(l=>`${l} 0 R`).join(" ")}]>>`],...n.flatMap((l,c)=>en(l,t[c]))].map((l,c)=>new Blob([`${c+1} 0 obj
`,...l,`
endobj
`])),s=new Blob([`%PDF-1.4
%éé
`]),o=s.size,i=e.map(({size:l})=>(o+=l,`${String(o-l).padStart(10,"0")} 00000 n 
`)),r=e.length+1,a=`xref
0 ${r}
0000000000 65535 f 
${i.join("")}`,h=`trailer
<</Size ${r}/Root 1 0 R>>
startxref
${o}
%%EOF
`;return new Blob([s,...e,a,h],{type:"application/pdf"})}var zt=class{constructor(t,e,{title:s,settle:o}){Object.assign(this,{element:t,transport:e,title:s,settle:o});let i="Save as PDF, a page per round";this.choices=Ct(()=>this.take(),s),this.pdf=I({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=I({},()=>this.open(this.choices.hidden),"Save"),this.node=y("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),Ot(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},o]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),o.push(await Os(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),At(Ts(o),`${Qt(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};function gt(n,t){let e=0;for(let s=0;s<n.length;s++)e+=n[s]*t[s];return e}function sn(n){let t=atob(n),e=new Uint8Array(t.length);for(let s=0;s<e.length;s++)e[s]=t.charCodeAt(s);return new Float32Array(e.buffer)}function me(n,t){return Math.hypot(...n.map((e,s)=>e-t[s]))}function on({logs:n,source:t,ends:e,alphas:s,table:o},i){if(e)return e[0].map((c,p)=>c+i[0]*(e[1][p]-c));if(o){let c=s.map(p=>me(p,i));return o[c.reduce((p,m,d)=>m<c[p]?d:p,0)]}let r=n[0].slice(),a=r.length;for(let c=0;c<i.length;c++)for(let p=0;p<a;p++)r[p]+=i[c]*n[c+1][p];let h=Math.max(...r);for(let c=0;c<a;c++)r[c]=Math.exp(r[c]-h);let l=gt(r,t);for(let c=0;c<a;c++)r[c]/=l;return r}var Pt=class{constructor(t){Object.assign(this,JSON.parse(t),{json:t}),this.rows=this.rows.map(sn)}weights(t){let{first:e,recipe:s}=this.guess;return e&&t.every(o=>o===0)?e:on(s,t)}means(t,e){return t.arms?.map(s=>this.centre+gt(this.rows[s],e))??null}shares(t,e){let s=this.rows[t.shares]??this.source.map(o=>o/e.length);return e.map((o,i)=>o*s[i])}leader(t,e){let s=this.means(t,e);return s?.indexOf(Math.max(...s))??null}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((o,i)=>i).filter(o=>e.alive[o]||s.alive[o])}isPossible(t,e){let s=o=>e.every((i,r)=>o[r]<=i&&i<=o[r+e.length]);return this.regions[t.region].some(s)}level(t){return Pe(this.units,t)}};var nn={1:240,2:40},Ls={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},rn=120,an=26;function Is(n){let t=[];return n.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/n.length}),t.at(-1).to=(s+1)/n.length}),t}var jt=class{constructor(t,e,s,o,i){this.run=e,this.node=t.appendChild(R("g",{class:"part-alpha"})),this.chart=new U(this.node,e.glossary,s,o,[0,1],[0,1]);let{chart:r}=this;this.ground=r.add("g",{},r.front),this.labels=r.add("g",{},r.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=r.add("circle",a,r.front);let h={x:o.left-s,y:o.top-s,width:r.width+2*s},l={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},c={...h,height:r.height+2*s,class:"guess",...l};this.grip=r.add("rect",c,r.front),this.letter=r.add("text",{y:-.1*s,class:"knob-letter"},r.front,"α"),this.listen(i)}listen(t){let{grip:e,chart:s}=this,{dimension:o}=this.run.guess,i=nn[o],r=h=>t(h.map(l=>Math.round(O(l,0,1)*i)/i)),a=h=>r(s.locate(h).slice(0,o));e.onpointerdown=h=>{e.setPointerCapture(h.pointerId),a(h)},e.onpointermove=h=>e.hasPointerCapture(h.pointerId)&&a(h),e.onkeydown=h=>{if(!Ls[h.key])return;h.preventDefault();let[l,c]=Ls[h.key],p=c*(o===1&&!h.shiftKey?4:1)/i;r(this.alpha.map((m,d)=>d===Math.min(l,o-1)?m+p:m))}}leaders(t,e){return this.weights??=e.map(s=>this.run.weights(s)),this.weights.map(s=>this.run.leader(this.run.frames[t],s))}point(t,e){this.alpha=t;let s=this.run.isPossible(e,t),o=`translate(${this.chart.x(t[0])} ${this.chart.y(t[1]??.5)})`;for(let r of[this.knob,this.letter])r.setAttribute("transform",o);this.grip.setAttribute("aria-valuenow",t[0]);let i=`${t.map(r=>r.toFixed(4)).join(", ")}: ${s?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",i)}},Ft=class extends jt{showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r,top:a,bottom:h}=e,{guess:l,colours:c}=s;o.replaceChildren(),i.replaceChildren();let p=(k,$,E,C=a,T=e.height)=>{let L=Math.max(e.x($)-e.x(k),.3*r),z=e.x((k+$)/2)-L/2;e.add("rect",{x:z,y:C,width:L,height:T,rx:.15*r,...E},o)},m={x:0,y:a-1.8*r,width:e.right+.7*r,rx:.5*r};e.add("rect",{...m,height:e.height+3.35*r,class:"desk"},o),p(0,1,{class:"ruled-out"});let d=l.ignored?[]:s.regions[s.frames[t].region];for(let[k,$]of d)p(k,$,{fill:c.alpha,class:"possible"});let u=Is(this.leaders(t,D(rn).map(k=>[k]))),f=s.arms.map(({name:k})=>k),g=u.flatMap(({value:k,from:$,to:E})=>{if(k===null)return[];let{name:C,colour:T}=s.arms[k];p($,E,{fill:T},a-.5*r,.22*r);let L=e.x(E)-e.x($)-.6*r,z=q=>[`${q} leads with these weights`,`${q} leads`],F=e.type.phrase(z(C),{width:L,kind:"small"});if(F.loss){let q={width:L-e.type.measure(" leads","small"),kind:"small"},Q=e.type.fit(f,q)[k];if(Q.loss===3)return[];F=e.type.phrase(z(Q.lines[0]),{width:L,kind:"small"})}return{label:{...F,name:`${C} leads`},x:e.x(($+E)/2),colour:T}});e.labelRow(g,a-1.15*r,i);let b=(k,$)=>e.add("path",{d:`M${e.x(k)} ${a}V${h+.25*r}`,class:$},o);l.neutral&&b(l.start[0],"true-mark solid"),l.truth&&b(l.truth[0],"true-mark truth-only");let x=[...d].sort((k,$)=>$[1]-$[0]-(k[1]-k[0]))[0],w=x&&x[1]-x[0]>.999,v=[x&&{text:w?"nothing ruled out yet":"still possible",x:e.x(w?.55:(x[0]+x[1])/2),colour:c.alpha,kind:"strong"},l.ignored&&{text:`${s.algorithm} never looks at α`,x:e.x(.6)},l.neutral&&{text:"no reweighting",x:e.x(l.start[0]),kind:"tick"},...this.ends,...D(d.length?24:0).filter(k=>d.every(([$,E])=>k<$-.06||k>E+.06)).reverse().map(k=>({text:"✕ ruled out",x:e.x(k),kind:"tick"}))].filter(Boolean),M=l.truth?[{text:"true α*",x:e.x(l.truth[0]),kind:"strong"}]:[];for(let[k,$]of Object.entries({"no-truth":v,"truth-only":[...M,...v]})){let E=$.map(({text:C,kind:T,...L})=>({label:C&&e.type.phrase([C],{width:1/0,kind:T}),...L}));e.labelRow(E,h+.95*r,e.add("g",{class:k},i))}let S={anchor:"start",colour:c.target,kind:"strong",layer:i},A={width:e.left-1.2*r,lines:3};e.phrase(["Your guess α"],.5*r,(a+h)/2,{...S,...A})}get ends(){let{chart:t,run:e}=this,s=[r=>`← ${r}`,r=>`${r} →`],o=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([r,a])=>{let h=a*t.width-t.type.measure(s[0](r),"tick"),l=t.type.fit([...e.guess.ends,...e.groups],{width:h,kind:"tick"});return[1,0].flatMap(c=>{let{name:p,lines:m,loss:d,size:u}=l[c];if(!p||d===3||d&&r)return[];let f=s[c](m[0]+r),[g]=t.type.setAt([f],{width:1/0,kind:"tick"},u);return{label:{...g,name:s[c](`${p} counts more`)},x:o[c]}})}),this.endPlaces}},Dt=class extends jt{showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r}=e;o.replaceChildren(),i.replaceChildren();let a=D(an),h=this.leaders(t,a.flatMap(S=>a.map(A=>[A,S]))),l=s.arms.map(()=>"");a.forEach((S,A)=>{let k=h.slice(A*a.length,(A+1)*a.length);for(let{value:$,from:E,to:C}of Is(k).filter(T=>T.value!==null))l[$]+=e.box(E,A/a.length,C,(A+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},o),l.forEach((S,A)=>{e.add("path",{d:S,fill:s.arms[A].colour,class:"territory"},o)});let c=s.guess.ignored?[]:s.regions[s.frames[t].region],p=[[0,0,1,1],...c].map(S=>e.box(...S)).join("");e.add("path",{d:p,class:"veil"},o);let{target:m}=s.colours,d=(S,A,k,$)=>e.text(S,A,k,{layer:i,...$});d("Your guess α",e.left,e.top-.7*r,{anchor:"start",colour:m,kind:"strong"});let u={kind:"tick",layer:i},f=e.width-e.type.measure("Your guess α ","strong"),g=["bright: still possible","bright: possible",""];e.phrase(g,e.right,e.top-.7*r,{...u,width:f,anchor:"end"});let b=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,x=[`${b}; colour: who leads`,b,""];if(e.phrase(x,e.x(.5),e.bottom+.7*r,{...u,width:e.width}),!s.guess.truth)return;let[w,v]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:w,cy:v,r:.2*r,class:"meeting truth-only"},i);let M=w+2*r<e.right?1.3*r:-1.3*r;d("α*",w+M,Math.max(v-.5*r,e.top+.5*r),{kind:"strong truth-only"})}};var ln=4,wt="✕ ";function _s(n,t,e,s){let o=t.arms.map(({name:r})=>r),i={...s,height:e/o.length-.3*n.em,kind:"strong"};return n.columnFor(o,i)+n.measure(wt,"strong")}function Ns(n,t){let e=Math.sin(12.9898*n+78.233*t)*43758.5453;return e-Math.floor(e)}var ue=class{constructor(t,e,s,o,i){Object.assign(this,{run:e,arm:s,em:o,across:i,colour:e.arms[s].colour}),this.node=t.appendChild(R("g",{class:"lane","data-arm":s})),this.node.append(R("title",{},e.arms[s].name))}build(t,e,s){let{run:o,arm:i,em:r,across:a}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let h=Math.min(.45*r,t/5),l={x:a.left,y:h/3,width:a.right-a.left,rx:.3*r};this.node.append(R("rect",{...l,height:t-h/1.5,class:"ground"}));let c=o.yesNo?0:1.5*o.sigma,[p,m]=[o.rewardRange[0]-c,o.rewardRange[1]+c],d={...a,top:h,bottom:t-h},u=o.units.scale>0?[p,m]:[m,p],f=new U(this.node,o.glossary,r,d,[0,1],u);this.chart=f,this.radius=O(t/19,.11*r,.27*r)*Math.min(1,f.width/(24*r))**.5,this.dots=[],this.cloud=f.add("g",{class:"dots"},f.front);let g=f.add("g",{class:"truth-only"},f.front),b=f.trace(D(o.source.length),o.rewards[i]);if(f.add("path",{d:b,class:"line dashed",stroke:"currentColor"},g),e&&t>r){let x={xs:o.knots.x,heights:o.knots.arms[i],smooth:!o.groups.length},w={floor:o.rewardRange[0],ceiling:o.rewardRange[1],units:o.units},v={id:i,name:o.arms[i].name,colour:this.colour,...x,...w};J(f,v,e,g)}this.words=f.add("g",{},f.front),this.bar=f.add("g",{class:"estimate"},f.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:o,dots:i}=this,[r,a,h]=e.dots[s],l=r.findLastIndex(p=>p<=t)+1;for(let{node:p}of i.splice(l))p.remove();let c=e.groups.length?.8:1;for(let p=i.length;p<l;p++){let m=(a[p]+.5+c*(Ns(p,s)-.5))/e.source.length,d=h[p]>.5==e.units.scale>0,u=e.yesNo?o.top+o.height*((d?.04:.58)+.38*Ns(p,s+.5)):O(o.y(h[p]),o.top,o.bottom),f=e.yesNo&&!d?"dot no":"dot",g=o.add("circle",{cx:o.x(m),cy:u,class:f},this.cloud);i.push({node:g,cell:a[p]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:o,em:i,height:r,words:a}=this,{t:h,alive:l}=e.frames[t];if(this.tint=l[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!l[s]),this.drawDots(Math.max(h,1)),a.replaceChildren(),r<1.05*i)return;let{name:c}=this,p={anchor:"start",colour:this.tint,layer:a},m=o.type.leading("strong");l[s]?o.label(c,0,r/2,p):c.height+m<=r?(o.label(c,0,(r-m)/2,p),o.text(`${wt}out`,0,(r+c.height)/2,{...p,kind:"strong"})):(o.text(wt,0,r/2,{...p,kind:"strong"}),o.label(c,o.type.measure(wt,"strong"),r/2,p))}reweight(t,e,s,o){let{run:i,chart:r,em:a,height:h,bar:l}=this;for(let g of this.dots){let b=Math.ceil(4*this.radius*O(Math.sqrt(t[g.cell]),.25,3.2))/4;b!==g.size&&g.node.setAttribute("r",b),g.size=b}if(l.replaceChildren(),e===void 0)return;if(o!==null){let[g,b]=[s.x(o),i.units.scale>0?s.left:s.edge];r.add("path",{d:`M${b} 0H${g}V${h}H${b}Z`,fill:i.colours.behind,opacity:.16},l)}let c=Math.min(.56*h,2.2*a),[p,m]=[s.left,(h-c)/2],d={x:p,y:m,width:s.x(e)-p,height:c,rx:.15*a,class:"bar"};if(r.add("rect",d,l),((g,b)=>r.add("path",{d:`M${s.x(g)} ${m-.25*a}v${c+.5*a}`,class:b},l))(i.trueMeans[this.arm],"truth-only true-mark"),h<1.05*a)return;let f={anchor:"start",colour:this.tint,kind:"strong level",layer:l};r.text(i.level(e),s.x(e)+.35*a,h/2,f)}};function cn(n,t,e,s){let o=a=>n.units.scale>0?a:1-a,i=Math.min(1.08*H(n.rewards.flat().map(o))[1],1)||1,r=a=>t+(e-t)*O(o(a)/i,0,1);return{left:t,right:e,edge:s,x:r,holds:a=>t<r(a)&&r(a)<e}}var Bt=class{constructor(t,e,s,o,i,r){Object.assign(this,{run:e,em:s,box:o,pen:r}),this.frame=new U(t,e.glossary,s,o,[0,1],[0,1]);let{type:a}=this.frame,h=a.widthFor(e.rewardRange.map(c=>e.level(c)),1,"strong level");this.names=a.fit(e.arms.map(({name:c})=>c),{width:o.left-.3*s-a.measure(wt,"strong"),height:(o.bottom-o.top)/e.arms.length-.3*s,kind:"strong"}),this.scale=cn(e,i.left,Math.max(i.right-h-.7*s,i.left+s),i.right);let l={left:o.left,right:o.right};this.lanes=e.arms.map((c,p)=>new ue(t,e,p,s,l)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:o,box:i}=this,r=i.bottom-i.top;if(r/t.length>=1.1*o)return t.map(()=>r/t.length);let a=s.racing(e).filter(p=>!s.frames[e].alive[p]),h=O(Math.floor(r/(2.2*o)),1,ln+2),l=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,h),c=(r-1.25*o*l.length)/(t.length-l.length);return t.map(p=>l.includes(p)?1.25*o:c)}reweight(t,e){let{run:s,scale:o,frame:i,em:r}=this,a=s.frames[t],h=s.means(a,e)??[],l=s.racing(t),c=x=>l.includes(x)+a.alive[x],p=s.arms.map((x,w)=>w);p.sort((x,w)=>c(w)-c(x)||h[w]-h[x]||x-w);let m=a.tolerance&&!s.guess.ignored&&Math.max(...l.map(x=>h[x]))-a.tolerance,d=m&&o.holds(m)?m:null,u=this.box.top;if(this.heights(p,t).forEach((x,w)=>{let v=this.lanes[p[w]];x!==v.height&&v.build(x,this.pen,this.names[v.arm]),v.node.style.transform=`translateY(${u}px)`,v.showRound(t),v.reweight(e,h[v.arm],o,d),u+=x}),this.notes.replaceChildren(),d===null)return;let f=o.edge-o.left,g=["a bar that stops in red is too far behind","red: too far behind","too far"],b={anchor:"start",colour:s.colours.behind,kind:"tick",layer:this.notes};i.phrase(g,o.left,this.box.bottom+.75*r,{...b,width:f})}};function fe(n,t,e){let s=n.high-n.low,o=(e+1)/2;if(t==="mean")return{text:vt(n,o),places:[o]};if(t==="upper")return{text:`${Math.round(100*o)}%`};if(t!=="spread")return{text:e.toFixed(2).replace("-","−")};let i=Math.sqrt(Math.max(o,0))/2;return{text:`±${kt(s*i,s)}`,places:[.5+i,.5-i]}}var Ht=class{constructor(t,e,s,o){this.run=e,this.xs=D(e.source.length);let i=1.12*Math.max(...e.source,...e.target);this.chart=new U(t,e.glossary,s,o,[0,1],[0,i]);let r=l=>this.chart.add("g",{class:l},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=r("part-alpha"),this.known=r("part-known"),this.truth=r("truth-only");let h=!e.x||e.x.every((l,c)=>!c||l>e.x[c-1])?["shares","mean","spread"]:["shares"];this.flagged=h.map(l=>e.facts.find(c=>c.kind===l)).find(Boolean),this.others=e.facts.filter(l=>l!==this.flagged&&l.row),this.poles=[],this.drawKnown(),this.drawSource()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(O(t,0,1));let s=e.findIndex(r=>r>t),o=O(s<0?1/0:s,1,e.length-1),i=(t-e[o-1])/(e[o]-e[o-1]);return this.chart.x(O((o-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:o}=this;if(!this.run.groups.length)return s.trace([0,...o,1],[0,...t,0]);let i=.36*e/o.length;return t.map((r,a)=>s.box(o[a],0,o[a]+i,r)).join("")}name(t,e,s,o,i){let{chart:r,xs:a}=this,{type:h,em:l}=r,c=r.x(a[e.indexOf(Math.max(...e))]),p=h.measure(t,"strong")/2+.4*l,m=[r.left,...[...this.poles].sort((x,w)=>x-w),r.right],[d]=m.slice(1).flatMap((x,w)=>x-m[w]<2*p?[]:O(c,m[w]+p,x-p)).sort((x,w)=>Math.abs(x-c)-Math.abs(w-c));if(d!==void 0&&!this.run.groups.length){let[x]=h.fit([t],{width:2*p,kind:"strong"});r.label(x,d,r.bottom-i*l,{colour:s,layer:o});return}let u=h.linesIn(r.height)-this.others.length-1,f=i>1?1:O(u,1,4),[g]=h.fit([t],{width:r.left-.4*l,lines:f,kind:"strong"}),b=r.bottom-(i>1?.5:1.8)*l;r.label(g,0,b,{anchor:"start",grow:"up",colour:s,layer:o})}drawSource(){let{chart:t,run:e}=this,{source:s,target:o}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline(),this.name(P(e.story.source),e.source,s,t.front,.8);let i=this.outline(e.target,1);t.add("path",{d:i,stroke:o,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:t,run:e,flagged:s,known:o}=this,i=t.em,r=t.top-1.25*i,a=(b,x,w)=>t.add("path",{d:`M${b} ${x}V${w}l${i} ${.4*i}L${b} ${w+.8*i}`,class:"flag"},o),h={kind:"strong known",layer:o,anchor:"start"};if(!s)return;let l=`${s.blurred?"a noisy gauge of ":""}${s.name}`;if(s.kind==="shares"){let b=.36*t.width/this.xs.length;e.target.forEach((x,w)=>{let[v,M]=[t.x(this.xs[w]),t.y(x)];t.add("path",{d:`M${v} ${M}h${b}`,class:"flag"},o),b>1.2*i&&a(v+b,M,M-1.1*i)}),this.say([`Known: ${l} in ${e.story.target}`,`Known: ${l}`,"Known mix"],t.left,r+.3*i,h);return}let{text:c,places:p}=fe(e.story,s.kind,s.known);this.poles=p.map(b=>this.place(b));for(let b of this.poles)a(b,t.bottom,r);let[m]=this.poles,d=[`Known: ${l} in ${e.story.target} is ${c}`,`Known: ${l} is ${c}`,`Known: ${s.kind} ${c}`,`Known: ${c}`],u=t.limit-m>Math.min(m+2*i,t.type.measure(d[0],"strong")+1.3*i),[f,g]=u?[m+1.3*i,"start"]:[m-.4*i,"end"];this.say(d,f,r+.4*i,{...h,anchor:g})}say(t,e,s,o){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,r=o.anchor==="end"?e:i-e;this.chart.phrase(t,e,s,{...o,width:r})}offer(t){let{chart:e,run:s}=this,o=!s.groups.length;for(let[i,r]of[["source",-1],["target",1]]){let h={xs:s.knots.x.map(c=>c+(o?0:.18*r/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:o},l={id:i,name:P(s.story[i]),colour:s.colours[i],...h};J(e,l,t,i==="target"?this.truth:e.front)}}reweight(t,e){let{chart:s,run:o,flagged:i,moving:r}=this,{em:a}=s,h=o.shares(t,e),l=o.groups.length?h.map(M=>M*h.length):e.map((M,S)=>M*o.source[S]),c=this.outline(l,1),p=e.some(M=>Math.abs(M-1)>.02),m=p||o.groups.length,d=m?o.colours.target:o.colours.source;if(this.shape.replaceChildren(m?R("path",{d:c,class:"crowd",style:`color:${d}`}):""),r.replaceChildren(),m&&this.name("Reweighted",l,d,r,2),this.others.forEach(({kind:M,name:S,row:A,known:k},$)=>{let[E,C]=[k,gt(A,h)].map(L=>fe(o.story,M,L).text),T=[`Known ${S}: ${E}; reweighted: ${C}`,`${P(M)} ${E}; now ${C}`];this.say(T,0,s.top+(.6+1.1*$)*a,{anchor:"start",layer:r})}),!i?.row)return;let{text:u,places:f}=fe(o.story,i.kind,gt(i.row,h));for(let M of f){let S=`M${this.place(M)} ${s.bottom}l${.5*a} ${.95*a}h${-a}Z`;s.add("path",{d:S,fill:d},r)}let g=this.place(f[0]),b=[`${p?"Reweighted ":"Sampled "}${i.name}: ${u}`,`${P(i.kind)}: ${u}`],x=g>Math.min(s.type.measure(b[0],"strong")+a,s.right/2),[w,v]=x?[g-.7*a,"end"]:[g+.7*a,"start"];this.say(b,w,s.bottom+.7*a,{anchor:v,colour:d,layer:r,kind:"strong reweighted"})}};var hn=700,pn=44,dn=27,Wt=class{constructor(t){this.pen=t,this.node=y("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.build()),this.observer.observe(this.node)}measured(){return String([this.node.clientWidth,this.node.clientHeight,lt(this.node)])}load(t,e){(e||t.guess.dimension!==this.run?.guess.dimension)&&(this.alpha=null),this.run=t,this.size=null}show(t,e){let{run:s}=this,o=s.frames[t],i=this.alpha&&t===this.index;this.index=t,this.alpha??=o.fitted??s.guess.start,this.size?this.showRound():this.build();let r=!s.isPossible(o,this.alpha)&&o.fitted,a=e??(t?r:!i&&s.guess.start);a&&this.glide(a)}build(){if(this.pen?.busy||!this.alpha||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[o,i,r]=[e.clientWidth,e.clientHeight,lt(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let h=R("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),e.replaceChildren(h);let l=new U(h,t.glossary,r,{left:0,top:0,right:o,bottom:i}),[c,p]=[o>pn*r,t.guess.dimension===2],{type:m}=l,d={left:o*(c?.72:.73),right:o},u=d.left-(c?1.2:.5)*r,f=i>dn*r?3:2,g=m.leading("tick"),b=L=>{let z=i-(p?0:4.5*r)-1.5*r-L*g,F=Math.max((p?.42:.36)*z,4*r),q={easy:.16*o,most:.27*o},Q=_s(m,t,z-F-1.6*r,q)+.4*r,B=m.columnFor([P(t.story.context)],{...q,easy:0,height:2*g,kind:"tick strong"}),G=Math.max(Q,B+.9*r,(c||t.groups.length?6.8:4.4)*r),tt=ct(m,t.groups,u-G,f).rows;return{left:G,base:F,floor:z,axis:tt}},x=c?1:2,w=b(f-1+x).axis,{left:v,base:M,floor:S}=b(w-1+x),A={left:v,right:u,top:M+1.6*r,bottom:S},k=c||p?u:o;this.populations=new Ht(h,t,r,{left:v,right:u,limit:k,top:1.5*r,bottom:M}),this.lanes=new Bt(h,t,r,A,d,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:w}),this.legend=l.add("g",{},l.front),this.place={page:l,roomy:c,...A,bars:d,below:S+.85*r+w*g};let $=L=>this.slide(L),E={left:v+(c?1:.4)*r,right:o-.7*r,top:i-2.35*r,bottom:i-1.5*r},C=M-this.drawHeadings(M),T={left:d.left,right:o-2,top:1.4*r,bottom:C-1.2*r};this.guess=p?new Dt(h,t,r,T,$):new Ft(h,t,r,E,$),c&&!p&&this.drawKey(C),s&&this.populations.offer(s),this.showRound(),s&&(s.repainting=!1),a&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>h.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:o,scale:i}=this.run.units,[r,a]=[P(o),i<0?" (lower is better)":""],h=[r+a,r+(a&&" ↓")],l={width:s.right-s.left,kind:"strong"},c=d=>{let u=e.type.phrase(d.slice(0,-1),l);return u.loss?e.type.phrase(d,{...l,lines:2}):u},p=[`${r}, estimated for this α${a}`,`${r}${a||", for this α"}`,...h],m=Object.entries({"part-alpha":p,"before-alpha":h}).map(([d,u])=>{let f=c(u),g={anchor:"start",grow:"up",kind:`strong ${d}`};return e.label(f,s.left,t+.95*e.em,g),f});return Math.max(...m.map(({height:d})=>d))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:o,known:i,colours:r}=this.run,{em:a,type:h}=e,l=[["●",r.source,""],["⚑",null,"part-known"],["▲",r.target,"part-alpha"]],c=[`Samples come only from ${o.source}.`,`All we know of ${o.target} is its ${i}.`],p=[[...c,"α reweights the samples to match it. We assume that one α is exactly right."],[...c,"α reweights the samples to match it."]],m={width:s.right-s.left-1.2*a,lines:1/0},d=g=>g.reduce((b,{height:x})=>b-x,t-.2*a),u=p.flatMap(g=>[Yt,xt].map(b=>h.setAt(g,m,b))).find(g=>d(g)>=0),f=.6*a;u?.forEach((g,b)=>{let[x,w,v]=l[b],M={anchor:"start",layer:e.add("g",{class:v},e.front)};e.text(x,s.left,f,{...M,colour:w,size:g.size}),e.label({...g,prose:!0},s.left+1.2*a,f,{...M,grow:"down"}),f+=g.height+Math.min(d(u)/3,.5*a)})}drawLegend(t){let{run:e,legend:s}=this,{page:o,roomy:i,left:r,below:a}=this.place,h=Math.max(t.t,1),l=e.dots.reduce((b,[x])=>b+x.filter(w=>w<=h).length,0),c=e.yesNo&&Mt(e.units)?"rewarded":e.units.name,p=e.yesNo?[`${c}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${c}`,"height: outcome"],m=p.map(b=>`${b}  ·  bigger dots count more`),d=[`showing a random ${l} of ${t.pulls} outcomes`,`${l} of ${t.pulls} shown`],u=m.flatMap(b=>d.map(x=>`${b}  ·  ${x}`)),f="dashed: true curves",g=o.right-r-(i?o.type.measure(f,"tick")+o.em:0);s.replaceChildren(),(i?[u]:[d,[m[0],p[0],m[1]]]).forEach((b,x)=>{let w=x?0:r,v={anchor:"start",kind:"tick legend",layer:s,width:g+r-w};o.phrase(b,w,a+x*o.type.leading("tick"),v)}),i&&o.text(f,o.right,a,{anchor:"end",kind:"tick truth-only",layer:s})}showRound(){this.guess.showRound(this.index),this.drawLegend(this.run.frames[this.index]),this.reweight()}reweight(){if(!this.size)return;let[t,e]=[this.run.frames[this.index],this.run.weights(this.alpha)];this.populations.reweight(t,e),this.lanes.reweight(this.index,e),this.guess.point(this.alpha,t)}slide(t){this.halt(),this.alpha=t,this.reweight()}glide(t){this.halt();let[e,s]=[this.alpha,performance.now()];if(!me(e,t))return;let o=matchMedia("(prefers-reduced-motion)").matches,i=()=>{let r=o?1:Math.min((performance.now()-s)/hn,1),a=r*r*(3-2*r);this.heading=r<1&&t,this.slide(r<1?e.map((h,l)=>h+(t[l]-h)*a):t),r<1&&(this.animation=requestAnimationFrame(i))};i()}settle(){let t=this.heading;this.halt(),t&&this.slide(t)}halt(){cancelAnimationFrame(this.animation),this.heading=!1}destroy(){this.halt(),this.observer.disconnect()}};var mn=24,Gt=class{constructor(t,e){this.picture=new Wt(t),this.title=y("div",{class:"title"}),this.winner=y("p",{class:"chip winner truth-only"}),this.difficulty=y("p",{class:"chip difficulty"}),this.caption=y("span",{"aria-live":"polite"}),this.figures=y("div",{class:"figures",hidden:""}),this.opener=I({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.sentence=y("div",{class:"sentence"},this.caption,this.opener,this.figures);let s=y("header",{},this.title,this.winner,this.difficulty);this.node=y("section",{class:"side"},s,this.picture.node,this.sentence)}load(t,e,s){this.run=t;let{story:o,algorithm:i,promise:r,glossary:a}=t,h=c=>j(c,a),l=[!e&&o.note,!e&&i,r].filter(Boolean).join(" · ");this.title.replaceChildren(e?y("h2",{},`${e}: ${i}`):y("h1",{},...h(o.question)),y("p",{class:"promise"},...h(l))),this.showStanding(t.standing),this.picture.load(t,s)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:o,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(y("small",{},"Difficulty"),y("b",{},...j(`H_ν ${t}`,o))),this.winner.classList.toggle("wordy",s.length>mn),this.winner.replaceChildren(y("small",{},`Best for ${i.target}`),y("b",{},s))}say(t,e=""){this.sentence.className=`sentence ${e}`,this.caption.replaceChildren(...j(t,this.run.glossary))}show(t,e){let{frames:s,verdict:o}=this.run,i=t>=s.length&&!(this.step>=s.length);this.step=t;let r=Math.min(t,s.length-1);this.picture.show(r,e??(i?s[r].fitted:void 0)),t<s.length?this.say(s[r].caption):this.say(o.caption,`verdict ${o.tone}`)}showFigures(t){let{frames:e,verdict:s,standing:o,glossary:i}=this.run,r=e[Math.min(this.step,e.length-1)],a=[this.step<e.length?r.exact:s.exact,r.t&&`So far: ${r.pulls} arm pulls, which the dots are drawn from, and ${r.contexts} bare contexts.`,`H_ν ${o.difficulty}. ${o.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Et}.`],h=l=>y("p",{},...j(l,i));this.figures.replaceChildren(...a.filter(Boolean).map(h))}};var zs=`.stage {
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
`;var Ps="bai-lab.toured";function js(){try{return localStorage}catch{return{}}}var Ut=class{constructor(t){this.visit=t,this.invitation=I({},()=>this.go(0)),this.count=y("b"),this.text=y("span",{"aria-live":"polite"}),this.back=I({},()=>this.go(this.at-1),"Back"),this.next=I({class:"primary"},()=>this.go(this.at+1));let e=I({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=y("div",{class:"buttons"},this.back,this.next,e);this.node=y("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=o=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[o.key];i!==void 0&&(o.preventDefault(),this.go(i))},this.invite()}invite(){let t=!js()[Ps];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t){this.run=t,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:o}=this.run,i=s[t]??null;this.at=t,this.node.hidden=!i,js()[Ps]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),i&&(this.count.textContent=`${t+1}/${s.length}`,this.text.replaceChildren(...j(i.text,o)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done")}};function fn(n){let t=n.flatMap(o=>o.frames),e=new Map(t.map(o=>[o.samples,o.spent])),s="";return[...e.keys()].sort((o,i)=>o-i).map(o=>{let i=n.map(l=>l.frames.findLastIndex(c=>c.samples<=o)),r=String(n.map((l,c)=>l.frames[i[c]].alive)),a=r!==s;s=r;let h=i.map((l,c)=>l+(l===n[c].frames.length-1));return{label:o?`${e.get(o)} samples`:"Ready",eventful:a,places:h}})}var ge=class{constructor(t){this.root=t.appendChild(y("div",{class:"lab"})),this.transport=new at(this.root,r=>this.show(r)),this.tour=new Ut(r=>this.visit(r)),this.bound=new nt(()=>this.showFigures()),this.pen=new it(r=>this.preview(r)),this.sides=[],this.truthButton=I({},()=>this.reveal(!this.truthShown)),this.pinButton=I({},()=>this.send("pin",!this.data.comparison));let e=I({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(y("div",{class:"tools"},...s)),this.comparison=y("p",{class:"comparison","aria-live":"polite"}),this.row=y("div",{class:"sides"});let o=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(y("div",{class:"stage"},...o));let i=new zt(this.stage,this.transport,{title:()=>this.now.run.story.question,settle:()=>{for(let r of this.sides)r.picture.settle()}});e.before(i.node),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let r of this.ancestors())this.observer.observe(r)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>e("drawn",i),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...j(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let a of this.sides)a.picture.destroy();let r=a=>s&&a===e.length-1?this.pen:null;this.sides=e.map((a,h)=>new Gt(r(h),()=>this.showFigures())),this.row.replaceChildren(...this.sides.map(a=>a.node))}let o=e.length>1;this.stage.classList.toggle("pair",o),this.tour.invitation.hidden=o,o&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((r,a)=>{let h=r.run?.json===e[a]?r.run:new Pt(e[a]);r.load(h,o&&["Pinned","Now"][a],t)});let i=this.sides.map(r=>r.run);this.transport.load(o?fn(i):Nt(i[0].frames),this.data),this.tour.load(this.now.run)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,o)=>{s.show(e?.[o]??t,this.goal)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.truthButton.textContent=this.truthShown?"Hide the truth":"Show the truth",this.truthButton.title=this.data.live?"The truth is dashed. Drag it to change it.":""}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){let{frames:e,guess:s}=this.now.run,o=e[Math.min(t?.frame||1,e.length-1)];this.idea=t?.idea,this.goal=t?.fitted&&o.fitted||s.start,this.truthAsked=void 0,this.transport.seek(t?.frame??0),this.goal=void 0}preview({standing:t,refusal:e}){this.reveal(!0),t&&this.now.showStanding(t),this.now.say(e??"Let go to run it again.",e?"problem":"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Fs=rt(ge,Tt,et,zs);var gn={stage:[[Fs,n=>({runs:[JSON.stringify(n.stage)]})]],panels:[[rs,n=>n.cards],[As,n=>({json:JSON.stringify(n.player),hasStage:!0})]]},qt=class{constructor(t,e="stage"){Object.assign(this,{host:t,view:e,unmounts:[]})}load(t,e){this.data=t,this.shared={bound:t.bound,run:String(Math.random()),opening:e},this.show(this.view)}show(t){t!==this.view&&this.clear(),this.view=t;let e=()=>this.host.appendChild(y("div",{style:"margin-bottom:0.5em"}));this.unmounts=gn[t].map(([s,o],i)=>s({parentElement:this.host.children[i]??e(),data:{...o(this.data),...this.shared},setTriggerValue:(r,a)=>this.show(a)}))}clear(){for(let t of this.unmounts.splice(0))t();this.host.replaceChildren()}};var Ds=`main {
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
`;async function bn(n){let t=Uint8Array.from(atob(n),s=>s.charCodeAt(0)),e=new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip"));return new Response(e).json()}var we=class{constructor(t,e){this.chapters=e;let s=e.map(({title:r},a)=>y("option",{},`${a+1}. ${r}`));this.picker=y("select",{"aria-label":"Scenario"},...s),this.picker.onchange=()=>this.open(),this.knob=y("span"),this.slider=y("input",{type:"range",min:0}),this.slider.oninput=()=>this.turn(),this.reading=y("span",{class:"reading"}),this.alert=y("p",{role:"alert"}),this.host=y("div");let o=y("label",{},this.knob,this.slider),i=y("div",{class:"course"},this.picker,o,this.reading);t.append(y("style",{},Ds),i,this.alert,this.host),this.lab=new qt(this.host),this.open()}get chapter(){return this.chapters[this.picker.selectedIndex]}open(){let{knob:t,stops:e}=this.chapter;this.knob.textContent=P(t),this.slider.max=e.length-1,this.slider.value=e.findIndex(s=>s.own),this.turn()}async turn(){let t=this.chapter.stops[this.slider.value],e=String(this.picker.selectedIndex);this.wanted=t,this.reading.replaceChildren(y("b",{},t.label),t.own?" (as set)":" (changed)"),this.slider.setAttribute("aria-valuetext",t.label);let s=t.packed&&await bn(t.packed);t===this.wanted&&(this.alert.textContent=t.refusal,this.host.hidden=!s,s&&this.lab.load(s,e))}};new we(document.getElementById("lab"),JSON.parse(document.getElementById("data").textContent));
