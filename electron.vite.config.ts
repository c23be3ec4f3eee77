import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';
import { foldVersionOf } from './build/fold-version';
import { gameIcons } from './build/game-icons';
import { packTexts } from './build/packs.js';
import { virtualModule } from './build/virtual-module';

const license = { fileName: 'licences.md' };
const texts = packTexts();
const packs = (): Plugin => virtualModule('fifth-edition-packs', () => texts);

export default defineConfig({
  main: {
    plugins: [packs()],
    build: {
      target: 'node22',
      license,
      rollupOptions: { input: { index: 'src-main/index.ts', checker: 'src-main/campaign-files/checker.ts' } },
    },
  },
  preload: {
    build: {
      target: 'node22',
      // A sandboxed preload cannot be an ES module.
      rollupOptions: {
        input: { index: 'src-main/preload.ts', players: 'src-main/display/preload.ts' },
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [
      svelte({ configFile: false, compilerOptions: { runes: true } }),
      virtualModule('game-icons', () => gameIcons('src-renderer/ui/icons.json')),
      virtualModule('fold-version', () => foldVersionOf('src-shared')),
      packs(),
    ],
    // Only a worker that is a module can leave the packs in a file of their own.
    worker: { format: 'es', plugins: () => [packs()] },
    build: {
      target: 'chrome146',
      // Every launch parses the rules of all the games.
      minify: true,
      // The files are read from the disk, so their size costs no download.
      chunkSizeWarningLimit: Infinity,
      license,
      assetsInlineLimit: 0,
      rollupOptions: {
        input: { index: 'src-renderer/index.html', players: 'src-renderer/player/index.html' },
      },
    },
  },
});
