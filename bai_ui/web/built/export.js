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
`;var Oo="http://www.w3.org/2000/svg";function qe(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function A(n,t={},...e){return qe(document.createElement(n),t,e)}function O(n,t={},...e){return qe(document.createElementNS(Oo,n),t,e)}function C(n,t,...e){return Object.assign(A("button",n,...e),{onclick:t})}function D(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var xe=new WeakMap;function Ue(n,t){if(!xe.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));xe.set(t,new RegExp(`(${e.join("|")})`))}return n.split(xe.get(t))}function j(n,t){return Ue(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return A("abbr",{title:t[e]},o,i&&A("sub",{},i))})}function Ke(n,t){return Ue(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&O("tspan",{class:"subscript"},i);return O("tspan",{class:"symbol"},O("title",{},t[e]),o,r)})}function ft(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var Ve="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Ro="[、。，．：；！？）」』】ー々]*",To=new RegExp(`(?:[（「『【]?[${Ve}]\\p{M}*${Ro}|[-/_]*[^\\s/_${Ve}-]+[-/_]*|\\S+)\\s*`,"gu"),Co=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Lo=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function ye(n){return[...n.match(To)??[]]}function Ye(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function zt(n,{width:t,lines:e,measure:s}){let o=d=>u=>s(u.trim()+d)<=t,i=[...n],r=[],[a,c]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:c,cut:!1};let d=r.length===e-1,u=d?"…":"",p=i.splice(0,Ye(i,o(u))).join("");if(!p){let m=[...i[0].trim().match(Co)??[]];u||="-";let f=Math.min(Ye(m,o(u)),m.length-2);if(f<6&&!r.length)break;if(f<6)return zt(n,{width:t,lines:r.length,measure:s});p=m.slice(0,f).join(""),i[0]=i[0].slice(p.length),c=1}a+=p,r.push(p.trim()+(d?"":u))}if(!i.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=Lo.test(l)?"…‏":"…";return{lines:[...r,l+h],shown:a,loss:l?2:3,cut:!0}}function Ze(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Je(n){let t=n.map(ye),e=Math.min(Ze(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function Pt(n,t){let e=[...new Set(n)],s=e.map(l=>ye(l.trim())),o=s.map(l=>zt(l,t)),i=(l,h,d)=>{s[l]=h;let u=zt(h,t);o[l]={...u,loss:Math.max(u.loss,d)}},r=[...e.keys()];for(let l of r)for(;o[l].cut;){let h=o[l].shown||(s[l][0]??""),d=r.filter(m=>s[m].join("").startsWith(h.trim())),u=d.length>1?Ze(d.map(m=>s[m])):0,p=d.filter(m=>u&&s[m].length>u);for(let m of p)i(m,s[m].slice(u),2);if(!p.includes(l))break}let a=()=>o.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,h,d)=>(!l||d.indexOf(l)!==d.lastIndexOf(l))&&d.length>1&&o[h].loss>=2?h:[]);for(let l of c()){let[h="",...d]=s[l];i(l,[`${l+1}. ${h}`,...d],3)}for(let l of c())o[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:h,loss:d}=o[e.indexOf(l)];return{name:l,lines:h,loss:d}})}function Xe(n,t,e){let s=0;for(let o of n.map(ye)){let i=a=>!zt(o,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;i(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var Qe={tick:.85,small:.87,level:1},ke=.92,jt=.76,Io=1.14,_o=1.15,zo=5,ve=.25,ts=document.createElement("canvas").getContext("2d"),es="",gt=new Map,Po=2e4;document.fonts.addEventListener("loadingdone",()=>gt.clear());function Y(n){return Qe[n.split(" ").find(t=>t in Qe)??""]??ke}function Z(n){return Math.max(0,...n.map(({loss:t})=>t))}function ss(n,t){let e=n(t);if(!Z(e))return e;let s=n(jt),o=c=>c.flatMap(({lines:l})=>l).join(""),[i,r]=[e,s].map(Z),a=r<i||o(s).length>_o*o(e).length;return r<=i&&a?s:e}var J=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=Y(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`,i=gt.get(o+t);if(i!==void 0)return i;o!==es&&(ts.font=es=o);let{width:r}=ts.measureText(t);return gt.size>Po&&gt.clear(),gt.set(o+t,r),r}leading(t="",e=Y(t)){return Io*e*this.em}linesIn(t,e="",s=Y(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return Xe(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let a=l=>this.measure(l,i,r),c={width:e,lines:o??this.linesIn(s??0,i,r),measure:a};return Pt(t,c).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return ss(s=>this.setAt(t,e,s),Y(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let i=a=>{let c=this.linesIn(s,o,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,zo);;l--){let h=this.setAt(t,{width:e,lines:l,kind:o},a),d=h.reduce((u,p)=>u+p.height,0);if(l===1||d+(t.length-1)*ve*this.em<=s)return h}},r=this.linesIn(s,o)<t.length;return ss(i,r?jt:Y(o))}between(t,e,s){let o=e.lines.length-1,i=e.lines.map((a,c)=>(c?"":t)+a+(c<o?"":s)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:r,prose:!0}}phrase(t,e){let s=Y(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var ns="tick",os=.45,Fo=4.5;function Do(n,t){let e=n.map(c=>c.split(", ")),s=e[0].length,o=e.some((c,l)=>c[0]===e[l-1]?.[0]),r=s<=t&&o&&e.every(c=>c.length===s)?e:n.map(c=>[c]);return r[0].map((c,l)=>{let h=u=>r[u]?.slice(0,l+1).join(", "),d=[...n.keys()].filter(u=>h(u)!==h(u-1));return d.map((u,p)=>({name:r[u][l],from:u,to:d[p+1]??n.length}))}).reverse()}function is(n,t,e,s,o=ns){let i=e*Math.min(...t.map(({from:m,to:f})=>f-m)),r=e*t[t.length-1].to,a=t.map(({name:m})=>m),{opening:c,rests:l}=Je(a),h=(m,f,g)=>{let b=Math.min(f*g*i-1.01*os*n.em,r),x=Math.floor(s/f),w=n.fit(m,{width:b,lines:x,kind:o}),k=Math.max(...w.map((S,R)=>R%g?1:S.lines.length)),v=t.map((S,R)=>({...S,label:{...w[R],name:S.name}})).filter((S,R)=>R%g===0).map((S,R)=>{let[L,N]=[e*(S.from+S.to)/2,S.label.width/2],_=Math.min(Math.max(L,N),r-N);return{...S,x:_,row:R%f*k}}),y=v.slice(f).some(({x:S,label:R},L)=>{let N=v[L];return S-N.x<(R.width+N.label.width+os*n.em)/2}),M=Z(v.map(({label:S})=>S)),E=M===2&&b<Fo*n.em||y?3:M;return{placed:v,rows:f*k,loss:E}},d=c?[a,l]:[a],u=[1,2,3].filter(m=>m<=Math.min(s,t.length)),p=null;for(let m of d)for(let f of u){let g=h(m,f,1);if(!g.loss)return g;(!p||g.loss<p.loss)&&(p=g)}for(let m=1;!p||p.loss===3&&m<t.length;)m=Math.ceil(1.25*m),p=h(d[d.length-1],1,m);return p.placed.length>1||t.length===1?p:{...p,placed:[],rows:0}}function rs(n,t,e,s,o=ns){let i=t.map((r,a)=>({name:r,from:a,to:a+1}));return is(n,i,e/t.length,s,o)}function wt(n,t,e,s){let o=t.length?Do(t,s):[],i=0;return{tiers:o.map((a,c)=>{let l=s-i-(o.length-1-c),h={...is(n,a,e/t.length,l),row:i};return i+=h.rows,h}),rows:Math.max(i,1)}}function bt(n,t,e,s){let o=e,i=n.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=s;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],o-t[r]/2),o=i[r]-t[r]/2;return i}function Ft(n,t,e,s){let o=e-t,i=n.filter(({label:h})=>(o-=h.height,o>-1)),r=i.reduce((h,{label:d})=>h+d.height,0),a=Math.min(Math.max(e-t-r,0)/i.length,ve*s);i.sort((h,d)=>h.y-d.y);let c=i.map(({label:h})=>h.height+a),l=bt(i.map(({y:h})=>h),c,t,e);return i.map((h,d)=>({...h,y:l[d]}))}function Dt({left:n,right:t,top:e,bottom:s,em:o},i,r=[]){let a=[...r];return i.map(({label:{width:c,height:l},spots:h})=>{let d=({x:m,y:f})=>a.every(g=>Math.abs(g.x-m)>(g.width+c)/2+.3*o||Math.abs(g.y-f)>=(g.height+l)/2),u=({x:m,y:f})=>({x:Math.min(Math.max(m,n+c/2),t-c/2),y:Math.min(Math.max(f,e+l/2-.5*o),s-l/2)}),p=h.map(u).find(d)??null;return p&&a.push({...p,width:c,height:l}),p})}var Bo=1e-12,as=new Map;function yt(n,t){let e=JSON.stringify(t),s=as.get(e)??new Intl.NumberFormat("en",t);as.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function xt(n){return Math.floor(Math.log10(Math.abs(n)))}function X(n,t){let e=Math.abs(n);if(e<Bo*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${yt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(xt(n)-xt(t),0),12);return yt(n,{maximumSignificantDigits:Math.max(s,xt(n)+1)})}function Bt({low:n,high:t},e){let s=n+(t-n)*e,o=X(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function ls({zero:n,scale:t,decimals:e,suffix:s},o){let i={minimumFractionDigits:e,maximumFractionDigits:e};return yt(n+t*o,i)+s}function Wt({name:n}){return n==="reward"}function Ht({name:n,symbol:t}){return D(n)+(t&&` (${t})`)}function Q({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function cs(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(xt(e)-xt(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?X(a,s):yt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function hs({kind:n,name:t,decimals:e},s,o=!1){let r=yt(s,{...{minimumFractionDigits:e,maximumFractionDigits:e},useGrouping:Math.abs(s)>=1e4});return n==="share"?`${r}% ${t}`:`${o?t.split(" ")[0]:t} ${r}`}function T(n,t,e){return Math.min(Math.max(n,t),e)}function H(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function kt([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function F(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function Wo(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function Ho(n,t,e){let[s,o]=H([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(o-s)/l<=e),a=Math.ceil(s/r-1e-9),c=Math.floor(o/r+1e-9)-a+1;return Array.from({length:c},(l,h)=>(a+h)*r+0)}function $e(n,t,{zero:e=0,scale:s=1,symbol:o,whole:i,readings:r=[e,e+s]}={}){let a=r.length-1,c=u=>r[u+1]-r[u],l=u=>{let p=T(Math.floor(u*a),0,a-1);return r[p]+(u*a-p)*c(p)},h=u=>{let p=Math.sign(r[a]-r[0]),m=T(r.findLastIndex(f=>p*f<=p*u),0,a-1);return(m+(c(m)&&(u-r[m])/c(m)))/a},d=Ho(...n.map(l),t).filter(u=>!i||Math.abs(u-Math.round(u))<1e-9);return cs(d,o).map((u,p)=>({value:h(d[p]),text:u}))}var U=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:h}=this;this.back=O("g"),this.marks=O("svg",{x:a,y:c,width:l,height:h,viewBox:`${a} ${c} ${l} ${h}`}),this.front=O("g"),t.append(this.back,this.marks,this.front),this.type=J.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*T((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*T((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(O(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...c}={}){let{size:l=Y(r),prose:h=!0}=c,d=`font-size:${l}em;${i?`fill:${Wo(i)}`:""}`,u=h?Ke(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:d},a,...u)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:h,height:d,prose:u=!1}=t,p=this.add("g",{class:"label"},i,O("title",{},c)),m=(l.length-1)*{down:0,both:.5,up:1}[o],f=l.length>1?r.replace("struck",""):r;return l.forEach((g,b)=>{let x=s+(b-m)*d/l.length;this.text(g,e,x,{...a,kind:f,size:h,prose:u,layer:p})}),p}phrase(t,e,s,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,a)}inside(t,e){return T(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...a}of t){let c=this.inside(i,r),l=([h,{width:d,name:u}])=>u!==i.name&&Math.abs(h-c)>(d+i.width)/2+.5*this.em;i.width>this.width||!o.every(l)||(o.push([c,i]),this.label(i,c,e,{...a,layer:s}))}}labelColumn(t,e,s,o="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),c=this.type.stack(a,{width:s,height:r-i,kind:"strong"}),l=t.map((h,d)=>({...h,label:c[d]}));for(let{label:h,y:d,colour:u,kind:p}of Ft(l,i,r,this.em))this.label(h,e,d,{anchor:o,colour:u,kind:p})}xAxis(t,e){this.baseline();let s=({text:a})=>this.type.measure(a,"tick"),o=a=>$e(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...o(3.4*this.em).map(s)),r=-1/0;for(let{value:a,text:c}of o(Math.max(3.4*this.em,1.5*i))){let l=s({text:c})/2-.3*this.em,h=Math.min(this.x(a),this.right-l);e?.readings&&Math.abs(h-r)<i+.4*this.em||(r=h,this.text(c,h,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:i}of $e(this.yRange,s,t)){let r=this.y(o);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=T(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:i,type:r}=this,a=p=>this.bottom+.75*i+p*r.leading("tick"),c=wt(r,t,this.width,o);if(s){let p={width:this.left-.9*i,lines:c.rows+1,kind:"tick strong"},[m]=r.fit([D(e.context)],p);this.label(m,0,a(0),{anchor:"start",grow:"down"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((p,m)=>{for(let f of p.placed)this.nameGroups(f,t.length,a,p,m)});let l={y:this.bottom,height:.3*i+c.rows*r.leading("tick")};if(t.forEach((p,m)=>{let f={x:this.x(m/t.length),width:this.width/t.length};this.add("rect",{...l,...f,opacity:0},this.front,O("title",{},p))}),s||c.tiers.some(({placed:p})=>p.length))return;let h=t.length?[]:[0,1].map(p=>Bt(e,p));h.forEach((p,m)=>{this.text(p,this.x(m),a(0),{kind:"tick",anchor:m?"end":"start"})});let d=Math.max(0,...h.map(p=>r.measure(p,"tick"))),u=r.phrase([e.context],{width:this.width-2*d-i,kind:"tick"});u.loss<3&&this.label(u,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:o,row:i},r,a,c,l){let{em:h}=this,[d,u]=[this.x(e/r),this.x(s/r)],p=(d+u)/2,m=a(c.row+i)-.47*h,f=`M${p} ${this.bottom}V${i?a(0)-.4*h:m}`,g=l?`M${d+.2*h} ${m}H${u-.2*h}`:f;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+o,a(c.row+i),{grow:"down"})}};function G(n){let t=new J(n),[e,s]=[n.clientWidth,n.clientHeight],o=T(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var I=class extends U{constructor(t,e,{x:s,y:o,margin:i,groups:r=[]}){let{type:a,em:c,width:l,height:h,rows:d}=G(t),[u,p,m,f]=i.map(k=>k*c),b=(wt(a,r,l-f-p,d).rows-1)*a.leading("tick"),x={top:u,left:f,right:Math.max(l-p,f+1),bottom:Math.max(h-m-b,u+1)},w=O("svg",{class:"chart"});t.replaceChildren(w),J.known.set(w,a),super(w,e,c,x,s,o),Object.assign(this,{axisRows:d,extra:b,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...$e(e,30,t).map(({text:o})=>o.length))}};async function ds(n,t,e,s){let o=setTimeout(()=>s.abort(),4e3*(e+1));try{let i=JSON.stringify(t),r=await fetch(n,{method:"POST",body:i,signal:s.signal});return r.ok?await r.json():null}catch{return null}finally{clearTimeout(o)}}var ps=n=>new Promise(t=>setTimeout(t,n)),nt=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,o=new AbortController;this.asking=o;let i=await ds(this.wire,s,e,o);if(this.asking!==o||(e=i?0:e+1,i&&s===this.unanswered&&(this.unanswered=null),i?this.show(i):await ps(250),this.asking!==o))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},it=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await ps(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await ds(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},Gt="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Go=1.3,qo=.04,Uo=3,Ko=.3,rt=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new nt(t)})}};function tt(n,t,e,s=n.front){let{floor:o=0,ceiling:i}=t,r=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(r.length/2),c=!1,l=new Set,h=typeof t.id=="string",d=Math.sign(n.yRange[1]-n.yRange[0]),u=n.add("path",{class:"line preview",stroke:t.colour},s),p=n.add("circle",{class:"handle",r:.35*n.em,stroke:t.colour},s),m=O("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});m.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),m.append(O("title",{},`${t.name}: drag to reshape`)),s.append(m);function f(){if(t.smooth||!h)return n.trace(t.xs,r);let $=Ko/2/r.length;return t.xs.map((E,S)=>n.trace([E-$,E+$],[r[S],r[S]])).join("")}function g(){let[$,{units:E}]=[r[a],t],S={maximumSignificantDigits:3};return E?(E.zero+E.scale*$).toLocaleString("en",S)+E.suffix:($/(r.reduce((L,N)=>L+N)||1)).toLocaleString("en",{...S,style:"percent"})}function b(){let $=r.map((E,S)=>t.smooth||l.has(S)?E:null);return{curve:t.id,heights:$}}function x(){m.setAttribute("d",f()),m.setAttribute("aria-valuetext",g()),m.setAttribute("aria-valuenow",r[a].toFixed(2)),m.setAttribute("aria-valuemax",i.toFixed(2)),u.setAttribute("d",c?m.getAttribute("d"):""),p.setAttribute("cx",n.x(t.xs[a])),p.setAttribute("cy",n.y(r[a]))}function w($){let E=T($,o,i)-r[a];r.forEach((S,R)=>{let L=Math.exp(-(((R-a)/Go)**2)/2);r[R]=T(S+E*(t.smooth?L:R===a),o,i)}),l.add(a),c=e.busy=!0}function k(){e.busy=!1,c&&e.previews.cancel(),c&&e.commit(b()),c=!1}function v($){let E=t.xs.map(S=>Math.abs(S-$));return E.indexOf(Math.min(...E))}let y=null,M=null;m.addEventListener("touchstart",$=>$.preventDefault(),{passive:!1}),m.onpointerdown=$=>{m.setPointerCapture($.pointerId),y=$,M=n.locate($),a=v(M[0])},m.onpointermove=$=>{let[E,S]=n.locate($);if((y&&Math.hypot($.clientX-y.clientX,$.clientY-y.clientY))>Uo||y&&c){let[L,N]=t.smooth?[v(M[0]),v(E)]:[a,a],_=Math.max(Math.abs(N-L),1);for(let B=1;B<=_;B++)a=L+Math.sign(N-L)*B,w(M[1]+(S-M[1])*B/_);M=[E,S],e.previews.request(b())}(t.smooth||!y)&&(a=v(E)),x()},m.onlostpointercapture=()=>{y=null,k()},m.onkeydown=$=>{let E={ArrowLeft:-1,ArrowRight:1}[$.key],S={ArrowDown:-1,ArrowUp:1}[$.key];!E&&!S||($.preventDefault(),E?a=T(a+E,0,r.length-1):w(r[a]+S*d*qo*(i-o)),e.focus={id:t.id,knot:a},x())},m.onkeyup=k,m.onpointerenter=()=>p.classList.add("near"),m.onpointerleave=()=>p.classList.remove("near"),m.onfocus=()=>{let $=m.matches(":focus-visible");p.classList.toggle("held",$),$&&(e.focus={id:t.id,knot:a})},m.onblur=()=>{p.classList.remove("held"),e.repainting||(e.focus=null),k()},x(),e.focus?.id===t.id&&m.focus({preventScroll:!0})}var us=`.lab {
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
`;var ms=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function at(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),c=a.appendChild(A("style",{},ms,us,...t));e.set(o,{sheet:c,view:new n(a)})}let{sheet:i,view:r}=e.get(o);return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{r.destroy(),i.remove(),e.delete(o)}}}var Zo=6e4;function qt(n,t){let e=URL.createObjectURL(n);A("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Zo)}var Jo=3200,[Xo,Qo]=[70,40];function fs(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function Me(n,t){let e=A("img",{src:URL.createObjectURL(fs(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=A("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function Se(n){return[n].flat().filter(Boolean).map((e,s)=>{let o=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?Qo:Xo,r=(o.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var tn={SVG:fs,PNG:async n=>{let t=await Me(n,Jo);return new Promise(e=>t.toBlob(e))}};function Ut(n,t){let e=Object.entries(tn).map(([s,o])=>{let i=`Save as ${s}`;return C({"aria-label":i,title:i},async()=>qt(await o(n()),`${Se(t())}.${s.toLowerCase()}`),s)});return A("div",{class:"save","data-unsaved":""},...e)}var en=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],sn=new Set(["none","butt","miter","nonzero"]),Ee=new Map;function Kt(n){if(!Ee.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Ee.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Ee.get(n)}function vt(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=Kt(t),a=r*e;return a?{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function $t(n,t=1){let[e,s,o,i]=Kt(n),r=i*t;return`rgb(${[e,s,o].map(c=>Math.round(255-r*(255-c)))})`}function gs(n){let t=en.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!sn.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...vt("fill",n.fill,n.fillOpacity),...vt("stroke",n.stroke,n.strokeOpacity)}}var Ae='Arial, "Liberation Sans", Helvetica, sans-serif',ws=.33,xs=.3,on=1.015,nn="http://www.w3.org/XML/1998/namespace",bs=document.createElement("canvas").getContext("2d");function ys({text:n,size:t,bold:e}){return bs.font=`${e?"bold":"normal"} 100px ${Ae}`,bs.measureText(n).width*t/100}function ks(n,t,e){let s=n.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&n.push({...e,text:t})}function vs(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function $s(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap($s)}function Vt({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function rn(n){let t=[],e=0,s=o=>{let i=getComputedStyle(o),r=o.matches(".subscript")?xs*Number.parseFloat(i.fontSize):0,a=$t(i.fill,Number(i.fillOpacity));for(let c of o.childNodes)c instanceof Text?ks(t,c.data.replaceAll("​",""),vs(i,a,e+r)):c instanceof SVGTSpanElement&&(e+=Vt(c.dy),s(c))};return s(n),t}function an(n){let{x:t,y:e,width:s,height:o}=n.getBoundingClientRect(),[i,r]=[t+s/2,e+o/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:c,right:l,top:h,bottom:d}=a.getBoundingClientRect();return c<i&&i<l&&h<r&&r<d})}var Yt=class{constructor(){this.lines=new Map}add(t){let e=O("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),o=/central|middle/.test(e.dominantBaseline)?ws*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&an(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:rn(a),x:Vt(a.x),y:Vt(a.y)+Vt(a.dy)+o,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let o of t.flatMap($s)){let i=getComputedStyle(o.parentElement),[r,a]=[Number.parseFloat(i.fontSize),$t(i.color)],c=!!o.parentElement?.closest("sub");for(let{0:l,index:h}of o.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(o,h),s.setEnd(o,h+l.length);let d=[...s.getClientRects()].findLast(({width:m})=>m),u=d?d.top+d.height/2:0,p=e.at(-1);if(d&&(!p||!c&&Math.abs(u-p.middle)>.6*r)){let m=u+ws*r;p={runs:[],x:d.left,right:d.right,y:m,middle:u,width:0,anchor:"start"},e.push(p)}!p||!d&&!l.trim()||(p.x=Math.min(p.x,d?.left??p.x),p.right=Math.max(p.right,d?.right??p.right),ks(p.runs,l,vs(i,a,c?xs*r:0)))}}return e.map(o=>this.add({...o,width:o.right-o.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+ys(a),0)),s=i=>i.reduce((r,a)=>r+a,0),o=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,r],a)=>{let c=Math.min(o,on*r.width/e[a]);i.replaceWith(...ln(r,c,c*e[a]))})}};function ln({runs:n,x:t,y:e,anchor:s,backed:o},i,r){let a=({size:f,bold:g,italic:b,struck:x,fill:w})=>({"font-size":(i*f).toFixed(2),"font-weight":g?"bold":"normal","font-style":b?"italic":null,"text-decoration":x?"line-through":null,fill:w}),c=n.length===1,l=t-r*({middle:.5,end:1}[s]??0),h=n.map((f,g)=>{let b=f.drop-(n[g-1]?.drop??0)||null,x=f.text.replace(/^ +| +$/g,w=>" ".repeat(w.length));return c?f.text:O("tspan",{...a(f),dy:b},x)}),d={x:(c?t:l).toFixed(2),y:e.toFixed(2),"text-anchor":c?s:null},u=O("text",{...d,...a(n[0])},...h);if(u.setAttributeNS(nn,"xml:space","preserve"),!o)return[u];let p=i*n[0].size,m={x:l-.1*p,y:e-.85*p,width:r+.2*p,height:1.1*p};return[O("rect",{...m,rx:.25*p,fill:"white","fill-opacity":.7}),u]}function Ms(n,t,e,s){let o=c=>ys({text:c,size:e,bold:!1}),[{lines:i}]=Pt([n],{width:t,lines:n.length,measure:o}),r=1.25*e;return{nodes:i.map((c,l)=>O("text",{y:(l+1)*r,"font-size":e,fill:s},c)),height:(i.length+.3)*r}}function Oe(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var cn="button, input, select, title, style, [data-unsaved]",hn="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",dn=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,Ss="http://www.w3.org/1999/xlink",Zt=16,pn=.72;function Es(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(cn)&&!e&&t.opacity!=="0"}function un(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function mn(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),O("g",{},n,t)}var Re=class{constructor(){this.setter=new Yt,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,o=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(O("clipPath",{id:s},O("rect",Object.fromEntries(o)))),O("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!Es(t,e))return null;let o=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):un(t,e);if(t.matches("text")){let h=t.getAttribute("clip-path");return O("g",{opacity:o,transform:i,"clip-path":h},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(hn)?{}:gs(e);if(a.fill==="none"&&a.stroke==="none"&&!s&&!t.matches("image"))return null;let l=O(t.localName,{},...r);for(let{name:h,namespaceURI:d,value:u}of t.attributes)dn.test(h)||l.setAttributeNS(d,h,u);t.matches("stop")&&Object.assign(a,vt("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(l.removeAttributeNS(Ss,"href"),l.setAttributeNS(Ss,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[h,d]of Object.entries({...a,opacity:o,transform:i}))d===null?l.removeAttribute(h):l.setAttribute(h,d);return e.paintOrder.startsWith("stroke")&&a.stroke?mn(l):l}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!Oe(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(Oe))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!Es(t,e))return[];let{x:s,y:o,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[O("g",{transform:`translate(${s} ${o})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),c={x:s,y:o,width:i,height:r,rx:a,...vt("fill",e.backgroundColor)},l=[...Kt(e.backgroundColor)[3]?[O("rect",c)]:[],...this.contents(t)];return e.opacity==="1"?l:[O("g",{opacity:e.opacity},...l)]}};function fn(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function Jt(n,t=[]){return fn(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:s,fontSize:o,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),c=pn*Number.parseFloat(o),l=a&&Ms(a,e.width-r,c,$t(s,.75)),h=Math.ceil(e.width+2*Zt),d=Math.ceil(e.height+(l.height??0)+2*Zt),u=new Re,p=u.contents(n),m=(g,b,x)=>O("g",{transform:`translate(${Zt+g} ${Zt+b})`},...x),f=O("svg",{width:h,height:d,viewBox:`0 0 ${h} ${d}`,"font-family":Ae},O("defs",{},...u.clips),O("rect",{width:h,height:d,fill:"white"}),m(-e.x,-e.y,p),m(r,e.height,l.nodes??[]));return u.setter.finish(),f})}var gn=2;function z(n,t,e){let[s]=[t].flat(),o=s;if(Array.isArray(t)){let i=new J(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:gn},a=c=>i.setAt([c],{...r,kind:"strong"},1)[0];o=t.find(c=>!a(c).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...j(o,e)),n.title.title=o===s?"":s,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",s)}function Mt(n,t){let e=()=>[t().story.name,t().algorithm],s=A("h3"),o=A("div",{class:"plot"}),i=A("section",{class:`card ${n}`},s,o),r=()=>{let h=i.matches(":popover-open");i.popover=h?null:"auto",h||i.showPopover(),c.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},c=i.appendChild(C(a,r));i.ontoggle=({newState:h})=>h==="closed"&&i.removeAttribute("popover");let l=()=>[o.getAttribute("aria-label"),...e()];return i.append(Ut(()=>Jt(i,e()),l)),{title:s,plot:o,node:i}}var As=`.cards {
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
`;var St=[{id:"source",symbol:" P_S",offset:-.4},{id:"target",symbol:" P_T",offset:0}];function bn({story:n},{type:t,em:e,width:s}){let o=St.map(({id:r})=>D(n[r].replace(/^the /,""))),i={width:s-.6*e-t.measure(" P_T","strong"),kind:"strong"};return t.fit(o,i).map((r,a)=>t.between("",r,St[a].symbol))}function xn(n,t,e,s){let{em:o}=n,i=F(t.source.length),r=St.map(({id:l},h)=>{let d=Rs(t[l]),u=t.groups.length?0:n.y(t[l][d])-.75*o,p=s?(.5+1.1*h)*o:Math.max(u,.6*o);return{label:e[h],x:n.x(i[d]),y:p,colour:t.colours[l]}}).sort((l,h)=>l.x-h.x),a=r.map(({label:l})=>l.width+.5*o),c=bt(r.map(({x:l})=>l),a,0,n.fullWidth);r.forEach(({label:l,x:h,y:d,colour:u},p)=>{n.label(l,s?n.inside(l,h):c[p],d,{colour:u})})}function Rs(n){let t=Math.max(...n),e=n.flatMap((s,o)=>s>=t*.999?[o]:[]);return e[Math.floor(e.length/2)]}function Ts(n,t,e){let{colours:s,groups:o,story:i}=t,r=t.uncovered.length>0,a=[`${D(i.source)} misses part of ${i.target}`,"Some are never sampled"];z(n,r?a:"Sampled here, judged there",t.glossary);let c=1.3*Math.max(...t.source,...t.target,1),l=G(n.plot),h=bn(t,l),d=h[0].width+h[1].width+l.em>l.width,u=new I(n.plot,t.glossary,{x:[0,1],y:[0,c],margin:[d?1.6:.2,.3,3.9,.3],groups:o}),p=F(t.source.length),m=1/p.length;if(r){let f=t.uncovered.map(b=>u.box(b*m,0,(b+1)*m,c)).join("");u.add("path",{d:f,class:"uncovered"});let g=T(u.x(p[t.uncovered[t.uncovered.length>>1]]),3*u.em,u.right-3*u.em);u.text("never sampled",g,u.bottom-.7*u.em,{kind:"strong"})}for(let{id:f,offset:g}of St){let b=t[f];if(o.length){let x=(w,k)=>u.box(p[k]+g*m,0,p[k]+(g+.4)*m,w);u.add("path",{d:b.map(x).join(""),fill:s[f],opacity:.85})}else u.area(p,p.map(()=>0),b,s[f],.22),u.line(p,b,s[f],"thick")}xn(u,t,h,d),u.contextAxis(t),yn(u,t,p);for(let{id:f,offset:g}of e?St:[]){let b=o.length?(g+.2)*m:0,w={xs:t.knots.x.map(k=>k+b),heights:t.knots[f],ceiling:c,smooth:!o.length};tt(u,{id:f,name:D(i[f]),colour:s[f],...w},e)}}function yn(n,t,e){let[s,o]=H([...t.weight,-.3,.3]),[i,r]=[n.bottom+n.extra+1.45*n.em,1.35*n.em],a=l=>i+r*(o-l)/(o-s),c=n.width/e.length*(t.groups.length?.4:.5);for(let[l,h]of[["source",-1],["target",1]]){let d=(u,p)=>u*h>0?`M${n.x(e[p])-c} ${a(0)}V${a(u)}h${2*c}V${a(0)}Z`:"";n.add("path",{d:t.weight.map(d).join(""),fill:t.colours[l],opacity:.6},n.back)}n.add("path",{d:`M${n.left} ${a(0)}H${n.right}`,class:"axis"},n.back),n.caption(`weight g*: ${t.weightRange}`,3.35+n.extra/n.em)}function kn(n,t,e){let s=h=>Math.min(...t.rewards[h].map(d=>n.y(d))),o=[...e].sort((h,d)=>s(h)-s(d)),i=F(t.source.length),r=o.map(h=>t.arms[h].name),a=n.type.fit(r,{width:n.width,kind:"strong"}),c=o.map((h,d)=>{let u=t.rewards[h].map(f=>n.bottom-n.y(f)),p=[...i.keys()].sort((f,g)=>u[g]-u[f]),m=f=>[Rs(u),...p].map(g=>({x:n.x(i[g]),y:n.bottom-u[g]-f*n.em}));return{label:a[d],spots:[...m(.6),...m(-.7)]}}),l=Dt(n,c);return l.includes(null)?!1:(l.forEach(({x:h,y:d},u)=>{n.label(a[u],h,d,{colour:t.arms[o[u]].colour})}),!0)}function Cs(n,t,e){let{units:s}=t,o=Wt(s)?"What each arm pays":Ht(s);z(n,s.scale>0?[o]:[`${o}: lower is better`,o],t.glossary);let{type:i,em:r,width:a,height:c}=G(n.plot),l=[...t.arms.keys()].filter(f=>!t.arms[f].muted),h=l.map(f=>t.arms[f].name);if(i.widthFor(h,1,"strong")<.38*a&&kn(Os(n,t,e,0),t,l))return;let d={easy:.25*a,most:.42*a,kind:"strong"},u=i.columnFor(h,{...d,height:(c-4*r)/h.length}),p=Os(n,t,e,u/r),m=l.map(f=>({...t.arms[f],y:p.y(t.rewards[f].at(-1))}));p.labelColumn(m,p.right+.25*r,u)}function Os(n,t,e,s){let[o,i]=t.rewardRange,r=i-o,a=new I(n.plot,t.glossary,{x:[0,1],y:Q(t.units,[o-.02*r,i+.02*r]),margin:[.7,.3+s,1.4,I.tickRoom(t.units,t.rewardRange)-.3],groups:t.groups});a.yAxis(t.units),a.contextAxis(t);let c=F(t.source.length);return t.arms.forEach((l,h)=>{let d=t.rewards[h];a.line(c,d,l.colour,l.muted?"thin":""),c.slice(0,t.groups.length).forEach((u,p)=>{a.add("circle",{cx:a.x(u),cy:a.y(d[p]),r:.2*a.em,fill:l.colour})})}),(e?t.arms:[]).forEach(({name:l,colour:h},d)=>{let u={xs:t.knots.x,heights:t.knots.arms[d],floor:o,ceiling:i,units:t.units,smooth:!t.groups.length};tt(a,{id:d,name:l,colour:h,...u},e)}),a}function Te(n,t){let{value:e,note:s,hasBound:o,crossing:i}=t.difficulty,a=[...o?[["Lower bound",t.bound??"…",Gt]]:[],...t.difficulty.yardsticks],{glossary:c,colours:l}=t;if(z(n,`Difficulty H_ν ${e}`,c),n.note??=n.node.insertBefore(A("p",{class:"note"}),n.plot),n.note.replaceChildren(...j(s,c)),n.yardsticks??=n.node.appendChild(A("dl")),n.yardsticks.replaceChildren(...a.map(([$,E,S])=>A("div",{title:S},A("dt",{},...j($,c)),A("dd",{},E)))),!i){n.plot.replaceChildren();return}let h=[i.x[0],i.x.at(-1)],d=[-2*h[1],-2*h[0]],u=n.plot.clientHeight<6*ft(n.plot),p=new I(n.plot,c,{x:h,y:d,margin:[.2,.2,u?.1:1.25,.2]}),m=p.em,f=i.meeting===null?d[1]-.06:d[1]+9,g=i.sums.map($=>$??f);p.baseline(),u||p.caption("misfit allowed, ε →",.7),p.line(h,[...d].reverse(),l.alpha,"thick"),p.line(i.x,g,l.pulls,"thick");let b=p.width>24*m,x=($,E,S,R)=>p.text($,S,R,{anchor:"end",colour:E,kind:"small strong"}),w=i.x[g.findIndex($=>$>d[1]-1.2*m*(d[1]-d[0])/p.height)],k=p.right-1.3*m*p.width/p.height;if(x(b?"cost of finding α: 1/ε²":"α costs 1/ε²",l.alpha,k,p.bottom-.6*m),i.meeting===null){x("ranking costs ∞",l.pulls,p.right,p.top+.9*m);return}let v=w===void 0?p.right:p.x(w)-.4*m;x(b?"cost of ranking them: S(ε)":"ranking: S(ε)",l.pulls,v,p.top+.4*m);let[y,M]=[p.x(i.meeting),p.y(-2*i.meeting)];p.add("circle",{cx:y,cy:M,r:.32*m,class:"meeting"},p.front),u||p.text("H_ν",y-.4*m,M-1.05*m,{kind:"strong"})}function P({basis:n},t){return(n?.swaps??[]).reduce((e,[s,o])=>e.replace(new RegExp(`\\b${s}\\b`,"g"),o),t)}function Xt({basis:n}){return n?.scope??""}var vn=2.6;function $n([n,t]){return t.best.length>1?"The best are tied":n.best.includes(t.best[0])?"The winner holds":"The winner flips"}function Mn(n,t,{type:e,em:s,width:o}){let i=p=>e.widthFor(p.flat(),1,"strong")+.8*s,r=n.flip.sides.map(({labels:p})=>p),a=r.map(p=>p.map(m=>m.replace(n.units.suffix,""))),c=i(r)<.28*o?r:a,l=i(c),h=o-2*l-vn*s,d=e.widthFor(t.map(p=>n.arms[p].name),1,"strong"),u=2*d<=h?[d,d]:[0,T(h,0,Math.min(d,.5*o))];return{figures:c,figure:l,names:u}}function Ls(n,t){let{title:e,sides:s}=t.flip,{story:o,units:i,colours:r}=t;z(n,[e,$n(s)+Xt(t)],t.glossary);let a=G(n.plot),{type:c,em:l,width:h}=a,d=[...t.arms.keys()].filter(v=>!t.arms[v].muted),{figures:u,figure:p,names:m}=Mn(t,d,a),f={width:h/2-.3*l,lines:Math.min(a.rows,2),kind:"strong"},g=c.fit([`in ${o.source}`,`in ${o.target}`],f),b=Math.max(...g.map(({height:v})=>v)),x=t.rewardRange[1]-t.rewardRange[0],w=new I(n.plot,t.glossary,{x:[0,1],y:Q(i,kt(H(s.flatMap(({means:v})=>v)),.06,.02*x)),margin:[.5,(p+m[1])/l,.6+b/l,(p+m[0])/l]}),k=v=>s.some(y=>y.best.includes(v));t.arms.forEach(({colour:v},y)=>{w.line([0,1],s.map(M=>M.means[y]),v,k(y)?"thick":"thin")}),s.forEach(({means:v,best:y},M)=>{let[$,E]=[w.x(M),M?1:-1],S=r[M?"target":"source"];w.add("path",{d:`M${$} ${w.top}V${w.bottom}`,stroke:S,class:"line"},w.back);let R=g[M].width/2,L=T($,M*(h-f.width)+R,(M?h:f.width)-R);w.label(g[M],L,w.bottom+1.05*l,{colour:S,grow:"down"}),t.arms.forEach(({colour:W},q)=>{let V=(y.includes(q)?.33:.17)*l;w.add("circle",{cx:$,cy:w.y(v[q]),r:V,fill:W},w.front)});let[N,_]=[0,w.bottom+.4*l],B={width:m[M]||1/0,height:_-N,kind:"strong"},It=c.stack(d.map(W=>t.arms[W].name),B),_t=d.map((W,q)=>({arm:W,label:It[q],y:w.y(v[W])})).sort((W,q)=>y.includes(q.arm)-y.includes(W.arm));for(let{arm:W,label:q,y:V}of Ft(_t,N,_,l)){let ut=y.includes(W)?"strong":"",mt={anchor:M?"start":"end",colour:t.arms[W].colour,kind:ut};w.text(u[M][W],$+E*.5*l,V,{...mt,size:q.size}).append(O("title",{},q.name)),m[M]&&Z(It)<3&&w.label(q,$+E*p,V,mt)}})}var Ns={populations:Ts,rewards:Cs,flip:Ls,difficulty:Te},Ce=class{constructor(t){this.row=A("div",{class:"cards"}),this.root=t.appendChild(A("div",{class:"lab"},this.row)),this.pen=new rt(e=>this.preview(e)),this.bound=new it(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=o=>e("drawn",o),this.pen.previews.wire=t.wire;let s=JSON.stringify({...t,awaited:void 0});if(s!==this.content){if(this.content=s,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(o=>({name:o,...Mt(o,()=>this.data)})),this.row.replaceChildren(...this.cards.map(o=>o.node));for(let o of this.cards)this.observer.observe(o.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&Te(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:s})=>t[s]))Ns[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)Ns[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Is=at(Ce,ot,As);var Sn="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function _s(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(Sn);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var zs=1800,En=18e3,Qt=[1,2,.5],An={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},Le=Symbol.for("bai-lab.step");function te(n){return O("svg",{viewBox:"0 0 16 16","aria-hidden":!0},O("path",{d:An[n]}))}var lt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:Qt[0]}),this.toggle=C({class:"play"},()=>this.playOrPause()),this.pace=C({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=A("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=A("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=A("div",{class:"transport"},this.toggle,C({"aria-label":"Step back"},s,te("back")),C({"aria-label":"Step forward"},o,te("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=_s(t,i),this.pause()}load(t,{run:e,opening:s,at:o}){let i=this.steps?.length>2&&this.finished,r=!this.steps||s!==this.opening,a=!this.steps&&document[Le];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,r&&this.pause(),o!==void 0?this.go(o):t.length<=2||i&&!r?this.go(t.length-1):r?this.go(a?.run===this.run?a.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=T(t,0,this.steps.length-1),document[Le]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(zs,En/this.steps.length),s=this.steps[this.step].eventful?1.4*zs:e;this.timer||this.toggle.replaceChildren(te("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(te("play"),"Play")}changeSpeed(){this.speed=Qt[(Qt.indexOf(this.speed)+1)%Qt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function ee(n){return[...n.map(({t:e,alive:s},o)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:String(s)!==String(n[o-1]?.alive)})),{label:"Verdict"}]}var On="bai-lab outcome shown",Rn="bai-lab outcome withheld";function Tn(n,t){return document.addEventListener(n,t),()=>document.removeEventListener(n,t)}function ct(){document.dispatchEvent(new Event(On))}var Ps=n=>Tn(Rn,n);var se=`.transport {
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
`;function Ln(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function oe(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function js(n,t){let[e,s]=kt(n,.12,t),o=.02*(Math.min(s,1)-Math.max(e,0));return[Math.max(e,-o),Math.min(s,1+o)]}function Nn(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function Fs(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:js(H(s?t.means.flat():t.targetMeans),.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=oe(n,i).flat();if(s&&r.length){let c=kt(H(r),.08,.03).map(l=>T(l,0,1));o.alpha=Ln(o.alpha,c,1.5)}let a=Nn(i,t).filter(c=>c!==null);if(a.length){let[c,l]=H(a);(c<o.level[0]||l>o.level[1]||l-c<(o.level[1]-o.level[0])/2)&&(o.level=js([c,l],.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function Ds(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function Et(n,t){let e=1/(n.xRange[1]-n.xRange[0]),s=e<1.2?"":` · zoom ×${e.toFixed(e<2?1:0)}`,{label:o,readings:i,whole:r}=t.axes;n.xAxis([o+s,o],{readings:i,whole:r});let a=t.truth.alpha?.[0];a>=n.xRange[0]&&a<=n.xRange[1]&&(n.line([a,a],n.yRange,"currentColor","truth"),n.text("α*",n.x(a),n.top-.4*n.em,{kind:"strong"}))}function Ne(n,t,e,s){let o=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=o&&o<=n.right,r=i?o-n.em:n.right,a=i?n.right-o-n.em:0,c=r>=Math.min(a,n.type.measure(e[0],s.kind)),[l,h,d]=c?[0,"start",r]:[n.right,"end",a];n.phrase(e,l,n.top-.4*n.em,{...s,anchor:h,width:d})}function Ie(n,t,e){let s=oe(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function _e(n,t,e){let s=oe(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function ne(n){return[n[0],...n,n.at(-1)]}function Bs(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];z(n,t.idle??r.title,t.glossary);let a=new I(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),c=a.em;a.yAxis(t.misfitAxis,.55);for(let[d,u]of r.boxes)a.strip(d,u,o.alpha,.16);e.misfit&&a.line(_e(t,e,e.misfitX),ne(e.misfit),o.alpha,"thick"),Ie(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),Et(a,t);let l=e.misfit?"misfit ∇̂":P(t,"true misfit ∇"),{unit:h}=t.misfitAxis;if(Ne(a,t,[h?`${l} (${h})`:l,l],{colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let d=T(a.y(e.threshold)-.6*c,a.top+.5*c,a.bottom-.6*c),u=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(u,a.left+a.width/2,d,{kind:"small",width:a.width})}}var Ws=6;function Hs(n,t,e){let s=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,o=n.units.scale>0?"below":"above";return t.toleranceLabel?`${s}: ${e(o)}`:s}function Gs(n,t,e){let s=t.alive.filter(Boolean).length<=Ws;return e.filter(o=>!n.arms[o].muted||s&&t.alive[o]).sort((o,i)=>t.alive[i]-t.alive[o])}function At(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function qs(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([Ht(t)],0,.4*n.em,e)}function Us(n){return n.overshoot?1:0}function Ks(n,t,e){let s={anchor:"start",kind:"tick overshoot",width:n.fullWidth};t.overshoot&&n.phrase(t.overshoot,0,n.bottom+e*n.em,s)}function Vs(n,t,e,s){z(n,Hs(t,e,w=>`out if wholly ${w} the yellow band`),t.glossary);let{type:i,em:r,width:a,height:c}=G(n.plot),l=t.arms.some(({muted:w})=>w),h=i.columnFor(t.arms.map(({name:w})=>w),{easy:.25*a,most:.4*a,height:(c-4.2*r)/(l?Ws:t.arms.length)-.3*r,kind:"strong"}),d=[1.9,h/r+.3,2.3+Us(e),I.tickRoom(t.units,t.rewardRange)],u=Q(t.units,s.level),p=new I(n.plot,t.glossary,{x:s.alpha,y:u,margin:d});p.yAxis(t.units,.55);let m=e.estimates?_e(t,e,e.x):t.truth.x,f=e.estimates?.map(ne)??t.truth.means,g=t.arms.map((w,k)=>k).filter(w=>f[w][0]!==null);if(e.floor){let w=m.map((k,v)=>Math.max(...g.map(y=>f[y][v])));p.area(m,ne(e.floor),w,"var(--tolerance)",.3)}for(let w of g){let k=t.arms[w].muted?"thin":"";p.line(m,f[w],At(t,e,w),e.estimates?k:`dashed ${k}`)}Ie(p,t,e);for(let w of e.x?.length<=4?g:[])e.x.forEach((k,v)=>{let[y,M]=[p.x(k),p.y(e.estimates[w][v])];p.add("circle",{cx:y,cy:M,r:.28*p.em,fill:At(t,e,w)})});Et(p,t),Ks(p,e,2.7);let b=Gs(t,e,g).map(w=>({name:t.arms[w].name,y:p.y(f[w].at(-1)),colour:At(t,e,w),kind:e.alive[w]?"strong":"struck"}));p.labelColumn(b,p.right+.25*r,h);let x=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":P(t,"true means");qs(p,t.units),Ne(p,t,[x,x.replace("tolerance","band")],{kind:"tick"})}function In(n,t,e,s){let o=n.bottom+.7*n.em,i=l=>({colour:At(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:h,x:d,row:u}of s?.placed??[]){let p=o+u*n.type.leading("strong");n.label(l,n.left+d,p,{...i(h),grow:"down"})}if(s)return;let r=t.arms.map(({name:l})=>l),a=n.type.fit(r,{width:.3*n.width,kind:"strong"}),c=l=>({label:a[l],x:n.x(l+.5),...i(l)});n.labelRow(Gs(t,e,[...r.keys()]).map(c),o,n.front)}function Ys(n,t,e,s){z(n,Hs(t,e,w=>`out if a dot is ${w} its line`),t.glossary);let{type:i,em:r,width:a,rows:c}=G(n.plot),l=t.arms.map(({name:w})=>w),h=I.tickRoom(t.units,t.rewardRange),d=rs(i,l,a-(h+.3)*r,c,"strong"),u=d.placed.length===l.length?d:null,p=((u?.rows??1)-1)*i.leading("strong")/r,m=new I(n.plot,t.glossary,{x:[0,l.length],y:Q(t.units,s.level),margin:[1.3,.3,2.3+p+Us(e),h]});m.yAxis(t.units),m.baseline(),qs(m,t.units),In(m,t,e,u),l.forEach((w,k)=>{let[v,y,M]=[k+.5,At(t,e,k),t.truth.targetMeans[k]],[$,E,S,R]=e.standings?.[k]??[null,null,null,null];if($!==null&&m.add("path",{d:m.box(v-.16,$,v+.16,E),fill:y,opacity:.4}),m.line([v-.3,v+.3],[M,M],e.t?"currentColor":y,e.t?"truth":"dashed"),R!==null&&m.line([k,k+1],[R,R],"currentColor","threshold"),S!==null){let N=T(m.y(S),m.top,m.bottom-.3*r),_=m.x(v);e.alive[k]?m.add("circle",{cx:_,cy:N,r:.3*r,fill:y},m.front):m.text("✕",_,N,{colour:y,kind:"strong"})}let L={d:m.box(k,m.yRange[0],k+1,m.yRange[1]),opacity:0};m.add("path",L,m.front,O("title",{},w))});let f=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",b=P(t,"dashes: truth"),x=[`${e.t?f:""}${b}${g}`,b+g];m.caption([...x,b],1.75+p),Ks(m,e,2.75+p)}function Zs(n,t,e){let{colours:s,groups:o,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];z(n,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:c,em:l,width:h}=G(n.plot),d=["■ plausible",P(t,"- - truth")],[u,p]=d.map(S=>c.measure(S,"small")+.7*l),m=`— ${i.source}`,f=c.measure(m,"small")+u+p<h-.6*l,g=new I(n.plot,t.glossary,{x:[0,1],y:[0,a],margin:[f?1.1:2.1,.3,1.4,.3],groups:o}),[b,x]=t.regions[e.region].band,w=F(b.length),k=.4/b.length,v=o.length?w.flatMap(S=>[S-k,S+k,S+k]):w,y=S=>o.length?S.flatMap(R=>[R,R,null]):S;if(o.length){let S=w.map((R,L)=>g.box(R-k,b[L],R+k,x[L])).join("");g.add("path",{d:S,fill:s.alpha,opacity:.35})}else g.area(v,b,x,s.alpha,.35);g.line(v,y(t.source),s.source,"thin"),g.line(v,y(t.target),s.target,"dashed thick"),g.contextAxis(t);let M=g.top-.6*g.em,$={anchor:"end",kind:"small"},E={anchor:"start",kind:"small",colour:s.source,width:g.width};g.phrase([m],g.left,.5*l,E),g.text(d[0],g.right-p,M,{...$,colour:s.alpha}),g.text(d[1],g.right,M,{...$,colour:s.target})}var _n=9;function Js(n,t,e){let s=e.alive.filter(Boolean).length;z(n,s===1?"One option is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:a,width:c,height:l}=G(n.plot),h={height:(l-3.2*a)/o,kind:"strong"},d=r.columnFor(i,{...h,easy:.25*c,most:.42*c}),u=[.9,.7,2.3,d/a+.4],p=new I(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:u});p.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},b)=>{let x=e.evidence?.[b]??"00",w=1/(x.length-1);for(let{0:k,index:v}of x.matchAll(/(\d)\1*/g)){let y=Number(k[0]);if(y===_n)continue;let M=p.box((v-.5)*w,b+.05,(v+k.length-.5)*w,b+.95);p.add("path",{d:M,fill:g,opacity:1-.08*y,"shape-rendering":"crispEdges"})}});let m=t.arms.map(({name:g,colour:b,muted:x},w)=>({name:g,muted:x,y:p.y(w+.5),colour:e.alive[w]?b:t.colours.gone,kind:e.alive[w]?"strong":"struck"})),f=p.left-.3*a;h.height>=r.leading("strong")?r.fit(i,{...h,width:d}).forEach((g,b)=>{let{y:x,colour:w,kind:k}=m[b];p.label(g,f,x,{anchor:"end",colour:w,kind:k})}):p.labelColumn(m.filter(({muted:g})=>!g),f,d,"end"),p.marks.style.color="var(--light-ground)",Et(p,t)}var Xs=`.transport .view {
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
`;var Qs=10;function to(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,Qs)-1,1),1)}%, var(--st-background-color))`}function Pn(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let c=0;r.forEach((l,h)=>{let[d,u,p,m]=[a/s,h/s,(a+1)/s,(h+1)/s];o[l].cells.push([d+.5/s,u+.5/s]),r[h+1]!==l&&(o[l].path+=n.box(d,c/s,p,m),c=h+1,c<s&&(i+=n.trace([d,p],[m,m]))),a+1<s&&t[a+1][h]!==l&&(i+=n.trace([p,p],[u,m]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(l=>r.cells.reduce((h,d)=>h+d[l],0)/r.cells.length),c=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,h)=>c(h)<c(l)?h:l)}return{lands:o,borders:i}}function jn(n,t){if(!t)return[];let[e,s,o]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*o<n.right?1.3:-1.3)*o,r=Math.min(s+.6*o,n.bottom-.6*o);return n.add("circle",{cx:e,cy:s,r:.2*o,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(s+r)/2,width:2.6*o,height:1.8*o}]}function Fn(n,t,e,s){let o=[...e.keys()].filter(h=>e[h].heart),i=t.arms.map(({name:h})=>h),r=o.map(h=>{let{heart:d,cells:u}=e[h],[p,m]=H(u.filter(([,x])=>x===d[1]).map(([x])=>n.x(x))),f=([x,w])=>Math.hypot(x-d[0],w-d[1]),g=u.filter((x,w)=>w%5===0).sort((x,w)=>f(x)-f(w)),b=[d,...g].map(([x,w])=>({x:n.x(x),y:n.y(w)}));return{across:Math.max(m-p,7*n.em),spots:b}}),a=Math.min(...r.map(({across:h})=>h)),c=n.type.fit(i,{width:a,lines:4,kind:"strong"}),l=o.map((h,d)=>({label:c[h],spots:r[d].spots}));Dt(n,l,s).forEach((h,d)=>{let u=o[d];h&&n.label(c[u],h.x,h.y,{colour:t.arms[u].colour})})}function eo(n,t,e){let s=t.regions[e.region];z(n,s.title,t.glossary);let o=new I(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=f=>f.map(g=>o.box(...g)).join(""),{lands:a,borders:c}=Pn(o,t.truth.territory,t.arms.length),l=f=>a.map(({path:g},b)=>o.add("path",{d:g,fill:t.arms[b].colour,class:"land"},f));l(o.marks);let h=t.frames.filter(f=>f.fallen.length),[d,u]=[h[0]?.t,h.at(-1)?.t];for(let{t:f,fallen:g}of h.filter(b=>b.t<=e.t)){let b=`fill:${to(f-d+1,u-d+1)}`;o.add("path",{d:r(g),style:b,class:"fallen-box"})}let p=r(s.boxes);o.add("path",{d:p,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(O("path",{d:p})),l(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d:p,class:"live-box"}),o.add("path",{d:c,class:"border"}),Fn(o,t,a,jn(o,t.truth.alpha)),o.xAxis(t.axes.label),o.yAxis();let m=o.top+o.height/2;o.phrase([t.axes.second],.45*i,m,{kind:"tick",width:o.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${m})`),h.length&&Dn(o,d,u)}function Dn(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,Qs)],[i,r]=[n.right+.4*s,n.top+2.2*s],a=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let c=0;c<o;c++){let[l,h]=[r+c*a,`fill:${to(c+1,o)}`];if(n.add("rect",{x:i,y:l,width:.8*s,height:a,style:h},n.front),(o-1-c)%Math.ceil(.9*s/a))continue;let d=c===o-1&&t+c<e?"+":"";n.text(`${t+c}${d}`,i+s,l+a/2,{anchor:"start",kind:"tick"})}}var so=3;function Bn(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function oo(n,t,e,s){let{colours:o,rounds:i}=t;z(n,"Who went when, and each round's samples",t.glossary);let r=(f,g)=>A("span",{class:"key"},A("i",{style:`background:${f}`}),g);n.title.append(r(o.pulls,`${e.totals[0]} outcomes`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:f})=>f).map(f=>[f.t,f])).values()],c=a.filter(({t:f})=>f<=e.t||!e.t),l=Math.max(...c.map(({spent:f})=>f[0]+f[1]),1),h={x:[.5,Math.max(i,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},d=new I(n.plot,t.glossary,h),u=d.em;d.baseline();let p=Math.ceil(i*1.8*u/d.width),m=1.5*l/d.height;for(let f of a){let[g,b]=f.spent.map(M=>M?Math.max(M,m):0),[x,w,k]=[f.t-.36,f.t+.36,e.t?+(f.t<=e.t):.25];d.add("path",{d:d.box(x,0,w,g),fill:o.pulls,opacity:k}),d.add("path",{d:d.box(x,g,w,g+b),fill:o.alpha,opacity:k}),f.t%p===0&&d.text(String(f.t),d.x(f.t),d.bottom+.6*u,{kind:"tick"});let v={x:d.x(f.t-.5),y:0,width:d.width/i,height:d.bottom+1.05*u},y=f.t===e.t?"column now":"column";d.add("rect",{...v,rx:3,class:y},d.back).onclick=()=>s(t.frames.indexOf(f))}Wn(d,t,Bn(t,t.frames.indexOf(e)))}function Wn(n,t,e){let{type:s,em:o}=n,i=t.arms.map(({name:d})=>d),r=e.reduce((d,[,{length:u}])=>d+(u>so?1:u),0),a=s.fit(i,{width:n.width/r-1.8*o,kind:"strong"}),c=e.map(([d,u])=>{let p=u.map(x=>a[x]),m=u.length<=so&&Z(p)<3,f=m?`✕ ${p.map(({lines:x})=>x[0]).join(", ")}`:`${u.length} out`,[g]=s.setAt([f],{width:1/0,kind:"strong"},a[0].size),b=`${u.map(x=>i[x]).join(", ")}: round ${d}`;return{t:d,arms:u,named:m,label:{...g,name:b}}}),l=c.map(({label:d})=>d.width+.6*o),h=bt(c.map(({t:d})=>n.x(d)),l,n.left,n.right);c.forEach(({t:d,arms:u,named:p,label:m},f)=>{let g=u.length===1?t.arms[u[0]].colour:t.colours.pulls,[b,x]=[h[f],.6*o],w=`M${b} ${n.top-.1*o}L${n.x(d)} ${n.top+.3*o}V${n.bottom}`;n.add("path",{d:w,stroke:g,class:"line thin"},n.back);let k={colour:g,kind:"strong departure"};b<n.left+m.width/2||(p?n.label(m,b,x,k):n.text(m.lines[0],b,x,{...k,size:m.size}).append(O("title",{},m.name)))})}var Hn=450,Gn={lines:Vs,bars:Ys,alpha:Bs,square:eo,grid:Js,band:Zs},ze=class{constructor(t){this.root=t.appendChild(A("div",{class:"lab player"})),this.transport=new lt(this.root,s=>this.show(s)),this.promise=A("span",{class:"promise"});let e=C({class:"view"},()=>this.send("view","stage"),"Back to the stage");this.transport.node.append(this.promise,e),this.sentence=A("p",{"aria-live":"polite"}),this.panels=A("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,t.json===this.json)return;ct();let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...Mt(i,()=>this.data)})),this.timeline=Mt("timeline",()=>this.data);let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:Fs(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(ee(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(A("span",{},...j(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/Hn,1);this.view=r<1?Ds(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this;for(let o of this.cards)Gn[o.name](o,t,e,s);oo(this.timeline,t,e,o=>this.transport.seek(o))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},no=at(ze,se,ot,Xs);var ro=2400,qn=720,Un=3,Kn=3;async function ao(n){let t=await Me(n,ro),{width:e,height:s}=t,o=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let a=0,c=0;c<i.length;a++)a%4<3&&(i[c++]=o[a]);let r=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(r).blob()}}function io(n,t){return[`<<${n}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function Vn({width:n,height:t,colours:e},s){let[o,i]=[n,t].map(c=>(c*qn/ro).toFixed(2)),r=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${n}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${o} ${i}]`,`/Contents ${s+1} 0 R${r}>>`],io("",`q ${o} 0 0 ${i} 0 0 cm /Picture Do Q`),io(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function lo(n){let t=n.map((l,h)=>Un+Kn*h),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${n.length}/Kids[${t.map(l=>`${l} 0 R`).join(" ")}]>>`],...n.flatMap((l,h)=>Vn(l,t[h]))].map((l,h)=>new Blob([`${h+1} 0 obj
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
`;return new Blob([s,...e,a,c],{type:"application/pdf"})}var ie=class{constructor(t,e,{title:s,settle:o}){Object.assign(this,{element:t,transport:e,title:s,settle:o});let i="Save as PDF, a page per round";this.choices=Ut(()=>this.take(),()=>[...s(),e.counter.textContent]),this.pdf=C({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=C({},()=>this.open(this.choices.hidden),"Save"),this.node=A("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),Jt(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},o]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),o.push(await ao(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),qt(lo(o),`${Se(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};function ht({i2:n,step:t=1,f4:e,f8:s}){let o=atob(n??e??s??""),i=new Uint8Array(o.length);for(let l=0;l<i.length;l++)i[l]=o.charCodeAt(l);let{buffer:r}=i,a=n?new Int16Array(r):new(e?Float32Array:Float64Array)(r),c=new Array(a.length);for(let l=0;l<a.length;l++)c[l]=a[l]*t;return c}function et(n){let[t,e]=[ht(n),n.width??1],s=o=>t.slice(o*e,(o+1)*e);return Array.from({length:t.length/e},(o,i)=>s(i))}function Pe(n,t){let[e,...s]=n.split(" ");return t[Number(e)].map((o,i)=>o+(s[i]??"")).join("")}function st(n,t){let e=0;for(let s=0;s<n.length;s++)e+=n[s]*t[s];return e}function Rt(n,t){return Math.hypot(...n.map((e,s)=>e-t[s]))}function Ot(n,t){let[e,s]=[0,1/0];return n.forEach((o,i)=>{let r=0;for(let a=0;a<o.length;a++)r+=(o[a]-t[a])**2;r<s&&([e,s]=[i,r])}),e}function Yn(n,t,e){let s=n[0].slice(),o=s.length;for(let a=0;a<e.length;a++)for(let c=0;c<o;c++)s[c]+=e[a]*n[a+1][c];let i=Math.max(...s);for(let a=0;a<o;a++)s[a]=Math.exp(s[a]-i);let r=st(s,t)/o;for(let a=0;a<o;a++)s[a]/=r;return s}var re=class{constructor({recipe:t,first:e,cells:s,alphaSets:o,rounds:i},r,a,c){this.source=r,this.cells=s,this.first=e&&ht(e),this.recipe=Object.fromEntries(Object.keys(t).map(u=>[u,et(t[u])]));let l=o.map(et),h=Array.from({length:c+a},()=>s.map(()=>0)),d=new Array(a).fill(null);this.rounds=i.map(({fresh:u,change:p,centre:m=0,reported:f,alphas:g,shares:b})=>{et(p).forEach((v,y)=>{let M=y<c?y:c+u[y-c];h[M]=h[M].map(($,E)=>$+v[E])});let x=f&&et(f),w=g===void 0?[[]]:l[g];u.forEach((v,y)=>{d[v]=x?{alphas:w,values:x[y]}:{centre:m,row:h[c+v]}});let k=h.slice(0,c);return{fresh:u,arms:[...d],moments:k,tried:w,shares:b&&ht(b)}})}weights(t){let{logs:e,ends:s,alphas:o,table:i}=this.recipe;return this.first&&t.every(r=>r===0)?this.first:s?s[0].map((r,a)=>r+t[0]*(s[1][a]-r)):i?i[Ot(o,t)]:Yn(e,this.source,t)}at(t,e,s){let o=this.cells.map(a=>s[a]),i=Ot(t.tried,e);return{means:t.arms.map(a=>a?"row"in a?a.centre+st(a.row,o):a.values[a.alphas===t.tried?i:Ot(a.alphas,e)]:Number.NaN),moments:t.moments.map(a=>st(a,o))}}};var ae=class{constructor(t){let e=JSON.parse(t);Object.assign(this,e,{json:t}),[this.source,this.target]=[e.source,e.target].map(ht),this.rewards=et(e.rewards),this.rewardExtent=H(this.rewards.flat()),this.places=e.x??F(this.source.length),this.moments=e.facts.filter(i=>i.known!==null);let s=[e.arms.length,this.moments.length];this.estimates=new re(e.estimates,this.source,...s);let o=e.regions.map(i=>i.map(r=>r.map(a=>a/e.boxUnits)));this.frames=e.frames.map(({counts:[i,r,a],...c},l)=>({...c,t:l,spent:i,pulls:r,contexts:a,caption:Pe(c.caption,e.wordings),exact:Pe(c.exact,e.wordings),boxes:o[c.region],rescues:(c.rescues??[]).map(([h,d,u])=>({arm:h,remark:d,alpha:u}))}))}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((o,i)=>i).filter(o=>e.alive[o]||s.alive[o])}overshoots(t){return Math.abs(t-.5)>.5+this.grain}level(t){return ls(this.units,Math.min(Math.max(t,0),1))+(this.overshoots(t)?"*":"")}};function co(n,t){let e=s=>t.every((o,i)=>s[i]<=o+1e-11&&o<=s[i+t.length]+1e-11);return n.some(e)}function je(n){return n.indexOf(Math.max(...n.filter(t=>!Number.isNaN(t))))}function Tt(n,t){return n.guess.idle?n.source.map(()=>1):n.estimates.weights(t)}function Ct({guess:n,source:t,places:e,story:s},o,i=!1){let r=st(o,t)||1,a=o.map((p,m)=>p*t[m]/r),[c,l]=[st(a,e),s.high-s.low],h=e.map(p=>(p-c)**2),d={mean:s.low+l*c,sd:l*Math.sqrt(st(a,h))},u=p=>hs(p,p.kind==="share"?100*a[p.cell]:d[p.kind],i);return n.gauges.map(u).join(", ")}function Fe(n,t,e,s){let{frames:o,estimates:i,guess:r}=n,a=o[t],c=i.rounds.at(Math.max(t-1,0)),l=c?i.at(c,e,s):{means:[],moments:[]},h=c?.fresh??[],d=Math.max(...h.map(g=>l.means[g]).filter(g=>!Number.isNaN(g))),u=!!r.idle||co(a.boxes,e),p=n.arms.map((g,b)=>{let x=l.means[b]??Number.NaN;return u&&!a.alive[b]&&!h.includes(b)&&x>=d?Number.NaN:x}),f=t>0&&(u||co(o[t-1].boxes,e))&&a.tolerance&&Number.isFinite(d)?d-a.tolerance:null;return{index:t,frame:a,round:c,alpha:e,weights:s,possible:u,means:p,moments:l.moments,cutoff:f}}function ho({frame:n,means:t,cutoff:e}){return t.flatMap((o,i)=>n.alive[i]&&e!==null&&o<=e?i:[]).sort((o,i)=>t[o]-t[i])}function Zn(n,t,e){let{index:s,frame:o,round:i,alpha:r,possible:a,means:c}=t,l=(f,g=0,b="")=>{let x={arm:n.arms[g].name,title:n.algorithm,place:b};return n.remarks[f].replace(/\{(\w+)\}/g,(w,k)=>x[k])},h=je(c);if(!i||h<0)return"";if(Rt(i.tried[Ot(i.tried,r)],r)>.75*n.guess.spacing)return l("nearest");if(!s)return"";if(!a&&o.boxes.length&&Rt(r,o.alpha))return l("ruledOut");let u=f=>e?f===n.verdict.pick:o.alive[f];if(!c.some((f,g)=>u(g)&&f>=c[h]-n.grain))return l("ahead",h);let[p]=ho(t);if(p===void 0)return"";let m=o.rescues.find(f=>f.arm===p);return m?l(m.remark,p,Ct(n,Tt(n,m.alpha))):l("kept",p)}function le(n,t,e){let s=Math.min(t,n.frames.length-1),[o,i]=[n.frames[s],t>s],r=!n.guess.idle&&e||o.alpha,a=Fe(n,s,r,Tt(n,r));return{...a,reading:Ct(n,a.weights),rescues:ho(a).flatMap(c=>o.rescues.filter(l=>l.arm===c)),caption:i?n.verdict.caption:o.caption,remark:Zn(n,a,i)||(i?n.verdict.aside:"")}}var Jn={1:240,2:40},po={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},Xn=120,Qn=26;function uo(n){let t=[];return n.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/n.length}),t.at(-1).to=(s+1)/n.length}),t}function mo(n,t,e){let s=[0,1].map(i=>Ct(t,Tt(t,[i]))),o={easy:.2*e,most:.27*e,height:2.2*n.em,kind:"strong"};return t.guess.idle?0:n.columnFor([...s,"Your α implies"],o)+1.9*n.em}var ce=class{constructor(t,e,s,o,i){this.run=e,this.node=t.appendChild(O("g",{class:"part-alpha"})),this.chart=new U(this.node,e.glossary,s,o,[0,1],[0,1]);let{chart:r}=this;this.ground=r.add("g",{},r.front),this.labels=r.add("g",{},r.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=r.add("circle",a,r.front);let c={x:o.left-s,y:o.top-s,width:r.width+2*s},l={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},h={...c,height:r.height+2*s,class:"guess",...l};this.grip=r.add("rect",h,r.front),this.letter=r.add("text",{y:-.1*s,class:"knob-letter"},r.front,"α"),this.moving=r.add("g",{class:"moving"},r.front),this.node.classList.toggle("idle",!!e.guess.idle),e.guess.idle?this.grip.setAttribute("aria-disabled",!0):this.listen(i)}listen({choose:t,release:e}){let{grip:s,chart:o}=this,{dimension:i}=this.run.guess,r=Jn[i],a=l=>t(l.map(h=>Math.round(T(h,0,1)*r)/r)),c=l=>a(o.locate(l).slice(0,i));s.onpointerdown=l=>{s.setPointerCapture(l.pointerId),this.held=!0;let[h,d]=this.placeOf(o.locate(l).slice(0,i)),u=([m,f])=>Math.hypot(m-h,f-d)<.4*o.em,p=this.still.rescues.find(({alpha:m})=>u(this.placeOf(m)));p?t(p.alpha):c(l)},s.onpointermove=l=>s.hasPointerCapture(l.pointerId)&&c(l),s.onlostpointercapture=()=>{this.held=!1,e()},s.onkeydown=l=>{if(!po[l.key])return;l.preventDefault();let[h,d]=po[l.key],u=d*(i===1&&!l.shiftKey?4:1)/r;a(this.still.alpha.map((p,m)=>m===Math.min(h,i-1)?p+u:p))}}leaders(t,e){let{run:s}=this;return this.weights??=e.map(o=>Tt(s,o)),e.map((o,i)=>{let r=je(Fe(s,t,o,this.weights[i]).means);return r<0||s.guess.idle?null:r})}placeOf(t){return[this.chart.x(t[0]),this.chart.y(t[1]??.5)]}show(t,e){let{chart:s,run:o,moving:i}=this,{alpha:r,possible:a,reading:c,rescues:l}=t;t.index!==this.still?.index&&this.showRound(t.index),this.still=t;let h=`translate(${this.placeOf(r).join(" ")})`;for(let m of[this.knob,this.letter])m.setAttribute("transform",h);this.grip.setAttribute("aria-valuenow",r[0]);let d=`${c}: ${a?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",o.guess.idle??d),this.grip.dataset.alpha=r,i.replaceChildren();for(let[m,{arm:f,alpha:g}]of[...l.slice(0,3).entries()].reverse()){let[[b,x],w]=[this.placeOf(g),(.5+.16*m)*s.em],k=`M${b} ${x-w}l${w} ${w}l${-w} ${w}l${-w} ${-w}Z`;s.add("path",{d:k,fill:o.arms[f].colour,class:"rescue"},i)}let u={anchor:"start",colour:o.colours.target,layer:i},p=[c,Ct(o,t.weights,!0)];o.guess.idle?this.sayReading(["α"],["has no effect","no effect"],u):this.sayReading([`${e?"Your":"This"} α implies`,"α implies"],p,u)}},he=class extends ce{showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r,top:a,bottom:c}=e,{guess:l,colours:h}=s;o.replaceChildren(),i.replaceChildren();let d=(y,M,$,E=a,S=e.height)=>{let R=Math.max(e.x(M)-e.x(y),.3*r),L=e.x((y+M)/2)-R/2;e.add("rect",{x:L,y:E,width:R,height:S,rx:.15*r,...$},o)},u={x:0,y:a-1.8*r,width:e.right+.7*r,rx:.5*r};e.add("rect",{...u,height:e.height+3.35*r,class:"desk"},o),d(0,1,{class:"ruled-out"});let p=l.idle?[]:s.frames[t].boxes;for(let[y,M]of p)d(y,M,{fill:h.alpha,class:"possible"});let m=uo(this.leaders(t,F(Xn).map(y=>[y]))),f=s.arms.map(({name:y})=>y),g=m.flatMap(({value:y,from:M,to:$})=>{if(y===null)return[];let{name:E,colour:S}=s.arms[y];d(M,$,{fill:S},a-.5*r,.22*r);let R=e.x($)-e.x(M)-.6*r,L=_=>[`${_} leads with these weights`,`${_} leads`],N=e.type.phrase(L(E),{width:R,kind:"small"});if(N.loss){let _={width:R-e.type.measure(" leads","small"),kind:"small"},B=e.type.fit(f,_)[y];if(B.loss===3)return[];N=e.type.phrase(L(B.lines[0]),{width:R,kind:"small"})}return{label:{...N,name:`${E} leads`},x:e.x((M+$)/2),colour:S}});e.labelRow(g,a-1.15*r,i);let b=(y,M)=>e.add("path",{d:`M${e.x(y)} ${a}V${c+.25*r}`,class:M},o);l.neutral&&b(l.start[0],"true-mark solid"),l.truth&&b(l.truth[0],"true-mark truth-only");let x=[...p].sort((y,M)=>M[1]-M[0]-(y[1]-y[0]))[0],w=x&&x[1]-x[0]>.999,k=[x&&{text:w?"nothing ruled out yet":"still possible",x:e.x(w?.55:(x[0]+x[1])/2),colour:h.alpha,kind:"strong"},l.idle&&{text:l.idle,x:e.x(.6),kind:"strong"},l.neutral&&{text:"no reweighting",x:e.x(l.start[0]),kind:"tick"},...l.idle?[]:this.ends,...F(p.length?24:0).filter(y=>p.every(([M,$])=>y<M-.06||y>$+.06)).reverse().map(y=>({text:"✕ ruled out",x:e.x(y),kind:"tick"}))].filter(Boolean),v=l.truth?[{text:P(this.run,"true α*"),x:e.x(l.truth[0]),kind:"strong"}]:[];for(let[y,M]of Object.entries({"no-truth":k,"truth-only":[...v,...k]})){let $=M.map(({text:E,kind:S,...R})=>({label:E&&e.type.phrase([E],{width:1/0,kind:S}),...R}));e.labelRow($,c+.95*r,e.add("g",{class:y},i))}}sayReading(t,e,s){let{chart:o}=this,i={width:o.left-1.4*o.em,lines:2,kind:"strong reading"},r=o.type.phrase(e,i),a=o.type.leading(),c=o.top+.3*o.em-(r.height+a)/2;o.phrase(t,.5*o.em,c+a/2,{...s,width:i.width}),o.label(r,.5*o.em,c+a+r.height/2,s)}get ends(){let{chart:t,run:e}=this,s=[r=>`← ${r}`,r=>`${r} →`],o=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([r,a])=>{let c=a*t.width-t.type.measure(s[0](r),"tick"),l=t.type.fit([...e.guess.ends,...e.groups],{width:c,kind:"tick"});return[1,0].flatMap(h=>{let{name:d,lines:u,loss:p,size:m}=l[h];if(!d||p===3||p&&r)return[];let f=s[h](u[0]+r),[g]=t.type.setAt([f],{width:1/0,kind:"tick"},m);return{label:{...g,name:s[h](`${d} counts more`)},x:o[h]}})}),this.endPlaces}},de=class extends ce{sayReading(t,e,s){let{left:o,top:i,width:r,em:a}=this.chart;this.chart.phrase(t,o,i-1.7*a,{...s,width:r});let c=[...e,e[1].replace(/^mean (.*), SD /,"$1 ± ")];this.chart.phrase(c,o,i-.65*a,{...s,width:r,kind:"strong reading"})}showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r}=e;o.replaceChildren(),i.replaceChildren();let a=F(Qn),c=this.leaders(t,a.flatMap(v=>a.map(y=>[y,v]))),l=s.arms.map(()=>"");a.forEach((v,y)=>{let M=c.slice(y*a.length,(y+1)*a.length);for(let{value:$,from:E,to:S}of uo(M).filter(R=>R.value!==null))l[$]+=e.box(E,y/a.length,S,(y+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},o),l.forEach((v,y)=>{e.add("path",{d:v,fill:s.arms[y].colour,class:"territory"},o)});let h=s.guess.idle?[]:s.frames[t].boxes,d=[[0,0,1,1],...h].map(v=>e.box(...v)).join("");e.add("path",{d,class:"veil"},o);let u=(v,y,M,$)=>e.text(v,y,M,{layer:i,...$}),p={kind:"tick",layer:i},m=e.width-e.type.measure("Your α implies  "),f=s.guess.idle?[""]:["bright: still possible","bright: possible",""];e.phrase(f,e.right,e.top-1.7*r,{...p,width:m,anchor:"end"});let g=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,b=[...s.guess.idle?[s.guess.idle]:[`${g}; colour: who leads`,g],""];if(e.phrase(b,e.x(.5),e.bottom+.7*r,{...p,width:e.width}),!s.guess.truth)return;let[x,w]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:x,cy:w,r:.2*r,class:"meeting truth-only"},i);let k=x+2*r<e.right?1.3*r:-1.3*r;u("α*",x+k,Math.max(w-.5*r,e.top+.5*r),{kind:"strong truth-only"})}};var ti=4,Lt="✕ ";function go(n,t,e,s){let o=t.arms.map(({name:r})=>r),i={...s,height:e/o.length-.3*n.em,kind:"strong"};return n.columnFor(o,i)+n.measure(Lt,"strong")}function fo(n,t){let e=Math.sin(12.9898*n+78.233*t)*43758.5453;return e-Math.floor(e)}var De=class{constructor(t,e,s,o,i){Object.assign(this,{run:e,arm:s,em:o,across:i,colour:e.arms[s].colour}),this.node=t.appendChild(O("g",{class:"lane","data-arm":s})),this.node.append(O("title",{},e.arms[s].name))}build(t,e,s){let{run:o,arm:i,em:r,across:a}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let c=Math.min(.45*r,t/5),l={x:a.left,y:c/3,width:a.right-a.left,rx:.3*r};this.node.append(O("rect",{...l,height:t-c/1.5,class:"ground"}));let h=o.yesNo?0:1.5*o.sigma,[d,u]=[o.rewardRange[0]-h,o.rewardRange[1]+h],p={...a,top:c,bottom:t-c},m=o.units.scale>0?[d,u]:[u,d],f=new U(this.node,o.glossary,r,p,[0,1],m);this.chart=f,this.radius=T(t/19,.11*r,.27*r)*Math.min(1,f.width/(24*r))**.5,this.dots=[],this.cloud=f.add("g",{class:"dots"},f.front);let g=f.add("g",{class:"truth-only"},f.front),b=f.trace(F(o.source.length),o.rewards[i]);if(f.add("path",{d:b,class:"line dashed",stroke:"currentColor"},g),e&&t>r){let x={xs:o.knots.x,heights:o.knots.arms[i],smooth:!o.groups.length},w={floor:o.rewardRange[0],ceiling:o.rewardRange[1],units:o.units},k={id:i,name:o.arms[i].name,colour:this.colour,...x,...w};tt(f,k,e,g)}this.words=f.add("g",{},f.front),this.bar=f.add("g",{class:"estimate"},f.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:o,dots:i}=this,[r,a,c]=e.dots[s],l=r.findLastIndex(d=>d<=t)+1;for(let{node:d}of i.splice(l))d.remove();let h=e.groups.length?.8:1;for(let d=i.length;d<l;d++){let u=(a[d]+.5+h*(fo(d,s)-.5))/e.source.length,p=c[d]>.5==e.units.scale>0,m=e.yesNo?o.top+o.height*((p?.04:.58)+.38*fo(d,s+.5)):T(o.y(c[d]),o.top,o.bottom),f=e.yesNo&&!p?"dot no":"dot",g=o.add("circle",{cx:o.x(u),cy:m,class:f},this.cloud);i.push({node:g,cell:a[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:o,em:i,height:r,words:a}=this,{t:c,alive:l}=e.frames[t];if(this.tint=l[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!l[s]),this.drawDots(Math.max(c,1)),a.replaceChildren(),r<1.05*i)return;let{name:h}=this,d={anchor:"start",colour:this.tint,layer:a},u=o.type.leading("strong");l[s]?o.label(h,0,r/2,d):h.height+u<=r?(o.label(h,0,(r-u)/2,d),o.text(`${Lt}out`,0,(r+h.height)/2,{...d,kind:"strong"})):(o.text(Lt,0,r/2,{...d,kind:"strong"}),o.label(h,o.type.measure(Lt,"strong"),r/2,d))}reweight(t,e,s,o){let{run:i,chart:r,em:a,height:c,bar:l}=this;for(let g of this.dots){let b=Math.ceil(4*this.radius*T(Math.sqrt(t[g.cell]),.25,3.2))/4;b!==g.size&&g.node.setAttribute("r",b),g.size=b}if(l.replaceChildren(),Number.isNaN(e))return;if(o!==null&&(s.holds(o)||e<=o)){let[g,b]=[s.x(o),i.units.scale>0?s.left-.25*a:s.edge],x=`M${b} 0H${g}V${c}H${b}Z`;r.add("path",{d:x,fill:i.colours.behind,opacity:.16,class:"behind"},l)}let h=Math.min(.56*c,2.2*a),[d,u]=[s.left,(c-h)/2],p={x:d,y:u,width:s.x(e)-d,height:h,rx:.15*a,class:"bar"};if(r.add("rect",p,l),((g,b)=>r.add("path",{d:`M${s.x(g)} ${u-.25*a}v${h+.5*a}`,class:b},l))(i.trueMeans[this.arm],"truth-only true-mark"),c<1.05*a)return;let f={anchor:"start",colour:this.tint,kind:"strong level",layer:l};r.text(i.level(e),s.x(e)+.35*a,c/2,f)}};function ei(n,{left:t,right:e,edge:s},o){let i=h=>n.units.scale>0?h:1-h,r=Math.max(...o.filter(h=>!Number.isNaN(h)).map(i)),a=1.08*Math.max(...n.rewardExtent.map(i)),c=Math.min(Math.max(a,r),1)||1,l=h=>t+(e-t)*T(i(h)/c,0,1);return{left:t,right:e,edge:s,x:l,holds:h=>t<l(h)&&l(h)<e}}var pe=class{constructor(t,e,s,o,i,r){Object.assign(this,{run:e,em:s,box:o,pen:r}),this.frame=new U(t,e.glossary,s,o,[0,1],[0,1]);let{type:a}=this.frame,c=a.widthFor([-1,2].map(d=>e.level(d)),1,"strong level");this.names=a.fit(e.arms.map(({name:d})=>d),{width:o.left-.3*s-a.measure(Lt,"strong"),height:(o.bottom-o.top)/e.arms.length-.3*s,kind:"strong"});let l=Math.max(i.right-c-.7*s,i.left+s);this.barRoom={left:i.left,right:l,edge:i.right};let h={left:o.left,right:o.right};this.lanes=e.arms.map((d,u)=>new De(t,e,u,s,h)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:o,box:i}=this,r=i.bottom-i.top;if(r/t.length>=1.1*o)return t.map(()=>r/t.length);let a=s.racing(e).filter(d=>!s.frames[e].alive[d]),c=T(Math.floor(r/(2.2*o)),1,ti+2),l=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,c),h=(r-1.25*o*l.length)/(t.length-l.length);return t.map(d=>l.includes(d)?1.25*o:h)}show({index:t,frame:e,weights:s,means:o,cutoff:i,rescues:r}){let{run:a,frame:c,em:l}=this,h=ei(a,this.barRoom,o),d=a.racing(t),u=k=>d.includes(k)+e.alive[k],p=a.arms.map((k,v)=>v),m=k=>Number.isNaN(o[k])?-1/0:o[k];p.sort((k,v)=>u(v)-u(k)||m(v)-m(k)||k-v);let f=this.box.top;if(this.heights(p,t).forEach((k,v)=>{let y=this.lanes[p[v]];k!==y.height&&y.build(k,this.pen,this.names[y.arm]),y.node.style.transform=`translateY(${f}px)`,y.showRound(t),y.reweight(s,o[y.arm],h,i),f+=k}),this.notes.replaceChildren(),i===null||!(h.holds(i)||o.some(k=>k<=i)))return;let g=h.edge-h.left,x=[...r.some(({remark:k})=>k!=="savedNear")?["red: too far behind here, but not at ◆"]:[],...a.guess.idle?["red: too far behind"]:["red: too far behind at this α","too far behind here"],"far behind"],w={anchor:"start",colour:a.colours.behind,kind:"tick",layer:this.notes};c.phrase(x,h.left,this.box.bottom+.75*l,{...w,width:g})}};var dt=class{constructor(t,e){this.kind=t,this.story=e,this.span=e.high-e.low,this.inPercent=t==="upper"||t==="shares";let s=this.span/2,o={mean:[e.low+s,s],spread:[s**2/2,s**2/2],upper:[50,50],shares:[0,100]},[i,r]=o[t]??[0,1];this.zero=i,this.slope=r;let a=this.inPercent?100:t==="spread"?s:2*r;this.step=10**Math.floor(Math.log10(a/40))}read(t){let e=this.zero+this.slope*t;return this.kind==="spread"?Math.sqrt(Math.max(e,0)):e}value(t){return((this.kind==="spread"?Math.max(t,0)**2:t)-this.zero)/this.slope}snap(t,e=0){return this.value((Math.round(this.read(t)/this.step)+e)*this.step)}snapWidth(t,e,s=0){let o=this.read(t),i=Math.round((this.read(t+e)-o)/this.step)+s;return i>0?this.value(o+i*this.step)-t:0}places(t){let e=T((t+1)/2,0,1),s=Math.sqrt(e)/2;return this.kind==="spread"?[.5+s,.5-s]:[e]}valueAt(t){return this.kind==="spread"?2*(2*t-1)**2-1:2*t-1}say(t){return this.kind==="mean"?Bt(this.story,this.places(t)[0]):this.kind==="spread"?`±${X(this.read(Math.min(t,1)),this.span)}`:this.inPercent?`${X(T(this.read(t),0,100),100)}%`:X(t,Math.max(Math.abs(t),1))}sayInterval(t,e){if(!e)return this.say(t);if(this.kind==="spread")return`${this.say(t-e)} to ${this.say(t+e)}`;let s=this.slope*e,o=X(s,s),i=this.inPercent?` point${o==="1"?"":"s"}`:"";return`${this.say(t)} ± ${o}${i}`}};function Be(n,t){if(t.told)return{...t.told};let e=n.target.length,s=n.target.map((a,c)=>{let l=a-n.source[c];return Math.abs(l)+.001*Math.sign(l)}),o=t.known===null,i=o?n.target.map(a=>a/e):[t.known],r=o?s.indexOf(Math.max(...s)):0;return{truth:i,known:i,within:0,misses:!1,row:r}}var ue=class{constructor(t,e){this.ground=t,this.chart=t.chart,this.run=t.run,this.fact=e,this.dial=new dt(e.kind,this.run.story),this.told=Be(this.run,e),this.survey=this.run.survey,this.engaged=!1,this.shade=this.chart.add("g",{class:"part-known"},this.chart.back),this.layer=this.chart.add("g",{},t.known),this.poles=[],this.lines=[]}get known(){return this.told.known[this.told.row]}get truth(){return this.told.truth[this.told.row]}get misplaced(){return Math.abs(this.known-this.truth)>1e-8}get marked(){return this.engaged||this.misplaced||this.told.within>0}get subject(){return`${this.fact.blurred?"a noisy gauge of ":""}${this.fact.name}`}get status(){let{known:t,truth:e,within:s}=this.told;return t.some((o,i)=>Math.abs(o-e[i])>s+1e-8)?"Told":"Known"}surveyed(t){return this.survey?[`${t[0]} (survey of ${this.survey})`,...t]:t}clear(){this.shade.replaceChildren(),this.layer.replaceChildren(),[this.poles,this.lines]=[[],[]]}path(t,e,s={}){let o=e==="flag-width"?this.shade:this.layer;return this.chart.add("path",{d:t,class:e,...s},o)}pennant(t,e,s){let{em:o}=this.chart;this.path(`M${t} ${e}V${s}l${o} ${.4*o}L${t} ${s+.8*o}`,"flag")}note(t,e,s){let{chart:o}=this,i="small strong flag-note",r=[...this.ground.lines,...this.lines];for(let a of t){let c=o.type.measure(a,i);for(let{anchor:l,x:h,y:d}of e){let u=l==="end"?h-c:h,p={left:u,right:u+c,y:d},m=f=>Math.abs(f.y-d)<.95*o.em&&f.left<p.right&&u<f.right;if(!(u<o.left||p.right>o.right||r.some(m))&&!(d>o.bottom-.5*o.em))return o.text(a,h,d,{anchor:l,colour:s,kind:i,layer:this.layer,prose:!1}),this.lines.push(p),d}}}beyond({arm:t,fits:e}){if(t===null)return{texts:["no clear winner"],colour:void 0};let{name:s,colour:o}=this.run.arms[t],i=`${s} looks best`;return{texts:e?[i,s,"another wins"]:[`${i}, but no α fits`,"no α fits"],colour:o}}sayTip({value:t}){let e=this.dial.say(this.dial.snap(t));return[`tipping point ${e}`,`tips at ${e}`,e]}},me=class extends ue{upright=!1;pixels(t){return this.dial.places(t).map(e=>this.ground.place(e))}valueAt(t){let[e,s]=[0,1];for(let o=0;o<30;o++){let i=(e+s)/2;this.ground.place(i)<t?e=i:s=i}return this.dial.valueAt(e)}get range(){let t=(this.run.x??[0,.5,1]).map(e=>this.dial.valueAt(e));return[Math.min(...t),Math.max(...t)]}get hold(){let{top:t,bottom:e,em:s}=this.chart,o=this.pixels(this.known),i=r=>`M${r-.6*s} ${e}V${t-1.4*s}h${1.8*s}v${1.1*s}h${-.6*s}V${e}Z`;return{x:o[0],y:t+.25*s,area:o.map(i).join("")}}draw(){let{chart:t,run:e,dial:s,known:o,subject:i,status:r}=this,{em:a}=t,{within:c}=this.told,l=t.top-1.25*a;this.clear(),this.fact.flagged&&(this.poles=this.pixels(o));let h=[...this.poles],[d=t.left,u]=h;this.fact.flagged&&this.marked&&this.drawMarks();for(let $ of h)this.path(this.upTo($,l),"flag");for(let $ of h.length?h:[d])this.pennant($,l+1.2*a,l);let m=!this.fact.flagged&&this.misplaced?`, not ${s.say(this.truth)}`:"",f=s.sayInterval(o,c)+m,g=[...this.surveyed([`${r}: ${i} in ${e.story.target} is ${f}`]),...this.surveyed([`${r}: ${i} is ${f}`]),`${r}: ${this.fact.kind} ${f}`,`${r}: ${f}`],b={x:d+1.3*a,anchor:"start",width:t.limit-d-1.3*a},x={x:d-.4*a,anchor:"end",width:d-.4*a},w=[b,x];u!==void 0&&(w.push({...x,x:u-.4*a,width:u-.4*a}),x.width-=u+1.3*a);let k=t.type.measure(g[0],"strong"),v=w.find(({width:$})=>$>k),{x:y,...M}=v??w.sort(($,E)=>E.width-$.width)[0];t.phrase(g,y,l+.4*a,{kind:"strong known",layer:this.layer,...M})}upTo(t,e){let{em:s,bottom:o}=this.chart,r=this.lines.filter(({left:a,right:c})=>a<t&&t<c).map(({y:a})=>a).sort((a,c)=>c-a).map(a=>`V${a+.5*s}M${t} ${a-.5*s}`);return`M${t} ${o}${r.join("")}V${e}`}drawMarks(){let{chart:t,dial:e,known:s,truth:o}=this,{em:i,top:r,bottom:a}=t,{within:c,tips:l=[]}=this.told,[h,d]=[s-c,s+c].map(g=>this.pixels(g));h.forEach((g,b)=>{c&&this.path(`M${g} ${r}H${d[b]}V${a}H${g}Z`,"flag-width")});let u=[1.35,2.4,3.45].map(g=>r+g*i),p=(g,b,x=u)=>x.map(w=>({x:g+.35*b*i,y:w,anchor:b>0?"start":"end"})),m=[],f=(g,b,x={})=>{let w=this.pixels(g);for(let k of w)m.push(()=>this.path(this.upTo(k,r+.8*i),b,x));return this.poles.push(...w),w[0]};for(let g of l){let{texts:b,colour:x}=this.beyond(g),w=f(g.value,"flag-tip",{style:x&&`color:${x}`}),k=this.note(this.sayTip(g),[...p(w,g.way),...p(w,-g.way)]),v=b.map(M=>g.way>0?`${M} →`:`← ${M}`),y=u.filter(M=>M>(k??0));this.note(v,p(w,g.way,y.slice(0,1)),x)}if(this.misplaced){let g=this.run.colours.target,b=f(o,"flag-truth",{style:`color:${g}`}),x=Math.sign(o-s),w=[`${P(this.run,"truth")} ${e.say(o)}`,P(this.run,"truth")];this.note(w,[...p(b,x),...p(b,-x)],g)}for(let g of m)g()}},pt=class extends ue{upright=!0;get cells(){return this.told.known.length}pixels(t){let{top:e,bottom:s,em:o}=this.chart;return[T(this.chart.y(t*this.cells),e-.2*o,s)]}valueAt(t){let{bottom:e,height:s,yRange:o}=this.chart;return(e-t)/s*(o[1]/this.cells)}get range(){return[0,1]}sides(t){return[.5,.86].map(e=>this.chart.x((t+e)/this.cells))}rowAt(t){let{left:e,width:s}=this.chart;return T(Math.floor((t-e)/s*this.cells-.25),0,this.cells-1)}get hold(){let{em:t,width:e}=this.chart,s=Math.min(.7*t,.2*e/this.cells),o=(a,c)=>{let[l,[h]]=[this.sides(c)[1],this.pixels(a)];return`M${l-s} ${h+.7*t}v${-1.9*t}h${2.6*s}v${1.9*t}Z`},[i,[r]]=[this.sides(this.told.row)[1],this.pixels(this.known)];return{x:i,y:r,area:this.told.known.map(o).join("")}}draw(){let{chart:t,run:e,dial:s,subject:o,status:i}=this,{em:r}=t,{known:a,truth:c,within:l,row:h}=this.told;this.clear(),a.forEach((p,m)=>{let[[f,g],[b]]=[this.sides(m),this.pixels(p)],[[x],[w]]=[this.pixels(p-l),this.pixels(p+l)];if(l&&this.path(`M${f} ${x}V${w}H${g}V${x}Z`,"flag-width"),Math.abs(p-c[m])>1e-8){let k=`color:${e.colours.target}`;this.path(`M${f} ${this.pixels(c[m])[0]}H${g}`,"flag-truth",{style:k})}this.path(`M${f} ${b}H${g}`,"flag"),g-f>1.2*r&&this.pennant(g,b,b-1.1*r)});let d=[`Known: ${o} in ${e.story.target}`,`Known: ${o}`,"Known mix"];if(this.marked){let p=this.misplaced?`, not ${s.say(this.truth)}`:"",m=s.sayInterval(this.known,l)+p,f=`${e.groups[h]} ${m}`;d=[...this.surveyed([`${i}: ${o} in ${e.story.target}, with ${f}`]),...this.surveyed([`${i}: ${f}`]),`${i}: ${m}, for ${e.groups[h]}`],this.drawMarks()}let u={kind:"strong known",layer:this.layer,anchor:"start"};this.ground.say(d,t.left,t.top-.95*r,u)}drawMarks(){let{em:t,top:e}=this.chart,[s,o]=this.sides(this.told.row),i=a=>[0,-.6,.6].flatMap(c=>{let l=T(a+c*t,e+.3*t,this.chart.bottom-.55*t);return[{x:s-.7*t,y:l,anchor:"end"},{x:o+1.2*t,y:l,anchor:"start"}]});for(let a of this.told.tips??[]){let{colour:c}=this.beyond(a),[l]=this.pixels(a.value),h=`M${s-.5*t} ${l}H${o+t}`;this.path(h,"flag-tip",{style:c&&`color:${c}`}),this.note(this.sayTip(a),i(l),c)}if(!this.misplaced)return;let r=[`${P(this.run,"truth")} ${this.dial.say(this.truth)}`];this.note(r,i(this.pixels(this.truth)[0]),this.run.colours.target)}};var si=3,oi=5,ni=350,ii=1.15,ri={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5},fe=class{constructor(t,e,s){this.flag=t,this.pen=e,this.redraw=s,this.drag=null,this.timer=0,this.pressed=!1;let{chart:o,run:i,upright:r}=t;this.tips=i.tipsByRow??=t.told.tips?{[t.told.row]:t.told.tips}:{},this.asking=new nt(({row:h,tips:d})=>{this.tips[h]=d,this.paint()});let a=`flag-hand part-known ${r?"upright":""}`;this.node=o.add("g",{class:a,"data-unsaved":""},o.front),this.knob=this.node.appendChild(ai(o.em,r));let c=r?"left and right pick a group, up and down move it":"arrows move it";this.grip=this.slider("flag",`The flag: ${c}`,"Drag the flag. What if it is wrong?"),this.edges=[1,-1].map(h=>{let d=this.slider(`width${h}`,"The flag's width","Drag to give the flag a width");return this.node.append(O("path",{class:"flag-bracket"})),this.listen(d,u=>this.widenTo(u,h),h),d}),this.edges[1].removeAttribute("tabindex"),this.edges[1].setAttribute("aria-hidden","true"),this.listen(this.grip,h=>this.moveTo(h),0),this.node.onpointerenter=()=>this.engage(!0),this.node.onpointerleave=()=>this.engage(this.pressed||this.focused),this.paint();let l=[this.grip,...this.edges].find(h=>h.dataset.flag===e.focus?.id);l&&(t.told.row=Math.min(e.focus.row,t.told.known.length-1)),l?.focus({preventScroll:!0})}get focused(){return this.node.matches(":focus-within")}slider(t,e,s){let o={tabindex:0,role:"slider","aria-label":e,"data-flag":t},i=t==="flag"?"flag-grip":"flag-edge";return this.node.appendChild(O("path",{class:i,...o},O("title",{},s)))}engage(t){let{flag:e}=this;e.engaged=t,this.asking.wire=this.pen.previews.wire,t&&!this.tips[e.told.row]&&this.asking.request({about:"tips",flag:e.fact.kind,row:e.told.row}),this.paint()}pick(t){t===this.flag.told.row||this.drag||(this.flag.told.row=t,this.engage(!0))}paint(){let{flag:t,grip:e}=this,{dial:s,known:o,told:i,upright:r}=t,{em:a}=t.chart;i.tips=this.tips[i.row],this.redraw();let{x:c,y:l,area:h}=t.hold;this.node.classList.toggle("marked",t.marked),this.knob.setAttribute("transform",`translate(${c} ${l})`),e.setAttribute("d",h);let[d,u]=t.range.map(g=>s.read(g)),m=(r?`${t.run.groups[i.row]}: `:"")+s.sayInterval(o,i.within);wo(e,[d,s.read(o),u],m);let f=s.read(o+i.within)-s.read(o);wo(this.edges[0],[0,f,Math.max(u-d,f)],m),this.edges.forEach((g,b)=>{let x=b?-1:1,[w,k]=r?[l,-x]:[c,x],v=Math.abs(t.pixels(o+x*i.within)[0]-w),y=w+k*Math.max(v,ii*a),[M,$]=[.5*a,.25*k*a],E=c-Math.min(1.5*a,t.chart.width/i.known.length/5),S=r?`M${E-M} ${y-$}v${$}h${2*M}v${-$}`:`M${y-$} ${l-M}h${$}v${2*M}h${-$}`,[R,L]=r?[E,y]:[y,l],[N,_]=(r?[.8,.55]:[.55,.8]).map(B=>B*a);g.setAttribute("d",`M${R-N} ${L-_}h${2*N}v${2*_}h${-2*N}Z`),g.nextElementSibling?.setAttribute("d",S)})}move(t){let{flag:e}=this,{told:s}=e,{row:o,truth:i}=s,[r,a]=e.range,c=t===e.truth?null:T(t,r,a);s.known=c===null?i:s.known.map((l,h)=>h===o?c:l),this.change({known:c})}moveTo(t){let{flag:e}=this,s=e.pixels(e.truth).some(o=>Math.abs(o-t)<oi);this.move(s?e.truth:e.dial.snap(e.valueAt(t)))}widen(t){let[e,s]=this.flag.range;this.flag.told.within=Math.min(t,s-e),this.flag.survey=void 0,this.change({within:this.flag.told.within})}widenTo(t,e){let{flag:s}=this;this.widen(s.dial.snapWidth(s.known,e*(s.valueAt(t)-s.known)))}change(t){let{flag:e,pen:s}=this,o={flag:e.fact.kind,row:e.told.row,...t};JSON.stringify(o)!==JSON.stringify(this.drag)&&(this.drag=o,s.busy=!0,s.follow=i=>this.follow(i),s.previews.request(o),this.paint())}follow(t){let{told:e}=this.flag;e.known=t.map((s,o)=>o===e.row?e.known[o]:s),this.paint()}release(){let{drag:t,pen:e}=this;clearTimeout(this.timer),t&&(this.drag=null,e.busy=!1,e.previews.cancel(),e.commit(t))}listen(t,e,s){let{flag:o,pen:i}=this,r=c=>{let l=o.chart.front.getScreenCTM().inverse(),{x:h,y:d}=new DOMPoint(c.clientX,c.clientY).matrixTransform(l);return!s&&!this.pressed&&o instanceof pt&&this.pick(o.rowAt(h)),o.upright?d:h},a=null;t.addEventListener("touchstart",c=>c.preventDefault(),{passive:!1}),t.onpointerdown=c=>{this.release();let l=r(c),h=o.pixels(o.known+s*o.told.within),[d]=h.sort((u,p)=>Math.abs(u-l)-Math.abs(p-l));t.setPointerCapture(c.pointerId),a={at:l,from:d},this.pressed=!0,c.pointerType==="touch"&&this.grip.focus({preventScroll:!0})},t.onpointermove=c=>{let l=r(c);a&&(this.drag||Math.abs(l-a.at)>si)&&e(a.from+l-a.at)},t.onlostpointercapture=()=>{a=null,this.pressed=!1,this.release()},t.onkeydown=c=>this.press(c,s),t.onkeyup=()=>{clearTimeout(this.timer),this.timer=setTimeout(()=>this.release(),ni)},t.onfocus=()=>{t.matches(":focus-visible")&&(i.focus={id:t.dataset.flag,row:o.told.row}),this.engage(!0)},t.onblur=()=>{i.repainting||(i.focus=null,this.pressed||this.release(),this.engage(this.pressed||this.node.matches(":hover")))}}press(t,e){let{flag:s}=this,{dial:o,known:i,truth:r,told:a}=s,c=ri[t.key]*(t.shiftKey?5:1);if(!(!c&&t.key!=="Home")){if(t.preventDefault(),clearTimeout(this.timer),e)this.widen(c?o.snapWidth(i,a.within,c):0);else if(!c)this.move(r);else if(s.upright&&/Left|Right/.test(t.key))this.release(),this.pick(T(a.row+Math.sign(c),0,a.known.length-1));else{let l=o.snap(i,c),h=s.misplaced&&(l-r)*(i-r)<=1e-8;this.move(h?r:l)}this.pen.focus={id:e?"width1":"flag",row:a.row}}}destroy(){this.asking.cancel(),clearTimeout(this.timer)}};function ai(n,t){let e=o=>`M${.38*o*n} 0l${-.27*o*n} ${.24*n}v${-.48*n}Z`,s=O("path",{d:e(1)+e(-1),transform:t?"rotate(90)":null});return O("g",{class:"flag-knob"},O("circle",{r:.52*n}),s)}function wo(n,[t,e,s],o){for(let[i,r]of Object.entries({min:t,now:e,max:s,text:o}))n.setAttribute(`aria-value${i}`,String(r))}function li({facts:n}){let{known:t=[],within:e}=n.find(({kind:s})=>s==="shares")?.told??{};return t.map(s=>Math.min(s+e,1)*t.length)}var ge=class{constructor(t,e,s,o){this.run=e,this.xs=F(e.source.length);let i=1.12*Math.max(...e.source,...e.target,...li(e));this.chart=new U(t,e.glossary,s,o,[0,1],[0,i]);let r=a=>this.chart.add("g",{class:a},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=r("part-alpha"),this.truth=r("truth-only"),this.known=r("part-known"),this.flagged=e.facts.find(a=>a.flagged)??e.facts[0],this.others=e.moments.filter(a=>a!==this.flagged),this.names=r(),this.flag=new(this.flagged.kind==="shares"?pt:me)(this,this.flagged),this.drawOthers(),this.drawSource(),this.drawFlag()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(T(t,0,1));let s=e.findIndex(r=>r>t),o=T(s<0?1/0:s,1,e.length-1),i=(t-e[o-1])/(e[o]-e[o-1]);return this.chart.x(T((o-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:o}=this;if(!this.run.groups.length)return s.trace([0,...o,1],[0,...t,0]);let i=.36*e/o.length;return t.map((r,a)=>s.box(o[a],0,o[a]+i,r)).join("")}name(t,e,s,o,i){let{chart:r,xs:a}=this,{type:c,em:l}=r,h=r.x(a[e.indexOf(Math.max(...e))]),d=c.measure(t,"strong")/2+.4*l,u=r.bottom-i*l,p=[...this.flag.poles.map(w=>({left:w,right:w})),...this.flag.lines.filter(({y:w})=>Math.abs(w-u)<l)],[m]=[r.left,...p.map(({right:w})=>w)].flatMap(w=>{let k=Math.min(r.right,...p.flatMap(v=>v.right>w?v.left:[]));return k-w<2*d?[]:T(h,w+d,k-d)}).sort((w,k)=>Math.abs(w-h)-Math.abs(k-h));if(m!==void 0&&!this.run.groups.length){let[w]=c.fit([t],{width:2*d,kind:"strong"});r.label(w,m,u,{colour:s,layer:o});return}let f=c.linesIn(r.height)-this.others.length-1,g=i>1?1:T(f,1,4),[b]=c.fit([t],{width:r.left-.4*l,lines:g,kind:"strong"}),x=r.bottom-(i>1?.5:1.8)*l;r.label(b,0,x,{anchor:"start",grow:"up",colour:s,layer:o})}drawSource(){let{chart:t,run:e}=this,{source:s,target:o}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline();let i=this.outline(e.target,1);t.add("path",{d:i,stroke:o,class:"line dashed thick"},this.truth)}wordings(t,e){let s=new dt(t.kind,this.run.story),{known:o,truth:i,within:r,misses:a}=Be(this.run,t),c=s.sayInterval(o[0],r),l=o[0]===i[0]?c:`${c}, not ${s.say(i[0])}`,h=`${a?"Told":"Known"} ${t.name}: ${l}`;if(e===void 0)return[h];let d=s.say(e);return[`${h}; reweighted: ${d}`,`${D(t.kind)} ${c}; now ${d}`]}drawOthers(){let{chart:t}=this;this.lines=this.others.map((e,s)=>{let[o,i]=[{anchor:"start",kind:"before-alpha"},this.lineAt(s)];this.say(this.wordings(e),0,i,{...o,layer:this.known});let[r]=this.wordings(e,-.123);return{left:0,right:t.type.measure(r)+t.em,y:i}})}drawFlag(){let{run:t,names:e}=this;this.flag.draw(),e.replaceChildren(),this.name(D(t.story.source),t.source,t.colours.source,e,.8),this.still&&this.show(this.still)}lineAt(t){return this.chart.top+(.6+1.1*t)*this.chart.em}say(t,e,s,o){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,r=o.anchor==="end"?e:i-e;this.chart.phrase(t,e,s,{...o,width:r})}offer(t){let{chart:e,run:s}=this,o=!s.groups.length;for(let[i,r]of[["source",-1],["target",1]]){let c={xs:s.knots.x.map(h=>h+(o?0:.18*r/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:o},l={id:i,name:D(s.story[i]),colour:s.colours[i],...c};tt(e,l,t,i==="target"?this.truth:e.front)}this.flagged.flagged&&(this.hand=new fe(this.flag,t,()=>this.drawFlag()))}show(t){this.still=t;let{round:e,weights:s,moments:o}=t,{chart:i,run:r,flagged:a,moving:c}=this,{em:l}=i,h=e?.shares?.map(E=>E*s.length)??r.source,d=s.map((E,S)=>E*h[S]),u=E=>o[r.moments.indexOf(E)],p=this.outline(d,1),m=s.some(E=>Math.abs(E-1)>.02),f=m||r.groups.length,g=f?r.colours.target:r.colours.source;if(this.shape.replaceChildren(f?O("path",{d:p,class:"crowd",style:`color:${g}`}):""),c.replaceChildren(),f&&this.name(m?"Reweighted":"Sampled",d,g,c,2),!e||(this.others.forEach((E,S)=>{let R=this.wordings(E,u(E));this.say(R,0,this.lineAt(S),{anchor:"start",layer:c})}),a.known===null))return;let{dial:b}=this.flag,[x,w]=[b.say(u(a)),b.places(u(a))];for(let E of a.flagged?w:[]){let S=`M${this.place(E)} ${i.bottom}l${.5*l} ${.95*l}h${-l}Z`;i.add("path",{d:S,fill:g},c)}let k=a.flagged?this.place(w[0]):i.left,v=[`${m?"Reweighted ":"Sampled "}${a.name}: ${x}`,`${D(a.kind)}: ${x}`],y=a.flagged&&k>Math.min(i.type.measure(v[0],"strong")+l,i.right/2),[M,$]=y?[k-.7*l,"end"]:[k+.7*l,"start"];this.say(v,M,i.bottom+.7*l,{anchor:$,colour:g,layer:c,kind:"strong reweighted"})}};var ci=700,hi=.02,di=44,pi=27,we=class{constructor(t,e){Object.assign(this,{pen:t,choose:e,without:[]}),this.node=A("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.fit()),this.observer.observe(this.node)}get held(){return this.guess?.held||this.populations?.hand?.pressed}fit(){this.size!==this.measured()&&!this.held&&this.build()}measured(){return String([this.node.clientWidth,this.node.clientHeight,ft(this.node)])}load(t){Object.assign(this,{run:t,size:null,drawn:null})}show(t,e){let s=this.drawn?.alpha;cancelAnimationFrame(this.animation),Object.assign(this,{still:t,chosen:e});let o=matchMedia("(prefers-reduced-motion: reduce)").matches;if(!s||e||o||Rt(s,t.alpha)<hi){this.draw(t);return}let i=performance.now(),r=()=>{let a=Math.min((performance.now()-i)/ci,1),c=a*a*(3-2*a),l=s.map((h,d)=>h+(t.alpha[d]-h)*c);this.draw(a<1?le(this.run,t.index,l):t),a<1&&(this.animation=requestAnimationFrame(r))};r()}settle(){cancelAnimationFrame(this.animation),this.draw(this.still),this.fit();for(let t of this.node.getAnimations({subtree:!0}))t.finish()}draw(t){if(this.drawn=t,!this.size){this.build();return}if(this.populations?.show(t),this.guess?.show(t,this.chosen),!this.has("lanes"))return;this.lanes.show(this.has("estimates")?t:{...t,cutoff:null});let e=t.means.some(o=>this.run.overshoots(o)),s=String([t.index,e]);s!==this.legendShown&&this.drawLegend(t.frame,e),this.legendShown=s}has(t){return!this.without.includes(t)}build(){if(this.pen?.busy||!this.drawn||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[o,i,r]=[e.clientWidth,e.clientHeight,ft(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let c=O("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),this.populations?.hand?.destroy(),e.replaceChildren(c);let l=new U(c,t.glossary,r,{left:0,top:0,right:o,bottom:i}),h=o>di*r,d=t.guess.dimension===2&&this.has("alpha"),u=d||this.has("populations"),p=this.has("lanes")&&this.has("estimates"),m=h&&!d&&u&&this.has("key"),{type:f}=l,g={left:o*(h?.72:.73),right:o},x=(p||m||d?g.left:o)-(h?1.2:.5)*r,w=d||!this.has("alpha")?0:4.5*r,k=i>pi*r?3:2,v=f.leading("tick"),y=q=>{let V=i-w-1.5*r-q*v,ut=u?Math.max((d?.42:.36)*V,4*r):.8*r;this.has("lanes")||(ut=V-this.has("alpha")*1.6*r);let mt={easy:.16*o,most:.27*o},$o=V-ut-1.6*r,Mo=this.has("lanes")?go(f,t,$o,mt)+.4*r:0,So=f.columnFor([D(t.story.context)],{...mt,easy:0,height:2*v,kind:"tick strong"}),Ge=Math.max(Mo,So+.9*r,(h||t.groups.length?6.8:4.4)*r),Eo=wt(f,t.groups,x-Ge,k).rows;return{left:Ge,base:ut,floor:V,axis:Eo}},M=this.has("lanes")*(h?1:2),$=y(k-1+M).axis,{left:E,base:S,floor:R}=y($-1+M),L={left:E,right:x,top:S+1.6*r,bottom:R},_={left:E,right:x,limit:h||d?x:o,top:1.5*r,bottom:S};this.populations=u?new ge(c,t,r,_):null,this.lanes=new pe(c,t,r,L,g,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:$}),this.legend=l.add("g",{},l.front),this.place={page:l,roomy:h,...L,bars:g,below:R+.85*r+$*v},this.legendShown=null;let B={choose:this.choose,release:()=>this.fit()},It={left:Math.max(E+(h?1:.4)*r,mo(f,t,o)),right:o-.7*r,top:i-2.35*r,bottom:i-1.5*r},_t=S-(p?this.drawHeadings(S):0),W={left:g.left,right:o-2,top:2.4*r,bottom:_t-1.2*r};this.guess=d?new de(c,t,r,W,B):null,w&&(this.guess=new he(c,t,r,It,B)),m&&this.drawKey(_t),s&&this.populations.offer(s),this.draw(this.drawn),s&&(s.repainting=!1),a&&this.guess?.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>c.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:o,scale:i}=this.run.units,[r,a]=[D(o),i<0?" (lower is better)":""],c=[r+a,r+(a&&" ↓")],l={width:s.right-s.left,kind:"strong"},h=m=>{let f=e.type.phrase(m.slice(0,-1),l);return f.loss?e.type.phrase(m,{...l,lines:2}):f},d=[`${r}, estimated for this α${a}`,`${r}${a||", for this α"}`],u=[...this.run.guess.idle?[`${r}, estimated${a}`]:d,...c],p=Object.entries({"part-alpha":u,"before-alpha":c}).map(([m,f])=>{let g=h(f),b={anchor:"start",grow:"up",kind:`strong ${m}`};return e.label(g,s.left,t+.95*e.em,b),g});return Math.max(...p.map(({height:m})=>m))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:o,known:i,colours:r,guess:a,moments:c}=this.run,{em:l,type:h}=e,d=[["●",r.source,""],["⚑",null,"part-known"],[c.some(v=>v.flagged)?"▲":"■",r.target,"part-alpha"]],u=this.run.facts.some(({told:v})=>v?.misses),p=[`Samples come only from ${o.source}.`,`All we ${u?"are told":"know"} of ${o.target} is the ${i}.`],m=a.idle?`${a.idle}.`:"α reweights the samples to match it.",f=a.idle?"":" We assume that one α is exactly right.",g=[m+f,m].map(v=>[...p,v]),b={width:s.right-s.left-1.2*l,lines:1/0},x=v=>v.reduce((y,{height:M})=>y-M,t-.2*l),w=g.flatMap(v=>[ke,jt].map(y=>h.setAt(v,b,y))).find(v=>x(v)>=0),k=.6*l;w?.forEach((v,y)=>{let[M,$,E]=d[y],S={anchor:"start",layer:e.add("g",{class:E},e.front)};e.text(M,s.left,k,{...S,colour:$,size:v.size}),e.label({...v,prose:!0},s.left+1.2*l,k,{...S,grow:"down"}),k+=v.height+Math.min(x(w)/3,.5*l)})}drawLegend(t,e){let{run:s,legend:o}=this,{page:i,roomy:r,left:a,below:c}=this.place,l=Math.max(t.t,1),h=s.dots.reduce((y,[M])=>y+M.filter($=>$<=l).length,0),d=s.yesNo&&Wt(s.units)?"rewarded":s.units.name,u=s.yesNo?[`${d}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${d}`,"height: outcome"],p=this.has("alpha")?"  ·  bigger dots count more":"",m=u.map(y=>y+p),f=[h===Number(t.pulls.replaceAll(",",""))?`showing all ${t.pulls} outcomes`:`showing a random ${h} of ${t.pulls} outcomes`,`${h} of ${t.pulls} shown`],g=s.overshoot.map(y=>`* ${y}`),b=(y,M)=>y.flatMap($=>M.map(E=>`${$}  ·  ${E}`)),x=e?[...b([u[0]],g.slice(0,2)),...g]:b(m,f),w=e?g:[m[0],u[0],m[1]],k=P(s,"dashed: true curves"),v=i.right-a-(r?i.type.measure(k,"tick")+i.em:0);o.replaceChildren(),(r?[x]:[f,w]).forEach((y,M)=>{let $=M?0:a,E={anchor:"start",kind:"tick legend",layer:o,width:v+a-$};i.phrase(y,$,c+M*i.type.leading("tick"),E)}),r&&i.text(k,i.right,c,{anchor:"end",kind:"tick truth-only",layer:o})}destroy(){cancelAnimationFrame(this.animation),this.observer.disconnect(),this.populations?.hand?.destroy()}};var ui=24,Nt=class{constructor(t,e,s){this.picture=new we(t,l=>this.choose(l)),this.chosen=null,this.title=A("div",{class:"title"}),this.winner=A("p",{class:"chip winner truth-only"}),this.difficulty=A("p",{class:"chip difficulty"}),this.caption=A("span",{"aria-live":"polite"}),this.figures=A("div",{class:"figures",hidden:""}),this.opener=C({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.remark=A("small",{class:"remark"}),this.release=C({class:"quiet release"},()=>this.choose(null),"Reset α"),this.release.title="Go back to the α that the run goes by";let o=(l,h)=>s&&C({class:"quiet why",title:h},()=>s(l),"Why?");this.whyDifficult=o("difficulty","Why is it this difficult?"),this.doubt=C({class:"quiet doubt"},()=>this.offerFlag(),"What if the flag is wrong?"),this.restore=C({class:"quiet release"},()=>t.commit({flag:null}),"Reset flag"),this.restore.title="Make the flag exact again";let i=A("div",{},this.release,this.restore,o("samples","Why so many samples?")),r=A("div",{class:"asides"},i,A("div",{},this.doubt,this.opener)),a=[this.caption,this.remark,r,this.figures];this.sentence=A("div",{class:"sentence"},...a);let c=A("header",{},this.title,this.winner,this.difficulty);this.node=A("section",{class:"side"},c,this.picture.node,this.sentence)}load(t,e,s){(s||t.guess.dimension!==this.run?.guess.dimension)&&(this.chosen=null),this.run=t;let{story:o,algorithm:i,promise:r,glossary:a}=t,c=d=>j(d,a),l=[!e&&o.note,!e&&i,r].filter(Boolean).join(" · ");this.title.replaceChildren(e?A("h2",{},`${e}: ${i}`):A("h1",{},...c(o.question)),A("p",{class:"promise"},...c(l)));let h=!t.facts.some(({told:d})=>d);this.restore.hidden=!this.picture.pen||h,this.doubt.hidden=!this.picture.pen||!h||!t.facts.some(({flagged:d})=>d),this.showStanding(t.standing),this.picture.load(t)}showStanding({difficulty:t,note:e,winner:s}){let{glossary:o,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(A("small",{},"Difficulty",this.whyDifficult),A("b",{},...j(`H_ν ${t}`,o))),this.winner.classList.toggle("wordy",s.length>ui),this.winner.replaceChildren(A("small",{},`Best${Xt(this.run)||` for ${i.target}`}`),A("b",{},s))}say(t,e="",s=""){this.sentence.className=`sentence ${e}`,t!==this.said&&this.caption.replaceChildren(...j(t,this.run.glossary)),this.said=t,this.remark.replaceChildren(...j(s,this.run.glossary))}show(t){let{run:e}=this,s=e.guess.idle?null:this.chosen,o=le(e,t,s);this.step=t,this.say(o.caption,t>o.index?`verdict ${e.verdict.tone}`:"",o.remark),this.release.hidden=!s,this.picture.show(o,s)}offerFlag(){this.picture.populations.hand.grip.focus({preventScroll:!0}),this.say("Drag the flag and the run will trust it. Drag a bracket beside it to give it a width.")}choose(t){!t&&this.release.matches(":focus")&&this.picture.guess.grip.focus(),this.chosen=t,this.show(this.step)}showFigures(t){let{frames:e,verdict:s,standing:o,glossary:i,story:r}=this.run,a=e[Math.min(this.step,e.length-1)],c=[this.step<e.length?a.exact:s.exact,a.t&&`So far: ${a.pulls} outcomes, which the dots are drawn from, and ${a.contexts} samples of ${r.context} alone.`,`H_ν ${o.difficulty}. ${o.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Gt}.`],l=h=>A("p",{},...j(h,i));this.figures.replaceChildren(...c.filter(Boolean).map(l))}};var bo=`.stage {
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
`;var xo="bai-lab.toured";function yo(){try{return localStorage}catch{return{}}}var be=class{constructor(t){this.visit=t,this.invitation=C({},()=>this.go(0)),this.count=A("b"),this.text=A("span",{"aria-live":"polite"}),this.back=C({},()=>this.go(this.at-1),"Back"),this.next=C({class:"primary"},()=>this.go(this.at+1));let e=C({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=A("div",{class:"buttons"},this.back,this.next,e);this.node=A("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=o=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[o.key];i!==void 0&&(o.preventDefault(),this.go(i))},this.invite()}invite(){let t=!yo()[xo];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t,e){this.run=t,this.live=e,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:o}=this.run,i=s[t]??null;if(this.at=t,this.node.hidden=!i,yo()[xo]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),!i)return;this.count.textContent=`${t+1}/${s.length}`;let a=this.live&&i.idea==="known"&&this.run.facts.some(c=>c.flagged)?" You can drag it, to see what a wrong one does.":"";this.text.replaceChildren(...j(i.text+a,o)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done"}};function fi(n){let t=n.flatMap(o=>o.frames),e=new Map(t.map(o=>[o.samples,o.spent])),s="";return[...e.keys()].sort((o,i)=>o-i).map(o=>{let i=n.map(l=>l.frames.findLastIndex(h=>h.samples<=o)),r=String(n.map((l,h)=>l.frames[i[h]].alive)),a=r!==s;s=r;let c=i.map((l,h)=>l+(l===n[h].frames.length-1));return{label:o?`${e.get(o)} samples`:"Ready",eventful:a,places:c}})}var We=class{constructor(t){this.root=t.appendChild(A("div",{class:"lab"})),this.transport=new lt(this.root,r=>this.show(r)),this.tour=new be(r=>this.visit(r)),this.bound=new it(()=>this.showFigures()),this.pen=new rt(r=>this.preview(r)),this.sides=[],this.truthButton=C({},()=>this.reveal(!this.truthShown)),this.pinButton=C({},()=>this.send("pin",!this.data.comparison));let e=C({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(A("div",{class:"tools"},...s)),this.comparison=A("p",{class:"comparison","aria-live":"polite"}),this.row=A("div",{class:"sides"});let o=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(A("div",{class:"stage"},...o));let i=new ie(this.stage,this.transport,{title:()=>[this.now.run.story.name,...this.sides.map(({run:r})=>r.algorithm)],settle:()=>{for(let r of this.sides)r.picture.settle()}});e.before(i.node),this.stopWithholding=Ps(()=>this.data.live&&this.rewind()),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let r of this.ancestors())this.observer.observe(r)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>e("drawn",i),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...j(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let c of this.sides)c.picture.destroy();let r=c=>{ct(),this.send("why",c)},a=()=>this.showFigures();this.sides=e.map((c,l)=>s&&l===e.length-1?new Nt(this.pen,a,r):new Nt(null,a)),this.row.replaceChildren(...this.sides.map(c=>c.node))}let o=e.length>1;this.stage.classList.toggle("pair",o),this.tour.invitation.hidden=o,o&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((r,a)=>{let c=r.run?.json===e[a]?r.run:new ae(e[a]);r.load(c,o&&["Pinned","Now"][a],t)});let i=this.sides.map(r=>r.run);this.transport.load(o?fi(i):ee(i[0].frames),this.data),this.tour.load(this.now.run,!!s)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,o)=>{s.show(e?.[o]??t)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.data.live&&(this.truthShown||this.transport.step||this.tour.active)&&ct();let e=this.data.live?"The truth is dashed. Drag it to change it.":"",{run:s}=this.now;this.truthButton.textContent=P(s,this.truthShown?"Hide the truth":"Show the truth"),this.truthButton.title=P(s,e)}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){t?.idea!==this.idea&&(this.now.chosen=null),this.idea=t?.idea,this.truthAsked=void 0,this.transport.seek(t?.step??0)}rewind(){this.tour.node.hidden=!0,this.visit(null)}preview({standing:t,refusal:e,flag:s}){ct(),s?this.pen.follow(s.known):this.reveal(!0),t&&this.now.showStanding(t);let o="Let go to run it again.";this.now.say(e??s?.sentence??o,e?"problem":"",s?o:"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect(),this.stopWithholding();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},ko=at(We,se,ot,bo);var gi={stage:[[ko,n=>({runs:[JSON.stringify(n.stage)]})]],panels:[[Is,n=>n.cards],[no,n=>({json:JSON.stringify(n.player)})]]},He=class{constructor(t,e="stage"){Object.assign(this,{host:t,view:e,unmounts:[]})}load(t,e){this.data=t,this.shared={bound:t.bound,run:String(Math.random()),opening:e},this.show(this.view)}show(t){t!==this.view&&this.clear(),this.view=t;let e=()=>this.host.appendChild(A("div",{style:"margin-bottom:0.5em"}));this.unmounts=gi[t].map(([s,o],i)=>s({parentElement:this.host.children[i]??e(),data:{...o(this.data),...this.shared},setTriggerValue:(r,a)=>this.show(a)}))}clear(){for(let t of this.unmounts.splice(0))t();this.host.replaceChildren()}};function vo(n,t,e){let s=new He(n,e);return s.clear(),s.load(t),()=>s.clear()}vo(document.getElementById("lab"),JSON.parse(document.getElementById("data").textContent));
