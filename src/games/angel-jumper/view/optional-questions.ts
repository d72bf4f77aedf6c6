import { optional } from '../../../kit/view.js';

export const optionalQuestions = optional(() => import('./questions/index.js'));
