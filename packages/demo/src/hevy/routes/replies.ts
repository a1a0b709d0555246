// The forms of reply that all of Hevy's routes share.
import * as z from 'zod';
import type { Received } from '../../loopback.ts';
import { Answer } from '../../router.ts';
import type { HevySwitches } from '../switches.ts';

const DEFAULT_PAGE_SIZE = 5;
const MAX_PAGE_SIZE = 10;

export const ok = (body: unknown = '') => new Answer(200, body);
export const created = (body: unknown = '') => new Answer(201, body);
export const refusal = (status: number, error: string) => new Answer(status, { error });
export const unknownTemplate = () => refusal(400, 'Found invalid exercise template id');

export function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw refusal(404, 'Not found');
  return value;
}

export function parsed<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  throw refusal(400, z.prettifyError(result.error));
}

export function wrapped(switches: HevySwitches, key: string, record: object): object {
  if (switches.wrappers === 'bare') return record;
  return { [key]: switches.wrappers === 'array' ? [record] : record };
}

interface List<Item> {
  key: string;
  items: Item[];
  /** Called only for the items on the page, which keeps a long history quick to read. */
  show?: (item: Item) => unknown;
  maxPageSize?: number;
}

export function page<Item>({ url }: Received, switches: HevySwitches, list: List<Item>): Answer {
  const { key, items, show, maxPageSize = MAX_PAGE_SIZE } = list;
  const number = Number(url.searchParams.get('page') ?? 1);
  const size = Number(url.searchParams.get('pageSize') ?? DEFAULT_PAGE_SIZE);
  const isValid = number >= 1 && size >= 1 && size <= maxPageSize;
  if (!isValid) return refusal(400, 'Invalid page or pageSize');
  const fewestPages = switches.emptyLists === 'empty' ? 1 : 0;
  const pageCount = Math.max(Math.ceil(items.length / size), fewestPages);
  if (number > pageCount) return refusal(404, 'Page not found');
  const onPage = items.slice((number - 1) * size, number * size);
  return ok({ page: number, page_count: pageCount, [key]: show ? onPage.map(show) : onPage });
}
