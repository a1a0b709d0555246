/** `to = from * scale + shift` */
export interface Conversion {
  scale: number;
  shift: number;
}

export const UNCHANGED: Conversion = { scale: 1, shift: 0 };

const MILE = 1609.344;
const POUND = 453.59237;

/** Each family gives its units' sizes in one base unit. */
const FAMILIES: ReadonlyMap<string, number>[] = [
  { kcal: 1, Cal: 1, cal: 1e-3, kJ: 1 / 4.184, J: 1 / 4184 },
  { km: 1000, m: 1, cm: 0.01, mm: 0.001, mi: MILE, yd: 0.9144, ft: 0.3048, in: 0.0254 },
  { kg: 1000, g: 1, mg: 1e-3, mcg: 1e-6, µg: 1e-6, lb: POUND, st: 14 * POUND, oz: POUND / 16 },
  {
    L: 1000,
    dL: 100,
    cL: 10,
    mL: 1,
    ml: 1,
    fl_oz_us: 29.5735295625,
    fl_oz_imp: 28.4130625,
    cup_us: 236.5882365,
    cup_imp: 284.130625,
    gal_us: 3785.411784,
    pt_us: 473.176473,
    pt_imp: 568.26125,
  },
  { d: 86_400, hr: 3600, min: 60, s: 1, sec: 1, ms: 0.001 },
  { 'km/hr': 1000, 'mi/hr': MILE, 'm/s': 3600, 'ft/s': 0.3048 * 3600 },
  { 'min/km': 1, 'min/mi': 1000 / MILE, 'min/100m': 10, 'min/100yd': 10 / 0.9144 },
  { 'count/min': 1, 'count/s': 60, bpm: 1 },
  { 'mg/dL': 1, 'mmol/L': 18.015588 },
  { mmHg: 1, kPa: 7.50061683 },
  { 'mL/min·kg': 1, 'ml/(kg·min)': 1, 'mL/kg·min': 1 },
  { mcS: 1, S: 1e6 },
].map((sizes) => new Map<string, number>(Object.entries(sizes)));

const TO_CELSIUS = new Map<string, Conversion>([
  ['degC', UNCHANGED],
  ['degF', { scale: 1 / 1.8, shift: -32 / 1.8 }],
  ['K', { scale: 1, shift: -273.15 }],
]);

/** Undefined where the units are unknown or measure different things. */
export function conversion(from: string, to: string): Conversion | undefined {
  if (from === to) return UNCHANGED;
  const given = TO_CELSIUS.get(from);
  const wanted = TO_CELSIUS.get(to);
  if (given && wanted) {
    return {
      scale: given.scale / wanted.scale,
      shift: (given.shift - wanted.shift) / wanted.scale,
    };
  }
  // Apple writes the molar mass into the unit: mmol<180.1558800000541>/L.
  const plain = from.replace(/<[\d.]+>/, '');
  for (const sizes of FAMILIES) {
    const source = sizes.get(plain);
    const target = sizes.get(to);
    if (source && target) return { scale: source / target, shift: 0 };
  }
  return undefined;
}

export function convert(value: number, from: string, to: string): number | undefined {
  const found = conversion(from, to);
  return found && value * found.scale + found.shift;
}

/** The units that one converts to, with itself. */
export function unitsLike(unit: string): string[] {
  const family = [TO_CELSIUS, ...FAMILIES].find((units) => units.has(unit));
  return family ? [...family.keys()] : [unit];
}

export const swimmersPace = (isInYards: boolean): string => (isInYards ? 'min/100yd' : 'min/100m');
