<script lang="ts">
  import { canStock, CLASH_CHOICES, isTicked, offerKey, type Choices } from '#shared/formats/adventure/fill';
  import { KEY_FIELDS, type PlannedRoom } from '#shared/formats/adventure/plan';
  import { withoutMarkdown } from '#shared/prep/prose';
  import { allOf } from '#shared/util/text';
  import Markdown from '../../../ui/Markdown.svelte';

  interface Props {
    room: PlannedRoom;
    namesLevel: boolean;
    choices: Choices;
  }

  let { room, namesLevel, choices = $bindable() }: Props = $props();
  const { home, clashes } = $derived(room);
  const heading = $derived(room.name ? `${room.printed}. ${room.name}` : `Room ${room.printed}`);
  let showsNotes = $state(false);
</script>

<li class="room small" aria-label={heading}>
  <div class="stack breaks">
    <div class="row">
      <h3>{heading}</h3>
      {#if !home}
        <span class="problem">Not on the map: it goes to the dungeon’s notes</span>
      {:else if namesLevel || `${home.room.number}` !== room.printed}
        <span class="chip rigid">{home.level.name}, room {home.room.number}</span>
      {/if}
    </div>
    {#if room.readAloud}
      <div class="aloud" role="group" aria-label="Read aloud"><Markdown text={room.readAloud} /></div>
    {/if}
    {#if room.loot}<div class="row top">
        <span class="muted rigid">Loot</span><Markdown text={room.loot} />
      </div>{/if}
    {#if room.notes}
      <details bind:open={showsNotes}>
        <summary class="muted clipped">
          DM’s notes{showsNotes ? '' : `: ${withoutMarkdown(room.notes.slice(0, 200))}`}
        </summary>
        {#if showsNotes}<Markdown text={room.notes} />{/if}
      </details>
    {/if}
    {#if home && clashes.length > 0}
      <div class="row top">
        <details class="grow">
          <summary class="problem">It has its own {allOf(clashes.map((field) => KEY_FIELDS[field]))}</summary>
          {#each clashes as field (field)}<p class="old muted">{home.room[field]}</p>{/each}
        </details>
        <select
          aria-label="The text that room {home.room.number} has"
          bind:value={
            () => choices.clashes[room.key] ?? 'replace', (how) => (choices.clashes[room.key] = how)
          }
        >
          {#each Object.entries(CLASH_CHOICES) as [value, label] (value)}<option {value}>
              {label}
            </option>{/each}
        </select>
      </div>
    {/if}
  </div>
  <ul class="stack" aria-label="Foes">
    {#each room.offers as offer (offer.name)}
      {const key = $derived(offerKey(room, offer))}
      {const disabled = $derived(!canStock(room, offer, choices))}
      {const there = $derived(home?.room.foes.filter(({ foe }) => foe === offer.foe?.id).length)}
      <li>
        <div class="row">
          <label class="row grow">
            <input
              type="checkbox"
              {disabled}
              bind:checked={() => isTicked(room, offer, choices), (ticked) => (choices.ticks[key] = ticked)}
            />{offer.name}
          </label>
          {#if there}<span class="muted">has {there} now</span>{/if}
          {#if offer.foe}
            <input
              type="number"
              aria-label="How many: {offer.name}"
              {disabled}
              bind:value={
                () => (key in choices.counts ? choices.counts[key] : offer.count),
                (count) => (choices.counts[key] = count ?? null)
              }
            />
          {:else}
            <span class="problem">Not in the bestiary</span>
          {/if}
        </div>
        <p class="muted smaller breaks">“{offer.sentence}”</p>
      </li>
    {/each}
  </ul>
</li>

<style>
  .room {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 340px;
    align-items: start;
    gap: 20px;
    padding-block: 10px;
    border-top: 1px solid var(--line);
  }
  .stack {
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
  }
  h3 {
    font: 500 17px var(--title);
  }
  .aloud {
    padding-left: 10px;
    border-left: 3px solid var(--accent);
    font-style: italic;
  }
  .top {
    align-items: baseline;
  }
  .old {
    white-space: pre-wrap;
  }
  select {
    width: auto;
  }
  [type='number'] {
    width: 64px;
    height: 26px;
  }
</style>
