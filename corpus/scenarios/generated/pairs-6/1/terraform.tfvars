secret_variable = 1
