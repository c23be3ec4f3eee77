import { refuse } from '../refusal';
import { namesOf } from '../text';
import type { CommandOf } from './commands';
import { specimenOf } from './foe-sheet';
import type { Foe } from './foes';
import { setHp, settleLife } from './health';
import { findRoomFor } from './placing';
import { carriedHp } from './roster';
import type { Ruling } from './ruling';
import type { Creature, PlayState } from './state';
import { maxHpOf } from './traits';

export const copiesOf = ({ creatures }: PlayState, { id }: Foe): Creature[] =>
  creatures.filter(({ origin }) => origin === id);

export const updateCommandFor = (foes: readonly Foe[], targets: string[]): CommandOf<'update'> => ({
  type: 'update',
  targets,
  foes: foes.map(({ id, name, traits, abilities }) => ({ id, name, traits, abilities })),
});

/** Gives creatures the sheet that their foe has now. Their names, wounds, conditions and spent abilities stay. */
export function updateCopies<Sheet>(ruling: Ruling<Sheet>, command: CommandOf<'update'>): void {
  const named = ruling.targets(command.targets);
  const copies = named.flatMap((creature) =>
    command.foes.filter(({ id }) => id === creature.origin).map((foe) => ({ creature, foe })),
  );
  if (copies.length === 0) refuse(`${namesOf(named)} did not come from the bestiary.`);
  const targets = copies.map(({ creature }) => creature);
  ruling.announce(`Update ${namesOf(targets)} from the bestiary`, targets);
  for (const { creature, foe } of copies) {
    const specimen = specimenOf(ruling.system, foe);
    const { sheet, hitDice = null, icon, picture, size } = specimen;
    const sameDice = hitDice === (creature.hitDice ?? null);
    // What was rolled for it stands for as long as the dice are the same.
    const givenHp = hitDice && sameDice ? creature.givenHp : specimen.givenHp;
    const maxHp = maxHpOf(ruling.system, creature.name, sheet, givenHp);
    const hp = carriedHp(ruling.system, creature, sheet, maxHp);
    ruling.emit({
      type: 'creatureChanged',
      creature: creature.id,
      changes: { sheet, givenHp, maxHp, icon, picture, size, ...(!sameDice && { hitDice }) },
    });
    if (size > creature.size) findRoomFor(ruling, creature.id, creature.at ?? undefined);
    setHp(ruling, creature, hp, null);
    if (hp !== creature.hp) settleLife(ruling, creature.id);
  }
}
