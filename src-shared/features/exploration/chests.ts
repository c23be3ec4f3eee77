import type { Choice } from '../../forms/fields';
import type { Scenery } from '../../grid/battlefield';
import { squareAt, tileText } from '../../grid/geometry';
import type { PlayState } from '../../model/state';
import { defineCommand } from '../../rules/commands/define';
import { sightOf } from '../../rules/space';
import { refuse } from '../../util/refusal';
import { visitOf } from '../rooms/rooms';
import { chestsOf, isLooted, takeFrom } from '../spoils/plunder';
import { openRigged } from '../traps/meeting';
import { tilesApart } from '../traps/places';
import { explorersOf } from './party';
import * as arg from '../../rules/commands/args';

const CHEST_REACH = 2;

/** An unopened chest that a hero stands by. */
export function chestAtHand(state: PlayState): Scenery | undefined {
  const visit = visitOf(state);
  const heroes = explorersOf(state);
  return chestsOf(visit.level).find(
    (chest) =>
      !isLooted(state, chest) &&
      heroes.some(
        (hero) =>
          tilesApart(squareAt(hero.at, hero.size), squareAt(chest.at)) <= CHEST_REACH &&
          sightOf(state, hero, chest) !== 'none',
      ),
  );
}

const chestChoices = ({ state }: arg.ArgContext): Choice[] =>
  (state.exploration.visit ? chestsOf(visitOf(state).level) : []).map(({ id, name, at }) => ({
    value: id,
    label: `${name} at ${tileText(at)}`,
  }));

export const openChest = defineCommand({
  label: 'Opening a chest',
  args: {
    chest: arg.choiceFrom('Chest', chestChoices, { tucked: 'rare' }),
    by: arg.optional(arg.creature('Opened by', { blank: 'the nearest hero' })),
  },
  decide(ctx, command): void {
    const visit = visitOf(ctx.state);
    const chest =
      chestsOf(visit.level).find(({ id }) => id === command.chest) ?? refuse('Nothing there holds any loot.');
    const what = `the ${chest.name.toLowerCase()}`;
    if (isLooted(ctx.state, chest)) refuse(`The party has emptied ${what} already.`);
    const who = command.by === undefined ? 'The party' : ctx.creature(command.by).name;
    ctx.name(`${who} opens ${what}`);
    const opens = openRigged(ctx, chest.id, command.by);
    ctx.tell({
      text: opens ? `${who} opens ${what}` : `${who} leaves ${what} shut`,
      about: command.by === undefined ? [] : [command.by],
    });
    if (opens) takeFrom(ctx, chest);
  },
});
