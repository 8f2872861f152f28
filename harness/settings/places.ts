/** Where `init` writes, from the root of a repository. The second folder is for when `spec` is taken. */
export const SPEC_FOLDERS = ['spec', 'edit-parity-spec'];
export const SETTINGS_FILE = 'edit-parity.yaml';
export const WORKFLOW_FILE = '.github/workflows/edit-parity.yml';
