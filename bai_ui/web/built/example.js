// Built by scripts/bundle. Do not edit.
var bt=`.editing {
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
`;function Qt(e,t,o){for(let[s,n]of Object.entries(t))n!=null&&e.setAttribute(s,n);return e.append(...o.filter(s=>s!=null)),e}function p(e,t={},...o){return Qt(document.createElement(e),t,o)}function D(e,t,...o){return Object.assign(p("button",e,...o),{onclick:t})}function wt(e){let[t]=e.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?e.charAt(0).toUpperCase()+e.slice(1):e}function j(e,t){e.setAttribute("aria-invalid",String(!!t)),e.title=t??""}function U(e,t,o=!1){let s={autocomplete:"off",spellcheck:"false",...t},n=o?p("textarea",{rows:1,cols:1,...s}):p("input",s),i=o?p("span",{class:"wraps","data-text":e.text},n):n;return n.value=e.text,j(n,e.fault),n.addEventListener("input",()=>{Object.assign(e,{text:n.value,value:void 0,fault:""}),o&&(i.dataset.text=n.value),j(n,"")}),{node:i,box:n}}function C(e){e instanceof HTMLElement&&(e.focus(),_(e)&&e.select())}function _(e){return e instanceof HTMLInputElement||e instanceof HTMLTextAreaElement}function xt(e){e.addEventListener("mousedown",t=>{let o=t.target;!(o instanceof HTMLInputElement)||o.matches(":focus")||t.button||(t.preventDefault(),C(o))})}function yt(e){for(let t of["keydown","keyup","keypress"])e.addEventListener(t,o=>o.stopPropagation())}function vt(){return Math.random().toString(36).slice(2)}function $(e){if(typeof e=="string")return{text:e};let t=Number(e.toPrecision(10)),s=Math.abs(t-e)<=1e-13*Math.abs(e)?t:Math.abs(e)>=1e3?Math.round(e):e.toPrecision(4);return{text:String(Number(s)),value:e}}function Zt(e,t){return(t&&e.trim().endsWith(t)?e.trim().slice(0,-t.length):e).normalize("NFKC").trim().replace(/^[−–]/,"-").replace(/^n ?= ?| ?[$€£¥₹] ?| ?%$/gi,"").replace(/(\d)[ '’](?=\d{3}(\D|$))/g,"$1").trim()}function kt(e,t){let o=t==="."?",":".",s=`(\\d+|[1-9]\\d{0,2}([${o}]\\d\\d)*([${o}]\\d{3})+)`,n=new RegExp(`^[-+]?(${s}([${t}]\\d*)?|[${t}]\\d+)(e[-+]?\\d+)?$`,"i"),i=Number(e.replaceAll(o,"").replace(t,"."));return n.test(e)&&Number.isFinite(i)?i:null}function Ot(e,t,o=""){let s=t==="percent"&&e.match(/^\s*(\d+)\s*(?:\/|of)\s*([1-9]\d*)\s*$/);if(s)return[0,1].map(()=>100*Number(s[1])/Number(s[2]));let n=Zt(e,o);return[kt(n,"."),kt(n,",")]}function nt(e,t=""){return Ot(e,"percent",t).some(o=>o!==null)}function N(e,t,o=""){let s=e.map(({text:l,value:c})=>c===void 0?Ot(l,t,o):[c,c]),n=l=>s.filter(c=>c[1-l]===null).length,r=s.map(([l,c])=>Math.min(l??1/0,c??1/0)).reduce((l,c)=>l+c,0),u=t==="percent"||t==="count"&&Math.abs(r-100)<.01,a=n(0)-n(1)||Number(e.some(({value:l=0})=>l%1));return s.map(([l,c],d)=>l===null||c===null||l===c?{value:l??c,doubtful:!1}:u||e[d].text.includes("%")?{value:Math.abs(l)<Math.abs(c)?l:c,doubtful:!1}:!a&&t==="count"?{value:Math.max(l,c),doubtful:!0}:{value:(a?a>0:!.5.toLocaleString().includes(","))?l:c,doubtful:!0})}function $t(e,t){let o=e.reduce((n,{value:i})=>n+(i??0),0),s=t==="count"&&o>0&&e.every(({value:n})=>(n??0)>=0);return e.map(({value:n,doubtful:i})=>{if(n===null)return"";let r=100*n/o,u=`${Number(r.toPrecision(r>99?5:r<10?2:3))}%`;return[i&&`= ${n}`,s&&u].filter(Boolean).join(" · ")})}var Mt=/^(grand )?total$/i;function Ct(e,t){let o=new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${t}\\n]*))([${t}\\n])`,"gy"),s=[[]];for(let[,n,i,r]of`${e}
`.matchAll(o)){let u=n?.replaceAll('""','"').replaceAll(`
`," ")??i;s[s.length-1].push(u.trim()),r===`
`&&s.push([])}return s.filter(n=>n.some(i=>i&&!/^:?-{3,}:?$/.test(i)))}function At(e,t=""){let o=e.replace(/\r\n?/g,`
`).replace(/^ *\||\| *$/gm,""),s=Ct(o,"	"),n=u=>nt(u,t),i=u=>u.slice(+(u.length>1));if(o.includes("	")||i(s).flat().every(n))return s;let r=o.replace(/ +/g," ").replace(/^ | $| (?=%)/gm,"");for(let u of"|;, "){let a=Ct(u===" "?r:o,u),l=i(a),c=l.flatMap(w=>w.slice(1)),d=l.every(w=>w.length===l[0].length),h=c.filter(n).length,b=h===c.length&&h>l.length;if(d&&(u===" "?b:2*h>c.length))return a}return s}function q(e){return(e[0]??[]).map((t,o)=>e.map(s=>s[o]))}function Y({corner:e,across:t,down:o,body:s}){return{corner:e,across:o,down:t,body:q(s)}}function St(e,{onTop:t=!1,onSide:o=!1},s=""){let n=y=>y!==""&&!nt(y,s),i=y=>2*y.filter(n).length>y.length,r=Math.max(...e.map(y=>y.length)),u=r>2&&n(e[0][0])&&!e[0].slice(1).some(Boolean),a=e.slice(Number(u&&e.length>1)),l=a[0].length===r-1&&i(a[0])&&n(a[1]?.[0]??""),d=a.map((y,L)=>l&&!L?["",...y]:y).map(y=>Array.from({length:r},(L,z)=>y[z]??"")),[h,b]=[d[0],d.map(y=>y[0])],w=r>1?i(h.slice(1)):n(h[0])&&!i(b.slice(1)),m=d.length>1?i(b.slice(Number(w||!h[0]))):n(h[0])&&!w,g=(h[0]?t&&m:w||m||t||o)&&r>1&&d.length>1,[v,k]=[Number(w||g),Number(m||g)],M=d.filter((y,L)=>!(k&&L&&Mt.test(y[0]))).map(y=>y.filter((L,z)=>!(v&&z&&Mt.test(h[z]))));return{corner:v&&k?h[0]:"",across:v?M[0].slice(k):null,down:k?M.slice(v).map(y=>y[0]):null,body:M.slice(v).map(y=>y.slice(k))}}function A(e,t){let o=s=>s.normalize("NFKC").toLowerCase().replace(/\s+/g," ").trim().replace(/^the /,"");return e?t.includes(e)?t.indexOf(e):t.map(o).indexOf(o(e)):-1}var Nt=["title","note","context","outcome","unit"],rt=["low","high","least","most","noise"];function K(e){let t=a=>({...a,name:$(a.name),cells:a.cells.map($)}),o=[...Nt,...rt].map(a=>[a,$(e[a])]),{grouped:s,yes_no:n,lower_is_better:i,fresh:r,positions:u}=e;return{grouped:s,yes_no:n,lower_is_better:i,fresh:r,fields:Object.fromEntries(o),groups:e.groups.map($),positions:u&&t({name:"",cells:u,tabled:!0,was:null}),populations:e.populations.map(t),arms:e.arms.map(t),candidates:e.candidates.map(t)}}function it(){let e=["","",""],t={name:"",cells:e,tabled:!1,was:null};return K({title:"",note:"",context:"",outcome:"",unit:"",low:0,high:100,least:"",most:"",noise:"",grouped:!0,yes_no:!0,lower_is_better:!1,fresh:!0,groups:e,positions:null,populations:[t,t],arms:[t,t,t],candidates:[]})}function S({populations:e,positions:t,arms:o,candidates:s}){return[...e,...t?[t]:[],...o,...s]}function P(e,t){return e.candidates.includes(t)?e.grouped&&t.tabled:e.grouped||t.tabled&&t!==e.positions}function Tt({groups:e},t){return{name:$(""),cells:e.map(()=>$("")),tabled:t,was:null}}function I(e,t){let o=s=>t.map(n=>s[n]??$(""));e.groups=o(e.groups);for(let s of S(e))s.cells=o(s.cells)}function F(e,t){let o=e.arms.some(s=>s.tabled);e.arms=t.map(s=>e.arms[s]??Tt(e,o))}function J(e,t){e.candidates=t.map(o=>e.candidates[o]??Tt(e,!0))}function G(e){return!e.text.trim()}function Et(e){let t=s=>{let n=[...s.keys()],i=n.filter(r=>!s[r].every(G));return i.length>=2?i:n},o=(s,n)=>[s,...S(e).map(i=>i.cells[n])];e.grouped&&I(e,t(e.groups.map(o))),F(e,t(e.arms.map(s=>[s.name,...s.cells]))),e.candidates=e.candidates.filter(s=>!(s.tabled&&s.cells.every(G)))}function at(e){let t=(o,s,n="")=>({cells:o.flatMap(i=>i.cells),kind:s,unit:n});return[...[...e.populations,...e.candidates].map(o=>t([o],"count")),t(e.positions?[e.positions]:[],"measure"),t(e.arms,e.yes_no?"percent":"measure",e.fields.unit.text.trim())]}function V(e){let{fields:t,grouped:o,yes_no:s,lower_is_better:n,fresh:i}=e,r=t.unit.text.trim(),u=rt.map(d=>({cells:[t[d]],kind:"measure",unit:r})),a=new Map;for(let{cells:d,kind:h,unit:b}of[...at(e),...u]){let w=N(d,h,b);for(let[m,f]of d.entries())a.set(f,w[m].value)}let l=d=>a.get(d)??d.text.trim(),c=d=>({...d,name:d.name.text,cells:d.cells.map(l)});return{...Object.fromEntries([...Nt,...rt].map(d=>[d,l(t[d])])),grouped:o,yes_no:s,lower_is_better:n,fresh:i,groups:e.groups.map(d=>d.text),positions:e.positions?.cells.map(l)??null,populations:e.populations.map(c),arms:e.arms.map(c),candidates:e.candidates.map(c)}}function Lt(e){let t=new Map(Object.entries(e.fields)),o=(s,n)=>{for(let[i,r]of n.entries())t.set(`${s}.${i}`,r)};o("groups",e.groups),o("positions",e.positions?.cells??[]);for(let s of["populations","arms","candidates"])for(let[n,i]of e[s].entries())t.set(`${s}.${n}.name`,i.name),o(`${s}.${n}`,i.cells);return t}var X=class{constructor(t){this.chosen=t,this.node=p("div",{class:"fields"}),this.boxes=new Map}draw(t){this.boxes.clear();let o=(a,l,c,d="")=>{let{box:h}=U(t.fields[a],{placeholder:d});return this.boxes.set(t.fields[a],h),p("label",{class:c},p("span",{},l),h)},s=[o("unit","Unit","short"),o("least","Lowest","short","auto"),o("most","Highest","short","auto"),o("noise","Noise, σ","short","auto")],n=[o("low","From","short"),o("high","To","short")],i=()=>{for(let a of s)a.hidden=t.yes_no;for(let a of n)a.hidden=t.grouped},r=(a,l,c)=>{let d=c.map(([h,b])=>{let w=p("input",{type:"radio",name:a});return w.checked=t[a]===b,w.onchange=()=>{t[a]=b,i(),this.chosen()},p("label",{},w,h)});return p("fieldset",{},p("legend",{},l),p("div",{},...d))},u=(...a)=>p("div",{},...a);i(),this.node.replaceChildren(u(o("title","The question","long","such as: Which drug should the clinic give?"),o("note","Note under it","rest","Where the numbers come from")),u(o("outcome","The outcome","name","such as: cured"),r("lower_is_better","Which is better",[["Higher",!1],["Lower",!0]]),r("yes_no","Each outcome is",[["Yes or no",!0],["A number",!1]]),...s),u(o("context","What differs between the two populations","name","such as: age"),r("grouped","It comes in",[["Subgroups",!0],["A range",!1]]),...n))}};var _t=`.lab .opener {
  width: 100%;
  height: 2.4rem;
  border-color: var(--edge);
  background: var(--st-secondary-background-color);
}

.opener::before {
  content: "✎ " / "";
}

dialog {
  box-sizing: border-box;
  width: min(84em, 100vw - 1.5em);
  max-width: none;
  max-height: calc(100% - 1.5em);
  margin-top: 0.75em;
  padding: 0;
  border: 1px solid var(--edge);
  border-radius: 0.8em;
  background: var(--st-background-color);
  color: inherit;
}

dialog[open] {
  display: flex;
  flex-direction: column;
}

dialog::backdrop {
  background: color-mix(in srgb, black 50%, transparent);
}

dialog button {
  padding: 0.4em 0.8em;
}

header,
footer {
  display: flex;
  gap: 0.6em;
  align-items: center;
  padding: 0.6em 1.2em;
}

h2 {
  flex: 1;
  margin: 0;
  font-size: 1.3em;
}

footer {
  border-top: 1px solid var(--edge);
}

footer > div {
  flex: 1;
  min-width: 0;
}

.lab .primary {
  min-width: 6.5em;
  border-color: transparent;
  background: var(--light-accent);
  color: var(--light-ground);
  font-weight: 650;
}

.lab .primary:focus-visible {
  outline-offset: 2px;
}

.status {
  color: var(--soft-text);
}

.lab .status button {
  margin-left: 0.5em;
  padding: 0.25em 0.6em;
  color: var(--st-text-color);
}

.paper {
  --names: clamp(14em, 32vw, 27em);
  margin: 0 1.2em;
  padding-bottom: 0.6em;
  overflow: auto;
  scroll-padding: 7em 0 0.5em var(--names);
}

.paper:has(.wide) {
  --names: clamp(12em, 22vw, 18em);
}

/* These stay in sight while a large table scrolls past. */
.fields,
.section span,
tfoot span {
  position: sticky;
  left: 0;
}

thead {
  position: sticky;
  top: 0;
  z-index: 2;
  background: var(--st-background-color);
}

.fields > div {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4em 1em;
  margin-bottom: 0.55em;
}

.fields > div > label {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  max-width: 100%;
}

.fields label > span,
legend {
  padding: 0 0 0.15em;
  color: var(--soft-text);
  font-size: 0.92em;
}

.fields .long {
  flex: 2 1 24em;
}

.fields .rest {
  flex: 1 1 14em;
}

.fields .name {
  width: 22em;
}

.fields .short {
  width: 5.5em;
}

fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}

fieldset > div {
  display: flex;
  border: 1px solid var(--edge);
  border-radius: 0.4em;
}

fieldset label {
  display: flex;
  gap: 0.35em;
  align-items: center;
  padding: 0.35em 0.6em;
  cursor: pointer;
}

fieldset input {
  margin: 0;
  accent-color: var(--st-primary-color);
}

table {
  width: 100%;
  border-spacing: 0;
}

th,
td {
  padding: 0.12em 0.2em;
  font-weight: inherit;
}

/* The names stay in sight while many subgroups scroll past. */
tr:not(.section) > :first-child:not([colspan]) {
  position: sticky;
  left: 0;
  z-index: 1;
  box-sizing: border-box;
  width: var(--names);
  min-width: var(--names);
  padding-left: 0;
  background: var(--st-background-color);
  text-align: left;
}

.bare {
  --names: min(44em, 80vw);
}

thead th {
  width: 13em;
  min-width: 6.4em;
  font-weight: 650;
  text-align: center;
  vertical-align: bottom;
}

thead td {
  text-align: center;
}

.section th {
  padding: 0.5em 0 0.15em;
  font-weight: 650;
  text-align: left;
}

table .name {
  display: flex;
  gap: 0.4em;
  align-items: center;
}

.role {
  flex: 0 0 6.2em;
  padding-left: 0.4em;
  border-left: 0.3em solid var(--source);
}

.target .role {
  border-color: var(--target);
}

.tools {
  white-space: nowrap;
}

.lab .tools button {
  width: 1.7em;
  height: 1.7em;
  padding: 0;
  border-color: transparent;
  color: var(--soft-text);
}

.lab .tools button:enabled:hover {
  border-color: var(--st-primary-color);
}

.lab .tools button:disabled {
  opacity: 0.3;
  cursor: default;
}

/* An unseen copy of the text gives the box its height. */
.wraps {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  min-width: 0;
}

.wraps::after {
  content: attr(data-text) " ";
  padding: 0.35em 0.5em;
  border: 1px solid;
  visibility: hidden;
  white-space: pre-wrap;
}

.wraps::after,
.wraps textarea {
  grid-area: 1 / 1;
  overflow-wrap: anywhere;
}

.wraps textarea {
  width: 100%;
  overflow: hidden;
  text-align: inherit;
  resize: none;
}

.number {
  position: relative;
}

.number input {
  width: 100%;
  text-align: right;
}

.number small {
  position: absolute;
  top: 50%;
  left: 0.7em;
  transform: translateY(-50%);
  pointer-events: none;
}

.curve {
  padding-left: 0.7em;
  color: var(--soft-text);
}

tfoot td {
  padding: 0.4em 0 0.1em;
}

tfoot button + button {
  margin-left: 0.5em;
}

@media (max-width: 640px) {
  .paper,
  .paper:has(.wide) {
    --names: 9em;
  }

  table:not(.bare) .name {
    display: block;
  }

  footer {
    flex-wrap: wrap;
  }

  footer > div {
    flex-basis: 100%;
  }
}
`;var lt="input, textarea",It=`${lt}, button:enabled`;function zt(e){let t=null,o=(r,u=lt)=>[...r.querySelectorAll(u)],s=r=>r.closest("td, th");function n(r,u,a,l=lt){let{rowIndex:c}=r.closest("tr");for(let d=c+a;e.rows[d];d+=a){let h=e.rows[d].cells[u],b=h&&o(h,l).at(-1);if(b)return b}}function i({key:r,shiftKey:u},a){let[l,c]=[s(a).cellIndex,u?-1:1],d=(f,g=c)=>f[f.indexOf(a)+g],h=a.closest("tr"),b=t??l;if(r!=="Shift"&&(t=r==="Tab"&&!u?b:null),r==="Tab"&&_(a)){let f=!u&&!d(o(h))&&b>0&&!h.closest("thead");f&&(t=1);let g=f?n(a,1,1):d(o(e));return g&&!s(g).cellIndex&&(t=0),g??(u?null:o(e,"tfoot button")[0])}if(r==="Enter"&&_(a)){let f=a.closest("tbody"),g=n(a,u?l:b,c);if(g&&(!f||b<l||!l||f.contains(g)))return g;let v=f&&o(f).filter(k=>s(k).cellIndex===l+c);return b===l&&v?.at(u?-1:0)||g||a}if(u)return null;if(r==="ArrowUp"||r==="ArrowDown")return n(a,l,r==="ArrowUp"?-1:1,It);let w={ArrowLeft:-1,ArrowRight:1}[r],m=!_(a)||(r==="ArrowLeft"?a.selectionEnd===0:a.selectionStart===a.value.length)||a instanceof HTMLInputElement&&!a.selectionStart&&a.selectionEnd===a.value.length;return w&&m?d(o(h,It),w):null}e.addEventListener("pointerdown",()=>{t=null}),e.addEventListener("keydown",r=>{if(r.isComposing||r.altKey||r.ctrlKey||r.metaKey)return;let u=r.target,l=r.key.length===1||["Backspace","Delete"].includes(r.key)?null:i(r,u);l&&(r.preventDefault(),C(l))})}var ct={kind:"subgroup",arrange:I,names:e=>e.groups,ways:[["←","left"],["→","right"]]},W={kind:"option",arrange:F,names:e=>e.arms.map(t=>t.name),ways:[["↑","up"],["↓","down"]]},Bt={...W,kind:"candidate",arrange:J,names:e=>e.candidates.map(t=>t.name)},ee=6,oe=[["We sample","the trial","source"],["We decide for","the clinic","target"]],Q=class{constructor(t){this.undoably=t,this.table=p("table",{"aria-label":"Head counts and outcomes"});let o=s=>s instanceof MouseEvent&&s.detail>1&&s.stopPropagation();this.table.addEventListener("click",o,!0),this.boxes=new Map,this.spots=new Map,this.labels=[],this.asides=new Map,this.toolbars=new Map,zt(this.table),xt(this.table)}draw(t){for(let m of[this.boxes,this.spots,this.asides,this.toolbars])m.clear();this.labels=[];let o=S(t).some(m=>P(t,m)),s=o?t.groups.length:0,n=m=>t.fields[m].text.trim(),i=(m,f)=>{let g=this.follow(p("span"),k=>k.replaceChildren(m())),v=p("th",{colspan:s+2,scope:"rowgroup"},g);return p("tbody",{},p("tr",{class:"section"},v),...f)},r=()=>{if(!t.arms.some(v=>P(t,v)))return"What we compare";let m=t.yes_no?"%":n("unit"),f=n("outcome")?`“${n("outcome")}”`:t.yes_no?"a yes":"outcome";return`What we compare: ${t.yes_no?"the chance of":"the average"} ${f}${m&&`, in ${m}`}`},u=t.populations.map((m,f)=>{let[g,v,k]=oe[f],E=this.box(m.name,{row:m,column:-1},()=>g,`such as ${v}`),M=()=>m.name.text||g;return this.row(t,m,s,M,k,p("span",{class:"role"},g),E)}),{positions:a}=t;if(a&&t.grouped){let m=()=>`${wt(n("context")||"context")}, as a number`,f=this.follow(p("span"),g=>g.replaceChildren(m()));u.push(this.row(t,a,s,m,"",f))}let l=t.arms.map((m,f)=>{let g=()=>`Name of option ${f+1}`,v=this.box(m.name,{row:m,column:-1},g,`Option ${f+1}`),k=()=>ut(t,W,f);return this.row(t,m,s,k,"",this.tools(t,W,f),v)}),c=(t.grouped?t.candidates:[]).map((m,f)=>{let g=()=>`Candidate ${f+1}`;return this.row(t,m,s,g,"",this.tools(t,Bt,f),p("span",{},g()))}),d=t.populations.some(m=>P(t,m)),h=c.length>0,b=[W,...t.grouped?[ct]:[],...h?[Bt]:[]],w=p("span",{},...b.map(m=>this.adder(t,m)));this.table.className=o?s>ee?"wide":"":"bare",this.table.replaceChildren(o?this.head(t):"",i(()=>d?"Who: head counts, or shares":"Who",u),i(r,l),h?i(()=>`What the learner thinks ${Dt(t)} might be`,c):"",p("tfoot",{},p("tr",{},p("td",{colspan:s+2},w)))),this.refresh(t)}refresh(t,o=null){let s=this.spots.get(o);if(!s?.row||s.column<0)for(let n of this.labels)n();for(let{cells:n,kind:i,unit:r}of at(t)){let u=$t(N(n,i,r),i);for(let[a,l]of n.entries()){let c=this.asides.get(l);c&&c.textContent!==u[a]&&(c.textContent=u[a])}}}follow(t,o){return this.labels.push(()=>o(t)),t}box(t,o,s,n=""){let{node:i,box:r}=U(t,{placeholder:n},!!n);return this.boxes.set(t,r),this.spots.set(r,o),this.follow(r,()=>r.setAttribute("aria-label",s())),i}head(t){let o=t.groups.map((i,r)=>{let u=()=>`Name of subgroup ${r+1}`,a=t.grouped?this.box(i,{row:null,column:r},u,`Subgroup ${r+1}`):this.follow(p("span"),l=>l.replaceChildren(jt(t,r)));return p("th",{scope:"col"},a)}),s=i=>p("tr",{},p("td"),...i,p("td")),n=t.groups.map((i,r)=>p("td",{},this.tools(t,ct,r)));return p("thead",{},t.grouped?s(n):null,s(o))}row(t,o,s,n,i,...r){let u=o.cells.slice(0,s).map((l,c)=>{if(!P(t,o)){let h=()=>t.grouped?`the same as ${Dt(t)}`:"a curve",b=p("td",{class:"curve",colspan:s});return c?"":this.follow(b,()=>b.replaceChildren(h()))}let d=this.box(l,{row:o,column:c},()=>`${n()}, ${jt(t,c)}`);return this.asides.set(l,p("small")),p("td",{},p("div",{class:"number"},this.asides.get(l),d))}),a=p("th",{scope:"row"},p("div",{class:"name"},...r));return p("tr",{class:i},a,...u,p("td"))}tools(t,o,s){let n=o.names(t),i=[...n.keys()].filter(d=>d!==s),r=()=>ut(t,o,s),u=(d,h,b,w)=>{let m={type:"button",tabindex:-1,disabled:b?null:""};return this.follow(D(m,w,d),f=>{f.title=h(),f.setAttribute("aria-label",h())})},a=o.ways.map(([d,h],b)=>{let w=s+2*b-1,m=[...i.slice(0,w),s,...i.slice(w)];return u(d,()=>`Move ${r()} ${h}`,w in n,()=>{this.undoably(`Moved ${r()} ${h}.`,()=>o.arrange(t,m));let f=this.toolbars.get(n[s])?.children[b];f?.matches(":enabled")?C(f):this.enterLine(n[s])})}),l=u("✕",()=>`Remove ${r()}`,n.length>1,()=>{this.undoably(`Removed ${r()}.`,()=>o.arrange(t,i)),this.enterLine(n[s+1]??n[s-1])}),c=p("span",{class:"tools"},...a,l);return this.toolbars.set(n[s],c),c}adder(t,o){let s=`${o===W?"an":"a"} ${o.kind}`;return D({type:"button"},()=>{let i=[...o.names(t).keys(),-1];this.undoably(`Added ${s}.`,()=>o.arrange(t,i)),this.enterLine(o.names(t)[i.length-1])},`Add ${s}`)}enterLine(t){let o=this.toolbars.get(t);C(this.boxes.get(t)??o?.closest("tr")?.querySelector("input")??o?.lastElementChild)}spotOf(t){return _(t)&&t.type!=="radio"?this.spots.get(t):{row:null,column:-1}}};function ut(e,t,o){return t.names(e)[o].text.trim()||`${t.kind} ${o+1}`}function Dt(e){return e.populations[1].name.text.trim()||"the target"}function jt(e,t){if(e.grouped)return ut(e,ct,t);let o=N([e.fields.low,e.fields.high],"measure"),[s,n]=o.map(({value:u})=>u??0),i=Math.min(Math.max(2-Math.floor(Math.log10(Math.abs(n-s)||1)),0),20),r=u=>Number((s+(n-s)*u/e.groups.length).toFixed(i));return`${r(t)} to ${r(t+1)}`}var se=/\b(n|counts?|shares?|size|mix|population|source|target)\b/i,B=e=>e.map(t=>t.text.trim()),R=e=>B(e.map(t=>t.name));function Pt(e,{down:t,body:o}){let s=c=>c.some(d=>d.includes("%")),n=o.map(c=>N(c.map($),"count").map(({value:d})=>d??0)),i=n.map(c=>c.reduce((d,h)=>d+h,0)),r=[...i].sort((c,d)=>d-c)[2]??1/0,u=n.map((c,d)=>se.test(t?.[d]??"")||[1,100].some(h=>Math.abs(i[d]/h-1)<.011)||!s(o[d])&&o.some(s)||e.yes_no&&c.some(h=>h>100)||c.every(Number.isInteger)&&i[d]>3*r);return(o.length===2||o.length>=4&&u.includes(!1)?[0,o.length-2].map(c=>[c,c+1]):[]).find(c=>c.every(d=>u[d]))??null}function ne(e,t){let{across:o,down:s,body:n}=e;return o||s?e:!t.row&&n.length===1?{...e,across:n[0],body:[]}:t.column<0&&n[0].length===1?{...e,down:n.flat(),body:[]}:e}function Ft(e,t,o){let s=(c,d)=>(c??[]).filter(h=>A(h,d)>=0).length,n=({across:c,down:d})=>s(c,B(e.groups))+s(d,R(S(e))),i=Y(t);if(!t.body.flat().length)return!!(o.row?t.across:t.down);if(n(t)!==n(i))return n(i)>n(t);let r=o.row&&e.populations.includes(o.row);if(t.across&&t.down){if(r&&t.across.length<=2&&t.down.length>2)return!0;let c=A(t.corner,B([e.fields.context]))>=0,d=h=>Pt(e,h)?Math.min(h.body.length,3):0;return c||d(i)>d(t)}let[u,a]=[t.body.length,t.body[0].length];return!(a===e.groups.length||a===1&&!r&&!t.down)&&o.column<=0&&u===e.groups.length}function ht(e,t,o,s){let n=Array.from({length:t},(l,c)=>A(e?.[c]??"",o)),i=n.map((l,c)=>n.indexOf(l)===c?l:-1),r=i.some(l=>l>=0),u=[...o.keys()].filter(l=>r?!o[l]:l>=s),a=o.length;return i.map(l=>l>=0?l:u.shift()??a++)}function Z(e,t){return[...Array(Math.max(t,...e.map(o=>o+1))).keys()]}function dt(e,t){t&&A(t,B([e]))<0&&Object.assign(e,$(t),{fault:""})}function Wt(e,t,o,s={}){if(o.row&&e.candidates.includes(o.row))return re(e,t,o,s);let n=ne(t,o),i=s.swap??Ft(e,n,o),r=i?Y(n):n,{across:u,down:a}=r,l=r.body.length?r.body:(a??[]).map(()=>[]),c=l.flat().length>0,d=!!(u&&a&&c);(u||c&&!e.arms.some(x=>x.tabled))&&(e.grouped=!0);let h=B(e.groups),b=u?.length??q(l).length,w=ht(u,b,h,d?0:Math.max(o.column,0)),m=u?.map(x=>A(x,h)<0)??[],f=!c&&o.column<=0&&m.includes(!1);if(d&&m.includes(!0)||f){let x=O=>G(e.groups[O]??$(""));I(e,w.map((O,st)=>m[st]&&!x(O)?-1:O)),w=[...w.keys()],i&&r.corner&&dt(e.fields.context,r.corner)}else I(e,Z(w,h.length));for(let[x,O]of w.entries())dt(e.groups[O],u?.[x]);let g=l.map((x,O)=>e.populations[A(a?.[O]??"",R(e.populations))]),v=o.row?e.populations.indexOf(o.row):-1,k=a?.some(x=>A(x,R(e.arms))>=0),E=v>=0&&!k&&(!d||l.length<=2),M=(!o.row||d&&l.length>2)&&Pt(e,r),y=E?[0,1].slice(0,2-v):M||[],L=s.counts===void 0?y:s.counts?M||[0,1]:[],z=e.populations.slice(E?v:0).filter(x=>!g.includes(x));for(let x of L.filter(O=>O<l.length))A(a?.[x]??"",R(e.arms))<0&&(g[x]??=z.shift());let Gt=g.some(Boolean);o.row&&o.row===e.positions&&!a&&(g[0]=o.row);let H=[...l.keys()].filter(x=>!g[x]),[ft,tt]=[a&&H.map(x=>a[x]),R(e.arms)],gt=ft?.map(x=>A(x,tt)<0)??[],Kt=!c&&o.row===e.arms[0]&&gt.includes(!1),et=d&&H.length>1&&gt.includes(!0)||Kt,Jt=et||!o.row?0:e.arms.indexOf(o.row),ot=ht(ft,H.length,tt,Math.max(Jt,0));F(e,et?ot:Z(ot,tt.length));for(let[x,O]of H.entries())g[O]=e.arms[et?x:ot[x]];for(let[x,O]of g.entries())if(O){dt(O.name,a?.[x]);for(let[st,Vt]of l[x].entries())O.cells[w[st]]=$(Vt)}if(e.grouped)for(let x of[...e.populations,...e.arms])x.tabled=!0;return{swap:i,counts:Gt}}function re(e,t,o,s){let n=s.swap??Ft(e,t,o),{across:i,body:r}=n?Y(t):t,u=ht(i,q(r).length,B(e.groups),o.column),a=o.row?e.candidates.indexOf(o.row):0;I(e,Z(u,e.groups.length)),J(e,Z([a+r.length-1],e.candidates.length));for(let[l,c]of r.entries()){let d=Object.assign(e.candidates[a+l],{tabled:!0});for(let[h,b]of c.entries())d.cells[u[h]]=$(b)}return{swap:n,counts:!0}}var Rt=`.lab {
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
`;var Ht=`/* Every colour that a style sheet or a script names. Each is that of bai_ui/look/theme.py. */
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
`;function Ut(e,...t){let o=new WeakMap;return s=>{let n=s.parentElement;if(!o.has(n)){let u=n instanceof ShadowRoot?n:n.attachShadow({mode:"open"}),a=u.appendChild(p("style",{},Ht,Rt,...t));o.set(n,{sheet:a,view:new e(u)})}let{sheet:i,view:r}=Object.assign(o.get(n),{latest:s});return r.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{o.get(n)?.latest===s&&(r.destroy(),i.remove(),o.delete(n))}}}var le=2500,qt="Tab goes along, Enter goes down, and the arrows go anywhere. Or paste a table from a spreadsheet, with or without its headings.",ce="Over a range each option is a curve, which you shape in the picture or the sidebar. To type numbers, choose Subgroups.";function T(e,t,o=""){return D({type:"button",class:o},t,e)}var mt=class{constructor(t){this.data=null,this.draft=it(),this.sent=new Map,this.ticket="",this.send=()=>{},this.fields=new X(()=>this.chosen()),this.grid=new Q((i,r)=>this.undoably(i,r)),this.status=p("div",{class:"status",role:"status"}),this.faults=p("div",{class:"faults",role:"alert"});let o=T("Cancel",()=>this.dialog.close());this.submit=T("Apply",()=>this.apply(),"primary");let s=T("Start from a blank",()=>this.startAfresh());this.paper=p("div",{class:"paper"},this.fields.node,this.grid.table),this.dialog=p("dialog",{"aria-labelledby":"heading"},p("header",{},p("h2",{id:"heading"},"Your own example"),s),this.paper,p("footer",{},p("div",{},this.faults,this.status),this.submit,o));let n=T("Your own example",()=>this.open(),"opener");n.setAttribute("aria-haspopup","dialog"),this.root=t.appendChild(p("div",{class:"lab editing"},n,this.dialog)),yt(this.dialog),this.dialog.addEventListener("keydown",i=>this.pressed(i)),this.dialog.addEventListener("input",i=>this.clearTwin(i.target),!0),this.dialog.addEventListener("input",i=>this.typed(i.target)),this.dialog.addEventListener("paste",i=>this.pasted(i)),this.dialog.addEventListener("focusin",()=>this.showFaults()),this.dialog.addEventListener("close",()=>this.empty())}update({data:t,setTriggerValue:o}){let s=this.data;this.data=t,this.send=o,s&&t.summons>s.summons?this.open():t.answer?.ticket===this.ticket?this.answered(t.answer.faults):this.dialog.open&&JSON.stringify(t.sheet)!==JSON.stringify(s?.sheet)&&this.open()}destroy(){this.root.remove()}open(){this.data&&(this.hold(),this.show(K(this.data.sheet)),this.dialog.open||this.dialog.showModal(),this.boxOf(this.draft.fields.title)?.focus())}empty(){this.dialog.open||(this.ticket="",this.fields.node.replaceChildren(),this.grid.table.replaceChildren())}show(t){this.draft=t,this.fields.draw(t),this.grid.draw(t),this.showFaults(),this.hint()}boxOf(t){return this.fields.boxes.get(t)??this.grid.boxes.get(t)}say(...t){this.status.replaceChildren(...t.filter(o=>o!==!1))}hint(){let t=this.draft.grouped||this.draft.arms.some(s=>s.tabled),o=this.percentOffer();o?this.say("Every chance is 1% or less.",o):this.say(t?qt:ce)}clearTwin(t){if(!Yt(t)||!t.title)return;let o=[...this.grid.boxes].filter(([i,r])=>r!==t&&i.fault===t.title&&pt(i));if(o.length!==1)return;let[[s,n]]=o;s.fault="",j(n,"")}typed(t){this.grid.refresh(this.draft,t),this.showFaults(),this.hint()}chosen(){let{draft:t}=this;for(let o of[...t.populations,...t.arms])o.tabled||=o.cells.some(pt);this.grid.draw(t),this.hint()}undoably(t,o){let s=structuredClone(this.draft);o(),this.show(this.draft);let n=()=>{this.show(s),this.submit.focus()},i=this.draft.fresh&&!s.fresh?"Bring the last one back":"Take it back";this.say(t,T(i,n,"undo"))}startAfresh(){this.undoably(qt,()=>{this.draft=it()}),C(this.boxOf(this.draft.fields.title))}percentOffer(){let{arms:t,yes_no:o}=this.draft,s=t.flatMap(l=>l.cells),n=this.data?.sheet.yes_no&&!s.every(pt),i=o&&this.draft.grouped&&!n&&!s.some(({text:l})=>/[%/]/.test(l)),r=i?N(s,"percent").map(({value:l})=>l??1/0):[];if(!i||Math.max(...r)>1)return!1;let u=l=>Number((100*l).toPrecision(12)),a=Math.max(...r);return T(`Read ${a} as ${u(a)}%`,()=>{this.undoably("Multiplied by 100.",()=>{for(let[l,c]of s.entries())Object.assign(c,$(u(r[l])))}),this.submit.focus()})}pasted(t){let o=this.grid.spotOf(t.target),s=this.draft.fields.unit.text.trim(),n=t.clipboardData?.getData("text/plain")??"",r=Yt(t.target)&&/^[^\t\n]+$/.test(n.trim())?[[n.trim()]]:At(n,s),u=r.flat().length;if(!o&&!(r.length>1&&u>r.length)||(u===1&&o&&(t.preventDefault(),document.execCommand("insertText",!1,r[0][0])),u<=1))return;if(t.preventDefault(),u>le)return this.say(`That is ${u.toLocaleString("en")} cells. For a log of single outcomes, use Your data.`);let{row:a,column:l}=o??{row:null,column:-1},c=St(r,{onTop:!a,onSide:l<0},s),[d,h]=[structuredClone(this.draft),a?S(this.draft).indexOf(a):-1],b=w=>{this.draft=structuredClone(d);let m={row:S(this.draft)[h]??null,column:l},f={swap:!1,counts:!1};this.undoably("Pasted.",()=>{f=Wt(this.draft,c,m,w)});let{swap:g,counts:v}=f,k=(g?c.across:c.down)?.length??0,E=v?"It has no head counts":"It begins with head counts";c.body.flat().length&&this.status.append(T("Swap rows and columns",()=>b({swap:!g}))),k>1&&c.across&&c.down&&this.status.append(T(E,()=>b({swap:g,counts:!v}))),this.status.append(this.percentOffer()||"");let M=S(this.draft)[h],y=M?M.cells[l]??M.name:this.draft.groups[Math.max(l,0)];C(this.boxOf(y)??this.submit)};b({})}pressed(t){if(t.isComposing||t.defaultPrevented)return;let o={Enter:this.submit,z:this.status.querySelector(".undo")}[t.key];o&&(t.ctrlKey||t.metaKey)&&(t.preventDefault(),o.click()),t.key==="Escape"&&this.changed()&&(t.preventDefault(),this.say("You have made changes. Apply keeps them, and Cancel drops them."),this.submit.focus())}changed(){let t=this.data&&V(K(this.data.sheet));return JSON.stringify(V(this.draft))!==JSON.stringify(t)}hold(t=""){this.ticket=t,this.paper.inert=!!t,this.submit.textContent=t?"Applying…":"Apply"}apply(){let t=this.ticket||vt();Et(this.draft),this.sent=Lt(this.draft);for(let o of this.sent.values())o.fault="";this.show(this.draft),this.submit.focus(),this.hold(t),this.send("applied",{ticket:t,sheet:V(this.draft)})}answered(t){if(this.hold(),!Object.keys(t).length)return this.dialog.close();let o=[];for(let[s,n]of Object.entries(t)){let i=this.sent.get(s),r=i&&this.boxOf(i);i&&r?(i.fault=n,j(r,n)):o.push(n)}this.say("Not applied yet. All that you typed is kept. ",o.join(" ")),C(this.marked()[0]),this.showFaults()}marked(){return[...this.dialog.querySelectorAll("[aria-invalid=true]")]}showFaults(){let t=this.marked(),o=t.find(r=>r.matches(":focus"))??t[0],s=o&&(o.getAttribute("aria-label")??o.labels?.[0].textContent),n=t.length>1?` (${t.length-1} more marked)`:"",i=o?`${s}: ${o.title}${n}`:"";this.faults.textContent!==i&&(this.faults.textContent=i)}};function Yt(e){return e instanceof HTMLTextAreaElement}function pt(e){return e.value===void 0&&e.text.trim()!==""}var Qe=Ut(mt,bt,_t);export{Qe as default};
