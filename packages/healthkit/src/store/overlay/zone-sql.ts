import { quoteText } from '../../db/quote.ts';

/** SQL for the local time of seconds since 1970. */
export const localSql = (seconds: string, zone: string): string =>
  `timezone(${quoteText(zone)}, to_timestamp(${seconds}))`;

/** SQL for the seconds since 1970 of a local time. */
export const instantSql = (time: string, zone: string): string =>
  `epoch(timezone(${quoteText(zone)}, ${time}))::BIGINT`;
