import { type Calendar, type Period, plural, type Temporal, truncate } from '@vitals/core';
import { once, partition, uniq } from 'es-toolkit';
import { STRENGTH_TABLES, TABLES } from '../catalog/tables.ts';
import type { HealthkitConfig } from '../config.ts';
import type { Facts, StrengthFacts } from '../query/facts.ts';
import { placeFinder } from '../query/places.ts';
import type { Query } from '../query/query.ts';
import { InvalidQuery } from '../query/refusal.ts';
import type { Answered } from '../query/run.ts';
import type { Context } from '../query/validate/context.ts';
import type { RunSql, Target } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Dataset } from '../store/dataset.ts';
import type { HealthStore } from '../store/health-store.ts';
import { noData } from '../store/no-data.ts';
import {
  type StoredStrength,
  type StrengthSource,
  StrengthStore,
} from '../store/strength-store.ts';
import { gapNote } from '../store/table-gaps.ts';
import { caveatNotes, typesInSql } from './caveat-notes.ts';
import type { HealthState, QueryableDatabase } from './database.ts';
import { travelNotes } from './travel-notes.ts';

const OUTLINED_TABLES = ['health', 'daily', 'sleep', 'workouts'];
const LONGEST_TYPE_LIST = 120;
const ONLY_HEVY = 'No Apple Health data has been imported, so only the Hevy tables have rows.';

interface Dependencies {
  openStore(): Promise<HealthStore>;
  config: HealthkitConfig;
  calendar: Calendar;
  sandbox: Sandbox;
  strength?: StrengthSource;
}

const typesWithUnits = (types: Dataset['types']) =>
  types.map(({ type, unit }) => `${type} (${unit})`).join(', ');

function contentsOf(dataset: Dataset, today: Temporal.PlainDate): string[] {
  const { isEmpty, firstDate, lastDate, types } = dataset;
  if (isEmpty) return [`Today is ${today}. ${ONLY_HEVY}`];

  return [
    `Today is ${today}. The data runs from ${firstDate} to ${lastDate}.`,
    `Types with data: ${typesWithUnits(types)}.`,
  ];
}

function strengthFactsOf(stored: StoredStrength, today: Temporal.PlainDate): StrengthFacts {
  const { covered, notes, findExercises, muscleGroups } = stored;
  // While nothing of the log could be read, it covers no day.
  const days = covered ?? {
    firstDate: today.toString(),
    lastDate: today.subtract({ days: 1 }).toString(),
  };
  return { ...days, notes, findExercises, muscleGroups };
}

function outlineOf(dataset: Dataset, { strength }: Facts, { alias, today }: Target): string {
  const { firstDate, lastDate, isEmpty, types } = dataset;
  const all = strength ? [...TABLES, ...STRENGTH_TABLES] : TABLES;
  const outlined = isEmpty ? ['strength_sets'] : OUTLINED_TABLES;
  const [main, others] = partition(all, ({ name }) => outlined.includes(name));
  const definitions = main.map(({ name, columns }) => {
    const shownName = name === 'health' ? (alias ?? name) : name;
    return `CREATE TABLE ${shownName} (${Object.keys(columns).join(', ')});`;
  });
  const typeList = truncate(typesWithUnits(types), LONGEST_TYPE_LIST);
  return [
    ...definitions,
    `Today is ${today}.`,
    isEmpty ? ONLY_HEVY : `Data from ${firstDate} to ${lastDate}: ${typeList}`,
    `describe_data has ${plural(others.length, 'more table')}.`,
  ].join('\n');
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

/** For the tables that SQL names, so that no rows are not taken for none recorded. */
function gapNotes({ gaps }: Dataset, sql = ''): string[] {
  const words = new Set(sql.toLowerCase().match(/\w+/g));
  return gaps.filter(({ table, column }) => words.has(column ?? table)).map(gapNote);
}

export class HealthDatabase implements QueryableDatabase {
  /** Its tables of phrases take time to build, which a server that is only listed need not pay. */
  private readonly reader = once(async () => {
    const { HealthReader } = await import('../english/reader.ts');
    return new HealthReader(this.dependencies.config.data_query.semantic_layer);
  });

  private readonly impossibleDays = new WeakMap<Dataset, Map<string, string[]>>();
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

  async state(signal: AbortSignal): Promise<HealthState> {
    const dataset = await this.dataset();
    const stored = await this.strengthStore.read(dataset.time, { signal });
    if (dataset.isEmpty && !stored) throw noData(dataset);
    const today = this.dependencies.calendar.today();
    const strength = stored && strengthFactsOf(stored, today);
    const target = { ...this.target(dataset, today), strengthPath: stored?.path };
    const facts = this.factsOf(dataset, today, strength);
    const runSql = this.dependencies.sandbox.runnerFor(target, signal);
    const state: HealthState = {
      target,
      facts,
      read: (question) => this.read(question, state),
      run: (query) => this.run(query, dataset, facts, runSql),
      runSql,
      context: once(() => this.contextOf(dataset, facts, runSql)),
      notesOn: (types, period) => [
        ...this.healthNotes(dataset, today, types, [period]),
        ...travelNotes(dataset.time, [period]),
      ],
      glossary: async (question) => (await this.reader()).glossary(question, facts),
      notesFor: (sql, periods) => {
        const { readsHealth, readsStrength } = tablesReadBy(sql, target);
        const types = sql ? typesInSql(sql, dataset.caveats) : undefined;
        return [
          ...(readsHealth
            ? this.healthNotes(dataset, today, types, periods)
            : this.zoneNotes(dataset)),
          ...gapNotes(dataset, sql),
          ...travelNotes(dataset.time, periods),
          ...(readsStrength && strength ? strength.notes : []),
        ];
      },
      contents: contentsOf(dataset, today),
      outline: outlineOf(dataset, facts, target),
    };
    return state;
  }

  private async read(question: string, state: HealthState): ReturnType<HealthState['read']> {
    const reader = await this.reader();
    const read = await reader.read(question, state.facts);
    if (!('analysis' in read)) return read;
    const { analyse } = await import('./replies/index.ts');
    return { analyse: () => analyse(state, read.analysis), notes: read.notes };
  }

  private factsOf(
    dataset: Dataset,
    date: Temporal.PlainDate,
    strength: StrengthFacts | undefined,
  ): Facts {
    const { firstDate, lastDate, types, hasRings, cutOffDays } = dataset;
    const today = date.toString();
    return {
      today,
      health: firstDate && lastDate ? { firstDate, lastDate } : undefined,
      types,
      hasRings,
      unfinishedDays: uniq([...cutOffDays, today]),
      strength,
      records: { labTests: dataset.labTests, tables: dataset.furtherTables, gaps: dataset.gaps },
      maxHeartRate: this.dependencies.config.max_heart_rate,
      units: this.dependencies.config.units,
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
    types: string[] | undefined,
    periods: Period[] | undefined,
  ) {
    const { lastDate, caveats } = dataset;
    const isStale = lastDate !== null && lastDate < today.toString();
    return [
      ...(isStale ? [`The data ends on ${lastDate}.`] : []),
      ...this.generalNotes(dataset),
      ...caveatNotes(caveats, { types, periods }),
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

  private async contextOf(dataset: Dataset, facts: Facts, runSql: RunSql): Promise<Context> {
    const { findImpossibleDays } = await import('../query/run.ts');
    const { HEALTH_MEASURES } = await import('../query/measures/health.ts');
    const impossibleDays = this.impossibleDays.get(dataset) ?? (await findImpossibleDays(runSql));
    this.impossibleDays.set(dataset, impossibleDays);
    return { measures: HEALTH_MEASURES, facts: { ...facts, impossibleDays } };
  }

  private async run(
    query: Query,
    dataset: Dataset,
    facts: Facts,
    runSql: RunSql,
  ): Promise<Answered> {
    const { recordPlanOf } = await import('../query/records/plan.ts');
    const ofRecords = recordPlanOf(query, facts);
    if (ofRecords) {
      const { runRecords } = await import('../query/records/run.ts');
      const records = await runRecords(ofRecords, facts, runSql);
      return { ...records, notes: [...records.notes, ...this.generalNotes(dataset)] };
    }
    const { runQuery, subjectsOf } = await import('../query/run.ts');
    const { places } = this.dependencies.config.data_query.semantic_layer;
    if (query.near !== undefined && dataset.lacksPlaces) {
      throw new InvalidQuery(
        'Where workouts took place is unknown, since routes are excluded, or were at the import.',
        'Leave out near.',
      );
    }
    const findPlace = query.near === undefined ? undefined : await placeFinder(places);
    const context = { ...(await this.contextOf(dataset, facts, runSql)), findPlace };
    const result = await runQuery(query, context, runSql);
    const subjects = subjectsOf(result.plan);
    const isOfLifts = result.plan.figures.every(({ measure }) => measure.table.row === 'set');
    const general = isOfLifts ? this.zoneNotes(dataset) : this.generalNotes(dataset);
    const further = [
      ...general,
      ...gapNotes(dataset, result.sql),
      ...caveatNotes(dataset.caveats, subjects),
      ...travelNotes(dataset.time, subjects.periods),
    ];
    return {
      ...result,
      notes: [...result.notes, ...further],
      caveats: [...result.caveats, ...further],
    };
  }
}
