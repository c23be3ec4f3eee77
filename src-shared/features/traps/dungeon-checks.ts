import { sum } from 'es-toolkit';
import { chanceOfAtLeast } from '../../dice/odds';
import { defineFields, type Read } from '../../forms/define';
import { int } from '../../forms/specs';
import type { Value, Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import type { Line } from '../../model/log-entry';
import type { PlayState } from '../../model/state';
import {
  bonusLines,
  makeRoll,
  plannedFormula,
  totalLine,
  totalOf,
  type MadeRoll,
} from '../../rules/breakdown';
import { showsFaces } from '../../rules/called-dice';
import { CHECK_OUTCOME, forecastCheck } from '../../rules/checks';
import { decree } from '../../rules/test';
import type { StepContext } from '../../rules/context';
import type { DungeonCheckKey, Hazards } from '../../rules/system/hazards';
import type { Forecast, PlannedRoll } from '../../rules/system/rolls';
import type { RuleSystem } from '../../rules/system/system';
import { formatNumber } from '../../util/text';

export const CALLED_TOTAL = int('Total', -99, 999, {
  key: 'total',
  help: 'What the player called out, in place of dice.',
  blank: 'by the dice',
});

export const DUNGEON_CHECK_FIELDS = defineFields({
  mod: int('Modifier', -99, 99, { aliases: ['modifier'], blank: '+0' }),
  total: CALLED_TOTAL,
  outcome: CHECK_OUTCOME,
});
export type CheckOptions = Read<typeof DUNGEON_CHECK_FIELDS>;

/** One roll, which can be held against any number of difficulties. */
export interface CheckRoll {
  total: number;
  lines: Line[];
  /** Set where a decree or the dice settle it, whatever the difficulty. */
  settled?: boolean;
}

export const meets = (
  { total, settled }: Pick<CheckRoll, 'total' | 'settled'>,
  difficulty: number,
): boolean => settled ?? total >= difficulty;

export const decreedBy = ({ outcome }: { outcome?: Value }): Pick<CheckRoll, 'settled'> =>
  outcome ? { settled: outcome === 'success' } : {};

function planOf(
  { combat: { hazards } }: RuleSystem,
  state: PlayState,
  actor: Creature,
  key: DungeonCheckKey,
  { mod = 0 }: CheckOptions,
): PlannedRoll {
  const { dice, bonuses } = hazards[key].plan(state, actor);
  return { dice, bonuses: [...bonuses, { label: 'DM’s modifier', value: mod }] };
}

/** The exact chance that a roll meets a number, less the faces that always fail. */
function chanceOfMeeting(
  { botch }: Pick<Hazards<unknown>, 'botch'>,
  plan: PlannedRoll,
  target: number,
): number | null {
  const chance = chanceOfAtLeast(plannedFormula(plan), target);
  const lost = botch && sum(botch.faces) + totalOf(plan.bonuses) >= target ? botch.chance : 0;
  return chance === null ? null : chance - lost;
}

export function botchIn(ctx: StepContext, roll: MadeRoll): Line | undefined {
  const { botch } = ctx.system.combat.hazards;
  return botch && showsFaces(ctx, roll, botch.faces) ? { label: botch.text } : undefined;
}

export function forecastDungeonCheck(
  system: RuleSystem,
  state: PlayState,
  actor: Creature,
  key: DungeonCheckKey,
  difficulty: number,
  options: Values = {},
): Forecast {
  const plan = planOf(system, state, actor, key, DUNGEON_CHECK_FIELDS.from(options));
  const objection = system.combat.hazards[key].objection?.(state, actor, difficulty);
  return {
    ...forecastCheck(plan, difficulty),
    chance: objection ? 0 : chanceOfMeeting(system.combat.hazards, plan, difficulty),
    ...(objection && { objection }),
  };
}

/** Rolls a check, and leaves the log to the caller. */
export function rollDungeonCheck(
  ctx: StepContext,
  actor: Creature,
  key: DungeonCheckKey,
  options: CheckOptions = {},
  purpose: string = key,
): CheckRoll {
  const { system, state } = ctx;
  const { name, houseDefault } = system.combat.hazards[key];
  const decreed = decreedBy(options);
  if (options.outcome) decree(ctx);
  if (options.total !== undefined) {
    const { total: called, mod = 0 } = options;
    const lines = [
      { label: `${name}, as called out`, value: formatNumber(called) },
      ...bonusLines([{ label: 'DM’s modifier', value: mod }]),
    ];
    return { total: called + mod, lines, ...decreed };
  }
  const roll = makeRoll(ctx, planOf(system, state, actor, key, options), {
    purpose,
    subject: actor.id,
    label: `${actor.name}’s ${name}`,
  });
  const botch = botchIn(ctx, roll);
  return {
    total: roll.total,
    lines: [
      { label: houseDefault ? `${name} (house default)` : name },
      ...roll.lines,
      ...(botch ? [botch] : []),
    ],
    ...(botch && { settled: false }),
    ...decreed,
  };
}

/** Records and logs a roll against one difficulty. The line has no verdict, since players would see that. */
export function tellCheckRoll(
  ctx: StepContext,
  actor: Creature,
  checkRoll: CheckRoll,
  difficulty: number,
  texts: { success: string; failure: string },
): boolean {
  const { total, lines } = checkRoll;
  const success = meets(checkRoll, difficulty);
  ctx.emit({ type: 'rolled', roll: { total, success, margin: total - difficulty } });
  ctx.tell({
    text: success ? texts.success : texts.failure,
    aside: `${formatNumber(total)} vs ${formatNumber(difficulty)}`,
    about: [actor.id],
    breakdown: [[...lines, totalLine(`Against difficulty ${formatNumber(difficulty)}`, total)]],
  });
  return success;
}

/** Objects if a rule forbids it, rolls, and tells of it, as for a lock or a stuck door. */
export function tryDungeonCheck(
  ctx: StepContext,
  actor: Creature,
  key: DungeonCheckKey,
  difficulty: number,
  texts: { success: string; failure: string },
  options: CheckOptions = {},
): boolean {
  const objection = ctx.system.combat.hazards[key].objection?.(ctx.state, actor, difficulty);
  if (objection) ctx.forbid(objection);
  return tellCheckRoll(ctx, actor, rollDungeonCheck(ctx, actor, key, options), difficulty, texts);
}
