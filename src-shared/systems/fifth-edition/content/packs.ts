/** The built-in monsters and spells, and the reader. They are large, so they are loaded only for a campaign of this game. */

import { abilityDesign } from '../../../features/roster/ability-type';
import type { Activity } from '../../../model/activity';
import type { Foe } from '../../../model/foe';
import type { DesignType } from '../../../rules/system/designs';
import type { Foes } from '../../../rules/system/foes';
import type { Reader } from '../../../rules/system/reader';
import { onceFor } from '../../../util/memo';

/** Each pack is JSON, which is parsed when it is first asked for. */
export interface PackTexts {
  foes: string;
  spells: string;
}

interface Loaded {
  reader: Reader;
  texts(): PackTexts;
}

let loaded: Loaded | undefined;

function requireLoaded(): Loaded {
  if (!loaded) throw new Error('Fifth Edition’s content is not loaded. Await its content.load() first.');
  return loaded;
}

/** For a program that is not bundled, such as a test, and so has to bring the packs itself. */
export function supplyPacks(supplied: Loaded): void {
  loaded = supplied;
}

export async function loadPacks(): Promise<void> {
  if (loaded) return;
  const [{ READER }, packs] = await Promise.all([import('../reader'), import('virtual:fifth-edition-packs')]);
  loaded ??= { reader: READER, texts: () => packs.default };
}

export const loadedReader = (): Reader => requireLoaded().reader;

const foesIn = onceFor(({ texts }: Loaded) => JSON.parse(texts().foes) as Foe[]);
const spellsIn = onceFor(({ texts }: Loaded) => JSON.parse(texts().spells) as Activity[]);

const readyFoes = (): readonly Foe[] => foesIn(requireLoaded());
export const readySpells = (): readonly Activity[] => spellsIn(requireLoaded());

const designsOf = onceFor((spells: readonly Activity[]): DesignType['ready'] =>
  spells.map((spell) => ({ ...abilityDesign(spell), source: 'book' })),
);

/** Spreading what these two give would ask for a pack before it is loaded. */
export const withReadyFoes = <Sheet>(rules: Omit<Foes<Sheet>, 'ready'>): Foes<Sheet> => ({
  ...rules,
  addsByName: true,
  get ready() {
    return readyFoes();
  },
});

export const withReadySpells = <Sheet>(type: DesignType<Sheet>): DesignType<Sheet> => ({
  ...type,
  get ready() {
    return designsOf(readySpells());
  },
});
