// Built by scripts/bundle. Do not edit.
var ft="http://www.w3.org/2000/svg";function X(n,t,e){for(let[o,s]of Object.entries(t))s!=null&&n.setAttribute(o,s);return n.append(...e.filter(o=>o!=null)),n}function y(n,t={},...e){return X(document.createElement(n),t,e)}function w(n,t={},...e){return X(document.createElementNS(ft,n),t,e)}function Z(n,t){let e=Object.keys(t).map(o=>o.replace("*","\\*"));return n.split(new RegExp(`(${e.join("|")})`))}function P(n,t){return Z(n,t).map((e,o)=>{if(o%2===0)return e;let[s,r]=e.split("_");return y("abbr",{title:t[e]},s,r&&y("sub",{},r))})}function Y(n,t){return Z(n,t).map((e,o)=>{if(o%2===0)return e;let[s,r]=e.split("_"),i=r&&w("tspan",{class:"subscript"},r);return w("tspan",{class:"symbol"},w("title",{},t[e]),s,i)})}function U(n){return Number.parseFloat(getComputedStyle(n).fontSize)}function A(n,t){return n.length>t?`${n.slice(0,t-1)}…`:n}function q(n){let t=y("h3"),e=y("div",{class:"plot"});return{title:t,plot:e,node:y("section",{class:`card ${n}`},t,e)}}function v(n,t,e){n.title.replaceChildren(...P(t,e)),n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",t)}function M(n,t,e){return Math.min(Math.max(n,t),e)}function O(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function N([n,t],e,o){let s=Math.max((t-n)*(.5+e),o/2);return[(n+t)/2-s,(n+t)/2+s]}function K(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function gt(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function H(n,t,e){let[o,s]=O([n,t]),r=10**Math.floor(Math.log10((s-o)/e)),i=[1,2,5,10].map(h=>h*r).find(h=>(s-o)/h<=e),l=Math.ceil(o/i-1e-9),a=Math.floor(s/i+1e-9)-l+1;return Array.from({length:a},(h,d)=>(l+d)*i+0)}function W(n){let e={maximumSignificantDigits:5,notation:Math.abs(n)>=1e5?"compact":"standard"};return n.toLocaleString("en",e).replace("-","−")}var k=class{constructor(t,e,{x:o,y:s,margin:r}){this.glossary=e,this.em=U(t)||14;let[i,l,a,h]=r.map(c=>c*this.em);Object.assign(this,{top:i,left:h,xRange:o,yRange:s}),this.right=Math.max(t.clientWidth-l,h+1),this.bottom=Math.max(t.clientHeight-a,i+1),this.width=this.right-h,this.height=this.bottom-i;let d=`${h} ${i} ${this.width} ${this.height}`;this.back=w("g"),this.marks=w("svg",{x:h,y:i,width:this.width,height:this.height,viewBox:d}),this.front=w("g"),t.replaceChildren(w("svg",{class:"chart"},this.back,this.marks,this.front))}x(t){let[e,o]=this.xRange;return this.left+this.width*M((t-e)/(o-e),-1e3,1e3)}y(t){let[e,o]=this.yRange;return this.bottom-this.height*M((t-e)/(o-e),-1e3,1e3)}locate(t){let e=this.front.ownerSVGElement.getBoundingClientRect(),o=(t.clientX-e.left-this.left)/this.width,s=(this.bottom-(t.clientY-e.top))/this.height,r=([i,l],a)=>i+(l-i)*a;return[r(this.xRange,o),r(this.yRange,s)]}trace(t,e){let o=(r,i)=>`${this.x(t[i]).toFixed(1)} ${this.y(r).toFixed(1)}`,s=r=>r===0||e[r-1]===null?"M":"L";return e.map((r,i)=>r===null?"":s(i)+o(r,i)).join("")}add(t,e,o=this.marks,...s){return o.appendChild(w(t,e,...s))}line(t,e,o,s=""){return this.add("path",{d:this.trace(t,e),stroke:o,class:`line ${s}`})}area(t,e,o,s,r){let i=`${this.trace([...t,...t.toReversed()],[...o,...e.toReversed()])}Z`;return this.add("path",{d:i,fill:s,opacity:r})}box(t,e,o,s){return`${this.trace([t,o,o,t],[e,e,s,s])}Z`}strip(t,e,o,s){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:o,opacity:s})}text(t,e,o,{anchor:s="middle",colour:r,kind:i=""}={}){let l={x:e,y:o,"text-anchor":s,class:i,style:r&&`fill:${gt(r)}`};return this.add("text",l,this.front,...Y(t,this.glossary))}labelColumn(t,e,o){let s=t[0]?.lines.length??1,r=Math.min(1.02*s*this.em,(this.height+this.em)/t.length),i=t.toSorted((a,h)=>a.y-h.y),l=i.map(a=>M(a.y,this.top,this.bottom));for(let a=1;a<l.length;a++)l[a]=Math.max(l[a],l[a-1]+r);for(let a=l.length-1;a>=0;a--)l[a]=Math.min(l[a],a===l.length-1?this.bottom:l[a+1]-r);i.forEach((a,h)=>{a.lines.forEach((d,c)=>{let x=l[h]+(c-(s-1)/2)*.95*this.em;this.text(d,e,x,{...a,anchor:o}).append(w("title",{},a.hint))})})}xAxis(t,{zero:e=0,scale:o=1}={}){this.baseline();let[s,r]=this.xRange.map(i=>e+o*i);for(let i of H(s,r,Math.max(2,this.width/(3.4*this.em)))){let l=this.x((i-e)/o);this.text(W(i),l,this.bottom+.7*this.em,{kind:"tick"})}t&&this.caption(t,1.7)}yAxis({zero:t=0,scale:e=1}={}){let[o,s]=this.yRange.map(r=>t+e*r);for(let r of H(o,s,Math.max(2.6,this.height/(2*this.em)))){let i=this.y((r-t)/e);this.add("path",{d:`M${this.left} ${i}H${this.right}`,class:"gridline"},this.back),this.text(W(r),this.left-.3*this.em,i,{anchor:"end",kind:"tick"})}}static tickRoom({zero:t,scale:e}){return .5+.44*Math.max(...H(t,t+e,30).map(s=>W(s).length))}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){this.text(t,this.left+this.width/2,this.bottom+e*this.em,{kind:"tick"})}contextAxis(t){this.baseline();let e=this.bottom+.75*this.em;if(!t.length){this.text("0",this.left,e,{kind:"tick",anchor:"start"}),this.text("1",this.right,e,{kind:"tick",anchor:"end"}),this.caption("context",.75);return}let o=Math.ceil(t.length*2.2*this.em/this.width),s=Math.floor(o*this.width/t.length/(.48*this.em));K(t.length).forEach((r,i)=>{if(i%o)return;this.text(A(t[i],s),this.x(r),e,{kind:"tick"}).append(w("title",{},t[i]))})}};var xt="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function Q(n,t){let e=Symbol.for("bai-lab.keys"),o=()=>{document[e]=n},s=r=>{document[e]?.isConnected||o();let i=document[e]===n&&t[r.key];if(!i||r.defaultPrevented||r.altKey||r.ctrlKey||r.metaKey)return;let l=r.composedPath()[0].closest?.(xt);l&&!(n.contains(l)&&l.matches("button")&&r.key!==" ")||(r.preventDefault(),i())};return n.addEventListener("pointerdown",o),n.addEventListener("focusin",o),document.addEventListener("keydown",s),()=>document.removeEventListener("keydown",s)}var tt=`.lab {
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
`;function et(n,...t){let e=new WeakMap;return o=>{let s=o.parentElement;if(!e.has(s)){let l=s instanceof ShadowRoot?s:s.attachShadow({mode:"open"}),a=l.appendChild(y("style",{},tt,...t));e.set(s,{sheet:a,view:new n(l)})}let{sheet:r,view:i}=e.get(s);return i.update(o),()=>{i.destroy(),r.remove(),e.delete(s)}}}function yt(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function _(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function wt(n,t){let e=(o,s)=>o[2]===null?[]:[...o.slice(0,3),t.targetMeans[s]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function st(n){let{truth:t}=n,e=n.panels.includes("lines"),o={alpha:[0,1],level:N(O(e?t.means.flat():t.targetMeans),.12,.05),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(s=>{o={...o};let r=_(n,s).flat();if(e&&r.length){let l=N(O(r),.08,.03).map(a=>M(a,0,1));o.alpha=yt(o.alpha,l,1.5)}let i=wt(s,t).filter(l=>l!==null);if(i.length){let[l,a]=O(i).map(h=>M(h,-.5,1.5));(l<o.level[0]||a>o.level[1]||a-l<(o.level[1]-o.level[0])/2)&&(o.level=N([l,a],.12,.03))}return s.threshold&&(s.threshold<o.misfit[1]&&s.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(s.threshold*(s.t>1?2:1.3),.01)])),o})}function nt(n,t,e){let o=e*e*(3-2*e),s=r=>[r,t[r].map((i,l)=>n[r][l]+(i-n[r][l])*o)];return Object.fromEntries(Object.keys(t).map(s))}function z(n,t){let[e,o]=t.axes.range,s=1/(n.xRange[1]-n.xRange[0]);n.xAxis(s<1.2?t.axes.label:`${t.axes.label} · zoom ×${s.toFixed(s<2?1:0)}`,{zero:e,scale:o-e});let r=t.truth.alpha?.[0];r>=n.xRange[0]&&r<=n.xRange[1]&&(n.line([r,r],n.yRange,"currentColor","truth"),n.text("α*",n.x(r),n.top-.4*n.em,{kind:"strong"}))}function D(n,t,e){let o=_(t,e).toSorted((r,i)=>r[0]-i[0]),s=0;for(let[r,i]of[...o,[1,1]])r>s+1e-6&&n.strip(s,r,"var(--gone-ground)",1),s=Math.max(s,i);for(let[r,i]of e.fallen)n.strip(r,i,t.colours.gone,.3)}function V(n,t,e){let o=_(n,t).flat();return[Math.min(...o),...e,Math.max(...o)]}function G(n){return[n[0],...n,n.at(-1)]}function ot(n,t,e,o){let{colours:s,truth:r}=t,i=t.regions[e.region];v(n,t.ignoresAlpha?`${t.algorithm} never looks at α`:i.title,t.glossary);let l=new k(n.plot,t.glossary,{x:o.alpha,y:o.misfit,margin:[.9,.7,2.3,2.6]}),a=l.em;l.yAxis();for(let[d,c]of i.boxes)l.strip(d,c,s.alpha,.16);e.misfit&&l.line(V(t,e,e.misfitX),G(e.misfit),s.alpha,"thick"),D(l,t,e),l.line(r.misfitX,r.misfit,e.misfit?"currentColor":s.alpha,e.misfit?"truth":"dashed"),z(l,t);let h=e.misfit?"misfit ∇̂":"true misfit ∇";if(l.text(h,l.left,l.top-.4*a,{anchor:"start",colour:s.alpha,kind:"strong"}),e.threshold){l.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let d=M(l.y(e.threshold)-.6*a,l.top+.5*a,l.bottom-.6*a);l.text(`dropped above ${e.thresholdLabel}`,l.left+l.width/2,d,{kind:"small"})}}function it(n,t,e){let s=`${t.alive.filter(Boolean).length} of ${n.arms.length} arms left`;return t.toleranceLabel?`${s}: ${e}`:s}function j(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function rt(n,t,e,o){v(n,it(t,e,"out if wholly below the yellow band"),t.glossary);let s=t.arms.map(p=>A(p.name,12)),r=[.9,1.4+.45*Math.max(...s.map(p=>p.length)),2.3,k.tickRoom(t.units)],i=new k(n.plot,t.glossary,{x:o.alpha,y:o.level,margin:r});i.yAxis(t.units);let l=e.estimates?V(t,e,e.x):t.truth.x,a=e.estimates?.map(G)??t.truth.means,h=t.arms.map((p,u)=>u).filter(p=>a[p][0]!==null);if(e.tolerance){let p=l.map((u,f)=>Math.max(...h.map(g=>a[g][f])));i.area(l,p.map(u=>u-e.tolerance),p,"var(--tolerance)",.3)}for(let p of h){let u=t.arms[p].muted?"thin":"";i.line(l,a[p],j(t,e,p),e.estimates?u:`dashed ${u}`)}D(i,t,e);for(let p of e.x?.length<=4?h:[])e.x.forEach((u,f)=>{let[g,m]=[i.x(u),i.y(e.estimates[p][f])];i.add("circle",{cx:g,cy:m,r:.28*i.em,fill:j(t,e,p)})});z(i,t);let d=e.alive.filter(Boolean).length<=6,c=h.filter(p=>!t.arms[p].muted||d&&e.alive[p]).map(p=>({lines:[e.alive[p]?s[p]:`${s[p]} ✕`],hint:t.arms[p].name,y:i.y(a[p].at(-1)),colour:j(t,e,p),kind:e.alive[p]?"strong":"small"}));i.labelColumn(c,i.right+.25*i.em,"start");let x=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":"true means";i.text(x,i.left,i.top-.4*i.em,{anchor:"start",kind:"tick"})}function lt(n,t,e,o){v(n,it(t,e,"out if a dot is under its line"),t.glossary);let s=t.arms.length,r=[.5,.3,2.3,k.tickRoom(t.units)],i=new k(n.plot,t.glossary,{x:[0,s],y:o.level,margin:r});i.yAxis(t.units),i.baseline();let l=i.em,a=Math.floor(i.width/s/(.5*l));t.arms.forEach(({name:c,tag:x,muted:p},u)=>{let[f,g,m]=[u+.5,j(t,e,u),t.truth.targetMeans[u]],[b,$,C,S]=e.standings?.[u]??[null,null,null,null];if(b!==null&&i.add("path",{d:i.box(f-.16,b,f+.16,$),fill:g,opacity:.4}),i.line([f-.3,f+.3],[m,m],e.t?"currentColor":g,e.t?"truth":"dashed"),S!==null&&i.line([u,u+1],[S,S],"currentColor","threshold"),C!==null){let[R,T]=[i.x(f),M(i.y(C),i.top,i.bottom)];e.alive[u]?i.add("circle",{cx:R,cy:T,r:.3*l,fill:g},i.front):i.text("✕",R,T,{colour:g,kind:"strong"})}if(p&&a<3)return;let E=a>=5?A(c,a):x;i.text(E,i.x(f),i.bottom+.7*l,{colour:g,kind:e.alive[u]?"strong":"struck"}).append(w("title",{},c))});let h=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",d=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"";i.caption(`${e.t?h:""}dashes: truth${d}`,1.75)}function at(n,t,e){v(n,"Targets that are still plausible",t.glossary);let{colours:o,groups:s}=t,r=1.55*Math.max(...t.source,...t.target),i=new k(n.plot,t.glossary,{x:[0,1],y:[0,r],margin:[1.1,.3,1.4,.3]}),[l,a]=t.regions[e.region].band,h=K(l.length),d=.4/l.length,c=s.length?h.flatMap(u=>[u-d,u+d,u+d]):h,x=u=>s.length?u.flatMap(f=>[f,f,null]):u;if(s.length){let u=h.map((f,g)=>i.box(f-d,l[g],f+d,a[g])).join("");i.add("path",{d:u,fill:o.alpha,opacity:.35})}else i.area(c,l,a,o.alpha,.35);i.line(c,x(t.source),o.source,"thin"),i.line(c,x(t.target),o.target,"dashed thick"),i.contextAxis(s);let p=i.top-.6*i.em;i.text("— source",i.left,p,{anchor:"start",colour:o.source,kind:"small"}),i.text("■ plausible",i.x(.45),p,{colour:o.alpha,kind:"small"}),i.text("- - true P_T",i.right,p,{anchor:"end",colour:o.target,kind:"small"})}var kt=9;function ct(n,t,e){let o=e.alive.filter(Boolean).length;v(n,o===1?"One row is left alight":"Arm × α: ruled out as it goes dark",t.glossary);let s=t.arms.length,r=t.arms.map(a=>A(a.name,12)),i=[.9,.7,2.3,.6+.46*Math.max(...r.map(a=>a.length))],l=new k(n.plot,t.glossary,{x:[0,1],y:[s,0],margin:i});l.strip(0,1,"#161b26",1),t.arms.forEach(({name:a,colour:h,muted:d},c)=>{let x=e.evidence?.[c]??"00",p=1/(x.length-1);for(let{0:g,index:m}of x.matchAll(/(\d)\1*/g)){let b=Number(g[0]);if(b===kt)continue;let $=l.box((m-.5)*p,c+.05,(m+g.length-.5)*p,c+.95);l.add("path",{d:$,fill:h,opacity:1-.08*b,"shape-rendering":"crispEdges"})}if(d&&s*l.em>l.height)return;let u=e.alive[c]?{colour:h,kind:"strong"}:{colour:t.colours.gone,kind:"small struck"};l.text(r[c],l.left-.3*l.em,l.y(c+.5),{anchor:"end",...u}).append(w("title",{},a))}),l.marks.style.color="#fff",z(l,t)}var ht=`.transport {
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
`;var pt=10;function mt(n,t){return`color-mix(in srgb, #66739c ${8+72*Math.min((n-1)/Math.max(Math.min(t,pt)-1,1),1)}%, var(--st-background-color))`}function Mt(n,t,e){let o=t.length,s=Array.from({length:e},()=>({path:"",cells:[]})),r="";t.forEach((i,l)=>{let a=0;i.forEach((h,d)=>{let[c,x,p,u]=[l/o,d/o,(l+1)/o,(d+1)/o];s[h].cells.push([c+.5/o,x+.5/o]),i[d+1]!==h&&(s[h].path+=n.box(c,a/o,p,u),a=d+1,a<o&&(r+=n.trace([c,p],[u,u]))),l+1<o&&t[l+1][d]!==h&&(r+=n.trace([p,p],[x,u]))})});for(let i of s.filter(({cells:l})=>l.length>o)){let l=[0,1].map(h=>i.cells.reduce((d,c)=>d+c[h],0)/i.cells.length),a=h=>Math.hypot(h[0]-l[0],h[1]-l[1]);i.heart=i.cells.reduce((h,d)=>a(d)<a(h)?d:h)}return{lands:s,borders:r}}function dt(n,t,e){let o=t.regions[e.region];v(n,o.title,t.glossary);let s=new k(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),r=s.em,i=f=>f.map(g=>s.box(...g)).join(""),{lands:l,borders:a}=Mt(s,t.truth.territory,t.arms.length),h=f=>l.map(({path:g},m)=>s.add("path",{d:g,fill:t.arms[m].colour,class:"land"},f));h(s.marks);let d=t.frames.filter(f=>f.fallen.length),[c,x]=[d[0]?.t,d.at(-1)?.t];for(let{t:f,fallen:g}of d.filter(m=>m.t<=e.t)){let m=`fill:${mt(f-c+1,x-c+1)}`;s.add("path",{d:i(g),style:m,class:"fallen-box"})}let p=i(o.boxes);if(s.add("path",{d:p,class:"halo"}),s.add("clipPath",{id:"survivors"}).append(w("path",{d:p})),h(s.add("g",{"clip-path":"url(#survivors)"})),o.boxes.length<=400&&s.add("path",{d:p,class:"live-box"}),s.add("path",{d:a,class:"border"}),l.forEach(({heart:f},g)=>{if(!f)return;let{name:m,colour:b}=t.arms[g],$=M(s.x(f[0]),s.left+1.6*r,s.right-1.6*r),[C,S]=t.truth.alpha??[-1,-1],R=Math.abs(s.x(C)-$)<3*r&&Math.abs(s.y(S)-s.y(f[1]))<1.5*r?s.y(S)-1.5*r:s.y(f[1]);s.text(A(m,9),$,R,{colour:b,kind:"strong"})}),t.truth.alpha){let[f,g]=[s.x(t.truth.alpha[0]),s.y(t.truth.alpha[1])];s.add("circle",{cx:f,cy:g,r:.2*r,class:"meeting"},s.front),s.text("α*",f+.9*r,g+.6*r,{anchor:"start",kind:"strong"})}s.xAxis(t.axes.label),s.yAxis();let u=s.top+s.height/2;s.text(t.axes.second,.45*r,u,{kind:"tick"}).setAttribute("transform",`rotate(-90 ${.45*r} ${u})`),d.length&&$t(s,c,x)}function $t(n,t,e){let[o,s]=[n.em,Math.min(e-t+1,pt)],[r,i]=[n.right+.4*o,n.top+2.2*o],l=Math.min((n.bottom-i)/s,1.3*o);n.text("fell in",r,n.top+.5*o,{anchor:"start",kind:"tick"}),n.text("round",r,n.top+1.4*o,{anchor:"start",kind:"tick"});for(let a=0;a<s;a++){let[h,d]=[i+a*l,`fill:${mt(a+1,s)}`];n.add("rect",{x:r,y:h,width:.8*o,height:l,style:d},n.front);let c=a===s-1&&t+a<e?"+":"";n.text(`${t+a}${c}`,r+o,h+l/2,{anchor:"start",kind:"tick"})}}function St(n,t){let e=new Map;return n.arms.forEach((o,s)=>{let r=n.frames.slice(0,t+1).findLastIndex(l=>l.alive[s]);if(r===t)return;let{t:i}=n.frames[r+1];e.set(i,[...e.get(i)??[],s])}),[...e].sort((o,s)=>o[0]-s[0])}function ut(n,t,e,o){let{colours:s,rounds:r}=t;v(n,"Who went when, and each round's samples",t.glossary);let i=(m,b)=>y("span",{class:"key"},y("i",{style:`background:${m}`}),b);n.title.append(i(s.pulls,`${e.totals[0]} arm pulls`),i(s.alpha,`${e.totals[1]} bare contexts`));let l=[...new Map(t.frames.filter(({t:m})=>m).map(m=>[m.t,m])).values()],a=l.filter(({t:m})=>m<=e.t||!e.t),h=Math.max(...a.map(({spent:m})=>m[0]+m[1]),1),d={x:[.5,Math.max(r,1)+.5],y:[0,h],margin:[1.2,.3,1.05,.3]},c=new k(n.plot,t.glossary,d),x=c.em;c.baseline();let p=Math.ceil(r*1.8*x/c.width),u=1.5*h/c.height;for(let m of l){let[b,$]=m.spent.map(L=>L?Math.max(L,u):0),[C,S,E]=[m.t-.36,m.t+.36,e.t?+(m.t<=e.t):.25];c.add("path",{d:c.box(C,0,S,b),fill:s.pulls,opacity:E}),c.add("path",{d:c.box(C,b,S,b+$),fill:s.alpha,opacity:E}),m.t%p===0&&c.text(String(m.t),c.x(m.t),c.bottom+.6*x,{kind:"tick"});let R={x:c.x(m.t-.5),y:0,width:c.width/r,height:c.bottom+1.05*x},T=m.t===e.t?"column now":"column";c.add("rect",{...R,rx:3,class:T},c.back).onclick=()=>o(t.frames.indexOf(m))}let f=St(t,t.frames.indexOf(e)).map(([m,b])=>{let $=b.length>3?`${b.length} arms`:b.map(C=>t.arms[C].tag).join(", ");return{t:m,arms:b,text:`✕ ${$}`,half:(.24*$.length+.8)*x}}),g=c.right;for(let{t:m,arms:b,text:$,half:C}of f.toReversed()){let S=Math.min(c.x(m),g-C);g=S-C;let E=b.length===1?t.arms[b[0]].colour:s.pulls,R=`M${S} ${c.top-.1*x}L${c.x(m)} ${c.top+.3*x}V${c.bottom}`;c.add("path",{d:R,stroke:E,class:"line thin"},c.back);let T=b.map(L=>t.arms[L].name).join(", ");c.text($,S,.6*x,{colour:E,kind:"strong departure"}).append(w("title",{},`${T}: round ${m}`))}}var I=1500,Ct=18e3,At=450,F=[1,2,.5],Et={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"};function Rt(n,t,e){v(n,"Algorithm 1: TACTIC",t.glossary);let o=(s,r)=>y("li",{"aria-current":r+1===e.line?"step":null},...P(s,t.glossary));n.plot.replaceChildren(y("ol",{},...t.pseudocode.map(o)))}var Tt={lines:rt,bars:lt,alpha:ot,square:dt,grid:ct,band:at,code:Rt};function B(n){return w("svg",{viewBox:"0 0 16 16","aria-hidden":!0},w("path",{d:Et[n]}))}var J=class{constructor(t){this.step=0,this.speed=F[0];let e=(s,r,...i)=>Object.assign(y("button",s,...i),{onclick:r});this.toggle=e({class:"play"},()=>this.playOrPause()),this.pace=e({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=y("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=y("span",{class:"counter"}),this.promise=y("span",{class:"promise"}),this.sentence=y("p",{"aria-live":"polite"}),this.panels=y("div",{class:"panels"});let o=y("div",{class:"transport"},this.toggle,e({"aria-label":"Step back"},()=>this.seek(this.step-1),B("back")),e({"aria-label":"Step forward"},()=>this.seek(this.step+1),B("forward")),this.pace,this.scrubber,this.counter,this.promise);this.root=t.appendChild(y("div",{class:"lab player"},o,this.sentence,this.panels)),this.observer=new ResizeObserver(()=>this.paint()),this.observer.observe(this.panels),this.stopListening=Q(this.root,{" ":()=>this.playOrPause(),ArrowLeft:()=>this.seek(this.step-1),ArrowRight:()=>this.seek(this.step+1)}),this.pause()}update({data:{json:t,opening:e}}){if(t===this.json)return;let o=this.data&&this.step===this.lastStep&&this.data.rounds>0,s=JSON.parse(t);String(s.panels)!==String(this.data?.panels)&&(this.cards=s.panels.map(r=>({name:r,...q(r)})),this.timeline=q("timeline"),this.panels.replaceChildren(...[...this.cards,this.timeline].map(r=>r.node))),Object.assign(this,{json:t,data:s,windows:st(s),lastStep:s.frames.length,view:null}),this.scrubber.max=this.lastStep,this.promise.textContent=`${s.algorithm} · ${s.promise}`,e!==this.opening||!s.rounds?this.seek(s.rounds?0:this.lastStep):this.show(o?this.lastStep:this.step),this.opening=e}playOrPause(){this.timer?this.pause():this.advance(this.step===this.lastStep?0:this.step+1)}advance(t){if(this.show(t),this.step===this.lastStep){this.pause();return}let{frames:e}=this.data,o=String(e[this.step].alive)!==String(e[this.step-1]?.alive),s=e[0].line?I:Math.min(I,Ct/e.length);this.timer=setTimeout(()=>this.advance(this.step+1),(o?I:s)/this.speed),document.body.dataset.playing=!0,this.toggle.replaceChildren(B("pause"),"Pause")}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(B("play"),"Play")}seek(t){this.pause(),this.show(t)}changeSpeed(){this.speed=F[(F.indexOf(this.speed)+1)%F.length],this.pace.textContent=`${this.speed}×`}show(t){let{frames:e,verdict:o,rounds:s,glossary:r}=this.data;this.step=M(t,0,this.lastStep),this.scrubber.value=this.step;let i=this.step===this.lastStep,l=Math.min(this.step,e.length-1);this.frame=e[l],this.finished=i;let a=this.frame.t?`Round ${this.frame.t} of ${s}`:"Ready";this.counter.textContent=i?"Verdict":a,this.sentence.className=i?`sentence verdict ${o.tone}`:"sentence",this.sentence.replaceChildren(y("span",{},...P(i?o.text:this.frame.sentence,r))),this.glide(this.windows[l])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,o=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,s=performance.now(),r=()=>{let i=o?1:Math.min((performance.now()-s)/At,1);this.view=i<1?nt(e,t,i):t,this.paint(),i<1&&(this.animation=requestAnimationFrame(r))};r()}paint(){let{data:t,frame:e,view:o}=this,s=this.finished&&e.line?{...e,line:t.pseudocode.length}:e;for(let r of this.cards)Tt[r.name](r,t,s,o);ut(this.timeline,t,e,r=>this.seek(r))}destroy(){this.pause(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.stopListening(),this.root.remove()}},Ot=et(J,ht);export{Ot as default};
