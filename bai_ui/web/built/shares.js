// Built by scripts/bundle. Do not edit.
var E=`.editing {
  --edge: color-mix(in srgb, var(--st-text-color) 22%, transparent);
}

.editing :is(input:not([type="radio"]), textarea) {
  box-sizing: border-box;
  min-width: 0;
  margin: 0;
  padding: 0.35em 0.5em;
  border: 1px solid var(--edge);
  border-radius: 0.4em;
  background: var(--st-secondary-background-color);
  color: inherit;
  font: inherit;
}

.editing ::placeholder {
  color: var(--soft-text);
  font-style: italic;
  font-weight: 400;
  opacity: 0.8;
}

.editing :is(input, textarea, button):focus-visible {
  outline: 2px solid var(--st-primary-color);
  outline-offset: -1px;
}

.editing [aria-invalid="true"] {
  border-color: var(--problem) !important;
  outline-color: var(--problem) !important;
  box-shadow: inset 0.3em 0 var(--problem);
  background: color-mix(in srgb, var(--problem) 12%, var(--st-background-color)) !important;
}

.editing small {
  color: var(--soft-text);
  font-size: 0.88em;
  white-space: nowrap;
}

.faults:not(:empty) {
  margin: 0.2em 0;
  padding: 0.3em 0.6em;
  border-left: 0.3em solid var(--problem);
  border-radius: 0.4em;
  background: color-mix(in srgb, var(--problem) 13%, transparent);
  overflow-wrap: anywhere;
}
`;function U(e,t,o){for(let[r,n]of Object.entries(t))n!=null&&e.setAttribute(r,n);return e.append(...o.filter(r=>r!=null)),e}function p(e,t={},...o){return U(document.createElement(e),t,o)}function k(e,t){e.setAttribute("aria-invalid",String(!!t)),e.title=t??""}function A(e,t,o=!1){let r={autocomplete:"off",spellcheck:"false",...t},n=o?p("textarea",{rows:1,cols:1,...r}):p("input",r),s=o?p("span",{class:"wraps","data-text":e.text},n):n;return n.value=e.text,k(n,e.fault),n.addEventListener("input",()=>{Object.assign(e,{text:n.value,value:void 0,fault:""}),o&&(s.dataset.text=n.value),k(n,"")}),{node:s,box:n}}function O(e){e instanceof HTMLElement&&(e.focus(),V(e)&&e.select())}function V(e){return e instanceof HTMLInputElement||e instanceof HTMLTextAreaElement}function T(e){e.addEventListener("mousedown",t=>{let o=t.target;!(o instanceof HTMLInputElement)||o.matches(":focus")||t.button||(t.preventDefault(),O(o))})}function z(e){for(let t of["keydown","keyup","keypress"])e.addEventListener(t,o=>o.stopPropagation())}function L(){return Math.random().toString(36).slice(2)}function y(e){if(typeof e=="string")return{text:e};let t=Number(e.toPrecision(10)),r=Math.abs(t-e)<=1e-13*Math.abs(e)?t:Math.abs(e)>=1e3?Math.round(e):e.toPrecision(4);return{text:String(Number(r)),value:e}}function Y(e,t){return(t&&e.trim().endsWith(t)?e.trim().slice(0,-t.length):e).normalize("NFKC").trim().replace(/^[−–]/,"-").replace(/^n ?= ?| ?[$€£¥₹] ?| ?%$/gi,"").replace(/(\d)[ '’](?=\d{3}(\D|$))/g,"$1").trim()}function j(e,t){let o=t==="."?",":".",r=`(\\d+|[1-9]\\d{0,2}([${o}]\\d\\d)*([${o}]\\d{3})+)`,n=new RegExp(`^[-+]?(${r}([${t}]\\d*)?|[${t}]\\d+)(e[-+]?\\d+)?$`,"i"),s=Number(e.replaceAll(o,"").replace(t,"."));return n.test(e)&&Number.isFinite(s)?s:null}function D(e,t,o=""){let r=t==="percent"&&e.match(/^\s*(\d+)\s*(?:\/|of)\s*([1-9]\d*)\s*$/);if(r)return[0,1].map(()=>100*Number(r[1])/Number(r[2]));let n=Y(e,o);return[j(n,"."),j(n,",")]}function M(e,t=""){return D(e,"percent",t).some(o=>o!==null)}function I(e,t,o=""){let r=e.map(({text:l,value:c})=>c===void 0?D(l,t,o):[c,c]),n=l=>r.filter(c=>c[1-l]===null).length,i=r.map(([l,c])=>Math.min(l??1/0,c??1/0)).reduce((l,c)=>l+c,0),a=t==="percent"||t==="count"&&Math.abs(i-100)<.01,d=n(0)-n(1)||Number(e.some(({value:l=0})=>l%1));return r.map(([l,c],f)=>l===null||c===null||l===c?{value:l??c,doubtful:!1}:a||e[f].text.includes("%")?{value:Math.abs(l)<Math.abs(c)?l:c,doubtful:!1}:!d&&t==="count"?{value:Math.max(l,c),doubtful:!0}:{value:(d?d>0:!.5.toLocaleString().includes(","))?l:c,doubtful:!0})}function P(e,t){let o=e.reduce((n,{value:s})=>n+(s??0),0),r=t==="count"&&o>0&&e.every(({value:n})=>(n??0)>=0);return e.map(({value:n,doubtful:s})=>{if(n===null)return"";let i=100*n/o,a=`${Number(i.toPrecision(i>99?5:i<10?2:3))}%`;return[s&&`= ${n}`,r&&a].filter(Boolean).join(" · ")})}var _=/^(grand )?total$/i;function F(e,t){let o=new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${t}\\n]*))([${t}\\n])`,"gy"),r=[[]];for(let[,n,s,i]of`${e}
`.matchAll(o)){let a=n?.replaceAll('""','"').replaceAll(`
`," ")??s;r[r.length-1].push(a.trim()),i===`
`&&r.push([])}return r.filter(n=>n.some(s=>s&&!/^:?-{3,}:?$/.test(s)))}function H(e,t=""){let o=e.replace(/\r\n?/g,`
`).replace(/^ *\||\| *$/gm,""),r=F(o,"	"),n=a=>M(a,t),s=a=>a.slice(+(a.length>1));if(o.includes("	")||s(r).flat().every(n))return r;let i=o.replace(/ +/g," ").replace(/^ | $| (?=%)/gm,"");for(let a of"|;, "){let d=F(a===" "?i:o,a),l=s(d),c=l.flatMap(m=>m.slice(1)),f=l.every(m=>m.length===l[0].length),h=c.filter(n).length,x=h===c.length&&h>l.length;if(f&&(a===" "?x:2*h>c.length))return d}return r}function K(e,{onTop:t=!1,onSide:o=!1},r=""){let n=u=>u!==""&&!M(u,r),s=u=>2*u.filter(n).length>u.length,i=Math.max(...e.map(u=>u.length)),a=i>2&&n(e[0][0])&&!e[0].slice(1).some(Boolean),d=e.slice(Number(a&&e.length>1)),l=d[0].length===i-1&&s(d[0])&&n(d[1]?.[0]??""),f=d.map((u,w)=>l&&!w?["",...u]:u).map(u=>Array.from({length:i},(w,v)=>u[v]??"")),[h,x]=[f[0],f.map(u=>u[0])],m=i>1?s(h.slice(1)):n(h[0])&&!s(x.slice(1)),$=f.length>1?s(x.slice(Number(m||!h[0]))):n(h[0])&&!m,C=(h[0]?t&&$:m||$||t||o)&&i>1&&f.length>1,[g,b]=[Number(m||C),Number($||C)],S=f.filter((u,w)=>!(b&&w&&_.test(u[0]))).map(u=>u.filter((w,v)=>!(g&&v&&_.test(h[v]))));return{corner:g&&b?h[0]:"",across:g?S[0].slice(b):null,down:b?S.slice(g).map(u=>u[0]):null,body:S.slice(g).map(u=>u.slice(b))}}function B(e,t){let o=r=>r.normalize("NFKC").toLowerCase().replace(/\s+/g," ").trim().replace(/^the /,"");return e?t.includes(e)?t.indexOf(e):t.map(o).indexOf(o(e)):-1}var G=`.shares {
  font-size: 0.92rem;
}

.rows {
  display: grid;
  gap: 0.15em;
  max-height: 11.5em;
  overflow-y: auto;
}

.rows label {
  display: flex;
  gap: 0.5em;
  align-items: center;
}

.rows span {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}

.shares .rows input {
  width: 5.6em;
  padding-block: 0.2em;
  text-align: right;
}
`;var R=`.lab {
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
`;var W=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function q(e,...t){let o=new WeakMap;return r=>{let n=r.parentElement;if(!o.has(n)){let a=n instanceof ShadowRoot?n:n.attachShadow({mode:"open"}),d=a.appendChild(p("style",{},W,R,...t));o.set(n,{sheet:d,view:new e(a)})}let{sheet:s,view:i}=Object.assign(o.get(n),{latest:r});return i.update(r),r.data.awaited&&requestAnimationFrame(()=>r.setTriggerValue("shown",!0)),()=>{o.get(n)?.latest===r&&(i.destroy(),s.remove(),o.delete(n))}}}var N=class{constructor(t){this.data={who:"",rows:[],counts:[],most:0},this.rows=[],this.pending=new Map,this.ticket="",this.send=()=>{},this.list=p("div",{class:"rows",role:"group"}),this.faults=p("div",{class:"faults",role:"alert"}),this.root=t.appendChild(p("div",{class:"lab editing shares"},this.list,this.faults)),z(this.root),T(this.root)}update({data:t,setTriggerValue:o}){let r=this.data;this.data=t,this.send=o;let n=JSON.stringify([t.who,t.rows])!==JSON.stringify([r.who,r.rows]);n&&this.build();let s=n||t.ticket===r.ticket&&String(t.counts)!==String(r.counts);(s||t.ticket===this.ticket)&&this.pending.clear();for(let[i,a]of this.rows.entries())(s||!(a.unsent||this.pending.has(i)))&&this.write(a,t.counts[i]);this.refresh()}destroy(){this.root.remove()}build(){let{who:t,rows:o}=this.data;this.list.setAttribute("aria-label",`Head counts or shares in ${t}`),this.list.replaceChildren(),this.rows=o.map((r,n)=>{let s=y(""),{box:i}=A(s,{"aria-label":`${r} in ${t}`}),a={cell:s,box:i,aside:p("small"),unsent:!1};return i.addEventListener("input",()=>{a.unsent=!0,this.refresh()}),i.onblur=()=>this.commit(),i.onkeydown=d=>this.pressed(d,n),i.onpaste=d=>this.pasted(d,n),this.list.append(p("label",{},p("span",{},r),a.aside,i)),a})}write(t,o){let{box:r,cell:n}=t,s=r.matches(":focus")&&r.selectionStart!==r.selectionEnd;Object.assign(n,{value:void 0,fault:""},y(o)),t.unsent=typeof o=="string",r.value!==n.text&&(r.value=n.text,s&&r.select())}readings(){return I(this.rows.map(t=>t.cell),"count")}refresh(){let t=P(this.readings(),"count");for(let[r,{aside:n,box:s,cell:i}]of this.rows.entries())n.textContent=t[r],k(s,i.fault);let o=this.rows.find(r=>r.cell.fault)?.cell.fault??"";this.faults.textContent!==o&&(this.faults.textContent=o)}commit(){let t=!1;for(let[o,{value:r}]of this.readings().entries()){let n=this.rows[o];if(n.unsent)if(r!==null&&r>=0&&r<=this.data.most)this.pending.set(o,r),n.unsent=!1,t=!0;else{let[s,i]=[this.data.rows[o],y(this.data.counts[o]).text];n.cell.fault=`${s} needs a head count or a share, from 0 to a trillion. It is still ${i}.`}}this.refresh(),t&&(this.ticket=L(),this.send("typed",{ticket:this.ticket,rows:this.data.rows,counts:[...this.pending]}))}pressed(t,o){if(t.isComposing)return;t.key==="Escape"&&(this.write(this.rows[o],this.pending.get(o)??this.data.counts[o]),this.refresh());let r={Enter:t.shiftKey?-1:1,ArrowDown:1,ArrowUp:-1}[t.key];r&&(t.preventDefault(),this.commit(),O((this.rows[o+r]??this.rows[o]).box))}pasted(t,o){let r=H(t.clipboardData?.getData("text/plain")??"");if(r.flat().length<=1)return;t.preventDefault();let{across:n,down:s,body:i}=K(r,{}),[a,d]=[i.flat(),i.length>1?s:n],l=a.map((f,h)=>d?B(d[h],this.data.rows):o+h);if(!(i.length===1||i[0]?.length===1)||l.some(f=>!this.rows[f])){this.faults.textContent="That does not fit these rows. Paste it into Your own example.";return}for(let[f,h]of l.entries())this.write(this.rows[h],a[f]);this.commit()}},$t=q(N,E,G);export{$t as default};
