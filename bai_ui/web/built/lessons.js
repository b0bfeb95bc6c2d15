// Built by scripts/bundle. Do not edit.
var ro=["s","private","vs","present"],he=class{path="";constructor(t){this.part=t}claim(){this.path=location.pathname}get ours(){return location.pathname===this.path}entries(){return[...new URLSearchParams(location[this.part].slice(1))]}read(){return Object.fromEntries(this.entries().filter(([t])=>!ro.includes(t)))}link(t){let e=new URL(location.href),s=this.entries().filter(([o])=>ro.includes(o));return e[this.part]=String(new URLSearchParams([...Object.entries(t),...s])),e.href}playground(t){let e=this.entries().filter(([s])=>s==="present"||s==="vs");return`./?${new URLSearchParams([...e,["s",t]])}`}write(t,e,s){if(!this.ours)return;let o=this.link(t);try{history[s&&o!==location.href?"pushState":"replaceState"](e,"",o)}catch{}}};function ir(n){let t=atob(n),e=new Uint8Array(t.length);for(let o=0;o<e.length;o++)e[o]=t.charCodeAt(o);let s=new Response(e).body;return new Response(s.pipeThrough(new DecompressionStream("deflate"))).text()}var de=class{ready=new Map;coming=new Map;packed={};texts=new Map;parsed=new Map;constructor(t){this.source=t}lesson(t,e){return this.ready.get(`${t}/${e}`)}load(t,e){let s=`${t}/${e}`,o=async()=>{let{store:r,...a}=await this.source(t,e);Object.assign(this.packed,r);let c=a.steps.flatMap(h=>[h,...h.control?.stops??[]]),l=new Set(c.flatMap(h=>[h.picture?.payload,h.scenario]));return await Promise.all([...l].map(h=>h&&this.unpack(h))),this.ready.set(s,a),a},i=this.coming.get(s)??o();return this.coming.set(s,i),i.catch(()=>this.coming.delete(s)),i}async unpack(t){this.texts.has(t)||this.texts.set(t,await ir(this.packed[t]))}text(t){return this.texts.get(t)??"null"}payload(t){return this.parsed.has(t)||this.parsed.set(t,JSON.parse(this.text(t))),this.parsed.get(t)}};var st=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var ar="http://www.w3.org/2000/svg";function ao(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function v(n,t={},...e){return ao(document.createElement(n),t,e)}function L(n,t={},...e){return ao(document.createElementNS(ar,n),t,e)}function z(n,t,...e){return Object.assign(v("button",n,...e),{onclick:t})}function H(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var gs=new WeakMap;function lo(n,t){if(!gs.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));gs.set(t,new RegExp(`(${e.join("|")})`))}return n.split(gs.get(t))}function D(n,t){return lo(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return v("abbr",{title:t[e]},o,i&&v("sub",{},i))})}function co(n,t){return lo(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&L("tspan",{class:"subscript"},i);return L("tspan",{class:"symbol"},L("title",{},t[e]),o,r)})}function dt(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var mt=class{constructor(t,e){this.root=t,this.measured=e,this.listener=()=>this.measure(),addEventListener("resize",this.listener),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.listener));for(let s of this.ancestors())this.observer.observe(s)}measure(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.root.style.setProperty("--above",`${Math.round(t)}px`),this.measured?.()}*ancestors(){let t=this.root.getRootNode().host;for(;t;t=t.parentElement)yield t}stop(){removeEventListener("resize",this.listener),this.observer.disconnect()}};var pe=`.lab {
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
`;var me=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function ot(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),c=a.appendChild(v("style",{},me,pe,...t));e.set(o,{sheet:c,view:new n(a)})}let{sheet:i,view:r}=Object.assign(e.get(o),{latest:s});return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{e.get(o)?.latest===s&&(r.destroy(),i.remove(),e.delete(o))}}}var hr=6e4;function lt(n,t){let e=URL.createObjectURL(n);v("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),hr)}var dr=3200,[pr,mr]=[70,40];function ho(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function ws(n,t){let e=v("img",{src:URL.createObjectURL(ho(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=v("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function Ft(n){return[n].flat().filter(Boolean).map((e,s)=>{let o=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?mr:pr,r=(o.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var ur={SVG:ho,PNG:async n=>{let t=await ws(n,dr);return new Promise(e=>t.toBlob(e))}};function ct(n,t){let e=Object.entries(ur).map(([s,o])=>{let i=`Save as ${s}`;return z({"aria-label":i,title:i},async()=>lt(await o(n()),`${Ft(t())}.${s.toLowerCase()}`),s)});return v("div",{class:"save","data-unsaved":""},...e)}var fr=4;function Wt({stops:n,start:t},e){let s=o=>Math.abs(o.value-(e??t));return n.reduce((o,i)=>s(i)<s(o)?i:o)}function po({stops:n},t){let e=t.trim().toLowerCase(),s=e?Number(e.replace(/^true$/,"1").replace(/^false$/,"0")):Number.NaN;return Number.isFinite(s)?s:n.find(({label:o})=>o.toLowerCase()===e)?.value}function mo(n,t,e,s){let{stops:o}=n,i=o.length<=fr,r=w=>{u(w),s(o[w].value)},a={type:"range",min:0,max:o.length-1,"aria-labelledby":"control"},c=v("input",a);c.oninput=()=>r(c.valueAsNumber);let l=(i?o:[]).map(({label:w},k)=>z({},()=>r(k),...e(w))),h=[-1,1].map(w=>{let k=()=>o[c.valueAsNumber+w]&&r(c.valueAsNumber+w),M=w<0?"One stop left":"One stop right";return z({class:"step-nudge","aria-label":M},k,w<0?"‹":"›")}),d=(w,k={})=>{let M=o.reduce((S,E)=>E[w].length>S[w].length?E:S)[w],x=v("span",k),$=v("span",{"aria-hidden":!0},...e(M));return{now:x,node:M&&v("p",{class:`step-steady stop-${w}`},x,$)}},[p,m]=[d("label"),d("words",{"aria-live":"polite"})],u=w=>{c.value=w;for(let[k,M]of h.entries())M.setAttribute("aria-disabled",w===k*(o.length-1));c.setAttribute("aria-valuetext",o[w].label);for(let[k,M]of l.entries())M.setAttribute("aria-pressed",k===w);p.now.replaceChildren(...e(o[w].label)),m.now.replaceChildren(...e(o[w].words))};u(o.indexOf(Wt(n,t)));let f=v("b",{id:"control"},...e(n.label)),g=i?{role:"group","aria-labelledby":"control"}:{},b=i?l:[v("div",{class:"step-track"},h[0],c,h[1]),p.node],y=v("div",{class:"step-slider",...g},f,...b);return v("div",{class:"step-control"},y,m.node||null)}var bs=n=>/^\d{1,9}$/.test(n??"")?Number(n):0;function uo(n,{name:t,games:e}){let s=["contents","playground"].includes(n.view)?n.view:"";return{name:t,game:bs(n.game)%e,step:bs(n.at??n.step)||1,view:s}}function fo(n,t,e,s){let o=n.at?-1:t.findIndex(({was:l})=>l===bs(n.step)),i=o<0?e:o,r=[...new Set([i,...t.keys()])];for(let[l,h]of Object.entries(n)){let d=r.find(u=>t[u].control?.name===l)??-1,p=t[d]?.control,m=p?po(p,h):void 0;m!==void 0&&(s.steps[d].value=m)}n.hand&&Number.isFinite(Number(n.hand))&&(s.steps[i].hand=Number(n.hand));let{kept:a}=s;n.bought&&!a.bought?.startsWith(n.bought)&&(a.bought=n.bought);let c=t.findIndex(({question:l})=>l?.kind==="prediction"&&l.options.includes(n.guess));return c>=0&&Object.assign(s.steps[c],{answer:n.guess,told:"told"in n}),i}function ue({name:n,game:t,step:e,view:s},o,i){let r=i?.steps[e-1],c=[["lesson",n],["game",t||void 0],["at",e],[o?.control?.name,r?.value],["hand",r?.hand===void 0?void 0:Number(r.hand.toPrecision(6))],["bought",i?.kept.bought],["view",s||void 0]].filter(([l,h])=>l&&h!==void 0);return Object.fromEntries(c.map(([l,h])=>[l,String(h)]))}function xs(n,t,...e){let s=v("a",n,...e);return s.onclick=o=>{o.ctrlKey||o.metaKey||o.shiftKey||(o.preventDefault(),t())},s}function fe({venue:n},t){return(e,s,...o)=>xs({...s,href:n.address.link(ue(e))},()=>t(e),...o)}var go="Open this in the playground",ge=class{constructor(t,e,s){this.journey=t,this.go=e,this.link=fe(t,e),this.back=z({},()=>s(-1),"Back"),this.next=z({class:"step-next"},()=>s(1)),this.dots=v("ol",{class:"step-dots"}),this.counter=v("span",{class:"step-counter","aria-live":"polite"}),this.ways=v("div",{class:"step-ways"});let i=[v("div",{class:"step-turning"},this.back,this.next),this.dots,this.counter,this.ways];this.node=v("nav",{class:"step-bar","aria-label":"Steps"},...i)}draw(){let{journey:t}=this,{place:e,lesson:s,obstacle:o}=t,i=e.view?[]:s?.steps??[],r=t.onward(1),a=o||"Next";r&&r.name!==e.name&&(a="Next lesson"),r?.view&&(a="All the lessons"),this.next.textContent=e.view?"Back to the lesson":a,this.back.hidden=!!e.view||i.length===1,this.next.hidden=i.length===1&&!r,this.back.setAttribute("aria-disabled",!t.onward(-1)),this.next.setAttribute("aria-disabled",!r);let c=i.length>1?`Step ${e.step} of ${i.length}`:"";c!==this.counter.textContent&&(this.counter.textContent=c),this.dots.hidden=!c,this.dots.replaceChildren(...i.map((l,h)=>v("li",{},this.dot(l,h)))),this.ways.replaceChildren(...[this.newGame(),this.playground()].filter(Boolean))}dot({title:t,question:e},s){let{place:o,notebook:i}=this.journey,{seen:r,solved:a}=i?.steps[s]??{},c=e&&e.kind!=="prediction",l=`Step ${s+1}${r?`: ${t}`:""}${a?" (solved)":""}`,h={class:[r&&"seen",c&&"task",a&&"solved"].filter(Boolean).join(" "),title:l,"aria-label":l,"aria-current":s+1===o.step?"step":null};return this.link({...o,step:s+1},h)}newGame(){let{place:t,entry:e,lesson:s,together:o,progress:i}=this.journey,a=(s?.steps.slice(0,t.step-1)??[]).some(({question:h})=>h?.kind==="prediction");if(e.games<2||t.view||!a||o?.presenting)return null;let c=(t.game+1)%e.games;return z({},()=>{i.forget(t.name,c),this.go({...t,game:c,step:1})},"Play a new problem")}playground(){let{journey:t}=this,{place:e,entry:s,scenario:o,venue:i}=t;if(!o||t.obstacle||t.together?.live.results.isConnected)return null;if(i.served){let c=i.address.playground(o.token);return xs({href:c},()=>{t.record(),history.pushState({},"",c),dispatchEvent(new PopStateEvent("popstate"))},go)}if(o.lab&&!e.view)return this.link({...e,view:"playground"},{},go);let r=`${Ft(s.title)}.json`;return z({title:"The app's playground can load it"},()=>lt(new Blob([o.file],{type:"application/json"}),r),"Download this scenario")}};function wo(n,t){let{course:e,place:s,progress:o,venue:i,missing:r}=n,a=!!o.bookmark(s.name),c=e.lessons.indexOf(n.entry)+1,l=e.lessons.map((f,g)=>{let[b,y]=[o.bookmark(f.name),n.writerOf(f)],w=b&&f.name===s.name,k=fe(n,t)(n.resumed(f),{class:b?.finished?"finished":null,"aria-current":w?"true":null},v("span",{class:"contents-number"},String(g+1)),v("b",{},...y(f.title)),v("span",{class:"contents-summary"},...y(f.summary)),v("small",{},b?.finished?"✓ Done":b&&`Step ${b.step} of ${b.of}`));return v("li",{},k)}),h=()=>{o.forget(s.name,s.game),t({...s,step:1,view:""})},d=()=>t({...s,view:""}),p=[z({class:"step-next"},d,"Back to the lesson"),z({},h,`Start lesson ${c} again`)],m=z({class:"step-next"},d,`Start lesson ${c}`),u=`There is no lesson called “${r}” here. These are the lessons.`;return[v("h1",{tabindex:-1},e.title),v("p",{},"Take the lessons in order, or pick one."),r&&v("p",{class:"step-verdict warning",role:"alert"},u),v("ol",{class:"contents-list"},...l),v("div",{class:"contents-foot"},...a?p:[m],...i.offers?.()??[])]}var Ht={},we=class{constructor(t,e){this.prefix=`bai-lab.lessons/${t}/`,this.keys=new Map(e.map(({name:s,title:o})=>[s,`${s}/${o}`]));for(let[s,o]of Object.entries(history.state?.progress??{}))s.startsWith(this.prefix)&&(Ht[s]=this.get(s.slice(this.prefix.length))??o)}get state(){return{progress:Ht}}get(t){let e=this.prefix+t;try{Ht[e]??=JSON.parse(localStorage.getItem(e)??"null")}catch{}return Ht[e]}set(t,e){Ht[this.prefix+t]=e;try{localStorage.setItem(this.prefix+t,JSON.stringify(e))}catch{}}get last(){return this.get("last")}bookmark(t){let e=this.get(`${this.keys.get(t)}/place`);return e?.step>=1&&e.game>=0?e:void 0}notebook(t,e,{stamp:s,steps:o}){let i=this.get(`${this.keys.get(t)}/${e}`);if(i?.stamp===s&&i.steps?.length===o.length)return i;let r={stamp:s,steps:o.map(()=>({})),kept:{}};return this.set(`${this.keys.get(t)}/${e}`,r),r}save(t,e,s){this.set(`${this.keys.get(t)}/${s.game}`,e),this.set(`${this.keys.get(t)}/place`,s),this.set("last",t)}forget(t,e){this.set(`${this.keys.get(t)}/${e}`,{})}};function be(n){let t=(i,r,a)=>c=>c.split(i).flatMap((l,h)=>h%2?v(r,{},...a(l)):a(l)),e=t(/_([\p{L}\p{N}]+)/u,"sub",i=>[i]),o=t(/\^\{(.*?)\}/,"sup",t(/_\{(.*?)\}/,"sub",i=>D(i,n).flatMap(r=>typeof r=="string"?e(r):r)));return t(/\*\*(.+?\*?)\*\*/,"b",o)}var bo=n=>[n];var gr=250,xe=class{place={name:"",game:0,step:1,view:""};pending;missing="";together;timer=0;constructor(t,e){this.course=t,this.venue=e,this.progress=new we(e.served?"":t.title,t.lessons),this.rich=be(t.glossary),e.address.claim()}named(t){return this.course.lessons.find(({name:e})=>e===t)}get entry(){return this.named(this.place.name)??this.course.lessons[0]}get following(){return this.course.lessons[this.course.lessons.indexOf(this.entry)+1]}get lesson(){return this.venue.library.lesson(this.place.name,this.place.game)}get step(){return this.lesson?.steps[this.place.step-1]}get notebook(){return this.lesson&&this.progress.notebook(this.place.name,this.place.game,this.lesson)}get work(){return this.notebook?.steps[this.place.step-1]}get scenario(){let{step:t,work:e}=this,s=(t?.control&&Wt(t.control,e?.value).scenario)??t?.scenario;return s?this.venue.library.payload(s):void 0}get obstacle(){return this.place.view||this.step?.question?.kind!=="prediction"?"":this.together?.presenting?this.together.holds()?"Show the votes first":"":this.work?.answer?"":"Choose an answer first"}writerOf(t){return t.verbatim?bo:this.rich}resumed({name:t,games:e}){let{game:s=0,step:o=1}=this.progress.bookmark(t)??{};return{name:t,game:s%e,step:o,view:""}}onward(t){let{place:e,lesson:s,following:o}=this,i=e.step+t;if(e.view)return{...e,view:""};if(!(!s||i<1||t>0&&this.obstacle))return i<=s.steps.length?{...e,step:i}:o?{...this.resumed(o),step:1}:this.course.lessons.length*s.steps.length>1?{...e,view:"contents"}:void 0}arrive(t){let{lessons:e}=this.course,[s,o]=[this.named(t.lesson),this.named(this.progress.last)],i=!t.lesson&&!t.at&&!t.step,r=i&&o?this.resumed(o):uo(t,s??e[0]),a=t.lesson&&!s?t.lesson:"";(i&&!o&&!this.venue.served&&e.length>1||a||t.view==="contents")&&(r.view="contents"),Object.assign(this,{place:r,missing:a,pending:a?void 0:t})}move(t){this.record(),Object.assign(this,{place:t,pending:void 0,missing:""})}settle(){let{place:t,lesson:e,notebook:s}=this;if(!e||!s||(t.step=Math.min(t.step,e.steps.length),this.pending&&(t.step=1+fo(this.pending,e.steps,t.step-1,s)),this.pending=void 0,t.step=this.together?.allowed(t,e.steps)??t.step,t.view==="playground"&&!this.scenario?.lab&&(t.view=""),t.view))return;s.steps[t.step-1].seen=!0;let[o,i]=[e.steps[t.step-2],s.steps[t.step-2]];o?.question?.kind==="prediction"&&i.answer&&(i.told=!0),this.save()}changed(){this.save(),clearTimeout(this.timer),this.timer=setTimeout(()=>this.record(),gr)}save(){let{place:t,lesson:e,notebook:s}=this;if(!e||!s)return;let o=e.steps.every(({question:c},l)=>{let{seen:h,solved:d,shown:p}=s.steps[l];return h&&(!c||c.kind==="prediction"||d||p)}),{name:i,game:r,step:a}=t;this.progress.save(i,s,{game:r,step:a,of:e.steps.length,finished:o})}record(t=!1){if(clearTimeout(this.timer),!this.place.name)return;let s=this.pending?.lesson&&this.pending||{...this.pending,...ue(this.place,this.step,this.notebook)};this.venue.address.write(s,this.progress.state,t)}close(){clearTimeout(this.timer),this.together?.close()}};var xo="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",wr="[、。，．：；！？）」』】ー々]*",br=new RegExp(`(?:[（「『【]?[${xo}]\\p{M}*${wr}|[-/_]*[^\\s/_${xo}-]+[-/_]*|\\S+)\\s*`,"gu"),xr=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),yr=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function ys(n){return[...n.match(br)??[]]}function yo(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function ye(n,{width:t,lines:e,measure:s}){let o=d=>p=>s(p.trim()+d)<=t,i=[...n],r=[],[a,c]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:c,cut:!1};let d=r.length===e-1,p=d?"…":"",m=i.splice(0,yo(i,o(p))).join("");if(!m){let u=[...i[0].trim().match(xr)??[]];p||="-";let f=Math.min(yo(u,o(p)),u.length-2);if(f<6&&!r.length)break;if(f<6)return ye(n,{width:t,lines:r.length,measure:s});m=u.slice(0,f).join(""),i[0]=i[0].slice(m.length),c=1}a+=m,r.push(m.trim()+(d?"":p))}if(!i.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=yr.test(l)?"…‏":"…";return{lines:[...r,l+h],shown:a,loss:l?2:3,cut:!0}}function vo(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function ko(n){let t=n.map(ys),e=Math.min(vo(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function ve(n,t){let e=[...new Set(n)],s=e.map(l=>ys(l.trim())),o=s.map(l=>ye(l,t)),i=(l,h,d)=>{s[l]=h;let p=ye(h,t);o[l]={...p,loss:Math.max(p.loss,d)}},r=[...e.keys()];for(let l of r)for(;o[l].cut;){let h=o[l].shown||(s[l][0]??""),d=r.filter(u=>s[u].join("").startsWith(h.trim())),p=d.length>1?vo(d.map(u=>s[u])):0,m=d.filter(u=>p&&s[u].length>p);for(let u of m)i(u,s[u].slice(p),2);if(!m.includes(l))break}let a=()=>o.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,h,d)=>(!l||d.indexOf(l)!==d.lastIndexOf(l))&&d.length>1&&o[h].loss>=2?h:[]);for(let l of c()){let[h="",...d]=s[l];i(l,[`${l+1}. ${h}`,...d],3)}for(let l of c())o[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:h,loss:d}=o[e.indexOf(l)];return{name:l,lines:h,loss:d}})}function $o(n,t,e){let s=0;for(let o of n.map(ys)){let i=a=>!ye(o,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;i(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var Mo={tick:.85,small:.87,level:1},vs=.92,ke=.76,kr=1.14,$r=1.15,Mr=5,ks=.25,So=document.createElement("canvas").getContext("2d"),Eo="",qt=new Map,Sr=2e4;document.fonts.addEventListener("loadingdone",()=>qt.clear());function ut(n){return Mo[n.split(" ").find(t=>t in Mo)??""]??vs}function ft(n){return Math.max(0,...n.map(({loss:t})=>t))}function Ao(n,t){let e=n(t);if(!ft(e))return e;let s=n(ke),o=c=>c.flatMap(({lines:l})=>l).join(""),[i,r]=[e,s].map(ft),a=r<i||o(s).length>$r*o(e).length;return r<=i&&a?s:e}var gt=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=ut(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`,i=qt.get(o+t);if(i!==void 0)return i;o!==Eo&&(So.font=Eo=o);let{width:r}=So.measureText(t);return qt.size>Sr&&qt.clear(),qt.set(o+t,r),r}leading(t="",e=ut(t)){return kr*e*this.em}linesIn(t,e="",s=ut(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return $o(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let a=l=>this.measure(l,i,r),c={width:e,lines:o??this.linesIn(s??0,i,r),measure:a};return ve(t,c).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return Ao(s=>this.setAt(t,e,s),ut(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let i=a=>{let c=this.linesIn(s,o,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,Mr);;l--){let h=this.setAt(t,{width:e,lines:l,kind:o},a),d=h.reduce((p,m)=>p+m.height,0);if(l===1||d+(t.length-1)*ks*this.em<=s)return h}},r=this.linesIn(s,o)<t.length;return Ao(i,r?ke:ut(o))}between(t,e,s){let o=e.lines.length-1,i=e.lines.map((a,c)=>(c?"":t)+a+(c<o?"":s)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:r,prose:!0}}phrase(t,e){let s=ut(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var Oo="tick",Co=.45,Ar=4.5;function Cr(n,t){let e=n.map(c=>c.split(", ")),s=e[0].length,o=e.some((c,l)=>c[0]===e[l-1]?.[0]),r=s<=t&&o&&e.every(c=>c.length===s)?e:n.map(c=>[c]);return r[0].map((c,l)=>{let h=p=>r[p]?.slice(0,l+1).join(", "),d=[...n.keys()].filter(p=>h(p)!==h(p-1));return d.map((p,m)=>({name:r[p][l],from:p,to:d[m+1]??n.length}))}).reverse()}function To(n,t,e,s,o=Oo){let i=e*Math.min(...t.map(({from:u,to:f})=>f-u)),r=e*t[t.length-1].to,a=t.map(({name:u})=>u),{opening:c,rests:l}=ko(a),h=(u,f,g)=>{let b=Math.min(f*g*i-1.01*Co*n.em,r),y=Math.floor(s/f),w=n.fit(u,{width:b,lines:y,kind:o}),k=Math.max(...w.map((A,C)=>C%g?1:A.lines.length)),M=t.map((A,C)=>({...A,label:{...w[C],name:A.name}})).filter((A,C)=>C%g===0).map((A,C)=>{let[O,R]=[e*(A.from+A.to)/2,A.label.width/2],T=Math.min(Math.max(O,R),r-R);return{...A,x:T,row:C%f*k}}),x=M.slice(f).some(({x:A,label:C},O)=>{let R=M[O];return A-R.x<(C.width+R.label.width+Co*n.em)/2}),$=ft(M.map(({label:A})=>A)),E=$===2&&b<Ar*n.em||x?3:$;return{placed:M,rows:f*k,loss:E}},d=c?[a,l]:[a],p=[1,2,3].filter(u=>u<=Math.min(s,t.length)),m=null;for(let u of d)for(let f of p){let g=h(u,f,1);if(!g.loss)return g;(!m||g.loss<m.loss)&&(m=g)}for(let u=1;!m||m.loss===3&&u<t.length;)u=Math.ceil(1.25*u),m=h(d[d.length-1],1,u);return m.placed.length>1||t.length===1?m:{...m,placed:[],rows:0}}function Ro(n,t,e,s,o=Oo){let i=t.map((r,a)=>({name:r,from:a,to:a+1}));return To(n,i,e/t.length,s,o)}function Gt(n,t,e,s){let o=t.length?Cr(t,s):[],i=0;return{tiers:o.map((a,c)=>{let l=s-i-(o.length-1-c),h={...To(n,a,e/t.length,l),row:i};return i+=h.rows,h}),rows:Math.max(i,1)}}function Ut(n,t,e,s){let o=e,i=n.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=s;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],o-t[r]/2),o=i[r]-t[r]/2;return i}function $e(n,t,e,s){let o=e-t,i=n.filter(({label:h})=>(o-=h.height,o>-1)),r=i.reduce((h,{label:d})=>h+d.height,0),a=Math.min(Math.max(e-t-r,0)/i.length,ks*s);i.sort((h,d)=>h.y-d.y);let c=i.map(({label:h})=>h.height+a),l=Ut(i.map(({y:h})=>h),c,t,e);return i.map((h,d)=>({...h,y:l[d]}))}function Me({left:n,right:t,top:e,bottom:s,em:o},i,r=[]){let a=[...r];return i.map(({label:{width:c,height:l},spots:h})=>{let d=({x:u,y:f})=>a.every(g=>Math.abs(g.x-u)>(g.width+c)/2+.3*o||Math.abs(g.y-f)>=(g.height+l)/2),p=({x:u,y:f})=>({x:Math.min(Math.max(u,n+c/2),t-c/2),y:Math.min(Math.max(f,e+l/2-.5*o),s-l/2)}),m=h.map(p).find(d)??null;return m&&a.push({...m,width:c,height:l}),m})}var Or=1e-12,Lo=new Map;function Vt(n,t){let e=JSON.stringify(t),s=Lo.get(e)??new Intl.NumberFormat("en",t);Lo.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function Kt(n){return Math.floor(Math.log10(Math.abs(n)))}function tt(n,t){let e=Math.abs(n);if(e<Or*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${Vt(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(Kt(n)-Kt(t),0),12);return Vt(n,{maximumSignificantDigits:Math.max(s,Kt(n)+1)})}function At({low:n,high:t},e){let s=n+(t-n)*e,o=tt(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function No({zero:n,scale:t,decimals:e,suffix:s},o){let i={minimumFractionDigits:e,maximumFractionDigits:e};return Vt(n+t*o,i)+s}function Se({name:n}){return n==="reward"}function et({name:n,symbol:t}){return H(n)+(t&&` (${t})`)}function X({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function zo(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(Kt(e)-Kt(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?tt(a,s):Vt(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function Io({kind:n,name:t,decimals:e},s,o=!1){let r=Vt(s,{...{minimumFractionDigits:e,maximumFractionDigits:e},useGrouping:Math.abs(s)>=1e4});return n==="share"?`${r}% ${t}`:`${o?t.split(" ")[0]:t} ${r}`}function N(n,t,e){return Math.min(Math.max(n,t),e)}function F(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function Q([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function U(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function Tr(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function Rr(n,t,e){let[s,o]=F([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(o-s)/l<=e),a=Math.ceil(s/r-1e-9),c=Math.floor(o/r+1e-9)-a+1;return Array.from({length:c},(l,h)=>(a+h)*r+0)}function $s(n,t,{zero:e=0,scale:s=1,symbol:o,whole:i,readings:r=[e,e+s]}={}){let a=r.length-1,c=p=>r[p+1]-r[p],l=p=>{let m=N(Math.floor(p*a),0,a-1);return r[m]+(p*a-m)*c(m)},h=p=>{let m=Math.sign(r[a]-r[0]),u=N(r.findLastIndex(f=>m*f<=m*p),0,a-1);return(u+(c(u)&&(p-r[u])/c(u)))/a},d=Rr(...n.map(l),t).filter(p=>!i||Math.abs(p-Math.round(p))<1e-9);return zo(d,o).map((p,m)=>({value:h(d[m]),text:p}))}var Y=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:h}=this;this.back=L("g"),this.marks=L("svg",{x:a,y:c,width:l,height:h,viewBox:`${a} ${c} ${l} ${h}`}),this.front=L("g"),t.append(this.back,this.marks,this.front),this.type=gt.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*N((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*N((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(L(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...c}={}){let{size:l=ut(r),prose:h=!0}=c,d=`font-size:${l}em;${i?`fill:${Tr(i)}`:""}`,p=h?co(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:d},a,...p)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:h,height:d,prose:p=!1}=t,m=this.add("g",{class:"label"},i,L("title",{},c)),u=(l.length-1)*{down:0,both:.5,up:1}[o],f=l.length>1?r.replace("struck",""):r;return l.forEach((g,b)=>{let y=s+(b-u)*d/l.length;this.text(g,e,y,{...a,kind:f,size:h,prose:p,layer:m})}),m}phrase(t,e,s,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,a)}inside(t,e){return N(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...a}of t){let c=this.inside(i,r),l=([h,{width:d,name:p}])=>p!==i.name&&Math.abs(h-c)>(d+i.width)/2+.5*this.em;i.width>this.width||!o.every(l)||(o.push([c,i]),this.label(i,c,e,{...a,layer:s}))}}labelColumn(t,e,s,o="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),c=this.type.stack(a,{width:s,height:r-i,kind:"strong"}),l=t.map((h,d)=>({...h,label:c[d]}));for(let{label:h,y:d,colour:p,kind:m}of $e(l,i,r,this.em))this.label(h,e,d,{anchor:o,colour:p,kind:m})}xAxis(t,e){this.baseline();let s=({text:a})=>this.type.measure(a,"tick"),o=a=>$s(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...o(3.4*this.em).map(s)),r=-1/0;for(let{value:a,text:c}of o(Math.max(3.4*this.em,1.5*i))){let l=s({text:c})/2-.3*this.em,h=Math.min(this.x(a),this.right-l);e?.readings&&Math.abs(h-r)<i+.4*this.em||(r=h,this.text(c,h,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:i}of $s(this.yRange,s,t)){let r=this.y(o);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=N(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:i,type:r}=this,a=m=>this.bottom+.75*i+m*r.leading("tick"),c=Gt(r,t,this.width,o);if(s){let m={width:this.left-.9*i,lines:c.rows+1,kind:"tick strong"},[u]=r.fit([H(e.context)],m);this.label(u,0,a(0),{anchor:"start",grow:"down"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((m,u)=>{for(let f of m.placed)this.nameGroups(f,t.length,a,m,u)});let l={y:this.bottom,height:.3*i+c.rows*r.leading("tick")};if(t.forEach((m,u)=>{let f={x:this.x(u/t.length),width:this.width/t.length};this.add("rect",{...l,...f,opacity:0},this.front,L("title",{},m))}),s||c.tiers.some(({placed:m})=>m.length))return;let h=t.length?[]:[0,1].map(m=>At(e,m));h.forEach((m,u)=>{this.text(m,this.x(u),a(0),{kind:"tick",anchor:u?"end":"start"})});let d=Math.max(0,...h.map(m=>r.measure(m,"tick"))),p=r.phrase([e.context],{width:this.width-2*d-i,kind:"tick"});p.loss<3&&this.label(p,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:o,row:i},r,a,c,l){let{em:h}=this,[d,p]=[this.x(e/r),this.x(s/r)],m=(d+p)/2,u=a(c.row+i)-.47*h,f=`M${m} ${this.bottom}V${i?a(0)-.4*h:u}`,g=l?`M${d+.2*h} ${u}H${p-.2*h}`:f;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+o,a(c.row+i),{grow:"down"})}};function J(n){let t=new gt(n),[e,s]=[n.clientWidth,n.clientHeight],o=N(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var j=class extends Y{constructor(t,e,{x:s,y:o,margin:i,groups:r=[]}){let{type:a,em:c,width:l,height:h,rows:d}=J(t),[p,m,u,f]=i.map(k=>k*c),b=(Gt(a,r,l-f-m,d).rows-1)*a.leading("tick"),y={top:p,left:f,right:Math.max(l-m,f+1),bottom:Math.max(h-u-b,p+1)},w=L("svg",{class:"chart"});t.replaceChildren(w),gt.known.set(w,a),super(w,e,c,y,s,o),Object.assign(this,{axisRows:d,extra:b,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...$s(e,30,t).map(({text:o})=>o.length))}};async function jo(n,t,e,s){let o=setTimeout(()=>s.abort(),4e3*(e+1));try{let i=JSON.stringify(t),r=await fetch(n,{method:"POST",body:i,signal:s.signal});return r.ok?await r.json():null}catch{return null}finally{clearTimeout(o)}}var _o=n=>new Promise(t=>setTimeout(t,n)),Ct=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,o=new AbortController;this.asking=o;let i=await jo(this.wire,s,e,o);if(this.asking!==o||(e=i?0:e+1,i&&s===this.unanswered&&(this.unanswered=null),i?this.show(i):await _o(250),this.asking!==o))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},Ot=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await _o(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await jo(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},Ee="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Lr=1.3,Nr=.04,zr=3,Ir=.3,Tt=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new Ct(t)})}};function yt(n,t,e,s=n.front){let{floor:o=0,ceiling:i}=t,r=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(r.length/2),c=!1,l=new Set,h=typeof t.id=="string",d=Math.sign(n.yRange[1]-n.yRange[0]),p=n.add("path",{class:"line preview",stroke:t.colour},s),m=n.add("circle",{class:"handle",r:.35*n.em,stroke:t.colour},s),u=L("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});u.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),u.append(L("title",{},`${t.name}: drag to reshape`)),s.append(u);function f(){if(t.smooth||!h)return n.trace(t.xs,r);let S=Ir/2/r.length;return t.xs.map((E,A)=>n.trace([E-S,E+S],[r[A],r[A]])).join("")}function g(){let[S,{units:E}]=[r[a],t],A={maximumSignificantDigits:3};return E?(E.zero+E.scale*S).toLocaleString("en",A)+E.suffix:(S/(r.reduce((O,R)=>O+R)||1)).toLocaleString("en",{...A,style:"percent"})}function b(){let S=r.map((E,A)=>t.smooth||l.has(A)?E:null);return{curve:t.id,heights:S}}function y(){u.setAttribute("d",f()),u.setAttribute("aria-valuetext",g()),u.setAttribute("aria-valuenow",r[a].toFixed(2)),u.setAttribute("aria-valuemax",i.toFixed(2)),p.setAttribute("d",c?u.getAttribute("d"):""),m.setAttribute("cx",n.x(t.xs[a])),m.setAttribute("cy",n.y(r[a]))}function w(S){let E=N(S,o,i)-r[a];r.forEach((A,C)=>{let O=Math.exp(-(((C-a)/Lr)**2)/2);r[C]=N(A+E*(t.smooth?O:C===a),o,i)}),l.add(a),c=e.busy=!0}function k(){e.busy=!1,c&&e.previews.cancel(),c&&e.commit(b()),c=!1}function M(S){let E=t.xs.map(A=>Math.abs(A-S));return E.indexOf(Math.min(...E))}let x=null,$=null;u.addEventListener("touchstart",S=>S.preventDefault(),{passive:!1}),u.onpointerdown=S=>{u.setPointerCapture(S.pointerId),x=S,$=n.locate(S),a=M($[0])},u.onpointermove=S=>{let[E,A]=n.locate(S);if((x&&Math.hypot(S.clientX-x.clientX,S.clientY-x.clientY))>zr||x&&c){let[O,R]=t.smooth?[M($[0]),M(E)]:[a,a],T=Math.max(Math.abs(R-O),1);for(let I=1;I<=T;I++)a=O+Math.sign(R-O)*I,w($[1]+(A-$[1])*I/T);$=[E,A],e.previews.request(b())}(t.smooth||!x)&&(a=M(E)),y()},u.onlostpointercapture=()=>{x=null,k()},u.onkeydown=S=>{let E={ArrowLeft:-1,ArrowRight:1}[S.key],A={ArrowDown:-1,ArrowUp:1}[S.key];!E&&!A||(S.preventDefault(),E?a=N(a+E,0,r.length-1):w(r[a]+A*d*Nr*(i-o)),e.focus={id:t.id,knot:a},y())},u.onkeyup=k,u.onpointerenter=()=>m.classList.add("near"),u.onpointerleave=()=>m.classList.remove("near"),u.onfocus=()=>{let S=u.matches(":focus-visible");m.classList.toggle("held",S),S&&(e.focus={id:t.id,knot:a})},u.onblur=()=>{m.classList.remove("held"),e.repainting||(e.focus=null),k()},y(),e.focus?.id===t.id&&u.focus({preventScroll:!0})}var jr=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],_r=new Set(["none","butt","miter","nonzero"]),Ms=new Map;function Ae(n){if(!Ms.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),Ms.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return Ms.get(n)}function Yt(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=Ae(t),a=r*e;return a?{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function Jt(n,t=1){let[e,s,o,i]=Ae(n),r=i*t;return`rgb(${[e,s,o].map(c=>Math.round(255-r*(255-c)))})`}function Po(n){let t=jr.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!_r.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...Yt("fill",n.fill,n.fillOpacity),...Yt("stroke",n.stroke,n.strokeOpacity)}}var Ss='Arial, "Liberation Sans", Helvetica, sans-serif',Bo=.33,Fo=.3,Pr=1.015,Br="http://www.w3.org/XML/1998/namespace",Do=document.createElement("canvas").getContext("2d");function Wo({text:n,size:t,bold:e}){return Do.font=`${e?"bold":"normal"} 100px ${Ss}`,Do.measureText(n).width*t/100}function Ho(n,t,e){let s=n.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&n.push({...e,text:t})}function qo(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function Go(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(Go)}function Ce({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function Dr(n){let t=[],e=0,s=o=>{let i=getComputedStyle(o),r=o.matches(".subscript")?Fo*Number.parseFloat(i.fontSize):0,a=Jt(i.fill,Number(i.fillOpacity));for(let c of o.childNodes)c instanceof Text?Ho(t,c.data.replaceAll("​",""),qo(i,a,e+r)):c instanceof SVGTSpanElement&&(e+=Ce(c.dy),s(c))};return s(n),t}function Fr(n){let{x:t,y:e,width:s,height:o}=n.getBoundingClientRect(),[i,r]=[t+s/2,e+o/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:c,right:l,top:h,bottom:d}=a.getBoundingClientRect();return c<i&&i<l&&h<r&&r<d})}var Oe=class{constructor(){this.lines=new Map}add(t){let e=L("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),o=/central|middle/.test(e.dominantBaseline)?Bo*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&Fr(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:Dr(a),x:Ce(a.x),y:Ce(a.y)+Ce(a.dy)+o,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let o of t.flatMap(Go)){let i=getComputedStyle(o.parentElement),[r,a]=[Number.parseFloat(i.fontSize),Jt(i.color)],c=!!o.parentElement?.closest("sub");for(let{0:l,index:h}of o.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(o,h),s.setEnd(o,h+l.length);let d=[...s.getClientRects()].findLast(({width:u})=>u),p=d?d.top+d.height/2:0,m=e.at(-1);if(d&&(!m||!c&&Math.abs(p-m.middle)>.6*r)){let u=p+Bo*r;m={runs:[],x:d.left,right:d.right,y:u,middle:p,width:0,anchor:"start"},e.push(m)}!m||!d&&!l.trim()||(m.x=Math.min(m.x,d?.left??m.x),m.right=Math.max(m.right,d?.right??m.right),Ho(m.runs,l,qo(i,a,c?Fo*r:0)))}}return e.map(o=>this.add({...o,width:o.right-o.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+Wo(a),0)),s=i=>i.reduce((r,a)=>r+a,0),o=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,r],a)=>{let c=Math.min(o,Pr*r.width/e[a]);i.replaceWith(...Wr(r,c,c*e[a]))})}};function Wr({runs:n,x:t,y:e,anchor:s,backed:o},i,r){let a=({size:f,bold:g,italic:b,struck:y,fill:w})=>({"font-size":(i*f).toFixed(2),"font-weight":g?"bold":"normal","font-style":b?"italic":null,"text-decoration":y?"line-through":null,fill:w}),c=n.length===1,l=t-r*({middle:.5,end:1}[s]??0),h=n.map((f,g)=>{let b=f.drop-(n[g-1]?.drop??0)||null,y=f.text.replace(/^ +| +$/g,w=>" ".repeat(w.length));return c?f.text:L("tspan",{...a(f),dy:b},y)}),d={x:(c?t:l).toFixed(2),y:e.toFixed(2),"text-anchor":c?s:null},p=L("text",{...d,...a(n[0])},...h);if(p.setAttributeNS(Br,"xml:space","preserve"),!o)return[p];let m=i*n[0].size,u={x:l-.1*m,y:e-.85*m,width:r+.2*m,height:1.1*m};return[L("rect",{...u,rx:.25*m,fill:"white","fill-opacity":.7}),p]}function Uo(n,t,e,s){let o=c=>Wo({text:c,size:e,bold:!1}),[{lines:i}]=ve([n],{width:t,lines:n.length,measure:o}),r=1.25*e;return{nodes:i.map((c,l)=>L("text",{y:(l+1)*r,"font-size":e,fill:s},c)),height:(i.length+.3)*r}}function Es(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var Hr="button, input, select, title, style, [data-unsaved]",qr="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",Gr=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,Ko="http://www.w3.org/1999/xlink",Te=16,Ur=.72;function Vo(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(Hr)&&!e&&t.opacity!=="0"}function Kr(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function Vr(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),L("g",{},n,t)}var As=class{constructor(){this.setter=new Oe,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,o=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(L("clipPath",{id:s},L("rect",Object.fromEntries(o)))),L("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!Vo(t,e))return null;let o=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):Kr(t,e);if(t.matches("text")){let h=t.getAttribute("clip-path");return L("g",{opacity:o,transform:i,"clip-path":h},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(qr)?{}:Po(e);if(a.fill==="none"&&a.stroke==="none"&&!s&&!t.matches("image"))return null;let l=L(t.localName,{},...r);for(let{name:h,namespaceURI:d,value:p}of t.attributes)Gr.test(h)||l.setAttributeNS(d,h,p);t.matches("stop")&&Object.assign(a,Yt("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(l.removeAttributeNS(Ko,"href"),l.setAttributeNS(Ko,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[h,d]of Object.entries({...a,opacity:o,transform:i}))d===null?l.removeAttribute(h):l.setAttribute(h,d);return e.paintOrder.startsWith("stroke")&&a.stroke?Vr(l):l}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!Es(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(Es))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!Vo(t,e))return[];let{x:s,y:o,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[L("g",{transform:`translate(${s} ${o})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),c={x:s,y:o,width:i,height:r,rx:a,...Yt("fill",e.backgroundColor)},l=[...Ae(e.backgroundColor)[3]?[L("rect",c)]:[],...this.contents(t)];return e.opacity==="1"?l:[L("g",{opacity:e.opacity},...l)]}};function Yr(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function ht(n,t=[]){return Yr(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:s,fontSize:o,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),c=Ur*Number.parseFloat(o),l=a&&Uo(a,e.width-r,c,Jt(s,.75)),h=Math.ceil(e.width+2*Te),d=Math.ceil(e.height+(l.height??0)+2*Te),p=new As,m=p.contents(n),u=(g,b,y)=>L("g",{transform:`translate(${Te+g} ${Te+b})`},...y),f=L("svg",{width:h,height:d,viewBox:`0 0 ${h} ${d}`,"font-family":Ss},L("defs",{},...p.clips),L("rect",{width:h,height:d,fill:"white"}),u(-e.x,-e.y,m),u(r,e.height,l.nodes??[]));return p.setter.finish(),f})}var Jr=2;function K(n,t,e){let[s]=[t].flat(),o=s;if(Array.isArray(t)){let i=new gt(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:Jr},a=c=>i.setAt([c],{...r,kind:"strong"},1)[0];o=t.find(c=>!a(c).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...D(o,e)),n.title.title=o===s?"":s,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",s)}function Zt(n,t){let e=()=>[t().story.name,t().algorithm],s=v("h3"),o=v("div",{class:"plot"}),i=v("section",{class:`card ${n}`},s,o),r=()=>{let h=i.matches(":popover-open");i.popover=h?null:"auto",h||i.showPopover(),c.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},c=i.appendChild(z(a,r));i.ontoggle=({newState:h})=>h==="closed"&&i.removeAttribute("popover");let l=()=>[o.getAttribute("aria-label"),...e()];return i.append(ct(()=>ht(i,e()),l)),{title:s,plot:o,node:i}}var Yo=`.cards {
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
`;var Xt=[{id:"source",symbol:" P_S",offset:-.4},{id:"target",symbol:" P_T",offset:0}];function Xr({story:n},{type:t,em:e,width:s}){let o=Xt.map(({id:r})=>H(n[r].replace(/^the /,""))),i={width:s-.6*e-t.measure(" P_T","strong"),kind:"strong"};return t.fit(o,i).map((r,a)=>t.between("",r,Xt[a].symbol))}function Qr(n,t,e,s){let{em:o}=n,i=U(t.source.length),r=Xt.map(({id:l},h)=>{let d=Zo(t[l]),p=t.groups.length?0:n.y(t[l][d])-.75*o,m=s?(.5+1.1*h)*o:Math.max(p,.6*o);return{label:e[h],x:n.x(i[d]),y:m,colour:t.colours[l]}}).sort((l,h)=>l.x-h.x),a=r.map(({label:l})=>l.width+.5*o),c=Ut(r.map(({x:l})=>l),a,0,n.fullWidth);r.forEach(({label:l,x:h,y:d,colour:p},m)=>{n.label(l,s?n.inside(l,h):c[m],d,{colour:p})})}function Zo(n){let t=Math.max(...n),e=n.flatMap((s,o)=>s>=t*.999?[o]:[]);return e[Math.floor(e.length/2)]}function Xo(n,t,e){let{colours:s,groups:o,story:i}=t,r=t.uncovered.length>0,a=[`${H(i.source)} misses part of ${i.target}`,"Some are never sampled"];K(n,r?a:"Sampled here, judged there",t.glossary);let c=1.3*Math.max(...t.source,...t.target,1),l=J(n.plot),h=Xr(t,l),d=h[0].width+h[1].width+l.em>l.width,p=new j(n.plot,t.glossary,{x:[0,1],y:[0,c],margin:[d?1.6:.2,.3,3.9,.3],groups:o}),m=U(t.source.length),u=1/m.length;if(r){let f=t.uncovered.map(b=>p.box(b*u,0,(b+1)*u,c)).join("");p.add("path",{d:f,class:"uncovered"});let g=N(p.x(m[t.uncovered[t.uncovered.length>>1]]),3*p.em,p.right-3*p.em);p.text("never sampled",g,p.bottom-.7*p.em,{kind:"strong"})}for(let{id:f,offset:g}of Xt){let b=t[f];if(o.length){let y=(w,k)=>p.box(m[k]+g*u,0,m[k]+(g+.4)*u,w);p.add("path",{d:b.map(y).join(""),fill:s[f],opacity:.85})}else p.area(m,m.map(()=>0),b,s[f],.22),p.line(m,b,s[f],"thick")}Qr(p,t,h,d),p.contextAxis(t),ta(p,t,m);for(let{id:f,offset:g}of e?Xt:[]){let b=o.length?(g+.2)*u:0,w={xs:t.knots.x.map(k=>k+b),heights:t.knots[f],ceiling:c,smooth:!o.length};yt(p,{id:f,name:H(i[f]),colour:s[f],...w},e)}}function ta(n,t,e){let[s,o]=F([...t.weight,-.3,.3]),[i,r]=[n.bottom+n.extra+1.45*n.em,1.35*n.em],a=l=>i+r*(o-l)/(o-s),c=n.width/e.length*(t.groups.length?.4:.5);for(let[l,h]of[["source",-1],["target",1]]){let d=(p,m)=>p*h>0?`M${n.x(e[m])-c} ${a(0)}V${a(p)}h${2*c}V${a(0)}Z`:"";n.add("path",{d:t.weight.map(d).join(""),fill:t.colours[l],opacity:.6},n.back)}n.add("path",{d:`M${n.left} ${a(0)}H${n.right}`,class:"axis"},n.back),n.caption(`weight g*: ${t.weightRange}`,3.35+n.extra/n.em)}function ea(n,t,e){let s=h=>Math.min(...t.rewards[h].map(d=>n.y(d))),o=[...e].sort((h,d)=>s(h)-s(d)),i=U(t.source.length),r=o.map(h=>t.arms[h].name),a=n.type.fit(r,{width:n.width,kind:"strong"}),c=o.map((h,d)=>{let p=t.rewards[h].map(f=>n.bottom-n.y(f)),m=[...i.keys()].sort((f,g)=>p[g]-p[f]),u=f=>[Zo(p),...m].map(g=>({x:n.x(i[g]),y:n.bottom-p[g]-f*n.em}));return{label:a[d],spots:[...u(.6),...u(-.7)]}}),l=Me(n,c);return l.includes(null)?!1:(l.forEach(({x:h,y:d},p)=>{n.label(a[p],h,d,{colour:t.arms[o[p]].colour})}),!0)}function Qo(n,t,e){let{units:s}=t,o=Se(s)?"What each arm pays":et(s);K(n,s.scale>0?[o]:[`${o}: lower is better`,o],t.glossary);let{type:i,em:r,width:a,height:c}=J(n.plot),l=[...t.arms.keys()].filter(f=>!t.arms[f].muted),h=l.map(f=>t.arms[f].name);if(i.widthFor(h,1,"strong")<.38*a&&ea(Jo(n,t,e,0),t,l))return;let d={easy:.25*a,most:.42*a,kind:"strong"},p=i.columnFor(h,{...d,height:(c-4*r)/h.length}),m=Jo(n,t,e,p/r),u=l.map(f=>({...t.arms[f],y:m.y(t.rewards[f].at(-1))}));m.labelColumn(u,m.right+.25*r,p)}function Jo(n,t,e,s){let[o,i]=t.rewardRange,r=i-o,a=new j(n.plot,t.glossary,{x:[0,1],y:X(t.units,[o-.02*r,i+.02*r]),margin:[.7,.3+s,1.4,j.tickRoom(t.units,t.rewardRange)-.3],groups:t.groups});a.yAxis(t.units),a.contextAxis(t);let c=U(t.source.length);return t.arms.forEach((l,h)=>{let d=t.rewards[h];a.line(c,d,l.colour,l.muted?"thin":""),c.slice(0,t.groups.length).forEach((p,m)=>{a.add("circle",{cx:a.x(p),cy:a.y(d[m]),r:.2*a.em,fill:l.colour})})}),(e?t.arms:[]).forEach(({name:l,colour:h},d)=>{let p={xs:t.knots.x,heights:t.knots.arms[d],floor:o,ceiling:i,units:t.units,smooth:!t.groups.length};yt(a,{id:d,name:l,colour:h,...p},e)}),a}function Cs(n,t){let{value:e,note:s,hasBound:o,crossing:i}=t.difficulty,a=[...o?[["Lower bound",t.bound??"…",Ee]]:[],...t.difficulty.yardsticks],{glossary:c,colours:l}=t;if(K(n,`Difficulty H_ν ${e}`,c),n.note??=n.node.insertBefore(v("p",{class:"note"}),n.plot),n.note.replaceChildren(...D(s,c)),n.yardsticks??=n.node.appendChild(v("dl")),n.yardsticks.replaceChildren(...a.map(([S,E,A])=>v("div",{title:A},v("dt",{},...D(S,c)),v("dd",{},E)))),!i){n.plot.replaceChildren();return}let h=[i.x[0],i.x.at(-1)],d=[-2*h[1],-2*h[0]],p=n.plot.clientHeight<6*dt(n.plot),m=new j(n.plot,c,{x:h,y:d,margin:[.2,.2,p?.1:1.25,.2]}),u=m.em,f=i.meeting===null?d[1]-.06:d[1]+9,g=i.sums.map(S=>S??f);m.baseline(),p||m.caption("misfit allowed, ε →",.7),m.line(h,[...d].reverse(),l.alpha,"thick"),m.line(i.x,g,l.pulls,"thick");let b=m.width>24*u,y=(S,E,A,C)=>m.text(S,A,C,{anchor:"end",colour:E,kind:"small strong"}),w=i.x[g.findIndex(S=>S>d[1]-1.2*u*(d[1]-d[0])/m.height)],k=m.right-1.3*u*m.width/m.height;if(y(b?"cost of finding α: 1/ε²":"α costs 1/ε²",l.alpha,k,m.bottom-.6*u),i.meeting===null){y("ranking costs ∞",l.pulls,m.right,m.top+.9*u);return}let M=w===void 0?m.right:m.x(w)-.4*u;y(b?"cost of ranking them: S(ε)":"ranking: S(ε)",l.pulls,M,m.top+.4*u);let[x,$]=[m.x(i.meeting),m.y(-2*i.meeting)];m.add("circle",{cx:x,cy:$,r:.32*u,class:"meeting"},m.front),p||m.text("H_ν",x-.4*u,$-1.05*u,{kind:"strong"})}function W({basis:n},t){return(n?.swaps??[]).reduce((e,[s,o])=>e.replace(new RegExp(`\\b${s}\\b`,"g"),o),t)}function Re({basis:n}){return n?.scope??""}var sa=2.6;function oa([n,t]){return t.best.length>1?"The best are tied":n.best.includes(t.best[0])?"The winner holds":"The winner flips"}function na(n,t,{type:e,em:s,width:o}){let i=m=>e.widthFor(m.flat(),1,"strong")+.8*s,r=n.flip.sides.map(({labels:m})=>m),a=r.map(m=>m.map(u=>u.replace(n.units.suffix,""))),c=i(r)<.28*o?r:a,l=i(c),h=o-2*l-sa*s,d=e.widthFor(t.map(m=>n.arms[m].name),1,"strong"),p=2*d<=h?[d,d]:[0,N(h,0,Math.min(d,.5*o))];return{figures:c,figure:l,names:p}}function tn(n,t){let{title:e,sides:s}=t.flip,{story:o,units:i,colours:r}=t;K(n,[e,oa(s)+Re(t)],t.glossary);let a=J(n.plot),{type:c,em:l,width:h}=a,d=[...t.arms.keys()].filter(M=>!t.arms[M].muted),{figures:p,figure:m,names:u}=na(t,d,a),f={width:h/2-.3*l,lines:Math.min(a.rows,2),kind:"strong"},g=c.fit([`in ${o.source}`,`in ${o.target}`],f),b=Math.max(...g.map(({height:M})=>M)),y=t.rewardRange[1]-t.rewardRange[0],w=new j(n.plot,t.glossary,{x:[0,1],y:X(i,Q(F(s.flatMap(({means:M})=>M)),.06,.02*y)),margin:[.5,(m+u[1])/l,.6+b/l,(m+u[0])/l]}),k=M=>s.some(x=>x.best.includes(M));t.arms.forEach(({colour:M},x)=>{w.line([0,1],s.map($=>$.means[x]),M,k(x)?"thick":"thin")}),s.forEach(({means:M,best:x},$)=>{let[S,E]=[w.x($),$?1:-1],A=r[$?"target":"source"];w.add("path",{d:`M${S} ${w.top}V${w.bottom}`,stroke:A,class:"line"},w.back);let C=g[$].width/2,O=N(S,$*(h-f.width)+C,($?h:f.width)-C);w.label(g[$],O,w.bottom+1.05*l,{colour:A,grow:"down"}),t.arms.forEach(({colour:B},_)=>{let V=(x.includes(_)?.33:.17)*l;w.add("circle",{cx:S,cy:w.y(M[_]),r:V,fill:B},w.front)});let[R,T]=[0,w.bottom+.4*l],I={width:u[$]||1/0,height:T-R,kind:"strong"},q=c.stack(d.map(B=>t.arms[B].name),I),G=d.map((B,_)=>({arm:B,label:q[_],y:w.y(M[B])})).sort((B,_)=>x.includes(_.arm)-x.includes(B.arm));for(let{arm:B,label:_,y:V}of $e(G,R,T,l)){let it=x.includes(B)?"strong":"",rt={anchor:$?"start":"end",colour:t.arms[B].colour,kind:it};w.text(p[$][B],S+E*.5*l,V,{...rt,size:_.size}).append(L("title",{},_.name)),u[$]&&ft(q)<3&&w.label(_,S+E*m,V,rt)}})}var en={populations:Xo,rewards:Qo,flip:tn,difficulty:Cs},Os=class{constructor(t){this.row=v("div",{class:"cards"}),this.root=t.appendChild(v("div",{class:"lab"},this.row)),this.pen=new Tt(e=>this.preview(e)),this.bound=new Ot(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=o=>e("drawn",o),this.pen.previews.wire=t.wire;let s=JSON.stringify({...t,awaited:void 0});if(s!==this.content){if(this.content=s,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(o=>({name:o,...Zt(o,()=>this.data)})),this.row.replaceChildren(...this.cards.map(o=>o.node));for(let o of this.cards)this.observer.observe(o.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&Cs(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:s})=>t[s]))en[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)en[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},sn=ot(Os,st,Yo);var ia="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function on(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(ia);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var nn=1800,ra=18e3,Le=[1,2,.5],aa={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},Ts=Symbol.for("bai-lab.step");function Ne(n){return L("svg",{viewBox:"0 0 16 16","aria-hidden":!0},L("path",{d:aa[n]}))}var wt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:Le[0]}),this.toggle=z({class:"play"},()=>this.playOrPause()),this.pace=z({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=v("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=v("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=v("div",{class:"transport"},this.toggle,z({"aria-label":"Step back"},s,Ne("back")),z({"aria-label":"Step forward"},o,Ne("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=on(t,i),this.pause()}load(t,{run:e,opening:s,at:o}){let i=this.steps?.length>2&&this.finished,r=!this.steps||s!==this.opening,a=!this.steps&&document[Ts];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,r&&this.pause(),o!==void 0?this.go(o):t.length<=2||i&&!r?this.go(t.length-1):r?this.go(a?.run===this.run?a.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=N(t,0,this.steps.length-1),document[Ts]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(nn,ra/this.steps.length),s=this.steps[this.step].eventful?1.4*nn:e;this.timer||this.toggle.replaceChildren(Ne("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(Ne("play"),"Play")}changeSpeed(){this.speed=Le[(Le.indexOf(this.speed)+1)%Le.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function Rt(n){return[...n.map(({t:e,alive:s},o)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:String(s)!==String(n[o-1]?.alive)})),{label:"Verdict"}]}var la="bai-lab outcome shown",ca="bai-lab outcome withheld";function ha(n,t){return document.addEventListener(n,t),()=>document.removeEventListener(n,t)}function vt(){document.dispatchEvent(new Event(la))}var rn=n=>ha(ca,n);var Lt=`.transport {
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
`;function pa(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function ze(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function an(n,t){let[e,s]=Q(n,.12,t),o=.02*(Math.min(s,1)-Math.max(e,0));return[Math.max(e,-o),Math.min(s,1+o)]}function ma(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function ln(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:an(F(s?t.means.flat():t.targetMeans),.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=ze(n,i).flat();if(s&&r.length){let c=Q(F(r),.08,.03).map(l=>N(l,0,1));o.alpha=pa(o.alpha,c,1.5)}let a=ma(i,t).filter(c=>c!==null);if(a.length){let[c,l]=F(a);(c<o.level[0]||l>o.level[1]||l-c<(o.level[1]-o.level[0])/2)&&(o.level=an([c,l],.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function cn(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function Qt(n,t){let e=1/(n.xRange[1]-n.xRange[0]),s=e<1.2?"":` · zoom ×${e.toFixed(e<2?1:0)}`,{label:o,readings:i,whole:r}=t.axes;n.xAxis([o+s,o],{readings:i,whole:r});let a=t.truth.alpha?.[0];a>=n.xRange[0]&&a<=n.xRange[1]&&(n.line([a,a],n.yRange,"currentColor","truth"),n.text("α*",n.x(a),n.top-.4*n.em,{kind:"strong"}))}function Rs(n,t,e,s){let o=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=o&&o<=n.right,r=i?o-n.em:n.right,a=i?n.right-o-n.em:0,c=r>=Math.min(a,n.type.measure(e[0],s.kind)),[l,h,d]=c?[0,"start",r]:[n.right,"end",a];n.phrase(e,l,n.top-.4*n.em,{...s,anchor:h,width:d})}function Ls(n,t,e){let s=ze(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function Ns(n,t,e){let s=ze(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function Ie(n){return[n[0],...n,n.at(-1)]}function hn(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];K(n,t.idle??r.title,t.glossary);let a=new j(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),c=a.em;a.yAxis(t.misfitAxis,.55);for(let[d,p]of r.boxes)a.strip(d,p,o.alpha,.16);e.misfit&&a.line(Ns(t,e,e.misfitX),Ie(e.misfit),o.alpha,"thick"),Ls(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),Qt(a,t);let l=e.misfit?"misfit ∇̂":W(t,"true misfit ∇"),{unit:h}=t.misfitAxis;if(Rs(a,t,[h?`${l} (${h})`:l,l],{colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let d=N(a.y(e.threshold)-.6*c,a.top+.5*c,a.bottom-.6*c),p=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(p,a.left+a.width/2,d,{kind:"small",width:a.width})}}var dn=6;function pn(n,t,e){let s=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,o=n.units.scale>0?"below":"above";return t.toleranceLabel?`${s}: ${e(o)}`:s}function mn(n,t,e){let s=t.alive.filter(Boolean).length<=dn;return e.filter(o=>!n.arms[o].muted||s&&t.alive[o]).sort((o,i)=>t.alive[i]-t.alive[o])}function te(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function un(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([et(t)],0,.4*n.em,e)}function fn(n){return n.overshoot?1:0}function gn(n,t,e){let s={anchor:"start",kind:"tick overshoot",width:n.fullWidth};t.overshoot&&n.phrase(t.overshoot,0,n.bottom+e*n.em,s)}function wn(n,t,e,s){K(n,pn(t,e,w=>`out if wholly ${w} the yellow band`),t.glossary);let{type:i,em:r,width:a,height:c}=J(n.plot),l=t.arms.some(({muted:w})=>w),h=i.columnFor(t.arms.map(({name:w})=>w),{easy:.25*a,most:.4*a,height:(c-4.2*r)/(l?dn:t.arms.length)-.3*r,kind:"strong"}),d=[1.9,h/r+.3,2.3+fn(e),j.tickRoom(t.units,t.rewardRange)],p=X(t.units,s.level),m=new j(n.plot,t.glossary,{x:s.alpha,y:p,margin:d});m.yAxis(t.units,.55);let u=e.estimates?Ns(t,e,e.x):t.truth.x,f=e.estimates?.map(Ie)??t.truth.means,g=t.arms.map((w,k)=>k).filter(w=>f[w][0]!==null);if(e.floor){let w=u.map((k,M)=>Math.max(...g.map(x=>f[x][M])));m.area(u,Ie(e.floor),w,"var(--tolerance)",.3)}for(let w of g){let k=t.arms[w].muted?"thin":"";m.line(u,f[w],te(t,e,w),e.estimates?k:`dashed ${k}`)}Ls(m,t,e);for(let w of e.x?.length<=4?g:[])e.x.forEach((k,M)=>{let[x,$]=[m.x(k),m.y(e.estimates[w][M])];m.add("circle",{cx:x,cy:$,r:.28*m.em,fill:te(t,e,w)})});Qt(m,t),gn(m,e,2.7);let b=mn(t,e,g).map(w=>({name:t.arms[w].name,y:m.y(f[w].at(-1)),colour:te(t,e,w),kind:e.alive[w]?"strong":"struck"}));m.labelColumn(b,m.right+.25*r,h);let y=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":W(t,"true means");un(m,t.units),Rs(m,t,[y,y.replace("tolerance","band")],{kind:"tick"})}function ua(n,t,e,s){let o=n.bottom+.7*n.em,i=l=>({colour:te(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:h,x:d,row:p}of s?.placed??[]){let m=o+p*n.type.leading("strong");n.label(l,n.left+d,m,{...i(h),grow:"down"})}if(s)return;let r=t.arms.map(({name:l})=>l),a=n.type.fit(r,{width:.3*n.width,kind:"strong"}),c=l=>({label:a[l],x:n.x(l+.5),...i(l)});n.labelRow(mn(t,e,[...r.keys()]).map(c),o,n.front)}function bn(n,t,e,s){K(n,pn(t,e,w=>`out if a dot is ${w} its line`),t.glossary);let{type:i,em:r,width:a,rows:c}=J(n.plot),l=t.arms.map(({name:w})=>w),h=j.tickRoom(t.units,t.rewardRange),d=Ro(i,l,a-(h+.3)*r,c,"strong"),p=d.placed.length===l.length?d:null,m=((p?.rows??1)-1)*i.leading("strong")/r,u=new j(n.plot,t.glossary,{x:[0,l.length],y:X(t.units,s.level),margin:[1.3,.3,2.3+m+fn(e),h]});u.yAxis(t.units),u.baseline(),un(u,t.units),ua(u,t,e,p),l.forEach((w,k)=>{let[M,x,$]=[k+.5,te(t,e,k),t.truth.targetMeans[k]],[S,E,A,C]=e.standings?.[k]??[null,null,null,null];if(S!==null&&u.add("path",{d:u.box(M-.16,S,M+.16,E),fill:x,opacity:.4}),u.line([M-.3,M+.3],[$,$],e.t?"currentColor":x,e.t?"truth":"dashed"),C!==null&&u.line([k,k+1],[C,C],"currentColor","threshold"),A!==null){let R=N(u.y(A),u.top,u.bottom-.3*r),T=u.x(M);e.alive[k]?u.add("circle",{cx:T,cy:R,r:.3*r,fill:x},u.front):u.text("✕",T,R,{colour:x,kind:"strong"})}let O={d:u.box(k,u.yRange[0],k+1,u.yRange[1]),opacity:0};u.add("path",O,u.front,L("title",{},w))});let f=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",b=W(t,"dashes: truth"),y=[`${e.t?f:""}${b}${g}`,b+g];u.caption([...y,b],1.75+m),gn(u,e,2.75+m)}function xn(n,t,e){let{colours:s,groups:o,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];K(n,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:c,em:l,width:h}=J(n.plot),d=["■ plausible",W(t,"- - truth")],[p,m]=d.map(A=>c.measure(A,"small")+.7*l),u=`— ${i.source}`,f=c.measure(u,"small")+p+m<h-.6*l,g=new j(n.plot,t.glossary,{x:[0,1],y:[0,a],margin:[f?1.1:2.1,.3,1.4,.3],groups:o}),[b,y]=t.regions[e.region].band,w=U(b.length),k=.4/b.length,M=o.length?w.flatMap(A=>[A-k,A+k,A+k]):w,x=A=>o.length?A.flatMap(C=>[C,C,null]):A;if(o.length){let A=w.map((C,O)=>g.box(C-k,b[O],C+k,y[O])).join("");g.add("path",{d:A,fill:s.alpha,opacity:.35})}else g.area(M,b,y,s.alpha,.35);g.line(M,x(t.source),s.source,"thin"),g.line(M,x(t.target),s.target,"dashed thick"),g.contextAxis(t);let $=g.top-.6*g.em,S={anchor:"end",kind:"small"},E={anchor:"start",kind:"small",colour:s.source,width:g.width};g.phrase([u],g.left,.5*l,E),g.text(d[0],g.right-m,$,{...S,colour:s.alpha}),g.text(d[1],g.right,$,{...S,colour:s.target})}var fa=9;function yn(n,t,e){let s=e.alive.filter(Boolean).length;K(n,s===1?"One option is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:a,width:c,height:l}=J(n.plot),h={height:(l-3.2*a)/o,kind:"strong"},d=r.columnFor(i,{...h,easy:.25*c,most:.42*c}),p=[.9,.7,2.3,d/a+.4],m=new j(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:p});m.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},b)=>{let y=e.evidence?.[b]??"00",w=1/(y.length-1);for(let{0:k,index:M}of y.matchAll(/(\d)\1*/g)){let x=Number(k[0]);if(x===fa)continue;let $=m.box((M-.5)*w,b+.05,(M+k.length-.5)*w,b+.95);m.add("path",{d:$,fill:g,opacity:1-.08*x,"shape-rendering":"crispEdges"})}});let u=t.arms.map(({name:g,colour:b,muted:y},w)=>({name:g,muted:y,y:m.y(w+.5),colour:e.alive[w]?b:t.colours.gone,kind:e.alive[w]?"strong":"struck"})),f=m.left-.3*a;h.height>=r.leading("strong")?r.fit(i,{...h,width:d}).forEach((g,b)=>{let{y,colour:w,kind:k}=u[b];m.label(g,f,y,{anchor:"end",colour:w,kind:k})}):m.labelColumn(u.filter(({muted:g})=>!g),f,d,"end"),m.marks.style.color="var(--light-ground)",Qt(m,t)}var vn=`.transport .view {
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
`;var kn=10;function $n(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,kn)-1,1),1)}%, var(--st-background-color))`}function wa(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let c=0;r.forEach((l,h)=>{let[d,p,m,u]=[a/s,h/s,(a+1)/s,(h+1)/s];o[l].cells.push([d+.5/s,p+.5/s]),r[h+1]!==l&&(o[l].path+=n.box(d,c/s,m,u),c=h+1,c<s&&(i+=n.trace([d,m],[u,u]))),a+1<s&&t[a+1][h]!==l&&(i+=n.trace([m,m],[p,u]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(l=>r.cells.reduce((h,d)=>h+d[l],0)/r.cells.length),c=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,h)=>c(h)<c(l)?h:l)}return{lands:o,borders:i}}function ba(n,t){if(!t)return[];let[e,s,o]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*o<n.right?1.3:-1.3)*o,r=Math.min(s+.6*o,n.bottom-.6*o);return n.add("circle",{cx:e,cy:s,r:.2*o,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(s+r)/2,width:2.6*o,height:1.8*o}]}function xa(n,t,e,s){let o=[...e.keys()].filter(h=>e[h].heart),i=t.arms.map(({name:h})=>h),r=o.map(h=>{let{heart:d,cells:p}=e[h],[m,u]=F(p.filter(([,y])=>y===d[1]).map(([y])=>n.x(y))),f=([y,w])=>Math.hypot(y-d[0],w-d[1]),g=p.filter((y,w)=>w%5===0).sort((y,w)=>f(y)-f(w)),b=[d,...g].map(([y,w])=>({x:n.x(y),y:n.y(w)}));return{across:Math.max(u-m,7*n.em),spots:b}}),a=Math.min(...r.map(({across:h})=>h)),c=n.type.fit(i,{width:a,lines:4,kind:"strong"}),l=o.map((h,d)=>({label:c[h],spots:r[d].spots}));Me(n,l,s).forEach((h,d)=>{let p=o[d];h&&n.label(c[p],h.x,h.y,{colour:t.arms[p].colour})})}function Mn(n,t,e){let s=t.regions[e.region];K(n,s.title,t.glossary);let o=new j(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=f=>f.map(g=>o.box(...g)).join(""),{lands:a,borders:c}=wa(o,t.truth.territory,t.arms.length),l=f=>a.map(({path:g},b)=>o.add("path",{d:g,fill:t.arms[b].colour,class:"land"},f));l(o.marks);let h=t.frames.filter(f=>f.fallen.length),[d,p]=[h[0]?.t,h.at(-1)?.t];for(let{t:f,fallen:g}of h.filter(b=>b.t<=e.t)){let b=`fill:${$n(f-d+1,p-d+1)}`;o.add("path",{d:r(g),style:b,class:"fallen-box"})}let m=r(s.boxes);o.add("path",{d:m,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(L("path",{d:m})),l(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d:m,class:"live-box"}),o.add("path",{d:c,class:"border"}),xa(o,t,a,ba(o,t.truth.alpha)),o.xAxis(t.axes.label),o.yAxis();let u=o.top+o.height/2;o.phrase([t.axes.second],.45*i,u,{kind:"tick",width:o.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${u})`),h.length&&ya(o,d,p)}function ya(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,kn)],[i,r]=[n.right+.4*s,n.top+2.2*s],a=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let c=0;c<o;c++){let[l,h]=[r+c*a,`fill:${$n(c+1,o)}`];if(n.add("rect",{x:i,y:l,width:.8*s,height:a,style:h},n.front),(o-1-c)%Math.ceil(.9*s/a))continue;let d=c===o-1&&t+c<e?"+":"";n.text(`${t+c}${d}`,i+s,l+a/2,{anchor:"start",kind:"tick"})}}var Sn=3;function va(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function En(n,t,e,s){let{colours:o,rounds:i}=t;K(n,"Who went when, and each round's samples",t.glossary);let r=(f,g)=>v("span",{class:"key"},v("i",{style:`background:${f}`}),g);n.title.append(r(o.pulls,`${e.totals[0]} outcomes`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:f})=>f).map(f=>[f.t,f])).values()],c=a.filter(({t:f})=>f<=e.t||!e.t),l=Math.max(...c.map(({spent:f})=>f[0]+f[1]),1),h={x:[.5,Math.max(i,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},d=new j(n.plot,t.glossary,h),p=d.em;d.baseline();let m=Math.ceil(i*1.8*p/d.width),u=1.5*l/d.height;for(let f of a){let[g,b]=f.spent.map($=>$?Math.max($,u):0),[y,w,k]=[f.t-.36,f.t+.36,e.t?+(f.t<=e.t):.25];d.add("path",{d:d.box(y,0,w,g),fill:o.pulls,opacity:k}),d.add("path",{d:d.box(y,g,w,g+b),fill:o.alpha,opacity:k}),f.t%m===0&&d.text(String(f.t),d.x(f.t),d.bottom+.6*p,{kind:"tick"});let M={x:d.x(f.t-.5),y:0,width:d.width/i,height:d.bottom+1.05*p},x=f.t===e.t?"column now":"column";d.add("rect",{...M,rx:3,class:x},d.back).onclick=()=>s(t.frames.indexOf(f))}ka(d,t,va(t,t.frames.indexOf(e)))}function ka(n,t,e){let{type:s,em:o}=n,i=t.arms.map(({name:d})=>d),r=e.reduce((d,[,{length:p}])=>d+(p>Sn?1:p),0),a=s.fit(i,{width:n.width/r-1.8*o,kind:"strong"}),c=e.map(([d,p])=>{let m=p.map(y=>a[y]),u=p.length<=Sn&&ft(m)<3,f=u?`✕ ${m.map(({lines:y})=>y[0]).join(", ")}`:`${p.length} out`,[g]=s.setAt([f],{width:1/0,kind:"strong"},a[0].size),b=`${p.map(y=>i[y]).join(", ")}: round ${d}`;return{t:d,arms:p,named:u,label:{...g,name:b}}}),l=c.map(({label:d})=>d.width+.6*o),h=Ut(c.map(({t:d})=>n.x(d)),l,n.left,n.right);c.forEach(({t:d,arms:p,named:m,label:u},f)=>{let g=p.length===1?t.arms[p[0]].colour:t.colours.pulls,[b,y]=[h[f],.6*o],w=`M${b} ${n.top-.1*o}L${n.x(d)} ${n.top+.3*o}V${n.bottom}`;n.add("path",{d:w,stroke:g,class:"line thin"},n.back);let k={colour:g,kind:"strong departure"};b<n.left+u.width/2||(m?n.label(u,b,y,k):n.text(u.lines[0],b,y,{...k,size:u.size}).append(L("title",{},u.name)))})}var $a=450,Ma={lines:wn,bars:bn,alpha:hn,square:Mn,grid:yn,band:xn},zs=class{constructor(t){this.root=t.appendChild(v("div",{class:"lab player"})),this.transport=new wt(this.root,s=>this.show(s)),this.promise=v("span",{class:"promise"});let e=z({class:"view"},()=>this.send("view","stage"),"Back to the stage");this.transport.node.append(this.promise,e),this.sentence=v("p",{"aria-live":"polite"}),this.panels=v("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,t.json===this.json)return;vt();let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...Zt(i,()=>this.data)})),this.timeline=Zt("timeline",()=>this.data);let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:ln(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(Rt(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(v("span",{},...D(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/$a,1);this.view=r<1?cn(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this;for(let o of this.cards)Ma[o.name](o,t,e,s);En(this.timeline,t,e,o=>this.transport.seek(o))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},An=ot(zs,Lt,st,vn);var On=2400,Sa=720,Ea=3,Aa=3;async function Tn(n){let t=await ws(n,On),{width:e,height:s}=t,o=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let a=0,c=0;c<i.length;a++)a%4<3&&(i[c++]=o[a]);let r=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(r).blob()}}function Cn(n,t){return[`<<${n}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function Ca({width:n,height:t,colours:e},s){let[o,i]=[n,t].map(c=>(c*Sa/On).toFixed(2)),r=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${n}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${o} ${i}]`,`/Contents ${s+1} 0 R${r}>>`],Cn("",`q ${o} 0 0 ${i} 0 0 cm /Picture Do Q`),Cn(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function Rn(n){let t=n.map((l,h)=>Ea+Aa*h),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${n.length}/Kids[${t.map(l=>`${l} 0 R`).join(" ")}]>>`],...n.flatMap((l,h)=>Ca(l,t[h]))].map((l,h)=>new Blob([`${h+1} 0 obj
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
`;return new Blob([s,...e,a,c],{type:"application/pdf"})}var je=class{constructor(t,e,{title:s,settle:o}){Object.assign(this,{element:t,transport:e,title:s,settle:o});let i="Save as PDF, a page per round";this.choices=ct(()=>this.take(),()=>[...s(),e.counter.textContent]),this.pdf=z({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=z({},()=>this.open(this.choices.hidden),"Save"),this.node=v("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),ht(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},o]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),o.push(await Tn(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),lt(Rn(o),`${Ft(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};function Nt({i2:n,step:t=1,f4:e,f8:s}){let o=atob(n??e??s??""),i=new Uint8Array(o.length);for(let l=0;l<i.length;l++)i[l]=o.charCodeAt(l);let{buffer:r}=i,a=n?new Int16Array(r):new(e?Float32Array:Float64Array)(r),c=new Array(a.length);for(let l=0;l<a.length;l++)c[l]=a[l]*t;return c}function kt(n){let[t,e]=[Nt(n),n.width??1],s=o=>t.slice(o*e,(o+1)*e);return Array.from({length:t.length/e},(o,i)=>s(i))}function Is(n,t){let[e,...s]=n.split(" ");return t[Number(e)].map((o,i)=>o+(s[i]??"")).join("")}function $t(n,t){let e=0;for(let s=0;s<n.length;s++)e+=n[s]*t[s];return e}function se(n,t){return Math.hypot(...n.map((e,s)=>e-t[s]))}function ee(n,t){let[e,s]=[0,1/0];return n.forEach((o,i)=>{let r=0;for(let a=0;a<o.length;a++)r+=(o[a]-t[a])**2;r<s&&([e,s]=[i,r])}),e}function Oa(n,t,e){let s=n[0].slice(),o=s.length;for(let a=0;a<e.length;a++)for(let c=0;c<o;c++)s[c]+=e[a]*n[a+1][c];let i=Math.max(...s);for(let a=0;a<o;a++)s[a]=Math.exp(s[a]-i);let r=$t(s,t)/o;for(let a=0;a<o;a++)s[a]/=r;return s}var _e=class{constructor({recipe:t,first:e,cells:s,alphaSets:o,rounds:i},r,a,c){this.source=r,this.cells=s,this.first=e&&Nt(e),this.recipe=Object.fromEntries(Object.keys(t).map(p=>[p,kt(t[p])]));let l=o.map(kt),h=Array.from({length:c+a},()=>s.map(()=>0)),d=new Array(a).fill(null);this.rounds=i.map(({fresh:p,change:m,centre:u=0,reported:f,alphas:g,shares:b})=>{kt(m).forEach((M,x)=>{let $=x<c?x:c+p[x-c];h[$]=h[$].map((S,E)=>S+M[E])});let y=f&&kt(f),w=g===void 0?[[]]:l[g];p.forEach((M,x)=>{d[M]=y?{alphas:w,values:y[x]}:{centre:u,row:h[c+M]}});let k=h.slice(0,c);return{fresh:p,arms:[...d],moments:k,tried:w,shares:b&&Nt(b)}})}weights(t){let{logs:e,ends:s,alphas:o,table:i}=this.recipe;return this.first&&t.every(r=>r===0)?this.first:s?s[0].map((r,a)=>r+t[0]*(s[1][a]-r)):i?i[ee(o,t)]:Oa(e,this.source,t)}at(t,e,s){let o=this.cells.map(a=>s[a]),i=ee(t.tried,e);return{means:t.arms.map(a=>a?"row"in a?a.centre+$t(a.row,o):a.values[a.alphas===t.tried?i:ee(a.alphas,e)]:Number.NaN),moments:t.moments.map(a=>$t(a,o))}}};var zt=class{constructor(t){let e=JSON.parse(t);Object.assign(this,e,{json:t}),[this.source,this.target]=[e.source,e.target].map(Nt),this.rewards=kt(e.rewards),this.rewardExtent=F(this.rewards.flat()),this.places=e.x??U(this.source.length),this.moments=e.facts.filter(i=>i.known!==null);let s=[e.arms.length,this.moments.length];this.estimates=new _e(e.estimates,this.source,...s);let o=e.regions.map(i=>i.map(r=>r.map(a=>a/e.boxUnits)));this.frames=e.frames.map(({counts:[i,r,a],...c},l)=>({...c,t:l,spent:i,pulls:r,contexts:a,caption:Is(c.caption,e.wordings),exact:Is(c.exact,e.wordings),boxes:o[c.region],rescues:(c.rescues??[]).map(([h,d,p])=>({arm:h,remark:d,alpha:p}))}))}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((o,i)=>i).filter(o=>e.alive[o]||s.alive[o])}overshoots(t){return Math.abs(t-.5)>.5+this.grain}level(t){return No(this.units,Math.min(Math.max(t,0),1))+(this.overshoots(t)?"*":"")}};function Ln(n,t){let e=s=>t.every((o,i)=>s[i]<=o+1e-11&&o<=s[i+t.length]+1e-11);return n.some(e)}function js(n){return n.indexOf(Math.max(...n.filter(t=>!Number.isNaN(t))))}function oe(n,t){return n.guess.idle?n.source.map(()=>1):n.estimates.weights(t)}function ne({guess:n,source:t,places:e,story:s},o,i=!1){let r=$t(o,t)||1,a=o.map((m,u)=>m*t[u]/r),[c,l]=[$t(a,e),s.high-s.low],h=e.map(m=>(m-c)**2),d={mean:s.low+l*c,sd:l*Math.sqrt($t(a,h))},p=m=>Io(m,m.kind==="share"?100*a[m.cell]:d[m.kind],i);return n.gauges.map(p).join(", ")}function _s(n,t,e,s){let{frames:o,estimates:i,guess:r}=n,a=o[t],c=i.rounds.at(Math.max(t-1,0)),l=c?i.at(c,e,s):{means:[],moments:[]},h=c?.fresh??[],d=Math.max(...h.map(g=>l.means[g]).filter(g=>!Number.isNaN(g))),p=!!r.idle||Ln(a.boxes,e),m=n.arms.map((g,b)=>{let y=l.means[b]??Number.NaN;return p&&!a.alive[b]&&!h.includes(b)&&y>=d?Number.NaN:y}),f=t>0&&(p||Ln(o[t-1].boxes,e))&&a.tolerance&&Number.isFinite(d)?d-a.tolerance:null;return{index:t,frame:a,round:c,alpha:e,weights:s,possible:p,means:m,moments:l.moments,cutoff:f}}function Nn({frame:n,means:t,cutoff:e}){return t.flatMap((o,i)=>n.alive[i]&&e!==null&&o<=e?i:[]).sort((o,i)=>t[o]-t[i])}function Ta(n,t,e){let{index:s,frame:o,round:i,alpha:r,possible:a,means:c}=t,l=(f,g=0,b="")=>{let y={arm:n.arms[g].name,title:n.algorithm,place:b};return n.remarks[f].replace(/\{(\w+)\}/g,(w,k)=>y[k])},h=js(c);if(!i||h<0)return"";if(se(i.tried[ee(i.tried,r)],r)>.75*n.guess.spacing)return l("nearest");if(!s)return"";if(!a&&o.boxes.length&&se(r,o.alpha))return l("ruledOut");let p=f=>e?f===n.verdict.pick:o.alive[f];if(!c.some((f,g)=>p(g)&&f>=c[h]-n.grain))return l("ahead",h);let[m]=Nn(t);if(m===void 0)return"";let u=o.rescues.find(f=>f.arm===m);return u?l(u.remark,m,ne(n,oe(n,u.alpha))):l("kept",m)}function Pe(n,t,e){let s=Math.min(t,n.frames.length-1),[o,i]=[n.frames[s],t>s],r=!n.guess.idle&&e||o.alpha,a=_s(n,s,r,oe(n,r));return{...a,reading:ne(n,a.weights),rescues:Nn(a).flatMap(c=>o.rescues.filter(l=>l.arm===c)),caption:i?n.verdict.caption:o.caption,remark:Ta(n,a,i)||(i?n.verdict.aside:"")}}var Ra={1:240,2:40},zn={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},La=120,Na=26;function In(n){let t=[];return n.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/n.length}),t.at(-1).to=(s+1)/n.length}),t}function jn(n,t,e){let s=[0,1].map(i=>ne(t,oe(t,[i]))),o={easy:.2*e,most:.27*e,height:2.2*n.em,kind:"strong"};return t.guess.idle?0:n.columnFor([...s,"Your α implies"],o)+1.9*n.em}var Be=class{constructor(t,e,s,o,i){this.run=e,this.node=t.appendChild(L("g",{class:"part-alpha"})),this.chart=new Y(this.node,e.glossary,s,o,[0,1],[0,1]);let{chart:r}=this;this.ground=r.add("g",{},r.front),this.labels=r.add("g",{},r.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=r.add("circle",a,r.front);let c={x:o.left-s,y:o.top-s,width:r.width+2*s},l={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},h={...c,height:r.height+2*s,class:"guess",...l};this.grip=r.add("rect",h,r.front),this.letter=r.add("text",{y:-.1*s,class:"knob-letter"},r.front,"α"),this.moving=r.add("g",{class:"moving"},r.front),this.node.classList.toggle("idle",!!e.guess.idle),e.guess.idle?this.grip.setAttribute("aria-disabled",!0):this.listen(i)}listen({choose:t,release:e}){let{grip:s,chart:o}=this,{dimension:i}=this.run.guess,r=Ra[i],a=l=>t(l.map(h=>Math.round(N(h,0,1)*r)/r)),c=l=>a(o.locate(l).slice(0,i));s.onpointerdown=l=>{s.setPointerCapture(l.pointerId),this.held=!0;let[h,d]=this.placeOf(o.locate(l).slice(0,i)),p=([u,f])=>Math.hypot(u-h,f-d)<.4*o.em,m=this.still.rescues.find(({alpha:u})=>p(this.placeOf(u)));m?t(m.alpha):c(l)},s.onpointermove=l=>s.hasPointerCapture(l.pointerId)&&c(l),s.onlostpointercapture=()=>{this.held=!1,e()},s.onkeydown=l=>{if(!zn[l.key])return;l.preventDefault();let[h,d]=zn[l.key],p=d*(i===1&&!l.shiftKey?4:1)/r;a(this.still.alpha.map((m,u)=>u===Math.min(h,i-1)?m+p:m))}}leaders(t,e){let{run:s}=this;return this.weights??=e.map(o=>oe(s,o)),e.map((o,i)=>{let r=js(_s(s,t,o,this.weights[i]).means);return r<0||s.guess.idle?null:r})}placeOf(t){return[this.chart.x(t[0]),this.chart.y(t[1]??.5)]}show(t,e){let{chart:s,run:o,moving:i}=this,{alpha:r,possible:a,reading:c,rescues:l}=t;t.index!==this.still?.index&&this.showRound(t.index),this.still=t;let h=`translate(${this.placeOf(r).join(" ")})`;for(let u of[this.knob,this.letter])u.setAttribute("transform",h);this.grip.setAttribute("aria-valuenow",r[0]);let d=`${c}: ${a?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",o.guess.idle??d),this.grip.dataset.alpha=r,i.replaceChildren();for(let[u,{arm:f,alpha:g}]of[...l.slice(0,3).entries()].reverse()){let[[b,y],w]=[this.placeOf(g),(.5+.16*u)*s.em],k=`M${b} ${y-w}l${w} ${w}l${-w} ${w}l${-w} ${-w}Z`;s.add("path",{d:k,fill:o.arms[f].colour,class:"rescue"},i)}let p={anchor:"start",colour:o.colours.target,layer:i},m=[c,ne(o,t.weights,!0)];o.guess.idle?this.sayReading(["α"],["has no effect","no effect"],p):this.sayReading([`${e?"Your":"This"} α implies`,"α implies"],m,p)}},De=class extends Be{showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r,top:a,bottom:c}=e,{guess:l,colours:h}=s;o.replaceChildren(),i.replaceChildren();let d=(x,$,S,E=a,A=e.height)=>{let C=Math.max(e.x($)-e.x(x),.3*r),O=e.x((x+$)/2)-C/2;e.add("rect",{x:O,y:E,width:C,height:A,rx:.15*r,...S},o)},p={x:0,y:a-1.8*r,width:e.right+.7*r,rx:.5*r};e.add("rect",{...p,height:e.height+3.35*r,class:"desk"},o),d(0,1,{class:"ruled-out"});let m=l.idle?[]:s.frames[t].boxes;for(let[x,$]of m)d(x,$,{fill:h.alpha,class:"possible"});let u=In(this.leaders(t,U(La).map(x=>[x]))),f=s.arms.map(({name:x})=>x),g=u.flatMap(({value:x,from:$,to:S})=>{if(x===null)return[];let{name:E,colour:A}=s.arms[x];d($,S,{fill:A},a-.5*r,.22*r);let C=e.x(S)-e.x($)-.6*r,O=T=>[`${T} leads with these weights`,`${T} leads`],R=e.type.phrase(O(E),{width:C,kind:"small"});if(R.loss){let T={width:C-e.type.measure(" leads","small"),kind:"small"},I=e.type.fit(f,T)[x];if(I.loss===3)return[];R=e.type.phrase(O(I.lines[0]),{width:C,kind:"small"})}return{label:{...R,name:`${E} leads`},x:e.x(($+S)/2),colour:A}});e.labelRow(g,a-1.15*r,i);let b=(x,$)=>e.add("path",{d:`M${e.x(x)} ${a}V${c+.25*r}`,class:$},o);l.neutral&&b(l.start[0],"true-mark solid"),l.truth&&b(l.truth[0],"true-mark truth-only");let y=[...m].sort((x,$)=>$[1]-$[0]-(x[1]-x[0]))[0],w=y&&y[1]-y[0]>.999,k=[y&&{text:w?"nothing ruled out yet":"still possible",x:e.x(w?.55:(y[0]+y[1])/2),colour:h.alpha,kind:"strong"},l.idle&&{text:l.idle,x:e.x(.6),kind:"strong"},l.neutral&&{text:"no reweighting",x:e.x(l.start[0]),kind:"tick"},...l.idle?[]:this.ends,...U(m.length?24:0).filter(x=>m.every(([$,S])=>x<$-.06||x>S+.06)).reverse().map(x=>({text:"✕ ruled out",x:e.x(x),kind:"tick"}))].filter(Boolean),M=l.truth?[{text:W(this.run,"true α*"),x:e.x(l.truth[0]),kind:"strong"}]:[];for(let[x,$]of Object.entries({"no-truth":k,"truth-only":[...M,...k]})){let S=$.map(({text:E,kind:A,...C})=>({label:E&&e.type.phrase([E],{width:1/0,kind:A}),...C}));e.labelRow(S,c+.95*r,e.add("g",{class:x},i))}}sayReading(t,e,s){let{chart:o}=this,i={width:o.left-1.4*o.em,lines:2,kind:"strong reading"},r=o.type.phrase(e,i),a=o.type.leading(),c=o.top+.3*o.em-(r.height+a)/2;o.phrase(t,.5*o.em,c+a/2,{...s,width:i.width}),o.label(r,.5*o.em,c+a+r.height/2,s)}get ends(){let{chart:t,run:e}=this,s=[r=>`← ${r}`,r=>`${r} →`],o=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([r,a])=>{let c=a*t.width-t.type.measure(s[0](r),"tick"),l=t.type.fit([...e.guess.ends,...e.groups],{width:c,kind:"tick"});return[1,0].flatMap(h=>{let{name:d,lines:p,loss:m,size:u}=l[h];if(!d||m===3||m&&r)return[];let f=s[h](p[0]+r),[g]=t.type.setAt([f],{width:1/0,kind:"tick"},u);return{label:{...g,name:s[h](`${d} counts more`)},x:o[h]}})}),this.endPlaces}},Fe=class extends Be{sayReading(t,e,s){let{left:o,top:i,width:r,em:a}=this.chart;this.chart.phrase(t,o,i-1.7*a,{...s,width:r});let c=[...e,e[1].replace(/^mean (.*), SD /,"$1 ± ")];this.chart.phrase(c,o,i-.65*a,{...s,width:r,kind:"strong reading"})}showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r}=e;o.replaceChildren(),i.replaceChildren();let a=U(Na),c=this.leaders(t,a.flatMap(M=>a.map(x=>[x,M]))),l=s.arms.map(()=>"");a.forEach((M,x)=>{let $=c.slice(x*a.length,(x+1)*a.length);for(let{value:S,from:E,to:A}of In($).filter(C=>C.value!==null))l[S]+=e.box(E,x/a.length,A,(x+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},o),l.forEach((M,x)=>{e.add("path",{d:M,fill:s.arms[x].colour,class:"territory"},o)});let h=s.guess.idle?[]:s.frames[t].boxes,d=[[0,0,1,1],...h].map(M=>e.box(...M)).join("");e.add("path",{d,class:"veil"},o);let p=(M,x,$,S)=>e.text(M,x,$,{layer:i,...S}),m={kind:"tick",layer:i},u=e.width-e.type.measure("Your α implies  "),f=s.guess.idle?[""]:["bright: still possible","bright: possible",""];e.phrase(f,e.right,e.top-1.7*r,{...m,width:u,anchor:"end"});let g=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,b=[...s.guess.idle?[s.guess.idle]:[`${g}; colour: who leads`,g],""];if(e.phrase(b,e.x(.5),e.bottom+.7*r,{...m,width:e.width}),!s.guess.truth)return;let[y,w]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:y,cy:w,r:.2*r,class:"meeting truth-only"},i);let k=y+2*r<e.right?1.3*r:-1.3*r;p("α*",y+k,Math.max(w-.5*r,e.top+.5*r),{kind:"strong truth-only"})}};var za=4,ie="✕ ";function Pn(n,t,e,s){let o=t.arms.map(({name:r})=>r),i={...s,height:e/o.length-.3*n.em,kind:"strong"};return n.columnFor(o,i)+n.measure(ie,"strong")}function _n(n,t){let e=Math.sin(12.9898*n+78.233*t)*43758.5453;return e-Math.floor(e)}var Ps=class{constructor(t,e,s,o,i){Object.assign(this,{run:e,arm:s,em:o,across:i,colour:e.arms[s].colour}),this.node=t.appendChild(L("g",{class:"lane","data-arm":s})),this.node.append(L("title",{},e.arms[s].name))}build(t,e,s){let{run:o,arm:i,em:r,across:a}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let c=Math.min(.45*r,t/5),l={x:a.left,y:c/3,width:a.right-a.left,rx:.3*r};this.node.append(L("rect",{...l,height:t-c/1.5,class:"ground"}));let h=o.yesNo?0:1.5*o.sigma,[d,p]=[o.rewardRange[0]-h,o.rewardRange[1]+h],m={...a,top:c,bottom:t-c},u=o.units.scale>0?[d,p]:[p,d],f=new Y(this.node,o.glossary,r,m,[0,1],u);this.chart=f,this.radius=N(t/19,.11*r,.27*r)*Math.min(1,f.width/(24*r))**.5,this.dots=[],this.cloud=f.add("g",{class:"dots"},f.front);let g=f.add("g",{class:"truth-only"},f.front),b=f.trace(U(o.source.length),o.rewards[i]);if(f.add("path",{d:b,class:"line dashed",stroke:"currentColor"},g),e&&t>r){let y={xs:o.knots.x,heights:o.knots.arms[i],smooth:!o.groups.length},w={floor:o.rewardRange[0],ceiling:o.rewardRange[1],units:o.units},k={id:i,name:o.arms[i].name,colour:this.colour,...y,...w};yt(f,k,e,g)}this.words=f.add("g",{},f.front),this.bar=f.add("g",{class:"estimate"},f.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:o,dots:i}=this,[r,a,c]=e.dots[s],l=r.findLastIndex(d=>d<=t)+1;for(let{node:d}of i.splice(l))d.remove();let h=e.groups.length?.8:1;for(let d=i.length;d<l;d++){let p=(a[d]+.5+h*(_n(d,s)-.5))/e.source.length,m=c[d]>.5==e.units.scale>0,u=e.yesNo?o.top+o.height*((m?.04:.58)+.38*_n(d,s+.5)):N(o.y(c[d]),o.top,o.bottom),f=e.yesNo&&!m?"dot no":"dot",g=o.add("circle",{cx:o.x(p),cy:u,class:f},this.cloud);i.push({node:g,cell:a[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:o,em:i,height:r,words:a}=this,{t:c,alive:l}=e.frames[t];if(this.tint=l[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!l[s]),this.drawDots(Math.max(c,1)),a.replaceChildren(),r<1.05*i)return;let{name:h}=this,d={anchor:"start",colour:this.tint,layer:a},p=o.type.leading("strong");l[s]?o.label(h,0,r/2,d):h.height+p<=r?(o.label(h,0,(r-p)/2,d),o.text(`${ie}out`,0,(r+h.height)/2,{...d,kind:"strong"})):(o.text(ie,0,r/2,{...d,kind:"strong"}),o.label(h,o.type.measure(ie,"strong"),r/2,d))}reweight(t,e,s,o){let{run:i,chart:r,em:a,height:c,bar:l}=this;for(let g of this.dots){let b=Math.ceil(4*this.radius*N(Math.sqrt(t[g.cell]),.25,3.2))/4;b!==g.size&&g.node.setAttribute("r",b),g.size=b}if(l.replaceChildren(),Number.isNaN(e))return;if(o!==null&&(s.holds(o)||e<=o)){let[g,b]=[s.x(o),i.units.scale>0?s.left-.25*a:s.edge],y=`M${b} 0H${g}V${c}H${b}Z`;r.add("path",{d:y,fill:i.colours.behind,opacity:.16,class:"behind"},l)}let h=Math.min(.56*c,2.2*a),[d,p]=[s.left,(c-h)/2],m={x:d,y:p,width:s.x(e)-d,height:h,rx:.15*a,class:"bar"};if(r.add("rect",m,l),((g,b)=>r.add("path",{d:`M${s.x(g)} ${p-.25*a}v${h+.5*a}`,class:b},l))(i.trueMeans[this.arm],"truth-only true-mark"),c<1.05*a)return;let f={anchor:"start",colour:this.tint,kind:"strong level",layer:l};r.text(i.level(e),s.x(e)+.35*a,c/2,f)}};function Ia(n,{left:t,right:e,edge:s},o){let i=h=>n.units.scale>0?h:1-h,r=Math.max(...o.filter(h=>!Number.isNaN(h)).map(i)),a=1.08*Math.max(...n.rewardExtent.map(i)),c=Math.min(Math.max(a,r),1)||1,l=h=>t+(e-t)*N(i(h)/c,0,1);return{left:t,right:e,edge:s,x:l,holds:h=>t<l(h)&&l(h)<e}}var We=class{constructor(t,e,s,o,i,r){Object.assign(this,{run:e,em:s,box:o,pen:r}),this.frame=new Y(t,e.glossary,s,o,[0,1],[0,1]);let{type:a}=this.frame,c=a.widthFor([-1,2].map(d=>e.level(d)),1,"strong level");this.names=a.fit(e.arms.map(({name:d})=>d),{width:o.left-.3*s-a.measure(ie,"strong"),height:(o.bottom-o.top)/e.arms.length-.3*s,kind:"strong"});let l=Math.max(i.right-c-.7*s,i.left+s);this.barRoom={left:i.left,right:l,edge:i.right};let h={left:o.left,right:o.right};this.lanes=e.arms.map((d,p)=>new Ps(t,e,p,s,h)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:o,box:i}=this,r=i.bottom-i.top;if(r/t.length>=1.1*o)return t.map(()=>r/t.length);let a=s.racing(e).filter(d=>!s.frames[e].alive[d]),c=N(Math.floor(r/(2.2*o)),1,za+2),l=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,c),h=(r-1.25*o*l.length)/(t.length-l.length);return t.map(d=>l.includes(d)?1.25*o:h)}show({index:t,frame:e,weights:s,means:o,cutoff:i,rescues:r}){let{run:a,frame:c,em:l}=this,h=Ia(a,this.barRoom,o),d=a.racing(t),p=k=>d.includes(k)+e.alive[k],m=a.arms.map((k,M)=>M),u=k=>Number.isNaN(o[k])?-1/0:o[k];m.sort((k,M)=>p(M)-p(k)||u(M)-u(k)||k-M);let f=this.box.top;if(this.heights(m,t).forEach((k,M)=>{let x=this.lanes[m[M]];k!==x.height&&x.build(k,this.pen,this.names[x.arm]),x.node.style.transform=`translateY(${f}px)`,x.showRound(t),x.reweight(s,o[x.arm],h,i),f+=k}),this.notes.replaceChildren(),i===null||!(h.holds(i)||o.some(k=>k<=i)))return;let g=h.edge-h.left,y=[...r.some(({remark:k})=>k!=="savedNear")?["red: too far behind here, but not at ◆"]:[],...a.guess.idle?["red: too far behind"]:["red: too far behind at this α","too far behind here"],"far behind"],w={anchor:"start",colour:a.colours.behind,kind:"tick",layer:this.notes};c.phrase(y,h.left,this.box.bottom+.75*l,{...w,width:g})}};var It=class{constructor(t,e){this.kind=t,this.story=e,this.span=e.high-e.low,this.inPercent=t==="upper"||t==="shares";let s=this.span/2,o={mean:[e.low+s,s],spread:[s**2/2,s**2/2],upper:[50,50],shares:[0,100]},[i,r]=o[t]??[0,1];this.zero=i,this.slope=r;let a=this.inPercent?100:t==="spread"?s:2*r;this.step=10**Math.floor(Math.log10(a/40))}read(t){let e=this.zero+this.slope*t;return this.kind==="spread"?Math.sqrt(Math.max(e,0)):e}value(t){return((this.kind==="spread"?Math.max(t,0)**2:t)-this.zero)/this.slope}snap(t,e=0){return this.value((Math.round(this.read(t)/this.step)+e)*this.step)}snapWidth(t,e,s=0){let o=this.read(t),i=Math.round((this.read(t+e)-o)/this.step)+s;return i>0?this.value(o+i*this.step)-t:0}places(t){let e=N((t+1)/2,0,1),s=Math.sqrt(e)/2;return this.kind==="spread"?[.5+s,.5-s]:[e]}valueAt(t){return this.kind==="spread"?2*(2*t-1)**2-1:2*t-1}say(t){return this.kind==="mean"?At(this.story,this.places(t)[0]):this.kind==="spread"?`±${tt(this.read(Math.min(t,1)),this.span)}`:this.inPercent?`${tt(N(this.read(t),0,100),100)}%`:tt(t,Math.max(Math.abs(t),1))}sayInterval(t,e){if(!e)return this.say(t);if(this.kind==="spread")return`${this.say(t-e)} to ${this.say(t+e)}`;let s=this.slope*e,o=tt(s,s),i=this.inPercent?` point${o==="1"?"":"s"}`:"";return`${this.say(t)} ± ${o}${i}`}};function Bs(n,t){if(t.told)return{...t.told};let e=n.target.length,s=n.target.map((a,c)=>{let l=a-n.source[c];return Math.abs(l)+.001*Math.sign(l)}),o=t.known===null,i=o?n.target.map(a=>a/e):[t.known],r=o?s.indexOf(Math.max(...s)):0;return{truth:i,known:i,within:0,misses:!1,row:r}}var jt=class{constructor(t,e){this.ground=t,this.chart=t.chart,this.run=t.run,this.fact=e,this.dial=new It(e.kind,this.run.story),this.told=Bs(this.run,e),this.survey=this.run.survey,this.engaged=!1,this.shade=this.chart.add("g",{class:"part-known"},this.chart.back),this.layer=this.chart.add("g",{},t.known),this.poles=[],this.lines=[]}get known(){return this.told.known[this.told.row]}get truth(){return this.told.truth[this.told.row]}get misplaced(){return Math.abs(this.known-this.truth)>1e-8}get marked(){return this.engaged||this.misplaced||this.told.within>0}get subject(){return`${this.fact.blurred?"a noisy gauge of ":""}${this.fact.name}`}get status(){let{known:t,truth:e,within:s}=this.told;return t.some((o,i)=>Math.abs(o-e[i])>s+1e-8)?"Told":"Known"}surveyed(t){return this.survey?[`${t[0]} (survey of ${this.survey})`,...t]:t}clear(){this.shade.replaceChildren(),this.layer.replaceChildren(),[this.poles,this.lines]=[[],[]]}path(t,e,s={}){let o=e==="flag-width"?this.shade:this.layer;return this.chart.add("path",{d:t,class:e,...s},o)}pennant(t,e,s){let{em:o}=this.chart;this.path(`M${t} ${e}V${s}l${o} ${.4*o}L${t} ${s+.8*o}`,"flag")}note(t,e,s){let{chart:o}=this,i="small strong flag-note",r=[...this.ground.lines,...this.lines];for(let a of t){let c=o.type.measure(a,i);for(let{anchor:l,x:h,y:d}of e){let p=l==="end"?h-c:h,m={left:p,right:p+c,y:d},u=f=>Math.abs(f.y-d)<.95*o.em&&f.left<m.right&&p<f.right;if(!(p<o.left||m.right>o.right||r.some(u))&&!(d>o.bottom-.5*o.em))return o.text(a,h,d,{anchor:l,colour:s,kind:i,layer:this.layer,prose:!1}),this.lines.push(m),d}}}beyond({arm:t,fits:e}){if(t===null)return{texts:["no clear winner"],colour:void 0};let{name:s,colour:o}=this.run.arms[t],i=`${s} looks best`;return{texts:e?[i,s,"another wins"]:[`${i}, but no α fits`,"no α fits"],colour:o}}sayTip({value:t}){let e=this.dial.say(this.dial.snap(t));return[`tipping point ${e}`,`tips at ${e}`,e]}};var _t=class extends jt{upright=!0;get cells(){return this.told.known.length}pixels(t){let{top:e,bottom:s,em:o}=this.chart;return[N(this.chart.y(t*this.cells),e-.2*o,s)]}valueAt(t){let{bottom:e,height:s,yRange:o}=this.chart;return(e-t)/s*(o[1]/this.cells)}get range(){return[0,1]}sides(t){return[.5,.86].map(e=>this.chart.x((t+e)/this.cells))}rowAt(t){let{left:e,width:s}=this.chart;return N(Math.floor((t-e)/s*this.cells-.25),0,this.cells-1)}get hold(){let{em:t,width:e}=this.chart,s=Math.min(.7*t,.2*e/this.cells),o=(a,c)=>{let[l,[h]]=[this.sides(c)[1],this.pixels(a)];return`M${l-s} ${h+.7*t}v${-1.9*t}h${2.6*s}v${1.9*t}Z`},[i,[r]]=[this.sides(this.told.row)[1],this.pixels(this.known)];return{x:i,y:r,area:this.told.known.map(o).join("")}}draw(){let{chart:t,run:e,dial:s,subject:o,status:i}=this,{em:r}=t,{known:a,truth:c,within:l,row:h}=this.told;this.clear(),a.forEach((m,u)=>{let[[f,g],[b]]=[this.sides(u),this.pixels(m)],[[y],[w]]=[this.pixels(m-l),this.pixels(m+l)];if(l&&this.path(`M${f} ${y}V${w}H${g}V${y}Z`,"flag-width"),Math.abs(m-c[u])>1e-8){let k=`color:${e.colours.target}`;this.path(`M${f} ${this.pixels(c[u])[0]}H${g}`,"flag-truth",{style:k})}this.path(`M${f} ${b}H${g}`,"flag"),g-f>1.2*r&&this.pennant(g,b,b-1.1*r)});let d=[`Known: ${o} in ${e.story.target}`,`Known: ${o}`,"Known mix"];if(this.marked){let m=this.misplaced?`, not ${s.say(this.truth)}`:"",u=s.sayInterval(this.known,l)+m,f=`${e.groups[h]} ${u}`;d=[...this.surveyed([`${i}: ${o} in ${e.story.target}, with ${f}`]),...this.surveyed([`${i}: ${f}`]),`${i}: ${u}, for ${e.groups[h]}`],this.drawMarks()}let p={kind:"strong known",layer:this.layer,anchor:"start"};this.ground.say(d,t.left,t.top-.95*r,p)}drawMarks(){let{em:t,top:e}=this.chart,[s,o]=this.sides(this.told.row),i=a=>[0,-.6,.6].flatMap(c=>{let l=N(a+c*t,e+.3*t,this.chart.bottom-.55*t);return[{x:s-.7*t,y:l,anchor:"end"},{x:o+1.2*t,y:l,anchor:"start"}]});for(let a of this.told.tips??[]){let{colour:c}=this.beyond(a),[l]=this.pixels(a.value),h=`M${s-.5*t} ${l}H${o+t}`;this.path(h,"flag-tip",{style:c&&`color:${c}`}),this.note(this.sayTip(a),i(l),c)}if(!this.misplaced)return;let r=[`${W(this.run,"truth")} ${this.dial.say(this.truth)}`];this.note(r,i(this.pixels(this.truth)[0]),this.run.colours.target)}};var ja=3,_a=5,Pa=350,Ba=1.15,Da={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5},He=class{constructor(t,e,s){this.flag=t,this.pen=e,this.redraw=s,this.drag=null,this.timer=0,this.pressed=!1;let{chart:o,run:i,upright:r}=t;this.tips=i.tipsByRow??=t.told.tips?{[t.told.row]:t.told.tips}:{},this.asking=new Ct(({row:h,tips:d})=>{this.tips[h]=d,this.paint()});let a=`flag-hand part-known ${r?"upright":""}`;this.node=o.add("g",{class:a,"data-unsaved":""},o.front),this.knob=this.node.appendChild(Fa(o.em,r));let c=r?"left and right pick a group, up and down move it":"arrows move it";this.grip=this.slider("flag",`The flag: ${c}`,"Drag the flag. What if it is wrong?"),this.edges=[1,-1].map(h=>{let d=this.slider(`width${h}`,"The flag's width","Drag to give the flag a width");return this.node.append(L("path",{class:"flag-bracket"})),this.listen(d,p=>this.widenTo(p,h),h),d}),this.edges[1].removeAttribute("tabindex"),this.edges[1].setAttribute("aria-hidden","true"),this.listen(this.grip,h=>this.moveTo(h),0),this.node.onpointerenter=()=>this.engage(!0),this.node.onpointerleave=()=>this.engage(this.pressed||this.focused),this.paint();let l=[this.grip,...this.edges].find(h=>h.dataset.flag===e.focus?.id);l&&(t.told.row=Math.min(e.focus.row,t.told.known.length-1)),l?.focus({preventScroll:!0})}get focused(){return this.node.matches(":focus-within")}slider(t,e,s){let o={tabindex:0,role:"slider","aria-label":e,"data-flag":t},i=t==="flag"?"flag-grip":"flag-edge";return this.node.appendChild(L("path",{class:i,...o},L("title",{},s)))}engage(t){let{flag:e}=this;e.engaged=t,this.asking.wire=this.pen.previews.wire,t&&!this.tips[e.told.row]&&this.asking.request({about:"tips",flag:e.fact.kind,row:e.told.row}),this.paint()}pick(t){t===this.flag.told.row||this.drag||(this.flag.told.row=t,this.engage(!0))}paint(){let{flag:t,grip:e}=this,{dial:s,known:o,told:i,upright:r}=t,{em:a}=t.chart;i.tips=this.tips[i.row],this.redraw();let{x:c,y:l,area:h}=t.hold;this.node.classList.toggle("marked",t.marked),this.knob.setAttribute("transform",`translate(${c} ${l})`),e.setAttribute("d",h);let[d,p]=t.range.map(g=>s.read(g)),u=(r?`${t.run.groups[i.row]}: `:"")+s.sayInterval(o,i.within);Bn(e,[d,s.read(o),p],u);let f=s.read(o+i.within)-s.read(o);Bn(this.edges[0],[0,f,Math.max(p-d,f)],u),this.edges.forEach((g,b)=>{let y=b?-1:1,[w,k]=r?[l,-y]:[c,y],M=Math.abs(t.pixels(o+y*i.within)[0]-w),x=w+k*Math.max(M,Ba*a),[$,S]=[.5*a,.25*k*a],E=c-Math.min(1.5*a,t.chart.width/i.known.length/5),A=r?`M${E-$} ${x-S}v${S}h${2*$}v${-S}`:`M${x-S} ${l-$}h${S}v${2*$}h${-S}`,[C,O]=r?[E,x]:[x,l],[R,T]=(r?[.8,.55]:[.55,.8]).map(I=>I*a);g.setAttribute("d",`M${C-R} ${O-T}h${2*R}v${2*T}h${-2*R}Z`),g.nextElementSibling?.setAttribute("d",A)})}move(t){let{flag:e}=this,{told:s}=e,{row:o,truth:i}=s,[r,a]=e.range,c=t===e.truth?null:N(t,r,a);s.known=c===null?i:s.known.map((l,h)=>h===o?c:l),this.change({known:c})}moveTo(t){let{flag:e}=this,s=e.pixels(e.truth).some(o=>Math.abs(o-t)<_a);this.move(s?e.truth:e.dial.snap(e.valueAt(t)))}widen(t){let[e,s]=this.flag.range;this.flag.told.within=Math.min(t,s-e),this.flag.survey=void 0,this.change({within:this.flag.told.within})}widenTo(t,e){let{flag:s}=this;this.widen(s.dial.snapWidth(s.known,e*(s.valueAt(t)-s.known)))}change(t){let{flag:e,pen:s}=this,o={flag:e.fact.kind,row:e.told.row,...t};JSON.stringify(o)!==JSON.stringify(this.drag)&&(this.drag=o,s.busy=!0,s.follow=i=>this.follow(i),s.previews.request(o),this.paint())}follow(t){let{told:e}=this.flag;e.known=t.map((s,o)=>o===e.row?e.known[o]:s),this.paint()}release(){let{drag:t,pen:e}=this;clearTimeout(this.timer),t&&(this.drag=null,e.busy=!1,e.previews.cancel(),e.commit(t))}listen(t,e,s){let{flag:o,pen:i}=this,r=c=>{let l=o.chart.front.getScreenCTM().inverse(),{x:h,y:d}=new DOMPoint(c.clientX,c.clientY).matrixTransform(l);return!s&&!this.pressed&&o instanceof _t&&this.pick(o.rowAt(h)),o.upright?d:h},a=null;t.addEventListener("touchstart",c=>c.preventDefault(),{passive:!1}),t.onpointerdown=c=>{this.release();let l=r(c),h=o.pixels(o.known+s*o.told.within),[d]=h.sort((p,m)=>Math.abs(p-l)-Math.abs(m-l));t.setPointerCapture(c.pointerId),a={at:l,from:d},this.pressed=!0,c.pointerType==="touch"&&this.grip.focus({preventScroll:!0})},t.onpointermove=c=>{let l=r(c);a&&(this.drag||Math.abs(l-a.at)>ja)&&e(a.from+l-a.at)},t.onlostpointercapture=()=>{a=null,this.pressed=!1,this.release()},t.onkeydown=c=>this.press(c,s),t.onkeyup=()=>{clearTimeout(this.timer),this.timer=setTimeout(()=>this.release(),Pa)},t.onfocus=()=>{t.matches(":focus-visible")&&(i.focus={id:t.dataset.flag,row:o.told.row}),this.engage(!0)},t.onblur=()=>{i.repainting||(i.focus=null,this.pressed||this.release(),this.engage(this.pressed||this.node.matches(":hover")))}}press(t,e){let{flag:s}=this,{dial:o,known:i,truth:r,told:a}=s,c=Da[t.key]*(t.shiftKey?5:1);if(!(!c&&t.key!=="Home")){if(t.preventDefault(),clearTimeout(this.timer),e)this.widen(c?o.snapWidth(i,a.within,c):0);else if(!c)this.move(r);else if(s.upright&&/Left|Right/.test(t.key))this.release(),this.pick(N(a.row+Math.sign(c),0,a.known.length-1));else{let l=o.snap(i,c),h=s.misplaced&&(l-r)*(i-r)<=1e-8;this.move(h?r:l)}this.pen.focus={id:e?"width1":"flag",row:a.row}}}destroy(){this.asking.cancel(),clearTimeout(this.timer)}};function Fa(n,t){let e=o=>`M${.38*o*n} 0l${-.27*o*n} ${.24*n}v${-.48*n}Z`,s=L("path",{d:e(1)+e(-1),transform:t?"rotate(90)":null});return L("g",{class:"flag-knob"},L("circle",{r:.52*n}),s)}function Bn(n,[t,e,s],o){for(let[i,r]of Object.entries({min:t,now:e,max:s,text:o}))n.setAttribute(`aria-value${i}`,String(r))}var qe=class extends jt{upright=!1;pixels(t){return this.dial.places(t).map(e=>this.ground.place(e))}valueAt(t){let[e,s]=[0,1];for(let o=0;o<30;o++){let i=(e+s)/2;this.ground.place(i)<t?e=i:s=i}return this.dial.valueAt(e)}get range(){let t=(this.run.x??[0,.5,1]).map(e=>this.dial.valueAt(e));return[Math.min(...t),Math.max(...t)]}get hold(){let{top:t,bottom:e,em:s}=this.chart,o=this.pixels(this.known),i=r=>`M${r-.6*s} ${e}V${t-1.4*s}h${1.8*s}v${1.1*s}h${-.6*s}V${e}Z`;return{x:o[0],y:t+.25*s,area:o.map(i).join("")}}draw(){let{chart:t,run:e,dial:s,known:o,subject:i,status:r}=this,{em:a}=t,{within:c}=this.told,l=t.top-1.25*a;this.clear(),this.fact.flagged&&(this.poles=this.pixels(o));let h=[...this.poles],[d=t.left,p]=h;this.fact.flagged&&this.marked&&this.drawMarks();for(let S of h)this.path(this.upTo(S,l),"flag");for(let S of h.length?h:[d])this.pennant(S,l+1.2*a,l);let u=!this.fact.flagged&&this.misplaced?`, not ${s.say(this.truth)}`:"",f=s.sayInterval(o,c)+u,g=[...this.surveyed([`${r}: ${i} in ${e.story.target} is ${f}`]),...this.surveyed([`${r}: ${i} is ${f}`]),`${r}: ${this.fact.kind} ${f}`,`${r}: ${f}`],b={x:d+1.3*a,anchor:"start",width:t.limit-d-1.3*a},y={x:d-.4*a,anchor:"end",width:d-.4*a},w=[b,y];p!==void 0&&(w.push({...y,x:p-.4*a,width:p-.4*a}),y.width-=p+1.3*a);let k=t.type.measure(g[0],"strong"),M=w.find(({width:S})=>S>k),{x,...$}=M??w.sort((S,E)=>E.width-S.width)[0];t.phrase(g,x,l+.4*a,{kind:"strong known",layer:this.layer,...$})}upTo(t,e){let{em:s,bottom:o}=this.chart,r=this.lines.filter(({left:a,right:c})=>a<t&&t<c).map(({y:a})=>a).sort((a,c)=>c-a).map(a=>`V${a+.5*s}M${t} ${a-.5*s}`);return`M${t} ${o}${r.join("")}V${e}`}drawMarks(){let{chart:t,dial:e,known:s,truth:o}=this,{em:i,top:r,bottom:a}=t,{within:c,tips:l=[]}=this.told,[h,d]=[s-c,s+c].map(g=>this.pixels(g));h.forEach((g,b)=>{c&&this.path(`M${g} ${r}H${d[b]}V${a}H${g}Z`,"flag-width")});let p=[1.35,2.4,3.45].map(g=>r+g*i),m=(g,b,y=p)=>y.map(w=>({x:g+.35*b*i,y:w,anchor:b>0?"start":"end"})),u=[],f=(g,b,y={})=>{let w=this.pixels(g);for(let k of w)u.push(()=>this.path(this.upTo(k,r+.8*i),b,y));return this.poles.push(...w),w[0]};for(let g of l){let{texts:b,colour:y}=this.beyond(g),w=f(g.value,"flag-tip",{style:y&&`color:${y}`}),k=this.note(this.sayTip(g),[...m(w,g.way),...m(w,-g.way)]),M=b.map($=>g.way>0?`${$} →`:`← ${$}`),x=p.filter($=>$>(k??0));this.note(M,m(w,g.way,x.slice(0,1)),y)}if(this.misplaced){let g=this.run.colours.target,b=f(o,"flag-truth",{style:`color:${g}`}),y=Math.sign(o-s),w=[`${W(this.run,"truth")} ${e.say(o)}`,W(this.run,"truth")];this.note(w,[...m(b,y),...m(b,-y)],g)}for(let g of u)g()}};function Wa({facts:n}){let{known:t=[],within:e}=n.find(({kind:s})=>s==="shares")?.told??{};return t.map(s=>Math.min(s+e,1)*t.length)}var Ge=class{constructor(t,e,s,o){this.run=e,this.xs=U(e.source.length);let i=1.12*Math.max(...e.source,...e.target,...Wa(e));this.chart=new Y(t,e.glossary,s,o,[0,1],[0,i]);let r=a=>this.chart.add("g",{class:a},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=r("part-alpha"),this.truth=r("truth-only"),this.known=r("part-known"),this.flagged=e.facts.find(a=>a.flagged)??e.facts[0],this.others=e.moments.filter(a=>a!==this.flagged),this.names=r(),this.flag=new(this.flagged.kind==="shares"?_t:qe)(this,this.flagged),this.drawOthers(),this.drawSource(),this.drawFlag()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(N(t,0,1));let s=e.findIndex(r=>r>t),o=N(s<0?1/0:s,1,e.length-1),i=(t-e[o-1])/(e[o]-e[o-1]);return this.chart.x(N((o-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:o}=this;if(!this.run.groups.length)return s.trace([0,...o,1],[0,...t,0]);let i=.36*e/o.length;return t.map((r,a)=>s.box(o[a],0,o[a]+i,r)).join("")}name(t,e,s,o,i){let{chart:r,xs:a}=this,{type:c,em:l}=r,h=r.x(a[e.indexOf(Math.max(...e))]),d=c.measure(t,"strong")/2+.4*l,p=r.bottom-i*l,m=[...this.flag.poles.map(w=>({left:w,right:w})),...this.flag.lines.filter(({y:w})=>Math.abs(w-p)<l)],[u]=[r.left,...m.map(({right:w})=>w)].flatMap(w=>{let k=Math.min(r.right,...m.flatMap(M=>M.right>w?M.left:[]));return k-w<2*d?[]:N(h,w+d,k-d)}).sort((w,k)=>Math.abs(w-h)-Math.abs(k-h));if(u!==void 0&&!this.run.groups.length){let[w]=c.fit([t],{width:2*d,kind:"strong"});r.label(w,u,p,{colour:s,layer:o});return}let f=c.linesIn(r.height)-this.others.length-1,g=i>1?1:N(f,1,4),[b]=c.fit([t],{width:r.left-.4*l,lines:g,kind:"strong"}),y=r.bottom-(i>1?.5:1.8)*l;r.label(b,0,y,{anchor:"start",grow:"up",colour:s,layer:o})}drawSource(){let{chart:t,run:e}=this,{source:s,target:o}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline();let i=this.outline(e.target,1);t.add("path",{d:i,stroke:o,class:"line dashed thick"},this.truth)}wordings(t,e){let s=new It(t.kind,this.run.story),{known:o,truth:i,within:r,misses:a}=Bs(this.run,t),c=s.sayInterval(o[0],r),l=o[0]===i[0]?c:`${c}, not ${s.say(i[0])}`,h=`${a?"Told":"Known"} ${t.name}: ${l}`;if(e===void 0)return[h];let d=s.say(e);return[`${h}; reweighted: ${d}`,`${H(t.kind)} ${c}; now ${d}`]}drawOthers(){let{chart:t}=this;this.lines=this.others.map((e,s)=>{let[o,i]=[{anchor:"start",kind:"before-alpha"},this.lineAt(s)];this.say(this.wordings(e),0,i,{...o,layer:this.known});let[r]=this.wordings(e,-.123);return{left:0,right:t.type.measure(r)+t.em,y:i}})}drawFlag(){let{run:t,names:e}=this;this.flag.draw(),e.replaceChildren(),this.name(H(t.story.source),t.source,t.colours.source,e,.8),this.still&&this.show(this.still)}lineAt(t){return this.chart.top+(.6+1.1*t)*this.chart.em}say(t,e,s,o){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,r=o.anchor==="end"?e:i-e;this.chart.phrase(t,e,s,{...o,width:r})}offer(t){let{chart:e,run:s}=this,o=!s.groups.length;for(let[i,r]of[["source",-1],["target",1]]){let c={xs:s.knots.x.map(h=>h+(o?0:.18*r/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:o},l={id:i,name:H(s.story[i]),colour:s.colours[i],...c};yt(e,l,t,i==="target"?this.truth:e.front)}this.flagged.flagged&&(this.hand=new He(this.flag,t,()=>this.drawFlag()))}show(t){this.still=t;let{round:e,weights:s,moments:o}=t,{chart:i,run:r,flagged:a,moving:c}=this,{em:l}=i,h=e?.shares?.map(E=>E*s.length)??r.source,d=s.map((E,A)=>E*h[A]),p=E=>o[r.moments.indexOf(E)],m=this.outline(d,1),u=s.some(E=>Math.abs(E-1)>.02),f=u||r.groups.length,g=f?r.colours.target:r.colours.source;if(this.shape.replaceChildren(f?L("path",{d:m,class:"crowd",style:`color:${g}`}):""),c.replaceChildren(),f&&this.name(u?"Reweighted":"Sampled",d,g,c,2),!e||(this.others.forEach((E,A)=>{let C=this.wordings(E,p(E));this.say(C,0,this.lineAt(A),{anchor:"start",layer:c})}),a.known===null))return;let{dial:b}=this.flag,[y,w]=[b.say(p(a)),b.places(p(a))];for(let E of a.flagged?w:[]){let A=`M${this.place(E)} ${i.bottom}l${.5*l} ${.95*l}h${-l}Z`;i.add("path",{d:A,fill:g},c)}let k=a.flagged?this.place(w[0]):i.left,M=[`${u?"Reweighted ":"Sampled "}${a.name}: ${y}`,`${H(a.kind)}: ${y}`],x=a.flagged&&k>Math.min(i.type.measure(M[0],"strong")+l,i.right/2),[$,S]=x?[k-.7*l,"end"]:[k+.7*l,"start"];this.say(M,$,i.bottom+.7*l,{anchor:S,colour:g,layer:c,kind:"strong reweighted"})}};var Ha=700,qa=.02,Ga=44,Ua=27,Ue=class{constructor(t,e){Object.assign(this,{pen:t,choose:e,without:[]}),this.node=v("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.fit()),this.observer.observe(this.node)}get held(){return this.guess?.held||this.populations?.hand?.pressed}fit(){this.size!==this.measured()&&!this.held&&this.build()}measured(){return String([this.node.clientWidth,this.node.clientHeight,dt(this.node)])}load(t){Object.assign(this,{run:t,size:null,drawn:null})}show(t,e){let s=this.drawn?.alpha;cancelAnimationFrame(this.animation),Object.assign(this,{still:t,chosen:e});let o=matchMedia("(prefers-reduced-motion: reduce)").matches;if(!s||e||o||se(s,t.alpha)<qa){this.draw(t);return}let i=performance.now(),r=()=>{let a=Math.min((performance.now()-i)/Ha,1),c=a*a*(3-2*a),l=s.map((h,d)=>h+(t.alpha[d]-h)*c);this.draw(a<1?Pe(this.run,t.index,l):t),a<1&&(this.animation=requestAnimationFrame(r))};r()}settle(){cancelAnimationFrame(this.animation),this.draw(this.still),this.fit();for(let t of this.node.getAnimations({subtree:!0}))t.finish()}draw(t){if(this.drawn=t,!this.size){this.build();return}if(this.populations?.show(t),this.guess?.show(t,this.chosen),!this.has("lanes"))return;this.lanes.show(this.has("estimates")?t:{...t,cutoff:null});let e=t.means.some(o=>this.run.overshoots(o)),s=String([t.index,e]);s!==this.legendShown&&this.drawLegend(t.frame,e),this.legendShown=s}has(t){return!this.without.includes(t)}build(){if(this.pen?.busy||!this.drawn||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[o,i,r]=[e.clientWidth,e.clientHeight,dt(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let c=L("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),this.populations?.hand?.destroy(),e.replaceChildren(c);let l=new Y(c,t.glossary,r,{left:0,top:0,right:o,bottom:i}),h=o>Ga*r,d=t.guess.dimension===2&&this.has("alpha"),p=d||this.has("populations"),m=this.has("lanes")&&this.has("estimates"),u=h&&!d&&p&&this.has("key"),{type:f}=l,g={left:o*(h?.72:.73),right:o},y=(m||u||d?g.left:o)-(h?1.2:.5)*r,w=d||!this.has("alpha")?0:4.5*r,k=i>Ua*r?3:2,M=f.leading("tick"),x=_=>{let V=i-w-1.5*r-_*M,it=p?Math.max((d?.42:.36)*V,4*r):.8*r;this.has("lanes")||(it=V-this.has("alpha")*1.6*r);let rt={easy:.16*o,most:.27*o},ce=V-it-1.6*r,P=this.has("lanes")?Pn(f,t,ce,rt)+.4*r:0,Z=f.columnFor([H(t.story.context)],{...rt,easy:0,height:2*M,kind:"tick strong"}),at=Math.max(P,Z+.9*r,(h||t.groups.length?6.8:4.4)*r),fs=Gt(f,t.groups,y-at,k).rows;return{left:at,base:it,floor:V,axis:fs}},$=this.has("lanes")*(h?1:2),S=x(k-1+$).axis,{left:E,base:A,floor:C}=x(S-1+$),O={left:E,right:y,top:A+1.6*r,bottom:C},T={left:E,right:y,limit:h||d?y:o,top:1.5*r,bottom:A};this.populations=p?new Ge(c,t,r,T):null,this.lanes=new We(c,t,r,O,g,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:S}),this.legend=l.add("g",{},l.front),this.place={page:l,roomy:h,...O,bars:g,below:C+.85*r+S*M},this.legendShown=null;let I={choose:this.choose,release:()=>this.fit()},q={left:Math.max(E+(h?1:.4)*r,jn(f,t,o)),right:o-.7*r,top:i-2.35*r,bottom:i-1.5*r},G=A-(m?this.drawHeadings(A):0),B={left:g.left,right:o-2,top:2.4*r,bottom:G-1.2*r};this.guess=d?new Fe(c,t,r,B,I):null,w&&(this.guess=new De(c,t,r,q,I)),u&&this.drawKey(G),s&&this.populations.offer(s),this.draw(this.drawn),s&&(s.repainting=!1),a&&this.guess?.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>c.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:o,scale:i}=this.run.units,[r,a]=[H(o),i<0?" (lower is better)":""],c=[r+a,r+(a&&" ↓")],l={width:s.right-s.left,kind:"strong"},h=u=>{let f=e.type.phrase(u.slice(0,-1),l);return f.loss?e.type.phrase(u,{...l,lines:2}):f},d=[`${r}, estimated for this α${a}`,`${r}${a||", for this α"}`],p=[...this.run.guess.idle?[`${r}, estimated${a}`]:d,...c],m=Object.entries({"part-alpha":p,"before-alpha":c}).map(([u,f])=>{let g=h(f),b={anchor:"start",grow:"up",kind:`strong ${u}`};return e.label(g,s.left,t+.95*e.em,b),g});return Math.max(...m.map(({height:u})=>u))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:o,known:i,colours:r,guess:a,moments:c}=this.run,{em:l,type:h}=e,d=[["●",r.source,""],["⚑",null,"part-known"],[c.some(x=>x.flagged)?"▲":"■",r.target,"part-alpha"]],p=this.run.facts.some(({told:x})=>x?.misses),m=this.pen&&this.run.facts.some(({flagged:x})=>x),u=[`Samples come only from ${o.source}.`,`All we ${p?"are told":"know"} of ${o.target} is the ${i}.`],f=a.idle?`${a.idle}.`:"α reweights the samples to match it.",g=a.idle?"":" We assume that one α is exactly right.",b=[f+g,f].map(x=>[...u,x]);m&&b.unshift([u[0],`${u[1]} Try dragging its flag.`,f+g]);let y={width:s.right-s.left-1.2*l,lines:1/0},w=x=>x.reduce(($,{height:S})=>$-S,t-.2*l),k=b.flatMap(x=>[vs,ke].map($=>h.setAt(x,y,$))).find(x=>w(x)>=0),M=.6*l;k?.forEach((x,$)=>{let[S,E,A]=d[$],C={anchor:"start",layer:e.add("g",{class:A},e.front)};e.text(S,s.left,M,{...C,colour:E,size:x.size}),e.label({...x,prose:!0},s.left+1.2*l,M,{...C,grow:"down"}),M+=x.height+Math.min(w(k)/3,.5*l)})}drawLegend(t,e){let{run:s,legend:o}=this,{page:i,roomy:r,left:a,below:c}=this.place,l=Math.max(t.t,1),h=s.dots.reduce((x,[$])=>x+$.filter(S=>S<=l).length,0),d=s.yesNo&&Se(s.units)?"rewarded":s.units.name,p=s.yesNo?[`${d}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${d}`,"height: outcome"],m=this.has("alpha")?"  ·  bigger dots count more":"",u=p.map(x=>x+m),f=[h===Number(t.pulls.replaceAll(",",""))?`showing all ${t.pulls} outcomes`:`showing a random ${h} of ${t.pulls} outcomes`,`${h} of ${t.pulls} shown`],g=s.overshoot.map(x=>`* ${x}`),b=(x,$)=>x.flatMap(S=>$.map(E=>`${S}  ·  ${E}`)),y=e?[...b([p[0]],g.slice(0,2)),...g]:b(u,f),w=e?g:[u[0],p[0],u[1]],k=W(s,"dashed: true curves"),M=i.right-a-(r?i.type.measure(k,"tick")+i.em:0);o.replaceChildren(),(r?[y]:[f,w]).forEach((x,$)=>{let S=$?0:a,E={anchor:"start",kind:"tick legend",layer:o,width:M+a-S};i.phrase(x,S,c+$*i.type.leading("tick"),E)}),r&&i.text(k,i.right,c,{anchor:"end",kind:"tick truth-only",layer:o})}destroy(){cancelAnimationFrame(this.animation),this.observer.disconnect(),this.populations?.hand?.destroy()}};var Ka=24,Mt=class{constructor(t,e,s){this.picture=new Ue(t,c=>this.choose(c)),this.chosen=null,this.title=v("div",{class:"title"}),this.winner=v("p",{class:"chip winner truth-only"}),this.difficulty=v("p",{class:"chip difficulty"}),this.caption=v("span",{"aria-live":"polite"}),this.figures=v("div",{class:"figures",hidden:""}),this.opener=z({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.remark=v("small",{class:"remark"}),this.release=z({class:"quiet release"},()=>this.choose(null),"Reset α"),this.release.title="Go back to the α that the run goes by";let o=(c,l)=>s&&z({class:"quiet why",title:l},()=>s(c),"Why?");this.whyDifficult=o("difficulty","Why is it this difficult?"),this.doubt=z({class:"quiet doubt"},()=>this.offerFlag(),"What if the flag is wrong?"),this.restore=z({class:"quiet release"},()=>t.commit({flag:null}),"Reset flag"),this.restore.title="Make the flag exact again";let i=v("div",{},this.release,this.restore,o("samples","Why so many samples?")),r=v("div",{class:"asides"},i,v("div",{},this.doubt,this.opener)),a=[this.caption,this.remark,r,this.figures];this.sentence=v("div",{class:"sentence"},...a),this.promise=v("p",{class:"promise"}),this.header=v("header",{},this.title,this.winner,this.difficulty),this.node=v("section",{class:"side"},this.header,this.picture.node,this.sentence)}load(t,e,s){(s||t.guess.dimension!==this.run?.guess.dimension)&&(this.chosen=null),this.run=t;let{story:o,algorithm:i,promise:r,glossary:a}=t,c=h=>D(h,a);this.preamble=e?[]:[o.note,i],this.header.style.height="",this.showPromise(r),this.title.replaceChildren(e?v("h2",{},`${e}: ${i}`):v("h1",{},...c(o.question)),this.promise);let l=!t.facts.some(({told:h})=>h);this.restore.hidden=!this.picture.pen||l,this.doubt.hidden=!this.picture.pen||!l||!t.facts.some(({flagged:h})=>h),this.showStanding(t.standing),this.picture.load(t)}showPromise(t){let e=[...this.preamble,t].filter(Boolean).join(" · ");this.promise.replaceChildren(...D(e,this.run.glossary))}holdHeader(){this.header.style.height||=`${this.header.getBoundingClientRect().height}px`}showStanding({difficulty:t,note:e,winner:s}){let{glossary:o,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(v("small",{},"Difficulty",this.whyDifficult),v("b",{},...D(`H_ν ${t}`,o))),this.winner.classList.toggle("wordy",s.length>Ka),this.winner.replaceChildren(v("small",{},`Best${Re(this.run)||` for ${i.target}`}`),v("b",{},s))}say(t,e="",s=""){this.sentence.className=`sentence ${e}`,t!==this.said&&this.caption.replaceChildren(...D(t,this.run.glossary)),this.said=t,this.remark.replaceChildren(...D(s,this.run.glossary))}show(t){let{run:e}=this,s=e.guess.idle?null:this.chosen,o=Pe(e,t,s);this.step=t,this.say(o.caption,t>o.index?`verdict ${e.verdict.tone}`:"",o.remark),this.release.hidden=!s,this.picture.show(o,s)}offerFlag(){this.picture.populations.hand.grip.focus({preventScroll:!0}),this.say("Drag the flag and the run will trust it. Drag a bracket beside it to give it a width.")}choose(t){!t&&this.release.matches(":focus")&&this.picture.guess.grip.focus(),this.chosen=t,this.show(this.step)}showFigures(t){let{frames:e,verdict:s,standing:o,glossary:i,story:r}=this.run,a=e[Math.min(this.step,e.length-1)],c=[this.step<e.length?a.exact:s.exact,a.t&&`So far: ${a.pulls} outcomes, which the dots are drawn from, and ${a.contexts} samples of ${r.context} alone.`,`H_ν ${o.difficulty}. ${o.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${Ee}.`],l=h=>v("p",{},...D(h,i));this.figures.replaceChildren(...c.filter(Boolean).map(l))}};var Ke=`.stage {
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
`;var Dn="bai-lab.toured";function Fn(){try{return localStorage}catch{return{}}}var Ve=class{constructor(t){this.visit=t,this.invitation=z({},()=>this.go(0)),this.count=v("b"),this.text=v("span",{"aria-live":"polite"}),this.back=z({},()=>this.go(this.at-1),"Back"),this.next=z({class:"primary"},()=>this.go(this.at+1));let e=z({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=v("div",{class:"buttons"},this.back,this.next,e);this.node=v("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=o=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[o.key];i!==void 0&&(o.preventDefault(),this.go(i))},this.invite()}invite(){let t=!Fn()[Dn];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t,e){this.run=t,this.live=e,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:o}=this.run,i=s[t]??null;if(this.at=t,this.node.hidden=!i,Fn()[Dn]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),!i)return;this.count.textContent=`${t+1}/${s.length}`;let a=this.live&&i.idea==="known"&&this.run.facts.some(c=>c.flagged)?" You can drag it, to see what a wrong one does.":"";this.text.replaceChildren(...D(i.text+a,o)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done"}};function Ya(n){let t=n.flatMap(o=>o.frames),e=new Map(t.map(o=>[o.samples,o.spent])),s="";return[...e.keys()].sort((o,i)=>o-i).map(o=>{let i=n.map(l=>l.frames.findLastIndex(h=>h.samples<=o)),r=String(n.map((l,h)=>l.frames[i[h]].alive)),a=r!==s;s=r;let c=i.map((l,h)=>l+(l===n[h].frames.length-1));return{label:o?`${e.get(o)} samples`:"Ready",eventful:a,places:c}})}var Ds=class{constructor(t){this.root=t.appendChild(v("div",{class:"lab"})),this.transport=new wt(this.root,r=>this.show(r)),this.tour=new Ve(r=>this.visit(r)),this.bound=new Ot(()=>this.showFigures()),this.pen=new Tt(r=>this.preview(r)),this.sides=[],this.truthButton=z({},()=>this.reveal(!this.truthShown)),this.pinButton=z({},()=>this.send("pin",!this.data.comparison));let e=z({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(v("div",{class:"tools"},...s)),this.comparison=v("p",{class:"comparison","aria-live":"polite"}),this.row=v("div",{class:"sides"});let o=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(v("div",{class:"stage"},...o));let i=new je(this.stage,this.transport,{title:()=>[this.now.run.story.name,...this.sides.map(({run:r})=>r.algorithm)],settle:()=>{for(let r of this.sides)r.picture.settle()}});e.before(i.node),this.stopWithholding=rn(()=>this.data.live&&this.rewind()),this.filling=new mt(this.root)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>{vt(),e("drawn",i)},this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.filling.measure(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...D(t.comparison??"",this.now.run.glossary))}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let c of this.sides)c.picture.destroy();let r=c=>{vt(),this.send("why",c)},a=()=>this.showFigures();this.sides=e.map((c,l)=>s&&l===e.length-1?new Mt(this.pen,a,r):new Mt(null,a)),this.row.replaceChildren(...this.sides.map(c=>c.node))}let o=e.length>1;this.stage.classList.toggle("pair",o),this.tour.invitation.hidden=o,o&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((r,a)=>{let c=r.run?.json===e[a]?r.run:new zt(e[a]);r.load(c,o&&["Pinned","Now"][a],t)});let i=this.sides.map(r=>r.run);this.transport.load(o?Ya(i):Rt(i[0].frames),this.data),this.tour.load(this.now.run,!!s)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,o)=>{s.show(e?.[o]??t)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.data.live&&(this.truthShown||this.transport.step||this.tour.active)&&vt();let e=this.data.live?"The truth is dashed. Drag it to change it.":"",{run:s}=this.now;this.truthButton.textContent=W(s,this.truthShown?"Hide the truth":"Show the truth"),this.truthButton.title=W(s,e)}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){t?.idea!==this.idea&&(this.now.chosen=null),this.idea=t?.idea,this.truthAsked=void 0,this.transport.seek(t?.step??0)}rewind(){this.tour.node.hidden=!0,this.visit(null)}preview({standing:t,promise:e,refusal:s,flag:o}){vt(),o?(this.now.holdHeader(),this.pen.follow(o.known)):this.reveal(!0),e&&this.now.showPromise(e),t&&this.now.showStanding(t);let i="Let go to run it again.";this.now.say(s??o?.sentence??i,s?"problem":"",o?i:"")}destroy(){this.filling.stop(),this.stopWithholding();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Wn=ot(Ds,Lt,st,Ke);var Ja={stage:[[Wn,n=>({runs:[JSON.stringify(n.stage)]})]],panels:[[sn,n=>n.cards],[An,n=>({json:JSON.stringify(n.player)})]]},Ye=class{constructor(t,e="stage"){Object.assign(this,{host:t,view:e,unmounts:[]})}load(t,e){this.data=t,this.shared={bound:t.bound,run:String(Math.random()),opening:e},this.show(this.view)}show(t){t!==this.view&&this.clear(),this.view=t;let e=()=>this.host.appendChild(v("div",{style:"margin-bottom:0.5em"}));this.unmounts=Ja[t].map(([s,o],i)=>s({parentElement:this.host.children[i]??e(),data:{...o(this.data),...this.shared},setTriggerValue:(r,a)=>this.show(a)}))}clear(){for(let t of this.unmounts.splice(0))t();this.host.replaceChildren()}};function Fs(n,t,{left:e,top:s,right:o,bottom:i}){let r=n.length-1,a=([d,p])=>`${(e+(o-e)*d/r).toFixed(1)} ${(i-(i-s)*p/r).toFixed(1)}`,c=([d,p])=>n[d][p]-t,l=(d,p,m)=>[[d,p],[d+1,p],[d+1,m],[d,m]],h=[];for(let d=0;d<r;d++)for(let p=0;p<r;p++){let m=p;for(;p<r&&l(d,p,p+1).every(f=>c(f)<0);)p++;if(p>m&&h.push(l(d,m,p)),p===r)break;let u=l(d,p,p+1).flatMap((f,g,b)=>{let y=b[(g+1)%4],[w,k]=[c(f),c(y)],M=f.map((x,$)=>x+(y[$]-x)*w/(w-k));return[...w<0?[f]:[],...w<0!=k<0?[M]:[]]});u.length&&h.push(u)}return h.map(d=>`M${d.map(a).join("L")}Z`).join("")}function St({page:n,em:t},e,s,o="000 points"){let i=[o,...e.filter(({muted:r})=>!r).map(({name:r})=>r)];return Math.min(n.type.widthFor(i,1,"strong")+1.1*t,Math.max(s,4*t))}function Et({em:n},t,e,s,o,i=1.8*n){let r=[...e.keys()].filter(f=>!e[f].muted);r.sort((f,g)=>t.y(s[f])-t.y(s[g]));let[a,c]=[t.top-.2*n,t.bottom+i],l={width:o-.6*n,height:c-a,kind:"strong"},h=t.type.stack(r.map(f=>e[f].name),l),d=h.reduce((f,{height:g})=>f+g,0),p=N((c-a-d)/h.length,0,.25*n),[m,u]=[a,d+p*h.length];for(let[f,g]of h.entries()){let b=Math.max(m,Math.min(t.y(s[r[f]])-g.height/2,c-u)),y={anchor:"start",colour:e[r[f]].colour};t.label(g,t.right+.5*n,b+g.height/2,y),m=b+g.height+p,u-=g.height+p}}var Hn=4;function qn({best:n},t){return[...t.keys()].filter(s=>s!==n).sort((s,o)=>t[s].size-t[o].size).slice(0,Hn)}function re({misfitScale:n,misfitUnit:t},e){let s=n*e;return`${tt(s,s)} ${t}`.trim()}function Za({x:n,misfit:t,separate:e},s){let o=t.map(c=>c<s*.999999999),i=(c,l)=>{if(e||!(l in n))return n[c];let h=(s-t[c])/(t[l]-t[c]);return n[c]+h*(n[l]-n[c])},r=n.flatMap((c,l)=>o[l]&&!o[l-1]?i(l,l-1):[]),a=n.flatMap((c,l)=>o[l]&&!o[l+1]?i(l,l+1):[]);return r.map((c,l)=>[c,a[l]])}function Gn(n,t,e,s){let{em:o}=n,{arms:i,colours:r,units:a}=n.data,c=t.stops[t.stops.length-1].epsilon,l=e.separate?Q(F(e.x),.1,1e-9):F(e.x),h=X(a,Q(F(e.means.flat()),.08,1e-6)),d={scale:t.misfitScale},p=Math.max(j.tickRoom(a,h),j.tickRoom(d,[0,c])),m={left:s.left+p*o,right:s.right-St(n,i,.27*(s.right-s.left))},u=s.bottom-2.4*o,f=s.top+.42*(u-s.top),g=n.plot({...m,top:s.top+1.6*o,bottom:f},l,[0,c]),b=n.plot({...m,top:f+2.1*o,bottom:u},l,h),y=t.misfitUnit&&` (${t.misfitUnit})`;n.heading(g,[`${t.guesses}, and misses its ${t.known} by this much${y}`,`How far each guess α misses the ${t.known}${y}`,`How far each α misses${y}`],s),n.heading(b,[`${et(a)} under each guess, and the worst gaps among those that miss by less than ε`,`${et(a)} under each guess, and the worst gaps in the band`,`${et(a)}, and the worst gaps`,"The worst gaps in the band"],s),g.yAxis(d),g.baseline(),b.yAxis(a),b.xAxis([e.title,"Guesses α"]);let w=(E,A,C,O)=>{E.add("g",{"data-term":O}).append(E.line(e.x,A,C,e.separate?"thin":"thick"));for(let[T,I]of e.separate?A.entries():[]){let q={cx:E.x(e.x[T]),cy:E.y(I),r:.3*o,fill:C};q.cy>=E.top&&E.add("circle",{...q,"data-term":O},E.front)}};w(g,e.misfit,r.alpha,"epsilon");for(let[E,A]of e.means.entries())w(b,A,i[E].colour,String(E));Et(n,b,i,e.means.map(E=>E[E.length-1]),s.right-m.right);let k=b.x(t.truth[0]);b.add("path",{d:`M${k} ${g.top}V${g.bottom}M${k} ${b.top}V${u}`,class:"line truth",stroke:"currentColor"},b.back);let M=k<m.right-3.5*o,x={kind:"tick",anchor:M?"start":"end"};g.text(W(n.data,"true α"),k+(M?.3:-.3)*o,g.top+.4*o,x);let[$,S]=[n.layer(g,g.back),n.layer(b)];return n.offer(g,"ns-resize",(E,A)=>A/c*t.stops.length-1),(E,A)=>{$.replaceChildren(),S.replaceChildren();let C=(e.separate?.7:.08)*o;for(let[I,q]of Za(e,E)){let[G,B]=[b.x(I)-C,b.x(q)-b.x(I)+2*C];for(let{top:_,height:V}of[g,b])g.add("rect",{x:G,y:_,width:B,height:V,class:"band",fill:r.alpha,"data-term":"epsilon"},$)}let O=g.y(E),R=g.add("g",{"data-term":"epsilon"},S);g.add("path",{d:`M${m.left} ${O}H${m.right}`,class:"line bar"},R),g.add("circle",{cx:m.right,cy:O,r:.72*o,class:"knob"},R),g.text("ε",m.right,O,{kind:"strong on-knob",layer:R,prose:!1});let T={anchor:"start",kind:"strong",layer:R};g.text(re(t,E),m.right+o,O,T),Xa(n,b,qn(t,A),A,S)}}function Xa({em:n,data:t},e,s,o,i){let r=[];for(let[a,c]of s.entries()){let{at:l,ends:h,said:d}=o[c],{colour:p}=t.arms[c],m=s.slice(0,a).filter(E=>o[E].at[0]===l[0]).length,u=e.x(l[0])<(e.left+e.right)/2?1:-1,f=e.x(l[0])+u*m*.45*n,[g,b]=h.map(E=>e.y(E)),y=e.add("g",{"data-term":c},i),w=E=>`M${f-.25*n} ${E}h${.5*n}`;e.add("path",{d:`M${f} ${g}V${b}${w(g)}${w(b)}`,stroke:p,class:"line thick"},y);let k=e.type.measure(d,"strong"),M=f-u*(.6*n+k/2+m*.45*n),x=e.x(l[0])+u*(.45*n*s.length+k/2),$=e.inside({width:k},M)===M?M:x,S=N(g+N((b-g)/2,-1.2*n,1.2*n),e.top,e.bottom-.5*n);r.some(([E,A])=>Math.abs(E-$)<k+n&&Math.abs(A-S)<1.1*n)||(r.push([$,S]),e.text(d,$,S,{colour:p,kind:"strong",layer:y}))}}function Un(n,t,e,s){let{em:o}=n,{arms:i,colours:r}=n.data,a=St(n,i,.34*(s.right-s.left),"● trails by 0.000 points"),c={left:s.left+2.6*o,right:s.right-a,top:s.top+3*o,bottom:s.bottom-2.4*o},l=n.plot(c,e.ranges[0],e.ranges[1]),h=`the band that matches the ${t.known} to within ε`;n.heading(l,[`Who wins under each guess α, ${h}, and where in it each rival comes closest`,"Who wins under each α, and the band within ε"],{...s,lines:2}),l.xAxis([`Across, ${e.titles[0]}. Up, ${e.titles[1]}`,"α₁ across, α₂ up"]),l.yAxis();for(let[y,w]of Object.entries(e.trails))l.add("path",{d:Fs(w,0,l),fill:i[+y].colour,class:"territory","data-term":y});let d=l.add("path",{fill:r.alpha,class:"band solid","data-term":"epsilon"}),[p,m]=[l.x(t.truth[0]),l.y(t.truth[1])];l.add("circle",{cx:p,cy:m,r:.28*o,class:"meeting"},l.front),l.text(W(n.data,"true α"),l.inside({width:3*o},p),m+(m>l.top+2*o?-.9:.9)*o,{kind:"strong"});let u=n.layer(l),f={width:a-.8*o,lines:l.height>3.6*o*Math.min(i.length,Hn+1)?2:1,kind:"strong"},g=l.type.fit(i.map(({name:y})=>y),f),b=e.misfit.length-1;return n.offer(l,"crosshair",(y,w)=>{let[k,M]=[y,w].map((x,$)=>{let[S,E]=e.ranges[$];return N(Math.round(b*(x-S)/(E-S)),0,b)});return e.misfit[k][M]/t.stops[0].epsilon-1}),(y,w)=>{d.setAttribute("d",Fs(e.misfit,y,l)),u.replaceChildren();let k=l.top+.5*o;for(let[M,x]of[t.best,...qn(t,w)].entries()){let{at:$,said:S}=w[x],{colour:E}=i[x],A=l.add("g",{"data-term":x},u),C={anchor:"start",colour:E,layer:A};l.label(g[x],l.right+.6*o,k,{...C,grow:"down"}),k+=g[x].height,l.text(x===t.best?W(n.data,"wins at the true α"):`● trails by ${S}`,l.right+.6*o,k,C),k+=1.4*o;let O={cx:l.x($[0]),cy:l.y($[1]),r:(.7-.12*M)*o,fill:E,class:"witness"};x!==t.best&&l.add("circle",O,A)}}}var Ws=5,Je=n=>`1/${tt(n,n||1)}²`;function Kn({best:n},t){return[...t.keys()].sort((e,s)=>t[e].size-t[s].size||+(s===n)-+(e===n))}function Qa({data:n},t,e){let{gaps:s,said:o,cost:i}=t.steps[e.step],r=(f,g,b,y)=>v("b",{"data-term":f,tabindex:0,title:y,style:`--term:${g}`},b),a=Kn(t,s),c=a.slice(0,Ws).flatMap(f=>{let{name:g,colour:b}=n.arms[f];return[" + ",r(f,b,Je(s[f].size),`${g}: a gap of ${s[f].said}${s[f].counted}`)]}),l=a.length>Ws?` + ${a.length-Ws} more`:"",d=i===null&&s.every(f=>f.term!==null)?["none is within the slack throughout"]:[...c.slice(1),l],p=r("epsilon",n.colours.alpha,Je(e.epsilon),"1/ε²"),m=(...f)=>v("span",{},...f.filter(Boolean).map(g=>g instanceof Node?g:v("span",{},g))),u=t.whole&&`1/(${re(t,e.epsilon)} ÷ ${t.whole})² = `;return v("p",{class:"formula"},m(`Finding α: ${u}`,p," = ",v("b",{},e.cost)),m("Picking the winner: ",...d," = ",v("b",{},o)))}function tl(n,{table:[t,...e],steps:s},o){let i=(a,c,l=!1)=>v("tr",{class:l?"now":""},...a.map(h=>n.words(c,{},h))),r=e.map((a,c)=>i(a,"td",c===s[o.step].row));return v("table",{},i(t,"th"),...r)}function el(n,t,e){let{em:s,data:o}=n,i=1.7*(t.H??t.stops[t.start].epsilon**-2),r={...e,top:e.top+3*s,bottom:e.bottom-2.4*s},a=n.plot(r,[0,2],[0,i]);n.heading(a,["You pay the taller bar"],{above:e.top+1.6*s}),a.baseline();let c={width:a.width/2,lines:2,grow:"down"};a.phrase(["Finding α"],a.x(.5),a.bottom+.75*s,c),a.phrase(["Picking the winner"],a.x(1.5),a.bottom+.75*s,c);let l=n.layer(a);if(t.H){let d=a.y(t.H),p={d:`M${a.left-.3*s} ${d}H${a.right}`,stroke:o.colours.behind};a.add("path",{...p,class:"line dashed"},a.front),a.text("H_ν",a.left-.5*s,d,{anchor:"end",kind:"strong",colour:o.colours.behind})}let h=(d,p,m)=>{let u=p.reduce((k,{size:M})=>k+M,0),f=u<1/0?Math.min(i/u,1):1,g=0;for(let{key:k,colour:M,size:x,text:$}of p){let S=Math.min(g+x*f,i);if(S===g)break;let E=a.add("g",{"data-term":k},l);a.add("path",{d:a.box(d+.1,g,d+.9,S),fill:M,class:"block"},E);let A=a.y(g)-a.y(S)>1.3*s&&a.type.measure($,"strong")<.4*a.width,[C,O]=[g,S].map(I=>a.y(I)),T=t.H&&Math.abs((C+O)/2-a.y(t.H))<.7*s?C-.7*s:(C+O)/2;A&&a.text($,a.x(d+.5),T,{kind:"strong on-block",layer:E}),g=S}let b=t.H?a.y(t.H):1/0,w=(a.y(g)>b&&a.y(g)-b<1.3*s?b:a.y(g))-.65*s;a.text(u<i?m:`↑ ${m}`,a.x(d+.5),w,{kind:"strong",layer:l})};return({epsilon:d,step:p,cost:m})=>{let{gaps:u,said:f,cost:g}=t.steps[p];l.replaceChildren(),h(0,[{key:"epsilon",colour:o.colours.alpha,size:d**-2,text:Je(d)}],m);let y=Kn(t,u).filter(w=>g!==null||w!==t.best).map(w=>({key:w,colour:o.arms[w].colour,size:g===null?1/0:u[w].term??1/0,text:Je(u[w].size)}));h(1,y,f)}}function sl(n,t){if(n.H===null||t===n.start)return n.verdict;let e=n.stops[t],{cost:s,said:o}=n.steps[e.step],i=re(n,e.epsilon);if(s===null)return"This band holds guesses with different winners, so no number of samples would do. Try a smaller ε.";if(e.epsilon**-2>s)return`Pinning the ${n.known} down to ${i} costs ${e.cost}, more than picking the winner does. Try a larger ε.`;let r=s>n.H*(1+1e-9)?"Try a smaller ε.":"No other ε does better.";return`With a miss of ${i} allowed, the gaps are so small that picking the winner costs ${o}. ${r}`}var Vn={hand:({stops:n,start:t,H:e})=>({label:"The miss allowed, ε",min:0,max:n.length-1,start:t,home:e?"Go to the balance":void 0}),words(n,t,e){let s=t.stops[e],o=[Qa(n,t,s),n.words("p",{class:"note"},t.scales)];return t.table.length&&o.push(tl(n,t,s)),{sentence:sl(t,e),reading:re(t,s.epsilon),below:o}},draw(n,t){let{width:e,height:s,em:o,narrow:i}=n,r=i?.62*s:Math.min(.68*e,e-14*o),a={left:0,top:0,right:e,bottom:s},c=i?{...a,bottom:r}:{...a,right:r},l=i?{...a,left:2.2*o,top:r}:{...a,left:r+2.6*o},{line:h,square:d}=t,p=h?Gn(n,t,h,c):d&&Un(n,t,d,c),m=el(n,t,l);return u=>{let f=t.stops[u];p?.(f.epsilon,t.steps[f.step].gaps),m(f)}}};function pt({data:n},t,e){let[s,o]=[U(t.length),.4/t.length];return n.groups.length?s.map((i,r)=>[[i-o,i+o],[t[r],t[r]],[e[r],e[r]]]):[[s,t,e]]}function ae(n,t,e,s){return pt(n,e,s).map(([o,i,r])=>[[...o,...[...o].reverse()],[...r,...[...i].reverse()]]).map(([o,i])=>`${t.trace(o,i)}Z`).join("")}var ol=2;function nl(n,{members:t,start:e,real:s},o){let{data:i}=n,{story:r}=i,a=i.colours.target,c=Math.max(...s,...t[e].population),l=Math.max(c,...t.map(({population:u})=>Math.max(...u))),h=n.plot(o,[0,1],[0,1.05*Math.min(l,ol*c)]);n.contextAxis(h);let d="Blue: this α. Dashed:";n.heading(h,[`${d} ${r.target} as set`,`${d} as set`]);let p=h.add("path",{fill:a,stroke:a,class:"worst"});for(let[u,f]of pt(n,s,s))h.line(u,f,a,"dashed");let m=s.map(()=>0);return({population:u})=>p.setAttribute("d",ae(n,h,m,u))}function il(n,{members:t},e){let{em:s}=n,[o,i]=[[...t.keys()],t.map(({misfit:h})=>h)],r=n.plot(e,[-.5,t.length-.5],[0,1.05*Math.max(...i)]);r.line(o,i,"currentColor","thick"),r.baseline(),n.heading(r,["How far each α misses","The miss"]);let a={width:r.width,kind:"tick"},c=["guesses α: a fit would touch this line","a fit would touch this line"];r.phrase(c,(e.left+e.right)/2,e.bottom+.8*s,a);let l=r.add("circle",{r:.4*s,class:"knob"},r.front);return n.offer(r,"ew-resize",h=>h),h=>{l.setAttribute("cx",r.x(h)),l.setAttribute("cy",r.y(i[h]))}}var Yn={hand:({members:n,start:t})=>({label:"Guess α",min:0,max:n.length-1,start:t,home:"Go to the nearest"}),words:(n,{members:t,note:e},s)=>({sentence:t[s].sentence,reading:`guess ${s+1} of ${t.length}`,below:[n.words("p",{class:"note"},e)]}),draw(n,t){let{width:e,height:s,em:o,data:i,narrow:r}=n,a=r?e:.66*e,c=(r?.6*s:s)-(i.groups.length?2.6:2.3)*o,l=1.6*o,h=nl(n,t,{left:o,right:a-o,top:l,bottom:c}),d=il(n,t,{left:r?o:a+o,right:e-o,top:r?c+4.4*o:l,bottom:r?s-1.6*o:c});return p=>{h(t.members[p]),d(p)}}};var Xn=400,Jn=n=>tt(n,n||1);function Zn(n,t,e,s,o){for(let[i,r,a]of pt(n,e,s))t.area(i,r,a,o,.25),t.line(i,r,o,"dashed"),t.line(i,a,o,"thick")}function rl(n){let t=0,e=n.map(s=>t+=s);return Array.from({length:Xn},(s,o)=>{let i=(o+.5)*.6180339887%1*t,r=e.findIndex(a=>a>i);return(r+1-(e[r]-i)/n[r])/n.length})}var Qn={hand:({most:n})=>({label:"Samples",min:0,max:n,start:Math.round(.4*n)}),words(n,{rate:t,needed:e,aside:s,short:o,enough:i,scope:r},a){let c=`${a.toLocaleString("en")} sample${a===1?"":"s"}`,l=a*t<e?`Stopping at ${c} is too soon. ${o}`:i;return{sentence:s+l,reading:c,below:[n.words("p",{class:"note"},`${W(n.data,"Evidence is how much likelier the samples are in truth than in that world, as a logarithm, and δ demands (1 − 2δ)·log((1 − δ)/δ) of it.")} ${r}`)]}},draw(n,t){let{width:e,height:s,em:o,data:i,narrow:r}=n,{truth:a,other:c,needed:l,rate:h,most:d}=t,{units:p,story:m,colours:u,groups:f}=i,g=t.pair.map(P=>({...i.arms[P],muted:!1})),b=["source","target"].map(P=>({side:P,name:H(m[P]),tag:"",colour:u[P],muted:!1})),y=X(p,Q(F([...a.rewards,...c.rewards].flat()),.06,1e-6)),w=St(n,[...g,...b],.24*e),k={left:j.tickRoom(p,y)*o,right:e-w},M=r?4:Math.min(Math.ceil(n.page.type.measure(t.difference,"strong")/(.95*e)),3),[x,$]=[(.5+1.1*M)*o,s-7.1*o],S=x+.64*($-x),E=n.plot({...k,top:x+1.2*o,bottom:S},[0,1],y),A=Math.max(...a.source,...a.target,...c.source,...c.target),C=n.plot({...k,top:S+1.6*o,bottom:$},[0,1],[0,1.05*A]);n.heading(n.page,[t.difference],{lines:M,above:x});let O=(P,Z)=>P.phrase(Z,P.left,P.top-.7*o,{width:e-P.left,anchor:"start"}),R=W(n.data,"Dashed: the truth. Solid: the other world");O(E,[`${et(p)}. ${R}`,R]),O(C,[`Dots: the samples. ${t.standing}`,t.standing,"Where the samples fall"]),E.yAxis(p);for(let[P,{colour:Z}]of g.entries())Zn(n,E,a.rewards[P],c.rewards[P],Z);Et(n,E,g,c.rewards.map(P=>P[P.length-1]),w,o),n.contextAxis(C);let T=a.source.length,I=a.source.map(()=>0);for(let[P,Z,at]of pt(n,I,a.source))C.area(P,Z,at,u.source,.25);for(let{side:P,colour:Z}of b)Zn(n,C,a[P],c[P],Z);Et(n,C,b,b.map(({side:P})=>c[P][T-1]),w);let q=C.add("path",{stroke:u.source,class:"fallen"}),G=rl(a.source).map((P,Z)=>{let at=Math.min(Math.floor(P*T),T-1),fs=f.length?(at+.12+.76*(P*T-at))/T:P;return`M${C.x(fs).toFixed(1)} ${C.y(a.source[at]*((Z+.5)*.7548776662%1)).toFixed(1)}h0.01`}),B=h?d*h:1.3*l,_=n.plot({...k,top:s-2.9*o,bottom:s-1.4*o},[0,B]);_.add("path",{d:_.box(0,0,B,1),class:"chosen"});let V=_.add("path",{fill:t.colour}),it=_.x(l);_.add("path",{d:`M${it} ${_.top-.2*o}V${_.bottom+.2*o}`,class:"line bar"},_.front);let rt=_.type.phrase([t.demand,t.demand.split(", so")[0]],{width:e,kind:"strong"});_.label(rt,n.page.inside(rt,it),_.bottom+.85*o);let ce=n.layer(_);return n.offer(_,"ew-resize",P=>P/B*d),P=>{q.setAttribute("d",G.slice(0,Math.round(P/d*Math.min(Xn,d))).join("")),V.setAttribute("d",_.box(0,0,P*h,1)),ce.replaceChildren();let Z=`${P.toLocaleString("en")} samples × ${Jn(h)} each = ${Jn(P*h)}`,at={width:e-_.left,kind:"strong",anchor:"start",layer:ce};_.phrase([`Evidence against that world: ${Z}`,Z],_.left,_.top-.85*o,at)}}};function ti({widest:n,oneSided:t}){return[(t?-.7:-1.5)*n[0],1.5*n[0]]}function al(n,t,e,{wrongAt:s}){let{em:o}=n,{alpha:i,behind:r,pulls:a}=n.data.colours,[c,l]=t.yRange,h=e.widest.map((k,M)=>M+1),d=[.5,...h,h.length+.5];n.heading(t,e.titles,{left:0}),t.yAxis({scale:e.scale});for(let k of[e.widest,e.narrowest]){let M=[k[0],...k,k[k.length-1]];t.area(d,M.map(x=>e.oneSided?c:-x),M,i,.14)}let p={anchor:"end",colour:i,kind:"strong"},m=e.widest[Math.max(h.length-2,0)];t.text("tolerance",t.right-.3*o,t.y(m)-.7*o,p);let[u,f]=[a,r].map(k=>t.add("path",{stroke:k,class:"line track"})),g=t.add("path",{stroke:"currentColor",class:"line thick"}),b=t.add("path",{stroke:r,class:"escape"},t.front),y=n.layer(t),w=e.tracks.map(({errors:k})=>k.map(M=>M&&N(M,c,l)));return k=>{let M=["","",""];for(let[$,{escapes:S}]of e.tracks.entries()){let E=(s[$]??k)<k,A=[w[$][0],...w[$].slice(0,k)];M[E?2:+S.some(C=>C<k)]+=t.trace([.9,...h],A)}for(let[$,S]of[u,f,g].entries())S.setAttribute("d",M[$]);let x=e.tracks.flatMap(($,S)=>$.escapes.filter(E=>E<k).map(E=>`M${t.x(E+1)} ${t.y(w[S][E])}h0.01`));b.setAttribute("d",x.join("")),y.replaceChildren();for(let $ of e.oneSided?h.slice(0,k):[]){let S=[...s.keys()].filter(T=>s[T]===$-1);if(!S.length)continue;let E=t.width>6*o*h.length,A=`${S.length}${E?" wrong":"✕"}`,C=w[S[0]].findLast(T=>T!==null),O=N(t.y(C),t.top+.5*o,t.bottom-.5*o),R=Math.min(t.x($)+.4*o,t.right-t.type.measure(A,"strong"));t.text(A,R,O,{anchor:"start",kind:"strong",layer:y})}}}var ei={hand:({sentences:n})=>({label:"Round",min:1,max:n.length,start:n.length}),words:(n,{sentences:t,scope:e},s)=>({sentence:t[s-1],reading:`Round ${s}`,below:[n.words("p",{class:"note"},e)]}),draw(n,t){let{width:e,height:s,em:o,data:i}=n,r=t.sentences.length,a=[.5,r+.5],c=t.panels.map(f=>j.tickRoom({scale:f.scale},ti(f))),l={left:Math.max(...c,3.2)*o,right:e},h=s-6.3*o,d=t.panels.map((f,g)=>{let b={...l,top:g*h/2+1.8*o,bottom:(g+1)*h/2};return al(n,n.plot(b,a,ti(f)),f,t)}),p=n.plot({...l,top:s-4.3*o,bottom:s-1.3*o},a,[0,1.5*Math.max(...t.risks.flatMap(({allowed:f,seen:g})=>[f,g]))]);n.heading(p,t.riskTitles,{left:0}),p.baseline(),p.text("Round",0,p.bottom+.7*o,{anchor:"start",kind:"tick"});let m=f=>p.type.measure(f,"tick")<.5*p.width/r,u=t.risks.map(({allowed:f,seen:g,labels:b},y)=>{let w=p.add("g",{},p.front);for(let[k,M]of[f,g].entries()){let[x,$]=[y+.78+.44*k,k?i.colours.behind:i.colours.pulls];p.add("path",{d:p.box(x-.2,0,x+.2,M),fill:$},w);let S={kind:"tick",colour:$,layer:w};b[k]&&m(b[k])&&p.text(b[k],p.x(x),p.y(M)-.55*o,S)}return w});for(let f=1;f<=r;f++)p.text(String(f),p.x(f),p.bottom+.7*o,{kind:"tick"});return n.offer(n.plot({...l,top:0,bottom:s},a),"ew-resize",f=>f),f=>{for(let g of d)g(f);for(let[g,b]of u.entries())b.setAttribute("opacity",g<f?1:.25)}}};var ll=new Intl.NumberFormat("en",{notation:"compact",compactDisplay:"long"});function cl(n){return n<6?(10**n).toLocaleString("en"):ll.format(10**n)}function hl(n,t){for(let[e,s]of n.entries()){let o=({x:i,width:r,line:a})=>a===s.line&&Math.abs(i-s.x)<(r+s.width)/2+t;for(;n.slice(0,e).some(o);)s.line++}return Math.max(0,...n.map(({line:e})=>e+1))}var si={hand:({rows:n,start:t})=>({label:"Open a factor",min:0,max:n.length-1,start:t}),words(n,{rows:t,verdict:e,aside:s},o){let{step:i,label:r,formula:a,meaning:c,setting:l,change:h,colour:d}=t[o],p=h&&n.wiring.send&&z({},()=>n.wiring.send?.("change",i),h),m=v("div",{class:"opened",style:`border-color:${d}`},v("p",{},n.words("b",{},`${r}: `),n.words("span",{},a)),n.words("p",{},c),v("p",{class:"setting"},n.words("span",{class:"note"},l),p||null));return{sentence:e,reading:r,below:[m,n.words("p",{class:"note"},s)]}},draw(n,{rows:t,marks:e}){let{width:s,height:o,em:i,page:r}=n,[a,c]=F([...t.map(({end:x})=>x),...e.map(x=>x.samples)]).map(Math.log10),l=[Math.max(Math.floor(a-.15),Math.min(a-.3,0)),c],h=t.map(({label:x})=>x),d=Math.min(r.type.widthFor(h,1,"strong")+i,.42*s),p=s-r.type.widthFor(t.map(({said:x})=>x),1,"strong")-.6*i,m=x=>d+(p-d)*(Math.log10(x)-l[0])/(l[1]-l[0]),u=e.map(x=>{let $=r.type.measure(x.label,"strong");return{...x,width:$,x:r.inside({width:$},m(x.samples)),line:0}}),f=(.3+1.15*hl(u,.7*i))*i,g=n.plot({left:d,right:p,top:f,bottom:o-2.3*i},l,[t.length,0]),b=g.height/t.length,y=r.add("rect",{x:0,width:s,height:b,rx:.3*i,class:"chosen"},r.back);g.baseline();let w=Math.ceil(5.5*i*(l[1]-l[0])/g.width);for(let x=Math.ceil(l[0]);x<=l[1];x++){let $=g.x(x);g.add("path",{d:`M${$} ${f}V${g.bottom}`,class:"gridline"},g.back),x%w===0&&g.text(cl(x),$,g.bottom+.7*i,{kind:"tick"})}g.caption(["Samples. Each gridline is ten times the last","Samples"],1.7);for(let{label:x,samples:$,colour:S,x:E,line:A}of u)g.add("path",{d:`M${m($)} ${f}V${g.bottom}`,stroke:S,class:"line dashed"},g.front),g.text(x,E,f-(.65+1.15*A)*i,{colour:S,kind:"strong"});let k=r.type.fit(h,{width:d-.8*i,height:b,kind:"strong"});for(let[x,{start:$,end:S,colour:E,said:A}]of t.entries()){let[C,O]=F([$===null?d:m($),m(S)]),[R,T]=[g.y(x+.14),g.y(x+.5)];g.add("rect",{x:C,y:R,width:Math.max(O-C,2),height:.72*b,fill:E},g.back),x<t.length-1&&g.add("path",{d:`M${m(S)} ${R}v${1.72*b}`,class:"axis"},g.back),g.label({...k[x],prose:!0},d-.5*i,T,{anchor:"end"}),g.text(A,O+.4*i,T,{anchor:"start",kind:"strong"})}let M=n.plot({left:0,right:s,top:f,bottom:g.bottom},[0,1],[t.length,0]);return n.offer(M,"pointer",(x,$)=>$-.5),x=>y.setAttribute("y",g.y(x))}};var dl=3;function pl(n,{pair:t,rewards:e},s,o){let{units:i,arms:r}=n.data,a=n.plot(s,[0,1],X(i,Q(F(e.flat()),.06,1e-6))),c=t.map(d=>({...r[d],muted:!1}));a.yAxis(i);for(let[d,p,m]of pt(n,e[0],e[1])){let u=p.map((f,g)=>Math.min(f,m[g]));a.area(d,u,m,c[1].colour,.25),a.line(d,p,c[0].colour,"thick"),a.line(d,m,c[1].colour,"thick")}let l=e.map(d=>d[d.length-1]);Et(n,a,c,l,o,.3*n.em);let h=`Shaded: where ${c[1].name} is ahead`;n.heading(a,[`${et(i)}. ${h}`,et(i)],{right:s.right+o})}function ml(n,t,e,s){let{em:o,data:i}=n,{fitted:r,real:a,stops:c,flag:l,kept:h}=t,d=i.colours.target,p=Math.max(...r),m=Math.min(Math.max(...c.flatMap(M=>M.population)),dl*p),u=n.plot(e,[0,1],[0,1.05*Math.max(m,p,...a??[])]),{story:f}=i;n.contextAxis(u);let g="Grey: all that Γ allows";n.heading(u,[`Blue: the worst case. ${g}. Line: the fit`,`The worst case. ${g}`],{right:e.right+s});let b=u.add("path",{class:"allowed"}),y=u.add("path",{fill:d,stroke:d,class:"worst"});for(let[M,x,$]of pt(n,r,a??r))u.line(M,x,"currentColor"),a&&u.line(M,$,d,"dashed");if(l){let M=u.x((l[0]+l[1])/2),x=`M${M} ${e.bottom}V${e.top}l${o} ${.4*o}L${M} ${e.top+.8*o}`;u.strip(l[0],l[1],d,.12),u.add("path",{d:x,fill:d,stroke:d,class:"pole"},u.front)}let w=n.layer(u),k=r.map(()=>0);return({gamma:M,population:x,mean:$})=>{let S=R=>r.map(T=>T*R);b.setAttribute("d",ae(n,u,S(1/M),S(M))),y.setAttribute("d",ae(n,u,k,x)),w.replaceChildren();let E={width:s-.6*o,lines:4,kind:"strong",anchor:"start"},A=l?`▲ Mean ${f.context} ${At(f,$)}, as the flag allows`:`⚑ ${h}`,C=[e.right+.5*o,(e.top+e.bottom)/2];u.phrase([A],...C,{...E,colour:d,layer:w});let O=`M${u.x($)} ${e.bottom-.8*o}l${.45*o} ${.8*o}h${-.9*o}Z`;l&&u.add("path",{d:O,fill:d},w)}}function ul(n,{stops:t,tipping:e,pair:s,leader:o},i){let{em:r,data:a}=n,[c,l]=[[...t.keys()],t.map(({lead:x})=>x)],h=t.length-1,d=1.7*r/Math.max(i.bottom-i.top-3.4*r,r),p=n.plot(i,[0,h],Q(F([0,...l]),d,1e-9)),[m,u]=s.map(x=>a.arms[x].colour),f=l.map(()=>0),g=x=>l.map($=>x($,0));p.area(c,f,g(Math.max),m,.25),p.area(c,f,g(Math.min),u,.25),p.line([0,h],[0,0],"currentColor"),p.line(c,l,"currentColor","thick"),p.baseline();let b=[`${o}, at worst`,o,"The lead, at worst"];n.heading(p,b,{lines:n.narrow?1:2});let y=(x,$,S="")=>({label:p.type.phrase([S+t[x].said],{width:p.width,kind:$}),x:p.x(x)}),w=e===null?[]:[y(e,"strong","Γ* = ")],k=[0,h,Math.round(h/(e===null?2:3))].map(x=>y(x,"tick"));p.labelRow([...w,...k],i.bottom+.7*r),p.phrase(["factor Γ"],p.x(h/2),i.bottom+1.7*r,{width:p.width,kind:"tick"}),e!==null&&p.line([e,e],[p.yRange[0],0],"currentColor","dashed");let M=n.layer(p);return n.offer(p,"ew-resize",x=>x),x=>{let{lead:$,lead_said:S}=t[x],[E,A]=[p.x(x),p.y($)];M.replaceChildren(),p.add("circle",{cx:E,cy:A,r:.4*r,class:"knob"},M);let C=p.type.phrase([S],{width:p.width,kind:"strong"}),O=$<0?-1:1,R=p.inside(C,E+O*C.width/2);p.label(C,R,A-O*r,{layer:M})}}var oi={hand:({stops:n,start:t})=>({label:"Factor Γ",min:0,max:n.length-1,start:t}),words(n,{stops:t,note:e,change:s},o){let{send:i}=n.wiring,r=s&&i&&z({},()=>i("change","story"),s),a=n.words("span",{class:"note"},e);return{sentence:t[o].sentence,reading:`Γ = ${t[o].said}`,below:[v("p",{class:"setting"},a,r||null)]}},draw(n,t){let{width:e,height:s,em:o,data:i,narrow:r}=n,a=X(i.units,Q(F(t.rewards.flat()),.06,1e-6)),c=t.pair.map(k=>({...i.arms[k],muted:!1})),l=r?e:.68*e,h=St(n,c,(r?.26:.17)*e,"⚑ Mean age 00"),d={left:j.tickRoom(i.units,a)*o,right:l-h},p=(r?.66*s:s)-(i.groups.length?2.6:2.3)*o,m=.42*p;pl(n,t,{...d,top:1.6*o,bottom:m},h);let u={...d,top:m+2.1*o,bottom:p},f=ml(n,t,u,h),g=r?.5*o:l+o,b=r?p+4.2*o:2.8*o,y=r?s-2.3*o:p,w=ul(n,t,{left:g,right:e-.5*o,top:b,bottom:y});return k=>{f(t.stops[k]),w(k)}}};var fl=38,Ze=class{constructor(t,e,s){this.node=t,this.data=e,this.wiring=s,this.root=L("svg",{class:"chart","aria-hidden":"true"}),this.width=this.height=this.em=0,this.page={left:0,top:0,right:0,bottom:0}}clear(){this.root.replaceChildren(),this.node.replaceChildren(this.root),this.width=this.node.clientWidth,this.height=this.node.clientHeight,this.em=dt(this.node),this.page=this.plot({left:0,top:0,right:this.width,bottom:this.height})}get narrow(){return this.width<fl*this.em}plot(t,e=[0,1],s=[0,1]){return new Y(this.root,this.data.glossary,this.em,t,e,s)}layer(t,e=t.front){return t.add("g",{},e)}heading(t,e,{left:s=t.left,right:o=t.right,lines:i=1,above:r=t.top}={}){let a={width:o-s,lines:i,kind:"strong",anchor:"start",grow:"up"};t.phrase(e,s,r-.8*this.em,a)}contextAxis(t){let{groups:e,story:s}=this.data;e.length?t.contextAxis(this.data,{rows:2}):t.xAxis(s.context,{zero:s.low,scale:s.high-s.low})}offer(t,e,s){let{left:o,top:i,width:r,height:a}=t,c={x:o,y:i,width:r,height:a,class:"pad",style:`cursor:${e}`},l=this.root.appendChild(L("rect",{...c,"data-unsaved":""})),h=d=>{let{x:p,y:m}=this.node.getBoundingClientRect(),u=([g,b],y)=>g+(b-g)*y,f=u(t.xRange,(d.clientX-p-t.left)/r);this.wiring.move(s(f,u(t.yRange,(t.bottom+m-d.clientY)/a)))};l.onpointerdown=d=>{this.node.setPointerCapture(d.pointerId),this.node.onpointermove=p=>this.node.hasPointerCapture(p.pointerId)&&h(p),h(d)}}words(t,e,s){return v(t,e,...D(s,this.data.glossary))}};var ni=`.why {
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  height: var(--why-height, max(30em, 100dvh - var(--above, 0px) - 0.5em));
  font-size: 1.06em;
}

.why.bare {
  height: auto;
}

.why h1,
.why p {
  margin: 0;
  overflow-wrap: anywhere;
}

.why header,
.hand,
.hand label,
.choices,
.setting {
  display: flex;
  align-items: center;
  gap: 0.3em 0.6em;
}

.why header,
.hand {
  flex-wrap: wrap;
}

.why h1 {
  flex: 1 1 14em;
  font-size: 1.27em;
  line-height: 1.15;
}

.why button {
  padding: 0.25em 0.7em;
}

.why .choices [aria-pressed="true"] {
  border-color: var(--st-primary-color);
  background: color-mix(in srgb, var(--st-primary-color) 14%, transparent);
  font-weight: 650;
}

/* As tall whatever it says, so that the picture never moves under the hand. */
.sentence {
  min-height: 2.4em;
  font-size: 1.08em;
}

[data-kind="samples"] .sentence {
  min-height: 0;
}

.why .plot {
  font-size: 1.04em;
}

.why .chart text {
  white-space: pre;
}

.below {
  display: flex;
  flex-direction: column;
  gap: 0.25em;
}

.setting button {
  flex: none;
  max-width: 50%;
}

.note {
  font-size: 0.94em;
}

.hand label {
  flex: 1 1 16em;
  font-weight: 650;
}

.hand input {
  flex: 1;
  min-width: 0;
  min-height: 24px;
  accent-color: var(--st-primary-color);
}

.why .hand .save {
  position: static;
  opacity: 1;
}

.formula {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1em 1.6em;
  font-size: 1.08em;
  font-variant-numeric: tabular-nums;
}

.formula > span {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.3em;
}

.formula [data-term] {
  padding: 0 0.2em;
  border-radius: 0.25em;
  background: color-mix(in srgb, var(--term) 32%, transparent);
  cursor: help;
}

.formula .lit {
  outline: 2px solid var(--term);
}

.pointing .chart [data-term]:not(.lit) {
  opacity: 0.2;
}

.why table {
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

.why th,
.why td {
  padding: 0.08em 0.5em;
  text-align: right;
}

.why tr > :first-child {
  text-align: left;
}

.why .now {
  background: var(--gone-ground);
  font-weight: 650;
}

.opened {
  display: flex;
  flex-direction: column;
  gap: 0.15em;
  min-height: 6.3em;
  padding-left: 0.7em;
  border-left: 0.3em solid;
}

.pad {
  fill: transparent;
  touch-action: none;
}

.band {
  fill-opacity: 0.2;
}

.band.solid {
  fill-opacity: 0.75;
}

.territory {
  fill-opacity: 0.25;
}

.witness,
.block {
  stroke: var(--st-background-color);
  stroke-width: 0.1em;
}

.line.bar {
  stroke: currentColor;
  stroke-width: 0.12em;
}

.allowed {
  fill: currentColor;
  fill-opacity: 0.13;
}

.worst {
  fill-opacity: 0.4;
  stroke-width: 0.08em;
}

.pole {
  stroke-width: 0.13em;
}

.knob {
  fill: var(--st-primary-color);
}

.chart text.on-knob,
.chart text.on-block {
  fill: var(--st-background-color);
  stroke: none;
}

.chart text.on-block {
  fill: black;
}

.chosen {
  fill: var(--gone-ground);
}

.line.track {
  stroke-width: 0.07em;
  opacity: 0.65;
}

.escape,
.fallen {
  stroke-width: 0.42em;
  stroke-linecap: round;
}

.fallen {
  stroke-width: 0.22em;
}

@container (max-width: 40em) {
  .why:not(.bare) {
    height: auto;
  }

  .why .plot {
    flex: none;
    height: 31em;
  }

  .why .sentence {
    min-height: 4.8em;
  }

  .why table {
    font-size: 0.8em;
  }
}
`;var wl={difficulty:Vn,samples:si,floor:Qn,promise:ei,shape:oi},Hs=class{given;follow;formName;size="";constructor(t){this.title=v("h1"),this.choices=v("div",{class:"choices",role:"group","data-unsaved":""}),this.plot=v("div",{class:"plot",role:"img"}),this.below=v("div",{class:"below"}),this.sentence=v("p",{class:"sentence","aria-live":"polite"}),this.label=v("span"),this.slider=v("input",{type:"range"}),this.slider.oninput=()=>this.moved(),this.home=z({},()=>this.move(this.painter.hand(this.form.figure).start));let e=v("label",{},this.label,this.slider);this.hand=v("div",{class:"hand","data-unsaved":""},e,this.home);let s=()=>[this.data.story.name,this.form.about];this.hand.append(ct(()=>ht(this.node,s()),()=>[this.data.title,...s()]));let i=[v("header",{},this.title,this.choices),this.sentence,this.plot,this.below,this.hand];this.node=v("div",{class:"why"},...i),this.root=t.appendChild(v("div",{class:"lab"},this.node)),this.filling=new mt(this.root),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.draw()),this.observer.observe(this.plot),this.data=null,this.sheet=null,this.node.onpointerover=({target:r})=>this.light(r),this.node.addEventListener("focusin",({target:r})=>this.light(r))}update({data:t,setTriggerValue:e}){let s=t.json===this.given?.json&&!t.lesson;this.given=t,this.filling.measure();let o={move:a=>this.move(a),send:t.live&&e||null};if(s&&(this.sheet.wiring=o),s)return;this.data=JSON.parse(t.json),this.sheet=new Ze(this.plot,this.data,o),this.node.dataset.kind=t.kind,this.title.replaceChildren(...D(this.data.title,this.data.glossary));let{forms:i}=this.data,r=({name:a})=>z({},()=>this.choose(a),a);this.choices.replaceChildren(...i.length>1?i.map(r):[]),this.choose(t.lesson?t.lesson.form??void 0:this.formName,t.lesson?.at)}get painter(){return"members"in(this.form.figure??{})?Yn:wl[this.given?.kind??""]}get form(){return this.data.forms.find(({name:t})=>t===this.formName)??this.data.forms[0]}choose(t,e){this.formName=t;let{figure:s,instead:o}=this.form;for(let h of this.choices.children)h.setAttribute("aria-pressed",String(h.textContent===this.form.name));if(this.plot.hidden=this.below.hidden=this.hand.hidden=!s,this.node.classList.toggle("bare",!s),this.follow=void 0,!s)return this.say(o);let{label:i,min:r,max:a,start:c,home:l}=this.painter.hand(s);this.label.textContent=i,this.home.hidden=!l,this.home.textContent=l,Object.assign(this.slider,{min:r,max:a,value:e??c}),this.show(),this.draw()}measured(){return String([this.plot.clientWidth,this.plot.clientHeight])}draw(){this.size=this.measured(),!(!this.data||!this.form.figure||!this.plot.clientWidth)&&(this.sheet.clear(),this.follow=this.painter.draw(this.sheet,this.form.figure),this.follow(this.slider.valueAsNumber))}move(t){let e=N(Math.round(t),Number(this.slider.min),Number(this.slider.max));e!==this.slider.valueAsNumber&&(this.slider.value=e,this.moved())}moved(){this.show(),this.given?.lesson?.move(this.slider.valueAsNumber)}show(){let t=this.slider.valueAsNumber,{sentence:e,reading:s,below:o}=this.painter.words(this.sheet,this.form.figure,t);this.say(e),this.slider.setAttribute("aria-valuetext",s),this.below.replaceChildren(...o),this.follow?.(t)}say(t){t!==this.plot.getAttribute("aria-label")&&(this.plot.setAttribute("aria-label",t),this.sentence.replaceChildren(...D(t,this.data.glossary)))}light(t){let e=t.closest("[data-term]")?.getAttribute("data-term");this.node.classList.toggle("pointing",!!e);for(let s of this.node.querySelectorAll("[data-term]"))s.classList.toggle("lit",s.getAttribute("data-term")===e)}destroy(){this.filling.stop(),this.observer.disconnect(),this.root.remove()}},ii=ot(Hs,st,ni);var bl={"α*":"The true α",α:"A guess at how to reweight the samples"},xl=[.05,.8],yl=[-.6,.6],vl=30;function ri(n,t,[e,s],o){let i=r=>e.map((a,c)=>a+r*s[c]);n.area(t,i(-1),i(1),o,.16),n.line(t,e,o)}function ai(n,t){n.text(t,n.left+n.width/2,n.top+n.height/4,{kind:"tick"})}function li({guesses:n,curves:t,colours:e,units:s,truth:o},i){let r=(h,d)=>v("div",{class:`plot ${h}`,role:"img","aria-label":d}),a=r("arms","Each arm's estimated mean at each guess α"),c=r("moment","The misfit of each guess α");return{plots:[a,c],draw:()=>{let{type:h,em:d,width:p}=J(a),m=p>vl*d,u=.6+Math.max(...i.map(x=>h.measure(x,"strong")))/d,f=(x,$,S,E)=>{let A=[m?1.6:.3,u,S,2.2],C=new j(x,bl,{x:[0,1],y:$,margin:A});return m&&C.text(E,0,.6*d,{anchor:"start",kind:"strong"}),o&&C.line([o.alpha,o.alpha],$,"currentColor","truth"),C},g=H(s?.name??"reward"),b=f(a,xl,.3,`${g}, estimated for each guess α`);b.yAxis(s);let y=i.flatMap((x,$)=>{let[S,E,A]=[t[$],o?.means[$],e[$]];S&&ri(b,n,S,A),E&&b.line(n,E,A,"dashed thin");let C=(S?.[0]??E)?.at(-1);return C===void 0?[]:{name:x,y:b.y(C),colour:A}});if(b.labelColumn(y,b.right+4,b.fullWidth-b.right-4),y.length||ai(b,"Try a drug to see how it does"),o){let x={anchor:"start",kind:"strong"};b.text("α*",b.x(o.alpha)+.3*d,b.top+.5*d,x)}let w=f(c,yl,1.4,"How far each guess misses the known moment");w.line([0,1],[0,0],"currentColor","truth"),w.text("fits",w.right+4,w.y(0),{anchor:"start"}),w.baseline(),w.caption("guess α",.8);let[k,M]=[t[i.length],e[i.length]];o&&w.line(n,o.misfit,M,"dashed thin"),k?ri(w,n,k,M):o||ai(w,"Note ages to look for α*")}}}var ci=`.game-plots {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.5em;
  min-height: 0;
  font-size: 1.1em;
}

.game-plots .arms {
  flex: 1.7;
}

.lesson .game-purse {
  margin: 0.4em 0;
  font-size: 1.1em;
  font-weight: 650;
  text-align: center;
}

.game-shop {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8.5em, 1fr));
  gap: 0.4em;
}

.lab.lesson .game-shop button {
  border: 0.12em solid var(--item);
  background: color-mix(in srgb, var(--item) 13%, transparent);
  font-weight: 650;
  touch-action: manipulation;
}
`;var hi={styles:ci,create(n){let t=v("div",{class:"game-plots"}),e=v("div",{class:"game-shop","data-unsaved":""}),s=v("p",{class:"game-purse",role:"status"});n.append(t,s,e);let o=()=>String([t.clientWidth,t.clientHeight]),[i,r]=["",()=>{}],a=new ResizeObserver(()=>i!==o()&&r());return a.observe(t),{show(c,{truth:l},h){let d=c.spent.length-1,p=c.offers.map((f,g)=>String(g)),m=()=>[...h.kept.bought??""].filter(f=>p.includes(f)).slice(0,d),u=p.map((f,g)=>{let b=()=>{h.told||m().length>=d||(h.keep("bought",[...m(),f].join("")),r())};return z({style:`--item:${c.colours[g]}`},b,c.offers[g])});e.replaceChildren(...l?[]:u),r=()=>{let f=m(),g=k=>f.filter(M=>M===k).length,b=p.map((k,M)=>c.bought[g(k)][M]),y=li({...c,curves:b,truth:l},c.names);s.textContent=c.spent[f.length];let w=h.told||f.length>=d;for(let k of u)k.setAttribute("aria-disabled",w);t.replaceChildren(...y.plots),i=o(),t.clientWidth&&y.draw()},r()},destroy:()=>a.disconnect()}}};function Pt(n,t){return{styles:t,create(e){let s=e.appendChild(v("div",{class:"plot",role:"group"})),o=()=>String([s.clientWidth,s.clientHeight]),[i,r]=["",()=>{}],a=new ResizeObserver(()=>i!==o()&&r());return a.observe(s),{show(c,l,h){r=()=>{i=o(),s.clientWidth&&(s.replaceChildren(),s.setAttribute("aria-label",n(s,c,l,h)))},r()},destroy:()=>a.disconnect()}}}}function di(n,{glossary:t,title:e,heads:s,rows:o,colours:i,lit:r}){let a=d=>D(d,t),c=s.map((d,p)=>{let m=i[p]?`border-color:${i[p]}`:null;return v("th",{scope:"col",style:m},...a(d))}),l=o.map(([d,...p],m)=>v("tr",{"aria-current":m===r?"true":null},v("th",{scope:"row"},...a(d)),...p.map(u=>v("td",{},...a(u))))),h=[v("caption",{},...a(e)),v("tr",{},...c),...l];return n.append(v("div",{class:"board",style:`--rows:${o.length+1};--columns:${s.length}`},v("table",{},...h))),e}var $l=30;function bt(n,t){let e=n.appendChild(L("svg",{class:"chart drawn","aria-hidden":"true"})),[s,o,i]=[n.clientWidth,n.clientHeight,dt(e)],r=(c,l=[0,1],h=[0,1])=>new Y(e,t,i,c,l,h),a=r({left:0,top:0,right:s,bottom:o});return{width:s,height:o,em:i,plot:r,page:a,narrow:s<$l*i}}function Xe(n,t,e=0){let s=n.type.phrase([t],{width:n.width,lines:3,kind:"strong"});return n.label(s,0,e+.6*n.em,{anchor:"start",grow:"down"}),e+s.height+.3*n.em}function Qe(n,t,e,{heading:s,values:o,said:i},r=!1){let{em:a}=n,[c,l]=[t.right-t.left,(t.bottom-t.top)/e.length],h={anchor:"start",kind:"strong"};n.phrase([s],t.left,t.top-.7*a,{...h,width:c,lines:3,grow:"up"});let d=c-n.type.measure("00.0%","strong level")-.4*a,p=Math.min((r?.42:.56)*l,2.2*a);for(let[m,{name:u,colour:f}]of e.entries()){let g=t.top+(m+.5)*l+(r?.5*a:0),[b,y]=[g-p/2,o?d*o[m]/.8:0];r&&n.text(u,t.left,b-.6*a,{...h,colour:f});let w={x:t.left,y:b,width:y,height:p,rx:.15*a,fill:f};n.add("rect",w,n.back);let k=t.left+y+.35*a;n.text(o?i[m]:"?",k,g,{...h,colour:f,kind:"strong level"})}}function ts(n,t,e){let s=[];for(let i of t){let r=n.type.measure(i.text,"strong"),a={...i,width:r,x:n.inside({width:r},e(i.at)),line:0},c=l=>l.line===a.line&&Math.abs(l.x-a.x)<(l.width+r)/2+.6*n.em;for(;s.some(c);)a.line++;s.push(a)}let o=n.type.leading("strong");return{height:o*Math.max(0,...s.map(({line:i})=>i+1)),draw(i,r){for(let{at:a,text:c,colour:l,x:h,line:d}of s){let m={d:r.map(([u,f])=>`M${e(a)} ${u}V${f}`).join(""),stroke:l??"currentColor"};n.add("path",{...m,class:"line dashed thin"},n.back),n.text(c,h,i-(d+.55)*o,{colour:l,kind:"strong"})}}}}function pi(n,{glossary:t,axis:e,xs:s,panels:o,marks:i}){let{width:r,height:a,em:c,page:l,plot:h}=bt(n,t),d=o.flatMap(({curves:x})=>x.map(({name:$})=>$)),p=l.type.widthFor(d,1,"strong")+.6*c,m=Math.max(...o.map(x=>j.tickRoom(x,x.range)))*c,[u,f]=[r-p,[s[0],s[s.length-1]]],b=ts(l,i,x=>m+(u-m)*(x-f[0])/(f[1]-f[0])),[y,w]=[b.height+.2*c,a-2.4*c],k=(w-y+.6*c)/o.length,M=[[y,y+.2*c]];for(let[x,$]of o.entries()){let S=Xe(l,$.title,y+x*k+.2*c)+.5*c,E={left:m,right:u,top:S,bottom:y+(x+1)*k-.6*c},A=h(E,f,$.range);M.push([E.top-.3*c,E.bottom]),A.yAxis($),x===o.length-1?A.xAxis(e):A.baseline();for(let{ys:O,colour:R}of $.curves)A.line(s,O,R,"thick");let C=$.curves.map(O=>({...O,y:A.y(O.ys.at(-1))}));A.labelColumn(C,u+.4*c,p)}return b.draw(y,M),[...o.map(({title:x})=>x),...i.map(({text:x})=>x)].join(". ")}function mi(n){let t=0;return n.map(e=>(t+=e,[t-e,t]))}function ui(n,{glossary:t,arms:e,groups:s,rates:o,said:i},{crowds:r,bars:a,about:c}){let{width:l,height:h,em:d,page:p,plot:m,narrow:u}=bt(n,t),f=[...r,...e].map(({name:C})=>C),g=u?0:p.type.widthFor(f,1,"strong")+.8*d,b=(u?.68:.74)*l,y=u?1.3*d:0,w=Math.min(2.6*d,.11*h),k=({name:C,colour:O},R,T)=>{let I=u?R+.65*d:(R+T)/2;return p.text(C,0,I,{anchor:"start",colour:O,kind:"strong"}),m({left:g,right:b,top:R+y,bottom:T})},M=(C,[O,R],T,I)=>{let q=C.x(R)-C.x(O)-.2*d,G=T.find(B=>p.type.measure(B,"strong")<q);G&&C.text(G,C.x((O+R)/2),I,{kind:"strong plain"})},x=w+y+.4*d;for(let[C,O]of r.entries()){let R=k(O,C*x,C*x+y+w);for(let[T,I]of mi(O.shares).entries()){let q={d:R.box(I[0],0,I[1],1),fill:O.colour,class:"piece"};R.add("path",{...q,"fill-opacity":T%2?.2:.5});let G=O.said[T],B=s.length>1?[`${s[T]}: ${G}`,G]:s;M(R,I,B,R.y(.5))}}let $=r.length*x+1.2*d,S=(h-$)/e.length,E=mi(r[r.length-1].shares);for(let[C,O]of e.entries()){let R=k(O,$+C*S,$+(C+1)*S-.6*d);for(let[T,I]of E.entries()){let q=o[C][T],G={fill:O.colour,class:"piece"};R.add("path",{...G,d:R.box(I[0],0,I[1],1),"fill-opacity":.08}),R.add("path",{...G,d:R.box(I[0],0,I[1],q),"fill-opacity":.8});let B=Math.max(R.y(q)-.7*d,R.top+.6*d);M(R,I,[i[C][T],i[C][T].split(" ")[0]],B)}}let A={left:b+.9*d,right:l,top:$,bottom:$+e.length*S};return Qe(p,A,e,a),c}var xt=`.chart.drawn {
  font-size: 1.1em;
}

.drawn text {
  white-space: pre;
}

.chart.drawn .plain {
  stroke: none;
}

.drawn .piece {
  stroke: var(--st-background-color);
  stroke-width: 0.12em;
}

.drawn :is(.people, .pennant, .upright) {
  fill: currentColor;
  stroke: currentColor;
  stroke-width: 0.14em;
  stroke-linejoin: round;
}

.drawn .people {
  fill-opacity: 0.2;
}

.drawn .upright {
  stroke-width: 0.08em;
}

.drawn .repeat {
  fill: currentColor;
  fill-opacity: 0.8;
  stroke: currentColor;
  stroke-width: 0.07em;
}

.drawn .repeat.wrong {
  fill: var(--st-background-color);
  stroke-width: 0.11em;
}

.board {
  position: absolute;
  inset: 0;
  display: grid;
  align-items: center;
  padding: 0 0.8em;
  border-radius: 0.5em;
  background: color-mix(in srgb, var(--st-text-color) 4%, transparent);
  font-size: clamp(1.45em, min(9em / var(--columns), 12em / var(--rows)), 2.1em);
}

.board table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

.board caption {
  padding: 0 0.4em 0.9em;
  font-weight: 700;
  text-align: left;
}

.board :is(th, td) {
  padding: min(0.9em, 4em / var(--rows)) 0.4em;
  border-bottom: 1px solid var(--hairline);
  text-align: right;
}

.board td {
  white-space: nowrap;
}

.board [scope="col"] {
  border-bottom-width: 0.2em;
  font-size: 0.78em;
  vertical-align: bottom;
}

.board tr > :first-child {
  text-align: left;
}

.board [aria-current] {
  background: color-mix(in srgb, var(--st-primary-color) 14%, transparent);
}

.algorithm {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
  gap: 0.5em 1.2em;
  min-height: 0;
}

.algorithm > :first-child {
  padding: 0.6em;
  border-radius: 0.6em;
  background: color-mix(in srgb, var(--st-text-color) 4%, transparent);
  font-size: 1.1em;
}

.algorithm h2 {
  margin: 0 0.4em 0.4em;
  font-size: 1.2em;
}

.algorithm ol {
  display: grid;
  align-items: center;
  height: min(100% - 1.9em, 21em);
  margin: 0;
  padding: 0;
  list-style: none;
}

.algorithm li {
  padding: 0.1em 0.5em;
  border-radius: 0.45em;
}

.algorithm li::before {
  display: inline-block;
  width: 1.3em;
  color: var(--soft-text);
  content: attr(value);
}

.algorithm .in::before {
  width: 2.3em;
}

.algorithm [aria-current] {
  background: color-mix(in srgb, var(--st-primary-color) 18%, transparent);
}

.algorithm small {
  display: block;
  margin: 0.15em 0 0 2.55em;
  font-size: 0.9em;
  font-weight: 700;
  white-space: pre-line;
}

@container (max-width: 44em) {
  .lesson .step-picture[data-kind="pseudocode"] {
    height: 37em;
  }

  .lesson .step-picture[data-kind="board"] {
    height: auto;
  }

  .board {
    position: static;
    overflow-x: auto;
  }

  /* Once the run is under way, only the line in hand fits on one screen with its slider. */
  .algorithm ol.running li:not([aria-current]) {
    display: none;
  }

  .algorithm {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .algorithm > :first-child {
    font-size: 0.85em;
  }

  .algorithm ol {
    height: auto;
  }

  .chart.drawn {
    font-size: 0.92em;
  }

  .board {
    padding: 0.7em 0.2em;
    font-size: 0.95em;
  }

  .board :is(th, td) {
    padding-inline: 0.25em;
  }
}
`;var es=`/* The app's own pictures inside a step, where they fill the room that they are given. */
:host(.step-room) .lab {
  --stage-height: 100%;
  --why-height: 100%;
  height: 100%;
  font-size: inherit;
}

:host(.step-room) :is(.trimmed .title, .trimmed .winner, .trimmed .release, .why h1),
:host(.step-room) :is(.hand > button, [data-kind="difficulty"] .note),
:host(.step-room) .trimmed:not([data-extras~="difficulty"]) .difficulty,
:host(.step-room) .trimmed:not([data-extras~="caption"]) .sentence,
:host(.step-room) .trimmed[data-without~="known"] .part-known,
:host(.step-room) .trimmed[data-without~="estimates"] .estimate,
:host(.step-room[data-hand="false"]) .hand,
:host(.step-room[data-sentence="false"]) .why:not(.bare) .sentence,
:host(.step-room:not([data-form=""])) .choices {
  display: none;
}

:host(.step-room[data-hand="false"]) .pad {
  pointer-events: none;
}

:host(.step-room) .trimmed header {
  justify-content: flex-end;
}

/* On a phone a picture's own slider stays in sight, as a step's does. */
@media (max-width: 660px) {
  :host(.step-room) .hand {
    position: sticky;
    bottom: calc(44px + 1em);
    padding: 0.4em 0;
    background: var(--st-background-color);
  }

  :host(.step-room) .hand .save {
    display: none;
  }
}
`;var qs=class{transport=null;given;constructor(t){this.side=new Mt(null,()=>this.side.showFigures()),this.side.picture.choose=s=>{this.side.choose(s),this.given?.hand.move(s[0])};let e=v("div",{class:"sides"},this.side.node);this.stage=v("div",{class:"stage trimmed"},e),this.root=t.appendChild(v("div",{class:"lab"},this.stage))}update({data:t}){let{json:e,view:s,hand:o}=t,{side:i,stage:r,given:a}=this;this.given=t;let{without:c,extras:l}=s,h=b=>String([b?.without,b?.extras]);r.dataset.extras=l.join(" "),r.dataset.without=c.join(" "),r.dataset.idea=c.includes("alpha")?"known":"",i.picture.without=c,e!==a?.json?i.load(new zt(e),!1,!0):h(s)!==h(a.view)&&i.picture.load(i.run);let{frames:d,guess:p}=i.run,m=o.value!==void 0&&p.dimension===1;i.chosen=m?[N(o.value??0,0,1)]:s.alpha;let u=s.at==="verdict"?d.length:Math.min(s.at,d.length),g=this.transport&&a?.hand.step===o.step&&a.view.at===s.at?this.transport?.step:u;if(this.transport?.destroy(),this.transport?.node.remove(),this.transport=null,!l.includes("transport"))return this.show(u);this.transport=new wt(this.root,b=>this.show(b)),r.append(this.transport.node),this.transport.load(Rt(d),{run:"lesson",opening:o.step,at:g})}show(t){let e=this.given?.view.truth??t===this.side.run.frames.length;this.stage.classList.toggle("revealed",e),this.side.show(t),this.side.showFigures()}destroy(){this.transport?.destroy(),this.side.picture.destroy(),this.root.remove()}},ss=ot(qs,Lt,Ke);var fi={styles:xt,create(n){let[t,e]=[v("h2"),v("ol")],s=v("div",{class:"step-room"}),o=s.attachShadow({mode:"open"});o.append(v("style",{},es)),n.append(v("div",{class:"algorithm"},v("div",{},t,e),s));let i=()=>{},r=new WeakMap;return{show(a,c,{step:l}){let{stage:h,code:d}=a,p=be(h.glossary);t.textContent=c.title,e.classList.toggle("running",c.line>1),e.replaceChildren(...d.map((u,f)=>{let g=f+1===c.line,b={value:f+1,"aria-current":g?"step":null,class:/^ /.test(u)?"in":null},y=g&&c.working?v("small",{},...p(c.working)):null;return v("li",b,...p(u.trim()),y)})),r.set(a,r.get(a)??JSON.stringify(h));let m={json:r.get(a),view:c.stage,hand:{step:l,move(){}}};i=ss({parentElement:o,data:m})},still:()=>o.querySelector(".stage"),destroy:()=>i()}}};function El(n,t,e){let s=new Map,o=n.map(r=>{let a=Math.round(r/t),c=s.get(a)??0;return s.set(a,c+1),c%2?(c+1)/2:-c/2}),i=Math.min(t,e/Math.max(...s.values(),1));return o.map(r=>r*i)}function gi(n,{glossary:t,title:e,axis:s,rows:o,marks:i}){let{width:r,height:a,em:c,page:l,plot:h,narrow:d}=bt(n,t),[p,m]=[.8*c,r-.8*c],[u,f]=s.range,g=E=>p+(m-p)*N((E-u)/(f-u),0,1),b=ts(l,i,g),y=Xe(l,e)+.6*c+b.height,w=(a-y-2.5*c)/o.length,k=y+w*o.length,M=h({left:p,right:m,top:y,bottom:k}),x=o.map((E,A)=>[y+A*w+1.7*c,y+(A+1)*w]);b.draw(y,[[y,y+.35*c],...x]),M.baseline();let $=-1/0;for(let[E,A]of s.ticks){let C={width:l.type.measure(A,"tick")},O=l.inside(C,g(E));l.add("path",{d:`M${g(E)} ${y}V${k}`,class:"gridline"},l.back),!(O-C.width/2<$)&&($=O+C.width/2+.4*c,M.text(A,O,k+.7*c,{kind:"tick"}))}M.caption(s.title,1.8);let S=(d?.24:N(w/(40*c),.3,.45))*c;for(let[E,{name:A,colour:C,values:O,wrong:R,note:T}]of o.entries()){let I=y+E*w,q={x:0,y:I+.15*c,width:r,height:w-.3*c,rx:.3*c};l.add("rect",{...q,fill:C,opacity:.07},l.back);let G={anchor:"start",colour:C,kind:"strong",width:r-c};M.phrase([T?`${A}: ${T}`:A,A],.5*c,I+c,G);let B=O.map(g);for(let[_,V]of El(B,2.1*S,w-2.6*c).entries()){let it={cx:B[_],cy:I+(w+1.4*c)/2+V,r:S},rt=R.includes(_)?"repeat wrong":"repeat";l.add("circle",{...it,class:rt,style:`color:${C}`},l.front)}}return[e,...o.map(({name:E,note:A})=>`${E}: ${A}`)].join(". ")}var os=n=>U(n.length);function wi(n,t,e,s,o){let i=os(t),r=n.trace([0,0,...i,1,1],[0,t[0],...t,...t.slice(-1),0]);n.add("path",{d:r,class:"people",style:`color:${e}`});let a=n.type.measure(s,"strong")+n.em,c=n.inside({width:a},n.x(i[t.indexOf(Math.max(...t))]));return()=>n.text(s,c,n.bottom-o*n.em,{colour:e,kind:"strong"})}function Gs(n,t,e,s,o,i,r=n.right){let a=r-e-o>Math.min(n.type.measure(t,"strong"),e),[c,l]=a?[e+o,"start"]:[e-.7*n.em,"end"],h=a?r-c:c;n.phrase([t],c,s,{anchor:l,colour:i,width:h,kind:"strong"})}function Al(n,t,{colours:e,story:s},o){let{em:i}=t,{blue:r,dashed:a,flag:c,pointer:l,cursor:h}=o,d=[wi(t,o.source,e.source,H(s.source),.8)];r&&d.push(wi(t,r,e.target,o.name,2)),a&&t.line(os(a),a,e.target,"dashed thick"),t.baseline();let p=t.top-1.25*i;if(c){let m=t.x(c.at),u=`M${m} ${t.bottom}V${p}l${i} ${.4*i}L${m} ${p+.8*i}`;t.add("path",{d:u,class:"pennant"},t.front),Gs(n,c.text,m,p+.4*i,1.3*i)}if(l){let m=t.x(l.at),u=`M${m} ${t.bottom}l${.5*i} ${.95*i}h${-i}Z`;t.add("path",{d:u,fill:e.target},t.front),Gs(n,l.text,m,t.bottom+.7*i,.7*i,e.target,t.right)}if(h){let m=t.x(h.at);t.add("path",{d:`M${m} ${t.bottom}V${p}`,class:"upright"},t.front);for(let u of r?[o.source,r]:[]){let f=u[Math.min(Math.floor(h.at*u.length),u.length-1)],g=u===r?e.target:e.source,b={cx:m,cy:t.y(f),r:.35*i,fill:g,class:"piece"};t.add("circle",b,t.front)}Gs(n,h.text,m,p+.4*i,.5*i)}for(let m of d)m()}function Cl(n,t,e){let s=os(e[0]);for(let[o,{name:i,colour:r}]of t.entries()){let a=e.filter((m,u)=>u!==o),c=n.type.measure(i,"strong")/2,l=s.map((m,u)=>Math.min(n.x(m)-n.left,n.right-n.x(m))<2.5*c?0:Math.min(...a.map(f=>Math.abs(f[u]-e[o][u])))),h=l.indexOf(Math.max(...l)),d=e[o].filter((m,u)=>Math.abs(n.x(s[u])-n.x(s[h]))<=c),p=n.y(Math.max(...d))-.6*n.em;n.text(i,n.x(s[h]),p,{colour:r,kind:"strong"})}}function bi(n,t,e){let{arms:s,rewards:o,units:i,story:r}=t,{width:a,height:c,em:l,page:h,plot:d,narrow:p}=bt(n,t.glossary),m={left:j.tickRoom(i,[0,1])*l,right:(p?.7:.75)*a},[u,f]=[.37*c,c-2.4*l],g=d({...m,top:1.5*l,bottom:u},[0,1],[0,e.ceiling]);Al(h,g,t,e);let b=d({...m,top:u+2.9*l,bottom:f});b.text(`${H(i.name)}, at each ${r.context}`,0,b.top-1.05*l,{anchor:"start",kind:"strong"}),b.yAxis(i),b.xAxis(H(r.context),{zero:r.low,scale:r.high-r.low});for(let[w,{colour:k}]of s.entries()){let[M,x]=[o[w],e.changed?.[w]],$=os(M);x&&(b.area($,M,x,k,.2),b.line($,M,k,"dashed thin")),b.line($,x??M,k,"thick")}Cl(b,s,e.changed??o);let y={left:m.right+.9*l,right:a,top:b.top,bottom:f};return Qe(h,y,s,e.bars,!0),e.about}var xi={board:Pt(di,xt),lines:Pt(pi,xt),mix:Pt(ui,xt),pseudocode:fi,strips:Pt(gi,xt),world:Pt(bi,xt)};function yi(n,t,e){return{raw:!0,unsaved:e,create(s){let o=s.appendChild(v("div",{class:"step-room"}));o.attachShadow({mode:"open"}).append(v("style",{},es));let i=()=>{};return{show(r,a,c){for(let l of["hand","sentence","form"])o.dataset[l]=a[l]??"";i=n({parentElement:o.shadowRoot,data:t(r,a,c)})},still:()=>o.shadowRoot.querySelector(".stage"),destroy:()=>i()}}}}var Ol={unsaved:!0,create(n){let t=new Ye(n.appendChild(v("div",{class:"step-lab"}))),e=()=>n.style.setProperty("--room",`${n.clientHeight}px`),s=new ResizeObserver(e);return s.observe(n),e(),{show(o,{headed:i=!0},r){n.style.setProperty("--question-display",i?"block":"none"),t.load(o,r.step)},destroy(){s.disconnect(),t.clear()}}}},Tl={unsaved:!0,create(n){let t=n.appendChild(v("p",{class:"step-verdict warning",role:"alert"}));return{show:({text:e})=>t.replaceChildren(e),destroy(){}}}},Us={...xi,stage:yi(ss,(n,t,e)=>({json:n,view:t,hand:e}),!1),why:yi(ii,(n,{kind:t,form:e,at:s},{value:o,move:i})=>({kind:t,json:n,lesson:{form:e,at:o??s,move:i}}),!0),lab:Ol,notice:Tl,game:hi},vi=[...new Set(Object.values(Us).map(({styles:n})=>n??""))];var Rl="input, textarea, select, [role=slider], [role=menu], [role=dialog], dialog",ki={ArrowRight:1,ArrowLeft:-1,PageDown:1,PageUp:-1};function $i(n){let t,[e,s]=[!1,!1],o=({pointerType:r})=>{s=r==="touch"},i=r=>{if(t&&e){let a=r.timeStamp-t.timeStamp,c=Math.hypot(r.clientX-t.clientX,r.clientY-t.clientY);if(s&&c<24&&a<350||r.detail>1&&a<900){r.preventDefault(),r.stopPropagation();return}}[t,e]=[r,!1]};return n.addEventListener("pointerdown",o,!0),n.addEventListener("click",i,!0),n.addEventListener("mousedown",r=>e&&r.detail>1&&r.preventDefault(),!0),n.addEventListener("keydown",r=>r.repeat&&r.key==="Enter"&&r.preventDefault()),()=>{e=!0}}function Mi(n,t){let e=s=>{let{key:o,altKey:i,ctrlKey:r,metaKey:a,shiftKey:c}=s;if(s.defaultPrevented||i||r||a||c)return;let l=s.composedPath()[0];o==="Escape"&&!l.closest?.("[popover], .save-menu")&&t(),!(!ki[o]||o.startsWith("Arrow")&&l.closest?.(Rl))&&(s.preventDefault(),s.repeat||n(ki[o]))};return addEventListener("keydown",e),()=>removeEventListener("keydown",e)}var ns=class{now=null;constructor(t,e){this.library=t,this.about=e,this.node=v("div",{class:"step-picture"})}show({kind:t,payload:e,view:s},o){let i=Us[t];if(this.now?.name!==t){let a=v("div",{class:"step-canvas"});this.hold(a,t);let c=i.create(a);this.now={name:t,drawing:c};let l=()=>ht(c.still?.()??a,this.about());i.unsaved||this.node.append(ct(l,this.about))}let r=i.raw?this.library.text(e):this.library.payload(e);this.now.drawing.show(r,s,o)}get plays(){return[...this.node.querySelectorAll("div")].some(e=>e.shadowRoot?.querySelector(".play"))}hold(t,e=""){t&&t.parentNode===this.node||(this.now?.drawing.destroy(),this.now=null,this.node.dataset.kind=e,this.node.replaceChildren(...t?[t]:[]))}};var Ll=[1632,1776,2406,2534,3664],Oi=/^([-+]? ?[1-9]\d{0,2})([.,])(\d{3})$/;function Si(n){return n.replace(/[\u200b-\u200f\u202a-\u202e\u2060-\u2069\u061c\ufeff]/g,"").replace(/[¼-¾⅐-⅞]/g,t=>` ${t.normalize("NFKC")}`).replace(/[！-～]/g,t=>t.normalize("NFKC")).replace(/[\u0660-\u0e59]/g,t=>{let e=Ll.findLast(o=>o<=t.charCodeAt(0))??0,s=t.charCodeAt(0)-e;return s<10?String(s):t}).replace(/[−‐-—]/g,"-").replace(/[⁄∕÷]/g,"/").replace(/[٫。·]/g,".").replace(/[’٬]/g,"'").replace(/٪/g,"%").replace(/[\t-\r \u00a0\u2000-\u200a\u202f\u3000]+/g," ").replace(/^ ?[=≈]? ?| $/g,"")}function Ei(n,t){let e=`[ '${t==="."?",":"."}]`,s=`[1-9]\\d{0,2}(?:${e}\\d\\d)*(?:${e}\\d{3})+`,o=n.match(`^(\\d*|${s})(?:[${t}](\\d*))?(?:[eE]([-+]?\\d\\d?))?$`);if(!o)return null;let[,i,r="",a="0"]=o,c=(i+r).replace(/\D/g,"");if(!c)return null;let l=BigInt(Number(a)-r.length);return l<0?[BigInt(c),10n**-l]:[BigInt(c)*10n**l,1n]}function Nl(n,t){let e=Oi.test(n)&&n.includes(".")===t?",.":".,";return Ei(n,e[0])??Ei(n,e[1])}function zl(n,t){let e=n.match(/^(\d+) (\d\d?) ?\/ ?([1-9]\d*)$/);if(e){let[r,a,c]=e.slice(1).map(BigInt);return a<c?[r*c+a,c]:null}let s=n.split(/ ?\/ ?/).map(r=>Nl(r,t)),[o,i=[1n,1n]]=s;return s.length>2||!o||!i||i[0]===0n?null:[o[0]*i[1],o[1]*i[0]]}function Ai(n,t){let[,e,s,o]=n.match(/^([-+]?) ?(.*?) ?(%?)$/s)??[],i=zl(s,t&&!o);return i&&[e==="-"?-i[0]:i[0],o?100n*i[1]:i[1]]}function Ci([n,t]){let e=(n<0?-n:n)*10n**BigInt(6),s=String((2n*e+t)/(2n*t)).padStart(7,"0"),i=`${s.slice(0,-6)}.${s.slice(-6)}`.replace(/\.?0*$/,"");return`${e%t?"about ":""}${n<0?"−":""}${i}`}function Ti(n,{whole:t=!1,unit:e=""}={}){let s=Si(n);if(!s)return{value:null,said:"",doubtful:!1};e&&s.toLowerCase().endsWith(e.toLowerCase())&&(s=Si(s.slice(0,-e.length)));let o=s.length<=60&&Ai(s,t);if(!o)return{value:null,said:`Not read as a number. Type one number, such as ${t?"1200 or 1,200":"0.25, 25% or 1/4"}.`,doubtful:!1};let i=s.match(Oi)?.[2]===(t?".":","),r=i&&Ai(s,!t),a=`Read as ${Ci(o)}.`;return r?a+=` Did you mean ${Ci(r)}?`:t&&o[0]%o[1]&&(a+=" A whole number is asked for."),{value:Number(o[0])/Number(o[1]),said:a,doubtful:i}}var Ks=1e-9,Ri=["%","points"];function Vs({right:n,within:t,unit:e},s){let o=Ri.includes(e)?s.replace(/[%％]\s*$/,""):s,i=a=>Ti(o,{whole:a,unit:e==="%"?"":e}),r=Math.abs(n)>=1e3&&Number.isInteger(i(!0).value);return i(t===0||r)}function Li(n,t,e){let s=l=>({right:!1,reply:l}),o=(l,h="Try again, or take the hint.")=>l?{right:l,reply:"✓ That is right."}:s(`Not yet. ${h}`);if(n.kind==="setting")return e===void 0?s("Move it first, and then check."):o(n.low-Ks<=e&&e<=n.high+Ks);if(n.kind==="choice")return t?o(t===n.right,new Map(n.replies).get(t)):s("Choose an answer first.");let{value:i}=Vs(n,t);if(i===null)return s("Type a number first.");let r=(l,h=i)=>Math.abs(h-l)<=n.within+Ks*Math.abs(l),a=Ri.includes(n.unit)&&!/[%％]/.test(t)&&i<1,c=r(n.right)||a&&r(n.right,100*i);return o(c,n.replies.find(([l])=>r(l))?.[1])}var jl=34,_l=0;function is(n,t,e,...s){let o=v("p",{class:"step-asking",id:"asking"},...e(t));return v("div",{class:"step-question",role:"group","aria-labelledby":"asking"},v("small",{class:"step-label"},n),o,...s)}function Ni(n,{work:t,write:e},s){let o=`answer-${++_l}`,i=c=>{let l=v("input",{type:"radio",name:o});return Object.assign(l,{checked:t.answer===c,disabled:!!t.told}),l.onchange=()=>{t.answer=c,s()},v("label",{class:"step-option"},l,v("span",{},...e(c)))},a={class:`step-options${n.join("").length<=jl?" brief":""}`,role:"radiogroup","aria-labelledby":"asking"};return v("div",a,...n.map(i))}function zi({text:n,options:t},e){let s=e.work.told?"Your prediction stands":"Predict",o=Ni(t,e,()=>{o.querySelector(":focus:not(:focus-visible)")?.blur(),e.changed()});return is(s,n,e.write,o)}function Ii({right:n,explanation:t},e,s){let o=`${e?`You said “${e}”, and the`:"The"} answer is “${n}”.`,i=e===n?`✓ You were right to say “${n}”.`:o,r=e===n?"good":e?"warning":"",a=[v("b",{},...s(i))," ",...s(t)];return v("p",{class:`step-verdict ${r}`},...a)}function Pl(n,{work:t,write:e},s){let r=v("input",{...{type:"text",autocomplete:"off",autocapitalize:"off",spellcheck:!1},...{"aria-labelledby":"asking","aria-describedby":"reading"},maxlength:60}),a=v("small",{id:"reading"}),c=()=>{a.textContent=Vs(n,r.value).said};r.value=t.answer??"",r.oninput=()=>{t.answer=r.value,c(),s()},c();let l=v("span",{},...e(n.unit));return v("div",{class:"step-number"},r,l,a)}function ji(n,t){let{work:e,write:s}=t,o=v("p",{role:"status"}),i=v("p",{class:"step-help","aria-live":"polite"}),r=()=>Li(n,e.answer??"",t.setting()),a=()=>{let{right:y,reply:w}=r();o.classList.toggle("outdated",!e.checked),e.checked&&(o.className=`step-verdict ${y?"good":"warning"}`,o.replaceChildren(...s(w))),i.replaceChildren(...e.help?s(n[e.help]):[]);for(let[k,M]of p)M.setAttribute("aria-expanded",e.help===k)},c=(y,w)=>{Object.assign(e,y),a(),t.changed(),w?.scrollIntoView({block:"nearest"})},l=()=>{let{right:y}=r(),w=y?{help:"worked"}:{};c({checked:!0,solved:e.solved||y,...w},o)},h=()=>e.checked&&c({checked:!1}),d=(y,w)=>[y,z({},({detail:M})=>{let x=e.shown||y==="worked";M<2&&c({help:e.help===y?void 0:y,shown:x},i)},w)],p=[d("hint","Hint"),d("worked","Worked answer")],m=z({class:"step-check"},l,"Check"),u=v("div",{class:"step-actions"},m,...p.map(([,y])=>y)),f=()=>c({checked:!1}),g=null;return n.kind==="choice"&&(g=Ni(n.options,t,f)),n.kind==="number"&&(g=Pl(n,t,f)),g?.addEventListener("keydown",({key:y})=>{y==="Enter"&&l()}),a(),{node:is("Your turn",n.text,s,g,u,o,i),altered:h}}var Bl=[1,.94,.88,.82,.76],rs=class{constructor(t,e,s){this.easel=new ns(t,s),this.words=v("div",{class:"step-words"}),this.asked=v("div",{class:"step-asked"}),this.side=v("div",{class:"step-side"},e,this.words,this.asked),this.control=v("div"),this.figure=v("div",{class:"step-figure"},this.easel.node,this.control),this.node=v("div",{class:"step"},this.side,this.figure);let o=new ResizeObserver(()=>requestAnimationFrame(()=>this.fit()));for(let i of[this.words,this.asked])o.observe(i)}show({id:t,steps:e,index:s,notebook:o,write:i,changed:r,together:a}){let[c,l]=[e[s],o.steps[s]],{control:h,question:d}=c,p=()=>h&&Wt(h,l.value),u={work:l,write:i,changed:r,setting:()=>p()?.value??l.hand},f=d&&d.kind!=="prediction"?ji(d,u):null,g=T=>{Object.assign(l,T),f?.altered(),r()},b={step:t,get value(){return l.hand},move:T=>g({hand:T}),kept:o.kept,keep(T,I){o.kept[T]=I,r()},told:o.steps.some(({told:T})=>T)},y=()=>{let T=p()?.picture??c.picture;a.results||!T?this.easel.hold(a.results):this.easel.show(T,b)},w=T=>{g({value:T}),y()},k=e[s-1]?.question,M=a.presenting?void 0:o.steps[s-1]?.answer,x=k?.kind==="prediction"?Ii(k,M,i):null,$=a.votes||a.verdict,E=($||a.presenting&&f)&&c.together.length?c.together:c.words,A=(T,I="")=>T&&v("p",{class:I||null},...i(T)),C=c.more&&v("details",{},v("summary",{},"More"),A(c.more)),O=[a.verdict??x,...E.map(T=>A(T))];this.words.replaceChildren(...[...O,A(c.formula,"step-formula"),C].filter(Boolean));let R=f?.node;d?.kind==="prediction"&&(R=a.votes?is("Vote",d.text,i,a.votes):zi(d,u)),this.asked.replaceChildren(...[R,A(c.note,"step-note")].filter(Boolean)),this.control.replaceChildren(h?mo(h,l.value,i,w):""),this.arrange(c.wide&&!$?"wide":"beside",!!R),y()}tell(...t){this.words.replaceChildren(...t),this.asked.replaceChildren(),this.control.replaceChildren(),this.easel.hold(),this.arrange("beside",!1)}arrange(t,e){this.node.dataset.layout=t,this.node.classList.toggle("asking",e),this.side.scrollTop=0,this.fit()}fit(){let{side:t}=this,e=()=>t.scrollHeight>t.clientHeight+1;for(let s of Bl)if(t.style.setProperty("--scale",s),!e())break;e()?t.tabIndex=0:t.removeAttribute("tabindex")}};var _i=`/* The way through */

.step-bar,
.step-turning,
.step-ways,
.contents-foot {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

.step-bar {
  position: sticky;
  bottom: 0;
  z-index: 3;
  column-gap: 0.9em;
  background: var(--st-background-color);
  padding-top: 0.55em;
  border-top: 1px solid var(--hairline);
  font-size: 1.05em;
  white-space: nowrap;
}

.step-bar .step-next {
  min-width: 12em;
}

.step-ways {
  margin-left: auto;
}

.step-counter {
  color: var(--soft-text);
}

.step-dots {
  display: flex;
  flex-wrap: wrap;
  margin: 0;
  padding: 0;
  list-style: none;
}

.step-dots a {
  display: grid;
  place-items: center;
  width: max(1.5em, 24px);
  height: max(1.9em, 24px);
  border-radius: 0.4em;
}

.step-dots a::before {
  box-sizing: border-box;
  width: 0.7em;
  height: 0.7em;
  border: 0.1em solid color-mix(in srgb, var(--st-text-color) 50%, transparent);
  border-radius: 50%;
  content: "";
}

.step-dots .task::before {
  border-radius: 0.1em;
  rotate: 45deg;
}

.step-dots .seen::before {
  border-color: var(--accent);
}

.step-dots .seen:not(.task)::before {
  background: var(--accent);
}

.step-dots .solved::before {
  border-color: var(--good);
  background: var(--good);
}

.step-dots :is([aria-current], a:hover)::before {
  outline: 0.22em solid color-mix(in srgb, var(--accent) 35%, transparent);
}
`;var Pi=`/* The list of lessons */

.contents {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.8em;
  min-height: 0;
  padding: 0.5em 0.3em 0.3em;
}

.contents > p {
  margin: -0.3em 0 0;
  font-size: 1.15em;
}

.contents-list {
  font-size: 1.1em;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(20em, 100%), 1fr));
  gap: 0.6em;
  margin: -0.3em;
  padding: 0.3em;
  overflow-y: auto;
  list-style: none;
  scrollbar-width: thin;
}

.contents-list a {
  display: grid;
  grid-template: auto 1fr auto / auto minmax(0, 1fr);
  gap: 0.15em 0.7em;
  box-sizing: border-box;
  height: 100%;
  padding: 0.7em 0.8em 0.55em;
  border: 1px solid var(--hairline);
  border-radius: 0.6em;
  color: inherit;
  text-decoration: none;
  overflow-wrap: anywhere;
}

.contents-list a:is(:hover, [aria-current]) {
  border-color: var(--accent);
  background: color-mix(in srgb, var(--accent) 5%, transparent);
}

.contents-list b {
  font-size: 1.2em;
}

.contents-list small {
  color: var(--accent-ink);
  font-size: 0.9em;
  font-weight: 650;
}

.contents-summary {
  color: var(--soft-text);
}

.contents-number {
  display: grid;
  grid-row: 1 / 4;
  place-items: center;
  width: 2em;
  height: 2em;
  border-radius: 50%;
  background: color-mix(in srgb, var(--accent) 13%, transparent);
  font-weight: 700;
}

.finished .contents-number {
  background: color-mix(in srgb, var(--good) 35%, transparent);
}

.contents-foot {
  flex-wrap: wrap;
  margin-top: auto;
}
`;var Bi=`@container (min-width: 44.01em) {
  .step[data-layout="wide"] {
    grid-template: fit-content(42%) minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.2em;
  }

  [data-layout="wide"] .step-side {
    gap: 0.3em 2em;
  }

  [data-layout="wide"].asking .step-side {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1fr);
  }

  [data-layout="wide"].asking .step-asked {
    grid-area: 1 / 2 / 3;
  }

  [data-layout="wide"]:not(.asking) .step-header {
    flex-direction: row;
    align-items: center;
    gap: 0.8em;
  }

  [data-layout="wide"] .step-menu {
    flex: none;
  }

  [data-layout="wide"] h1 {
    font-size: 1.5em;
  }

  [data-layout="wide"] :is(.step-words, .step-asked) {
    gap: 0.25em;
    font-size: 1.12em;
    line-height: 1.25;
  }
}

@container (max-width: 62em) {
  .step {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.45fr);
    column-gap: 1.2em;
  }

  .step-bar {
    flex-wrap: wrap;
  }
}

/* Narrow and not tall, as beside the class's panel: a picture has no room to stack its parts. */
@media (orientation: landscape) {
  @container (44em < width <= 62em) {
    .step {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1.7fr);
    }

    .step-figure {
      font-size: 0.86em;
    }

    /* Enough for the 40em under which it would stack them. */
    .step-picture[data-kind="why"] {
      font-size: 1.5cqw;
    }

    .step-bar {
      font-size: min(1.05em, 1.8cqw);
    }
  }
}

/* A phone on its side, or a low frame: the page scrolls, as no picture can be squeezed this far. */
@media (max-height: 560px) {
  .lesson-frame {
    height: 41em;
  }

  .step-asked,
  .step-help,
  .step-question .step-verdict {
    scroll-margin-bottom: 6em;
  }
}

/* A phone: one column that scrolls, with Back and Next always in reach. */
@container (max-width: 44em) {
  .lesson-frame {
    height: auto;
    min-height: calc(100dvh - var(--above, 0px));
  }

  .step {
    display: flex;
    flex-direction: column;
    gap: 0.8em;
  }

  .step-side {
    display: contents;
  }

  .lesson h1 {
    font-size: 1.5em;
  }

  .step-words,
  .step-asked {
    font-size: 1.1em;
  }

  .step-asked {
    order: 1;
  }

  .step-asked,
  .step-help,
  .step-question .step-verdict {
    scroll-margin-bottom: 8em;
  }

  .step-picture {
    flex: none;
    height: min(28em, 130vw);
  }

  .step-picture:is([data-kind="stage"], [data-kind="game"]) {
    height: 33em;
  }

  .step-picture:is(:empty, [data-kind="why"]),
  .step-picture:is([data-kind="lab"], [data-kind="notice"]) {
    display: block;
    height: auto;
  }

  .step-picture > .save {
    display: none;
  }

  .step-room,
  .step-lab {
    flex: 1 1 auto;
  }

  .step-lab {
    --stage-height: 38em;
  }

  /* It stays in sight for as long as its picture is. */
  .step-figure > :last-child {
    position: sticky;
    bottom: calc(44px + 1em);
    background: var(--st-background-color);
  }

  .step-control {
    font-size: 1em;
  }

  /* The name and the reading share a row, over the track or the buttons. */
  .step-slider > b {
    flex: 1;
  }

  .step-slider[role="group"] > b,
  .step-track {
    flex-basis: 100%;
  }

  .step-track {
    order: 1;
  }

  .stop-label {
    text-align: right;
  }

  .lab.lesson .step-control .step-slider > button {
    flex: 1 1 auto;
    padding-inline: 0.4em;
  }

  .lab.lesson .step-control .step-slider .step-nudge {
    width: 2em;
  }

  .step-option {
    min-height: 1.8em;
  }

  .step-bar {
    display: contents;
  }

  .step-dots {
    justify-content: center;
  }

  .step-counter {
    text-align: center;
  }

  .step-ways {
    flex-wrap: wrap;
    justify-content: center;
    margin: 0;
  }

  .step-turning {
    position: sticky;
    bottom: 0;
    z-index: 3;
    order: 1;
    padding: 0.5em 0;
    border-top: 1px solid var(--hairline);
    background: var(--st-background-color);
  }

  .lab.lesson .step-turning button {
    min-height: 44px;
    touch-action: manipulation;
  }

  .step-bar .step-next {
    flex: 1;
    min-width: 0;
  }
}
`;var Di=`/* A step's question */

.step-question {
  display: flex;
  flex-direction: column;
  gap: 0.4em;
  padding: 0.55em 0.7em 0.7em;
  border: 1px solid color-mix(in srgb, var(--accent) 35%, transparent);
  border-radius: 0.55em;
  background: color-mix(in srgb, var(--accent) 5%, transparent);
  line-height: 1.25;
}

.step-question > p:empty {
  position: absolute;
}

.step-question > .outdated {
  visibility: hidden;
}

.step-label {
  margin-bottom: -0.35em;
  color: var(--accent-ink);
  font-size: 0.7em;
  font-weight: 700;
  letter-spacing: 0.07em;
  text-transform: uppercase;
}

.step-asking {
  font-weight: 650;
}

.step-options {
  display: flex;
  flex-direction: column;
  gap: 0.3em;
}

.step-options.brief,
[data-layout="wide"] .step-options {
  flex-flow: row wrap;
}

.step-option {
  display: flex;
  flex: 1 1 auto;
  align-items: center;
  gap: 0.45em;
  padding: 0.3em 0.6em;
  border: 1px solid var(--outline);
  border-radius: 0.4em;
  background: var(--st-background-color);
  cursor: pointer;
}

.step-option:hover,
.step-option:has(:checked) {
  border-color: var(--accent);
}

.step-option:has(:checked) {
  box-shadow: inset 0 0 0 1px var(--accent);
}

.step-option:has(:disabled:not(:checked)) {
  border-color: var(--hairline);
  color: var(--soft-text);
  cursor: default;
}

.lesson .step-option input {
  flex: none;
  width: 0.85em;
  height: 0.85em;
  margin: 0;
  outline: none;
  font: inherit;
  accent-color: var(--accent);
}

.step-number {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.2em 0.4em;
}

.step-number input {
  width: 5.5em;
  padding: 0.25em 0.5em;
  border: 1px solid var(--soft-text);
  border-radius: 0.4em;
  background: var(--st-background-color);
  color: inherit;
  font: inherit;
  font-size: max(1em, 16px); /* or a phone zooms in on it */
}

.step-number small {
  flex: 1 1 7em;
  color: var(--soft-text);
}

.step-actions {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35em;
  font-size: 0.85em;
}

.lab.lesson .step-actions [aria-expanded="true"],
.lab.lesson .step-slider [aria-pressed="true"] {
  border-color: var(--accent);
  background: color-mix(in srgb, var(--accent) 15%, transparent);
  box-shadow: inset 0 0 0 1px var(--accent);
}

.step-help,
.step-question .step-verdict {
  font-size: 0.92em;
  scroll-margin-bottom: 1em;
}

/* A step's control */

.step-control {
  padding: 0.45em 0.8em;
  border-radius: 0.55em;
  background: var(--wash);
  font-size: 1.12em;
}

.step-slider {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3em 0.6em;
}

.lab.lesson .step-control .step-slider button {
  min-height: 2em;
}

.step-track {
  display: flex;
  flex: 1 1 13em;
  align-items: center;
  gap: 0.35em;
}

.lab.lesson .step-control .step-slider .step-nudge {
  width: 1.5em;
  min-height: 1.4em;
  padding: 0 0 0.1em;
  font-size: 1.25em;
  line-height: 1;
  touch-action: manipulation;
}

.step-slider input {
  flex: 1;
  width: 0;
  min-width: 0;
  min-height: 1.7em;
  margin: 0;
  accent-color: var(--accent);
  cursor: pointer;
}

.step-steady {
  display: grid;
  margin: 0;
}

.step-steady > * {
  grid-area: 1 / 1;
}

.step-steady > [aria-hidden] {
  padding-right: 0.8em;
  visibility: hidden;
}

.stop-label {
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}

.stop-words {
  margin-top: 0.25em;
  line-height: 1.28;
}
`;var Fi=`.lab.lesson {
  --accent: var(--st-primary-color);
  --accent-ink: color-mix(in srgb, var(--accent) 80%, var(--st-text-color));
  --wash: color-mix(in srgb, var(--st-text-color) 4%, transparent);
  font-size: max(1rem, clamp(15px, min(1.25vw, 2.22vh), 34px));
}

.lesson-frame {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  box-sizing: border-box;
  padding-top: 0.25em;
  height: max(27em, 100dvh - var(--above, 0px) - 0.7em);
}

.lesson h1 {
  margin: 0;
  outline: none;
  font-size: 1.85em;
  line-height: 1.12;
  letter-spacing: -0.01em;
  overflow-wrap: anywhere;
  text-wrap: balance;
}

.lesson sup {
  line-height: 0;
}

.lesson :is(.step-side, .step-control, .contents, .step-bar, .game-shop) button,
.step-ways a {
  box-sizing: border-box;
  min-height: 2.3em;
  padding: 0.3em 0.9em;
}

.step-ways a {
  display: flex;
  align-items: center;
  border: 1px solid var(--hairline);
  border-radius: 0.45em;
  color: inherit;
  text-decoration: none;
}

.step-ways a:hover {
  border-color: var(--accent);
}

.lesson :is(a, button, input, summary):focus-visible,
.step-option:has(:focus-visible) {
  outline: 0.14em solid var(--st-text-color);
  outline-offset: 0.08em;
}

.lab.lesson :is(.step-next, .step-check) {
  border-color: transparent;
  background: var(--accent);
  color: var(--st-background-color);
  font-weight: 700;
}

.lab.lesson button[aria-disabled="true"] {
  border-color: var(--hairline);
  background: var(--wash);
  color: var(--soft-text);
  font-weight: 400;
  cursor: default;
}

/* A step */

.step {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.85fr);
  gap: 0.5em 2em;
  min-height: 0;
}

.step-side {
  display: flex;
  flex-direction: column;
  gap: 0.7em;
  margin: 0 -0.3em;
  padding: 0.3em;
  overflow-y: auto;
  font-size: calc(var(--scale, 1) * 1em);
  overflow-wrap: anywhere;
  scrollbar-width: thin;
}

.step-side p {
  margin: 0;
  white-space: pre-line;
}

.step-header {
  display: flex;
  flex-direction: column;
  align-items: flex-start;
  gap: 0.3em;
}

.lab.lesson .step-header .step-menu {
  display: flex;
  align-items: center;
  gap: 0.5em;
  min-height: 1.9em;
  padding: 0.1em 0.7em;
  border-color: transparent;
  border-radius: 1em;
  background: color-mix(in srgb, var(--accent) 10%, transparent);
  color: var(--accent-ink);
  font-weight: 650;
  text-align: left;
}

.lab.lesson .step-header .step-menu:hover {
  border-color: var(--accent);
}

.step-menu::before {
  flex: none;
  width: 0.85em;
  height: 0.7em;
  background: repeating-linear-gradient(currentColor 0 0.12em, transparent 0.12em 0.29em);
  content: "";
}

.step-words,
.step-asked {
  display: flex;
  flex-direction: column;
  gap: 0.6em;
  font-size: 1.29em;
  line-height: 1.33;
}

.step-words:empty,
.step-asked:empty,
.step-figure > :empty:not(.step-picture) {
  display: none;
}

.step-words summary {
  width: fit-content;
  color: var(--accent-ink);
  font-size: 0.9em;
  font-weight: 650;
  cursor: pointer;
}

.step-formula {
  padding: 0.4em 0.7em;
  border-radius: 0.4em;
  background: var(--wash);
  font-variant-numeric: tabular-nums;
  text-align: center;
}

.step-note {
  color: var(--soft-text);
  font-size: 0.68em;
}

.step-waiting {
  color: var(--soft-text);
  animation: step-appear 0s 0.2s backwards;
}

@keyframes step-appear {
  from {
    visibility: hidden;
  }
}

.step-verdict {
  --tone: var(--accent);
  padding: 0.4em 0.7em;
  border-left: 0.25em solid var(--tone);
  border-radius: 0.35em;
  background: color-mix(in srgb, var(--tone) 12%, transparent);
}

.step-verdict.good {
  --tone: var(--good);
}

.step-verdict.warning {
  --tone: var(--warning);
}

.step-canvas > .step-verdict {
  font-size: 1.19em;
}

.step-figure,
.step-canvas {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
}

.step-figure {
  gap: 0.5em;
  padding-top: 0.3em;
}

.step-picture {
  position: relative;
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
}

.step-picture > .save {
  inset: 0 0 auto auto;
}

.step-room,
.step-lab {
  flex: 1;
  min-height: 0;
}

.step-lab {
  --stage-height: max(24em, var(--room, 0px) - 0.6em);
  overflow: hidden auto;
}
`;var Gl=400,Ul="Play the run, drag α, or open all the panels. To change the problem, download its scenario and load that in the app.",Ys=class{draws=0;gone=!1;constructor(t,e){this.journey=e;let s=c=>this.go({...e.place,view:c});this.menu=z({class:"step-menu",title:"All the lessons"},()=>s("contents")),this.heading=v("h1",{tabindex:-1});let o=v("div",{class:"step-header"},this.menu,this.heading),i=()=>[this.heading.textContent,e.entry.title];this.view=new rs(e.venue.library,o,i),this.contents=v("div",{class:"contents",hidden:""}),this.bar=new ge(e,this.go,this.turn);let r=[this.view.node,this.contents,this.bar.node],a=v("div",{class:"lesson-frame"},...r);this.root=t.appendChild(v("div",{class:"lab lesson"},a)),this.turned=$i(this.root),this.stopListening=Mi(c=>e.place.view||this.turn(c),()=>e.place.view&&s("")),addEventListener("popstate",this.follow),this.filling=new mt(this.root,()=>this.view.fit()),this.start()}async start(){let{journey:t}=this,e=t.venue.address.read();if(t.together=await t.venue.join?.(()=>this.hearClass()),this.gone)return t.close();this.filling.measure(),t.arrive(e),this.draw()}follow=()=>{let{address:t}=this.journey.venue;!t.ours||!this.journey.place.name||(this.journey.arrive(t.read()),this.draw())};hearClass(){let{place:t,lesson:e,together:s}=this.journey;this.gone||!e||(t.view||s?.standing(t,e.steps)===this.standing?this.bar.draw():this.draw())}go=t=>{let e=this.root.querySelector(".step-turning :focus-visible");this.journey.move(t),this.turned(),this.draw(!0);let s=!t.view&&!this.journey.step?.question&&!this.view.easel.plays,o=this.contents.hidden?this.heading:this.contents.querySelector("h1");e&&s||o.focus({preventScroll:!0});for(let i of this.filling.ancestors())i.scrollTop=0};get questionUnseen(){let{answer:t,checked:e,solved:s}=this.journey.work??{},o=this.view.asked.querySelector(".step-asking");return!o||t||e||s?!1:o.getBoundingClientRect().bottom>this.bar.next.getBoundingClientRect().top}turn=t=>{let e=this.journey.onward(t);t>0&&(!e||this.questionUnseen)?this.view.asked.scrollIntoView({block:"nearest"}):e&&this.go(e)};draw(t=!1){let{journey:e}=this,{place:s,entry:o,lesson:i,notebook:r,course:a}=e;this.draws++,e.settle();let[c,l]=[a.lessons.indexOf(o)+1,a.lessons.length],h=o.verbatim?`Lesson ${c} of ${l}`:`${c} · ${o.title}`;this.menu.replaceChildren(v("span",{},...e.rich(h))),this.menu.setAttribute("aria-label",`${this.menu.textContent}. All the lessons`),this.menu.hidden=l<2&&o.verbatim;let d=s.view==="contents";this.contents.hidden=!d,this.view.node.hidden=this.bar.node.hidden=d,this.contents.replaceChildren(...d?wo(e,this.go):[]),this.bar.draw(),d?this.view.tell():!i||!r?this.bring():s.view?this.drawPlayground():this.drawStep(i.steps,r),e.record(t);let p=d?[]:[this.heading.textContent];e.venue.served||(document.title=[...p,a.title].join(" · "))}async bring(){let{draws:t,journey:e}=this,s=()=>t===this.draws;this.heading.replaceChildren(...e.writerOf(e.entry)(e.entry.title));let o={class:"step-waiting",role:"status"};this.view.tell(v("p",o,"Working out this lesson…"));try{await e.venue.library.load(e.place.name,e.place.game)}catch(i){let r=`This lesson could not be opened: ${i.message}.`,a=v("p",{class:"step-verdict warning",role:"alert"},r),c=z({},()=>this.draw(),"Try again");s()&&this.view.tell(a,v("p",{},c));return}s()&&this.draw()}drawStep(t,e){let{journey:s}=this,{place:o,following:i}=s,[r,a]=[o.step-1,s.writerOf(s.entry)],c=s.together?.follow(o,t)??{};this.standing=s.together?.standing(o,t),this.heading.replaceChildren(...a(t[r].title));let l=()=>{s.changed(),this.bar.draw()},h=String([o.name,o.game,r]);if(this.view.show({id:h,steps:t,index:r,notebook:e,write:a,changed:l,together:c}),c.presenting&&this.bar.draw(),!i)return;let{name:d,game:p}=s.resumed(i);setTimeout(()=>this.gone||s.venue.library.load(d,p).catch(()=>{}),Gl)}async drawPlayground(){let{draws:t,journey:e,view:s}=this,o=e.scenario?.lab??"";this.heading.textContent="The playground",s.tell(v("p",{},Ul)),s.arrange("wide",!1),await e.venue.library.unpack(o);let i={step:o,value:void 0,kept:{},told:!1,move(){},keep(){}};t===this.draws&&s.easel.show({kind:"lab",payload:o,view:{}},i)}destroy(){this.gone=!0,this.draws++,this.stopListening(),removeEventListener("popstate",this.follow),this.filling.stop(),this.journey.close(),this.view.easel.hold(),this.root.remove()}};function Wi(n){class t{player;constructor(o){this.host=o}update({data:o}){this.player?.journey.record(),this.player??=new Ys(this.host,new xe(o,n))}destroy(){this.player?.destroy()}}return ot(t,st,...[Fi,Di,_i,Pi,Bi],...vi)}var Hi=`.lab.classroom {
  container-type: normal;
  line-height: 1.3;
}

.classroom :is(h1, h2, p, ul) {
  margin: 0;
  padding: 0;
  overflow-wrap: anywhere;
}

.classroom [hidden],
.classroom :is(p, .row):empty {
  display: none;
}

.stack {
  display: flex;
  flex-direction: column;
  gap: 0.55em;
}

.row {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4em;
  align-items: center;
}

.classroom button {
  padding: 0.35em 0.7em;
}

.classroom button.main,
.classroom button[aria-pressed="true"] {
  border-color: var(--light-accent);
  background: var(--light-accent);
  color: var(--light-ground);
}

.classroom button:disabled {
  opacity: 0.45;
  cursor: default;
}

.classroom form {
  display: flex;
  gap: 0.4em;
  align-items: end;
}

.classroom label {
  display: grid;
  flex: 1;
  gap: 0.25em;
}

.classroom input {
  box-sizing: border-box;
  width: 100%;
  padding: 0.35em 0.5em;
  border: 1px solid var(--soft-text);
  border-radius: 0.45em;
  background: none;
  color: inherit;
  font: inherit;
}

.classroom p.warning {
  padding: 0.45em 0.7em;
  border-left: 0.3em solid var(--warning);
  border-radius: 0.4em;
  background: color-mix(in srgb, var(--warning) 13%, transparent);
}

.tally {
  display: grid;
  gap: 0.25em;
  list-style: none;
}

.tally.many {
  grid-template-columns: 1fr 1fr;
  font-size: 0.8em;
}

.tally li {
  --bar: color-mix(in srgb, var(--target) 31%, transparent);
  display: flex;
  gap: 0.6em;
  justify-content: space-between;
  padding: 0.22em 0.6em;
  border: 1px solid var(--hairline);
  border-radius: 0.4em;
  background: linear-gradient(to right, var(--bar) var(--share), transparent 0);
}

.tally .right {
  --bar: color-mix(in srgb, var(--good) 38%, transparent);
  border-color: var(--good);
  font-weight: 700;
}

.tally .wrong {
  --bar: color-mix(in srgb, var(--eliminated) 31%, transparent);
}

.tally.rounds li,
.round-names {
  display: grid;
  grid-template-columns: 1fr repeat(var(--rounds), min(3.6rem, 52% / var(--rounds)));
  gap: 0.3rem;
  align-items: center;
}

.tally.many.rounds {
  grid-template-columns: 1fr;
}

.tally.rounds :is(b, i) {
  padding: 0 0.3em;
  border-radius: 0.2em;
  background: linear-gradient(to right, var(--bar) var(--share), transparent 0);
  font-style: normal;
  text-align: right;
}

.classroom p.round-names {
  padding: 0 0.65em;
  color: var(--soft-text);
}

.round-names span {
  font-size: 0.75em;
  text-align: right;
  white-space: nowrap;
}

.round-names span:first-child {
  grid-column: 2;
}

.classroom[tabindex="-1"],
.classroom [tabindex="-1"] {
  outline: none;
}

.count {
  font-weight: 700;
  font-variant-numeric: tabular-nums;
}

.count::after {
  content: attr(data-round);
  font-weight: 400;
}

.steps button {
  font-size: 0.95rem;
  white-space: nowrap;
}

.lab.in-lesson {
  font-size: 0.96em;
}

.in-lesson .poll-head {
  flex-flow: row wrap;
  align-items: center;
}

.classroom p.answer {
  font-size: 0.92em;
}

/* In a game, the picture has the tally, and the words need its room. */
.played .tally,
.told :is(.count, .steps button:disabled) {
  display: none;
}

.told .poll-head {
  order: 1;
}

.moral a {
  color: var(--st-primary-color);
  font-size: 0.95rem;
}

.lab.results {
  height: 100%;
  font-size: 1.15rem;
}

.crowd {
  position: relative;
  display: flex;
  height: 100%;
  min-height: 19em;
}

.crowd .plot p {
  margin-top: 30%;
  color: var(--soft-text);
  text-align: center;
}
`;var Js="join/presenter";function qi(n=location.origin){let{origin:t,pathname:e}=new URL(n.includes("://")?n:`http://${n}`);return e==="/"?t+new URL("join",location.href).pathname:`${t}${e.replace(/(\/join)?\/*$/,"")}/join`}var le="bai-lab ";function Zs(){try{if(window.name.startsWith(le))return JSON.parse(window.name.slice(le.length))}catch{}return history.state?.kept??{}}function as(n){return{get(){try{return Zs()[n]??localStorage.getItem(le+n)??""}catch{return""}},set(t){try{if(!(n in Zs()))return localStorage.setItem(le+n,t)}catch{}let e={...Zs(),[n]:t};window.name=le+JSON.stringify(e);try{history.replaceState({...history.state,kept:e},"")}catch{}}}}function Gi(n){let t=as(n);return t.get()||t.set(crypto.getRandomValues(new Uint32Array(4)).join("-")),t.get()}async function Xs(n,t,e=new AbortController){let s=setTimeout(()=>e.abort(),12e3);try{let o={method:"POST",body:JSON.stringify(t),signal:e.signal},i=await fetch(n,o),{status:r}=i;if(r===204||r===410)return{status:r};let c=await(i.headers.get("content-type")?.startsWith("text/csv")?i.blob():i.json());if(!i.ok&&!c.refusal)throw new Error(`status ${r}`);return{status:r,body:c}}finally{clearTimeout(s)}}var ls=class{constructor(t,e,s){this.url=t,this.identity=e,this.listener=s,this.view=void 0,this.outbox=[],this.refusal="",this.open=!0,this.connected=!0,this.current=!1,this.sleepers=new Set,this.emptied=Promise.resolve(),this.wake=()=>{this.current=!1;for(let o of this.sleepers)o()},document.addEventListener("visibilitychange",this.wake),addEventListener("online",this.wake)}sleep(t){return new Promise(e=>{let s=()=>{clearTimeout(o),this.sleepers.delete(s),e(void 0)},o=setTimeout(s,t);this.sleepers.add(s)})}post(t,e){return Xs(this.url,{...this.identity,...t},e).catch(()=>{})}receive(t){if(this.open){if(t?.status===410){this.close(),this.listener.ended();return}this.connected=!!t,t?.body?.refusal?this.refusal=t.body.refusal:t?.body?.version>(this.view?.version??-1)&&(this.view=t?.body),this.announce()}}announce(){try{this.listener.notify()}catch(t){console.error(t)}}async watch(){for(;this.open;){let t=new AbortController,e=!1,s=()=>{e=!0,t.abort()};this.sleepers.add(s);let o=this.current?this.view?.version??-1:-1,i=await this.post({do:"watch",seen:o},t);this.sleepers.delete(s),!(e&&!i)&&(this.current=!!i&&!document.hidden,this.receive(i),!i||i.status>=400?await this.sleep(1e3):document.hidden&&await this.sleep(6e4))}}send(t){return this.refusal="",this.outbox.push(t)===1&&(this.emptied=this.deliver()),this.announce(),this.emptied}async deliver(){for(;this.open&&this.outbox.length;){let[t]=this.outbox;this.listener.sending?.(t);let e=await this.post(t);e&&(this.outbox.shift(),this.listener.answered?.(t));let s=!this.outbox.length;if(this.receive(e),s)return;e||await this.sleep(1e3)}}close(){this.open=!1,this.wake(),document.removeEventListener("visibilitychange",this.wake),removeEventListener("online",this.wake)}};var Ui="class origin",Vl="No connection to the server. No vote is lost. Trying again…",Qs=class{constructor(){this.key=as("class key"),this.followed="",this.line=void 0,this.listeners=new Set,this.notice="",this.hasEnded=!1,this.lesson="",addEventListener("storage",()=>this.followKey()),this.followKey()}get view(){return this.line?.view}get known(){return!this.line||!!this.view||!this.line.connected}get trouble(){return this.line?.connected===!1?Vl:this.line?.refusal||this.notice}listen(t){return this.listeners.add(t),()=>{this.listeners.delete(t)}}notify(){for(let t of[...this.listeners])t()}say(t){this.notice=t,this.notify()}followKey(){let t=this.key.get();this.line||!t||(this.followed=t,this.hasEnded=!1,this.line=new ls(Js,{key:t},this),this.line.watch(),this.say(""))}async start(){if(this.followKey(),!this.line)try{let t={do:"start",address:qi(),origin:Gi(Ui)},{key:e,refusal:s}=(await Xs(Js,t)).body;e&&this.key.set(e),this.say(s??""),this.followKey()}catch{this.say("The server did not answer. Check that the app is still running.")}}send(t){return this.notice="",this.line?.send(t)}sending(t){t.at??=this.view?.steered}async save(t,e,s){let o=await this.line?.post({do:e,poll:s});o?.status===200?lt(o.body,t):this.say("The table could not be fetched. Try again.")}ended(){this.hasEnded=!0,this.line=void 0,this.key.get()===this.followed&&(this.key.set(""),as(Ui).set("")),this.say("The class has ended."),this.followKey()}};function to(){let n=document,t=Symbol.for("bai-lab.lectern");return n[t]??=new Qs,n[t]}var Ki=4;function Vi(n=""){return D(n,{H_ν:"The problem's difficulty"})}function Yl(n,t,e={}){return z({"data-name":n,...e},t,n)}function Bt(n,t,e={}){let s=Yl(n,({detail:o})=>{s.closest("[tabindex='-1']")?.focus({preventScroll:!0}),o<2&&t()},e);return s.onmousedown=o=>o.preventDefault(),s}function cs(n,...t){let e=n.getRootNode().activeElement,s=n.contains(e)&&e.dataset.name;n.replaceChildren(...t.filter(Boolean));let o=[...n.querySelectorAll("[data-name]")];s&&o.find(i=>i.dataset.name===s)?.focus({preventScroll:!0})}function Yi(n,t,e){let s=JSON.stringify([t]);s!==n.drawn&&(cs(n,...e()),n.drawn=s)}function Ji({options:n,tally:t,earlier:e=[],right:s,mine:o}){let i=t?[...e,t]:[],r=i.length>Ki?[i[0],...i.slice(1-Ki)]:i,a=Math.max(1,...r.flat()),c=f=>`--share:${100*f/a}%`,l=n.map((f,g)=>v("li",{class:s?.[g]?"right":s&&"wrong",style:c(r.length===1?r[0][g]:0)},v("span",{},s?.[g]?"✓ ":"",f,g===o?" (you)":""),...r.map(b=>v(b===t?"b":"i",{style:c(b[g])},String(b[g]))))),d=[n.length>8?"many":n.length>5&&"several",r.length>1&&"rounds"].filter(Boolean),p=`--rounds:${r.length}`,m=v("ul",{class:["tally",...d].join(" "),style:p},...l);if(r.length<2)return m;let u=r.map(f=>v("span",{},`Vote ${i.indexOf(f)+1}`));return v("div",{},v("p",{class:"round-names",style:p},...u),m)}var hs="game";function Jl({options:n,right:t=[],tally:e=[],answered:s,explanation:o}){let i=n.filter((l,h)=>t[h]).map(l=>`“${l}”`),r=e.reduce((l,h,d)=>l+(t[d]?h:0),0),a=s?`: ${r} of ${s} got it right`:"",c=v("strong",{},`The answer is ${i.join(" or ")}${a}.`);return v("p",{class:"answer"},c," ",...Vi(o))}var ds=class{constructor(t){this.number=0;let e=(i,r)=>Bt(i,()=>t.send({do:r,poll:this.number}));this.close=e("Show the votes","tally"),this.reveal=e("Show the answer","answer"),this.again=e("Ask again","again"),this.count=v("p",{class:"count",role:"status"}),this.options=v("div",{class:"stack"});let s=v("div",{class:"row steps"},this.close,this.reveal,this.again),o=v("div",{class:"stack poll-head"},s,this.count);this.node=v("div",{class:"stack",tabindex:-1},o,this.options)}show(t,e){let{number:s,phase:o,round:i,answered:r}=t;this.number=s,this.count.textContent=`${r} of ${e} answered`,this.count.dataset.round=i>1&&o==="open"?` · vote ${i}`:"",this.close.disabled=o!=="open",this.reveal.disabled=o!=="tally",this.again.disabled=o==="open",this.again.title=t.topic===hs?"On a new problem":"This vote is kept";for(let a of[this.close,this.reveal])a.classList.toggle("main",!a.disabled);Yi(this.options,[s,o,t.text,t.tally,t.explanation],()=>[t.right&&Jl(t),Ji(t)])}};var Zi={δ:"The risk of a wrong answer that a learner is allowed"},[Zl,Xi,Qi]=["var(--good)","var(--problem)","var(--fallen)"],Xl=["≤ 100","1,000","10,000","100,000","1 million","10 million","100 million"],Dt=2,[Ql,tc,ec]=[5.6,2.1,1.25],eo=n=>n.toLocaleString("en");function sc(n,t,e,s){let o={across:1,pitch:0};for(let i=1;i<=30;i++){let r=n.reduce((c,l)=>c+Math.max(Math.ceil(l/i),1),0),a=Math.min(t/i,e/r,s);a>o.pitch&&(o={across:i,pitch:a})}return o}function tr(n,t,e,s,o,i){let r=.14*s,a=`stroke:${o};stroke-width:${r}px;fill:${i?o:"transparent"}`;return n.add("circle",{cx:t,cy:e,r:.42*s-r/2,style:a},n.front)}function oc(n,{players:t,budget:e,purchase:s}){let{em:o}=n,i=e/s+1,r=n.width/i,a=[...t].sort((y,w)=>Number(w.sure)-Number(y.sure)),c=[!0,!1].map(y=>Array.from({length:i},(w,k)=>a.filter(M=>M.right===y&&M.samples===k*s))),l=c.map(y=>Math.max(...y.map(w=>w.length))),h=n.height-2.6*o,{across:d,pitch:p}=sc(l,.76*r,h,ec*o),[m,u]=l.map(y=>Math.max(Math.ceil(y/d),1)*p),f=n.top+1.3*o+m+(h-m-u)/2,g={x:0,y:f,width:n.right,height:n.bottom-f};n.add("rect",{...g,style:`fill:${Xi}`,opacity:.07},n.back),n.add("path",{d:`M0 ${f}H${n.right}`,class:"axis"},n.back),c.forEach((y,w)=>{let[k,M,x]=w?[1,Xi,"wrong"]:[-1,Zl,"right"],$=`${y.flat().length} ${x}`;n.text($,.3*o,f+k*.85*o,{anchor:"start",colour:M,kind:"strong"}),y.forEach((S,E)=>{let A=n.left+(E+.5)*r,C=A-(Math.min(S.length,d)-1)*p/2,O=T=>f+k*(.12*o+T*p);S.forEach(({student:T,samples:I,sure:q},G)=>{let[B,_]=[C+G%d*p,Math.floor(G/d)],V=tr(n,B,O(_+.5),p,M,q);V.setAttribute("class",`student ${x} ${q?"sure":"guessed"}`),V.append(L("title",{},`${T}: ${eo(I)}`))});let R=O(Math.ceil(S.length/d))+k*.55*o;S.length>4&&n.text(String(S.length),A,R,{kind:"tick"})})});let b=[2,4,6].find(y=>y*r>3*o)??i-1;for(let y=0;y<i;y+=b){let w=n.left+(y+.5)*r;n.text(eo(y*s),w,n.bottom+.7*o,{kind:"tick"})}n.text("samples",.3*o,n.bottom+.7*o,{anchor:"start",kind:"tick"})}function nc(n){let{em:t}=n,e=n.right;for(let[o,i]of[[!1,"a guess"],[!0,"sure"]])n.text(i,e,.7*t,{anchor:"end"}),e-=n.type.measure(i)+.6*t,tr(n,e,.7*t,.9*t,Qi,o),e-=1.2*t;let s={width:e,kind:"strong",anchor:"start"};n.phrase(["Each dot is one student","The students"],.3*t,.7*t,s)}function ic(n,{players:t,rivals:e,bound:s,boundText:o}){let{em:i}=n,r=p=>n.x(Math.max(Math.log10(p),Dt)),a=n.width/(n.xRange[1]-Dt)<5*i;Xl.forEach((p,m)=>{if(m+Dt>n.xRange[1])return;let u=n.x(m+Dt);n.add("path",{d:`M${u} ${n.top}V${n.bottom}`,class:"gridline"},n.back),u+n.type.measure(p,"tick")/2<n.fullWidth&&(!a||m%2===0)&&n.text(p,u,n.bottom+.7*i,{kind:"tick"})}),n.baseline();let l=[{title:"The class",colour:Qi,helped:!1,samples:t.map(({samples:p})=>p),right:t.map(({right:p})=>p)},...[...e].sort((p,m)=>ps(p)-ps(m))];l.forEach((p,m)=>{let{title:u,colour:f,helped:g,samples:b,right:y}=p,w=n.top+(m+.5)*n.height/l.length;if(n.text(u,.3*i,w,{anchor:"start",colour:f,kind:"strong"}),!b.length)return;let[k,M]=[r(Math.min(...b)),r(Math.max(...b))],x=`stroke:${f};stroke-width:${.9*i}px;stroke-linecap:round`;n.add("path",{d:`M${k} ${w}H${M}`,style:x,opacity:.35},n.front);let $={cx:r(ps(p)),cy:w,r:.3*i,style:`fill:${f}`},S=L("title",{},`Median: ${eo(Math.round(ps(p)))} samples`);n.add("circle",$,n.front,S);let A=`${`${y.filter(R=>!R).length} of ${y.length}`} ${m?"runs ":""}wrong${g?" (helped by its grid)":""}`,C=Math.max(M,r(s))+.8*i,O=C+n.type.measure(A)<n.fullWidth;n.text(A,O?C:k-.8*i,w,{anchor:O?"start":"end"})});let h=`M${r(s)} ${n.top}V${n.bottom}`;n.add("path",{d:h,stroke:"currentColor",class:"line truth"},n.front),n.text(`lower bound: ${o}`,r(s),n.top-.55*i,{kind:"strong"});let d=["samples spent: least, median and most","samples spent"];n.phrase(d,n.x((Dt+n.xRange[1])/2),n.bottom+1.75*i,{width:n.width,kind:"tick"})}function ps({samples:n}){let t=[...n].sort((e,s)=>e-s);return(t[t.length-1>>1]+t[t.length>>1])/2}function er(n,t){let e=tc*(t.rivals.length+1),s=[1.5,.3,e+5.4,Ql],o=new j(n,Zi,{x:[0,1],y:[0,1],margin:s});nc(o),oc(o,t);let{em:i,left:r,right:a,bottom:c,fullWidth:l}=o,h={left:r,right:a,top:c+3*i,bottom:c+(3+e)*i},d=Math.max(t.bound,...t.rivals.flatMap(({samples:u})=>u)),p=[Dt,Math.log10(d)+.4],m=new Y(n.firstChild,Zi,i,h,p,[0,1]);ic(Object.assign(m,{fullWidth:l}),t)}var so="The class against the algorithms",rc=1e3;function ac({players:n}){let t=n.filter(s=>s.sure),e=t.filter(s=>!s.right).length;return[v("strong",{},`${e} of ${n.length} ${e===1?"was":"were"} sure, and wrong.`),e?` That is ${Math.round(100*e/t.length)}% of the ${t.length} who were sure.`:""]}var ms=class{constructor(t){this.lectern=t,this.shown="",this.outcome=void 0,this.plot=v("div",{class:"plot",role:"img","aria-label":so});let e=v("div",{class:"crowd"},this.plot),s=ct(()=>ht(e,[so]),()=>so);e.append(s),this.node=v("div",{class:"lab results"},e),this.words=v("div",{class:"stack moral",hidden:""}),this.observer=new ResizeObserver(()=>this.draw()),this.observer.observe(this.plot)}async show(t){let{line:e,view:s}=this.lectern,o=t?`${s?.code} ${t}`:"";if(o!==this.shown)for(this.shown=o,this.outcome=void 0,this.words.hidden=!0,this.draw();t&&e?.open&&this.shown===o;){let i=await e.post({do:"results",poll:t});if(i?.status===200&&this.shown===o)return this.tell(i.body,t);await e.sleep(rc)}}tell(t,e){this.outcome=t;let{delta:s,boundText:o,token:i}=t,r=` A learner that errs at most δ = ${s} of the time, on every problem, must average ${o} samples or more on this one.`,a=()=>this.lectern.save("class-results.csv","players",e),c=document.documentElement.classList.contains("presenting")?"&present=1":"",l=v("a",{href:`./?s=${i}${c}`},"This problem on the stage");cs(this.words,v("p",{},...ac(t),r),v("div",{class:"row steps"},Bt("Results as CSV",a),l)),this.words.hidden=!1,this.draw()}draw(){if(this.outcome&&this.plot.clientWidth)er(this.plot,this.outcome);else{let t=this.shown?"Running the algorithms…":"The results come with the answer.";cs(this.plot,v("p",{},t))}}destroy(){this.shown="",this.observer.disconnect()}};var no={id:hs,game:!0};function sr(n){let t=v("div");return t.attachShadow({mode:"open"}).append(v("style",{},me,pe,st,Hi),n),t}var oo=class{constructor(t){this.lectern=to(),this.step={},this.entered="",this.due=!1,this.poll=new ds(this.lectern),this.picture=new ms(this.lectern),this.put=Bt("Put this to the class",()=>this.ask(),{class:"main"}),this.alert=v("p",{role:"alert",class:"warning"});let e=[this.poll.node,this.picture.words,this.put,this.alert];this.votes=sr(v("div",{class:"lab classroom in-lesson stack",tabindex:-1},...e)),this.results=sr(this.picture.node),this.results.style.height="100%";let s=this.standing;this.update=()=>{this.lead(),this.draw(),s!==this.standing&&(s=this.standing,queueMicrotask(t))},this.stopListening=this.lectern.listen(this.update),this.draw()}get presenting(){return!!this.lectern.view}get standing(){let{view:t,line:e}=this.lectern,s=t?.questions.map(({topic:o,phase:i})=>[o,i==="open"]);return JSON.stringify([t?.code,s,this.due,e?.outbox.length])}latest({id:t}){return this.lectern.view?.questions.findLast(({topic:e})=>e===t)}asked(t){return!!this.latest(t)}holds(t){let{id:e}=t,s=this.latest(t);return!!(this.lectern.line?.outbox.some(i=>i.question?.id===e||i.do==="again"&&i.poll===s?.number)||this.due&&this.step.ask?.id===e||s?.phase==="open")}follow(t){let{lesson:e="",ask:s,answer:o}=t,i=JSON.stringify([this.lectern.view?.code,e,s?.id,o?.id]);this.step=t,i!==this.entered&&(this.entered=i,this.due=this.presenting,this.lectern.lesson=e,this.lectern.notify())}lead(){if(!this.due||!this.lectern.line?.current)return;this.due=!1;let{ask:t,answer:e}=this.step,s=e&&!this.holds(e)&&this.latest(e);s&&this.lectern.send({do:"answer",poll:s.number}),t&&this.ask()}ask(){this.lectern.send({do:"ask",question:this.step.ask})}draw(){let{view:t,trouble:e,line:s}=this.lectern,{ask:o,answer:i}=this.step,r=o??i,a=r&&this.latest(r),c=a?.phase==="open"&&a.number!==t?.poll?.number,l=t?.poll?.topic===r?.id&&!c?t?.poll:void 0,h=s?.outbox.some(m=>m.do==="ask"),d=o?!h&&l:i&&(l??a);this.votes.style.display=t&&(o||d)?"":"none",this.alert.textContent=e,this.put.hidden=!o||!!(d||h),this.poll.node.hidden=!d,this.poll.reveal.style.display=o?"none":"",t&&d&&this.poll.show(d,t.members);let p=!o&&i?.game&&d&&d.phase==="answer";this.poll.node.classList.toggle("told",!!(!o&&d&&d.phase==="answer")),this.poll.node.classList.toggle("played",!!p),this.picture.show(p?d.number:void 0)}close(){this.stopListening(),this.lectern.lesson="",this.picture.destroy()}};async function or(n){let t=to();for(;!t.known;)await new Promise(e=>{let s=t.listen(()=>e(s()))});return new oo(n)}function io({name:n},t,e){let s=t[e]?.question;if(s?.kind!=="prediction")return;if(s.game)return no;let o=l=>l.replace(/\*\*(.+?\*?)\*\*/g,"$1").replace(/([_^])\{(.*?)\}/g,"$1$2"),[i,r,a]=[s.text,s.right,s.explanation].map(o),c=s.options.map(o);return{id:`${n}/${e+1}`,text:i,options:c,right:[r],explanation:a}}var us=class n{asking;constructor(t){this.live=t}static async join(t){return new n(await or(t))}get presenting(){return this.live.presenting}holds(){return!!(this.asking&&this.live.holds(this.asking))}allowed(t,e){let s=e.findIndex((o,i)=>{let r=io(t,e,i);return r&&this.live.holds(r)});return s<0?t.step:Math.min(t.step,s+1)}standing(t,e){let s=io(t,e,t.step-2);return String([this.presenting,this.allowed(t,e),s&&this.live.asked(s)])}follow(t,e){let{live:s,presenting:o}=this,[i,r]=[2,1].map(a=>io(t,e,t.step-a));return this.asking=r,s.follow({lesson:t.name,ask:r,answer:i}),o&&r?{presenting:o,votes:s.votes}:!o||!i||!s.asked(i)?{presenting:o}:{presenting:o,verdict:s.votes,results:i===no?s.results:void 0}}close(){this.live.close()}};async function nr(n){let t=await fetch(n).catch(()=>null);if(t?.ok)return t;let e=await t?.json().catch(()=>null);throw new Error(e?.refusal??"the server did not answer")}function lc(){let n=v("span",{role:"status"}),t=!1;return[z({},async()=>{if(t)return;t=!0,n.replaceChildren(v("progress",{"aria-hidden":!0})," Making the file, which takes some seconds the first time…");try{lt(await(await nr("lessons.html")).blob(),"lessons.html"),n.textContent="It is one page, which needs no server and no network."}catch(o){n.textContent=`The file was not made: ${o.message}.`}t=!1},"Download the lessons"),n]}var H0=Wi({library:new de(async(n,t)=>(await nr(`lesson/${n}?game=${t}`)).json()),address:new he("search"),served:!0,join:us.join,offers:lc});export{H0 as default};
