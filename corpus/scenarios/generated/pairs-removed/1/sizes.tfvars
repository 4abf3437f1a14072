removed_variable = 1
