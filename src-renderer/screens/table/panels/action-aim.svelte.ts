import { xor } from 'es-toolkit';
import { z } from 'zod';
import { needsReview, noCalls, type Calls } from '#shared/engine/save-preview';
import { aimOf, forecastsOf } from '#shared/features/actions/actions';
import { Wayfinder } from '#shared/features/movement/routes';
import { readFields } from '#shared/forms/fields';
import type { RawFields } from '#shared/forms/values';
import { surrounds } from '#shared/grid/areas';
import { isInside } from '#shared/grid/battlefield';
import { sameTile, squareAt, stepped, tileSchema, touches, type Tile } from '#shared/grid/geometry';
import { areAllies, type Creature } from '#shared/model/creature';
import { findCreature } from '#shared/model/state';
import { abilityKey } from '#shared/rules/abilities';
import type { Command } from '#shared/rules/registered';
import { DM_MODIFIER } from '#shared/rules/saves';
import { coverageOf, covers } from '#shared/rules/space';
import type { Action, Aim as RuleAim } from '#shared/rules/system/actions';
import type { Forecast } from '#shared/rules/system/rolls';
import { attempt } from '#shared/util/refusal';
import { namesOf, percent } from '#shared/util/text';
import { reachOf, routeMarks } from '../../../map/marks';
import { commandMarks } from '../../../map/trail';
import type { Aim, Marks } from '../../../state/aim';
import { getSelection, getSession, getTableUi } from '../../../state/contexts';
import { anySeed } from '../../../state/roller';
import { filledIn } from '../../../widgets/forms';

export const aimedSchema = z.object({ targets: z.array(z.string()), tiles: z.array(tileSchema) }).nullable();

/**
 * Whether an action's options say what is done, as a direction or an amount does. Those of an ability, or of a roll that
 * takes the DM's modifier, only adjust it, unless one of them cannot be left empty.
 */
export function needsOptions({ key, options }: Action<unknown>): boolean {
  const usual = options.filter(({ rare }) => !rare);
  const onlyAdjust = key.startsWith(abilityKey('')) || usual.some((field) => field.key === DM_MODIFIER.key);
  return usual.some(({ kind, blank }) => !onlyAdjust || (kind !== 'toggle' && blank === undefined));
}

/** The state of an action while the DM aims it at creatures, along a path or over an area. */
export class ActionAim implements Aim {
  readonly #session = getSession();
  readonly #selection = getSelection();
  readonly #table = getTableUi();
  actorId: string = $state('');
  options: RawFields = $state({});
  problem: string | null = $state(null);
  /** Where the action is aimed, once it is under review. */
  aimed: z.infer<typeof aimedSchema> = $state.raw(null);
  calls: Calls = $state.raw(noCalls());
  /** A path's waypoints so far, or the one tile to which the arrows have brought an area. */
  #tiles: Tile[] = $state.raw([]);

  constructor(
    private readonly action: Action<unknown>,
    actorId: string,
  ) {
    this.actorId = actorId;
  }

  get actor(): Creature | undefined {
    return findCreature(this.#session.state, this.actorId);
  }

  readonly aim: RuleAim = $derived.by(() => {
    const { actor, action } = this;
    const aim =
      actor &&
      attempt(() =>
        aimOf(
          this.#session.system,
          this.#session.state,
          action,
          actor,
          readFields(action.options, filledIn(this.options)),
        ),
      );
    return aim?.kind === 'value' ? aim.value : { kind: action.targeted ? 'creatures' : 'none' };
  });

  readonly #finder: Wayfinder<unknown> | null = $derived.by(() => {
    const { actor, aim } = this;
    return actor?.at && aim.kind === 'path'
      ? new Wayfinder(this.#session.system.combat.movement, this.#session.state, actor, aim.gait)
      : null;
  });

  readonly #reach: Tile[] = $derived.by(() => {
    const sofar = this.#finder?.route(this.#tiles);
    return reachOf(this.#finder?.reachable(sofar?.path.at(-1), sofar?.cost) ?? [], this.actor?.size ?? 1);
  });

  get lettered(): boolean {
    return this.aim.kind === 'creatures' || this.aim.kind === 'area';
  }

  get targets(): { id: string; name: string }[] {
    return this.aim.kind === 'creatures' ? this.#selection.targets : [];
  }

  /** The tiles that the command would take, with the one under the pointer. */
  get #pointed(): Tile[] {
    if (this.aimed) return this.aimed.tiles;
    const { aim, actor } = this;
    // The pointer is not read for any other aim, or each move of it would work out everyone's odds again.
    if (aim.kind !== 'path' && aim.kind !== 'area') return [];
    const { field } = this.#session.state;
    // A large creature's path is offset, so that the pointer is at its middle.
    const back = aim.kind === 'path' ? Math.floor(((actor?.size ?? 1) - 1) / 2) : 0;
    const hover = this.#table.hover && stepped(this.#table.hover, { x: -back, y: -back });
    const fits =
      hover && actor && field && isInside(field, squareAt(hover, aim.kind === 'path' ? actor.size : 1));
    if (aim.kind === 'path') return fits ? [...this.#tiles, hover] : this.#tiles;
    return surrounds(aim.shape) ? [actor?.at ?? []].flat() : fits ? [hover] : this.#tiles;
  }

  readonly marks: Marks = $derived.by(() => {
    const { aim, actor } = this;
    const [toward] = this.#pointed;
    if (actor && this.#finder && aim.kind === 'path') {
      return { reach: this.#reach, ...routeMarks(actor, this.#finder.route(this.#pointed), aim.gait) };
    }
    if (aim.kind === 'creatures' && this.aimed) return { caught: this.aimed.targets };
    if (aim.kind === 'creatures' && this.#pointedAt)
      return commandMarks(this.#session.game, this.#command([this.#pointedAt], []));
    if (!actor || !toward || aim.kind !== 'area') return {};
    const coverage = coverageOf(this.#session.state, actor, aim, toward);
    const [tiles, caught] = [coverage.tiles(), coverage.caught];
    if (this.aimed) return { area: tiles, caught: caught.map(({ id }) => id) };
    const at = { x: toward.x + 0.5, y: Math.max(toward.y, ...tiles.map(({ y }) => y)) + 2 };
    const text = caught.length > 0 ? `Catches ${namesOf(caught)}` : 'Catches nobody';
    const warning = this.#session.objectionTo(this.#command([], [toward])) ?? undefined;
    return { area: tiles, caught: caught.map(({ id }) => id), label: { at, text, warning } };
  });

  #command(targets: string[], tiles: Tile[]): Command {
    return {
      type: 'act',
      action: this.action.key,
      actor: (this.action.collective && targets[0]) || this.actorId,
      targets,
      options: filledIn(this.options),
      ...(tiles.length > 0 && { tiles }),
      ...(this.action.carries && { activity: this.action.carries }),
    };
  }

  /** The command that is under review. */
  get reviewed(): Command | undefined {
    return this.aimed ? this.#command(this.aimed.targets, this.aimed.tiles) : undefined;
  }

  #forecastFor(targets: string[]): Forecast | undefined {
    const { system, state } = this.#session;
    return forecastsOf(system, state, this.#command(targets, this.#pointed))[0];
  }

  /** The creature under the pointer, or else the first target. */
  get #pointedAt(): string | undefined {
    const { order } = this.#session;
    const { hover } = this.#table;
    return (
      order.find((each) => each.id !== this.actorId && hover && covers([hover], each)) ?? this.targets[0]
    )?.id;
  }

  get forecast(): Forecast | undefined {
    if (this.aim.kind === 'none') return this.#forecastFor([]);
    const target = this.aim.kind === 'area' ? this.marks.caught?.[0] : this.#pointedAt;
    return target === undefined ? undefined : this.#forecastFor([target]);
  }

  /** Those whom the area would catch where it is, each with its own odds. */
  get caught(): { creature: Creature; forecast: Forecast | undefined }[] {
    return (this.marks.caught ?? []).flatMap((id) => {
      const creature = findCreature(this.#session.state, id);
      return creature ? { creature, forecast: this.#forecastFor([id]) } : [];
    });
  }

  badge(creature: Creature): string | undefined {
    const { id, life } = creature;
    const { aim, actor } = this;
    const likely =
      aim.kind === 'area'
        ? this.marks.caught?.includes(id)
        : aim.kind === 'creatures' &&
          life !== 'dead' &&
          (this.action.collective || !(actor && areAllies(creature, actor)));
    const forecast = likely && !this.aimed ? this.#forecastFor([id]) : undefined;
    return typeof forecast?.chance === 'number' && !forecast.objection ? percent(forecast.chance) : undefined;
  }

  play(
    tiles: Tile[] = this.aim.kind === 'path' || this.#tiles.length > 0 ? this.#tiles : this.#pointed,
  ): string | null {
    const targets = this.targets.map(({ id }) => id);
    const command = this.#command(targets, tiles);
    if (this.aimed || this.#needsReview(command, targets)) {
      this.calls = { ...this.calls, seed: this.calls.seed || anySeed() };
      this.aimed = { targets, tiles };
      this.#selection.select([]);
      return null;
    }
    this.problem = this.#table.submit(command);
    // Clear the selection, or the next number that is typed would be dealt to the target as damage.
    if (this.problem === null) this.#selection.select([]);
    return this.problem;
  }

  /** A plain attack is never previewed, so that it stays as quick as it can be. */
  #needsReview(command: Command, targets: readonly string[]): boolean {
    const { actor, action } = this;
    const { state, system } = this.#session;
    const own =
      actor &&
      attempt(() => action.aim?.(state, actor, readFields(action.options, filledIn(this.options)), system));
    const isArea = own?.kind === 'value' && own.value?.kind === 'area';
    return (isArea || targets.length > 1) && needsReview(this.#session.preview(command, this.calls));
  }

  /** Under review, a pick moves an area to the creature, and otherwise adds a target or takes one out. */
  get oncreature(): Aim['oncreature'] {
    const { aimed } = this;
    if (!aimed) return undefined;
    return (id) => {
      const at = findCreature(this.#session.state, id)?.at;
      const targets = xor(aimed.targets, [id]);
      if (this.aim.kind !== 'area') this.aimed = targets.length > 0 ? { ...aimed, targets } : null;
      else if (at) this.aimed = { ...aimed, tiles: [at] };
    };
  }

  onpick(): void {
    if (this.aim.kind === 'creatures' && !this.action.collective) this.play();
    const at = this.#selection.focused?.at;
    if (this.aim.kind === 'area' && at) {
      this.#tiles = [at];
      this.#table.hover = null;
    }
  }

  get ontile(): Aim['ontile'] {
    if (this.aim.kind === 'area') return (tile) => this.play([tile]);
    if (this.aim.kind !== 'path') return undefined;
    return (_tile, adding) => (adding ? (this.#tiles = this.#pointed) : this.play(this.#pointed));
  }

  get onarrow(): Aim['onarrow'] {
    const start = this.actor?.at;
    return start && !this.aimed && (this.aim.kind === 'path' || this.aim.kind === 'area')
      ? (direction) => this.#nudge(start, direction)
      : undefined;
  }

  /** Two arrows at right angles make one diagonal step, and an arrow back takes a step off. */
  #nudge(start: Tile, direction: Tile): void {
    const { field } = this.#session.state;
    const way = [start, ...this.#tiles];
    const next = stepped(way.at(-1) ?? start, direction);
    this.#table.hover = null;
    if (!field || !isInside(field, squareAt(next, this.aim.kind === 'path' ? this.actor?.size : 1))) return;
    const before = way.at(-2);
    if (this.aim.kind === 'area') this.#tiles = [next];
    else if (before && sameTile(before, next)) this.#tiles = this.#tiles.slice(0, -1);
    else if (before && touches(squareAt(before), squareAt(next)) && !this.#finder?.obstacle(before, next))
      this.#tiles = this.#tiles.with(-1, next);
    else this.#tiles = [...this.#tiles, next];
  }
}
