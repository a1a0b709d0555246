// Everyday ways to ask about patterns and summaries, in the phrasebook's plainer words.
import type { Rewording } from './rewording.ts';

const TENDING = '(?:usually|really|actually|tend to)';
const MOVES =
  '(?:(?:drop|fall)(?: off)?|dip|tank|decrease|rise|increase|improve|change|suffer|go (?:up or down|up|down)|get (?:better|worse|higher|lower))';
const MOVING = '(?:dropping|falling|rising|increasing|decreasing|going (?:up|down))';
const ON_SOME_DAYS =
  '(?:(?:on |in )?(?:the )?(?:nights?|days?|mornings?) )?(?:after|following|when|if)\\b|on (?:the )?(?:\\w+ )?(?:days|nights)\\b|(?:on|at|over) (?:the )?week(?:end|day)s\\b';

export const OF_ANALYSES: Rewording[] = [
  // "Does sleep improve my HRV" is no trend.
  [
    /^((?:does|do|did) (?!i |the user ).*) (?:improve|increase|decrease|change|drop|lower) (?=my )/,
    '$1 affect ',
  ],
  // "Does alcohol make my pulse go up".
  [
    /^((?:does|do) .*) make (my .*) (?:go up|go down|drop|rise|spike|higher|lower|better|worse)$/,
    '$1 affect $2',
  ],
  // "Does my HRV drop after I drink" sets those days against the others, and is no trend.
  [
    new RegExp(`^(?:does|do|did) (my .*?) (?:${TENDING} )?${MOVES} (?=${ON_SOME_DAYS})`),
    'is $1 higher ',
  ],
  [new RegExp(`^(?:is|are) (my .*?) ${MOVING} (?=${ON_SOME_DAYS})`), 'is $1 higher '],
  // "My HRV the night after a run" is that of the night, and not of the next day.
  [/(?<=\bmy )(hrv|heart rate)(?= (?:\w+ ){0,2}(?:the night|on nights) after\b)/, 'overnight $1'],
  // "Do I run better after good sleep" is about pace, and not about time spent.
  [/\b(i (?:run|swim)) (?:better|worse)(?= after| when| on | with)/, '$1 faster'],
  // "Do late workouts push my bedtime back".
  [/^((?:does|do) (?!i ).*) push (my bedtime) (?:back|later)$/, '$1 affect $2'],
  // "The range that my HRV normally sits in".
  [
    /\bthe range (?:that )?my (.*) (?:normally|usually|typically) (?:sits|falls|stays|is) in$/,
    'my usual $1 range',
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
  // "How is my heart doing". In "how high did my heart get", it is the pulse.
  [/(?<=\band |^hows? (?:is |has )?my )heart(?=$| for | over | doing| been)/, 'heart health'],
  [/\b(weird|odd|unusual|strange|off) (?:going on )?(?:with|about) (?=my )/, '$1 in '],
  // "2025 in review".
  [/\b(\d{4}|(?:this|last) year) in review\b/, '$1 year in review'],
  [/\b(?<!year )in review\b/, 'review'],
  // "Has anything changed".
  [/^(?:has|did) anything changed?\b/, 'what changed'],
  // An overview has the period before it anyway.
  [/^(what (?:has )?changed) since last (week|month|year)$/, '$1 this $2'],
];
