import type { Temporal } from '@vitals/core';
import type { QueryConfig } from '../config.ts';
import { type Declined, orDeclined } from '../query/decline.ts';
import { explainedQuery } from '../query/explain.ts';
import { measureOf } from '../query/measures.ts';
import type { Place } from '../query/places.ts';
import { type PlannedQuery, withNotes } from '../query/planned.ts';
import type { Dataset } from '../store/dataset.ts';
import { glossaryOf } from './glossary.ts';
import { interpret } from './interpret.ts';
import { tokensOf } from './rules.ts';
import { Tokenizer } from './tokenizer.ts';
import { ownVocabulary } from './vocabulary.ts';
import { normalise } from './words.ts';

/** Turns a question into a typed plan, and that into SQL. It declines at any unknown word. */
export class HealthPlanner {
  private readonly tokenizer: Tokenizer;

  constructor(config: QueryConfig['semantic_layer']) {
    const places = new Map<string, Place>();
    for (const [name, { lat, lon, radius_km }] of Object.entries(config.places)) {
      places.set(normalise(name), { name, lat, lon, radiusKm: radius_km });
    }
    this.tokenizer = new Tokenizer(ownVocabulary(config), places);
  }

  plan(
    question: string,
    today: Temporal.PlainDate,
    { firstDate, lastDate, types }: Dataset,
  ): Promise<PlannedQuery | Declined> {
    const data = {
      today: today.toString(),
      firstDate: firstDate ?? '',
      lastDate: lastDate ?? '',
      types,
    };
    return orDeclined(async () => {
      const { phrases, notes } = await this.tokenizer.read(question, today);
      const plan = interpret(tokensOf(phrases), (subject, unit) => measureOf(subject, unit, types));
      return withNotes(explainedQuery(plan, data), notes);
    });
  }

  async glossary(
    question: string,
    today: Temporal.PlainDate,
    { types }: Dataset,
  ): Promise<string[]> {
    const lines = await orDeclined(async () => {
      const { phrases } = await this.tokenizer.read(question, today);
      return glossaryOf(phrases, types);
    });
    return 'declined' in lines ? [] : lines;
  }
}
