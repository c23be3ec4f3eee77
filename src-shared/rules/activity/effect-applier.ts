import { dequal } from 'dequal';
import type { Rolled } from '../../dice/evaluate';
import { formulaText, type Formula } from '../../dice/notation';
import type { Scenery } from '../../grid/battlefield';
import type { Part, PartOf } from '../../model/activity';
import type { Creature } from '../../model/creature';
import type { Line, LogEntry } from '../../model/log-entry';
import { bonusLines, diceLine, makeRoll, plannedFormula, totalLine, totalOf } from '../breakdown';
import type { StepContext } from '../context';
import { afterDefences, dealDamage, halfOf, type DamagePart } from '../damage';
import { damageScenery } from '../scenery';
import type { Landing } from '../system/activities';
import type { PlannedRoll } from '../system/rolls';
import { applyPart, rollGain } from './parts';
import {
  damageIn,
  halvedIn,
  halvedLanding,
  mitigationOf,
  partsThatApply,
  PLAINLY,
  planDamage,
  tagsOf,
} from './plans';
import { isForTheUser, type AnyUse } from './use';

/** Words the roll against one target for the log, with the damage that it dealt if it had any to deal. */
export type Report = (dealt: number | null) => LogEntry;

/** Applies an activity's lines to its targets. Each part's dice are rolled once, however many targets take it. */
export class EffectApplier<Sheet> {
  readonly #thrown: { part: Part; dice: Formula; rolled: Rolled }[] = [];
  readonly #gains: { part: Part; gain: ReturnType<typeof rollGain> }[] = [];
  readonly #doneOnce: Part[] = [];

  constructor(
    private readonly ctx: StepContext<Sheet>,
    private readonly use: AnyUse<Sheet>,
  ) {}

  onCreature(id: string, line: readonly Part[], landing: Landing = PLAINLY, report?: Report): void {
    const { ctx, use } = this;
    const target = ctx.creature(id);
    const parts = partsThatApply(ctx.system, ctx.state, use, line, target, landing);
    const damage = this.#rollLine(parts, landing);
    if (damage.length > 0) this.#harm(target, damage, report, landing);
    else if (report && ctx.isWorded) ctx.tell(report(null));

    for (const part of parts) {
      if (isForTheUser(part) && this.#doneOnce.includes(part)) continue;
      if (isForTheUser(part)) this.#doneOnce.push(part);
      if ((part.kind === 'damage' && !part.self) || (part.self && !use.actor)) continue;
      const bearer = ctx.creature(part.self && use.actor ? use.actor.id : id);
      if (part.kind === 'damage') this.#harm(bearer, [this.#roll(part, [], PLAINLY)]);
      else applyPart(ctx, use, part, parts, bearer, landing, (healing) => this.#gain(healing));
    }
  }

  /** Only damage means anything to scenery. */
  onScenery({ id }: Scenery, line: readonly Part[], landing: Landing = PLAINLY, report?: Report): void {
    const { ctx } = this;
    const thing = ctx.state.field?.scenery.find((each) => each.id === id);
    const damage = this.#rollLine(
      line.filter(({ only }) => !only),
      landing,
    );
    if (!thing || damage.length === 0) return report && ctx.tell(report(null));
    const { dealt, lines } = afterDefences(
      damage,
      () => [],
      () => [{ label: 'Hardness', value: -thing.hardness }],
    );
    const entry = report?.(dealt) ?? this.#plainEntry(thing.name, [], dealt);
    damageScenery(ctx, thing, dealt, { ...entry, breakdown: [...(entry.breakdown ?? []), lines()] });
  }

  #gain(part: PartOf<'heal' | 'temp'>): ReturnType<typeof rollGain> {
    const known = this.#gains.find((each) => each.part === part)?.gain;
    const gain = known ?? rollGain(this.ctx, this.use, part);
    if (!known) this.#gains.push({ part, gain });
    return gain;
  }

  #rollLine(parts: readonly Part[], landing: Landing): DamagePart[] {
    const whole = damageIn(parts);
    const halved = halvedIn(this.use, parts);
    const rolled: DamagePart[] = [];
    for (const part of whole) rolled.push(this.#roll(part, whole, landing));
    let before = 0;
    for (const part of halved) {
      const full = this.#roll(part, halved, halvedLanding(landing));
      rolled.push(halfOf(full, 'Halved', before));
      if (this.use.actor && this.ctx.system.combat.activities.halvesTheSum) before += full.amount;
    }
    return rolled;
  }

  #roll(part: PartOf<'damage'>, line: readonly PartOf<'damage'>[], landing: Landing): DamagePart {
    const { ctx, use } = this;
    const plan = planDamage(ctx.system, ctx.state, use, part, line, landing);
    const { total, lines } =
      (use.actor && ctx.system.combat.activities.rollDamage?.(ctx, use, plan, landing)) ||
      this.#throw(part, plan.roll, landing);
    const { times = 1 } = part;
    const { least = 0 } = plan.roll;
    const amount = Math.max(least, total) * times;
    if (!ctx.isWorded) return { amount, type: plan.type, true: plan.true, lines };
    const notes = [
      ...(least > 0 && total < least
        ? bonusLines([{ label: `At least ${least}`, value: least - total }])
        : []),
      ...(times > 1 ? [{ label: use.activity.name, value: `×${times}` }] : []),
      ...(plan.type === 'physical' ? [] : [{ label: `All of it ${plan.type}` }]),
    ];
    return {
      amount,
      type: plan.type,
      true: plan.true,
      lines: [...(plan.source ? [{ label: plan.source }] : []), ...lines, ...notes],
    };
  }

  /** The bonuses may differ from one target to the next, as they do where the margin counts, and the dice still stand. */
  #throw(part: Part, roll: PlannedRoll, { outcome }: Landing): { total: number; lines: Line[] } {
    const { ctx, use } = this;
    const { dice, bonuses } = roll;
    let rolled = this.#thrown.find((each) => each.part === part && dequal(each.dice, dice))?.rolled;
    if (!rolled) {
      const occasion =
        use.activity.test === 'attack' ? `, for a ${outcome === 'critical' ? 'critical hit' : 'hit'}` : '';
      const request = {
        purpose: 'damage',
        subject: use.actor?.id ?? null,
        label: `${(use.actor ?? use.activity).name}’s damage${occasion}`,
      };
      const whole = ctx.roll(plannedFormula(roll), use.requestFor?.(request, 'damage') ?? request);
      rolled = { dice: whole.dice, total: whole.total - totalOf(bonuses) };
      this.#thrown.push({ part, dice, rolled });
    }
    const total = rolled.total + totalOf(bonuses);
    if (!ctx.isWorded) return { total, lines: [] };
    return {
      total,
      lines: [
        ...(rolled.dice.length > 0 ? [diceLine(formulaText(dice), rolled)] : []),
        ...bonusLines(bonuses),
      ],
    };
  }

  #plainEntry(name: string, about: string[], dealt: number): LogEntry {
    const { use } = this;
    return {
      text: use.headline?.(name, true, dealt) ?? `${name} takes ${dealt} from ${use.activity.name}`,
      about,
      breakdown: [],
    };
  }

  #harm(target: Creature<Sheet>, parts: readonly DamagePart[], report?: Report, landing?: Landing): void {
    const { ctx, use } = this;
    const soaking: Line[][] = [];
    const soaked = (roll: PlannedRoll): number => {
      const label = `${target.name}’s soak`;
      const { total, lines } = makeRoll(ctx, roll, { purpose: 'soak', subject: target.id, label });
      soaking.push([...lines, totalLine(label, total)]);
      return total;
    };
    dealDamage(ctx, {
      target: target.id,
      parts,
      by: use.actor?.id ?? null,
      mitigate: mitigationOf(ctx.system, ctx.state, use, target, soaked),
      manner: use.actor ? ctx.system.combat.activities.mannerOf?.(use) : undefined,
      tags: tagsOf(ctx.system, use, landing),
      entry: (dealt) => {
        const entry = report?.(dealt) ?? this.#plainEntry(target.name, [target.id], dealt);
        return soaking.length > 0 ? { ...entry, breakdown: [...(entry.breakdown ?? []), ...soaking] } : entry;
      },
    });
  }
}
