// Built by scripts/bundle. Do not edit.
var it="http://www.w3.org/2000/svg";function N(s,t,e){for(let[n,i]of Object.entries(t))i!=null&&s.setAttribute(n,i);return s.append(...e.filter(n=>n!=null)),s}function y(s,t={},...e){return N(document.createElement(s),t,e)}function v(s,t={},...e){return N(document.createElementNS(it,s),t,e)}function X(s,t){let e=Object.keys(t).map(n=>n.replace("*","\\*"));return s.split(new RegExp(`(${e.join("|")})`))}function j(s,t){return X(s,t).map((e,n)=>{if(n%2===0)return e;let[i,r]=e.split("_");return y("abbr",{title:t[e]},i,r&&y("sub",{},r))})}function Y(s,t){return X(s,t).map((e,n)=>{if(n%2===0)return e;let[i,r]=e.split("_"),a=r&&v("tspan",{class:"subscript"},r);return v("tspan",{class:"symbol"},v("title",{},t[e]),i,a)})}function E(s){return Number.parseFloat(getComputedStyle(s).fontSize)}function A(s,t){return s.length>t?`${s.slice(0,t-1)}…`:s}function G(s){let t=y("h3"),e=y("div",{class:"plot"});return{title:t,plot:e,node:y("section",{class:`card ${s}`},t,e)}}function C(s,t,e){s.title.replaceChildren(...j(t,e)),s.plot.setAttribute("role","group"),s.plot.setAttribute("aria-label",t)}var Z=`.lab {
  --hairline: color-mix(in srgb, var(--st-text-color) 13%, transparent);
  --soft-text: color-mix(in srgb, var(--st-text-color) 72%, transparent);
  --gone-ground: color-mix(in srgb, var(--st-text-color) 7%, var(--st-background-color));
  --tolerance: #f0d642;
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

.card h3 {
  margin: 0 0 0.25em;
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
  font-size: 0.92em;
  dominant-baseline: central;
}

.chart .tick {
  fill: var(--soft-text);
  font-size: 0.85em;
}

.chart .small {
  font-size: 0.87em;
}

.chart .strong {
  font-weight: 700;
}

.chart .struck {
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
`;function K(s,...t){let e=new WeakMap;return n=>{let i=n.parentElement;if(!e.has(i)){let l=i instanceof ShadowRoot?i:i.attachShadow({mode:"open"}),o=l.appendChild(y("style",{},Z,...t));e.set(i,{sheet:o,view:new s(l)})}let{sheet:r,view:a}=e.get(i);return a.update(n),()=>{a.destroy(),r.remove(),e.delete(i)}}}var U=`.cards {
  display: grid;
  grid-auto-rows: max(10.5em, var(--cards-height, 29vh));
  grid-template-columns: repeat(var(--count), 1fr);
  gap: 0.5em;
}

.cards.tall {
  grid-auto-rows: max(16em, 70vh);
  font-size: 1.3em;
}

.cards.enlarged {
  grid-template-rows: max(16em, 50vh);
  grid-template-columns: 1fr 1fr;
}

.card:has(.enlarge) h3 {
  padding-right: 1.3em;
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
  fill: #d55e00;
  opacity: 0.25;
}

.lab .enlarge {
  position: absolute;
  top: 0.2em;
  right: 0.2em;
  z-index: 1;
  width: 1.6em;
  height: 1.6em;
  padding: 0;
  border-radius: 50%;
  line-height: 1;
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

/* A finger that is only scrolling must not reshape a curve, so touch draws only when asked. */
@media (pointer: coarse) {
  .cards:not(.enlarged) .grip {
    pointer-events: none;
  }

  .lab .enlarge {
    width: 2em;
    height: 2em;
  }
}

.enlarged .enlarge {
  background: var(--st-primary-color);
  color: #fff;
}

@container (max-width: 54em) {
  .cards {
    grid-template-columns: repeat(min(var(--count), 2), 1fr);
  }
}

@container (max-width: 29em) {
  .cards,
  .cards.tall,
  .cards.enlarged {
    grid-auto-rows: 14em;
    grid-template-columns: 1fr;
  }
}
`;function M(s,t,e){return Math.min(Math.max(s,t),e)}function _(s){let t=s.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function q([s,t],e,n){let i=Math.max((t-s)*(.5+e),n/2);return[(s+t)/2-i,(s+t)/2+i]}function L(s){return Array.from({length:s},(t,e)=>(e+.5)/s)}function lt(s){return`color-mix(in srgb, ${s} 72%, var(--st-text-color))`}function P(s,t,e){let[n,i]=_([s,t]),r=10**Math.floor(Math.log10((i-n)/e)),a=[1,2,5,10].map(h=>h*r).find(h=>(i-n)/h<=e),l=Math.ceil(n/a-1e-9),o=Math.floor(i/a+1e-9)-l+1;return Array.from({length:o},(h,u)=>(l+u)*a+0)}function F(s){let e={maximumSignificantDigits:5,notation:Math.abs(s)>=1e5?"compact":"standard"};return s.toLocaleString("en",e).replace("-","−")}var S=class{constructor(t,e,{x:n,y:i,margin:r}){this.glossary=e,this.em=E(t)||14;let[a,l,o,h]=r.map(m=>m*this.em);Object.assign(this,{top:a,left:h,xRange:n,yRange:i}),this.right=Math.max(t.clientWidth-l,h+1),this.bottom=Math.max(t.clientHeight-o,a+1),this.width=this.right-h,this.height=this.bottom-a;let u=`${h} ${a} ${this.width} ${this.height}`;this.back=v("g"),this.marks=v("svg",{x:h,y:a,width:this.width,height:this.height,viewBox:u}),this.front=v("g"),t.replaceChildren(v("svg",{class:"chart"},this.back,this.marks,this.front))}x(t){let[e,n]=this.xRange;return this.left+this.width*M((t-e)/(n-e),-1e3,1e3)}y(t){let[e,n]=this.yRange;return this.bottom-this.height*M((t-e)/(n-e),-1e3,1e3)}locate(t){let e=this.front.ownerSVGElement.getBoundingClientRect(),n=(t.clientX-e.left-this.left)/this.width,i=(this.bottom-(t.clientY-e.top))/this.height,r=([a,l],o)=>a+(l-a)*o;return[r(this.xRange,n),r(this.yRange,i)]}trace(t,e){let n=(r,a)=>`${this.x(t[a]).toFixed(1)} ${this.y(r).toFixed(1)}`,i=r=>r===0||e[r-1]===null?"M":"L";return e.map((r,a)=>r===null?"":i(a)+n(r,a)).join("")}add(t,e,n=this.marks,...i){return n.appendChild(v(t,e,...i))}line(t,e,n,i=""){return this.add("path",{d:this.trace(t,e),stroke:n,class:`line ${i}`})}area(t,e,n,i,r){let a=`${this.trace([...t,...t.toReversed()],[...n,...e.toReversed()])}Z`;return this.add("path",{d:a,fill:i,opacity:r})}box(t,e,n,i){return`${this.trace([t,n,n,t],[e,e,i,i])}Z`}strip(t,e,n,i){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:n,opacity:i})}text(t,e,n,{anchor:i="middle",colour:r,kind:a=""}={}){let l={x:e,y:n,"text-anchor":i,class:a,style:r&&`fill:${lt(r)}`};return this.add("text",l,this.front,...Y(t,this.glossary))}labelColumn(t,e,n){let i=t[0]?.lines.length??1,r=Math.min(1.02*i*this.em,(this.height+this.em)/t.length),a=t.toSorted((o,h)=>o.y-h.y),l=a.map(o=>M(o.y,this.top,this.bottom));for(let o=1;o<l.length;o++)l[o]=Math.max(l[o],l[o-1]+r);for(let o=l.length-1;o>=0;o--)l[o]=Math.min(l[o],o===l.length-1?this.bottom:l[o+1]-r);a.forEach((o,h)=>{o.lines.forEach((u,m)=>{let g=l[h]+(m-(i-1)/2)*.95*this.em;this.text(u,e,g,{...o,anchor:n}).append(v("title",{},o.hint))})})}xAxis(t,{zero:e=0,scale:n=1}={}){this.baseline();let[i,r]=this.xRange.map(a=>e+n*a);for(let a of P(i,r,Math.max(2,this.width/(3.4*this.em)))){let l=this.x((a-e)/n);this.text(F(a),l,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis({zero:t=0,scale:e=1}={}){let[n,i]=this.yRange.map(r=>t+e*r);for(let r of P(n,i,Math.max(2.6,this.height/(2*this.em)))){let a=this.y((r-t)/e);this.add("path",{d:`M${this.left} ${a}H${this.right}`,class:"gridline"},this.back),this.text(F(r),this.left-.3*this.em,a,{anchor:"end",kind:"tick"})}}static tickRoom({zero:t,scale:e}){return .5+.44*Math.max(...P(t,t+e,30).map(i=>F(i).length))}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){this.text(t,this.left+this.width/2,this.bottom+e*this.em,{kind:"tick"})}contextAxis(t){this.baseline();let e=this.bottom+.75*this.em;if(!t.length){this.text("0",this.left,e,{kind:"tick",anchor:"start"}),this.text("1",this.right,e,{kind:"tick",anchor:"end"}),this.caption("context",.75);return}let n=Math.ceil(t.length*2.2*this.em/this.width),i=Math.floor(n*this.width/t.length/(.48*this.em));L(t.length).forEach((r,a)=>{if(a%n)return;this.text(A(t[a],i),this.x(r),e,{kind:"tick"}).append(v("title",{},t[a]))})}};var ct=1.3,ht=.04,mt=3;function O(s,t,e){let n=[...t.heights],i=e.focus?.id===t.id?e.focus.knot:Math.floor(n.length/2),r=!1,a=s.add("path",{class:"line preview",stroke:t.colour},s.front),l=s.add("circle",{class:"handle",r:.35*s.em,stroke:t.colour},s.front),o=v("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});o.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),o.append(v("title",{},`${t.name}: drag to reshape`)),s.front.append(o);function h(){o.setAttribute("d",s.trace(t.xs,n)),o.setAttribute("aria-valuenow",n[i].toFixed(2)),o.setAttribute("aria-valuemax",t.ceiling.toFixed(2)),a.setAttribute("d",r?o.getAttribute("d"):""),l.setAttribute("cx",s.x(t.xs[i])),l.setAttribute("cy",s.y(n[i]))}function u(p){let c=M(p,0,t.ceiling)-n[i];n.forEach((f,b)=>{let w=Math.exp(-(((b-i)/ct)**2)/2);n[b]=M(f+c*(t.smooth?w:b===i),0,t.ceiling)}),r=e.busy=!0}function m(){e.busy=!1,r&&e.commit({curve:t.id,heights:n}),r=!1}function g(p){let c=t.xs.map(f=>Math.abs(f-p));return c.indexOf(Math.min(...c))}let x=null,d=null;o.addEventListener("touchstart",p=>p.preventDefault(),{passive:!1}),o.onpointerdown=p=>{o.setPointerCapture(p.pointerId),x=p,d=s.locate(p)},o.onpointermove=p=>{let[c,f]=s.locate(p);if((x&&Math.hypot(p.clientX-x.clientX,p.clientY-x.clientY))>mt||x&&r){let[w,$]=[g(d[0]),g(c)],R=Math.max(Math.abs($-w),1);for(let k=1;k<=R;k++)i=w+Math.sign($-w)*k,u(d[1]+(f-d[1])*k/R);d=[c,f]}i=g(c),h()},o.onlostpointercapture=()=>{x=null,m()},o.onkeydown=p=>{let c={ArrowLeft:-1,ArrowRight:1}[p.key],f={ArrowDown:-1,ArrowUp:1}[p.key];!c&&!f||(p.preventDefault(),c?i=M(i+c,0,n.length-1):u(n[i]+f*ht*t.ceiling),e.focus={id:t.id,knot:i},h())},o.onkeyup=m,o.onpointerenter=()=>l.classList.add("near"),o.onpointerleave=()=>l.classList.remove("near"),o.onfocus=()=>l.classList.toggle("held",o.matches(":focus-visible")),o.onblur=()=>{l.classList.remove("held"),e.repainting||(e.focus=null),m()},h(),e.focus?.id===t.id&&o.focus({preventScroll:!0})}function B(s){let t=Math.max(...s),e=s.flatMap((n,i)=>n>=t*.999?[i]:[]);return e[Math.floor(e.length/2)]}function J(s,t,e){let{colours:n,groups:i}=t,r=t.uncovered.length>0;C(s,r?"The source misses the target":"Sampled here, judged there",t.glossary);let l=1.3*Math.max(...t.source,...t.target,1),o=new S(s.plot,t.glossary,{x:[0,1],y:[0,l],margin:[.2,.3,3.9,.3]}),h=L(t.source.length),u=1/h.length;if(r){let x=t.uncovered.map(p=>o.box(p*u,0,(p+1)*u,l)).join("");o.add("path",{d:x,class:"uncovered"});let d=M(o.x(h[t.uncovered[t.uncovered.length>>1]]),3*o.em,o.right-3*o.em);o.text("never sampled",d,o.bottom-.7*o.em,{kind:"strong"})}let m=[{id:"source",name:"Source P_S",offset:-.4},{id:"target",name:"Target P_T",offset:0}],g=m.map(({id:x,offset:d})=>{let p=t[x];if(i.length){let b=(w,$)=>o.box(h[$]+d*u,0,h[$]+(d+.4)*u,w);o.add("path",{d:p.map(b).join(""),fill:n[x],opacity:.85})}else o.area(h,h.map(()=>0),p,n[x],.22),o.line(h,p,n[x],"thick");if(i.length)return{x:o.x(d?.25:.75),y:o.top+.4*o.em};let c=B(p);return{x:M(o.x(h[c]),o.left+2.2*o.em,o.right-2.2*o.em),y:Math.max(o.y(p[c])-.75*o.em,.6*o.em)}});if(Math.abs(g[0].x-g[1].x)<4.6*o.em&&Math.abs(g[0].y-g[1].y)<1.2*o.em){let x=M((g[0].x+g[1].x)/2,4.8*o.em,o.right-4.6*o.em),d=(g[0].x<=g[1].x?2.4:-2.4)*o.em;[g[0].x,g[1].x]=[x-d,x+d]}m.forEach(({id:x,name:d},p)=>{o.text(d,g[p].x,g[p].y,{colour:n[x],kind:"strong"})}),o.contextAxis(i),dt(o,t,h);for(let{id:x,offset:d}of e?m:[]){let p=i.length?(d+.2)*u:0,f={xs:t.knots.x.map(b=>b+p),heights:t.knots[x],ceiling:l,smooth:!i.length};O(o,{id:x,name:`The ${x}`,colour:n[x],...f},e)}}function dt(s,t,e){let[n,i]=_([...t.weight,-.3,.3]),[r,a]=[s.bottom+1.45*s.em,1.35*s.em],l=h=>r+a*(i-h)/(i-n),o=s.width/e.length*(t.groups.length?.4:.5);for(let[h,u]of[["source",-1],["target",1]]){let m=(g,x)=>g*u>0?`M${s.x(e[x])-o} ${l(0)}V${l(g)}h${2*o}V${l(0)}Z`:"";s.add("path",{d:t.weight.map(m).join(""),fill:t.colours[h],opacity:.6},s.back)}s.add("path",{d:`M${s.left} ${l(0)}H${s.right}`,class:"axis"},s.back),s.caption(`weight g*: ${t.weightRange}`,3.35)}function Q(s,t,e){let n=t.units.name==="reward"?"What each arm pays":`Each arm's ${A(t.units.name,14)}`;C(s,n,t.glossary);let i=[.6,.3,1.4,S.tickRoom(t.units)-.3],r=new S(s.plot,t.glossary,{x:[0,1],y:[-.01,1.05],margin:i});r.yAxis(t.units),r.contextAxis(t.groups);let a=L(t.source.length),l=[];t.arms.forEach((o,h)=>{let u=t.rewards[h];if(r.line(a,u,o.colour,o.muted?"thin":""),a.slice(0,t.groups.length).forEach((c,f)=>{r.add("circle",{cx:r.x(c),cy:r.y(u[f]),r:.2*r.em,fill:o.colour})}),o.muted)return;let m=(.3*o.tag.length+.3)*r.em,g=c=>({x:M(r.x(a[c]),r.left+m,r.right-m),y:r.y(u[c])-.6*r.em}),x=({x:c,y:f})=>l.every(b=>Math.abs(b.x-c)>2*m||Math.abs(b.y-f)>r.em),d=a.map((c,f)=>f).sort((c,f)=>u[f]-u[c]),p=[B(u),...d].map(g).find(x)??g(B(u));l.push(p),r.text(o.tag,p.x,p.y,{colour:o.colour,kind:"strong"})}),(e?t.arms:[]).forEach(({name:o,colour:h},u)=>{let m={xs:t.knots.x,heights:t.knots.arms[u],ceiling:1,smooth:!t.groups.length};O(r,{id:u,name:o,colour:h,...m},e)})}function tt(s,t){let{value:e,note:n,yardsticks:i,crossing:r}=t.difficulty,{glossary:a,colours:l}=t;if(C(s,`Difficulty H_ν ${e}`,a),s.note??=s.node.insertBefore(y("p",{class:"note"}),s.plot),s.note.replaceChildren(...j(n,a)),s.yardsticks??=s.node.appendChild(y("dl")),s.yardsticks.replaceChildren(...i.map(([k,T,z])=>y("div",{title:z},y("dt",{},...j(k,a)),y("dd",{},T)))),!r){s.plot.replaceChildren();return}let o=[r.x[0],r.x.at(-1)],h=[-2*o[1],-2*o[0]],u=s.plot.clientHeight<6*E(s.plot),m=new S(s.plot,a,{x:o,y:h,margin:[.2,.2,u?.1:1.25,.2]}),g=m.em,x=r.meeting===null?h[1]-.06:h[1]+9,d=r.sums.map(k=>k??x);m.baseline(),u||m.caption("misfit allowed, ε →",.7),m.line(o,h.toReversed(),l.alpha,"thick"),m.line(r.x,d,l.pulls,"thick");let p=m.width>24*g,c=(k,T,z,H)=>m.text(k,z,H,{anchor:"end",colour:T,kind:"small strong"}),f=r.x[d.findIndex(k=>k>h[1]-1.2*g*(h[1]-h[0])/m.height)],b=m.right-1.3*g*m.width/m.height;if(c(p?"cost of finding α: 1/ε²":"α costs 1/ε²",l.alpha,b,m.bottom-.6*g),r.meeting===null){c("arms cost ∞",l.pulls,m.right,m.top+.9*g);return}let w=f===void 0?m.right:m.x(f)-.4*g;c(p?"cost of telling arms apart: S(ε)":"arms cost S(ε)",l.pulls,w,m.top+.4*g);let[$,R]=[m.x(r.meeting),m.y(-2*r.meeting)];m.add("circle",{cx:$,cy:R,r:.32*g,class:"meeting"},m.front),u||m.text("H_ν",$-.4*g,R-1.05*g,{kind:"strong"})}function et(s,t){let{title:e,sides:n}=t.flip;C(s,e,t.glossary);let i=E(s.plot),r=Math.max(...n.flatMap(c=>c.labels.map(f=>f.length))),a=Math.max(Math.floor(.39*s.plot.clientWidth/(.47*i)),r+7),l=t.arms.filter(c=>!c.muted),h=l.some(c=>c.name.length+r>a-1)&&l.length*2*i<s.plot.clientHeight-2*i,u=(c,f)=>{let[b,w]=[t.arms[f].name,n[c].labels[f]];return h?[A(b,a),w]:[`${A(b,a-r-1)}: ${w}`]},m=Math.max(...t.arms.flatMap((c,f)=>u(0,f).map(b=>b.length))),g=.4+(h?.5:.42)*m,x=q(_(n.flatMap(c=>c.means)),.06,.02),d=new S(s.plot,t.glossary,{x:[0,1],y:x,margin:[.5,g,1.7,g]}),p=c=>n.some(f=>f.best.includes(c));t.arms.forEach(({colour:c},f)=>{d.line([0,1],n.map(b=>b.means[f]),c,p(f)?"thick":"thin")}),n.forEach(({means:c,best:f},b)=>{let[w,$]=[d.x(b),b?1:-1],R=t.colours[b?"target":"source"];d.add("path",{d:`M${w} ${d.top}V${d.bottom}`,stroke:R,class:"line"},d.back);let k=b?"start":"end",T=b?"target mean":"source mean";d.text(T,w-$*.7*d.em,d.bottom+1.05*d.em,{anchor:k,colour:R,kind:"strong"});let z=t.arms.flatMap(({name:H,colour:W,muted:ot},D)=>{let I=f.includes(D),st=(I?.33:.17)*d.em;d.add("circle",{cx:w,cy:d.y(c[D]),r:st,fill:W},d.front);let nt=I?"strong":"small";return ot?[]:[{lines:u(b,D),hint:H,y:d.y(c[D]),colour:W,kind:nt}]});d.labelColumn(z,w+$*.5*d.em,k)})}var pt={populations:J,rewards:Q,flip:et,difficulty:tt},V=class{constructor(t){this.row=y("div",{class:"cards"}),this.root=t.appendChild(y("div",{class:"lab"},this.row)),this.pen={busy:!1,focus:null},this.observer=new ResizeObserver(()=>this.paint()),this.observer.observe(this.row)}update({data:t,setTriggerValue:e}){if(String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(n=>({name:n,...G(n)})),this.row.replaceChildren(...this.cards.map(n=>n.node));for(let n of t.drawable?this.cards.slice(0,2):[])n.node.append(this.enlarger())}this.data=t,this.pen.commit=n=>e("drawn",n),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}enlarger(){let e=y("button",{class:"enlarge",title:"Drag any curve to reshape it. This button makes more room.","aria-label":"Draw on this chart"},"✎");return e.onclick=()=>this.row.classList.toggle("enlarged"),e}paint(){if(!this.pen.busy){this.pen.repainting=!0;for(let t of this.cards)pt[t.name](t,this.data,this.data.drawable?this.pen:null);this.pen.repainting=!1}}destroy(){this.observer.disconnect(),this.root.remove()}},gt=K(V,U);export{gt as default};
