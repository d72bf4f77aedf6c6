/*! uqr: MIT, Project Nayuki and Anthony Fu. */
export { encode as encodeQr } from 'uqr';
