import { conversion } from '../../catalog/units.ts';

/** Apple's units, with the app's other spellings in lower case. Some are translated. */
const SPELLINGS = {
  count: ['steps', 'times', 'falls', 'hours', 'schritte', 'pas', 'pasos', 'contagem', '步', '歩'],
  'count/min': ['bpm', 'rpm', 'contagem/min'],
  degF: ['ºf', '°f'],
  degC: ['ºc', '°c'],
  W: ['watts'],
  'kcal/hr·kg': ['met', 'mets'],
  fl_oz_us: ['fl. oz.', 'fl oz'],
  'km/hr': ['km/h'],
  'mi/hr': ['mph'],
  hr: ['h'],
  lb: ['lbs'],
  kJ: [],
  kcal: [],
  mmHg: [],
  'mg/dL': [],
  'mmol/L': [],
  dBASPL: [],
};

const UNITS = new Map(
  Object.entries(SPELLINGS).flatMap(([unit, others]) =>
    [unit.toLowerCase(), ...others].map((spelling): [string, string] => [spelling, unit]),
  ),
);

/** The spelling of `given` that converts to `wanted`. Without one, `given` stays as it is. */
export function spelledFor(given: string, wanted: string | undefined): string {
  if (!wanted || conversion(given, wanted)) return given;
  const lowerCase = given.toLowerCase();
  const unit = UNITS.get(lowerCase) ?? lowerCase;
  return conversion(unit, wanted) ? unit : given;
}
