import { figure } from '../../text';
import { afflict } from '../afflictions/course';
import { judgeFaces } from '../called-dice';
import { durationFor, giveEffect } from '../effects';
import type { Line } from '../facts';
import { hurt, settleHarm } from '../health';
import type { Ruling } from '../ruling';
import { fieldOf } from '../space';
import { stageOf, type Creature } from '../state';
import type { PlannedRoll } from '../system';
import { bonusLines, makeRoll, totalLine, totalOf, type MadeRoll } from '../working';
import { attackOn, damageDiceOf, damageRoll, soakOf } from './blow';
import type { LaidTrap } from './facts';
import { readTrap, type Trap } from './form';
import { plainLanding, type Landing } from './hazards';
import { botchIn } from './knacks';
import { turnTrap } from './machine';
import { isWithin } from './places';
import { afflictionIn } from './venom';

/** One going-off of a trap. Its attack and its damage are each rolled once, for all whom it catches. */
class Springing<Sheet> {
  readonly #trap: Trap;
  readonly #rolled = new Map<string, MadeRoll>();

  constructor(
    private readonly ruling: Ruling<Sheet>,
    private readonly laid: LaidTrap,
  ) {
    this.#trap = readTrap(ruling.system, laid.written);
  }

  #roll(what: 'attack' | 'damage', { dice, bonuses }: PlannedRoll): MadeRoll {
    const { ruling, laid } = this;
    const request = {
      purpose: `trap ${what} ${laid.id}`,
      subject: null,
      label: `${this.#trap.name}: ${what}`,
    };
    if (dice.dice.length === 0) return makeRoll(ruling, { dice, bonuses }, request);
    const shared =
      this.#rolled.get(what) ??
      makeRoll(ruling, { dice, bonuses: [] }, { ...request, bonus: () => totalOf(bonuses) });
    this.#rolled.set(what, shared);
    return {
      ...shared,
      total: shared.total + totalOf(bonuses),
      lines: [...shared.lines, ...bonusLines(bonuses)],
    };
  }

  #aim(target: Creature<Sheet>): { landing: Landing; aside?: string; working: Line[][] } {
    const { ruling } = this;
    if (!this.#trap.attack) return { landing: plainLanding(true), working: [] };
    const attack = attackOn(ruling.system, ruling.state, this.#trap.attack, target);
    const { label, value } = attack.against;
    const roll = this.#roll('attack', attack.plan);
    const { total, lines } = roll;
    const botch = botchIn(ruling, roll);
    const landing = botch
      ? plainLanding(false)
      : judgeFaces(ruling, roll, (faces) => attack.judge(faces, total));
    ruling.emit({ type: 'rolled', roll: { total, success: landing.hits, margin: total - value } });
    return {
      landing,
      aside: `${figure(total)} vs ${figure(value)}`,
      working: [[...lines, totalLine(`Against ${label} ${figure(value)}`, total), ...(botch ? [botch] : [])]],
    };
  }

  #giveCondition(id: string, name: string, rounds: number | null): void {
    const { ruling } = this;
    const bearer = ruling.creature(id);
    if (bearer.life === 'dead') return;
    const counted =
      stageOf(ruling.state) === 'fighting'
        ? ({ kind: 'turn', edge: 'end', creature: null } as const)
        : ({ kind: 'rounds' } as const);
    const span = rounds === null ? ({ kind: 'lasting' } as const) : { ...counted, count: rounds };
    giveEffect(ruling, id, {
      name,
      source: null,
      ongoing: null,
      duration: durationFor(ruling, span, bearer),
    });
  }

  strike(target: Creature<Sheet>): void {
    const { ruling } = this;
    const { system } = ruling;
    const { name, attack, fall, condition, rounds, affliction } = this.#trap;
    const { landing, aside, working } = this.#aim(target);
    const text = !landing.hits
      ? `${name} misses ${target.name}`
      : fall > 0
        ? `${target.name} falls ${fall} feet`
        : `${name} hits ${target.name}`;
    const telling = { text, about: [target.id], ...(attack && { aside, verdict: landing.verdict, working }) };
    const damage = landing.hits && damageDiceOf(system, ruling.state, this.#trap);
    if (damage) {
      const { total, lines } = this.#roll('damage', damageRoll(damage, landing));
      const soaked = soakOf(system, ruling.state, this.#trap, target, Math.max(0, total));
      const dealt = Math.max(0, total + totalOf(soaked));
      const change = hurt(ruling, target.id, dealt, null);
      ruling.tell({
        ...telling,
        text: `${text}${fall > 0 ? ',' : ''} for ${dealt}`,
        aside: change.text,
        working: [...working, [...lines, ...bonusLines(soaked), change.line]],
      });
      settleHarm(ruling, target.id);
    } else ruling.tell(telling);
    if (!landing.hits) return;
    if (fall > 0) this.#giveCondition(target.id, 'prone', null);
    if (condition) this.#giveCondition(target.id, condition, rounds);
    if (!affliction) return;
    const written = afflictionIn(system, this.laid.written);
    if (written) afflict(ruling, target.id, written);
    else this.#giveCondition(target.id, affliction, null);
  }
}

function raiseAlarm<Sheet>(ruling: Ruling<Sheet>, { rect: { x, y } }: LaidTrap): void {
  ruling.emit({ type: 'alarmSet', at: { x, y } });
  ruling.tell({ text: 'The alarm is raised', tone: 'harm', about: [] });
  for (const { id, name, side, hidden, life } of ruling.state.creatures) {
    if (side !== 'foes' || !hidden || life !== 'up') continue;
    ruling.emit({ type: 'creatureChanged', creature: id, changes: { hidden: false } });
    ruling.tell({ text: `${name} comes out of hiding`, about: [id] });
  }
}

/** Sets a trap off on those who caused it, and on all within its reach. */
export function springTrap<Sheet>(ruling: Ruling<Sheet>, laid: LaidTrap, causes: readonly string[]): void {
  const trap = readTrap(ruling.system, laid.written);
  const field = fieldOf(ruling.state);
  const sprung = turnTrap(ruling, laid, 'SPRING');
  ruling.tell({
    text: `${trap.name} springs`,
    tone: 'harm',
    about: [],
    ...(trap.flavour && { working: [[{ label: trap.flavour }]] }),
  });
  // What is rigged to a thing strikes only whoever handles it, unless it has a reach.
  const isCaught = (creature: Creature): boolean =>
    causes.includes(creature.id) ||
    ((trap.area > 0 || laid.on === null || causes.length === 0) &&
      isWithin(field, laid, creature, trap.area));
  const springing = new Springing(ruling, laid);
  if (trap.damage || trap.fall > 0 || trap.condition || trap.affliction)
    for (const creature of ruling.state.creatures)
      if (creature.life !== 'dead' && isCaught(creature)) springing.strike(ruling.creature(creature.id));
  if (trap.alarm) raiseAlarm(ruling, laid);
  if (!trap.resets) return;
  turnTrap(ruling, sprung, 'RESET');
  ruling.tell({ text: `${trap.name} resets`, about: [] });
}
