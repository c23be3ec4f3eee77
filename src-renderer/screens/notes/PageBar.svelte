<!-- The bar above a note: Back and Forward, its folder and kind, and the switch between reading and writing. -->
<script lang="ts">
  import { mayHoldRooms } from '#shared/formats/adventure/labels';
  import { ADVENTURE_ADDRESS } from '#shared/prep/dungeon/dungeons';
  import type { Note } from '#shared/prep/notes';
  import { noteKindName } from '#shared/search/hits';
  import { getFocus } from '../../state/contexts';
  import { autosave } from '../../ui/autosave.svelte';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { withKey } from '../../ui/keys';
  import { menus } from '../../ui/menu.svelte';
  import { PAGE_KEYS, type NoteActions } from './note-actions';
  import type { Notebook } from './notebook.svelte';

  interface Props {
    notebook: Notebook;
    note: Note;
    actions: NoteActions;
    writing: boolean;
    onwrite: () => void;
    onread: () => void;
  }

  const { notebook, note, actions, writing, onwrite, onread }: Props = $props();
  const { pin, remove } = $derived(actions);
  const focus = getFocus();
  const hasRooms = $derived(mayHoldRooms(note.text));

  function fillKey(): void {
    autosave.finish();
    focus.goTo('dungeons', ADVENTURE_ADDRESS + note.id);
  }
</script>

{#snippet arrow(by: 1 | -1, label: string, keys: string)}
  <Button
    look="quiet"
    aria-label={label}
    title={label}
    {keys}
    disabled={!notebook.canGo(by)}
    onclick={() => notebook.go(by)}
  >
    {by > 0 ? '›' : '‹'}
  </Button>
{/snippet}

<div class="bar row rigid line-below small">
  <span class="row rigid arrows">
    {@render arrow(-1, 'Back', PAGE_KEYS.back)}
    {@render arrow(1, 'Forward', PAGE_KEYS.forward)}
  </span>
  <Button
    look="quiet"
    title="Move it to another folder"
    aria-haspopup="menu"
    onclick={({ currentTarget }) => menus.openBy(currentTarget, actions.folders())}
  >
    {note.folder?.replaceAll('/', ' › ') ?? 'No folder'} ▾
  </Button>
  <span class="grow kind">
    {#if !note.about}
      <Button
        look="quiet"
        title="Change its kind"
        aria-haspopup="menu"
        onclick={({ currentTarget }) => menus.openBy(currentTarget, actions.kinds())}
      >
        {noteKindName(note)} ▾
      </Button>
    {/if}
  </span>
  {#if hasRooms}
    <Button
      look="quiet"
      title="Fill a dungeon’s key from this note’s numbered headings, after a preview"
      onclick={fillKey}
    >
      Fill a key
    </Button>
  {/if}
  <div class="row rigid switch" role="group" aria-label="Reading or writing">
    <button
      aria-pressed={!writing}
      title={withKey('Links and dice can be clicked', PAGE_KEYS.read)}
      onclick={onread}
    >
      Read
    </button>
    <button
      aria-pressed={writing}
      title={withKey('Edit its text and properties', PAGE_KEYS.write)}
      onclick={onwrite}
    >
      Write
    </button>
  </div>
  <IconButton
    icon="notes-pinned"
    label="Pin to the Table"
    title={pin.label}
    keys={pin.keys}
    aria-pressed={note.pinned ?? false}
    onclick={() => pin.run()}
  />
  <IconButton
    icon="screen-deleted"
    label="Delete"
    title="Delete. {remove.help}"
    disabled={remove.disabled}
    onclick={() => remove.run()}
  />
</div>

<style>
  .bar {
    gap: 4px;
    height: 44px;
    padding-inline: 12px 16px;
  }
  .arrows {
    gap: 0;
    font-size: 20px;
  }
  .kind {
    min-width: fit-content;
  }
  .switch {
    gap: 0;
    margin-right: 8px;
    padding: 2px;
    border: 1px solid var(--edge);
    border-radius: 8px;
  }
  .switch button {
    height: 24px;
    padding-inline: 12px;
    border-radius: 5px;
    color: var(--muted);
  }
  .switch [aria-pressed='true'] {
    background: var(--accent-fill);
    color: var(--on-accent);
    font-weight: 600;
  }
</style>
