// Built by scripts/bundle. Do not edit.
var w=class{constructor(t){this.prefix=`bai-homework ${t} `,this.spare={...history.state?.[this.prefix]},this.lasting=!0,this.set("opened","yes")}get(t){try{return this.spare[t]??localStorage.getItem(this.prefix+t)??""}catch{return""}}set(t,n){try{if(localStorage.setItem(this.prefix+t,n),!(t in this.spare))return;delete this.spare[t]}catch{this.lasting=!1,this.spare[t]=n}try{history.replaceState({[this.prefix]:this.spare},"")}catch{}}};var E=`/* What only the students' page has: boxes, buttons and the bar of progress. */
html {
  scroll-padding: 9rem 0 4rem;
}

button,
input,
textarea {
  box-sizing: border-box;
  color: inherit;
  font: inherit;
}

button,
textarea,
input[type="text"],
fieldset label {
  min-height: 2.75rem;
  padding: 0.4rem 0.8rem;
  border: 1px solid var(--eliminated);
  border-radius: 0.5rem;
  background: var(--st-background-color);
}

button,
fieldset label {
  cursor: pointer;
}

button:hover,
fieldset label:hover {
  border-color: var(--st-primary-color);
}

button.main {
  border-color: var(--st-primary-color);
  background: var(--st-primary-color);
  color: var(--st-background-color);
  font-weight: 650;
}

:focus-visible {
  outline: 2px solid var(--st-primary-color);
  outline-offset: 2px;
}

[tabindex="-1"]:focus {
  outline: none;
}

legend {
  padding: 0;
}

.who,
.buttons,
.part > div {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4rem 0.6rem;
  margin-top: 0.4rem;
}

.who p {
  flex: 1;
  font-size: 1.15rem;
}

.welcome label {
  font-size: 1.2rem;
  font-weight: 700;
}

.welcome input {
  flex: 0 1 18rem;
  width: 60%;
  min-width: 0;
}

fieldset label {
  display: flex;
  box-sizing: border-box;
  align-items: center;
  gap: 0.4rem;
}

fieldset input {
  margin: 0;
  accent-color: var(--st-primary-color);
}

.part input[type="text"] {
  width: 8.5rem;
}

.read {
  flex: 1 1 9rem;
  font-size: 0.92rem;
}

.unclear input[type="text"] {
  border-color: var(--warning);
  box-shadow: 0 0 0 2px var(--warning);
}

.unclear .read {
  font-weight: 650;
}

.progress {
  --tone: var(--good);
  position: sticky;
  top: 0;
  z-index: 1;
  display: flex;
  align-items: center;
  gap: 0.8rem;
  padding: 0.4rem 0;
  border-bottom: 1px solid var(--outline);
  background: var(--st-background-color);
  font-variant-numeric: tabular-nums;
}

.progress i {
  flex: 1;
}

.progress button,
.notice button {
  min-height: 2.2rem;
  padding: 0.1rem 0.6rem;
}

.notice button {
  min-width: 2.4rem;
  margin: 0.15rem;
}

.handing {
  border: 2px solid var(--st-primary-color);
}

textarea {
  display: block;
  width: 100%;
  font-family: ui-monospace, monospace;
  resize: vertical;
}

@media print {
  .progress,
  .handing,
  button {
    display: none;
  }
}
`;function q(e,t,n){for(let[o,s]of Object.entries(t))s!=null&&e.setAttribute(o,s);return e.append(...n.filter(o=>o!=null)),e}function r(e,t={},...n){return q(document.createElement(e),t,n)}function p(e,t,...n){return Object.assign(r("button",e,...n),{onclick:t})}var V=/[^\P{Cc}\t-\r]|[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu;function h(e){return e.replace(V,"").normalize("NFKC").replace(/\s+/g," ").trim().toLowerCase().toUpperCase().toLowerCase().replaceAll("ς","σ").replaceAll("i̇","i").normalize("NFKC")}function $(e){let t=-1;for(let n of e){t^=n;for(let o=0;o<8;o++)t=t>>>1^(t&1?3988292384:0)}return~t>>>0}function I(e,t,n){return $(new TextEncoder().encode(`${h(e)}
${t}`))%n}var J=1;function z({title:e,code:t},n,o){let s=Object.fromEntries(o),i=new TextEncoder().encode(JSON.stringify({homework:t,student:n,answers:s})),l=Array.from(i,a=>a.toString(16).padStart(2,"0")).join("")+$(i).toString(16).padStart(8,"0");return[`${e} (${t})`,`Student: ${n}`,...o.map(([a,u])=>`${a}: ${u}`),"","Only the lines below are marked. They say the same as those above.",`BAI HAND-IN VERSION ${J} BEGINS`,...l.match(/.{1,60}/g)??[],"BAI HAND-IN ENDS",""].join(`
`)}function O(e,t){return`hand-in-${[...h(t).replace(/[^\p{L}\p{M}\p{N}-]+/gu,"_")].slice(0,40).join("")}-${e}.txt`}var Z=6e4;function T(e,t){let n=URL.createObjectURL(e);r("a",{href:n,download:t}).click(),setTimeout(()=>URL.revokeObjectURL(n),Z)}var x=class{constructor(){this.name="",this.taken=null,this.gaps=r("div"),this.text=r("textarea",{id:"hand-in-text",readonly:"",rows:6}),this.text.onfocus=()=>this.text.select(),this.status=r("p",{role:"status"}),this.heading=r("h2",{tabindex:-1},"Hand in"),this.node=r("section",{class:"question handing"},this.heading,this.gaps,r("p",{},"This page sends nothing. Give your lecturer the file, or the text."),r("div",{class:"buttons"},p({class:"main"},()=>this.save(),"Download the hand-in"),p({},()=>this.copy(),"Copy it as text")),this.status,r("label",{for:"hand-in-text",class:"precision"},"The hand-in, as text"),this.text)}show(t,n,o){if(this.name=n,this.gaps.replaceChildren(...o),this.text.value===t)return;this.text.value=t;let s=this.taken!==null&&this.taken!==t;this.say(s?"Your answers have changed since. Download or copy it again.":"","warning")}say(t,n){this.status.className=t&&`notice ${n}`,this.status.textContent!==t&&(this.status.textContent=t)}save(){this.taken=this.text.value,T(new Blob([this.text.value],{type:"text/plain;charset=utf-8"}),this.name),this.say(`Look for ${this.name} in your downloads. If it is not there, copy the text.`,"good")}copy(){this.taken=this.text.value;let t=document.activeElement;if(this.text.focus(),this.text.setSelectionRange(0,this.text.value.length),!document.execCommand("copy")){this.say("The text is selected below. Copy it from there.","warning");return}t?.focus(),this.say("Copied. Paste all of it into your e-mail, or your course site's box.","good")}};var X=[1632,1776,2406,2534,3664],B=/^([-+]? ?[1-9]\d{0,2})([.,])(\d{3})$/;function L(e){return e.replace(/[\u200b-\u200f\u202a-\u202e\u2060-\u2069\u061c\ufeff]/g,"").replace(/[¼-¾⅐-⅞]/g,t=>` ${t.normalize("NFKC")}`).replace(/[！-～]/g,t=>t.normalize("NFKC")).replace(/[\u0660-\u0e59]/g,t=>{let n=X.findLast(s=>s<=t.charCodeAt(0))??0,o=t.charCodeAt(0)-n;return o<10?String(o):t}).replace(/[−‐-—]/g,"-").replace(/[⁄∕÷]/g,"/").replace(/[٫。·]/g,".").replace(/[’٬]/g,"'").replace(/٪/g,"%").replace(/[\t-\r \u00a0\u2000-\u200a\u202f\u3000]+/g," ").replace(/^ ?[=≈]? ?| $/g,"")}function A(e,t){let n=`[ '${t==="."?",":"."}]`,o=`[1-9]\\d{0,2}(?:${n}\\d\\d)*(?:${n}\\d{3})+`,s=e.match(`^(\\d*|${o})(?:[${t}](\\d*))?(?:[eE]([-+]?\\d\\d?))?$`);if(!s)return null;let[,i,c="",l="0"]=s,a=(i+c).replace(/\D/g,"");if(!a)return null;let u=BigInt(Number(l)-c.length);return u<0?[BigInt(a),10n**-u]:[BigInt(a)*10n**u,1n]}function tt(e,t){let n=B.test(e)&&e.includes(".")===t?",.":".,";return A(e,n[0])??A(e,n[1])}function et(e,t){let n=e.match(/^(\d+) (\d\d?) ?\/ ?([1-9]\d*)$/);if(n){let[c,l,a]=n.slice(1).map(BigInt);return l<a?[c*a+l,a]:null}let o=e.split(/ ?\/ ?/).map(c=>tt(c,t)),[s,i=[1n,1n]]=o;return o.length>2||!s||!i||i[0]===0n?null:[s[0]*i[1],s[1]*i[0]]}function _(e,t){let[,n,o,s]=e.match(/^([-+]?) ?(.*?) ?(%?)$/s)??[],i=et(o,t&&!s);return i&&[n==="-"?-i[0]:i[0],s?100n*i[1]:i[1]]}function R([e,t]){let n=(e<0?-e:e)*10n**BigInt(6),o=String((2n*n+t)/(2n*t)).padStart(7,"0"),i=`${o.slice(0,-6)}.${o.slice(-6)}`.replace(/\.?0*$/,"");return`${n%t?"about ":""}${e<0?"−":""}${i}`}function D(e,{whole:t=!1,unit:n=""}={}){let o=L(e);if(!o)return{value:null,said:"",doubtful:!1};n&&o.toLowerCase().endsWith(n.toLowerCase())&&(o=L(o.slice(0,-n.length)));let s=o.length<=60&&_(o,t);if(!s)return{value:null,said:`Not read as a number. Type one number, such as ${t?"1200 or 1,200":"0.25, 25% or 1/4"}.`,doubtful:!1};let i=o.match(B)?.[2]===(t?".":","),c=i&&_(o,!t),l=`Read as ${R(s)}.`;return c?l+=` Did you mean ${R(c)}?`:t&&s[0]%s[1]&&(l+=" A whole number is asked for."),{value:Number(s[0])/Number(s[1]),said:l,doubtful:i}}function y(e){return e.split(/_(.)/).map((t,n)=>n%2?r("sub",{},t):t)}function ot({head:e,rows:t},n){let o=({label:c,cells:l,tone:a,bars:u})=>{let d=l.map((f,S)=>{let C=u[S-l.length+u.length],Y=C===void 0?null:r("i",{style:`--share: ${C}`});return r("td",{},f,Y)}),m=a in n?`--tone: ${n[a]}`:null;return r("tr",{style:m},r("th",{scope:"row"},c),...d)},s=e.map(c=>r("th",{scope:"col"},c)),i=r("thead",{},r("tr",{},...s));return r("table",{},i,r("tbody",{},...t.map(o)))}function W(e,t){return[r("b",{class:"label"},e)," ",...y(t.ask)]}function rt(e,t,n){let o=t.options.map(a=>r("input",{type:"radio",name:`part-${e}`,value:a,autocomplete:"off"})),s=o.map(a=>r("label",{},a,a.value)),i=r("legend",{},...W(e,t)),c=r("fieldset",{class:"part"},i,r("div",{},...s));for(let a of o)a.onchange=()=>n(e,a.value);return{label:e,node:c,show:a=>{for(let u of o)u.checked=u.value===a;return t.options.includes(a)?"answered":"empty"}}}function st(e,{form:t,unit:n}){let{value:o,said:s,doubtful:i}=D(e,{whole:t==="whole",unit:n});return o===null?{said:s,unclear:!0}:t==="share"&&o>1?{said:`${s} That is over 100%: did you leave out a % sign?`,unclear:!0}:{said:s,unclear:i||t==="whole"&&!Number.isInteger(o)}}function it(e,t,n){let o=`part-${e}`,s=r("input",{id:o,type:"text",maxlength:60,autocomplete:"off",autocapitalize:"off",spellcheck:"false","aria-describedby":`${o}-precision ${o}-read`});s.oninput=()=>n(e,s.value);let i=r("span",{id:`${o}-read`,class:"read","aria-live":"polite"}),c=r("div",{class:"part"},r("label",{for:o},...W(e,t))," ",r("span",{id:`${o}-precision`,class:"precision"},t.precision),r("div",{},s,i));return{label:e,node:c,show:a=>{s.value!==a&&(s.value=a);let{said:u,unclear:d}=st(a,t);return i.textContent!==u&&(i.textContent=u),c.classList.toggle("unclear",!!u&&d),u?d?"unclear":"answered":"empty"}}}function j(e,t,n,o){let s=e.parts.map((c,l)=>{let a=e.parts.length>1?String.fromCharCode(97+l):"";return(c.form==="choice"?rt:it)(`${t}${a}`,c,o)});return{node:r("section",{class:"question"},r("h2",{},r("span",{class:"number"},String(t))," ",...y(e.title)),r("p",{},...y(e.story)),ot(e,n),r("p",{class:"reminder"},...y(e.reminder)),...s.map(c=>c.node)),boxes:s}}var at="“0.25”, “0,25”, “25%” and “1/4” are the same. Each box shows how it was read.",ct="Your answers are kept in this browser as you type.",lt="This browser will not keep your answers once the page is closed. Hand in before you leave, or note them down.";function H(e,t){let n=t.map(({label:o,node:s})=>p({},()=>s.querySelector("input")?.focus(),o));return t.length?[r("p",{class:"notice warning"},e,...n)]:[]}var v=class{constructor(t,n,o,s){this.homework=t,this.student=n,this.memory=o;let{code:i,tones:c,variants:l}=t,a=l[I(n,i,l.length)].map((d,m)=>j(d,m+1,c,(f,S)=>{o.set(this.entry(f),S),this.show()}));this.boxes=a.flatMap(({boxes:d})=>d),this.handing=new x,this.count=r("span"),this.progress=r("i"),this.keeping=r("p"),this.who=r("p",{tabindex:-1},"Questions for ",r("bdi",{},n));let u=p({},()=>this.handing.heading.focus(),"Hand in ↓");this.node=r("div",{},r("div",{class:"who"},this.who,p({},s,"Change the ID")),r("p",{},at),this.keeping,r("div",{class:"progress"},this.count,this.progress,u),...a.map(({node:d})=>d),this.handing.node),this.show()}entry(t){return`answer ${t} ${h(this.student)}`}show(){let{boxes:t,homework:n,memory:o,student:s}=this,i=t.map(({label:d})=>[d,o.get(this.entry(d))]),c=t.map((d,m)=>d.show(i[m][1])),[l,a]=["empty","unclear"].map(d=>t.filter((m,f)=>c[f]===d)),u=t.length-l.length;this.count.textContent=`${u} of ${t.length} answered`,this.progress.style.setProperty("--share",u/t.length),this.keeping.textContent=o.lasting?ct:lt,this.keeping.className=o.lasting?"":"notice warning",this.handing.show(z(n,s,i.filter(([,d])=>d)),O(n.code,s),[...H("Not answered: ",l),...H("Check how these were read: ",a)])}};var P=`/* Questions, as both the students' page and a worked solution show them. */
html:root {
  color-scheme: light dark;
  font-size: clamp(16px, 1.1vw + 3px, 22px);
  font-size-adjust: none;
  -webkit-text-size-adjust: 100%;
}

:root body {
  max-width: 46rem;
  margin: 0 auto;
  padding: 1.5rem 0.75rem 3rem;
  background: var(--st-background-color);
  color: var(--st-text-color);
  font-family: "Source Sans 3", "Segoe UI", Roboto, Arial, sans-serif;
  line-height: 1.45;
  overflow-wrap: break-word;
}

h1 {
  margin: 0;
  font-size: 1.7rem;
  line-height: 1.2;
}

h2 {
  margin: 0;
  font-size: 1.2rem;
}

p {
  margin: 0.6rem 0;
}

sub {
  line-height: 0;
}

bdi {
  font-weight: 700;
  overflow-wrap: anywhere;
}

.about,
.precision {
  font-size: 0.92rem;
  opacity: 0.8;
}

.question {
  margin-top: 1.2rem;
  padding: 1rem min(1.3rem, 3vw);
  border: 1px solid var(--outline);
  border-radius: 0.8rem;
  break-inside: avoid;
}

.number {
  display: inline-block;
  width: 1.7em;
  margin-right: 0.2em;
  border-radius: 50%;
  background: var(--st-primary-color);
  color: var(--st-background-color);
  font-size: 0.9em;
  line-height: 1.7;
  text-align: center;
}

table {
  width: 100%;
  margin: 0.8rem 0;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
  line-height: 1.25;
  table-layout: fixed;
}

th,
td {
  padding: 0.35rem min(0.5rem, 1vw);
  text-align: left;
}

thead th {
  border-bottom: 1px solid var(--outline);
  font-size: min(0.92rem, 3.5vw);
  vertical-align: bottom;
}

thead th:first-child {
  width: 31%;
}

tbody th {
  font-size: min(1rem, 3.8vw);
  font-weight: 400;
}

td {
  font-weight: 650;
}

td i,
.progress i {
  display: block;
  height: 0.45rem;
  border-radius: 0.15rem;
  background: linear-gradient(to right, var(--tone) calc(var(--share) * 100%), transparent 0);
  box-shadow: inset 0 0 0 1px var(--outline);
}

.reminder {
  padding-left: 0.7rem;
  border-left: 0.2rem solid var(--outline);
  font-size: 0.92rem;
}

.part {
  min-width: 0;
  margin: 1rem 0 0;
  padding: 0;
  border: 0;
}

.label {
  color: var(--st-primary-color);
}

.notice {
  padding: 0.45rem 0.8rem;
  border-left: 0.3rem solid var(--tone);
  border-radius: 0.4rem;
  background: color-mix(in srgb, var(--tone) 13%, transparent);
}

.good {
  --tone: var(--good);
}

.warning {
  --tone: var(--warning);
}

.problem {
  --tone: var(--problem);
}
`;var b=JSON.parse(document.getElementById("data")?.textContent??""),k=new w(b.code),N=r("div"),g=null;function F(e){return k.set("student",e),g=new v(b,e,k,()=>K(e).select()),N.replaceChildren(g.node),g}function K(e){g=null,k.set("student","");let t=r("input",{id:"student",type:"text",value:e,dir:"auto",maxlength:80,autocomplete:"off",autocapitalize:"off",autocorrect:"off",spellcheck:"false","aria-describedby":"why"}),n=r("p",{role:"alert"}),o=()=>{if(h(t.value))return F(t.value.trim()).who.focus();n.className="notice warning",n.textContent="Type your student ID first.",t.focus()};return t.onkeydown=i=>{i.key==="Enter"&&!i.isComposing&&o()},N.replaceChildren(r("section",{class:"question welcome"},r("label",{for:"student"},"Your student ID"),r("div",{class:"buttons"},t,p({class:"main"},o,"Start")),n,r("p",{id:"why"},"Your ID picks your own numbers, and your marks go under it. Check it before you start: another ID gets other questions. Capitals do not matter."))),t.focus({preventScroll:!0}),t}var[M]=b.variants,pt=M.flatMap(({parts:e})=>e).length,G=(e,t)=>`${e} ${t}${e===1?"":"s"}`,ht=`${G(M.length,"question")} for a pencil, ${G(pt,"mark")}`;document.head.append(r("style",{},P,E));document.getElementById("lab")?.append(r("h1",{dir:"auto"},b.title),r("p",{class:"about"},`${ht}. The stories are made up. Homework ${b.code}.`),N);var U=k.get("student");h(U)?F(U):K("");addEventListener("storage",()=>g?.show());
