<!-- Fills the draft from a starting point or a file, and saves it as a file. -->
<script lang="ts">
  import { checkGameSize, GAME_EXTENSIONS } from '#shared/formats/game-label';
  import { asRefused, refuse } from '#shared/util/refusal';
  import { getNotices, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import FileInput from '../../ui/FileInput.svelte';
  import { menus } from '../../ui/menu.svelte';
  import { bytesOfPicked } from '../../ui/picked-file.svelte';
  import { getEditor } from './editor.svelte';

  const session = getSession();
  const notices = getNotices();
  const editor = getEditor();
  let picker: FileInput | undefined = $state();

  const gameFile = (): Promise<typeof import('#shared/formats/game-file')> =>
    import('#shared/formats/game-file');

  const chooseStart = (button: HTMLElement): void =>
    menus.openBy(button, {
      title: 'Start from',
      about: 'This fills the forms. Play changes only when you apply them.',
      groups: [
        editor.definable.starters.map(({ key, name, summary, definition }) => ({
          label: name,
          help: summary,
          run: () => editor.fill(`“${name}”`, definition, key),
        })),
        [{ label: 'Nothing', help: 'No stats, and every default.', run: () => editor.fill('nothing', {}) }],
      ],
    });

  async function importFile(file: File): Promise<void> {
    try {
      checkGameSize(file.size);
      const { openGameFile } = await gameFile();
      editor.fill(file.name, await openGameFile(await bytesOfPicked(file), { keepsProblems: true }));
    } catch (error) {
      notices.say(`${file.name} was not imported. ${asRefused(error).reason}`);
    }
  }

  async function exportFile(): Promise<void> {
    const { definition, problems, changed } = editor;
    try {
      if (problems.length > 0) refuse('Mend the problems in the forms first.');
      const { name } = definition.about;
      const saved = await window.retcon.saveFile('game', name, (await gameFile()).gameFileOf(definition));
      if (saved?.problem) refuse(saved.problem);
      if (saved)
        notices.say(
          `Saved ${name}${changed.length > 0 ? ', with the changes that are not applied yet' : ''}.`,
        );
    } catch (error) {
      notices.say(`Nothing was saved. ${asRefused(error).reason}`);
    }
  }
</script>

<div class="row">
  <Button
    disabled={session.isPast}
    aria-haspopup="menu"
    onclick={(event) => chooseStart(event.currentTarget)}
  >
    Start from…
  </Button>
  <Button
    once
    look="quiet"
    disabled={session.isPast}
    title="Fill the forms from a game’s file"
    onclick={() => picker?.choose()}
  >
    Import
  </Button>
  <Button
    once
    look="quiet"
    title="Save the game as one file, for another campaign or DM"
    onclick={exportFile}
  >
    Export
  </Button>
</div>
<FileInput bind:this={picker} label="A game’s file" accept={GAME_EXTENSIONS} onfile={importFile} />

<style>
  div {
    gap: 2px;
  }
</style>
