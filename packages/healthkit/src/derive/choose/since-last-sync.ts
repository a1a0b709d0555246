import type { Entry } from './entries.ts';

export const SINCE_LAST_SYNC =
  'Health Auto Export sent only part of each hour or day, so figures may be too low. ' +
  'In its automation, change Date Range from "Since Last Sync" to "Default".';

/** Under "Since Last Sync", the app sends of an hour or a day only what is new. */
export const isPartOfBucket = ({ grain, delivery }: Pick<Entry, 'grain' | 'delivery'>): boolean =>
  delivery.range === 'since-last-sync' && (grain === 'hour' || grain === 'day');
