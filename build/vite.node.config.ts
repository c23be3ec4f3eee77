import { chmodSync } from 'node:fs';
import { defineConfig } from 'vite';
import { packTexts } from './packs.js';
import { virtualModule } from './virtual-module.ts';

const PROGRAMS = {
  cli: { name: 'retcon', entry: 'src-main/cli/main.ts' },
  package: { name: 'package', entry: 'build/package.ts' },
  bench: { name: 'bench', entry: 'tests/bench/main.ts' },
  trials: { name: 'trials', entry: 'tests/trials/main.ts' },
};

/** Builds one of the programs that run in plain Node, chosen by `--mode`. */
export default defineConfig(({ mode }) => {
  const { name, entry } = PROGRAMS[mode as keyof typeof PROGRAMS];
  const texts = packTexts();
  return {
    logLevel: 'warn',
    ssr: { noExternal: true, external: ['@playwright/test', 'electron-builder'] },
    build: {
      ssr: true,
      target: 'node20',
      license: { fileName: 'licences.md' },
      outDir: `out/${mode}`,
      rollupOptions: { input: { [name]: entry }, output: { banner: '#!/usr/bin/env node' } },
    },
    plugins: [
      virtualModule('fifth-edition-packs', () => texts),
      { name: 'executable', writeBundle: () => chmodSync(`out/${mode}/${name}.js`, 0o755) },
    ],
  };
});
