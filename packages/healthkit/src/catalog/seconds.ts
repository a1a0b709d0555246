export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** Every zone's offset is a multiple of this, so every phone's hours start on one. */
export const QUARTER_HOUR = 15 * MINUTE;
