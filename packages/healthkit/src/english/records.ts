// Reads a question about lab results, ECGs or clinical records. It takes few words beside their names.

import { partition } from 'es-toolkit';
import type { Query } from '../query/query.ts';
import { LAB_PREFIX } from '../query/records/lab-names.ts';
import { LAB_RESULTS, RECORD_LISTS } from '../query/records/lists.ts';
import { hasCue, isCue, withoutCues } from './analyses/parts.ts';
import type { Understood } from './decline.ts';
import { Decline } from './decline.ts';
import { queryOf } from './interpret.ts';
import { SEVERAL } from './shapes/latest.ts';
import type { Kind, Token } from './token.ts';
import { hasAny, isTrend } from './token.ts';
import { Tokens } from './tokens.ts';

type Words = Tokens<Token>;
type Shape = Pick<Query, 'aggregate' | 'group_by' | 'order' | 'limit'>;

/** These change nothing in such a question. */
const HINTS: Kind[] = [
  'record',
  'what',
  'whether',
  'listing',
  'readings',
  'level',
  'present',
  'perfect',
  'ever',
  'conjunction',
  'when',
];

/** A prescription's date does not tell when it was taken, nor a diagnosis's how long it lasted. */
function lastingShape(tokens: Words): Shape {
  const asksCurrent = tokens.hasForm('now', 'order');
  tokens.assertOnly(
    ...HINTS.filter((kind) => kind !== 'when'),
    'count',
    ...(asksCurrent ? (['order'] as const) : []),
  );
  if (tokens.has('whether') && !tokens.has('perfect', 'present')) {
    throw new Decline('it has only the records from clinics for', tokens.textOf('record'));
  }
  return { aggregate: tokens.has('count') ? 'count' : 'list' };
}

/** "My last ECG", "my first 3 ECGs". One lab's name can stand for several tests, each with a latest. */
function pickedShape(tokens: Words, isOfLabs: boolean): Shape {
  tokens.assertOnly(...HINTS, 'period', 'order', 'number');
  const order = tokens.one('order')?.end;
  const isSeveral = !isOfLabs && tokens.hasForm('plural', 'record');
  const limit = tokens.one('number')?.value ?? (isSeveral ? SEVERAL : undefined);
  if (order === 'newest' && limit === undefined) return { aggregate: 'latest' };
  return { aggregate: 'list', order, limit: isOfLabs ? undefined : (limit ?? 1) };
}

function labFigureShape(tokens: Words): Shape {
  const said = tokens.one('aggregate')?.aggregate;
  if (said === 'trend') {
    tokens.assertOnly(...HINTS, 'period', 'aggregate');
    return { aggregate: 'list', order: 'oldest' };
  }
  const extreme = tokens.one('extreme');
  if (extreme?.sense) throw new Decline('it judges no lab result as', extreme.text);
  const hints = HINTS.filter((kind) => kind !== 'when');
  tokens.assertOnly(...hints, 'period', 'grouping', said ? 'aggregate' : 'extreme');
  return { aggregate: said ?? extreme?.end, group_by: tokens.one('grouping')?.grain };
}

function shapeOf(tokens: Words, measures: string[]): Shape {
  const isOfTests = measures.some((name) => name.startsWith(LAB_PREFIX));
  const isOfLabs = isOfTests || measures.includes(LAB_RESULTS.name);
  const isLasting = RECORD_LISTS.some((list) => list.isLasting && measures.includes(list.name));
  if (isLasting) return lastingShape(tokens);
  if (tokens.has('order')) return pickedShape(tokens, isOfLabs);
  if (tokens.has('count', 'times')) {
    tokens.assertOnly(...HINTS, 'period', 'count', 'times', 'grouping');
    return { aggregate: 'count', group_by: tokens.one('grouping')?.grain };
  }
  if (isOfLabs && tokens.has('aggregate', 'extreme')) return labFigureShape(tokens);
  tokens.assertOnly(...HINTS, 'period');
  const asksDates = tokens.has('when') && tokens.hasForm('plural', 'record');
  const asksAll = tokens.hasForm('all', 'listing') || tokens.has('ever') || asksDates;
  const asksHistory =
    asksAll || tokens.has('period') || (isOfTests && tokens.has('listing', 'readings'));
  return { aggregate: isOfLabs && !asksHistory ? 'latest' : 'list' };
}

/** In "my ferritin lab results", the list only says what ferritin is. */
function measuresOf(tokens: Words): string[] {
  const names = tokens.all('record').map(({ name }) => name);
  const isNarrowed = names.some((name) => name.startsWith(LAB_PREFIX));
  return isNarrowed ? names.filter((name) => name !== LAB_RESULTS.name) : names;
}

function queryOfRecords(tokens: Words): Query {
  const measures = measuresOf(tokens);
  const shape = shapeOf(tokens, measures);
  const period = tokens.one('period')?.period;
  return queryOf({
    measures,
    ...shape,
    start_date: period?.from.toString(),
    end_date: period?.to.toString(),
  });
}

const OWN_RANGE =
  'No result was picked or judged. Each has the range that the lab gave, as low and high, and any flag of the lab.';

const HISTORY: Token = { is: 'listing', form: 'all', text: '' };
const TREND: Token = { is: 'aggregate', aggregate: 'trend', text: '' };
const COMPARING: Kind[] = ['comparison', 'comparative', 'earlier'];

/** "Lower than last time" and "changed since my last test" are answered by all results in order. */
function asHistory(tokens: Words): Words {
  const asksChange =
    tokens.has(...COMPARING) || tokens.list.some(isTrend) || hasCue(tokens, 'overview');
  if (!asksChange || tokens.has('extreme')) return tokens;
  const spansPeriods = tokens.has(...COMPARING);
  const rest = withoutCues(tokens, 'overview').without(
    ...COMPARING,
    'order',
    'amount',
    'to',
    'aggregate',
    'loss',
  );
  return new Tokens([...(spansPeriods ? rest.without('period') : rest).list, TREND]);
}

/** The "peanuts" of "am I allergic to peanuts". */
function nameInList(tokens: Words): Token | undefined {
  const [list, name] = tokens.list.slice(-2);
  const takesName = list?.is === 'record' && /\b(?:to|with)$/.test(list.text);
  return takesName && name?.is === 'unknown' ? name : undefined;
}

/** A few ECGs do not tell whether someone ever had atrial fibrillation. */
function assertNamesEcgs(some: Token, tokens: Words): void {
  const isOfEcgs = some.is === 'record' && some.name === 'ecgs';
  if (isOfEcgs && tokens.only('record').list.every(({ form }) => form === 'some'))
    throw new Decline('it has only the classifications of ECGs for', some.text);
}

/** No query picks rows by their words or their range, so such a question gets them all, and is told so. */
export function readRecords(all: Words): Understood {
  const name = nameInList(all);
  const said = new Tokens(all.list.filter((token) => token !== name));
  said.only('unknown').assertOnly();
  const some = name ?? said.only('record').list.find(({ form }) => form === 'some');
  const isOfLabs = said.all('record').every(({ name }) => name.startsWith('lab'));
  const everyOne = said.list.map((token) =>
    token.form === 'each' && token.is === 'per' ? HISTORY : token,
  );
  const words = withoutCues(new Tokens(everyOne), 'everything');
  if (some) {
    assertNamesEcgs(some, said);
    const query = queryOfRecords(words.without('order', 'count', 'times', 'when'));
    return { query, notes: [`The list was not narrowed to ${JSON.stringify(some.text)}.`] };
  }
  if (!isOfLabs) return { query: queryOfRecords(words), notes: [] };
  const [ofRange, rest] = partition(words.list, (token) => isCue(token, 'range'));
  if (ofRange.length === 0) return { query: queryOfRecords(asHistory(words)), notes: [] };
  const isOfAll = !hasAny(rest, 'order') && measuresOf(words).includes(LAB_RESULTS.name);
  const query = queryOfRecords(new Tokens(isOfAll ? [...rest, HISTORY] : rest));
  return { query, notes: [OWN_RANGE] };
}
