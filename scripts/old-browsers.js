// Fails if a built script, or a page's own markup, uses something that its oldest browsers lack.
// esbuild rewrites new syntax, but leaves methods and styles alone. Features are found by name, so
// this needs no types, and a name is too new only if everything so named is.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";

const compat = createRequire(import.meta.url)("@mdn/browser-compat-data");
const WEB = process.argv[2] ?? "bai_ui/web";

/** @typedef {Record<string, number>} Floor */
/** @type {Floor} README.md states both. */
const PHONES = { safari_ios: 15.4, chrome: 100, firefox: 104 };
/** @type {Floor} */
const PAGES = { safari_ios: 16.4, chrome: 111, firefox: 121 };

// A browser that lacks one of these loses polish or a button, or is too old for Streamlit anyway.
const OPTIONAL = `accent-color: baseline-shift: font-size-adjust: scrollbar-gutter: scrollbar-width:
  text-wrap: user-select: :popover-open .showPopover( .hidePopover( .togglePopover(
  .requestFullscreen( .exitFullscreen( overscroll-behavior: resize: @starting-style`;
// The phone's page has these only in styles that it overrides or never shows.
const UNUSED_ON_PHONES = "color-mix( container-type:";
// What no name gives away, with the first iOS that has it.
const BY_PATTERN = /** @type {const} */ ([
  ["a lookbehind", /\(\?<[=!]/, 16.4],
  ["signDisplay negative", /signDisplay:\s*"negative"|roundingMode|trailingZeroDisplay/, 99],
  ["a container unit", /\dcq(w|h|i|b|min|max)\b/, 16],
  ["a nested rule", /^\s+&/m, 17.2],
  ["a relative colour", /\b(rgb|hsl|oklch|oklab)\(from /, 18],
]);

/** @param {any} feature @param {Floor} floor */
function works(feature, floor) {
  return Object.entries(floor).every(([browser, oldest]) =>
    [feature.__compat.support[browser]].flat().some((support) => {
      const since = Number.parseFloat(String(support.version_added).replace("≤", ""));
      return since <= oldest && !support.flags && !support.prefix && !support.alternative_name;
    }),
  );
}

/** @param {any} group @returns {[string, any][]} */
const members = (group) => Object.entries(group).filter(([, member]) => member.__compat);

/** Every feature, by the text that gives it away. @returns {Generator<[string, any, boolean]>} */
function* features() {
  const { builtins } = compat.javascript;
  for (const group of [builtins, builtins.Intl, compat.api]) {
    const isLanguage = group !== compat.api;
    for (const [owner, feature] of members(group)) {
      yield [`new ${owner}(`, feature, isLanguage];
      for (const [name, member] of members(feature)) {
        const method = name.replace(/_static$/, "");
        yield [`.${method}(`, member, isLanguage];
        yield [`${owner}.${method}(`, member, isLanguage];
      }
    }
  }
  const { properties, selectors, types, "at-rules": rules } = compat.css;
  for (const [name, feature] of members(properties)) yield [`${name}:`, feature, false];
  for (const [name, feature] of members(selectors)) yield [`:${name}`, feature, false];
  for (const [name, feature] of members(rules)) yield [`@${name}`, feature, false];
  for (const [name, feature] of members(types.color)) yield [`${name}(`, feature, false];
}

/** The language is held to the phones' floor everywhere, since modules are shared. */
function tooNew(/** @type {Floor} */ floor, /** @type {string} */ excused) {
  const [lacking, present] = [new Set(), new Set(excused.split(/\s+/))];
  for (const [mark, feature, isLanguage] of features()) {
    (works(feature, isLanguage ? PHONES : floor) ? present : lacking).add(mark);
  }
  return new Set([...lacking].filter((mark) => !present.has(mark)));
}

/** @param {string} text */
function marksIn(text) {
  const ours = new Set(
    [...text.matchAll(/[{},;](?:async |static )?(\w+)(?:\([^()]*\)\{|[:=])/g)].map(
      ([, name]) => `.${name}(`,
    ),
  );
  const patterns = [
    /(?<!\.)\.\w+\(/g,
    /\bnew \w+\(|\b[A-Z]\w+\.\w+\(/g,
    /(?<=^ +)[a-z-]+:(?= )/gm, // styles are bundled as they were written
    /(?<![\w.-])[a-z]+(-[a-z]+)+\(|\b(oklch|oklab)\(|@[a-z-]+/g,
  ];
  const selectors = text.match(/^[ .:#[\w][^;\n]*[{,]$/gm)?.filter((line) => line.length < 101);
  return new Set(
    [
      ...patterns.flatMap((pattern) => text.match(pattern) ?? []),
      ...(selectors?.join().match(/:[a-z-]+/g) ?? []),
    ].filter((mark) => !ours.has(mark)),
  );
}

const lacking = {
  phones: tooNew(PHONES, `${OPTIONAL} ${UNUSED_ON_PHONES}`),
  pages: tooNew(PAGES, OPTIONAL),
};
const files = readdirSync(WEB).filter((name) => /\.(html|css)$/.test(name));
for (const file of [...files, ...readdirSync(`${WEB}/built`).map((name) => `built/${name}`)]) {
  const text = readFileSync(`${WEB}/${file}`, "utf8");
  const onPhones = file.includes("phone");
  const floor = onPhones ? PHONES : PAGES;
  const found = [
    ...[...marksIn(text)].filter((mark) => lacking[onPhones ? "phones" : "pages"].has(mark)),
    ...BY_PATTERN.filter(([, it, iOS]) => iOS > floor.safari_ios && it.test(text)).map(([n]) => n),
  ];
  if (found.length) {
    console.error(`${WEB}/${file} is too new for ${JSON.stringify(floor)}: ${found.join(", ")}`);
    process.exitCode = 1;
  }
}
