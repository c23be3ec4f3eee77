/** This game's part in playing an activity: one attack of a round, or any creature's own ability. */
import { bestRoll, formulaText } from '../../dice/notation';
import { PLAIN_MOVES } from '../../features/movement/forced';
import { succeeds } from '../../model/outcome';
import { stageOf, type PlayState } from '../../model/state';
import { giveFrom } from '../../rules/activity/parts';
import { damageIn } from '../../rules/activity/plans';
import { totalOf } from '../../rules/breakdown';
import { partsOf } from '../../rules/repertoire';
import type { ActivityRules, ActivityUse } from '../../rules/system/activities';
import { houseValue } from '../../rules/system/house-rules';
import type { Tests } from '../../rules/system/tests';
import { damageReductionOf, normalAcParts } from './armour-class';
import { damageTypeOf, primaryGripAgainst, spendShots, whyNoShot } from './attack';
import {
  ATTACK,
  attackOn,
  attributeBonus,
  D20,
  reroll,
  rollDamage,
  rollToHit,
  weaponDamage,
  type Played,
} from './attack-roll';
import { isInSegments } from './combat-options';
import { combatStateOf } from './combat-state';
import { REACH, setEngaged } from './engagement';
import { damageDiceOf } from './fighting-style';
import { HOUSE } from './house';
import type { Sheet } from './sheet';
import { payFor, rollTouch, TOUCH_FIELDS, withCastingTime } from './spells';
import { costOf, settingsOf, TERMS } from './terms';

export const TESTS: Tests<Sheet> = {
  attack: ({ house }, target, _defence, bonuses) => rollToHit(bonuses, totalOf(normalAcParts(target, house))),
  save({ house }, creature, against, dc, bonuses) {
    const levels = houseValue(house, HOUSE.saveLevels);
    const byLevel = { label: 'Level', value: levels && Math.floor(creature.sheet.level / levels) };
    return {
      kind: 'save',
      roll: { dice: D20, bonuses: [attributeBonus(creature, against), byLevel, ...bonuses] },
      against: { label: 'difficulty', value: dc },
    };
  },
  damage(_state, roll, { outcome }) {
    if (outcome !== 'critical') return roll;
    const best = { label: `${formulaText(roll.dice)} at its maximum`, value: bestRoll(roll.dice) };
    return { dice: { dice: [], flat: 0 }, bonuses: [best, ...roll.bonuses] };
  },
};

const dealsWeaponDamage = ({ activity }: ActivityUse<Sheet>): boolean =>
  partsOf(activity).some((part) => 'amount' in part && part.amount.weapons);

/** Finds an ability's weapon and its reach. Where it gives no range, an attack has its weapon's, and a spell has any. */
function prepare(state: PlayState<Sheet>, use: ActivityUse<Sheet>): Played {
  const { activity, actor, targets, options } = use;
  const { test, area, range, bonus, cost = 'attack', hit = [] } = activity;
  const isBlow = test === 'attack' && cost !== 'spell' && cost !== 'item' && !area && !range;
  const isArmed = dealsWeaponDamage(use) || (isBlow && bonus === undefined);
  const grip = isArmed ? primaryGripAgainst(state, actor, targets[0] ?? actor) : undefined;
  const type = grip && !damageIn(hit)[0]?.type && dealsWeaponDamage(use) && damageTypeOf(grip);
  const armed = { ...use, grip, options: type ? { type, ...options } : options };
  if (grip?.weapon.launch && !area) return { ...armed, reach: 'ranged', range: range ?? Infinity };
  if (!area && (isBlow || range === 1 || settingsOf(activity).touch)) return { ...armed, range: REACH };
  return area || !range ? { ...armed, reach: use.reach && 'ranged' } : armed;
}

const isMeleeAttack = ({ activity, reach }: Played): boolean =>
  activity.test === 'attack' && reach === 'melee';

export const ACTIVITIES: ActivityRules<Sheet, Played> = {
  ...PLAIN_MOVES,
  terms: TERMS,
  general: () => [ATTACK],
  prepare,
  action: (activity, usual) => ({
    ...usual,
    relevant: (actor, state) =>
      !!usual.relevant?.(actor, state) && (costOf(activity) === 'free' || isInSegments(actor, state)),
    perform: settingsOf(activity).rounds ? withCastingTime(activity) : usual.perform,
  }),
  options: (activity, usual) => (settingsOf(activity).touch ? [...usual, ...TOUCH_FIELDS] : usual),
  pay: (ctx, activity, { actor }) => payFor(ctx, actor, costOf(activity), settingsOf(activity).takes),
  whyNotReady(use) {
    const { actor, grip, strike } = use;
    if (!grip || strike) return [];
    const isUnknown = dealsWeaponDamage(use) && !damageDiceOf(grip);
    return [
      whyNoShot(actor, grip),
      isUnknown &&
        `${actor.name} has no damage for its ${grip.weapon.name.toLowerCase()}. Type one on its sheet.`,
    ];
  },
  whyNotAimed: (_state, { activity, targets }, target) =>
    !target && targets.length > 1 && settingsOf(activity).touch ? 'A touch is for one creature.' : undefined,
  mayReact: (_state, { actor }) =>
    !combatStateOf(actor).roundsLost && combatStateOf(actor).surprise !== 'complete',
  weaponsOf: (use) => (use.grip && dealsWeaponDamage(use) ? [use.grip.slot] : []),

  beforeAttack(ctx, use) {
    if (isMeleeAttack(use) && stageOf(ctx.state) === 'fighting')
      for (const { id } of use.targets) setEngaged(ctx, use.actor.id, id, true);
  },
  attack: attackOn,
  confirm: reroll,
  afterAttack(ctx, { actor, grip, strike, isIncidental }, [result]) {
    if (strike) strike.hits = !!result && succeeds(result.outcome);
    if (isIncidental) return;
    const mishap = result?.dice?.own.total === 1 && houseValue(ctx.state.house, HOUSE.mishap);
    if (mishap) ctx.tell({ text: `${actor.name}’s natural 1: ${mishap}`, about: [actor.id] });
    if (!strike && grip?.weapon.launch) spendShots(ctx, actor.id, 1);
  },

  weaponDamage,
  statBonus: ({ actor }, stat) => attributeBonus(actor, stat),
  rollDamage,
  mitigate(state, use, target, amount) {
    const percent = isMeleeAttack(use) && damageReductionOf(state, target);
    const value = percent ? Math.floor((amount * (100 - percent)) / 100) - amount : 0;
    return percent ? [{ label: `Holds its ground, ${percent}% off`, value }] : [];
  },

  beforeEffect: (ctx, { activity, actor, targets: [target], options }) =>
    target && settingsOf(activity).touch && !rollTouch(ctx, actor, target, options) ? [] : undefined,
  applyPart(ctx, use, part, bearer) {
    const { modifiers } = use;
    if (!modifiers || part.kind !== 'condition') return false;
    giveFrom(ctx, use, bearer, part, { name: part.name, modifiers });
    return true;
  },
};
