// So that the script can be type-checked where the peer is not installed.
declare module 'boardgame.io/*';
