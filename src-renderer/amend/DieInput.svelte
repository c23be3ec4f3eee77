<script lang="ts">
  import { onDestroy } from 'svelte';
  import { readDiceFor, type Die } from '../../src-shared/dice/rolls';
  import { attempt } from '../../src-shared/refusal';
  import { DIE, type Draft } from './draft.svelte';

  interface Props {
    draft: Draft;
    die: Die;
    label: string;
    faint?: boolean;
    onchange: (die: Die) => void;
  }

  const { draft, die, label, faint = false, onchange }: Props = $props();
  const unique = $props.id();
  const id = DIE + unique;
  const face = $derived(String(die.face));
  let text = $derived(face);
  const problem = $derived(draft.typing[id]?.problem);

  function retype(typed: string): void {
    text = typed;
    const read = attempt(() => readDiceFor([die], typed, true));
    draft.flagDie(
      id,
      read.kind === 'value'
        ? null
        : `A d${die.sides} shows 1 to ${die.sides}${typed.trim() && `, not ${typed}`}.`,
    );
    if (read.kind === 'value') read.value.forEach((each) => onchange(each));
  }

  onDestroy(() => draft.flagDie(id, null));
</script>

<input
  class={{ faint }}
  bind:value={() => text, retype}
  style:width="{16 + 10 * String(die.sides).length}px"
  aria-label="{label}, d{die.sides} number {die.nth + 1}"
  aria-invalid={!!problem}
  title="d{die.sides}, {die.typed ? 'typed' : 'rolled'}"
  autocomplete="off"
  onfocus={(event) => event.currentTarget.select()}
/>

<style>
  input {
    flex: none;
    min-height: 24px;
    padding: 0;
    border: 0;
    border-radius: 5px;
    background: var(--text);
    color: var(--ground);
    font-weight: 700;
    text-align: center;
  }
  input:focus-visible {
    outline-offset: 1px;
  }
  .faint {
    background: var(--muted);
  }
  [aria-invalid='true'] {
    background: var(--foes);
  }
</style>
