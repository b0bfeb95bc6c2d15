// @ts-check
// The Lessons page. Each lesson is fetched once, from bai_ui/teaching/routes.py.

import { Address } from "../lessons/address.js";
import { Library } from "../lessons/library.js";
import { playerAt } from "../lessons/player.js";
import { Together } from "../lessons/together.js";
import { html } from "../shared/dom.js";

const library = new Library(async (name, game) => {
  const response = await fetch(`lesson/${name}?game=${game}`).catch(() => null);
  if (response?.ok) return response.json();
  const said = await response?.json().catch(() => null);
  throw new Error(said?.refusal ?? "the server did not answer");
});

const title = "One HTML file that needs no server and no network";

export default playerAt({
  library,
  address: new Address("search"),
  served: true,
  join: Together.join,
  offers: () => [html("a", { href: "lessons.html", download: "", title }, "Download the lessons")],
});
