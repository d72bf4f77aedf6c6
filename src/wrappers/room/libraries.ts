/*! Socket.IO client: MIT, Guillermo Rauch and contributors. */
export { io, type Socket } from 'socket.io-client';
