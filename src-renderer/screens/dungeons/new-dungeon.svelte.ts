import type { Destination } from '#shared/formats/adventure/plan';

/** With neither a file nor a note, the text is pasted. */
export interface AdventureSource {
  file?: File;
  note?: { title: string; text: string };
  into?: Destination;
}

/** Which dialog for adding a dungeon is open: the generator, the import of a file, or an adventure. */
class NewDungeonState {
  showing: 'generator' | File | null = $state.raw(null);
  adventure: AdventureSource | null = $state.raw(null);
  picker: { choose(): void } | undefined = $state();

  readonly chooseFile = (): void => this.picker?.choose();
  readonly generate = (): void => void (this.showing = 'generator');

  readonly close = (): void => {
    this.showing = null;
    this.adventure = null;
  };

  readonly readAdventure = (source: AdventureSource): void => {
    this.showing = null;
    this.adventure = source;
  };

  readonly open = (file: File): void => {
    this.close();
    if (/\.(?:md|markdown)$/i.test(file.name)) this.adventure = { file };
    else this.showing = file;
  };
}

export const newDungeon = new NewDungeonState();
