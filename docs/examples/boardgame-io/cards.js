// A card is its rank and then its suit: "AS", "10H".
"use strict";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = ["S", "D", "H", "C"]; // strongest first
const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

const rankOf = (card) => RANKS.indexOf(card.slice(0, -1)) + 1;
const suitOf = (card) => SUITS.indexOf(card.at(-1));
const isNumber = (card) => rankOf(card) <= 10;
const valueOf = (card) => (isNumber(card) ? rankOf(card) : 0);
const [isJack, isQueen, isKing] = ["J", "Q", "K"].map((face) => (card) => card[0] === face);

const strongestFirst = (a, b) =>
  valueOf(b) - valueOf(a) || suitOf(a) - suitOf(b) || rankOf(b) - rankOf(a);

module.exports = { DECK, suitOf, isNumber, valueOf, isJack, isQueen, isKing, strongestFirst };
