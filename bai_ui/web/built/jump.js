// Built by scripts/bundle. Do not edit.
function p({data:e,parentElement:t}){t.jumped||(t.jumped=!0,history.pushState({},"",e),dispatchEvent(new PopStateEvent("popstate")))}export{p as default};
