import { casesOf } from './question.ts';
import { scored } from './scored/index.ts';
import { tuning } from './tuning/index.ts';

export const PARTS = { tuning: casesOf(tuning), scored: casesOf(scored) };
