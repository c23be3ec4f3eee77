/** The abilities that are rolled against listeners: Interpersonality, Lie, Bluff, Intimidate and Babble. */

import type { HouseRules } from '../house';
import { skillOf } from '../skills';
import { adding, type SkillCheck, type Term } from './skill-check';

const schooling = (house: HouseRules): Term[] => (house.babbleEducation ? ['education'] : []);

export const TALKING: readonly SkillCheck[] = [
  {
    key: 'charm',
    label: 'Interpersonality',
    help: 'Wins listeners over.',
    success: 'They lean towards helping you',
    ...adding('interpersonality'),
    resisted: () => ['interpersonality'],
  },
  {
    key: 'customs',
    label: 'Read Customs',
    help: 'Interpersonality against the surroundings: works out how a foreign people behave.',
    success: 'You learn something useful about how things are done here',
    ...adding('interpersonality'),
  },
  {
    key: 'lie',
    label: 'Lie',
    help: 'Tells an outright falsehood. No roll sells what is plainly untrue.',
    success: 'They believe it',
    ...adding('trickery'),
    resisted: () => ['interpersonality'],
  },
  {
    key: 'bluff',
    label: 'Bluff',
    help: 'Stretches the truth, and can work even on one who knows it.',
    success: 'They believe it',
    ...adding('trickery', 'interpersonality'),
    resisted: () => ['interpersonality'],
  },
  {
    key: 'intimidate',
    label: 'Intimidate',
    help: 'Scares listeners into backing down.',
    success: 'They are far less willing to stand in your way',
    notes: [{ label: 'Failure', text: 'It often starts a fight' }],
    ...adding('trickery', 'power'),
    resisted: () => ['interpersonality', 'power'],
    afterwards(ctx, actor, margin) {
      if (margin < 0) ctx.tell({ text: `${actor.name}’s threat may start a fight`, about: [actor.id] });
    },
  },
  {
    key: 'babble',
    label: 'Babble',
    help: 'Baffles listeners with learned talk.',
    success: 'They are confused, and less willing to stand in your way',
    options: ['with'],
    rolls: (house) =>
      `${schooling(house).length > 0 ? 'Education + ' : ''}your choice of Interpersonality or Trickery`,
    terms: ({ sheet }, options, house) => [
      ...schooling(house),
      options.with ??
        (skillOf(sheet, 'trickery') > skillOf(sheet, 'interpersonality') ? 'trickery' : 'interpersonality'),
    ],
    resisted: (house) => [house.babbleVs],
  },
];
