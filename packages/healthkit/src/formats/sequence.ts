/** Changes are put in order by their sequence: the time at which they came, in microseconds. */
export const SEQUENCE_PER_MS = 1000;
