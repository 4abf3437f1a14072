variable = 2
