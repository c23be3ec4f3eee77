/** The tour's pointers: what each says as things stand, what it points at, and what the DM does to get past it. */

import type { Creature } from '#shared/model/creature';
import { enemiesByNearness } from '../../screens/table/block/objections';
import { actCommand, basicAttackOf } from '../../screens/table/panels/actions';
import type { Session } from '../../state/session.svelte';
import { menus } from '../../ui/menu.svelte';
import type { Contexts } from '../contexts';

/** `anchor` is the selector of the element that the words are about. */
interface Advice {
  text: string;
  anchor: string;
}

/** The figures by which the tour sees that the DM has done something. */
export interface Progress {
  isAiming: boolean;
  attacks: number;
  latestAmendment: number;
  undoDepth: number;
  isMenuOpen: boolean;
  turnsBegun: number;
}

interface Pointer {
  title: string;
  /** Null where the Table is not showing what the pointer needs. */
  advise(contexts: Contexts): Advice | null;
  isDone(before: Progress, now: Progress): boolean;
}

const SIDE = 'aside[aria-label="Side panel"]';
const FORM = `${SIDE} form`;
const ONWARD = '[data-tour=onward]';

/** What the card keeps clear of: the creatures on the field, an open form or menu, an amendment's preview, and the buttons that play. */
export const KEPT_CLEAR = [
  '[aria-label="The field"] button',
  '[aria-label="The party"] button',
  '[aria-label="The foes"] button',
  '[aria-label="Attacks and abilities"]',
  '[aria-label="Latest result"]',
  '[aria-labelledby=follows] > *',
  '[role=toolbar] button',
  '[role=menu]',
  'footer button',
  FORM,
].join();

export function progressOf({ session, table }: Contexts): Progress {
  const steps = session.steps.slice(session.first);
  return {
    isAiming: table.aim !== null,
    attacks: steps.filter(({ facts }) =>
      facts.some((fact) => fact.type === 'rolled' && fact.test?.kind === 'attack'),
    ).length,
    latestAmendment: steps.reduce((latest, { command }) => Math.max(latest, command.amended?.seq ?? 0), 0),
    undoDepth: session.game.undoDepth,
    isMenuOpen: menus.current !== null,
    turnsBegun: steps.filter(({ facts }) => facts.some(({ type }) => type === 'turnBegan')).length,
  };
}

/** The nearest enemy that the creature can attack with no objection from the rules. */
function targetFor(session: Session, actor: Creature): Creature | undefined {
  const attack = basicAttackOf(session.system);
  return enemiesByNearness(session, actor).find(
    (other) => attack && session.objectionTo(actCommand(attack, actor, [other.id])) === null,
  );
}

function adviseAttack({ session, table }: Contexts): Advice | null {
  const { active } = session;
  if (session.pending) return { anchor: FORM, text: 'Retcon has a question. Answer it, or cancel.' };
  const target = active && targetFor(session, active);
  if (!active || !target)
    return {
      anchor: ONWARD,
      text: `${active ? `${active.name} cannot attack anybody` : 'Nobody can attack'} just now. Click this button to go on.`,
    };
  if (table.aim?.badge)
    return { anchor: FORM, text: `Now click ${target.name} on the map. Retcon rolls, and deals the damage.` };
  if (table.panel) return null;
  if (table.shown?.id !== active.id)
    return {
      anchor: '[aria-labelledby=turn-order] [aria-current=true]',
      text: `It is ${active.name}’s turn. Click that name to bring its stat block back.`,
    };
  return {
    anchor: '[aria-label="Attacks and abilities"] button',
    text: `Click Attack. Each foe then shows ${active.name}’s chance to hit it.`,
  };
}

export const POINTERS: readonly Pointer[] = [
  {
    title: 'The stat block',
    advise: ({ session }) => ({
      anchor: SIDE,
      text: `${session.active ? `It is ${session.active.name}’s turn, and this` : 'This'} panel has all that a creature can do. Click any other creature to read its block.`,
    }),
    isDone: (before, now) => now.isAiming || now.attacks > before.attacks,
  },
  {
    title: 'Attack',
    advise: adviseAttack,
    isDone: (before, now) => now.attacks > before.attacks,
  },
  {
    title: 'Change what happened',
    advise: ({ review }) =>
      review.draft
        ? {
            anchor: '[aria-label="The step to amend"]',
            text: 'Change something here, such as a die. You see what would follow from it. Then click Apply.',
          }
        : {
            anchor: '[aria-label="Amend the latest result"]',
            text: 'This is how it went. Forgot a bonus, or misread a die? Click Amend.',
          },
    isDone: (before, now) => now.latestAmendment > before.latestAmendment,
  },
  {
    title: 'Undo',
    advise: () => ({
      anchor: '[data-tour=undo]',
      text: 'Click Undo. It takes back any step, even an amendment, and even next week.',
    }),
    isDone: (before, now) => now.undoDepth < before.undoDepth,
  },
  {
    title: 'Everything else',
    advise: () => ({
      anchor: '[aria-labelledby=turn-order]',
      text: 'Right-click a creature, here or on the map, to damage it, heal it, hide it and more.',
    }),
    isDone: (before, now) => before.isMenuOpen && !now.isMenuOpen,
  },
  {
    title: 'Play on',
    advise: () => ({
      anchor: ONWARD,
      text: 'This button moves the fight on to the next turn. There is no Save: every step is stored as you play.',
    }),
    isDone: (before, now) => now.turnsBegun > before.turnsBegun,
  },
];
