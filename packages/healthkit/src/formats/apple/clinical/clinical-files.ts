// Records the ECG and FHIR files of an export. One that cannot be read is named, and fails nothing.
import { codeOf, decodeText, VitalsError } from '@vitals/core';
import { chunk, compact, round } from 'es-toolkit';
import type { Exclusion } from '../../../catalog/exclusions.ts';
import { type Connection, insertRows } from '../../../db/duckdb.ts';
import type { BundledFile } from '../../bundle/bundle.ts';
import { readWhole } from '../../bundle/read-whole.ts';
import { writeEcgs } from '../../ecg-writer.ts';
import { FileFaults } from '../../file-faults.ts';
import type { Findings } from '../../findings.ts';
import type { RecordedClinical } from '../../recorded-clinical.ts';
import type { Ecg } from '../../recorded-ecgs.ts';
import { readEcg } from './ecg.ts';
import { parseResource, rowsOfResource } from './fhir.ts';
import { Identity } from './identity.ts';
import { fileNameOf, type ListedRecord } from './listed-records.ts';

const ECG_FILE = /(^|\/)electrocardiograms\/.+\.csv$/i;
const FHIR_FILE = /(^|\/)clinical-records\/.+\.json$/i;
/** A real ECG has 0.12 MB, and a resource far less. */
const MAX_MEGABYTES = 10;
const FILES_AT_ONCE = 8;
/** The Watch's traces run for 26 to 30 seconds. */
const SHORTEST_WHOLE_SECONDS = 25;
/** They are all in memory at once, until the person's name is known and taken out. */
const MOST_ROWS = 100_000;
const TOO_MANY_ROWS = `It would take the records over ${MOST_ROWS.toLocaleString('en-US')} rows.`;

export interface ClinicalInput {
  xml: BundledFile;
  files: BundledFile[];
  listed: ListedRecord[];
  /** Only to keep it out of what is stored. */
  birthDate: string | undefined;
  exclude: readonly Exclusion[];
  signal: AbortSignal;
}

export const isClinicalFile = ({ name }: BundledFile): boolean =>
  ECG_FILE.test(name) || FHIR_FILE.test(name);

/** Gives the files that are readable, and notes the others in `faults`. */
async function* readAll<Content>(
  files: BundledFile[],
  parse: (text: string) => Content,
  faults: FileFaults,
  signal: AbortSignal,
) {
  async function read(file: BundledFile) {
    const name = fileNameOf(file.name);
    try {
      const bytes = await readWhole(file, MAX_MEGABYTES);
      return { name, content: parse(decodeText(bytes)) };
    } catch (error) {
      const isExplained = error instanceof VitalsError;
      if (!isExplained && !codeOf(error)) throw error;
      faults.add(name, isExplained ? error.message : `It cannot be read (${codeOf(error)}).`);
      return undefined;
    }
  }
  for (const batch of chunk(files, FILES_AT_ONCE)) {
    signal.throwIfAborted();
    yield* compact(await Promise.all(batch.map(read)));
  }
}

function faultOfTrace({ microvolts, sample_rate_hz }: Ecg): string | undefined {
  if (!microvolts || !sample_rate_hz) return 'Its trace is unreadable. The rest was kept.';
  const seconds = microvolts.length / sample_rate_hz;
  if (seconds >= SHORTEST_WHOLE_SECONDS) return undefined;
  return `Its trace ends after ${round(seconds, 1)} s of the usual 30, and was kept as it is.`;
}

async function recordEcgs(connection: Connection, { files, signal }: ClinicalInput) {
  const faults = new FileFaults('Electrocardiogram');
  const ecgFiles = files.filter(({ name }) => ECG_FILE.test(name));
  if (ecgFiles.length === 0) return faults;
  async function* ecgs() {
    for await (const { name, content } of readAll(ecgFiles, readEcg, faults, signal)) {
      const fault = faultOfTrace(content);
      if (fault) faults.add(name, fault);
      yield content;
    }
  }
  await writeEcgs(connection, ecgs());
  return faults;
}

async function recordResources(connection: Connection, input: ClinicalInput) {
  const faults = new FileFaults('Clinical record');
  const listed = new Map(input.listed.map((record) => [record.fileName, record]));
  const files = input.files.filter(({ name }) => FHIR_FILE.test(name));
  const present = new Set(files.map(({ name }) => fileNameOf(name)));
  for (const name of listed.keys()) {
    if (!present.has(name)) faults.add(name, 'The file is missing.');
  }
  if (files.length === 0) return faults;

  const identity = new Identity();
  identity.addBirthDate(input.birthDate);
  const rows: RecordedClinical[] = [];
  const resources = readAll(files, parseResource, faults, input.signal);
  for await (const { name, content: resource } of resources) {
    identity.learnFrom(resource, resource.contained);
    const { provider = null, received_s = null } = listed.get(name) ?? {};
    const found = rowsOfResource(resource);
    if (rows.length + found.length > MOST_ROWS) {
      faults.add(name, TOO_MANY_ROWS);
      continue;
    }
    for (const row of found) rows.push({ ...row, provider, received_s });
    if (found.length === 0) {
      faults.skipped.add(`Clinical record: Vitals stores no ${resource.resourceType}`);
    }
  }
  await insertRows(connection, ['stored', 'clinical'], identity.removeFrom(rows));
  return faults;
}

/** `unread` has the parts of which a file is missing or unreadable. */
export async function recordClinicalFiles(
  connection: Connection,
  input: ClinicalInput,
): Promise<{ skipped: Findings['skipped']; unread: Exclusion[] }> {
  const { xml, files, exclude } = input;
  const ecgs = exclude.includes('ecgs') ? undefined : await recordEcgs(connection, input);
  const fhir = exclude.includes('clinical') ? undefined : await recordResources(connection, input);
  // The XML does not list ECGs, so by itself it cannot show that there are none.
  const mayLackEcgs = xml.isGivenAlone && !files.some(({ name }) => ECG_FILE.test(name));
  const unread: Exclusion[] = [];
  if (ecgs?.count || mayLackEcgs) unread.push('ecgs');
  if (fhir?.count) unread.push('clinical');
  return { skipped: [ecgs, fhir].flatMap((faults) => faults?.skipped.reasons() ?? []), unread };
}
