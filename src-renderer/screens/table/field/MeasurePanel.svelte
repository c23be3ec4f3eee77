<script lang="ts">
  import { untrack } from 'svelte';
  import { FEET_PER_TILE } from '#shared/grid/battlefield';
  import { lineBetween, squareAt, tileUnder, type Tile } from '#shared/grid/geometry';
  import { bandAt } from '#shared/rules/ranges';
  import { distanceBetween, occupantsOf, sightOf, type Placed } from '#shared/rules/space';
  import { counted } from '#shared/util/text';
  import type { Marks } from '../../../state/aim';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import { aimWhileOpen } from '../panels/aiming.svelte';
  import PanelForm from '../panels/PanelForm.svelte';

  const SIGHTS = { clear: 'in plain sight', partial: 'partly in sight', none: 'out of sight' };

  const { from: start }: { from?: Tile } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  let anchor: Tile | null = $state.raw(untrack(() => start) ?? selection.focused?.at ?? null);

  const standingOn = (at: Tile): Placed => occupantsOf(session.state, squareAt(at))[0] ?? { at };

  function inOwnTerms(tiles: number): string {
    const { terms } = session.system.combat.activities;
    const { unit } = terms;
    const length = unit && `${tiles * unit.perTile} ${unit.short.replace(/\.$/, '')}`;
    return [length, bandAt(terms, tiles)].filter(Boolean).join(', ') || `${tiles * FEET_PER_TILE} ft`;
  }

  aimWhileOpen({
    onstroke: ({ from }) => (anchor = tileUnder(from)),
    get marks(): Marks {
      const from = table.stroke ? tileUnder(table.stroke.from) : anchor;
      const to = table.hover;
      if (!from || !to) return {};
      const ends = [standingOn(from), standingOn(to)] as const;
      const tiles = distanceBetween(session.system.combat.movement, ...ends, session.state.house) ?? 0;
      const text = `${counted(tiles, 'tile')}, ${inOwnTerms(tiles)}, ${SIGHTS[sightOf(session.state, ...ends)]}`;
      return { line: lineBetween(from, to), label: { at: { x: to.x + 0.5, y: to.y + 1 }, text } };
    },
  });
</script>

<PanelForm title="Measure" unfocused>
  <p class="muted">
    Point at a tile for its distance and line of sight. Click another to measure from there.
  </p>
</PanelForm>
