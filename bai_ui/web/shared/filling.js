// @ts-check
// A picture that takes the height which the page leaves it.

/** Keeps `--above` on `root` at its distance from the top of the page, however that is scrolled. */
export class Filling {
  /** @param {HTMLElement} root @param {() => void} [measured] */
  constructor(root, measured) {
    this.root = root;
    this.measured = measured;
    this.listener = () => this.measure();
    addEventListener("resize", this.listener);
    // What lies above may arrive later, or wrap.
    this.observer = new ResizeObserver(() => requestAnimationFrame(this.listener));
    for (const box of this.ancestors()) this.observer.observe(box);
  }

  measure() {
    let top = this.root.getBoundingClientRect().top;
    for (const box of this.ancestors()) top += box.scrollTop;
    this.root.style.setProperty("--above", `${Math.round(top)}px`);
    this.measured?.();
  }

  *ancestors() {
    /** @type {Element | null} */
    let box = /** @type {ShadowRoot} */ (this.root.getRootNode()).host;
    for (; box; box = box.parentElement) yield box;
  }

  stop() {
    removeEventListener("resize", this.listener);
    this.observer.disconnect();
  }
}
