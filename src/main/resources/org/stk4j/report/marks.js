// Draws a Layer.java. A plot is its chart, its scales x and y, and the height `top` of its margin.
const STYLES = {
  MODEL: { colour: "#1f66c1", size: 30 },
  TRUTH: { colour: "#1d2733", dash: "5 4", size: 420, hollow: true },
  INITIAL: { colour: "#7b8794", symbol: d3.symbolSquare, size: 42 },
  ADDED: { colour: "#d9590d", size: 46 },
  BEST: { colour: "#e6a700", symbol: d3.symbolStar, size: 110 },
  NEXT: { colour: "#12855a", symbol: d3.symbolDiamond, size: 80 },
  CANDIDATE: { colour: "#1d2733", size: 14 },
  INFEASIBLE: { colour: "#8a4fb8", size: 30, hollow: true },
  FAILED: { colour: "#b3261e", symbol: d3.symbolWye, size: 60 },
};

export const isTurned = (chart) => chart.y.levels.length > 0;

function symbol(selection, style) {
  selection
    .attr("d", d3.symbol(style.symbol ?? d3.symbolCircle, style.size)())
    .attr("fill", style.hollow ? "none" : style.colour)
    .attr("stroke", style.hollow ? style.colour : "#fff")
    .attr("stroke-width", style.hollow ? 1.6 : 0.8);
}

function stroke(selection, style) {
  selection
    .attr("fill", "none")
    .attr("stroke", style.colour)
    .attr("stroke-width", 2)
    .attr("stroke-dasharray", style.dash);
}

// The place on the page of each point that has one.
export function placesOf(layer, { x, y, top }) {
  const height = (i) => (layer.shape === "MARGIN" ? top : y(layer.y[i]));
  return layer.x
    .map((value, i) => ({ i, x: x(value), y: height(i) }))
    .filter((place) => Number.isFinite(place.x + place.y));
}

function line(group, layer, { x, y }, curve) {
  const shape = d3
    .line(x, (_, i) => y(layer.y[i]))
    .defined((value, i) => Number.isFinite(value + layer.y[i]))
    .curve(curve);
  group.append("path").attr("d", shape(layer.x)).call(stroke, STYLES[layer.style]);
}

function area(group, layer, { x, y }, curve) {
  const shape = d3
    .area(
      x,
      (_, i) => y(layer.lower[i]),
      (_, i) => y(layer.upper[i]),
    )
    .defined((_, i) => Number.isFinite(layer.lower[i] + layer.upper[i]))
    .curve(curve);
  group
    .append("path")
    .attr("d", shape(layer.x))
    .attr("fill", STYLES[layer.style].colour)
    .attr("opacity", 0.25);
}

function whiskers(group, layer, plot, colour) {
  const segment = ({ i, x, y }) =>
    isTurned(plot.chart)
      ? `M${plot.x(layer.lower[i])},${y - 3}v6v-3H${plot.x(layer.upper[i])}v-3v6`
      : `M${x - 3},${plot.y(layer.lower[i])}h6h-3V${plot.y(layer.upper[i])}h-3h6`;
  const places = placesOf(layer, plot).filter(
    ({ i }) => !Number.isNaN(layer.lower[i] - layer.upper[i]),
  );
  group
    .append("path")
    .attr("class", "whiskers")
    .attr("d", places.map(segment).join(""))
    .attr("fill", "none")
    .attr("stroke", colour);
}

function dots(group, layer, plot) {
  const outside = (value, scale) =>
    value < d3.min(scale.domain()) || value > d3.max(scale.domain());
  const isBeyond = ({ i }) => outside(layer.x[i], plot.x) || outside(layer.y[i], plot.y);
  whiskers(group, layer, plot, STYLES[layer.style].colour);
  group
    .selectAll(".dot")
    .data(placesOf(layer, plot))
    .join("path")
    .attr("class", "dot")
    .call(symbol, STYLES[layer.style])
    .attr("opacity", (place) => (isBeyond(place) ? 0.35 : null))
    .attr("transform", ({ x, y }) => `translate(${x},${y})`);
}

function bars(group, layer, plot) {
  const thickness = 0.36 * Math.abs(plot.y(0.5) - plot.y(-0.5));
  group
    .selectAll("rect")
    .data(placesOf(layer, plot))
    .join("rect")
    .attr("x", ({ x }) => Math.min(x, plot.x(0)))
    .attr("y", ({ y }) => y - thickness / 2)
    .attr("width", ({ x }) => Math.abs(x - plot.x(0)))
    .attr("height", thickness)
    .attr("fill", STYLES[layer.style].colour)
    .attr("opacity", 0.6);
  whiskers(group, layer, plot, STYLES.TRUTH.colour);
}

function contours(group, layer, { x, y }) {
  const { heights, thresholds, names } = layer.relief;
  const size = [layer.x.length, layer.y.length];
  const across = d3.scaleLinear([0, size[0]], x.range());
  const up = d3.scaleLinear([0, size[1]], y.range());
  const projection = d3.geoTransform({
    point(i, j) {
      this.stream.point(across(i), up(j));
    },
  });
  const shade = d3.interpolateRgb("#fff", STYLES[layer.style].colour);
  const outline = (threshold) => d3.contours().size(size).contour(heights, threshold);
  group
    .selectAll("path")
    .data(thresholds.map((threshold, k) => ({ threshold, tooltip: names[k] })))
    .join("path")
    .attr("d", ({ threshold }) => d3.geoPath(projection)(outline(threshold)))
    .attr("fill", (_, k) => shade((0.8 * (k + 1)) / (thresholds.length + 1)))
    .attr("stroke", "#fff")
    .attr("stroke-width", 0.5);
}

const SHAPES = {
  LINE: (...args) => line(...args, d3.curveLinear),
  STEPS: (...args) => line(...args, d3.curveStepAfter),
  BAND: (...args) => area(...args, d3.curveLinear),
  HISTOGRAM: (...args) => area(...args, d3.curveStepAfter),
  BARS: bars,
  DOTS: dots,
  MARGIN: dots,
  CONTOURS: contours,
};

export function drawLayer(svg, layer, plot) {
  SHAPES[layer.shape](svg.append("g").attr("class", layer.shape.toLowerCase()), layer, plot);
}

export function drawLegendKey(path, layer) {
  const style = STYLES[layer.style];
  if (SHAPES[layer.shape] === dots) {
    path.call(symbol, { ...style, size: Math.min(style.size, 120) });
  } else if (layer.shape === "LINE" || layer.shape === "STEPS") {
    path.attr("d", "M-10,0H10").call(stroke, style);
  } else {
    const opacity = layer.shape === "BARS" ? 0.6 : 0.25;
    path.attr("d", "M-10,-5H10V5H-10Z").attr("fill", style.colour).attr("opacity", opacity);
  }
}
