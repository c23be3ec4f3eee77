import { formulaText } from '../../dice/notation';
import { rollOver } from '../../play/checks';
import { PLAIN_STATUSES, plainStatusesOf } from '../../play/conditions';
import { PLAIN_MOVEMENT } from '../../play/plain-movement';
import { standingOrder, SURPRISE_ROUND } from '../../play/standing-order';
import { houseValue, type RuleSystem, type Status } from '../../play/system';
import { planned } from '../../play/working';
import { figure } from '../../text';
import { attack } from './attack';
import { FOES } from './foes';
import { hazards } from './hazards';
import { CHECK_DICE, formulaFor, HOUSE_RULES, INITIATIVE, LOWEST_FIRST, NEGATIVE_HP } from './house';
import { move } from './move';
import { BLANK_SHEET, SHEET_FIELDS, sheetSchema, type Sheet } from './sheet';
import { TACTICS } from './tactics';
import { KINDS, TREASURE } from './treasure';

const REMINDERS = [
  'blinded',
  'charmed',
  'frightened',
  'poisoned',
  'prone',
  'restrained',
  'slowed',
  'stunned',
  'unconscious',
];

const STATUSES: readonly Status[] = [
  ...REMINDERS.map((name) => ({ name, help: 'A reminder. Your game says what it does.' })),
  ...PLAIN_STATUSES,
];

export const freeform: RuleSystem<Sheet> = {
  id: 'freeform',
  name: 'Freeform',
  summary: 'For any other game. Retcon keeps turns, hit points and conditions, and you make the calls.',
  rulesVersion: 4,
  houseRules: HOUSE_RULES,
  statuses: STATUSES,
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
      text: 'A move is up to the creature’s speed. Diagonals cost 1, and entering difficult ground or water costs 2. Range, sight and reactions are your call.',
    },
  ],

  sheetSchema,
  blankSheet: BLANK_SHEET,
  sheetFields: SHEET_FIELDS,
  maxHp: () => null,
  describe: ({ sheet, tempHp }, house) => [
    {
      title: 'Defence',
      vital: true,
      figures: [
        { label: 'Defence', value: figure(sheet.defence) },
        { label: 'Temporary HP', value: String(tempHp) },
      ],
    },
    {
      title: 'Rolls',
      figures: [
        {
          label: 'Initiative',
          value: formulaText(formulaFor(sheet.initiative, house, INITIATIVE)),
          why: 'Its own dice, or the campaign’s with its bonus.',
        },
        {
          label: 'Attack',
          value: formulaText(formulaFor(sheet.attack, house, CHECK_DICE)),
          why: 'Its own dice, or the campaign’s check with its bonus.',
        },
        { label: 'Damage', value: sheet.damage || 'by hand' },
      ],
    },
  ],

  procedure: standingOrder('freeform'),
  surprise: SURPRISE_ROUND,
  initiative: ({ sheet }, house) => planned(formulaFor(sheet.initiative, house, INITIATIVE)),
  lowestGoesFirst: (house) => houseValue(house, LOWEST_FIRST) === true,
  turnActions: [],
  actions: [attack, move],
  foes: FOES,
  tactics: TACTICS,
  kinds: KINDS,
  treasure: TREASURE,
  hazards,
  movement: PLAIN_MOVEMENT,
  check: rollOver((house) => planned(formulaFor('', house, CHECK_DICE))),

  lowestHp: (house) => (houseValue(house, NEGATIVE_HP) ? -Infinity : 0),
  lifeAt: ({ hp, life }) => (hp > 0 ? 'up' : life === 'up' ? 'down' : life),
  derivedStatuses: plainStatusesOf,
};
