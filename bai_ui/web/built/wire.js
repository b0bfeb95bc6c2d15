// Built by scripts/bundle. Do not edit.
var e=Symbol.for("bai-lab.wire");var s=new Map,i=0;function o({data:t,setTriggerValue:n}){s.get(t.id)?.(t.answer),s.delete(t.id),document[e]=r=>new Promise(a=>{s.set(++i,a),n("asked",{...r,id:i})})}export{o as default};
