export { mountPlayer as default } from "../panels/player.js";
