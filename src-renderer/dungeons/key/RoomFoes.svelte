<script lang="ts">
  import type { Lurker, Room } from '../../../src-shared/play/dungeon/model';
  import { choicesOf } from '../../../src-shared/play/fields';
  import { bestiaryOf } from '../../../src-shared/prep/bestiary';
  import { foesMatching, placedFoe, stocked } from '../../../src-shared/prep/dungeon/stocking';
  import { SURPRISED } from '../../../src-shared/prep/dungeon/key';
  import Button from '../../ui/Button.svelte';
  import FieldInput from '../../ui/FieldInput.svelte';
  import { getDrafting } from '../editor/drafting.svelte';
  import { updated, withRoomChanged } from './edits';

  const { room }: { room: Room } = $props();
  const drafting = getDrafting();
  let sought = $state('');
  const { count, matches } = $derived(foesMatching(drafting.campaign, sought));

  const change = (title: string, changes: Partial<Room>): void =>
    void drafting.tell(drafting.change(title, (level) => withRoomChanged(level, room.id, changes)));

  function add(foe: (typeof matches)[number] | undefined): void {
    if (
      foe &&
      drafting.tell(
        drafting.change(`Add ${foe.name}`, (level, newId) => stocked(level, room.id, foe, count, newId)),
      )
    )
      sought = '';
  }

  const place = ({ id, name }: Lurker): void =>
    drafting.askForTile(`Click where ${name} stands.`, (tile) =>
      drafting.change(`Place ${name}`, (level) => placedFoe(level, id, tile)),
    );
</script>

<section>
  <h3 class="caption">Foes</h3>
  <ul aria-label="Foes">
    {#each room.foes as foe (foe.id)}
      {const known = $derived(bestiaryOf(drafting.campaign).get(foe.foe))}
      <li class="row" aria-label={foe.name}>
        <span class="grow clipped" title={known?.name ?? foe.name}>{known?.name ?? foe.name}</span>
        <label class="row">
          <input
            type="checkbox"
            checked={foe.hidden}
            onchange={() =>
              change(`${foe.hidden ? 'Show' : 'Hide'} ${foe.name}`, {
                foes: updated(room.foes, foe.id, { hidden: !foe.hidden }),
              })}
          />Hidden
        </label>
        <Button onclick={() => place(foe)}>{foe.at ? 'Move' : 'Place'}</Button>
        <Button
          look="quiet"
          aria-label="Remove {foe.name}"
          onclick={() => change(`Remove ${foe.name}`, { foes: room.foes.filter(({ id }) => id !== foe.id) })}
        >
          ×
        </Button>
        {#if !known}<p class="problem">It is not in the bestiary.</p>{/if}
      </li>
    {/each}
  </ul>
  <input
    aria-label="Add foes"
    placeholder="Add from the bestiary: 4 goblin"
    bind:value={sought}
    onkeydown={({ key }) => key === 'Enter' && sought.trim() && add(matches[0])}
  />
  <div class={['matches', { wanted: sought }]}>
    {#each matches as foe (foe.id)}
      <button
        class="entry clipped"
        onpointerdown={(event) => event.preventDefault()}
        onclick={() => add(foe)}
      >
        {count > 1 ? `${count} × ` : ''}{foe.name}
      </button>
    {:else}
      <p class="aside">No foe in the bestiary has that name.</p>
    {/each}
  </div>
</section>
{#if room.foes.length > 0}
  <FieldInput
    field={{ key: 'surprised', label: 'Who is surprised', kind: 'choice', choices: choicesOf(SURPRISED) }}
    value={room.surprised}
    onsettle={(text) => change('Set who is surprised', { surprised: text as Room['surprised'] })}
  />
{/if}

<style>
  li {
    flex-wrap: wrap;
    gap: 0 5px;
    margin-bottom: 4px;
  }
  li :global(button) {
    height: 24px;
    padding-inline: 7px;
    font-size: 12px;
  }
  li p {
    width: 100%;
  }
  label {
    gap: 3px;
    color: var(--muted);
    font-size: 12px;
  }
  .matches {
    display: none;
    margin-top: 3px;
  }
  .wanted,
  input:focus + .matches,
  .matches:focus-within {
    display: grid;
  }
</style>
