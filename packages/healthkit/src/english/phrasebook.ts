// The words of a question that are not names of things. A phrase gives any number of tokens.
import { UNIT_WORDS } from '../query/units.ts';
import { ANALYSES } from './phrases/analyses.ts';
import { CYCLES } from './phrases/cycles.ts';
import type { Entry } from './phrases/entry.ts';
import { AGGREGATES, RANKS } from './phrases/figures.ts';
import { CLAUSES, INTENTS } from './phrases/intents.ts';
import { RECORDS } from './phrases/records.ts';
import { SUBJECTS } from './phrases/subjects.ts';
import { TIMES } from './phrases/times.ts';

export const OTHER_PEOPLE = `wife, husband, partner, girlfriend, boyfriend, son, daughter, kid, kids, baby, mom, mum,
  dad, mother, father, brother, sister, friend, friends, people, person, men, women, he, she, his, her`;

/** Each row is a list of phrases, then the tokens that any of them gives. A later row wins. */
export const PHRASEBOOK: Entry[] = [
  [
    `take, took, taken, go, went, gone, gotten, spend, spent, complete, completed, i log, i record,
    i track, play, played, cover, covered, rack up, racked up, squeeze in, squeezed in, fit in, bang out,
    banged out, clocked up, pile up, piled up, accumulate, accumulated, manage, managed, lasted, lasting,
    reading, value, measurement, measure, measured, taking, going, spending, amount, amount of, number,
    myself, that, all, any, grouped, pull my, pull the, how well, put in, am i at, i use, i used, -,
    sorted by date, ordered by date, in chronological order, with dates, with timestamps, expressed,
    converted to, convert, as, across, come to, while, come out to, hit a, clock, clocked, make it,
    made it, end up, ended up, index, knock out, knocked out, crank out, cranked out, notch, notched,
    notch up, notched up, bank, banked, chalk up, chalked up, pull off, pulled off, get through,
    got through, wind up, wound up, held, hovering, hovering around, hovering at, sitting at,
    sitting around, sit at, clocking, racking up, putting in, managing, come out at, work out to,
    works out to, single, individual, different, separate, much, checked, tested, drawn, gets, stay,
    stayed, staying, keep, kept, comes from, come from, came from, coming from, sits at, route, the route,
    holding, hold, my watch says, my watch say, does my watch say, doing on, doing with, doing for,
    at the same time, exact, actual, specifically, get in, got in, getting in, gotten in, down to,
    as well, either, logging, tracking, saved, showing, shows, showed, say, says, come in at, came in at,
    come back, came back, turn out, turned out, been at, stand at, own, personally, out to, estimate,
    rolling, how bad, how good, any time, at any point, at some point, on my record, in my records,
    on my chart, in my chart, in my file, on my file, in terms of, when it comes to, out of all,
    out of my, how big, look, looks, thing, stuff`,
  ],
  ...Object.entries(UNIT_WORDS).map(([unit, list]): Entry => [list, { is: 'unit', unit }]),
  ...TIMES,
  ...AGGREGATES,
  ...RANKS,
  ...INTENTS,
  ...CLAUSES,
  ...SUBJECTS,
  ...CYCLES,
  ...RECORDS,
  ...ANALYSES,
  [
    'what data, what health data, which data, what kind of data, what can you',
    { is: 'redirect', tool: 'describe_data' },
  ],
  // Made of known words, or one slip from one, but with a meaning that no query has.
  [
    `all day, all night, second, in reading, while reading, last cycle, to go, sleep score, to fall asleep,
    split, sleepy, talking, baking, fasting, fasted, can i do, quick run, quick runs, light, other,
    any rings, any ring, any of my rings, heading to, headed to, heading out, go over on, went over on,
    power yoga, power walk, power walks, power walking, power nap, power naps, best effort`,
    { is: 'unknown' },
  ],
  [
    `before, until, till, up to, prior to, since, early, mid, late, end, start,
    beginning, half, ago, past, through, between, around, rest of`,
    { is: 'unknown', changes: 'period' },
  ],
  [
    `next, tomorrow, tonight, will, going to be, ${OTHER_PEOPLE}`,
    { is: 'unknown', changes: 'everything' },
  ],
];
