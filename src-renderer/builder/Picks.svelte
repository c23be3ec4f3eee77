<script lang="ts">
  import type { Pick } from '../../src-shared/play/builder';
  import { kindCalled } from '../../src-shared/play/building';
  import { findDesigns } from '../../src-shared/prep/designs';
  import { designsOf } from '../../src-shared/prep/workshop';
  import { getDesk } from '../table/desk.svelte';
  import Button from '../ui/Button.svelte';
  import KindCard from '../workshop/KindCard.svelte';
  import type { Draft } from './draft.svelte';

  const { pick, draft }: { pick: Pick; draft: Draft } = $props();
  const { session } = getDesk();

  const kind = $derived(kindCalled(session.system, pick.kind));
  const taken = $derived(draft.sketch.plan.picks[pick.key] ?? []);
  const offered = $derived(
    findDesigns(designsOf(session.prep.campaign, pick.kind).all, '').filter(
      ({ written }) => (pick.suits?.(written) ?? true) && !taken.some(({ name }) => name === written.name),
    ),
  );

  function take({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const written = offered.find(({ id }) => id === select.value)?.written;
    select.value = '';
    if (written) draft.setPicks(`Take ${written.name}`, pick.key, [...(pick.single ? [] : taken), written]);
  }

  const writeNew = (): void =>
    draft.write({ pick: pick.key, place: pick.single ? 0 : taken.length, written: pick.implied ?? {} });
</script>

<section class={{ single: pick.single }} aria-label={pick.label}>
  <h3 class="caption">{pick.label}</h3>
  <div class="row tools">
    <select aria-label="{pick.label} from the Workshop" disabled={offered.length === 0} onchange={take}>
      <option value="">{pick.single && taken.length > 0 ? 'Another…' : 'From the Workshop…'}</option>
      {#each offered as { id, written } (id)}
        {const { usage } = $derived(kind.card(written, session.state.house))}
        <option value={id}>{written.name}{usage && !pick.single ? ` · ${usage}` : ''}</option>
      {/each}
    </select>
    <Button onclick={writeNew}>New {kind.noun}</Button>
  </div>
  <ul>
    {#each taken as written, place (place)}
      <li>
        <KindCard card={kind.card(written, session.state.house)} />
        <div class="row under">
          <Button
            look="quiet"
            aria-label="Edit {written.name}"
            onclick={() => draft.write({ pick: pick.key, place, written })}
          >
            Edit
          </Button>
          <Button
            look="quiet"
            aria-label="Remove {written.name}"
            onclick={() => draft.setPicks(`Remove ${written.name}`, pick.key, taken.toSpliced(place, 1))}
          >
            Remove
          </Button>
        </div>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
  }
  .single {
    grid-column: auto;
  }
  .tools {
    max-width: 340px;
  }
  .tools > :global(button) {
    flex: none;
  }
  select {
    height: 32px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    gap: 4px 14px;
  }
  .under {
    justify-content: end;
    gap: 0;
    font-size: 12.5px;
  }
  .under > :global(button) {
    height: 24px;
  }
</style>
