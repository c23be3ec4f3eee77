<script lang="ts">
  import { USUAL_STUDY } from '#shared/features/spoils/knowing';
  import { isEnchanted, isUnknown } from '#shared/model/find';
  import type { Item } from '#shared/model/item';
  import type { Command } from '#shared/rules/registered';
  import Button from '../ui/Button.svelte';

  interface Props {
    thing: Item;
    where: { item: string; creature?: string };
    send: (command: Command) => unknown;
  }

  const { thing, where, send }: Props = $props();
  const setKnown = (known: boolean): unknown => send({ type: 'identify', ...where, known });
</script>

{#if isUnknown(thing.find)}
  <Button aria-label="Study {thing.name}" onclick={() => send({ type: 'study', ...where, time: '' })}>
    Study, {USUAL_STUDY}
  </Button>
  <Button aria-label="Reveal {thing.name}" onclick={() => setKnown(true)}>Reveal</Button>
{:else if isEnchanted(thing.find)}
  <Button look="quiet" aria-label="Make unknown: {thing.name}" onclick={() => setKnown(false)}>
    Make unknown
  </Button>
{/if}
