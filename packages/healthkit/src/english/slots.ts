import { partition } from 'es-toolkit';
import { Decline } from '../query/decline.ts';

/** Hands out a question's tokens by kind, and declines if any is left unused. */
export class Slots<Token extends { is: string }> {
  constructor(private tokens: Token[]) {}

  /** A token that was said twice is given once, as it was said last. */
  takeAll<Kind extends Token['is']>(kind: Kind): (Token & { is: Kind })[] {
    const isWanted = (token: Token): token is Token & { is: Kind } => token.is === kind;
    const [wanted, others] = partition(this.tokens, isWanted);
    this.tokens = others;
    const distinct = new Map(wanted.map((token) => [JSON.stringify(token), token]));
    return [...distinct.values()];
  }

  take<Kind extends Token['is']>(kind: Kind): (Token & { is: Kind }) | undefined {
    const [first, second] = this.takeAll(kind);
    if (second) throw new Decline(`the question has more than one ${kind}`);
    return first;
  }

  has(kind: Token['is']): boolean {
    return this.tokens.some((token) => token.is === kind);
  }

  finish(): void {
    const [left] = this.tokens;
    if (left) throw new Decline(`it cannot apply the question's ${left.is} here`);
  }
}
