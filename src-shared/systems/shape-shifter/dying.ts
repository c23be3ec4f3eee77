/** Death and Dying: an unconscious creature that lies unattended loses a hit point each round. */

import { defineFields } from '../../forms/define';
import { toggle } from '../../forms/specs';
import type { Creature } from '../../model/creature';
import type { LogEntry } from '../../model/log-entry';
import type { PlayState } from '../../model/state';
import { isAttendedFirst, loseBlood } from '../../rules/bleeding';
import type { StepContext } from '../../rules/context';
import { dealDamage } from '../../rules/damage';
import { endEffectsWhere } from '../../rules/effects';
import { defineAction, type Action } from '../../rules/system/actions';
import type { DamageRules } from '../../rules/system/damage';
import { houseValue } from '../../rules/system/house-rules';
import type { Dying } from '../../rules/system/rests';
import { refuse } from '../../util/refusal';
import { counted, namesOf } from '../../util/text';
import { changeCombatState, combatStateOf } from './combat-state';
import { HOUSE } from './house';
import type { Sheet } from './sheet';
import { DEAD_AT, giveStatus, has, isUnconscious } from './statuses';

export const isBleeding = (creature: Creature): boolean =>
  isUnconscious(creature) && creature.hp <= 0 && !has(creature, 'attended');

export const bleedsThisRound = ({ fight, house }: PlayState, creature: Creature): boolean =>
  isBleeding(creature) &&
  (combatStateOf(creature).fellIn !== fight.roundsBegun || houseValue(house, HOUSE.bleedAtOnce));

/** Notes the round of each fall, and ends `attended` for those who have woken or died. */
export function noteFalls(ctx: StepContext<Sheet>): void {
  const { creatures, fight } = ctx.state;
  for (const creature of creatures) {
    const noted = combatStateOf(creature).fellIn;
    const fellIn = isUnconscious(creature) ? Math.min(noted ?? Infinity, fight.roundsBegun) : null;
    if (fellIn !== noted) changeCombatState(ctx, creature, { fellIn });
  }
  endEffectsWhere(ctx, ({ name }, bearer) => name === 'attended' && !isUnconscious(bearer));
}

/** The only manner of harm in this game is bleeding, which temporary hit points do not stop. */
export const DAMAGE: DamageRules<Sheet> = { take: loseBlood };

function loseHitPoint(ctx: StepContext<Sheet>, { id, name }: Creature): void {
  const entry = (): LogEntry => ({ text: `${name} bleeds, unattended`, about: [id] });
  dealDamage(ctx, { target: id, parts: [{ amount: 1 }], by: null, manner: 'bleeding', entry });
}

export function bleed(ctx: StepContext<Sheet>): void {
  noteFalls(ctx);
  const { state } = ctx;
  for (const creature of state.creatures) if (bleedsThisRound(state, creature)) loseHitPoint(ctx, creature);
}

function offerHelp(ctx: StepContext<Sheet>, hero: Creature): void {
  if (!isBleeding(hero)) return;
  const detail = `Unattended, ${hero.name} bleeds to death in ${counted(hero.hp - DEAD_AT, 'round')}.`;
  if (isAttendedFirst(ctx, hero, detail)) giveStatus(ctx, hero, 'attended');
}

export const DYING: Dying<Sheet> = { is: isBleeding, offerHelp, round: loseHitPoint };

export const attend: Action<Sheet> = defineAction({
  key: 'attend',
  label: 'Attend',
  help: 'Stops the unconscious losing hit points. It needs no roll and heals nothing.',
  shortcut: 'O',
  targeted: true,
  collective: true,
  options: defineFields({ stop: toggle('Stop attending', { default: false }) }),
  relevant: (_actor, { creatures }) => creatures.some(isUnconscious),
  perform(ctx, { targets, options }) {
    const fallen = targets.filter(isUnconscious);
    if (fallen.length === 0) refuse('Only the unconscious need attending.');
    if (!options.stop) {
      ctx.name(`Attend ${namesOf(fallen)}`);
      for (const creature of fallen) giveStatus(ctx, creature, 'attended');
      return;
    }
    if (!fallen.some((creature) => has(creature, 'attended')))
      refuse(`Nobody is attending ${namesOf(fallen)}.`);
    ctx.name(`Leave ${namesOf(fallen)} unattended`);
    endEffectsWhere(
      ctx,
      ({ name }, bearer) => name === 'attended' && fallen.some(({ id }) => id === bearer.id),
    );
  },
});
