<script lang="ts">
  import { untrack } from 'svelte';
  import { gainCommand, gearIn } from '#shared/prep/gear';
  import { wareCalled } from '#shared/search/wares';
  import { getPrep, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import { filledIn } from '../../widgets/forms';
  import BuyForm from '../../widgets/shop/BuyForm.svelte';

  /** The parent recreates this form for each hero, so the draft's id is read once. */
  const { hero, hasGear }: { hero: string; hasGear: boolean } = $props();
  const session = getSession();
  const prep = getPrep();
  const form = $state({ name: '', count: '', note: '' });
  const draft = new FormDraft(`new item ${untrack(() => hero)}`, form);
  let isBuying = $state(false);
  let problem: string | null = $state(null);

  function add(event: SubmitEvent): void {
    event.preventDefault();
    problem = session.send(gainCommand(prep.campaign, [hero], filledIn(form)));
    if (problem === null) draft.clear();
  }
</script>

<form class="row" onsubmit={add} oninput={() => (problem = null)}>
  <input
    class="many rigid"
    bind:value={form.count}
    aria-label="How many"
    placeholder="1"
    autocomplete="off"
  />
  <input
    bind:value={form.name}
    list="gear"
    aria-label="Item"
    placeholder={hasGear ? 'Rope, or gear by name' : 'Rope'}
  />
  <input bind:value={form.note} aria-label="Note on the item" placeholder="a note" autocomplete="off" />
  <Button type="submit" keys="Enter">Add</Button>
  <Button disabled={!form.name.trim()} aria-pressed={isBuying} onclick={() => (isBuying = !isBuying)}>
    Buy…
  </Button>
</form>
{#if isBuying && form.name.trim()}
  <BuyForm
    ware={wareCalled(prep.campaign, form.name.trim())}
    buyer={hero}
    count={form.count}
    ondone={() => ((isBuying = false), draft.clear())}
  />
{/if}
<datalist id="gear">
  {#each gearIn(prep.campaign) as { raw }, place (place)}<option value={raw.name}></option>{/each}
</datalist>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  form {
    gap: 6px;
    margin-block: 8px 4px;
  }
  .many {
    width: 76px;
    text-align: center;
  }
  form :global(button) {
    flex: none;
  }
</style>
