import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findRuntime, lacksDisplay } from '../../build/runtime';

async function virtualDisplay() {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(xvfb.stdout, 'data');
  return { xvfb, name: `:${String(number).trim()}` };
}

export default async function prepareElectron({ workers } = { workers: 1 }) {
  process.env.RETCON_ELECTRON = findRuntime().executable;
  if (!lacksDisplay()) return () => {};
  const displays = await Promise.all(Array.from({ length: workers }, virtualDisplay));
  process.env.DISPLAY = displays[0].name;
  process.env.RETCON_DISPLAYS = displays.map(({ name }) => name).join(' ');
  return () => displays.forEach(({ xvfb }) => xvfb.kill());
}
