/** Calls back with the files that are dropped or pasted anywhere on the page, and the slot that they land on. */
export function watchForFiles(take: (files: File[], slot?: string) => void): void {
  const showDrag = (isOver: boolean): boolean => document.body.classList.toggle('dragging', isOver);
  const receive = (event: Event, transfer: DataTransfer | null): void => {
    const files = [...(transfer?.files ?? [])];
    showDrag(false);
    if (!files.length) return;
    event.preventDefault();
    take(files, (event.target as Element).closest?.<HTMLElement>('[data-slot]')?.dataset.slot);
  };
  addEventListener('dragover', (event) => {
    if (showDrag(event.dataTransfer!.types.includes('Files'))) event.preventDefault();
  });
  addEventListener('dragleave', () => showDrag(false));
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('paste', (event) => {
    // A word processor copies text along with a picture of it.
    const isTyping = (event.target as Element).matches?.('[type=text], textarea');
    if (!isTyping || !event.clipboardData?.types.includes('text/plain'))
      receive(event, event.clipboardData);
  });
}
