// Why a table may lack rows that the person has. Without a reason, an empty table reads as "never".
import * as z from 'zod';
import type { Exclusion } from '../catalog/exclusions.ts';
import { exportPartOf, isExcluded, type PublicTable, TABLES } from '../catalog/tables.ts';
import type { Findings } from '../formats/findings.ts';

export const tableGapSchema = z.object({
  table: z.string(),
  /** Where the rest of the table is whole. */
  column: z.string().optional(),
  status: z.enum(['none recorded', 'excluded', 'not read', 'import again to get these']),
  reason: z.string(),
});
export type TableGap = z.output<typeof tableGapSchema>;

interface Origins {
  exclude: readonly Exclusion[];
  /** Of the Apple export in use. */
  parts: Findings['parts'];
  hasAppleExport: boolean;
  /** The tables to which pushes and files gave rows. */
  delivered: string[];
  hasUnreadEcgs: boolean;
}

function gapOf(table: PublicTable, origins: Origins): Omit<TableGap, 'table'> | undefined {
  const { exclude, parts, hasAppleExport, delivered } = origins;
  const part = exportPartOf(table);
  if (!part) return undefined;
  if (isExcluded(table, exclude)) {
    return { status: 'excluded', reason: `config.json has "${table.excludedBy}" in "exclude".` };
  }
  if (part === 'ecgs' && origins.hasUnreadEcgs) {
    return { status: 'not read', reason: 'Health Auto Export sent some that could not be read.' };
  }
  if (!hasAppleExport) {
    if (table.exportColumn || delivered.includes(table.name)) return undefined;
    return { status: 'not read', reason: 'They come with an Apple Health export: import one.' };
  }
  if (!parts?.read.includes(part)) {
    const reason = parts?.excluded.includes(part)
      ? 'They were excluded when the export was imported.'
      : 'The release that imported the export did not read them.';
    return { status: 'import again to get these', reason };
  }
  if (!parts.incomplete.includes(part)) return undefined;
  return {
    status: 'not read',
    reason: 'Some or all of their files were missing or unreadable. Import the whole zip.',
  };
}

export function tableGapsOf(origins: Origins): TableGap[] {
  return TABLES.flatMap((table) => {
    const gap = gapOf(table, origins);
    return gap ? [{ table: table.name, column: table.exportColumn, ...gap }] : [];
  });
}

export const gapNote = ({ table, column, status, reason }: TableGap): string =>
  `${column ? `${table}.${column}` : table}: ${status}. ${reason}`;
