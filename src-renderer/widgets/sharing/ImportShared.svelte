<script lang="ts">
  import { SHARE_EXTENSION } from '#shared/formats/share-file';
  import type { ShareKind } from '#shared/prep/sharing/bundle';
  import FileInput from '../../ui/FileInput.svelte';
  import ReceiveDialog from './ReceiveDialog.svelte';

  interface Props {
    kind: ShareKind;
    /** Chooses which of the files dropped on the window are imported. */
    takes?: (file: File) => boolean;
    onarrive?: (id: string) => void;
  }

  const { kind, takes = () => true, onarrive }: Props = $props();
  let picker: FileInput | undefined = $state();
  let file: File | undefined = $state.raw();

  export const choose = (): void => picker?.choose();

  function ondrop(event: DragEvent): void {
    const [dropped] = event.dataTransfer?.files ?? [];
    if (!dropped || !takes(dropped)) return;
    event.preventDefault();
    event.stopPropagation();
    file = dropped;
  }

  function onclose(id?: string): void {
    file = undefined;
    if (id) onarrive?.(id);
  }
</script>

<svelte:window
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  ondropcapture={ondrop}
/>

<FileInput
  bind:this={picker}
  label="Shared {kind}"
  accept=".{SHARE_EXTENSION}"
  onfile={(chosen) => (file = chosen)}
/>
{#if file}{#key file}<ReceiveDialog {kind} {file} {onclose} />{/key}{/if}
