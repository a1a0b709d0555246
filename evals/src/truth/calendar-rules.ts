/**
 * Whether the right answers follow these rules:
 *
 * - The unfinished last day stays out of means, medians, spreads, lows, rates, shares and trends of
 *   daily amounts, such as steps. Readings, nights and single workouts are whole, and stay in.
 * - A day without a workout or another occurrence is zero. So a week or month without one must be
 *   listed, and a daily mean of them is over all calendar days, as a rate is.
 */
export const CALENDAR_RULES = { areOn: true };
