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
`;var ko="http://www.w3.org/2000/svg";function Be(i,t,e){for(let[s,o]of Object.entries(t))o!=null&&i.setAttribute(s,o);return i.append(...e.filter(s=>s!=null)),i}function E(i,t={},...e){return Be(document.createElement(i),t,e)}function R(i,t={},...e){return Be(document.createElementNS(ko,i),t,e)}function T(i,t,...e){return Object.assign(E("button",i,...e),{onclick:t})}function D(i){let[t]=i.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?i.charAt(0).toUpperCase()+i.slice(1):i}var ge=new WeakMap;function We(i,t){if(!ge.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));ge.set(t,new RegExp(`(${e.join("|")})`))}return i.split(ge.get(t))}function P(i,t){return We(i,t).map((e,s)=>{if(s%2===0)return e;let[o,n]=e.split("_");return E("abbr",{title:t[e]},o,n&&E("sub",{},n))})}function He(i,t){return We(i,t).map((e,s)=>{if(s%2===0)return e;let[o,n]=e.split("_"),r=n&&R("tspan",{class:"subscript"},n);return R("tspan",{class:"symbol"},R("title",{},t[e]),o,r)})}function mt(i){return Number.parseFloat(getComputedStyle(i).fontSize)}var Ge="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",vo="[、。，．：；！？）」』】ー々]*",$o=new RegExp(`(?:[（「『【]?[${Ge}]\\p{M}*${vo}|[-/_]*[^\\s/_${Ge}-]+[-/_]*|\\S+)\\s*`,"gu"),Mo=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),So=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function we(i){return[...i.match($o)??[]]}function qe(i,t){let e=0;for(;e<i.length&&t(i.slice(0,e+1).join(""));)e++;return e}function Lt(i,{width:t,lines:e,measure:s}){let o=d=>m=>s(m.trim()+d)<=t,n=[...i],r=[],[a,c]=["",0];for(;n.length&&r.length<e;){if(o("")(n.join("")))return{lines:[...r,n.join("").trim()],shown:i.join(""),loss:c,cut:!1};let d=r.length===e-1,m=d?"…":"",p=n.splice(0,qe(n,o(m))).join("");if(!p){let u=[...n[0].trim().match(Mo)??[]];m||="-";let f=Math.min(qe(u,o(m)),u.length-2);if(f<6&&!r.length)break;if(f<6)return Lt(i,{width:t,lines:r.length,measure:s});p=u.slice(0,f).join(""),n[0]=n[0].slice(p.length),c=1}a+=p,r.push(p.trim()+(d?"":m))}if(!n.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=So.test(l)?"…‏":"…";return{lines:[...r,l+h],shown:a,loss:l?2:3,cut:!0}}function Ue(i){let t=(s,o)=>i.some(n=>n[o]?.trim()!==s.trim()),e=i[0].findIndex(t);return e<0?i[0].length:e}function Ke(i){let t=i.map(we),e=Math.min(Ue(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function Nt(i,t){let e=[...new Set(i)],s=e.map(l=>we(l.trim())),o=s.map(l=>Lt(l,t)),n=(l,h,d)=>{s[l]=h;let m=Lt(h,t);o[l]={...m,loss:Math.max(m.loss,d)}},r=[...e.keys()];for(let l of r)for(;o[l].cut;){let h=o[l].shown||(s[l][0]??""),d=r.filter(u=>s[u].join("").startsWith(h.trim())),m=d.length>1?Ue(d.map(u=>s[u])):0,p=d.filter(u=>m&&s[u].length>m);for(let u of p)n(u,s[u].slice(m),2);if(!p.includes(l))break}let a=()=>o.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,h,d)=>(!l||d.indexOf(l)!==d.lastIndexOf(l))&&d.length>1&&o[h].loss>=2?h:[]);for(let l of c()){let[h="",...d]=s[l];n(l,[`${l+1}. ${h}`,...d],3)}for(let l of c())o[l].lines=[`#${l+1}`];return i.map(l=>{let{lines:h,loss:d}=o[e.indexOf(l)];return{name:l,lines:h,loss:d}})}function Ve(i,t,e){let s=0;for(let o of i.map(we)){let n=a=>!Lt(o,{width:a,lines:t,measure:e}).loss;if(s&&n(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;n(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var Ye={tick:.85,small:.87,level:1},be=.92,It=.76,Ao=1.14,Ro=1.15,Oo=5,xe=.25,Ze=document.createElement("canvas").getContext("2d"),Je="",ut=new Map,Co=2e4;document.fonts.addEventListener("loadingdone",()=>ut.clear());function V(i){return Ye[i.split(" ").find(t=>t in Ye)??""]??be}function Y(i){return Math.max(0,...i.map(({loss:t})=>t))}function Xe(i,t){let e=i(t);if(!Y(e))return e;let s=i(It),o=c=>c.flatMap(({lines:l})=>l).join(""),[n,r]=[e,s].map(Y),a=r<n||o(s).length>Ro*o(e).length;return r<=n&&a?s:e}var Z=class i{static known=new WeakMap;static of(t){let e=i.known.get(t)??new i(t);return i.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=V(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`,n=ut.get(o+t);if(n!==void 0)return n;o!==Je&&(Ze.font=Je=o);let{width:r}=Ze.measureText(t);return ut.size>Co&&ut.clear(),ut.set(o+t,r),r}leading(t="",e=V(t)){return Ao*e*this.em}linesIn(t,e="",s=V(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return Ve(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:n=""}){let r=this.widthFor(t,this.linesIn(o,n),n);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,n),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:n=""},r){let a=l=>this.measure(l,n,r),c={width:e,lines:o??this.linesIn(s??0,n,r),measure:a};return Nt(t,c).map(l=>({...l,kind:n,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(n,r)}))}fit(t,e){return Xe(s=>this.setAt(t,e,s),V(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let n=a=>{let c=this.linesIn(s,o,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,Oo);;l--){let h=this.setAt(t,{width:e,lines:l,kind:o},a),d=h.reduce((m,p)=>m+p.height,0);if(l===1||d+(t.length-1)*xe*this.em<=s)return h}},r=this.linesIn(s,o)<t.length;return Xe(n,r?It:V(o))}between(t,e,s){let o=e.lines.length-1,n=e.lines.map((a,c)=>(c?"":t)+a+(c<o?"":s)),r=Math.max(...n.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:n,width:r,prose:!0}}phrase(t,e){let s=V(e.kind??"");for(let o of t){let[n]=this.setAt([o],e,s);if(!n.loss)return{...n,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var ts="tick",Qe=.45,Lo=4.5;function No(i,t){let e=i.map(c=>c.split(", ")),s=e[0].length,o=e.some((c,l)=>c[0]===e[l-1]?.[0]),r=s<=t&&o&&e.every(c=>c.length===s)?e:i.map(c=>[c]);return r[0].map((c,l)=>{let h=m=>r[m]?.slice(0,l+1).join(", "),d=[...i.keys()].filter(m=>h(m)!==h(m-1));return d.map((m,p)=>({name:r[m][l],from:m,to:d[p+1]??i.length}))}).reverse()}function es(i,t,e,s,o=ts){let n=e*Math.min(...t.map(({from:u,to:f})=>f-u)),r=e*t[t.length-1].to,a=t.map(({name:u})=>u),{opening:c,rests:l}=Ke(a),h=(u,f,g)=>{let x=Math.min(f*g*n-1.01*Qe*i.em,r),v=Math.floor(s/f),w=i.fit(u,{width:x,lines:v,kind:o}),y=Math.max(...w.map((S,O)=>O%g?1:S.lines.length)),k=t.map((S,O)=>({...S,label:{...w[O],name:S.name}})).filter((S,O)=>O%g===0).map((S,O)=>{let[L,N]=[e*(S.from+S.to)/2,S.label.width/2],_=Math.min(Math.max(L,N),r-N);return{...S,x:_,row:O%f*y}}),b=k.slice(f).some(({x:S,label:O},L)=>{let N=k[L];return S-N.x<(O.width+N.label.width+Qe*i.em)/2}),$=Y(k.map(({label:S})=>S)),A=$===2&&x<Lo*i.em||b?3:$;return{placed:k,rows:f*y,loss:A}},d=c?[a,l]:[a],m=[1,2,3].filter(u=>u<=Math.min(s,t.length)),p=null;for(let u of d)for(let f of m){let g=h(u,f,1);if(!g.loss)return g;(!p||g.loss<p.loss)&&(p=g)}for(let u=1;!p||p.loss===3&&u<t.length;)u=Math.ceil(1.25*u),p=h(d[d.length-1],1,u);return p.placed.length>1||t.length===1?p:{...p,placed:[],rows:0}}function ss(i,t,e,s,o=ts){let n=t.map((r,a)=>({name:r,from:a,to:a+1}));return es(i,n,e/t.length,s,o)}function ft(i,t,e,s){let o=t.length?No(t,s):[],n=0;return{tiers:o.map((a,c)=>{let l=s-n-(o.length-1-c),h={...es(i,a,e/t.length,l),row:n};return n+=h.rows,h}),rows:Math.max(n,1)}}function gt(i,t,e,s){let o=e,n=i.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=s;for(let r=n.length-1;r>=0;r--)n[r]=Math.min(n[r],o-t[r]/2),o=n[r]-t[r]/2;return n}function _t(i,t,e,s){let o=e-t,n=i.filter(({label:h})=>(o-=h.height,o>-1)),r=n.reduce((h,{label:d})=>h+d.height,0),a=Math.min(Math.max(e-t-r,0)/n.length,xe*s);n.sort((h,d)=>h.y-d.y);let c=n.map(({label:h})=>h.height+a),l=gt(n.map(({y:h})=>h),c,t,e);return n.map((h,d)=>({...h,y:l[d]}))}function zt({left:i,right:t,top:e,bottom:s,em:o},n,r=[]){let a=[...r];return n.map(({label:{width:c,height:l},spots:h})=>{let d=({x:u,y:f})=>a.every(g=>Math.abs(g.x-u)>(g.width+c)/2+.3*o||Math.abs(g.y-f)>=(g.height+l)/2),m=({x:u,y:f})=>({x:Math.min(Math.max(u,i+c/2),t-c/2),y:Math.min(Math.max(f,e+l/2-.5*o),s-l/2)}),p=h.map(m).find(d)??null;return p&&a.push({...p,width:c,height:l}),p})}var Io=1e-12,os=new Map;function bt(i,t){let e=JSON.stringify(t),s=os.get(e)??new Intl.NumberFormat("en",t);os.set(e,s);let o=s.format(i);return o.replace("-",/[1-9]/.test(o)?"−":"")}function wt(i){return Math.floor(Math.log10(Math.abs(i)))}function J(i,t){let e=Math.abs(i);if(e<Io*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,n]=i.toExponential(1).split("e"),r=n.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${bt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(wt(i)-wt(t),0),12);return bt(i,{maximumSignificantDigits:Math.max(s,wt(i)+1)})}function Pt({low:i,high:t},e){let s=i+(t-i)*e,o=J(s,t-i);return Math.abs(s)<1e4?o.replace(",",""):o}function ns({zero:i,scale:t,decimals:e,suffix:s},o){let n={minimumFractionDigits:e,maximumFractionDigits:e};return bt(i+t*o,n)+s}function jt({name:i}){return i==="reward"}function Ft({name:i,symbol:t}){return D(i)+(t&&` (${t})`)}function X({scale:i},[t,e]){return i>0?[t,e]:[e,t]}function is(i,t=""){let e=Math.max(...i.map(Math.abs)),s=i.length>1?Math.abs(i[1]-i[0]):e,o=Math.min(Math.max(wt(e)-wt(1.001*s),0)+1||1,15),n={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?J(a,s):bt(a,n);return i.map(a=>r(a)+(t==="%"?t:""))}function rs({kind:i,name:t,decimals:e},s,o=!1){let r=bt(s,{...{minimumFractionDigits:e,maximumFractionDigits:e},useGrouping:Math.abs(s)>=1e4});return i==="share"?`${r}% ${t}`:`${o?t.split(" ")[0]:t} ${r}`}function C(i,t,e){return Math.min(Math.max(i,t),e)}function G(i){let t=i.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function xt([i,t],e,s){let o=Math.max((t-i)*(.5+e),s/2);return[(i+t)/2-o,(i+t)/2+o]}function F(i){return Array.from({length:i},(t,e)=>(e+.5)/i)}function _o(i){return`color-mix(in srgb, ${i} 72%, var(--st-text-color))`}function zo(i,t,e){let[s,o]=G([i,t]),n=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(l=>l*n).find(l=>(o-s)/l<=e),a=Math.ceil(s/r-1e-9),c=Math.floor(o/r+1e-9)-a+1;return Array.from({length:c},(l,h)=>(a+h)*r+0)}function ye(i,t,{zero:e=0,scale:s=1,symbol:o,whole:n,readings:r=[e,e+s]}={}){let a=r.length-1,c=m=>r[m+1]-r[m],l=m=>{let p=C(Math.floor(m*a),0,a-1);return r[p]+(m*a-p)*c(p)},h=m=>{let p=Math.sign(r[a]-r[0]),u=C(r.findLastIndex(f=>p*f<=p*m),0,a-1);return(u+(c(u)&&(m-r[u])/c(u)))/a},d=zo(...i.map(l),t).filter(m=>!n||Math.abs(m-Math.round(m))<1e-9);return is(d,o).map((m,p)=>({value:h(d[p]),text:m}))}var U=class{constructor(t,e,s,o,n,r){Object.assign(this,o,{glossary:e,em:s,xRange:n,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:h}=this;this.back=R("g"),this.marks=R("svg",{x:a,y:c,width:l,height:h,viewBox:`${a} ${c} ${l} ${h}`}),this.front=R("g"),t.append(this.back,this.marks,this.front),this.type=Z.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*C((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*C((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,n=(this.bottom-s.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,o),r(this.yRange,n)]}trace(t,e){let s=(n,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(n).toFixed(1)}`,o=n=>n===0||e[n-1]===null?"M":"L";return e.map((n,r)=>n===null?"":o(r)+s(n,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(R(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,n){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:n})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:n,kind:r="",layer:a=this.front,...c}={}){let{size:l=V(r),prose:h=!0}=c,d=`font-size:${l}em;${n?`fill:${_o(n)}`:""}`,m=h?He(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:d},a,...m)}label(t,e,s,{grow:o="both",layer:n=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:h,height:d,prose:m=!1}=t,p=this.add("g",{class:"label"},n,R("title",{},c)),u=(l.length-1)*{down:0,both:.5,up:1}[o],f=l.length>1?r.replace("struck",""):r;return l.forEach((g,x)=>{let v=s+(x-u)*d/l.length;this.text(g,e,v,{...a,kind:f,size:h,prose:m,layer:p})}),p}phrase(t,e,s,{width:o,lines:n,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:n,kind:r}),e,s,a)}inside(t,e){return C(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:n,x:r,...a}of t){let c=this.inside(n,r),l=([h,{width:d,name:m}])=>m!==n.name&&Math.abs(h-c)>(d+n.width)/2+.5*this.em;n.width>this.width||!o.every(l)||(o.push([c,n]),this.label(n,c,e,{...a,layer:s}))}}labelColumn(t,e,s,o="start"){let[n,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),c=this.type.stack(a,{width:s,height:r-n,kind:"strong"}),l=t.map((h,d)=>({...h,label:c[d]}));for(let{label:h,y:d,colour:m,kind:p}of _t(l,n,r,this.em))this.label(h,e,d,{anchor:o,colour:m,kind:p})}xAxis(t,e){this.baseline();let s=({text:a})=>this.type.measure(a,"tick"),o=a=>ye(this.xRange,Math.max(2,this.width/a),e),n=Math.max(...o(3.4*this.em).map(s)),r=-1/0;for(let{value:a,text:c}of o(Math.max(3.4*this.em,1.5*n))){let l=s({text:c})/2-.3*this.em,h=Math.min(this.x(a),this.right-l);e?.readings&&Math.abs(h-r)<n+.4*this.em||(r=h,this.text(c,h,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:n}of ye(this.yRange,s,t)){let r=this.y(o);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(n,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),n=C(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,n,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:n,type:r}=this,a=p=>this.bottom+.75*n+p*r.leading("tick"),c=ft(r,t,this.width,o);if(s){let p={width:this.left-.9*n,lines:c.rows+1,kind:"tick strong"},[u]=r.fit([D(e.context)],p);this.label(u,0,a(0),{anchor:"start",grow:"down"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((p,u)=>{for(let f of p.placed)this.nameGroups(f,t.length,a,p,u)});let l={y:this.bottom,height:.3*n+c.rows*r.leading("tick")};if(t.forEach((p,u)=>{let f={x:this.x(u/t.length),width:this.width/t.length};this.add("rect",{...l,...f,opacity:0},this.front,R("title",{},p))}),s||c.tiers.some(({placed:p})=>p.length))return;let h=t.length?[]:[0,1].map(p=>Pt(e,p));h.forEach((p,u)=>{this.text(p,this.x(u),a(0),{kind:"tick",anchor:u?"end":"start"})});let d=Math.max(0,...h.map(p=>r.measure(p,"tick"))),m=r.phrase([e.context],{width:this.width-2*d-n,kind:"tick"});m.loss<3&&this.label(m,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:o,row:n},r,a,c,l){let{em:h}=this,[d,m]=[this.x(e/r),this.x(s/r)],p=(d+m)/2,u=a(c.row+n)-.47*h,f=`M${p} ${this.bottom}V${n?a(0)-.4*h:u}`,g=l?`M${d+.2*h} ${u}H${m-.2*h}`:f;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+o,a(c.row+n),{grow:"down"})}};function q(i){let t=new Z(i),[e,s]=[i.clientWidth,i.clientHeight],o=C(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var I=class extends U{constructor(t,e,{x:s,y:o,margin:n,groups:r=[]}){let{type:a,em:c,width:l,height:h,rows:d}=q(t),[m,p,u,f]=n.map(y=>y*c),x=(ft(a,r,l-f-p,d).rows-1)*a.leading("tick"),v={top:m,left:f,right:Math.max(l-p,f+1),bottom:Math.max(h-u-x,m+1)},w=R("svg",{class:"chart"});t.replaceChildren(w),Z.known.set(w,a),super(w,e,c,v,s,o),Object.assign(this,{axisRows:d,extra:x,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...ye(e,30,t).map(({text:o})=>o.length))}};async function as(i,t,e,s){let o=setTimeout(()=>s.abort(),4e3*(e+1));try{let n=JSON.stringify(t),r=await fetch(i,{method:"POST",body:n,signal:s.signal});return r.ok?await r.json():null}catch{return null}finally{clearTimeout(o)}}var ls=i=>new Promise(t=>setTimeout(t,i)),nt=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,o=new AbortController;this.asking=o;let n=await as(this.wire,s,e,o);if(this.asking!==o||(e=n?0:e+1,n&&s===this.unanswered&&(this.unanswered=null),n?this.show(n):await ls(250),this.asking!==o))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},it=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await ls(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await as(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},Dt="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Po=1.3,jo=.04,Fo=3,Do=.3,rt=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new nt(t)})}};function Q(i,t,e,s=i.front){let{floor:o=0,ceiling:n}=t,r=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(r.length/2),c=!1,l=new Set,h=typeof t.id=="string",d=Math.sign(i.yRange[1]-i.yRange[0]),m=i.add("path",{class:"line preview",stroke:t.colour},s),p=i.add("circle",{class:"handle",r:.35*i.em,stroke:t.colour},s),u=R("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});u.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),u.append(R("title",{},`${t.name}: drag to reshape`)),s.append(u);function f(){if(t.smooth||!h)return i.trace(t.xs,r);let M=Do/2/r.length;return t.xs.map((A,S)=>i.trace([A-M,A+M],[r[S],r[S]])).join("")}function g(){let[M,{units:A}]=[r[a],t],S={maximumSignificantDigits:3};return A?(A.zero+A.scale*M).toLocaleString("en",S)+A.suffix:(M/(r.reduce((L,N)=>L+N)||1)).toLocaleString("en",{...S,style:"percent"})}function x(){let M=r.map((A,S)=>t.smooth||l.has(S)?A:null);return{curve:t.id,heights:M}}function v(){u.setAttribute("d",f()),u.setAttribute("aria-valuetext",g()),u.setAttribute("aria-valuenow",r[a].toFixed(2)),u.setAttribute("aria-valuemax",n.toFixed(2)),m.setAttribute("d",c?u.getAttribute("d"):""),p.setAttribute("cx",i.x(t.xs[a])),p.setAttribute("cy",i.y(r[a]))}function w(M){let A=C(M,o,n)-r[a];r.forEach((S,O)=>{let L=Math.exp(-(((O-a)/Po)**2)/2);r[O]=C(S+A*(t.smooth?L:O===a),o,n)}),l.add(a),c=e.busy=!0}function y(){e.busy=!1,c&&e.previews.cancel(),c&&e.commit(x()),c=!1}function k(M){let A=t.xs.map(S=>Math.abs(S-M));return A.indexOf(Math.min(...A))}let b=null,$=null;u.addEventListener("touchstart",M=>M.preventDefault(),{passive:!1}),u.onpointerdown=M=>{u.setPointerCapture(M.pointerId),b=M,$=i.locate(M),a=k($[0])},u.onpointermove=M=>{let[A,S]=i.locate(M);if((b&&Math.hypot(M.clientX-b.clientX,M.clientY-b.clientY))>Fo||b&&c){let[L,N]=t.smooth?[k($[0]),k(A)]:[a,a],_=Math.max(Math.abs(N-L),1);for(let B=1;B<=_;B++)a=L+Math.sign(N-L)*B,w($[1]+(S-$[1])*B/_);$=[A,S],e.previews.request(x())}(t.smooth||!b)&&(a=k(A)),v()},u.onlostpointercapture=()=>{b=null,y()},u.onkeydown=M=>{let A={ArrowLeft:-1,ArrowRight:1}[M.key],S={ArrowDown:-1,ArrowUp:1}[M.key];!A&&!S||(M.preventDefault(),A?a=C(a+A,0,r.length-1):w(r[a]+S*d*jo*(n-o)),e.focus={id:t.id,knot:a},v())},u.onkeyup=y,u.onpointerenter=()=>p.classList.add("near"),u.onpointerleave=()=>p.classList.remove("near"),u.onfocus=()=>{let M=u.matches(":focus-visible");p.classList.toggle("held",M),M&&(e.focus={id:t.id,knot:a})},u.onblur=()=>{p.classList.remove("held"),e.repainting||(e.focus=null),y()},v(),e.focus?.id===t.id&&u.focus({preventScroll:!0})}var cs=`.lab {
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
`;var hs=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function at(i,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),c=a.appendChild(E("style",{},hs,cs,...t));e.set(o,{sheet:c,view:new i(a)})}let{sheet:n,view:r}=e.get(o);return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{r.destroy(),n.remove(),e.delete(o)}}}var Ho=6e4;function Bt(i,t){let e=URL.createObjectURL(i);E("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Ho)}var Go=3200,[qo,Uo]=[70,40];function ds(i){return new Blob([new XMLSerializer().serializeToString(i)],{type:"image/svg+xml"})}async function ke(i,t){let e=E("img",{src:URL.createObjectURL(ds(i))});await e.decode();let s=t/Math.max(e.width,e.height),[o,n]=[e.width,e.height].map(a=>Math.round(s*a)),r=E("canvas",{width:o,height:n});return r.getContext("2d").drawImage(e,0,0,o,n),URL.revokeObjectURL(e.src),r}function ve(i){return[i].flat().filter(Boolean).map((e,s)=>{let o=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),n=s?Uo:qo,r=(o.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>n;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var Ko={SVG:ds,PNG:async i=>{let t=await ke(i,Go);return new Promise(e=>t.toBlob(e))}};function Wt(i,t){let e=Object.entries(Ko).map(([s,o])=>{let n=`Save as ${s}`;return T({"aria-label":n,title:n},async()=>Bt(await o(i()),`${ve(t())}.${s.toLowerCase()}`),s)});return E("div",{class:"save","data-unsaved":""},...e)}var Vo=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Yo=new Set(["none","butt","miter","nonzero"]),$e=new Map;function Ht(i){if(!$e.has(i)){let t=i.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=i.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),$e.set(i,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return $e.get(i)}function yt(i,t,e=1){if(t==="none"||t.startsWith("url("))return{[i]:t};let[s,o,n,r]=Ht(t),a=r*e;return a?{[i]:`rgb(${s},${o},${n})`,[`${i.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[i]:"none"}}function kt(i,t=1){let[e,s,o,n]=Ht(i),r=n*t;return`rgb(${[e,s,o].map(c=>Math.round(255-r*(255-c)))})`}function ps(i){let t=Vo.map(e=>[e,i.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!Yo.has(e))),"shape-rendering":i.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...yt("fill",i.fill,i.fillOpacity),...yt("stroke",i.stroke,i.strokeOpacity)}}var Me='Arial, "Liberation Sans", Helvetica, sans-serif',ms=.33,fs=.3,Zo=1.015,Jo="http://www.w3.org/XML/1998/namespace",us=document.createElement("canvas").getContext("2d");function gs({text:i,size:t,bold:e}){return us.font=`${e?"bold":"normal"} 100px ${Me}`,us.measureText(i).width*t/100}function ws(i,t,e){let s=i.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&i.push({...e,text:t})}function bs(i,t,e){return{size:Number.parseFloat(i.fontSize),bold:Number(i.fontWeight)>=600,italic:i.fontStyle!=="normal",struck:i.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function xs(i){return i instanceof Text?[i]:i instanceof SVGTitleElement?[]:[...i.childNodes].flatMap(xs)}function Gt({baseVal:i}){return i.numberOfItems?i.getItem(0).value:0}function Xo(i){let t=[],e=0,s=o=>{let n=getComputedStyle(o),r=o.matches(".subscript")?fs*Number.parseFloat(n.fontSize):0,a=kt(n.fill,Number(n.fillOpacity));for(let c of o.childNodes)c instanceof Text?ws(t,c.data.replaceAll("​",""),bs(n,a,e+r)):c instanceof SVGTSpanElement&&(e+=Gt(c.dy),s(c))};return s(i),t}function Qo(i){let{x:t,y:e,width:s,height:o}=i.getBoundingClientRect(),[n,r]=[t+s/2,e+o/2];return[...i.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:c,right:l,top:h,bottom:d}=a.getBoundingClientRect();return c<n&&n<l&&h<r&&r<d})}var qt=class{constructor(){this.lines=new Map}add(t){let e=R("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),o=/central|middle/.test(e.dominantBaseline)?ms*Number.parseFloat(e.fontSize):0,n=e.paintOrder.startsWith("stroke")&&Qo(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:Xo(a),x:Gt(a.x),y:Gt(a.y)+Gt(a.dy)+o,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:n}))}written(t){let e=[],s=new Range;for(let o of t.flatMap(xs)){let n=getComputedStyle(o.parentElement),[r,a]=[Number.parseFloat(n.fontSize),kt(n.color)],c=!!o.parentElement?.closest("sub");for(let{0:l,index:h}of o.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(o,h),s.setEnd(o,h+l.length);let d=[...s.getClientRects()].findLast(({width:u})=>u),m=d?d.top+d.height/2:0,p=e.at(-1);if(d&&(!p||!c&&Math.abs(m-p.middle)>.6*r)){let u=m+ms*r;p={runs:[],x:d.left,right:d.right,y:u,middle:m,width:0,anchor:"start"},e.push(p)}!p||!d&&!l.trim()||(p.x=Math.min(p.x,d?.left??p.x),p.right=Math.max(p.right,d?.right??p.right),ws(p.runs,l,bs(n,a,c?fs*r:0)))}}return e.map(o=>this.add({...o,width:o.right-o.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:n}])=>n.reduce((r,a)=>r+gs(a),0)),s=n=>n.reduce((r,a)=>r+a,0),o=Math.min(s(t.map(([,{width:n}])=>n))/s(e),1);t.forEach(([n,r],a)=>{let c=Math.min(o,Zo*r.width/e[a]);n.replaceWith(...tn(r,c,c*e[a]))})}};function tn({runs:i,x:t,y:e,anchor:s,backed:o},n,r){let a=({size:f,bold:g,italic:x,struck:v,fill:w})=>({"font-size":(n*f).toFixed(2),"font-weight":g?"bold":"normal","font-style":x?"italic":null,"text-decoration":v?"line-through":null,fill:w}),c=i.length===1,l=t-r*({middle:.5,end:1}[s]??0),h=i.map((f,g)=>{let x=f.drop-(i[g-1]?.drop??0)||null,v=f.text.replace(/^ +| +$/g,w=>" ".repeat(w.length));return c?f.text:R("tspan",{...a(f),dy:x},v)}),d={x:(c?t:l).toFixed(2),y:e.toFixed(2),"text-anchor":c?s:null},m=R("text",{...d,...a(i[0])},...h);if(m.setAttributeNS(Jo,"xml:space","preserve"),!o)return[m];let p=n*i[0].size,u={x:l-.1*p,y:e-.85*p,width:r+.2*p,height:1.1*p};return[R("rect",{...u,rx:.25*p,fill:"white","fill-opacity":.7}),m]}function ys(i,t,e,s){let o=c=>gs({text:c,size:e,bold:!1}),[{lines:n}]=Nt([i],{width:t,lines:i.length,measure:o}),r=1.25*e;return{nodes:n.map((c,l)=>R("text",{y:(l+1)*r,"font-size":e,fill:s},c)),height:(n.length+.3)*r}}function Se(i){return i instanceof Text?!0:i instanceof HTMLElement&&getComputedStyle(i).display==="inline"}var en="button, input, select, title, style, [data-unsaved]",sn="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",on=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,ks="http://www.w3.org/1999/xlink",Ut=16,nn=.72;function vs(i,t){let e=t.display==="none"||t.visibility==="hidden";return!i.matches(en)&&!e&&t.opacity!=="0"}function rn(i,t){if(t.transform==="none")return i.getAttribute("transform");let e=i.parentNode.getScreenCTM().inverse().multiply(i.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function an(i){let t=i.cloneNode(!0);return t.setAttribute("stroke","none"),R("g",{},i,t)}var Ee=class{constructor(){this.setter=new qt,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,o=["x","y","width","height"].map(n=>[n,t.getAttribute(n)]);return this.clips.push(R("clipPath",{id:s},R("rect",Object.fromEntries(o)))),R("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!vs(t,e))return null;let o=e.opacity==="1"?null:e.opacity,n=s?t.getAttribute("transform"):rn(t,e);if(t.matches("text")){let h=t.getAttribute("clip-path");return R("g",{opacity:o,transform:n,"clip-path":h},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(sn)?{}:ps(e);if(a.fill==="none"&&a.stroke==="none"&&!s&&!t.matches("image"))return null;let l=R(t.localName,{},...r);for(let{name:h,namespaceURI:d,value:m}of t.attributes)on.test(h)||l.setAttributeNS(d,h,m);t.matches("stop")&&Object.assign(a,yt("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(l.removeAttributeNS(ks,"href"),l.setAttributeNS(ks,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[h,d]of Object.entries({...a,opacity:o,transform:n}))d===null?l.removeAttribute(h):l.setAttribute(h,d);return e.paintOrder.startsWith("stroke")&&a.stroke?an(l):l}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!Se(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(Se))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!vs(t,e))return[];let{x:s,y:o,width:n,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[R("g",{transform:`translate(${s} ${o})`},...this.parts(t))];if(e.overflow==="hidden"&&n<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),c={x:s,y:o,width:n,height:r,rx:a,...yt("fill",e.backgroundColor)},l=[...Ht(e.backgroundColor)[3]?[R("rect",c)]:[],...this.contents(t)];return e.opacity==="1"?l:[R("g",{opacity:e.opacity},...l)]}};function ln(i,t){i.classList.add("daylight");try{for(let e of i.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{i.classList.remove("daylight")}}function Kt(i,t=[]){return ln(i.closest(".lab")??i,()=>{let e=i.getBoundingClientRect(),{color:s,fontSize:o,paddingLeft:n}=getComputedStyle(i),r=Number.parseFloat(n),a=t.filter(Boolean).join(" · "),c=nn*Number.parseFloat(o),l=a&&ys(a,e.width-r,c,kt(s,.75)),h=Math.ceil(e.width+2*Ut),d=Math.ceil(e.height+(l.height??0)+2*Ut),m=new Ee,p=m.contents(i),u=(g,x,v)=>R("g",{transform:`translate(${Ut+g} ${Ut+x})`},...v),f=R("svg",{width:h,height:d,viewBox:`0 0 ${h} ${d}`,"font-family":Me},R("defs",{},...m.clips),R("rect",{width:h,height:d,fill:"white"}),u(-e.x,-e.y,p),u(r,e.height,l.nodes??[]));return m.setter.finish(),f})}var cn=2;function z(i,t,e){let[s]=[t].flat(),o=s;if(Array.isArray(t)){let n=new Z(i.title),r={width:i.title.clientWidth-1.1*n.em,lines:cn},a=c=>n.setAt([c],{...r,kind:"strong"},1)[0];o=t.find(c=>!a(c).loss)??a(t.at(-1)).lines.join(" ")}i.title.replaceChildren(...P(o,e)),i.title.title=o===s?"":s,i.plot.setAttribute("role","group"),i.plot.setAttribute("aria-label",s)}function vt(i,t){let e=()=>[t().story.name,t().algorithm],s=E("h3"),o=E("div",{class:"plot"}),n=E("section",{class:`card ${i}`},s,o),r=()=>{let h=n.matches(":popover-open");n.popover=h?null:"auto",h||n.showPopover(),c.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},c=n.appendChild(T(a,r));n.ontoggle=({newState:h})=>h==="closed"&&n.removeAttribute("popover");let l=()=>[o.getAttribute("aria-label"),...e()];return n.append(Wt(()=>Kt(n,e()),l)),{title:s,plot:o,node:n}}var $s=`.cards {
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
`;var $t=[{id:"source",symbol:" P_S",offset:-.4},{id:"target",symbol:" P_T",offset:0}];function dn({story:i},{type:t,em:e,width:s}){let o=$t.map(({id:r})=>D(i[r].replace(/^the /,""))),n={width:s-.6*e-t.measure(" P_T","strong"),kind:"strong"};return t.fit(o,n).map((r,a)=>t.between("",r,$t[a].symbol))}function pn(i,t,e,s){let{em:o}=i,n=F(t.source.length),r=$t.map(({id:l},h)=>{let d=Ss(t[l]),m=t.groups.length?0:i.y(t[l][d])-.75*o,p=s?(.5+1.1*h)*o:Math.max(m,.6*o);return{label:e[h],x:i.x(n[d]),y:p,colour:t.colours[l]}}).sort((l,h)=>l.x-h.x),a=r.map(({label:l})=>l.width+.5*o),c=gt(r.map(({x:l})=>l),a,0,i.fullWidth);r.forEach(({label:l,x:h,y:d,colour:m},p)=>{i.label(l,s?i.inside(l,h):c[p],d,{colour:m})})}function Ss(i){let t=Math.max(...i),e=i.flatMap((s,o)=>s>=t*.999?[o]:[]);return e[Math.floor(e.length/2)]}function Es(i,t,e){let{colours:s,groups:o,story:n}=t,r=t.uncovered.length>0,a=[`${D(n.source)} misses part of ${n.target}`,"Some are never sampled"];z(i,r?a:"Sampled here, judged there",t.glossary);let c=1.3*Math.max(...t.source,...t.target,1),l=q(i.plot),h=dn(t,l),d=h[0].width+h[1].width+l.em>l.width,m=new I(i.plot,t.glossary,{x:[0,1],y:[0,c],margin:[d?1.6:.2,.3,3.9,.3],groups:o}),p=F(t.source.length),u=1/p.length;if(r){let f=t.uncovered.map(x=>m.box(x*u,0,(x+1)*u,c)).join("");m.add("path",{d:f,class:"uncovered"});let g=C(m.x(p[t.uncovered[t.uncovered.length>>1]]),3*m.em,m.right-3*m.em);m.text("never sampled",g,m.bottom-.7*m.em,{kind:"strong"})}for(let{id:f,offset:g}of $t){let x=t[f];if(o.length){let v=(w,y)=>m.box(p[y]+g*u,0,p[y]+(g+.4)*u,w);m.add("path",{d:x.map(v).join(""),fill:s[f],opacity:.85})}else m.area(p,p.map(()=>0),x,s[f],.22),m.line(p,x,s[f],"thick")}pn(m,t,h,d),m.contextAxis(t),mn(m,t,p);for(let{id:f,offset:g}of e?$t:[]){let x=o.length?(g+.2)*u:0,w={xs:t.knots.x.map(y=>y+x),heights:t.knots[f],ceiling:c,smooth:!o.length};Q(m,{id:f,name:D(n[f]),colour:s[f],...w},e)}}function mn(i,t,e){let[s,o]=G([...t.weight,-.3,.3]),[n,r]=[i.bottom+i.extra+1.45*i.em,1.35*i.em],a=l=>n+r*(o-l)/(o-s),c=i.width/e.length*(t.groups.length?.4:.5);for(let[l,h]of[["source",-1],["target",1]]){let d=(m,p)=>m*h>0?`M${i.x(e[p])-c} ${a(0)}V${a(m)}h${2*c}V${a(0)}Z`:"";i.add("path",{d:t.weight.map(d).join(""),fill:t.colours[l],opacity:.6},i.back)}i.add("path",{d:`M${i.left} ${a(0)}H${i.right}`,class:"axis"},i.back),i.caption(`weight g*: ${t.weightRange}`,3.35+i.extra/i.em)}function un(i,t,e){let s=h=>Math.min(...t.rewards[h].map(d=>i.y(d))),o=[...e].sort((h,d)=>s(h)-s(d)),n=F(t.source.length),r=o.map(h=>t.arms[h].name),a=i.type.fit(r,{width:i.width,kind:"strong"}),c=o.map((h,d)=>{let m=t.rewards[h].map(f=>i.bottom-i.y(f)),p=[...n.keys()].sort((f,g)=>m[g]-m[f]),u=f=>[Ss(m),...p].map(g=>({x:i.x(n[g]),y:i.bottom-m[g]-f*i.em}));return{label:a[d],spots:[...u(.6),...u(-.7)]}}),l=zt(i,c);return l.includes(null)?!1:(l.forEach(({x:h,y:d},m)=>{i.label(a[m],h,d,{colour:t.arms[o[m]].colour})}),!0)}function As(i,t,e){let{units:s}=t,o=jt(s)?"What each arm pays":Ft(s);z(i,s.scale>0?[o]:[`${o}: lower is better`,o],t.glossary);let{type:n,em:r,width:a,height:c}=q(i.plot),l=[...t.arms.keys()].filter(f=>!t.arms[f].muted),h=l.map(f=>t.arms[f].name);if(n.widthFor(h,1,"strong")<.38*a&&un(Ms(i,t,e,0),t,l))return;let d={easy:.25*a,most:.42*a,kind:"strong"},m=n.columnFor(h,{...d,height:(c-4*r)/h.length}),p=Ms(i,t,e,m/r),u=l.map(f=>({...t.arms[f],y:p.y(t.rewards[f].at(-1))}));p.labelColumn(u,p.right+.25*r,m)}function Ms(i,t,e,s){let[o,n]=t.rewardRange,r=n-o,a=new I(i.plot,t.glossary,{x:[0,1],y:X(t.units,[o-.02*r,n+.02*r]),margin:[.7,.3+s,1.4,I.tickRoom(t.units,t.rewardRange)-.3],groups:t.groups});a.yAxis(t.units),a.contextAxis(t);let c=F(t.source.length);return t.arms.forEach((l,h)=>{let d=t.rewards[h];a.line(c,d,l.colour,l.muted?"thin":""),c.slice(0,t.groups.length).forEach((m,p)=>{a.add("circle",{cx:a.x(m),cy:a.y(d[p]),r:.2*a.em,fill:l.colour})})}),(e?t.arms:[]).forEach(({name:l,colour:h},d)=>{let m={xs:t.knots.x,heights:t.knots.arms[d],floor:o,ceiling:n,units:t.units,smooth:!t.groups.length};Q(a,{id:d,name:l,colour:h,...m},e)}),a}function Ae(i,t){let{value:e,note:s,hasBound:o,crossing:n}=t.difficulty,a=[...o?[["Lower bound",t.bound??"…",Dt]]:[],...t.difficulty.yardsticks],{glossary:c,colours:l}=t;if(z(i,`Difficulty H_ν ${e}`,c),i.note??=i.node.insertBefore(E("p",{class:"note"}),i.plot),i.note.replaceChildren(...P(s,c)),i.yardsticks??=i.node.appendChild(E("dl")),i.yardsticks.replaceChildren(...a.map(([M,A,S])=>E("div",{title:S},E("dt",{},...P(M,c)),E("dd",{},A)))),!n){i.plot.replaceChildren();return}let h=[n.x[0],n.x.at(-1)],d=[-2*h[1],-2*h[0]],m=i.plot.clientHeight<6*mt(i.plot),p=new I(i.plot,c,{x:h,y:d,margin:[.2,.2,m?.1:1.25,.2]}),u=p.em,f=n.meeting===null?d[1]-.06:d[1]+9,g=n.sums.map(M=>M??f);p.baseline(),m||p.caption("misfit allowed, ε →",.7),p.line(h,[...d].reverse(),l.alpha,"thick"),p.line(n.x,g,l.pulls,"thick");let x=p.width>24*u,v=(M,A,S,O)=>p.text(M,S,O,{anchor:"end",colour:A,kind:"small strong"}),w=n.x[g.findIndex(M=>M>d[1]-1.2*u*(d[1]-d[0])/p.height)],y=p.right-1.3*u*p.width/p.height;if(v(x?"cost of finding α: 1/ε²":"α costs 1/ε²",l.alpha,y,p.bottom-.6*u),n.meeting===null){v("ranking costs ∞",l.pulls,p.right,p.top+.9*u);return}let k=w===void 0?p.right:p.x(w)-.4*u;v(x?"cost of ranking them: S(ε)":"ranking: S(ε)",l.pulls,k,p.top+.4*u);let[b,$]=[p.x(n.meeting),p.y(-2*n.meeting)];p.add("circle",{cx:b,cy:$,r:.32*u,class:"meeting"},p.front),m||p.text("H_ν",b-.4*u,$-1.05*u,{kind:"strong"})}function j({basis:i},t){return(i?.swaps??[]).reduce((e,[s,o])=>e.replace(new RegExp(`\\b${s}\\b`,"g"),o),t)}function Vt({basis:i}){return i?.scope??""}var fn=2.6;function gn([i,t]){return t.best.length>1?"The best are tied":i.best.includes(t.best[0])?"The winner holds":"The winner flips"}function wn(i,t,{type:e,em:s,width:o}){let n=p=>e.widthFor(p.flat(),1,"strong")+.8*s,r=i.flip.sides.map(({labels:p})=>p),a=r.map(p=>p.map(u=>u.replace(i.units.suffix,""))),c=n(r)<.28*o?r:a,l=n(c),h=o-2*l-fn*s,d=e.widthFor(t.map(p=>i.arms[p].name),1,"strong"),m=2*d<=h?[d,d]:[0,C(h,0,Math.min(d,.5*o))];return{figures:c,figure:l,names:m}}function Rs(i,t){let{title:e,sides:s}=t.flip,{story:o,units:n,colours:r}=t;z(i,[e,gn(s)+Vt(t)],t.glossary);let a=q(i.plot),{type:c,em:l,width:h}=a,d=[...t.arms.keys()].filter(k=>!t.arms[k].muted),{figures:m,figure:p,names:u}=wn(t,d,a),f={width:h/2-.3*l,lines:Math.min(a.rows,2),kind:"strong"},g=c.fit([`in ${o.source}`,`in ${o.target}`],f),x=Math.max(...g.map(({height:k})=>k)),v=t.rewardRange[1]-t.rewardRange[0],w=new I(i.plot,t.glossary,{x:[0,1],y:X(n,xt(G(s.flatMap(({means:k})=>k)),.06,.02*v)),margin:[.5,(p+u[1])/l,.6+x/l,(p+u[0])/l]}),y=k=>s.some(b=>b.best.includes(k));t.arms.forEach(({colour:k},b)=>{w.line([0,1],s.map($=>$.means[b]),k,y(b)?"thick":"thin")}),s.forEach(({means:k,best:b},$)=>{let[M,A]=[w.x($),$?1:-1],S=r[$?"target":"source"];w.add("path",{d:`M${M} ${w.top}V${w.bottom}`,stroke:S,class:"line"},w.back);let O=g[$].width/2,L=C(M,$*(h-f.width)+O,($?h:f.width)-O);w.label(g[$],L,w.bottom+1.05*l,{colour:S,grow:"down"}),t.arms.forEach(({colour:W},H)=>{let st=(b.includes(H)?.33:.17)*l;w.add("circle",{cx:M,cy:w.y(k[H]),r:st,fill:W},w.front)});let[N,_]=[0,w.bottom+.4*l],B={width:u[$]||1/0,height:_-N,kind:"strong"},pt=c.stack(d.map(W=>t.arms[W].name),B),fe=d.map((W,H)=>({arm:W,label:pt[H],y:w.y(k[W])})).sort((W,H)=>b.includes(H.arm)-b.includes(W.arm));for(let{arm:W,label:H,y:st}of _t(fe,N,_,l)){let xo=b.includes(W)?"strong":"",De={anchor:$?"start":"end",colour:t.arms[W].colour,kind:xo};w.text(m[$][W],M+A*.5*l,st,{...De,size:H.size}).append(R("title",{},H.name)),u[$]&&Y(pt)<3&&w.label(H,M+A*p,st,De)}})}var Os={populations:Es,rewards:As,flip:Rs,difficulty:Ae},Re=class{constructor(t){this.row=E("div",{class:"cards"}),this.root=t.appendChild(E("div",{class:"lab"},this.row)),this.pen=new rt(e=>this.preview(e)),this.bound=new it(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=o=>e("drawn",o),this.pen.previews.wire=t.wire;let s=JSON.stringify({...t,awaited:void 0});if(s!==this.content){if(this.content=s,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(o=>({name:o,...vt(o,()=>this.data)})),this.row.replaceChildren(...this.cards.map(o=>o.node));for(let o of this.cards)this.observer.observe(o.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&Ae(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:s})=>t[s]))Os[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)Os[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Cs=at(Re,ot,$s);var Yt=`.transport {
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
`;var xn="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function Ts(i,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=i},o=n=>{document[e]?.isConnected||s();let r=document[e]===i&&t[n.key];if(!r||n.defaultPrevented||n.altKey||n.ctrlKey||n.metaKey)return;let a=n.composedPath()[0].closest?.(xn);a&&!(i.contains(a)&&a.matches("button")&&n.key!==" ")||(n.preventDefault(),r())};return i.addEventListener("pointerdown",s),i.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var Ls=1800,yn=18e3,Zt=[1,2,.5],kn={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},Ns=Symbol.for("bai-lab.step");function Jt(i){return R("svg",{viewBox:"0 0 16 16","aria-hidden":!0},R("path",{d:kn[i]}))}var lt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:Zt[0]}),this.toggle=T({class:"play"},()=>this.playOrPause()),this.pace=T({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=E("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=E("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=E("div",{class:"transport"},this.toggle,T({"aria-label":"Step back"},s,Jt("back")),T({"aria-label":"Step forward"},o,Jt("forward")),this.pace,this.scrubber,this.counter);let n={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=Ts(t,n),this.pause()}load(t,{run:e,opening:s}){let o=this.steps?.length>2&&this.finished,n=!this.steps||s!==this.opening,r=!this.steps&&document[Ns];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,n&&this.pause(),t.length<=2||o&&!n?this.go(t.length-1):n?this.go(r?.run===this.run?r.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=C(t,0,this.steps.length-1),document[Ns]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(Ls,yn/this.steps.length),s=this.steps[this.step].eventful?1.4*Ls:e;this.timer||this.toggle.replaceChildren(Jt("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(Jt("play"),"Play")}changeSpeed(){this.speed=Zt[(Zt.indexOf(this.speed)+1)%Zt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function Xt(i){return[...i.map(({t:e,alive:s,line:o},n)=>({label:e?`Round ${e} of ${i.at(-1).t}`:"Ready",eventful:!!o||String(s)!==String(i[n-1]?.alive)})),{label:"Verdict"}]}function vn(i,t,e){return t[0]>=i[0]-1e-9&&t[1]<=i[1]+1e-9&&t[1]-t[0]>(i[1]-i[0])/e?i:t}function Qt(i,t){return[...i.regions[t.region].boxes,...t.fallen]}function Is(i,t){let[e,s]=xt(i,.12,t),o=.02*(Math.min(s,1)-Math.max(e,0));return[Math.max(e,-o),Math.min(s,1+o)]}function $n(i,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return i.standings?i.standings.flatMap(e):(i.estimates??[]).flat()}function _s(i){let{truth:t}=i,e=i.rewardRange[1]-i.rewardRange[0],s=i.panels.includes("lines"),o={alpha:[0,1],level:Is(G(s?t.means.flat():t.targetMeans),.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return i.frames.map(n=>{o={...o};let r=Qt(i,n).flat();if(s&&r.length){let c=xt(G(r),.08,.03).map(l=>C(l,0,1));o.alpha=vn(o.alpha,c,1.5)}let a=$n(n,t).filter(c=>c!==null);if(a.length){let[c,l]=G(a);(c<o.level[0]||l>o.level[1]||l-c<(o.level[1]-o.level[0])/2)&&(o.level=Is([c,l],.03*e))}return n.threshold&&(n.threshold<o.misfit[1]&&n.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(n.threshold*(n.t>1?2:1.3),.01)])),o})}function zs(i,t,e){let s=e*e*(3-2*e),o=n=>[n,t[n].map((r,a)=>i[n][a]+(r-i[n][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function Mt(i,t){let e=1/(i.xRange[1]-i.xRange[0]),s=e<1.2?"":` · zoom ×${e.toFixed(e<2?1:0)}`,{label:o,readings:n,whole:r}=t.axes;i.xAxis([o+s,o],{readings:n,whole:r});let a=t.truth.alpha?.[0];a>=i.xRange[0]&&a<=i.xRange[1]&&(i.line([a,a],i.yRange,"currentColor","truth"),i.text("α*",i.x(a),i.top-.4*i.em,{kind:"strong"}))}function Oe(i,t,e,s){let o=i.x(t.truth.alpha?.[0]??-1/0),n=i.left<=o&&o<=i.right,r=n?o-i.em:i.right,a=n?i.right-o-i.em:0,c=r>=Math.min(a,i.type.measure(e[0],s.kind)),[l,h,d]=c?[0,"start",r]:[i.right,"end",a];i.phrase(e,l,i.top-.4*i.em,{...s,anchor:h,width:d})}function Ce(i,t,e){let s=Qt(t,e).sort((n,r)=>n[0]-r[0]),o=0;for(let[n,r]of[...s,[1,1]])n>o+1e-6&&i.strip(o,n,"var(--gone-ground)",1),o=Math.max(o,r);for(let[n,r]of e.fallen)i.strip(n,r,t.colours.gone,.3)}function Te(i,t,e){let s=Qt(i,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function te(i){return[i[0],...i,i.at(-1)]}function Ps(i,t,e,s){let{colours:o,truth:n}=t,r=t.regions[e.region];z(i,t.idle??r.title,t.glossary);let a=new I(i.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),c=a.em;a.yAxis(t.misfitAxis,.55);for(let[d,m]of r.boxes)a.strip(d,m,o.alpha,.16);e.misfit&&a.line(Te(t,e,e.misfitX),te(e.misfit),o.alpha,"thick"),Ce(a,t,e),a.line(n.misfitX,n.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),Mt(a,t);let l=e.misfit?"misfit ∇̂":j(t,"true misfit ∇"),{unit:h}=t.misfitAxis;if(Oe(a,t,[h?`${l} (${h})`:l,l],{colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let d=C(a.y(e.threshold)-.6*c,a.top+.5*c,a.bottom-.6*c),m=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(m,a.left+a.width/2,d,{kind:"small",width:a.width})}}var js=6;function Fs(i,t,e){let s=`${t.alive.filter(Boolean).length} of ${i.arms.length} left`,o=i.units.scale>0?"below":"above";return t.toleranceLabel?`${s}: ${e(o)}`:s}function Ds(i,t,e){let s=t.alive.filter(Boolean).length<=js;return e.filter(o=>!i.arms[o].muted||s&&t.alive[o]).sort((o,n)=>t.alive[n]-t.alive[o])}function St(i,t,e){return t.alive[e]?i.arms[e].colour:i.colours.gone}function Bs(i,t){let e={anchor:"start",kind:"tick strong",width:i.fullWidth};i.phrase([Ft(t)],0,.4*i.em,e)}function Ws(i){return i.overshoot?1:0}function Hs(i,t,e){let s={anchor:"start",kind:"tick overshoot",width:i.fullWidth};t.overshoot&&i.phrase(t.overshoot,0,i.bottom+e*i.em,s)}function Gs(i,t,e,s){z(i,Fs(t,e,w=>`out if wholly ${w} the yellow band`),t.glossary);let{type:n,em:r,width:a,height:c}=q(i.plot),l=t.arms.some(({muted:w})=>w),h=n.columnFor(t.arms.map(({name:w})=>w),{easy:.25*a,most:.4*a,height:(c-4.2*r)/(l?js:t.arms.length)-.3*r,kind:"strong"}),d=[1.9,h/r+.3,2.3+Ws(e),I.tickRoom(t.units,t.rewardRange)],m=X(t.units,s.level),p=new I(i.plot,t.glossary,{x:s.alpha,y:m,margin:d});p.yAxis(t.units,.55);let u=e.estimates?Te(t,e,e.x):t.truth.x,f=e.estimates?.map(te)??t.truth.means,g=t.arms.map((w,y)=>y).filter(w=>f[w][0]!==null);if(e.floor){let w=u.map((y,k)=>Math.max(...g.map(b=>f[b][k])));p.area(u,te(e.floor),w,"var(--tolerance)",.3)}for(let w of g){let y=t.arms[w].muted?"thin":"";p.line(u,f[w],St(t,e,w),e.estimates?y:`dashed ${y}`)}Ce(p,t,e);for(let w of e.x?.length<=4?g:[])e.x.forEach((y,k)=>{let[b,$]=[p.x(y),p.y(e.estimates[w][k])];p.add("circle",{cx:b,cy:$,r:.28*p.em,fill:St(t,e,w)})});Mt(p,t),Hs(p,e,2.7);let x=Ds(t,e,g).map(w=>({name:t.arms[w].name,y:p.y(f[w].at(-1)),colour:St(t,e,w),kind:e.alive[w]?"strong":"struck"}));p.labelColumn(x,p.right+.25*r,h);let v=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":j(t,"true means");Bs(p,t.units),Oe(p,t,[v,v.replace("tolerance","band")],{kind:"tick"})}function Mn(i,t,e,s){let o=i.bottom+.7*i.em,n=l=>({colour:St(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:h,x:d,row:m}of s?.placed??[]){let p=o+m*i.type.leading("strong");i.label(l,i.left+d,p,{...n(h),grow:"down"})}if(s)return;let r=t.arms.map(({name:l})=>l),a=i.type.fit(r,{width:.3*i.width,kind:"strong"}),c=l=>({label:a[l],x:i.x(l+.5),...n(l)});i.labelRow(Ds(t,e,[...r.keys()]).map(c),o,i.front)}function qs(i,t,e,s){z(i,Fs(t,e,w=>`out if a dot is ${w} its line`),t.glossary);let{type:n,em:r,width:a,rows:c}=q(i.plot),l=t.arms.map(({name:w})=>w),h=I.tickRoom(t.units,t.rewardRange),d=ss(n,l,a-(h+.3)*r,c,"strong"),m=d.placed.length===l.length?d:null,p=((m?.rows??1)-1)*n.leading("strong")/r,u=new I(i.plot,t.glossary,{x:[0,l.length],y:X(t.units,s.level),margin:[1.3,.3,2.3+p+Ws(e),h]});u.yAxis(t.units),u.baseline(),Bs(u,t.units),Mn(u,t,e,m),l.forEach((w,y)=>{let[k,b,$]=[y+.5,St(t,e,y),t.truth.targetMeans[y]],[M,A,S,O]=e.standings?.[y]??[null,null,null,null];if(M!==null&&u.add("path",{d:u.box(k-.16,M,k+.16,A),fill:b,opacity:.4}),u.line([k-.3,k+.3],[$,$],e.t?"currentColor":b,e.t?"truth":"dashed"),O!==null&&u.line([y,y+1],[O,O],"currentColor","threshold"),S!==null){let N=C(u.y(S),u.top,u.bottom-.3*r),_=u.x(k);e.alive[y]?u.add("circle",{cx:_,cy:N,r:.3*r,fill:b},u.front):u.text("✕",_,N,{colour:b,kind:"strong"})}let L={d:u.box(y,u.yRange[0],y+1,u.yRange[1]),opacity:0};u.add("path",L,u.front,R("title",{},w))});let f=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",x=j(t,"dashes: truth"),v=[`${e.t?f:""}${x}${g}`,x+g];u.caption([...v,x],1.75+p),Hs(u,e,2.75+p)}function Us(i,t,e){let{colours:s,groups:o,story:n}=t,r=[`What ${n.target} may still look like`,"What is still plausible"];z(i,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:c,em:l,width:h}=q(i.plot),d=["■ plausible",j(t,"- - truth")],[m,p]=d.map(S=>c.measure(S,"small")+.7*l),u=`— ${n.source}`,f=c.measure(u,"small")+m+p<h-.6*l,g=new I(i.plot,t.glossary,{x:[0,1],y:[0,a],margin:[f?1.1:2.1,.3,1.4,.3],groups:o}),[x,v]=t.regions[e.region].band,w=F(x.length),y=.4/x.length,k=o.length?w.flatMap(S=>[S-y,S+y,S+y]):w,b=S=>o.length?S.flatMap(O=>[O,O,null]):S;if(o.length){let S=w.map((O,L)=>g.box(O-y,x[L],O+y,v[L])).join("");g.add("path",{d:S,fill:s.alpha,opacity:.35})}else g.area(k,x,v,s.alpha,.35);g.line(k,b(t.source),s.source,"thin"),g.line(k,b(t.target),s.target,"dashed thick"),g.contextAxis(t);let $=g.top-.6*g.em,M={anchor:"end",kind:"small"},A={anchor:"start",kind:"small",colour:s.source,width:g.width};g.phrase([u],g.left,.5*l,A),g.text(d[0],g.right-p,$,{...M,colour:s.alpha}),g.text(d[1],g.right,$,{...M,colour:s.target})}var Sn=9;function Ks(i,t,e){let s=e.alive.filter(Boolean).length;z(i,s===1?"One option is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let o=t.arms.length,n=t.arms.map(({name:g})=>g),{type:r,em:a,width:c,height:l}=q(i.plot),h={height:(l-3.2*a)/o,kind:"strong"},d=r.columnFor(n,{...h,easy:.25*c,most:.42*c}),m=[.9,.7,2.3,d/a+.4],p=new I(i.plot,t.glossary,{x:[0,1],y:[o,0],margin:m});p.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},x)=>{let v=e.evidence?.[x]??"00",w=1/(v.length-1);for(let{0:y,index:k}of v.matchAll(/(\d)\1*/g)){let b=Number(y[0]);if(b===Sn)continue;let $=p.box((k-.5)*w,x+.05,(k+y.length-.5)*w,x+.95);p.add("path",{d:$,fill:g,opacity:1-.08*b,"shape-rendering":"crispEdges"})}});let u=t.arms.map(({name:g,colour:x,muted:v},w)=>({name:g,muted:v,y:p.y(w+.5),colour:e.alive[w]?x:t.colours.gone,kind:e.alive[w]?"strong":"struck"})),f=p.left-.3*a;h.height>=r.leading("strong")?r.fit(n,{...h,width:d}).forEach((g,x)=>{let{y:v,colour:w,kind:y}=u[x];p.label(g,f,v,{anchor:"end",colour:w,kind:y})}):p.labelColumn(u.filter(({muted:g})=>!g),f,d,"end"),p.marks.style.color="var(--light-ground)",Mt(p,t)}var Vs=`.transport .view {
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
`;var Ys=10;function Zs(i,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((i-1)/Math.max(Math.min(t,Ys)-1,1),1)}%, var(--st-background-color))`}function An(i,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),n="";t.forEach((r,a)=>{let c=0;r.forEach((l,h)=>{let[d,m,p,u]=[a/s,h/s,(a+1)/s,(h+1)/s];o[l].cells.push([d+.5/s,m+.5/s]),r[h+1]!==l&&(o[l].path+=i.box(d,c/s,p,u),c=h+1,c<s&&(n+=i.trace([d,p],[u,u]))),a+1<s&&t[a+1][h]!==l&&(n+=i.trace([p,p],[m,u]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(l=>r.cells.reduce((h,d)=>h+d[l],0)/r.cells.length),c=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,h)=>c(h)<c(l)?h:l)}return{lands:o,borders:n}}function Rn(i,t){if(!t)return[];let[e,s,o]=[i.x(t[0]),i.y(t[1]),i.em],n=e+(e+2.2*o<i.right?1.3:-1.3)*o,r=Math.min(s+.6*o,i.bottom-.6*o);return i.add("circle",{cx:e,cy:s,r:.2*o,class:"meeting"},i.front),i.text("α*",n,r,{kind:"strong"}),[{x:(e+n)/2,y:(s+r)/2,width:2.6*o,height:1.8*o}]}function On(i,t,e,s){let o=[...e.keys()].filter(h=>e[h].heart),n=t.arms.map(({name:h})=>h),r=o.map(h=>{let{heart:d,cells:m}=e[h],[p,u]=G(m.filter(([,v])=>v===d[1]).map(([v])=>i.x(v))),f=([v,w])=>Math.hypot(v-d[0],w-d[1]),g=m.filter((v,w)=>w%5===0).sort((v,w)=>f(v)-f(w)),x=[d,...g].map(([v,w])=>({x:i.x(v),y:i.y(w)}));return{across:Math.max(u-p,7*i.em),spots:x}}),a=Math.min(...r.map(({across:h})=>h)),c=i.type.fit(n,{width:a,lines:4,kind:"strong"}),l=o.map((h,d)=>({label:c[h],spots:r[d].spots}));zt(i,l,s).forEach((h,d)=>{let m=o[d];h&&i.label(c[m],h.x,h.y,{colour:t.arms[m].colour})})}function Js(i,t,e){let s=t.regions[e.region];z(i,s.title,t.glossary);let o=new I(i.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),n=o.em,r=f=>f.map(g=>o.box(...g)).join(""),{lands:a,borders:c}=An(o,t.truth.territory,t.arms.length),l=f=>a.map(({path:g},x)=>o.add("path",{d:g,fill:t.arms[x].colour,class:"land"},f));l(o.marks);let h=t.frames.filter(f=>f.fallen.length),[d,m]=[h[0]?.t,h.at(-1)?.t];for(let{t:f,fallen:g}of h.filter(x=>x.t<=e.t)){let x=`fill:${Zs(f-d+1,m-d+1)}`;o.add("path",{d:r(g),style:x,class:"fallen-box"})}let p=r(s.boxes);o.add("path",{d:p,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(R("path",{d:p})),l(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d:p,class:"live-box"}),o.add("path",{d:c,class:"border"}),On(o,t,a,Rn(o,t.truth.alpha)),o.xAxis(t.axes.label),o.yAxis();let u=o.top+o.height/2;o.phrase([t.axes.second],.45*n,u,{kind:"tick",width:o.height}).setAttribute("transform",`rotate(-90 ${.45*n} ${u})`),h.length&&Cn(o,d,m)}function Cn(i,t,e){let[s,o]=[i.em,Math.min(e-t+1,Ys)],[n,r]=[i.right+.4*s,i.top+2.2*s],a=Math.min((i.bottom-r)/o,1.3*s);i.text("fell in",n,i.top+.5*s,{anchor:"start",kind:"tick"}),i.text("round",n,i.top+1.4*s,{anchor:"start",kind:"tick"});for(let c=0;c<o;c++){let[l,h]=[r+c*a,`fill:${Zs(c+1,o)}`];if(i.add("rect",{x:n,y:l,width:.8*s,height:a,style:h},i.front),(o-1-c)%Math.ceil(.9*s/a))continue;let d=c===o-1&&t+c<e?"+":"";i.text(`${t+c}${d}`,n+s,l+a/2,{anchor:"start",kind:"tick"})}}var Xs=3;function Tn(i,t){let e=new Map;return i.arms.forEach((s,o)=>{let n=i.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(n===t)return;let{t:r}=i.frames[n+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function Qs(i,t,e,s){let{colours:o,rounds:n}=t;z(i,"Who went when, and each round's samples",t.glossary);let r=(f,g)=>E("span",{class:"key"},E("i",{style:`background:${f}`}),g);i.title.append(r(o.pulls,`${e.totals[0]} outcomes`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:f})=>f).map(f=>[f.t,f])).values()],c=a.filter(({t:f})=>f<=e.t||!e.t),l=Math.max(...c.map(({spent:f})=>f[0]+f[1]),1),h={x:[.5,Math.max(n,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},d=new I(i.plot,t.glossary,h),m=d.em;d.baseline();let p=Math.ceil(n*1.8*m/d.width),u=1.5*l/d.height;for(let f of a){let[g,x]=f.spent.map($=>$?Math.max($,u):0),[v,w,y]=[f.t-.36,f.t+.36,e.t?+(f.t<=e.t):.25];d.add("path",{d:d.box(v,0,w,g),fill:o.pulls,opacity:y}),d.add("path",{d:d.box(v,g,w,g+x),fill:o.alpha,opacity:y}),f.t%p===0&&d.text(String(f.t),d.x(f.t),d.bottom+.6*m,{kind:"tick"});let k={x:d.x(f.t-.5),y:0,width:d.width/n,height:d.bottom+1.05*m},b=f.t===e.t?"column now":"column";d.add("rect",{...k,rx:3,class:b},d.back).onclick=()=>s(t.frames.indexOf(f))}Ln(d,t,Tn(t,t.frames.indexOf(e)))}function Ln(i,t,e){let{type:s,em:o}=i,n=t.arms.map(({name:d})=>d),r=e.reduce((d,[,{length:m}])=>d+(m>Xs?1:m),0),a=s.fit(n,{width:i.width/r-1.8*o,kind:"strong"}),c=e.map(([d,m])=>{let p=m.map(v=>a[v]),u=m.length<=Xs&&Y(p)<3,f=u?`✕ ${p.map(({lines:v})=>v[0]).join(", ")}`:`${m.length} out`,[g]=s.setAt([f],{width:1/0,kind:"strong"},a[0].size),x=`${m.map(v=>n[v]).join(", ")}: round ${d}`;return{t:d,arms:m,named:u,label:{...g,name:x}}}),l=c.map(({label:d})=>d.width+.6*o),h=gt(c.map(({t:d})=>i.x(d)),l,i.left,i.right);c.forEach(({t:d,arms:m,named:p,label:u},f)=>{let g=m.length===1?t.arms[m[0]].colour:t.colours.pulls,[x,v]=[h[f],.6*o],w=`M${x} ${i.top-.1*o}L${i.x(d)} ${i.top+.3*o}V${i.bottom}`;i.add("path",{d:w,stroke:g,class:"line thin"},i.back);let y={colour:g,kind:"strong departure"};x<i.left+u.width/2||(p?i.label(u,x,v,y):i.text(u.lines[0],x,v,{...y,size:u.size}).append(R("title",{},u.name)))})}var Nn=450;function In(i,t,e){z(i,"Algorithm 1: TACTIC",t.glossary);let s=n=>E("small",{},...P(n,t.glossary)),o=(n,r)=>E("li",{"aria-current":r+1===e.line?"step":null},...P(n,t.glossary),...r+1===e.line?(e.working??[]).map(s):[]);i.plot.replaceChildren(E("ol",{},...t.pseudocode.map(o)))}var _n={lines:Gs,bars:qs,alpha:Ps,square:Js,grid:Ks,band:Us,code:In},Le=class{constructor(t){this.root=t.appendChild(E("div",{class:"lab player"})),this.transport=new lt(this.root,e=>this.show(e)),this.promise=E("span",{class:"promise"}),this.toStage=T({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=E("p",{"aria-live":"polite"}),this.panels=E("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(n=>({name:n,...vt(n,()=>this.data)})),this.timeline=vt("timeline",()=>this.data);let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(n=>n.node));for(let n of o)this.observer.observe(n.plot)}Object.assign(this,{json:t.json,data:s,windows:_s(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(Xt(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:n}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=n?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(E("span",{},...P(n?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),n=()=>{let r=s?1:Math.min((performance.now()-o)/Nn,1);this.view=r<1?zs(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(n))};n()}paint(){let{data:t,frame:e,view:s}=this,o=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let n of this.cards)_n[n.name](n,t,o,s);Qs(this.timeline,t,e,n=>this.transport.seek(n))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},to=at(Le,Yt,ot,Vs);var so=2400,zn=720,Pn=3,jn=3;async function oo(i){let t=await ke(i,so),{width:e,height:s}=t,o=t.getContext("2d").getImageData(0,0,e,s).data,n=new Uint8Array(3*e*s);for(let a=0,c=0;c<n.length;a++)a%4<3&&(n[c++]=o[a]);let r=new Blob([n]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(r).blob()}}function eo(i,t){return[`<<${i}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function Fn({width:i,height:t,colours:e},s){let[o,n]=[i,t].map(c=>(c*zn/so).toFixed(2)),r=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${i}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${o} ${n}]`,`/Contents ${s+1} 0 R${r}>>`],eo("",`q ${o} 0 0 ${n} 0 0 cm /Picture Do Q`),eo(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function no(i){let t=i.map((l,h)=>Pn+jn*h),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${i.length}/Kids[${t.map(l=>`${l} 0 R`).join(" ")}]>>`],...i.flatMap((l,h)=>Fn(l,t[h]))].map((l,h)=>new Blob([`${h+1} 0 obj
`,...l,`
endobj
`])),s=new Blob([`%PDF-1.4
%éé
`]),o=s.size,n=e.map(({size:l})=>(o+=l,`${String(o-l).padStart(10,"0")} 00000 n 
`)),r=e.length+1,a=`xref
0 ${r}
0000000000 65535 f 
${n.join("")}`,c=`trailer
<</Size ${r}/Root 1 0 R>>
startxref
${o}
%%EOF
`;return new Blob([s,...e,a,c],{type:"application/pdf"})}var ee=class{constructor(t,e,{title:s,settle:o}){Object.assign(this,{element:t,transport:e,title:s,settle:o});let n="Save as PDF, a page per round";this.choices=Wt(()=>this.take(),()=>[...s(),e.counter.textContent]),this.pdf=T({"aria-label":n,title:n},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=T({},()=>this.open(this.choices.hidden),"Save"),this.node=E("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),Kt(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},o]=[t,[]];this.pdf.disabled=!0;try{for(let n of e.keys())if(this.opener.textContent=`${n+1}/${e.length}`,t.seek(n),o.push(await oo(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),Bt(no(o),`${ve(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};function ct({i2:i,step:t=1,f4:e,f8:s}){let o=atob(i??e??s??""),n=new Uint8Array(o.length);for(let l=0;l<n.length;l++)n[l]=o.charCodeAt(l);let{buffer:r}=n,a=i?new Int16Array(r):new(e?Float32Array:Float64Array)(r),c=new Array(a.length);for(let l=0;l<a.length;l++)c[l]=a[l]*t;return c}function tt(i){let[t,e]=[ct(i),i.width??1],s=o=>t.slice(o*e,(o+1)*e);return Array.from({length:t.length/e},(o,n)=>s(n))}function Ne(i,t){let[e,...s]=i.split(" ");return t[Number(e)].map((o,n)=>o+(s[n]??"")).join("")}function et(i,t){let e=0;for(let s=0;s<i.length;s++)e+=i[s]*t[s];return e}function At(i,t){return Math.hypot(...i.map((e,s)=>e-t[s]))}function Et(i,t){let[e,s]=[0,1/0];return i.forEach((o,n)=>{let r=0;for(let a=0;a<o.length;a++)r+=(o[a]-t[a])**2;r<s&&([e,s]=[n,r])}),e}function Dn(i,t,e){let s=i[0].slice(),o=s.length;for(let a=0;a<e.length;a++)for(let c=0;c<o;c++)s[c]+=e[a]*i[a+1][c];let n=Math.max(...s);for(let a=0;a<o;a++)s[a]=Math.exp(s[a]-n);let r=et(s,t)/o;for(let a=0;a<o;a++)s[a]/=r;return s}var se=class{constructor({recipe:t,first:e,cells:s,alphaSets:o,rounds:n},r,a,c){this.source=r,this.cells=s,this.first=e&&ct(e),this.recipe=Object.fromEntries(Object.keys(t).map(m=>[m,tt(t[m])]));let l=o.map(tt),h=Array.from({length:c+a},()=>s.map(()=>0)),d=new Array(a).fill(null);this.rounds=n.map(({fresh:m,change:p,centre:u=0,reported:f,alphas:g,shares:x})=>{tt(p).forEach((k,b)=>{let $=b<c?b:c+m[b-c];h[$]=h[$].map((M,A)=>M+k[A])});let v=f&&tt(f),w=g===void 0?[[]]:l[g];m.forEach((k,b)=>{d[k]=v?{alphas:w,values:v[b]}:{centre:u,row:h[c+k]}});let y=h.slice(0,c);return{fresh:m,arms:[...d],moments:y,tried:w,shares:x&&ct(x)}})}weights(t){let{logs:e,ends:s,alphas:o,table:n}=this.recipe;return this.first&&t.every(r=>r===0)?this.first:s?s[0].map((r,a)=>r+t[0]*(s[1][a]-r)):n?n[Et(o,t)]:Dn(e,this.source,t)}at(t,e,s){let o=this.cells.map(a=>s[a]),n=Et(t.tried,e);return{means:t.arms.map(a=>a?"row"in a?a.centre+et(a.row,o):a.values[a.alphas===t.tried?n:Et(a.alphas,e)]:Number.NaN),moments:t.moments.map(a=>et(a,o))}}};var oe=class{constructor(t){let e=JSON.parse(t);Object.assign(this,e,{json:t}),[this.source,this.target]=[e.source,e.target].map(ct),this.rewards=tt(e.rewards),this.rewardExtent=G(this.rewards.flat()),this.places=e.x??F(this.source.length),this.moments=e.facts.filter(n=>n.known!==null);let s=[e.arms.length,this.moments.length];this.estimates=new se(e.estimates,this.source,...s);let o=e.regions.map(n=>n.map(r=>r.map(a=>a/e.boxUnits)));this.frames=e.frames.map(({counts:[n,r,a],...c},l)=>({...c,t:l,spent:n,pulls:r,contexts:a,caption:Ne(c.caption,e.wordings),exact:Ne(c.exact,e.wordings),boxes:o[c.region],rescues:(c.rescues??[]).map(([h,d,m])=>({arm:h,remark:d,alpha:m}))}))}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((o,n)=>n).filter(o=>e.alive[o]||s.alive[o])}overshoots(t){return Math.abs(t-.5)>.5+this.grain}level(t){return ns(this.units,Math.min(Math.max(t,0),1))+(this.overshoots(t)?"*":"")}};function io(i,t){let e=s=>t.every((o,n)=>s[n]<=o+1e-11&&o<=s[n+t.length]+1e-11);return i.some(e)}function Ie(i){return i.indexOf(Math.max(...i.filter(t=>!Number.isNaN(t))))}function Rt(i,t){return i.guess.idle?i.source.map(()=>1):i.estimates.weights(t)}function Ot({guess:i,source:t,places:e,story:s},o,n=!1){let r=et(o,t)||1,a=o.map((p,u)=>p*t[u]/r),[c,l]=[et(a,e),s.high-s.low],h=e.map(p=>(p-c)**2),d={mean:s.low+l*c,sd:l*Math.sqrt(et(a,h))},m=p=>rs(p,p.kind==="share"?100*a[p.cell]:d[p.kind],n);return i.gauges.map(m).join(", ")}function _e(i,t,e,s){let{frames:o,estimates:n,guess:r}=i,a=o[t],c=n.rounds.at(Math.max(t-1,0)),l=c?n.at(c,e,s):{means:[],moments:[]},h=c?.fresh??[],d=Math.max(...h.map(g=>l.means[g]).filter(g=>!Number.isNaN(g))),m=!!r.idle||io(a.boxes,e),p=i.arms.map((g,x)=>{let v=l.means[x]??Number.NaN;return m&&!a.alive[x]&&!h.includes(x)&&v>=d?Number.NaN:v}),f=t>0&&(m||io(o[t-1].boxes,e))&&a.tolerance&&Number.isFinite(d)?d-a.tolerance:null;return{index:t,frame:a,round:c,alpha:e,weights:s,possible:m,means:p,moments:l.moments,cutoff:f}}function ro({frame:i,means:t,cutoff:e}){return t.flatMap((o,n)=>i.alive[n]&&e!==null&&o<=e?n:[]).sort((o,n)=>t[o]-t[n])}function Bn(i,t,e){let{index:s,frame:o,round:n,alpha:r,possible:a,means:c}=t,l=(f,g=0,x="")=>{let v={arm:i.arms[g].name,title:i.algorithm,place:x};return i.remarks[f].replace(/\{(\w+)\}/g,(w,y)=>v[y])},h=Ie(c);if(!n||h<0)return"";if(At(n.tried[Et(n.tried,r)],r)>.75*i.guess.spacing)return l("nearest");if(!s)return"";if(!a&&o.boxes.length&&At(r,o.alpha))return l("ruledOut");let m=f=>e?f===i.verdict.pick:o.alive[f];if(!c.some((f,g)=>m(g)&&f>=c[h]-i.grain))return l("ahead",h);let[p]=ro(t);if(p===void 0)return"";let u=o.rescues.find(f=>f.arm===p);return u?l(u.remark,p,Ot(i,Rt(i,u.alpha))):l("kept",p)}function ne(i,t,e){let s=Math.min(t,i.frames.length-1),[o,n]=[i.frames[s],t>s],r=!i.guess.idle&&e||o.alpha,a=_e(i,s,r,Rt(i,r));return{...a,reading:Ot(i,a.weights),rescues:ro(a).flatMap(c=>o.rescues.filter(l=>l.arm===c)),caption:n?i.verdict.caption:o.caption,remark:Bn(i,a,n)||(n?i.verdict.aside:"")}}var Wn={1:240,2:40},ao={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},Hn=120,Gn=26;function lo(i){let t=[];return i.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/i.length}),t.at(-1).to=(s+1)/i.length}),t}function co(i,t,e){let s=[0,1].map(n=>Ot(t,Rt(t,[n]))),o={easy:.2*e,most:.27*e,height:2.2*i.em,kind:"strong"};return t.guess.idle?0:i.columnFor([...s,"Your α implies"],o)+1.9*i.em}var ie=class{constructor(t,e,s,o,n){this.run=e,this.node=t.appendChild(R("g",{class:"part-alpha"})),this.chart=new U(this.node,e.glossary,s,o,[0,1],[0,1]);let{chart:r}=this;this.ground=r.add("g",{},r.front),this.labels=r.add("g",{},r.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=r.add("circle",a,r.front);let c={x:o.left-s,y:o.top-s,width:r.width+2*s},l={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},h={...c,height:r.height+2*s,class:"guess",...l};this.grip=r.add("rect",h,r.front),this.letter=r.add("text",{y:-.1*s,class:"knob-letter"},r.front,"α"),this.moving=r.add("g",{class:"moving"},r.front),this.node.classList.toggle("idle",!!e.guess.idle),e.guess.idle?this.grip.setAttribute("aria-disabled",!0):this.listen(n)}listen({choose:t,release:e}){let{grip:s,chart:o}=this,{dimension:n}=this.run.guess,r=Wn[n],a=l=>t(l.map(h=>Math.round(C(h,0,1)*r)/r)),c=l=>a(o.locate(l).slice(0,n));s.onpointerdown=l=>{s.setPointerCapture(l.pointerId),this.held=!0;let[h,d]=this.placeOf(o.locate(l).slice(0,n)),m=([u,f])=>Math.hypot(u-h,f-d)<.4*o.em,p=this.still.rescues.find(({alpha:u})=>m(this.placeOf(u)));p?t(p.alpha):c(l)},s.onpointermove=l=>s.hasPointerCapture(l.pointerId)&&c(l),s.onlostpointercapture=()=>{this.held=!1,e()},s.onkeydown=l=>{if(!ao[l.key])return;l.preventDefault();let[h,d]=ao[l.key],m=d*(n===1&&!l.shiftKey?4:1)/r;a(this.still.alpha.map((p,u)=>u===Math.min(h,n-1)?p+m:p))}}leaders(t,e){let{run:s}=this;return this.weights??=e.map(o=>Rt(s,o)),e.map((o,n)=>{let r=Ie(_e(s,t,o,this.weights[n]).means);return r<0||s.guess.idle?null:r})}placeOf(t){return[this.chart.x(t[0]),this.chart.y(t[1]??.5)]}show(t,e){let{chart:s,run:o,moving:n}=this,{alpha:r,possible:a,reading:c,rescues:l}=t;t.index!==this.still?.index&&this.showRound(t.index),this.still=t;let h=`translate(${this.placeOf(r).join(" ")})`;for(let u of[this.knob,this.letter])u.setAttribute("transform",h);this.grip.setAttribute("aria-valuenow",r[0]);let d=`${c}: ${a?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",o.guess.idle??d),this.grip.dataset.alpha=r,n.replaceChildren();for(let[u,{arm:f,alpha:g}]of[...l.slice(0,3).entries()].reverse()){let[[x,v],w]=[this.placeOf(g),(.5+.16*u)*s.em],y=`M${x} ${v-w}l${w} ${w}l${-w} ${w}l${-w} ${-w}Z`;s.add("path",{d:y,fill:o.arms[f].colour,class:"rescue"},n)}let m={anchor:"start",colour:o.colours.target,layer:n},p=[c,Ot(o,t.weights,!0)];o.guess.idle?this.sayReading(["α"],["has no effect","no effect"],m):this.sayReading([`${e?"Your":"This"} α implies`,"α implies"],p,m)}},re=class extends ie{showRound(t){let{chart:e,run:s,ground:o,labels:n}=this,{em:r,top:a,bottom:c}=e,{guess:l,colours:h}=s;o.replaceChildren(),n.replaceChildren();let d=(b,$,M,A=a,S=e.height)=>{let O=Math.max(e.x($)-e.x(b),.3*r),L=e.x((b+$)/2)-O/2;e.add("rect",{x:L,y:A,width:O,height:S,rx:.15*r,...M},o)},m={x:0,y:a-1.8*r,width:e.right+.7*r,rx:.5*r};e.add("rect",{...m,height:e.height+3.35*r,class:"desk"},o),d(0,1,{class:"ruled-out"});let p=l.idle?[]:s.frames[t].boxes;for(let[b,$]of p)d(b,$,{fill:h.alpha,class:"possible"});let u=lo(this.leaders(t,F(Hn).map(b=>[b]))),f=s.arms.map(({name:b})=>b),g=u.flatMap(({value:b,from:$,to:M})=>{if(b===null)return[];let{name:A,colour:S}=s.arms[b];d($,M,{fill:S},a-.5*r,.22*r);let O=e.x(M)-e.x($)-.6*r,L=_=>[`${_} leads with these weights`,`${_} leads`],N=e.type.phrase(L(A),{width:O,kind:"small"});if(N.loss){let _={width:O-e.type.measure(" leads","small"),kind:"small"},B=e.type.fit(f,_)[b];if(B.loss===3)return[];N=e.type.phrase(L(B.lines[0]),{width:O,kind:"small"})}return{label:{...N,name:`${A} leads`},x:e.x(($+M)/2),colour:S}});e.labelRow(g,a-1.15*r,n);let x=(b,$)=>e.add("path",{d:`M${e.x(b)} ${a}V${c+.25*r}`,class:$},o);l.neutral&&x(l.start[0],"true-mark solid"),l.truth&&x(l.truth[0],"true-mark truth-only");let v=[...p].sort((b,$)=>$[1]-$[0]-(b[1]-b[0]))[0],w=v&&v[1]-v[0]>.999,y=[v&&{text:w?"nothing ruled out yet":"still possible",x:e.x(w?.55:(v[0]+v[1])/2),colour:h.alpha,kind:"strong"},l.idle&&{text:l.idle,x:e.x(.6),kind:"strong"},l.neutral&&{text:"no reweighting",x:e.x(l.start[0]),kind:"tick"},...l.idle?[]:this.ends,...F(p.length?24:0).filter(b=>p.every(([$,M])=>b<$-.06||b>M+.06)).reverse().map(b=>({text:"✕ ruled out",x:e.x(b),kind:"tick"}))].filter(Boolean),k=l.truth?[{text:j(this.run,"true α*"),x:e.x(l.truth[0]),kind:"strong"}]:[];for(let[b,$]of Object.entries({"no-truth":y,"truth-only":[...k,...y]})){let M=$.map(({text:A,kind:S,...O})=>({label:A&&e.type.phrase([A],{width:1/0,kind:S}),...O}));e.labelRow(M,c+.95*r,e.add("g",{class:b},n))}}sayReading(t,e,s){let{chart:o}=this,n={width:o.left-1.4*o.em,lines:2,kind:"strong reading"},r=o.type.phrase(e,n),a=o.type.leading(),c=o.top+.3*o.em-(r.height+a)/2;o.phrase(t,.5*o.em,c+a/2,{...s,width:n.width}),o.label(r,.5*o.em,c+a+r.height/2,s)}get ends(){let{chart:t,run:e}=this,s=[r=>`← ${r}`,r=>`${r} →`],o=[t.left,t.right],n=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=n.flatMap(([r,a])=>{let c=a*t.width-t.type.measure(s[0](r),"tick"),l=t.type.fit([...e.guess.ends,...e.groups],{width:c,kind:"tick"});return[1,0].flatMap(h=>{let{name:d,lines:m,loss:p,size:u}=l[h];if(!d||p===3||p&&r)return[];let f=s[h](m[0]+r),[g]=t.type.setAt([f],{width:1/0,kind:"tick"},u);return{label:{...g,name:s[h](`${d} counts more`)},x:o[h]}})}),this.endPlaces}},ae=class extends ie{sayReading(t,e,s){let{left:o,top:n,width:r,em:a}=this.chart;this.chart.phrase(t,o,n-1.7*a,{...s,width:r});let c=[...e,e[1].replace(/^mean (.*), SD /,"$1 ± ")];this.chart.phrase(c,o,n-.65*a,{...s,width:r,kind:"strong reading"})}showRound(t){let{chart:e,run:s,ground:o,labels:n}=this,{em:r}=e;o.replaceChildren(),n.replaceChildren();let a=F(Gn),c=this.leaders(t,a.flatMap(k=>a.map(b=>[b,k]))),l=s.arms.map(()=>"");a.forEach((k,b)=>{let $=c.slice(b*a.length,(b+1)*a.length);for(let{value:M,from:A,to:S}of lo($).filter(O=>O.value!==null))l[M]+=e.box(A,b/a.length,S,(b+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},o),l.forEach((k,b)=>{e.add("path",{d:k,fill:s.arms[b].colour,class:"territory"},o)});let h=s.guess.idle?[]:s.frames[t].boxes,d=[[0,0,1,1],...h].map(k=>e.box(...k)).join("");e.add("path",{d,class:"veil"},o);let m=(k,b,$,M)=>e.text(k,b,$,{layer:n,...M}),p={kind:"tick",layer:n},u=e.width-e.type.measure("Your α implies  "),f=s.guess.idle?[""]:["bright: still possible","bright: possible",""];e.phrase(f,e.right,e.top-1.7*r,{...p,width:u,anchor:"end"});let g=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,x=[...s.guess.idle?[s.guess.idle]:[`${g}; colour: who leads`,g],""];if(e.phrase(x,e.x(.5),e.bottom+.7*r,{...p,width:e.width}),!s.guess.truth)return;let[v,w]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:v,cy:w,r:.2*r,class:"meeting truth-only"},n);let y=v+2*r<e.right?1.3*r:-1.3*r;m("α*",v+y,Math.max(w-.5*r,e.top+.5*r),{kind:"strong truth-only"})}};var qn=4,Ct="✕ ";function po(i,t,e,s){let o=t.arms.map(({name:r})=>r),n={...s,height:e/o.length-.3*i.em,kind:"strong"};return i.columnFor(o,n)+i.measure(Ct,"strong")}function ho(i,t){let e=Math.sin(12.9898*i+78.233*t)*43758.5453;return e-Math.floor(e)}var ze=class{constructor(t,e,s,o,n){Object.assign(this,{run:e,arm:s,em:o,across:n,colour:e.arms[s].colour}),this.node=t.appendChild(R("g",{class:"lane","data-arm":s})),this.node.append(R("title",{},e.arms[s].name))}build(t,e,s){let{run:o,arm:n,em:r,across:a}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let c=Math.min(.45*r,t/5),l={x:a.left,y:c/3,width:a.right-a.left,rx:.3*r};this.node.append(R("rect",{...l,height:t-c/1.5,class:"ground"}));let h=o.yesNo?0:1.5*o.sigma,[d,m]=[o.rewardRange[0]-h,o.rewardRange[1]+h],p={...a,top:c,bottom:t-c},u=o.units.scale>0?[d,m]:[m,d],f=new U(this.node,o.glossary,r,p,[0,1],u);this.chart=f,this.radius=C(t/19,.11*r,.27*r)*Math.min(1,f.width/(24*r))**.5,this.dots=[],this.cloud=f.add("g",{class:"dots"},f.front);let g=f.add("g",{class:"truth-only"},f.front),x=f.trace(F(o.source.length),o.rewards[n]);if(f.add("path",{d:x,class:"line dashed",stroke:"currentColor"},g),e&&t>r){let v={xs:o.knots.x,heights:o.knots.arms[n],smooth:!o.groups.length},w={floor:o.rewardRange[0],ceiling:o.rewardRange[1],units:o.units},y={id:n,name:o.arms[n].name,colour:this.colour,...v,...w};Q(f,y,e,g)}this.words=f.add("g",{},f.front),this.bar=f.add("g",{class:"estimate"},f.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:o,dots:n}=this,[r,a,c]=e.dots[s],l=r.findLastIndex(d=>d<=t)+1;for(let{node:d}of n.splice(l))d.remove();let h=e.groups.length?.8:1;for(let d=n.length;d<l;d++){let m=(a[d]+.5+h*(ho(d,s)-.5))/e.source.length,p=c[d]>.5==e.units.scale>0,u=e.yesNo?o.top+o.height*((p?.04:.58)+.38*ho(d,s+.5)):C(o.y(c[d]),o.top,o.bottom),f=e.yesNo&&!p?"dot no":"dot",g=o.add("circle",{cx:o.x(m),cy:u,class:f},this.cloud);n.push({node:g,cell:a[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:o,em:n,height:r,words:a}=this,{t:c,alive:l}=e.frames[t];if(this.tint=l[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!l[s]),this.drawDots(Math.max(c,1)),a.replaceChildren(),r<1.05*n)return;let{name:h}=this,d={anchor:"start",colour:this.tint,layer:a},m=o.type.leading("strong");l[s]?o.label(h,0,r/2,d):h.height+m<=r?(o.label(h,0,(r-m)/2,d),o.text(`${Ct}out`,0,(r+h.height)/2,{...d,kind:"strong"})):(o.text(Ct,0,r/2,{...d,kind:"strong"}),o.label(h,o.type.measure(Ct,"strong"),r/2,d))}reweight(t,e,s,o){let{run:n,chart:r,em:a,height:c,bar:l}=this;for(let g of this.dots){let x=Math.ceil(4*this.radius*C(Math.sqrt(t[g.cell]),.25,3.2))/4;x!==g.size&&g.node.setAttribute("r",x),g.size=x}if(l.replaceChildren(),Number.isNaN(e))return;if(o!==null&&(s.holds(o)||e<=o)){let[g,x]=[s.x(o),n.units.scale>0?s.left-.25*a:s.edge],v=`M${x} 0H${g}V${c}H${x}Z`;r.add("path",{d:v,fill:n.colours.behind,opacity:.16,class:"behind"},l)}let h=Math.min(.56*c,2.2*a),[d,m]=[s.left,(c-h)/2],p={x:d,y:m,width:s.x(e)-d,height:h,rx:.15*a,class:"bar"};if(r.add("rect",p,l),((g,x)=>r.add("path",{d:`M${s.x(g)} ${m-.25*a}v${h+.5*a}`,class:x},l))(n.trueMeans[this.arm],"truth-only true-mark"),c<1.05*a)return;let f={anchor:"start",colour:this.tint,kind:"strong level",layer:l};r.text(n.level(e),s.x(e)+.35*a,c/2,f)}};function Un(i,{left:t,right:e,edge:s},o){let n=h=>i.units.scale>0?h:1-h,r=Math.max(...o.filter(h=>!Number.isNaN(h)).map(n)),a=1.08*Math.max(...i.rewardExtent.map(n)),c=Math.min(Math.max(a,r),1)||1,l=h=>t+(e-t)*C(n(h)/c,0,1);return{left:t,right:e,edge:s,x:l,holds:h=>t<l(h)&&l(h)<e}}var le=class{constructor(t,e,s,o,n,r){Object.assign(this,{run:e,em:s,box:o,pen:r}),this.frame=new U(t,e.glossary,s,o,[0,1],[0,1]);let{type:a}=this.frame,c=a.widthFor([-1,2].map(d=>e.level(d)),1,"strong level");this.names=a.fit(e.arms.map(({name:d})=>d),{width:o.left-.3*s-a.measure(Ct,"strong"),height:(o.bottom-o.top)/e.arms.length-.3*s,kind:"strong"});let l=Math.max(n.right-c-.7*s,n.left+s);this.barRoom={left:n.left,right:l,edge:n.right};let h={left:o.left,right:o.right};this.lanes=e.arms.map((d,m)=>new ze(t,e,m,s,h)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:o,box:n}=this,r=n.bottom-n.top;if(r/t.length>=1.1*o)return t.map(()=>r/t.length);let a=s.racing(e).filter(d=>!s.frames[e].alive[d]),c=C(Math.floor(r/(2.2*o)),1,qn+2),l=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,c),h=(r-1.25*o*l.length)/(t.length-l.length);return t.map(d=>l.includes(d)?1.25*o:h)}show({index:t,frame:e,weights:s,means:o,cutoff:n,rescues:r}){let{run:a,frame:c,em:l}=this,h=Un(a,this.barRoom,o),d=a.racing(t),m=y=>d.includes(y)+e.alive[y],p=a.arms.map((y,k)=>k),u=y=>Number.isNaN(o[y])?-1/0:o[y];p.sort((y,k)=>m(k)-m(y)||u(k)-u(y)||y-k);let f=this.box.top;if(this.heights(p,t).forEach((y,k)=>{let b=this.lanes[p[k]];y!==b.height&&b.build(y,this.pen,this.names[b.arm]),b.node.style.transform=`translateY(${f}px)`,b.showRound(t),b.reweight(s,o[b.arm],h,n),f+=y}),this.notes.replaceChildren(),n===null||!(h.holds(n)||o.some(y=>y<=n)))return;let g=h.edge-h.left,v=[...r.some(({remark:y})=>y!=="savedNear")?["red: too far behind here, but not at ◆"]:[],...a.guess.idle?["red: too far behind"]:["red: too far behind at this α","too far behind here"],"far behind"],w={anchor:"start",colour:a.colours.behind,kind:"tick",layer:this.notes};c.phrase(v,h.left,this.box.bottom+.75*l,{...w,width:g})}};var ht=class{constructor(t,e){this.kind=t,this.story=e,this.span=e.high-e.low,this.inPercent=t==="upper"||t==="shares";let s=this.span/2,o={mean:[e.low+s,s],spread:[s**2/2,s**2/2],upper:[50,50],shares:[0,100]},[n,r]=o[t]??[0,1];this.zero=n,this.slope=r;let a=this.inPercent?100:t==="spread"?s:2*r;this.step=10**Math.floor(Math.log10(a/40))}read(t){let e=this.zero+this.slope*t;return this.kind==="spread"?Math.sqrt(Math.max(e,0)):e}value(t){return((this.kind==="spread"?Math.max(t,0)**2:t)-this.zero)/this.slope}snap(t,e=0){return this.value((Math.round(this.read(t)/this.step)+e)*this.step)}snapWidth(t,e,s=0){let o=this.read(t),n=Math.round((this.read(t+e)-o)/this.step)+s;return n>0?this.value(o+n*this.step)-t:0}places(t){let e=C((t+1)/2,0,1),s=Math.sqrt(e)/2;return this.kind==="spread"?[.5+s,.5-s]:[e]}valueAt(t){return this.kind==="spread"?2*(2*t-1)**2-1:2*t-1}say(t){return this.kind==="mean"?Pt(this.story,this.places(t)[0]):this.kind==="spread"?`±${J(this.read(Math.min(t,1)),this.span)}`:this.inPercent?`${J(C(this.read(t),0,100),100)}%`:J(t,Math.max(Math.abs(t),1))}sayInterval(t,e){if(!e)return this.say(t);if(this.kind==="spread")return`${this.say(t-e)} to ${this.say(t+e)}`;let s=this.slope*e,o=J(s,s),n=this.inPercent?` point${o==="1"?"":"s"}`:"";return`${this.say(t)} ± ${o}${n}`}};function Pe(i,t){if(t.told)return{...t.told};let e=i.target.length,s=i.target.map((a,c)=>{let l=a-i.source[c];return Math.abs(l)+.001*Math.sign(l)}),o=t.known===null,n=o?i.target.map(a=>a/e):[t.known],r=o?s.indexOf(Math.max(...s)):0;return{truth:n,known:n,within:0,misses:!1,row:r}}var ce=class{constructor(t,e){this.ground=t,this.chart=t.chart,this.run=t.run,this.fact=e,this.dial=new ht(e.kind,this.run.story),this.told=Pe(this.run,e),this.survey=this.run.survey,this.engaged=!1,this.shade=this.chart.add("g",{class:"part-known"},this.chart.back),this.layer=this.chart.add("g",{},t.known),this.poles=[],this.lines=[]}get known(){return this.told.known[this.told.row]}get truth(){return this.told.truth[this.told.row]}get misplaced(){return Math.abs(this.known-this.truth)>1e-8}get marked(){return this.engaged||this.misplaced||this.told.within>0}get subject(){return`${this.fact.blurred?"a noisy gauge of ":""}${this.fact.name}`}get status(){let{known:t,truth:e,within:s}=this.told;return t.some((o,n)=>Math.abs(o-e[n])>s+1e-8)?"Told":"Known"}surveyed(t){return this.survey?[`${t[0]} (survey of ${this.survey})`,...t]:t}clear(){this.shade.replaceChildren(),this.layer.replaceChildren(),[this.poles,this.lines]=[[],[]]}path(t,e,s={}){let o=e==="flag-width"?this.shade:this.layer;return this.chart.add("path",{d:t,class:e,...s},o)}pennant(t,e,s){let{em:o}=this.chart;this.path(`M${t} ${e}V${s}l${o} ${.4*o}L${t} ${s+.8*o}`,"flag")}note(t,e,s){let{chart:o}=this,n="small strong flag-note",r=[...this.ground.lines,...this.lines];for(let a of t){let c=o.type.measure(a,n);for(let{anchor:l,x:h,y:d}of e){let m=l==="end"?h-c:h,p={left:m,right:m+c,y:d},u=f=>Math.abs(f.y-d)<.95*o.em&&f.left<p.right&&m<f.right;if(!(m<o.left||p.right>o.right||r.some(u))&&!(d>o.bottom-.5*o.em))return o.text(a,h,d,{anchor:l,colour:s,kind:n,layer:this.layer,prose:!1}),this.lines.push(p),d}}}beyond({arm:t,fits:e}){if(t===null)return{texts:["no clear winner"],colour:void 0};let{name:s,colour:o}=this.run.arms[t],n=`${s} looks best`;return{texts:e?[n,s,"another wins"]:[`${n}, but no α fits`,"no α fits"],colour:o}}sayTip({value:t}){let e=this.dial.say(this.dial.snap(t));return[`tipping point ${e}`,`tips at ${e}`,e]}},he=class extends ce{upright=!1;pixels(t){return this.dial.places(t).map(e=>this.ground.place(e))}valueAt(t){let[e,s]=[0,1];for(let o=0;o<30;o++){let n=(e+s)/2;this.ground.place(n)<t?e=n:s=n}return this.dial.valueAt(e)}get range(){let t=(this.run.x??[0,.5,1]).map(e=>this.dial.valueAt(e));return[Math.min(...t),Math.max(...t)]}get hold(){let{top:t,bottom:e,em:s}=this.chart,o=this.pixels(this.known),n=r=>`M${r-.6*s} ${e}V${t-1.4*s}h${1.8*s}v${1.1*s}h${-.6*s}V${e}Z`;return{x:o[0],y:t+.25*s,area:o.map(n).join("")}}draw(){let{chart:t,run:e,dial:s,known:o,subject:n,status:r}=this,{em:a}=t,{within:c}=this.told,l=t.top-1.25*a;this.clear(),this.fact.flagged&&(this.poles=this.pixels(o));let[h=t.left]=this.poles;for(let v of this.poles)this.pennant(v,t.bottom,l);this.fact.flagged||this.pennant(h,l+1.2*a,l);let m=!this.fact.flagged&&this.misplaced?`, not ${s.say(this.truth)}`:"",p=s.sayInterval(o,c)+m,u=[...this.surveyed([`${r}: ${n} in ${e.story.target} is ${p}`]),...this.surveyed([`${r}: ${n} is ${p}`]),`${r}: ${this.fact.kind} ${p}`,`${r}: ${p}`],f=t.limit-h>Math.min(h+2*a,t.type.measure(u[0],"strong")+1.3*a),[g,x]=f?[h+1.3*a,"start"]:[h-.4*a,"end"];this.ground.say(u,g,l+.4*a,{kind:"strong known",layer:this.layer,anchor:x}),this.fact.flagged&&this.marked&&this.drawMarks()}drawMarks(){let{chart:t,dial:e,known:s,truth:o}=this,{em:n,top:r,bottom:a}=t,{within:c,tips:l=[]}=this.told,[h,d]=[s-c,s+c].map(w=>this.pixels(w));h.forEach((w,y)=>{c&&this.path(`M${w} ${r}H${d[y]}V${a}H${w}Z`,"flag-width")});let m=[1.35,2.4,3.45].map(w=>r+w*n),p=(w,y,k=m)=>k.map(b=>({x:w+.35*y*n,y:b,anchor:y>0?"start":"end"})),u=(w,y,k={})=>{let b=this.pixels(w);for(let $ of b)this.path(`M${$} ${a}V${r+.8*n}`,y,k);return this.poles.push(...b),b[0]};for(let w of l){let{texts:y,colour:k}=this.beyond(w),b=u(w.value,"flag-tip",{style:k&&`color:${k}`}),$=this.note(this.sayTip(w),[...p(b,w.way),...p(b,-w.way)]),M=y.map(S=>w.way>0?`${S} →`:`← ${S}`),A=m.filter(S=>S>($??0));this.note(M,p(b,w.way,A.slice(0,1)),k)}if(!this.misplaced)return;let f=this.run.colours.target,g=u(o,"flag-truth",{style:`color:${f}`}),x=Math.sign(o-s),v=[`${j(this.run,"truth")} ${e.say(o)}`,j(this.run,"truth")];this.note(v,[...p(g,x),...p(g,-x)],f)}},dt=class extends ce{upright=!0;get cells(){return this.told.known.length}pixels(t){let{top:e,bottom:s,em:o}=this.chart;return[C(this.chart.y(t*this.cells),e-.2*o,s)]}valueAt(t){let{bottom:e,height:s,yRange:o}=this.chart;return(e-t)/s*(o[1]/this.cells)}get range(){return[0,1]}sides(t){return[.5,.86].map(e=>this.chart.x((t+e)/this.cells))}rowAt(t){let{left:e,width:s}=this.chart;return C(Math.floor((t-e)/s*this.cells-.25),0,this.cells-1)}get hold(){let{em:t,width:e}=this.chart,s=Math.min(.7*t,.2*e/this.cells),o=(a,c)=>{let[l,[h]]=[this.sides(c)[1],this.pixels(a)];return`M${l-s} ${h+.7*t}v${-1.9*t}h${2.6*s}v${1.9*t}Z`},[n,[r]]=[this.sides(this.told.row)[1],this.pixels(this.known)];return{x:n,y:r,area:this.told.known.map(o).join("")}}draw(){let{chart:t,run:e,dial:s,subject:o,status:n}=this,{em:r}=t,{known:a,truth:c,within:l,row:h}=this.told;this.clear(),a.forEach((p,u)=>{let[[f,g],[x]]=[this.sides(u),this.pixels(p)],[[v],[w]]=[this.pixels(p-l),this.pixels(p+l)];if(l&&this.path(`M${f} ${v}V${w}H${g}V${v}Z`,"flag-width"),Math.abs(p-c[u])>1e-8){let y=`color:${e.colours.target}`;this.path(`M${f} ${this.pixels(c[u])[0]}H${g}`,"flag-truth",{style:y})}this.path(`M${f} ${x}H${g}`,"flag"),g-f>1.2*r&&this.pennant(g,x,x-1.1*r)});let d=[`Known: ${o} in ${e.story.target}`,`Known: ${o}`,"Known mix"];if(this.marked){let p=this.misplaced?`, not ${s.say(this.truth)}`:"",u=s.sayInterval(this.known,l)+p,f=`${e.groups[h]} ${u}`;d=[...this.surveyed([`${n}: ${o} in ${e.story.target}, with ${f}`]),...this.surveyed([`${n}: ${f}`]),`${n}: ${u}`],this.drawMarks()}let m={kind:"strong known",layer:this.layer,anchor:"start"};this.ground.say(d,t.left,t.top-.95*r,m)}drawMarks(){let{em:t,top:e}=this.chart,[s,o]=this.sides(this.told.row),n=a=>[0,-.6,.6].flatMap(c=>{let l=C(a+c*t,e+.3*t,this.chart.bottom-.55*t);return[{x:s-.7*t,y:l,anchor:"end"},{x:o+1.2*t,y:l,anchor:"start"}]});for(let a of this.told.tips??[]){let{colour:c}=this.beyond(a),[l]=this.pixels(a.value),h=`M${s-.5*t} ${l}H${o+t}`;this.path(h,"flag-tip",{style:c&&`color:${c}`}),this.note(this.sayTip(a),n(l),c)}if(!this.misplaced)return;let r=[`${j(this.run,"truth")} ${this.dial.say(this.truth)}`];this.note(r,n(this.pixels(this.truth)[0]),this.run.colours.target)}};var Kn=3,Vn=5,Yn=350,Zn=1.15,Jn={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5},de=class{constructor(t,e,s){this.flag=t,this.pen=e,this.redraw=s,this.drag=null,this.timer=0,this.pressed=!1;let{chart:o,run:n,upright:r}=t;this.tips=n.tipsByRow??=t.told.tips?{[t.told.row]:t.told.tips}:{},this.asking=new nt(({row:h,tips:d})=>{this.tips[h]=d,this.paint()});let a=`flag-hand part-known ${r?"upright":""}`;this.node=o.add("g",{class:a,"data-unsaved":""},o.front),this.knob=this.node.appendChild(Xn(o.em,r));let c=r?"left and right pick a group, up and down move it":"arrows move it";this.grip=this.slider("flag",`The flag: ${c}`,"Drag the flag. What if it is wrong?"),this.edges=[1,-1].map(h=>{let d=this.slider(`width${h}`,"The flag's width","Drag to give the flag a width");return this.node.append(R("path",{class:"flag-bracket"})),this.listen(d,m=>this.widenTo(m,h),h),d}),this.edges[1].removeAttribute("tabindex"),this.edges[1].setAttribute("aria-hidden","true"),this.listen(this.grip,h=>this.moveTo(h),0),this.node.onpointerenter=()=>this.engage(!0),this.node.onpointerleave=()=>this.engage(this.pressed||this.focused),this.paint();let l=[this.grip,...this.edges].find(h=>h.dataset.flag===e.focus?.id);l&&(t.told.row=Math.min(e.focus.row,t.told.known.length-1)),l?.focus({preventScroll:!0})}get focused(){return this.node.matches(":focus-within")}slider(t,e,s){let o={tabindex:0,role:"slider","aria-label":e,"data-flag":t},n=t==="flag"?"flag-grip":"flag-edge";return this.node.appendChild(R("path",{class:n,...o},R("title",{},s)))}engage(t){let{flag:e}=this;e.engaged=t,this.asking.wire=this.pen.previews.wire,t&&!this.tips[e.told.row]&&this.asking.request({about:"tips",flag:e.fact.kind,row:e.told.row}),this.paint()}pick(t){t===this.flag.told.row||this.drag||(this.flag.told.row=t,this.engage(!0))}paint(){let{flag:t,grip:e}=this,{dial:s,known:o,told:n,upright:r}=t,{em:a}=t.chart;n.tips=this.tips[n.row],this.redraw();let{x:c,y:l,area:h}=t.hold;this.node.classList.toggle("marked",t.marked),this.knob.setAttribute("transform",`translate(${c} ${l})`),e.setAttribute("d",h);let[d,m]=t.range.map(g=>s.read(g)),u=(r?`${t.run.groups[n.row]}: `:"")+s.sayInterval(o,n.within);mo(e,[d,s.read(o),m],u);let f=s.read(o+n.within)-s.read(o);mo(this.edges[0],[0,f,Math.max(m-d,f)],u),this.edges.forEach((g,x)=>{let v=x?-1:1,[w,y]=r?[l,-v]:[c,v],k=Math.abs(t.pixels(o+v*n.within)[0]-w),b=w+y*Math.max(k,Zn*a),[$,M]=[.5*a,.25*y*a],A=c-Math.min(1.5*a,t.chart.width/n.known.length/5),S=r?`M${A-$} ${b-M}v${M}h${2*$}v${-M}`:`M${b-M} ${l-$}h${M}v${2*$}h${-M}`,[O,L]=r?[A,b]:[b,l],[N,_]=(r?[.8,.55]:[.55,.8]).map(B=>B*a);g.setAttribute("d",`M${O-N} ${L-_}h${2*N}v${2*_}h${-2*N}Z`),g.nextElementSibling?.setAttribute("d",S)})}move(t){let{flag:e}=this,{told:s}=e,{row:o,truth:n}=s,[r,a]=e.range,c=t===e.truth?null:C(t,r,a);s.known=c===null?n:s.known.map((l,h)=>h===o?c:l),this.change({known:c})}moveTo(t){let{flag:e}=this,s=e.pixels(e.truth).some(o=>Math.abs(o-t)<Vn);this.move(s?e.truth:e.dial.snap(e.valueAt(t)))}widen(t){let[e,s]=this.flag.range;this.flag.told.within=Math.min(t,s-e),this.flag.survey=void 0,this.change({within:this.flag.told.within})}widenTo(t,e){let{flag:s}=this;this.widen(s.dial.snapWidth(s.known,e*(s.valueAt(t)-s.known)))}change(t){let{flag:e,pen:s}=this,o={flag:e.fact.kind,row:e.told.row,...t};JSON.stringify(o)!==JSON.stringify(this.drag)&&(this.drag=o,s.busy=!0,s.follow=n=>this.follow(n),s.previews.request(o),this.paint())}follow(t){let{told:e}=this.flag;e.known=t.map((s,o)=>o===e.row?e.known[o]:s),this.paint()}release(){let{drag:t,pen:e}=this;clearTimeout(this.timer),t&&(this.drag=null,e.busy=!1,e.previews.cancel(),e.commit(t))}listen(t,e,s){let{flag:o,pen:n}=this,r=c=>{let l=o.chart.front.getScreenCTM().inverse(),{x:h,y:d}=new DOMPoint(c.clientX,c.clientY).matrixTransform(l);return!s&&!this.pressed&&o instanceof dt&&this.pick(o.rowAt(h)),o.upright?d:h},a=null;t.addEventListener("touchstart",c=>c.preventDefault(),{passive:!1}),t.onpointerdown=c=>{this.release();let l=r(c),h=o.pixels(o.known+s*o.told.within),[d]=h.sort((m,p)=>Math.abs(m-l)-Math.abs(p-l));t.setPointerCapture(c.pointerId),a={at:l,from:d},this.pressed=!0,c.pointerType==="touch"&&this.grip.focus({preventScroll:!0})},t.onpointermove=c=>{let l=r(c);a&&(this.drag||Math.abs(l-a.at)>Kn)&&e(a.from+l-a.at)},t.onlostpointercapture=()=>{a=null,this.pressed=!1,this.release()},t.onkeydown=c=>this.press(c,s),t.onkeyup=()=>{clearTimeout(this.timer),this.timer=setTimeout(()=>this.release(),Yn)},t.onfocus=()=>{t.matches(":focus-visible")&&(n.focus={id:t.dataset.flag,row:o.told.row}),this.engage(!0)},t.onblur=()=>{n.repainting||(n.focus=null,this.pressed||this.release(),this.engage(this.pressed||this.node.matches(":hover")))}}press(t,e){let{flag:s}=this,{dial:o,known:n,truth:r,told:a}=s,c=Jn[t.key]*(t.shiftKey?5:1);if(!(!c&&t.key!=="Home")){if(t.preventDefault(),clearTimeout(this.timer),e)this.widen(c?o.snapWidth(n,a.within,c):0);else if(!c)this.move(r);else if(s.upright&&/Left|Right/.test(t.key))this.release(),this.pick(C(a.row+Math.sign(c),0,a.known.length-1));else{let l=o.snap(n,c),h=s.misplaced&&(l-r)*(n-r)<=1e-8;this.move(h?r:l)}this.pen.focus={id:e?"width1":"flag",row:a.row}}}destroy(){this.asking.cancel(),clearTimeout(this.timer)}};function Xn(i,t){let e=o=>`M${.38*o*i} 0l${-.27*o*i} ${.24*i}v${-.48*i}Z`,s=R("path",{d:e(1)+e(-1),transform:t?"rotate(90)":null});return R("g",{class:"flag-knob"},R("circle",{r:.52*i}),s)}function mo(i,[t,e,s],o){for(let[n,r]of Object.entries({min:t,now:e,max:s,text:o}))i.setAttribute(`aria-value${n}`,String(r))}function Qn({facts:i}){let{known:t=[],within:e}=i.find(({kind:s})=>s==="shares")?.told??{};return t.map(s=>Math.min(s+e,1)*t.length)}var pe=class{constructor(t,e,s,o){this.run=e,this.xs=F(e.source.length);let n=1.12*Math.max(...e.source,...e.target,...Qn(e));this.chart=new U(t,e.glossary,s,o,[0,1],[0,n]);let r=a=>this.chart.add("g",{class:a},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=r("part-alpha"),this.truth=r("truth-only"),this.known=r("part-known"),this.flagged=e.facts.find(a=>a.flagged)??e.facts[0],this.others=e.moments.filter(a=>a!==this.flagged),this.names=r(),this.flag=new(this.flagged.kind==="shares"?dt:he)(this,this.flagged),this.drawOthers(),this.drawSource(),this.drawFlag()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(C(t,0,1));let s=e.findIndex(r=>r>t),o=C(s<0?1/0:s,1,e.length-1),n=(t-e[o-1])/(e[o]-e[o-1]);return this.chart.x(C((o-.5+n)/e.length,0,1))}outline(t,e){let{chart:s,xs:o}=this;if(!this.run.groups.length)return s.trace([0,...o,1],[0,...t,0]);let n=.36*e/o.length;return t.map((r,a)=>s.box(o[a],0,o[a]+n,r)).join("")}name(t,e,s,o,n){let{chart:r,xs:a}=this,{type:c,em:l}=r,h=r.x(a[e.indexOf(Math.max(...e))]),d=c.measure(t,"strong")/2+.4*l,m=r.bottom-n*l,p=[...this.flag.poles.map(w=>({left:w,right:w})),...this.flag.lines.filter(({y:w})=>Math.abs(w-m)<l)],[u]=[r.left,...p.map(({right:w})=>w)].flatMap(w=>{let y=Math.min(r.right,...p.flatMap(k=>k.right>w?k.left:[]));return y-w<2*d?[]:C(h,w+d,y-d)}).sort((w,y)=>Math.abs(w-h)-Math.abs(y-h));if(u!==void 0&&!this.run.groups.length){let[w]=c.fit([t],{width:2*d,kind:"strong"});r.label(w,u,m,{colour:s,layer:o});return}let f=c.linesIn(r.height)-this.others.length-1,g=n>1?1:C(f,1,4),[x]=c.fit([t],{width:r.left-.4*l,lines:g,kind:"strong"}),v=r.bottom-(n>1?.5:1.8)*l;r.label(x,0,v,{anchor:"start",grow:"up",colour:s,layer:o})}drawSource(){let{chart:t,run:e}=this,{source:s,target:o}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline();let n=this.outline(e.target,1);t.add("path",{d:n,stroke:o,class:"line dashed thick"},this.truth)}wordings(t,e){let s=new ht(t.kind,this.run.story),{known:o,truth:n,within:r,misses:a}=Pe(this.run,t),c=s.sayInterval(o[0],r),l=o[0]===n[0]?c:`${c}, not ${s.say(n[0])}`,h=`${a?"Told":"Known"} ${t.name}: ${l}`;if(e===void 0)return[h];let d=s.say(e);return[`${h}; reweighted: ${d}`,`${D(t.kind)} ${c}; now ${d}`]}drawOthers(){let{chart:t}=this;this.lines=this.others.map((e,s)=>{let[o,n]=[{anchor:"start",kind:"before-alpha"},this.lineAt(s)];this.say(this.wordings(e),0,n,{...o,layer:this.known});let[r]=this.wordings(e,-.123);return{left:0,right:t.type.measure(r)+t.em,y:n}})}drawFlag(){let{run:t,names:e}=this;this.flag.draw(),e.replaceChildren(),this.name(D(t.story.source),t.source,t.colours.source,e,.8),this.still&&this.show(this.still)}lineAt(t){return this.chart.top+(.6+1.1*t)*this.chart.em}say(t,e,s,o){let n=s>this.chart.bottom?this.chart.right:this.chart.limit,r=o.anchor==="end"?e:n-e;this.chart.phrase(t,e,s,{...o,width:r})}offer(t){let{chart:e,run:s}=this,o=!s.groups.length;for(let[n,r]of[["source",-1],["target",1]]){let c={xs:s.knots.x.map(h=>h+(o?0:.18*r/this.xs.length)),heights:s.knots[n],ceiling:e.yRange[1],smooth:o},l={id:n,name:D(s.story[n]),colour:s.colours[n],...c};Q(e,l,t,n==="target"?this.truth:e.front)}this.flagged.flagged&&(this.hand=new de(this.flag,t,()=>this.drawFlag()))}show(t){this.still=t;let{round:e,weights:s,moments:o}=t,{chart:n,run:r,flagged:a,moving:c}=this,{em:l}=n,h=e?.shares?.map(A=>A*s.length)??r.source,d=s.map((A,S)=>A*h[S]),m=A=>o[r.moments.indexOf(A)],p=this.outline(d,1),u=s.some(A=>Math.abs(A-1)>.02),f=u||r.groups.length,g=f?r.colours.target:r.colours.source;if(this.shape.replaceChildren(f?R("path",{d:p,class:"crowd",style:`color:${g}`}):""),c.replaceChildren(),f&&this.name(u?"Reweighted":"Sampled",d,g,c,2),!e||(this.others.forEach((A,S)=>{let O=this.wordings(A,m(A));this.say(O,0,this.lineAt(S),{anchor:"start",layer:c})}),a.known===null))return;let{dial:x}=this.flag,[v,w]=[x.say(m(a)),x.places(m(a))];for(let A of a.flagged?w:[]){let S=`M${this.place(A)} ${n.bottom}l${.5*l} ${.95*l}h${-l}Z`;n.add("path",{d:S,fill:g},c)}let y=a.flagged?this.place(w[0]):n.left,k=[`${u?"Reweighted ":"Sampled "}${a.name}: ${v}`,`${D(a.kind)}: ${v}`],b=a.flagged&&y>Math.min(n.type.measure(k[0],"strong")+l,n.right/2),[$,M]=b?[y-.7*l,"end"]:[y+.7*l,"start"];this.say(k,$,n.bottom+.7*l,{anchor:M,colour:g,layer:c,kind:"strong reweighted"})}};var ti=700,ei=.02,si=44,oi=27,me=class{constructor(t,e){Object.assign(this,{pen:t,choose:e}),this.node=E("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.fit()),this.observer.observe(this.node)}get held(){return this.guess?.held||this.populations?.hand?.pressed}fit(){this.size!==this.measured()&&!this.held&&this.build()}measured(){return String([this.node.clientWidth,this.node.clientHeight,mt(this.node)])}load(t){Object.assign(this,{run:t,size:null,drawn:null})}show(t,e){let s=this.drawn?.alpha;cancelAnimationFrame(this.animation),Object.assign(this,{still:t,chosen:e});let o=matchMedia("(prefers-reduced-motion: reduce)").matches;if(!s||e||o||At(s,t.alpha)<ei){this.draw(t);return}let n=performance.now(),r=()=>{let a=Math.min((performance.now()-n)/ti,1),c=a*a*(3-2*a),l=s.map((h,d)=>h+(t.alpha[d]-h)*c);this.draw(a<1?ne(this.run,t.index,l):t),a<1&&(this.animation=requestAnimationFrame(r))};r()}settle(){cancelAnimationFrame(this.animation),this.draw(this.still),this.fit();for(let t of this.node.getAnimations({subtree:!0}))t.finish()}draw(t){if(this.drawn=t,!this.size){this.build();return}this.populations.show(t),this.lanes.show(t),this.guess.show(t,this.chosen);let e=t.means.some(o=>this.run.overshoots(o)),s=String([t.index,e]);s!==this.legendShown&&this.drawLegend(t.frame,e),this.legendShown=s}build(){if(this.pen?.busy||!this.drawn||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[o,n,r]=[e.clientWidth,e.clientHeight,mt(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let c=R("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),this.populations?.hand?.destroy(),e.replaceChildren(c);let l=new U(c,t.glossary,r,{left:0,top:0,right:o,bottom:n}),[h,d]=[o>si*r,t.guess.dimension===2],{type:m}=l,p={left:o*(h?.72:.73),right:o},u=p.left-(h?1.2:.5)*r,f=n>oi*r?3:2,g=m.leading("tick"),x=N=>{let _=n-(d?0:4.5*r)-1.5*r-N*g,B=Math.max((d?.42:.36)*_,4*r),pt={easy:.16*o,most:.27*o},fe=po(m,t,_-B-1.6*r,pt)+.4*r,W=m.columnFor([D(t.story.context)],{...pt,easy:0,height:2*g,kind:"tick strong"}),H=Math.max(fe,W+.9*r,(h||t.groups.length?6.8:4.4)*r),st=ft(m,t.groups,u-H,f).rows;return{left:H,base:B,floor:_,axis:st}},v=h?1:2,w=x(f-1+v).axis,{left:y,base:k,floor:b}=x(w-1+v),$={left:y,right:u,top:k+1.6*r,bottom:b},M=h||d?u:o;this.populations=new pe(c,t,r,{left:y,right:u,limit:M,top:1.5*r,bottom:k}),this.lanes=new le(c,t,r,$,p,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:w}),this.legend=l.add("g",{},l.front),this.place={page:l,roomy:h,...$,bars:p,below:b+.85*r+w*g},this.legendShown=null;let A={choose:this.choose,release:()=>this.fit()},S={left:Math.max(y+(h?1:.4)*r,co(m,t,o)),right:o-.7*r,top:n-2.35*r,bottom:n-1.5*r},O=k-this.drawHeadings(k),L={left:p.left,right:o-2,top:2.4*r,bottom:O-1.2*r};this.guess=d?new ae(c,t,r,L,A):new re(c,t,r,S,A),h&&!d&&this.drawKey(O),s&&this.populations.offer(s),this.draw(this.drawn),s&&(s.repainting=!1),a&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>c.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:o,scale:n}=this.run.units,[r,a]=[D(o),n<0?" (lower is better)":""],c=[r+a,r+(a&&" ↓")],l={width:s.right-s.left,kind:"strong"},h=u=>{let f=e.type.phrase(u.slice(0,-1),l);return f.loss?e.type.phrase(u,{...l,lines:2}):f},d=[`${r}, estimated for this α${a}`,`${r}${a||", for this α"}`],m=[...this.run.guess.idle?[`${r}, estimated${a}`]:d,...c],p=Object.entries({"part-alpha":m,"before-alpha":c}).map(([u,f])=>{let g=h(f),x={anchor:"start",grow:"up",kind:`strong ${u}`};return e.label(g,s.left,t+.95*e.em,x),g});return Math.max(...p.map(({height:u})=>u))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:o,known:n,colours:r,guess:a,moments:c}=this.run,{em:l,type:h}=e,d=[["●",r.source,""],["⚑",null,"part-known"],[c.some(k=>k.flagged)?"▲":"■",r.target,"part-alpha"]],m=this.run.facts.some(({told:k})=>k?.misses),p=[`Samples come only from ${o.source}.`,`All we ${m?"are told":"know"} of ${o.target} is the ${n}.`],u=a.idle?`${a.idle}.`:"α reweights the samples to match it.",f=a.idle?"":" We assume that one α is exactly right.",g=[u+f,u].map(k=>[...p,k]),x={width:s.right-s.left-1.2*l,lines:1/0},v=k=>k.reduce((b,{height:$})=>b-$,t-.2*l),w=g.flatMap(k=>[be,It].map(b=>h.setAt(k,x,b))).find(k=>v(k)>=0),y=.6*l;w?.forEach((k,b)=>{let[$,M,A]=d[b],S={anchor:"start",layer:e.add("g",{class:A},e.front)};e.text($,s.left,y,{...S,colour:M,size:k.size}),e.label({...k,prose:!0},s.left+1.2*l,y,{...S,grow:"down"}),y+=k.height+Math.min(v(w)/3,.5*l)})}drawLegend(t,e){let{run:s,legend:o}=this,{page:n,roomy:r,left:a,below:c}=this.place,l=Math.max(t.t,1),h=s.dots.reduce((k,[b])=>k+b.filter($=>$<=l).length,0),d=s.yesNo&&jt(s.units)?"rewarded":s.units.name,m=s.yesNo?[`${d}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${d}`,"height: outcome"],p=m.map(k=>`${k}  ·  bigger dots count more`),u=[h===Number(t.pulls.replaceAll(",",""))?`showing all ${t.pulls} outcomes`:`showing a random ${h} of ${t.pulls} outcomes`,`${h} of ${t.pulls} shown`],f=s.overshoot.map(k=>`* ${k}`),g=(k,b)=>k.flatMap($=>b.map(M=>`${$}  ·  ${M}`)),x=e?[...g([m[0]],f.slice(0,2)),...f]:g(p,u),v=e?f:[p[0],m[0],p[1]],w=j(s,"dashed: true curves"),y=n.right-a-(r?n.type.measure(w,"tick")+n.em:0);o.replaceChildren(),(r?[x]:[u,v]).forEach((k,b)=>{let $=b?0:a,M={anchor:"start",kind:"tick legend",layer:o,width:y+a-$};n.phrase(k,$,c+b*n.type.leading("tick"),M)}),r&&n.text(w,n.right,c,{anchor:"end",kind:"tick truth-only",layer:o})}destroy(){cancelAnimationFrame(this.animation),this.observer.disconnect(),this.populations?.hand?.destroy()}};var ni=24,Tt=class{constructor(t,e,s){this.picture=new me(t,l=>this.choose(l)),this.chosen=null,this.title=E("div",{class:"title"}),this.winner=E("p",{class:"chip winner truth-only"}),this.difficulty=E("p",{class:"chip difficulty"}),this.caption=E("span",{"aria-live":"polite"}),this.figures=E("div",{class:"figures",hidden:""}),this.opener=T({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.remark=E("small",{class:"remark"}),this.release=T({class:"quiet release"},()=>this.choose(null),"Reset α"),this.release.title="Go back to the α that the run goes by";let o=(l,h)=>s&&T({class:"quiet why",title:h},()=>s(l),"Why?");this.whyDifficult=o("difficulty","Why is it this difficult?"),this.doubt=T({class:"quiet doubt"},()=>this.offerFlag(),"What if the flag is wrong?"),this.restore=T({class:"quiet release"},()=>t.commit({flag:null}),"Reset flag"),this.restore.title="Make the flag exact again";let n=E("div",{},this.release,this.restore,o("samples","Why so many samples?")),r=E("div",{class:"asides"},n,E("div",{},this.doubt,this.opener)),a=[this.caption,this.remark,r,this.figures];this.sentence=E("div",{class:"sentence"},...a);let c=E("header",{},this.title,this.winner,this.difficulty);this.node=E("section",{class:"side"},c,this.picture.node,this.sentence)}load(t,e,s){(s||t.guess.dimension!==this.run?.guess.dimension)&&(this.chosen=null),this.run=t;let{story:o,algorithm:n,promise:r,glossary:a}=t,c=d=>P(d,a),l=[!e&&o.note,!e&&n,r].filter(Boolean).join(" · ");this.title.replaceChildren(e?E("h2",{},`${e}: ${n}`):E("h1",{},...c(o.question)),E("p",{class:"promise"},...c(l)));let h=!t.facts.some(({told:d})=>d);this.restore.hidden=!this.picture.pen||h,this.doubt.hidden=!this.picture.pen||!h||!t.facts.some(({flagged:d})=>d),this.showStanding(t.standing),this.picture.load(t)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:o,story:n}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(E("small",{},"Difficulty",this.whyDifficult),E("b",{},...P(`H_ν ${t}`,o))),this.winner.classList.toggle("wordy",s.length>ni),this.winner.replaceChildren(E("small",{},`Best${Vt(this.run)||` for ${n.target}`}`),E("b",{},s))}say(t,e="",s=""){this.sentence.className=`sentence ${e}`,t!==this.said&&this.caption.replaceChildren(...P(t,this.run.glossary)),this.said=t,this.remark.replaceChildren(...P(s,this.run.glossary))}show(t){let{run:e}=this,s=e.guess.idle?null:this.chosen,o=ne(e,t,s);this.step=t,this.say(o.caption,t>o.index?`verdict ${e.verdict.tone}`:"",o.remark),this.release.hidden=!s,this.picture.show(o,s)}offerFlag(){this.picture.populations.hand.grip.focus({preventScroll:!0}),this.say("Drag the flag and the run will trust it. Drag a bracket beside it to give it a width.")}choose(t){!t&&this.release.matches(":focus")&&this.picture.guess.grip.focus(),this.chosen=t,this.show(this.step)}showFigures(t){let{frames:e,verdict:s,standing:o,glossary:n,story:r}=this.run,a=e[Math.min(this.step,e.length-1)],c=[this.step<e.length?a.exact:s.exact,a.t&&`So far: ${a.pulls} outcomes, which the dots are drawn from, and ${a.contexts} samples of ${r.context} alone.`,`H_ν ${o.difficulty}. ${o.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Dt}.`],l=h=>E("p",{},...P(h,n));this.figures.replaceChildren(...c.filter(Boolean).map(l))}};var uo=`.stage {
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
`;var fo="bai-lab.toured";function go(){try{return localStorage}catch{return{}}}var ue=class{constructor(t){this.visit=t,this.invitation=T({},()=>this.go(0)),this.count=E("b"),this.text=E("span",{"aria-live":"polite"}),this.back=T({},()=>this.go(this.at-1),"Back"),this.next=T({class:"primary"},()=>this.go(this.at+1));let e=T({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=E("div",{class:"buttons"},this.back,this.next,e);this.node=E("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=o=>{let n={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[o.key];n!==void 0&&(o.preventDefault(),this.go(n))},this.invite()}invite(){let t=!go()[fo];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t,e){this.run=t,this.live=e,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:o}=this.run,n=s[t]??null;if(this.at=t,this.node.hidden=!n,go()[fo]="yes",this.invite(),this.visit(n),e&&(n?this.next:this.invitation).focus({preventScroll:!0}),!n)return;this.count.textContent=`${t+1}/${s.length}`;let a=this.live&&n.idea==="known"&&this.run.facts.some(c=>c.flagged)?" You can drag it, to see what a wrong one does.":"";this.text.replaceChildren(...P(n.text+a,o)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done"}};function ri(i){let t=i.flatMap(o=>o.frames),e=new Map(t.map(o=>[o.samples,o.spent])),s="";return[...e.keys()].sort((o,n)=>o-n).map(o=>{let n=i.map(l=>l.frames.findLastIndex(h=>h.samples<=o)),r=String(i.map((l,h)=>l.frames[n[h]].alive)),a=r!==s;s=r;let c=n.map((l,h)=>l+(l===i[h].frames.length-1));return{label:o?`${e.get(o)} samples`:"Ready",eventful:a,places:c}})}var je=class{constructor(t){this.root=t.appendChild(E("div",{class:"lab"})),this.transport=new lt(this.root,r=>this.show(r)),this.tour=new ue(r=>this.visit(r)),this.bound=new it(()=>this.showFigures()),this.pen=new rt(r=>this.preview(r)),this.sides=[],this.truthButton=T({},()=>this.reveal(!this.truthShown)),this.pinButton=T({},()=>this.send("pin",!this.data.comparison));let e=T({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(E("div",{class:"tools"},...s)),this.comparison=E("p",{class:"comparison","aria-live":"polite"}),this.row=E("div",{class:"sides"});let o=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(E("div",{class:"stage"},...o));let n=new ee(this.stage,this.transport,{title:()=>[this.now.run.story.name,...this.sides.map(({run:r})=>r.algorithm)],settle:()=>{for(let r of this.sides)r.picture.settle()}});e.before(n.node),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let r of this.ancestors())this.observer.observe(r)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=n=>e("drawn",n),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...P(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let c of this.sides)c.picture.destroy();let r=c=>this.send("why",c),a=()=>this.showFigures();this.sides=e.map((c,l)=>s&&l===e.length-1?new Tt(this.pen,a,r):new Tt(null,a)),this.row.replaceChildren(...this.sides.map(c=>c.node))}let o=e.length>1;this.stage.classList.toggle("pair",o),this.tour.invitation.hidden=o,o&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((r,a)=>{let c=r.run?.json===e[a]?r.run:new oe(e[a]);r.load(c,o&&["Pinned","Now"][a],t)});let n=this.sides.map(r=>r.run);this.transport.load(o?ri(n):Xt(n[0].frames),this.data),this.tour.load(this.now.run,!!s)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,o)=>{s.show(e?.[o]??t)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown);let e=this.data.live?"The truth is dashed. Drag it to change it.":"",{run:s}=this.now;this.truthButton.textContent=j(s,this.truthShown?"Hide the truth":"Show the truth"),this.truthButton.title=j(s,e)}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){t?.idea!==this.idea&&(this.now.chosen=null),this.idea=t?.idea,this.truthAsked=void 0,this.transport.seek(t?.step??0)}preview({standing:t,refusal:e,flag:s}){s?this.pen.follow(s.known):this.reveal(!0),t&&this.now.showStanding(t);let o="Let go to run it again.";this.now.say(e??s?.sentence??o,e?"problem":"",s?o:"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},wo=at(je,Yt,ot,uo);var ai={stage:[[wo,i=>({runs:[JSON.stringify(i.stage)]})]],panels:[[Cs,i=>i.cards],[to,i=>({json:JSON.stringify(i.player),hasStage:!0})]]},Fe=class{constructor(t,e="stage"){Object.assign(this,{host:t,view:e,unmounts:[]})}load(t,e){this.data=t,this.shared={bound:t.bound,run:String(Math.random()),opening:e},this.show(this.view)}show(t){t!==this.view&&this.clear(),this.view=t;let e=()=>this.host.appendChild(E("div",{style:"margin-bottom:0.5em"}));this.unmounts=ai[t].map(([s,o],n)=>s({parentElement:this.host.children[n]??e(),data:{...o(this.data),...this.shared},setTriggerValue:(r,a)=>this.show(a)}))}clear(){for(let t of this.unmounts.splice(0))t();this.host.replaceChildren()}};function bo(i,t,e){let s=new Fe(i,e);return s.clear(),s.load(t),()=>s.clear()}bo(document.getElementById("lab"),JSON.parse(document.getElementById("data").textContent));
