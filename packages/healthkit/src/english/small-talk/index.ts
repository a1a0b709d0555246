// Sets aside the remarks around a question: "ugh so tired. how long did I sleep?"

import { partition } from 'es-toolkit';
import type { Token } from '../token.ts';
import { normalise } from '../words.ts';
import { carriedPeriod, carriedTopic, setsScene } from './carrying.ts';
import type { Piece } from './piece.ts';
import { assertHasNoStatement, isRemark } from './remarks.ts';

/** A remark ends at a mark, or where a question begins without one. */
const BOUNDARY =
  /(?<=[.!?;:,…])\s+|\s(?=[-–—]\s)|(?<=\s[-–—])\s|\n|\s(?=(?:how|hows|what|whats)\b)/i;

const LOOSE_DASH = /^[-–—] | [-–—]$/g;

/** The statement before it is the question. */
const ASKS_IF_SO = /\b(?:is (?:that|this|it) (?:true|right|real|the case)|am i right)\W*$/i;

export interface Talk {
  question: string;
  /** As they were typed. */
  remarks: string[];
  /** The topic and the period of a remark that the question goes on from. */
  carried: Token[];
}

/** Undefined where a remark may bear on the question. */
function talkOf(pieces: Piece[]): Talk | undefined {
  const [remarks, kept] = partition(pieces, (piece) => isRemark(piece, pieces));
  if (remarks.length === 0) return undefined;
  const question = kept
    .map((piece) => piece.typed)
    .join(' ')
    .replace(LOOSE_DASH, '');
  const asked = kept.flatMap(({ tokens }) => tokens);
  const period = carriedPeriod(remarks, asked, normalise(question));
  const topic = carriedTopic(remarks, asked, normalise(question));
  if (!period || !topic) return undefined;
  const carried = [...topic, ...period];
  if (remarks.some((one) => setsScene(one, [...asked, ...carried], question))) return undefined;
  // "Then" is the period that was carried.
  const dated = period.length > 0 ? question.replace(/ (?:back )?then\b/i, '') : question;
  return { question: dated, remarks: remarks.map((piece) => piece.typed), carried };
}

/** Where nothing can be set aside, the words of a remark are read, or declined, with the rest. */
export function withoutSmallTalk(typed: string, tokenize: (text: string) => Token[]): Talk {
  const whole = { question: typed, remarks: [], carried: [] };
  const texts = typed.split(BOUNDARY);
  if (texts.length === 1 || ASKS_IF_SO.test(typed)) return whole;
  const pieces = texts.map((one) => ({ typed: one, text: normalise(one), tokens: tokenize(one) }));
  const talk = talkOf(pieces);
  if (!talk) assertHasNoStatement(pieces);
  return talk ?? whole;
}
