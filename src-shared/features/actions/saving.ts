/** A save that the DM calls for, apart from any ability, with the damage and the condition that hang on it. */

import { compact, upperFirst } from 'es-toolkit';
import { formulaText } from '../../dice/notation';
import { readFields, type FormField } from '../../forms/fields';
import { choice, dice, int, text } from '../../forms/specs';
import type { RawFields, Values } from '../../forms/values';
import { hasHp } from '../../model/creature';
import type { Save } from '../../model/duration';
import type { LogEntry } from '../../model/log-entry';
import { creatureOf, type PlayState } from '../../model/state';
import * as arg from '../../rules/commands/args';
import { defineCommand } from '../../rules/commands/define';
import { saveName } from '../../rules/conditions';
import type { StepContext } from '../../rules/context';
import { dealDamage, halfOf, type DamagePart } from '../../rules/damage';
import { damageTypeField, damageNoun, readDamageType } from '../../rules/damage-types';
import { giveEffect, LONGEST_CONDITION_NAME } from '../../rules/effects';
import { readAmount, rollAmount } from '../../rules/health';
import type { ArgsOf } from '../../rules/registered';
import { readSave, rollSaveFor, SAVE_OPTIONS, saveEntry, saveTest } from '../../rules/saves';
import { SECRET } from '../../rules/secret';
import { damageShares, plainShares, reportShare } from '../../rules/shares';
import { isSeen } from '../../rules/sight';
import type { Forecast } from '../../rules/system/rolls';
import type { RuleSystem } from '../../rules/system/system';
import { forecastOf } from '../../rules/test-odds';
import { refuse } from '../../util/refusal';
import { formatNumber, namesOf } from '../../util/text';
import { readConditionName } from '../conditions/conditions';

export const saveDifficultyField = ({ combat }: RuleSystem): FormField =>
  int('Difficulty', -999, 999, {
    key: 'dc',
    aliases: ['difficulty', 'target'],
    blank: String(combat.activities.terms.usualDifficulty),
  });

/** One of the game's saves or, where it lists none, any word. */
export function saveKindField({ combat }: RuleSystem): FormField {
  const { saves } = combat.activities.terms;
  const looks = { key: 'save', label: 'Save' };
  return saves[0]
    ? { ...looks, kind: 'choice', choices: saves, blank: saves[0].label }
    : { ...looks, kind: 'text', longest: 20, blank: 'any name' };
}

export const ON_A_SUCCESS = choice(
  'On a success',
  { half: 'Half damage', none: 'No damage' },
  { key: 'saved', blank: 'half damage' },
);

export const saveFields = (system: RuleSystem): FormField[] => [
  saveDifficultyField(system),
  dice('Damage', { key: 'damage', blank: 'none', help: 'It is rolled once for all who save.' }),
  damageTypeField(system),
  ON_A_SUCCESS,
  text('Condition on a failure', LONGEST_CONDITION_NAME, {
    key: 'condition',
    blank: 'none',
    suggestions: system.combat.activities.terms.conditions,
  }),
  text('What it is against', LONGEST_CONDITION_NAME, { key: 'name', blank: 'such as Fireball' }),
  ...SAVE_OPTIONS,
  ...(system.combat.tests.saveOptions ?? []),
  SECRET,
];

function readSaveCommand(system: RuleSystem, command: ArgsOf<'save'>): { save: Save; options: Values } {
  const options = readFields(saveFields(system), command.options);
  const dc = options.dc === undefined ? undefined : Number(options.dc);
  return { save: readSave(system.combat.activities.terms, command.against, dc), options };
}

/** The odds of each creature's save, in the order of the targets. */
export function forecastSaves(system: RuleSystem, state: PlayState, command: ArgsOf<'save'>): Forecast[] {
  const { save, options } = readSaveCommand(system, command);
  return command.targets.map((id) =>
    forecastOf(saveTest(system, state, creatureOf(state, id), save, options)),
  );
}

/** What those who fail suffer. */
interface Stakes {
  /** Such as "8d6 fire damage". It is empty for a bare save. */
  cause: string;
  damage: string | undefined;
  type: string | undefined;
  condition: string | undefined;
}

function readStakes({ system, state }: arg.ArgContext, options: Values): Stakes {
  const damage = options.damage ? formulaText(readAmount(String(options.damage))) : undefined;
  const type = readDamageType(system, state, String(options.type ?? ''));
  if (type && !damage) refuse(`Say how much ${damageNoun(type)} it deals, or leave the type out.`);
  const condition = options.condition ? readConditionName(system, String(options.condition)) : undefined;
  const cause = String(options.name ?? '') || (damage ? `${damage} ${damageNoun(type)}` : '');
  return { cause, damage, type, condition };
}

/** The save in a line, such as "Dex save, difficulty 15. Failure: 8d6 fire damage. Success: half." */
export function saveSummary(system: RuleSystem, state: PlayState, command: ArgsOf<'save'>): string {
  const { save, options } = readSaveCommand(system, command);
  const { damage, type, condition } = readStakes({ system, state }, options);
  const name = saveName(system.combat.activities.terms, save.against);
  const onFailure = compact([damage && `${damage} ${damageNoun(type)}`, condition]).join(' and ');
  return compact([
    `${upperFirst(name)}${options.name ? ` against ${String(options.name)}` : ''}, difficulty ${formatNumber(save.dc)}.`,
    onFailure && `Failure: ${onFailure}.`,
    damage && `Success: ${options.saved === 'none' ? 'none' : 'half'}.`,
  ]).join(' ');
}

function rollStakes(ctx: StepContext, { damage, type }: Stakes): DamagePart | undefined {
  if (damage === undefined) return undefined;
  const request = { purpose: 'damage', subject: null, label: `The ${damageNoun(type)}` };
  const { total, lines } = rollAmount(ctx, damage, request);
  return { amount: total, type, lines };
}

export const makeSave = defineCommand({
  label: 'A save',
  args: {
    targets: arg.creatures('Who'),
    against: arg.optional(arg.text('Save', { blank: 'the usual one' })),
    options: arg.options(({ system }) => saveFields(system), { needed: 1 }),
  },
  recordsTurn: ({ options }: { options: RawFields }) => !!(options.damage || options.condition),
  decide(ctx, command): void {
    const targets = ctx.targets(command.targets);
    const { save, options } = readSaveCommand(ctx.system, command);
    const stakes = readStakes(ctx, options);
    const { cause, condition } = stakes;
    const name = saveName(ctx.system.combat.activities.terms, save.against);
    const what = cause ? `${name} against ${cause}` : name;
    const shares = stakes.damage ? damageShares(options.saved !== 'none') : plainShares(false);
    const by = ctx.state.fight.active;
    // The DM's save only happens to fall in a hidden creature's turn. With that one as its source, its condition would be hidden.
    const source = by !== null && isSeen(ctx.state, ctx.creature(by)) ? by : null;
    const purpose = 'save';
    ctx.name(`${upperFirst(what)} by ${namesOf(targets)}`);
    const saves = targets.map((target) => ({
      target,
      settled: rollSaveFor(ctx, target, save, { cause, purpose, options }, shares),
    }));
    const whole = rollStakes(ctx, stakes);

    for (const { target, settled } of saves) {
      const { id, life } = target;
      const { result, share } = settled;
      const entry = (dealt: number | null): LogEntry => {
        const usual = saveEntry(target, result, cause);
        const verdict = cause
          ? usual.text
          : `${target.name}’s ${name} ${share.succeeds ? 'succeeds' : 'fails'}`;
        const text = dealt === null ? verdict : `${verdict}, and takes ${dealt}`;
        const row = { creature: id, name, purpose, by: null, isArea: false, dealt };
        return reportShare(ctx, row, settled.shares, settled, { ...usual, text });
      };
      if (whole && share.value !== 'none' && hasHp(target) && life !== 'dead')
        dealDamage(ctx, {
          target: id,
          parts: [share.value === 'half' ? halfOf(whole, `Half of ${whole.amount}`) : whole],
          by,
          tags: [
            'save',
            ...(ctx.system.combat.tests.saveOptions ?? []).flatMap(({ key }) =>
              options[key] === true ? key : [],
            ),
          ],
          entry,
        });
      else ctx.tell(entry(null));
      if (condition && !share.succeeds && ctx.creature(id).life !== 'dead')
        giveEffect(ctx, id, { name: condition, source, ongoing: null, duration: { kind: 'lasting' } });
    }
  },
});
