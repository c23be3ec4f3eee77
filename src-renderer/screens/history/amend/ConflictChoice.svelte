<script lang="ts">
  import type { CallKind, Conflict, Row } from '#shared/amend/rows';
  import { areAllies, hasToken } from '#shared/model/creature';
  import { findCreature } from '#shared/model/state';
  import type { Draft } from '../../../state/review/draft.svelte';
  import Button from '../../../ui/Button.svelte';
  import TargetSelects from './TargetSelects.svelte';

  const LABELS: Record<CallKind, string> = {
    skip: 'Skip it',
    retarget: 'Retarget',
    force: 'Force it',
    keep: 'Keep it',
    carry: 'Carry the difference',
    pass: 'Pass the turn',
    resume: 'Resume play from here',
  };

  const { draft, row, conflict }: { draft: Draft; row: Row; conflict: Conflict } = $props();
  const { key, text, options, call } = $derived(conflict);
  const choices = $derived(row.before.creatures.map(({ id, name }) => ({ value: id, label: name })));

  /** The likeliest new target is another of the same side who is still up. */
  function likelyTargets(): string[] {
    const command = row.played?.command;
    const old = command && 'targets' in command ? command.targets : [];
    const side = findCreature(row.before, old[0] ?? null)?.side ?? 'foes';
    const other = row.before.creatures.find(
      (each) => areAllies(each, { side }) && hasToken(each) && each.life === 'up' && !old.includes(each.id),
    );
    return other ? [other.id] : old;
  }
</script>

<div role="group" aria-label={text}>
  <p>{text}</p>
  <div class="row wrap">
    {#each options as kind (kind)}
      <Button
        aria-pressed={call.kind === kind}
        onclick={() => draft.call(key, { kind, ...(kind === 'retarget' && { targets: likelyTargets() }) })}
      >
        {LABELS[kind]}
      </Button>
    {/each}
    {#if call.kind === 'retarget'}
      <TargetSelects
        label="New target"
        {choices}
        chosen={call.targets ?? []}
        onchange={(targets) => draft.call(key, { kind: 'retarget', targets })}
      />
    {/if}
  </div>
</div>

<style>
  .row {
    gap: 6px;
    margin-top: 8px;
  }
  .row :global([aria-pressed='true']) {
    color: var(--accent);
    font-weight: 600;
  }
</style>
