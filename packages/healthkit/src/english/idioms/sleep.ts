// Everyday ways to ask about sleep, in the phrasebook's plainer words.
import type { Rewording } from './rewording.ts';

export const OF_SLEEP: Rewording[] = [
  // "Do I wake up more" counts, while "later" is a time.
  [
    /\b(?:wake|waking|woke|woken)(?: up)? (?=more|less|a lot|much|often|so much)(?:a lot|much|often|so much)?/,
    'awakenings ',
  ],
  // "Did I sleep past 9" is a time of day.
  [/\b(?:sleep|slept|sleeping)(?: in)? (?:past|until|till|til) (?=\d|noon)/, 'wake up after '],
  [/\b(?:sleep|slept|sleeping) through the night\b/, 'awakenings and time awake'],
  [
    /^(?:which|what) (?:sleep )?stage (?:of sleep )?do i .*\b(?:most|least)\b.*/,
    'my usual sleep stages',
  ],
  [/(?<=\b(?:share|percent|percentage|fraction) of )(?:my|the) night\b/, 'my sleep'],
  // An eve's sleep is that of the night which follows.
  [/(?<=\b(?:sleep|slept)\b.*)\b(?:on )?((?:christmas|xmas|new years?) eve)\b/, 'night of $1'],
  [/^was i (?:up|awake) (?:a lot|much|often)\b/, 'awakenings and time awake'],
  [/\b(?:lie|lay|lying) (?=awake)/, ''],
  [/(?<=\blatest (?:i|ive) (?:have )?(?:ever )?)(?:slept|sleep) in\b/, 'woke up'],
  // A pulse that "drops overnight" does so within the night, which is no trend.
  [
    /\b(heart rate|hr|pulse|oxygen|spo2) (?:drop|dip|fall)(?: to)? (?=overnight|last night|at night|in my sleep|while i sleep)/,
    'lowest $1 ',
  ],
  [/\bhow much of the night\b/, 'how long'],
  // "A full 8 hours".
  [/\b(?:a|my) (?:full|solid|good|whole) (?=\d)/, ''],
  // "Did I get 8 hours" can only be sleep.
  [
    /^((?:when|how often|how many nights|did|do|have)\b.*\bi (?:last |ever )?(?:get|got|gotten) (?:at least |over |under )?[5-9] hours)(?=$| last night| this | last | in )/,
    '$1 of sleep',
  ],
  // "Was I up past midnight".
  [
    /\b(?:(?:was|am) i (?:still )?(?:up|awake)|(?:did|do) i stay up) (?:past|after) (?=midnight|\d)/,
    'did i go to bed after ',
  ],
  [
    /\b(did i|do i)(?: usually| normally| typically)? (?:crash|conk out|pass out|nod off|hit the (?:hay|sack)|turn in)\b(?<=^(?:what time|when) .*)/,
    '$1 fall asleep',
  ],
  [/\bhow late (did|do) i (?:usually )?stay up\b/, 'what time $1 i go to bed'],
  [/\bcatch up on sleep\b/, 'sleep more'],
  [/\bdo i (?:sleep|lie) in (?=on |at )/, 'do i wake up later '],
  // "When I nap, do I sleep less that night".
  [/^(?:when|if) i ((?:\w+ ){1,2})(do i sleep \w+)$/, '$2 after i $1'],
  [/\b(?:how many )?breaths (?:a|per) min(?:ute)?\b/, 'respiratory rate'],
];
