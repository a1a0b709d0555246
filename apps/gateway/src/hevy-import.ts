import type { Calendar, Settings } from '@vitals/core';
import { importZoneIn } from '@vitals/healthkit/zone';
import { importHevyCsv, readHevyConfig } from '@vitals/hevy/csv';

interface Options {
  timezone?: string | undefined;
  replace?: boolean | undefined;
  dateOrder?: 'dmy' | 'mdy' | undefined;
  signal: AbortSignal;
}

/** For the command and the tool alike. A zone that is given is remembered. */
export async function importHevyFile(
  { settings, calendar }: { settings: Settings; calendar: Calendar },
  path: string,
  { timezone, replace, dateOrder, signal }: Options,
) {
  const { home } = settings;
  const zone = timezone ?? calendar.zone();
  const muscleGroups = readHevyConfig(settings).muscle_groups;
  const options = { home, zone, dateOrder, replace, muscleGroups, signal };
  const summary = await importHevyCsv(path, options);
  if (timezone) importZoneIn(home).write(timezone);
  return summary;
}
