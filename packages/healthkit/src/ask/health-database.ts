import { type Calendar, explain, type Temporal } from '@vitals/core';
import { once } from 'es-toolkit';
import type { HealthkitConfig } from '../config.ts';
import { withNotes } from '../query/planned.ts';
import type { Target } from '../sandbox/protocol.ts';
import { type StrengthRows, type StrengthSource, saveStrength } from '../sandbox/strength.ts';
import type { Dataset } from '../store/dataset.ts';
import type { HealthStore } from '../store/health-store.ts';
import { caveatNotes, typesInSql } from './caveat-notes.ts';
import type { DatabaseState, QueryableDatabase } from './database.ts';

const HEVY_LEFT_OUT =
  'Hevy workouts that did not reach Apple Health are left out. ' +
  'get_overview and the table strength_workouts have them.';

interface Dependencies {
  openStore(): Promise<HealthStore>;
  config: HealthkitConfig;
  calendar: Calendar;
  strength?: StrengthSource;
}

function contentsOf({ firstDate, lastDate, types }: Dataset, today: Temporal.PlainDate): string[] {
  const typesWithUnits = types.map(({ type, unit }) => `${type} (${unit})`);
  return [
    `Today is ${today}. The data runs from ${firstDate} to ${lastDate}.`,
    `Types with data: ${typesWithUnits.join(', ')}.`,
  ];
}

export class HealthDatabase implements QueryableDatabase {
  /** Its tables of phrases take time to build, which a server that is only listed need not pay. */
  private readonly planner = once(async () => {
    const { HealthPlanner } = await import('../english/planner.ts');
    return new HealthPlanner(this.dependencies.config.data_query.semantic_layer);
  });

  constructor(private readonly dependencies: Dependencies) {}

  async dataset(): Promise<Dataset> {
    const store = await this.dependencies.openStore();
    return store.dataset();
  }

  async localState(): Promise<DatabaseState> {
    const dataset = await this.dataset();
    const { lastDate, caveats } = dataset;
    const today = this.dependencies.calendar.today();
    const isStale = lastDate !== null && lastDate < today.toString();
    return {
      target: this.target(dataset, today),
      plan: (question) => this.plan(question, today, dataset),
      glossary: async (question) => (await this.planner()).glossary(question, today, dataset),
      notesFor: (sql, periods) => [
        ...(isStale ? [`The data ends on ${lastDate}.`] : []),
        ...this.generalNotes(dataset),
        ...caveatNotes(caveats, { types: sql ? typesInSql(sql, caveats) : undefined, periods }),
      ],
      types: dataset.types,
      contents: contentsOf(dataset, today),
    };
  }

  async fullState(signal: AbortSignal): Promise<DatabaseState> {
    const state = await this.localState();
    const { path, notes } = await this.strengthFile(state.target.zone, signal);
    return {
      ...state,
      target: { ...state.target, strengthPath: path },
      notesFor: (sql, periods) => [...state.notesFor(sql, periods), ...notes],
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

  /** Notes that go with every answer, whoever wrote its SQL. */
  private generalNotes({ timezone, damageNotes, exportWarnings }: Dataset): string[] {
    const { calendar, config } = this.dependencies;
    const notes = [...damageNotes];
    if (calendar.zone() !== timezone) notes.push(`Days are counted in ${timezone}, as imported.`);
    // Nobody saw an import summary for a configured file, so its warnings go with each answer.
    if (config.flatTable) notes.push(...exportWarnings);
    return notes;
  }

  private async plan(question: string, today: Temporal.PlainDate, dataset: Dataset) {
    const planner = await this.planner();
    const query = await planner.plan(question, today, dataset);
    if ('declined' in query) return query;
    const caveats = caveatNotes(dataset.caveats, query.subjects);
    const planned = withNotes(query, [...this.generalNotes(dataset), ...caveats]);
    if (!planned.countsTraining) return planned;
    const usesHevy = await this.dependencies.strength?.isSetUp();
    return usesHevy ? withNotes(planned, [HEVY_LEFT_OUT]) : planned;
  }

  /** Where Hevy fails, the health tables still answer, with a note. */
  private async strengthFile(
    zone: string,
    signal: AbortSignal,
  ): Promise<{ path?: string; notes: string[] }> {
    const { strength, config } = this.dependencies;
    let rows: StrengthRows | undefined;
    try {
      rows = await strength?.rows({ zone, signal });
    } catch (error) {
      return { notes: [`The Hevy tables are missing. ${explain(error)}`] };
    }
    if (!rows) return { notes: [] };
    return { path: saveStrength(config.strengthFolder, rows), notes: rows.notes };
  }
}
