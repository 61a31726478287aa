// Draws each entry of `figures` into the figure of the same rank, at its real size in pixels, so
// that text keeps its size on any screen and on paper.
export const PAPER_WIDTH = 680;
const MARGIN = { top: 10, right: 16, bottom: 40, label: 30, strip: 16 };
const PANEL = { gap: 8, least: 100, most: 240 };

function valuesAlong(chart, direction) {
  const hasIntervals = (direction === "x") === isTurned(chart);
  return chart.layers.flatMap((layer) =>
    hasIntervals ? layer[direction].concat(layer.lower, layer.upper) : layer[direction],
  );
}

function scaleAlong(chart, direction, range, isFlush) {
  const hasMap = chart.layers.some((layer) => layer.relief);
  // Levels are read from the top down.
  const ends = direction === "y" && isTurned(chart) ? [...range].reverse() : range;
  return scaleOf(chart[direction], valuesAlong(chart, direction), ends, isFlush || hasMap);
}

function drawLabel(svg, text, room, transform) {
  svg
    .append("text")
    .attr("transform", transform)
    .attr("text-anchor", "middle")
    .text(cutToWidth(text, room));
}

// Only the outer panels of a triangle label their axes.
function drawPanel(svg, plot, { left, right, top, bottom, slack }, hasX, hasY) {
  const { chart, x, y } = plot;
  const xTicks = ticksOf(chart.x, x, false);
  // A label must not reach the next panel's, nor the end of the figure.
  const overhang = ({ value, text }) =>
    textWidth(text) / 2 - Math.min(x(value) - left, right - x(value));
  xTicks.shown = xTicks.shown.filter((tick) => overhang(tick) <= slack);
  const [below, beside] = [svg.append("g"), svg.append("g")];
  below.attr("transform", `translate(0,${bottom})`);
  below.call(drawAxis, d3.axisBottom(x), xTicks, bottom - top, hasX);
  beside.attr("transform", `translate(${left},0)`);
  beside.call(drawAxis, d3.axisLeft(y), plot.yTicks, right - left, hasY);
  if (hasX) {
    drawLabel(svg, chart.x.label, right - left, `translate(${(left + right) / 2},${bottom + 35})`);
  }
  if (hasY) {
    drawLabel(svg, chart.y.label, bottom - top, `translate(12,${(top + bottom) / 2}) rotate(-90)`);
  }
  for (const layer of chart.layers) {
    drawLayer(svg, layer, plot);
  }
  return [
    [chart.x.label, xTicks.key],
    [chart.y.label, plot.yTicks.key],
  ].filter(([, key]) => key.length > 0);
}

function drawLegend(figure, layers) {
  const named = layers.filter((layer) => layer.name !== "" && layer.x.length > 0);
  const box = figure.append("div").attr("class", "legend");
  for (const [name, [layer]] of d3.group(named, (each) => each.name)) {
    const item = box.append("span");
    const key = item.append("svg").attr("width", 20).attr("viewBox", "-10 -8 20 16");
    key.append("path").call(drawLegendKey, layer);
    item.append("span").text(name);
  }
}

// The panels fill a lower triangle row by row; one panel is the smallest such triangle.
function drawFigure(figure, { panels, listing }, room) {
  const cells = d3.cross(d3.range(panels.length), d3.range(panels.length));
  const places = cells.filter(([row, column]) => column <= row).slice(0, panels.length);
  const side = places.at(-1)[0] + 1;
  const isAlone = side === 1;
  const hasStrip = panels[0].layers.some((l) => l.shape === "MARGIN" && l.x.length > 0);
  const first = MARGIN.top + (hasStrip ? MARGIN.strip : 0);
  const square = Math.max(PANEL.least, Math.min(PANEL.most, (room - 100) / side));
  const inner = Math.min(panels[0].height, 0.8 * room) - first - MARGIN.bottom;
  const rowHeight = isAlone ? Math.max(inner, heightForLevels(panels[0].y)) : square;
  const gap = isAlone ? 0 : PANEL.gap;
  const hasY = ([row, column]) => isAlone || (column === 0 && row > 0);

  const plots = panels.map((chart, k) => {
    const top = first + places[k][0] * rowHeight;
    const box = { top, bottom: top + rowHeight - gap };
    const y = scaleAlong(chart, "y", [box.bottom, box.top], !isAlone);
    return { chart, box, y, yTicks: ticksOf(chart.y, y, true, 0.45 * room), top: MARGIN.top };
  });
  const start = MARGIN.label + d3.max(plots, (p, k) => (hasY(places[k]) ? p.yTicks.width : 0));
  const columnWidth = isAlone ? room - start - MARGIN.right : square;
  const size = [start + side * columnWidth + MARGIN.right, plots.at(-1).box.bottom + MARGIN.bottom];

  figure.selectAll(":scope > :not(figcaption)").remove();
  const svg = figure
    .append("div")
    .attr("class", "frame")
    .append("svg")
    .attr("width", size[0])
    .attr("viewBox", [0, 0, ...size])
    .attr("role", "img")
    .attr("aria-label", figure.select("figcaption").text());
  const keys = plots.flatMap((plot, k) => {
    const left = start + places[k][1] * columnWidth;
    const box = {
      ...plot.box,
      left,
      right: left + columnWidth - gap,
      slack: isAlone ? MARGIN.right : gap / 2,
    };
    plot.x = scaleAlong(plot.chart, "x", [box.left, box.right], !isAlone);
    return drawPanel(svg, plot, box, places[k][0] === side - 1, hasY(places[k]));
  });
  addTooltips(svg, plots, listings[listing]);
  drawLegend(
    figure,
    panels.flatMap((chart) => chart.layers),
  );
  for (const [label, key] of keys) {
    figure
      .append("p")
      .attr("class", "note key")
      .text(`${label}: ${key.join(";  ")}`);
  }
}

let drawnWidths = [];

function drawFigures(widthOf) {
  const nodes = d3.selectAll("figure").nodes();
  const widths = nodes.map(widthOf);
  nodes.forEach((node, i) => {
    if (widths[i] !== drawnWidths[i]) {
      drawFigure(d3.select(node), figures[i], widths[i]);
    }
  });
  drawnWidths = widths;
}

const drawForScreen = () => drawFigures((node) => Math.max(280, node.clientWidth));
drawForScreen();
new ResizeObserver(drawForScreen).observe(document.body);
addEventListener("afterprint", drawForScreen);
addEventListener("beforeprint", () =>
  drawFigures((node) => (node.closest(".charts") ? PAPER_WIDTH / 2 - 8 : PAPER_WIDTH)),
);
