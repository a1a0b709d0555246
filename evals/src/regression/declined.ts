/** The questions that the data can answer and the planner is known to decline. */
export const KNOWN_DECLINED: string[] = [];
