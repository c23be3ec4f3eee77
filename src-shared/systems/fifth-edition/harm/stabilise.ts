import { toggle } from '../../../forms/specs';
import type { Activity } from '../../../model/activity';
import { succeeds } from '../../../model/outcome';
import { payForActivity } from '../../../rules/abilities';
import { CHECK_OUTCOME, tellCheck } from '../../../rules/checks';
import { endEffectsWhere } from '../../../rules/effects';
import { DM_MODIFIER, EDGE } from '../../../rules/saves';
import type { Action } from '../../../rules/system/actions';
import { resolveTest } from '../../../rules/test';
import { forecastOf } from '../../../rules/test-odds';
import { refuse } from '../../../util/refusal';
import type { Creature } from '../../../model/creature';
import { tilesApart } from '../creature/senses';
import { has, KNOCKED_OUT } from '../creature/statuses';
import { checkTest } from '../rolls/d20';
import type { Sheet } from '../sheet/sheet';
import { stabilise } from './dying';

const DC = 10;

/** It is never played, and only says what first aid costs. */
const FIRST_AID: Activity = { name: 'Stabilise', target: 'anyone' };

const needsAid = (creature: Creature): boolean => creature.life === 'dying' || has(creature, KNOCKED_OUT);

export const stabiliseAction: Action<Sheet> = {
  key: 'stabilise',
  label: 'Stabilise',
  help: 'A Medicine check against DC 10 stops a dying creature’s death saves, or wakes one that is knocked out.',
  targeted: true,
  betweenFights: true,
  options: [
    toggle('With a healer’s kit', { key: 'kit', help: 'It needs no check.' }),
    DM_MODIFIER,
    EDGE,
    CHECK_OUTCOME,
  ],
  relevant: (_actor, { creatures }) => creatures.some(needsAid),
  forecast: (state, { actor, options }) =>
    options.kit ? undefined : forecastOf(checkTest(state, actor, 'medicine', DC, options)),
  perform(ctx, use) {
    const { actor, targets, options } = use;
    const [patient, other] = targets;
    if (!patient || other) refuse('Choose one creature to stabilise.');
    if (!needsAid(patient)) refuse(`${patient.name} is ${patient.life === 'dead' ? 'dead' : 'not dying'}.`);
    const title = `${actor.name}’s first aid for ${patient.name}`;
    const about = [actor.id, patient.id];
    ctx.name(title);
    payForActivity(ctx, FIRST_AID, use);
    if ((tilesApart(actor, patient) ?? 1) > 1) ctx.forbid(`${actor.name} is not beside ${patient.name}.`);
    if (options.kit) ctx.tell({ text: title, aside: 'with a healer’s kit', about });
    else {
      const test = checkTest(ctx.state, ctx.creature(actor.id), 'medicine', DC, options);
      const result = resolveTest(ctx, test, { purpose: 'check', subject: actor.id, label: title });
      tellCheck(ctx, result, title, about);
      if (!succeeds(result.outcome)) return;
    }
    stabilise(ctx, patient.id);
    endEffectsWhere(ctx, ({ name }, { id }) => id === patient.id && name === KNOCKED_OUT);
  },
};
