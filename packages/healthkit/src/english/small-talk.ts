// Sets aside the remarks around a question: "ugh so tired. how long did I sleep?"
import { partition } from 'es-toolkit';
import { OTHER_PEOPLE } from './phrasebook.ts';
import { anyOf } from './rules.ts';
import { hasAny, type Kind, NAMING, OF_WORKOUTS, type Token } from './token.ts';
import { normalise, phrases } from './words.ts';

const anyWord = (list: string) => new RegExp(`\\b(?:${anyOf(phrases(list))})\\b`);

/** A remark ends at a mark, or where a question begins without one. */
const BOUNDARY =
  /(?<=[.!?;:,…])\s+|\s(?=[-–—]\s)|(?<=\s[-–—])\s|\n|\s(?=(?:how|hows|what|whats)\b)/i;

const LOOSE_DASH = /^[-–—] | [-–—]$/g;

const FEELINGS =
  anyWord(`feel, feels, feeling, felt, tired, exhausted, wreck, wrecked, knackered, shattered, drained, wiped,
  beat up, groggy, sleepy, sluggish, sore, dead, dying, killing me, hurt, hurts, aching, zombie, awful, terrible, terribly,
  horrible, rough, crap, crappy, garbage, trash, badly, great, amazing, brutal, tough, lazy, stressed, hungover, dizzy,
  starving, stuffed, bloated, a ton, so much, long day, big day, busy, crazy, whew, phew, oof, yikes, damn, proud`);
const REASONS =
  anyWord(`doctor, doc, dr, gp, cardiologist, nurse, physio, dietitian, coach, trainer, appointment, appt,
  checkup, check up, my physical, annual physical, insurance, form, trying to, want to make sure, worried, curious, wondering, question, remember, forgot,
  forget, lost track, in a while, thanks, thank you, appreciate, sorry, be honest, help`);

/** These narrow the question, or ask a second one. */
const MEANS_MORE =
  anyWord(`when, whenever, (?<!a )while, if, unless, only, except, excluding, exclude, without, ignore, ignoring,
  skip, counting, count, include, including, use, using, during, after, before, since, days, nights, times, than, vs,
  compare, why, should, normal, enough, is that, is it, is this, mean, average`);
const ASKS =
  /^(?:and |but |so |also )?(?:how|what|which|where|who|is|are|am|was i|do|does|did|has|have i|can (?!not)|could|will|would|show|list|give|get|tell)\b/;
const ABOUT_ONESELF =
  /^(?:i|im|ive|my|we|just|been|heading|headed|back from|off to|about to|on my way|gonna|gotta|getting)\b/;
/** These open a part of the question, and no sentence of its own. */
const NARROWS = /^(?:in|on|at|for|with|from|by|per|not|no|just the|as|among|between|around|near)\b/;
/** A statement with one of these may say which data to take. */
const INSTRUCTS =
  anyWord(`leave, drop, remove, omit, filter, discard, disregard, toss, throw, take, cut out, keep, stick, limit, restrict,
  focus, look, looking, talking, consider, assume, pretend, treat, add, subtract, split, group, sort, round, convert, please,
  interested, care, matter, matters, meant, asking, data, source, ones, wrong, off, minus`);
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
const REFERS_BACK = anyWord('there, then, that, those, them, such');
const ENDS_SENTENCE = /[.!…]$/;
const OPENS_WITH_DOING = /^\w{3,}ing (?:for|to|a|an|my|the|up|out|on)\b/;
const IS_AHEAD = anyWord('seeing, coming up, upcoming, tomorrow, next');
const SOMEONE_ELSE = anyWord(OTHER_PEOPLE);
const ONESELF = anyWord('i, my, me');

const SAYS_WHEN: Kind[] = ['period', 'order', 'ever'];
/** A question with one of these is not about the day that a remark names. */
const LOOKS_WIDER: Kind[] = [
  'aggregate',
  'extreme',
  'habit',
  'present',
  'rate',
  'grouping',
  'comparison',
  'comparative',
];

interface Piece {
  typed: string;
  text: string;
  tokens: Token[];
}

export interface Talk {
  question: string;
  /** As they were typed. */
  remarks: string[];
  /** The period of a remark that the question goes on from. */
  carried: Token[];
}

/** It says of what and of when, so nothing said before it is needed. */
function isComplete({ text, tokens }: Piece): boolean {
  const saysWhen = hasAny(tokens, ...SAYS_WHEN, 'weekdays', 'present');
  return saysWhen && hasAny(tokens, ...NAMING, 'quantity') && !REFERS_BACK.test(text);
}

/** "I'm so tired" and "for my doctor". Any statement will do before a question that is complete. */
function isRemark({ typed, text, tokens }: Piece, later: Piece[]): boolean {
  if (!hasAny(tokens, 'unknown', 'analysis') || MEANS_MORE.test(text) || ASKS.test(text))
    return false;
  if (FEELINGS.test(text) || REASONS.test(text)) return true;
  const isDatedLater = later.some(
    (piece) => ASKS.test(piece.text) && hasAny(piece.tokens, ...SAYS_WHEN),
  );
  if (ABOUT_ONESELF.test(text) && isDatedLater) return true;
  const isStatement =
    ENDS_SENTENCE.test(typed) || ABOUT_ONESELF.test(text) || OPENS_WITH_DOING.test(text);
  const hasSeveralWords = text.includes(' ');
  const mayNarrow = NARROWS.test(text) || INSTRUCTS.test(text) || hasAny(tokens, ...PICKS_DATA);
  return isStatement && hasSeveralWords && !mayNarrow && later.some(isComplete);
}

/** After "that run was brutal", "what was my heart rate" is about the run. */
function setsScene({ text, tokens }: Piece, asked: Token[], question: string): boolean {
  if (SOMEONE_ELSE.test(text) && !ONESELF.test(normalise(question))) return true;
  if (hasAny(tokens, 'place', 'hours', 'weekdays') && !hasAny(asked, ...SAYS_WHEN)) return true;
  const asksOfWorkouts = hasAny(asked, ...OF_WORKOUTS, 'exercise', 'muscle', 'sleep');
  return hasAny(tokens, ...OF_WORKOUTS) && !asksOfWorkouts;
}

/** "Felt awful yesterday. How did I sleep?" goes on from that day. Undefined where that is in doubt. */
function carriedPeriod(remarks: Piece[], asked: Token[]): Token[] | undefined {
  const [dated, other] = remarks.filter(
    ({ text, tokens }) => hasAny(tokens, 'period') && !IS_AHEAD.test(text),
  );
  if (!dated || hasAny(asked, ...SAYS_WHEN)) return [];
  if (other || !FEELINGS.test(dated.text) || hasAny(asked, ...LOOKS_WIDER)) return undefined;
  return dated.tokens.filter(({ is }) => is === 'period');
}

/** Where a remark may bear on the question, nothing is set aside, and its words are declined. */
export function withoutSmallTalk(typed: string, tokenize: (text: string) => Token[]): Talk {
  const whole = { question: typed, remarks: [], carried: [] };
  const texts = typed.split(BOUNDARY);
  if (texts.length === 1) return whole;
  const pieces = texts.map((one) => ({ typed: one, text: normalise(one), tokens: tokenize(one) }));
  const [remarks, kept] = partition(pieces, (piece) =>
    isRemark(piece, pieces.slice(pieces.indexOf(piece) + 1)),
  );
  if (remarks.length === 0) return whole;
  const question = kept
    .map((piece) => piece.typed)
    .join(' ')
    .replace(LOOSE_DASH, '');
  const asked = kept.flatMap(({ tokens }) => tokens);
  const carried = carriedPeriod(remarks, asked);

  const standsAlone = hasAny(asked, ...NAMING, 'quantity', 'redirect', 'analysis');
  if (!standsAlone || !carried || remarks.some((one) => setsScene(one, asked, question)))
    return whole;
  return { question, remarks: remarks.map((piece) => piece.typed), carried };
}
