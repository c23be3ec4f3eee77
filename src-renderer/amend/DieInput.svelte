<script lang="ts">
  import { typedDie, type Die } from '../../src-shared/dice/rolls';
  import { attempt } from '../../src-shared/refusal';

  const {
    die,
    label,
    faint = false,
    onchange,
  }: { die: Die; label: string; faint?: boolean; onchange: (die: Die) => void } = $props();
  const face = $derived(String(die.face));
  let text = $derived(face);
  const read = $derived(attempt(() => typedDie(die, Number(text))));

  function retype(typed: string): void {
    text = typed;
    if (read.kind === 'value') onchange(read.value);
  }
</script>

<input
  class={{ faint }}
  bind:value={() => text, retype}
  style:width="{12 + 10 * String(die.sides).length + 4}px"
  aria-label="{label}, d{die.sides} number {die.nth + 1}"
  aria-invalid={read.kind === 'refusal'}
  title={read.kind === 'refusal'
    ? `A d${die.sides} shows 1 to ${die.sides}`
    : `d${die.sides}, ${die.typed ? 'typed' : 'rolled'}`}
  autocomplete="off"
  onfocus={(event) => event.currentTarget.select()}
  onblur={() => (text = face)}
  onkeydown={(event) => event.key === 'Enter' && read.kind === 'refusal' && event.preventDefault()}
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
