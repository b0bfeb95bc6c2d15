// Built by scripts/bundle. Do not edit.
var Tt=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Le="http://www.w3.org/2000/svg";function At(n,t,e){for(let[o,s]of Object.entries(t))s!=null&&n.setAttribute(o,s);return n.append(...e.filter(o=>o!=null)),n}function A(n,t={},...e){return At(document.createElement(n),t,e)}function y(n,t={},...e){return At(document.createElementNS(Le,n),t,e)}function Z(n,t,...e){return Object.assign(A("button",n,...e),{onclick:t})}function D(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var ht=new WeakMap;function Lt(n,t){if(!ht.has(t)){let e=Object.keys(t).map(o=>o.replace("*","\\*"));ht.set(t,new RegExp(`(${e.join("|")})`))}return n.split(ht.get(t))}function H(n,t){return Lt(n,t).map((e,o)=>{if(o%2===0)return e;let[s,i]=e.split("_");return A("abbr",{title:t[e]},s,i&&A("sub",{},i))})}function $t(n,t){return Lt(n,t).map((e,o)=>{if(o%2===0)return e;let[s,i]=e.split("_"),r=i&&y("tspan",{class:"subscript"},i);return y("tspan",{class:"symbol"},y("title",{},t[e]),s,r)})}function Ot(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var Rt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",$e="[、。，．：；！？）」』】ー々]*",Oe=new RegExp(`(?:[（「『【]?[${Rt}]\\p{M}*${$e}|[-/_]*[^\\s/_${Rt}-]+[-/_]*|\\S+)\\s*`,"gu"),Re=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Ce=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function mt(n){return[...n.match(Oe)??[]]}function Ct(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function J(n,{width:t,lines:e,measure:o}){let s=m=>p=>o(p.trim()+m)<=t,i=[...n],r=[],[a,h]=["",0];for(;i.length&&r.length<e;){if(s("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:h,cut:!1};let m=r.length===e-1,p=m?"…":"",u=i.splice(0,Ct(i,s(p))).join("");if(!u){let f=[...i[0].trim().match(Re)??[]];p||="-";let d=Math.min(Ct(f,s(p)),f.length-2);if(d<6&&!r.length)break;if(d<6)return J(n,{width:t,lines:r.length,measure:o});u=f.slice(0,d).join(""),i[0]=i[0].slice(u.length),h=1}a+=u,r.push(u.trim()+(m?"":p))}if(!i.length)return{lines:r,shown:a,loss:h,cut:!1};let c=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),l=Ce.test(c)?"…‏":"…";return{lines:[...r,c+l],shown:a,loss:c?2:3,cut:!0}}function It(n){let t=(o,s)=>n.some(i=>i[s]?.trim()!==o.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Nt(n){let t=n.map(mt),e=Math.min(It(t),...t.map(s=>s.length-1)),o=t.map(s=>s.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:o}}function Q(n,t){let e=[...new Set(n)],o=e.map(c=>mt(c.trim())),s=o.map(c=>J(c,t)),i=(c,l,m)=>{o[c]=l;let p=J(l,t);s[c]={...p,loss:Math.max(p.loss,m)}},r=[...e.keys()];for(let c of r)for(;s[c].cut;){let l=s[c].shown||(o[c][0]??""),m=r.filter(f=>o[f].join("").startsWith(l.trim())),p=m.length>1?It(m.map(f=>o[f])):0,u=m.filter(f=>p&&o[f].length>p);for(let f of u)i(f,o[f].slice(p),2);if(!u.includes(c))break}let a=()=>s.map(({lines:c})=>c.join("").replace(/[\s…\u200f]/g,"")),h=()=>a().flatMap((c,l,m)=>(!c||m.indexOf(c)!==m.lastIndexOf(c))&&m.length>1&&s[l].loss>=2?l:[]);for(let c of h()){let[l="",...m]=o[c];i(c,[`${c+1}. ${l}`,...m],3)}for(let c of h())s[c].lines=[`#${c+1}`];return n.map(c=>{let{lines:l,loss:m}=s[e.indexOf(c)];return{name:c,lines:l,loss:m}})}function _t(n,t,e){let o=0;for(let s of n.map(mt)){let i=a=>!J(s,{width:a,lines:t,measure:e}).loss;if(o&&i(o))continue;let r=e(s.join("").trim());for(;t>1&&r-o>1;){let a=(o+r)/2;i(a)?r=a:o=a}o=r}return Math.ceil(o+.01)}var Ft={tick:.85,small:.87,level:1},Ne=.92,Gt=.76,_e=1.14,Fe=1.15,je=5,pt=.25,jt=document.createElement("canvas").getContext("2d"),Dt="";function P(n){return Ft[n.split(" ").find(t=>t in Ft)??""]??Ne}function tt(n){return Math.max(0,...n.map(({loss:t})=>t))}function Pt(n,t){let e=n(t);if(!tt(e))return e;let o=n(Gt),s=h=>h.flatMap(({lines:c})=>c).join(""),[i,r]=[e,o].map(tt),a=r<i||s(o).length>Fe*s(e).length;return r<=i&&a?o:e}var G=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:o}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(o)||14}measure(t,e="",o=P(e)){let s=`${e.includes("strong")?700:400} ${o*this.em}px ${this.family}`;return s!==Dt&&(jt.font=Dt=s),jt.measureText(t).width}leading(t="",e=P(t)){return _e*e*this.em}linesIn(t,e="",o=P(e)){return Math.max(Math.floor(t/this.leading(e,o)+1e-6),1)}widthFor(t,e=1,o=""){return _t(t,e,s=>this.measure(s,o))}columnFor(t,{easy:e,most:o,height:s,kind:i=""}){let r=this.widthFor(t,this.linesIn(s,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),o)}setAt(t,{width:e,height:o,lines:s,kind:i=""},r){let a=c=>this.measure(c,i,r),h={width:e,lines:s??this.linesIn(o??0,i,r),measure:a};return Q(t,h).map(c=>({...c,kind:i,size:r,width:Math.max(0,...c.lines.map(a)),height:c.lines.length*this.leading(i,r)}))}fit(t,e){return Pt(o=>this.setAt(t,e,o),P(e.kind??""))}stack(t,{width:e,height:o,kind:s=""}){let i=a=>{let h=this.linesIn(o,s,a)-t.length;for(let c=Math.min(Math.max(h,0)+1,je);;c--){let l=this.setAt(t,{width:e,lines:c,kind:s},a),m=l.reduce((p,u)=>p+u.height,0);if(c===1||m+(t.length-1)*pt*this.em<=o)return l}},r=this.linesIn(o,s)<t.length;return Pt(i,r?Gt:P(s))}between(t,e,o){let s=e.lines.length-1,i=e.lines.map((a,h)=>(h?"":t)+a+(h<s?"":o)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+o,lines:i,width:r,prose:!0}}phrase(t,e){let o=P(e.kind??"");for(let s of t){let[i]=this.setAt([s],e,o);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Pe="tick",zt=.45,Ge=4.5;function ze(n,t){let e=n.map(h=>h.split(", ")),o=e[0].length,s=e.some((h,c)=>h[0]===e[c-1]?.[0]),r=o<=t&&s&&e.every(h=>h.length===o)?e:n.map(h=>[h]);return r[0].map((h,c)=>{let l=p=>r[p]?.slice(0,c+1).join(", "),m=[...n.keys()].filter(p=>l(p)!==l(p-1));return m.map((p,u)=>({name:r[p][c],from:p,to:m[u+1]??n.length}))}).reverse()}function Be(n,t,e,o,s,i=Pe){let r=e*Math.min(...t.map(({from:d,to:g})=>g-d)),a=e*t[t.length-1].to,h=t.map(({name:d})=>d),{opening:c,rests:l}=Nt(h),m=(d,g,b)=>{let v=Math.min(g*b*r-1.01*zt*n.em,a),x=Math.floor(o/g),R=n.fit(d,{width:v,lines:x,kind:i}),L=Math.max(...R.map((T,$)=>$%b?1:T.lines.length)),S=t.map((T,$)=>({...T,label:{...R[$],name:T.name}})).filter((T,$)=>$%b===0).map((T,$)=>{let[I,N]=[e*(T.from+T.to)/2,T.label.width/2],j=Math.min(Math.max(I,N),a-N);return{...T,x:j,row:$%g*L}}),E=S.slice(g).some(({x:T,label:$},I)=>{let N=S[I];return T-N.x<($.width+N.label.width+zt*n.em)/2}),w=tt(S.map(({label:T})=>T)),M=w===2&&v<Ge*n.em||E?3:w;return{placed:S,rows:g*L,loss:M,title:d===h?"":c}},p=c?s?[l]:[h,l]:[h],u=[1,2,3].filter(d=>d<=Math.min(o,t.length)),f=null;for(let d of p)for(let g of u){let b=m(d,g,1);if(!b.loss)return b;(!f||b.loss<f.loss)&&(f=b)}for(let d=1;!f||f.loss===3&&d<t.length;)d=Math.ceil(1.25*d),f=m(p[p.length-1],1,d);return f.placed.length>1||t.length===1?f:{...f,placed:[],rows:0}}function ut(n,t,e,o){let s=t.length?ze(t,o):[],i=0;return{tiers:s.map((a,h)=>{let c=o-i-(s.length-1-h),l={...Be(n,a,e/t.length,c,s.length>1),row:i};return i+=l.rows,l}),rows:Math.max(i,1)}}var He=1e-12,Bt=new Map;function ft(n,t){let e=JSON.stringify(t),o=Bt.get(e)??new Intl.NumberFormat("en",t);Bt.set(e,o);let s=o.format(n);return s.replace("-",/[1-9]/.test(s)?"−":"")}function W(n){return Math.floor(Math.log10(Math.abs(n)))}function Ht(n,t){let e=Math.abs(n);if(e<He*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[s,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${ft(Number(s),{})}×10${r}`}let o=3+Math.min(Math.max(W(n)-W(t),0),12);return ft(n,{maximumSignificantDigits:Math.max(o,W(n)+1)})}function Wt({low:n,high:t},e){let o=n+(t-n)*e,s=Ht(o,t-n);return Math.abs(o)<1e4?s.replace(",",""):s}function Ut({name:n}){return n==="reward"}function Vt({name:n,symbol:t}){return D(n)+(t&&` (${t})`)}function nt({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function Yt(n,t=""){let e=Math.max(...n.map(Math.abs)),o=n.length>1?Math.abs(n[1]-n[0]):e,s=Math.min(Math.max(W(e)-W(1.001*o),0)+1||1,15),i={maximumSignificantDigits:s,notation:e>=1e5&&s<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&s<=2?Ht(a,o):ft(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function O(n,t,e){return Math.min(Math.max(n,t),e)}function U(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function Kt([n,t],e,o){let s=Math.max((t-n)*(.5+e),o/2);return[(n+t)/2-s,(n+t)/2+s]}function wt(n,t,e,o){let s=e,i=n.map((r,a)=>(s=Math.max(r+t[a]/2,s+t[a]),s-t[a]/2));s=o;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],s-t[r]/2),s=i[r]-t[r]/2;return i}function V(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function We(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function Ue(n,t,e){let[o,s]=U([n,t]),i=10**Math.floor(Math.log10((s-o)/e)),r=[1,2,5,10].map(c=>c*i).find(c=>(s-o)/c<=e),a=Math.ceil(o/r-1e-9),h=Math.floor(s/r+1e-9)-a+1;return Array.from({length:h},(c,l)=>(a+l)*r+0)}function dt(n,t,{zero:e=0,scale:o=1,symbol:s,readings:i=[e,e+o]}={}){let r=i.length-1,a=m=>i[m+1]-i[m],h=m=>{let p=O(Math.floor(m*r),0,r-1);return i[p]+(m*r-p)*a(p)},c=m=>{let p=Math.sign(i[r]-i[0]),u=O(i.findLastIndex(f=>p*f<=p*m),0,r-1);return(u+(a(u)&&(m-i[u])/a(u)))/r},l=Ue(...n.map(h),t);return Yt(l,s).map((m,p)=>({value:c(l[p]),text:m}))}var gt=class{constructor(t,e,o,s,i,r){Object.assign(this,s,{glossary:e,em:o,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:h,width:c,height:l}=this;this.back=y("g"),this.marks=y("svg",{x:a,y:h,width:c,height:l,viewBox:`${a} ${h} ${c} ${l}`}),this.front=y("g"),t.append(this.back,this.marks,this.front),this.type=G.of(this.front.ownerSVGElement)}x(t){let[e,o]=this.xRange;return this.left+this.width*O((t-e)/(o-e),-1e3,1e3)}y(t){let[e,o]=this.yRange;return this.bottom-this.height*O((t-e)/(o-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),o=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),s=(o.x-this.left)/this.width,i=(this.bottom-o.y)/this.height,r=([a,h],c)=>a+(h-a)*c;return[r(this.xRange,s),r(this.yRange,i)]}trace(t,e){let o=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,s=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":s(r)+o(i,r)).join("")}add(t,e,o=this.marks,...s){return o.appendChild(y(t,e,...s))}line(t,e,o,s=""){return this.add("path",{d:this.trace(t,e),stroke:o,class:`line ${s}`})}area(t,e,o,s,i){let r=`${this.trace([...t,...[...t].reverse()],[...o,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:s,opacity:i})}box(t,e,o,s){return`${this.trace([t,o,o,t],[e,e,s,s])}Z`}strip(t,e,o,s){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:o,opacity:s})}text(t,e,o,{anchor:s="middle",colour:i,kind:r="",layer:a=this.front,...h}={}){let{size:c=P(r),prose:l=!0}=h,m=`font-size:${c}em;${i?`fill:${We(i)}`:""}`,p=l?$t(t,this.glossary):[t];return this.add("text",{x:e,y:o,"text-anchor":s,class:r,style:m},a,...p)}label(t,e,o,{grow:s="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:h,lines:c,size:l,height:m,prose:p=!1}=t,u=this.add("g",{class:"label"},i,y("title",{},h)),f=(c.length-1)*{down:0,both:.5,up:1}[s],d=c.length>1?r.replace("struck",""):r;return c.forEach((g,b)=>{let v=o+(b-f)*m/c.length;this.text(g,e,v,{...a,kind:d,size:l,prose:p,layer:u})}),u}phrase(t,e,o,{width:s,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:s,lines:i,kind:r}),e,o,a)}inside(t,e){return O(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,o){let s=[];for(let{label:i,x:r,...a}of t){let h=this.inside(i,r),c=([l,{width:m,name:p}])=>p!==i.name&&Math.abs(l-h)>(m+i.width)/2+.5*this.em;i.width>this.width||!s.every(c)||(s.push([h,i]),this.label(i,h,e,{...a,layer:o}))}}spread(t,e=this.top,o=this.bottom){let s=o-e,i=t.filter(({label:l})=>(s-=l.height,s>-1)),r=i.reduce((l,{label:m})=>l+m.height,0),a=O((o-e-r)/i.length,0,pt*this.em);i.sort((l,m)=>l.y-m.y);let h=i.map(({label:l})=>l.height+a),c=wt(i.map(({y:l})=>l),h,e,o);return i.map((l,m)=>({...l,y:c[m]}))}labelColumn(t,e,o,s="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:l})=>l),h=this.type.stack(a,{width:o,height:r-i,kind:"strong"}),c=t.map((l,m)=>({...l,label:h[m]}));for(let{label:l,y:m,colour:p,kind:u}of this.spread(c,i,r))this.label(l,e,m,{anchor:s,colour:p,kind:u})}freeSpots(t,e=[]){let o=[...e];return t.map(({label:s,spots:i})=>{let{width:r,height:a}=s,h=({x:m,y:p})=>o.every(u=>Math.abs(u.x-m)>(u.width+r)/2+.3*this.em||Math.abs(u.y-p)>=(u.height+a)/2),c=({x:m,y:p})=>({x:this.inside(s,m),y:O(p,this.top+a/2-.5*this.em,this.bottom-a/2)}),l=i.map(c).find(h)??null;return l&&o.push({...l,width:r,height:a}),l})}xAxis(t,e){this.baseline();let o=({text:a})=>this.type.measure(a,"tick"),s=a=>dt(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...s(3.4*this.em).map(o)),r=-1/0;for(let{value:a,text:h}of s(Math.max(3.4*this.em,1.5*i))){let c=o({text:h})/2-.3*this.em,l=Math.min(this.x(a),this.right-c);e?.readings&&Math.abs(l-r)<i+.4*this.em||(r=l,this.text(h,l,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let o=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:s,text:i}of dt(this.yRange,o,t)){let r=this.y(s);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let o=this.fullWidth??this.right,s=this.type.phrase([t].flat(),{width:o,kind:"tick"}),i=O(this.left+this.width/2,s.width/2,o-s.width/2);this.label(s,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:o=!1,rows:s=this.axisRows}={}){let{em:i,type:r}=this,a=d=>this.bottom+.75*i+d*r.leading("tick"),h=(d,g,b)=>{if(!o)return;let v={width:this.left-.9*i,lines:b,kind:"tick strong"},[x]=r.fit([D(d)],v);this.label(x,0,a(g),{anchor:"start",grow:"down"})},c=ut(r,t,this.width,s),l=c.tiers.length>1&&c.tiers.every(d=>d.title);if(l||h(e.context,0,c.rows+1),o&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((d,g)=>{l&&d.rows&&h(d.title,d.row,d.rows);for(let b of d.placed)this.nameGroups(b,t.length,a,d,g)});let m={y:this.bottom,height:.3*i+c.rows*r.leading("tick")};if(t.forEach((d,g)=>{let b={x:this.x(g/t.length),width:this.width/t.length};this.add("rect",{...m,...b,opacity:0},this.front,y("title",{},d))}),o||c.tiers.some(({placed:d})=>d.length))return;let p=t.length?[]:[0,1].map(d=>Wt(e,d));p.forEach((d,g)=>{this.text(d,this.x(g),a(0),{kind:"tick",anchor:g?"end":"start"})});let u=Math.max(0,...p.map(d=>r.measure(d,"tick"))),f=r.phrase([e.context],{width:this.width-2*u-i,kind:"tick"});f.loss<3&&this.label(f,this.x(.5),a(0))}nameGroups({label:t,from:e,to:o,x:s,row:i},r,a,h,c){let{em:l}=this,[m,p]=[this.x(e/r),this.x(o/r)],u=(m+p)/2,f=a(h.row+i)-.47*l,d=`M${u} ${this.bottom}V${i?a(0)-.4*l:f}`,g=c?`M${m+.2*l} ${f}H${p-.2*l}`:d;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+s,a(h.row+i),{grow:"down"})}};function B(n){let t=new G(n),[e,o]=[n.clientWidth,n.clientHeight],s=O(Math.floor(o/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:o,rows:s}}var _=class extends gt{constructor(t,e,{x:o,y:s,margin:i,groups:r=[]}){let{type:a,em:h,width:c,height:l,rows:m}=B(t),[p,u,f,d]=i.map(R=>R*h),b=(ut(a,r,c-d-u,m).rows-1)*a.leading("tick"),v={top:p,left:d,right:Math.max(c-u,d+1),bottom:Math.max(l-f-b,p+1)},x=y("svg",{class:"chart"});t.replaceChildren(x),G.known.set(x,a),super(x,e,h,v,o,s),Object.assign(this,{axisRows:m,extra:b,fullWidth:c})}static tickRoom(t,e){return .7+.47*Math.max(...dt(e,30,t).map(({text:s})=>s.length))}};async function Xt(n,t,e,o){let s=setTimeout(()=>o.abort(),4e3*(e+1));try{let i=JSON.stringify(t),r=await fetch(n,{method:"POST",body:i,signal:o.signal});return r.ok?await r.json():null}catch{return null}finally{clearTimeout(s)}}var qt=n=>new Promise(t=>setTimeout(t,n)),ot=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let o=this.unanswered,s=new AbortController;this.asking=s;let i=await Xt(this.wire,o,e,s);if(this.asking!==s||(e=i?0:e+1,i&&o===this.unanswered&&(this.unanswered=null),i?this.show(i):await qt(250),this.asking!==s))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},st=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await qt(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let o=await Xt(t,{about:"bound"},e,this.asking);if(t!==this.wire||((o||e===2)&&(this.text=o??"not available",this.arrived()),o))return}}stop(){this.wire=null,this.asking?.abort()}},Zt="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Ve=1.3,Ye=.04,Ke=3,Xe=.3,it=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new ot(t)})}};function bt(n,t,e,o=n.front){let{floor:s=0,ceiling:i}=t,r=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(r.length/2),h=!1,c=new Set,l=typeof t.id=="string",m=Math.sign(n.yRange[1]-n.yRange[0]),p=n.add("path",{class:"line preview",stroke:t.colour},o),u=n.add("circle",{class:"handle",r:.35*n.em,stroke:t.colour},o),f=y("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});f.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),f.append(y("title",{},`${t.name}: drag to reshape`)),o.append(f);function d(){if(t.smooth||!l)return n.trace(t.xs,r);let w=Xe/2/r.length;return t.xs.map((k,M)=>n.trace([k-w,k+w],[r[M],r[M]])).join("")}function g(){let[w,{units:k}]=[r[a],t],M={maximumSignificantDigits:3};return k?(k.zero+k.scale*w).toLocaleString("en",M)+k.suffix:(w/(r.reduce(($,I)=>$+I)||1)).toLocaleString("en",{...M,style:"percent"})}function b(){let w=r.map((k,M)=>t.smooth||c.has(M)?k:null);return{curve:t.id,heights:w}}function v(){f.setAttribute("d",d()),f.setAttribute("aria-valuetext",g()),f.setAttribute("aria-valuenow",r[a].toFixed(2)),f.setAttribute("aria-valuemax",i.toFixed(2)),p.setAttribute("d",h?f.getAttribute("d"):""),u.setAttribute("cx",n.x(t.xs[a])),u.setAttribute("cy",n.y(r[a]))}function x(w){let k=O(w,s,i)-r[a];r.forEach((M,T)=>{let $=Math.exp(-(((T-a)/Ve)**2)/2);r[T]=O(M+k*(t.smooth?$:T===a),s,i)}),c.add(a),h=e.busy=!0}function R(){e.busy=!1,h&&e.previews.cancel(),h&&e.commit(b()),h=!1}function L(w){let k=t.xs.map(M=>Math.abs(M-w));return k.indexOf(Math.min(...k))}let S=null,E=null;f.addEventListener("touchstart",w=>w.preventDefault(),{passive:!1}),f.onpointerdown=w=>{f.setPointerCapture(w.pointerId),S=w,E=n.locate(w),a=L(E[0])},f.onpointermove=w=>{let[k,M]=n.locate(w);if((S&&Math.hypot(w.clientX-S.clientX,w.clientY-S.clientY))>Ke||S&&h){let[$,I]=t.smooth?[L(E[0]),L(k)]:[a,a],N=Math.max(Math.abs(I-$),1);for(let j=1;j<=N;j++)a=$+Math.sign(I-$)*j,x(E[1]+(M-E[1])*j/N);E=[k,M],e.previews.request(b())}(t.smooth||!S)&&(a=L(k)),v()},f.onlostpointercapture=()=>{S=null,R()},f.onkeydown=w=>{let k={ArrowLeft:-1,ArrowRight:1}[w.key],M={ArrowDown:-1,ArrowUp:1}[w.key];!k&&!M||(w.preventDefault(),k?a=O(a+k,0,r.length-1):x(r[a]+M*m*Ye*(i-s)),e.focus={id:t.id,knot:a},v())},f.onkeyup=R,f.onpointerenter=()=>u.classList.add("near"),f.onpointerleave=()=>u.classList.remove("near"),f.onfocus=()=>{let w=f.matches(":focus-visible");u.classList.toggle("held",w),w&&(e.focus={id:t.id,knot:a})},f.onblur=()=>{u.classList.remove("held"),e.repainting||(e.focus=null),R()},v(),e.focus?.id===t.id&&f.focus({preventScroll:!0})}var Jt=`.lab {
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
`;var Qt=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function te(n,...t){let e=new WeakMap;return o=>{let s=o.parentElement;if(!e.has(s)){let a=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),h=a.appendChild(A("style",{},Qt,Jt,...t));e.set(s,{sheet:h,view:new n(a)})}let{sheet:i,view:r}=e.get(s);return r.update(o),o.data.awaited&&requestAnimationFrame(()=>o.setTriggerValue("shown",!0)),()=>{r.destroy(),i.remove(),e.delete(s)}}}var Je=6e4;function ee(n,t){let e=URL.createObjectURL(n);A("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Je)}var Qe=3200,[tn,en]=[70,40];function ne(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function nn(n,t){let e=A("img",{src:URL.createObjectURL(ne(n))});await e.decode();let o=t/Math.max(e.width,e.height),[s,i]=[e.width,e.height].map(a=>Math.round(o*a)),r=A("canvas",{width:s,height:i});return r.getContext("2d").drawImage(e,0,0,s,i),URL.revokeObjectURL(e.src),r}function on(n){return[n].flat().filter(Boolean).map((e,o)=>{let s=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=o?en:tn,r=(s.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var sn={SVG:ne,PNG:async n=>{let t=await nn(n,Qe);return new Promise(e=>t.toBlob(e))}};function oe(n,t){let e=Object.entries(sn).map(([o,s])=>{let i=`Save as ${o}`;return Z({"aria-label":i,title:i},async()=>ee(await s(n()),`${on(t())}.${o.toLowerCase()}`),o)});return A("div",{class:"save","data-unsaved":""},...e)}var rn=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],an=new Set(["none","butt","miter","nonzero"]),xt=new Map;function rt(n){if(!xt.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),xt.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return xt.get(n)}function Y(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[o,s,i,r]=rt(t),a=r*e;return a?{[n]:`rgb(${o},${s},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function K(n,t=1){let[e,o,s,i]=rt(n),r=i*t;return`rgb(${[e,o,s].map(h=>Math.round(255-r*(255-h)))})`}function se(n){let t=rn.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!an.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...Y("fill",n.fill,n.fillOpacity),...Y("stroke",n.stroke,n.strokeOpacity)}}var yt='Arial, "Liberation Sans", Helvetica, sans-serif',ie=.33,ae=.3,cn=1.015,ln="http://www.w3.org/XML/1998/namespace",re=document.createElement("canvas").getContext("2d");function ce({text:n,size:t,bold:e}){return re.font=`${e?"bold":"normal"} 100px ${yt}`,re.measureText(n).width*t/100}function le(n,t,e){let o=n.at(-1);o&&JSON.stringify({...o,text:t})===JSON.stringify({...e,text:t})?o.text+=t:t&&n.push({...e,text:t})}function he(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function me(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(me)}function at({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function hn(n){let t=[],e=0,o=s=>{let i=getComputedStyle(s),r=s.matches(".subscript")?ae*Number.parseFloat(i.fontSize):0,a=K(i.fill,Number(i.fillOpacity));for(let h of s.childNodes)h instanceof Text?le(t,h.data.replaceAll("​",""),he(i,a,e+r)):h instanceof SVGTSpanElement&&(e+=at(h.dy),o(h))};return o(n),t}function mn(n){let{x:t,y:e,width:o,height:s}=n.getBoundingClientRect(),[i,r]=[t+o/2,e+s/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:h,right:c,top:l,bottom:m}=a.getBoundingClientRect();return h<i&&i<c&&l<r&&r<m})}var ct=class{constructor(){this.lines=new Map}add(t){let e=y("g");return t.runs.some(({text:o})=>o.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),s=/central|middle/.test(e.dominantBaseline)?ie*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&mn(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:hn(a),x:at(a.x),y:at(a.y)+at(a.dy)+s,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],o=new Range;for(let s of t.flatMap(me)){let i=getComputedStyle(s.parentElement),[r,a]=[Number.parseFloat(i.fontSize),K(i.color)],h=!!s.parentElement?.closest("sub");for(let{0:c,index:l}of s.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){o.setStart(s,l),o.setEnd(s,l+c.length);let m=[...o.getClientRects()].findLast(({width:f})=>f),p=m?m.top+m.height/2:0,u=e.at(-1);if(m&&(!u||!h&&Math.abs(p-u.middle)>.6*r)){let f=p+ie*r;u={runs:[],x:m.left,right:m.right,y:f,middle:p,width:0,anchor:"start"},e.push(u)}!u||!m&&!c.trim()||(u.x=Math.min(u.x,m?.left??u.x),u.right=Math.max(u.right,m?.right??u.right),le(u.runs,c,he(i,a,h?ae*r:0)))}}return e.map(s=>this.add({...s,width:s.right-s.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+ce(a),0)),o=i=>i.reduce((r,a)=>r+a,0),s=Math.min(o(t.map(([,{width:i}])=>i))/o(e),1);t.forEach(([i,r],a)=>{let h=Math.min(s,cn*r.width/e[a]);i.replaceWith(...pn(r,h,h*e[a]))})}};function pn({runs:n,x:t,y:e,anchor:o,backed:s},i,r){let a=({size:d,bold:g,italic:b,struck:v,fill:x})=>({"font-size":(i*d).toFixed(2),"font-weight":g?"bold":"normal","font-style":b?"italic":null,"text-decoration":v?"line-through":null,fill:x}),h=n.length===1,c=t-r*({middle:.5,end:1}[o]??0),l=n.map((d,g)=>{let b=d.drop-(n[g-1]?.drop??0)||null,v=d.text.replace(/^ +| +$/g,x=>" ".repeat(x.length));return h?d.text:y("tspan",{...a(d),dy:b},v)}),m={x:(h?t:c).toFixed(2),y:e.toFixed(2),"text-anchor":h?o:null},p=y("text",{...m,...a(n[0])},...l);if(p.setAttributeNS(ln,"xml:space","preserve"),!s)return[p];let u=i*n[0].size,f={x:c-.1*u,y:e-.85*u,width:r+.2*u,height:1.1*u};return[y("rect",{...f,rx:.25*u,fill:"white","fill-opacity":.7}),p]}function pe(n,t,e,o){let s=h=>ce({text:h,size:e,bold:!1}),[{lines:i}]=Q([n],{width:t,lines:n.length,measure:s}),r=1.25*e;return{nodes:i.map((h,c)=>y("text",{y:(c+1)*r,"font-size":e,fill:o},h)),height:(i.length+.3)*r}}function kt(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var un="button, input, select, title, style, [data-unsaved]",fn="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",dn=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,ue="http://www.w3.org/1999/xlink",lt=16,gn=.72;function fe(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(un)&&!e&&t.opacity!=="0"}function wn(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(o=>e[o])})`}function bn(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),y("g",{},n,t)}var vt=class{constructor(){this.setter=new ct,this.clips=[]}clipped(t,e){let o=`region-${this.clips.length}`,s=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(y("clipPath",{id:o},y("rect",Object.fromEntries(s)))),y("g",{"clip-path":`url(#${o})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),o=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!o&&!fe(t,e))return null;let s=e.opacity==="1"?null:e.opacity,i=o?t.getAttribute("transform"):wn(t,e);if(t.matches("text")){let l=t.getAttribute("clip-path");return y("g",{opacity:s,transform:i,"clip-path":l},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(fn)?{}:se(e);if(a.fill==="none"&&a.stroke==="none"&&!o&&!t.matches("image"))return null;let c=y(t.localName,{},...r);for(let{name:l,namespaceURI:m,value:p}of t.attributes)dn.test(l)||c.setAttributeNS(m,l,p);t.matches("stop")&&Object.assign(a,Y("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(c.removeAttributeNS(ue,"href"),c.setAttributeNS(ue,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[l,m]of Object.entries({...a,opacity:s,transform:i}))m===null?c.removeAttribute(l):c.setAttribute(l,m);return e.paintOrder.startsWith("stroke")&&a.stroke?bn(c):c}contents(t){let e=[...t.childNodes];return[...e.filter(o=>!kt(o)).flatMap(o=>this.box(o)),...this.setter.written(e.filter(kt))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!fe(t,e))return[];let{x:o,y:s,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[y("g",{transform:`translate(${o} ${s})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),h={x:o,y:s,width:i,height:r,rx:a,...Y("fill",e.backgroundColor)},c=[...rt(e.backgroundColor)[3]?[y("rect",h)]:[],...this.contents(t)];return e.opacity==="1"?c:[y("g",{opacity:e.opacity},...c)]}};function xn(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function de(n,t=[]){return xn(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:o,fontSize:s,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),h=gn*Number.parseFloat(s),c=a&&pe(a,e.width-r,h,K(o,.75)),l=Math.ceil(e.width+2*lt),m=Math.ceil(e.height+(c.height??0)+2*lt),p=new vt,u=p.contents(n),f=(g,b,v)=>y("g",{transform:`translate(${lt+g} ${lt+b})`},...v),d=y("svg",{width:l,height:m,viewBox:`0 0 ${l} ${m}`,"font-family":yt},y("defs",{},...p.clips),y("rect",{width:l,height:m,fill:"white"}),f(-e.x,-e.y,u),f(r,e.height,c.nodes??[]));return p.setter.finish(),d})}var yn=2;function z(n,t,e){let[o]=[t].flat(),s=o;if(Array.isArray(t)){let i=new G(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:yn},a=h=>i.setAt([h],{...r,kind:"strong"},1)[0];s=t.find(h=>!a(h).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...H(s,e)),n.title.title=s===o?"":o,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",o)}function ge(n,t){let e=()=>[t().story.name,t().algorithm],o=A("h3"),s=A("div",{class:"plot"}),i=A("section",{class:`card ${n}`},o,s),r=()=>{let l=i.matches(":popover-open");i.popover=l?null:"auto",l||i.showPopover(),h.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},h=i.appendChild(Z(a,r));i.ontoggle=({newState:l})=>l==="closed"&&i.removeAttribute("popover");let c=()=>[s.getAttribute("aria-label"),...e()];return i.append(oe(()=>de(i,e()),c)),{title:o,plot:s,node:i}}var we=`.cards {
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
`;var X=[{id:"source",symbol:" P_S",offset:-.4},{id:"target",symbol:" P_T",offset:0}];function vn({story:n},{type:t,em:e,width:o}){let s=X.map(({id:r})=>D(n[r].replace(/^the /,""))),i={width:o-.6*e-t.measure(" P_T","strong"),kind:"strong"};return t.fit(s,i).map((r,a)=>t.between("",r,X[a].symbol))}function Mn(n,t,e,o){let{em:s}=n,i=V(t.source.length),r=X.map(({id:c},l)=>{let m=xe(t[c]),p=t.groups.length?0:n.y(t[c][m])-.75*s,u=o?(.5+1.1*l)*s:Math.max(p,.6*s);return{label:e[l],x:n.x(i[m]),y:u,colour:t.colours[c]}}).sort((c,l)=>c.x-l.x),a=r.map(({label:c})=>c.width+.5*s),h=wt(r.map(({x:c})=>c),a,0,n.fullWidth);r.forEach(({label:c,x:l,y:m,colour:p},u)=>{n.label(c,o?n.inside(c,l):h[u],m,{colour:p})})}function xe(n){let t=Math.max(...n),e=n.flatMap((o,s)=>o>=t*.999?[s]:[]);return e[Math.floor(e.length/2)]}function ye(n,t,e){let{colours:o,groups:s,story:i}=t,r=t.uncovered.length>0,a=[`${D(i.source)} misses part of ${i.target}`,"Some are never sampled"];z(n,r?a:"Sampled here, judged there",t.glossary);let h=1.3*Math.max(...t.source,...t.target,1),c=B(n.plot),l=vn(t,c),m=l[0].width+l[1].width+c.em>c.width,p=new _(n.plot,t.glossary,{x:[0,1],y:[0,h],margin:[m?1.6:.2,.3,3.9,.3],groups:s}),u=V(t.source.length),f=1/u.length;if(r){let d=t.uncovered.map(b=>p.box(b*f,0,(b+1)*f,h)).join("");p.add("path",{d,class:"uncovered"});let g=O(p.x(u[t.uncovered[t.uncovered.length>>1]]),3*p.em,p.right-3*p.em);p.text("never sampled",g,p.bottom-.7*p.em,{kind:"strong"})}for(let{id:d,offset:g}of X){let b=t[d];if(s.length){let v=(x,R)=>p.box(u[R]+g*f,0,u[R]+(g+.4)*f,x);p.add("path",{d:b.map(v).join(""),fill:o[d],opacity:.85})}else p.area(u,u.map(()=>0),b,o[d],.22),p.line(u,b,o[d],"thick")}Mn(p,t,l,m),p.contextAxis(t),Sn(p,t,u);for(let{id:d,offset:g}of e?X:[]){let b=s.length?(g+.2)*f:0,x={xs:t.knots.x.map(R=>R+b),heights:t.knots[d],ceiling:h,smooth:!s.length};bt(p,{id:d,name:D(i[d]),colour:o[d],...x},e)}}function Sn(n,t,e){let[o,s]=U([...t.weight,-.3,.3]),[i,r]=[n.bottom+n.extra+1.45*n.em,1.35*n.em],a=c=>i+r*(s-c)/(s-o),h=n.width/e.length*(t.groups.length?.4:.5);for(let[c,l]of[["source",-1],["target",1]]){let m=(p,u)=>p*l>0?`M${n.x(e[u])-h} ${a(0)}V${a(p)}h${2*h}V${a(0)}Z`:"";n.add("path",{d:t.weight.map(m).join(""),fill:t.colours[c],opacity:.6},n.back)}n.add("path",{d:`M${n.left} ${a(0)}H${n.right}`,class:"axis"},n.back),n.caption(`weight g*: ${t.weightRange}`,3.35+n.extra/n.em)}function En(n,t,e){let o=l=>Math.min(...t.rewards[l].map(m=>n.y(m))),s=[...e].sort((l,m)=>o(l)-o(m)),i=V(t.source.length),r=s.map(l=>t.arms[l].name),a=n.type.fit(r,{width:n.width,kind:"strong"}),h=s.map((l,m)=>{let p=t.rewards[l].map(d=>n.bottom-n.y(d)),u=[...i.keys()].sort((d,g)=>p[g]-p[d]),f=d=>[xe(p),...u].map(g=>({x:n.x(i[g]),y:n.bottom-p[g]-d*n.em}));return{label:a[m],spots:[...f(.6),...f(-.7)]}}),c=n.freeSpots(h);return c.includes(null)?!1:(c.forEach(({x:l,y:m},p)=>{n.label(a[p],l,m,{colour:t.arms[s[p]].colour})}),!0)}function ke(n,t,e){let{units:o}=t,s=Ut(o)?"What each arm pays":Vt(o);z(n,o.scale>0?[s]:[`${s}: lower is better`,s],t.glossary);let{type:i,em:r,width:a,height:h}=B(n.plot),c=[...t.arms.keys()].filter(d=>!t.arms[d].muted),l=c.map(d=>t.arms[d].name);if(i.widthFor(l,1,"strong")<.38*a&&En(be(n,t,e,0),t,c))return;let m={easy:.25*a,most:.42*a,kind:"strong"},p=i.columnFor(l,{...m,height:(h-4*r)/l.length}),u=be(n,t,e,p/r),f=c.map(d=>({...t.arms[d],y:u.y(t.rewards[d].at(-1))}));u.labelColumn(f,u.right+.25*r,p)}function be(n,t,e,o){let[s,i]=t.rewardRange,r=i-s,a=new _(n.plot,t.glossary,{x:[0,1],y:nt(t.units,[s-.02*r,i+.02*r]),margin:[.7,.3+o,1.4,_.tickRoom(t.units,t.rewardRange)-.3],groups:t.groups});a.yAxis(t.units),a.contextAxis(t);let h=V(t.source.length);return t.arms.forEach((c,l)=>{let m=t.rewards[l];a.line(h,m,c.colour,c.muted?"thin":""),h.slice(0,t.groups.length).forEach((p,u)=>{a.add("circle",{cx:a.x(p),cy:a.y(m[u]),r:.2*a.em,fill:c.colour})})}),(e?t.arms:[]).forEach(({name:c,colour:l},m)=>{let p={xs:t.knots.x,heights:t.knots.arms[m],floor:s,ceiling:i,units:t.units,smooth:!t.groups.length};bt(a,{id:m,name:c,colour:l,...p},e)}),a}function Mt(n,t){let{value:e,note:o,hasBound:s,crossing:i}=t.difficulty,a=[...s?[["Lower bound",t.bound??"…",Zt]]:[],...t.difficulty.yardsticks],{glossary:h,colours:c}=t;if(z(n,`Difficulty H_ν ${e}`,h),n.note??=n.node.insertBefore(A("p",{class:"note"}),n.plot),n.note.replaceChildren(...H(o,h)),n.yardsticks??=n.node.appendChild(A("dl")),n.yardsticks.replaceChildren(...a.map(([w,k,M])=>A("div",{title:M},A("dt",{},...H(w,h)),A("dd",{},k)))),!i){n.plot.replaceChildren();return}let l=[i.x[0],i.x.at(-1)],m=[-2*l[1],-2*l[0]],p=n.plot.clientHeight<6*Ot(n.plot),u=new _(n.plot,h,{x:l,y:m,margin:[.2,.2,p?.1:1.25,.2]}),f=u.em,d=i.meeting===null?m[1]-.06:m[1]+9,g=i.sums.map(w=>w??d);u.baseline(),p||u.caption("misfit allowed, ε →",.7),u.line(l,[...m].reverse(),c.alpha,"thick"),u.line(i.x,g,c.pulls,"thick");let b=u.width>24*f,v=(w,k,M,T)=>u.text(w,M,T,{anchor:"end",colour:k,kind:"small strong"}),x=i.x[g.findIndex(w=>w>m[1]-1.2*f*(m[1]-m[0])/u.height)],R=u.right-1.3*f*u.width/u.height;if(v(b?"cost of finding α: 1/ε²":"α costs 1/ε²",c.alpha,R,u.bottom-.6*f),i.meeting===null){v("ranking costs ∞",c.pulls,u.right,u.top+.9*f);return}let L=x===void 0?u.right:u.x(x)-.4*f;v(b?"cost of ranking them: S(ε)":"ranking: S(ε)",c.pulls,L,u.top+.4*f);let[S,E]=[u.x(i.meeting),u.y(-2*i.meeting)];u.add("circle",{cx:S,cy:E,r:.32*f,class:"meeting"},u.front),p||u.text("H_ν",S-.4*f,E-1.05*f,{kind:"strong"})}var Tn=2.6;function An([n,t]){return t.best.length>1?"The best are tied":n.best.includes(t.best[0])?"The winner holds":"The winner flips"}function Ln(n,t,{type:e,em:o,width:s}){let i=u=>e.widthFor(u.flat(),1,"strong")+.8*o,r=n.flip.sides.map(({labels:u})=>u),a=r.map(u=>u.map(f=>f.replace(n.units.suffix,""))),h=i(r)<.28*s?r:a,c=i(h),l=s-2*c-Tn*o,m=e.widthFor(t.map(u=>n.arms[u].name),1,"strong"),p=2*m<=l?[m,m]:[0,O(l,0,Math.min(m,.5*s))];return{figures:h,figure:c,names:p}}function ve(n,t){let{title:e,sides:o}=t.flip,{story:s,units:i,colours:r}=t;z(n,[e,An(o)],t.glossary);let a=B(n.plot),{type:h,em:c,width:l}=a,m=[...t.arms.keys()].filter(L=>!t.arms[L].muted),{figures:p,figure:u,names:f}=Ln(t,m,a),d={width:l/2-.3*c,lines:Math.min(a.rows,2),kind:"strong"},g=h.fit([`in ${s.source}`,`in ${s.target}`],d),b=Math.max(...g.map(({height:L})=>L)),v=t.rewardRange[1]-t.rewardRange[0],x=new _(n.plot,t.glossary,{x:[0,1],y:nt(i,Kt(U(o.flatMap(({means:L})=>L)),.06,.02*v)),margin:[.5,(u+f[1])/c,.6+b/c,(u+f[0])/c]}),R=L=>o.some(S=>S.best.includes(L));t.arms.forEach(({colour:L},S)=>{x.line([0,1],o.map(E=>E.means[S]),L,R(S)?"thick":"thin")}),o.forEach(({means:L,best:S},E)=>{let[w,k]=[x.x(E),E?1:-1],M=r[E?"target":"source"];x.add("path",{d:`M${w} ${x.top}V${x.bottom}`,stroke:M,class:"line"},x.back);let T=g[E].width/2,$=O(w,E*(l-d.width)+T,(E?l:d.width)-T);x.label(g[E],$,x.bottom+1.05*c,{colour:M,grow:"down"}),t.arms.forEach(({colour:C},F)=>{let q=(S.includes(F)?.33:.17)*c;x.add("circle",{cx:w,cy:x.y(L[F]),r:q,fill:C},x.front)});let[I,N]=[0,x.bottom+.4*c],j={width:f[E]||1/0,height:N-I,kind:"strong"},Se=h.stack(m.map(C=>t.arms[C].name),j),Ee=m.map((C,F)=>({arm:C,label:Se[F],y:x.y(L[C])})).sort((C,F)=>S.includes(F.arm)-S.includes(C.arm));for(let{arm:C,label:F,y:q}of x.spread(Ee,I,N)){let Te=S.includes(C)?"strong":"",Et={anchor:E?"start":"end",colour:t.arms[C].colour,kind:Te};x.text(p[E][C],w+k*.5*c,q,{...Et,size:F.size}),f[E]&&x.label(F,w+k*u,q,Et)}})}var Me={populations:ye,rewards:ke,flip:ve,difficulty:Mt},St=class{constructor(t){this.row=A("div",{class:"cards"}),this.root=t.appendChild(A("div",{class:"lab"},this.row)),this.pen=new it(e=>this.preview(e)),this.bound=new st(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=s=>e("drawn",s),this.pen.previews.wire=t.wire;let o=JSON.stringify({...t,awaited:void 0});if(o!==this.content){if(this.content=o,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(s=>({name:s,...ge(s,()=>this.data)})),this.row.replaceChildren(...this.cards.map(s=>s.node));for(let s of this.cards)this.observer.observe(s.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&Mt(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:o})=>t[o]))Me[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)Me[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},$n=te(St,Tt,we);export{$n as default};
