// The script of an exported page.

import { mountLab } from "../lab.js";

mountLab(document.getElementById("lab"), JSON.parse(document.getElementById("data").textContent));
