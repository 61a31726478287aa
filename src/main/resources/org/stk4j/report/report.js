// Draws each entry of `charts` (see Chart.java) into the figure of the same rank.
const WIDTH = 580;
const MARGIN = { top: 10, right: 24, bottom: 40, left: 76 };
const STYLES = {
  MODEL: { colour: "#1f66c1" },
  TRUTH: { colour: "#1d2733", dash: "5 4", size: 420, hollow: true },
  INITIAL: { colour: "#7b8794", symbol: d3.symbolSquare, size: 42 },
  ADDED: { colour: "#d9590d", symbol: d3.symbolCircle, size: 46 },
  BEST: { colour: "#e6a700", symbol: d3.symbolStar, size: 110 },
  NEXT: { colour: "#12855a", symbol: d3.symbolDiamond, size: 80 },
  FAILED: { colour: "#b3261e", symbol: d3.symbolWye, size: 60 },
};

function domain(axis, values) {
  const usable = values.filter((v) => Number.isFinite(v) && (axis.scale !== "LOG" || v > 0));
  const [least = 1, most = 1] = d3.extent(usable);
  return [Number.isNaN(axis.min) ? least : axis.min, Number.isNaN(axis.max) ? most : axis.max];
}

function scaleOf(axis, values, range, flush) {
  let [low, high] = domain(axis, values);
  const log = axis.scale === "LOG";
  if (low === high) {
    const half = Math.abs(low) / 2 || 1;
    [low, high] = [low - half, high + half];
  }
  const inset = flush ? 0 : 8 * Math.sign(range[1] - range[0]);
  return (log ? d3.scaleLog : d3.scaleLinear)(
    [low, high],
    [range[0] + inset, range[1] - inset],
  ).clamp(true);
}

// Enough digits to tell neighbouring ticks apart, however far from zero they are.
function tickFormat(ticks) {
  const largest = d3.max(ticks, Math.abs);
  const step = d3.min(d3.pairs(ticks), ([a, b]) => b - a) ?? largest;
  const digits = Math.min(15, d3.precisionRound(step, largest + step) || 1);
  return (value) => d3.format(largest >= 1e6 || largest < 1e-3 ? `.${digits}~g` : "~f")(value);
}

const shortened = (text) => (text.length > 11 ? `${text.slice(0, 10)}…` : text);

function ticked(generator, axis, scale) {
  if (axis.levels.length > 0) {
    return generator
      .tickValues(d3.range(axis.levels.length))
      .tickFormat((i) => shortened(axis.levels[i]));
  }
  if (axis.scale === "LOG") {
    return generator.ticks(5, scale.domain()[0] < 1e-3 || scale.domain()[1] > 1e5 ? "~e" : "~f");
  }
  const ticks = scale.ticks(6).filter((t) => axis.scale !== "INTEGER" || Number.isInteger(t));
  return generator.tickValues(ticks).tickFormat(tickFormat(ticks));
}

function symbol(selection, style) {
  selection
    .attr("d", d3.symbol(style.symbol ?? d3.symbolCircle, style.size ?? 24))
    .attr("fill", style.hollow ? "none" : style.colour)
    .attr("stroke", style.hollow ? style.colour : "#fff")
    .attr("stroke-width", style.hollow ? 2 : 0.8);
}

function stroke(selection, style) {
  selection
    .attr("fill", "none")
    .attr("stroke", style.colour)
    .attr("stroke-width", 2)
    .attr("stroke-dasharray", style.dash);
}

function path(group, layer, x, y, curve) {
  const line = d3
    .line(
      (_, i) => x(layer.x[i]),
      (_, i) => y(layer.y[i]),
    )
    .defined((_, i) => Number.isFinite(layer.y[i]))
    .curve(curve);
  group.append("path").attr("d", line(layer.x)).call(stroke, STYLES[layer.style]);
}

function area(group, layer, x, y, curve) {
  const shape = d3
    .area(
      (_, i) => x(layer.x[i]),
      (_, i) => y(layer.y[i]),
      (_, i) => y(layer.z[i]),
    )
    .defined((_, i) => Number.isFinite(layer.y[i] + layer.z[i]))
    .curve(curve);
  group
    .append("path")
    .attr("d", shape(layer.x))
    .attr("fill", STYLES[layer.style].colour)
    .attr("opacity", 0.25);
}

// Levels at quantiles show the valley floor as well as the walls; the best values are darkest.
function contours(group, layer, x, y) {
  const [columns, rows] = [layer.x.length, layer.y.length];
  const sign = layer.shape === "PEAKS" ? 1 : -1;
  const merits = layer.z.map((value) => sign * value);
  const levels = d3.range(14).map((k) => d3.quantile(merits, 1 - (1 - k / 14) ** 1.8));
  const [[left, right], [bottom, top]] = [x.range(), y.range()];
  const projection = d3.geoTransform({
    point(i, j) {
      this.stream.point(
        left + (i / columns) * (right - left),
        bottom + (j / rows) * (top - bottom),
      );
    },
  });
  group
    .selectAll("path")
    .data(d3.contours().size([columns, rows]).thresholds(levels)(merits))
    .join("path")
    .attr("d", d3.geoPath(projection))
    .attr("fill", (_, k) => d3.interpolateBlues(0.03 + k / 20))
    .attr("stroke", "#fff")
    .attr("stroke-width", 0.5)
    .append("title")
    .text(
      (contour) => `${sign > 0 ? "above" : "below"} ${d3.format(".5~g")(sign * contour.value)}`,
    );
}

function dots(group, layer, x, y) {
  const outside = (value, scale) => value < scale.domain()[0] || value > scale.domain()[1];
  const beyond = (i) => outside(layer.x[i], x) || outside(layer.y[i], y);
  group
    .selectAll("path")
    .data(d3.range(layer.x.length).filter((i) => Number.isFinite(x(layer.x[i]) + y(layer.y[i]))))
    .join("path")
    .call(symbol, STYLES[layer.style])
    .attr("opacity", (i) => (beyond(i) ? 0.35 : 1))
    .attr("transform", (i) => `translate(${x(layer.x[i])},${y(layer.y[i])})`)
    .append("title")
    .text((i) => `${layer.labels[i] ?? layer.name}: ${layer.x[i]}, ${layer.y[i]}`);
}

const SHAPES = {
  LINE: (...args) => path(...args, d3.curveLinear),
  STEPS: (...args) => path(...args, d3.curveStepAfter),
  BAND: (...args) => area(...args, d3.curveLinear),
  BARS: (...args) => area(...args, d3.curveStepAfter),
  VALLEYS: contours,
  PEAKS: contours,
  DOTS: dots,
};

function legend(figure, layers) {
  const box = figure.append("div").attr("class", "legend");
  for (const layer of layers.filter((l) => l.name !== "" && l.x.length > 0)) {
    const item = box.append("span");
    const key = item
      .append("svg")
      .attr("width", 20)
      .attr("height", 16)
      .attr("viewBox", "-10 -8 20 16")
      .append("path");
    const style = STYLES[layer.style];
    if (layer.shape === "DOTS") {
      key.call(symbol, { ...style, size: Math.min(style.size ?? 24, 120) });
    } else if (layer.shape === "LINE" || layer.shape === "STEPS") {
      key.attr("d", "M-10,0H10").call(stroke, style);
    } else {
      key.attr("d", "M-10,-5H10V5H-10Z").attr("fill", style.colour).attr("opacity", 0.25);
    }
    item.append("span").text(layer.name);
  }
}

function draw(figure, chart) {
  const { height, layers } = chart;
  const [left, right, top, bottom] = [
    MARGIN.left,
    WIDTH - MARGIN.right,
    MARGIN.top,
    height - MARGIN.bottom,
  ];
  const flush = layers.some((layer) => SHAPES[layer.shape] === contours);
  const heights = layers.flatMap((layer) =>
    SHAPES[layer.shape] === contours ? layer.y : layer.y.concat(layer.z),
  );
  const x = scaleOf(
    chart.x,
    layers.flatMap((layer) => layer.x),
    [left, right],
    flush,
  );
  const y = scaleOf(chart.y, heights, [bottom, top], flush);
  const svg = figure
    .append("svg")
    .attr("viewBox", [0, 0, WIDTH, height])
    .attr("role", "img")
    .attr("aria-label", chart.title);
  svg
    .append("g")
    .attr("class", "grid")
    .attr("transform", `translate(0,${bottom})`)
    .call(
      ticked(d3.axisBottom(x), chart.x, x)
        .tickSizeInner(top - bottom)
        .tickSizeOuter(0)
        .tickPadding(7),
    );
  svg
    .append("g")
    .attr("class", "grid")
    .attr("transform", `translate(${left},0)`)
    .call(
      ticked(d3.axisLeft(y), chart.y, y)
        .tickSizeInner(left - right)
        .tickSizeOuter(0)
        .tickPadding(7),
    );
  svg
    .append("text")
    .attr("x", (left + right) / 2)
    .attr("y", height - 5)
    .attr("text-anchor", "middle")
    .text(chart.x.label);
  svg
    .append("text")
    .attr("transform", `translate(12,${(top + bottom) / 2}) rotate(-90)`)
    .attr("text-anchor", "middle")
    .text(chart.y.label);
  for (const layer of layers) {
    SHAPES[layer.shape](svg.append("g").attr("class", layer.shape.toLowerCase()), layer, x, y);
  }
  legend(figure, layers);
}

d3.selectAll("figure").each(function (_, i) {
  draw(d3.select(this), charts[i]);
});
document.body.dataset.drawn = charts.length;
