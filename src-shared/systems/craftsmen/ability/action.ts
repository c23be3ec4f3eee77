/** Makes an ability into an action: its button, its cost, its options and its odds. */

import { pick, upperFirst } from 'es-toolkit';
import { defineFields, sharing, type Fields } from '../../../forms/define';
import type { RawFields, Values } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import { stageOf, type PlayState } from '../../../model/state';
import { abilityKey } from '../../../rules/abilities';
import { totalOf } from '../../../rules/breakdown';
import { forecastRoll } from '../../../rules/checks';
import type { StepContext } from '../../../rules/context';
import { sightOf } from '../../../rules/space';
import { defineAction, type Action } from '../../../rules/system/actions';
import type { Forecast } from '../../../rules/system/rolls';
import { onceFor } from '../../../util/memo';
import { formatNumber, namesOf, signed } from '../../../util/text';
import { pay } from '../economy';
import { guardAgainst } from '../modifiers';
import { endTurnAfterAction } from '../outside-a-fight';
import type { Sheet } from '../sheet';
import { requireAble } from '../statuses';
import { OPPORTUNITY_TAKEN } from '../threat';
import { abilityFrom, partsOf, readAbility, type Ability } from './ability';
import { abilityUseOf, aimFor, impliesTarget, type Declared } from './ability-use';
import { accuracyBonuses, chanceToHit, isHit } from './accuracy';
import { cardOf } from './card';
import { checkPlan } from './check';
import { ABILITY_FIELDS, ABILITY_PARTS, NAME } from './fields';
import { GENERAL, generalAbility, type GeneralKey } from './general';
import { targetingObjections } from './legality';
import { optionsFor, ROLL_OPTIONS, type UseOptions } from './options';
import { resolverFor } from './perform';
import { hasManoeuvre, readLine } from './phrases';
import { costOf, usesLeft } from './uses';

function payFor(ctx: StepContext<Sheet>, ability: Ability, { actor, options }: Declared): void {
  if (ability.usage === 'passive') return;
  if (!options.opportunity && !ability.trigger)
    return void pay(ctx, actor, options.cost ?? costOf(actor, ability));
  requireAble(ctx, actor);
  if (!options.opportunity) return;
  if (actor.counters[OPPORTUNITY_TAKEN])
    ctx.forbid(`${actor.name} has made an attack of opportunity since its last turn.`);
  ctx.setCounter(actor, OPPORTUNITY_TAKEN, 1);
}

function perform(ctx: StepContext<Sheet>, ability: Ability, use: Declared): void {
  const { actor, targets, scenery } = use;
  const whom = ability.area && actor.at ? '' : namesOf([...targets, ...scenery]);
  const title =
    ability.role === 'basic attack'
      ? `${actor.name} attacks ${whom}`
      : `${actor.name} uses ${ability.name}${whom && ` on ${whom}`}`;
  ctx.name(title);
  payFor(ctx, ability, use);
  if (ability.attack === null && ability.usage !== 'passive')
    ctx.tell({ text: title, about: [actor, ...targets].map(({ id }) => id) });
  resolverFor(ctx).carryOut(ability, use);
  if (ability.usage !== 'passive') endTurnAfterAction(ctx, ability.cost);
}

function forecast(
  state: PlayState<Sheet>,
  ability: Ability,
  use: Declared,
  target: Creature<Sheet>,
): Forecast | undefined {
  const abilityUse = abilityUseOf(state, ability, use);
  const { options, defence, reach } = abilityUse;
  if (ability.vs === 'difficulty' && options.difficulty !== undefined)
    return forecastRoll(checkPlan(abilityUse), options.difficulty, 'difficulty');
  if (ability.vs === 'difficulty' || ability.attack === null) return undefined;
  const struck = use.targets.length > 0 ? target : (abilityUse.targets[0] ?? target);
  const bonuses = accuracyBonuses(state, abilityUse, struck);
  const { evasion } = guardAgainst(struck, defence, state.house, reach);
  const [objection] = ability.first.length > 0 ? [] : targetingObjections(state, abilityUse);
  return {
    chance: options.outcome
      ? Number(isHit(options.outcome))
      : chanceToHit(abilityUse, totalOf(bonuses), evasion),
    summary: `3d6${signed(totalOf(bonuses))} against ${upperFirst(defence)} evasion ${formatNumber(evasion)}`,
    bonuses,
    ...(objection && { objection }),
    ...(reach === 'ranged' &&
      sightOf(state, abilityUse.actor, target) === 'partial' && {
        hint: `${target.name} is only partly in sight: cover?`,
      }),
  };
}

function actionOf<Options extends UseOptions>(
  heading: Pick<Action<Sheet>, 'key' | 'label' | 'help' | 'targeted'> & { options: Fields<Options> },
  abilityOf: (house: Values, options: Options) => Ability,
): Action<Sheet> {
  return defineAction<Sheet, Options>({
    ...heading,
    aim: (state, actor, options) => aimFor(abilityOf(state.house, options), actor, options, state.house),
    movesUser: (house, options) =>
      (['charge', 'leap', 'climb'] as const).some((name) =>
        hasManoeuvre(partsOf(abilityOf(house, options)), name),
      ),
    perform: (ctx, use) => perform(ctx, abilityOf(ctx.state.house, use.options), use),
    forecast: (state, use, target) => forecast(state, abilityOf(state.house, use.options), use, target),
  });
}

function cardedAction(key: string, help: string, abilityOf: (house: Values) => Ability): Action<Sheet> {
  const ability = abilityOf({});
  const targeted = ability.area !== null || !impliesTarget(ability);
  return {
    ...actionOf({ key, label: ability.name, help, options: optionsFor(ability), targeted }, abilityOf),
    card: (house) => cardOf(abilityOf(house)),
    standing(actor) {
      const left = usesLeft(actor, ability);
      if (left <= 0) return ability.later ? undefined : 'spent';
      return left < Infinity && ability.uses > 1 ? `${left} left` : undefined;
    },
  };
}

export const generalAction = (key: GeneralKey): Action<Sheet> =>
  cardedAction(key, GENERAL[key].help, (house) => generalAbility(key, house));

export const ownAction = onceFor((raw: RawFields): Action<Sheet> => {
  const ability = readAbility(raw);
  const help = cardOf(ability)
    .map(({ label, text }) => `${label}: ${text}`)
    .join('\n');
  return {
    ...cardedAction(abilityKey(ability.key), help, () => ability),
    relevant: (_actor: Creature<Sheet>, state: PlayState<Sheet>) =>
      ability.usage !== 'passive' &&
      !ability.trigger &&
      !(ability.isNonCombat && stageOf(state) === 'fighting'),
  };
});

const STUNT_PARTS = ['attack', 'vs', 'range', 'area', 'catches', 'cost', 'solid', 'miss', 'effect'] as const;

const STUNT = defineFields({
  hit: ABILITY_PARTS.hit,
  name: { ...NAME, default: 'a stunt', blank: 'a stunt' },
  ...pick(ABILITY_PARTS, STUNT_PARTS),
  ...sharing({ rare: true }, ROLL_OPTIONS),
});

/** An improvised attack is an ability that the DM writes for one use. */
export const improvise: Action<Sheet> = actionOf(
  {
    key: 'improvise',
    label: 'Improvise',
    help: 'An attack that you define on the spot, such as swinging in on a chandelier.',
    options: STUNT,
    targeted: true,
  },
  (_house, stunt) =>
    abilityFrom(
      { ...ABILITY_FIELDS.blank, ...(!stunt.effect && { hit: readLine('1[W] damage') }), ...stunt },
      {},
    ),
);
