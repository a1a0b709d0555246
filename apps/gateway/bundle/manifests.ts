// What Claude Desktop is told about each bundle, and the settings that it asks for.
import type { ToolServer } from '@vitals/core';
import { mapValues } from 'es-toolkit';
import product from '../../../package.json' with { type: 'json' };

const DATA_FOLDER = {
  type: 'directory',
  title: 'Data folder',
  description: 'Leave it empty unless you set VITALS_HOME for the vitals command.',
  required: false,
};

/** Each setting is named after the variable that it becomes. */
const BUNDLES = {
  hevy: {
    title: 'Hevy',
    description: 'Reads, analyses and edits your Hevy training log.',
    settings: {
      HEVY_API_KEY: {
        type: 'string',
        title: 'Hevy API key',
        description:
          'From hevy.com/settings?developer (it needs Hevy PRO). Leave it empty to use the key ' +
          'that `vitals setup` saved, or an imported CSV.',
        sensitive: true,
        required: false,
      },
      VITALS_HOME: DATA_FOLDER,
    },
  },
  healthdebug: {
    title: 'Health Debug',
    description: 'Logs water, caffeine, meals and medication to Health Debug, exactly once.',
    settings: {
      HEALTHDEBUG_API_URL: {
        type: 'string',
        title: 'Health Debug URL',
        description: "The backend's origin, starting with https://.",
        required: true,
      },
      HEALTHDEBUG_TOKEN: {
        type: 'string',
        title: 'Personal access token',
        description: 'It starts with togo_pat_.',
        sensitive: true,
        required: true,
      },
      VITALS_HOME: DATA_FOLDER,
    },
  },
};
export type BundleName = keyof typeof BUNDLES;

export function manifestFor(name: BundleName, { tools, prompts = [] }: ToolServer) {
  const { title, description } = BUNDLES[name];
  const settings: Record<string, object> = BUNDLES[name].settings;
  const entryPoint = `server/${name}.js`;
  return {
    manifest_version: '0.3',
    name: `vitals-${name}`,
    display_name: `Vitals for ${title}`,
    version: product.version,
    description,
    author: { name: 'The Vitals contributors' },
    license: product.license,
    server: {
      type: 'node',
      entry_point: entryPoint,
      mcp_config: {
        command: 'node',
        args: [`\${__dirname}/${entryPoint}`],
        env: mapValues(settings, (_setting, variable) => `\${user_config.${variable}}`),
      },
    },
    user_config: settings,
    tools: tools.map((tool) => ({ name: tool.name, description: tool.title })),
    prompts: prompts.map(({ title: _title, ...prompt }) => prompt),
    compatibility: { runtimes: { node: product.engines.node } },
  };
}
