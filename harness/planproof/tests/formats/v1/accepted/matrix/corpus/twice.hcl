title  = "Two numbers change"
schema = { high = number, low = number }
before = { high = 8, low = 1 }
after  = { high = 9, low = 2 }
