// What the rules for analyses share: their cues, their period and their subjects.
import type { Period } from '@vitals/core';
import type { Facts } from '../../query/facts.ts';
import { sentenceOf } from '../clauses.ts';
import { contextOf, HINTS } from '../interpret.ts';
import { subjectOf } from '../subjects/index.ts';
import type { Subject } from '../subjects/subject.ts';
import { type AnalysisCue, type Kind, NAMING, type Token } from '../token.ts';
import { Tokens } from '../tokens.ts';
import type { Words } from './request.ts';

export const isCue = (token: Token, ...cues: AnalysisCue[]): boolean =>
  token.is === 'analysis' && cues.includes(token.cue);

export const hasCue = ({ list }: Words, ...cues: AnalysisCue[]): boolean =>
  list.some((token) => isCue(token, ...cues));

/** The words that are left for a rule to account for. These three only ever tip a reading. */
export function withoutCues({ list }: Words, ...cues: AnalysisCue[]): Words {
  return new Tokens(list.filter((token) => !isCue(token, ...cues, 'account', 'doctor', 'summary')));
}

export const hasOnly = (tokens: Words, ...kinds: Kind[]): boolean =>
  tokens.without(...HINTS, ...kinds).list.length === 0;

export const namesTopic = (tokens: Words): boolean => tokens.has(...NAMING, 'quantity');

export const periodIn = (tokens: Words): Period | undefined => tokens.one('period')?.period;

/** Declines unless each word goes into the subject. */
export function subjectIn(tokens: Words, facts: Facts): Subject {
  tokens.only('unknown', 'clause', 'place', 'setting', 'muscle', 'record').assertOnly();
  const subject = subjectOf(contextOf(sentenceOf([...tokens.list]), facts));
  tokens.assertOnly(...HINTS, 'period', ...subject.uses);
  return subject;
}
