<!-- One target in a review: its total, the share that it takes, and the damage that comes of that. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PreviewRow } from '#shared/engine/save-preview';
  import { findCreature } from '#shared/model/state';
  import { formatNumber } from '#shared/util/text';
  import { getSession } from '../../../state/contexts';
  import Portrait from '../../../widgets/Portrait.svelte';

  interface Props {
    row: PreviewRow;
    onrule(share: string): void;
    /** The field for a save's total, given the creature's name and what was rolled. */
    input: Snippet<[string, number | null]>;
  }

  const { row, onrule, input }: Props = $props();
  const session = getSession();
  const group = $props.id();
  const creature = $derived(findCreature(session.state, row.id));
  const name = $derived(creature?.name ?? '');
  const { result, isSettled, dealt } = $derived(row);
  const total = $derived(isSettled ? result.total : null);
  /** The share says a plain result already. A game that the DM defines may have result bands for its saves too. */
  const hasOwnVerdict = $derived(
    result.kind === 'attack'
      ? result.verdict !== result.share.label
      : !!session.system.definable && !['Success', 'Failure'].includes(result.verdict),
  );
  const remarks = $derived([
    ...(creature?.hidden ? ['hidden'] : []),
    ...(isSettled && result.isRuled ? ['your ruling'] : []),
    ...(isSettled && hasOwnVerdict ? [result.verdict.toLowerCase()] : []),
  ]);
</script>

<div class="row target">
  {#if creature}
    <span class="rigid portrait" style:color="var(--{creature.side})">
      <Portrait {creature} size="15px" />
    </span>
  {/if}
  <span class="grow breaks name">
    {name}
    {#if remarks.length > 0}<span class="muted smaller">{remarks.join(', ')}</span>{/if}
  </span>
  {#if result.kind === 'save'}
    {@render input(name, total)}
  {:else if total !== null}
    <span class="rigid score">
      {formatNumber(total)} <span class="muted">vs {formatNumber(result.against)}</span>
    </span>
  {/if}
  <div class="shares rigid" role="radiogroup" aria-label="What {name} takes">
    {#each result.shares as { value, label } (value)}
      <label>
        <input
          type="radio"
          name={group}
          checked={isSettled && result.share.value === value}
          disabled={!isSettled && result.kind === 'attack'}
          onchange={() => onrule(value)}
          onkeydown={(event) => event.key.startsWith('Arrow') && event.stopPropagation()}
        />{label}
      </label>
    {/each}
  </div>
  <strong class="dealt rigid" title="The damage, after resistance and armour">{dealt ?? ''}</strong>
</div>

<style>
  .target {
    gap: 3px;
  }
  .name {
    font-size: 12.5px;
    line-height: 1.1;
  }
  .name span {
    display: block;
  }
  .shares {
    display: flex;
    border: 1px solid var(--edge);
    border-radius: 6px;
    font-size: 11.5px;
  }
  label {
    position: relative;
    width: 34px;
    border-radius: 5px;
    color: var(--muted);
    line-height: 24px;
    text-align: center;
  }
  label:has(:checked) {
    background: var(--accent-fill);
    color: var(--on-accent);
    font-weight: 600;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--text);
  }
  input[type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .dealt {
    min-width: 19px;
    color: var(--foes);
    text-align: end;
  }
  .score {
    margin-inline: 8px 2px;
  }
  @container (width < 240px) {
    .portrait {
      display: none;
    }
    .shares {
      font-size: 11px;
    }
    label {
      width: 31px;
    }
  }
</style>
