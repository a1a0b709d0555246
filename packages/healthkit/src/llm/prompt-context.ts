import type { QueryConfig } from '../config.ts';
import type { Facts } from '../query/facts.ts';
import type { Target } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { AutoQueries } from './auto-queries.ts';
import { examplesFor } from './examples.ts';
import type { PromptContext } from './prompt.ts';
import { schemaHints, tableDefinitions } from './schema.ts';

interface DescribedDatabase {
  target: Target;
  facts: Facts;
  glossary(question: string): Promise<string[]>;
}

/** Gathers what a model is told along with a question, as `semantic_layer` configures it. */
export class PromptContextBuilder {
  private readonly autoQueries: AutoQueries;

  constructor(
    private readonly config: QueryConfig,
    private readonly sandbox: Sandbox,
    fileFolders: string[],
  ) {
    this.autoQueries = new AutoQueries(config.semantic_layer.auto_queries, sandbox, fileFolders);
  }

  async build(
    database: DescribedDatabase,
    question: string,
    signal: AbortSignal,
  ): Promise<{ context: PromptContext; notes: string[] }> {
    const { target, facts } = database;
    const settings = this.config.semantic_layer;
    const tables = await tableDefinitions(this.sandbox, target, signal);
    const { samples, notes } = await this.autoQueries.run(target, signal);
    const typeNames = facts.types.map(({ type }) => type);
    const { ownVocabulary, vocabularyHints } = await import('../english/vocabulary.ts');
    const words = settings.vocabulary_hints
      ? vocabularyHints(ownVocabulary(settings), typeNames)
      : [];
    const context = {
      ddl: tables.join('\n'),
      samples,
      hints: [...schemaHints(this.config, target), ...words],
      examples: examplesFor(question, settings.examples),
      glossary: settings.glossary ? await database.glossary(question) : [],
      table: this.config.database.table_name,
      today: target.today,
    };
    return { context, notes };
  }
}
