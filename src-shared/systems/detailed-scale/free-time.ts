import { sum } from 'es-toolkit';
import { plainDice } from '../../dice/notation';
import { decreedBy } from '../../features/traps/dungeon-checks';
import { findTraps } from '../../features/traps/searching';
import type { Values } from '../../forms/values';
import type { PlayState } from '../../model/state';
import { makeRoll } from '../../rules/breakdown';
import { CHECK_OUTCOME, forecastRoll, settleCheck, tellTotal } from '../../rules/checks';
import { SECRET } from '../../rules/secret';
import type { Action } from '../../rules/system/actions';
import type { PlannedRoll } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { namesOf, withCommas } from '../../util/text';
import { MODIFIER } from './blows';
import { MOST_EXPERIENCE } from './fields';
import type { Sheet } from './sheet';
import { experienceFor, levelAt } from './tables/levels';

export const hiddenThingsRoll = ({ int, level }: Sheet, { mod = 0 }: Values = {}): PlannedRoll => ({
  dice: plainDice(1, 20),
  bonuses: [
    { label: 'Everyone', value: 2 },
    { label: 'Intelligence', value: int },
    { label: 'Every three levels', value: Math.floor(level / 3) },
    { label: 'DM’s modifier', value: Number(mod) },
  ],
});

export const hiddenThings: Action<Sheet> = {
  key: 'hidden-things',
  label: 'Hidden Things',
  help: 'Rolls to notice something, for one or for all. It costs no action.',
  shortcut: 'Shift+O',
  targeted: true,
  collective: true,
  atLeisure: true,
  relevant: () => false,
  options: [
    {
      key: 'target',
      label: 'Target number',
      kind: 'number',
      min: -99,
      max: 999,
      blank: 'only for traps',
      help: 'Usually from 10 to 25.',
    },
    SECRET,
    { ...MODIFIER, rare: true },
    CHECK_OUTCOME,
  ],
  card: () => [{ label: 'Rolls', text: 'd20 + 2 + Intelligence + 1 for every three levels' }],
  forecast: (_state, { options }, { sheet }) =>
    options.target === undefined
      ? undefined
      : forecastRoll(hiddenThingsRoll(sheet, options), Number(options.target), 'target'),
  perform(ctx, { targets, options }) {
    const { target, secret, outcome } = options;
    ctx.name(`Hidden Things for ${namesOf(targets)}`);
    for (const { id, name, sheet } of targets) {
      const label = `${name}’s ${secret ? 'secret ' : ''}Hidden Things`;
      // A die that is nobody's is never asked of a player.
      const roll = makeRoll(ctx, hiddenThingsRoll(sheet, options), {
        purpose: `hidden things ${id}`,
        subject: secret ? null : id,
        label,
      });
      if (target === undefined) tellTotal(ctx, roll, label, [id]);
      else settleCheck(ctx, roll, Number(target), label, [id], outcome);
      findTraps(ctx, id, { ...roll, ...decreedBy(options) });
    }
  },
};

/** One who was made at a higher level has the experience that goes with it. */
export const experienceOf = ({ experience, level }: Sheet): number =>
  Math.max(experience, experienceFor(level));

export const worthOfFoes = ({ creatures }: PlayState<Sheet>): number =>
  sum(creatures.map(({ side, sheet }) => (side === 'foes' ? sheet.worth : 0)));

export const experience: Action<Sheet> = {
  key: 'xp',
  label: 'Experience',
  help: 'Shares experience equally among all who were there. Left empty, it is what the foes at the table are worth.',
  shortcut: 'Shift+X',
  targeted: true,
  collective: true,
  atLeisure: true,
  relevant: () => false,
  options: [
    {
      key: 'amount',
      label: 'Experience',
      kind: 'number',
      min: 1,
      max: MOST_EXPERIENCE,
      blank: 'the foes’ worth',
    },
    { key: 'each', label: 'That much each', kind: 'toggle' },
    {
      key: 'percent',
      label: 'Percent of it',
      kind: 'number',
      min: 1,
      max: 1000,
      blank: '100',
      rare: true,
      help: 'More for a party of lower level, and less for a higher.',
    },
  ],
  card: () => [
    {
      label: 'For',
      text: 'encounters however they were overcome, objectives, and play that served the group',
    },
  ],
  perform(ctx, { targets, options: { amount, each, percent = 100 } }) {
    const worth = worthOfFoes(ctx.state);
    const total = Number(
      amount ?? (worth || refuse('Say how much: no foe at the table has any left to give.')),
    );
    const share = Math.floor((total * Number(percent)) / 100 / (each ? 1 : targets.length));
    ctx.name(`Experience for ${namesOf(targets)}`);
    for (const { id, side, sheet } of amount === undefined ? ctx.state.creatures : []) {
      // A foe pays out once.
      if (side === 'foes' && sheet.worth > 0)
        ctx.emit({ type: 'creatureChanged', creature: id, changes: { sheet: { ...sheet, worth: 0 } } });
    }
    for (const { id, name, sheet } of targets) {
      const now = Math.min(MOST_EXPERIENCE, experienceOf(sheet) + share);
      const level = Math.max(sheet.level, levelAt(now));
      ctx.emit({
        type: 'creatureChanged',
        creature: id,
        changes: { sheet: { ...sheet, experience: now, level } },
      });
      ctx.tell({
        text: `${name} gains ${withCommas(share)} experience`,
        aside: withCommas(now),
        about: [id],
      });
      if (level > sheet.level)
        ctx.tell({
          text: `${name} reaches level ${level}`,
          aside: 'its HP are yours to raise',
          tone: 'heal',
          about: [id],
        });
    }
  },
};
