app: apps/depot
into:
  start:
  solution:
