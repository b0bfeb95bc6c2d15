// Playback keys. Of several players on a page, the one used last has them.

const CONTROLS =
  "input, textarea, select, button, a, summary, canvas, [tabindex='0'], [contenteditable], [role=option]";

/** Run `actions[key]` for presses meant for `root`. Returns the function that stops listening. */
export function listenForKeys(root, actions) {
  const mark = Symbol.for("bai-lab.keys");
  const claim = () => {
    document[mark] = root;
  };
  const press = (event) => {
    if (!document[mark]?.isConnected) claim();
    const action = document[mark] === root && actions[event.key];
    if (!action || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const control = event.composedPath()[0].closest?.(CONTROLS);
    // A control keeps its own keys, but our buttons have no use for the arrows.
    if (control && !(root.contains(control) && control.matches("button") && event.key !== " "))
      return;
    event.preventDefault();
    action();
  };
  root.addEventListener("pointerdown", claim);
  root.addEventListener("focusin", claim);
  document.addEventListener("keydown", press);
  return () => document.removeEventListener("keydown", press);
}
