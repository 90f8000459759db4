/** In these, a letter is typed or picks an option. */
const OWN_KEYS =
  'input:not([type=checkbox]), textarea, select, [role=dialog], [role=alertdialog], [role=menu]';

/** Whether a single key may be taken as a shortcut of the page. */
export function isPageKey({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey && target instanceof Element && !target.closest(OWN_KEYS);
}
