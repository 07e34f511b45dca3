ace:
  rule: score
  question: What is X1 worth?
  source: There is none.
  options:
    low: One.
    high: Seven.
  default: low
  why: It is the card's number.
