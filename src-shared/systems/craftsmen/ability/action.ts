import { upperFirst } from 'es-toolkit';
import { typedForm } from '../../../forms/fields';
import type { RawFields, Values } from '../../../forms/values';
import type { Creature } from '../../../model/creature';
import { stageOf, type PlayState } from '../../../model/state';
import { abilityKey } from '../../../rules/abilities';
import { totalOf } from '../../../rules/breakdown';
import { forecastRoll } from '../../../rules/checks';
import type { StepContext } from '../../../rules/context';
import { sightOf } from '../../../rules/space';
import type { Action, Use } from '../../../rules/system/actions';
import type { Forecast } from '../../../rules/system/rolls';
import { onceFor } from '../../../util/memo';
import { formatNumber, namesOf, signed } from '../../../util/text';
import { pay, type Cost } from '../economy';
import { THREE_DICE } from '../house';
import { guardAgainst } from '../modifiers';
import { endTurnAfterAction } from '../outside-a-fight';
import type { Sheet } from '../sheet';
import { requireAble } from '../statuses';
import { OPPORTUNITY_TAKEN } from '../threat';
import { partsOf, readAbility, type Ability } from './ability';
import { abilityUseOf, aimFor, impliesTarget } from './ability-use';
import { accuracyBonuses, chanceToHit, checkBonuses, isHit, type Outcome } from './accuracy';
import { cardOf } from './card';
import { ABILITY_FIELDS } from './fields';
import { GENERAL, generalAbility, type GeneralKey } from './general';
import { targetingObjections } from './legality';
import { optionsFor, ROLL_OPTIONS } from './options';
import { carryOut } from './perform';
import { hasManoeuvre } from './phrases';
import { isBasic } from './strike';
import { usesLeft } from './uses';

function payFor(ctx: StepContext<Sheet>, ability: Ability, { actor, options }: Use<Sheet>): void {
  if (ability.usage === 'passive') return;
  if (!options.opportunity && !ability.trigger) {
    const usual = (usesLeft(actor, ability) <= 0 && ability.later) || ability.cost;
    return void pay(ctx, actor, (options.cost as Cost | undefined) ?? usual);
  }
  requireAble(ctx, actor);
  if (!options.opportunity) return;
  if (actor.counters[OPPORTUNITY_TAKEN])
    ctx.forbid(`${actor.name} has made an attack of opportunity since its last turn.`);
  ctx.setCounter(actor, OPPORTUNITY_TAKEN, 1);
}

function perform(ctx: StepContext<Sheet>, ability: Ability, use: Use<Sheet>): void {
  const { actor, targets, scenery } = use;
  const whom = ability.area && actor.at ? '' : namesOf([...targets, ...scenery]);
  const title = isBasic(ability)
    ? `${actor.name} attacks ${whom}`
    : `${actor.name} uses ${ability.name}${whom && ` on ${whom}`}`;
  ctx.name(title);
  payFor(ctx, ability, use);
  if (ability.attack === null && ability.usage !== 'passive')
    ctx.tell({ text: title, about: [actor, ...targets].map(({ id }) => id) });
  carryOut(ctx, ability, use);
  if (ability.usage !== 'passive') endTurnAfterAction(ctx, ability.cost);
}

function forecast(
  state: PlayState<Sheet>,
  ability: Ability,
  use: Use<Sheet>,
  target: Creature<Sheet>,
): Forecast | undefined {
  const abilityUse = abilityUseOf(state, ability, use);
  const { options, defence, reach } = abilityUse;
  if (ability.vs === 'difficulty') {
    return options.difficulty === undefined
      ? undefined
      : forecastRoll(
          { dice: THREE_DICE, bonuses: checkBonuses(abilityUse) },
          Number(options.difficulty),
          'difficulty',
        );
  }
  if (ability.attack === null) return undefined;
  const struck = use.targets.length > 0 ? target : (abilityUse.targets[0] ?? target);
  const bonuses = accuracyBonuses(state, abilityUse, struck);
  const { evasion } = guardAgainst(struck, defence, state.house, reach);
  const [objection] = ability.first.length > 0 ? [] : targetingObjections(state, abilityUse);
  return {
    chance: options.outcome
      ? Number(isHit(options.outcome as Outcome))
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

type Heading = Pick<Action<Sheet>, 'key' | 'label' | 'help' | 'options' | 'targeted'>;

function actionOf(heading: Heading, abilityOf: (house: Values, options: Values) => Ability): Action<Sheet> {
  return {
    ...heading,
    aim: (state, actor, options) => aimFor(abilityOf(state.house, options), actor, options, state.house),
    movesUser: (house, options) =>
      (['charge', 'leap', 'climb'] as const).some((name) =>
        hasManoeuvre(partsOf(abilityOf(house, options)), name),
      ),
    perform: (ctx, use) => perform(ctx, abilityOf(ctx.state.house, use.options), use),
    forecast: (state, use, target) => forecast(state, abilityOf(state.house, use.options), use, target),
  };
}

function cardedAction(key: string, help: string, abilityOf: (house: Values) => Ability): Action<Sheet> {
  const ability = abilityOf({});
  const targeted = ability.area !== null || !impliesTarget(ability);
  return {
    ...actionOf({ key, label: ability.name, help, options: optionsFor(ability), targeted }, abilityOf),
    card: (house) => cardOf(abilityOf(house)),
    standing(actor) {
      const left = usesLeft(actor, ability);
      return left <= 0
        ? ability.later
          ? undefined
          : 'spent'
        : left < Infinity && ability.uses > 1
          ? `${left} left`
          : undefined;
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

const IMPROVISED_FIELDS = [
  'hit',
  'name',
  'attack',
  'vs',
  'range',
  'area',
  'catches',
  'cost',
  'solid',
  'miss',
  'effect',
].flatMap((key) =>
  ABILITY_FIELDS.filter((field) => field.key === key).map((field) => ({ blank: 'a stunt', ...field })),
);

/** An attack that the DM makes up on the spot: an ability that is written for one use. */
export const improvise: Action<Sheet> = actionOf(
  {
    key: 'improvise',
    label: 'Improvise',
    help: 'An attack that you define on the spot, such as swinging in on a chandelier.',
    options: [...IMPROVISED_FIELDS, ...ROLL_OPTIONS.map((field) => ({ ...field, rare: true }))],
    targeted: true,
  },
  (_house, options) => {
    const given = IMPROVISED_FIELDS.flatMap(({ key }) =>
      options[key] === undefined ? [] : [[key, typedForm(options[key])]],
    );
    return readAbility({
      name: 'a stunt',
      ...(!options.effect && { hit: '1[W] damage' }),
      ...(Object.fromEntries(given) as RawFields),
    });
  },
);
