<!-- The draft at work: a sample creature's sheet, and a test that it makes. -->
<script lang="ts">
  import type { RawFields } from '#shared/forms/values';
  import { isHero } from '#shared/model/creature';
  import { everyoneIn } from '#shared/model/state';
  import { sampleTable, traitsOf } from '#shared/prep/game/sample-table';
  import { attempt } from '#shared/util/refusal';
  import { getSession } from '../../state/contexts';
  import { getEditor } from './editor.svelte';
  import SampleSheet from './SampleSheet.svelte';
  import SampleStats from './SampleStats.svelte';
  import TestRoll from './TestRoll.svelte';

  const session = getSession();
  const editor = getEditor();
  let heroId = $state('');
  let typed: RawFields = $state.raw({});
  let foe: RawFields = $state.raw({});

  const heroes = $derived(everyoneIn(session.state).filter(isHero));
  const model = $derived(heroes.find(({ id }) => id === heroId));
  const hero = $derived({ ...(model && traitsOf(editor.system, editor.definition, model)), ...typed });
  const table = $derived(
    attempt(() =>
      sampleTable(editor.definable, editor.definition, { name: model?.name ?? 'Hero', hero, foe }),
    ),
  );
</script>

{#snippet target()}
  <SampleStats
    title="The target’s stats"
    form={foe}
    onedit={(key, text) => (foe = { ...foe, [key]: text })}
  />
{/snippet}

<div class="side-column">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section class="sheet stack scrolls" aria-label="Live sheet" tabindex="0">
    <div class="row">
      <h3 class="caption grow">Live sheet</h3>
      {#if heroes.length > 0}
        <select aria-label="Whose sheet" bind:value={heroId} onchange={() => (typed = {})}>
          <option value="">A new hero</option>
          {#each heroes as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      {/if}
    </div>
    {#if table.kind === 'value'}<SampleSheet table={table.value} />{:else}<p class="problem">
        {table.reason}
      </p>{/if}
    <SampleStats
      title="Try other stats"
      form={hero}
      onedit={(key, text) => (typed = { ...typed, [key]: text })}
    />
  </section>
  <section class="test stack scrolls line-above" aria-label="Test roll">
    {#if table.kind === 'value'}<TestRoll table={table.value} {target} />
    {:else}<p class="waiting muted small">A test roll needs a sheet to roll with.</p>{/if}
  </section>
</div>

<style>
  .side-column {
    border-left: 1px solid var(--line);
  }
  section {
    align-content: start;
    padding: 10px 14px;
    outline-offset: -2px;
  }
  .sheet {
    flex: none;
    gap: 4px;
    max-height: 46%;
  }
  .test {
    flex: 1;
    padding-top: 0;
    scroll-padding-block: 66px 10px;
    gap: 6px;
  }
  .waiting {
    margin-top: 10px;
  }
  select {
    width: 160px;
  }
</style>
