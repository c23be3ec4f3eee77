import { hasHp, type Creature } from '../../model/creature';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { cannotHealText, dealDamage, grantTempHp, heal, type Healing } from '../../rules/damage';
import { DAMAGE_TYPE, damageNoun, readDamageType } from '../../rules/damage-types';
import { rollAmount } from '../../rules/health';
import { healthWords } from '../../rules/health-words';
import type { ArgsOf } from '../../rules/registered';
import { damageScenery, partTargets } from '../../rules/scenery';
import { whyNoHp } from '../../rules/traits';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import * as arg from '../../rules/commands/args';

/** The dead and those with no hit points are passed over among many targets. Where all are dead, the DM must insist. */
function livingTargets(ctx: StepContext, ids: readonly string[]): Creature[] {
  const named = ctx.targets(ids);
  const targets = named.filter(hasHp);
  if (named[0] && targets.length === 0) refuse(whyNoHp(ctx.system, named[0]));
  const living = targets.filter(({ life }) => life !== 'dead');
  if (living.length > 0) return living;
  const names = namesOf(targets);
  ctx.forbid(
    `${names} ${targets.length === 1 ? 'is' : 'are'} dead, and the dead neither lose nor regain ${healthWords(ctx.system).label}.`,
  );
  return targets;
}

/** Half is taken first, rounded down, and resistance then meets what is left. */
export const damage = defineCommand({
  label: 'Damage',
  args: {
    targets: arg.creatures(),
    amount: arg.text('Amount'),
    damageType: arg.optional(arg.text(DAMAGE_TYPE.label, { blank: 'none' })),
    half: arg.optional(arg.toggle('Half')),
  },
  recordsTurn: true,
  decide(ctx, command): void {
    const { creatures, scenery } = partTargets(ctx.state, command.targets);
    const type = readDamageType(ctx.system, ctx.state, command.damageType);
    const targets = scenery.length > 0 && creatures.length === 0 ? [] : livingTargets(ctx, creatures);
    const what = `${damageNoun(type)} to ${namesOf([...targets, ...scenery])}`;
    ctx.name(`${command.half ? 'Half of ' : ''}${command.amount.trim()} ${what}`);
    const rolled = rollAmount(ctx, command.amount, {
      purpose: 'damage',
      subject: null,
      label: `The ${what}`,
    });
    const amount = command.half ? Math.floor(rolled.total / 2) : rolled.total;
    const halving = command.half ? [{ label: `Half of ${rolled.total}`, value: String(amount) }] : [];
    const wording = `${type ? ` ${damageNoun(type)}` : ''}${command.half ? `, half of ${rolled.total}` : ''}`;
    const parts = [{ amount, lines: [...rolled.lines, ...halving], type }];
    for (const { id } of targets)
      dealDamage(ctx, { target: id, parts, by: ctx.state.fight.active, entry: wording });
    for (const thing of scenery)
      damageScenery(ctx, thing, amount, { text: `${thing.name} takes ${amount}${wording}`, about: [] });
  },
});

/** None at all is the DM's way to take them off, so that is not asked about. */
function offerTempHp(ctx: StepContext, gain: Healing): void {
  const { id, name, tempHp } = ctx.creature(gain.target);
  const mayKeep = ctx.system.combat.damage?.mayKeepTempHp && gain.amount > 0 && gain.amount < tempHp;
  const answer =
    mayKeep &&
    ctx.ask({
      key: `temporary ${id}`,
      about: id,
      label: `Does ${name} keep ${tempHp} temporary ${healthWords(ctx.system).label}?`,
      detail: 'They do not add up.',
      choices: [
        { value: 'yes', label: `Keep ${tempHp}` },
        { value: 'no', label: `Take ${gain.amount} instead` },
      ],
    });
  grantTempHp(ctx, answer === 'yes' ? { ...gain, amount: tempHp } : gain);
}

const GAINS = { heal, temp: offerTempHp };

/** Healing or temporary HP as the DM gives it. The amount is rolled once for all the targets. */
function gainHp(ctx: StepContext, purpose: keyof typeof GAINS, command: ArgsOf<'heal'>): void {
  const give = GAINS[purpose];
  const noun = purpose === 'heal' ? 'healing' : `temporary ${healthWords(ctx.system).label}`;
  const { creatures, scenery } = partTargets(ctx.state, command.targets);
  if (scenery.length > 0) refuse('Scenery can only be damaged.');
  const targets = livingTargets(ctx, creatures);
  for (const target of purpose === 'heal' ? targets : [])
    if (ctx.system.combat.damage?.cannotHeal?.(target))
      ctx.forbid(`${cannotHealText(ctx.system, target.name)}.`);
  const what = `${noun} to ${namesOf(targets)}`;
  ctx.name(`${command.amount.trim()} ${what}`);
  const { total, lines } = rollAmount(ctx, command.amount, { purpose, subject: null, label: `The ${what}` });
  for (const { id } of targets)
    give(ctx, { target: id, amount: total, lines, by: ctx.state.fight.active, isForced: true });
}

export const healByHand = defineCommand({
  label: 'Healing',
  args: { targets: arg.creatures(), amount: arg.text('Amount') },
  recordsTurn: true,
  decide: (ctx, command): void => gainHp(ctx, 'heal', command),
});

export const giveTempHp = defineCommand({
  label: 'Temporary HP',
  args: { targets: arg.creatures(), amount: arg.text('Amount') },
  recordsTurn: true,
  decide: (ctx, command): void => gainHp(ctx, 'temp', command),
});
