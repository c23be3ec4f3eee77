import { sum } from 'es-toolkit';
import { parseFormula } from '../../dice/notation';
import { findField, type FormField } from '../../forms/fields';
import type { Values } from '../../forms/values';
import { makeRoll, planned, totalLine } from '../../rules/breakdown';
import type { Action, Use } from '../../rules/system/actions';
import { houseNumber } from '../../rules/system/house-rules';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from './attributes';
import { purseOf, purseText } from './coins';
import {
  CRAFTS,
  GUILD,
  GUILD_SKILLS,
  LANGUAGES,
  numberField,
  scoreField,
  SHEET_FIELDS,
  SUBCLASS,
  SUBCLASS_SKILLS,
} from './fields';
import { houseText, LOWEST_ATTRIBUTE, STRENGTH_DICE } from './house';
import { mostOfAKind } from './ranks';
import { BLANK_SHEET, changeSheet, HIGHEST_LEVEL, SUBCLASS_LEVELS, type Sheet } from './sheet';
import { itemsIn } from './skills';

const QUICK_PLAY = { points: 96, mostInOne: 24, drachma: 2000, level: SUBCLASS_LEVELS + 1 };

const BOUGHT = ATTRIBUTES.filter((attribute) => attribute !== 'ps');

const AS_ON_THE_SHEET = 'the sheet’s';

/** Each is a key of the sheet too. */
const OPTIONS: readonly FormField[] = [
  ...BOUGHT.map((attribute) => ({ ...scoreField(attribute), blank: AS_ON_THE_SHEET })),
  { ...scoreField('ps'), blank: 'rolled' },
  numberField('level', 'Level', QUICK_PLAY.level, HIGHEST_LEVEL, String(QUICK_PLAY.level)),
  { ...SUBCLASS, blank: AS_ON_THE_SHEET },
  GUILD,
  SUBCLASS_SKILLS,
  GUILD_SKILLS,
  { ...numberField('kng-mod', 'Knowledge modifier', -99, 99, AS_ON_THE_SHEET), rare: true },
  { ...LANGUAGES, rare: true },
  { ...CRAFTS, rare: true },
];

function sheetFor({ actor: { sheet }, options }: Use<Sheet>): Sheet {
  const fresh: Sheet = {
    ...sheet,
    quickPlay: true,
    level: QUICK_PLAY.level,
    xp: 0,
    points: 0,
    ranks: {},
    guild: { ...sheet.guild, from: BLANK_SHEET.guild.from },
    formerGuilds: [],
    purse: purseOf((coin) => (coin === 'drachma' ? QUICK_PLAY.drachma : 0)),
  };
  return Object.entries(options).reduce(
    (built, [key, value]) => findField(SHEET_FIELDS, key)?.set(built, value) ?? built,
    fresh,
  );
}

const pointsIn = ({ scores }: Sheet): number => sum(BOUGHT.map((attribute) => scores[attribute]));

function objectionsTo(sheet: Sheet, house: Values): string[] {
  const lowest = houseNumber(house, LOWEST_ATTRIBUTE);
  const { points, mostInOne } = QUICK_PLAY;
  return [
    ...BOUGHT.filter(
      (attribute) => sheet.scores[attribute] > mostInOne || sheet.scores[attribute] < lowest,
    ).map(
      (attribute) => `${ATTRIBUTE_NAMES[attribute]} must be from ${lowest} to ${mostInOne} in quick play.`,
    ),
    ...(pointsIn(sheet) > points
      ? [`That is ${pointsIn(sheet)} points, and quick play gives ${points}.`]
      : []),
    ...(['languages', 'crafts'] as const)
      .filter((kind) => itemsIn(sheet[kind]).length > mostOfAKind(sheet))
      .map((kind) => `The Knowledge modifier limits ${kind} to ${mostOfAKind(sheet)}.`),
  ];
}

export const create: Action<Sheet> = {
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
    const roll = options.ps
      ? undefined
      : makeRoll(ctx, planned(parseFormula(houseText(house, STRENGTH_DICE))), request);
    const ps = Math.max(1, roll?.total ?? sheet.scores.ps);
    changeSheet(ctx, actor, { ...sheet, scores: { ...sheet.scores, ps } });
    ctx.tell({
      text: `${actor.name} starts at level ${sheet.level} with ${purseText(sheet.purse)}`,
      aside: `${pointsIn(sheet)} points`,
      about: [actor.id],
      breakdown: [[...(roll?.lines ?? []), totalLine(ATTRIBUTE_NAMES.ps, ps)]],
    });
  },
};
