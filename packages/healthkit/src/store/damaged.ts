import { plural } from '@vitals/core';

/** A source that cannot be read. It stays on disk, so that a backup can mend it. */
export interface Damaged {
  id: string;
  path: string;
  /** It is a file import, and no longer says when it was made. */
  mayBeLastImport?: boolean;
}

const MOST_NAMED = 3;

export function damageNotes(damaged: Damaged[]): string[] {
  const notes = damaged
    .slice(0, MOST_NAMED)
    .map(
      ({ id, path }) =>
        `${path} is damaged, so what cannot be read of it is left out. Restore it from a backup, or run ` +
        `\`vitals imports remove ${id}\` and import or send that data again.`,
    );
  const more = damaged.length - notes.length;
  if (more === 0) return notes;
  return [...notes, `\`vitals imports\` lists ${plural(more, 'more damaged source')}.`];
}
