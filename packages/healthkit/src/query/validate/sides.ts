// Resolves which rows a query is about: its period, times, place, choices and tests.
import type { Period } from '@vitals/core';
import { omit, uniq } from 'es-toolkit';
import { allData, type Facts } from '../facts.ts';
import type { Measure } from '../measures/measure.ts';
import { quoted } from '../names.ts';
import { periodOf, WEEKDAYS } from '../periods.ts';
import type { Plan, Side } from '../plan.ts';
import type { Query, QuerySide } from '../query.ts';
import { InvalidQuery } from '../refusal.ts';
import { choiceIn, usualActivities } from './choices.ts';
import type { Context } from './context.ts';
import { conditionsOf, filtersOf } from './tests.ts';

function periodIn(
  { start_date: start, end_date: end }: QuerySide,
  facts: Facts,
): Period | undefined {
  if (start && end && start > end) {
    throw new InvalidQuery(`start_date ${start} is after end_date ${end}.`, 'Swap them.');
  }
  if (start && end) return periodOf(start, end);
  if (start) return periodOf(start, start > facts.today ? start : facts.today);
  if (!end) return undefined;
  const first = allData(facts)?.firstDate ?? end;
  return periodOf(first < end ? first : end, end);
}

function hoursIn({ start_time, end_time }: QuerySide): Side['hours'] {
  if (!start_time && !end_time) return undefined;
  const start = start_time === '24:00' ? '00:00' : (start_time ?? '00:00');
  const end = end_time === '00:00' ? '24:00' : (end_time ?? '24:00');
  if (start !== end && start_time !== end_time) return { start, end };
  throw new InvalidQuery(
    'start_time and end_time are the same.',
    'For whole days, leave them out.',
  );
}

function placeIn({ near }: Query, { findPlace }: Context) {
  if (!near) return undefined;
  const place = findPlace?.(near);
  if (place) return place;
  throw new InvalidQuery(
    `There is no city or place ${quoted(near)}.`,
    'Name a city nearby, or add it to semantic_layer.places in config.json.',
  );
}

function sideOf(query: Query, measures: [Measure, ...Measure[]], context: Context): Side {
  const { facts } = context;
  const isAboutPlace = query.near !== undefined || query.indoor !== undefined;
  if (isAboutPlace && measures.some(({ table }) => table.row !== 'workout')) {
    throw new InvalidQuery(
      'near and indoor apply only to workouts and their figures.',
      'Use measures such as workouts or workout_distance.',
    );
  }
  const usual = query.group_by === 'activity' ? [] : usualActivities(measures);
  const choice = choiceIn(query, measures, usual, facts);
  return {
    ...choice,
    period: periodIn(query, facts),
    weekdays: query.weekdays && uniq(query.weekdays).map((day) => WEEKDAYS.indexOf(day) + 1),
    hours: hoursIn(query),
    conditions: conditionsOf(query, context),
    filters: filtersOf(query, measures, choice, context),
    takesAnyFilter: query.any_filter ?? false,
    isIndoor: query.indoor,
    near: placeIn(query, context),
  };
}

/** One new date or time is not paired with the first side's other one. */
function secondSideQuery(query: Query, other: QuerySide): Query {
  const hasDates = other.start_date || other.end_date;
  const hasTimes = other.start_time || other.end_time;
  const withoutDates = hasDates ? omit(query, ['start_date', 'end_date']) : query;
  const shared = hasTimes ? omit(withoutDates, ['start_time', 'end_time']) : withoutDates;
  return { ...shared, ...other };
}

export function sidesOf(
  query: Query,
  measures: [Measure, ...Measure[]],
  context: Context,
): Plan['sides'] {
  const first = sideOf(query, measures, context);
  const other = query.compare_with;
  if (!other) return [first];
  if (Object.keys(other).length === 0) {
    throw new InvalidQuery(
      'compare_with says nothing that differs.',
      'Give it dates, weekdays, times, activities or conditions.',
    );
  }
  return [first, sideOf(secondSideQuery(query, other), measures, context)];
}
