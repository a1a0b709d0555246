import type { Origin } from '../formats/recorded.ts';

const DEFAULT_SOURCE_ORDER = ['manual', 'watch', 'iphone', 'apps'];

/** Apple's default names have a no-break space and a curly apostrophe, which nobody types. */
const plain = (name: string) => name.normalize('NFKC').replaceAll('’', "'").toLowerCase().trim();

export function kindOfSource({ source_name, device, is_manual }: Origin): string {
  if (is_manual) return 'manual';
  const model = /\bmodel:(Watch|iPhone)\b/.exec(device ?? '')?.[1];
  return model?.toLowerCase() ?? /\b(watch|iphone)\b/.exec(plain(source_name))?.[1] ?? 'apps';
}

/** Lower wins. */
export type Ranker = (origin: Origin) => number;

/** `order` lists kinds of source and names of sources; a name beats its kind. */
export function sourceRanker(order: string[]): Ranker {
  const ranks = [...order.map(plain), ...DEFAULT_SOURCE_ORDER];
  return (origin) => {
    const byName = ranks.indexOf(plain(origin.source_name));
    return byName >= 0 && byName < order.length ? byName : ranks.indexOf(kindOfSource(origin));
  };
}
