/** The front page with its first jigsaw in a room. The static site has no server, and so no room. */
export function withRoom(frontPage: string): string {
  return frontPage
    .replace(
      /<jigsaw-board([^>]*)><\/jigsaw-board>/,
      '<playtags-room server="/"><jigsaw-board$1 upload></jigsaw-board></playtags-room>',
    )
    .replace('</head>', '<script src="dist/playtags-room.js" defer></script></head>');
}
