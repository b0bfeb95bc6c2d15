// The script of an exported page.

import { mountCards } from "../panels/cards.js";
import { mountPlayer } from "../panels/player.js";

const data = JSON.parse(document.getElementById("data").textContent);
mountCards({ parentElement: document.getElementById("cards"), data: data.cards });
mountPlayer({
  parentElement: document.getElementById("player"),
  data: { json: JSON.stringify(data.player) },
});
