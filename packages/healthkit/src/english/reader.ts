import { Temporal } from '@vitals/core';
import type { QueryConfig } from '../config.ts';
import type { Facts } from '../query/facts.ts';
import { analysisOf, toolFor } from './analyses/index.ts';
import { withoutCues } from './analyses/parts.ts';
import type { AnalysisAsked } from './analyses/request.ts';
import { Decline, type Declined, reasonOf, type Understood } from './decline.ts';
import { draftOf } from './draft.ts';
import { glossaryOf } from './glossary.ts';
import { interpret } from './interpret.ts';
import { interpretRecords } from './records.ts';
import { hasAny, NAMING, type Token } from './token.ts';
import { Tokenizer } from './tokenizer.ts';
import { Tokens } from './tokens.ts';
import { completed, twoPartsOf } from './two-parts.ts';

const NOT_JUDGED = 'This is the amount. Whether it is enough or too much is not judged.';

/** "What data do you have" is for another tool, unless it says of what. */
function betterTool(tokens: Token[]): string | undefined {
  if (hasAny(tokens, ...NAMING, 'quantity')) return undefined;
  return tokens.find((token) => token.is === 'redirect')?.tool;
}

function typedQueryOf(tokens: Token[], facts: Facts): Understood {
  const query = hasAny(tokens, 'record') ? interpretRecords(tokens) : interpret(tokens, facts);
  return { query, notes: hasAny(tokens, 'enough') ? [NOT_JUDGED] : [] };
}

/** Reads a question about health as a typed query or an analysis. It declines at any word that it cannot place. */
export class HealthReader {
  private readonly tokenizer: Tokenizer;

  constructor(private readonly config: QueryConfig['semantic_layer']) {
    this.tokenizer = new Tokenizer(config);
  }

  async read(question: string, facts: Facts): Promise<Understood | AnalysisAsked | Declined> {
    let tokens: Token[] = [];
    try {
      const read = await this.tokenize(question, facts);
      const words = new Tokens(read.tokens);
      // A summary of one measure is its usual figure.
      tokens = [...withoutCues(words).list];
      const tool = betterTool(tokens);
      if (tool) return { declined: 'another tool fits it better', tool };
      const meant = analysisOf(words, facts) ?? typedQueryOf(tokens, facts);
      return { ...meant, notes: [...read.notes, ...meant.notes] };
    } catch (error) {
      const declined = reasonOf(error, question);
      const both = await this.readTwoParts(question, facts);
      if (both) return both;
      const tool = toolFor(new Tokens(tokens));
      return tool ? { declined, tool } : { declined, draft: draftOf(tokens, facts) };
    }
  }

  private async readTwoParts(question: string, facts: Facts): Promise<Understood | undefined> {
    const parts = twoPartsOf(question);
    if (!parts) return undefined;
    try {
      const first = await this.tokenize(parts[0], facts);
      const second = await this.tokenize(parts[1], facts);
      const opening = [...withoutCues(new Tokens(first.tokens)).list];
      const rest = completed(opening, [...withoutCues(new Tokens(second.tokens)).list], parts[1]);
      if (!rest) return undefined;
      const meant = typedQueryOf(opening, facts);
      const further = typedQueryOf(rest, facts);
      const notes = [first, second, meant, further].flatMap((one) => one.notes);
      return { query: meant.query, second: further.query, notes };
    } catch (error) {
      if (error instanceof Decline) return undefined;
      throw error;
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
