<script lang="ts">
  import { worthText } from '#shared/features/spoils/worth';
  import { isRareDue } from '#shared/prep/loot/rares';
  import { startParcel } from '#shared/prep/loot/rolling';
  import { totalWorth } from '#shared/prep/loot/wording';
  import type { ParcelSize } from '#shared/prep/parcels';
  import { startFromExample, TABLE_EXAMPLES } from '#shared/prep/tables/examples';
  import Button from '../../ui/Button.svelte';
  import FieldInput from '../../ui/FieldInput.svelte';
  import ListEntry from '../../ui/ListEntry.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { LEVEL, SIZE } from './fields';
  import { getLootView, KEYS } from './view.svelte';

  const { onnewtable, onimport }: { onnewtable: () => void; onimport: () => void } = $props();
  const view = getLootView();
  const { system, level, rares } = $derived(view.finders);

  const unused = $derived(
    TABLE_EXAMPLES.filter((example) => !view.tables.some(({ name }) => name === example.name)),
  );

  const start = (): void =>
    view.change((campaign) =>
      view.reveal(startParcel(campaign, { level: view.level ?? level, size: view.size })),
    );
</script>

<section class="side-column" aria-label="All loot">
  <div class="top">
    <Tabs label="Loot" tabs={{ parcels: 'Parcels', tables: 'Roll tables' }} bind:value={view.tab} />
    <div class="pair">
      <FieldInput
        field={{ ...LEVEL, label: 'For level', blank: `${level}, the party’s` }}
        value={`${view.level ?? ''}`}
        onsettle={(text) => (view.level = Number(text) || undefined)}
      />
      {#if view.tab === 'parcels'}
        <FieldInput
          field={{ ...SIZE, label: 'Of size' }}
          value={view.size}
          onsettle={(text) => (view.size = text as ParcelSize)}
        />
        <Button keys={KEYS.make} onclick={() => view.roll()}>Roll a parcel</Button>
        <Button look="quiet" onclick={start}>Start empty</Button>
      {:else}
        <Button keys={KEYS.make} onclick={onnewtable}>New table</Button>
        <Button
          look="quiet"
          keys={KEYS.import}
          title="Text, Markdown, CSV or an Excel workbook"
          onclick={onimport}
        >
          Import a file
        </Button>
      {/if}
    </div>
  </div>
  <div class="list side-list">
    {#if view.tab === 'parcels'}
      {#each view.groups as { heading, listed }, place (place)}
        <h2 class="caption">{heading}</h2>
        {#each listed as { parcel, holders } (parcel.id)}
          {const where = $derived(
            view.isOffered(parcel)
              ? 'Offered'
              : holders.map(({ label }) => label).join(', ') || 'Not attached',
          )}
          <ListEntry
            name={parcel.name}
            detail="{worthText(system, totalWorth(parcel.items))} · {where}"
            current={parcel.id === view.shown?.parcel.id}
            onclick={() => view.reveal(parcel.id)}
          />
        {/each}
      {/each}
    {:else}
      {#each view.tables as { id, name, text } (id)}
        <ListEntry
          {name}
          detail={text.slice(0, 200).replaceAll('\n', ' · ') || 'No rows yet'}
          current={id === view.table?.id}
          onclick={() => view.reveal(id)}
        />
      {/each}
      {#if view.tables.length > 0 && unused.length > 0}
        <h2 class="caption">Add an example</h2>
        <p class="row examples small">
          {#each unused as example (example.name)}
            <button
              class="text-link"
              title={example.help}
              onclick={() => view.change((campaign) => view.reveal(startFromExample(campaign, example)))}
            >
              {example.name}
            </button>
          {/each}
        </p>
      {/if}
    {/if}
  </div>
  <div class="foot smaller line-above">
    {#if view.finders.enchantments.some(({ rarity }) => rarity === 'rare')}
      <p role="status" aria-label="Rare items">
        <strong class="rare bold">Rare items:</strong>
        about one a level. The party has found {rares.had}, with {rares.waiting.length} still to find.
        {isRareDue(rares, level) ? 'One is due.' : 'None is due.'}
      </p>
    {/if}
    <p class="muted">{system.content.treasure?.help}</p>
  </div>
</section>

<style>
  .top,
  .foot {
    display: grid;
    gap: 8px;
    padding: 6px 14px 10px;
  }
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 8px;
  }
  h2 {
    padding: 10px 8px 4px;
  }
  .examples {
    flex-wrap: wrap;
    gap: 2px 12px;
    padding-inline: 8px;
  }
  .rare {
    color: var(--yellow);
  }
  .foot {
    gap: 4px;
    padding-top: 10px;
  }
</style>
