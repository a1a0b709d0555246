/** The points on which reports about the real service disagree. */
export interface HevySwitches {
  /** Whether an update of a routine may name its folder. */
  folderIdOnPut: 'accepted' | 'refused';
  /** A saved record comes back as `{ workout: [record] }`, `{ workout: record }` or by itself. */
  wrappers: 'array' | 'object' | 'bare';
  /** Whether the first page of an empty list is an empty page or a 404. */
  emptyLists: 'empty' | 'missing';
  deletesRoutines: boolean;
}

export const DEFAULT_SWITCHES: HevySwitches = {
  folderIdOnPut: 'accepted',
  wrappers: 'array',
  emptyLists: 'empty',
  deletesRoutines: false,
};
