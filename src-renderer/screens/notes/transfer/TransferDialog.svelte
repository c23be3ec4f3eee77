<script lang="ts">
  import { isStored } from '#shared/formats/notebook/plan';
  import { counted } from '#shared/util/text';
  import Button from '../../../ui/Button.svelte';
  import { autofocus } from '../../../ui/keys';
  import Overlay from '../../../ui/Overlay.svelte';
  import Group from './Group.svelte';
  import ImportPreview from './ImportPreview.svelte';
  import type { Stage, Transfer } from './transfer.svelte';

  const { transfer, stage }: { transfer: Transfer; stage: Stage } = $props();
  const title = $derived(
    stage.kind === 'preview'
      ? `Import ${stage.notebook.name || 'notes'}`
      : stage.kind === 'exported'
        ? `Exported to ${stage.folder}`
        : stage.title,
  );
  const canImport = $derived(stage.kind === 'preview' && stage.plan.items.some(isStored));
</script>

<Overlay label="Import or export notes" width={680}>
  <h2 class="breaks">{title}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long list scrolls, and must do so by keyboard too) -->
  <div class="body breaks scrolls" role="group" aria-label={title} tabindex="0">
    {#if stage.kind === 'working'}
      <label>{stage.doing}… <progress value={stage.done}></progress></label>
    {:else if stage.kind === 'refused'}
      <p class="problem" role="alert">{stage.reason}</p>
    {:else if stage.kind === 'preview'}
      <ImportPreview preview={stage} />
    {:else}
      <p role="status">
        {counted(stage.written, 'file is', 'files are')} up to date. Obsidian can open the folder as a vault.
        {#if stage.removed > 0}
          Of an earlier export, {counted(stage.removed, 'file was', 'files were')} removed, as the notebook no longer
          has anything under that name.
        {/if}
      </p>
      <Group
        title="Left as they were"
        help="Retcon did not write these files, or they were edited since. To keep those edits, import the folder before you replace them."
        lines={stage.foreign.map((name) => ({ name }))}
        open
      />
      <Group
        title="Not written"
        lines={stage.failed.map(({ path, reason }) => ({ name: path, detail: reason }))}
        open
      />
    {/if}
  </div>
  <footer class="row">
    <span class="muted grow small">
      {#if canImport}An import deletes nothing, and one Undo takes it back.
      {:else if stage.kind === 'preview'}There is nothing to import.{/if}
    </span>
    {#if stage.kind === 'exported' && stage.foreign.length > 0}
      <Button once onclick={() => transfer.export(true)}>
        Replace {counted(stage.foreign.length, 'file')}
      </Button>
    {/if}
    <Button keys="Escape" onclick={() => transfer.close()} {@attach autofocus}>
      {stage.kind === 'working' || canImport ? 'Cancel' : 'Close'}
    </Button>
    {#if stage.kind === 'preview' && canImport}
      <Button look="primary" onclick={() => transfer.confirm(stage)} {@attach autofocus}>Import</Button>
    {/if}
  </footer>
</Overlay>

<style>
  h2,
  footer {
    padding: 16px;
  }
  .body {
    display: grid;
    gap: 6px;
    padding: 0 16px;
    outline-offset: -2px;
  }
  .problem {
    font-size: inherit;
  }
  progress {
    display: block;
    width: 100%;
  }
</style>
