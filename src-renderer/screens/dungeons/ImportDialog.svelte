<script lang="ts">
  import { onDestroy, onMount } from 'svelte';
  import type { MapChoices, MapFile } from '#shared/formats/maps/imported';
  import { checkMapSize, openMapFile } from '#shared/formats/maps/map-file';
  import { guessTiles, tilesDown } from '#shared/formats/maps/plain-picture';
  import { importedLines } from '#shared/formats/maps/summary';
  import { readField } from '#shared/forms/fields';
  import { choice, int, toggle } from '#shared/forms/specs';
  import { LARGEST_SIDE } from '#shared/grid/geometry';
  import { addDungeon } from '#shared/prep/dungeon/dungeons';
  import { asRefused, attempt, refuse } from '#shared/util/refusal';
  import { getPrep } from '../../state/contexts';
  import { getWorkbench } from '../../state/workbench.svelte';
  import { storeMapPicture } from '../../storage/pictures.svelte';
  import FieldInput from '../../ui/FieldInput.svelte';
  import { bind } from '../../ui/keys';
  import MapPreviewDialog from './MapPreviewDialog.svelte';

  const { file, onclose }: { file: File; onclose: () => void } = $props();
  const prep = getPrep();
  const bench = getWorkbench();

  const ACROSS = int('Tiles across', 1, LARGEST_SIDE, { key: 'across' });
  const DOWN = int('Tiles down', 1, LARGEST_SIDE, { key: 'down' });
  const UNCROPPED = toggle('Keep what lies outside the picture', { key: 'uncropped' });
  const PORTAL_KINDS = { doors: 'Open doors', windows: 'Windows: they stop a move, not sight' };
  const PORTALS = choice('Portals that are not closed are', PORTAL_KINDS, { key: 'portals' });

  let map: MapFile | null = $state.raw(null);
  let bitmap: ImageBitmap | null = $state.raw(null);
  let problem: string | null = $state(null);
  let isKeeping = $state(false);
  let isClosed = false;
  const typed = $state({ across: '', down: '', portals: 'doors', uncropped: 'off' });

  const choicesFor = ({ asks }: MapFile): MapChoices => ({
    windows: typed.portals === 'windows',
    uncropped: typed.uncropped === 'on',
    ...(asks.includes('tiles') && {
      tiles: { width: Number(readField(ACROSS, typed.across)), height: Number(readField(DOWN, typed.down)) },
    }),
  });
  const outcome = $derived.by(() => {
    const opened = map;
    return opened && attempt(() => opened.build(choicesFor(opened)));
  });
  const imported = $derived(outcome?.kind === 'value' ? outcome.value : null);
  const reason = $derived(problem ?? (outcome?.kind === 'refusal' ? outcome.reason : null));

  async function read(): Promise<void> {
    checkMapSize(file.size);
    const bytes = await file.arrayBuffer().catch(() => refuse('It could not be opened. Is it a folder?'));
    const opened = openMapFile(new Uint8Array(bytes), file.name);
    if (opened.picture) {
      bitmap = await createImageBitmap(new Blob([opened.picture.bytes as Uint8Array<ArrayBuffer>])).catch(
        () => refuse('Its picture is damaged, or has too many pixels to be shown.'),
      );
      const { width, height } = guessTiles(file.name, bitmap).tiles;
      typed.across = `${width}`;
      typed.down = `${height}`;
    }
    map = opened;
  }

  async function keep(): Promise<void> {
    const dungeon = imported?.dungeon;
    const picture = map?.picture;
    if (!dungeon) return;
    const stored = picture && (await storeMapPicture(picture.bytes, 'The picture'));
    if (isClosed) return;
    const levels = dungeon.levels.map((level) =>
      level.underlay && stored ? { ...level, underlay: { ...level.underlay, hash: stored.hash } } : level,
    );
    problem = prep.change((campaign) => bench.open(addDungeon(campaign, { ...dungeon, levels }, 'Import')));
    if (!problem) onclose();
  }

  const show = (error: unknown): void => void (problem = asRefused(error).reason);

  function onkeep(): void {
    isKeeping = true;
    void keep()
      .catch(show)
      .finally(() => (isKeeping = false));
  }

  onMount(() => void read().catch(show));
  onDestroy(() => ((isClosed = true), bitmap?.close()));
  bench.addKeys(() => [bind('Escape', 'Cancel', onclose)]);
</script>

{#snippet lines(heading: string, texts: readonly string[])}
  <section aria-label={heading}>
    <h3 class="caption">{heading}</h3>
    <ul class="small">
      {#each texts as text (text)}<li>{text}</li>{:else}<li>Nothing.</li>{/each}
    </ul>
  </section>
{/snippet}

<MapPreviewDialog
  label="Import a map"
  action={isKeeping ? 'Importing…' : 'Import it'}
  levels={imported?.dungeon.levels ?? []}
  picture={bitmap}
  narrow={!map}
  onkeep={imported && !isKeeping ? onkeep : undefined}
  {onclose}
>
  {#if reason}
    <p class="problem" role="alert">{file.name}: {reason} Nothing was changed.</p>
  {:else}
    <p class="muted" role="status">{map ? file.name : `Reading ${file.name}…`}</p>
  {/if}
  {#if map?.asks.includes('tiles')}
    <div class="pair">
      <FieldInput
        field={ACROSS}
        bind:value={typed.across}
        onsettle={(across) =>
          bitmap && (typed.down = `${tilesDown(Number(readField(ACROSS, across)), bitmap)}`)}
      />
      <FieldInput field={DOWN} bind:value={typed.down} />
    </div>
    <p class="muted">
      How many 5 ft squares does the picture span? Check this against the grid in the preview.
    </p>
  {/if}
  {#if map?.asks.includes('windows')}<FieldInput field={PORTALS} bind:value={typed.portals} />{/if}
  {#if map?.asks.includes('uncropped')}<div>
      <FieldInput field={UNCROPPED} bind:value={typed.uncropped} />
    </div>{/if}
  {#if map && imported}
    {@render lines('Imported', importedLines(map.format, imported))}
    {@render lines('Skipped, or to check', imported.warnings)}
  {/if}
</MapPreviewDialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px 8px;
  }
  .problem {
    font-size: inherit;
  }
  ul {
    display: grid;
    gap: 4px;
    margin-top: 4px;
    padding-left: 16px;
    list-style: disc;
  }
</style>
