// One match on boardgame.io's own server: its Master, store and view filter, without the sockets.
"use strict";

const { createMatch, getFilterPlayerView } = require("boardgame.io/internal");
const { Master } = require("boardgame.io/master");
const { Server } = require("boardgame.io/server");

// The server's default store, which the package does not export.
const InMemory = Server({ games: [], origins: false }).db.constructor;
const MATCH_ID = "match";

class Match {
  #store = new InMemory();
  #lastMessages = [];
  #master;

  constructor(game, numPlayers) {
    this.#store.createMatch(MATCH_ID, createMatch({ game, numPlayers }));
    this.#master = new Master(game, this.#store, {
      send: ({ playerID, ...message }) => (this.#lastMessages[playerID] = message),
      sendAll: (message) => this.#lastMessages.fill(message),
    });
  }

  get state() {
    return this.#store.fetch(MATCH_ID, { state: true }).state;
  }

  set state(state) {
    this.#store.setState(MATCH_ID, state);
  }

  get record() {
    return this.#store.fetch(MATCH_ID, { initialState: true, log: true });
  }

  // By seat, the last message that its client was sent.
  get views() {
    const filter = getFilterPlayerView(this.#master.game);
    return this.#lastMessages.map((message, seat) => filter(String(seat), message));
  }

  async connectClients() {
    for (let seat = 0; seat < this.state.ctx.numPlayers; seat++) {
      await this.#master.onSync(MATCH_ID, String(seat));
    }
  }

  // Sends a move as a client would, and tells whether the server took it.
  async attempt(playerID, move, args = []) {
    const { _stateID } = this.state;
    const action = { type: "MAKE_MOVE", payload: { type: move, args, playerID } };
    await this.#master.onUpdate(action, _stateID, MATCH_ID, playerID);
    return this.state._stateID !== _stateID;
  }
}

module.exports = { Match };
