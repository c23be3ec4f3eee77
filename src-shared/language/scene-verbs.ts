import { groupActionsOf } from '../features/scenes/group';
import { npcsIn, sceneOf } from '../features/scenes/staging';
import { choicesOf, findField, readField, type FormField } from '../forms/fields';
import {
  SCENE_DIFFICULTY,
  SCENE_KINDS,
  SCENE_OUTCOMES,
  SCENE_TEXT,
  SCENE_TITLE,
  type SceneKind,
} from '../model/scene';
import type { PlayState } from '../model/state';
import type { CommandOf } from '../rules/registered';
import type { RuleSystem } from '../rules/system/system';
import { refuse } from '../util/refusal';
import { counted, oneOf } from '../util/text';
import { readTargets } from './creatures';
import { requireNothing, takeOptions } from './options';
import { requireOnePiece } from './stray-words';
import type { OwnVerb, Table } from './verb';
import { butNot, isKeyword, joined, splitAt, type Word } from './words';

const KINDS = Object.keys(SCENE_KINDS) as SceneKind[];
const KIND: FormField = { key: 'kind', label: 'Kind', kind: 'choice', choices: choicesOf(SCENE_KINDS) };
const SKILLS: FormField = { key: 'skills', label: 'Each one’s skill', kind: 'text', longest: 400 };

function readOpening(state: PlayState, kind: SceneKind, words: readonly Word[]): CommandOf<'scene'> {
  const [rest, { text = '', difficulty = '' }] = takeOptions([SCENE_TEXT, SCENE_DIFFICULTY], words);
  const [title, npcs] = splitAt(rest, 'with');
  requireOnePiece(title, words);
  return {
    type: 'scene',
    kind,
    title: joined(title),
    text,
    difficulty,
    npcs: npcs ? readTargets(state, npcs) : [],
  };
}

function readChange(state: PlayState, words: readonly Word[]): CommandOf<'changeScene'> {
  const scene = sceneOf(state);
  const [rest, given] = takeOptions([KIND, SCENE_TITLE, SCENE_TEXT, SCENE_DIFFICULTY], words);
  const [extra, npcs] = splitAt(rest, 'with');
  requireNothing(extra);
  return {
    type: 'changeScene',
    kind: given.kind ? (readField(KIND, given.kind) as SceneKind) : scene.kind,
    title: given.title ?? scene.title,
    text: given.text ?? scene.text,
    difficulty: given.difficulty ?? String(scene.difficulty ?? ''),
    npcs: npcs ? readTargets(state, npcs) : npcsIn(state).map(({ id }) => id),
  };
}

function readScene(
  [first, ...words]: Word[],
  { state }: Table,
): CommandOf<'scene' | 'changeScene' | 'endScene'> {
  const kind = KINDS.find((each) => isKeyword(first, each));
  if (kind) return readOpening(state, kind, words);
  if (isKeyword(first, 'set')) return readChange(state, words);
  const outcome =
    SCENE_OUTCOMES.find((each) => isKeyword(first, each)) ??
    refuse(
      `Open a scene with ${oneOf(KINDS)}, change it with set, or end it with ${oneOf(SCENE_OUTCOMES)}${butNot(first)}.`,
    );
  const [extra, surprised] = outcome === 'fight' ? splitAt(words, 'surprising') : [words];
  const stay = outcome !== 'fight' && isKeyword(extra[0], 'stay');
  requireNothing(extra.slice(Number(stay)));
  return { type: 'endScene', outcome, surprised: surprised ? readTargets(state, surprised) : [], stay };
}

const groupWords = (system: RuleSystem): string[] => [
  'check',
  ...groupActionsOf(system).map(({ key }) => key),
];

function readGroup([first, ...words]: Word[], { system, state }: Table): CommandOf<'group'> {
  if (!isKeyword(first, ...groupWords(system)))
    refuse(`Say what the group rolls: ${oneOf(groupWords(system))}${butNot(first)}.`);
  const action = groupActionsOf(system).find(({ key }) => isKeyword(first, key));
  const fields = action?.options ?? system.combat.check.fields;
  const [names, { skills, ...options }] = takeOptions(
    findField(fields, 'skill') ? [...fields, SKILLS] : fields,
    words,
    1,
  );
  const [rollers, against] = splitAt(names, 'against');
  const targets = readTargets(state, rollers);
  const each = skills?.split(',');
  if (each && each.length !== targets.length)
    refuse(`Give ${counted(targets.length, 'skill')}, one for each who rolls, not ${each.length}.`);
  return {
    type: 'group',
    targets,
    against: against ? readTargets(state, against) : [],
    options,
    ...(action && { action: action.key }),
    ...(each && { skills: Object.fromEntries(targets.map((id, at) => [id, each[at] ?? ''])) }),
  };
}

export const SCENE_VERBS = [
  {
    example: 'scene diplomatic "The toll gate" difficulty=8 with Ogre',
    help: 'Opens a diplomatic, obstacle or puzzle scene. “set” changes it; “won”, “lost”, “left” or “fight” ends it.',
    names: true,
    keywords: () => [...KINDS, ...SCENE_OUTCOMES, 'set', 'with', 'stay', 'surprising'],
    fields: () => [SCENE_TEXT, SCENE_DIFFICULTY],
    read: readScene,
  },
  {
    example: 'group check party target=8',
    help: 'Has several creatures roll the same check, and counts who succeeds.',
    names: true,
    keywords: ({ system }) => [...groupWords(system), 'against', 'except'],
    fields: ({ combat: { check } }) => [...check.fields, SKILLS],
    read: readGroup,
  },
] satisfies OwnVerb[];
