format: 2
failed:
  batang/lowest-score-there-is: a reason
  batang/negative-total-carries-on:
answers:
  batang/lowest-score-there-is: any
  batang/negative-total-carries-on: any
