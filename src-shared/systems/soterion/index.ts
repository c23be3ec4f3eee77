import { parseFormula } from '../../dice/notation';
import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import { planned } from '../../rules/breakdown';
import type { RuleSystem } from '../../rules/system/system';
import { reasonAgainst } from '../../util/refusal';
import { award, join, train } from './advancement';
import { empathy, handling } from './animal-skills';
import { attack, backstab } from './attack';
import { balance, bash } from './bodily-skills';
import { check } from './check';
import { IN_COPPER, purseOf } from './coins';
import { combatStateSchema } from './combat-state';
import { countsUp, forfeitMissedCounts, track } from './counts';
import { badges, describe } from './describe';
import { figures, fixFacings } from './facing';
import { SHEET_FIELDS } from './fields';
import { FOES } from './foes';
import { hazards } from './hazards';
import { HOUSE_RULES, houseText, INITIATIVE_DICE } from './house';
import { appraise, craft } from './kit-skills';
import { procedure } from './machine';
import { earn, give, pay } from './money';
import { face, move } from './moving';
import { OWN_SKILLS } from './own-skills';
import { create } from './quick-play';
import { aid, bruise, core, rest, RESTS } from './recovery';
import { REFERENCE, TABLES } from './reference';
import { SAMPLE } from './sample';
import { SCENES } from './scenes';
import { BLANK_SHEET, sheetSchema, type Sheet } from './sheet';
import { bluff, disguise, intimidate } from './social-skills';
import { notice } from './surprise';
import { TACTICS } from './tactics';
import { KINDS, TREASURE } from './treasure';
import { changeCore, derivedStatuses, lifeAt, STATUSES, trimNonLethal } from './wounds';

const FIGHTING = [attack, backstab, move, face, notice, aid, rest, bruise, core];
const SKILLS = [empathy, handling, appraise, balance, bash, bluff, intimidate, disguise, craft];
const UPKEEP = [create, award, join, train, earn, pay, give];

export const soterion: RuleSystem<Sheet> = {
  id: 'soterion',
  name: 'Bridge Worlds: Soterion',
  summary:
    'Exploding 3d8 against a target number, attacks by initiative count, facing, and a Health Pool over a core.',
  rulesVersion: 4,
  houseRules: HOUSE_RULES,
  sheet: {
    schema: sheetSchema.refine(
      ({ ownSkills }) => reasonAgainst(() => ownSkills.map(OWN_SKILLS.actionFor)) === null,
    ),
    combatStateSchema: combatStateSchema,
    blank: BLANK_SHEET,
    fields: SHEET_FIELDS,
    maxHp: () => null,
    abilities: OWN_SKILLS,
    purse: {
      worth: IN_COPPER,
      of: ({ purse }) => purse,
      with: (sheet, coins) => ({ ...sheet, purse: purseOf((coin) => coins[coin] ?? 0) }),
    },
    experience: { action: 'award', each: (amount) => ({ xp: String(amount) }) },
  },
  round: {
    procedure,
    surprise: { marked: 'surprised', help: 'They act in the first round, but without attribute bonuses.' },
    initiative({ sheet }, house) {
      const { dice, bonuses } = planned(parseFormula(houseText(house, INITIATIVE_DICE)));
      return { dice, bonuses: [...bonuses, { label: 'Initiative bonus', value: sheet.initiativeBonus }] };
    },
    lowestGoesFirst: countsUp,
    turnActions: [],
    rests: RESTS,
    afterCommand(ctx) {
      trimNonLethal(ctx);
      fixFacings(ctx);
      forfeitMissedCounts(ctx);
    },
  },
  combat: {
    statuses: STATUSES,
    actions: [...FIGHTING, ...SKILLS, ...UPKEEP],
    check,
    movement: PLAIN_MOVEMENT,
    hazards,
    afflictions: {
      hardiness: ({ sheet }) => ({ label: 'Health', value: sheet.modifiers.health }),
      typical: 0,
    },
    scenes: SCENES,
    tactics: TACTICS,
    lowestHp: () => 0,
    overflow: (ctx, id, amount) => changeCore(ctx, id, -amount),
    lifeAt,
    derivedStatuses,
  },
  content: {
    sample: SAMPLE,
    designTypes: KINDS,
    foes: FOES,
    treasure: TREASURE,
  },
  presentation: {
    reference: REFERENCE,
    tables: TABLES,
    describe,
    track,
    badges,
    figures,
  },
};
