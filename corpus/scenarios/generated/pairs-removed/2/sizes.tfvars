removed_variable = 2
