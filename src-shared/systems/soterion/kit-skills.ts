import { upperFirst } from 'es-toolkit';
import { MOST_COINS } from '../../features/inventory/purse';
import { choicesOf } from '../../forms/fields';
import type { Value } from '../../forms/values';
import { houseNumber } from '../../rules/system/house-rules';
import type { Bonus } from '../../rules/system/rolls';
import { IN_COPPER, purseOf, purseText } from './coins';
import { harderBy, KIT_CATEGORIES, kitField, TARGET_NUMBERS, type Kit } from './difficulty';
import { numberField } from './fields';
import { BEST_APPRAISAL } from './house';
import { APPRAISAL_AREAS } from './sheet';
import { skillAction } from './skill-action';
import { APPRAISAL } from './skill-tables';
import { skillOf } from './skills';

export const kitTerm = (kit: Value): Bonus => ({
  label: kit === 'none' ? 'No kit' : `${upperFirst(String(kit))} kit`,
  value: TARGET_NUMBERS[KIT_CATEGORIES[kit as Kit]],
});

function shareOf(drachma: number, percent: number): string {
  const copper = (drachma * IN_COPPER.drachma * percent) / 100;
  const coins = { drachma: Math.floor(copper / IN_COPPER.drachma), copper: copper % IN_COPPER.drachma };
  return purseText({ ...purseOf(() => 0), ...coins });
}

export const appraise = skillAction({
  skill: skillOf('appraise'),
  help: 'Puts a price on an item: 50% of its value, and 2% more for each point of margin.',
  options: [
    kitField('the sheet’s'),
    {
      key: 'area',
      label: 'Kind of item',
      kind: 'choice',
      blank: 'primary area',
      choices: choicesOf(APPRAISAL_AREAS),
    },
    numberField('value', 'Value in Drachma', 1, MOST_COINS, 'not given'),
  ],
  against({ actor: { sheet }, options }, house) {
    const { kit = sheet.appraisalKit, area = sheet.appraisalArea } = options;
    const steps = area === sheet.appraisalArea ? 0 : APPRAISAL.categoriesOutsideArea;
    return [kitTerm(kit), harderBy(KIT_CATEGORIES[kit as Kit], steps, 'Outside the primary area', house)];
  },
  sequel(margin, { actor, options: { value } }, house) {
    const percent = Math.min(
      houseNumber(house, BEST_APPRAISAL),
      APPRAISAL.percent + APPRAISAL.forEachPoint * margin,
    );
    return `${actor.name} puts it at ${percent}% of its value${value ? `: ${shareOf(Number(value), percent)}` : ''}`;
  },
});

export const craft = skillAction({
  skill: skillOf('craft'),
  help: 'Makes something. The kit sets the target number.',
  options: [kitField('the sheet’s')],
  against: ({ actor, options }) => [kitTerm(options.kit ?? actor.sheet.craftingKit)],
});
