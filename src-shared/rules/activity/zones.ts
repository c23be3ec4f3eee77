/** Zones: areas that stay on the field, and act on whoever enters them, or starts or ends a turn there. */

import { isPlaced, surrounds, tilesIn } from '../../grid/areas';
import { sameTile, squareAt, tileText, type Tile } from '../../grid/geometry';
import type { Activity, Part, ZoneMoment } from '../../model/activity';
import { hasHp, type Creature } from '../../model/creature';
import { findCreature, type PlayState } from '../../model/state';
import { memoize, onceFor } from '../../util/memo';
import type { StepContext } from '../context';
import { endEffectsWhere } from '../effects';
import { keyOf } from '../repertoire';
import { covers, zonesOf, type Zone } from '../space';
import type { ActivityUse, ZoneRules } from '../system/activities';
import { isMarkedThisTurn, markThisTurn } from '../turn-marks';
import { EffectApplier } from './effect-applier';
import { giveFrom } from './parts';
import { provisoHolds } from './plans';
import { rollSaves } from './saving';
import { changedUse, declaredOn, isCaught, useOn } from './use';

const USUAL_MOMENTS: readonly ZoneMoment[] = ['enter', 'start'];

const rulesOf = <Sheet>({ system, state }: StepContext<Sheet>): ZoneRules | undefined =>
  system.combat.activities.zoneRules?.(state.house);

export const isInside = ({ zone }: Zone, creature: Creature): boolean =>
  zone.named ? zone.named.includes(creature.id) : covers(zone.tiles, creature);

/** The zone that a creature's earlier use of an activity has left. */
export const zoneLeftBy = ({ effects }: Creature, activity: Activity): Zone | undefined =>
  effects.findLast(
    (effect): effect is Zone => !!effect.zone && keyOf(effect.zone.activity) === keyOf(activity),
  );

/**
 * A zone is an effect on its maker, so it runs out, is ended and is undone as any other effect is. A use that continues an
 * earlier one moves that one's zone.
 */
export function openZone<Sheet>(ctx: StepContext<Sheet>, use: ActivityUse<Sheet>): void {
  const { actor, activity, area, declared } = use;
  const { zone = [], zoneLasts = { kind: 'fight' } } = activity;
  const place = {
    tiles: area?.() ?? [],
    ...(!area && rulesOf(ctx) && { named: declared.targets.map(({ id }) => id) }),
  };
  const old = use.continues && zoneLeftBy(ctx.creature(actor.id), activity);
  if (old) {
    const moved = { ...old, zone: { ...old.zone, ...place } };
    ctx.emit({ type: 'effectChanged', creature: actor.id, effect: moved });
    ctx.tell({ text: `${actor.name} moves ${activity.name}`, about: [actor.id] });
    // Where the activity has a line of its own for those in its area, they have just taken that.
    return isSaveOnlyForZone(activity) ? catchNewcomers(ctx, old, moved) : undefined;
  }
  giveFrom(
    ctx,
    use,
    actor,
    { kind: 'rough', lasts: zoneLasts },
    { name: activity.name, zone: { ...place, rough: zone.some(({ kind }) => kind === 'rough'), activity } },
  );
  if (rulesOf(ctx)?.actsOnceATurn && activity.test && !isSaveOnlyForZone(activity))
    for (const target of use.targets) markThisTurn(ctx, target, markOf(actor.id, activity));
}

/** Whether nothing hangs on an activity's save until its zone acts, so that nobody saves as the zone is made. */
export const isSaveOnlyForZone = ({ zone, hit = [], miss = [] }: Activity): boolean =>
  zone !== undefined && hit.length === 0 && miss.every(({ kind }) => kind === 'half');

const isLingering = (rules: ZoneRules, part: Pick<Part, 'kind'> & { name?: string }): boolean =>
  part.kind === 'condition' && rules.lingering.includes(part.name ?? '');

/** Whether a creature has what a part gives for just as long as it is inside, with no roll. */
function isStanding(rules: ZoneRules, { test }: Activity, part: Part): boolean {
  if ((part.kind === 'condition' || part.kind === 'own') && rules.unsaved.includes(part.name)) return true;
  const hasEnd = (part.lasts ?? part.saveEnds ?? part.endsOn ?? part.escapeDc) !== undefined;
  const lasts = part.kind === 'condition' || part.kind === 'modifier' || part.kind === 'resistance';
  return lasts && test !== 'save' && !hasEnd && !part.self && !isLingering(rules, part);
}

/** Parts a zone's line into what stands and what acts. Where its activity calls for a save, so does its zone, for as much. */
const linesOf = memoize((activity: Activity, rules: ZoneRules | undefined) => {
  const parts = (activity.zone ?? []).filter(({ kind }) => kind !== 'rough');
  const standing = rules ? parts.filter((part) => isStanding(rules, activity, part)) : [];
  const acting = parts.filter((part) => !standing.includes(part));
  const miss = activity.miss?.filter(({ kind }) => kind === 'half');
  return {
    standing,
    acting,
    played: activity.test === 'save' ? { ...activity, hit: acting, miss } : activity,
  };
});

/** The use with which a zone acts on a creature, if it catches that one at all. */
function useAgainst<Sheet>(
  ctx: StepContext<Sheet>,
  effect: Zone,
  id: string,
): ActivityUse<Sheet> | undefined {
  const { tiles, activity } = effect.zone;
  const creature = ctx.creature(id);
  const maker = findCreature(ctx.state, effect.source);
  if (!maker || creature.life === 'dead') return undefined;
  if (!effect.zone.named && !isCaught(activity, maker, creature)) return undefined;
  const rules = rulesOf(ctx);
  const { played, standing } = linesOf(activity, rules);
  const hold = { creature: maker.id, effect: effect.id };
  const use = changedUse(useOn(ctx.system, ctx.state, played, declaredOn(maker, creature)), {
    area: () => tiles,
    isIncidental: true,
    holderOf:
      rules &&
      ((part) => {
        if (isLingering(rules, part)) return null;
        const hasEnd = !!(part.lasts ?? part.saveEnds ?? part.endsOn);
        return hasEnd && !standing.some((each) => each === part) ? undefined : hold;
      }),
  });
  if (rules && ctx.system.combat.activities.spares?.(use, creature)) return undefined;
  return provisoHolds(ctx.system, ctx.state, use, activity.only, creature) ? use : undefined;
}

/** The zones that have acted on each creature in a step. Otherwise two that push could pass one back and forth. */
const visitsIn = onceFor<object, Set<string>>(() => new Set());

const markOf = (maker: string | null, activity: Activity): string => `met ${maker} ${keyOf(activity)}`;

function act<Sheet>(ctx: StepContext<Sheet>, effect: Zone, id: string, moment: ZoneMoment): void {
  const { activity } = effect.zone;
  if (!(activity.zoneActs ?? USUAL_MOMENTS).includes(moment)) return;
  const rules = rulesOf(ctx);
  const { acting } = linesOf(activity, rules);
  const creature = ctx.creature(id);
  const occasion = moment === 'step' && creature.at ? tileText(creature.at) : moment === 'end' ? moment : '';
  const visit = `${effect.id} ${id} ${occasion}`;
  if (acting.length === 0 || visitsIn(ctx).has(visit)) return;
  const use = useAgainst(ctx, effect, id);
  if (!use) return;
  if (moment === 'enter' ? (rules ?? activity.zoneActs) : moment !== 'step' && rules?.actsOnceATurn) {
    const mark = markOf(effect.source, activity);
    if (isMarkedThisTurn(ctx.state, creature, mark)) return;
    markThisTurn(ctx, creature, mark);
  }
  visitsIn(ctx).add(visit);
  const applier = new EffectApplier(ctx, use);
  ctx.because(effect, () =>
    activity.test === 'save' ? rollSaves(ctx, use, applier) : applier.onCreature(id, acting),
  );
}

/** Plays a zone that has moved on those whom it has come over, in a game where that counts as entering it. */
function catchNewcomers<Sheet>(ctx: StepContext<Sheet>, was: Zone, now: Zone): void {
  if (!rulesOf(ctx)?.catchesAsItMoves) return;
  for (const creature of ctx.state.creatures)
    if (hasHp(creature) && isInside(now, creature) && !isInside(was, creature))
      act(ctx, now, creature.id, 'enter');
}

/** Puts a zone on other tiles. */
export function moveZone<Sheet>(ctx: StepContext<Sheet>, maker: string, effect: Zone, tiles: Tile[]): void {
  const moved = { ...effect, zone: { ...effect.zone, tiles } };
  ctx.emit({ type: 'effectChanged', creature: maker, effect: moved });
  catchNewcomers(ctx, effect, moved);
}

/** Lays a zone that follows its maker around where that now stands, and gives it as it then is. */
function carry<Sheet>(ctx: StepContext<Sheet>, effect: Zone, { id, at, size }: Creature): Zone {
  const { area } = effect.zone.activity;
  const { field } = ctx.state;
  if (!field || !at || !area || effect.zone.named || !(surrounds(area) || isPlaced(area))) return effect;
  const tiles = tilesIn(field, area, squareAt(at, size), at);
  const old = effect.zone.tiles;
  if (tiles.length === old.length && tiles.every((tile, place) => sameTile(tile, old[place] ?? at)))
    return effect;
  const moved = { ...effect, zone: { ...effect.zone, tiles } };
  ctx.emit({ type: 'effectChanged', creature: id, effect: moved });
  return moved;
}

/** Plays each zone that a creature has just stepped into or through. Without `before`, its turn starts. */
export function enterZones<Sheet>(ctx: StepContext<Sheet>, id: string, before?: Creature): void {
  for (const effect of zonesOf(ctx.state)) {
    const creature = ctx.creature(id);
    if (before && effect.source === id && effect.zone.activity.zoneFollows) {
      // Where nobody is caught on the way, the zone is moved only once, by `settleZones`.
      const isThere = creature.effects.includes(effect);
      if (isThere && rulesOf(ctx)?.catchesAsItMoves)
        catchNewcomers(ctx, effect, carry(ctx, effect, creature));
    } else if (isInside(effect, creature)) {
      if (!before || !isInside(effect, before)) act(ctx, effect, id, before ? 'enter' : 'start');
      if (before) act(ctx, effect, id, 'step');
    }
  }
}

export function endTurnInZones<Sheet>(ctx: StepContext<Sheet>, id: string): void {
  for (const effect of zonesOf(ctx.state))
    if (isInside(effect, ctx.creature(id))) act(ctx, effect, id, 'end');
}

/** Gives what stands in a zone to those who are newly inside, and ends what it holds on those who have left. */
function updateOccupants<Sheet>(ctx: StepContext<Sheet>, effect: Zone, before: PlayState): void {
  endEffectsWhere(ctx, ({ heldBy }, bearer) => heldBy?.effect === effect.id && !isInside(effect, bearer));
  const { standing } = linesOf(effect.zone.activity, rulesOf(ctx));
  if (standing.length === 0) return;
  const was = zonesOf(before).find(({ id }) => id === effect.id);
  for (const creature of ctx.state.creatures) {
    const earlier = findCreature(before, creature.id);
    if (!hasHp(creature) || !isInside(effect, creature) || (was && earlier && isInside(was, earlier)))
      continue;
    const use = useAgainst(ctx, effect, creature.id);
    if (use) ctx.because(effect, () => new EffectApplier(ctx, use).onCreature(creature.id, standing));
  }
}

/** Brings the zones up to date with wherever a command has left everyone. `before` is the table as the command found it. */
export function settleZones<Sheet>(ctx: StepContext<Sheet>, before: PlayState): void {
  for (const effect of zonesOf(ctx.state)) {
    const maker = effect.zone.activity.zoneFollows && findCreature(ctx.state, effect.source);
    const now = maker && maker.at !== findCreature(before, maker.id)?.at ? carry(ctx, effect, maker) : effect;
    if (rulesOf(ctx)) updateOccupants(ctx, now, before);
  }
}
