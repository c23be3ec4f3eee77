import { endEffectsWhere } from '../../play/effects';
import { setHp, settleHarm } from '../../play/health';
import type { Dying } from '../../play/passing-time';
import type { Ruling } from '../../play/ruling';
import type { Creature, PlayState } from '../../play/state';
import type { Action } from '../../play/system';
import { refuse } from '../../refusal';
import { counted, fromTo, namesOf } from '../../text';
import { HOUSE, isOn } from './house';
import { changePosture, postureOf } from './posture';
import type { Sheet } from './sheet';
import { DEAD_AT, giveStatus, has, isUnconscious } from './statuses';

export const isBleeding = (creature: Creature): boolean =>
  isUnconscious(creature) && creature.hp <= 0 && !has(creature, 'attended');

export const bleedsThisRound = ({ fight, house }: PlayState, creature: Creature): boolean =>
  isBleeding(creature) &&
  (postureOf(creature).fellIn !== fight.roundsBegun || isOn(house, HOUSE.bleedAtOnce));

/** Notes the round of each fall, and ends the care of those who have woken or died. */
export function noteFalls(ruling: Ruling<Sheet>): void {
  const { creatures, fight } = ruling.state;
  for (const creature of creatures) {
    const noted = postureOf(creature).fellIn;
    const fellIn = isUnconscious(creature) ? Math.min(noted ?? Infinity, fight.roundsBegun) : null;
    if (fellIn !== noted) changePosture(ruling, creature, { fellIn });
  }
  endEffectsWhere(ruling, ({ name }, bearer) => name === 'attended' && !isUnconscious(bearer));
}

function loseHitPoint(ruling: Ruling<Sheet>, creature: Creature): void {
  const { id, name, hp } = creature;
  setHp(ruling, creature, hp - 1, null);
  ruling.tell({ text: `${name} bleeds, unattended`, aside: fromTo(hp, hp - 1), about: [id] });
  settleHarm(ruling, id);
}

export function bleed(ruling: Ruling<Sheet>): void {
  noteFalls(ruling);
  const { state } = ruling;
  for (const creature of state.creatures)
    if (bleedsThisRound(state, creature)) loseHitPoint(ruling, creature);
}

function offerHelp(ruling: Ruling<Sheet>, hero: Creature): void {
  if (!isBleeding(hero)) return;
  const answer = ruling.ask({
    key: `attend ${hero.id}`,
    about: hero.id,
    label: `Does anyone attend ${hero.name}?`,
    detail: `Unattended, ${hero.name} bleeds to death in ${counted(hero.hp - DEAD_AT, 'round')}.`,
    choices: [
      { value: 'no', label: 'Nobody does' },
      { value: 'attend', label: 'Attend first' },
    ],
  });
  if (answer === 'attend') giveStatus(ruling, hero, 'attended');
}

export const DYING: Dying<Sheet> = { is: isBleeding, offerHelp, round: loseHitPoint };

export const attend: Action<Sheet> = {
  key: 'attend',
  label: 'Attend',
  help: 'Stops the unconscious losing hit points. It needs no roll and heals nothing.',
  shortcut: 'O',
  targeted: true,
  collective: true,
  options: [{ key: 'stop', label: 'Stop attending', kind: 'toggle' }],
  relevant: (_actor, { creatures }) => creatures.some(isUnconscious),
  perform(ruling, { targets, options }) {
    const fallen = targets.filter(isUnconscious);
    if (fallen.length === 0) refuse('Only the unconscious need attending.');
    if (!options.stop) {
      ruling.name(`Attend ${namesOf(fallen)}`);
      for (const creature of fallen) giveStatus(ruling, creature, 'attended');
      return;
    }
    if (!fallen.some((creature) => has(creature, 'attended')))
      refuse(`Nobody is attending ${namesOf(fallen)}.`);
    ruling.name(`Leave ${namesOf(fallen)} unattended`);
    endEffectsWhere(
      ruling,
      ({ name }, bearer) => name === 'attended' && fallen.some(({ id }) => id === bearer.id),
    );
  },
};
