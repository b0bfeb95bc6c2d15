// The stage's Save button: this picture as SVG or PNG, or the whole run as a PDF.

import { button, html } from "../shared/dom.js";
import { download } from "./download.js";
import { fileStem, saveButtons } from "./files.js";
import { pdfFile, pdfPage } from "./pdf.js";
import { snapshot } from "./snapshot.js";

export class SaveMenu {
  /** `transport` turns the pages of `element`, and `settle` ends any movement in it.
   * `title` gives the parts of a file's name. */
  constructor(element, transport, { title, settle }) {
    Object.assign(this, { element, transport, title, settle });
    const label = "Save as PDF, a page per round";
    this.choices = saveButtons(
      () => this.take(),
      () => [...title(), transport.counter.textContent],
    );
    this.pdf = button({ "aria-label": label, title: label }, () => this.saveRun(), "PDF");
    this.choices.append(this.pdf);
    this.opener = button({}, () => this.open(this.choices.hidden), "Save");
    this.node = html("div", { class: "save-menu" }, this.opener, this.choices);
    this.choices.onclick = () => this.open(false);
    this.open(false);
  }

  open(wanted) {
    if (!wanted && this.choices.matches(":focus-within")) this.opener.focus();
    this.choices.hidden = !wanted;
    this.opener.setAttribute("aria-expanded", wanted);
  }

  take() {
    this.settle();
    return snapshot(this.element);
  }

  async saveRun() {
    const { transport } = this;
    const [{ steps, step }, pages] = [transport, []];
    this.pdf.disabled = true;
    try {
      for (const index of steps.keys()) {
        this.opener.textContent = `${index + 1}/${steps.length}`;
        transport.seek(index);
        pages.push(await pdfPage(this.take()));
        // Half of one run and half of another would be worse than no file.
        if (transport.steps !== steps || !this.element.isConnected) return;
      }
      transport.seek(step);
      download(pdfFile(pages), `${fileStem(this.title())}.pdf`);
    } finally {
      this.pdf.disabled = false;
      this.opener.textContent = "Save";
    }
  }
}
