import { VitalsError } from '@vitals/core';

/** The error for an empty dataset, where there is nothing else to answer from. */
export function noData({ damageNotes }: { damageNotes: string[] }): VitalsError {
  if (damageNotes.length > 0) return new VitalsError('storage', damageNotes.join(' '));
  return new VitalsError('config', 'No health data has been imported yet.', {
    next:
      'Export it from the Health app (tap your picture, then Export All Health Data), then run ' +
      '`vitals import export.zip` or call import_data with the path of the zip.',
  });
}
