import { uniq, upperFirst } from 'es-toolkit';
import { middlingDice } from '../dice/rolls';
import { decide } from '../engine/decide';
import { aimOf, forecastsOf } from '../features/actions/actions';
import { readFields } from '../forms/fields';
import { sameTile, tileText, type Tile } from '../grid/geometry';
import { creatureOf, findCreature, type PlayState } from '../model/state';
import { ownActionsOf } from '../rules/abilities';
import { titleOf } from '../rules/facts';
import type { Command, CommandOf } from '../rules/registered';
import { stamped } from '../rules/rounds/fight';
import { coverageOf, covers, zonesOf } from '../rules/space';
import { allOf, percent } from '../util/text';
import { nextOffered, restOfOffer, stepsOfTurn, type GameSnapshot } from './offer';
import { answersOf } from './turn';

/** The creatures in an area are counted where there are more than this. */
const MOST_NAMED = 4;

function phrasesFor({ system, state }: GameSnapshot, command: CommandOf<'act'>, after: PlayState): string[] {
  const actor = creatureOf(state, command.actor);
  const general = system.combat.actions.find(({ key }) => key === command.action);
  const action = general ?? ownActionsOf(system, actor).find(({ key }) => key === command.action);
  if (!action) return [];
  const verb = general ? action.label.toLowerCase() : `use ${action.label}`;
  const tile = command.tiles?.at(-1);
  if (tile) {
    const aim = aimOf(system, state, action, actor, readFields(action.options, command.options));
    const caught =
      aim.kind === 'area' ? coverageOf(state, actor, aim, tile).caught.map(({ name }) => name) : [];
    if (caught.length > 0)
      return [`${verb} on ${caught.length > MOST_NAMED ? `${caught.length} creatures` : allOf(caught)}`];
    return [`${verb} ${aim.kind === 'path' ? 'to' : 'at'} ${tileText(tile)}`];
  }
  const names = uniq(command.targets).flatMap((id) =>
    id === actor.id ? [] : (findCreature(state, id)?.name ?? []),
  );
  if (names.length === 0) {
    const end = findCreature(after, actor.id)?.at;
    return [end && actor.at && !sameTile(end, actor.at) ? `${verb} to reach ${tileText(end)}` : verb];
  }
  const chance = forecastsOf(system, state, command)[0]?.chance;
  return [`${verb} ${general ? '' : 'on '}${allOf(names)}${chance ? ` (${percent(chance)})` : ''}`];
}

export interface Offer {
  line: string;
  /** The tiles that the creature would step on. */
  path: Tile[];
}

/**
 * The offered turn in a line, such as "Move to 7,4, then attack Maren (62%)". It is tried with middling faces that go
 * nowhere, so it says nothing of the real dice, which may change what comes after the first roll.
 */
export function previewOffer(game: GameSnapshot): Offer {
  const { system } = game;
  const phrases: string[] = [];
  const path: Tile[] = [];
  let standing: GameSnapshot = { system, state: game.state, steps: stepsOfTurn(game) };
  for (let command: Command | undefined = nextOffered(standing); command; command = restOfOffer(standing)) {
    const { state, steps } = standing;
    const answers = answersOf(system, state);
    const id = `trial${steps.length}`;
    const decision = decide(system, state, id, stamped(command, state), middlingDice, answers);
    if (decision.kind !== 'step') break;
    const { facts } = decision.step;
    for (const fact of facts)
      if (fact.type === 'creatureMoved' && fact.creature === game.state.fight.active) path.push(...fact.path);
    if (command.type === 'act') phrases.push(...phrasesFor(standing, command, decision.state));
    else if (command.type === 'swing') phrases.push('open the door');
    else if (command.type === 'set') phrases.push('come out of hiding');
    else if (command.type === 'next' && command.to)
      phrases.push(`hand on to ${creatureOf(state, command.to).name}`);
    else if (facts.some((fact) => fact.type === 'named' && fact.eventful)) phrases.push(titleOf(facts));
    standing = { system, state: decision.state, steps: [...steps, decision.step] };
  }
  // The tactics keep out of no zone, so the DM is told of any that the path enters.
  const size = findCreature(game.state, game.state.fight.active)?.size;
  const entered = zonesOf(game.state).filter(({ zone }) =>
    path.some((at) => covers(zone.tiles, { at, size })),
  );
  const warning = entered.length > 0 ? ` (through ${allOf(uniq(entered.map(({ name }) => name)))})` : '';
  return { line: upperFirst(phrases.join(', then ') || 'do nothing more') + warning, path };
}

export const wordOffer = (game: GameSnapshot): string => previewOffer(game).line;
