<!-- The table that the whole dungeon checks for wandering monsters, how often, and with what chance. -->
<script lang="ts">
  import { omit } from 'es-toolkit';
  import { choicesOf, type FormField } from '#shared/forms/fields';
  import type { Dungeon } from '#shared/model/dungeon';
  import type { WanderingRule } from '#shared/model/roll-table';
  import { tablesOf } from '#shared/prep/loot/tables';
  import { readChance, USUAL_WANDERING, wanderingProblem } from '#shared/prep/wandering';
  import { getMapEditor } from '../../../map/editor/map-editor.svelte';
  import { getFocus, getPrep } from '../../../state/contexts';
  import { TABLES_TAB } from '../../../state/screens';
  import StoredField from '../../../ui/StoredField.svelte';
  import { numberField, wholeNumber } from '../../../widgets/editor/edits';

  const NONE = 'none';
  const MINUTES = numberField('Minutes apart', 1, 10_080);
  const CHANCE: FormField = { key: 'chance', label: 'Chance', kind: 'text', longest: 20, check: readChance };
  const PACE: FormField = {
    key: 'pace',
    label: 'Marching takes',
    kind: 'choice',
    choices: choicesOf({
      walking: 'A second a tile',
      careful: 'Half a minute a tile, with care',
      none: 'No time',
    }),
  };

  const mapEditor = getMapEditor();
  const prep = getPrep();
  const focus = getFocus();
  const { wandering } = $derived(mapEditor.dungeon);
  const tables = $derived(tablesOf(prep.campaign).all);
  const problem = $derived(wanderingProblem(prep.campaign, mapEditor.dungeon));
  const tableField: FormField = $derived({
    key: 'wandering',
    label: 'Table to check',
    kind: 'choice',
    choices: [
      { value: NONE, label: 'None' },
      ...tables.map(({ id, name }) => ({ value: id, label: name })),
      ...(wandering && !tables.some(({ id }) => id === wandering.table)
        ? [{ value: wandering.table, label: 'A deleted table' }]
        : []),
    ],
  });

  const change = (changes: Partial<NonNullable<Dungeon['wandering']>>): string | null =>
    mapEditor.editDungeon('Change the wandering monsters', (old) => {
      const next = { table: NONE, ...USUAL_WANDERING, ...old.wandering, ...changes };
      return next.table === NONE ? omit(old, ['wandering']) : { ...old, wandering: next };
    });
</script>

<section class="stack" aria-label="Wandering monsters">
  <h3 class="caption">Wandering monsters, on every level</h3>
  {#if tables.length > 0 || wandering}
    <StoredField
      of={mapEditor.id}
      field={tableField}
      value={wandering?.table ?? NONE}
      onsave={(table) => change({ table })}
    />
  {:else}
    <button type="button" class="text-link" onclick={() => focus.goTo('loot', TABLES_TAB)}>
      Make a table to check as the clock runs
    </button>
  {/if}
  {#if wandering}
    <div class="pair">
      <StoredField
        of={mapEditor.id}
        field={MINUTES}
        value={String(wandering.minutes)}
        onsave={(text) => change({ minutes: wholeNumber(text) || USUAL_WANDERING.minutes })}
      />
      <StoredField
        of={mapEditor.id}
        field={CHANCE}
        value="{wandering.chance} in {wandering.outOf}"
        onLeaving
        onsave={(text) => change(text.trim() ? readChance(text) : {})}
      />
    </div>
    <StoredField
      of={mapEditor.id}
      field={PACE}
      value={wandering.pace}
      onsave={(pace) => change({ pace: pace as WanderingRule['pace'] })}
    />
    {#if problem}<p class="problem" role="alert">Nothing will be checked. {problem}</p>{/if}
  {/if}
</section>

<style>
  section {
    gap: 6px;
  }
  section h3.caption {
    margin-bottom: 0;
  }
</style>
