// Everyday ways to ask about lifts, in the phrasebook's plainer words.
import type { Rewording } from './rewording.ts';

const BARE_ROW = '(?<!in a |barbell |over |cable |seated |dumbbell )\\brow\\b';
const OF_LIFTING = '\\b(?:heaviest|weights?|reps|sets?|pr|1rm)\\b';

export const OF_LIFTS: Rewording[] = [
  // "When did I start benching 80", "what weight did I start at".
  [/^(when did i) start (?=\w+ing\b)/, '$1 first '],
  [/\b(did i) start (?:out )?(?:at|with)\b/, '$1 first'],
  // "Dips" in a reading are its lows.
  [/(?<=\b(?:spo2|oxygen|hrv|rate|hr|pressure)\b.*) any (?:dips|drops|spikes)$/, ' range'],
  // Alone, "row" is done in a boat.
  [new RegExp(`${BARE_ROW}(?=.*${OF_LIFTING})|(?<=${OF_LIFTING}.*)${BARE_ROW}`), 'rows'],
  // A list of lifts has each set's weight and reps anyway.
  [/ (?:with|including) (?:the |all )?(?:(?:weights?|reps|sets)(?: and | |$)){2,}$/, ''],
  // "My last squat set" is among the sets of the last workout, which are spelled out.
  [/\b((?:last|latest)(?: \w+){1,3}) set\b/, '$1'],
  // "Heaviest squat for 5 reps".
  [
    /(\b(?:heaviest|best|max|most|top|pr)\b.*) for (?:a set of (\d+)|(\d\d?)(?: reps\b|$))/,
    '$1 at least $2$3 reps',
  ],
  // "Best set of 5 on squat" asks for no five sets.
  [
    /\b(heaviest|best|max|top|biggest)((?: \w+){0,3}?) sets? of (\d\d?)(?: reps)?\b(.*)/,
    'heaviest$2$4 at least $3 reps',
  ],
  [/\b(?:heaviest|best|max|top) (\d\d?) rep(?: set)?\b(?! max)(.*)/, 'heaviest$2 at least $1 reps'],
  // "My 5 rep max" is what was lifted, while a 1 rep max is estimated.
  [/\b([2-9]|1\d) ?(?:rep max|rm)\b(.*)/, 'heaviest$2 at least $1 reps'],
  // "Top 5 sets of squat" ranks the workouts by their top set, and not by their number of sets.
  [
    /\b(?:top|best|heaviest) (\d+)((?: \w+){0,2}?)(?<! by| for| in| of| most) sets\b(?! of \d)/,
    '$1 heaviest$2',
  ],
  // "Most pull ups in one set".
  [/\b(most|max) (?!reps)(.*) in (?:1|a|a single) (?:set|go)\b/, '$1 reps $2'],
  // "Everything from my last gym session" is its sets.
  [
    /\beverything (?:from|in|i did (?:in|at)) (?=my (?:last|latest|most recent) (?:hevy|gym|lifting|strength))/,
    'what i did in ',
  ],
  [/(?<=\bwhat i did in .*) (?:all |with )(?:the )?(?:exercises|sets|reps|weights|and| )+$/, ''],
  // "How many pull ups can I do".
  [/^how many ((?:\w+ ){1,2})can i do$/, 'most reps $1'],
  [/^how strong is my /, 'what is my '],
  [/\b(i|ive|i have) set\b(?! (?:it|that))/, '$1'],
  // "Did I train back in May" names a muscle.
  [/\b((?:train|trained|hit|sets of|sets for) back) in\b/, '$1 during'],
  [/\b((?:top|best) \d+) lifts\b(?! by)/, '$1 exercises top set'],
  [/\b((?:top|best) \d+) lifts (?=by)/, '$1 exercises '],
  [/\b(last|latest) set (?=of |on )/, '$1 '],
  [/(?<=\b(?:heaviest|weight)\b.*)\browed\b/, 'rows'],
  // "Top deadlift set".
  [/\btop ((?:\w+ ){1,3})set\b/, 'heaviest $1'],
  [/\b(?:for|of|in) each set\b/, ''],
  [/\b(pull|push|chin|sit)(ups?)\b/, '$1 $2'],
  // "My pull up record" asks for no list.
  [
    /(?<=\b(?:my|best|max|most|last|weighted) )pull up\b|^pull up(?= (?:record|pr|max|progress|reps))/,
    'pull ups',
  ],
  // "What weight am I using".
  [/\b(weight (?:am i|do i|did i|have i been)) (?:using|use)\b/, '$1'],
];
