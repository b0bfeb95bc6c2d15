// How to join: the QR code, the address and the short code.

import { html } from "../shared/dom.js";
import { button, textForm } from "./parts.js";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const FEW_OPTIONS = 5; // which leave room for the QR code

function reachable(address) {
  return !LOOPBACK.test(new URL(address).hostname);
}

/** `hosts` are this machine's own addresses. `publish` takes the app's address for phones. */
export function invitation({ address, code, qr, poll }, hosts, publish) {
  const where = html(
    "p",
    { class: "where" },
    html("span", {}, address.replace(/^http:\/\//, "")),
    html("b", { class: "code" }, code),
  );
  const form = textForm("Address for phones", "Use", publish, {
    value: address.replace(/\/join$/, ""),
  });
  if (reachable(address)) {
    const picture = html("img", { src: qr, alt: `QR code that joins class ${code}` });
    if (poll) return [poll.options.length <= FEW_OPTIONS && picture, where];
    return [picture, where, html("details", {}, html("summary", {}, "Change the address"), form)];
  }
  const port = location.port && `:${location.port}`;
  const advice = hosts.length
    ? "Put the phones on this computer's network, and use its address there:"
    : "Restart the app with --server.address 0.0.0.0, then use this computer's network address.";
  const offers = hosts.map((host) =>
    button(`Use ${host}`, () => publish(`${location.protocol}//${host}${port}`), { class: "main" }),
  );
  const warning = `No phone can reach ${new URL(address).hostname}, which means this computer only.`;
  return [
    html("p", { class: "warning" }, html("b", {}, warning), " ", advice),
    html("div", { class: "row" }, ...offers),
    form,
    where,
  ];
}
