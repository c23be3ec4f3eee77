/** The hooks by which the kernel rolls this game's attacks and deals their damage. */

import { compact } from 'es-toolkit';
import type { HasActivities } from '../../../rules/repertoire';
import type { ActivityRules } from '../../../rules/system/activities';
import { attackOnScenery, attackTestOf } from '../rolls/attack-test';
import { optionsFor } from '../rolls/attack';
import { statBonusOf, tagsOf } from '../rolls/blow';
import { whyCharmed } from '../rolls/charm';
import { edgeText } from '../rolls/edges';
import { holds } from '../rolls/provisos';
import { GENERAL, prepareBlow, weaponDamageOf } from '../rolls/usual-attack';
import type { Sheet } from '../sheet/sheet';
import { settingsOf } from '../words/settings';
import { rollConcentrationSaves } from './concentration';
import { damageFigures, extraDamage, settleHit } from './extra-damage';
import { afterFailedSave, applyLingeringPart } from './lingering';
import { grazeText, playMastery } from './mastery';
import { applyHarmPart, reachesTheDead, softening, spares } from './parts';
import { offerReckless } from './reckless';
import { applyEndingPart } from './spell-ends';
import { strikeBack } from './wards';

/** `gear` says which weapons a sheet has in hand. */
export const blowsWith = (gear: HasActivities<Sheet>): Partial<ActivityRules<Sheet>> => ({
  general: () => GENERAL,
  options: (activity, usual) => [...usual, ...optionsFor(activity)],
  prepare: (_state, use) => prepareBlow(gear, use),
  whyNotAimed: (_state, use, target) => whyCharmed(use, target),
  beforeAttack: offerReckless,
  attack: attackTestOf,
  attackScenery: attackOnScenery,
  confirm: settleHit,
  afterAttack(ctx, use, results) {
    playMastery(ctx, use, results);
    strikeBack(ctx, use, results);
    // Each ray is an attack of its own.
    if (settingsOf(use.activity).rays) rollConcentrationSaves(ctx);
  },
  forecast(state, use, target, usual) {
    if (!usual || use.activity.test !== 'attack') return usual;
    const hint = compact([
      edgeText(attackTestOf(state, use, target)),
      grazeText(state.house, use),
      usual.hint,
    ]).join(' ');
    return hint ? { ...usual, hint } : usual;
  },
  weaponDamage: (_state, use) => weaponDamageOf(gear, use),
  statBonus: ({ actor }, stat) => statBonusOf(actor.sheet, stat),
  damageFigures,
  extraDamage,
  tagsOf,
  mitigate: (_state, use, target, amount) => softening(use, target, amount),
  spares,
  reachesTheDead,
  holds,
  applyPart: (ctx, use, part, bearer) =>
    applyHarmPart(ctx, use, part, bearer) ||
    applyLingeringPart(ctx, use, part, bearer) ||
    applyEndingPart(ctx, use, part, bearer),
  afterFailedSave,
  afterUse: rollConcentrationSaves,
});
