<!-- The Notes screen: the notebook's kinds, folders and tags, a list of notes, and the page of one. -->
<script lang="ts">
  import { isStored } from '#shared/formats/notebook/plan';
  import { startExampleNote } from '#shared/prep/example-note';
  import { notesWithImports } from '#shared/prep/note-imports';
  import { notesOf, type Note } from '#shared/prep/notes';
  import { presentNote } from '#shared/search/links';
  import { getFocus, getNotices, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import { bind } from '../../ui/keys';
  import { menus } from '../../ui/menu.svelte';
  import NightButton from '../../widgets/NightButton.svelte';
  import { NEW_NPC_KEY } from '../../widgets/people/npc-maker.svelte';
  import { loadEditor } from '../../widgets/writing/editor-loader.svelte';
  import Contents from './Contents.svelte';
  import FolderDialog from './FolderDialog.svelte';
  import { NEW_KEY, newEntries } from './kinds';
  import { noteActions, PAGE_KEYS, type FolderTask, type NoteActions } from './note-actions';
  import { notebookOf } from './notebook.svelte';
  import NoteList from './NoteList.svelte';
  import NotePage from './NotePage.svelte';
  import NpcDialog from './NpcDialog.svelte';
  import { Transfer } from './transfer/transfer.svelte';
  import TransferButtons from './transfer/TransferButtons.svelte';
  import TransferDialog from './transfer/TransferDialog.svelte';
  import { countsOf } from './transfer/wording';

  const session = getSession();
  const notices = getNotices();
  const focus = getFocus();
  const notebook = notebookOf(session);
  const say = (problem: string | null): void => notices.say(problem);

  let folderTask: FolderTask | null = $state.raw(null);
  let isMakingNpc = $state(false);
  let page: NotePage | undefined = $state();
  let list: NoteList | undefined = $state();
  let transferButtons: TransferButtons | undefined = $state();

  const transfer = new Transfer(session, ({ items, notes: [first] }) => {
    if (first) notebook.reveal(first.id);
    say(`Imported ${countsOf(items.filter(isStored))}.`);
  });

  const onfolder = (task: FolderTask): void => void (folderTask = task);
  const actionsFor = (note: Note): NoteActions => noteActions(note, { session, say, onfolder });
  const start = (): void => say(notebook.start());
  const makeNpc = (): void => void (isMakingNpc = true);
  const addExample = (): void => say(notebook.add(startExampleNote));

  function openNewMenu(button: HTMLElement): void {
    const inside = 'folder' in notebook.filter ? notebook.filter.folder : '';
    const others = [
      { label: 'A folder…', run: () => onfolder({ inside }) },
      { label: 'An example note', help: 'Shows all that a note can hold', run: addExample },
    ];
    menus.openBy(button, { title: 'New', groups: [newEntries(notebook, say), others] });
  }

  function closeDialogs(): void {
    transfer.close();
    folderTask = null;
    isMakingNpc = false;
  }

  void loadEditor();
  $effect(() => () => void (notebook.fresh = null));

  focus.claim({
    undo: notesWithImports,
    reveal: (id) => notebook.reveal(id),
    keys: () =>
      folderTask || isMakingNpc || transfer.stage
        ? [bind('Escape', 'Cancel', closeDialogs)]
        : [
            bind(NEW_KEY, 'A new note', start),
            bind(NEW_NPC_KEY, 'Make up an NPC', makeNpc),
            bind(PAGE_KEYS.write, 'Write in the note', () => page?.write()),
            bind(PAGE_KEYS.read, 'Read the note', () => page?.read()),
            bind(PAGE_KEYS.find, 'Find in notes', () => list?.find()),
            bind('ArrowDown', 'The next note', () => notebook.step(1)),
            bind('ArrowUp', 'The note before', () => notebook.step(-1)),
            bind(PAGE_KEYS.back, 'Back', () => notebook.go(-1)),
            bind(PAGE_KEYS.forward, 'Forward', () => notebook.go(1)),
            bind(PAGE_KEYS.pin, 'Pin the note to the Table, or unpin it', () => {
              if (notebook.shown) actionsFor(notebook.shown).pin.run();
            }),
          ],
  });
</script>

<div class="notebook">
  <nav class="side-column" aria-label="The notebook">
    <div class="row new">
      <Button keys={NEW_KEY} once onclick={start}>New note</Button>
      <Button aria-haspopup="menu" onclick={({ currentTarget }) => openNewMenu(currentTarget)}>New…</Button>
    </div>
    <Contents {notebook} {onfolder} />
    <!-- What concerns the whole notebook. -->
    <div class="foot stack line-above">
      <Button keys={NEW_NPC_KEY} onclick={makeNpc}>Make up an NPC</Button>
      <TransferButtons bind:this={transferButtons} {transfer} />
      <NightButton />
    </div>
  </nav>
  <NoteList
    bind:this={list}
    {notebook}
    onmenu={(event, note) => menus.openAt(event, actionsFor(note).menu(event))}
  />
  {#if notebook.shown}
    {#key notebook.shown.id}
      <!-- A page still reads its note while it closes, when the notebook may show another or none. -->
      {const opened = notebook.shown}
      {const note = $derived(presentNote(session.holdings, notebook.noteWithId(opened.id) ?? opened))}
      <NotePage bind:this={page} {notebook} {note} actions={actionsFor(note)} />
    {/key}
  {:else if notesOf(notebook.settled.campaign).all.length === 0}
    <div class="vacant">
      <h1>Your notebook is empty</h1>
      <p class="muted">
        Keep the adventure here: its people, places, handouts and plans. Type [[ to link to a note, a foe, a
        room or an encounter, and at the Table one click runs it.
      </p>
      <div class="row">
        <Button look="primary" keys={NEW_KEY} once onclick={start}>Write the first note</Button>
        <Button once onclick={addExample}>Show me an example</Button>
        <Button
          aria-haspopup="menu"
          onclick={({ currentTarget }) => transferButtons?.openMenu(currentTarget)}
        >
          Import a vault…
        </Button>
      </div>
    </div>
  {/if}
</div>
{#if folderTask}<FolderDialog {notebook} task={folderTask} onclose={closeDialogs} />{/if}
{#if isMakingNpc}<NpcDialog {notebook} onclose={closeDialogs} />{/if}
{#if transfer.stage}<TransferDialog {transfer} stage={transfer.stage} />{/if}

<style>
  .notebook {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(190px, 17.5vw, 280px) clamp(200px, 19vw, 340px) minmax(0, 1fr);
    height: 100%;
  }
  .new {
    gap: 6px;
    padding: 12px 12px 6px;
  }
  .new > :global(:first-child) {
    flex: 1;
  }
  .foot {
    gap: 6px;
    padding: 10px 12px;
  }
</style>
