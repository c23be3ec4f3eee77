<!-- An NPC's fields, while its note is being written. -->
<script lang="ts">
  import { fieldNamed } from '#shared/forms/fields';
  import type { Foe } from '#shared/model/foe';
  import { rememberStats, statsOf } from '#shared/people/at-table';
  import { fieldOf, NPC_FIELDS, TRAITS } from '#shared/people/forms';
  import type { Note } from '#shared/prep/notes';
  import { setNoteField } from '#shared/search/links';
  import { getNotices, getSession } from '../../state/contexts';
  import StoredField from '../../ui/StoredField.svelte';
  import FoeSearch from '../editor/FoeSearch.svelte';
  import Chosen from './Chosen.svelte';
  import PictureButtons from './PictureButtons.svelte';
  import PlaceField from './PlaceField.svelte';

  const { note }: { note: Note } = $props();
  const session = getSession();
  const notices = getNotices();
  const stats = $derived(statsOf(session.holdings, note));
  const labelOf = (key: string): string => fieldNamed(NPC_FIELDS, key).label;
  const useStats = (foe: Foe | null): string | null =>
    session.prep.change(() => rememberStats(session.holdings, note, foe));
</script>

<section class="field-columns" aria-label="The NPC">
  {#each TRAITS as key (key)}
    <StoredField
      of={note.id}
      field={fieldNamed(NPC_FIELDS, key)}
      value={fieldOf(note, key)}
      onsave={(text) => session.prep.change(() => setNoteField(session.holdings, note, key, text.trim()))}
    />
  {/each}
  <PlaceField {note} label={labelOf('place')} />
  <div>
    <span class="field-label muted">{labelOf('stats')}</span>
    {#if stats}<Chosen name={stats.name} what="its stats" onclear={() => notices.say(useStats(null))} />
    {:else}<FoeSearch
        label={labelOf('stats')}
        placeholder="None until a fight needs them"
        onadd={useStats}
      />{/if}
  </div>
  <div>
    <span class="field-label muted">{labelOf('portrait')}</span>
    <div class="row"><PictureButtons {note} key="portrait" noun="portrait" /></div>
  </div>
</section>
