<script lang="ts">
  import { FEET_PER_TILE } from '../../src-shared/field/battlefield';
  import { lineBetween, squareAt, tileUnder, type Tile } from '../../src-shared/field/geometry';
  import { distanceBetween, occupantsOf, sightOf, type Placed } from '../../src-shared/play/space';
  import { counted } from '../../src-shared/text';
  import { getDesk } from '../table/desk.svelte';
  import { aimWhileOpen } from '../table/panels/aiming.svelte';
  import PanelForm from '../table/panels/PanelForm.svelte';
  import type { Marks } from './marks';

  const SIGHTS = { clear: 'in plain sight', partial: 'partly in sight', none: 'out of sight' };

  const desk = getDesk();
  const { session } = desk;
  let anchor: Tile | null = $state.raw(desk.focused?.at ?? null);

  const standingOn = (at: Tile): Placed => occupantsOf(session.state, squareAt(at))[0] ?? { at };

  aimWhileOpen(desk, {
    onstroke: ({ from }) => (anchor = tileUnder(from)),
    get marks(): Marks {
      const [from, to] = [desk.stroke ? tileUnder(desk.stroke.from) : anchor, desk.hover];
      if (!from || !to) return {};
      const ends = [standingOn(from), standingOn(to)] as const;
      const tiles = distanceBetween(session.system.movement, ...ends) ?? 0;
      const text = `${counted(tiles, 'tile')}, ${tiles * FEET_PER_TILE} ft, ${SIGHTS[sightOf(session.state, ...ends)]}`;
      return { line: lineBetween(from, to), label: { at: { x: to.x + 0.5, y: to.y + 1 }, text } };
    },
  });
</script>

<PanelForm title="Measure" unfocused>
  <p class="muted">
    Point at a tile for its distance and line of sight. Click another to measure from there.
  </p>
</PanelForm>
