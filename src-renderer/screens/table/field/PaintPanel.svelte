<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import type { FormField } from '#shared/forms/fields';
  import { int } from '#shared/forms/specs';
  import type { RawFields } from '#shared/forms/values';
  import { GROUNDS, HIGHEST } from '#shared/grid/battlefield';
  import { LARGEST_SIDE, rectBetween, tileUnder, type Segment } from '#shared/grid/geometry';
  import type { Command } from '#shared/rules/registered';
  import { SCENERY_FIELDS, SCENERY_KINDS } from '#shared/rules/scenery';
  import type { Marks, Stroke } from '../../../state/aim';
  import { getNotices, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { ALT_KEY } from '../../../ui/keys';
  import { filledIn } from '../../../widgets/forms';
  import { aimWhileOpen } from '../panels/aiming.svelte';
  import { singleStepDraft } from '../panels/panel-draft.svelte';
  import PanelForm from '../panels/PanelForm.svelte';

  const BRUSHES = {
    Ground: [
      ...Object.entries(GROUNDS).map(([key, { label }]) => ({ key, label })),
      { key: 'height', label: 'Height' },
    ],
    Build: ['wall', 'door', 'erase'].map((key) => ({ key, label: upperFirst(key) })),
    Scenery: [...Object.keys(SCENERY_KINDS), 'other'].map((key) => ({ key, label: upperFirst(key) })),
  };
  const side = (key: string, label: string): FormField => int(label, 2, LARGEST_SIDE, { key });
  const HEIGHT = int('Height, in steps of 5 feet', 0, HIGHEST, { key: 'height' });
  const NAME: FormField = { key: 'name', label: 'What it is', kind: 'text', longest: 40 };

  const session = getSession();
  const notices = getNotices();
  const table = getTableUi();
  const field = $derived(session.state.field);

  /** `size` holds only what the DM has typed. The field's current size fills in the rest. */
  const form: { brush: string; level: string; name: string; traits: RawFields; size: RawFields } = $state({
    brush: 'wall',
    level: '1',
    name: 'Altar',
    traits: {},
    size: {},
  });
  singleStepDraft('paint', form);
  const { brush, level, name, traits } = $derived(form);
  const width = $derived(form.size.width ?? String(field?.width ?? 20));
  const height = $derived(form.size.height ?? String(field?.height ?? 14));
  let isOffGrid = $state(false);
  let problem: string | null = $state(null);

  const isLine = $derived(brush === 'wall' || brush === 'door');
  const isScenery = $derived(BRUSHES.Scenery.some(({ key }) => key === brush));

  /** A drag runs from corner to corner. A click takes the nearest side of its tile. */
  function segmentOf({ from, to, free }: Stroke): Segment {
    const snap = (value: number): number =>
      free || isOffGrid ? Math.round(value * 100) / 100 : Math.round(value);
    const segment: Segment = [snap(from.x), snap(from.y), snap(to.x), snap(to.y)];
    if (
      Math.hypot(to.x - from.x, to.y - from.y) > 0.4 &&
      (segment[0] !== segment[2] || segment[1] !== segment[3])
    )
      return segment;
    const { x, y } = tileUnder(from);
    const column = Math.round(from.x);
    const row = Math.round(from.y);
    return Math.abs(from.x - column) < Math.abs(from.y - row)
      ? [column, y, column, y + 1]
      : [x, row, x + 1, row];
  }

  function commandFor(stroke: Stroke): Command {
    const rect = rectBetween(tileUnder(stroke.from), tileUnder(stroke.to));
    if (brush === 'wall' || brush === 'door')
      return { type: 'build', what: brush, segments: [segmentOf(stroke)] };
    if (brush === 'erase') return { type: 'erase', rect };
    if (brush === 'height') return { type: 'elevate', height: level, rect };
    if (isScenery)
      return { type: 'furnish', name: brush === 'other' ? name : brush, rect, traits: filledIn(traits) };
    return { type: 'paint', brush, rect };
  }

  aimWhileOpen({
    onstroke: (stroke) => (problem = session.send(commandFor(stroke))),
    get marks(): Marks {
      const { stroke, hover } = table;
      if (isLine) return stroke ? { line: segmentOf(stroke) } : {};
      return hover ? { rect: rectBetween(stroke ? tileUnder(stroke.from) : hover, hover) } : {};
    },
  });

  function removeField(): void {
    table.send({ type: 'clearField' });
    notices.say('The map is removed, and the fight goes on without one. Undo brings it back.');
  }

  const isResized = $derived(width !== String(field?.width) || height !== String(field?.height));

  function resize(): string | null {
    // A new field closes the panel, since the next drag is meant for a token and would build a wall.
    if (!field) return table.submit({ type: 'field', width, height });
    const refusal = isResized ? session.send({ type: 'field', width, height }) : null;
    if (refusal === null) form.size = {};
    return refusal;
  }
</script>

<PanelForm
  title={field ? 'Paint the field' : 'Lay out a field'}
  hint={!field
    ? 'Tiles are 5 feet. Everyone is put on it, and you can drag them into place.'
    : isLine
      ? `Drag from corner to corner, or click a tile’s side. ${ALT_KEY} frees it from the grid. The right button pans.`
      : 'Click a tile or drag a rectangle. The right button pans.'}
  confirm={!field ? 'Lay it out' : isResized ? 'Resize' : undefined}
  onconfirm={resize}
  unfocused={field !== null}
  bind:problem
>
  {#if field}
    {#each Object.entries(BRUSHES) as [group, brushes] (group)}
      <div role="group" aria-label={group}>
        <h3 class="caption">{group}</h3>
        <div class="wrap brushes">
          {#each brushes as { key, label } (key)}
            <Button aria-pressed={brush === key} onclick={() => (form.brush = key)}>{label}</Button>
          {/each}
        </div>
      </div>
    {/each}
    {#if isLine}<label class="row">
        <input type="checkbox" bind:checked={isOffGrid} /> Off the grid
      </label>{/if}
    {#if brush === 'height'}<FieldInput field={HEIGHT} bind:value={form.level} />{/if}
    {#if brush === 'other'}<FieldInput field={NAME} bind:value={form.name} />{/if}
    {#if isScenery}
      <div class="fields" style:--columns="3">
        {#each SCENERY_FIELDS.filter(({ kind }) => kind !== 'toggle' || brush === 'other') as each (each.key)}
          <FieldInput field={each} bind:value={form.traits[each.key]} />
        {/each}
      </div>
    {/if}
  {/if}
  <div class="fields size">
    <FieldInput
      field={side('width', 'Width')}
      bind:value={() => width, (text) => (form.size.width = text ?? '')}
    />
    <FieldInput
      field={side('length', 'Length')}
      bind:value={() => height, (text) => (form.size.height = text ?? '')}
    />
    {#if field}<Button onclick={removeField}>Remove map</Button>{/if}
  </div>
</PanelForm>

<style>
  h3 {
    margin-bottom: 4px;
  }
  .brushes {
    gap: 4px;
  }
  .size {
    --columns: 3;
    align-items: end;
  }
  .size :global(button) {
    min-width: max-content;
    padding: 0 2px;
    font-size: 12px;
  }
  .brushes :global(button) {
    height: 27px;
    padding: 0 7px;
  }
  .brushes :global([aria-pressed='true']) {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
</style>
