/** The game in brief, for the Rules screen. It is made from the definition, so it is never out of date. */

import { compact, lowerFirst, upperFirst } from 'es-toolkit';
import { shownForm } from '../../../forms/fields';
import { listed } from '../../../forms/lists';
import { fieldsIn, type Definition, type EntryOf, type SectionName } from '../../../model/definition';
import type { Presentation } from '../../../rules/system/presentation';
import { allOf, counted, normalized, withCommas } from '../../../util/text';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';
import { attacksPlainly } from './measure';

type Sentences = (string | false)[];

/** The words that the form has for what is chosen in a field. */
function chosen(definition: Definition, section: SectionName, key: string): string {
  const field = fieldsIn(section).find((each) => each.key === key);
  return field ? lowerFirst(shownForm(field, field.get(definition[section]))) : '';
}

const SURPRISES: Record<EntryOf<'round'>['surprise'], string> = {
  round: 'Mark anyone as surprised and the fight opens with a round that they sit out.',
  turn: 'Anyone who is marked as surprised loses their first turn.',
  last: 'Anyone who is marked as surprised goes last in the first round.',
  none: 'There is no surprise.',
};

function turns({ round, phases, costs }: Definition): Sentences {
  const { order, points, pointName, tieBreak } = round;
  const each = round.by === 'side' ? ' for each side' : '';
  const orders: Record<typeof order, string> = {
    once: `Initiative is rolled once${each}, by your formula.`,
    'each round': `Initiative is rolled each round${each}, by your formula.`,
    alternating: 'The sides take turns, one creature at a time.',
    chosen: 'Whoever has just acted chooses who goes next.',
    free: 'There is no order: anyone acts when you say.',
  };
  const prices = [
    `an attack or ability costs ${round.attackCost}`,
    `a move ${round.moveCost}`,
    ...costs.map(({ name, points }) => `${normalized(name)} ${points}`),
  ];
  return [
    orders[order],
    tieBreak !== '' && `A tie goes to the higher ${tieBreak}.`,
    SURPRISES[round.surprise],
    phases.length > 0 && `A round’s phases are ${allOf(phases.map(({ name }) => name))}.`,
    points !== ''
      ? `A turn has ${/^\d+$/.test(points) ? counted(Number(points), pointName) : `${points} ${pointName}s`}: ${allOf(prices)}.`
      : order !== 'free' && 'A turn has no limits: end it when it is done.',
  ];
}

function health({ health: rules, counters }: Definition): Sentences {
  const { short, max, deadAt, bleeds, stoppedBy, tableRoll, lowers, countsUp } = rules;
  const first = counters.flatMap(({ name, takes }) => (takes === 'first' ? name : []));
  // The rules count what is left, however it is shown.
  const atZero = countsUp ? 'At the maximum' : 'At 0';
  return [
    max !== '' && `The maximum is ${max}.`,
    `Temporary ${short} are lost first.`,
    first.length > 0 && `Harm goes to ${allOf(first)} before it goes to ${rules.name.toLowerCase()}.`,
    lowers !== '' && `Harm also lowers ${lowers}.`,
    `${atZero} a creature is down${rules.foesDie ? ', and a foe is dead' : ''}.`,
    tableRoll !== '' &&
      `${rules.tableFor === 'heroes' ? 'A hero' : 'It'} then rolls ${tableRoll} on the table.`,
    bleeds !== '' &&
      `While down, it loses ${bleeds} each round${stoppedBy && `, unless it is ${stoppedBy}`}.`,
    rules.downTurns
      ? 'A hero who is down still gets turns, for whatever your game has her roll.'
      : 'Nobody who is down gets turns.',
    deadAt === '' ? 'Edit its state to make it dying or dead.' : `It is dead with ${deadAt} left.`,
  ];
}

function rolled(what: string, { goal, roll, skill, against }: EntryOf<'attack' | 'save'>): string {
  const aim = goal === 'under' ? 'come to at most' : 'meet or beat';
  const number = against === 'difficulty' ? 'the difficulty' : against.replaceAll('target.', 'the target’s ');
  return `${what} rolls ${roll}${skill && `, with ${skill}`}, and must ${aim} ${number}.`;
}

function costs(
  who: string,
  [fumble, failure, success]: readonly string[],
  form: EntryOf<'attack' | 'check'>,
): Sentences {
  const { hurtOnFumble, hurtOnFailure, hurtOnSuccess, hurtType } = form;
  return [
    [fumble, hurtOnFumble],
    [failure, hurtOnFailure],
    [success, hurtOnSuccess],
  ].map(
    ([outcome, harm = '']) =>
      harm !== '' &&
      `On a ${outcome}, the ${who} takes ${harm.replaceAll('target.', 'the target’s ')}${hurtType && ` ${hurtType}`}.`,
  );
}

function toHit({ attack }: Definition): Sentences {
  const { goal, opposed, roll, skill, defenceName, defenceRoll, defenceAgainst } = attack;
  if (goal === 'always') return ['An attack always hits.'];
  const tie = `A tie goes to the ${attack.attackerWinsTies ? 'attacker' : 'target'}.`;
  const defence = `The target rolls ${defenceRoll} for its ${defenceName}`;
  return [
    opposed === 'totals'
      ? `An attack rolls ${roll}${skill && `, with ${skill}`}.`
      : rolled('An attack', attack),
    opposed === 'totals' && `${defence}, and the better total wins. ${tie}`,
    opposed === 'outcomes' && `${defence} against ${defenceAgainst}, and the better outcome wins. ${tie}`,
  ];
}

function attacks(definition: Definition): Sentences {
  const { attack, harm } = definition;
  const types = listed(harm.types);
  return [
    ...(attacksPlainly(definition)
      ? [
          'An attack hits when it meets or beats the defence, and then deals the attacker’s damage, if it has any.',
        ]
      : [...toHit(definition), `A hit deals ${harm.damage || 'what you type'}.`]),
    harm.least > 0 && `That is at least ${harm.least}, before armour.`,
    harm.solid !== '' && `A strong hit adds ${harm.solid}.`,
    harm.critical !== 'nothing' && `A critical ${chosen(definition, 'harm', 'critical')}.`,
    harm.armour !== '' && `The harm is lessened by the target’s ${harm.armour}.`,
    ...costs('attacker', ['fumble', 'miss', 'plain hit'], attack),
    types.length > 0 && `The types of damage are ${allOf(types)}.`,
    'You can also skip attacks and just type the damage.',
  ];
}

/** Nothing is said of a plain roll against a difficulty, which the house rules show. */
function checks(definition: Definition): Sentences {
  const { check, save, advantage, difficulties } = definition;
  const grades = Object.entries(difficulties).flatMap(([grade, number]) =>
    number === '' ? [] : `${grade} is ${number}`,
  );
  const more = [
    ...costs('roller', ['fumble', 'failure', 'plain success'], check),
    grades.length > 0 && `${upperFirst(allOf(grades))}.`,
    advantage.means === 'bonus' && `Advantage is a bonus of ${advantage.bonus}.`,
    advantage.means === 'twice' && 'With advantage, roll twice and take the better.',
  ];
  const isPlain = [check, save].every(({ goal, against }) => goal === 'over' && against === 'difficulty');
  return isPlain && attacksPlainly(definition) && !more.some(Boolean)
    ? []
    : [rolled('A check', check), rolled('A save', save), ...more];
}

function field({ distances: { speed, reach, keepsReach, unit, perTile } }: Definition): Sentences {
  return [
    speed === 'speed' ? 'A move is up to the creature’s speed.' : `A move, in tiles, is up to ${speed}.`,
    unit !== '' && `A tile is ${withCommas(perTile)} ${unit}.`,
    'Diagonals cost 1, and entering difficult ground or water costs 2. Anyone may step or stand over the fallen.',
    keepsReach
      ? `An attack’s reach, in tiles, is ${reach}. Sight and reactions are your call.`
      : 'Range, sight and reactions are your call.',
  ];
}

const experience = ({ experience: { stat, worth } }: Definition): Sentences =>
  stat === ''
    ? []
    : [
        `Experience is shared equally, and kept in ${stat}.`,
        worth !== '' && `A beaten foe is worth ${worth}.`,
      ];

export function referenceOf(game: DefinedGame): Presentation<Sheet>['reference'] {
  const { definition } = game;
  const articles: [string, Sentences][] = [
    ['Turns', turns(definition)],
    [definition.health.name, health(definition)],
    ['Attacks', attacks(definition)],
    ['Checks and saves', checks(definition)],
    ['The field', field(definition)],
    ['Experience', experience(definition)],
  ];
  const summary = articles.map(([title, sentences]) => ({ title, text: compact(sentences).join(' ') }));
  return [...summary.filter(({ text }) => text !== ''), ...definition.reference];
}
