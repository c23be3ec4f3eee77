<script lang="ts">
  import type { Choice } from '#shared/forms/fields';

  interface Props {
    label: string;
    choices: readonly Choice[];
    chosen: readonly string[];
    onchange: (ids: string[]) => void;
  }

  const { label, choices, chosen, onchange }: Props = $props();

  function pick(place: number, select: HTMLSelectElement): void {
    onchange([...new Set(chosen.toSpliced(place, 1, select.value))].filter(Boolean));
    if (place === chosen.length) select.value = '';
  }
</script>

<span class="targets wrap">
  {#each [...chosen, ''] as id, place (place)}
    <select
      class={{ another: place > 0 && !id }}
      aria-label={place === 0 ? label : id ? `${label} ${place + 1}` : 'Another target'}
      title={place > 0 && !id ? 'Another target' : undefined}
      value={choices.some(({ value }) => value === id) ? id : ''}
      onchange={(event) => pick(place, event.currentTarget)}
    >
      <option value="">{id ? '(nobody)' : place === 0 ? 'Choose…' : '+'}</option>
      {#each choices as choice (choice.value)}<option value={choice.value}>{choice.label}</option>{/each}
    </select>
  {/each}
</span>

<style>
  .targets {
    justify-content: end;
    gap: 4px;
  }
  select {
    field-sizing: content;
    width: auto;
    max-width: 150px;
    min-height: 26px;
    padding-block: 0;
  }
  .another {
    width: 26px;
    padding-inline: 0;
    background-image: none;
    color: var(--muted);
    text-align: center;
  }
  option {
    color: var(--text);
    text-align: left;
  }
</style>
