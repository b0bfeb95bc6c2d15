// Built by scripts/bundle. Do not edit.
var nt=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Ro="http://www.w3.org/2000/svg";function Ue(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function A(n,t={},...e){return Ue(document.createElement(n),t,e)}function O(n,t={},...e){return Ue(document.createElementNS(Ro,n),t,e)}function C(n,t,...e){return Object.assign(A("button",n,...e),{onclick:t})}function D(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var ye=new WeakMap;function Ke(n,t){if(!ye.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));ye.set(t,new RegExp(`(${e.join("|")})`))}return n.split(ye.get(t))}function j(n,t){return Ke(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return A("abbr",{title:t[e]},o,i&&A("sub",{},i))})}function Ve(n,t){return Ke(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&O("tspan",{class:"subscript"},i);return O("tspan",{class:"symbol"},O("title",{},t[e]),o,r)})}function gt(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var Ye="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",To="[、。，．：；！？）」』】ー々]*",Co=new RegExp(`(?:[（「『【]?[${Ye}]\\p{M}*${To}|[-/_]*[^\\s/_${Ye}-]+[-/_]*|\\S+)\\s*`,"gu"),Lo=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),No=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function ke(n){return[...n.match(Co)??[]]}function Ze(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function Pt(n,{width:t,lines:e,measure:s}){let o=d=>m=>s(m.trim()+d)<=t,i=[...n],r=[],[a,h]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:h,cut:!1};let d=r.length===e-1,m=d?"…":"",p=i.splice(0,Ze(i,o(m))).join("");if(!p){let u=[...i[0].trim().match(Lo)??[]];m||="-";let f=Math.min(Ze(u,o(m)),u.length-2);if(f<6&&!r.length)break;if(f<6)return Pt(n,{width:t,lines:r.length,measure:s});p=u.slice(0,f).join(""),i[0]=i[0].slice(p.length),h=1}a+=p,r.push(p.trim()+(d?"":m))}if(!i.length)return{lines:r,shown:a,loss:h,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),c=No.test(l)?"…‏":"…";return{lines:[...r,l+c],shown:a,loss:l?2:3,cut:!0}}function Je(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Xe(n){let t=n.map(ke),e=Math.min(Je(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function jt(n,t){let e=[...new Set(n)],s=e.map(l=>ke(l.trim())),o=s.map(l=>Pt(l,t)),i=(l,c,d)=>{s[l]=c;let m=Pt(c,t);o[l]={...m,loss:Math.max(m.loss,d)}},r=[...e.keys()];for(let l of r)for(;o[l].cut;){let c=o[l].shown||(s[l][0]??""),d=r.filter(u=>s[u].join("").startsWith(c.trim())),m=d.length>1?Je(d.map(u=>s[u])):0,p=d.filter(u=>m&&s[u].length>m);for(let u of p)i(u,s[u].slice(m),2);if(!p.includes(l))break}let a=()=>o.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),h=()=>a().flatMap((l,c,d)=>(!l||d.indexOf(l)!==d.lastIndexOf(l))&&d.length>1&&o[c].loss>=2?c:[]);for(let l of h()){let[c="",...d]=s[l];i(l,[`${l+1}. ${c}`,...d],3)}for(let l of h())o[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:c,loss:d}=o[e.indexOf(l)];return{name:l,lines:c,loss:d}})}function Qe(n,t,e){let s=0;for(let o of n.map(ke)){let i=a=>!Pt(o,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;i(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var ts={tick:.85,small:.87,level:1},ve=.92,Ft=.76,_o=1.14,zo=1.15,Po=5,$e=.25,es=document.createElement("canvas").getContext("2d"),ss="",wt=new Map,jo=2e4;document.fonts.addEventListener("loadingdone",()=>wt.clear());function Y(n){return ts[n.split(" ").find(t=>t in ts)??""]??ve}function Z(n){return Math.max(0,...n.map(({loss:t})=>t))}function os(n,t){let e=n(t);if(!Z(e))return e;let s=n(Ft),o=h=>h.flatMap(({lines:l})=>l).join(""),[i,r]=[e,s].map(Z),a=r<i||o(s).length>zo*o(e).length;return r<=i&&a?s:e}var J=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=Y(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`,i=wt.get(o+t);if(i!==void 0)return i;o!==ss&&(es.font=ss=o);let{width:r}=es.measureText(t);return wt.size>jo&&wt.clear(),wt.set(o+t,r),r}leading(t="",e=Y(t)){return _o*e*this.em}linesIn(t,e="",s=Y(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return Qe(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let a=l=>this.measure(l,i,r),h={width:e,lines:o??this.linesIn(s??0,i,r),measure:a};return jt(t,h).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return os(s=>this.setAt(t,e,s),Y(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let i=a=>{let h=this.linesIn(s,o,a)-t.length;for(let l=Math.min(Math.max(h,0)+1,Po);;l--){let c=this.setAt(t,{width:e,lines:l,kind:o},a),d=c.reduce((m,p)=>m+p.height,0);if(l===1||d+(t.length-1)*$e*this.em<=s)return c}},r=this.linesIn(s,o)<t.length;return os(i,r?Ft:Y(o))}between(t,e,s){let o=e.lines.length-1,i=e.lines.map((a,h)=>(h?"":t)+a+(h<o?"":s)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:r,prose:!0}}phrase(t,e){let s=Y(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var is="tick",ns=.45,Do=4.5;function Bo(n,t){let e=n.map(h=>h.split(", ")),s=e[0].length,o=e.some((h,l)=>h[0]===e[l-1]?.[0]),r=s<=t&&o&&e.every(h=>h.length===s)?e:n.map(h=>[h]);return r[0].map((h,l)=>{let c=m=>r[m]?.slice(0,l+1).join(", "),d=[...n.keys()].filter(m=>c(m)!==c(m-1));return d.map((m,p)=>({name:r[m][l],from:m,to:d[p+1]??n.length}))}).reverse()}function rs(n,t,e,s,o=is){let i=e*Math.min(...t.map(({from:u,to:f})=>f-u)),r=e*t[t.length-1].to,a=t.map(({name:u})=>u),{opening:h,rests:l}=Xe(a),c=(u,f,g)=>{let x=Math.min(f*g*i-1.01*ns*n.em,r),y=Math.floor(s/f),w=n.fit(u,{width:x,lines:y,kind:o}),k=Math.max(...w.map((S,R)=>R%g?1:S.lines.length)),M=t.map((S,R)=>({...S,label:{...w[R],name:S.name}})).filter((S,R)=>R%g===0).map((S,R)=>{let[L,N]=[e*(S.from+S.to)/2,S.label.width/2],_=Math.min(Math.max(L,N),r-N);return{...S,x:_,row:R%f*k}}),b=M.slice(f).some(({x:S,label:R},L)=>{let N=M[L];return S-N.x<(R.width+N.label.width+ns*n.em)/2}),$=Z(M.map(({label:S})=>S)),E=$===2&&x<Do*n.em||b?3:$;return{placed:M,rows:f*k,loss:E}},d=h?[a,l]:[a],m=[1,2,3].filter(u=>u<=Math.min(s,t.length)),p=null;for(let u of d)for(let f of m){let g=c(u,f,1);if(!g.loss)return g;(!p||g.loss<p.loss)&&(p=g)}for(let u=1;!p||p.loss===3&&u<t.length;)u=Math.ceil(1.25*u),p=c(d[d.length-1],1,u);return p.placed.length>1||t.length===1?p:{...p,placed:[],rows:0}}function as(n,t,e,s,o=is){let i=t.map((r,a)=>({name:r,from:a,to:a+1}));return rs(n,i,e/t.length,s,o)}function bt(n,t,e,s){let o=t.length?Bo(t,s):[],i=0;return{tiers:o.map((a,h)=>{let l=s-i-(o.length-1-h),c={...rs(n,a,e/t.length,l),row:i};return i+=c.rows,c}),rows:Math.max(i,1)}}function xt(n,t,e,s){let o=e,i=n.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=s;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],o-t[r]/2),o=i[r]-t[r]/2;return i}function Dt(n,t,e,s){let o=e-t,i=n.filter(({label:c})=>(o-=c.height,o>-1)),r=i.reduce((c,{label:d})=>c+d.height,0),a=Math.min(Math.max(e-t-r,0)/i.length,$e*s);i.sort((c,d)=>c.y-d.y);let h=i.map(({label:c})=>c.height+a),l=xt(i.map(({y:c})=>c),h,t,e);return i.map((c,d)=>({...c,y:l[d]}))}function Bt({left:n,right:t,top:e,bottom:s,em:o},i,r=[]){let a=[...r];return i.map(({label:{width:h,height:l},spots:c})=>{let d=({x:u,y:f})=>a.every(g=>Math.abs(g.x-u)>(g.width+h)/2+.3*o||Math.abs(g.y-f)>=(g.height+l)/2),m=({x:u,y:f})=>({x:Math.min(Math.max(u,n+h/2),t-h/2),y:Math.min(Math.max(f,e+l/2-.5*o),s-l/2)}),p=c.map(m).find(d)??null;return p&&a.push({...p,width:h,height:l}),p})}var Wo=1e-12,ls=new Map;function kt(n,t){let e=JSON.stringify(t),s=ls.get(e)??new Intl.NumberFormat("en",t);ls.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function yt(n){return Math.floor(Math.log10(Math.abs(n)))}function X(n,t){let e=Math.abs(n);if(e<Wo*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${kt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(yt(n)-yt(t),0),12);return kt(n,{maximumSignificantDigits:Math.max(s,yt(n)+1)})}function Wt({low:n,high:t},e){let s=n+(t-n)*e,o=X(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function hs({zero:n,scale:t,decimals:e,suffix:s},o){let i={minimumFractionDigits:e,maximumFractionDigits:e};return kt(n+t*o,i)+s}function Ht({name:n}){return n==="reward"}function Gt({name:n,symbol:t}){return D(n)+(t&&` (${t})`)}function Q({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function cs(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(yt(e)-yt(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?X(a,s):kt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function ds({kind:n,name:t,decimals:e},s,o=!1){let r=kt(s,{...{minimumFractionDigits:e,maximumFractionDigits:e},useGrouping:Math.abs(s)>=1e4});return n==="share"?`${r}% ${t}`:`${o?t.split(" ")[0]:t} ${r}`}function T(n,t,e){return Math.min(Math.max(n,t),e)}function H(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function vt([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function F(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function Ho(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function Go(n,t,e){let[s,o]=H([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(o-s)/l<=e),a=Math.ceil(s/r-1e-9),h=Math.floor(o/r+1e-9)-a+1;return Array.from({length:h},(l,c)=>(a+c)*r+0)}function Me(n,t,{zero:e=0,scale:s=1,symbol:o,whole:i,readings:r=[e,e+s]}={}){let a=r.length-1,h=m=>r[m+1]-r[m],l=m=>{let p=T(Math.floor(m*a),0,a-1);return r[p]+(m*a-p)*h(p)},c=m=>{let p=Math.sign(r[a]-r[0]),u=T(r.findLastIndex(f=>p*f<=p*m),0,a-1);return(u+(h(u)&&(m-r[u])/h(u)))/a},d=Go(...n.map(l),t).filter(m=>!i||Math.abs(m-Math.round(m))<1e-9);return cs(d,o).map((m,p)=>({value:c(d[p]),text:m}))}var U=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:h,width:l,height:c}=this;this.back=O("g"),this.marks=O("svg",{x:a,y:h,width:l,height:c,viewBox:`${a} ${h} ${l} ${c}`}),this.front=O("g"),t.append(this.back,this.marks,this.front),this.type=J.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*T((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*T((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,h],l)=>a+(h-a)*l;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(O(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...h}={}){let{size:l=Y(r),prose:c=!0}=h,d=`font-size:${l}em;${i?`fill:${Ho(i)}`:""}`,m=c?Ve(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:d},a,...m)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:h,lines:l,size:c,height:d,prose:m=!1}=t,p=this.add("g",{class:"label"},i,O("title",{},h)),u=(l.length-1)*{down:0,both:.5,up:1}[o],f=l.length>1?r.replace("struck",""):r;return l.forEach((g,x)=>{let y=s+(x-u)*d/l.length;this.text(g,e,y,{...a,kind:f,size:c,prose:m,layer:p})}),p}phrase(t,e,s,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,a)}inside(t,e){return T(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...a}of t){let h=this.inside(i,r),l=([c,{width:d,name:m}])=>m!==i.name&&Math.abs(c-h)>(d+i.width)/2+.5*this.em;i.width>this.width||!o.every(l)||(o.push([h,i]),this.label(i,h,e,{...a,layer:s}))}}labelColumn(t,e,s,o="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:c})=>c),h=this.type.stack(a,{width:s,height:r-i,kind:"strong"}),l=t.map((c,d)=>({...c,label:h[d]}));for(let{label:c,y:d,colour:m,kind:p}of Dt(l,i,r,this.em))this.label(c,e,d,{anchor:o,colour:m,kind:p})}xAxis(t,e){this.baseline();let s=({text:a})=>this.type.measure(a,"tick"),o=a=>Me(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...o(3.4*this.em).map(s)),r=-1/0;for(let{value:a,text:h}of o(Math.max(3.4*this.em,1.5*i))){let l=s({text:h})/2-.3*this.em,c=Math.min(this.x(a),this.right-l);e?.readings&&Math.abs(c-r)<i+.4*this.em||(r=c,this.text(h,c,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:i}of Me(this.yRange,s,t)){let r=this.y(o);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=T(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:i,type:r}=this,a=p=>this.bottom+.75*i+p*r.leading("tick"),h=bt(r,t,this.width,o);if(s){let p={width:this.left-.9*i,lines:h.rows+1,kind:"tick strong"},[u]=r.fit([D(e.context)],p);this.label(u,0,a(0),{anchor:"start",grow:"down"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),h.tiers.forEach((p,u)=>{for(let f of p.placed)this.nameGroups(f,t.length,a,p,u)});let l={y:this.bottom,height:.3*i+h.rows*r.leading("tick")};if(t.forEach((p,u)=>{let f={x:this.x(u/t.length),width:this.width/t.length};this.add("rect",{...l,...f,opacity:0},this.front,O("title",{},p))}),s||h.tiers.some(({placed:p})=>p.length))return;let c=t.length?[]:[0,1].map(p=>Wt(e,p));c.forEach((p,u)=>{this.text(p,this.x(u),a(0),{kind:"tick",anchor:u?"end":"start"})});let d=Math.max(0,...c.map(p=>r.measure(p,"tick"))),m=r.phrase([e.context],{width:this.width-2*d-i,kind:"tick"});m.loss<3&&this.label(m,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:o,row:i},r,a,h,l){let{em:c}=this,[d,m]=[this.x(e/r),this.x(s/r)],p=(d+m)/2,u=a(h.row+i)-.47*c,f=`M${p} ${this.bottom}V${i?a(0)-.4*c:u}`,g=l?`M${d+.2*c} ${u}H${m-.2*c}`:f;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+o,a(h.row+i),{grow:"down"})}};function G(n){let t=new J(n),[e,s]=[n.clientWidth,n.clientHeight],o=T(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var I=class extends U{constructor(t,e,{x:s,y:o,margin:i,groups:r=[]}){let{type:a,em:h,width:l,height:c,rows:d}=G(t),[m,p,u,f]=i.map(k=>k*h),x=(bt(a,r,l-f-p,d).rows-1)*a.leading("tick"),y={top:m,left:f,right:Math.max(l-p,f+1),bottom:Math.max(c-u-x,m+1)},w=O("svg",{class:"chart"});t.replaceChildren(w),J.known.set(w,a),super(w,e,h,y,s,o),Object.assign(this,{axisRows:d,extra:x,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...Me(e,30,t).map(({text:o})=>o.length))}};async function ps(n,t,e,s){let o=setTimeout(()=>s.abort(),4e3*(e+1));try{let i=JSON.stringify(t),r=await fetch(n,{method:"POST",body:i,signal:s.signal});return r.ok?await r.json():null}catch{return null}finally{clearTimeout(o)}}var ms=n=>new Promise(t=>setTimeout(t,n)),it=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,o=new AbortController;this.asking=o;let i=await ps(this.wire,s,e,o);if(this.asking!==o||(e=i?0:e+1,i&&s===this.unanswered&&(this.unanswered=null),i?this.show(i):await ms(250),this.asking!==o))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},rt=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await ms(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await ps(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},qt="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var qo=1.3,Uo=.04,Ko=3,Vo=.3,at=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new it(t)})}};function tt(n,t,e,s=n.front){let{floor:o=0,ceiling:i}=t,r=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(r.length/2),h=!1,l=new Set,c=typeof t.id=="string",d=Math.sign(n.yRange[1]-n.yRange[0]),m=n.add("path",{class:"line preview",stroke:t.colour},s),p=n.add("circle",{class:"handle",r:.35*n.em,stroke:t.colour},s),u=O("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});u.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),u.append(O("title",{},`${t.name}: drag to reshape`)),s.append(u);function f(){if(t.smooth||!c)return n.trace(t.xs,r);let v=Vo/2/r.length;return t.xs.map((E,S)=>n.trace([E-v,E+v],[r[S],r[S]])).join("")}function g(){let[v,{units:E}]=[r[a],t],S={maximumSignificantDigits:3};return E?(E.zero+E.scale*v).toLocaleString("en",S)+E.suffix:(v/(r.reduce((L,N)=>L+N)||1)).toLocaleString("en",{...S,style:"percent"})}function x(){let v=r.map((E,S)=>t.smooth||l.has(S)?E:null);return{curve:t.id,heights:v}}function y(){u.setAttribute("d",f()),u.setAttribute("aria-valuetext",g()),u.setAttribute("aria-valuenow",r[a].toFixed(2)),u.setAttribute("aria-valuemax",i.toFixed(2)),m.setAttribute("d",h?u.getAttribute("d"):""),p.setAttribute("cx",n.x(t.xs[a])),p.setAttribute("cy",n.y(r[a]))}function w(v){let E=T(v,o,i)-r[a];r.forEach((S,R)=>{let L=Math.exp(-(((R-a)/qo)**2)/2);r[R]=T(S+E*(t.smooth?L:R===a),o,i)}),l.add(a),h=e.busy=!0}function k(){e.busy=!1,h&&e.previews.cancel(),h&&e.commit(x()),h=!1}function M(v){let E=t.xs.map(S=>Math.abs(S-v));return E.indexOf(Math.min(...E))}let b=null,$=null;u.addEventListener("touchstart",v=>v.preventDefault(),{passive:!1}),u.onpointerdown=v=>{u.setPointerCapture(v.pointerId),b=v,$=n.locate(v),a=M($[0])},u.onpointermove=v=>{let[E,S]=n.locate(v);if((b&&Math.hypot(v.clientX-b.clientX,v.clientY-b.clientY))>Ko||b&&h){let[L,N]=t.smooth?[M($[0]),M(E)]:[a,a],_=Math.max(Math.abs(N-L),1);for(let B=1;B<=_;B++)a=L+Math.sign(N-L)*B,w($[1]+(S-$[1])*B/_);$=[E,S],e.previews.request(x())}(t.smooth||!b)&&(a=M(E)),y()},u.onlostpointercapture=()=>{b=null,k()},u.onkeydown=v=>{let E={ArrowLeft:-1,ArrowRight:1}[v.key],S={ArrowDown:-1,ArrowUp:1}[v.key];!E&&!S||(v.preventDefault(),E?a=T(a+E,0,r.length-1):w(r[a]+S*d*Uo*(i-o)),e.focus={id:t.id,knot:a},y())},u.onkeyup=k,u.onpointerenter=()=>p.classList.add("near"),u.onpointerleave=()=>p.classList.remove("near"),u.onfocus=()=>{let v=u.matches(":focus-visible");p.classList.toggle("held",v),v&&(e.focus={id:t.id,knot:a})},u.onblur=()=>{p.classList.remove("held"),e.repainting||(e.focus=null),k()},y(),e.focus?.id===t.id&&u.focus({preventScroll:!0})}var us=`.lab {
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
`;function lt(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),h=a.appendChild(A("style",{},fs,us,...t));e.set(o,{sheet:h,view:new n(a)})}let{sheet:i,view:r}=Object.assign(e.get(o),{latest:s});return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{e.get(o)?.latest===s&&(r.destroy(),i.remove(),e.delete(o))}}}var Jo=6e4;function Ut(n,t){let e=URL.createObjectURL(n);A("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Jo)}var Xo=3200,[Qo,tn]=[70,40];function gs(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function Se(n,t){let e=A("img",{src:URL.createObjectURL(gs(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=A("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function Ee(n){return[n].flat().filter(Boolean).map((e,s)=>{let o=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?tn:Qo,r=(o.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var en={SVG:gs,PNG:async n=>{let t=await Se(n,Xo);return new Promise(e=>t.toBlob(e))}};function Kt(n,t){let e=Object.entries(en).map(([s,o])=>{let i=`Save as ${s}`;return C({"aria-label":i,title:i},async()=>Ut(await o(n()),`${Ee(t())}.${s.toLowerCase()}`),s)});return A("div",{class:"save","data-unsaved":""},...e)}var sn=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],on=new Set(["none","butt","miter","nonzero"]),Ae=new Map;function Vt(n){if(!Ae.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Ae.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Ae.get(n)}function $t(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=Vt(t),a=r*e;return a?{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function Mt(n,t=1){let[e,s,o,i]=Vt(n),r=i*t;return`rgb(${[e,s,o].map(h=>Math.round(255-r*(255-h)))})`}function ws(n){let t=sn.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!on.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...$t("fill",n.fill,n.fillOpacity),...$t("stroke",n.stroke,n.strokeOpacity)}}var Oe='Arial, "Liberation Sans", Helvetica, sans-serif',bs=.33,ys=.3,nn=1.015,rn="http://www.w3.org/XML/1998/namespace",xs=document.createElement("canvas").getContext("2d");function ks({text:n,size:t,bold:e}){return xs.font=`${e?"bold":"normal"} 100px ${Oe}`,xs.measureText(n).width*t/100}function vs(n,t,e){let s=n.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&n.push({...e,text:t})}function $s(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function Ms(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(Ms)}function Yt({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function an(n){let t=[],e=0,s=o=>{let i=getComputedStyle(o),r=o.matches(".subscript")?ys*Number.parseFloat(i.fontSize):0,a=Mt(i.fill,Number(i.fillOpacity));for(let h of o.childNodes)h instanceof Text?vs(t,h.data.replaceAll("​",""),$s(i,a,e+r)):h instanceof SVGTSpanElement&&(e+=Yt(h.dy),s(h))};return s(n),t}function ln(n){let{x:t,y:e,width:s,height:o}=n.getBoundingClientRect(),[i,r]=[t+s/2,e+o/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:h,right:l,top:c,bottom:d}=a.getBoundingClientRect();return h<i&&i<l&&c<r&&r<d})}var Zt=class{constructor(){this.lines=new Map}add(t){let e=O("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),o=/central|middle/.test(e.dominantBaseline)?bs*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&ln(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:an(a),x:Yt(a.x),y:Yt(a.y)+Yt(a.dy)+o,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let o of t.flatMap(Ms)){let i=getComputedStyle(o.parentElement),[r,a]=[Number.parseFloat(i.fontSize),Mt(i.color)],h=!!o.parentElement?.closest("sub");for(let{0:l,index:c}of o.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(o,c),s.setEnd(o,c+l.length);let d=[...s.getClientRects()].findLast(({width:u})=>u),m=d?d.top+d.height/2:0,p=e.at(-1);if(d&&(!p||!h&&Math.abs(m-p.middle)>.6*r)){let u=m+bs*r;p={runs:[],x:d.left,right:d.right,y:u,middle:m,width:0,anchor:"start"},e.push(p)}!p||!d&&!l.trim()||(p.x=Math.min(p.x,d?.left??p.x),p.right=Math.max(p.right,d?.right??p.right),vs(p.runs,l,$s(i,a,h?ys*r:0)))}}return e.map(o=>this.add({...o,width:o.right-o.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+ks(a),0)),s=i=>i.reduce((r,a)=>r+a,0),o=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,r],a)=>{let h=Math.min(o,nn*r.width/e[a]);i.replaceWith(...hn(r,h,h*e[a]))})}};function hn({runs:n,x:t,y:e,anchor:s,backed:o},i,r){let a=({size:f,bold:g,italic:x,struck:y,fill:w})=>({"font-size":(i*f).toFixed(2),"font-weight":g?"bold":"normal","font-style":x?"italic":null,"text-decoration":y?"line-through":null,fill:w}),h=n.length===1,l=t-r*({middle:.5,end:1}[s]??0),c=n.map((f,g)=>{let x=f.drop-(n[g-1]?.drop??0)||null,y=f.text.replace(/^ +| +$/g,w=>" ".repeat(w.length));return h?f.text:O("tspan",{...a(f),dy:x},y)}),d={x:(h?t:l).toFixed(2),y:e.toFixed(2),"text-anchor":h?s:null},m=O("text",{...d,...a(n[0])},...c);if(m.setAttributeNS(rn,"xml:space","preserve"),!o)return[m];let p=i*n[0].size,u={x:l-.1*p,y:e-.85*p,width:r+.2*p,height:1.1*p};return[O("rect",{...u,rx:.25*p,fill:"white","fill-opacity":.7}),m]}function Ss(n,t,e,s){let o=h=>ks({text:h,size:e,bold:!1}),[{lines:i}]=jt([n],{width:t,lines:n.length,measure:o}),r=1.25*e;return{nodes:i.map((h,l)=>O("text",{y:(l+1)*r,"font-size":e,fill:s},h)),height:(i.length+.3)*r}}function Re(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var cn="button, input, select, title, style, [data-unsaved]",dn="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",pn=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,Es="http://www.w3.org/1999/xlink",Jt=16,mn=.72;function As(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(cn)&&!e&&t.opacity!=="0"}function un(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function fn(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),O("g",{},n,t)}var Te=class{constructor(){this.setter=new Zt,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,o=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(O("clipPath",{id:s},O("rect",Object.fromEntries(o)))),O("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!As(t,e))return null;let o=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):un(t,e);if(t.matches("text")){let c=t.getAttribute("clip-path");return O("g",{opacity:o,transform:i,"clip-path":c},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(dn)?{}:ws(e);if(a.fill==="none"&&a.stroke==="none"&&!s&&!t.matches("image"))return null;let l=O(t.localName,{},...r);for(let{name:c,namespaceURI:d,value:m}of t.attributes)pn.test(c)||l.setAttributeNS(d,c,m);t.matches("stop")&&Object.assign(a,$t("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(l.removeAttributeNS(Es,"href"),l.setAttributeNS(Es,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[c,d]of Object.entries({...a,opacity:o,transform:i}))d===null?l.removeAttribute(c):l.setAttribute(c,d);return e.paintOrder.startsWith("stroke")&&a.stroke?fn(l):l}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!Re(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(Re))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!As(t,e))return[];let{x:s,y:o,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[O("g",{transform:`translate(${s} ${o})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),h={x:s,y:o,width:i,height:r,rx:a,...$t("fill",e.backgroundColor)},l=[...Vt(e.backgroundColor)[3]?[O("rect",h)]:[],...this.contents(t)];return e.opacity==="1"?l:[O("g",{opacity:e.opacity},...l)]}};function gn(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function Xt(n,t=[]){return gn(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:s,fontSize:o,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),h=mn*Number.parseFloat(o),l=a&&Ss(a,e.width-r,h,Mt(s,.75)),c=Math.ceil(e.width+2*Jt),d=Math.ceil(e.height+(l.height??0)+2*Jt),m=new Te,p=m.contents(n),u=(g,x,y)=>O("g",{transform:`translate(${Jt+g} ${Jt+x})`},...y),f=O("svg",{width:c,height:d,viewBox:`0 0 ${c} ${d}`,"font-family":Oe},O("defs",{},...m.clips),O("rect",{width:c,height:d,fill:"white"}),u(-e.x,-e.y,p),u(r,e.height,l.nodes??[]));return m.setter.finish(),f})}var wn=2;function z(n,t,e){let[s]=[t].flat(),o=s;if(Array.isArray(t)){let i=new J(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:wn},a=h=>i.setAt([h],{...r,kind:"strong"},1)[0];o=t.find(h=>!a(h).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...j(o,e)),n.title.title=o===s?"":s,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",s)}function St(n,t){let e=()=>[t().story.name,t().algorithm],s=A("h3"),o=A("div",{class:"plot"}),i=A("section",{class:`card ${n}`},s,o),r=()=>{let c=i.matches(":popover-open");i.popover=c?null:"auto",c||i.showPopover(),h.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},h=i.appendChild(C(a,r));i.ontoggle=({newState:c})=>c==="closed"&&i.removeAttribute("popover");let l=()=>[o.getAttribute("aria-label"),...e()];return i.append(Kt(()=>Xt(i,e()),l)),{title:s,plot:o,node:i}}var Os=`.cards {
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
`;var Et=[{id:"source",symbol:" P_S",offset:-.4},{id:"target",symbol:" P_T",offset:0}];function xn({story:n},{type:t,em:e,width:s}){let o=Et.map(({id:r})=>D(n[r].replace(/^the /,""))),i={width:s-.6*e-t.measure(" P_T","strong"),kind:"strong"};return t.fit(o,i).map((r,a)=>t.between("",r,Et[a].symbol))}function yn(n,t,e,s){let{em:o}=n,i=F(t.source.length),r=Et.map(({id:l},c)=>{let d=Ts(t[l]),m=t.groups.length?0:n.y(t[l][d])-.75*o,p=s?(.5+1.1*c)*o:Math.max(m,.6*o);return{label:e[c],x:n.x(i[d]),y:p,colour:t.colours[l]}}).sort((l,c)=>l.x-c.x),a=r.map(({label:l})=>l.width+.5*o),h=xt(r.map(({x:l})=>l),a,0,n.fullWidth);r.forEach(({label:l,x:c,y:d,colour:m},p)=>{n.label(l,s?n.inside(l,c):h[p],d,{colour:m})})}function Ts(n){let t=Math.max(...n),e=n.flatMap((s,o)=>s>=t*.999?[o]:[]);return e[Math.floor(e.length/2)]}function Cs(n,t,e){let{colours:s,groups:o,story:i}=t,r=t.uncovered.length>0,a=[`${D(i.source)} misses part of ${i.target}`,"Some are never sampled"];z(n,r?a:"Sampled here, judged there",t.glossary);let h=1.3*Math.max(...t.source,...t.target,1),l=G(n.plot),c=xn(t,l),d=c[0].width+c[1].width+l.em>l.width,m=new I(n.plot,t.glossary,{x:[0,1],y:[0,h],margin:[d?1.6:.2,.3,3.9,.3],groups:o}),p=F(t.source.length),u=1/p.length;if(r){let f=t.uncovered.map(x=>m.box(x*u,0,(x+1)*u,h)).join("");m.add("path",{d:f,class:"uncovered"});let g=T(m.x(p[t.uncovered[t.uncovered.length>>1]]),3*m.em,m.right-3*m.em);m.text("never sampled",g,m.bottom-.7*m.em,{kind:"strong"})}for(let{id:f,offset:g}of Et){let x=t[f];if(o.length){let y=(w,k)=>m.box(p[k]+g*u,0,p[k]+(g+.4)*u,w);m.add("path",{d:x.map(y).join(""),fill:s[f],opacity:.85})}else m.area(p,p.map(()=>0),x,s[f],.22),m.line(p,x,s[f],"thick")}yn(m,t,c,d),m.contextAxis(t),kn(m,t,p);for(let{id:f,offset:g}of e?Et:[]){let x=o.length?(g+.2)*u:0,w={xs:t.knots.x.map(k=>k+x),heights:t.knots[f],ceiling:h,smooth:!o.length};tt(m,{id:f,name:D(i[f]),colour:s[f],...w},e)}}function kn(n,t,e){let[s,o]=H([...t.weight,-.3,.3]),[i,r]=[n.bottom+n.extra+1.45*n.em,1.35*n.em],a=l=>i+r*(o-l)/(o-s),h=n.width/e.length*(t.groups.length?.4:.5);for(let[l,c]of[["source",-1],["target",1]]){let d=(m,p)=>m*c>0?`M${n.x(e[p])-h} ${a(0)}V${a(m)}h${2*h}V${a(0)}Z`:"";n.add("path",{d:t.weight.map(d).join(""),fill:t.colours[l],opacity:.6},n.back)}n.add("path",{d:`M${n.left} ${a(0)}H${n.right}`,class:"axis"},n.back),n.caption(`weight g*: ${t.weightRange}`,3.35+n.extra/n.em)}function vn(n,t,e){let s=c=>Math.min(...t.rewards[c].map(d=>n.y(d))),o=[...e].sort((c,d)=>s(c)-s(d)),i=F(t.source.length),r=o.map(c=>t.arms[c].name),a=n.type.fit(r,{width:n.width,kind:"strong"}),h=o.map((c,d)=>{let m=t.rewards[c].map(f=>n.bottom-n.y(f)),p=[...i.keys()].sort((f,g)=>m[g]-m[f]),u=f=>[Ts(m),...p].map(g=>({x:n.x(i[g]),y:n.bottom-m[g]-f*n.em}));return{label:a[d],spots:[...u(.6),...u(-.7)]}}),l=Bt(n,h);return l.includes(null)?!1:(l.forEach(({x:c,y:d},m)=>{n.label(a[m],c,d,{colour:t.arms[o[m]].colour})}),!0)}function Ls(n,t,e){let{units:s}=t,o=Ht(s)?"What each arm pays":Gt(s);z(n,s.scale>0?[o]:[`${o}: lower is better`,o],t.glossary);let{type:i,em:r,width:a,height:h}=G(n.plot),l=[...t.arms.keys()].filter(f=>!t.arms[f].muted),c=l.map(f=>t.arms[f].name);if(i.widthFor(c,1,"strong")<.38*a&&vn(Rs(n,t,e,0),t,l))return;let d={easy:.25*a,most:.42*a,kind:"strong"},m=i.columnFor(c,{...d,height:(h-4*r)/c.length}),p=Rs(n,t,e,m/r),u=l.map(f=>({...t.arms[f],y:p.y(t.rewards[f].at(-1))}));p.labelColumn(u,p.right+.25*r,m)}function Rs(n,t,e,s){let[o,i]=t.rewardRange,r=i-o,a=new I(n.plot,t.glossary,{x:[0,1],y:Q(t.units,[o-.02*r,i+.02*r]),margin:[.7,.3+s,1.4,I.tickRoom(t.units,t.rewardRange)-.3],groups:t.groups});a.yAxis(t.units),a.contextAxis(t);let h=F(t.source.length);return t.arms.forEach((l,c)=>{let d=t.rewards[c];a.line(h,d,l.colour,l.muted?"thin":""),h.slice(0,t.groups.length).forEach((m,p)=>{a.add("circle",{cx:a.x(m),cy:a.y(d[p]),r:.2*a.em,fill:l.colour})})}),(e?t.arms:[]).forEach(({name:l,colour:c},d)=>{let m={xs:t.knots.x,heights:t.knots.arms[d],floor:o,ceiling:i,units:t.units,smooth:!t.groups.length};tt(a,{id:d,name:l,colour:c,...m},e)}),a}function Ce(n,t){let{value:e,note:s,hasBound:o,crossing:i}=t.difficulty,a=[...o?[["Lower bound",t.bound??"…",qt]]:[],...t.difficulty.yardsticks],{glossary:h,colours:l}=t;if(z(n,`Difficulty H_ν ${e}`,h),n.note??=n.node.insertBefore(A("p",{class:"note"}),n.plot),n.note.replaceChildren(...j(s,h)),n.yardsticks??=n.node.appendChild(A("dl")),n.yardsticks.replaceChildren(...a.map(([v,E,S])=>A("div",{title:S},A("dt",{},...j(v,h)),A("dd",{},E)))),!i){n.plot.replaceChildren();return}let c=[i.x[0],i.x.at(-1)],d=[-2*c[1],-2*c[0]],m=n.plot.clientHeight<6*gt(n.plot),p=new I(n.plot,h,{x:c,y:d,margin:[.2,.2,m?.1:1.25,.2]}),u=p.em,f=i.meeting===null?d[1]-.06:d[1]+9,g=i.sums.map(v=>v??f);p.baseline(),m||p.caption("misfit allowed, ε →",.7),p.line(c,[...d].reverse(),l.alpha,"thick"),p.line(i.x,g,l.pulls,"thick");let x=p.width>24*u,y=(v,E,S,R)=>p.text(v,S,R,{anchor:"end",colour:E,kind:"small strong"}),w=i.x[g.findIndex(v=>v>d[1]-1.2*u*(d[1]-d[0])/p.height)],k=p.right-1.3*u*p.width/p.height;if(y(x?"cost of finding α: 1/ε²":"α costs 1/ε²",l.alpha,k,p.bottom-.6*u),i.meeting===null){y("ranking costs ∞",l.pulls,p.right,p.top+.9*u);return}let M=w===void 0?p.right:p.x(w)-.4*u;y(x?"cost of ranking them: S(ε)":"ranking: S(ε)",l.pulls,M,p.top+.4*u);let[b,$]=[p.x(i.meeting),p.y(-2*i.meeting)];p.add("circle",{cx:b,cy:$,r:.32*u,class:"meeting"},p.front),m||p.text("H_ν",b-.4*u,$-1.05*u,{kind:"strong"})}function P({basis:n},t){return(n?.swaps??[]).reduce((e,[s,o])=>e.replace(new RegExp(`\\b${s}\\b`,"g"),o),t)}function Qt({basis:n}){return n?.scope??""}var $n=2.6;function Mn([n,t]){return t.best.length>1?"The best are tied":n.best.includes(t.best[0])?"The winner holds":"The winner flips"}function Sn(n,t,{type:e,em:s,width:o}){let i=p=>e.widthFor(p.flat(),1,"strong")+.8*s,r=n.flip.sides.map(({labels:p})=>p),a=r.map(p=>p.map(u=>u.replace(n.units.suffix,""))),h=i(r)<.28*o?r:a,l=i(h),c=o-2*l-$n*s,d=e.widthFor(t.map(p=>n.arms[p].name),1,"strong"),m=2*d<=c?[d,d]:[0,T(c,0,Math.min(d,.5*o))];return{figures:h,figure:l,names:m}}function Ns(n,t){let{title:e,sides:s}=t.flip,{story:o,units:i,colours:r}=t;z(n,[e,Mn(s)+Qt(t)],t.glossary);let a=G(n.plot),{type:h,em:l,width:c}=a,d=[...t.arms.keys()].filter(M=>!t.arms[M].muted),{figures:m,figure:p,names:u}=Sn(t,d,a),f={width:c/2-.3*l,lines:Math.min(a.rows,2),kind:"strong"},g=h.fit([`in ${o.source}`,`in ${o.target}`],f),x=Math.max(...g.map(({height:M})=>M)),y=t.rewardRange[1]-t.rewardRange[0],w=new I(n.plot,t.glossary,{x:[0,1],y:Q(i,vt(H(s.flatMap(({means:M})=>M)),.06,.02*y)),margin:[.5,(p+u[1])/l,.6+x/l,(p+u[0])/l]}),k=M=>s.some(b=>b.best.includes(M));t.arms.forEach(({colour:M},b)=>{w.line([0,1],s.map($=>$.means[b]),M,k(b)?"thick":"thin")}),s.forEach(({means:M,best:b},$)=>{let[v,E]=[w.x($),$?1:-1],S=r[$?"target":"source"];w.add("path",{d:`M${v} ${w.top}V${w.bottom}`,stroke:S,class:"line"},w.back);let R=g[$].width/2,L=T(v,$*(c-f.width)+R,($?c:f.width)-R);w.label(g[$],L,w.bottom+1.05*l,{colour:S,grow:"down"}),t.arms.forEach(({colour:W},q)=>{let V=(b.includes(q)?.33:.17)*l;w.add("circle",{cx:v,cy:w.y(M[q]),r:V,fill:W},w.front)});let[N,_]=[0,w.bottom+.4*l],B={width:u[$]||1/0,height:_-N,kind:"strong"},_t=h.stack(d.map(W=>t.arms[W].name),B),zt=d.map((W,q)=>({arm:W,label:_t[q],y:w.y(M[W])})).sort((W,q)=>b.includes(q.arm)-b.includes(W.arm));for(let{arm:W,label:q,y:V}of Dt(zt,N,_,l)){let ut=b.includes(W)?"strong":"",ft={anchor:$?"start":"end",colour:t.arms[W].colour,kind:ut};w.text(m[$][W],v+E*.5*l,V,{...ft,size:q.size}).append(O("title",{},q.name)),u[$]&&Z(_t)<3&&w.label(q,v+E*p,V,ft)}})}var Is={populations:Cs,rewards:Ls,flip:Ns,difficulty:Ce},Le=class{constructor(t){this.row=A("div",{class:"cards"}),this.root=t.appendChild(A("div",{class:"lab"},this.row)),this.pen=new at(e=>this.preview(e)),this.bound=new rt(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=o=>e("drawn",o),this.pen.previews.wire=t.wire;let s=JSON.stringify({...t,awaited:void 0});if(s!==this.content){if(this.content=s,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(o=>({name:o,...St(o,()=>this.data)})),this.row.replaceChildren(...this.cards.map(o=>o.node));for(let o of this.cards)this.observer.observe(o.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&Ce(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:s})=>t[s]))Is[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)Is[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},_s=lt(Le,nt,Os);var En="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function zs(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(En);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var Ps=1800,An=18e3,te=[1,2,.5],On={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},Ne=Symbol.for("bai-lab.step");function ee(n){return O("svg",{viewBox:"0 0 16 16","aria-hidden":!0},O("path",{d:On[n]}))}var ht=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:te[0]}),this.toggle=C({class:"play"},()=>this.playOrPause()),this.pace=C({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=A("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=A("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=A("div",{class:"transport"},this.toggle,C({"aria-label":"Step back"},s,ee("back")),C({"aria-label":"Step forward"},o,ee("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=zs(t,i),this.pause()}load(t,{run:e,opening:s,at:o}){let i=this.steps?.length>2&&this.finished,r=!this.steps||s!==this.opening,a=!this.steps&&document[Ne];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,r&&this.pause(),o!==void 0?this.go(o):t.length<=2||i&&!r?this.go(t.length-1):r?this.go(a?.run===this.run?a.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=T(t,0,this.steps.length-1),document[Ne]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(Ps,An/this.steps.length),s=this.steps[this.step].eventful?1.4*Ps:e;this.timer||this.toggle.replaceChildren(ee("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(ee("play"),"Play")}changeSpeed(){this.speed=te[(te.indexOf(this.speed)+1)%te.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function se(n){return[...n.map(({t:e,alive:s},o)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:String(s)!==String(n[o-1]?.alive)})),{label:"Verdict"}]}var Rn="bai-lab outcome shown",Tn="bai-lab outcome withheld";function Cn(n,t){return document.addEventListener(n,t),()=>document.removeEventListener(n,t)}function et(){document.dispatchEvent(new Event(Rn))}var js=n=>Cn(Tn,n);var oe=`.transport {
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

/* A long one wraps, so that the row does not. */
.transport .promise {
  max-width: 22em;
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
`;function Nn(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function ne(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function Fs(n,t){let[e,s]=vt(n,.12,t),o=.02*(Math.min(s,1)-Math.max(e,0));return[Math.max(e,-o),Math.min(s,1+o)]}function In(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function Ds(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:Fs(H(s?t.means.flat():t.targetMeans),.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=ne(n,i).flat();if(s&&r.length){let h=vt(H(r),.08,.03).map(l=>T(l,0,1));o.alpha=Nn(o.alpha,h,1.5)}let a=In(i,t).filter(h=>h!==null);if(a.length){let[h,l]=H(a);(h<o.level[0]||l>o.level[1]||l-h<(o.level[1]-o.level[0])/2)&&(o.level=Fs([h,l],.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function Bs(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function At(n,t){let e=1/(n.xRange[1]-n.xRange[0]),s=e<1.2?"":` · zoom ×${e.toFixed(e<2?1:0)}`,{label:o,readings:i,whole:r}=t.axes;n.xAxis([o+s,o],{readings:i,whole:r});let a=t.truth.alpha?.[0];a>=n.xRange[0]&&a<=n.xRange[1]&&(n.line([a,a],n.yRange,"currentColor","truth"),n.text("α*",n.x(a),n.top-.4*n.em,{kind:"strong"}))}function Ie(n,t,e,s){let o=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=o&&o<=n.right,r=i?o-n.em:n.right,a=i?n.right-o-n.em:0,h=r>=Math.min(a,n.type.measure(e[0],s.kind)),[l,c,d]=h?[0,"start",r]:[n.right,"end",a];n.phrase(e,l,n.top-.4*n.em,{...s,anchor:c,width:d})}function _e(n,t,e){let s=ne(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function ze(n,t,e){let s=ne(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function ie(n){return[n[0],...n,n.at(-1)]}function Ws(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];z(n,t.idle??r.title,t.glossary);let a=new I(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),h=a.em;a.yAxis(t.misfitAxis,.55);for(let[d,m]of r.boxes)a.strip(d,m,o.alpha,.16);e.misfit&&a.line(ze(t,e,e.misfitX),ie(e.misfit),o.alpha,"thick"),_e(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),At(a,t);let l=e.misfit?"misfit ∇̂":P(t,"true misfit ∇"),{unit:c}=t.misfitAxis;if(Ie(a,t,[c?`${l} (${c})`:l,l],{colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let d=T(a.y(e.threshold)-.6*h,a.top+.5*h,a.bottom-.6*h),m=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(m,a.left+a.width/2,d,{kind:"small",width:a.width})}}var Hs=6;function Gs(n,t,e){let s=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,o=n.units.scale>0?"below":"above";return t.toleranceLabel?`${s}: ${e(o)}`:s}function qs(n,t,e){let s=t.alive.filter(Boolean).length<=Hs;return e.filter(o=>!n.arms[o].muted||s&&t.alive[o]).sort((o,i)=>t.alive[i]-t.alive[o])}function Ot(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function Us(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([Gt(t)],0,.4*n.em,e)}function Ks(n){return n.overshoot?1:0}function Vs(n,t,e){let s={anchor:"start",kind:"tick overshoot",width:n.fullWidth};t.overshoot&&n.phrase(t.overshoot,0,n.bottom+e*n.em,s)}function Ys(n,t,e,s){z(n,Gs(t,e,w=>`out if wholly ${w} the yellow band`),t.glossary);let{type:i,em:r,width:a,height:h}=G(n.plot),l=t.arms.some(({muted:w})=>w),c=i.columnFor(t.arms.map(({name:w})=>w),{easy:.25*a,most:.4*a,height:(h-4.2*r)/(l?Hs:t.arms.length)-.3*r,kind:"strong"}),d=[1.9,c/r+.3,2.3+Ks(e),I.tickRoom(t.units,t.rewardRange)],m=Q(t.units,s.level),p=new I(n.plot,t.glossary,{x:s.alpha,y:m,margin:d});p.yAxis(t.units,.55);let u=e.estimates?ze(t,e,e.x):t.truth.x,f=e.estimates?.map(ie)??t.truth.means,g=t.arms.map((w,k)=>k).filter(w=>f[w][0]!==null);if(e.floor){let w=u.map((k,M)=>Math.max(...g.map(b=>f[b][M])));p.area(u,ie(e.floor),w,"var(--tolerance)",.3)}for(let w of g){let k=t.arms[w].muted?"thin":"";p.line(u,f[w],Ot(t,e,w),e.estimates?k:`dashed ${k}`)}_e(p,t,e);for(let w of e.x?.length<=4?g:[])e.x.forEach((k,M)=>{let[b,$]=[p.x(k),p.y(e.estimates[w][M])];p.add("circle",{cx:b,cy:$,r:.28*p.em,fill:Ot(t,e,w)})});At(p,t),Vs(p,e,2.7);let x=qs(t,e,g).map(w=>({name:t.arms[w].name,y:p.y(f[w].at(-1)),colour:Ot(t,e,w),kind:e.alive[w]?"strong":"struck"}));p.labelColumn(x,p.right+.25*r,c);let y=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":P(t,"true means");Us(p,t.units),Ie(p,t,[y,y.replace("tolerance","band")],{kind:"tick"})}function _n(n,t,e,s){let o=n.bottom+.7*n.em,i=l=>({colour:Ot(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:c,x:d,row:m}of s?.placed??[]){let p=o+m*n.type.leading("strong");n.label(l,n.left+d,p,{...i(c),grow:"down"})}if(s)return;let r=t.arms.map(({name:l})=>l),a=n.type.fit(r,{width:.3*n.width,kind:"strong"}),h=l=>({label:a[l],x:n.x(l+.5),...i(l)});n.labelRow(qs(t,e,[...r.keys()]).map(h),o,n.front)}function Zs(n,t,e,s){z(n,Gs(t,e,w=>`out if a dot is ${w} its line`),t.glossary);let{type:i,em:r,width:a,rows:h}=G(n.plot),l=t.arms.map(({name:w})=>w),c=I.tickRoom(t.units,t.rewardRange),d=as(i,l,a-(c+.3)*r,h,"strong"),m=d.placed.length===l.length?d:null,p=((m?.rows??1)-1)*i.leading("strong")/r,u=new I(n.plot,t.glossary,{x:[0,l.length],y:Q(t.units,s.level),margin:[1.3,.3,2.3+p+Ks(e),c]});u.yAxis(t.units),u.baseline(),Us(u,t.units),_n(u,t,e,m),l.forEach((w,k)=>{let[M,b,$]=[k+.5,Ot(t,e,k),t.truth.targetMeans[k]],[v,E,S,R]=e.standings?.[k]??[null,null,null,null];if(v!==null&&u.add("path",{d:u.box(M-.16,v,M+.16,E),fill:b,opacity:.4}),u.line([M-.3,M+.3],[$,$],e.t?"currentColor":b,e.t?"truth":"dashed"),R!==null&&u.line([k,k+1],[R,R],"currentColor","threshold"),S!==null){let N=T(u.y(S),u.top,u.bottom-.3*r),_=u.x(M);e.alive[k]?u.add("circle",{cx:_,cy:N,r:.3*r,fill:b},u.front):u.text("✕",_,N,{colour:b,kind:"strong"})}let L={d:u.box(k,u.yRange[0],k+1,u.yRange[1]),opacity:0};u.add("path",L,u.front,O("title",{},w))});let f=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",x=P(t,"dashes: truth"),y=[`${e.t?f:""}${x}${g}`,x+g];u.caption([...y,x],1.75+p),Vs(u,e,2.75+p)}function Js(n,t,e){let{colours:s,groups:o,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];z(n,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:h,em:l,width:c}=G(n.plot),d=["■ plausible",P(t,"- - truth")],[m,p]=d.map(S=>h.measure(S,"small")+.7*l),u=`— ${i.source}`,f=h.measure(u,"small")+m+p<c-.6*l,g=new I(n.plot,t.glossary,{x:[0,1],y:[0,a],margin:[f?1.1:2.1,.3,1.4,.3],groups:o}),[x,y]=t.regions[e.region].band,w=F(x.length),k=.4/x.length,M=o.length?w.flatMap(S=>[S-k,S+k,S+k]):w,b=S=>o.length?S.flatMap(R=>[R,R,null]):S;if(o.length){let S=w.map((R,L)=>g.box(R-k,x[L],R+k,y[L])).join("");g.add("path",{d:S,fill:s.alpha,opacity:.35})}else g.area(M,x,y,s.alpha,.35);g.line(M,b(t.source),s.source,"thin"),g.line(M,b(t.target),s.target,"dashed thick"),g.contextAxis(t);let $=g.top-.6*g.em,v={anchor:"end",kind:"small"},E={anchor:"start",kind:"small",colour:s.source,width:g.width};g.phrase([u],g.left,.5*l,E),g.text(d[0],g.right-p,$,{...v,colour:s.alpha}),g.text(d[1],g.right,$,{...v,colour:s.target})}var zn=9;function Xs(n,t,e){let s=e.alive.filter(Boolean).length;z(n,s===1?"One option is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:a,width:h,height:l}=G(n.plot),c={height:(l-3.2*a)/o,kind:"strong"},d=r.columnFor(i,{...c,easy:.25*h,most:.42*h}),m=[.9,.7,2.3,d/a+.4],p=new I(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:m});p.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},x)=>{let y=e.evidence?.[x]??"00",w=1/(y.length-1);for(let{0:k,index:M}of y.matchAll(/(\d)\1*/g)){let b=Number(k[0]);if(b===zn)continue;let $=p.box((M-.5)*w,x+.05,(M+k.length-.5)*w,x+.95);p.add("path",{d:$,fill:g,opacity:1-.08*b,"shape-rendering":"crispEdges"})}});let u=t.arms.map(({name:g,colour:x,muted:y},w)=>({name:g,muted:y,y:p.y(w+.5),colour:e.alive[w]?x:t.colours.gone,kind:e.alive[w]?"strong":"struck"})),f=p.left-.3*a;c.height>=r.leading("strong")?r.fit(i,{...c,width:d}).forEach((g,x)=>{let{y,colour:w,kind:k}=u[x];p.label(g,f,y,{anchor:"end",colour:w,kind:k})}):p.labelColumn(u.filter(({muted:g})=>!g),f,d,"end"),p.marks.style.color="var(--light-ground)",At(p,t)}var Qs=`.transport .view {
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

  .sentence {
    min-height: 6.4em;
  }
}
`;var to=10;function eo(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,to)-1,1),1)}%, var(--st-background-color))`}function jn(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let h=0;r.forEach((l,c)=>{let[d,m,p,u]=[a/s,c/s,(a+1)/s,(c+1)/s];o[l].cells.push([d+.5/s,m+.5/s]),r[c+1]!==l&&(o[l].path+=n.box(d,h/s,p,u),h=c+1,h<s&&(i+=n.trace([d,p],[u,u]))),a+1<s&&t[a+1][c]!==l&&(i+=n.trace([p,p],[m,u]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(l=>r.cells.reduce((c,d)=>c+d[l],0)/r.cells.length),h=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,c)=>h(c)<h(l)?c:l)}return{lands:o,borders:i}}function Fn(n,t){if(!t)return[];let[e,s,o]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*o<n.right?1.3:-1.3)*o,r=Math.min(s+.6*o,n.bottom-.6*o);return n.add("circle",{cx:e,cy:s,r:.2*o,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(s+r)/2,width:2.6*o,height:1.8*o}]}function Dn(n,t,e,s){let o=[...e.keys()].filter(c=>e[c].heart),i=t.arms.map(({name:c})=>c),r=o.map(c=>{let{heart:d,cells:m}=e[c],[p,u]=H(m.filter(([,y])=>y===d[1]).map(([y])=>n.x(y))),f=([y,w])=>Math.hypot(y-d[0],w-d[1]),g=m.filter((y,w)=>w%5===0).sort((y,w)=>f(y)-f(w)),x=[d,...g].map(([y,w])=>({x:n.x(y),y:n.y(w)}));return{across:Math.max(u-p,7*n.em),spots:x}}),a=Math.min(...r.map(({across:c})=>c)),h=n.type.fit(i,{width:a,lines:4,kind:"strong"}),l=o.map((c,d)=>({label:h[c],spots:r[d].spots}));Bt(n,l,s).forEach((c,d)=>{let m=o[d];c&&n.label(h[m],c.x,c.y,{colour:t.arms[m].colour})})}function so(n,t,e){let s=t.regions[e.region];z(n,s.title,t.glossary);let o=new I(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=f=>f.map(g=>o.box(...g)).join(""),{lands:a,borders:h}=jn(o,t.truth.territory,t.arms.length),l=f=>a.map(({path:g},x)=>o.add("path",{d:g,fill:t.arms[x].colour,class:"land"},f));l(o.marks);let c=t.frames.filter(f=>f.fallen.length),[d,m]=[c[0]?.t,c.at(-1)?.t];for(let{t:f,fallen:g}of c.filter(x=>x.t<=e.t)){let x=`fill:${eo(f-d+1,m-d+1)}`;o.add("path",{d:r(g),style:x,class:"fallen-box"})}let p=r(s.boxes);o.add("path",{d:p,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(O("path",{d:p})),l(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d:p,class:"live-box"}),o.add("path",{d:h,class:"border"}),Dn(o,t,a,Fn(o,t.truth.alpha)),o.xAxis(t.axes.label),o.yAxis();let u=o.top+o.height/2;o.phrase([t.axes.second],.45*i,u,{kind:"tick",width:o.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${u})`),c.length&&Bn(o,d,m)}function Bn(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,to)],[i,r]=[n.right+.4*s,n.top+2.2*s],a=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let h=0;h<o;h++){let[l,c]=[r+h*a,`fill:${eo(h+1,o)}`];if(n.add("rect",{x:i,y:l,width:.8*s,height:a,style:c},n.front),(o-1-h)%Math.ceil(.9*s/a))continue;let d=h===o-1&&t+h<e?"+":"";n.text(`${t+h}${d}`,i+s,l+a/2,{anchor:"start",kind:"tick"})}}var oo=3;function Wn(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function no(n,t,e,s){let{colours:o,rounds:i}=t;z(n,"Who went when, and each round's samples",t.glossary);let r=(f,g)=>A("span",{class:"key"},A("i",{style:`background:${f}`}),g);n.title.append(r(o.pulls,`${e.totals[0]} outcomes`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:f})=>f).map(f=>[f.t,f])).values()],h=a.filter(({t:f})=>f<=e.t||!e.t),l=Math.max(...h.map(({spent:f})=>f[0]+f[1]),1),c={x:[.5,Math.max(i,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},d=new I(n.plot,t.glossary,c),m=d.em;d.baseline();let p=Math.ceil(i*1.8*m/d.width),u=1.5*l/d.height;for(let f of a){let[g,x]=f.spent.map($=>$?Math.max($,u):0),[y,w,k]=[f.t-.36,f.t+.36,e.t?+(f.t<=e.t):.25];d.add("path",{d:d.box(y,0,w,g),fill:o.pulls,opacity:k}),d.add("path",{d:d.box(y,g,w,g+x),fill:o.alpha,opacity:k}),f.t%p===0&&d.text(String(f.t),d.x(f.t),d.bottom+.6*m,{kind:"tick"});let M={x:d.x(f.t-.5),y:0,width:d.width/i,height:d.bottom+1.05*m},b=f.t===e.t?"column now":"column";d.add("rect",{...M,rx:3,class:b},d.back).onclick=()=>s(t.frames.indexOf(f))}Hn(d,t,Wn(t,t.frames.indexOf(e)))}function Hn(n,t,e){let{type:s,em:o}=n,i=t.arms.map(({name:d})=>d),r=e.reduce((d,[,{length:m}])=>d+(m>oo?1:m),0),a=s.fit(i,{width:n.width/r-1.8*o,kind:"strong"}),h=e.map(([d,m])=>{let p=m.map(y=>a[y]),u=m.length<=oo&&Z(p)<3,f=u?`✕ ${p.map(({lines:y})=>y[0]).join(", ")}`:`${m.length} out`,[g]=s.setAt([f],{width:1/0,kind:"strong"},a[0].size),x=`${m.map(y=>i[y]).join(", ")}: round ${d}`;return{t:d,arms:m,named:u,label:{...g,name:x}}}),l=h.map(({label:d})=>d.width+.6*o),c=xt(h.map(({t:d})=>n.x(d)),l,n.left,n.right);h.forEach(({t:d,arms:m,named:p,label:u},f)=>{let g=m.length===1?t.arms[m[0]].colour:t.colours.pulls,[x,y]=[c[f],.6*o],w=`M${x} ${n.top-.1*o}L${n.x(d)} ${n.top+.3*o}V${n.bottom}`;n.add("path",{d:w,stroke:g,class:"line thin"},n.back);let k={colour:g,kind:"strong departure"};x<n.left+u.width/2||(p?n.label(u,x,y,k):n.text(u.lines[0],x,y,{...k,size:u.size}).append(O("title",{},u.name)))})}var Gn=450,qn={lines:Ys,bars:Zs,alpha:Ws,square:so,grid:Xs,band:Js},Pe=class{constructor(t){this.root=t.appendChild(A("div",{class:"lab player"})),this.transport=new ht(this.root,s=>this.show(s)),this.promise=A("span",{class:"promise"});let e=C({class:"view"},()=>this.send("view","stage"),"Back to the stage");this.transport.node.append(this.promise,e),this.sentence=A("p",{"aria-live":"polite"}),this.panels=A("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,t.json===this.json)return;et();let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...St(i,()=>this.data)})),this.timeline=St("timeline",()=>this.data);let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:Ds(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(se(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(A("span",{},...j(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/Gn,1);this.view=r<1?Bs(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this;for(let o of this.cards)qn[o.name](o,t,e,s);no(this.timeline,t,e,o=>this.transport.seek(o))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},io=lt(Pe,oe,nt,Qs);var ao=2400,Un=720,Kn=3,Vn=3;async function lo(n){let t=await Se(n,ao),{width:e,height:s}=t,o=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let a=0,h=0;h<i.length;a++)a%4<3&&(i[h++]=o[a]);let r=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(r).blob()}}function ro(n,t){return[`<<${n}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function Yn({width:n,height:t,colours:e},s){let[o,i]=[n,t].map(h=>(h*Un/ao).toFixed(2)),r=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${n}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${o} ${i}]`,`/Contents ${s+1} 0 R${r}>>`],ro("",`q ${o} 0 0 ${i} 0 0 cm /Picture Do Q`),ro(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function ho(n){let t=n.map((l,c)=>Kn+Vn*c),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${n.length}/Kids[${t.map(l=>`${l} 0 R`).join(" ")}]>>`],...n.flatMap((l,c)=>Yn(l,t[c]))].map((l,c)=>new Blob([`${c+1} 0 obj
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
`;return new Blob([s,...e,a,h],{type:"application/pdf"})}var re=class{constructor(t,e,{title:s,settle:o}){Object.assign(this,{element:t,transport:e,title:s,settle:o});let i="Save as PDF, a page per round";this.choices=Kt(()=>this.take(),()=>[...s(),e.counter.textContent]),this.pdf=C({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=C({},()=>this.open(this.choices.hidden),"Save"),this.node=A("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),Xt(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},o]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),o.push(await lo(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),Ut(ho(o),`${Ee(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};var ae=class{constructor(t,e){this.root=t,this.measured=e,this.listener=()=>this.measure(),addEventListener("resize",this.listener),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.listener));for(let s of this.ancestors())this.observer.observe(s)}measure(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.root.style.setProperty("--above",`${Math.round(t)}px`),this.measured?.()}*ancestors(){let t=this.root.getRootNode().host;for(;t;t=t.parentElement)yield t}stop(){removeEventListener("resize",this.listener),this.observer.disconnect()}};function ct({i2:n,step:t=1,f4:e,f8:s}){let o=atob(n??e??s??""),i=new Uint8Array(o.length);for(let l=0;l<i.length;l++)i[l]=o.charCodeAt(l);let{buffer:r}=i,a=n?new Int16Array(r):new(e?Float32Array:Float64Array)(r),h=new Array(a.length);for(let l=0;l<a.length;l++)h[l]=a[l]*t;return h}function st(n){let[t,e]=[ct(n),n.width??1],s=o=>t.slice(o*e,(o+1)*e);return Array.from({length:t.length/e},(o,i)=>s(i))}function je(n,t){let[e,...s]=n.split(" ");return t[Number(e)].map((o,i)=>o+(s[i]??"")).join("")}function ot(n,t){let e=0;for(let s=0;s<n.length;s++)e+=n[s]*t[s];return e}function Tt(n,t){return Math.hypot(...n.map((e,s)=>e-t[s]))}function Rt(n,t){let[e,s]=[0,1/0];return n.forEach((o,i)=>{let r=0;for(let a=0;a<o.length;a++)r+=(o[a]-t[a])**2;r<s&&([e,s]=[i,r])}),e}function Zn(n,t,e){let s=n[0].slice(),o=s.length;for(let a=0;a<e.length;a++)for(let h=0;h<o;h++)s[h]+=e[a]*n[a+1][h];let i=Math.max(...s);for(let a=0;a<o;a++)s[a]=Math.exp(s[a]-i);let r=ot(s,t)/o;for(let a=0;a<o;a++)s[a]/=r;return s}var le=class{constructor({recipe:t,first:e,cells:s,alphaSets:o,rounds:i},r,a,h){this.source=r,this.cells=s,this.first=e&&ct(e),this.recipe=Object.fromEntries(Object.keys(t).map(m=>[m,st(t[m])]));let l=o.map(st),c=Array.from({length:h+a},()=>s.map(()=>0)),d=new Array(a).fill(null);this.rounds=i.map(({fresh:m,change:p,centre:u=0,reported:f,alphas:g,shares:x})=>{st(p).forEach((M,b)=>{let $=b<h?b:h+m[b-h];c[$]=c[$].map((v,E)=>v+M[E])});let y=f&&st(f),w=g===void 0?[[]]:l[g];m.forEach((M,b)=>{d[M]=y?{alphas:w,values:y[b]}:{centre:u,row:c[h+M]}});let k=c.slice(0,h);return{fresh:m,arms:[...d],moments:k,tried:w,shares:x&&ct(x)}})}weights(t){let{logs:e,ends:s,alphas:o,table:i}=this.recipe;return this.first&&t.every(r=>r===0)?this.first:s?s[0].map((r,a)=>r+t[0]*(s[1][a]-r)):i?i[Rt(o,t)]:Zn(e,this.source,t)}at(t,e,s){let o=this.cells.map(a=>s[a]),i=Rt(t.tried,e);return{means:t.arms.map(a=>a?"row"in a?a.centre+ot(a.row,o):a.values[a.alphas===t.tried?i:Rt(a.alphas,e)]:Number.NaN),moments:t.moments.map(a=>ot(a,o))}}};var he=class{constructor(t){let e=JSON.parse(t);Object.assign(this,e,{json:t}),[this.source,this.target]=[e.source,e.target].map(ct),this.rewards=st(e.rewards),this.rewardExtent=H(this.rewards.flat()),this.places=e.x??F(this.source.length),this.moments=e.facts.filter(i=>i.known!==null);let s=[e.arms.length,this.moments.length];this.estimates=new le(e.estimates,this.source,...s);let o=e.regions.map(i=>i.map(r=>r.map(a=>a/e.boxUnits)));this.frames=e.frames.map(({counts:[i,r,a],...h},l)=>({...h,t:l,spent:i,pulls:r,contexts:a,caption:je(h.caption,e.wordings),exact:je(h.exact,e.wordings),boxes:o[h.region],rescues:(h.rescues??[]).map(([c,d,m])=>({arm:c,remark:d,alpha:m}))}))}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((o,i)=>i).filter(o=>e.alive[o]||s.alive[o])}overshoots(t){return Math.abs(t-.5)>.5+this.grain}level(t){return hs(this.units,Math.min(Math.max(t,0),1))+(this.overshoots(t)?"*":"")}};function co(n,t){let e=s=>t.every((o,i)=>s[i]<=o+1e-11&&o<=s[i+t.length]+1e-11);return n.some(e)}function Fe(n){return n.indexOf(Math.max(...n.filter(t=>!Number.isNaN(t))))}function Ct(n,t){return n.guess.idle?n.source.map(()=>1):n.estimates.weights(t)}function Lt({guess:n,source:t,places:e,story:s},o,i=!1){let r=ot(o,t)||1,a=o.map((p,u)=>p*t[u]/r),[h,l]=[ot(a,e),s.high-s.low],c=e.map(p=>(p-h)**2),d={mean:s.low+l*h,sd:l*Math.sqrt(ot(a,c))},m=p=>ds(p,p.kind==="share"?100*a[p.cell]:d[p.kind],i);return n.gauges.map(m).join(", ")}function De(n,t,e,s){let{frames:o,estimates:i,guess:r}=n,a=o[t],h=i.rounds.at(Math.max(t-1,0)),l=h?i.at(h,e,s):{means:[],moments:[]},c=h?.fresh??[],d=Math.max(...c.map(g=>l.means[g]).filter(g=>!Number.isNaN(g))),m=!!r.idle||co(a.boxes,e),p=n.arms.map((g,x)=>{let y=l.means[x]??Number.NaN;return m&&!a.alive[x]&&!c.includes(x)&&y>=d?Number.NaN:y}),f=t>0&&(m||co(o[t-1].boxes,e))&&a.tolerance&&Number.isFinite(d)?d-a.tolerance:null;return{index:t,frame:a,round:h,alpha:e,weights:s,possible:m,means:p,moments:l.moments,cutoff:f}}function po({frame:n,means:t,cutoff:e}){return t.flatMap((o,i)=>n.alive[i]&&e!==null&&o<=e?i:[]).sort((o,i)=>t[o]-t[i])}function Jn(n,t,e){let{index:s,frame:o,round:i,alpha:r,possible:a,means:h}=t,l=(f,g=0,x="")=>{let y={arm:n.arms[g].name,title:n.algorithm,place:x};return n.remarks[f].replace(/\{(\w+)\}/g,(w,k)=>y[k])},c=Fe(h);if(!i||c<0)return"";if(Tt(i.tried[Rt(i.tried,r)],r)>.75*n.guess.spacing)return l("nearest");if(!s)return"";if(!a&&o.boxes.length&&Tt(r,o.alpha))return l("ruledOut");let m=f=>e?f===n.verdict.pick:o.alive[f];if(!h.some((f,g)=>m(g)&&f>=h[c]-n.grain))return l("ahead",c);let[p]=po(t);if(p===void 0)return"";let u=o.rescues.find(f=>f.arm===p);return u?l(u.remark,p,Lt(n,Ct(n,u.alpha))):l("kept",p)}function ce(n,t,e){let s=Math.min(t,n.frames.length-1),[o,i]=[n.frames[s],t>s],r=!n.guess.idle&&e||o.alpha,a=De(n,s,r,Ct(n,r));return{...a,reading:Lt(n,a.weights),rescues:po(a).flatMap(h=>o.rescues.filter(l=>l.arm===h)),caption:i?n.verdict.caption:o.caption,remark:Jn(n,a,i)||(i?n.verdict.aside:"")}}var Xn={1:240,2:40},mo={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},Qn=120,ti=26;function uo(n){let t=[];return n.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/n.length}),t.at(-1).to=(s+1)/n.length}),t}function fo(n,t,e){let s=[0,1].map(i=>Lt(t,Ct(t,[i]))),o={easy:.2*e,most:.27*e,height:2.2*n.em,kind:"strong"};return t.guess.idle?0:n.columnFor([...s,"Your α implies"],o)+1.9*n.em}var de=class{constructor(t,e,s,o,i){this.run=e,this.node=t.appendChild(O("g",{class:"part-alpha"})),this.chart=new U(this.node,e.glossary,s,o,[0,1],[0,1]);let{chart:r}=this;this.ground=r.add("g",{},r.front),this.labels=r.add("g",{},r.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=r.add("circle",a,r.front);let h={x:o.left-s,y:o.top-s,width:r.width+2*s},l={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},c={...h,height:r.height+2*s,class:"guess",...l};this.grip=r.add("rect",c,r.front),this.letter=r.add("text",{y:-.1*s,class:"knob-letter"},r.front,"α"),this.moving=r.add("g",{class:"moving"},r.front),this.node.classList.toggle("idle",!!e.guess.idle),e.guess.idle?this.grip.setAttribute("aria-disabled",!0):this.listen(i)}listen({choose:t,release:e}){let{grip:s,chart:o}=this,{dimension:i}=this.run.guess,r=Xn[i],a=l=>t(l.map(c=>Math.round(T(c,0,1)*r)/r)),h=l=>a(o.locate(l).slice(0,i));s.onpointerdown=l=>{s.setPointerCapture(l.pointerId),this.held=!0;let[c,d]=this.placeOf(o.locate(l).slice(0,i)),m=([u,f])=>Math.hypot(u-c,f-d)<.4*o.em,p=this.still.rescues.find(({alpha:u})=>m(this.placeOf(u)));p?t(p.alpha):h(l)},s.onpointermove=l=>s.hasPointerCapture(l.pointerId)&&h(l),s.onlostpointercapture=()=>{this.held=!1,e()},s.onkeydown=l=>{if(!mo[l.key])return;l.preventDefault();let[c,d]=mo[l.key],m=d*(i===1&&!l.shiftKey?4:1)/r;a(this.still.alpha.map((p,u)=>u===Math.min(c,i-1)?p+m:p))}}leaders(t,e){let{run:s}=this;return this.weights??=e.map(o=>Ct(s,o)),e.map((o,i)=>{let r=Fe(De(s,t,o,this.weights[i]).means);return r<0||s.guess.idle?null:r})}placeOf(t){return[this.chart.x(t[0]),this.chart.y(t[1]??.5)]}show(t,e){let{chart:s,run:o,moving:i}=this,{alpha:r,possible:a,reading:h,rescues:l}=t;t.index!==this.still?.index&&this.showRound(t.index),this.still=t;let c=`translate(${this.placeOf(r).join(" ")})`;for(let u of[this.knob,this.letter])u.setAttribute("transform",c);this.grip.setAttribute("aria-valuenow",r[0]);let d=`${h}: ${a?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",o.guess.idle??d),this.grip.dataset.alpha=r,i.replaceChildren();for(let[u,{arm:f,alpha:g}]of[...l.slice(0,3).entries()].reverse()){let[[x,y],w]=[this.placeOf(g),(.5+.16*u)*s.em],k=`M${x} ${y-w}l${w} ${w}l${-w} ${w}l${-w} ${-w}Z`;s.add("path",{d:k,fill:o.arms[f].colour,class:"rescue"},i)}let m={anchor:"start",colour:o.colours.target,layer:i},p=[h,Lt(o,t.weights,!0)];o.guess.idle?this.sayReading(["α"],["has no effect","no effect"],m):this.sayReading([`${e?"Your":"This"} α implies`,"α implies"],p,m)}},pe=class extends de{showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r,top:a,bottom:h}=e,{guess:l,colours:c}=s;o.replaceChildren(),i.replaceChildren();let d=(b,$,v,E=a,S=e.height)=>{let R=Math.max(e.x($)-e.x(b),.3*r),L=e.x((b+$)/2)-R/2;e.add("rect",{x:L,y:E,width:R,height:S,rx:.15*r,...v},o)},m={x:0,y:a-1.8*r,width:e.right+.7*r,rx:.5*r};e.add("rect",{...m,height:e.height+3.35*r,class:"desk"},o),d(0,1,{class:"ruled-out"});let p=l.idle?[]:s.frames[t].boxes;for(let[b,$]of p)d(b,$,{fill:c.alpha,class:"possible"});let u=uo(this.leaders(t,F(Qn).map(b=>[b]))),f=s.arms.map(({name:b})=>b),g=u.flatMap(({value:b,from:$,to:v})=>{if(b===null)return[];let{name:E,colour:S}=s.arms[b];d($,v,{fill:S},a-.5*r,.22*r);let R=e.x(v)-e.x($)-.6*r,L=_=>[`${_} leads with these weights`,`${_} leads`],N=e.type.phrase(L(E),{width:R,kind:"small"});if(N.loss){let _={width:R-e.type.measure(" leads","small"),kind:"small"},B=e.type.fit(f,_)[b];if(B.loss===3)return[];N=e.type.phrase(L(B.lines[0]),{width:R,kind:"small"})}return{label:{...N,name:`${E} leads`},x:e.x(($+v)/2),colour:S}});e.labelRow(g,a-1.15*r,i);let x=(b,$)=>e.add("path",{d:`M${e.x(b)} ${a}V${h+.25*r}`,class:$},o);l.neutral&&x(l.start[0],"true-mark solid"),l.truth&&x(l.truth[0],"true-mark truth-only");let y=[...p].sort((b,$)=>$[1]-$[0]-(b[1]-b[0]))[0],w=y&&y[1]-y[0]>.999,k=[y&&{text:w?"nothing ruled out yet":"still possible",x:e.x(w?.55:(y[0]+y[1])/2),colour:c.alpha,kind:"strong"},l.idle&&{text:l.idle,x:e.x(.6),kind:"strong"},l.neutral&&{text:"no reweighting",x:e.x(l.start[0]),kind:"tick"},...l.idle?[]:this.ends,...F(p.length?24:0).filter(b=>p.every(([$,v])=>b<$-.06||b>v+.06)).reverse().map(b=>({text:"✕ ruled out",x:e.x(b),kind:"tick"}))].filter(Boolean),M=l.truth?[{text:P(this.run,"true α*"),x:e.x(l.truth[0]),kind:"strong"}]:[];for(let[b,$]of Object.entries({"no-truth":k,"truth-only":[...M,...k]})){let v=$.map(({text:E,kind:S,...R})=>({label:E&&e.type.phrase([E],{width:1/0,kind:S}),...R}));e.labelRow(v,h+.95*r,e.add("g",{class:b},i))}}sayReading(t,e,s){let{chart:o}=this,i={width:o.left-1.4*o.em,lines:2,kind:"strong reading"},r=o.type.phrase(e,i),a=o.type.leading(),h=o.top+.3*o.em-(r.height+a)/2;o.phrase(t,.5*o.em,h+a/2,{...s,width:i.width}),o.label(r,.5*o.em,h+a+r.height/2,s)}get ends(){let{chart:t,run:e}=this,s=[r=>`← ${r}`,r=>`${r} →`],o=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([r,a])=>{let h=a*t.width-t.type.measure(s[0](r),"tick"),l=t.type.fit([...e.guess.ends,...e.groups],{width:h,kind:"tick"});return[1,0].flatMap(c=>{let{name:d,lines:m,loss:p,size:u}=l[c];if(!d||p===3||p&&r)return[];let f=s[c](m[0]+r),[g]=t.type.setAt([f],{width:1/0,kind:"tick"},u);return{label:{...g,name:s[c](`${d} counts more`)},x:o[c]}})}),this.endPlaces}},me=class extends de{sayReading(t,e,s){let{left:o,top:i,width:r,em:a}=this.chart;this.chart.phrase(t,o,i-1.7*a,{...s,width:r});let h=[...e,e[1].replace(/^mean (.*), SD /,"$1 ± ")];this.chart.phrase(h,o,i-.65*a,{...s,width:r,kind:"strong reading"})}showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r}=e;o.replaceChildren(),i.replaceChildren();let a=F(ti),h=this.leaders(t,a.flatMap(M=>a.map(b=>[b,M]))),l=s.arms.map(()=>"");a.forEach((M,b)=>{let $=h.slice(b*a.length,(b+1)*a.length);for(let{value:v,from:E,to:S}of uo($).filter(R=>R.value!==null))l[v]+=e.box(E,b/a.length,S,(b+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},o),l.forEach((M,b)=>{e.add("path",{d:M,fill:s.arms[b].colour,class:"territory"},o)});let c=s.guess.idle?[]:s.frames[t].boxes,d=[[0,0,1,1],...c].map(M=>e.box(...M)).join("");e.add("path",{d,class:"veil"},o);let m=(M,b,$,v)=>e.text(M,b,$,{layer:i,...v}),p={kind:"tick",layer:i},u=e.width-e.type.measure("Your α implies  "),f=s.guess.idle?[""]:["bright: still possible","bright: possible",""];e.phrase(f,e.right,e.top-1.7*r,{...p,width:u,anchor:"end"});let g=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,x=[...s.guess.idle?[s.guess.idle]:[`${g}; colour: who leads`,g],""];if(e.phrase(x,e.x(.5),e.bottom+.7*r,{...p,width:e.width}),!s.guess.truth)return;let[y,w]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:y,cy:w,r:.2*r,class:"meeting truth-only"},i);let k=y+2*r<e.right?1.3*r:-1.3*r;m("α*",y+k,Math.max(w-.5*r,e.top+.5*r),{kind:"strong truth-only"})}};var ei=4,Nt="✕ ";function wo(n,t,e,s){let o=t.arms.map(({name:r})=>r),i={...s,height:e/o.length-.3*n.em,kind:"strong"};return n.columnFor(o,i)+n.measure(Nt,"strong")}function go(n,t){let e=Math.sin(12.9898*n+78.233*t)*43758.5453;return e-Math.floor(e)}var Be=class{constructor(t,e,s,o,i){Object.assign(this,{run:e,arm:s,em:o,across:i,colour:e.arms[s].colour}),this.node=t.appendChild(O("g",{class:"lane","data-arm":s})),this.node.append(O("title",{},e.arms[s].name))}build(t,e,s){let{run:o,arm:i,em:r,across:a}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let h=Math.min(.45*r,t/5),l={x:a.left,y:h/3,width:a.right-a.left,rx:.3*r};this.node.append(O("rect",{...l,height:t-h/1.5,class:"ground"}));let c=o.yesNo?0:1.5*o.sigma,[d,m]=[o.rewardRange[0]-c,o.rewardRange[1]+c],p={...a,top:h,bottom:t-h},u=o.units.scale>0?[d,m]:[m,d],f=new U(this.node,o.glossary,r,p,[0,1],u);this.chart=f,this.radius=T(t/19,.11*r,.27*r)*Math.min(1,f.width/(24*r))**.5,this.dots=[],this.cloud=f.add("g",{class:"dots"},f.front);let g=f.add("g",{class:"truth-only"},f.front),x=f.trace(F(o.source.length),o.rewards[i]);if(f.add("path",{d:x,class:"line dashed",stroke:"currentColor"},g),e&&t>r){let y={xs:o.knots.x,heights:o.knots.arms[i],smooth:!o.groups.length},w={floor:o.rewardRange[0],ceiling:o.rewardRange[1],units:o.units},k={id:i,name:o.arms[i].name,colour:this.colour,...y,...w};tt(f,k,e,g)}this.words=f.add("g",{},f.front),this.bar=f.add("g",{class:"estimate"},f.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:o,dots:i}=this,[r,a,h]=e.dots[s],l=r.findLastIndex(d=>d<=t)+1;for(let{node:d}of i.splice(l))d.remove();let c=e.groups.length?.8:1;for(let d=i.length;d<l;d++){let m=(a[d]+.5+c*(go(d,s)-.5))/e.source.length,p=h[d]>.5==e.units.scale>0,u=e.yesNo?o.top+o.height*((p?.04:.58)+.38*go(d,s+.5)):T(o.y(h[d]),o.top,o.bottom),f=e.yesNo&&!p?"dot no":"dot",g=o.add("circle",{cx:o.x(m),cy:u,class:f},this.cloud);i.push({node:g,cell:a[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:o,em:i,height:r,words:a}=this,{t:h,alive:l}=e.frames[t];if(this.tint=l[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!l[s]),this.drawDots(Math.max(h,1)),a.replaceChildren(),r<1.05*i)return;let{name:c}=this,d={anchor:"start",colour:this.tint,layer:a},m=o.type.leading("strong");l[s]?o.label(c,0,r/2,d):c.height+m<=r?(o.label(c,0,(r-m)/2,d),o.text(`${Nt}out`,0,(r+c.height)/2,{...d,kind:"strong"})):(o.text(Nt,0,r/2,{...d,kind:"strong"}),o.label(c,o.type.measure(Nt,"strong"),r/2,d))}reweight(t,e,s,o){let{run:i,chart:r,em:a,height:h,bar:l}=this;for(let g of this.dots){let x=Math.ceil(4*this.radius*T(Math.sqrt(t[g.cell]),.25,3.2))/4;x!==g.size&&g.node.setAttribute("r",x),g.size=x}if(l.replaceChildren(),Number.isNaN(e))return;if(o!==null&&(s.holds(o)||e<=o)){let[g,x]=[s.x(o),i.units.scale>0?s.left-.25*a:s.edge],y=`M${x} 0H${g}V${h}H${x}Z`;r.add("path",{d:y,fill:i.colours.behind,opacity:.16,class:"behind"},l)}let c=Math.min(.56*h,2.2*a),[d,m]=[s.left,(h-c)/2],p={x:d,y:m,width:s.x(e)-d,height:c,rx:.15*a,class:"bar"};if(r.add("rect",p,l),((g,x)=>r.add("path",{d:`M${s.x(g)} ${m-.25*a}v${c+.5*a}`,class:x},l))(i.trueMeans[this.arm],"truth-only true-mark"),h<1.05*a)return;let f={anchor:"start",colour:this.tint,kind:"strong level",layer:l};r.text(i.level(e),s.x(e)+.35*a,h/2,f)}};function si(n,{left:t,right:e,edge:s},o){let i=c=>n.units.scale>0?c:1-c,r=Math.max(...o.filter(c=>!Number.isNaN(c)).map(i)),a=1.08*Math.max(...n.rewardExtent.map(i)),h=Math.min(Math.max(a,r),1)||1,l=c=>t+(e-t)*T(i(c)/h,0,1);return{left:t,right:e,edge:s,x:l,holds:c=>t<l(c)&&l(c)<e}}var ue=class{constructor(t,e,s,o,i,r){Object.assign(this,{run:e,em:s,box:o,pen:r}),this.frame=new U(t,e.glossary,s,o,[0,1],[0,1]);let{type:a}=this.frame,h=a.widthFor([-1,2].map(d=>e.level(d)),1,"strong level");this.names=a.fit(e.arms.map(({name:d})=>d),{width:o.left-.3*s-a.measure(Nt,"strong"),height:(o.bottom-o.top)/e.arms.length-.3*s,kind:"strong"});let l=Math.max(i.right-h-.7*s,i.left+s);this.barRoom={left:i.left,right:l,edge:i.right};let c={left:o.left,right:o.right};this.lanes=e.arms.map((d,m)=>new Be(t,e,m,s,c)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:o,box:i}=this,r=i.bottom-i.top;if(r/t.length>=1.1*o)return t.map(()=>r/t.length);let a=s.racing(e).filter(d=>!s.frames[e].alive[d]),h=T(Math.floor(r/(2.2*o)),1,ei+2),l=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,h),c=(r-1.25*o*l.length)/(t.length-l.length);return t.map(d=>l.includes(d)?1.25*o:c)}show({index:t,frame:e,weights:s,means:o,cutoff:i,rescues:r}){let{run:a,frame:h,em:l}=this,c=si(a,this.barRoom,o),d=a.racing(t),m=k=>d.includes(k)+e.alive[k],p=a.arms.map((k,M)=>M),u=k=>Number.isNaN(o[k])?-1/0:o[k];p.sort((k,M)=>m(M)-m(k)||u(M)-u(k)||k-M);let f=this.box.top;if(this.heights(p,t).forEach((k,M)=>{let b=this.lanes[p[M]];k!==b.height&&b.build(k,this.pen,this.names[b.arm]),b.node.style.transform=`translateY(${f}px)`,b.showRound(t),b.reweight(s,o[b.arm],c,i),f+=k}),this.notes.replaceChildren(),i===null||!(c.holds(i)||o.some(k=>k<=i)))return;let g=c.edge-c.left,y=[...r.some(({remark:k})=>k!=="savedNear")?["red: too far behind here, but not at ◆"]:[],...a.guess.idle?["red: too far behind"]:["red: too far behind at this α","too far behind here"],"far behind"],w={anchor:"start",colour:a.colours.behind,kind:"tick",layer:this.notes};h.phrase(y,c.left,this.box.bottom+.75*l,{...w,width:g})}};var dt=class{constructor(t,e){this.kind=t,this.story=e,this.span=e.high-e.low,this.inPercent=t==="upper"||t==="shares";let s=this.span/2,o={mean:[e.low+s,s],spread:[s**2/2,s**2/2],upper:[50,50],shares:[0,100]},[i,r]=o[t]??[0,1];this.zero=i,this.slope=r;let a=this.inPercent?100:t==="spread"?s:2*r;this.step=10**Math.floor(Math.log10(a/40))}read(t){let e=this.zero+this.slope*t;return this.kind==="spread"?Math.sqrt(Math.max(e,0)):e}value(t){return((this.kind==="spread"?Math.max(t,0)**2:t)-this.zero)/this.slope}snap(t,e=0){return this.value((Math.round(this.read(t)/this.step)+e)*this.step)}snapWidth(t,e,s=0){let o=this.read(t),i=Math.round((this.read(t+e)-o)/this.step)+s;return i>0?this.value(o+i*this.step)-t:0}places(t){let e=T((t+1)/2,0,1),s=Math.sqrt(e)/2;return this.kind==="spread"?[.5+s,.5-s]:[e]}valueAt(t){return this.kind==="spread"?2*(2*t-1)**2-1:2*t-1}say(t){return this.kind==="mean"?Wt(this.story,this.places(t)[0]):this.kind==="spread"?`±${X(this.read(Math.min(t,1)),this.span)}`:this.inPercent?`${X(T(this.read(t),0,100),100)}%`:X(t,Math.max(Math.abs(t),1))}sayInterval(t,e){if(!e)return this.say(t);if(this.kind==="spread")return`${this.say(t-e)} to ${this.say(t+e)}`;let s=this.slope*e,o=X(s,s),i=this.inPercent?` point${o==="1"?"":"s"}`:"";return`${this.say(t)} ± ${o}${i}`}};function We(n,t){if(t.told)return{...t.told};let e=n.target.length,s=n.target.map((a,h)=>{let l=a-n.source[h];return Math.abs(l)+.001*Math.sign(l)}),o=t.known===null,i=o?n.target.map(a=>a/e):[t.known],r=o?s.indexOf(Math.max(...s)):0;return{truth:i,known:i,within:0,misses:!1,row:r}}var pt=class{constructor(t,e){this.ground=t,this.chart=t.chart,this.run=t.run,this.fact=e,this.dial=new dt(e.kind,this.run.story),this.told=We(this.run,e),this.survey=this.run.survey,this.engaged=!1,this.shade=this.chart.add("g",{class:"part-known"},this.chart.back),this.layer=this.chart.add("g",{},t.known),this.poles=[],this.lines=[]}get known(){return this.told.known[this.told.row]}get truth(){return this.told.truth[this.told.row]}get misplaced(){return Math.abs(this.known-this.truth)>1e-8}get marked(){return this.engaged||this.misplaced||this.told.within>0}get subject(){return`${this.fact.blurred?"a noisy gauge of ":""}${this.fact.name}`}get status(){let{known:t,truth:e,within:s}=this.told;return t.some((o,i)=>Math.abs(o-e[i])>s+1e-8)?"Told":"Known"}surveyed(t){return this.survey?[`${t[0]} (survey of ${this.survey})`,...t]:t}clear(){this.shade.replaceChildren(),this.layer.replaceChildren(),[this.poles,this.lines]=[[],[]]}path(t,e,s={}){let o=e==="flag-width"?this.shade:this.layer;return this.chart.add("path",{d:t,class:e,...s},o)}pennant(t,e,s){let{em:o}=this.chart;this.path(`M${t} ${e}V${s}l${o} ${.4*o}L${t} ${s+.8*o}`,"flag")}note(t,e,s){let{chart:o}=this,i="small strong flag-note",r=[...this.ground.lines,...this.lines];for(let a of t){let h=o.type.measure(a,i);for(let{anchor:l,x:c,y:d}of e){let m=l==="end"?c-h:c,p={left:m,right:m+h,y:d},u=f=>Math.abs(f.y-d)<.95*o.em&&f.left<p.right&&m<f.right;if(!(m<o.left||p.right>o.right||r.some(u))&&!(d>o.bottom-.5*o.em))return o.text(a,c,d,{anchor:l,colour:s,kind:i,layer:this.layer,prose:!1}),this.lines.push(p),d}}}beyond({arm:t,fits:e}){if(t===null)return{texts:["no clear winner"],colour:void 0};let{name:s,colour:o}=this.run.arms[t],i=`${s} looks best`;return{texts:e?[i,s,"another wins"]:[`${i}, but no α fits`,"no α fits"],colour:o}}sayTip({value:t}){let e=this.dial.say(this.dial.snap(t));return[`tipping point ${e}`,`tips at ${e}`,e]}};var mt=class extends pt{upright=!0;get cells(){return this.told.known.length}pixels(t){let{top:e,bottom:s,em:o}=this.chart;return[T(this.chart.y(t*this.cells),e-.2*o,s)]}valueAt(t){let{bottom:e,height:s,yRange:o}=this.chart;return(e-t)/s*(o[1]/this.cells)}get range(){return[0,1]}sides(t){return[.5,.86].map(e=>this.chart.x((t+e)/this.cells))}rowAt(t){let{left:e,width:s}=this.chart;return T(Math.floor((t-e)/s*this.cells-.25),0,this.cells-1)}get hold(){let{em:t,width:e}=this.chart,s=Math.min(.7*t,.2*e/this.cells),o=(a,h)=>{let[l,[c]]=[this.sides(h)[1],this.pixels(a)];return`M${l-s} ${c+.7*t}v${-1.9*t}h${2.6*s}v${1.9*t}Z`},[i,[r]]=[this.sides(this.told.row)[1],this.pixels(this.known)];return{x:i,y:r,area:this.told.known.map(o).join("")}}draw(){let{chart:t,run:e,dial:s,subject:o,status:i}=this,{em:r}=t,{known:a,truth:h,within:l,row:c}=this.told;this.clear(),a.forEach((p,u)=>{let[[f,g],[x]]=[this.sides(u),this.pixels(p)],[[y],[w]]=[this.pixels(p-l),this.pixels(p+l)];if(l&&this.path(`M${f} ${y}V${w}H${g}V${y}Z`,"flag-width"),Math.abs(p-h[u])>1e-8){let k=`color:${e.colours.target}`;this.path(`M${f} ${this.pixels(h[u])[0]}H${g}`,"flag-truth",{style:k})}this.path(`M${f} ${x}H${g}`,"flag"),g-f>1.2*r&&this.pennant(g,x,x-1.1*r)});let d=[`Known: ${o} in ${e.story.target}`,`Known: ${o}`,"Known mix"];if(this.marked){let p=this.misplaced?`, not ${s.say(this.truth)}`:"",u=s.sayInterval(this.known,l)+p,f=`${e.groups[c]} ${u}`;d=[...this.surveyed([`${i}: ${o} in ${e.story.target}, with ${f}`]),...this.surveyed([`${i}: ${f}`]),`${i}: ${u}, for ${e.groups[c]}`],this.drawMarks()}let m={kind:"strong known",layer:this.layer,anchor:"start"};this.ground.say(d,t.left,t.top-.95*r,m)}drawMarks(){let{em:t,top:e}=this.chart,[s,o]=this.sides(this.told.row),i=a=>[0,-.6,.6].flatMap(h=>{let l=T(a+h*t,e+.3*t,this.chart.bottom-.55*t);return[{x:s-.7*t,y:l,anchor:"end"},{x:o+1.2*t,y:l,anchor:"start"}]});for(let a of this.told.tips??[]){let{colour:h}=this.beyond(a),[l]=this.pixels(a.value),c=`M${s-.5*t} ${l}H${o+t}`;this.path(c,"flag-tip",{style:h&&`color:${h}`}),this.note(this.sayTip(a),i(l),h)}if(!this.misplaced)return;let r=[`${P(this.run,"truth")} ${this.dial.say(this.truth)}`];this.note(r,i(this.pixels(this.truth)[0]),this.run.colours.target)}};var oi=3,ni=5,ii=350,ri=1.15,ai={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5},fe=class{constructor(t,e,s){this.flag=t,this.pen=e,this.redraw=s,this.drag=null,this.timer=0,this.pressed=!1;let{chart:o,run:i,upright:r}=t;this.tips=i.tipsByRow??=t.told.tips?{[t.told.row]:t.told.tips}:{},this.asking=new it(({row:c,tips:d})=>{this.tips[c]=d,this.paint()});let a=`flag-hand part-known ${r?"upright":""}`;this.node=o.add("g",{class:a,"data-unsaved":""},o.front),this.knob=this.node.appendChild(li(o.em,r));let h=r?"left and right pick a group, up and down move it":"arrows move it";this.grip=this.slider("flag",`The flag: ${h}`,"Drag the flag. What if it is wrong?"),this.edges=[1,-1].map(c=>{let d=this.slider(`width${c}`,"The flag's width","Drag to give the flag a width");return this.node.append(O("path",{class:"flag-bracket"})),this.listen(d,m=>this.widenTo(m,c),c),d}),this.edges[1].removeAttribute("tabindex"),this.edges[1].setAttribute("aria-hidden","true"),this.listen(this.grip,c=>this.moveTo(c),0),this.node.onpointerenter=()=>this.engage(!0),this.node.onpointerleave=()=>this.engage(this.pressed||this.focused),this.paint();let l=[this.grip,...this.edges].find(c=>c.dataset.flag===e.focus?.id);l&&(t.told.row=Math.min(e.focus.row,t.told.known.length-1)),l?.focus({preventScroll:!0})}get focused(){return this.node.matches(":focus-within")}slider(t,e,s){let o={tabindex:0,role:"slider","aria-label":e,"data-flag":t},i=t==="flag"?"flag-grip":"flag-edge";return this.node.appendChild(O("path",{class:i,...o},O("title",{},s)))}engage(t){let{flag:e}=this;e.engaged=t,this.asking.wire=this.pen.previews.wire,t&&!this.tips[e.told.row]&&this.asking.request({about:"tips",flag:e.fact.kind,row:e.told.row}),this.paint()}pick(t){t===this.flag.told.row||this.drag||(this.flag.told.row=t,this.engage(!0))}paint(){let{flag:t,grip:e}=this,{dial:s,known:o,told:i,upright:r}=t,{em:a}=t.chart;i.tips=this.tips[i.row],this.redraw();let{x:h,y:l,area:c}=t.hold;this.node.classList.toggle("marked",t.marked),this.knob.setAttribute("transform",`translate(${h} ${l})`),e.setAttribute("d",c);let[d,m]=t.range.map(g=>s.read(g)),u=(r?`${t.run.groups[i.row]}: `:"")+s.sayInterval(o,i.within);bo(e,[d,s.read(o),m],u);let f=s.read(o+i.within)-s.read(o);bo(this.edges[0],[0,f,Math.max(m-d,f)],u),this.edges.forEach((g,x)=>{let y=x?-1:1,[w,k]=r?[l,-y]:[h,y],M=Math.abs(t.pixels(o+y*i.within)[0]-w),b=w+k*Math.max(M,ri*a),[$,v]=[.5*a,.25*k*a],E=h-Math.min(1.5*a,t.chart.width/i.known.length/5),S=r?`M${E-$} ${b-v}v${v}h${2*$}v${-v}`:`M${b-v} ${l-$}h${v}v${2*$}h${-v}`,[R,L]=r?[E,b]:[b,l],[N,_]=(r?[.8,.55]:[.55,.8]).map(B=>B*a);g.setAttribute("d",`M${R-N} ${L-_}h${2*N}v${2*_}h${-2*N}Z`),g.nextElementSibling?.setAttribute("d",S)})}move(t){let{flag:e}=this,{told:s}=e,{row:o,truth:i}=s,[r,a]=e.range,h=t===e.truth?null:T(t,r,a);s.known=h===null?i:s.known.map((l,c)=>c===o?h:l),this.change({known:h})}moveTo(t){let{flag:e}=this,s=e.pixels(e.truth).some(o=>Math.abs(o-t)<ni);this.move(s?e.truth:e.dial.snap(e.valueAt(t)))}widen(t){let[e,s]=this.flag.range;this.flag.told.within=Math.min(t,s-e),this.flag.survey=void 0,this.change({within:this.flag.told.within})}widenTo(t,e){let{flag:s}=this;this.widen(s.dial.snapWidth(s.known,e*(s.valueAt(t)-s.known)))}change(t){let{flag:e,pen:s}=this,o={flag:e.fact.kind,row:e.told.row,...t};JSON.stringify(o)!==JSON.stringify(this.drag)&&(this.drag=o,s.busy=!0,s.follow=i=>this.follow(i),s.previews.request(o),this.paint())}follow(t){let{told:e}=this.flag;e.known=t.map((s,o)=>o===e.row?e.known[o]:s),this.paint()}release(){let{drag:t,pen:e}=this;clearTimeout(this.timer),t&&(this.drag=null,e.busy=!1,e.previews.cancel(),e.commit(t))}listen(t,e,s){let{flag:o,pen:i}=this,r=h=>{let l=o.chart.front.getScreenCTM().inverse(),{x:c,y:d}=new DOMPoint(h.clientX,h.clientY).matrixTransform(l);return!s&&!this.pressed&&o instanceof mt&&this.pick(o.rowAt(c)),o.upright?d:c},a=null;t.addEventListener("touchstart",h=>h.preventDefault(),{passive:!1}),t.onpointerdown=h=>{this.release();let l=r(h),c=o.pixels(o.known+s*o.told.within),[d]=c.sort((m,p)=>Math.abs(m-l)-Math.abs(p-l));t.setPointerCapture(h.pointerId),a={at:l,from:d},this.pressed=!0,h.pointerType==="touch"&&this.grip.focus({preventScroll:!0})},t.onpointermove=h=>{let l=r(h);a&&(this.drag||Math.abs(l-a.at)>oi)&&e(a.from+l-a.at)},t.onlostpointercapture=()=>{a=null,this.pressed=!1,this.release()},t.onkeydown=h=>this.press(h,s),t.onkeyup=()=>{clearTimeout(this.timer),this.timer=setTimeout(()=>this.release(),ii)},t.onfocus=()=>{t.matches(":focus-visible")&&(i.focus={id:t.dataset.flag,row:o.told.row}),this.engage(!0)},t.onblur=()=>{i.repainting||(i.focus=null,this.pressed||this.release(),this.engage(this.pressed||this.node.matches(":hover")))}}press(t,e){let{flag:s}=this,{dial:o,known:i,truth:r,told:a}=s,h=ai[t.key]*(t.shiftKey?5:1);if(!(!h&&t.key!=="Home")){if(t.preventDefault(),clearTimeout(this.timer),e)this.widen(h?o.snapWidth(i,a.within,h):0);else if(!h)this.move(r);else if(s.upright&&/Left|Right/.test(t.key))this.release(),this.pick(T(a.row+Math.sign(h),0,a.known.length-1));else{let l=o.snap(i,h),c=s.misplaced&&(l-r)*(i-r)<=1e-8;this.move(c?r:l)}this.pen.focus={id:e?"width1":"flag",row:a.row}}}destroy(){this.asking.cancel(),clearTimeout(this.timer)}};function li(n,t){let e=o=>`M${.38*o*n} 0l${-.27*o*n} ${.24*n}v${-.48*n}Z`,s=O("path",{d:e(1)+e(-1),transform:t?"rotate(90)":null});return O("g",{class:"flag-knob"},O("circle",{r:.52*n}),s)}function bo(n,[t,e,s],o){for(let[i,r]of Object.entries({min:t,now:e,max:s,text:o}))n.setAttribute(`aria-value${i}`,String(r))}var ge=class extends pt{upright=!1;pixels(t){return this.dial.places(t).map(e=>this.ground.place(e))}valueAt(t){let[e,s]=[0,1];for(let o=0;o<30;o++){let i=(e+s)/2;this.ground.place(i)<t?e=i:s=i}return this.dial.valueAt(e)}get range(){let t=(this.run.x??[0,.5,1]).map(e=>this.dial.valueAt(e));return[Math.min(...t),Math.max(...t)]}get hold(){let{top:t,bottom:e,em:s}=this.chart,o=this.pixels(this.known),i=r=>`M${r-.6*s} ${e}V${t-1.4*s}h${1.8*s}v${1.1*s}h${-.6*s}V${e}Z`;return{x:o[0],y:t+.25*s,area:o.map(i).join("")}}draw(){let{chart:t,run:e,dial:s,known:o,subject:i,status:r}=this,{em:a}=t,{within:h}=this.told,l=t.top-1.25*a;this.clear(),this.fact.flagged&&(this.poles=this.pixels(o));let c=[...this.poles],[d=t.left,m]=c;this.fact.flagged&&this.marked&&this.drawMarks();for(let v of c)this.path(this.upTo(v,l),"flag");for(let v of c.length?c:[d])this.pennant(v,l+1.2*a,l);let u=!this.fact.flagged&&this.misplaced?`, not ${s.say(this.truth)}`:"",f=s.sayInterval(o,h)+u,g=[...this.surveyed([`${r}: ${i} in ${e.story.target} is ${f}`]),...this.surveyed([`${r}: ${i} is ${f}`]),`${r}: ${this.fact.kind} ${f}`,`${r}: ${f}`],x={x:d+1.3*a,anchor:"start",width:t.limit-d-1.3*a},y={x:d-.4*a,anchor:"end",width:d-.4*a},w=[x,y];m!==void 0&&(w.push({...y,x:m-.4*a,width:m-.4*a}),y.width-=m+1.3*a);let k=t.type.measure(g[0],"strong"),M=w.find(({width:v})=>v>k),{x:b,...$}=M??w.sort((v,E)=>E.width-v.width)[0];t.phrase(g,b,l+.4*a,{kind:"strong known",layer:this.layer,...$})}upTo(t,e){let{em:s,bottom:o}=this.chart,r=this.lines.filter(({left:a,right:h})=>a<t&&t<h).map(({y:a})=>a).sort((a,h)=>h-a).map(a=>`V${a+.5*s}M${t} ${a-.5*s}`);return`M${t} ${o}${r.join("")}V${e}`}drawMarks(){let{chart:t,dial:e,known:s,truth:o}=this,{em:i,top:r,bottom:a}=t,{within:h,tips:l=[]}=this.told,[c,d]=[s-h,s+h].map(g=>this.pixels(g));c.forEach((g,x)=>{h&&this.path(`M${g} ${r}H${d[x]}V${a}H${g}Z`,"flag-width")});let m=[1.35,2.4,3.45].map(g=>r+g*i),p=(g,x,y=m)=>y.map(w=>({x:g+.35*x*i,y:w,anchor:x>0?"start":"end"})),u=[],f=(g,x,y={})=>{let w=this.pixels(g);for(let k of w)u.push(()=>this.path(this.upTo(k,r+.8*i),x,y));return this.poles.push(...w),w[0]};for(let g of l){let{texts:x,colour:y}=this.beyond(g),w=f(g.value,"flag-tip",{style:y&&`color:${y}`}),k=this.note(this.sayTip(g),[...p(w,g.way),...p(w,-g.way)]),M=x.map($=>g.way>0?`${$} →`:`← ${$}`),b=m.filter($=>$>(k??0));this.note(M,p(w,g.way,b.slice(0,1)),y)}if(this.misplaced){let g=this.run.colours.target,x=f(o,"flag-truth",{style:`color:${g}`}),y=Math.sign(o-s),w=[`${P(this.run,"truth")} ${e.say(o)}`,P(this.run,"truth")];this.note(w,[...p(x,y),...p(x,-y)],g)}for(let g of u)g()}};function hi({facts:n}){let{known:t=[],within:e}=n.find(({kind:s})=>s==="shares")?.told??{};return t.map(s=>Math.min(s+e,1)*t.length)}var we=class{constructor(t,e,s,o){this.run=e,this.xs=F(e.source.length);let i=1.12*Math.max(...e.source,...e.target,...hi(e));this.chart=new U(t,e.glossary,s,o,[0,1],[0,i]);let r=a=>this.chart.add("g",{class:a},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=r("part-alpha"),this.truth=r("truth-only"),this.known=r("part-known"),this.flagged=e.facts.find(a=>a.flagged)??e.facts[0],this.others=e.moments.filter(a=>a!==this.flagged),this.names=r(),this.flag=new(this.flagged.kind==="shares"?mt:ge)(this,this.flagged),this.drawOthers(),this.drawSource(),this.drawFlag()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(T(t,0,1));let s=e.findIndex(r=>r>t),o=T(s<0?1/0:s,1,e.length-1),i=(t-e[o-1])/(e[o]-e[o-1]);return this.chart.x(T((o-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:o}=this;if(!this.run.groups.length)return s.trace([0,...o,1],[0,...t,0]);let i=.36*e/o.length;return t.map((r,a)=>s.box(o[a],0,o[a]+i,r)).join("")}name(t,e,s,o,i){let{chart:r,xs:a}=this,{type:h,em:l}=r,c=r.x(a[e.indexOf(Math.max(...e))]),d=h.measure(t,"strong")/2+.4*l,m=r.bottom-i*l,p=[...this.flag.poles.map(w=>({left:w,right:w})),...this.flag.lines.filter(({y:w})=>Math.abs(w-m)<l)],[u]=[r.left,...p.map(({right:w})=>w)].flatMap(w=>{let k=Math.min(r.right,...p.flatMap(M=>M.right>w?M.left:[]));return k-w<2*d?[]:T(c,w+d,k-d)}).sort((w,k)=>Math.abs(w-c)-Math.abs(k-c));if(u!==void 0&&!this.run.groups.length){let[w]=h.fit([t],{width:2*d,kind:"strong"});r.label(w,u,m,{colour:s,layer:o});return}let f=h.linesIn(r.height)-this.others.length-1,g=i>1?1:T(f,1,4),[x]=h.fit([t],{width:r.left-.4*l,lines:g,kind:"strong"}),y=r.bottom-(i>1?.5:1.8)*l;r.label(x,0,y,{anchor:"start",grow:"up",colour:s,layer:o})}drawSource(){let{chart:t,run:e}=this,{source:s,target:o}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline();let i=this.outline(e.target,1);t.add("path",{d:i,stroke:o,class:"line dashed thick"},this.truth)}wordings(t,e){let s=new dt(t.kind,this.run.story),{known:o,truth:i,within:r,misses:a}=We(this.run,t),h=s.sayInterval(o[0],r),l=o[0]===i[0]?h:`${h}, not ${s.say(i[0])}`,c=`${a?"Told":"Known"} ${t.name}: ${l}`;if(e===void 0)return[c];let d=s.say(e);return[`${c}; reweighted: ${d}`,`${D(t.kind)} ${h}; now ${d}`]}drawOthers(){let{chart:t}=this;this.lines=this.others.map((e,s)=>{let[o,i]=[{anchor:"start",kind:"before-alpha"},this.lineAt(s)];this.say(this.wordings(e),0,i,{...o,layer:this.known});let[r]=this.wordings(e,-.123);return{left:0,right:t.type.measure(r)+t.em,y:i}})}drawFlag(){let{run:t,names:e}=this;this.flag.draw(),e.replaceChildren(),this.name(D(t.story.source),t.source,t.colours.source,e,.8),this.still&&this.show(this.still)}lineAt(t){return this.chart.top+(.6+1.1*t)*this.chart.em}say(t,e,s,o){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,r=o.anchor==="end"?e:i-e;this.chart.phrase(t,e,s,{...o,width:r})}offer(t){let{chart:e,run:s}=this,o=!s.groups.length;for(let[i,r]of[["source",-1],["target",1]]){let h={xs:s.knots.x.map(c=>c+(o?0:.18*r/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:o},l={id:i,name:D(s.story[i]),colour:s.colours[i],...h};tt(e,l,t,i==="target"?this.truth:e.front)}this.flagged.flagged&&(this.hand=new fe(this.flag,t,()=>this.drawFlag()))}show(t){this.still=t;let{round:e,weights:s,moments:o}=t,{chart:i,run:r,flagged:a,moving:h}=this,{em:l}=i,c=e?.shares?.map(E=>E*s.length)??r.source,d=s.map((E,S)=>E*c[S]),m=E=>o[r.moments.indexOf(E)],p=this.outline(d,1),u=s.some(E=>Math.abs(E-1)>.02),f=u||r.groups.length,g=f?r.colours.target:r.colours.source;if(this.shape.replaceChildren(f?O("path",{d:p,class:"crowd",style:`color:${g}`}):""),h.replaceChildren(),f&&this.name(u?"Reweighted":"Sampled",d,g,h,2),!e||(this.others.forEach((E,S)=>{let R=this.wordings(E,m(E));this.say(R,0,this.lineAt(S),{anchor:"start",layer:h})}),a.known===null))return;let{dial:x}=this.flag,[y,w]=[x.say(m(a)),x.places(m(a))];for(let E of a.flagged?w:[]){let S=`M${this.place(E)} ${i.bottom}l${.5*l} ${.95*l}h${-l}Z`;i.add("path",{d:S,fill:g},h)}let k=a.flagged?this.place(w[0]):i.left,M=[`${u?"Reweighted ":"Sampled "}${a.name}: ${y}`,`${D(a.kind)}: ${y}`],b=a.flagged&&k>Math.min(i.type.measure(M[0],"strong")+l,i.right/2),[$,v]=b?[k-.7*l,"end"]:[k+.7*l,"start"];this.say(M,$,i.bottom+.7*l,{anchor:v,colour:g,layer:h,kind:"strong reweighted"})}};var ci=700,di=.02,pi=44,mi=27,be=class{constructor(t,e){Object.assign(this,{pen:t,choose:e,without:[]}),this.node=A("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.fit()),this.observer.observe(this.node)}get held(){return this.guess?.held||this.populations?.hand?.pressed}fit(){this.size!==this.measured()&&!this.held&&this.build()}measured(){return String([this.node.clientWidth,this.node.clientHeight,gt(this.node)])}load(t){Object.assign(this,{run:t,size:null,drawn:null})}show(t,e){let s=this.drawn?.alpha;cancelAnimationFrame(this.animation),Object.assign(this,{still:t,chosen:e});let o=matchMedia("(prefers-reduced-motion: reduce)").matches;if(!s||e||o||Tt(s,t.alpha)<di){this.draw(t);return}let i=performance.now(),r=()=>{let a=Math.min((performance.now()-i)/ci,1),h=a*a*(3-2*a),l=s.map((c,d)=>c+(t.alpha[d]-c)*h);this.draw(a<1?ce(this.run,t.index,l):t),a<1&&(this.animation=requestAnimationFrame(r))};r()}settle(){cancelAnimationFrame(this.animation),this.draw(this.still),this.fit();for(let t of this.node.getAnimations({subtree:!0}))t.finish()}draw(t){if(this.drawn=t,!this.size){this.build();return}if(this.populations?.show(t),this.guess?.show(t,this.chosen),!this.has("lanes"))return;this.lanes.show(this.has("estimates")?t:{...t,cutoff:null});let e=t.means.some(o=>this.run.overshoots(o)),s=String([t.index,e]);s!==this.legendShown&&this.drawLegend(t.frame,e),this.legendShown=s}has(t){return!this.without.includes(t)}build(){if(this.pen?.busy||!this.drawn||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[o,i,r]=[e.clientWidth,e.clientHeight,gt(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let h=O("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),this.populations?.hand?.destroy(),e.replaceChildren(h);let l=new U(h,t.glossary,r,{left:0,top:0,right:o,bottom:i}),c=o>pi*r,d=t.guess.dimension===2&&this.has("alpha"),m=d||this.has("populations"),p=this.has("lanes")&&this.has("estimates"),u=c&&!d&&m&&this.has("key"),{type:f}=l,g={left:o*(c?.72:.73),right:o},y=(p||u||d?g.left:o)-(c?1.2:.5)*r,w=d||!this.has("alpha")?0:4.5*r,k=i>mi*r?3:2,M=f.leading("tick"),b=q=>{let V=i-w-1.5*r-q*M,ut=m?Math.max((d?.42:.36)*V,4*r):.8*r;this.has("lanes")||(ut=V-this.has("alpha")*1.6*r);let ft={easy:.16*o,most:.27*o},Mo=V-ut-1.6*r,So=this.has("lanes")?wo(f,t,Mo,ft)+.4*r:0,Eo=f.columnFor([D(t.story.context)],{...ft,easy:0,height:2*M,kind:"tick strong"}),qe=Math.max(So,Eo+.9*r,(c||t.groups.length?6.8:4.4)*r),Ao=bt(f,t.groups,y-qe,k).rows;return{left:qe,base:ut,floor:V,axis:Ao}},$=this.has("lanes")*(c?1:2),v=b(k-1+$).axis,{left:E,base:S,floor:R}=b(v-1+$),L={left:E,right:y,top:S+1.6*r,bottom:R},_={left:E,right:y,limit:c||d?y:o,top:1.5*r,bottom:S};this.populations=m?new we(h,t,r,_):null,this.lanes=new ue(h,t,r,L,g,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:v}),this.legend=l.add("g",{},l.front),this.place={page:l,roomy:c,...L,bars:g,below:R+.85*r+v*M},this.legendShown=null;let B={choose:this.choose,release:()=>this.fit()},_t={left:Math.max(E+(c?1:.4)*r,fo(f,t,o)),right:o-.7*r,top:i-2.35*r,bottom:i-1.5*r},zt=S-(p?this.drawHeadings(S):0),W={left:g.left,right:o-2,top:2.4*r,bottom:zt-1.2*r};this.guess=d?new me(h,t,r,W,B):null,w&&(this.guess=new pe(h,t,r,_t,B)),u&&this.drawKey(zt),s&&this.populations.offer(s),this.draw(this.drawn),s&&(s.repainting=!1),a&&this.guess?.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>h.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:o,scale:i}=this.run.units,[r,a]=[D(o),i<0?" (lower is better)":""],h=[r+a,r+(a&&" ↓")],l={width:s.right-s.left,kind:"strong"},c=u=>{let f=e.type.phrase(u.slice(0,-1),l);return f.loss?e.type.phrase(u,{...l,lines:2}):f},d=[`${r}, estimated for this α${a}`,`${r}${a||", for this α"}`],m=[...this.run.guess.idle?[`${r}, estimated${a}`]:d,...h],p=Object.entries({"part-alpha":m,"before-alpha":h}).map(([u,f])=>{let g=c(f),x={anchor:"start",grow:"up",kind:`strong ${u}`};return e.label(g,s.left,t+.95*e.em,x),g});return Math.max(...p.map(({height:u})=>u))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:o,known:i,colours:r,guess:a,moments:h}=this.run,{em:l,type:c}=e,d=[["●",r.source,""],["⚑",null,"part-known"],[h.some(b=>b.flagged)?"▲":"■",r.target,"part-alpha"]],m=this.run.facts.some(({told:b})=>b?.misses),p=this.pen&&this.run.facts.some(({flagged:b})=>b),u=[`Samples come only from ${o.source}.`,`All we ${m?"are told":"know"} of ${o.target} is the ${i}.`],f=a.idle?`${a.idle}.`:"α reweights the samples to match it.",g=a.idle?"":" We assume that one α is exactly right.",x=[f+g,f].map(b=>[...u,b]);p&&x.unshift([u[0],`${u[1]} Try dragging its flag.`,f+g]);let y={width:s.right-s.left-1.2*l,lines:1/0},w=b=>b.reduce(($,{height:v})=>$-v,t-.2*l),k=x.flatMap(b=>[ve,Ft].map($=>c.setAt(b,y,$))).find(b=>w(b)>=0),M=.6*l;k?.forEach((b,$)=>{let[v,E,S]=d[$],R={anchor:"start",layer:e.add("g",{class:S},e.front)};e.text(v,s.left,M,{...R,colour:E,size:b.size}),e.label({...b,prose:!0},s.left+1.2*l,M,{...R,grow:"down"}),M+=b.height+Math.min(w(k)/3,.5*l)})}drawLegend(t,e){let{run:s,legend:o}=this,{page:i,roomy:r,left:a,below:h}=this.place,l=Math.max(t.t,1),c=s.dots.reduce((b,[$])=>b+$.filter(v=>v<=l).length,0),d=s.yesNo&&Ht(s.units)?"rewarded":s.units.name,m=s.yesNo?[`${d}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${d}`,"height: outcome"],p=this.has("alpha")?"  ·  bigger dots count more":"",u=m.map(b=>b+p),f=[c===Number(t.pulls.replaceAll(",",""))?`showing all ${t.pulls} outcomes`:`showing a random ${c} of ${t.pulls} outcomes`,`${c} of ${t.pulls} shown`],g=s.overshoot.map(b=>`* ${b}`),x=(b,$)=>b.flatMap(v=>$.map(E=>`${v}  ·  ${E}`)),y=e?[...x([m[0]],g.slice(0,2)),...g]:x(u,f),w=e?g:[u[0],m[0],u[1]],k=P(s,"dashed: true curves"),M=i.right-a-(r?i.type.measure(k,"tick")+i.em:0);o.replaceChildren(),(r?[y]:[f,w]).forEach((b,$)=>{let v=$?0:a,E={anchor:"start",kind:"tick legend",layer:o,width:M+a-v};i.phrase(b,v,h+$*i.type.leading("tick"),E)}),r&&i.text(k,i.right,h,{anchor:"end",kind:"tick truth-only",layer:o})}destroy(){cancelAnimationFrame(this.animation),this.observer.disconnect(),this.populations?.hand?.destroy()}};var ui=24,It=class{constructor(t,e,s){this.picture=new be(t,h=>this.choose(h)),this.chosen=null,this.title=A("div",{class:"title"}),this.winner=A("p",{class:"chip winner truth-only"}),this.difficulty=A("p",{class:"chip difficulty"}),this.caption=A("span",{"aria-live":"polite"}),this.figures=A("div",{class:"figures",hidden:""}),this.opener=C({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.remark=A("small",{class:"remark"}),this.release=C({class:"quiet release"},()=>this.choose(null),"Reset α"),this.release.title="Go back to the α that the run goes by";let o=(h,l)=>s&&C({class:"quiet why",title:l},()=>s(h),"Why?");this.whyDifficult=o("difficulty","Why is it this difficult?"),this.doubt=C({class:"quiet doubt"},()=>this.offerFlag(),"What if the flag is wrong?"),this.restore=C({class:"quiet release"},()=>t.commit({flag:null}),"Reset flag"),this.restore.title="Make the flag exact again";let i=A("div",{},this.release,this.restore,o("samples","Why so many samples?")),r=A("div",{class:"asides"},i,A("div",{},this.doubt,this.opener)),a=[this.caption,this.remark,r,this.figures];this.sentence=A("div",{class:"sentence"},...a),this.promise=A("p",{class:"promise"}),this.header=A("header",{},this.title,this.winner,this.difficulty),this.node=A("section",{class:"side"},this.header,this.picture.node,this.sentence)}load(t,e,s){(s||t.guess.dimension!==this.run?.guess.dimension)&&(this.chosen=null),this.run=t;let{story:o,algorithm:i,promise:r,glossary:a}=t,h=c=>j(c,a);this.preamble=e?[]:[o.note,i],this.header.style.height="",this.showPromise(r),this.title.replaceChildren(e?A("h2",{},`${e}: ${i}`):A("h1",{},...h(o.question)),this.promise);let l=!t.facts.some(({told:c})=>c);this.restore.hidden=!this.picture.pen||l,this.doubt.hidden=!this.picture.pen||!l||!t.facts.some(({flagged:c})=>c),this.showStanding(t.standing),this.picture.load(t)}showPromise(t){let e=[...this.preamble,t].filter(Boolean).join(" · ");this.promise.replaceChildren(...j(e,this.run.glossary))}holdHeader(){this.header.style.height||=`${this.header.getBoundingClientRect().height}px`}showStanding({difficulty:t,note:e,winner:s}){let{glossary:o,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(A("small",{},"Difficulty",this.whyDifficult),A("b",{},...j(`H_ν ${t}`,o))),this.winner.classList.toggle("wordy",s.length>ui),this.winner.replaceChildren(A("small",{},`Best${Qt(this.run)||` for ${i.target}`}`),A("b",{},s))}say(t,e="",s=""){this.sentence.className=`sentence ${e}`,t!==this.said&&this.caption.replaceChildren(...j(t,this.run.glossary)),this.said=t,this.remark.replaceChildren(...j(s,this.run.glossary))}show(t){let{run:e}=this,s=e.guess.idle?null:this.chosen,o=ce(e,t,s);this.step=t,this.say(o.caption,t>o.index?`verdict ${e.verdict.tone}`:"",o.remark),this.release.hidden=!s,this.picture.show(o,s)}offerFlag(){this.picture.populations.hand.grip.focus({preventScroll:!0}),this.say("Drag the flag and the run will trust it. Drag a bracket beside it to give it a width.")}choose(t){!t&&this.release.matches(":focus")&&this.picture.guess.grip.focus(),this.chosen=t,this.show(this.step)}showFigures(t){let{frames:e,verdict:s,standing:o,glossary:i,story:r}=this.run,a=e[Math.min(this.step,e.length-1)],h=[this.step<e.length?a.exact:s.exact,a.t&&`So far: ${a.pulls} outcomes, which the dots are drawn from, and ${a.contexts} samples of ${r.context} alone.`,`H_ν ${o.difficulty}. ${o.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${qt}.`],l=c=>A("p",{},...j(c,i));this.figures.replaceChildren(...h.filter(Boolean).map(l))}};var xo=`.stage {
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

/* These would answer a class's open vote. */
:is(.comparison, .flag-truth, .flag-tip, .flag-note) {
  visibility: var(--outcome, visible);
}

.title h1 {
  display: var(--question-display, block);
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
  justify-content: end;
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
`;var yo="bai-lab.toured";function ko(){try{return localStorage}catch{return{}}}var xe=class{constructor(t){this.visit=t,this.invitation=C({},()=>this.go(0)),this.count=A("b"),this.text=A("span",{"aria-live":"polite"}),this.back=C({},()=>this.go(this.at-1),"Back"),this.next=C({class:"primary"},()=>this.go(this.at+1));let e=C({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=A("div",{class:"buttons"},this.back,this.next,e);this.node=A("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=o=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[o.key];i!==void 0&&(o.preventDefault(),this.go(i))},this.invite()}invite(){let t=!ko()[yo];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t,e){this.run=t,this.live=e,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:o}=this.run,i=s[t]??null;if(this.at=t,this.node.hidden=!i,ko()[yo]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),!i)return;this.count.textContent=`${t+1}/${s.length}`;let a=this.live&&i.idea==="known"&&this.run.facts.some(h=>h.flagged)?" You can drag it, to see what a wrong one does.":"";this.text.replaceChildren(...j(i.text+a,o)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done"}};function gi(n){let t=n.flatMap(o=>o.frames),e=new Map(t.map(o=>[o.samples,o.spent])),s="";return[...e.keys()].sort((o,i)=>o-i).map(o=>{let i=n.map(l=>l.frames.findLastIndex(c=>c.samples<=o)),r=String(n.map((l,c)=>l.frames[i[c]].alive)),a=r!==s;s=r;let h=i.map((l,c)=>l+(l===n[c].frames.length-1));return{label:o?`${e.get(o)} samples`:"Ready",eventful:a,places:h}})}var He=class{constructor(t){this.root=t.appendChild(A("div",{class:"lab"})),this.transport=new ht(this.root,r=>this.show(r)),this.tour=new xe(r=>this.visit(r)),this.bound=new rt(()=>this.showFigures()),this.pen=new at(r=>this.preview(r)),this.sides=[],this.truthButton=C({},()=>this.reveal(!this.truthShown)),this.pinButton=C({},()=>this.send("pin",!this.data.comparison));let e=C({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(A("div",{class:"tools"},...s)),this.comparison=A("p",{class:"comparison","aria-live":"polite"}),this.row=A("div",{class:"sides"});let o=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(A("div",{class:"stage"},...o));let i=new re(this.stage,this.transport,{title:()=>[this.now.run.story.name,...this.sides.map(({run:r})=>r.algorithm)],settle:()=>{for(let r of this.sides)r.picture.settle()}});e.before(i.node),this.stopWithholding=js(()=>this.data.live&&this.rewind()),this.filling=new ae(this.root)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>{et(),e("drawn",i)},this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.filling.measure(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...j(t.comparison??"",this.now.run.glossary))}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let h of this.sides)h.picture.destroy();let r=h=>{et(),this.send("why",h)},a=()=>this.showFigures();this.sides=e.map((h,l)=>s&&l===e.length-1?new It(this.pen,a,r):new It(null,a)),this.row.replaceChildren(...this.sides.map(h=>h.node))}let o=e.length>1;this.stage.classList.toggle("pair",o),this.tour.invitation.hidden=o,o&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((r,a)=>{let h=r.run?.json===e[a]?r.run:new he(e[a]);r.load(h,o&&["Pinned","Now"][a],t)});let i=this.sides.map(r=>r.run);this.transport.load(o?gi(i):se(i[0].frames),this.data),this.tour.load(this.now.run,!!s)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,o)=>{s.show(e?.[o]??t)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.data.live&&(this.truthShown||this.transport.step||this.tour.active)&&et();let e=this.data.live?"The truth is dashed. Drag it to change it.":"",{run:s}=this.now;this.truthButton.textContent=P(s,this.truthShown?"Hide the truth":"Show the truth"),this.truthButton.title=P(s,e)}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){t?.idea!==this.idea&&(this.now.chosen=null),this.idea=t?.idea,this.truthAsked=void 0,this.transport.seek(t?.step??0)}rewind(){this.tour.node.hidden=!0,this.visit(null)}preview({standing:t,promise:e,refusal:s,flag:o}){et(),o?(this.now.holdHeader(),this.pen.follow(o.known)):this.reveal(!0),e&&this.now.showPromise(e),t&&this.now.showStanding(t);let i="Let go to run it again.";this.now.say(s??o?.sentence??i,s?"problem":"",o?i:"")}destroy(){this.filling.stop(),this.stopWithholding();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},vo=lt(He,oe,nt,xo);var wi={stage:[[vo,n=>({runs:[JSON.stringify(n.stage)]})]],panels:[[_s,n=>n.cards],[io,n=>({json:JSON.stringify(n.player)})]]},Ge=class{constructor(t,e="stage"){Object.assign(this,{host:t,view:e,unmounts:[]})}load(t,e){this.data=t,this.shared={bound:t.bound,run:String(Math.random()),opening:e},this.show(this.view)}show(t){t!==this.view&&this.clear(),this.view=t;let e=()=>this.host.appendChild(A("div",{style:"margin-bottom:0.5em"}));this.unmounts=wi[t].map(([s,o],i)=>s({parentElement:this.host.children[i]??e(),data:{...o(this.data),...this.shared},setTriggerValue:(r,a)=>this.show(a)}))}clear(){for(let t of this.unmounts.splice(0))t();this.host.replaceChildren()}};function $o(n,t,e){let s=new Ge(n,e);return s.clear(),s.load(t),()=>s.clear()}$o(document.getElementById("lab"),JSON.parse(document.getElementById("data").textContent));
