// Everyday ways to ask about change over time, in the phrasebook's plainer words.
import type { Rewording } from './rewording.ts';

export const OF_TRENDS: Rewording[] = [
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
  // "Is my pulse climbing" is about no stairs.
  [/(?<=^(?:is|are|has|have) my .*)\bclimbing\b/, 'rising'],
  [
    /\b((?:gone|go|went) (?:up|down)|increased|dropped|changed|improved) by(?= since| this| in |$)/,
    '$1',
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
  // "How different is my BMI from six months ago" has now as its other side.
  [
    /^how (?:(?:much )?different|far off|far) (?:is|are) (my .*?) (?:now )?(?:from|than|to|compared (?:to|with)) (?!.* to )/,
    '$1 compared to ',
  ],
  [/^how (?:much )?(?:does|do) (my .*?) (?:now )?differ from (?!.* to )/, '$1 compared to '],
  [/\bdifference in (my .*?) from (?!.* to )/, '$1 compared to '],
  [/\bdifferent now (?=from|than|to)/, 'different '],
  // "Am I still losing weight or has it flattened out" asks one thing twice.
  [
    /(?<=\bstill .*) or (?:has|have|did) (?:it|i) (?:flattened|plateaued|stalled|leveled|stopped)(?: out| off)?$/,
    '',
  ],
  [/(?<=\ball over the place) or (?:pretty |fairly )?(?:steady|consistent|regular|stable)$/, ''],
  // "How has my body fat moved alongside my weight" gets both trends.
  [/(?<=\b(?:moved|changed|trended) )(?:alongside|along with)(?= my )/, 'and'],
  // "Has it gotten any better".
  [/\b(got|gotten|getting) (?:any|much) /, '$1 '],
  // "Is it lower since June" has one period.
  [
    /\b(?<!(?:got|gotten|getting|or|go|gone|going|went|come|came|coming|trending|creeping|\w+ked|wake|woke|woken) )(?:better|worse|higher|lower|up|down) (?=since )/,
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
  [
    /^(?:compare )?(my .*?) (?:now )?(?:vs|to|compared to|with) when i (?:first )?started$/,
    '$1 trend',
  ],
  // "Has my sleep gotten more consistent" sets its spread against the earlier one.
  [
    /^(?:has|have|is|are) (my .*) (?:gotten|become|getting|been) (?:more|less) (?:consistent|regular)$/,
    'have i more consistent $1',
  ],
  // A trend has the first and the last reading.
  [
    /\b(?:at )?(?:my |the )?first (?:reading |1 )?(?:and|vs|versus) (?:my |the )?(?:most recent|latest|last)(?: reading| 1)?$/,
    'trend',
  ],
  // "What is my weight doing".
  [/^(what (?:is |has )?my .*?) (?:(?:been )?doing|done)\b(?! to)/, '$1 trend'],
];
