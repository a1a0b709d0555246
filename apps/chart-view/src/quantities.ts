// Writes numbers as people do, by the unit that ends an axis's or a series' name.

/** The last brackets, which can hold brackets themselves: "VO2 max (mL/(kg·min))". */
const NAME_AND_UNIT = /^(.*?) ?\(((?:[^()]|\([^()]*\))+)\)$/;
const PACE = /^min\/(km|mi|100 ?(m|yd))$/;
const SYMBOLS = new Map([
  ['count', ''],
  ['count/min', 'per min'],
  ['degC', '°C'],
  ['degF', '°F'],
  ['fl_oz_us', 'fl oz'],
  ['cup_us', 'cups'],
  ['gal_us', 'gal'],
]);
/** Seconds or minutes that make round steps on a clock. */
const CLOCK_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 180, 240, 360, 600, 1200, 3000, 6000];
const MINUTES_OF_A_DAY = 24 * 60;

export interface Quantity {
  words: string;
  /** For an axis: the words, and the unit unless each tick shows it. */
  title: string;
  tick(value: number): string;
  /** With its unit, for a tooltip. */
  text(value: number): string;
  /** The least round step of at least this size. Undefined leaves it to Chart.js. */
  step(least: number): number | undefined;
}

const numberFormat = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 });
const smallNumberFormat = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });
const twoDigits = (value: number) => String(value).padStart(2, '0');

function plain(value: number): string {
  const format = Math.abs(value) < 1 ? smallNumberFormat : numberFormat;
  // Adding zero turns -0 into 0.
  return format.format(value + 0);
}

function duration(minutes: number): string {
  if (minutes < 0) return `-${duration(-minutes)}`;
  if (minutes === 0) return '0';
  if (minutes < 10) return `${plain(minutes)} min`;
  const whole = Math.round(minutes);
  if (whole < 60) return `${whole} min`;
  const hours = `${plain(Math.floor(whole / 60))} h`;
  return whole % 60 === 0 ? hours : `${hours} ${twoDigits(whole % 60)}`;
}

function timeOfDay(minutes: number): string {
  const days = Math.floor(Math.round(minutes) / MINUTES_OF_A_DAY);
  const sinceMidnight = Math.round(minutes) - days * MINUTES_OF_A_DAY;
  return `${twoDigits(Math.floor(sinceMidnight / 60))}:${twoDigits(sinceMidnight % 60)}`;
}

function pace(minutes: number): string {
  if (minutes < 0) return `-${pace(-minutes)}`;
  const seconds = Math.round(minutes * 60);
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** `perUnit` is how many of the steps' seconds or minutes make one of the axis's unit. */
function clockSteps(perUnit: number): Quantity['step'] {
  return (least) => {
    const step = CLOCK_STEPS.find((candidate) => candidate >= least * perUnit);
    return step && step / perUnit;
  };
}

export function wordsAndUnit(name: string): { words: string; unit: string } {
  const [, words = name, unit = ''] = NAME_AND_UNIT.exec(name) ?? [];
  return { words, unit };
}

export function quantityOf(name: string): Quantity {
  const { words, unit } = wordsAndUnit(name);
  if (unit === 'clock') {
    return { words, title: words, tick: timeOfDay, text: timeOfDay, step: clockSteps(1) };
  }
  if (unit === 'min' || unit === 'hr') {
    const minutes = unit === 'hr' ? 60 : 1;
    const text = (value: number) => duration(value * minutes);
    return { words, title: words, tick: text, text, step: clockSteps(minutes) };
  }
  const symbol = SYMBOLS.get(unit) ?? unit;
  const title = words && symbol ? `${words} (${symbol})` : words || symbol;
  const isPace = PACE.test(unit);
  const tick = isPace ? pace : plain;
  const text = (value: number) => `${tick(value)} ${symbol}`.trim();
  return { words, title, tick, text, step: isPace ? clockSteps(60) : () => undefined };
}
