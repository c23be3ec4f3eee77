/** Awarding experience, joining or changing guilds (multi-classing), and spending skill points on class and cross-class skills. */

import { defineFields, type Read } from '../../forms/define';
import { choice, int, text } from '../../forms/specs';
import type { Values } from '../../forms/values';
import type { StepContext } from '../../rules/context';
import { defineAction, type Action, type Use } from '../../rules/system/actions';
import { houseValue } from '../../rules/system/house-rules';
import { refuse } from '../../util/refusal';
import { counted, fromTo, namesOf, normalized, withCommas } from '../../util/text';
import { guildsOf, levelOf, xpOf, xpToReach } from './experience';
import { HOUSE } from './house';
import { ceilingOf, isClassSkill, rankOf, skillsOf, withRank } from './ranks';
import {
  changeSheet,
  GUILD,
  GUILD_ONLY,
  GUILD_SKILLS,
  MOST_XP,
  SUBCLASS_LEVELS,
  type Character,
  type Sheet,
} from './sheet';
import { HIGHEST_RANK, isListed, SKILLS, type Skill } from './skills';

const CROSS_CLASS_MULTIPLE = 2;

function raiseExperience(ctx: StepContext<Sheet>, character: Character, xp: number): void {
  const { house } = ctx.state;
  const { id, name, sheet } = ctx.creature(character.id);
  const from = levelOf(sheet, house);
  const to = levelOf({ ...sheet, xp }, house);
  const growingUp = Math.max(0, Math.min(to, SUBCLASS_LEVELS) - from);
  const earned =
    growingUp * sheet.pointsPerLevel + (to - from - growingUp) * houseValue(house, HOUSE.guildPoints);
  changeSheet(ctx, character, { xp, points: sheet.points + (sheet.quickPlay ? 0 : earned) });
  if (to === from) return;
  const aside = sheet.quickPlay ? 'skills follow' : `+${counted(earned, 'skill point')}`;
  ctx.tell({ text: `${name} reaches level ${to}`, aside, tone: 'heal', about: [id] });
}

export const award: Action<Sheet> = defineAction({
  key: 'award',
  label: 'Award experience',
  help: 'Gives each one this much experience, and any levels that it brings.',
  targeted: true,
  collective: true,
  options: defineFields({ xp: int('Experience', 1, MOST_XP) }),
  perform(ctx, { targets, options }) {
    const gain = options.xp ?? refuse('Say how much, such as xp=300.');
    ctx.name(`${withCommas(gain)} experience to ${namesOf(targets)}`);
    for (const target of targets) {
      const xp = Math.min(MOST_XP, xpOf(target.sheet, ctx.state.house) + gain);
      const text = `${target.name} gains ${withCommas(gain)} experience`;
      ctx.tell({ text, aside: `${withCommas(xp)} in all`, about: [target.id] });
      raiseExperience(ctx, target, xp);
    }
  },
});

export const joinGuild: Action<Sheet> = defineAction({
  key: 'join',
  label: 'Join a guild',
  help: 'The first guild makes a character level 5. A later one begins with the next level.',
  targeted: false,
  options: defineFields({
    name: { ...GUILD, blank: 'its name' },
    skills: GUILD_SKILLS,
    exclusive: GUILD_ONLY,
  }),
  perform(ctx, { actor, options }) {
    const { house } = ctx.state;
    const { sheet } = actor;
    const name = options.name ?? refuse('Name the guild, as in guild=Warrior.');
    const level = levelOf(sheet, house);
    const served = guildsOf(sheet, house);
    const isSameGuild = (guild: { name: string }): boolean => normalized(guild.name) === normalized(name);
    if (isSameGuild(sheet.guild)) refuse(`${actor.name} has already joined that guild.`);
    if (level < SUBCLASS_LEVELS)
      ctx.forbid(`${actor.name} is level ${level}, and guilds come after level 4.`);
    if (sheet.quickPlay && served.length > 0) ctx.forbid('A quick-play character cannot change guilds.');
    const from = (served.length > 0 ? level : SUBCLASS_LEVELS) + 1;
    const earlier = served.findLast(isSameGuild);
    const { skills = earlier?.skills ?? '', exclusive = earlier?.exclusive ?? '' } = options;
    ctx.announce(`${actor.name} joins the ${name} guild, from level ${from}`, [actor]);
    changeSheet(ctx, actor, { guild: { name, from, skills, exclusive }, formerGuilds: served });
    if (served.length === 0) raiseExperience(ctx, actor, Math.max(sheet.xp, xpToReach(from, house)));
  },
});

const TRAIN_OPTIONS = defineFields({
  skill: choice(
    'Skill',
    SKILLS.map(({ key, name }) => ({ value: key, label: name, aliases: [name] })),
    { blank: 'choose' },
  ),
  own: text('Or one of its own', 40, { blank: 'its name' }),
  ranks: int('Ranks', 1, 99, { default: 1, blank: '1' }),
});
type TrainUse = Use<Sheet, Read<typeof TRAIN_OPTIONS>>;

interface Training {
  skill: Skill;
  from: number;
  to: number;
  cost: number;
  kind: string;
  objections: string[];
}

function trainingOf({ actor: { name, sheet }, options }: TrainUse, house: Values): Training {
  const wanted = options.own ?? options.skill ?? refuse('Choose a skill to train.');
  const skill =
    skillsOf(sheet).find((each) => isListed(each, wanted)) ??
    refuse(`${name} has no skill called “${wanted}”.`);
  const from = rankOf(sheet, skill, house);
  const to = Math.min(HIGHEST_RANK, from + options.ranks);
  const inClass = isClassSkill(sheet, skill, house);
  const cost = (to - from) * houseValue(house, HOUSE.rankCost) * (inClass ? 1 : CROSS_CLASS_MULTIPLE);
  const formerGuild = !inClass && guildsOf(sheet, house).find(({ exclusive }) => isListed(skill, exclusive));
  const ceiling = ceilingOf(sheet, skill, house);
  const objections = [
    sheet.quickPlay && 'A quick-play character spends no skill points: its skills follow its level.',
    formerGuild && `${skill.name} is taught only in the ${formerGuild.name} guild, which ${name} has left.`,
    to > ceiling && `${skill.name} can be at most ${ceiling} until its primary skill is higher.`,
    cost > sheet.points && `That takes ${counted(cost, 'skill point')}, and ${name} has ${sheet.points}.`,
  ].flatMap((objection) => objection || []);
  return { skill, from, to, cost, kind: inClass ? 'class skill' : 'cross-class', objections };
}

export const train: Action<Sheet> = defineAction({
  key: 'train',
  label: 'Train a skill',
  help: 'Spends skill points on ranks. A cross-class skill costs double.',
  targeted: false,
  options: TRAIN_OPTIONS,
  forecast({ house }, use) {
    const { skill, from, to, cost, kind, objections } = trainingOf(use, house);
    const summary = `${skill.name} ${fromTo(from, to)}, ${kind}: ${cost} of ${counted(use.actor.sheet.points, 'point')}`;
    return { chance: null, summary, bonuses: [], objection: objections[0] };
  },
  perform(ctx, use) {
    const { actor } = use;
    const { skill, to, cost, kind, objections } = trainingOf(use, ctx.state.house);
    const text = `${actor.name} trains ${skill.name} to ${to}`;
    ctx.name(text);
    for (const objection of objections) ctx.forbid(objection);
    const points = Math.max(0, actor.sheet.points - cost);
    changeSheet(ctx, actor, { ...withRank(actor.sheet, skill, to), points });
    ctx.tell({ text, aside: `${counted(cost, 'point')}, ${kind}`, about: [actor.id] });
  },
});
