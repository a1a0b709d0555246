import type { Facts } from '../../query/facts.ts';
import type { Understood } from '../decline.ts';
import type { Token } from '../token.ts';
import type { Tokens } from '../tokens.ts';

/** Reads a question that takes more than a plain query. Undefined where it is not of its kind. */
export type ComposedRule = (tokens: Tokens<Token>, facts: Facts) => Understood | undefined;
