import { upperFirst } from 'es-toolkit';
import type { Creature } from '../../../model/creature';
import type { Line, LogEntry } from '../../../model/log-entry';
import { hurt, settleHarm } from '../../../rules/health';
import { damageScenery } from '../../../rules/scenery';
import { guardAgainst } from '../modifiers';
import type { Sheet } from '../sheet';
import { has } from '../statuses';
import type { AbilityUse } from './ability-use';
import { advantageOver, isHit, isSolid, type Outcome } from './accuracy';
import { afterDefences, halved, mainDamageOf, rollPacket, type DamagePart, type Packet } from './damage';
import { applyPart } from './parts';
import { hasManoeuvre, type Part } from './phrases';
import type { Resolver } from './resolver';

/** The result of the roll against one target. */
interface Landing {
  outcome: Outcome;
  /** By how much a check succeeded. */
  margin?: number;
  /** The row of the log for the roll, to which any damage is added. */
  logEntry?: LogEntry;
}

/** Applies an ability's lines to its targets. Each part's damage is rolled once, however many targets take it. */
export class EffectApplier {
  readonly #rolled = new Map<Part, Packet>();
  /** Solid damage is kept apart, since one roll can hit one target solidly and deal half of a usual roll to another. */
  readonly #maximised = new Map<Part, Packet>();
  readonly #doneOnce = new Set<Part>();

  constructor(
    private readonly resolver: Resolver,
    private readonly abilityUse: AbilityUse,
  ) {}

  onCreature(id: string, line: readonly Part[], landing: Landing): void {
    const { resolver, abilityUse } = this;
    const { ctx } = resolver;
    const target = ctx.creature(id);
    const parts = line.filter((part) => this.#holds(part, target, landing.outcome));
    const packets = this.#packetsOf(
      parts.filter(({ self }) => !self),
      landing.outcome,
    );
    if (packets.length > 0) this.#harm(target, packets, landing);
    else if (landing.logEntry) ctx.tell(landing.logEntry);

    for (const part of parts) {
      const once = part.self || part.kind === 'reminder' || part.kind === 'shift';
      if (once && this.#doneOnce.has(part)) continue;
      this.#doneOnce.add(part);
      const bearer = ctx.creature(part.self ? abilityUse.actor.id : id);
      if (part.kind === 'damage' && part.self)
        this.#harm(bearer, [rollPacket(ctx, abilityUse, part, 'hit', false)], { outcome: 'hit' });
      else applyPart(resolver, abilityUse, part, bearer, landing.margin ?? 0);
    }
  }

  /** Only damage means anything to scenery. */
  onScenery(id: string, line: readonly Part[], { outcome, logEntry }: Landing): void {
    const thing = this.resolver.ctx.state.field?.scenery.find((each) => each.id === id);
    const packets = this.#packetsOf(
      line.filter(({ self, proviso }) => !self && !proviso),
      outcome,
    );
    if (!thing || packets.length === 0) return logEntry && this.resolver.ctx.tell(logEntry);
    const { dealt, lines } = afterDefences(packets, { label: 'Hardness', value: thing.hardness });
    damageScenery(
      this.resolver.ctx,
      thing,
      dealt,
      this.#withDamage(thing.name, [], dealt, lines, { outcome, logEntry }),
    );
  }

  #holds({ proviso }: Part, target: Creature<Sheet>, outcome: Outcome): boolean {
    const { abilityUse } = this;
    if (proviso === 'unless solid') return !isSolid(outcome);
    if (proviso === 'if strong') return abilityUse.arms?.weapon.scaling === 'strength';
    if (proviso === 'if bloodied') return has(target, 'bloodied');
    return proviso === null || advantageOver(this.resolver.ctx.state, abilityUse, target) !== undefined;
  }

  #packetsOf(parts: readonly Part[], outcome: Outcome): Packet[] {
    const roll = (line: readonly Part[], as: Outcome): Packet[] => {
      const known = as === 'solid' ? this.#maximised : this.#rolled;
      const damages = line.filter((part): part is DamagePart => part.kind === 'damage' && !part.self);
      const main = mainDamageOf(damages);
      return damages.map((part) => {
        const packet =
          known.get(part) ?? rollPacket(this.resolver.ctx, this.abilityUse, part, as, part === main);
        known.set(part, packet);
        return packet;
      });
    };
    const half = hasManoeuvre(parts, 'half damage')
      ? this.abilityUse.ability.hit.filter(({ proviso }) => !proviso)
      : [];
    return [...roll(parts, outcome), ...roll(half, 'hit').map(halved)];
  }

  #withDamage(
    name: string,
    about: string[],
    dealt: number,
    lines: Line[],
    { outcome, logEntry }: Landing,
  ): LogEntry {
    return {
      about,
      ...logEntry,
      text: logEntry
        ? `${logEntry.text}${isHit(outcome) ? ' for' : ', but deals'} ${dealt}`
        : `${name} takes ${dealt} from ${this.abilityUse.ability.name}`,
      breakdown: [...(logEntry?.breakdown ?? []), lines].filter((paragraph) => paragraph.length > 0),
    };
  }

  #harm(target: Creature<Sheet>, packets: readonly Packet[], landing: Landing): void {
    const { resolver, abilityUse } = this;
    const { ctx } = resolver;
    const { mitigation } = guardAgainst(target, abilityUse.defence, ctx.state.house, abilityUse.reach);
    const { dealt, lines } = afterDefences(
      packets,
      { label: `${upperFirst(abilityUse.defence)} mitigation`, value: mitigation },
      target.sheet,
    );
    const change = hurt(ctx, target.id, dealt, abilityUse.actor.id);
    ctx.tell({
      ...this.#withDamage(target.name, [target.id], dealt, [...lines, change.line], landing),
      aside: change.text,
    });
    settleHarm(ctx, target.id);
  }
}
