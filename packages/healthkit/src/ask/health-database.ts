import type { Calendar, Period, Temporal } from '@vitals/core';
import { once } from 'es-toolkit';
import { STRENGTH_TABLES, TABLES } from '../catalog/tables.ts';
import type { HealthkitConfig } from '../config.ts';
import { withNotes } from '../query/planned.ts';
import type { Target } from '../sandbox/protocol.ts';
import { type Dataset, noData } from '../store/dataset.ts';
import type { HealthStore } from '../store/health-store.ts';
import {
  type StoredStrength,
  type StrengthSource,
  StrengthStore,
} from '../store/strength-store.ts';
import { caveatNotes, typesInSql } from './caveat-notes.ts';
import type { DatabaseState, QueryableDatabase, StrengthState } from './database.ts';

const HEVY_LEFT_OUT =
  'Hevy workouts that did not reach Apple Health are left out. ' +
  'get_overview and the table strength_workouts have them.';
const ONLY_HEVY = 'No Apple Health data has been imported, so only the Hevy tables have rows.';

interface Dependencies {
  openStore(): Promise<HealthStore>;
  config: HealthkitConfig;
  calendar: Calendar;
  strength?: StrengthSource;
}

function contentsOf(dataset: Dataset, today: Temporal.PlainDate): string[] {
  const { isEmpty, firstDate, lastDate, types } = dataset;
  if (isEmpty) return [`Today is ${today}. ${ONLY_HEVY}`];
  const typesWithUnits = types.map(({ type, unit }) => `${type} (${unit})`);
  return [
    `Today is ${today}. The data runs from ${firstDate} to ${lastDate}.`,
    `Types with data: ${typesWithUnits.join(', ')}.`,
  ];
}

function strengthStateOf(stored: StoredStrength, today: Temporal.PlainDate): StrengthState {
  const { covered, notes, findExercises, muscleGroups } = stored;
  const days = covered ?? {
    firstDate: today.toString(),
    lastDate: today.subtract({ days: 1 }).toString(),
  };
  return { ...days, notes, findExercises, muscleGroups };
}

/** Which tables SQL reads, as far as its words show. Without SQL, it is all of them. */
function tablesReadBy(sql: string | undefined, { alias }: Target) {
  if (sql === undefined) return { readsHealth: true, readsStrength: true };
  const words = new Set(sql.toLowerCase().match(/\w+/g));
  const isNamed = ({ name }: { name: string }) => words.has(name.toLowerCase());
  const readsStrength = STRENGTH_TABLES.some(isNamed);
  const namesHealth = TABLES.some(isNamed) || isNamed({ name: alias ?? 'health' });
  return { readsHealth: namesHealth || !readsStrength, readsStrength };
}

export class HealthDatabase implements QueryableDatabase {
  /** Its tables of phrases take time to build, which a server that is only listed need not pay. */
  private readonly planner = once(async () => {
    const { HealthPlanner } = await import('../english/planner.ts');
    return new HealthPlanner(this.dependencies.config.data_query.semantic_layer);
  });

  private readonly strengthStore: StrengthStore;

  constructor(private readonly dependencies: Dependencies) {
    const { strength, config } = dependencies;
    this.strengthStore = new StrengthStore(strength, config.strengthFolder);
  }

  /** It may be empty. */
  async dataset(): Promise<Dataset> {
    const store = await this.dependencies.openStore();
    return store.datasetOrEmpty();
  }

  async state(signal: AbortSignal): Promise<DatabaseState> {
    const dataset = await this.dataset();
    const stored = await this.strengthStore.read({ zone: dataset.timezone, signal });
    if (dataset.isEmpty && !stored) throw noData(dataset);
    const today = this.dependencies.calendar.today();
    const strength = stored && strengthStateOf(stored, today);
    const target = { ...this.target(dataset, today), strengthPath: stored?.path };
    return {
      target,
      plan: (question) => this.plan(question, today, dataset, strength),
      glossary: async (question) => (await this.planner()).glossary(question, today, dataset),
      notesFor: (sql, periods) => {
        const { readsHealth, readsStrength } = tablesReadBy(sql, target);
        return [
          ...(readsHealth
            ? this.healthNotes(dataset, today, sql, periods)
            : this.zoneNotes(dataset)),
          ...(readsStrength && strength ? strength.notes : []),
        ];
      },
      types: dataset.types,
      strength,
      contents: contentsOf(dataset, today),
    };
  }

  private target({ tables, timezone }: Dataset, today: Temporal.PlainDate): Target {
    const tableName = this.dependencies.config.data_query.database.table_name;
    return {
      database: tables,
      zone: timezone,
      today: today.toString(),
      alias: tableName.toLowerCase() === 'health' ? undefined : tableName,
    };
  }

  private healthNotes(
    dataset: Dataset,
    today: Temporal.PlainDate,
    sql?: string,
    periods?: Period[],
  ) {
    const { lastDate, caveats } = dataset;
    const isStale = lastDate !== null && lastDate < today.toString();
    return [
      ...(isStale ? [`The data ends on ${lastDate}.`] : []),
      ...this.generalNotes(dataset),
      ...caveatNotes(caveats, { types: sql ? typesInSql(sql, caveats) : undefined, periods }),
    ];
  }

  private zoneNotes({ timezone }: Dataset): string[] {
    const isUsualZone = this.dependencies.calendar.zone() === timezone;
    return isUsualZone ? [] : [`Days are counted in ${timezone}, as imported.`];
  }

  /** Notes that go with every answer from the health tables, whoever wrote its SQL. */
  private generalNotes(dataset: Dataset): string[] {
    const notes = [...dataset.damageNotes, ...this.zoneNotes(dataset)];
    if (dataset.isEmpty) notes.push(ONLY_HEVY);
    // Nobody saw an import summary for a configured file, so its warnings go with each answer.
    if (this.dependencies.config.flatTable) notes.push(...dataset.exportWarnings);
    return notes;
  }

  private async plan(
    question: string,
    today: Temporal.PlainDate,
    dataset: Dataset,
    strength: StrengthState | undefined,
  ) {
    const planner = await this.planner();
    const { firstDate, lastDate } = dataset.isEmpty && strength ? strength : dataset;
    const query = await planner.plan(question, today, { ...dataset, firstDate, lastDate });
    if ('declined' in query) return query;
    const caveats = caveatNotes(dataset.caveats, query.subjects);
    const planned = withNotes(query, [...this.generalNotes(dataset), ...caveats]);
    return planned.countsTraining && strength ? withNotes(planned, [HEVY_LEFT_OUT]) : planned;
  }
}
