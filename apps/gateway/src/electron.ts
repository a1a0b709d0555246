import { type ToolServer, VitalsError } from '@vitals/core';

/**
 * Claude Desktop runs extensions in Electron's Node. On macOS that refuses DuckDB's native module,
 * and its executable cannot be started again as the SQL process.
 */
export const isElectron = (): boolean => process.versions.electron !== undefined;

async function refuse(): Promise<never> {
  throw new VitalsError(
    'config',
    "Apple Health data cannot be read under this app's built-in Node.js (Electron).",
    {
      next:
        'Install Node.js, run `vitals setup claude-desktop` in a terminal (`vitals setup` for ' +
        'another client), and restart the app.',
    },
  );
}

/** The server still lists its tools, since a call's reply is the only place that a person sees. */
export function withSetupAdvice(server: ToolServer): ToolServer {
  return {
    ...server,
    tools: server.tools.map((tool) => ({ ...tool, handler: refuse })),
    resources: server.resources?.map((resource) => ({ ...resource, read: refuse })),
  };
}
