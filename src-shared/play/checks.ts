import { formulaText, parseFormula } from '../dice/notation';
import { chanceOfAtLeast } from '../dice/odds';
import { refuse } from '../refusal';
import { figure } from '../text';
import type { CommandOf } from './commands';
import { choicesOf, readFields, type Field } from './fields';
import type { Ruling } from './ruling';
import { SECRET } from './secrecy/secret';
import type { Value, Values } from './state';
import type { Check, Forecast, PlannedRoll } from './system';
import { makeRoll, planned, plannedFormula, totalLine, type MadeRoll } from './working';

export const CHECK_OUTCOME: Field = {
  key: 'outcome',
  label: 'Outcome',
  kind: 'choice',
  blank: 'by the roll',
  choices: choicesOf({ success: 'Success', failure: 'Failure' }),
  rare: true,
};

const CHECK_FIELDS: readonly Field[] = [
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
  SECRET,
  CHECK_OUTCOME,
];

export function forecastRoll(plan: PlannedRoll, target: number, against: string): Forecast {
  const formula = plannedFormula(plan);
  return {
    chance: chanceOfAtLeast(formula, target),
    summary: `${formulaText(formula)} against ${against} ${figure(target)}`,
    bonuses: plan.bonuses,
  };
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
  const margin = marginOf(success, total - target);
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

/** The check of a game that rolls dice, adds the skill, and must meet the difficulty. */
export function rollOver<Sheet>(base: (house: Values) => PlannedRoll): Check<Sheet> {
  const plan = (house: Values, { skill = 0, mod = 0 }: Values): PlannedRoll => {
    const { dice, bonuses } = base(house);
    return {
      dice,
      bonuses: [
        ...bonuses,
        { label: 'Skill', value: Number(skill) },
        { label: 'DM’s modifier', value: Number(mod) },
      ],
    };
  };
  return {
    fields: CHECK_FIELDS,
    summary: (house) => formulaText(plannedFormula(base(house))),
    forecast: ({ house }, _actor, options) =>
      options.target === undefined
        ? undefined
        : forecastRoll(plan(house, options), Number(options.target), 'difficulty'),
    perform(ruling, actor, options) {
      const { target, outcome } = options;
      const title = actor ? `${actor.name}’s check` : 'A check';
      const about = actor ? [actor.id] : [];
      if (outcome && target === undefined) refuse('A check with no difficulty has no outcome to decree.');
      ruling.name(title);
      const roll = makeRoll(ruling, plan(ruling.state.house, options), {
        purpose: 'check',
        subject: actor?.id ?? null,
        label: title,
      });
      if (target === undefined) tellTotal(ruling, roll, title, about);
      else settleCheck(ruling, roll, Number(target), title, about, outcome);
    },
  };
}

export function makeCheck<Sheet>(ruling: Ruling<Sheet>, { actor, options }: CommandOf<'check'>): void {
  const { check } = ruling.system;
  check.perform(
    ruling,
    actor === undefined ? undefined : ruling.creature(actor),
    readFields(check.fields, options),
  );
}

/** Records and tells a roll that is against nothing. */
export function tellTotal<Sheet>(
  ruling: Ruling<Sheet>,
  { total, lines }: MadeRoll,
  title: string,
  about: string[],
): void {
  ruling.emit({ type: 'rolled', roll: { total, success: null, margin: null } });
  ruling.tell({ text: title, aside: figure(total), about, working: [[...lines, totalLine('Total', total)]] });
}

export function rollFormula<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'roll'>): void {
  const formula = parseFormula(command.formula);
  const title = `Roll ${formulaText(formula)}`;
  ruling.name(title);
  tellTotal(
    ruling,
    makeRoll(ruling, planned(formula), { purpose: 'roll', subject: null, label: title }),
    title,
    [],
  );
}

/** A margin agrees with the outcome even where that was decreed, or the dice failed by themselves. */
export const marginOf = (success: boolean, over: number): number =>
  success ? Math.max(0, over) : Math.min(-1, over);

/** The option by which the DM decrees an attack that can only hit or miss. */
export const HIT_OR_MISS: Field = {
  key: 'outcome',
  label: 'Outcome',
  kind: 'choice',
  blank: 'by the roll',
  choices: choicesOf({ miss: 'Miss', hit: 'Hit' }),
  rare: true,
};
