// @ts-check
// The script of a homework's page: a student's ID, and then their questions.

import { Memory } from "../homework/memory.js";
import pageStyles from "../homework/page.css";
import { Paper } from "../homework/paper.js";
import sheetStyles from "../homework/sheet.css";
import { identity, LONGEST_ID } from "../homework/student.js";
import { button, html } from "../shared/dom.js";

/** @type {import("../homework/paper.js").Homework} */
const homework = JSON.parse(document.getElementById("data")?.textContent ?? "");
const memory = new Memory(homework.code);
const body = html("div");
/** @type {Paper | null} */
let paper = null;

/** @param {string} student */
function begin(student) {
  memory.set("student", student);
  paper = new Paper(homework, student, memory, () => askWho(student).select());
  body.replaceChildren(paper.node);
  return paper;
}

/** No form element, which a sandboxed frame would not submit. @param {string} last */
function askWho(last) {
  paper = null;
  memory.set("student", "");
  const input = html("input", {
    id: "student",
    type: "text",
    value: last,
    dir: "auto",
    maxlength: LONGEST_ID,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    "aria-describedby": "why",
  });
  const fault = html("p", { role: "alert" });
  const start = () => {
    if (identity(input.value)) return begin(input.value.trim()).who.focus();
    fault.className = "notice warning";
    fault.textContent = "Type your student ID first.";
    input.focus();
  };
  input.onkeydown = (/** @type {KeyboardEvent} */ event) => {
    // The Enter that settles a Chinese or Japanese word is not meant for us.
    if (event.key === "Enter" && !event.isComposing) start();
  };
  const why =
    "Your ID picks your own numbers, and your marks go under it. Check it before you start: " +
    "another ID gets other questions. Capitals do not matter.";
  body.replaceChildren(
    html(
      "section",
      { class: "question welcome" },
      html("label", { for: "student" }, "Your student ID"),
      html("div", { class: "buttons" }, input, button({ class: "main" }, start, "Start")),
      fault,
      html("p", { id: "why" }, why),
    ),
  );
  input.focus({ preventScroll: true });
  return input;
}

const [questions] = homework.variants;
const marks = questions.flatMap(({ parts }) => parts).length;
const counted = (/** @type {number} */ count, /** @type {string} */ noun) =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;
const about = `${counted(questions.length, "question")} for a pencil, ${counted(marks, "mark")}`;
document.head.append(html("style", {}, sheetStyles, pageStyles));
document
  .getElementById("lab")
  ?.append(
    html("h1", { dir: "auto" }, homework.title),
    html("p", { class: "about" }, `${about}. The stories are made up. Homework ${homework.code}.`),
    body,
  );
const last = memory.get("student");
if (identity(last)) begin(last);
else askWho("");
addEventListener("storage", () => paper?.show());
