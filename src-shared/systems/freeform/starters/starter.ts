/** Makes a starting point whose foes are written once, for its bestiary and for its sample fight. */

import { once } from 'es-toolkit';
import type { Values } from '../../../forms/values';
import { BLANK_DEFINITION } from '../../../model/definition';
import { ourFoesIn } from '../../../rules/ready-foes';
import type { Starter } from '../../../rules/system/definable';
import { termsOf } from '../base/terms';
import { readDefinition } from '../checking/reading';

export interface StarterFoe {
  name: string;
  tags: string;
  traits: Values;
  abilities?: ({ name: string } & Values)[];
}

const keysOf = (values: Values): string =>
  Object.entries(values)
    .map(([key, value]) => `${key}="${value}"`)
    .join(' ');

/** The lines of a script that put a foe on these tiles, one on each. */
export function placed({ name, traits, abilities = [] }: StarterFoe, ...tiles: string[]): string {
  const names = tiles.map((_, nth) => (tiles.length === 1 ? `"${name}"` : `"${name} ${nth + 1}"`));
  return [
    `add ${tiles.length} "${name}" foes ${keysOf(traits)}`,
    ...tiles.map((tile, nth) => `place ${names[nth]} ${tile}`),
    ...abilities.map(({ name: called, ...keys }) => `ability ${names.join(' ')} "${called}" ${keysOf(keys)}`),
  ].join('\n');
}

/** The foes are read only when they are asked for, so that a launch does not pay for them. */
export function starter({ sample, ...rest }: Starter, foes: readonly StarterFoe[]): Starter {
  const read = once(() => {
    const foe = ourFoesIn(termsOf(readDefinition(rest.definition, BLANK_DEFINITION, []).definition));
    return foes.map(({ name, tags, traits, abilities = [] }) => foe(name, tags, traits, ...abilities));
  });
  return {
    ...rest,
    sample: {
      ...sample,
      get foes() {
        return read();
      },
    },
  };
}
