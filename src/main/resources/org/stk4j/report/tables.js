// Shows each entry of `tables` as a table that can be sorted and filtered, and that prints whole.
const ROWS_AT_ONCE = 1000;
const COMPARISONS = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "=": (a, b) => a === b,
};
const collator = new Intl.Collator("en", { numeric: true });
const isNumeric = (column) => column.texts.length === 0;

// A term is some text of a row, or a comparison such as "gain>=26" with the start of a name.
function testOf(term, columns) {
  const [, name, sign, bound] = term.match(/^(.+?)\s*([<>]=?|=)\s*(.+)$/) ?? [];
  const column =
    columns.find((each) => each.name.toLowerCase() === name) ??
    columns.find((each) => each.name.toLowerCase().startsWith(`${name} (`)) ??
    columns.find((each) => name && each.name.toLowerCase().startsWith(name));
  if (column && isNumeric(column)) {
    return (row) => COMPARISONS[sign](column.numbers[row], Number(bound));
  }
  if (column && sign === "=") {
    return (row) => column.texts[row].toLowerCase() === bound;
  }
  return (row) => columns.some((each) => formatCell(each, row).toLowerCase().includes(term));
}

function chosenRows({ listing, rows, filter, sorted, direction }) {
  const terms = filter.toLowerCase().split(",");
  const tests = terms.map((term) => testOf(term.trim(), listing.columns));
  const kept = rows.filter((row) => tests.every((test) => test(row)));
  if (!sorted) {
    return kept;
  }
  const isEmpty = (row) => Number.isNaN(sorted.numbers[row]) || sorted.texts[row] === "";
  const compare = isNumeric(sorted)
    ? (a, b) => sorted.numbers[a] - sorted.numbers[b]
    : (a, b) => collator.compare(sorted.texts[a], sorted.texts[b]);
  return kept.sort((a, b) => isEmpty(a) - isEmpty(b) || direction * compare(a, b));
}

function drawTable(box, view, columns, rows) {
  const table = box.append("table");
  const order = view.direction > 0 ? "ascending" : "descending";
  table
    .append("thead")
    .append("tr")
    .selectAll("th")
    .data(columns)
    .join("th")
    .classed("number", isNumeric)
    .attr("aria-sort", (column) => (column === view.sorted ? order : null))
    .attr("tabindex", 0)
    .text((column) => column.name)
    .on("click keydown", (event, column) => {
      if (event.type === "click" || event.key === "Enter") {
        view.direction = column === view.sorted ? -view.direction : 1;
        view.sorted = column;
        refresh(view);
        view.box.select("[aria-sort]").node().focus();
      }
    });
  table
    .append("tbody")
    .selectAll("tr")
    .data(rows)
    .join("tr")
    .attr("class", (row) => view.listing.emphasis[row]?.toLowerCase())
    .on("click", (event) => event.currentTarget.classList.toggle("open"))
    .selectAll("td")
    .data((row) => columns.map((column) => formatCell(column, row, view.isExact)))
    .join("td")
    .classed("number", (_, j) => isNumeric(columns[j]))
    .text((text) => text);
}

function refresh(view) {
  const rows = chosenRows(view);
  const shown = rows.slice(0, view.limit);
  const scrolled = view.box.node().scrollLeft;
  drawTable(view.box.html(""), view, view.listing.columns, shown);
  view.box.node().scrollLeft = scrolled;
  view.count.text(`${shown.length} of ${view.rows.length} rows`);
  view.more.attr("hidden", shown.length < rows.length ? null : true);
}

// Paper cannot scroll, so columns that do not fit go to further tables, each led by the first.
function layOutForPaper(view) {
  const widths = view.box
    .selectAll("th")
    .nodes()
    .map((cell) => cell.offsetWidth);
  const [first, ...others] = view.listing.columns;
  const groups = [];
  let used = Number.POSITIVE_INFINITY;
  others.forEach((column, j) => {
    if (used + widths[j + 1] > PAPER_WIDTH) {
      groups.push([first]);
      used = widths[0];
    }
    groups.at(-1).push(column);
    used += widths[j + 1];
  });
  const rows = chosenRows(view);
  view.box.html("");
  for (const columns of groups) {
    drawTable(view.box, view, columns, rows);
  }
  view.count.text(`${rows.length} of ${view.rows.length} rows`);
}

d3.selectAll(".table").each(function (_, i) {
  const controls = d3.select(this).append("div").attr("class", "controls");
  const view = {
    listing: listings[tables[i].listing],
    rows: tables[i].rows,
    filter: "",
    limit: ROWS_AT_ONCE,
    box: d3.select(this).append("div").attr("class", "scroll"),
  };
  const change = (changes) => refresh(Object.assign(view, changes));
  controls
    .append("input")
    .attr("type", "search")
    .attr("aria-label", "Filter")
    .attr("placeholder", `Filter: some text, ${view.listing.columns.find(isNumeric).name}<20`)
    .on("input", (event) => change({ filter: event.target.value }));
  controls
    .append("label")
    .text("all digits ")
    .append("input")
    .attr("type", "checkbox")
    .on("change", (event) => change({ isExact: event.target.checked }));
  view.count = controls.append("span");
  view.more = controls
    .append("button")
    .text("show all")
    .on("click", () => change({ limit: view.rows.length }));
  refresh(view);
  addEventListener("beforeprint", () => layOutForPaper(view));
  addEventListener("afterprint", () => refresh(view));
});
