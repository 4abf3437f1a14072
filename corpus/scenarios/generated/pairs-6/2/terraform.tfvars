secret_variable = 2
