/** Calls back with the files that are dropped or pasted anywhere on the page, and the `data-drop` that they land on. */
export function watchForFiles(take: (files: File[], target?: string) => void): void {
  const showDrag = (isOver: boolean): boolean => document.body.classList.toggle('dragging', isOver);
  const receive = (event: Event, transfer: DataTransfer | null): void => {
    const files = [...(transfer?.files ?? [])];
    showDrag(false);
    if (!files.length) return;
    event.preventDefault();
    take(files, (event.target as Element).closest?.<HTMLElement>('[data-drop]')?.dataset.drop);
  };
  addEventListener('dragover', (event) => {
    if (showDrag(event.dataTransfer!.types.includes('Files'))) event.preventDefault();
  });
  addEventListener('dragleave', () => showDrag(false));
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('paste', (event) => {
    // A spreadsheet copies text along with a picture of it.
    const text = event.clipboardData?.getData('text/plain');
    const isFileName = [...(event.clipboardData?.files ?? [])].some(({ name }) =>
      text?.includes(name),
    );
    if (!text || isFileName) receive(event, event.clipboardData);
  });
}
