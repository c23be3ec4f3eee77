import { splitWords } from '#shared/language/words';
import { takeOptions } from '#shared/language/options';
import { abilityDesign } from '#shared/features/roster/ability-type';
import { designsOf } from '#shared/prep/workshop';
import { activityFields } from '#shared/rules/activity-text/fields';
import { readActivity } from '#shared/rules/activity-text/typed';
import { TERMS } from '#shared/systems/fifth-edition/words/terms';
import { tableOf, type Table } from '../../support/table';

/** Spells of our own, with the figures of the book's, so that these tests do not depend on the reader. */
const SPELLS: Record<string, string> = {
  Spark: 'spell=0 range=24 ranged vs=ac hit="1d10 fire damage" grows=dice',
  'Grim Beam': 'spell=0 range=24 ranged vs=ac hit="1d10 force damage" grows=rays',
  Darts: 'spell=1 range=24 effect="1d4+1 force damage" rays=3 upcast-targets',
  Ward: 'spell=1 cost=reaction trigger=is-hit timing=action target=self effect="+5 ac until the start of your next turn, stops magic missile"',
  Retort:
    'spell=1 cost=reaction trigger=damaged range=12 save=dex failed="2d10 fire damage" saved="half damage" upcast=1d10',
  Favour: 'spell=1 range=6 targets=3 upcast-targets concentration seconds=60 effect="+1d4 attacks"',
  'Quick Mend': 'spell=1 cost=bonus range=12 effect="heal 1d4" upcast=1d4',
  Doze: 'spell=1 area="circle 4 within 18" catches=everyone only="unless undead" upcast=2d8 effect="pool of 5d8 hp, unconscious for 1 minute"',
  Fan: 'spell=1 area="cone 3" catches=everyone save=dex failed="3d6 fire damage" saved="half damage"',
  Omen: 'spell=1 ritual concentration seconds=600 effect="note: You sense magic"',
  Slick:
    'spell=1 area="area 2 within 12" catches=everyone save=dex zone="prone, difficult terrain" zone-acts=enter,end',
  'Three Rays': 'spell=2 range=24 ranged vs=ac hit="2d6 fire damage" rays=3 upcast-targets',
  Grip: 'spell=2 range=12 save=wis failed="paralyzed save ends" concentration seconds=60 upcast-targets',
  'Ghost Blade':
    'spell=2 cost=bonus range=12 vs=ac hit="1d8 force damage" again=bonus seconds=60 upcast=1d8 upcast-every=2',
  'Pale Light':
    'spell=2 area="circle 1 within 24" catches=everyone save=con zone="2d10 radiant damage" saved="half damage" upcast=1d10 again=action concentration seconds=60',
  Strands:
    'spell=2 area="area 4 within 12" catches=everyone save=dex zone="restrained, difficult terrain" concentration',
  Thorns:
    'spell=2 area="circle 2 within 30" catches=everyone zone="2d4 piercing damage" zone-acts=step concentration',
  Mist: 'spell=1 area="circle 2 within 30" catches=everyone zone="blinded" only="unless undead" concentration',
  'Great Blaze':
    'spell=3 area="circle 4 within 30" catches=everyone save=dex failed="8d6 fire damage" saved="half damage" upcast=1d6',
  Wardens:
    'spell=3 area="radius 3" save=wis zone="3d8 radiant damage, half speed" saved="half damage" zone-follows upcast=1d8 concentration seconds=600',
  Gainsay: 'spell=3 cost=reaction range=12 target=foe effect="counters the spell"',
  Hush: 'spell=3 cost=reaction range=12 save=con failed="counters the spell"',
  Unravel: 'spell=3 range=24 target=anyone effect=dispels',
};

/** Her spell save DC is 15, and her spell attack +7. */
export const ILSE = 'add Ilse party hp=60 ac=12 level=5 int=18 casting=int slots=4,3,2,1,1 init=20';

/** A campaign whose workshop holds the spells above. */
export function withSpells(lines: string, edition = '2014') {
  const table = tableOf('5e', `house edition ${edition}`);
  const designs = Object.entries(SPELLS).map(([name, keys]) => {
    const [, raw] = takeOptions(activityFields(TERMS), splitWords(keys));
    return { id: name, source: 'yours' as const, ...abilityDesign(readActivity(TERMS, { name, ...raw })) };
  });
  designsOf(table.game, 'spell').put('Add spells', ...designs);
  return table.play(lines);
}

export const slots = (table: Table, name = 'Ilse') => Object.values(table.combatant(name).counters).join();

/** The sides of the dice that the latest step threw. */
export const thrown = (table: Table) => table.lastStep.rolls.map(({ sides }) => sides).join();
