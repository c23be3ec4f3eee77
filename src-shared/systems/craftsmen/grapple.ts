/** Grappling: Grapple, dragging the captive along, and ending the hold by Escape Grapple, Shove or release. */

import { meetTraps } from '../../features/traps/meeting';
import { DIRECTIONS, stepped, type Tile } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import { findCreature } from '../../model/state';
import { enterZones } from '../../rules/activity/zones';
import type { StepContext } from '../../rules/context';
import { endEffectsWhere, giveEffect } from '../../rules/effects';
import { hindranceAt } from '../../rules/space';
import type { Sheet } from './sheet';
import { incapacityOf } from './statuses';
import { areAdjacent } from './threat';

const GRAPPLE = 'grapple ';

const bondOf = (captor: string, captive: string): string => `${GRAPPLE}${captor} ${captive}`;

/** The book's card and its status list differ, and both are applied: held, marked, and the captor slowed. */
export function grapple(ctx: StepContext<Sheet>, captor: string, captive: string): void {
  const shared = { ongoing: null, duration: { kind: 'fight' }, bond: bondOf(captor, captive) } as const;
  giveEffect(ctx, captive, { ...shared, name: 'grappled', source: captor });
  giveEffect(ctx, captive, { ...shared, name: 'marked', source: captor });
  giveEffect(ctx, captor, { ...shared, name: 'grappling', source: captive });
}

/** Ends a grapple, even one that the DM gave by hand and that so has no bond. */
export function breakGrapple(ctx: StepContext<Sheet>, captor: string, captive: string): void {
  endEffectsWhere(
    ctx,
    ({ name, source, bond }, bearer) =>
      bond === bondOf(captor, captive) || (name === 'grappled' && source === captor && bearer.id === captive),
  );
}

/** Brings the captive after a captor that has just stepped: into the tile that it left, or else alongside. */
export function dragCaptive(ctx: StepContext<Sheet>, before: Creature<Sheet>): void {
  const captor = ctx.creature(before.id);
  for (const { name, source, bond } of captor.effects) {
    const captive = name === 'grappling' && bond ? findCreature(ctx.state, source) : undefined;
    const from = captive?.at;
    if (!captive || !from || areAdjacent(ctx.state, captor, captive)) continue;
    const choices: Tile[] = [
      ...(before.at && captive.size === 1 ? [before.at] : []),
      ...DIRECTIONS.map((direction) => stepped(from, direction)),
    ];
    const to = choices.find(
      (at) => !hindranceAt(ctx.state, captive, at) && areAdjacent(ctx.state, captor, { ...captive, at }),
    );
    if (!to) continue;
    ctx.emit({ type: 'creatureMoved', creature: captive.id, path: [to] });
    enterZones(ctx, captive.id, captive);
    meetTraps(ctx, captive.id, from, true);
  }
}

/** Ends each grapple whose captor cannot act, whose two have been parted, or of which one half has been removed. */
export function loosenGrapples(ctx: StepContext<Sheet>): void {
  for (const { effects } of ctx.state.creatures) {
    for (const { bond } of effects) {
      if (!bond?.startsWith(GRAPPLE)) continue;
      const holder = (half: string): Creature<Sheet> | undefined =>
        ctx.state.creatures.find((each) =>
          each.effects.some((effect) => effect.bond === bond && effect.name === half),
        );
      const captor = holder('grappling');
      const captive = holder('grappled');
      const holds =
        captor &&
        captive &&
        !incapacityOf(captor) &&
        captive.life !== 'dead' &&
        (!captor.at || areAdjacent(ctx.state, captor, captive));
      if (!holds) endEffectsWhere(ctx, (effect) => effect.bond === bond);
    }
  }
}
