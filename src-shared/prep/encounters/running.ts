import { isWorthKeeping } from '../../features/encounters/pausing';
import { isAtHand } from '../../features/encounters/setting-up';
import { isHeld } from '../../features/exploration/encounters';
import { hasBegun } from '../../features/rooms/room-foes';
import { roomOf, visitOf } from '../../features/rooms/rooms';
import { isInTheWayOfScene } from '../../features/scenes/staging';
import { tidied } from '../../forms/fields';
import type { SceneKind } from '../../model/scene';
import { stageOf, type PlayState } from '../../model/state';
import type { Command, CommandOf } from '../../rules/registered';
import type { Campaign } from '../binder';
import { notesOf, noteTitle } from '../notes';
import { bandsIn, copyOf, rewardOf } from './copy';
import { encountersOf } from './encounters';
import type { Encounter } from './model';
import { copyOf as levelCopyOf } from './visiting';

function sceneCommand(campaign: Campaign, encounter: Encounter, kind: SceneKind): CommandOf<'scene'> {
  const { actions, check } = campaign.system.combat;
  const npcs = bandsIn(campaign, encounter.groups, null);
  const approaches = encounter.approaches.map(({ label, action, options }) => ({
    label,
    ...(action !== null && { action }),
    options: tidied(actions.find(({ key }) => key === action)?.options ?? check.fields, options),
  }));
  const people = notesOf(campaign)
    .inOrder(encounter.people ?? [])
    .map((note) => ({ note: note.id, name: noteTitle(note) }));
  return {
    type: 'scene',
    kind,
    title: encounter.name,
    text: encounter.readAloud,
    difficulty: '',
    npcs: [],
    joining: npcs.map(({ members, ...npc }) => ({ ...npc, count: members.length })),
    ...(people.length > 0 && { people }),
    prepared: { origin: encounter.id, approaches, reward: rewardOf(campaign, encounter) },
  };
}

export function fightCommand(campaign: Campaign, encounter: Encounter): CommandOf<'encounter'> {
  const copy = copyOf(campaign, encounter);
  const { room } = copy;
  const level = room && levelCopyOf(campaign, room.dungeon, ({ id }) => id === room.level);
  return { type: 'encounter', copy, ...(level && { level }) };
}

/** The command that puts an encounter of any kind on the table. */
export const commandToRun = (campaign: Campaign, encounter: Encounter): Command =>
  encounter.kind === 'fight'
    ? fightCommand(campaign, encounter)
    : sceneCommand(campaign, encounter, encounter.kind);

export const preparedFor = (campaign: Campaign, dungeon: string, room: string): Encounter[] =>
  encountersOf(campaign).all.filter((each) => each.room?.dungeon === dungeon && each.room.id === room);

/**
 * The command that brings on a room's foes, if any wait there. A fight that has not begun is taken as it now stands in
 * prep, since that may be newer than the level's copy.
 */
export function commandToStartRoomFight(
  campaign: Campaign,
  state: PlayState,
  id: string,
): Command | undefined {
  const visit = visitOf(state);
  const fights = preparedFor(campaign, visit.dungeon.id, id).filter(({ kind }) => kind === 'fight');
  const [first] = fights;
  const isNew = !fights.some((fight) => hasBegun(visit, { room: id, origin: fight.id }));
  const hasFoes = isHeld(visit, roomOf(visit, id));
  if (first && isNew && stageOf(state) !== 'fighting' && (hasFoes || first.groups.length > 0))
    return fightCommand(campaign, first);
  return hasFoes ? { type: 'rouse', room: id } : undefined;
}

/** Names what running the encounter would pause, such as "the fight". */
export function whatItPauses(state: PlayState, { kind, room }: Encounter): string | undefined {
  const isHere = room !== null && isAtHand(state, { room });
  const pauses = kind === 'fight' ? isWorthKeeping(state) && !isHere : isInTheWayOfScene(state);
  if (!pauses) return undefined;
  if (state.scene) return 'the scene';
  return state.exploration.visit && stageOf(state) !== 'fighting' ? 'exploring' : 'the fight';
}
