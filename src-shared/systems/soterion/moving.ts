import { bearing, COMPASS, type Bearing } from '../../field/compass';
import { squareAt } from '../../field/geometry';
import type { Field } from '../../play/fields';
import { requireTurn } from '../../play/fight';
import { lawfulRoute } from '../../play/routes';
import { fieldOf } from '../../play/space';
import type { Values } from '../../play/state';
import { houseNumber, type Action, type Gait } from '../../play/system';
import { tread } from '../../play/traps/meeting';
import { refuse } from '../../refusal';
import { capitalised, counted } from '../../text';
import { USUAL_SPEED } from './house';
import { changePosture } from './posture';
import type { Character, Sheet } from './sheet';
import { isAwake, requireAwake } from './wounds';

export const speedOf = ({ speed }: Sheet, house: Values): number =>
  speed === '' ? houseNumber(house, USUAL_SPEED) : speed;

const gaitOf = ({ sheet }: Character, house: Values): Gait => ({
  allowance: speedOf(sheet, house),
  provokes: false,
});

const facingField = (blank: string): Field => ({
  key: 'facing',
  label: 'Facing',
  kind: 'choice',
  blank,
  choices: COMPASS.map((value) => ({ value, label: capitalised(value) })),
});

const isOnTheField = (actor: Character): boolean => actor.at !== null && isAwake(actor);

export const move: Action<Sheet> = {
  key: 'move',
  label: 'Move',
  help: 'Crosses the field, and ends facing the way it went unless you choose another.',
  shortcut: 'M',
  targeted: false,
  options: [facingField('the way it went')],
  relevant: isOnTheField,
  aim: ({ house }, actor) => ({ kind: 'path', gait: gaitOf(actor, house) }),
  perform(ruling, { actor, tiles, options }) {
    fieldOf(ruling.state);
    ruling.name(`${actor.name} moves`);
    requireTurn(ruling, actor);
    requireAwake(ruling, actor);
    const { path } = lawfulRoute(ruling, actor, gaitOf(actor, ruling.state.house), tiles);
    tread(ruling, actor.id, path, {
      arrived(walked) {
        const [from, to] = [actor.at, ...walked].slice(-2).map((tile) => tile && squareAt(tile));
        const facing =
          (options.facing as Bearing | undefined) ?? (from && to && bearing(from, to)) ?? 'south';
        changePosture(ruling, actor, { facing });
        ruling.tell({
          text: `${actor.name} moves ${counted(walked.length, 'tile')}`,
          aside: `facing ${facing}`,
          about: [actor.id],
        });
      },
    });
  },
};

export const face: Action<Sheet> = {
  key: 'face',
  label: 'Face',
  help: 'Turns a creature on the spot. North is the top of the field.',
  shortcut: 'O',
  targeted: false,
  options: [facingField('choose')],
  relevant: isOnTheField,
  perform(ruling, { actor, options }) {
    fieldOf(ruling.state);
    const facing = (options.facing as Bearing | undefined) ?? refuse('Say which way, such as east.');
    ruling.announce(`${actor.name} faces ${facing}`, [actor]);
    changePosture(ruling, actor, { facing });
  },
};
