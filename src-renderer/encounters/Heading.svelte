<script lang="ts">
  import { readEncounterName } from '../../src-shared/prep/encounters/making';
  import { LONGEST_TITLE } from '../../src-shared/prep/names';
  import { ENCOUNTER_KINDS, type EncounterKind } from '../../src-shared/prep/encounters/model';
  import { getWorkbench } from '../dungeons/workbench.svelte';
  import { getDesk } from '../table/desk.svelte';
  import Button from '../ui/Button.svelte';
  import { bind } from '../ui/keys';
  import { KEYS } from './keys';
  import { getPlan } from './plan.svelte';
  import RunButton from './RunButton.svelte';
  import { runEncounter } from './running';

  const desk = getDesk();
  const bench = getWorkbench();
  const plan = getPlan();
  const { encounter } = $derived(plan);

  function rename(input: HTMLInputElement): void {
    plan.make('Rename the encounter', (old) => ({ ...old, name: readEncounterName(input.value) }));
    input.value = encounter.name;
  }

  const leave = (): void => void (bench.opened = null);

  bench.offer(() => [
    bind(KEYS.run, 'Run it', () => runEncounter(desk, encounter.id)),
    bind(KEYS.shelf, 'All encounters', leave),
  ]);
</script>

<header class="row">
  <Button look="quiet" keys={KEYS.shelf} onclick={leave}>All encounters</Button>
  <input
    aria-label="Encounter’s name"
    value={encounter.name}
    maxlength={LONGEST_TITLE}
    onchange={({ currentTarget }) => rename(currentTarget)}
    onkeydown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
  />
  <select
    aria-label="Kind of encounter"
    value={encounter.kind}
    onchange={({ currentTarget }) =>
      plan.make('Change its kind', { kind: currentTarget.value as EncounterKind })}
  >
    {#each Object.entries(ENCOUNTER_KINDS) as [value, label] (value)}<option {value}>{label}</option>{/each}
  </select>
  <span class="grow"></span>
  <RunButton {encounter} keys={KEYS.run} look="primary" />
</header>

<style>
  header {
    grid-column: 1 / -1;
    min-width: 0;
    padding: 0 14px 0 2px;
    border-bottom: 1px solid var(--line);
  }
  header > :global(button),
  select {
    flex: none;
    width: auto;
  }
  input {
    width: auto;
    min-width: 140px;
    padding-block: 2px;
    border-color: transparent;
    font: 500 19px var(--title);
    text-overflow: ellipsis;
    field-sizing: content;
  }
  input:hover {
    border-color: var(--edge);
  }
</style>
