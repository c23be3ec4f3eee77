<!-- The name in a row of the turn order, and its marks as icons. What is shortened or left out stays there to be read aloud. -->
<script lang="ts">
  import { kindOf } from '#shared/model/names';
  import Icon from '../../../ui/Icon.svelte';
  import { tooltipOf, type Mark } from '../../../widgets/creature-marks';
  import type { RowFit } from './row-fit';

  const { name, marks, fit }: { name: string; marks: readonly Mark[]; fit: RowFit } = $props();
  const shown = $derived(marks.length > fit.slots ? fit.slots - 1 : marks.length);
  const rest = $derived(marks.slice(shown));
  const kind = $derived(kindOf(fit.name));
</script>

<strong class="bold" title={name} aria-hidden={fit.name !== name}>
  <span class="clipped">{kind}</span>{fit.name.slice(kind.length)}
</strong>
{#if fit.name !== name}<span class="spoken">{name}</span>{/if}
<span class="marks rigid">
  {#each marks.slice(0, shown) as mark (mark.key)}
    <span class={['mark', mark.tone]} title={tooltipOf(mark)} data-mark={mark.key}>
      <Icon name={mark.icon} size="14" /><span class="spoken">{mark.text}</span>
    </span>
  {/each}
  {#if rest.length > 0}
    <span class="mark more" title={rest.map(tooltipOf).join('\n\n')}>
      <span aria-hidden="true">+{rest.length}</span>
      <span class="spoken">{rest.map(({ text }) => text).join(', ')}</span>
    </span>
  {/if}
</span>

<style>
  strong {
    display: flex;
    min-width: 0;
    white-space: pre;
  }
  .marks {
    display: flex;
    align-items: center;
    margin-left: auto;
  }
  .mark {
    display: grid;
    place-items: center;
    min-width: 16px;
    height: 20px;
    color: var(--accent);
  }
  .grave {
    color: var(--foes);
  }
  .veiled {
    color: var(--muted);
  }
  .more {
    height: 14px;
    border-radius: 7px;
    background: var(--line);
    color: var(--text);
    font-size: 10px;
    letter-spacing: -0.04em;
  }
</style>
