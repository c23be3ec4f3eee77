import { SYSTEMS } from '#shared/systems/registry';
import { wordyCampaign } from '../../support/wordy-campaign';
import { once } from './target';

export const SYSTEM_IDS = SYSTEMS.map(({ id }) => id);

/** A campaign with something in every lane. It is shared, so play on only with `reloaded()`. */
export const fullTable = once((system: string) => {
  let count = 0;
  const names = new Map<string, string>();
  const name = (what: string) => `${what.split('.')[0].slice(0, 12)}${++count}`;
  return wordyCampaign(system, (what) =>
    what.startsWith('dungeon.') ? name(what) : (names.get(what) ?? names.set(what, name(what)).get(what)!),
  ).table;
});

/** The same, gone on into its dungeon. */
export const exploringTable = once((system: string) =>
  fullTable(system).reloaded().play('end\nnew\nenter\nmarch to 7,3\nrouse room 2'),
);
