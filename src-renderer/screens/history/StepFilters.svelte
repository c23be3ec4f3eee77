<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { MARKS, STEP_KINDS } from '#shared/history/search';
  import { SIDES } from '#shared/model/creature';
  import { alphabetically } from '#shared/util/text';
  import { getReview, getSession } from '../../state/contexts';
  import { keyLabel } from '../../ui/keys';
  import ChapterSelect from './ChapterSelect.svelte';

  const session = getSession();
  const review = getReview();
  const { browser } = review;

  const sides = $derived(
    SIDES.map((side) => {
      const names = [...session.chronicle.cast.values()].flatMap((member) =>
        member.side === side ? member.name : [],
      );
      return { side, names: [...new Set(names)].sort(alphabetically) };
    }).filter(({ names }) => names.length > 0),
  );
</script>

<search class="small line-below">
  <input
    class="wide"
    type="search"
    aria-label="Search the steps"
    placeholder="Search ({keyLabel('$mod+Shift+F')})"
    bind:value={browser.filter.text}
  />
  <ChapterSelect bind:value={browser.scope} all="Every night" />
  <select aria-label="Creature" bind:value={browser.filter.creature}>
    <option value="">Anyone</option>
    {#each sides as { side, names } (side)}
      <optgroup label={upperFirst(side)}>
        {#each names as name (name)}<option>{name}</option>{/each}
      </optgroup>
    {/each}
  </select>
  <select aria-label="Kind of step" bind:value={browser.filter.kind}>
    <option value="">Any kind</option>
    {#each Object.entries(STEP_KINDS) as [value, label] (value)}<option {value}>{label}</option>{/each}
  </select>
  <select aria-label="Ruling" bind:value={browser.filter.mark}>
    <option value="">Any ruling</option>
    {#each Object.entries(MARKS) as [value, label] (value)}<option {value}>{label}</option>{/each}
  </select>
  <label class="row whole">
    <input type="checkbox" bind:checked={browser.showsDiscarded} />Show undone and replaced steps
  </label>
</search>

<style>
  search {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
    padding: 10px 14px 8px;
  }
  .wide {
    grid-column: span 2;
  }
  .whole {
    grid-column: 1 / -1;
    gap: 6px;
  }
</style>
