// Built by scripts/bundle. Do not edit.
var st=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var fo="http://www.w3.org/2000/svg";function ze(n,t,e){for(let[o,s]of Object.entries(t))s!=null&&n.setAttribute(o,s);return n.append(...e.filter(o=>o!=null)),n}function S(n,t={},...e){return ze(document.createElement(n),t,e)}function R(n,t={},...e){return ze(document.createElementNS(fo,n),t,e)}function T(n,t,...e){return Object.assign(S("button",n,...e),{onclick:t})}function P(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var de=new WeakMap;function je(n,t){if(!de.has(t)){let e=Object.keys(t).map(o=>o.replace("*","\\*"));de.set(t,new RegExp(`(${e.join("|")})`))}return n.split(de.get(t))}function j(n,t){return je(n,t).map((e,o)=>{if(o%2===0)return e;let[s,i]=e.split("_");return S("abbr",{title:t[e]},s,i&&S("sub",{},i))})}function Fe(n,t){return je(n,t).map((e,o)=>{if(o%2===0)return e;let[s,i]=e.split("_"),r=i&&R("tspan",{class:"subscript"},i);return R("tspan",{class:"symbol"},R("title",{},t[e]),s,r)})}function ct(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var Pe="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",go="[、。，．：；！？）」』】ー々]*",wo=new RegExp(`(?:[（「『【]?[${Pe}]\\p{M}*${go}|[-/_]*[^\\s/_${Pe}-]+[-/_]*|\\S+)\\s*`,"gu"),bo=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),xo=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function me(n){return[...n.match(wo)??[]]}function Be(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function Rt(n,{width:t,lines:e,measure:o}){let s=p=>m=>o(m.trim()+p)<=t,i=[...n],r=[],[a,c]=["",0];for(;i.length&&r.length<e;){if(s("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:c,cut:!1};let p=r.length===e-1,m=p?"…":"",d=i.splice(0,Be(i,s(m))).join("");if(!d){let u=[...i[0].trim().match(bo)??[]];m||="-";let f=Math.min(Be(u,s(m)),u.length-2);if(f<6&&!r.length)break;if(f<6)return Rt(n,{width:t,lines:r.length,measure:o});d=u.slice(0,f).join(""),i[0]=i[0].slice(d.length),c=1}a+=d,r.push(d.trim()+(p?"":m))}if(!i.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=xo.test(l)?"…‏":"…";return{lines:[...r,l+h],shown:a,loss:l?2:3,cut:!0}}function De(n){let t=(o,s)=>n.some(i=>i[s]?.trim()!==o.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function We(n){let t=n.map(me),e=Math.min(De(t),...t.map(s=>s.length-1)),o=t.map(s=>s.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:o}}function Ot(n,t){let e=[...new Set(n)],o=e.map(l=>me(l.trim())),s=o.map(l=>Rt(l,t)),i=(l,h,p)=>{o[l]=h;let m=Rt(h,t);s[l]={...m,loss:Math.max(m.loss,p)}},r=[...e.keys()];for(let l of r)for(;s[l].cut;){let h=s[l].shown||(o[l][0]??""),p=r.filter(u=>o[u].join("").startsWith(h.trim())),m=p.length>1?De(p.map(u=>o[u])):0,d=p.filter(u=>m&&o[u].length>m);for(let u of d)i(u,o[u].slice(m),2);if(!d.includes(l))break}let a=()=>s.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,h,p)=>(!l||p.indexOf(l)!==p.lastIndexOf(l))&&p.length>1&&s[h].loss>=2?h:[]);for(let l of c()){let[h="",...p]=o[l];i(l,[`${l+1}. ${h}`,...p],3)}for(let l of c())s[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:h,loss:p}=s[e.indexOf(l)];return{name:l,lines:h,loss:p}})}function Ge(n,t,e){let o=0;for(let s of n.map(me)){let i=a=>!Rt(s,{width:a,lines:t,measure:e}).loss;if(o&&i(o))continue;let r=e(s.join("").trim());for(;t>1&&r-o>1;){let a=(o+r)/2;i(a)?r=a:o=a}o=r}return Math.ceil(o+.01)}var He={tick:.85,small:.87,level:1},ue=.92,Ct=.76,ko=1.14,vo=1.15,Mo=5,fe=.25,qe=document.createElement("canvas").getContext("2d"),Ue="",ht=new Map,$o=2e4;document.fonts.addEventListener("loadingdone",()=>ht.clear());function V(n){return He[n.split(" ").find(t=>t in He)??""]??ue}function Y(n){return Math.max(0,...n.map(({loss:t})=>t))}function Ke(n,t){let e=n(t);if(!Y(e))return e;let o=n(Ct),s=c=>c.flatMap(({lines:l})=>l).join(""),[i,r]=[e,o].map(Y),a=r<i||s(o).length>vo*s(e).length;return r<=i&&a?o:e}var J=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:o}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(o)||14}measure(t,e="",o=V(e)){let s=`${e.includes("strong")?700:400} ${o*this.em}px ${this.family}`,i=ht.get(s+t);if(i!==void 0)return i;s!==Ue&&(qe.font=Ue=s);let{width:r}=qe.measureText(t);return ht.size>$o&&ht.clear(),ht.set(s+t,r),r}leading(t="",e=V(t)){return ko*e*this.em}linesIn(t,e="",o=V(e)){return Math.max(Math.floor(t/this.leading(e,o)+1e-6),1)}widthFor(t,e=1,o=""){return Ge(t,e,s=>this.measure(s,o))}columnFor(t,{easy:e,most:o,height:s,kind:i=""}){let r=this.widthFor(t,this.linesIn(s,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),o)}setAt(t,{width:e,height:o,lines:s,kind:i=""},r){let a=l=>this.measure(l,i,r),c={width:e,lines:s??this.linesIn(o??0,i,r),measure:a};return Ot(t,c).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return Ke(o=>this.setAt(t,e,o),V(e.kind??""))}stack(t,{width:e,height:o,kind:s=""}){let i=a=>{let c=this.linesIn(o,s,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,Mo);;l--){let h=this.setAt(t,{width:e,lines:l,kind:s},a),p=h.reduce((m,d)=>m+d.height,0);if(l===1||p+(t.length-1)*fe*this.em<=o)return h}},r=this.linesIn(o,s)<t.length;return Ke(i,r?Ct:V(s))}between(t,e,o){let s=e.lines.length-1,i=e.lines.map((a,c)=>(c?"":t)+a+(c<s?"":o)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+o,lines:i,width:r,prose:!0}}phrase(t,e){let o=V(e.kind??"");for(let s of t){let[i]=this.setAt([s],e,o);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Ye="tick",Ve=.45,Eo=4.5;function Ao(n,t){let e=n.map(c=>c.split(", ")),o=e[0].length,s=e.some((c,l)=>c[0]===e[l-1]?.[0]),r=o<=t&&s&&e.every(c=>c.length===o)?e:n.map(c=>[c]);return r[0].map((c,l)=>{let h=m=>r[m]?.slice(0,l+1).join(", "),p=[...n.keys()].filter(m=>h(m)!==h(m-1));return p.map((m,d)=>({name:r[m][l],from:m,to:p[d+1]??n.length}))}).reverse()}function Je(n,t,e,o,s=Ye){let i=e*Math.min(...t.map(({from:u,to:f})=>f-u)),r=e*t[t.length-1].to,a=t.map(({name:u})=>u),{opening:c,rests:l}=We(a),h=(u,f,g)=>{let b=Math.min(f*g*i-1.01*Ve*n.em,r),x=Math.floor(o/f),w=n.fit(u,{width:b,lines:x,kind:s}),y=Math.max(...w.map((E,O)=>O%g?1:E.lines.length)),v=t.map((E,O)=>({...E,label:{...w[O],name:E.name}})).filter((E,O)=>O%g===0).map((E,O)=>{let[L,N]=[e*(E.from+E.to)/2,E.label.width/2],z=Math.min(Math.max(L,N),r-N);return{...E,x:z,row:O%f*y}}),k=v.slice(f).some(({x:E,label:O},L)=>{let N=v[L];return E-N.x<(O.width+N.label.width+Ve*n.em)/2}),M=Y(v.map(({label:E})=>E)),A=M===2&&b<Eo*n.em||k?3:M;return{placed:v,rows:f*y,loss:A}},p=c?[a,l]:[a],m=[1,2,3].filter(u=>u<=Math.min(o,t.length)),d=null;for(let u of p)for(let f of m){let g=h(u,f,1);if(!g.loss)return g;(!d||g.loss<d.loss)&&(d=g)}for(let u=1;!d||d.loss===3&&u<t.length;)u=Math.ceil(1.25*u),d=h(p[p.length-1],1,u);return d.placed.length>1||t.length===1?d:{...d,placed:[],rows:0}}function Xe(n,t,e,o,s=Ye){let i=t.map((r,a)=>({name:r,from:a,to:a+1}));return Je(n,i,e/t.length,o,s)}function pt(n,t,e,o){let s=t.length?Ao(t,o):[],i=0;return{tiers:s.map((a,c)=>{let l=o-i-(s.length-1-c),h={...Je(n,a,e/t.length,l),row:i};return i+=h.rows,h}),rows:Math.max(i,1)}}function dt(n,t,e,o){let s=e,i=n.map((r,a)=>(s=Math.max(r+t[a]/2,s+t[a]),s-t[a]/2));s=o;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],s-t[r]/2),s=i[r]-t[r]/2;return i}function Lt(n,t,e,o){let s=e-t,i=n.filter(({label:h})=>(s-=h.height,s>-1)),r=i.reduce((h,{label:p})=>h+p.height,0),a=Math.min(Math.max(e-t-r,0)/i.length,fe*o);i.sort((h,p)=>h.y-p.y);let c=i.map(({label:h})=>h.height+a),l=dt(i.map(({y:h})=>h),c,t,e);return i.map((h,p)=>({...h,y:l[p]}))}function Tt({left:n,right:t,top:e,bottom:o,em:s},i,r=[]){let a=[...r];return i.map(({label:{width:c,height:l},spots:h})=>{let p=({x:u,y:f})=>a.every(g=>Math.abs(g.x-u)>(g.width+c)/2+.3*s||Math.abs(g.y-f)>=(g.height+l)/2),m=({x:u,y:f})=>({x:Math.min(Math.max(u,n+c/2),t-c/2),y:Math.min(Math.max(f,e+l/2-.5*s),o-l/2)}),d=h.map(m).find(p)??null;return d&&a.push({...d,width:c,height:l}),d})}var Ro=1e-12,Ze=new Map;function ut(n,t){let e=JSON.stringify(t),o=Ze.get(e)??new Intl.NumberFormat("en",t);Ze.set(e,o);let s=o.format(n);return s.replace("-",/[1-9]/.test(s)?"−":"")}function mt(n){return Math.floor(Math.log10(Math.abs(n)))}function Nt(n,t){let e=Math.abs(n);if(e<Ro*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[s,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${ut(Number(s),{})}×10${r}`}let o=3+Math.min(Math.max(mt(n)-mt(t),0),12);return ut(n,{maximumSignificantDigits:Math.max(o,mt(n)+1)})}function It({low:n,high:t},e){let o=n+(t-n)*e,s=Nt(o,t-n);return Math.abs(o)<1e4?s.replace(",",""):s}function Qe({zero:n,scale:t,decimals:e,suffix:o},s){let i={minimumFractionDigits:e,maximumFractionDigits:e};return ut(n+t*s,i)+o}function _t({name:n}){return n==="reward"}function zt({name:n,symbol:t}){return P(n)+(t&&` (${t})`)}function X({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function ts(n,t=""){let e=Math.max(...n.map(Math.abs)),o=n.length>1?Math.abs(n[1]-n[0]):e,s=Math.min(Math.max(mt(e)-mt(1.001*o),0)+1||1,15),i={maximumSignificantDigits:s,notation:e>=1e5&&s<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&s<=2?Nt(a,o):ut(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function es({kind:n,name:t,decimals:e},o,s=!1){let r=ut(o,{...{minimumFractionDigits:e,maximumFractionDigits:e},useGrouping:Math.abs(o)>=1e4});return n==="share"?`${r}% ${t}`:`${s?t.split(" ")[0]:t} ${r}`}function C(n,t,e){return Math.min(Math.max(n,t),e)}function G(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function ft([n,t],e,o){let s=Math.max((t-n)*(.5+e),o/2);return[(n+t)/2-s,(n+t)/2+s]}function F(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function Oo(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function Co(n,t,e){let[o,s]=G([n,t]),i=10**Math.floor(Math.log10((s-o)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(s-o)/l<=e),a=Math.ceil(o/r-1e-9),c=Math.floor(s/r+1e-9)-a+1;return Array.from({length:c},(l,h)=>(a+h)*r+0)}function ge(n,t,{zero:e=0,scale:o=1,symbol:s,whole:i,readings:r=[e,e+o]}={}){let a=r.length-1,c=m=>r[m+1]-r[m],l=m=>{let d=C(Math.floor(m*a),0,a-1);return r[d]+(m*a-d)*c(d)},h=m=>{let d=Math.sign(r[a]-r[0]),u=C(r.findLastIndex(f=>d*f<=d*m),0,a-1);return(u+(c(u)&&(m-r[u])/c(u)))/a},p=Co(...n.map(l),t).filter(m=>!i||Math.abs(m-Math.round(m))<1e-9);return ts(p,s).map((m,d)=>({value:h(p[d]),text:m}))}var U=class{constructor(t,e,o,s,i,r){Object.assign(this,s,{glossary:e,em:o,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:h}=this;this.back=R("g"),this.marks=R("svg",{x:a,y:c,width:l,height:h,viewBox:`${a} ${c} ${l} ${h}`}),this.front=R("g"),t.append(this.back,this.marks,this.front),this.type=J.of(this.front.ownerSVGElement)}x(t){let[e,o]=this.xRange;return this.left+this.width*C((t-e)/(o-e),-1e3,1e3)}y(t){let[e,o]=this.yRange;return this.bottom-this.height*C((t-e)/(o-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),o=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),s=(o.x-this.left)/this.width,i=(this.bottom-o.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,s),r(this.yRange,i)]}trace(t,e){let o=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,s=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":s(r)+o(i,r)).join("")}add(t,e,o=this.marks,...s){return o.appendChild(R(t,e,...s))}line(t,e,o,s=""){return this.add("path",{d:this.trace(t,e),stroke:o,class:`line ${s}`})}area(t,e,o,s,i){let r=`${this.trace([...t,...[...t].reverse()],[...o,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:s,opacity:i})}box(t,e,o,s){return`${this.trace([t,o,o,t],[e,e,s,s])}Z`}strip(t,e,o,s){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:o,opacity:s})}text(t,e,o,{anchor:s="middle",colour:i,kind:r="",layer:a=this.front,...c}={}){let{size:l=V(r),prose:h=!0}=c,p=`font-size:${l}em;${i?`fill:${Oo(i)}`:""}`,m=h?Fe(t,this.glossary):[t];return this.add("text",{x:e,y:o,"text-anchor":s,class:r,style:p},a,...m)}label(t,e,o,{grow:s="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:h,height:p,prose:m=!1}=t,d=this.add("g",{class:"label"},i,R("title",{},c)),u=(l.length-1)*{down:0,both:.5,up:1}[s],f=l.length>1?r.replace("struck",""):r;return l.forEach((g,b)=>{let x=o+(b-u)*p/l.length;this.text(g,e,x,{...a,kind:f,size:h,prose:m,layer:d})}),d}phrase(t,e,o,{width:s,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:s,lines:i,kind:r}),e,o,a)}inside(t,e){return C(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,o){let s=[];for(let{label:i,x:r,...a}of t){let c=this.inside(i,r),l=([h,{width:p,name:m}])=>m!==i.name&&Math.abs(h-c)>(p+i.width)/2+.5*this.em;i.width>this.width||!s.every(l)||(s.push([c,i]),this.label(i,c,e,{...a,layer:o}))}}labelColumn(t,e,o,s="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),c=this.type.stack(a,{width:o,height:r-i,kind:"strong"}),l=t.map((h,p)=>({...h,label:c[p]}));for(let{label:h,y:p,colour:m,kind:d}of Lt(l,i,r,this.em))this.label(h,e,p,{anchor:s,colour:m,kind:d})}xAxis(t,e){this.baseline();let o=({text:a})=>this.type.measure(a,"tick"),s=a=>ge(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...s(3.4*this.em).map(o)),r=-1/0;for(let{value:a,text:c}of s(Math.max(3.4*this.em,1.5*i))){let l=o({text:c})/2-.3*this.em,h=Math.min(this.x(a),this.right-l);e?.readings&&Math.abs(h-r)<i+.4*this.em||(r=h,this.text(c,h,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let o=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:s,text:i}of ge(this.yRange,o,t)){let r=this.y(s);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let o=this.fullWidth??this.right,s=this.type.phrase([t].flat(),{width:o,kind:"tick"}),i=C(this.left+this.width/2,s.width/2,o-s.width/2);this.label(s,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:o=!1,rows:s=this.axisRows}={}){let{em:i,type:r}=this,a=d=>this.bottom+.75*i+d*r.leading("tick"),c=pt(r,t,this.width,s);if(o){let d={width:this.left-.9*i,lines:c.rows+1,kind:"tick strong"},[u]=r.fit([P(e.context)],d);this.label(u,0,a(0),{anchor:"start",grow:"down"})}if(o&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((d,u)=>{for(let f of d.placed)this.nameGroups(f,t.length,a,d,u)});let l={y:this.bottom,height:.3*i+c.rows*r.leading("tick")};if(t.forEach((d,u)=>{let f={x:this.x(u/t.length),width:this.width/t.length};this.add("rect",{...l,...f,opacity:0},this.front,R("title",{},d))}),o||c.tiers.some(({placed:d})=>d.length))return;let h=t.length?[]:[0,1].map(d=>It(e,d));h.forEach((d,u)=>{this.text(d,this.x(u),a(0),{kind:"tick",anchor:u?"end":"start"})});let p=Math.max(0,...h.map(d=>r.measure(d,"tick"))),m=r.phrase([e.context],{width:this.width-2*p-i,kind:"tick"});m.loss<3&&this.label(m,this.x(.5),a(0))}nameGroups({label:t,from:e,to:o,x:s,row:i},r,a,c,l){let{em:h}=this,[p,m]=[this.x(e/r),this.x(o/r)],d=(p+m)/2,u=a(c.row+i)-.47*h,f=`M${d} ${this.bottom}V${i?a(0)-.4*h:u}`,g=l?`M${p+.2*h} ${u}H${m-.2*h}`:f;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+s,a(c.row+i),{grow:"down"})}};function H(n){let t=new J(n),[e,o]=[n.clientWidth,n.clientHeight],s=C(Math.floor(o/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:o,rows:s}}var I=class extends U{constructor(t,e,{x:o,y:s,margin:i,groups:r=[]}){let{type:a,em:c,width:l,height:h,rows:p}=H(t),[m,d,u,f]=i.map(y=>y*c),b=(pt(a,r,l-f-d,p).rows-1)*a.leading("tick"),x={top:m,left:f,right:Math.max(l-d,f+1),bottom:Math.max(h-u-b,m+1)},w=R("svg",{class:"chart"});t.replaceChildren(w),J.known.set(w,a),super(w,e,c,x,o,s),Object.assign(this,{axisRows:p,extra:b,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...ge(e,30,t).map(({text:s})=>s.length))}};async function ss(n,t,e,o){let s=setTimeout(()=>o.abort(),4e3*(e+1));try{let i=JSON.stringify(t),r=await fetch(n,{method:"POST",body:i,signal:o.signal});return r.ok?await r.json():null}catch{return null}finally{clearTimeout(s)}}var os=n=>new Promise(t=>setTimeout(t,n)),jt=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let o=this.unanswered,s=new AbortController;this.asking=s;let i=await ss(this.wire,o,e,s);if(this.asking!==s||(e=i?0:e+1,i&&o===this.unanswered&&(this.unanswered=null),i?this.show(i):await os(250),this.asking!==s))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},ot=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await os(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let o=await ss(t,{about:"bound"},e,this.asking);if(t!==this.wire||((o||e===2)&&(this.text=o??"not available",this.arrived()),o))return}}stop(){this.wire=null,this.asking?.abort()}},Ft="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Lo=1.3,To=.04,No=3,Io=.3,nt=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new jt(t)})}};function Z(n,t,e,o=n.front){let{floor:s=0,ceiling:i}=t,r=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(r.length/2),c=!1,l=new Set,h=typeof t.id=="string",p=Math.sign(n.yRange[1]-n.yRange[0]),m=n.add("path",{class:"line preview",stroke:t.colour},o),d=n.add("circle",{class:"handle",r:.35*n.em,stroke:t.colour},o),u=R("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});u.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),u.append(R("title",{},`${t.name}: drag to reshape`)),o.append(u);function f(){if(t.smooth||!h)return n.trace(t.xs,r);let $=Io/2/r.length;return t.xs.map((A,E)=>n.trace([A-$,A+$],[r[E],r[E]])).join("")}function g(){let[$,{units:A}]=[r[a],t],E={maximumSignificantDigits:3};return A?(A.zero+A.scale*$).toLocaleString("en",E)+A.suffix:($/(r.reduce((L,N)=>L+N)||1)).toLocaleString("en",{...E,style:"percent"})}function b(){let $=r.map((A,E)=>t.smooth||l.has(E)?A:null);return{curve:t.id,heights:$}}function x(){u.setAttribute("d",f()),u.setAttribute("aria-valuetext",g()),u.setAttribute("aria-valuenow",r[a].toFixed(2)),u.setAttribute("aria-valuemax",i.toFixed(2)),m.setAttribute("d",c?u.getAttribute("d"):""),d.setAttribute("cx",n.x(t.xs[a])),d.setAttribute("cy",n.y(r[a]))}function w($){let A=C($,s,i)-r[a];r.forEach((E,O)=>{let L=Math.exp(-(((O-a)/Lo)**2)/2);r[O]=C(E+A*(t.smooth?L:O===a),s,i)}),l.add(a),c=e.busy=!0}function y(){e.busy=!1,c&&e.previews.cancel(),c&&e.commit(b()),c=!1}function v($){let A=t.xs.map(E=>Math.abs(E-$));return A.indexOf(Math.min(...A))}let k=null,M=null;u.addEventListener("touchstart",$=>$.preventDefault(),{passive:!1}),u.onpointerdown=$=>{u.setPointerCapture($.pointerId),k=$,M=n.locate($),a=v(M[0])},u.onpointermove=$=>{let[A,E]=n.locate($);if((k&&Math.hypot($.clientX-k.clientX,$.clientY-k.clientY))>No||k&&c){let[L,N]=t.smooth?[v(M[0]),v(A)]:[a,a],z=Math.max(Math.abs(N-L),1);for(let q=1;q<=z;q++)a=L+Math.sign(N-L)*q,w(M[1]+(E-M[1])*q/z);M=[A,E],e.previews.request(b())}(t.smooth||!k)&&(a=v(A)),x()},u.onlostpointercapture=()=>{k=null,y()},u.onkeydown=$=>{let A={ArrowLeft:-1,ArrowRight:1}[$.key],E={ArrowDown:-1,ArrowUp:1}[$.key];!A&&!E||($.preventDefault(),A?a=C(a+A,0,r.length-1):w(r[a]+E*p*To*(i-s)),e.focus={id:t.id,knot:a},x())},u.onkeyup=y,u.onpointerenter=()=>d.classList.add("near"),u.onpointerleave=()=>d.classList.remove("near"),u.onfocus=()=>{let $=u.matches(":focus-visible");d.classList.toggle("held",$),$&&(e.focus={id:t.id,knot:a})},u.onblur=()=>{d.classList.remove("held"),e.repainting||(e.focus=null),y()},x(),e.focus?.id===t.id&&u.focus({preventScroll:!0})}var ns=`.lab {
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
`;var is=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function it(n,...t){let e=new WeakMap;return o=>{let s=o.parentElement;if(!e.has(s)){let a=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),c=a.appendChild(S("style",{},is,ns,...t));e.set(s,{sheet:c,view:new n(a)})}let{sheet:i,view:r}=e.get(s);return r.update(o),o.data.awaited&&requestAnimationFrame(()=>o.setTriggerValue("shown",!0)),()=>{r.destroy(),i.remove(),e.delete(s)}}}var jo=6e4;function Pt(n,t){let e=URL.createObjectURL(n);S("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),jo)}var Fo=3200,[Po,Bo]=[70,40];function rs(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function we(n,t){let e=S("img",{src:URL.createObjectURL(rs(n))});await e.decode();let o=t/Math.max(e.width,e.height),[s,i]=[e.width,e.height].map(a=>Math.round(o*a)),r=S("canvas",{width:s,height:i});return r.getContext("2d").drawImage(e,0,0,s,i),URL.revokeObjectURL(e.src),r}function be(n){return[n].flat().filter(Boolean).map((e,o)=>{let s=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=o?Bo:Po,r=(s.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var Do={SVG:rs,PNG:async n=>{let t=await we(n,Fo);return new Promise(e=>t.toBlob(e))}};function Bt(n,t){let e=Object.entries(Do).map(([o,s])=>{let i=`Save as ${o}`;return T({"aria-label":i,title:i},async()=>Pt(await s(n()),`${be(t())}.${o.toLowerCase()}`),o)});return S("div",{class:"save","data-unsaved":""},...e)}var Wo=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Go=new Set(["none","butt","miter","nonzero"]),xe=new Map;function Dt(n){if(!xe.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),xe.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return xe.get(n)}function gt(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[o,s,i,r]=Dt(t),a=r*e;return a?{[n]:`rgb(${o},${s},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function wt(n,t=1){let[e,o,s,i]=Dt(n),r=i*t;return`rgb(${[e,o,s].map(c=>Math.round(255-r*(255-c)))})`}function as(n){let t=Wo.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!Go.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...gt("fill",n.fill,n.fillOpacity),...gt("stroke",n.stroke,n.strokeOpacity)}}var ye='Arial, "Liberation Sans", Helvetica, sans-serif',ls=.33,hs=.3,Ho=1.015,qo="http://www.w3.org/XML/1998/namespace",cs=document.createElement("canvas").getContext("2d");function ps({text:n,size:t,bold:e}){return cs.font=`${e?"bold":"normal"} 100px ${ye}`,cs.measureText(n).width*t/100}function ds(n,t,e){let o=n.at(-1);o&&JSON.stringify({...o,text:t})===JSON.stringify({...e,text:t})?o.text+=t:t&&n.push({...e,text:t})}function ms(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function us(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(us)}function Wt({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function Uo(n){let t=[],e=0,o=s=>{let i=getComputedStyle(s),r=s.matches(".subscript")?hs*Number.parseFloat(i.fontSize):0,a=wt(i.fill,Number(i.fillOpacity));for(let c of s.childNodes)c instanceof Text?ds(t,c.data.replaceAll("​",""),ms(i,a,e+r)):c instanceof SVGTSpanElement&&(e+=Wt(c.dy),o(c))};return o(n),t}function Ko(n){let{x:t,y:e,width:o,height:s}=n.getBoundingClientRect(),[i,r]=[t+o/2,e+s/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:c,right:l,top:h,bottom:p}=a.getBoundingClientRect();return c<i&&i<l&&h<r&&r<p})}var Gt=class{constructor(){this.lines=new Map}add(t){let e=R("g");return t.runs.some(({text:o})=>o.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),s=/central|middle/.test(e.dominantBaseline)?ls*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&Ko(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:Uo(a),x:Wt(a.x),y:Wt(a.y)+Wt(a.dy)+s,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],o=new Range;for(let s of t.flatMap(us)){let i=getComputedStyle(s.parentElement),[r,a]=[Number.parseFloat(i.fontSize),wt(i.color)],c=!!s.parentElement?.closest("sub");for(let{0:l,index:h}of s.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){o.setStart(s,h),o.setEnd(s,h+l.length);let p=[...o.getClientRects()].findLast(({width:u})=>u),m=p?p.top+p.height/2:0,d=e.at(-1);if(p&&(!d||!c&&Math.abs(m-d.middle)>.6*r)){let u=m+ls*r;d={runs:[],x:p.left,right:p.right,y:u,middle:m,width:0,anchor:"start"},e.push(d)}!d||!p&&!l.trim()||(d.x=Math.min(d.x,p?.left??d.x),d.right=Math.max(d.right,p?.right??d.right),ds(d.runs,l,ms(i,a,c?hs*r:0)))}}return e.map(s=>this.add({...s,width:s.right-s.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+ps(a),0)),o=i=>i.reduce((r,a)=>r+a,0),s=Math.min(o(t.map(([,{width:i}])=>i))/o(e),1);t.forEach(([i,r],a)=>{let c=Math.min(s,Ho*r.width/e[a]);i.replaceWith(...Vo(r,c,c*e[a]))})}};function Vo({runs:n,x:t,y:e,anchor:o,backed:s},i,r){let a=({size:f,bold:g,italic:b,struck:x,fill:w})=>({"font-size":(i*f).toFixed(2),"font-weight":g?"bold":"normal","font-style":b?"italic":null,"text-decoration":x?"line-through":null,fill:w}),c=n.length===1,l=t-r*({middle:.5,end:1}[o]??0),h=n.map((f,g)=>{let b=f.drop-(n[g-1]?.drop??0)||null,x=f.text.replace(/^ +| +$/g,w=>" ".repeat(w.length));return c?f.text:R("tspan",{...a(f),dy:b},x)}),p={x:(c?t:l).toFixed(2),y:e.toFixed(2),"text-anchor":c?o:null},m=R("text",{...p,...a(n[0])},...h);if(m.setAttributeNS(qo,"xml:space","preserve"),!s)return[m];let d=i*n[0].size,u={x:l-.1*d,y:e-.85*d,width:r+.2*d,height:1.1*d};return[R("rect",{...u,rx:.25*d,fill:"white","fill-opacity":.7}),m]}function fs(n,t,e,o){let s=c=>ps({text:c,size:e,bold:!1}),[{lines:i}]=Ot([n],{width:t,lines:n.length,measure:s}),r=1.25*e;return{nodes:i.map((c,l)=>R("text",{y:(l+1)*r,"font-size":e,fill:o},c)),height:(i.length+.3)*r}}function ke(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var Yo="button, input, select, title, style, [data-unsaved]",Jo="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",Xo=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,gs="http://www.w3.org/1999/xlink",Ht=16,Zo=.72;function ws(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(Yo)&&!e&&t.opacity!=="0"}function Qo(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(o=>e[o])})`}function tn(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),R("g",{},n,t)}var ve=class{constructor(){this.setter=new Gt,this.clips=[]}clipped(t,e){let o=`region-${this.clips.length}`,s=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(R("clipPath",{id:o},R("rect",Object.fromEntries(s)))),R("g",{"clip-path":`url(#${o})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),o=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!o&&!ws(t,e))return null;let s=e.opacity==="1"?null:e.opacity,i=o?t.getAttribute("transform"):Qo(t,e);if(t.matches("text")){let h=t.getAttribute("clip-path");return R("g",{opacity:s,transform:i,"clip-path":h},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(Jo)?{}:as(e);if(a.fill==="none"&&a.stroke==="none"&&!o&&!t.matches("image"))return null;let l=R(t.localName,{},...r);for(let{name:h,namespaceURI:p,value:m}of t.attributes)Xo.test(h)||l.setAttributeNS(p,h,m);t.matches("stop")&&Object.assign(a,gt("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(l.removeAttributeNS(gs,"href"),l.setAttributeNS(gs,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[h,p]of Object.entries({...a,opacity:s,transform:i}))p===null?l.removeAttribute(h):l.setAttribute(h,p);return e.paintOrder.startsWith("stroke")&&a.stroke?tn(l):l}contents(t){let e=[...t.childNodes];return[...e.filter(o=>!ke(o)).flatMap(o=>this.box(o)),...this.setter.written(e.filter(ke))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!ws(t,e))return[];let{x:o,y:s,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[R("g",{transform:`translate(${o} ${s})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),c={x:o,y:s,width:i,height:r,rx:a,...gt("fill",e.backgroundColor)},l=[...Dt(e.backgroundColor)[3]?[R("rect",c)]:[],...this.contents(t)];return e.opacity==="1"?l:[R("g",{opacity:e.opacity},...l)]}};function en(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function qt(n,t=[]){return en(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:o,fontSize:s,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),c=Zo*Number.parseFloat(s),l=a&&fs(a,e.width-r,c,wt(o,.75)),h=Math.ceil(e.width+2*Ht),p=Math.ceil(e.height+(l.height??0)+2*Ht),m=new ve,d=m.contents(n),u=(g,b,x)=>R("g",{transform:`translate(${Ht+g} ${Ht+b})`},...x),f=R("svg",{width:h,height:p,viewBox:`0 0 ${h} ${p}`,"font-family":ye},R("defs",{},...m.clips),R("rect",{width:h,height:p,fill:"white"}),u(-e.x,-e.y,d),u(r,e.height,l.nodes??[]));return m.setter.finish(),f})}var sn=2;function _(n,t,e){let[o]=[t].flat(),s=o;if(Array.isArray(t)){let i=new J(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:sn},a=c=>i.setAt([c],{...r,kind:"strong"},1)[0];s=t.find(c=>!a(c).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...j(s,e)),n.title.title=s===o?"":o,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",o)}function bt(n,t){let e=()=>[t().story.name,t().algorithm],o=S("h3"),s=S("div",{class:"plot"}),i=S("section",{class:`card ${n}`},o,s),r=()=>{let h=i.matches(":popover-open");i.popover=h?null:"auto",h||i.showPopover(),c.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},c=i.appendChild(T(a,r));i.ontoggle=({newState:h})=>h==="closed"&&i.removeAttribute("popover");let l=()=>[s.getAttribute("aria-label"),...e()];return i.append(Bt(()=>qt(i,e()),l)),{title:o,plot:s,node:i}}var bs=`.cards {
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
`;var xt=[{id:"source",symbol:" P_S",offset:-.4},{id:"target",symbol:" P_T",offset:0}];function nn({story:n},{type:t,em:e,width:o}){let s=xt.map(({id:r})=>P(n[r].replace(/^the /,""))),i={width:o-.6*e-t.measure(" P_T","strong"),kind:"strong"};return t.fit(s,i).map((r,a)=>t.between("",r,xt[a].symbol))}function rn(n,t,e,o){let{em:s}=n,i=F(t.source.length),r=xt.map(({id:l},h)=>{let p=ys(t[l]),m=t.groups.length?0:n.y(t[l][p])-.75*s,d=o?(.5+1.1*h)*s:Math.max(m,.6*s);return{label:e[h],x:n.x(i[p]),y:d,colour:t.colours[l]}}).sort((l,h)=>l.x-h.x),a=r.map(({label:l})=>l.width+.5*s),c=dt(r.map(({x:l})=>l),a,0,n.fullWidth);r.forEach(({label:l,x:h,y:p,colour:m},d)=>{n.label(l,o?n.inside(l,h):c[d],p,{colour:m})})}function ys(n){let t=Math.max(...n),e=n.flatMap((o,s)=>o>=t*.999?[s]:[]);return e[Math.floor(e.length/2)]}function ks(n,t,e){let{colours:o,groups:s,story:i}=t,r=t.uncovered.length>0,a=[`${P(i.source)} misses part of ${i.target}`,"Some are never sampled"];_(n,r?a:"Sampled here, judged there",t.glossary);let c=1.3*Math.max(...t.source,...t.target,1),l=H(n.plot),h=nn(t,l),p=h[0].width+h[1].width+l.em>l.width,m=new I(n.plot,t.glossary,{x:[0,1],y:[0,c],margin:[p?1.6:.2,.3,3.9,.3],groups:s}),d=F(t.source.length),u=1/d.length;if(r){let f=t.uncovered.map(b=>m.box(b*u,0,(b+1)*u,c)).join("");m.add("path",{d:f,class:"uncovered"});let g=C(m.x(d[t.uncovered[t.uncovered.length>>1]]),3*m.em,m.right-3*m.em);m.text("never sampled",g,m.bottom-.7*m.em,{kind:"strong"})}for(let{id:f,offset:g}of xt){let b=t[f];if(s.length){let x=(w,y)=>m.box(d[y]+g*u,0,d[y]+(g+.4)*u,w);m.add("path",{d:b.map(x).join(""),fill:o[f],opacity:.85})}else m.area(d,d.map(()=>0),b,o[f],.22),m.line(d,b,o[f],"thick")}rn(m,t,h,p),m.contextAxis(t),an(m,t,d);for(let{id:f,offset:g}of e?xt:[]){let b=s.length?(g+.2)*u:0,w={xs:t.knots.x.map(y=>y+b),heights:t.knots[f],ceiling:c,smooth:!s.length};Z(m,{id:f,name:P(i[f]),colour:o[f],...w},e)}}function an(n,t,e){let[o,s]=G([...t.weight,-.3,.3]),[i,r]=[n.bottom+n.extra+1.45*n.em,1.35*n.em],a=l=>i+r*(s-l)/(s-o),c=n.width/e.length*(t.groups.length?.4:.5);for(let[l,h]of[["source",-1],["target",1]]){let p=(m,d)=>m*h>0?`M${n.x(e[d])-c} ${a(0)}V${a(m)}h${2*c}V${a(0)}Z`:"";n.add("path",{d:t.weight.map(p).join(""),fill:t.colours[l],opacity:.6},n.back)}n.add("path",{d:`M${n.left} ${a(0)}H${n.right}`,class:"axis"},n.back),n.caption(`weight g*: ${t.weightRange}`,3.35+n.extra/n.em)}function ln(n,t,e){let o=h=>Math.min(...t.rewards[h].map(p=>n.y(p))),s=[...e].sort((h,p)=>o(h)-o(p)),i=F(t.source.length),r=s.map(h=>t.arms[h].name),a=n.type.fit(r,{width:n.width,kind:"strong"}),c=s.map((h,p)=>{let m=t.rewards[h].map(f=>n.bottom-n.y(f)),d=[...i.keys()].sort((f,g)=>m[g]-m[f]),u=f=>[ys(m),...d].map(g=>({x:n.x(i[g]),y:n.bottom-m[g]-f*n.em}));return{label:a[p],spots:[...u(.6),...u(-.7)]}}),l=Tt(n,c);return l.includes(null)?!1:(l.forEach(({x:h,y:p},m)=>{n.label(a[m],h,p,{colour:t.arms[s[m]].colour})}),!0)}function vs(n,t,e){let{units:o}=t,s=_t(o)?"What each arm pays":zt(o);_(n,o.scale>0?[s]:[`${s}: lower is better`,s],t.glossary);let{type:i,em:r,width:a,height:c}=H(n.plot),l=[...t.arms.keys()].filter(f=>!t.arms[f].muted),h=l.map(f=>t.arms[f].name);if(i.widthFor(h,1,"strong")<.38*a&&ln(xs(n,t,e,0),t,l))return;let p={easy:.25*a,most:.42*a,kind:"strong"},m=i.columnFor(h,{...p,height:(c-4*r)/h.length}),d=xs(n,t,e,m/r),u=l.map(f=>({...t.arms[f],y:d.y(t.rewards[f].at(-1))}));d.labelColumn(u,d.right+.25*r,m)}function xs(n,t,e,o){let[s,i]=t.rewardRange,r=i-s,a=new I(n.plot,t.glossary,{x:[0,1],y:X(t.units,[s-.02*r,i+.02*r]),margin:[.7,.3+o,1.4,I.tickRoom(t.units,t.rewardRange)-.3],groups:t.groups});a.yAxis(t.units),a.contextAxis(t);let c=F(t.source.length);return t.arms.forEach((l,h)=>{let p=t.rewards[h];a.line(c,p,l.colour,l.muted?"thin":""),c.slice(0,t.groups.length).forEach((m,d)=>{a.add("circle",{cx:a.x(m),cy:a.y(p[d]),r:.2*a.em,fill:l.colour})})}),(e?t.arms:[]).forEach(({name:l,colour:h},p)=>{let m={xs:t.knots.x,heights:t.knots.arms[p],floor:s,ceiling:i,units:t.units,smooth:!t.groups.length};Z(a,{id:p,name:l,colour:h,...m},e)}),a}function Me(n,t){let{value:e,note:o,hasBound:s,crossing:i}=t.difficulty,a=[...s?[["Lower bound",t.bound??"…",Ft]]:[],...t.difficulty.yardsticks],{glossary:c,colours:l}=t;if(_(n,`Difficulty H_ν ${e}`,c),n.note??=n.node.insertBefore(S("p",{class:"note"}),n.plot),n.note.replaceChildren(...j(o,c)),n.yardsticks??=n.node.appendChild(S("dl")),n.yardsticks.replaceChildren(...a.map(([$,A,E])=>S("div",{title:E},S("dt",{},...j($,c)),S("dd",{},A)))),!i){n.plot.replaceChildren();return}let h=[i.x[0],i.x.at(-1)],p=[-2*h[1],-2*h[0]],m=n.plot.clientHeight<6*ct(n.plot),d=new I(n.plot,c,{x:h,y:p,margin:[.2,.2,m?.1:1.25,.2]}),u=d.em,f=i.meeting===null?p[1]-.06:p[1]+9,g=i.sums.map($=>$??f);d.baseline(),m||d.caption("misfit allowed, ε →",.7),d.line(h,[...p].reverse(),l.alpha,"thick"),d.line(i.x,g,l.pulls,"thick");let b=d.width>24*u,x=($,A,E,O)=>d.text($,E,O,{anchor:"end",colour:A,kind:"small strong"}),w=i.x[g.findIndex($=>$>p[1]-1.2*u*(p[1]-p[0])/d.height)],y=d.right-1.3*u*d.width/d.height;if(x(b?"cost of finding α: 1/ε²":"α costs 1/ε²",l.alpha,y,d.bottom-.6*u),i.meeting===null){x("ranking costs ∞",l.pulls,d.right,d.top+.9*u);return}let v=w===void 0?d.right:d.x(w)-.4*u;x(b?"cost of ranking them: S(ε)":"ranking: S(ε)",l.pulls,v,d.top+.4*u);let[k,M]=[d.x(i.meeting),d.y(-2*i.meeting)];d.add("circle",{cx:k,cy:M,r:.32*u,class:"meeting"},d.front),m||d.text("H_ν",k-.4*u,M-1.05*u,{kind:"strong"})}function D({basis:n},t){return(n?.swaps??[]).reduce((e,[o,s])=>e.replace(new RegExp(`\\b${o}\\b`,"g"),s),t)}function Ut({basis:n}){return n?.scope??""}var cn=2.6;function hn([n,t]){return t.best.length>1?"The best are tied":n.best.includes(t.best[0])?"The winner holds":"The winner flips"}function pn(n,t,{type:e,em:o,width:s}){let i=d=>e.widthFor(d.flat(),1,"strong")+.8*o,r=n.flip.sides.map(({labels:d})=>d),a=r.map(d=>d.map(u=>u.replace(n.units.suffix,""))),c=i(r)<.28*s?r:a,l=i(c),h=s-2*l-cn*o,p=e.widthFor(t.map(d=>n.arms[d].name),1,"strong"),m=2*p<=h?[p,p]:[0,C(h,0,Math.min(p,.5*s))];return{figures:c,figure:l,names:m}}function Ms(n,t){let{title:e,sides:o}=t.flip,{story:s,units:i,colours:r}=t;_(n,[e,hn(o)+Ut(t)],t.glossary);let a=H(n.plot),{type:c,em:l,width:h}=a,p=[...t.arms.keys()].filter(v=>!t.arms[v].muted),{figures:m,figure:d,names:u}=pn(t,p,a),f={width:h/2-.3*l,lines:Math.min(a.rows,2),kind:"strong"},g=c.fit([`in ${s.source}`,`in ${s.target}`],f),b=Math.max(...g.map(({height:v})=>v)),x=t.rewardRange[1]-t.rewardRange[0],w=new I(n.plot,t.glossary,{x:[0,1],y:X(i,ft(G(o.flatMap(({means:v})=>v)),.06,.02*x)),margin:[.5,(d+u[1])/l,.6+b/l,(d+u[0])/l]}),y=v=>o.some(k=>k.best.includes(v));t.arms.forEach(({colour:v},k)=>{w.line([0,1],o.map(M=>M.means[k]),v,y(k)?"thick":"thin")}),o.forEach(({means:v,best:k},M)=>{let[$,A]=[w.x(M),M?1:-1],E=r[M?"target":"source"];w.add("path",{d:`M${$} ${w.top}V${w.bottom}`,stroke:E,class:"line"},w.back);let O=g[M].width/2,L=C($,M*(h-f.width)+O,(M?h:f.width)-O);w.label(g[M],L,w.bottom+1.05*l,{colour:E,grow:"down"}),t.arms.forEach(({colour:B},W)=>{let et=(k.includes(W)?.33:.17)*l;w.add("circle",{cx:$,cy:w.y(v[W]),r:et,fill:B},w.front)});let[N,z]=[0,w.bottom+.4*l],q={width:u[M]||1/0,height:z-N,kind:"strong"},lt=c.stack(p.map(B=>t.arms[B].name),q),pe=p.map((B,W)=>({arm:B,label:lt[W],y:w.y(v[B])})).sort((B,W)=>k.includes(W.arm)-k.includes(B.arm));for(let{arm:B,label:W,y:et}of Lt(pe,N,z,l)){let mo=k.includes(B)?"strong":"",_e={anchor:M?"start":"end",colour:t.arms[B].colour,kind:mo};w.text(m[M][B],$+A*.5*l,et,{..._e,size:W.size}).append(R("title",{},W.name)),u[M]&&Y(lt)<3&&w.label(W,$+A*d,et,_e)}})}var $s={populations:ks,rewards:vs,flip:Ms,difficulty:Me},$e=class{constructor(t){this.row=S("div",{class:"cards"}),this.root=t.appendChild(S("div",{class:"lab"},this.row)),this.pen=new nt(e=>this.preview(e)),this.bound=new ot(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=s=>e("drawn",s),this.pen.previews.wire=t.wire;let o=JSON.stringify({...t,awaited:void 0});if(o!==this.content){if(this.content=o,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(s=>({name:s,...bt(s,()=>this.data)})),this.row.replaceChildren(...this.cards.map(s=>s.node));for(let s of this.cards)this.observer.observe(s.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&Me(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:o})=>t[o]))$s[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)$s[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Ss=it($e,st,bs);var Kt=`.transport {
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
`;var mn="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function Es(n,t){let e=Symbol.for("bai-lab.keys"),o=()=>{document[e]=n},s=i=>{document[e]?.isConnected||o();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(mn);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",o),n.addEventListener("focusin",o),document.addEventListener("keydown",s),()=>document.removeEventListener("keydown",s)}var As=1800,un=18e3,Vt=[1,2,.5],fn={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},Rs=Symbol.for("bai-lab.step");function Yt(n){return R("svg",{viewBox:"0 0 16 16","aria-hidden":!0},R("path",{d:fn[n]}))}var rt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:Vt[0]}),this.toggle=T({class:"play"},()=>this.playOrPause()),this.pace=T({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=S("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=S("span",{class:"counter"});let[o,s]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=S("div",{class:"transport"},this.toggle,T({"aria-label":"Step back"},o,Yt("back")),T({"aria-label":"Step forward"},s,Yt("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:o,ArrowRight:s};this.stopListening=Es(t,i),this.pause()}load(t,{run:e,opening:o}){let s=this.steps?.length>2&&this.finished,i=!this.steps||o!==this.opening,r=!this.steps&&document[Rs];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:o}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||s&&!i?this.go(t.length-1):i?this.go(r?.run===this.run?r.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=C(t,0,this.steps.length-1),document[Rs]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(As,un/this.steps.length),o=this.steps[this.step].eventful?1.4*As:e;this.timer||this.toggle.replaceChildren(Yt("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),o/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(Yt("play"),"Play")}changeSpeed(){this.speed=Vt[(Vt.indexOf(this.speed)+1)%Vt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function Jt(n){return[...n.map(({t:e,alive:o,line:s},i)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:!!s||String(o)!==String(n[i-1]?.alive)})),{label:"Verdict"}]}function gn(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function Xt(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function Os(n,t){let[e,o]=ft(n,.12,t),s=.02*(Math.min(o,1)-Math.max(e,0));return[Math.max(e,-s),Math.min(o,1+s)]}function wn(n,t){let e=(o,s)=>o[2]===null?[]:[...o.slice(0,3),t.targetMeans[s]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function Cs(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],o=n.panels.includes("lines"),s={alpha:[0,1],level:Os(G(o?t.means.flat():t.targetMeans),.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{s={...s};let r=Xt(n,i).flat();if(o&&r.length){let c=ft(G(r),.08,.03).map(l=>C(l,0,1));s.alpha=gn(s.alpha,c,1.5)}let a=wn(i,t).filter(c=>c!==null);if(a.length){let[c,l]=G(a);(c<s.level[0]||l>s.level[1]||l-c<(s.level[1]-s.level[0])/2)&&(s.level=Os([c,l],.03*e))}return i.threshold&&(i.threshold<s.misfit[1]&&i.threshold>s.misfit[1]/4||(s.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),s})}function Ls(n,t,e){let o=e*e*(3-2*e),s=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*o)];return Object.fromEntries(Object.keys(t).map(s))}function yt(n,t){let e=1/(n.xRange[1]-n.xRange[0]),o=e<1.2?"":` · zoom ×${e.toFixed(e<2?1:0)}`,{label:s,readings:i,whole:r}=t.axes;n.xAxis([s+o,s],{readings:i,whole:r});let a=t.truth.alpha?.[0];a>=n.xRange[0]&&a<=n.xRange[1]&&(n.line([a,a],n.yRange,"currentColor","truth"),n.text("α*",n.x(a),n.top-.4*n.em,{kind:"strong"}))}function Se(n,t,e,o){let s=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=s&&s<=n.right,r=i?s-n.em:n.right,a=i?n.right-s-n.em:0,c=r>=Math.min(a,n.type.measure(e[0],o.kind)),[l,h,p]=c?[0,"start",r]:[n.right,"end",a];n.phrase(e,l,n.top-.4*n.em,{...o,anchor:h,width:p})}function Ee(n,t,e){let o=Xt(t,e).sort((i,r)=>i[0]-r[0]),s=0;for(let[i,r]of[...o,[1,1]])i>s+1e-6&&n.strip(s,i,"var(--gone-ground)",1),s=Math.max(s,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function Ae(n,t,e){let o=Xt(n,t).flat();return[Math.min(...o),...e,Math.max(...o)]}function Zt(n){return[n[0],...n,n.at(-1)]}function Ts(n,t,e,o){let{colours:s,truth:i}=t,r=t.regions[e.region];_(n,t.idle??r.title,t.glossary);let a=new I(n.plot,t.glossary,{x:o.alpha,y:o.misfit,margin:[.9,.7,2.3,2.6]}),c=a.em;a.yAxis(t.misfitAxis,.55);for(let[p,m]of r.boxes)a.strip(p,m,s.alpha,.16);e.misfit&&a.line(Ae(t,e,e.misfitX),Zt(e.misfit),s.alpha,"thick"),Ee(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":s.alpha,e.misfit?"truth":"dashed"),yt(a,t);let l=e.misfit?"misfit ∇̂":D(t,"true misfit ∇"),{unit:h}=t.misfitAxis;if(Se(a,t,[h?`${l} (${h})`:l,l],{colour:s.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let p=C(a.y(e.threshold)-.6*c,a.top+.5*c,a.bottom-.6*c),m=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(m,a.left+a.width/2,p,{kind:"small",width:a.width})}}var Ns=6;function Is(n,t,e){let o=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,s=n.units.scale>0?"below":"above";return t.toleranceLabel?`${o}: ${e(s)}`:o}function _s(n,t,e){let o=t.alive.filter(Boolean).length<=Ns;return e.filter(s=>!n.arms[s].muted||o&&t.alive[s]).sort((s,i)=>t.alive[i]-t.alive[s])}function kt(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function zs(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([zt(t)],0,.4*n.em,e)}function js(n){return n.overshoot?1:0}function Fs(n,t,e){let o={anchor:"start",kind:"tick overshoot",width:n.fullWidth};t.overshoot&&n.phrase(t.overshoot,0,n.bottom+e*n.em,o)}function Ps(n,t,e,o){_(n,Is(t,e,w=>`out if wholly ${w} the yellow band`),t.glossary);let{type:i,em:r,width:a,height:c}=H(n.plot),l=t.arms.some(({muted:w})=>w),h=i.columnFor(t.arms.map(({name:w})=>w),{easy:.25*a,most:.4*a,height:(c-4.2*r)/(l?Ns:t.arms.length)-.3*r,kind:"strong"}),p=[1.9,h/r+.3,2.3+js(e),I.tickRoom(t.units,t.rewardRange)],m=X(t.units,o.level),d=new I(n.plot,t.glossary,{x:o.alpha,y:m,margin:p});d.yAxis(t.units,.55);let u=e.estimates?Ae(t,e,e.x):t.truth.x,f=e.estimates?.map(Zt)??t.truth.means,g=t.arms.map((w,y)=>y).filter(w=>f[w][0]!==null);if(e.floor){let w=u.map((y,v)=>Math.max(...g.map(k=>f[k][v])));d.area(u,Zt(e.floor),w,"var(--tolerance)",.3)}for(let w of g){let y=t.arms[w].muted?"thin":"";d.line(u,f[w],kt(t,e,w),e.estimates?y:`dashed ${y}`)}Ee(d,t,e);for(let w of e.x?.length<=4?g:[])e.x.forEach((y,v)=>{let[k,M]=[d.x(y),d.y(e.estimates[w][v])];d.add("circle",{cx:k,cy:M,r:.28*d.em,fill:kt(t,e,w)})});yt(d,t),Fs(d,e,2.7);let b=_s(t,e,g).map(w=>({name:t.arms[w].name,y:d.y(f[w].at(-1)),colour:kt(t,e,w),kind:e.alive[w]?"strong":"struck"}));d.labelColumn(b,d.right+.25*r,h);let x=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":D(t,"true means");zs(d,t.units),Se(d,t,[x,x.replace("tolerance","band")],{kind:"tick"})}function bn(n,t,e,o){let s=n.bottom+.7*n.em,i=l=>({colour:kt(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:h,x:p,row:m}of o?.placed??[]){let d=s+m*n.type.leading("strong");n.label(l,n.left+p,d,{...i(h),grow:"down"})}if(o)return;let r=t.arms.map(({name:l})=>l),a=n.type.fit(r,{width:.3*n.width,kind:"strong"}),c=l=>({label:a[l],x:n.x(l+.5),...i(l)});n.labelRow(_s(t,e,[...r.keys()]).map(c),s,n.front)}function Bs(n,t,e,o){_(n,Is(t,e,w=>`out if a dot is ${w} its line`),t.glossary);let{type:i,em:r,width:a,rows:c}=H(n.plot),l=t.arms.map(({name:w})=>w),h=I.tickRoom(t.units,t.rewardRange),p=Xe(i,l,a-(h+.3)*r,c,"strong"),m=p.placed.length===l.length?p:null,d=((m?.rows??1)-1)*i.leading("strong")/r,u=new I(n.plot,t.glossary,{x:[0,l.length],y:X(t.units,o.level),margin:[1.3,.3,2.3+d+js(e),h]});u.yAxis(t.units),u.baseline(),zs(u,t.units),bn(u,t,e,m),l.forEach((w,y)=>{let[v,k,M]=[y+.5,kt(t,e,y),t.truth.targetMeans[y]],[$,A,E,O]=e.standings?.[y]??[null,null,null,null];if($!==null&&u.add("path",{d:u.box(v-.16,$,v+.16,A),fill:k,opacity:.4}),u.line([v-.3,v+.3],[M,M],e.t?"currentColor":k,e.t?"truth":"dashed"),O!==null&&u.line([y,y+1],[O,O],"currentColor","threshold"),E!==null){let N=C(u.y(E),u.top,u.bottom-.3*r),z=u.x(v);e.alive[y]?u.add("circle",{cx:z,cy:N,r:.3*r,fill:k},u.front):u.text("✕",z,N,{colour:k,kind:"strong"})}let L={d:u.box(y,u.yRange[0],y+1,u.yRange[1]),opacity:0};u.add("path",L,u.front,R("title",{},w))});let f=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",b=D(t,"dashes: truth"),x=[`${e.t?f:""}${b}${g}`,b+g];u.caption([...x,b],1.75+d),Fs(u,e,2.75+d)}function Ds(n,t,e){let{colours:o,groups:s,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];_(n,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:c,em:l,width:h}=H(n.plot),p=["■ plausible",D(t,"- - truth")],[m,d]=p.map(E=>c.measure(E,"small")+.7*l),u=`— ${i.source}`,f=c.measure(u,"small")+m+d<h-.6*l,g=new I(n.plot,t.glossary,{x:[0,1],y:[0,a],margin:[f?1.1:2.1,.3,1.4,.3],groups:s}),[b,x]=t.regions[e.region].band,w=F(b.length),y=.4/b.length,v=s.length?w.flatMap(E=>[E-y,E+y,E+y]):w,k=E=>s.length?E.flatMap(O=>[O,O,null]):E;if(s.length){let E=w.map((O,L)=>g.box(O-y,b[L],O+y,x[L])).join("");g.add("path",{d:E,fill:o.alpha,opacity:.35})}else g.area(v,b,x,o.alpha,.35);g.line(v,k(t.source),o.source,"thin"),g.line(v,k(t.target),o.target,"dashed thick"),g.contextAxis(t);let M=g.top-.6*g.em,$={anchor:"end",kind:"small"},A={anchor:"start",kind:"small",colour:o.source,width:g.width};g.phrase([u],g.left,.5*l,A),g.text(p[0],g.right-d,M,{...$,colour:o.alpha}),g.text(p[1],g.right,M,{...$,colour:o.target})}var xn=9;function Ws(n,t,e){let o=e.alive.filter(Boolean).length;_(n,o===1?"One option is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let s=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:a,width:c,height:l}=H(n.plot),h={height:(l-3.2*a)/s,kind:"strong"},p=r.columnFor(i,{...h,easy:.25*c,most:.42*c}),m=[.9,.7,2.3,p/a+.4],d=new I(n.plot,t.glossary,{x:[0,1],y:[s,0],margin:m});d.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},b)=>{let x=e.evidence?.[b]??"00",w=1/(x.length-1);for(let{0:y,index:v}of x.matchAll(/(\d)\1*/g)){let k=Number(y[0]);if(k===xn)continue;let M=d.box((v-.5)*w,b+.05,(v+y.length-.5)*w,b+.95);d.add("path",{d:M,fill:g,opacity:1-.08*k,"shape-rendering":"crispEdges"})}});let u=t.arms.map(({name:g,colour:b,muted:x},w)=>({name:g,muted:x,y:d.y(w+.5),colour:e.alive[w]?b:t.colours.gone,kind:e.alive[w]?"strong":"struck"})),f=d.left-.3*a;h.height>=r.leading("strong")?r.fit(i,{...h,width:p}).forEach((g,b)=>{let{y:x,colour:w,kind:y}=u[b];d.label(g,f,x,{anchor:"end",colour:w,kind:y})}):d.labelColumn(u.filter(({muted:g})=>!g),f,p,"end"),d.marks.style.color="var(--light-ground)",yt(d,t)}var Gs=`.transport .view {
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
`;var Hs=10;function qs(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,Hs)-1,1),1)}%, var(--st-background-color))`}function kn(n,t,e){let o=t.length,s=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let c=0;r.forEach((l,h)=>{let[p,m,d,u]=[a/o,h/o,(a+1)/o,(h+1)/o];s[l].cells.push([p+.5/o,m+.5/o]),r[h+1]!==l&&(s[l].path+=n.box(p,c/o,d,u),c=h+1,c<o&&(i+=n.trace([p,d],[u,u]))),a+1<o&&t[a+1][h]!==l&&(i+=n.trace([d,d],[m,u]))})});for(let r of s.filter(({cells:a})=>a.length>o)){let a=[0,1].map(l=>r.cells.reduce((h,p)=>h+p[l],0)/r.cells.length),c=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,h)=>c(h)<c(l)?h:l)}return{lands:s,borders:i}}function vn(n,t){if(!t)return[];let[e,o,s]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*s<n.right?1.3:-1.3)*s,r=Math.min(o+.6*s,n.bottom-.6*s);return n.add("circle",{cx:e,cy:o,r:.2*s,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(o+r)/2,width:2.6*s,height:1.8*s}]}function Mn(n,t,e,o){let s=[...e.keys()].filter(h=>e[h].heart),i=t.arms.map(({name:h})=>h),r=s.map(h=>{let{heart:p,cells:m}=e[h],[d,u]=G(m.filter(([,x])=>x===p[1]).map(([x])=>n.x(x))),f=([x,w])=>Math.hypot(x-p[0],w-p[1]),g=m.filter((x,w)=>w%5===0).sort((x,w)=>f(x)-f(w)),b=[p,...g].map(([x,w])=>({x:n.x(x),y:n.y(w)}));return{across:Math.max(u-d,7*n.em),spots:b}}),a=Math.min(...r.map(({across:h})=>h)),c=n.type.fit(i,{width:a,lines:4,kind:"strong"}),l=s.map((h,p)=>({label:c[h],spots:r[p].spots}));Tt(n,l,o).forEach((h,p)=>{let m=s[p];h&&n.label(c[m],h.x,h.y,{colour:t.arms[m].colour})})}function Us(n,t,e){let o=t.regions[e.region];_(n,o.title,t.glossary);let s=new I(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=s.em,r=f=>f.map(g=>s.box(...g)).join(""),{lands:a,borders:c}=kn(s,t.truth.territory,t.arms.length),l=f=>a.map(({path:g},b)=>s.add("path",{d:g,fill:t.arms[b].colour,class:"land"},f));l(s.marks);let h=t.frames.filter(f=>f.fallen.length),[p,m]=[h[0]?.t,h.at(-1)?.t];for(let{t:f,fallen:g}of h.filter(b=>b.t<=e.t)){let b=`fill:${qs(f-p+1,m-p+1)}`;s.add("path",{d:r(g),style:b,class:"fallen-box"})}let d=r(o.boxes);s.add("path",{d,class:"halo"}),s.add("clipPath",{id:"survivors"}).append(R("path",{d})),l(s.add("g",{"clip-path":"url(#survivors)"})),o.boxes.length<=400&&s.add("path",{d,class:"live-box"}),s.add("path",{d:c,class:"border"}),Mn(s,t,a,vn(s,t.truth.alpha)),s.xAxis(t.axes.label),s.yAxis();let u=s.top+s.height/2;s.phrase([t.axes.second],.45*i,u,{kind:"tick",width:s.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${u})`),h.length&&$n(s,p,m)}function $n(n,t,e){let[o,s]=[n.em,Math.min(e-t+1,Hs)],[i,r]=[n.right+.4*o,n.top+2.2*o],a=Math.min((n.bottom-r)/s,1.3*o);n.text("fell in",i,n.top+.5*o,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*o,{anchor:"start",kind:"tick"});for(let c=0;c<s;c++){let[l,h]=[r+c*a,`fill:${qs(c+1,s)}`];if(n.add("rect",{x:i,y:l,width:.8*o,height:a,style:h},n.front),(s-1-c)%Math.ceil(.9*o/a))continue;let p=c===s-1&&t+c<e?"+":"";n.text(`${t+c}${p}`,i+o,l+a/2,{anchor:"start",kind:"tick"})}}var Ks=3;function Sn(n,t){let e=new Map;return n.arms.forEach((o,s)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[s]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],s])}),[...e].sort((o,s)=>o[0]-s[0])}function Vs(n,t,e,o){let{colours:s,rounds:i}=t;_(n,"Who went when, and each round's samples",t.glossary);let r=(f,g)=>S("span",{class:"key"},S("i",{style:`background:${f}`}),g);n.title.append(r(s.pulls,`${e.totals[0]} outcomes`),r(s.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:f})=>f).map(f=>[f.t,f])).values()],c=a.filter(({t:f})=>f<=e.t||!e.t),l=Math.max(...c.map(({spent:f})=>f[0]+f[1]),1),h={x:[.5,Math.max(i,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},p=new I(n.plot,t.glossary,h),m=p.em;p.baseline();let d=Math.ceil(i*1.8*m/p.width),u=1.5*l/p.height;for(let f of a){let[g,b]=f.spent.map(M=>M?Math.max(M,u):0),[x,w,y]=[f.t-.36,f.t+.36,e.t?+(f.t<=e.t):.25];p.add("path",{d:p.box(x,0,w,g),fill:s.pulls,opacity:y}),p.add("path",{d:p.box(x,g,w,g+b),fill:s.alpha,opacity:y}),f.t%d===0&&p.text(String(f.t),p.x(f.t),p.bottom+.6*m,{kind:"tick"});let v={x:p.x(f.t-.5),y:0,width:p.width/i,height:p.bottom+1.05*m},k=f.t===e.t?"column now":"column";p.add("rect",{...v,rx:3,class:k},p.back).onclick=()=>o(t.frames.indexOf(f))}En(p,t,Sn(t,t.frames.indexOf(e)))}function En(n,t,e){let{type:o,em:s}=n,i=t.arms.map(({name:p})=>p),r=e.reduce((p,[,{length:m}])=>p+(m>Ks?1:m),0),a=o.fit(i,{width:n.width/r-1.8*s,kind:"strong"}),c=e.map(([p,m])=>{let d=m.map(x=>a[x]),u=m.length<=Ks&&Y(d)<3,f=u?`✕ ${d.map(({lines:x})=>x[0]).join(", ")}`:`${m.length} out`,[g]=o.setAt([f],{width:1/0,kind:"strong"},a[0].size),b=`${m.map(x=>i[x]).join(", ")}: round ${p}`;return{t:p,arms:m,named:u,label:{...g,name:b}}}),l=c.map(({label:p})=>p.width+.6*s),h=dt(c.map(({t:p})=>n.x(p)),l,n.left,n.right);c.forEach(({t:p,arms:m,named:d,label:u},f)=>{let g=m.length===1?t.arms[m[0]].colour:t.colours.pulls,[b,x]=[h[f],.6*s],w=`M${b} ${n.top-.1*s}L${n.x(p)} ${n.top+.3*s}V${n.bottom}`;n.add("path",{d:w,stroke:g,class:"line thin"},n.back);let y={colour:g,kind:"strong departure"};b<n.left+u.width/2||(d?n.label(u,b,x,y):n.text(u.lines[0],b,x,{...y,size:u.size}).append(R("title",{},u.name)))})}var An=450;function Rn(n,t,e){_(n,"Algorithm 1: TACTIC",t.glossary);let o=i=>S("small",{},...j(i,t.glossary)),s=(i,r)=>S("li",{"aria-current":r+1===e.line?"step":null},...j(i,t.glossary),...r+1===e.line?(e.working??[]).map(o):[]);n.plot.replaceChildren(S("ol",{},...t.pseudocode.map(s)))}var On={lines:Ps,bars:Bs,alpha:Ts,square:Us,grid:Ws,band:Ds,code:Rn},Re=class{constructor(t){this.root=t.appendChild(S("div",{class:"lab player"})),this.transport=new rt(this.root,e=>this.show(e)),this.promise=S("span",{class:"promise"}),this.toStage=T({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=S("p",{"aria-live":"polite"}),this.panels=S("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let o=JSON.parse(t.json);if(String(o.panels)!==String(this.data?.panels)){this.cards=o.panels.map(i=>({name:i,...bt(i,()=>this.data)})),this.timeline=bt("timeline",()=>this.data);let s=[...this.cards,this.timeline];this.panels.replaceChildren(...s.map(i=>i.node));for(let i of s)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:o,windows:Cs(o),view:null}),this.promise.textContent=this.promise.title=`${o.algorithm} · ${o.promise}`,this.transport.load(Jt(o.frames),t)}show(t){let{frames:e,verdict:o,glossary:s}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${o.tone}`:"sentence",this.sentence.replaceChildren(S("span",{},...j(i?o.text:this.frame.sentence,s))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,o=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,s=performance.now(),i=()=>{let r=o?1:Math.min((performance.now()-s)/An,1);this.view=r<1?Ls(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:o}=this,s=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let i of this.cards)On[i.name](i,t,s,o);Vs(this.timeline,t,e,i=>this.transport.seek(i))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},Ys=it(Re,Kt,st,Gs);var Xs=2400,Cn=720,Ln=3,Tn=3;async function Zs(n){let t=await we(n,Xs),{width:e,height:o}=t,s=t.getContext("2d").getImageData(0,0,e,o).data,i=new Uint8Array(3*e*o);for(let a=0,c=0;c<i.length;a++)a%4<3&&(i[c++]=s[a]);let r=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:o,colours:await new Response(r).blob()}}function Js(n,t){return[`<<${n}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function Nn({width:n,height:t,colours:e},o){let[s,i]=[n,t].map(c=>(c*Cn/Xs).toFixed(2)),r=`/Resources<</XObject<</Picture ${o+2} 0 R>>>>`,a=`/Subtype/Image/Width ${n}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${s} ${i}]`,`/Contents ${o+1} 0 R${r}>>`],Js("",`q ${s} 0 0 ${i} 0 0 cm /Picture Do Q`),Js(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function Qs(n){let t=n.map((l,h)=>Ln+Tn*h),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${n.length}/Kids[${t.map(l=>`${l} 0 R`).join(" ")}]>>`],...n.flatMap((l,h)=>Nn(l,t[h]))].map((l,h)=>new Blob([`${h+1} 0 obj
`,...l,`
endobj
`])),o=new Blob([`%PDF-1.4
%éé
`]),s=o.size,i=e.map(({size:l})=>(s+=l,`${String(s-l).padStart(10,"0")} 00000 n 
`)),r=e.length+1,a=`xref
0 ${r}
0000000000 65535 f 
${i.join("")}`,c=`trailer
<</Size ${r}/Root 1 0 R>>
startxref
${s}
%%EOF
`;return new Blob([o,...e,a,c],{type:"application/pdf"})}var Qt=class{constructor(t,e,{title:o,settle:s}){Object.assign(this,{element:t,transport:e,title:o,settle:s});let i="Save as PDF, a page per round";this.choices=Bt(()=>this.take(),()=>[...o(),e.counter.textContent]),this.pdf=T({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=T({},()=>this.open(this.choices.hidden),"Save"),this.node=S("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),qt(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:o},s]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),s.push(await Zs(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(o),Pt(Qs(s),`${be(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};function at({i2:n,step:t=1,f4:e,f8:o}){let s=atob(n??e??o??""),i=new Uint8Array(s.length);for(let l=0;l<i.length;l++)i[l]=s.charCodeAt(l);let{buffer:r}=i,a=n?new Int16Array(r):new(e?Float32Array:Float64Array)(r),c=new Array(a.length);for(let l=0;l<a.length;l++)c[l]=a[l]*t;return c}function Q(n){let[t,e]=[at(n),n.width??1],o=s=>t.slice(s*e,(s+1)*e);return Array.from({length:t.length/e},(s,i)=>o(i))}function Oe(n,t){let[e,...o]=n.split(" ");return t[Number(e)].map((s,i)=>s+(o[i]??"")).join("")}function tt(n,t){let e=0;for(let o=0;o<n.length;o++)e+=n[o]*t[o];return e}function Mt(n,t){return Math.hypot(...n.map((e,o)=>e-t[o]))}function vt(n,t){let[e,o]=[0,1/0];return n.forEach((s,i)=>{let r=0;for(let a=0;a<s.length;a++)r+=(s[a]-t[a])**2;r<o&&([e,o]=[i,r])}),e}function In(n,t,e){let o=n[0].slice(),s=o.length;for(let a=0;a<e.length;a++)for(let c=0;c<s;c++)o[c]+=e[a]*n[a+1][c];let i=Math.max(...o);for(let a=0;a<s;a++)o[a]=Math.exp(o[a]-i);let r=tt(o,t)/s;for(let a=0;a<s;a++)o[a]/=r;return o}var te=class{constructor({recipe:t,first:e,cells:o,alphaSets:s,rounds:i},r,a,c){this.source=r,this.cells=o,this.first=e&&at(e),this.recipe=Object.fromEntries(Object.keys(t).map(m=>[m,Q(t[m])]));let l=s.map(Q),h=Array.from({length:c+a},()=>o.map(()=>0)),p=new Array(a).fill(null);this.rounds=i.map(({fresh:m,change:d,centre:u=0,reported:f,alphas:g,shares:b})=>{Q(d).forEach((v,k)=>{let M=k<c?k:c+m[k-c];h[M]=h[M].map(($,A)=>$+v[A])});let x=f&&Q(f),w=g===void 0?[[]]:l[g];m.forEach((v,k)=>{p[v]=x?{alphas:w,values:x[k]}:{centre:u,row:h[c+v]}});let y=h.slice(0,c);return{fresh:m,arms:[...p],moments:y,tried:w,shares:b&&at(b)}})}weights(t){let{logs:e,ends:o,alphas:s,table:i}=this.recipe;return this.first&&t.every(r=>r===0)?this.first:o?o[0].map((r,a)=>r+t[0]*(o[1][a]-r)):i?i[vt(s,t)]:In(e,this.source,t)}at(t,e,o){let s=this.cells.map(a=>o[a]),i=vt(t.tried,e);return{means:t.arms.map(a=>a?"row"in a?a.centre+tt(a.row,s):a.values[a.alphas===t.tried?i:vt(a.alphas,e)]:Number.NaN),moments:t.moments.map(a=>tt(a,s))}}};var ee=class{constructor(t){let e=JSON.parse(t);Object.assign(this,e,{json:t}),[this.source,this.target]=[e.source,e.target].map(at),this.rewards=Q(e.rewards),this.rewardExtent=G(this.rewards.flat()),this.places=e.x??F(this.source.length),this.moments=e.facts.filter(i=>i.known!==null);let o=[e.arms.length,this.moments.length];this.estimates=new te(e.estimates,this.source,...o);let s=e.regions.map(i=>i.map(r=>r.map(a=>a/e.boxUnits)));this.frames=e.frames.map(({counts:[i,r,a],...c},l)=>({...c,t:l,spent:i,pulls:r,contexts:a,caption:Oe(c.caption,e.wordings),exact:Oe(c.exact,e.wordings),boxes:s[c.region],rescues:(c.rescues??[]).map(([h,p,m])=>({arm:h,remark:p,alpha:m}))}))}racing(t){let[e,o]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((s,i)=>i).filter(s=>e.alive[s]||o.alive[s])}overshoots(t){return Math.abs(t-.5)>.5+this.grain}level(t){return Qe(this.units,Math.min(Math.max(t,0),1))+(this.overshoots(t)?"*":"")}};function to(n,t){let e=o=>t.every((s,i)=>o[i]<=s+1e-11&&s<=o[i+t.length]+1e-11);return n.some(e)}function Ce(n){return n.indexOf(Math.max(...n.filter(t=>!Number.isNaN(t))))}function $t(n,t){return n.guess.idle?n.source.map(()=>1):n.estimates.weights(t)}function St({guess:n,source:t,places:e,story:o},s,i=!1){let r=tt(s,t)||1,a=s.map((d,u)=>d*t[u]/r),[c,l]=[tt(a,e),o.high-o.low],h=e.map(d=>(d-c)**2),p={mean:o.low+l*c,sd:l*Math.sqrt(tt(a,h))},m=d=>es(d,d.kind==="share"?100*a[d.cell]:p[d.kind],i);return n.gauges.map(m).join(", ")}function Le(n,t,e,o){let{frames:s,estimates:i,guess:r}=n,a=s[t],c=i.rounds.at(Math.max(t-1,0)),l=c?i.at(c,e,o):{means:[],moments:[]},h=c?.fresh??[],p=Math.max(...h.map(g=>l.means[g]).filter(g=>!Number.isNaN(g))),m=!!r.idle||to(a.boxes,e),d=n.arms.map((g,b)=>{let x=l.means[b]??Number.NaN;return m&&!a.alive[b]&&!h.includes(b)&&x>=p?Number.NaN:x}),f=t>0&&(m||to(s[t-1].boxes,e))&&a.tolerance&&Number.isFinite(p)?p-a.tolerance:null;return{index:t,frame:a,round:c,alpha:e,weights:o,possible:m,means:d,moments:l.moments,cutoff:f}}function eo({frame:n,means:t,cutoff:e}){return t.flatMap((s,i)=>n.alive[i]&&e!==null&&s<=e?i:[]).sort((s,i)=>t[s]-t[i])}function _n(n,t,e){let{index:o,frame:s,round:i,alpha:r,possible:a,means:c}=t,l=(f,g=0,b="")=>{let x={arm:n.arms[g].name,title:n.algorithm,place:b};return n.remarks[f].replace(/\{(\w+)\}/g,(w,y)=>x[y])},h=Ce(c);if(!i||h<0)return"";if(Mt(i.tried[vt(i.tried,r)],r)>.75*n.guess.spacing)return l("nearest");if(!o)return"";if(!a&&s.boxes.length&&Mt(r,s.alpha))return l("ruledOut");let m=f=>e?f===n.verdict.pick:s.alive[f];if(!c.some((f,g)=>m(g)&&f>=c[h]-n.grain))return l("ahead",h);let[d]=eo(t);if(d===void 0)return"";let u=s.rescues.find(f=>f.arm===d);return u?l(u.remark,d,St(n,$t(n,u.alpha))):l("kept",d)}function se(n,t,e){let o=Math.min(t,n.frames.length-1),[s,i]=[n.frames[o],t>o],r=!n.guess.idle&&e||s.alpha,a=Le(n,o,r,$t(n,r));return{...a,reading:St(n,a.weights),rescues:eo(a).flatMap(c=>s.rescues.filter(l=>l.arm===c)),caption:i?n.verdict.caption:s.caption,remark:_n(n,a,i)||(i?n.verdict.aside:"")}}var zn={1:240,2:40},so={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},jn=120,Fn=26;function oo(n){let t=[];return n.forEach((e,o)=>{t.at(-1)?.value!==e&&t.push({value:e,from:o/n.length}),t.at(-1).to=(o+1)/n.length}),t}function no(n,t,e){let o=[0,1].map(i=>St(t,$t(t,[i]))),s={easy:.2*e,most:.27*e,height:2.2*n.em,kind:"strong"};return t.guess.idle?0:n.columnFor([...o,"Your α implies"],s)+1.9*n.em}var oe=class{constructor(t,e,o,s,i){this.run=e,this.node=t.appendChild(R("g",{class:"part-alpha"})),this.chart=new U(this.node,e.glossary,o,s,[0,1],[0,1]);let{chart:r}=this;this.ground=r.add("g",{},r.front),this.labels=r.add("g",{},r.front);let a={r:.62*o,fill:e.colours.target,class:"knob"};this.knob=r.add("circle",a,r.front);let c={x:s.left-o,y:s.top-o,width:r.width+2*o},l={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},h={...c,height:r.height+2*o,class:"guess",...l};this.grip=r.add("rect",h,r.front),this.letter=r.add("text",{y:-.1*o,class:"knob-letter"},r.front,"α"),this.moving=r.add("g",{class:"moving"},r.front),this.node.classList.toggle("idle",!!e.guess.idle),e.guess.idle?this.grip.setAttribute("aria-disabled",!0):this.listen(i)}listen({choose:t,release:e}){let{grip:o,chart:s}=this,{dimension:i}=this.run.guess,r=zn[i],a=l=>t(l.map(h=>Math.round(C(h,0,1)*r)/r)),c=l=>a(s.locate(l).slice(0,i));o.onpointerdown=l=>{o.setPointerCapture(l.pointerId),this.held=!0;let[h,p]=this.placeOf(s.locate(l).slice(0,i)),m=([u,f])=>Math.hypot(u-h,f-p)<.4*s.em,d=this.still.rescues.find(({alpha:u})=>m(this.placeOf(u)));d?t(d.alpha):c(l)},o.onpointermove=l=>o.hasPointerCapture(l.pointerId)&&c(l),o.onlostpointercapture=()=>{this.held=!1,e()},o.onkeydown=l=>{if(!so[l.key])return;l.preventDefault();let[h,p]=so[l.key],m=p*(i===1&&!l.shiftKey?4:1)/r;a(this.still.alpha.map((d,u)=>u===Math.min(h,i-1)?d+m:d))}}leaders(t,e){let{run:o}=this;return this.weights??=e.map(s=>$t(o,s)),e.map((s,i)=>{let r=Ce(Le(o,t,s,this.weights[i]).means);return r<0||o.guess.idle?null:r})}placeOf(t){return[this.chart.x(t[0]),this.chart.y(t[1]??.5)]}show(t,e){let{chart:o,run:s,moving:i}=this,{alpha:r,possible:a,reading:c,rescues:l}=t;t.index!==this.still?.index&&this.showRound(t.index),this.still=t;let h=`translate(${this.placeOf(r).join(" ")})`;for(let u of[this.knob,this.letter])u.setAttribute("transform",h);this.grip.setAttribute("aria-valuenow",r[0]);let p=`${c}: ${a?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",s.guess.idle??p),this.grip.dataset.alpha=r,i.replaceChildren();for(let[u,{arm:f,alpha:g}]of[...l.slice(0,3).entries()].reverse()){let[[b,x],w]=[this.placeOf(g),(.5+.16*u)*o.em],y=`M${b} ${x-w}l${w} ${w}l${-w} ${w}l${-w} ${-w}Z`;o.add("path",{d:y,fill:s.arms[f].colour,class:"rescue"},i)}let m={anchor:"start",colour:s.colours.target,layer:i},d=[c,St(s,t.weights,!0)];s.guess.idle?this.sayReading(["α"],["has no effect","no effect"],m):this.sayReading([`${e?"Your":"This"} α implies`,"α implies"],d,m)}},ne=class extends oe{showRound(t){let{chart:e,run:o,ground:s,labels:i}=this,{em:r,top:a,bottom:c}=e,{guess:l,colours:h}=o;s.replaceChildren(),i.replaceChildren();let p=(k,M,$,A=a,E=e.height)=>{let O=Math.max(e.x(M)-e.x(k),.3*r),L=e.x((k+M)/2)-O/2;e.add("rect",{x:L,y:A,width:O,height:E,rx:.15*r,...$},s)},m={x:0,y:a-1.8*r,width:e.right+.7*r,rx:.5*r};e.add("rect",{...m,height:e.height+3.35*r,class:"desk"},s),p(0,1,{class:"ruled-out"});let d=l.idle?[]:o.frames[t].boxes;for(let[k,M]of d)p(k,M,{fill:h.alpha,class:"possible"});let u=oo(this.leaders(t,F(jn).map(k=>[k]))),f=o.arms.map(({name:k})=>k),g=u.flatMap(({value:k,from:M,to:$})=>{if(k===null)return[];let{name:A,colour:E}=o.arms[k];p(M,$,{fill:E},a-.5*r,.22*r);let O=e.x($)-e.x(M)-.6*r,L=z=>[`${z} leads with these weights`,`${z} leads`],N=e.type.phrase(L(A),{width:O,kind:"small"});if(N.loss){let z={width:O-e.type.measure(" leads","small"),kind:"small"},q=e.type.fit(f,z)[k];if(q.loss===3)return[];N=e.type.phrase(L(q.lines[0]),{width:O,kind:"small"})}return{label:{...N,name:`${A} leads`},x:e.x((M+$)/2),colour:E}});e.labelRow(g,a-1.15*r,i);let b=(k,M)=>e.add("path",{d:`M${e.x(k)} ${a}V${c+.25*r}`,class:M},s);l.neutral&&b(l.start[0],"true-mark solid"),l.truth&&b(l.truth[0],"true-mark truth-only");let x=[...d].sort((k,M)=>M[1]-M[0]-(k[1]-k[0]))[0],w=x&&x[1]-x[0]>.999,y=[x&&{text:w?"nothing ruled out yet":"still possible",x:e.x(w?.55:(x[0]+x[1])/2),colour:h.alpha,kind:"strong"},l.idle&&{text:l.idle,x:e.x(.6),kind:"strong"},l.neutral&&{text:"no reweighting",x:e.x(l.start[0]),kind:"tick"},...l.idle?[]:this.ends,...F(d.length?24:0).filter(k=>d.every(([M,$])=>k<M-.06||k>$+.06)).reverse().map(k=>({text:"✕ ruled out",x:e.x(k),kind:"tick"}))].filter(Boolean),v=l.truth?[{text:D(this.run,"true α*"),x:e.x(l.truth[0]),kind:"strong"}]:[];for(let[k,M]of Object.entries({"no-truth":y,"truth-only":[...v,...y]})){let $=M.map(({text:A,kind:E,...O})=>({label:A&&e.type.phrase([A],{width:1/0,kind:E}),...O}));e.labelRow($,c+.95*r,e.add("g",{class:k},i))}}sayReading(t,e,o){let{chart:s}=this,i={width:s.left-1.4*s.em,lines:2,kind:"strong reading"},r=s.type.phrase(e,i),a=s.type.leading(),c=s.top+.3*s.em-(r.height+a)/2;s.phrase(t,.5*s.em,c+a/2,{...o,width:i.width}),s.label(r,.5*s.em,c+a+r.height/2,o)}get ends(){let{chart:t,run:e}=this,o=[r=>`← ${r}`,r=>`${r} →`],s=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([r,a])=>{let c=a*t.width-t.type.measure(o[0](r),"tick"),l=t.type.fit([...e.guess.ends,...e.groups],{width:c,kind:"tick"});return[1,0].flatMap(h=>{let{name:p,lines:m,loss:d,size:u}=l[h];if(!p||d===3||d&&r)return[];let f=o[h](m[0]+r),[g]=t.type.setAt([f],{width:1/0,kind:"tick"},u);return{label:{...g,name:o[h](`${p} counts more`)},x:s[h]}})}),this.endPlaces}},ie=class extends oe{sayReading(t,e,o){let{left:s,top:i,width:r,em:a}=this.chart;this.chart.phrase(t,s,i-1.7*a,{...o,width:r});let c=[...e,e[1].replace(/^mean (.*), SD /,"$1 ± ")];this.chart.phrase(c,s,i-.65*a,{...o,width:r,kind:"strong reading"})}showRound(t){let{chart:e,run:o,ground:s,labels:i}=this,{em:r}=e;s.replaceChildren(),i.replaceChildren();let a=F(Fn),c=this.leaders(t,a.flatMap(v=>a.map(k=>[k,v]))),l=o.arms.map(()=>"");a.forEach((v,k)=>{let M=c.slice(k*a.length,(k+1)*a.length);for(let{value:$,from:A,to:E}of oo(M).filter(O=>O.value!==null))l[$]+=e.box(A,k/a.length,E,(k+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},s),l.forEach((v,k)=>{e.add("path",{d:v,fill:o.arms[k].colour,class:"territory"},s)});let h=o.guess.idle?[]:o.frames[t].boxes,p=[[0,0,1,1],...h].map(v=>e.box(...v)).join("");e.add("path",{d:p,class:"veil"},s);let m=(v,k,M,$)=>e.text(v,k,M,{layer:i,...$}),d={kind:"tick",layer:i},u=e.width-e.type.measure("Your α implies  "),f=o.guess.idle?[""]:["bright: still possible","bright: possible",""];e.phrase(f,e.right,e.top-1.7*r,{...d,width:u,anchor:"end"});let g=`→ ${o.guess.labels[0]}, ↑ ${o.guess.labels[1]}`,b=[...o.guess.idle?[o.guess.idle]:[`${g}; colour: who leads`,g],""];if(e.phrase(b,e.x(.5),e.bottom+.7*r,{...d,width:e.width}),!o.guess.truth)return;let[x,w]=[e.x(o.guess.truth[0]),e.y(o.guess.truth[1])];e.add("circle",{cx:x,cy:w,r:.2*r,class:"meeting truth-only"},i);let y=x+2*r<e.right?1.3*r:-1.3*r;m("α*",x+y,Math.max(w-.5*r,e.top+.5*r),{kind:"strong truth-only"})}};var Pn=4,Et="✕ ";function ro(n,t,e,o){let s=t.arms.map(({name:r})=>r),i={...o,height:e/s.length-.3*n.em,kind:"strong"};return n.columnFor(s,i)+n.measure(Et,"strong")}function io(n,t){let e=Math.sin(12.9898*n+78.233*t)*43758.5453;return e-Math.floor(e)}var Te=class{constructor(t,e,o,s,i){Object.assign(this,{run:e,arm:o,em:s,across:i,colour:e.arms[o].colour}),this.node=t.appendChild(R("g",{class:"lane","data-arm":o})),this.node.append(R("title",{},e.arms[o].name))}build(t,e,o){let{run:s,arm:i,em:r,across:a}=this;Object.assign(this,{height:t,name:o}),this.node.replaceChildren(this.node.firstChild);let c=Math.min(.45*r,t/5),l={x:a.left,y:c/3,width:a.right-a.left,rx:.3*r};this.node.append(R("rect",{...l,height:t-c/1.5,class:"ground"}));let h=s.yesNo?0:1.5*s.sigma,[p,m]=[s.rewardRange[0]-h,s.rewardRange[1]+h],d={...a,top:c,bottom:t-c},u=s.units.scale>0?[p,m]:[m,p],f=new U(this.node,s.glossary,r,d,[0,1],u);this.chart=f,this.radius=C(t/19,.11*r,.27*r)*Math.min(1,f.width/(24*r))**.5,this.dots=[],this.cloud=f.add("g",{class:"dots"},f.front);let g=f.add("g",{class:"truth-only"},f.front),b=f.trace(F(s.source.length),s.rewards[i]);if(f.add("path",{d:b,class:"line dashed",stroke:"currentColor"},g),e&&t>r){let x={xs:s.knots.x,heights:s.knots.arms[i],smooth:!s.groups.length},w={floor:s.rewardRange[0],ceiling:s.rewardRange[1],units:s.units},y={id:i,name:s.arms[i].name,colour:this.colour,...x,...w};Z(f,y,e,g)}this.words=f.add("g",{},f.front),this.bar=f.add("g",{class:"estimate"},f.front),this.shown=null}drawDots(t){let{run:e,arm:o,chart:s,dots:i}=this,[r,a,c]=e.dots[o],l=r.findLastIndex(p=>p<=t)+1;for(let{node:p}of i.splice(l))p.remove();let h=e.groups.length?.8:1;for(let p=i.length;p<l;p++){let m=(a[p]+.5+h*(io(p,o)-.5))/e.source.length,d=c[p]>.5==e.units.scale>0,u=e.yesNo?s.top+s.height*((d?.04:.58)+.38*io(p,o+.5)):C(s.y(c[p]),s.top,s.bottom),f=e.yesNo&&!d?"dot no":"dot",g=s.add("circle",{cx:s.x(m),cy:u,class:f},this.cloud);i.push({node:g,cell:a[p]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:o,chart:s,em:i,height:r,words:a}=this,{t:c,alive:l}=e.frames[t];if(this.tint=l[o]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!l[o]),this.drawDots(Math.max(c,1)),a.replaceChildren(),r<1.05*i)return;let{name:h}=this,p={anchor:"start",colour:this.tint,layer:a},m=s.type.leading("strong");l[o]?s.label(h,0,r/2,p):h.height+m<=r?(s.label(h,0,(r-m)/2,p),s.text(`${Et}out`,0,(r+h.height)/2,{...p,kind:"strong"})):(s.text(Et,0,r/2,{...p,kind:"strong"}),s.label(h,s.type.measure(Et,"strong"),r/2,p))}reweight(t,e,o,s){let{run:i,chart:r,em:a,height:c,bar:l}=this;for(let g of this.dots){let b=Math.ceil(4*this.radius*C(Math.sqrt(t[g.cell]),.25,3.2))/4;b!==g.size&&g.node.setAttribute("r",b),g.size=b}if(l.replaceChildren(),Number.isNaN(e))return;if(s!==null&&(o.holds(s)||e<=s)){let[g,b]=[o.x(s),i.units.scale>0?o.left-.25*a:o.edge],x=`M${b} 0H${g}V${c}H${b}Z`;r.add("path",{d:x,fill:i.colours.behind,opacity:.16,class:"behind"},l)}let h=Math.min(.56*c,2.2*a),[p,m]=[o.left,(c-h)/2],d={x:p,y:m,width:o.x(e)-p,height:h,rx:.15*a,class:"bar"};if(r.add("rect",d,l),((g,b)=>r.add("path",{d:`M${o.x(g)} ${m-.25*a}v${h+.5*a}`,class:b},l))(i.trueMeans[this.arm],"truth-only true-mark"),c<1.05*a)return;let f={anchor:"start",colour:this.tint,kind:"strong level",layer:l};r.text(i.level(e),o.x(e)+.35*a,c/2,f)}};function Bn(n,{left:t,right:e,edge:o},s){let i=h=>n.units.scale>0?h:1-h,r=Math.max(...s.filter(h=>!Number.isNaN(h)).map(i)),a=1.08*Math.max(...n.rewardExtent.map(i)),c=Math.min(Math.max(a,r),1)||1,l=h=>t+(e-t)*C(i(h)/c,0,1);return{left:t,right:e,edge:o,x:l,holds:h=>t<l(h)&&l(h)<e}}var re=class{constructor(t,e,o,s,i,r){Object.assign(this,{run:e,em:o,box:s,pen:r}),this.frame=new U(t,e.glossary,o,s,[0,1],[0,1]);let{type:a}=this.frame,c=a.widthFor([-1,2].map(p=>e.level(p)),1,"strong level");this.names=a.fit(e.arms.map(({name:p})=>p),{width:s.left-.3*o-a.measure(Et,"strong"),height:(s.bottom-s.top)/e.arms.length-.3*o,kind:"strong"});let l=Math.max(i.right-c-.7*o,i.left+o);this.barRoom={left:i.left,right:l,edge:i.right};let h={left:s.left,right:s.right};this.lanes=e.arms.map((p,m)=>new Te(t,e,m,o,h)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:o,em:s,box:i}=this,r=i.bottom-i.top;if(r/t.length>=1.1*s)return t.map(()=>r/t.length);let a=o.racing(e).filter(p=>!o.frames[e].alive[p]),c=C(Math.floor(r/(2.2*s)),1,Pn+2),l=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,c),h=(r-1.25*s*l.length)/(t.length-l.length);return t.map(p=>l.includes(p)?1.25*s:h)}show({index:t,frame:e,weights:o,means:s,cutoff:i,rescues:r}){let{run:a,frame:c,em:l}=this,h=Bn(a,this.barRoom,s),p=a.racing(t),m=y=>p.includes(y)+e.alive[y],d=a.arms.map((y,v)=>v),u=y=>Number.isNaN(s[y])?-1/0:s[y];d.sort((y,v)=>m(v)-m(y)||u(v)-u(y)||y-v);let f=this.box.top;if(this.heights(d,t).forEach((y,v)=>{let k=this.lanes[d[v]];y!==k.height&&k.build(y,this.pen,this.names[k.arm]),k.node.style.transform=`translateY(${f}px)`,k.showRound(t),k.reweight(o,s[k.arm],h,i),f+=y}),this.notes.replaceChildren(),i===null||!(h.holds(i)||s.some(y=>y<=i)))return;let g=h.edge-h.left,x=[...r.some(({remark:y})=>y!=="savedNear")?["red: too far behind here, but not at ◆"]:[],...a.guess.idle?["red: too far behind"]:["red: too far behind at this α","too far behind here"],"far behind"],w={anchor:"start",colour:a.colours.behind,kind:"tick",layer:this.notes};c.phrase(x,h.left,this.box.bottom+.75*l,{...w,width:g})}};function ae(n,t,e){let o=n.high-n.low,s=(e+1)/2;if(t==="mean")return{text:It(n,C(s,0,1)),places:[s]};if(t==="upper")return{text:`${Math.round(100*C(s,0,1))}%`};if(t!=="spread")return{text:e.toFixed(2).replace("-","−")};let i=Math.sqrt(C(s,0,1))/2;return{text:`±${Nt(o*i,o)}`,places:[.5+i,.5-i]}}var le=class{constructor(t,e,o,s){this.run=e,this.xs=F(e.source.length);let i=1.12*Math.max(...e.source,...e.target);this.chart=new U(t,e.glossary,o,s,[0,1],[0,i]);let r=a=>this.chart.add("g",{class:a},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=r("part-alpha"),this.known=r("part-known"),this.truth=r("truth-only"),this.flagged=e.facts.find(a=>a.flagged)??e.facts[0],this.others=e.moments.filter(a=>a!==this.flagged),this.poles=[],this.drawKnown(),this.drawSource()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(C(t,0,1));let o=e.findIndex(r=>r>t),s=C(o<0?1/0:o,1,e.length-1),i=(t-e[s-1])/(e[s]-e[s-1]);return this.chart.x(C((s-.5+i)/e.length,0,1))}outline(t,e){let{chart:o,xs:s}=this;if(!this.run.groups.length)return o.trace([0,...s,1],[0,...t,0]);let i=.36*e/s.length;return t.map((r,a)=>o.box(s[a],0,s[a]+i,r)).join("")}name(t,e,o,s,i){let{chart:r,xs:a}=this,{type:c,em:l}=r,h=r.x(a[e.indexOf(Math.max(...e))]),p=c.measure(t,"strong")/2+.4*l,m=[r.left,...[...this.poles].sort((x,w)=>x-w),r.right],[d]=m.slice(1).flatMap((x,w)=>x-m[w]<2*p?[]:C(h,m[w]+p,x-p)).sort((x,w)=>Math.abs(x-h)-Math.abs(w-h));if(d!==void 0&&!this.run.groups.length){let[x]=c.fit([t],{width:2*p,kind:"strong"});r.label(x,d,r.bottom-i*l,{colour:o,layer:s});return}let u=c.linesIn(r.height)-this.others.length-1,f=i>1?1:C(u,1,4),[g]=c.fit([t],{width:r.left-.4*l,lines:f,kind:"strong"}),b=r.bottom-(i>1?.5:1.8)*l;r.label(g,0,b,{anchor:"start",grow:"up",colour:o,layer:s})}drawSource(){let{chart:t,run:e}=this,{source:o,target:s}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${o}`}),t.baseline(),this.name(P(e.story.source),e.source,o,t.front,.8);let i=this.outline(e.target,1);t.add("path",{d:i,stroke:s,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:t,run:e,flagged:o,known:s}=this,i=t.em,r=t.top-1.25*i,a=(b,x,w)=>t.add("path",{d:`M${b} ${x}V${w}l${i} ${.4*i}L${b} ${w+.8*i}`,class:"flag"},s),c={kind:"strong known",layer:s,anchor:"start"};this.others.forEach(({kind:b,name:x,known:w},y)=>{let{text:v}=ae(e.story,b,w),k={anchor:"start",kind:"before-alpha",layer:s};this.say([`Known ${x}: ${v}`],0,this.lineAt(y),k)});let l=`${o.blurred?"a noisy gauge of ":""}${o.name}`;if(o.kind==="shares"){let b=.36*t.width/this.xs.length;e.target.forEach((x,w)=>{let[y,v]=[t.x(this.xs[w]),t.y(x)];t.add("path",{d:`M${y} ${v}h${b}`,class:"flag"},s),b>1.2*i&&a(y+b,v,v-1.1*i)}),this.say([`Known: ${l} in ${e.story.target}`,`Known: ${l}`,"Known mix"],t.left,r+.3*i,c);return}let{text:h,places:p}=ae(e.story,o.kind,o.known);o.flagged&&(this.poles=p.map(b=>this.place(b)));for(let b of this.poles)a(b,t.bottom,r);let[m=t.left]=this.poles;o.flagged||a(m,r+1.2*i,r);let d=[`Known: ${l} in ${e.story.target} is ${h}`,`Known: ${l} is ${h}`,`Known: ${o.kind} ${h}`,`Known: ${h}`],u=t.limit-m>Math.min(m+2*i,t.type.measure(d[0],"strong")+1.3*i),[f,g]=u?[m+1.3*i,"start"]:[m-.4*i,"end"];this.say(d,f,r+.4*i,{...c,anchor:g})}lineAt(t){return this.chart.top+(.6+1.1*t)*this.chart.em}say(t,e,o,s){let i=o>this.chart.bottom?this.chart.right:this.chart.limit,r=s.anchor==="end"?e:i-e;this.chart.phrase(t,e,o,{...s,width:r})}offer(t){let{chart:e,run:o}=this,s=!o.groups.length;for(let[i,r]of[["source",-1],["target",1]]){let c={xs:o.knots.x.map(h=>h+(s?0:.18*r/this.xs.length)),heights:o.knots[i],ceiling:e.yRange[1],smooth:s},l={id:i,name:P(o.story[i]),colour:o.colours[i],...c};Z(e,l,t,i==="target"?this.truth:e.front)}}show({round:t,weights:e,moments:o}){let{chart:s,run:i,flagged:r,moving:a}=this,{em:c}=s,l=t?.shares?.map(M=>M*e.length)??i.source,h=e.map((M,$)=>M*l[$]),p=M=>ae(i.story,M.kind,o[i.moments.indexOf(M)]),m=this.outline(h,1),d=e.some(M=>Math.abs(M-1)>.02),u=d||i.groups.length,f=u?i.colours.target:i.colours.source;if(this.shape.replaceChildren(u?R("path",{d:m,class:"crowd",style:`color:${f}`}):""),a.replaceChildren(),u&&this.name(d?"Reweighted":"Sampled",h,f,a,2),!t||(this.others.forEach((M,$)=>{let{kind:A,name:E,known:O}=M,[L,N]=[ae(i.story,A,O).text,p(M).text],z=[`Known ${E}: ${L}; reweighted: ${N}`,`${P(A)} ${L}; now ${N}`];this.say(z,0,this.lineAt($),{anchor:"start",layer:a})}),r.known===null))return;let{text:g,places:b}=p(r);for(let M of r.flagged?b:[]){let $=`M${this.place(M)} ${s.bottom}l${.5*c} ${.95*c}h${-c}Z`;s.add("path",{d:$,fill:f},a)}let x=r.flagged?this.place(b[0]):s.left,w=[`${d?"Reweighted ":"Sampled "}${r.name}: ${g}`,`${P(r.kind)}: ${g}`],y=r.flagged&&x>Math.min(s.type.measure(w[0],"strong")+c,s.right/2),[v,k]=y?[x-.7*c,"end"]:[x+.7*c,"start"];this.say(w,v,s.bottom+.7*c,{anchor:k,colour:f,layer:a,kind:"strong reweighted"})}};var Dn=700,Wn=.02,Gn=44,Hn=27,ce=class{constructor(t,e){Object.assign(this,{pen:t,choose:e}),this.node=S("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.fit()),this.observer.observe(this.node)}fit(){this.size!==this.measured()&&!this.guess?.held&&this.build()}measured(){return String([this.node.clientWidth,this.node.clientHeight,ct(this.node)])}load(t){Object.assign(this,{run:t,size:null,drawn:null})}show(t,e){let o=this.drawn?.alpha;cancelAnimationFrame(this.animation),Object.assign(this,{still:t,chosen:e});let s=matchMedia("(prefers-reduced-motion: reduce)").matches;if(!o||e||s||Mt(o,t.alpha)<Wn){this.draw(t);return}let i=performance.now(),r=()=>{let a=Math.min((performance.now()-i)/Dn,1),c=a*a*(3-2*a),l=o.map((h,p)=>h+(t.alpha[p]-h)*c);this.draw(a<1?se(this.run,t.index,l):t),a<1&&(this.animation=requestAnimationFrame(r))};r()}settle(){cancelAnimationFrame(this.animation),this.draw(this.still),this.fit();for(let t of this.node.getAnimations({subtree:!0}))t.finish()}draw(t){if(this.drawn=t,!this.size){this.build();return}this.populations.show(t),this.lanes.show(t),this.guess.show(t,this.chosen);let e=t.means.some(s=>this.run.overshoots(s)),o=String([t.index,e]);o!==this.legendShown&&this.drawLegend(t.frame,e),this.legendShown=o}build(){if(this.pen?.busy||!this.drawn||!this.node.clientWidth)return;let{run:t,node:e,pen:o}=this,[s,i,r]=[e.clientWidth,e.clientHeight,ct(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let c=R("svg",{class:"chart",role:"group","aria-label":t.story.question});o&&(o.repainting=!0),e.replaceChildren(c);let l=new U(c,t.glossary,r,{left:0,top:0,right:s,bottom:i}),[h,p]=[s>Gn*r,t.guess.dimension===2],{type:m}=l,d={left:s*(h?.72:.73),right:s},u=d.left-(h?1.2:.5)*r,f=i>Hn*r?3:2,g=m.leading("tick"),b=N=>{let z=i-(p?0:4.5*r)-1.5*r-N*g,q=Math.max((p?.42:.36)*z,4*r),lt={easy:.16*s,most:.27*s},pe=ro(m,t,z-q-1.6*r,lt)+.4*r,B=m.columnFor([P(t.story.context)],{...lt,easy:0,height:2*g,kind:"tick strong"}),W=Math.max(pe,B+.9*r,(h||t.groups.length?6.8:4.4)*r),et=pt(m,t.groups,u-W,f).rows;return{left:W,base:q,floor:z,axis:et}},x=h?1:2,w=b(f-1+x).axis,{left:y,base:v,floor:k}=b(w-1+x),M={left:y,right:u,top:v+1.6*r,bottom:k},$=h||p?u:s;this.populations=new le(c,t,r,{left:y,right:u,limit:$,top:1.5*r,bottom:v}),this.lanes=new re(c,t,r,M,d,o),this.lanes.frame.contextAxis(t,{titled:!0,rows:w}),this.legend=l.add("g",{},l.front),this.place={page:l,roomy:h,...M,bars:d,below:k+.85*r+w*g},this.legendShown=null;let A={choose:this.choose,release:()=>this.fit()},E={left:Math.max(y+(h?1:.4)*r,no(m,t,s)),right:s-.7*r,top:i-2.35*r,bottom:i-1.5*r},O=v-this.drawHeadings(v),L={left:d.left,right:s-2,top:2.4*r,bottom:O-1.2*r};this.guess=p?new ie(c,t,r,L,A):new ne(c,t,r,E,A),h&&!p&&this.drawKey(O),o&&this.populations.offer(o),this.draw(this.drawn),o&&(o.repainting=!1),a&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>c.classList.add("settled"))}drawHeadings(t){let{page:e,bars:o}=this.place,{name:s,scale:i}=this.run.units,[r,a]=[P(s),i<0?" (lower is better)":""],c=[r+a,r+(a&&" ↓")],l={width:o.right-o.left,kind:"strong"},h=u=>{let f=e.type.phrase(u.slice(0,-1),l);return f.loss?e.type.phrase(u,{...l,lines:2}):f},p=[`${r}, estimated for this α${a}`,`${r}${a||", for this α"}`],m=[...this.run.guess.idle?[`${r}, estimated${a}`]:p,...c],d=Object.entries({"part-alpha":m,"before-alpha":c}).map(([u,f])=>{let g=h(f),b={anchor:"start",grow:"up",kind:`strong ${u}`};return e.label(g,o.left,t+.95*e.em,b),g});return Math.max(...d.map(({height:u})=>u))-e.type.leading()}drawKey(t){let{page:e,bars:o}=this.place,{story:s,known:i,colours:r,guess:a,moments:c}=this.run,{em:l,type:h}=e,p=[["●",r.source,""],["⚑",null,"part-known"],[c.some(y=>y.flagged)?"▲":"■",r.target,"part-alpha"]],m=[`Samples come only from ${s.source}.`,`All we know of ${s.target} is the ${i}.`],d=a.idle?`${a.idle}.`:"α reweights the samples to match it.",u=a.idle?"":" We assume that one α is exactly right.",f=[d+u,d].map(y=>[...m,y]),g={width:o.right-o.left-1.2*l,lines:1/0},b=y=>y.reduce((v,{height:k})=>v-k,t-.2*l),x=f.flatMap(y=>[ue,Ct].map(v=>h.setAt(y,g,v))).find(y=>b(y)>=0),w=.6*l;x?.forEach((y,v)=>{let[k,M,$]=p[v],A={anchor:"start",layer:e.add("g",{class:$},e.front)};e.text(k,o.left,w,{...A,colour:M,size:y.size}),e.label({...y,prose:!0},o.left+1.2*l,w,{...A,grow:"down"}),w+=y.height+Math.min(b(x)/3,.5*l)})}drawLegend(t,e){let{run:o,legend:s}=this,{page:i,roomy:r,left:a,below:c}=this.place,l=Math.max(t.t,1),h=o.dots.reduce((v,[k])=>v+k.filter(M=>M<=l).length,0),p=o.yesNo&&_t(o.units)?"rewarded":o.units.name,m=o.yesNo?[`${p}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${p}`,"height: outcome"],d=m.map(v=>`${v}  ·  bigger dots count more`),u=[h===Number(t.pulls.replaceAll(",",""))?`showing all ${t.pulls} outcomes`:`showing a random ${h} of ${t.pulls} outcomes`,`${h} of ${t.pulls} shown`],f=o.overshoot.map(v=>`* ${v}`),g=(v,k)=>v.flatMap(M=>k.map($=>`${M}  ·  ${$}`)),b=e?[...g([m[0]],f.slice(0,2)),...f]:g(d,u),x=e?f:[d[0],m[0],d[1]],w=D(o,"dashed: true curves"),y=i.right-a-(r?i.type.measure(w,"tick")+i.em:0);s.replaceChildren(),(r?[b]:[u,x]).forEach((v,k)=>{let M=k?0:a,$={anchor:"start",kind:"tick legend",layer:s,width:y+a-M};i.phrase(v,M,c+k*i.type.leading("tick"),$)}),r&&i.text(w,i.right,c,{anchor:"end",kind:"tick truth-only",layer:s})}destroy(){cancelAnimationFrame(this.animation),this.observer.disconnect()}};var qn=24,At=class{constructor(t,e,o){this.picture=new ce(t,l=>this.choose(l)),this.chosen=null,this.title=S("div",{class:"title"}),this.winner=S("p",{class:"chip winner truth-only"}),this.difficulty=S("p",{class:"chip difficulty"}),this.caption=S("span",{"aria-live":"polite"}),this.figures=S("div",{class:"figures",hidden:""}),this.opener=T({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.remark=S("small",{class:"remark"}),this.release=T({class:"quiet release"},()=>this.choose(null),"Reset α"),this.release.title="Go back to the α that the run goes by";let s=(l,h)=>o&&T({class:"quiet why",title:h},()=>o(l),"Why?");this.whyDifficult=s("difficulty","Why is it this difficult?");let i=S("div",{},this.release,s("samples","Why so many samples?")),r=S("div",{class:"asides"},i,this.opener),a=[this.caption,this.remark,r,this.figures];this.sentence=S("div",{class:"sentence"},...a);let c=S("header",{},this.title,this.winner,this.difficulty);this.node=S("section",{class:"side"},c,this.picture.node,this.sentence)}load(t,e,o){(o||t.guess.dimension!==this.run?.guess.dimension)&&(this.chosen=null),this.run=t;let{story:s,algorithm:i,promise:r,glossary:a}=t,c=h=>j(h,a),l=[!e&&s.note,!e&&i,r].filter(Boolean).join(" · ");this.title.replaceChildren(e?S("h2",{},`${e}: ${i}`):S("h1",{},...c(s.question)),S("p",{class:"promise"},...c(l))),this.showStanding(t.standing),this.picture.load(t)}showStanding({difficulty:t,note:e,winner:o}){let{glossary:s,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(S("small",{},"Difficulty",this.whyDifficult),S("b",{},...j(`H_ν ${t}`,s))),this.winner.classList.toggle("wordy",o.length>qn),this.winner.replaceChildren(S("small",{},`Best${Ut(this.run)||` for ${i.target}`}`),S("b",{},o))}say(t,e="",o=""){this.sentence.className=`sentence ${e}`,t!==this.said&&this.caption.replaceChildren(...j(t,this.run.glossary)),this.said=t,this.remark.replaceChildren(...j(o,this.run.glossary))}show(t){let{run:e}=this,o=e.guess.idle?null:this.chosen,s=se(e,t,o);this.step=t,this.say(s.caption,t>s.index?`verdict ${e.verdict.tone}`:"",s.remark),this.release.hidden=!o,this.picture.show(s,o)}choose(t){!t&&this.release.matches(":focus")&&this.picture.guess.grip.focus(),this.chosen=t,this.show(this.step)}showFigures(t){let{frames:e,verdict:o,standing:s,glossary:i,story:r}=this.run,a=e[Math.min(this.step,e.length-1)],c=[this.step<e.length?a.exact:o.exact,a.t&&`So far: ${a.pulls} outcomes, which the dots are drawn from, and ${a.contexts} samples of ${r.context} alone.`,`H_ν ${s.difficulty}. ${s.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Ft}.`],l=h=>S("p",{},...j(h,i));this.figures.replaceChildren(...c.filter(Boolean).map(l))}};var ao=`.stage {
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
.sentence:not(.verdict) .why,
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
`;var lo="bai-lab.toured";function co(){try{return localStorage}catch{return{}}}var he=class{constructor(t){this.visit=t,this.invitation=T({},()=>this.go(0)),this.count=S("b"),this.text=S("span",{"aria-live":"polite"}),this.back=T({},()=>this.go(this.at-1),"Back"),this.next=T({class:"primary"},()=>this.go(this.at+1));let e=T({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),o=S("div",{class:"buttons"},this.back,this.next,e);this.node=S("div",{class:"tour",hidden:""},this.count,this.text,o),this.node.onkeydown=s=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[s.key];i!==void 0&&(s.preventDefault(),this.go(i))},this.invite()}invite(){let t=!co()[lo];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t){this.run=t,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:o,glossary:s}=this.run,i=o[t]??null;this.at=t,this.node.hidden=!i,co()[lo]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),i&&(this.count.textContent=`${t+1}/${o.length}`,this.text.replaceChildren(...j(i.text,s)),this.back.disabled=t===0,this.next.textContent=t+1<o.length?"Next":"Done")}};function Kn(n){let t=n.flatMap(s=>s.frames),e=new Map(t.map(s=>[s.samples,s.spent])),o="";return[...e.keys()].sort((s,i)=>s-i).map(s=>{let i=n.map(l=>l.frames.findLastIndex(h=>h.samples<=s)),r=String(n.map((l,h)=>l.frames[i[h]].alive)),a=r!==o;o=r;let c=i.map((l,h)=>l+(l===n[h].frames.length-1));return{label:s?`${e.get(s)} samples`:"Ready",eventful:a,places:c}})}var Ne=class{constructor(t){this.root=t.appendChild(S("div",{class:"lab"})),this.transport=new rt(this.root,r=>this.show(r)),this.tour=new he(r=>this.visit(r)),this.bound=new ot(()=>this.showFigures()),this.pen=new nt(r=>this.preview(r)),this.sides=[],this.truthButton=T({},()=>this.reveal(!this.truthShown)),this.pinButton=T({},()=>this.send("pin",!this.data.comparison));let e=T({},()=>this.send("view","panels"),"All panels"),o=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(S("div",{class:"tools"},...o)),this.comparison=S("p",{class:"comparison","aria-live":"polite"}),this.row=S("div",{class:"sides"});let s=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(S("div",{class:"stage"},...s));let i=new Qt(this.stage,this.transport,{title:()=>[this.now.run.story.name,...this.sides.map(({run:r})=>r.algorithm)],settle:()=>{for(let r of this.sides)r.picture.settle()}});e.before(i.node),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let r of this.ancestors())this.observer.observe(r)}update({data:t,setTriggerValue:e}){let o=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>e("drawn",i),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(o?.runs)&&t.drawings===o.drawings?this.showFigures():this.load(t.opening!==o?.opening),this.comparison.replaceChildren(...j(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:o}=this.data;if(e.length!==this.sides.length){for(let c of this.sides)c.picture.destroy();let r=c=>this.send("why",c),a=()=>this.showFigures();this.sides=e.map((c,l)=>o&&l===e.length-1?new At(this.pen,a,r):new At(null,a)),this.row.replaceChildren(...this.sides.map(c=>c.node))}let s=e.length>1;this.stage.classList.toggle("pair",s),this.tour.invitation.hidden=s,s&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((r,a)=>{let c=r.run?.json===e[a]?r.run:new ee(e[a]);r.load(c,s&&["Pinned","Now"][a],t)});let i=this.sides.map(r=>r.run);this.transport.load(s?Kn(i):Jt(i[0].frames),this.data),this.tour.load(this.now.run)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((o,s)=>{o.show(e?.[s]??t)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown);let e=this.data.live?"The truth is dashed. Drag it to change it.":"",{run:o}=this.now;this.truthButton.textContent=D(o,this.truthShown?"Hide the truth":"Show the truth"),this.truthButton.title=D(o,e)}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){t?.idea!==this.idea&&(this.now.chosen=null),this.idea=t?.idea,this.truthAsked=void 0,this.transport.seek(t?.step??0)}preview({standing:t,refusal:e}){this.reveal(!0),t&&this.now.showStanding(t),this.now.say(e??"Let go to run it again.",e?"problem":"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},ho=it(Ne,Kt,st,ao);var Vn={stage:[[ho,n=>({runs:[JSON.stringify(n.stage)]})]],panels:[[Ss,n=>n.cards],[Ys,n=>({json:JSON.stringify(n.player),hasStage:!0})]]},Ie=class{constructor(t,e="stage"){Object.assign(this,{host:t,view:e,unmounts:[]})}load(t,e){this.data=t,this.shared={bound:t.bound,run:String(Math.random()),opening:e},this.show(this.view)}show(t){t!==this.view&&this.clear(),this.view=t;let e=()=>this.host.appendChild(S("div",{style:"margin-bottom:0.5em"}));this.unmounts=Vn[t].map(([o,s],i)=>o({parentElement:this.host.children[i]??e(),data:{...s(this.data),...this.shared},setTriggerValue:(r,a)=>this.show(a)}))}clear(){for(let t of this.unmounts.splice(0))t();this.host.replaceChildren()}};function po(n,t,e){let o=new Ie(n,e);return o.clear(),o.load(t),()=>o.clear()}po(document.getElementById("lab"),JSON.parse(document.getElementById("data").textContent));
