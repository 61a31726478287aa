// What a reader does with a report, for Browser.java. `page` is the window that shows it.
const all = (page, selector) => [...page.document.querySelectorAll(selector)];

export const texts = (page, selector) => all(page, selector).map((node) => node.textContent);

export function hover(page, title, dot, selector = ".dot") {
  const figure = all(page, "figure").find((each) => each.textContent.startsWith(title));
  const mark = figure.querySelectorAll(selector)[dot];
  const { x, y, width, height } = mark.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
  mark.dispatchEvent(new page.PointerEvent("pointermove", at));
  return texts(page, "[role=tooltip] > *").join("; ");
}

export function filter(page, text) {
  const input = all(page, "input[type=search]").at(-1);
  input.value = text;
  input.dispatchEvent(new page.Event("input"));
}

export function click(page, selector, text) {
  all(page, selector)
    .findLast((node) => node.textContent.startsWith(text))
    .click();
}

export function column(page, name, table = -1) {
  const { rows } = all(page, "table").at(table);
  const index = [...rows[0].cells].findIndex((cell) => cell.textContent.startsWith(name));
  return [...rows].slice(1).map((row) => row.cells[index].textContent);
}

function faultsOfChart(svg) {
  const frame = svg.getBoundingClientRect();
  const labels = [...svg.querySelectorAll("text")]
    .filter((node) => node.textContent !== "")
    .map((node) => Object.assign(node.getBoundingClientRect(), { text: node.textContent }));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const isCut = (box) => box.left < frame.left - 1 || box.right > frame.right + 1;
  return [
    /NaN|undefined/.test(svg.innerHTML) && "a coordinate is missing",
    ...labels.map((box) => Math.max(box.width, box.height) < 12 && `${box.text} is tiny`),
    Math.abs(frame.width - svg.viewBox.baseVal.width) > 1 && "the chart is scaled",
    ...labels.map((box) => isCut(box) && `${box.text} is cut off`),
    ...labels.flatMap((a, i) =>
      labels.slice(i + 1).map((b) => overlap(a, b) && `${a.text} overlaps ${b.text}`),
    ),
  ];
}

// Whatever makes any page hard to read.
export function faults(page) {
  const root = page.document.documentElement;
  const isHidden = (cell) => cell.getBoundingClientRect().right > root.clientWidth;
  return [
    all(page, "figure").length !== all(page, "[role=img]").length && "a chart is not drawn",
    all(page, ".table").length !== all(page, "table").length && "a table is not drawn",
    all(page, "img").length > 0 && "text became markup",
    root.scrollWidth > root.clientWidth && "the page scrolls sideways",
    all(page, "tbody tr").some((row) => row.offsetHeight > 30) && "a row is tall",
    all(page, "th:nth-child(2)").some(isHidden) && "a row's value is out of sight",
    ...all(page, "[role=img]").flatMap(faultsOfChart),
  ].filter(Boolean);
}
