/** The Hidden Things roll, which is made in Free Time as well as in a fight. */
import { plainDice } from '../../dice/notation';
import { decreedBy } from '../../features/traps/dungeon-checks';
import { findTraps } from '../../features/traps/searching';
import { defineFields, type Read } from '../../forms/define';
import { int } from '../../forms/specs';
import { makeRoll } from '../../rules/breakdown';
import { CHECK_OUTCOME, forecastCheck, madeRollOf, rollCheck, tellTotal } from '../../rules/checks';
import { SECRET } from '../../rules/secret';
import { defineAction } from '../../rules/system/actions';
import type { PlannedRoll } from '../../rules/system/rolls';
import { namesOf } from '../../util/text';
import { ATTACK_SPECS } from './option-fields';
import type { Sheet } from './sheet';

export const hiddenThingsRoll = ({ int, level }: Sheet, mod: number = 0): PlannedRoll => ({
  dice: plainDice(1, 20),
  bonuses: [
    { label: 'Everyone', value: 2 },
    { label: 'Intelligence', value: int },
    { label: 'Every three levels', value: Math.floor(level / 3) },
    { label: 'DM’s modifier', value: mod },
  ],
});

const FIELDS = defineFields({
  target: int('Target number', -99, 999, { blank: 'only for traps', help: 'Usually from 10 to 25.' }),
  secret: SECRET,
  mod: { ...ATTACK_SPECS.mod, rare: true },
  outcome: CHECK_OUTCOME,
});

export const hiddenThings = defineAction<Sheet, Read<typeof FIELDS>>({
  key: 'hidden-things',
  label: 'Hidden Things',
  help: 'Rolls to notice something, for one or for all. It costs no action.',
  shortcut: 'Shift+O',
  targeted: true,
  collective: true,
  betweenFights: true,
  relevant: () => false,
  options: FIELDS,
  card: () => [{ label: 'Rolls', text: 'd20 + 2 + Intelligence + 1 for every three levels' }],
  forecast: (_state, { options }, { sheet }) =>
    options.target === undefined
      ? undefined
      : forecastCheck(hiddenThingsRoll(sheet, options.mod), options.target, 'target'),
  perform(ctx, { targets, options }) {
    const { target, secret, outcome } = options;
    ctx.name(`Hidden Things for ${namesOf(targets)}`);
    for (const { id, name, sheet } of targets) {
      const label = `${name}’s ${secret ? 'secret ' : ''}Hidden Things`;
      // A secret roll has no subject, so that no player is asked for the die.
      const request = { purpose: `hidden things ${id}`, subject: secret ? null : id, label };
      const plan = hiddenThingsRoll(sheet, options.mod);
      const roll =
        target === undefined
          ? makeRoll(ctx, plan, request)
          : madeRollOf(rollCheck(ctx, plan, target, request, { about: [id], outcome }));
      if (target === undefined) tellTotal(ctx, roll, label, [id]);
      findTraps(ctx, id, { ...roll, ...decreedBy(options) });
    }
  },
});
