// A section while it is written: it runs the queries, and keeps the notes that come with them.
import type { Chart, Period } from '@vitals/core';
import { compact, without } from 'es-toolkit';
import * as z from 'zod';
import { readerNotes } from '../../analysis/report/notes.ts';
import type { Row, Section } from '../../analysis/report/reply.ts';
import type { Facts } from '../../query/facts.ts';
import type { Query } from '../../query/query.ts';
import type { Answered } from '../../query/run.ts';
import type { Table } from '../../sandbox/protocol.ts';
import type { HealthState } from '../database.ts';

export interface ReportSource {
  state: HealthState;
  period: Period;
  /** Gathers the notes that are about the data as a whole. */
  caveats: Set<string>;
}

/** By the names of their columns. */
export function parsedRows<Shape>(schema: z.ZodType<Shape>, { columns, rows }: Table): Shape[] {
  const named = rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
  return z.array(schema).parse(named);
}

export class Draft {
  readonly period: Period;
  readonly facts: Facts;
  private readonly notes: string[] = [];

  constructor(
    private readonly source: ReportSource,
    readonly title: string,
  ) {
    this.period = source.period;
    this.facts = source.state.facts;
  }

  /** Over the report's period, unless the query has dates of its own. */
  async ask(query: Query, { keepsNotes = true } = {}): Promise<Answered> {
    const dates = { start_date: this.period.from.toString(), end_date: this.period.to.toString() };
    const answer = await this.source.state.run({ ...dates, ...query });
    if (!keepsNotes) return answer;
    for (const caveat of answer.caveats) this.source.caveats.add(caveat);
    const needless = answer.table.rows.length === 0 ? await this.methodNotes(query) : [];
    const own = without(answer.notes, ...answer.caveats, ...needless);
    this.note(...readerNotes(own, query.measures));
    return answer;
  }

  /** How a figure is made, which is not worth saying where there is none. */
  private async methodNotes(query: Query): Promise<string[]> {
    const { measures } = await this.source.state.context();
    const found = query.measures.flatMap((name) => measures.find(name, this.facts));
    return compact(found.map(({ note }) => note));
  }

  async select<Shape>(schema: z.ZodType<Shape>, sql: string): Promise<Shape[]> {
    return parsedRows(schema, await this.source.state.runSql(sql));
  }

  note(...notes: string[]): void {
    this.notes.push(...notes);
  }

  section(found: (Row | undefined)[], chart?: Chart): Section {
    const rows = compact(found);
    const status = rows.length > 0 ? 'recorded' : 'none recorded';
    return { title: this.title, status, rows, notes: this.notes, ...(chart && { chart }) };
  }

  /** Of a table that can be excluded or unread, so that having no rows need not mean "none". */
  sectionOf(table: string, found: (Row | undefined)[]): Section {
    const section = this.section(found);
    const gap = this.facts.records?.gaps.find((one) => one.table === table);
    if (!gap) return section;
    if (section.rows.length === 0) return { ...section, status: gap.status, notes: [gap.reason] };
    const others = section.notes.filter((note) => !note.endsWith(gap.reason));
    return { ...section, notes: [`${this.title} may be incomplete. ${gap.reason}`, ...others] };
  }
}
