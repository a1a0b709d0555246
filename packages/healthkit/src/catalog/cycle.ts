export const FLOW_TYPE = 'MenstrualFlow';

/** In a flow record's metadata: `1` on a cycle's first day, and otherwise `0`. */
export const CYCLE_START_KEY = 'HKMenstrualCycleStart';
