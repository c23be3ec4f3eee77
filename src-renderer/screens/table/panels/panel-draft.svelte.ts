import { getSession, getTableUi } from '../../../state/contexts';
import type { Panel } from '../../../state/table-ui.svelte';
import { FormDraft, type FormOptions } from '../../../ui/form-draft.svelte';

const opened = new WeakSet<Panel>();

function register<Form extends object>(draft: FormDraft<Form>, escapeClears: boolean): FormDraft<Form> {
  const table = getTableUi();
  const entry = { draft, escapeClears };
  $effect(() => {
    table.form = entry;
    return () => {
      if (table.form === entry) table.form = null;
    };
  });
  return draft;
}

/** The draft of a panel in which something is written, such as a scene. It stays until it is submitted or discarded. */
export const panelDraft = <Form extends object>(
  id: string,
  form: Form,
  options?: FormOptions<Form>,
): FormDraft<Form> => register(new FormDraft(id, form, options), false);

/**
 * The draft of a panel that makes one roll or move. A modifier from an earlier moment must not slip into a later roll,
 * so Esc drops it, and it comes back only while no step has been played since. `fresh` is for a panel that is opened
 * with values of its own, and holds only the first time that it is shown.
 */
export function singleStepDraft<Form extends object>(
  id: string,
  form: Form,
  { about = '', fresh = false, ...options }: FormOptions<Form> & { about?: string } = {},
): FormDraft<Form> {
  const { panel } = getTableUi();
  const session = getSession();
  const draft = new FormDraft(id, form, {
    ...options,
    about: () => `${session.steps.at(-1)?.id} ${about}`,
    fresh: fresh && panel !== null && !opened.has(panel),
  });
  if (panel) opened.add(panel);
  return register(draft, true);
}
