// Built by scripts/bundle. Do not edit.
var tt=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Ks="http://www.w3.org/2000/svg";function ke(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function v(n,t={},...e){return ke(document.createElement(n),t,e)}function R(n,t={},...e){return ke(document.createElementNS(Ks,n),t,e)}function N(n,t,...e){return Object.assign(v("button",n,...e),{onclick:t})}function F(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var Xt=new WeakMap;function ve(n,t){if(!Xt.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));Xt.set(t,new RegExp(`(${e.join("|")})`))}return n.split(Xt.get(t))}function P(n,t){return ve(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return v("abbr",{title:t[e]},o,i&&v("sub",{},i))})}function Me(n,t){return ve(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&R("tspan",{class:"subscript"},i);return R("tspan",{class:"symbol"},R("title",{},t[e]),o,r)})}function at(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var $e="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",qs="[、。，．：；！？）」』】ー々]*",Vs=new RegExp(`(?:[（「『【]?[${$e}]\\p{M}*${qs}|[-/_]*[^\\s/_${$e}-]+[-/_]*|\\S+)\\s*`,"gu"),Ys=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Js=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function Zt(n){return[...n.match(Vs)??[]]}function Se(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function bt(n,{width:t,lines:e,measure:s}){let o=p=>m=>s(m.trim()+p)<=t,i=[...n],r=[],[a,h]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:h,cut:!1};let p=r.length===e-1,m=p?"…":"",d=i.splice(0,Se(i,o(m))).join("");if(!d){let f=[...i[0].trim().match(Ys)??[]];m||="-";let u=Math.min(Se(f,o(m)),f.length-2);if(u<6&&!r.length)break;if(u<6)return bt(n,{width:t,lines:r.length,measure:s});d=f.slice(0,u).join(""),i[0]=i[0].slice(d.length),h=1}a+=d,r.push(d.trim()+(p?"":m))}if(!i.length)return{lines:r,shown:a,loss:h,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),c=Js.test(l)?"…‏":"…";return{lines:[...r,l+c],shown:a,loss:l?2:3,cut:!0}}function Ee(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Ae(n){let t=n.map(Zt),e=Math.min(Ee(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function yt(n,t){let e=[...new Set(n)],s=e.map(l=>Zt(l.trim())),o=s.map(l=>bt(l,t)),i=(l,c,p)=>{s[l]=c;let m=bt(c,t);o[l]={...m,loss:Math.max(m.loss,p)}},r=[...e.keys()];for(let l of r)for(;o[l].cut;){let c=o[l].shown||(s[l][0]??""),p=r.filter(f=>s[f].join("").startsWith(c.trim())),m=p.length>1?Ee(p.map(f=>s[f])):0,d=p.filter(f=>m&&s[f].length>m);for(let f of d)i(f,s[f].slice(m),2);if(!d.includes(l))break}let a=()=>o.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),h=()=>a().flatMap((l,c,p)=>(!l||p.indexOf(l)!==p.lastIndexOf(l))&&p.length>1&&o[c].loss>=2?c:[]);for(let l of h()){let[c="",...p]=s[l];i(l,[`${l+1}. ${c}`,...p],3)}for(let l of h())o[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:c,loss:p}=o[e.indexOf(l)];return{name:l,lines:c,loss:p}})}function Re(n,t,e){let s=0;for(let o of n.map(Zt)){let i=a=>!bt(o,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;i(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var Ce={tick:.85,small:.87,level:1},Qt=.92,kt=.76,Zs=1.14,Qs=1.15,to=5,te=.25,Te=document.createElement("canvas").getContext("2d"),Le="";function V(n){return Ce[n.split(" ").find(t=>t in Ce)??""]??Qt}function et(n){return Math.max(0,...n.map(({loss:t})=>t))}function Oe(n,t){let e=n(t);if(!et(e))return e;let s=n(kt),o=h=>h.flatMap(({lines:l})=>l).join(""),[i,r]=[e,s].map(et),a=r<i||o(s).length>Qs*o(e).length;return r<=i&&a?s:e}var Y=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=V(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`;return o!==Le&&(Te.font=Le=o),Te.measureText(t).width}leading(t="",e=V(t)){return Zs*e*this.em}linesIn(t,e="",s=V(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return Re(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let a=l=>this.measure(l,i,r),h={width:e,lines:o??this.linesIn(s??0,i,r),measure:a};return yt(t,h).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return Oe(s=>this.setAt(t,e,s),V(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let i=a=>{let h=this.linesIn(s,o,a)-t.length;for(let l=Math.min(Math.max(h,0)+1,to);;l--){let c=this.setAt(t,{width:e,lines:l,kind:o},a),p=c.reduce((m,d)=>m+d.height,0);if(l===1||p+(t.length-1)*te*this.em<=s)return c}},r=this.linesIn(s,o)<t.length;return Oe(i,r?kt:V(o))}between(t,e,s){let o=e.lines.length-1,i=e.lines.map((a,h)=>(h?"":t)+a+(h<o?"":s)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:r,prose:!0}}phrase(t,e){let s=V(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Ie="tick",Ne=.45,so=4.5;function oo(n,t){let e=n.map(h=>h.split(", ")),s=e[0].length,o=e.some((h,l)=>h[0]===e[l-1]?.[0]),r=s<=t&&o&&e.every(h=>h.length===s)?e:n.map(h=>[h]);return r[0].map((h,l)=>{let c=m=>r[m]?.slice(0,l+1).join(", "),p=[...n.keys()].filter(m=>c(m)!==c(m-1));return p.map((m,d)=>({name:r[m][l],from:m,to:p[d+1]??n.length}))}).reverse()}function ze(n,t,e,s,o,i=Ie){let r=e*Math.min(...t.map(({from:u,to:g})=>g-u)),a=e*t[t.length-1].to,h=t.map(({name:u})=>u),{opening:l,rests:c}=Ae(h),p=(u,g,x)=>{let b=Math.min(g*x*r-1.01*Ne*n.em,a),w=Math.floor(s/g),k=n.fit(u,{width:b,lines:w,kind:i}),M=Math.max(...k.map((C,L)=>L%x?1:C.lines.length)),S=t.map((C,L)=>({...C,label:{...k[L],name:C.name}})).filter((C,L)=>L%x===0).map((C,L)=>{let[O,_]=[e*(C.from+C.to)/2,C.label.width/2],j=Math.min(Math.max(O,_),a-_);return{...C,x:j,row:L%g*M}}),A=S.slice(g).some(({x:C,label:L},O)=>{let _=S[O];return C-_.x<(L.width+_.label.width+Ne*n.em)/2}),y=et(S.map(({label:C})=>C)),E=y===2&&b<so*n.em||A?3:y;return{placed:S,rows:g*M,loss:E,title:u===h?"":l}},m=l?o?[c]:[h,c]:[h],d=[1,2,3].filter(u=>u<=Math.min(s,t.length)),f=null;for(let u of m)for(let g of d){let x=p(u,g,1);if(!x.loss)return x;(!f||x.loss<f.loss)&&(f=x)}for(let u=1;!f||f.loss===3&&u<t.length;)u=Math.ceil(1.25*u),f=p(m[m.length-1],1,u);return f.placed.length>1||t.length===1?f:{...f,placed:[],rows:0}}function _e(n,t,e,s,o=Ie){let i=t.map((r,a)=>({name:r,from:a,to:a+1}));return ze(n,i,e/t.length,s,!1,o)}function lt(n,t,e,s){let o=t.length?oo(t,s):[],i=0;return{tiers:o.map((a,h)=>{let l=s-i-(o.length-1-h),c={...ze(n,a,e/t.length,l,o.length>1),row:i};return i+=c.rows,c}),rows:Math.max(i,1)}}var no=1e-12,Pe=new Map;function vt(n,t){let e=JSON.stringify(t),s=Pe.get(e)??new Intl.NumberFormat("en",t);Pe.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function ct(n){return Math.floor(Math.log10(Math.abs(n)))}function Mt(n,t){let e=Math.abs(n);if(e<no*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${vt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(ct(n)-ct(t),0),12);return vt(n,{maximumSignificantDigits:Math.max(s,ct(n)+1)})}function $t({low:n,high:t},e){let s=n+(t-n)*e,o=Mt(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function Fe({zero:n,scale:t,decimals:e,suffix:s},o){let i={minimumFractionDigits:e,maximumFractionDigits:e};return vt(n+t*o,i)+s}function St({name:n}){return n==="reward"}function Et({name:n,symbol:t}){return F(n)+(t&&` (${t})`)}function J({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function je(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(ct(e)-ct(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?Mt(a,s):vt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function T(n,t,e){return Math.min(Math.max(n,t),e)}function W(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function st([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function ht(n,t,e,s){let o=e,i=n.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=s;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],o-t[r]/2),o=i[r]-t[r]/2;return i}function B(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function io(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function ro(n,t,e){let[s,o]=W([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(o-s)/l<=e),a=Math.ceil(s/r-1e-9),h=Math.floor(o/r+1e-9)-a+1;return Array.from({length:h},(l,c)=>(a+c)*r+0)}function ee(n,t,{zero:e=0,scale:s=1,symbol:o}={}){let i=ro(...n.map(r=>e+s*r),t);return je(i,o).map((r,a)=>({value:(i[a]-e)/s,text:r}))}var U=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:h,width:l,height:c}=this;this.back=R("g"),this.marks=R("svg",{x:a,y:h,width:l,height:c,viewBox:`${a} ${h} ${l} ${c}`}),this.front=R("g"),t.append(this.back,this.marks,this.front),this.type=Y.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*T((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*T((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,h],l)=>a+(h-a)*l;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(R(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...h}={}){let{size:l=V(r),prose:c=!0}=h,p=`font-size:${l}em;${i?`fill:${io(i)}`:""}`,m=c?Me(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:p},a,...m)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:h,lines:l,size:c,height:p,prose:m=!1}=t,d=this.add("g",{class:"label"},i,R("title",{},h)),f=(l.length-1)*{down:0,both:.5,up:1}[o],u=l.length>1?r.replace("struck",""):r;return l.forEach((g,x)=>{let b=s+(x-f)*p/l.length;this.text(g,e,b,{...a,kind:u,size:c,prose:m,layer:d})}),d}phrase(t,e,s,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,a)}inside(t,e){return T(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...a}of t){let h=this.inside(i,r),l=([c,{width:p,name:m}])=>m!==i.name&&Math.abs(c-h)>(p+i.width)/2+.5*this.em;i.width>this.width||!o.every(l)||(o.push([h,i]),this.label(i,h,e,{...a,layer:s}))}}spread(t,e=this.top,s=this.bottom){let o=s-e,i=t.filter(({label:c})=>(o-=c.height,o>-1)),r=i.reduce((c,{label:p})=>c+p.height,0),a=T((s-e-r)/i.length,0,te*this.em);i.sort((c,p)=>c.y-p.y);let h=i.map(({label:c})=>c.height+a),l=ht(i.map(({y:c})=>c),h,e,s);return i.map((c,p)=>({...c,y:l[p]}))}labelColumn(t,e,s,o="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:c})=>c),h=this.type.stack(a,{width:s,height:r-i,kind:"strong"}),l=t.map((c,p)=>({...c,label:h[p]}));for(let{label:c,y:p,colour:m,kind:d}of this.spread(l,i,r))this.label(c,e,p,{anchor:o,colour:m,kind:d})}freeSpots(t,e=[]){let s=[...e];return t.map(({label:o,spots:i})=>{let{width:r,height:a}=o,h=({x:p,y:m})=>s.every(d=>Math.abs(d.x-p)>(d.width+r)/2+.3*this.em||Math.abs(d.y-m)>=(d.height+a)/2),l=({x:p,y:m})=>({x:this.inside(o,p),y:T(m,this.top+a/2-.5*this.em,this.bottom-a/2)}),c=i.map(l).find(h)??null;return c&&s.push({...c,width:r,height:a}),c})}xAxis(t,e){this.baseline();let s=({text:r})=>this.type.measure(r,"tick"),o=r=>ee(this.xRange,Math.max(2,this.width/r),e),i=Math.max(...o(3.4*this.em).map(s));for(let{value:r,text:a}of o(Math.max(3.4*this.em,1.5*i))){let h=s({text:a})/2-.3*this.em,l=Math.min(this.x(r),this.right-h);this.text(a,l,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:i}of ee(this.yRange,s,t)){let r=this.y(o);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=T(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:i,type:r}=this,a=u=>this.bottom+.75*i+u*r.leading("tick"),h=(u,g,x)=>{if(!s)return;let b={width:this.left-.9*i,lines:x,kind:"tick strong"},[w]=r.fit([F(u)],b);this.label(w,0,a(g),{anchor:"start",grow:"down"})},l=lt(r,t,this.width,o),c=l.tiers.length>1&&l.tiers.every(u=>u.title);if(c||h(e.context,0,l.rows+1),s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),l.tiers.forEach((u,g)=>{c&&u.rows&&h(u.title,u.row,u.rows);for(let x of u.placed)this.nameGroups(x,t.length,a,u,g)});let p={y:this.bottom,height:.3*i+l.rows*r.leading("tick")};if(t.forEach((u,g)=>{let x={x:this.x(g/t.length),width:this.width/t.length};this.add("rect",{...p,...x,opacity:0},this.front,R("title",{},u))}),s||l.tiers.some(({placed:u})=>u.length))return;let m=t.length?[]:[0,1].map(u=>$t(e,u));m.forEach((u,g)=>{this.text(u,this.x(g),a(0),{kind:"tick",anchor:g?"end":"start"})});let d=Math.max(0,...m.map(u=>r.measure(u,"tick"))),f=r.phrase([e.context],{width:this.width-2*d-i,kind:"tick"});f.loss<3&&this.label(f,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:o,row:i},r,a,h,l){let{em:c}=this,[p,m]=[this.x(e/r),this.x(s/r)],d=(p+m)/2,f=a(h.row+i)-.47*c,u=`M${d} ${this.bottom}V${i?a(0)-.4*c:f}`,g=l?`M${p+.2*c} ${f}H${m-.2*c}`:u;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+o,a(h.row+i),{grow:"down"})}};function H(n){let t=new Y(n),[e,s]=[n.clientWidth,n.clientHeight],o=T(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var I=class extends U{constructor(t,e,{x:s,y:o,margin:i,groups:r=[]}){let{type:a,em:h,width:l,height:c,rows:p}=H(t),[m,d,f,u]=i.map(k=>k*h),x=(lt(a,r,l-u-d,p).rows-1)*a.leading("tick"),b={top:m,left:u,right:Math.max(l-d,u+1),bottom:Math.max(c-f-x,m+1)},w=R("svg",{class:"chart"});t.replaceChildren(w),Y.known.set(w,a),super(w,e,h,b,s,o),Object.assign(this,{axisRows:p,extra:x,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...ee(e,30,t).map(({text:o})=>o.length))}};async function Be(n,t,e,s){let o=setTimeout(()=>s.abort(),4e3*(e+1));try{let i=JSON.stringify(t),r=await fetch(n,{method:"POST",body:i,signal:s.signal});return r.ok?await r.json():null}catch{return null}finally{clearTimeout(o)}}var De=n=>new Promise(t=>setTimeout(t,n)),At=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,o=new AbortController;this.asking=o;let i=await Be(this.wire,s,e,o);if(this.asking!==o||(e=i?0:e+1,i&&s===this.unanswered&&(this.unanswered=null),i?this.show(i):await De(250),this.asking!==o))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},ot=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await De(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await Be(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},Rt="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var ao=1.3,lo=.04,co=3,ho=.3,nt=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new At(t)})}};function X(n,t,e,s=n.front){let{floor:o=0,ceiling:i}=t,r=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(r.length/2),h=!1,l=new Set,c=typeof t.id=="string",p=Math.sign(n.yRange[1]-n.yRange[0]),m=n.add("path",{class:"line preview",stroke:t.colour},s),d=n.add("circle",{class:"handle",r:.35*n.em,stroke:t.colour},s),f=R("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});f.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),f.append(R("title",{},`${t.name}: drag to reshape`)),s.append(f);function u(){if(t.smooth||!c)return n.trace(t.xs,r);let y=ho/2/r.length;return t.xs.map(($,E)=>n.trace([$-y,$+y],[r[E],r[E]])).join("")}function g(){let[y,{units:$}]=[r[a],t],E={maximumSignificantDigits:3};return $?($.zero+$.scale*y).toLocaleString("en",E)+$.suffix:(y/(r.reduce((L,O)=>L+O)||1)).toLocaleString("en",{...E,style:"percent"})}function x(){let y=r.map(($,E)=>t.smooth||l.has(E)?$:null);return{curve:t.id,heights:y}}function b(){f.setAttribute("d",u()),f.setAttribute("aria-valuetext",g()),f.setAttribute("aria-valuenow",r[a].toFixed(2)),f.setAttribute("aria-valuemax",i.toFixed(2)),m.setAttribute("d",h?f.getAttribute("d"):""),d.setAttribute("cx",n.x(t.xs[a])),d.setAttribute("cy",n.y(r[a]))}function w(y){let $=T(y,o,i)-r[a];r.forEach((E,C)=>{let L=Math.exp(-(((C-a)/ao)**2)/2);r[C]=T(E+$*(t.smooth?L:C===a),o,i)}),l.add(a),h=e.busy=!0}function k(){e.busy=!1,h&&e.previews.cancel(),h&&e.commit(x()),h=!1}function M(y){let $=t.xs.map(E=>Math.abs(E-y));return $.indexOf(Math.min(...$))}let S=null,A=null;f.addEventListener("touchstart",y=>y.preventDefault(),{passive:!1}),f.onpointerdown=y=>{f.setPointerCapture(y.pointerId),S=y,A=n.locate(y),a=M(A[0])},f.onpointermove=y=>{let[$,E]=n.locate(y);if((S&&Math.hypot(y.clientX-S.clientX,y.clientY-S.clientY))>co||S&&h){let[L,O]=t.smooth?[M(A[0]),M($)]:[a,a],_=Math.max(Math.abs(O-L),1);for(let j=1;j<=_;j++)a=L+Math.sign(O-L)*j,w(A[1]+(E-A[1])*j/_);A=[$,E],e.previews.request(x())}(t.smooth||!S)&&(a=M($)),b()},f.onlostpointercapture=()=>{S=null,k()},f.onkeydown=y=>{let $={ArrowLeft:-1,ArrowRight:1}[y.key],E={ArrowDown:-1,ArrowUp:1}[y.key];!$&&!E||(y.preventDefault(),$?a=T(a+$,0,r.length-1):w(r[a]+E*p*lo*(i-o)),e.focus={id:t.id,knot:a},b())},f.onkeyup=k,f.onpointerenter=()=>d.classList.add("near"),f.onpointerleave=()=>d.classList.remove("near"),f.onfocus=()=>{let y=f.matches(":focus-visible");d.classList.toggle("held",y),y&&(e.focus={id:t.id,knot:a})},f.onblur=()=>{d.classList.remove("held"),e.repainting||(e.focus=null),k()},b(),e.focus?.id===t.id&&f.focus({preventScroll:!0})}var We=`.lab {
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
`;function it(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),h=a.appendChild(v("style",{},He,We,...t));e.set(o,{sheet:h,view:new n(a)})}let{sheet:i,view:r}=e.get(o);return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{r.destroy(),i.remove(),e.delete(o)}}}var uo=6e4;function Ct(n,t){let e=URL.createObjectURL(n);v("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),uo)}var fo=3200,[go,wo]=[70,40];function Ge(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function se(n,t){let e=v("img",{src:URL.createObjectURL(Ge(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=v("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function oe(n){return[n].flat().filter(Boolean).map((e,s)=>{let o=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?wo:go,r=(o.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var xo={SVG:Ge,PNG:async n=>{let t=await se(n,fo);return new Promise(e=>t.toBlob(e))}};function Tt(n,t){let e=Object.entries(xo).map(([s,o])=>{let i=`Save as ${s}`;return N({"aria-label":i,title:i},async()=>Ct(await o(n()),`${oe(t())}.${s.toLowerCase()}`),s)});return v("div",{class:"save","data-unsaved":""},...e)}var bo=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],yo=new Set(["none","butt","miter","nonzero"]),ne=new Map;function Lt(n){if(!ne.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),ne.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return ne.get(n)}function pt(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=Lt(t),a=r*e;return a?{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function dt(n,t=1){let[e,s,o,i]=Lt(n),r=i*t;return`rgb(${[e,s,o].map(h=>Math.round(255-r*(255-h)))})`}function Ue(n){let t=bo.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!yo.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...pt("fill",n.fill,n.fillOpacity),...pt("stroke",n.stroke,n.strokeOpacity)}}var ie='Arial, "Liberation Sans", Helvetica, sans-serif',Ke=.33,Ve=.3,ko=1.015,vo="http://www.w3.org/XML/1998/namespace",qe=document.createElement("canvas").getContext("2d");function Ye({text:n,size:t,bold:e}){return qe.font=`${e?"bold":"normal"} 100px ${ie}`,qe.measureText(n).width*t/100}function Je(n,t,e){let s=n.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&n.push({...e,text:t})}function Xe(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function Ze(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(Ze)}function Ot({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function Mo(n){let t=[],e=0,s=o=>{let i=getComputedStyle(o),r=o.matches(".subscript")?Ve*Number.parseFloat(i.fontSize):0,a=dt(i.fill,Number(i.fillOpacity));for(let h of o.childNodes)h instanceof Text?Je(t,h.data.replaceAll("​",""),Xe(i,a,e+r)):h instanceof SVGTSpanElement&&(e+=Ot(h.dy),s(h))};return s(n),t}function $o(n){let{x:t,y:e,width:s,height:o}=n.getBoundingClientRect(),[i,r]=[t+s/2,e+o/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:h,right:l,top:c,bottom:p}=a.getBoundingClientRect();return h<i&&i<l&&c<r&&r<p})}var Nt=class{constructor(){this.lines=new Map}add(t){let e=R("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),o=/central|middle/.test(e.dominantBaseline)?Ke*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&$o(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:Mo(a),x:Ot(a.x),y:Ot(a.y)+Ot(a.dy)+o,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let o of t.flatMap(Ze)){let i=getComputedStyle(o.parentElement),[r,a]=[Number.parseFloat(i.fontSize),dt(i.color)],h=!!o.parentElement?.closest("sub");for(let{0:l,index:c}of o.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(o,c),s.setEnd(o,c+l.length);let p=[...s.getClientRects()].findLast(({width:f})=>f),m=p?p.top+p.height/2:0,d=e.at(-1);if(p&&(!d||!h&&Math.abs(m-d.middle)>.6*r)){let f=m+Ke*r;d={runs:[],x:p.left,right:p.right,y:f,middle:m,width:0,anchor:"start"},e.push(d)}!d||!p&&!l.trim()||(d.x=Math.min(d.x,p?.left??d.x),d.right=Math.max(d.right,p?.right??d.right),Je(d.runs,l,Xe(i,a,h?Ve*r:0)))}}return e.map(o=>this.add({...o,width:o.right-o.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+Ye(a),0)),s=i=>i.reduce((r,a)=>r+a,0),o=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,r],a)=>{let h=Math.min(o,ko*r.width/e[a]);i.replaceWith(...So(r,h,h*e[a]))})}};function So({runs:n,x:t,y:e,anchor:s,backed:o},i,r){let a=({size:u,bold:g,italic:x,struck:b,fill:w})=>({"font-size":(i*u).toFixed(2),"font-weight":g?"bold":"normal","font-style":x?"italic":null,"text-decoration":b?"line-through":null,fill:w}),h=n.length===1,l=t-r*({middle:.5,end:1}[s]??0),c=n.map((u,g)=>{let x=u.drop-(n[g-1]?.drop??0)||null,b=u.text.replace(/^ +| +$/g,w=>" ".repeat(w.length));return h?u.text:R("tspan",{...a(u),dy:x},b)}),p={x:(h?t:l).toFixed(2),y:e.toFixed(2),"text-anchor":h?s:null},m=R("text",{...p,...a(n[0])},...c);if(m.setAttributeNS(vo,"xml:space","preserve"),!o)return[m];let d=i*n[0].size,f={x:l-.1*d,y:e-.85*d,width:r+.2*d,height:1.1*d};return[R("rect",{...f,rx:.25*d,fill:"white","fill-opacity":.7}),m]}function Qe(n,t,e,s){let o=h=>Ye({text:h,size:e,bold:!1}),[{lines:i}]=yt([n],{width:t,lines:n.length,measure:o}),r=1.25*e;return{nodes:i.map((h,l)=>R("text",{y:(l+1)*r,"font-size":e,fill:s},h)),height:(i.length+.3)*r}}function re(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var Eo="button, input, select, title, style, [data-unsaved]",Ao="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",Ro=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,ts="http://www.w3.org/1999/xlink",It=16,Co=.72;function es(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(Eo)&&!e&&t.opacity!=="0"}function To(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function Lo(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),R("g",{},n,t)}var ae=class{constructor(){this.setter=new Nt,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,o=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(R("clipPath",{id:s},R("rect",Object.fromEntries(o)))),R("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!es(t,e))return null;let o=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):To(t,e);if(t.matches("text")){let c=t.getAttribute("clip-path");return R("g",{opacity:o,transform:i,"clip-path":c},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(Ao)?{}:Ue(e);if(a.fill==="none"&&a.stroke==="none"&&!s&&!t.matches("image"))return null;let l=R(t.localName,{},...r);for(let{name:c,namespaceURI:p,value:m}of t.attributes)Ro.test(c)||l.setAttributeNS(p,c,m);t.matches("stop")&&Object.assign(a,pt("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(l.removeAttributeNS(ts,"href"),l.setAttributeNS(ts,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[c,p]of Object.entries({...a,opacity:o,transform:i}))p===null?l.removeAttribute(c):l.setAttribute(c,p);return e.paintOrder.startsWith("stroke")&&a.stroke?Lo(l):l}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!re(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(re))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!es(t,e))return[];let{x:s,y:o,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[R("g",{transform:`translate(${s} ${o})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),h={x:s,y:o,width:i,height:r,rx:a,...pt("fill",e.backgroundColor)},l=[...Lt(e.backgroundColor)[3]?[R("rect",h)]:[],...this.contents(t)];return e.opacity==="1"?l:[R("g",{opacity:e.opacity},...l)]}};function Oo(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function zt(n,t=[]){return Oo(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:s,fontSize:o,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),h=Co*Number.parseFloat(o),l=a&&Qe(a,e.width-r,h,dt(s,.75)),c=Math.ceil(e.width+2*It),p=Math.ceil(e.height+(l.height??0)+2*It),m=new ae,d=m.contents(n),f=(g,x,b)=>R("g",{transform:`translate(${It+g} ${It+x})`},...b),u=R("svg",{width:c,height:p,viewBox:`0 0 ${c} ${p}`,"font-family":ie},R("defs",{},...m.clips),R("rect",{width:c,height:p,fill:"white"}),f(-e.x,-e.y,d),f(r,e.height,l.nodes??[]));return m.setter.finish(),u})}var No=2;function z(n,t,e){let[s]=[t].flat(),o=s;if(Array.isArray(t)){let i=new Y(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:No},a=h=>i.setAt([h],{...r,kind:"strong"},1)[0];o=t.find(h=>!a(h).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...P(o,e)),n.title.title=o===s?"":s,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",s)}function mt(n,t){let e=()=>[t().story.name,t().algorithm],s=v("h3"),o=v("div",{class:"plot"}),i=v("section",{class:`card ${n}`},s,o),r=()=>{let c=i.matches(":popover-open");i.popover=c?null:"auto",c||i.showPopover(),h.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},h=i.appendChild(N(a,r));i.ontoggle=({newState:c})=>c==="closed"&&i.removeAttribute("popover");let l=()=>[o.getAttribute("aria-label"),...e()];return i.append(Tt(()=>zt(i,e()),l)),{title:s,plot:o,node:i}}var ss=`.cards {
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
`;var ut=[{id:"source",symbol:" P_S",offset:-.4},{id:"target",symbol:" P_T",offset:0}];function zo({story:n},{type:t,em:e,width:s}){let o=ut.map(({id:r})=>F(n[r].replace(/^the /,""))),i={width:s-.6*e-t.measure(" P_T","strong"),kind:"strong"};return t.fit(o,i).map((r,a)=>t.between("",r,ut[a].symbol))}function _o(n,t,e,s){let{em:o}=n,i=B(t.source.length),r=ut.map(({id:l},c)=>{let p=ns(t[l]),m=t.groups.length?0:n.y(t[l][p])-.75*o,d=s?(.5+1.1*c)*o:Math.max(m,.6*o);return{label:e[c],x:n.x(i[p]),y:d,colour:t.colours[l]}}).sort((l,c)=>l.x-c.x),a=r.map(({label:l})=>l.width+.5*o),h=ht(r.map(({x:l})=>l),a,0,n.fullWidth);r.forEach(({label:l,x:c,y:p,colour:m},d)=>{n.label(l,s?n.inside(l,c):h[d],p,{colour:m})})}function ns(n){let t=Math.max(...n),e=n.flatMap((s,o)=>s>=t*.999?[o]:[]);return e[Math.floor(e.length/2)]}function is(n,t,e){let{colours:s,groups:o,story:i}=t,r=t.uncovered.length>0,a=[`${F(i.source)} misses part of ${i.target}`,"Some are never sampled"];z(n,r?a:"Sampled here, judged there",t.glossary);let h=1.3*Math.max(...t.source,...t.target,1),l=H(n.plot),c=zo(t,l),p=c[0].width+c[1].width+l.em>l.width,m=new I(n.plot,t.glossary,{x:[0,1],y:[0,h],margin:[p?1.6:.2,.3,3.9,.3],groups:o}),d=B(t.source.length),f=1/d.length;if(r){let u=t.uncovered.map(x=>m.box(x*f,0,(x+1)*f,h)).join("");m.add("path",{d:u,class:"uncovered"});let g=T(m.x(d[t.uncovered[t.uncovered.length>>1]]),3*m.em,m.right-3*m.em);m.text("never sampled",g,m.bottom-.7*m.em,{kind:"strong"})}for(let{id:u,offset:g}of ut){let x=t[u];if(o.length){let b=(w,k)=>m.box(d[k]+g*f,0,d[k]+(g+.4)*f,w);m.add("path",{d:x.map(b).join(""),fill:s[u],opacity:.85})}else m.area(d,d.map(()=>0),x,s[u],.22),m.line(d,x,s[u],"thick")}_o(m,t,c,p),m.contextAxis(t),Po(m,t,d);for(let{id:u,offset:g}of e?ut:[]){let x=o.length?(g+.2)*f:0,w={xs:t.knots.x.map(k=>k+x),heights:t.knots[u],ceiling:h,smooth:!o.length};X(m,{id:u,name:F(i[u]),colour:s[u],...w},e)}}function Po(n,t,e){let[s,o]=W([...t.weight,-.3,.3]),[i,r]=[n.bottom+n.extra+1.45*n.em,1.35*n.em],a=l=>i+r*(o-l)/(o-s),h=n.width/e.length*(t.groups.length?.4:.5);for(let[l,c]of[["source",-1],["target",1]]){let p=(m,d)=>m*c>0?`M${n.x(e[d])-h} ${a(0)}V${a(m)}h${2*h}V${a(0)}Z`:"";n.add("path",{d:t.weight.map(p).join(""),fill:t.colours[l],opacity:.6},n.back)}n.add("path",{d:`M${n.left} ${a(0)}H${n.right}`,class:"axis"},n.back),n.caption(`weight g*: ${t.weightRange}`,3.35+n.extra/n.em)}function Fo(n,t,e){let s=c=>Math.min(...t.rewards[c].map(p=>n.y(p))),o=[...e].sort((c,p)=>s(c)-s(p)),i=B(t.source.length),r=o.map(c=>t.arms[c].name),a=n.type.fit(r,{width:n.width,kind:"strong"}),h=o.map((c,p)=>{let m=t.rewards[c].map(u=>n.bottom-n.y(u)),d=[...i.keys()].sort((u,g)=>m[g]-m[u]),f=u=>[ns(m),...d].map(g=>({x:n.x(i[g]),y:n.bottom-m[g]-u*n.em}));return{label:a[p],spots:[...f(.6),...f(-.7)]}}),l=n.freeSpots(h);return l.includes(null)?!1:(l.forEach(({x:c,y:p},m)=>{n.label(a[m],c,p,{colour:t.arms[o[m]].colour})}),!0)}function rs(n,t,e){let{units:s}=t,o=St(s)?"What each arm pays":Et(s);z(n,s.scale>0?[o]:[`${o}: lower is better`,o],t.glossary);let{type:i,em:r,width:a,height:h}=H(n.plot),l=[...t.arms.keys()].filter(u=>!t.arms[u].muted),c=l.map(u=>t.arms[u].name);if(i.widthFor(c,1,"strong")<.38*a&&Fo(os(n,t,e,0),t,l))return;let p={easy:.25*a,most:.42*a,kind:"strong"},m=i.columnFor(c,{...p,height:(h-4*r)/c.length}),d=os(n,t,e,m/r),f=l.map(u=>({...t.arms[u],y:d.y(t.rewards[u].at(-1))}));d.labelColumn(f,d.right+.25*r,m)}function os(n,t,e,s){let[o,i]=t.rewardRange,r=i-o,a=new I(n.plot,t.glossary,{x:[0,1],y:J(t.units,[o-.02*r,i+.02*r]),margin:[.7,.3+s,1.4,I.tickRoom(t.units,t.rewardRange)-.3],groups:t.groups});a.yAxis(t.units),a.contextAxis(t);let h=B(t.source.length);return t.arms.forEach((l,c)=>{let p=t.rewards[c];a.line(h,p,l.colour,l.muted?"thin":""),h.slice(0,t.groups.length).forEach((m,d)=>{a.add("circle",{cx:a.x(m),cy:a.y(p[d]),r:.2*a.em,fill:l.colour})})}),(e?t.arms:[]).forEach(({name:l,colour:c},p)=>{let m={xs:t.knots.x,heights:t.knots.arms[p],floor:o,ceiling:i,units:t.units,smooth:!t.groups.length};X(a,{id:p,name:l,colour:c,...m},e)}),a}function le(n,t){let{value:e,note:s,hasBound:o,crossing:i}=t.difficulty,a=[...o?[["Lower bound",t.bound??"…",Rt]]:[],...t.difficulty.yardsticks],{glossary:h,colours:l}=t;if(z(n,`Difficulty H_ν ${e}`,h),n.note??=n.node.insertBefore(v("p",{class:"note"}),n.plot),n.note.replaceChildren(...P(s,h)),n.yardsticks??=n.node.appendChild(v("dl")),n.yardsticks.replaceChildren(...a.map(([y,$,E])=>v("div",{title:E},v("dt",{},...P(y,h)),v("dd",{},$)))),!i){n.plot.replaceChildren();return}let c=[i.x[0],i.x.at(-1)],p=[-2*c[1],-2*c[0]],m=n.plot.clientHeight<6*at(n.plot),d=new I(n.plot,h,{x:c,y:p,margin:[.2,.2,m?.1:1.25,.2]}),f=d.em,u=i.meeting===null?p[1]-.06:p[1]+9,g=i.sums.map(y=>y??u);d.baseline(),m||d.caption("misfit allowed, ε →",.7),d.line(c,[...p].reverse(),l.alpha,"thick"),d.line(i.x,g,l.pulls,"thick");let x=d.width>24*f,b=(y,$,E,C)=>d.text(y,E,C,{anchor:"end",colour:$,kind:"small strong"}),w=i.x[g.findIndex(y=>y>p[1]-1.2*f*(p[1]-p[0])/d.height)],k=d.right-1.3*f*d.width/d.height;if(b(x?"cost of finding α: 1/ε²":"α costs 1/ε²",l.alpha,k,d.bottom-.6*f),i.meeting===null){b("ranking costs ∞",l.pulls,d.right,d.top+.9*f);return}let M=w===void 0?d.right:d.x(w)-.4*f;b(x?"cost of ranking them: S(ε)":"ranking: S(ε)",l.pulls,M,d.top+.4*f);let[S,A]=[d.x(i.meeting),d.y(-2*i.meeting)];d.add("circle",{cx:S,cy:A,r:.32*f,class:"meeting"},d.front),m||d.text("H_ν",S-.4*f,A-1.05*f,{kind:"strong"})}var jo=2.6;function Bo([n,t]){return t.best.length>1?"The best are tied":n.best.includes(t.best[0])?"The winner holds":"The winner flips"}function Do(n,t,{type:e,em:s,width:o}){let i=d=>e.widthFor(d.flat(),1,"strong")+.8*s,r=n.flip.sides.map(({labels:d})=>d),a=r.map(d=>d.map(f=>f.replace(n.units.suffix,""))),h=i(r)<.28*o?r:a,l=i(h),c=o-2*l-jo*s,p=e.widthFor(t.map(d=>n.arms[d].name),1,"strong"),m=2*p<=c?[p,p]:[0,T(c,0,Math.min(p,.5*o))];return{figures:h,figure:l,names:m}}function as(n,t){let{title:e,sides:s}=t.flip,{story:o,units:i,colours:r}=t;z(n,[e,Bo(s)],t.glossary);let a=H(n.plot),{type:h,em:l,width:c}=a,p=[...t.arms.keys()].filter(M=>!t.arms[M].muted),{figures:m,figure:d,names:f}=Do(t,p,a),u={width:c/2-.3*l,lines:Math.min(a.rows,2),kind:"strong"},g=h.fit([`in ${o.source}`,`in ${o.target}`],u),x=Math.max(...g.map(({height:M})=>M)),b=t.rewardRange[1]-t.rewardRange[0],w=new I(n.plot,t.glossary,{x:[0,1],y:J(i,st(W(s.flatMap(({means:M})=>M)),.06,.02*b)),margin:[.5,(d+f[1])/l,.6+x/l,(d+f[0])/l]}),k=M=>s.some(S=>S.best.includes(M));t.arms.forEach(({colour:M},S)=>{w.line([0,1],s.map(A=>A.means[S]),M,k(S)?"thick":"thin")}),s.forEach(({means:M,best:S},A)=>{let[y,$]=[w.x(A),A?1:-1],E=r[A?"target":"source"];w.add("path",{d:`M${y} ${w.top}V${w.bottom}`,stroke:E,class:"line"},w.back);let C=g[A].width/2,L=T(y,A*(c-u.width)+C,(A?c:u.width)-C);w.label(g[A],L,w.bottom+1.05*l,{colour:E,grow:"down"}),t.arms.forEach(({colour:D},G)=>{let Q=(S.includes(G)?.33:.17)*l;w.add("circle",{cx:y,cy:w.y(M[G]),r:Q,fill:D},w.front)});let[O,_]=[0,w.bottom+.4*l],j={width:f[A]||1/0,height:_-O,kind:"strong"},K=h.stack(p.map(D=>t.arms[D].name),j),Z=p.map((D,G)=>({arm:D,label:K[G],y:w.y(M[D])})).sort((D,G)=>S.includes(G.arm)-S.includes(D.arm));for(let{arm:D,label:G,y:Q}of w.spread(Z,O,_)){let Gs=S.includes(D)?"strong":"",ye={anchor:A?"start":"end",colour:t.arms[D].colour,kind:Gs};w.text(m[A][D],y+$*.5*l,Q,{...ye,size:G.size}),f[A]&&w.label(G,y+$*d,Q,ye)}})}var ls={populations:is,rewards:rs,flip:as,difficulty:le},ce=class{constructor(t){this.row=v("div",{class:"cards"}),this.root=t.appendChild(v("div",{class:"lab"},this.row)),this.pen=new nt(e=>this.preview(e)),this.bound=new ot(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=o=>e("drawn",o),this.pen.previews.wire=t.wire;let s=JSON.stringify({...t,awaited:void 0});if(s!==this.content){if(this.content=s,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(o=>({name:o,...mt(o,()=>this.data)})),this.row.replaceChildren(...this.cards.map(o=>o.node));for(let o of this.cards)this.observer.observe(o.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&le(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:s})=>t[s]))ls[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)ls[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},cs=it(ce,tt,ss);var _t=`.transport {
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
`;var Ho="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function hs(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(Ho);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var ps=1800,Go=18e3,Pt=[1,2,.5],Uo={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},ds=Symbol.for("bai-lab.step");function Ft(n){return R("svg",{viewBox:"0 0 16 16","aria-hidden":!0},R("path",{d:Uo[n]}))}var rt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:Pt[0]}),this.toggle=N({class:"play"},()=>this.playOrPause()),this.pace=N({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=v("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=v("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=v("div",{class:"transport"},this.toggle,N({"aria-label":"Step back"},s,Ft("back")),N({"aria-label":"Step forward"},o,Ft("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=hs(t,i),this.pause()}load(t,{run:e,opening:s}){let o=this.steps?.length>2&&this.finished,i=!this.steps||s!==this.opening,r=!this.steps&&document[ds];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||o&&!i?this.go(t.length-1):i?this.go(r?.run===this.run?r.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=T(t,0,this.steps.length-1),document[ds]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(ps,Go/this.steps.length),s=this.steps[this.step].eventful?1.4*ps:e;this.timer||this.toggle.replaceChildren(Ft("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(Ft("play"),"Play")}changeSpeed(){this.speed=Pt[(Pt.indexOf(this.speed)+1)%Pt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function jt(n){return[...n.map(({t:e,alive:s,line:o},i)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(n[i-1]?.alive)})),{label:"Verdict"}]}function Ko(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function Bt(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function qo(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function ms(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:st(W(s?t.means.flat():t.targetMeans),.12,.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=Bt(n,i).flat();if(s&&r.length){let h=st(W(r),.08,.03).map(l=>T(l,0,1));o.alpha=Ko(o.alpha,h,1.5)}let a=qo(i,t).filter(h=>h!==null);if(a.length){let[h,l]=W(a).map(c=>T(c,-.5,1.5));(h<o.level[0]||l>o.level[1]||l-h<(o.level[1]-o.level[0])/2)&&(o.level=st([h,l],.12,.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function us(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function ft(n,t){let[e,s]=t.axes.range,o=1/(n.xRange[1]-n.xRange[0]),i=o<1.2?"":` · zoom ×${o.toFixed(o<2?1:0)}`,{label:r}=t.axes;n.xAxis([r+i,r],{zero:e,scale:s-e});let a=t.truth.alpha?.[0];a>=n.xRange[0]&&a<=n.xRange[1]&&(n.line([a,a],n.yRange,"currentColor","truth"),n.text("α*",n.x(a),n.top-.4*n.em,{kind:"strong"}))}function he(n,t,e,s){let o=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=o&&o<=n.right,r=i?o-n.em:n.right,a=i?n.right-o-n.em:0,h=r>=Math.min(a,n.type.measure(e[0],s.kind)),[l,c,p]=h?[0,"start",r]:[n.right,"end",a];n.phrase(e,l,n.top-.4*n.em,{...s,anchor:c,width:p})}function pe(n,t,e){let s=Bt(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function de(n,t,e){let s=Bt(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function me(n){return[n[0],...n,n.at(-1)]}function fs(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];z(n,t.ignoresAlpha?`${t.algorithm} never looks at α`:r.title,t.glossary);let a=new I(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),h=a.em;a.yAxis({},.55);for(let[c,p]of r.boxes)a.strip(c,p,o.alpha,.16);e.misfit&&a.line(de(t,e,e.misfitX),me(e.misfit),o.alpha,"thick"),pe(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),ft(a,t);let l=e.misfit?"misfit ∇̂":"true misfit ∇";if(he(a,t,[l],{colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let c=T(a.y(e.threshold)-.6*h,a.top+.5*h,a.bottom-.6*h),p=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(p,a.left+a.width/2,c,{kind:"small",width:a.width})}}var gs=6;function ws(n,t,e){let s=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,o=n.units.scale>0?"below":"above";return t.toleranceLabel?`${s}: ${e(o)}`:s}function xs(n,t,e){let s=t.alive.filter(Boolean).length<=gs;return e.filter(o=>!n.arms[o].muted||s&&t.alive[o]).sort((o,i)=>t.alive[i]-t.alive[o])}function gt(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function bs(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([Et(t)],0,.4*n.em,e)}function ys(n,t,e,s){z(n,ws(t,e,w=>`out if wholly ${w} the yellow band`),t.glossary);let{type:i,em:r,width:a,height:h}=H(n.plot),l=t.arms.some(({muted:w})=>w),c=i.columnFor(t.arms.map(({name:w})=>w),{easy:.25*a,most:.4*a,height:(h-4.2*r)/(l?gs:t.arms.length)-.3*r,kind:"strong"}),p=[1.9,c/r+.3,2.3,I.tickRoom(t.units,t.rewardRange)],m=J(t.units,s.level),d=new I(n.plot,t.glossary,{x:s.alpha,y:m,margin:p});d.yAxis(t.units,.55);let f=e.estimates?de(t,e,e.x):t.truth.x,u=e.estimates?.map(me)??t.truth.means,g=t.arms.map((w,k)=>k).filter(w=>u[w][0]!==null);if(e.tolerance){let w=f.map((k,M)=>Math.max(...g.map(S=>u[S][M])));d.area(f,w.map(k=>k-e.tolerance),w,"var(--tolerance)",.3)}for(let w of g){let k=t.arms[w].muted?"thin":"";d.line(f,u[w],gt(t,e,w),e.estimates?k:`dashed ${k}`)}pe(d,t,e);for(let w of e.x?.length<=4?g:[])e.x.forEach((k,M)=>{let[S,A]=[d.x(k),d.y(e.estimates[w][M])];d.add("circle",{cx:S,cy:A,r:.28*d.em,fill:gt(t,e,w)})});ft(d,t);let x=xs(t,e,g).map(w=>({name:t.arms[w].name,y:d.y(u[w].at(-1)),colour:gt(t,e,w),kind:e.alive[w]?"strong":"struck"}));d.labelColumn(x,d.right+.25*r,c);let b=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";bs(d,t.units),he(d,t,[b,b.replace("tolerance","band")],{kind:"tick"})}function Vo(n,t,e,s){let o=n.bottom+.7*n.em,i=l=>({colour:gt(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:c,x:p,row:m}of s?.placed??[]){let d=o+m*n.type.leading("strong");n.label(l,n.left+p,d,{...i(c),grow:"down"})}if(s)return;let r=t.arms.map(({name:l})=>l),a=n.type.fit(r,{width:.3*n.width,kind:"strong"}),h=l=>({label:a[l],x:n.x(l+.5),...i(l)});n.labelRow(xs(t,e,[...r.keys()]).map(h),o,n.front)}function ks(n,t,e,s){z(n,ws(t,e,b=>`out if a dot is ${b} its line`),t.glossary);let{type:i,em:r,width:a,rows:h}=H(n.plot),l=t.arms.map(({name:b})=>b),c=I.tickRoom(t.units,t.rewardRange),p=_e(i,l,a-(c+.3)*r,h,"strong"),m=p.placed.length===l.length?p:null,d=((m?.rows??1)-1)*i.leading("strong")/r,f=new I(n.plot,t.glossary,{x:[0,l.length],y:J(t.units,s.level),margin:[1.3,.3,2.3+d,c]});f.yAxis(t.units),f.baseline(),bs(f,t.units),Vo(f,t,e,m),l.forEach((b,w)=>{let[k,M,S]=[w+.5,gt(t,e,w),t.truth.targetMeans[w]],[A,y,$,E]=e.standings?.[w]??[null,null,null,null];if(A!==null&&f.add("path",{d:f.box(k-.16,A,k+.16,y),fill:M,opacity:.4}),f.line([k-.3,k+.3],[S,S],e.t?"currentColor":M,e.t?"truth":"dashed"),E!==null&&f.line([w,w+1],[E,E],"currentColor","threshold"),$!==null){let L=T(f.y($),f.top,f.bottom-.3*r),O=f.x(k);e.alive[w]?f.add("circle",{cx:O,cy:L,r:.3*r,fill:M},f.front):f.text("✕",O,L,{colour:M,kind:"strong"})}let C={d:f.box(w,f.yRange[0],w+1,f.yRange[1]),opacity:0};f.add("path",C,f.front,R("title",{},b))});let u=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",x=[`${e.t?u:""}dashes: truth${g}`,`dashes: truth${g}`];f.caption([...x,"dashes: truth"],1.75+d)}function vs(n,t,e){let{colours:s,groups:o,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];z(n,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:h,em:l,width:c}=H(n.plot),p=["■ plausible","- - truth"],[m,d]=p.map(E=>h.measure(E,"small")+.7*l),f=`— ${i.source}`,u=h.measure(f,"small")+m+d<c-.6*l,g=new I(n.plot,t.glossary,{x:[0,1],y:[0,a],margin:[u?1.1:2.1,.3,1.4,.3],groups:o}),[x,b]=t.regions[e.region].band,w=B(x.length),k=.4/x.length,M=o.length?w.flatMap(E=>[E-k,E+k,E+k]):w,S=E=>o.length?E.flatMap(C=>[C,C,null]):E;if(o.length){let E=w.map((C,L)=>g.box(C-k,x[L],C+k,b[L])).join("");g.add("path",{d:E,fill:s.alpha,opacity:.35})}else g.area(M,x,b,s.alpha,.35);g.line(M,S(t.source),s.source,"thin"),g.line(M,S(t.target),s.target,"dashed thick"),g.contextAxis(t);let A=g.top-.6*g.em,y={anchor:"end",kind:"small"},$={anchor:"start",kind:"small",colour:s.source,width:g.width};g.phrase([f],g.left,.5*l,$),g.text(p[0],g.right-d,A,{...y,colour:s.alpha}),g.text(p[1],g.right,A,{...y,colour:s.target})}var Yo=9;function Ms(n,t,e){let s=e.alive.filter(Boolean).length;z(n,s===1?"One row is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:a,width:h,height:l}=H(n.plot),c={height:(l-3.2*a)/o,kind:"strong"},p=r.columnFor(i,{...c,easy:.25*h,most:.42*h}),m=[.9,.7,2.3,p/a+.4],d=new I(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:m});d.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},x)=>{let b=e.evidence?.[x]??"00",w=1/(b.length-1);for(let{0:k,index:M}of b.matchAll(/(\d)\1*/g)){let S=Number(k[0]);if(S===Yo)continue;let A=d.box((M-.5)*w,x+.05,(M+k.length-.5)*w,x+.95);d.add("path",{d:A,fill:g,opacity:1-.08*S,"shape-rendering":"crispEdges"})}});let f=t.arms.map(({name:g,colour:x,muted:b},w)=>({name:g,muted:b,y:d.y(w+.5),colour:e.alive[w]?x:t.colours.gone,kind:e.alive[w]?"strong":"struck"})),u=d.left-.3*a;c.height>=r.leading("strong")?r.fit(i,{...c,width:p}).forEach((g,x)=>{let{y:b,colour:w,kind:k}=f[x];d.label(g,u,b,{anchor:"end",colour:w,kind:k})}):d.labelColumn(f.filter(({muted:g})=>!g),u,p,"end"),d.marks.style.color="var(--light-ground)",ft(d,t)}var $s=`.transport .view {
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
`;var Ss=10;function Es(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,Ss)-1,1),1)}%, var(--st-background-color))`}function Xo(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let h=0;r.forEach((l,c)=>{let[p,m,d,f]=[a/s,c/s,(a+1)/s,(c+1)/s];o[l].cells.push([p+.5/s,m+.5/s]),r[c+1]!==l&&(o[l].path+=n.box(p,h/s,d,f),h=c+1,h<s&&(i+=n.trace([p,d],[f,f]))),a+1<s&&t[a+1][c]!==l&&(i+=n.trace([d,d],[m,f]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(l=>r.cells.reduce((c,p)=>c+p[l],0)/r.cells.length),h=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,c)=>h(c)<h(l)?c:l)}return{lands:o,borders:i}}function Zo(n,t){if(!t)return[];let[e,s,o]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*o<n.right?1.3:-1.3)*o,r=Math.min(s+.6*o,n.bottom-.6*o);return n.add("circle",{cx:e,cy:s,r:.2*o,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(s+r)/2,width:2.6*o,height:1.8*o}]}function Qo(n,t,e,s){let o=[...e.keys()].filter(c=>e[c].heart),i=t.arms.map(({name:c})=>c),r=o.map(c=>{let{heart:p,cells:m}=e[c],[d,f]=W(m.filter(([,b])=>b===p[1]).map(([b])=>n.x(b))),u=([b,w])=>Math.hypot(b-p[0],w-p[1]),g=m.filter((b,w)=>w%5===0).sort((b,w)=>u(b)-u(w)),x=[p,...g].map(([b,w])=>({x:n.x(b),y:n.y(w)}));return{across:Math.max(f-d,7*n.em),spots:x}}),a=Math.min(...r.map(({across:c})=>c)),h=n.type.fit(i,{width:a,lines:4,kind:"strong"}),l=o.map((c,p)=>({label:h[c],spots:r[p].spots}));n.freeSpots(l,s).forEach((c,p)=>{let m=o[p];c&&n.label(h[m],c.x,c.y,{colour:t.arms[m].colour})})}function As(n,t,e){let s=t.regions[e.region];z(n,s.title,t.glossary);let o=new I(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=u=>u.map(g=>o.box(...g)).join(""),{lands:a,borders:h}=Xo(o,t.truth.territory,t.arms.length),l=u=>a.map(({path:g},x)=>o.add("path",{d:g,fill:t.arms[x].colour,class:"land"},u));l(o.marks);let c=t.frames.filter(u=>u.fallen.length),[p,m]=[c[0]?.t,c.at(-1)?.t];for(let{t:u,fallen:g}of c.filter(x=>x.t<=e.t)){let x=`fill:${Es(u-p+1,m-p+1)}`;o.add("path",{d:r(g),style:x,class:"fallen-box"})}let d=r(s.boxes);o.add("path",{d,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(R("path",{d})),l(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d,class:"live-box"}),o.add("path",{d:h,class:"border"}),Qo(o,t,a,Zo(o,t.truth.alpha)),o.xAxis(t.axes.label),o.yAxis();let f=o.top+o.height/2;o.phrase([t.axes.second],.45*i,f,{kind:"tick",width:o.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${f})`),c.length&&tn(o,p,m)}function tn(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,Ss)],[i,r]=[n.right+.4*s,n.top+2.2*s],a=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let h=0;h<o;h++){let[l,c]=[r+h*a,`fill:${Es(h+1,o)}`];if(n.add("rect",{x:i,y:l,width:.8*s,height:a,style:c},n.front),(o-1-h)%Math.ceil(.9*s/a))continue;let p=h===o-1&&t+h<e?"+":"";n.text(`${t+h}${p}`,i+s,l+a/2,{anchor:"start",kind:"tick"})}}var Rs=3;function en(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function Cs(n,t,e,s){let{colours:o,rounds:i}=t;z(n,"Who went when, and each round's samples",t.glossary);let r=(u,g)=>v("span",{class:"key"},v("i",{style:`background:${u}`}),g);n.title.append(r(o.pulls,`${e.totals[0]} outcomes`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:u})=>u).map(u=>[u.t,u])).values()],h=a.filter(({t:u})=>u<=e.t||!e.t),l=Math.max(...h.map(({spent:u})=>u[0]+u[1]),1),c={x:[.5,Math.max(i,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},p=new I(n.plot,t.glossary,c),m=p.em;p.baseline();let d=Math.ceil(i*1.8*m/p.width),f=1.5*l/p.height;for(let u of a){let[g,x]=u.spent.map(A=>A?Math.max(A,f):0),[b,w,k]=[u.t-.36,u.t+.36,e.t?+(u.t<=e.t):.25];p.add("path",{d:p.box(b,0,w,g),fill:o.pulls,opacity:k}),p.add("path",{d:p.box(b,g,w,g+x),fill:o.alpha,opacity:k}),u.t%d===0&&p.text(String(u.t),p.x(u.t),p.bottom+.6*m,{kind:"tick"});let M={x:p.x(u.t-.5),y:0,width:p.width/i,height:p.bottom+1.05*m},S=u.t===e.t?"column now":"column";p.add("rect",{...M,rx:3,class:S},p.back).onclick=()=>s(t.frames.indexOf(u))}sn(p,t,en(t,t.frames.indexOf(e)))}function sn(n,t,e){let{type:s,em:o}=n,i=t.arms.map(({name:p})=>p),r=e.reduce((p,[,{length:m}])=>p+(m>Rs?1:m),0),a=s.fit(i,{width:n.width/r-1.8*o,kind:"strong"}),h=e.map(([p,m])=>{let d=m.map(b=>a[b]),f=m.length<=Rs&&et(d)<3,u=f?`✕ ${d.map(({lines:b})=>b[0]).join(", ")}`:`${m.length} out`,[g]=s.setAt([u],{width:1/0,kind:"strong"},a[0].size),x=`${m.map(b=>i[b]).join(", ")}: round ${p}`;return{t:p,arms:m,named:f,label:{...g,name:x}}}),l=h.map(({label:p})=>p.width+.6*o),c=ht(h.map(({t:p})=>n.x(p)),l,n.left,n.right);h.forEach(({t:p,arms:m,named:d,label:f},u)=>{let g=m.length===1?t.arms[m[0]].colour:t.colours.pulls,[x,b]=[c[u],.6*o],w=`M${x} ${n.top-.1*o}L${n.x(p)} ${n.top+.3*o}V${n.bottom}`;n.add("path",{d:w,stroke:g,class:"line thin"},n.back);let k={colour:g,kind:"strong departure"};d?n.label(f,x,b,k):x>n.left&&n.text(f.lines[0],x,b,{...k,size:f.size}).append(R("title",{},f.name))})}var on=450;function nn(n,t,e){z(n,"Algorithm 1: TACTIC",t.glossary);let s=(o,i)=>v("li",{"aria-current":i+1===e.line?"step":null},...P(o,t.glossary));n.plot.replaceChildren(v("ol",{},...t.pseudocode.map(s)))}var rn={lines:ys,bars:ks,alpha:fs,square:As,grid:Ms,band:vs,code:nn},ue=class{constructor(t){this.root=t.appendChild(v("div",{class:"lab player"})),this.transport=new rt(this.root,e=>this.show(e)),this.promise=v("span",{class:"promise"}),this.toStage=N({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=v("p",{"aria-live":"polite"}),this.panels=v("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...mt(i,()=>this.data)})),this.timeline=mt("timeline",()=>this.data);let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:ms(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(jt(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(v("span",{},...P(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/on,1);this.view=r<1?us(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this,o=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let i of this.cards)rn[i.name](i,t,o,s);Cs(this.timeline,t,e,i=>this.transport.seek(i))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},Ts=it(ue,_t,tt,$s);var Os=2400,an=720,ln=3,cn=3;async function Ns(n){let t=await se(n,Os),{width:e,height:s}=t,o=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let a=0,h=0;h<i.length;a++)a%4<3&&(i[h++]=o[a]);let r=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(r).blob()}}function Ls(n,t){return[`<<${n}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function hn({width:n,height:t,colours:e},s){let[o,i]=[n,t].map(h=>(h*an/Os).toFixed(2)),r=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${n}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${o} ${i}]`,`/Contents ${s+1} 0 R${r}>>`],Ls("",`q ${o} 0 0 ${i} 0 0 cm /Picture Do Q`),Ls(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function Is(n){let t=n.map((l,c)=>ln+cn*c),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${n.length}/Kids[${t.map(l=>`${l} 0 R`).join(" ")}]>>`],...n.flatMap((l,c)=>hn(l,t[c]))].map((l,c)=>new Blob([`${c+1} 0 obj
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
`;return new Blob([s,...e,a,h],{type:"application/pdf"})}var Dt=class{constructor(t,e,{title:s,settle:o}){Object.assign(this,{element:t,transport:e,title:s,settle:o});let i="Save as PDF, a page per round";this.choices=Tt(()=>this.take(),s),this.pdf=N({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=N({},()=>this.open(this.choices.hidden),"Save"),this.node=v("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),zt(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},o]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),o.push(await Ns(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),Ct(Is(o),`${oe(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};function wt(n,t){let e=0;for(let s=0;s<n.length;s++)e+=n[s]*t[s];return e}function pn(n){let t=atob(n),e=new Uint8Array(t.length);for(let s=0;s<e.length;s++)e[s]=t.charCodeAt(s);return new Float32Array(e.buffer)}function fe(n,t){return Math.hypot(...n.map((e,s)=>e-t[s]))}function dn({logs:n,source:t,ends:e,alphas:s,table:o},i){if(e)return e[0].map((c,p)=>c+i[0]*(e[1][p]-c));if(o){let c=s.map(p=>fe(p,i));return o[c.reduce((p,m,d)=>m<c[p]?d:p,0)]}let r=n[0].slice(),a=r.length;for(let c=0;c<i.length;c++)for(let p=0;p<a;p++)r[p]+=i[c]*n[c+1][p];let h=Math.max(...r);for(let c=0;c<a;c++)r[c]=Math.exp(r[c]-h);let l=wt(r,t);for(let c=0;c<a;c++)r[c]/=l;return r}var Wt=class{constructor(t){Object.assign(this,JSON.parse(t),{json:t}),this.rows=this.rows.map(pn)}weights(t){let{first:e,recipe:s}=this.guess;return e&&t.every(o=>o===0)?e:dn(s,t)}means(t,e){return t.arms?.map(s=>this.centre+wt(this.rows[s],e))??null}shares(t,e){let s=this.rows[t.shares]??this.source.map(o=>o/e.length);return e.map((o,i)=>o*s[i])}leader(t,e){let s=this.means(t,e);return s?.indexOf(Math.max(...s))??null}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((o,i)=>i).filter(o=>e.alive[o]||s.alive[o])}isPossible(t,e){let s=o=>e.every((i,r)=>o[r]<=i&&i<=o[r+e.length]);return this.regions[t.region].some(s)}level(t){return Fe(this.units,t)}};var mn={1:240,2:40},zs={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},un=120,fn=26;function _s(n){let t=[];return n.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/n.length}),t.at(-1).to=(s+1)/n.length}),t}var Ht=class{constructor(t,e,s,o,i){this.run=e,this.node=t.appendChild(R("g",{class:"part-alpha"})),this.chart=new U(this.node,e.glossary,s,o,[0,1],[0,1]);let{chart:r}=this;this.ground=r.add("g",{},r.front),this.labels=r.add("g",{},r.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=r.add("circle",a,r.front);let h={x:o.left-s,y:o.top-s,width:r.width+2*s},l={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},c={...h,height:r.height+2*s,class:"guess",...l};this.grip=r.add("rect",c,r.front),this.letter=r.add("text",{y:-.1*s,class:"knob-letter"},r.front,"α"),this.listen(i)}listen(t){let{grip:e,chart:s}=this,{dimension:o}=this.run.guess,i=mn[o],r=h=>t(h.map(l=>Math.round(T(l,0,1)*i)/i)),a=h=>r(s.locate(h).slice(0,o));e.onpointerdown=h=>{e.setPointerCapture(h.pointerId),a(h)},e.onpointermove=h=>e.hasPointerCapture(h.pointerId)&&a(h),e.onkeydown=h=>{if(!zs[h.key])return;h.preventDefault();let[l,c]=zs[h.key],p=c*(o===1&&!h.shiftKey?4:1)/i;r(this.alpha.map((m,d)=>d===Math.min(l,o-1)?m+p:m))}}leaders(t,e){return this.weights??=e.map(s=>this.run.weights(s)),this.weights.map(s=>this.run.leader(this.run.frames[t],s))}point(t,e){this.alpha=t;let s=this.run.isPossible(e,t),o=`translate(${this.chart.x(t[0])} ${this.chart.y(t[1]??.5)})`;for(let r of[this.knob,this.letter])r.setAttribute("transform",o);this.grip.setAttribute("aria-valuenow",t[0]);let i=`${t.map(r=>r.toFixed(4)).join(", ")}: ${s?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",i)}},Gt=class extends Ht{showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r,top:a,bottom:h}=e,{guess:l,colours:c}=s;o.replaceChildren(),i.replaceChildren();let p=(y,$,E,C=a,L=e.height)=>{let O=Math.max(e.x($)-e.x(y),.3*r),_=e.x((y+$)/2)-O/2;e.add("rect",{x:_,y:C,width:O,height:L,rx:.15*r,...E},o)},m={x:0,y:a-1.8*r,width:e.right+.7*r,rx:.5*r};e.add("rect",{...m,height:e.height+3.35*r,class:"desk"},o),p(0,1,{class:"ruled-out"});let d=l.ignored?[]:s.regions[s.frames[t].region];for(let[y,$]of d)p(y,$,{fill:c.alpha,class:"possible"});let f=_s(this.leaders(t,B(un).map(y=>[y]))),u=s.arms.map(({name:y})=>y),g=f.flatMap(({value:y,from:$,to:E})=>{if(y===null)return[];let{name:C,colour:L}=s.arms[y];p($,E,{fill:L},a-.5*r,.22*r);let O=e.x(E)-e.x($)-.6*r,_=K=>[`${K} leads with these weights`,`${K} leads`],j=e.type.phrase(_(C),{width:O,kind:"small"});if(j.loss){let K={width:O-e.type.measure(" leads","small"),kind:"small"},Z=e.type.fit(u,K)[y];if(Z.loss===3)return[];j=e.type.phrase(_(Z.lines[0]),{width:O,kind:"small"})}return{label:{...j,name:`${C} leads`},x:e.x(($+E)/2),colour:L}});e.labelRow(g,a-1.15*r,i);let x=(y,$)=>e.add("path",{d:`M${e.x(y)} ${a}V${h+.25*r}`,class:$},o);l.neutral&&x(l.start[0],"true-mark solid"),l.truth&&x(l.truth[0],"true-mark truth-only");let b=[...d].sort((y,$)=>$[1]-$[0]-(y[1]-y[0]))[0],w=b&&b[1]-b[0]>.999,k=[b&&{text:w?"nothing ruled out yet":"still possible",x:e.x(w?.55:(b[0]+b[1])/2),colour:c.alpha,kind:"strong"},l.ignored&&{text:`${s.algorithm} never looks at α`,x:e.x(.6)},l.neutral&&{text:"no reweighting",x:e.x(l.start[0]),kind:"tick"},...this.ends,...B(d.length?24:0).filter(y=>d.every(([$,E])=>y<$-.06||y>E+.06)).reverse().map(y=>({text:"✕ ruled out",x:e.x(y),kind:"tick"}))].filter(Boolean),M=l.truth?[{text:"true α*",x:e.x(l.truth[0]),kind:"strong"}]:[];for(let[y,$]of Object.entries({"no-truth":k,"truth-only":[...M,...k]})){let E=$.map(({text:C,kind:L,...O})=>({label:C&&e.type.phrase([C],{width:1/0,kind:L}),...O}));e.labelRow(E,h+.95*r,e.add("g",{class:y},i))}let S={anchor:"start",colour:c.target,kind:"strong",layer:i},A={width:e.left-1.2*r,lines:3};e.phrase(["Your guess α"],.5*r,(a+h)/2,{...S,...A})}get ends(){let{chart:t,run:e}=this,s=[r=>`← ${r}`,r=>`${r} →`],o=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([r,a])=>{let h=a*t.width-t.type.measure(s[0](r),"tick"),l=t.type.fit([...e.guess.ends,...e.groups],{width:h,kind:"tick"});return[1,0].flatMap(c=>{let{name:p,lines:m,loss:d,size:f}=l[c];if(!p||d===3||d&&r)return[];let u=s[c](m[0]+r),[g]=t.type.setAt([u],{width:1/0,kind:"tick"},f);return{label:{...g,name:s[c](`${p} counts more`)},x:o[c]}})}),this.endPlaces}},Ut=class extends Ht{showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r}=e;o.replaceChildren(),i.replaceChildren();let a=B(fn),h=this.leaders(t,a.flatMap(S=>a.map(A=>[A,S]))),l=s.arms.map(()=>"");a.forEach((S,A)=>{let y=h.slice(A*a.length,(A+1)*a.length);for(let{value:$,from:E,to:C}of _s(y).filter(L=>L.value!==null))l[$]+=e.box(E,A/a.length,C,(A+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},o),l.forEach((S,A)=>{e.add("path",{d:S,fill:s.arms[A].colour,class:"territory"},o)});let c=s.guess.ignored?[]:s.regions[s.frames[t].region],p=[[0,0,1,1],...c].map(S=>e.box(...S)).join("");e.add("path",{d:p,class:"veil"},o);let{target:m}=s.colours,d=(S,A,y,$)=>e.text(S,A,y,{layer:i,...$});d("Your guess α",e.left,e.top-.7*r,{anchor:"start",colour:m,kind:"strong"});let f={kind:"tick",layer:i},u=e.width-e.type.measure("Your guess α ","strong"),g=["bright: still possible","bright: possible",""];e.phrase(g,e.right,e.top-.7*r,{...f,width:u,anchor:"end"});let x=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,b=[`${x}; colour: who leads`,x,""];if(e.phrase(b,e.x(.5),e.bottom+.7*r,{...f,width:e.width}),!s.guess.truth)return;let[w,k]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:w,cy:k,r:.2*r,class:"meeting truth-only"},i);let M=w+2*r<e.right?1.3*r:-1.3*r;d("α*",w+M,Math.max(k-.5*r,e.top+.5*r),{kind:"strong truth-only"})}};var gn=4,xt="✕ ";function Fs(n,t,e,s){let o=t.arms.map(({name:r})=>r),i={...s,height:e/o.length-.3*n.em,kind:"strong"};return n.columnFor(o,i)+n.measure(xt,"strong")}function Ps(n,t){let e=Math.sin(12.9898*n+78.233*t)*43758.5453;return e-Math.floor(e)}var ge=class{constructor(t,e,s,o,i){Object.assign(this,{run:e,arm:s,em:o,across:i,colour:e.arms[s].colour}),this.node=t.appendChild(R("g",{class:"lane","data-arm":s})),this.node.append(R("title",{},e.arms[s].name))}build(t,e,s){let{run:o,arm:i,em:r,across:a}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let h=Math.min(.45*r,t/5),l={x:a.left,y:h/3,width:a.right-a.left,rx:.3*r};this.node.append(R("rect",{...l,height:t-h/1.5,class:"ground"}));let c=o.yesNo?0:1.5*o.sigma,[p,m]=[o.rewardRange[0]-c,o.rewardRange[1]+c],d={...a,top:h,bottom:t-h},f=o.units.scale>0?[p,m]:[m,p],u=new U(this.node,o.glossary,r,d,[0,1],f);this.chart=u,this.radius=T(t/19,.11*r,.27*r)*Math.min(1,u.width/(24*r))**.5,this.dots=[],this.cloud=u.add("g",{class:"dots"},u.front);let g=u.add("g",{class:"truth-only"},u.front),x=u.trace(B(o.source.length),o.rewards[i]);if(u.add("path",{d:x,class:"line dashed",stroke:"currentColor"},g),e&&t>r){let b={xs:o.knots.x,heights:o.knots.arms[i],smooth:!o.groups.length},w={floor:o.rewardRange[0],ceiling:o.rewardRange[1],units:o.units},k={id:i,name:o.arms[i].name,colour:this.colour,...b,...w};X(u,k,e,g)}this.words=u.add("g",{},u.front),this.bar=u.add("g",{class:"estimate"},u.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:o,dots:i}=this,[r,a,h]=e.dots[s],l=r.findLastIndex(p=>p<=t)+1;for(let{node:p}of i.splice(l))p.remove();let c=e.groups.length?.8:1;for(let p=i.length;p<l;p++){let m=(a[p]+.5+c*(Ps(p,s)-.5))/e.source.length,d=h[p]>.5==e.units.scale>0,f=e.yesNo?o.top+o.height*((d?.04:.58)+.38*Ps(p,s+.5)):T(o.y(h[p]),o.top,o.bottom),u=e.yesNo&&!d?"dot no":"dot",g=o.add("circle",{cx:o.x(m),cy:f,class:u},this.cloud);i.push({node:g,cell:a[p]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:o,em:i,height:r,words:a}=this,{t:h,alive:l}=e.frames[t];if(this.tint=l[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!l[s]),this.drawDots(Math.max(h,1)),a.replaceChildren(),r<1.05*i)return;let{name:c}=this,p={anchor:"start",colour:this.tint,layer:a},m=o.type.leading("strong");l[s]?o.label(c,0,r/2,p):c.height+m<=r?(o.label(c,0,(r-m)/2,p),o.text(`${xt}out`,0,(r+c.height)/2,{...p,kind:"strong"})):(o.text(xt,0,r/2,{...p,kind:"strong"}),o.label(c,o.type.measure(xt,"strong"),r/2,p))}reweight(t,e,s,o){let{run:i,chart:r,em:a,height:h,bar:l}=this;for(let g of this.dots){let x=Math.ceil(4*this.radius*T(Math.sqrt(t[g.cell]),.25,3.2))/4;x!==g.size&&g.node.setAttribute("r",x),g.size=x}if(l.replaceChildren(),e===void 0)return;if(o!==null){let[g,x]=[s.x(o),i.units.scale>0?s.left:s.edge];r.add("path",{d:`M${x} 0H${g}V${h}H${x}Z`,fill:i.colours.behind,opacity:.16},l)}let c=Math.min(.56*h,2.2*a),[p,m]=[s.left,(h-c)/2],d={x:p,y:m,width:s.x(e)-p,height:c,rx:.15*a,class:"bar"};if(r.add("rect",d,l),((g,x)=>r.add("path",{d:`M${s.x(g)} ${m-.25*a}v${c+.5*a}`,class:x},l))(i.trueMeans[this.arm],"truth-only true-mark"),h<1.05*a)return;let u={anchor:"start",colour:this.tint,kind:"strong level",layer:l};r.text(i.level(e),s.x(e)+.35*a,h/2,u)}};function wn(n,t,e,s){let o=a=>n.units.scale>0?a:1-a,i=Math.min(1.08*W(n.rewards.flat().map(o))[1],1)||1,r=a=>t+(e-t)*T(o(a)/i,0,1);return{left:t,right:e,edge:s,x:r,holds:a=>t<r(a)&&r(a)<e}}var Kt=class{constructor(t,e,s,o,i,r){Object.assign(this,{run:e,em:s,box:o,pen:r}),this.frame=new U(t,e.glossary,s,o,[0,1],[0,1]);let{type:a}=this.frame,h=a.widthFor(e.rewardRange.map(c=>e.level(c)),1,"strong level");this.names=a.fit(e.arms.map(({name:c})=>c),{width:o.left-.3*s-a.measure(xt,"strong"),height:(o.bottom-o.top)/e.arms.length-.3*s,kind:"strong"}),this.scale=wn(e,i.left,Math.max(i.right-h-.7*s,i.left+s),i.right);let l={left:o.left,right:o.right};this.lanes=e.arms.map((c,p)=>new ge(t,e,p,s,l)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:o,box:i}=this,r=i.bottom-i.top;if(r/t.length>=1.1*o)return t.map(()=>r/t.length);let a=s.racing(e).filter(p=>!s.frames[e].alive[p]),h=T(Math.floor(r/(2.2*o)),1,gn+2),l=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,h),c=(r-1.25*o*l.length)/(t.length-l.length);return t.map(p=>l.includes(p)?1.25*o:c)}reweight(t,e){let{run:s,scale:o,frame:i,em:r}=this,a=s.frames[t],h=s.means(a,e)??[],l=s.racing(t),c=b=>l.includes(b)+a.alive[b],p=s.arms.map((b,w)=>w);p.sort((b,w)=>c(w)-c(b)||h[w]-h[b]||b-w);let m=a.tolerance&&!s.guess.ignored&&Math.max(...l.map(b=>h[b]))-a.tolerance,d=m&&o.holds(m)?m:null,f=this.box.top;if(this.heights(p,t).forEach((b,w)=>{let k=this.lanes[p[w]];b!==k.height&&k.build(b,this.pen,this.names[k.arm]),k.node.style.transform=`translateY(${f}px)`,k.showRound(t),k.reweight(e,h[k.arm],o,d),f+=b}),this.notes.replaceChildren(),d===null)return;let u=o.edge-o.left,g=["a bar that stops in red is too far behind","red: too far behind","too far"],x={anchor:"start",colour:s.colours.behind,kind:"tick",layer:this.notes};i.phrase(g,o.left,this.box.bottom+.75*r,{...x,width:u})}};function we(n,t,e){let s=n.high-n.low,o=(e+1)/2;if(t==="mean")return{text:$t(n,o),places:[o]};if(t==="upper")return{text:`${Math.round(100*o)}%`};if(t!=="spread")return{text:e.toFixed(2).replace("-","−")};let i=Math.sqrt(Math.max(o,0))/2;return{text:`±${Mt(s*i,s)}`,places:[.5+i,.5-i]}}var qt=class{constructor(t,e,s,o){this.run=e,this.xs=B(e.source.length);let i=1.12*Math.max(...e.source,...e.target);this.chart=new U(t,e.glossary,s,o,[0,1],[0,i]);let r=l=>this.chart.add("g",{class:l},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=r("part-alpha"),this.known=r("part-known"),this.truth=r("truth-only");let h=!e.x||e.x.every((l,c)=>!c||l>e.x[c-1])?["shares","mean","spread"]:["shares"];this.flagged=h.map(l=>e.facts.find(c=>c.kind===l)).find(Boolean),this.others=e.facts.filter(l=>l!==this.flagged&&l.row),this.poles=[],this.drawKnown(),this.drawSource()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(T(t,0,1));let s=e.findIndex(r=>r>t),o=T(s<0?1/0:s,1,e.length-1),i=(t-e[o-1])/(e[o]-e[o-1]);return this.chart.x(T((o-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:o}=this;if(!this.run.groups.length)return s.trace([0,...o,1],[0,...t,0]);let i=.36*e/o.length;return t.map((r,a)=>s.box(o[a],0,o[a]+i,r)).join("")}name(t,e,s,o,i){let{chart:r,xs:a}=this,{type:h,em:l}=r,c=r.x(a[e.indexOf(Math.max(...e))]),p=h.measure(t,"strong")/2+.4*l,m=[r.left,...[...this.poles].sort((b,w)=>b-w),r.right],[d]=m.slice(1).flatMap((b,w)=>b-m[w]<2*p?[]:T(c,m[w]+p,b-p)).sort((b,w)=>Math.abs(b-c)-Math.abs(w-c));if(d!==void 0&&!this.run.groups.length){let[b]=h.fit([t],{width:2*p,kind:"strong"});r.label(b,d,r.bottom-i*l,{colour:s,layer:o});return}let f=h.linesIn(r.height)-this.others.length-1,u=i>1?1:T(f,1,4),[g]=h.fit([t],{width:r.left-.4*l,lines:u,kind:"strong"}),x=r.bottom-(i>1?.5:1.8)*l;r.label(g,0,x,{anchor:"start",grow:"up",colour:s,layer:o})}drawSource(){let{chart:t,run:e}=this,{source:s,target:o}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline(),this.name(F(e.story.source),e.source,s,t.front,.8);let i=this.outline(e.target,1);t.add("path",{d:i,stroke:o,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:t,run:e,flagged:s,known:o}=this,i=t.em,r=t.top-1.25*i,a=(x,b,w)=>t.add("path",{d:`M${x} ${b}V${w}l${i} ${.4*i}L${x} ${w+.8*i}`,class:"flag"},o),h={kind:"strong known",layer:o,anchor:"start"};if(!s)return;let l=`${s.blurred?"a noisy gauge of ":""}${s.name}`;if(s.kind==="shares"){let x=.36*t.width/this.xs.length;e.target.forEach((b,w)=>{let[k,M]=[t.x(this.xs[w]),t.y(b)];t.add("path",{d:`M${k} ${M}h${x}`,class:"flag"},o),x>1.2*i&&a(k+x,M,M-1.1*i)}),this.say([`Known: ${l} in ${e.story.target}`,`Known: ${l}`,"Known mix"],t.left,r+.3*i,h);return}let{text:c,places:p}=we(e.story,s.kind,s.known);this.poles=p.map(x=>this.place(x));for(let x of this.poles)a(x,t.bottom,r);let[m]=this.poles,d=[`Known: ${l} in ${e.story.target} is ${c}`,`Known: ${l} is ${c}`,`Known: ${s.kind} ${c}`,`Known: ${c}`],f=t.limit-m>Math.min(m+2*i,t.type.measure(d[0],"strong")+1.3*i),[u,g]=f?[m+1.3*i,"start"]:[m-.4*i,"end"];this.say(d,u,r+.4*i,{...h,anchor:g})}say(t,e,s,o){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,r=o.anchor==="end"?e:i-e;this.chart.phrase(t,e,s,{...o,width:r})}offer(t){let{chart:e,run:s}=this,o=!s.groups.length;for(let[i,r]of[["source",-1],["target",1]]){let h={xs:s.knots.x.map(c=>c+(o?0:.18*r/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:o},l={id:i,name:F(s.story[i]),colour:s.colours[i],...h};X(e,l,t,i==="target"?this.truth:e.front)}}reweight(t,e){let{chart:s,run:o,flagged:i,moving:r}=this,{em:a}=s,h=o.shares(t,e),l=o.groups.length?h.map(M=>M*h.length):e.map((M,S)=>M*o.source[S]),c=this.outline(l,1),p=e.some(M=>Math.abs(M-1)>.02),m=p||o.groups.length,d=m?o.colours.target:o.colours.source;if(this.shape.replaceChildren(m?R("path",{d:c,class:"crowd",style:`color:${d}`}):""),r.replaceChildren(),m&&this.name("Reweighted",l,d,r,2),this.others.forEach(({kind:M,name:S,row:A,known:y},$)=>{let[E,C]=[y,wt(A,h)].map(O=>we(o.story,M,O).text),L=[`Known ${S}: ${E}; reweighted: ${C}`,`${F(M)} ${E}; now ${C}`];this.say(L,0,s.top+(.6+1.1*$)*a,{anchor:"start",layer:r})}),!i?.row)return;let{text:f,places:u}=we(o.story,i.kind,wt(i.row,h));for(let M of u){let S=`M${this.place(M)} ${s.bottom}l${.5*a} ${.95*a}h${-a}Z`;s.add("path",{d:S,fill:d},r)}let g=this.place(u[0]),x=[`${p?"Reweighted ":"Sampled "}${i.name}: ${f}`,`${F(i.kind)}: ${f}`],b=g>Math.min(s.type.measure(x[0],"strong")+a,s.right/2),[w,k]=b?[g-.7*a,"end"]:[g+.7*a,"start"];this.say(x,w,s.bottom+.7*a,{anchor:k,colour:d,layer:r,kind:"strong reweighted"})}};var xn=700,bn=44,yn=27,Vt=class{constructor(t){this.pen=t,this.node=v("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.build()),this.observer.observe(this.node)}measured(){return String([this.node.clientWidth,this.node.clientHeight,at(this.node)])}load(t,e){(e||t.guess.dimension!==this.run?.guess.dimension)&&(this.alpha=null),this.run=t,this.size=null}show(t,e){let{run:s}=this,o=s.frames[t],i=this.alpha&&t===this.index;this.index=t,this.alpha??=o.fitted??s.guess.start,this.size?this.showRound():this.build();let r=!s.isPossible(o,this.alpha)&&o.fitted,a=e??(t?r:!i&&s.guess.start);a&&this.glide(a)}build(){if(this.pen?.busy||!this.alpha||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[o,i,r]=[e.clientWidth,e.clientHeight,at(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let h=R("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),e.replaceChildren(h);let l=new U(h,t.glossary,r,{left:0,top:0,right:o,bottom:i}),[c,p]=[o>bn*r,t.guess.dimension===2],{type:m}=l,d={left:o*(c?.72:.73),right:o},f=d.left-(c?1.2:.5)*r,u=i>yn*r?3:2,g=m.leading("tick"),x=O=>{let _=i-(p?0:4.5*r)-1.5*r-O*g,j=Math.max((p?.42:.36)*_,4*r),K={easy:.16*o,most:.27*o},Z=Fs(m,t,_-j-1.6*r,K)+.4*r,D=m.columnFor([F(t.story.context)],{...K,easy:0,height:2*g,kind:"tick strong"}),G=Math.max(Z,D+.9*r,(c||t.groups.length?6.8:4.4)*r),Q=lt(m,t.groups,f-G,u).rows;return{left:G,base:j,floor:_,axis:Q}},b=c?1:2,w=x(u-1+b).axis,{left:k,base:M,floor:S}=x(w-1+b),A={left:k,right:f,top:M+1.6*r,bottom:S},y=c||p?f:o;this.populations=new qt(h,t,r,{left:k,right:f,limit:y,top:1.5*r,bottom:M}),this.lanes=new Kt(h,t,r,A,d,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:w}),this.legend=l.add("g",{},l.front),this.place={page:l,roomy:c,...A,bars:d,below:S+.85*r+w*g};let $=O=>this.slide(O),E={left:k+(c?1:.4)*r,right:o-.7*r,top:i-2.35*r,bottom:i-1.5*r},C=M-this.drawHeadings(M),L={left:d.left,right:o-2,top:1.4*r,bottom:C-1.2*r};this.guess=p?new Ut(h,t,r,L,$):new Gt(h,t,r,E,$),c&&!p&&this.drawKey(C),s&&this.populations.offer(s),this.showRound(),s&&(s.repainting=!1),a&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>h.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:o,scale:i}=this.run.units,[r,a]=[F(o),i<0?" (lower is better)":""],h=[r+a,r+(a&&" ↓")],l={width:s.right-s.left,kind:"strong"},c=d=>{let f=e.type.phrase(d.slice(0,-1),l);return f.loss?e.type.phrase(d,{...l,lines:2}):f},p=[`${r}, estimated for this α${a}`,`${r}${a||", for this α"}`,...h],m=Object.entries({"part-alpha":p,"before-alpha":h}).map(([d,f])=>{let u=c(f),g={anchor:"start",grow:"up",kind:`strong ${d}`};return e.label(u,s.left,t+.95*e.em,g),u});return Math.max(...m.map(({height:d})=>d))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:o,known:i,colours:r}=this.run,{em:a,type:h}=e,l=[["●",r.source,""],["⚑",null,"part-known"],["▲",r.target,"part-alpha"]],c=[`Samples come only from ${o.source}.`,`All we know of ${o.target} is its ${i}.`],p=[[...c,"α reweights the samples to match it. We assume that one α is exactly right."],[...c,"α reweights the samples to match it."]],m={width:s.right-s.left-1.2*a,lines:1/0},d=g=>g.reduce((x,{height:b})=>x-b,t-.2*a),f=p.flatMap(g=>[Qt,kt].map(x=>h.setAt(g,m,x))).find(g=>d(g)>=0),u=.6*a;f?.forEach((g,x)=>{let[b,w,k]=l[x],M={anchor:"start",layer:e.add("g",{class:k},e.front)};e.text(b,s.left,u,{...M,colour:w,size:g.size}),e.label({...g,prose:!0},s.left+1.2*a,u,{...M,grow:"down"}),u+=g.height+Math.min(d(f)/3,.5*a)})}drawLegend(t){let{run:e,legend:s}=this,{page:o,roomy:i,left:r,below:a}=this.place,h=Math.max(t.t,1),l=e.dots.reduce((x,[b])=>x+b.filter(w=>w<=h).length,0),c=e.yesNo&&St(e.units)?"rewarded":e.units.name,p=e.yesNo?[`${c}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${c}`,"height: outcome"],m=p.map(x=>`${x}  ·  bigger dots count more`),d=[`showing a random ${l} of ${t.pulls} outcomes`,`${l} of ${t.pulls} shown`],f=m.flatMap(x=>d.map(b=>`${x}  ·  ${b}`)),u="dashed: true curves",g=o.right-r-(i?o.type.measure(u,"tick")+o.em:0);s.replaceChildren(),(i?[f]:[d,[m[0],p[0],m[1]]]).forEach((x,b)=>{let w=b?0:r,k={anchor:"start",kind:"tick legend",layer:s,width:g+r-w};o.phrase(x,w,a+b*o.type.leading("tick"),k)}),i&&o.text(u,o.right,a,{anchor:"end",kind:"tick truth-only",layer:s})}showRound(){this.guess.showRound(this.index),this.drawLegend(this.run.frames[this.index]),this.reweight()}reweight(){if(!this.size)return;let[t,e]=[this.run.frames[this.index],this.run.weights(this.alpha)];this.populations.reweight(t,e),this.lanes.reweight(this.index,e),this.guess.point(this.alpha,t)}slide(t){this.halt(),this.alpha=t,this.reweight()}glide(t){this.halt();let[e,s]=[this.alpha,performance.now()];if(!fe(e,t))return;let o=matchMedia("(prefers-reduced-motion)").matches,i=()=>{let r=o?1:Math.min((performance.now()-s)/xn,1),a=r*r*(3-2*r);this.heading=r<1&&t,this.slide(r<1?e.map((h,l)=>h+(t[l]-h)*a):t),r<1&&(this.animation=requestAnimationFrame(i))};i()}settle(){let t=this.heading;this.halt(),t&&this.slide(t)}halt(){cancelAnimationFrame(this.animation),this.heading=!1}destroy(){this.halt(),this.observer.disconnect()}};var kn=24,Yt=class{constructor(t,e){this.picture=new Vt(t),this.title=v("div",{class:"title"}),this.winner=v("p",{class:"chip winner truth-only"}),this.difficulty=v("p",{class:"chip difficulty"}),this.caption=v("span",{"aria-live":"polite"}),this.figures=v("div",{class:"figures",hidden:""}),this.opener=N({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.sentence=v("div",{class:"sentence"},this.caption,this.opener,this.figures);let s=v("header",{},this.title,this.winner,this.difficulty);this.node=v("section",{class:"side"},s,this.picture.node,this.sentence)}load(t,e,s){this.run=t;let{story:o,algorithm:i,promise:r,glossary:a}=t,h=c=>P(c,a),l=[!e&&o.note,!e&&i,r].filter(Boolean).join(" · ");this.title.replaceChildren(e?v("h2",{},`${e}: ${i}`):v("h1",{},...h(o.question)),v("p",{class:"promise"},...h(l))),this.showStanding(t.standing),this.picture.load(t,s)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:o,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(v("small",{},"Difficulty"),v("b",{},...P(`H_ν ${t}`,o))),this.winner.classList.toggle("wordy",s.length>kn),this.winner.replaceChildren(v("small",{},`Best for ${i.target}`),v("b",{},s))}say(t,e=""){this.sentence.className=`sentence ${e}`,this.caption.replaceChildren(...P(t,this.run.glossary))}show(t,e){let{frames:s,verdict:o}=this.run,i=t>=s.length&&!(this.step>=s.length);this.step=t;let r=Math.min(t,s.length-1);this.picture.show(r,e??(i?s[r].fitted:void 0)),t<s.length?this.say(s[r].caption):this.say(o.caption,`verdict ${o.tone}`)}showFigures(t){let{frames:e,verdict:s,standing:o,glossary:i}=this.run,r=e[Math.min(this.step,e.length-1)],a=[this.step<e.length?r.exact:s.exact,r.t&&`So far: ${r.pulls} arm pulls, which the dots are drawn from, and ${r.contexts} bare contexts.`,`H_ν ${o.difficulty}. ${o.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Rt}.`],h=l=>v("p",{},...P(l,i));this.figures.replaceChildren(...a.filter(Boolean).map(h))}};var js=`.stage {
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
`;var Bs="bai-lab.toured";function Ds(){try{return localStorage}catch{return{}}}var Jt=class{constructor(t){this.visit=t,this.invitation=N({},()=>this.go(0)),this.count=v("b"),this.text=v("span",{"aria-live":"polite"}),this.back=N({},()=>this.go(this.at-1),"Back"),this.next=N({class:"primary"},()=>this.go(this.at+1));let e=N({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=v("div",{class:"buttons"},this.back,this.next,e);this.node=v("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=o=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[o.key];i!==void 0&&(o.preventDefault(),this.go(i))},this.invite()}invite(){let t=!Ds()[Bs];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t){this.run=t,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:o}=this.run,i=s[t]??null;this.at=t,this.node.hidden=!i,Ds()[Bs]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),i&&(this.count.textContent=`${t+1}/${s.length}`,this.text.replaceChildren(...P(i.text,o)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done")}};function Mn(n){let t=n.flatMap(o=>o.frames),e=new Map(t.map(o=>[o.samples,o.spent])),s="";return[...e.keys()].sort((o,i)=>o-i).map(o=>{let i=n.map(l=>l.frames.findLastIndex(c=>c.samples<=o)),r=String(n.map((l,c)=>l.frames[i[c]].alive)),a=r!==s;s=r;let h=i.map((l,c)=>l+(l===n[c].frames.length-1));return{label:o?`${e.get(o)} samples`:"Ready",eventful:a,places:h}})}var xe=class{constructor(t){this.root=t.appendChild(v("div",{class:"lab"})),this.transport=new rt(this.root,r=>this.show(r)),this.tour=new Jt(r=>this.visit(r)),this.bound=new ot(()=>this.showFigures()),this.pen=new nt(r=>this.preview(r)),this.sides=[],this.truthButton=N({},()=>this.reveal(!this.truthShown)),this.pinButton=N({},()=>this.send("pin",!this.data.comparison));let e=N({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(v("div",{class:"tools"},...s)),this.comparison=v("p",{class:"comparison","aria-live":"polite"}),this.row=v("div",{class:"sides"});let o=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(v("div",{class:"stage"},...o));let i=new Dt(this.stage,this.transport,{title:()=>this.now.run.story.question,settle:()=>{for(let r of this.sides)r.picture.settle()}});e.before(i.node),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let r of this.ancestors())this.observer.observe(r)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>e("drawn",i),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...P(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let a of this.sides)a.picture.destroy();let r=a=>s&&a===e.length-1?this.pen:null;this.sides=e.map((a,h)=>new Yt(r(h),()=>this.showFigures())),this.row.replaceChildren(...this.sides.map(a=>a.node))}let o=e.length>1;this.stage.classList.toggle("pair",o),this.tour.invitation.hidden=o,o&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((r,a)=>{let h=r.run?.json===e[a]?r.run:new Wt(e[a]);r.load(h,o&&["Pinned","Now"][a],t)});let i=this.sides.map(r=>r.run);this.transport.load(o?Mn(i):jt(i[0].frames),this.data),this.tour.load(this.now.run)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,o)=>{s.show(e?.[o]??t,this.goal)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.truthButton.textContent=this.truthShown?"Hide the truth":"Show the truth",this.truthButton.title=this.data.live?"The truth is dashed. Drag it to change it.":""}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){let{frames:e,guess:s}=this.now.run,o=e[Math.min(t?.frame||1,e.length-1)];this.idea=t?.idea,this.goal=t?.fitted&&o.fitted||s.start,this.truthAsked=void 0,this.transport.seek(t?.frame??0),this.goal=void 0}preview({standing:t,refusal:e}){this.reveal(!0),t&&this.now.showStanding(t),this.now.say(e??"Let go to run it again.",e?"problem":"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Ws=it(xe,_t,tt,js);var $n={stage:[[Ws,n=>({runs:[JSON.stringify(n.stage)]})]],panels:[[cs,n=>n.cards],[Ts,n=>({json:JSON.stringify(n.player),hasStage:!0})]]},be=class{constructor(t,e="stage"){Object.assign(this,{host:t,view:e,unmounts:[]})}load(t,e){this.data=t,this.shared={bound:t.bound,run:String(Math.random()),opening:e},this.show(this.view)}show(t){t!==this.view&&this.clear(),this.view=t;let e=()=>this.host.appendChild(v("div",{style:"margin-bottom:0.5em"}));this.unmounts=$n[t].map(([s,o],i)=>s({parentElement:this.host.children[i]??e(),data:{...o(this.data),...this.shared},setTriggerValue:(r,a)=>this.show(a)}))}clear(){for(let t of this.unmounts.splice(0))t();this.host.replaceChildren()}};function Hs(n,t,e){let s=new be(n,e);return s.clear(),s.load(t),()=>s.clear()}Hs(document.getElementById("lab"),JSON.parse(document.getElementById("data").textContent));
