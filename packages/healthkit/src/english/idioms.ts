// Everyday ways to say what the phrasebook has plainer words for. Each has an example.

export type Rewording = [pattern: RegExp, replacement: string];

export const OF_ANALYSES: Rewording[] = [
  // "Does sleep improve my HRV" is no trend.
  [
    /^((?:does|do|did) (?!i |the user ).*) (?:improve|increase|decrease|change|drop|lower) (?=my )/,
    '$1 affect ',
  ],
  // "Does running help me sleep".
  [/^(does .*) help me /, '$1 affect '],
  // "The effect of caffeine on sleep".
  [/\b((?:effects?|impact|influence) of .*?) on /, '$1 upon '],
  // "Does afternoon caffeine affect my sleep" is about how late it is.
  [
    /\b(?:(?:afternoon|evening) (?:caffeine|coffee)|(?:caffeine|coffee) in the (?:afternoon|evening))(?= (?:affect|hurt|mess|impact|ruin|wreck))/,
    'late caffeine',
  ],
  // "What makes my sleep worse".
  [/\bmakes? (my .* (?:better|worse|higher|lower))$/, 'affects $1'],
  // "What happens to my HRV after drinking".
  [/^what happens to (.*?) (?=after|when|on |the (?:day|night))/, 'is $1 higher '],
  // A pattern is looked for at each lag that makes sense.
  [
    /(\b(?:affects?|impacts?|hurts?|raises?|lowers?|mess with|wrecks?|tanks?|helps?|do to|when i|if i) (?!.*\d).*) (?:the next (?:day|morning)|next day|that night)$/,
    '$1',
  ],
  // "What do my best nights have in common".
  [
    /^what do my (?:best|worst|good|bad) nights(?: of sleep)? have in common/,
    'what affects my sleep',
  ],
  // "2025 in review".
  [/\b(\d{4}|(?:this|last) year) in review\b/, '$1 year in review'],
  [/\b(?<!year )in review\b/, 'review'],
  // "Has anything changed".
  [/^(?:has|did) anything changed?\b/, 'what changed'],
  // An overview has the period before it anyway.
  [/^(what (?:has )?changed) since last (week|month|year)$/, '$1 this $2'],
];

const OF_TRENDS: Rewording[] = [
  // "Is my resting heart rate up". Weight moves too slowly for one day to tell.
  [/^((?:is|was) my (?:weight|body fat|bmi)) (?:up|down)(?: at all)?$/, '$1 trend lately'],
  [
    /^((?:is|was) my (?:(?:resting |wrist |breathing )?(?:hr|heart rate|pulse|temp|temperature|rate)|rhr|hrv)) (?:up|down)$/,
    '$1 higher than usual',
  ],
  [
    /^((?:is|was|are|were) my (?:(?!go|com|trend|or )\w+ ){1,3})(?<!ing )(?:up|down)(?= today| this| last| yesterday| lately|$)/,
    '$1higher',
  ],
  // "How fast am I losing weight" is a trend's slope.
  [
    /^how (?:fast|quickly) (?=(?:am i|is my|have i) .*(?:losing|gaining|lost|dropping|rising|improving|going))/,
    '',
  ],
  // "Did it go down between tests".
  [
    /\b(?:between|across|over) (?:my |the )?(?:last \d )?(?:blood )?(?:tests|draws|labs|panels)$/,
    'over time',
  ],
  [
    /\bsince (?:my |the )?(?:last|previous|first) (?:blood )?(?:test|draw|panel|labs)$/,
    'over time',
  ],
  // "How does it vary through the week" asks for each day's figure, and not for its spread.
  [/\b(?:vary|change|differ) (?=by |through|across|over the course|with the seasons)/, ''],
  // "How much does it vary day to day".
  [/(\b(?:vary|fluctuate|swing)\b.*?) (?:from )?(?:day to day|night to night)\b/, '$1'],
  // "Has it gotten any better".
  [/\b(got|gotten|getting) (?:any|much) /, '$1 '],
  // "Is it lower since June" has one period.
  [
    /\b(?<!(?:got|gotten|getting|or|go|gone|going|went|come|came|coming|trending|creeping) )(?:better|worse|higher|lower|up|down) (?=since )/,
    'changed ',
  ],
  // "How much am I down".
  [/^how (much|many \w+) am i (?:changed|down|up)\b/, 'how $1 have i lost'],
  // "How is my lifting going", "which lift has improved the most".
  [/\b(my (?:lifting|lifts|strength)) (?:going|doing)\b/, '$1 progress'],
  [
    /^(?:which|what) (?:of my )?lifts? (?:has |have )?(?:improved|gone up) (?:the )?most/,
    'lifting progress',
  ],
  // A trend has the first and the last reading.
  [
    /\b(?:at )?(?:my |the )?first (?:reading |1 )?(?:and|vs|versus) (?:my |the )?(?:most recent|latest|last)(?: reading| 1)?$/,
    'trend',
  ],
  // "What is my weight doing".
  [/^(what (?:is |has )?my .*?) (?:(?:been )?doing|done)\b(?! to)/, '$1 trend'],
];

const OF_LIFTS: Rewording[] = [
  // "When did I start benching 80", "what weight did I start at".
  [/^(when did i) start (?=\w+ing\b)/, '$1 first '],
  [/\b(did i) start (?:out )?(?:at|with)\b/, '$1 first'],
  // "Dips" in a reading are its lows.
  [/(?<=\b(?:spo2|oxygen|hrv|rate|hr|pressure)\b.*) any (?:dips|drops|spikes)$/, ' range'],
  // Alone, "row" is done in a boat.
  [
    /\b(?<!in a |barbell |over |cable |seated |dumbbell )row\b(?=.*\b(?:weights?|reps|sets?|pr|1rm)\b)|(?<=\b(?:heaviest|weight|reps|1rm|pr)\b.*)(?<!in a |barbell |over |cable |seated |dumbbell )\brow\b/,
    'rows',
  ],
  // A list of lifts has each set's weight and reps anyway.
  [/ (?:with|including) (?:the |all )?(?:(?:weights?|reps|sets)(?: and | |$)){2,}$/, ''],
  // "My last squat set" is among the sets of the last workout, which are spelled out.
  [/\b((?:last|latest)(?: \w+){1,3}) set\b/, '$1'],
  // "Heaviest squat for 5 reps".
  [
    /(\b(?:heaviest|best|max|most|top|pr)\b.*) for (?:a set of (\d+)|(\d\d?)(?: reps\b|$))/,
    '$1 at least $2$3 reps',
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
  // "Top deadlift set".
  [/\btop ((?:\w+ ){1,3})set\b/, 'heaviest $1'],
  [/\b(?:for|of|in) each set\b/, ''],
  [/\b(pull|push|chin|sit)(ups?)\b/, '$1 $2'],
  // "What weight am I using".
  [/\b(weight (?:am i|do i|did i|have i been)) (?:using|use)\b/, '$1'],
];

const OF_SLEEP: Rewording[] = [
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

const OF_FOOD: Rewording[] = [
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
  // "Did I stay dry in January".
  [/\b(?:stay|stayed) (?:dry|sober)\b/, 'have alcohol'],
  // "The longest stretch without alcohol", "the longest I have gone without a run".
  [
    /\blongest (?:stretch|streak|gap|break|time|(?:that )?(?:i|ive) (?:have )?(?:ever )?(?:gone|went)) (?:without|between|from|off)\b/,
    'longest streak of days without',
  ],
];

const OF_DAYS: Rewording[] = [
  // Beside a period, a cycle is no ride.
  [/(?<=\bperiods?\b.*)\b(?:that|the|this) cycle\b/, 'my cycle'],
  // "This week against a normal week".
  [
    /\b(vs|versus|against|than|compared? (?:to|with)) (?:a|an|my) (?:normal|typical|usual|regular|average) (?:day|night|week|month)$/,
    '$1 usual',
  ],
  // Of readings, "morning or night" are two times of the day.
  [/\b(mornings? (?:or|vs|versus|than|and|compared to)) (?:at |in the )?nights?\b/, '$1 evening'],
  // "Tuesdays run" lacks its apostrophe.
  [
    /\b((?:mon|tues|wednes|thurs|fri|satur|sun)day)s (?=(?:run|ride|walk|hike|swim|workout|session|class|game|lift|gym|yoga|hiit|bike)\b)/,
    '$1 ',
  ],
  // "Today vs the same day last week".
  [/\b(?:the )?(?:same|this) day last week\b/, '7 days ago'],
  [/\b(?:at |around )?this time last month\b/, '30 days ago'],
  // "Do I get 7 hours most nights".
  [
    /(?<=^(?:am|do|is|are) .*)(?<!the )\b(?:on )?most (?:days|nights|of the time)\b/,
    'percent of days',
  ],
  // "My weekday bedtime" is of Monday to Friday, and "which weekday" of one day.
  [/(?<=\b(?:my|vs|versus|and|or|than|average|avg|typical|usual) |^)weekday\b/, 'weekdays'],
  // "When is my heart rate highest" is a time of day, and "when was" a date.
  [
    /^when (?:is|are) my (.*) (?:the |usually )?(highest|lowest)(?: (?:during|in) the day)?$/,
    'what time of day average $1 $2',
  ],
  // "What night of the week".
  [/\b(?:night|evening)(s?) of the week\b/, 'day$1 of the week'],
  // "How many days in the last 30".
  [
    /\b(days|nights) (?:in|of|out of) the (?:last|past) (\d+)\b(?! (?:day|night|week|month|year))/,
    '$1 in the last $2 days',
  ],
  // "After a run vs other days" is what a comparison with one condition means.
  [
    /\b(?:vs|versus|than|compared (?:to|with)) (?:on )?(?:all |the )?(?:other|normal|regular) (?:days|nights)$/,
    'compared',
  ],
  // "Was yesterday a normal day for me".
  [
    /^((?:was|is) .*)\ba (?:normal|typical|regular|usual) (?:day|night|week) for me\b/,
    '$1normal for me',
  ],
  [/\b(?:a|an|my) (?:normal|regular|standard|ordinary) (?=day|night|week)/, 'a typical '],
  [/\bmon(?:day)?(?: | - )fri(?:day)?\b/, 'weekdays'],
  // "This May vs last May", also once this one has ended.
  [
    /\b(this (january|february|march|april|may|june|july|august|september|october|november|december) .*)last \2\b/,
    '$1$2 last year',
  ],
];

const OF_ACTIVITY: Rewording[] = [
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
    /^(?:was |is |did |how (?:did|does|was) |compare )?my (?:last|latest|most recent) (\w+(?: session| workout)?) (?:(?:longer|shorter|faster|slower|farther|better|harder|heavier) than|compared? (?:to|with)|vs|to|with) (?:the 1 before(?: it| that)?|(?:the|my) previous(?: 1)?|the time before)$/,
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
  [/\b(mindfulness|meditation) session\b/, '$1'],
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

export const IDIOMS = [
  ...OF_TRENDS,
  ...OF_LIFTS,
  ...OF_SLEEP,
  ...OF_FOOD,
  ...OF_DAYS,
  ...OF_ACTIVITY,
];
