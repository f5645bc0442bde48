app: apps/surgery
into:
  input/app:
