ace:
  rule: score
  question: What is X1 worth?
  source: There is none.
  options:
    low: One.
    high: Seven.
  default: low
  why: It is the card's number.
  arises: A seat has X1.
  decides: That seat's score.
  bounds: X1 counts 1 or 7.
