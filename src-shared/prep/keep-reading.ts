/** Stores stat blocks and spells that have been read. */

import { compact } from 'es-toolkit';
import { abilityDesign } from '../features/roster/ability-type';
import { plainTraits } from '../features/roster/foe-sheet';
import { LONGEST_ACTIVITY_NAME } from '../rules/activity-text/check';
import type { ReadFoe, ReadSpell } from '../rules/system/reader';
import { LONGEST_NAME } from '../rules/traits';
import { refuse } from '../util/refusal';
import { allOf, counted, normalized } from '../util/text';
import { bestiaryOf, foeIndexOf, type DesignChange } from './bestiary';
import { putNoted } from './bestiary-edits';
import type { Campaign } from './binder';
import { designsOf } from './workshop';

export interface Chosen {
  foes: readonly Pick<ReadFoe, 'design' | 'note'>[];
  spells: readonly Pick<ReadSpell, 'activity'>[];
}

/** What becomes of one whose name the campaign already has: it takes that one's place, or gets a number. */
export type OnNamesake = 'replace' | 'both';

/** Gives a function that numbers a name which is taken, or which it has given out before. */
function namer(isTaken: (name: string) => unknown, longest: number): (name: string) => string {
  const given = new Set<string>();
  // Each name goes on from its last number, so that a thousand namesakes do not each count from 2.
  const numbers = new Map<string, number>();
  return (wanted) => {
    let name = wanted;
    while (given.has(normalized(name)) || isTaken(name)) {
      const number = (numbers.get(wanted) ?? 1) + 1;
      numbers.set(wanted, number);
      name = `${wanted.slice(0, longest - ` (${number})`.length).trimEnd()} (${number})`;
    }
    given.add(normalized(name));
    return name;
  };
}

function spellChanges(campaign: Campaign, { spells }: Chosen, onNamesake: OnNamesake): DesignChange[] {
  const type = campaign.system.content.spells?.designType;
  if (!type || spells.length === 0) return [];
  const designs = designsOf(campaign, type);
  const mine = new Map(designs.all.map((design) => [normalized(design.raw.name ?? ''), design]));
  const nameFor = namer((name) => onNamesake === 'both' && mine.has(normalized(name)), LONGEST_ACTIVITY_NAME);
  return spells.map(({ activity }, nth) => {
    const name = nameFor(activity.name);
    const was = mine.get(normalized(name)) ?? null;
    const id = was?.id ?? designs.newId(nth);
    return { type, was, now: { id, ...abilityDesign({ ...activity, name }), source: 'yours' } };
  });
}

/** Stores them as one edit of the bestiary, which one undo takes back. Gives the ids and names that they got, in order. */
export function keepReading(
  campaign: Campaign,
  chosen: Chosen,
  onNamesake: OnNamesake = 'replace',
): Record<keyof Chosen, { id: string; name: string }[]> {
  const index = foeIndexOf(campaign);
  const nameFor = namer((name) => onNamesake === 'both' && index.named(name), LONGEST_NAME);
  const noted = chosen.foes.map(({ design, note }, nth) => {
    const name = nameFor(design.name);
    const id = index.named(name)?.id ?? bestiaryOf(campaign).newId(chosen.spells.length + nth);
    const traits = plainTraits(campaign.system, design.traits);
    return { foe: { ...design, id, name, traits, archived: false, ours: false }, note };
  });
  const spells = spellChanges(campaign, chosen, onNamesake);
  const what = compact([noted.length && counted(noted.length, 'foe'), spells.length && counted(spells.length, 'spell')]);
  if (what.length === 0) refuse('There is nothing to import.');
  putNoted(campaign, `Import ${allOf(what)}`, noted, spells);
  return {
    foes: noted.map(({ foe: { id, name } }) => ({ id, name })),
    spells: spells.map(({ now }) => ({ id: now.id, name: now.raw.name ?? '' })),
  };
}
