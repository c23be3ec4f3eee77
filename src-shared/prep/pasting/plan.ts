/** What storing the blocks would do, with the DM's changes laid over them, and the storing itself. */

import { dequal } from 'dequal';
import { abilityDesign } from '../../features/roster/ability-type';
import { plainTraits } from '../../features/roster/foe-sheet';
import { readName } from '../../features/roster/roster';
import type { Played } from '../../model/activity';
import type { FoeDesign } from '../../model/foe';
import { onceFor } from '../../util/memo';
import { refuse } from '../../util/refusal';
import { allOf, counted, normalized } from '../../util/text';
import { bestiaryOf, foeIndexOf } from '../bestiary';
import { noteOn, putNoted } from '../bestiary-edits';
import type { Campaign } from '../binder';
import { LONGEST_PROSE } from '../notes';
import { paragraphs } from '../prose';
import { designsOf, type Design } from '../workshop';
import { playedOfEntry, problemWith, type Block } from './blocks';

export interface Changes {
  /** By the key of the block. */
  mended: Readonly<Record<string, FoeDesign>>;
  leftOut: readonly string[];
}

export interface Planned extends Block {
  /** A `repeated` block gives way to a later one of its name. */
  fate: 'new' | 'replaces' | 'left out' | 'repeated' | 'bad';
  /** The id of the foe or spell that has its name. */
  namesake: string | undefined;
  played: Record<Played, number>;
}

const spellKeyOf = ({ system }: Campaign): string => system.content.spells?.designType ?? '';

export const isStored = ({ fate }: Planned): boolean => fate === 'new' || fate === 'replaces';

const countsOf = onceFor(({ design, entries }: Block): Planned['played'] => {
  const counts = { whole: 0, part: 0, text: 0 };
  for (const entry of entries) {
    const played = playedOfEntry(design, entry);
    if (played) counts[played]++;
  }
  return counts;
});

export function planPaste(
  campaign: Campaign,
  blocks: readonly Block[],
  { mended, leftOut }: Changes,
): Planned[] {
  const foes = foeIndexOf(campaign);
  const spells = new Map(
    designsOf(campaign, spellKeyOf(campaign)).all.map(({ id, raw }) => [normalized(raw.name ?? ''), id]),
  );
  const out = new Set(leftOut);
  const taken = new Set<string>();
  return blocks
    .toReversed()
    .map((read): Planned => {
      const design = mended[read.key];
      const block = design
        ? { ...read, design, problem: problemWith(campaign.system, read.kind, design) }
        : read;
      const name = normalized(block.design.name);
      const namesake = block.kind === 'foe' ? foes.named(name)?.id : spells.get(name);
      const planned = { ...block, namesake, played: countsOf(block) };
      if (out.has(block.key)) return { ...planned, fate: 'left out' };
      if (block.problem) return { ...planned, fate: 'bad' };
      if (taken.has(`${block.kind} ${name}`)) return { ...planned, fate: 'repeated' };
      taken.add(`${block.kind} ${name}`);
      return { ...planned, fate: namesake ? 'replaces' : 'new' };
    })
    .reverse();
}

/** Such as "2 foes and 1 spell". */
export function storedText(plan: readonly Planned[]): string {
  const stored = plan.filter(isStored);
  return allOf(
    (['foe', 'spell'] as const).flatMap((noun) => {
      const { length } = stored.filter(({ kind }) => kind === noun);
      return length > 0 ? counted(length, noun) : [];
    }),
  );
}

/** What the DM wrote about a foe that is replaced is kept. */
const joinedNote = (mine: string, read: string): string =>
  mine.includes(read) ? mine : paragraphs(mine, read).slice(0, LONGEST_PROSE);

/** Stores a plan as one undo, of the Bestiary or else of the Workshop's spells, and gives the id of the first thing. */
export function storePaste(
  campaign: Campaign,
  plan: readonly Planned[],
  home: 'bestiary' | 'workshop',
): string {
  const bad = plan.find(({ fate }) => fate === 'bad');
  if (bad) refuse(`${bad.design.name}: ${bad.problem} Mend it, or leave it out.`);
  const stored = plan.filter(isStored);
  if (stored.length === 0) refuse('There is nothing to store.');
  const title = `Paste ${stored.length === 1 ? stored[0]?.design.name : storedText(plan)}`;
  const type = spellKeyOf(campaign);
  const workshop = designsOf(campaign, type);
  const spells = stored.flatMap(({ kind, design, namesake }, nth): Design[] =>
    kind === 'spell'
      ? design.abilities.map((spell) => ({
          id: namesake ?? workshop.newId(nth),
          ...abilityDesign(spell),
          source: 'yours',
        }))
      : [],
  );
  if (home === 'workshop') {
    workshop.commit(workshop.editToPut(title, spells));
    return spells[0]?.id ?? '';
  }
  const foes = stored.flatMap(({ kind, design, namesake, note }, nth) => {
    if (kind !== 'foe') return [];
    const id = namesake ?? bestiaryOf(campaign).newId(nth);
    const traits = plainTraits(campaign.system, design.traits);
    const foe = { ...design, name: readName(design.name), traits, id, archived: false, ours: false };
    return { foe, note: joinedNote(noteOn(campaign, foe), note) };
  });
  const changed = spells.filter((spell) => !dequal(spell, workshop.get(spell.id)));
  putNoted(
    campaign,
    title,
    foes,
    changed.map((now) => ({ type, was: workshop.get(now.id) ?? null, now })),
  );
  return foes[0]?.foe.id ?? '';
}
