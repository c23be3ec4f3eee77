<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { readText } from '#shared/forms/fields';
  import type { Dungeon } from '#shared/model/dungeon';
  import { withNewLevel } from '#shared/prep/dungeon/levels';
  import { fightsOn, keyWith } from '#shared/prep/encounters/on-level';
  import { asStocked } from '#shared/prep/encounters/visiting';
  import { LONGEST_TITLE } from '#shared/prep/names';
  import { editorBindings, KEYS } from '../../map/editor/bindings';
  import { MapEditor, setMapEditor } from '../../map/editor/map-editor.svelte';
  import MapView from '../../map/editor/MapView.svelte';
  import Palette from '../../map/editor/Palette.svelte';
  import ToolOptions from '../../map/editor/ToolOptions.svelte';
  import { getWorkbench } from '../../state/workbench.svelte';
  import Button from '../../ui/Button.svelte';
  import { bind } from '../../ui/keys';
  import Tabs from '../../ui/Tabs.svelte';
  import EditorHeader from '../../widgets/editor/EditorHeader.svelte';
  import EncounterTokens from './EncounterTokens.svelte';
  import EnterDungeonButton from './EnterDungeonButton.svelte';
  import ExportDialog from './export/ExportDialog.svelte';
  import SidePanel from './key/SidePanel.svelte';

  /** The parent recreates this component for each dungeon, so the props are read once. */
  const { id, room, first }: { id: string; room?: string; first: Dungeon } = $props();
  const bench = getWorkbench();
  const mapEditor = setMapEditor(untrack(() => new MapEditor(id, first)));
  const { dungeon, level } = $derived(mapEditor);
  const fights = $derived(fightsOn(mapEditor.campaign, id, level));
  const key = $derived(keyWith(level, fights));
  let exporting = $state(false);

  void tick().then(() => {
    const home = dungeon.levels.find(({ rooms }) => rooms.some((each) => each.id === room));
    if (home && room) mapEditor.show(home.id, { kind: 'room', id: room });
  });

  const rename = (text: string): string | null =>
    mapEditor.editDungeon('Rename the dungeon', (old) => ({
      ...old,
      name: readText('A dungeon’s name', text, LONGEST_TITLE),
    }));

  function addLevel(): void {
    if (mapEditor.report(mapEditor.editDungeon('Add a level', (old, newId) => withNewLevel(old, newId()))))
      mapEditor.show(dungeon.levels.at(-1)?.id ?? level.id);
  }

  const leave = (): void => void (bench.opened = null);

  bench.addKeys(() =>
    exporting
      ? [bind('Escape', 'Close', () => (exporting = false))]
      : [
          ...editorBindings(mapEditor),
          bind(KEYS.addLevel, 'Add a level', addLevel),
          bind(KEYS.export, 'Export', () => (exporting = true)),
          bind(KEYS.shelf, 'All dungeons', leave),
        ],
  );
</script>

<div class="editor">
  <EditorHeader
    {id}
    shelf="All dungeons"
    keys={KEYS.shelf}
    label="Dungeon’s name"
    name={dungeon.name}
    onrename={rename}
  >
    <Tabs
      label="Levels"
      look="toolbar"
      tabs={Object.fromEntries(dungeon.levels.map(({ id, name }) => [id, name]))}
      bind:value={() => level.id, (id) => mapEditor.show(id)}
    />
    <Button look="quiet" keys={KEYS.addLevel} onclick={addLevel}>Add a level</Button>
    <span class="grow"></span>
    <Button keys={KEYS.export} onclick={() => (exporting = true)}>Export</Button>
    <EnterDungeonButton dungeon={id} level={level.id} />
  </EditorHeader>
  <Palette />
  <div class="column"><ToolOptions /><MapView {key}><EncounterTokens {fights} /></MapView></div>
  <SidePanel {fights} />
</div>
{#if exporting}
  {const stocked = $derived(asStocked(mapEditor.campaign, id, dungeon))}
  <ExportDialog
    dungeon={stocked}
    level={stocked.levels.find((each) => each.id === level.id) ?? level}
    onclose={() => (exporting = false)}
  />
{/if}

<style>
  .editor {
    display: grid;
    grid-template: 46px minmax(0, 1fr) / 128px minmax(0, 1fr) 306px;
    height: 100%;
  }
</style>
