<script lang="ts">
  import { designTypeCalled } from '#shared/features/roster/building';
  import { findDesigns } from '#shared/prep/designs';
  import { designsOf } from '#shared/prep/workshop';
  import type { DesignPick } from '#shared/rules/system/builder';
  import { getPrep, getSession } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import DesignCard from '../../../widgets/DesignCard.svelte';
  import type { CharacterDraft } from './draft.svelte';

  const { pick, draft }: { pick: DesignPick; draft: CharacterDraft } = $props();
  const session = getSession();
  const prep = getPrep();

  const kind = $derived(designTypeCalled(session.system, pick.kind));
  const taken = $derived(draft.sketch.plan.picks[pick.key] ?? []);
  const offered = $derived(
    findDesigns(designsOf(prep.campaign, pick.kind).all, '').filter(
      ({ raw }) => (pick.suits?.(raw) ?? true) && !taken.some(({ name }) => name === raw.name),
    ),
  );

  function take({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const raw = offered.find(({ id }) => id === select.value)?.raw;
    select.value = '';
    if (raw) draft.setPicks(`Take ${raw.name}`, pick.key, [...(pick.single ? [] : taken), raw]);
  }

  const writeNew = (): void =>
    draft.write({ pick: pick.key, place: pick.single ? 0 : taken.length, raw: pick.implied ?? {} });
</script>

<section class={{ single: pick.single }} aria-label={pick.label}>
  <h3 class="caption">{pick.label}</h3>
  <div class="row tools">
    <select aria-label="{pick.label} from the Workshop" disabled={offered.length === 0} onchange={take}>
      <option value="">{pick.single && taken.length > 0 ? 'Another…' : 'From the Workshop…'}</option>
      {#each offered as { id, raw } (id)}
        {const { usage } = $derived(kind.card(raw, session.state.house))}
        <option value={id}>{raw.name}{usage && !pick.single ? ` · ${usage}` : ''}</option>
      {/each}
    </select>
    <Button onclick={writeNew}>New {kind.noun}</Button>
  </div>
  <ul>
    {#each taken as raw, place (place)}
      <li>
        <DesignCard card={kind.card(raw, session.state.house)} />
        <div class="row under small">
          <Button
            look="quiet"
            aria-label="Edit {raw.name}"
            onclick={() => draft.write({ pick: pick.key, place, raw })}
          >
            Edit
          </Button>
          <Button
            look="quiet"
            aria-label="Remove {raw.name}"
            onclick={() => draft.setPicks(`Remove ${raw.name}`, pick.key, taken.toSpliced(place, 1))}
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
  }
  .under > :global(button) {
    height: 24px;
  }
</style>
