import type { QueryConfig } from '../config.ts';
import type { Facts } from '../query/facts.ts';
import { analysisOf, toolFor } from './analyses/index.ts';
import { withoutCues } from './analyses/parts.ts';
import type { AnalysisAsked } from './analyses/request.ts';
import { withAssumptions } from './assumptions.ts';
import { typedQueryOf } from './composed/index.ts';
import { Decline, type Declined, reasonOf, type Understood } from './decline.ts';
import { draftOf } from './draft.ts';
import { glossaryOf } from './glossary.ts';
import { haveOwnPeriods } from './own-periods.ts';
import { hasAny, isOneOf, NAMING, type Token } from './token.ts';
import type { Tokenized } from './tokenizer.ts';
import { Tokenizer } from './tokenizer.ts';
import { Tokens } from './tokens.ts';
import type { Cut } from './two-parts.ts';
import { completed, cutsOf } from './two-parts.ts';

/** "What data do you have" is for another tool, unless it says of what. */
function betterTool(tokens: Token[]): string | undefined {
  if (hasAny(tokens, ...NAMING, 'quantity')) return undefined;
  return tokens.find((token) => token.is === 'redirect')?.tool;
}

type Read = Understood | AnalysisAsked;

const plainly = ({ tokens }: Tokenized): Token[] => [...withoutCues(new Tokens(tokens)).list];

function meaningOf(read: Tokenized, facts: Facts): Read {
  // A summary of one measure is its usual figure.
  const meant = analysisOf(new Tokens(read.tokens), facts) ?? typedQueryOf(plainly(read), facts);
  return { ...meant, notes: [...read.notes, ...meant.notes] };
}

async function unlessDeclined<Value>(reading: Promise<Value>): Promise<Value | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof Decline) return undefined;
    throw error;
  }
}

/** Reads a question about health as a typed query or an analysis. It declines at any word that it cannot place. */
export class HealthReader {
  private readonly tokenizer: Tokenizer;

  constructor(private readonly config: QueryConfig['semantic_layer']) {
    this.tokenizer = new Tokenizer(config);
  }

  async read(question: string, facts: Facts): Promise<Read | Declined> {
    let tokens: Token[] = [];
    try {
      const read = await this.tokenize(question, facts);
      tokens = plainly(read);
      const tool = betterTool(tokens);
      if (tool) return { declined: 'another tool fits it better', tool };
      return (await unlessDeclined(this.readApart(question, facts))) ?? meaningOf(read, facts);
    } catch (error) {
      const declined = reasonOf(error, question);
      const inParts = await this.readInParts(question, facts);
      if (inParts) return inParts;
      const tool = toolFor(new Tokens(tokens));
      return tool ? { declined, tool } : { declined, draft: draftOf(tokens, facts) };
    }
  }

  /** As one query, "what is my weight and how far did I run today" would have one day for both. */
  private async readApart(question: string, facts: Facts): Promise<Read | undefined> {
    const [cut] = cutsOf(question);
    if (!cut) return undefined;
    const parts = await Promise.all(
      [cut.first, cut.second].map((one) => this.tokenize(one, facts)),
    );
    if (!cut.isQuestion) {
      return haveOwnPeriods(parts.map(plainly)) ? this.readTwoParts(cut, facts) : undefined;
    }
    const haveTopics = parts.every(({ tokens }) => hasAny(tokens, ...NAMING));
    const asksWhich = parts[1]?.tokens.every((token) => isOneOf(token, 'what', 'when'));
    return haveTopics || asksWhich ? this.readTwoParts(cut, facts) : undefined;
  }

  /** What makes no sense as a whole may be two questions. */
  private async readInParts(question: string, facts: Facts): Promise<Read | undefined> {
    for (const parts of cutsOf(question)) {
      const both = await unlessDeclined(this.readTwoParts(parts, facts));
      if (both) return both;
    }
    return undefined;
  }

  private async readTwoParts(cut: Cut, facts: Facts): Promise<Understood | undefined> {
    const first = await this.tokenize(cut.first, facts);
    const second = await this.tokenize(cut.second, facts);
    const parts = completed(plainly(first), plainly(second), cut);
    if (!parts) return undefined;
    const meant = typedQueryOf(parts[0], facts);
    const further = typedQueryOf(parts[1], facts);
    const notes = [first, second, meant, further].flatMap((one) => one.notes);
    return { ...meant, second: further.query, notes };
  }

  /** The SQL for the phrases that it knows, as a help to a model. */
  async glossary(question: string, facts: Facts): Promise<string[]> {
    const { tokens } = await this.tokenize(question, facts).catch((error: unknown) => {
      if (!(error instanceof Decline)) throw error;
      return { tokens: [] };
    });
    return glossaryOf(tokens, facts, this.config.places);
  }

  private async tokenize(question: string, facts: Facts): Promise<Tokenized> {
    const read = await this.tokenizer.read(question, facts);
    const { tokens, notes } = withAssumptions(read.tokens, facts);
    return { tokens, notes: [...read.notes, ...notes] };
  }
}
