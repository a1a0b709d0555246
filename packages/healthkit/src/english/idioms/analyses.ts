// Everyday ways to ask about patterns and summaries, in the phrasebook's plainer words.
import type { Rewording } from './rewording.ts';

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
