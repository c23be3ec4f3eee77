<script lang="ts">
  import { range } from 'es-toolkit';
  import { chestsIn, chestsOf } from '#shared/features/spoils/plunder';
  import { FEET_PER_TILE, type Door, type Scenery } from '#shared/grid/battlefield';
  import { tileText, tileUnder } from '#shared/grid/geometry';
  import type { Dungeon, Level, PlacedTrap, Stair } from '#shared/model/dungeon';
  import { doorTitle } from '#shared/prep/dungeon/building';
  import { keyHeading, scanForRoom } from '#shared/prep/dungeon/digging';
  import { doorsOf, foesText, SURPRISED, trapsIn, whereStairLeads } from '#shared/prep/dungeon/key';
  import { middleOf } from '#shared/prep/dungeon/shapes';
  import { getSession } from '../../../state/contexts';
  import Markdown from '../../../ui/Markdown.svelte';
  import { cardOfTrap } from '../../../widgets/editor/trap-card';
  import PrintedParcels from './PrintedParcels.svelte';

  /** `maps` has a picture of each level, as a data URL. */
  const { dungeon, maps }: { dungeon: Dungeon; maps: string[] } = $props();
  const session = getSession();

  interface Fittings {
    traps: PlacedTrap[];
    doors: Door[];
    stairs: Stair[];
    chests: Scenery[];
  }

  const MAP_INCHES = 7.6;

  /** The columns or rows that are numbered along the map's edge. */
  const gridLabels = (tiles: number): number[] => range(0, tiles, 5 * Math.ceil(tiles / 100));

  const isNotable = ({ locked, secret, note }: Door): boolean => Boolean(locked || secret || note);

  function outsideRooms(level: Level): Fittings {
    const keyed = new Set<unknown>(
      level.rooms.flatMap((room) => [...trapsIn(level, room), ...doorsOf(level, room)]),
    );
    return {
      traps: level.traps.filter((trap) => !keyed.has(trap)),
      doors: level.field.doors.filter((door) => isNotable(door) && !keyed.has(door)),
      stairs: level.stairs.filter(({ at }) => !scanForRoom(level, at)),
      chests: chestsOf(level).filter(({ at }) => !scanForRoom(level, at)),
    };
  }
</script>

{#snippet fittings({ traps, doors, stairs, chests }: Fittings)}
  {#each traps as trap (trap.id)}
    {const card = $derived(cardOfTrap(session, trap))}
    <p>
      <b>Trap at {tileText(trap.rect)}: {card.title}.</b>
      {[card.kind, ...card.lines.map(({ label, text }) => `${label}: ${text}`)].join('. ')}.
      <i>{card.flavour}</i>
    </p>
  {/each}
  {#each doors.filter(isNotable) as door (door.id)}
    <p>
      <b>{doorTitle(door)} at {tileText(tileUnder(middleOf(door.segment)))}.</b>
      {door.difficulty === undefined ? '' : `Difficulty ${door.difficulty}.`}
    </p>
    {#if door.note}<Markdown text={door.note} />{/if}
  {/each}
  {#each stairs as stair (stair.id)}<p><b>Stairs {stair.way}</b> {whereStairLeads(dungeon, stair)}.</p>{/each}
  {#each chests as chest (chest.id)}<PrintedParcels
      heading="{chest.name} at {tileText(chest.at)}"
      ids={chest.parcels}
    />{/each}
{/snippet}

{#each dungeon.levels as level, at (level.id)}
  {const outside = $derived(outsideRooms(level))}
  <article>
    <h1>{dungeon.name}{dungeon.levels.length > 1 ? `: ${level.name}` : ''}</h1>
    {const { width, height } = $derived(level.field)}
    <figure style:width="min(94%, {(MAP_INCHES * width) / height}in)">
      <img src={maps[at]} alt="The map of {level.name}" />
      {#each gridLabels(width) as x (x)}<span class="across" style:left="{((x + 0.5) * 100) / width}%">
          {x}
        </span>{/each}
      {#each gridLabels(height) as y (y)}<span class="line" style:top="{((y + 0.5) * 100) / height}%">
          {y}
        </span>{/each}
    </figure>
    <p class="muted">
      One square is {FEET_PER_TILE} feet. A place is given as column and row, from 0,0 at the top left. S is a secret
      door, a padlock a locked one, a row of dots a portcullis, and a dashed box a trap.
    </p>
    <div class="key">
      {#if at === 0 && dungeon.notes}<section><Markdown text={dungeon.notes} /></section>{/if}
      {#each level.rooms.toSorted((a, b) => a.number - b.number) as room (room.id)}
        <section>
          <h2>{keyHeading(room)}</h2>
          {#if room.readAloud}<div class="aloud"><Markdown text={room.readAloud} /></div>{/if}
          {#if room.notes}<Markdown text={room.notes} />{/if}
          {#if room.foes.length > 0}
            <p>
              <b>Foes.</b>
              {foesText(room.foes)}. {room.surprised === 'nobody'
                ? ''
                : `Surprised: ${SURPRISED[room.surprised].toLowerCase()}.`}
            </p>
          {/if}
          {@render fittings({
            traps: trapsIn(level, room),
            doors: doorsOf(level, room),
            stairs: level.stairs.filter((stair) => scanForRoom(level, stair.at) === room),
            chests: chestsIn(level, room),
          })}
          <PrintedParcels heading="Treasure" ids={room.parcels} />
          {#if room.loot}<div class="loot"><b>Loot.</b><Markdown text={room.loot} /></div>{/if}
        </section>
      {/each}
      {#if Object.values(outside).flat().length > 0}
        <section>
          <h2>Between the rooms</h2>
          {@render fittings(outside)}
        </section>
      {/if}
    </div>
  </article>
{/each}

<style>
  article {
    font-size: 9.5pt;
  }
  article + article {
    break-before: page;
  }
  figure {
    position: relative;
    margin: 18pt auto 8pt;
    outline: 1px solid var(--line);
    color: var(--muted);
    font-size: 7pt;
  }
  img {
    display: block;
    width: 100%;
  }
  .across {
    position: absolute;
    bottom: 100%;
    translate: -50%;
  }
  .line {
    position: absolute;
    right: calc(100% + 2pt);
    translate: 0 -50%;
  }
  .muted {
    font-size: 8pt;
  }
  .key {
    margin-top: 12pt;
    columns: 2;
    column-gap: 20pt;
  }
  section {
    margin-bottom: 11pt;
    break-inside: avoid;
  }
  section > :global(* + *) {
    margin-top: 4pt;
  }
  h2 {
    border-bottom: 1px solid var(--edge);
    font-size: 13pt;
  }
  .aloud {
    padding: 4pt 7pt;
    background: var(--panel);
    font-style: italic;
  }
  .loot {
    display: flex;
    gap: 4pt;
  }
</style>
