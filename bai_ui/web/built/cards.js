// Built by scripts/bundle. Do not edit.
var $t=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Ce="http://www.w3.org/2000/svg";function Ot(n,t,e){for(let[o,s]of Object.entries(t))s!=null&&n.setAttribute(o,s);return n.append(...e.filter(o=>o!=null)),n}function T(n,t={},...e){return Ot(document.createElement(n),t,e)}function y(n,t={},...e){return Ot(document.createElementNS(Ce,n),t,e)}function tt(n,t,...e){return Object.assign(T("button",n,...e),{onclick:t})}function F(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var pt=new WeakMap;function Rt(n,t){if(!pt.has(t)){let e=Object.keys(t).map(o=>o.replace("*","\\*"));pt.set(t,new RegExp(`(${e.join("|")})`))}return n.split(pt.get(t))}function U(n,t){return Rt(n,t).map((e,o)=>{if(o%2===0)return e;let[s,i]=e.split("_");return T("abbr",{title:t[e]},s,i&&T("sub",{},i))})}function Ct(n,t){return Rt(n,t).map((e,o)=>{if(o%2===0)return e;let[s,i]=e.split("_"),r=i&&y("tspan",{class:"subscript"},i);return y("tspan",{class:"symbol"},y("title",{},t[e]),s,r)})}function It(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var Nt="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",Ie="[、。，．：；！？）」』】ー々]*",Ne=new RegExp(`(?:[（「『【]?[${Nt}]\\p{M}*${Ie}|[-/_]*[^\\s/_${Nt}-]+[-/_]*|\\S+)\\s*`,"gu"),_e=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),Fe=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function ut(n){return[...n.match(Ne)??[]]}function _t(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function et(n,{width:t,lines:e,measure:o}){let s=p=>u=>o(u.trim()+p)<=t,i=[...n],r=[],[a,h]=["",0];for(;i.length&&r.length<e;){if(s("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:h,cut:!1};let p=r.length===e-1,u=p?"…":"",l=i.splice(0,_t(i,s(u))).join("");if(!l){let f=[...i[0].trim().match(_e)??[]];u||="-";let d=Math.min(_t(f,s(u)),f.length-2);if(d<6&&!r.length)break;if(d<6)return et(n,{width:t,lines:r.length,measure:o});l=f.slice(0,d).join(""),i[0]=i[0].slice(l.length),h=1}a+=l,r.push(l.trim()+(p?"":u))}if(!i.length)return{lines:r,shown:a,loss:h,cut:!1};let c=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),m=Fe.test(c)?"…‏":"…";return{lines:[...r,c+m],shown:a,loss:c?2:3,cut:!0}}function Ft(n){let t=(o,s)=>n.some(i=>i[s]?.trim()!==o.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function jt(n){let t=n.map(ut),e=Math.min(Ft(t),...t.map(s=>s.length-1)),o=t.map(s=>s.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:o}}function nt(n,t){let e=[...new Set(n)],o=e.map(c=>ut(c.trim())),s=o.map(c=>et(c,t)),i=(c,m,p)=>{o[c]=m;let u=et(m,t);s[c]={...u,loss:Math.max(u.loss,p)}},r=[...e.keys()];for(let c of r)for(;s[c].cut;){let m=s[c].shown||(o[c][0]??""),p=r.filter(f=>o[f].join("").startsWith(m.trim())),u=p.length>1?Ft(p.map(f=>o[f])):0,l=p.filter(f=>u&&o[f].length>u);for(let f of l)i(f,o[f].slice(u),2);if(!l.includes(c))break}let a=()=>s.map(({lines:c})=>c.join("").replace(/[\s…\u200f]/g,"")),h=()=>a().flatMap((c,m,p)=>(!c||p.indexOf(c)!==p.lastIndexOf(c))&&p.length>1&&s[m].loss>=2?m:[]);for(let c of h()){let[m="",...p]=o[c];i(c,[`${c+1}. ${m}`,...p],3)}for(let c of h())s[c].lines=[`#${c+1}`];return n.map(c=>{let{lines:m,loss:p}=s[e.indexOf(c)];return{name:c,lines:m,loss:p}})}function Dt(n,t,e){let o=0;for(let s of n.map(ut)){let i=a=>!et(s,{width:a,lines:t,measure:e}).loss;if(o&&i(o))continue;let r=e(s.join("").trim());for(;t>1&&r-o>1;){let a=(o+r)/2;i(a)?r=a:o=a}o=r}return Math.ceil(o+.01)}var Pt={tick:.85,small:.87,level:1},De=.92,Ht=.76,Pe=1.14,Ge=1.15,ze=5,ft=.25,Gt=document.createElement("canvas").getContext("2d"),zt="",V=new Map,Be=2e4;document.fonts.addEventListener("loadingdone",()=>V.clear());function j(n){return Pt[n.split(" ").find(t=>t in Pt)??""]??De}function B(n){return Math.max(0,...n.map(({loss:t})=>t))}function Bt(n,t){let e=n(t);if(!B(e))return e;let o=n(Ht),s=h=>h.flatMap(({lines:c})=>c).join(""),[i,r]=[e,o].map(B),a=r<i||s(o).length>Ge*s(e).length;return r<=i&&a?o:e}var D=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:o}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(o)||14}measure(t,e="",o=j(e)){let s=`${e.includes("strong")?700:400} ${o*this.em}px ${this.family}`,i=V.get(s+t);if(i!==void 0)return i;s!==zt&&(Gt.font=zt=s);let{width:r}=Gt.measureText(t);return V.size>Be&&V.clear(),V.set(s+t,r),r}leading(t="",e=j(t)){return Pe*e*this.em}linesIn(t,e="",o=j(e)){return Math.max(Math.floor(t/this.leading(e,o)+1e-6),1)}widthFor(t,e=1,o=""){return Dt(t,e,s=>this.measure(s,o))}columnFor(t,{easy:e,most:o,height:s,kind:i=""}){let r=this.widthFor(t,this.linesIn(s,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),o)}setAt(t,{width:e,height:o,lines:s,kind:i=""},r){let a=c=>this.measure(c,i,r),h={width:e,lines:s??this.linesIn(o??0,i,r),measure:a};return nt(t,h).map(c=>({...c,kind:i,size:r,width:Math.max(0,...c.lines.map(a)),height:c.lines.length*this.leading(i,r)}))}fit(t,e){return Bt(o=>this.setAt(t,e,o),j(e.kind??""))}stack(t,{width:e,height:o,kind:s=""}){let i=a=>{let h=this.linesIn(o,s,a)-t.length;for(let c=Math.min(Math.max(h,0)+1,ze);;c--){let m=this.setAt(t,{width:e,lines:c,kind:s},a),p=m.reduce((u,l)=>u+l.height,0);if(c===1||p+(t.length-1)*ft*this.em<=o)return m}},r=this.linesIn(o,s)<t.length;return Bt(i,r?Ht:j(s))}between(t,e,o){let s=e.lines.length-1,i=e.lines.map((a,h)=>(h?"":t)+a+(h<s?"":o)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+o,lines:i,width:r,prose:!0}}phrase(t,e){let o=j(e.kind??"");for(let s of t){let[i]=this.setAt([s],e,o);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var We="tick",Wt=.45,Ue=4.5;function Ve(n,t){let e=n.map(h=>h.split(", ")),o=e[0].length,s=e.some((h,c)=>h[0]===e[c-1]?.[0]),r=o<=t&&s&&e.every(h=>h.length===o)?e:n.map(h=>[h]);return r[0].map((h,c)=>{let m=u=>r[u]?.slice(0,c+1).join(", "),p=[...n.keys()].filter(u=>m(u)!==m(u-1));return p.map((u,l)=>({name:r[u][c],from:u,to:p[l+1]??n.length}))}).reverse()}function Ye(n,t,e,o,s=We){let i=e*Math.min(...t.map(({from:f,to:d})=>d-f)),r=e*t[t.length-1].to,a=t.map(({name:f})=>f),{opening:h,rests:c}=jt(a),m=(f,d,g)=>{let v=Math.min(d*g*i-1.01*Wt*n.em,r),E=Math.floor(o/d),x=n.fit(f,{width:v,lines:E,kind:s}),$=Math.max(...x.map((b,A)=>A%g?1:b.lines.length)),S=t.map((b,A)=>({...b,label:{...x[A],name:b.name}})).filter((b,A)=>A%g===0).map((b,A)=>{let[R,C]=[e*(b.from+b.to)/2,b.label.width/2],P=Math.min(Math.max(R,C),r-C);return{...b,x:P,row:A%d*$}}),L=S.slice(d).some(({x:b,label:A},R)=>{let C=S[R];return b-C.x<(A.width+C.label.width+Wt*n.em)/2}),M=B(S.map(({label:b})=>b)),k=M===2&&v<Ue*n.em||L?3:M;return{placed:S,rows:d*$,loss:k}},p=h?[a,c]:[a],u=[1,2,3].filter(f=>f<=Math.min(o,t.length)),l=null;for(let f of p)for(let d of u){let g=m(f,d,1);if(!g.loss)return g;(!l||g.loss<l.loss)&&(l=g)}for(let f=1;!l||l.loss===3&&f<t.length;)f=Math.ceil(1.25*f),l=m(p[p.length-1],1,f);return l.placed.length>1||t.length===1?l:{...l,placed:[],rows:0}}function dt(n,t,e,o){let s=t.length?Ve(t,o):[],i=0;return{tiers:s.map((a,h)=>{let c=o-i-(s.length-1-h),m={...Ye(n,a,e/t.length,c),row:i};return i+=m.rows,m}),rows:Math.max(i,1)}}function gt(n,t,e,o){let s=e,i=n.map((r,a)=>(s=Math.max(r+t[a]/2,s+t[a]),s-t[a]/2));s=o;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],s-t[r]/2),s=i[r]-t[r]/2;return i}function ot(n,t,e,o){let s=e-t,i=n.filter(({label:m})=>(s-=m.height,s>-1)),r=i.reduce((m,{label:p})=>m+p.height,0),a=Math.min(Math.max(e-t-r,0)/i.length,ft*o);i.sort((m,p)=>m.y-p.y);let h=i.map(({label:m})=>m.height+a),c=gt(i.map(({y:m})=>m),h,t,e);return i.map((m,p)=>({...m,y:c[p]}))}function Ut({left:n,right:t,top:e,bottom:o,em:s},i,r=[]){let a=[...r];return i.map(({label:{width:h,height:c},spots:m})=>{let p=({x:f,y:d})=>a.every(g=>Math.abs(g.x-f)>(g.width+h)/2+.3*s||Math.abs(g.y-d)>=(g.height+c)/2),u=({x:f,y:d})=>({x:Math.min(Math.max(f,n+h/2),t-h/2),y:Math.min(Math.max(d,e+c/2-.5*s),o-c/2)}),l=m.map(u).find(p)??null;return l&&a.push({...l,width:h,height:c}),l})}var Ke=1e-12,Vt=new Map;function wt(n,t){let e=JSON.stringify(t),o=Vt.get(e)??new Intl.NumberFormat("en",t);Vt.set(e,o);let s=o.format(n);return s.replace("-",/[1-9]/.test(s)?"−":"")}function Y(n){return Math.floor(Math.log10(Math.abs(n)))}function Yt(n,t){let e=Math.abs(n);if(e<Ke*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[s,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${wt(Number(s),{})}×10${r}`}let o=3+Math.min(Math.max(Y(n)-Y(t),0),12);return wt(n,{maximumSignificantDigits:Math.max(o,Y(n)+1)})}function Kt({low:n,high:t},e){let o=n+(t-n)*e,s=Yt(o,t-n);return Math.abs(o)<1e4?s.replace(",",""):s}function Xt({name:n}){return n==="reward"}function qt({name:n,symbol:t}){return F(n)+(t&&` (${t})`)}function st({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function Zt(n,t=""){let e=Math.max(...n.map(Math.abs)),o=n.length>1?Math.abs(n[1]-n[0]):e,s=Math.min(Math.max(Y(e)-Y(1.001*o),0)+1||1,15),i={maximumSignificantDigits:s,notation:e>=1e5&&s<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&s<=2?Yt(a,o):wt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function O(n,t,e){return Math.min(Math.max(n,t),e)}function K(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function Jt([n,t],e,o){let s=Math.max((t-n)*(.5+e),o/2);return[(n+t)/2-s,(n+t)/2+s]}function X(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function Xe(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function qe(n,t,e){let[o,s]=K([n,t]),i=10**Math.floor(Math.log10((s-o)/e)),r=[1,2,5,10].map(c=>c*i).find(c=>(s-o)/c<=e),a=Math.ceil(o/r-1e-9),h=Math.floor(s/r+1e-9)-a+1;return Array.from({length:h},(c,m)=>(a+m)*r+0)}function bt(n,t,{zero:e=0,scale:o=1,symbol:s,whole:i,readings:r=[e,e+o]}={}){let a=r.length-1,h=u=>r[u+1]-r[u],c=u=>{let l=O(Math.floor(u*a),0,a-1);return r[l]+(u*a-l)*h(l)},m=u=>{let l=Math.sign(r[a]-r[0]),f=O(r.findLastIndex(d=>l*d<=l*u),0,a-1);return(f+(h(f)&&(u-r[f])/h(f)))/a},p=qe(...n.map(c),t).filter(u=>!i||Math.abs(u-Math.round(u))<1e-9);return Zt(p,s).map((u,l)=>({value:m(p[l]),text:u}))}var xt=class{constructor(t,e,o,s,i,r){Object.assign(this,s,{glossary:e,em:o,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:h,width:c,height:m}=this;this.back=y("g"),this.marks=y("svg",{x:a,y:h,width:c,height:m,viewBox:`${a} ${h} ${c} ${m}`}),this.front=y("g"),t.append(this.back,this.marks,this.front),this.type=D.of(this.front.ownerSVGElement)}x(t){let[e,o]=this.xRange;return this.left+this.width*O((t-e)/(o-e),-1e3,1e3)}y(t){let[e,o]=this.yRange;return this.bottom-this.height*O((t-e)/(o-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),o=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),s=(o.x-this.left)/this.width,i=(this.bottom-o.y)/this.height,r=([a,h],c)=>a+(h-a)*c;return[r(this.xRange,s),r(this.yRange,i)]}trace(t,e){let o=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,s=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":s(r)+o(i,r)).join("")}add(t,e,o=this.marks,...s){return o.appendChild(y(t,e,...s))}line(t,e,o,s=""){return this.add("path",{d:this.trace(t,e),stroke:o,class:`line ${s}`})}area(t,e,o,s,i){let r=`${this.trace([...t,...[...t].reverse()],[...o,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:s,opacity:i})}box(t,e,o,s){return`${this.trace([t,o,o,t],[e,e,s,s])}Z`}strip(t,e,o,s){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:o,opacity:s})}text(t,e,o,{anchor:s="middle",colour:i,kind:r="",layer:a=this.front,...h}={}){let{size:c=j(r),prose:m=!0}=h,p=`font-size:${c}em;${i?`fill:${Xe(i)}`:""}`,u=m?Ct(t,this.glossary):[t];return this.add("text",{x:e,y:o,"text-anchor":s,class:r,style:p},a,...u)}label(t,e,o,{grow:s="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:h,lines:c,size:m,height:p,prose:u=!1}=t,l=this.add("g",{class:"label"},i,y("title",{},h)),f=(c.length-1)*{down:0,both:.5,up:1}[s],d=c.length>1?r.replace("struck",""):r;return c.forEach((g,v)=>{let E=o+(v-f)*p/c.length;this.text(g,e,E,{...a,kind:d,size:m,prose:u,layer:l})}),l}phrase(t,e,o,{width:s,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:s,lines:i,kind:r}),e,o,a)}inside(t,e){return O(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,o){let s=[];for(let{label:i,x:r,...a}of t){let h=this.inside(i,r),c=([m,{width:p,name:u}])=>u!==i.name&&Math.abs(m-h)>(p+i.width)/2+.5*this.em;i.width>this.width||!s.every(c)||(s.push([h,i]),this.label(i,h,e,{...a,layer:o}))}}labelColumn(t,e,o,s="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:m})=>m),h=this.type.stack(a,{width:o,height:r-i,kind:"strong"}),c=t.map((m,p)=>({...m,label:h[p]}));for(let{label:m,y:p,colour:u,kind:l}of ot(c,i,r,this.em))this.label(m,e,p,{anchor:s,colour:u,kind:l})}xAxis(t,e){this.baseline();let o=({text:a})=>this.type.measure(a,"tick"),s=a=>bt(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...s(3.4*this.em).map(o)),r=-1/0;for(let{value:a,text:h}of s(Math.max(3.4*this.em,1.5*i))){let c=o({text:h})/2-.3*this.em,m=Math.min(this.x(a),this.right-c);e?.readings&&Math.abs(m-r)<i+.4*this.em||(r=m,this.text(h,m,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let o=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:s,text:i}of bt(this.yRange,o,t)){let r=this.y(s);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let o=this.fullWidth??this.right,s=this.type.phrase([t].flat(),{width:o,kind:"tick"}),i=O(this.left+this.width/2,s.width/2,o-s.width/2);this.label(s,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:o=!1,rows:s=this.axisRows}={}){let{em:i,type:r}=this,a=l=>this.bottom+.75*i+l*r.leading("tick"),h=dt(r,t,this.width,s);if(o){let l={width:this.left-.9*i,lines:h.rows+1,kind:"tick strong"},[f]=r.fit([F(e.context)],l);this.label(f,0,a(0),{anchor:"start",grow:"down"})}if(o&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),h.tiers.forEach((l,f)=>{for(let d of l.placed)this.nameGroups(d,t.length,a,l,f)});let c={y:this.bottom,height:.3*i+h.rows*r.leading("tick")};if(t.forEach((l,f)=>{let d={x:this.x(f/t.length),width:this.width/t.length};this.add("rect",{...c,...d,opacity:0},this.front,y("title",{},l))}),o||h.tiers.some(({placed:l})=>l.length))return;let m=t.length?[]:[0,1].map(l=>Kt(e,l));m.forEach((l,f)=>{this.text(l,this.x(f),a(0),{kind:"tick",anchor:f?"end":"start"})});let p=Math.max(0,...m.map(l=>r.measure(l,"tick"))),u=r.phrase([e.context],{width:this.width-2*p-i,kind:"tick"});u.loss<3&&this.label(u,this.x(.5),a(0))}nameGroups({label:t,from:e,to:o,x:s,row:i},r,a,h,c){let{em:m}=this,[p,u]=[this.x(e/r),this.x(o/r)],l=(p+u)/2,f=a(h.row+i)-.47*m,d=`M${l} ${this.bottom}V${i?a(0)-.4*m:f}`,g=c?`M${p+.2*m} ${f}H${u-.2*m}`:d;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+s,a(h.row+i),{grow:"down"})}};function W(n){let t=new D(n),[e,o]=[n.clientWidth,n.clientHeight],s=O(Math.floor(o/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:o,rows:s}}var _=class extends xt{constructor(t,e,{x:o,y:s,margin:i,groups:r=[]}){let{type:a,em:h,width:c,height:m,rows:p}=W(t),[u,l,f,d]=i.map($=>$*h),v=(dt(a,r,c-d-l,p).rows-1)*a.leading("tick"),E={top:u,left:d,right:Math.max(c-l,d+1),bottom:Math.max(m-f-v,u+1)},x=y("svg",{class:"chart"});t.replaceChildren(x),D.known.set(x,a),super(x,e,h,E,o,s),Object.assign(this,{axisRows:p,extra:v,fullWidth:c})}static tickRoom(t,e){return .7+.47*Math.max(...bt(e,30,t).map(({text:s})=>s.length))}};async function Qt(n,t,e,o){let s=setTimeout(()=>o.abort(),4e3*(e+1));try{let i=JSON.stringify(t),r=await fetch(n,{method:"POST",body:i,signal:o.signal});return r.ok?await r.json():null}catch{return null}finally{clearTimeout(s)}}var te=n=>new Promise(t=>setTimeout(t,n)),it=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let o=this.unanswered,s=new AbortController;this.asking=s;let i=await Qt(this.wire,o,e,s);if(this.asking!==s||(e=i?0:e+1,i&&o===this.unanswered&&(this.unanswered=null),i?this.show(i):await te(250),this.asking!==s))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},rt=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await te(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let o=await Qt(t,{about:"bound"},e,this.asking);if(t!==this.wire||((o||e===2)&&(this.text=o??"not available",this.arrived()),o))return}}stop(){this.wire=null,this.asking?.abort()}},ee="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Ze=1.3,Je=.04,Qe=3,tn=.3,at=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new it(t)})}};function yt(n,t,e,o=n.front){let{floor:s=0,ceiling:i}=t,r=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(r.length/2),h=!1,c=new Set,m=typeof t.id=="string",p=Math.sign(n.yRange[1]-n.yRange[0]),u=n.add("path",{class:"line preview",stroke:t.colour},o),l=n.add("circle",{class:"handle",r:.35*n.em,stroke:t.colour},o),f=y("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});f.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),f.append(y("title",{},`${t.name}: drag to reshape`)),o.append(f);function d(){if(t.smooth||!m)return n.trace(t.xs,r);let w=tn/2/r.length;return t.xs.map((k,b)=>n.trace([k-w,k+w],[r[b],r[b]])).join("")}function g(){let[w,{units:k}]=[r[a],t],b={maximumSignificantDigits:3};return k?(k.zero+k.scale*w).toLocaleString("en",b)+k.suffix:(w/(r.reduce((R,C)=>R+C)||1)).toLocaleString("en",{...b,style:"percent"})}function v(){let w=r.map((k,b)=>t.smooth||c.has(b)?k:null);return{curve:t.id,heights:w}}function E(){f.setAttribute("d",d()),f.setAttribute("aria-valuetext",g()),f.setAttribute("aria-valuenow",r[a].toFixed(2)),f.setAttribute("aria-valuemax",i.toFixed(2)),u.setAttribute("d",h?f.getAttribute("d"):""),l.setAttribute("cx",n.x(t.xs[a])),l.setAttribute("cy",n.y(r[a]))}function x(w){let k=O(w,s,i)-r[a];r.forEach((b,A)=>{let R=Math.exp(-(((A-a)/Ze)**2)/2);r[A]=O(b+k*(t.smooth?R:A===a),s,i)}),c.add(a),h=e.busy=!0}function $(){e.busy=!1,h&&e.previews.cancel(),h&&e.commit(v()),h=!1}function S(w){let k=t.xs.map(b=>Math.abs(b-w));return k.indexOf(Math.min(...k))}let L=null,M=null;f.addEventListener("touchstart",w=>w.preventDefault(),{passive:!1}),f.onpointerdown=w=>{f.setPointerCapture(w.pointerId),L=w,M=n.locate(w),a=S(M[0])},f.onpointermove=w=>{let[k,b]=n.locate(w);if((L&&Math.hypot(w.clientX-L.clientX,w.clientY-L.clientY))>Qe||L&&h){let[R,C]=t.smooth?[S(M[0]),S(k)]:[a,a],P=Math.max(Math.abs(C-R),1);for(let z=1;z<=P;z++)a=R+Math.sign(C-R)*z,x(M[1]+(b-M[1])*z/P);M=[k,b],e.previews.request(v())}(t.smooth||!L)&&(a=S(k)),E()},f.onlostpointercapture=()=>{L=null,$()},f.onkeydown=w=>{let k={ArrowLeft:-1,ArrowRight:1}[w.key],b={ArrowDown:-1,ArrowUp:1}[w.key];!k&&!b||(w.preventDefault(),k?a=O(a+k,0,r.length-1):x(r[a]+b*p*Je*(i-s)),e.focus={id:t.id,knot:a},E())},f.onkeyup=$,f.onpointerenter=()=>l.classList.add("near"),f.onpointerleave=()=>l.classList.remove("near"),f.onfocus=()=>{let w=f.matches(":focus-visible");l.classList.toggle("held",w),w&&(e.focus={id:t.id,knot:a})},f.onblur=()=>{l.classList.remove("held"),e.repainting||(e.focus=null),$()},E(),e.focus?.id===t.id&&f.focus({preventScroll:!0})}var ne=`.lab {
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
`;var oe=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function se(n,...t){let e=new WeakMap;return o=>{let s=o.parentElement;if(!e.has(s)){let a=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),h=a.appendChild(T("style",{},oe,ne,...t));e.set(s,{sheet:h,view:new n(a)})}let{sheet:i,view:r}=Object.assign(e.get(s),{latest:o});return r.update(o),o.data.awaited&&requestAnimationFrame(()=>o.setTriggerValue("shown",!0)),()=>{e.get(s)?.latest===o&&(r.destroy(),i.remove(),e.delete(s))}}}var on=6e4;function ie(n,t){let e=URL.createObjectURL(n);T("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),on)}var sn=3200,[rn,an]=[70,40];function re(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function cn(n,t){let e=T("img",{src:URL.createObjectURL(re(n))});await e.decode();let o=t/Math.max(e.width,e.height),[s,i]=[e.width,e.height].map(a=>Math.round(o*a)),r=T("canvas",{width:s,height:i});return r.getContext("2d").drawImage(e,0,0,s,i),URL.revokeObjectURL(e.src),r}function ln(n){return[n].flat().filter(Boolean).map((e,o)=>{let s=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=o?an:rn,r=(s.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var hn={SVG:re,PNG:async n=>{let t=await cn(n,sn);return new Promise(e=>t.toBlob(e))}};function ae(n,t){let e=Object.entries(hn).map(([o,s])=>{let i=`Save as ${o}`;return tt({"aria-label":i,title:i},async()=>ie(await s(n()),`${ln(t())}.${o.toLowerCase()}`),o)});return T("div",{class:"save","data-unsaved":""},...e)}var mn=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],pn=new Set(["none","butt","miter","nonzero"]),kt=new Map;function ct(n){if(!kt.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),kt.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return kt.get(n)}function q(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[o,s,i,r]=ct(t),a=r*e;return a?{[n]:`rgb(${o},${s},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function Z(n,t=1){let[e,o,s,i]=ct(n),r=i*t;return`rgb(${[e,o,s].map(h=>Math.round(255-r*(255-h)))})`}function ce(n){let t=mn.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!pn.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...q("fill",n.fill,n.fillOpacity),...q("stroke",n.stroke,n.strokeOpacity)}}var vt='Arial, "Liberation Sans", Helvetica, sans-serif',le=.33,me=.3,un=1.015,fn="http://www.w3.org/XML/1998/namespace",he=document.createElement("canvas").getContext("2d");function pe({text:n,size:t,bold:e}){return he.font=`${e?"bold":"normal"} 100px ${vt}`,he.measureText(n).width*t/100}function ue(n,t,e){let o=n.at(-1);o&&JSON.stringify({...o,text:t})===JSON.stringify({...e,text:t})?o.text+=t:t&&n.push({...e,text:t})}function fe(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function de(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(de)}function lt({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function dn(n){let t=[],e=0,o=s=>{let i=getComputedStyle(s),r=s.matches(".subscript")?me*Number.parseFloat(i.fontSize):0,a=Z(i.fill,Number(i.fillOpacity));for(let h of s.childNodes)h instanceof Text?ue(t,h.data.replaceAll("​",""),fe(i,a,e+r)):h instanceof SVGTSpanElement&&(e+=lt(h.dy),o(h))};return o(n),t}function gn(n){let{x:t,y:e,width:o,height:s}=n.getBoundingClientRect(),[i,r]=[t+o/2,e+s/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:h,right:c,top:m,bottom:p}=a.getBoundingClientRect();return h<i&&i<c&&m<r&&r<p})}var ht=class{constructor(){this.lines=new Map}add(t){let e=y("g");return t.runs.some(({text:o})=>o.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),s=/central|middle/.test(e.dominantBaseline)?le*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&gn(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:dn(a),x:lt(a.x),y:lt(a.y)+lt(a.dy)+s,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],o=new Range;for(let s of t.flatMap(de)){let i=getComputedStyle(s.parentElement),[r,a]=[Number.parseFloat(i.fontSize),Z(i.color)],h=!!s.parentElement?.closest("sub");for(let{0:c,index:m}of s.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){o.setStart(s,m),o.setEnd(s,m+c.length);let p=[...o.getClientRects()].findLast(({width:f})=>f),u=p?p.top+p.height/2:0,l=e.at(-1);if(p&&(!l||!h&&Math.abs(u-l.middle)>.6*r)){let f=u+le*r;l={runs:[],x:p.left,right:p.right,y:f,middle:u,width:0,anchor:"start"},e.push(l)}!l||!p&&!c.trim()||(l.x=Math.min(l.x,p?.left??l.x),l.right=Math.max(l.right,p?.right??l.right),ue(l.runs,c,fe(i,a,h?me*r:0)))}}return e.map(s=>this.add({...s,width:s.right-s.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+pe(a),0)),o=i=>i.reduce((r,a)=>r+a,0),s=Math.min(o(t.map(([,{width:i}])=>i))/o(e),1);t.forEach(([i,r],a)=>{let h=Math.min(s,un*r.width/e[a]);i.replaceWith(...wn(r,h,h*e[a]))})}};function wn({runs:n,x:t,y:e,anchor:o,backed:s},i,r){let a=({size:d,bold:g,italic:v,struck:E,fill:x})=>({"font-size":(i*d).toFixed(2),"font-weight":g?"bold":"normal","font-style":v?"italic":null,"text-decoration":E?"line-through":null,fill:x}),h=n.length===1,c=t-r*({middle:.5,end:1}[o]??0),m=n.map((d,g)=>{let v=d.drop-(n[g-1]?.drop??0)||null,E=d.text.replace(/^ +| +$/g,x=>" ".repeat(x.length));return h?d.text:y("tspan",{...a(d),dy:v},E)}),p={x:(h?t:c).toFixed(2),y:e.toFixed(2),"text-anchor":h?o:null},u=y("text",{...p,...a(n[0])},...m);if(u.setAttributeNS(fn,"xml:space","preserve"),!s)return[u];let l=i*n[0].size,f={x:c-.1*l,y:e-.85*l,width:r+.2*l,height:1.1*l};return[y("rect",{...f,rx:.25*l,fill:"white","fill-opacity":.7}),u]}function ge(n,t,e,o){let s=h=>pe({text:h,size:e,bold:!1}),[{lines:i}]=nt([n],{width:t,lines:n.length,measure:s}),r=1.25*e;return{nodes:i.map((h,c)=>y("text",{y:(c+1)*r,"font-size":e,fill:o},h)),height:(i.length+.3)*r}}function Mt(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var bn="button, input, select, title, style, [data-unsaved]",xn="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",yn=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,we="http://www.w3.org/1999/xlink",mt=16,kn=.72;function be(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(bn)&&!e&&t.opacity!=="0"}function vn(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(o=>e[o])})`}function Mn(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),y("g",{},n,t)}var Et=class{constructor(){this.setter=new ht,this.clips=[]}clipped(t,e){let o=`region-${this.clips.length}`,s=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(y("clipPath",{id:o},y("rect",Object.fromEntries(s)))),y("g",{"clip-path":`url(#${o})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),o=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!o&&!be(t,e))return null;let s=e.opacity==="1"?null:e.opacity,i=o?t.getAttribute("transform"):vn(t,e);if(t.matches("text")){let m=t.getAttribute("clip-path");return y("g",{opacity:s,transform:i,"clip-path":m},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(xn)?{}:ce(e);if(a.fill==="none"&&a.stroke==="none"&&!o&&!t.matches("image"))return null;let c=y(t.localName,{},...r);for(let{name:m,namespaceURI:p,value:u}of t.attributes)yn.test(m)||c.setAttributeNS(p,m,u);t.matches("stop")&&Object.assign(a,q("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(c.removeAttributeNS(we,"href"),c.setAttributeNS(we,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[m,p]of Object.entries({...a,opacity:s,transform:i}))p===null?c.removeAttribute(m):c.setAttribute(m,p);return e.paintOrder.startsWith("stroke")&&a.stroke?Mn(c):c}contents(t){let e=[...t.childNodes];return[...e.filter(o=>!Mt(o)).flatMap(o=>this.box(o)),...this.setter.written(e.filter(Mt))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!be(t,e))return[];let{x:o,y:s,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[y("g",{transform:`translate(${o} ${s})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),h={x:o,y:s,width:i,height:r,rx:a,...q("fill",e.backgroundColor)},c=[...ct(e.backgroundColor)[3]?[y("rect",h)]:[],...this.contents(t)];return e.opacity==="1"?c:[y("g",{opacity:e.opacity},...c)]}};function En(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function xe(n,t=[]){return En(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:o,fontSize:s,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),h=kn*Number.parseFloat(s),c=a&&ge(a,e.width-r,h,Z(o,.75)),m=Math.ceil(e.width+2*mt),p=Math.ceil(e.height+(c.height??0)+2*mt),u=new Et,l=u.contents(n),f=(g,v,E)=>y("g",{transform:`translate(${mt+g} ${mt+v})`},...E),d=y("svg",{width:m,height:p,viewBox:`0 0 ${m} ${p}`,"font-family":vt},y("defs",{},...u.clips),y("rect",{width:m,height:p,fill:"white"}),f(-e.x,-e.y,l),f(r,e.height,c.nodes??[]));return u.setter.finish(),d})}var Sn=2;function G(n,t,e){let[o]=[t].flat(),s=o;if(Array.isArray(t)){let i=new D(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:Sn},a=h=>i.setAt([h],{...r,kind:"strong"},1)[0];s=t.find(h=>!a(h).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...U(s,e)),n.title.title=s===o?"":o,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",o)}function ye(n,t){let e=()=>[t().story.name,t().algorithm],o=T("h3"),s=T("div",{class:"plot"}),i=T("section",{class:`card ${n}`},o,s),r=()=>{let m=i.matches(":popover-open");i.popover=m?null:"auto",m||i.showPopover(),h.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},h=i.appendChild(tt(a,r));i.ontoggle=({newState:m})=>m==="closed"&&i.removeAttribute("popover");let c=()=>[s.getAttribute("aria-label"),...e()];return i.append(ae(()=>xe(i,e()),c)),{title:o,plot:s,node:i}}var ke=`.cards {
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
`;var J=[{id:"source",symbol:" P_S",offset:-.4},{id:"target",symbol:" P_T",offset:0}];function Ln({story:n},{type:t,em:e,width:o}){let s=J.map(({id:r})=>F(n[r].replace(/^the /,""))),i={width:o-.6*e-t.measure(" P_T","strong"),kind:"strong"};return t.fit(s,i).map((r,a)=>t.between("",r,J[a].symbol))}function An(n,t,e,o){let{em:s}=n,i=X(t.source.length),r=J.map(({id:c},m)=>{let p=Me(t[c]),u=t.groups.length?0:n.y(t[c][p])-.75*s,l=o?(.5+1.1*m)*s:Math.max(u,.6*s);return{label:e[m],x:n.x(i[p]),y:l,colour:t.colours[c]}}).sort((c,m)=>c.x-m.x),a=r.map(({label:c})=>c.width+.5*s),h=gt(r.map(({x:c})=>c),a,0,n.fullWidth);r.forEach(({label:c,x:m,y:p,colour:u},l)=>{n.label(c,o?n.inside(c,m):h[l],p,{colour:u})})}function Me(n){let t=Math.max(...n),e=n.flatMap((o,s)=>o>=t*.999?[s]:[]);return e[Math.floor(e.length/2)]}function Ee(n,t,e){let{colours:o,groups:s,story:i}=t,r=t.uncovered.length>0,a=[`${F(i.source)} misses part of ${i.target}`,"Some are never sampled"];G(n,r?a:"Sampled here, judged there",t.glossary);let h=1.3*Math.max(...t.source,...t.target,1),c=W(n.plot),m=Ln(t,c),p=m[0].width+m[1].width+c.em>c.width,u=new _(n.plot,t.glossary,{x:[0,1],y:[0,h],margin:[p?1.6:.2,.3,3.9,.3],groups:s}),l=X(t.source.length),f=1/l.length;if(r){let d=t.uncovered.map(v=>u.box(v*f,0,(v+1)*f,h)).join("");u.add("path",{d,class:"uncovered"});let g=O(u.x(l[t.uncovered[t.uncovered.length>>1]]),3*u.em,u.right-3*u.em);u.text("never sampled",g,u.bottom-.7*u.em,{kind:"strong"})}for(let{id:d,offset:g}of J){let v=t[d];if(s.length){let E=(x,$)=>u.box(l[$]+g*f,0,l[$]+(g+.4)*f,x);u.add("path",{d:v.map(E).join(""),fill:o[d],opacity:.85})}else u.area(l,l.map(()=>0),v,o[d],.22),u.line(l,v,o[d],"thick")}An(u,t,m,p),u.contextAxis(t),$n(u,t,l);for(let{id:d,offset:g}of e?J:[]){let v=s.length?(g+.2)*f:0,x={xs:t.knots.x.map($=>$+v),heights:t.knots[d],ceiling:h,smooth:!s.length};yt(u,{id:d,name:F(i[d]),colour:o[d],...x},e)}}function $n(n,t,e){let[o,s]=K([...t.weight,-.3,.3]),[i,r]=[n.bottom+n.extra+1.45*n.em,1.35*n.em],a=c=>i+r*(s-c)/(s-o),h=n.width/e.length*(t.groups.length?.4:.5);for(let[c,m]of[["source",-1],["target",1]]){let p=(u,l)=>u*m>0?`M${n.x(e[l])-h} ${a(0)}V${a(u)}h${2*h}V${a(0)}Z`:"";n.add("path",{d:t.weight.map(p).join(""),fill:t.colours[c],opacity:.6},n.back)}n.add("path",{d:`M${n.left} ${a(0)}H${n.right}`,class:"axis"},n.back),n.caption(`weight g*: ${t.weightRange}`,3.35+n.extra/n.em)}function On(n,t,e){let o=m=>Math.min(...t.rewards[m].map(p=>n.y(p))),s=[...e].sort((m,p)=>o(m)-o(p)),i=X(t.source.length),r=s.map(m=>t.arms[m].name),a=n.type.fit(r,{width:n.width,kind:"strong"}),h=s.map((m,p)=>{let u=t.rewards[m].map(d=>n.bottom-n.y(d)),l=[...i.keys()].sort((d,g)=>u[g]-u[d]),f=d=>[Me(u),...l].map(g=>({x:n.x(i[g]),y:n.bottom-u[g]-d*n.em}));return{label:a[p],spots:[...f(.6),...f(-.7)]}}),c=Ut(n,h);return c.includes(null)?!1:(c.forEach(({x:m,y:p},u)=>{n.label(a[u],m,p,{colour:t.arms[s[u]].colour})}),!0)}function Se(n,t,e){let{units:o}=t,s=Xt(o)?"What each arm pays":qt(o);G(n,o.scale>0?[s]:[`${s}: lower is better`,s],t.glossary);let{type:i,em:r,width:a,height:h}=W(n.plot),c=[...t.arms.keys()].filter(d=>!t.arms[d].muted),m=c.map(d=>t.arms[d].name);if(i.widthFor(m,1,"strong")<.38*a&&On(ve(n,t,e,0),t,c))return;let p={easy:.25*a,most:.42*a,kind:"strong"},u=i.columnFor(m,{...p,height:(h-4*r)/m.length}),l=ve(n,t,e,u/r),f=c.map(d=>({...t.arms[d],y:l.y(t.rewards[d].at(-1))}));l.labelColumn(f,l.right+.25*r,u)}function ve(n,t,e,o){let[s,i]=t.rewardRange,r=i-s,a=new _(n.plot,t.glossary,{x:[0,1],y:st(t.units,[s-.02*r,i+.02*r]),margin:[.7,.3+o,1.4,_.tickRoom(t.units,t.rewardRange)-.3],groups:t.groups});a.yAxis(t.units),a.contextAxis(t);let h=X(t.source.length);return t.arms.forEach((c,m)=>{let p=t.rewards[m];a.line(h,p,c.colour,c.muted?"thin":""),h.slice(0,t.groups.length).forEach((u,l)=>{a.add("circle",{cx:a.x(u),cy:a.y(p[l]),r:.2*a.em,fill:c.colour})})}),(e?t.arms:[]).forEach(({name:c,colour:m},p)=>{let u={xs:t.knots.x,heights:t.knots.arms[p],floor:s,ceiling:i,units:t.units,smooth:!t.groups.length};yt(a,{id:p,name:c,colour:m,...u},e)}),a}function St(n,t){let{value:e,note:o,hasBound:s,crossing:i}=t.difficulty,a=[...s?[["Lower bound",t.bound??"…",ee]]:[],...t.difficulty.yardsticks],{glossary:h,colours:c}=t;if(G(n,`Difficulty H_ν ${e}`,h),n.note??=n.node.insertBefore(T("p",{class:"note"}),n.plot),n.note.replaceChildren(...U(o,h)),n.yardsticks??=n.node.appendChild(T("dl")),n.yardsticks.replaceChildren(...a.map(([w,k,b])=>T("div",{title:b},T("dt",{},...U(w,h)),T("dd",{},k)))),!i){n.plot.replaceChildren();return}let m=[i.x[0],i.x.at(-1)],p=[-2*m[1],-2*m[0]],u=n.plot.clientHeight<6*It(n.plot),l=new _(n.plot,h,{x:m,y:p,margin:[.2,.2,u?.1:1.25,.2]}),f=l.em,d=i.meeting===null?p[1]-.06:p[1]+9,g=i.sums.map(w=>w??d);l.baseline(),u||l.caption("misfit allowed, ε →",.7),l.line(m,[...p].reverse(),c.alpha,"thick"),l.line(i.x,g,c.pulls,"thick");let v=l.width>24*f,E=(w,k,b,A)=>l.text(w,b,A,{anchor:"end",colour:k,kind:"small strong"}),x=i.x[g.findIndex(w=>w>p[1]-1.2*f*(p[1]-p[0])/l.height)],$=l.right-1.3*f*l.width/l.height;if(E(v?"cost of finding α: 1/ε²":"α costs 1/ε²",c.alpha,$,l.bottom-.6*f),i.meeting===null){E("ranking costs ∞",c.pulls,l.right,l.top+.9*f);return}let S=x===void 0?l.right:l.x(x)-.4*f;E(v?"cost of ranking them: S(ε)":"ranking: S(ε)",c.pulls,S,l.top+.4*f);let[L,M]=[l.x(i.meeting),l.y(-2*i.meeting)];l.add("circle",{cx:L,cy:M,r:.32*f,class:"meeting"},l.front),u||l.text("H_ν",L-.4*f,M-1.05*f,{kind:"strong"})}function Te({basis:n}){return n?.scope??""}var Rn=2.6;function Cn([n,t]){return t.best.length>1?"The best are tied":n.best.includes(t.best[0])?"The winner holds":"The winner flips"}function In(n,t,{type:e,em:o,width:s}){let i=l=>e.widthFor(l.flat(),1,"strong")+.8*o,r=n.flip.sides.map(({labels:l})=>l),a=r.map(l=>l.map(f=>f.replace(n.units.suffix,""))),h=i(r)<.28*s?r:a,c=i(h),m=s-2*c-Rn*o,p=e.widthFor(t.map(l=>n.arms[l].name),1,"strong"),u=2*p<=m?[p,p]:[0,O(m,0,Math.min(p,.5*s))];return{figures:h,figure:c,names:u}}function Le(n,t){let{title:e,sides:o}=t.flip,{story:s,units:i,colours:r}=t;G(n,[e,Cn(o)+Te(t)],t.glossary);let a=W(n.plot),{type:h,em:c,width:m}=a,p=[...t.arms.keys()].filter(S=>!t.arms[S].muted),{figures:u,figure:l,names:f}=In(t,p,a),d={width:m/2-.3*c,lines:Math.min(a.rows,2),kind:"strong"},g=h.fit([`in ${s.source}`,`in ${s.target}`],d),v=Math.max(...g.map(({height:S})=>S)),E=t.rewardRange[1]-t.rewardRange[0],x=new _(n.plot,t.glossary,{x:[0,1],y:st(i,Jt(K(o.flatMap(({means:S})=>S)),.06,.02*E)),margin:[.5,(l+f[1])/c,.6+v/c,(l+f[0])/c]}),$=S=>o.some(L=>L.best.includes(S));t.arms.forEach(({colour:S},L)=>{x.line([0,1],o.map(M=>M.means[L]),S,$(L)?"thick":"thin")}),o.forEach(({means:S,best:L},M)=>{let[w,k]=[x.x(M),M?1:-1],b=r[M?"target":"source"];x.add("path",{d:`M${w} ${x.top}V${x.bottom}`,stroke:b,class:"line"},x.back);let A=g[M].width/2,R=O(w,M*(m-d.width)+A,(M?m:d.width)-A);x.label(g[M],R,x.bottom+1.05*c,{colour:b,grow:"down"}),t.arms.forEach(({colour:I},N)=>{let Q=(L.includes(N)?.33:.17)*c;x.add("circle",{cx:w,cy:x.y(S[N]),r:Q,fill:I},x.front)});let[C,P]=[0,x.bottom+.4*c],z={width:f[M]||1/0,height:P-C,kind:"strong"},Lt=h.stack(p.map(I=>t.arms[I].name),z),$e=p.map((I,N)=>({arm:I,label:Lt[N],y:x.y(S[I])})).sort((I,N)=>L.includes(N.arm)-L.includes(I.arm));for(let{arm:I,label:N,y:Q}of ot($e,C,P,c)){let Oe=L.includes(I)?"strong":"",At={anchor:M?"start":"end",colour:t.arms[I].colour,kind:Oe};x.text(u[M][I],w+k*.5*c,Q,{...At,size:N.size}).append(y("title",{},N.name)),f[M]&&B(Lt)<3&&x.label(N,w+k*l,Q,At)}})}var Ae={populations:Ee,rewards:Se,flip:Le,difficulty:St},Tt=class{constructor(t){this.row=T("div",{class:"cards"}),this.root=t.appendChild(T("div",{class:"lab"},this.row)),this.pen=new at(e=>this.preview(e)),this.bound=new rt(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=s=>e("drawn",s),this.pen.previews.wire=t.wire;let o=JSON.stringify({...t,awaited:void 0});if(o!==this.content){if(this.content=o,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(s=>({name:s,...ye(s,()=>this.data)})),this.row.replaceChildren(...this.cards.map(s=>s.node));for(let s of this.cards)this.observer.observe(s.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&St(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:o})=>t[o]))Ae[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)Ae[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Nn=se(Tt,$t,ke);export{Nn as default};
