/** Where harm goes: to the counter of its type, or else to temporary HP, the counters that take it first, and then health. */

import { compact } from 'es-toolkit';
import type { StepContext } from '../../../rules/context';
import { damageTaken } from '../../../rules/damage';
import { setHp, setTempHp } from '../../../rules/health';
import { healthWords } from '../../../rules/health-words';
import { setCount } from '../../../rules/resources';
import type { Harm, HpChange } from '../../../rules/system/damage';
import { roomIn, standingTrack, tracksOn, trackTaking, type StandingTrack } from '../../../rules/tracks';
import { fromTo } from '../../../util/text';
import type { Sheet } from '../base/sheet';

interface Shares {
  temporary: number;
  tracks: { track: StandingTrack; to: number }[];
  health: number;
}

/** Armour counts once for a whole blow, and comes off the harm that has no counter of its own first. */
export function sharesOf({ system, state }: StepContext<Sheet>, harm: Harm<Sheet>): Shares {
  const { before, parts, tags } = harm;
  const all = tracksOn(before.sheet);
  const tracks: Shares['tracks'] = [];
  let rest = harm.dealt;
  const put = (track: StandingTrack, amount: number): void => {
    const taken = Math.min(amount, roomIn(track));
    if (amount > 0) tracks.push({ track, to: track.left + (track.rises ? taken : -taken) });
    rest -= amount;
  };
  for (const track of all) {
    if (!track.takesTypes) continue;
    const own = parts.filter(({ type }) => trackTaking(before.sheet, type) === track);
    if (own.length === 0) continue;
    const felt = damageTaken(system, state, before, { parts: own, tags }).dealt;
    put(standingTrack(before, track), Math.min(rest, felt));
  }
  const temporary = Math.min(rest, before.tempHp);
  rest -= temporary;
  for (const track of all) {
    if (!track.takesFirst) continue;
    const standing = standingTrack(before, track);
    put(standing, Math.min(rest, roomIn(standing)));
  }
  return { temporary, tracks, health: rest };
}

export function takeHarm(ctx: StepContext<Sheet>, harm: Harm<Sheet>): HpChange {
  const { before, dealt, by } = harm;
  const { id, name, hp } = before;
  const { temporary, tracks, health } = sharesOf(ctx, harm);
  const to = Math.max(Math.min(hp, ctx.system.combat.lowestHp(ctx.state.house)), hp - health);
  const counter = health === 0 ? tracks.at(-1)?.track.name : undefined;
  if (dealt > 0) ctx.emit({ type: 'harmed', creature: id, amount: dealt, by, ...(counter && { counter }) });
  setTempHp(ctx, before, before.tempHp - temporary);
  for (const each of tracks) setCount(ctx, id, each.track.name, each.to);
  setHp(ctx, before, to, by);
  const text = ctx.isWorded
    ? compact([
        !counter && healthWords(ctx.system).change({ hp, maxHp: ctx.creature(id).maxHp }, to),
        temporary > 0 && `${temporary} temp`,
        ...tracks.map(({ track, to }) => `${track.name.replaceAll('_', ' ')} ${fromTo(track.left, to)}`),
      ]).join(', ')
    : '';
  return { text, line: { label: `${name}: ${text}`, value: String(dealt), tone: 'harm' } };
}
