import { uniq } from 'es-toolkit';
import { readField } from '../../forms/fields';
import type { Creature } from '../../model/creature';
import {
  SCENE_DIFFICULTY,
  SCENE_KINDS,
  SCENE_TEXT,
  SCENE_TITLE,
  type Scene,
  type SceneOutcome,
  type Setting,
} from '../../model/scene';
import { findCreature, stageOf, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import type { Command, CommandOf } from '../../rules/registered';
import { leaveEndedFight, markSurprise } from '../../rules/rounds/fight';
import { isOut } from '../../rules/rounds/turns';
import { refuse } from '../../util/refusal';
import { counted, formatNumber, namesOf, withCommas } from '../../util/text';
import { clearTable } from '../encounters/pausing';
import { startFight } from '../fight/fight';
import { addCreatures, removeCreatures } from '../roster/roster';
import { offerSpoils } from '../spoils/offering';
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

function readSetting(ctx: StepContext, command: CommandOf<'scene' | 'changeScene'>): Setting {
  const text = readAloud(command.text.trim());
  const npcs = uniq(command.npcs);
  const hero = npcs.map((id) => ctx.creature(id)).find(({ side }) => side === 'party');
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
  SCENE_KINDS[kind].toLowerCase() + (difficulty === null ? '' : `, difficulty ${formatNumber(difficulty)}`);

export function openScene(ctx: StepContext, command: CommandOf<'scene'>): void {
  const { prepared } = command;
  const setting = { ...readSetting(ctx, command), ...(prepared && { prepared }) };
  ctx.name(`Open “${setting.title}”`);
  if (prepared && isInTheWayOfScene(ctx.state)) clearTable(ctx);
  if (stageOf(ctx.state) === 'fighting') refuse('End the fight before you open a scene.');
  if (ctx.state.scene) refuse(`“${ctx.state.scene.title}” is still open. End it first.`);
  // The scene comes first, so that a captive from the last fight stays for it.
  ctx.emit({ type: 'sceneSet', setting });
  leaveEndedFight(ctx);
  ctx.tell({ text: `Scene: ${setting.title}`, aside: summaryOf(setting), about: setting.npcs });
  for (const npc of command.joining ?? []) addCreatures(ctx, { ...npc, type: 'add', side: 'foes' });
}

export function changeScene(ctx: StepContext, command: CommandOf<'changeScene'>): void {
  sceneOf(ctx.state);
  const setting = readSetting(ctx, command);
  ctx.name(`Change “${setting.title}”`);
  ctx.tell({ text: `“${setting.title}” changes`, aside: summaryOf(setting), about: setting.npcs });
  ctx.emit({ type: 'sceneSet', setting });
}

function closeScene(ctx: StepContext, outcome: SceneOutcome): void {
  const { title, tries, prepared } = sceneOf(ctx.state);
  const won = tries.filter(({ success }) => success).length;
  ctx.tell({
    text: `“${title}” ${ENDINGS[outcome]}`,
    ...(tries.length > 0 && { aside: `${won} of ${counted(tries.length, 'try', 'tries')}` }),
    about: [],
  });
  ctx.emit({ type: 'sceneClosed', outcome });
  ctx.system.combat.scenes?.onEnd?.(ctx);
  if (!prepared) return;
  const { origin, reward } = prepared;
  if (outcome === 'won') offerSpoils(ctx, reward);
  if (outcome === 'fight')
    ctx.emit({ type: 'encounterSet', encounter: { origin, name: title, waves: [], reward } });
}

export function endScene(ctx: StepContext, { outcome, surprised, stay }: CommandOf<'endScene'>): void {
  const { title } = sceneOf(ctx.state);
  const npcs = npcsIn(ctx.state);
  ctx.name(`“${title}” ${ENDINGS[outcome]}`);
  closeScene(ctx, outcome);
  if (outcome !== 'fight') {
    if (!stay && npcs.length > 0) removeCreatures(ctx, { type: 'remove', targets: npcs.map(({ id }) => id) });
    return;
  }
  if (!ctx.state.creatures.some((each) => each.side === 'foes' && !isOut(each)))
    ctx.forbid(npcs.length > 0 ? `${namesOf(npcs)} cannot fight.` : 'There is no foe at the table to fight.');
  if (surprised.length > 0) markSurprise(ctx, { type: 'surprise', targets: surprised, surprised: true });
  startFight(ctx);
}

/** Keeps an open scene up with whatever a command did: its rolls, the NPCs that it added, or the fight that it began. */
export function followScene(ctx: StepContext, command: Command): void {
  if (!ctx.state.scene) return;
  const { kind, title, text, difficulty, npcs } = ctx.state.scene;
  const joined = ctx.facts.flatMap((fact) =>
    fact.type === 'creatureJoined' && fact.creature.side === 'foes' ? fact.creature.id : [],
  );
  if (joined.length > 0)
    ctx.emit({ type: 'sceneSet', setting: { kind, title, text, difficulty, npcs: [...npcs, ...joined] } });
  recordTries(ctx, command);
  if (stageOf(ctx.state) !== 'setup') closeScene(ctx, 'fight');
}
