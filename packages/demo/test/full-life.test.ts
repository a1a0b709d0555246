import { pick, range, sumBy } from 'es-toolkit';
import { Temporal } from 'temporal-polyfill';
import { expect, test } from 'vitest';
import { cutAt, everyOtherDay, exportChunks, simulateLife } from '../src/index.ts';

const zone = 'Europe/Paris';
// The clocks went back on this day.
const lastDay = Temporal.PlainDate.from('2025-10-26');
const life = simulateLife({ lastDay, zone, days: 120, isFull: true });
const today = life.at(-1);

const exportOf = (days, moment) => [...exportChunks(days, zone, moment)].join('');
const secondsOf = (date) => Date.parse(date.replace(' ', 'T').replace(' ', '')) / 1000;

test('a full life keeps the values of a plain one', () => {
  const kept = (day) => pick(day, ['walks', 'workouts', 'night', 'heartRates', 'weightKg', 'hrv']);
  expect(life.map(kept)).toEqual(simulateLife({ lastDay, zone, days: 120 }).map(kept));
});

test('food and blood pressure are logged on some days only', () => {
  for (const key of ['meals', 'bloodPressures', 'alcoholicDrinks', 'highHeartRateAlerts']) {
    const logged = life.filter((day) => day[key].length > 0);
    expect(logged.length, key).toBeGreaterThan(0);
    expect(logged.length, key).toBeLessThan(life.length);
  }
});

test('a blood pressure reading is in the export as two records and as their pair', () => {
  const days = life.slice(-10);
  const readings = sumBy(days, (day) => day.bloodPressures.length);
  const xml = exportOf(days);
  expect(xml.match(/<Correlation /g)).toHaveLength(readings);
  expect(xml.match(/BloodPressureSystolic/g)).toHaveLength(2 * readings);
});

/** No divisor of an hour, so that the cuts fall at many different minutes. */
const SECONDS_APART = 2350;
const moments = range(today.midnight, today.noon + 12 * 3600, SECONDS_APART);

test('at any time of day, an export ends at its ExportDate, and its rings agree with it', () => {
  for (const moment of moments) {
    const xml = exportOf(life.slice(-2), moment);
    const [exportDate, ...dates] = xml.match(/\d{4}-\d\d-\d\d \d\d:\d\d:\d\d \+\d{4}/g);
    expect(secondsOf(exportDate)).toBe(moment);
    expect(Math.max(...dates.map(secondsOf))).toBeLessThanOrEqual(moment);
    const rings = [...xml.matchAll(/appleStandHours="(\d+)"/g)];
    expect(xml.match(/StandHourStood/g)).toHaveLength(sumBy(rings, ([, hours]) => Number(hours)));
  }
});

test('cutting keeps what had happened, and a second cut changes nothing', () => {
  const cut = cutAt(life, today.noon);
  expect(cut.slice(0, -1)).toEqual(life.slice(0, -1));
  expect(cut.at(-1).night).toEqual(today.night);
  expect(cut.at(-1).activeKcal).toEqual(today.activeKcal.slice(0, 2));
  expect(cutAt(cut, today.noon)).toEqual(cut);
});

test('the last sample workout of Hevy is over before the last day begins', () => {
  const start = everyOtherDay(lastDay, zone, 3).at(-1);
  expect(start.add({ hours: 2 }).epochMilliseconds / 1000).toBeLessThan(today.midnight);
});
