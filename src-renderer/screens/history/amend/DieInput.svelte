<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Die } from '#shared/dice/die';
  import { shownDie } from '#shared/dice/evaluate';
  import { retyped } from '#shared/dice/readings';
  import { dieCaption, faceText } from '#shared/dice/shown';
  import { attempt } from '#shared/util/refusal';
  import { DIE, type Draft } from '../../../state/review/draft.svelte';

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
  const shown = $derived(shownDie(die));
  const caption = $derived(dieCaption(shown));
  /** The text as typed. It is not reformatted during typing, or "07" on a d100 would turn into "1007". */
  let typing: string | null = $state(null);
  const problem = $derived(draft.typing[id]?.problem);

  function retype(typed: string): void {
    typing = typed;
    const read = attempt(() => retyped(die, typed));
    if (read.kind === 'refusal') {
      const range = `A d${die.sides} shows 1 to ${die.sides}${typed.trim() && `, not ${typed}`}.`;
      return draft.setDieProblem(id, die.called || die.fudge ? read.reason : range);
    }
    draft.setDieProblem(id, null);
    if (read.value.length > 1) typing = null;
    read.value.forEach((each) => onchange(each));
  }

  onDestroy(() => draft.setDieProblem(id, null));
</script>

{#if die.called}<span class="muted">{caption}</span>{/if}
<input
  class={{ faint }}
  bind:value={() => typing ?? faceText(shown), retype}
  style:width="{die.called ? 64 : 16 + 10 * String(die.sides).length}px"
  aria-label="{label}, {caption}{die.called ? '' : ` number ${die.nth + 1}`}"
  aria-invalid={!!problem}
  title="{caption}, {die.typed ? 'typed' : 'rolled'}"
  autocomplete="off"
  onblur={() => problem || (typing = null)}
  onfocus={(event) => event.currentTarget.select()}
/>

<style>
  span {
    align-self: center;
    margin-right: 4px;
  }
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
