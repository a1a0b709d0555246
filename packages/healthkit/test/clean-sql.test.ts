import { expect, test } from 'vitest';
import { cleanSql } from '../src/llm/clean-sql.ts';

const SQL = 'SELECT sum(value) FROM daily';
const WITH = 'WITH a AS (SELECT 1 AS n) SELECT n FROM a';

test.each([
  [`${SQL};`, SQL],
  [' sum(value) FROM daily', SQL],
  [`SELECT ${SQL}`, SQL],
  [`SELECT\nselect 1`, 'select 1'],
  [WITH, WITH],
  [`SELECT ${WITH}`, WITH],
  [`\`\`\`sql\n${SQL};\n\`\`\``, SQL],
  [`\`\`\`sql ${SQL}\`\`\``, SQL],
  [`\`\`\`\n${SQL}`, SQL],
  ['sum(value) FROM daily\n```\nDone.', SQL],
  [`Here's a query to select it:\n\n\`\`\`sql\n${WITH}\n\`\`\`\nIt selects from a.`, WITH],
  [`\`\`\`sql\n${SQL}\n\`\`\`\nFor each day instead:\n\`\`\`sql\nSELECT 1\n\`\`\``, SQL],
  [`Here is what you asked for,\n${SQL}\nReturns the total.`, SQL],
  ['1 WHERE true AND\n (SELECT 4) > 3', 'SELECT 1 WHERE true AND\n (SELECT 4) > 3'],
  [`<think>Maybe SELECT 1;</think>\n${SQL}`, SQL],
  [`SELECT 1 is wrong.</think>${SQL}`, SQL],
  ['<think>SELECT 1', ''],
  [`Sure! Here's the SQL: ${SQL}\n\nThis adds up the values.`, SQL],
  [`With pleasure. You could run ${SQL};`, SQL],
  [`Use \`${SQL}\` for that.`, SQL],
  [JSON.stringify({ sql: SQL }), SQL],
  [`-- select the total\n${SQL}<|im_end|>`, SQL],
  ["SELECT 'a;b' -- it's; fine\nFROM daily; SELECT 2", "SELECT 'a;b' -- it's; fine\nFROM daily"],
  ['max(n) FROM (\n  SELECT 1 AS n)', 'SELECT max(n) FROM (\n  SELECT 1 AS n)'],
  ['1 UNION ALL\nSELECT 2', 'SELECT 1 UNION ALL\nSELECT 2'],
  ['(SELECT 1) AS a, (SELECT 2) AS b', 'SELECT (SELECT 1) AS a, (SELECT 2) AS b'],
  ['DELETE FROM daily WHERE date IN (SELECT 1)', 'DELETE FROM daily WHERE date IN (SELECT 1)'],
])('%j', (output, sql) => {
  expect(cleanSql(output, 'SELECT')).toBe(sql);
});

// The shapes of SmolLM3-3B's replies when nothing reminds it to leave the prose out.
test.each([
  'To answer "How many steps did I take?", you can use the following SQL query:\n\n```sql\n$;\n```\n\nThis query sums up all the values from the `daily` table.',
  "Here's how you might write that query:\n\n```sql\n$;\n```\n\n- Filters for `type` equal to `'FlightsClimbed'`.\n- It then selects just the top result.",
  '```sql\n$;\n```\n\nIf not supported, you can use a different method such as:\n\n```sql\nSELECT COUNT(*) \nFROM workouts;\n```',
  "We need a query that filters workouts of type 'WorkoutWalking'.\n\nHere's the SQL statement:\n\n```sql\n$;\n```",
])('%j', (shape) => {
  const sql = "SELECT sum(value) \nFROM daily \nWHERE type = 'StepCount'";
  expect(cleanSql(shape.replace('$', sql), 'SELECT')).toBe(sql);
});
