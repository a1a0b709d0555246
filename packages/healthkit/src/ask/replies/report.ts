import type { Row } from '../../analysis/report/reply.ts';
import type { ReportAsked } from '../../english/analyses/request.ts';
import type { HealthState } from '../database.ts';
import { buildReport } from '../report.ts';
import { type Analysed, type Field, tableOf } from './table.ts';

const FIELDS: Field<Row & { section: string }>[] = [
  ['section', 'key', (row) => row.section],
  ['name', 'key', (row) => row.name],
  ['figure', 'text', ({ text, detail }) => (detail ? `${text} (${detail})` : text)],
  ['basis', 'detail', (row) => row.basis],
];

export async function reportReply(state: HealthState, asked: ReportAsked): Promise<Analysed> {
  const request = { ...asked, kind: asked.report };
  const { title, period, sections, notes } = await buildReport(state, request);
  const rows = sections.flatMap((one) => one.rows.map((row) => ({ ...row, section: one.title })));
  const ofSections = sections.flatMap((one) => one.notes.map((note) => `${one.title}: ${note}`));
  const reading = `Read as the report "${title}", from ${period.start_date} to ${period.end_date}.`;
  return tableOf(rows, FIELDS, [reading, ...notes, ...ofSections]);
}
