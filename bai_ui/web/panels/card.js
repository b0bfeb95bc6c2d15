import { saveButtons } from "../saving/files.js";
import { snapshot } from "../saving/snapshot.js";
import { button, html, richText } from "../shared/dom.js";
import { Type } from "../shared/type.js";

const TITLE_LINES = 2;

/** Of several `wordings`, a card takes the first that leaves its chart the room. */
export function setTitle(card, wordings, glossary) {
  const [full] = [wordings].flat();
  let text = full;
  if (Array.isArray(wordings)) {
    const type = new Type(card.title);
    const space = { width: card.title.clientWidth - 1.1 * type.em, lines: TITLE_LINES };
    const fitted = (wording) => type.setAt([wording], { ...space, kind: "strong" }, 1)[0];
    text = wordings.find((each) => !fitted(each).loss) ?? fitted(wordings.at(-1)).lines.join(" ");
  }
  card.title.replaceChildren(...richText(text, glossary));
  card.title.title = text === full ? "" : full;
  card.plot.setAttribute("role", "group");
  card.plot.setAttribute("aria-label", full);
}

/** A titled box with room for a chart. `data()` gives what it shows, for its saved files. */
export function makeCard(name, data) {
  const about = () => [data().story.name, data().algorithm];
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
  const named = () => [plot.getAttribute("aria-label"), ...about()];
  node.append(saveButtons(() => snapshot(node, about()), named));
  return { title, plot, node };
}
