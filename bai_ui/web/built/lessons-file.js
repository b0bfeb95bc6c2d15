// Built by scripts/bundle. Do not edit.
var _s=["s","private","vs","present"],ae=class{path="";constructor(t){this.part=t}claim(){this.path=location.pathname}get ours(){return location.pathname===this.path}entries(){return[...new URLSearchParams(location[this.part].slice(1))]}read(){return Object.fromEntries(this.entries().filter(([t])=>!_s.includes(t)))}link(t){let e=new URL(location.href),s=this.entries().filter(([o])=>_s.includes(o));return e[this.part]=String(new URLSearchParams([...Object.entries(t),...s])),e.href}playground(t){let e=this.entries().filter(([s])=>s==="present"||s==="vs");return`./?${new URLSearchParams([...e,["s",t]])}`}write(t,e,s){if(!this.ours)return;let o=this.link(t);try{history[s&&o!==location.href?"pushState":"replaceState"](e,"",o)}catch{}}};function ki(n){let t=atob(n),e=new Uint8Array(t.length);for(let o=0;o<e.length;o++)e[o]=t.charCodeAt(o);let s=new Response(e).body;return new Response(s.pipeThrough(new DecompressionStream("deflate"))).text()}var le=class{ready=new Map;coming=new Map;packed={};texts=new Map;parsed=new Map;constructor(t){this.source=t}lesson(t,e){return this.ready.get(`${t}/${e}`)}load(t,e){let s=`${t}/${e}`,o=async()=>{let{store:r,...a}=await this.source(t,e);Object.assign(this.packed,r);let c=a.steps.flatMap(h=>[h,...h.control?.stops??[]]),l=new Set(c.flatMap(h=>[h.picture?.payload,h.scenario]));return await Promise.all([...l].map(h=>h&&this.unpack(h))),this.ready.set(s,a),a},i=this.coming.get(s)??o();return this.coming.set(s,i),i.catch(()=>this.coming.delete(s)),i}async unpack(t){this.texts.has(t)||this.texts.set(t,await ki(this.packed[t]))}text(t){return this.texts.get(t)??"null"}payload(t){return this.parsed.has(t)||this.parsed.set(t,JSON.parse(this.text(t))),this.parsed.get(t)}};var at=`/* Out of the way until the pointer or the keyboard comes near. A touch screen always shows it. */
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
`;var Mi="http://www.w3.org/2000/svg";function Ps(n,t,e){for(let[s,o]of Object.entries(t))o!=null&&n.setAttribute(s,o);return n.append(...e.filter(s=>s!=null)),n}function k(n,t={},...e){return Ps(document.createElement(n),t,e)}function L(n,t={},...e){return Ps(document.createElementNS(Mi,n),t,e)}function z(n,t,...e){return Object.assign(k("button",n,...e),{onclick:t})}function H(n){let[t]=n.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?n.charAt(0).toUpperCase()+n.slice(1):n}var os=new WeakMap;function Bs(n,t){if(!os.has(t)){let e=Object.keys(t).map(s=>s.replace("*","\\*"));os.set(t,new RegExp(`(${e.join("|")})`))}return n.split(os.get(t))}function F(n,t){return Bs(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_");return k("abbr",{title:t[e]},o,i&&k("sub",{},i))})}function Fs(n,t){return Bs(n,t).map((e,s)=>{if(s%2===0)return e;let[o,i]=e.split("_"),r=i&&L("tspan",{class:"subscript"},i);return L("tspan",{class:"symbol"},L("title",{},t[e]),o,r)})}function lt(n){return Number.parseFloat(getComputedStyle(n).fontSize)}var ht=class{constructor(t,e){this.root=t,this.measured=e,this.listener=()=>this.measure(),addEventListener("resize",this.listener),this.observer=new ResizeObserver(()=>requestAnimationFrame(this.listener));for(let s of this.ancestors())this.observer.observe(s)}measure(){let t=this.root.getBoundingClientRect().top;for(let e of this.ancestors())t+=e.scrollTop;this.root.style.setProperty("--above",`${Math.round(t)}px`),this.measured?.()}*ancestors(){let t=this.root.getRootNode().host;for(;t;t=t.parentElement)yield t}stop(){removeEventListener("resize",this.listener),this.observer.disconnect()}};var Ds=`.lab {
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
`;var Ws=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function st(n,...t){let e=new WeakMap;return s=>{let o=s.parentElement;if(!e.has(o)){let a=o instanceof ShadowRoot?o:o.attachShadow({mode:"open"}),c=a.appendChild(k("style",{},Ws,Ds,...t));e.set(o,{sheet:c,view:new n(a)})}let{sheet:i,view:r}=Object.assign(e.get(o),{latest:s});return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{e.get(o)?.latest===s&&(r.destroy(),i.remove(),e.delete(o))}}}var Ei=6e4;function At(n,t){let e=URL.createObjectURL(n);k("a",{href:e,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(e),Ei)}var Ci=3200,[Oi,Ti]=[70,40];function Hs(n){return new Blob([new XMLSerializer().serializeToString(n)],{type:"image/svg+xml"})}async function ns(n,t){let e=k("img",{src:URL.createObjectURL(Hs(n))});await e.decode();let s=t/Math.max(e.width,e.height),[o,i]=[e.width,e.height].map(a=>Math.round(s*a)),r=k("canvas",{width:o,height:i});return r.getContext("2d").drawImage(e,0,0,o,i),URL.revokeObjectURL(e.src),r}function Bt(n){return[n].flat().filter(Boolean).map((e,s)=>{let o=e.toLowerCase().replace(/['’]/g,"").replaceAll("+"," plus"),i=s?Ti:Oi,r=(o.match(/[\p{L}\p{M}\p{N}]+/gu)??[]).join("-");for(;new TextEncoder().encode(r).length>i;)r=r.replace(/-[^-]*$|.$/u,"");return r}).filter(Boolean).join("_")||"chart"}var Ri={SVG:Hs,PNG:async n=>{let t=await ns(n,Ci);return new Promise(e=>t.toBlob(e))}};function dt(n,t){let e=Object.entries(Ri).map(([s,o])=>{let i=`Save as ${s}`;return z({"aria-label":i,title:i},async()=>At(await o(n()),`${Bt(t())}.${s.toLowerCase()}`),s)});return k("div",{class:"save","data-unsaved":""},...e)}var Li=4;function Ft({stops:n,start:t},e){let s=o=>Math.abs(o.value-(e??t));return n.reduce((o,i)=>s(i)<s(o)?i:o)}function Gs({stops:n},t){let e=t.trim().toLowerCase(),s=e?Number(e.replace(/^true$/,"1").replace(/^false$/,"0")):Number.NaN;return Number.isFinite(s)?s:n.find(({label:o})=>o.toLowerCase()===e)?.value}function qs(n,t,e,s){let{stops:o}=n,i=o.length<=Li,r=w=>{u(w),s(o[w].value)},a={type:"range",min:0,max:o.length-1,"aria-labelledby":"control"},c=k("input",a);c.oninput=()=>r(c.valueAsNumber);let l=(i?o:[]).map(({label:w},v)=>z({},()=>r(v),...e(w))),h=[-1,1].map(w=>{let v=()=>o[c.valueAsNumber+w]&&r(c.valueAsNumber+w),M=w<0?"One stop left":"One stop right";return z({class:"step-nudge","aria-label":M},v,w<0?"‹":"›")}),d=(w,v={})=>{let M=o.reduce((S,A)=>A[w].length>S[w].length?A:S)[w],b=k("span",v),$=k("span",{"aria-hidden":!0},...e(M));return{now:b,node:M&&k("p",{class:`step-steady stop-${w}`},b,$)}},[p,m]=[d("label"),d("words",{"aria-live":"polite"})],u=w=>{c.value=w;for(let[v,M]of h.entries())M.setAttribute("aria-disabled",w===v*(o.length-1));c.setAttribute("aria-valuetext",o[w].label);for(let[v,M]of l.entries())M.setAttribute("aria-pressed",v===w);p.now.replaceChildren(...e(o[w].label)),m.now.replaceChildren(...e(o[w].words))};u(o.indexOf(Ft(n,t)));let f=k("b",{id:"control"},...e(n.label)),g=i?{role:"group","aria-labelledby":"control"}:{},x=i?l:[k("div",{class:"step-track"},h[0],c,h[1]),p.node],y=k("div",{class:"step-slider",...g},f,...x);return k("div",{class:"step-control"},y,m.node||null)}var is=n=>/^\d{1,9}$/.test(n??"")?Number(n):0;function Us(n,{name:t,games:e}){let s=["contents","playground"].includes(n.view)?n.view:"";return{name:t,game:is(n.game)%e,step:is(n.at??n.step)||1,view:s}}function Ks(n,t,e,s){let o=n.at?-1:t.findIndex(({was:l})=>l===is(n.step)),i=o<0?e:o,r=[...new Set([i,...t.keys()])];for(let[l,h]of Object.entries(n)){let d=r.find(u=>t[u].control?.name===l)??-1,p=t[d]?.control,m=p?Gs(p,h):void 0;m!==void 0&&(s.steps[d].value=m)}n.hand&&Number.isFinite(Number(n.hand))&&(s.steps[i].hand=Number(n.hand));let{kept:a}=s;n.bought&&!a.bought?.startsWith(n.bought)&&(a.bought=n.bought);let c=t.findIndex(({question:l})=>l?.kind==="prediction"&&l.options.includes(n.guess));return c>=0&&Object.assign(s.steps[c],{answer:n.guess,told:"told"in n}),i}function ce({name:n,game:t,step:e,view:s},o,i){let r=i?.steps[e-1],c=[["lesson",n],["game",t||void 0],["at",e],[o?.control?.name,r?.value],["hand",r?.hand===void 0?void 0:Number(r.hand.toPrecision(6))],["bought",i?.kept.bought],["view",s||void 0]].filter(([l,h])=>l&&h!==void 0);return Object.fromEntries(c.map(([l,h])=>[l,String(h)]))}function rs(n,t,...e){let s=k("a",n,...e);return s.onclick=o=>{o.ctrlKey||o.metaKey||o.shiftKey||(o.preventDefault(),t())},s}function he({venue:n},t){return(e,s,...o)=>rs({...s,href:n.address.link(ce(e))},()=>t(e),...o)}var Vs="Open this in the playground",de=class{constructor(t,e,s){this.journey=t,this.go=e,this.link=he(t,e),this.back=z({},()=>s(-1),"Back"),this.next=z({class:"step-next"},()=>s(1)),this.dots=k("ol",{class:"step-dots"}),this.counter=k("span",{class:"step-counter","aria-live":"polite"}),this.ways=k("div",{class:"step-ways"});let i=[k("div",{class:"step-turning"},this.back,this.next),this.dots,this.counter,this.ways];this.node=k("nav",{class:"step-bar","aria-label":"Steps"},...i)}draw(){let{journey:t}=this,{place:e,lesson:s,obstacle:o}=t,i=e.view?[]:s?.steps??[],r=t.onward(1),a=o||"Next";r&&r.name!==e.name&&(a="Next lesson"),r?.view&&(a="All the lessons"),this.next.textContent=e.view?"Back to the lesson":a,this.back.hidden=!!e.view||i.length===1,this.next.hidden=i.length===1&&!r,this.back.setAttribute("aria-disabled",!t.onward(-1)),this.next.setAttribute("aria-disabled",!r);let c=i.length>1?`Step ${e.step} of ${i.length}`:"";c!==this.counter.textContent&&(this.counter.textContent=c),this.dots.hidden=!c,this.dots.replaceChildren(...i.map((l,h)=>k("li",{},this.dot(l,h)))),this.ways.replaceChildren(...[this.newGame(),this.playground()].filter(Boolean))}dot({title:t,question:e},s){let{place:o,notebook:i}=this.journey,{seen:r,solved:a}=i?.steps[s]??{},c=e&&e.kind!=="prediction",l=`Step ${s+1}${r?`: ${t}`:""}${a?" (solved)":""}`,h={class:[r&&"seen",c&&"task",a&&"solved"].filter(Boolean).join(" "),title:l,"aria-label":l,"aria-current":s+1===o.step?"step":null};return this.link({...o,step:s+1},h)}newGame(){let{place:t,entry:e,lesson:s,together:o,progress:i}=this.journey,a=(s?.steps.slice(0,t.step-1)??[]).some(({question:h})=>h?.kind==="prediction");if(e.games<2||t.view||!a||o?.presenting)return null;let c=(t.game+1)%e.games;return z({},()=>{i.forget(t.name,c),this.go({...t,game:c,step:1})},"Play a new problem")}playground(){let{journey:t}=this,{place:e,entry:s,scenario:o,venue:i}=t;if(!o||t.obstacle||t.together?.live.results.isConnected)return null;if(i.served){let c=i.address.playground(o.token);return rs({href:c},()=>{t.record(),history.pushState({},"",c),dispatchEvent(new PopStateEvent("popstate"))},Vs)}if(o.lab&&!e.view)return this.link({...e,view:"playground"},{},Vs);let r=`${Bt(s.title)}.json`;return z({title:"The app's playground can load it"},()=>At(new Blob([o.file],{type:"application/json"}),r),"Download this scenario")}};function Ys(n,t){let{course:e,place:s,progress:o,venue:i,missing:r}=n,a=!!o.bookmark(s.name),c=e.lessons.indexOf(n.entry)+1,l=e.lessons.map((f,g)=>{let[x,y]=[o.bookmark(f.name),n.writerOf(f)],w=x&&f.name===s.name,v=he(n,t)(n.resumed(f),{class:x?.finished?"finished":null,"aria-current":w?"true":null},k("span",{class:"contents-number"},String(g+1)),k("b",{},...y(f.title)),k("span",{class:"contents-summary"},...y(f.summary)),k("small",{},x?.finished?"✓ Done":x&&`Step ${x.step} of ${x.of}`));return k("li",{},v)}),h=()=>{o.forget(s.name,s.game),t({...s,step:1,view:""})},d=()=>t({...s,view:""}),p=[z({class:"step-next"},d,"Back to the lesson"),z({},h,`Start lesson ${c} again`)],m=z({class:"step-next"},d,`Start lesson ${c}`),u=`There is no lesson called “${r}” here. These are the lessons.`;return[k("h1",{tabindex:-1},e.title),k("p",{},"Take the lessons in order, or pick one."),r&&k("p",{class:"step-verdict warning",role:"alert"},u),k("ol",{class:"contents-list"},...l),k("div",{class:"contents-foot"},...a?p:[m],...i.offers?.()??[])]}var Dt={},pe=class{constructor(t,e){this.prefix=`bai-lab.lessons/${t}/`,this.keys=new Map(e.map(({name:s,title:o})=>[s,`${s}/${o}`]));for(let[s,o]of Object.entries(history.state?.progress??{}))s.startsWith(this.prefix)&&(Dt[s]=this.get(s.slice(this.prefix.length))??o)}get state(){return{progress:Dt}}get(t){let e=this.prefix+t;try{Dt[e]??=JSON.parse(localStorage.getItem(e)??"null")}catch{}return Dt[e]}set(t,e){Dt[this.prefix+t]=e;try{localStorage.setItem(this.prefix+t,JSON.stringify(e))}catch{}}get last(){return this.get("last")}bookmark(t){let e=this.get(`${this.keys.get(t)}/place`);return e?.step>=1&&e.game>=0?e:void 0}notebook(t,e,{stamp:s,steps:o}){let i=this.get(`${this.keys.get(t)}/${e}`);if(i?.stamp===s&&i.steps?.length===o.length)return i;let r={stamp:s,steps:o.map(()=>({})),kept:{}};return this.set(`${this.keys.get(t)}/${e}`,r),r}save(t,e,s){this.set(`${this.keys.get(t)}/${s.game}`,e),this.set(`${this.keys.get(t)}/place`,s),this.set("last",t)}forget(t,e){this.set(`${this.keys.get(t)}/${e}`,{})}};function me(n){let t=(i,r,a)=>c=>c.split(i).flatMap((l,h)=>h%2?k(r,{},...a(l)):a(l)),e=t(/_([\p{L}\p{N}]+)/u,"sub",i=>[i]),o=t(/\^\{(.*?)\}/,"sup",t(/_\{(.*?)\}/,"sub",i=>F(i,n).flatMap(r=>typeof r=="string"?e(r):r)));return t(/\*\*(.+?\*?)\*\*/,"b",o)}var Zs=n=>[n];var Ni=250,ue=class{place={name:"",game:0,step:1,view:""};pending;missing="";together;timer=0;constructor(t,e){this.course=t,this.venue=e,this.progress=new pe(e.served?"":t.title,t.lessons),this.rich=me(t.glossary),e.address.claim()}named(t){return this.course.lessons.find(({name:e})=>e===t)}get entry(){return this.named(this.place.name)??this.course.lessons[0]}get following(){return this.course.lessons[this.course.lessons.indexOf(this.entry)+1]}get lesson(){return this.venue.library.lesson(this.place.name,this.place.game)}get step(){return this.lesson?.steps[this.place.step-1]}get notebook(){return this.lesson&&this.progress.notebook(this.place.name,this.place.game,this.lesson)}get work(){return this.notebook?.steps[this.place.step-1]}get scenario(){let{step:t,work:e}=this,s=(t?.control&&Ft(t.control,e?.value).scenario)??t?.scenario;return s?this.venue.library.payload(s):void 0}get obstacle(){return this.place.view||this.step?.question?.kind!=="prediction"?"":this.together?.presenting?this.together.holds()?"Show the votes first":"":this.work?.answer?"":"Choose an answer first"}writerOf(t){return t.verbatim?Zs:this.rich}resumed({name:t,games:e}){let{game:s=0,step:o=1}=this.progress.bookmark(t)??{};return{name:t,game:s%e,step:o,view:""}}onward(t){let{place:e,lesson:s,following:o}=this,i=e.step+t;if(e.view)return{...e,view:""};if(!(!s||i<1||t>0&&this.obstacle))return i<=s.steps.length?{...e,step:i}:o?{...this.resumed(o),step:1}:this.course.lessons.length*s.steps.length>1?{...e,view:"contents"}:void 0}arrive(t){let{lessons:e}=this.course,[s,o]=[this.named(t.lesson),this.named(this.progress.last)],i=!t.lesson&&!t.at&&!t.step,r=i&&o?this.resumed(o):Us(t,s??e[0]),a=t.lesson&&!s?t.lesson:"";(i&&!o&&!this.venue.served&&e.length>1||a||t.view==="contents")&&(r.view="contents"),Object.assign(this,{place:r,missing:a,pending:a?void 0:t})}move(t){this.record(),Object.assign(this,{place:t,pending:void 0,missing:""})}settle(){let{place:t,lesson:e,notebook:s}=this;if(!e||!s||(t.step=Math.min(t.step,e.steps.length),this.pending&&(t.step=1+Ks(this.pending,e.steps,t.step-1,s)),this.pending=void 0,t.step=this.together?.allowed(t,e.steps)??t.step,t.view==="playground"&&!this.scenario?.lab&&(t.view=""),t.view))return;s.steps[t.step-1].seen=!0;let[o,i]=[e.steps[t.step-2],s.steps[t.step-2]];o?.question?.kind==="prediction"&&i.answer&&(i.told=!0),this.save()}changed(){this.save(),clearTimeout(this.timer),this.timer=setTimeout(()=>this.record(),Ni)}save(){let{place:t,lesson:e,notebook:s}=this;if(!e||!s)return;let o=e.steps.every(({question:c},l)=>{let{seen:h,solved:d,shown:p}=s.steps[l];return h&&(!c||c.kind==="prediction"||d||p)}),{name:i,game:r,step:a}=t;this.progress.save(i,s,{game:r,step:a,of:e.steps.length,finished:o})}record(t=!1){if(clearTimeout(this.timer),!this.place.name)return;let s=this.pending?.lesson&&this.pending||{...this.pending,...ce(this.place,this.step,this.notebook)};this.venue.address.write(s,this.progress.state,t)}close(){clearTimeout(this.timer),this.together?.close()}};var Js="\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}",zi="[、。，．：；！？）」』】ー々]*",Ii=new RegExp(`(?:[（「『【]?[${Js}]\\p{M}*${zi}|[-/_]*[^\\s/_${Js}-]+[-/_]*|\\S+)\\s*`,"gu"),ji=new RegExp("\\p{RI}{2}|.(?:\\p{M}|\\p{EMod}|\\u200d.)*","gu"),_i=new RegExp("[\\p{sc=Arabic}\\p{sc=Hebrew}]\\p{M}*$","u");function as(n){return[...n.match(Ii)??[]]}function Xs(n,t){let e=0;for(;e<n.length&&t(n.slice(0,e+1).join(""));)e++;return e}function fe(n,{width:t,lines:e,measure:s}){let o=d=>p=>s(p.trim()+d)<=t,i=[...n],r=[],[a,c]=["",0];for(;i.length&&r.length<e;){if(o("")(i.join("")))return{lines:[...r,i.join("").trim()],shown:n.join(""),loss:c,cut:!1};let d=r.length===e-1,p=d?"…":"",m=i.splice(0,Xs(i,o(p))).join("");if(!m){let u=[...i[0].trim().match(ji)??[]];p||="-";let f=Math.min(Xs(u,o(p)),u.length-2);if(f<6&&!r.length)break;if(f<6)return fe(n,{width:t,lines:r.length,measure:s});m=u.slice(0,f).join(""),i[0]=i[0].slice(m.length),c=1}a+=m,r.push(m.trim()+(d?"":p))}if(!i.length)return{lines:r,shown:a,loss:c,cut:!1};let l=(r.pop()??"").replace(/[\s,;:/_–-]+$/,""),h=_i.test(l)?"…‏":"…";return{lines:[...r,l+h],shown:a,loss:l?2:3,cut:!0}}function Qs(n){let t=(s,o)=>n.some(i=>i[o]?.trim()!==s.trim()),e=n[0].findIndex(t);return e<0?n[0].length:e}function to(n){let t=n.map(as),e=Math.min(Qs(t),...t.map(o=>o.length-1)),s=t.map(o=>o.slice(e).join(""));return{opening:t[0].slice(0,e).join("").trim(),rests:s}}function ge(n,t){let e=[...new Set(n)],s=e.map(l=>as(l.trim())),o=s.map(l=>fe(l,t)),i=(l,h,d)=>{s[l]=h;let p=fe(h,t);o[l]={...p,loss:Math.max(p.loss,d)}},r=[...e.keys()];for(let l of r)for(;o[l].cut;){let h=o[l].shown||(s[l][0]??""),d=r.filter(u=>s[u].join("").startsWith(h.trim())),p=d.length>1?Qs(d.map(u=>s[u])):0,m=d.filter(u=>p&&s[u].length>p);for(let u of m)i(u,s[u].slice(p),2);if(!m.includes(l))break}let a=()=>o.map(({lines:l})=>l.join("").replace(/[\s…\u200f]/g,"")),c=()=>a().flatMap((l,h,d)=>(!l||d.indexOf(l)!==d.lastIndexOf(l))&&d.length>1&&o[h].loss>=2?h:[]);for(let l of c()){let[h="",...d]=s[l];i(l,[`${l+1}. ${h}`,...d],3)}for(let l of c())o[l].lines=[`#${l+1}`];return n.map(l=>{let{lines:h,loss:d}=o[e.indexOf(l)];return{name:l,lines:h,loss:d}})}function eo(n,t,e){let s=0;for(let o of n.map(as)){let i=a=>!fe(o,{width:a,lines:t,measure:e}).loss;if(s&&i(s))continue;let r=e(o.join("").trim());for(;t>1&&r-s>1;){let a=(s+r)/2;i(a)?r=a:s=a}s=r}return Math.ceil(s+.01)}var so={tick:.85,small:.87,level:1},ls=.92,we=.76,Bi=1.14,Fi=1.15,Di=5,cs=.25,oo=document.createElement("canvas").getContext("2d"),no="",Wt=new Map,Wi=2e4;document.fonts.addEventListener("loadingdone",()=>Wt.clear());function pt(n){return so[n.split(" ").find(t=>t in so)??""]??ls}function mt(n){return Math.max(0,...n.map(({loss:t})=>t))}function io(n,t){let e=n(t);if(!mt(e))return e;let s=n(we),o=c=>c.flatMap(({lines:l})=>l).join(""),[i,r]=[e,s].map(mt),a=r<i||o(s).length>Fi*o(e).length;return r<=i&&a?s:e}var ut=class n{static known=new WeakMap;static of(t){let e=n.known.get(t)??new n(t);return n.known.set(t,e),e}constructor(t){let{fontFamily:e,fontSize:s}=getComputedStyle(t);this.family=e,this.em=Number.parseFloat(s)||14}measure(t,e="",s=pt(e)){let o=`${e.includes("strong")?700:400} ${s*this.em}px ${this.family}`,i=Wt.get(o+t);if(i!==void 0)return i;o!==no&&(oo.font=no=o);let{width:r}=oo.measureText(t);return Wt.size>Wi&&Wt.clear(),Wt.set(o+t,r),r}leading(t="",e=pt(t)){return Bi*e*this.em}linesIn(t,e="",s=pt(e)){return Math.max(Math.floor(t/this.leading(e,s)+1e-6),1)}widthFor(t,e=1,s=""){return eo(t,e,o=>this.measure(o,s))}columnFor(t,{easy:e,most:s,height:o,kind:i=""}){let r=this.widthFor(t,this.linesIn(o,i),i);return Math.min(Math.max(r,Math.min(this.widthFor(t,1,i),e)),s)}setAt(t,{width:e,height:s,lines:o,kind:i=""},r){let a=l=>this.measure(l,i,r),c={width:e,lines:o??this.linesIn(s??0,i,r),measure:a};return ge(t,c).map(l=>({...l,kind:i,size:r,width:Math.max(0,...l.lines.map(a)),height:l.lines.length*this.leading(i,r)}))}fit(t,e){return io(s=>this.setAt(t,e,s),pt(e.kind??""))}stack(t,{width:e,height:s,kind:o=""}){let i=a=>{let c=this.linesIn(s,o,a)-t.length;for(let l=Math.min(Math.max(c,0)+1,Di);;l--){let h=this.setAt(t,{width:e,lines:l,kind:o},a),d=h.reduce((p,m)=>p+m.height,0);if(l===1||d+(t.length-1)*cs*this.em<=s)return h}},r=this.linesIn(s,o)<t.length;return io(i,r?we:pt(o))}between(t,e,s){let o=e.lines.length-1,i=e.lines.map((a,c)=>(c?"":t)+a+(c<o?"":s)),r=Math.max(...i.map(a=>this.measure(a,e.kind,e.size)));return{...e,name:t+e.name+s,lines:i,width:r,prose:!0}}phrase(t,e){let s=pt(e.kind??"");for(let o of t){let[i]=this.setAt([o],e,s);if(!i.loss)return{...i,name:t[0],prose:!0}}return{...this.fit(t.slice(-1),e)[0],name:t[0],prose:!0}}};var ao="tick",ro=.45,Gi=4.5;function qi(n,t){let e=n.map(c=>c.split(", ")),s=e[0].length,o=e.some((c,l)=>c[0]===e[l-1]?.[0]),r=s<=t&&o&&e.every(c=>c.length===s)?e:n.map(c=>[c]);return r[0].map((c,l)=>{let h=p=>r[p]?.slice(0,l+1).join(", "),d=[...n.keys()].filter(p=>h(p)!==h(p-1));return d.map((p,m)=>({name:r[p][l],from:p,to:d[m+1]??n.length}))}).reverse()}function lo(n,t,e,s,o=ao){let i=e*Math.min(...t.map(({from:u,to:f})=>f-u)),r=e*t[t.length-1].to,a=t.map(({name:u})=>u),{opening:c,rests:l}=to(a),h=(u,f,g)=>{let x=Math.min(f*g*i-1.01*ro*n.em,r),y=Math.floor(s/f),w=n.fit(u,{width:x,lines:y,kind:o}),v=Math.max(...w.map((E,C)=>C%g?1:E.lines.length)),M=t.map((E,C)=>({...E,label:{...w[C],name:E.name}})).filter((E,C)=>C%g===0).map((E,C)=>{let[O,R]=[e*(E.from+E.to)/2,E.label.width/2],T=Math.min(Math.max(O,R),r-R);return{...E,x:T,row:C%f*v}}),b=M.slice(f).some(({x:E,label:C},O)=>{let R=M[O];return E-R.x<(C.width+R.label.width+ro*n.em)/2}),$=mt(M.map(({label:E})=>E)),A=$===2&&x<Gi*n.em||b?3:$;return{placed:M,rows:f*v,loss:A}},d=c?[a,l]:[a],p=[1,2,3].filter(u=>u<=Math.min(s,t.length)),m=null;for(let u of d)for(let f of p){let g=h(u,f,1);if(!g.loss)return g;(!m||g.loss<m.loss)&&(m=g)}for(let u=1;!m||m.loss===3&&u<t.length;)u=Math.ceil(1.25*u),m=h(d[d.length-1],1,u);return m.placed.length>1||t.length===1?m:{...m,placed:[],rows:0}}function co(n,t,e,s,o=ao){let i=t.map((r,a)=>({name:r,from:a,to:a+1}));return lo(n,i,e/t.length,s,o)}function Ht(n,t,e,s){let o=t.length?qi(t,s):[],i=0;return{tiers:o.map((a,c)=>{let l=s-i-(o.length-1-c),h={...lo(n,a,e/t.length,l),row:i};return i+=h.rows,h}),rows:Math.max(i,1)}}function Gt(n,t,e,s){let o=e,i=n.map((r,a)=>(o=Math.max(r+t[a]/2,o+t[a]),o-t[a]/2));o=s;for(let r=i.length-1;r>=0;r--)i[r]=Math.min(i[r],o-t[r]/2),o=i[r]-t[r]/2;return i}function be(n,t,e,s){let o=e-t,i=n.filter(({label:h})=>(o-=h.height,o>-1)),r=i.reduce((h,{label:d})=>h+d.height,0),a=Math.min(Math.max(e-t-r,0)/i.length,cs*s);i.sort((h,d)=>h.y-d.y);let c=i.map(({label:h})=>h.height+a),l=Gt(i.map(({y:h})=>h),c,t,e);return i.map((h,d)=>({...h,y:l[d]}))}function xe({left:n,right:t,top:e,bottom:s,em:o},i,r=[]){let a=[...r];return i.map(({label:{width:c,height:l},spots:h})=>{let d=({x:u,y:f})=>a.every(g=>Math.abs(g.x-u)>(g.width+c)/2+.3*o||Math.abs(g.y-f)>=(g.height+l)/2),p=({x:u,y:f})=>({x:Math.min(Math.max(u,n+c/2),t-c/2),y:Math.min(Math.max(f,e+l/2-.5*o),s-l/2)}),m=h.map(p).find(d)??null;return m&&a.push({...m,width:c,height:l}),m})}var Ui=1e-12,ho=new Map;function Ut(n,t){let e=JSON.stringify(t),s=ho.get(e)??new Intl.NumberFormat("en",t);ho.set(e,s);let o=s.format(n);return o.replace("-",/[1-9]/.test(o)?"−":"")}function qt(n){return Math.floor(Math.log10(Math.abs(n)))}function tt(n,t){let e=Math.abs(n);if(e<Ui*Math.abs(t))return"0";if(e<1e-4||e>=1e9){let[o,i]=n.toExponential(1).split("e"),r=i.replace("+","").replace(/./g,a=>"⁰¹²³⁴⁵⁶⁷⁸⁹"[+a]??"⁻");return`${Ut(Number(o),{})}×10${r}`}let s=3+Math.min(Math.max(qt(n)-qt(t),0),12);return Ut(n,{maximumSignificantDigits:Math.max(s,qt(n)+1)})}function Et({low:n,high:t},e){let s=n+(t-n)*e,o=tt(s,t-n);return Math.abs(s)<1e4?o.replace(",",""):o}function po({zero:n,scale:t,decimals:e,suffix:s},o){let i={minimumFractionDigits:e,maximumFractionDigits:e};return Ut(n+t*o,i)+s}function ye({name:n}){return n==="reward"}function et({name:n,symbol:t}){return H(n)+(t&&` (${t})`)}function X({scale:n},[t,e]){return n>0?[t,e]:[e,t]}function mo(n,t=""){let e=Math.max(...n.map(Math.abs)),s=n.length>1?Math.abs(n[1]-n[0]):e,o=Math.min(Math.max(qt(e)-qt(1.001*s),0)+1||1,15),i={maximumSignificantDigits:o,notation:e>=1e5&&o<=3?"compact":"standard",useGrouping:e>=1e4},r=a=>e<1e-4&&o<=2?tt(a,s):Ut(a,i);return n.map(a=>r(a)+(t==="%"?t:""))}function uo({kind:n,name:t,decimals:e},s,o=!1){let r=Ut(s,{...{minimumFractionDigits:e,maximumFractionDigits:e},useGrouping:Math.abs(s)>=1e4});return n==="share"?`${r}% ${t}`:`${o?t.split(" ")[0]:t} ${r}`}function N(n,t,e){return Math.min(Math.max(n,t),e)}function D(n){let t=n.filter(e=>e!=null);return[Math.min(...t),Math.max(...t)]}function Q([n,t],e,s){let o=Math.max((t-n)*(.5+e),s/2);return[(n+t)/2-o,(n+t)/2+o]}function G(n){return Array.from({length:n},(t,e)=>(e+.5)/n)}function Ki(n){return`color-mix(in srgb, ${n} 72%, var(--st-text-color))`}function Vi(n,t,e){let[s,o]=D([n,t]),i=10**Math.floor(Math.log10((o-s)/e)),r=[1,2,5,10].map(l=>l*i).find(l=>(o-s)/l<=e),a=Math.ceil(s/r-1e-9),c=Math.floor(o/r+1e-9)-a+1;return Array.from({length:c},(l,h)=>(a+h)*r+0)}function hs(n,t,{zero:e=0,scale:s=1,symbol:o,whole:i,readings:r=[e,e+s]}={}){let a=r.length-1,c=p=>r[p+1]-r[p],l=p=>{let m=N(Math.floor(p*a),0,a-1);return r[m]+(p*a-m)*c(m)},h=p=>{let m=Math.sign(r[a]-r[0]),u=N(r.findLastIndex(f=>m*f<=m*p),0,a-1);return(u+(c(u)&&(p-r[u])/c(u)))/a},d=Vi(...n.map(l),t).filter(p=>!i||Math.abs(p-Math.round(p))<1e-9);return mo(d,o).map((p,m)=>({value:h(d[m]),text:p}))}var V=class{constructor(t,e,s,o,i,r){Object.assign(this,o,{glossary:e,em:s,xRange:i,yRange:r}),this.width=Math.max(this.right-this.left,1),this.height=Math.max(this.bottom-this.top,1);let{left:a,top:c,width:l,height:h}=this;this.back=L("g"),this.marks=L("svg",{x:a,y:c,width:l,height:h,viewBox:`${a} ${c} ${l} ${h}`}),this.front=L("g"),t.append(this.back,this.marks,this.front),this.type=ut.of(this.front.ownerSVGElement)}x(t){let[e,s]=this.xRange;return this.left+this.width*N((t-e)/(s-e),-1e3,1e3)}y(t){let[e,s]=this.yRange;return this.bottom-this.height*N((t-e)/(s-e),-1e3,1e3)}locate(t){let e=this.front.getScreenCTM().inverse(),s=new DOMPoint(t.clientX,t.clientY).matrixTransform(e),o=(s.x-this.left)/this.width,i=(this.bottom-s.y)/this.height,r=([a,c],l)=>a+(c-a)*l;return[r(this.xRange,o),r(this.yRange,i)]}trace(t,e){let s=(i,r)=>`${this.x(t[r]).toFixed(1)} ${this.y(i).toFixed(1)}`,o=i=>i===0||e[i-1]===null?"M":"L";return e.map((i,r)=>i===null?"":o(r)+s(i,r)).join("")}add(t,e,s=this.marks,...o){return s.appendChild(L(t,e,...o))}line(t,e,s,o=""){return this.add("path",{d:this.trace(t,e),stroke:s,class:`line ${o}`})}area(t,e,s,o,i){let r=`${this.trace([...t,...[...t].reverse()],[...s,...[...e].reverse()])}Z`;return this.add("path",{d:r,fill:o,opacity:i})}box(t,e,s,o){return`${this.trace([t,s,s,t],[e,e,o,o])}Z`}strip(t,e,s,o){return this.add("path",{d:this.box(t,this.yRange[0],e,this.yRange[1]),fill:s,opacity:o})}text(t,e,s,{anchor:o="middle",colour:i,kind:r="",layer:a=this.front,...c}={}){let{size:l=pt(r),prose:h=!0}=c,d=`font-size:${l}em;${i?`fill:${Ki(i)}`:""}`,p=h?Fs(t,this.glossary):[t];return this.add("text",{x:e,y:s,"text-anchor":o,class:r,style:d},a,...p)}label(t,e,s,{grow:o="both",layer:i=this.front,kind:r=t.kind,...a}={}){let{name:c,lines:l,size:h,height:d,prose:p=!1}=t,m=this.add("g",{class:"label"},i,L("title",{},c)),u=(l.length-1)*{down:0,both:.5,up:1}[o],f=l.length>1?r.replace("struck",""):r;return l.forEach((g,x)=>{let y=s+(x-u)*d/l.length;this.text(g,e,y,{...a,kind:f,size:h,prose:p,layer:m})}),m}phrase(t,e,s,{width:o,lines:i,kind:r,...a}){return this.label(this.type.phrase(t,{width:o,lines:i,kind:r}),e,s,a)}inside(t,e){return N(e,this.left+t.width/2,this.right-t.width/2)}labelRow(t,e,s){let o=[];for(let{label:i,x:r,...a}of t){let c=this.inside(i,r),l=([h,{width:d,name:p}])=>p!==i.name&&Math.abs(h-c)>(d+i.width)/2+.5*this.em;i.width>this.width||!o.every(l)||(o.push([c,i]),this.label(i,c,e,{...a,layer:s}))}}labelColumn(t,e,s,o="start"){let[i,r]=[this.top-.3*this.em,this.bottom+.1*this.em],a=t.map(({name:h})=>h),c=this.type.stack(a,{width:s,height:r-i,kind:"strong"}),l=t.map((h,d)=>({...h,label:c[d]}));for(let{label:h,y:d,colour:p,kind:m}of be(l,i,r,this.em))this.label(h,e,d,{anchor:o,colour:p,kind:m})}xAxis(t,e){this.baseline();let s=({text:a})=>this.type.measure(a,"tick"),o=a=>hs(this.xRange,Math.max(2,this.width/a),e),i=Math.max(...o(3.4*this.em).map(s)),r=-1/0;for(let{value:a,text:c}of o(Math.max(3.4*this.em,1.5*i))){let l=s({text:c})/2-.3*this.em,h=Math.min(this.x(a),this.right-l);e?.readings&&Math.abs(h-r)<i+.4*this.em||(r=h,this.text(c,h,this.bottom+.7*this.em,{kind:"tick"}))}t&&this.caption(t,1.7)}yAxis(t,e=0){let s=Math.max(Math.min(2.6,this.height/this.em),this.height/(2*this.em));for(let{value:o,text:i}of hs(this.yRange,s,t)){let r=this.y(o);this.add("path",{d:`M${this.left} ${r}H${this.right}`,class:"gridline"},this.back),!(r<this.top+e*this.em-.01)&&this.text(i,this.left-.3*this.em,r,{anchor:"end",kind:"tick"})}}baseline(){this.add("path",{d:`M${this.left} ${this.bottom}H${this.right}`,class:"axis"},this.front)}caption(t,e){let s=this.fullWidth??this.right,o=this.type.phrase([t].flat(),{width:s,kind:"tick"}),i=N(this.left+this.width/2,o.width/2,s-o.width/2);this.label(o,i,this.bottom+e*this.em)}contextAxis({groups:t,story:e},{titled:s=!1,rows:o=this.axisRows}={}){let{em:i,type:r}=this,a=m=>this.bottom+.75*i+m*r.leading("tick"),c=Ht(r,t,this.width,o);if(s){let m={width:this.left-.9*i,lines:c.rows+1,kind:"tick strong"},[u]=r.fit([H(e.context)],m);this.label(u,0,a(0),{anchor:"start",grow:"down"})}if(s&&!t.length){this.xAxis(null,{zero:e.low,scale:e.high-e.low});return}this.baseline(),c.tiers.forEach((m,u)=>{for(let f of m.placed)this.nameGroups(f,t.length,a,m,u)});let l={y:this.bottom,height:.3*i+c.rows*r.leading("tick")};if(t.forEach((m,u)=>{let f={x:this.x(u/t.length),width:this.width/t.length};this.add("rect",{...l,...f,opacity:0},this.front,L("title",{},m))}),s||c.tiers.some(({placed:m})=>m.length))return;let h=t.length?[]:[0,1].map(m=>Et(e,m));h.forEach((m,u)=>{this.text(m,this.x(u),a(0),{kind:"tick",anchor:u?"end":"start"})});let d=Math.max(0,...h.map(m=>r.measure(m,"tick"))),p=r.phrase([e.context],{width:this.width-2*d-i,kind:"tick"});p.loss<3&&this.label(p,this.x(.5),a(0))}nameGroups({label:t,from:e,to:s,x:o,row:i},r,a,c,l){let{em:h}=this,[d,p]=[this.x(e/r),this.x(s/r)],m=(d+p)/2,u=a(c.row+i)-.47*h,f=`M${m} ${this.bottom}V${i?a(0)-.4*h:u}`,g=l?`M${d+.2*h} ${u}H${p-.2*h}`:f;this.add("path",{d:g,class:"axis"},this.back),this.label(t,this.left+o,a(c.row+i),{grow:"down"})}};function Z(n){let t=new ut(n),[e,s]=[n.clientWidth,n.clientHeight],o=N(Math.floor(s/(4*t.em)),1,3);return{type:t,em:t.em,width:e,height:s,rows:o}}var j=class extends V{constructor(t,e,{x:s,y:o,margin:i,groups:r=[]}){let{type:a,em:c,width:l,height:h,rows:d}=Z(t),[p,m,u,f]=i.map(v=>v*c),x=(Ht(a,r,l-f-m,d).rows-1)*a.leading("tick"),y={top:p,left:f,right:Math.max(l-m,f+1),bottom:Math.max(h-u-x,p+1)},w=L("svg",{class:"chart"});t.replaceChildren(w),ut.known.set(w,a),super(w,e,c,y,s,o),Object.assign(this,{axisRows:d,extra:x,fullWidth:l})}static tickRoom(t,e){return .7+.47*Math.max(...hs(e,30,t).map(({text:o})=>o.length))}};async function fo(n,t,e,s){let o=setTimeout(()=>s.abort(),4e3*(e+1));try{let i=JSON.stringify(t),r=await fetch(n,{method:"POST",body:i,signal:s.signal});return r.ok?await r.json():null}catch{return null}finally{clearTimeout(o)}}var go=n=>new Promise(t=>setTimeout(t,n)),Ct=class{wire="";unanswered=null;asking=null;constructor(t){this.show=t}async request(t){if(this.unanswered={about:"drawing",...t},!this.asking){for(let e=0;this.unanswered;){let s=this.unanswered,o=new AbortController;this.asking=o;let i=await fo(this.wire,s,e,o);if(this.asking!==o||(e=i?0:e+1,i&&s===this.unanswered&&(this.unanswered=null),i?this.show(i):await go(250),this.asking!==o))return}this.asking=null}}cancel(){this.asking?.abort(),this.asking=this.unanswered=null}},Ot=class{text=null;wire=null;asking=null;constructor(t){this.arrived=t}follow({wire:t,bound:e}){e?this.text=e:t!==this.wire&&(this.stop(),this.text=null,this.wire=t,this.fetch(t))}async fetch(t){for(let e=0;;e++){if(await go(Math.min(400*2**e,15e3)),t!==this.wire)return;this.asking=new AbortController;let s=await fo(t,{about:"bound"},e,this.asking);if(t!==this.wire||((s||e===2)&&(this.text=s??"not available",this.arrived()),s))return}}stop(){this.wire=null,this.asking?.abort()}},ve="No learner that errs at most δ of the time, and is not told α*, can average fewer samples";var Yi=1.3,Zi=.04,Ji=3,Xi=.3,Tt=class{constructor(t){Object.assign(this,{busy:!1,focus:null,previews:new Ct(t)})}};function xt(n,t,e,s=n.front){let{floor:o=0,ceiling:i}=t,r=[...t.heights],a=e.focus?.id===t.id?e.focus.knot:Math.floor(r.length/2),c=!1,l=new Set,h=typeof t.id=="string",d=Math.sign(n.yRange[1]-n.yRange[0]),p=n.add("path",{class:"line preview",stroke:t.colour},s),m=n.add("circle",{class:"handle",r:.35*n.em,stroke:t.colour},s),u=L("path",{class:"grip",tabindex:0,role:"slider","data-curve":t.id});u.setAttribute("aria-label",`${t.name}: left and right pick a point, up and down move it`),u.append(L("title",{},`${t.name}: drag to reshape`)),s.append(u);function f(){if(t.smooth||!h)return n.trace(t.xs,r);let S=Xi/2/r.length;return t.xs.map((A,E)=>n.trace([A-S,A+S],[r[E],r[E]])).join("")}function g(){let[S,{units:A}]=[r[a],t],E={maximumSignificantDigits:3};return A?(A.zero+A.scale*S).toLocaleString("en",E)+A.suffix:(S/(r.reduce((O,R)=>O+R)||1)).toLocaleString("en",{...E,style:"percent"})}function x(){let S=r.map((A,E)=>t.smooth||l.has(E)?A:null);return{curve:t.id,heights:S}}function y(){u.setAttribute("d",f()),u.setAttribute("aria-valuetext",g()),u.setAttribute("aria-valuenow",r[a].toFixed(2)),u.setAttribute("aria-valuemax",i.toFixed(2)),p.setAttribute("d",c?u.getAttribute("d"):""),m.setAttribute("cx",n.x(t.xs[a])),m.setAttribute("cy",n.y(r[a]))}function w(S){let A=N(S,o,i)-r[a];r.forEach((E,C)=>{let O=Math.exp(-(((C-a)/Yi)**2)/2);r[C]=N(E+A*(t.smooth?O:C===a),o,i)}),l.add(a),c=e.busy=!0}function v(){e.busy=!1,c&&e.previews.cancel(),c&&e.commit(x()),c=!1}function M(S){let A=t.xs.map(E=>Math.abs(E-S));return A.indexOf(Math.min(...A))}let b=null,$=null;u.addEventListener("touchstart",S=>S.preventDefault(),{passive:!1}),u.onpointerdown=S=>{u.setPointerCapture(S.pointerId),b=S,$=n.locate(S),a=M($[0])},u.onpointermove=S=>{let[A,E]=n.locate(S);if((b&&Math.hypot(S.clientX-b.clientX,S.clientY-b.clientY))>Ji||b&&c){let[O,R]=t.smooth?[M($[0]),M(A)]:[a,a],T=Math.max(Math.abs(R-O),1);for(let I=1;I<=T;I++)a=O+Math.sign(R-O)*I,w($[1]+(E-$[1])*I/T);$=[A,E],e.previews.request(x())}(t.smooth||!b)&&(a=M(A)),y()},u.onlostpointercapture=()=>{b=null,v()},u.onkeydown=S=>{let A={ArrowLeft:-1,ArrowRight:1}[S.key],E={ArrowDown:-1,ArrowUp:1}[S.key];!A&&!E||(S.preventDefault(),A?a=N(a+A,0,r.length-1):w(r[a]+E*d*Zi*(i-o)),e.focus={id:t.id,knot:a},y())},u.onkeyup=v,u.onpointerenter=()=>m.classList.add("near"),u.onpointerleave=()=>m.classList.remove("near"),u.onfocus=()=>{let S=u.matches(":focus-visible");m.classList.toggle("held",S),S&&(e.focus={id:t.id,knot:a})},u.onblur=()=>{m.classList.remove("held"),e.repainting||(e.focus=null),v()},y(),e.focus?.id===t.id&&u.focus({preventScroll:!0})}var Qi=["stroke-width","stroke-dasharray","stroke-linecap","stroke-linejoin","fill-rule"],tr=new Set(["none","butt","miter","nonzero"]),ds=new Map;function ke(n){if(!ds.has(n)){let t=n.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number)??[0,0,0,0],e=document.createElement("canvas").getContext("2d");e.fillStyle=n.replace(/\s*\/[^)]*/,"").replace(/^(rgba\(.*),[^,]*\)/,"$1)"),e.fillRect(0,0,1,1),ds.set(n,[...e.getImageData(0,0,1,1).data.slice(0,3),t[3]??1])}return ds.get(n)}function Kt(n,t,e=1){if(t==="none"||t.startsWith("url("))return{[n]:t};let[s,o,i,r]=ke(t),a=r*e;return a?{[n]:`rgb(${s},${o},${i})`,[`${n.replace("-color","")}-opacity`]:a<1?a.toFixed(3):null}:{[n]:"none"}}function Vt(n,t=1){let[e,s,o,i]=ke(n),r=i*t;return`rgb(${[e,s,o].map(c=>Math.round(255-r*(255-c)))})`}function wo(n){let t=Qi.map(e=>[e,n.getPropertyValue(e).replaceAll("px","")]);return{...Object.fromEntries(t.filter(([,e])=>e&&!tr.has(e))),"shape-rendering":n.shapeRendering.toLowerCase()==="crispedges"?"crispEdges":null,...Kt("fill",n.fill,n.fillOpacity),...Kt("stroke",n.stroke,n.strokeOpacity)}}var ps='Arial, "Liberation Sans", Helvetica, sans-serif',bo=.33,yo=.3,er=1.015,sr="http://www.w3.org/XML/1998/namespace",xo=document.createElement("canvas").getContext("2d");function vo({text:n,size:t,bold:e}){return xo.font=`${e?"bold":"normal"} 100px ${ps}`,xo.measureText(n).width*t/100}function ko(n,t,e){let s=n.at(-1);s&&JSON.stringify({...s,text:t})===JSON.stringify({...e,text:t})?s.text+=t:t&&n.push({...e,text:t})}function $o(n,t,e){return{size:Number.parseFloat(n.fontSize),bold:Number(n.fontWeight)>=600,italic:n.fontStyle!=="normal",struck:n.textDecorationLine.includes("line-through"),drop:Math.round(e),fill:t}}function Mo(n){return n instanceof Text?[n]:n instanceof SVGTitleElement?[]:[...n.childNodes].flatMap(Mo)}function $e({baseVal:n}){return n.numberOfItems?n.getItem(0).value:0}function or(n){let t=[],e=0,s=o=>{let i=getComputedStyle(o),r=o.matches(".subscript")?yo*Number.parseFloat(i.fontSize):0,a=Vt(i.fill,Number(i.fillOpacity));for(let c of o.childNodes)c instanceof Text?ko(t,c.data.replaceAll("​",""),$o(i,a,e+r)):c instanceof SVGTSpanElement&&(e+=$e(c.dy),s(c))};return s(n),t}function nr(n){let{x:t,y:e,width:s,height:o}=n.getBoundingClientRect(),[i,r]=[t+s/2,e+o/2];return[...n.ownerSVGElement?.querySelectorAll("svg")??[]].some(a=>{let{left:c,right:l,top:h,bottom:d}=a.getBoundingClientRect();return c<i&&i<l&&h<r&&r<d})}var Me=class{constructor(){this.lines=new Map}add(t){let e=L("g");return t.runs.some(({text:s})=>s.trim())&&this.lines.set(e,t),e}drawn(t){let e=getComputedStyle(t),o=/central|middle/.test(e.dominantBaseline)?bo*Number.parseFloat(e.fontSize):0,i=e.paintOrder.startsWith("stroke")&&nr(t),r=[...t.querySelectorAll("tspan.line")];return(r.length?r:[t]).map(a=>this.add({runs:or(a),x:$e(a.x),y:$e(a.y)+$e(a.dy)+o,width:a.getComputedTextLength(),anchor:e.textAnchor,backed:i}))}written(t){let e=[],s=new Range;for(let o of t.flatMap(Mo)){let i=getComputedStyle(o.parentElement),[r,a]=[Number.parseFloat(i.fontSize),Vt(i.color)],c=!!o.parentElement?.closest("sub");for(let{0:l,index:h}of o.data.matchAll(new RegExp("\\P{M}\\p{M}*","gu"))){s.setStart(o,h),s.setEnd(o,h+l.length);let d=[...s.getClientRects()].findLast(({width:u})=>u),p=d?d.top+d.height/2:0,m=e.at(-1);if(d&&(!m||!c&&Math.abs(p-m.middle)>.6*r)){let u=p+bo*r;m={runs:[],x:d.left,right:d.right,y:u,middle:p,width:0,anchor:"start"},e.push(m)}!m||!d&&!l.trim()||(m.x=Math.min(m.x,d?.left??m.x),m.right=Math.max(m.right,d?.right??m.right),ko(m.runs,l,$o(i,a,c?yo*r:0)))}}return e.map(o=>this.add({...o,width:o.right-o.x}))}finish(){let t=[...this.lines],e=t.map(([,{runs:i}])=>i.reduce((r,a)=>r+vo(a),0)),s=i=>i.reduce((r,a)=>r+a,0),o=Math.min(s(t.map(([,{width:i}])=>i))/s(e),1);t.forEach(([i,r],a)=>{let c=Math.min(o,er*r.width/e[a]);i.replaceWith(...ir(r,c,c*e[a]))})}};function ir({runs:n,x:t,y:e,anchor:s,backed:o},i,r){let a=({size:f,bold:g,italic:x,struck:y,fill:w})=>({"font-size":(i*f).toFixed(2),"font-weight":g?"bold":"normal","font-style":x?"italic":null,"text-decoration":y?"line-through":null,fill:w}),c=n.length===1,l=t-r*({middle:.5,end:1}[s]??0),h=n.map((f,g)=>{let x=f.drop-(n[g-1]?.drop??0)||null,y=f.text.replace(/^ +| +$/g,w=>" ".repeat(w.length));return c?f.text:L("tspan",{...a(f),dy:x},y)}),d={x:(c?t:l).toFixed(2),y:e.toFixed(2),"text-anchor":c?s:null},p=L("text",{...d,...a(n[0])},...h);if(p.setAttributeNS(sr,"xml:space","preserve"),!o)return[p];let m=i*n[0].size,u={x:l-.1*m,y:e-.85*m,width:r+.2*m,height:1.1*m};return[L("rect",{...u,rx:.25*m,fill:"white","fill-opacity":.7}),p]}function So(n,t,e,s){let o=c=>vo({text:c,size:e,bold:!1}),[{lines:i}]=ge([n],{width:t,lines:n.length,measure:o}),r=1.25*e;return{nodes:i.map((c,l)=>L("text",{y:(l+1)*r,"font-size":e,fill:s},c)),height:(i.length+.3)*r}}function ms(n){return n instanceof Text?!0:n instanceof HTMLElement&&getComputedStyle(n).display==="inline"}var rr="button, input, select, title, style, [data-unsaved]",ar="svg, g, defs, clipPath, mask, pattern, marker, linearGradient, radialGradient",lr=/^(class|style|role|tabindex|pointer-events|vector-effect|data-.*|aria-.*)$/,Ao="http://www.w3.org/1999/xlink",Se=16,cr=.72;function Eo(n,t){let e=t.display==="none"||t.visibility==="hidden";return!n.matches(rr)&&!e&&t.opacity!=="0"}function hr(n,t){if(t.transform==="none")return n.getAttribute("transform");let e=n.parentNode.getScreenCTM().inverse().multiply(n.getScreenCTM());return`matrix(${[..."abcdef"].map(s=>e[s])})`}function dr(n){let t=n.cloneNode(!0);return t.setAttribute("stroke","none"),L("g",{},n,t)}var us=class{constructor(){this.setter=new Me,this.clips=[]}clipped(t,e){let s=`region-${this.clips.length}`,o=["x","y","width","height"].map(i=>[i,t.getAttribute(i)]);return this.clips.push(L("clipPath",{id:s},L("rect",Object.fromEntries(o)))),L("g",{"clip-path":`url(#${s})`},...e)}parts(t){return[...t.children].flatMap(e=>this.drawing(e)??[])}drawing(t){let e=getComputedStyle(t),s=t.closest("defs, clipPath");if(!(t instanceof SVGElement)||!s&&!Eo(t,e))return null;let o=e.opacity==="1"?null:e.opacity,i=s?t.getAttribute("transform"):hr(t,e);if(t.matches("text")){let h=t.getAttribute("clip-path");return L("g",{opacity:o,transform:i,"clip-path":h},...this.setter.drawn(t))}let r=this.parts(t);if(t.matches("svg, g")&&!r.length)return null;if(t.matches("svg"))return this.clipped(t,r);let a=t.matches(ar)?{}:wo(e);if(a.fill==="none"&&a.stroke==="none"&&!s&&!t.matches("image"))return null;let l=L(t.localName,{},...r);for(let{name:h,namespaceURI:d,value:p}of t.attributes)lr.test(h)||l.setAttributeNS(d,h,p);t.matches("stop")&&Object.assign(a,Kt("stop-color",e.stopColor)),t.matches("circle")&&e.r&&(a.r=Number.parseFloat(e.r)),t.matches("image")&&(l.removeAttributeNS(Ao,"href"),l.setAttributeNS(Ao,"xlink:href",t.href.baseVal),a.style="image-rendering:optimizeSpeed;image-rendering:pixelated");for(let[h,d]of Object.entries({...a,opacity:o,transform:i}))d===null?l.removeAttribute(h):l.setAttribute(h,d);return e.paintOrder.startsWith("stroke")&&a.stroke?dr(l):l}contents(t){let e=[...t.childNodes];return[...e.filter(s=>!ms(s)).flatMap(s=>this.box(s)),...this.setter.written(e.filter(ms))]}box(t){if(!(t instanceof Element))return[];let e=getComputedStyle(t);if(!Eo(t,e))return[];let{x:s,y:o,width:i,height:r}=t.getBoundingClientRect();if(t instanceof SVGElement)return[L("g",{transform:`translate(${s} ${o})`},...this.parts(t))];if(e.overflow==="hidden"&&i<=1)return[];let a=Math.min(Number.parseFloat(e.borderRadius)||0,r/2),c={x:s,y:o,width:i,height:r,rx:a,...Kt("fill",e.backgroundColor)},l=[...ke(e.backgroundColor)[3]?[L("rect",c)]:[],...this.contents(t)];return e.opacity==="1"?l:[L("g",{opacity:e.opacity},...l)]}};function pr(n,t){n.classList.add("daylight");try{for(let e of n.getAnimations({subtree:!0}))e instanceof CSSTransition&&e.finish();return t()}finally{n.classList.remove("daylight")}}function ft(n,t=[]){return pr(n.closest(".lab")??n,()=>{let e=n.getBoundingClientRect(),{color:s,fontSize:o,paddingLeft:i}=getComputedStyle(n),r=Number.parseFloat(i),a=t.filter(Boolean).join(" · "),c=cr*Number.parseFloat(o),l=a&&So(a,e.width-r,c,Vt(s,.75)),h=Math.ceil(e.width+2*Se),d=Math.ceil(e.height+(l.height??0)+2*Se),p=new us,m=p.contents(n),u=(g,x,y)=>L("g",{transform:`translate(${Se+g} ${Se+x})`},...y),f=L("svg",{width:h,height:d,viewBox:`0 0 ${h} ${d}`,"font-family":ps},L("defs",{},...p.clips),L("rect",{width:h,height:d,fill:"white"}),u(-e.x,-e.y,m),u(r,e.height,l.nodes??[]));return p.setter.finish(),f})}var mr=2;function U(n,t,e){let[s]=[t].flat(),o=s;if(Array.isArray(t)){let i=new ut(n.title),r={width:n.title.clientWidth-1.1*i.em,lines:mr},a=c=>i.setAt([c],{...r,kind:"strong"},1)[0];o=t.find(c=>!a(c).loss)??a(t.at(-1)).lines.join(" ")}n.title.replaceChildren(...F(o,e)),n.title.title=o===s?"":s,n.plot.setAttribute("role","group"),n.plot.setAttribute("aria-label",s)}function Yt(n,t){let e=()=>[t().story.name,t().algorithm],s=k("h3"),o=k("div",{class:"plot"}),i=k("section",{class:`card ${n}`},s,o),r=()=>{let h=i.matches(":popover-open");i.popover=h?null:"auto",h||i.showPopover(),c.focus()},a={class:"enlarge",title:"Fill the screen","aria-label":"Fill the screen"},c=i.appendChild(z(a,r));i.ontoggle=({newState:h})=>h==="closed"&&i.removeAttribute("popover");let l=()=>[o.getAttribute("aria-label"),...e()];return i.append(dt(()=>ft(i,e()),l)),{title:s,plot:o,node:i}}var Co=`.cards {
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
`;var Zt=[{id:"source",symbol:" P_S",offset:-.4},{id:"target",symbol:" P_T",offset:0}];function fr({story:n},{type:t,em:e,width:s}){let o=Zt.map(({id:r})=>H(n[r].replace(/^the /,""))),i={width:s-.6*e-t.measure(" P_T","strong"),kind:"strong"};return t.fit(o,i).map((r,a)=>t.between("",r,Zt[a].symbol))}function gr(n,t,e,s){let{em:o}=n,i=G(t.source.length),r=Zt.map(({id:l},h)=>{let d=To(t[l]),p=t.groups.length?0:n.y(t[l][d])-.75*o,m=s?(.5+1.1*h)*o:Math.max(p,.6*o);return{label:e[h],x:n.x(i[d]),y:m,colour:t.colours[l]}}).sort((l,h)=>l.x-h.x),a=r.map(({label:l})=>l.width+.5*o),c=Gt(r.map(({x:l})=>l),a,0,n.fullWidth);r.forEach(({label:l,x:h,y:d,colour:p},m)=>{n.label(l,s?n.inside(l,h):c[m],d,{colour:p})})}function To(n){let t=Math.max(...n),e=n.flatMap((s,o)=>s>=t*.999?[o]:[]);return e[Math.floor(e.length/2)]}function Ro(n,t,e){let{colours:s,groups:o,story:i}=t,r=t.uncovered.length>0,a=[`${H(i.source)} misses part of ${i.target}`,"Some are never sampled"];U(n,r?a:"Sampled here, judged there",t.glossary);let c=1.3*Math.max(...t.source,...t.target,1),l=Z(n.plot),h=fr(t,l),d=h[0].width+h[1].width+l.em>l.width,p=new j(n.plot,t.glossary,{x:[0,1],y:[0,c],margin:[d?1.6:.2,.3,3.9,.3],groups:o}),m=G(t.source.length),u=1/m.length;if(r){let f=t.uncovered.map(x=>p.box(x*u,0,(x+1)*u,c)).join("");p.add("path",{d:f,class:"uncovered"});let g=N(p.x(m[t.uncovered[t.uncovered.length>>1]]),3*p.em,p.right-3*p.em);p.text("never sampled",g,p.bottom-.7*p.em,{kind:"strong"})}for(let{id:f,offset:g}of Zt){let x=t[f];if(o.length){let y=(w,v)=>p.box(m[v]+g*u,0,m[v]+(g+.4)*u,w);p.add("path",{d:x.map(y).join(""),fill:s[f],opacity:.85})}else p.area(m,m.map(()=>0),x,s[f],.22),p.line(m,x,s[f],"thick")}gr(p,t,h,d),p.contextAxis(t),wr(p,t,m);for(let{id:f,offset:g}of e?Zt:[]){let x=o.length?(g+.2)*u:0,w={xs:t.knots.x.map(v=>v+x),heights:t.knots[f],ceiling:c,smooth:!o.length};xt(p,{id:f,name:H(i[f]),colour:s[f],...w},e)}}function wr(n,t,e){let[s,o]=D([...t.weight,-.3,.3]),[i,r]=[n.bottom+n.extra+1.45*n.em,1.35*n.em],a=l=>i+r*(o-l)/(o-s),c=n.width/e.length*(t.groups.length?.4:.5);for(let[l,h]of[["source",-1],["target",1]]){let d=(p,m)=>p*h>0?`M${n.x(e[m])-c} ${a(0)}V${a(p)}h${2*c}V${a(0)}Z`:"";n.add("path",{d:t.weight.map(d).join(""),fill:t.colours[l],opacity:.6},n.back)}n.add("path",{d:`M${n.left} ${a(0)}H${n.right}`,class:"axis"},n.back),n.caption(`weight g*: ${t.weightRange}`,3.35+n.extra/n.em)}function br(n,t,e){let s=h=>Math.min(...t.rewards[h].map(d=>n.y(d))),o=[...e].sort((h,d)=>s(h)-s(d)),i=G(t.source.length),r=o.map(h=>t.arms[h].name),a=n.type.fit(r,{width:n.width,kind:"strong"}),c=o.map((h,d)=>{let p=t.rewards[h].map(f=>n.bottom-n.y(f)),m=[...i.keys()].sort((f,g)=>p[g]-p[f]),u=f=>[To(p),...m].map(g=>({x:n.x(i[g]),y:n.bottom-p[g]-f*n.em}));return{label:a[d],spots:[...u(.6),...u(-.7)]}}),l=xe(n,c);return l.includes(null)?!1:(l.forEach(({x:h,y:d},p)=>{n.label(a[p],h,d,{colour:t.arms[o[p]].colour})}),!0)}function Lo(n,t,e){let{units:s}=t,o=ye(s)?"What each arm pays":et(s);U(n,s.scale>0?[o]:[`${o}: lower is better`,o],t.glossary);let{type:i,em:r,width:a,height:c}=Z(n.plot),l=[...t.arms.keys()].filter(f=>!t.arms[f].muted),h=l.map(f=>t.arms[f].name);if(i.widthFor(h,1,"strong")<.38*a&&br(Oo(n,t,e,0),t,l))return;let d={easy:.25*a,most:.42*a,kind:"strong"},p=i.columnFor(h,{...d,height:(c-4*r)/h.length}),m=Oo(n,t,e,p/r),u=l.map(f=>({...t.arms[f],y:m.y(t.rewards[f].at(-1))}));m.labelColumn(u,m.right+.25*r,p)}function Oo(n,t,e,s){let[o,i]=t.rewardRange,r=i-o,a=new j(n.plot,t.glossary,{x:[0,1],y:X(t.units,[o-.02*r,i+.02*r]),margin:[.7,.3+s,1.4,j.tickRoom(t.units,t.rewardRange)-.3],groups:t.groups});a.yAxis(t.units),a.contextAxis(t);let c=G(t.source.length);return t.arms.forEach((l,h)=>{let d=t.rewards[h];a.line(c,d,l.colour,l.muted?"thin":""),c.slice(0,t.groups.length).forEach((p,m)=>{a.add("circle",{cx:a.x(p),cy:a.y(d[m]),r:.2*a.em,fill:l.colour})})}),(e?t.arms:[]).forEach(({name:l,colour:h},d)=>{let p={xs:t.knots.x,heights:t.knots.arms[d],floor:o,ceiling:i,units:t.units,smooth:!t.groups.length};xt(a,{id:d,name:l,colour:h,...p},e)}),a}function fs(n,t){let{value:e,note:s,hasBound:o,crossing:i}=t.difficulty,a=[...o?[["Lower bound",t.bound??"…",ve]]:[],...t.difficulty.yardsticks],{glossary:c,colours:l}=t;if(U(n,`Difficulty H_ν ${e}`,c),n.note??=n.node.insertBefore(k("p",{class:"note"}),n.plot),n.note.replaceChildren(...F(s,c)),n.yardsticks??=n.node.appendChild(k("dl")),n.yardsticks.replaceChildren(...a.map(([S,A,E])=>k("div",{title:E},k("dt",{},...F(S,c)),k("dd",{},A)))),!i){n.plot.replaceChildren();return}let h=[i.x[0],i.x.at(-1)],d=[-2*h[1],-2*h[0]],p=n.plot.clientHeight<6*lt(n.plot),m=new j(n.plot,c,{x:h,y:d,margin:[.2,.2,p?.1:1.25,.2]}),u=m.em,f=i.meeting===null?d[1]-.06:d[1]+9,g=i.sums.map(S=>S??f);m.baseline(),p||m.caption("misfit allowed, ε →",.7),m.line(h,[...d].reverse(),l.alpha,"thick"),m.line(i.x,g,l.pulls,"thick");let x=m.width>24*u,y=(S,A,E,C)=>m.text(S,E,C,{anchor:"end",colour:A,kind:"small strong"}),w=i.x[g.findIndex(S=>S>d[1]-1.2*u*(d[1]-d[0])/m.height)],v=m.right-1.3*u*m.width/m.height;if(y(x?"cost of finding α: 1/ε²":"α costs 1/ε²",l.alpha,v,m.bottom-.6*u),i.meeting===null){y("ranking costs ∞",l.pulls,m.right,m.top+.9*u);return}let M=w===void 0?m.right:m.x(w)-.4*u;y(x?"cost of ranking them: S(ε)":"ranking: S(ε)",l.pulls,M,m.top+.4*u);let[b,$]=[m.x(i.meeting),m.y(-2*i.meeting)];m.add("circle",{cx:b,cy:$,r:.32*u,class:"meeting"},m.front),p||m.text("H_ν",b-.4*u,$-1.05*u,{kind:"strong"})}function W({basis:n},t){return(n?.swaps??[]).reduce((e,[s,o])=>e.replace(new RegExp(`\\b${s}\\b`,"g"),o),t)}function Ae({basis:n}){return n?.scope??""}var xr=2.6;function yr([n,t]){return t.best.length>1?"The best are tied":n.best.includes(t.best[0])?"The winner holds":"The winner flips"}function vr(n,t,{type:e,em:s,width:o}){let i=m=>e.widthFor(m.flat(),1,"strong")+.8*s,r=n.flip.sides.map(({labels:m})=>m),a=r.map(m=>m.map(u=>u.replace(n.units.suffix,""))),c=i(r)<.28*o?r:a,l=i(c),h=o-2*l-xr*s,d=e.widthFor(t.map(m=>n.arms[m].name),1,"strong"),p=2*d<=h?[d,d]:[0,N(h,0,Math.min(d,.5*o))];return{figures:c,figure:l,names:p}}function No(n,t){let{title:e,sides:s}=t.flip,{story:o,units:i,colours:r}=t;U(n,[e,yr(s)+Ae(t)],t.glossary);let a=Z(n.plot),{type:c,em:l,width:h}=a,d=[...t.arms.keys()].filter(M=>!t.arms[M].muted),{figures:p,figure:m,names:u}=vr(t,d,a),f={width:h/2-.3*l,lines:Math.min(a.rows,2),kind:"strong"},g=c.fit([`in ${o.source}`,`in ${o.target}`],f),x=Math.max(...g.map(({height:M})=>M)),y=t.rewardRange[1]-t.rewardRange[0],w=new j(n.plot,t.glossary,{x:[0,1],y:X(i,Q(D(s.flatMap(({means:M})=>M)),.06,.02*y)),margin:[.5,(m+u[1])/l,.6+x/l,(m+u[0])/l]}),v=M=>s.some(b=>b.best.includes(M));t.arms.forEach(({colour:M},b)=>{w.line([0,1],s.map($=>$.means[b]),M,v(b)?"thick":"thin")}),s.forEach(({means:M,best:b},$)=>{let[S,A]=[w.x($),$?1:-1],E=r[$?"target":"source"];w.add("path",{d:`M${S} ${w.top}V${w.bottom}`,stroke:E,class:"line"},w.back);let C=g[$].width/2,O=N(S,$*(h-f.width)+C,($?h:f.width)-C);w.label(g[$],O,w.bottom+1.05*l,{colour:E,grow:"down"}),t.arms.forEach(({colour:B},_)=>{let Y=(b.includes(_)?.33:.17)*l;w.add("circle",{cx:S,cy:w.y(M[_]),r:Y,fill:B},w.front)});let[R,T]=[0,w.bottom+.4*l],I={width:u[$]||1/0,height:T-R,kind:"strong"},q=c.stack(d.map(B=>t.arms[B].name),I),K=d.map((B,_)=>({arm:B,label:q[_],y:w.y(M[B])})).sort((B,_)=>b.includes(_.arm)-b.includes(B.arm));for(let{arm:B,label:_,y:Y}of be(K,R,T,l)){let nt=b.includes(B)?"strong":"",it={anchor:$?"start":"end",colour:t.arms[B].colour,kind:nt};w.text(p[$][B],S+A*.5*l,Y,{...it,size:_.size}).append(L("title",{},_.name)),u[$]&&mt(q)<3&&w.label(_,S+A*m,Y,it)}})}var zo={populations:Ro,rewards:Lo,flip:No,difficulty:fs},gs=class{constructor(t){this.row=k("div",{class:"cards"}),this.root=t.appendChild(k("div",{class:"lab"},this.row)),this.pen=new Tt(e=>this.preview(e)),this.bound=new Ot(()=>this.showBound()),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){this.pen.commit=o=>e("drawn",o),this.pen.previews.wire=t.wire;let s=JSON.stringify({...t,awaited:void 0});if(s!==this.content){if(this.content=s,String(t.cards)!==String(this.data?.cards)){this.cards=t.cards.map(o=>({name:o,...Yt(o,()=>this.data)})),this.row.replaceChildren(...this.cards.map(o=>o.node));for(let o of this.cards)this.observer.observe(o.plot)}this.data=t,t.difficulty?.hasBound&&this.bound.follow(t),this.row.classList.toggle("tall",!!t.tall),this.row.style.setProperty("--count",t.cards.length),this.paint()}}showBound(){let t=this.cards.find(({name:e})=>e==="difficulty");t&&!this.pen.busy&&fs(t,{...this.data,bound:this.bound.text})}preview(t){for(let e of this.cards.filter(({name:s})=>t[s]))zo[e.name](e,{...this.data,...t,bound:null})}paint(){if(this.pen.busy)return;let t={...this.data,bound:this.bound.text};this.pen.repainting=!0;for(let e of this.cards)zo[e.name](e,t,t.drawable?this.pen:null);this.pen.repainting=!1}destroy(){this.observer.disconnect(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},Io=st(gs,at,Co);var kr="input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";function jo(n,t){let e=Symbol.for("bai-lab.keys"),s=()=>{document[e]=n},o=i=>{document[e]?.isConnected||s();let r=document[e]===n&&t[i.key];if(!r||i.defaultPrevented||i.altKey||i.ctrlKey||i.metaKey)return;let a=i.composedPath()[0].closest?.(kr);a&&!(n.contains(a)&&a.matches("button")&&i.key!==" ")||(i.preventDefault(),r())};return n.addEventListener("pointerdown",s),n.addEventListener("focusin",s),document.addEventListener("keydown",o),()=>document.removeEventListener("keydown",o)}var _o=1800,$r=18e3,Ee=[1,2,.5],Mr={play:"M4 2l10 6-10 6z",pause:"M3 2h4v12H3zM9 2h4v12H9z",back:"M3 3h2v10H3zM13 3L6 8l7 5z",forward:"M11 3h2v10h-2zM3 3l7 5-7 5z"},ws=Symbol.for("bai-lab.step");function Ce(n){return L("svg",{viewBox:"0 0 16 16","aria-hidden":!0},L("path",{d:Mr[n]}))}var gt=class{constructor(t,e){Object.assign(this,{show:e,step:0,speed:Ee[0]}),this.toggle=z({class:"play"},()=>this.playOrPause()),this.pace=z({class:"pace",title:"Playback speed"},()=>this.changeSpeed(),"1×"),this.scrubber=k("input",{type:"range",min:0,"aria-label":"Round"}),this.scrubber.oninput=()=>this.seek(Number(this.scrubber.value)),this.counter=k("span",{class:"counter"});let[s,o]=[()=>this.seek(this.step-1),()=>this.seek(this.step+1)];this.node=k("div",{class:"transport"},this.toggle,z({"aria-label":"Step back"},s,Ce("back")),z({"aria-label":"Step forward"},o,Ce("forward")),this.pace,this.scrubber,this.counter);let i={" ":()=>this.playOrPause(),ArrowLeft:s,ArrowRight:o};this.stopListening=jo(t,i),this.pause()}load(t,{run:e,opening:s,at:o}){let i=this.steps?.length>2&&this.finished,r=!this.steps||s!==this.opening,a=!this.steps&&document[ws];Object.assign(this,{steps:t,run:`${e} ${t.length}`,opening:s}),this.scrubber.max=t.length-1,r&&this.pause(),o!==void 0?this.go(o):t.length<=2||i&&!r?this.go(t.length-1):r?this.go(a?.run===this.run?a.step:0):this.go(this.step)}get finished(){return this.step===this.steps.length-1}go(t){this.step=N(t,0,this.steps.length-1),document[ws]={run:this.run,step:this.step},this.scrubber.value=this.step,this.counter.textContent=this.steps[this.step].label,this.scrubber.setAttribute("aria-valuetext",this.steps[this.step].label),this.show(this.step)}seek(t){this.pause(),this.go(t)}playOrPause(){this.timer?this.pause():this.advance(this.finished?0:this.step+1)}advance(t){if(this.go(t),this.finished){this.pause();return}let e=Math.min(_o,$r/this.steps.length),s=this.steps[this.step].eventful?1.4*_o:e;this.timer||this.toggle.replaceChildren(Ce("pause"),"Pause"),this.timer=setTimeout(()=>this.advance(this.step+1),s/this.speed),document.body.dataset.playing=!0}pause(){clearTimeout(this.timer),this.timer=null,delete document.body.dataset.playing,this.toggle.replaceChildren(Ce("play"),"Play")}changeSpeed(){this.speed=Ee[(Ee.indexOf(this.speed)+1)%Ee.length],this.pace.textContent=`${this.speed}×`}destroy(){this.pause(),this.stopListening()}};function Rt(n){return[...n.map(({t:e,alive:s},o)=>({label:e?`Round ${e} of ${n.at(-1).t}`:"Ready",eventful:String(s)!==String(n[o-1]?.alive)})),{label:"Verdict"}]}var Sr="bai-lab outcome shown",Ar="bai-lab outcome withheld";function Er(n,t){return document.addEventListener(n,t),()=>document.removeEventListener(n,t)}function yt(){document.dispatchEvent(new Event(Sr))}var Po=n=>Er(Ar,n);var Lt=`.transport {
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
`;function Or(n,t,e){return t[0]>=n[0]-1e-9&&t[1]<=n[1]+1e-9&&t[1]-t[0]>(n[1]-n[0])/e?n:t}function Oe(n,t){return[...n.regions[t.region].boxes,...t.fallen]}function Bo(n,t){let[e,s]=Q(n,.12,t),o=.02*(Math.min(s,1)-Math.max(e,0));return[Math.max(e,-o),Math.min(s,1+o)]}function Tr(n,t){let e=(s,o)=>s[2]===null?[]:[...s.slice(0,3),t.targetMeans[o]];return n.standings?n.standings.flatMap(e):(n.estimates??[]).flat()}function Fo(n){let{truth:t}=n,e=n.rewardRange[1]-n.rewardRange[0],s=n.panels.includes("lines"),o={alpha:[0,1],level:Bo(D(s?t.means.flat():t.targetMeans),.05*e),misfit:[0,1.1*Math.max(...t.misfit??[],.001)]};return n.frames.map(i=>{o={...o};let r=Oe(n,i).flat();if(s&&r.length){let c=Q(D(r),.08,.03).map(l=>N(l,0,1));o.alpha=Or(o.alpha,c,1.5)}let a=Tr(i,t).filter(c=>c!==null);if(a.length){let[c,l]=D(a);(c<o.level[0]||l>o.level[1]||l-c<(o.level[1]-o.level[0])/2)&&(o.level=Bo([c,l],.03*e))}return i.threshold&&(i.threshold<o.misfit[1]&&i.threshold>o.misfit[1]/4||(o.misfit=[0,Math.max(i.threshold*(i.t>1?2:1.3),.01)])),o})}function Do(n,t,e){let s=e*e*(3-2*e),o=i=>[i,t[i].map((r,a)=>n[i][a]+(r-n[i][a])*s)];return Object.fromEntries(Object.keys(t).map(o))}function Jt(n,t){let e=1/(n.xRange[1]-n.xRange[0]),s=e<1.2?"":` · zoom ×${e.toFixed(e<2?1:0)}`,{label:o,readings:i,whole:r}=t.axes;n.xAxis([o+s,o],{readings:i,whole:r});let a=t.truth.alpha?.[0];a>=n.xRange[0]&&a<=n.xRange[1]&&(n.line([a,a],n.yRange,"currentColor","truth"),n.text("α*",n.x(a),n.top-.4*n.em,{kind:"strong"}))}function bs(n,t,e,s){let o=n.x(t.truth.alpha?.[0]??-1/0),i=n.left<=o&&o<=n.right,r=i?o-n.em:n.right,a=i?n.right-o-n.em:0,c=r>=Math.min(a,n.type.measure(e[0],s.kind)),[l,h,d]=c?[0,"start",r]:[n.right,"end",a];n.phrase(e,l,n.top-.4*n.em,{...s,anchor:h,width:d})}function xs(n,t,e){let s=Oe(t,e).sort((i,r)=>i[0]-r[0]),o=0;for(let[i,r]of[...s,[1,1]])i>o+1e-6&&n.strip(o,i,"var(--gone-ground)",1),o=Math.max(o,r);for(let[i,r]of e.fallen)n.strip(i,r,t.colours.gone,.3)}function ys(n,t,e){let s=Oe(n,t).flat();return[Math.min(...s),...e,Math.max(...s)]}function Te(n){return[n[0],...n,n.at(-1)]}function Wo(n,t,e,s){let{colours:o,truth:i}=t,r=t.regions[e.region];U(n,t.idle??r.title,t.glossary);let a=new j(n.plot,t.glossary,{x:s.alpha,y:s.misfit,margin:[.9,.7,2.3,2.6]}),c=a.em;a.yAxis(t.misfitAxis,.55);for(let[d,p]of r.boxes)a.strip(d,p,o.alpha,.16);e.misfit&&a.line(ys(t,e,e.misfitX),Te(e.misfit),o.alpha,"thick"),xs(a,t,e),a.line(i.misfitX,i.misfit,e.misfit?"currentColor":o.alpha,e.misfit?"truth":"dashed"),Jt(a,t);let l=e.misfit?"misfit ∇̂":W(t,"true misfit ∇"),{unit:h}=t.misfitAxis;if(bs(a,t,[h?`${l} (${h})`:l,l],{colour:o.alpha,kind:"strong"}),e.threshold){a.line([0,1],[e.threshold,e.threshold],"currentColor","threshold");let d=N(a.y(e.threshold)-.6*c,a.top+.5*c,a.bottom-.6*c),p=[`dropped above ${e.thresholdLabel}`,"dropped above"];a.phrase(p,a.left+a.width/2,d,{kind:"small",width:a.width})}}var Ho=6;function Go(n,t,e){let s=`${t.alive.filter(Boolean).length} of ${n.arms.length} left`,o=n.units.scale>0?"below":"above";return t.toleranceLabel?`${s}: ${e(o)}`:s}function qo(n,t,e){let s=t.alive.filter(Boolean).length<=Ho;return e.filter(o=>!n.arms[o].muted||s&&t.alive[o]).sort((o,i)=>t.alive[i]-t.alive[o])}function Xt(n,t,e){return t.alive[e]?n.arms[e].colour:n.colours.gone}function Uo(n,t){let e={anchor:"start",kind:"tick strong",width:n.fullWidth};n.phrase([et(t)],0,.4*n.em,e)}function Ko(n){return n.overshoot?1:0}function Vo(n,t,e){let s={anchor:"start",kind:"tick overshoot",width:n.fullWidth};t.overshoot&&n.phrase(t.overshoot,0,n.bottom+e*n.em,s)}function Yo(n,t,e,s){U(n,Go(t,e,w=>`out if wholly ${w} the yellow band`),t.glossary);let{type:i,em:r,width:a,height:c}=Z(n.plot),l=t.arms.some(({muted:w})=>w),h=i.columnFor(t.arms.map(({name:w})=>w),{easy:.25*a,most:.4*a,height:(c-4.2*r)/(l?Ho:t.arms.length)-.3*r,kind:"strong"}),d=[1.9,h/r+.3,2.3+Ko(e),j.tickRoom(t.units,t.rewardRange)],p=X(t.units,s.level),m=new j(n.plot,t.glossary,{x:s.alpha,y:p,margin:d});m.yAxis(t.units,.55);let u=e.estimates?ys(t,e,e.x):t.truth.x,f=e.estimates?.map(Te)??t.truth.means,g=t.arms.map((w,v)=>v).filter(w=>f[w][0]!==null);if(e.floor){let w=u.map((v,M)=>Math.max(...g.map(b=>f[b][M])));m.area(u,Te(e.floor),w,"var(--tolerance)",.3)}for(let w of g){let v=t.arms[w].muted?"thin":"";m.line(u,f[w],Xt(t,e,w),e.estimates?v:`dashed ${v}`)}xs(m,t,e);for(let w of e.x?.length<=4?g:[])e.x.forEach((v,M)=>{let[b,$]=[m.x(v),m.y(e.estimates[w][M])];m.add("circle",{cx:b,cy:$,r:.28*m.em,fill:Xt(t,e,w)})});Jt(m,t),Vo(m,e,2.7);let x=qo(t,e,g).map(w=>({name:t.arms[w].name,y:m.y(f[w].at(-1)),colour:Xt(t,e,w),kind:e.alive[w]?"strong":"struck"}));m.labelColumn(x,m.right+.25*r,h);let y=e.toleranceLabel?`tolerance ${e.toleranceLabel}`:e.t?"estimates":W(t,"true means");Uo(m,t.units),bs(m,t,[y,y.replace("tolerance","band")],{kind:"tick"})}function Rr(n,t,e,s){let o=n.bottom+.7*n.em,i=l=>({colour:Xt(t,e,l),kind:e.alive[l]?"strong":"struck"});for(let{label:l,from:h,x:d,row:p}of s?.placed??[]){let m=o+p*n.type.leading("strong");n.label(l,n.left+d,m,{...i(h),grow:"down"})}if(s)return;let r=t.arms.map(({name:l})=>l),a=n.type.fit(r,{width:.3*n.width,kind:"strong"}),c=l=>({label:a[l],x:n.x(l+.5),...i(l)});n.labelRow(qo(t,e,[...r.keys()]).map(c),o,n.front)}function Zo(n,t,e,s){U(n,Go(t,e,w=>`out if a dot is ${w} its line`),t.glossary);let{type:i,em:r,width:a,rows:c}=Z(n.plot),l=t.arms.map(({name:w})=>w),h=j.tickRoom(t.units,t.rewardRange),d=co(i,l,a-(h+.3)*r,c,"strong"),p=d.placed.length===l.length?d:null,m=((p?.rows??1)-1)*i.leading("strong")/r,u=new j(n.plot,t.glossary,{x:[0,l.length],y:X(t.units,s.level),margin:[1.3,.3,2.3+m+Ko(e),h]});u.yAxis(t.units),u.baseline(),Uo(u,t.units),Rr(u,t,e,p),l.forEach((w,v)=>{let[M,b,$]=[v+.5,Xt(t,e,v),t.truth.targetMeans[v]],[S,A,E,C]=e.standings?.[v]??[null,null,null,null];if(S!==null&&u.add("path",{d:u.box(M-.16,S,M+.16,A),fill:b,opacity:.4}),u.line([M-.3,M+.3],[$,$],e.t?"currentColor":b,e.t?"truth":"dashed"),C!==null&&u.line([v,v+1],[C,C],"currentColor","threshold"),E!==null){let R=N(u.y(E),u.top,u.bottom-.3*r),T=u.x(M);e.alive[v]?u.add("circle",{cx:T,cy:R,r:.3*r,fill:b},u.front):u.text("✕",T,R,{colour:b,kind:"strong"})}let O={d:u.box(v,u.yRange[0],v+1,u.yRange[1]),opacity:0};u.add("path",O,u.front,L("title",{},w))});let f=t.regions[e.region].boxes.length&&t.panels.includes("square")?"bar: range over α · ":"",g=e.toleranceLabel?` · tolerance ${e.toleranceLabel}`:"",x=W(t,"dashes: truth"),y=[`${e.t?f:""}${x}${g}`,x+g];u.caption([...y,x],1.75+m),Vo(u,e,2.75+m)}function Jo(n,t,e){let{colours:s,groups:o,story:i}=t,r=[`What ${i.target} may still look like`,"What is still plausible"];U(n,r,t.glossary);let a=1.55*Math.max(...t.source,...t.target),{type:c,em:l,width:h}=Z(n.plot),d=["■ plausible",W(t,"- - truth")],[p,m]=d.map(E=>c.measure(E,"small")+.7*l),u=`— ${i.source}`,f=c.measure(u,"small")+p+m<h-.6*l,g=new j(n.plot,t.glossary,{x:[0,1],y:[0,a],margin:[f?1.1:2.1,.3,1.4,.3],groups:o}),[x,y]=t.regions[e.region].band,w=G(x.length),v=.4/x.length,M=o.length?w.flatMap(E=>[E-v,E+v,E+v]):w,b=E=>o.length?E.flatMap(C=>[C,C,null]):E;if(o.length){let E=w.map((C,O)=>g.box(C-v,x[O],C+v,y[O])).join("");g.add("path",{d:E,fill:s.alpha,opacity:.35})}else g.area(M,x,y,s.alpha,.35);g.line(M,b(t.source),s.source,"thin"),g.line(M,b(t.target),s.target,"dashed thick"),g.contextAxis(t);let $=g.top-.6*g.em,S={anchor:"end",kind:"small"},A={anchor:"start",kind:"small",colour:s.source,width:g.width};g.phrase([u],g.left,.5*l,A),g.text(d[0],g.right-m,$,{...S,colour:s.alpha}),g.text(d[1],g.right,$,{...S,colour:s.target})}var Lr=9;function Xo(n,t,e){let s=e.alive.filter(Boolean).length;U(n,s===1?"One option is left alight":"Ruled out, α by α, as it goes dark",t.glossary);let o=t.arms.length,i=t.arms.map(({name:g})=>g),{type:r,em:a,width:c,height:l}=Z(n.plot),h={height:(l-3.2*a)/o,kind:"strong"},d=r.columnFor(i,{...h,easy:.25*c,most:.42*c}),p=[.9,.7,2.3,d/a+.4],m=new j(n.plot,t.glossary,{x:[0,1],y:[o,0],margin:p});m.strip(0,1,"var(--night)",1),t.arms.forEach(({colour:g},x)=>{let y=e.evidence?.[x]??"00",w=1/(y.length-1);for(let{0:v,index:M}of y.matchAll(/(\d)\1*/g)){let b=Number(v[0]);if(b===Lr)continue;let $=m.box((M-.5)*w,x+.05,(M+v.length-.5)*w,x+.95);m.add("path",{d:$,fill:g,opacity:1-.08*b,"shape-rendering":"crispEdges"})}});let u=t.arms.map(({name:g,colour:x,muted:y},w)=>({name:g,muted:y,y:m.y(w+.5),colour:e.alive[w]?x:t.colours.gone,kind:e.alive[w]?"strong":"struck"})),f=m.left-.3*a;h.height>=r.leading("strong")?r.fit(i,{...h,width:d}).forEach((g,x)=>{let{y,colour:w,kind:v}=u[x];m.label(g,f,y,{anchor:"end",colour:w,kind:v})}):m.labelColumn(u.filter(({muted:g})=>!g),f,d,"end"),m.marks.style.color="var(--light-ground)",Jt(m,t)}var Qo=`.transport .view {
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
`;var tn=10;function en(n,t){return`color-mix(in srgb, var(--fallen) ${8+72*Math.min((n-1)/Math.max(Math.min(t,tn)-1,1),1)}%, var(--st-background-color))`}function zr(n,t,e){let s=t.length,o=Array.from({length:e},()=>({path:"",cells:[]})),i="";t.forEach((r,a)=>{let c=0;r.forEach((l,h)=>{let[d,p,m,u]=[a/s,h/s,(a+1)/s,(h+1)/s];o[l].cells.push([d+.5/s,p+.5/s]),r[h+1]!==l&&(o[l].path+=n.box(d,c/s,m,u),c=h+1,c<s&&(i+=n.trace([d,m],[u,u]))),a+1<s&&t[a+1][h]!==l&&(i+=n.trace([m,m],[p,u]))})});for(let r of o.filter(({cells:a})=>a.length>s)){let a=[0,1].map(l=>r.cells.reduce((h,d)=>h+d[l],0)/r.cells.length),c=l=>Math.hypot(l[0]-a[0],l[1]-a[1]);r.heart=r.cells.reduce((l,h)=>c(h)<c(l)?h:l)}return{lands:o,borders:i}}function Ir(n,t){if(!t)return[];let[e,s,o]=[n.x(t[0]),n.y(t[1]),n.em],i=e+(e+2.2*o<n.right?1.3:-1.3)*o,r=Math.min(s+.6*o,n.bottom-.6*o);return n.add("circle",{cx:e,cy:s,r:.2*o,class:"meeting"},n.front),n.text("α*",i,r,{kind:"strong"}),[{x:(e+i)/2,y:(s+r)/2,width:2.6*o,height:1.8*o}]}function jr(n,t,e,s){let o=[...e.keys()].filter(h=>e[h].heart),i=t.arms.map(({name:h})=>h),r=o.map(h=>{let{heart:d,cells:p}=e[h],[m,u]=D(p.filter(([,y])=>y===d[1]).map(([y])=>n.x(y))),f=([y,w])=>Math.hypot(y-d[0],w-d[1]),g=p.filter((y,w)=>w%5===0).sort((y,w)=>f(y)-f(w)),x=[d,...g].map(([y,w])=>({x:n.x(y),y:n.y(w)}));return{across:Math.max(u-m,7*n.em),spots:x}}),a=Math.min(...r.map(({across:h})=>h)),c=n.type.fit(i,{width:a,lines:4,kind:"strong"}),l=o.map((h,d)=>({label:c[h],spots:r[d].spots}));xe(n,l,s).forEach((h,d)=>{let p=o[d];h&&n.label(c[p],h.x,h.y,{colour:t.arms[p].colour})})}function sn(n,t,e){let s=t.regions[e.region];U(n,s.title,t.glossary);let o=new j(n.plot,t.glossary,{x:[0,1],y:[0,1],margin:[.3,2.8,2.3,2.7]}),i=o.em,r=f=>f.map(g=>o.box(...g)).join(""),{lands:a,borders:c}=zr(o,t.truth.territory,t.arms.length),l=f=>a.map(({path:g},x)=>o.add("path",{d:g,fill:t.arms[x].colour,class:"land"},f));l(o.marks);let h=t.frames.filter(f=>f.fallen.length),[d,p]=[h[0]?.t,h.at(-1)?.t];for(let{t:f,fallen:g}of h.filter(x=>x.t<=e.t)){let x=`fill:${en(f-d+1,p-d+1)}`;o.add("path",{d:r(g),style:x,class:"fallen-box"})}let m=r(s.boxes);o.add("path",{d:m,class:"halo"}),o.add("clipPath",{id:"survivors"}).append(L("path",{d:m})),l(o.add("g",{"clip-path":"url(#survivors)"})),s.boxes.length<=400&&o.add("path",{d:m,class:"live-box"}),o.add("path",{d:c,class:"border"}),jr(o,t,a,Ir(o,t.truth.alpha)),o.xAxis(t.axes.label),o.yAxis();let u=o.top+o.height/2;o.phrase([t.axes.second],.45*i,u,{kind:"tick",width:o.height}).setAttribute("transform",`rotate(-90 ${.45*i} ${u})`),h.length&&_r(o,d,p)}function _r(n,t,e){let[s,o]=[n.em,Math.min(e-t+1,tn)],[i,r]=[n.right+.4*s,n.top+2.2*s],a=Math.min((n.bottom-r)/o,1.3*s);n.text("fell in",i,n.top+.5*s,{anchor:"start",kind:"tick"}),n.text("round",i,n.top+1.4*s,{anchor:"start",kind:"tick"});for(let c=0;c<o;c++){let[l,h]=[r+c*a,`fill:${en(c+1,o)}`];if(n.add("rect",{x:i,y:l,width:.8*s,height:a,style:h},n.front),(o-1-c)%Math.ceil(.9*s/a))continue;let d=c===o-1&&t+c<e?"+":"";n.text(`${t+c}${d}`,i+s,l+a/2,{anchor:"start",kind:"tick"})}}var on=3;function Pr(n,t){let e=new Map;return n.arms.forEach((s,o)=>{let i=n.frames.slice(0,t+1).findLastIndex(a=>a.alive[o]);if(i===t)return;let{t:r}=n.frames[i+1];e.set(r,[...e.get(r)??[],o])}),[...e].sort((s,o)=>s[0]-o[0])}function nn(n,t,e,s){let{colours:o,rounds:i}=t;U(n,"Who went when, and each round's samples",t.glossary);let r=(f,g)=>k("span",{class:"key"},k("i",{style:`background:${f}`}),g);n.title.append(r(o.pulls,`${e.totals[0]} outcomes`),r(o.alpha,`${e.totals[1]} bare contexts`));let a=[...new Map(t.frames.filter(({t:f})=>f).map(f=>[f.t,f])).values()],c=a.filter(({t:f})=>f<=e.t||!e.t),l=Math.max(...c.map(({spent:f})=>f[0]+f[1]),1),h={x:[.5,Math.max(i,1)+.5],y:[0,l],margin:[1.2,.3,1.05,.3]},d=new j(n.plot,t.glossary,h),p=d.em;d.baseline();let m=Math.ceil(i*1.8*p/d.width),u=1.5*l/d.height;for(let f of a){let[g,x]=f.spent.map($=>$?Math.max($,u):0),[y,w,v]=[f.t-.36,f.t+.36,e.t?+(f.t<=e.t):.25];d.add("path",{d:d.box(y,0,w,g),fill:o.pulls,opacity:v}),d.add("path",{d:d.box(y,g,w,g+x),fill:o.alpha,opacity:v}),f.t%m===0&&d.text(String(f.t),d.x(f.t),d.bottom+.6*p,{kind:"tick"});let M={x:d.x(f.t-.5),y:0,width:d.width/i,height:d.bottom+1.05*p},b=f.t===e.t?"column now":"column";d.add("rect",{...M,rx:3,class:b},d.back).onclick=()=>s(t.frames.indexOf(f))}Br(d,t,Pr(t,t.frames.indexOf(e)))}function Br(n,t,e){let{type:s,em:o}=n,i=t.arms.map(({name:d})=>d),r=e.reduce((d,[,{length:p}])=>d+(p>on?1:p),0),a=s.fit(i,{width:n.width/r-1.8*o,kind:"strong"}),c=e.map(([d,p])=>{let m=p.map(y=>a[y]),u=p.length<=on&&mt(m)<3,f=u?`✕ ${m.map(({lines:y})=>y[0]).join(", ")}`:`${p.length} out`,[g]=s.setAt([f],{width:1/0,kind:"strong"},a[0].size),x=`${p.map(y=>i[y]).join(", ")}: round ${d}`;return{t:d,arms:p,named:u,label:{...g,name:x}}}),l=c.map(({label:d})=>d.width+.6*o),h=Gt(c.map(({t:d})=>n.x(d)),l,n.left,n.right);c.forEach(({t:d,arms:p,named:m,label:u},f)=>{let g=p.length===1?t.arms[p[0]].colour:t.colours.pulls,[x,y]=[h[f],.6*o],w=`M${x} ${n.top-.1*o}L${n.x(d)} ${n.top+.3*o}V${n.bottom}`;n.add("path",{d:w,stroke:g,class:"line thin"},n.back);let v={colour:g,kind:"strong departure"};x<n.left+u.width/2||(m?n.label(u,x,y,v):n.text(u.lines[0],x,y,{...v,size:u.size}).append(L("title",{},u.name)))})}var Fr=450,Dr={lines:Yo,bars:Zo,alpha:Wo,square:sn,grid:Xo,band:Jo},vs=class{constructor(t){this.root=t.appendChild(k("div",{class:"lab player"})),this.transport=new gt(this.root,s=>this.show(s)),this.promise=k("span",{class:"promise"});let e=z({class:"view"},()=>this.send("view","stage"),"Back to the stage");this.transport.node.append(this.promise,e),this.sentence=k("p",{"aria-live":"polite"}),this.panels=k("div",{class:"panels"}),this.root.append(this.transport.node,this.sentence,this.panels),this.observer=new ResizeObserver(()=>this.paint())}update({data:t,setTriggerValue:e}){if(this.send=e,t.json===this.json)return;yt();let s=JSON.parse(t.json);if(String(s.panels)!==String(this.data?.panels)){this.cards=s.panels.map(i=>({name:i,...Yt(i,()=>this.data)})),this.timeline=Yt("timeline",()=>this.data);let o=[...this.cards,this.timeline];this.panels.replaceChildren(...o.map(i=>i.node));for(let i of o)this.observer.observe(i.plot)}Object.assign(this,{json:t.json,data:s,windows:Fo(s),view:null}),this.promise.textContent=this.promise.title=`${s.algorithm} · ${s.promise}`,this.transport.load(Rt(s.frames),t)}show(t){let{frames:e,verdict:s,glossary:o}=this.data,{finished:i}=this.transport,r=Math.min(t,e.length-1);this.frame=e[r],this.sentence.className=i?`sentence verdict ${s.tone}`:"sentence",this.sentence.replaceChildren(k("span",{},...F(i?s.text:this.frame.sentence,o))),this.glide(this.windows[r])}glide(t){cancelAnimationFrame(this.animation);let e=this.view??t,s=JSON.stringify(e)===JSON.stringify(t)||matchMedia("(prefers-reduced-motion)").matches,o=performance.now(),i=()=>{let r=s?1:Math.min((performance.now()-o)/Fr,1);this.view=r<1?Do(e,t,r):t,this.paint(),r<1&&(this.animation=requestAnimationFrame(i))};i()}paint(){let{data:t,frame:e,view:s}=this;for(let o of this.cards)Dr[o.name](o,t,e,s);nn(this.timeline,t,e,o=>this.transport.seek(o))}destroy(){this.transport.destroy(),cancelAnimationFrame(this.animation),this.observer.disconnect(),this.root.remove()}},rn=st(vs,Lt,at,Qo);var ln=2400,Wr=720,Hr=3,Gr=3;async function cn(n){let t=await ns(n,ln),{width:e,height:s}=t,o=t.getContext("2d").getImageData(0,0,e,s).data,i=new Uint8Array(3*e*s);for(let a=0,c=0;c<i.length;a++)a%4<3&&(i[c++]=o[a]);let r=new Blob([i]).stream().pipeThrough(new CompressionStream("deflate"));return{width:e,height:s,colours:await new Response(r).blob()}}function an(n,t){return[`<<${n}/Length ${new Blob([t]).size}>>
stream
`,t,`
endstream`]}function qr({width:n,height:t,colours:e},s){let[o,i]=[n,t].map(c=>(c*Wr/ln).toFixed(2)),r=`/Resources<</XObject<</Picture ${s+2} 0 R>>>>`,a=`/Subtype/Image/Width ${n}/Height ${t}/ColorSpace/DeviceRGB`;return[[`<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${o} ${i}]`,`/Contents ${s+1} 0 R${r}>>`],an("",`q ${o} 0 0 ${i} 0 0 cm /Picture Do Q`),an(`/Type/XObject${a}/BitsPerComponent 8/Filter/FlateDecode`,e)]}function hn(n){let t=n.map((l,h)=>Hr+Gr*h),e=[["<</Type/Catalog/Pages 2 0 R>>"],[`<</Type/Pages/Count ${n.length}/Kids[${t.map(l=>`${l} 0 R`).join(" ")}]>>`],...n.flatMap((l,h)=>qr(l,t[h]))].map((l,h)=>new Blob([`${h+1} 0 obj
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
`;return new Blob([s,...e,a,c],{type:"application/pdf"})}var Re=class{constructor(t,e,{title:s,settle:o}){Object.assign(this,{element:t,transport:e,title:s,settle:o});let i="Save as PDF, a page per round";this.choices=dt(()=>this.take(),()=>[...s(),e.counter.textContent]),this.pdf=z({"aria-label":i,title:i},()=>this.saveRun(),"PDF"),this.choices.append(this.pdf),this.opener=z({},()=>this.open(this.choices.hidden),"Save"),this.node=k("div",{class:"save-menu"},this.opener,this.choices),this.choices.onclick=()=>this.open(!1),this.open(!1)}open(t){!t&&this.choices.matches(":focus-within")&&this.opener.focus(),this.choices.hidden=!t,this.opener.setAttribute("aria-expanded",t)}take(){return this.settle(),ft(this.element)}async saveRun(){let{transport:t}=this,[{steps:e,step:s},o]=[t,[]];this.pdf.disabled=!0;try{for(let i of e.keys())if(this.opener.textContent=`${i+1}/${e.length}`,t.seek(i),o.push(await cn(this.take())),t.steps!==e||!this.element.isConnected)return;t.seek(s),At(hn(o),`${Bt(this.title())}.pdf`)}finally{this.pdf.disabled=!1,this.opener.textContent="Save"}}};function Nt({i2:n,step:t=1,f4:e,f8:s}){let o=atob(n??e??s??""),i=new Uint8Array(o.length);for(let l=0;l<i.length;l++)i[l]=o.charCodeAt(l);let{buffer:r}=i,a=n?new Int16Array(r):new(e?Float32Array:Float64Array)(r),c=new Array(a.length);for(let l=0;l<a.length;l++)c[l]=a[l]*t;return c}function vt(n){let[t,e]=[Nt(n),n.width??1],s=o=>t.slice(o*e,(o+1)*e);return Array.from({length:t.length/e},(o,i)=>s(i))}function ks(n,t){let[e,...s]=n.split(" ");return t[Number(e)].map((o,i)=>o+(s[i]??"")).join("")}function kt(n,t){let e=0;for(let s=0;s<n.length;s++)e+=n[s]*t[s];return e}function te(n,t){return Math.hypot(...n.map((e,s)=>e-t[s]))}function Qt(n,t){let[e,s]=[0,1/0];return n.forEach((o,i)=>{let r=0;for(let a=0;a<o.length;a++)r+=(o[a]-t[a])**2;r<s&&([e,s]=[i,r])}),e}function Ur(n,t,e){let s=n[0].slice(),o=s.length;for(let a=0;a<e.length;a++)for(let c=0;c<o;c++)s[c]+=e[a]*n[a+1][c];let i=Math.max(...s);for(let a=0;a<o;a++)s[a]=Math.exp(s[a]-i);let r=kt(s,t)/o;for(let a=0;a<o;a++)s[a]/=r;return s}var Le=class{constructor({recipe:t,first:e,cells:s,alphaSets:o,rounds:i},r,a,c){this.source=r,this.cells=s,this.first=e&&Nt(e),this.recipe=Object.fromEntries(Object.keys(t).map(p=>[p,vt(t[p])]));let l=o.map(vt),h=Array.from({length:c+a},()=>s.map(()=>0)),d=new Array(a).fill(null);this.rounds=i.map(({fresh:p,change:m,centre:u=0,reported:f,alphas:g,shares:x})=>{vt(m).forEach((M,b)=>{let $=b<c?b:c+p[b-c];h[$]=h[$].map((S,A)=>S+M[A])});let y=f&&vt(f),w=g===void 0?[[]]:l[g];p.forEach((M,b)=>{d[M]=y?{alphas:w,values:y[b]}:{centre:u,row:h[c+M]}});let v=h.slice(0,c);return{fresh:p,arms:[...d],moments:v,tried:w,shares:x&&Nt(x)}})}weights(t){let{logs:e,ends:s,alphas:o,table:i}=this.recipe;return this.first&&t.every(r=>r===0)?this.first:s?s[0].map((r,a)=>r+t[0]*(s[1][a]-r)):i?i[Qt(o,t)]:Ur(e,this.source,t)}at(t,e,s){let o=this.cells.map(a=>s[a]),i=Qt(t.tried,e);return{means:t.arms.map(a=>a?"row"in a?a.centre+kt(a.row,o):a.values[a.alphas===t.tried?i:Qt(a.alphas,e)]:Number.NaN),moments:t.moments.map(a=>kt(a,o))}}};var zt=class{constructor(t){let e=JSON.parse(t);Object.assign(this,e,{json:t}),[this.source,this.target]=[e.source,e.target].map(Nt),this.rewards=vt(e.rewards),this.rewardExtent=D(this.rewards.flat()),this.places=e.x??G(this.source.length),this.moments=e.facts.filter(i=>i.known!==null);let s=[e.arms.length,this.moments.length];this.estimates=new Le(e.estimates,this.source,...s);let o=e.regions.map(i=>i.map(r=>r.map(a=>a/e.boxUnits)));this.frames=e.frames.map(({counts:[i,r,a],...c},l)=>({...c,t:l,spent:i,pulls:r,contexts:a,caption:ks(c.caption,e.wordings),exact:ks(c.exact,e.wordings),boxes:o[c.region],rescues:(c.rescues??[]).map(([h,d,p])=>({arm:h,remark:d,alpha:p}))}))}racing(t){let[e,s]=[this.frames[Math.max(t-1,0)],this.frames[t]];return this.arms.map((o,i)=>i).filter(o=>e.alive[o]||s.alive[o])}overshoots(t){return Math.abs(t-.5)>.5+this.grain}level(t){return po(this.units,Math.min(Math.max(t,0),1))+(this.overshoots(t)?"*":"")}};function dn(n,t){let e=s=>t.every((o,i)=>s[i]<=o+1e-11&&o<=s[i+t.length]+1e-11);return n.some(e)}function $s(n){return n.indexOf(Math.max(...n.filter(t=>!Number.isNaN(t))))}function ee(n,t){return n.guess.idle?n.source.map(()=>1):n.estimates.weights(t)}function se({guess:n,source:t,places:e,story:s},o,i=!1){let r=kt(o,t)||1,a=o.map((m,u)=>m*t[u]/r),[c,l]=[kt(a,e),s.high-s.low],h=e.map(m=>(m-c)**2),d={mean:s.low+l*c,sd:l*Math.sqrt(kt(a,h))},p=m=>uo(m,m.kind==="share"?100*a[m.cell]:d[m.kind],i);return n.gauges.map(p).join(", ")}function Ms(n,t,e,s){let{frames:o,estimates:i,guess:r}=n,a=o[t],c=i.rounds.at(Math.max(t-1,0)),l=c?i.at(c,e,s):{means:[],moments:[]},h=c?.fresh??[],d=Math.max(...h.map(g=>l.means[g]).filter(g=>!Number.isNaN(g))),p=!!r.idle||dn(a.boxes,e),m=n.arms.map((g,x)=>{let y=l.means[x]??Number.NaN;return p&&!a.alive[x]&&!h.includes(x)&&y>=d?Number.NaN:y}),f=t>0&&(p||dn(o[t-1].boxes,e))&&a.tolerance&&Number.isFinite(d)?d-a.tolerance:null;return{index:t,frame:a,round:c,alpha:e,weights:s,possible:p,means:m,moments:l.moments,cutoff:f}}function pn({frame:n,means:t,cutoff:e}){return t.flatMap((o,i)=>n.alive[i]&&e!==null&&o<=e?i:[]).sort((o,i)=>t[o]-t[i])}function Kr(n,t,e){let{index:s,frame:o,round:i,alpha:r,possible:a,means:c}=t,l=(f,g=0,x="")=>{let y={arm:n.arms[g].name,title:n.algorithm,place:x};return n.remarks[f].replace(/\{(\w+)\}/g,(w,v)=>y[v])},h=$s(c);if(!i||h<0)return"";if(te(i.tried[Qt(i.tried,r)],r)>.75*n.guess.spacing)return l("nearest");if(!s)return"";if(!a&&o.boxes.length&&te(r,o.alpha))return l("ruledOut");let p=f=>e?f===n.verdict.pick:o.alive[f];if(!c.some((f,g)=>p(g)&&f>=c[h]-n.grain))return l("ahead",h);let[m]=pn(t);if(m===void 0)return"";let u=o.rescues.find(f=>f.arm===m);return u?l(u.remark,m,se(n,ee(n,u.alpha))):l("kept",m)}function Ne(n,t,e){let s=Math.min(t,n.frames.length-1),[o,i]=[n.frames[s],t>s],r=!n.guess.idle&&e||o.alpha,a=Ms(n,s,r,ee(n,r));return{...a,reading:se(n,a.weights),rescues:pn(a).flatMap(c=>o.rescues.filter(l=>l.arm===c)),caption:i?n.verdict.caption:o.caption,remark:Kr(n,a,i)||(i?n.verdict.aside:"")}}var Vr={1:240,2:40},mn={ArrowLeft:[0,-1],ArrowRight:[0,1],ArrowDown:[1,-1],ArrowUp:[1,1]},Yr=120,Zr=26;function un(n){let t=[];return n.forEach((e,s)=>{t.at(-1)?.value!==e&&t.push({value:e,from:s/n.length}),t.at(-1).to=(s+1)/n.length}),t}function fn(n,t,e){let s=[0,1].map(i=>se(t,ee(t,[i]))),o={easy:.2*e,most:.27*e,height:2.2*n.em,kind:"strong"};return t.guess.idle?0:n.columnFor([...s,"Your α implies"],o)+1.9*n.em}var ze=class{constructor(t,e,s,o,i){this.run=e,this.node=t.appendChild(L("g",{class:"part-alpha"})),this.chart=new V(this.node,e.glossary,s,o,[0,1],[0,1]);let{chart:r}=this;this.ground=r.add("g",{},r.front),this.labels=r.add("g",{},r.front);let a={r:.62*s,fill:e.colours.target,class:"knob"};this.knob=r.add("circle",a,r.front);let c={x:o.left-s,y:o.top-s,width:r.width+2*s},l={tabindex:0,role:"slider","aria-label":"Your guess α","aria-valuemax":1},h={...c,height:r.height+2*s,class:"guess",...l};this.grip=r.add("rect",h,r.front),this.letter=r.add("text",{y:-.1*s,class:"knob-letter"},r.front,"α"),this.moving=r.add("g",{class:"moving"},r.front),this.node.classList.toggle("idle",!!e.guess.idle),e.guess.idle?this.grip.setAttribute("aria-disabled",!0):this.listen(i)}listen({choose:t,release:e}){let{grip:s,chart:o}=this,{dimension:i}=this.run.guess,r=Vr[i],a=l=>t(l.map(h=>Math.round(N(h,0,1)*r)/r)),c=l=>a(o.locate(l).slice(0,i));s.onpointerdown=l=>{s.setPointerCapture(l.pointerId),this.held=!0;let[h,d]=this.placeOf(o.locate(l).slice(0,i)),p=([u,f])=>Math.hypot(u-h,f-d)<.4*o.em,m=this.still.rescues.find(({alpha:u})=>p(this.placeOf(u)));m?t(m.alpha):c(l)},s.onpointermove=l=>s.hasPointerCapture(l.pointerId)&&c(l),s.onlostpointercapture=()=>{this.held=!1,e()},s.onkeydown=l=>{if(!mn[l.key])return;l.preventDefault();let[h,d]=mn[l.key],p=d*(i===1&&!l.shiftKey?4:1)/r;a(this.still.alpha.map((m,u)=>u===Math.min(h,i-1)?m+p:m))}}leaders(t,e){let{run:s}=this;return this.weights??=e.map(o=>ee(s,o)),e.map((o,i)=>{let r=$s(Ms(s,t,o,this.weights[i]).means);return r<0||s.guess.idle?null:r})}placeOf(t){return[this.chart.x(t[0]),this.chart.y(t[1]??.5)]}show(t,e){let{chart:s,run:o,moving:i}=this,{alpha:r,possible:a,reading:c,rescues:l}=t;t.index!==this.still?.index&&this.showRound(t.index),this.still=t;let h=`translate(${this.placeOf(r).join(" ")})`;for(let u of[this.knob,this.letter])u.setAttribute("transform",h);this.grip.setAttribute("aria-valuenow",r[0]);let d=`${c}: ${a?"possible":"ruled out"}`;this.grip.setAttribute("aria-valuetext",o.guess.idle??d),this.grip.dataset.alpha=r,i.replaceChildren();for(let[u,{arm:f,alpha:g}]of[...l.slice(0,3).entries()].reverse()){let[[x,y],w]=[this.placeOf(g),(.5+.16*u)*s.em],v=`M${x} ${y-w}l${w} ${w}l${-w} ${w}l${-w} ${-w}Z`;s.add("path",{d:v,fill:o.arms[f].colour,class:"rescue"},i)}let p={anchor:"start",colour:o.colours.target,layer:i},m=[c,se(o,t.weights,!0)];o.guess.idle?this.sayReading(["α"],["has no effect","no effect"],p):this.sayReading([`${e?"Your":"This"} α implies`,"α implies"],m,p)}},Ie=class extends ze{showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r,top:a,bottom:c}=e,{guess:l,colours:h}=s;o.replaceChildren(),i.replaceChildren();let d=(b,$,S,A=a,E=e.height)=>{let C=Math.max(e.x($)-e.x(b),.3*r),O=e.x((b+$)/2)-C/2;e.add("rect",{x:O,y:A,width:C,height:E,rx:.15*r,...S},o)},p={x:0,y:a-1.8*r,width:e.right+.7*r,rx:.5*r};e.add("rect",{...p,height:e.height+3.35*r,class:"desk"},o),d(0,1,{class:"ruled-out"});let m=l.idle?[]:s.frames[t].boxes;for(let[b,$]of m)d(b,$,{fill:h.alpha,class:"possible"});let u=un(this.leaders(t,G(Yr).map(b=>[b]))),f=s.arms.map(({name:b})=>b),g=u.flatMap(({value:b,from:$,to:S})=>{if(b===null)return[];let{name:A,colour:E}=s.arms[b];d($,S,{fill:E},a-.5*r,.22*r);let C=e.x(S)-e.x($)-.6*r,O=T=>[`${T} leads with these weights`,`${T} leads`],R=e.type.phrase(O(A),{width:C,kind:"small"});if(R.loss){let T={width:C-e.type.measure(" leads","small"),kind:"small"},I=e.type.fit(f,T)[b];if(I.loss===3)return[];R=e.type.phrase(O(I.lines[0]),{width:C,kind:"small"})}return{label:{...R,name:`${A} leads`},x:e.x(($+S)/2),colour:E}});e.labelRow(g,a-1.15*r,i);let x=(b,$)=>e.add("path",{d:`M${e.x(b)} ${a}V${c+.25*r}`,class:$},o);l.neutral&&x(l.start[0],"true-mark solid"),l.truth&&x(l.truth[0],"true-mark truth-only");let y=[...m].sort((b,$)=>$[1]-$[0]-(b[1]-b[0]))[0],w=y&&y[1]-y[0]>.999,v=[y&&{text:w?"nothing ruled out yet":"still possible",x:e.x(w?.55:(y[0]+y[1])/2),colour:h.alpha,kind:"strong"},l.idle&&{text:l.idle,x:e.x(.6),kind:"strong"},l.neutral&&{text:"no reweighting",x:e.x(l.start[0]),kind:"tick"},...l.idle?[]:this.ends,...G(m.length?24:0).filter(b=>m.every(([$,S])=>b<$-.06||b>S+.06)).reverse().map(b=>({text:"✕ ruled out",x:e.x(b),kind:"tick"}))].filter(Boolean),M=l.truth?[{text:W(this.run,"true α*"),x:e.x(l.truth[0]),kind:"strong"}]:[];for(let[b,$]of Object.entries({"no-truth":v,"truth-only":[...M,...v]})){let S=$.map(({text:A,kind:E,...C})=>({label:A&&e.type.phrase([A],{width:1/0,kind:E}),...C}));e.labelRow(S,c+.95*r,e.add("g",{class:b},i))}}sayReading(t,e,s){let{chart:o}=this,i={width:o.left-1.4*o.em,lines:2,kind:"strong reading"},r=o.type.phrase(e,i),a=o.type.leading(),c=o.top+.3*o.em-(r.height+a)/2;o.phrase(t,.5*o.em,c+a/2,{...s,width:i.width}),o.label(r,.5*o.em,c+a+r.height/2,s)}get ends(){let{chart:t,run:e}=this,s=[r=>`← ${r}`,r=>`${r} →`],o=[t.left,t.right],i=[[" counts more",.45],["",.45],["",.3],["",.2],["",.13]];return this.endPlaces??=i.flatMap(([r,a])=>{let c=a*t.width-t.type.measure(s[0](r),"tick"),l=t.type.fit([...e.guess.ends,...e.groups],{width:c,kind:"tick"});return[1,0].flatMap(h=>{let{name:d,lines:p,loss:m,size:u}=l[h];if(!d||m===3||m&&r)return[];let f=s[h](p[0]+r),[g]=t.type.setAt([f],{width:1/0,kind:"tick"},u);return{label:{...g,name:s[h](`${d} counts more`)},x:o[h]}})}),this.endPlaces}},je=class extends ze{sayReading(t,e,s){let{left:o,top:i,width:r,em:a}=this.chart;this.chart.phrase(t,o,i-1.7*a,{...s,width:r});let c=[...e,e[1].replace(/^mean (.*), SD /,"$1 ± ")];this.chart.phrase(c,o,i-.65*a,{...s,width:r,kind:"strong reading"})}showRound(t){let{chart:e,run:s,ground:o,labels:i}=this,{em:r}=e;o.replaceChildren(),i.replaceChildren();let a=G(Zr),c=this.leaders(t,a.flatMap(M=>a.map(b=>[b,M]))),l=s.arms.map(()=>"");a.forEach((M,b)=>{let $=c.slice(b*a.length,(b+1)*a.length);for(let{value:S,from:A,to:E}of un($).filter(C=>C.value!==null))l[S]+=e.box(A,b/a.length,E,(b+1)/a.length)}),e.add("path",{d:e.box(0,0,1,1),class:"ruled-out"},o),l.forEach((M,b)=>{e.add("path",{d:M,fill:s.arms[b].colour,class:"territory"},o)});let h=s.guess.idle?[]:s.frames[t].boxes,d=[[0,0,1,1],...h].map(M=>e.box(...M)).join("");e.add("path",{d,class:"veil"},o);let p=(M,b,$,S)=>e.text(M,b,$,{layer:i,...S}),m={kind:"tick",layer:i},u=e.width-e.type.measure("Your α implies  "),f=s.guess.idle?[""]:["bright: still possible","bright: possible",""];e.phrase(f,e.right,e.top-1.7*r,{...m,width:u,anchor:"end"});let g=`→ ${s.guess.labels[0]}, ↑ ${s.guess.labels[1]}`,x=[...s.guess.idle?[s.guess.idle]:[`${g}; colour: who leads`,g],""];if(e.phrase(x,e.x(.5),e.bottom+.7*r,{...m,width:e.width}),!s.guess.truth)return;let[y,w]=[e.x(s.guess.truth[0]),e.y(s.guess.truth[1])];e.add("circle",{cx:y,cy:w,r:.2*r,class:"meeting truth-only"},i);let v=y+2*r<e.right?1.3*r:-1.3*r;p("α*",y+v,Math.max(w-.5*r,e.top+.5*r),{kind:"strong truth-only"})}};var Jr=4,oe="✕ ";function wn(n,t,e,s){let o=t.arms.map(({name:r})=>r),i={...s,height:e/o.length-.3*n.em,kind:"strong"};return n.columnFor(o,i)+n.measure(oe,"strong")}function gn(n,t){let e=Math.sin(12.9898*n+78.233*t)*43758.5453;return e-Math.floor(e)}var Ss=class{constructor(t,e,s,o,i){Object.assign(this,{run:e,arm:s,em:o,across:i,colour:e.arms[s].colour}),this.node=t.appendChild(L("g",{class:"lane","data-arm":s})),this.node.append(L("title",{},e.arms[s].name))}build(t,e,s){let{run:o,arm:i,em:r,across:a}=this;Object.assign(this,{height:t,name:s}),this.node.replaceChildren(this.node.firstChild);let c=Math.min(.45*r,t/5),l={x:a.left,y:c/3,width:a.right-a.left,rx:.3*r};this.node.append(L("rect",{...l,height:t-c/1.5,class:"ground"}));let h=o.yesNo?0:1.5*o.sigma,[d,p]=[o.rewardRange[0]-h,o.rewardRange[1]+h],m={...a,top:c,bottom:t-c},u=o.units.scale>0?[d,p]:[p,d],f=new V(this.node,o.glossary,r,m,[0,1],u);this.chart=f,this.radius=N(t/19,.11*r,.27*r)*Math.min(1,f.width/(24*r))**.5,this.dots=[],this.cloud=f.add("g",{class:"dots"},f.front);let g=f.add("g",{class:"truth-only"},f.front),x=f.trace(G(o.source.length),o.rewards[i]);if(f.add("path",{d:x,class:"line dashed",stroke:"currentColor"},g),e&&t>r){let y={xs:o.knots.x,heights:o.knots.arms[i],smooth:!o.groups.length},w={floor:o.rewardRange[0],ceiling:o.rewardRange[1],units:o.units},v={id:i,name:o.arms[i].name,colour:this.colour,...y,...w};xt(f,v,e,g)}this.words=f.add("g",{},f.front),this.bar=f.add("g",{class:"estimate"},f.front),this.shown=null}drawDots(t){let{run:e,arm:s,chart:o,dots:i}=this,[r,a,c]=e.dots[s],l=r.findLastIndex(d=>d<=t)+1;for(let{node:d}of i.splice(l))d.remove();let h=e.groups.length?.8:1;for(let d=i.length;d<l;d++){let p=(a[d]+.5+h*(gn(d,s)-.5))/e.source.length,m=c[d]>.5==e.units.scale>0,u=e.yesNo?o.top+o.height*((m?.04:.58)+.38*gn(d,s+.5)):N(o.y(c[d]),o.top,o.bottom),f=e.yesNo&&!m?"dot no":"dot",g=o.add("circle",{cx:o.x(p),cy:u,class:f},this.cloud);i.push({node:g,cell:a[d]})}}showRound(t){if(t===this.shown)return;this.shown=t;let{run:e,arm:s,chart:o,em:i,height:r,words:a}=this,{t:c,alive:l}=e.frames[t];if(this.tint=l[s]?this.colour:e.colours.gone,this.node.style.setProperty("--arm",this.tint),this.node.classList.toggle("out",!l[s]),this.drawDots(Math.max(c,1)),a.replaceChildren(),r<1.05*i)return;let{name:h}=this,d={anchor:"start",colour:this.tint,layer:a},p=o.type.leading("strong");l[s]?o.label(h,0,r/2,d):h.height+p<=r?(o.label(h,0,(r-p)/2,d),o.text(`${oe}out`,0,(r+h.height)/2,{...d,kind:"strong"})):(o.text(oe,0,r/2,{...d,kind:"strong"}),o.label(h,o.type.measure(oe,"strong"),r/2,d))}reweight(t,e,s,o){let{run:i,chart:r,em:a,height:c,bar:l}=this;for(let g of this.dots){let x=Math.ceil(4*this.radius*N(Math.sqrt(t[g.cell]),.25,3.2))/4;x!==g.size&&g.node.setAttribute("r",x),g.size=x}if(l.replaceChildren(),Number.isNaN(e))return;if(o!==null&&(s.holds(o)||e<=o)){let[g,x]=[s.x(o),i.units.scale>0?s.left-.25*a:s.edge],y=`M${x} 0H${g}V${c}H${x}Z`;r.add("path",{d:y,fill:i.colours.behind,opacity:.16,class:"behind"},l)}let h=Math.min(.56*c,2.2*a),[d,p]=[s.left,(c-h)/2],m={x:d,y:p,width:s.x(e)-d,height:h,rx:.15*a,class:"bar"};if(r.add("rect",m,l),((g,x)=>r.add("path",{d:`M${s.x(g)} ${p-.25*a}v${h+.5*a}`,class:x},l))(i.trueMeans[this.arm],"truth-only true-mark"),c<1.05*a)return;let f={anchor:"start",colour:this.tint,kind:"strong level",layer:l};r.text(i.level(e),s.x(e)+.35*a,c/2,f)}};function Xr(n,{left:t,right:e,edge:s},o){let i=h=>n.units.scale>0?h:1-h,r=Math.max(...o.filter(h=>!Number.isNaN(h)).map(i)),a=1.08*Math.max(...n.rewardExtent.map(i)),c=Math.min(Math.max(a,r),1)||1,l=h=>t+(e-t)*N(i(h)/c,0,1);return{left:t,right:e,edge:s,x:l,holds:h=>t<l(h)&&l(h)<e}}var _e=class{constructor(t,e,s,o,i,r){Object.assign(this,{run:e,em:s,box:o,pen:r}),this.frame=new V(t,e.glossary,s,o,[0,1],[0,1]);let{type:a}=this.frame,c=a.widthFor([-1,2].map(d=>e.level(d)),1,"strong level");this.names=a.fit(e.arms.map(({name:d})=>d),{width:o.left-.3*s-a.measure(oe,"strong"),height:(o.bottom-o.top)/e.arms.length-.3*s,kind:"strong"});let l=Math.max(i.right-c-.7*s,i.left+s);this.barRoom={left:i.left,right:l,edge:i.right};let h={left:o.left,right:o.right};this.lanes=e.arms.map((d,p)=>new Ss(t,e,p,s,h)),this.notes=this.frame.add("g",{},this.frame.front)}heights(t,e){let{run:s,em:o,box:i}=this,r=i.bottom-i.top;if(r/t.length>=1.1*o)return t.map(()=>r/t.length);let a=s.racing(e).filter(d=>!s.frames[e].alive[d]),c=N(Math.floor(r/(2.2*o)),1,Jr+2),l=[...new Set([t[0],...a.slice(0,2),...t])].slice(0,c),h=(r-1.25*o*l.length)/(t.length-l.length);return t.map(d=>l.includes(d)?1.25*o:h)}show({index:t,frame:e,weights:s,means:o,cutoff:i,rescues:r}){let{run:a,frame:c,em:l}=this,h=Xr(a,this.barRoom,o),d=a.racing(t),p=v=>d.includes(v)+e.alive[v],m=a.arms.map((v,M)=>M),u=v=>Number.isNaN(o[v])?-1/0:o[v];m.sort((v,M)=>p(M)-p(v)||u(M)-u(v)||v-M);let f=this.box.top;if(this.heights(m,t).forEach((v,M)=>{let b=this.lanes[m[M]];v!==b.height&&b.build(v,this.pen,this.names[b.arm]),b.node.style.transform=`translateY(${f}px)`,b.showRound(t),b.reweight(s,o[b.arm],h,i),f+=v}),this.notes.replaceChildren(),i===null||!(h.holds(i)||o.some(v=>v<=i)))return;let g=h.edge-h.left,y=[...r.some(({remark:v})=>v!=="savedNear")?["red: too far behind here, but not at ◆"]:[],...a.guess.idle?["red: too far behind"]:["red: too far behind at this α","too far behind here"],"far behind"],w={anchor:"start",colour:a.colours.behind,kind:"tick",layer:this.notes};c.phrase(y,h.left,this.box.bottom+.75*l,{...w,width:g})}};var It=class{constructor(t,e){this.kind=t,this.story=e,this.span=e.high-e.low,this.inPercent=t==="upper"||t==="shares";let s=this.span/2,o={mean:[e.low+s,s],spread:[s**2/2,s**2/2],upper:[50,50],shares:[0,100]},[i,r]=o[t]??[0,1];this.zero=i,this.slope=r;let a=this.inPercent?100:t==="spread"?s:2*r;this.step=10**Math.floor(Math.log10(a/40))}read(t){let e=this.zero+this.slope*t;return this.kind==="spread"?Math.sqrt(Math.max(e,0)):e}value(t){return((this.kind==="spread"?Math.max(t,0)**2:t)-this.zero)/this.slope}snap(t,e=0){return this.value((Math.round(this.read(t)/this.step)+e)*this.step)}snapWidth(t,e,s=0){let o=this.read(t),i=Math.round((this.read(t+e)-o)/this.step)+s;return i>0?this.value(o+i*this.step)-t:0}places(t){let e=N((t+1)/2,0,1),s=Math.sqrt(e)/2;return this.kind==="spread"?[.5+s,.5-s]:[e]}valueAt(t){return this.kind==="spread"?2*(2*t-1)**2-1:2*t-1}say(t){return this.kind==="mean"?Et(this.story,this.places(t)[0]):this.kind==="spread"?`±${tt(this.read(Math.min(t,1)),this.span)}`:this.inPercent?`${tt(N(this.read(t),0,100),100)}%`:tt(t,Math.max(Math.abs(t),1))}sayInterval(t,e){if(!e)return this.say(t);if(this.kind==="spread")return`${this.say(t-e)} to ${this.say(t+e)}`;let s=this.slope*e,o=tt(s,s),i=this.inPercent?` point${o==="1"?"":"s"}`:"";return`${this.say(t)} ± ${o}${i}`}};function As(n,t){if(t.told)return{...t.told};let e=n.target.length,s=n.target.map((a,c)=>{let l=a-n.source[c];return Math.abs(l)+.001*Math.sign(l)}),o=t.known===null,i=o?n.target.map(a=>a/e):[t.known],r=o?s.indexOf(Math.max(...s)):0;return{truth:i,known:i,within:0,misses:!1,row:r}}var jt=class{constructor(t,e){this.ground=t,this.chart=t.chart,this.run=t.run,this.fact=e,this.dial=new It(e.kind,this.run.story),this.told=As(this.run,e),this.survey=this.run.survey,this.engaged=!1,this.shade=this.chart.add("g",{class:"part-known"},this.chart.back),this.layer=this.chart.add("g",{},t.known),this.poles=[],this.lines=[]}get known(){return this.told.known[this.told.row]}get truth(){return this.told.truth[this.told.row]}get misplaced(){return Math.abs(this.known-this.truth)>1e-8}get marked(){return this.engaged||this.misplaced||this.told.within>0}get subject(){return`${this.fact.blurred?"a noisy gauge of ":""}${this.fact.name}`}get status(){let{known:t,truth:e,within:s}=this.told;return t.some((o,i)=>Math.abs(o-e[i])>s+1e-8)?"Told":"Known"}surveyed(t){return this.survey?[`${t[0]} (survey of ${this.survey})`,...t]:t}clear(){this.shade.replaceChildren(),this.layer.replaceChildren(),[this.poles,this.lines]=[[],[]]}path(t,e,s={}){let o=e==="flag-width"?this.shade:this.layer;return this.chart.add("path",{d:t,class:e,...s},o)}pennant(t,e,s){let{em:o}=this.chart;this.path(`M${t} ${e}V${s}l${o} ${.4*o}L${t} ${s+.8*o}`,"flag")}note(t,e,s){let{chart:o}=this,i="small strong flag-note",r=[...this.ground.lines,...this.lines];for(let a of t){let c=o.type.measure(a,i);for(let{anchor:l,x:h,y:d}of e){let p=l==="end"?h-c:h,m={left:p,right:p+c,y:d},u=f=>Math.abs(f.y-d)<.95*o.em&&f.left<m.right&&p<f.right;if(!(p<o.left||m.right>o.right||r.some(u))&&!(d>o.bottom-.5*o.em))return o.text(a,h,d,{anchor:l,colour:s,kind:i,layer:this.layer,prose:!1}),this.lines.push(m),d}}}beyond({arm:t,fits:e}){if(t===null)return{texts:["no clear winner"],colour:void 0};let{name:s,colour:o}=this.run.arms[t],i=`${s} looks best`;return{texts:e?[i,s,"another wins"]:[`${i}, but no α fits`,"no α fits"],colour:o}}sayTip({value:t}){let e=this.dial.say(this.dial.snap(t));return[`tipping point ${e}`,`tips at ${e}`,e]}};var _t=class extends jt{upright=!0;get cells(){return this.told.known.length}pixels(t){let{top:e,bottom:s,em:o}=this.chart;return[N(this.chart.y(t*this.cells),e-.2*o,s)]}valueAt(t){let{bottom:e,height:s,yRange:o}=this.chart;return(e-t)/s*(o[1]/this.cells)}get range(){return[0,1]}sides(t){return[.5,.86].map(e=>this.chart.x((t+e)/this.cells))}rowAt(t){let{left:e,width:s}=this.chart;return N(Math.floor((t-e)/s*this.cells-.25),0,this.cells-1)}get hold(){let{em:t,width:e}=this.chart,s=Math.min(.7*t,.2*e/this.cells),o=(a,c)=>{let[l,[h]]=[this.sides(c)[1],this.pixels(a)];return`M${l-s} ${h+.7*t}v${-1.9*t}h${2.6*s}v${1.9*t}Z`},[i,[r]]=[this.sides(this.told.row)[1],this.pixels(this.known)];return{x:i,y:r,area:this.told.known.map(o).join("")}}draw(){let{chart:t,run:e,dial:s,subject:o,status:i}=this,{em:r}=t,{known:a,truth:c,within:l,row:h}=this.told;this.clear(),a.forEach((m,u)=>{let[[f,g],[x]]=[this.sides(u),this.pixels(m)],[[y],[w]]=[this.pixels(m-l),this.pixels(m+l)];if(l&&this.path(`M${f} ${y}V${w}H${g}V${y}Z`,"flag-width"),Math.abs(m-c[u])>1e-8){let v=`color:${e.colours.target}`;this.path(`M${f} ${this.pixels(c[u])[0]}H${g}`,"flag-truth",{style:v})}this.path(`M${f} ${x}H${g}`,"flag"),g-f>1.2*r&&this.pennant(g,x,x-1.1*r)});let d=[`Known: ${o} in ${e.story.target}`,`Known: ${o}`,"Known mix"];if(this.marked){let m=this.misplaced?`, not ${s.say(this.truth)}`:"",u=s.sayInterval(this.known,l)+m,f=`${e.groups[h]} ${u}`;d=[...this.surveyed([`${i}: ${o} in ${e.story.target}, with ${f}`]),...this.surveyed([`${i}: ${f}`]),`${i}: ${u}, for ${e.groups[h]}`],this.drawMarks()}let p={kind:"strong known",layer:this.layer,anchor:"start"};this.ground.say(d,t.left,t.top-.95*r,p)}drawMarks(){let{em:t,top:e}=this.chart,[s,o]=this.sides(this.told.row),i=a=>[0,-.6,.6].flatMap(c=>{let l=N(a+c*t,e+.3*t,this.chart.bottom-.55*t);return[{x:s-.7*t,y:l,anchor:"end"},{x:o+1.2*t,y:l,anchor:"start"}]});for(let a of this.told.tips??[]){let{colour:c}=this.beyond(a),[l]=this.pixels(a.value),h=`M${s-.5*t} ${l}H${o+t}`;this.path(h,"flag-tip",{style:c&&`color:${c}`}),this.note(this.sayTip(a),i(l),c)}if(!this.misplaced)return;let r=[`${W(this.run,"truth")} ${this.dial.say(this.truth)}`];this.note(r,i(this.pixels(this.truth)[0]),this.run.colours.target)}};var Qr=3,ta=5,ea=350,sa=1.15,oa={ArrowLeft:-1,ArrowDown:-1,ArrowRight:1,ArrowUp:1,PageDown:-5,PageUp:5},Pe=class{constructor(t,e,s){this.flag=t,this.pen=e,this.redraw=s,this.drag=null,this.timer=0,this.pressed=!1;let{chart:o,run:i,upright:r}=t;this.tips=i.tipsByRow??=t.told.tips?{[t.told.row]:t.told.tips}:{},this.asking=new Ct(({row:h,tips:d})=>{this.tips[h]=d,this.paint()});let a=`flag-hand part-known ${r?"upright":""}`;this.node=o.add("g",{class:a,"data-unsaved":""},o.front),this.knob=this.node.appendChild(na(o.em,r));let c=r?"left and right pick a group, up and down move it":"arrows move it";this.grip=this.slider("flag",`The flag: ${c}`,"Drag the flag. What if it is wrong?"),this.edges=[1,-1].map(h=>{let d=this.slider(`width${h}`,"The flag's width","Drag to give the flag a width");return this.node.append(L("path",{class:"flag-bracket"})),this.listen(d,p=>this.widenTo(p,h),h),d}),this.edges[1].removeAttribute("tabindex"),this.edges[1].setAttribute("aria-hidden","true"),this.listen(this.grip,h=>this.moveTo(h),0),this.node.onpointerenter=()=>this.engage(!0),this.node.onpointerleave=()=>this.engage(this.pressed||this.focused),this.paint();let l=[this.grip,...this.edges].find(h=>h.dataset.flag===e.focus?.id);l&&(t.told.row=Math.min(e.focus.row,t.told.known.length-1)),l?.focus({preventScroll:!0})}get focused(){return this.node.matches(":focus-within")}slider(t,e,s){let o={tabindex:0,role:"slider","aria-label":e,"data-flag":t},i=t==="flag"?"flag-grip":"flag-edge";return this.node.appendChild(L("path",{class:i,...o},L("title",{},s)))}engage(t){let{flag:e}=this;e.engaged=t,this.asking.wire=this.pen.previews.wire,t&&!this.tips[e.told.row]&&this.asking.request({about:"tips",flag:e.fact.kind,row:e.told.row}),this.paint()}pick(t){t===this.flag.told.row||this.drag||(this.flag.told.row=t,this.engage(!0))}paint(){let{flag:t,grip:e}=this,{dial:s,known:o,told:i,upright:r}=t,{em:a}=t.chart;i.tips=this.tips[i.row],this.redraw();let{x:c,y:l,area:h}=t.hold;this.node.classList.toggle("marked",t.marked),this.knob.setAttribute("transform",`translate(${c} ${l})`),e.setAttribute("d",h);let[d,p]=t.range.map(g=>s.read(g)),u=(r?`${t.run.groups[i.row]}: `:"")+s.sayInterval(o,i.within);bn(e,[d,s.read(o),p],u);let f=s.read(o+i.within)-s.read(o);bn(this.edges[0],[0,f,Math.max(p-d,f)],u),this.edges.forEach((g,x)=>{let y=x?-1:1,[w,v]=r?[l,-y]:[c,y],M=Math.abs(t.pixels(o+y*i.within)[0]-w),b=w+v*Math.max(M,sa*a),[$,S]=[.5*a,.25*v*a],A=c-Math.min(1.5*a,t.chart.width/i.known.length/5),E=r?`M${A-$} ${b-S}v${S}h${2*$}v${-S}`:`M${b-S} ${l-$}h${S}v${2*$}h${-S}`,[C,O]=r?[A,b]:[b,l],[R,T]=(r?[.8,.55]:[.55,.8]).map(I=>I*a);g.setAttribute("d",`M${C-R} ${O-T}h${2*R}v${2*T}h${-2*R}Z`),g.nextElementSibling?.setAttribute("d",E)})}move(t){let{flag:e}=this,{told:s}=e,{row:o,truth:i}=s,[r,a]=e.range,c=t===e.truth?null:N(t,r,a);s.known=c===null?i:s.known.map((l,h)=>h===o?c:l),this.change({known:c})}moveTo(t){let{flag:e}=this,s=e.pixels(e.truth).some(o=>Math.abs(o-t)<ta);this.move(s?e.truth:e.dial.snap(e.valueAt(t)))}widen(t){let[e,s]=this.flag.range;this.flag.told.within=Math.min(t,s-e),this.flag.survey=void 0,this.change({within:this.flag.told.within})}widenTo(t,e){let{flag:s}=this;this.widen(s.dial.snapWidth(s.known,e*(s.valueAt(t)-s.known)))}change(t){let{flag:e,pen:s}=this,o={flag:e.fact.kind,row:e.told.row,...t};JSON.stringify(o)!==JSON.stringify(this.drag)&&(this.drag=o,s.busy=!0,s.follow=i=>this.follow(i),s.previews.request(o),this.paint())}follow(t){let{told:e}=this.flag;e.known=t.map((s,o)=>o===e.row?e.known[o]:s),this.paint()}release(){let{drag:t,pen:e}=this;clearTimeout(this.timer),t&&(this.drag=null,e.busy=!1,e.previews.cancel(),e.commit(t))}listen(t,e,s){let{flag:o,pen:i}=this,r=c=>{let l=o.chart.front.getScreenCTM().inverse(),{x:h,y:d}=new DOMPoint(c.clientX,c.clientY).matrixTransform(l);return!s&&!this.pressed&&o instanceof _t&&this.pick(o.rowAt(h)),o.upright?d:h},a=null;t.addEventListener("touchstart",c=>c.preventDefault(),{passive:!1}),t.onpointerdown=c=>{this.release();let l=r(c),h=o.pixels(o.known+s*o.told.within),[d]=h.sort((p,m)=>Math.abs(p-l)-Math.abs(m-l));t.setPointerCapture(c.pointerId),a={at:l,from:d},this.pressed=!0,c.pointerType==="touch"&&this.grip.focus({preventScroll:!0})},t.onpointermove=c=>{let l=r(c);a&&(this.drag||Math.abs(l-a.at)>Qr)&&e(a.from+l-a.at)},t.onlostpointercapture=()=>{a=null,this.pressed=!1,this.release()},t.onkeydown=c=>this.press(c,s),t.onkeyup=()=>{clearTimeout(this.timer),this.timer=setTimeout(()=>this.release(),ea)},t.onfocus=()=>{t.matches(":focus-visible")&&(i.focus={id:t.dataset.flag,row:o.told.row}),this.engage(!0)},t.onblur=()=>{i.repainting||(i.focus=null,this.pressed||this.release(),this.engage(this.pressed||this.node.matches(":hover")))}}press(t,e){let{flag:s}=this,{dial:o,known:i,truth:r,told:a}=s,c=oa[t.key]*(t.shiftKey?5:1);if(!(!c&&t.key!=="Home")){if(t.preventDefault(),clearTimeout(this.timer),e)this.widen(c?o.snapWidth(i,a.within,c):0);else if(!c)this.move(r);else if(s.upright&&/Left|Right/.test(t.key))this.release(),this.pick(N(a.row+Math.sign(c),0,a.known.length-1));else{let l=o.snap(i,c),h=s.misplaced&&(l-r)*(i-r)<=1e-8;this.move(h?r:l)}this.pen.focus={id:e?"width1":"flag",row:a.row}}}destroy(){this.asking.cancel(),clearTimeout(this.timer)}};function na(n,t){let e=o=>`M${.38*o*n} 0l${-.27*o*n} ${.24*n}v${-.48*n}Z`,s=L("path",{d:e(1)+e(-1),transform:t?"rotate(90)":null});return L("g",{class:"flag-knob"},L("circle",{r:.52*n}),s)}function bn(n,[t,e,s],o){for(let[i,r]of Object.entries({min:t,now:e,max:s,text:o}))n.setAttribute(`aria-value${i}`,String(r))}var Be=class extends jt{upright=!1;pixels(t){return this.dial.places(t).map(e=>this.ground.place(e))}valueAt(t){let[e,s]=[0,1];for(let o=0;o<30;o++){let i=(e+s)/2;this.ground.place(i)<t?e=i:s=i}return this.dial.valueAt(e)}get range(){let t=(this.run.x??[0,.5,1]).map(e=>this.dial.valueAt(e));return[Math.min(...t),Math.max(...t)]}get hold(){let{top:t,bottom:e,em:s}=this.chart,o=this.pixels(this.known),i=r=>`M${r-.6*s} ${e}V${t-1.4*s}h${1.8*s}v${1.1*s}h${-.6*s}V${e}Z`;return{x:o[0],y:t+.25*s,area:o.map(i).join("")}}draw(){let{chart:t,run:e,dial:s,known:o,subject:i,status:r}=this,{em:a}=t,{within:c}=this.told,l=t.top-1.25*a;this.clear(),this.fact.flagged&&(this.poles=this.pixels(o));let h=[...this.poles],[d=t.left,p]=h;this.fact.flagged&&this.marked&&this.drawMarks();for(let S of h)this.path(this.upTo(S,l),"flag");for(let S of h.length?h:[d])this.pennant(S,l+1.2*a,l);let u=!this.fact.flagged&&this.misplaced?`, not ${s.say(this.truth)}`:"",f=s.sayInterval(o,c)+u,g=[...this.surveyed([`${r}: ${i} in ${e.story.target} is ${f}`]),...this.surveyed([`${r}: ${i} is ${f}`]),`${r}: ${this.fact.kind} ${f}`,`${r}: ${f}`],x={x:d+1.3*a,anchor:"start",width:t.limit-d-1.3*a},y={x:d-.4*a,anchor:"end",width:d-.4*a},w=[x,y];p!==void 0&&(w.push({...y,x:p-.4*a,width:p-.4*a}),y.width-=p+1.3*a);let v=t.type.measure(g[0],"strong"),M=w.find(({width:S})=>S>v),{x:b,...$}=M??w.sort((S,A)=>A.width-S.width)[0];t.phrase(g,b,l+.4*a,{kind:"strong known",layer:this.layer,...$})}upTo(t,e){let{em:s,bottom:o}=this.chart,r=this.lines.filter(({left:a,right:c})=>a<t&&t<c).map(({y:a})=>a).sort((a,c)=>c-a).map(a=>`V${a+.5*s}M${t} ${a-.5*s}`);return`M${t} ${o}${r.join("")}V${e}`}drawMarks(){let{chart:t,dial:e,known:s,truth:o}=this,{em:i,top:r,bottom:a}=t,{within:c,tips:l=[]}=this.told,[h,d]=[s-c,s+c].map(g=>this.pixels(g));h.forEach((g,x)=>{c&&this.path(`M${g} ${r}H${d[x]}V${a}H${g}Z`,"flag-width")});let p=[1.35,2.4,3.45].map(g=>r+g*i),m=(g,x,y=p)=>y.map(w=>({x:g+.35*x*i,y:w,anchor:x>0?"start":"end"})),u=[],f=(g,x,y={})=>{let w=this.pixels(g);for(let v of w)u.push(()=>this.path(this.upTo(v,r+.8*i),x,y));return this.poles.push(...w),w[0]};for(let g of l){let{texts:x,colour:y}=this.beyond(g),w=f(g.value,"flag-tip",{style:y&&`color:${y}`}),v=this.note(this.sayTip(g),[...m(w,g.way),...m(w,-g.way)]),M=x.map($=>g.way>0?`${$} →`:`← ${$}`),b=p.filter($=>$>(v??0));this.note(M,m(w,g.way,b.slice(0,1)),y)}if(this.misplaced){let g=this.run.colours.target,x=f(o,"flag-truth",{style:`color:${g}`}),y=Math.sign(o-s),w=[`${W(this.run,"truth")} ${e.say(o)}`,W(this.run,"truth")];this.note(w,[...m(x,y),...m(x,-y)],g)}for(let g of u)g()}};function ia({facts:n}){let{known:t=[],within:e}=n.find(({kind:s})=>s==="shares")?.told??{};return t.map(s=>Math.min(s+e,1)*t.length)}var Fe=class{constructor(t,e,s,o){this.run=e,this.xs=G(e.source.length);let i=1.12*Math.max(...e.source,...e.target,...ia(e));this.chart=new V(t,e.glossary,s,o,[0,1],[0,i]);let r=a=>this.chart.add("g",{class:a},this.chart.front);this.shape=this.chart.add("g",{class:"part-alpha"}),this.moving=r("part-alpha"),this.truth=r("truth-only"),this.known=r("part-known"),this.flagged=e.facts.find(a=>a.flagged)??e.facts[0],this.others=e.moments.filter(a=>a!==this.flagged),this.names=r(),this.flag=new(this.flagged.kind==="shares"?_t:Be)(this,this.flagged),this.drawOthers(),this.drawSource(),this.drawFlag()}place(t){let e=this.run.x;if(!e||e.length<2)return this.chart.x(N(t,0,1));let s=e.findIndex(r=>r>t),o=N(s<0?1/0:s,1,e.length-1),i=(t-e[o-1])/(e[o]-e[o-1]);return this.chart.x(N((o-.5+i)/e.length,0,1))}outline(t,e){let{chart:s,xs:o}=this;if(!this.run.groups.length)return s.trace([0,...o,1],[0,...t,0]);let i=.36*e/o.length;return t.map((r,a)=>s.box(o[a],0,o[a]+i,r)).join("")}name(t,e,s,o,i){let{chart:r,xs:a}=this,{type:c,em:l}=r,h=r.x(a[e.indexOf(Math.max(...e))]),d=c.measure(t,"strong")/2+.4*l,p=r.bottom-i*l,m=[...this.flag.poles.map(w=>({left:w,right:w})),...this.flag.lines.filter(({y:w})=>Math.abs(w-p)<l)],[u]=[r.left,...m.map(({right:w})=>w)].flatMap(w=>{let v=Math.min(r.right,...m.flatMap(M=>M.right>w?M.left:[]));return v-w<2*d?[]:N(h,w+d,v-d)}).sort((w,v)=>Math.abs(w-h)-Math.abs(v-h));if(u!==void 0&&!this.run.groups.length){let[w]=c.fit([t],{width:2*d,kind:"strong"});r.label(w,u,p,{colour:s,layer:o});return}let f=c.linesIn(r.height)-this.others.length-1,g=i>1?1:N(f,1,4),[x]=c.fit([t],{width:r.left-.4*l,lines:g,kind:"strong"}),y=r.bottom-(i>1?.5:1.8)*l;r.label(x,0,y,{anchor:"start",grow:"up",colour:s,layer:o})}drawSource(){let{chart:t,run:e}=this,{source:s,target:o}=e.colours;t.add("path",{d:this.outline(e.source,-1),class:"crowd",style:`color:${s}`}),t.baseline();let i=this.outline(e.target,1);t.add("path",{d:i,stroke:o,class:"line dashed thick"},this.truth)}wordings(t,e){let s=new It(t.kind,this.run.story),{known:o,truth:i,within:r,misses:a}=As(this.run,t),c=s.sayInterval(o[0],r),l=o[0]===i[0]?c:`${c}, not ${s.say(i[0])}`,h=`${a?"Told":"Known"} ${t.name}: ${l}`;if(e===void 0)return[h];let d=s.say(e);return[`${h}; reweighted: ${d}`,`${H(t.kind)} ${c}; now ${d}`]}drawOthers(){let{chart:t}=this;this.lines=this.others.map((e,s)=>{let[o,i]=[{anchor:"start",kind:"before-alpha"},this.lineAt(s)];this.say(this.wordings(e),0,i,{...o,layer:this.known});let[r]=this.wordings(e,-.123);return{left:0,right:t.type.measure(r)+t.em,y:i}})}drawFlag(){let{run:t,names:e}=this;this.flag.draw(),e.replaceChildren(),this.name(H(t.story.source),t.source,t.colours.source,e,.8),this.still&&this.show(this.still)}lineAt(t){return this.chart.top+(.6+1.1*t)*this.chart.em}say(t,e,s,o){let i=s>this.chart.bottom?this.chart.right:this.chart.limit,r=o.anchor==="end"?e:i-e;this.chart.phrase(t,e,s,{...o,width:r})}offer(t){let{chart:e,run:s}=this,o=!s.groups.length;for(let[i,r]of[["source",-1],["target",1]]){let c={xs:s.knots.x.map(h=>h+(o?0:.18*r/this.xs.length)),heights:s.knots[i],ceiling:e.yRange[1],smooth:o},l={id:i,name:H(s.story[i]),colour:s.colours[i],...c};xt(e,l,t,i==="target"?this.truth:e.front)}this.flagged.flagged&&(this.hand=new Pe(this.flag,t,()=>this.drawFlag()))}show(t){this.still=t;let{round:e,weights:s,moments:o}=t,{chart:i,run:r,flagged:a,moving:c}=this,{em:l}=i,h=e?.shares?.map(A=>A*s.length)??r.source,d=s.map((A,E)=>A*h[E]),p=A=>o[r.moments.indexOf(A)],m=this.outline(d,1),u=s.some(A=>Math.abs(A-1)>.02),f=u||r.groups.length,g=f?r.colours.target:r.colours.source;if(this.shape.replaceChildren(f?L("path",{d:m,class:"crowd",style:`color:${g}`}):""),c.replaceChildren(),f&&this.name(u?"Reweighted":"Sampled",d,g,c,2),!e||(this.others.forEach((A,E)=>{let C=this.wordings(A,p(A));this.say(C,0,this.lineAt(E),{anchor:"start",layer:c})}),a.known===null))return;let{dial:x}=this.flag,[y,w]=[x.say(p(a)),x.places(p(a))];for(let A of a.flagged?w:[]){let E=`M${this.place(A)} ${i.bottom}l${.5*l} ${.95*l}h${-l}Z`;i.add("path",{d:E,fill:g},c)}let v=a.flagged?this.place(w[0]):i.left,M=[`${u?"Reweighted ":"Sampled "}${a.name}: ${y}`,`${H(a.kind)}: ${y}`],b=a.flagged&&v>Math.min(i.type.measure(M[0],"strong")+l,i.right/2),[$,S]=b?[v-.7*l,"end"]:[v+.7*l,"start"];this.say(M,$,i.bottom+.7*l,{anchor:S,colour:g,layer:c,kind:"strong reweighted"})}};var ra=700,aa=.02,la=44,ca=27,De=class{constructor(t,e){Object.assign(this,{pen:t,choose:e,without:[]}),this.node=k("div",{class:"plot picture"}),this.observer=new ResizeObserver(()=>this.fit()),this.observer.observe(this.node)}get held(){return this.guess?.held||this.populations?.hand?.pressed}fit(){this.size!==this.measured()&&!this.held&&this.build()}measured(){return String([this.node.clientWidth,this.node.clientHeight,lt(this.node)])}load(t){Object.assign(this,{run:t,size:null,drawn:null})}show(t,e){let s=this.drawn?.alpha;cancelAnimationFrame(this.animation),Object.assign(this,{still:t,chosen:e});let o=matchMedia("(prefers-reduced-motion: reduce)").matches;if(!s||e||o||te(s,t.alpha)<aa){this.draw(t);return}let i=performance.now(),r=()=>{let a=Math.min((performance.now()-i)/ra,1),c=a*a*(3-2*a),l=s.map((h,d)=>h+(t.alpha[d]-h)*c);this.draw(a<1?Ne(this.run,t.index,l):t),a<1&&(this.animation=requestAnimationFrame(r))};r()}settle(){cancelAnimationFrame(this.animation),this.draw(this.still),this.fit();for(let t of this.node.getAnimations({subtree:!0}))t.finish()}draw(t){if(this.drawn=t,!this.size){this.build();return}if(this.populations?.show(t),this.guess?.show(t,this.chosen),!this.has("lanes"))return;this.lanes.show(this.has("estimates")?t:{...t,cutoff:null});let e=t.means.some(o=>this.run.overshoots(o)),s=String([t.index,e]);s!==this.legendShown&&this.drawLegend(t.frame,e),this.legendShown=s}has(t){return!this.without.includes(t)}build(){if(this.pen?.busy||!this.drawn||!this.node.clientWidth)return;let{run:t,node:e,pen:s}=this,[o,i,r]=[e.clientWidth,e.clientHeight,lt(e)],a=this.guess?.grip.matches(":focus");this.size=this.measured();let c=L("svg",{class:"chart",role:"group","aria-label":t.story.question});s&&(s.repainting=!0),this.populations?.hand?.destroy(),e.replaceChildren(c);let l=new V(c,t.glossary,r,{left:0,top:0,right:o,bottom:i}),h=o>la*r,d=t.guess.dimension===2&&this.has("alpha"),p=d||this.has("populations"),m=this.has("lanes")&&this.has("estimates"),u=h&&!d&&p&&this.has("key"),{type:f}=l,g={left:o*(h?.72:.73),right:o},y=(m||u||d?g.left:o)-(h?1.2:.5)*r,w=d||!this.has("alpha")?0:4.5*r,v=i>ca*r?3:2,M=f.leading("tick"),b=_=>{let Y=i-w-1.5*r-_*M,nt=p?Math.max((d?.42:.36)*Y,4*r):.8*r;this.has("lanes")||(nt=Y-this.has("alpha")*1.6*r);let it={easy:.16*o,most:.27*o},re=Y-nt-1.6*r,P=this.has("lanes")?wn(f,t,re,it)+.4*r:0,J=f.columnFor([H(t.story.context)],{...it,easy:0,height:2*M,kind:"tick strong"}),rt=Math.max(P,J+.9*r,(h||t.groups.length?6.8:4.4)*r),ss=Ht(f,t.groups,y-rt,v).rows;return{left:rt,base:nt,floor:Y,axis:ss}},$=this.has("lanes")*(h?1:2),S=b(v-1+$).axis,{left:A,base:E,floor:C}=b(S-1+$),O={left:A,right:y,top:E+1.6*r,bottom:C},T={left:A,right:y,limit:h||d?y:o,top:1.5*r,bottom:E};this.populations=p?new Fe(c,t,r,T):null,this.lanes=new _e(c,t,r,O,g,s),this.lanes.frame.contextAxis(t,{titled:!0,rows:S}),this.legend=l.add("g",{},l.front),this.place={page:l,roomy:h,...O,bars:g,below:C+.85*r+S*M},this.legendShown=null;let I={choose:this.choose,release:()=>this.fit()},q={left:Math.max(A+(h?1:.4)*r,fn(f,t,o)),right:o-.7*r,top:i-2.35*r,bottom:i-1.5*r},K=E-(m?this.drawHeadings(E):0),B={left:g.left,right:o-2,top:2.4*r,bottom:K-1.2*r};this.guess=d?new je(c,t,r,B,I):null,w&&(this.guess=new Ie(c,t,r,q,I)),u&&this.drawKey(K),s&&this.populations.offer(s),this.draw(this.drawn),s&&(s.repainting=!1),a&&this.guess?.grip.focus({preventScroll:!0}),requestAnimationFrame(()=>c.classList.add("settled"))}drawHeadings(t){let{page:e,bars:s}=this.place,{name:o,scale:i}=this.run.units,[r,a]=[H(o),i<0?" (lower is better)":""],c=[r+a,r+(a&&" ↓")],l={width:s.right-s.left,kind:"strong"},h=u=>{let f=e.type.phrase(u.slice(0,-1),l);return f.loss?e.type.phrase(u,{...l,lines:2}):f},d=[`${r}, estimated for this α${a}`,`${r}${a||", for this α"}`],p=[...this.run.guess.idle?[`${r}, estimated${a}`]:d,...c],m=Object.entries({"part-alpha":p,"before-alpha":c}).map(([u,f])=>{let g=h(f),x={anchor:"start",grow:"up",kind:`strong ${u}`};return e.label(g,s.left,t+.95*e.em,x),g});return Math.max(...m.map(({height:u})=>u))-e.type.leading()}drawKey(t){let{page:e,bars:s}=this.place,{story:o,known:i,colours:r,guess:a,moments:c}=this.run,{em:l,type:h}=e,d=[["●",r.source,""],["⚑",null,"part-known"],[c.some(b=>b.flagged)?"▲":"■",r.target,"part-alpha"]],p=this.run.facts.some(({told:b})=>b?.misses),m=this.pen&&this.run.facts.some(({flagged:b})=>b),u=[`Samples come only from ${o.source}.`,`All we ${p?"are told":"know"} of ${o.target} is the ${i}.`],f=a.idle?`${a.idle}.`:"α reweights the samples to match it.",g=a.idle?"":" We assume that one α is exactly right.",x=[f+g,f].map(b=>[...u,b]);m&&x.unshift([u[0],`${u[1]} Try dragging its flag.`,f+g]);let y={width:s.right-s.left-1.2*l,lines:1/0},w=b=>b.reduce(($,{height:S})=>$-S,t-.2*l),v=x.flatMap(b=>[ls,we].map($=>h.setAt(b,y,$))).find(b=>w(b)>=0),M=.6*l;v?.forEach((b,$)=>{let[S,A,E]=d[$],C={anchor:"start",layer:e.add("g",{class:E},e.front)};e.text(S,s.left,M,{...C,colour:A,size:b.size}),e.label({...b,prose:!0},s.left+1.2*l,M,{...C,grow:"down"}),M+=b.height+Math.min(w(v)/3,.5*l)})}drawLegend(t,e){let{run:s,legend:o}=this,{page:i,roomy:r,left:a,below:c}=this.place,l=Math.max(t.t,1),h=s.dots.reduce((b,[$])=>b+$.filter(S=>S<=l).length,0),d=s.yesNo&&ye(s.units)?"rewarded":s.units.name,p=s.yesNo?[`${d}: ● yes  ○ no`,"● yes  ○ no"]:[`height: ${d}`,"height: outcome"],m=this.has("alpha")?"  ·  bigger dots count more":"",u=p.map(b=>b+m),f=[h===Number(t.pulls.replaceAll(",",""))?`showing all ${t.pulls} outcomes`:`showing a random ${h} of ${t.pulls} outcomes`,`${h} of ${t.pulls} shown`],g=s.overshoot.map(b=>`* ${b}`),x=(b,$)=>b.flatMap(S=>$.map(A=>`${S}  ·  ${A}`)),y=e?[...x([p[0]],g.slice(0,2)),...g]:x(u,f),w=e?g:[u[0],p[0],u[1]],v=W(s,"dashed: true curves"),M=i.right-a-(r?i.type.measure(v,"tick")+i.em:0);o.replaceChildren(),(r?[y]:[f,w]).forEach((b,$)=>{let S=$?0:a,A={anchor:"start",kind:"tick legend",layer:o,width:M+a-S};i.phrase(b,S,c+$*i.type.leading("tick"),A)}),r&&i.text(v,i.right,c,{anchor:"end",kind:"tick truth-only",layer:o})}destroy(){cancelAnimationFrame(this.animation),this.observer.disconnect(),this.populations?.hand?.destroy()}};var ha=24,$t=class{constructor(t,e,s){this.picture=new De(t,c=>this.choose(c)),this.chosen=null,this.title=k("div",{class:"title"}),this.winner=k("p",{class:"chip winner truth-only"}),this.difficulty=k("p",{class:"chip difficulty"}),this.caption=k("span",{"aria-live":"polite"}),this.figures=k("div",{class:"figures",hidden:""}),this.opener=z({class:"quiet","aria-expanded":!1},()=>{this.figures.hidden=!this.figures.hidden,this.opener.setAttribute("aria-expanded",!this.figures.hidden),e()},"Exact figures"),this.remark=k("small",{class:"remark"}),this.release=z({class:"quiet release"},()=>this.choose(null),"Reset α"),this.release.title="Go back to the α that the run goes by";let o=(c,l)=>s&&z({class:"quiet why",title:l},()=>s(c),"Why?");this.whyDifficult=o("difficulty","Why is it this difficult?"),this.doubt=z({class:"quiet doubt"},()=>this.offerFlag(),"What if the flag is wrong?"),this.restore=z({class:"quiet release"},()=>t.commit({flag:null}),"Reset flag"),this.restore.title="Make the flag exact again";let i=k("div",{},this.release,this.restore,o("samples","Why so many samples?")),r=k("div",{class:"asides"},i,k("div",{},this.doubt,this.opener)),a=[this.caption,this.remark,r,this.figures];this.sentence=k("div",{class:"sentence"},...a),this.promise=k("p",{class:"promise"}),this.header=k("header",{},this.title,this.winner,this.difficulty),this.node=k("section",{class:"side"},this.header,this.picture.node,this.sentence)}load(t,e,s){(s||t.guess.dimension!==this.run?.guess.dimension)&&(this.chosen=null),this.run=t;let{story:o,algorithm:i,promise:r,glossary:a}=t,c=h=>F(h,a);this.preamble=e?[]:[o.note,i],this.header.style.height="",this.showPromise(r),this.title.replaceChildren(e?k("h2",{},`${e}: ${i}`):k("h1",{},...c(o.question)),this.promise);let l=!t.facts.some(({told:h})=>h);this.restore.hidden=!this.picture.pen||l,this.doubt.hidden=!this.picture.pen||!l||!t.facts.some(({flagged:h})=>h),this.showStanding(t.standing),this.picture.load(t)}showPromise(t){let e=[...this.preamble,t].filter(Boolean).join(" · ");this.promise.replaceChildren(...F(e,this.run.glossary))}holdHeader(){this.header.style.height||=`${this.header.getBoundingClientRect().height}px`}showStanding({difficulty:t,note:e,winner:s}){let{glossary:o,story:i}=this.run;this.difficulty.title=e,this.difficulty.replaceChildren(k("small",{},"Difficulty",this.whyDifficult),k("b",{},...F(`H_ν ${t}`,o))),this.winner.classList.toggle("wordy",s.length>ha),this.winner.replaceChildren(k("small",{},`Best${Ae(this.run)||` for ${i.target}`}`),k("b",{},s))}say(t,e="",s=""){this.sentence.className=`sentence ${e}`,t!==this.said&&this.caption.replaceChildren(...F(t,this.run.glossary)),this.said=t,this.remark.replaceChildren(...F(s,this.run.glossary))}show(t){let{run:e}=this,s=e.guess.idle?null:this.chosen,o=Ne(e,t,s);this.step=t,this.say(o.caption,t>o.index?`verdict ${e.verdict.tone}`:"",o.remark),this.release.hidden=!s,this.picture.show(o,s)}offerFlag(){this.picture.populations.hand.grip.focus({preventScroll:!0}),this.say("Drag the flag and the run will trust it. Drag a bracket beside it to give it a width.")}choose(t){!t&&this.release.matches(":focus")&&this.picture.guess.grip.focus(),this.chosen=t,this.show(this.step)}showFigures(t){let{frames:e,verdict:s,standing:o,glossary:i,story:r}=this.run,a=e[Math.min(this.step,e.length-1)],c=[this.step<e.length?a.exact:s.exact,a.t&&`So far: ${a.pulls} outcomes, which the dots are drawn from, and ${a.contexts} samples of ${r.context} alone.`,`H_ν ${o.difficulty}. ${o.note}.`,t!==void 0&&`Lower bound: ${t??"…"}. ${ve}.`],l=h=>k("p",{},...F(h,i));this.figures.replaceChildren(...c.filter(Boolean).map(l))}};var We=`.stage {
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
`;var xn="bai-lab.toured";function yn(){try{return localStorage}catch{return{}}}var He=class{constructor(t){this.visit=t,this.invitation=z({},()=>this.go(0)),this.count=k("b"),this.text=k("span",{"aria-live":"polite"}),this.back=z({},()=>this.go(this.at-1),"Back"),this.next=z({class:"primary"},()=>this.go(this.at+1));let e=z({class:"quiet","aria-label":"End the tour"},()=>this.go(-1),"✕"),s=k("div",{class:"buttons"},this.back,this.next,e);this.node=k("div",{class:"tour",hidden:""},this.count,this.text,s),this.node.onkeydown=o=>{let i={Escape:-1,ArrowLeft:Math.max(this.at-1,0),ArrowRight:this.at+1}[o.key];i!==void 0&&(o.preventDefault(),this.go(i))},this.invite()}invite(){let t=!yn()[xn];this.invitation.className=t?"invitation":"",this.invitation.textContent=t?"Take the tour":"Tour"}get active(){return!this.node.hidden}load(t,e){this.run=t,this.live=e,this.active&&this.go(this.at,!1)}go(t,e=!0){let{tour:s,glossary:o}=this.run,i=s[t]??null;if(this.at=t,this.node.hidden=!i,yn()[xn]="yes",this.invite(),this.visit(i),e&&(i?this.next:this.invitation).focus({preventScroll:!0}),!i)return;this.count.textContent=`${t+1}/${s.length}`;let a=this.live&&i.idea==="known"&&this.run.facts.some(c=>c.flagged)?" You can drag it, to see what a wrong one does.":"";this.text.replaceChildren(...F(i.text+a,o)),this.back.disabled=t===0,this.next.textContent=t+1<s.length?"Next":"Done"}};function pa(n){let t=n.flatMap(o=>o.frames),e=new Map(t.map(o=>[o.samples,o.spent])),s="";return[...e.keys()].sort((o,i)=>o-i).map(o=>{let i=n.map(l=>l.frames.findLastIndex(h=>h.samples<=o)),r=String(n.map((l,h)=>l.frames[i[h]].alive)),a=r!==s;s=r;let c=i.map((l,h)=>l+(l===n[h].frames.length-1));return{label:o?`${e.get(o)} samples`:"Ready",eventful:a,places:c}})}var Es=class{constructor(t){this.root=t.appendChild(k("div",{class:"lab"})),this.transport=new gt(this.root,r=>this.show(r)),this.tour=new He(r=>this.visit(r)),this.bound=new Ot(()=>this.showFigures()),this.pen=new Tt(r=>this.preview(r)),this.sides=[],this.truthButton=z({},()=>this.reveal(!this.truthShown)),this.pinButton=z({},()=>this.send("pin",!this.data.comparison));let e=z({},()=>this.send("view","panels"),"All panels"),s=[this.tour.invitation,this.truthButton,this.pinButton,e];this.transport.node.append(k("div",{class:"tools"},...s)),this.comparison=k("p",{class:"comparison","aria-live":"polite"}),this.row=k("div",{class:"sides"});let o=[this.comparison,this.row,this.tour.node,this.transport.node];this.stage=this.root.appendChild(k("div",{class:"stage"},...o));let i=new Re(this.stage,this.transport,{title:()=>[this.now.run.story.name,...this.sides.map(({run:r})=>r.algorithm)],settle:()=>{for(let r of this.sides)r.picture.settle()}});e.before(i.node),this.stopWithholding=Po(()=>this.data.live&&this.rewind()),this.filling=new ht(this.root)}update({data:t,setTriggerValue:e}){let s=this.data;Object.assign(this,{data:t,send:e}),this.pen.commit=i=>{yt(),e("drawn",i)},this.pen.previews.wire=t.wire,this.pinButton.hidden=!t.live,this.pinButton.textContent=t.comparison?"Unpin":"Pin to compare",this.comparison.hidden=!t.comparison,this.filling.measure(),String(t.runs)===String(s?.runs)&&t.drawings===s.drawings?this.showFigures():this.load(t.opening!==s?.opening),this.comparison.replaceChildren(...F(t.comparison??"",this.now.run.glossary))}get now(){return this.sides.at(-1)}load(t){let{runs:e,live:s}=this.data;if(e.length!==this.sides.length){for(let c of this.sides)c.picture.destroy();let r=c=>{yt(),this.send("why",c)},a=()=>this.showFigures();this.sides=e.map((c,l)=>s&&l===e.length-1?new $t(this.pen,a,r):new $t(null,a)),this.row.replaceChildren(...this.sides.map(c=>c.node))}let o=e.length>1;this.stage.classList.toggle("pair",o),this.tour.invitation.hidden=o,o&&this.tour.active&&(this.tour.node.hidden=!0),t&&(this.truthAsked=void 0),this.sides.forEach((r,a)=>{let c=r.run?.json===e[a]?r.run:new zt(e[a]);r.load(c,o&&["Pinned","Now"][a],t)});let i=this.sides.map(r=>r.run);this.transport.load(o?pa(i):Rt(i[0].frames),this.data),this.tour.load(this.now.run,!!s)}show(t){let{places:e}=this.transport.steps[t];this.sides.forEach((s,o)=>{s.show(e?.[o]??t)}),this.stage.dataset.idea=this.tour.active?this.idea:"",this.stage.classList.toggle("touring",this.tour.active),this.truthAsked===!1&&(this.truthAsked=void 0),this.reveal(this.truthAsked),this.showFigures()}reveal(t){this.truthAsked=t,this.truthShown=t??(this.transport.finished&&!this.tour.active),this.stage.classList.toggle("revealed",this.truthShown),this.data.live&&(this.truthShown||this.transport.step||this.tour.active)&&yt();let e=this.data.live?"The truth is dashed. Drag it to change it.":"",{run:s}=this.now;this.truthButton.textContent=W(s,this.truthShown?"Hide the truth":"Show the truth"),this.truthButton.title=W(s,e)}showFigures(){for(let t of this.sides.filter(({figures:e})=>!e.hidden))t===this.now&&this.bound.follow(this.data),t.showFigures(t===this.now?this.bound.text:void 0)}visit(t){t?.idea!==this.idea&&(this.now.chosen=null),this.idea=t?.idea,this.truthAsked=void 0,this.transport.seek(t?.step??0)}rewind(){this.tour.node.hidden=!0,this.visit(null)}preview({standing:t,promise:e,refusal:s,flag:o}){yt(),o?(this.now.holdHeader(),this.pen.follow(o.known)):this.reveal(!0),e&&this.now.showPromise(e),t&&this.now.showStanding(t);let i="Let go to run it again.";this.now.say(s??o?.sentence??i,s?"problem":"",o?i:"")}destroy(){this.filling.stop(),this.stopWithholding();for(let t of this.sides)t.picture.destroy();this.transport.destroy(),this.bound.stop(),this.pen.previews.cancel(),this.root.remove()}},vn=st(Es,Lt,at,We);var ma={stage:[[vn,n=>({runs:[JSON.stringify(n.stage)]})]],panels:[[Io,n=>n.cards],[rn,n=>({json:JSON.stringify(n.player)})]]},Ge=class{constructor(t,e="stage"){Object.assign(this,{host:t,view:e,unmounts:[]})}load(t,e){this.data=t,this.shared={bound:t.bound,run:String(Math.random()),opening:e},this.show(this.view)}show(t){t!==this.view&&this.clear(),this.view=t;let e=()=>this.host.appendChild(k("div",{style:"margin-bottom:0.5em"}));this.unmounts=ma[t].map(([s,o],i)=>s({parentElement:this.host.children[i]??e(),data:{...o(this.data),...this.shared},setTriggerValue:(r,a)=>this.show(a)}))}clear(){for(let t of this.unmounts.splice(0))t();this.host.replaceChildren()}};function Cs(n,t,{left:e,top:s,right:o,bottom:i}){let r=n.length-1,a=([d,p])=>`${(e+(o-e)*d/r).toFixed(1)} ${(i-(i-s)*p/r).toFixed(1)}`,c=([d,p])=>n[d][p]-t,l=(d,p,m)=>[[d,p],[d+1,p],[d+1,m],[d,m]],h=[];for(let d=0;d<r;d++)for(let p=0;p<r;p++){let m=p;for(;p<r&&l(d,p,p+1).every(f=>c(f)<0);)p++;if(p>m&&h.push(l(d,m,p)),p===r)break;let u=l(d,p,p+1).flatMap((f,g,x)=>{let y=x[(g+1)%4],[w,v]=[c(f),c(y)],M=f.map((b,$)=>b+(y[$]-b)*w/(w-v));return[...w<0?[f]:[],...w<0!=v<0?[M]:[]]});u.length&&h.push(u)}return h.map(d=>`M${d.map(a).join("L")}Z`).join("")}function Mt({page:n,em:t},e,s,o="000 points"){let i=[o,...e.filter(({muted:r})=>!r).map(({name:r})=>r)];return Math.min(n.type.widthFor(i,1,"strong")+1.1*t,Math.max(s,4*t))}function St({em:n},t,e,s,o,i=1.8*n){let r=[...e.keys()].filter(f=>!e[f].muted);r.sort((f,g)=>t.y(s[f])-t.y(s[g]));let[a,c]=[t.top-.2*n,t.bottom+i],l={width:o-.6*n,height:c-a,kind:"strong"},h=t.type.stack(r.map(f=>e[f].name),l),d=h.reduce((f,{height:g})=>f+g,0),p=N((c-a-d)/h.length,0,.25*n),[m,u]=[a,d+p*h.length];for(let[f,g]of h.entries()){let x=Math.max(m,Math.min(t.y(s[r[f]])-g.height/2,c-u)),y={anchor:"start",colour:e[r[f]].colour};t.label(g,t.right+.5*n,x+g.height/2,y),m=x+g.height+p,u-=g.height+p}}var kn=4;function $n({best:n},t){return[...t.keys()].filter(s=>s!==n).sort((s,o)=>t[s].size-t[o].size).slice(0,kn)}function ne({misfitScale:n,misfitUnit:t},e){let s=n*e;return`${tt(s,s)} ${t}`.trim()}function ua({x:n,misfit:t,separate:e},s){let o=t.map(c=>c<s*.999999999),i=(c,l)=>{if(e||!(l in n))return n[c];let h=(s-t[c])/(t[l]-t[c]);return n[c]+h*(n[l]-n[c])},r=n.flatMap((c,l)=>o[l]&&!o[l-1]?i(l,l-1):[]),a=n.flatMap((c,l)=>o[l]&&!o[l+1]?i(l,l+1):[]);return r.map((c,l)=>[c,a[l]])}function Mn(n,t,e,s){let{em:o}=n,{arms:i,colours:r,units:a}=n.data,c=t.stops[t.stops.length-1].epsilon,l=e.separate?Q(D(e.x),.1,1e-9):D(e.x),h=X(a,Q(D(e.means.flat()),.08,1e-6)),d={scale:t.misfitScale},p=Math.max(j.tickRoom(a,h),j.tickRoom(d,[0,c])),m={left:s.left+p*o,right:s.right-Mt(n,i,.27*(s.right-s.left))},u=s.bottom-2.4*o,f=s.top+.42*(u-s.top),g=n.plot({...m,top:s.top+1.6*o,bottom:f},l,[0,c]),x=n.plot({...m,top:f+2.1*o,bottom:u},l,h),y=t.misfitUnit&&` (${t.misfitUnit})`;n.heading(g,[`${t.guesses}, and misses its ${t.known} by this much${y}`,`How far each guess α misses the ${t.known}${y}`,`How far each α misses${y}`],s),n.heading(x,[`${et(a)} under each guess, and the worst gaps among those that miss by less than ε`,`${et(a)} under each guess, and the worst gaps in the band`,`${et(a)}, and the worst gaps`,"The worst gaps in the band"],s),g.yAxis(d),g.baseline(),x.yAxis(a),x.xAxis([e.title,"Guesses α"]);let w=(A,E,C,O)=>{A.add("g",{"data-term":O}).append(A.line(e.x,E,C,e.separate?"thin":"thick"));for(let[T,I]of e.separate?E.entries():[]){let q={cx:A.x(e.x[T]),cy:A.y(I),r:.3*o,fill:C};q.cy>=A.top&&A.add("circle",{...q,"data-term":O},A.front)}};w(g,e.misfit,r.alpha,"epsilon");for(let[A,E]of e.means.entries())w(x,E,i[A].colour,String(A));St(n,x,i,e.means.map(A=>A[A.length-1]),s.right-m.right);let v=x.x(t.truth[0]);x.add("path",{d:`M${v} ${g.top}V${g.bottom}M${v} ${x.top}V${u}`,class:"line truth",stroke:"currentColor"},x.back);let M=v<m.right-3.5*o,b={kind:"tick",anchor:M?"start":"end"};g.text(W(n.data,"true α"),v+(M?.3:-.3)*o,g.top+.4*o,b);let[$,S]=[n.layer(g,g.back),n.layer(x)];return n.offer(g,"ns-resize",(A,E)=>E/c*t.stops.length-1),(A,E)=>{$.replaceChildren(),S.replaceChildren();let C=(e.separate?.7:.08)*o;for(let[I,q]of ua(e,A)){let[K,B]=[x.x(I)-C,x.x(q)-x.x(I)+2*C];for(let{top:_,height:Y}of[g,x])g.add("rect",{x:K,y:_,width:B,height:Y,class:"band",fill:r.alpha,"data-term":"epsilon"},$)}let O=g.y(A),R=g.add("g",{"data-term":"epsilon"},S);g.add("path",{d:`M${m.left} ${O}H${m.right}`,class:"line bar"},R),g.add("circle",{cx:m.right,cy:O,r:.72*o,class:"knob"},R),g.text("ε",m.right,O,{kind:"strong on-knob",layer:R,prose:!1});let T={anchor:"start",kind:"strong",layer:R};g.text(ne(t,A),m.right+o,O,T),fa(n,x,$n(t,E),E,S)}}function fa({em:n,data:t},e,s,o,i){let r=[];for(let[a,c]of s.entries()){let{at:l,ends:h,said:d}=o[c],{colour:p}=t.arms[c],m=s.slice(0,a).filter(A=>o[A].at[0]===l[0]).length,u=e.x(l[0])<(e.left+e.right)/2?1:-1,f=e.x(l[0])+u*m*.45*n,[g,x]=h.map(A=>e.y(A)),y=e.add("g",{"data-term":c},i),w=A=>`M${f-.25*n} ${A}h${.5*n}`;e.add("path",{d:`M${f} ${g}V${x}${w(g)}${w(x)}`,stroke:p,class:"line thick"},y);let v=e.type.measure(d,"strong"),M=f-u*(.6*n+v/2+m*.45*n),b=e.x(l[0])+u*(.45*n*s.length+v/2),$=e.inside({width:v},M)===M?M:b,S=N(g+N((x-g)/2,-1.2*n,1.2*n),e.top,e.bottom-.5*n);r.some(([A,E])=>Math.abs(A-$)<v+n&&Math.abs(E-S)<1.1*n)||(r.push([$,S]),e.text(d,$,S,{colour:p,kind:"strong",layer:y}))}}function Sn(n,t,e,s){let{em:o}=n,{arms:i,colours:r}=n.data,a=Mt(n,i,.34*(s.right-s.left),"● trails by 0.000 points"),c={left:s.left+2.6*o,right:s.right-a,top:s.top+3*o,bottom:s.bottom-2.4*o},l=n.plot(c,e.ranges[0],e.ranges[1]),h=`the band that matches the ${t.known} to within ε`;n.heading(l,[`Who wins under each guess α, ${h}, and where in it each rival comes closest`,"Who wins under each α, and the band within ε"],{...s,lines:2}),l.xAxis([`Across, ${e.titles[0]}. Up, ${e.titles[1]}`,"α₁ across, α₂ up"]),l.yAxis();for(let[y,w]of Object.entries(e.trails))l.add("path",{d:Cs(w,0,l),fill:i[+y].colour,class:"territory","data-term":y});let d=l.add("path",{fill:r.alpha,class:"band solid","data-term":"epsilon"}),[p,m]=[l.x(t.truth[0]),l.y(t.truth[1])];l.add("circle",{cx:p,cy:m,r:.28*o,class:"meeting"},l.front),l.text(W(n.data,"true α"),l.inside({width:3*o},p),m+(m>l.top+2*o?-.9:.9)*o,{kind:"strong"});let u=n.layer(l),f={width:a-.8*o,lines:l.height>3.6*o*Math.min(i.length,kn+1)?2:1,kind:"strong"},g=l.type.fit(i.map(({name:y})=>y),f),x=e.misfit.length-1;return n.offer(l,"crosshair",(y,w)=>{let[v,M]=[y,w].map((b,$)=>{let[S,A]=e.ranges[$];return N(Math.round(x*(b-S)/(A-S)),0,x)});return e.misfit[v][M]/t.stops[0].epsilon-1}),(y,w)=>{d.setAttribute("d",Cs(e.misfit,y,l)),u.replaceChildren();let v=l.top+.5*o;for(let[M,b]of[t.best,...$n(t,w)].entries()){let{at:$,said:S}=w[b],{colour:A}=i[b],E=l.add("g",{"data-term":b},u),C={anchor:"start",colour:A,layer:E};l.label(g[b],l.right+.6*o,v,{...C,grow:"down"}),v+=g[b].height,l.text(b===t.best?W(n.data,"wins at the true α"):`● trails by ${S}`,l.right+.6*o,v,C),v+=1.4*o;let O={cx:l.x($[0]),cy:l.y($[1]),r:(.7-.12*M)*o,fill:A,class:"witness"};b!==t.best&&l.add("circle",O,E)}}}var Os=5,qe=n=>`1/${tt(n,n||1)}²`;function An({best:n},t){return[...t.keys()].sort((e,s)=>t[e].size-t[s].size||+(s===n)-+(e===n))}function ga({data:n},t,e){let{gaps:s,said:o,cost:i}=t.steps[e.step],r=(f,g,x,y)=>k("b",{"data-term":f,tabindex:0,title:y,style:`--term:${g}`},x),a=An(t,s),c=a.slice(0,Os).flatMap(f=>{let{name:g,colour:x}=n.arms[f];return[" + ",r(f,x,qe(s[f].size),`${g}: a gap of ${s[f].said}${s[f].counted}`)]}),l=a.length>Os?` + ${a.length-Os} more`:"",d=i===null&&s.every(f=>f.term!==null)?["none is within the slack throughout"]:[...c.slice(1),l],p=r("epsilon",n.colours.alpha,qe(e.epsilon),"1/ε²"),m=(...f)=>k("span",{},...f.filter(Boolean).map(g=>g instanceof Node?g:k("span",{},g))),u=t.whole&&`1/(${ne(t,e.epsilon)} ÷ ${t.whole})² = `;return k("p",{class:"formula"},m(`Finding α: ${u}`,p," = ",k("b",{},e.cost)),m("Picking the winner: ",...d," = ",k("b",{},o)))}function wa(n,{table:[t,...e],steps:s},o){let i=(a,c,l=!1)=>k("tr",{class:l?"now":""},...a.map(h=>n.words(c,{},h))),r=e.map((a,c)=>i(a,"td",c===s[o.step].row));return k("table",{},i(t,"th"),...r)}function ba(n,t,e){let{em:s,data:o}=n,i=1.7*(t.H??t.stops[t.start].epsilon**-2),r={...e,top:e.top+3*s,bottom:e.bottom-2.4*s},a=n.plot(r,[0,2],[0,i]);n.heading(a,["You pay the taller bar"],{above:e.top+1.6*s}),a.baseline();let c={width:a.width/2,lines:2,grow:"down"};a.phrase(["Finding α"],a.x(.5),a.bottom+.75*s,c),a.phrase(["Picking the winner"],a.x(1.5),a.bottom+.75*s,c);let l=n.layer(a);if(t.H){let d=a.y(t.H),p={d:`M${a.left-.3*s} ${d}H${a.right}`,stroke:o.colours.behind};a.add("path",{...p,class:"line dashed"},a.front),a.text("H_ν",a.left-.5*s,d,{anchor:"end",kind:"strong",colour:o.colours.behind})}let h=(d,p,m)=>{let u=p.reduce((v,{size:M})=>v+M,0),f=u<1/0?Math.min(i/u,1):1,g=0;for(let{key:v,colour:M,size:b,text:$}of p){let S=Math.min(g+b*f,i);if(S===g)break;let A=a.add("g",{"data-term":v},l);a.add("path",{d:a.box(d+.1,g,d+.9,S),fill:M,class:"block"},A);let E=a.y(g)-a.y(S)>1.3*s&&a.type.measure($,"strong")<.4*a.width,[C,O]=[g,S].map(I=>a.y(I)),T=t.H&&Math.abs((C+O)/2-a.y(t.H))<.7*s?C-.7*s:(C+O)/2;E&&a.text($,a.x(d+.5),T,{kind:"strong on-block",layer:A}),g=S}let x=t.H?a.y(t.H):1/0,w=(a.y(g)>x&&a.y(g)-x<1.3*s?x:a.y(g))-.65*s;a.text(u<i?m:`↑ ${m}`,a.x(d+.5),w,{kind:"strong",layer:l})};return({epsilon:d,step:p,cost:m})=>{let{gaps:u,said:f,cost:g}=t.steps[p];l.replaceChildren(),h(0,[{key:"epsilon",colour:o.colours.alpha,size:d**-2,text:qe(d)}],m);let y=An(t,u).filter(w=>g!==null||w!==t.best).map(w=>({key:w,colour:o.arms[w].colour,size:g===null?1/0:u[w].term??1/0,text:qe(u[w].size)}));h(1,y,f)}}function xa(n,t){if(n.H===null||t===n.start)return n.verdict;let e=n.stops[t],{cost:s,said:o}=n.steps[e.step],i=ne(n,e.epsilon);if(s===null)return"This band holds guesses with different winners, so no number of samples would do. Try a smaller ε.";if(e.epsilon**-2>s)return`Pinning the ${n.known} down to ${i} costs ${e.cost}, more than picking the winner does. Try a larger ε.`;let r=s>n.H*(1+1e-9)?"Try a smaller ε.":"No other ε does better.";return`With a miss of ${i} allowed, the gaps are so small that picking the winner costs ${o}. ${r}`}var En={hand:({stops:n,start:t,H:e})=>({label:"The miss allowed, ε",min:0,max:n.length-1,start:t,home:e?"Go to the balance":void 0}),words(n,t,e){let s=t.stops[e],o=[ga(n,t,s),n.words("p",{class:"note"},t.scales)];return t.table.length&&o.push(wa(n,t,s)),{sentence:xa(t,e),reading:ne(t,s.epsilon),below:o}},draw(n,t){let{width:e,height:s,em:o,narrow:i}=n,r=i?.62*s:Math.min(.68*e,e-14*o),a={left:0,top:0,right:e,bottom:s},c=i?{...a,bottom:r}:{...a,right:r},l=i?{...a,left:2.2*o,top:r}:{...a,left:r+2.6*o},{line:h,square:d}=t,p=h?Mn(n,t,h,c):d&&Sn(n,t,d,c),m=ba(n,t,l);return u=>{let f=t.stops[u];p?.(f.epsilon,t.steps[f.step].gaps),m(f)}}};function ct({data:n},t,e){let[s,o]=[G(t.length),.4/t.length];return n.groups.length?s.map((i,r)=>[[i-o,i+o],[t[r],t[r]],[e[r],e[r]]]):[[s,t,e]]}function ie(n,t,e,s){return ct(n,e,s).map(([o,i,r])=>[[...o,...[...o].reverse()],[...r,...[...i].reverse()]]).map(([o,i])=>`${t.trace(o,i)}Z`).join("")}var ya=2;function va(n,{members:t,start:e,real:s},o){let{data:i}=n,{story:r}=i,a=i.colours.target,c=Math.max(...s,...t[e].population),l=Math.max(c,...t.map(({population:u})=>Math.max(...u))),h=n.plot(o,[0,1],[0,1.05*Math.min(l,ya*c)]);n.contextAxis(h);let d="Blue: this α. Dashed:";n.heading(h,[`${d} ${r.target} as set`,`${d} as set`]);let p=h.add("path",{fill:a,stroke:a,class:"worst"});for(let[u,f]of ct(n,s,s))h.line(u,f,a,"dashed");let m=s.map(()=>0);return({population:u})=>p.setAttribute("d",ie(n,h,m,u))}function ka(n,{members:t},e){let{em:s}=n,[o,i]=[[...t.keys()],t.map(({misfit:h})=>h)],r=n.plot(e,[-.5,t.length-.5],[0,1.05*Math.max(...i)]);r.line(o,i,"currentColor","thick"),r.baseline(),n.heading(r,["How far each α misses","The miss"]);let a={width:r.width,kind:"tick"},c=["guesses α: a fit would touch this line","a fit would touch this line"];r.phrase(c,(e.left+e.right)/2,e.bottom+.8*s,a);let l=r.add("circle",{r:.4*s,class:"knob"},r.front);return n.offer(r,"ew-resize",h=>h),h=>{l.setAttribute("cx",r.x(h)),l.setAttribute("cy",r.y(i[h]))}}var Cn={hand:({members:n,start:t})=>({label:"Guess α",min:0,max:n.length-1,start:t,home:"Go to the nearest"}),words:(n,{members:t,note:e},s)=>({sentence:t[s].sentence,reading:`guess ${s+1} of ${t.length}`,below:[n.words("p",{class:"note"},e)]}),draw(n,t){let{width:e,height:s,em:o,data:i,narrow:r}=n,a=r?e:.66*e,c=(r?.6*s:s)-(i.groups.length?2.6:2.3)*o,l=1.6*o,h=va(n,t,{left:o,right:a-o,top:l,bottom:c}),d=ka(n,t,{left:r?o:a+o,right:e-o,top:r?c+4.4*o:l,bottom:r?s-1.6*o:c});return p=>{h(t.members[p]),d(p)}}};var Rn=400,On=n=>tt(n,n||1);function Tn(n,t,e,s,o){for(let[i,r,a]of ct(n,e,s))t.area(i,r,a,o,.25),t.line(i,r,o,"dashed"),t.line(i,a,o,"thick")}function $a(n){let t=0,e=n.map(s=>t+=s);return Array.from({length:Rn},(s,o)=>{let i=(o+.5)*.6180339887%1*t,r=e.findIndex(a=>a>i);return(r+1-(e[r]-i)/n[r])/n.length})}var Ln={hand:({most:n})=>({label:"Samples",min:0,max:n,start:Math.round(.4*n)}),words(n,{rate:t,needed:e,aside:s,short:o,enough:i,scope:r},a){let c=`${a.toLocaleString("en")} sample${a===1?"":"s"}`,l=a*t<e?`Stopping at ${c} is too soon. ${o}`:i;return{sentence:s+l,reading:c,below:[n.words("p",{class:"note"},`${W(n.data,"Evidence is how much likelier the samples are in truth than in that world, as a logarithm, and δ demands (1 − 2δ)·log((1 − δ)/δ) of it.")} ${r}`)]}},draw(n,t){let{width:e,height:s,em:o,data:i,narrow:r}=n,{truth:a,other:c,needed:l,rate:h,most:d}=t,{units:p,story:m,colours:u,groups:f}=i,g=t.pair.map(P=>({...i.arms[P],muted:!1})),x=["source","target"].map(P=>({side:P,name:H(m[P]),tag:"",colour:u[P],muted:!1})),y=X(p,Q(D([...a.rewards,...c.rewards].flat()),.06,1e-6)),w=Mt(n,[...g,...x],.24*e),v={left:j.tickRoom(p,y)*o,right:e-w},M=r?4:Math.min(Math.ceil(n.page.type.measure(t.difference,"strong")/(.95*e)),3),[b,$]=[(.5+1.1*M)*o,s-7.1*o],S=b+.64*($-b),A=n.plot({...v,top:b+1.2*o,bottom:S},[0,1],y),E=Math.max(...a.source,...a.target,...c.source,...c.target),C=n.plot({...v,top:S+1.6*o,bottom:$},[0,1],[0,1.05*E]);n.heading(n.page,[t.difference],{lines:M,above:b});let O=(P,J)=>P.phrase(J,P.left,P.top-.7*o,{width:e-P.left,anchor:"start"}),R=W(n.data,"Dashed: the truth. Solid: the other world");O(A,[`${et(p)}. ${R}`,R]),O(C,[`Dots: the samples. ${t.standing}`,t.standing,"Where the samples fall"]),A.yAxis(p);for(let[P,{colour:J}]of g.entries())Tn(n,A,a.rewards[P],c.rewards[P],J);St(n,A,g,c.rewards.map(P=>P[P.length-1]),w,o),n.contextAxis(C);let T=a.source.length,I=a.source.map(()=>0);for(let[P,J,rt]of ct(n,I,a.source))C.area(P,J,rt,u.source,.25);for(let{side:P,colour:J}of x)Tn(n,C,a[P],c[P],J);St(n,C,x,x.map(({side:P})=>c[P][T-1]),w);let q=C.add("path",{stroke:u.source,class:"fallen"}),K=$a(a.source).map((P,J)=>{let rt=Math.min(Math.floor(P*T),T-1),ss=f.length?(rt+.12+.76*(P*T-rt))/T:P;return`M${C.x(ss).toFixed(1)} ${C.y(a.source[rt]*((J+.5)*.7548776662%1)).toFixed(1)}h0.01`}),B=h?d*h:1.3*l,_=n.plot({...v,top:s-2.9*o,bottom:s-1.4*o},[0,B]);_.add("path",{d:_.box(0,0,B,1),class:"chosen"});let Y=_.add("path",{fill:t.colour}),nt=_.x(l);_.add("path",{d:`M${nt} ${_.top-.2*o}V${_.bottom+.2*o}`,class:"line bar"},_.front);let it=_.type.phrase([t.demand,t.demand.split(", so")[0]],{width:e,kind:"strong"});_.label(it,n.page.inside(it,nt),_.bottom+.85*o);let re=n.layer(_);return n.offer(_,"ew-resize",P=>P/B*d),P=>{q.setAttribute("d",K.slice(0,Math.round(P/d*Math.min(Rn,d))).join("")),Y.setAttribute("d",_.box(0,0,P*h,1)),re.replaceChildren();let J=`${P.toLocaleString("en")} samples × ${On(h)} each = ${On(P*h)}`,rt={width:e-_.left,kind:"strong",anchor:"start",layer:re};_.phrase([`Evidence against that world: ${J}`,J],_.left,_.top-.85*o,rt)}}};function Nn({widest:n,oneSided:t}){return[(t?-.7:-1.5)*n[0],1.5*n[0]]}function Ma(n,t,e,{wrongAt:s}){let{em:o}=n,{alpha:i,behind:r,pulls:a}=n.data.colours,[c,l]=t.yRange,h=e.widest.map((v,M)=>M+1),d=[.5,...h,h.length+.5];n.heading(t,e.titles,{left:0}),t.yAxis({scale:e.scale});for(let v of[e.widest,e.narrowest]){let M=[v[0],...v,v[v.length-1]];t.area(d,M.map(b=>e.oneSided?c:-b),M,i,.14)}let p={anchor:"end",colour:i,kind:"strong"},m=e.widest[Math.max(h.length-2,0)];t.text("tolerance",t.right-.3*o,t.y(m)-.7*o,p);let[u,f]=[a,r].map(v=>t.add("path",{stroke:v,class:"line track"})),g=t.add("path",{stroke:"currentColor",class:"line thick"}),x=t.add("path",{stroke:r,class:"escape"},t.front),y=n.layer(t),w=e.tracks.map(({errors:v})=>v.map(M=>M&&N(M,c,l)));return v=>{let M=["","",""];for(let[$,{escapes:S}]of e.tracks.entries()){let A=(s[$]??v)<v,E=[w[$][0],...w[$].slice(0,v)];M[A?2:+S.some(C=>C<v)]+=t.trace([.9,...h],E)}for(let[$,S]of[u,f,g].entries())S.setAttribute("d",M[$]);let b=e.tracks.flatMap(($,S)=>$.escapes.filter(A=>A<v).map(A=>`M${t.x(A+1)} ${t.y(w[S][A])}h0.01`));x.setAttribute("d",b.join("")),y.replaceChildren();for(let $ of e.oneSided?h.slice(0,v):[]){let S=[...s.keys()].filter(T=>s[T]===$-1);if(!S.length)continue;let A=t.width>6*o*h.length,E=`${S.length}${A?" wrong":"✕"}`,C=w[S[0]].findLast(T=>T!==null),O=N(t.y(C),t.top+.5*o,t.bottom-.5*o),R=Math.min(t.x($)+.4*o,t.right-t.type.measure(E,"strong"));t.text(E,R,O,{anchor:"start",kind:"strong",layer:y})}}}var zn={hand:({sentences:n})=>({label:"Round",min:1,max:n.length,start:n.length}),words:(n,{sentences:t,scope:e},s)=>({sentence:t[s-1],reading:`Round ${s}`,below:[n.words("p",{class:"note"},e)]}),draw(n,t){let{width:e,height:s,em:o,data:i}=n,r=t.sentences.length,a=[.5,r+.5],c=t.panels.map(f=>j.tickRoom({scale:f.scale},Nn(f))),l={left:Math.max(...c,3.2)*o,right:e},h=s-6.3*o,d=t.panels.map((f,g)=>{let x={...l,top:g*h/2+1.8*o,bottom:(g+1)*h/2};return Ma(n,n.plot(x,a,Nn(f)),f,t)}),p=n.plot({...l,top:s-4.3*o,bottom:s-1.3*o},a,[0,1.5*Math.max(...t.risks.flatMap(({allowed:f,seen:g})=>[f,g]))]);n.heading(p,t.riskTitles,{left:0}),p.baseline(),p.text("Round",0,p.bottom+.7*o,{anchor:"start",kind:"tick"});let m=f=>p.type.measure(f,"tick")<.5*p.width/r,u=t.risks.map(({allowed:f,seen:g,labels:x},y)=>{let w=p.add("g",{},p.front);for(let[v,M]of[f,g].entries()){let[b,$]=[y+.78+.44*v,v?i.colours.behind:i.colours.pulls];p.add("path",{d:p.box(b-.2,0,b+.2,M),fill:$},w);let S={kind:"tick",colour:$,layer:w};x[v]&&m(x[v])&&p.text(x[v],p.x(b),p.y(M)-.55*o,S)}return w});for(let f=1;f<=r;f++)p.text(String(f),p.x(f),p.bottom+.7*o,{kind:"tick"});return n.offer(n.plot({...l,top:0,bottom:s},a),"ew-resize",f=>f),f=>{for(let g of d)g(f);for(let[g,x]of u.entries())x.setAttribute("opacity",g<f?1:.25)}}};var Sa=new Intl.NumberFormat("en",{notation:"compact",compactDisplay:"long"});function Aa(n){return n<6?(10**n).toLocaleString("en"):Sa.format(10**n)}function Ea(n,t){for(let[e,s]of n.entries()){let o=({x:i,width:r,line:a})=>a===s.line&&Math.abs(i-s.x)<(r+s.width)/2+t;for(;n.slice(0,e).some(o);)s.line++}return Math.max(0,...n.map(({line:e})=>e+1))}var In={hand:({rows:n,start:t})=>({label:"Open a factor",min:0,max:n.length-1,start:t}),words(n,{rows:t,verdict:e,aside:s},o){let{step:i,label:r,formula:a,meaning:c,setting:l,change:h,colour:d}=t[o],p=h&&n.wiring.send&&z({},()=>n.wiring.send?.("change",i),h),m=k("div",{class:"opened",style:`border-color:${d}`},k("p",{},n.words("b",{},`${r}: `),n.words("span",{},a)),n.words("p",{},c),k("p",{class:"setting"},n.words("span",{class:"note"},l),p||null));return{sentence:e,reading:r,below:[m,n.words("p",{class:"note"},s)]}},draw(n,{rows:t,marks:e}){let{width:s,height:o,em:i,page:r}=n,[a,c]=D([...t.map(({end:b})=>b),...e.map(b=>b.samples)]).map(Math.log10),l=[Math.max(Math.floor(a-.15),Math.min(a-.3,0)),c],h=t.map(({label:b})=>b),d=Math.min(r.type.widthFor(h,1,"strong")+i,.42*s),p=s-r.type.widthFor(t.map(({said:b})=>b),1,"strong")-.6*i,m=b=>d+(p-d)*(Math.log10(b)-l[0])/(l[1]-l[0]),u=e.map(b=>{let $=r.type.measure(b.label,"strong");return{...b,width:$,x:r.inside({width:$},m(b.samples)),line:0}}),f=(.3+1.15*Ea(u,.7*i))*i,g=n.plot({left:d,right:p,top:f,bottom:o-2.3*i},l,[t.length,0]),x=g.height/t.length,y=r.add("rect",{x:0,width:s,height:x,rx:.3*i,class:"chosen"},r.back);g.baseline();let w=Math.ceil(5.5*i*(l[1]-l[0])/g.width);for(let b=Math.ceil(l[0]);b<=l[1];b++){let $=g.x(b);g.add("path",{d:`M${$} ${f}V${g.bottom}`,class:"gridline"},g.back),b%w===0&&g.text(Aa(b),$,g.bottom+.7*i,{kind:"tick"})}g.caption(["Samples. Each gridline is ten times the last","Samples"],1.7);for(let{label:b,samples:$,colour:S,x:A,line:E}of u)g.add("path",{d:`M${m($)} ${f}V${g.bottom}`,stroke:S,class:"line dashed"},g.front),g.text(b,A,f-(.65+1.15*E)*i,{colour:S,kind:"strong"});let v=r.type.fit(h,{width:d-.8*i,height:x,kind:"strong"});for(let[b,{start:$,end:S,colour:A,said:E}]of t.entries()){let[C,O]=D([$===null?d:m($),m(S)]),[R,T]=[g.y(b+.14),g.y(b+.5)];g.add("rect",{x:C,y:R,width:Math.max(O-C,2),height:.72*x,fill:A},g.back),b<t.length-1&&g.add("path",{d:`M${m(S)} ${R}v${1.72*x}`,class:"axis"},g.back),g.label({...v[b],prose:!0},d-.5*i,T,{anchor:"end"}),g.text(E,O+.4*i,T,{anchor:"start",kind:"strong"})}let M=n.plot({left:0,right:s,top:f,bottom:g.bottom},[0,1],[t.length,0]);return n.offer(M,"pointer",(b,$)=>$-.5),b=>y.setAttribute("y",g.y(b))}};var Ca=3;function Oa(n,{pair:t,rewards:e},s,o){let{units:i,arms:r}=n.data,a=n.plot(s,[0,1],X(i,Q(D(e.flat()),.06,1e-6))),c=t.map(d=>({...r[d],muted:!1}));a.yAxis(i);for(let[d,p,m]of ct(n,e[0],e[1])){let u=p.map((f,g)=>Math.min(f,m[g]));a.area(d,u,m,c[1].colour,.25),a.line(d,p,c[0].colour,"thick"),a.line(d,m,c[1].colour,"thick")}let l=e.map(d=>d[d.length-1]);St(n,a,c,l,o,.3*n.em);let h=`Shaded: where ${c[1].name} is ahead`;n.heading(a,[`${et(i)}. ${h}`,et(i)],{right:s.right+o})}function Ta(n,t,e,s){let{em:o,data:i}=n,{fitted:r,real:a,stops:c,flag:l,kept:h}=t,d=i.colours.target,p=Math.max(...r),m=Math.min(Math.max(...c.flatMap(M=>M.population)),Ca*p),u=n.plot(e,[0,1],[0,1.05*Math.max(m,p,...a??[])]),{story:f}=i;n.contextAxis(u);let g="Grey: all that Γ allows";n.heading(u,[`Blue: the worst case. ${g}. Line: the fit`,`The worst case. ${g}`],{right:e.right+s});let x=u.add("path",{class:"allowed"}),y=u.add("path",{fill:d,stroke:d,class:"worst"});for(let[M,b,$]of ct(n,r,a??r))u.line(M,b,"currentColor"),a&&u.line(M,$,d,"dashed");if(l){let M=u.x((l[0]+l[1])/2),b=`M${M} ${e.bottom}V${e.top}l${o} ${.4*o}L${M} ${e.top+.8*o}`;u.strip(l[0],l[1],d,.12),u.add("path",{d:b,fill:d,stroke:d,class:"pole"},u.front)}let w=n.layer(u),v=r.map(()=>0);return({gamma:M,population:b,mean:$})=>{let S=R=>r.map(T=>T*R);x.setAttribute("d",ie(n,u,S(1/M),S(M))),y.setAttribute("d",ie(n,u,v,b)),w.replaceChildren();let A={width:s-.6*o,lines:4,kind:"strong",anchor:"start"},E=l?`▲ Mean ${f.context} ${Et(f,$)}, as the flag allows`:`⚑ ${h}`,C=[e.right+.5*o,(e.top+e.bottom)/2];u.phrase([E],...C,{...A,colour:d,layer:w});let O=`M${u.x($)} ${e.bottom-.8*o}l${.45*o} ${.8*o}h${-.9*o}Z`;l&&u.add("path",{d:O,fill:d},w)}}function Ra(n,{stops:t,tipping:e,pair:s,leader:o},i){let{em:r,data:a}=n,[c,l]=[[...t.keys()],t.map(({lead:b})=>b)],h=t.length-1,d=1.7*r/Math.max(i.bottom-i.top-3.4*r,r),p=n.plot(i,[0,h],Q(D([0,...l]),d,1e-9)),[m,u]=s.map(b=>a.arms[b].colour),f=l.map(()=>0),g=b=>l.map($=>b($,0));p.area(c,f,g(Math.max),m,.25),p.area(c,f,g(Math.min),u,.25),p.line([0,h],[0,0],"currentColor"),p.line(c,l,"currentColor","thick"),p.baseline();let x=[`${o}, at worst`,o,"The lead, at worst"];n.heading(p,x,{lines:n.narrow?1:2});let y=(b,$,S="")=>({label:p.type.phrase([S+t[b].said],{width:p.width,kind:$}),x:p.x(b)}),w=e===null?[]:[y(e,"strong","Γ* = ")],v=[0,h,Math.round(h/(e===null?2:3))].map(b=>y(b,"tick"));p.labelRow([...w,...v],i.bottom+.7*r),p.phrase(["factor Γ"],p.x(h/2),i.bottom+1.7*r,{width:p.width,kind:"tick"}),e!==null&&p.line([e,e],[p.yRange[0],0],"currentColor","dashed");let M=n.layer(p);return n.offer(p,"ew-resize",b=>b),b=>{let{lead:$,lead_said:S}=t[b],[A,E]=[p.x(b),p.y($)];M.replaceChildren(),p.add("circle",{cx:A,cy:E,r:.4*r,class:"knob"},M);let C=p.type.phrase([S],{width:p.width,kind:"strong"}),O=$<0?-1:1,R=p.inside(C,A+O*C.width/2);p.label(C,R,E-O*r,{layer:M})}}var jn={hand:({stops:n,start:t})=>({label:"Factor Γ",min:0,max:n.length-1,start:t}),words(n,{stops:t,note:e,change:s},o){let{send:i}=n.wiring,r=s&&i&&z({},()=>i("change","story"),s),a=n.words("span",{class:"note"},e);return{sentence:t[o].sentence,reading:`Γ = ${t[o].said}`,below:[k("p",{class:"setting"},a,r||null)]}},draw(n,t){let{width:e,height:s,em:o,data:i,narrow:r}=n,a=X(i.units,Q(D(t.rewards.flat()),.06,1e-6)),c=t.pair.map(v=>({...i.arms[v],muted:!1})),l=r?e:.68*e,h=Mt(n,c,(r?.26:.17)*e,"⚑ Mean age 00"),d={left:j.tickRoom(i.units,a)*o,right:l-h},p=(r?.66*s:s)-(i.groups.length?2.6:2.3)*o,m=.42*p;Oa(n,t,{...d,top:1.6*o,bottom:m},h);let u={...d,top:m+2.1*o,bottom:p},f=Ta(n,t,u,h),g=r?.5*o:l+o,x=r?p+4.2*o:2.8*o,y=r?s-2.3*o:p,w=Ra(n,t,{left:g,right:e-.5*o,top:x,bottom:y});return v=>{f(t.stops[v]),w(v)}}};var La=38,Ue=class{constructor(t,e,s){this.node=t,this.data=e,this.wiring=s,this.root=L("svg",{class:"chart","aria-hidden":"true"}),this.width=this.height=this.em=0,this.page={left:0,top:0,right:0,bottom:0}}clear(){this.root.replaceChildren(),this.node.replaceChildren(this.root),this.width=this.node.clientWidth,this.height=this.node.clientHeight,this.em=lt(this.node),this.page=this.plot({left:0,top:0,right:this.width,bottom:this.height})}get narrow(){return this.width<La*this.em}plot(t,e=[0,1],s=[0,1]){return new V(this.root,this.data.glossary,this.em,t,e,s)}layer(t,e=t.front){return t.add("g",{},e)}heading(t,e,{left:s=t.left,right:o=t.right,lines:i=1,above:r=t.top}={}){let a={width:o-s,lines:i,kind:"strong",anchor:"start",grow:"up"};t.phrase(e,s,r-.8*this.em,a)}contextAxis(t){let{groups:e,story:s}=this.data;e.length?t.contextAxis(this.data,{rows:2}):t.xAxis(s.context,{zero:s.low,scale:s.high-s.low})}offer(t,e,s){let{left:o,top:i,width:r,height:a}=t,c={x:o,y:i,width:r,height:a,class:"pad",style:`cursor:${e}`},l=this.root.appendChild(L("rect",{...c,"data-unsaved":""})),h=d=>{let{x:p,y:m}=this.node.getBoundingClientRect(),u=([g,x],y)=>g+(x-g)*y,f=u(t.xRange,(d.clientX-p-t.left)/r);this.wiring.move(s(f,u(t.yRange,(t.bottom+m-d.clientY)/a)))};l.onpointerdown=d=>{this.node.setPointerCapture(d.pointerId),this.node.onpointermove=p=>this.node.hasPointerCapture(p.pointerId)&&h(p),h(d)}}words(t,e,s){return k(t,e,...F(s,this.data.glossary))}};var _n=`.why {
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
`;var za={difficulty:En,samples:In,floor:Ln,promise:zn,shape:jn},Ts=class{given;follow;formName;size="";constructor(t){this.title=k("h1"),this.choices=k("div",{class:"choices",role:"group","data-unsaved":""}),this.plot=k("div",{class:"plot",role:"img"}),this.below=k("div",{class:"below"}),this.sentence=k("p",{class:"sentence","aria-live":"polite"}),this.label=k("span"),this.slider=k("input",{type:"range"}),this.slider.oninput=()=>this.moved(),this.home=z({},()=>this.move(this.painter.hand(this.form.figure).start));let e=k("label",{},this.label,this.slider);this.hand=k("div",{class:"hand","data-unsaved":""},e,this.home);let s=()=>[this.data.story.name,this.form.about];this.hand.append(dt(()=>ft(this.node,s()),()=>[this.data.title,...s()]));let i=[k("header",{},this.title,this.choices),this.sentence,this.plot,this.below,this.hand];this.node=k("div",{class:"why"},...i),this.root=t.appendChild(k("div",{class:"lab"},this.node)),this.filling=new ht(this.root),this.observer=new ResizeObserver(()=>this.size!==this.measured()&&this.draw()),this.observer.observe(this.plot),this.data=null,this.sheet=null,this.node.onpointerover=({target:r})=>this.light(r),this.node.addEventListener("focusin",({target:r})=>this.light(r))}update({data:t,setTriggerValue:e}){let s=t.json===this.given?.json&&!t.lesson;this.given=t,this.filling.measure();let o={move:a=>this.move(a),send:t.live&&e||null};if(s&&(this.sheet.wiring=o),s)return;this.data=JSON.parse(t.json),this.sheet=new Ue(this.plot,this.data,o),this.node.dataset.kind=t.kind,this.title.replaceChildren(...F(this.data.title,this.data.glossary));let{forms:i}=this.data,r=({name:a})=>z({},()=>this.choose(a),a);this.choices.replaceChildren(...i.length>1?i.map(r):[]),this.choose(t.lesson?t.lesson.form??void 0:this.formName,t.lesson?.at)}get painter(){return"members"in(this.form.figure??{})?Cn:za[this.given?.kind??""]}get form(){return this.data.forms.find(({name:t})=>t===this.formName)??this.data.forms[0]}choose(t,e){this.formName=t;let{figure:s,instead:o}=this.form;for(let h of this.choices.children)h.setAttribute("aria-pressed",String(h.textContent===this.form.name));if(this.plot.hidden=this.below.hidden=this.hand.hidden=!s,this.node.classList.toggle("bare",!s),this.follow=void 0,!s)return this.say(o);let{label:i,min:r,max:a,start:c,home:l}=this.painter.hand(s);this.label.textContent=i,this.home.hidden=!l,this.home.textContent=l,Object.assign(this.slider,{min:r,max:a,value:e??c}),this.show(),this.draw()}measured(){return String([this.plot.clientWidth,this.plot.clientHeight])}draw(){this.size=this.measured(),!(!this.data||!this.form.figure||!this.plot.clientWidth)&&(this.sheet.clear(),this.follow=this.painter.draw(this.sheet,this.form.figure),this.follow(this.slider.valueAsNumber))}move(t){let e=N(Math.round(t),Number(this.slider.min),Number(this.slider.max));e!==this.slider.valueAsNumber&&(this.slider.value=e,this.moved())}moved(){this.show(),this.given?.lesson?.move(this.slider.valueAsNumber)}show(){let t=this.slider.valueAsNumber,{sentence:e,reading:s,below:o}=this.painter.words(this.sheet,this.form.figure,t);this.say(e),this.slider.setAttribute("aria-valuetext",s),this.below.replaceChildren(...o),this.follow?.(t)}say(t){t!==this.plot.getAttribute("aria-label")&&(this.plot.setAttribute("aria-label",t),this.sentence.replaceChildren(...F(t,this.data.glossary)))}light(t){let e=t.closest("[data-term]")?.getAttribute("data-term");this.node.classList.toggle("pointing",!!e);for(let s of this.node.querySelectorAll("[data-term]"))s.classList.toggle("lit",s.getAttribute("data-term")===e)}destroy(){this.filling.stop(),this.observer.disconnect(),this.root.remove()}},Pn=st(Ts,at,_n);var Ia={"α*":"The true α",α:"A guess at how to reweight the samples"},ja=[.05,.8],_a=[-.6,.6],Pa=30;function Bn(n,t,[e,s],o){let i=r=>e.map((a,c)=>a+r*s[c]);n.area(t,i(-1),i(1),o,.16),n.line(t,e,o)}function Fn(n,t){n.text(t,n.left+n.width/2,n.top+n.height/4,{kind:"tick"})}function Dn({guesses:n,curves:t,colours:e,units:s,truth:o},i){let r=(h,d)=>k("div",{class:`plot ${h}`,role:"img","aria-label":d}),a=r("arms","Each arm's estimated mean at each guess α"),c=r("moment","The misfit of each guess α");return{plots:[a,c],draw:()=>{let{type:h,em:d,width:p}=Z(a),m=p>Pa*d,u=.6+Math.max(...i.map(b=>h.measure(b,"strong")))/d,f=(b,$,S,A)=>{let E=[m?1.6:.3,u,S,2.2],C=new j(b,Ia,{x:[0,1],y:$,margin:E});return m&&C.text(A,0,.6*d,{anchor:"start",kind:"strong"}),o&&C.line([o.alpha,o.alpha],$,"currentColor","truth"),C},g=H(s?.name??"reward"),x=f(a,ja,.3,`${g}, estimated for each guess α`);x.yAxis(s);let y=i.flatMap((b,$)=>{let[S,A,E]=[t[$],o?.means[$],e[$]];S&&Bn(x,n,S,E),A&&x.line(n,A,E,"dashed thin");let C=(S?.[0]??A)?.at(-1);return C===void 0?[]:{name:b,y:x.y(C),colour:E}});if(x.labelColumn(y,x.right+4,x.fullWidth-x.right-4),y.length||Fn(x,"Try a drug to see how it does"),o){let b={anchor:"start",kind:"strong"};x.text("α*",x.x(o.alpha)+.3*d,x.top+.5*d,b)}let w=f(c,_a,1.4,"How far each guess misses the known moment");w.line([0,1],[0,0],"currentColor","truth"),w.text("fits",w.right+4,w.y(0),{anchor:"start"}),w.baseline(),w.caption("guess α",.8);let[v,M]=[t[i.length],e[i.length]];o&&w.line(n,o.misfit,M,"dashed thin"),v?Bn(w,n,v,M):o||Fn(w,"Note ages to look for α*")}}}var Wn=`.game-plots {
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
`;var Hn={styles:Wn,create(n){let t=k("div",{class:"game-plots"}),e=k("div",{class:"game-shop","data-unsaved":""}),s=k("p",{class:"game-purse",role:"status"});n.append(t,s,e);let o=()=>String([t.clientWidth,t.clientHeight]),[i,r]=["",()=>{}],a=new ResizeObserver(()=>i!==o()&&r());return a.observe(t),{show(c,{truth:l},h){let d=c.spent.length-1,p=c.offers.map((f,g)=>String(g)),m=()=>[...h.kept.bought??""].filter(f=>p.includes(f)).slice(0,d),u=p.map((f,g)=>{let x=()=>{h.told||m().length>=d||(h.keep("bought",[...m(),f].join("")),r())};return z({style:`--item:${c.colours[g]}`},x,c.offers[g])});e.replaceChildren(...l?[]:u),r=()=>{let f=m(),g=v=>f.filter(M=>M===v).length,x=p.map((v,M)=>c.bought[g(v)][M]),y=Dn({...c,curves:x,truth:l},c.names);s.textContent=c.spent[f.length];let w=h.told||f.length>=d;for(let v of u)v.setAttribute("aria-disabled",w);t.replaceChildren(...y.plots),i=o(),t.clientWidth&&y.draw()},r()},destroy:()=>a.disconnect()}}};function Pt(n,t){return{styles:t,create(e){let s=e.appendChild(k("div",{class:"plot",role:"group"})),o=()=>String([s.clientWidth,s.clientHeight]),[i,r]=["",()=>{}],a=new ResizeObserver(()=>i!==o()&&r());return a.observe(s),{show(c,l,h){r=()=>{i=o(),s.clientWidth&&(s.replaceChildren(),s.setAttribute("aria-label",n(s,c,l,h)))},r()},destroy:()=>a.disconnect()}}}}function Gn(n,{glossary:t,title:e,heads:s,rows:o,colours:i,lit:r}){let a=d=>F(d,t),c=s.map((d,p)=>{let m=i[p]?`border-color:${i[p]}`:null;return k("th",{scope:"col",style:m},...a(d))}),l=o.map(([d,...p],m)=>k("tr",{"aria-current":m===r?"true":null},k("th",{scope:"row"},...a(d)),...p.map(u=>k("td",{},...a(u))))),h=[k("caption",{},...a(e)),k("tr",{},...c),...l];return n.append(k("div",{class:"board",style:`--rows:${o.length+1};--columns:${s.length}`},k("table",{},...h))),e}var Fa=30;function wt(n,t){let e=n.appendChild(L("svg",{class:"chart drawn","aria-hidden":"true"})),[s,o,i]=[n.clientWidth,n.clientHeight,lt(e)],r=(c,l=[0,1],h=[0,1])=>new V(e,t,i,c,l,h),a=r({left:0,top:0,right:s,bottom:o});return{width:s,height:o,em:i,plot:r,page:a,narrow:s<Fa*i}}function Ke(n,t,e=0){let s=n.type.phrase([t],{width:n.width,lines:3,kind:"strong"});return n.label(s,0,e+.6*n.em,{anchor:"start",grow:"down"}),e+s.height+.3*n.em}function Ve(n,t,e,{heading:s,values:o,said:i},r=!1){let{em:a}=n,[c,l]=[t.right-t.left,(t.bottom-t.top)/e.length],h={anchor:"start",kind:"strong"};n.phrase([s],t.left,t.top-.7*a,{...h,width:c,lines:3,grow:"up"});let d=c-n.type.measure("00.0%","strong level")-.4*a,p=Math.min((r?.42:.56)*l,2.2*a);for(let[m,{name:u,colour:f}]of e.entries()){let g=t.top+(m+.5)*l+(r?.5*a:0),[x,y]=[g-p/2,o?d*o[m]/.8:0];r&&n.text(u,t.left,x-.6*a,{...h,colour:f});let w={x:t.left,y:x,width:y,height:p,rx:.15*a,fill:f};n.add("rect",w,n.back);let v=t.left+y+.35*a;n.text(o?i[m]:"?",v,g,{...h,colour:f,kind:"strong level"})}}function Ye(n,t,e){let s=[];for(let i of t){let r=n.type.measure(i.text,"strong"),a={...i,width:r,x:n.inside({width:r},e(i.at)),line:0},c=l=>l.line===a.line&&Math.abs(l.x-a.x)<(l.width+r)/2+.6*n.em;for(;s.some(c);)a.line++;s.push(a)}let o=n.type.leading("strong");return{height:o*Math.max(0,...s.map(({line:i})=>i+1)),draw(i,r){for(let{at:a,text:c,colour:l,x:h,line:d}of s){let m={d:r.map(([u,f])=>`M${e(a)} ${u}V${f}`).join(""),stroke:l??"currentColor"};n.add("path",{...m,class:"line dashed thin"},n.back),n.text(c,h,i-(d+.55)*o,{colour:l,kind:"strong"})}}}}function qn(n,{glossary:t,axis:e,xs:s,panels:o,marks:i}){let{width:r,height:a,em:c,page:l,plot:h}=wt(n,t),d=o.flatMap(({curves:b})=>b.map(({name:$})=>$)),p=l.type.widthFor(d,1,"strong")+.6*c,m=Math.max(...o.map(b=>j.tickRoom(b,b.range)))*c,[u,f]=[r-p,[s[0],s[s.length-1]]],x=Ye(l,i,b=>m+(u-m)*(b-f[0])/(f[1]-f[0])),[y,w]=[x.height+.2*c,a-2.4*c],v=(w-y+.6*c)/o.length,M=[[y,y+.2*c]];for(let[b,$]of o.entries()){let S=Ke(l,$.title,y+b*v+.2*c)+.5*c,A={left:m,right:u,top:S,bottom:y+(b+1)*v-.6*c},E=h(A,f,$.range);M.push([A.top-.3*c,A.bottom]),E.yAxis($),b===o.length-1?E.xAxis(e):E.baseline();for(let{ys:O,colour:R}of $.curves)E.line(s,O,R,"thick");let C=$.curves.map(O=>({...O,y:E.y(O.ys.at(-1))}));E.labelColumn(C,u+.4*c,p)}return x.draw(y,M),[...o.map(({title:b})=>b),...i.map(({text:b})=>b)].join(". ")}function Un(n){let t=0;return n.map(e=>(t+=e,[t-e,t]))}function Kn(n,{glossary:t,arms:e,groups:s,rates:o,said:i},{crowds:r,bars:a,about:c}){let{width:l,height:h,em:d,page:p,plot:m,narrow:u}=wt(n,t),f=[...r,...e].map(({name:C})=>C),g=u?0:p.type.widthFor(f,1,"strong")+.8*d,x=(u?.68:.74)*l,y=u?1.3*d:0,w=Math.min(2.6*d,.11*h),v=({name:C,colour:O},R,T)=>{let I=u?R+.65*d:(R+T)/2;return p.text(C,0,I,{anchor:"start",colour:O,kind:"strong"}),m({left:g,right:x,top:R+y,bottom:T})},M=(C,[O,R],T,I)=>{let q=C.x(R)-C.x(O)-.2*d,K=T.find(B=>p.type.measure(B,"strong")<q);K&&C.text(K,C.x((O+R)/2),I,{kind:"strong plain"})},b=w+y+.4*d;for(let[C,O]of r.entries()){let R=v(O,C*b,C*b+y+w);for(let[T,I]of Un(O.shares).entries()){let q={d:R.box(I[0],0,I[1],1),fill:O.colour,class:"piece"};R.add("path",{...q,"fill-opacity":T%2?.2:.5});let K=O.said[T],B=s.length>1?[`${s[T]}: ${K}`,K]:s;M(R,I,B,R.y(.5))}}let $=r.length*b+1.2*d,S=(h-$)/e.length,A=Un(r[r.length-1].shares);for(let[C,O]of e.entries()){let R=v(O,$+C*S,$+(C+1)*S-.6*d);for(let[T,I]of A.entries()){let q=o[C][T],K={fill:O.colour,class:"piece"};R.add("path",{...K,d:R.box(I[0],0,I[1],1),"fill-opacity":.08}),R.add("path",{...K,d:R.box(I[0],0,I[1],q),"fill-opacity":.8});let B=Math.max(R.y(q)-.7*d,R.top+.6*d);M(R,I,[i[C][T],i[C][T].split(" ")[0]],B)}}let E={left:x+.9*d,right:l,top:$,bottom:$+e.length*S};return Ve(p,E,e,a),c}var bt=`.chart.drawn {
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
`;var Ze=`/* The app's own pictures inside a step, where they fill the room that they are given. */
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
`;var Rs=class{transport=null;given;constructor(t){this.side=new $t(null,()=>this.side.showFigures()),this.side.picture.choose=s=>{this.side.choose(s),this.given?.hand.move(s[0])};let e=k("div",{class:"sides"},this.side.node);this.stage=k("div",{class:"stage trimmed"},e),this.root=t.appendChild(k("div",{class:"lab"},this.stage))}update({data:t}){let{json:e,view:s,hand:o}=t,{side:i,stage:r,given:a}=this;this.given=t;let{without:c,extras:l}=s,h=x=>String([x?.without,x?.extras]);r.dataset.extras=l.join(" "),r.dataset.without=c.join(" "),r.dataset.idea=c.includes("alpha")?"known":"",i.picture.without=c,e!==a?.json?i.load(new zt(e),!1,!0):h(s)!==h(a.view)&&i.picture.load(i.run);let{frames:d,guess:p}=i.run,m=o.value!==void 0&&p.dimension===1;i.chosen=m?[N(o.value??0,0,1)]:s.alpha;let u=s.at==="verdict"?d.length:Math.min(s.at,d.length),g=this.transport&&a?.hand.step===o.step&&a.view.at===s.at?this.transport?.step:u;if(this.transport?.destroy(),this.transport?.node.remove(),this.transport=null,!l.includes("transport"))return this.show(u);this.transport=new gt(this.root,x=>this.show(x)),r.append(this.transport.node),this.transport.load(Rt(d),{run:"lesson",opening:o.step,at:g})}show(t){let e=this.given?.view.truth??t===this.side.run.frames.length;this.stage.classList.toggle("revealed",e),this.side.show(t),this.side.showFigures()}destroy(){this.transport?.destroy(),this.side.picture.destroy(),this.root.remove()}},Je=st(Rs,Lt,We);var Vn={styles:bt,create(n){let[t,e]=[k("h2"),k("ol")],s=k("div",{class:"step-room"}),o=s.attachShadow({mode:"open"});o.append(k("style",{},Ze)),n.append(k("div",{class:"algorithm"},k("div",{},t,e),s));let i=()=>{},r=new WeakMap;return{show(a,c,{step:l}){let{stage:h,code:d}=a,p=me(h.glossary);t.textContent=c.title,e.classList.toggle("running",c.line>1),e.replaceChildren(...d.map((u,f)=>{let g=f+1===c.line,x={value:f+1,"aria-current":g?"step":null,class:/^ /.test(u)?"in":null},y=g&&c.working?k("small",{},...p(c.working)):null;return k("li",x,...p(u.trim()),y)})),r.set(a,r.get(a)??JSON.stringify(h));let m={json:r.get(a),view:c.stage,hand:{step:l,move(){}}};i=Je({parentElement:o,data:m})},still:()=>o.querySelector(".stage"),destroy:()=>i()}}};function Ha(n,t,e){let s=new Map,o=n.map(r=>{let a=Math.round(r/t),c=s.get(a)??0;return s.set(a,c+1),c%2?(c+1)/2:-c/2}),i=Math.min(t,e/Math.max(...s.values(),1));return o.map(r=>r*i)}function Yn(n,{glossary:t,title:e,axis:s,rows:o,marks:i}){let{width:r,height:a,em:c,page:l,plot:h,narrow:d}=wt(n,t),[p,m]=[.8*c,r-.8*c],[u,f]=s.range,g=A=>p+(m-p)*N((A-u)/(f-u),0,1),x=Ye(l,i,g),y=Ke(l,e)+.6*c+x.height,w=(a-y-2.5*c)/o.length,v=y+w*o.length,M=h({left:p,right:m,top:y,bottom:v}),b=o.map((A,E)=>[y+E*w+1.7*c,y+(E+1)*w]);x.draw(y,[[y,y+.35*c],...b]),M.baseline();let $=-1/0;for(let[A,E]of s.ticks){let C={width:l.type.measure(E,"tick")},O=l.inside(C,g(A));l.add("path",{d:`M${g(A)} ${y}V${v}`,class:"gridline"},l.back),!(O-C.width/2<$)&&($=O+C.width/2+.4*c,M.text(E,O,v+.7*c,{kind:"tick"}))}M.caption(s.title,1.8);let S=(d?.24:N(w/(40*c),.3,.45))*c;for(let[A,{name:E,colour:C,values:O,wrong:R,note:T}]of o.entries()){let I=y+A*w,q={x:0,y:I+.15*c,width:r,height:w-.3*c,rx:.3*c};l.add("rect",{...q,fill:C,opacity:.07},l.back);let K={anchor:"start",colour:C,kind:"strong",width:r-c};M.phrase([T?`${E}: ${T}`:E,E],.5*c,I+c,K);let B=O.map(g);for(let[_,Y]of Ha(B,2.1*S,w-2.6*c).entries()){let nt={cx:B[_],cy:I+(w+1.4*c)/2+Y,r:S},it=R.includes(_)?"repeat wrong":"repeat";l.add("circle",{...nt,class:it,style:`color:${C}`},l.front)}}return[e,...o.map(({name:A,note:E})=>`${A}: ${E}`)].join(". ")}var Xe=n=>G(n.length);function Zn(n,t,e,s,o){let i=Xe(t),r=n.trace([0,0,...i,1,1],[0,t[0],...t,...t.slice(-1),0]);n.add("path",{d:r,class:"people",style:`color:${e}`});let a=n.type.measure(s,"strong")+n.em,c=n.inside({width:a},n.x(i[t.indexOf(Math.max(...t))]));return()=>n.text(s,c,n.bottom-o*n.em,{colour:e,kind:"strong"})}function Ls(n,t,e,s,o,i,r=n.right){let a=r-e-o>Math.min(n.type.measure(t,"strong"),e),[c,l]=a?[e+o,"start"]:[e-.7*n.em,"end"],h=a?r-c:c;n.phrase([t],c,s,{anchor:l,colour:i,width:h,kind:"strong"})}function Ga(n,t,{colours:e,story:s},o){let{em:i}=t,{blue:r,dashed:a,flag:c,pointer:l,cursor:h}=o,d=[Zn(t,o.source,e.source,H(s.source),.8)];r&&d.push(Zn(t,r,e.target,o.name,2)),a&&t.line(Xe(a),a,e.target,"dashed thick"),t.baseline();let p=t.top-1.25*i;if(c){let m=t.x(c.at),u=`M${m} ${t.bottom}V${p}l${i} ${.4*i}L${m} ${p+.8*i}`;t.add("path",{d:u,class:"pennant"},t.front),Ls(n,c.text,m,p+.4*i,1.3*i)}if(l){let m=t.x(l.at),u=`M${m} ${t.bottom}l${.5*i} ${.95*i}h${-i}Z`;t.add("path",{d:u,fill:e.target},t.front),Ls(n,l.text,m,t.bottom+.7*i,.7*i,e.target,t.right)}if(h){let m=t.x(h.at);t.add("path",{d:`M${m} ${t.bottom}V${p}`,class:"upright"},t.front);for(let u of r?[o.source,r]:[]){let f=u[Math.min(Math.floor(h.at*u.length),u.length-1)],g=u===r?e.target:e.source,x={cx:m,cy:t.y(f),r:.35*i,fill:g,class:"piece"};t.add("circle",x,t.front)}Ls(n,h.text,m,p+.4*i,.5*i)}for(let m of d)m()}function qa(n,t,e){let s=Xe(e[0]);for(let[o,{name:i,colour:r}]of t.entries()){let a=e.filter((m,u)=>u!==o),c=n.type.measure(i,"strong")/2,l=s.map((m,u)=>Math.min(n.x(m)-n.left,n.right-n.x(m))<2.5*c?0:Math.min(...a.map(f=>Math.abs(f[u]-e[o][u])))),h=l.indexOf(Math.max(...l)),d=e[o].filter((m,u)=>Math.abs(n.x(s[u])-n.x(s[h]))<=c),p=n.y(Math.max(...d))-.6*n.em;n.text(i,n.x(s[h]),p,{colour:r,kind:"strong"})}}function Jn(n,t,e){let{arms:s,rewards:o,units:i,story:r}=t,{width:a,height:c,em:l,page:h,plot:d,narrow:p}=wt(n,t.glossary),m={left:j.tickRoom(i,[0,1])*l,right:(p?.7:.75)*a},[u,f]=[.37*c,c-2.4*l],g=d({...m,top:1.5*l,bottom:u},[0,1],[0,e.ceiling]);Ga(h,g,t,e);let x=d({...m,top:u+2.9*l,bottom:f});x.text(`${H(i.name)}, at each ${r.context}`,0,x.top-1.05*l,{anchor:"start",kind:"strong"}),x.yAxis(i),x.xAxis(H(r.context),{zero:r.low,scale:r.high-r.low});for(let[w,{colour:v}]of s.entries()){let[M,b]=[o[w],e.changed?.[w]],$=Xe(M);b&&(x.area($,M,b,v,.2),x.line($,M,v,"dashed thin")),x.line($,b??M,v,"thick")}qa(x,s,e.changed??o);let y={left:m.right+.9*l,right:a,top:x.top,bottom:f};return Ve(h,y,s,e.bars,!0),e.about}var Xn={board:Pt(Gn,bt),lines:Pt(qn,bt),mix:Pt(Kn,bt),pseudocode:Vn,strips:Pt(Yn,bt),world:Pt(Jn,bt)};function Qn(n,t,e){return{raw:!0,unsaved:e,create(s){let o=s.appendChild(k("div",{class:"step-room"}));o.attachShadow({mode:"open"}).append(k("style",{},Ze));let i=()=>{};return{show(r,a,c){for(let l of["hand","sentence","form"])o.dataset[l]=a[l]??"";i=n({parentElement:o.shadowRoot,data:t(r,a,c)})},still:()=>o.shadowRoot.querySelector(".stage"),destroy:()=>i()}}}}var Ua={unsaved:!0,create(n){let t=new Ge(n.appendChild(k("div",{class:"step-lab"}))),e=()=>n.style.setProperty("--room",`${n.clientHeight}px`),s=new ResizeObserver(e);return s.observe(n),e(),{show(o,{headed:i=!0},r){n.style.setProperty("--question-display",i?"block":"none"),t.load(o,r.step)},destroy(){s.disconnect(),t.clear()}}}},Ka={unsaved:!0,create(n){let t=n.appendChild(k("p",{class:"step-verdict warning",role:"alert"}));return{show:({text:e})=>t.replaceChildren(e),destroy(){}}}},Ns={...Xn,stage:Qn(Je,(n,t,e)=>({json:n,view:t,hand:e}),!1),why:Qn(Pn,(n,{kind:t,form:e,at:s},{value:o,move:i})=>({kind:t,json:n,lesson:{form:e,at:o??s,move:i}}),!0),lab:Ua,notice:Ka,game:Hn},ti=[...new Set(Object.values(Ns).map(({styles:n})=>n??""))];var Va="input, textarea, select, [role=slider], [role=menu], [role=dialog], dialog",ei={ArrowRight:1,ArrowLeft:-1,PageDown:1,PageUp:-1};function si(n){let t,[e,s]=[!1,!1],o=({pointerType:r})=>{s=r==="touch"},i=r=>{if(t&&e){let a=r.timeStamp-t.timeStamp,c=Math.hypot(r.clientX-t.clientX,r.clientY-t.clientY);if(s&&c<24&&a<350||r.detail>1&&a<900){r.preventDefault(),r.stopPropagation();return}}[t,e]=[r,!1]};return n.addEventListener("pointerdown",o,!0),n.addEventListener("click",i,!0),n.addEventListener("mousedown",r=>e&&r.detail>1&&r.preventDefault(),!0),n.addEventListener("keydown",r=>r.repeat&&r.key==="Enter"&&r.preventDefault()),()=>{e=!0}}function oi(n,t){let e=s=>{let{key:o,altKey:i,ctrlKey:r,metaKey:a,shiftKey:c}=s;if(s.defaultPrevented||i||r||a||c)return;let l=s.composedPath()[0];o==="Escape"&&!l.closest?.("[popover], .save-menu")&&t(),!(!ei[o]||o.startsWith("Arrow")&&l.closest?.(Va))&&(s.preventDefault(),s.repeat||n(ei[o]))};return addEventListener("keydown",e),()=>removeEventListener("keydown",e)}var Qe=class{now=null;constructor(t,e){this.library=t,this.about=e,this.node=k("div",{class:"step-picture"})}show({kind:t,payload:e,view:s},o){let i=Ns[t];if(this.now?.name!==t){let a=k("div",{class:"step-canvas"});this.hold(a,t);let c=i.create(a);this.now={name:t,drawing:c};let l=()=>ft(c.still?.()??a,this.about());i.unsaved||this.node.append(dt(l,this.about))}let r=i.raw?this.library.text(e):this.library.payload(e);this.now.drawing.show(r,s,o)}get plays(){return[...this.node.querySelectorAll("div")].some(e=>e.shadowRoot?.querySelector(".play"))}hold(t,e=""){t&&t.parentNode===this.node||(this.now?.drawing.destroy(),this.now=null,this.node.dataset.kind=e,this.node.replaceChildren(...t?[t]:[]))}};var Ya=[1632,1776,2406,2534,3664],li=/^([-+]? ?[1-9]\d{0,2})([.,])(\d{3})$/;function ni(n){return n.replace(/[\u200b-\u200f\u202a-\u202e\u2060-\u2069\u061c\ufeff]/g,"").replace(/[¼-¾⅐-⅞]/g,t=>` ${t.normalize("NFKC")}`).replace(/[！-～]/g,t=>t.normalize("NFKC")).replace(/[\u0660-\u0e59]/g,t=>{let e=Ya.findLast(o=>o<=t.charCodeAt(0))??0,s=t.charCodeAt(0)-e;return s<10?String(s):t}).replace(/[−‐-—]/g,"-").replace(/[⁄∕÷]/g,"/").replace(/[٫。·]/g,".").replace(/[’٬]/g,"'").replace(/٪/g,"%").replace(/[\t-\r \u00a0\u2000-\u200a\u202f\u3000]+/g," ").replace(/^ ?[=≈]? ?| $/g,"")}function ii(n,t){let e=`[ '${t==="."?",":"."}]`,s=`[1-9]\\d{0,2}(?:${e}\\d\\d)*(?:${e}\\d{3})+`,o=n.match(`^(\\d*|${s})(?:[${t}](\\d*))?(?:[eE]([-+]?\\d\\d?))?$`);if(!o)return null;let[,i,r="",a="0"]=o,c=(i+r).replace(/\D/g,"");if(!c)return null;let l=BigInt(Number(a)-r.length);return l<0?[BigInt(c),10n**-l]:[BigInt(c)*10n**l,1n]}function Za(n,t){let e=li.test(n)&&n.includes(".")===t?",.":".,";return ii(n,e[0])??ii(n,e[1])}function Ja(n,t){let e=n.match(/^(\d+) (\d\d?) ?\/ ?([1-9]\d*)$/);if(e){let[r,a,c]=e.slice(1).map(BigInt);return a<c?[r*c+a,c]:null}let s=n.split(/ ?\/ ?/).map(r=>Za(r,t)),[o,i=[1n,1n]]=s;return s.length>2||!o||!i||i[0]===0n?null:[o[0]*i[1],o[1]*i[0]]}function ri(n,t){let[,e,s,o]=n.match(/^([-+]?) ?(.*?) ?(%?)$/s)??[],i=Ja(s,t&&!o);return i&&[e==="-"?-i[0]:i[0],o?100n*i[1]:i[1]]}function ai([n,t]){let e=(n<0?-n:n)*10n**BigInt(6),s=String((2n*e+t)/(2n*t)).padStart(7,"0"),i=`${s.slice(0,-6)}.${s.slice(-6)}`.replace(/\.?0*$/,"");return`${e%t?"about ":""}${n<0?"−":""}${i}`}function ci(n,{whole:t=!1,unit:e=""}={}){let s=ni(n);if(!s)return{value:null,said:"",doubtful:!1};e&&s.toLowerCase().endsWith(e.toLowerCase())&&(s=ni(s.slice(0,-e.length)));let o=s.length<=60&&ri(s,t);if(!o)return{value:null,said:`Not read as a number. Type one number, such as ${t?"1200 or 1,200":"0.25, 25% or 1/4"}.`,doubtful:!1};let i=s.match(li)?.[2]===(t?".":","),r=i&&ri(s,!t),a=`Read as ${ai(o)}.`;return r?a+=` Did you mean ${ai(r)}?`:t&&o[0]%o[1]&&(a+=" A whole number is asked for."),{value:Number(o[0])/Number(o[1]),said:a,doubtful:i}}var zs=1e-9,hi=["%","points"];function Is({right:n,within:t,unit:e},s){let o=hi.includes(e)?s.replace(/[%％]\s*$/,""):s,i=a=>ci(o,{whole:a,unit:e==="%"?"":e}),r=Math.abs(n)>=1e3&&Number.isInteger(i(!0).value);return i(t===0||r)}function di(n,t,e){let s=l=>({right:!1,reply:l}),o=(l,h="Try again, or take the hint.")=>l?{right:l,reply:"✓ That is right."}:s(`Not yet. ${h}`);if(n.kind==="setting")return e===void 0?s("Move it first, and then check."):o(n.low-zs<=e&&e<=n.high+zs);if(n.kind==="choice")return t?o(t===n.right,new Map(n.replies).get(t)):s("Choose an answer first.");let{value:i}=Is(n,t);if(i===null)return s("Type a number first.");let r=(l,h=i)=>Math.abs(h-l)<=n.within+zs*Math.abs(l),a=hi.includes(n.unit)&&!/[%％]/.test(t)&&i<1,c=r(n.right)||a&&r(n.right,100*i);return o(c,n.replies.find(([l])=>r(l))?.[1])}var Qa=34,tl=0;function ts(n,t,e,...s){let o=k("p",{class:"step-asking",id:"asking"},...e(t));return k("div",{class:"step-question",role:"group","aria-labelledby":"asking"},k("small",{class:"step-label"},n),o,...s)}function pi(n,{work:t,write:e},s){let o=`answer-${++tl}`,i=c=>{let l=k("input",{type:"radio",name:o});return Object.assign(l,{checked:t.answer===c,disabled:!!t.told}),l.onchange=()=>{t.answer=c,s()},k("label",{class:"step-option"},l,k("span",{},...e(c)))},a={class:`step-options${n.join("").length<=Qa?" brief":""}`,role:"radiogroup","aria-labelledby":"asking"};return k("div",a,...n.map(i))}function mi({text:n,options:t},e){let s=e.work.told?"Your prediction stands":"Predict",o=pi(t,e,()=>{o.querySelector(":focus:not(:focus-visible)")?.blur(),e.changed()});return ts(s,n,e.write,o)}function ui({right:n,explanation:t},e,s){let o=`${e?`You said “${e}”, and the`:"The"} answer is “${n}”.`,i=e===n?`✓ You were right to say “${n}”.`:o,r=e===n?"good":e?"warning":"",a=[k("b",{},...s(i))," ",...s(t)];return k("p",{class:`step-verdict ${r}`},...a)}function el(n,{work:t,write:e},s){let r=k("input",{...{type:"text",autocomplete:"off",autocapitalize:"off",spellcheck:!1},...{"aria-labelledby":"asking","aria-describedby":"reading"},maxlength:60}),a=k("small",{id:"reading"}),c=()=>{a.textContent=Is(n,r.value).said};r.value=t.answer??"",r.oninput=()=>{t.answer=r.value,c(),s()},c();let l=k("span",{},...e(n.unit));return k("div",{class:"step-number"},r,l,a)}function fi(n,t){let{work:e,write:s}=t,o=k("p",{role:"status"}),i=k("p",{class:"step-help","aria-live":"polite"}),r=()=>di(n,e.answer??"",t.setting()),a=()=>{let{right:y,reply:w}=r();o.classList.toggle("outdated",!e.checked),e.checked&&(o.className=`step-verdict ${y?"good":"warning"}`,o.replaceChildren(...s(w))),i.replaceChildren(...e.help?s(n[e.help]):[]);for(let[v,M]of p)M.setAttribute("aria-expanded",e.help===v)},c=(y,w)=>{Object.assign(e,y),a(),t.changed(),w?.scrollIntoView({block:"nearest"})},l=()=>{let{right:y}=r(),w=y?{help:"worked"}:{};c({checked:!0,solved:e.solved||y,...w},o)},h=()=>e.checked&&c({checked:!1}),d=(y,w)=>[y,z({},({detail:M})=>{let b=e.shown||y==="worked";M<2&&c({help:e.help===y?void 0:y,shown:b},i)},w)],p=[d("hint","Hint"),d("worked","Worked answer")],m=z({class:"step-check"},l,"Check"),u=k("div",{class:"step-actions"},m,...p.map(([,y])=>y)),f=()=>c({checked:!1}),g=null;return n.kind==="choice"&&(g=pi(n.options,t,f)),n.kind==="number"&&(g=el(n,t,f)),g?.addEventListener("keydown",({key:y})=>{y==="Enter"&&l()}),a(),{node:ts("Your turn",n.text,s,g,u,o,i),altered:h}}var sl=[1,.94,.88,.82,.76],es=class{constructor(t,e,s){this.easel=new Qe(t,s),this.words=k("div",{class:"step-words"}),this.asked=k("div",{class:"step-asked"}),this.side=k("div",{class:"step-side"},e,this.words,this.asked),this.control=k("div"),this.figure=k("div",{class:"step-figure"},this.easel.node,this.control),this.node=k("div",{class:"step"},this.side,this.figure);let o=new ResizeObserver(()=>requestAnimationFrame(()=>this.fit()));for(let i of[this.words,this.asked])o.observe(i)}show({id:t,steps:e,index:s,notebook:o,write:i,changed:r,together:a}){let[c,l]=[e[s],o.steps[s]],{control:h,question:d}=c,p=()=>h&&Ft(h,l.value),u={work:l,write:i,changed:r,setting:()=>p()?.value??l.hand},f=d&&d.kind!=="prediction"?fi(d,u):null,g=T=>{Object.assign(l,T),f?.altered(),r()},x={step:t,get value(){return l.hand},move:T=>g({hand:T}),kept:o.kept,keep(T,I){o.kept[T]=I,r()},told:o.steps.some(({told:T})=>T)},y=()=>{let T=p()?.picture??c.picture;a.results||!T?this.easel.hold(a.results):this.easel.show(T,x)},w=T=>{g({value:T}),y()},v=e[s-1]?.question,M=a.presenting?void 0:o.steps[s-1]?.answer,b=v?.kind==="prediction"?ui(v,M,i):null,$=a.votes||a.verdict,A=($||a.presenting&&f)&&c.together.length?c.together:c.words,E=(T,I="")=>T&&k("p",{class:I||null},...i(T)),C=c.more&&k("details",{},k("summary",{},"More"),E(c.more)),O=[a.verdict??b,...A.map(T=>E(T))];this.words.replaceChildren(...[...O,E(c.formula,"step-formula"),C].filter(Boolean));let R=f?.node;d?.kind==="prediction"&&(R=a.votes?ts("Vote",d.text,i,a.votes):mi(d,u)),this.asked.replaceChildren(...[R,E(c.note,"step-note")].filter(Boolean)),this.control.replaceChildren(h?qs(h,l.value,i,w):""),this.arrange(c.wide&&!$?"wide":"beside",!!R),y()}tell(...t){this.words.replaceChildren(...t),this.asked.replaceChildren(),this.control.replaceChildren(),this.easel.hold(),this.arrange("beside",!1)}arrange(t,e){this.node.dataset.layout=t,this.node.classList.toggle("asking",e),this.side.scrollTop=0,this.fit()}fit(){let{side:t}=this,e=()=>t.scrollHeight>t.clientHeight+1;for(let s of sl)if(t.style.setProperty("--scale",s),!e())break;e()?t.tabIndex=0:t.removeAttribute("tabindex")}};var gi=`/* The way through */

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
`;var wi=`/* The list of lessons */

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
`;var bi=`@container (min-width: 44.01em) {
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
`;var xi=`/* A step's question */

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
`;var yi=`.lab.lesson {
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
`;var ll=400,cl="Play the run, drag α, or open all the panels. To change the problem, download its scenario and load that in the app.",js=class{draws=0;gone=!1;constructor(t,e){this.journey=e;let s=c=>this.go({...e.place,view:c});this.menu=z({class:"step-menu",title:"All the lessons"},()=>s("contents")),this.heading=k("h1",{tabindex:-1});let o=k("div",{class:"step-header"},this.menu,this.heading),i=()=>[this.heading.textContent,e.entry.title];this.view=new es(e.venue.library,o,i),this.contents=k("div",{class:"contents",hidden:""}),this.bar=new de(e,this.go,this.turn);let r=[this.view.node,this.contents,this.bar.node],a=k("div",{class:"lesson-frame"},...r);this.root=t.appendChild(k("div",{class:"lab lesson"},a)),this.turned=si(this.root),this.stopListening=oi(c=>e.place.view||this.turn(c),()=>e.place.view&&s("")),addEventListener("popstate",this.follow),this.filling=new ht(this.root,()=>this.view.fit()),this.start()}async start(){let{journey:t}=this,e=t.venue.address.read();if(t.together=await t.venue.join?.(()=>this.hearClass()),this.gone)return t.close();this.filling.measure(),t.arrive(e),this.draw()}follow=()=>{let{address:t}=this.journey.venue;!t.ours||!this.journey.place.name||(this.journey.arrive(t.read()),this.draw())};hearClass(){let{place:t,lesson:e,together:s}=this.journey;this.gone||!e||(t.view||s?.standing(t,e.steps)===this.standing?this.bar.draw():this.draw())}go=t=>{let e=this.root.querySelector(".step-turning :focus-visible");this.journey.move(t),this.turned(),this.draw(!0);let s=!t.view&&!this.journey.step?.question&&!this.view.easel.plays,o=this.contents.hidden?this.heading:this.contents.querySelector("h1");e&&s||o.focus({preventScroll:!0});for(let i of this.filling.ancestors())i.scrollTop=0};get questionUnseen(){let{answer:t,checked:e,solved:s}=this.journey.work??{},o=this.view.asked.querySelector(".step-asking");return!o||t||e||s?!1:o.getBoundingClientRect().bottom>this.bar.next.getBoundingClientRect().top}turn=t=>{let e=this.journey.onward(t);t>0&&(!e||this.questionUnseen)?this.view.asked.scrollIntoView({block:"nearest"}):e&&this.go(e)};draw(t=!1){let{journey:e}=this,{place:s,entry:o,lesson:i,notebook:r,course:a}=e;this.draws++,e.settle();let[c,l]=[a.lessons.indexOf(o)+1,a.lessons.length],h=o.verbatim?`Lesson ${c} of ${l}`:`${c} · ${o.title}`;this.menu.replaceChildren(k("span",{},...e.rich(h))),this.menu.setAttribute("aria-label",`${this.menu.textContent}. All the lessons`),this.menu.hidden=l<2&&o.verbatim;let d=s.view==="contents";this.contents.hidden=!d,this.view.node.hidden=this.bar.node.hidden=d,this.contents.replaceChildren(...d?Ys(e,this.go):[]),this.bar.draw(),d?this.view.tell():!i||!r?this.bring():s.view?this.drawPlayground():this.drawStep(i.steps,r),e.record(t);let p=d?[]:[this.heading.textContent];e.venue.served||(document.title=[...p,a.title].join(" · "))}async bring(){let{draws:t,journey:e}=this,s=()=>t===this.draws;this.heading.replaceChildren(...e.writerOf(e.entry)(e.entry.title));let o={class:"step-waiting",role:"status"};this.view.tell(k("p",o,"Working out this lesson…"));try{await e.venue.library.load(e.place.name,e.place.game)}catch(i){let r=`This lesson could not be opened: ${i.message}.`,a=k("p",{class:"step-verdict warning",role:"alert"},r),c=z({},()=>this.draw(),"Try again");s()&&this.view.tell(a,k("p",{},c));return}s()&&this.draw()}drawStep(t,e){let{journey:s}=this,{place:o,following:i}=s,[r,a]=[o.step-1,s.writerOf(s.entry)],c=s.together?.follow(o,t)??{};this.standing=s.together?.standing(o,t),this.heading.replaceChildren(...a(t[r].title));let l=()=>{s.changed(),this.bar.draw()},h=String([o.name,o.game,r]);if(this.view.show({id:h,steps:t,index:r,notebook:e,write:a,changed:l,together:c}),c.presenting&&this.bar.draw(),!i)return;let{name:d,game:p}=s.resumed(i);setTimeout(()=>this.gone||s.venue.library.load(d,p).catch(()=>{}),ll)}async drawPlayground(){let{draws:t,journey:e,view:s}=this,o=e.scenario?.lab??"";this.heading.textContent="The playground",s.tell(k("p",{},cl)),s.arrange("wide",!1),await e.venue.library.unpack(o);let i={step:o,value:void 0,kept:{},told:!1,move(){},keep(){}};t===this.draws&&s.easel.show({kind:"lab",payload:o,view:{}},i)}destroy(){this.gone=!0,this.draws++,this.stopListening(),removeEventListener("popstate",this.follow),this.filling.stop(),this.journey.close(),this.view.easel.hold(),this.root.remove()}};function vi(n){class t{player;constructor(o){this.host=o}update({data:o}){this.player?.journey.record(),this.player??=new js(this.host,new ue(o,n))}destroy(){this.player?.destroy()}}return st(t,at,...[yi,xi,gi,wi,bi],...ti)}var{course:hl,played:dl,store:pl}=JSON.parse(document.getElementById("data")?.textContent??""),ml=new le(async(n,t)=>({...dl[n][t],store:pl})),ul=vi({library:ml,address:new ae("hash"),served:!1});ul({parentElement:document.getElementById("lab"),data:hl});
