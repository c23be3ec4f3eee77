import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const MODULE = 'virtual:game-icons';

const readJson = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'));

/** Bundles the outlines of the icons named in one file, and none of the set's four thousand others. */
export function gameIcons(listFile: string): Plugin {
  return {
    name: 'game-icons',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const setFile = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
      const { icons } = readJson(setFile) as { icons: Record<string, { body: string }> };
      const groups = readJson(listFile) as Record<string, Record<string, string>>;
      const outlines = Object.values(groups)
        .flatMap((group) => Object.entries(group))
        .map(([ours, theirs]) => [
          ours,
          / d="([^"]+)"/.exec(icons[theirs]?.body ?? '')?.[1] ?? this.error(`No icon is called ${theirs}.`),
        ]);
      return `export default ${JSON.stringify(Object.fromEntries(outlines))};`;
    },
  };
}
