import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { closedLater, startModelStandIn, temporaryFolder } from '@vitals/testkit';
import { expect, test } from 'vitest';
import { startServer, steps } from './support.ts';

const home = temporaryFolder();
const importer = await startServer({ home });
await importer.load(steps(100, '10:00', '10:10'));
// Each test has its own config and so its own server, but they share the costly parts.
const { sandbox, log } = importer.dependencies;
const replace = { sandbox, log };
const TOTAL = 'SELECT sum(value) AS total FROM health';
const HARD = 'steps on rainy days';

async function withModel(script, { llm = {}, env = {}, tool = 'data_query', ...rest } = {}) {
  const model = closedLater(await startModelStandIn(script));
  const config = {
    [tool]: { llm: { model: 'openai/test', endpoint: `${model.url}/v1`, ...llm }, ...rest },
  };
  return { model, ...(await startServer({ home, config, env, replace })) };
}

test('failed SQL goes back with its error, tokens add up, and each attempt is logged', async () => {
  const { model, ask, rows } = await withModel([
    'SELECT stepz FROM health',
    `\`\`\`sql\n${TOTAL}\n\`\`\``,
  ]);
  expect(await ask('a retried question')).toEqual({
    success: true,
    columns: ['total'],
    rows: [[100]],
    row_count: 1,
    truncated: false,
    notes: [expect.stringContaining('openai/test wrote the SQL'), 'The data ends on 2025-03-10.'],
    diagnostics: {
      sql: TOTAL,
      generator: 'openai/test',
      retry_count: 1,
      errors: [{ sql: 'SELECT stepz FROM health', error: expect.stringContaining('stepz') }],
      input_tokens: 200,
      output_tokens: 20,
      elapsed_ms: expect.any(Number),
    },
  });
  expect(model.calls[1].prompt).toMatch(/SELECT stepz FROM health\n-- Error: Binder Error/);

  const [first, second] = await rows(
    "FROM query_log WHERE nlq = 'a retried question' ORDER BY attempt_number",
    'logs',
  );
  const logged = (attempt, sql, success, error, count) => [
    first[0],
    attempt,
    expect.stringMatching(/^20\d\d-.*T/),
    'test-client',
    'a retried question',
    sql,
    success,
    error,
    count,
    100,
    10,
    expect.any(Number),
    'openai/test',
    model.calls[attempt - 1].prompt,
  ];
  expect(first).toEqual(
    logged(1, 'SELECT stepz FROM health', false, expect.stringContaining('stepz'), null),
  );
  expect(second).toEqual(logged(2, TOTAL, true, null, 1));
});

test.each([0, 2])('max_retries %d bounds the attempts', async (max_retries) => {
  const { model, call } = await withModel(Array(9).fill('DROP TABLE daily'), {
    database: { max_retries },
  });
  const { isError, data } = await call('query_data', { question: HARD });
  expect([isError, data.success, model.calls.length]).toEqual([true, false, max_retries + 1]);
});

test('the prompt has the DDL, auto-queries, hints, rules and question, then the prefix', async () => {
  const { model, ask } = await withModel([TOTAL]);
  await ask(HARD);
  expect(model.calls[0].prompt).toMatch(
    /^CREATE TABLE.*CREATE TABLE health \(type VARCHAR.*Cumulative,StepCount,count,SUM\(value\).*-- === TABLE OVERVIEW.*-- Today's date is: 2025-03-12.*named: health.*rainy days\n.*no explanation\.\n\nSELECT$/s,
  );
});

test.each([
  ['sql_comment', '-- Be exact'],
  ['prose', '\nBe exact'],
  ['json', '"hints": [\n  "Be exact"'],
])('hint_style %s, with another structure and no prefix', async (hint_style, hint) => {
  const prompt_format = { hint_style, structure: 'hints-question-ddl', response_prefix: '' };
  const { model, ask } = await withModel([TOTAL], {
    llm: { prompt_format },
    semantic_layer: { static_context: ['Be exact'] },
  });
  await ask(HARD);
  const { prompt } = model.calls[0];
  expect(prompt.slice(0, prompt.indexOf(HARD))).toContain(hint);
  expect(prompt).toMatch(/rainy days\n.*\n\nCREATE TABLE.*\);\n\n[^\n]*$/s);
  expect(prompt).not.toContain('MetricClass');
});

test('auto-queries read files beside the config, and one that fails is reported', async () => {
  writeFileSync(join(home, 'mine.csv'), 'word,meaning\nzoomies,StepCount\n');
  const auto_queries = [
    { label: 'my words', query: "FROM read_csv_auto('mine.csv')" },
    {
      label: 'classes',
      query: "SELECT MetricClass, TypeCode, SQLOperations FROM read_csv_auto('classes.csv')",
    },
    { label: 'lost', query: "FROM 'lost.csv'" },
  ];
  const { model, ask } = await withModel([TOTAL], { semantic_layer: { auto_queries } });
  expect((await ask(HARD)).notes).toContainEqual(expect.stringContaining('"lost" failed'));
  expect(model.calls[0].prompt).toContain('/* my words */\nword,meaning\nzoomies,StepCount');
  expect(model.calls[0].prompt).toContain('Workout,WorkoutYoga,COUNT/SUM/AVG');
});

test("Ollama gets keep_alive and think on its native route, with the log's own settings", async () => {
  const llm = { model: 'ollama/coder:7b', keep_alive: '15m', no_think: true };
  const { model, ask } = await withModel(['SELECT 1 FROM query_log LIMIT 1'], {
    llm,
    tool: 'log_query',
  });
  expect((await ask(HARD)).success).toBe(false);
  expect(await ask('anything odd?', 'query_logs')).toMatchObject({
    rows: [[1]],
    diagnostics: { input_tokens: 100 },
  });
  expect(model.calls).toMatchObject([
    {
      path: '/api/chat',
      body: {
        model: 'coder:7b',
        keep_alive: '15m',
        think: false,
        options: { temperature: 0, repeat_penalty: 1, num_ctx: 8192 },
      },
    },
  ]);
  expect(model.calls[0].prompt).toContain('CREATE TABLE query_log (request_id');
});

test('other runtimes get their own switches, and only when they are set', async () => {
  const set = await withModel([TOTAL], { llm: { no_think: true, keep_alive: '1h30m' } });
  const unset = await withModel([TOTAL]);
  await set.ask(HARD);
  await unset.ask(HARD);
  expect(set.model.calls[0].body).toMatchObject({
    ttl: 5400,
    chat_template_kwargs: { enable_thinking: false },
  });
  expect(set.model.calls[0].prompt).toContain('/no_think');
  expect(JSON.stringify(unset.model.calls[0].body)).not.toMatch(/think|"ttl"/);
});

test.each([['sk-secret-1'], ['$MY_MODEL'], ['os.environ/MY_MODEL']])(
  'api_key %s is sent and never shown',
  async (api_key) => {
    const { model, call, rows } = await withModel([{ status: 401, body: 'bad key sk-secret-1' }], {
      llm: { api_key },
      env: { MY_MODEL: 'sk-secret-1' },
    });
    const { text } = await call('query_data', { question: HARD });
    expect(model.calls[0].authorization).toBe('Bearer sk-secret-1');
    expect(text).toContain('bad key [redacted]');
    expect(
      await rows("SELECT count(*) FROM query_log WHERE error_message LIKE '%sk-secret%'", 'logs'),
    ).toEqual([[0]]);
  },
);

test('output that was cut off is its own error and is not run', async () => {
  const { ask } = await withModel([{ text: TOTAL, finish: 'length' }]);
  expect(await ask(HARD)).toMatchObject({
    success: false,
    error: expect.stringContaining('no_think'),
  });
});

test('with no model, or none reachable, the failure has the schema and points to run_sql', async () => {
  const gone = await startModelStandIn([]);
  await gone.close();
  for (const llm of [{}, { model: 'ollama/x', endpoint: gone.url }]) {
    const { call } = await startServer({ home, config: { data_query: { llm } }, replace });
    const { isError, text, data } = await call('query_data', { question: HARD });
    expect(isError).toBe(true);
    expect(text).toMatch(/(no model is configured|cannot be reached).*run_sql.*CREATE TABLE daily/);
    expect(data.schema).toContain('StepCount (count)');
  }
});

test('the planner answers first, unless it is turned off', async () => {
  const generator = async (planner) =>
    (await (await withModel([TOTAL], { planner })).ask('total steps')).diagnostics.generator;
  expect([await generator(true), await generator(false)]).toEqual(['planner', 'openai/test']);
});

test('table_name and db_path rename the tables and move the log', async () => {
  const config = {
    data_query: { database: { table_name: 'hk' } },
    log_query: { database: { table_name: 'asked', db_path: 'logs/mine.duckdb' } },
  };
  const { ask, rows, dependencies } = await startServer({ home, config, replace: { sandbox } });
  expect((await ask(HARD)).schema).toContain('CREATE TABLE hk (type');
  expect(await rows('SELECT sum(value) FROM hk')).toEqual([[100]]);
  expect(await rows('SELECT nlq FROM asked', 'logs')).toEqual([[HARD]]);
  expect(dependencies.log.path).toBe(join(home, 'logs', 'mine.duckdb'));
});

test('a misspelt setting outside llm is refused with the valid names', async () => {
  await expect(startServer({ config: { data_query: { planer: true } } })).rejects.toThrow(
    /data_query: unknown name "planer" \(valid names: planner,/,
  );
});

test.each([
  ["SELECT 'CANNOT_ANSWER: there''s no weather' AS answer;", ' ("there\'s no weather")'],
  ["```sql\n 'CANNOT_ANSWER: no weather'\n```", ' ("no weather")'],
  ['<think>Rain?</think>CANNOT_ANSWER', ''],
])('%j is a decline, which is logged and not retried', async (reply, reason) => {
  const { model, call, rows } = await withModel([reply, TOTAL]);
  const { isError, data } = await call('query_data', { question: HARD });
  const declined = `openai/test declined: it says the data cannot tell${reason}.`;
  expect(model.calls.map(({ prompt }) => prompt)).toEqual([
    expect.stringContaining('CANNOT_ANSWER'),
  ]);
  expect([isError, data.rows, data.diagnostics.sql]).toEqual([true, [], null]);
  expect(data.error).toContain(declined);
  expect(data.schema).toContain('CREATE TABLE daily');
  expect(
    await rows(
      'SELECT success, error_message FROM query_log ORDER BY timestamp DESC LIMIT 1',
      'logs',
    ),
  ).toEqual([[false, declined]]);
});

test('a model that only thinks of declining has not declined', async () => {
  const { ask } = await withModel([`<think>CANNOT_ANSWER? No, it can.</think>${TOTAL}`]);
  expect((await ask(HARD)).rows).toEqual([[100]]);
});

test("a model's PIVOT goes back with how to write it, and then runs", async () => {
  const { model, ask } = await withModel([
    'PIVOT daily ON type USING sum(value) GROUP BY date',
    "PIVOT daily ON type IN ('StepCount') USING sum(value) GROUP BY date",
  ]);
  expect((await ask(HARD)).rows).toEqual([['2025-03-10', 100]]);
  expect(model.calls[1].prompt).toContain('PIVOT needs its values listed');
});

test("OpenAI's key does not go to another runtime", async () => {
  const { model, ask } = await withModel([TOTAL], { env: { OPENAI_API_KEY: 'sk-for-openai' } });
  await ask(HARD);
  expect(model.calls[0].authorization).toBeUndefined();
});

test.each([
  [
    "SELECT sum(value) FROM daily WHERE type = 'Steps'",
    "no type 'Steps'. The nearest are: StepCount",
  ],
  ["SELECT SUM(value) FROM health WHERE type IN ('HeartRate')", 'Use AVG, MIN or MAX'],
])('%s goes back to the model', async (sql, advice) => {
  const { model, ask } = await withModel([sql, TOTAL]);
  expect((await ask(HARD)).rows).toEqual([[100]]);
  expect(model.calls[1].prompt).toContain(advice);
});

test('the vocabulary reaches the prompt, and two questions share all of it up to the examples', async () => {
  const { model, ask } = await withModel([TOTAL, TOTAL], {
    planner: false,
    semantic_layer: { vocabulary: { paces: 'StepCount' } },
  });
  for (const question of ['paces yesterday', 'deep sleep last night']) await ask(question);
  const [first, second] = model.calls.map(({ prompt }) => prompt.split('/* Example */'));
  expect([first[0], second.at(-1)]).toEqual([
    second[0],
    expect.stringContaining('avg(asleep_min)'),
  ]);
  expect(first[0]).toMatch(/paces.* = StepCount/);
});

test('the phrases that the planner knows reach the model as SQL', async () => {
  const { model, ask } = await withModel([TOTAL, TOTAL]);
  await ask('miles run and deep sleep on rainy Sundays in February');
  expect(model.calls[0].prompt).toContain(
    [
      '-- "miles": km / 1.609344',
      `-- "run": FROM workouts WHERE type IN ('WorkoutRunning')`,
      '-- "deep sleep": deep_min FROM sleep WHERE NOT is_nap (in min)',
      '-- "sundays": isodow(date) IN (7)',
      `-- "february": date BETWEEN DATE '2025-02-01' AND DATE '2025-02-28'`,
    ].join('\n'),
  );
  await ask('steps on February 30');
  expect(model.calls[1].prompt).not.toContain('for its terms');
});
