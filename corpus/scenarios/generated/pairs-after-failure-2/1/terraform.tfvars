variable_deposed = 1
