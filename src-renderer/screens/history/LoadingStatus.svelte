<script lang="ts">
  import { getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';

  const session = getSession();
  const { earlier } = session;
</script>

{#if earlier.problem}
  <p class="row" role="alert">
    <span class="grow problem">{earlier.problem}</span>
    <Button onclick={() => earlier.read()}>Try again</Button>
  </p>
{:else if earlier.progress !== null}
  <p class="row muted" role="status">
    Reading earlier nights <progress class="grow" aria-label="Earlier nights" value={earlier.progress}
    ></progress>
  </p>
{:else if session.first > 0 && !earlier.hasMore}
  <p class="muted">
    Shown from step {(session.first + 1).toLocaleString('en')}. The earlier steps are kept, and are in every
    export.
  </p>
{/if}

<style>
  p {
    padding: 4px 12px 8px;
  }
</style>
