/** Completes a link after "[[", and a tag after "#". */

import {
  acceptCompletion,
  autocompletion,
  completionKeymap,
  currentCompletions,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { Prec, type Extension } from '@codemirror/state';
import { keymap, type KeyBinding } from '@codemirror/view';
import type { LinkSuggestion } from '#shared/search/link-completion';

export interface Suggestions {
  linksFor(typed: string): LinkSuggestion[];
  tagsFor(typed: string): string[];
}

const OPEN_LINK = /\[\[[^[\]|]*$/;
const OPEN_TAG = /(?<!\S)#[\p{L}\p{M}\p{N}_/-]*$/u;
/** What is left of a link in which the caret stands: the end of its name, and then any label. */
const REST_OF_LINK = /^([^[\]|]*?)(\\?\|[^[\]]*)?\]\]/;

const linkOption = ({ title, hint, insert: name }: LinkSuggestion): Completion => ({
  label: title,
  detail: hint,
  apply(view, _, from, to) {
    const [rest = '', , label] =
      REST_OF_LINK.exec(view.state.sliceDoc(to, view.state.doc.lineAt(to).to)) ?? [];
    const insert = `${label ? name.replace(/\|.*/, '') + label : name}]]`;
    view.dispatch({
      changes: { from, to: to + rest.length, insert },
      selection: { anchor: from + insert.length },
      userEvent: 'input.complete',
    });
  },
});

function suggest({ linksFor, tagsFor }: Suggestions, context: CompletionContext): CompletionResult | null {
  const link = context.matchBefore(OPEN_LINK);
  if (link)
    return { from: link.from + 2, options: linksFor(link.text.slice(2)).map(linkOption), filter: false };
  const tag = context.matchBefore(OPEN_TAG);
  // A lone mark at the start of a line begins a heading.
  if (!tag || (tag.text === '#' && tag.from === context.state.doc.lineAt(tag.from).from)) return null;
  const options = tagsFor(tag.text.slice(1)).map((name) => ({ label: `#${name}` }));
  return { from: tag.from, options, filter: false };
}

/** Esc is kept from the window only while it has a list to close. */
const whileOpen = (binding: KeyBinding): KeyBinding => ({
  ...binding,
  run: (view) => currentCompletions(view.state).length > 0 && (binding.run?.(view) ?? false),
  stopPropagation: true,
});

export const completion = (suggestions: Suggestions): Extension => [
  autocompletion({
    override: [(context) => suggest(suggestions, context)],
    defaultKeymap: false,
    icons: false,
    interactionDelay: 0,
  }),
  Prec.highest(keymap.of([...completionKeymap, { key: 'Tab', run: acceptCompletion }].map(whileOpen))),
];
