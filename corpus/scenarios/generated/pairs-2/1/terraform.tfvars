module_variable = 1
