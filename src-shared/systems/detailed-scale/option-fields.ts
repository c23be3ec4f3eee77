/** The options of attacks, phased actions and spells. They are together because a plan stores them until segment 0. */
import { upperFirst } from 'es-toolkit';
import { defineFields, type Read, type ValuesOf } from '../../forms/define';
import { choice, dice, int, text, toggle } from '../../forms/specs';
import { COMPASS } from '../../grid/compass';
import type { StepContext } from '../../rules/context';
import { LONGEST_CONDITION_NAME } from '../../rules/effects';
import { EDGE } from '../../rules/saves';
import type { Fighter, Sheet } from './sheet';
import { TYPE_CHOICES } from './tables/weapons';

const OUTCOMES = { miss: 'Miss', hit: 'Hit', critical: 'Critical hit' };

/** The options of one attack roll and its damage. */
const HIT_SPECS = {
  mod: int('Modifier', -99, 99, { aliases: ['modifier'], blank: 'none' }),
  edge: { ...EDGE, rare: true },
  extra: dice('Extra damage', { blank: 'none' }),
  type: choice('Kind of damage', TYPE_CHOICES, { blank: 'not stated', rare: true }),
  damage: dice('Weapon’s damage', { blank: 'its own', rare: true }),
  outcome: choice('Outcome', OUTCOMES, {
    blank: 'roll for it',
    rare: true,
    help: 'For one who cannot resist, or a blow that cannot land.',
  }),
};

export const ATTACK_SPECS = {
  ...HIT_SPECS,
  swap: toggle('Secondary leads', { rare: true, help: 'The two weapons trade attacks. AC stays as it is.' }),
  displace: toggle('A parry gives way', {
    rare: true,
    help: 'A target who is parrying must step aside to do so.',
  }),
};

export const WITH_PARRY = toggle('And parry', {
  help: 'Gives up its attacks for the parry bonus, from now to the end of the round.',
});

export const CHARGE_SPECS = {
  overbear: toggle('Overbear', { help: 'To knock the target down or aside.' }),
  contingent: toggle('Waited for this', { rare: true, help: 'Its hold hung on what the target would do.' }),
};

const DIRECTIONS = COMPASS.map((value) => ({
  value,
  label: upperFirst(value),
  aliases: [value.replace('-', '')],
}));

export const DISENGAGE_SPECS = {
  direction: choice('Direction', DIRECTIONS, {
    blank: 'toward a tile',
    help: 'How far it goes is settled in segment 0.',
  }),
  parry: WITH_PARRY,
  strike: toggle('And strike', { help: 'Makes half of its attacks before it goes.' }),
};

export const TASK_SPECS = {
  what: text('What it does', 100, { blank: 'picking the lock', wide: true }),
  rounds: int('Rounds it takes', 1, 99, { blank: '1', help: 'It ends in segment 0 of the last of them.' }),
};

const BONUS = { blank: 'nothing', rare: true };

/** The effects of a spell or an item. The book lists neither, so the DM types them. */
export const MAGIC_SPECS = {
  heal: dice('Heals', { blank: 'nothing' }),
  harm: dice('Harms', { blank: 'nothing' }),
  hit: int('Adds to hit', -99, 99, BONUS),
  'bonus-damage': int('Adds to damage', -99, 99, BONUS),
  ac: int('Adds to AC', -99, 99, BONUS),
  initiative: int('Adds to initiative', -99, 99, BONUS),
  lasts: int('For how many rounds', 1, 999, { blank: 'the fight', rare: true }),
};

export const CAST_SPECS = {
  spell: text('Spell', LONGEST_CONDITION_NAME, { blank: 'unnamed', wide: true }),
  ...MAGIC_SPECS,
  rounds: { ...TASK_SPECS.rounds, blank: 'none', rare: true },
};

/** A plan stores only what was typed, under the keys that were typed. So none of these has a default or another key. */
export const PLAN_FIELDS = defineFields({
  ...ATTACK_SPECS,
  ...CHARGE_SPECS,
  ...DISENGAGE_SPECS,
  ...TASK_SPECS,
  ...CAST_SPECS,
});
export type PlanOptions = Read<typeof PLAN_FIELDS>;
export type AttackOptions = ValuesOf<typeof ATTACK_SPECS>;

export const ATTACK_FIELDS = defineFields(ATTACK_SPECS);
const HIT_FIELDS = defineFields(HIT_SPECS);

/** The options that an amendment gives to an attack that is made within another step. */
export const adjustmentsFor = (ctx: StepContext<Sheet>, key: string, { id, name }: Fighter): AttackOptions =>
  HIT_FIELDS.from(ctx.adjustments(`${key} ${id}`, `${name}’s`, HIT_FIELDS));
