import { PLAIN_STATUSES } from '../../../rules/conditions';
import type { Status } from '../../../rules/system/combat';
import { normalized } from '../../../util/text';
import type { DefinedGame } from '../base/game';

export const statusesOf = ({ definition }: DefinedGame): Status[] => [
  ...definition.conditions.map(({ name, help }) => ({
    name: normalized(name),
    help: help || 'A reminder. Your game says what it does.',
  })),
  ...PLAIN_STATUSES,
];
