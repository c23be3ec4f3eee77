<script lang="ts">
  import { readEncounterName } from '#shared/prep/encounters/making';
  import { ENCOUNTER_KINDS, type EncounterKind } from '#shared/prep/encounters/model';
  import { getFocus, getTableUi } from '../../state/contexts';
  import { getWorkbench } from '../../state/workbench.svelte';
  import { bind } from '../../ui/keys';
  import EditorHeader from '../../widgets/editor/EditorHeader.svelte';
  import RunButton from '../../widgets/RunButton.svelte';
  import { runEncounter } from '../../widgets/running';
  import { getEditor } from './encounter-editor.svelte';
  import { KEYS } from './keys';

  const table = getTableUi();
  const focus = getFocus();
  const bench = getWorkbench();
  const editor = getEditor();
  const { encounter } = $derived(editor);

  const rename = (text: string): string | null =>
    editor.change('Rename the encounter', (old) => ({ ...old, name: readEncounterName(text) }));
  const leave = (): void => void (bench.opened = null);

  bench.addKeys(() => [
    bind(KEYS.run, 'Run it', () => runEncounter(table, focus, encounter.id)),
    bind(KEYS.back, 'All encounters', leave),
  ]);
</script>

<EditorHeader
  id={encounter.id}
  shelf="All encounters"
  keys={KEYS.back}
  label="Encounter’s name"
  name={encounter.name}
  onrename={rename}
>
  <select
    aria-label="Kind of encounter"
    value={encounter.kind}
    onchange={({ currentTarget }) =>
      editor.changeOrNotify('Change its kind', { kind: currentTarget.value as EncounterKind })}
  >
    {#each Object.entries(ENCOUNTER_KINDS) as [value, label] (value)}<option {value}>{label}</option>{/each}
  </select>
  <span class="grow"></span>
  <RunButton {encounter} keys={KEYS.run} look="primary" />
</EditorHeader>
