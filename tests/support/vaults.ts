import { createHash } from 'node:crypto';
import { Game } from '#shared/engine/game';
import type { Listing } from '#shared/formats/notebook/listing';
import { readNotebook } from '#shared/formats/notebook/read';
import { importNotebook } from '#shared/formats/notebook/report';
import { notebookFiles } from '#shared/formats/notebook/write';
import { Journal } from '#shared/log/journal';
import { systemOf } from '#shared/systems/registry';
import { holdingsOf } from './holdings';
import { png } from './map-files';

export type Files = Record<string, string | Uint8Array>;

export const hashOfBytes = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

export const PICTURES = [png(2, 2), png(3, 2), png(4, 2)];

export const emptyGame = (campaign = 'one', system = '5e') =>
  new Game(systemOf(system), new Journal({ campaign, now: () => 0 }));

export function listingOf(files: Files, name = 'Vault'): Listing {
  const bytes = new Map(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]));
  return {
    name,
    files: [...bytes].map(([path, { length }]) => ({ path, size: length })),
    leftOut: [],
    read: async (paths) => paths.map((path) => bytes.get(path)!),
  };
}

export const readFiles = (files: Files, name?: string) =>
  readNotebook(listingOf(files, name), { hashOf: async ({ bytes }) => hashOfBytes(bytes) });

export const importFiles = async (game: Game, files: Files, name?: string) =>
  importNotebook(game, await readFiles(files, name));

/** The notes may show any of `PICTURES`. */
export const exportFiles = (game: Game): Files =>
  Object.fromEntries(
    [...notebookFiles(holdingsOf({ game })).files].map((file) => [
      file.path,
      'text' in file ? file.text : PICTURES.find((bytes) => hashOfBytes(bytes) === file.picture)!,
    ]),
  );

export const SMALL_VAULT: Files = {
  'People/Brother Hask.md': [
    '---',
    'type: NPC',
    'tags: [clergy, "#town/docks"]',
    'aliases:',
    '  - Hask',
    'place: "[[Flooded Nave]]"',
    'debts: [12, 40]',
    '---',
    'He rings the bell of [the nave](../Places/Flooded%20Nave.md#Bell). ![[hask.png|200]]',
    '',
  ].join('\n'),
  'Places/Flooded Nave.md': [
    '# Bell',
    'Ask [[Hask|the monk]] about the [[Mire Eel]]. ![The nave](../Art/the%20nave.PNG)',
    '',
    '## Whispers',
    '| d4 | Rumour |',
    '| --- | --- |',
    '| 1-3 | The bell rings by itself at low tide. |',
    '| 4 | [[Brother Hask\\|The monk]] has no shadow. |',
    '',
  ].join('\n'),
  'Mire Eel.md': [
    '```statblock',
    'name: Mire Eel',
    'size: Medium',
    'type: beast',
    'ac: 12',
    'hp: 19',
    'speed: 30 ft.',
    'stats: [14, 14, 12, 2, 10, 4]',
    'actions:',
    '  - name: Bite',
    '    desc: "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage."',
    '```',
    '',
  ].join('\n'),
  'Art/hask.png': PICTURES[0],
  'Art/the nave.PNG': PICTURES[1],
};

/** Every tenth note has a dice table, and each has front matter, four links and about 2,000 characters. */
export function largeVault(count: number): Files {
  const prose = 'The road runs on past the old ford, where the reeds stand higher than a rider. '.repeat(24);
  const noteAt = (at: number) => {
    const links = [1, 7, 49, 343].map((step) => `[[Note ${(at + step) % count}]]`).join(', ');
    const table = at % 10 ? '' : `## Rumours\n| d2 | Rumour |\n|-|-|\n| 1 | Wolves ${at} |\n| 2 | Floods |\n`;
    return `---\ntags: [region${at % 20}]\naliases: [N${at}]\nlevel: ${at % 9}\n---\n${prose}\n\n${links}\n\n${table}`;
  };
  return Object.fromEntries(
    Array.from({ length: count }, (_, at) => [`Region ${at % 20}/Part ${at % 7}/Note ${at}.md`, noteAt(at)]),
  );
}
