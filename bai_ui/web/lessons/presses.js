// @ts-check
// Clicks and keys that turn the page.

const DOUBLE_CLICK_MS = 900; // the slowest that systems allow
const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PIXELS = 24;
const OWN_KEYS = "input, textarea, select, [role=slider], [role=menu], [role=dialog], dialog";
/** @type {Record<string, number>} A presenter's clicker sends the last two. */
const WAYS = { ArrowRight: 1, ArrowLeft: -1, PageDown: 1, PageUp: -1 };

/**
 * The second half of a double click would land on a page that the user has not seen.
 * Returns the function to call when the page turns.
 * @param {HTMLElement} root
 */
export function dropSecondClicks(root) {
  /** @type {MouseEvent | undefined} */
  let last;
  let [turned, touch] = [false, false];
  const note = (/** @type {PointerEvent} */ { pointerType }) => {
    touch = pointerType === "touch";
  };
  const sift = (/** @type {MouseEvent} */ event) => {
    if (last && turned) {
      const since = event.timeStamp - last.timeStamp;
      const away = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
      // Phones count every tap as a first.
      const tapped = touch && away < SAME_SPOT_PIXELS && since < DOUBLE_TAP_MS;
      if (tapped || (event.detail > 1 && since < DOUBLE_CLICK_MS)) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
    }
    [last, turned] = [event, false];
  };
  root.addEventListener("pointerdown", note, true);
  root.addEventListener("click", sift, true);
  // Nor may it select words, or take the focus.
  root.addEventListener("mousedown", (e) => turned && e.detail > 1 && e.preventDefault(), true);
  root.addEventListener("keydown", (e) => e.repeat && e.key === "Enter" && e.preventDefault());
  return () => {
    turned = true;
  };
}

/**
 * A picture with a transport hears the arrows first, and keeps them.
 * Returns the function that stops listening.
 * @param {(way: number) => void} turn @param {() => void} leave
 */
export function listenForTurns(turn, leave) {
  const press = (/** @type {KeyboardEvent} */ event) => {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    if (event.defaultPrevented || altKey || ctrlKey || metaKey || shiftKey) return;
    const target = /** @type {Element} */ (event.composedPath()[0]);
    if (key === "Escape" && !target.closest?.("[popover], .save-menu")) leave();
    if (!WAYS[key] || (key.startsWith("Arrow") && target.closest?.(OWN_KEYS))) return;
    event.preventDefault();
    if (!event.repeat) turn(WAYS[key]);
  };
  addEventListener("keydown", press);
  return () => removeEventListener("keydown", press);
}
