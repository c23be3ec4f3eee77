import { cpus } from 'node:os';
import { frameFigures } from './frames';
import { logFigures } from './log';
import { queryFigures } from './queries';

const figures = [...logFigures(), ...queryFigures(), ...(await frameFigures())];

if (process.argv.includes('--json')) {
  const values = Object.fromEntries(figures.map(({ key, value }) => [key, Number(value.toPrecision(3))]));
  console.log(JSON.stringify({ node: process.version, cores: cpus().length, ...values }, null, 2));
} else {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
  for (const { label, value, unit, limit } of figures) {
    const verdict = limit === undefined ? '' : `  ${value <= limit ? 'within' : 'OVER'} ${limit}x`;
    console.log(`${label.padEnd(62)} ${value.toFixed(2).padStart(8)} ${unit}${verdict}`);
  }
}
