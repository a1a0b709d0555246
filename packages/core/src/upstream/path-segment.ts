import { VitalsError } from '../errors.ts';

/** Makes text one segment of a URL's path. ".." would climb out of it, even when escaped. */
export function pathSegment(text: string | number): string {
  if (/^\.*$/.test(String(text))) throw new VitalsError('input', `"${text}" is not an id.`);
  return encodeURIComponent(String(text));
}
