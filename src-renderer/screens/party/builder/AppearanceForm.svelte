<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { CREATURE_ICONS } from '#shared/model/icons';
  import { NAME } from '#shared/rules/traits';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import PicturePicker from '../../../widgets/PicturePicker.svelte';
  import type { CharacterDraft } from './draft.svelte';

  const { draft }: { draft: CharacterDraft } = $props();
  const { looks } = $derived(draft.sketch);
</script>

<div class="name">
  <FieldInput field={NAME} bind:value={() => looks.name, (text) => draft.setLook('name', text ?? '')} />
</div>
<fieldset class="wrap">
  <legend class="caption">Icon</legend>
  {#each CREATURE_ICONS as icon (icon)}
    <label class="card" title={upperFirst(icon)}>
      <input
        type="radio"
        name="icon"
        aria-label={upperFirst(icon)}
        checked={looks.icon === icon}
        onchange={() => draft.setLook('icon', icon)}
      />
      <Icon name={icon} size="28px" />
    </label>
  {/each}
</fieldset>
<PicturePicker hash={looks.picture ?? ''} onpick={(hash) => draft.setLook('picture', hash)} />

<style>
  .name {
    max-width: 320px;
  }
  fieldset {
    gap: 5px;
  }
  legend {
    margin-bottom: 5px;
    padding: 0;
  }
  label {
    position: relative;
    padding: 6px;
    color: var(--muted);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 9px;
    border: 0;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  label:hover,
  label:has(:checked) {
    border-color: var(--party);
    color: var(--party);
  }
  label:has(:checked) {
    box-shadow: 0 0 0 1px var(--party);
  }
</style>
