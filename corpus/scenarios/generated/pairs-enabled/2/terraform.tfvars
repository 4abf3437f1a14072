enabled_variable = 2
