<script lang="ts">
  import { itemCardOf } from '#shared/features/spoils/cards';
  import { itemOf, type LootItem } from '#shared/model/parcel';
  import { findText } from '#shared/prep/loot/wording';
  import { parcelCopies } from '#shared/prep/parcels';
  import { getPrep, getSession } from '../../../state/contexts';

  const { heading, ids = [] }: { heading: string; ids: readonly string[] | undefined } = $props();
  const session = getSession();
  const prep = getPrep();
  const items = $derived(parcelCopies(prep.campaign, ids).flatMap((parcel) => parcel.items));

  function detailOf(item: LootItem): string {
    const { kind, worth, note, lines, enchantments } = itemCardOf(
      session.system,
      itemOf(item),
      session.state.house,
    );
    const figures = [kind, worth && `worth ${worth}`, ...lines.map(({ label, text }) => `${label} ${text}`)];
    return [
      `(${figures.filter(Boolean).join('; ')}).`,
      note,
      ...enchantments.map(({ name, text }) => `${name}: ${text}`),
    ].join(' ');
  }
</script>

{#if items.length > 0}
  <p><b>{heading}.</b></p>
  <ul>
    {#each items as item, place (place)}
      <li><i>{findText(item)}</i> {item.kind === 'currency' ? '' : detailOf(item)}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    padding-left: 1.2em;
    list-style: disc;
  }
</style>
