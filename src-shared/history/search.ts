import { compact, uniq } from 'es-toolkit';
import type { Step } from '../engine/step';
import { marksOn } from '../features/campaign/notes';
import { indexed } from '../log/packed';
import { overruledIn } from '../rules/facts';
import type { Command } from '../rules/registered';
import { onceFor } from '../util/memo';
import { lowerCased, normalized } from '../util/text';
import type { Chronicle, Entry } from './chronicle';
import type { Discarded } from './discarded';

export const STEP_KINDS = {
  attack: 'Attacks and checks',
  move: 'Moves',
  action: 'Other actions',
  health: 'Damage and healing',
  condition: 'Conditions',
  time: 'Time and rest',
  story: 'The story',
  scene: 'Scenes',
  gear: 'Gear and coins',
  turn: 'Turns and initiative',
  roster: 'Creatures and sheets',
  field: 'The field',
  exploring: 'Exploring',
  trap: 'Traps',
  note: 'Notes',
  rule: 'House rules',
} as const;
type StepKind = keyof typeof STEP_KINDS;

type KindsOfCommands = Partial<Record<Command['type'], StepKind>>;

const ofKind = (kind: StepKind, types: Command['type'][]): KindsOfCommands =>
  Object.fromEntries(types.map((type) => [type, kind]));

/** A command that is not listed is found by its facts alone, so a new one needs no line here. */
const KIND_OF: KindsOfCommands = {
  ...ofKind('attack', ['group', 'check', 'save', 'roll', 'table', 'allAttack']),
  ...ofKind('move', ['march', 'place']),
  ...ofKind('health', ['damage', 'heal', 'temp', 'correct']),
  ...ofKind('condition', ['afflict', 'nurse', 'condition', 'clear', 'hideCondition', 'count']),
  ...ofKind('time', ['night', 'time']),
  ...ofKind('story', ['story']),
  ...ofKind('scene', ['scene', 'changeScene', 'endScene']),
  ...ofKind('gear', ['gain', 'lose', 'equip', 'coins', 'offer', 'reward']),
  ...ofKind('gear', ['salvage', 'claim', 'split', 'shareExperience', 'sell', 'study', 'identify', 'abandon']),
  ...ofKind('turn', ['surprise', 'initiative', 'together', 'reorder']),
  ...ofKind('turn', ['start', 'next', 'round', 'end', 'newFight', 'pause', 'resume']),
  ...ofKind('roster', ['attend', 'encounter', 'wave', 'stats']),
  ...ofKind('roster', ['add', 'bring', 'set', 'update', 'remove', 'character', 'levelUp', 'learn', 'forget']),
  ...ofKind('field', ['field', 'clearField', 'paint', 'elevate', 'build', 'swing', 'furnish', 'erase']),
  ...ofKind('exploring', ['enter', 'leave', 'marchingOrder', 'force', 'alterDoor', 'plunder', 'openChest']),
  ...ofKind('exploring', ['search', 'fogBrush', 'fogRoom', 'fogMode', 'torch', 'rouse']),
  ...ofKind('trap', ['layTrap', 'searchTraps', 'trap']),
  ...ofKind('note', ['note', 'void', 'hideStep']),
  ...ofKind('rule', ['found', 'house', 'diceHabit']),
};

/** A step can be of several kinds: a move that provokes a blow is a move, an attack and damage. */
const kindsOf = indexed(({ command, facts }: Step): readonly StepKind[] => {
  const has = (...types: string[]): boolean => facts.some(({ type }) => types.includes(type));
  const kinds: (StepKind | false | undefined)[] = [
    command.type === 'act'
      ? has('creatureMoved')
        ? 'move'
        : !has('rolled') && 'action'
      : KIND_OF[command.type],
    has('trapTurned') && 'trap',
    has('rolled') && 'attack',
    has('hpChanged', 'tempHpChanged') && 'health',
    has('effectBegan', 'effectEnded') && 'condition',
  ];
  return compact(kinds);
});

export const MARKS = { overruled: 'Overruled', contested: 'Contested', amended: 'Amended' } as const;

/** An empty value lets everything through. */
export interface Filter {
  text: string;
  /** By name, so that one "Goblin 1" finds those of every fight. */
  creature: string;
  kind: StepKind | '';
  mark: keyof typeof MARKS | '';
}

export const NO_FILTER: Filter = { text: '', creature: '', kind: '', mark: '' };

const wordingOf = indexed(
  onceFor(({ facts, command }: Step): string => {
    const parts = [
      command.overrule?.note,
      ...marksOn(command).map(({ why }) => why),
      ...(command.tags ?? []),
    ];
    for (const fact of facts) {
      if (fact.type === 'told') parts.push(fact.text, fact.aside, fact.verdict);
      else if (fact.type === 'named') parts.push(fact.title);
      else if (fact.type === 'overruled') parts.push(fact.reason);
    }
    return lowerCased(parts.join(' '));
  }),
);

export const wordsOf = (text: string): string[] => normalized(text).split(' ').filter(Boolean);

/** The ids of the creatures that act in a step or that it tells of. */
const involvedIn = indexed(({ command, facts }: Step): readonly string[] =>
  uniq([
    ...('actor' in command && command.actor ? [command.actor] : []),
    ...facts.flatMap((fact) => (fact.type === 'told' ? fact.about : [])),
  ]),
);

const isOverruled = indexed(({ facts }: Step): boolean => overruledIn(facts).length > 0);
const isAmended = indexed(({ command }: Step): boolean => command.amended !== undefined);

export function matcherFor(
  { cast, game }: Chronicle,
  { text, creature, kind, mark }: Filter,
): (step: Step) => boolean {
  const words = wordsOf(text);
  const ids = new Set(creature ? [...cast].flatMap(([id, { name }]) => (name === creature ? id : [])) : []);
  const isCreature = (id: string): boolean => ids.has(id);
  const { latestEvents } = game.disputes;
  const isMarked = (step: Step): boolean =>
    mark === 'overruled'
      ? isOverruled(step)
      : mark === 'amended'
        ? isAmended(step)
        : (latestEvents.get(step.id)?.type ?? 'withdraw') !== 'withdraw';
  const hasWords = (wording: string): boolean => {
    for (const word of words) if (!wording.includes(word)) return false;
    return true;
  };
  return (step) =>
    (!mark || isMarked(step)) &&
    (!kind || kindsOf(step).includes(kind)) &&
    (!creature || involvedIn(step).some(isCreature)) &&
    (words.length === 0 || hasWords(wordingOf(step)));
}

/** A line of the History screen. A heading is that of the entry which follows it. */
export type Line =
  | { kind: 'night' | 'fight' | 'round' | 'step'; entry: Entry }
  | ({ kind: 'discarded'; entry: Entry } & Discarded);

/** A line for every step, without headings. A search picks from these, so that a key makes few new objects. */
export function stepLinesOf(
  entries: readonly Entry[],
  discarded?: ReadonlyMap<number, readonly Discarded[]>,
): Line[] {
  const lines: Line[] = [];
  for (const entry of entries) {
    lines.push({ kind: 'step', entry });
    for (const gone of discarded?.get(entry.index) ?? []) lines.push({ kind: 'discarded', entry, ...gone });
  }
  return lines;
}

/** The lines whose steps match, under their headings. */
export function linesOf(stepLines: readonly Line[], matches: (step: Step) => boolean): Line[] {
  const lines: Line[] = [];
  let last: Entry | undefined;
  for (const line of stepLines) {
    const { entry } = line;
    if (!matches(line.kind === 'discarded' ? line.step : entry.step)) continue;
    const newNight = entry.night !== last?.night;
    const newFight = newNight || entry.fight !== last?.fight;
    if (newNight) lines.push({ kind: 'night', entry });
    if (newFight) lines.push({ kind: 'fight', entry });
    if (entry.round !== null && (newFight || entry.round !== last?.round))
      lines.push({ kind: 'round', entry });
    lines.push(line);
    last = entry;
  }
  return lines;
}
