// @ts-check
// How to join: the QR code, the address and the short code.

import { html } from "../shared/dom.js";
import { command, textForm } from "./parts.js";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {string} address */
export function reachable(address) {
  return !LOOPBACK.test(new URL(address).hostname);
}

/** @param {import("./topics.js").ClassView} view */
export function qrCode({ code, qr }) {
  return html("img", { src: qr, alt: `QR code that joins class ${code}` });
}

/** @param {import("./topics.js").ClassView} view
 * @param {string[]} hosts this machine's own addresses
 * @param {(typed: string) => void} publish takes the app's address for phones */
export function invitation(view, hosts, publish) {
  const { address } = view;
  const form = textForm("Address for phones", "Use", publish, {
    value: address.replace(/\/join$/, ""),
  });
  if (reachable(address)) {
    return [qrCode(view), html("details", {}, html("summary", {}, "Change the address"), form)];
  }
  const port = location.port && `:${location.port}`;
  const advice = hosts.length
    ? "Put the phones on this computer's network, and use its address there:"
    : "Restart the app with --server.address 0.0.0.0, then use this computer's network address.";
  const offers = hosts.map((host) =>
    command(`Use ${host}`, () => publish(`${location.protocol}//${host}${port}`), {
      class: "main",
    }),
  );
  const warning = `No phone can reach ${new URL(address).hostname}, which means this computer only.`;
  return [
    html("p", { class: "warning" }, html("b", {}, warning), " ", advice),
    html("div", { class: "row" }, ...offers),
    form,
  ];
}
