import { CHECK_OUTCOME } from '../../play/checks';
import { endEffectsWhere, giveEffect } from '../../play/effects';
import { leaveEndedFight } from '../../play/fight';
import { accepts } from '../../play/procedure';
import type { Ruling } from '../../play/ruling';
import type { Values } from '../../play/state';
import type { Action } from '../../play/system';
import { namesOf } from '../../text';
import type { Character, Sheet } from './sheet';
import { SURPRISE_TARGET } from './skill-tables';
import { attributeTerm, forecastOf, MODIFIER, taskOf, tryTask, type Task } from './task';
import { isAwake } from './wounds';

const startle = (ruling: Ruling<Sheet>, id: string): void =>
  giveEffect(ruling, id, { name: 'surprised', source: null, ongoing: null, duration: { kind: 'lasting' } });

export function springSurprise(ruling: Ruling<Sheet>): void {
  for (const { id } of ruling.state.creatures)
    if (ruling.state.fight.surprised.includes(id)) startle(ruling, id);
}

/** Surprise to which the DM gave a duration of its own keeps that. */
export const endSurprise = (ruling: Ruling<Sheet>): void =>
  endEffectsWhere(ruling, ({ name, duration }) => name === 'surprised' && duration.kind === 'lasting');

const noticing = (creature: Character, options: Values): Task =>
  taskOf([{ label: 'Surprise', value: SURPRISE_TARGET }], [attributeTerm(creature, 'cg')], options);

export const notice: Action<Sheet> = {
  key: 'notice',
  label: 'Surprise check',
  help: 'Each makes a Cognizance check against 25, and is surprised on a failure.',
  shortcut: 'U',
  targeted: true,
  collective: true,
  atLeisure: true,
  relevant: () => false,
  options: [MODIFIER, CHECK_OUTCOME],
  forecast: ({ house }, { options }, target) => forecastOf(house, noticing(target, options)),
  perform(ruling, { targets, options }) {
    leaveEndedFight(
      ruling,
      targets.map(({ id }) => id),
    );
    ruling.name(`Surprise check for ${namesOf(targets)}`);
    for (const target of targets) {
      const { id, name } = target;
      const alert =
        isAwake(target) &&
        tryTask(ruling, target, `${name}’s surprise check`, noticing(target, options)).success;
      if (accepts(ruling, { type: 'MARK_SURPRISE' })) {
        const others = ruling.state.fight.surprised.filter((other) => other !== id);
        ruling.emit({ type: 'surpriseSet', surprised: alert ? others : [...others, id] });
        if (!alert) ruling.tell({ text: `${name} is surprised`, about: [id] });
      } else if (!alert) startle(ruling, id);
    }
  },
};
