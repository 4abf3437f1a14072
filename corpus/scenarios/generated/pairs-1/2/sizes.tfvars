count_variable = 2
