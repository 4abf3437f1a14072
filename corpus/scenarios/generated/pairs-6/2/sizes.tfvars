condition_variable = 2
