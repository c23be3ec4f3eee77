<!-- The ability that a step gives, as its card, with the way into the editor. -->
<script lang="ts">
  import { abilityGivenBy } from '#shared/features/roster/abilities';
  import { cardOf } from '#shared/rules/activity-text/card';
  import type { CommandOf } from '#shared/rules/registered';
  import { attempt } from '#shared/util/refusal';
  import type { Draft } from '../../../state/review/draft.svelte';
  import Button from '../../../ui/Button.svelte';
  import DesignCard from '../../../widgets/DesignCard.svelte';
  import AmendAbilityDialog from './AmendAbilityDialog.svelte';

  const { draft, command }: { draft: Draft; command: CommandOf<'learn'> } = $props();
  const { terms } = $derived(draft.system.combat.activities);
  /** Keys that are half typed give no ability. */
  const given = $derived(attempt(() => abilityGivenBy(terms, command)));
  let isOpen = $state(false);
</script>

<Button disabled={given.kind !== 'value'} onclick={() => (isOpen = true)}>Edit the ability…</Button>
{#if given.kind === 'value'}
  <DesignCard card={cardOf(terms, given.value)} />
  {#if isOpen}
    <AmendAbilityDialog {draft} {command} ability={given.value} onclose={() => (isOpen = false)} />
  {/if}
{/if}
