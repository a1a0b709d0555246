export function pokeSteps(url: string): string {
  return [
    'To connect Poke:',
    '  1. Open https://poke.com/settings/connections and add an MCP connection.',
    `  2. As its URL, paste ${url}`,
    '  3. As its API key, paste your AUTH_TOKEN.',
    'claude.ai and ChatGPT take the same URL, and then ask for the token on a page of this server.',
  ].join('\n');
}
