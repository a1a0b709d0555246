// Offers the `units` setting, and saves it in config.json.
import { existsSync, realpathSync } from 'node:fs';
import confirm from '@inquirer/confirm';
import { isRecord, readTextIfPresent, tryJson, VitalsError, writePrivateFile } from '@vitals/core';
import { type Units, unitsOffer } from '@vitals/healthkit';
import type { App, ServerName } from '../app.ts';
import { printAside } from '../terminal/output.ts';
import { answerTo } from '../terminal/prompt.ts';

export interface UnitsOptions {
  servers: ServerName[];
  units?: Units;
  dryRun?: boolean;
}

const BLANK_CONFIG = /^\s*(\{\s*\}\s*)?$/;
const UNITS_ENTRY = /"units"\s*:\s*"[^"]*"/g;

/** Edits the text, since parsing and writing it would lose its layout and repeated comment keys. */
function withUnits(text: string, units: Units): string | undefined {
  const entry = `"units": "${units}"`;
  if (BLANK_CONFIG.test(text)) return `{\n  ${entry}\n}\n`;
  const replaced = [...text.matchAll(UNITS_ENTRY)].map(
    ({ index, 0: found }) => text.slice(0, index) + entry + text.slice(index + found.length),
  );
  const added = text.replace(/\{(\s*)/, `{$1${entry},$1`);
  // An entry can belong to an inner object, so the parser says which edit has the effect.
  return [...replaced, added].find((edited) => {
    const config = tryJson(edited);
    return isRecord(config) && config.units === units;
  });
}

export function saveUnits({ settings: { configPath, variables } }: App, units: Units): void {
  // The file may be a link into someone's dotfiles, which a write must not replace.
  const path = existsSync(configPath) ? realpathSync(configPath) : configPath;
  const edited = withUnits(readTextIfPresent(path) ?? '', units);
  if (edited === undefined) {
    throw new VitalsError('config', `${path} was left alone: its "units" is not a text.`, {
      next: 'Remove that entry, and run this again.',
    });
  }
  writePrivateFile(path, edited);
  printAside(`Saved "units": "${units}" in ${path}. A running server needs a restart.`);
  const overriding = variables.VITALS_UNITS;
  if (overriding && overriding !== units) {
    printAside(`VITALS_UNITS is set to ${overriding}, and wins until you remove it.`);
  }
}

/** A fault in the health settings must not stop a client from being connected: `doctor` names it. */
async function offerFor(app: App): Promise<string | undefined> {
  try {
    const { openStore, config } = await app.healthkit();
    return await unitsOffer(await openStore(), config);
  } catch {
    return undefined;
  }
}

/** The units to save, if the person names them or takes up the offer. */
export async function chooseUnits(
  app: App,
  { servers, units, dryRun }: UnitsOptions,
  { mayAsk }: { mayAsk: boolean },
): Promise<Units | undefined> {
  if (units || dryRun || !servers.includes('healthkit')) return units;
  const offer = await offerFor(app);
  if (!offer) return undefined;
  if (!mayAsk || !process.stdin.isTTY) {
    printAside(offer);
    return undefined;
  }
  const message = 'Your export is in US units. Give answers in miles and pounds?';
  const wantsUs = await answerTo(confirm({ message }, { output: process.stderr }));
  return wantsUs ? 'us' : 'metric';
}
