import type { Scenery } from '../../../field/battlefield';
import type { Line, Telling } from '../../../play/facts';
import { hurt, settleHarm } from '../../../play/health';
import type { Ruling } from '../../../play/ruling';
import { batter } from '../../../play/scenery';
import type { Creature } from '../../../play/state';
import { capitalised } from '../../../text';
import { guardAgainst } from '../modifiers';
import type { Sheet } from '../sheet';
import { has } from '../statuses';
import { advantageOver, isSolid, type Outcome } from './accuracy';
import { afterDefences, halved, leaderOf, rollPacket, type DamagePart, type Packet } from './damage';
import type { Deed } from './deed';
import { applyPart } from './parts';
import { hasManoeuvre, type Part } from './phrases';

/** How one line came to fall on one target. */
export interface Landing {
  outcome: Outcome;
  /** By how much a check succeeded. */
  margin?: number;
  /** The row of the log for the roll, to which any damage is added. */
  telling?: Telling;
}

/** Lays an ability's lines on its targets. Each part's damage is rolled once, however many it falls on. */
export class Blows {
  readonly #rolled = new Map<Part, Packet>();
  /** Kept apart, since one pair can hit one target solidly and leave another half of a usual roll. */
  readonly #maximised = new Map<Part, Packet>();
  readonly #doneOnce = new Set<Part>();

  constructor(
    private readonly ruling: Ruling<Sheet>,
    private readonly deed: Deed,
  ) {}

  onCreature(id: string, line: readonly Part[], landing: Landing): void {
    const { ruling, deed } = this;
    const target = ruling.creature(id);
    const parts = line.filter((part) => this.#holds(part, target, landing.outcome));
    const packets = this.#packetsOf(
      parts.filter(({ self }) => !self),
      landing.outcome,
    );
    if (packets.length > 0) this.#harm(target, packets, landing.telling);
    else if (landing.telling) ruling.tell(landing.telling);

    for (const part of parts) {
      const once = part.self || part.kind === 'reminder' || part.kind === 'shift';
      if (once && this.#doneOnce.has(part)) continue;
      this.#doneOnce.add(part);
      const bearer = ruling.creature(part.self ? deed.actor.id : id);
      if (part.kind === 'damage' && part.self)
        this.#harm(bearer, [rollPacket(ruling, deed, part, 'hit', false)]);
      else applyPart(ruling, deed, part, bearer, landing.margin ?? 0);
    }
  }

  /** Only damage means anything to scenery. */
  onScenery(id: string, line: readonly Part[], { outcome, telling }: Landing): void {
    const thing: Scenery | undefined = this.ruling.state.field?.scenery.find((each) => each.id === id);
    const packets = this.#packetsOf(
      line.filter(({ self, proviso }) => !self && !proviso),
      outcome,
    );
    if (!thing || packets.length === 0) return telling && this.ruling.tell(telling);
    const { dealt, lines } = afterDefences(packets, { label: 'Hardness', value: thing.hardness });
    batter(this.ruling, thing, dealt, this.#withDamage(thing.name, [], dealt, lines, telling));
  }

  #holds({ proviso }: Part, target: Creature<Sheet>, outcome: Outcome): boolean {
    const { deed } = this;
    if (proviso === 'unless solid') return !isSolid(outcome);
    if (proviso === 'if strong') return deed.arms?.weapon.scaling === 'strength';
    if (proviso === 'if bloodied') return has(target, 'bloodied');
    return proviso === null || advantageOver(this.ruling.state, deed, target) !== undefined;
  }

  #packetsOf(parts: readonly Part[], outcome: Outcome): Packet[] {
    const roll = (line: readonly Part[], as: Outcome): Packet[] => {
      const known = as === 'solid' ? this.#maximised : this.#rolled;
      const damages = line.filter((part): part is DamagePart => part.kind === 'damage' && !part.self);
      const leader = leaderOf(damages);
      return damages.map((part) => {
        const packet = known.get(part) ?? rollPacket(this.ruling, this.deed, part, as, part === leader);
        known.set(part, packet);
        return packet;
      });
    };
    const half = hasManoeuvre(parts, 'half damage')
      ? this.deed.ability.hit.filter(({ proviso }) => !proviso)
      : [];
    return [...roll(parts, outcome), ...roll(half, 'hit').map(halved)];
  }

  #withDamage(name: string, about: string[], dealt: number, lines: Line[], telling?: Telling): Telling {
    const missed = telling?.verdict?.toLowerCase().includes('miss');
    return {
      about,
      ...telling,
      text: telling
        ? `${telling.text}${missed ? ', but deals' : ' for'} ${dealt}`
        : `${name} takes ${dealt} from ${this.deed.ability.name}`,
      working: [...(telling?.working ?? []), lines].filter((paragraph) => paragraph.length > 0),
    };
  }

  #harm(target: Creature<Sheet>, packets: readonly Packet[], telling?: Telling): void {
    const { ruling, deed } = this;
    const { mitigation } = guardAgainst(target, deed.defence, ruling.state.house, deed.reach);
    const { dealt, lines } = afterDefences(
      packets,
      { label: `${capitalised(deed.defence)} mitigation`, value: mitigation },
      target.sheet,
    );
    const change = hurt(ruling, target.id, dealt, deed.actor.id);
    ruling.tell({
      ...this.#withDamage(target.name, [target.id], dealt, [...lines, change.line], telling),
      aside: change.text,
    });
    settleHarm(ruling, target.id);
  }
}
