<script lang="ts">
  import type { Step } from '#shared/engine/step';
  import { gistOf, headlineOf } from '#shared/history/outcome';
  import { counted } from '#shared/util/text';
  import { getReview, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import UpholdForm from './UpholdForm.svelte';

  const FEW = 4;
  const MORE = 20;

  const session = getSession();
  const review = getReview();
  let most = $state(FEW);
  const earlier = $derived(session.contests.length - most);
  let upholding: Step | null = $state.raw(null);
</script>

{#if session.contests.length > 0}
  <section class="small" aria-label="Open contests">
    <h2 class="caption row accent"><Icon name="flag" size="13" />Contested, to settle</h2>
    <ul>
      {#each session.contests.slice(-most).reverse() as { entry: { step, index }, dispute } (step.id)}
        <li class="card stack">
          <button class="moment stack" title="Show this moment" onclick={() => review.replay.seek(index + 1)}>
            <strong class="breaks bold">{headlineOf(step)}</strong>
            <span class="muted clipped">{dispute.why || gistOf(step)}</span>
          </button>
          {#if upholding === step}
            <UpholdForm {step} {index} tags={dispute.tags} onclose={() => (upholding = null)} />
          {:else}
            <div class="row tools">
              <Button look="quiet" onclick={() => review.toggleContest(index)}>Withdraw</Button>
              <Button onclick={() => (upholding = step)}>Uphold</Button>
              <Button onclick={() => review.amend(index)}>Amend</Button>
            </div>
          {/if}
        </li>
      {/each}
    </ul>
    {#if earlier > 0}
      <Button look="quiet" onclick={() => (most += MORE)}>{counted(earlier, 'earlier contest')}…</Button>
    {/if}
  </section>
{/if}

<style>
  section {
    padding: 12px 10px 0;
  }
  h2 {
    gap: 5px;
    padding-left: 4px;
  }
  li {
    gap: 4px;
    margin-top: 5px;
    padding: 6px 8px;
  }
  .moment:hover strong {
    color: var(--accent);
  }
  /* The form for upholding has such a row too. */
  li :global(.tools) {
    justify-content: end;
    gap: 4px;
  }
  li :global(.tools button) {
    height: 25px;
  }
</style>
