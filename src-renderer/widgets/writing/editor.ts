/** A CodeMirror editor for Markdown, which behaves towards the rest of the window as a text box does. */

import { startCompletion } from '@codemirror/autocomplete';
import { history, redo, standardKeymap, undo } from '@codemirror/commands';
import { markdownKeymap, markdownLanguage } from '@codemirror/lang-markdown';
import { EditorSelection, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import type { Change, Span } from '#shared/markdown/markup';
import { isPicture, linksIn, type WikiLink } from '#shared/markdown/wiki-links';
import { completion, type Suggestions } from './completion';
import { highlighting } from './highlighting';

/** The toolbar stays above the text, and must not cover the caret. */
const TOOLBAR_PIXELS = 44;
/** The caret starts at the end of a text up to this long. In a longer one the end would be out of sight. */
const SHORT_TEXT = 1000;

interface EditorOptions extends Suggestions {
  text: string;
  label: string;
  placeholder: string;
  onchange(text: string): void;
  onfollow(link: WikiLink): void;
  /** Is given the pictures that are pasted or dropped. Without it, the editor takes none. */
  onpictures?(files: File[]): void;
}

const picturesIn = (data: DataTransfer | null): File[] =>
  [...(data?.files ?? [])].filter(({ type }) => type.startsWith('image/'));

function clicksAndFiles({ onfollow, onpictures }: EditorOptions): Extension {
  return EditorView.domEventHandlers({
    mousedown(event, view) {
      const at = (event.ctrlKey || event.metaKey) && event.button === 0 ? view.posAtCoords(event) : null;
      if (at === null || !(event.target as Element).closest('.link')) return false;
      const line = view.state.doc.lineAt(at);
      const link = linksIn(line.text).find(({ from, to }) => from <= at - line.from && at - line.from <= to);
      if (!link || isPicture(link)) return false;
      onfollow(link);
      return true;
    },
    paste({ clipboardData }) {
      // A word processor copies a picture of the text beside the text itself.
      const files = clipboardData?.types.includes('text/rtf') ? [] : picturesIn(clipboardData);
      if (files.length === 0 || !onpictures) return false;
      onpictures(files);
      return true;
    },
    drop(event, view) {
      const files = picturesIn(event.dataTransfer);
      if (files.length === 0) return false;
      event.stopPropagation();
      view.dispatch({ selection: { anchor: view.posAtCoords(event, false) } });
      onpictures?.(files);
      return true;
    },
  });
}

/** CodeMirror hears late of a selection that the browser has only just made. */
function selectedIn(view: EditorView): Span {
  const { main } = view.state.selection;
  const selection = (view.root as Document).getSelection();
  if (!main.empty || !selection || selection.isCollapsed) return main;
  const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
  return { from: view.posAtDOM(startContainer, startOffset), to: view.posAtDOM(endContainer, endOffset) };
}

/**
 * Text that replaces a selection or has several lines is put in directly. The browser would try to keep the old text's
 * look with an inline style, which the window's policy blocks, and takes minutes over thousands of lines.
 */
const largeInsertions = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || !data) return false;
    const { from, to } = selectedIn(view);
    if (from === to && !data.includes('\n')) return false;
    const insert = view.state.toText(data);
    const selection = { anchor: from + insert.length };
    view.dispatch({
      changes: { from, to, insert },
      selection,
      scrollIntoView: true,
      userEvent: 'input.type',
    });
    return true;
  },
});

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  readonly #listening = new AbortController();
  #text: string;

  constructor(host: HTMLElement, options: EditorOptions) {
    this.#text = options.text;
    this.#extensions = [
      completion(options),
      markdownLanguage,
      highlighting,
      history(),
      // The fuller keymaps would take keys that the app has, such as Esc and Ctrl+Enter.
      keymap.of([...markdownKeymap, ...standardKeymap]),
      placeholder(options.placeholder),
      clicksAndFiles(options),
      largeInsertions,
      EditorView.lineWrapping,
      EditorView.scrollMargins.of(() => ({ top: TOOLBAR_PIXELS })),
      EditorView.contentAttributes.of({ 'aria-label': options.label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        host.toggleAttribute('data-edited', true);
        options.onchange((this.#text = state.doc.toString()));
      }),
    ];
    const caret = options.text.length > SHORT_TEXT ? 0 : options.text.length;
    // In a shadow root CodeMirror adopts its style sheets. Elsewhere it adds a style tag, which the window's policy blocks.
    const root = host.shadowRoot ?? host.attachShadow({ mode: 'open', delegatesFocus: true });
    this.#view = new EditorView({ root, parent: root, state: this.#stateOf(options.text, caret) });

    const { signal } = this.#listening;
    for (const [name, command] of Object.entries({ undo, redo })) {
      const take = (event: Event): void => {
        if (name === 'undo' && this.#text === '') return;
        event.preventDefault();
        command(this.#view);
      };
      host.addEventListener(name, take, { signal });
    }
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Shows a text that has changed elsewhere, as by Undo. */
  set text(text: string) {
    if (text === this.#text) return;
    this.#text = text;
    this.#view.setState(this.#stateOf(text, this.selection.to));
  }

  get selection(): Span {
    return this.#view.state.selection.main;
  }

  focus({ from, to }: Span = this.selection): void {
    const { length } = this.#view.state.doc;
    this.#view.dispatch({ selection: EditorSelection.single(Math.min(from, length), Math.min(to, length)) });
    this.#view.focus();
  }

  apply({ selection, ...changes }: Change): void {
    const view = this.#view;
    view.dispatch({
      changes,
      selection: { anchor: selection.from, head: selection.to },
      scrollIntoView: true,
    });
    view.focus();
    startCompletion(view);
  }

  destroy(): void {
    this.#listening.abort();
    this.#view.destroy();
  }

  #stateOf(text: string, caret: number): EditorState {
    const doc = EditorState.create({ doc: text }).doc;
    const selection = { anchor: Math.min(caret, doc.length) };
    return EditorState.create({ doc, selection, extensions: this.#extensions });
  }
}
