// @ts-check
// The script of a file of lessons, which holds all that they need.

import { Address } from "../lessons/address.js";
import { Library } from "../lessons/library.js";
import { playerAt } from "../lessons/player.js";

const { course, played, store } = JSON.parse(document.getElementById("data")?.textContent ?? "");
const library = new Library(async (name, game) => ({ ...played[name][game], store }));
const mount = playerAt({ library, address: new Address("hash"), served: false });

mount({ parentElement: document.getElementById("lab"), data: course });
