// Built by scripts/bundle. Do not edit.
var Mt=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Ee="http://www.w3.org/2000/svg";function Et(e,t,n){for(let[o,s]of Object.entries(t))s!=null&&e.setAttribute(o,s);return e.append(...n.filter(o=>o!=null)),e}function T(e,t={},...n){return Et(document.createElement(e),t,n)}function S(e,t={},...n){return Et(document.createElementNS(Ee,e),t,n)}function q(e,t,...n){return Object.assign(T("button",e,...n),{onclick:t})}function P(e){let[t]=e.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?e.charAt(0).toUpperCase()+e.slice(1):e}var it=new WeakMap;function St(e,t){if(!it.has(t)){let n=Object.keys(t).map(o=>o.replace("*","\\*"));it.set(t,new RegExp(`(${n.join("|")})`))}return e.split(it.get(t))}function W(e,t){return St(e,t).map((n,o)=>{if(o%2===0)return n;let[s,i]=n.split("_");return T("abbr",{title:t[n]},s,i&&T("sub",{},i))})}function Tt(e,t){return St(e,t).map((n,o)=>{if(o%2===0)return n;let[s,i]=n.split("_"),r=i&&S("tspan",{class:"subscript"},i);return S("tspan",{class:"symbol"},S("title",{},t[n]),s,r)})}function At(e){return Number.parseFloat(getComputedStyle(e).fontSize)}var Ot="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Se="[、。，．：；！？）」』】ー々]*",Te=new RegExp(`(?:[（「『【]?[${Ot}]\\p{M}*${Se}|[-/_]*[^\\s/_${Ot}-]+[-/_]*|\\S+)\\s*`,"gu"),Ae=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Oe=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function rt(e){return[...e.match(Te)??[]]}function Lt(e,t){let n=0;for(;n<e.length&&t(e.slice(0,n+1).join(""));)n++;return n}function Z(e,{width:t,lines:n,measure:o}){let s=p=>f=>o(f.trim()+p)<=t,i=[...e],r=[],[a,c]=["",0];for(;i.length&&r.length<n;){if(s("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:e.join(""),loss:c,cut:!1};let p=r.length===n-1,f=p?"…":"",m=i.splice(0,Lt(i,s(f))).join("");if(!m){let u=[...i[0].trim().match(Ae)??[]];f||="-";let d=Math.min(Lt(u,s(f)),u.length-2);if(d<6&&!r.length)break;if(d<6)return Z(e,{width:t,lines:r.length,measure:o});m=u.slice(0,d).join(""),i[0]=i[0].slice(m.length),c=1}a+=m,r.push(m.trim()+(p?"":f))}if(!i.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=Oe.test(l)?"…‏":"…";return{lines:[...r,l+h],shown:a,loss:l?2:3,cut:!0}}function Rt(e){let t=(o,s)=>e.some(i=>i[s]?.trim()!==o.trim()),n=e[0].findIndex(t);return n<0?e[0].length:n}function $t(e){let t=e.map(rt),n=Math.min(Rt(t),...t.map(s=>s.length-1)),o=t.map(s=>s.slice(n).join(""));return{opening:t[0].slice(0,n).join("").trim(),rests:o}}function Ct(e,t){let n=[...new Set(e)],o=n.map(l=>rt(l.trim())),s=o.map(l=>Z(l,t)),i=(l,h,p)=>{o[l]=h;let f=Z(h,t);s[l]={...f,loss:Math.max(f.loss,p)}},r=[...n.keys()];for(let l of r)for(;s[l].cut;){let h=s[l].shown||(o[l][0]??""),p=r.filter(u=>o[u].join("").startsWith(h.trim())),f=p.length>1?Rt(p.map(u=>o[u])):0,m=p.filter(u=>f&&o[u].length>f);for(let u of m)i(u,o[u].slice(f),2);if(!m.includes(l))break}let a=()=>s.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,h,p)=>(!l||p.indexOf(l)!==p.lastIndexOf(l))&&p.length>1&&s[h].loss>=2?h:[]);for(let l of c()){let[h="",...p]=o[l];i(l,[`${l+1}. ${h}`,...p],3)}for(let l of c())s[l].lines=[`#${l+1}`];return e.map(l=>{let{lines:h,loss:p}=s[n.indexOf(l)];return{name:l,lines:h,loss:p}})}function It(e,t,n){let o=0;for(let s of e.map(rt)){let i=a=>!Z(s,{width:a,lines:t,measure:n}).loss;if(o&&i(o))continue;let r=n(s.join("").trim());for(;t>1&&r-o>1;){let a=(o+r)/2;i(a)?r=a:o=a}o=r}return Math.ceil(o+.01)}var Nt={tick:.85,small:.87,level:1},Re=.92,Pt=.76,$e=1.14,Ce=1.15,Ie=5,at=.25,_t=document.createElement("canvas").getContext("2d"),Dt="";function F(e){return Nt[e.split(" ").find(t=>t in Nt)??""]??Re}function J(e){return Math.max(0,...e.map(({loss:t})=>t))}function jt(e,t){let n=e(t);if(!J(n))return n;let o=e(Pt),s=c=>c.flatMap(({lines:l})=>l).join(""),[i,r]=[n,o].map(J),a=r<i||s(o).length>Ce*s(n).length;return r<=i&&a?o:n}var G=class e{static known=new WeakMap;static of(t){let n=e.known.get(t)??new e(t);return e.known.set(t,n),n}constructor(t){let{fontFamily:n,fontSize:o}=getComputedStyle(t);this.family=n,this.em=Number.parseFloat(o)||14}measure(t,n="",o=F(n)){let s=`${n.includes("strong")?700:400} ${o*this.em}px ${this.family}`;return s!==Dt&&(_t.font=Dt=s),_t.measureText(t).width}leading(t="",n=F(t)){return $e*n*this.em}linesIn(t,n="",o=F(n)){return Math.max(Math.floor(t/this.leading(n,o)+1e-6),1)}widthFor(t,n=1,o=""){return It(t,n,s=>this.measure(s,o))}columnFor(t,{easy:n,most:o,height:s,kind:i=""}){let r=this.widthFor(t,this.linesIn(s,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),n)),o)}setAt(t,{width:n,height:o,lines:s,kind:i=""},r){let a=l=>this.measure(l,i,r),c={width:n,lines:s??this.linesIn(o??0,i,r),measure:a};return Ct(t,c).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,n){return jt(o=>this.setAt(t,n,o),F(n.kind??""))}stack(t,{width:n,height:o,kind:s=""}){let i=a=>{let c=this.linesIn(o,s,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,Ie);;l--){let h=this.setAt(t,{width:n,lines:l,kind:s},a),p=h.reduce((f,m)=>f+m.height,0);if(l===1||p+(t.length-1)*at*this.em<=o)return h}},r=this.linesIn(o,s)<t.length;return jt(i,r?Pt:F(s))}between(t,n,o){let s=n.lines.length-1,i=n.lines.map((a,c)=>(c?"":t)+a+(c<s?"":o)),r=Math.max(...i.map(a=>this.measure(a,n.kind,n.size)));return{...n,name:t+n.name+o,lines:i,width:r,prose:!0}}phrase(t,n){let o=F(n.kind??"");for(let s of t){let[i]=this.setAt([s],n,o);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),n)[0],name:t[0],prose:!0}}};var _e="tick",Ft=.45,De=4.5;function je(e,t){let n=e.map(c=>c.split(", ")),o=n[0].length,s=n.some((c,l)=>c[0]===n[l-1]?.[0]),r=o<=t&&s&&n.every(c=>c.length===o)?n:e.map(c=>[c]);return r[0].map((c,l)=>{let h=f=>r[f]?.slice(0,l+1).join(", "),p=[...e.keys()].filter(f=>h(f)!==h(f-1));return p.map((f,m)=>({name:r[f][l],from:f,to:p[m+1]??e.length}))}).reverse()}function Pe(e,t,n,o,s,i=_e){let r=n*Math.min(...t.map(({from:d,to:w})=>w-d)),a=n*t[t.length-1].to,c=t.map(({name:d})=>d),{opening:l,rests:h}=$t(c),p=(d,w,b)=>{let O=Math.min(w*b*r-1.01*Ft*e.em,a),x=Math.floor(o/w),R=e.fit(d,{width:O,lines:x,kind:i}),A=Math.max(...R.map((E,L)=>L%b?1:E.lines.length)),v=t.map((E,L)=>({...E,label:{...R[L],name:E.name}})).filter((E,L)=>L%b===0).map((E,L)=>{let[I,N]=[n*(E.from+E.to)/2,E.label.width/2],j=Math.min(Math.max(I,N),a-N);return{...E,x:j,row:L%w*A}}),M=v.slice(w).some(({x:E,label:L},I)=>{let N=v[I];return E-N.x<(L.width+N.label.width+Ft*e.em)/2}),g=J(v.map(({label:E})=>E)),k=g===2&&O<De*e.em||M?3:g;return{placed:v,rows:w*A,loss:k,title:d===c?"":l}},f=l?s?[h]:[c,h]:[c],m=[1,2,3].filter(d=>d<=Math.min(o,t.length)),u=null;for(let d of f)for(let w of m){let b=p(d,w,1);if(!b.loss)return b;(!u||b.loss<u.loss)&&(u=b)}for(let d=1;!u||u.loss===3&&d<t.length;)d=Math.ceil(1.25*d),u=p(f[f.length-1],1,d);return u.placed.length>1||t.length===1?u:{...u,placed:[],rows:0}}function lt(e,t,n,o){let s=t.length?je(t,o):[],i=0;return{tiers:s.map((a,c)=>{let l=o-i-(s.length-1-c),h={...Pe(e,a,n/t.length,l,s.length>1),row:i};return i+=h.rows,h}),rows:Math.max(i,1)}}var Fe=1e-12,Gt=new Map;function ct(e,t){let n=JSON.stringify(t),o=Gt.get(n)??new Intl.NumberFormat("en",t);Gt.set(n,o);let s=o.format(e);return s.replace("-",/[1-9]/.test(s)?"−":"")}function U(e){return Math.floor(Math.log10(Math.abs(e)))}function zt(e,t){let n=Math.abs(e);if(n<Fe*Math.abs(t))return"0";if(n<1e-4||n>=1e9){let[s,i]=e.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${ct(Number(s),{})}×10${r}`}let o=3+Math.min(Math.max(U(e)-U(t),0),12);return ct(e,{maximumSignificantDigits:Math.max(o,U(e)+1)})}function Ht({low:e,high:t},n){let o=e+(t-e)*n,s=zt(o,t-e);return Math.abs(o)<1e4?s.replace(",",""):s}function Bt({name:e}){return e==="reward"}function Wt({name:e,symbol:t}){return P(e)+(t&&` (${t})`)}function tt({scale:e},[t,n]){return e>0?[t,n]:[n,t]}function Ut(e,t=""){let n=Math.max(...e.map(Math.abs)),o=e.length>1?Math.abs(e[1]-e[0]):n,s=Math.min(Math.max(U(n)-U(1.001*o),0)+1||1,15),i={maximumSignificantDigits:s,notation:n>=1e5&&s<=3?"compact":"standard",useGrouping:n>=1e4},r=a=>n<1e-4&&s<=2?zt(a,o):ct(a,i);return e.map(a=>r(a)+(t==="%"?t:""))}function $(e,t,n){return Math.min(Math.max(e,t),n)}function V(e){let t=e.filter(n=>n!=null);return[Math.min(...t),Math.max(...t)]}function Vt([e,t],n,o){let s=Math.max((t-e)*(.5+n),o/2);return[(e+t)/2-s,(e+t)/2+s]}function pt(e,t,n,o){let s=n,i=e.map((r,a)=>(s=Math.max(r+t[a]/2,s+t[a]),s-t[a]/2));s=o;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],s-t[r]/2),s=i[r]-t[r]/2;return i}function K(e){return Array.from({length:e},(t,n)=>(n+.5)/e)}function Ge(e){return`color-mix(in srgb, ${e} 72%, var(--st-text-color))`}function ze(e,t,n){let[o,s]=V([e,t]),i=10**Math.floor(Math.log10((s-o)/n)),r=[1,2,5,10].map(l=>l*i).find(l=>(s-o)/l<=n),a=Math.ceil(o/r-1e-9),c=Math.floor(s/r+1e-9)-a+1;return Array.from({length:c},(l,h)=>(a+h)*r+0)}function ht(e,t,{zero:n=0,scale:o=1,symbol:s}={}){let i=ze(...e.map(r=>n+o*r),t);return Ut(i,s).map((r,a)=>({value:(i[a]-n)/o,text:r}))}var mt=class{constructor(t,n,o,s,i,r){Object.assign(this,s,{glossary:n,em:o,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:h}=this;this.back=S("g"),this.marks=S("svg",{x:a,y:c,width:l,height:h,viewBox:`${a} ${c} ${l} ${h}`}),this.front=S("g"),t.append(this.back,this.marks,this.front),this.type=G.of(this.front.ownerSVGElement)}x(t){let[n,o]=this.xRange;return this.left+this.width*$((t-n)/(o-n),-1e3,1e3)}y(t){let[n,o]=this.yRange;return this.bottom-this.height*$((t-n)/(o-n),-1e3,1e3)}locate(t){let n=this.front.getScreenCTM().inverse(),o=new DOMPoint(t.clientX,t.clientY).matrixTransform(n),s=(o.x-this.left)/this.width,i=(this.bottom-o.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,s),r(this.yRange,i)]}trace(t,n){let o=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,s=i=>i===0||n[i-1]===null?"M":"L";return n.map((i,r)=>i===null?"":s(r)+o(i,r)).join("")}add(t,n,o=this.marks,...s){return o.appendChild(S(t,n,...s))}line(t,n,o,s=""){return this.add("path",{d:this.trace(t,n),stroke:o,class:`line ${s}`})}area(t,n,o,s,i){let r=`${this.trace([...t,...[...t].reverse()],[...o,...[...n].reverse()])}Z`;return this.add("path",{d:r,fill:s,opacity:i})}box(t,n,o,s){return`${this.trace([t,o,o,t],[n,n,s,s])}Z`}strip(t,n,o,s){return this.add("path",{d:this.box(t,this.yRange[0],n,this.yRange[1]),fill:o,opacity:s})}text(t,n,o,{anchor:s="middle",colour:i,kind:r="",layer:a=this.front,...c}={}){let{size:l=F(r),prose:h=!0}=c,p=`font-size:${l}em;${i?`fill:${Ge(i)}`:""}`,f=h?Tt(t,this.glossary):[t];return this.add("text",{x:n,y:o,"text-anchor":s,class:r,style:p},a,...f)}label(t,n,o,{grow:s="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:h,height:p,prose:f=!1}=t,m=this.add("g",{class:"label"},i,S("title",{},c)),u=(l.length-1)*{down:0,both:.5,up:1}[s],d=l.length>1?r.replace("struck",""):r;return l.forEach((w,b)=>{let O=o+(b-u)*p/l.length;this.text(w,n,O,{...a,kind:d,size:h,prose:f,layer:m})}),m}phrase(t,n,o,{width:s,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:s,lines:i,kind:r}),n,o,a)}inside(t,n){return $(n,this.left+t.width/2,this.right-t.width/2)}labelRow(t,n,o){let s=[];for(let{label:i,x:r,...a}of t){let c=this.inside(i,r),l=([h,{width:p,name:f}])=>f!==i.name&&Math.abs(h-c)>(p+i.width)/2+.5*this.em;i.width>this.width||!s.every(l)||(s.push([c,i]),this.label(i,c,n,{...a,layer:o}))}}spread(t,n=this.top,o=this.bottom){let s=o-n,i=t.filter(({label:h})=>(s-=h.height,s>-1)),r=i.reduce((h,{label:p})=>h+p.height,0),a=$((o-n-r)/i.length,0,at*this.em);i.sort((h,p)=>h.y-p.y);let c=i.map(({label:h})=>h.height+a),l=pt(i.map(({y:h})=>h),c,n,o);return i.map((h,p)=>({...h,y:l[p]}))}labelColumn(t,n,o,s="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),c=this.type.stack(a,{width:o,height:r-i,kind:"strong"}),l=t.map((h,p)=>({...h,label:c[p]}));for(let{label:h,y:p,colour:f,kind:m}of this.spread(l,i,r))this.label(h,n,p,{anchor:s,colour:f,kind:m})}freeSpots(t,n=[]){let o=[...n];return t.map(({label:s,spots:i})=>{let{width:r,height:a}=s,c=({x:p,y:f})=>o.every(m=>Math.abs(m.x-p)>(m.width+r)/2+.3*this.em||Math.abs(m.y-f)>=(m.height+a)/2),l=({x:p,y:f})=>({x:this.inside(s,p),y:$(f,this.top+a/2-.5*this.em,this.bottom-a/2)}),h=i.map(l).find(c)??null;return h&&o.push({...h,width:r,height:a}),h})}xAxis(t,n){this.baseline();let o=({text:r})=>this.type.measure(r,"tick"),s=r=>ht(this.xRange,Math.max(2,this.width/r),n),i=Math.max(...s(3.4*this.em).map(o));for(let{value:r,text:a}of s(Math.max(3.4*this.em,1.5*i))){let c=o({text:a})/2-.3*this.em,l=Math.min(this.x(r),this.right-c);this.text(a,l,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis(t){let n=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:s}of ht(this.yRange,n,t)){let i=this.y(o);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),this.text(s,this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,n){let o=this.fullWidth??this.right,s=this.type.phrase([t].flat(),{width:o,kind:"tick"}),i=$(this.left+this.width/2,s.width/2,o-s.width/2);this.label(s,i,this.bottom+n*this.em)}contextAxis({groups:t,story:n},{titled:o=!1,rows:s=this.axisRows}={}){let{em:i,type:r}=this,a=d=>this.bottom+.75*i+d*r.leading("tick"),c=(d,w,b)=>{if(!o)return;let O={width:this.left-.9*i,lines:b,kind:"tick strong"},[x]=r.fit([P(d)],O);this.label(x,0,a(w),{anchor:"start",grow:"down"})},l=lt(r,t,this.width,s),h=l.tiers.length>1&&l.tiers.every(d=>d.title);if(h||c(n.context,0,l.rows+1),o&&!t.length){this.xAxis(null,{zero:n.low,scale:n.high-n.low});return}this.baseline(),l.tiers.forEach((d,w)=>{h&&d.rows&&c(d.title,d.row,d.rows);for(let b of d.placed)this.nameGroups(b,t.length,a,d,w)});let p={y:this.bottom,height:.3*i+l.rows*r.leading("tick")};if(t.forEach((d,w)=>{let b={x:this.x(w/t.length),width:this.width/t.length};this.add("rect",{...p,...b,opacity:0},this.front,S("title",{},d))}),o||l.tiers.some(({placed:d})=>d.length))return;let f=t.length?[]:[0,1].map(d=>Ht(n,d));f.forEach((d,w)=>{this.text(d,this.x(w),a(0),{kind:"tick",anchor:w?"end":"start"})});let m=Math.max(0,...f.map(d=>r.measure(d,"tick"))),u=r.phrase([n.context],{width:this.width-2*m-i,kind:"tick"});u.loss<3&&this.label(u,this.x(.5),a(0))}nameGroups({label:t,from:n,to:o,x:s,row:i},r,a,c,l){let{em:h}=this,[p,f]=[this.x(n/r),this.x(o/r)],m=(p+f)/2,u=a(c.row+i)-.47*h,d=`M${m} ${this.bottom}V${i?a(0)-.4*h:u}`,w=l?`M${p+.2*h} ${u}H${f-.2*h}`:d;this.add("path",{d:w,class:"axis"},this.back),this.label(t,this.left+s,a(c.row+i),{grow:"down"})}};function B(e){let t=new G(e),[n,o]=[e.clientWidth,e.clientHeight],s=$(Math.floor(o/(4*t.em)),1,3);return{type:t,em:t.em,width:n,height:o,rows:s}}var _=class extends mt{constructor(t,n,{x:o,y:s,margin:i,groups:r=[]}){let{type:a,em:c,width:l,height:h,rows:p}=B(t),[f,m,u,d]=i.map(R=>R*c),b=(lt(a,r,l-d-m,p).rows-1)*a.leading("tick"),O={top:f,left:d,right:Math.max(l-m,d+1),bottom:Math.max(h-u-b,f+1)},x=S("svg",{class:"chart"});t.replaceChildren(x),G.known.set(x,a),super(x,n,c,O,o,s),Object.assign(this,{axisRows:p,extra:b,fullWidth:l})}static tickRoom(t,n){return .7+.47*Math.max(...ht(n,30,t).map(({text:s})=>s.length))}};async function Kt(e,t,n,o){let s=setTimeout(()=>o.abort(),4e3*(n+1));try{let i=JSON.stringify(t),r=await fetch(e,{method:"POST",body:i,signal:o.signal});return r.ok?await r.json():null}catch{return null}finally{clearTimeout(s)}}var Yt=e=>new Promise(t=>setTimeout(t,e)),et=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let n=0;this.unanswered;){let o=this.unanswered,s=new AbortController;this.asking=s;let i=await Kt(this.wire,o,n,s);if(this.asking!==s||(n=i?0:n+1,i&&o===this.unanswered&&(this.unanswered=null),i?this.show(i):await Yt(250),this.asking!==s))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},nt=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:n}){n?this.text=n:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let n=0;;n++){if(await Yt(Math.min(400*2**n,15e3)),t!==this.wire)return;this.asking=new AbortController;let o=await Kt(t,{about:"bound"},n,this.asking);if(t!==this.wire||((o||n===2)&&(this.text=o??"not available",this.arrived()),o))return}}stop(){this.wire=null,this.asking?.abort()}},Xt="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var He=1.3,Be=.04,We=3,Ue=.3,ot=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new et(t)})}};function ft(e,t,n,o=e.front){let{floor:s=0,ceiling:i}=t,r=[...t.heights],a=n.focus?.id===t.id?n.focus.knot:Math.floor(r.length/2),c=!1,l=new Set,h=typeof t.id=="string",p=Math.sign(e.yRange[1]-e.yRange[0]),f=e.add("path",{class:"line preview",stroke:t.colour},o),m=e.add("circle",{class:"handle",r:.35*e.em,stroke:t.colour},o),u=S("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});u.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),u.append(S("title",{},`${t.name}: drag to reshape`)),o.append(u);function d(){if(t.smooth||!h)return e.trace(t.xs,r);let g=Ue/2/r.length;return t.xs.map((y,k)=>e.trace([y-g,y+g],[r[k],r[k]])).join("")}function w(){let[g,{units:y}]=[r[a],t],k={maximumSignificantDigits:3};return y?(y.zero+y.scale*g).toLocaleString("en",k)+y.suffix:(g/(r.reduce((L,I)=>L+I)||1)).toLocaleString("en",{...k,style:"percent"})}function b(){let g=r.map((y,k)=>t.smooth||l.has(k)?y:null);return{curve:t.id,heights:g}}function O(){u.setAttribute("d",d()),u.setAttribute("aria-valuetext",w()),u.setAttribute("aria-valuenow",r[a].toFixed(2)),u.setAttribute("aria-valuemax",i.toFixed(2)),f.setAttribute("d",c?u.getAttribute("d"):""),m.setAttribute("cx",e.x(t.xs[a])),m.setAttribute("cy",e.y(r[a]))}function x(g){let y=$(g,s,i)-r[a];r.forEach((k,E)=>{let L=Math.exp(-(((E-a)/He)**2)/2);r[E]=$(k+y*(t.smooth?L:E===a),s,i)}),l.add(a),c=n.busy=!0}function R(){n.busy=!1,c&&n.previews.cancel(),c&&n.commit(b()),c=!1}function A(g){let y=t.xs.map(k=>Math.abs(k-g));return y.indexOf(Math.min(...y))}let v=null,M=null;u.addEventListener("touchstart",g=>g.preventDefault(),{passive:!1}),u.onpointerdown=g=>{u.setPointerCapture(g.pointerId),v=g,M=e.locate(g),a=A(M[0])},u.onpointermove=g=>{let[y,k]=e.locate(g);if((v&&Math.hypot(g.clientX-v.clientX,g.clientY-v.clientY))>We||v&&c){let[L,I]=t.smooth?[A(M[0]),A(y)]:[a,a],N=Math.max(Math.abs(I-L),1);for(let j=1;j<=N;j++)a=L+Math.sign(I-L)*j,x(M[1]+(k-M[1])*j/N);M=[y,k],n.previews.request(b())}(t.smooth||!v)&&(a=A(y)),O()},u.onlostpointercapture=()=>{v=null,R()},u.onkeydown=g=>{let y={ArrowLeft:-1,ArrowRight:1}[g.key],k={ArrowDown:-1,ArrowUp:1}[g.key];!y&&!k||(g.preventDefault(),y?a=$(a+y,0,r.length-1):x(r[a]+k*p*Be*(i-s)),n.focus={id:t.id,knot:a},O())},u.onkeyup=R,u.onpointerenter=()=>m.classList.add("near"),u.onpointerleave=()=>m.classList.remove("near"),u.onfocus=()=>{let g=u.matches(":focus-visible");m.classList.toggle("held",g),g&&(n.focus={id:t.id,knot:a})},u.onblur=()=>{m.classList.remove("held"),n.repainting||(n.focus=null),R()},O(),n.focus?.id===t.id&&u.focus({preventScroll:!0})}var qt=`.lab {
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
`;var Zt=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function Jt(e,...t){let n=new WeakMap;return o=>{let s=o.parentElement;if(!n.has(s)){let a=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),c=a.appendChild(T("style",{},Zt,qt,...t));n.set(s,{sheet:c,view:new e(a)})}let{sheet:i,view:r}=n.get(s);return r.update(o),o.data.awaited&&requestAnimationFrame(()=>o.setTriggerValue("shown",!0)),()=>{r.destroy(),i.remove(),n.delete(s)}}}var Ye=6e4;function Qt(e,t){let n=URL.createObjectURL(e);T("a",{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(n),Ye)}var Xe=3200;function te(e){return new Blob([new XMLSerializer().serializeToString(e)],{type:"image/svg+xml"})}async function qe(e,t){let n=T("img",{src:URL.createObjectURL(te(e))});await n.decode();let o=t/Math.max(n.width,n.height),[s,i]=[n.width,n.height].map(a=>Math.round(o*a)),r=T("canvas",{width:s,height:i});return r.getContext("2d").drawImage(n,0,0,s,i),URL.revokeObjectURL(n.src),r}function Ze(e){return(e.toLowerCase().match(/[\p{L}\p{N}]+/gu)??["chart"]).slice(0,8).join("-").slice(0,80)}var Je={SVG:te,PNG:async e=>{let t=await qe(e,Xe);return new Promise(n=>t.toBlob(n))}};function ee(e,t){let n=Object.entries(Je).map(([o,s])=>{let i=`Save as ${o}`;return q({"aria-label":i,title:i},async()=>Qt(await s(e()),`${Ze(t())}.${o.toLowerCase()}`),o)});return T("div",{class:"save","data-unsaved":""},...n)}var Qe=["opacity","stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],tn=["font-size","font-weight","font-style","text-anchor"],en=new Set(["none","normal","butt","miter","nonzero","start","400"]),ut=new Map;function dt(e){if(!ut.has(e)){let t=e.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],n=document.createElement("canvas").getContext("2d");n.fillStyle=e.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),n.fillRect(0,0,1,1),ut.set(e,[...n.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return ut.get(e)}function z(e,t,n=1){if(t==="none"||t.startsWith("url("))return{[e]:t};let[o,s,i,r]=dt(t),a=r*n;return{[e]:`rgb(${o},${s},${i})`,[`${e.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}}function ne(e,t){let n=t.map(o=>[o,e.getPropertyValue(o)]);return Object.fromEntries(n.filter(([,o])=>o&&!en.has(o)))}function st(e){let t=e.textDecorationLine.includes("line-through");return{...ne(e,tn),"text-decoration":t?"line-through":null}}function oe(e){return{...ne(e,Qe),"shape-rendering":e.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...z("fill",e.fill,e.fillOpacity),...z("stroke",e.stroke,e.strokeOpacity)}}var gt=.33,se=.12,nn=1;function wt(e,t){return e.setAttribute("textLength",t.toFixed(1)),e.setAttribute("lengthAdjust","spacingAndGlyphs"),e}function bt(e){return e.nodeType===Node.TEXT_NODE?!0:e instanceof HTMLElement&&getComputedStyle(e).display==="inline"}function ie(e){if(e.nodeType!==Node.TEXT_NODE)return[...e.childNodes].flatMap(ie);let t=getComputedStyle(e.parentElement),n=Number.parseFloat(t.fontSize),o={...st(t),...z("fill",t.color)},s=new Range;return[...e.data.matchAll(/[^\s-]+-?|-/g)].flatMap(({0:i,index:r})=>{s.setStart(e,r),s.setEnd(e,r+i.length);let{left:a,right:c,top:l,height:h}=s.getBoundingClientRect();return h?{text:i,left:a,right:c,y:l+h/2+gt*n,em:n,look:o}:[]})}function re(e){let t=[],n;for(let o of e.flatMap(ie)){let s=(o.left-n?.right)/o.em,i=s>-se&&s<nn;i||t.push({left:o.left,text:S("text",{x:o.left,y:o.y})});let r=Object.assign(t.at(-1),{right:o.right});i&&s>se&&r.text.lastChild.append(" "),(!i||o.look!==n.look)&&r.text.append(S("tspan",{...o.look,dy:i?o.y-n.y:null})),r.text.lastChild.append(o.text),n=o}return t.map(({text:o,left:s,right:i})=>wt(o,i-s))}var on='"Source Sans 3", "Source Sans Pro", Calibri, Carlito, Arial, sans-serif',sn="button, input, select, title, style, [data-unsaved]",ae="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",rn=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,xt=16;function le(e,t){return!e.matches(sn)&&t.display!=="none"&&t.opacity!=="0"}function ce(e){if(e.nodeType===Node.TEXT_NODE)return e.data;if(!(e instanceof SVGElement))return null;let t=getComputedStyle(e),n=e.closest("defs, clipPath");if(!n&&(!le(e,t)||t.visibility==="hidden"))return null;let o=[...e.childNodes].map(ce),s=e.matches(ae)?{opacity:t.opacity}:oe(t),i=S(e.localName,{},...o);for(let{name:a,namespaceURI:c,value:l}of e.attributes)rn.test(a)||i.setAttributeNS(c,a,l);if(e.matches("stop")&&Object.assign(s,z("stop-color",t.stopColor)),e.matches("text, tspan")&&Object.assign(s,st(t)),e.matches("circle")&&t.r&&(s.r=Number.parseFloat(t.r)),e.matches("image")&&(s.style="image-rendering:pixelated"),t.transform!=="none"&&!e.matches("svg")&&!n){let a=e.parentNode.getScreenCTM().inverse().multiply(e.getScreenCTM());s.transform=`matrix(${[..."abcdef"].map(c=>a[c])})`}s.opacity==="1"&&(s.opacity=null);for(let[a,c]of Object.entries(s))c===null?i.removeAttribute(a):i.setAttribute(a,c);return e.matches("tspan.subscript")&&i.setAttribute("baseline-shift","sub"),e.matches("text")&&an(e,i,t),t.paintOrder.startsWith("stroke")&&!e.matches(`tspan, ${ae}`)?ln(i):i}function an(e,t,n){if(!e.querySelector("tspan[x]")&&t.textContent&&wt(t,e.getComputedTextLength()),/central|middle/.test(n.dominantBaseline)){let s=`translate(0 ${gt*Number.parseFloat(n.fontSize)})`;t.setAttribute("transform",`${t.getAttribute("transform")??""} ${s}`),t.removeAttribute("dominant-baseline")}}function ln(e){let t=e.cloneNode(!0);for(let n of[e,...e.querySelectorAll("*")])n.setAttribute("stroke","none");return S("g",{},t,e)}function he(e){let t=[...e.childNodes];return[...t.filter(n=>!bt(n)).flatMap(cn),...re(t.filter(bt))]}function cn(e){if(!(e instanceof Element))return[];let t=getComputedStyle(e);if(!le(e,t)||t.visibility==="hidden")return[];let{x:n,y:o,width:s,height:i}=e.getBoundingClientRect(),r={x:n,y:o,width:s,height:i};if(e instanceof SVGElement){let l=ce(e);for(let[h,p]of Object.entries({...r,overflow:"visible"}))l.setAttribute(h,p);return[l]}if(t.overflow==="hidden"&&s<=1)return[];let a={...r,rx:Math.min(Number.parseFloat(t.borderRadius)||0,i/2)},c=[...dt(t.backgroundColor)[3]?[S("rect",{...a,...z("fill",t.backgroundColor)})]:[],...he(e)];return t.opacity==="1"?c:[S("g",{opacity:t.opacity},...c)]}function hn(e,t){e.classList.add("daylight");try{for(let n of e.getAnimations({subtree:!0}))n instanceof CSSTransition&&n.finish();return t()}finally{e.classList.remove("daylight")}}function me(e){return hn(e.closest(".lab")??e,()=>{let t=e.getBoundingClientRect(),[n,o]=[t.x-xt,t.y-xt],[s,i]=[t.width,t.height].map(a=>Math.ceil(a+2*xt)),r=he(e);return S("svg",{width:s,height:i,viewBox:`0 0 ${s} ${i}`,"font-family":on},S("rect",{width:s,height:i,fill:"white"}),S("g",{transform:`translate(${-n} ${-o})`},...r))})}var mn=2;function H(e,t,n){let[o]=[t].flat(),s=o;if(Array.isArray(t)){let i=new G(e.title),r={width:e.title.clientWidth-1.1*i.em,lines:mn},a=c=>i.setAt([c],{...r,kind:"strong"},1)[0];s=t.find(c=>!a(c).loss)??a(t.at(-1)).lines.join(" ")}e.title.replaceChildren(...W(s,n)),e.title.title=s===o?"":o,e.plot.setAttribute("role","group"),e.plot.setAttribute("aria-label",o)}function pe(e){let t=T("h3"),n=T("div",{class:"plot"}),o=T("section",{class:`card ${e}`},t,n),s=()=>{let a=o.matches(":popover-open");o.popover=a?null:"auto",a||o.showPopover(),r.focus()},i={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},r=o.appendChild(q(i,s));return o.ontoggle=({newState:a})=>a==="closed"&&o.removeAttribute("popover"),o.append(ee(()=>me(o),()=>t.textContent)),{title:t,plot:n,node:o}}var fe=`.cards {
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
`;var Y=[{id:"source",symbol:" P_S",offset:-.4},{id:"target",symbol:" P_T",offset:0}];function fn({story:e},{type:t,em:n,width:o}){let s=Y.map(({id:r})=>P(e[r].replace(/^the /,""))),i={width:o-.6*n-t.measure(" P_T","strong"),kind:"strong"};return t.fit(s,i).map((r,a)=>t.between("",r,Y[a].symbol))}function un(e,t,n,o){let{em:s}=e,i=K(t.source.length),r=Y.map(({id:l},h)=>{let p=de(t[l]),f=t.groups.length?0:e.y(t[l][p])-.75*s,m=o?(.5+1.1*h)*s:Math.max(f,.6*s);return{label:n[h],x:e.x(i[p]),y:m,colour:t.colours[l]}}).sort((l,h)=>l.x-h.x),a=r.map(({label:l})=>l.width+.5*s),c=pt(r.map(({x:l})=>l),a,0,e.fullWidth);r.forEach(({label:l,x:h,y:p,colour:f},m)=>{e.label(l,o?e.inside(l,h):c[m],p,{colour:f})})}function de(e){let t=Math.max(...e),n=e.flatMap((o,s)=>o>=t*.999?[s]:[]);return n[Math.floor(n.length/2)]}function ge(e,t,n){let{colours:o,groups:s,story:i}=t,r=t.uncovered.length>0,a=[`${P(i.source)} misses part of ${i.target}`,"Some are never sampled"];H(e,r?a:"Sampled here, judged there",t.glossary);let c=1.3*Math.max(...t.source,...t.target,1),l=B(e.plot),h=fn(t,l),p=h[0].width+h[1].width+l.em>l.width,f=new _(e.plot,t.glossary,{x:[0,1],y:[0,c],margin:[p?1.6:.2,.3,3.9,.3],groups:s}),m=K(t.source.length),u=1/m.length;if(r){let d=t.uncovered.map(b=>f.box(b*u,0,(b+1)*u,c)).join("");f.add("path",{d,class:"uncovered"});let w=$(f.x(m[t.uncovered[t.uncovered.length>>1]]),3*f.em,f.right-3*f.em);f.text("never sampled",w,f.bottom-.7*f.em,{kind:"strong"})}for(let{id:d,offset:w}of Y){let b=t[d];if(s.length){let O=(x,R)=>f.box(m[R]+w*u,0,m[R]+(w+.4)*u,x);f.add("path",{d:b.map(O).join(""),fill:o[d],opacity:.85})}else f.area(m,m.map(()=>0),b,o[d],.22),f.line(m,b,o[d],"thick")}un(f,t,h,p),f.contextAxis(t),dn(f,t,m);for(let{id:d,offset:w}of n?Y:[]){let b=s.length?(w+.2)*u:0,x={xs:t.knots.x.map(R=>R+b),heights:t.knots[d],ceiling:c,smooth:!s.length};ft(f,{id:d,name:P(i[d]),colour:o[d],...x},n)}}function dn(e,t,n){let[o,s]=V([...t.weight,-.3,.3]),[i,r]=[e.bottom+e.extra+1.45*e.em,1.35*e.em],a=l=>i+r*(s-l)/(s-o),c=e.width/n.length*(t.groups.length?.4:.5);for(let[l,h]of[["source",-1],["target",1]]){let p=(f,m)=>f*h>0?`M${e.x(n[m])-c} ${a(0)}V${a(f)}h${2*c}V${a(0)}Z`:"";e.add("path",{d:t.weight.map(p).join(""),fill:t.colours[l],opacity:.6},e.back)}e.add("path",{d:`M${e.left} ${a(0)}H${e.right}`,class:"axis"},e.back),e.caption(`weight g*: ${t.weightRange}`,3.35+e.extra/e.em)}function gn(e,t,n){let o=K(t.source.length),s=n.map(c=>t.arms[c].name),i=e.type.fit(s,{width:e.width,kind:"strong"}),r=n.map((c,l)=>{let h=t.rewards[c].map(m=>e.bottom-e.y(m)),p=[...o.keys()].sort((m,u)=>h[u]-h[m]),f=m=>[de(h),...p].map(u=>({x:e.x(o[u]),y:e.bottom-h[u]-m*e.em}));return{label:i[l],spots:[...f(.6),...f(-.7)]}}),a=e.freeSpots(r);return a.includes(null)?!1:(a.forEach(({x:c,y:l},h)=>{e.label(i[h],c,l,{colour:t.arms[n[h]].colour})}),!0)}function we(e,t,n){let{units:o}=t,s=Bt(o)?"What each arm pays":Wt(o);H(e,o.scale>0?[s]:[`${s}: lower is better`,s],t.glossary);let{type:i,em:r,width:a,height:c}=B(e.plot),l=[...t.arms.keys()].filter(d=>!t.arms[d].muted),h=l.map(d=>t.arms[d].name);if(i.widthFor(h,1,"strong")<.38*a&&gn(ue(e,t,n,0),t,l))return;let p={easy:.25*a,most:.42*a,kind:"strong"},f=i.columnFor(h,{...p,height:(c-4*r)/h.length}),m=ue(e,t,n,f/r),u=l.map(d=>({...t.arms[d],y:m.y(t.rewards[d].at(-1))}));m.labelColumn(u,m.right+.25*r,f)}function ue(e,t,n,o){let[s,i]=t.rewardRange,r=i-s,a=new _(e.plot,t.glossary,{x:[0,1],y:tt(t.units,[s-.02*r,i+.02*r]),margin:[.7,.3+o,1.4,_.tickRoom(t.units,t.rewardRange)-.3],groups:t.groups});a.yAxis(t.units),a.contextAxis(t);let c=K(t.source.length);return t.arms.forEach((l,h)=>{let p=t.rewards[h];a.line(c,p,l.colour,l.muted?"thin":""),c.slice(0,t.groups.length).forEach((f,m)=>{a.add("circle",{cx:a.x(f),cy:a.y(p[m]),r:.2*a.em,fill:l.colour})})}),(n?t.arms:[]).forEach(({name:l,colour:h},p)=>{let f={xs:t.knots.x,heights:t.knots.arms[p],floor:s,ceiling:i,units:t.units,smooth:!t.groups.length};ft(a,{id:p,name:l,colour:h,...f},n)}),a}function yt(e,t){let{value:n,note:o,hasBound:s,crossing:i}=t.difficulty,a=[...s?[["Lower bound",t.bound??"…",Xt]]:[],...t.difficulty.yardsticks],{glossary:c,colours:l}=t;if(H(e,`Difficulty H_ν ${n}`,c),e.note??=e.node.insertBefore(T("p",{class:"note"}),e.plot),e.note.replaceChildren(...W(o,c)),e.yardsticks??=e.node.appendChild(T("dl")),e.yardsticks.replaceChildren(...a.map(([g,y,k])=>T("div",{title:k},T("dt",{},...W(g,c)),T("dd",{},y)))),!i){e.plot.replaceChildren();return}let h=[i.x[0],i.x.at(-1)],p=[-2*h[1],-2*h[0]],f=e.plot.clientHeight<6*At(e.plot),m=new _(e.plot,c,{x:h,y:p,margin:[.2,.2,f?.1:1.25,.2]}),u=m.em,d=i.meeting===null?p[1]-.06:p[1]+9,w=i.sums.map(g=>g??d);m.baseline(),f||m.caption("misfit allowed, ε →",.7),m.line(h,[...p].reverse(),l.alpha,"thick"),m.line(i.x,w,l.pulls,"thick");let b=m.width>24*u,O=(g,y,k,E)=>m.text(g,k,E,{anchor:"end",colour:y,kind:"small strong"}),x=i.x[w.findIndex(g=>g>p[1]-1.2*u*(p[1]-p[0])/m.height)],R=m.right-1.3*u*m.width/m.height;if(O(b?"cost of finding α: 1/ε²":"α costs 1/ε²",l.alpha,R,m.bottom-.6*u),i.meeting===null){O("ranking costs ∞",l.pulls,m.right,m.top+.9*u);return}let A=x===void 0?m.right:m.x(x)-.4*u;O(b?"cost of ranking them: S(ε)":"ranking: S(ε)",l.pulls,A,m.top+.4*u);let[v,M]=[m.x(i.meeting),m.y(-2*i.meeting)];m.add("circle",{cx:v,cy:M,r:.32*u,class:"meeting"},m.front),f||m.text("H_ν",v-.4*u,M-1.05*u,{kind:"strong"})}var wn=2.6;function bn([e,t]){return t.best.length>1?"The best are tied":e.best.includes(t.best[0])?"The winner holds":"The winner flips"}function xn(e,t,{type:n,em:o,width:s}){let i=m=>n.widthFor(m.flat(),1,"strong")+.8*o,r=e.flip.sides.map(({labels:m})=>m),a=r.map(m=>m.map(u=>u.replace(e.units.suffix,""))),c=i(r)<.28*s?r:a,l=i(c),h=s-2*l-wn*o,p=n.widthFor(t.map(m=>e.arms[m].name),1,"strong"),f=2*p<=h?[p,p]:[0,$(h,0,Math.min(p,.5*s))];return{figures:c,figure:l,names:f}}function be(e,t){let{title:n,sides:o}=t.flip,{story:s,units:i,colours:r}=t;H(e,[n,bn(o)],t.glossary);let a=B(e.plot),{type:c,em:l,width:h}=a,p=[...t.arms.keys()].filter(A=>!t.arms[A].muted),{figures:f,figure:m,names:u}=xn(t,p,a),d={width:h/2-.3*l,lines:Math.min(a.rows,2),kind:"strong"},w=c.fit([`in ${s.source}`,`in ${s.target}`],d),b=Math.max(...w.map(({height:A})=>A)),O=t.rewardRange[1]-t.rewardRange[0],x=new _(e.plot,t.glossary,{x:[0,1],y:tt(i,Vt(V(o.flatMap(({means:A})=>A)),.06,.02*O)),margin:[.5,(m+u[1])/l,.6+b/l,(m+u[0])/l]}),R=A=>o.some(v=>v.best.includes(A));t.arms.forEach(({colour:A},v)=>{x.line([0,1],o.map(M=>M.means[v]),A,R(v)?"thick":"thin")}),o.forEach(({means:A,best:v},M)=>{let[g,y]=[x.x(M),M?1:-1],k=r[M?"target":"source"];x.add("path",{d:`M${g} ${x.top}V${x.bottom}`,stroke:k,class:"line"},x.back);let E=w[M].width/2,L=$(g,M*(h-d.width)+E,(M?h:d.width)-E);x.label(w[M],L,x.bottom+1.05*l,{colour:k,grow:"down"}),t.arms.forEach(({colour:C},D)=>{let X=(v.includes(D)?.33:.17)*l;x.add("circle",{cx:g,cy:x.y(A[D]),r:X,fill:C},x.front)});let[I,N]=[0,x.bottom+.4*l],j={width:u[M]||1/0,height:N-I,kind:"strong"},ye=c.stack(p.map(C=>t.arms[C].name),j),ke=p.map((C,D)=>({arm:C,label:ye[D],y:x.y(A[C])})).sort((C,D)=>v.includes(D.arm)-v.includes(C.arm));for(let{arm:C,label:D,y:X}of x.spread(ke,I,N)){let ve=v.includes(C)?"strong":"",vt={anchor:M?"start":"end",colour:t.arms[C].colour,kind:ve};x.text(f[M][C],g+y*.5*l,X,{...vt,size:D.size}),u[M]&&x.label(D,g+y*m,X,vt)}})}var xe={populations:ge,rewards:we,flip:be,difficulty:yt},kt=class{constructor(t){this.row=T("div",{class:"cards"}),this.root=t.appendChild(T("div",{class:"lab"},this.row)),this.pen=new ot(n=>this.preview(n)),this.bound=new nt(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:n}){this.pen.commit=s=>n("drawn",s),this.pen.previews.wire=t.wire;let o=JSON.stringify({...t,awaited:void 0});if(o!==this.content){if(this.content=o,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(s=>({name:s,...pe(s)})),this.row.replaceChildren(...this.cards.map(s=>s.node));for(let s of this.cards)this.observer.observe(s.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:n})=>n==="difficulty");t&&!this.pen.busy&&yt(t,{...this.data,bound:this.bound.text})}preview(t){for(let n of this.cards.filter(({name:o})=>t[o]))xe[n.name](n,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let n of this.cards)xe[n.name](n,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},yn=Jt(kt,Mt,fe);export{yn as default};
