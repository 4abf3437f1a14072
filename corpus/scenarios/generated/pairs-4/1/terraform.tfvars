early_variable = 1
