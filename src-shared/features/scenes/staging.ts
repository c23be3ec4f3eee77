/** A scene is an encounter without a fight, such as a parley or a puzzle, in which each roll counts as a try. */

import { uniq } from 'es-toolkit';
import { z } from 'zod';
import { readField } from '../../forms/fields';
import { rawFieldsSchema } from '../../forms/values';
import { activitySchema } from '../../model/activity';
import { isFoe, isHero, isNeutral, isWithParty, type Creature } from '../../model/creature';
import { personIconFor } from '../../model/icons';
import {
  preparedSceneSchema,
  SCENE_DIFFICULTY,
  SCENE_KINDS,
  SCENE_TEXT,
  SCENE_TITLE,
  type Scene,
  type SceneOutcome,
  type Setting,
} from '../../model/scene';
import { findCreature, stageOf, type PlayState } from '../../model/state';
import { knownMark } from '../../model/story';
import { defineCommand, type Given } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import { leaveEndedFight, markSurprise } from '../../rules/rounds/fight';
import { isOut } from '../../rules/rounds/turns';
import { refuse } from '../../util/refusal';
import { counted, formatNumber, namesOf, withCommas } from '../../util/text';
import { clearTable } from '../encounters/pausing';
import { startFight } from '../fight/fight';
import { addCreatures, removeCreatures, withSingleQuotes } from '../roster/roster';
import { offerSpoils } from '../spoils/offering';
import { recordTries } from './tally';
import * as arg from '../../rules/commands/args';

const ENDINGS: Record<SceneOutcome, string> = {
  won: 'is won',
  lost: 'is lost',
  left: 'is left',
  fight: 'turns into a fight',
};

export const sceneOf = ({ scene }: PlayState): Scene => scene ?? refuse('No scene is open.');

/** Those of the open scene's NPCs who are still at the table, and have not joined the party or its allies. */
export const npcsIn = (state: PlayState): Creature[] =>
  (state.scene?.npcs ?? []).flatMap((id) => findCreature(state, id) ?? []).filter((npc) => !isWithParty(npc));

export const readAloud = (text: string): string =>
  text.length > SCENE_TEXT.longest
    ? refuse(`The text to read aloud can be at most ${withCommas(SCENE_TEXT.longest)} characters long.`)
    : text;

/** Whether a fight, its set-up or another scene is in the way. A party that is exploring meets a scene where it stands. */
export function isInTheWayOfScene(state: PlayState): boolean {
  const { scene, encounter, exploration, creatures } = state;
  const isSettingUp = Boolean(encounter) || (!exploration.visit && creatures.some(isFoe));
  return Boolean(scene) || stageOf(state) === 'fighting' || (stageOf(state) === 'setup' && isSettingUp);
}

const SETTING = {
  title: arg.text('Title'),
  kind: arg.choice('Kind', SCENE_KINDS),
  difficulty: arg.text('Difficulty', { blank: 'given each time' }),
  npcs: arg.creatures('NPCs', { blank: 'nobody' }),
  text: arg.text(SCENE_TEXT.label, { field: SCENE_TEXT, tucked: 'rare' }),
};

/** NPCs who are not at the table yet, each as `add` takes it. */
const joiningSchema = z.object({
  name: z.string(),
  count: z.number(),
  traits: rawFieldsSchema,
  abilities: z.array(activitySchema).optional(),
  origin: z.string().optional(),
});

const personSchema = z.object({ note: z.string(), name: z.string() });

/** One who is at the table already only joins the scene. A newcomer has the name that the party knows. */
function bringIntoScene(ctx: StepContext, { note, name }: z.infer<typeof personSchema>): void {
  const present = ctx.state.creatures.find((creature) => creature.note === note);
  const { kind, title, text, difficulty, npcs } = sceneOf(ctx.state);
  if (present) {
    const setting = { kind, title, text, difficulty, npcs: uniq([...npcs, present.id]) };
    return ctx.emit({ type: 'sceneSet', setting });
  }
  const known = withSingleQuotes(knownMark(ctx.state, 'met', note)?.title ?? name);
  addCreatures(ctx, { name: known, count: 1, side: 'neutral', traits: { icon: personIconFor(known) }, note });
}

const inScene = ({ state }: arg.ArgContext): boolean => !!state.scene;

function readSetting(ctx: StepContext, command: Given<typeof SETTING>): Setting {
  const text = readAloud(command.text.trim());
  const npcs = uniq(command.npcs);
  const hero = npcs.map((id) => ctx.creature(id)).find(isHero);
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

export const openScene = defineCommand({
  label: 'A scene',
  args: {
    ...SETTING,
    joining: arg.optional(arg.copy(z.array(joiningSchema))),
    /** NPCs from the notebook, who join as neutrals without stats. */
    people: arg.optional(arg.copy(z.array(personSchema))),
    /** A prepared scene pauses whatever is in its way. */
    prepared: arg.optional(arg.copy(preparedSceneSchema)),
  },
  decide(ctx, command): void {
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
    for (const npc of command.joining ?? []) addCreatures(ctx, { ...npc, side: 'foes' });
    for (const person of command.people ?? []) bringIntoScene(ctx, person);
  },
});

export const changeScene = defineCommand({
  label: 'A change to the scene',
  args: SETTING,
  insertable: inScene,
  decide(ctx, command): void {
    sceneOf(ctx.state);
    const setting = readSetting(ctx, command);
    ctx.name(`Change “${setting.title}”`);
    ctx.tell({ text: `“${setting.title}” changes`, aside: summaryOf(setting), about: setting.npcs });
    ctx.emit({ type: 'sceneSet', setting });
  },
});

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

/** Whom the party fights if a scene comes to blows: the foes at the table, or failing those the scene's neutrals. */
export function opponentsIn({ creatures }: PlayState, npcs: readonly Creature[]): Creature[] {
  const foes = creatures.filter((each) => isFoe(each) && !isOut(each));
  return foes.length > 0 ? foes : npcs.filter((npc) => !isOut(npc));
}

const endsInFight = ({ outcome }: { outcome: SceneOutcome }): boolean => outcome === 'fight';

export const endScene = defineCommand({
  label: 'The end of the scene',
  args: {
    outcome: arg.choice('It ends', { won: 'Won', lost: 'Lost', left: 'Left', fight: 'In a fight' }),
    surprised: arg.creatures('Surprised', { blank: 'nobody', shownIf: endsInFight }),
    stay: arg.toggle('The NPCs stay', { shownIf: (command) => !endsInFight(command) }),
  },
  insertable: inScene,
  decide(ctx, { outcome, surprised, stay }): void {
    const { title } = sceneOf(ctx.state);
    const npcs = npcsIn(ctx.state);
    ctx.name(`“${title}” ${ENDINGS[outcome]}`);
    closeScene(ctx, outcome);
    if (outcome !== 'fight') {
      if (!stay && npcs.length > 0) removeCreatures.decide(ctx, { targets: npcs.map(({ id }) => id) });
      return;
    }
    for (const { id, name } of opponentsIn(ctx.state, npcs).filter(isNeutral)) {
      ctx.emit({ type: 'creatureChanged', creature: id, changes: { side: 'foes' } });
      ctx.tell({ text: `${name} joins the foes`, about: [id] });
    }
    if (opponentsIn(ctx.state, npcs).length === 0)
      ctx.forbid(
        npcs.length > 0 ? `${namesOf(npcs)} cannot fight.` : 'There is no foe at the table to fight.',
      );
    if (surprised.length > 0) markSurprise(ctx, { targets: surprised, surprised: true });
    startFight.decide(ctx, {});
  },
});

/** Keeps an open scene up with whatever a command did: its rolls, the NPCs that it added, or the fight that it began. */
export function followScene(ctx: StepContext): void {
  if (!ctx.state.scene) return;
  const { kind, title, text, difficulty, npcs } = ctx.state.scene;
  const joined = ctx.facts.flatMap((fact) =>
    fact.type === 'creatureJoined' && !isWithParty(fact.creature) ? fact.creature.id : [],
  );
  if (joined.length > 0)
    ctx.emit({ type: 'sceneSet', setting: { kind, title, text, difficulty, npcs: [...npcs, ...joined] } });
  recordTries(ctx);
  if (stageOf(ctx.state) !== 'setup') closeScene(ctx, 'fight');
}
