import { type Calendar, zonedTime } from '@vitals/core';
import type { HealthkitDependencies } from '../dependencies.ts';
import type { HealthPlanner } from '../english/planner.ts';
import type { QueryLog } from '../log/query-log.ts';
import { HEVY_LEFT_OUT, saveStrength } from '../sandbox/strength.ts';
import type { Source } from './snapshot.ts';

export function healthSource({ store, config, calendar, strength }: HealthkitDependencies): Source {
  const { database, semantic_layer } = config.data_query;
  const { table_name } = database;
  let loaded: HealthPlanner | undefined;
  async function planner() {
    loaded ??= new (await import('../english/planner.ts')).HealthPlanner(semantic_layer);
    return loaded;
  }
  return async (withOthers) => {
    const otherNotes: string[] = [];
    const { databasePath, manifest, base } = await store.dataset();
    const { summary, types } = manifest;
    const lifted =
      withOthers &&
      (await strength?.rows({ zone: summary.timezone, signal: withOthers, notes: otherNotes }));
    const [today, zone] = [calendar.today(), calendar.zone()];
    const isStale = summary.last_date !== null && summary.last_date < today.toString();
    // Nobody saw an import summary for a configured file, so its warnings go with each answer.
    const warnings = config.flatTable ? (base?.manifest.summary ?? summary).warnings : [];
    const zoneNotes =
      zone === summary.timezone ? [] : [`Days are counted in ${summary.timezone}, as imported.`];
    return {
      target: {
        path: databasePath,
        strengthPath: lifted && saveStrength(config.strengthFolder, lifted),
        basePath: base?.databasePath,
        isShared: false,
        zone: summary.timezone,
        today: today.toString(),
        alias: table_name.toLowerCase() === 'health' ? undefined : table_name,
      },
      async plan(question) {
        const planned = await (await planner()).plan(question, today, manifest, [
          ...zoneNotes,
          ...warnings,
        ]);
        if (!('sql' in planned && planned.countsTraining && (await strength?.isSetUp())))
          return planned;
        return { ...planned, notes: async (run) => [...(await planned.notes(run)), HEVY_LEFT_OUT] };
      },
      glossary: async (question) => (await planner()).glossary(question, today, manifest),
      notes: [
        ...(isStale ? [`The data ends on ${summary.last_date}.`] : []),
        ...zoneNotes,
        ...warnings,
        ...otherNotes,
      ],
      types,
      contents: [
        `Today is ${today}. The data runs from ${summary.first_date} to ${summary.last_date}.`,
        `Types with data: ${types.map(({ type, unit }) => `${type} (${unit})`).join(', ')}.`,
      ],
    };
  };
}

export function logSource(log: QueryLog, calendar: Calendar): Source {
  return async () => {
    await log.flush();
    // Attempts are stamped by the clock, whatever date is pinned for the health data.
    const today = zonedTime(calendar.now(), calendar.zone()).toPlainDate();
    return {
      target: { path: log.path, isShared: true, zone: calendar.zone(), today: today.toString() },
      async plan(question) {
        const { planLogQuestion } = await import('../english/log-planner.ts');
        return planLogQuestion(question, today, log.table);
      },
      notes: [],
      types: [],
      contents: [`Today is ${today}.`],
    };
  };
}
