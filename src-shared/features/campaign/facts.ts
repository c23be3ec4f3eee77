import { z } from 'zod';
import { valueSchema } from '../../forms/values';
import { rollingSideSchema } from '../../model/creature';
import { defineFact } from '../../model/fact';
import { testRecordSchema } from '../../model/outcome';
import { logEntrySchema } from '../../model/log-entry';
import { changed, diceHabitSchema, rollSummarySchema } from '../../model/state';

export const CAMPAIGN_FACTS = {
  /** An `eventful` title names what a step set off, and says more than the turn that it began. */
  named: defineFact({ title: z.string(), eventful: z.boolean().optional() }),
  told: defineFact(logEntrySchema.shape),
  overruled: defineFact({ reason: z.string() }),
  /** An incidental roll, such as one to stay hidden after an attack, leaves the step's own as the last roll. */
  rolled: defineFact(
    { roll: rollSummarySchema, test: testRecordSchema.optional(), incidental: z.boolean().optional() },
    (state, { roll, incidental }) => (incidental ? state : changed(state, { lastRoll: roll })),
  ),
  houseRuleSet: defineFact({ key: z.string(), value: valueSchema }, (state, { key, value }) => ({
    ...state,
    house: { ...state.house, [key]: value },
  })),
  diceHabitSet: defineFact({ side: rollingSideSchema, habit: diceHabitSchema }, (state, { side, habit }) => ({
    ...state,
    diceHabits: { ...state.diceHabits, [side]: habit },
  })),
  nightSet: defineFact({ open: z.boolean() }, (state, { open }) => ({ ...state, nightOpen: open })),
};
