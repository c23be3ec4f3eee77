import { randomUUID } from 'node:crypto';
import { dirname, resolve } from 'node:path';
import type { Roller } from '#shared/dice/rolls';
import { loadsIn, type LoadedFiles } from '#shared/language/load';
import { loadContentFor, runScript, type ScriptResult } from '#shared/language/script';
import { Journal } from '#shared/log/journal';
import { asRefused, refuse } from '#shared/util/refusal';
import { readText } from '../files';
import { aboutFile, openFromDisk } from './files';

const MOST_SCRIPT_BYTES = 32 * 2 ** 20;

type PlayedScript = Extract<ScriptResult, { kind: 'played' }>;

/** A file that cannot be opened is refused when the script comes to its line. */
async function filesFor(script: string, folder: string): Promise<LoadedFiles> {
  const files = [];
  for (const [line, { path, choices }] of loadsIn(script))
    files.push([line, await openFromDisk(resolve(folder, path), choices).catch(asRefused)] as const);
  return new Map(files);
}

/** Plays a script from disk. A refusal names the file and the line. */
export async function playFile(file: string, roller: Roller): Promise<PlayedScript> {
  const script = await aboutFile(file, () => readText(file, MOST_SCRIPT_BYTES));
  await loadContentFor(script);
  const journal = new Journal({ campaign: randomUUID(), now: Date.now });
  const result = runScript(script, journal, roller, await filesFor(script, dirname(file)));
  return result.kind === 'refusal' ? refuse(`${file}, line ${result.line}: ${result.text}`) : result;
}

export function printRemarks(file: string, remarks: PlayedScript['remarks']): void {
  for (const { line, text } of remarks) console.error(`${file}, line ${line}: ${text}`);
}
