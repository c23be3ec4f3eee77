// All that is noted on a creature, in words and as icons: its conditions, its game's badges, and what players see of it.

import { compact, upperFirst } from 'es-toolkit';
import { mayBeNamed } from '#shared/features/secrecy/enchantments';
import type { Creature } from '#shared/model/creature';
import type { PlayState } from '#shared/model/state';
import { conditionsOf, conditionText, findStatus, type Condition } from '#shared/rules/conditions';
import { isSurprised } from '#shared/rules/rounds/turns';
import { isInFog, publicName } from '#shared/rules/sight';
import type { Badge } from '#shared/rules/system/presentation';
import type { RuleSystem } from '#shared/rules/system/system';
import { conditionIconOf } from '../ui/condition-icon';

export interface Mark {
  /** Tells it from the creature's other marks. */
  key: string;
  icon: string;
  /** Such as "Dazed · until Maren’s next turn starts". */
  text: string;
  rule?: string;
  /** `grave` follows from hit points, and `veiled` is kept from the players. */
  tone?: 'grave' | 'veiled' | 'accent';
  condition?: Condition;
}

export const tooltipOf = ({ text, rule }: Mark): string => compact([text, rule]).join('\n');

function conditionMark(
  system: RuleSystem,
  state: PlayState,
  creature: Creature,
  condition: Condition,
  badges: readonly Badge[],
): Mark {
  const { name, effect } = condition;
  const isHidden = effect !== null && !mayBeNamed(system, state, creature, effect);
  return {
    key: effect?.id ?? name,
    icon: conditionIconOf(name, effect),
    text: [
      conditionText(system, state, condition),
      ...badges.flatMap((badge) => (effect && badge.effect === effect.id ? badge.text : [])),
      ...(isHidden ? ['hidden'] : []),
    ].join(' · '),
    rule: findStatus(system.combat.statuses, name)?.help,
    tone: isHidden ? 'veiled' : effect ? undefined : 'grave',
    condition,
  };
}

function sightMark(state: PlayState, creature: Creature): Mark | false {
  const key = 'sight';
  if (creature.hidden) return { key, icon: 'secret', text: 'Hidden from players', tone: 'veiled' };
  if (isInFog(state, creature)) return { key, icon: 'fog', text: 'In the fog', tone: 'veiled' };
  const alias = publicName(state, creature);
  return (
    alias !== creature.name && /\d$/.test(alias) && { key, icon: 'alias', text: `Players see “${alias}”` }
  );
}

/** The most pressing come first. The effects that are left on the dead are listed only with `evenIfDead`. */
export function marksOf(
  system: RuleSystem,
  state: PlayState,
  creature: Creature,
  evenIfDead: boolean = false,
): Mark[] {
  const isAlive = creature.life !== 'dead';
  const { surprise } = system.round;
  const badges = (isAlive && system.presentation.badges?.(state, creature)) || [];
  // Next to "dead" or "fleeing the light", "bloodied" says nothing.
  const conditions = conditionsOf(system, creature)
    .filter(({ implied, effect }, place) => !implied && (place === 0 || (effect && (evenIfDead || isAlive))))
    .map((condition) => conditionMark(system, state, creature, condition, badges));
  const isMild = ({ key }: Mark): boolean => key === 'bloodied';
  const sight = sightMark(state, creature);
  return compact<Mark | false | null | undefined>([
    sight && sight.tone && sight,
    ...conditions.filter((mark) => !isMild(mark)),
    isAlive &&
      surprise &&
      isSurprised(state, creature.id) && {
        key: 'surprise',
        icon: conditionIconOf('surprised'),
        text: upperFirst(surprise.marked),
        rule: surprise.help,
        tone: 'accent',
      },
    state.looseItems.some(({ owner }) => owner === creature.id) && {
      key: 'loose item',
      icon: conditionIconOf('disarmed'),
      text: 'Disarmed',
    },
    ...badges
      .filter(({ effect }) => !effect)
      .map(({ text, help, icon = 'note' }) => ({
        key: `badge ${text}`,
        icon: `badge-${icon}`,
        text,
        rule: help,
      })),
    ...conditions.filter(isMild),
    sight && !sight.tone && sight,
  ]);
}
