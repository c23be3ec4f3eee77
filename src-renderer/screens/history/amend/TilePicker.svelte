<script lang="ts">
  import type { Input } from '#shared/amend/inputs';
  import type { Battlefield } from '#shared/grid/battlefield';
  import { squareAt, tileText } from '#shared/grid/geometry';
  import { findCreature } from '#shared/model/state';
  import { lengthIn } from '#shared/rules/space';
  import { pathMarks } from '../../../map/marks';
  import type { Marks } from '../../../state/aim';
  import type { Draft } from '../../../state/review/draft.svelte';
  import FieldView from '../../table/field/FieldView.svelte';
  import { aimWhileOpen } from '../../table/panels/aiming.svelte';

  /** Shows the field as it was just before the step, so that the DM can click the step's tiles. */
  const { draft, input, field }: { draft: Draft; input: Input; field: Battlefield } = $props();
  const { movement } = $derived(draft.system.combat);

  const marks: Marks = $derived.by(() => {
    const { command, preview, before } = draft;
    if ('rect' in command) return { rect: command.rect };
    if (command.type === 'march') return { ghosts: [squareAt(command.to)] };
    if (command.type === 'build')
      return {
        path: command.segments.flatMap(([x1, y1, x2, y2]) => [
          { x: x1, y: y1 },
          { x: x2, y: y2 },
        ]),
      };
    const tiles =
      command.type === 'place'
        ? command.places.map(({ at }) => at)
        : command.type === 'act'
          ? command.tiles
          : [];
    const mover = command.type === 'act' ? findCreature(before, command.actor) : undefined;
    const edited = preview.kind === 'amendment' ? preview.edited : undefined;
    const path = (edited?.kind === 'step' ? edited.step.facts : (edited?.facts ?? [])).flatMap((fact) =>
      fact.type === 'creatureMoved' && fact.creature === mover?.id ? fact.path : [],
    );
    return {
      ghosts: tiles?.map((tile) => squareAt(tile)),
      ...(mover && pathMarks(mover, path, [], lengthIn(movement, path.length))),
    };
  });

  aimWhileOpen({
    ontile: (tile, adding) =>
      draft.change(input, `${adding ? `${draft.textOf(input)} ` : ''}${tileText(tile)}`),
    get marks(): Marks {
      return marks;
    },
  });
</script>

<div class="card column">
  <FieldView {field} />
  <p class="muted smaller">
    Click {draft.command.type === 'build' ? 'a tile for its top left corner' : 'a tile'}. Shift and click adds
    another.
  </p>
</div>

<style>
  div {
    position: relative;
    height: 44vh;
    margin-bottom: 12px;
    padding: 12px 14px 6px;
    overflow: hidden;
  }
  p {
    position: absolute;
    bottom: 8px;
    padding: 2px 8px;
    border-radius: 6px;
    background: var(--card);
    pointer-events: none;
  }
</style>
