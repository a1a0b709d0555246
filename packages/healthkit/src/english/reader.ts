import { Temporal } from '@vitals/core';
import type { QueryConfig } from '../config.ts';
import type { Facts } from '../query/facts.ts';
import { Decline, type Declined, reasonOf, type Understood } from './decline.ts';
import { draftOf } from './draft.ts';
import { glossaryOf } from './glossary.ts';
import { interpret } from './interpret.ts';
import { interpretRecords } from './records.ts';
import { hasAny, NAMING, type Token } from './token.ts';
import { Tokenizer } from './tokenizer.ts';

const NOT_JUDGED = 'This is the amount. Whether it is enough or too much is not judged.';

/** "Give me a summary" is for the overview, unless it says of what. */
function betterTool(tokens: Token[]): string | undefined {
  if (hasAny(tokens, ...NAMING, 'quantity')) return undefined;
  return tokens.find((token) => token.is === 'redirect')?.tool;
}

/** Reads a question about health as a typed query. It declines at any word that it cannot place. */
export class HealthReader {
  private readonly tokenizer: Tokenizer;

  constructor(private readonly config: QueryConfig['semantic_layer']) {
    this.tokenizer = new Tokenizer(config);
  }

  async read(question: string, facts: Facts): Promise<Understood | Declined> {
    let tokens: Token[] = [];
    try {
      const read = await this.tokenize(question, facts);
      tokens = read.tokens;
      const tool = betterTool(tokens);
      if (tool) return { declined: 'another tool fits it better', tool };
      // A summary of one measure is its usual figure.
      const meant = tokens.filter(({ form }) => form !== 'summary');
      const notes = hasAny(tokens, 'enough') ? [...read.notes, NOT_JUDGED] : read.notes;
      const query = hasAny(meant, 'record') ? interpretRecords(meant) : interpret(meant, facts);
      return { query, notes };
    } catch (error) {
      const declined = reasonOf(error, question);
      if (tokens.some(({ form }) => form === 'inside'))
        return { declined, tool: 'analyze_workout' };
      return { declined, draft: draftOf(tokens, facts) };
    }
  }

  /** The SQL for the phrases that it knows, as a help to a model. */
  async glossary(question: string, facts: Facts): Promise<string[]> {
    const { tokens } = await this.tokenize(question, facts).catch((error: unknown) => {
      if (!(error instanceof Decline)) throw error;
      return { tokens: [] };
    });
    return glossaryOf(tokens, facts, this.config.places);
  }

  private tokenize(question: string, facts: Facts) {
    return this.tokenizer.read(question, Temporal.PlainDate.from(facts.today), facts);
  }
}
