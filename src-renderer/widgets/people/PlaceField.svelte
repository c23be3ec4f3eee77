<!-- Chooses the place where an NPC is, or that a place is inside. -->
<script lang="ts">
  import { fieldOf } from '#shared/people/forms';
  import { linkedName } from '#shared/people/linked';
  import { placeKeyOf, placeOf, setPlace, startIn } from '#shared/people/places';
  import { noteTitle, type Note } from '#shared/prep/notes';
  import { getNotices, getSession } from '../../state/contexts';
  import Chosen from './Chosen.svelte';
  import NotePicker from './NotePicker.svelte';

  const { note, label }: { note: Note; label: string } = $props();
  const session = getSession();
  const notices = getNotices();
  const written = $derived(linkedName(fieldOf(note, placeKeyOf(note))));
  const place = $derived(placeOf(session.holdings, note));

  const put = (place: Note | null): string | null =>
    session.prep.change(() => setPlace(session.holdings, note, place));
  const start = (title: string): string | null =>
    session.prep.change(() =>
      setPlace(
        session.holdings,
        note,
        startIn(session.holdings, undefined, { title, kind: 'place', folder: note.folder }),
      ),
    );
</script>

<div>
  <span class="field-label muted">{label}</span>
  {#if written}
    <Chosen
      name={place ? noteTitle(place) : `${written}, which has no note`}
      what="its place"
      onclear={() => notices.say(put(null))}
    />
  {:else}
    <NotePicker
      kind="place"
      {label}
      placeholder="Find or start a place"
      except={[note.id]}
      onpick={put}
      onstart={start}
    />
  {/if}
</div>
