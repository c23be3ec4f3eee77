import type { Tile } from '../../field/geometry';
import { figure, percent } from '../../text';
import { readFields } from '../fields';
import type { ChoiceQuestion } from '../questions';
import type { Ruling } from '../ruling';
import { fieldOf, hindranceAt } from '../space';
import { findCreature, type Creature, type Values } from '../state';
import type { LaidTrap } from './facts';
import { readTrap, TRIGGERS } from './form';
import { CALLED_TOTAL, forecastKnack, KNACK_FIELDS, rollKnack, tellEffort } from './knacks';
import { isArmed, isKnown, turnTrap } from './machine';
import { heroesByNearness, isWithin, springsTraps, trapsEntered } from './places';
import { seenName } from './seen';
import { springTrap } from './springing';

const [NOTICE, CALLED, SPRING, SPARE] = ['notice', 'total', 'spring', 'no'];
const ASKING = 'trap ';
const ADJUSTABLE = KNACK_FIELDS.filter((field) => field !== CALLED_TOTAL);

type Approach = 'steps on' | 'is forced onto' | 'opens';

/** Once the DM has let one creature by a trap, those who follow in the same step go by too. */
function askAbout<Sheet>(
  ruling: Ruling<Sheet>,
  laid: LaidTrap,
  creature: Creature<Sheet>,
  approach: Approach,
): string {
  const { system, state } = ruling;
  const key = ASKING + laid.id;
  if (ruling.answers[key] === SPARE && approach !== 'is forced onto') return SPARE;
  const trap = readTrap(system, laid.written);
  const asked = {
    key,
    about: creature.id,
    label: `${creature.name} ${approach} ${TRIGGERS[trap.trigger].seen}: ${trap.name}`,
  };
  const springs = { value: SPRING, label: 'It springs' };
  const spares = { value: SPARE, label: 'It does not' };
  if (approach === 'is forced onto' || creature.life !== 'up')
    return ruling.ask({ ...asked, choices: [springs, spares] });
  if (isKnown(laid))
    return ruling.ask({
      ...asked,
      detail: 'The party knows of it, and it is still armed.',
      choices:
        approach === 'opens' ? [springs, spares] : [{ ...spares, label: 'Steps clear of it' }, springs],
    });
  const { chance } = forecastKnack(system, state, creature, 'notice', trap.notice);
  return ruling.ask({
    ...asked,
    detail: `${system.hazards.notice.name} against ${figure(trap.notice)}${chance === null ? '' : `: ${percent(chance)}`}.`,
    choices: [
      { value: NOTICE, label: 'Roll to notice in time' },
      { value: CALLED, label: 'Type the player’s total' },
      springs,
      spares,
    ],
  });
}

export const isAboutTrap = ({ key }: ChoiceQuestion): boolean => key.startsWith(ASKING);

function askTotal<Sheet>(ruling: Ruling<Sheet>, laid: LaidTrap, { id, name }: Creature): Values {
  const answer = ruling.ask({
    key: `${ASKING}${laid.id} total`,
    about: id,
    label: `${name}’s ${ruling.system.hazards.notice.name}, with its bonuses`,
    open: CALLED_TOTAL,
    choices: [{ value: NOTICE, label: 'Roll it instead' }],
  });
  return answer === NOTICE ? {} : readFields([CALLED_TOTAL], { total: answer });
}

/** Carries out any answer but that it does not spring. */
function settle<Sheet>(ruling: Ruling<Sheet>, laid: LaidTrap, id: string, answer: string): void {
  const creature = ruling.creature(id);
  const trap = readTrap(ruling.system, laid.written);
  if (answer !== SPRING) {
    const purpose = `notice ${laid.id}`;
    const adjusted = ruling.adjustments(purpose, 'Notice roll’s', ADJUSTABLE);
    const called = answer === CALLED ? askTotal(ruling, laid, creature) : {};
    const effort = rollKnack(ruling, creature, 'notice', { ...adjusted, ...called }, purpose);
    const texts = {
      success: `${creature.name} notices ${seenName(ruling.system, laid)} just in time`,
      failure: `${creature.name} notices nothing`,
    };
    if (tellEffort(ruling, creature, effort, trap.notice, texts))
      return void turnTrap(ruling, laid, 'NOTICE');
  }
  springTrap(ruling, laid, [id]);
}

/** Asks about each trap and carries out the answer. Says whether any of them stopped the creature. */
function confront<Sheet>(
  ruling: Ruling<Sheet>,
  traps: readonly LaidTrap[],
  id: string,
  approach: Approach,
  arrive?: () => void,
): boolean {
  let stopped = false;
  for (const laid of traps) {
    const answer = askAbout(ruling, laid, ruling.creature(id), approach);
    if (answer === SPARE) continue;
    if (!stopped) arrive?.();
    stopped = true;
    settle(ruling, laid, id, answer);
  }
  return stopped;
}

/** For a creature that has just come from a tile to where it stands. Says whether a trap stops it there. */
export function meetTraps<Sheet>(
  ruling: Ruling<Sheet>,
  id: string,
  from: Tile | null,
  forced: boolean = false,
): boolean {
  const creature = ruling.creature(id);
  if (!creature.at || !(forced || springsTraps(creature))) return false;
  return confront(
    ruling,
    trapsEntered(ruling.state, creature.size, from, creature.at),
    id,
    forced ? 'is forced onto' : 'steps on',
  );
}

/** One who is stopped on an ally's tile, or in the middle of a leap, falls back to the last tile that can hold it. */
export function fallBack<Sheet>(ruling: Ruling<Sheet>, id: string, trodden: readonly Tile[]): void {
  const mover = ruling.creature(id);
  if (!mover.at || !hindranceAt(ruling.state, mover, mover.at)) return;
  const free = trodden.findLast((tile) => !hindranceAt(ruling.state, mover, tile));
  if (free) ruling.emit({ type: 'creatureMoved', creature: id, path: [free] });
}

/**
 * Moves a creature along a path, as far as the first trap that stops it, and says whether none did. `arrived` is given
 * the tiles that it walked, before that trap does anything.
 */
export function tread<Sheet>(
  ruling: Ruling<Sheet>,
  id: string,
  path: readonly Tile[],
  { forced = false, arrived }: { forced?: boolean; arrived?: (walked: Tile[]) => void } = {},
): boolean {
  const mover = ruling.creature(id);
  let gone = 0;
  const goUntil = (steps: number): void => {
    if (steps > gone) ruling.emit({ type: 'creatureMoved', creature: id, path: path.slice(gone, steps) });
    gone = steps;
  };
  for (const [at, tile] of forced || springsTraps(mover) ? path.entries() : []) {
    const traps = trapsEntered(ruling.state, mover.size, path[at - 1] ?? mover.at, tile);
    if (traps.length === 0) continue;
    goUntil(at + 1);
    const walked = path.slice(0, gone);
    if (!confront(ruling, traps, id, forced ? 'is forced onto' : 'steps on', () => arrived?.(walked)))
      continue;
    fallBack(ruling, id, [...(mover.at ? [mover.at] : []), ...walked]);
    return false;
  }
  goUntil(path.length);
  arrived?.([...path]);
  return true;
}

/** Where the DM names nobody, it is whoever has the turn if it is within reach, or else the nearest hero. */
function openerOf<Sheet>({ state }: Ruling<Sheet>, laid: LaidTrap): Creature<Sheet> | undefined {
  const active = findCreature(state, state.fight.active);
  if (active && isWithin(fieldOf(state), laid, active, 1)) return active;
  return heroesByNearness(state, laid)[0];
}

/** For a door or a piece of scenery that is about to be opened. Says whether it opens: a trap noticed in time leaves it shut. */
export function openRigged<Sheet>(ruling: Ruling<Sheet>, thing: string, opener?: string): boolean {
  const rigged = ruling.state.traps.filter((trap) => trap.on === thing && isArmed(trap));
  const creature =
    rigged[0] && (opener === undefined ? openerOf(ruling, rigged[0]) : ruling.creature(opener));
  return !creature || !springsTraps(creature) || handleRigged(ruling, rigged, creature.id);
}

/** Says whether the creature goes on to open the thing. */
export function handleRigged<Sheet>(ruling: Ruling<Sheet>, rigged: readonly LaidTrap[], id: string): boolean {
  const before = ruling.facts.length;
  confront(ruling, rigged, id, 'opens');
  return !ruling.facts.slice(before).some((fact) => fact.type === 'trapTurned' && fact.status === 'noticed');
}
