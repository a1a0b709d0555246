// Turns of phrase that are simpler to say in other words than to read as they stand.

const OPENERS = '(?:(?:hey|hi|hello|yo|ok|okay|alright|well|so|um|please|pls) )*';
const CHANGES =
  'changed?|improved?|increased?|decreased?|dropped|(?:gone |go |went )?(?:up or down|up|down)';
const BARE_TIME = '(?::\\d\\d)?(?![\\d:.]| [ap]m| k| h| min| drinks| days| nights)';

const REWORDINGS: [pattern: string, replacement: string][] = [
  // Anywhere else, "ok" and "well" ask for a judgement, and "need" and "want" for advice.
  [
    `^${OPENERS}(?:(?:i |my (?:doctor|doc|gp|coach|trainer) )?(?:just )?(?:needs?|wants?|asked for)(?: to)? )?`,
    '',
  ],
  ['^morning (?=how|what|give|show|can)', ''],
  [
    '^(?:can you |could you |please |i |just |can not |do not |not )*(?:check|see|tell me|know|remember|find out|sure|wondering|determine) (?:if|whether) (?=i |the user )',
    'did ',
  ],
  ['\\b(?:check|see|tell me|know|find out|wondering|determine) (?:if|whether) (?=my )', ''],
  [' or not$', ''],
  ['\\b(how (?:low|high) .*) (?:drop|dip|fall|rise|climb|spike)\\b', '$1'],
  // "How many steps do I have" is no habit.
  ['\\bdo i have(?= so far|$| today| this)', ''],
  ['\\bthis (week|month|year) (vs|versus|compared? to|compared? with|than|and|to) last$', '$& $1'],
  [
    `\\b(?:${CHANGES}) (?:from|on|compared to|vs) (?=last |yesterday|a \\w+ ago|\\d+ \\w+ ago)(?!.* to )`,
    'higher than ',
  ],
  [
    '^(?!.*\\b(?:today|yesterday|this (?!time)|last (?!year)).*)(.*)\\b(?:this time|same time) last year',
    '$1a year ago',
  ],
  ['\\b(?:right )?now (?=(?:vs|versus|compared to|compared with|than) )', 'last 14 days '],
  [
    '\\b((?:runs?|rides?|walks?|hikes?) (?:over|under|longer than|of at least) \\d+) k\\b(?! step)',
    '$1 km',
  ],
  ['\\bstreak of (?=\\d+( k)? steps)', '$&at least '],
  ['\\b(?:get|got) (?=\\d+ k\\b)', 'hit '],
  ['\\b(\\d+) and a half\\b', '$1.5'],
  ['\\b(?:split|broken) (?:up |out )?by\\b', 'by'],
  ['(?<=[a-z])/(day|night|week|month)\\b', ' per $1'],
  // Nobody goes to bed at 11 in the morning.
  [
    `\\b((?:bed|bedtime|asleep|to sleep) (?:before|after|by|past) (?:[7-9]|1[01])${BARE_TIME})`,
    '$1 pm',
  ],
  [
    `\\b((?:bed|bedtime|asleep|to sleep) (?:before|after|by|past) (?:12|[1-4])${BARE_TIME})`,
    '$1 am',
  ],
  [`\\b((?:up|wake|woke) (?:before|after|by) (?:[3-9]|1[01])${BARE_TIME})`, '$1 am'],
];

const EXPRESSIONS = REWORDINGS.map(([pattern, replacement]) => ({
  expression: new RegExp(pattern),
  replacement,
}));

/** Takes and gives normalised text. */
export function reword(text: string): string {
  const reworded = EXPRESSIONS.reduce(
    (now, { expression, replacement }) => now.replace(expression, replacement),
    text,
  );
  return reworded.split(' ').filter(Boolean).join(' ');
}
