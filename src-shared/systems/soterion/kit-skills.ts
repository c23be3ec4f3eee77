import { MOST_COINS } from '../../features/inventory/purse';
import { choice, int } from '../../forms/specs';
import { houseValue } from '../../rules/system/house-rules';
import { IN_COPPER, purseText } from './coins';
import { harderBy, KIT, KIT_CATEGORIES, kitTerm } from './difficulty';
import { HOUSE } from './house';
import { APPRAISAL_AREAS, SHEET } from './sheet';
import { skillAction, skillOptions } from './skill-action';
import { APPRAISAL } from './skill-tables';
import { skillOf } from './skills';

function shareOf(drachma: number, percent: number): string {
  const copper = (drachma * IN_COPPER.drachma * percent) / 100;
  const coins = { drachma: Math.floor(copper / IN_COPPER.drachma), copper: copper % IN_COPPER.drachma };
  return purseText({ ...SHEET.blank.purse, ...coins });
}

export const appraise = skillAction({
  skill: skillOf('appraise'),
  help: 'Puts a price on an item: 50% of its value, and 2% more for each point of margin.',
  options: skillOptions({
    kit: KIT,
    area: choice('Kind of item', APPRAISAL_AREAS, { blank: 'primary area' }),
    value: int('Value in Drachma', 1, MOST_COINS, { blank: 'not given' }),
  }),
  against({ actor: { sheet }, options }, house) {
    const { kit = sheet.appraisalKit, area = sheet.appraisalArea } = options;
    const steps = area === sheet.appraisalArea ? 0 : APPRAISAL.categoriesOutsideArea;
    return [kitTerm(kit), harderBy(KIT_CATEGORIES[kit], steps, 'Outside the primary area', house)];
  },
  sequel(margin, { actor, options: { value } }, house) {
    const best = houseValue(house, HOUSE.bestAppraisal);
    const percent = Math.min(best, APPRAISAL.percent + APPRAISAL.forEachPoint * margin);
    return `${actor.name} puts it at ${percent}% of its value${value ? `: ${shareOf(value, percent)}` : ''}`;
  },
});

export const craft = skillAction({
  skill: skillOf('craft'),
  help: 'Makes something. The kit sets the target number.',
  options: skillOptions({ kit: KIT }),
  against: ({ actor, options }) => [kitTerm(options.kit ?? actor.sheet.craftingKit)],
});
