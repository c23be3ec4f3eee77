/** Reads a stat block's printed figures into the traits of its sheet. */

import { compact, uniq } from 'es-toolkit';
import { roughMean } from '../../../../../dice/mean';
import { fieldNamed, readField } from '../../../../../forms/fields';
import { LONGEST_NAME, MOST_HP } from '../../../../../rules/traits';
import { reasonAgainst, refuse } from '../../../../../util/refusal';
import { withCommas } from '../../../../../util/text';
import { SHEET } from '../../../sheet/sheet';
import { SIZES, TILES_ACROSS } from '../../../words/kinds';
import { CHALLENGES, modifierOf, SCORES, type Score } from '../../../words/scores';
import type { PrintedBlock } from '../../printed';
import type { Draft, Label } from './draft';
import { LONGEST_BLOCK, LONGEST_FIGURE, MOST_ENTRIES } from './limits';
import { inTitleCase } from './plain';

const NOTHING = /^(?:[-–—]*|none|n\/a|null)\.?$/i;
const SIZE = `(?:${SIZES.join('|')})`;
const KIND = new RegExp(`^(?:(${SIZE})((?:,? or |, |/| to )(?:${SIZE}|smaller|larger))*\\b,? ?)?(.*)$`, 'i');
const DICE = /(\d{1,3}) ?d ?(\d{1,3})(?: ?([+-]) ?(\d{1,5})(?![\dd]))?/i;
const MODES = ['fly', 'swim', 'climb', 'burrow'];

const wholeNumber = (digits: string): string => digits.replace(/\D/g, '');

/** A sheet as it is filled in. Whatever it has no place for becomes a line of the note. */
class Filling {
  readonly traits: Record<string, string> = {};
  readonly notes: string[] = [];
  readonly warnings: string[] = [];

  constructor(private readonly draft: Draft) {}

  printed(label: Label): string {
    const text = (this.draft.figures[label] ?? '').trim();
    if (text.length > LONGEST_FIGURE)
      refuse(`One of its lines of figures is longer than ${withCommas(LONGEST_FIGURE)} characters.`);
    return NOTHING.test(text) ? '' : text.replace(/[−–](?= ?\d)/g, '-');
  }

  /** Says whether the sheet would take this. If not, it goes to the note. */
  accepts(key: string, value: string): boolean {
    const field = fieldNamed(SHEET, key);
    const reason = reasonAgainst(() => readField(field, value));
    if (reason !== null) this.doubt(field.label, value, reason);
    return reason === null;
  }

  set(key: string, value: string | undefined): void {
    if (value && this.accepts(key, value)) this.traits[key] = value;
  }

  doubt(label: string, text: string, reason: string): void {
    this.notes.push(`${label}: ${text}`);
    this.warnings.push(`“${label}: ${text}” is kept in its note. ${reason}`);
  }
}

function fillKind(sheet: Filling): void {
  const printed = sheet.printed('kind');
  const [, size, otherSizes, rest = ''] = KIND.exec(printed) ?? [];
  const category = SIZES.find((each) => each === size?.toLowerCase());
  const comma = /,(?![^(]*\))(?!.*\bor \w+ \(your choice\))/i.exec(rest)?.index ?? rest.length;
  sheet.set('category', category);
  if (category && TILES_ACROSS[category] > 1) sheet.traits.size = String(TILES_ACROSS[category]);
  if (otherSizes) sheet.notes.push(printed);
  sheet.set('type', rest.slice(0, comma).trim().toLowerCase());
  sheet.set(
    'alignment',
    rest
      .slice(comma + 1)
      .trim()
      .toLowerCase(),
  );
}

function fillArmour(sheet: Filling): void {
  const printed = sheet.printed('ac');
  const [ac] = /^\d+(?![.,]?\d)/.exec(printed) ?? [];
  if (!ac) refuse(printed ? `Its armour class, “${printed}”, is not a number.` : 'It has no armour class.');
  sheet.set('ac', ac);
  if (printed !== ac && sheet.traits.ac) sheet.notes.push(`Armour class: ${printed}`);
}

/** Some tools store hit dice without what Constitution adds. That is put back only where it gives the printed average. */
function hitDiceOf(printed: string, hp: number | undefined, constitution: number): string | undefined {
  const [, count = '', sides, sign, bonus] = DICE.exec(printed) ?? [];
  if (!sides || Number(count) === 0 || Number(sides) < 2) return undefined;
  const dice = `${Number(count)}d${Number(sides)}`;
  if (sign) return `${dice}${sign}${bonus}`;
  const added = Number(count) * modifierOf(constitution);
  const isLeftOut = added !== 0 && Math.max(1, Math.floor(roughMean(dice) + added)) === hp;
  return isLeftOut ? `${dice}${added > 0 ? '+' : ''}${added}` : dice;
}

function fillHitPoints(sheet: Filling): void {
  const printed = sheet.printed('hp');
  const all = `${printed} ${sheet.printed('hitDice')}`.trim();
  const [, digits] =
    /^(\d{1,3}(?:,\d{3})+|\d+)(?![.,]?\d| ?d ?\d| ?[+×] )/i.exec(printed) ??
    /^[\dd +-]+\((\d+)\)$/i.exec(printed) ??
    [];
  const given = digits === undefined ? undefined : Number(wholeNumber(digits));
  const isSum = /d\d+.*d\d/i.test(printed);
  const dice = isSum ? undefined : hitDiceOf(all, given, Number(sheet.traits.con ?? 10));
  const average = dice === undefined ? undefined : Math.max(1, Math.floor(roughMean(dice)));
  const hp = given ?? (/^\(?\d+ ?d[\d +-]+\)?$/i.test(all) ? average : undefined);
  if (hp === undefined) refuse(all ? `Its hit points, “${all}”, are not a number.` : 'It has no hit points.');
  if (hp < 1 || hp > MOST_HP) refuse(`Its hit points must be from 1 to ${withCommas(MOST_HP)}, not ${hp}.`);
  sheet.traits.hp = String(hp);
  sheet.set('hit-dice', dice);
  if (average !== undefined && average !== hp)
    sheet.warnings.push(`It has ${hp} hit points as printed, but ${dice} averages ${average}.`);
  if (isSum || /[a-z]{2}/i.test(all)) sheet.notes.push(`Hit points: ${all}`);
}

function fillSpeeds(sheet: Filling): void {
  const printed = sheet.printed('speed');
  const speeds = new Map<string, string>();
  let isWhole = !printed.includes('(');
  for (const part of compact(printed.replace(/\([^()]*\)/g, '').split(/[,;]|(?<=ft\.) (?=[a-z]+ \d)/i))) {
    const [, mode = 'speed', feet, rest] =
      /^(?:walk(?:ing)?:? |(fly|swim|climb|burrow)(?:ing|ming)?:? )?(\d+) ?(?:ft\b\.?|feet|['’]|$)(.*)/.exec(
        part.trim().toLowerCase(),
      ) ?? [];
    if (!feet || rest?.replace('.', '') || speeds.has(mode)) isWhole = false;
    if (feet && !speeds.has(mode)) speeds.set(mode, feet);
  }
  if (printed && speeds.size === 0) return sheet.doubt('Speed', printed, 'It gives no speed in feet.');
  if (speeds.size > 0) sheet.set('speed', speeds.get('speed') ?? '0');
  for (const mode of MODES) if (Number(speeds.get(mode)) > 0) sheet.set(mode, speeds.get(mode));
  if (!isWhole) sheet.notes.push(`Speed: ${printed}`);
}

/** Each save or skill stands or falls by itself. */
function fillTraining(sheet: Filling, key: 'saves' | 'skills'): void {
  const listed = sheet
    .printed(key)
    .replace(/\.$/, '')
    .split(/[,;](?![^(]*\))|(?<=\d) (?=[a-z]+ ?[+-])/i)
    .map((each) => each.trim().toLowerCase());
  const taken = compact(listed).flatMap((each) => {
    const bare = each.replace(/(?<=\d) ?\(.*\)$/, '');
    if (bare !== each) sheet.notes.push(`${fieldNamed(SHEET, key).label}: ${each}`);
    return sheet.accepts(key, bare) ? bare : [];
  });
  sheet.set(key, taken.join(', '));
}

function fillChallenge(sheet: Filling): void {
  const printed = sheet.printed('cr');
  const [rating] = /^\d*[./]?\d+/.exec(printed) ?? [];
  const challenge = CHALLENGES.find((each) => each.text === rating || each.rating === Number(rating));
  if (challenge) sheet.set('cr', challenge.text);
  else if (printed) sheet.doubt('Challenge', printed, 'A challenge rating is from 0 to 30.');
  if (challenge && /[a-z]{3}/i.test(printed)) sheet.notes.push(`Challenge: ${printed}`);

  const [, before, after] = /(\d[\d,]*) ?XP|XP:? ?(\d[\d,]*)/i.exec(printed) ?? [];
  const xp = wholeNumber(before ?? after ?? /^[\d,]+/.exec(sheet.printed('xp'))?.[0] ?? '');
  if (xp && Number(xp) !== challenge?.xp) sheet.set('worth', xp);
  const [, bonus] = /PB:? \+?(\d+)/.exec(printed) ?? /^\+?(\d+)/.exec(sheet.printed('proficiency')) ?? [];
  sheet.set('proficiency', bonus ?? sheet.printed('proficiency'));
}

function fillSenses(sheet: Filling): void {
  const printed = sheet.printed('senses');
  const [phrase = '', passive] = /[,;]? ?passive perception:? (\d+)\.?/i.exec(printed) ?? [];
  sheet.set('passive', passive ?? sheet.printed('passive'));
  sheet.set('senses', printed.replace(phrase, '').replace(/^[-–—,; ]+/, ''));
}

/** Where only a modifier is printed, the even score that gives it stands in, since rolls go by the modifier alone. */
function fillScores(sheet: Filling): void {
  const isModifier = (score: Score): boolean => /^[+-]\d+$/.test(sheet.printed(score));
  for (const score of SCORES) {
    const printed = sheet.printed(score);
    sheet.set(
      score,
      isModifier(score) ? String(10 + 2 * Number(printed)) : (/^\d+/.exec(printed)?.[0] ?? printed),
    );
  }
  if (SCORES.some(isModifier))
    sheet.warnings.push('It has modifiers and no scores, so it gets the even score for each.');
}

/** Refuses a block that lacks a name, an armour class or hit points. */
export function blockOf(draft: Draft): PrintedBlock {
  const { entries, source } = draft;
  const name = inTitleCase(draft.name);
  if (!name) refuse('It has no name.');
  if (name.length > LONGEST_NAME) refuse(`A name can be at most ${LONGEST_NAME} characters long.`);
  if (entries.length > MOST_ENTRIES) refuse(`It has more than ${MOST_ENTRIES} entries.`);
  if (entries.reduce((sum, entry) => sum + entry.name.length + entry.text.length, 0) > LONGEST_BLOCK)
    refuse(`Its entries are longer than ${withCommas(LONGEST_BLOCK)} characters.`);

  const sheet = new Filling(draft);
  fillKind(sheet);
  fillScores(sheet);
  fillArmour(sheet);
  fillHitPoints(sheet);
  fillSpeeds(sheet);
  const initiative = sheet.printed('initiative');
  sheet.set('initiative', /^[+-]? ?\d+/.exec(initiative)?.[0].replace(/[+ ]/g, '') ?? initiative);
  fillTraining(sheet, 'saves');
  fillTraining(sheet, 'skills');
  sheet.set('vulnerable', sheet.printed('vulnerable').toLowerCase());
  sheet.set('resist', sheet.printed('resist').toLowerCase());
  sheet.set(
    'immune',
    compact([sheet.printed('immune'), sheet.printed('conditions')])
      .join('; ')
      .toLowerCase(),
  );
  fillSenses(sheet);
  sheet.set('languages', sheet.printed('languages'));
  fillChallenge(sheet);
  return {
    name,
    traits: sheet.traits,
    entries,
    note: compact([...uniq(sheet.notes), ...draft.notes]).join('\n\n'),
    source,
    warnings: [...draft.warnings, ...sheet.warnings],
  };
}
