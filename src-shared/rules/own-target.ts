import type { Creature } from '../model/creature';

/** The objection to a creature that is among the targets of its own attack, which is nearly always a stray click. */
export const whyNotItself = (actor: Creature, ...targets: readonly Creature[]): string | undefined =>
  targets.some(({ id }) => id === actor.id) ? `${actor.name} cannot be its own target.` : undefined;

/** For harm that needs no attack roll. A blast may catch its maker among others. */
export const whyNotItselfAlone = (actor: Creature, targets: readonly Creature[]): string | undefined =>
  targets.length === 1 ? whyNotItself(actor, ...targets) : undefined;
