// Builds a report: its period, its sections in order, and the notes that hold for all of them.
import { type Period, VitalsError } from '@vitals/core';
import { withoutRepeats, withSharedNotesApart } from '../analysis/report/notes.ts';
import type { Report, ReportArguments, Section } from '../analysis/report/reply.ts';
import { addDays, dayCount, periodOf } from '../query/periods.ts';
import type { HealthState } from './database.ts';
import { bloodPressure } from './report/blood-pressure.ts';
import { Draft } from './report/draft.ts';
import { glucose } from './report/glucose.ts';
import { coverage, person } from './report/person.ts';
import { activity, heartAlerts, readingsOf, sleep } from './report/readings.ts';
import { ecgs, labs, medications } from './report/records.ts';
import { lifts, workouts } from './report/training.ts';
import { bests, streaks, totals } from './report/year.ts';

interface Outline {
  title: string;
  defaultDays: number;
  /** What writes each section, by its title. */
  sections: Record<string, (draft: Draft) => Promise<Section>>;
  note: string;
}

const OUTLINES: Record<Report['kind'], Outline> = {
  doctor: {
    title: 'Health summary for a doctor',
    defaultDays: 90,
    sections: {
      'Age and sex': person,
      Coverage: coverage,
      'Resting heart rate': readingsOf('RestingHeartRate', 'Resting'),
      'Heart rate variability (SDNN)': readingsOf('HeartRateVariabilitySDNN', 'SDNN'),
      VO2max: readingsOf('VO2Max', 'VO2max'),
      Weight: readingsOf('BodyMass', 'Weight'),
      Sleep: sleep,
      Activity: activity,
      'Home blood pressure': bloodPressure,
      Glucose: glucose,
      'Heart alerts': heartAlerts,
      'ECG classifications': ecgs,
      'Recent lab results': labs,
      Medications: medications,
    },
    note: "This describes what the person's own devices, apps and records hold. It is no diagnosis or advice.",
  },
  year: {
    title: 'Year in review',
    defaultDays: 365,
    sections: {
      Coverage: coverage,
      'Activity totals': totals,
      Workouts: workouts,
      Records: bests,
      'Longest streaks': streaks,
      Sleep: sleep,
      Lifts: lifts,
    },
    note: 'Records and streaks are those within the period.',
  },
};

/** It ends today at the latest, so that days to come do not count as days without data. */
function periodFor({ start_date, end_date }: ReportArguments, days: number, today: string): Period {
  const last = end_date && end_date < today ? end_date : today;
  const first = start_date ?? addDays(last, 1 - days);
  if (first > last)
    throw new VitalsError('input', 'The start date is after the end date or today.');
  return periodOf(first, last);
}

export async function buildReport(state: HealthState, args: ReportArguments): Promise<Report> {
  const { kind = 'doctor' } = args;
  const outline = OUTLINES[kind];
  const period = periodFor(args, outline.defaultDays, state.facts.today);
  const source = { state, period, caveats: new Set<string>() };
  const written: Section[] = [];
  for (const [title, write] of Object.entries(outline.sections)) {
    written.push(await write(new Draft(source, title)));
  }

  const { sections, shared } = withSharedNotesApart(written);
  const days = dayCount(period);
  const end_date = period.to.toString();
  const defaultNote = `No start date was given, so this covers the ${days} days up to ${end_date}.`;
  return {
    kind,
    title: outline.title,
    period: { start_date: period.from.toString(), end_date, days },
    sections,
    notes: withoutRepeats([
      ...(args.start_date ? [] : [defaultNote]),
      outline.note,
      'A day without a reading is unknown, not zero. Beside each figure is what it rests on.',
      ...source.caveats,
      ...shared,
    ]),
  };
}
