/** A result, with what the reply must say about it: for example, that it is an old copy. */
export interface Noted<Value> {
  value: Value;
  notes: string[];
}
