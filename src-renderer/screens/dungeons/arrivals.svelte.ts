/** Which way of coming by a dungeon has its dialog open. */
class Intake {
  showing: 'generator' | File | null = $state.raw(null);
  picker: { choose(): void } | undefined = $state();

  readonly chooseFile = (): void => this.picker?.choose();
  readonly generate = (): void => void (this.showing = 'generator');
  readonly close = (): void => void (this.showing = null);
}

export const intake = new Intake();
