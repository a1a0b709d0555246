import { EXPORT_CLOSING, EXPORT_OPENING } from '@vitals/demo';

/** A whole `export.xml` around the given elements. */
export function exportXml(...elements: string[]): string {
  return EXPORT_OPENING + elements.join('') + EXPORT_CLOSING;
}
