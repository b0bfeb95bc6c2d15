// Built by scripts/bundle. Do not edit.
var Lt="http://www.w3.org/2000/svg";function ot(o,t,e){for(let[n,s]of Object.entries(t))s!=null&&o.setAttribute(n,s);return o.append(...e.filter(n=>n!=null)),o}function y(o,t={},...e){return ot(document.createElement(o),t,e)}function k(o,t={},...e){return ot(document.createElementNS(Lt,o),t,e)}function nt(o,t){let e=Object.keys(t).map(n=>n.replace("*","\\*"));return o.split(new RegExp(`(${e.join("|")})`))}function O(o,t){return nt(o,t).map((e,n)=>{if(n%2===0)return e;let[s,i]=e.split("_");return y("abbr",{title:t[e]},s,i&&y("sub",{},i))})}function it(o,t){return nt(o,t).map((e,n)=>{if(n%2===0)return e;let[s,i]=e.split("_"),r=i&&k("tspan",{class:"subscript"},i);return k("tspan",{class:"symbol"},k("title",{},t[e]),s,r)})}function P(o){return Number.parseFloat(getComputedStyle(o).fontSize)}function R(o,t){return o.length>t?`${o.slice(0,t-1)}…`:o}function N(o){let t=y("h3"),e=y("div",{class:"plot"});return{title:t,plot:e,node:y("section",{class:`card ${o}`},t,e)}}function C(o,t,e){o.title.replaceChildren(...O(t,e)),o.plot.setAttribute("role","group"),o.plot.setAttribute("aria-label",t)}var rt=`.lab {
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
`;function F(o,...t){let e=new WeakMap;return n=>{let s=n.parentElement;if(!e.has(s)){let a=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),l=a.appendChild(y("style",{},rt,...t));e.set(s,{sheet:l,view:new o(a)})}let{sheet:i,view:r}=e.get(s);return r.update(n),()=>{r.destroy(),i.remove(),e.delete(s)}}}var lt=`.cards {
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
`;function S(o,t,e){return Math.min(Math.max(o,t),e)}function z(o){let t=o.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function _([o,t],e,n){let s=Math.max((t-o)*(.5+e),n/2);return[(o+t)/2-s,(o+t)/2+s]}function j(o){return Array.from({length:o},(t,e)=>(e+.5)/o)}function _t(o){return`color-mix(in srgb, ${o} 72%, var(--st-text-color))`}function K(o,t,e){let[n,s]=z([o,t]),i=10**Math.floor(Math.log10((s-n)/e)),r=[1,2,5,10].map(h=>h*i).find(h=>(s-n)/h<=e),a=Math.ceil(n/r-1e-9),l=Math.floor(s/r+1e-9)-a+1;return Array.from({length:l},(h,f)=>(a+f)*r+0)}function V(o){let e={maximumSignificantDigits:5,notation:Math.abs(o)>=1e5?"compact":"standard"};return o.toLocaleString("en",e).replace("-","−")}var v=class{constructor(t,e,{x:n,y:s,margin:i}){this.glossary=e,this.em=P(t)||14;let[r,a,l,h]=i.map(c=>c*this.em);Object.assign(this,{top:r,left:h,xRange:n,yRange:s}),this.right=Math.max(t.clientWidth-a,h+1),this.bottom=Math.max(t.clientHeight-l,r+1),this.width=this.right-h,this.height=this.bottom-r;let f=`${h} ${r} ${this.width} ${this.height}`;this.back=k("g"),this.marks=k("svg",{x:h,y:r,width:this.width,height:this.height,viewBox:f}),this.front=k("g"),t.replaceChildren(k("svg",{class:"chart"},this.back,this.marks,this.front))}x(t){let[e,n]=this.xRange;return this.left+this.width*S((t-e)/(n-e),-1e3,1e3)}y(t){let[e,n]=this.yRange;return this.bottom-this.height*S((t-e)/(n-e),-1e3,1e3)}locate(t){let e=this.front.ownerSVGElement.getBoundingClientRect(),n=(t.clientX-e.left-this.left)/this.width,s=(this.bottom-(t.clientY-e.top))/this.height,i=([r,a],l)=>r+(a-r)*l;return[i(this.xRange,n),i(this.yRange,s)]}trace(t,e){let n=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,s=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":s(r)+n(i,r)).join("")}add(t,e,n=this.marks,...s){return n.appendChild(k(t,e,...s))}line(t,e,n,s=""){return this.add("path",{d:this.trace(t,e),stroke:n,class:`line ${s}`})}area(t,e,n,s,i){let r=`${this.trace([...t,...t.toReversed()],[...n,...e.toReversed()])}Z`;return this.add("path",{d:r,fill:s,opacity:i})}box(t,e,n,s){return`${this.trace([t,n,n,t],[e,e,s,s])}Z`}strip(t,e,n,s){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:n,opacity:s})}text(t,e,n,{anchor:s="middle",colour:i,kind:r=""}={}){let a={x:e,y:n,"text-anchor":s,class:r,style:i&&`fill:${_t(i)}`};return this.add("text",a,this.front,...it(t,this.glossary))}labelColumn(t,e,n){let s=t[0]?.lines.length??1,i=Math.min(1.02*s*this.em,(this.height+this.em)/t.length),r=t.toSorted((l,h)=>l.y-h.y),a=r.map(l=>S(l.y,this.top,this.bottom));for(let l=1;l<a.length;l++)a[l]=Math.max(a[l],a[l-1]+i);for(let l=a.length-1;l>=0;l--)a[l]=Math.min(a[l],l===a.length-1?this.bottom:a[l+1]-i);r.forEach((l,h)=>{l.lines.forEach((f,c)=>{let x=a[h]+(c-(s-1)/2)*.95*this.em;this.text(f,e,x,{...l,anchor:n}).append(k("title",{},l.hint))})})}xAxis(t,{zero:e=0,scale:n=1}={}){this.baseline();let[s,i]=this.xRange.map(r=>e+n*r);for(let r of K(s,i,Math.max(2,this.width/(3.4*this.em)))){let a=this.x((r-e)/n);this.text(V(r),a,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis({zero:t=0,scale:e=1}={}){let[n,s]=this.yRange.map(i=>t+e*i);for(let i of K(n,s,Math.max(2.6,this.height/(2*this.em)))){let r=this.y((i-t)/e);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),this.text(V(i),this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}static tickRoom({zero:t,scale:e}){return .5+.44*Math.max(...K(t,t+e,30).map(s=>V(s).length))}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){this.text(t,this.left+this.width/2,this.bottom+e*this.em,{kind:"tick"})}contextAxis(t){this.baseline();let e=this.bottom+.75*this.em;if(!t.length){this.text("0",this.left,e,{kind:"tick",anchor:"start"}),this.text("1",this.right,e,{kind:"tick",anchor:"end"}),this.caption("context",.75);return}let n=Math.ceil(t.length*2.2*this.em/this.width),s=Math.floor(n*this.width/t.length/(.48*this.em));j(t.length).forEach((i,r)=>{if(r%n)return;this.text(R(t[r],s),this.x(i),e,{kind:"tick"}).append(k("title",{},t[r]))})}};var jt=1.3,Nt=.04,Dt=3;function X(o,t,e){let n=[...t.heights],s=e.focus?.id===t.id?e.focus.knot:Math.floor(n.length/2),i=!1,r=o.add("path",{class:"line preview",stroke:t.colour},o.front),a=o.add("circle",{class:"handle",r:.35*o.em,stroke:t.colour},o.front),l=k("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});l.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),l.append(k("title",{},`${t.name}: drag to reshape`)),o.front.append(l);function h(){l.setAttribute("d",o.trace(t.xs,n)),l.setAttribute("aria-valuenow",n[s].toFixed(2)),l.setAttribute("aria-valuemax",t.ceiling.toFixed(2)),r.setAttribute("d",i?l.getAttribute("d"):""),a.setAttribute("cx",o.x(t.xs[s])),a.setAttribute("cy",o.y(n[s]))}function f(g){let u=S(g,0,t.ceiling)-n[s];n.forEach((p,b)=>{let w=Math.exp(-(((b-s)/jt)**2)/2);n[b]=S(p+u*(t.smooth?w:b===s),0,t.ceiling)}),i=e.busy=!0}function c(){e.busy=!1,i&&e.commit({curve:t.id,heights:n}),i=!1}function x(g){let u=t.xs.map(p=>Math.abs(p-g));return u.indexOf(Math.min(...u))}let d=null,m=null;l.addEventListener("touchstart",g=>g.preventDefault(),{passive:!1}),l.onpointerdown=g=>{l.setPointerCapture(g.pointerId),d=g,m=o.locate(g)},l.onpointermove=g=>{let[u,p]=o.locate(g);if((d&&Math.hypot(g.clientX-d.clientX,g.clientY-d.clientY))>Dt||d&&i){let[w,M]=[x(m[0]),x(u)],A=Math.max(Math.abs(M-w),1);for(let $=1;$<=A;$++)s=w+Math.sign(M-w)*$,f(m[1]+(p-m[1])*$/A);m=[u,p]}s=x(u),h()},l.onlostpointercapture=()=>{d=null,c()},l.onkeydown=g=>{let u={ArrowLeft:-1,ArrowRight:1}[g.key],p={ArrowDown:-1,ArrowUp:1}[g.key];!u&&!p||(g.preventDefault(),u?s=S(s+u,0,n.length-1):f(n[s]+p*Nt*t.ceiling),e.focus={id:t.id,knot:s},h())},l.onkeyup=c,l.onpointerenter=()=>a.classList.add("near"),l.onpointerleave=()=>a.classList.remove("near"),l.onfocus=()=>a.classList.toggle("held",l.matches(":focus-visible")),l.onblur=()=>{a.classList.remove("held"),e.repainting||(e.focus=null),c()},h(),e.focus?.id===t.id&&l.focus({preventScroll:!0})}function J(o){let t=Math.max(...o),e=o.flatMap((n,s)=>n>=t*.999?[s]:[]);return e[Math.floor(e.length/2)]}function at(o,t,e){let{colours:n,groups:s}=t,i=t.uncovered.length>0;C(o,i?"The source misses the target":"Sampled here, judged there",t.glossary);let a=1.3*Math.max(...t.source,...t.target,1),l=new v(o.plot,t.glossary,{x:[0,1],y:[0,a],margin:[.2,.3,3.9,.3]}),h=j(t.source.length),f=1/h.length;if(i){let d=t.uncovered.map(g=>l.box(g*f,0,(g+1)*f,a)).join("");l.add("path",{d,class:"uncovered"});let m=S(l.x(h[t.uncovered[t.uncovered.length>>1]]),3*l.em,l.right-3*l.em);l.text("never sampled",m,l.bottom-.7*l.em,{kind:"strong"})}let c=[{id:"source",name:"Source P_S",offset:-.4},{id:"target",name:"Target P_T",offset:0}],x=c.map(({id:d,offset:m})=>{let g=t[d];if(s.length){let b=(w,M)=>l.box(h[M]+m*f,0,h[M]+(m+.4)*f,w);l.add("path",{d:g.map(b).join(""),fill:n[d],opacity:.85})}else l.area(h,h.map(()=>0),g,n[d],.22),l.line(h,g,n[d],"thick");if(s.length)return{x:l.x(m?.25:.75),y:l.top+.4*l.em};let u=J(g);return{x:S(l.x(h[u]),l.left+2.2*l.em,l.right-2.2*l.em),y:Math.max(l.y(g[u])-.75*l.em,.6*l.em)}});if(Math.abs(x[0].x-x[1].x)<4.6*l.em&&Math.abs(x[0].y-x[1].y)<1.2*l.em){let d=S((x[0].x+x[1].x)/2,4.8*l.em,l.right-4.6*l.em),m=(x[0].x<=x[1].x?2.4:-2.4)*l.em;[x[0].x,x[1].x]=[d-m,d+m]}c.forEach(({id:d,name:m},g)=>{l.text(m,x[g].x,x[g].y,{colour:n[d],kind:"strong"})}),l.contextAxis(s),Bt(l,t,h);for(let{id:d,offset:m}of e?c:[]){let g=s.length?(m+.2)*f:0,p={xs:t.knots.x.map(b=>b+g),heights:t.knots[d],ceiling:a,smooth:!s.length};X(l,{id:d,name:`The ${d}`,colour:n[d],...p},e)}}function Bt(o,t,e){let[n,s]=z([...t.weight,-.3,.3]),[i,r]=[o.bottom+1.45*o.em,1.35*o.em],a=h=>i+r*(s-h)/(s-n),l=o.width/e.length*(t.groups.length?.4:.5);for(let[h,f]of[["source",-1],["target",1]]){let c=(x,d)=>x*f>0?`M${o.x(e[d])-l} ${a(0)}V${a(x)}h${2*l}V${a(0)}Z`:"";o.add("path",{d:t.weight.map(c).join(""),fill:t.colours[h],opacity:.6},o.back)}o.add("path",{d:`M${o.left} ${a(0)}H${o.right}`,class:"axis"},o.back),o.caption(`weight g*: ${t.weightRange}`,3.35)}function ct(o,t,e){let n=t.units.name==="reward"?"What each arm pays":`Each arm's ${R(t.units.name,14)}`;C(o,n,t.glossary);let s=[.6,.3,1.4,v.tickRoom(t.units)-.3],i=new v(o.plot,t.glossary,{x:[0,1],y:[-.01,1.05],margin:s});i.yAxis(t.units),i.contextAxis(t.groups);let r=j(t.source.length),a=[];t.arms.forEach((l,h)=>{let f=t.rewards[h];if(i.line(r,f,l.colour,l.muted?"thin":""),r.slice(0,t.groups.length).forEach((u,p)=>{i.add("circle",{cx:i.x(u),cy:i.y(f[p]),r:.2*i.em,fill:l.colour})}),l.muted)return;let c=(.3*l.tag.length+.3)*i.em,x=u=>({x:S(i.x(r[u]),i.left+c,i.right-c),y:i.y(f[u])-.6*i.em}),d=({x:u,y:p})=>a.every(b=>Math.abs(b.x-u)>2*c||Math.abs(b.y-p)>i.em),m=r.map((u,p)=>p).sort((u,p)=>f[p]-f[u]),g=[J(f),...m].map(x).find(d)??x(J(f));a.push(g),i.text(l.tag,g.x,g.y,{colour:l.colour,kind:"strong"})}),(e?t.arms:[]).forEach(({name:l,colour:h},f)=>{let c={xs:t.knots.x,heights:t.knots.arms[f],ceiling:1,smooth:!t.groups.length};X(i,{id:f,name:l,colour:h,...c},e)})}function ht(o,t){let{value:e,note:n,yardsticks:s,crossing:i}=t.difficulty,{glossary:r,colours:a}=t;if(C(o,`Difficulty H_ν ${e}`,r),o.note??=o.node.insertBefore(y("p",{class:"note"}),o.plot),o.note.replaceChildren(...O(n,r)),o.yardsticks??=o.node.appendChild(y("dl")),o.yardsticks.replaceChildren(...s.map(([$,E,T])=>y("div",{title:T},y("dt",{},...O($,r)),y("dd",{},E)))),!i){o.plot.replaceChildren();return}let l=[i.x[0],i.x.at(-1)],h=[-2*l[1],-2*l[0]],f=o.plot.clientHeight<6*P(o.plot),c=new v(o.plot,r,{x:l,y:h,margin:[.2,.2,f?.1:1.25,.2]}),x=c.em,d=i.meeting===null?h[1]-.06:h[1]+9,m=i.sums.map($=>$??d);c.baseline(),f||c.caption("misfit allowed, ε →",.7),c.line(l,h.toReversed(),a.alpha,"thick"),c.line(i.x,m,a.pulls,"thick");let g=c.width>24*x,u=($,E,T,L)=>c.text($,T,L,{anchor:"end",colour:E,kind:"small strong"}),p=i.x[m.findIndex($=>$>h[1]-1.2*x*(h[1]-h[0])/c.height)],b=c.right-1.3*x*c.width/c.height;if(u(g?"cost of finding α: 1/ε²":"α costs 1/ε²",a.alpha,b,c.bottom-.6*x),i.meeting===null){u("arms cost ∞",a.pulls,c.right,c.top+.9*x);return}let w=p===void 0?c.right:c.x(p)-.4*x;u(g?"cost of telling arms apart: S(ε)":"arms cost S(ε)",a.pulls,w,c.top+.4*x);let[M,A]=[c.x(i.meeting),c.y(-2*i.meeting)];c.add("circle",{cx:M,cy:A,r:.32*x,class:"meeting"},c.front),f||c.text("H_ν",M-.4*x,A-1.05*x,{kind:"strong"})}function pt(o,t){let{title:e,sides:n}=t.flip;C(o,e,t.glossary);let s=P(o.plot),i=Math.max(...n.flatMap(u=>u.labels.map(p=>p.length))),r=Math.max(Math.floor(.39*o.plot.clientWidth/(.47*s)),i+7),a=t.arms.filter(u=>!u.muted),h=a.some(u=>u.name.length+i>r-1)&&a.length*2*s<o.plot.clientHeight-2*s,f=(u,p)=>{let[b,w]=[t.arms[p].name,n[u].labels[p]];return h?[R(b,r),w]:[`${R(b,r-i-1)}: ${w}`]},c=Math.max(...t.arms.flatMap((u,p)=>f(0,p).map(b=>b.length))),x=.4+(h?.5:.42)*c,d=_(z(n.flatMap(u=>u.means)),.06,.02),m=new v(o.plot,t.glossary,{x:[0,1],y:d,margin:[.5,x,1.7,x]}),g=u=>n.some(p=>p.best.includes(u));t.arms.forEach(({colour:u},p)=>{m.line([0,1],n.map(b=>b.means[p]),u,g(p)?"thick":"thin")}),n.forEach(({means:u,best:p},b)=>{let[w,M]=[m.x(b),b?1:-1],A=t.colours[b?"target":"source"];m.add("path",{d:`M${w} ${m.top}V${m.bottom}`,stroke:A,class:"line"},m.back);let $=b?"start":"end",E=b?"target mean":"source mean";m.text(E,w-M*.7*m.em,m.bottom+1.05*m.em,{anchor:$,colour:A,kind:"strong"});let T=t.arms.flatMap(({name:L,colour:et,muted:Rt},B)=>{let st=p.includes(B),Tt=(st?.33:.17)*m.em;m.add("circle",{cx:w,cy:m.y(u[B]),r:Tt,fill:et},m.front);let zt=st?"strong":"small";return Rt?[]:[{lines:f(b,B),hint:L,y:m.y(u[B]),colour:et,kind:zt}]});m.labelColumn(T,w+M*.5*m.em,$)})}var Ft={populations:at,rewards:ct,flip:pt,difficulty:ht},G=class{constructor(t){this.row=y("div",{class:"cards"}),this.root=t.appendChild(y("div",{class:"lab"},this.row)),this.pen={busy:!1,focus:null},this.observer=new ResizeObserver(()=>this.paint()),this.observer.observe(this.row)}update({data:t,setTriggerValue:e}){if(String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(n=>({name:n,...N(n)})),this.row.replaceChildren(...this.cards.map(n=>n.node));for(let n of t.drawable?this.cards.slice(0,2):[])n.node.append(this.enlarger())}this.data=t,this.pen.commit=n=>e("drawn",n),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}enlarger(){let e=y("button",{class:"enlarge",title:"Drag any curve to reshape it. This button makes more room.","aria-label":"Draw on this chart"},"✎");return e.onclick=()=>this.row.classList.toggle("enlarged"),e}paint(){if(!this.pen.busy){this.pen.repainting=!0;for(let t of this.cards)Ft[t.name](t,this.data,this.data.drawable?this.pen:null);this.pen.repainting=!1}}destroy(){this.observer.disconnect(),this.root.remove()}},mt=F(G,lt);var Ht="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function dt(o,t){let e=Symbol.for("bai-lab.keys"),n=()=>{document[e]=o},s=i=>{document[e]?.isConnected||n();let r=document[e]===o&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(Ht);a&&!(o.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return o.addEventListener("pointerdown",n),o.addEventListener("focusin",n),document.addEventListener("keydown",s),()=>document.removeEventListener("keydown",s)}function It(o,t,e){return t[0]>=o[0]-1e-9&&t[1]<=o[1]+1e-9&&t[1]-t[0]>(o[1]-o[0])/e?o:t}function H(o,t){return[...o.regions[t.region].boxes,...t.fallen]}function Wt(o,t){let e=(n,s)=>n[2]===null?[]:[...n.slice(0,3),t.targetMeans[s]];return o.standings?o.standings.flatMap(e):(o.estimates??[]).flat()}function ut(o){let{truth:t}=o,e=o.panels.includes("lines"),n={alpha:[0,1],level:_(z(e?t.means.flat():t.targetMeans),.12,.05),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return o.frames.map(s=>{n={...n};let i=H(o,s).flat();if(e&&i.length){let a=_(z(i),.08,.03).map(l=>S(l,0,1));n.alpha=It(n.alpha,a,1.5)}let r=Wt(s,t).filter(a=>a!==null);if(r.length){let[a,l]=z(r).map(h=>S(h,-.5,1.5));(a<n.level[0]||l>n.level[1]||l-a<(n.level[1]-n.level[0])/2)&&(n.level=_([a,l],.12,.03))}return s.threshold&&(s.threshold<n.misfit[1]&&s.threshold>n.misfit[1]/4||(n.misfit=[0,Math.max(s.threshold*(s.t>1?2:1.3),.01)])),n})}function gt(o,t,e){let n=e*e*(3-2*e),s=i=>[i,t[i].map((r,a)=>o[i][a]+(r-o[i][a])*n)];return Object.fromEntries(Object.keys(t).map(s))}function D(o,t){let[e,n]=t.axes.range,s=1/(o.xRange[1]-o.xRange[0]);o.xAxis(s<1.2?t.axes.label:`${t.axes.label} · zoom ×${s.toFixed(s<2?1:0)}`,{zero:e,scale:n-e});let i=t.truth.alpha?.[0];i>=o.xRange[0]&&i<=o.xRange[1]&&(o.line([i,i],o.yRange,"currentColor","truth"),o.text("α*",o.x(i),o.top-.4*o.em,{kind:"strong"}))}function Y(o,t,e){let n=H(t,e).toSorted((i,r)=>i[0]-r[0]),s=0;for(let[i,r]of[...n,[1,1]])i>s+1e-6&&o.strip(s,i,"var(--gone-ground)",1),s=Math.max(s,r);for(let[i,r]of e.fallen)o.strip(i,r,t.colours.gone,.3)}function Z(o,t,e){let n=H(o,t).flat();return[Math.min(...n),...e,Math.max(...n)]}function U(o){return[o[0],...o,o.at(-1)]}function ft(o,t,e,n){let{colours:s,truth:i}=t,r=t.regions[e.region];C(o,t.ignoresAlpha?`${t.algorithm} never looks at α`:r.title,t.glossary);let a=new v(o.plot,t.glossary,{x:n.alpha,y:n.misfit,margin:[.9,.7,2.3,2.6]}),l=a.em;a.yAxis();for(let[f,c]of r.boxes)a.strip(f,c,s.alpha,.16);e.misfit&&a.line(Z(t,e,e.misfitX),U(e.misfit),s.alpha,"thick"),Y(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":s.alpha,e.misfit?"truth":"dashed"),D(a,t);let h=e.misfit?"misfit ∇̂":"true misfit ∇";if(a.text(h,a.left,a.top-.4*l,{anchor:"start",colour:s.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let f=S(a.y(e.threshold)-.6*l,a.top+.5*l,a.bottom-.6*l);a.text(`dropped above ${e.thresholdLabel}`,a.left+a.width/2,f,{kind:"small"})}}function xt(o,t,e){let s=`${t.alive.filter(Boolean).length} of ${o.arms.length} arms left`;return t.toleranceLabel?`${s}: ${e}`:s}function I(o,t,e){return t.alive[e]?o.arms[e].colour:o.colours.gone}function bt(o,t,e,n){C(o,xt(t,e,"out if wholly below the yellow band"),t.glossary);let s=t.arms.map(d=>R(d.name,12)),i=[.9,1.4+.45*Math.max(...s.map(d=>d.length)),2.3,v.tickRoom(t.units)],r=new v(o.plot,t.glossary,{x:n.alpha,y:n.level,margin:i});r.yAxis(t.units);let a=e.estimates?Z(t,e,e.x):t.truth.x,l=e.estimates?.map(U)??t.truth.means,h=t.arms.map((d,m)=>m).filter(d=>l[d][0]!==null);if(e.tolerance){let d=a.map((m,g)=>Math.max(...h.map(u=>l[u][g])));r.area(a,d.map(m=>m-e.tolerance),d,"var(--tolerance)",.3)}for(let d of h){let m=t.arms[d].muted?"thin":"";r.line(a,l[d],I(t,e,d),e.estimates?m:`dashed ${m}`)}Y(r,t,e);for(let d of e.x?.length<=4?h:[])e.x.forEach((m,g)=>{let[u,p]=[r.x(m),r.y(e.estimates[d][g])];r.add("circle",{cx:u,cy:p,r:.28*r.em,fill:I(t,e,d)})});D(r,t);let f=e.alive.filter(Boolean).length<=6,c=h.filter(d=>!t.arms[d].muted||f&&e.alive[d]).map(d=>({lines:[e.alive[d]?s[d]:`${s[d]} ✕`],hint:t.arms[d].name,y:r.y(l[d].at(-1)),colour:I(t,e,d),kind:e.alive[d]?"strong":"small"}));r.labelColumn(c,r.right+.25*r.em,"start");let x=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";r.text(x,r.left,r.top-.4*r.em,{anchor:"start",kind:"tick"})}function yt(o,t,e,n){C(o,xt(t,e,"out if a dot is under its line"),t.glossary);let s=t.arms.length,i=[.5,.3,2.3,v.tickRoom(t.units)],r=new v(o.plot,t.glossary,{x:[0,s],y:n.level,margin:i});r.yAxis(t.units),r.baseline();let a=r.em,l=Math.floor(r.width/s/(.5*a));t.arms.forEach(({name:c,tag:x,muted:d},m)=>{let[g,u,p]=[m+.5,I(t,e,m),t.truth.targetMeans[m]],[b,w,M,A]=e.standings?.[m]??[null,null,null,null];if(b!==null&&r.add("path",{d:r.box(g-.16,b,g+.16,w),fill:u,opacity:.4}),r.line([g-.3,g+.3],[p,p],e.t?"currentColor":u,e.t?"truth":"dashed"),A!==null&&r.line([m,m+1],[A,A],"currentColor","threshold"),M!==null){let[E,T]=[r.x(g),S(r.y(M),r.top,r.bottom)];e.alive[m]?r.add("circle",{cx:E,cy:T,r:.3*a,fill:u},r.front):r.text("✕",E,T,{colour:u,kind:"strong"})}if(d&&l<3)return;let $=l>=5?R(c,l):x;r.text($,r.x(g),r.bottom+.7*a,{colour:u,kind:e.alive[m]?"strong":"struck"}).append(k("title",{},c))});let h=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",f=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"";r.caption(`${e.t?h:""}dashes: truth${f}`,1.75)}function wt(o,t,e){C(o,"Targets that are still plausible",t.glossary);let{colours:n,groups:s}=t,i=1.55*Math.max(...t.source,...t.target),r=new v(o.plot,t.glossary,{x:[0,1],y:[0,i],margin:[1.1,.3,1.4,.3]}),[a,l]=t.regions[e.region].band,h=j(a.length),f=.4/a.length,c=s.length?h.flatMap(m=>[m-f,m+f,m+f]):h,x=m=>s.length?m.flatMap(g=>[g,g,null]):m;if(s.length){let m=h.map((g,u)=>r.box(g-f,a[u],g+f,l[u])).join("");r.add("path",{d:m,fill:n.alpha,opacity:.35})}else r.area(c,a,l,n.alpha,.35);r.line(c,x(t.source),n.source,"thin"),r.line(c,x(t.target),n.target,"dashed thick"),r.contextAxis(s);let d=r.top-.6*r.em;r.text("— source",r.left,d,{anchor:"start",colour:n.source,kind:"small"}),r.text("■ plausible",r.x(.45),d,{colour:n.alpha,kind:"small"}),r.text("- - true P_T",r.right,d,{anchor:"end",colour:n.target,kind:"small"})}var qt=9;function kt(o,t,e){let n=e.alive.filter(Boolean).length;C(o,n===1?"One row is left alight":"Arm × α: ruled out as it goes dark",t.glossary);let s=t.arms.length,i=t.arms.map(l=>R(l.name,12)),r=[.9,.7,2.3,.6+.46*Math.max(...i.map(l=>l.length))],a=new v(o.plot,t.glossary,{x:[0,1],y:[s,0],margin:r});a.strip(0,1,"#161b26",1),t.arms.forEach(({name:l,colour:h,muted:f},c)=>{let x=e.evidence?.[c]??"00",d=1/(x.length-1);for(let{0:u,index:p}of x.matchAll(/(\d)\1*/g)){let b=Number(u[0]);if(b===qt)continue;let w=a.box((p-.5)*d,c+.05,(p+u.length-.5)*d,c+.95);a.add("path",{d:w,fill:h,opacity:1-.08*b,"shape-rendering":"crispEdges"})}if(f&&s*a.em>a.height)return;let m=e.alive[c]?{colour:h,kind:"strong"}:{colour:t.colours.gone,kind:"small struck"};a.text(i[c],a.left-.3*a.em,a.y(c+.5),{anchor:"end",...m}).append(k("title",{},l))}),a.marks.style.color="#fff",D(a,t)}var vt=`.transport {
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

.transport .play {
  width: 5.6em;
  border: none;
  background: var(--st-primary-color);
  color: #fff;
  font-weight: 700;
}

.transport svg {
  width: 1em;
  height: 1em;
  fill: currentColor;
}

.transport input {
  flex: 1;
  min-width: 6em;
  margin: 0 0.5em;
  accent-color: var(--st-primary-color);
  cursor: pointer;
}

.counter {
  min-width: 7.4em;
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
  --tone: #009e73;
}

.sentence.warning {
  --tone: #e69f00;
}

.sentence.problem {
  --tone: #d55e00;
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
  color: #fff;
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
`;var Mt=10;function $t(o,t){return`color-mix(in srgb, #66739c ${8+72*Math.min((o-1)/Math.max(Math.min(t,Mt)-1,1),1)}%, var(--st-background-color))`}function Vt(o,t,e){let n=t.length,s=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let l=0;r.forEach((h,f)=>{let[c,x,d,m]=[a/n,f/n,(a+1)/n,(f+1)/n];s[h].cells.push([c+.5/n,x+.5/n]),r[f+1]!==h&&(s[h].path+=o.box(c,l/n,d,m),l=f+1,l<n&&(i+=o.trace([c,d],[m,m]))),a+1<n&&t[a+1][f]!==h&&(i+=o.trace([d,d],[x,m]))})});for(let r of s.filter(({cells:a})=>a.length>n)){let a=[0,1].map(h=>r.cells.reduce((f,c)=>f+c[h],0)/r.cells.length),l=h=>Math.hypot(h[0]-a[0],h[1]-a[1]);r.heart=r.cells.reduce((h,f)=>l(f)<l(h)?f:h)}return{lands:s,borders:i}}function St(o,t,e){let n=t.regions[e.region];C(o,n.title,t.glossary);let s=new v(o.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=s.em,r=g=>g.map(u=>s.box(...u)).join(""),{lands:a,borders:l}=Vt(s,t.truth.territory,t.arms.length),h=g=>a.map(({path:u},p)=>s.add("path",{d:u,fill:t.arms[p].colour,class:"land"},g));h(s.marks);let f=t.frames.filter(g=>g.fallen.length),[c,x]=[f[0]?.t,f.at(-1)?.t];for(let{t:g,fallen:u}of f.filter(p=>p.t<=e.t)){let p=`fill:${$t(g-c+1,x-c+1)}`;s.add("path",{d:r(u),style:p,class:"fallen-box"})}let d=r(n.boxes);if(s.add("path",{d,class:"halo"}),s.add("clipPath",{id:"survivors"}).append(k("path",{d})),h(s.add("g",{"clip-path":"url(#survivors)"})),n.boxes.length<=400&&s.add("path",{d,class:"live-box"}),s.add("path",{d:l,class:"border"}),a.forEach(({heart:g},u)=>{if(!g)return;let{name:p,colour:b}=t.arms[u],w=S(s.x(g[0]),s.left+1.6*i,s.right-1.6*i),[M,A]=t.truth.alpha??[-1,-1],E=Math.abs(s.x(M)-w)<3*i&&Math.abs(s.y(A)-s.y(g[1]))<1.5*i?s.y(A)-1.5*i:s.y(g[1]);s.text(R(p,9),w,E,{colour:b,kind:"strong"})}),t.truth.alpha){let[g,u]=[s.x(t.truth.alpha[0]),s.y(t.truth.alpha[1])];s.add("circle",{cx:g,cy:u,r:.2*i,class:"meeting"},s.front),s.text("α*",g+.9*i,u+.6*i,{anchor:"start",kind:"strong"})}s.xAxis(t.axes.label),s.yAxis();let m=s.top+s.height/2;s.text(t.axes.second,.45*i,m,{kind:"tick"}).setAttribute("transform",`rotate(-90 ${.45*i} ${m})`),f.length&&Xt(s,c,x)}function Xt(o,t,e){let[n,s]=[o.em,Math.min(e-t+1,Mt)],[i,r]=[o.right+.4*n,o.top+2.2*n],a=Math.min((o.bottom-r)/s,1.3*n);o.text("fell in",i,o.top+.5*n,{anchor:"start",kind:"tick"}),o.text("round",i,o.top+1.4*n,{anchor:"start",kind:"tick"});for(let l=0;l<s;l++){let[h,f]=[r+l*a,`fill:${$t(l+1,s)}`];o.add("rect",{x:i,y:h,width:.8*n,height:a,style:f},o.front);let c=l===s-1&&t+l<e?"+":"";o.text(`${t+l}${c}`,i+n,h+a/2,{anchor:"start",kind:"tick"})}}function Jt(o,t){let e=new Map;return o.arms.forEach((n,s)=>{let i=o.frames.slice(0,t+1).findLastIndex(a=>a.alive[s]);if(i===t)return;let{t:r}=o.frames[i+1];e.set(r,[...e.get(r)??[],s])}),[...e].sort((n,s)=>n[0]-s[0])}function At(o,t,e,n){let{colours:s,rounds:i}=t;C(o,"Who went when, and each round's samples",t.glossary);let r=(p,b)=>y("span",{class:"key"},y("i",{style:`background:${p}`}),b);o.title.append(r(s.pulls,`${e.totals[0]} arm pulls`),r(s.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:p})=>p).map(p=>[p.t,p])).values()],l=a.filter(({t:p})=>p<=e.t||!e.t),h=Math.max(...l.map(({spent:p})=>p[0]+p[1]),1),f={x:[.5,Math.max(i,1)+.5],y:[0,h],margin:[1.2,.3,1.05,.3]},c=new v(o.plot,t.glossary,f),x=c.em;c.baseline();let d=Math.ceil(i*1.8*x/c.width),m=1.5*h/c.height;for(let p of a){let[b,w]=p.spent.map(L=>L?Math.max(L,m):0),[M,A,$]=[p.t-.36,p.t+.36,e.t?+(p.t<=e.t):.25];c.add("path",{d:c.box(M,0,A,b),fill:s.pulls,opacity:$}),c.add("path",{d:c.box(M,b,A,b+w),fill:s.alpha,opacity:$}),p.t%d===0&&c.text(String(p.t),c.x(p.t),c.bottom+.6*x,{kind:"tick"});let E={x:c.x(p.t-.5),y:0,width:c.width/i,height:c.bottom+1.05*x},T=p.t===e.t?"column now":"column";c.add("rect",{...E,rx:3,class:T},c.back).onclick=()=>n(t.frames.indexOf(p))}let g=Jt(t,t.frames.indexOf(e)).map(([p,b])=>{let w=b.length>3?`${b.length} arms`:b.map(M=>t.arms[M].tag).join(", ");return{t:p,arms:b,text:`✕ ${w}`,half:(.24*w.length+.8)*x}}),u=c.right;for(let{t:p,arms:b,text:w,half:M}of g.toReversed()){let A=Math.min(c.x(p),u-M);u=A-M;let $=b.length===1?t.arms[b[0]].colour:s.pulls,E=`M${A} ${c.top-.1*x}L${c.x(p)} ${c.top+.3*x}V${c.bottom}`;c.add("path",{d:E,stroke:$,class:"line thin"},c.back);let T=b.map(L=>t.arms[L].name).join(", ");c.text(w,A,.6*x,{colour:$,kind:"strong departure"}).append(k("title",{},`${T}: round ${p}`))}}var Q=1500,Gt=18e3,Yt=450,W=[1,2,.5],Zt={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"};function Ut(o,t,e){C(o,"Algorithm 1: TACTIC",t.glossary);let n=(s,i)=>y("li",{"aria-current":i+1===e.line?"step":null},...O(s,t.glossary));o.plot.replaceChildren(y("ol",{},...t.pseudocode.map(n)))}var Qt={lines:bt,bars:yt,alpha:ft,square:St,grid:kt,band:wt,code:Ut};function q(o){return k("svg",{viewBox:"0 0 16 16","aria-hidden":!0},k("path",{d:Zt[o]}))}var tt=class{constructor(t){this.step=0,this.speed=W[0];let e=(s,i,...r)=>Object.assign(y("button",s,...r),{onclick:i});this.toggle=e({class:"play"},()=>this.playOrPause()),this.pace=e({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=y("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=y("span",{class:"counter"}),this.promise=y("span",{class:"promise"}),this.sentence=y("p",{"aria-live":"polite"}),this.panels=y("div",{class:"panels"});let n=y("div",{class:"transport"},this.toggle,e({"aria-label":"Step back"},()=>this.seek(this.step-1),q("back")),e({"aria-label":"Step forward"},()=>this.seek(this.step+1),q("forward")),this.pace,this.scrubber,this.counter,this.promise);this.root=t.appendChild(y("div",{class:"lab player"},n,this.sentence,this.panels)),this.observer=new ResizeObserver(()=>this.paint()),this.observer.observe(this.panels),this.stopListening=dt(this.root,{" ":()=>this.playOrPause(),ArrowLeft:()=>this.seek(this.step-1),ArrowRight:()=>this.seek(this.step+1)}),this.pause()}update({data:{json:t,opening:e}}){if(t===this.json)return;let n=this.data&&this.step===this.lastStep&&this.data.rounds>0,s=JSON.parse(t);String(s.panels)!==String(this.data?.panels)&&(this.cards=s.panels.map(i=>({name:i,...N(i)})),this.timeline=N("timeline"),this.panels.replaceChildren(...[...this.cards,this.timeline].map(i=>i.node))),Object.assign(this,{json:t,data:s,windows:ut(s),lastStep:s.frames.length,view:null}),this.scrubber.max=this.lastStep,this.promise.textContent=`${s.algorithm} · ${s.promise}`,e!==this.opening||!s.rounds?this.seek(s.rounds?0:this.lastStep):this.show(n?this.lastStep:this.step),this.opening=e}playOrPause(){this.timer?this.pause():this.advance(this.step===this.lastStep?0:this.step+1)}advance(t){if(this.show(t),this.step===this.lastStep){this.pause();return}let{frames:e}=this.data,n=String(e[this.step].alive)!==String(e[this.step-1]?.alive),s=e[0].line?Q:Math.min(Q,Gt/e.length);this.timer=setTimeout(()=>this.advance(this.step+1),(n?Q:s)/this.speed),document.body.dataset.playing=!0,this.toggle.replaceChildren(q("pause"),"Pause")}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(q("play"),"Play")}seek(t){this.pause(),this.show(t)}changeSpeed(){this.speed=W[(W.indexOf(this.speed)+1)%W.length],this.pace.textContent=`${this.speed}×`}show(t){let{frames:e,verdict:n,rounds:s,glossary:i}=this.data;this.step=S(t,0,this.lastStep),this.scrubber.value=this.step;let r=this.step===this.lastStep,a=Math.min(this.step,e.length-1);this.frame=e[a],this.finished=r;let l=this.frame.t?`Round ${this.frame.t} of ${s}`:"Ready";this.counter.textContent=r?"Verdict":l,this.sentence.className=r?`sentence verdict ${n.tone}`:"sentence",this.sentence.replaceChildren(y("span",{},...O(r?n.text:this.frame.sentence,i))),this.glide(this.windows[a])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,n=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,s=performance.now(),i=()=>{let r=n?1:Math.min((performance.now()-s)/Yt,1);this.view=r<1?gt(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:n}=this,s=this.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let i of this.cards)Qt[i.name](i,t,s,n);At(this.timeline,t,e,i=>this.seek(i))}destroy(){this.pause(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.stopListening(),this.root.remove()}},Ct=F(tt,vt);var Et=JSON.parse(document.getElementById("data").textContent);mt({parentElement:document.getElementById("cards"),data:Et.cards});Ct({parentElement:document.getElementById("player"),data:{json:JSON.stringify(Et.player)}});
