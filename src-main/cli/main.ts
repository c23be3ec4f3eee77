import { parseArgs } from 'node:util';
import { isCampaignFile } from '#shared/formats/campaign-file';
import { asRefused, refuse } from '#shared/util/refusal';
import { version } from '../../package.json';
import { HELP } from './help';
import { reportImport } from './import';
import { openApp } from './open-app';
import { play } from './play';
import { verify } from './verify';

const OPTIONS = {
  json: { type: 'boolean' },
  players: { type: 'boolean' },
  save: { type: 'string' },
  tiles: { type: 'string' },
  windows: { type: 'boolean' },
  uncropped: { type: 'boolean' },
  as: { type: 'string' },
  system: { type: 'string' },
  encoding: { type: 'string' },
  separator: { type: 'string' },
  sheet: { type: 'string' },
  data: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function readArguments(): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    return refuse(`${(error as Error).message.split('. ')[0]}. See retcon --help.`);
  }
}

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  const [command, file, ...extra] = positionals;
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(version);
  if (command === undefined || isCampaignFile(command)) return openApp(values.data, positionals);
  if (command !== 'play' && command !== 'verify' && command !== 'import')
    refuse(`There is no command called “${command}”. See retcon --help.`);
  if (file === undefined || extra.length > 0) refuse(`Give one file, as in: retcon ${command} FILE.`);
  if (command === 'import') return reportImport(file, values);
  return command === 'play' ? play(file, values) : verify(file);
}

main().catch((error: unknown) => {
  console.error(asRefused(error).reason);
  process.exitCode = 1;
});
