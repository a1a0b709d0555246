export type Rewording = [pattern: RegExp, replacement: string];
