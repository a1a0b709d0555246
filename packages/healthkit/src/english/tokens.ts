import { uniqBy } from 'es-toolkit';
import { Decline } from './decline.ts';

interface Word {
  is: string;
  text: string;
  form?: string;
  note?: string;
}

const meaningOf = ({ text, form, note, ...meaning }: Word) => JSON.stringify(meaning);

/** A question's tokens, in the order of its words. */
export class Tokens<Token extends Word> {
  constructor(readonly list: readonly Token[]) {}

  has(...kinds: Token['is'][]): boolean {
    return this.list.some(({ is }) => kinds.includes(is));
  }

  hasForm(form: NonNullable<Token['form']>, ...kinds: Token['is'][]): boolean {
    return this.only(...kinds).list.some((token) => token.form === form);
  }

  /** What was said twice is given once. */
  all<Kind extends Token['is']>(kind: Kind): (Token & { is: Kind })[] {
    const found = this.list.filter((token): token is Token & { is: Kind } => token.is === kind);
    return uniqBy(found, meaningOf);
  }

  one<Kind extends Token['is']>(kind: Kind): (Token & { is: Kind }) | undefined {
    const [first, second] = this.all(kind);
    if (second) throw new Decline('it cannot also apply', second.text);
    return first;
  }

  /** The words of the first token of a kind, for a message. */
  textOf(kind: Token['is']): string | undefined {
    return this.list.find(({ is }) => is === kind)?.text;
  }

  /** Whether both are there, in this order. */
  hasBefore(first: Token['is'], second: Token['is']): boolean {
    const token = this.list.find(({ is }) => is === first);
    return token !== undefined && this.after(token).has(second);
  }

  before(token: Token): Tokens<Token> {
    return new Tokens(this.list.slice(0, this.list.indexOf(token)));
  }

  after(token: Token): Tokens<Token> {
    return new Tokens(this.list.slice(this.list.indexOf(token) + 1));
  }

  previous(token: Token): Token | undefined {
    return this.before(token).list.at(-1);
  }

  next(token: Token): Token | undefined {
    return this.after(token).list[0];
  }

  only(...kinds: Token['is'][]): Tokens<Token> {
    return new Tokens(this.list.filter(({ is }) => kinds.includes(is)));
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
