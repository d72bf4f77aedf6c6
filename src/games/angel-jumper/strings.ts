import type { Strings } from '../../kit/view.js';

export const jumperStrings = {
  'jumper.title': 'Angel Jumper',
  'jumper.tagline': 'How high can you climb?',
  'jumper.help': `The angel bounces by itself. Land on platforms to climb, and do not fall. Those with an arrow are springs.
Steer with ← and →, or A and D. The angel also follows the mouse, or a finger held anywhere.
Sound cues: a low note means go left, a high one go right, and two quick ones that you are in line. A growl is a thundercloud.`,
  'jumper.wrap': 'Wrap',
  'jumper.wrap.tip': 'Leave by one side and come in by the other.',
  'jumper.crumble': 'Crumble',
  'jumper.crumble.tip': 'Cracked platforms break. Fluffy ones last for one bounce.',
  'jumper.powerups': 'Power-ups',
  'jumper.powerups.tip': 'Collect stars, wings, and a shield that saves you once.',
  'jumper.storm': 'Storm',
  'jumper.storm.tip': 'Mind the wind. Dodge thunderclouds, or land on them.',
  'jumper.adventure': 'Adventure',
  'jumper.adventure.tip': 'Every mode, brought in as you climb.',
  'jumper.wings': 'Wings!',
  'jumper.shield': 'Shield!',
  'jumper.saved': 'Saved by the shield!',
  'jumper.fell': 'You fell.',
  'jumper.enemy': 'A thundercloud got you.',
  'thing.hero': 'hero',
  'thing.platform': 'platform',
  'thing.spring': 'spring',
  'thing.enemy': 'enemy',
  'thing.powerup': 'power-up',
  'jumper.title.own': '{hero} Jumper',
  'jumper.crumble.tip.own': 'A split {platform} breaks. A faint one lasts for one bounce.',
  'jumper.powerups.tip.own': 'Collect each {powerup}. Some bring wings, or a shield.',
  'jumper.storm.tip.own': 'Mind the wind. Dodge each {enemy}, or land on it.',
  'jumper.enemy.own': 'The {enemy} got you.',
  'jumper.help.own':
    'The {hero} bounces by itself. Land on each {platform} to climb, and do not fall. Each {spring} throws you higher.\nSteer with ← and →, or A and D. The {hero} also follows the mouse, or a finger held anywhere.\nSound cues: a low note means go left, a high one go right, and two quick ones that you are in line. A growl warns of each {enemy}.',
  'jumper.tilt': 'Tilt to steer',
  'jumper.noTilt': 'Tilt is not available here.',
  'jumper.retry': 'Load the picture again',
} satisfies Strings;
