<script lang="ts">
  import { onDestroy } from 'svelte';
  import { getNotices } from '../../state/contexts';
  import { getWorkbench } from '../../state/workbench.svelte';
  import FileInput from '../../ui/FileInput.svelte';
  import ReceiveDialog from '../../widgets/sharing/ReceiveDialog.svelte';
  import { isRetconFile } from '../../widgets/sharing/receiving.svelte';
  import AdventureDialog from './adventure/AdventureDialog.svelte';
  import GenerateDialog from './GenerateDialog.svelte';
  import ImportDialog from './ImportDialog.svelte';
  import { newDungeon } from './new-dungeon.svelte';

  const notices = getNotices();
  const bench = getWorkbench();
  let isOver = $state(false);

  function ondragover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    isOver = true;
  }

  function ondrop(event: DragEvent): void {
    isOver = false;
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    newDungeon.open(file);
    // Close the editor, since an import can be undone only from the list of dungeons.
    if (isRetconFile(file)) bench.opened = null;
    if (others.length > 0) notices.say(`Maps are imported one at a time. This is ${file.name}.`);
  }

  onDestroy(newDungeon.close);
</script>

<svelte:window
  {ondragover}
  {ondrop}
  ondragleave={({ relatedTarget }) => (isOver &&= relatedTarget !== null)}
/>

<FileInput bind:this={newDungeon.picker} label="Map file" onfile={newDungeon.open} />
{#if newDungeon.adventure}
  {#key newDungeon.adventure}<AdventureDialog
      source={newDungeon.adventure}
      onclose={newDungeon.close}
    />{/key}
{:else if newDungeon.showing === 'generator'}
  <GenerateDialog onclose={newDungeon.close} />
{:else if newDungeon.showing && isRetconFile(newDungeon.showing)}
  {#key newDungeon.showing}<ReceiveDialog
      kind="dungeon"
      file={newDungeon.showing}
      onclose={newDungeon.close}
    />{/key}
{:else if newDungeon.showing}
  {#key newDungeon.showing}<ImportDialog file={newDungeon.showing} onclose={newDungeon.close} />{/key}
{/if}
{#if isOver}<p class="drop">Drop a map or an adventure to import it</p>{/if}

<style>
  .drop {
    position: fixed;
    inset: 12px;
    z-index: 20;
    display: grid;
    place-content: center;
    border: 2px dashed var(--accent);
    border-radius: 14px;
    background: color-mix(in srgb, var(--ground) 85%, transparent);
    font: 500 26px var(--title);
    pointer-events: none;
  }
</style>
