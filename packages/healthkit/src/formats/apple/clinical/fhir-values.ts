// An observation's value and range, as the lab gave them. Nothing is converted or judged.
import { codeOf, joined, loincOf, type Measured, type Quantity, wordsOf } from './fhir-types.ts';

const SYSTOLIC = '8480-6';
const DIASTOLIC = '8462-4';
/** With a comma, it could be decimals or thousands, and stays text. */
const NUMBER_AS_TEXT = /^(<=?|>=?)?\s*(-?\d{1,15}(?:\.\d+)?)$/;

const unitOf = (quantity: Quantity) => quantity?.unit ?? quantity?.code;

function quantityText(quantity: Quantity): string | undefined {
  if (quantity?.value === undefined) return undefined;
  return joined([`${quantity.comparator ?? ''}${quantity.value}`, unitOf(quantity)], ' ');
}

function spanText({ low, high }: { low?: Quantity; high?: Quantity }): string | undefined {
  const from = quantityText(low);
  const to = quantityText(high);
  if (from && to) return `${from} to ${to}`;
  return from ? `from ${from}` : to && `up to ${to}`;
}

function textValueOf(measured: Measured): string | undefined {
  const { valueString, valueBoolean, valueRange, valueRatio } = measured;
  if (valueRange) return spanText(valueRange);
  if (valueRatio) {
    return joined([quantityText(valueRatio.numerator), quantityText(valueRatio.denominator)], ':');
  }
  return valueString ?? valueBoolean?.toString() ?? wordsOf(measured.valueCodeableConcept);
}

export const hasValue = (measured: Measured): boolean => valueText(measured) !== undefined;

function valueText(measured: Measured): string | undefined {
  return (
    quantityText(measured.valueQuantity) ??
    measured.valueInteger?.toString() ??
    textValueOf(measured)
  );
}

function rangeOf({ referenceRange: ranges, valueQuantity }: Measured) {
  const [only] = ranges.length === 1 ? ranges : [];
  const unit = unitOf(valueQuantity);
  const isInUnit = (end: Quantity) =>
    !unit || !unitOf(end) || unitOf(end)?.toLowerCase() === unit.toLowerCase();
  if (only && isInUnit(only.low) && isInUnit(only.high)) {
    return { low: only.low?.value, high: only.high?.value, range_text: only.text };
  }
  // Of several ranges, or one in another unit, two bare numbers would mislead.
  const texts = ranges.map((range) =>
    joined([wordsOf(range.type ?? range.meaning), range.text ?? spanText(range)], ': '),
  );
  return { range_text: joined(texts, '; ') };
}

export function labFieldsOf(measured: Measured) {
  const { code, valueQuantity, valueInteger, valueString = '', interpretation } = measured;
  const [, comparator, digits] = NUMBER_AS_TEXT.exec(valueString) ?? [];
  return {
    name: wordsOf(code),
    loinc: loincOf(code),
    value: valueQuantity?.value ?? valueInteger ?? (digits ? Number(digits) : undefined),
    comparator: valueQuantity?.comparator ?? comparator,
    value_text: textValueOf(measured) ?? wordsOf(measured.dataAbsentReason),
    unit: unitOf(valueQuantity),
    ...rangeOf(measured),
    flag: joined(interpretation.map(codeOf), ', '),
  };
}

/** The whole observation in words: `77 /min`, or `130/88 mm[Hg]` for a blood pressure. */
export function observationText(measured: Measured, components: Measured[]): string | undefined {
  const part = (loinc: string) =>
    components.find(({ code }) => code?.coding.some((one) => one.code === loinc))?.valueQuantity;
  const systolic = part(SYSTOLIC)?.value;
  const diastolic = quantityText(part(DIASTOLIC));
  if (systolic !== undefined && diastolic) return `${systolic}/${diastolic}`;
  const parts = components.map((one) => joined([wordsOf(one.code), valueText(one)], ': '));
  return joined([valueText(measured), ...parts], '; ');
}
