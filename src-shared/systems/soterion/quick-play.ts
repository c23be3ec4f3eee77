import { compact, sumBy } from 'es-toolkit';
import { parseFormula } from '../../dice/notation';
import { defineFields, group, sharing, type Read } from '../../forms/define';
import { choice, eachOf, int } from '../../forms/specs';
import type { Values } from '../../forms/values';
import { makeRoll, planned, totalLine } from '../../rules/breakdown';
import { defineAction, type Action, type Use } from '../../rules/system/actions';
import { houseValue } from '../../rules/system/house-rules';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from './attributes';
import { purseText } from './coins';
import { HOUSE } from './house';
import { mostOfAKind } from './ranks';
import {
  changeSheet,
  CRAFTS,
  GUILD,
  GUILD_SKILLS,
  HIGHEST_LEVEL,
  LANGUAGES,
  SCORES,
  SHEET,
  SUBCLASS_LEVELS,
  SUBCLASS_SKILLS,
  SUBCLASSES,
  type Sheet,
} from './sheet';
import { itemsIn } from './skills';

const QUICK_PLAY = { points: 96, mostInOne: 24, drachma: 2000, level: SUBCLASS_LEVELS + 1 };

const BOUGHT = ATTRIBUTES.filter((attribute) => attribute !== 'ps');

const AS_ON_THE_SHEET = 'the sheet’s';

const OPTIONS = defineFields({
  scores: group({
    ...eachOf(BOUGHT, (attribute) => ({ ...SCORES[attribute], blank: AS_ON_THE_SHEET })),
    ps: { ...SCORES.ps, blank: 'rolled' },
  }),
  level: int('Level', QUICK_PLAY.level, HIGHEST_LEVEL, {
    default: QUICK_PLAY.level,
    blank: String(QUICK_PLAY.level),
  }),
  subclass: choice('Subclass', SUBCLASSES, { blank: AS_ON_THE_SHEET }),
  guildName: GUILD,
  subclassSkills: SUBCLASS_SKILLS,
  guildSkills: GUILD_SKILLS,
  kngMod: int('Knowledge modifier', -99, 99, { blank: AS_ON_THE_SHEET, rare: true }),
  ...sharing({ rare: true }, { languages: LANGUAGES, crafts: CRAFTS }),
});

function sheetFor({ actor: { sheet }, options }: Use<Sheet, Read<typeof OPTIONS>>): Sheet {
  const { scores, guildName, guildSkills, kngMod, ...given } = options;
  const { guild, modifiers } = sheet;
  return {
    ...sheet,
    ...given,
    quickPlay: true,
    xp: 0,
    points: 0,
    ranks: {},
    scores: { ...sheet.scores, ...scores },
    modifiers: { ...modifiers, kng: kngMod ?? modifiers.kng },
    guild: {
      ...guild,
      name: guildName ?? guild.name,
      from: QUICK_PLAY.level,
      skills: guildSkills ?? guild.skills,
    },
    formerGuilds: [],
    purse: { ...SHEET.blank.purse, drachma: QUICK_PLAY.drachma },
  };
}

const pointsIn = ({ scores }: Sheet): number => sumBy(BOUGHT, (attribute) => scores[attribute]);

function objectionsTo(sheet: Sheet, house: Values): string[] {
  const lowest = houseValue(house, HOUSE.lowestAttribute);
  const { points, mostInOne } = QUICK_PLAY;
  const { scores } = sheet;
  const outOfRange = BOUGHT.filter((each) => scores[each] > mostInOne || scores[each] < lowest);
  return compact([
    ...outOfRange.map(
      (each) => `${ATTRIBUTE_NAMES[each]} must be from ${lowest} to ${mostInOne} in quick play.`,
    ),
    pointsIn(sheet) > points && `That is ${pointsIn(sheet)} points, and quick play gives ${points}.`,
    ...(['languages', 'crafts'] as const)
      .filter((kind) => itemsIn(sheet[kind]).length > mostOfAKind(sheet))
      .map((kind) => `The Knowledge modifier limits ${kind} to ${mostOfAKind(sheet)}.`),
  ]);
}

export const quickPlay: Action<Sheet> = defineAction({
  key: 'create',
  label: 'Quick play',
  help: 'Makes a character from 96 points, at most 24 on one attribute. Ranks and purse start afresh.',
  targeted: false,
  options: OPTIONS,
  forecast({ house }, use) {
    const sheet = sheetFor(use);
    const summary = `${pointsIn(sheet)} of ${QUICK_PLAY.points} points spent`;
    return { chance: null, summary, bonuses: [], objection: objectionsTo(sheet, house)[0] };
  },
  perform(ctx, use) {
    const { actor, options } = use;
    const { house } = ctx.state;
    const sheet = sheetFor(use);
    ctx.name(`Make ${actor.name} for quick play`);
    for (const objection of objectionsTo(sheet, house)) ctx.forbid(objection);
    const request = { purpose: 'strength', subject: actor.id, label: `${actor.name}’s Physical Strength` };
    const roll = options.scores.ps
      ? undefined
      : makeRoll(ctx, planned(parseFormula(houseValue(house, HOUSE.strengthDice))), request);
    const ps = Math.max(1, roll?.total ?? sheet.scores.ps);
    changeSheet(ctx, actor, { ...sheet, scores: { ...sheet.scores, ps } });
    ctx.tell({
      text: `${actor.name} starts at level ${sheet.level} with ${purseText(sheet.purse)}`,
      aside: `${pointsIn(sheet)} points`,
      about: [actor.id],
      breakdown: [[...(roll?.lines ?? []), totalLine(ATTRIBUTE_NAMES.ps, ps)]],
    });
  },
});
