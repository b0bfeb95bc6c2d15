import { saveButtons } from "../saving/files.js";
import { snapshot } from "../saving/snapshot.js";
import { button, html } from "../shared/dom.js";

/** A titled box with room for a chart. */
export function makeCard(name) {
  const title = html("h3");
  const plot = html("div", { class: "plot" });
  const node = html("section", { class: `card ${name}` }, title, plot);
  // The top layer is above Streamlit's sidebar, and Escape leaves it.
  const enlarge = () => {
    const open = node.matches(":popover-open");
    node.popover = open ? null : "auto";
    if (!open) node.showPopover();
    enlarger.focus();
  };
  const hint = { class: "enlarge", title: "Fill the screen", "aria-label": "Fill the screen" };
  const enlarger = node.appendChild(button(hint, enlarge));
  node.ontoggle = ({ newState }) => newState === "closed" && node.removeAttribute("popover");
  node.append(
    saveButtons(
      () => snapshot(node),
      () => title.textContent,
    ),
  );
  return { title, plot, node };
}
