// "Period" alone is a span of time, and "cycle" alone is done on a bicycle.

import type { Meaning } from '../token.ts';
import { aggregate, clause, type Entry, is, joined, measure, quantity, worded } from './entry.ts';

const PERIOD = measure('period_starts');
const CYCLE = measure('cycle_length');
const LAST: Meaning = { is: 'order', end: 'newest' };

export const CYCLES: Entry[] = [
  ['my period, menstrual period, my period start, period start, period start date', PERIOD],
  [
    `periods, menstrual periods, menstrual cycles, my cycles, period dates, period start dates,
    my period start dates, my period dates`,
    worded('plural', PERIOD),
  ],
  [
    `during my period, on my period, when i on my period, when im on my period, when i am on my period, on period days,
    on my period days, during my periods, when i have my period`,
    clause('on'),
    measure('MenstrualFlow'),
  ],
  [
    'what day of my cycle, what cycle day, which day of my cycle, where am i in my cycle, how far into my cycle',
    worded('elapsed', is('when')),
    LAST,
    PERIOD,
  ],
  ['how many cycles', is('count'), worded('plural', PERIOD)],
  ['period history, cycle history', is('listing'), PERIOD],
  [
    `my last period, my latest period, my most recent period, my last period start, my last period begin,
    last menstrual period, my last cycle start, my current cycle start`,
    LAST,
    PERIOD,
  ],
  [
    'how many days do i bleed, how many days do i usually bleed, how long do i bleed',
    is('habit'),
    measure('period_length'),
  ],
  [
    'how often do i get my period, how often do i have my period, how often is my period',
    is('habit'),
    CYCLE,
  ],
  ['my average period, my typical period', aggregate('mean'), PERIOD],
  ['my period length, my period duration', PERIOD, quantity('duration')],
  ['my cycle, my cycle length, menstrual cycle, my cycles length', CYCLE],
  ['longest cycle', { is: 'extreme', end: 'max' }, worded('short', CYCLE)],
  ['shortest cycle', { is: 'extreme', end: 'min' }, worded('short', CYCLE)],
  ['longest cycle length', { is: 'extreme', end: 'max' }, CYCLE],
  ['shortest cycle length', { is: 'extreme', end: 'min' }, CYCLE],
  [
    joined('shortest and longest, longest and shortest', 'cycle, cycles, cycle length').join(),
    aggregate('range'),
    CYCLE,
  ],
  ['my longest period', { is: 'extreme', end: 'max' }, measure('period_length')],
  ['my shortest period', { is: 'extreme', end: 'min' }, measure('period_length')],
  [
    `my last cycle, my last cycle length, my previous cycle, my most recent cycle, how many days between my last 2 periods,
    how long between my last 2 periods, gap between my last 2 periods`,
    LAST,
    CYCLE,
  ],
  [
    joined(
      'days between, how many days between, how long between, time between, gap between',
      'periods, my periods',
    ).join(),
    is('habit'),
    CYCLE,
  ],
];
