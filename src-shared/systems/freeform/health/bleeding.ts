/** The fallen lose health each round, in a fight and outside one, until a condition stops that. */

import { bestRoll } from '../../../dice/notation';
import type { PlayState } from '../../../model/state';
import { isAttendedFirst } from '../../../rules/bleeding';
import { makeRoll, plannedFormula } from '../../../rules/breakdown';
import type { StepContext } from '../../../rules/context';
import { dealDamage } from '../../../rules/damage';
import { endEffectsWhere } from '../../../rules/effects';
import type { Dying } from '../../../rules/system/rests';
import { normalized } from '../../../util/text';
import type { DefinedGame } from '../base/game';
import type { Combatant, Sheet } from '../base/sheet';
import { giveCondition } from './conditions';
import { isFallen } from './life';

const FELL = 'fell in fight ';

/** A fall is noted for each fight, since a hero can go back to a paused one. It counts from 1, as 0 is not stored. */
const fallKey = ({ fight }: PlayState): string => FELL + fight.number;
const thisRound = ({ fight }: PlayState): number => fight.roundsBegun + 1;

function isBleeding({ definition: { health }, formulas }: DefinedGame, creature: Combatant): boolean {
  if (!isFallen(creature) || creature.hp > 0) return false;
  const stopper = normalized(health.stoppedBy);
  if (creature.effects.some(({ name }) => normalized(name) === stopper)) return false;
  return bestRoll(plannedFormula(formulas.roll(health.bleeds, creature))) > 0;
}

/** Notes the round of each fall, and ends what stops the bleeding for those who have woken or died. */
export function noteFalls(ctx: StepContext<Sheet>, { definition: { health } }: DefinedGame): void {
  const { state } = ctx;
  const stopper = normalized(health.stoppedBy);
  for (const creature of state.creatures) {
    const { id, counters } = creature;
    if (isFallen(creature)) {
      const key = fallKey(state);
      ctx.setCounter(creature, key, Math.min(counters[key] ?? Infinity, thisRound(state)));
      continue;
    }
    for (const key in counters) {
      if (!key.startsWith(FELL)) continue;
      ctx.setCounter(creature, key, 0);
      endEffectsWhere(ctx, ({ name }, bearer) => bearer.id === id && normalized(name) === stopper);
    }
  }
}

function bleed(ctx: StepContext<Sheet>, { definition, formulas }: DefinedGame, creature: Combatant): void {
  const { id, name } = creature;
  const roll = formulas.roll(definition.health.bleeds, creature);
  const { total, dice, lines } = makeRoll(ctx, roll, {
    purpose: 'bleeding',
    subject: id,
    label: `${name}’s bleeding`,
  });
  dealDamage(ctx, {
    target: id,
    parts: [{ amount: Math.max(0, total), lines: dice.length > 0 ? lines : [] }],
    by: null,
    manner: 'bleeding',
    entry: () => ({ text: `${name} bleeds`, about: [id] }),
  });
}

/** The work of a round's upkeep, or nothing in a game that has none. */
export function upkeepOf(game: DefinedGame): ((ctx: StepContext<Sheet>) => void) | undefined {
  const { bleeds, bleedsAtOnce } = game.definition.health;
  if (bleeds === '') return undefined;
  return (ctx) => {
    noteFalls(ctx, game);
    const { state } = ctx;
    for (const creature of state.creatures) {
      if (!isBleeding(game, creature)) continue;
      if (bleedsAtOnce || creature.counters[fallKey(state)] !== thisRound(state)) bleed(ctx, game, creature);
    }
  };
}

export function dyingOf(game: DefinedGame): Dying<Sheet> | undefined {
  const { bleeds, stoppedBy, deadAt } = game.definition.health;
  if (bleeds === '') return undefined;
  const offerHelp = (ctx: StepContext<Sheet>, hero: Combatant): void => {
    if (!isBleeding(game, hero)) return;
    const detail = `Unless ${normalized(stoppedBy)}, ${hero.name} loses ${bleeds} each round.`;
    if (isAttendedFirst(ctx, hero, detail)) giveCondition(ctx, hero.id, stoppedBy);
  };
  return {
    // Bleeding that cannot kill would fill a night with rounds, so outside a fight it stops at minus the maximum.
    is: (creature) => isBleeding(game, creature) && (deadAt !== '' || creature.hp > -creature.maxHp),
    ...(stoppedBy !== '' && { offerHelp }),
    round: (ctx, creature) => bleed(ctx, game, creature),
  };
}
