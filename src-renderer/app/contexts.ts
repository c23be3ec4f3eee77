import { Camera, setCamera } from '../map/camera.svelte';
import type { TableContexts } from '../screens/table/bindings';
import { setStaging, Staging } from '../screens/table/scenes/staging.svelte';
import {
  setFocus,
  setNotices,
  setPrep,
  setReview,
  setSelection,
  setSession,
  setTableUi,
} from '../state/contexts';
import { Focus } from '../state/focus.svelte';
import { Notices } from '../state/notices.svelte';
import { Review } from '../state/review/review.svelte';
import type { Screen } from '../state/screens';
import { Selection } from '../state/selection.svelte';
import type { Session } from '../state/session.svelte';
import { TableUi } from '../state/table-ui.svelte';
import { setDrafts } from '../ui/drafts.svelte';

/** All the state that belongs to one session. The shell holds it, because the window's keys work outside any component. */
export interface Contexts extends TableContexts {
  session: Session;
  notices: Notices;
  focus: Focus;
}

export function createContexts(session: Session, show: (screen: Screen) => void): Contexts {
  const notices = new Notices();
  const table = new TableUi(session, new Selection(session), notices);
  const review = new Review(session, notices, table);
  return {
    session,
    notices,
    table,
    review,
    focus: new Focus(show),
    camera: new Camera(),
    staging: new Staging(),
  };
}

export function setContexts({ session, notices, focus, table, review, camera, staging }: Contexts): void {
  setSession(session);
  setPrep(session.prep);
  setDrafts(session.prep.drafts);
  setNotices(notices);
  setFocus(focus);
  setSelection(table.selection);
  setTableUi(table);
  setReview(review);
  setCamera(camera);
  setStaging(staging);
}
