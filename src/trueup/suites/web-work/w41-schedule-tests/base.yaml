app: apps/surgery
into:
  start:
  solution:
