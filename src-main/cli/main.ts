/** The `retcon` command. It opens the app, or plays or forecasts a script, checks a campaign or reads a file with no window. */

import { isCampaignFile } from '#shared/formats/campaign-file';
import { asRefused, refuse } from '#shared/util/refusal';
import { version } from '../../package.json';
import { readArguments } from './arguments';
import { forecast } from './forecast';
import { HELP } from './help';
import { reportImport } from './import';
import { openApp } from './open-app';
import { play } from './play';
import { verify } from './verify';

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  const [command, file, ...extra] = positionals;
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(version);
  if (command === undefined || isCampaignFile(command)) return openApp(values.data, positionals);
  if (!['play', 'forecast', 'verify', 'import'].includes(command))
    refuse(`There is no command called “${command}”. See retcon --help.`);
  if (file === undefined || extra.length > 0) refuse(`Give one file, as in: retcon ${command} FILE.`);
  if (command === 'forecast') return forecast(file, values);
  if ((values.fights ?? values.seed) !== undefined) refuse('Only retcon forecast takes --fights and --seed.');
  if (command === 'import') return reportImport(file, values);
  return command === 'play' ? play(file, values) : verify(file);
}

main().catch((error: unknown) => {
  console.error(asRefused(error).reason);
  process.exitCode = 1;
});
