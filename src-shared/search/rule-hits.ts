/** All that the Rules screen says, as things to find. A hit's id is the text that the screen searches for to show it. */

import { upperFirst } from 'es-toolkit';
import type { Values } from '../forms/values';
import { dotted, matching } from '../prep/prose';
import type { RuleTable } from '../rules/system/presentation';
import type { RuleSystem } from '../rules/system/system';
import type { Hit, Page } from './hit';
import { rulesInBrief } from './rules-in-brief';

/** The table with only the rows that a search finds. Its title and note count as part of every row. */
export const narrowedTo = (table: RuleTable, search: string): RuleTable => ({
  ...table,
  rows: matching([...table.rows], search, (row) => dotted(table.title, table.note, ...row)),
});

const ruleHit = (
  hint: string,
  title: string,
  body: string,
  page: Page = { kind: 'rule', text: body },
): Hit => ({
  title,
  hint,
  body,
  place: 'rules',
  id: title,
  page,
});

export function ruleHits(system: RuleSystem, house: Values): Hit[] {
  const { statuses, actions } = system.combat;
  return [
    ...statuses.map(({ name, help }) => ruleHit('Condition', upperFirst(name), help)),
    ...rulesInBrief(system).map(({ title, text }) => ruleHit('Rule', title, text)),
    ...actions.flatMap((action) => {
      const { label, help } = action;
      const lines = action.card?.(house);
      if (!lines) return [];
      const body = dotted(help, ...lines.map(({ text }) => text));
      return ruleHit('Action', label, body, { kind: 'rule', text: help, lines });
    }),
    ...(system.presentation.tables ?? []).map((table) =>
      ruleHit('Table', table.title, dotted(table.note, ...table.rows.flat()), { kind: 'table', table }),
    ),
    ...system.houseRules.map((rule) => {
      const hit = ruleHit(upperFirst(rule.standing), rule.label, rule.help ?? '', {
        kind: 'house rule',
        rule,
      });
      // The screen shows a rule about an action on that action's card.
      const action = actions.find(({ key }) => key === rule.action)?.label;
      return action ? { ...hit, title: `${action}: ${rule.label}`, id: action } : hit;
    }),
  ];
}
