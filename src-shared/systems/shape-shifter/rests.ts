import { recover } from '../../rules/resources';
import type { Action } from '../../rules/system/actions';
import type { Rests } from '../../rules/system/rests';
import { namesOf } from '../../util/text';
import { DYING } from './dying';
import type { Sheet } from './sheet';

export const RESTS: Rests<Sheet> = {
  help: 'A rest gives back the uses of abilities. It heals nothing by itself.',
  dying: DYING,
};

export const rest: Action<Sheet> = {
  key: 'rest',
  label: 'Rest',
  help: 'Gives back the uses of abilities, all but the daily ones. It heals nothing.',
  targeted: true,
  collective: true,
  options: [],
  perform(ctx, { targets }) {
    ctx.announce(`A rest for ${namesOf(targets)}`, targets);
    recover(ctx, targets, 'rest');
  },
};
