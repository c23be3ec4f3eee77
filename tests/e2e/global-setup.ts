import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findRuntime, lacksDisplay } from '../../build/runtime';

export default async function prepareElectron() {
  process.env.RETCON_ELECTRON = findRuntime().executable;
  if (!lacksDisplay()) return () => {};
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(xvfb.stdout, 'data');
  process.env.DISPLAY = `:${String(display).trim()}`;
  return () => void xvfb.kill();
}
