<script lang="ts">
  import type { Step } from '#shared/engine/step';
  import { audienceMarkOf } from '#shared/history/audience-mark';
  import { overruledIn } from '#shared/rules/facts';
  import { getReview, getSession } from '../../state/contexts';

  const CHIPS: Record<string, string> = { inserted: 'Inserted', amends: 'Amends' };

  /** Chips for the DM's rulings on a step. */
  const { step }: { step: Step } = $props();
  const session = getSession();
  const review = getReview();

  const { amended, overrule, tags = [] } = $derived(step.command);
  const overruled = $derived(overruledIn(step.facts));
  const dispute = $derived(session.chronicle.game.disputes.latestEvents.get(step.id));
  const audience = $derived(audienceMarkOf(session.chronicle, step));
  const marks = $derived([
    ...(overruled.length > 0 ? [{ chip: 'Overruled', text: overruled.join(' '), why: overrule?.note }] : []),
    ...(amended
      ? [
          {
            chip: CHIPS[amended.how] ?? 'Amended',
            text: amended.how === 'amends' ? `for “${amended.was}”` : '',
            why: amended.why,
          },
        ]
      : []),
    ...(audience === 'hidden' ? [{ chip: 'Hidden from players' }] : []),
    ...(audience === 'shown' ? [{ chip: 'Shown to players' }] : []),
    ...(review.isContested(step) ? [{ chip: 'Contested', why: dispute?.why }] : []),
    ...(dispute?.type === 'uphold' ? [{ chip: 'Upheld', why: dispute.why }] : []),
  ] as { chip: string; text?: string; why?: string }[]);
</script>

{#each marks as { chip, text, why } (chip)}
  <span class="mark muted breaks smaller">
    <span class="chip accent">{chip}</span>
    {text}
    {#if why}<q>{why}</q>{/if}
  </span>
{/each}
{#if tags.length > 0}<span class="mark muted breaks smaller">Tags: {tags.join(', ')}</span>{/if}

<style>
  .mark {
    display: block;
    padding-bottom: 5px;
  }
  .chip {
    background: color-mix(in srgb, var(--line) 65%, var(--ground));
  }
</style>
