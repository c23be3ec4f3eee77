<!-- The notebook's kinds, folders and tags. Each narrows the list. -->
<script lang="ts">
  import { tagsInUse } from '#shared/prep/note-index';
  import { countOfGroup, NOTE_GROUPS, type NoteGroup } from '#shared/search/note-list';
  import { withCommas } from '#shared/util/text';
  import ContentsEntry from './ContentsEntry.svelte';
  import FolderTree from './FolderTree.svelte';
  import type { FolderTask } from './note-actions';
  import type { Notebook } from './notebook.svelte';

  const FIRST_TAGS = 24;

  const { notebook, onfolder }: { notebook: Notebook; onfolder: (task: FolderTask) => void } = $props();
  let showsAllTags = $state(false);
  const tags = $derived(tagsInUse(notebook.settled.campaign));
</script>

<div class="side-list">
  {#each Object.keys(NOTE_GROUPS) as NoteGroup[] as group (group)}
    <ContentsEntry
      icon="notes-{group}"
      name={NOTE_GROUPS[group]}
      count={countOfGroup(notebook.settled, group, notebook.nightNumbers)}
      current={notebook.isFilteredBy({ group })}
      onclick={() => (notebook.filter = { group })}
    />
  {/each}
  <FolderTree {notebook} {onfolder} />
  <h2 class="caption">Tags</h2>
  <div class="wrap">
    {#each showsAllTags ? tags : tags.slice(0, FIRST_TAGS) as { name: tag, count } (tag)}
      {const isChosen = $derived(notebook.isFilteredBy({ tag }))}
      <button
        class="pressable clipped smaller"
        aria-pressed={isChosen}
        onclick={() => (notebook.filter = isChosen ? { group: 'all' } : { tag })}
      >
        #{tag} <span class={{ muted: !isChosen }}>{withCommas(count)}</span>
      </button>
    {:else}<p class="muted smaller">Type #rumour in a note to tag it.</p>{/each}
    {#if tags.length > FIRST_TAGS && !showsAllTags}
      <button class="text-link smaller" onclick={() => (showsAllTags = true)}>
        All {withCommas(tags.length)} tags
      </button>
    {/if}
  </div>
</div>

<style>
  h2 {
    padding: 14px 8px 6px;
  }
  .wrap {
    gap: 4px;
    padding-inline: 8px;
  }
  button {
    min-height: 24px;
    padding-inline: 7px;
    border-radius: 12px;
  }
</style>
