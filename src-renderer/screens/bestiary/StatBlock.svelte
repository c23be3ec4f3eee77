<script lang="ts">
  import { uniq, upperFirst } from 'es-toolkit';
  import { specimenOf, strengthOf } from '#shared/features/roster/foe-sheet';
  import { copiesOf } from '#shared/features/roster/foe-update';
  import { hasHp } from '#shared/model/creature';
  import type { Foe } from '#shared/model/foe';
  import { subjectOf } from '#shared/prep/bestiary-edits';
  import { cardOf } from '#shared/rules/activity-text/card';
  import { commonOf, countersText } from '#shared/rules/common-sheet';
  import { healthWords } from '#shared/rules/health-words';
  import { attempt } from '#shared/util/refusal';
  import { getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import FoeBlock from '../../widgets/block/FoeBlock.svelte';
  import DesignCard from '../../widgets/DesignCard.svelte';
  import Figures from '../../widgets/Figures.svelte';
  import AttachedNote from '../../widgets/AttachedNote.svelte';
  import Portrait from '../../widgets/Portrait.svelte';
  import { BESTIARY_KEYS, type BestiaryView } from './view.svelte';

  const { view, foe }: { view: BestiaryView; foe: Foe } = $props();
  const session = getSession();
  const { system } = session;
  const { terms } = system.combat.activities;

  const read = $derived(attempt(() => specimenOf(system, foe)));
  const copies = $derived(copiesOf(session.state, foe).length);
  const write = (place: number): void => void (view.dialog = { kind: 'ability', place });
</script>

<section aria-label="Stat block">
  <div class="scroll scrolls stack">
    <header class="row">
      {#if read.kind === 'value'}<span class="face rigid">
          <Portrait creature={read.value} size={read.value.picture ? '100%' : '68%'} />
        </span>{/if}
      <div class="grow">
        <h2 class="breaks">{foe.name}</h2>
        <p class="row tags wrap">
          {#if foe.archived}<span class="chip marked accent">Archived</span>{/if}
          {#if foe.ours}<span class="chip marked accent">Ready-made, not the book’s</span>{/if}
          {#each foe.tags as tag (tag)}
            <button
              class="chip"
              title="List the foes with this tag"
              onclick={() => view.filter({ tags: uniq([...view.tags, tag]) })}
            >
              {tag}
            </button>
          {/each}
        </p>
      </div>
      {#if read.kind === 'value' && hasHp(read.value) && !system.presentation.groups}
        <p class="big">
          <strong>{read.value.maxHp}</strong><span class="caption">{healthWords(system).label}</span>
        </p>
        <p
          class="big"
          title="A rough measure, from its damage, {healthWords(system)
            .capacity} and defence. Two sides with the same total are about even."
        >
          <strong>{strengthOf(system, read.value, session.state.house)}</strong><span class="caption">
            Threat
          </span>
        </p>
      {/if}
    </header>
    {#if read.kind === 'refusal'}
      <p class="problem" role="alert">{read.reason}</p>
    {:else if system.presentation.groups}
      <FoeBlock {foe} onedit={write} />
      <div>
        <Button keys={BESTIARY_KEYS.ability} onclick={() => write(foe.abilities.length)}>New ability</Button>
      </div>
    {:else}
      {const { counters = [] } = $derived(commonOf(read.value.sheet))}
      <Figures creature={read.value} />
      {#if counters.length > 0}
        <div>
          <h3 class="caption">Counters</h3>
          <p class="breaks">{upperFirst(countersText(counters))}</p>
        </div>
      {/if}
      <div>
        <div class="row">
          <h3 class="caption grow">Abilities</h3>
          <Button look="quiet" keys={BESTIARY_KEYS.ability} onclick={() => write(foe.abilities.length)}>
            New ability
          </Button>
        </div>
        <div class="cards">
          {#each foe.abilities as ability, place (place)}
            <div class="ability">
              <DesignCard card={cardOf(terms, ability)} />
              <button
                class="over"
                aria-label="Edit {ability.name}"
                title="Edit {ability.name}"
                onclick={() => write(place)}
              ></button>
            </div>
          {/each}
        </div>
      </div>
    {/if}
    <AttachedNote
      about={subjectOf(foe)}
      placeholder="How it fights, what it wants, what it carries."
      rows={2}
    />
  </div>
  <footer class="row line-above wrap">
    {#if !foe.archived}
      <input
        aria-label="How many"
        inputmode="numeric"
        bind:value={view.count}
        onkeydown={({ key }) => key === 'Enter' && view.addToTable(foe)}
      />
      <Button look="primary" keys={BESTIARY_KEYS.add} onclick={() => view.addToTable(foe)}>
        Add to the table
      </Button>
    {/if}
    <span class="grow"></span>
    <Button once look="quiet" keys={BESTIARY_KEYS.duplicate} onclick={() => view.duplicate(foe)}>
      Duplicate
    </Button>
    <Button
      look={foe.archived ? 'primary' : 'quiet'}
      keys={BESTIARY_KEYS.archive}
      onclick={() => view.toggleArchived(foe)}
    >
      {foe.archived ? 'Restore' : 'Archive'}
    </Button>
    {#if copies > 0}
      <p class="row copies small">
        <span class="grow muted">{copies} at the table, which no edit here changes.</span>
        <Button keys={BESTIARY_KEYS.update} onclick={() => view.updateAtTable(foe)}>
          Update those at the table
        </Button>
      </p>
    {/if}
  </footer>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .scroll {
    align-content: start;
    gap: 14px;
    padding: 16px 20px;
  }
  header {
    gap: 14px;
  }
  .face {
    display: grid;
    place-items: center;
    width: 60px;
    height: 60px;
    border: 3px solid var(--token-foes);
    border-radius: 50%;
    background: var(--token);
    color: var(--token-foes);
  }
  h2 {
    font-size: 26px;
  }
  .tags {
    gap: 4px;
    margin-top: 3px;
  }
  .marked {
    background: none;
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .big {
    display: grid;
    justify-items: center;
    font-size: 22px;
    line-height: 1.15;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
    align-items: start;
    gap: 8px;
  }
  .ability {
    position: relative;
  }
  .over {
    position: absolute;
    inset: 0;
    border-radius: 9px;
  }
  .over:hover {
    box-shadow: 0 0 0 1px var(--accent);
  }
  footer {
    gap: 6px;
    padding: 8px 20px;
  }
  footer input {
    width: 46px;
    height: 32px;
    text-align: center;
  }
  .copies {
    order: -1;
    width: 100%;
  }
</style>
