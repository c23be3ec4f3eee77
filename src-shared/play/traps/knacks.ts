import { chanceOfAtLeast } from '../../dice/odds';
import { figure, sum } from '../../text';
import { showsFaces } from '../called-dice';
import { CHECK_OUTCOME, decree, forecastRoll } from '../checks';
import type { Line } from '../facts';
import type { Field } from '../fields';
import type { Ruling } from '../ruling';
import type { Creature, PlayState, Values } from '../state';
import type { Forecast, PlannedRoll, RuleSystem } from '../system';
import { bonusLines, makeRoll, plannedFormula, totalLine, totalOf, type MadeRoll } from '../working';
import type { Hazards, KnackKey } from './hazards';

export const CALLED_TOTAL: Field = {
  key: 'total',
  label: 'Total',
  help: 'What the player called out, in place of dice.',
  kind: 'number',
  min: -99,
  max: 999,
  blank: 'by the dice',
};

export const KNACK_FIELDS: readonly Field[] = [
  { key: 'mod', aliases: ['modifier'], label: 'Modifier', kind: 'number', min: -99, max: 99, blank: '+0' },
  CALLED_TOTAL,
  CHECK_OUTCOME,
];

/** One roll, which can be held against any number of difficulties. */
export interface Effort {
  total: number;
  lines: Line[];
  /** Set where a decree or the dice settle it, whatever the difficulty. */
  settled?: boolean;
}

export const meets = ({ total, settled }: Pick<Effort, 'total' | 'settled'>, difficulty: number): boolean =>
  settled ?? total >= difficulty;

export const decreedBy = ({ outcome }: Values): Pick<Effort, 'settled'> =>
  outcome ? { settled: outcome === 'success' } : {};

function planOf<Sheet>(
  { hazards }: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  actor: Creature<Sheet>,
  key: KnackKey,
  { mod = 0 }: Values,
): PlannedRoll {
  const { dice, bonuses } = hazards[key].plan(state, actor);
  return { dice, bonuses: [...bonuses, { label: 'DM’s modifier', value: Number(mod) }] };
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

export function botchIn<Sheet>(ruling: Ruling<Sheet>, roll: MadeRoll): Line | undefined {
  const { botch } = ruling.system.hazards;
  return botch && showsFaces(ruling, roll, botch.faces) ? { label: botch.text } : undefined;
}

export function forecastKnack<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  actor: Creature<Sheet>,
  key: KnackKey,
  difficulty: number,
  options: Values = {},
): Forecast {
  const plan = planOf(system, state, actor, key, options);
  const objection = system.hazards[key].objection?.(state, actor, difficulty);
  return {
    ...forecastRoll(plan, difficulty, 'difficulty'),
    chance: objection ? 0 : chanceOfMeeting(system.hazards, plan, difficulty),
    ...(objection && { objection }),
  };
}

/** Rolls, and tells of nothing. `options` are those of `KNACK_FIELDS`. */
export function rollKnack<Sheet>(
  ruling: Ruling<Sheet>,
  actor: Creature<Sheet>,
  key: KnackKey,
  options: Values = {},
  purpose: string = key,
): Effort {
  const { system, state } = ruling;
  const { name, houseDefault } = system.hazards[key];
  const decreed = decreedBy(options);
  if (options.outcome) decree(ruling);
  if (options.total !== undefined) {
    const [called, mod] = [Number(options.total), Number(options.mod ?? 0)];
    const lines = [
      { label: `${name}, as called out`, value: figure(called) },
      ...bonusLines([{ label: 'DM’s modifier', value: mod }]),
    ];
    return { total: called + mod, lines, ...decreed };
  }
  const roll = makeRoll(ruling, planOf(system, state, actor, key, options), {
    purpose,
    subject: actor.id,
    label: `${actor.name}’s ${name}`,
  });
  const botch = botchIn(ruling, roll);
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

/** Records and tells an effort against one difficulty. It gives no verdict, since players would see that. */
export function tellEffort<Sheet>(
  ruling: Ruling<Sheet>,
  actor: Creature,
  effort: Effort,
  difficulty: number,
  texts: { success: string; failure: string },
): boolean {
  const { total, lines } = effort;
  const success = meets(effort, difficulty);
  ruling.emit({ type: 'rolled', roll: { total, success, margin: total - difficulty } });
  ruling.tell({
    text: success ? texts.success : texts.failure,
    aside: `${figure(total)} vs ${figure(difficulty)}`,
    about: [actor.id],
    working: [[...lines, totalLine(`Against difficulty ${figure(difficulty)}`, total)]],
  });
  return success;
}

/** Objects if a rule forbids it, rolls, and tells of it, as for a lock or a stuck door. */
export function tryKnack<Sheet>(
  ruling: Ruling<Sheet>,
  actor: Creature<Sheet>,
  key: KnackKey,
  difficulty: number,
  texts: { success: string; failure: string },
  options: Values = {},
): boolean {
  const objection = ruling.system.hazards[key].objection?.(ruling.state, actor, difficulty);
  if (objection) ruling.object(objection);
  return tellEffort(ruling, actor, rollKnack(ruling, actor, key, options), difficulty, texts);
}
