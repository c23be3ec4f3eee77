import { refuse } from '../../refusal';
import { counted, distinct, figure, namesOf, withCommas } from '../../text';
import type { Command, CommandOf } from '../commands';
import { clearTable } from '../encounters/pausing';
import { readField } from '../fields';
import { leaveEndedFight, markSurprise, startFight } from '../fight';
import { offerSpoils } from '../loot/offering';
import { addCreatures, removeCreatures } from '../roster';
import type { Ruling } from '../ruling';
import { findCreature, stageOf, type Creature, type PlayState } from '../state';
import { isOut } from '../turns';
import {
  SCENE_DIFFICULTY,
  SCENE_KINDS,
  SCENE_TEXT,
  SCENE_TITLE,
  type Scene,
  type SceneOutcome,
  type Setting,
} from './model';
import { recordTries } from './tally';

const ENDINGS: Record<SceneOutcome, string> = {
  won: 'is won',
  lost: 'is lost',
  left: 'is left',
  fight: 'turns into a fight',
};

export const sceneOf = ({ scene }: PlayState): Scene => scene ?? refuse('No scene is open.');

/** Those of the open scene's NPCs who are still at the table, and have not joined the party. */
export const npcsIn = (state: PlayState): Creature[] =>
  (state.scene?.npcs ?? [])
    .flatMap((id) => findCreature(state, id) ?? [])
    .filter(({ side }) => side === 'foes');

export const readAloud = (text: string): string =>
  text.length > SCENE_TEXT.longest
    ? refuse(`The text to read aloud can be at most ${withCommas(SCENE_TEXT.longest)} characters long.`)
    : text;

/** A fight, one that is being set up, or another scene. A party that is exploring meets a scene where it stands. */
export function isInTheWayOfScene(state: PlayState): boolean {
  const { scene, encounter, exploration, creatures } = state;
  const isSettingUp =
    Boolean(encounter) || (!exploration.visit && creatures.some(({ side }) => side === 'foes'));
  return Boolean(scene) || stageOf(state) === 'fighting' || (stageOf(state) === 'setup' && isSettingUp);
}

function readSetting(ruling: Ruling, command: CommandOf<'scene' | 'changeScene'>): Setting {
  const text = readAloud(command.text.trim());
  const npcs = distinct(command.npcs);
  const hero = npcs.map((id) => ruling.creature(id)).find(({ side }) => side === 'party');
  if (hero) refuse(`${hero.name} is of the party, which is in every scene. Name only the NPCs.`);
  const difficulty = readField(SCENE_DIFFICULTY, command.difficulty);
  return {
    kind: command.kind,
    title: String(readField(SCENE_TITLE, command.title)),
    text,
    difficulty: difficulty === '' ? null : Number(difficulty),
    npcs,
  };
}

const summaryOf = ({ kind, difficulty }: Setting): string =>
  SCENE_KINDS[kind].toLowerCase() + (difficulty === null ? '' : `, difficulty ${figure(difficulty)}`);

export function openScene(ruling: Ruling, command: CommandOf<'scene'>): void {
  const { prepared } = command;
  const setting = { ...readSetting(ruling, command), ...(prepared && { prepared }) };
  ruling.name(`Open “${setting.title}”`);
  if (prepared && isInTheWayOfScene(ruling.state)) clearTable(ruling);
  if (stageOf(ruling.state) === 'fighting') refuse('End the fight before you open a scene.');
  if (ruling.state.scene) refuse(`“${ruling.state.scene.title}” is still open. End it first.`);
  // The scene comes first, so that a captive from the last fight stays for it.
  ruling.emit({ type: 'sceneSet', setting });
  leaveEndedFight(ruling);
  ruling.tell({ text: `Scene: ${setting.title}`, aside: summaryOf(setting), about: setting.npcs });
  for (const npc of command.joining ?? []) addCreatures(ruling, { ...npc, type: 'add', side: 'foes' });
}

export function changeScene(ruling: Ruling, command: CommandOf<'changeScene'>): void {
  sceneOf(ruling.state);
  const setting = readSetting(ruling, command);
  ruling.name(`Change “${setting.title}”`);
  ruling.tell({ text: `“${setting.title}” changes`, aside: summaryOf(setting), about: setting.npcs });
  ruling.emit({ type: 'sceneSet', setting });
}

function closeScene(ruling: Ruling, outcome: SceneOutcome): void {
  const { title, tries, prepared } = sceneOf(ruling.state);
  const won = tries.filter(({ success }) => success).length;
  ruling.tell({
    text: `“${title}” ${ENDINGS[outcome]}`,
    ...(tries.length > 0 && { aside: `${won} of ${counted(tries.length, 'try', 'tries')}` }),
    about: [],
  });
  ruling.emit({ type: 'sceneClosed', outcome });
  ruling.system.scenes?.onEnd?.(ruling);
  if (!prepared) return;
  const { origin, reward } = prepared;
  if (outcome === 'won') offerSpoils(ruling, reward);
  if (outcome === 'fight')
    ruling.emit({ type: 'encounterSet', encounter: { origin, name: title, waves: [], reward } });
}

export function endScene(ruling: Ruling, { outcome, surprised, stay }: CommandOf<'endScene'>): void {
  const { title } = sceneOf(ruling.state);
  const npcs = npcsIn(ruling.state);
  ruling.name(`“${title}” ${ENDINGS[outcome]}`);
  closeScene(ruling, outcome);
  if (outcome !== 'fight') {
    if (!stay && npcs.length > 0)
      removeCreatures(ruling, { type: 'remove', targets: npcs.map(({ id }) => id) });
    return;
  }
  if (!ruling.state.creatures.some((each) => each.side === 'foes' && !isOut(each)))
    ruling.object(
      npcs.length > 0 ? `${namesOf(npcs)} cannot fight.` : 'There is no foe at the table to fight.',
    );
  if (surprised.length > 0) markSurprise(ruling, { type: 'surprise', targets: surprised, surprised: true });
  startFight(ruling);
}

/** Keeps an open scene up with whatever a command did: its rolls, the NPCs that it added, or the fight that it began. */
export function followScene(ruling: Ruling, command: Command): void {
  if (!ruling.state.scene) return;
  const { kind, title, text, difficulty, npcs } = ruling.state.scene;
  const joined = ruling.facts.flatMap((fact) =>
    fact.type === 'creatureJoined' && fact.creature.side === 'foes' ? fact.creature.id : [],
  );
  if (joined.length > 0)
    ruling.emit({ type: 'sceneSet', setting: { kind, title, text, difficulty, npcs: [...npcs, ...joined] } });
  recordTries(ruling, command);
  if (stageOf(ruling.state) !== 'setup') closeScene(ruling, 'fight');
}
