<!-- Import and Export, and the taking of a folder, a zip or Markdown files that are dropped on the window. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { isMarkdown } from '#shared/formats/notebook/listing';
  import { isZip } from '#shared/formats/notebook/zip';
  import Button from '../../../ui/Button.svelte';
  import { menus } from '../../../ui/menu.svelte';
  import type { Transfer } from './transfer.svelte';

  const { transfer }: { transfer: Transfer } = $props();
  let input: HTMLInputElement;

  export function openMenu(button: HTMLElement): void {
    const entries = [
      {
        label: 'A folder of Markdown…',
        help: 'Such as an Obsidian vault',
        run: () => transfer.chooseFolder(),
      },
      { label: 'Markdown files or a zip…', run: () => input.click() },
    ];
    menus.openBy(button, { title: 'Import', groups: [entries] });
  }

  function onchange(): void {
    const files = [...(input.files ?? [])];
    input.value = '';
    if (files.length > 0) transfer.takeFiles(files);
  }

  /** Pictures alone are left to the editor. */
  function ondropcapture(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    const items = [...(event.dataTransfer?.items ?? [])];
    const folder = items.find((item) => item.webkitGetAsEntry()?.isDirectory)?.getAsFile();
    if (!folder && !files.some(({ name }) => isMarkdown(name) || isZip(name))) return;
    event.preventDefault();
    event.stopPropagation();
    if (folder) transfer.takeFolder(folder, files.length - 1);
    else transfer.takeFiles(files);
  }

  onDestroy(() => transfer.close());
</script>

<svelte:window
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  {ondropcapture}
/>

<div class="row">
  <Button aria-haspopup="menu" onclick={({ currentTarget }) => openMenu(currentTarget)}>Import…</Button>
  <Button onclick={() => transfer.export()}>Export…</Button>
</div>
<input
  bind:this={input}
  type="file"
  hidden
  multiple
  accept=".md,.markdown,.zip,.png,.jpg,.jpeg,.webp"
  aria-label="Notes to import"
  {onchange}
/>

<style>
  .row {
    gap: 6px;
  }
  .row > :global(*) {
    flex: 1;
  }
</style>
