/** A shapechanger's form, which decides what abilities it has. Until it takes one, the DM has not said, and it has them all. */

import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { giveFrom } from '../../../rules/activity/parts';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere } from '../../../rules/effects';
import type { ActivityUse } from '../../../rules/system/activities';
import type { Sheet } from '../sheet/sheet';
import { settingsOf } from '../words/settings';

export function takeForm(ctx: StepContext<Sheet>, use: ActivityUse<Sheet>, form: string): void {
  const { id } = use.actor;
  endEffectsWhere(ctx, ({ own }, bearer) => bearer.id === id && own?.form !== undefined);
  const lasting = { kind: 'own', lasts: { kind: 'lasting' } } as const;
  giveFrom(ctx, use, ctx.creature(id), lasting, { name: `${form} form`, own: { form } });
}

export function whyWrongForm({ name, effects }: Creature, activity: Activity): string | undefined {
  const { forms } = settingsOf(activity);
  const form = forms && effects.find(({ own }) => own?.form !== undefined)?.own?.form;
  return form && !forms.toLowerCase().split(' or ').includes(String(form))
    ? `${name} can use ${activity.name} only in ${forms} form.`
    : undefined;
}
