import type { Creature } from '../../model/creature';
import type { Line } from '../../model/log-entry';
import { totalLine } from '../../rules/breakdown';
import type { StepContext } from '../../rules/context';
import { damageNoun, readDamageType } from '../../rules/damage-types';
import { dealDamage, heal, rollAmount, setTempHp, settleLife, type HpChange } from '../../rules/health';
import type { CommandOf } from '../../rules/registered';
import { damageScenery, partTargets } from '../../rules/scenery';
import { refuse } from '../../util/refusal';
import { fromTo, namesOf } from '../../util/text';

/** The dead among many targets are passed over. Where all are dead, the DM must insist. */
function livingTargets<Sheet>(ctx: StepContext<Sheet>, ids: readonly string[]): Creature<Sheet>[] {
  const targets = ctx.targets(ids);
  const living = targets.filter(({ life }) => life !== 'dead');
  if (living.length > 0) return living;
  const names = namesOf(targets);
  ctx.forbid(
    `${names} ${targets.length === 1 ? 'is' : 'are'} dead, and the dead neither lose nor regain HP.`,
  );
  return targets;
}

function grantTempHp<Sheet>(ctx: StepContext<Sheet>, id: string, amount: number): HpChange {
  const creature = ctx.creature(id);
  setTempHp(ctx, creature, amount);
  const text = fromTo(creature.tempHp, amount);
  return { text, line: totalLine(`${creature.name}, temporary HP`, amount) };
}

/** Names the step, and rolls its amount once for all its targets. */
function rollForAll<Sheet>(
  ctx: StepContext<Sheet>,
  command: CommandOf<'damage' | 'heal' | 'temp'>,
  noun: string,
  targets: readonly { name: string }[],
): { total: number; lines: Line[] } {
  const names = namesOf(targets);
  const share = command.type === 'damage' && command.half ? 'Half of ' : '';
  ctx.name(`${share}${command.amount.trim()} ${noun} to ${names}`);
  return rollAmount(ctx, command.amount, {
    purpose: command.type,
    subject: null,
    label: `The ${noun} to ${names}`,
  });
}

/** Half is taken first, rounded down, and resistance then meets what is left. */
function damageByHand<Sheet>(ctx: StepContext<Sheet>, command: CommandOf<'damage'>): void {
  const { creatures, scenery } = partTargets(ctx.state, command.targets);
  const type = readDamageType(ctx.system, ctx.state, command.damageType);
  const targets = scenery.length > 0 && creatures.length === 0 ? [] : livingTargets(ctx, creatures);
  const rolled = rollForAll(ctx, command, damageNoun(type), [...targets, ...scenery]);
  const amount = command.half ? Math.floor(rolled.total / 2) : rolled.total;
  const halving = command.half ? [{ label: `Half of ${rolled.total}`, value: String(amount) }] : [];
  const wording = `${type ? ` ${damageNoun(type)}` : ''}${command.half ? `, half of ${rolled.total}` : ''}`;
  const damage = {
    amount,
    lines: [...rolled.lines, ...halving],
    type,
    by: ctx.state.fight.active,
    wording,
  };
  for (const { id } of targets) dealDamage(ctx, id, damage);
  for (const thing of scenery)
    damageScenery(ctx, thing, amount, { text: `${thing.name} takes ${amount}${wording}`, about: [] });
}

const GAINS = {
  heal: { noun: 'healing', change: heal, told: (name: string, n: number) => `${name} is healed for ${n}` },
  temp: {
    noun: 'temporary HP',
    change: grantTempHp,
    told: (name: string, n: number) => `${name} has ${n} temporary HP`,
  },
};

/** Damage, healing or temporary HP as the DM gives it. */
export function changeHp<Sheet>(
  ctx: StepContext<Sheet>,
  command: CommandOf<'damage' | 'heal' | 'temp'>,
): void {
  if (command.type === 'damage') return damageByHand(ctx, command);
  const { noun, change, told } = GAINS[command.type];
  const { creatures, scenery } = partTargets(ctx.state, command.targets);
  if (scenery.length > 0) refuse('Scenery can only be damaged.');
  const targets = livingTargets(ctx, creatures);
  const { total, lines } = rollForAll(ctx, command, noun, targets);
  for (const { id, name } of targets) {
    const { text, line } = change(ctx, id, total, ctx.state.fight.active);
    ctx.tell({
      text: told(name, total),
      aside: text,
      about: [id],
      ...(lines.length > 0 && { breakdown: [[...lines, line]] }),
    });
    if (command.type === 'heal') settleLife(ctx, id);
  }
}
