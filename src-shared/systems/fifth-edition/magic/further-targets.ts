/** The spells that go on from their target to others: by bursting, by leaping, or by being rolled into them. */

import { omit } from 'es-toolkit';
import type { Activity } from '../../../model/activity';
import { areEnemies, hasHp, type Creature } from '../../../model/creature';
import { EffectApplier } from '../../../rules/activity/effect-applier';
import { damageIn, thenSaveOf } from '../../../rules/activity/plans';
import { rollSaves } from '../../../rules/activity/saving';
import { changedUse } from '../../../rules/activity/use';
import { judgeFaces } from '../../../rules/called-dice';
import type { StepContext } from '../../../rules/context';
import { covers, sightOf } from '../../../rules/space';
import type { ActivityUse } from '../../../rules/system/activities';
import { onceFor } from '../../../util/memo';
import { tilesApart } from '../creature/senses';
import { has } from '../creature/statuses';
import type { Sheet } from '../sheet/sheet';
import { settingsOf } from '../words/settings';
import { rollsReadIn } from './dice-rules';
import { hasPart } from './origin';
import { pieceOf } from './pieces';

type Use = ActivityUse<Sheet>;

const NOBODY = { value: 'nobody', label: 'Nobody' };

const canBeHarmed = (creature: Creature): boolean =>
  hasHp(creature) && creature.life !== 'dead' && !has(creature, 'banished');

const near = ({ state }: StepContext<Sheet>, first: Creature, tiles: number): Creature<Sheet>[] =>
  state.creatures.filter(
    (each) => (tilesApart(first, each) ?? Infinity) <= tiles && sightOf(state, first, each) !== 'none',
  );

/** `usual` is the answer that comes first. */
function chooseAmong(
  ctx: StepContext<Sheet>,
  { actor }: Use,
  label: string,
  creatures: readonly Creature[],
  usual: 'the first' | 'nobody',
): string | undefined {
  if (creatures.length === 0) return undefined;
  const names = creatures.map(({ id, name }) => ({ value: id, label: name }));
  const choices = usual === 'nobody' ? [NOBODY, ...names] : [...names, NOBODY];
  const answer = ctx.ask({ key: `further target ${actor.id}`, about: actor.id, label, choices });
  return answer === NOBODY.value ? undefined : answer;
}

const attackAlone = onceFor((spell: Activity): Activity =>
  omit(spell, ['thenSave', 'thenFailed', 'thenSaved']),
);

/** With no map, the burst catches whoever is named after the target. */
export function* attackAndBurst(ctx: StepContext<Sheet>, use: Use, tiles: number): Iterable<Use> {
  const [first] = use.targets;
  const burst = thenSaveOf(use.activity);
  if (!first || !burst) return yield use;
  yield pieceOf(ctx, use, 0, first.id, attackAlone(use.activity));
  const caught = (first.at ? near(ctx, first, tiles) : use.targets).map(({ id }) => ctx.creature(id));
  yield changedUse(pieceOf(ctx, use, 1, first.id, burst), {
    targets: caught.filter(canBeHarmed),
    options: {},
    // A save that is forced in passing meets no cover from the caster.
    isIncidental: true,
  });
}

const hasPair = (faces: readonly number[]): boolean => new Set(faces).size < faces.length;

function didDiceMatch(ctx: StepContext<Sheet>): boolean {
  const [rolled] = rollsReadIn(ctx).splice(0);
  if (!rolled) return false;
  if (!rolled.dice.some(({ called }) => called)) return judgeFaces(ctx, rolled, hasPair);
  const choices = [
    { value: 'no', label: 'No' },
    { value: 'yes', label: 'Yes' },
  ];
  return ctx.ask({ key: 'dice match', label: 'Did any of the dice match?', choices }) === 'yes';
}

/** It leaps whenever two of its dice match, as often as the level of its slot, and never to the same creature twice. */
export function* attackAndLeaps(ctx: StepContext<Sheet>, use: Use, tiles: number): Iterable<Use> {
  const { actor, activity } = use;
  const { castAt = 1 } = settingsOf(activity);
  const struck: string[] = [];
  for (let id = use.targets[0]?.id; id;) {
    yield pieceOf(ctx, use, struck.length, id);
    struck.push(id);
    if (struck.length > castAt || !didDiceMatch(ctx)) break;
    const last = ctx.creature(id);
    const open = (last.at ? near(ctx, last, tiles) : ctx.state.creatures).filter(
      (each) => canBeHarmed(each) && areEnemies(actor, each) && !each.hidden && !struck.includes(each.id),
    );
    id = chooseAmong(ctx, use, `To whom does ${activity.name} leap?`, open, 'the first');
  }
  rollsReadIn(ctx).splice(0);
}

/** A zone that is moved onto a creature's own tile acts on it at once. */
export function ram(ctx: StepContext<Sheet>, use: Use): void {
  const { activity, aimedAt, area, declared } = use;
  if (!use.continues || !hasPart(activity, 'rams')) return;
  const id = area
    ? ctx.state.creatures.find((each) => canBeHarmed(each) && covers(aimedAt, each))?.id
    : chooseAmong(ctx, use, `Whom does ${activity.name} ram?`, declared.targets, 'nobody');
  if (!id) return;
  const ramming = changedUse(use, {
    activity: { ...activity, hit: damageIn(activity.zone ?? []) },
    targets: [ctx.creature(id)],
    scenery: [],
    isIncidental: true,
  });
  rollSaves(ctx, ramming, new EffectApplier(ctx, ramming));
}
