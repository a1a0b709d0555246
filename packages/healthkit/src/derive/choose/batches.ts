// With "Batch Requests", the app spreads one sync over several pushes. They count as one delivery,
// which has the place of its first part. Any other delivery is a batch by itself.
import type { Received, Row } from '../../formats/delivery.ts';

export const batchOf = ({ partOf, sequence }: Received): number => partOf ?? sequence;

export const inOrder = (deliveries: Received[]): Received[] =>
  deliveries.toSorted((a, b) => batchOf(a) - batchOf(b) || a.sequence - b.sequence);

export const areParts = (a: Received, b: Received): boolean =>
  a.sequence !== b.sequence && batchOf(a) === batchOf(b);

const placeOf = ({ start, end, series }: Row) =>
  `${start} ${end} ${series.category} ${series.source_name}`;

/** Joins one type's rows of a batch, oldest part first. A row that is sent again counts once. */
export function joinParts<Item>(parts: Item[][], rowOf: (item: Item) => Row): Item[] {
  if (parts.length === 1) return parts[0] ?? [];
  const lastPartWith = new Map<string, Item[]>();
  for (const part of parts) {
    for (const item of part) lastPartWith.set(placeOf(rowOf(item)), part);
  }
  return parts.flatMap((part) =>
    part.filter((item) => lastPartWith.get(placeOf(rowOf(item))) === part),
  );
}
