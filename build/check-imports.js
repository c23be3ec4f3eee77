// Runs dependency-cruiser on the source. It would read a Svelte file as compiled, without its type imports, so it is
// given a copy of the source in which each Svelte file is cut down to its scripts.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cruise } from 'dependency-cruiser';
import { IMPORT_RULES } from './import-rules.js';

const SOURCES = ['src-shared', 'src-renderer', 'src-main'];
const COPY = 'out/imports';

rmSync(COPY, { recursive: true, force: true });
for (const path of [...SOURCES, 'build', 'package.json'])
  cpSync(path, `${COPY}/${path}`, { recursive: true });
process.chdir(COPY);

for (const path of readdirSync('.', { recursive: true }).filter((name) => name.endsWith('.svelte'))) {
  const scripts = [...readFileSync(path, 'utf8').matchAll(/^<script.*>$([^]*?)^<\/script>/gm)];
  writeFileSync(`${path}.ts`, scripts.map(([, script]) => script).join(''));
  rmSync(path);
}

const { output, exitCode } = await cruise(
  SOURCES,
  {
    validate: true,
    ruleSet: { forbidden: IMPORT_RULES },
    outputType: 'err',
    metrics: true,
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
  },
  { exportsFields: ['exports'], conditionNames: ['import', 'svelte', 'node', 'default', 'types'] },
);
console.log(output);
process.exitCode = Math.min(exitCode, 1);
