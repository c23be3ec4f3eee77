import { formulaText, parseFormula } from '../dice/notation';
import { chanceOfAtLeast } from '../dice/odds';
import { refuse } from '../refusal';
import { figure } from '../text';
import type { CommandOf } from './commands';
import { choicesOf, readFields, type Field } from './fields';
import type { Ruling } from './ruling';
import type { PlayState, Value } from './state';
import type { Forecast, PlannedRoll, RuleSystem } from './system';
import { makeRoll, planned, plannedFormula, totalLine, type MadeRoll } from './working';

export const CHECK_OUTCOME: Field = {
  key: 'outcome',
  label: 'Outcome',
  kind: 'choice',
  blank: 'by the roll',
  choices: choicesOf({ success: 'Success', failure: 'Failure' }),
  rare: true,
};

export const CHECK_FIELDS: readonly Field[] = [
  {
    key: 'target',
    label: 'Difficulty',
    aliases: ['difficulty', 'dc'],
    kind: 'number',
    min: -999,
    max: 999,
    blank: 'none',
  },
  { key: 'skill', label: 'Skill', aliases: ['stat'], kind: 'number', min: -999, max: 999, blank: '0' },
  { key: 'mod', label: 'DM’s modifier', kind: 'number', min: -999, max: 999, blank: '0' },
  CHECK_OUTCOME,
];

function planCheck(
  system: RuleSystem,
  state: PlayState,
  command: CommandOf<'check'>,
): PlannedRoll & { target?: number; outcome?: Value } {
  const { target, skill = 0, mod = 0, outcome } = readFields(CHECK_FIELDS, command.options);
  const { dice, bonuses } = system.check(state.house);
  return {
    dice,
    outcome,
    bonuses: [
      ...bonuses,
      { label: 'Skill', value: Number(skill) },
      { label: 'DM’s modifier', value: Number(mod) },
    ],
    ...(target !== undefined && { target: Number(target) }),
  };
}

export function forecastRoll(plan: PlannedRoll, target: number, against: string): Forecast {
  const formula = plannedFormula(plan);
  return {
    chance: chanceOfAtLeast(formula, target),
    summary: `${formulaText(formula)} against ${against} ${figure(target)}`,
    bonuses: plan.bonuses,
  };
}

export function forecastCheck(
  system: RuleSystem,
  state: PlayState,
  command: CommandOf<'check'>,
): Forecast | null {
  const plan = planCheck(system, state, command);
  return plan.target === undefined ? null : forecastRoll(plan, plan.target, 'difficulty');
}

export function decree<Sheet>(ruling: Ruling<Sheet>): void {
  ruling.emit({ type: 'overruled', reason: 'The outcome is decreed, not rolled.' });
}

/** Records and tells a roll against a difficulty, which a tie meets. Gives the margin, which a decree only just turns. */
export function settleCheck<Sheet>(
  ruling: Ruling<Sheet>,
  { total, lines }: Pick<MadeRoll, 'total' | 'lines'>,
  target: number,
  title: string,
  about: string[],
  outcome?: Value,
): number {
  if (outcome) decree(ruling);
  const success = outcome ? outcome === 'success' : total >= target;
  const margin = success ? Math.max(0, total - target) : Math.min(-1, total - target);
  ruling.emit({ type: 'rolled', roll: { total, success, margin } });
  ruling.tell({
    text: `${title} ${success ? 'succeeds' : 'fails'}`,
    aside: `${figure(total)} vs ${figure(target)}`,
    verdict: success ? 'Success' : 'Failure',
    about,
    working: [[...lines, totalLine(`Against difficulty ${figure(target)}`, total)]],
  });
  return margin;
}

export function makeCheck<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'check'>): void {
  const actor = command.actor === undefined ? undefined : ruling.creature(command.actor);
  const { target, outcome, ...plan } = planCheck(ruling.system, ruling.state, command);
  const title = actor ? `${actor.name}’s check` : 'A check';
  const about = actor ? [actor.id] : [];
  if (outcome && target === undefined) refuse('A check with no difficulty has no outcome to decree.');
  ruling.name(title);
  const { total, lines } = makeRoll(ruling, plan, {
    purpose: 'check',
    subject: actor?.id ?? null,
    label: title,
  });
  if (target === undefined) {
    ruling.emit({ type: 'rolled', roll: { total, success: null, margin: null } });
    ruling.tell({
      text: title,
      aside: figure(total),
      about,
      working: [[...lines, totalLine('Total', total)]],
    });
    return;
  }
  settleCheck(ruling, { total, lines }, target, title, about, outcome);
}

export function rollFormula<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'roll'>): void {
  const formula = parseFormula(command.formula);
  const title = `Roll ${formulaText(formula)}`;
  ruling.name(title);
  const { total, lines } = makeRoll(ruling, planned(formula), {
    purpose: 'roll',
    subject: null,
    label: title,
  });
  ruling.emit({ type: 'rolled', roll: { total, success: null, margin: null } });
  ruling.tell({
    text: title,
    aside: figure(total),
    about: [],
    working: [[...lines, totalLine('Total', total)]],
  });
}
