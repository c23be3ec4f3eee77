/** Joins what a spell's sentences have said to its header: whom it is for, how long things last, and its zone. */

import { omit, uniq } from 'es-toolkit';
import { isPlaced, type Shape } from '../../../../grid/areas';
import { LINES, type Activity, type Part } from '../../../../model/activity';
import { BOONS } from '../../words/kinds';
import { valuesOf, type OwnPartName } from '../../words/own-parts';
import { ANY_NUMBER } from '../../words/settings';
import { placed } from '../sentences/aims';
import { isLasting } from '../sentences/durations';
import type { Header } from './header';
import type { SpellDraft } from './spell-draft';

const KINDLY: readonly string[] = [
  ...Object.keys(BOONS),
  'invisible',
  ...([
    'raise maximum',
    'revives',
    'stabilises',
    'immune to',
    'empowered',
    'heals each turn',
    'shields each turn',
    'least ac',
    'base ac',
    'shares out',
    'may stand',
    'blinds attackers',
  ] satisfies OwnPartName[]),
];

function isKindly(part: Part): boolean {
  if (part.kind === 'condition' || part.kind === 'own') return KINDLY.includes(part.name);
  if (part.kind !== 'modifier') return ['heal', 'temp', 'clear', 'resistance'].includes(part.kind);
  const { what, amount, dice, edge } = part.modifier;
  const isWorse = amount < 0 || edge === 'disadvantage' || !!dice?.startsWith('-');
  return isWorse === what.endsWith('against it');
}

/** A spell with a range puts its area down within that, unless the area spreads from its caster. */
const areaOf = (shape: Shape, { range, area }: Header): Shape =>
  range && !isPlaced(shape) && (shape.kind !== 'radius' || area) ? placed(shape, range) : shape;

function layZone(draft: SpellDraft): void {
  const { header, moments, activity, aim } = draft;
  if (!aim.area) {
    if (moments.length > 0) draft.note('Its area lasts, and the DM says when a creature saves against it.');
    return;
  }
  if (moments.length > 0 && activity.test) draft.add('zone', ...draft.partsOn('hit'));
  if (draft.isOnlyZone) draft.activity = omit(draft.activity, ['hit']);
  if (!draft.activity.zone) return;
  draft.activity = {
    ...draft.activity,
    zoneLasts: draft.zoneLasts ?? header.lasts ?? { kind: 'lasting' },
    ...(moments.length > 0 && { zoneActs: uniq(moments) }),
    ...(header.isOnSelf && aim.area.kind === 'radius' && { zoneFollows: true }),
  };
}

function aim(draft: SpellDraft): void {
  const { header, shape, isInArea, activity, settings } = draft;
  const { targets, catches, range } = draft.aim;
  const aimed = draft.parts.filter(({ self, kind }) => !self && kind !== 'shift');
  const isForFriends = !activity.test && aimed.length > 0 && aimed.every(isKindly);
  const area = isInArea && shape ? areaOf(shape, header) : undefined;
  const isCounted = area && targets !== undefined && targets !== ANY_NUMBER;
  if (isCounted) settings.targets = targets;
  if (isInArea && !shape) draft.note('The DM names those who are in its area.');
  const isOnSelf = draft.isOwnSave || (header.isOnSelf && !area && !activity.test && !draft.hasTarget);
  draft.aim = {
    ...omit(draft.aim, ['point', 'trigger', 'target']),
    area,
    range: range ?? header.range ?? header.reach,
    catches: catches || isCounted ? (isForFriends || catches === 'allies' ? 'allies' : 'foes') : undefined,
    ...(isOnSelf || (aimed.length === 0 && !activity.test)
      ? { target: 'self' }
      : isForFriends && { target: 'ally' }),
  };
}

/** What a spell gives lasts as long as the spell, unless its text says otherwise. */
function giveDurations(draft: SpellDraft): void {
  const { lasts } = draft.header;
  const isHeld = (part: Part): boolean => isLasting(part) || part.escapeDc !== undefined;
  for (const line of LINES) {
    if (!lasts || line === 'zone' || (draft.holdsOnlyInside && line === 'hit')) continue;
    draft.set(
      line,
      draft.partsOn(line).map((part) => (isHeld(part) && !part.lasts ? { ...part, lasts } : part)),
    );
  }
}

export function finishedSpell(draft: SpellDraft): Activity {
  const { unread, trigger } = draft.header;
  // A counter is offered whenever an enemy casts, so it needs no trigger.
  if (unread && !draft.parts.some((part) => valuesOf(part, 'counters the spell'))) draft.note(unread);
  if (trigger) draft.activity = { ...draft.activity, trigger };
  aim(draft);
  giveDurations(draft);
  layZone(draft);
  return draft.finished();
}
