// Tells from DuckDB's message what is wrong with a database file. It does not load DuckDB.
import { VitalsError } from '@vitals/core';

const LOCK_CONFLICT = /set lock|conflicting lock|another process|already open/i;
const DAMAGE =
  /^(Data Corruption|Serialization) Error|^IO Error: .*(not a valid DuckDB|not read enough bytes|replaying WAL)/;

export const isLockConflict = (message: string): boolean => LOCK_CONFLICT.test(message);

export const isDamage = (message: string): boolean => DAMAGE.test(message);

/** For the log's writer and the SQL process alike, since damage can show in either. */
export function queryLogError(path: string, cause: string): VitalsError {
  const error = (state: string, next: string) =>
    new VitalsError('storage', `The query log ${path} ${state} (${cause}).`, {
      next: `${next} Health questions still work.`,
    });
  if (isDamage(cause)) {
    return error(
      'is damaged',
      'Move or delete that file, and a new log starts with the attempts that it could not take.',
    );
  }
  if (isLockConflict(cause)) return error('is in use', 'Close the program that has it open.');
  return error(
    'cannot be used',
    'Put that right, or set log_query.database.db_path to another file.',
  );
}
