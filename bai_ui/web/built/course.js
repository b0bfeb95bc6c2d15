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
`;var ho="http://www.w3.org/2000/svg";function Le(n,t,e){for(let[o,s]of Object.entries(t))s!=null&&n.setAttribute(o,s);return n.append(...e.filter(o=>o!=null)),n}function $(n,t={},...e){return Le(document.createElement(n),t,e)}function R(n,t={},...e){return Le(document.createElementNS(ho,n),t,e)}function L(n,t,...e){return Object.assign($("button",n,...e),{onclick:t})}function F(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var le=new WeakMap;function Ne(n,t){if(!le.has(t)){let e=Object.keys(t).map(o=>o.replace("*","\\*"));le.set(t,new RegExp(`(${e.join("|")})`))}return n.split(le.get(t))}function j(n,t){return Ne(n,t).map((e,o)=>{if(o%2===0)return e;let[s,i]=e.split("_");return $("abbr",{title:t[e]},s,i&&$("sub",{},i))})}function Ie(n,t){return Ne(n,t).map((e,o)=>{if(o%2===0)return e;let[s,i]=e.split("_"),r=i&&R("tspan",{class:"subscript"},i);return R("tspan",{class:"symbol"},R("title",{},t[e]),s,r)})}function at(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var _e="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",po="[、。，．：；！？）」』】ー々]*",mo=new RegExp(`(?:[（「『【]?[${_e}]\\p{M}*${po}|[-/_]*[^\\s/_${_e}-]+[-/_]*|\\S+)\\s*`,"gu"),uo=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),fo=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function ce(n){return[...n.match(mo)??[]]}function ze(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function St(n,{width:t,lines:e,measure:o}){let s=d=>m=>o(m.trim()+d)<=t,i=[...n],r=[],[a,c]=["",0];for(;i.length&&r.length<e;){if(s("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:c,cut:!1};let d=r.length===e-1,m=d?"…":"",p=i.splice(0,ze(i,s(m))).join("");if(!p){let f=[...i[0].trim().match(uo)??[]];m||="-";let u=Math.min(ze(f,s(m)),f.length-2);if(u<6&&!r.length)break;if(u<6)return St(n,{width:t,lines:r.length,measure:o});p=f.slice(0,u).join(""),i[0]=i[0].slice(p.length),c=1}a+=p,r.push(p.trim()+(d?"":m))}if(!i.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=fo.test(l)?"…‏":"…";return{lines:[...r,l+h],shown:a,loss:l?2:3,cut:!0}}function je(n){let t=(o,s)=>n.some(i=>i[s]?.trim()!==o.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function Fe(n){let t=n.map(ce),e=Math.min(je(t),...t.map(s=>s.length-1)),o=t.map(s=>s.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:o}}function Et(n,t){let e=[...new Set(n)],o=e.map(l=>ce(l.trim())),s=o.map(l=>St(l,t)),i=(l,h,d)=>{o[l]=h;let m=St(h,t);s[l]={...m,loss:Math.max(m.loss,d)}},r=[...e.keys()];for(let l of r)for(;s[l].cut;){let h=s[l].shown||(o[l][0]??""),d=r.filter(f=>o[f].join("").startsWith(h.trim())),m=d.length>1?je(d.map(f=>o[f])):0,p=d.filter(f=>m&&o[f].length>m);for(let f of p)i(f,o[f].slice(m),2);if(!p.includes(l))break}let a=()=>s.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,h,d)=>(!l||d.indexOf(l)!==d.lastIndexOf(l))&&d.length>1&&s[h].loss>=2?h:[]);for(let l of c()){let[h="",...d]=o[l];i(l,[`${l+1}. ${h}`,...d],3)}for(let l of c())s[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:h,loss:d}=s[e.indexOf(l)];return{name:l,lines:h,loss:d}})}function Pe(n,t,e){let o=0;for(let s of n.map(ce)){let i=a=>!St(s,{width:a,lines:t,measure:e}).loss;if(o&&i(o))continue;let r=e(s.join("").trim());for(;t>1&&r-o>1;){let a=(o+r)/2;i(a)?r=a:o=a}o=r}return Math.ceil(o+.01)}var Be={tick:.85,small:.87,level:1},he=.92,At=.76,wo=1.14,bo=1.15,xo=5,de=.25,De=document.createElement("canvas").getContext("2d"),We="";function K(n){return Be[n.split(" ").find(t=>t in Be)??""]??he}function et(n){return Math.max(0,...n.map(({loss:t})=>t))}function Ge(n,t){let e=n(t);if(!et(e))return e;let o=n(At),s=c=>c.flatMap(({lines:l})=>l).join(""),[i,r]=[e,o].map(et),a=r<i||s(o).length>bo*s(e).length;return r<=i&&a?o:e}var V=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:o}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(o)||14}measure(t,e="",o=K(e)){let s=`${e.includes("strong")?700:400} ${o*this.em}px ${this.family}`;return s!==We&&(De.font=We=s),De.measureText(t).width}leading(t="",e=K(t)){return wo*e*this.em}linesIn(t,e="",o=K(e)){return Math.max(Math.floor(t/this.leading(e,o)+1e-6),1)}widthFor(t,e=1,o=""){return Pe(t,e,s=>this.measure(s,o))}columnFor(t,{easy:e,most:o,height:s,kind:i=""}){let r=this.widthFor(t,this.linesIn(s,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),o)}setAt(t,{width:e,height:o,lines:s,kind:i=""},r){let a=l=>this.measure(l,i,r),c={width:e,lines:s??this.linesIn(o??0,i,r),measure:a};return Et(t,c).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return Ge(o=>this.setAt(t,e,o),K(e.kind??""))}stack(t,{width:e,height:o,kind:s=""}){let i=a=>{let c=this.linesIn(o,s,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,xo);;l--){let h=this.setAt(t,{width:e,lines:l,kind:s},a),d=h.reduce((m,p)=>m+p.height,0);if(l===1||d+(t.length-1)*de*this.em<=o)return h}},r=this.linesIn(o,s)<t.length;return Ge(i,r?At:K(s))}between(t,e,o){let s=e.lines.length-1,i=e.lines.map((a,c)=>(c?"":t)+a+(c<s?"":o)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+o,lines:i,width:r,prose:!0}}phrase(t,e){let o=K(e.kind??"");for(let s of t){let[i]=this.setAt([s],e,o);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Ue="tick",He=.45,ko=4.5;function vo(n,t){let e=n.map(c=>c.split(", ")),o=e[0].length,s=e.some((c,l)=>c[0]===e[l-1]?.[0]),r=o<=t&&s&&e.every(c=>c.length===o)?e:n.map(c=>[c]);return r[0].map((c,l)=>{let h=m=>r[m]?.slice(0,l+1).join(", "),d=[...n.keys()].filter(m=>h(m)!==h(m-1));return d.map((m,p)=>({name:r[m][l],from:m,to:d[p+1]??n.length}))}).reverse()}function qe(n,t,e,o,s,i=Ue){let r=e*Math.min(...t.map(({from:u,to:g})=>g-u)),a=e*t[t.length-1].to,c=t.map(({name:u})=>u),{opening:l,rests:h}=Fe(c),d=(u,g,b)=>{let x=Math.min(g*b*r-1.01*He*n.em,a),w=Math.floor(o/g),k=n.fit(u,{width:x,lines:w,kind:i}),v=Math.max(...k.map((O,T)=>T%b?1:O.lines.length)),y=t.map((O,T)=>({...O,label:{...k[T],name:O.name}})).filter((O,T)=>T%b===0).map((O,T)=>{let[I,_]=[e*(O.from+O.to)/2,O.label.width/2],B=Math.min(Math.max(I,_),a-_);return{...O,x:B,row:T%g*v}}),M=y.slice(g).some(({x:O,label:T},I)=>{let _=y[I];return O-_.x<(T.width+_.label.width+He*n.em)/2}),S=et(y.map(({label:O})=>O)),A=S===2&&x<ko*n.em||M?3:S;return{placed:y,rows:g*v,loss:A,title:u===c?"":l}},m=l?s?[h]:[c,h]:[c],p=[1,2,3].filter(u=>u<=Math.min(o,t.length)),f=null;for(let u of m)for(let g of p){let b=d(u,g,1);if(!b.loss)return b;(!f||b.loss<f.loss)&&(f=b)}for(let u=1;!f||f.loss===3&&u<t.length;)u=Math.ceil(1.25*u),f=d(m[m.length-1],1,u);return f.placed.length>1||t.length===1?f:{...f,placed:[],rows:0}}function Ke(n,t,e,o,s=Ue){let i=t.map((r,a)=>({name:r,from:a,to:a+1}));return qe(n,i,e/t.length,o,!1,s)}function lt(n,t,e,o){let s=t.length?vo(t,o):[],i=0;return{tiers:s.map((a,c)=>{let l=o-i-(s.length-1-c),h={...qe(n,a,e/t.length,l,s.length>1),row:i};return i+=h.rows,h}),rows:Math.max(i,1)}}var Mo=1e-12,Ve=new Map;function ht(n,t){let e=JSON.stringify(t),o=Ve.get(e)??new Intl.NumberFormat("en",t);Ve.set(e,o);let s=o.format(n);return s.replace("-",/[1-9]/.test(s)?"−":"")}function ct(n){return Math.floor(Math.log10(Math.abs(n)))}function Rt(n,t){let e=Math.abs(n);if(e<Mo*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[s,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${ht(Number(s),{})}×10${r}`}let o=3+Math.min(Math.max(ct(n)-ct(t),0),12);return ht(n,{maximumSignificantDigits:Math.max(o,ct(n)+1)})}function Ot({low:n,high:t},e){let o=n+(t-n)*e,s=Rt(o,t-n);return Math.abs(o)<1e4?s.replace(",",""):s}function Ye({zero:n,scale:t,decimals:e,suffix:o},s){let i={minimumFractionDigits:e,maximumFractionDigits:e};return ht(n+t*s,i)+o}function Ct({name:n}){return n==="reward"}function Tt({name:n,symbol:t}){return F(n)+(t&&` (${t})`)}function Y({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function Je(n,t=""){let e=Math.max(...n.map(Math.abs)),o=n.length>1?Math.abs(n[1]-n[0]):e,s=Math.min(Math.max(ct(e)-ct(1.001*o),0)+1||1,15),i={maximumSignificantDigits:s,notation:e>=1e5&&s<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&s<=2?Rt(a,o):ht(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function Xe({kind:n,name:t,decimals:e},o,s=!1){let r=ht(o,{...{minimumFractionDigits:e,maximumFractionDigits:e},useGrouping:Math.abs(o)>=1e4});return n==="share"?`${r}% ${t}`:`${s?t.split(" ")[0]:t} ${r}`}function C(n,t,e){return Math.min(Math.max(n,t),e)}function W(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function dt([n,t],e,o){let s=Math.max((t-n)*(.5+e),o/2);return[(n+t)/2-s,(n+t)/2+s]}function pt(n,t,e,o){let s=e,i=n.map((r,a)=>(s=Math.max(r+t[a]/2,s+t[a]),s-t[a]/2));s=o;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],s-t[r]/2),s=i[r]-t[r]/2;return i}function P(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function $o(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function So(n,t,e){let[o,s]=W([n,t]),i=10**Math.floor(Math.log10((s-o)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(s-o)/l<=e),a=Math.ceil(o/r-1e-9),c=Math.floor(s/r+1e-9)-a+1;return Array.from({length:c},(l,h)=>(a+h)*r+0)}function pe(n,t,{zero:e=0,scale:o=1,symbol:s,readings:i=[e,e+o]}={}){let r=i.length-1,a=d=>i[d+1]-i[d],c=d=>{let m=C(Math.floor(d*r),0,r-1);return i[m]+(d*r-m)*a(m)},l=d=>{let m=Math.sign(i[r]-i[0]),p=C(i.findLastIndex(f=>m*f<=m*d),0,r-1);return(p+(a(p)&&(d-i[p])/a(p)))/r},h=So(...n.map(c),t);return Je(h,s).map((d,m)=>({value:l(h[m]),text:d}))}var U=class{constructor(t,e,o,s,i,r){Object.assign(this,s,{glossary:e,em:o,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:h}=this;this.back=R("g"),this.marks=R("svg",{x:a,y:c,width:l,height:h,viewBox:`${a} ${c} ${l} ${h}`}),this.front=R("g"),t.append(this.back,this.marks,this.front),this.type=V.of(this.front.ownerSVGElement)}x(t){let[e,o]=this.xRange;return this.left+this.width*C((t-e)/(o-e),-1e3,1e3)}y(t){let[e,o]=this.yRange;return this.bottom-this.height*C((t-e)/(o-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),o=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),s=(o.x-this.left)/this.width,i=(this.bottom-o.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,s),r(this.yRange,i)]}trace(t,e){let o=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,s=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":s(r)+o(i,r)).join("")}add(t,e,o=this.marks,...s){return o.appendChild(R(t,e,...s))}line(t,e,o,s=""){return this.add("path",{d:this.trace(t,e),stroke:o,class:`line ${s}`})}area(t,e,o,s,i){let r=`${this.trace([...t,...[...t].reverse()],[...o,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:s,opacity:i})}box(t,e,o,s){return`${this.trace([t,o,o,t],[e,e,s,s])}Z`}strip(t,e,o,s){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:o,opacity:s})}text(t,e,o,{anchor:s="middle",colour:i,kind:r="",layer:a=this.front,...c}={}){let{size:l=K(r),prose:h=!0}=c,d=`font-size:${l}em;${i?`fill:${$o(i)}`:""}`,m=h?Ie(t,this.glossary):[t];return this.add("text",{x:e,y:o,"text-anchor":s,class:r,style:d},a,...m)}label(t,e,o,{grow:s="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:h,height:d,prose:m=!1}=t,p=this.add("g",{class:"label"},i,R("title",{},c)),f=(l.length-1)*{down:0,both:.5,up:1}[s],u=l.length>1?r.replace("struck",""):r;return l.forEach((g,b)=>{let x=o+(b-f)*d/l.length;this.text(g,e,x,{...a,kind:u,size:h,prose:m,layer:p})}),p}phrase(t,e,o,{width:s,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:s,lines:i,kind:r}),e,o,a)}inside(t,e){return C(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,o){let s=[];for(let{label:i,x:r,...a}of t){let c=this.inside(i,r),l=([h,{width:d,name:m}])=>m!==i.name&&Math.abs(h-c)>(d+i.width)/2+.5*this.em;i.width>this.width||!s.every(l)||(s.push([c,i]),this.label(i,c,e,{...a,layer:o}))}}spread(t,e=this.top,o=this.bottom){let s=o-e,i=t.filter(({label:h})=>(s-=h.height,s>-1)),r=i.reduce((h,{label:d})=>h+d.height,0),a=C((o-e-r)/i.length,0,de*this.em);i.sort((h,d)=>h.y-d.y);let c=i.map(({label:h})=>h.height+a),l=pt(i.map(({y:h})=>h),c,e,o);return i.map((h,d)=>({...h,y:l[d]}))}labelColumn(t,e,o,s="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),c=this.type.stack(a,{width:o,height:r-i,kind:"strong"}),l=t.map((h,d)=>({...h,label:c[d]}));for(let{label:h,y:d,colour:m,kind:p}of this.spread(l,i,r))this.label(h,e,d,{anchor:s,colour:m,kind:p})}freeSpots(t,e=[]){let o=[...e];return t.map(({label:s,spots:i})=>{let{width:r,height:a}=s,c=({x:d,y:m})=>o.every(p=>Math.abs(p.x-d)>(p.width+r)/2+.3*this.em||Math.abs(p.y-m)>=(p.height+a)/2),l=({x:d,y:m})=>({x:this.inside(s,d),y:C(m,this.top+a/2-.5*this.em,this.bottom-a/2)}),h=i.map(l).find(c)??null;return h&&o.push({...h,width:r,height:a}),h})}xAxis(t,e){this.baseline();let o=({text:a})=>this.type.measure(a,"tick"),s=a=>pe(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...s(3.4*this.em).map(o)),r=-1/0;for(let{value:a,text:c}of s(Math.max(3.4*this.em,1.5*i))){let l=o({text:c})/2-.3*this.em,h=Math.min(this.x(a),this.right-l);e?.readings&&Math.abs(h-r)<i+.4*this.em||(r=h,this.text(c,h,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let o=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:s,text:i}of pe(this.yRange,o,t)){let r=this.y(s);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let o=this.fullWidth??this.right,s=this.type.phrase([t].flat(),{width:o,kind:"tick"}),i=C(this.left+this.width/2,s.width/2,o-s.width/2);this.label(s,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:o=!1,rows:s=this.axisRows}={}){let{em:i,type:r}=this,a=u=>this.bottom+.75*i+u*r.leading("tick"),c=(u,g,b)=>{if(!o)return;let x={width:this.left-.9*i,lines:b,kind:"tick strong"},[w]=r.fit([F(u)],x);this.label(w,0,a(g),{anchor:"start",grow:"down"})},l=lt(r,t,this.width,s),h=l.tiers.length>1&&l.tiers.every(u=>u.title);if(h||c(e.context,0,l.rows+1),o&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),l.tiers.forEach((u,g)=>{h&&u.rows&&c(u.title,u.row,u.rows);for(let b of u.placed)this.nameGroups(b,t.length,a,u,g)});let d={y:this.bottom,height:.3*i+l.rows*r.leading("tick")};if(t.forEach((u,g)=>{let b={x:this.x(g/t.length),width:this.width/t.length};this.add("rect",{...d,...b,opacity:0},this.front,R("title",{},u))}),o||l.tiers.some(({placed:u})=>u.length))return;let m=t.length?[]:[0,1].map(u=>Ot(e,u));m.forEach((u,g)=>{this.text(u,this.x(g),a(0),{kind:"tick",anchor:g?"end":"start"})});let p=Math.max(0,...m.map(u=>r.measure(u,"tick"))),f=r.phrase([e.context],{width:this.width-2*p-i,kind:"tick"});f.loss<3&&this.label(f,this.x(.5),a(0))}nameGroups({label:t,from:e,to:o,x:s,row:i},r,a,c,l){let{em:h}=this,[d,m]=[this.x(e/r),this.x(o/r)],p=(d+m)/2,f=a(c.row+i)-.47*h,u=`M${p} ${this.bottom}V${i?a(0)-.4*h:f}`,g=l?`M${d+.2*h} ${f}H${m-.2*h}`:u;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+s,a(c.row+i),{grow:"down"})}};function G(n){let t=new V(n),[e,o]=[n.clientWidth,n.clientHeight],s=C(Math.floor(o/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:o,rows:s}}var N=class extends U{constructor(t,e,{x:o,y:s,margin:i,groups:r=[]}){let{type:a,em:c,width:l,height:h,rows:d}=G(t),[m,p,f,u]=i.map(k=>k*c),b=(lt(a,r,l-u-p,d).rows-1)*a.leading("tick"),x={top:m,left:u,right:Math.max(l-p,u+1),bottom:Math.max(h-f-b,m+1)},w=R("svg",{class:"chart"});t.replaceChildren(w),V.known.set(w,a),super(w,e,c,x,o,s),Object.assign(this,{axisRows:d,extra:b,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...pe(e,30,t).map(({text:s})=>s.length))}};async function Ze(n,t,e,o){let s=setTimeout(()=>o.abort(),4e3*(e+1));try{let i=JSON.stringify(t),r=await fetch(n,{method:"POST",body:i,signal:o.signal});return r.ok?await r.json():null}catch{return null}finally{clearTimeout(s)}}var Qe=n=>new Promise(t=>setTimeout(t,n)),Lt=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let o=this.unanswered,s=new AbortController;this.asking=s;let i=await Ze(this.wire,o,e,s);if(this.asking!==s||(e=i?0:e+1,i&&o===this.unanswered&&(this.unanswered=null),i?this.show(i):await Qe(250),this.asking!==s))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},st=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await Qe(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let o=await Ze(t,{about:"bound"},e,this.asking);if(t!==this.wire||((o||e===2)&&(this.text=o??"not available",this.arrived()),o))return}}stop(){this.wire=null,this.asking?.abort()}},Nt="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Eo=1.3,Ao=.04,Ro=3,Oo=.3,ot=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new Lt(t)})}};function J(n,t,e,o=n.front){let{floor:s=0,ceiling:i}=t,r=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(r.length/2),c=!1,l=new Set,h=typeof t.id=="string",d=Math.sign(n.yRange[1]-n.yRange[0]),m=n.add("path",{class:"line preview",stroke:t.colour},o),p=n.add("circle",{class:"handle",r:.35*n.em,stroke:t.colour},o),f=R("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});f.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),f.append(R("title",{},`${t.name}: drag to reshape`)),o.append(f);function u(){if(t.smooth||!h)return n.trace(t.xs,r);let S=Oo/2/r.length;return t.xs.map((E,A)=>n.trace([E-S,E+S],[r[A],r[A]])).join("")}function g(){let[S,{units:E}]=[r[a],t],A={maximumSignificantDigits:3};return E?(E.zero+E.scale*S).toLocaleString("en",A)+E.suffix:(S/(r.reduce((T,I)=>T+I)||1)).toLocaleString("en",{...A,style:"percent"})}function b(){let S=r.map((E,A)=>t.smooth||l.has(A)?E:null);return{curve:t.id,heights:S}}function x(){f.setAttribute("d",u()),f.setAttribute("aria-valuetext",g()),f.setAttribute("aria-valuenow",r[a].toFixed(2)),f.setAttribute("aria-valuemax",i.toFixed(2)),m.setAttribute("d",c?f.getAttribute("d"):""),p.setAttribute("cx",n.x(t.xs[a])),p.setAttribute("cy",n.y(r[a]))}function w(S){let E=C(S,s,i)-r[a];r.forEach((A,O)=>{let T=Math.exp(-(((O-a)/Eo)**2)/2);r[O]=C(A+E*(t.smooth?T:O===a),s,i)}),l.add(a),c=e.busy=!0}function k(){e.busy=!1,c&&e.previews.cancel(),c&&e.commit(b()),c=!1}function v(S){let E=t.xs.map(A=>Math.abs(A-S));return E.indexOf(Math.min(...E))}let y=null,M=null;f.addEventListener("touchstart",S=>S.preventDefault(),{passive:!1}),f.onpointerdown=S=>{f.setPointerCapture(S.pointerId),y=S,M=n.locate(S),a=v(M[0])},f.onpointermove=S=>{let[E,A]=n.locate(S);if((y&&Math.hypot(S.clientX-y.clientX,S.clientY-y.clientY))>Ro||y&&c){let[T,I]=t.smooth?[v(M[0]),v(E)]:[a,a],_=Math.max(Math.abs(I-T),1);for(let B=1;B<=_;B++)a=T+Math.sign(I-T)*B,w(M[1]+(A-M[1])*B/_);M=[E,A],e.previews.request(b())}(t.smooth||!y)&&(a=v(E)),x()},f.onlostpointercapture=()=>{y=null,k()},f.onkeydown=S=>{let E={ArrowLeft:-1,ArrowRight:1}[S.key],A={ArrowDown:-1,ArrowUp:1}[S.key];!E&&!A||(S.preventDefault(),E?a=C(a+E,0,r.length-1):w(r[a]+A*d*Ao*(i-s)),e.focus={id:t.id,knot:a},x())},f.onkeyup=k,f.onpointerenter=()=>p.classList.add("near"),f.onpointerleave=()=>p.classList.remove("near"),f.onfocus=()=>{let S=f.matches(":focus-visible");p.classList.toggle("held",S),S&&(e.focus={id:t.id,knot:a})},f.onblur=()=>{p.classList.remove("held"),e.repainting||(e.focus=null),k()},x(),e.focus?.id===t.id&&f.focus({preventScroll:!0})}var ts=`.lab {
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
`;var es=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function nt(n,...t){let e=new WeakMap;return o=>{let s=o.parentElement;if(!e.has(s)){let a=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),c=a.appendChild($("style",{},es,ts,...t));e.set(s,{sheet:c,view:new n(a)})}let{sheet:i,view:r}=e.get(s);return r.update(o),o.data.awaited&&requestAnimationFrame(()=>o.setTriggerValue("shown",!0)),()=>{r.destroy(),i.remove(),e.delete(s)}}}var Lo=6e4;function It(n,t){let e=URL.createObjectURL(n);$("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Lo)}var No=3200,[Io,_o]=[70,40];function ss(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function me(n,t){let e=$("img",{src:URL.createObjectURL(ss(n))});await e.decode();let o=t/Math.max(e.width,e.height),[s,i]=[e.width,e.height].map(a=>Math.round(o*a)),r=$("canvas",{width:s,height:i});return r.getContext("2d").drawImage(e,0,0,s,i),URL.revokeObjectURL(e.src),r}function ue(n){return[n].flat().filter(Boolean).map((e,o)=>{let s=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=o?_o:Io,r=(s.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var zo={SVG:ss,PNG:async n=>{let t=await me(n,No);return new Promise(e=>t.toBlob(e))}};function _t(n,t){let e=Object.entries(zo).map(([o,s])=>{let i=`Save as ${o}`;return L({"aria-label":i,title:i},async()=>It(await s(n()),`${ue(t())}.${o.toLowerCase()}`),o)});return $("div",{class:"save","data-unsaved":""},...e)}var jo=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],Fo=new Set(["none","butt","miter","nonzero"]),fe=new Map;function zt(n){if(!fe.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),fe.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return fe.get(n)}function mt(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[o,s,i,r]=zt(t),a=r*e;return a?{[n]:`rgb(${o},${s},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function ut(n,t=1){let[e,o,s,i]=zt(n),r=i*t;return`rgb(${[e,o,s].map(c=>Math.round(255-r*(255-c)))})`}function os(n){let t=jo.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!Fo.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...mt("fill",n.fill,n.fillOpacity),...mt("stroke",n.stroke,n.strokeOpacity)}}var ge='Arial, "Liberation Sans", Helvetica, sans-serif',ns=.33,rs=.3,Po=1.015,Bo="http://www.w3.org/XML/1998/namespace",is=document.createElement("canvas").getContext("2d");function as({text:n,size:t,bold:e}){return is.font=`${e?"bold":"normal"} 100px ${ge}`,is.measureText(n).width*t/100}function ls(n,t,e){let o=n.at(-1);o&&JSON.stringify({...o,text:t})===JSON.stringify({...e,text:t})?o.text+=t:t&&n.push({...e,text:t})}function cs(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function hs(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(hs)}function jt({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function Do(n){let t=[],e=0,o=s=>{let i=getComputedStyle(s),r=s.matches(".subscript")?rs*Number.parseFloat(i.fontSize):0,a=ut(i.fill,Number(i.fillOpacity));for(let c of s.childNodes)c instanceof Text?ls(t,c.data.replaceAll("​",""),cs(i,a,e+r)):c instanceof SVGTSpanElement&&(e+=jt(c.dy),o(c))};return o(n),t}function Wo(n){let{x:t,y:e,width:o,height:s}=n.getBoundingClientRect(),[i,r]=[t+o/2,e+s/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:c,right:l,top:h,bottom:d}=a.getBoundingClientRect();return c<i&&i<l&&h<r&&r<d})}var Ft=class{constructor(){this.lines=new Map}add(t){let e=R("g");return t.runs.some(({text:o})=>o.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),s=/central|middle/.test(e.dominantBaseline)?ns*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&Wo(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:Do(a),x:jt(a.x),y:jt(a.y)+jt(a.dy)+s,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],o=new Range;for(let s of t.flatMap(hs)){let i=getComputedStyle(s.parentElement),[r,a]=[Number.parseFloat(i.fontSize),ut(i.color)],c=!!s.parentElement?.closest("sub");for(let{0:l,index:h}of s.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){o.setStart(s,h),o.setEnd(s,h+l.length);let d=[...o.getClientRects()].findLast(({width:f})=>f),m=d?d.top+d.height/2:0,p=e.at(-1);if(d&&(!p||!c&&Math.abs(m-p.middle)>.6*r)){let f=m+ns*r;p={runs:[],x:d.left,right:d.right,y:f,middle:m,width:0,anchor:"start"},e.push(p)}!p||!d&&!l.trim()||(p.x=Math.min(p.x,d?.left??p.x),p.right=Math.max(p.right,d?.right??p.right),ls(p.runs,l,cs(i,a,c?rs*r:0)))}}return e.map(s=>this.add({...s,width:s.right-s.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+as(a),0)),o=i=>i.reduce((r,a)=>r+a,0),s=Math.min(o(t.map(([,{width:i}])=>i))/o(e),1);t.forEach(([i,r],a)=>{let c=Math.min(s,Po*r.width/e[a]);i.replaceWith(...Go(r,c,c*e[a]))})}};function Go({runs:n,x:t,y:e,anchor:o,backed:s},i,r){let a=({size:u,bold:g,italic:b,struck:x,fill:w})=>({"font-size":(i*u).toFixed(2),"font-weight":g?"bold":"normal","font-style":b?"italic":null,"text-decoration":x?"line-through":null,fill:w}),c=n.length===1,l=t-r*({middle:.5,end:1}[o]??0),h=n.map((u,g)=>{let b=u.drop-(n[g-1]?.drop??0)||null,x=u.text.replace(/^ +| +$/g,w=>" ".repeat(w.length));return c?u.text:R("tspan",{...a(u),dy:b},x)}),d={x:(c?t:l).toFixed(2),y:e.toFixed(2),"text-anchor":c?o:null},m=R("text",{...d,...a(n[0])},...h);if(m.setAttributeNS(Bo,"xml:space","preserve"),!s)return[m];let p=i*n[0].size,f={x:l-.1*p,y:e-.85*p,width:r+.2*p,height:1.1*p};return[R("rect",{...f,rx:.25*p,fill:"white","fill-opacity":.7}),m]}function ds(n,t,e,o){let s=c=>as({text:c,size:e,bold:!1}),[{lines:i}]=Et([n],{width:t,lines:n.length,measure:s}),r=1.25*e;return{nodes:i.map((c,l)=>R("text",{y:(l+1)*r,"font-size":e,fill:o},c)),height:(i.length+.3)*r}}function we(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var Ho="button, input, select, title, style, [data-unsaved]",Uo="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",qo=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,ps="http://www.w3.org/1999/xlink",Pt=16,Ko=.72;function ms(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(Ho)&&!e&&t.opacity!=="0"}function Vo(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(o=>e[o])})`}function Yo(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),R("g",{},n,t)}var be=class{constructor(){this.setter=new Ft,this.clips=[]}clipped(t,e){let o=`region-${this.clips.length}`,s=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(R("clipPath",{id:o},R("rect",Object.fromEntries(s)))),R("g",{"clip-path":`url(#${o})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),o=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!o&&!ms(t,e))return null;let s=e.opacity==="1"?null:e.opacity,i=o?t.getAttribute("transform"):Vo(t,e);if(t.matches("text")){let h=t.getAttribute("clip-path");return R("g",{opacity:s,transform:i,"clip-path":h},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(Uo)?{}:os(e);if(a.fill==="none"&&a.stroke==="none"&&!o&&!t.matches("image"))return null;let l=R(t.localName,{},...r);for(let{name:h,namespaceURI:d,value:m}of t.attributes)qo.test(h)||l.setAttributeNS(d,h,m);t.matches("stop")&&Object.assign(a,mt("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(l.removeAttributeNS(ps,"href"),l.setAttributeNS(ps,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[h,d]of Object.entries({...a,opacity:s,transform:i}))d===null?l.removeAttribute(h):l.setAttribute(h,d);return e.paintOrder.startsWith("stroke")&&a.stroke?Yo(l):l}contents(t){let e=[...t.childNodes];return[...e.filter(o=>!we(o)).flatMap(o=>this.box(o)),...this.setter.written(e.filter(we))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!ms(t,e))return[];let{x:o,y:s,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[R("g",{transform:`translate(${o} ${s})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),c={x:o,y:s,width:i,height:r,rx:a,...mt("fill",e.backgroundColor)},l=[...zt(e.backgroundColor)[3]?[R("rect",c)]:[],...this.contents(t)];return e.opacity==="1"?l:[R("g",{opacity:e.opacity},...l)]}};function Jo(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function Bt(n,t=[]){return Jo(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:o,fontSize:s,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),c=Ko*Number.parseFloat(s),l=a&&ds(a,e.width-r,c,ut(o,.75)),h=Math.ceil(e.width+2*Pt),d=Math.ceil(e.height+(l.height??0)+2*Pt),m=new be,p=m.contents(n),f=(g,b,x)=>R("g",{transform:`translate(${Pt+g} ${Pt+b})`},...x),u=R("svg",{width:h,height:d,viewBox:`0 0 ${h} ${d}`,"font-family":ge},R("defs",{},...m.clips),R("rect",{width:h,height:d,fill:"white"}),f(-e.x,-e.y,p),f(r,e.height,l.nodes??[]));return m.setter.finish(),u})}var Xo=2;function z(n,t,e){let[o]=[t].flat(),s=o;if(Array.isArray(t)){let i=new V(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:Xo},a=c=>i.setAt([c],{...r,kind:"strong"},1)[0];s=t.find(c=>!a(c).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...j(s,e)),n.title.title=s===o?"":o,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",o)}function ft(n,t){let e=()=>[t().story.name,t().algorithm],o=$("h3"),s=$("div",{class:"plot"}),i=$("section",{class:`card ${n}`},o,s),r=()=>{let h=i.matches(":popover-open");i.popover=h?null:"auto",h||i.showPopover(),c.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},c=i.appendChild(L(a,r));i.ontoggle=({newState:h})=>h==="closed"&&i.removeAttribute("popover");let l=()=>[s.getAttribute("aria-label"),...e()];return i.append(_t(()=>Bt(i,e()),l)),{title:o,plot:s,node:i}}var us=`.cards {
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
`;var gt=[{id:"source",symbol:" P_S",offset:-.4},{id:"target",symbol:" P_T",offset:0}];function Qo({story:n},{type:t,em:e,width:o}){let s=gt.map(({id:r})=>F(n[r].replace(/^the /,""))),i={width:o-.6*e-t.measure(" P_T","strong"),kind:"strong"};return t.fit(s,i).map((r,a)=>t.between("",r,gt[a].symbol))}function tn(n,t,e,o){let{em:s}=n,i=P(t.source.length),r=gt.map(({id:l},h)=>{let d=gs(t[l]),m=t.groups.length?0:n.y(t[l][d])-.75*s,p=o?(.5+1.1*h)*s:Math.max(m,.6*s);return{label:e[h],x:n.x(i[d]),y:p,colour:t.colours[l]}}).sort((l,h)=>l.x-h.x),a=r.map(({label:l})=>l.width+.5*s),c=pt(r.map(({x:l})=>l),a,0,n.fullWidth);r.forEach(({label:l,x:h,y:d,colour:m},p)=>{n.label(l,o?n.inside(l,h):c[p],d,{colour:m})})}function gs(n){let t=Math.max(...n),e=n.flatMap((o,s)=>o>=t*.999?[s]:[]);return e[Math.floor(e.length/2)]}function ws(n,t,e){let{colours:o,groups:s,story:i}=t,r=t.uncovered.length>0,a=[`${F(i.source)} misses part of ${i.target}`,"Some are never sampled"];z(n,r?a:"Sampled here, judged there",t.glossary);let c=1.3*Math.max(...t.source,...t.target,1),l=G(n.plot),h=Qo(t,l),d=h[0].width+h[1].width+l.em>l.width,m=new N(n.plot,t.glossary,{x:[0,1],y:[0,c],margin:[d?1.6:.2,.3,3.9,.3],groups:s}),p=P(t.source.length),f=1/p.length;if(r){let u=t.uncovered.map(b=>m.box(b*f,0,(b+1)*f,c)).join("");m.add("path",{d:u,class:"uncovered"});let g=C(m.x(p[t.uncovered[t.uncovered.length>>1]]),3*m.em,m.right-3*m.em);m.text("never sampled",g,m.bottom-.7*m.em,{kind:"strong"})}for(let{id:u,offset:g}of gt){let b=t[u];if(s.length){let x=(w,k)=>m.box(p[k]+g*f,0,p[k]+(g+.4)*f,w);m.add("path",{d:b.map(x).join(""),fill:o[u],opacity:.85})}else m.area(p,p.map(()=>0),b,o[u],.22),m.line(p,b,o[u],"thick")}tn(m,t,h,d),m.contextAxis(t),en(m,t,p);for(let{id:u,offset:g}of e?gt:[]){let b=s.length?(g+.2)*f:0,w={xs:t.knots.x.map(k=>k+b),heights:t.knots[u],ceiling:c,smooth:!s.length};J(m,{id:u,name:F(i[u]),colour:o[u],...w},e)}}function en(n,t,e){let[o,s]=W([...t.weight,-.3,.3]),[i,r]=[n.bottom+n.extra+1.45*n.em,1.35*n.em],a=l=>i+r*(s-l)/(s-o),c=n.width/e.length*(t.groups.length?.4:.5);for(let[l,h]of[["source",-1],["target",1]]){let d=(m,p)=>m*h>0?`M${n.x(e[p])-c} ${a(0)}V${a(m)}h${2*c}V${a(0)}Z`:"";n.add("path",{d:t.weight.map(d).join(""),fill:t.colours[l],opacity:.6},n.back)}n.add("path",{d:`M${n.left} ${a(0)}H${n.right}`,class:"axis"},n.back),n.caption(`weight g*: ${t.weightRange}`,3.35+n.extra/n.em)}function sn(n,t,e){let o=h=>Math.min(...t.rewards[h].map(d=>n.y(d))),s=[...e].sort((h,d)=>o(h)-o(d)),i=P(t.source.length),r=s.map(h=>t.arms[h].name),a=n.type.fit(r,{width:n.width,kind:"strong"}),c=s.map((h,d)=>{let m=t.rewards[h].map(u=>n.bottom-n.y(u)),p=[...i.keys()].sort((u,g)=>m[g]-m[u]),f=u=>[gs(m),...p].map(g=>({x:n.x(i[g]),y:n.bottom-m[g]-u*n.em}));return{label:a[d],spots:[...f(.6),...f(-.7)]}}),l=n.freeSpots(c);return l.includes(null)?!1:(l.forEach(({x:h,y:d},m)=>{n.label(a[m],h,d,{colour:t.arms[s[m]].colour})}),!0)}function bs(n,t,e){let{units:o}=t,s=Ct(o)?"What each arm pays":Tt(o);z(n,o.scale>0?[s]:[`${s}: lower is better`,s],t.glossary);let{type:i,em:r,width:a,height:c}=G(n.plot),l=[...t.arms.keys()].filter(u=>!t.arms[u].muted),h=l.map(u=>t.arms[u].name);if(i.widthFor(h,1,"strong")<.38*a&&sn(fs(n,t,e,0),t,l))return;let d={easy:.25*a,most:.42*a,kind:"strong"},m=i.columnFor(h,{...d,height:(c-4*r)/h.length}),p=fs(n,t,e,m/r),f=l.map(u=>({...t.arms[u],y:p.y(t.rewards[u].at(-1))}));p.labelColumn(f,p.right+.25*r,m)}function fs(n,t,e,o){let[s,i]=t.rewardRange,r=i-s,a=new N(n.plot,t.glossary,{x:[0,1],y:Y(t.units,[s-.02*r,i+.02*r]),margin:[.7,.3+o,1.4,N.tickRoom(t.units,t.rewardRange)-.3],groups:t.groups});a.yAxis(t.units),a.contextAxis(t);let c=P(t.source.length);return t.arms.forEach((l,h)=>{let d=t.rewards[h];a.line(c,d,l.colour,l.muted?"thin":""),c.slice(0,t.groups.length).forEach((m,p)=>{a.add("circle",{cx:a.x(m),cy:a.y(d[p]),r:.2*a.em,fill:l.colour})})}),(e?t.arms:[]).forEach(({name:l,colour:h},d)=>{let m={xs:t.knots.x,heights:t.knots.arms[d],floor:s,ceiling:i,units:t.units,smooth:!t.groups.length};J(a,{id:d,name:l,colour:h,...m},e)}),a}function xe(n,t){let{value:e,note:o,hasBound:s,crossing:i}=t.difficulty,a=[...s?[["Lower bound",t.bound??"…",Nt]]:[],...t.difficulty.yardsticks],{glossary:c,colours:l}=t;if(z(n,`Difficulty H_ν ${e}`,c),n.note??=n.node.insertBefore($("p",{class:"note"}),n.plot),n.note.replaceChildren(...j(o,c)),n.yardsticks??=n.node.appendChild($("dl")),n.yardsticks.replaceChildren(...a.map(([S,E,A])=>$("div",{title:A},$("dt",{},...j(S,c)),$("dd",{},E)))),!i){n.plot.replaceChildren();return}let h=[i.x[0],i.x.at(-1)],d=[-2*h[1],-2*h[0]],m=n.plot.clientHeight<6*at(n.plot),p=new N(n.plot,c,{x:h,y:d,margin:[.2,.2,m?.1:1.25,.2]}),f=p.em,u=i.meeting===null?d[1]-.06:d[1]+9,g=i.sums.map(S=>S??u);p.baseline(),m||p.caption("misfit allowed, ε →",.7),p.line(h,[...d].reverse(),l.alpha,"thick"),p.line(i.x,g,l.pulls,"thick");let b=p.width>24*f,x=(S,E,A,O)=>p.text(S,A,O,{anchor:"end",colour:E,kind:"small strong"}),w=i.x[g.findIndex(S=>S>d[1]-1.2*f*(d[1]-d[0])/p.height)],k=p.right-1.3*f*p.width/p.height;if(x(b?"cost of finding α: 1/ε²":"α costs 1/ε²",l.alpha,k,p.bottom-.6*f),i.meeting===null){x("ranking costs ∞",l.pulls,p.right,p.top+.9*f);return}let v=w===void 0?p.right:p.x(w)-.4*f;x(b?"cost of ranking them: S(ε)":"ranking: S(ε)",l.pulls,v,p.top+.4*f);let[y,M]=[p.x(i.meeting),p.y(-2*i.meeting)];p.add("circle",{cx:y,cy:M,r:.32*f,class:"meeting"},p.front),m||p.text("H_ν",y-.4*f,M-1.05*f,{kind:"strong"})}var on=2.6;function nn([n,t]){return t.best.length>1?"The best are tied":n.best.includes(t.best[0])?"The winner holds":"The winner flips"}function rn(n,t,{type:e,em:o,width:s}){let i=p=>e.widthFor(p.flat(),1,"strong")+.8*o,r=n.flip.sides.map(({labels:p})=>p),a=r.map(p=>p.map(f=>f.replace(n.units.suffix,""))),c=i(r)<.28*s?r:a,l=i(c),h=s-2*l-on*o,d=e.widthFor(t.map(p=>n.arms[p].name),1,"strong"),m=2*d<=h?[d,d]:[0,C(h,0,Math.min(d,.5*s))];return{figures:c,figure:l,names:m}}function xs(n,t){let{title:e,sides:o}=t.flip,{story:s,units:i,colours:r}=t;z(n,[e,nn(o)],t.glossary);let a=G(n.plot),{type:c,em:l,width:h}=a,d=[...t.arms.keys()].filter(v=>!t.arms[v].muted),{figures:m,figure:p,names:f}=rn(t,d,a),u={width:h/2-.3*l,lines:Math.min(a.rows,2),kind:"strong"},g=c.fit([`in ${s.source}`,`in ${s.target}`],u),b=Math.max(...g.map(({height:v})=>v)),x=t.rewardRange[1]-t.rewardRange[0],w=new N(n.plot,t.glossary,{x:[0,1],y:Y(i,dt(W(o.flatMap(({means:v})=>v)),.06,.02*x)),margin:[.5,(p+f[1])/l,.6+b/l,(p+f[0])/l]}),k=v=>o.some(y=>y.best.includes(v));t.arms.forEach(({colour:v},y)=>{w.line([0,1],o.map(M=>M.means[y]),v,k(y)?"thick":"thin")}),o.forEach(({means:v,best:y},M)=>{let[S,E]=[w.x(M),M?1:-1],A=r[M?"target":"source"];w.add("path",{d:`M${S} ${w.top}V${w.bottom}`,stroke:A,class:"line"},w.back);let O=g[M].width/2,T=C(S,M*(h-u.width)+O,(M?h:u.width)-O);w.label(g[M],T,w.bottom+1.05*l,{colour:A,grow:"down"}),t.arms.forEach(({colour:D},H)=>{let Q=(y.includes(H)?.33:.17)*l;w.add("circle",{cx:S,cy:w.y(v[H]),r:Q,fill:D},w.front)});let[I,_]=[0,w.bottom+.4*l],B={width:f[M]||1/0,height:_-I,kind:"strong"},$t=c.stack(d.map(D=>t.arms[D].name),B),ae=d.map((D,H)=>({arm:D,label:$t[H],y:w.y(v[D])})).sort((D,H)=>y.includes(H.arm)-y.includes(D.arm));for(let{arm:D,label:H,y:Q}of w.spread(ae,I,_)){let lo=y.includes(D)?"strong":"",Te={anchor:M?"start":"end",colour:t.arms[D].colour,kind:lo};w.text(m[M][D],S+E*.5*l,Q,{...Te,size:H.size}),f[M]&&w.label(H,S+E*p,Q,Te)}})}var ys={populations:ws,rewards:bs,flip:xs,difficulty:xe},ye=class{constructor(t){this.row=$("div",{class:"cards"}),this.root=t.appendChild($("div",{class:"lab"},this.row)),this.pen=new ot(e=>this.preview(e)),this.bound=new st(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=s=>e("drawn",s),this.pen.previews.wire=t.wire;let o=JSON.stringify({...t,awaited:void 0});if(o!==this.content){if(this.content=o,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(s=>({name:s,...ft(s,()=>this.data)})),this.row.replaceChildren(...this.cards.map(s=>s.node));for(let s of this.cards)this.observer.observe(s.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&xe(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:o})=>t[o]))ys[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)ys[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},ks=nt(ye,tt,us);var Dt=`.transport {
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
`;var ln="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function vs(n,t){let e=Symbol.for("bai-lab.keys"),o=()=>{document[e]=n},s=i=>{document[e]?.isConnected||o();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(ln);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",o),n.addEventListener("focusin",o),document.addEventListener("keydown",s),()=>document.removeEventListener("keydown",s)}var Ms=1800,cn=18e3,Wt=[1,2,.5],hn={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},$s=Symbol.for("bai-lab.step");function Gt(n){return R("svg",{viewBox:"0 0 16 16","aria-hidden":!0},R("path",{d:hn[n]}))}var it=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:Wt[0]}),this.toggle=L({class:"play"},()=>this.playOrPause()),this.pace=L({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=$("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=$("span",{class:"counter"});let[o,s]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=$("div",{class:"transport"},this.toggle,L({"aria-label":"Step back"},o,Gt("back")),L({"aria-label":"Step forward"},s,Gt("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:o,ArrowRight:s};this.stopListening=vs(t,i),this.pause()}load(t,{run:e,opening:o}){let s=this.steps?.length>2&&this.finished,i=!this.steps||o!==this.opening,r=!this.steps&&document[$s];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:o}),this.scrubber.max=t.length-1,i&&this.pause(),t.length<=2||s&&!i?this.go(t.length-1):i?this.go(r?.run===this.run?r.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=C(t,0,this.steps.length-1),document[$s]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(Ms,cn/this.steps.length),o=this.steps[this.step].eventful?1.4*Ms:e;this.timer||this.toggle.replaceChildren(Gt("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),o/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(Gt("play"),"Play")}changeSpeed(){this.speed=Wt[(Wt.indexOf(this.speed)+1)%Wt.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function Ht(n){return[...n.map(({t:e,alive:o,line:s},i)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:!!s||String(o)!==String(n[i-1]?.alive)})),{label:"Verdict"}]}function dn(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function Ut(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function Ss(n,t){let[e,o]=dt(n,.12,t),s=.02*(Math.min(o,1)-Math.max(e,0));return[Math.max(e,-s),Math.min(o,1+s)]}function pn(n,t){let e=(o,s)=>o[2]===null?[]:[...o.slice(0,3),t.targetMeans[s]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function Es(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],o=n.panels.includes("lines"),s={alpha:[0,1],level:Ss(W(o?t.means.flat():t.targetMeans),.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{s={...s};let r=Ut(n,i).flat();if(o&&r.length){let c=dt(W(r),.08,.03).map(l=>C(l,0,1));s.alpha=dn(s.alpha,c,1.5)}let a=pn(i,t).filter(c=>c!==null);if(a.length){let[c,l]=W(a);(c<s.level[0]||l>s.level[1]||l-c<(s.level[1]-s.level[0])/2)&&(s.level=Ss([c,l],.03*e))}return i.threshold&&(i.threshold<s.misfit[1]&&i.threshold>s.misfit[1]/4||(s.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),s})}function As(n,t,e){let o=e*e*(3-2*e),s=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*o)];return Object.fromEntries(Object.keys(t).map(s))}function wt(n,t){let e=1/(n.xRange[1]-n.xRange[0]),o=e<1.2?"":` · zoom ×${e.toFixed(e<2?1:0)}`,{label:s,readings:i}=t.axes;n.xAxis([s+o,s],{readings:i});let r=t.truth.alpha?.[0];r>=n.xRange[0]&&r<=n.xRange[1]&&(n.line([r,r],n.yRange,"currentColor","truth"),n.text("α*",n.x(r),n.top-.4*n.em,{kind:"strong"}))}function ke(n,t,e,o){let s=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=s&&s<=n.right,r=i?s-n.em:n.right,a=i?n.right-s-n.em:0,c=r>=Math.min(a,n.type.measure(e[0],o.kind)),[l,h,d]=c?[0,"start",r]:[n.right,"end",a];n.phrase(e,l,n.top-.4*n.em,{...o,anchor:h,width:d})}function ve(n,t,e){let o=Ut(t,e).sort((i,r)=>i[0]-r[0]),s=0;for(let[i,r]of[...o,[1,1]])i>s+1e-6&&n.strip(s,i,"var(--gone-ground)",1),s=Math.max(s,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function Me(n,t,e){let o=Ut(n,t).flat();return[Math.min(...o),...e,Math.max(...o)]}function qt(n){return[n[0],...n,n.at(-1)]}function Rs(n,t,e,o){let{colours:s,truth:i}=t,r=t.regions[e.region];z(n,t.idle??r.title,t.glossary);let a=new N(n.plot,t.glossary,{x:o.alpha,y:o.misfit,margin:[.9,.7,2.3,2.6]}),c=a.em;a.yAxis(t.misfitAxis,.55);for(let[d,m]of r.boxes)a.strip(d,m,s.alpha,.16);e.misfit&&a.line(Me(t,e,e.misfitX),qt(e.misfit),s.alpha,"thick"),ve(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":s.alpha,e.misfit?"truth":"dashed"),wt(a,t);let l=e.misfit?"misfit ∇̂":"true misfit ∇",{unit:h}=t.misfitAxis;if(ke(a,t,[h?`${l} (${h})`:l,l],{colour:s.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let d=C(a.y(e.threshold)-.6*c,a.top+.5*c,a.bottom-.6*c),m=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(m,a.left+a.width/2,d,{kind:"small",width:a.width})}}var Os=6;function Cs(n,t,e){let o=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,s=n.units.scale>0?"below":"above";return t.toleranceLabel?`${o}: ${e(s)}`:o}function Ts(n,t,e){let o=t.alive.filter(Boolean).length<=Os;return e.filter(s=>!n.arms[s].muted||o&&t.alive[s]).sort((s,i)=>t.alive[i]-t.alive[s])}function bt(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function Ls(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([Tt(t)],0,.4*n.em,e)}function Ns(n){return n.overshoot?1:0}function Is(n,t,e){let o={anchor:"start",kind:"tick overshoot",width:n.fullWidth};t.overshoot&&n.phrase(t.overshoot,0,n.bottom+e*n.em,o)}function _s(n,t,e,o){z(n,Cs(t,e,w=>`out if wholly ${w} the yellow band`),t.glossary);let{type:i,em:r,width:a,height:c}=G(n.plot),l=t.arms.some(({muted:w})=>w),h=i.columnFor(t.arms.map(({name:w})=>w),{easy:.25*a,most:.4*a,height:(c-4.2*r)/(l?Os:t.arms.length)-.3*r,kind:"strong"}),d=[1.9,h/r+.3,2.3+Ns(e),N.tickRoom(t.units,t.rewardRange)],m=Y(t.units,o.level),p=new N(n.plot,t.glossary,{x:o.alpha,y:m,margin:d});p.yAxis(t.units,.55);let f=e.estimates?Me(t,e,e.x):t.truth.x,u=e.estimates?.map(qt)??t.truth.means,g=t.arms.map((w,k)=>k).filter(w=>u[w][0]!==null);if(e.floor){let w=f.map((k,v)=>Math.max(...g.map(y=>u[y][v])));p.area(f,qt(e.floor),w,"var(--tolerance)",.3)}for(let w of g){let k=t.arms[w].muted?"thin":"";p.line(f,u[w],bt(t,e,w),e.estimates?k:`dashed ${k}`)}ve(p,t,e);for(let w of e.x?.length<=4?g:[])e.x.forEach((k,v)=>{let[y,M]=[p.x(k),p.y(e.estimates[w][v])];p.add("circle",{cx:y,cy:M,r:.28*p.em,fill:bt(t,e,w)})});wt(p,t),Is(p,e,2.7);let b=Ts(t,e,g).map(w=>({name:t.arms[w].name,y:p.y(u[w].at(-1)),colour:bt(t,e,w),kind:e.alive[w]?"strong":"struck"}));p.labelColumn(b,p.right+.25*r,h);let x=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";Ls(p,t.units),ke(p,t,[x,x.replace("tolerance","band")],{kind:"tick"})}function mn(n,t,e,o){let s=n.bottom+.7*n.em,i=l=>({colour:bt(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:h,x:d,row:m}of o?.placed??[]){let p=s+m*n.type.leading("strong");n.label(l,n.left+d,p,{...i(h),grow:"down"})}if(o)return;let r=t.arms.map(({name:l})=>l),a=n.type.fit(r,{width:.3*n.width,kind:"strong"}),c=l=>({label:a[l],x:n.x(l+.5),...i(l)});n.labelRow(Ts(t,e,[...r.keys()]).map(c),s,n.front)}function zs(n,t,e,o){z(n,Cs(t,e,x=>`out if a dot is ${x} its line`),t.glossary);let{type:i,em:r,width:a,rows:c}=G(n.plot),l=t.arms.map(({name:x})=>x),h=N.tickRoom(t.units,t.rewardRange),d=Ke(i,l,a-(h+.3)*r,c,"strong"),m=d.placed.length===l.length?d:null,p=((m?.rows??1)-1)*i.leading("strong")/r,f=new N(n.plot,t.glossary,{x:[0,l.length],y:Y(t.units,o.level),margin:[1.3,.3,2.3+p+Ns(e),h]});f.yAxis(t.units),f.baseline(),Ls(f,t.units),mn(f,t,e,m),l.forEach((x,w)=>{let[k,v,y]=[w+.5,bt(t,e,w),t.truth.targetMeans[w]],[M,S,E,A]=e.standings?.[w]??[null,null,null,null];if(M!==null&&f.add("path",{d:f.box(k-.16,M,k+.16,S),fill:v,opacity:.4}),f.line([k-.3,k+.3],[y,y],e.t?"currentColor":v,e.t?"truth":"dashed"),A!==null&&f.line([w,w+1],[A,A],"currentColor","threshold"),E!==null){let T=C(f.y(E),f.top,f.bottom-.3*r),I=f.x(k);e.alive[w]?f.add("circle",{cx:I,cy:T,r:.3*r,fill:v},f.front):f.text("✕",I,T,{colour:v,kind:"strong"})}let O={d:f.box(w,f.yRange[0],w+1,f.yRange[1]),opacity:0};f.add("path",O,f.front,R("title",{},x))});let u=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",b=[`${e.t?u:""}dashes: truth${g}`,`dashes: truth${g}`];f.caption([...b,"dashes: truth"],1.75+p),Is(f,e,2.75+p)}function js(n,t,e){let{colours:o,groups:s,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];z(n,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:c,em:l,width:h}=G(n.plot),d=["■ plausible","- - truth"],[m,p]=d.map(A=>c.measure(A,"small")+.7*l),f=`— ${i.source}`,u=c.measure(f,"small")+m+p<h-.6*l,g=new N(n.plot,t.glossary,{x:[0,1],y:[0,a],margin:[u?1.1:2.1,.3,1.4,.3],groups:s}),[b,x]=t.regions[e.region].band,w=P(b.length),k=.4/b.length,v=s.length?w.flatMap(A=>[A-k,A+k,A+k]):w,y=A=>s.length?A.flatMap(O=>[O,O,null]):A;if(s.length){let A=w.map((O,T)=>g.box(O-k,b[T],O+k,x[T])).join("");g.add("path",{d:A,fill:o.alpha,opacity:.35})}else g.area(v,b,x,o.alpha,.35);g.line(v,y(t.source),o.source,"thin"),g.line(v,y(t.target),o.target,"dashed thick"),g.contextAxis(t);let M=g.top-.6*g.em,S={anchor:"end",kind:"small"},E={anchor:"start",kind:"small",colour:o.source,width:g.width};g.phrase([f],g.left,.5*l,E),g.text(d[0],g.right-p,M,{...S,colour:o.alpha}),g.text(d[1],g.right,M,{...S,colour:o.target})}var un=9;function Fs(n,t,e){let o=e.alive.filter(Boolean).length;z(n,o===1?"One row is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let s=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:a,width:c,height:l}=G(n.plot),h={height:(l-3.2*a)/s,kind:"strong"},d=r.columnFor(i,{...h,easy:.25*c,most:.42*c}),m=[.9,.7,2.3,d/a+.4],p=new N(n.plot,t.glossary,{x:[0,1],y:[s,0],margin:m});p.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},b)=>{let x=e.evidence?.[b]??"00",w=1/(x.length-1);for(let{0:k,index:v}of x.matchAll(/(\d)\1*/g)){let y=Number(k[0]);if(y===un)continue;let M=p.box((v-.5)*w,b+.05,(v+k.length-.5)*w,b+.95);p.add("path",{d:M,fill:g,opacity:1-.08*y,"shape-rendering":"crispEdges"})}});let f=t.arms.map(({name:g,colour:b,muted:x},w)=>({name:g,muted:x,y:p.y(w+.5),colour:e.alive[w]?b:t.colours.gone,kind:e.alive[w]?"strong":"struck"})),u=p.left-.3*a;h.height>=r.leading("strong")?r.fit(i,{...h,width:d}).forEach((g,b)=>{let{y:x,colour:w,kind:k}=f[b];p.label(g,u,x,{anchor:"end",colour:w,kind:k})}):p.labelColumn(f.filter(({muted:g})=>!g),u,d,"end"),p.marks.style.color="var(--light-ground)",wt(p,t)}var Ps=`.transport .view {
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
`;var Bs=10;function Ds(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,Bs)-1,1),1)}%, var(--st-background-color))`}function gn(n,t,e){let o=t.length,s=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let c=0;r.forEach((l,h)=>{let[d,m,p,f]=[a/o,h/o,(a+1)/o,(h+1)/o];s[l].cells.push([d+.5/o,m+.5/o]),r[h+1]!==l&&(s[l].path+=n.box(d,c/o,p,f),c=h+1,c<o&&(i+=n.trace([d,p],[f,f]))),a+1<o&&t[a+1][h]!==l&&(i+=n.trace([p,p],[m,f]))})});for(let r of s.filter(({cells:a})=>a.length>o)){let a=[0,1].map(l=>r.cells.reduce((h,d)=>h+d[l],0)/r.cells.length),c=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,h)=>c(h)<c(l)?h:l)}return{lands:s,borders:i}}function wn(n,t){if(!t)return[];let[e,o,s]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*s<n.right?1.3:-1.3)*s,r=Math.min(o+.6*s,n.bottom-.6*s);return n.add("circle",{cx:e,cy:o,r:.2*s,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(o+r)/2,width:2.6*s,height:1.8*s}]}function bn(n,t,e,o){let s=[...e.keys()].filter(h=>e[h].heart),i=t.arms.map(({name:h})=>h),r=s.map(h=>{let{heart:d,cells:m}=e[h],[p,f]=W(m.filter(([,x])=>x===d[1]).map(([x])=>n.x(x))),u=([x,w])=>Math.hypot(x-d[0],w-d[1]),g=m.filter((x,w)=>w%5===0).sort((x,w)=>u(x)-u(w)),b=[d,...g].map(([x,w])=>({x:n.x(x),y:n.y(w)}));return{across:Math.max(f-p,7*n.em),spots:b}}),a=Math.min(...r.map(({across:h})=>h)),c=n.type.fit(i,{width:a,lines:4,kind:"strong"}),l=s.map((h,d)=>({label:c[h],spots:r[d].spots}));n.freeSpots(l,o).forEach((h,d)=>{let m=s[d];h&&n.label(c[m],h.x,h.y,{colour:t.arms[m].colour})})}function Ws(n,t,e){let o=t.regions[e.region];z(n,o.title,t.glossary);let s=new N(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=s.em,r=u=>u.map(g=>s.box(...g)).join(""),{lands:a,borders:c}=gn(s,t.truth.territory,t.arms.length),l=u=>a.map(({path:g},b)=>s.add("path",{d:g,fill:t.arms[b].colour,class:"land"},u));l(s.marks);let h=t.frames.filter(u=>u.fallen.length),[d,m]=[h[0]?.t,h.at(-1)?.t];for(let{t:u,fallen:g}of h.filter(b=>b.t<=e.t)){let b=`fill:${Ds(u-d+1,m-d+1)}`;s.add("path",{d:r(g),style:b,class:"fallen-box"})}let p=r(o.boxes);s.add("path",{d:p,class:"halo"}),s.add("clipPath",{id:"survivors"}).append(R("path",{d:p})),l(s.add("g",{"clip-path":"url(#survivors)"})),o.boxes.length<=400&&s.add("path",{d:p,class:"live-box"}),s.add("path",{d:c,class:"border"}),bn(s,t,a,wn(s,t.truth.alpha)),s.xAxis(t.axes.label),s.yAxis();let f=s.top+s.height/2;s.phrase([t.axes.second],.45*i,f,{kind:"tick",width:s.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${f})`),h.length&&xn(s,d,m)}function xn(n,t,e){let[o,s]=[n.em,Math.min(e-t+1,Bs)],[i,r]=[n.right+.4*o,n.top+2.2*o],a=Math.min((n.bottom-r)/s,1.3*o);n.text("fell in",i,n.top+.5*o,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*o,{anchor:"start",kind:"tick"});for(let c=0;c<s;c++){let[l,h]=[r+c*a,`fill:${Ds(c+1,s)}`];if(n.add("rect",{x:i,y:l,width:.8*o,height:a,style:h},n.front),(s-1-c)%Math.ceil(.9*o/a))continue;let d=c===s-1&&t+c<e?"+":"";n.text(`${t+c}${d}`,i+o,l+a/2,{anchor:"start",kind:"tick"})}}var Gs=3;function yn(n,t){let e=new Map;return n.arms.forEach((o,s)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[s]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],s])}),[...e].sort((o,s)=>o[0]-s[0])}function Hs(n,t,e,o){let{colours:s,rounds:i}=t;z(n,"Who went when, and each round's samples",t.glossary);let r=(u,g)=>$("span",{class:"key"},$("i",{style:`background:${u}`}),g);n.title.append(r(s.pulls,`${e.totals[0]} outcomes`),r(s.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:u})=>u).map(u=>[u.t,u])).values()],c=a.filter(({t:u})=>u<=e.t||!e.t),l=Math.max(...c.map(({spent:u})=>u[0]+u[1]),1),h={x:[.5,Math.max(i,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},d=new N(n.plot,t.glossary,h),m=d.em;d.baseline();let p=Math.ceil(i*1.8*m/d.width),f=1.5*l/d.height;for(let u of a){let[g,b]=u.spent.map(M=>M?Math.max(M,f):0),[x,w,k]=[u.t-.36,u.t+.36,e.t?+(u.t<=e.t):.25];d.add("path",{d:d.box(x,0,w,g),fill:s.pulls,opacity:k}),d.add("path",{d:d.box(x,g,w,g+b),fill:s.alpha,opacity:k}),u.t%p===0&&d.text(String(u.t),d.x(u.t),d.bottom+.6*m,{kind:"tick"});let v={x:d.x(u.t-.5),y:0,width:d.width/i,height:d.bottom+1.05*m},y=u.t===e.t?"column now":"column";d.add("rect",{...v,rx:3,class:y},d.back).onclick=()=>o(t.frames.indexOf(u))}kn(d,t,yn(t,t.frames.indexOf(e)))}function kn(n,t,e){let{type:o,em:s}=n,i=t.arms.map(({name:d})=>d),r=e.reduce((d,[,{length:m}])=>d+(m>Gs?1:m),0),a=o.fit(i,{width:n.width/r-1.8*s,kind:"strong"}),c=e.map(([d,m])=>{let p=m.map(x=>a[x]),f=m.length<=Gs&&et(p)<3,u=f?`✕ ${p.map(({lines:x})=>x[0]).join(", ")}`:`${m.length} out`,[g]=o.setAt([u],{width:1/0,kind:"strong"},a[0].size),b=`${m.map(x=>i[x]).join(", ")}: round ${d}`;return{t:d,arms:m,named:f,label:{...g,name:b}}}),l=c.map(({label:d})=>d.width+.6*s),h=pt(c.map(({t:d})=>n.x(d)),l,n.left,n.right);c.forEach(({t:d,arms:m,named:p,label:f},u)=>{let g=m.length===1?t.arms[m[0]].colour:t.colours.pulls,[b,x]=[h[u],.6*s],w=`M${b} ${n.top-.1*s}L${n.x(d)} ${n.top+.3*s}V${n.bottom}`;n.add("path",{d:w,stroke:g,class:"line thin"},n.back);let k={colour:g,kind:"strong departure"};p?n.label(f,b,x,k):b>n.left&&n.text(f.lines[0],b,x,{...k,size:f.size}).append(R("title",{},f.name))})}var vn=450;function Mn(n,t,e){z(n,"Algorithm 1: TACTIC",t.glossary);let o=i=>$("small",{},...j(i,t.glossary)),s=(i,r)=>$("li",{"aria-current":r+1===e.line?"step":null},...j(i,t.glossary),...r+1===e.line?(e.working??[]).map(o):[]);n.plot.replaceChildren($("ol",{},...t.pseudocode.map(s)))}var $n={lines:_s,bars:zs,alpha:Rs,square:Ws,grid:Fs,band:js,code:Mn},$e=class{constructor(t){this.root=t.appendChild($("div",{class:"lab player"})),this.transport=new it(this.root,e=>this.show(e)),this.promise=$("span",{class:"promise"}),this.toStage=L({class:"view"},()=>this.send("view","stage"),"Back to the stage"),this.transport.node.append(this.promise,this.toStage),this.sentence=$("p",{"aria-live":"polite"}),this.panels=$("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,this.toStage.hidden=!t.hasStage,t.json===this.json)return;let o=JSON.parse(t.json);if(String(o.panels)!==String(this.data?.panels)){this.cards=o.panels.map(i=>({name:i,...ft(i,()=>this.data)})),this.timeline=ft("timeline",()=>this.data);let s=[...this.cards,this.timeline];this.panels.replaceChildren(...s.map(i=>i.node));for(let i of s)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:o,windows:Es(o),view:null}),this.promise.textContent=this.promise.title=`${o.algorithm} · ${o.promise}`,this.transport.load(Ht(o.frames),t)}show(t){let{frames:e,verdict:o,glossary:s}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${o.tone}`:"sentence",this.sentence.replaceChildren($("span",{},...j(i?o.text:this.frame.sentence,s))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,o=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,s=performance.now(),i=()=>{let r=o?1:Math.min((performance.now()-s)/vn,1);this.view=r<1?As(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:o}=this,s=this.transport.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let i of this.cards)$n[i.name](i,t,s,o);Hs(this.timeline,t,e,i=>this.transport.seek(i))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},Us=nt($e,Dt,tt,Ps);var Ks=2400,Sn=720,En=3,An=3;async function Vs(n){let t=await me(n,Ks),{width:e,height:o}=t,s=t.getContext("2d").getImageData(0,0,e,o).data,i=new Uint8Array(3*e*o);for(let a=0,c=0;c<i.length;a++)a%4<3&&(i[c++]=s[a]);let r=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:o,colours:await new Response(r).blob()}}function qs(n,t){return[`<<${n}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function Rn({width:n,height:t,colours:e},o){let[s,i]=[n,t].map(c=>(c*Sn/Ks).toFixed(2)),r=`/Resources<</XObject<</Picture ${o+2} 0 R>>>>`,a=`/Subtype/Image/Width ${n}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${s} ${i}]`,`/Contents ${o+1} 0 R${r}>>`],qs("",`q ${s} 0 0 ${i} 0 0 cm /Picture Do Q`),qs(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function Ys(n){let t=n.map((l,h)=>En+An*h),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${n.length}/Kids[${t.map(l=>`${l} 0 R`).join(" ")}]>>`],...n.flatMap((l,h)=>Rn(l,t[h]))].map((l,h)=>new Blob([`${h+1} 0 obj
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
`;return new Blob([o,...e,a,c],{type:"application/pdf"})}var Kt=class{constructor(t,e,{title:o,settle:s}){Object.assign(this,{element:t,transport:e,title:o,settle:s});let i="Save as PDF, a page per round";this.choices=_t(()=>this.take(),()=>[...o(),e.counter.textContent]),this.pdf=L({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=L({},()=>this.open(this.choices.hidden),"Save"),this.node=$("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),Bt(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:o},s]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),s.push(await Vs(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(o),It(Ys(s),`${ue(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};function rt({i2:n,step:t=1,f4:e,f8:o}){let s=atob(n??e??o??""),i=new Uint8Array(s.length);for(let l=0;l<i.length;l++)i[l]=s.charCodeAt(l);let{buffer:r}=i,a=n?new Int16Array(r):new(e?Float32Array:Float64Array)(r),c=new Array(a.length);for(let l=0;l<a.length;l++)c[l]=a[l]*t;return c}function X(n){let[t,e]=[rt(n),n.width??1],o=s=>t.slice(s*e,(s+1)*e);return Array.from({length:t.length/e},(s,i)=>o(i))}function Se(n,t){let[e,...o]=n.split(" ");return t[Number(e)].map((s,i)=>s+(o[i]??"")).join("")}function Z(n,t){let e=0;for(let o=0;o<n.length;o++)e+=n[o]*t[o];return e}function Yt(n,t){return Math.hypot(...n.map((e,o)=>e-t[o]))}function xt(n,t){let[e,o]=[0,1/0];return n.forEach((s,i)=>{let r=0;for(let a=0;a<s.length;a++)r+=(s[a]-t[a])**2;r<o&&([e,o]=[i,r])}),e}function On(n,t,e){let o=n[0].slice(),s=o.length;for(let a=0;a<e.length;a++)for(let c=0;c<s;c++)o[c]+=e[a]*n[a+1][c];let i=Math.max(...o);for(let a=0;a<s;a++)o[a]=Math.exp(o[a]-i);let r=Z(o,t)/s;for(let a=0;a<s;a++)o[a]/=r;return o}var Vt=class{constructor({recipe:t,first:e,cells:o,alphaSets:s,rounds:i},r,a,c){this.source=r,this.cells=o,this.first=e&&rt(e),this.recipe=Object.fromEntries(Object.keys(t).map(m=>[m,X(t[m])]));let l=s.map(X),h=Array.from({length:c+a},()=>o.map(()=>0)),d=new Array(a).fill(null);this.rounds=i.map(({fresh:m,change:p,centre:f=0,reported:u,alphas:g,shares:b})=>{X(p).forEach((v,y)=>{let M=y<c?y:c+m[y-c];h[M]=h[M].map((S,E)=>S+v[E])});let x=u&&X(u),w=g===void 0?[[]]:l[g];m.forEach((v,y)=>{d[v]=x?{alphas:w,values:x[y]}:{centre:f,row:h[c+v]}});let k=h.slice(0,c);return{fresh:m,arms:[...d],moments:k,tried:w,shares:b&&rt(b)}})}weights(t){let{logs:e,ends:o,alphas:s,table:i}=this.recipe;return this.first&&t.every(r=>r===0)?this.first:o?o[0].map((r,a)=>r+t[0]*(o[1][a]-r)):i?i[xt(s,t)]:On(e,this.source,t)}at(t,e,o){let s=this.cells.map(a=>o[a]),i=xt(t.tried,e);return{means:t.arms.map(a=>a?"row"in a?a.centre+Z(a.row,s):a.values[a.alphas===t.tried?i:xt(a.alphas,e)]:Number.NaN),moments:t.moments.map(a=>Z(a,s))}}};var Jt=class{constructor(t){let e=JSON.parse(t);Object.assign(this,e,{json:t}),[this.source,this.target]=[e.source,e.target].map(rt),this.rewards=X(e.rewards),this.places=e.x??P(this.source.length),this.moments=e.facts.filter(i=>i.known!==null);let o=[e.arms.length,this.moments.length];this.estimates=new Vt(e.estimates,this.source,...o);let s=e.regions.map(i=>i.map(r=>r.map(a=>a/e.boxUnits)));this.frames=e.frames.map(({counts:[i,r,a],...c},l)=>({...c,t:l,spent:i,pulls:r,contexts:a,caption:Se(c.caption,e.wordings),exact:Se(c.exact,e.wordings),boxes:s[c.region],rescues:(c.rescues??[]).map(([h,d,m])=>({arm:h,remark:d,alpha:m}))}))}racing(t){let[e,o]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((s,i)=>i).filter(s=>e.alive[s]||o.alive[s])}overshoots(t){return Math.abs(t-.5)>.5+this.grain}level(t){return Ye(this.units,Math.min(Math.max(t,0),1))+(this.overshoots(t)?"*":"")}};function Js(n,t){let e=o=>t.every((s,i)=>o[i]<=s+1e-11&&s<=o[i+t.length]+1e-11);return n.some(e)}function Ee(n){return n.indexOf(Math.max(...n.filter(t=>!Number.isNaN(t))))}function yt(n,t){return n.guess.idle?n.source.map(()=>1):n.estimates.weights(t)}function kt({guess:n,source:t,places:e,story:o},s,i=!1){let r=Z(s,t)||1,a=s.map((p,f)=>p*t[f]/r),[c,l]=[Z(a,e),o.high-o.low],h=e.map(p=>(p-c)**2),d={mean:o.low+l*c,sd:l*Math.sqrt(Z(a,h))},m=p=>Xe(p,p.kind==="share"?100*a[p.cell]:d[p.kind],i);return n.gauges.map(m).join(", ")}function Ae(n,t,e,o){let{frames:s,estimates:i,guess:r}=n,a=s[t],c=i.rounds.at(Math.max(t-1,0)),l=c?i.at(c,e,o):{means:[],moments:[]},h=c?.fresh??[],d=Math.max(...h.map(g=>l.means[g]).filter(g=>!Number.isNaN(g))),m=!!r.idle||Js(a.boxes,e),p=n.arms.map((g,b)=>{let x=l.means[b]??Number.NaN;return m&&!a.alive[b]&&!h.includes(b)&&x>=d?Number.NaN:x}),u=t>0&&(m||Js(s[t-1].boxes,e))&&a.tolerance&&Number.isFinite(d)?d-a.tolerance:null;return{index:t,frame:a,round:c,alpha:e,weights:o,possible:m,means:p,moments:l.moments,cutoff:u}}function Xs({frame:n,means:t,cutoff:e}){return t.flatMap((s,i)=>n.alive[i]&&e!==null&&s<=e?i:[]).sort((s,i)=>t[s]-t[i])}function Cn(n,t,e){let{index:o,frame:s,round:i,alpha:r,possible:a,means:c}=t,l=(u,g=0,b="")=>{let x={arm:n.arms[g].name,title:n.algorithm,place:b};return n.remarks[u].replace(/\{(\w+)\}/g,(w,k)=>x[k])},h=Ee(c);if(!i||h<0)return"";if(Yt(i.tried[xt(i.tried,r)],r)>.75*n.guess.spacing)return l("nearest");if(!o)return"";if(!a&&s.boxes.length)return l("ruledOut");let m=u=>e?u===n.verdict.pick:s.alive[u];if(!c.some((u,g)=>m(g)&&u>=c[h]-n.grain))return l("ahead",h);let[p]=Xs(t);if(p===void 0)return"";let f=s.rescues.find(u=>u.arm===p);return f?l(f.remark,p,kt(n,yt(n,f.alpha))):l("kept",p)}function Xt(n,t,e){let o=Math.min(t,n.frames.length-1),[s,i]=[n.frames[o],t>o],r=!n.guess.idle&&e||s.alpha,a=Ae(n,o,r,yt(n,r));return{...a,reading:kt(n,a.weights),rescues:Xs(a).flatMap(c=>s.rescues.filter(l=>l.arm===c)),caption:i?n.verdict.caption:s.caption,remark:Cn(n,a,i)||(i?n.verdict.aside:"")}}var Tn={1:240,2:40},Zs={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},Ln=120,Nn=26;function Qs(n){let t=[];return n.forEach((e,o)=>{t.at(-1)?.value!==e&&t.push({value:e,from:o/n.length}),t.at(-1).to=(o+1)/n.length}),t}function to(n,t,e){let o=[0,1].map(i=>kt(t,yt(t,[i]))),s={easy:.2*e,most:.27*e,height:2.2*n.em,kind:"strong"};return t.guess.idle?0:n.columnFor([...o,"Your α implies"],s)+1.9*n.em}var Zt=class{constructor(t,e,o,s,i){this.run=e,this.node=t.appendChild(R("g",{class:"part-alpha"})),this.chart=new U(this.node,e.glossary,o,s,[0,1],[0,1]);let{chart:r}=this;this.ground=r.add("g",{},r.front),this.labels=r.add("g",{},r.front);let a={r:.62*o,fill:e.colours.target,class:"knob"};this.knob=r.add("circle",a,r.front);let c={x:s.left-o,y:s.top-o,width:r.width+2*o},l={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},h={...c,height:r.height+2*o,class:"guess",...l};this.grip=r.add("rect",h,r.front),this.letter=r.add("text",{y:-.1*o,class:"knob-letter"},r.front,"α"),this.moving=r.add("g",{class:"moving"},r.front),this.node.classList.toggle("idle",!!e.guess.idle),e.guess.idle?this.grip.setAttribute("aria-disabled",!0):this.listen(i)}listen({choose:t,release:e}){let{grip:o,chart:s}=this,{dimension:i}=this.run.guess,r=Tn[i],a=l=>t(l.map(h=>Math.round(C(h,0,1)*r)/r)),c=l=>a(s.locate(l).slice(0,i));o.onpointerdown=l=>{o.setPointerCapture(l.pointerId),this.held=!0;let[h,d]=this.placeOf(s.locate(l).slice(0,i)),m=([f,u])=>Math.hypot(f-h,u-d)<.4*s.em,p=this.still.rescues.find(({alpha:f})=>m(this.placeOf(f)));p?t(p.alpha):c(l)},o.onpointermove=l=>o.hasPointerCapture(l.pointerId)&&c(l),o.onlostpointercapture=()=>{this.held=!1,e()},o.onkeydown=l=>{if(!Zs[l.key])return;l.preventDefault();let[h,d]=Zs[l.key],m=d*(i===1&&!l.shiftKey?4:1)/r;a(this.still.alpha.map((p,f)=>f===Math.min(h,i-1)?p+m:p))}}leaders(t,e){let{run:o}=this;return this.weights??=e.map(s=>yt(o,s)),e.map((s,i)=>{let r=Ee(Ae(o,t,s,this.weights[i]).means);return r<0||o.guess.idle?null:r})}placeOf(t){return[this.chart.x(t[0]),this.chart.y(t[1]??.5)]}show(t,e){let{chart:o,run:s,moving:i}=this,{alpha:r,possible:a,reading:c,rescues:l}=t;t.index!==this.still?.index&&this.showRound(t.index),this.still=t;let h=`translate(${this.placeOf(r).join(" ")})`;for(let f of[this.knob,this.letter])f.setAttribute("transform",h);this.grip.setAttribute("aria-valuenow",r[0]);let d=`${c}: ${a?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",s.guess.idle??d),this.grip.dataset.alpha=r,i.replaceChildren();for(let[f,{arm:u,alpha:g}]of[...l.slice(0,3).entries()].reverse()){let[[b,x],w]=[this.placeOf(g),(.5+.16*f)*o.em],k=`M${b} ${x-w}l${w} ${w}l${-w} ${w}l${-w} ${-w}Z`;o.add("path",{d:k,fill:s.arms[u].colour,class:"rescue"},i)}let m={anchor:"start",colour:s.colours.target,layer:i},p=[c,kt(s,t.weights,!0)];s.guess.idle?this.sayReading(["α"],["has no effect","no effect"],m):this.sayReading([`${e?"Your":"This"} α implies`,"α implies"],p,m)}},Qt=class extends Zt{showRound(t){let{chart:e,run:o,ground:s,labels:i}=this,{em:r,top:a,bottom:c}=e,{guess:l,colours:h}=o;s.replaceChildren(),i.replaceChildren();let d=(y,M,S,E=a,A=e.height)=>{let O=Math.max(e.x(M)-e.x(y),.3*r),T=e.x((y+M)/2)-O/2;e.add("rect",{x:T,y:E,width:O,height:A,rx:.15*r,...S},s)},m={x:0,y:a-1.8*r,width:e.right+.7*r,rx:.5*r};e.add("rect",{...m,height:e.height+3.35*r,class:"desk"},s),d(0,1,{class:"ruled-out"});let p=l.idle?[]:o.frames[t].boxes;for(let[y,M]of p)d(y,M,{fill:h.alpha,class:"possible"});let f=Qs(this.leaders(t,P(Ln).map(y=>[y]))),u=o.arms.map(({name:y})=>y),g=f.flatMap(({value:y,from:M,to:S})=>{if(y===null)return[];let{name:E,colour:A}=o.arms[y];d(M,S,{fill:A},a-.5*r,.22*r);let O=e.x(S)-e.x(M)-.6*r,T=_=>[`${_} leads with these weights`,`${_} leads`],I=e.type.phrase(T(E),{width:O,kind:"small"});if(I.loss){let _={width:O-e.type.measure(" leads","small"),kind:"small"},B=e.type.fit(u,_)[y];if(B.loss===3)return[];I=e.type.phrase(T(B.lines[0]),{width:O,kind:"small"})}return{label:{...I,name:`${E} leads`},x:e.x((M+S)/2),colour:A}});e.labelRow(g,a-1.15*r,i);let b=(y,M)=>e.add("path",{d:`M${e.x(y)} ${a}V${c+.25*r}`,class:M},s);l.neutral&&b(l.start[0],"true-mark solid"),l.truth&&b(l.truth[0],"true-mark truth-only");let x=[...p].sort((y,M)=>M[1]-M[0]-(y[1]-y[0]))[0],w=x&&x[1]-x[0]>.999,k=[x&&{text:w?"nothing ruled out yet":"still possible",x:e.x(w?.55:(x[0]+x[1])/2),colour:h.alpha,kind:"strong"},l.idle&&{text:l.idle,x:e.x(.6),kind:"strong"},l.neutral&&{text:"no reweighting",x:e.x(l.start[0]),kind:"tick"},...l.idle?[]:this.ends,...P(p.length?24:0).filter(y=>p.every(([M,S])=>y<M-.06||y>S+.06)).reverse().map(y=>({text:"✕ ruled out",x:e.x(y),kind:"tick"}))].filter(Boolean),v=l.truth?[{text:"true α*",x:e.x(l.truth[0]),kind:"strong"}]:[];for(let[y,M]of Object.entries({"no-truth":k,"truth-only":[...v,...k]})){let S=M.map(({text:E,kind:A,...O})=>({label:E&&e.type.phrase([E],{width:1/0,kind:A}),...O}));e.labelRow(S,c+.95*r,e.add("g",{class:y},i))}}sayReading(t,e,o){let{chart:s}=this,i={width:s.left-1.4*s.em,lines:2,kind:"strong reading"},r=s.type.phrase(e,i),a=s.type.leading(),c=s.top+.3*s.em-(r.height+a)/2;s.phrase(t,.5*s.em,c+a/2,{...o,width:i.width}),s.label(r,.5*s.em,c+a+r.height/2,o)}get ends(){let{chart:t,run:e}=this,o=[r=>`← ${r}`,r=>`${r} →`],s=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([r,a])=>{let c=a*t.width-t.type.measure(o[0](r),"tick"),l=t.type.fit([...e.guess.ends,...e.groups],{width:c,kind:"tick"});return[1,0].flatMap(h=>{let{name:d,lines:m,loss:p,size:f}=l[h];if(!d||p===3||p&&r)return[];let u=o[h](m[0]+r),[g]=t.type.setAt([u],{width:1/0,kind:"tick"},f);return{label:{...g,name:o[h](`${d} counts more`)},x:s[h]}})}),this.endPlaces}},te=class extends Zt{sayReading(t,e,o){let{left:s,top:i,width:r,em:a}=this.chart;this.chart.phrase(t,s,i-1.7*a,{...o,width:r});let c=[...e,e[1].replace(/^mean (.*), SD /,"$1 ± ")];this.chart.phrase(c,s,i-.65*a,{...o,width:r,kind:"strong reading"})}showRound(t){let{chart:e,run:o,ground:s,labels:i}=this,{em:r}=e;s.replaceChildren(),i.replaceChildren();let a=P(Nn),c=this.leaders(t,a.flatMap(v=>a.map(y=>[y,v]))),l=o.arms.map(()=>"");a.forEach((v,y)=>{let M=c.slice(y*a.length,(y+1)*a.length);for(let{value:S,from:E,to:A}of Qs(M).filter(O=>O.value!==null))l[S]+=e.box(E,y/a.length,A,(y+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},s),l.forEach((v,y)=>{e.add("path",{d:v,fill:o.arms[y].colour,class:"territory"},s)});let h=o.guess.idle?[]:o.frames[t].boxes,d=[[0,0,1,1],...h].map(v=>e.box(...v)).join("");e.add("path",{d,class:"veil"},s);let m=(v,y,M,S)=>e.text(v,y,M,{layer:i,...S}),p={kind:"tick",layer:i},f=e.width-e.type.measure("Your α implies  "),u=o.guess.idle?[""]:["bright: still possible","bright: possible",""];e.phrase(u,e.right,e.top-1.7*r,{...p,width:f,anchor:"end"});let g=`→ ${o.guess.labels[0]}, ↑ ${o.guess.labels[1]}`,b=[...o.guess.idle?[o.guess.idle]:[`${g}; colour: who leads`,g],""];if(e.phrase(b,e.x(.5),e.bottom+.7*r,{...p,width:e.width}),!o.guess.truth)return;let[x,w]=[e.x(o.guess.truth[0]),e.y(o.guess.truth[1])];e.add("circle",{cx:x,cy:w,r:.2*r,class:"meeting truth-only"},i);let k=x+2*r<e.right?1.3*r:-1.3*r;m("α*",x+k,Math.max(w-.5*r,e.top+.5*r),{kind:"strong truth-only"})}};var In=4,vt="✕ ";function so(n,t,e,o){let s=t.arms.map(({name:r})=>r),i={...o,height:e/s.length-.3*n.em,kind:"strong"};return n.columnFor(s,i)+n.measure(vt,"strong")}function eo(n,t){let e=Math.sin(12.9898*n+78.233*t)*43758.5453;return e-Math.floor(e)}var Re=class{constructor(t,e,o,s,i){Object.assign(this,{run:e,arm:o,em:s,across:i,colour:e.arms[o].colour}),this.node=t.appendChild(R("g",{class:"lane","data-arm":o})),this.node.append(R("title",{},e.arms[o].name))}build(t,e,o){let{run:s,arm:i,em:r,across:a}=this;Object.assign(this,{height:t,name:o}),this.node.replaceChildren(this.node.firstChild);let c=Math.min(.45*r,t/5),l={x:a.left,y:c/3,width:a.right-a.left,rx:.3*r};this.node.append(R("rect",{...l,height:t-c/1.5,class:"ground"}));let h=s.yesNo?0:1.5*s.sigma,[d,m]=[s.rewardRange[0]-h,s.rewardRange[1]+h],p={...a,top:c,bottom:t-c},f=s.units.scale>0?[d,m]:[m,d],u=new U(this.node,s.glossary,r,p,[0,1],f);this.chart=u,this.radius=C(t/19,.11*r,.27*r)*Math.min(1,u.width/(24*r))**.5,this.dots=[],this.cloud=u.add("g",{class:"dots"},u.front);let g=u.add("g",{class:"truth-only"},u.front),b=u.trace(P(s.source.length),s.rewards[i]);if(u.add("path",{d:b,class:"line dashed",stroke:"currentColor"},g),e&&t>r){let x={xs:s.knots.x,heights:s.knots.arms[i],smooth:!s.groups.length},w={floor:s.rewardRange[0],ceiling:s.rewardRange[1],units:s.units},k={id:i,name:s.arms[i].name,colour:this.colour,...x,...w};J(u,k,e,g)}this.words=u.add("g",{},u.front),this.bar=u.add("g",{class:"estimate"},u.front),this.shown=null}drawDots(t){let{run:e,arm:o,chart:s,dots:i}=this,[r,a,c]=e.dots[o],l=r.findLastIndex(d=>d<=t)+1;for(let{node:d}of i.splice(l))d.remove();let h=e.groups.length?.8:1;for(let d=i.length;d<l;d++){let m=(a[d]+.5+h*(eo(d,o)-.5))/e.source.length,p=c[d]>.5==e.units.scale>0,f=e.yesNo?s.top+s.height*((p?.04:.58)+.38*eo(d,o+.5)):C(s.y(c[d]),s.top,s.bottom),u=e.yesNo&&!p?"dot no":"dot",g=s.add("circle",{cx:s.x(m),cy:f,class:u},this.cloud);i.push({node:g,cell:a[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:o,chart:s,em:i,height:r,words:a}=this,{t:c,alive:l}=e.frames[t];if(this.tint=l[o]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!l[o]),this.drawDots(Math.max(c,1)),a.replaceChildren(),r<1.05*i)return;let{name:h}=this,d={anchor:"start",colour:this.tint,layer:a},m=s.type.leading("strong");l[o]?s.label(h,0,r/2,d):h.height+m<=r?(s.label(h,0,(r-m)/2,d),s.text(`${vt}out`,0,(r+h.height)/2,{...d,kind:"strong"})):(s.text(vt,0,r/2,{...d,kind:"strong"}),s.label(h,s.type.measure(vt,"strong"),r/2,d))}reweight(t,e,o,s){let{run:i,chart:r,em:a,height:c,bar:l}=this;for(let g of this.dots){let b=Math.ceil(4*this.radius*C(Math.sqrt(t[g.cell]),.25,3.2))/4;b!==g.size&&g.node.setAttribute("r",b),g.size=b}if(l.replaceChildren(),Number.isNaN(e))return;if(s!==null&&(o.holds(s)||e<=s)){let[g,b]=[o.x(s),i.units.scale>0?o.left-.25*a:o.edge],x=`M${b} 0H${g}V${c}H${b}Z`;r.add("path",{d:x,fill:i.colours.behind,opacity:.16,class:"behind"},l)}let h=Math.min(.56*c,2.2*a),[d,m]=[o.left,(c-h)/2],p={x:d,y:m,width:o.x(e)-d,height:h,rx:.15*a,class:"bar"};if(r.add("rect",p,l),((g,b)=>r.add("path",{d:`M${o.x(g)} ${m-.25*a}v${h+.5*a}`,class:b},l))(i.trueMeans[this.arm],"truth-only true-mark"),c<1.05*a)return;let u={anchor:"start",colour:this.tint,kind:"strong level",layer:l};r.text(i.level(e),o.x(e)+.35*a,c/2,u)}};function _n(n,t,e,o){let s=a=>n.units.scale>0?a:1-a,i=Math.min(1.08*W(n.rewards.flat().map(s))[1],1)||1,r=a=>t+(e-t)*C(s(a)/i,0,1);return{left:t,right:e,edge:o,x:r,holds:a=>t<r(a)&&r(a)<e}}var ee=class{constructor(t,e,o,s,i,r){Object.assign(this,{run:e,em:o,box:s,pen:r}),this.frame=new U(t,e.glossary,o,s,[0,1],[0,1]);let{type:a}=this.frame,c=a.widthFor([-1,2].map(h=>e.level(h)),1,"strong level");this.names=a.fit(e.arms.map(({name:h})=>h),{width:s.left-.3*o-a.measure(vt,"strong"),height:(s.bottom-s.top)/e.arms.length-.3*o,kind:"strong"}),this.scale=_n(e,i.left,Math.max(i.right-c-.7*o,i.left+o),i.right);let l={left:s.left,right:s.right};this.lanes=e.arms.map((h,d)=>new Re(t,e,d,o,l)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:o,em:s,box:i}=this,r=i.bottom-i.top;if(r/t.length>=1.1*s)return t.map(()=>r/t.length);let a=o.racing(e).filter(d=>!o.frames[e].alive[d]),c=C(Math.floor(r/(2.2*s)),1,In+2),l=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,c),h=(r-1.25*s*l.length)/(t.length-l.length);return t.map(d=>l.includes(d)?1.25*s:h)}show({index:t,frame:e,weights:o,means:s,cutoff:i,rescues:r}){let{run:a,scale:c,frame:l,em:h}=this,d=a.racing(t),m=k=>d.includes(k)+e.alive[k],p=a.arms.map((k,v)=>v),f=k=>Number.isNaN(s[k])?-1/0:s[k];p.sort((k,v)=>m(v)-m(k)||f(v)-f(k)||k-v);let u=this.box.top;if(this.heights(p,t).forEach((k,v)=>{let y=this.lanes[p[v]];k!==y.height&&y.build(k,this.pen,this.names[y.arm]),y.node.style.transform=`translateY(${u}px)`,y.showRound(t),y.reweight(o,s[y.arm],c,i),u+=k}),this.notes.replaceChildren(),i===null||!(c.holds(i)||s.some(k=>k<=i)))return;let g=c.edge-c.left,x=[...r.some(({remark:k})=>k!=="savedNear")?["red: too far behind here, but not at ◆"]:[],...a.guess.idle?["red: too far behind"]:["red: too far behind at this α","too far behind here"],"far behind"],w={anchor:"start",colour:a.colours.behind,kind:"tick",layer:this.notes};l.phrase(x,c.left,this.box.bottom+.75*h,{...w,width:g})}};function se(n,t,e){let o=n.high-n.low,s=(e+1)/2;if(t==="mean")return{text:Ot(n,C(s,0,1)),places:[s]};if(t==="upper")return{text:`${Math.round(100*C(s,0,1))}%`};if(t!=="spread")return{text:e.toFixed(2).replace("-","−")};let i=Math.sqrt(C(s,0,1))/2;return{text:`±${Rt(o*i,o)}`,places:[.5+i,.5-i]}}var oe=class{constructor(t,e,o,s){this.run=e,this.xs=P(e.source.length);let i=1.12*Math.max(...e.source,...e.target);this.chart=new U(t,e.glossary,o,s,[0,1],[0,i]);let r=a=>this.chart.add("g",{class:a},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=r("part-alpha"),this.known=r("part-known"),this.truth=r("truth-only"),this.flagged=e.facts.find(a=>a.flagged)??e.facts[0],this.others=e.moments.filter(a=>a!==this.flagged),this.poles=[],this.drawKnown(),this.drawSource()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(C(t,0,1));let o=e.findIndex(r=>r>t),s=C(o<0?1/0:o,1,e.length-1),i=(t-e[s-1])/(e[s]-e[s-1]);return this.chart.x(C((s-.5+i)/e.length,0,1))}outline(t,e){let{chart:o,xs:s}=this;if(!this.run.groups.length)return o.trace([0,...s,1],[0,...t,0]);let i=.36*e/s.length;return t.map((r,a)=>o.box(s[a],0,s[a]+i,r)).join("")}name(t,e,o,s,i){let{chart:r,xs:a}=this,{type:c,em:l}=r,h=r.x(a[e.indexOf(Math.max(...e))]),d=c.measure(t,"strong")/2+.4*l,m=[r.left,...[...this.poles].sort((x,w)=>x-w),r.right],[p]=m.slice(1).flatMap((x,w)=>x-m[w]<2*d?[]:C(h,m[w]+d,x-d)).sort((x,w)=>Math.abs(x-h)-Math.abs(w-h));if(p!==void 0&&!this.run.groups.length){let[x]=c.fit([t],{width:2*d,kind:"strong"});r.label(x,p,r.bottom-i*l,{colour:o,layer:s});return}let f=c.linesIn(r.height)-this.others.length-1,u=i>1?1:C(f,1,4),[g]=c.fit([t],{width:r.left-.4*l,lines:u,kind:"strong"}),b=r.bottom-(i>1?.5:1.8)*l;r.label(g,0,b,{anchor:"start",grow:"up",colour:o,layer:s})}drawSource(){let{chart:t,run:e}=this,{source:o,target:s}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${o}`}),t.baseline(),this.name(F(e.story.source),e.source,o,t.front,.8);let i=this.outline(e.target,1);t.add("path",{d:i,stroke:s,class:"line dashed thick"},this.truth)}drawKnown(){let{chart:t,run:e,flagged:o,known:s}=this,i=t.em,r=t.top-1.25*i,a=(b,x,w)=>t.add("path",{d:`M${b} ${x}V${w}l${i} ${.4*i}L${b} ${w+.8*i}`,class:"flag"},s),c={kind:"strong known",layer:s,anchor:"start"};this.others.forEach(({kind:b,name:x,known:w},k)=>{let{text:v}=se(e.story,b,w),y={anchor:"start",kind:"before-alpha",layer:s};this.say([`Known ${x}: ${v}`],0,this.lineAt(k),y)});let l=`${o.blurred?"a noisy gauge of ":""}${o.name}`;if(o.kind==="shares"){let b=.36*t.width/this.xs.length;e.target.forEach((x,w)=>{let[k,v]=[t.x(this.xs[w]),t.y(x)];t.add("path",{d:`M${k} ${v}h${b}`,class:"flag"},s),b>1.2*i&&a(k+b,v,v-1.1*i)}),this.say([`Known: ${l} in ${e.story.target}`,`Known: ${l}`,"Known mix"],t.left,r+.3*i,c);return}let{text:h,places:d}=se(e.story,o.kind,o.known);o.flagged&&(this.poles=d.map(b=>this.place(b)));for(let b of this.poles)a(b,t.bottom,r);let[m=t.left]=this.poles;o.flagged||a(m,r+1.2*i,r);let p=[`Known: ${l} in ${e.story.target} is ${h}`,`Known: ${l} is ${h}`,`Known: ${o.kind} ${h}`,`Known: ${h}`],f=t.limit-m>Math.min(m+2*i,t.type.measure(p[0],"strong")+1.3*i),[u,g]=f?[m+1.3*i,"start"]:[m-.4*i,"end"];this.say(p,u,r+.4*i,{...c,anchor:g})}lineAt(t){return this.chart.top+(.6+1.1*t)*this.chart.em}say(t,e,o,s){let i=o>this.chart.bottom?this.chart.right:this.chart.limit,r=s.anchor==="end"?e:i-e;this.chart.phrase(t,e,o,{...s,width:r})}offer(t){let{chart:e,run:o}=this,s=!o.groups.length;for(let[i,r]of[["source",-1],["target",1]]){let c={xs:o.knots.x.map(h=>h+(s?0:.18*r/this.xs.length)),heights:o.knots[i],ceiling:e.yRange[1],smooth:s},l={id:i,name:F(o.story[i]),colour:o.colours[i],...c};J(e,l,t,i==="target"?this.truth:e.front)}}show({round:t,weights:e,moments:o}){let{chart:s,run:i,flagged:r,moving:a}=this,{em:c}=s,l=t?.shares?.map(M=>M*e.length)??i.source,h=e.map((M,S)=>M*l[S]),d=M=>se(i.story,M.kind,o[i.moments.indexOf(M)]),m=this.outline(h,1),p=e.some(M=>Math.abs(M-1)>.02),f=p||i.groups.length,u=f?i.colours.target:i.colours.source;if(this.shape.replaceChildren(f?R("path",{d:m,class:"crowd",style:`color:${u}`}):""),a.replaceChildren(),f&&this.name(p?"Reweighted":"Sampled",h,u,a,2),!t||(this.others.forEach((M,S)=>{let{kind:E,name:A,known:O}=M,[T,I]=[se(i.story,E,O).text,d(M).text],_=[`Known ${A}: ${T}; reweighted: ${I}`,`${F(E)} ${T}; now ${I}`];this.say(_,0,this.lineAt(S),{anchor:"start",layer:a})}),r.known===null))return;let{text:g,places:b}=d(r);for(let M of r.flagged?b:[]){let S=`M${this.place(M)} ${s.bottom}l${.5*c} ${.95*c}h${-c}Z`;s.add("path",{d:S,fill:u},a)}let x=r.flagged?this.place(b[0]):s.left,w=[`${p?"Reweighted ":"Sampled "}${r.name}: ${g}`,`${F(r.kind)}: ${g}`],k=r.flagged&&x>Math.min(s.type.measure(w[0],"strong")+c,s.right/2),[v,y]=k?[x-.7*c,"end"]:[x+.7*c,"start"];this.say(w,v,s.bottom+.7*c,{anchor:y,colour:u,layer:a,kind:"strong reweighted"})}};var zn=700,jn=.02,Fn=44,Pn=27,ne=class{constructor(t,e){Object.assign(this,{pen:t,choose:e}),this.node=$("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.fit()),this.observer.observe(this.node)}fit(){this.size!==this.measured()&&!this.guess?.held&&this.build()}measured(){return String([this.node.clientWidth,this.node.clientHeight,at(this.node)])}load(t){Object.assign(this,{run:t,size:null,drawn:null})}show(t,e){let o=this.drawn?.alpha;cancelAnimationFrame(this.animation),Object.assign(this,{still:t,chosen:e});let s=matchMedia("(prefers-reduced-motion: reduce)").matches;if(!o||e||s||Yt(o,t.alpha)<jn){this.draw(t);return}let i=performance.now(),r=()=>{let a=Math.min((performance.now()-i)/zn,1),c=a*a*(3-2*a),l=o.map((h,d)=>h+(t.alpha[d]-h)*c);this.draw(a<1?Xt(this.run,t.index,l):t),a<1&&(this.animation=requestAnimationFrame(r))};r()}settle(){cancelAnimationFrame(this.animation),this.draw(this.still),this.fit();for(let t of this.node.getAnimations({subtree:!0}))t.finish()}draw(t){if(this.drawn=t,!this.size){this.build();return}this.populations.show(t),this.lanes.show(t),this.guess.show(t,this.chosen);let e=t.means.some(s=>this.run.overshoots(s)),o=String([t.index,e]);o!==this.legendShown&&this.drawLegend(t.frame,e),this.legendShown=o}build(){if(this.pen?.busy||!this.drawn||!this.node.clientWidth)return;let{run:t,node:e,pen:o}=this,[s,i,r]=[e.clientWidth,e.clientHeight,at(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let c=R("svg",{class:"chart",role:"group","aria-label":t.story.question});o&&(o.repainting=!0),e.replaceChildren(c);let l=new U(c,t.glossary,r,{left:0,top:0,right:s,bottom:i}),[h,d]=[s>Fn*r,t.guess.dimension===2],{type:m}=l,p={left:s*(h?.72:.73),right:s},f=p.left-(h?1.2:.5)*r,u=i>Pn*r?3:2,g=m.leading("tick"),b=I=>{let _=i-(d?0:4.5*r)-1.5*r-I*g,B=Math.max((d?.42:.36)*_,4*r),$t={easy:.16*s,most:.27*s},ae=so(m,t,_-B-1.6*r,$t)+.4*r,D=m.columnFor([F(t.story.context)],{...$t,easy:0,height:2*g,kind:"tick strong"}),H=Math.max(ae,D+.9*r,(h||t.groups.length?6.8:4.4)*r),Q=lt(m,t.groups,f-H,u).rows;return{left:H,base:B,floor:_,axis:Q}},x=h?1:2,w=b(u-1+x).axis,{left:k,base:v,floor:y}=b(w-1+x),M={left:k,right:f,top:v+1.6*r,bottom:y},S=h||d?f:s;this.populations=new oe(c,t,r,{left:k,right:f,limit:S,top:1.5*r,bottom:v}),this.lanes=new ee(c,t,r,M,p,o),this.lanes.frame.contextAxis(t,{titled:!0,rows:w}),this.legend=l.add("g",{},l.front),this.place={page:l,roomy:h,...M,bars:p,below:y+.85*r+w*g},this.legendShown=null;let E={choose:this.choose,release:()=>this.fit()},A={left:Math.max(k+(h?1:.4)*r,to(m,t,s)),right:s-.7*r,top:i-2.35*r,bottom:i-1.5*r},O=v-this.drawHeadings(v),T={left:p.left,right:s-2,top:2.4*r,bottom:O-1.2*r};this.guess=d?new te(c,t,r,T,E):new Qt(c,t,r,A,E),h&&!d&&this.drawKey(O),o&&this.populations.offer(o),this.draw(this.drawn),o&&(o.repainting=!1),a&&this.guess.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>c.classList.add("settled"))}drawHeadings(t){let{page:e,bars:o}=this.place,{name:s,scale:i}=this.run.units,[r,a]=[F(s),i<0?" (lower is better)":""],c=[r+a,r+(a&&" ↓")],l={width:o.right-o.left,kind:"strong"},h=f=>{let u=e.type.phrase(f.slice(0,-1),l);return u.loss?e.type.phrase(f,{...l,lines:2}):u},d=[`${r}, estimated for this α${a}`,`${r}${a||", for this α"}`],m=[...this.run.guess.idle?[`${r}, estimated${a}`]:d,...c],p=Object.entries({"part-alpha":m,"before-alpha":c}).map(([f,u])=>{let g=h(u),b={anchor:"start",grow:"up",kind:`strong ${f}`};return e.label(g,o.left,t+.95*e.em,b),g});return Math.max(...p.map(({height:f})=>f))-e.type.leading()}drawKey(t){let{page:e,bars:o}=this.place,{story:s,known:i,colours:r,guess:a,moments:c}=this.run,{em:l,type:h}=e,d=[["●",r.source,""],["⚑",null,"part-known"],[c.some(k=>k.flagged)?"▲":"■",r.target,"part-alpha"]],m=[`Samples come only from ${s.source}.`,`All we know of ${s.target} is its ${i}.`],p=a.idle?`${a.idle}.`:"α reweights the samples to match it.",f=a.idle?"":" We assume that one α is exactly right.",u=[p+f,p].map(k=>[...m,k]),g={width:o.right-o.left-1.2*l,lines:1/0},b=k=>k.reduce((v,{height:y})=>v-y,t-.2*l),x=u.flatMap(k=>[he,At].map(v=>h.setAt(k,g,v))).find(k=>b(k)>=0),w=.6*l;x?.forEach((k,v)=>{let[y,M,S]=d[v],E={anchor:"start",layer:e.add("g",{class:S},e.front)};e.text(y,o.left,w,{...E,colour:M,size:k.size}),e.label({...k,prose:!0},o.left+1.2*l,w,{...E,grow:"down"}),w+=k.height+Math.min(b(x)/3,.5*l)})}drawLegend(t,e){let{run:o,legend:s}=this,{page:i,roomy:r,left:a,below:c}=this.place,l=Math.max(t.t,1),h=o.dots.reduce((v,[y])=>v+y.filter(M=>M<=l).length,0),d=o.yesNo&&Ct(o.units)?"rewarded":o.units.name,m=o.yesNo?[`${d}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${d}`,"height: outcome"],p=m.map(v=>`${v}  ·  bigger dots count more`),f=[`showing a random ${h} of ${t.pulls} outcomes`,`${h} of ${t.pulls} shown`],u=o.overshoot.map(v=>`* ${v}`),g=(v,y)=>v.flatMap(M=>y.map(S=>`${M}  ·  ${S}`)),b=e?[...g([m[0]],u.slice(0,2)),...u]:g(p,f),x=e?u:[p[0],m[0],p[1]],w="dashed: true curves",k=i.right-a-(r?i.type.measure(w,"tick")+i.em:0);s.replaceChildren(),(r?[b]:[f,x]).forEach((v,y)=>{let M=y?0:a,S={anchor:"start",kind:"tick legend",layer:s,width:k+a-M};i.phrase(v,M,c+y*i.type.leading("tick"),S)}),r&&i.text(w,i.right,c,{anchor:"end",kind:"tick truth-only",layer:s})}destroy(){cancelAnimationFrame(this.animation),this.observer.disconnect()}};var Bn=24,Mt=class{constructor(t,e,o){this.picture=new ne(t,l=>this.choose(l)),this.chosen=null,this.title=$("div",{class:"title"}),this.winner=$("p",{class:"chip winner truth-only"}),this.difficulty=$("p",{class:"chip difficulty"}),this.caption=$("span",{"aria-live":"polite"}),this.figures=$("div",{class:"figures",hidden:""}),this.opener=L({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.remark=$("small",{class:"remark"}),this.release=L({class:"quiet release"},()=>this.choose(null),"Reset α"),this.release.title="Go back to the α that the run goes by";let s=(l,h)=>o&&L({class:"quiet why",title:h},()=>o(l),"Why?");this.whyDifficult=s("difficulty","Why is it this difficult?");let i=$("div",{},this.release,s("samples","Why so many samples?")),r=$("div",{class:"asides"},i,this.opener),a=[this.caption,this.remark,r,this.figures];this.sentence=$("div",{class:"sentence"},...a);let c=$("header",{},this.title,this.winner,this.difficulty);this.node=$("section",{class:"side"},c,this.picture.node,this.sentence)}load(t,e,o){(o||t.guess.dimension!==this.run?.guess.dimension)&&(this.chosen=null),this.run=t;let{story:s,algorithm:i,promise:r,glossary:a}=t,c=h=>j(h,a),l=[!e&&s.note,!e&&i,r].filter(Boolean).join(" · ");this.title.replaceChildren(e?$("h2",{},`${e}: ${i}`):$("h1",{},...c(s.question)),$("p",{class:"promise"},...c(l))),this.showStanding(t.standing),this.picture.load(t)}showStanding({difficulty:t,note:e,winner:o}){let{glossary:s,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren($("small",{},"Difficulty",this.whyDifficult),$("b",{},...j(`H_ν ${t}`,s))),this.winner.classList.toggle("wordy",o.length>Bn),this.winner.replaceChildren($("small",{},`Best for ${i.target}`),$("b",{},o))}say(t,e="",o=""){this.sentence.className=`sentence ${e}`,t!==this.said&&this.caption.replaceChildren(...j(t,this.run.glossary)),this.said=t,this.remark.replaceChildren(...j(o,this.run.glossary))}show(t){let{run:e}=this,o=e.guess.idle?null:this.chosen,s=Xt(e,t,o);this.step=t,this.say(s.caption,t>s.index?`verdict ${e.verdict.tone}`:"",s.remark),this.release.hidden=!o,this.picture.show(s,o)}choose(t){!t&&this.release.matches(":focus")&&this.picture.guess.grip.focus(),this.chosen=t,this.show(this.step)}showFigures(t){let{frames:e,verdict:o,standing:s,glossary:i,story:r}=this.run,a=e[Math.min(this.step,e.length-1)],c=[this.step<e.length?a.exact:o.exact,a.t&&`So far: ${a.pulls} outcomes, which the dots are drawn from, and ${a.contexts} samples of ${r.context} alone.`,`H_ν ${s.difficulty}. ${s.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Nt}.`],l=h=>$("p",{},...j(h,i));this.figures.replaceChildren(...c.filter(Boolean).map(l))}};var oo=`.stage {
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
  align-content: center;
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
`;var no="bai-lab.toured";function io(){try{return localStorage}catch{return{}}}var ie=class{constructor(t){this.visit=t,this.invitation=L({},()=>this.go(0)),this.count=$("b"),this.text=$("span",{"aria-live":"polite"}),this.back=L({},()=>this.go(this.at-1),"Back"),this.next=L({class:"primary"},()=>this.go(this.at+1));let e=L({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),o=$("div",{class:"buttons"},this.back,this.next,e);this.node=$("div",{class:"tour",hidden:""},this.count,this.text,o),this.node.onkeydown=s=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[s.key];i!==void 0&&(s.preventDefault(),this.go(i))},this.invite()}invite(){let t=!io()[no];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t){this.run=t,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:o,glossary:s}=this.run,i=o[t]??null;this.at=t,this.node.hidden=!i,io()[no]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),i&&(this.count.textContent=`${t+1}/${o.length}`,this.text.replaceChildren(...j(i.text,s)),this.back.disabled=t===0,this.next.textContent=t+1<o.length?"Next":"Done")}};function Wn(n){let t=n.flatMap(s=>s.frames),e=new Map(t.map(s=>[s.samples,s.spent])),o="";return[...e.keys()].sort((s,i)=>s-i).map(s=>{let i=n.map(l=>l.frames.findLastIndex(h=>h.samples<=s)),r=String(n.map((l,h)=>l.frames[i[h]].alive)),a=r!==o;o=r;let c=i.map((l,h)=>l+(l===n[h].frames.length-1));return{label:s?`${e.get(s)} samples`:"Ready",eventful:a,places:c}})}var Oe=class{constructor(t){this.root=t.appendChild($("div",{class:"lab"})),this.transport=new it(this.root,r=>this.show(r)),this.tour=new ie(r=>this.visit(r)),this.bound=new st(()=>this.showFigures()),this.pen=new ot(r=>this.preview(r)),this.sides=[],this.truthButton=L({},()=>this.reveal(!this.truthShown)),this.pinButton=L({},()=>this.send("pin",!this.data.comparison));let e=L({},()=>this.send("view","panels"),"All panels"),o=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append($("div",{class:"tools"},...o)),this.comparison=$("p",{class:"comparison","aria-live":"polite"}),this.row=$("div",{class:"sides"});let s=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild($("div",{class:"stage"},...s));let i=new Kt(this.stage,this.transport,{title:()=>[this.now.run.story.name,...this.sides.map(({run:r})=>r.algorithm)],settle:()=>{for(let r of this.sides)r.picture.settle()}});e.before(i.node),this.fill=()=>this.fillWindow(),addEventListener("resize",this.fill),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.fill));for(let r of this.ancestors())this.observer.observe(r)}update({data:t,setTriggerValue:e}){let o=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>e("drawn",i),this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.fillWindow(),String(t.runs)===String(o?.runs)&&t.drawings===o.drawings?this.showFigures():this.load(t.opening!==o?.opening),this.comparison.replaceChildren(...j(t.comparison??"",this.now.run.glossary))}fillWindow(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.stage.style.setProperty("--above",`${Math.round(t)}px`)}*ancestors(){for(let t=this.root.getRootNode().host;t;t=t.parentElement)yield t}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:o}=this.data;if(e.length!==this.sides.length){for(let c of this.sides)c.picture.destroy();let r=c=>this.send("why",c),a=()=>this.showFigures();this.sides=e.map((c,l)=>o&&l===e.length-1?new Mt(this.pen,a,r):new Mt(null,a)),this.row.replaceChildren(...this.sides.map(c=>c.node))}let s=e.length>1;this.stage.classList.toggle("pair",s),this.tour.invitation.hidden=s,s&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((r,a)=>{let c=r.run?.json===e[a]?r.run:new Jt(e[a]);r.load(c,s&&["Pinned","Now"][a],t)});let i=this.sides.map(r=>r.run);this.transport.load(s?Wn(i):Ht(i[0].frames),this.data),this.tour.load(this.now.run)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((o,s)=>{o.show(e?.[s]??t)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.truthButton.textContent=this.truthShown?"Hide the truth":"Show the truth",this.truthButton.title=this.data.live?"The truth is dashed. Drag it to change it.":""}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){t?.idea!==this.idea&&(this.now.chosen=null),this.idea=t?.idea,this.truthAsked=void 0,this.transport.seek(t?.step??0)}preview({standing:t,refusal:e}){this.reveal(!0),t&&this.now.showStanding(t),this.now.say(e??"Let go to run it again.",e?"problem":"")}destroy(){removeEventListener("resize",this.fill),this.observer.disconnect();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},ro=nt(Oe,Dt,tt,oo);var Gn={stage:[[ro,n=>({runs:[JSON.stringify(n.stage)]})]],panels:[[ks,n=>n.cards],[Us,n=>({json:JSON.stringify(n.player),hasStage:!0})]]},re=class{constructor(t,e="stage"){Object.assign(this,{host:t,view:e,unmounts:[]})}load(t,e){this.data=t,this.shared={bound:t.bound,run:String(Math.random()),opening:e},this.show(this.view)}show(t){t!==this.view&&this.clear(),this.view=t;let e=()=>this.host.appendChild($("div",{style:"margin-bottom:0.5em"}));this.unmounts=Gn[t].map(([o,s],i)=>o({parentElement:this.host.children[i]??e(),data:{...s(this.data),...this.shared},setTriggerValue:(r,a)=>this.show(a)}))}clear(){for(let t of this.unmounts.splice(0))t();this.host.replaceChildren()}};var ao=`main {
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
`;async function Un(n){let t=Uint8Array.from(atob(n),o=>o.charCodeAt(0)),e=new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip"));return new Response(e).json()}var Ce=class{constructor(t,e){this.chapters=e;let o=e.map(({title:r},a)=>$("option",{},`${a+1}. ${r}`));this.picker=$("select",{"aria-label":"Scenario"},...o),this.picker.onchange=()=>this.open(),this.knob=$("span"),this.slider=$("input",{type:"range",min:0}),this.slider.oninput=()=>this.turn(),this.reading=$("span",{class:"reading"}),this.alert=$("p",{role:"alert"}),this.host=$("div");let s=$("label",{},this.knob,this.slider),i=$("div",{class:"course"},this.picker,s,this.reading);t.append($("style",{},ao),i,this.alert,this.host),this.lab=new re(this.host),this.open()}get chapter(){return this.chapters[this.picker.selectedIndex]}open(){let{knob:t,stops:e}=this.chapter;this.knob.textContent=F(t),this.slider.max=e.length-1,this.slider.value=e.findIndex(o=>o.own),this.turn()}async turn(){let t=this.chapter.stops[this.slider.value],e=String(this.picker.selectedIndex);this.wanted=t,this.reading.replaceChildren($("b",{},t.label),t.own?" (as set)":" (changed)"),this.slider.setAttribute("aria-valuetext",t.label);let o=t.packed&&await Un(t.packed);t===this.wanted&&(this.alert.textContent=t.refusal,this.host.hidden=!o,o&&this.lab.load(o,e))}};new Ce(document.getElementById("lab"),JSON.parse(document.getElementById("data").textContent));
