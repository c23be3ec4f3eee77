import type { Creature } from '../../model/creature';
import type { Line } from '../../model/log-entry';
import { stageOf } from '../../model/state';
import type { LaidTrap } from '../../model/trap';
import { bonusLines, makeRoll, totalLine, totalOf, type MadeRoll } from '../../rules/breakdown';
import { judgeFaces } from '../../rules/called-dice';
import type { StepContext } from '../../rules/context';
import { durationFor, giveEffect } from '../../rules/effects';
import { hurt, settleHarm } from '../../rules/health';
import { fieldOf } from '../../rules/space';
import { plainOutcome, type AttackOutcome } from '../../rules/system/hazards';
import type { PlannedRoll } from '../../rules/system/rolls';
import { formatNumber } from '../../util/text';
import { afflict } from '../afflictions/course';
import { attackOn, damageDiceOf, damageRoll, soakOf } from './blow';
import { botchIn } from './dungeon-checks';
import { readTrap, type Trap } from './form';
import { turnTrap } from './machine';
import { isWithin } from './places';
import { afflictionIn } from './venom';

/** One springing of a trap. Its attack and its damage are each rolled once, for all whom it catches. */
class Springing {
  readonly #trap: Trap;
  readonly #rolled = new Map<string, MadeRoll>();

  constructor(
    private readonly ctx: StepContext,
    private readonly laid: LaidTrap,
  ) {
    this.#trap = readTrap(ctx.system, laid.raw);
  }

  #roll(what: 'attack' | 'damage', { dice, bonuses }: PlannedRoll): MadeRoll {
    const { ctx, laid } = this;
    const request = {
      purpose: `trap ${what} ${laid.id}`,
      subject: null,
      label: `${this.#trap.name}: ${what}`,
    };
    if (dice.dice.length === 0) return makeRoll(ctx, { dice, bonuses }, request);
    const shared =
      this.#rolled.get(what) ??
      makeRoll(ctx, { dice, bonuses: [] }, { ...request, bonus: () => totalOf(bonuses) });
    this.#rolled.set(what, shared);
    return {
      ...shared,
      total: shared.total + totalOf(bonuses),
      lines: [...shared.lines, ...bonusLines(bonuses)],
    };
  }

  #aim(target: Creature): { landing: AttackOutcome; aside?: string; breakdown: Line[][] } {
    const { ctx } = this;
    if (!this.#trap.attack) return { landing: plainOutcome(true), breakdown: [] };
    const attack = attackOn(ctx.system, ctx.state, this.#trap.attack, target);
    const { label, value } = attack.against;
    const roll = this.#roll('attack', attack.plan);
    const { total, lines } = roll;
    const botch = botchIn(ctx, roll);
    const landing = botch
      ? plainOutcome(false)
      : judgeFaces(ctx, roll, (faces) => attack.judge(faces, total));
    ctx.emit({ type: 'rolled', roll: { total, success: landing.hits, margin: total - value } });
    return {
      landing,
      aside: `${formatNumber(total)} vs ${formatNumber(value)}`,
      breakdown: [
        [...lines, totalLine(`Against ${label} ${formatNumber(value)}`, total), ...(botch ? [botch] : [])],
      ],
    };
  }

  #giveCondition(id: string, name: string, rounds: number | null): void {
    const { ctx } = this;
    const bearer = ctx.creature(id);
    if (bearer.life === 'dead') return;
    const counted =
      stageOf(ctx.state) === 'fighting'
        ? ({ kind: 'turn', edge: 'end', creature: null } as const)
        : ({ kind: 'rounds' } as const);
    const span = rounds === null ? ({ kind: 'lasting' } as const) : { ...counted, count: rounds };
    giveEffect(ctx, id, {
      name,
      source: null,
      ongoing: null,
      duration: durationFor(ctx, span, bearer),
    });
  }

  strike(target: Creature): void {
    const { ctx } = this;
    const { system } = ctx;
    const { name, attack, fall, condition, rounds, affliction } = this.#trap;
    const { landing, aside, breakdown } = this.#aim(target);
    const text = !landing.hits
      ? `${name} misses ${target.name}`
      : fall > 0
        ? `${target.name} falls ${fall} feet`
        : `${name} hits ${target.name}`;
    const logEntry = {
      text,
      about: [target.id],
      ...(attack && { aside, verdict: landing.verdict, breakdown }),
    };
    const damage = landing.hits && damageDiceOf(system, ctx.state, this.#trap);
    if (damage) {
      const { total, lines } = this.#roll('damage', damageRoll(damage, landing));
      const soaked = soakOf(system, ctx.state, this.#trap, target, Math.max(0, total));
      const dealt = Math.max(0, total + totalOf(soaked));
      const change = hurt(ctx, target.id, dealt, null);
      ctx.tell({
        ...logEntry,
        text: `${text}${fall > 0 ? ',' : ''} for ${dealt}`,
        aside: change.text,
        breakdown: [...breakdown, [...lines, ...bonusLines(soaked), change.line]],
      });
      settleHarm(ctx, target.id);
    } else ctx.tell(logEntry);
    if (!landing.hits) return;
    if (fall > 0) this.#giveCondition(target.id, 'prone', null);
    if (condition) this.#giveCondition(target.id, condition, rounds);
    if (!affliction) return;
    const raw = afflictionIn(system, this.laid.raw);
    if (raw) afflict(ctx, target.id, raw);
    else this.#giveCondition(target.id, affliction, null);
  }
}

function raiseAlarm(ctx: StepContext, { rect: { x, y } }: LaidTrap): void {
  ctx.emit({ type: 'alarmSet', at: { x, y } });
  ctx.tell({ text: 'The alarm is raised', tone: 'harm', about: [] });
  for (const { id, name, side, hidden, life } of ctx.state.creatures) {
    if (side !== 'foes' || !hidden || life !== 'up') continue;
    ctx.emit({ type: 'creatureChanged', creature: id, changes: { hidden: false } });
    ctx.tell({ text: `${name} comes out of hiding`, about: [id] });
  }
}

/** Sets a trap off on those who caused it, and on all within its reach. */
export function springTrap(ctx: StepContext, laid: LaidTrap, causes: readonly string[]): void {
  const trap = readTrap(ctx.system, laid.raw);
  const field = fieldOf(ctx.state);
  const sprung = turnTrap(ctx, laid, 'SPRING');
  ctx.tell({
    text: `${trap.name} springs`,
    tone: 'harm',
    about: [],
    ...(trap.flavour && { breakdown: [[{ label: trap.flavour }]] }),
  });
  // A trap that is rigged to a thing strikes only whoever handles the thing, unless it has a reach.
  const isCaught = (creature: Creature): boolean =>
    causes.includes(creature.id) ||
    ((trap.area > 0 || laid.on === null || causes.length === 0) &&
      isWithin(field, laid, creature, trap.area));
  const springing = new Springing(ctx, laid);
  if (trap.damage || trap.fall > 0 || trap.condition || trap.affliction)
    for (const creature of ctx.state.creatures)
      if (creature.life !== 'dead' && isCaught(creature)) springing.strike(ctx.creature(creature.id));
  if (trap.alarm) raiseAlarm(ctx, laid);
  if (!trap.resets) return;
  turnTrap(ctx, sprung, 'RESET');
  ctx.tell({ text: `${trap.name} resets`, about: [] });
}
