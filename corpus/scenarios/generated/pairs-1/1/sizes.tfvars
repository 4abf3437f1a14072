count_variable = 1
