import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { mapValues } from 'es-toolkit';

const readJson = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'));

/** The outlines of the icons named in one file, so that none of the set's four thousand others is bundled. */
export function gameIcons(listFile: string): Record<string, string> {
  const setFile = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
  const { icons } = readJson(setFile) as { icons: Record<string, { body: string }> };
  const groups = readJson(listFile) as Record<string, Record<string, string>>;
  return mapValues(Object.assign({}, ...Object.values(groups)) as Record<string, string>, (name) => {
    const outline = / d="([^"]+)"/.exec(icons[name]?.body ?? '')?.[1];
    if (!outline) throw new Error(`No icon is called ${name}.`);
    return outline;
  });
}
