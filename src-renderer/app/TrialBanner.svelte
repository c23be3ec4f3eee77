<script lang="ts">
  import { DISCARD_KEY, getTrials } from '../state/trials.svelte';
  import Button from '../ui/Button.svelte';

  const trials = getTrials();
</script>

{#if trials.current}
  <section class="row rigid" aria-label="A copy of the game">
    <strong class="clipped bold">{trials.current.title}</strong>
    <p class="grow clipped">This is a copy. Nothing here is saved, and your campaign is as you left it.</p>
    <Button keys={DISCARD_KEY} onclick={() => trials.discard()}>Throw it away</Button>
  </section>
{/if}

<style>
  section {
    gap: 12px;
    height: 38px;
    padding: 0 16px;
    border-bottom: 1px solid var(--accent);
    background: repeating-linear-gradient(
      -45deg,
      color-mix(in srgb, var(--accent-fill) 20%, var(--ground)) 0 12px,
      color-mix(in srgb, var(--accent-fill) 13%, var(--ground)) 12px 24px
    );
  }
  strong {
    max-width: 40%;
  }
  section :global(button) {
    flex: none;
    height: 28px;
  }
</style>
