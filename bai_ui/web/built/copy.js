// Built by scripts/bundle. Do not edit.
function m(o,r,t){for(let[i,e]of Object.entries(r))e!=null&&o.setAttribute(i,e);return o.append(...t.filter(i=>i!=null)),o}function n(o,r={},...t){return m(document.createElement(o),r,t)}var c=`.lab {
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
`;function d(o,...r){let t=new WeakMap;return i=>{let e=i.parentElement;if(!t.has(e)){let a=e instanceof ShadowRoot?e:e.attachShadow({mode:"open"}),p=a.appendChild(n("style",{},c,...r));t.set(e,{sheet:p,view:new o(a)})}let{sheet:h,view:l}=t.get(e);return l.update(i),()=>{l.destroy(),h.remove(),t.delete(e)}}}var u=`.copy {
  display: flex;
  gap: 0.4em;
}

.copy input {
  flex: 1;
  min-width: 0;
  padding: 0.5em;
  border: 1px solid var(--hairline);
  border-radius: 0.45em;
  background: none;
  color: var(--soft-text);
  font: inherit;
}

.copy button {
  padding: 0 0.7em;
}
`;var s=class{constructor(r){this.field=n("input",{readonly:"","aria-label":"Link"}),this.button=n("button",{"aria-live":"polite"}),this.button.onclick=()=>{this.field.select(),this.button.textContent=document.execCommand("copy")?"Copied ✓":"Press Ctrl+C"},this.root=r.appendChild(n("div",{class:"lab copy"},this.field,this.button))}update({data:r}){let t=new URL(r,location.href).href;t!==this.field.value&&(this.field.value=t,this.button.textContent="Copy link")}destroy(){this.root.remove()}},j=d(s,u);export{j as default};
