import type { LogRecord } from '../log/records';
import type { RuleSystem } from '../rules/system/system';
import { usesKeysFor, withActivities } from './format-1-activities';
import { withDesignsUpgraded, withSharedDesignsUpgraded } from './format-1-designs';
import { withKeysRenamed, withTypeRenamed } from './format-1-names';
import { withTrapActivities } from './format-1-traps';

// These shapes are frozen as format 1 wrote them, and name only what the upgrade reads.

interface OldFact {
  key?: string;
  type: string;
  id?: string;
  hidden?: boolean;
  text?: string;
  verdict?: string;
  changes?: { hidden?: boolean };
  effect?: string | { id: string; course?: unknown };
  item?: { name: string };
}

interface OldStep {
  id: string;
  command: {
    type: string;
    traits?: object;
    turn?: object;
    parcels?: { id: string; items: { id: string; count: number }[] }[];
    copy?: {
      origin: string;
      room?: { id: string };
      bands: { name: string; origin?: string; members: unknown[] }[];
    };
  };
  facts: OldFact[];
}

const idOf = (thing: string | { id: string } | undefined): string | undefined =>
  typeof thing === 'string' ? thing : thing?.id;

const hasCourse = ({ effect }: OldFact): boolean => typeof effect === 'object' && effect.course !== undefined;

/** The affliction that a roll was for. Its course is told before it changes, and nursing it after. */
function afflictionRolledFor({ verdict }: OldFact, before?: OldFact, after?: OldFact): string | undefined {
  if (verdict === 'Cured' && after?.type === 'effectEnded') return idOf(after.effect);
  const change = ['Helps', 'Harms', 'No help'].includes(verdict ?? '') ? before : after;
  return verdict && change?.type === 'effectChanged' && hasCourse(change) ? idOf(change.effect) : undefined;
}

function upgradeFact(fact: OldFact, at: number, { command, facts }: OldStep): object | object[] {
  switch (fact.type) {
    case 'veilSet':
      return command.type === 'veilStep'
        ? { type: 'stepHidden', step: fact.id, hidden: fact.hidden }
        : { type: 'effectAudienceSet', effect: fact.id, audience: { hidden: fact.hidden } };
    case 'tallySet':
      return usesKeysFor(fact.key ?? '').map((key) => ({ ...fact, key }));
    case 'itemLoosed':
      return { ...fact, item: { ...fact.item, what: fact.item?.name.split('’s ').at(-1) } };
    case 'told': {
      const cause = afflictionRolledFor(fact, facts[at - 1], facts[at + 1]);
      return cause ? { ...fact, cause } : fact;
    }
    case 'harmed': {
      // Only the wording says that a condition did it, and not which. It may have been a hidden one.
      const told = facts.find(({ type }, place) => place > at && type === 'told');
      return / takes \d+, /.test(told?.text ?? '') ? { ...fact, cause: 'unknown' } : fact;
    }
    default:
      return fact;
  }
}

/** A resumed fight gave the heroes' effects again, without their audience. It now takes them from the paused table. */
function withEffectsResumed(step: OldStep): OldFact[] {
  const isReturning = ({ type, effect }: OldFact): boolean =>
    type === 'effectBegan' && !idOf(effect)?.startsWith(`${step.id}.`);
  const effects = step.facts.filter(isReturning).map(({ effect }) => idOf(effect));
  return step.facts
    .filter((fact) => !isReturning(fact))
    .map((fact) => (fact.type === 'tableResumed' ? { ...fact, effects } : fact));
}

/** Whether a step would change the numbers of the foes in sight, unless they are fixed before it. */
function movesNumbers({ command, facts }: OldStep): boolean {
  if (facts.some(({ type }) => type === 'fightPrepared')) return false;
  const setsHidden = command.type !== 'set' || 'hidden' in (command.traits ?? {});
  return facts.some(
    ({ type, changes }) =>
      type === 'creatureLeft' ||
      (type === 'creatureChanged' && setsHidden && changes?.hidden === false) ||
      (type === 'creatureChanged' && changes?.hidden === true && command.turn !== undefined),
  );
}

/** The foes of a room's fight now wait in the room until they are met. Those that format 1 brought on have been. */
function roomFightFacts({ command: { type, copy }, facts }: OldStep): object[] {
  if (type !== 'encounter' || !copy?.room || facts.some((fact) => fact.type === 'fieldLaid')) return [];
  const kinds = copy.bands.flatMap(({ name, origin = name, members }) => members.map(() => origin));
  return [
    { type: 'roomFightBegan', room: copy.room.id, origin: copy.origin },
    { type: 'roomFightWon', room: copy.room.id },
    ...kinds.map((kind, at) => {
      const nth = kinds.slice(0, at + 1).filter((each) => each === kind).length;
      return { type: 'lurkerSettled', lurker: `${copy.origin} ${kind} ${nth}`, fate: 'gone' };
    }),
  ];
}

/** Format 1 did not record which parcels had been offered. */
function offerFacts({ command: { type, parcels = [] } }: OldStep): object[] {
  const counts = parcels.flatMap(({ id, items }) =>
    id ? items.map((item) => [`${id} ${item.id}`, item.count] as const) : [],
  );
  return type === 'offer' && counts.length > 0
    ? [{ type: 'lootOffered', how: 'byHand', counts: Object.fromEntries(counts) }]
    : [];
}

function upgradeStep(old: OldStep): object {
  const step = old.command.type === 'resume' ? { ...old, facts: withEffectsResumed(old) } : old;
  const facts = [
    ...step.facts.flatMap((fact, at) => upgradeFact(fact, at, step)),
    ...roomFightFacts(step),
    ...offerFacts(step),
  ];
  const all = movesNumbers(step) ? [{ type: 'foesNumbered', inFog: [] }, ...facts] : facts;
  return { ...step, command: withTypeRenamed(step.command), facts: (all as OldFact[]).map(withTypeRenamed) };
}

/** All that changes in the same way wherever it is stored: in play, in prep and in a shared file. */
const upgradeShapes = (system: RuleSystem, data: unknown, lane?: string): unknown =>
  withTrapActivities(system, withActivities(system.combat.activities.terms, withKeysRenamed(data)), lane);

export const upgradeSharedFile = (system: RuleSystem, contents: unknown): unknown =>
  withSharedDesignsUpgraded(system.combat.activities.terms, upgradeShapes(system, contents));

/** Format 2 puts the audience on each thing, where format 1 had a table of secrets, and records foes' public numbers. */
export function fromFormat1(system: RuleSystem, record: LogRecord): LogRecord {
  if (record.kind !== 'commit') return record;
  const steps = record.lane === 'play' ? (record.steps as OldStep[]).map(upgradeStep) : record.steps;
  return {
    ...record,
    steps: steps.map((step) =>
      withDesignsUpgraded(system, record.lane, upgradeShapes(system, step, record.lane)),
    ),
  };
}
