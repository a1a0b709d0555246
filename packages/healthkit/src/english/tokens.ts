import { isEqual, uniqWith } from 'es-toolkit';
import { Decline } from './decline.ts';

interface Word {
  is: string;
  text: string;
}

/** A question's tokens, in the order of its words. */
export class Tokens<Token extends Word> {
  constructor(readonly list: readonly Token[]) {}

  has(...kinds: Token['is'][]): boolean {
    return this.list.some(({ is }) => kinds.includes(is));
  }

  /** What was said twice is given once. */
  all<Kind extends Token['is']>(kind: Kind): (Token & { is: Kind })[] {
    const found = this.list.filter((token): token is Token & { is: Kind } => token.is === kind);
    return uniqWith(found, (a, b) => isEqual({ ...a, text: '' }, { ...b, text: '' }));
  }

  one<Kind extends Token['is']>(kind: Kind): (Token & { is: Kind }) | undefined {
    const [first, second] = this.all(kind);
    if (second) throw new Decline('it cannot also apply', second.text);
    return first;
  }

  /** Whether both are there, in this order. */
  hasBefore(first: Token['is'], second: Token['is']): boolean {
    const at = this.list.findIndex(({ is }) => is === first);
    return at >= 0 && this.list.slice(at + 1).some(({ is }) => is === second);
  }

  without(...kinds: Token['is'][]): Tokens<Token> {
    return new Tokens(this.list.filter(({ is }) => !kinds.includes(is)));
  }

  /** A word that changes the meaning is never dropped. */
  assertOnly(...kinds: Token['is'][]): void {
    const [left] = this.without(...kinds).list;
    if (!left) return;
    throw new Decline(
      left.is === 'unknown' ? 'it does not understand' : 'it cannot apply',
      left.text,
    );
  }
}
