/** Refuses an activity that a game cannot play, however it was made: typed, built in the editor or read from a file. */

import { parseFormula } from '../../dice/notation';
import { fieldNamed, readField, readText, typedForm, type Choice } from '../../forms/fields';
import {
  activitySchema,
  MOST_IN_A_SEQUENCE,
  MOST_PARTS,
  LINES,
  TYPED_PHRASES,
  type Activity,
  type Part,
} from '../../model/activity';
import { onceFor } from '../../util/memo';
import { valueAt } from '../../util/paths';
import { refuse } from '../../util/refusal';
import { formatNumber, normalized, oneOf } from '../../util/text';
import { PROVISOS, provisosIn } from '../activity/plans';
import { findStatus } from '../conditions';
import { LONGEST_CONDITION_NAME } from '../effects';
import { readAmount } from '../health';
import { partsOf } from '../repertoire';
import type { RuleSystem } from '../system/system';
import type { Terms } from '../system/terms';
import { ownPartOf, partText } from './part-text';
import { figuresOf, provisoPatternOf, provisosOf, readLine } from './phrases';

export const LONGEST_ACTIVITY_NAME = LONGEST_CONDITION_NAME;
export const LONGEST_FLAVOUR = 400;
export const LONGEST_TEXT = 20_000;

const TARGETS: readonly Choice[] = [
  { value: 'foe', label: 'A foe' },
  { value: 'ally', label: 'An ally or you' },
  { value: 'anyone', label: 'Anyone' },
  { value: 'self', label: 'You' },
];

export const targetsIn = ({ targets = [] }: Terms): Choice[] => [...TARGETS, ...targets];

function requireAmong(what: string, value: string | undefined, choices: readonly (Choice | string)[]): void {
  const known = choices.map((choice) => (typeof choice === 'string' ? choice : choice.value));
  if (value !== undefined && !known.includes(value))
    refuse(known.length > 0 ? `${what} is ${oneOf(known)}, not “${value}”.` : `This game has no “${value}”.`);
}

/** The same for one of the game's own words. */
const requireTerm = ({ canChange }: Terms, ...asked: Parameters<typeof requireAmong>): void =>
  canChange ? undefined : requireAmong(...asked);

const requireSave = (terms: Terms, against: string | undefined): void =>
  terms.saves.length > 0 ? requireTerm(terms, 'A save', against, terms.saves) : undefined;

const provisoTest = onceFor((terms: Terms) => new RegExp(`^${provisoPatternOf(terms)}$`));

export function requireProviso(terms: Terms, only: string | undefined): void {
  if (only !== undefined && !provisoTest(terms).test(only))
    requireAmong('A proviso', only, provisosOf(terms));
}

function checkPart(terms: Terms, activity: Activity, part: Part): void {
  const { attack, save, damage, rolls: others = [] } = terms.figures;
  requireProviso(terms, part.only);
  requireSave(terms, part.saveEnds?.against);
  if (part.saveEnds?.worse)
    readText('The worse condition’s name', part.saveEnds.worse.name, LONGEST_CONDITION_NAME);
  if ('amount' in part) requireTerm(terms, 'A stat', part.amount.stat, terms.stats ?? []);
  if (part.kind === 'condition' || part.kind === 'clear' || part.kind === 'counter')
    readText(
      `The ${part.kind === 'counter' ? 'counter' : 'condition'}’s name`,
      part.name,
      LONGEST_CONDITION_NAME,
    );
  if (part.kind === 'modifier') {
    const { what, dice, edge, floor } = part.modifier;
    requireTerm(terms, 'What a modifier changes', what, figuresOf(terms));
    const rolls = dice ? [attack, save, damage] : [attack, save];
    if ((dice ?? edge ?? floor) !== undefined && !rolls.includes(what) && !others.includes(what))
      refuse(`Only a plain number can change ${what}. Dice, advantage and floors are for ${oneOf(rolls)}.`);
    if (activity.passive && part.only && activity.effect?.includes(part))
      refuse('The modifiers of a passive or a stance always count. Put “note:” before one that has an “if”.');
  }
  if (part.kind === 'note') readText('A note', part.text, LONGEST_TEXT);
  if (part.kind === 'resistance') readText('The type that is resisted', part.resistance.type, 20);
  if (part.kind !== 'own') return;
  if (part.name === TYPED_PHRASES) {
    readLine(terms, part.values?.[0] ?? '');
    refuse('Add the phrases that you typed, or remove them.');
  }
  const own = ownPartOf(terms, part) ?? refuse(`This game has no “${part.name}”.`);
  for (const [at, field] of own.values?.fields.entries() ?? []) readField(field, part.values?.[at] ?? '');
}

/** Names a value that the stored shape does not allow, which is mostly one that is half typed. */
function refuseValue({ name }: Activity, path: readonly PropertyKey[], value: unknown): never {
  if (typeof value !== 'string')
    refuse(`${name} has a value that is out of range or missing, under ${path.join(' ')}.`);
  const isDice = ['formula', 'dice', 'ongoing'].includes(String(path.at(-1)));
  if (value.trim() === '')
    refuse(isDice ? 'Fill in the dice, such as 2d6+3.' : 'Fill in the number that is missing.');
  if (isDice) parseFormula(value);
  return refuse(`“${value}” does not fit where it stands. Its field says why.`);
}

export function checkActivity(terms: Terms, activity: Activity): void {
  const { name, test, against, uses, sequence, thenSave, own = {} } = activity;
  if (name.trim() === '') refuse('The ability needs a name.');
  readText('Name', name, LONGEST_ACTIVITY_NAME);
  if (LINES.some((line) => (activity[line]?.length ?? 0) > MOST_PARTS))
    refuse(`A line has at most ${MOST_PARTS} parts.`);
  if (sequence && sequence.reduce((all, { times }) => all + times, 0) > MOST_IN_A_SEQUENCE)
    refuse(`A sequence plays at most ${MOST_IN_A_SEQUENCE} abilities.`);
  const [issue] = activitySchema.safeParse(activity).error?.issues ?? [];
  if (issue) refuseValue(activity, issue.path, valueAt(activity, issue.path));
  if (activity.flavour) readText('Flavour text', activity.flavour, LONGEST_FLAVOUR);
  if ((activity.text?.length ?? 0) > LONGEST_TEXT)
    refuse(`An ability’s text has at most ${formatNumber(LONGEST_TEXT)} characters.`);
  for (const step of sequence?.flatMap(({ name, or = [] }) => [name, ...or]) ?? [])
    readText('The name of an ability that it uses', step, LONGEST_ACTIVITY_NAME);

  requireTerm(terms, 'Action', activity.cost, terms.costs);
  requireAmong('Target', activity.target, targetsIn(terms));
  requireTerm(terms, 'A stat', activity.stat, [...(terms.stats ?? []), ...(terms.skills ?? [])]);
  if (test === 'save') requireSave(terms, against);
  else requireAmong('Against', against, terms.defences);
  if (test === 'check' && !terms.skills)
    refuse('In this game an ability is an attack, calls for a save, or needs no roll.');
  if (test === 'check' && activity.trigger)
    refuse('An immediate ability cannot be rolled against a difficulty.');
  if (!test && (activity.hit ?? activity.critical ?? activity.miss))
    refuse('Nothing is rolled, so nothing hits or misses. Put what it does under Effect.');
  if (!thenSave && (activity.thenFailed ?? activity.thenSaved))
    refuse('Say which save it forces after it has landed.');
  if (thenSave && test !== 'attack' && test !== 'save')
    refuse('A further save can only follow a hit or a failed save.');
  requireSave(terms, thenSave?.against);
  requireProviso(terms, thenSave?.only);
  requireProviso(terms, activity.only);
  if (uses?.back === 'recharge' && !uses.rechargeOn) refuse('Say what it recharges on, from 1 to 6.');
  if (activity.zone && !activity.area) refuse('A zone needs an area.');
  if (partsOf(activity).some(({ under }) => under !== undefined && !activity.keywords?.includes(under)))
    refuse('Give a keyword of your own for the rider to stand under.');
  for (const part of partsOf(activity)) checkPart(terms, activity, part);
  for (const [key, value] of Object.entries(own))
    readField(fieldNamed(terms.settings ?? [], key), typedForm(value));
  terms.check?.(activity);
}

const needsUserFor = (only: string): boolean => provisosIn(only).some((each) => !PROVISOS.includes(each));

const needsUser = (part: Part): boolean =>
  part.self === true ||
  part.whileUserStands === true ||
  ['shift', 'rough', 'own'].includes(part.kind) ||
  (part.only !== undefined && needsUserFor(part.only)) ||
  ('amount' in part && (part.amount.weapons ?? part.amount.stat) !== undefined);

/** As `checkActivity`, for one that no creature uses. `owner` is what has it, such as "A trap". */
export function checkWithoutUser({ combat }: RuleSystem, activity: Activity, owner: string): void {
  const { terms } = combat.activities;
  checkActivity(terms, activity);
  if ((activity.only ?? activity.thenSave?.only) !== undefined)
    refuse(`${owner} cannot choose whom it affects.`);
  for (const part of partsOf(activity)) {
    if (needsUser(part))
      refuse(`${owner} cannot do “${partText(terms, part)}”, which needs a creature to use it.`);
    if (part.kind === 'condition' && findStatus(combat.statuses, normalized(part.name))?.derived)
      refuse(`“${part.name}” follows from hit points, so ${owner.toLowerCase()} cannot give it.`);
    if ('amount' in part) readAmount(part.amount.formula);
  }
}
