import { endEffectsWhere } from '../../play/effects';
import type { Ruling } from '../../play/ruling';
import { houseNumber, type Action } from '../../play/system';
import { makeRoll, totalLine } from '../../play/working';
import { refuse } from '../../refusal';
import { figure } from '../../text';
import { HOUSE } from './house';
import { D20 } from './initiative';
import { dexterityOf, type Combatant, type Sheet } from './sheet';
import { giveStatus, has } from './statuses';
import { isTurnProper, requireAction } from './windows';

export function sufferFumble(ruling: Ruling<Sheet>, actor: Combatant): void {
  const outcome = ruling.ask({
    key: `fumble ${actor.id}`,
    label: `${actor.name} fumbles`,
    detail: 'Which of the two it is, is your call.',
    about: actor.id,
    choices: [
      { value: 'prone', label: 'Knocked down' },
      { value: 'drop', label: 'Drops the weapon' },
    ],
  });
  giveStatus(ruling, actor, outcome === 'prone' ? 'prone' : 'disarmed');
}

export function checkForFumble(ruling: Ruling<Sheet>, actor: Combatant): void {
  const needed = houseNumber(ruling.state.house, HOUSE.fumbleTarget);
  const { total, lines } = makeRoll(
    ruling,
    { dice: D20, bonuses: [dexterityOf(actor)] },
    {
      purpose: 'fumble check',
      subject: actor.id,
      label: `${actor.name}’s Dexterity check`,
      detail: `A natural 1. A total of ${figure(needed)} or more avoids the fumble.`,
    },
  );
  ruling.tell({
    text: `${actor.name} ${total >= needed ? 'avoids a fumble' : 'fumbles'}`,
    aside: `${figure(total)} vs ${figure(needed)}`,
    about: [actor.id],
    working: [[...lines, totalLine(`Dexterity check, needing ${figure(needed)}`, total)]],
  });
  if (total < needed) sufferFumble(ruling, actor);
}

const recovery = (
  status: 'prone' | 'disarmed',
  deed: string,
): Omit<Action<Sheet>, 'key' | 'label' | 'help'> => ({
  targeted: false,
  options: [],
  relevant: (actor, state) => has(actor, status) && isTurnProper(state),
  perform(ruling, { actor }) {
    if (!has(actor, status)) refuse(`${actor.name} is not ${status}.`);
    ruling.name(`${actor.name} ${deed}`);
    requireAction(ruling, actor);
    endEffectsWhere(ruling, ({ name }, { id }) => id === actor.id && name === status);
  },
});

export const stand: Action<Sheet> = {
  ...recovery('prone', 'stands up'),
  key: 'stand',
  label: 'Stand up',
  help: 'Ends prone. What it costs is your call.',
  shortcut: 'U',
};

export const pickUp: Action<Sheet> = {
  ...recovery('disarmed', 'picks up the weapon'),
  key: 'pickup',
  label: 'Pick up weapon',
  help: 'Takes back a dropped weapon. What it costs is your call.',
  shortcut: 'W',
};
