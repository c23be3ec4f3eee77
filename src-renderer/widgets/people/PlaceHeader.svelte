<!-- A place at a glance: what is around it and in it, and the picture of its region. -->
<script lang="ts">
  import { fieldNamed } from '#shared/forms/fields';
  import { playersKnow } from '#shared/model/story';
  import { regionExhibit } from '#shared/people/exhibits';
  import { fieldOf, PLACE_FIELDS } from '#shared/people/forms';
  import { pictureIn } from '#shared/people/linked';
  import { isMarkedKnown, markKnown, partysPlace, startIn, trailOf, within } from '#shared/people/places';
  import type { Note } from '#shared/prep/notes';
  import { noteHit } from '#shared/search/hits';
  import Button from '../../ui/Button.svelte';
  import FieldInput from '../../ui/FieldInput.svelte';
  import { getReach, openHit } from '../link-clicks';
  import NoteText from '../NoteText.svelte';
  import ExhibitButton from './ExhibitButton.svelte';
  import NoteLinks from './NoteLinks.svelte';
  import PictureButtons from './PictureButtons.svelte';
  import RegionMap from './RegionMap.svelte';
  import StoryButton from './StoryButton.svelte';

  const { note, narrow = false }: { note: Note; narrow?: boolean } = $props();
  const reach = getReach();
  const { session, notices } = reach.table;

  const trail = $derived(trailOf(session.holdings, note));
  const { places, people } = $derived(within(session.holdings, note));
  const picture = $derived(pictureIn(note, 'map'));
  const isReached = $derived(playersKnow(session.holdings.state, 'reached', note.id));

  const tick = (value: string | undefined): void =>
    notices.say(session.prep.change(() => markKnown(session.holdings, note, value === 'on')));

  function startInside(): void {
    const given = { title: 'A new place', kind: 'place', folder: note.folder } as const;
    const started: Note[] = [];
    notices.say(session.prep.change(() => started.push(startIn(session.holdings, note, given))));
    if (started[0]) openHit(reach, noteHit(started[0]));
  }
</script>

<section class={['stack', { narrow }]} aria-label="The place">
  {#if fieldOf(note, 'inside') || places.length + people.length > 0}
    <dl>
      {#if fieldOf(note, 'inside')}
        <dt class="muted">Inside</dt>
        <dd>
          {#if trail.length > 0}<NoteLinks notes={trail} between=" › " />
          {:else}<NoteText text={fieldOf(note, 'inside')} from={note} />{/if}
        </dd>
      {/if}
      {#if places.length > 0}<dt class="muted">Places</dt>
        <dd><NoteLinks notes={places} /></dd>{/if}
      {#if people.length > 0}<dt class="muted">People</dt>
        <dd><NoteLinks notes={people} /></dd>{/if}
    </dl>
  {/if}
  {#if places.length + people.length === 0 && !narrow}
    <p class="muted small">Nothing is here yet. Start a place inside it, or choose it as an NPC’s place.</p>
  {/if}
  <div class="row wrap buttons">
    <StoryButton {note} kind="reached" atTable={narrow} />
    {#if picture}
      <ExhibitButton
        id={note.id}
        exhibitOf={regionExhibit}
        help="Shows the picture, with only the pins that players know"
      />
    {:else if !narrow}<PictureButtons {note} key="map" noun="picture of the region" />{/if}
    {#if !narrow}<Button once onclick={startInside}>New place inside</Button>{/if}
    {#if isReached}
      <span class="muted">
        {partysPlace(session.holdings)?.id === note.id ? 'The party is here.' : 'The party has been here.'}
      </span>
    {/if}
    {#if !isReached || isMarkedKnown(note)}
      <FieldInput
        field={fieldNamed(PLACE_FIELDS, 'known')}
        bind:value={() => (isMarkedKnown(note) ? 'on' : 'off'), tick}
      />
    {/if}
  </div>
  {#if picture}{#key picture}<RegionMap
        region={note}
        {picture}
        inside={places}
        editable={!narrow}
      />{/key}{/if}
</section>

<style>
  section {
    gap: 8px;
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
  .buttons {
    gap: 4px 6px;
    font-size: 13px;
  }
  .narrow dl {
    gap: 2px 8px;
  }
  .narrow .buttons > :global(button) {
    height: 26px;
    padding-inline: 7px;
  }
</style>
