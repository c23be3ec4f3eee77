/** Which dialog for adding a dungeon is open: the generator, or the import of a file. */
class NewDungeonState {
  showing: 'generator' | File | null = $state.raw(null);
  picker: { choose(): void } | undefined = $state();

  readonly chooseFile = (): void => this.picker?.choose();
  readonly generate = (): void => void (this.showing = 'generator');
  readonly close = (): void => void (this.showing = null);
}

export const newDungeon = new NewDungeonState();
