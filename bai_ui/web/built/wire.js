// Built by scripts/bundle. Do not edit.
var e=Symbol.for("bai-lab.wire");var s=new Map,i=0;function h({data:t,setTriggerValue:o}){s.get(t.id)?.(t.answer),s.delete(t.id),document[e]=n=>new Promise(r=>{s.set(++i,r),o("asked",{...n,id:i})})}export{h as default};
