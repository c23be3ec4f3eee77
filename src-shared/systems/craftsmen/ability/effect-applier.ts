import { upperFirst } from 'es-toolkit';
import type { Scenery } from '../../../grid/battlefield';
import type { Creature } from '../../../model/creature';
import type { Line, LogEntry } from '../../../model/log-entry';
import type { StepContext } from '../../../rules/context';
import { hurt, settleHarm } from '../../../rules/health';
import { damageScenery } from '../../../rules/scenery';
import { guardAgainst } from '../modifiers';
import type { Sheet } from '../sheet';
import { has } from '../statuses';
import type { AbilityUse } from './ability-use';
import { advantageOver, isSolid, type Outcome } from './accuracy';
import { afterDefences, halved, leaderOf, rollPacket, type DamagePart, type Packet } from './damage';
import { applyPart } from './parts';
import { hasManoeuvre, type Part } from './phrases';

/** How one line came to fall on one target. */
export interface Landing {
  outcome: Outcome;
  /** By how much a check succeeded. */
  margin?: number;
  /** The row of the log for the roll, to which any damage is added. */
  logEntry?: LogEntry;
}

/** Lays an ability's lines on its targets. Each part's damage is rolled once, however many it falls on. */
export class EffectApplier {
  readonly #rolled = new Map<Part, Packet>();
  /** Kept apart, since one pair can hit one target solidly and leave another half of a usual roll. */
  readonly #maximised = new Map<Part, Packet>();
  readonly #doneOnce = new Set<Part>();

  constructor(
    private readonly ctx: StepContext<Sheet>,
    private readonly abilityUse: AbilityUse,
  ) {}

  onCreature(id: string, line: readonly Part[], landing: Landing): void {
    const { ctx, abilityUse } = this;
    const target = ctx.creature(id);
    const parts = line.filter((part) => this.#holds(part, target, landing.outcome));
    const packets = this.#packetsOf(
      parts.filter(({ self }) => !self),
      landing.outcome,
    );
    if (packets.length > 0) this.#harm(target, packets, landing.logEntry);
    else if (landing.logEntry) ctx.tell(landing.logEntry);

    for (const part of parts) {
      const once = part.self || part.kind === 'reminder' || part.kind === 'shift';
      if (once && this.#doneOnce.has(part)) continue;
      this.#doneOnce.add(part);
      const bearer = ctx.creature(part.self ? abilityUse.actor.id : id);
      if (part.kind === 'damage' && part.self)
        this.#harm(bearer, [rollPacket(ctx, abilityUse, part, 'hit', false)]);
      else applyPart(ctx, abilityUse, part, bearer, landing.margin ?? 0);
    }
  }

  /** Only damage means anything to scenery. */
  onScenery(id: string, line: readonly Part[], { outcome, logEntry }: Landing): void {
    const thing: Scenery | undefined = this.ctx.state.field?.scenery.find((each) => each.id === id);
    const packets = this.#packetsOf(
      line.filter(({ self, proviso }) => !self && !proviso),
      outcome,
    );
    if (!thing || packets.length === 0) return logEntry && this.ctx.tell(logEntry);
    const { dealt, lines } = afterDefences(packets, { label: 'Hardness', value: thing.hardness });
    damageScenery(this.ctx, thing, dealt, this.#withDamage(thing.name, [], dealt, lines, logEntry));
  }

  #holds({ proviso }: Part, target: Creature<Sheet>, outcome: Outcome): boolean {
    const { abilityUse } = this;
    if (proviso === 'unless solid') return !isSolid(outcome);
    if (proviso === 'if strong') return abilityUse.arms?.weapon.scaling === 'strength';
    if (proviso === 'if bloodied') return has(target, 'bloodied');
    return proviso === null || advantageOver(this.ctx.state, abilityUse, target) !== undefined;
  }

  #packetsOf(parts: readonly Part[], outcome: Outcome): Packet[] {
    const roll = (line: readonly Part[], as: Outcome): Packet[] => {
      const known = as === 'solid' ? this.#maximised : this.#rolled;
      const damages = line.filter((part): part is DamagePart => part.kind === 'damage' && !part.self);
      const leader = leaderOf(damages);
      return damages.map((part) => {
        const packet = known.get(part) ?? rollPacket(this.ctx, this.abilityUse, part, as, part === leader);
        known.set(part, packet);
        return packet;
      });
    };
    const half = hasManoeuvre(parts, 'half damage')
      ? this.abilityUse.ability.hit.filter(({ proviso }) => !proviso)
      : [];
    return [...roll(parts, outcome), ...roll(half, 'hit').map(halved)];
  }

  #withDamage(name: string, about: string[], dealt: number, lines: Line[], logEntry?: LogEntry): LogEntry {
    const missed = logEntry?.verdict?.toLowerCase().includes('miss');
    return {
      about,
      ...logEntry,
      text: logEntry
        ? `${logEntry.text}${missed ? ', but deals' : ' for'} ${dealt}`
        : `${name} takes ${dealt} from ${this.abilityUse.ability.name}`,
      breakdown: [...(logEntry?.breakdown ?? []), lines].filter((paragraph) => paragraph.length > 0),
    };
  }

  #harm(target: Creature<Sheet>, packets: readonly Packet[], logEntry?: LogEntry): void {
    const { ctx, abilityUse } = this;
    const { mitigation } = guardAgainst(target, abilityUse.defence, ctx.state.house, abilityUse.reach);
    const { dealt, lines } = afterDefences(
      packets,
      { label: `${upperFirst(abilityUse.defence)} mitigation`, value: mitigation },
      target.sheet,
    );
    const change = hurt(ctx, target.id, dealt, abilityUse.actor.id);
    ctx.tell({
      ...this.#withDamage(target.name, [target.id], dealt, [...lines, change.line], logEntry),
      aside: change.text,
    });
    settleHarm(ctx, target.id);
  }
}
