import { hasHp, type Creature } from '../../model/creature';
import { totalLine } from '../../rules/breakdown';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { DAMAGE_TYPE, damageNoun, readDamageType } from '../../rules/damage-types';
import { dealDamage, heal, rollAmount, setTempHp, settleLife, type HpChange } from '../../rules/health';
import type { ArgsOf } from '../../rules/registered';
import { damageScenery, partTargets } from '../../rules/scenery';
import { whyNoHp } from '../../rules/traits';
import { refuse } from '../../util/refusal';
import { fromTo, namesOf } from '../../util/text';
import * as arg from '../../rules/commands/args';

/** The dead and those with no hit points are passed over among many targets. Where all are dead, the DM must insist. */
function livingTargets(ctx: StepContext, ids: readonly string[]): Creature[] {
  const named = ctx.targets(ids);
  const targets = named.filter(hasHp);
  if (named[0] && targets.length === 0) refuse(whyNoHp(named[0]));
  const living = targets.filter(({ life }) => life !== 'dead');
  if (living.length > 0) return living;
  const names = namesOf(targets);
  ctx.forbid(
    `${names} ${targets.length === 1 ? 'is' : 'are'} dead, and the dead neither lose nor regain HP.`,
  );
  return targets;
}

function grantTempHp(ctx: StepContext, id: string, amount: number): HpChange {
  const creature = ctx.creature(id);
  setTempHp(ctx, creature, amount);
  const text = fromTo(creature.tempHp, amount);
  return { text, line: totalLine(`${creature.name}, temporary HP`, amount) };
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
    const dealt = { amount, lines: [...rolled.lines, ...halving], type, by: ctx.state.fight.active, wording };
    for (const { id } of targets) dealDamage(ctx, id, dealt);
    for (const thing of scenery)
      damageScenery(ctx, thing, amount, { text: `${thing.name} takes ${amount}${wording}`, about: [] });
  },
});

const GAINS = {
  heal: { noun: 'healing', change: heal, told: (name: string, n: number) => `${name} is healed for ${n}` },
  temp: {
    noun: 'temporary HP',
    change: grantTempHp,
    told: (name: string, n: number) => `${name} has ${n} temporary HP`,
  },
};

/** Healing or temporary HP as the DM gives it. The amount is rolled once for all the targets. */
function gainHp(ctx: StepContext, purpose: keyof typeof GAINS, command: ArgsOf<'heal'>): void {
  const { noun, change, told } = GAINS[purpose];
  const { creatures, scenery } = partTargets(ctx.state, command.targets);
  if (scenery.length > 0) refuse('Scenery can only be damaged.');
  const targets = livingTargets(ctx, creatures);
  const what = `${noun} to ${namesOf(targets)}`;
  ctx.name(`${command.amount.trim()} ${what}`);
  const { total, lines } = rollAmount(ctx, command.amount, { purpose, subject: null, label: `The ${what}` });
  for (const { id, name } of targets) {
    const { text, line } = change(ctx, id, total, ctx.state.fight.active);
    ctx.tell({
      text: told(name, total),
      aside: text,
      about: [id],
      ...(lines.length > 0 && { breakdown: [[...lines, line]] }),
    });
    if (purpose === 'heal') settleLife(ctx, id);
  }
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
