enabled_variable = 1
