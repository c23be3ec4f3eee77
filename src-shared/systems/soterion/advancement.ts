import type { Values } from '../../forms/values';
import type { StepContext } from '../../rules/context';
import type { Action, Use } from '../../rules/system/actions';
import { houseNumber } from '../../rules/system/house-rules';
import { refuse } from '../../util/refusal';
import { counted, fromTo, namesOf, normalized, withCommas } from '../../util/text';
import { guildsOf, levelOf, xpOf, xpToReach } from './career';
import { GUILD, GUILD_ONLY, GUILD_SKILLS, HIGHEST_RANK, numberField } from './fields';
import { GUILD_POINTS, RANK_COST } from './house';
import { ceilingOf, isClassSkill, rankOf, skillsOf, withRank } from './ranks';
import { changeSheet, MOST_XP, SUBCLASS_LEVELS, type Character, type Sheet } from './sheet';
import { isListed, SKILLS, type Skill } from './skills';

const CROSS_CLASS_MULTIPLE = 2;

function raiseExperience(ctx: StepContext<Sheet>, character: Character, xp: number): void {
  const { house } = ctx.state;
  const { id, name, sheet } = ctx.creature(character.id);
  const [from, to] = [levelOf(sheet, house), levelOf({ ...sheet, xp }, house)];
  const growingUp = Math.max(0, Math.min(to, SUBCLASS_LEVELS) - from);
  const earned =
    growingUp * sheet.pointsPerLevel + (to - from - growingUp) * houseNumber(house, GUILD_POINTS);
  changeSheet(ctx, character, { xp, points: sheet.points + (sheet.quickPlay ? 0 : earned) });
  if (to === from) return;
  const aside = sheet.quickPlay ? 'skills follow' : `+${counted(earned, 'skill point')}`;
  ctx.tell({ text: `${name} reaches level ${to}`, aside, tone: 'heal', about: [id] });
}

export const award: Action<Sheet> = {
  key: 'award',
  label: 'Award experience',
  help: 'Gives each one this much experience, and any levels that it brings.',
  targeted: true,
  collective: true,
  options: [numberField('xp', 'Experience', 1, MOST_XP)],
  perform(ctx, { targets, options }) {
    const gain = Number(options.xp ?? refuse('Say how much, such as xp=300.'));
    ctx.name(`${withCommas(gain)} experience to ${namesOf(targets)}`);
    for (const target of targets) {
      const xp = Math.min(MOST_XP, xpOf(target.sheet, ctx.state.house) + gain);
      const text = `${target.name} gains ${withCommas(gain)} experience`;
      ctx.tell({ text, aside: `${withCommas(xp)} in all`, about: [target.id] });
      raiseExperience(ctx, target, xp);
    }
  },
};

export const join: Action<Sheet> = {
  key: 'join',
  label: 'Join a guild',
  help: 'The first guild makes a character level 5. A later one begins with the next level.',
  targeted: false,
  options: [{ ...GUILD, blank: 'its name' }, GUILD_SKILLS, GUILD_ONLY],
  perform(ctx, { actor, options }) {
    const { house } = ctx.state;
    const { sheet } = actor;
    const name = String(options.guild ?? refuse('Name the guild, as in guild=Warrior.'));
    const level = levelOf(sheet, house);
    const served = guildsOf(sheet, house);
    const isIt = (guild: { name: string }): boolean => normalized(guild.name) === normalized(name);
    if (isIt(sheet.guild)) refuse(`${actor.name} has already joined that guild.`);
    if (level < SUBCLASS_LEVELS)
      ctx.forbid(`${actor.name} is level ${level}, and guilds come after level 4.`);
    if (sheet.quickPlay && served.length > 0) ctx.forbid('A quick-play character cannot change guilds.');
    const from = (served.length > 0 ? level : SUBCLASS_LEVELS) + 1;
    const earlier = served.findLast(isIt);
    const guild = {
      name,
      from,
      skills: String(options[GUILD_SKILLS.key] ?? earlier?.skills ?? ''),
      exclusive: String(options[GUILD_ONLY.key] ?? earlier?.exclusive ?? ''),
    };
    ctx.announce(`${actor.name} joins the ${name} guild, from level ${from}`, [actor]);
    changeSheet(ctx, actor, { guild, formerGuilds: served });
    if (served.length === 0) raiseExperience(ctx, actor, Math.max(sheet.xp, xpToReach(from, house)));
  },
};

interface Lesson {
  skill: Skill;
  from: number;
  to: number;
  cost: number;
  kind: string;
  objections: string[];
}

function lessonOf({ actor: { name, sheet }, options }: Use<Sheet>, house: Values): Lesson {
  const wanted = String(options.own ?? options.skill ?? refuse('Choose a skill to train.'));
  const skill =
    skillsOf(sheet).find((each) => isListed(each, wanted)) ??
    refuse(`${name} has no skill called “${wanted}”.`);
  const from = rankOf(sheet, skill, house);
  const to = Math.min(HIGHEST_RANK, from + Number(options.ranks ?? 1));
  const inClass = isClassSkill(sheet, skill, house);
  const cost = (to - from) * houseNumber(house, RANK_COST) * (inClass ? 1 : CROSS_CLASS_MULTIPLE);
  const keeper = !inClass && guildsOf(sheet, house).find(({ exclusive }) => isListed(skill, exclusive));
  const ceiling = ceilingOf(sheet, skill, house);
  const objections = [
    sheet.quickPlay && 'A quick-play character spends no skill points: its skills follow its level.',
    keeper && `${skill.name} is taught only in the ${keeper.name} guild, which ${name} has left.`,
    to > ceiling && `${skill.name} can be at most ${ceiling} until its primary skill is higher.`,
    cost > sheet.points && `That takes ${counted(cost, 'skill point')}, and ${name} has ${sheet.points}.`,
  ].flatMap((objection) => objection || []);
  return { skill, from, to, cost, kind: inClass ? 'class skill' : 'cross-class', objections };
}

export const train: Action<Sheet> = {
  key: 'train',
  label: 'Train a skill',
  help: 'Spends skill points on ranks. A cross-class skill costs double.',
  targeted: false,
  options: [
    {
      key: 'skill',
      label: 'Skill',
      kind: 'choice',
      blank: 'choose',
      choices: SKILLS.map(({ key, name }) => ({ value: key, label: name, aliases: [name] })),
    },
    { key: 'own', label: 'Or one of its own', kind: 'text', longest: 40, blank: 'its name' },
    numberField('ranks', 'Ranks', 1, 99, '1'),
  ],
  forecast({ house }, use) {
    const { skill, from, to, cost, kind, objections } = lessonOf(use, house);
    const summary = `${skill.name} ${fromTo(from, to)}, ${kind}: ${cost} of ${counted(use.actor.sheet.points, 'point')}`;
    return { chance: null, summary, bonuses: [], objection: objections[0] };
  },
  perform(ctx, use) {
    const { actor } = use;
    const { skill, to, cost, kind, objections } = lessonOf(use, ctx.state.house);
    const text = `${actor.name} trains ${skill.name} to ${to}`;
    ctx.name(text);
    for (const objection of objections) ctx.forbid(objection);
    const points = Math.max(0, actor.sheet.points - cost);
    changeSheet(ctx, actor, { ...withRank(actor.sheet, skill, to), points });
    ctx.tell({ text, aside: `${counted(cost, 'point')}, ${kind}`, about: [actor.id] });
  },
};
