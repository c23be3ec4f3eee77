import { succeeds } from '../../model/outcome';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere } from '../../rules/effects';
import type { Action } from '../../rules/system/actions';
import { houseValue } from '../../rules/system/house-rules';
import type { Test } from '../../rules/system/tests';
import { breakdownOf, judgeTest, rollTest, scoreOf } from '../../rules/test';
import { refuse } from '../../util/refusal';
import { formatNumber } from '../../util/text';
import { HOUSE } from './house';
import { D20 } from './initiative';
import { dexterityOf, type Combatant, type Sheet } from './sheet';
import { giveStatus, has } from './statuses';
import { isTurnProper, requireAction } from './windows';

export function sufferFumble(ctx: StepContext<Sheet>, actor: Combatant): void {
  const outcome = ctx.ask({
    key: `fumble ${actor.id}`,
    label: `${actor.name} fumbles`,
    detail: 'Which of the two it is, is your call.',
    about: actor.id,
    choices: [
      { value: 'prone', label: 'Knocked down' },
      { value: 'drop', label: 'Drops the weapon' },
    ],
  });
  giveStatus(ctx, actor, outcome === 'prone' ? 'prone' : 'disarmed');
}

/** The check is not recorded, so the attack stays the step's roll. */
export function checkForFumble(ctx: StepContext<Sheet>, actor: Combatant): void {
  const needed = houseValue(ctx.state.house, HOUSE.fumbleTarget);
  const test: Test = {
    kind: 'check',
    roll: { dice: D20, bonuses: [dexterityOf(actor)] },
    against: { label: 'a fumble, at', value: needed },
  };
  const dice = rollTest(ctx, test, {
    purpose: 'fumble check',
    subject: actor.id,
    label: `${actor.name}’s Dexterity check`,
    detail: `A natural 1. A total of ${formatNumber(needed)} or more avoids the fumble.`,
  });
  const result = judgeTest(ctx, test, dice);
  ctx.tell({
    text: `${actor.name} ${succeeds(result.outcome) ? 'avoids a fumble' : 'fumbles'}`,
    aside: scoreOf(result),
    about: [actor.id],
    breakdown: breakdownOf(result),
  });
  if (!succeeds(result.outcome)) sufferFumble(ctx, actor);
}

const recovery = (
  status: 'prone' | 'disarmed',
  deed: string,
): Omit<Action<Sheet>, 'key' | 'label' | 'help'> => ({
  targeted: false,
  options: [],
  relevant: (actor, state) => has(actor, status) && isTurnProper(state),
  perform(ctx, { actor }) {
    if (!has(actor, status)) refuse(`${actor.name} is not ${status}.`);
    ctx.name(`${actor.name} ${deed}`);
    requireAction(ctx, actor);
    endEffectsWhere(ctx, ({ name }, { id }) => id === actor.id && name === status);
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
