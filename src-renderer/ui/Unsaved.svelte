<script lang="ts">
  import type { StoredText } from './stored-text.svelte';

  /** Says why a field's text is only a draft, and offers to go back to what is stored. */
  const { stored, id }: { stored: StoredText; id?: string } = $props();
  // A name is often emptied on the way to a new one.
  const problem = $derived(stored.isTyping && stored.text === '' ? null : stored.problem);
</script>

{#if problem}
  <p class="draft-note problem">
    <span {id} role="alert">{problem}</span>
    {#if stored.isUntried}<button type="button" onclick={() => stored.apply()}>Apply it</button>{/if}
    <button type="button" onclick={() => stored.discard()}>Discard the change</button>
  </p>
{/if}
