import { dateSchema, parseNumber } from '@vitals/core';
import { convert } from '../../catalog/units.ts';
import type { Rings } from '../recorded.ts';
import type { Tag } from './xml/tag.ts';

/** Rings dated before the first Watch are placeholders. */
const FIRST_RINGS_DATE = '2014-01-01';

/** Reads an `ActivitySummary`. Undefined where its date is a placeholder or unreadable. */
export function readRings(tag: Tag): Rings | undefined {
  const date = dateSchema.safeParse(tag.get('dateComponents')).data;
  if (!date || date < FIRST_RINGS_DATE) return undefined;

  const number = (name: string) => {
    const value = parseNumber(tag.raw(name));
    return Number.isNaN(value) ? null : value;
  };
  const energyUnit = tag.get('activeEnergyBurnedUnit') ?? 'kcal';
  const kilocalories = (name: string) => {
    const value = number(name);
    if (value === null) return null;
    return convert(value, energyUnit, 'kcal') ?? null;
  };
  return {
    date,
    move_kcal: kilocalories('activeEnergyBurned'),
    move_goal_kcal: kilocalories('activeEnergyBurnedGoal'),
    move_min: number('appleMoveTime') ?? number('appleMoveMinutes'),
    move_goal_min: number('appleMoveTimeGoal') ?? number('appleMoveMinutesGoal'),
    exercise_min: number('appleExerciseTime'),
    exercise_goal_min: number('appleExerciseTimeGoal'),
    stand_hours: number('appleStandHours'),
    stand_goal_hours: number('appleStandHoursGoal'),
  };
}
