<script lang="ts">
  import { sum } from 'es-toolkit';
  import type { Dungeon } from '#shared/model/dungeon';
  import type { Campaign } from '#shared/prep/binder';
  import { deletedDungeonsIn } from '#shared/prep/deleted/list';
  import { blankDungeon } from '#shared/prep/dungeon/blank';
  import { addDungeon, deleteDungeon, dungeonsOf } from '#shared/prep/dungeon/dungeons';
  import { duplicateDungeon } from '#shared/prep/sharing/duplicating';
  import { packDungeon } from '#shared/prep/sharing/packing';
  import { counted } from '#shared/util/text';
  import Thumbnail from '../../map/Thumbnail.svelte';
  import { getFocus, getNotices, getPrep } from '../../state/contexts';
  import { getWorkbench } from '../../state/workbench.svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { bind } from '../../ui/keys';
  import ShareButton from '../../widgets/sharing/ShareButton.svelte';
  import { newDungeon } from './new-dungeon.svelte';

  const prep = getPrep();
  const notices = getNotices();
  const focus = getFocus();
  const bench = getWorkbench();
  const dungeons = $derived(dungeonsOf(prep.campaign).reverse());
  const deleted = $derived(deletedDungeonsIn(prep.campaign));

  const sizeOf = ({ levels }: Dungeon): string =>
    `${counted(levels.length, 'level')} · ${counted(sum(levels.map(({ rooms }) => rooms.length)), 'room')}`;
  const change = (work: (campaign: Campaign) => void): void => notices.say(prep.change(work));
  const duplicate = (id: string): void => change((campaign) => duplicateDungeon(campaign, id));
  const remove = (id: string): void => change((campaign) => deleteDungeon(campaign, id));
  const draw = (): void =>
    change((campaign) => bench.open(addDungeon(campaign, blankDungeon('New dungeon'))));
  const readAdventure = (): void => newDungeon.readAdventure({});

  bench.addKeys(() => [
    bind('N', 'Draw a new dungeon', draw),
    bind('G', 'Generate a dungeon', newDungeon.generate),
    bind('I', 'Import a map', newDungeon.chooseFile),
    bind('A', 'Fill a key from an adventure', readAdventure),
  ]);
</script>

<div class="screen">
  <header class="row line-below">
    <h2 class="grow">Dungeons</h2>
    {#if deleted.length > 0}
      <Button look="quiet" onclick={() => focus.goTo('deleted', deleted[0]?.key)}>
        {counted(deleted.length, 'deleted dungeon')}
      </Button>
    {/if}
    <Button look="primary" keys="G" onclick={newDungeon.generate}>Generate</Button>
    <Button
      keys="I"
      title="A map file or a shared dungeon. Or drop one anywhere on this screen"
      onclick={newDungeon.chooseFile}
    >
      Import
    </Button>
    <Button keys="A" title="Fill a dungeon’s key from an adventure in Markdown" onclick={readAdventure}>
      From an adventure
    </Button>
    <Button keys="N" onclick={draw}>Draw a new one</Button>
  </header>
  {#if dungeons.length === 0}
    <div class="vacant">
      <span class="muted"><Icon name="screen-dungeons" size="64px" /></span>
      <h2>No dungeon yet</h2>
      <p class="muted">
        Generate one stocked for your party, draw your own, or drop a map file here: Universal VTT, Watabou,
        donjon, a plain picture, an adventure in Markdown, or a dungeon that another DM has shared.
      </p>
      <Button keys="G" onclick={newDungeon.generate}>Show me one</Button>
    </div>
  {:else}
    <ul class="scrolls" aria-label="Dungeons">
      {#each dungeons as { id, dungeon } (id)}
        {const [level] = $derived(dungeon.levels)}
        <li class="card" aria-label={dungeon.name}>
          <button class="cover" aria-label={dungeon.name} onclick={() => bench.open(id)}>
            <span class="map">
              {#if level}<Thumbnail {level} side={520} />{/if}
            </span>
            <span class="name clipped">{dungeon.name}</span>
          </button>
          <div class="row smaller">
            <span class="muted grow clipped">{sizeOf(dungeon)}</span>
            <ShareButton {id} pack={packDungeon} />
            <Button once look="quiet" onclick={() => duplicate(id)}>Duplicate</Button>
            <Button look="quiet" onclick={() => remove(id)}>Delete</Button>
          </div>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .screen {
    display: grid;
    grid-template-rows: 48px minmax(0, 1fr);
    height: 100%;
  }
  header {
    padding: 0 18px;
  }
  ul {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(auto-fill, minmax(340px, 1fr));
    gap: 14px;
    padding: 18px;
  }
  li:has(.cover:hover) {
    border-color: var(--accent);
  }
  .cover,
  .cover span {
    display: block;
    width: 100%;
    border-radius: 8px 8px 0 0;
  }
  .map {
    height: 184px;
    padding: 8px;
    background: var(--ground);
  }
  .name {
    padding: 8px 12px 0;
    font: 500 18px var(--title);
  }
  li .row {
    gap: 0;
    padding: 0 2px 2px 12px;
  }
</style>
