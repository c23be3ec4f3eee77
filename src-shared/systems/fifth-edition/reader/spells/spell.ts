/** Turns a printed spell into an activity. */

import { omit, uniq } from 'es-toolkit';
import { isPlaced, type Shape } from '../../../../grid/areas';
import { LINES, type Activity, type Part } from '../../../../model/activity';
import { checkActivity, LONGEST_ACTIVITY_NAME, LONGEST_SOURCE_TEXT } from '../../../../rules/activity-text/check';
import type { ReadSpell } from '../../../../rules/system/reader';
import { clamp } from '../../../../util/clamp';
import { reasonAgainst } from '../../../../util/refusal';
import { HIGHEST_SPELL_LEVEL } from '../../sheet/slots';
import { BOONS } from '../../words/kinds';
import type { OwnPartName } from '../../words/own-parts';
import { withSettings, type Settings } from '../../words/settings';
import { TERMS } from '../../words/terms';
import type { PrintedSpell } from '../printed';
import { ANY_NUMBER, placed } from '../sentences/aims';
import { isLasting } from '../sentences/durations';
import { readBody, readWaitingRoll } from './body';
import { headerOf, type Header } from './header';
import { SpellDraft } from './spell-draft';

const SEE_THE_TEXT: Part = { kind: 'note', text: 'Play it from its text.' };

const KINDLY: readonly string[] = [
  ...Object.keys(BOONS),
  'invisible',
  ...(['raise maximum', 'revives', 'stabilises', 'immune to', 'empowered', 'heals each turn', 'shields each turn', 'least ac', 'base ac'] satisfies OwnPartName[]),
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
  const isOnSelf = header.isOnSelf && !area && !activity.test && !draft.hasTarget;
  draft.aim = {
    ...omit(draft.aim, ['point', 'trigger', 'target']),
    area,
    range: range ?? header.range,
    catches: catches || isCounted ? (isForFriends ? 'allies' : 'foes') : undefined,
    ...(isOnSelf || (aimed.length === 0 && !activity.test) ? { target: 'self' } : isForFriends && { target: 'ally' }),
  };
}

/** What a spell gives lasts as long as the spell, unless its text says otherwise. */
function giveDurations(draft: SpellDraft): void {
  const { lasts } = draft.header;
  const isHeld = (part: Part): boolean => isLasting(part) || part.escapeDc !== undefined;
  for (const line of LINES) {
    if (!lasts || line === 'zone' || (draft.holdsOnlyInside && line === 'hit')) continue;
    draft.set(line, draft.partsOn(line).map((part) => (isHeld(part) && !part.lasts ? { ...part, lasts } : part)));
  }
}

function printedSettings(printed: PrintedSpell): Settings {
  const { school, castingTime, range, components, duration, classes } = printed;
  const lines = { school, castingTime, printedRange: range, components, duration, classes };
  return Object.fromEntries(
    Object.entries(lines).map(([key, line]) => [key, line.replace(/\s+/g, ' ').trim().slice(0, LONGEST_LINES[key as keyof typeof lines]).trim() || undefined]),
  );
}

const LONGEST_LINES = { school: 40, castingTime: 400, printedRange: 100, components: 1000, duration: 100, classes: 200 };

/** The spell with nothing played but its cost and its concentration. */
function asText(printed: PrintedSpell, header: Header, level: number): Activity {
  const { cost, concentration, ritual, seconds, range } = header;
  const name = printed.name.replace(/\s+/g, ' ').trim().slice(0, LONGEST_ACTIVITY_NAME).trim() || 'Spell';
  const text = [printed.text, printed.higher].filter(Boolean).join('\n').slice(0, LONGEST_SOURCE_TEXT);
  return withSettings(
    { name, text, ...(cost !== 'action' && { cost }), ...(concentration && { concentration }), ...(range && { range }), effect: [SEE_THE_TEXT] },
    { spell: level, ritual, seconds, ...printedSettings(printed) },
  );
}

function asWaiting(shown: Activity, header: Header): Activity | undefined {
  if (!header.lasts) return undefined;
  const draft = new SpellDraft(omit(shown, ['effect', 'range']), header);
  readWaitingRoll(draft, shown.text ?? '');
  if (!draft.isPlayed) return undefined;
  draft.note('Use it again whenever its text calls for its roll.');
  return draft.finished();
}

function asPlayed(shown: Activity, header: Header, level: number): Activity | undefined {
  const draft = new SpellDraft(omit(shown, ['effect', 'range']), header);
  draft.settings.spell = level;
  readBody(draft, shown.text ?? '');
  if (!draft.isPlayed) return asWaiting(shown, header);
  const answersSpells = draft.parts.some((part) => part.kind === 'own' && part.name === 'counters the spell');
  if (header.unread && !answersSpells) draft.note(header.unread);
  if (header.trigger) draft.activity = { ...draft.activity, trigger: header.trigger };
  aim(draft);
  giveDurations(draft);
  layZone(draft);
  return draft.finished();
}

export function readSpell(printed: PrintedSpell): ReadSpell {
  const level = clamp(Math.trunc(printed.level) || 0, 0, HIGHEST_SPELL_LEVEL);
  const header = headerOf(printed);
  const shown = asText(printed, header, level);
  const warnings: string[] = [];
  if (printed.name.trim().length > LONGEST_ACTIVITY_NAME) warnings.push(`Its name is cut to “${shown.name}”.`);
  const isCut = printed.text.length + printed.higher.length >= LONGEST_SOURCE_TEXT;
  if (isCut) warnings.push('Its text is too long to keep whole, so it is cut short and only shown.');

  let activity = shown;
  const fault = isCut
    ? undefined
    : reasonAgainst(() => {
        const played = asPlayed(shown, header, level);
        if (played) checkActivity(TERMS, played);
        activity = played ?? shown;
      });
  if (fault) warnings.push(`It is only shown, since it cannot be played as it was read. ${fault}`);
  return { activity, level, source: printed.source, warnings };
}
