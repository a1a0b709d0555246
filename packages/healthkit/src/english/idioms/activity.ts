// Everyday ways to ask about workouts, activity and the heart, in the phrasebook's plainer words.
import type { Rewording } from './rewording.ts';

const ASKING = '(?:was |is |did |how (?:did|does|was) |compare )?';
const AGAINST =
  '(?:(?:longer|shorter|faster|slower|farther|better|harder|heavier) than|compared? (?:to|with)|vs|to|with)';
const THE_ONE_BEFORE = '(?:the 1 before(?: it| that)?|(?:the|my) previous(?: 1)?|the time before)';
const SPLIT = '(mile|km|kilometer|kilometre)';
const BY_PACE = '(?:slowest|fastest|quickest|best|worst)';
const OF_ONE = '(?:of|on|in|during|from) (?:\\w+ ){1,4}(?:run|ride|walk|hike)\\b';

export const OF_ACTIVITY: Rewording[] = [
  // Elsewhere "over" says nothing, as in "over my last runs".
  [/\b(?:over|above|past|beat|exceed|exceeded) (?=my \w+ goal)/, 'hit '],
  [/\b(?:under|below|short of) (?=my \w+ goal)/, 'miss '],
  [/\bover (?=my (?:usual|normal|average|baseline|typical)\b)/, 'above '],
  // "Did I break my step record this month".
  [
    /^(?:did|have) i (?:break|broken|beat|beaten) my ((?:\w+ ){1,3})(?:record|pr|pb) (.+)$/,
    'was $2 my record $1',
  ],
  // "Which mile was slowest on my last run" is about its splits, and not about the whole run.
  [
    new RegExp(
      `^(?:which|what) ${SPLIT} (?:was|is|did i \\w+) (?:the |my )?${BY_PACE}(?= ${OF_ONE})`,
    ),
    '$1 splits',
  ],
  [
    new RegExp(`^(?:which|what) ${SPLIT} (${OF_ONE}.*) (?:was|is) (?:the |my )?${BY_PACE}$`),
    '$1 splits $2',
  ],
  [new RegExp(`\\b${BY_PACE} ${SPLIT}(?: split)?(?= ${OF_ONE})`), '$1 splits'],
  // "How hard did my heart work in my last class".
  [/^how hard did my heart work\b/, 'what was my heart rate'],
  // "My 5k best and when did I run it": a record comes with its date.
  [
    /(?<=\b(?:best|pr|pb|record|fastest|longest)\b.*) and when did i (?:run|do|set|hit|get) (?:it|that)$/,
    '',
  ],
  [/\bwhen (?:i am |im |i )?(?:just )?walking around$/, 'while walking'],
  [/\bmy (\d+ k|mile) (best|record)\b/, 'my $2 $1'],
  // "My split between runs and rides".
  [/\bsplit between (\w+) and /, 'total time $1 vs '],
  [
    /(?<=\b(?:\w+ball|tennis|soccer|squash|badminton|golf|hockey) )(?:game|match)(?:e?(s))?\b/,
    'session$1',
  ],
  // "Which zone do I train in most" gets the time in each.
  [
    /^(?:what|which) (?:heart rate |hr )?zones? (?:do|did|am) i (?:\w+ ){0,4}most(?: time)?(?: in)?\b/,
    'total time in zones',
  ],
  [/(?<=^how many workouts .*) and what (?:kinds?|types?)$/, ' by type'],
  // "Climbing on my ride" is no sport of its own.
  [
    /\bclimbing(?= (?:\w+ ){0,4}(?:on|in|during) (?:\w+ ){0,3}(?:ride|run|hike|walk)s?\b)/,
    'elevation',
  ],
  [/^(?:what|which) zone (?:was|am) i (?:mostly |mainly )?in\b/, 'what zones'],
  // Alone, "activity" would be a kind of workout.
  [/\bmy (?:overall )?activity\b(?! (?:rings?|levels?|types?|calories))/, 'my daily activity'],
  // "What did I do on Saturday".
  [
    /^what did i do (?=(?:on |last )?(?:\w+day|week(?:end)?)$|this week(?:end)?$|today$)/,
    'what workouts did i do ',
  ],
  // "Did I train at least 3 times" is answered by the number.
  [
    /^(did|have|do|am) i (.*?) (?:at least |more than |over )?(?:\d+ times|twice)\b/,
    'how many times $1 i $2',
  ],
  [/^what time did (my .*) (?:start|begin)$/, 'when was $1'],
  // "My last run vs the one before" are the last two.
  [
    new RegExp(
      `^${ASKING}my (?:last|latest|most recent) (\\w+(?: session| workout)?) ${AGAINST} ${THE_ONE_BEFORE}$`,
    ),
    'my last 2 $1 side by side',
  ],
  [/^(?:compare (my last \d+ \w+)|(my last \d+ \w+) compared)$/, '$1$2 side by side'],
  // "Did I top 12000 steps", but "my top 10 days".
  [/\bi top (?=\d{3}|\d+ k\b)/, 'i get over '],
  [/\bhow many more \w+ (?:do i need )?to close (?=my \w+ ring)/, 'today '],
  [
    /\bhow fast does my (?:heart rate|hr|pulse) (?:drop|recover|come down)(?: after .*)?$/,
    'my usual heart rate recovery',
  ],
  // "Any low oxygen readings" is answered by the lowest.
  [
    /^(?:(?:have|did) i (?:had|have|get) |were there )?any (low|high) (?=(?:\w+ ){1,2}readings)/,
    '$1est ',
  ],
  // "What burns more per minute".
  [/\b(burns?) (more|(?:the )?most) (?:calories )?(?:per|a) minute\b/, '$1 $2 calories per minute'],
  // "Top 3 longest runs".
  [/\b(?:top|bottom) (\d+ (?:\w+est|best|worst|most|least))\b/, '$1'],
  // "How many types of workouts" gets a row for each.
  [
    /\bhow many (?:different )?(?:types|kinds) of (?:workouts?|exercise|activity)\b/,
    'workouts by type',
  ],
  // "Am I more consistent with workouts" is about their number in a week.
  [
    /\b(?:getting |been |being )?more consistent (?:with|about|at) (?:my )?(?=work|train|run|lift|the gym|exercis)/,
    'trend of ',
  ],
  // "Active plus resting".
  [
    /\b(?:total )?calories (?:burned |burnt )?(.*)active (?:plus|and|\+) (?:resting|basal)$/,
    'tdee $1',
  ],
  [
    /^(?:what|how much|how many calories) (d\w+ i) burn (.*?)(?:all in )?(?:(?:resting|basal) (?:plus|and|\+) active|active (?:plus|and|\+) (?:resting|basal)|all in)$/,
    'what tdee $1 $2',
  ],
  // What is burned "doing nothing" is resting energy.
  [
    /\b(?:does my body|do i) burn (?:by )?(?:just )?(?:existing|being alive|doing nothing|lying around)/,
    'do i burn at rest',
  ],
  [/\bdoes my body burn\b/, 'do i burn'],
  [/\b(goal) set (?:to|at)\b/, '$1'],
  // "A mindfulness session" is no workout.
  [/\bhow many (?:mindful|mindfulness|meditation) sessions\b/, 'how many times mindfulness'],
  [/\b(?:mindful|mindfulness|meditation) sessions?\b/, 'mindfulness'],
  [/\b(?:1 minute|1 min) (?:heart rate|hr) (?:recovery|drop)\b/, 'heart rate recovery'],
  [/\bput on (?=(?:the|my) bike\b)/, 'on '],
  // "Did I move more in May".
  [/\b(did|do) i move (?=more|less)/, '$1 i walk '],
  [/\bhow much ground\b/, 'how far'],
  [/\b(?:cover|covered) more ground\b/, 'go farther'],
  // "Kept the ring going without a miss".
  [/\b(longest .*)kept (.*) going(?: without (?:a miss|missing))?/, '$1streak $2'],
  // A list has these columns anyway.
  [/\b(with|including) (?:(?:dates?|types?) (?:and )?)+(?=duration|distance|calories|pace)/, '$1 '],
  // "Which workout burns the most" is about a kind, and "burned the most" about one.
  [
    /^(?:which|what) (?:workout|exercise|activity) burns (?:the )?most(?: calories)?/,
    'which activity has the highest average calories',
  ],
  // "Have I been hitting 10k steps".
  [/^have i been (?:hitting|getting) (\d+(?: k)? steps)$/, 'how many days did i hit $1 lately'],
  // "Zone 4 or 5".
  [/\bzones? (\d) (?:or|and) (\d)\b/, 'zone $1 and zone $2'],
  [/\bhow (?:much|long) (did|do|have) i (?:stand|stood)\b(?! up)/, 'stand time $1 i'],
  [/\b(?:stay|stayed|lie|lay) (?=in bed)/, ''],
];
