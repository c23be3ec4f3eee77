// npm runs this after every install in a checkout, and when it installs Retcon from git. Only the latter needs a build.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { npm_package_resolved: source, npm_config_global: global, _PACOTE_NO_PREPARE_: clone } = process.env;

const runHere = (command) => execSync(`npm ${command} --global=false`, { stdio: 'inherit' });

/**
 * npm passes `--global` on to the install that should fetch a clone's build tools. That one links the temporary clone
 * into the place of the package instead, and the package would be unpacked through the link and deleted with the clone.
 */
function unlinkClone() {
  const place = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'retcon');
  if (!existsSync(place) || realpathSync(place) !== realpathSync('.')) return;
  unlinkSync(place);
  mkdirSync(place);
}

if (source && !existsSync('out/cli/retcon.js')) {
  if (!existsSync('node_modules')) runHere('ci --include=dev --ignore-scripts');
  runHere('run build');
}
if (global && clone) unlinkClone();
