import { attempt, reasonAgainst, refuse, type Refused } from '../refusal';
import { counted, fromTo } from '../text';
import { ownActionsOf } from './abilities';
import { withAbilities } from './abilities';
import type { Builder, Course, Page, Plan, ReadPlan } from './builder';
import type { CommandOf, Typed } from './commands';
import { readFields, tidied } from './fields';
import type { Kind } from './kinds';
import { addCreatures, refit } from './roster';
import { noAnswers } from './questions';
import { Ruling } from './ruling';
import { INITIAL_STATE, type Creature, type PlayState } from './state';
import type { RuleSystem } from './system';

const MOST_PICKED = 40;

export const builderOf = <Sheet>({ builder, name }: RuleSystem<Sheet>): Builder<Sheet> =>
  builder ?? refuse(`${name} has no guided characters. Add one with “add”, and change it with “set”.`);

export const kindCalled = ({ kinds = [] }: RuleSystem, key: string): Kind =>
  kinds.find((kind) => kind.key === key) ?? refuse(`This game designs no “${key}”.`);

function readPlan(system: RuleSystem, course: Course<unknown>, { choices, picks }: Plan): ReadPlan {
  const read = course.picks.map(({ key, label, kind, single, implied }) => {
    const [designs = [], most] = [picks[key], single ? 1 : MOST_PICKED];
    if (designs.length > most) refuse(`${label} can be at most ${most}.`);
    return [
      key,
      designs.map((written) => tidied(kindCalled(system, kind).fields, { ...written, ...implied })),
    ] as const;
  });
  return { choices: readFields(course.fields, choices), picks: Object.fromEntries(read) };
}

/** The plan without the choices that are half typed, so that what follows from the rest can be shown. */
export const soFar = ({ fields }: Course<unknown>, { choices, picks }: Plan): Plan => ({
  picks,
  choices: Object.fromEntries(
    Object.entries(choices).filter(
      ([key, text]) => !reasonAgainst(() => readFields(fields, { [key]: text })),
    ),
  ),
});

export const pagesOf = (system: RuleSystem, course: Course<unknown>, sheet: unknown, plan: Plan): Page[] =>
  course.pages(sheet, readPlan(system, course, soFar(course, plan)));

function sheetAfter(system: RuleSystem, course: Course<unknown>, sheet: unknown, plan: Plan): unknown {
  const after = course.follow(sheet, readPlan(system, course, plan));
  return system.abilities ? withAbilities(system, after, system.abilities.of(after)) : after;
}

function tellWarnings(ruling: Ruling, course: Course<unknown>, sheet: unknown, plan: Plan): void {
  const unmet = pagesOf(ruling.system, course, sheet, plan).flatMap(({ warnings }) => warnings);
  if (unmet.length === 0) return;
  ruling.tell({
    text: `${counted(unmet.length, 'guideline')} set aside`,
    about: [],
    working: [unmet.map((label) => ({ label }))],
  });
}

export function makeCharacter(ruling: Ruling, { name, traits, plan }: CommandOf<'character'>): void {
  const { system } = ruling;
  const { creation } = builderOf(system);
  const sheet = sheetAfter(system, creation, system.blankSheet, plan);
  addCreatures(ruling, { type: 'add', name, count: 1, side: 'party', traits }, sheet);
  tellWarnings(ruling, creation, system.blankSheet, plan);
}

export function levelUp(ruling: Ruling, command: CommandOf<'levelUp'>): void {
  const { levelling, levelOf } = builderOf(ruling.system);
  const hero = ruling.creature(command.creature);
  const sheet = sheetAfter(ruling.system, levelling, hero.sheet, command.plan);
  const { system } = ruling;
  ruling.announce(`${hero.name} reaches level ${levelOf(sheet)}`, [hero]);
  refit(ruling, hero.id, sheet);
  const risen = ruling.creature(hero.id);
  const [before, after] = [hero, risen].map((each) => ownActionsOf(system, each).map(({ label }) => label));
  const changes = [
    ...system.sheetFields.flatMap(({ key, label, kind, get }) =>
      kind === 'number' && key !== 'level' && get(hero.sheet) !== get(sheet)
        ? `${label} ${fromTo(Number(get(hero.sheet)), Number(get(sheet)))}`
        : [],
    ),
    ...(risen.maxHp === hero.maxHp ? [] : [`HP ${fromTo(hero.maxHp, risen.maxHp)}`]),
    ...(after ?? []).flatMap((label) => (before?.includes(label) ? [] : `learns ${label}`)),
    ...(before ?? []).flatMap((label) => (after?.includes(label) ? [] : `gives up ${label}`)),
  ];
  if (changes.length > 0) ruling.tell({ text: `${hero.name}: ${changes.join(', ')}`, about: [hero.id] });
  tellWarnings(ruling, levelling, hero.sheet, command.plan);
}

/** The command that makes a character, or with a hero raises it. `looks` are its name, icon and picture. */
export const commandFor = (
  hero: Creature | undefined,
  { name = '', ...traits }: Typed,
  plan: Plan,
): CommandOf<'character' | 'levelUp'> =>
  hero ? { type: 'levelUp', creature: hero.id, plan } : { type: 'character', name, traits, plan };

/** The creature that a plan would give, worked out at an empty table where no die is needed. */
export function outcomeOf(
  system: RuleSystem,
  { house }: PlayState,
  hero: Creature | undefined,
  looks: Typed,
  plan: Plan,
): { kind: 'value'; value: Creature } | Refused {
  const command = commandFor(hero, looks, plan);
  const table = { ...INITIAL_STATE, house, creatures: hero ? [hero] : [] };
  const ruling = new Ruling(system, table, 'preview', command, () => undefined, noAnswers);
  return attempt(() => {
    if (command.type === 'character') makeCharacter(ruling, command);
    else levelUp(ruling, command);
    return ruling.creature(ruling.state.creatures[0]?.id ?? '');
  });
}
