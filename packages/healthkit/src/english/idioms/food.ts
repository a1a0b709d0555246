// Everyday ways to ask about food and drink, in the phrasebook's plainer words.
import type { Rewording } from './rewording.ts';

export const OF_FOOD: Rewording[] = [
  // "Am I hitting my protein goal of 130 g".
  [
    /\b(?:hit|hitting|meet|meeting|met|reach|reaching) my (?:daily )?(\w+) (?:goal|target) of (\d+(?: k| g| mg| ml| l| oz| hours)?)/,
    'hit $2 $1',
  ],
  [
    /\b(?:hit|hitting|meet|meeting|met|reach|reaching) my (\d+(?: \w+){1,2}) (?:goal|target)\b/,
    'hit $1',
  ],
  // Caffeine is recorded, and cups are not.
  [/(?<!\b(?:how many|cups?)\b.*)\bcoffee\b/, 'caffeine'],
  // "When I have caffeine after 2 pm" picks days by the time of the last.
  [
    /\b(?:when|if|on days|on nights) i (?:have|drink|had) caffeine (?=after )/,
    'on days with last caffeine ',
  ],
  [/\b(?:when|if|on days|on nights) i (?:eat|ate) (?=after \d)/, 'on days with last meal '],
  // Only the rings have goals on record.
  [
    /^(am|did|do) i (?:hit|meet|reach)\w* my (water|protein|steps?|sleep|fiber) (?:goal|target)s?\b/,
    '$1 i get enough $2',
  ],
  // "Was I in a deficit, eaten vs burned".
  [
    /\b((?:deficit|surplus)\b.*) (?:calories )?(?:eaten|in|intake) (?:vs|versus) (?:burned|burnt|out)$/,
    '$1',
  ],
  [/\b(?:put away|chow down|scarf down|wolf down)\b/, 'consume'],
  [/\b(?:dry|sober|alcohol free) (?:streak|spell|stretch)\b/, 'streak of days without alcohol'],
  [/\b(?:ive gone|i have gone|i went) without a (?:rest day|day off)\b/, 'workout streak'],
  // "Did I stay dry in January".
  [/\b(?:stay|stayed) (?:dry|sober)\b/, 'have alcohol'],
  // "The longest stretch without alcohol", "the longest I have gone without a run".
  [
    /\blongest (?:stretch|streak|gap|break|time|(?:that )?(?:i|ive) (?:have )?(?:ever )?(?:gone|went)) (?:without|between|from|off)\b/,
    'longest streak of days without',
  ],
];
