// Tells a remark from a part of the question.

import { Decline } from '../decline.ts';
import type { Kind } from '../token.ts';
import { hasAny, SAYS_WHEN } from '../token.ts';
import type { Piece } from './piece.ts';
import { anyWord, IN_PRESENT_TENSE, IS_AHEAD, REASONS, REFERS_BACK } from './piece.ts';

const FEELINGS =
  anyWord(`feel, feels, feeling, felt, tired, exhausted, wreck, wrecked, knackered, shattered, drained, wiped,
  beat up, groggy, sleepy, sluggish, sore, dead, dying, killing me, hurt, hurts, aching, zombie, awful, terrible, terribly,
  horrible, rough, crap, crappy, garbage, trash, badly, great, amazing, brutal, tough, lazy, stressed, hungover, dizzy,
  starving, stuffed, bloated, a ton, so much, long day, big day, busy, crazy, whew, phew, oof, yikes, damn, proud,
  flat, off today, meh, blah, sick, ill, run down`);

/** These narrow the question, or ask a second one. */
const MEANS_MORE =
  anyWord(`when, whenever, (?<!a )while, if, unless, only, except, excluding, exclude, without, ignore, ignoring,
  skip, counting, count, include, including, use, using, during, after, before, since, days, nights, times, than, vs,
  compare, why, should, normal, enough, is that, is it, is this, mean, average`);

const ASKS =
  /^(?:and |but |so |also )?(?:how|what|which|where|who|when (?:did|was|is|do)|is|are|am|was (?:i|my|that|it)|were|do|does|did (?:i|my|it|that)|has|have i|can (?!not)|could (?!not)|will|would|show|list|give|get|tell)\b/;

const ABOUT_ONESELF =
  /^(?:so )?(?:i|im|ive|my|we|(?!need|speed|bed|weighted|combined)\w{2,}ed|took|swam|felt|rode|starting|want to|did not|just|been|heading|headed|back from|off to|about to|on my way|gonna|gotta|getting|think|had|got|did|went|slept|ran|woke|finally|currently|have not|ate|drank|could not|can not|barely|hardly)\b/;

/** These open a part of the question, and no sentence of its own. */
const NARROWS = /^(?:in|on|at|for|with|from|by|per|not|no|just the|as|among|between|around|near)\b/;

/** A statement with one of these may say which data to take. */
const INSTRUCTS =
  anyWord(`leave, drop, remove, omit, filter, discard, disregard, toss, throw, take, cut out, keep, stick, limit,
    restrict, focus, look, looking, talking, consider, assume, pretend, treat, add, subtract, split,
    group, sort, round, convert, please, interested, care, matter, matters, meant, asking, data, source,
    ones, wrong, off, minus`);

const PICKS_DATA: Kind[] = [
  'weekdays',
  'hours',
  'setting',
  'exclusion',
  'only',
  'unit',
  'grouping',
  'threshold',
];

const PICKS_FIGURE: Kind[] = ['extreme', 'aggregate', 'order', 'grouping', 'rate'];

const POINTS_TO_SCENE = anyWord('(?<!is |are )there, (?<!is )that, those, them, such');

const FEWEST_WORDS_OF_A_LEAD_IN = 3;

const ENDS_SENTENCE = /[.!…]$/;

const OPENS_WITH_DOING = /^\w{3,}ing (?:for|to|a|an|my|the|up|out|on)\b/;

/** It says of when, so no time that was named before it is needed. */
function isDated({ text, tokens }: Piece): boolean {
  const isOfNow = ASKS.test(text) && IN_PRESENT_TENSE.test(text);
  const saysWhen = isOfNow || hasAny(tokens, ...SAYS_WHEN, 'weekdays', 'present');
  return saysWhen && !POINTS_TO_SCENE.test(text);
}

const isOwnSentence = ({ text }: Piece) => ABOUT_ONESELF.test(text) || OPENS_WITH_DOING.test(text);

/** A sentence of its own, and no part of the question such as "in hot weather" or "phone data please". */
function isStatement(piece: Piece, isBeforeQuestion: boolean): boolean {
  const { typed, text, tokens } = piece;
  const words = text.split(' ').length;
  if (words === 1 || NARROWS.test(text) || INSTRUCTS.test(text)) return false;
  if (isOwnSentence(piece)) return true;
  const isLeadIn = isBeforeQuestion && words >= FEWEST_WORDS_OF_A_LEAD_IN;
  return (isLeadIn || ENDS_SENTENCE.test(typed)) && !hasAny(tokens, ...PICKS_DATA);
}

/** "I'm so tired" and "for my doctor". Any statement will do beside a question that has its time. */
export function isRemark(piece: Piece, pieces: Piece[]): boolean {
  const { text, tokens } = piece;
  const later = pieces.slice(pieces.indexOf(piece) + 1);
  const question = later.find((one) => ASKS.test(one.text));
  const isPlainStatement =
    question !== undefined && isOwnSentence(piece) && !hasAny(tokens, ...PICKS_FIGURE);
  const mayBeRemark = hasAny(tokens, 'unknown', 'analysis') || isPlainStatement;
  if (!mayBeRemark || MEANS_MORE.test(text) || ASKS.test(text)) return false;
  const isAhead = IS_AHEAD.test(text) && text.split(' ').length >= FEWEST_WORDS_OF_A_LEAD_IN;
  if (FEELINGS.test(text) || REASONS.test(text) || (question && isAhead)) return true;
  const isAboutOneself = ABOUT_ONESELF.test(text);
  const saysWhen = question && hasAny([...question.tokens, ...tokens], ...SAYS_WHEN);
  const isSentence = isAboutOneself || (isStatement(piece, true) && hasAny(tokens, 'period'));
  if (isSentence && saysWhen) return !POINTS_TO_SCENE.test(question.text);
  const others = isAboutOneself ? pieces.filter((one) => one !== piece) : later;
  return isStatement(piece, question !== undefined) && others.some(isDated);
}

/** Read as one, "I usually get 7 hours, what did I get on Monday" would ask for the usual Monday. */
export function assertHasNoStatement(pieces: Piece[]): void {
  const [first, ...later] = pieces;
  const question = later.find(({ text }) => ASKS.test(text));
  if (!first || !question || ASKS.test(first.text) || !ABOUT_ONESELF.test(first.text)) return;
  const standsApart =
    hasAny(question.tokens, 'period', 'earlier') && !REFERS_BACK.test(question.text);
  const saysOwnFigure = hasAny(first.tokens, 'period', 'habit', 'threshold', 'negation');
  if (standsApart && saysOwnFigure)
    throw new Decline('it cannot tell how the first sentence bears on the question');
}
