// Turns of phrase that are simpler to say in other words than to read as they stand.
// Each has an example of what it changes.

import { ASIDES } from './asides.ts';
import { OF_ACTIVITY } from './idioms/activity.ts';
import { OF_ANALYSES } from './idioms/analyses.ts';
import { OF_DAYS } from './idioms/days.ts';
import { OF_FOOD } from './idioms/food.ts';
import { OF_LIFTS } from './idioms/lifts.ts';
import type { Rewording } from './idioms/rewording.ts';
import { OF_SLEEP } from './idioms/sleep.ts';
import { OF_TRENDS } from './idioms/trends.ts';

const of = (source: string) => new RegExp(source);

const GREETING = '(?:(?:hey|hi|hello|yo|ok|okay|alright|well|so|um|please|pls) )*';
const WISH =
  '(?:(?:i |(?:my |the )?(?:doctor|doc|dr|gp|cardiologist|physio|dietitian|coach|trainer) )?(?:just )?(?:needs?|wants?|asked for)(?: to(?= know| see| check| find| look| compare| get my))? (?!more|less|better|to ))?';
const CHECKING =
  '(?:check|see|tell me|know|remember|find out|sure|wondering|wonder|curious|determine) (?:if|whether)';

const AROUND_THE_QUESTION: Rewording[] = [
  // "Ok, I need my steps". Anywhere else, "ok" asks for a judgement and "need" for advice.
  [of(`^${GREETING}${WISH}`), ''],
  // "Morning! How did I sleep".
  [/^morning (?=how|what|give|show|can)/, ''],
  // "Check if I ran", "see whether my weight went up".
  [of(`\\b${CHECKING} (?=i |the user )`), 'did '],
  [of(`\\b${CHECKING} (?=my )`), ''],
  // "Didn't I run on Monday".
  [/^(did|have|was) not i /, '$1 i '],
  // "Have I been meditating regularly".
  [/^(?:have i been|am i) (.*) (?:regularly|consistently|often)$/, 'how often am i $1 lately'],
  [/^do i (.*) (?:regularly|consistently|often)$/, 'how often do i $1'],
  // "Do I drink a lot of water" gets the amount.
  [/^((?:do|am) i \w+) a lot(?: of)?\b(?!.* (?:more|less|when|after|on)\b)/, '$1 too much'],
  // "How have I been sleeping" is not about years ago.
  [
    /^(?:hows?(?! many| long| often) .*|have i) been(?: (?!trending|changing|improving)\w+ing| like)?$/,
    '$& lately',
  ],
  // "How far am I from 75 kg".
  [
    /^how (?:close|far) am i (?:to|from) (?:my goal of )?\d+ (kg|lbs?|pounds)$/,
    'my current weight in $1',
  ],
  // "How close am I to 10k steps" is answered by today's.
  [
    /^(?:how (?:close|far) am i (?:to|from)|am i on (?:track|pace) (?:for|to hit)) (\d.*?)(?: today)?$/,
    'did i hit $1 today',
  ],
  [/^how close (?:was|am|did) i (?:get |come )?to clos(?:e|ing) /, 'how much '],
];

const CHANGED =
  '(?:changed?|improved?|increased?|decreased?|dropped|(?:gone |go |went )?(?:up or down|up|down))';
const AGAINST = '(?:vs|versus|compared? to|compared? with|than)';
const NAMES_A_TIME = '(?:today|yesterday|this (?!time)|last (?!year))';

const COMPARISONS: Rewording[] = [
  // Once it is over, "this weekend" is the last one, and so "last weekend" is the one before.
  [of(`\\bthis weekend (.*${AGAINST} )last weekend`), 'this weekend $1the week before'],
  [/\b(?:am i|was i) (?:ahead of|behind|on pace with) /, 'compared to '],
  [/^did i beat (?=yesterday|last )/, 'compared to '],
  [
    /\bfirst (or|vs) (?:the )?second half of (the year|this year|\w+)/,
    'first half of $2 $1 second half of $2',
  ],
  // "The first half of the year or the second".
  [
    /\bfirst half of (the year|this year|\w+) (or|vs|than) (?:in )?the second(?: half)?$/,
    'first half of $1 $2 second half of $1',
  ],
  // "The difference in steps between May and June" has two sides, and is no range.
  [
    /\b(?:compare|comparison|difference|differ)\b(.*) between (?!my (?:high|low)est)(.*) and /,
    'compare$1 $2 vs ',
  ],
  // "Compare my steps from May to June".
  [
    /^(?!.* (?:vs|versus|with|and|against) |.* to .* to )(.*\bcompare (?!to ).*?) (?:from (.*) )?to /,
    '$1 $2 vs ',
  ],
  // "Last night vs the night before".
  [of(`(?<=\\b(?:${AGAINST}|or) )the (?:night|day) before$`), 'the 1 before'],
  // "The last 2 weeks vs the 2 weeks before that".
  [/\bthe (\d+ (?:day|week|month)s) (?:before|prior)(?: that)?$/, 'the previous $1'],
  [/\b(the (?:week|month|year) before) that$/, '$1'],
  // "Last night compared to how I usually sleep".
  [
    of(
      `\\b(${AGAINST}) (?:how|what)(?: much| long| many| far)? i (?:usually|normally|typically) (\\w+)$`,
    ),
    '$2 $1 usual',
  ],
  // "What is normal for my HRV", "what is a normal pulse for me".
  [/^what (?:is )?(?:normal|typical|usual) for my /, 'what is my normal '],
  [/^what (?:is )?a normal (.*) for me$/, 'what is my normal $1'],
  // "This week vs last".
  [
    of(`\\bthis (week|month|quarter|year) (?:${AGAINST}|and|to|or) last(?=$| for | in | on )`),
    '$& $1',
  ],
  // "Is my weight down from last month".
  [
    of(`\\b${CHANGED} (?:from|compared to|vs) (?=last |yesterday|(?:a|\\d+) \\w+ ago)(?!.* to )`),
    'higher than ',
  ],
  // "What did I weigh this time last year" has no period to count back from.
  [of(`^(?!.*\\b${NAMES_A_TIME})(.*)\\b(?:this|same) time last year`), '$1a year ago'],
  // "Weight now vs March": one day's figure would say little.
  [of(`\\b(?:right )?now (?=${AGAINST} )`), 'last 14 days '],
  [of(`(?<=\\b${AGAINST} )(?:right )?now$`), 'last 14 days'],
];

const AMOUNTS: Rewording[] = [
  // "A streak of 2000 steps", where the number is no year.
  [/\bstreak of (?=\d+( k)? steps)/, '$&at least '],
  // "A million steps".
  [/\bhalf a million\b/, '500 k'],
  [/\b(?:a|1) million\b/, '1000 k'],
  [/\b(\d+) thousand\b/, '$1 k'],
  // "Fell short of 5000" names no season.
  [/\b(?:fall|fell|fallen|come up|came up) short of (?=\d)/, 'get under '],
  [/\b(?:a )?couple (?:of )?(?=(?:day|night|week|month)s ago)/, '2 '],
  [/\b(?:a )?few (?=(?:day|night|week|month)s ago)/, '3 '],
  // "The past week or two" is read as the longer.
  [/\b(last|past) (day|week|month|year) or 2\b/, '$1 2 $2s'],
  [/\b(last|past) (\d+) or (\d+) (?=(?:day|night|week|month|year)s)/, '$1 $3 '],
  [/\b(last|past) month and a half\b/, '$1 45 days'],
  [/\b(last|past) year and a half\b/, '$1 18 months'],
  // "8 full hours".
  [/(?<=\d )(?:full|solid|whole) (?=hours)/, ''],
  // "Did I get 10k".
  [/\b(?:get|got) (?=\d+ k\b)/, 'hit '],
  [/\b(\d+) and a half\b/, '$1.5'],
  // "Steps/day".
  [/(?<=[a-z])\/(day|night|week|month)\b/, ' per $1'],
];

const TO_BED = '(?:bed|bedtime|asleep|to sleep) (?:before|after|by|past)';
const WITHOUT_AM_OR_PM = '(?::\\d\\d)?(?![\\d:.]| [ap]m| k| h| min| drinks| days| nights)';

/** "Since 9 am" is today, and nobody goes to bed at 11 in the morning. */
const CLOCK_TIMES: Rewording[] = [
  [/\bsince (noon|\d[\d:]* [ap]m)(?: today)?$/, 'after $1 today'],
  [/\b(?:at|around) (\d\d?(?::\d\d)?) this morning\b/, 'around $1 am today'],
  [/\b(was|am) i asleep (?=(?:by|before) (?:\d|midnight))/, 'did i fall asleep '],
  [/\bin bed (?=(?:by|before|after) (?:\d|midnight))/, 'go to bed '],
  [of(`\\b${TO_BED} (?:[7-9]|1[01])${WITHOUT_AM_OR_PM}`), '$& pm'],
  [of(`\\b${TO_BED} (?:12|[1-4])${WITHOUT_AM_OR_PM}`), '$& am'],
  [of(`\\b(?:up|wake|woke) (?:before|after|by) (?:[3-9]|1[01])${WITHOUT_AM_OR_PM}`), '$& am'],
];

const SPARE_WORDS: Rewording[] = [
  // "How many times did I wake up", but not "how many times did I wake up before 6".
  [
    /\b(?:how many times|how often) ((?:did|do|have) )?i (?:usually |typically |normally )?(?:(?:wake|woke|woken)(?: up)?|get up)\b(?!.*\b(?:before|after|by|past|than|between|early|late|[ap]m|at \d+)\b)(?: (?:during|in) the night)?/,
    'how many awakenings $1i',
  ],
  // "My highest HRV reading" is a single one, while elsewhere the word adds nothing.
  [
    /\b((?:highest|lowest|best|worst|max|min|top|peak) (?:\w+ ){1,4})(?:reading|measurement)\b/,
    '$1readings',
  ],
  [/\b((?:highest|lowest|best|worst) )(?:single|individual) (?=hrv)/, '$1readings '],
  // "What has my pulse been running" and "is it running high" name no workout.
  [/(?<=^(?:what|how)s? (?:has |have )?my .*)\bbeen running(?: at)?$/, 'been lately'],
  [/(?<=^(?:is|are|has|have) my \w.*)\brunning (?=(?:above|below|high|low|higher|lower)\b)/, ''],
  [/(?<=^what (?:does )?my .*)\b(usually|normally|typically) run$/, '$1'],
  // "My usual ones".
  [/\b(usual|typical|normal) ones\b/, '$1'],
  // A list of records has these columns anyway.
  [
    /\b((?:meds|medications?|prescriptions?)\b.*) (?:and|with) (?:at )?(?:what |the |their )?(?:doses?|dosages?)$/,
    '$1',
  ],
  [/\bwhat (?:dose|dosage) of \w+ (?:am i (?:on|taking)|do i take)$/, 'my medications'],
  // "How many naps, and how long were they".
  [/\b(how many naps\b.*) and (?:for )?how long(?: (?:were|are) they)?$/, '$1 and nap time'],
  [/\bweights? (?:x|by) reps$/, ''],
  [/\bhome (?=blood pressure|bp)|\bon (?:the|my) cuff\b/, ''],
  // "What did my last ECG say".
  [/\b(ecgs?|ekgs?|labs|bloodwork|blood (?:work|tests?)) (?:say|show)$/, '$1'],
  [/^(?:what|which) (?:day|date) (?=did my (?:last )?period\b)/, 'when '],
  [/(?<=^when did .*\bperiods) (?:start|begin)$/, ''],
  // "How many days is my cycle" counts no days of the calendar.
  [/\bhow many days (?=(?:is|was|are|does|did) my (?:\w+ )?(?:period|cycle)s?\b)/, 'how long '],
  [/\bhow many days (?=since my last period)/, 'how long '],
  // "How long do my runs last" asks about a usual run. The verb names no newest one.
  [/\b(how long (?:do|does) .*) last(?: on average)?(?=$| on | in | this )/, '$1 on average'],
  // Nor does it in "how long did my run last".
  [/\b(how long did (?!i |the user ).*) last(?=$| on | in | this | last )/, '$1'],
  // "How many steps do I have" is no habit.
  [/(?<!\b(?:a|per) (?:day|week|month) )\bdo i have(?= so far|$| today| this)/, ''],
  // "How low did my pulse drop" is no trend.
  [/\b(how (?:low|high) .*) (?:drop|dip|fall|rise|climb|spike)\b/, '$1'],
  // Nor is "did it drop below 90", or "how many floors did I go up".
  [
    /\b(?:drop|dropped|dip|dipped|fall|fell|rise|rose|jump|spike|spiked) (?=(?:below|under|above|over) \d)/,
    '',
  ],
  [/\b((?:floors|flights|stairs) (?:did |have )?i) (?:go|gone|went) up\b/, '$1 climb'],
  // A record comes with its date.
  [
    /(?<!^how (?:many|often) .*) and (?:the date|when|its date)(?: (?:it|that) (?:occurred|happened|was))?$/,
    '',
  ],
  // "Which muscles did I work".
  [/\b((?:muscles?|groups?) (?:did|do|have) i) work(?:ed)?\b(?! out)/, '$1 train'],
  // "How long is my streak" asks for no duration.
  [/\bhow long (?=(?:is|was) my .*streak)/, 'what '],
  // "My heaviest squat set".
  [/\b((?:heaviest|best)(?: \w+){0,3}) set\b/, '$1'],
  // "Rings (move, exercise, stand)".
  [/\b(rings?(?: \w+)?) move (?:and )?exercise (?:and )?stand\b/, '$1'],
  [/\b(?:split|broken) (?:up |out )?by\b/, 'by'],
  [/\bwalking \+ running\b/, 'walking and running'],
  // "How far did I walk and run" is Apple's one figure for both.
  [/\b((?:miles|km|far|distance) .*walk(?:ed)?) and r[au]n\b/, '$1'],
  // "How many calories does yoga burn" is about one session.
  [/\bdoes (\w+ burn)\b/, 'does a $1'],
];

const REWORDINGS = [
  ...AROUND_THE_QUESTION,
  ...ASIDES,
  ...OF_ANALYSES,
  ...OF_TRENDS,
  ...OF_LIFTS,
  ...OF_SLEEP,
  ...OF_FOOD,
  ...OF_DAYS,
  ...OF_ACTIVITY,
  ...COMPARISONS,
  ...AMOUNTS,
  ...CLOCK_TIMES,
  ...SPARE_WORDS,
];

/** Takes and gives normalised text. */
export function reword(text: string): string {
  const reworded = REWORDINGS.reduce((now, [from, to]) => now.replace(from, to), text);
  return reworded.split(' ').filter(Boolean).join(' ');
}
