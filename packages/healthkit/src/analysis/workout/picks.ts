/** Which of the matching workouts is analysed. */
export const PICKS = ['latest', 'longest', 'fastest'] as const;
export type WorkoutPick = (typeof PICKS)[number];
