/** What prep needs to know of the game's foes, beside the ready ones. */

import type { Foes } from '../../../rules/system/foes';
import { heldIn } from '../../../rules/system/printed-figures';
import { scoreBonus } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import { FEET_A_TILE, tilesIn } from '../words/scores';
import { difficultyOf, strengthOf } from './difficulty';
import { tagsOf } from './habitats';
import { RECIPE } from './recipe';

export const FOE_RULES: Omit<Foes<Sheet>, 'ready'> = {
  recipe: RECIPE,
  printed: {
    damage: heldIn('damage', ({ sheet }) => sheet.damage ?? ''),
    initiative: heldIn('initiative', ({ sheet }) => sheet.initiative ?? scoreBonus(sheet, 'dex')),
    attack: heldIn('attack', ({ sheet }) => sheet.attack ?? 0),
    ac: heldIn('ac', ({ sheet }) => sheet.ac),
    speed: {
      of: ({ sheet }) => tilesIn(sheet.speed),
      traitsFor: (tiles) => ({ speed: String(tiles * FEET_A_TILE) }),
    },
  },
  measure: (creature, house) => ({ strength: strengthOf(creature, house) }),
  difficultyOf,
  tagsOf,
};
