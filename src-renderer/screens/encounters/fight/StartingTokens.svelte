<script lang="ts">
  import { sameTile, stepped, type Tile } from '#shared/grid/geometry';
  import { foeFigures, heroFigures, type StandingFigure } from '#shared/prep/encounters/figures';
  import { withFigureAt } from '#shared/prep/encounters/staging';
  import { ARROWS } from '../../../map/editor/bindings';
  import { getNotices, getSession } from '../../../state/contexts';
  import FigureToken from '../../../widgets/editor/FigureToken.svelte';
  import { getEditor } from '../encounter-editor.svelte';
  import { forecastPartyOf } from '../forecast/forecast-party.svelte';

  const session = getSession();
  const notices = getNotices();
  const editor = getEditor();
  const { camera } = editor.mapEditor;
  const forecastParty = forecastPartyOf(session);
  const party = $derived(forecastParty.party());
  const { partyAt, stock, groups } = $derived(editor.arrangement);
  const figures = $derived([
    ...heroFigures(party.kind === 'value' ? party.value : session.state, partyAt),
    ...foeFigures(editor.campaign, editor.encounter, [...stock, ...groups]),
  ]);
  let held: { key: string; from: Tile; by: Tile } | null = $state.raw(null);

  function move(figure: StandingFigure, by: Tile): void {
    const to = stepped(figure.at, by);
    if (sameTile(to, figure.at)) return;
    notices.say(
      editor.changeGroup(figure.group, `Place ${figure.name}`, (old) =>
        withFigureAt(editor.campaign, old, figure, to),
      ),
    );
  }

  function grab(event: PointerEvent & { currentTarget: HTMLElement }, { key }: StandingFigure): void {
    if (event.button !== 0) return;
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
    held = { key, from: { x: event.clientX, y: event.clientY }, by: { x: 0, y: 0 } };
  }

  function drag({ clientX, clientY }: PointerEvent): void {
    if (!held) return;
    const tiles = (pixels: number): number => Math.round(pixels / camera.tile);
    held = { ...held, by: { x: tiles(clientX - held.from.x), y: tiles(clientY - held.from.y) } };
  }

  function drop(figure: StandingFigure): void {
    if (held) move(figure, held.by);
    held = null;
  }

  function nudge(event: KeyboardEvent, figure: StandingFigure): void {
    if (event.key === 'Escape') held = null;
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    move(figure, ARROWS[event.key as keyof typeof ARROWS]);
  }
</script>

<div class={{ idle: editor.mapEditor.toolName !== 'select' }} style:--tile="{camera.tile}px">
  {#each figures as figure (figure.key)}
    {const by = $derived(held?.key === figure.key ? held.by : undefined)}
    <FigureToken
      figure={by ? { ...figure, at: stepped(figure.at, by) } : figure}
      held={by !== undefined}
      onpointerdown={(event) => grab(event, figure)}
      onpointermove={drag}
      onpointerup={() => drop(figure)}
      onpointercancel={() => (held = null)}
      onkeydown={(event) => nudge(event, figure)}
    />
  {/each}
</div>

<style>
  div {
    cursor: grab;
  }
  .idle {
    pointer-events: none;
  }
</style>
