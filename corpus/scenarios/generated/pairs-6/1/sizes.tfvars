condition_variable = 1
