// A link, and a button that copies it.

import { html } from "../shared/dom.js";
import { mounter } from "../shared/mount.js";
import styles from "./copy.css";

class CopyLink {
  constructor(host) {
    this.field = html("input", { readonly: "", "aria-label": "Link" });
    this.button = html("button", { "aria-live": "polite" });
    this.button.onclick = () => {
      // A class is usually served over plain HTTP, where navigator.clipboard does not exist.
      this.field.select();
      this.button.textContent = document.execCommand("copy") ? "Copied ✓" : "Press Ctrl+C";
    };
    this.root = host.appendChild(html("div", { class: "lab copy" }, this.field, this.button));
  }

  update({ data }) {
    const link = new URL(data, location.href).href;
    if (link === this.field.value) return;
    this.field.value = link;
    this.button.textContent = "Copy link";
  }

  destroy() {
    this.root.remove();
  }
}

export default mounter(CopyLink, styles);
