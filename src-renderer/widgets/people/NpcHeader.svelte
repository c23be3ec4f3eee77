<!-- An NPC at a glance, with what can be done with it in play. -->
<script lang="ts">
  import { fieldNamed } from '#shared/forms/fields';
  import { SIDE_NAMES } from '#shared/model/creature';
  import { creatureOf, statsOf } from '#shared/people/at-table';
  import { npcExhibit } from '#shared/people/exhibits';
  import { fieldOf, NPC_FIELDS, TRAITS } from '#shared/people/forms';
  import { pictureIn } from '#shared/people/linked';
  import { trailOf } from '#shared/people/places';
  import type { Note } from '#shared/prep/notes';
  import { maxHpText } from '#shared/rules/traits';
  import { getTableUi } from '../../state/contexts';
  import { layout } from '../../state/layout.svelte';
  import { pictureUrl } from '../../storage/pictures.svelte';
  import Button from '../../ui/Button.svelte';
  import NoteText from '../NoteText.svelte';
  import { enter } from './entrance';
  import ExhibitButton from './ExhibitButton.svelte';
  import NoteLinks from './NoteLinks.svelte';
  import StatsForm from './StatsForm.svelte';
  import StoryButton from './StoryButton.svelte';

  const { note, narrow = false }: { note: Note; narrow?: boolean } = $props();
  const table = getTableUi();
  const { session, notices, selection } = table;
  let isArming = $state(false);

  const portrait = $derived(pictureIn(note, 'portrait'));
  const trail = $derived(trailOf(session.holdings, note));
  const creature = $derived(creatureOf(session, note));
  // A link that leads nowhere is shown as it was written.
  const written = $derived(
    [...TRAITS, ...(trail.length > 0 ? [] : ['place' as const])].filter((key) => fieldOf(note, key)),
  );
  const stats = $derived(statsOf(session.holdings, note));

  function showBlock(id: string): void {
    selection.select([id]);
    layout.show('block');
  }
</script>

<section class={['stack', { narrow }]} aria-label="The NPC">
  <div class="row top">
    {#if written.length > 0 || trail.length > 0 || stats}
      <dl class="grow">
        {#each written as key (key)}
          <dt class="muted">{fieldNamed(NPC_FIELDS, key).label}</dt>
          <dd class="breaks"><NoteText text={fieldOf(note, key)} from={note} /></dd>
        {/each}
        {#if trail.length > 0}<dt class="muted">Place</dt>
          <dd><NoteLinks notes={trail} between=" › " /></dd>{/if}
        {#if stats}<dt class="muted">Stats</dt>
          <dd class="breaks"><NoteText text={fieldOf(note, 'stats')} from={note} /></dd>{/if}
      </dl>
    {:else}
      <p class="muted grow">
        Edit this note to give the NPC a look, a voice, a want and a secret. It needs no stats until a fight.
      </p>
    {/if}
    {#if portrait}<img class="rigid" src={pictureUrl(portrait)} alt="Portrait" />{/if}
  </div>
  <div class="row wrap buttons">
    <StoryButton {note} kind="met" atTable={narrow} />
    <ExhibitButton
      id={note.id}
      exhibitOf={npcExhibit}
      help="Shows the name, the look and the portrait, and nothing else"
    />
    {#if narrow && !creature}
      <Button
        once
        title="As a neutral, with no hit points"
        onclick={async () => notices.say(await enter(table, note, { side: 'neutral' }))}
      >
        {session.state.scene ? 'Join the scene' : 'Put on the table'}
      </Button>
    {/if}
    {#if narrow}
      <Button
        aria-expanded={isArming}
        title="Give it stats and a side"
        onclick={() => (isArming = !isArming)}
      >
        For a fight…
      </Button>
    {/if}
  </div>
  {#if narrow && creature}
    <p class="muted">
      At the table with the {SIDE_NAMES[creature.side]} · {maxHpText(session.system, creature)} ·
      <button type="button" class="text-link" onclick={() => showBlock(creature.id)}>Stat block</button>
    </p>
  {/if}
  {#if isArming}<StatsForm {note} ondone={() => (isArming = false)} />{/if}
</section>

<style>
  section {
    gap: 8px;
  }
  .top {
    align-items: start;
  }
  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 3px 14px;
    margin: 0;
  }
  dd {
    margin: 0;
  }
  img {
    width: 120px;
    aspect-ratio: 1;
    border-radius: 8px;
    object-fit: cover;
  }
  .buttons {
    gap: 4px;
    font-size: 13px;
  }
  .narrow dl {
    gap: 2px 8px;
  }
  .narrow img {
    width: 48px;
  }
  .narrow .buttons > :global(button) {
    height: 26px;
    padding-inline: 7px;
  }
</style>
