import { forAudience, stepOfId, type Audience } from '../model/audience';
import { isHero, isNpc } from '../model/creature';
import type { Effect } from '../model/effect';
import { everyoneIn, findCreature, type PlayState } from '../model/state';
import type { CommandFlags } from './commands/flags';
import type { Command, Fact } from './registered';
import { isSecret } from './secret';
import { isSeen } from './sight';

/** The condition, or the earlier secret step, that the rules are playing out. */
export type Cause = Pick<Effect, 'id' | 'cause' | 'hidden' | 'hiddenWith'>;

export const secretStepAsCause = (step: string): Cause => ({ id: step, hidden: true, hiddenWith: step });

/** Where a fact comes from. `state` is the table just before it. */
export interface Origin {
  state: PlayState;
  step: string;
  command: Command;
  flags: CommandFlags;
  cause: Cause | undefined;
  actor: string | undefined;
}

function isUnseen(state: PlayState, id: string | null | undefined): boolean {
  const creature = findCreature(state, id ?? null);
  return !!creature && !isSeen(state, creature);
}

/** The audience of something that `receiver` gets, where it comes of a secret. */
function inherited(origin: Origin, receiver: string, giver?: string | null): Audience | undefined {
  const { state, step, command, cause } = origin;
  if (cause?.hidden) return { hidden: true, ...(cause.hiddenWith && { hiddenWith: cause.hiddenWith }) };
  if (isSecret(command)) return { hidden: true, hiddenWith: step };
  if (command.secret === false) return undefined;
  const unseen = [giver, origin.actor].find((id) => id !== receiver && isUnseen(state, id));
  if (!unseen) return undefined;
  // A condition or an item that an NPC gets from an unseen creature stays hidden when they come into view.
  const bearer = findCreature(state, receiver);
  if (bearer && isNpc(bearer)) return { hidden: true };
  // A condition that the DM gives by hand only happens to fall in a hidden creature's turn.
  return origin.flags.namesCondition ? undefined : { hidden: true, hiddenWith: unseen };
}

/**
 * Gives a fact the audience of what it comes from. Every fact of every rule passes through here, so no feature has to
 * remember that a step, a creature or a condition may be a secret.
 */
export function withAudience(fact: Fact, origin: Origin): Fact {
  const { state, step, command, cause } = origin;
  switch (fact.type) {
    case 'told':
    case 'harmed':
      return cause ? Object.assign({}, fact, { cause: cause.id }) : fact;
    case 'effectBegan': {
      const audience = inherited(origin, fact.creature, fact.effect.source);
      if (!audience && !cause) return fact;
      const effect = Object.assign({}, fact.effect, cause && { cause: cause.cause ?? cause.id }, audience);
      return Object.assign({}, fact, { effect });
    }
    case 'itemLoosed': {
      const isNew = !state.looseItems.some(({ id }) => id === fact.item.id);
      return isNew ? { ...fact, item: { ...fact.item, ...inherited(origin, fact.item.owner) } } : fact;
    }
    case 'itemSet': {
      const owner = everyoneIn(state).find(({ id }) => id === fact.creature);
      const isNew = owner && isHero(owner) && !owner.items?.some(({ name }) => name === fact.item.name);
      if (!isNew) return fact;
      const item = command.secret === false ? forAudience(fact.item, {}) : fact.item;
      return { ...fact, item: { gainedIn: step, ...item, ...inherited(origin, fact.creature) } };
    }
    case 'counterMade':
      return { ...fact, origin: { ...fact.origin, ...inherited(origin, fact.creature) } };
    case 'sceneSet': {
      if (state.scene?.text === fact.setting.text) return fact;
      const audience = isSecret(command) && { hidden: true, hiddenWith: step };
      return { ...fact, setting: { ...fact.setting, writtenIn: step, ...audience } };
    }
    case 'storyMarked':
      return isSecret(command) ? { ...fact, mark: { ...fact.mark, hidden: true, hiddenWith: step } } : fact;
    case 'creatureJoined':
      return isNpc(fact.creature) && isSecret(command)
        ? { ...fact, creature: { ...fact.creature, hidden: true } }
        : fact;
    case 'creatureChanged':
      // The foes of a wave or a room join hidden and are then shown, all in one step.
      return fact.changes.hidden === false && stepOfId(fact.creature) === step && isSecret(command)
        ? { ...fact, changes: { ...fact.changes, hidden: true } }
        : fact;
    default:
      return fact;
  }
}
