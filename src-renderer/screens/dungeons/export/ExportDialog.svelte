<!-- Exports a level as a PNG or Universal VTT file, or a whole dungeon with its key as a PDF or on paper. -->
<script lang="ts">
  import { clamp } from 'es-toolkit';
  import { onDestroy } from 'svelte';
  import { writeUvtt } from '#shared/formats/write-uvtt';
  import type { Dungeon, Level } from '#shared/model/dungeon';
  import { forPlayers, tilesBehindSecrets, tilesToBlot } from '#shared/prep/dungeon/secrets';
  import { asRefused, refuse } from '#shared/util/refusal';
  import { withCommas } from '#shared/util/text';
  import { pngOf, renderLevel, tilePixelsFor } from '../../../map/render';
  import Thumbnail from '../../../map/Thumbnail.svelte';
  import { dataUrlOf } from '../../../storage/pictures.svelte';
  import Button from '../../../ui/Button.svelte';
  import Overlay from '../../../ui/Overlay.svelte';
  import Printout from '../../../ui/Printout.svelte';
  import KeyedPages from './KeyedPages.svelte';

  const { dungeon, level, onclose }: { dungeon: Dungeon; level: Level; onclose: () => void } = $props();

  const SIZES = [35, 50, 70, 100, 140];
  const PRINTED_PIXELS = 2400;

  let players = $state(false);
  let withSecretParts = $state(false);
  let wanted = $state(70);
  let progress: number | null = $state(null);
  let outcome: { text: string; isProblem: boolean } | null = $state(null);
  let printing: { to: 'pdf' | 'printer'; maps: string[] } | null = $state.raw(null);
  let isCancelled = false;
  onDestroy(() => (isCancelled = true));

  const withheld = $derived(players && !withSecretParts ? tilesBehindSecrets(dungeon, level) : []);
  const shown = $derived(players ? forPlayers(level, withheld) : level);
  const blotted = $derived(tilesToBlot(level, withheld));
  const tilePixels = $derived(tilePixelsFor(level, wanted));
  const name = $derived(
    [dungeon.name, dungeon.levels.length > 1 && level.name, players && 'players']
      .filter(Boolean)
      .join(' - ')
      .slice(0, 200),
  );

  function onprogress(done: number): void {
    if (isCancelled) refuse('Cancelled. Nothing was saved.');
    progress = done;
  }

  async function run(work: () => Promise<{ problem: string | null } | null>): Promise<void> {
    progress = 0;
    outcome = null;
    isCancelled = false;
    const saved = await work().catch((error: unknown) => ({ problem: asRefused(error).reason }));
    progress = null;
    outcome = saved && { text: saved.problem ?? 'Saved.', isProblem: saved.problem !== null };
  }

  const savePng = (): Promise<void> =>
    run(async () => {
      const canvas = await renderLevel(shown, {
        tilePixels,
        players,
        keyed: !players,
        paper: 'token-text',
        blotted,
        onprogress,
      });
      return window.retcon.saveFile('png', name, new Uint8Array(await (await pngOf(canvas)).arrayBuffer()));
    });

  /** A virtual tabletop shows this picture to players and does its own lighting, so dark areas are left out. */
  const saveUvtt = (): Promise<void> =>
    run(async () => {
      const lit = { ...shown, dark: [] };
      const options = { tilePixels, players: true, paper: 'wall', blotted, onprogress } as const;
      const canvas = await renderLevel(lit, options);
      const url = await dataUrlOf(await pngOf(canvas));
      const base64 = url.slice(url.indexOf(',') + 1);
      return window.retcon.saveFile('uvtt', name, writeUvtt(shown, base64, tilePixels));
    });

  const print = (to: 'pdf' | 'printer'): Promise<void> =>
    run(async () => {
      const maps: string[] = [];
      for (const each of dungeon.levels) {
        const pixels = clamp(
          Math.ceil(PRINTED_PIXELS / Math.max(each.field.width, each.field.height)),
          10,
          100,
        );
        const canvas = await renderLevel(each, { tilePixels: pixels, keyed: true, onprogress });
        maps.push(await dataUrlOf(await pngOf(canvas)));
      }
      printing = { to, maps };
      return null;
    });

  function printed(problem: string | null): void {
    printing = null;
    outcome = problem ? { text: problem, isProblem: true } : null;
  }
  const isBusy = $derived(progress !== null || printing !== null);
</script>

<Overlay label="Export" width={780} {onclose}>
  <header class="row">
    <h2 class="grow clipped">Export {dungeon.name}</h2>
    <Button look="quiet" keys="Escape" onclick={onclose}>Close</Button>
  </header>
  <div class="body scrolls">
    <div class="preview"><Thumbnail level={shown} {players} keyed={!players} {blotted} side={840} /></div>
    <fieldset disabled={isBusy}>
      <h3 class="caption">The map of {level.name}</h3>
      <label class="row">
        <input type="radio" name="audience" value={false} bind:group={players} />For the DM
      </label>
      <label class="row">
        <input type="radio" name="audience" value={true} bind:group={players} />For players
      </label>
      <p class="muted smaller">
        {players
          ? 'No secret door, lock, trap, number or foe.'
          : 'With secret doors, and in a PNG with traps, numbers and foes.'}
      </p>
      {#if players}
        <label class="row">
          <input type="checkbox" bind:checked={withSecretParts} />Show what lies behind secret doors
        </label>
      {/if}
      <label class="row">
        <span class="grow">Pixels to a square</span>
        <select aria-label="Pixels to a square" bind:value={wanted}>
          {#each SIZES as size (size)}<option value={size}>{size}</option>{/each}
        </select>
      </label>
      <p class="muted smaller">
        {withCommas(level.field.width * tilePixels)} by {withCommas(level.field.height * tilePixels)} pixels{tilePixels <
        wanted
          ? `, at ${tilePixels} to a square: the most that one picture holds`
          : ''}.
      </p>
      <div class="row">
        <Button once look="primary" onclick={savePng}>Save PNG</Button><Button once onclick={saveUvtt}>
          Save Universal VTT
        </Button>
      </div>
      <h3 class="caption apart">Every level with its key, for the DM</h3>
      <div class="row">
        <Button once onclick={() => print('pdf')}>Save PDF</Button><Button
          once
          onclick={() => print('printer')}
        >
          Print
        </Button>
      </div>
    </fieldset>
  </div>
  <footer class="row rigid">
    {#if progress !== null}
      <progress class="grow" aria-label="Drawing the map" value={progress}></progress>
      <Button onclick={() => (isCancelled = true)}>Cancel</Button>
    {:else if outcome}<p class={{ problem: outcome.isProblem }} role="status">{outcome.text}</p>
    {/if}
  </footer>
</Overlay>
{#if printing}
  <Printout to={printing.to} name={dungeon.name} ondone={printed}>
    <KeyedPages {dungeon} maps={printing.maps} />
  </Printout>
{/if}

<style>
  header {
    padding: 12px 10px 10px 18px;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 290px;
    gap: 18px;
    padding: 0 18px;
  }
  .preview {
    height: 350px;
    padding: 6px;
    border-radius: 7px;
    background: var(--token-text);
  }
  fieldset {
    display: grid;
    gap: 8px;
    align-content: start;
  }
  select {
    width: 80px;
  }
  .apart {
    margin-top: 14px;
  }
  footer {
    height: 46px;
    padding: 0 18px;
  }
</style>
