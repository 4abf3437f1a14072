module_variable = 2
