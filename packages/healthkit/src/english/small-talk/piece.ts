// The pieces that a message is cut into, and the words that tell of them.

import { anyOf } from '../rules.ts';
import type { Token } from '../token.ts';
import { phrases } from '../words.ts';

export const anyWord = (list: string) => new RegExp(`\\b(?:${anyOf(phrases(list))})\\b`);

export interface Piece {
  typed: string;
  text: string;
  tokens: Token[];
}

export const REASONS =
  anyWord(`doctor, doc, dr, gp, cardiologist, nurse, physio, dietitian, coach, trainer, appointment, appt,
  checkup, check up, my physical, annual physical, insurance, form, trying to, want to make sure, worried, curious, wondering, question, remember, forgot,
  forget, lost track, in a while, thanks, thank you, appreciate, sorry, be honest, help`);

export const IS_AHEAD = anyWord('seeing, coming up, upcoming, tomorrow, next');

export const IN_PRESENT_TENSE =
  /^(?!.*\b(?:was|were|did)\b)(?:what my|hows?(?= my)|.*\b(?:is|are|am|do|does|has|have)\b|what (?=the ))/;

export const REFERS_BACK = anyWord('it, that, this(?! week| month| year), those, them, such');
