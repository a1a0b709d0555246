// The talk that a question is wrapped in, and questions whose parts stand in another order.
import type { Rewording } from './idioms/rewording.ts';

const of = (source: string) => new RegExp(source);

const IMAGINED =
  '(?:(?:is (?:it|that) )?(?:all |just )*(?:me|in my head|my imagination)|am i (?:just )?(?:imagining (?:it|things|that)|crazy|kidding myself))';
const ORDINARY =
  '(?:(?:is (?:it|that) )?(?:pretty |fairly |about |just |totally )?(?:standard|normal|typical|ordinary|par for the course))';

const TAILS: Rewording[] = [
  // "Am I faster, or is it just me", "is that odd for me or pretty standard".
  [of(` or (?:${IMAGINED}|not|no|nah|what|whatever|something)$`), ''],
  [of(`(?<= for me) or ${ORDINARY}$`), ''],
  // "Is it just me or am I sleeping less".
  [of(`^${IMAGINED} or `), ''],
  // A trend says whether a change is clear.
  [
    / or (?:is it |am i )?(?:just|only) (?:\w+ing(?: around| up and down)?|noise|water weight|flat|random)$/,
    '',
  ],
  // A record comes with its date.
  [
    / and (?:on )?(?:when|(?:what|which) (?:day|date)) (?:did (?:it|that) happen|was (?:it|that)|did i (?:do|set|hit) (?:it|that))$/,
    '',
  ],
  // "Did I run, and if so how far".
  [/ (?:and )?if so (?=how (?:far|long|many|much)|when|what)/, ' and '],
  [/(?<=\bis (?:that|this) (?:typical|usual))$/, ' for me'],
  [/ and how (?:does|did) (?:it|that) compare\b/, ' compared'],
  // A comparison comes with its size.
  [
    /^((?:do|did|am|is|are|was|has|have) .*?) (?:and |if so )*(?:by how much|how much (?:more|less|longer|later))$/,
    '$1',
  ],
  // "My last run, splits and all of it".
  [/ (?:and )?(?:all of it|the whole (?:thing|lot|shebang)|the works|all that)$/, ''],
  [/ too$/, ''],
  // "Sleep wise". Alone, "activity" would be a kind of workout.
  [/\bactivity wise\b/, 'steps and active calories and exercise minutes'],
  [/(?<=\w) wise\b/, ''],
];

const AIM =
  '(?:(?:i am |im |i |ive been |been )?(?:trying to|try to|aiming (?:to|for)|aim (?:to|for)|shooting for|supposed to)|my (?:daily )?(?:goal|target) is(?: to)?)';
const MET = '(?:manage|managed|hit|make|made|do|done|reach|reached|meet|met|get|got)';
const JUST_SEEN =
  '(?:i )?(?:just |only )*(?:woke up (?:with|to)|got|had|did|measured|clocked|saw|logged)';

const REFERRING_BACK: Rewording[] = [
  // "I feel like I sleep less, is that true".
  [
    /^(?:i )?(?:feel like|feels like|think|swear|seems like|it seems like|it feels like) (?:(?:i|im|ive) (?:have |am )?(?:been )?|(my .*?) (?:is|are|has been|have been) )(.*) (?:is (?:that|this|it) (?:true|right|real|the case)|am i right)$/,
    'am i $1 $2',
  ],
  // "I aim for 8k steps a day, how often did I hit it".
  [
    of(
      `^${AIM} (?:get |hit |eat |do |walk )?(?:at least )?(\\d.*?)(?: (?:a|per|every) (?:day|night)| daily)? ((?:how (?:many|often)|did|have)\\b.*?)${MET} (?:it|that|there)\\b`,
    ),
    '$2at least $1',
  ],
  // "Got about 40 min of REM, is that odd for me".
  [of(`^${JUST_SEEN} (?:about |around |like )?(.*\\d.*) is (?:that|this) `), 'is $1 '],
  // "It has been ages since I swam. When was the last time".
  [
    /^(?:its|it|it has) been (?:ages|forever|a (?:long )?(?:while|time)) since i (?:last )?(.*?) (?:right )?when was (?:the|my) last (?:1|time)$/,
    'when did i last $1',
  ],
  // "Before noon or after".
  [/\bbefore (noon|\d[\d:]* [ap]m) or after$/, 'before $1 vs after $1'],
  // "By type, with the time on each".
  [/\b(by (?:\w+ ){1,2})(?:with|and) (.*) (?:on|for|in|of) each(?: 1)?$/, '$1$2'],
];

const FRONTED: Rewording[] = [
  // "Between runs and rides, which burns more".
  [/^(?:between|out of|of) (\w+) and (\w+) ((?:which|what) .*)$/, '$3 $1 or $2'],
  // "On days I run, is my HRV lower".
  [
    /^((?:on (?:the )?(?:days|nights)|(?:the )?(?:day|night|morning) after) (?:(?!how|what).)+?) ((?:is|are|does) my .*|(?:do|am) i .*)$/,
    '$2 $1',
  ],
];

export const ASIDES = [...TAILS, ...REFERRING_BACK, ...FRONTED];
