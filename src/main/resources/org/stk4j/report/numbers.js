// Page.java joins the scripts of this folder into one module, after `listings`, `figures` and
// `tables`. This one writes numbers, in the style of Column.format.

const isPlain = (value) => value === 0 || (Math.abs(value) >= 1e-4 && Math.abs(value) < 1e9);
const withExponent = (value) => (value === 0 ? "0" : value.toExponential().replace("e+", "e"));

export function formatNumber(value, digits = 6) {
  if (!Number.isFinite(value)) {
    return Number.isNaN(value) ? "" : String(value).replace("inity", "");
  }
  const wholeDigits = isPlain(value) ? Math.trunc(Math.abs(value)).toString().length : 0;
  const rounded = Number(value.toPrecision(Math.max(digits, wholeDigits)));
  return isPlain(rounded) ? String(rounded) : withExponent(rounded);
}

// The ticks of one axis all have an exponent, or none has.
export function formatTicks(ticks) {
  const rounded = ticks.map((tick) => Number(tick.toPrecision(15)));
  return rounded.map(rounded.every(isPlain) ? String : withExponent);
}

export function formatCell(column, row, isExact) {
  return column.texts[row] ?? formatNumber(column.numbers[row], isExact ? 17 : column.digits);
}
