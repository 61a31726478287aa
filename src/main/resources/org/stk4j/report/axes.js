// Scales and ticks for an Axis.java, laid out from the real widths of their text.
const LINE = 15;
const INSET = 8;
const MOST_NAMED_LEVELS = 40;

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = "12px system-ui, sans-serif";
export const textWidth = (text) => ruler.measureText(text).width;

export function cutToWidth(text, room) {
  const letters = [...text].slice(0, room);
  const cut = (count) => `${letters.slice(0, count).join("")}…`;
  return textWidth(text) <= room
    ? text
    : cut(d3.bisector((n) => textWidth(cut(n))).right(d3.range(1, letters.length), room));
}

export function heightForLevels({ levels }) {
  return Math.min(levels.length, MOST_NAMED_LEVELS) * 1.5 * LINE + 2 * INSET;
}

export function scaleOf(axis, values, [from, to], isFlush) {
  const isLog = axis.scale === "LOG";
  const [least = 1, most = 1] = d3.extent(values, (v) =>
    Number.isFinite(v) && (!isLog || v > 0) ? v : undefined,
  );
  let low = Number.isNaN(axis.min) ? least : axis.min;
  let high = Number.isNaN(axis.max) ? most : axis.max;
  if (low === high) {
    const half = Math.abs(low) / 2 || 1;
    [low, high] = [low - half, high + half];
  }
  const inset = isFlush ? 0 : INSET * Math.sign(to - from);
  return (isLog ? d3.scaleLog : d3.scaleLinear)([low, high], [from + inset, to - inset]).clamp(
    true,
  );
}

// Names that do not fit are numbered instead, since cut ones may look alike; `key` explains them.
function levelTicks(axis, room) {
  const isNamed = (name) => textWidth(name) <= room && axis.levels.length <= MOST_NAMED_LEVELS;
  const texts = axis.levels.map((name, i) => (isNamed(name) ? name : `(${i + 1})`));
  const key = axis.levels.flatMap((name, i) => (isNamed(name) ? [] : `${texts[i]} ${name}`));
  return { values: d3.range(texts.length), texts, key: key.slice(0, MOST_NAMED_LEVELS) };
}

function numberTicks(axis, scale, count) {
  if (axis.ticks.length > 0) {
    return { values: axis.ticks, texts: formatTicks(axis.ticks), key: [] };
  }
  const isLabelled = axis.scale === "LOG" ? scale.tickFormat(count) : () => true;
  const values = scale
    .ticks(count)
    .filter((t) => isLabelled(t) && (axis.scale !== "INTEGER" || Number.isInteger(t)));
  return { values, texts: formatTicks(values), key: [] };
}

// `room` is the most that a level's name may take on an upright axis.
export function ticksOf(axis, scale, isUpright, room) {
  const length = Math.abs(scale.range()[1] - scale.range()[0]);
  const { values, texts, key } =
    axis.levels.length > 0
      ? levelTicks(axis, isUpright ? room : length / axis.levels.length - INSET)
      : numberTicks(axis, scale, Math.max(3, Math.min(6, length / (isUpright ? 36 : 70))));
  const needed = isUpright ? LINE - 2 : d3.max(texts, textWidth) + INSET - 1;
  const shown = [];
  for (const [value, text] of d3.zip(values, texts)) {
    if (shown.length === 0 || Math.abs(scale(value) - scale(shown.at(-1).value)) >= needed) {
      shown.push({ value, text });
    }
  }
  return { shown, key, width: d3.max(shown, (tick) => textWidth(tick.text)) ?? 0 };
}

export function drawAxis(group, generator, ticks, gridLength, isLabelled) {
  group.attr("class", "grid").call(
    generator
      .tickValues(ticks.shown.map((tick) => tick.value))
      .tickFormat((_, i) => (isLabelled ? ticks.shown[i].text : ""))
      .tickSizeInner(-gridLength)
      .tickSizeOuter(0)
      .tickPadding(7),
  );
}
