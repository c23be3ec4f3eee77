<script lang="ts">
  import { rollParcel } from '#shared/prep/loot/rolling';
  import { contentsText } from '#shared/prep/loot/wording';
  import { parcelsOf } from '#shared/prep/parcels';
  import { getFocus, getNotices, getPrep, getSession } from '../../state/contexts';
  import { anySeed } from '../../state/roller';
  import Button from '../../ui/Button.svelte';

  interface Props {
    ids: readonly string[];
    onchange: (ids: string[]) => void;
    /** The name for a parcel that is rolled here. */
    name?: string;
  }

  /** Attaches parcels of loot by id. `parcelCopies` turns the ids into copies for play. */
  const { ids, onchange, name }: Props = $props();
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const focus = getFocus();

  const attached = $derived(ids.flatMap((id) => parcelsOf(prep.campaign).get(id) ?? []));
  const others = $derived(
    parcelsOf(prep.campaign).all.filter(({ id, stocked }) => !stocked && !ids.includes(id)),
  );

  function roll(): void {
    let id = '';
    notices.say(
      prep.change(
        (campaign) => (id = rollParcel(campaign, session.game, anySeed(), { name: name || undefined })),
      ),
    );
    if (id) onchange([...ids, id]);
  }

  function attach(select: HTMLSelectElement): void {
    const id = select.value;
    select.value = '';
    onchange([...ids, id]);
  }
</script>

<div class="picker stack" role="group" aria-label="Parcels">
  {#each attached as parcel (parcel.id)}
    <div class="card parcel small">
      <button
        class="open breaks stack"
        title="Open it on the Loot screen"
        type="button"
        onclick={() => focus.goTo('loot', parcel.id)}
      >
        <strong class="clipped bold">{parcel.name}</strong>
        <small class="muted smaller">{contentsText(parcel.items)}</small>
      </button>
      <Button
        look="quiet"
        aria-label="Detach {parcel.name}"
        onclick={() => onchange(ids.filter((id) => id !== parcel.id))}
      >
        Detach
      </Button>
    </div>
  {/each}
  <div class="row">
    <Button onclick={roll}>Roll a parcel</Button>
    {#if others.length > 0}
      <select class="grow" aria-label="Attach a parcel" onchange={(event) => attach(event.currentTarget)}>
        <option value="">Attach one…</option>
        {#each others.toReversed() as parcel (parcel.id)}<option value={parcel.id}>
            {parcel.name}
          </option>{/each}
      </select>
    {/if}
  </div>
</div>

<style>
  .picker {
    gap: 6px;
  }
  .parcel {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
  }
  .open {
    padding: 6px 0 6px 9px;
  }
  .open:hover strong {
    color: var(--accent);
  }
</style>
