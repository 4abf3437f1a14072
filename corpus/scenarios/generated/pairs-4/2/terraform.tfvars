early_variable = 2
