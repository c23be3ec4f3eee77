import { readFields } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import type { Creature } from '../../model/creature';
import { bodyOf, type DesignBody } from '../../model/design';
import { ownActionsOf, withAbilities } from '../../rules/abilities';
import { defineCommand } from '../../rules/commands/define';
import { StepContext } from '../../rules/context';
import { tidiedDesign } from '../../rules/designs';
import { refit } from '../../rules/refit';
import type { CommandOf } from '../../rules/registered';
import { abilitiesOn } from '../../rules/repertoire';
import {
  planSchema,
  type Builder,
  type BuildPath,
  type DesignPick,
  type Page,
  type Plan,
  type ReadPlan,
} from '../../rules/system/builder';
import type { DesignType } from '../../rules/system/designs';
import type { RuleSystem } from '../../rules/system/system';
import { JOINING_FIELDS } from '../../rules/traits';
import { reasonAgainst, refuse } from '../../util/refusal';
import { counted, fromTo } from '../../util/text';
import { addCreatures } from './roster';
import * as arg from '../../rules/commands/args';

const MOST_PICKED = 40;

export const builderOf = <Sheet>({ sheet: { builder }, name }: RuleSystem<Sheet>): Builder<Sheet> =>
  builder ?? refuse(`${name} has no guided characters. Add one with “add”, and change it with “set”.`);

export const designTypeCalled = (
  { content: { designTypes: kinds = [] } }: RuleSystem,
  key: string,
): DesignType => kinds.find((kind) => kind.key === key) ?? refuse(`This game designs no “${key}”.`);

/** A design with the settings that its pick implies. */
export const asPicked = ({ implied }: DesignPick, { raw, activities }: DesignBody): DesignBody =>
  bodyOf({
    raw,
    activities: implied
      ? activities?.map((each) => ({ ...each, own: { ...each.own, ...implied } }))
      : activities,
  });

function readPlan(system: RuleSystem, course: BuildPath<unknown>, { choices, picks }: Plan): ReadPlan {
  const read = course.picks.map((pick) => {
    const { key, label, kind, single } = pick;
    const designs = picks[key] ?? [];
    const most = single ? 1 : MOST_PICKED;
    if (designs.length > most) refuse(`${label} can be at most ${most}.`);
    return [
      key,
      designs.map((design) => tidiedDesign(designTypeCalled(system, kind), asPicked(pick, design))),
    ] as const;
  });
  return { choices: readFields(course.fields, choices), picks: Object.fromEntries(read) };
}

/** The plan without the choices that are half typed, so that what follows from the rest can be shown. */
export const soFar = ({ fields }: BuildPath<unknown>, { choices, picks }: Plan): Plan => ({
  picks,
  choices: Object.fromEntries(
    Object.entries(choices).filter(
      ([key, text]) => !reasonAgainst(() => readFields(fields, { [key]: text })),
    ),
  ),
});

export const pagesOf = (system: RuleSystem, course: BuildPath<unknown>, sheet: unknown, plan: Plan): Page[] =>
  course.pages(sheet, readPlan(system, course, soFar(course, plan)));

function sheetAfter(system: RuleSystem, course: BuildPath<unknown>, sheet: unknown, plan: Plan): unknown {
  const after = course.follow(sheet, readPlan(system, course, plan));
  return withAbilities(system, after, abilitiesOn(after));
}

function tellWarnings(ctx: StepContext, course: BuildPath<unknown>, sheet: unknown, plan: Plan): void {
  const unmet = pagesOf(ctx.system, course, sheet, plan).flatMap(({ warnings }) => warnings);
  if (unmet.length === 0) return;
  ctx.tell({
    text: `${counted(unmet.length, 'guideline')} set aside`,
    about: [],
    breakdown: [unmet.map((label) => ({ label }))],
  });
}

/** A form can change the choices of a character or a level. The designs that the plan took stay as they are. */
const planArg = (course: 'creation' | 'levelling'): arg.Arg<Plan> =>
  arg.custom(
    planSchema,
    ({ system }, { plan }: { plan: Plan }) => {
      const choices = arg.options(builderOf(system)[course].fields);
      return [arg.part('plan', choices, plan.choices, (choices) => ({ plan: { ...plan, choices } }))];
    },
    () => ({ choices: {}, picks: {} }),
  );

export const makeCharacter = defineCommand({
  label: 'A new character',
  args: {
    name: arg.text('Name'),
    plan: planArg('creation'),
    traits: arg.options(
      JOINING_FIELDS.filter(({ key }) => key === 'icon'),
      { tucked: 'rare' },
    ),
  },
  insertable: ({ system }) => !!system.sheet.builder,
  setsUp: true,
  namesCreatures: true,
  decide(ctx, { name, traits, plan }): void {
    const { system } = ctx;
    const { creation } = builderOf(system);
    const sheet = sheetAfter(system, creation, system.sheet.blank, plan);
    addCreatures(ctx, { name, count: 1, side: 'party', traits }, sheet);
    tellWarnings(ctx, creation, system.sheet.blank, plan);
  },
});

export const levelUp = defineCommand({
  label: 'A new level',
  args: { creature: arg.creature('Who', { absent: true, tucked: 'rare' }), plan: planArg('levelling') },
  insertable: ({ system }) => !!system.sheet.builder,
  decide(ctx, command): void {
    const { levelling, levelOf } = builderOf(ctx.system);
    const hero = ctx.creature(command.creature);
    const sheet = sheetAfter(ctx.system, levelling, hero.sheet, command.plan);
    const { system } = ctx;
    ctx.announce(`${hero.name} reaches level ${levelOf(sheet)}`, [hero]);
    refit(ctx, hero.id, sheet);
    const risen = ctx.creature(hero.id);
    const [before, after] = [hero, risen].map((each) => ownActionsOf(system, each).map(({ label }) => label));
    const changes = [
      ...system.sheet.fields.flatMap(({ key, label, kind, get }) =>
        kind === 'number' && key !== 'level' && get(hero.sheet) !== get(sheet)
          ? `${label} ${fromTo(Number(get(hero.sheet)), Number(get(sheet)))}`
          : [],
      ),
      ...(risen.maxHp === hero.maxHp ? [] : [`HP ${fromTo(hero.maxHp, risen.maxHp)}`]),
      ...(after ?? []).flatMap((label) => (before?.includes(label) ? [] : `learns ${label}`)),
      ...(before ?? []).flatMap((label) => (after?.includes(label) ? [] : `gives up ${label}`)),
    ];
    if (changes.length > 0) ctx.tell({ text: `${hero.name}: ${changes.join(', ')}`, about: [hero.id] });
    tellWarnings(ctx, levelling, hero.sheet, command.plan);
  },
});

/** The command that makes a character, or with a hero raises it. `looks` are its name, icon and picture. */
export const commandFor = (
  hero: Creature | undefined,
  { name = '', ...traits }: RawFields,
  plan: Plan,
): CommandOf<'character' | 'levelUp'> =>
  hero ? { type: 'levelUp', creature: hero.id, plan } : { type: 'character', name, traits, plan };
