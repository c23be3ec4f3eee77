type EditorModule = typeof import('./editor');

let loaded: EditorModule | undefined = $state.raw();

/** CodeMirror is large, so it is read only once a note is likely to be edited. */
export async function loadEditor(): Promise<void> {
  loaded = await import('./editor');
}

export const editorModule = (): EditorModule | undefined => loaded;
