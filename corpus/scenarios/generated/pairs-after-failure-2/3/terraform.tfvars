variable_deposed = 2
