/** Give Commands, in turn or ahead of all initiatives, and the Movie Moment. */
import { defineFields, type Read } from '../../forms/define';
import { text, toggle } from '../../forms/specs';
import { findCreature, stageOf, type PlayState } from '../../model/state';
import type { StepContext } from '../../rules/context';
import { defineAction } from '../../rules/system/actions';
import { beginAction, cardOf, requireAble, takeOption } from './combat-options';
import { changeCombatState, combatStateOf, declareAhead } from './combat-state';
import type { Fighter, Sheet } from './sheet';

const SAYS = text('What it says', 300, { default: '', blank: 'said at the table', wide: true });

const spoken = (text: string, words: string): string => (words ? `${text}: “${words}”` : text);

/** Whether initiative has been rolled and nobody has yet done anything with it. */
function isTopOfRound(state: PlayState<Sheet>): boolean {
  const { called, active, beat } = state.fight;
  const first = findCreature(state, active);
  const { option, moved, holding } = first ? combatStateOf(first) : {};
  const hasHadTurn = (id: string): boolean => id !== active && findCreature(state, id)?.life === 'up';
  const hasActed = option || moved || holding || called.some(hasHadTurn);
  return stageOf(state) === 'fighting' && beat === null && !hasActed;
}

export function giveCommandsFirst(ctx: StepContext<Sheet>, { id, name }: Fighter, words: string): void {
  takeOption(ctx, id, 'commands');
  changeCombatState(ctx, id, { holding: false });
  ctx.tell({ text: spoken(`${name} gives commands, ahead of all initiatives`, words), about: [id] });
}

function giveCommands(ctx: StepContext<Sheet>, actor: Fighter, words: string, early: boolean): void {
  const { id, name } = actor;
  const title = `${name} gives commands`;
  const isAhead =
    early || stageOf(ctx.state) !== 'fighting' || (ctx.state.fight.active !== id && isTopOfRound(ctx.state));
  if (!isAhead) {
    beginAction(ctx, actor, 'commands', title);
    return ctx.tell({ text: spoken(title, words), about: [id] });
  }
  ctx.name(title);
  requireAble(ctx, actor);
  if (isTopOfRound(ctx.state)) return giveCommandsFirst(ctx, actor, words);
  declareAhead(ctx, id, { commands: words });
  ctx.tell({ text: `${name} will give commands at the top of the round`, about: [id] });
}

const COMMAND_FIELDS = defineFields({
  says: SAYS,
  early: toggle('Ahead of all initiatives', { default: false, wide: true }),
});

export const commands = defineAction<Sheet, Read<typeof COMMAND_FIELDS>>({
  key: 'commands',
  label: 'Give commands',
  help: 'Says more than a few words. Declared before anyone has acted, or for the next round, it comes ahead of all initiatives.',
  anyTurn: true,
  targeted: false,
  options: COMMAND_FIELDS,
  card: cardOf('commands', 'in its turn, or first of all', 'none'),
  perform: (ctx, { actor, options }) => giveCommands(ctx, actor, options.says, options.early),
});

const MOVIE_FIELDS = defineFields({ says: SAYS, tactical: toggle('It was tactical') });

export const movie = defineAction<Sheet, Read<typeof MOVIE_FIELDS>>({
  key: 'movie',
  label: 'Movie moment',
  help: 'Stops time for a line or a flourish, at any moment and for nothing. If it turns out tactical, it was giving commands.',
  anyTurn: true,
  targeted: false,
  options: MOVIE_FIELDS,
  card: () => [{ label: 'Costs', text: 'nothing, so long as it is drama alone' }],
  perform(ctx, { actor, options }) {
    const { id, name } = actor;
    ctx.name(`${name}’s movie moment`);
    if (options.tactical && stageOf(ctx.state) === 'fighting') takeOption(ctx, id, 'commands');
    ctx.tell({
      text: spoken(`${name} has a movie moment`, options.says),
      ...(options.tactical && { aside: 'counts as commands' }),
      about: [id],
    });
  },
});
