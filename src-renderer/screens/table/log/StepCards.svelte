<!-- The spells, foes and conditions that a step names. Its lines are buttons themselves, so the links stand beneath them. -->
<script lang="ts">
  import { uniqBy } from 'es-toolkit';
  import type { Step } from '#shared/engine/step';
  import { mentionsInLog } from '#shared/prep/mentions';
  import { logEntriesOf, titleOf } from '#shared/rules/facts';
  import { normalized } from '#shared/util/text';
  import { getPrep } from '../../../state/contexts';
  import LiveText from '../../../widgets/LiveText.svelte';

  const { step }: { step: Step } = $props();
  const prep = getPrep();
  const lines = $derived([titleOf(step.facts), ...logEntriesOf(step.facts).map(({ text }) => text)]);
  const names = $derived(
    uniqBy(
      lines.flatMap((line) => mentionsInLog(prep.campaign, line)),
      normalized,
    ),
  );
</script>

{#if names.length > 0}
  <p class="wrap smaller">
    <span class="muted">Read</span>
    {#each names as text (text)}<LiveText {text} />{/each}
  </p>
{/if}

<style>
  p {
    gap: 0 10px;
    padding-bottom: 4px;
  }
</style>
