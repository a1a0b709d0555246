import { isDeepStrictEqual } from 'node:util';
import { isRecord, truncate } from '@vitals/core';

const MOST_CHANGES = 60;
const shown = (value: unknown) =>
  value === undefined ? 'none' : truncate(JSON.stringify(value), 200);
const identity = (item: unknown) => (isRecord(item) ? item.exercise_template_id : undefined);

/** Exercises are paired by what they are, so that removing the first does not change all the rest. */
function exerciseChanges(before: unknown[], after: unknown[]): string[] {
  const title = (item: unknown) => (isRecord(item) ? String(item.title) : '');
  const unindexed = (item: unknown) => (isRecord(item) ? { ...item, index: undefined } : item);
  const left = [...before];
  const pairs = after.map((item) => {
    const at = left.findIndex((old) => identity(old) === identity(item));
    return { item, old: at < 0 ? undefined : left.splice(at, 1)[0] };
  });
  const order = pairs.flatMap(({ old }) => (old === undefined ? [] : [before.indexOf(old)]));
  const isReordered = order.some((position, at) => position < (order[at - 1] ?? 0));
  return [
    ...left.map((old) => `removed ${title(old)}`),
    ...pairs.flatMap(({ item, old }) =>
      old === undefined
        ? [`added ${title(item)}`]
        : differences(unindexed(old), unindexed(item), title(item)),
    ),
    ...(isReordered ? [`order is now ${after.map(title).join(', ')}`] : []),
  ];
}

function differences(before: unknown, after: unknown, path: string): string[] {
  if (Array.isArray(before) && Array.isArray(after)) {
    if (path === 'exercises') return exerciseChanges(before, after);
    // Without the common end, removing the first set does not look like a change to every set.
    const [old, now] = [[...before], [...after]];
    while (old.length > 0 && now.length > 0 && isDeepStrictEqual(old.at(-1), now.at(-1))) {
      old.pop();
      now.pop();
    }
    const length = Math.max(old.length, now.length);
    return Array.from({ length }, (_, at) =>
      differences(old[at], now[at], `${path}[${at}]`),
    ).flat();
  }
  if (isRecord(before) && isRecord(after)) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) =>
      differences(before[key], after[key], path ? `${path} ${key}` : key),
    );
  }
  return before === after ? [] : [`${path}: ${shown(before)} → ${shown(after)}`];
}

/** What differs between two records as replies show them, one line each. */
export function changesBetween(before: object, after: object): string[] {
  const all = differences(before, after, '');
  const more = all.length - MOST_CHANGES;
  return more > 0 ? [...all.slice(0, MOST_CHANGES), `and ${more} more`] : all;
}
