<!-- A place's fields, while its note is being written. Its pins are set on the picture itself. -->
<script lang="ts">
  import { fieldNamed } from '#shared/forms/fields';
  import { PLACE_FIELDS } from '#shared/people/forms';
  import type { Note } from '#shared/prep/notes';
  import PictureButtons from './PictureButtons.svelte';
  import PlaceField from './PlaceField.svelte';

  const { note }: { note: Note } = $props();
</script>

<section class="field-columns" aria-label="The place">
  <PlaceField {note} label={fieldNamed(PLACE_FIELDS, 'inside').label} />
  <div>
    <span class="field-label muted">{fieldNamed(PLACE_FIELDS, 'map').label}</span>
    <div class="row"><PictureButtons {note} key="map" noun="picture" /></div>
  </div>
</section>
