<!-- A test by the sample creature, with its exact odds. A throw of it reaches no log. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RawFields } from '#shared/forms/values';
  import type { LogEntry } from '#shared/model/log-entry';
  import { succeeds } from '#shared/model/outcome';
  import type { SampleTable } from '#shared/prep/game/sample-table';
  import { testFieldsOf, testOdds, throwTest, type TestKind } from '#shared/prep/game/test-roll';
  import { attempt } from '#shared/util/refusal';
  import { percent } from '#shared/util/text';
  import { freshDice } from '../../state/roller';
  import Button from '../../ui/Button.svelte';
  import type { Tried } from '../../ui/picked-file.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Breakdown from '../../widgets/Breakdown.svelte';
  import FieldSlot from '../../widgets/FieldSlot.svelte';

  /** `target` is the form for whoever an attack is aimed at. */
  const { table, target }: { table: SampleTable; target: Snippet } = $props();
  let kind: TestKind = $state('attack');
  let form: RawFields = $state.raw({});

  const fields = $derived(testFieldsOf(table, kind));
  const odds = $derived(attempt(() => testOdds(table, kind, form)));
  /** A throw goes away with the odds that it was made under. */
  let thrown: Tried<LogEntry[]> | undefined = $derived((void odds, undefined));
</script>

<header>
  <h3 class="caption">Test roll</h3>
  <div class="row">
    <div class="grow">
      <Tabs
        label="Kind of test"
        tabs={{ attack: 'Attack', check: 'Check', save: 'Save' }}
        bind:value={kind}
      />
    </div>
    <Button
      title="Nothing goes in the log"
      onclick={() => (thrown = attempt(() => throwTest(table, kind, form, freshDice)))}
    >
      Throw it
    </Button>
  </div>
</header>
<div class="options" style:--columns={fields.length === 3 ? 3 : 2}>
  {#each fields as field (field.key)}
    <FieldSlot {field} {form} onedit={(key, text) => (form = { ...form, [key]: text })} />
  {/each}
</div>
{#if kind === 'attack'}{@render target()}{/if}
<div class="small" role="group" aria-label="Odds">
  {#if odds.kind === 'refusal'}<p class="problem">{odds.reason}</p>
  {:else}
    {const { summary, outcomes, meanHarm } = $derived(odds.value)}
    <p class="bold breaks">{summary}</p>
    {#each outcomes ?? [] as { outcome, name, chance } (outcome)}
      <p class="outcome">
        <span class="breaks">{name}</span>
        <span class="track">
          <span class={{ good: succeeds(outcome) }} style:width="{chance * 100}%"></span>
        </span>
        <span>{percent(chance)}</span>
      </p>
    {:else}<p class="muted">
        These dice can fall in too many ways for exact odds. They can still be thrown.
      </p>{/each}
    {#if meanHarm !== null}<p class="muted">A hit deals {meanHarm.toFixed(1)} on average.</p>{/if}
  {/if}
</div>
<div role="status" aria-label="The throw" class="small">
  {#if thrown?.kind === 'refusal'}<p class="problem">{thrown.reason}</p>
  {:else if thrown}
    {#key thrown}
      <div class="card" {@attach (card) => void card.scrollIntoView({ block: 'nearest' })}>
        {#each thrown.value as { text, verdict, breakdown }, place (place)}
          <p class="row">
            <strong class="grow bold breaks">{text}</strong>{#if verdict}<span class="chip accent">
                {verdict}
              </span>{/if}
          </p>
          {#if breakdown}<Breakdown {breakdown} />{/if}
        {/each}
      </div>
    {/key}
  {/if}
</div>

<style>
  header {
    position: sticky;
    top: 0;
    padding-block: 10px 2px;
    background: var(--panel);
  }
  .options {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 4px 8px;
  }
  .outcome {
    display: grid;
    grid-template-columns: 110px 1fr 48px;
    align-items: center;
    gap: 8px;
    padding-block: 1px;
  }
  .outcome > :last-child {
    text-align: right;
  }
  .track {
    height: 7px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }
  .track span {
    display: block;
    height: 100%;
    background: var(--foes);
  }
  .track .good {
    background: var(--good);
  }
  .card p:not(:first-child) {
    margin-top: 6px;
  }
  .card {
    padding: 8px 10px;
  }
</style>
