// Writes figures as a reader expects them on paper.
import { truncate } from '@vitals/core';
import { round } from 'es-toolkit';
import type { Row } from './reply.ts';

const LONGEST_TEXT = 120;
const VALUE_DECIMALS = 2;
/** From here on, a decimal is more than any device can tell. */
const WHOLE_FROM = 1000;
const WHOLE_UNITS = ['count', 'mmHg', 'mg/dL', 'kcal', 'min', 'm', 'ft'];
const UNIT_NAMES = new Map([
  ['count', ''],
  ['count/min', 'bpm'],
  ['hr', 'h'],
]);

export const unitName = (unit: string | null): string => UNIT_NAMES.get(unit ?? '') ?? unit ?? '';

export function numberText(value: number, unit: string | null, { isSigned = false } = {}): string {
  const isWhole = Math.abs(value) >= WHOLE_FROM || WHOLE_UNITS.includes(unit ?? '');
  return value.toLocaleString('en-US', {
    maximumFractionDigits: isWhole ? 0 : 1,
    signDisplay: isSigned ? 'exceptZero' : 'auto',
  });
}

export function amountText(value: number, unit: string | null, options = {}): string {
  const gap = unit === '%' ? '' : ' ';
  return `${numberText(value, unit, options)}${gap}${unitName(unit)}`.trim();
}

export function numberRow(name: string, value: number, unit: string | null, basis: string): Row {
  return { name, value: round(value, VALUE_DECIMALS), unit, text: amountText(value, unit), basis };
}

export function textRow(name: string, text: string, basis: string): Row {
  return { name, value: null, unit: null, text, basis };
}

/** Labs, clinics and apps can write text of any length, and a reply is bounded. */
export const shortText = (text: string): string => truncate(text, LONGEST_TEXT);
