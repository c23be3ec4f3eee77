import { upperFirst } from 'es-toolkit';
import type { StandIns } from '../../../rules/system/content';

export const STAND_INS: StandIns = {
  highestLevel: 20,
  at: (level) =>
    ['fighter', 'cleric', 'rogue', 'wizard'].map((name) => ({
      name: upperFirst(name),
      traits: { class: name, level: String(level) },
    })),
};
