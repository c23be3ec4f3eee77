<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { FOG_MODES } from '#shared/features/exploration/fog';
  import { SIGHT_RANGE } from '#shared/features/exploration/vision';
  import { roomAt } from '#shared/features/rooms/rooms';
  import { rectBetween, tileUnder } from '#shared/grid/geometry';
  import { fogModeSchema } from '#shared/model/level';
  import type { Marks, Stroke } from '../../../state/aim';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { aimWhileOpen } from '../panels/aiming.svelte';
  import PanelForm from '../panels/PanelForm.svelte';

  const HELP = {
    sight: `What the heroes see, up to ${SIGHT_RANGE} tiles away, and a room when its door opens.`,
    room: 'A whole room as it is entered, and the passages by sight.',
    hand: 'Only where you lift it.',
  };

  const session = getSession();
  const table = getTableUi();
  const exploration = $derived(session.state.exploration);
  let lifted = $state(true);
  let byRoom = $state(false);
  let problem: string | null = $state(null);

  function brush({ from, to }: Stroke): string | null {
    if (!byRoom)
      return session.send({ type: 'fogBrush', rect: rectBetween(tileUnder(from), tileUnder(to)), lifted });
    const room = exploration.visit && roomAt(exploration.visit.level, tileUnder(to));
    return room ? session.send({ type: 'fogRoom', room: room.id, lifted }) : 'That tile is in no room.';
  }

  aimWhileOpen({
    onstroke: (stroke) => (problem = brush(stroke)),
    get marks(): Marks {
      const { stroke, hover } = table;
      return hover ? { rect: rectBetween(stroke && !byRoom ? tileUnder(stroke.from) : hover, hover) } : {};
    },
  });
</script>

<PanelForm title="Fog" hint="Dimmed tiles are those that the party has not seen." bind:problem unfocused>
  <h3 class="caption">How the fog lifts</h3>
  <div class="row" role="group" aria-label="How fog lifts">
    {#each fogModeSchema.options as fogMode (fogMode)}
      <Button
        aria-pressed={exploration.fogMode === fogMode}
        onclick={() =>
          exploration.fogMode !== fogMode && (problem = session.send({ type: 'fogMode', fogMode }))}
      >
        {upperFirst(FOG_MODES[fogMode])}
      </Button>
    {/each}
  </div>
  <p class="muted">{HELP[exploration.fogMode]}</p>
  <h3 class="caption">Brush</h3>
  <div class="row" role="group" aria-label="Brush">
    <Button aria-pressed={lifted} onclick={() => (lifted = true)}>Reveal</Button>
    <Button aria-pressed={!lifted} onclick={() => (lifted = false)}>Cover</Button>
    <label class="row"><input type="checkbox" bind:checked={byRoom} /> Whole rooms</label>
  </div>
  <p class="muted">{byRoom ? 'Click a room.' : 'Drag across the map.'}</p>
</PanelForm>
