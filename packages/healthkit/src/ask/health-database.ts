import { type Calendar, explain, type Temporal } from '@vitals/core';
import { once } from 'es-toolkit';
import type { HealthkitConfig } from '../config.ts';
import { withNotes } from '../query/planned.ts';
import type { Target } from '../sandbox/protocol.ts';
import { type StrengthRows, type StrengthSource, saveStrength } from '../sandbox/strength.ts';
import type { Dataset } from '../store/generations.ts';
import type { HealthStore } from '../store/health-store.ts';
import type { Manifest } from '../store/manifest.ts';
import type { DatabaseState, QueryableDatabase } from './database.ts';

const HEVY_LEFT_OUT =
  'Hevy workouts that did not reach Apple Health are left out. ' +
  'get_overview and the table strength_workouts have them.';

interface Dependencies {
  store: HealthStore;
  config: HealthkitConfig;
  calendar: Calendar;
  strength?: StrengthSource;
}

function contentsOf({ summary, types }: Manifest, today: Temporal.PlainDate): string[] {
  const typesWithUnits = types.map(({ type, unit }) => `${type} (${unit})`);
  return [
    `Today is ${today}. The data runs from ${summary.first_date} to ${summary.last_date}.`,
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

  async localState(): Promise<DatabaseState> {
    const dataset = await this.dependencies.store.dataset();
    const { manifest } = dataset;
    const today = this.dependencies.calendar.today();
    const caveats = this.caveats(dataset);
    const lastDate = manifest.summary.last_date;
    const isStale = lastDate !== null && lastDate < today.toString();
    return {
      target: this.target(dataset, today),
      plan: (question) => this.plan(question, today, manifest, caveats),
      glossary: async (question) => (await this.planner()).glossary(question, today, manifest),
      notes: isStale ? [`The data ends on ${lastDate}.`, ...caveats] : caveats,
      types: manifest.types,
      contents: contentsOf(manifest, today),
    };
  }

  async fullState(signal: AbortSignal): Promise<DatabaseState> {
    const state = await this.localState();
    const { path, notes } = await this.strengthFile(state.target.zone, signal);
    return {
      ...state,
      target: { ...state.target, strengthPath: path },
      notes: [...state.notes, ...notes],
    };
  }

  private target({ databasePath, manifest, base }: Dataset, today: Temporal.PlainDate): Target {
    const tableName = this.dependencies.config.data_query.database.table_name;
    return {
      path: databasePath,
      basePath: base?.databasePath,
      isShared: false,
      zone: manifest.summary.timezone,
      today: today.toString(),
      alias: tableName.toLowerCase() === 'health' ? undefined : tableName,
    };
  }

  /** Notes that go with every answer, whoever wrote its SQL. */
  private caveats({ manifest, base }: Dataset): string[] {
    const { calendar, config } = this.dependencies;
    const { timezone } = manifest.summary;
    const notes = [];
    if (calendar.zone() !== timezone) notes.push(`Days are counted in ${timezone}, as imported.`);
    // Nobody saw an import summary for a configured file, so its warnings go with each answer.
    if (config.flatTable) notes.push(...(base?.manifest ?? manifest).summary.warnings);
    return notes;
  }

  private async plan(
    question: string,
    today: Temporal.PlainDate,
    manifest: Manifest,
    caveats: readonly string[],
  ) {
    const planner = await this.planner();
    const planned = await planner.plan(question, today, manifest, caveats);
    if ('declined' in planned || !planned.countsTraining) return planned;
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
