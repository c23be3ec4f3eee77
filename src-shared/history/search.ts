import type { Step } from '../engine/step';
import { marksOn } from '../features/campaign/notes';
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

/** A command that is not listed is found by its facts alone, so a new one needs no line here. */
const KIND_OF: Partial<Record<Command['type'], StepKind>> = {
  act: 'action',
  march: 'move',
  enter: 'exploring',
  leave: 'exploring',
  marchingOrder: 'exploring',
  force: 'exploring',
  alterDoor: 'exploring',
  search: 'exploring',
  fogBrush: 'exploring',
  fogRoom: 'exploring',
  fogMode: 'exploring',
  torch: 'exploring',
  rouse: 'exploring',
  plunder: 'exploring',
  openChest: 'exploring',
  night: 'time',
  time: 'time',
  attend: 'roster',
  afflict: 'condition',
  nurse: 'condition',
  gain: 'gear',
  lose: 'gear',
  equip: 'gear',
  coins: 'gear',
  offer: 'gear',
  reward: 'gear',
  salvage: 'gear',
  claim: 'gear',
  split: 'gear',
  shareExperience: 'gear',
  sell: 'gear',
  study: 'gear',
  identify: 'gear',
  abandon: 'gear',
  scene: 'scene',
  changeScene: 'scene',
  endScene: 'scene',
  group: 'attack',
  check: 'attack',
  roll: 'attack',
  damage: 'health',
  heal: 'health',
  temp: 'health',
  correct: 'health',
  condition: 'condition',
  clear: 'condition',
  surprise: 'turn',
  initiative: 'turn',
  reorder: 'turn',
  start: 'turn',
  next: 'turn',
  round: 'turn',
  end: 'turn',
  newFight: 'turn',
  pause: 'turn',
  resume: 'turn',
  encounter: 'roster',
  wave: 'roster',
  add: 'roster',
  set: 'roster',
  update: 'roster',
  remove: 'roster',
  character: 'roster',
  levelUp: 'roster',
  learn: 'roster',
  forget: 'roster',
  field: 'field',
  clearField: 'field',
  paint: 'field',
  elevate: 'field',
  build: 'field',
  swing: 'field',
  furnish: 'field',
  erase: 'field',
  layTrap: 'trap',
  searchTraps: 'trap',
  trap: 'trap',
  place: 'move',
  note: 'note',
  void: 'note',
  hideStep: 'note',
  hideCondition: 'condition',
  found: 'rule',
  house: 'rule',
  diceHabit: 'rule',
};

/** A step can be of several kinds: a move that provokes a blow is a move, an attack and damage. */
function isOfKind({ command, facts }: Step, kind: StepKind): boolean {
  const has = (...types: string[]): boolean => facts.some(({ type }) => types.includes(type));
  const acting = command.type === 'act';
  if (kind === 'action') return acting && !has('rolled', 'creatureMoved');
  return (
    KIND_OF[command.type] === kind ||
    (kind === 'trap' && has('trapTurned')) ||
    (kind === 'attack' && has('rolled')) ||
    (kind === 'move' && acting && has('creatureMoved')) ||
    (kind === 'health' && has('hpChanged', 'tempHpChanged')) ||
    (kind === 'condition' && has('effectBegan', 'effectEnded'))
  );
}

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

const wordingOf = onceFor(({ facts, command }: Step): string => {
  const parts = [command.overrule?.note, ...marksOn(command).map(({ why }) => why), ...(command.tags ?? [])];
  for (const fact of facts) {
    if (fact.type === 'told') parts.push(fact.text, fact.aside, fact.verdict);
    else if (fact.type === 'named') parts.push(fact.title);
    else if (fact.type === 'overruled') parts.push(fact.reason);
  }
  return lowerCased(parts.join(' '));
});

export const wordsOf = (text: string): string[] => normalized(text).split(' ').filter(Boolean);

function involves({ command, facts }: Step, ids: ReadonlySet<string>): boolean {
  return (
    ('actor' in command && ids.has(command.actor ?? '')) ||
    facts.some((fact) => fact.type === 'told' && fact.about.some((id) => ids.has(id)))
  );
}

export function matcherFor(
  { cast, game }: Chronicle,
  { text, creature, kind, mark }: Filter,
): (step: Step) => boolean {
  const words = wordsOf(text);
  const ids = new Set([...cast].flatMap(([id, { name }]) => (name === creature ? id : [])));
  const { motions } = game.disputes;
  const isMarked = ({ id, command, facts }: Step): boolean =>
    mark === 'overruled'
      ? overruledIn(facts).length > 0
      : mark === 'amended'
        ? command.amended !== undefined
        : (motions.get(id)?.type ?? 'withdraw') !== 'withdraw';
  return (step) =>
    (!mark || isMarked(step)) &&
    (!kind || isOfKind(step, kind)) &&
    (!creature || involves(step, ids)) &&
    words.every((word) => wordingOf(step).includes(word));
}

/** A line of the History screen. A heading is that of the entry which follows it. */
export type Line =
  | { kind: 'night' | 'fight' | 'round' | 'step'; entry: Entry }
  | ({ kind: 'discarded'; entry: Entry } & Discarded);

export function linesOf(
  entries: readonly Entry[],
  matches: (step: Step) => boolean,
  discarded?: ReadonlyMap<number, readonly Discarded[]>,
): Line[] {
  const lines: Line[] = [];
  let last: Entry | undefined;
  const add = (line: Line): void => {
    const { entry } = line;
    const newNight = entry.night !== last?.night;
    const newFight = newNight || entry.fight !== last?.fight;
    if (newNight) lines.push({ kind: 'night', entry });
    if (newFight) lines.push({ kind: 'fight', entry });
    if (entry.round !== null && (newFight || entry.round !== last?.round))
      lines.push({ kind: 'round', entry });
    lines.push(line);
    last = entry;
  };
  for (const entry of entries) {
    if (matches(entry.step)) add({ kind: 'step', entry });
    for (const gone of discarded?.get(entry.index) ?? [])
      if (matches(gone.step)) add({ kind: 'discarded', entry, ...gone });
  }
  return lines;
}
