export { mountStage as default } from "../stage/stage.js";
