app: apps/meters
into:
  start: null
  solution: null
