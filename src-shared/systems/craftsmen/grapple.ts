import { DIRECTIONS, stepped, type Tile } from '../../field/geometry';
import { endEffectsWhere, giveEffect } from '../../play/effects';
import type { Ruling } from '../../play/ruling';
import { hindranceAt } from '../../play/space';
import { findCreature, type Creature } from '../../play/state';
import { meetTraps } from '../../play/traps/meeting';
import type { Sheet } from './sheet';
import { incapacityOf } from './statuses';
import { areAdjacent } from './threat';
import { enterZones } from './zones';

const GRAPPLE = 'grapple ';

const bondOf = (captor: string, captive: string): string => `${GRAPPLE}${captor} ${captive}`;

/** The book's card and its status list differ, and both are applied: held, marked, and the captor slowed. */
export function grapple(ruling: Ruling<Sheet>, captor: string, captive: string): void {
  const shared = { ongoing: null, duration: { kind: 'fight' }, bond: bondOf(captor, captive) } as const;
  giveEffect(ruling, captive, { ...shared, name: 'grappled', source: captor });
  giveEffect(ruling, captive, { ...shared, name: 'marked', source: captor });
  giveEffect(ruling, captor, { ...shared, name: 'grappling', source: captive });
}

/** It also ends a hold that the DM gave by hand, which has no bond. */
export function breakGrapple(ruling: Ruling<Sheet>, captor: string, captive: string): void {
  endEffectsWhere(
    ruling,
    ({ name, source, bond }, bearer) =>
      bond === bondOf(captor, captive) || (name === 'grappled' && source === captor && bearer.id === captive),
  );
}

/** Brings the captive after a captor that has just stepped: into the tile that it left, or else alongside. */
export function dragCaptive(ruling: Ruling<Sheet>, before: Creature<Sheet>): void {
  const captor = ruling.creature(before.id);
  for (const { name, source, bond } of captor.effects) {
    const captive = name === 'grappling' && bond ? findCreature(ruling.state, source) : undefined;
    const from = captive?.at;
    if (!captive || !from || areAdjacent(ruling.state, captor, captive)) continue;
    const choices: Tile[] = [
      ...(before.at && captive.size === 1 ? [before.at] : []),
      ...DIRECTIONS.map((direction) => stepped(from, direction)),
    ];
    const to = choices.find(
      (at) =>
        !hindranceAt(ruling.state, captive, at) && areAdjacent(ruling.state, captor, { ...captive, at }),
    );
    if (!to) continue;
    ruling.emit({ type: 'creatureMoved', creature: captive.id, path: [to] });
    enterZones(ruling, captive.id, captive);
    meetTraps(ruling, captive.id, from, true);
  }
}

/** Ends each grapple whose captor cannot act, whose two have been parted, or of which one half has been removed. */
export function loosenGrapples(ruling: Ruling<Sheet>): void {
  for (const { effects } of ruling.state.creatures) {
    for (const { bond } of effects) {
      if (!bond?.startsWith(GRAPPLE)) continue;
      const holder = (half: string): Creature<Sheet> | undefined =>
        ruling.state.creatures.find((each) =>
          each.effects.some((effect) => effect.bond === bond && effect.name === half),
        );
      const [captor, captive] = [holder('grappling'), holder('grappled')];
      const holds =
        captor &&
        captive &&
        !incapacityOf(captor) &&
        captive.life !== 'dead' &&
        (!captor.at || areAdjacent(ruling.state, captor, captive));
      if (!holds) endEffectsWhere(ruling, (effect) => effect.bond === bond);
    }
  }
}
