// Resolves which rows a query is about: its period, times, choices and tests.
import { type Period, truncate } from '@vitals/core';
import { uniq } from 'es-toolkit';
import { type Facts, spanning } from './facts.ts';
import type { Measure, MeasureSet } from './measures/measure.ts';
import {
  activitiesNamed,
  exercisesNamed,
  measuresNamed,
  muscleGroupsNamed,
  namesActivity,
} from './names.ts';
import { periodOf, WEEKDAYS } from './periods.ts';
import type { PlaceFinder } from './places.ts';
import type { Choice, Side, Test, Threshold } from './plan.ts';
import type { Condition, Query, QuerySide } from './query.ts';
import { InvalidQuery } from './refusal.ts';
import { answerUnit, boundOf } from './units.ts';

/** What names are looked up in. */
export interface Context {
  measures: MeasureSet;
  facts: Facts;
  /** Needed only for a query with `near`. */
  findPlace?: PlaceFinder | undefined;
}

function periodIn({ start_date, end_date }: QuerySide, facts: Facts): Period | undefined {
  if (start_date && end_date && start_date > end_date) {
    throw new InvalidQuery(`start_date ${start_date} is after end_date ${end_date}.`);
  }
  if (start_date)
    return periodOf(start_date, end_date ?? (start_date > facts.today ? start_date : facts.today));
  if (!end_date) return undefined;
  const first = spanning(facts.health, facts.strength)?.firstDate ?? end_date;
  return periodOf(first < end_date ? first : end_date, end_date);
}

function hoursIn({ start_time, end_time }: QuerySide): Side['hours'] {
  if (!start_time && !end_time) return undefined;
  const hours = { start: start_time ?? '00:00', end: end_time ?? '24:00' };
  if (hours.start === hours.end) throw new InvalidQuery('start_time and end_time are the same.');
  return hours;
}

function thresholdIn(
  given: Condition,
  measure: Measure,
  query: Query,
  facts: Facts,
): Threshold | undefined {
  const { op, value } = given;
  if (op === undefined && value === undefined) return undefined;
  if (op === undefined || value === undefined)
    throw new InvalidQuery('A test needs both op and value.');
  if (measure.kind === 'tally')
    return { operator: op, bound: value, text: `${op} ${value} a day`, isOfMean: false };
  const meantIn = given.unit ?? answerUnit(measure, query.units ?? [], facts);
  const { bound, unit } = boundOf(measure, value, meantIn);
  const text = unit === 'count' ? `${op} ${value}` : `${op} ${value} ${unit}`;
  return { operator: op, bound, text, isOfMean: given.of_mean ?? false };
}

function choiceIn(
  given: Pick<Query, 'activities' | 'exercises' | 'muscle_groups'>,
  measures: Measure[],
  facts: Facts,
): Choice {
  const usual = uniq(measures.flatMap(({ usualActivity }) => usualActivity ?? [])).slice(0, 1);
  return {
    activities: given.activities?.length ? activitiesNamed(given.activities, facts) : usual,
    exercises: exercisesNamed(given.exercises ?? [], facts).titles,
    muscleGroups: muscleGroupsNamed(given.muscle_groups ?? [], facts),
  };
}

function testOf(given: Condition, query: Query, context: Context, inherited?: Choice): Test {
  const { facts } = context;
  const isActivity = namesActivity(given.measure);
  const [measure, ...others] = measuresNamed(
    isActivity ? 'workouts' : given.measure,
    context.measures,
    facts,
  );
  if (!measure || others.length > 0) {
    const members = [measure, ...others].map((one) => one?.name).join(', ');
    throw new InvalidQuery(
      `A test takes one measure, and ${given.measure} is several.`,
      `Name one of ${members}.`,
    );
  }
  const own = choiceIn(isActivity ? { activities: [given.measure] } : given, [measure], facts);
  if (!inherited) checkChoice(own, [measure]);
  return {
    ...(isActivity ? own : (inherited ?? own)),
    measure,
    threshold: thresholdIn(given, measure, query, facts),
    isNegated: given.negate ?? false,
    lagDays: given.lag_days,
  };
}

/** A choice that no measure has would be dropped without a word. */
function checkChoice({ activities, exercises, muscleGroups }: Choice, measures: Measure[]): void {
  const names = measures.map(({ name }) => name).join(', ');
  if (activities.length > 0 && !measures.some(({ table }) => table.dimensions?.activity)) {
    throw new InvalidQuery(
      `activities choose workouts, and do not apply to ${names}.`,
      'Use a measure such as workout_distance, or put the activity in conditions.',
    );
  }
  const choosesSets = exercises.length + muscleGroups.length > 0;
  if (choosesSets && !measures.some(({ table }) => table.dimensions?.exercise)) {
    throw new InvalidQuery(
      `exercises and muscle_groups do not apply to ${names}.`,
      'Use strength_volume, strength_sets, strength_reps, top_weight, estimated_1rm or rpe.',
    );
  }
}

function placeIn({ near }: Query, { findPlace }: Context) {
  if (!near) return undefined;
  const place = findPlace?.(near);
  if (place) return place;
  throw new InvalidQuery(
    `There is no city or place "${truncate(near, 60)}".`,
    'Name a city nearby, or add it to semantic_layer.places in config.json.',
  );
}

function sideOf(query: Query, measures: [Measure, ...Measure[]], context: Context): Side {
  const { facts } = context;
  const choice = choiceIn(query, query.group_by === 'activity' ? [] : measures, facts);
  checkChoice(choice, measures);
  const isAboutPlace = query.near !== undefined || query.indoor !== undefined;
  if (isAboutPlace && measures.some(({ table }) => table.row !== 'workout')) {
    throw new InvalidQuery('near and indoor apply only to workouts and their figures.');
  }
  const filters = (query.filters ?? []).map((filter) => ({
    ...filter,
    measure: filter.measure ?? measures[0].name,
  }));
  return {
    ...choice,
    period: periodIn(query, facts),
    weekdays: query.weekdays && uniq(query.weekdays).map((day) => WEEKDAYS.indexOf(day) + 1),
    hours: hoursIn(query),
    conditions: (query.conditions ?? []).map((one) => testOf(one, query, context)),
    filters: filters.map((one) => testOf(one, query, context, choice)),
    isIndoor: query.indoor,
    near: placeIn(query, context),
  };
}

export function sidesOf(
  query: Query,
  measures: [Measure, ...Measure[]],
  context: Context,
): [Side] | [Side, Side] {
  const first = sideOf(query, measures, context);
  const other = query.compare_with;
  if (!other) return [first];
  if (Object.keys(other).length === 0)
    throw new InvalidQuery('compare_with says nothing that differs.');
  // One new date or time must not be paired with the first side's other one.
  const dates =
    other.start_date || other.end_date ? { start_date: undefined, end_date: undefined } : {};
  const times =
    other.start_time || other.end_time ? { start_time: undefined, end_time: undefined } : {};
  return [first, sideOf({ ...query, ...dates, ...times, ...other }, measures, context)];
}
