import type { Strings } from '../../locales/registry.js';

export const contestStrings = {
  'contest.leaders': 'Leaders',
  'contest.today': 'Today',
  'contest.all': 'All time',
  'contest.nobody': 'No entries yet. Be the first!',
  'contest.place': 'Place',
  'contest.name': 'Your name',
  'contest.player': 'Player',
  'contest.enter': 'Enter',
  'contest.naming': 'Give a name for the leaderboard. Everyone can see it.',
  'contest.badName': 'Give a name of 1 to 40 characters.',
  'contest.you': 'Playing as {name}',
  'contest.notYou': 'Not you?',
  'contest.rename': 'Change name',
  'contest.save': 'Save',
  'contest.who': 'Who is playing? If you have played here before, give the same name.',
  'contest.notRenamed': 'The server does not answer, so your name is unchanged. Try again.',
  'contest.sending': 'Sending your result…',
  'contest.waiting': 'The server does not answer. Your result is kept, and will be sent again.',
  'contest.waitingHere':
    'The server does not answer. Keep this page open, and your result will be sent again.',
  'contest.late':
    'The leaderboard has {time}. The server’s clock ran until your result got through to it.',
  'contest.paused':
    'The leaderboard has {time}. The server’s clock also ran while the game was paused or waiting.',
  'contest.slow': 'slow pace',
  'contest.erased': 'The organizer has removed your entries.',
  'contest.placed': 'Your best is in place {place}.',
  'contest.unplaced': 'Your result is entered. It is not among the best 1,000.',
  'contest.refused': 'Your result was not accepted: {reason}',
  'contest.prize': 'Your prize',
  'contest.owed':
    'You have won, but the prizes have run out. You are owed one: it will show here, in this browser, once there are more.',
  'contest.noPrize':
    'You have won, but your network has had its prizes for today. You are owed one: it will show here, in this browser, once the organizer releases it.',
  'contest.hadPrize': 'You have had your prize already.',
  'contest.copy': 'Copy',
  'contest.copied': 'Copied',
  'contest.offline': 'The contest cannot be reached. You can play, but this game does not count.',
  'contest.next': 'This game does not count, but the next one will.',
  'contest.practice': 'This game does not count.',
  'contest.early': 'The contest opens on {date}. Until then, games do not count.',
  'contest.closed': 'The contest closed on {date}. Games no longer count.',
  'contest.closes': 'Open until {date}',
  'contest.assisted': 'A game with help does not count.',
  'contest.lost': 'Only a win counts.',
} satisfies Strings;
