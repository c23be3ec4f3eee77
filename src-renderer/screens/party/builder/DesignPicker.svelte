<script lang="ts">
  import { designTypeCalled } from '#shared/features/roster/building';
  import { bodyOf } from '#shared/model/design';
  import { sortedByName } from '#shared/prep/designs';
  import { designsOf } from '#shared/prep/workshop';
  import { designCard } from '#shared/rules/designs';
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
    sortedByName(designsOf(prep.campaign, pick.kind).all).filter(
      (design) => (pick.suits?.(design) ?? true) && !taken.some(({ raw }) => raw.name === design.raw.name),
    ),
  );

  function take({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const design = offered.find(({ id }) => id === select.value);
    select.value = '';
    if (design)
      draft.setPicks(`Take ${design.raw.name}`, pick.key, [...(pick.single ? [] : taken), bodyOf(design)]);
  }

  const writeNew = (): void =>
    draft.write({ pick: pick.key, place: pick.single ? 0 : taken.length, raw: {} });
</script>

<section class={{ single: pick.single }} aria-label={pick.label}>
  <h3 class="caption">{pick.label}</h3>
  <div class="row tools">
    <select aria-label="{pick.label} from the Workshop" disabled={offered.length === 0} onchange={take}>
      <option value="">{pick.single && taken.length > 0 ? 'Another…' : 'From the Workshop…'}</option>
      {#each offered as design (design.id)}
        {const { usage } = $derived(designCard(kind, design, session.state.house))}
        <option value={design.id}>{design.raw.name}{usage && !pick.single ? ` · ${usage}` : ''}</option>
      {/each}
    </select>
    <Button onclick={writeNew}>New {kind.noun}</Button>
  </div>
  <ul>
    {#each taken as design, place (place)}
      {const { raw } = $derived(design)}
      <li>
        <DesignCard card={designCard(kind, design, session.state.house)} />
        <div class="row under small">
          <Button
            look="quiet"
            aria-label="Edit {raw.name}"
            onclick={() => draft.write({ pick: pick.key, place, ...design })}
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
