import { roundName } from '../../model/fight';
import { ROUND } from '../../model/time';
import type { StepContext } from '../../rules/context';
import { recover } from '../../rules/resources';
import { isSurprised } from '../../rules/rounds/turns';
import { namesOf } from '../../util/text';
import { passTime } from '../clock/clock';
import { bringWavesDue } from '../encounters/waves';

export function openSurpriseRound(ctx: StepContext): void {
  const surprised = ctx.state.creatures.filter(({ id }) => isSurprised(ctx.state, id));
  ctx.emit({ type: 'roundBegan', round: 0 });
  ctx.tell({ text: roundName(0), tone: 'round', about: [] });
  passTime(ctx, ROUND);
  ctx.tell({
    text: `${namesOf(surprised)} ${surprised.length === 1 ? 'sits' : 'sit'} it out`,
    about: surprised.map(({ id }) => id),
  });
}

export function openRound(ctx: StepContext): void {
  const round = (ctx.state.fight.round ?? 0) + 1;
  bringWavesDue(ctx, round);
  ctx.emit({ type: 'roundBegan', round });
  ctx.tell({ text: roundName(round), tone: 'round', about: [] });
  recover(ctx, ctx.state.creatures, 'round');
  passTime(ctx, ROUND);
}
