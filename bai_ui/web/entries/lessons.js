// @ts-check
// The Lessons page. Each lesson is fetched once, from bai_ui/teaching/routes.py.

import { Address } from "../lessons/address.js";
import { Library } from "../lessons/library.js";
import { playerAt } from "../lessons/player.js";
import { Together } from "../lessons/together.js";
import { download } from "../saving/download.js";
import { button, html } from "../shared/dom.js";

/** @param {string} address */
async function fetched(address) {
  const response = await fetch(address).catch(() => null);
  if (response?.ok) return response;
  const said = await response?.json().catch(() => null);
  throw new Error(said?.refusal ?? "the server did not answer");
}

/** The first request for the file takes a while, which a plain link would not say. */
function fileOffer() {
  const status = html("span", { role: "status" });
  let busy = false;
  const save = async () => {
    if (busy) return;
    busy = true;
    const wait = " Making the file, which takes some seconds the first time…";
    status.replaceChildren(html("progress", { "aria-hidden": true }), wait);
    try {
      download(await (await fetched("lessons.html")).blob(), "lessons.html");
      status.textContent = "It is one page, which needs no server and no network.";
    } catch (error) {
      status.textContent = `The file was not made: ${/** @type {Error} */ (error).message}.`;
    }
    busy = false;
  };
  return [button({}, save, "Download the lessons"), status];
}

export default playerAt({
  library: new Library(async (name, game) => (await fetched(`lesson/${name}?game=${game}`)).json()),
  address: new Address("search"),
  served: true,
  join: Together.join,
  offers: fileOffer,
});
