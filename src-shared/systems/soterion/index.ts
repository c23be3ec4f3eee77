import { parseFormula } from '../../dice/notation';
import { PLAIN_MOVEMENT } from '../../play/plain-movement';
import type { RuleSystem } from '../../play/system';
import { planned } from '../../play/working';
import { reasonAgainst } from '../../refusal';
import { award, join, train } from './advancement';
import { empathy, handling } from './animal-skills';
import { attack, backstab } from './attack';
import { balance, bash } from './bodily-skills';
import { check } from './check';
import { IN_COPPER, purseOf } from './coins';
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
import { postureSchema } from './posture';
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
  statuses: STATUSES,
  reference: REFERENCE,
  tables: TABLES,
  sample: SAMPLE,

  sheetSchema: sheetSchema.refine(
    ({ ownSkills }) => reasonAgainst(() => ownSkills.map(OWN_SKILLS.actionFor)) === null,
  ),
  postureSchema,
  blankSheet: BLANK_SHEET,
  sheetFields: SHEET_FIELDS,
  maxHp: () => null,
  describe,

  procedure,
  surprise: { marked: 'surprised', help: 'They act in the first round, but without attribute bonuses.' },
  initiative({ sheet }, house) {
    const { dice, bonuses } = planned(parseFormula(houseText(house, INITIATIVE_DICE)));
    return { dice, bonuses: [...bonuses, { label: 'Initiative bonus', value: sheet.initiativeBonus }] };
  },
  lowestGoesFirst: countsUp,
  turnActions: [],
  actions: [...FIGHTING, ...SKILLS, ...UPKEEP],
  abilities: OWN_SKILLS,
  foes: FOES,
  tactics: TACTICS,
  kinds: KINDS,
  treasure: TREASURE,
  hazards,
  movement: PLAIN_MOVEMENT,
  aftermath(ruling) {
    trimNonLethal(ruling);
    fixFacings(ruling);
    forfeitMissedCounts(ruling);
  },
  check,
  rests: RESTS,
  scenes: SCENES,
  afflictions: { hardiness: ({ sheet }) => ({ label: 'Health', value: sheet.modifiers.health }), typical: 0 },
  experience: { action: 'award', each: (amount) => ({ xp: String(amount) }) },
  purse: {
    worth: IN_COPPER,
    of: ({ purse }) => purse,
    with: (sheet, coins) => ({ ...sheet, purse: purseOf((coin) => coins[coin] ?? 0) }),
  },

  track,
  badges,
  figures,

  lowestHp: () => 0,
  overflow: (ruling, id, amount) => changeCore(ruling, id, -amount),
  lifeAt,
  derivedStatuses,
};
