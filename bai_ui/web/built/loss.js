// Built by scripts/bundle. Do not edit.
var t="bai-desk-with-file";function n({data:{id:e,hasFile:s},setTriggerValue:a}){try{let o=sessionStorage.getItem(t);s?sessionStorage.setItem(t,e):sessionStorage.removeItem(t),!s&&o!==null&&o!==e&&a("lost",!0)}catch{}}export{n as default};
