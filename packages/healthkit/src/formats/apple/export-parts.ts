import { difference, uniq } from 'es-toolkit';
import type { Exclusion } from '../../catalog/exclusions.ts';
import { exportPartOf, TABLES } from '../../catalog/tables.ts';
import type { Findings } from '../findings.ts';

/** This release reads every part that its registry of tables names, unless it is excluded. */
export function partsOf(exclude: readonly Exclusion[], incomplete: string[]): Findings['parts'] {
  const known = uniq(TABLES.flatMap((table) => exportPartOf(table) ?? []));
  return { read: difference(known, exclude), excluded: [...exclude], incomplete };
}
