/** Freeform is for any game that Retcon does not know. It keeps turns, hit points and conditions, and no other rules. */
import { formulaText } from '../../dice/notation';
import { standingOrder, SURPRISE_ROUND } from '../../features/fight/standing-order';
import { PLAIN_MOVEMENT } from '../../features/movement/plain-movement';
import { planned } from '../../rules/breakdown';
import { rollOver } from '../../rules/checks';
import { plainStatusesOf } from '../../rules/conditions';
import { bonusesTo } from '../../rules/modifiers';
import { PLAIN_OWNERS } from '../../rules/repertoire';
import { houseValue } from '../../rules/system/house-rules';
import type { RuleSystem } from '../../rules/system/system';
import { counted, formatNumber } from '../../util/text';
import { ACTIVITIES, defenceOf, TESTS } from './activities';
import { attack } from './attack';
import { FOES } from './foes';
import { hazards } from './hazards';
import { CHECK_DICE, formulaFor, HOUSE_RULES, INITIATIVE, LOWEST_FIRST, NEGATIVE_HP } from './house';
import { move } from './move';
import { SAMPLE } from './sample';
import { SHEET, type Sheet } from './sheet';
import { STATUSES } from './statuses';
import { stunt } from './stunt';
import { TACTICS } from './tactics';
import { DESIGN_TYPES, TREASURE } from './treasure';

export const freeform: RuleSystem<Sheet> = {
  id: 'freeform',
  name: 'Freeform',
  summary: 'For any other game. Retcon keeps turns, hit points and conditions, and you make the calls.',
  rulesVersion: 7,
  houseRules: HOUSE_RULES,
  sheet: {
    schema: SHEET.schema,
    blank: SHEET.blank,
    fields: SHEET,
    maxHp: () => null,
  },
  round: {
    procedure: standingOrder('freeform'),
    surprise: SURPRISE_ROUND,
    initiative: (creature, house) => {
      const { dice, bonuses } = planned(formulaFor(creature.sheet.initiative, house, INITIATIVE));
      return { dice, bonuses: [...bonuses, ...bonusesTo(PLAIN_OWNERS, creature, 'initiative')] };
    },
    lowestGoesFirst: (house) => houseValue(house, LOWEST_FIRST),
    turnActions: [],
  },
  combat: {
    statuses: STATUSES,
    actions: [attack, move, stunt],
    check: rollOver((house) => planned(formulaFor('', house, CHECK_DICE))),
    tests: TESTS,
    activities: ACTIVITIES,
    movement: PLAIN_MOVEMENT,
    hazards,
    tactics: TACTICS,
    lowestHp: (house) => (houseValue(house, NEGATIVE_HP) ? -Infinity : 0),
    lifeAt: ({ hp, life }) => (hp > 0 ? 'up' : life === 'up' ? 'down' : life),
    derivedStatuses: plainStatusesOf,
  },
  content: {
    sample: SAMPLE,
    designTypes: DESIGN_TYPES,
    foes: FOES,
    treasure: TREASURE,
  },
  presentation: {
    reference: [
      {
        title: 'Turns',
        text: 'Initiative is rolled once, by your formula. Mark anyone as surprised and the fight opens with a round that they sit out. A turn has no limits: end it when it is done.',
      },
      {
        title: 'Hit points',
        text: 'Temporary HP are lost first. At 0 a creature is down. A hero who is down still gets turns, for whatever your game has her roll. Edit its state to make it dying or dead.',
      },
      {
        title: 'Attacks',
        text: 'An attack hits when it meets or beats the defence, and then deals the attacker’s damage, if it has any. You can also skip attacks and just type the damage.',
      },
      {
        title: 'The field',
        text: 'A move is up to the creature’s speed. Diagonals cost 1, and entering difficult ground or water costs 2. Anyone may step or stand over the fallen. Range, sight and reactions are your call.',
      },
    ],
    glance: (creature) => [
      {
        head: 'Def',
        help: 'Defence: what an attack must meet or beat',
        value: formatNumber(defenceOf(creature)),
      },
      { head: 'Save', help: 'Its save roll', value: creature.sheet.save || '+0' },
    ],
    describe: (creature, house) => [
      {
        title: 'Defence',
        vital: true,
        figures: [
          { label: 'Defence', value: formatNumber(defenceOf(creature)) },
          { label: 'Temporary HP', value: String(creature.tempHp) },
        ],
      },
      {
        title: 'Attack',
        attack: true,
        figures: [
          {
            label: 'Attack',
            value: formulaText(formulaFor(creature.sheet.attack, house, CHECK_DICE)),
            why: 'Its own dice, or the campaign’s check with its bonus.',
          },
          { label: 'Damage', value: creature.sheet.damage || 'by hand' },
        ],
      },
      {
        title: 'Rolls',
        scores: true,
        figures: [
          {
            label: 'Initiative',
            value: formulaText(formulaFor(creature.sheet.initiative, house, INITIATIVE)),
            why: 'Its own dice, or the campaign’s with its bonus.',
          },
          {
            label: 'Save',
            value: formulaText(formulaFor(creature.sheet.save ?? '', house, CHECK_DICE)),
            why: 'Its own dice, or the campaign’s check with its bonus.',
          },
          ...(creature.sheet.range ? [{ label: 'Range', value: counted(creature.sheet.range, 'tile') }] : []),
        ],
      },
    ],
  },
};
