// The scorer's own table of units, spelled as replies spell them. It shares nothing with the
// server's, so a wrong factor there shows as a wrong answer.
export const KM_PER_MILE = 1.609344;
const KG_PER_POUND = 0.45359237;

/** Months and years have their mean length. */
export const DAYS_IN = { day: 1, week: 7, month: 30.4375, year: 365.25 };

/** What each unit measures, and its size in a common unit of that. */
const UNITS = {
  km: ['length', 1],
  m: ['length', 0.001],
  mi: ['length', KM_PER_MILE],
  yd: ['length', KM_PER_MILE / 1760],
  ft: ['length', KM_PER_MILE / 5280],
  kg: ['mass', 1],
  g: ['mass', 1e-3],
  mg: ['mass', 1e-6],
  lb: ['mass', KG_PER_POUND],
  oz: ['mass', KG_PER_POUND / 16],
  st: ['mass', 14 * KG_PER_POUND],
  hr: ['time', 3600],
  min: ['time', 60],
  s: ['time', 1],
  sec: ['time', 1],
  ms: ['time', 0.001],
  L: ['volume', 1000],
  mL: ['volume', 1],
  fl_oz_us: ['volume', 29.5735295625],
  cup_us: ['volume', 236.5882365],
  kcal: ['energy', 4.184],
  kJ: ['energy', 1],
  'km/hr': ['speed', 1],
  'mi/hr': ['speed', KM_PER_MILE],
  'm/s': ['speed', 3.6],
  'min/km': ['pace', 1],
  'min/mi': ['pace', 1 / KM_PER_MILE],
  'count/min': ['frequency', 1],
  bpm: ['frequency', 1],
  '%': ['share', 1],
  mmHg: ['pressure', 1],
  'mL/min·kg': ['oxygen uptake', 1],
  degC: ['temperature', 1],
  degF: ['temperature', 1 / 1.8],
} as const;

const FREEZING_FAHRENHEIT = 32;

export type Unit = keyof typeof UNITS;

export const isUnit = (text: string | null): text is Unit =>
  text !== null && Object.hasOwn(UNITS, text);

/** Undefined where the units measure different things. A difference of degrees has no offset. */
export function convert(value: number, from: Unit, to: Unit, isDifference = false) {
  const [fromKind, fromSize] = UNITS[from];
  const [toKind, toSize] = UNITS[to];
  if (fromKind !== toKind) return undefined;
  const zeroOf = (unit: Unit) => (unit === 'degF' && !isDifference ? FREEZING_FAHRENHEIT : 0);
  return ((value - zeroOf(from)) * fromSize) / toSize + zeroOf(to);
}
