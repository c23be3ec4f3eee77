<script lang="ts">
  /** A hidden file chooser. It forgets its file at once, so that the same one can be chosen again. */
  const { label, accept, onfile }: { label: string; accept?: string; onfile: (file: File) => void } =
    $props();
  let input: HTMLInputElement;

  export const choose = (): void => input.click();

  function onchange(): void {
    const [file] = input.files ?? [];
    input.value = '';
    if (file) onfile(file);
  }
</script>

<input bind:this={input} type="file" hidden {accept} aria-label={label} {onchange} />
