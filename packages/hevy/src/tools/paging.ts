import { MAX_RESULT_CHARS } from '@vitals/core';
import * as z from 'zod';
import type { Noted } from '../api/noted.ts';
import { MINUTE_MS } from '../api/units.ts';
import type { Detail } from '../edits/present.ts';

/** A list that takes many requests is reused for this long, as when it is read page by page. */
export const LIST_MAX_AGE_MS = MINUTE_MS;
/** Leaves room for the rest of the reply. */
const MAX_PAGE_CHARS = MAX_RESULT_CHARS * 0.8;

export const pageInput = z.int().min(1).default(1);

export const briefInput = z.boolean().optional().describe('Without sets');

export function pagingInput({ usual, max }: { usual: number; max: number }) {
  return { limit: z.int().min(1).max(max).default(usual), page: pageInput };
}

export const pagingOutput = { total: z.number(), page: z.number(), has_more: z.boolean() };

export interface Paging {
  page: number;
  limit: number;
}

export function pageOf<Item>(items: Item[], { page, limit }: Paging) {
  const end = page * limit;
  return {
    items: items.slice(end - limit, end),
    position: { total: items.length, page, has_more: end < items.length },
  };
}

/** Presents a page in the most detail that fits in a reply. A brief page has no sets. */
export function fitToReply<Item, Shown>(
  items: Item[],
  present: (item: Item, detail: Detail) => Shown,
  isBrief = false,
): Noted<Shown[]> {
  const presentAll = (detail: Detail) => items.map((item) => present(item, detail));
  const fits = (page: Shown[]) => JSON.stringify(page).length < MAX_PAGE_CHARS;

  if (!isBrief) {
    const withSets = presentAll('sets');
    if (fits(withSets)) return { value: withSets, notes: [] };
  }
  const withExercises = presentAll('exercises');
  const leftOut = (part: string) =>
    `${part} are left out to fit. Lower the limit, or get one by its id.`;
  if (!fits(withExercises)) {
    return { value: presentAll('titles'), notes: [leftOut(isBrief ? 'Exercises' : 'Sets')] };
  }
  return { value: withExercises, notes: isBrief ? [] : [leftOut('Sets')] };
}
