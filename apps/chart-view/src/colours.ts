export const THEMES = {
  light: { title: '#0f172a', text: '#475569', grid: '#e2e8f0', background: '#ffffff' },
  dark: { title: '#f8fafc', text: '#cbd5e1', grid: '#334155', background: '#121212' },
};

/** Each shows on both themes, and differs from its neighbours in a stack. */
const SERIES_COLOURS = [
  '#3b82f6',
  '#7c3aed',
  '#14b8a6',
  '#f59e0b',
  '#ef4444',
  '#84cc16',
  '#ec4899',
  '#0e7490',
  '#b45309',
  '#c4b5fd',
  '#15803d',
  '#fda4af',
];
const GREY = '#94a3b8';

/** A name keeps its colour from panel to panel, and the rest of many categories is grey. */
export function colourOf(name: string, names: string[]): string {
  if (name === 'other') return GREY;
  const index = [...new Set(names)].indexOf(name);
  return SERIES_COLOURS[index % SERIES_COLOURS.length] ?? GREY;
}

export const faint = (colour: string) => `${colour}30`;
