import { tableOf } from '../../support/table';

export const scale = (lines = '') => tableOf('detailed-scale', lines);

/** On Ada's turn, with no field. She is level 1, at +1 to hit with bare hands, and everyone's AC is 9. */
export const duel = (ada = '', ogre = '') =>
  scale(`add Ada party hp=30 init=9 ${ada}
    add Ogre foes hp=100 init=5 ${ogre}
    start`);

/** On Ada's turn. She stands at 2,5 with a battle axe, Bram at 2,8, and the ogre at the tile given. */
export const field = (ogreAt: string, ada = '', before = '') =>
  scale(`field 30x12
    add Ada party hp=30 init=9 primary=battle-axe ${ada} at 2,5
    add Ogre foes hp=100 init=5 at ${ogreAt}
    add Bram party hp=30 init=3 at 2,8
    ${before}
    start`);
