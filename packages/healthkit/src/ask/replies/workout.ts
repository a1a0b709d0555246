import { VitalsError } from '@vitals/core';
import { sortBy } from 'es-toolkit';
import { numberText } from '../../analysis/wording.ts';
import type { Analysis, Part } from '../../analysis/workout/reply.ts';
import type { WorkoutAsked } from '../../english/analyses/request.ts';
import type { HealthState } from '../database.ts';
import { findWorkoutAnalysis } from '../workout.ts';
import { type Analysed, type Field, tableOf } from './table.ts';

const wholeFields = ({ units }: Analysis): Field<Analysis>[] => [
  ['duration_min', 'value', (row) => row.duration_min, 'min'],
  ['start_date', 'key', (row) => row.start_date],
  [`distance_${units.distance}`, 'value', (row) => row.distance, units.distance],
  ['pace', 'text', (row) => row.pace_text, units.pace],
  ['speed', 'value', (row) => row.speed, units.speed],
  ['heart_rate', 'value', (row) => row.avg_heart_rate, 'count/min'],
  ['max_heart_rate', 'value', (row) => row.max_heart_rate, 'count/min'],
  ['energy_kcal', 'value', (row) => row.energy_kcal, 'kcal'],
  [`ascent_${units.elevation}`, 'value', (row) => row.elevation.gain, units.elevation],
];

const partFields = ({ units }: Analysis): Field<Part>[] => [
  ['number', 'key', (row) => row.number],
  ['seconds', 'value', (row) => row.seconds, 's'],
  [`distance_${units.distance}`, 'detail', (row) => row.distance, units.distance],
  ['pace', 'text', (row) => row.pace_text, units.pace],
  ['heart_rate', 'detail', (row) => row.heart_rate, 'count/min'],
  [`elevation_change_${units.elevation}`, 'detail', (row) => row.elevation_change, units.elevation],
  ['stroke', 'detail', (row) => row.stroke],
];

function sentencesOf({ splits, zones, similar, best_efforts }: Analysis): string[] {
  const paces = splits.flatMap(({ pace_text }) => pace_text ?? []);
  const inZones = zones.flatMap(({ zone, minutes }) =>
    minutes ? [`${numberText(minutes)} min in zone ${zone}`] : [],
  );
  const efforts = best_efforts.map(
    ({ distance_km, seconds, rank, out_of }) =>
      `${numberText(distance_km)} km in ${numberText(seconds)} s (number ${rank} of ${out_of})`,
  );
  const lists = { Splits: paces, 'Heart rate': inZones, 'Best efforts': efforts };
  const sentences = Object.entries(lists)
    .filter(([, items]) => items.length > 0)
    .map(([title, items]) => `${title}: ${items.join(', ')}.`);
  if (similar?.slower_than_this === undefined) return sentences;
  const slower = `Of ${similar.workouts} earlier ones of about this length, ${similar.slower_than_this} were slower.`;
  return [...sentences, slower];
}

/** A last, shorter split is no mile or kilometre. */
function splitEndNotes({ splits }: Analysis): string[] {
  const whole = splits.filter(({ distance }) => distance === splits[0]?.distance);
  const [fastest, ...others] = sortBy(whole, ['seconds']);
  const slowest = others.at(-1);
  if (!fastest?.pace_text || !slowest) return [];
  const named = ({ number, pace_text }: Part) => `number ${number} (${pace_text})`;
  return [
    `Of the whole splits, the fastest was ${named(fastest)} and the slowest ${named(slowest)}.`,
  ];
}

function replyOf(found: Analysis, { parts }: WorkoutAsked): Analysed {
  const reading = `Read as the ${found.type} that began at ${found.start_date}.`;
  const ends = parts === 'splits' ? splitEndNotes(found) : [];
  const notes = [...ends, reading, ...found.notes];
  if (parts && found[parts].length > 0) return tableOf(found[parts], partFields(found), notes);
  const lack = parts ? [`This workout has no ${parts}.`] : [];
  return tableOf([found], wholeFields(found), [...lack, ...sentencesOf(found), ...notes]);
}

export async function workoutReply(state: HealthState, asked: WorkoutAsked): Promise<Analysed> {
  try {
    const found = await findWorkoutAnalysis(state, asked);
    return { ...replyOf(found, asked), chart: found.chart };
  } catch (error) {
    if (!(error instanceof VitalsError) || error.kind !== 'not_found') throw error;
    const reading = `Read as the ${asked.pick ?? 'latest'} ${asked.activity ?? 'workout'}${asked.date ? ` on ${asked.date}` : ''}.`;
    return tableOf([], [], [error.message, reading]);
  }
}
