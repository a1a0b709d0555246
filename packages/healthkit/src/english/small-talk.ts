// Sets aside the remarks around a question: "ugh so tired. how long did I sleep?"
import { partition, uniqBy } from 'es-toolkit';
import { OTHER_PEOPLE } from './phrasebook.ts';
import { anyOf } from './rules.ts';
import { hasAny, isOneOf, type Kind, NAMING, OF_WORKOUTS, type Token } from './token.ts';
import { Tokens } from './tokens.ts';
import { isFigureOfWorkout } from './traits.ts';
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
  starving, stuffed, bloated, a ton, so much, long day, big day, busy, crazy, whew, phew, oof, yikes, damn, proud, flat, off today, meh, blah, sick, ill, run down, quick 1, random q`);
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
  /^(?:and |but |so |also )?(?:how|what|which|where|who|when (?:did|was|is|do)|is|are|am|was (?:i|my|that|it)|were|do|does|did (?:i|my|it|that)|has|have i|can (?!not)|could (?!not)|will|would|show|list|give|get|tell)\b/;
const ABOUT_ONESELF =
  /^(?:i|im|ive|my|we|just|been|heading|headed|back from|off to|about to|on my way|gonna|gotta|getting|think|had|got|did|went|slept|ran|woke|finally|currently|have not|ate|drank|could not|can not|barely|hardly)\b/;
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
const PICKS_FIGURE: Kind[] = ['extreme', 'aggregate', 'order', 'grouping', 'rate'];
/** The statement before it is the question. */
const ASKS_IF_SO = /\b(?:is (?:that|this|it) (?:true|right|real|the case)|am i right)\W*$/i;
const REFERS_BACK = anyWord('it, that, this(?! week| month| year), those, them, such');
const POINTS_TO_SCENE = anyWord('(?<!is |are )there, (?<!is )that, those, them, such');
const IN_PRESENT_TENSE =
  /^(?!.*\b(?:was|were|did)\b)(?:what my|hows?(?= my)|.*\b(?:is|are|am|do|does|has|have)\b|what (?=the ))/;
const FEWEST_WORDS_OF_A_LEAD_IN = 3;
const NEWEST: Token = { is: 'order', end: 'newest', text: '' };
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
  /** The topic and the period of a remark that the question goes on from. */
  carried: Token[];
}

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
function isRemark(piece: Piece, pieces: Piece[]): boolean {
  const { text, tokens } = piece;
  const later = pieces.slice(pieces.indexOf(piece) + 1);
  const question = later.find((one) => ASKS.test(one.text));
  const isPlainStatement =
    question !== undefined && isOwnSentence(piece) && !hasAny(tokens, ...PICKS_FIGURE);
  const mayBeRemark = hasAny(tokens, 'unknown', 'analysis') || isPlainStatement;
  if (!mayBeRemark || MEANS_MORE.test(text) || ASKS.test(text)) return false;
  if (FEELINGS.test(text) || REASONS.test(text) || (question && IS_AHEAD.test(text))) return true;
  const isAboutOneself = ABOUT_ONESELF.test(text);
  const saysWhen = question && hasAny([...question.tokens, ...tokens], ...SAYS_WHEN);
  const isSentence = isAboutOneself || (isStatement(piece, true) && hasAny(tokens, 'period'));
  if (isSentence && saysWhen) return !POINTS_TO_SCENE.test(question.text);
  const others = isAboutOneself ? pieces.filter((one) => one !== piece) : later;
  return isStatement(piece, question !== undefined) && others.some(isDated);
}

/** After "that run was brutal", "what was my heart rate" is about the run. */
function setsScene({ text, tokens }: Piece, asked: Token[], question: string): boolean {
  if (SOMEONE_ELSE.test(text) && !ONESELF.test(normalise(question))) return true;
  if (hasAny(tokens, 'place', 'hours', 'weekdays') && !hasAny(asked, ...SAYS_WHEN)) return true;
  const mayBeOfWorkout = asked.some(isFigureOfWorkout) && !hasAny(asked, ...OF_WORKOUTS, 'eating');
  return hasAny(tokens, ...OF_WORKOUTS) && mayBeOfWorkout;
}

/** "Is that a record" and "is that usual" set what was said against all other days. */
const setsAgainstAll = (asked: Token[], question: string) =>
  /\bis (?:that|this|it)\b/.test(question) && hasAny(asked, 'extreme', 'usual', 'analysis');

/** "Felt awful yesterday. How did I sleep?" goes on from that day. Undefined where that is in doubt. */
function carriedPeriod(remarks: Piece[], asked: Token[], question: string): Token[] | undefined {
  const [dated, other] = remarks.filter(
    ({ text, tokens }) => hasAny(tokens, 'period') && !IS_AHEAD.test(text),
  );
  const isOfAllTime = hasAny(asked, ...LOOKS_WIDER) && IN_PRESENT_TENSE.test(question);
  const hasOwnTime =
    hasAny(asked, ...SAYS_WHEN, 'habit') || isOfAllTime || setsAgainstAll(asked, question);
  if (!dated || hasOwnTime) return [];
  if (other || REASONS.test(dated.text) || hasAny(asked, ...LOOKS_WIDER)) return undefined;
  return dated.tokens.filter((token) => isOneOf(token, 'period', 'night'));
}

/** "The doctor asked about my pulse. What is the average?" goes on from its topic. */
function carriedTopic(remarks: Piece[], asked: Token[], question: string): Token[] | undefined {
  const said = new Tokens(remarks.flatMap(({ tokens }) => tokens));
  if (hasAny(asked, ...NAMING, 'redirect')) return [];
  const [topic, other] = uniqBy(said.only(...NAMING).list, ({ text }) => text);
  const isOfWorkout = isOneOf(topic, 'activity');
  const hasOwnTopic = hasAny(asked, 'quantity') && !isOfWorkout;
  if (!topic || hasOwnTopic) return hasAny(asked, 'quantity', 'analysis', 'usual') ? [] : undefined;
  // "I slept 9 hours. How often do I do that?" needs the figure too.
  const losesFigure = said.has('threshold', 'number') && !setsAgainstAll(asked, question);
  if (
    other ||
    (said.has('extreme', 'order') && isOfWorkout) ||
    (losesFigure && REFERS_BACK.test(question))
  )
    return undefined;
  const hasTime = said.has('period') || hasAny(asked, ...SAYS_WHEN, ...LOOKS_WIDER);
  return isOfWorkout && !hasTime ? [NEWEST, topic] : [topic];
}

/** Where a remark may bear on the question, nothing is set aside, and its words are declined. */
export function withoutSmallTalk(typed: string, tokenize: (text: string) => Token[]): Talk {
  const whole = { question: typed, remarks: [], carried: [] };
  const texts = typed.split(BOUNDARY);
  if (texts.length === 1 || ASKS_IF_SO.test(typed)) return whole;
  const pieces = texts.map((one) => ({ typed: one, text: normalise(one), tokens: tokenize(one) }));
  const [remarks, kept] = partition(pieces, (piece) => isRemark(piece, pieces));
  if (remarks.length === 0) return whole;
  const question = kept
    .map((piece) => piece.typed)
    .join(' ')
    .replace(LOOSE_DASH, '');
  const asked = kept.flatMap(({ tokens }) => tokens);
  const period = carriedPeriod(remarks, asked, normalise(question));
  const topic = carriedTopic(remarks, asked, normalise(question));
  if (!period || !topic) return whole;
  const carried = [...topic, ...period];
  if (remarks.some((one) => setsScene(one, [...asked, ...carried], question))) return whole;
  // "Then" is the period that was carried.
  const dated = period.length > 0 ? question.replace(/ (?:back )?then\b/i, '') : question;
  return { question: dated, remarks: remarks.map((piece) => piece.typed), carried };
}
