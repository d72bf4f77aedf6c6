// Turns a sealed fact into the caption that a game shows on a win.
if (!customElements.get('playtags-sealed-fact')) {
  customElements.define(
    'playtags-sealed-fact',
    class extends HTMLElement {
      connectedCallback() {
        const textContent = decodeURIComponent(this.dataset.hex.replace(/../g, '%$&'));
        const caption = document.createElement('span');
        this.replaceWith(Object.assign(caption, { slot: 'solved', textContent }));
      }
    },
  );
}
