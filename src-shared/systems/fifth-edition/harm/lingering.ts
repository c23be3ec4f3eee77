/** The parts of spells that go on working: as their bearer's turns start and end, and when it fails a save against them. */

import { isInside } from '../../../grid/battlefield';
import { centreOf, squareAt } from '../../../grid/geometry';
import { meanBy } from 'es-toolkit';
import type { Values } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import type { Effect } from '../../../model/effect';
import { giveFrom } from '../../../rules/activity/parts';
import { saveOf } from '../../../rules/activity/plans';
import { moveZone } from '../../../rules/activity/zones';
import type { StepContext } from '../../../rules/context';
import { dealDamage, grantTempHp, heal } from '../../../rules/damage';
import { endEffectsWhere, LONGEST_CONDITION_NAME } from '../../../rules/effects';
import { rollAmount } from '../../../rules/health';
import type { Zone } from '../../../rules/space';
import { concentrationOf, stopConcentrating } from '../../../rules/sustained';
import { areRoundsRunning } from '../../../rules/timed-effects';
import { LETHARGIC } from '../creature/statuses';
import { statBonusOf } from '../rolls/blow';
import { BASE_AC, LEAST_AC } from '../rolls/d20';
import type { Sheet } from '../sheet/sheet';
import { valuesOf, type OwnPartName } from '../words/own-parts';
import { tilesIn } from '../words/scores';
import { TERMS } from '../words/terms';
import { applierOf, type Playing, type Plays } from './playing';
import { keepOnSpell, saveAsTurnEnds, savesAgainst } from './spell-ends';

/** The effect keeps the name of its part under `does`, beside whatever that needs later. */
function leave({ ctx, use, part, bearer }: Playing, values: Values, name: string): void {
  const own = { ...ctx.system.combat.activities.originOf?.(use), does: part.name, ...values };
  giveFrom(ctx, use, bearer, part, { name: name.slice(0, LONGEST_CONDITION_NAME), own });
}

function giveAc({ ctx, use, part, bearer }: Playing, what: string, amount: string): void {
  giveFrom(ctx, use, bearer, part, {
    name: use.activity.name,
    modifiers: [{ what, amount: Number(amount) }],
  });
}

/** For a part that forces a Constitution save later on. */
const withConSave = ({ use }: Playing, values: Values = {}): Values => ({
  ...values,
  against: 'con',
  dc: saveOf(TERMS, use).dc,
});

const blindsAttackers = (playing: Playing, kinds: string): void =>
  leave(playing, withConSave(playing, { kinds }), 'dazzling');

const nothing = (): void => undefined;

const PLAYS: Plays = {
  'hurts later': (playing, dice, type) =>
    leave(
      { ...playing, part: { ...playing.part, lasts: { kind: 'turn', edge: 'end', whose: 'its' } } },
      { dice, type },
      `lingering ${type}`,
    ),
  'hurts each turn': (playing, dice, type) =>
    leave(
      { ...playing, part: { lasts: { kind: 'lasting' }, ...playing.part } },
      { dice, type },
      `ongoing ${type}`,
    ),
  'hurts on a failed save': (playing, dice, type) => leave(playing, { dice, type }, `recurring ${type}`),
  'heals each turn': (playing, amount) => leave(playing, { amount }, 'regenerating'),
  'shields each turn': (playing) =>
    leave(playing, { amount: statBonusOf(playing.use.actor.sheet, 'casting').value }, 'bolstered'),
  rouses: (playing, amount) => leave(playing, { amount }, 'kept alive'),
  'shakes concentration': (playing) => leave(playing, withConSave(playing), 'buffeted'),
  'burns attackers': (playing, dice, type) => leave(playing, { dice, type }, `wreathed in ${type}`),
  'blinds attackers': blindsAttackers,
  'blinds attackers briefly': blindsAttackers,
  'hurts while held': (playing, dice, type) => keepOnSpell(playing, { does: 'hurts while held', dice, type }),
  brands: (playing) => keepOnSpell(playing, { brands: true }),
  'loses concentration': ({ ctx, bearer }) => stopConcentrating(ctx, bearer.id),
  'least ac': (playing, amount) => giveAc(playing, LEAST_AC, amount),
  'base ac': (playing, amount) => giveAc(playing, BASE_AC, amount),
  // These are read where they bear: as the dice are rolled, and as a zone acts or moves.
  'saves with advantage': nothing,
  'saves with disadvantage': nothing,
  'fails the save': nothing,
  'makes the save': nothing,
  'attacks with advantage': nothing,
  'takes the most': nothing,
  'shares out': nothing,
  drifts: nothing,
  rams: nothing,
  'zone is spent': nothing,
};

export const applyLingeringPart = applierOf(PLAYS);

export const does = ({ own }: Effect, name: OwnPartName): boolean => own?.does === name;

export function hurt(ctx: StepContext<Sheet>, id: string, effect: Effect): void {
  const { name, life } = ctx.creature(id);
  if (life === 'dead') return;
  const { dice, type, spell } = effect.own ?? {};
  const cause = String(spell ?? effect.name);
  ctx.because(effect, () => {
    const request = { purpose: `ongoing ${effect.id}`, subject: id, label: `${cause} on ${name}` };
    const { total, lines } = rollAmount(ctx, String(dice), request);
    const parts = [{ amount: total, lines, type: String(type) }];
    dealDamage(ctx, { target: id, parts, by: effect.source, entry: ` ${String(type)} damage, ${cause}` });
  });
}

/** `effects` are all that the save would have ended. */
export function afterFailedSave(ctx: StepContext<Sheet>, id: string, effects: readonly Effect[]): void {
  for (const effect of effects) if (does(effect, 'hurts on a failed save')) hurt(ctx, id, effect);
}

function drift(ctx: StepContext<Sheet>, maker: Creature, effect: Zone): void {
  const { tiles, activity } = effect.zone;
  const [feet] = (activity.zone ?? []).flatMap((part) => valuesOf(part, 'drifts') ?? []);
  const { field } = ctx.state;
  if (!feet || !field || !maker.at || tiles.length === 0) return;
  const from = centreOf(squareAt(maker.at, maker.size));
  const dx = meanBy(tiles, ({ x }) => x + 0.5) - from.x;
  const dy = meanBy(tiles, ({ y }) => y + 0.5) - from.y;
  const far = Math.max(Math.abs(dx), Math.abs(dy));
  if (far === 0) return;
  const step = (along: number): number => Math.round((along / far) * tilesIn(Number(feet)));
  const moved = tiles.map(({ x, y }) => ({ x: x + step(dx), y: y + step(dy) }));
  ctx.tell({ text: `${activity.name} drifts ${feet} feet`, about: [maker.id] });
  moveZone(
    ctx,
    maker.id,
    effect,
    moved.filter((tile) => isInside(field, squareAt(tile))),
  );
}

export function startTurnUnderSpells(ctx: StepContext<Sheet>, id: string): void {
  for (const effect of ctx.creature(id).effects) {
    const bearer = ctx.creature(id);
    if (bearer.life === 'dead') return;
    const amount = Number(effect.own?.amount);
    if (does(effect, 'shakes concentration') && concentrationOf(bearer) && !savesAgainst(ctx, id, effect))
      stopConcentrating(ctx, id);
    if (
      (does(effect, 'heals each turn') && bearer.hp < bearer.maxHp) ||
      (does(effect, 'rouses') && bearer.hp === 0)
    )
      ctx.because(effect, () => heal(ctx, { target: id, amount, by: effect.source }));
    if (does(effect, 'shields each turn') && amount > bearer.tempHp)
      ctx.because(effect, () => grantTempHp(ctx, { target: id, amount, by: null }));
    if (does(effect, 'hurts while held')) hurt(ctx, id, effect);
    if (effect.zone) drift(ctx, bearer, effect as Zone);
    if (effect.name === LETHARGIC && effect.duration.kind === 'lasting') {
      const duration = {
        kind: 'turn',
        edge: 'end',
        creature: id,
        creatureName: bearer.name,
        turns: 0,
      } as const;
      ctx.emit({ type: 'effectChanged', creature: id, effect: { ...effect, duration } });
    }
  }
}

export function endTurnUnderSpells(ctx: StepContext<Sheet>, id: string): void {
  for (const effect of ctx.creature(id).effects)
    if (
      does(effect, 'hurts each turn') ||
      (does(effect, 'hurts later') && effect.duration.kind === 'turn' && effect.duration.turns === 0)
    )
      hurt(ctx, id, effect);
  saveAsTurnEnds(ctx, id);
}

/** Lethargy takes one turn, and outside a fight there are none. */
export function endIdleLethargy(ctx: StepContext<Sheet>): void {
  if (!areRoundsRunning(ctx.state)) endEffectsWhere(ctx, ({ name }) => name === LETHARGIC);
}
