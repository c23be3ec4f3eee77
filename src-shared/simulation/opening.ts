import { rolledBy } from '../dice/rolls';
import { seededRoller } from '../dice/seeded';
import { decide } from '../engine/decide';
import type { Step } from '../engine/step';
import { isWorthKeeping } from '../features/encounters/pausing';
import { specimenOf } from '../features/roster/foe-sheet';
import { isFoeWithToken, type Creature } from '../model/creature';
import type { EncounterCopy } from '../model/encounter';
import type { LevelCopy } from '../model/level';
import { findCreature, heroesIn, stageOf, teamIn, type PlayState } from '../model/state';
import { DAY, readTime } from '../model/time';
import type { Command } from '../rules/registered';
import { stamped } from '../rules/rounds/fight';
import type { RuleSystem } from '../rules/system/system';
import { isVital, standingTrack, startOf, tracksOn } from '../rules/tracks';
import { MOST_HP } from '../rules/traits';
import { whyCannotFight } from '../tactics/turn';
import { refuse } from '../util/refusal';

/** One step, with the table on either side of it. */
export interface Opening {
  before: PlayState;
  step: Step;
  state: PlayState;
}

/** Plays one command with fixed dice, or refuses. */
function played(system: RuleSystem, before: PlayState, id: string, command: Command): Opening {
  const decision = decide(system, before, id, stamped(command, before), rolledBy(seededRoller(0)));
  if (decision.kind === 'step') return { before, step: decision.step, state: decision.state };
  return refuse(decision.kind === 'refusal' ? decision.reason : 'The encounter could not be set up.');
}

/** By a hero's id, whether she is expected. Whoever is not named is taken as the Party screen has her. */
export type Turnout = Readonly<Record<string, boolean>>;

export const turnoutOf = (table: PlayState, turnout: Turnout): { hero: Creature; comes: boolean }[] =>
  [...heroesIn(table), ...table.away]
    .filter(({ life }) => life !== 'dead')
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((hero) => ({ hero, comes: turnout[hero.id] ?? !table.away.includes(hero) }));

/** The living heroes who are coming, taken from whatever fight or dungeon they are in. Rested, they are at a new dawn and fully healed. Where the campaign has none, a game's stand-ins of this level come. */
export function partyOf(
  system: RuleSystem,
  table: PlayState,
  rested: boolean,
  turnout: Turnout = {},
  standInLevel: number = 1,
): PlayState {
  let state: PlayState = { ...table, elsewhere: [] };
  const play = (command: Command): void =>
    void ({ state } = played(system, state, `p-${command.type}`, { ...command, overrule: { note: '' } }));

  if (stageOf(state) === 'ended') play({ type: 'newFight' });
  if (isWorthKeeping(state)) play({ type: 'pause' });
  const standIns = turnoutOf(state, turnout).length === 0 ? system.content.standIns?.at(standInLevel) : [];
  for (const { name, traits } of standIns ?? [])
    ({ state } = played(system, state, `p-${name}`, { type: 'add', name, count: 1, side: 'party', traits }));
  for (const { hero, comes } of turnoutOf(state, turnout))
    if (comes !== Boolean(findCreature(state, hero.id)))
      play({ type: 'attend', targets: [hero.id], here: comes });
  const dead = teamIn(state).flatMap(({ id, life }) => (life === 'dead' ? id : []));
  if (dead.length > 0) play({ type: 'remove', targets: dead });
  const heal = (): void => {
    const hurt = teamIn(state).filter(({ hp, maxHp, life }) => hp < maxHp && life !== 'dead');
    if (hurt.length > 0) play({ type: 'heal', targets: hurt.map(({ id }) => id), amount: String(MOST_HP) });
  };
  const resetTracks = (): void => {
    for (const hero of teamIn(state))
      for (const track of tracksOn(hero.sheet)) {
        const start = startOf(track);
        if ((isVital(track) || track.back) && standingTrack(hero, track).left !== start)
          play({ type: 'count', targets: [hero.id], name: track.name, amount: String(start), options: {} });
      }
  };
  if (rested) {
    resetTracks();
    // The dying would not live to see the dawn, and a sickness can cut the rest short.
    heal();
    // Where a game limits its long rests, the hours until dawn may hold none, but a whole day does.
    const isLimited = system.round.rests?.countsAs !== undefined;
    const longest = system.round.rests?.usual?.findLast(({ time }) => readTime(time) > DAY)?.time ?? '1 day';
    play({ type: 'time', how: isLimited ? 'rest' : 'day', time: isLimited ? longest : '', options: {} });
    heal();
  }
  const { exploration, fight } = state;
  return {
    ...state,
    elsewhere: [],
    away: [],
    spoils: undefined,
    fightCount: 1,
    fight: { ...fight, number: 1 },
    exploration: { ...exploration, memories: {} },
  };
}

/** The encounter, set up for a party by the command that runs it at the table. */
export const openingOf = (
  system: RuleSystem,
  party: PlayState,
  copy: EncounterCopy,
  level?: LevelCopy,
): Opening => played(system, party, 'p1', { type: 'encounter', copy, level });

/** The living creatures at the table, and one foe for each band of the waves that are still to come. */
export const fightersIn = (system: RuleSystem, { creatures, encounter }: PlayState): Creature[] => [
  ...creatures.filter(({ life }) => life !== 'dead'),
  ...(encounter?.waves ?? []).flatMap(({ bands }) => bands.map((band) => specimenOf(system, band))),
];

/** Refuses a fight in which the tactics can play nobody. Where they can play some, the verdict names the others. */
export function requirePlayable(system: RuleSystem, state: PlayState): void {
  if (!system.combat.tactics)
    refuse(`Retcon has no tactics for ${system.name}, so it cannot play the fight.`);
  const lacks = fightersIn(system, state).map((creature) => whyCannotFight(system, creature));
  if (lacks[0] && lacks.every(Boolean)) refuse(lacks[0]);
}

/** As `openingOf`, but it refuses a fight that cannot be simulated, and says why. */
export function simulatedOpening(system: RuleSystem, party: PlayState, copy: EncounterCopy): Opening {
  const heroes = heroesIn(party);
  if (heroes.length === 0)
    refuse('There is no party tonight. Add heroes on the Party screen, or tick who is coming.');
  if (heroes.every(({ life }) => life !== 'up')) refuse('Nobody in the party is standing. Try them rested.');
  const opening = openingOf(system, party, copy);
  if (!fightersIn(system, opening.state).some(isFoeWithToken))
    refuse('Add a foe, and Retcon plays the fight here.');
  requirePlayable(system, opening.state);
  return opening;
}

/** The copy without what has no bearing on the fight, so that a new name or reward does not start a forecast again. */
export const essenceOf = (copy: EncounterCopy): EncounterCopy => ({
  ...copy,
  name: '',
  waves: copy.waves.map((wave) => ({ ...wave, name: '' })),
  reward: { parcels: [], experience: 0 },
});
