import type { MenuCommand } from '#shared/ipc/bridge';
import type { Undoable } from '#shared/log/edit-lane';
import { titleOf } from '#shared/rules/facts';
import { onceFor } from '#shared/util/memo';
import { displayBindings } from '../presenter/bindings';
import { Presenter } from '../presenter/presenter.svelte';
import { historyBindings } from '../screens/history/bindings';
import { idleBinding, pastBindings } from '../screens/history/replay/bindings';
import { tableBindings } from '../screens/table/bindings';
import AbilityForm from '../screens/table/panels/AbilityForm.svelte';
import { lookUpBinding } from '../screens/table/side/look-up';
import { Library } from '../state/library.svelte';
import { screensOf, type Screen } from '../state/screens';
import type { Session } from '../state/session.svelte';
import { tour } from '../state/tour.svelte';
import { DISCARD_KEY, Trials } from '../state/trials.svelte';
import { AppDrafts } from '../storage/app-drafts.svelte';
import { autosave } from '../ui/autosave.svelte';
import { bind, isTextField, keyLabel, type Binding } from '../ui/keys';
import { theme } from '../ui/theme.svelte';
import { createContexts, type Contexts } from './contexts';

type Overlay = 'command-bar' | 'search' | 'keys' | 'about' | 'display';

/** Undo follows focus: a field that is being typed in keeps it for its own text. */
function editsText(command: 'undo' | 'redo'): boolean {
  const field = document.activeElement;
  if (!isTextField(field) || field.dataset.edited === undefined) return false;
  // A note's editor has a history of its own, and cancels the event if it has used that.
  if (!('value' in field)) return !field.dispatchEvent(new Event(command, { cancelable: true }));
  if (command === 'undo' && field.value === '') return false;
  document.execCommand(command);
  return true;
}

/** The window as a whole: which screen and overlay are showing, and the commands of the menu. */
export class Shell {
  readonly library = new Library();
  readonly appDrafts = new AppDrafts();
  readonly #contextsOf = onceFor((session: Session) =>
    createContexts(session, (screen) => this.show(screen)),
  );
  readonly trials = new Trials(() => this.library.session, this.#contextsOf);
  /** The state of the open campaign or, while a trial has the window, of the trial. */
  readonly contexts: Contexts | null = $derived.by(() => {
    const session = this.trials.current?.session ?? this.library.session;
    return session && this.#contextsOf(session);
  });
  readonly screens = $derived(screensOf(this.contexts?.session.system));
  readonly presenter = new Presenter(this);
  creating: boolean = $state(false);
  overlay: Overlay | null = $state(null);
  #screen: Screen = $state('table');

  get screen(): Screen {
    if (!this.contexts) return 'campaigns';
    if (this.contexts.review.draft) return 'history';
    return this.screens.some(({ id }) => id === this.#screen) ? this.#screen : 'table';
  }

  show(screen: Screen): void {
    autosave.finish();
    if (this.trials.blocks(screen)) {
      this.overlay = null;
      return this.contexts?.notices.say(
        `A copy has only the Table and History. ${keyLabel(DISCARD_KEY)} throws it away.`,
      );
    }
    this.#screen = screen;
    this.contexts?.review.reset(screen === 'history');
    this.creating = false;
    this.overlay = null;
  }

  /** The prep document that has the focus, where one has. */
  get #prepLane(): Undoable | undefined {
    return this.contexts?.focus.undoTargetIn(this.contexts.session.prep.campaign);
  }

  get redoTitle(): string | null {
    return (this.#prepLane ?? this.contexts?.session)?.redoTitle ?? null;
  }

  /** What undo would take back: a command that is still waiting for its dice, or else the last commit. */
  get undoTitle(): string | null {
    const session = this.contexts?.session;
    if (this.#prepLane) return this.#prepLane.undoTitle;
    return session?.pending?.kind === 'question'
      ? titleOf(session.pending.facts)
      : (session?.undoTitle ?? null);
  }

  travel(direction: 'undo' | 'redo'): void {
    autosave.finish();
    if (!this.contexts || this.screen === 'campaigns') return;
    const { session, notices, table, review } = this.contexts;
    const lane = this.#prepLane;
    if (lane) notices.say(session.prep.change(() => lane[direction]()));
    else if (this.screen === 'history' && !review.draft && review.browser.tab === 'rulings')
      notices.say(session.contest((disputes) => disputes[direction]()));
    else if (table.isOpen(AbilityForm))
      notices.say('This editor hides the table. Close it before you undo or redo a step.');
    else if (direction === 'undo' && session.pending?.kind === 'question') table.escape();
    else notices.say(session[direction]());
  }

  /** Resolves once all that has been typed is on the disk, or a write has failed. */
  async saveAll(): Promise<void> {
    autosave.finish();
    await Promise.all([this.library.queue.flush(), this.appDrafts.queue.flush()]);
  }

  async run(command: MenuCommand): Promise<void> {
    switch (command) {
      case 'new-campaign':
        this.show('campaigns');
        this.creating = this.screen === 'campaigns';
        return;
      case 'campaigns':
        return this.show('campaigns');
      case 'import':
        return window.retcon.transfer.choose();
      case 'export':
        autosave.finish();
        if (this.library.openEntry) await this.library.transfers.export(this.library.openEntry);
        return;
      case 'undo':
      case 'redo':
        if (!editsText(command)) this.travel(command);
        return;
      case 'tour':
        // A trial has the window until it is thrown away, and `show` says so.
        this.show('campaigns');
        if (this.screen === 'campaigns' && (await tour.start(this.library))) this.show('table');
        return;
      case 'theme':
        return theme.toggle();
      case 'display':
      case 'display-blank':
      case 'display-hold':
      case 'display-preview':
        return this.presenter.run(command);
      default:
        if ((command === 'command-bar' || command === 'search') && !this.contexts) return;
        this.overlay = this.overlay === command ? null : command;
    }
  }

  /** The key bindings of the current screen. */
  get screenBindings(): Binding[] {
    const { contexts, screen } = this;
    if (!contexts || this.overlay === 'command-bar' || this.overlay === 'search') return [];
    if (contexts.review.draft) return [bind('Escape', 'Cancel', () => contexts.review.closeDraft())];
    if (screen === 'history') return historyBindings(contexts, () => this.show('table'));
    if (screen !== 'table') return contexts.focus.keys;
    return contexts.session.isPast
      ? [...pastBindings(contexts), lookUpBinding]
      : Object.values(tableBindings(contexts)).flat();
  }

  /** The screen's bindings and, in a replay, a fallback that explains why other keys do nothing. */
  get activeBindings(): Binding[] {
    const { contexts, screenBindings } = this;
    const isReplay = contexts?.session.isPast && !contexts.review.draft && screenBindings.length > 0;
    return isReplay ? [...screenBindings, idleBinding(contexts.notices)] : screenBindings;
  }

  get bindings(): Binding[] {
    const menu = (keys: string[], label: string, command: MenuCommand): Binding =>
      bind(keys, label, () => void this.run(command));
    return [
      menu(['$mod+Z'], 'Undo', 'undo'),
      menu(['$mod+Shift+Z', '$mod+Y'], 'Redo', 'redo'),
      menu(['$mod+K', '/'], 'Type a command', 'command-bar'),
      menu(['$mod+F'], 'Find anything', 'search'),
      menu(['?', 'F1'], 'This list', 'keys'),
      ...this.screens.map(({ id, label, keys }): Binding => bind(keys, label, () => this.show(id))),
      ...(this.trials.current
        ? [bind(DISCARD_KEY, 'Throw this copy away', () => this.trials.discard())]
        : []),
      ...displayBindings(this.presenter),
      menu(['$mod+N'], 'New campaign', 'new-campaign'),
      menu(['$mod+E'], 'Export this campaign', 'export'),
      menu(['$mod+Shift+L'], 'Light or dark theme', 'theme'),
    ];
  }
}
