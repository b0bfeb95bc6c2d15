// Carries the questions of shared/wire.js to the server, and their answers back.

import { WIRE } from "../shared/wire.js";

const waiting = new Map();
let asked = 0;

export default function wire({ data, setTriggerValue }) {
  waiting.get(data.id)?.(data.answer);
  waiting.delete(data.id);
  document[WIRE] = (question) =>
    new Promise((answered) => {
      waiting.set(++asked, answered);
      setTriggerValue("asked", { ...question, id: asked });
    });
}
