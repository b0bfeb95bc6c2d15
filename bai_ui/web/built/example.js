// Built by scripts/bundle. Do not edit.
var ht=`.editing {
  --edge: color-mix(in srgb, var(--st-text-color) 22%, transparent);
  --fault: #d55e00;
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
  border-color: var(--fault) !important;
  outline-color: var(--fault) !important;
  box-shadow: inset 0.3em 0 var(--fault);
  background: color-mix(in srgb, var(--fault) 12%, var(--st-background-color)) !important;
}

.editing small {
  color: var(--soft-text);
  font-size: 0.88em;
  white-space: nowrap;
}

.faults:not(:empty) {
  margin: 0.2em 0;
  padding: 0.3em 0.6em;
  border-left: 0.3em solid var(--fault);
  border-radius: 0.4em;
  background: color-mix(in srgb, var(--fault) 13%, transparent);
  overflow-wrap: anywhere;
}
`;function Yt(e,t,o){for(let[s,n]of Object.entries(t))n!=null&&e.setAttribute(s,n);return e.append(...o.filter(s=>s!=null)),e}function h(e,t={},...o){return Yt(document.createElement(e),t,o)}function z(e,t,...o){return Object.assign(h("button",e,...o),{onclick:t})}function mt(e){let[t]=e.split(" ");return t===t.toLowerCase()&&!/^[α-ω]$/.test(t)?e.charAt(0).toUpperCase()+e.slice(1):e}function R(e,t){e.setAttribute("aria-invalid",String(!!t)),e.title=t??""}function H(e,t,o=!1){let s={autocomplete:"off",spellcheck:"false",...t},n=o?h("textarea",{rows:1,cols:1,...s}):h("input",s),r=o?h("span",{class:"wraps","data-text":e.text},n):n;return n.value=e.text,R(n,e.fault),n.addEventListener("input",()=>{Object.assign(e,{text:n.value,value:void 0,fault:""}),o&&(r.dataset.text=n.value),R(n,"")}),{node:r,box:n}}function M(e){e instanceof HTMLElement&&(e.focus(),E(e)&&e.select())}function E(e){return e instanceof HTMLInputElement||e instanceof HTMLTextAreaElement}function ft(e){e.addEventListener("mousedown",t=>{let o=t.target;!(o instanceof HTMLInputElement)||o.matches(":focus")||t.button||(t.preventDefault(),M(o))})}function gt(e){for(let t of["keydown","keyup","keypress"])e.addEventListener(t,o=>o.stopPropagation())}function bt(){return Math.random().toString(36).slice(2)}function k(e){if(typeof e=="string")return{text:e};let t=Number(e.toPrecision(10)),s=Math.abs(t-e)<=1e-13*Math.abs(e)?t:Math.abs(e)>=1e3?Math.round(e):e.toPrecision(4);return{text:String(Number(s)),value:e}}function qt(e,t){return(t&&e.trim().endsWith(t)?e.trim().slice(0,-t.length):e).normalize("NFKC").trim().replace(/^[−–]/,"-").replace(/^n ?= ?| ?[$€£¥₹] ?| ?%$/gi,"").replace(/(\d)[ '’](?=\d{3}(\D|$))/g,"$1").trim()}function wt(e,t){let o=t==="."?",":".",s=`(\\d+|[1-9]\\d{0,2}([${o}]\\d\\d)*([${o}]\\d{3})+)`,n=new RegExp(`^[-+]?(${s}([${t}]\\d*)?|[${t}]\\d+)(e[-+]?\\d+)?$`,"i"),r=Number(e.replaceAll(o,"").replace(t,"."));return n.test(e)&&Number.isFinite(r)?r:null}function xt(e,t,o=""){let s=t==="percent"&&e.match(/^\s*(\d+)\s*(?:\/|of)\s*([1-9]\d*)\s*$/);if(s)return[0,1].map(()=>100*Number(s[1])/Number(s[2]));let n=qt(e,o);return[wt(n,"."),wt(n,",")]}function Z(e,t=""){return xt(e,"percent",t).some(o=>o!==null)}function S(e,t,o=""){let s=e.map(({text:c,value:p})=>p===void 0?xt(c,t,o):[p,p]),n=c=>s.filter(p=>p[1-c]===null).length,i=s.map(([c,p])=>Math.min(c??1/0,p??1/0)).reduce((c,p)=>c+p,0),u=t==="percent"||t==="count"&&Math.abs(i-100)<.01,a=n(0)-n(1)||Number(e.some(({value:c=0})=>c%1));return s.map(([c,p],l)=>c===null||p===null||c===p?{value:c??p,doubtful:!1}:u||e[l].text.includes("%")?{value:Math.abs(c)<Math.abs(p)?c:p,doubtful:!1}:!a&&t==="count"?{value:Math.max(c,p),doubtful:!0}:{value:(a?a>0:!.5.toLocaleString().includes(","))?c:p,doubtful:!0})}function yt(e,t){let o=e.reduce((n,{value:r})=>n+(r??0),0),s=t==="count"&&o>0&&e.every(({value:n})=>(n??0)>=0);return e.map(({value:n,doubtful:r})=>{if(n===null)return"";let i=n/o>.99?4:2,u=`${Number((100*n/o).toPrecision(i))}%`;return[r&&`= ${n}`,s&&u].filter(Boolean).join(" · ")})}var vt=/^(grand )?total$/i;function kt(e,t){let o=new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${t}\\n]*))([${t}\\n])`,"gy"),s=[[]];for(let[,n,r,i]of`${e}
`.matchAll(o)){let u=n?.replaceAll('""','"').replaceAll(`
`," ")??r;s[s.length-1].push(u.trim()),i===`
`&&s.push([])}return s.filter(n=>n.some(r=>r&&!/^:?-{3,}:?$/.test(r)))}function Ot(e,t=""){let o=e.replace(/\r\n?/g,`
`).replace(/^ *\||\| *$/gm,""),s=kt(o,"	"),n=u=>Z(u,t),r=u=>u.slice(+(u.length>1));if(o.includes("	")||r(s).flat().every(n))return s;let i=o.replace(/ +/g," ").replace(/^ | $| (?=%)/gm,"");for(let u of"|;, "){let a=kt(u===" "?i:o,u),c=r(a),p=c.flatMap(m=>m.slice(1)),l=c.every(m=>m.length===c[0].length),d=p.length>(u===" "?c.length:0);if(l&&d&&2*p.filter(n).length>p.length)return a}return s}function tt(e){return(e[0]??[]).map((t,o)=>e.map(s=>s[o]))}function et({corner:e,across:t,down:o,body:s}){return{corner:e,across:o,down:t,body:tt(s)}}function $t(e,{onTop:t=!1,onSide:o=!1},s=""){let n=y=>y!==""&&!Z(y,s),r=y=>2*y.filter(n).length>y.length,i=Math.max(...e.map(y=>y.length)),u=i>2&&n(e[0][0])&&!e[0].slice(1).some(Boolean),a=e.slice(Number(u&&e.length>1)),c=a[0].length===i-1&&r(a[0])&&n(a[1]?.[0]??""),l=a.map((y,T)=>c&&!T?["",...y]:y).map(y=>Array.from({length:i},(T,L)=>y[L]??"")),[d,m]=[l[0],l.map(y=>y[0])],f=i>1?r(d.slice(1)):n(d[0])&&!r(m.slice(1)),w=l.length>1?r(m.slice(Number(f||!d[0]))):n(d[0])&&!f,g=(d[0]?t&&w:f||w||t||o)&&i>1&&l.length>1,[O,$]=[Number(f||g),Number(w||g)],_=l.filter((y,T)=>!($&&T&&vt.test(y[0]))).map(y=>y.filter((T,L)=>!(O&&L&&vt.test(d[L]))));return{corner:O&&$?d[0]:"",across:O?_[0].slice($):null,down:$?_.slice(O).map(y=>y[0]):null,body:_.slice(O).map(y=>y.slice($))}}function C(e,t){let o=s=>s.normalize("NFKC").toLowerCase().replace(/\s+/g," ").trim().replace(/^the /,"");return e?t.includes(e)?t.indexOf(e):t.map(o).indexOf(o(e)):-1}var At=["title","note","context","outcome","unit"],ot=["low","high","least","most","noise"];function U(e){let t=a=>({...a,name:k(a.name),cells:a.cells.map(k)}),o=[...At,...ot].map(a=>[a,k(e[a])]),{grouped:s,yes_no:n,lower_is_better:r,fresh:i,positions:u}=e;return{grouped:s,yes_no:n,lower_is_better:r,fresh:i,fields:Object.fromEntries(o),groups:e.groups.map(k),positions:u&&t({name:"",cells:u,tabled:!0,was:null}),populations:e.populations.map(t),arms:e.arms.map(t)}}function st(){let e=["","",""],t={name:"",cells:e,tabled:!1,was:null};return U({title:"",note:"",context:"",outcome:"",unit:"",low:0,high:100,least:"",most:"",noise:"",grouped:!0,yes_no:!0,lower_is_better:!1,fresh:!0,groups:e,positions:null,populations:[t,t],arms:[t,t,t]})}function A({populations:e,positions:t,arms:o}){return[...e,...t?[t]:[],...o]}function D(e,t){return e.grouped||t.tabled&&t!==e.positions}function Kt({groups:e,arms:t}){let o=t.some(s=>s.tabled);return{name:k(""),cells:e.map(()=>k("")),tabled:o,was:null}}function I(e,t){let o=s=>t.map(n=>s[n]??k(""));e.groups=o(e.groups);for(let s of A(e))s.cells=o(s.cells)}function j(e,t){e.arms=t.map(o=>e.arms[o]??Kt(e))}function nt(e){return!e.text.trim()}function Mt(e){let t=s=>{let n=[...s.keys()],r=n.filter(i=>!s[i].every(nt));return r.length>=2?r:n},o=(s,n)=>[s,...A(e).map(r=>r.cells[n])];e.grouped&&I(e,t(e.groups.map(o))),j(e,t(e.arms.map(s=>[s.name,...s.cells])))}function rt(e){let t=(o,s,n="")=>({cells:o.flatMap(r=>r.cells),kind:s,unit:n});return[...e.populations.map(o=>t([o],"count")),t(e.positions?[e.positions]:[],"measure"),t(e.arms,e.yes_no?"percent":"measure",e.fields.unit.text.trim())]}function Y(e){let{fields:t,grouped:o,yes_no:s,lower_is_better:n,fresh:r}=e,i=t.unit.text.trim(),u=ot.map(l=>({cells:[t[l]],kind:"measure",unit:i})),a=new Map;for(let{cells:l,kind:d,unit:m}of[...rt(e),...u]){let f=S(l,d,m);for(let[w,x]of l.entries())a.set(x,f[w].value)}let c=l=>a.get(l)??l.text.trim(),p=l=>({...l,name:l.name.text,cells:l.cells.map(c)});return{...Object.fromEntries([...At,...ot].map(l=>[l,c(t[l])])),grouped:o,yes_no:s,lower_is_better:n,fresh:r,groups:e.groups.map(l=>l.text),positions:e.positions?.cells.map(c)??null,populations:e.populations.map(p),arms:e.arms.map(p)}}function Ct(e){let t=new Map(Object.entries(e.fields)),o=(s,n)=>{for(let[r,i]of n.entries())t.set(`${s}.${r}`,i)};o("groups",e.groups),o("positions",e.positions?.cells??[]);for(let s of["populations","arms"])for(let[n,r]of e[s].entries())t.set(`${s}.${n}.name`,r.name),o(`${s}.${n}`,r.cells);return t}var q=class{constructor(t){this.chosen=t,this.node=h("div",{class:"fields"}),this.boxes=new Map}draw(t){this.boxes.clear();let o=(a,c,p,l="")=>{let{box:d}=H(t.fields[a],{placeholder:l});return this.boxes.set(t.fields[a],d),h("label",{class:p},h("span",{},c),d)},s=[o("unit","Unit","short"),o("least","Lowest","short","auto"),o("most","Highest","short","auto"),o("noise","Noise, σ","short","auto")],n=[o("low","From","short"),o("high","To","short")],r=()=>{for(let a of s)a.hidden=t.yes_no;for(let a of n)a.hidden=t.grouped},i=(a,c,p)=>{let l=p.map(([d,m])=>{let f=h("input",{type:"radio",name:a});return f.checked=t[a]===m,f.onchange=()=>{t[a]=m,r(),this.chosen()},h("label",{},f,d)});return h("fieldset",{},h("legend",{},c),h("div",{},...l))},u=(...a)=>h("div",{},...a);r(),this.node.replaceChildren(u(o("title","The question","long","such as: Which drug should the clinic give?"),o("note","Note under it","rest","Where the numbers come from")),u(o("outcome","The outcome","name","such as: cured"),i("lower_is_better","Which is better",[["Higher",!1],["Lower",!0]]),i("yes_no","Each outcome is",[["Yes or no",!0],["A number",!1]]),...s),u(o("context","What differs between the two populations","name","such as: age"),i("grouped","It comes in",[["Subgroups",!0],["A range",!1]]),...n))}};var St=`.lab .opener {
  width: 100%;
  padding: 0.5em;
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
  background: rgb(10 15 25 / 50%);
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
  background: #0067a5;
  color: #fff;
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
  padding: 0 1.2em 0.6em;
  overflow-y: auto;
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

.table {
  --names: clamp(14em, 32vw, 27em);
  overflow-x: auto;
  scroll-padding-left: var(--names);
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
  min-width: 7.5em;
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

.section span {
  position: sticky;
  left: 0;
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
  color: var(--soft-text);
  text-align: center;
}

tfoot td {
  padding: 0.4em 0 0.1em;
}

tfoot button + button {
  margin-left: 0.5em;
}

@media (max-width: 640px) {
  .table {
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
`;var it="input, textarea",Nt=`${it}, button:enabled`;function Tt(e){let t=null,o=(i,u=it)=>[...i.querySelectorAll(u)],s=i=>i.closest("td, th");function n(i,u,a,c=it){let{rowIndex:p}=i.closest("tr");for(let l=p+a;e.rows[l];l+=a){let d=e.rows[l].cells[u],m=d&&o(d,c).at(-1);if(m)return m}}function r({key:i,shiftKey:u},a){let[c,p]=[s(a).cellIndex,u?-1:1],l=(x,g=p)=>x[x.indexOf(a)+g],d=a.closest("tr"),m=t??c;if(i!=="Shift"&&(t=i==="Tab"&&!u?m:null),i==="Tab"&&E(a)){let x=!u&&!l(o(d))&&m>0&&!d.closest("thead");x&&(t=1);let g=x?n(a,1,1):l(o(e));return g&&!s(g).cellIndex&&(t=0),g??(u?null:o(e,"tfoot button")[0])}if(i==="Enter"&&E(a)){let x=a.closest("tbody"),g=n(a,u?c:m,p);if(g&&(!x||m<c||!c||x.contains(g)))return g;let O=x&&o(x).filter($=>s($).cellIndex===c+p);return m===c&&O?.at(u?-1:0)||g||a}if(u)return null;if(i==="ArrowUp"||i==="ArrowDown")return n(a,c,i==="ArrowUp"?-1:1,Nt);let f={ArrowLeft:-1,ArrowRight:1}[i],w=!E(a)||(i==="ArrowLeft"?a.selectionEnd===0:a.selectionStart===a.value.length)||a instanceof HTMLInputElement&&!a.selectionStart&&a.selectionEnd===a.value.length;return f&&w?l(o(d,Nt),f):null}e.addEventListener("pointerdown",()=>{t=null}),e.addEventListener("keydown",i=>{if(i.isComposing||i.altKey||i.ctrlKey||i.metaKey)return;let u=i.target,c=i.key.length===1||["Backspace","Delete"].includes(i.key)?null:r(i,u);c&&(i.preventDefault(),M(c))})}var lt={kind:"subgroup",arrange:I,names:e=>e.groups,ways:[["←","left"],["→","right"]]},K={kind:"option",arrange:j,names:e=>e.arms.map(t=>t.name),ways:[["↑","up"],["↓","down"]]},Jt=[["We sample","the trial","source"],["We decide for","the clinic","target"]],G=class{constructor(t){this.undoably=t,this.table=h("table",{"aria-label":"Head counts and outcomes"}),this.boxes=new Map,this.spots=new Map,this.labels=[],this.asides=new Map,this.toolbars=new Map,Tt(this.table),ft(this.table)}draw(t){for(let l of[this.boxes,this.spots,this.asides,this.toolbars])l.clear();this.labels=[];let o=A(t).some(l=>D(t,l)),s=o?t.groups.length:0,n=l=>t.fields[l].text.trim(),r=(l,d)=>{let m=this.follow(h("span"),w=>w.replaceChildren(l())),f=h("th",{colspan:s+2,scope:"rowgroup"},m);return h("tbody",{},h("tr",{class:"section"},f),...d)},i=()=>{if(!t.arms.some(f=>D(t,f)))return"What we compare";let l=t.yes_no?"%":n("unit"),d=n("outcome")?`“${n("outcome")}”`:t.yes_no?"a yes":"outcome";return`What we compare: ${t.yes_no?"the chance of":"the average"} ${d}${l&&`, in ${l}`}`},u=t.populations.map((l,d)=>{let[m,f,w]=Jt[d],x=this.box(l.name,{row:l,column:-1},()=>m,`such as ${f}`),g=()=>l.name.text||m;return this.row(t,l,s,g,w,h("span",{class:"role"},m),x)}),{positions:a}=t;if(a&&t.grouped){let l=()=>`${mt(n("context")||"context")}, as a number`,d=this.follow(h("span"),m=>m.replaceChildren(l()));u.push(this.row(t,a,s,l,"",d))}let c=t.arms.map((l,d)=>{let m=()=>`Name of option ${d+1}`,f=this.box(l.name,{row:l,column:-1},m,`Option ${d+1}`),w=()=>at(t,K,d);return this.row(t,l,s,w,"",this.tools(t,K,d),f)}),p=t.populations.some(l=>D(t,l));this.table.classList.toggle("bare",!o),this.table.replaceChildren(o?this.head(t):"",r(()=>p?"Who: head counts, or shares":"Who",u),r(i,c),h("tfoot",{},h("tr",{},h("td",{colspan:s+2},this.adder(t,K),t.grouped?this.adder(t,lt):null)))),this.refresh(t)}refresh(t){for(let o of this.labels)o();for(let{cells:o,kind:s,unit:n}of rt(t)){let r=yt(S(o,s,n),s);for(let[i,u]of o.entries()){let a=this.asides.get(u);a&&a.textContent!==r[i]&&(a.textContent=r[i])}}}follow(t,o){return this.labels.push(()=>o(t)),t}box(t,o,s,n=""){let{node:r,box:i}=H(t,{placeholder:n},!!n);return this.boxes.set(t,i),this.spots.set(i,o),this.follow(i,()=>i.setAttribute("aria-label",s())),r}head(t){let o=t.groups.map((r,i)=>{let u=()=>`Name of subgroup ${i+1}`,a=t.grouped?this.box(r,{row:null,column:i},u,`Subgroup ${i+1}`):this.follow(h("span"),c=>c.replaceChildren(Et(t,i)));return h("th",{scope:"col"},a)}),s=r=>h("tr",{},h("td"),...r,h("td")),n=t.groups.map((r,i)=>h("td",{},this.tools(t,lt,i)));return h("thead",{},t.grouped?s(n):null,s(o))}row(t,o,s,n,r,...i){let u=o.cells.slice(0,s).map((c,p)=>{if(!D(t,o))return h("td",{class:"curve"},p?"":"a curve");let l=this.box(c,{row:o,column:p},()=>`${n()}, ${Et(t,p)}`);return this.asides.set(c,h("small")),h("td",{},h("div",{class:"number"},this.asides.get(c),l))}),a=h("th",{scope:"row"},h("div",{class:"name"},...i));return h("tr",{class:r},a,...u,h("td"))}tools(t,o,s){let n=o.names(t),r=[...n.keys()].filter(l=>l!==s),i=()=>at(t,o,s),u=(l,d,m,f)=>{let w=g=>g.detail>1||f(),x={type:"button",tabindex:-1,disabled:m?null:""};return this.follow(z(x,w,l),g=>{g.title=d(),g.setAttribute("aria-label",d())})},a=o.ways.map(([l,d],m)=>{let f=s+2*m-1,w=[...r.slice(0,f),s,...r.slice(f)];return u(l,()=>`Move ${i()} ${d}`,f in n,()=>{this.undoably(`Moved ${i()} ${d}.`,()=>o.arrange(t,w));let x=this.toolbars.get(n[s])?.children[m];M(x?.matches(":enabled")?x:this.boxes.get(n[s]))})}),c=u("✕",()=>`Remove ${i()}`,n.length>1,()=>{this.undoably(`Removed ${i()}.`,()=>o.arrange(t,r)),M(this.boxes.get(n[s+1]??n[s-1]))}),p=h("span",{class:"tools"},...a,c);return this.toolbars.set(n[s],p),p}adder(t,o){let s=`${o===K?"an":"a"} ${o.kind}`;return z({type:"button"},()=>{let r=[...o.names(t).keys(),-1];this.undoably(`Added ${s}.`,()=>o.arrange(t,r)),M(this.boxes.get(o.names(t)[r.length-1]))},`Add ${s}`)}spotOf(t){return E(t)&&t.type!=="radio"?this.spots.get(t):{row:null,column:-1}}};function at(e,t,o){return t.names(e)[o].text.trim()||`${t.kind} ${o+1}`}function Et(e,t){if(e.grouped)return at(e,lt,t);let o=S([e.fields.low,e.fields.high],"measure"),[s,n]=o.map(({value:u})=>u??0),r=Math.min(Math.max(2-Math.floor(Math.log10(Math.abs(n-s)||1)),0),20),i=u=>Number((s+(n-s)*u/e.groups.length).toFixed(r));return`${i(t)} to ${i(t+1)}`}var Vt=/\b(n|counts?|shares?|size|mix|population|source|target)\b/i,P=e=>e.map(t=>t.text.trim()),F=e=>P(e.map(t=>t.name));function It(e,{down:t,body:o}){let s=p=>p.some(l=>l.includes("%")),n=o.map(p=>S(p.map(k),"count").map(({value:l})=>l??0)),r=n.map(p=>p.reduce((l,d)=>l+d,0)),i=[...r].sort((p,l)=>l-p)[2]??1/0,u=n.map((p,l)=>Vt.test(t?.[l]??"")||[1,100].some(d=>Math.abs(r[l]/d-1)<.011)||!s(o[l])&&o.some(s)||e.yes_no&&p.some(d=>d>100)||p.every(Number.isInteger)&&r[l]>3*i);return(o.length===2||o.length>=4&&u.includes(!1)?[0,o.length-2].map(p=>[p,p+1]):[]).find(p=>p.every(l=>u[l]))??null}function Xt(e,t){let{across:o,down:s,body:n}=e;return o||s?e:!t.row&&n.length===1?{...e,across:n[0],body:[]}:t.column<0&&n[0].length===1?{...e,down:n.flat(),body:[]}:e}function Qt(e,t,o){let s=(p,l)=>(p??[]).filter(d=>C(d,l)>=0).length,n=({across:p,down:l})=>s(p,P(e.groups))+s(l,F(A(e))),r=et(t);if(!t.body.flat().length)return!!(o.row?t.across:t.down);if(n(t)!==n(r))return n(r)>n(t);let i=o.row&&e.populations.includes(o.row);if(t.across&&t.down){if(i&&t.across.length<=2&&t.down.length>2)return!0;let p=C(t.corner,P([e.fields.context]))>=0,l=d=>It(e,d)?Math.min(d.body.length,3):0;return p||l(r)>l(t)}let[u,a]=[t.body.length,t.body[0].length];return!(a===e.groups.length||a===1&&!i&&!t.down)&&o.column<=0&&u===e.groups.length}function _t(e,t,o,s){let n=Array.from({length:t},(c,p)=>C(e?.[p]??"",o)),r=n.map((c,p)=>n.indexOf(c)===p?c:-1),i=r.some(c=>c>=0),u=[...o.keys()].filter(c=>i?!o[c]:c>=s),a=o.length;return r.map(c=>c>=0?c:u.shift()??a++)}function Lt(e,t){return[...Array(Math.max(t,...e.map(o=>o+1))).keys()]}function ct(e,t){t&&C(t,P([e]))<0&&Object.assign(e,k(t),{fault:""})}function Bt(e,t,o,s={}){let n=Xt(t,o),r=s.swap??Qt(e,n,o),i=r?et(n):n,{across:u,down:a}=i,c=i.body.length?i.body:(a??[]).map(()=>[]),p=c.flat().length>0,l=!!(u&&a&&p);(u||p&&!e.arms.some(b=>b.tabled))&&(e.grouped=!0);let d=P(e.groups),m=u?.length??tt(c).length,f=_t(u,m,d,l?0:Math.max(o.column,0)),w=u?.map(b=>C(b,d)<0)??[],x=!p&&o.column<=0&&w.includes(!1);if(l&&w.includes(!0)||x){let b=v=>nt(e.groups[v]??k(""));I(e,f.map((v,Q)=>w[Q]&&!b(v)?-1:v)),f=[...f.keys()],r&&i.corner&&ct(e.fields.context,i.corner)}else I(e,Lt(f,d.length));for(let[b,v]of f.entries())ct(e.groups[v],u?.[b]);let g=c.map((b,v)=>e.populations[C(a?.[v]??"",F(e.populations))]),O=o.row?e.populations.indexOf(o.row):-1,$=a?.some(b=>C(b,F(e.arms))>=0),B=O>=0&&!$&&(!l||c.length<=2),_=(!o.row||l&&c.length>2)&&It(e,i),y=B?[0,1].slice(0,2-O):_||[],T=s.counts===void 0?y:s.counts?_||[0,1]:[],L=e.populations.slice(B?O:0).filter(b=>!g.includes(b));for(let b of T.filter(v=>v<c.length))C(a?.[b]??"",F(e.arms))<0&&(g[b]??=L.shift());let Pt=g.some(Boolean);o.row&&o.row===e.positions&&!a&&(g[0]=o.row);let W=[...c.keys()].filter(b=>!g[b]),[pt,J]=[a&&W.map(b=>a[b]),F(e.arms)],dt=pt?.map(b=>C(b,J)<0)??[],Wt=!p&&o.row===e.arms[0]&&dt.includes(!1),V=l&&W.length>1&&dt.includes(!0)||Wt,Rt=V||!o.row?0:e.arms.indexOf(o.row),X=_t(pt,W.length,J,Math.max(Rt,0));j(e,V?X:Lt(X,J.length));for(let[b,v]of W.entries())g[v]=e.arms[V?b:X[b]];for(let[b,v]of g.entries())if(v){ct(v.name,a?.[b]);for(let[Q,Ht]of c[b].entries())v.cells[f[Q]]=k(Ht)}if(e.grouped)for(let b of A(e))b.tabled=!0;return{swap:r,counts:Pt}}var zt=`.lab {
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
`;function Dt(e,...t){let o=new WeakMap;return s=>{let n=s.parentElement;if(!o.has(n)){let u=n instanceof ShadowRoot?n:n.attachShadow({mode:"open"}),a=u.appendChild(h("style",{},zt,...t));o.set(n,{sheet:a,view:new e(u)})}let{sheet:r,view:i}=o.get(n);return i.update(s),s.data.awaited&&requestAnimationFrame(()=>s.setTriggerValue("shown",!0)),()=>{i.destroy(),r.remove(),o.delete(n)}}}var te=2500,jt="Tab goes along, Enter goes down, and the arrows go anywhere. Or paste a table from a spreadsheet, with or without its headings.",ee="Over a range each option is a curve, which you shape in the picture or the sidebar. To type numbers, choose Subgroups.";function N(e,t,o=""){return z({type:"button",class:o},t,e)}var ut=class{constructor(t){this.data=null,this.draft=st(),this.sent=new Map,this.ticket="",this.send=()=>{},this.fields=new q(()=>this.chosen()),this.grid=new G((r,i)=>this.undoably(r,i)),this.status=h("div",{class:"status",role:"status"}),this.faults=h("div",{class:"faults",role:"alert"}),this.cancel=N("Cancel",()=>this.dialog.close()),this.submit=N("Apply",()=>this.apply(),"primary");let o=N("Start from a blank",()=>this.startAfresh()),s=h("div",{class:"table"},this.grid.table);this.paper=h("div",{class:"paper"},this.fields.node,s),this.dialog=h("dialog",{"aria-labelledby":"heading"},h("header",{},h("h2",{id:"heading"},"Your own example"),o),this.paper,h("footer",{},h("div",{},this.faults,this.status),this.submit,this.cancel));let n=N("Your own example",()=>this.open(),"opener");n.setAttribute("aria-haspopup","dialog"),this.root=t.appendChild(h("div",{class:"lab editing"},n,this.dialog)),gt(this.dialog),this.dialog.addEventListener("keydown",r=>this.pressed(r)),this.dialog.addEventListener("input",()=>this.typed()),this.dialog.addEventListener("paste",r=>this.pasted(r)),this.dialog.addEventListener("focusin",()=>this.showFaults()),this.dialog.addEventListener("close",()=>this.empty())}update({data:t,setTriggerValue:o}){let s=this.data;this.data=t,this.send=o;for(let[n,r]of Object.entries(t.colours))this.dialog.style.setProperty(`--${n}`,r);s&&t.summons>s.summons?this.open():t.answer?.ticket===this.ticket?this.answered(t.answer.faults):this.dialog.open&&JSON.stringify(t.sheet)!==JSON.stringify(s?.sheet)&&this.open()}destroy(){this.root.remove()}open(){this.data&&(this.hold(),this.show(U(this.data.sheet)),this.dialog.open||this.dialog.showModal(),this.boxOf(this.draft.fields.title)?.focus())}empty(){this.dialog.open||(this.ticket="",this.fields.node.replaceChildren(),this.grid.table.replaceChildren())}show(t){this.draft=t,this.fields.draw(t),this.grid.draw(t),this.showFaults(),this.hint()}boxOf(t){return this.fields.boxes.get(t)??this.grid.boxes.get(t)}say(...t){this.status.replaceChildren(...t.filter(o=>o!==!1))}hint(){let t=this.draft.grouped||this.draft.arms.some(s=>s.tabled),o=this.percentOffer();o?this.say("Every chance is 1% or less.",o):this.say(t?jt:ee)}typed(){this.grid.refresh(this.draft),this.showFaults(),this.hint()}chosen(){let{draft:t}=this;for(let o of A(t))o.tabled||=o.cells.some(Ft);this.grid.draw(t),this.hint()}undoably(t,o){let s=structuredClone(this.draft);o(),this.show(this.draft);let n=()=>{this.show(s),this.submit.focus()};this.say(t,N(this.draft.fresh&&!s.fresh?"Bring the last one back":"Take it back",n))}startAfresh(){this.undoably(jt,()=>{this.draft=st()}),M(this.boxOf(this.draft.fields.title))}percentOffer(){let{arms:t,yes_no:o}=this.draft,s=t.flatMap(c=>c.cells),n=this.data?.sheet.yes_no&&!s.every(Ft),r=o&&this.draft.grouped&&!n&&!s.some(({text:c})=>/[%/]/.test(c)),i=r?S(s,"percent").map(({value:c})=>c??1/0):[];if(!r||Math.max(...i)>1)return!1;let u=c=>Number((100*c).toPrecision(12)),a=Math.max(...i);return N(`Read ${a} as ${u(a)}%`,()=>{this.undoably("Multiplied by 100.",()=>{for(let[c,p]of s.entries())Object.assign(p,k(u(i[c])))}),this.submit.focus()})}pasted(t){let o=this.grid.spotOf(t.target),s=this.draft.fields.unit.text.trim(),n=Ot(t.clipboardData?.getData("text/plain")??"",s),r=n.flat().length;if(!o&&!(n.length>1&&r>n.length)||(r===1&&o&&(t.preventDefault(),document.execCommand("insertText",!1,n[0][0])),r<=1))return;if(t.preventDefault(),r>te)return this.say(`That is ${r.toLocaleString("en")} cells. For a log of single outcomes, use Your data.`);let{row:i,column:u}=o??{row:null,column:-1},a=$t(n,{onTop:!i,onSide:u<0},s),[c,p]=[structuredClone(this.draft),i?A(this.draft).indexOf(i):-1],l=d=>{this.draft=structuredClone(c);let m={row:A(this.draft)[p]??null,column:u},f={swap:!1,counts:!1};this.undoably("Pasted.",()=>{f=Bt(this.draft,a,m,d)});let{swap:w,counts:x}=f,g=(w?a.across:a.down)?.length??0,O=x?"It has no head counts":"It begins with head counts";a.body.flat().length&&this.status.append(N("Swap rows and columns",()=>l({swap:!w}))),g>1&&a.across&&a.down&&this.status.append(N(O,()=>l({swap:w,counts:!x}))),this.status.append(this.percentOffer()||"");let $=A(this.draft)[p],B=$?$.cells[u]??$.name:this.draft.groups[Math.max(u,0)];M(this.boxOf(B)??this.submit)};l({})}pressed(t){if(t.isComposing||t.defaultPrevented)return;t.key==="Enter"&&(t.ctrlKey||t.metaKey)&&(t.preventDefault(),this.apply());let o=this.data&&JSON.stringify(Y(U(this.data.sheet)));t.key==="Escape"&&JSON.stringify(Y(this.draft))!==o&&(t.preventDefault(),this.say("You have made changes. Apply keeps them, and Cancel drops them."),this.submit.focus())}hold(t=""){this.ticket=t,this.paper.inert=!!t,this.submit.textContent=t?"Applying…":"Apply"}apply(){let t=this.ticket||bt();Mt(this.draft),this.sent=Ct(this.draft);for(let o of this.sent.values())o.fault="";this.show(this.draft),this.submit.focus(),this.hold(t),this.send("applied",{ticket:t,sheet:Y(this.draft)})}answered(t){if(this.hold(),!Object.keys(t).length)return this.dialog.close();let o=[];for(let[s,n]of Object.entries(t)){let r=this.sent.get(s),i=r&&this.boxOf(r);r&&i?(r.fault=n,R(i,n)):o.push(n)}this.say("Not applied yet. All that you typed is kept. ",o.join(" ")),M(this.marked()[0]),this.showFaults()}marked(){return[...this.dialog.querySelectorAll("[aria-invalid=true]")]}showFaults(){let t=this.marked(),o=t.find(i=>i.matches(":focus"))??t[0],s=o&&(o.getAttribute("aria-label")??o.labels?.[0].textContent),n=t.length>1?` (${t.length-1} more marked)`:"",r=o?`${s}: ${o.title}${n}`:"";this.faults.textContent!==r&&(this.faults.textContent=r)}};function Ft(e){return e.value===void 0&&e.text.trim()!==""}var Re=Dt(ut,ht,St);export{Re as default};
