import { parseNamed } from '../../../dice/parser';
import {
  D20_DIFFICULTIES,
  d20Scale,
  type DungeonCheck,
  type Hazards,
  type Scale,
} from '../../../rules/system/hazards';
import type { DefinedGame } from '../base/game';
import type { Sheet } from '../base/sheet';
import { difficultiesOf } from './difficulties';
import { checkTestOf } from './tests';

/** The ready traps make attacks only where a bonus to hit means what it does on a d20. Elsewhere they call for saves. */
function scaleOf(game: DefinedGame): Scale {
  const { attack, traps } = game.definition;
  const scale = {
    ...d20Scale('defence', { held: 'restrained', reeling: 'stunned', blinded: 'blinded' }),
    damage: traps,
  };
  if (
    attack.goal === 'over' &&
    attack.opposed === 'no' &&
    game.formulas.namesTarget(attack.against) &&
    game.terms.saves.length === 0
  )
    return scale;
  const save = game.terms.saves[0]?.value;
  const against = { dodge: save ?? 'dodge', body: save ?? 'body', mind: save ?? 'mind' };
  return { ...scale, saves: { dc: difficultiesOf(game), against } };
}

export function hazardsOf(game: DefinedGame): Hazards<Sheet> {
  // Dungeons that were made before a campaign had a definition go by the d20's difficulties, whatever its dice.
  const { check: form, difficulties } = game.definition;
  const isPlainD20 =
    parseNamed(form.roll).names.length === 0 && Object.values(difficulties).every((each) => each === '');
  const check = (name: string): DungeonCheck<Sheet> => ({
    name,
    houseDefault: true,
    get usual() {
      return isPlainD20 ? D20_DIFFICULTIES : difficultiesOf(game);
    },
    test: (subject, difficulty, bonuses) => checkTestOf(game, { subject, bonuses, difficulty }),
  });
  return {
    notice: check('Search check'),
    disarm: check('Disarm check'),
    pick: check('Lock check'),
    bash: check('Strength check'),
    revealsKind: true,
    get scale() {
      return scaleOf(game);
    },
  };
}
