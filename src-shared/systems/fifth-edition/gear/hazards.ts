/** The checks that traps, locks, doors and sickness call for. */

import { maxBy } from 'es-toolkit';
import { formulaText, parseFormula } from '../../../dice/notation';
import { repeated } from '../../../dice/terms';
import type { Activity, Part } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import type { PlayState } from '../../../model/state';
import type { AfflictionRules } from '../../../rules/system/afflictions';
import { D20_DIFFICULTIES, type DungeonCheck, type Hazards } from '../../../rules/system/hazards';
import type { Test } from '../../../rules/system/tests';
import { is2024 } from '../house';
import { checkTest, D20, passiveOf } from '../rolls/d20';
import { saveBonus, skillBonus } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import { pay, USE_AN_OBJECT } from '../turn/economy';
import { fallDamage } from '../turn/falling';
import type { Skill } from '../words/scores';

function check(
  name: string,
  skillOf: (state: PlayState<Sheet>, actor: Creature<Sheet>) => Skill,
): DungeonCheck<Sheet> {
  const testOf = (state: PlayState<Sheet>, actor: Creature<Sheet>): Test =>
    checkTest(state, actor, skillOf(state, actor), 0);
  return {
    name,
    houseDefault: false,
    usual: D20_DIFFICULTIES,
    plan: (state, actor) => testOf(state, actor).roll,
    modifiers: (state, actor) => testOf(state, actor).modifiers,
  };
}

/** In 2024 the tools are used with Sleight of Hand, so the better training counts. */
const THIEVES_TOOLS = check('Thieves’ tools', ({ house }, { sheet }) => {
  const skills: Skill[] = is2024(house) ? ['thieves tools', 'sleight of hand'] : [];
  return maxBy(skills, (skill) => skillBonus(sheet, skill)) ?? 'thieves tools';
});

/** From each of these levels on, a trap has so many times its dice, much as the book's table of severity has. */
const TIERS = [
  { from: 5, times: 2 },
  { from: 11, times: 4 },
  { from: 17, times: 9 },
];
const HARDER_A_TIER = 2;

function trapAtLevel(trap: Activity, level: number): Activity {
  const tier = TIERS.findLastIndex(({ from }) => level >= from) + 1;
  const times = TIERS[tier - 1]?.times;
  if (!times) return trap;
  const grown = (part: Part): Part => {
    if (part.kind !== 'damage') return part;
    const { dice, flat } = parseFormula(part.amount.formula);
    return { ...part, amount: { formula: formulaText({ dice: repeated(dice, times), flat: flat * times }) } };
  };
  const { hit, effect, dc, bonus } = trap;
  return {
    ...trap,
    ...(hit && { hit: hit.map(grown) }),
    ...(effect && { effect: effect.map(grown) }),
    ...(dc !== undefined && { dc: dc + HARDER_A_TIER * tier }),
    ...(bonus !== undefined && { bonus: bonus + HARDER_A_TIER * tier }),
  };
}

export const HAZARDS: Hazards<Sheet> = {
  notice: check('Perception', () => 'perception'),
  disarm: THIEVES_TOOLS,
  pick: THIEVES_TOOLS,
  bash: check('Athletics', () => 'athletics'),
  passive: (state, actor) => passiveOf(state, actor, 'perception'),
  revealsKind: true,
  pay: (ctx, actor, key) => pay(ctx, actor, key === 'notice' ? { name: 'Search' } : USE_AN_OBJECT),
  fallDamage: (_house, feet) => fallDamage(feet),
  trapAtLevel,
  scale: {
    attack: { easy: 3, medium: 5, hard: 8 },
    damage: { slight: '1d4', light: '1d10', heavy: '2d10' },
    defence: { blade: 'ac', missile: 'ac', body: 'ac', mind: 'ac' },
    condition: { held: 'restrained', reeling: 'incapacitated', blinded: 'blinded' },
    saves: { dc: { easy: 10, medium: 13, hard: 15 }, against: { dodge: 'dex', body: 'con', mind: 'wis' } },
    types: { usual: 'bludgeoning', cutting: 'slashing' },
    leavesFalls: true,
  },
};

export const AFFLICTIONS: AfflictionRules<Sheet> = {
  save: 'con',
  hardiness: ({ sheet }) => ({ label: 'Constitution', value: saveBonus(sheet, 'con') }),
  // The ready afflictions then have DCs of 10 to 13.
  typical: 8,
  nursing: ({ sheet }) => ({ label: 'Medicine', value: skillBonus(sheet, 'medicine') }),
  nursingRoll: { dice: D20, needed: 10 },
};
