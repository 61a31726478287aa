// Names what the pointer is on: a dot, else a line, else a contour.
const REACH = 14;
const LONGEST_TEXT = 400;
const tooltip = d3.select("body").append("div").attr("role", "tooltip").attr("hidden", true);

const coordinate = (axis, value) => axis.levels[Math.round(value)] ?? formatNumber(value);

function describe(layer, i, chart, listing) {
  const row = layer.rows[i];
  const columns = row === undefined ? [] : listing.columns;
  const cells = columns.map((column) => [column.name, formatCell(column, row)]);
  const isListed = (axis, value) =>
    columns.some((column) => column.name === axis.label || column.numbers[row] === value);
  const own = [
    [chart.x, layer.x[i]],
    [chart.y, layer.y[i] ?? Number.NaN],
  ]
    .filter(([axis, value]) => !isListed(axis, value))
    .map(([axis, value]) => [axis.label, coordinate(axis, value)]);
  const interval = [layer.lower[i], layer.upper[i]];
  if (interval.every(Number.isFinite)) {
    own.push(["95% interval", interval.map((end) => formatNumber(end)).join(" to ")]);
  }
  return {
    heading: cells[0]?.join(" ") ?? layer.name,
    entries: [...own, ...cells.slice(1)].filter(([, text]) => text !== ""),
  };
}

function show(event, { heading, entries }) {
  tooltip.attr("hidden", null).html("").append("b").text(heading);
  for (const [name, text] of entries) {
    const entry = tooltip.append("div");
    entry.append("span").text(`${name}: `);
    entry
      .append("span")
      .text(text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text);
  }
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetWidth, offsetHeight } = tooltip.node();
  const beside = (at, size, room) => Math.max(0, at + 12 + size < room ? at + 12 : at - 12 - size);
  tooltip
    .style("left", `${beside(event.clientX, offsetWidth, clientWidth)}px`)
    .style("top", `${beside(event.clientY, offsetHeight, clientHeight)}px`);
}

export function addTooltips(svg, plots, listing) {
  const nearest = (shapes, [x, y]) => {
    const distance = (place) => Math.hypot(place.x - x, place.y - y);
    const near = plots.flatMap((plot) =>
      plot.chart.layers
        .filter((layer) => shapes.includes(layer.shape))
        .flatMap((layer) =>
          placesOf(layer, plot)
            .filter((place) => distance(place) <= REACH)
            .map((place) => ({ ...place, layer, chart: plot.chart })),
        ),
    );
    // Of two at one place, the one drawn on top.
    return d3.least(near.reverse(), distance);
  };
  const hide = () => tooltip.attr("hidden", true);
  svg.on("pointerleave", hide).on("pointermove click", (event) => {
    const at = d3.pointer(event, svg.node());
    const mark = nearest(["DOTS", "MARGIN", "BARS"], at) ?? nearest(["LINE", "STEPS"], at);
    const heading = d3.select(event.target).datum()?.tooltip;
    if (mark) {
      show(event, describe(mark.layer, mark.i, mark.chart, listing));
    } else if (heading) {
      show(event, { heading, entries: [] });
    } else {
      hide();
    }
  });
}
