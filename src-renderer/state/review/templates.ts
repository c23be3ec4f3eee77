import type { PlayState } from '#shared/model/state';
import type { Command } from '#shared/rules/registered';
import type { RuleSystem } from '#shared/rules/system/system';

/** The kinds of step that can be inserted from a form, each as the command that the form starts from. */
export function templatesFor(
  system: RuleSystem,
  { creatures, fight, field, exploration }: PlayState,
): { label: string; command: Command }[] {
  const someone = creatures.find(({ id }) => id === fight.active) ?? creatures[0];
  const [action] = system.combat.actions;
  const note = { label: 'A note', command: { type: 'note', text: '' } } as const;
  if (!someone || !action) return [note];
  const targets: string[] = [];
  const search: Command = { type: 'search', targets, options: {} };
  const place: Command = {
    type: 'place',
    places: [{ creature: someone.id, at: someone.at ?? { x: 0, y: 0 } }],
  };
  return [
    {
      label: 'An action or reaction',
      command: { type: 'act', action: action.key, actor: someone.id, targets, options: {} },
    },
    { label: 'Damage', command: { type: 'damage', targets, amount: '' } },
    { label: 'Healing', command: { type: 'heal', targets, amount: '' } },
    { label: 'Temporary HP', command: { type: 'temp', targets, amount: '' } },
    { label: 'A condition', command: { type: 'condition', targets, name: '', span: { kind: 'fight' } } },
    { label: 'The end of a condition', command: { type: 'clear', targets, name: '' } },
    { label: 'A change to a sheet', command: { type: 'set', targets, traits: {} } },
    { label: 'A check', command: { type: 'check', actor: someone.id, options: {} } },
    ...(exploration.visit ? [{ label: 'A search for traps and doors', command: search }] : []),
    ...(field ? [{ label: 'Another place on the field', command: place }] : []),
    note,
  ];
}
