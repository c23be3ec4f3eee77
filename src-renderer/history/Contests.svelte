<script lang="ts">
  import { gistOf, headlineOf } from '../../src-shared/history/outcome';
  import type { Step } from '../../src-shared/play/step';
  import { counted } from '../../src-shared/text';
  import { getDesk } from '../table/desk.svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import { Grounds } from './grounds.svelte';
  import GroundsFields from './GroundsFields.svelte';
  import Precedents from './Precedents.svelte';

  const FEW = 4;
  const MORE = 20;

  const { session, review } = getDesk();
  let most = $state(FEW);
  const earlier = $derived(session.contests.length - most);
  let upholding: { step: Step; grounds: Grounds } | null = $state.raw(null);
  let problem: string | null = $state(null);

  function uphold(event: SubmitEvent, step: Step, grounds: Grounds): void {
    event.preventDefault();
    problem = grounds.use((why, tags) => session.contest((docket) => docket.move('uphold', step, why, tags)));
    if (problem === null) upholding = null;
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    const confirming = key === 'Enter' && target instanceof HTMLTextAreaElement;
    if (!upholding || !(confirming || key === 'Escape')) return;
    event.preventDefault();
    if (confirming) target.form?.requestSubmit();
    else upholding = null;
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

{#if session.contests.length > 0}
  <section aria-label="Open contests">
    <h2 class="caption row"><Icon name="flag" size="13" />Contested, to settle</h2>
    <ul>
      {#each session.contests.slice(-most).reverse() as { entry: { step, index }, motion } (step.id)}
        <li class="card">
          <button class="moment" title="Show this moment" onclick={() => review.replay.seek(index + 1)}>
            <strong>{headlineOf(step)}</strong>
            <span class="muted clipped">{motion.why || gistOf(step)}</span>
          </button>
          {#if upholding?.step === step}
            {const { grounds } = $derived(upholding)}
            <form
              onsubmit={(event) => uphold(event, step, grounds)}
              {@attach (form) => form.querySelector('textarea')?.focus()}
            >
              <GroundsFields {grounds} label="Why it stands, for the rulings book" />
              <Precedents topics={grounds.tags} />
              {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
              <div class="row tools">
                <Button keys="Escape" onclick={() => (upholding = null)}>Cancel</Button>
                <Button type="submit" look="primary" keys="Enter">It stands</Button>
              </div>
            </form>
          {:else}
            <div class="row tools">
              <Button look="quiet" onclick={() => review.toggleContest(index)}>Withdraw</Button>
              <Button onclick={() => (upholding = { step, grounds: new Grounds(() => motion.tags) })}>
                Uphold
              </Button>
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
    font-size: 12.5px;
  }
  h2 {
    gap: 5px;
    padding-left: 4px;
    color: var(--accent);
  }
  li,
  form,
  .moment {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  li,
  form {
    gap: 4px;
  }
  li {
    margin-top: 5px;
    padding: 6px 8px;
  }
  strong {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .moment:hover strong {
    color: var(--accent);
  }
  .tools {
    justify-content: end;
    gap: 4px;
  }
  .tools :global(button) {
    height: 25px;
  }
</style>
