/*! Socket.IO client: MIT, Guillermo Rauch and contributors. uqr: MIT, Project Nayuki and Anthony Fu. */
export { io, type Socket } from 'socket.io-client';
export { encode as encodeQr } from 'uqr';
