export { mountCards as default } from "../panels/cards.js";
