<!-- The folders. A note or a folder that is dropped on one moves into it, and one dropped on the heading moves out. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { deleteFolder, folderName, moveFolder, parentFolder } from '#shared/prep/note-folders';
  import { foldersOf, pathsDownTo, type Counted } from '#shared/prep/note-index';
  import { moveNote } from '#shared/prep/notes';
  import { counted } from '#shared/util/text';
  import { getNotices, getPrep } from '../../state/contexts';
  import Icon from '../../ui/Icon.svelte';
  import { menus, type Menu } from '../../ui/menu.svelte';
  import ContentsEntry from './ContentsEntry.svelte';
  import type { FolderTask } from './note-actions';
  import type { Notebook } from './notebook.svelte';

  const { notebook, onfolder }: { notebook: Notebook; onfolder: (task: FolderTask) => void } = $props();
  const prep = getPrep();
  const notices = getNotices();
  let dropTarget: string | null = $state(null);

  const folders = $derived(foldersOf(notebook.settled.campaign));
  const parents = $derived(new Set(folders.map(({ name }) => parentFolder(name))));
  const visible = $derived(
    folders.filter(({ name }) =>
      pathsDownTo(parentFolder(name)).every((path) => notebook.unfolded.has(path)),
    ),
  );

  // The listed folder is kept in sight, and is let go once it has gone, as by an undo.
  $effect(() => {
    if (!('folder' in notebook.filter)) return;
    const { folder } = notebook.filter;
    if (!folders.some(({ name }) => name === folder)) notebook.listEverything();
    else untrack(() => pathsDownTo(folder).forEach((path) => notebook.unfolded.add(path)));
  });

  const moveInto = (into: string, folder: string): void =>
    notices.say(prep.change((campaign) => notebook.followFolder(folder, moveFolder(campaign, folder, into))));

  function drop(into: string): void {
    const { dragged } = notebook;
    dropTarget = notebook.dragged = null;
    if (!dragged) return;
    if ('folder' in dragged) moveInto(into, dragged.folder);
    else notices.say(prep.change((campaign) => moveNote(campaign, dragged.note, into)));
  }

  const takesDrops = (path: string): HTMLAttributes<HTMLElement> => ({
    ondragover: (event) => void (notebook.dragged && (event.preventDefault(), (dropTarget = path))),
    ondragleave: () => (dropTarget = null),
    ondrop: () => drop(path),
  });

  const menuOf = ({ name: folder, count }: Counted): Menu => ({
    title: folderName(folder),
    groups: [
      [
        { label: 'A new note here', run: () => notices.say(notebook.start({ folder })) },
        { label: 'A new folder inside…', run: () => onfolder({ inside: folder }) },
        { label: 'Rename…', run: () => onfolder({ renamed: folder }) },
        folder.includes('/') && { label: 'Move to the top', run: () => moveInto('', folder) },
      ],
      [
        {
          label: `Delete it and its ${counted(count, 'note')}`,
          run: () => notices.say(prep.change((campaign) => deleteFolder(campaign, folder))),
        },
      ],
    ],
  });
</script>

<header class={['row', { target: dropTarget === '' }]} {...takesDrops('')}>
  <h2 class="caption grow">{notebook.dragged ? 'Out of any folder' : 'Folders'}</h2>
  <button
    class="muted mark"
    aria-label="New folder"
    title="New folder"
    onclick={() => onfolder({ inside: '' })}
  >
    +
  </button>
</header>
<ul>
  {#each visible as each (each.name)}
    {const folder = $derived(each.name)}
    {const isOpen = $derived(notebook.unfolded.has(folder))}
    <li
      class={['row', { target: dropTarget === folder }]}
      style:--depth={pathsDownTo(folder).length - 1}
      {...takesDrops(folder)}
    >
      {#if parents.has(folder)}
        <button
          class="muted mark fold"
          aria-label="The folders in {folderName(folder)}"
          aria-expanded={isOpen}
          onclick={() => notebook.unfolded.delete(folder) || notebook.unfolded.add(folder)}
        ></button>
      {:else}<span class="muted mark"><Icon name="notes-folder" size="14" /></span>{/if}
      <ContentsEntry
        name={folderName(folder)}
        count={each.count}
        title={folder}
        current={notebook.isFilteredBy({ folder })}
        draggable="true"
        onclick={() => (notebook.filter = { folder })}
        oncontextmenu={(event) => menus.openAt(event, menuOf(each))}
        ondragstart={() => (notebook.dragged = { folder })}
        ondragend={() => (notebook.dragged = null)}
      />
      <button
        class="muted mark more"
        aria-label="More for {folderName(folder)}"
        aria-haspopup="menu"
        onclick={({ currentTarget }) => menus.openBy(currentTarget, menuOf(each))}
      >
        …
      </button>
    </li>
  {:else}<li class="muted smaller none">Click + to make one, and drag notes onto it.</li>{/each}
</ul>

<style>
  header {
    margin-top: 8px;
    padding-left: 8px;
  }
  li {
    position: relative;
    gap: 0;
    padding-left: calc(2px + min(var(--depth), 6) * 12px);
  }
  .none {
    padding-inline: 8px;
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: 6px;
  }
  button.mark:hover {
    background: var(--line);
    color: var(--text);
  }
  .fold::before {
    content: '';
    width: 6px;
    height: 6px;
    border: solid;
    border-width: 0 1.5px 1.5px 0;
    rotate: -45deg;
  }
  .fold[aria-expanded='true']::before {
    rotate: 45deg;
  }
  li:not(:hover, :focus-within) .more {
    display: none;
  }
  .target {
    border-radius: 6px;
    outline: 1.5px dashed var(--accent);
    outline-offset: -1px;
  }
</style>
