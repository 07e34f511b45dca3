# What the judge makes of some taps and typing. `steps` is JavaScript, in the words of
# judge_in_node.js. `link` is the table that results and `place` the pile that the next card goes to.
# `says` is in the verdict, and `message` in the message.
flanga:
  a laid Queen is asked about:
    steps: 'type("center: 9H 8H vs QS 2C")'
    kind: question
    says: What did QS turn
  cards that followed her still count:
    steps: 'type("center: 9H 8H vs QS 2C"); tick("9H"); choose("Done")'
    says: "Center: seat 0 leads 8\u00a0to\u00a02"
  a lead in a zone with no card is put down to flanking:
    steps: 'tap("9H 4H")'
    says: "Left: seat 0 leads 13\u00a0to\u00a00, by flanking"
  a later card in her zone reopens the question:
    steps: 'type("center: 9H 8H vs QS 3C"); choose("All"); at("center", 1); tap("2C")'
    kind: question
  a card in another zone does not:
    steps: 'type("center: 9H 8H vs QS 3C"); choose("All"); at("left", 1); tap("2C")'
    kind: unfinished
  taking her off turns the cards back:
    steps: 'type("center: 9H 8H vs QS 2C"); choose("All"); takeOff("QS")'
    link: center.0=9H.8H&center.1=2C&seats=2
  a face-down Queen with nothing turned is asked about:
    steps: 'type("left: 9H vs (QS) 2C")'
    kind: question
  a Queen in the center cannot spare a bid:
    steps: 'type("center: 9H vs (QS) 2C"); choose("Done: none")'
    kind: impossible
    says: just QS face down in center
  nor, if she is a bid, turn a card that came later:
    steps: 'type("center: 9H 8H vs QS"); choose("All")'
    kind: impossible
  nor can a King there miss:
    steps: 'type("center: 9H vs (KS) 2C"); choose("None")'
    kind: impossible
  one King turns only one card:
    steps: 'type("left: (9H 8H) vs (KS)")'
    kind: impossible
  and none of his own side:
    steps: 'type("left: (9H KS) vs 2C"); choose("None")'
    kind: impossible
  seven cards against six:
    steps: 'type("center: AS 2S 3S 4S 5S 6S 7S vs AH 2H 3H 4H 5H 6H")'
    says: "Unfinished: seat 1 has 6 of 7 cards"
  eight cards:
    steps: 'type("center: AS 2S 3S 4S 5S 6S 7S 8S")'
    kind: impossible
  no bid:
    steps: 'type("left: AS 2S 3S 4S 5S 6S 7S")'
    kind: impossible
  a used key moves nothing unasked:
    steps: 'tap("9H 9H"); at("left", 1); tap("9H")'
    link: center.0=9H&seats=2
    message: already lies in center
  but does when told to:
    steps: 'tap("9H"); at("left", 1, true); tap("9H"); choose("Lay it here")'
    link: left.1.down=9H&seats=2
  Clear starts afresh, and keeps the names:
    steps: 'rename(0, "Ann", true); at("left", 1, true); tap("9H"); clear()'
    link: names.0=Ann&seats=2
    place: center.0
  Undo takes back Clear, however often that was pressed:
    steps: 'at("left", 1, true); tap("9H"); clear(); clear(); undo()'
    link: left.1.down=9H&seats=2
    place: left.1.down
  moves outlast a change of mode:
    steps: 'type("moves: 9h, 8s"); chooseMode(false); tap("9H"); state.table = readLink(linkTo(state.table)).table; chooseMode(true)'
    link: moves=0.bid.9H_1.bid.8S&center.0=9H&seats=2
  and cards and moves a change of seats:
    steps: 'type("2h vs 3h vs 4h"); type("moves: bid 9h, bid 8s, bid 7s"); chooseSeats(2); chooseSeats(3)'
    link: moves=0.bid.9H_1.bid.8S_2.bid.7S&center.0=2H&center.1=3H&center.2=4H&seats=3
  and a move that is entered while an option is tried:
    steps: 'type("moves: js, kc, 9h l, 2d l"); state.trying = {face_bids: "rank_first"}; type("3c r")'
    link: moves=0.bid.JS_1.bid.KC_0.play.9H.left_1.play.2D.left&seats=2
    message: move 3
  a move is changed where it stands:
    steps: 'type("moves: 9h, 8s, 4h c, 2d l"); edit(2); tap("5H"); extendDraft({draft: ["5H", "right"]})'
    link: moves=0.bid.9H_1.bid.8S_0.play.5H.right_1.play.2D.left&seats=2
  a forgotten move is put in, and the later ones change hands when told to:
    steps: 'type("moves: 9h, 8s, 2d l"); edit(2, 0); type("4h c"); choose("Give each move")'
    link: moves=0.bid.9H_1.bid.8S_0.play.4H.center_1.play.2D.left&seats=2
  moves after an illegal one wait for it:
    steps: 'type("moves: 9h, 8s, kd c, 2d l"); edit(2); type("kd c 8s")'
    link: moves=0.bid.9H_1.bid.8S_0.play.KD.center.8S_1.play.2D.left&seats=2
  a played card is not played again:
    steps: 'chooseMode(true); tap("9H 9H")'
    link: moves=0.bid.9H&seats=2
    message: move 1
  nobody but the bids says who is first:
    steps: 'type("first: 1 moves: 9h, 8s")'
    link: seats=2
    message: first
  typing one zone leaves the others:
    steps: 'type("left: 5s"); type("2h vs 3h"); type("center: 4h vs 3h")'
    link: left.0=5S&center.0=4H&center.1=3H&seats=2
  the next battle asks who is out:
    steps: 'chooseSeats(3); rename(0, "Ann", true); tap("9H"); nextRound(); choose("Seat 1 is out")'
    link: names.0=Ann&names.1=Player+3&everyone.0=Ann&everyone.1=Player+2&everyone.2=Player+3&seats=2

batang:
  without the penny, both answers:
    steps: 'type("+5 -9 x3 +1 vs +7 x5 -3 -1")'
    kind: question
    says: "If Evil, seat 1 goes out, with 31 against −11"
  a new table does not inherit the penny:
    steps: 'type("+5 -9 x3 +1 vs +7 x5 -3 -1 penny: good"); type("+5 -9 x3 +3 vs +7 x5 -3 -1")'
    kind: question
  but a corrected card leaves it:
    steps: 'type("+5 -9 x3 +1 vs +7 x5 -3 -1 penny: good"); takeOff("E9"); tap("E7")'
    link: abacus.0=G5.E7.N3.G1&abacus.1=G7.N5.E3.E1&penny=good&seats=2
    kind: final
  names are given in any order:
    steps: 'rename(2, "Cy", true); rename(0, "Ann", true)'
    link: names.0=Ann&names.2=Cy&seats=3
  a tie that the starter breaks:
    steps: 'state.trying = {full_tie: "first"}; type("+1 +3 +5 +7 vs +9 +11 -1 -3 penny: good")'
    says: Who started
  Undo goes back to the pile that it reopens:
    steps: 'chooseSeats(4); tap("G5 E9 N3 G3"); undo(); tap("G1")'
    link: abacus.0=G5.E9.N3.G1&seats=4
    place: abacus.1
  Clear goes back to the first player:
    steps: 'chooseSeats(2); tap("G5 E9 N3 G1 G7 N5 E3 E1"); clear()'
    place: abacus.0
  a card takes the place of the one taken off:
    steps: 'tap("G5 E9 N3 G1 G7"); takeOff("E9"); state.table = readLink(linkTo(state.table)).table; tap("E7")'
    link: abacus.0=G5.E7.N3.G1&abacus.1=G7&seats=3
    place: abacus.1
  a double tap on a fourth card leaves it:
    steps: 'tap("G5 E9 N3 G1 G1")'
    link: abacus.0=G5.E9.N3.G1&seats=3
    message: already lies
  a card too many may begin another player's abacus:
    steps: 'chooseSeats(2); tap("G5 E9 N3 G1 G7 N5 E3 E1 G3"); choose("Add a player")'
    link: abacus.0=G5.E9.N3.G1&abacus.1=G7.N5.E3.E1&abacus.2=G3&seats=3
    place: abacus.2
  an empty abacus may be nobody's:
    steps: 'tap("G5 E9 N3 G1 G7 N5 E3 E1"); choose("Only 2 play"); choose("If Good")'
    says: Seat 0 goes out, with −11 against 31
  the next round keeps the names, and drops whoever is out:
    steps: '["Ann", "Bo", "Cy"].forEach((name, seat) => rename(seat, name)); type("+5 -9 x3 +1 vs +7 x5 -3 -1 vs +3 +9 +11 -5 penny: evil first: 0"); nextRound()'
    link: names.0=Ann&names.1=Cy&everyone.0=Ann&everyone.1=Bo&everyone.2=Cy&starter=1&seats=2
    place: abacus.0
  a new game brings everyone back:
    steps: '["Ann", "Bo", "Cy"].forEach((name, seat) => rename(seat, name)); dropSeat(1); rename(1, "Di"); newGame()'
    link: names.0=Ann&names.1=Bo&names.2=Di&seats=3
  the moves follow who drew first:
    steps: 'type("moves: +5 s, -9"); choose("Seat 2")'
    link: moves=2.stash.G5_0.abacus.E9&starter=2&seats=3
