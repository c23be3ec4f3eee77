<script lang="ts">
  import type { FormField } from '#shared/forms/fields';
  import { partName, type MapPart } from '#shared/prep/dungeon/map-part';
  import type { Size } from '#shared/prep/encounters/staging';
  import { getNotices } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import StoredField from '../../ui/StoredField.svelte';
  import { wholeNumber } from './edits';

  interface Props {
    /** Identifies the map within the campaign, as the key of its drafts. */
    of: string;
    fields: Record<keyof Size, FormField>;
    size: Size;
    /** Returns the contents that would fall outside a map of that size. */
    cutOffAt: (size: Size) => MapPart;
    /** Returns the problem, or null. */
    onresize: (size: Size) => string | null;
  }

  /** A size that would cut something off waits for a click, since a number passes through small values as it is typed. */
  const { of, fields, size, cutOffAt, onresize }: Props = $props();
  const notices = getNotices();
  const { width, height } = $derived(size);
  let waiting: Size | null = $state.raw(null);
  const cutOff = $derived(waiting ? partName(cutOffAt(waiting)) : '');

  function resize(next: Size): string | null {
    waiting = null;
    return onresize(next);
  }

  function settle(side: keyof Size, text: string): string | null {
    const next = { width, height, [side]: wholeNumber(text) };
    if (partName(cutOffAt(next)) === '') return resize(next);
    waiting = next;
    return null;
  }
</script>

{#each ['width', 'height'] as const as side (side)}
  <StoredField
    {of}
    field={fields[side]}
    value={`${(waiting ?? size)[side]}`}
    onLeaving
    onsave={(text) => settle(side, text)}
  />
{/each}
{#if waiting}
  <div class="question" role="alert">
    {#if cutOff}<p class="problem">That size would cut off {cutOff}. What is cut off goes to Deleted.</p>{/if}
    <div class="row">
      <Button onclick={() => waiting && notices.say(resize(waiting))}>
        {cutOff ? 'Cut it off' : 'Resize'}
      </Button>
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
