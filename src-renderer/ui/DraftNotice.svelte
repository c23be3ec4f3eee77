<script lang="ts">
  import type { AnyFormDraft } from './form-draft.svelte';

  /** Says that a form has opened with what was typed earlier, and offers to empty it. */
  const { draft }: { draft: AnyFormDraft | null | undefined } = $props();
</script>

{#if draft?.isRestored}
  <p class="draft-note accent small">
    This is your draft from earlier.
    <button type="button" onclick={() => draft.discard()}>Discard the draft</button>
  </p>
{:else if draft?.isDiscarded}
  <p class="draft-note accent small">
    The draft is discarded.
    <button type="button" onclick={() => draft.bringBack()}>Bring it back</button>
  </p>
{/if}
