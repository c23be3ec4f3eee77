/** Reads what a spell gains from a higher slot, and how a cantrip grows. */

import type { Part } from '../../../../model/activity';
import type { Settings } from '../../words/settings';
import { AMOUNT, DAMAGE_TYPE, DICE } from '../sentences/phrases';
import { anywhere, Scanner, type Rule } from '../sentences/scanner';
import type { SpellDraft, SpellReader } from './spell-draft';

const LEVEL = '\\d(st|nd|rd|th)?';
const FROM_A_SLOT = `(when|if) you cast the spell (using|with) a (spell )?slot of ${LEVEL} (level o[rf] higher|or higher level)`;
const PER_LEVEL = anywhere(
  `for (each|every) <two >?(spell )?(slot levels?|slot|levels?) above (the )?<\\d>(st|nd|rd|th)?`,
);
const INCREASES = `increases? by (an additional )?<${AMOUNT}>`;

const isHarm = (part: Part): boolean => part.kind === 'damage';

/** The part to which the engine adds, which is the first with an amount. */
const firstAmount = (draft: SpellDraft): Part | undefined =>
  draft.parts.find((part) => 'amount' in part || (part.kind === 'own' && /\d/.test(part.values?.[0] ?? '')));

function gains(draft: SpellDraft): readonly Rule<Settings>[] {
  const first = firstAmount(draft);
  const isOfDamage =
    draft.parts.some((part) => isHarm(part) || ('ongoing' in part && part.ongoing)) || first?.kind === 'own';
  const toAll = (upcast: string): Settings | undefined =>
    isOfDamage ? { upcast, upcastAll: true } : undefined;
  const toFirst = (upcast: string): Settings | undefined => first && { upcast };
  return [
    [
      `(the damage both initial and later|all the damage|the ${DAMAGE_TYPE} damage and the ${DAMAGE_TYPE} damage) ${INCREASES}`,
      toAll,
    ],
    [
      `(the|the spells) (initial |extra )?damage( dealt)?( of the spell)? ${INCREASES}`,
      (upcast) =>
        (first && !/hurts/.test('name' in first ? first.name : '')
          ? isOfDamage && { upcast }
          : toAll(upcast)) || undefined,
    ],
    [
      `(either )?the <${DAMAGE_TYPE}> damage( or the ${DAMAGE_TYPE} damage your choice)? ${INCREASES}`,
      (type, upcast) => {
        const isOfType = (part: Part | undefined): boolean => part?.kind === 'damage' && part.type === type;
        if (isOfType(first)) return { upcast };
        return isOfType(draft.partsOn('thenFailed')[0]) ? { upcast, upcastBurst: true } : undefined;
      },
    ],
    [
      `(the (amount of )?healing|its hp) ${INCREASES}`,
      (upcast) => (first && !isHarm(first) ? { upcast } : undefined),
    ],
    [`roll an additional <${DICE}>`, toFirst],
    ['you gain # additional temporary hp', toFirst],
    [
      'you (can )?(target|affect) (one|an) additional [a-z]+|one additional [a-z]+ leaps from the first target to another target',
      () => ({ upcastTargets: true }),
    ],
    [
      '(you|the spell) creates? one (more|additional) [a-z]+',
      () => (draft.settings.rays ? { upcastTargets: true } : undefined),
    ],
  ];
}

const SECONDS_A_FIGHT = 60;

/** A spell that outlasts a fight as it is gains nothing there from lasting longer. */
const LASTS_LONGER = anywhere(
  '(concentration can last|duration is) longer|the duration (is (concentration up to )?|increases by )\\d+ (minute|hour|day|year)s?',
);

export const readUpcast: SpellReader = (scanner, draft) => {
  if (LASTS_LONGER.test(scanner.text))
    return (draft.header.seconds ?? 0) >= SECONDS_A_FIGHT ? 'whole' : undefined;
  scanner.take(FROM_A_SLOT);
  const [, isEverySecond, above] = PER_LEVEL.exec(scanner.rest) ?? [];
  const gain = new Scanner(scanner.rest.replace(PER_LEVEL, '').trim());
  const settings = Number(above) === draft.settings.spell ? gain.first(gains(draft)) : undefined;
  if (!settings || !gain.isDone || (isEverySecond && !settings.upcast)) return undefined;
  Object.assign(draft.settings, settings, isEverySecond && { upcastEvery: 2 });
  return 'whole';
};

const AT = (level: number): string => `(levels? )?${level}(th level)?`;

export const readGrowth: SpellReader = (scanner, draft) => {
  const [die] =
    scanner.take(
      `(the|the spells) damage increases by <1d\\d+> when you reach ${AT(5)}( ${DICE})? ${AT(11)}( ${DICE})? and ${AT(17)}( ${DICE})?$`,
    ) ?? [];
  const harms = draft.parts.filter((part) => part.kind === 'damage');
  const isOfDice = !!die && harms.length === 1 && harms[0]?.amount.formula === die;
  const isOfRays = scanner.take(
    `the spell creates (more than one [a-z]+ when you reach higher levels )?two [a-z]+ at ${AT(5)} three [a-z]+ at ${AT(11)} and four [a-z]+ at ${AT(17)}$`,
  );
  if (draft.settings.spell !== 0 || !(isOfDice || isOfRays)) return undefined;
  draft.settings.grows = isOfDice ? 'dice' : 'rays';
  return 'whole';
};
