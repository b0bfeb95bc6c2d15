// @ts-check
export { mountWhy as default } from "../why/why.js";
