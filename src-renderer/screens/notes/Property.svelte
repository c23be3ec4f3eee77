<!-- One line of a note's front matter, to edit. -->
<script lang="ts">
  import { autofocus } from '../../ui/keys';
  import { StoredText } from '../../ui/stored-text.svelte';
  import Unsaved from '../../ui/Unsaved.svelte';

  interface Props {
    /** With the name, the key of its draft. */
    of: string;
    name: string;
    value: string;
    placeholder?: string;
    multiline?: boolean;
    focused?: boolean;
    /** Returns the problem, or null. */
    onsave: (text: string) => string | null;
    onremove?: () => void;
  }

  const { of, name, value, placeholder, multiline, focused, onsave, onremove }: Props = $props();
  const id = $props.id();
  const stored = new StoredText({
    id: () => `${of} ${name}`,
    value: () => value,
    save: (text) => onsave(text),
  }).followValue();
</script>

<div>
  <div class="row">
    <label class="muted clipped rigid" for={id} title={name}>{name}</label>
    {#if multiline}
      <textarea {id} bind:value={stored.text} {@attach stored.watch} {@attach focused && autofocus}
      ></textarea>
    {:else}
      <input {id} bind:value={stored.text} {placeholder} {@attach stored.watch} />
    {/if}
    {#if onremove}
      <button class="muted rigid" aria-label="Remove {name}" title="Remove this property" onclick={onremove}>
        ×
      </button>
    {/if}
  </div>
  <Unsaved {stored} />
</div>

<style>
  label {
    width: 56px;
  }
  input,
  textarea {
    min-height: 26px;
    padding-block: 3px;
    border-color: var(--line);
  }
  textarea {
    max-height: 6lh;
    field-sizing: content;
    resize: none;
  }
  button {
    width: 24px;
    height: 24px;
    margin-left: -6px;
    text-align: center;
  }
</style>
