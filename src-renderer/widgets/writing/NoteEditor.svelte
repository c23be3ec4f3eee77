<!-- The box in which a note, or any other text that may hold links, is written. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MARKUP, type Markup } from '#shared/markdown/markup';
  import type { Note } from '#shared/prep/notes';
  import type { WikiLink } from '#shared/markdown/wiki-links';
  import { completeLink, completeTag } from '#shared/search/link-completion';
  import { resolveLink, type LinkSource } from '#shared/search/links';
  import { autosave } from '../../ui/autosave.svelte';
  import FileInput from '../../ui/FileInput.svelte';
  import type { StoredText } from '../../ui/stored-text.svelte';
  import { followLink, getReach, startLinkedNote } from '../link-clicks';
  import { addPictures } from './add-pictures';
  import type { Editor } from './editor';
  import { editorModule, loadEditor } from './editor-loader.svelte';
  import Toolbar from './Toolbar.svelte';

  interface Props {
    stored: StoredText;
    label: string;
    /** The note whose text it is. Only a note can keep pictures. */
    note?: Note;
    /** Where the text is, if it is not a note's. */
    from?: LinkSource;
    rows?: number;
    /** It takes the focus as it appears. */
    focused?: boolean;
  }

  const PLACEHOLDER = 'Write here. [[ makes a link, and # a tag.';

  const { stored, label, note, rows = 3, focused = false, ...given }: Props = $props();
  const from = $derived(note ?? given.from ?? {});
  const reach = getReach();
  const { session, notices } = reach.table;
  let editor: Editor | undefined = $state.raw();
  let chooser: FileInput | undefined = $state();
  /** It stands in while the editor loads, so that no key is lost. */
  let plainBox: HTMLTextAreaElement | undefined = $state();

  void loadEditor();

  export function focus(): void {
    if (editor) editor.focus();
    else plainBox?.focus();
  }

  function follow(link: WikiLink, host: HTMLElement): void {
    autosave.finish();
    if (resolveLink(session.holdings, link.name, from)) followLink(reach, link, from, host, true);
    else startLinkedNote(reach, link, from);
  }

  async function takePictures(files: File[]): Promise<void> {
    if (note) notices.say(await addPictures(session, note, files, () => editor));
  }

  function mark(markup: Markup): void {
    editor?.apply(MARKUP[markup](editor.text, editor.selection));
  }

  function mount(host: HTMLElement): (() => void) | undefined {
    const loaded = editorModule();
    if (!loaded) return undefined;
    return untrack(() => {
      const made = new loaded.Editor(host, {
        text: stored.text,
        label,
        placeholder: PLACEHOLDER,
        onchange: (text) => (stored.text = text),
        onfollow: (link) => follow(link, host),
        onpictures: note && ((files) => void takePictures(files)),
        linksFor: (typed) => completeLink(session.holdings, typed, from),
        tagsFor: (typed) => (note ? completeTag(session.holdings, typed, note) : []),
      });
      if (plainBox?.matches(':focus'))
        made.focus({ from: plainBox.selectionStart, to: plainBox.selectionEnd });
      editor = made;
      return () => ((editor = undefined), made.destroy());
    });
  }

  $effect(() => {
    if (editor) editor.text = stored.text;
  });
  $effect(() => untrack(() => void (focused && focus())));
</script>

<div class="editor" style:--rows={rows} {@attach stored.watch}>
  <Toolbar onmark={mark} onpicture={note && (() => chooser?.choose())} />
  <div data-editor {@attach mount}></div>
  {#if !editor && (!editorModule() || plainBox)}
    <textarea bind:this={plainBox} bind:value={stored.text} aria-label={label} placeholder={PLACEHOLDER}
    ></textarea>
  {/if}
  {#if note}
    <FileInput
      bind:this={chooser}
      label="Picture file"
      accept="image/*"
      onfile={(file) => takePictures([file])}
    />
  {/if}
</div>

<style>
  .editor {
    min-width: 0;
    border: 1px solid var(--edge);
    border-radius: 7px;
    background: var(--ground);
  }
  .editor:focus-within {
    border-color: var(--accent);
  }
  [data-editor],
  textarea {
    outline: none;
  }
  textarea {
    display: block;
    min-height: calc(var(--rows) * 1.5em + 12px);
    padding: 6px 10px;
    border: 0;
    line-height: 1.5;
    field-sizing: content;
    resize: none;
  }
</style>
