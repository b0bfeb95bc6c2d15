import baseStyles from "./base.css";
import colours from "./colours.css";
import { html } from "./dom.js";

/**
 * The function that mounts a `View`, in Streamlit or in any element of a plain page.
 * Streamlit calls it again for each new datum, so a view is built once and then updated.
 */
export function mounter(View, ...styles) {
  const views = new WeakMap();
  return (component) => {
    const host = component.parentElement;
    if (!views.has(host)) {
      const shadow = host instanceof ShadowRoot ? host : host.attachShadow({ mode: "open" });
      const sheet = shadow.appendChild(html("style", {}, colours, baseStyles, ...styles));
      views.set(host, { sheet, view: new View(shadow) });
    }
    const { sheet, view } = Object.assign(views.get(host), { latest: component });
    view.update(component);
    // The server holds the controls back until it hears this: see head_start.py.
    if (component.data.awaited)
      requestAnimationFrame(() => component.setTriggerValue("shown", true));
    return () => {
      // Streamlit cleans up after a call that new data overtook, as while the script loads.
      if (views.get(host)?.latest !== component) return;
      view.destroy();
      sheet.remove();
      views.delete(host);
    };
  };
}
