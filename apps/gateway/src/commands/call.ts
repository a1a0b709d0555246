import type { App, ServerName } from '../app.ts';
import { type Format, printJson, printResult } from '../terminal/output.ts';

interface Call {
  server: ServerName;
  tool: string;
  args: unknown;
}

export async function call(app: App, { server, tool, args }: Call, format: Format): Promise<void> {
  const result = await app.call(server, tool, args);
  printResult(result, format, printJson);
}
