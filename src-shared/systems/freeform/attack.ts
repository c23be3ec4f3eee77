import { decree, forecastRoll, HIT_OR_MISS } from '../../play/checks';
import { requireTurn } from '../../play/fight';
import { hurt, rollAmount, settleHarm } from '../../play/health';
import { whyNotItself } from '../../play/own-target';
import type { Ruling } from '../../play/ruling';
import type { Values } from '../../play/state';
import type { Action, PlannedRoll, Use } from '../../play/system';
import { makeRoll, planned, totalLine } from '../../play/working';
import { refuse } from '../../refusal';
import { figure, namesOf } from '../../text';
import { CHECK_DICE, formulaFor } from './house';
import type { Sheet } from './sheet';

function attackRoll(house: Values, { actor, options }: Use<Sheet>): PlannedRoll {
  const { dice, bonuses } = planned(
    formulaFor(String(options.roll ?? actor.sheet.attack), house, CHECK_DICE),
  );
  return { dice, bonuses: [...bonuses, { label: 'DM’s modifier', value: Number(options.mod ?? 0) }] };
}

function perform(ruling: Ruling<Sheet>, use: Use<Sheet>): void {
  const { actor, targets, options } = use;
  if (use.scenery.length > 0) refuse('Freeform has no attacks on scenery. Deal it damage instead.');
  ruling.name(`${actor.name} attacks ${namesOf(targets)}`);
  requireTurn(ruling, actor);
  if (actor.life !== 'up') ruling.object(`${actor.name} is ${actor.life}.`);
  for (const { name, life } of targets) if (life === 'dead') ruling.object(`${name} is already dead.`);
  const slip = whyNotItself(actor, ...targets);
  if (slip) ruling.object(slip);

  const { total, lines } = makeRoll(ruling, attackRoll(ruling.state.house, use), {
    purpose: 'attack',
    subject: actor.id,
    label: `${actor.name}’s attack`,
  });
  if (options.outcome) decree(ruling);
  const amount = String(options.damage ?? actor.sheet.damage);
  let damage: ReturnType<typeof rollAmount> | undefined;
  for (const { id, name, sheet } of targets) {
    const success = options.outcome ? options.outcome === 'hit' : total >= sheet.defence;
    ruling.emit({ type: 'rolled', roll: { total, success, margin: total - sheet.defence } });
    const telling = {
      text: `${actor.name} ${success ? 'hits' : 'misses'} ${name}`,
      aside: `${figure(total)} vs ${figure(sheet.defence)}`,
      verdict: success ? 'Hit' : 'Miss',
      about: [actor.id, id],
      working: [[...lines, totalLine(`Against defence ${figure(sheet.defence)}`, total)]],
    };
    if (!success || amount === '') {
      ruling.tell(telling);
      continue;
    }
    damage ??= rollAmount(ruling, amount, {
      purpose: 'damage',
      subject: actor.id,
      label: `${actor.name}’s damage`,
    });
    const change = hurt(ruling, id, damage.total, actor.id);
    ruling.tell({
      ...telling,
      text: `${telling.text} for ${damage.total}`,
      aside: change.text,
      working: [...telling.working, [...damage.lines, change.line]],
    });
    settleHarm(ruling, id);
  }
}

export const attack: Action<Sheet> = {
  key: 'attack',
  label: 'Attack',
  help: 'Rolls against the target’s defence, and deals the attacker’s damage if it has any.',
  shortcut: 'A',
  targeted: true,
  options: [
    {
      key: 'mod',
      aliases: ['modifier'],
      label: 'Modifier',
      kind: 'number',
      min: -999,
      max: 999,
      blank: 'none',
    },
    { key: 'roll', label: 'Attack roll', kind: 'dice', blank: 'its own', help: 'Such as 2d20kh1+5.' },
    { key: 'damage', label: 'Damage', kind: 'dice', blank: 'its own' },
    HIT_OR_MISS,
  ],
  perform,
  forecast: (state, use, target) => ({
    ...forecastRoll(attackRoll(state.house, use), target.sheet.defence, 'defence'),
    ...(use.options.outcome && { chance: Number(use.options.outcome === 'hit') }),
    objection: whyNotItself(use.actor, target),
  }),
};
