import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { APP, RELEASE } from './electron-builder';
import { archive, packageForLinux } from './linux-package';

const { values } = parseArgs({ options: { fuses: { type: 'boolean' } } });

if (process.platform === 'linux') {
  const folder = await packageForLinux(values.fuses ? RELEASE : APP, resolve('dist'));
  console.log(`The app is ${folder}/retcon\nIts archive is ${archive(folder)}`);
} else {
  console.error('This makes the Linux build, on Linux. For this system, run: npm run installers');
  process.exitCode = 1;
}
