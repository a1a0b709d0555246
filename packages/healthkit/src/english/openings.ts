// How a question opens can say what no phrase in it does.
import { Decline } from './decline.ts';
import type { Token } from './token.ts';

const CHANGING = '(?:lose|gain|improve|increase|decrease|change|drop|lower)s?';
const WRITING = 'it only reads data';
const PREDICTING = 'Vitals does not predict. It can give past periods and cycle lengths';
const ADVISING = 'it gives no advice or explanation';

/** Made of known words, but not a question about the person's data. */
const NOT_FOR_DATA: [RegExp, reason: string][] = [
  // "Log 500 ml of water", "change my move goal".
  [/^(?:log|track|add(?! up)|(?:record|change|increase|lower) (?:my|a|\d+))\b/, WRITING],
  // "I drank 500 ml of water".
  [
    /^i (?:just )?(?:drank|ate|had|slept|took|walked|weighed|burned) \d(?!.*\b(?:how|what|when|which)\b)/,
    WRITING,
  ],
  // "How do I lose weight", "I need more sleep".
  [
    new RegExp(`^how do i (?:${CHANGING}|\\w+ (?:more|less|better|faster|longer|stronger))\\b`),
    ADVISING,
  ],
  [new RegExp(`^(?:i )?(?:need|want|would like) (?:more|less|better|to ${CHANGING})\\b`), ADVISING],
  [
    new RegExp(`^help me (?:${CHANGING}|\\w+ (?:more|less|better|faster|longer|stronger))\\b`),
    ADVISING,
  ],
  // "What is HRV", "what does HRV mean", "how is HRV measured".
  [/^what is (?:an? )?(?:hrv|bmi|rem|rpe|tdee|spo2|vo2 ?max|(?:deep|core|rem) sleep)$/, ADVISING],
  [/^what does .* mean$|^how (?:is|are) .* measured$/, ADVISING],
  // "When is my next period", "is my period late", "when do I ovulate".
  [
    /\bmy next (?:menstrual )?(?:period|cycle)\b|\bnext (?:period|cycle)$|\bmy period (?:is )?(?:due|late|coming)\b/,
    PREDICTING,
  ],
  [
    /^when (?:is|will|should|does|do|am) (?!.*\blast\b).*\bmy period\b|\bovulat(?:e|ing)\b|\bfertile\b/,
    PREDICTING,
  ],
  // "What helps with sleep" is about anybody.
  [/^what (?:helps|improves|boosts|lowers|raises|reduces) (?!.*\b(?:my|me)\b)/, ADVISING],
];

const ASKS_WHETHER_NOW = /^(?:am i|is) /;
const ASKS_WHETHER =
  /^(?:was|were) |^(?!.*\b(?:how|what|which|when)\b).*\b(?:did|have|has|was) (?:i|my|the user) /;

const ASKS_ACCOUNT =
  /\b(?:tell me (?:\w+ )?about|how (?:was|is|are|has|have|did|do|does)|hows|break ?down|details|stats|been like)\b|\bhow my\b/;
const FOR_DOCTOR = /\bfor (?:my|the) (?:doctor|doc|gp|cardiologist|appointment|checkup|physical)\b/;

/** These words change nothing in a typed query, but tell an analysis from one. */
export function cuesIn(text: string): Token[] {
  const cues: Token[] = [];
  if (ASKS_ACCOUNT.test(text)) cues.push({ is: 'analysis', cue: 'account', text: '' });
  if (FOR_DOCTOR.test(text)) cues.push({ is: 'analysis', cue: 'doctor', text: '' });
  return cues;
}

export function assertAsksForData(text: string): void {
  const [, reason] = NOT_FOR_DATA.find(([opening]) => opening.test(text)) ?? [];
  if (reason) throw new Decline(reason);
}

/** "Did I …" and "is my …" can be answered by yes or no. */
export function whetherIn(text: string): Token[] {
  if (ASKS_WHETHER_NOW.test(text)) return [{ is: 'whether', form: 'now', text: '' }];
  return ASKS_WHETHER.test(text) ? [{ is: 'whether', text: '' }] : [];
}
