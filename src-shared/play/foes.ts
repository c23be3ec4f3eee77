import { z } from 'zod';
import type { Tile } from '../field/geometry';
import { folded } from '../text';
import type { CommandOf, Typed } from './commands';
import { typedSchema } from './state';
import { formOf, type Field } from './fields';
import type { PrintedFigures } from './printed-figures';
import type { Creature, Values } from './state';

/** A kind of creature as the bestiary keeps it. Play copies it, and never looks back. */
export const foeSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** As `add` takes them. */
  traits: typedSchema,
  abilities: z.array(typedSchema),
  tags: z.array(z.string()),
  archived: z.boolean(),
  /** Made for Retcon, and not taken from a rulebook. */
  ours: z.boolean(),
});
export type Foe = z.infer<typeof foeSchema>;

export type FoeDesign = Pick<Foe, 'name' | 'traits' | 'abilities' | 'tags'>;

/** A game's way to make a foe from a few choices. */
export interface Recipe {
  help: string;
  fields: readonly Field[];
  usual: Typed;
  make(choices: Values): FoeDesign;
}

/** A number from 0 up by which a game makes any foe stronger, such as item level. */
export interface Lever<Sheet = unknown> {
  label: string;
  of(creature: Creature<Sheet>): number;
  /** The traits that raise it, or with a negative number lower it as far as it goes. */
  moved(creature: Creature<Sheet>, by: number): Typed;
}

/** What a game brings to the bestiary. */
export interface Foes<Sheet = unknown> {
  ready: readonly Foe[];
  /** For a game with none ready: whom the example encounter adds to an empty bestiary. */
  example?: Foe;
  recipe?: Recipe;
  /** What tuning turns, beside numbers and hit points. */
  lever?: Lever<Sheet>;
  /** What a spreadsheet's AC, speed and damage come to here. */
  printed?: PrintedFigures<Sheet>;
  /** Roughly what it deals in a round to a middling opponent, and the share of such a one's damage that it takes. */
  measure(creature: Creature<Sheet>, house: Values): { deals: number; takes: number };
}

export const designed = (name: string, tags: string, traits: Values, ...abilities: Values[]): FoeDesign => ({
  name,
  traits: formOf(traits),
  abilities: abilities.map(formOf),
  tags: tags.split(' '),
});

/** A foe that every campaign of a game starts with. Its tags are parted by spaces. */
export function ourFoe(...design: Parameters<typeof designed>): Foe {
  return { id: `ready ${folded(design[0])}`, ...designed(...design), archived: false, ours: true };
}

/** `traits` are laid over the foe's own, as `hidden` is for an ambush. */
export function addCommandFor(
  foe: Foe,
  count: number = 1,
  { traits = {}, near }: { traits?: Typed; near?: Tile } = {},
): CommandOf<'add'> {
  const own = Object.entries(foe.traits).filter(([key]) => !(key in traits));
  return {
    type: 'add',
    name: foe.name,
    count,
    side: 'foes',
    traits: { ...Object.fromEntries(own), ...traits },
    ...(foe.abilities.length > 0 && { abilities: foe.abilities }),
    origin: foe.id,
    ...(near && { near }),
  };
}
