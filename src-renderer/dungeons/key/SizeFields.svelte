<script lang="ts">
  import type { Field } from '../../../src-shared/play/fields';
  import { partName, type MapPart } from '../../../src-shared/prep/dungeon/map-part';
  import type { Size } from '../../../src-shared/prep/encounters/staging';
  import Button from '../../ui/Button.svelte';
  import FieldInput from '../../ui/FieldInput.svelte';
  import { wholeNumber } from './edits';

  interface Props {
    fields: Record<keyof Size, Field>;
    size: Size;
    /** What a map of that size would have no room for. */
    cutOffAt: (size: Size) => MapPart;
    onresize: (size: Size) => void;
  }

  /** A size that would cut something off waits for a click, since a number passes through small values as it is typed. */
  const { fields, size, cutOffAt, onresize }: Props = $props();
  const { width, height } = $derived(size);
  let waiting: Size | null = $state.raw(null);
  const cutOff = $derived(waiting ? partName(cutOffAt(waiting)) : '');

  function resize(next: Size): void {
    waiting = null;
    onresize(next);
  }

  function settle(side: keyof Size, text: string): void {
    const next = { width, height, [side]: wholeNumber(text) };
    if (partName(cutOffAt(next)) === '') resize(next);
    else waiting = next;
  }
</script>

{#each ['width', 'height'] as const as side (side)}
  <FieldInput
    field={fields[side]}
    value={`${(waiting ?? size)[side]}`}
    onsettle={(text) => settle(side, text)}
  />
{/each}
{#if waiting}
  <div class="question" role="alert">
    {#if cutOff}<p class="problem">That size would cut off {cutOff}. What is cut off goes to Deleted.</p>{/if}
    <div class="row">
      <Button onclick={() => waiting && resize(waiting)}>{cutOff ? 'Cut it off' : 'Resize'}</Button>
      <Button look="quiet" onclick={() => (waiting = null)}>Keep {width} × {height}</Button>
    </div>
  </div>
{/if}

<style>
  .question {
    display: grid;
    grid-column: 1 / -1;
    gap: 6px;
  }
</style>
