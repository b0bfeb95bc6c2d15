// A PDF with one picture to a page, in the plainest form that pdfTeX and any viewer read.

import { rasterise } from "./files.js";

const PIXELS = 2400; // along a page's longer side
const POINTS = 720;
const FIRST_PAGE = 3; // objects 1 and 2 are the catalogue and the list of pages
const OBJECTS_A_PAGE = 3;

/** A snapshot as a page: its size in pixels, and its colours, deflated. */
export async function pdfPage(picture) {
  const canvas = await rasterise(picture, PIXELS);
  const { width, height } = canvas;
  const rgba = canvas.getContext("2d").getImageData(0, 0, width, height).data;
  const rgb = new Uint8Array(3 * width * height);
  for (let from = 0, to = 0; to < rgb.length; from++) {
    if (from % 4 < 3) rgb[to++] = rgba[from];
  }
  const deflated = new Blob([rgb]).stream().pipeThrough(new CompressionStream("deflate"));
  return { width, height, colours: await new Response(deflated).blob() };
}

function stream(entries, content) {
  return [`<<${entries}/Length ${new Blob([content]).size}>>\nstream\n`, content, "\nendstream"];
}

function pageObjects({ width, height, colours }, number) {
  const [across, up] = [width, height].map((side) => ((side * POINTS) / PIXELS).toFixed(2));
  const resources = `/Resources<</XObject<</Picture ${number + 2} 0 R>>>>`;
  const image = `/Subtype/Image/Width ${width}/Height ${height}/ColorSpace/DeviceRGB`;
  return [
    [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 ${across} ${up}]`,
      `/Contents ${number + 1} 0 R${resources}>>`,
    ],
    stream("", `q ${across} 0 0 ${up} 0 0 cm /Picture Do Q`),
    stream(`/Type/XObject${image}/BitsPerComponent 8/Filter/FlateDecode`, colours),
  ];
}

export function pdfFile(pages) {
  const numbers = pages.map((_, index) => FIRST_PAGE + OBJECTS_A_PAGE * index);
  const objects = [
    ["<</Type/Catalog/Pages 2 0 R>>"],
    [`<</Type/Pages/Count ${pages.length}/Kids[${numbers.map((n) => `${n} 0 R`).join(" ")}]>>`],
    ...pages.flatMap((page, index) => pageObjects(page, numbers[index])),
  ].map((parts, index) => new Blob([`${index + 1} 0 obj\n`, ...parts, "\nendobj\n"]));
  const header = new Blob(["%PDF-1.4\n%éé\n"]);
  let offset = header.size;
  const places = objects.map(({ size }) => {
    offset += size;
    return `${String(offset - size).padStart(10, "0")} 00000 n \n`;
  });
  const count = objects.length + 1;
  const index = `xref\n0 ${count}\n0000000000 65535 f \n${places.join("")}`;
  const trailer = `trailer\n<</Size ${count}/Root 1 0 R>>\nstartxref\n${offset}\n%%EOF\n`;
  return new Blob([header, ...objects, index, trailer], { type: "application/pdf" });
}
